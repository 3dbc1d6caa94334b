//! Shares tensors with other libraries through DLPack.

use std::ffi::c_void;
use std::mem::ManuallyDrop;
use std::ptr::NonNull;

use sconce_sys::functions;

use crate::call::{call, must_form, ready};
use crate::raw::Raw;
use crate::{Result, Tensor};

/// Which of DLPack's two C structs a [`DlPack`] points to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DlPackAbi {
    /// `DLManagedTensorVersioned`, of DLPack 1.0 and later. Python's capsule is `dltensor_versioned`.
    Versioned,
    /// The older `DLManagedTensor`. Python's capsule is `dltensor`.
    Unversioned,
}

/// An owned DLPack tensor, on its way to or from another library. Dropping it calls its deleter.
#[derive(Debug)]
pub struct DlPack {
    managed: NonNull<c_void>,
    abi: DlPackAbi,
}

// SAFETY: libtorch's deleter may run on any thread, and `from_raw` asks the same of others.
unsafe impl Send for DlPack {}
// SAFETY: a shared reference reads only `abi`.
unsafe impl Sync for DlPack {}

type Deleter = Option<unsafe extern "C" fn(*mut c_void)>;

/// The start of a `DLManagedTensorVersioned`, which every version keeps.
#[repr(C)]
struct VersionedHead {
    version: [u32; 2],
    context: *mut c_void,
    deleter: Deleter,
}

/// A `DLManagedTensor`.
#[repr(C)]
struct Unversioned {
    data: *mut c_void,
    device_ndim_and_dtype: [u32; 4],
    shape_and_strides: [*mut i64; 2],
    byte_offset: u64,
    context: *mut c_void,
    deleter: Deleter,
}

impl DlPack {
    /// Takes over a tensor that another library exported.
    ///
    /// # Safety
    /// `managed` must point to a valid struct of that `abi`, which nobody else will delete and whose
    /// deleter may run on any thread. Nothing else may write to its data while an operator uses it.
    pub unsafe fn from_raw(managed: NonNull<c_void>, abi: DlPackAbi) -> Self {
        Self { managed, abi }
    }

    /// Hands the struct over. Its new owner must call its deleter once.
    #[must_use = "the tensor leaks unless its deleter is called"]
    pub fn into_raw(self) -> NonNull<c_void> {
        ManuallyDrop::new(self).managed
    }

    /// Which struct it is.
    pub fn abi(&self) -> DlPackAbi {
        self.abi
    }
}

impl Drop for DlPack {
    fn drop(&mut self) {
        let managed = self.managed.as_ptr();
        // SAFETY: it is a struct of that ABI, which `self` owns and does not use again.
        unsafe {
            let deleter = match self.abi {
                DlPackAbi::Versioned => (*managed.cast::<VersionedHead>()).deleter,
                DlPackAbi::Unversioned => (*managed.cast::<Unversioned>()).deleter,
            };
            if let Some(deleter) = deleter {
                deleter(managed);
            }
        }
    }
}

/// # DLPack
impl Tensor {
    /// Exports a dense tensor without a copy. The export keeps its memory alive, even if the tensor
    /// moves to a larger block.
    ///
    /// DLPack cannot describe a gradient, a lazy conjugate or a lazy negation, so each is an error.
    /// On a GPU it waits until the tensor is written, so the other library may read it on any stream.
    pub fn to_dlpack(&self, abi: DlPackAbi) -> Result<DlPack> {
        let arguments = (self.raw(), abi == DlPackAbi::Versioned);
        // SAFETY: `self` outlives the call.
        let managed = unsafe { call(&functions::dlpack_export, arguments) }?;
        Ok(DlPack { managed, abi })
    }
    must_form!(must_to_dlpack = to_dlpack(&self, abi: DlPackAbi) -> DlPack);

    /// Makes a tensor over the memory of a DLPack tensor. Only one that is marked read-only is copied.
    ///
    /// The deleter runs when no tensor and no kernel uses the memory any more, or at once on an error. On a GPU,
    /// have the other library make its data ready for the current stream, whose
    /// [`native_handle`](crate::Stream::native_handle) is the `stream` of Python's `__dlpack__`.
    pub fn from_dlpack(dlpack: DlPack) -> Result<Tensor> {
        let function = ready(&functions::dlpack_import)?;
        let versioned = dlpack.abi == DlPackAbi::Versioned;
        // SAFETY: the struct is valid, and the shim takes it over.
        unsafe { call(function, (dlpack.into_raw(), versioned)) }
    }
    must_form!(must_from_dlpack = from_dlpack(dlpack: DlPack) -> Tensor);
}
