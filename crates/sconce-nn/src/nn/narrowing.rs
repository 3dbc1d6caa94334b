//! Finds the values that another dtype would change by more than a float's rounding.

use std::collections::{HashMap, HashSet};

use sconce_core::{DType, Device, Layout, Result, Tensor};

use super::place::identity;

/// How many elements are examined at a time, which bounds the memory that it takes.
const CHUNK: i64 = 1 << 18;
/// The largest value that attention masks use for "never".
const MASKED: f64 = -1e9;

/// Words for the first value that `dtype` cannot hold, such as `holds 1e5, which would be inf in float16`.
pub(crate) fn change(source: &Tensor, dtype: DType) -> Result<Option<String>> {
    Ranges::examine([(source, dtype)])?.change(source, dtype, false)
}

/// The tensors whose least and largest elements fit a float dtype. That settles the usual case with one pass
/// over each, and one wait for each GPU.
pub(super) struct Ranges(HashSet<(usize, DType)>);

impl Ranges {
    /// The tensors must outlive the result.
    pub fn examine<'a>(pairs: impl IntoIterator<Item = (&'a Tensor, DType)>) -> Result<Self> {
        let mut by_device: HashMap<Device, (Vec<_>, Vec<_>)> = HashMap::new();
        for (source, dtype) in pairs {
            let largest = match dtype {
                DType::F16 | DType::BF16 | DType::F32 => dtype.finfo()?.max,
                _ => continue,
            };
            let is_plain = source.layout() == Layout::Strided && source.device() != Device::Meta;
            if !is_plain
                || !holds_all(DType::F64, source.dtype())
                || holds_all(dtype, source.dtype())
            {
                continue;
            }
            // It fails for an empty tensor.
            let Ok((least, most)) = source.detach()?.aminmax() else {
                continue;
            };
            let (keys, ends) = by_device.entry(source.device()).or_default();
            keys.push(((identity(source), dtype), largest));
            ends.extend([least, most]);
        }
        let mut fitting = HashSet::new();
        for (keys, ends) in by_device.into_values() {
            let ends = Tensor::stack(ends, 0)?.to(Device::Cpu)?.to(DType::F64)?;
            for ((key, largest), ends) in keys.into_iter().zip(ends.to_vec::<f64>()?.chunks(2)) {
                fitting.extend(ends.iter().all(|end| end.abs() <= largest).then_some(key));
            }
        }
        Ok(Self(fitting))
    }

    /// Like [`change`], for a tensor that may be a buffer.
    pub fn change(&self, source: &Tensor, dtype: DType, is_buffer: bool) -> Result<Option<String>> {
        match self.0.contains(&(identity(source), dtype)) {
            true => Ok(None),
            false => first_change(source, dtype, is_buffer),
        }
    }
}

/// Looks at every element. In a buffer, a value of [`MASKED`] or less is that of a mask, and may become minus infinity.
fn first_change(source: &Tensor, dtype: DType, is_buffer: bool) -> Result<Option<String>> {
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
    for chunk in values.reshape([-1])?.split(CHUNK, 0)? {
        // Apple's GPU has no float64.
        let chunk = chunk.to(Device::Cpu)?;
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
