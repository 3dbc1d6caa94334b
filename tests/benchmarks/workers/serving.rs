//! The served models in sconce: `bench-serving FOLDER [plain | bf16 | int8] [into] [traced] [fastest] [print] [profile]`.

mod protocol;
#[path = "../../../examples/src/bin/resnet/model.rs"]
mod resnet;

use std::path::{Path, PathBuf};

use protocol::{Work, flag};
use sconce::export::{Precision, Program};
use sconce::prelude::*;
use sconce::{StateDict, nn, profiler};

/// The same model in Rust, with the weights of the one from Python.
fn traced(mut model: impl Module + Forward, exported: &Program, shape: &[i64]) -> Result<Program> {
    model.load_state_dict(&exported.state_dict())?;
    model.eval();
    let forward = |x: &[Tensor]| Ok(vec![model.forward(&x[0])?]);
    Program::trace_with(&model, [Tensor::zeros(shape)?], forward, |o| {
        o.named(0, 0, "batch").range("batch", ..=16)
    })
}

/// Traces and saves so many blocks of three operators, with a weight for each.
fn tracing(blocks: usize, file: PathBuf) -> Result<Work> {
    let layers = (0..blocks)
        .map(|_| nn::Linear::new(8, 8))
        .collect::<Result<Vec<_>>>()?;
    let step = move || {
        let block =
            |x: Tensor, layer: &nn::Linear| layer.forward(&x)?.relu()?.view([x.shape()[0], 8]);
        let forward = |x: &[Tensor]| Ok(vec![layers.iter().try_fold(x[0].shallow_clone(), block)?]);
        Program::trace_with(&layers, [Tensor::zeros([2, 8])?], forward, |o| {
            o.dynamic(0, 0)
        })?
        .save(&file)
    };
    Ok(Work::new(0., move || step().unwrap()))
}

fn load(file: &Path) -> Result<Program> {
    let precision = match () {
        _ if flag("plain") => return Program::load(file, Device::Cpu),
        _ if flag("bf16") => Precision::BF16,
        _ if flag("int8") => Precision::Int8,
        _ => Precision::F32,
    };
    let mut program = Program::load(file, Device::Cpu)?;
    if flag("traced") && file.ends_with("resnet.pt2") {
        program = traced(resnet::ResNet18::new(1000)?, &program, &[1, 3, 224, 224])?;
    } else if flag("traced") {
        let layer = nn::TransformerEncoderLayer::new_with(256, 4, |o| {
            o.dim_feedforward(1024).batch_first(true)
        })?;
        program = traced(
            nn::TransformerEncoder::new(&layer, 4)?,
            &program,
            &[4, 64, 256],
        )?;
    }
    match flag("into") {
        true => program.into_optimized_with(|o| o.precision(precision)),
        false => program.optimize_with(|o| o.precision(precision)),
    }
}

/// SmolLM2 gives the logits of a prompt of 128 tokens, or of one token after that.
fn decoder_request(program: &Program, work: &str) -> Result<Vec<Tensor>> {
    let tokens = (Tensor::arange(128)? * 37 + 100).unsqueeze(0)?;
    let prompt = vec![tokens, Tensor::arange(128)?];
    if work == "prompt" {
        return Ok(prompt);
    }
    program.run(&prompt)?;
    Ok(vec![prompt[0].narrow(1, 0, 1)?, Tensor::new([128i64])?])
}

/// For each token of a text but the last, a decoder's logarithms of the probabilities of the next.
fn predictions(program: &Program, tokens: &Tensor) -> Result<Tensor> {
    let (mut logits, past) = (Vec::new(), Tensor::zeros([1, 12, 0, 64])?);
    let mut cache = vec![past; program.inputs().len() - 1];
    for position in 0..tokens.numel() - 1 {
        // A static cache takes the position, and a growing one itself.
        if cache.len() < 2 {
            cache = vec![Tensor::new([position])?];
        }
        cache.insert(0, tokens.narrow(1, position, 1)?);
        cache = program.run(&cache)?;
        logits.push(cache.remove(0).view([-1])?);
    }
    Tensor::stack(&logits, 0)?.log_softmax(1)
}

/// A work is a model and the name of its requests, as in `resnet_16`. A step makes them all.
///
/// With `_perplexity` or `_divergence` after that, its check compares a decoder with the program as it was loaded: the
/// ratio of their perplexities, or their KL divergence. With `_cosine`, its check is the least cosine between a text's embedding and that of the program as it
/// was loaded. With `_each`, four threads each run every number of its rows. With `_lengths`, a step makes 1,000
/// requests of one or two rows and every length.
fn prepare(work: &str) -> Result<Work> {
    let [model, name, ref rest @ ..] = Vec::from_iter(work.split('_'))[..] else {
        return Ok(Work::new(Tensor::zeros([])?.item::<f32>()?.into(), || ()));
    };
    let folder = PathBuf::from(std::env::args_os().nth(1).expect("a folder"));
    let file = folder.join(format!("{model}.pt2"));
    if model == "trace" {
        return tracing(name.parse().expect("a count"), file);
    }
    let program = load(&file)?;
    let mut inputs = match model {
        "smollm2" if name != "story" => decoder_request(&program, name)?,
        _ => {
            let arrays = StateDict::load(folder.join(format!("{model}_{name}.npz")))?;
            arrays.into_iter().map(|it| it.1).collect()
        }
    };
    match rest {
        [figure @ ("perplexity" | "divergence")] => {
            let exact = predictions(&Program::load(file, Device::Cpu)?, &inputs[0])?;
            let losses = &exact - predictions(&program, &inputs[0])?;
            let check = match *figure {
                "perplexity" => losses
                    .gather(1, &inputs[0].i((.., 1..))?.t()?)?
                    .mean()?
                    .exp()?,
                _ => (exact.exp()? * losses).sum_dim(1)?.mean()?,
            };
            return Ok(Work::new(check.item::<f32>()?.into(), || ()));
        }
        ["cosine"] => {
            let embed = |it: &Program| {
                it.run(&inputs)?[0]
                    .mul(&inputs[1].unsqueeze(2)?)?
                    .sum_dim(1)
            };
            let exact = embed(&Program::load(file, Device::Cpu)?)?;
            let cosines = embed(&program)?.cosine_similarity(&exact)?;
            return Ok(Work::new(cosines.min()?.item::<f32>()?.into(), || ()));
        }
        ["each"] => {
            let each = move || {
                (1..=inputs[0].shape()[0]).for_each(|rows| {
                    drop(program.run([inputs[0].must_narrow(0, 0, rows)]).unwrap())
                })
            };
            return Ok(Work::new(0., move || {
                std::thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(&each))))
            }));
        }
        ["lengths"] => {
            let lengths = (0..1000).map(|n| 1 + n * 37 % inputs[0].shape()[1]);
            let parts = lengths.flat_map(|n| {
                inputs
                    .iter()
                    .map(move |it| it.i((..1 + n % 2, ..n))?.try_clone())
            });
            inputs = parts.collect::<Result<_>>()?;
        }
        _ => {}
    }
    if flag("print") {
        eprintln!("{program}");
    }
    let step = move || {
        let requests = inputs.chunks(program.inputs().len());
        sconce::inference_mode(|| requests.fold(Vec::new(), |_, it| program.run(it).unwrap()))
    };
    if rest == ["lengths"] {
        return Ok(Work::new(0., step));
    }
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
