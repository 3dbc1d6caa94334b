//! Turns a pickle's objects into values. Each class and function that is understood is listed here;
//! any other becomes an inert `Object`.

use std::collections::HashMap;

use sconce_core::{Complex, DType, Device, Result, Tensor};

use super::reference::Reference;
use super::tensors::{self, Stored, ints};
use super::{names, scalars};
use crate::Value;
use crate::error::bad;
use crate::formats::pickle::{Call, Id, Pickle, PyObject};
use crate::formats::view::View;
use crate::state_dict::METADATA;
use sconce_core::value::object::{Parts, Recipe, class_of};

/// What calling a global gives.
#[derive(Clone, Copy)]
enum Maker {
    Dict,
    Set,
    Bytes,
    Complex,
    Device,
    /// One of NumPy's numbers.
    Scalar,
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

fn maker(global: &str, is_module: bool) -> Option<Maker> {
    let builtin = (global.strip_prefix("builtins.")).or(global.strip_prefix("__builtin__."));
    let rebuild = global.strip_prefix("torch._utils._rebuild_");
    Some(match (global, builtin, rebuild) {
        ("collections.OrderedDict" | "collections.Counter", ..) => Maker::Dict,
        (_, Some("set" | "frozenset"), _) => Maker::Set,
        ("_codecs.encode", ..) | (_, Some("bytes" | "bytearray"), _) => Maker::Bytes,
        (_, Some("complex"), _) => Maker::Complex,
        ("torch.device", ..) => Maker::Device,
        ("numpy.core.multiarray.scalar" | "numpy._core.multiarray.scalar", ..) => Maker::Scalar,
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
        _ if is_module && global.starts_with("__torch__.") => Maker::Attributes,
        _ => return None,
    })
}

fn is_qscheme(global: &str) -> bool {
    global.starts_with("torch.per_tensor_") || global.starts_with("torch.per_channel_")
}

/// The classes whose values Python would not get back from what [`Maker`] makes of them.
fn changes_class(global: &str) -> bool {
    const CHANGED: [&str; 9] = [
        ".OrderedDict",
        ".Counter",
        ".frozenset",
        ".bytearray",
        ".Size",
        ".Parameter",
        "._rebuild_parameter",
        "._rebuild_parameter_with_state",
        "._rebuild_from_type_v2",
    ];
    CHANGED.iter().any(|end| global.ends_with(end))
}

/// Refuses a pickle that is out of bounds, before any tensor is read.
pub(super) fn check(pickle: &mut Pickle, is_module: bool) -> Result<()> {
    (pickle.measure(&|name| maker(name, is_module).is_some())).map_err(bad)
}

pub(super) struct Builder<'a> {
    pickle: &'a Pickle,
    fetch: &'a mut dyn FnMut(&Reference) -> Result<Tensor>,
    /// The storages that have been read, by key.
    blocks: HashMap<&'a str, Tensor>,
    /// A tensor that the pickle mentions twice is one tensor.
    tensors: HashMap<Id, (Tensor, bool)>,
    is_module: bool,
    /// Whether the values made so far, within the innermost object, are all that the pickle says.
    is_exact: bool,
}

impl<'a> Builder<'a> {
    /// The pickle must have passed [`check`], which bounds the recursion.
    pub fn new(
        pickle: &'a Pickle,
        is_module: bool,
        fetch: &'a mut dyn FnMut(&Reference) -> Result<Tensor>,
    ) -> Self {
        Self {
            pickle,
            fetch,
            blocks: HashMap::new(),
            tensors: HashMap::new(),
            is_module,
            is_exact: true,
        }
    }

