//! The settings of the whole process that choose among kernels.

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

functions! {
    /// Whether a switch is on.
    fn switch_get(which: Switch, on: *mut i64) -> Status;
    /// Sets it.
    fn switch_set(which: Switch, on: bool, results: *mut ()) -> Status;
}
