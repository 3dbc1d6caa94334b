use sconce::{files::archive, lineage, raw};

fn main() {}