    pub fn value(&mut self, id: Id) -> Result<Value> {
        Ok(match &self.pickle[id] {
            PyObject::None => Value::None,
            PyObject::Bool(value) => Value::Bool(*value),
            PyObject::Int(value) => Value::Int(*value),
            PyObject::BigInt(bytes) => Value::BigInt(bytes.clone()),
            PyObject::Float(value) => Value::Float(*value),
            PyObject::Str(text) => Value::String(text.clone()),
            PyObject::Bytes(bytes) => Value::Bytes(bytes.clone()),
            PyObject::List(ids) => Value::List(self.values(ids)?),
            PyObject::Tuple(ids) => Value::Tuple(self.values(ids)?),
            PyObject::Set(ids) => Value::Set(self.values(ids)?),
            PyObject::Dict(ids) => Value::Dict(self.entries(ids)?),
            PyObject::Global(name, _) if is_qscheme(name) => {
                self.is_exact = false;
                Value::String(name.clone())
            }
            PyObject::Global(name, module) => match names::dtype(name) {
                Some(dtype) => Value::DType(dtype),
                None => Parts::new(name, Recipe::Global(*module)).whole().into(),
            },
            PyObject::Cut(why) => {
                self.is_exact = false;
                Parts::new(*why, Recipe::Lost).whole().into()
            }
            PyObject::Persistent(reference) => match Reference::class(self.pickle, *reference) {
                Some(class) => self.value(class)?,
                None => {
                    self.is_exact = false;
                    self.whole_storage(id)?.into()
                }
            },
            PyObject::Call(call) => {
                let outer = std::mem::replace(&mut self.is_exact, true);
                let value = match self.tensors.get(&id) {
                    Some((tensor, is_exact)) => {
                        self.is_exact = *is_exact;
                        tensor.into()
                    }
                    None => self.call(call)?,
                };
                if let Value::Tensor(tensor) = &value {
                    self.tensors
                        .insert(id, (tensor.shallow_clone(), self.is_exact));
                }
                self.is_exact &= outer;
                value
            }
        })
    }

    fn values(&mut self, ids: &[Id]) -> Result<Vec<Value>> {
        ids.iter().map(|&id| self.value(id)).collect()
    }

    fn entries(&mut self, ids: &[Id]) -> Result<Vec<(Value, Value)>> {
        let entry = |pair: &[Id]| Ok((self.value(pair[0])?, self.value(pair[1])?));
        ids.chunks_exact(2).map(entry).collect()
    }

    fn call(&mut self, call: &Call) -> Result<Value> {
        if let Some(value) = self.understood(call.callee, call.arguments, call)? {
            return Ok(value);
        }
        self.is_exact = true;
        let callee = self.value(call.callee)?;
        let arguments = match self.value(call.arguments)? {
            Value::Tuple(arguments) => arguments,
            // TorchScript writes the value of an enum so.
            other => {
                self.is_exact = false;
                vec![other]
            }
        };
        let class = match class_of(&callee).rsplit_once('.') {
            // These functions are told the class that they are to make.
            Some((_, "_reconstructor" | "_reconstruct")) => {
                class_of(arguments.first().unwrap_or(&callee))
            }
            Some(("numpy.core.numeric" | "numpy._core.numeric", "_frombuffer")) => "numpy.ndarray",
            _ => class_of(&callee),
        };
        let mut object = Parts {
            keywords: call
                .keywords
                .map(|id| self.value(id))
                .transpose()?
                .unwrap_or_default(),
            items: self.values(&call.items)?,
            entries: self.entries(&call.entries)?,
            state: call.state.map(|id| self.value(id)).transpose()?,
            ..Parts::new(class, Recipe::Lost)
        };
        object.arguments = arguments;
        if self.is_exact {
            object.recipe = match call.how {
                crate::formats::pickle::How::Call => Recipe::Called(callee),
                _ => Recipe::New(callee),
            };
        }
        Ok(object.whole().into())
    }

