use sconce::{Tensor, internal};

fn call(x: &Tensor) {
    internal::must__softmax(x, 0, false);
    Tensor::must_from_file("data");
}

fn main() {}
