//! The tensors that a program holds: sharing, copying and replacing them.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use sconce_core::{DType, Error, ErrorKind, Result, Storage, Tensor, Value};
use sconce_io::__private::View;
use sconce_io::StateDict;

use crate::graph::{Graph, Target};

/// All of a tensor's storage, as bytes.
pub fn bytes_of(tensor: &Tensor) -> Result<Tensor> {
    let storage = tensor.storage()?;
    let mut bytes = Tensor::empty_with([0], |o| o.dtype(DType::U8).device(tensor.device()))?;
    bytes.set_storage_strided_with_(&storage, 0, [storage.nbytes() as i64], |o| o.stride([1]))?;
    Ok(bytes)
}

fn view_of(tensor: &Tensor) -> Result<View> {
    let (shape, strides) = (tensor.shape().to_vec(), tensor.strides()?.to_vec());
    Ok(View {
        dtype: tensor.dtype(),
        offset: tensor.storage_offset()?,
        shape,
        strides,
    })
}

/// Its storage, and the bytes there from its first element to its last.
pub fn extent(tensor: &Tensor) -> Option<(Storage, Range<u64>)> {
    let view = view_of(tensor).ok()?;
    Some((
        tensor.storage().ok()?,
        view.offset as u64 * view.dtype.itemsize() as u64..view.bytes().ok()?,
    ))
}

pub fn storages(graph: &Graph) -> HashSet<Storage> {
    (0..graph.values.len())
        .filter_map(|id| graph.tensor(id)?.storage().ok())
        .collect()
}

/// Gives the graph copies of what it has in these storages. Its tensors overlap as before.
pub fn unshare(graph: &mut Graph, shared: &HashSet<Storage>) -> Result<()> {
    let mut copies = HashMap::new();
    let mut copy = |tensor: &Tensor| -> Result<Tensor> {
        let storage = tensor
            .storage()
            .ok()
            .filter(|storage| shared.contains(storage));
        let Some(storage) = storage else {
            return Ok(tensor.shallow_clone());
        };
        if !copies.contains_key(&storage) {
            copies.insert(tensor.storage()?, bytes_of(tensor)?.try_clone()?);
        }
        view_of(tensor)?.over(&copies[&storage])
    };
    for id in 0..graph.values.len() {
        if let Some(tensor) = graph.tensor(id) {
            graph.values[id].constant = Some(Arc::new(Value::Tensor(copy(tensor)?)));
        }
    }
    for node in &mut graph.nodes {
        if let Target::Layer(layer) = &mut node.target {
            for tensor in [&mut layer.weight].into_iter().chain(&mut layer.bias) {
                *tensor = Arc::new(copy(tensor)?);
            }
        }
    }
    Ok(())
}

/// Copies `given` into `own`. If anything does not fit, nothing changes.
pub fn load(own: &StateDict, given: &StateDict, hint: &str) -> Result<()> {
    let mut faults = Vec::from_iter(
        given
            .keys()
            .filter(|key| !own.contains_key(key))
            .map(|key| format!("`{key}` is unexpected")),
    );
    let storages: HashSet<_> = own.values().map(Tensor::storage).collect::<Result<_>>()?;
    let place = |tensor: &Tensor| {
        view_of(tensor)
            .and_then(|view| Ok((tensor.storage()?, view.offset, view.shape, view.strides)))
    };
    // Tied entries have one place, and need only one of their keys.
    let mut sources = HashMap::<_, (&str, &Tensor, Tensor)>::new();
    for (key, target) in own.iter() {
        let Some(source) = given.get(key) else {
            continue;
        };
        if source.shape() != target.shape() {
            faults.push(format!(
                "`{key}` has the shape {}, and not {}",
                source.shape(),
                target.shape()
            ));
            continue;
        }
        if source.layout() != target.layout()
            || (source.device() == sconce_core::Device::Meta && source.device() != target.device())
        {
            faults.push(format!("`{key}` is not a dense tensor with data"));
            continue;
        }
        let source = if storages.contains(&source.storage()?) {
            source.try_clone()?
        } else {
            source.shallow_clone()
        };
        match sources.get(&place(target)?) {
            Some((first, _, earlier)) if !is_same(earlier, &source)? => {
                faults.push(format!(
                    "`{key}` and `{first}` are tied, but their values differ"
                ));
            }
            _ => drop(sources.insert(place(target)?, (key, target, source))),
        }
    }
    for (key, target) in own.iter() {
        if !given.contains_key(key) && !sources.contains_key(&place(target)?) {
            faults.push(format!("`{key}` is missing"));
        }
    }
    if !faults.is_empty() {
        let more =
            (faults.len() > 10).then(|| format!("\n  and {} more", faults.drain(10..).count()));
        let message = format!(
            "the state dict does not fit the program:\n  {}{}{hint}",
            faults.join("\n  "),
            more.unwrap_or_default()
        );
        return Err(Error::new(ErrorKind::Value, message));
    }
    sources
        .into_values()
        .try_for_each(|(_, target, source)| target.shallow_clone().copy_(&source).map(drop))
}

fn is_same(a: &Tensor, b: &Tensor) -> Result<bool> {
    let b = b.to(a.device())?.to(a.dtype())?;
    a.allclose_with(&b, |o| o.rtol(0.).atol(0.).equal_nan(true))
}
