//! Tensors and every operator of libtorch. Depend on `sconce`, which re-exports all of this.

pub mod args;
mod call;
mod device;
mod dtype;
mod element;
mod error;
#[rustfmt::skip]
mod generated;
mod generator;
mod host_data;
mod layout;
mod raw;
mod reduction;
mod scalar;
mod shape;
mod storage;
mod tensor;

pub use device::{Device, OtherDevice};
pub use dtype::DType;
pub use element::Element;
pub use error::{Error, ErrorKind, Result};
pub use generated::modes::*;
pub use generator::Generator;
pub use half::{bf16, f16};
pub use layout::{Layout, MemoryFormat, QScheme};
pub use num_complex::Complex;
pub use reduction::Reduction;
pub use scalar::Scalar;
pub use shape::Shape;
pub use storage::Storage;
pub use tensor::Tensor;

/// The optional arguments of each operator, which its `_with` form passes to a closure.
///
/// Each struct starts with PyTorch's defaults, and has one setter for each argument.
pub mod options {
    pub use crate::generated::options::*;
}

/// The operators that are not part of PyTorch's public API: private ones, backward kernels, vendor
/// kernels and the functional twins of in-place operators.
///
/// They keep PyTorch's names. They are `unsafe` because libtorch calls them only with arguments
/// that it has already checked, so many do not check them again.
pub mod internal {
    pub use crate::generated::internal::*;
}
