//! Memory that is only copied when it is written.

use crate::abi::{Code, OptionalHandle, Slice, Status, TensorRef};

functions! {
    /// Makes a CPU tensor of zeros that takes no memory until it is written.
    fn sharing_blank(shape: Slice<i64>, dtype: Code, tensor: *mut OptionalHandle) -> Status;
    /// Gives such a tensor the values of `source` without a copy, and tells whether it could.
    fn sharing_fill(blank: TensorRef, source: TensorRef, is_filled: *mut i64) -> Status;
}
