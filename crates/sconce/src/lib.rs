//! PyTorch for Rust: every operator of libtorch, with PyTorch's names, defaults and numbers.
//!
//! ```
//! use sconce::prelude::*;
//!
//! # fn main() -> Result<()> {
//! let x = Tensor::from_slice(&[1f32, 2., 3.])?;
//!
//! // An operator returns a `Result`.
//! assert_eq!(x.add(&x)?.to_vec::<f32>()?, [2., 4., 6.]);
//! // Its `must_` form panics instead.
//! assert_eq!(x.must_neg().must_to_vec::<f32>(), [-1., -2., -3.]);
//! // Its `_with` form sets the arguments that have defaults.
//! assert_eq!(x.add_with(&x, |o| o.alpha(2))?.to_vec::<f32>()?, [3., 6., 9.]);
//! # Ok(())
//! # }
//! ```
//!
//! The operators are the methods of [`Tensor`]. Searching these pages for PyTorch's name of an
//! overload, such as `sum.dim_IntList`, finds its method.

pub use sconce_core::*;
pub use sconce_io::*;
pub use sconce_nn::{data, nn, optim};

/// The names that nearly every program needs.
pub mod prelude {
    pub use sconce_core::{DType, Device, Result, Scalar, Shape, Tensor};
    pub use sconce_nn::nn::{Forward, Module};
    pub use sconce_nn::optim::Optimizer;
}

/// Runs the programs in the manual as doctests.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/layers.md")]
#[doc = include_str!("../../../docs/training.md")]
struct Manual;
