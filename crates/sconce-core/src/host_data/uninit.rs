//! Tensors whose memory is left unwritten.

use sconce_sys::functions;

use crate::args::IntList;
use crate::call::{call, must};
use crate::raw::Raw;
use crate::{DType, Device, Result, Tensor};

/// # Unwritten memory
impl Tensor {
    /// Allocates a contiguous tensor, and spares the pass in which [`empty`](Self::empty) zeroes it.
    ///
    /// # Safety
    /// Every element must be written before anything reads it.
    pub unsafe fn uninit(shape: impl IntList, dtype: DType, device: Device) -> Result<Tensor> {
        let shape = shape.ints();
        let arguments = (shape.raw(), dtype.raw(), device.raw());
        // SAFETY: `shape` outlives the call.
        unsafe { call(&functions::tensor_uninit, arguments) }
    }

    /// Like [`uninit`](Self::uninit), but panics on an error.
    ///
    /// # Safety
    /// As for [`uninit`](Self::uninit).
    #[track_caller]
    pub unsafe fn must_uninit(shape: impl IntList, dtype: DType, device: Device) -> Tensor {
        // SAFETY: the caller's duties are the same.
        must(unsafe { Self::uninit(shape, dtype, device) })
    }

    /// [`empty_like`](Self::empty_like) without the zeros.
    ///
    /// # Safety
    /// As for [`uninit`](Self::uninit).
    pub unsafe fn uninit_like(&self) -> Result<Tensor> {
        // SAFETY: `self` outlives the call.
        unsafe { call(&functions::tensor_uninit_like, (self.raw(),)) }
    }

    /// Like [`uninit_like`](Self::uninit_like), but panics on an error.
    ///
    /// # Safety
    /// As for [`uninit`](Self::uninit).
    #[track_caller]
    pub unsafe fn must_uninit_like(&self) -> Tensor {
        // SAFETY: the caller's duties are the same.
        must(unsafe { self.uninit_like() })
    }
}
