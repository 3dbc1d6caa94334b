//! The settings of the whole process that trade speed for precision or repeatability.

use sconce_sys::functions::{self, Switch};
use sconce_sys::platform::Vectors;

use crate::call::{call, run};
use crate::raw::Raw;
use crate::{DType, Error, ErrorKind, Result};

macro_rules! switches {
    ($($(#[$doc:meta])+ $get:ident, $set:ident: $switch:ident = $python:literal;)+) => {$(
        $(#[$doc])+
        #[doc(alias = $python)]
        pub fn $get() -> Result<bool> {
            // SAFETY: the argument is a plain value.
            unsafe { call(&functions::switch_get, (Switch::$switch,)) }
        }

        #[doc = concat!("Sets [`", stringify!($get), "`] for the whole process.")]
        ///
        /// Call it while no other thread runs operators.
        pub fn $set(on: bool) -> Result<()> {
            // SAFETY: the arguments are plain values.
            unsafe { run(&functions::switch_set, (Switch::$switch, on)) }
        }
    )+};
}

switches! {
    /// Whether float32 matrix products on a GPU may round their factors to TensorFloat-32, which
    /// keeps 10 bits of the mantissa and is faster. Off by default.
    matmul_allow_tf32, set_matmul_allow_tf32: MatmulTf32 = "torch.backends.cuda.matmul.allow_tf32";

    /// Whether float32 convolutions and recurrent layers on a GPU may use TensorFloat-32. On by
    /// default.
    cudnn_allow_tf32, set_cudnn_allow_tf32: CudnnTf32 = "torch.backends.cudnn.allow_tf32";

    /// Whether cuDNN times its algorithms for each new shape of a convolution, and keeps the
    /// fastest. That pays if shapes repeat. Off by default.
    cudnn_benchmark, set_cudnn_benchmark: CudnnBenchmark = "torch.backends.cudnn.benchmark";

    /// Whether cuDNN keeps to the convolutions that give the same bits each time. Off by default.
    cudnn_deterministic, set_cudnn_deterministic:
        CudnnDeterministic = "torch.backends.cudnn.deterministic";

    /// Whether operators on a GPU may use cuDNN. On by default.
    cudnn_enabled, set_cudnn_enabled: Cudnn = "torch.backends.cudnn.enabled";

    /// Whether operators on the CPU may use oneDNN, which compiles its kernels while the program runs. On by
    /// default.
    onednn_enabled, set_onednn_enabled: Onednn = "torch.backends.mkldnn.enabled";

    /// Whether each operator keeps to a kernel that gives the same bits each time, and fails if it
    /// has none. Off by default.
    are_deterministic_algorithms_enabled, use_deterministic_algorithms:
        Deterministic = "torch.are_deterministic_algorithms_enabled";
}

/// Which kernels multiply float32 matrices on the CPU.
#[derive(Clone, Copy, Debug, Default, Eq, PartialEq)]
#[non_exhaustive]
pub enum MatmulBackend {
    /// PyTorch's, which give its results bit for bit.
    #[default]
    Default,
    /// oneDNN's for large products on a processor where they are faster, which is one of AMD's with
    /// AVX-512. With the feature `simd`, sconce's own for a linear layer on a few rows, as in decoding.
    /// Results then differ from PyTorch's by rounding.
    Fastest,
}

/// Chooses the kernels behind `matmul` and `linear`, and their gradients, for the whole process.
///
/// Call it while no other thread runs operators.
pub fn set_matmul_backend(backend: MatmulBackend) -> Result<()> {
    #[cfg(feature = "simd")]
    crate::simd::multiply_few_rows(backend == MatmulBackend::Fastest)?;
    let on = backend == MatmulBackend::Fastest && Vectors::detect().unused_by_mkl;
    // SAFETY: the argument is a plain value.
    unsafe { run(&functions::matmul_prefer_onednn, (on,)) }
}

/// The dtype of new layers, and of the tensors that `zeros`, `randn` and the like make. It starts as `F32`.
#[doc(alias = "get_default_dtype")]
pub fn default_dtype() -> DType {
    // SAFETY: it takes no arguments.
    let code = functions::default_dtype
        .get()
        .map(|query| unsafe { query() });
    code.ok().and_then(DType::from_code).unwrap_or(DType::F32)
}

/// Sets [`default_dtype`] for the whole process, to `F16`, `BF16`, `F32` or `F64`. A tensor that is
/// made from Rust's numbers still has their type.
///
/// Call it while no other thread runs operators.
pub fn set_default_dtype(dtype: DType) -> Result<()> {
    if !matches!(dtype, DType::F16 | DType::BF16 | DType::F32 | DType::F64) {
        let message =
            format!("the default dtype must be float16, bfloat16, float32 or float64, not {dtype}");
        return Err(Error::new(ErrorKind::Type, message));
    }
    // SAFETY: the argument is a plain value.
    unsafe { run(&functions::set_default_dtype, (dtype.raw(),)) }
}
