//! Copies between tensors and Rust's memory.

use crate::abi::{Code, OptionalHandle, Slice, Status, TensorRef};

functions! {
    /// Copies bytes into a new CPU tensor, if they are as many as it takes.
    fn tensor_from_host(
        bytes: Slice<u8>,
        shape: Slice<i64>,
        dtype: Code,
        tensor: *mut OptionalHandle,
    ) -> Status;
    /// Fills `size` bytes with the elements in logical order, if they take exactly that many.
    fn tensor_to_host(tensor: TensorRef, bytes: *mut u8, size: usize, results: *mut ()) -> Status;
}
