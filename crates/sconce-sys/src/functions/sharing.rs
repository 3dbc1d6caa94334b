//! Memory that is only copied when it is written.

use std::ffi::c_void;

use crate::abi::{Code, OptionalHandle, Slice, Status, TensorRef, Tuple2};

functions! {
    /// Makes a CPU tensor of zeros that takes no memory until it is written.
    fn sharing_blank(shape: Slice<i64>, dtype: Code, tensor: *mut OptionalHandle) -> Status;
    /// Gives such a tensor the values of `source` without a copy, and tells whether it could.
    fn sharing_fill(blank: TensorRef, source: TensorRef, is_filled: *mut i64) -> Status;
    /// The first element of a contiguous tensor, and a share that keeps its memory as it is; or nulls.
    fn sharing_lend(tensor: TensorRef, alignment: usize, lent: *mut Tuple2<*mut c_void, *mut c_void>) -> Status;
    /// Frees such a share.
    fn sharing_release(share: *mut c_void);
    /// Lets a new tensor lend memory that libtorch did not allocate, but that nothing else can reach.
    fn sharing_adopt(tensor: TensorRef, results: *mut ()) -> Status;
}
