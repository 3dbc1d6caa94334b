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
    /// The first element of a dense tensor on the CPU whose memory holds its values as they are, or else null.
    /// Unless it is null, the sizes and the strides are set too.
    fn tensor_plain_data(tensor: TensorRef, sizes: *mut Slice<i64>, strides: *mut Slice<i64>) -> *mut c_void;
    /// Allocates floats on the CPU without the dispatcher, and leaves them unwritten.
    fn tensor_uninit_floats(sizes: Slice<i64>, strides: Slice<i64>, tensor: *mut OptionalHandle) -> Status;
    /// Allocates a tensor, and leaves its memory unwritten.
    fn tensor_uninit(
        shape: Slice<i64>,
        dtype: Code,
        device: Device,
        tensor: *mut OptionalHandle,
    ) -> Status;
    /// The same, with the shape, dtype, device and order of dimensions of another.
    fn tensor_uninit_like(like: TensorRef, tensor: *mut OptionalHandle) -> Status;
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
