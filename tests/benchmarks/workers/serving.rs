//! The served models in sconce: `bench-serving FOLDER [plain | bf16 | int8] [fastest] [profile]`.

mod protocol;

use std::path::{Path, PathBuf};

use protocol::{Work, flag};
use sconce::export::{Precision, Program};
use sconce::prelude::*;
use sconce::{StateDict, profiler};

fn load(file: &Path) -> Result<Program> {
    let precision = match () {
        _ if flag("plain") => return Program::load(file, Device::Cpu),
        _ if flag("bf16") => Precision::BF16,
        _ if flag("int8") => Precision::Int8,
        _ => Precision::F32,
    };
    Program::load(file, Device::Cpu)?.optimize_with(|o| o.precision(precision))
}

/// A work is a model and a batch size, as in `resnet_16`. With `_cosine` after that, its check is the
/// least cosine between a text's embedding and that of the program as it was loaded. With `_each`,
/// four threads each run every number of its rows.
fn prepare(work: &str) -> Result<Work> {
    let [model, batch, ref rest @ ..] = Vec::from_iter(work.split('_'))[..] else {
        return Ok(Work::new(Tensor::zeros([])?.item::<f32>()?.into(), || ()));
    };
    let folder = PathBuf::from(std::env::args_os().nth(1).expect("a folder"));
    let file = folder.join(format!("{model}.pt2"));
    let inputs = StateDict::load(folder.join(format!("{model}_{batch}.npz")))?;
    let (program, inputs) = (
        load(&file)?,
        Vec::from_iter(inputs.into_iter().map(|it| it.1)),
    );
    if rest == ["cosine"] {
        let embed = |it: &Program| {
            it.run(&inputs)?[0]
                .mul(&inputs[1].unsqueeze(2)?)?
                .sum_dim(1)
        };
        let exact = embed(&Program::load(file, Device::Cpu)?)?;
        let cosines = embed(&program)?.cosine_similarity(&exact)?;
        return Ok(Work::new(cosines.min()?.item::<f32>()?.into(), || ()));
    }
    if rest == ["each"] {
        let each = move || {
            (1..=inputs[0].shape()[0])
                .for_each(|rows| drop(program.run([inputs[0].must_narrow(0, 0, rows)]).unwrap()))
        };
        return Ok(Work::new(0., move || {
            std::thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(&each))))
        }));
    }
    let step = move || sconce::inference_mode(|| program.run(&inputs)).unwrap();
    if flag("profile") {
        step();
        eprintln!("{}", profiler::profile(|| Ok(step()))?.1);
    }
    Ok(Work::checked(step, |y| {
        y[0].must_abs().must_mean().must_item::<f32>().into()
    }))
}

fn main() {
    if flag("fastest") {
        sconce::set_matmul_backend(sconce::MatmulBackend::Fastest).unwrap();
    }
    protocol::serve(|name| prepare(name).unwrap(), || ());
}
