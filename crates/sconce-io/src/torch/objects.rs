//! Turns a pickle's objects into values. Each class and function that is understood is listed here.

use std::collections::HashMap;

use sconce_core::{Complex, Device, Error, Result, Tensor};

use super::names;
use super::read::Reference;
use crate::Value;
use crate::error::bad;
use crate::pickle::{Call, Id, Node, Pickle};

/// What calling a global gives.
#[derive(Clone, Copy)]
pub(super) enum Maker {
    Dict,
    Set,
    Bytes,
    Complex,
    Device,
    /// Its first argument, as `torch.Size` gives a tuple.
    First,
    /// The function that is its first argument, applied to its third.
    Forward,
    /// An object of a TorchScript class.
    Attributes,
    Tensor,
    Parameter,
    Quantized,
    Sparse,
    Meta,
}

fn maker(global: &str) -> Option<Maker> {
    let builtin = (global.strip_prefix("builtins.")).or(global.strip_prefix("__builtin__."));
    let rebuild = global.strip_prefix("torch._utils._rebuild_");
    Some(match (global, builtin, rebuild) {
        ("collections.OrderedDict" | "collections.Counter", ..) => Maker::Dict,
        (_, Some("set" | "frozenset"), _) => Maker::Set,
        ("_codecs.encode", ..) | (_, Some("bytes" | "bytearray"), _) => Maker::Bytes,
        (_, Some("complex"), _) => Maker::Complex,
        ("torch.device", ..) => Maker::Device,
        ("torch.Size" | "torch.serialization._get_layout", ..) => Maker::First,
        ("torch._tensor._rebuild_from_type_v2", ..) => Maker::Forward,
        (.., Some("tensor" | "tensor_v2" | "tensor_v3")) => Maker::Tensor,
        ("torch.nn.parameter.Parameter", ..) => Maker::Parameter,
        (.., Some("parameter" | "parameter_with_state")) => Maker::Parameter,
        (.., Some("device_tensor_from_cpu_tensor")) => Maker::First,
        (.., Some("qtensor")) => Maker::Quantized,
        (.., Some("sparse_tensor")) => Maker::Sparse,
        (.., Some("meta_tensor_no_storage")) => Maker::Meta,
        _ if global.starts_with("torch.jit._pickle.") => Maker::First,
        _ if global.starts_with("__torch__.") => Maker::Attributes,
        _ => return None,
    })
}

fn is_qscheme(global: &str) -> bool {
    global.starts_with("torch.per_tensor_") || global.starts_with("torch.per_channel_")
}

/// Refuses a pickle that holds more than data, or that is out of bounds, before any tensor is read.
pub(super) fn check(pickle: &Pickle, is_module: bool) -> Result<()> {
    for node in &pickle.nodes {
        let Node::Global(name) = node else { continue };
        let is_known = match maker(name) {
            Some(Maker::Attributes) => is_module,
            Some(_) => true,
            None => {
                names::storage_dtype(name).is_some()
                    || names::dtype(name).is_some()
                    || is_qscheme(name)
                    || name == "torch.Tensor"
            }
        };
        if !is_known {
            return Err(not_data(name));
        }
    }
    pickle.measure().map_err(bad)
}

fn not_data(global: &str) -> Error {
    let remedy = if global.starts_with("numpy") {
        "convert NumPy's values with `float(x)` or `torch.from_numpy(x)` before saving"
    } else if global.contains("nested") {
        "save a nested tensor's `unbind()` instead"
    } else {
        "save the model's `state_dict()` instead, and other objects as dicts, lists and numbers"
    };
    let global = global.escape_debug();
    bad(format!(
        "it holds a pickled `{global}`, which only Python can rebuild; nothing was run\n\
         help: {remedy}"
    ))
}

pub(super) struct Builder<'a> {
    pub pickle: &'a Pickle,
    pub fetch: &'a mut dyn FnMut(&Reference) -> Result<Tensor>,
    /// The storages that have been read, by key.
    pub blocks: HashMap<&'a str, Tensor>,
    /// A tensor that the pickle mentions twice is one tensor.
    tensors: HashMap<Id, Tensor>,
}

impl<'a> Builder<'a> {
    /// The pickle must have passed [`check`], which bounds the recursion.
    pub fn new(pickle: &'a Pickle, fetch: &'a mut dyn FnMut(&Reference) -> Result<Tensor>) -> Self {
        Self {
            pickle,
            fetch,
            blocks: HashMap::new(),
            tensors: HashMap::new(),
        }
    }

