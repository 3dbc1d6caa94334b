//! Times each operation on a state dict, a module or an optimizer at two sizes, one ten times the
//! other. It fails if one takes more than fifteen times as long.

extern crate sconce_nn as sconce;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use sconce::nn::{self, Forward, Module};
use sconce::optim::lr_scheduler::{LRScheduler, StepLR};
use sconce::optim::{Adam, GradScaler, Optimizer, SGD};
use sconce_core::{DType, Result, Tensor};
use sconce_io::{StateDict, Value};

const SIZES: [usize; 2] = [1_000, 10_000];
const MOST: f64 = 15.;

/// So many layers, each with one weight and its gradient.
fn model(size: usize) -> Result<nn::Sequential> {
    let mut chain = nn::Sequential::new();
    for index in 0..size {
        let mut layer = nn::Linear::new_with(2, 2, |o| o.bias(false))?;
        layer.weight.set_grad(&Tensor::ones([2, 2])?)?;
        chain = chain.append_named(&format!("encoder_block_{index}_projection"), layer);
    }
    Ok(chain)
}

fn renamed(state: StateDict, rename: impl Fn(&str) -> String) -> StateDict {
    (state.into_iter())
        .map(|(key, it)| (rename(&key), it))
        .collect()
}

fn stepped(model: &impl Module) -> Result<Adam> {
    let mut adam = Adam::new(model.parameters())?;
    adam.step().map(|()| adam)
}

fn grouped(model: &impl Module) -> Result<SGD> {
    let parameters = model.parameters();
    let mut sgd = SGD::new(&parameters[..1])?;
    (parameters[1..].iter()).try_for_each(|it| sgd.add_param_group([it], |o| o))?;
    Ok(sgd)
}

fn timed<T>(work: impl FnOnce() -> Result<T>) -> Result<Duration> {
    let start = Instant::now();
    let result = work()?;
    let time = start.elapsed();
    drop(result);
    Ok(time)
}

/// The time that `model` takes to refuse its own state under other keys.
fn refusal(mut model: nn::Sequential, rename: fn(&str) -> String) -> Result<Duration> {
    let state = renamed(model.state_dict(), rename);
    timed(|| Ok(model.load_state_dict(&state).expect_err("the keys differ")))
}

type Operation = (&'static str, fn(nn::Sequential) -> Result<Duration>);

const OPERATIONS: &[Operation] = &[
    ("Sequential::append", |m| timed(|| model(m.len()))),
    ("Sequential::append, one name", |m| {
        let append = |chain: nn::Sequential, _| Ok(chain.append_named("relu", nn::ReLU::new()?));
        timed(|| (0..m.len()).try_fold(nn::Sequential::new(), append))
    }),
    ("forward", |m| timed(|| m.forward(&Tensor::ones([2])?))),
    ("parameters", |m| timed(|| Ok(m.parameters()))),
    ("summary", |m| timed(|| Ok(m.summary().to_string()))),
    ("to", |mut m| timed(|| m.to(DType::F16))),
    ("clone", |m| timed(|| Ok(m.clone()))),
    ("try_clone", |m| timed(|| m.try_clone())),
    ("state_dict", |m| timed(|| Ok(m.state_dict()))),
    ("load_state_dict", |mut m| {
        let state = m.state_dict().clone();
        timed(|| m.load_state_dict(&state))
    }),
    ("load_state_dict, keys with `module.`", |m| {
        refusal(m, |key| format!("module.{key}"))
    }),
    ("load_state_dict, other keys", |m| {
        refusal(m, |key| key.replace("block", "layer"))
    }),
    ("StateDict::remove", |m| {
        let mut state = m.state_dict();
        let keys: Vec<_> = state.keys().map(str::to_owned).collect();
        timed(|| Ok(Vec::from_iter(keys.iter().map(|key| state.remove(key)))))
    }),
    ("StateDict::strip_prefix", |m| {
        let state = renamed(m.state_dict(), |key| format!("module.{key}"));
        timed(|| state.strip_prefix("module"))
    }),
    ("StateDict to Value and back", |m| {
        let state = m.state_dict();
        timed(|| StateDict::try_from(Value::from(&state)))
    }),
    ("clip_grad_norm_", |m| {
        timed(|| nn::utils::clip_grad_norm_(m.parameters(), 1.))
    }),
    ("Adam::new and step", |m| timed(|| stepped(&m))),
    ("step, all counts different", |m| {
        let mut adam = stepped(&m)?;
        let saved = adam.state_dict()?.clone();
        let states = saved["state"].as_dict().unwrap_or_default();
        for (count, (_, state)) in (1..).zip(states) {
            if let Some(step) = state["step"].as_tensor() {
                step.shallow_clone().fill_(count)?;
            }
        }
        adam.load_state_dict(&saved)?;
        timed(|| adam.step())
    }),
    ("optimizer's state_dict", |m| {
        let adam = stepped(&m)?;
        timed(|| adam.state_dict())
    }),
    ("optimizer's load_state_dict", |m| {
        let mut adam = stepped(&m)?;
        let state = adam.state_dict()?;
        timed(|| adam.load_state_dict(&state))
    }),
    ("add_param_group", |m| timed(|| grouped(&m))),
    ("a scheduler's step, a group each", |m| {
        let mut sgd = grouped(&m)?;
        timed(|| StepLR::new(&mut sgd, 1)?.step(&mut sgd))
    }),
    ("GradScaler::step", |m| {
        let mut adam = stepped(&m)?;
        timed(|| GradScaler::new()?.step(&mut adam))
    }),
];

fn main() -> Result<ExitCode> {
    sconce_core::set_num_threads(1)?;
    let mut worst = 0f64;
    for (name, operation) in OPERATIONS {
        // The best of several, taken in turns so that both meet the same noise.
        let mut best = [Duration::MAX; 2];
        for _ in 0..7 {
            for (best, size) in best.iter_mut().zip(SIZES) {
                *best = operation(model(size)?)?.min(*best);
            }
        }
        let ratio = best[1].div_duration_f64(best[0]);
        println!("{name:40} {:>9.2?} {:>9.2?} {ratio:5.1}x", best[0], best[1]);
        worst = worst.max(ratio);
    }
    println!("worst: {worst:.1}x, where {MOST}x is the limit");
    Ok(u8::from(worst > MOST).into())
}
