use sconce::__private;

fn main() {}
