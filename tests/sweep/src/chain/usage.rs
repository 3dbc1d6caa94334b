//! The steps of a run that use a tensor as programs do: through modules, files, loaders and callbacks.

use std::{io, thread};

use fastrand::Rng;
use sconce_core::autograd::{self, BackwardContext, ForwardContext, Function, HookHandle};
use sconce_core::{DType, MemoryFormat, Result, Tensor, Value};
use sconce_func::{grad, vmap};
use sconce_io::{FileFormat, save_to};
use sconce_nn::data::{DataLoader, TensorDataset};
use sconce_nn::nn::{self, Fields, Forward, Module, Parameter};
use sconce_nn::optim::{Optimizer, SGD};

use super::draw::action;
use crate::call::{Arg, Call};
use crate::invent::pick;

/// What a callback does to its other tensor.
const DEEDS: &[&str] = &[
    "read",
    "write",
    "grow",
    "replace",
    "shrink",
    "zero_grad",
    "grow_on_a_thread",
];
/// Each action with its words.
const ACTIONS: &[(&str, &[&str])] = &[
    ("train", &[""]),
    ("train", &[""]),
    ("do", DEEDS),
    ("do", DEEDS),
    ("do", DEEDS),
    ("do", DEEDS),
    ("grad_norm", &[""]),
    ("inspect", &[""]),
    ("print", &[""]),
    ("save", &["torch", "safetensors", "npz"]),
    ("load", &[""]),
    ("convert", &["float64", "float32", "channels_last"]),
    ("batches", &[""]),
    ("hook", DEEDS),
    ("function", DEEDS),
    ("dirty_function", DEEDS),
    ("checkpoint", DEEDS),
    ("retain", &[""]),
    ("subscript", &[""]),
    ("layer", &["norm", "attention", "recurrent"]),
    ("transform", &["vmap", "grad"]),
];

pub fn draw(rng: &mut Rng, known: &[(Arg, &Tensor)]) -> Call {
    let trained = Vec::from_iter(known.iter().filter(|(_, it)| it.requires_grad()));
    let mut some = || match rng.choice(&trained).filter(|_| rng.bool()) {
        Some((arg, _)) => arg.clone(),
        None => rng.choice(known).map_or(Arg::None, |(arg, _)| arg.clone()),
    };
    let mut args = vec![("a", some()), ("b", some())];
    let (name, words) = pick(rng, ACTIONS);
    args.extend(
        Some(pick(rng, words))
            .filter(|it| !it.is_empty())
            .map(|it| ("how", Arg::word(it))),
    );
    action(name, args)
}

/// A module whose parameter is the very tensor that it was given.
pub struct Holder(pub Parameter);

impl Holder {
    pub fn of(tensor: &Tensor) -> Result<Self> {
        let mut weight = Parameter::new(Tensor::zeros([1])?)?;
        *weight = tensor.shallow_clone();
        Ok(Self(weight))
    }
}

impl Module for Holder {
    fn fields<'a>(&'a self, fields: &mut Fields<'a>) {
        fields.add("weight", &self.0);
    }
}

fn perform(deed: &str, tensor: &Tensor) -> Result<()> {
    let mut tensor = tensor.shallow_clone();
    match deed {
        "read" => tensor.sum().map(drop),
        "write" => sconce_core::no_grad(|| tensor.mul_scalar_(1).map(drop)),
        "replace" => tensor.set_data(&tensor.detach()?.try_clone()?).map(drop),
        "shrink" => {
            let whole = tensor.detach()?;
            tensor.set_data(&whole.new_zeros([1; 6])?)?;
            tensor.set_data(&whole.try_clone()?).map(drop)
        }
        "zero_grad" => tensor.zero_grad(),
        "grow" => {
            let room = tensor.storage()?.nbytes() as i64 / 4;
            tensor.detach()?.resize_([room.min(1000) + 8]).map(drop)
        }
        // A callback may wait for a thread that has to wait for every pass.
        "grow_on_a_thread" => thread::scope(|scope| {
            let other = scope.spawn(|| perform("grow", &tensor));
            other.join().expect("a panic ends the child")
        }),
        _ => panic!("there is no deed {deed}"),
    }
}

/// Squares or doubles its input, and does a deed in both directions.
struct Meddler {
    deed: String,
    other: Tensor,
    is_in_place: bool,
}

