//! Weights that take no memory before they are loaded, and no second copy when they are.

use sconce_sys::functions;

use crate::args::IntList;
use crate::call::call;
use crate::raw::Raw;
use crate::{DType, Result, Tensor};

/// A CPU tensor of zeros that takes no memory until it is written.
pub fn blank(shape: impl IntList, dtype: DType) -> Result<Tensor> {
    let shape = shape.ints();
    // SAFETY: `shape` outlives the call.
    unsafe { call(&functions::sharing_blank, (shape.raw(), dtype.raw())) }
}

/// Copies `source` into `target`. If that is still [`blank`], the two may share the memory until
/// either is written.
pub fn copy_lazily(target: &mut Tensor, source: &Tensor) -> Result<()> {
    // SAFETY: both tensors outlive the call.
    let is_filled: bool = unsafe { call(&functions::sharing_fill, (target.raw(), source.raw())) }?;
    if !is_filled {
        target.copy_(source)?;
    }
    Ok(())
}
