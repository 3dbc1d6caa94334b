//! Converts a module's tensors, unless a value would change by more than a float's rounding.

use sconce_core::args::Target;
use sconce_core::modes::outside_inference_mode;
use sconce_core::{DType, Device, Error, ErrorKind, Result, Scalar, Tensor, bf16, f16};

use super::load::Slot;
use super::place::identity;
use super::utils::skip;

/// How many elements are examined at a time, which bounds the memory that it takes.
const CHUNK: i64 = 1 << 18;
/// The largest value that attention masks use for "never".
const MASKED: f64 = -1e9;

/// Converts all the tensors and their gradients in place, or none.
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
    let converted = |tensor: &Tensor| {
        tensor.to_with(target, |mut o| {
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
        let mut ready = Vec::new();
        for Slot {
            key: name,
            tensor,
            is_buffer,
            ..
        } in &tensors
        {
            let checked = |what: &str, old: &Tensor| {
                let new = converted(old)?;
                if let Some(change) = change_in(old, new.dtype(), *is_buffer)? {
                    let message = format!("{what}`{name}` {change}, so nothing was converted");
                    return Err(Error::new(ErrorKind::Value, message));
                }
                Ok(new)
            };
            let grad = tensor.grad().map(|grad| checked("the gradient of ", &grad));
            ready.push((checked("", tensor)?, grad.transpose()?));
        }
        for (Slot { mut tensor, .. }, (data, grad)) in tensors.into_iter().zip(ready) {
            if identity(&data) != identity(&tensor) {
                skip::keeping_deferred(&mut tensor, |tensor| tensor.set_data(&data))?;
            }
            tensor.set_grad(&grad)?;
        }
        Ok(())
    })
}

/// Words for the first value that `dtype` cannot hold, such as `holds 1e5, which would be inf in float16`.
pub(crate) fn change(source: &Tensor, dtype: DType) -> Result<Option<String>> {
    change_in(source, dtype, false)
}

/// The same. In a buffer, a value of [`MASKED`] or less is that of a mask, and may become minus infinity.
pub(super) fn change_in(source: &Tensor, dtype: DType, is_buffer: bool) -> Result<Option<String>> {
    if holds_all(dtype, source.dtype()) || source.device() == Device::Meta || source.numel() == 0 {
        return Ok(None);
    }
    let mut values = source.detach()?;
    if values.layout().is_sparse() {
        values = if values.is_sparse() {
            values.coalesce()?
        } else {
            values
        }
        .values()?;
    }
    if values.dtype().is_complex() {
        values = values.resolve_conj()?.view_as_real()?;
    }
    let part = match dtype {
        DType::ComplexF16 => DType::F16,
        DType::ComplexF32 => DType::F32,
        DType::ComplexF64 => DType::F64,
        real => real,
    };
    // The usual case takes one pass.
    let largest = match part {
        DType::F16 => f16::MAX.into(),
        DType::BF16 => bf16::MAX.into(),
        DType::F32 => f32::MAX.into(),
        _ => 0.,
    };
    let fits = |end: Tensor| {
        end.item_scalar()
            .is_ok_and(|end| matches!(end, Scalar::Float(end) if end.abs() <= largest))
    };
    if values
        .aminmax()
        .is_ok_and(|(least, most)| fits(least) && fits(most))
        && part.is_floating_point()
    {
        return Ok(None);
    }
    for chunk in values.reshape([-1])?.split(CHUNK, 0)? {
        let converted = chunk.to(part)?;
        let (old, new) = (chunk.to(DType::F64)?, converted.to(DType::F64)?);
        let kept = if chunk.dtype().is_floating_point() && part.is_floating_point() {
            // This is the coarsest rounding of any float. Some overflow to their largest value.
            let is_close = new.isclose_with(&old, |o| o.rtol(0.125).atol(1.).equal_nan(true))?;
            match is_buffer {
                true => {
                    is_close.logical_or(&old.le_scalar(MASKED)?.logical_and(&new.isneginf()?)?)?
                }
                false => is_close,
            }
        } else if chunk.dtype().is_floating_point() {
            new.eq(&old)?
        } else {
            // Float64 cannot tell large integers apart, and the way back cannot tell their signs.
            new.eq(&old)?
                .logical_and(&converted.to(chunk.dtype())?.eq(&chunk)?)?
        };
        if !kept.all()?.item::<bool>()? {
            let at = kept.to(DType::U8)?.argmin(None)?.item::<i64>()?;
            let (old, new) = (
                chunk.select(0, at)?.item_scalar()?,
                new.select(0, at)?.item::<f64>()?,
            );
            return Ok(Some(format!(
                "holds {old}, which would be {new} in {dtype}"
            )));
        }
    }
    Ok(None)
}

fn holds_all(wide: DType, narrow: DType) -> bool {
    use DType::{BF16, F16, F32, F64};
    wide == narrow || matches!((narrow, wide), (F16 | BF16, F32 | F64) | (F32, F64))
}
