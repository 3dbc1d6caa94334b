//! Runs the steps of a chain on the tensors that its earlier steps have left.

use std::collections::VecDeque;

use sconce_core::autograd::HookHandle;
use sconce_core::{DType, Device, DlPackAbi, ModeGuard, Tensor};
use sconce_dispatch::{Safety, Value};
use sconce_nn::nn::utils::clip_grad_norm_;
use sconce_nn::optim::{self, GradScaler, Optimizer};

use super::ranks::Rank;
use super::usage;
use crate::attempt::read;
use crate::call::{Arg, Call};
use crate::make::Builder;
use crate::route::{ROUTE, Route};
use crate::{Result, child, guard};

/// How many tensors of one step are kept.
const MOST_KEPT: usize = 6;
/// Before an overload, it has the call go by `--through`, or else as in a graph.
pub const ROUTED: char = '~';
pub const MODES: &[&str] = &["autocast", "autocast", "no_grad", "inference", "end"];
pub const OPTIMIZERS: &[&str] = &[
    "sgd", "momentum", "foreach", "adam", "adagrad", "rmsprop", "scaled", "clip",
];

#[derive(Default)]
pub struct Pool {
    /// For each step so far, the new tensors that it was given, and then its results.
    pub steps: Vec<Vec<Tensor>>,
    modes: VecDeque<ModeGuard>,
    hooks: Vec<HookHandle>,
    rank: Rank,
    /// The position of a tensor that is drawn more often than all the others.
    pub favourite: Option<usize>,
}

impl Drop for Pool {
    /// A hook may hold its own tensor.
    fn drop(&mut self) {
        self.hooks.drain(..).for_each(HookHandle::remove);
    }
}

impl Pool {
    pub fn with(steps: Vec<Vec<Tensor>>, rank: Rank) -> Self {
        let (modes, hooks) = Default::default();
        Self {
            steps,
            modes,
            hooks,
            rank,
            favourite: None,
        }
    }

    /// Other handles to its tensors.
    pub fn handles(&self) -> Vec<Vec<Tensor>> {
        let handles = |step: &Vec<Tensor>| step.iter().map(Tensor::shallow_clone).collect();
        self.steps.iter().map(handles).collect()
    }

    /// Each tensor, with the argument that stands for it.
    pub fn known(&self) -> Vec<(Arg, &Tensor)> {
        let mut known = Vec::new();
        for (step, tensors) in self.steps.iter().enumerate() {
            known.extend(
                (tensors.iter().enumerate()).map(|(place, it)| (Arg::Earlier { step, place }, it)),
            );
        }
        // Threads must meet on one tensor often.
        if let Some(favourite) = self.favourite.and_then(|it| known.get(it).cloned()) {
            known.extend(vec![favourite; 2 * known.len()]);
        }
        known
    }

    /// Ends a thread's lap. Other threads may reshape the tensors, but not aliases that are new.
    pub fn read_and_drop_from(&mut self, first: usize) {
        self.modes.clear();
        for tensor in self.steps.drain(first..).flatten() {
            tensor.detach().and_then(|alias| read(&alias)).ok();
        }
    }

    /// Makes a step, and tells whether it succeeded. Only a child may do this.
    pub fn step(&mut self, call: &Call) -> bool {
        let mut builder = Builder::new(&self.steps);
        let result = match call.name.strip_prefix('!') {
            Some("train_as_rank") => self.rank.train(&self.steps).map(|()| Value::None),
            Some(action) => act(action, call, &mut builder, &mut self.modes, &mut self.hooks),
            None => operate(call, &mut builder),
        };
        let mut kept = builder.fresh;
        let has_succeeded = result.map(|value| gather(value, &mut kept)).is_ok();
        kept.truncate(MOST_KEPT);
        self.steps.push(kept);
        has_succeeded
    }

    /// Reads and differentiates every tensor, and reads every gradient.
    pub fn finish(mut self) {
        self.modes.clear();
        for tensor in self.steps.iter().flatten() {
            child::reach("reading: ");
            if read(tensor).is_ok() && tensor.requires_grad() {
                child::reach("in the last backward: ");
                backward(tensor).ok();
            }
        }
        child::reach("reading a gradient: ");
        for grad in self.steps.iter().flatten().filter_map(Tensor::grad) {
            read(&grad).ok();
        }
        child::reach("dropping: ");
        // A gradient may be part of a cycle, and the guarded blocks are few.
        for tensor in self.steps.iter_mut().flatten() {
            tensor.zero_grad().ok();
        }
    }
}

