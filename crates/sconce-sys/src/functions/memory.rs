//! The CPU allocator, and its count of bytes.

use std::ffi::c_void;

use crate::abi::Tuple2;

/// Where blocks come from. The default one leaves them all to the system.
#[derive(Default)]
#[repr(C)]
pub struct Pool {
    /// Takes a size and an alignment.
    pub allocate: Option<unsafe extern "C" fn(usize, usize) -> *mut c_void>,
    /// Frees a block.
    pub free: Option<unsafe extern "C" fn(*mut c_void)>,
    /// Is called when much has been freed, which the pool may be keeping.
    pub schedule_purge: Option<extern "C" fn()>,
}

functions! {
    /// Makes `pool` the allocator of a libtorch that has allocated nothing yet.
    fn memory_install(pool: Pool);
    /// Wraps the allocator of a libtorch that may have allocated, so that guards can zero new blocks.
    fn memory_wrap();
    /// Counts memory that tensors own but that libtorch did not allocate.
    fn memory_count(change: i64);
    /// The live bytes and their peak.
    fn memory_stats() -> Tuple2<i64, i64>;
    /// Lowers the peak to the live bytes.
    fn memory_reset_peak();
}
