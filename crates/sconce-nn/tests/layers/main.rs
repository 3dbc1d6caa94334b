//! Every layer and loss against PyTorch: the same keys, the same initial weights under one seed, and
//! the same outputs, gradients and state in training and in evaluation; and the same results
//! under each function transform that PyTorch can apply, and as a traced program.
//!
//! The tests have a binary of their own and run one at a time, because they seed the global generator.

extern crate sconce_nn as sconce;

/// Each line is PyTorch's layer, its inputs and ours. A call follows if it is not `m(x[0])`.
/// After `own`, Python's layer is a name of `oracle.py`, and not of `torch.nn`.
macro_rules! cases {
    (own $cases:ident; $($python:literal, $inputs:literal, $layer:expr $(, $call:literal, $closure:expr)?;)+) => {
        $(cases!(@one $cases, $python, $inputs, $layer $(, $call, $closure)?);)+
    };
    ($cases:ident; $($python:literal, $inputs:literal, $layer:expr $(, $call:literal, $closure:expr)?;)+) => {
        $(cases!(@one $cases, concat!("nn.", $python), $inputs, $layer $(, $call, $closure)?);)+
    };
    (@one $cases:ident, $python:expr, $inputs:literal, $layer:expr) => {
        cases!(@one $cases, $python, $inputs, $layer, "m(x[0])", |m, x| m.forward(&x[0]))
    };
    (@one $cases:ident, $python:expr, $inputs:literal, $layer:expr, $call:literal, $closure:expr) => {
        $cases.add([$python, $inputs, $call], || $layer, $closure)
    };
}

mod containers;
mod elementwise;
mod harness;
mod losses;
mod parametrized;
mod sequences;
mod spatial;
mod traces;

use std::sync::Mutex;

use sconce_core::{Device, Result};

#[test]
fn layers_match_pytorch() -> Result<()> {
    compare(Device::Cpu)
}

#[test]
#[ignore = "needs a GPU"]
fn layers_match_pytorch_on_cuda() -> Result<()> {
    compare(Device::Cuda(0))
}

fn compare(device: Device) -> Result<()> {
    static SERIAL: Mutex<()> = Mutex::new(());
    let _serial = SERIAL.lock();
    let mut cases = harness::Cases::default();
    for add in [
        containers::add,
        elementwise::add,
        losses::add,
        parametrized::add,
        sequences::add,
        spatial::add,
    ] {
        add(&mut cases);
    }
    let (cases, tensors) = cases.check(device)?;
    println!("{cases} cases agree with PyTorch in {tensors} tensors");
    Ok(())
}
