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
    /// Operators may use cuDNN.
    Cudnn,
    /// They may use oneDNN.
    Onednn,
    /// Attention may use plain operators.
    MathAttention,
    /// It may use FlashAttention.
    FlashAttention,
    /// It may use the memory-efficient kernel.
    EfficientAttention,
    /// It may use cuDNN's.
    CudnnAttention,
}

functions! {
    /// Whether a switch is on.
    fn switch_get(which: Switch, on: *mut i64) -> Status;
    /// Sets it.
    fn switch_set(which: Switch, on: bool, results: *mut ()) -> Status;
    /// The code of the engine of quantized layers.
    fn quantized_engine(code: *mut i64) -> Status;
    /// Sets it.
    fn set_quantized_engine(code: i64, results: *mut ()) -> Status;
}
