//! Makes each call as a graph, a script or a call by name does, if `--through` names one.

use std::sync::OnceLock;

use sconce_core::description::Description;
use sconce_core::value::boxed::Arena;
use sconce_core::{Device, Scalar, Tensor, Value as Boxed};
use sconce_dispatch::{Failure, Kind, Overload, Value};
use sconce_io::jit::Module;

use crate::Result;

pub static ROUTE: OnceLock<Route> = OnceLock::new();

#[derive(Debug)]
pub enum Route {
    Graph,
    Name,
    /// It has a method for each overload, which `scripts.py` has written.
    Script(Module),
}

impl Route {
    pub fn parse(word: &str) -> Result<Self> {
        Ok(match word {
            "graph" => Self::Graph,
            "name" => Self::Name,
            path => {
                let module = Module::load(path, Device::Cpu)?;
                // The first call starts the interpreter, which no child should have to do.
                module.forward(&[Tensor::ones([1])?.into()])?;
                Self::Script(module)
            }
        })
    }

    /// # Safety
    /// The arguments may crash libtorch, so only a child may do this.
    pub unsafe fn call(
        &self,
        overload: &Overload,
        arguments: &[Value],
    ) -> std::result::Result<Value, Failure> {
        let description = describe(overload).map_err(Failure::Error)?;
        let values = boxed_arguments(overload, description, arguments)?;
        let result = match self {
            Self::Graph => {
                let mut arena = Arena::default();
                let raws = values.iter().map(|value| arena.value(value, 0));
                let raws = raws.collect::<sconce_core::Result<Vec<_>>>();
                // SAFETY: the values and the arena outlive the call.
                raws.and_then(|raws| unsafe { description.call(&raws) })
            }
            Self::Name => {
                let label = if overload.name.contains('.') {
                    ""
                } else {
                    ".default"
                };
                let names = overload.params.iter().map(|param| param.name);
                let keywords = Vec::from_iter(names.zip(values));
                let name = format!("{}{label}", description.name);
                // SAFETY: the caller accepts a crash.
                unsafe { sconce_core::call_with(&name, &[], &keywords) }
            }
            Self::Script(module) => {
                let method = format!("op_{}", overload.name.replace('.', "_"));
                let result = module.call(&method, &values);
                if result
                    .as_ref()
                    .is_err_and(|it| it.message().starts_with("there is no method"))
                {
                    return Err(Failure::Misfit("TorchScript has no way to call it"));
                }
                result
            }
        };
        result.map(unboxed).map_err(Failure::Error)
    }
}

pub fn describe(overload: &Overload) -> sconce_core::Result<&'static Description> {
    let found = Description::find(&format!("aten::{}", overload.name))?;
    found.ok_or_else(|| sconce_core::Error::other("libtorch lacks it"))
}

fn boxed_arguments(
    overload: &Overload,
    description: &Description,
    arguments: &[Value],
) -> std::result::Result<Vec<Boxed>, Failure> {
    let all = overload
        .params
        .iter()
        .zip(&description.parameters)
        .zip(arguments);
    all.map(|((param, parameter), value)| {
        let boxed = match (param.kind, value) {
            _ if !param.accepts(value) => None,
            (_, Value::Omitted) => Some(parameter.default.clone().unwrap_or_default()),
            (Kind::Ints(length), &Value::Int(one)) => Some(vec![one; length].into()),
            _ => boxed(value),
        };
        boxed.ok_or(Failure::Misfit(param.name))
    })
    .collect()
}

/// `None` for what no model can pass.
fn boxed(value: &Value) -> Option<Boxed> {
    let number = |scalar: &Scalar| match *scalar {
        Scalar::Bool(flag) => Some(Boxed::Bool(flag)),
        Scalar::Int(int) => Some(Boxed::Int(int)),
        Scalar::Float(float) => Some(Boxed::Float(float)),
        Scalar::Complex(complex) => Some(Boxed::Complex(complex)),
        _ => None,
    };
    Some(match value {
        // A model draws from the default generator.
        Value::None | Value::Generator(_) => Boxed::None,
        Value::Bool(flag) => Boxed::Bool(*flag),
        Value::Bools(flags) => Boxed::list(flags.iter().copied()),
        Value::DType(dtype) => Boxed::DType(*dtype),
        Value::Device(device) => Boxed::Device(*device),
        Value::Float(float) => Boxed::Float(*float),
        Value::Floats(floats) => Boxed::list(floats.iter().copied()),
        Value::Int(int) => Boxed::Int(*int),
        Value::Ints(ints) => Boxed::list(ints.iter().copied()),
        Value::Layout(layout) => Boxed::Int(*layout as i64),
        Value::MemoryFormat(format) => Boxed::Int(*format as i64),
        Value::OptionalTensors(list) => Boxed::list(
            list.iter()
                .map(|it| it.as_ref().map_or(Boxed::None, Boxed::from)),
        ),
        Value::Scalar(scalar) => number(scalar)?,
        Value::Scalars(list) => Boxed::List(list.iter().map(number).collect::<Option<_>>()?),
        Value::Str(text) => Boxed::String(text.clone()),
        Value::Tensor(tensor) => tensor.into(),
        Value::Tensors(list) => Boxed::list(list),
        Value::Omitted | Value::QScheme(_) | Value::Storage(_) | Value::Tuple(_) => return None,
    })
}

/// Only its tensors matter.
fn unboxed(value: Boxed) -> Value {
    match value {
        Boxed::Tensor(tensor) => Value::Tensor(tensor),
        Boxed::List(items) => {
            let tensors = items.iter().filter_map(Boxed::as_tensor);
            Value::Tensors(tensors.map(|it| it.shallow_clone()).collect())
        }
        Boxed::Tuple(items) => Value::Tuple(items.into_iter().map(unboxed).collect()),
        _ => Value::None,
    }
}
