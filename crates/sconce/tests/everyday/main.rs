//! Host data, subscripts, printing, autograd, modes and threads, as a user meets them.
//!
//! What needs a process to itself, such as the memory figures, is in `whole_process`.

mod arithmetic;
#[cfg(feature = "ndarray")]
mod arrays;
mod autograd;
mod callbacks;
mod devices;
mod dlpack;
mod dtypes;
mod host_data;
mod indexing;
mod library;
mod lists;
mod modes;
mod printing;
mod races;
mod random;
mod threads;
mod traits;

use std::io::Write;
use std::process::Stdio;

use sconce::ErrorKind;
use sconce::prelude::*;

/// PyTorch's answer to each line of Python: see `oracle.py`.
fn pytorch<S: AsRef<str>>(lines: impl IntoIterator<Item = S>) -> Vec<String> {
    let mut python = sconce_test::script("crates/sconce/tests/everyday/oracle.py")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut count) = (python.stdin.take().unwrap(), 0);
    for line in lines {
        writeln!(input, "{}", line.as_ref()).unwrap();
        count += 1;
    }
    drop(input);
    let output = python.wait_with_output().unwrap();
    assert!(output.status.success(), "the oracle failed");
    let text = String::from_utf8(output.stdout).unwrap();
    let answers: Vec<_> = text.split_terminator('\0').map(str::to_owned).collect();
    assert_eq!(answers.len(), count);
    answers
}

/// What `exact` in `oracle.py` gives for the same tensor.
fn exact(tensor: &Tensor) -> String {
    let bytes = tensor.must_to_bytes();
    format!("{} {} {bytes:?}", tensor.dtype(), tensor.shape())
}

/// Asserts the kind of an error, and that its text has all of `parts`.
#[track_caller]
fn fails<T: std::fmt::Debug>(result: Result<T>, kind: ErrorKind, parts: &[&str]) {
    let error = result.unwrap_err();
    assert_eq!(error.kind(), kind, "{error}");
    for part in parts {
        assert!(error.to_string().contains(part), "no {part:?} in: {error}");
    }
}

/// `arange` in a shape, as `counting` in `oracle.py`.
fn counting(shape: impl AsRef<[i64]>) -> Tensor {
    let shape = shape.as_ref();
    Tensor::must_arange(shape.iter().product::<i64>()).must_reshape(shape)
}

fn floats(tensor: &Tensor) -> Vec<f32> {
    tensor.must_to_vec()
}
