//! Tensors and every operator of libtorch.
//!
//! This crate is an implementation detail, and changes with any release. Use `sconce`.

// The page of `Tensor` has its methods in the order of these modules.
mod tensor;
mod threads;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;
pub mod args;
pub mod autograd;
mod call;
mod convert;
pub mod cuda;
mod device;
mod draws;
mod dtype;
mod element;
mod error;
mod generator;
mod host_data;
pub mod index;
mod layout;
pub mod library;
mod lineage;
pub mod memory;
mod modes;
pub mod mps;
mod operators;
mod print;
mod process;
mod queries;
mod raw;
mod reduction;
mod scalar;
mod shape;
mod storage;
mod switches;
mod value;

#[rustfmt::skip]
mod generated;

pub use device::{Device, OtherDevice};
pub use dtype::DType;
pub use element::Element;
pub use error::{Error, Result};
pub use generated::modes::*;
pub use generator::{Generator, manual_seed};
pub use half::{bf16, f16};
#[cfg(feature = "ndarray")]
pub use host_data::ExclusiveTensor;
pub use host_data::{DlPack, DlPackAbi};
pub use layout::{Layout, MemoryFormat, QScheme};
pub use modes::{
    ModeGuard, autocast, autocast_dtype, autocast_guard, enable_grad, enable_grad_guard,
    inference_mode, inference_mode_guard, is_grad_enabled, is_inference_mode_enabled, no_autocast,
    no_autocast_guard, no_grad, no_grad_guard,
};
#[cfg(feature = "ndarray")]
pub use ndarray;
pub use num_complex::Complex;
pub use print::{PrintOptions, set_print_options};
pub use process::{
    BuildInfo, build_info, exit, num_interop_threads, num_threads, set_num_interop_threads,
    set_num_threads,
};
pub use reduction::Reduction;
pub use scalar::Scalar;
pub use sconce_sys::{ErrorKind, Warning, set_warning_handler};
pub use shape::Shape;
pub use storage::Storage;
pub use switches::{
    MatmulBackend, are_deterministic_algorithms_enabled, default_dtype, set_default_dtype,
    set_matmul_backend, use_deterministic_algorithms,
};
pub use tensor::Tensor;
pub use value::Value;
pub use value::by_name::{call, call_with, load_library};
pub use value::object::Object;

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
