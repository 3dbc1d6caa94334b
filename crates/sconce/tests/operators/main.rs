//! The generated operators through their public methods. These run on every listed release, and
//! under valgrind. Expected values are PyTorch's.

mod arguments;
mod cases;
mod errors;
mod releases;
mod results;
mod types;

use sconce::prelude::*;

fn floats(values: &[f32]) -> Tensor {
    Tensor::must_from_slice(values)
}

fn ints(values: &[i64]) -> Tensor {
    Tensor::must_from_slice(values)
}

/// `[[0, 1, 2], [3, 4, 5]]`
fn grid() -> Tensor {
    Tensor::must_arange(6).must_reshape([2, 3])
}
