//! Lays a tensor over a block of bytes, after checking that the block holds all of it.

use sconce_core::threads::lock_storage;
use sconce_core::{DType, Device, Result, Storage, Tensor};

use crate::error::{bad, damaged};

/// All of a storage on `device`, as a tensor of one dimension.
pub fn whole(storage: &Storage, dtype: DType, device: Device) -> Result<Tensor> {
    let mut tensor = Tensor::empty_with([0], |o| o.dtype(dtype).device(device))?;
    let _lock = lock_storage(storage);
    tensor.set_storage_(storage)?;
    Ok(tensor)
}

/// Where a tensor's elements lie in its storage, counted in elements.
#[derive(Clone, Eq, Hash, PartialEq)]
pub struct View {
    /// The type of the elements.
    pub dtype: DType,
    /// Where the first is.
    pub offset: i64,
    /// The size of each dimension.
    pub shape: Vec<i64>,
    /// The step along each.
    pub strides: Vec<i64>,
}

impl View {
    /// Without gaps, in row-major or column-major order.
    pub fn dense(dtype: DType, shape: Vec<i64>, column_major: bool) -> Self {
        let mut strides = vec![0; shape.len()];
        let mut stride = 1i64;
        for step in 0..shape.len() {
            let dim = if column_major {
                step
            } else {
                shape.len() - 1 - step
            };
            strides[dim] = stride;
            stride = stride.saturating_mul(shape[dim].max(1));
        }
        Self {
            dtype,
            offset: 0,
            shape,
            strides,
        }
    }

    /// The size of the smallest storage that holds it.
    pub fn bytes(&self) -> Result<u64> {
        self.extent().map(|bytes| bytes as u64).ok_or_else(|| {
            let (shape, strides, offset) = (&self.shape, &self.strides, self.offset);
            bad(format!(
                "no tensor has the shape {shape:?}, the strides {strides:?} and the offset {offset}"
            ))
        })
    }

    fn extent(&self) -> Option<i64> {
        let numbers = || self.shape.iter().chain(&self.strides).chain([&self.offset]);
        if self.shape.len() != self.strides.len() || numbers().any(|&number| number < 0) {
            return None;
        }
        if self.shape.contains(&0) {
            return Some(0);
        }
        let mut last = self.offset;
        for (size, &stride) in self.shape.iter().zip(&self.strides) {
            last = last.checked_add((size - 1).checked_mul(stride)?)?;
        }
        let per_item = match self.dtype {
            DType::QU4x2 => 2,
            DType::QU2x4 => 4,
            _ => 1,
        };
        (last / per_item)
            .checked_add(1)?
            .checked_mul(self.dtype.itemsize() as i64)
    }

    /// The tensor in `block`, which is of bytes.
    pub fn over(&self, block: &Tensor) -> Result<Tensor> {
        let empty = Tensor::empty_with([0], |o| o.dtype(self.dtype).device(block.device()))?;
        self.point(empty, block)
    }

    /// Gives `tensor`, which has the dtype already, its place in `block`.
    pub fn point(&self, mut tensor: Tensor, block: &Tensor) -> Result<Tensor> {
        let (needed, size) = (self.bytes()?, block.numel() as u64);
        if needed > size {
            return Err(bad(format!(
                "a storage of {size} bytes is too small for a {} tensor of shape {:?}, strides \
                 {:?} and offset {}, which needs {needed}",
                self.dtype, self.shape, self.strides, self.offset
            )));
        }
        let storage = block.storage()?;
        let _lock = lock_storage(&storage);
        tensor
            .set_storage_strided_with_(&storage, self.offset, &self.shape, |o| {
                o.stride(&self.strides)
            })
            .map_err(damaged)?;
        Ok(tensor)
    }
}
