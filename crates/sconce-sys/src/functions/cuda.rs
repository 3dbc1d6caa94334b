//! CUDA. All of these but the count and the switches need a device that exists.

use crate::abi::Status;

/// A setting of the whole process that chooses among kernels.
#[derive(Clone, Copy, Debug)]
#[repr(i64)]
pub enum Switch {
    /// cuBLAS may use TensorFloat-32.
    MatmulTf32,
    /// cuDNN may.
    CudnnTf32,
    /// cuDNN times its algorithms.
    CudnnBenchmark,
    /// cuDNN keeps to deterministic ones.
    CudnnDeterministic,
    /// Every operator does.
    Deterministic,
}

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
    /// Whether Apple's GPU can be used.
    fn mps_is_available(is_available: *mut i64) -> Status;
    /// Whether a switch is on.
    fn switch_get(which: Switch, on: *mut i64) -> Status;
    /// Sets it.
    fn switch_set(which: Switch, on: bool, results: *mut ()) -> Status;
    /// The number of GPUs.
    fn cuda_device_count(count: *mut i64) -> Status;
    /// The calling thread's current GPU.
    fn cuda_current_device(index: *mut i64) -> Status;
    /// Sets it.
    fn cuda_set_device(index: i64, results: *mut ()) -> Status;
    /// Waits for a GPU's kernels.
    fn cuda_synchronize(index: i64, results: *mut ()) -> Status;
    /// How much of its memory is in use.
    fn cuda_memory(index: i64, memory: *mut MemoryStats) -> Status;
    /// Lowers the peaks to the present figures.
    fn cuda_reset_peak(index: i64, results: *mut ()) -> Status;
    /// Returns unused blocks to the driver.
    fn cuda_empty_cache(results: *mut ()) -> Status;
}
