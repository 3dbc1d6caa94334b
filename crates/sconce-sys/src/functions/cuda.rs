//! CUDA. All of these but the count need a device that exists.

use crate::abi::Status;

/// The memory of one GPU, in bytes.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MemoryStats {
    /// What this process's tensors take.
    pub allocated_bytes: usize,
    /// The most that they have taken.
    pub peak_allocated_bytes: usize,
    /// What libtorch holds, in use or cached.
    pub reserved_bytes: usize,
    /// The most that it has held.
    pub peak_reserved_bytes: usize,
    /// What no process holds.
    pub free_bytes: usize,
    /// What the GPU has.
    pub total_bytes: usize,
}

functions! {
    /// The number of GPUs.
    fn cuda_device_count(count: *mut i64) -> Status;
    /// The calling thread's current GPU.
    fn cuda_current_device(index: *mut i64) -> Status;
    /// Sets it.
    fn cuda_set_device(index: i64, results: *mut ()) -> Status;
    /// How much of its memory is in use.
    fn cuda_memory(index: i64, memory: *mut MemoryStats) -> Status;
    /// Lowers the peaks to the present figures.
    fn cuda_reset_peak(index: i64, results: *mut ()) -> Status;
    /// Returns unused blocks to the driver.
    fn cuda_empty_cache(results: *mut ()) -> Status;
}
