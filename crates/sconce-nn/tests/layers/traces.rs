//! A traced layer equals the layer: as it is, optimized, and in Python.

use std::path::Path;

use sconce_core::{Device, Result, Tensor, Value, manual_seed};
use sconce_export::export::Program;
use sconce_nn::nn::Module;

/// The layers that cannot be traced, as the manual lists them, each with words of its error.
pub const REFUSED: [(&str, &str); 5] = [
    ("nn.AdaptiveLogSoftmaxWithLoss", "value"),
    ("nn.GaussianNLLLoss", "reads a value"),
    ("nn.CTCLoss(4, 'none'", "depends on values"),
    ("nn.BatchNorm1d(3, 0.1, None", "whose value it has read"),
    (".backward()", "a backward pass cannot run"),
];

type Call<'a, M> = &'a dyn Fn(&M, &[Tensor]) -> Result<Vec<Tensor>>;

fn agree(found: Vec<Tensor>, wanted: &[Tensor], what: &str) -> Result<()> {
    let is_close = |(a, b): (&Tensor, &Tensor)| {
        (a.dtype(), a.shape()) == (b.dtype(), b.shape())
            && a.must_allclose_with(b, |o| o.rtol(1e-4).atol(1e-5))
    };
    match found.len() == wanted.len() && found.iter().zip(wanted).all(is_close) {
        true => Ok(()),
        false => Err(sconce_core::Error::other(format!("{what} differs"))),
    }
}

/// It returns whether the batch is dynamic, and saves a program and a call of it as `file`.
///
/// `python` is the case's layer, inputs and call.
pub fn check<M: Module>(
    python: &str,
    build: fn() -> Result<M>,
    call: Call<M>,
    examples: &[Tensor],
    file: &Path,
) -> Result<bool> {
    let batch = examples[0].shape().first().copied();
    let batched = Vec::from_iter(
        (0..examples.len()).filter(|&it| examples[it].shape().first().copied() == batch),
    );
    let mut inputs = Vec::from_iter(examples.iter().map(Tensor::must_detach));
    // The first dimension is a batch if the layer takes three times as much of it, and one more.
    let mut longer = inputs.clone();
    for &input in batched.iter().filter(|_| batch.is_some()) {
        longer[input] = Tensor::cat([&inputs[input]; 4], 0)?.flip([0])?.narrow(
            0,
            0,
            3 * inputs[input].shape()[0] + 1,
        )?;
    }
    // That of `CTCLoss` and of a padded batch is the time, which may not be shorter than the lengths say.
    let has_lengths = ["CTC", "padded(m", "one_by_one(m"]
        .iter()
        .any(|it| python.contains(it));
    let is_dynamic = batch.is_some() && call(&build()?, &longer).is_ok() && !has_lengths;
    if is_dynamic {
        inputs = longer;
    }
    for enter in [M::train as fn(&mut M), M::eval] {
        let mut layer = build()?;
        enter(&mut layer);
        let program = Program::trace_with(
            &layer,
            examples,
            |x| call(&layer, x),
            |options| {
                (batched.iter().filter(|_| is_dynamic))
                    .fold(options, |it, &input| it.named(input, 0, "batch"))
            },
        )?;
        program.save(file.with_extension("pt2"))?;
        let seeded = |run: &dyn Fn(Vec<Tensor>) -> Result<Vec<Tensor>>| {
            manual_seed(1).and_then(|()| run(inputs.clone()))
        };
        let wanted = seeded(&|x| call(&layer, &x))?;
        agree(
            seeded(&|x| program.optimize()?.run(x))?,
            &wanted,
            "the optimized program",
        )?;
        agree(seeded(&|x| program.run(x))?, &wanted, "the program")?;
        agree(
            seeded(&|x| Program::load(file.with_extension("pt2"), Device::Cpu)?.run(x))?,
            &wanted,
            "the file",
        )?;
        let [own, module] = [program.state_dict(), layer.state_dict()];
        assert!(own.keys().eq(module.keys()));
        let [own, module] =
            [own, module].map(|it| Vec::from_iter(it.values().map(Tensor::must_detach)));
        agree(own, &module, "the state")?;
        let wanted = Vec::from_iter(wanted.iter().map(Tensor::must_detach));
        sconce_io::save(
            Value::list([inputs.clone(), wanted]),
            file.with_extension("pt"),
        )?;
    }
    Ok(is_dynamic)
}
