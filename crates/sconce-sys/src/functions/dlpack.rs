//! Shares tensors with other libraries through DLPack.

use std::ffi::c_void;
use std::ptr::NonNull;

use crate::abi::{OptionalHandle, Status, TensorRef};

functions! {
    /// An alias whose memory stays where it is, whatever becomes of the tensor.
    fn dlpack_pinned(tensor: TensorRef, alias: *mut OptionalHandle) -> Status;
    /// Makes a `DLManagedTensorVersioned` or a `DLManagedTensor`.
    fn dlpack_export(tensor: TensorRef, versioned: bool, managed: *mut NonNull<c_void>) -> Status;
    /// Takes one over, also when it fails.
    fn dlpack_import(managed: NonNull<c_void>, versioned: bool, tensor: *mut OptionalHandle) -> Status;
}
