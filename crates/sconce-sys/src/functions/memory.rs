//! The count of CPU bytes, and weak handles to tensors.

use std::ffi::c_void;

use crate::abi::{Handle, OptionalHandle, TensorRef, Tuple2};

/// Where blocks come from. The default one leaves them all to the system.
#[derive(Default)]
#[repr(C)]
pub struct Pool {
    /// Takes a size and an alignment.
    pub allocate: Option<unsafe extern "C" fn(usize, usize) -> *mut c_void>,
    /// Frees a block.
    pub free: Option<unsafe extern "C" fn(*mut c_void)>,
    /// Is called when much has been freed, which the pool may be keeping.
    pub ebbed: Option<extern "C" fn()>,
}

functions! {
    /// Makes `pool` the allocator of a libtorch that has allocated nothing yet.
    fn memory_install(pool: Pool);
    /// Counts what the allocator of any other libtorch gives out.
    fn memory_wrap();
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
    /// How many owners the tensor has.
    fn weak_owners(handle: Handle) -> usize;
    /// Makes an owning handle, if it has.
    fn weak_upgrade(handle: Handle) -> OptionalHandle;
}
