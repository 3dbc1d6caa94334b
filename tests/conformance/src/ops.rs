//! The few ops with which the replay builds and reads tensors.
//!
//! They are called by PyTorch's names, as the recorder calls them, which keeps the two sides alike.

use sconce_core::{DType, Storage, Tensor};
use sconce_dispatch::{Failure, Value};

use crate::Result;

/// Calls an overload with its leading arguments and its options of these names.
fn call(
    name: &str,
    leading: Vec<Value>,
    mut named: Vec<(&str, Value)>,
) -> Result<(Value, Vec<Value>)> {
    let overload =
        sconce_dispatch::find(name).ok_or_else(|| format!("the replay needs `{name}`"))?;
    let mut arguments = leading;
    for param in &overload.params[arguments.len()..] {
        let position = named.iter().position(|(name, _)| *name == param.name);
        arguments.push(position.map_or(Value::Omitted, |position| named.remove(position).1));
    }
    // SAFETY: this module passes tensors of the kind that each op is made for.
    match unsafe { overload.call(&mut arguments) } {
        Ok(result) => Ok((result, arguments)),
        Err(Failure::Error(error)) => Err(error.into()),
        Err(Failure::Misfit(param)) => {
            Err(format!("`{name}` does not take the replay's `{param}`").into())
        }
    }
}

/// The result of an op that takes one tensor.
pub fn of(name: &str, tensor: &Tensor) -> Result<Value> {
    Ok(call(
        name,
        vec![Value::Tensor(tensor.shallow_clone())],
        Vec::new(),
    )?
    .0)
}

/// The members of a nested tensor.
pub fn unbind(tensor: &Tensor) -> Result<Value> {
    Ok(call(
        "unbind.int",
        vec![Value::Tensor(tensor.shallow_clone()), Value::Int(0)],
        Vec::new(),
    )?
    .0)
}

/// One number from `generator`, which is a [`Value::Generator`].
pub fn draw(generator: Value) -> Result<Value> {
    Ok(call(
        "rand.generator",
        vec![Value::Ints(vec![1])],
        vec![("generator", generator)],
    )?
    .0)
}

/// A view of `storage`.
pub fn view(
    storage: Storage,
    dtype: DType,
    offset: i64,
    shape: Vec<i64>,
    strides: Vec<i64>,
) -> Result<Tensor> {
    let dtype = vec![("dtype", Value::DType(dtype))];
    let (empty, _) = call("empty.memory_format", vec![Value::Ints(vec![0])], dtype)?;
    let geometry = [Value::Int(offset), Value::Ints(shape), Value::Ints(strides)];
    let arguments = [empty, Value::Storage(storage)]
        .into_iter()
        .chain(geometry)
        .collect();
    match call("set_.source_Storage_storage_offset", arguments, Vec::new())?
        .1
        .swap_remove(0)
    {
        Value::Tensor(tensor) => Ok(tensor),
        other => unreachable!("{other:?} in the place of a tensor"),
    }
}
