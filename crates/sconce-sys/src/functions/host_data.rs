//! Moves data between tensors and Rust's memory.

use std::ffi::c_void;

use super::Owner;
use crate::abi::{Code, Device, Maybe, OptionalHandle, Slice, Status, TensorRef};

functions! {
    /// Copies bytes into a new CPU tensor, if they are as many as it takes.
    fn tensor_from_host(
        bytes: Slice<u8>,
        shape: Slice<i64>,
        dtype: Code,
        tensor: *mut OptionalHandle,
    ) -> Status;
    /// Makes a tensor over `data`, whose storage keeps `owner` alive.
    fn tensor_from_blob(
        data: *mut c_void,
        shape: Slice<i64>,
        strides: Maybe<Slice<i64>>,
        dtype: Code,
        device: Device,
        owner: Owner,
        tensor: *mut OptionalHandle,
    ) -> Status;
    /// Fills `size` bytes with the elements in logical order, if they take exactly that many.
    fn tensor_to_host(tensor: TensorRef, bytes: *mut u8, size: usize, results: *mut ()) -> Status;
    /// The address of the first element.
    fn tensor_data_ptr(tensor: TensorRef, data: *mut *mut c_void) -> Status;
    /// Whether the tensor is nested.
    fn tensor_is_nested(tensor: TensorRef) -> bool;
}