    pub fn value(&mut self, id: Id) -> Result<Value> {
        Ok(match &self.pickle[id] {
            Node::None => Value::None,
            Node::Bool(value) => Value::Bool(*value),
            Node::Int(value) => Value::Int(*value),
            Node::BigInt(bytes) => Value::BigInt(bytes.clone()),
            Node::Float(value) => Value::Float(*value),
            Node::Str(text) => Value::String(text.clone()),
            Node::Bytes(bytes) => Value::Bytes(bytes.clone()),
            Node::List(ids) => Value::List(self.values(ids)?),
            Node::Tuple(ids) => Value::Tuple(self.values(ids)?),
            Node::Set(ids) => Value::Set(self.values(ids)?),
            Node::Dict(ids) => Value::Dict(self.entries(ids)?),
            Node::Global(name) if is_qscheme(name) => Value::String(name.clone()),
            Node::Global(name) => Value::DType(names::dtype(name).ok_or_else(|| not_data(name))?),
            Node::Persistent(_) => self.whole_storage(id)?.into(),
            Node::Call(call) => {
                if let Some(tensor) = self.tensors.get(&id) {
                    return Ok(tensor.into());
                }
                let value = self.call(call.callee, call.arguments, call)?;
                if let Value::Tensor(tensor) = &value {
                    self.tensors.insert(id, tensor.shallow_clone());
                }
                value
            }
        })
    }

    pub fn values(&mut self, ids: &[Id]) -> Result<Vec<Value>> {
        ids.iter().map(|&id| self.value(id)).collect()
    }

    fn entries(&mut self, ids: &[Id]) -> Result<Vec<(Value, Value)>> {
        let entry = |pair: &[Id]| Ok((self.value(pair[0])?, self.value(pair[1])?));
        ids.chunks_exact(2).map(entry).collect()
    }

    fn call(&mut self, callee: Id, arguments: Id, call: &Call) -> Result<Value> {
        let pickle = self.pickle;
        let (Node::Global(name), Node::Tuple(ids)) = (&pickle[callee], &pickle[arguments]) else {
            return Err(bad("its pickle calls what is no function"));
        };
        let made = match (maker(name).ok_or_else(|| not_data(name))?, &ids[..]) {
            (Maker::Forward, &[function, _, arguments, _]) => {
                Some(self.call(function, arguments, call)?)
            }
            (Maker::Attributes, _) => call.state.map(|state| self.value(state)).transpose()?,
            (Maker::First, &[first, ..]) => Some(self.value(first)?),
            (Maker::Tensor, _) => self.dense(name.ends_with("v3"), ids)?.map(Value::from),
            (Maker::Quantized, _) => self.quantized(ids)?.map(Value::from),
            (Maker::Dict, _) => match dict(self.values(ids)?) {
                Some(first) => Some(Value::Dict(
                    first
                        .into_iter()
                        .chain(self.entries(&call.items)?)
                        .collect(),
                )),
                None => None,
            },
            (maker, _) => make(maker, self.values(ids)?)?,
        };
        made.ok_or_else(|| {
            bad(format!(
                "its pickle calls `{name}` with the wrong arguments"
            ))
        })
    }
}

/// The entries that a dict is constructed with. Python 2 passes a list of pairs.
fn dict(mut arguments: Vec<Value>) -> Option<Vec<(Value, Value)>> {
    let pair = |pair| match pair {
        Value::List(pair) | Value::Tuple(pair) => <[_; 2]>::try_from(pair).ok().map(Into::into),
        _ => None,
    };
    match arguments.pop() {
        None => Some(Vec::new()),
        Some(Value::Dict(entries)) => Some(entries),
        Some(Value::List(pairs)) => pairs.into_iter().map(pair).collect(),
        Some(_) => None,
    }
}

/// `None` if the arguments do not fit.
fn make(maker: Maker, mut arguments: Vec<Value>) -> Result<Option<Value>> {
    use std::mem::take;
    Ok(match (maker, &mut arguments[..]) {
        (Maker::Set, []) => Some(Value::Set(Vec::new())),
        (Maker::Set, [Value::List(items)]) => Some(Value::Set(take(items))),
        (Maker::Bytes, []) => Some(Value::Bytes(Vec::new())),
        (Maker::Bytes, [bytes @ Value::Bytes(_)]) => Some(take(bytes)),
        (Maker::Bytes, [Value::String(text), Value::String(codec)])
            if codec.starts_with("latin") =>
        {
            let bytes: Option<_> = text.chars().map(|c| u8::try_from(c).ok()).collect();
            bytes.map(Value::Bytes)
        }
        (Maker::Complex, [Value::Float(re), Value::Float(im)]) => {
            Some(Complex::new(*re, *im).into())
        }
        (Maker::Device, [Value::String(name)]) => name.parse::<Device>().ok().map(Value::from),
        (Maker::Device, [Value::String(kind), Value::Int(index)]) => format!("{kind}:{index}")
            .parse::<Device>()
            .ok()
            .map(Value::from),
        (maker, arguments) => super::tensors::make(maker, arguments)?.map(Value::from),
    })
}
