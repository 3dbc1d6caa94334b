use sconce::{formats, lineage};

fn main() {}