impl Function for Meddler {
    fn forward(&mut self, context: &mut ForwardContext, x: &[Tensor]) -> Result<Vec<Tensor>> {
        perform(&self.deed, &self.other).ok();
        if self.is_in_place {
            context.mark_dirty(x);
            return Ok(vec![x[0].shallow_clone().mul_scalar_(2)?.shallow_clone()]);
        }
        context.save_for_backward(x);
        Ok(vec![x[0].square()?])
    }

    fn backward(&self, context: &BackwardContext, grad: &[Tensor]) -> Result<Vec<Option<Tensor>>> {
        perform(&self.deed, &self.other).ok();
        let doubled = grad[0].mul_scalar(2)?;
        let input = context.saved_tensors().first();
        Ok(vec![Some(
            input.map_or(Ok(doubled.shallow_clone()), |x| doubled.mul(x))?,
        )])
    }
}

pub fn is_known(action: &str) -> bool {
    ACTIONS.iter().any(|(name, _)| *name == action)
}

/// Makes the step, and gives the tensors that it leaves for later ones.
pub fn act(
    (action, how): (&str, &str),
    (mut a, b): (Tensor, Tensor),
    hooks: &mut Vec<HookHandle>,
) -> Result<Vec<Tensor>> {
    let deed = how.to_owned();
    match action {
        "train" => {
            let mut optimizer = SGD::new_with([a.shallow_clone()], |o| o.momentum(0.9))?;
            optimizer.zero_grad()?;
            a.square()?.sum()?.add(&b.sum()?)?.backward()?;
            optimizer.step()?;
        }
        "do" => perform(how, &a)?,
        "grad_norm" => drop(a.grad().map(|it| it.to_dense()?.norm()).transpose()?),
        "inspect" => {
            let flags = (a.is_contiguous(), a.requires_grad(), a.grad_fn_name()?);
            std::hint::black_box((a.shape(), a.dtype(), a.device(), flags, a.strides()?));
            a.to_list::<Vec<Vec<f32>>>().ok();
            a.to_bytes()?;
        }
        "print" => drop(a.to_string()),
        "save" => {
            let format = match how {
                "torch" => FileFormat::Torch,
                "npz" => FileFormat::Npz,
                _ => FileFormat::Safetensors,
            };
            let state = Value::dict([("a", a.into()), ("b", b.into())]);
            save_to(state, io::sink(), format)?;
        }
        "load" => Holder::of(&a)?.load_state_dict(&Holder::of(&b)?.state_dict())?,
        "convert" => match how {
            "float64" => Holder::of(&a)?.to(DType::F64)?,
            "float32" => Holder::of(&a)?.to(DType::F32)?,
            _ => Holder::of(&a)?.to(MemoryFormat::ChannelsLast)?,
        },
        "batches" => {
            let dataset = TensorDataset::new([a])?;
            let loader = DataLoader::new_with(dataset, |o| o.batch_size(2).num_workers(2))?;
            return loader
                .iter()
                .take(3)
                .map(|batch| batch.map(|[it]| it))
                .collect();
        }
        "hook" => hooks.push(a.register_hook(move |_| perform(&deed, &b).map(|()| None))?),
        "function" | "dirty_function" => {
            let is_in_place = action != "function";
            return Meddler {
                deed,
                other: b,
                is_in_place,
            }
            .apply([&a]);
        }
        "checkpoint" => autograd::checkpoint_scope(|scope| {
            let block = |x: &[Tensor]| perform(&deed, &b).and_then(|()| x[0].sin());
            scope
                .checkpoint([&a], Vec::<Tensor>::new(), block)?
                .sum()?
                .backward()
        })?,
        "subscript" => {
            a.set((.., -1), b.i((0, 1..))?.sum()?).ok();
            return Ok(vec![a.i((1.., 0))?]);
        }
        "layer" => {
            return Ok(vec![match how {
                "norm" => nn::BatchNorm1d::new(4)?.forward(&a)?,
                "attention" => {
                    nn::TransformerEncoderLayer::new_with(4, 2, |o| o.dim_feedforward(4))?
                        .forward(&a)?
                }
                _ => nn::GRU::new(4, 2)?.forward(&a)?.0,
            }]);
        }
        "retain" => a.retain_grad().map(drop)?,
        "transform" if how == "vmap" => return vmap([&a], |x| Ok(vec![x[0].mul(&b.sum()?)?])),
        "transform" => return Ok(vec![grad(&a, |x| x.mul(&b)?.relu_()?.sum())?]),
        _ => panic!("there is no step {action}"),
    }
    Ok(Vec::new())
}