fn gather(value: Value, tensors: &mut Vec<Tensor>) {
    match value {
        Value::Tensor(tensor) => tensors.push(tensor),
        Value::Tensors(list) => tensors.extend(list),
        Value::Tuple(values) => values.into_iter().for_each(|value| gather(value, tensors)),
        _ => {}
    }
}

fn operate(call: &Call, builder: &mut Builder) -> Result<Value> {
    let name = call.name.trim_start_matches(ROUTED);
    let overload = sconce_dispatch::find(name).filter(|it| it.safety == Safety::Safe);
    let overload = overload.unwrap_or_else(|| panic!("there is no safe overload {}", call.name));
    let mut arguments = guard::tightly(|| builder.arguments(overload, call))?;
    // SAFETY: the overload is a safe function.
    let result = unsafe {
        match call.name.starts_with(ROUTED) {
            true => ROUTE
                .get()
                .unwrap_or(&Route::Graph)
                .call(overload, &arguments),
            false => overload.call(&mut arguments),
        }
    };
    result.map_err(|_| "it failed".into())
}

fn backward(tensor: &Tensor) -> sconce_core::Result<()> {
    let sum = tensor.to_dense()?.real()?.sum()?;
    sum.backward_with(|o| o.retain_graph(true))
}

/// A step that is no operator. Its tensors are named `a` and `b`, and a word `how`.
fn act(
    action: &str,
    call: &Call,
    builder: &mut Builder,
    modes: &mut VecDeque<ModeGuard>,
    hooks: &mut Vec<HookHandle>,
) -> Result<Value> {
    let mut tensor = |name| guard::tightly(|| builder.tensor(call.get(name).ok_or("no tensor")?));
    let how = match call.get("how") {
        Some(Arg::Word(word)) => word.as_str(),
        _ => "",
    };
    match (action, how) {
        ("nothing", _) => {}
        ("new", _) => drop(tensor("a")?),
        ("backward", _) => backward(&tensor("a")?)?,
        ("seeded_backward", _) => {
            let (output, seed) = (tensor("a")?, tensor("b")?);
            output.backward_with(|o| o.gradient(&seed).retain_graph(true))?;
        }
        ("grad", _) => return Ok(Value::Tensor(tensor("a")?.grad().ok_or("no gradient")?)),
        ("set_grad", _) => tensor("a")?.set_grad(&tensor("b")?)?,
        ("dlpack", _) => {
            let export = tensor("a")?.to_dlpack(DlPackAbi::Versioned)?;
            return Ok(Value::Tensor(Tensor::from_dlpack(export)?));
        }
        ("mode", "autocast") => {
            modes.push_back(sconce_core::autocast_guard(Device::Cpu, DType::BF16)?)
        }
        ("mode", "no_grad") => modes.push_back(sconce_core::no_grad_guard()),
        ("mode", "inference") => modes.push_back(sconce_core::inference_mode_guard()),
        ("mode", "end") => drop(modes.pop_front()),
        ("step", how) => {
            let mut params = vec![tensor("a")?];
            params.extend(tensor("b").ok());
            step(how, &params)?;
        }
        _ if usage::is_known(action) => {
            let tensors = (tensor("a")?, tensor("b")?);
            return Ok(Value::Tensors(usage::act((action, how), tensors, hooks)?));
        }
        _ => panic!("there is no step {call}"),
    }
    Ok(Value::None)
}

fn step(how: &str, params: &[Tensor]) -> sconce_core::Result<()> {
    let mut optimizer: Box<dyn Optimizer> = match how {
        "clip" => return clip_grad_norm_(params, 0.1).map(drop),
        "sgd" | "scaled" => Box::new(optim::SGD::new(params)?),
        "momentum" => Box::new(optim::SGD::new_with(params, |o| {
            o.momentum(0.9).nesterov(true)
        })?),
        "foreach" => Box::new(optim::SGD::new_with(params, |o| {
            o.momentum(0.9).foreach(true)
        })?),
        "adam" => Box::new(optim::AdamW::new(params)?),
        "adagrad" => Box::new(optim::Adagrad::new(params)?),
        "rmsprop" => Box::new(optim::RMSprop::new_with(params, |o| o.foreach(true))?),
        _ => panic!("there is no optimizer {how}"),
    };
    if how == "scaled" {
        GradScaler::new()?.step(&mut optimizer)?;
    }
    optimizer.step()?;
    optimizer.step()
}
