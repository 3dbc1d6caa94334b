//! The settings of the whole process that choose among the kernels of attention and of quantized layers.

use sconce_sys::functions::{self, Switch};

use crate::call::{call, run};
use crate::{Error, ErrorKind, Result};

/// A kernel behind `scaled_dot_product_attention`: PyTorch's `SDPBackend`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AttentionKernel {
    /// Plain operators. It takes every input and has derivatives of any order, but holds all the scores.
    Math,
    /// FlashAttention, on the CPU or a GPU.
    Flash,
    /// The memory-efficient kernel of a GPU.
    MemoryEfficient,
    /// cuDNN's.
    Cudnn,
}

const SWITCHES: [(AttentionKernel, Switch); 4] = [
    (AttentionKernel::Math, Switch::MathAttention),
    (AttentionKernel::Flash, Switch::FlashAttention),
    (AttentionKernel::MemoryEfficient, Switch::EfficientAttention),
    (AttentionKernel::Cudnn, Switch::CudnnAttention),
];

/// The kernels that attention may choose from. At the start that is all of them.
pub fn attention_kernels() -> Result<Vec<AttentionKernel>> {
    let mut kernels = Vec::new();
    for (kernel, switch) in SWITCHES {
        // SAFETY: the argument is a plain value.
        let is_on: bool = unsafe { call(&functions::switch_get, (switch,)) }?;
        kernels.extend(is_on.then_some(kernel));
    }
    Ok(kernels)
}

/// Sets [`attention_kernels`] for the whole process. A call that none of them can take is an error.
///
/// Call it while no other thread runs operators.
#[doc(alias("sdpa_kernel", "enable_flash_sdp"))]
pub fn set_attention_kernels(kernels: &[AttentionKernel]) -> Result<()> {
    if kernels.is_empty() {
        let message = "attention needs at least one kernel";
        return Err(Error::new(ErrorKind::Value, message));
    }
    SWITCHES.into_iter().try_for_each(|(kernel, switch)| {
        // SAFETY: the arguments are plain values.
        unsafe { run(&functions::switch_set, (switch, kernels.contains(&kernel))) }
    })
}

/// The library whose kernels run quantized layers on the CPU: PyTorch's `torch.backends.quantized.engine`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum QuantizedEngine {
    /// FBGEMM, for x86-64.
    Fbgemm = 1,
    /// QNNPACK, for Arm.
    Qnnpack = 2,
    /// oneDNN.
    Onednn = 3,
    /// FBGEMM or oneDNN, whichever suits each layer.
    X86 = 4,
}

/// The engine that a script's quantized layers are packed for when it is loaded, if libtorch has any.
pub fn quantized_engine() -> Result<Option<QuantizedEngine>> {
    use QuantizedEngine::{Fbgemm, Onednn, Qnnpack, X86};
    // SAFETY: it takes no arguments.
    let code: i64 = unsafe { call(&functions::quantized_engine, ()) }?;
    let mut all = [Fbgemm, Qnnpack, Onednn, X86].into_iter();
    Ok(all.find(|&engine| engine as i64 == code))
}

/// Sets [`quantized_engine`] for the whole process. One that libtorch lacks here is an error.
///
/// Call it before a script is loaded, and while no other thread runs operators.
pub fn set_quantized_engine(engine: QuantizedEngine) -> Result<()> {
    // SAFETY: it is the code of one of libtorch's engines.
    unsafe { run(&functions::set_quantized_engine, (engine as i64,)) }
}
