//! Rebuilds each kind of tensor. `None` stands for arguments that do not fit.

use sconce_core::{DType, Device, Layout, Result, Tensor, internal};

use super::names;
use crate::Value;
use crate::error::damaged;
use crate::formats::view::View;

/// A tensor's place in its storage, that storage as bytes, and its remaining arguments.
pub(super) type Stored = (View, Tensor, Vec<Value>);

pub(super) fn dense((mut view, block, rest): Stored, names_dtype: bool) -> Result<Option<Tensor>> {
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

pub(super) fn quantized((view, block, rest): Stored) -> Result<Option<Tensor>> {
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

pub(super) fn meta(
    dtype: DType,
    [shape, strides, requires_grad]: [&Value; 3],
) -> Result<Option<Tensor>> {
    let (Some(shape), Some(strides)) = (ints(shape), ints(strides)) else {
        return Ok(None);
    };
    let tensor =
        Tensor::empty_strided_with(shape, strides, |o| o.dtype(dtype).device(Device::Meta));
    with_grad(tensor.map_err(damaged)?, Some(requires_grad)).map(Some)
}

pub(super) fn sparse(layout: &str, parts: &[Value]) -> Result<Option<Tensor>> {
    let tensors: Vec<_> = parts.iter().map_while(Value::as_tensor).collect();
    let shape = parts.get(tensors.len()).and_then(ints);
    let (Some(layout), Some(shape)) = (names::sparse_layout(layout), shape) else {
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

pub(super) fn with_grad(mut tensor: Tensor, requires_grad: Option<&Value>) -> Result<Tensor> {
    if let Some(Value::Bool(true)) = requires_grad {
        tensor.requires_grad_().map_err(damaged)?;
    }
    Ok(tensor)
}

pub(super) fn ints(value: &Value) -> Option<Vec<i64>> {
    value.as_slice()?.iter().map(Value::as_int).collect()
}