    /// `None` unless the callee is a [`Maker`] that can make something of the arguments.
    fn understood(&mut self, callee: Id, arguments: Id, call: &Call) -> Result<Option<Value>> {
        let pickle = self.pickle;
        let (PyObject::Global(name, _), PyObject::Tuple(ids)) =
            (&pickle[callee], &pickle[arguments])
        else {
            return Ok(None);
        };
        let Some(maker) = maker(name, self.is_module) else {
            return Ok(None);
        };
        let made = match (maker, &ids[..]) {
            (Maker::Forward, &[function, _, arguments, _]) => {
                self.understood(function, arguments, call)?
            }
            (Maker::Attributes, _) => call.state.map(|state| self.value(state)).transpose()?,
            (Maker::First, &[first, ..]) => Some(self.value(first)?),
            (Maker::Tensor | Maker::Quantized, _) => match (self.stored(ids)?, maker) {
                (Some(stored), Maker::Tensor) => tensors::dense(stored, name.ends_with("v3"))?,
                (Some(stored), _) => tensors::quantized(stored)?,
                (None, _) => None,
            }
            .map(Value::from),
            (Maker::Dict, _) => self.dict(ids, call)?,
            (maker, _) => make(maker, self.values(ids)?)?,
        };
        let is_tensor = matches!(
            maker,
            Maker::Tensor | Maker::Quantized | Maker::Sparse | Maker::Meta
        );
        // The third version names a dtype, which may be one of a later PyTorch.
        if made.is_none() && is_tensor && !name.ends_with("v3") {
            return Err(bad(format!(
                "its pickle calls `{name}` with the wrong arguments"
            )));
        }
        self.is_exact = (self.is_exact || is_tensor) && !changes_class(name);
        Ok(made)
    }

    fn storage(&mut self, id: Id) -> Result<(Reference<'a>, Tensor)> {
        let PyObject::Persistent(id) = self.pickle[id] else {
            return Err(bad("its pickle has a tensor without a storage"));
        };
        let reference = Reference::parse(self.pickle, id)?;
        if !self.blocks.contains_key(reference.key) {
            self.blocks.insert(reference.key, (self.fetch)(&reference)?);
        }
        let block = self.blocks[reference.key].shallow_clone();
        Ok((reference, block))
    }

    /// A storage that was saved on its own, as a tensor of one dimension.
    fn whole_storage(&mut self, id: Id) -> Result<Tensor> {
        let (Reference { dtype, .. }, block) = self.storage(id)?;
        let dtype = if dtype.is_quantized() {
            DType::U8
        } else {
            dtype
        };
        View::dense(dtype, vec![block.numel() / dtype.itemsize() as i64], false).over(&block)
    }

    /// The first four arguments of a dense or quantized tensor, and the values of the rest.
    fn stored(&mut self, ids: &[Id]) -> Result<Option<Stored>> {
        let [storage, place @ ..] = ids else {
            return Ok(None);
        };
        let (reference, block) = self.storage(*storage)?;
        let mut values = self.values(place)?;
        let view = || {
            Some(View {
                dtype: reference.dtype,
                offset: values.first()?.as_int()?.checked_add(reference.offset)?,
                shape: ints(values.get(1)?)?,
                strides: ints(values.get(2)?)?,
            })
        };
        Ok(view().map(|view| (view, block, values.split_off(3))))
    }

    fn dict(&mut self, arguments: &[Id], call: &Call) -> Result<Option<Value>> {
        let Some(mut entries) = dict(self.values(arguments)?) else {
            return Ok(None);
        };
        entries.extend(self.entries(&call.entries)?);
        // A state dict keeps its metadata in an attribute, where `load_state_dict` does not take it for a weight.
        if let Some(PyObject::Dict(attributes)) = call.state.map(|id| &self.pickle[id])
            && let [key, _] = attributes[..]
            && matches!(&self.pickle[key], PyObject::Str(key) if key == METADATA)
        {
            entries.extend(self.entries(attributes)?);
        }
        Ok(Some(Value::Dict(entries)))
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
        (Maker::Scalar, [Value::Object(dtype), bytes]) => scalars::value(dtype, bytes),
        (Maker::Parameter, [Value::Tensor(data), rest @ ..]) => {
            Some(tensors::with_grad(data.detach()?, rest.first())?.into())
        }
        (Maker::Meta, [Value::DType(dtype), shape, strides, requires_grad]) => {
            tensors::meta(*dtype, [shape, strides, requires_grad])?.map(Value::from)
        }
        (Maker::Sparse, [Value::String(layout), Value::Tuple(parts)]) => {
            tensors::sparse(layout, parts)?.map(Value::from)
        }
        _ => None,
    })
}
