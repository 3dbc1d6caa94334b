//! A few calls in a row, of which each is sound alone, give the right result or an error.
//!
//! Expected values follow from the inputs. `tests/sweep` searches for more such chains.

mod autograd;
mod losses;
mod modes;
mod sparse;
mod unwritten;

use sconce::ErrorKind;
use sconce::prelude::*;

fn floats(tensor: &Tensor) -> Vec<f32> {
    tensor.must_detach().must_to_dense().must_to_vec()
}

fn leaf(values: &[f32]) -> Tensor {
    Tensor::must_from_slice(values).must_with_grad()
}

#[track_caller]
fn fails<T>(result: Result<T>, kind: ErrorKind, words: &str) {
    let Err(error) = result else {
        panic!("no error about {words:?}")
    };
    assert_eq!(error.kind(), kind, "{error}");
    assert!(error.message().contains(words), "{error}");
}
