use sconce::nn;
use sconce::prelude::*;

#[derive(Module)]
struct Bare {
    weight: Tensor,
}

#[derive(Module)]
struct Twice {
    head: nn::Linear,
    #[module(rename = "head")]
    tail: nn::Linear,
}

#[derive(Module)]
struct Misspelt {
    #[module(skipped)]
    head: nn::Linear,
}

#[derive(Module)]
enum Either {
    #[module(skip)]
    Head(nn::Linear),
}

fn main() {}
