//! Tensors and every operator of libtorch.
//!
//! This crate is an implementation detail, and changes with any release. Use `sconce`.

// The page of `Tensor` has its methods in the order of these modules.
mod tensor;
pub mod threads;

pub mod args;
pub mod autograd;
mod backends;
pub mod call;
mod convert;
pub mod cuda;
pub mod description;
mod device;
pub mod draws;
mod dtype;
mod element;
mod error;
mod event;
mod generator;
mod host_data;
pub mod index;
mod layout;
pub mod library;
mod limits;
pub mod lineage;
pub mod memory;
pub mod modes;
pub mod mps;
mod operators;
mod parallel;
mod pieces;
mod print;
mod process;
#[cfg(feature = "pyo3")]
mod python;
mod queries;
pub mod raw;
mod reduction;
mod scalar;
#[cfg(feature = "serde")]
mod serialized;
mod shape;
pub mod sharing;
#[cfg(feature = "simd")]
pub mod simd;
mod storage;
mod stream;
mod switches;
pub mod trace;
pub mod value;
pub mod weak;
pub mod writes;

#[rustfmt::skip]
mod generated;

pub use api::*;
// For sconce's own crates.
pub use args::iterators::collect_tensors;
pub use args::sealed::{HoldsTensor, Sealed};
pub use args::tensors::to_tensors;
pub use autograd::remembered::{is_rerunning, remembered};
pub use autograd::{callback::panicked, passes::optional_gradients};
pub use stream::run_unshared;

/// What `sconce` re-exports. The other public modules are for sconce's own crates.
pub mod api {
    pub use crate::backends::{
        AttentionKernel, QuantizedEngine, attention_kernels, quantized_engine,
        set_attention_kernels, set_quantized_engine,
    };
    pub use crate::device::{Device, OtherDevice};
    pub use crate::dtype::DType;
    pub use crate::element::Element;
    pub use crate::error::{Error, Result};
    pub use crate::event::Event;
    pub use crate::generated::modes::*;
    pub use crate::generator::{Generator, manual_seed};
    #[cfg(feature = "ndarray")]
    pub use crate::host_data::ExclusiveTensor;
    pub use crate::host_data::{DlPack, DlPackAbi, Elements};
    pub use crate::layout::{Layout, MemoryFormat, QScheme};
    pub use crate::limits::{FloatInfo, IntInfo};
    pub use crate::modes::{
        ModeGuard, autocast, autocast_dtype, autocast_guard, enable_grad, enable_grad_guard,
        inference_mode, inference_mode_guard, is_grad_enabled, is_inference_mode_enabled,
        no_autocast, no_autocast_guard, no_grad, no_grad_guard,
    };
    pub use crate::parallel::parallel_chunks;
    pub use crate::print::{PrintOptions, set_print_options};
    pub use crate::process::{
        BuildInfo, build_info, exit, num_interop_threads, num_threads, set_num_interop_threads,
        set_num_threads,
    };
    pub use crate::reduction::Reduction;
    pub use crate::scalar::Scalar;
    pub use crate::shape::Shape;
    pub use crate::storage::Storage;
    pub use crate::stream::{Pending, Stream};
    pub use crate::switches::{
        MatmulBackend, are_deterministic_algorithms_enabled, default_dtype, onednn_enabled,
        set_default_dtype, set_matmul_backend, set_onednn_enabled, use_deterministic_algorithms,
    };
    pub use crate::tensor::Tensor;
    pub use crate::value::Value;
    pub use crate::value::by_name::{call, call_with, load_library};
    pub use crate::value::object::Object;
    pub use crate::{args, autograd, cuda, index, internal, library, memory, mps, options};
    pub use half::{bf16, f16};
    #[cfg(feature = "ndarray")]
    pub use ndarray;
    pub use num_complex::Complex;
    pub use sconce_sys::{ErrorKind, Warning, set_warning_handler};
}

/// The optional arguments of each operator, which its `_with` form passes to a closure.
///
/// Each struct starts with PyTorch's defaults, and has one setter for each argument.
pub mod options {
    pub use crate::generated::methods::*;
}

/// The operators that are not part of PyTorch's public API: private ones, backward kernels, vendor
/// kernels and the functional overloads of in-place operators.
///
/// They keep PyTorch's names. They are `unsafe` because libtorch calls them only with arguments
/// that it has already checked, so many do not check them again.
///
/// PyTorch drops them more freely than its public ones. A call then fails with
/// [`ErrorKind::Unsupported`] on the releases that lack it.
pub mod internal {
    pub use crate::generated::internal::*;
}
