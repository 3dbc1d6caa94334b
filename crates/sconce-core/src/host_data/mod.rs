//! Moves data between tensors and Rust's memory.

#[cfg(feature = "ndarray")]
mod array;
mod create;
mod dlpack;
mod elements;
#[cfg(feature = "ndarray")]
mod exclusive;
mod nested;
#[cfg(feature = "image")]
mod picture;
mod read;
#[cfg(feature = "torch-sys")]
mod tch;
mod uninit;

pub use dlpack::{DlPack, DlPackAbi};
pub use elements::Elements;
#[cfg(feature = "ndarray")]
pub use exclusive::ExclusiveTensor;
pub use nested::{NestedVec, TensorData};

use crate::{Error, ErrorKind, Result};

/// An empty vector with room for `len` values, or an error where `Vec` would abort.
fn reserve<T>(len: usize) -> Result<Vec<T>> {
    let mut values = Vec::new();
    values.try_reserve_exact(len).map_err(|_| {
        let size = size_of::<T>();
        let message = format!("cannot allocate a vector of {len} values of {size} bytes");
        Error::new(ErrorKind::OutOfMemory, message)
    })?;
    Ok(values)
}
