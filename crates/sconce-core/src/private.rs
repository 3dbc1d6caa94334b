//! What sconce's other crates need to call the shim. None of it is public API.

use sconce_sys::abi::{self, Handle, TensorMut};

pub use crate::args::sealed::Sealed;
pub use crate::args::tensors::{raw_tensors_mut, to_tensors};
pub use crate::autograd::checkpoint::is_rerunning;
pub use crate::autograd::passes::optional_gradients;
pub use crate::call::{FromRaw, call, library, must, ready, run};
pub use crate::draws::Draws;
pub use crate::library::description::{Description, Parameter};
pub use crate::memory::sharing::{blank, copy_lazily};
pub use crate::memory::weak::{TensorMap, Weak};
pub use crate::modes::{Surroundings, outside_inference_mode};
pub use crate::raw::Raw;
pub use crate::threads::{notice_writes, pinned, turn_for, turn_on};
pub use crate::value::by_name::open_libtorch_so;
use crate::{DType, Device, Error, Tensor};

/// What is known of where tensors come from.
pub mod lineage {
    pub use crate::lineage::*;
}

/// The inside of values, and their way through the shim.
pub mod value {
    pub use crate::value::boxed::{Arena, receive};
    pub use crate::value::object::{Parts, Recipe, class_of, parts};
}

/// Whether this thread is inside `vmap`, `grad` or `jvp`.
pub fn is_in_transform() -> bool {
    // SAFETY: it is loaded, and takes nothing.
    ready(&sconce_sys::functions::transforms_are_active).is_ok_and(|it| unsafe { it.loaded()() })
}

/// Wraps a handle.
///
/// # Safety
/// `handle` must be a `TensorImpl*` with one count that the result may own.
#[inline]
pub unsafe fn from_handle(handle: Handle) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { Tensor::from_handle(handle) }
}

/// The tensor's `TensorImpl*`, borrowed. Two tensors are the same one if these are equal.
#[inline]
pub fn handle(tensor: &Tensor) -> Handle {
    tensor.handle()
}

/// The tensor's `TensorImpl*`, with its count.
#[inline]
pub fn into_handle(tensor: Tensor) -> Handle {
    std::mem::ManuallyDrop::new(tensor).handle()
}

/// Passes a tensor that the callee may rebind.
#[inline]
pub fn raw_mut(tensor: &mut Tensor) -> TensorMut {
    tensor.raw_mut()
}

/// Reads a device that the shim returned.
pub fn device_from_abi(device: abi::Device) -> Device {
    Device::from_abi(device)
}

/// The dtype of a `ScalarType`.
pub fn dtype_from_code(code: abi::Code) -> Option<DType> {
    DType::from_code(code)
}

/// Converts a failure of the shim or the loader.
pub fn error_from_failure(failure: Box<sconce_sys::Failure>) -> Error {
    Error::from_failure(None, failure)
}
