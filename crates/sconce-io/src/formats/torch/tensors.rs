//! Rebuilds each kind of tensor. `None` stands for arguments that do not fit.

use sconce_core::{DType, Device, Layout, Result, Tensor, internal};

use super::names;
use super::objects::{Builder, Maker};
use super::read::Reference;
use crate::Value;
use crate::error::{bad, damaged};
use crate::formats::pickle::{Id, Node};
use crate::formats::view::View;

impl<'a> Builder<'a> {
    fn storage(&mut self, id: Id) -> Result<(Reference<'a>, Tensor)> {
        let Node::Persistent(id) = self.pickle[id] else {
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
    pub(super) fn whole_storage(&mut self, id: Id) -> Result<Tensor> {
        let (Reference { dtype, .. }, block) = self.storage(id)?;
        let dtype = if dtype.is_quantized() {
            DType::U8
        } else {
            dtype
        };
        View::dense(dtype, vec![block.numel() / dtype.itemsize() as i64], false).over(&block)
    }

    /// The first four arguments of a dense or quantized tensor, and the values of the rest.
    fn view(&mut self, ids: &[Id]) -> Result<Option<(View, Tensor, Vec<Value>)>> {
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

    pub(super) fn dense(&mut self, names_dtype: bool, ids: &[Id]) -> Result<Option<Tensor>> {
        let Some((mut view, block, rest)) = self.view(ids)? else {
            return Ok(None);
        };
        match (names_dtype, rest.get(2)) {
            (true, Some(Value::DType(dtype))) => view.dtype = *dtype,
            (true, _) => return Ok(None),
            (false, _) => {}
        }
        if view.dtype.is_quantized() {
            return Ok(None);
        }
        let mut tensor = view.over(&block)?;
        let flags = rest.get(2 + usize::from(names_dtype));
        let is_set = |flag| flags.and_then(|flags| flags.get(flag)?.as_bool()) == Some(true);
        if is_set("conj") {
            tensor = tensor.conj()?;
        }
        if is_set("neg") {
            // SAFETY: it only sets a flag on an alias.
            tensor = unsafe { internal::_neg_view(&tensor) }?;
        }
        with_grad(tensor, rest.first()).map(Some)
    }

    pub(super) fn quantized(&mut self, ids: &[Id]) -> Result<Option<Tensor>> {
        let Some((view, block, rest)) = self.view(ids)? else {
            return Ok(None);
        };
        let (dtype, device) = (view.dtype, block.device());
        let empty = match rest.first().and_then(Value::as_slice) {
            _ if !dtype.is_quantized() => return Ok(None),
            // SAFETY: the dtype is quantized, and any scale and zero point may be stored.
            Some(&[_, Value::Float(scale), Value::Int(zero_point)]) => unsafe {
                internal::_empty_affine_quantized_with([0], |o| {
                    o.dtype(dtype)
                        .device(device)
                        .scale(scale)
                        .zero_point(zero_point)
                })
            },
            Some(
                [
                    _,
                    Value::Tensor(scales),
                    Value::Tensor(zero_points),
                    Value::Int(axis),
                ],
            ) => {
                let channels = usize::try_from(*axis)
                    .ok()
                    .and_then(|axis| view.shape.get(axis));
                let fits = |list: &Tensor| {
                    channels.is_some_and(|&n| list.shape() == [n]) && list.is_contiguous()
                };
                if !fits(scales) || !fits(zero_points) {
                    return Ok(None);
                }
                // SAFETY: there are a scale and a zero point for each channel that it will have.
                unsafe {
                    internal::_empty_per_channel_affine_quantized_with(
                        [0],
                        scales,
                        zero_points,
                        *axis,
                        |o| o.dtype(dtype).device(device),
                    )
                }
            }
            _ => return Ok(None),
        };
        view.point(empty.map_err(damaged)?, &block).map(Some)
    }
}

/// The kinds whose arguments are all values.
pub(super) fn make(maker: Maker, arguments: &[Value]) -> Result<Option<Tensor>> {
    match (maker, arguments) {
        (Maker::Parameter, [Value::Tensor(data), rest @ ..]) => {
            with_grad(data.detach()?, rest.first()).map(Some)
        }
        (Maker::Meta, [Value::DType(dtype), shape, strides, requires_grad]) => {
            let (Some(shape), Some(strides)) = (ints(shape), ints(strides)) else {
                return Ok(None);
            };
            let tensor = Tensor::empty_strided_with(shape, strides, |o| {
                o.dtype(*dtype).device(Device::Meta)
            });
            with_grad(tensor.map_err(damaged)?, Some(requires_grad)).map(Some)
        }
        (Maker::Sparse, [Value::String(layout), Value::Tuple(parts)]) => {
            names::sparse_layout(layout).map_or(Ok(None), |layout| sparse(layout, parts))
        }
        _ => Ok(None),
    }
}

fn sparse(layout: Layout, parts: &[Value]) -> Result<Option<Tensor>> {
    let tensors: Vec<_> = parts.iter().map_while(Value::as_tensor).collect();
    let Some(shape) = parts.get(tensors.len()).and_then(ints) else {
        return Ok(None);
    };
    // Checking an index that repeats itself through a stride of zero could take without end.
    for part in &tensors[..tensors.len().saturating_sub(1)] {
        if part.layout() != Layout::Strided || part.numel() as usize > part.storage()?.nbytes() {
            return Ok(None);
        }
    }
    let is_coalesced = parts.get(3).and_then(Value::as_bool);
    let tensor = match (layout, &tensors[..]) {
        (Layout::SparseCoo, &[indices, values]) => {
            // SAFETY: this is the check, which takes any tensors.
            unsafe {
                internal::_validate_sparse_coo_tensor_args_with(indices, values, &shape, |o| {
                    o.is_coalesced(is_coalesced)
                })
            }
            .map_err(damaged)?;
            indices.sparse_coo_tensor_with(values, &shape, |o| {
                o.dtype(values.dtype())
                    .device(values.device())
                    .is_coalesced(is_coalesced)
            })
        }
        (_, &[compressed, plain, values]) => {
            // SAFETY: as above.
            unsafe {
                internal::_validate_sparse_compressed_tensor_args(
                    compressed, plain, values, &shape, layout,
                )
            }
            .map_err(damaged)?;
            compressed.sparse_compressed_tensor_with(plain, values, &shape, |o| {
                o.dtype(values.dtype())
                    .device(values.device())
                    .layout(layout)
            })
        }
        _ => return Ok(None),
    };
    tensor.map(Some).map_err(damaged)
}

fn with_grad(mut tensor: Tensor, requires_grad: Option<&Value>) -> Result<Tensor> {
    if let Some(Value::Bool(true)) = requires_grad {
        tensor.requires_grad_().map_err(damaged)?;
    }
    Ok(tensor)
}

fn ints(value: &Value) -> Option<Vec<i64>> {
    value.as_slice()?.iter().map(Value::as_int).collect()
}
