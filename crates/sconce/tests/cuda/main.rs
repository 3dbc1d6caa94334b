//! sconce on an NVIDIA GPU. Expected values are PyTorch's on the same GPU, or the CPU's.
//!
//! Every test is ignored, and fails without a GPU. `tests/cuda` runs them on a real one, and
//! `tests/run simulated-gpu` on a simulated one.

mod autograd;
mod devices;
mod failures;
mod files;
mod kernels;
mod simulated;
mod streams;
mod training;

use std::path::PathBuf;
use std::process::{self};
use std::{env, fs};

use sconce::prelude::*;
use sconce::{ErrorKind, Value};
use sconce_test::is_simulated;

const GPU: Device = Device::Cuda(0);

/// Runs a test's body in a process of its own, which must end normally and without a warning.
///
/// Seeds, switches and memory figures belong to the process, a failed kernel spoils it for good,
/// and whatever comes first has to start CUDA.
fn alone(body: impl FnOnce() -> Result<()>) {
    const INSIDE: &str = "SCONCE_TEST_ALONE";
    if env::var_os(INSIDE).is_some() {
        // SAFETY: it only starts a timer, whose signal ends a test that hangs.
        unsafe { libc::alarm(600) };
        sconce::build_info().unwrap().cuda.unwrap();
        fs::create_dir_all(scratch("")).unwrap();
        body().unwrap();
        return fs::remove_dir_all(scratch("")).unwrap();
    }
    let output = sconce_test::this_test().env(INSIDE, "1").output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    print!("{text}");
    assert!(output.status.success(), "{}", output.status);
    assert!(text.contains(" 1 passed"), "it did not run");
    // PyTorch says this too, when a thread's first kernel is one of cuBLAS.
    let is_usual = |line: &str| line.contains("there was no current CUDA context");
    let warns = |line: &str| line.contains("Warning:") && !is_usual(line);
    assert!(!text.lines().any(warns), "libtorch warned");
}

fn scratch(name: &str) -> PathBuf {
    sconce_test::scratch(&format!("cuda-{}", process::id())).join(name)
}

/// The value of an expression in `oracle.py`, with its tensors on the CPU. It runs in `scratch("")`.
fn pytorch(expression: &str) -> Value {
    let status = sconce_test::script("crates/sconce/tests/cuda/oracle.py")
        .arg(expression)
        .current_dir(scratch(""))
        .status();
    assert!(status.unwrap().success(), "the oracle failed");
    sconce::load(scratch("answer.pt")).unwrap()
}

fn tensor(value: &Value) -> &Tensor {
    value.as_tensor().unwrap()
}

/// Asserts that `found` is on the GPU, and like `expected` within `tolerance`.
#[track_caller]
fn close(what: &str, found: &Tensor, expected: &Tensor, tolerance: f64) {
    let kind = (found.device(), found.dtype(), found.shape());
    assert_eq!(kind, (GPU, expected.dtype(), expected.shape()), "{what}");
    let [a, b] = [found, expected].map(|it| it.must_detach().must_to(Device::Cpu).must_to_dense());
    let is_close =
        tolerance > 0. && a.must_allclose_with(&b, |o| o.rtol(tolerance).atol(tolerance));
    assert!(
        is_close || a.must_to_bytes() == b.must_to_bytes(),
        "{what}:\n{a}\nis not\n{b}"
    );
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

fn randn<const N: usize>(shape: [i64; N]) -> Tensor {
    Tensor::must_randn_with(shape, |o| o.device(GPU))
}

/// `arange` in a shape, on the GPU.
fn counting<const N: usize>(shape: [i64; N]) -> Tensor {
    Tensor::must_arange_with(shape.iter().product::<i64>(), |o| o.device(GPU)).must_reshape(shape)
}
