//! Every layer and loss against PyTorch: the same keys, the same initial weights under one seed, and
//! the same outputs, gradients and state in training and in evaluation.
//!
//! It is one test in a binary of its own, because it seeds the global generator.

/// Each line is PyTorch's layer, its inputs and ours. A call follows if it is not `m(x[0])`.
macro_rules! cases {
    ($cases:ident; $($python:literal, $inputs:literal, $layer:expr $(, $call:literal, $closure:expr)?;)+) => {
        $(cases!(@one $cases, $python, $inputs, $layer $(, $call, $closure)?);)+
    };
    (@one $cases:ident, $python:literal, $inputs:literal, $layer:expr) => {
        cases!(@one $cases, $python, $inputs, $layer, "m(x[0])", |m, x| m.forward(&x[0]))
    };
    (@one $cases:ident, $python:literal, $inputs:literal, $layer:expr, $call:literal, $closure:expr) => {
        $cases.add([concat!("nn.", $python), $inputs, $call], || $layer, $closure)
    };
}

mod elementwise;
mod harness;
mod losses;
mod sequences;
mod spatial;

#[test]
fn layers_match_pytorch() -> sconce_core::Result<()> {
    let mut cases = harness::Cases::default();
    for add in [elementwise::add, losses::add, sequences::add, spatial::add] {
        add(&mut cases);
    }
    let (cases, tensors) = cases.check()?;
    println!("{cases} cases agree with PyTorch in {tensors} tensors");
    Ok(())
}
