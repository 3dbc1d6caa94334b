//! Passes tensors to and from `tch`, whose `C_tensor` is an `at::Tensor`.

use sconce_sys::functions;
use torch_sys::C_tensor;

use crate::call::{must, ready};
use crate::raw::Raw;
use crate::{Error, ErrorKind, Result, Tensor};

/// # Tensors of `tch`
#[cfg(feature = "torch-sys")] // For the label in the API reference.
impl Tensor {
    /// Makes another handle to this very tensor for `tch::Tensor::from_ptr`, which takes it over.
    /// Storage, gradient and graph are shared.
    ///
    /// sconce must be built against the libtorch that `torch-sys` links.
    // Inline, so that a program which does not call this needs none of the symbols of `torch-sys`.
    #[inline]
    #[must_use = "the handle leaks unless `tch` takes it over"]
    pub fn to_torch_sys(&self) -> *mut C_tensor {
        // SAFETY: a `Tensor` has the layout of an `at::Tensor`, which the callee only copies.
        unsafe { torch_sys::at_shallow_clone(self.raw().cast_mut().cast()) }
    }

    /// Makes another handle to the tensor of `tch::Tensor::as_ptr`, which stays usable. Storage,
    /// gradient and graph are shared.
    ///
    /// # Errors
    /// If the tensor is undefined, or sconce was built against another release than `torch-sys`.
    ///
    /// # Safety
    /// `tensor` must be null or point to a live tensor of `torch-sys`.
    #[inline]
    pub unsafe fn from_torch_sys(tensor: *const C_tensor) -> Result<Tensor> {
        let retain = ready(&functions::tensor_retain)?.loaded();
        // SAFETY: the caller vouches for the tensor, which this only reads.
        if tensor.is_null() || unsafe { torch_sys::at_defined(tensor.cast_mut()) } == 0 {
            return Err(Error::new(
                ErrorKind::Value,
                "the `tch` tensor is undefined",
            ));
        }
        // SAFETY: it is an `at::Tensor` of the loaded libtorch, and the result owns the added count.
        Ok(unsafe { Self::from_handle(retain(tensor.cast())) })
    }

    /// Like [`from_torch_sys`](Self::from_torch_sys), but panics on an error.
    ///
    /// # Safety
    /// As for [`from_torch_sys`](Self::from_torch_sys).
    #[inline]
    #[track_caller]
    pub unsafe fn must_from_torch_sys(tensor: *const C_tensor) -> Tensor {
        // SAFETY: the caller's duties are the same.
        must(unsafe { Self::from_torch_sys(tensor) })
    }
}
