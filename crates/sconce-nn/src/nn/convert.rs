//! Converts a module's tensors, unless a value would change by more than a float's rounding.

use sconce_core::args::Target;
use sconce_core::modes::outside_inference_mode;
use sconce_core::{DType, Device, Error, ErrorKind, Layout, Result, Tensor};

use super::load::Slot;
use super::narrowing::Ranges;
use super::place::identity;
use super::utils::skip;

/// Converts all the tensors and their gradients in place. If a value does not fit, it converts none.
pub(super) fn in_place(tensors: Vec<Slot>, target: impl Target) -> Result<()> {
    let is_learnable =
        |tensor: &Tensor| tensor.dtype().is_floating_point() || tensor.dtype().is_complex();
    // What the target does to a tiny tensor shows which parts it has.
    let probe =
        |rank| Tensor::empty(vec![1; rank])?.to_with(target, |o| o.device(Device::Cpu).copy(true));
    let plain = Tensor::empty([0])?.to_with(target, |o| o.memory_format(None))?;
    ensure!(
        is_learnable(&plain),
        "a module cannot be converted to {}",
        plain.dtype()
    );
    ensure!(
        plain.device() != Device::Meta,
        "a module cannot move to `meta`; see `nn::utils::skip_init`"
    );
    let sets_dtype = Tensor::empty_with([0], |o| o.dtype(DType::I8))?
        .to_with(target, |o| o.memory_format(None))?
        .dtype()
        != DType::I8;
    let formatted: Vec<i64> = [4, 5]
        .into_iter()
        .filter(|&rank| probe(rank as usize).is_ok())
        .collect();
    let sets_device = Tensor::empty_with([0], |o| o.device(Device::Meta))?
        .to_with(target, |o| o.memory_format(None))
        .map_or(true, |it| it.device() != Device::Meta);
    let converted = |tensor: &Tensor, device: Option<Device>| {
        tensor.to_with(target, |mut o| {
            if device.is_some() {
                o = o.device(device);
            }
            if !is_learnable(tensor) {
                o = o.dtype(None);
            } else if tensor.dtype().is_complex() && !plain.dtype().is_complex() {
                // It stays complex, with parts of that precision if there is such a dtype.
                o = o.dtype(match plain.dtype() {
                    DType::F64 if sets_dtype => Some(DType::ComplexF64),
                    DType::F32 if sets_dtype => Some(DType::ComplexF32),
                    _ => None,
                });
            }
            if formatted.contains(&tensor.dim()) {
                o
            } else {
                o.memory_format(None)
            }
        })
    };
    outside_inference_mode(|| {
        let mut planned = Vec::new();
        for slot in &tensors {
            let (tensor, grad) = (slot.tensor.shallow_clone(), slot.tensor.grad());
            let parts = [("", Some(tensor)), ("the gradient of ", grad)].into_iter();
            for (what, old) in parts.filter_map(|(what, old)| Some((what, old?))) {
                let dtype = Tensor::empty_with([0], |o| o.dtype(old.dtype()))?;
                let dtype = converted(&dtype, Some(Device::Cpu))?.dtype();
                planned.push((slot, what, old, dtype));
            }
        }
        let ranges = Ranges::examine(planned.iter().map(|(_, _, old, dtype)| (old, *dtype)))?;
        for (slot, what, old, dtype) in planned {
            if let Some(change) = ranges.change(&old, dtype, slot.is_buffer)? {
                let message = format!("{what}`{}` {change}, so nothing was converted", slot.key);
                return Err(Error::new(ErrorKind::Value, message));
            }
        }
        let convert = |tensor: &Tensor| {
            let grad = tensor.grad().map(|grad| converted(&grad, None));
            Result::<_>::Ok((converted(tensor, None)?, grad.transpose()?))
        };
        let install = |mut tensor: Tensor, (data, grad): (Tensor, Option<Tensor>)| {
            if identity(&data) != identity(&tensor) {
                skip::keeping_deferred(&mut tensor, |tensor| tensor.set_data(&data))?;
            }
            tensor.set_grad(&grad).map(drop)
        };
        // A tensor that shrinks on its device frees more than it takes. So those need no copies of all at once,
        // and if the largest has room, so have the others.
        let shrinks = |tensor: &Tensor| {
            let is_dense = tensor.layout() == Layout::Strided && !tensor.is_nested();
            let stays = !sets_device || plain.device() == tensor.device();
            let is_float = sets_dtype && tensor.dtype().is_floating_point();
            is_dense && stays && is_float && plain.dtype().itemsize() < tensor.dtype().itemsize()
        };
        let tensors = tensors.into_iter().map(|slot| slot.tensor);
        let (mut shrinking, mut others): (Vec<_>, Vec<_>) = tensors.partition(shrinks);
        shrinking.sort_by_key(Tensor::numel);
        others.extend(shrinking.pop());
        let ready = Result::<Vec<_>>::from_iter(others.iter().map(convert))?;
        (others.into_iter().zip(ready)).try_for_each(|(tensor, new)| install(tensor, new))?;
        shrinking.into_iter().try_for_each(|tensor| {
            let new = convert(&tensor).map_err(|error| {
                error.context("only some of the module's tensors were converted; call `to` again")
            })?;
            install(tensor, new)
        })
    })
}
