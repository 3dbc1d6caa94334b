//! The count of CPU bytes, and weak handles to tensors.

use crate::abi::{Handle, OptionalHandle, TensorRef, Tuple2};

functions! {
    /// Counts memory that tensors own but that libtorch did not allocate.
    fn memory_count(change: i64);
    /// The live bytes and their peak.
    fn memory_stats() -> Tuple2<i64, i64>;
    /// Lowers the peak to the live bytes.
    fn memory_reset_peak();
    /// Adds a weak owner, which keeps the handle valid but not the tensor's data.
    fn weak_retain(tensor: TensorRef);
    /// Adds another weak owner.
    fn weak_clone(handle: Handle);
    /// Gives up a weak owner.
    fn weak_release(handle: Handle);
    /// Whether the tensor still has an owner.
    fn weak_is_alive(handle: Handle) -> bool;
    /// Makes an owning handle, if it has.
    fn weak_upgrade(handle: Handle) -> OptionalHandle;
}
