//! CUDA. All but the first of these need a device that exists.

use crate::abi::Status;

functions! {
    /// The number of GPUs.
    fn cuda_device_count(count: *mut i64) -> Status;
    /// The calling thread's current GPU.
    fn cuda_current_device(index: *mut i64) -> Status;
    /// Sets it.
    fn cuda_set_device(index: i64, results: *mut ()) -> Status;
    /// Waits for a GPU's kernels.
    fn cuda_synchronize(index: i64, results: *mut ()) -> Status;
    /// The bytes allocated and their peak, reserved and their peak, free, and in all.
    fn cuda_memory(index: i64, memory: *mut [i64; 6]) -> Status;
    /// Lowers the peaks to the present figures.
    fn cuda_reset_peak(index: i64, results: *mut ()) -> Status;
    /// Returns unused blocks to the driver.
    fn cuda_empty_cache(results: *mut ()) -> Status;
}
