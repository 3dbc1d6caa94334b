//! Modules, and PyTorch's layers and losses: the same names, defaults, state-dict keys and, under
//! the same seed, the same initial weights.
//!
//! A model is a plain struct that derives [`Module`]. Each layer has `new` for its required
//! arguments and, if it has others, `new_with` for a closure that sets them.
//!
//! ```
//! # extern crate sconce_nn as sconce;
//! # use sconce_core::{Result, Tensor};
//! use sconce::nn::{self, Forward, Module};
//!
//! #[derive(Module)]
//! struct Mlp {
//!     hidden: nn::Linear,
//!     head: nn::Linear,
//! }
//!
//! impl Forward for Mlp {
//!     fn forward(&self, x: &Tensor) -> Result<Tensor> {
//!         self.head.forward(&self.hidden.forward(x)?.relu()?)
//!     }
//! }
//!
//! let mlp = Mlp {
//!     hidden: nn::Linear::new(4, 8)?,
//!     head: nn::Linear::new_with(8, 2, |o| o.bias(false))?,
//! };
//! assert_eq!(mlp.forward(&Tensor::ones([5, 4])?)?.shape(), [5, 2]);
//! assert!(mlp.state_dict().keys().eq(["hidden.weight", "hidden.bias", "head.weight"]));
//! # Ok::<(), sconce_core::Error>(())
//! ```

#[macro_use]
mod declare;

mod activation;
mod arithmetic;
mod attention;
mod batch_norm;
mod captured;
mod cells;
mod child;
mod conv;
mod convert;
mod copies;
mod dropout;
mod embedding;
mod fields;
mod fractional_pool;
pub mod functional;
mod heads;
pub mod init;
pub(crate) mod learnable;
mod linear;
mod listed;
pub(crate) mod load;
mod loss;
mod mismatch;
pub(crate) mod module;
mod names;
pub(crate) mod narrowing;
mod norm;
mod padding;
mod parameter;
mod parametrized;
pub(crate) mod place;
mod pool;
mod recurrent;
mod reshape;
mod sequential;
pub(crate) mod substitute;
mod summary;
mod transformer;
mod unrolled;
mod update;
pub mod utils;

pub use activation::*;
pub use attention::*;
pub use batch_norm::*;
pub use cells::*;
pub use child::Child;
pub use conv::*;
pub use dropout::*;
pub use embedding::*;
pub use fields::{Field, Fields, ModuleDict, ModuleList, ParameterDict, ParameterList};
pub use fractional_pool::*;
pub use heads::*;
pub use linear::*;
pub use load::{LoadReport, LoadStateDictOptions};
pub use loss::*;
pub use module::{Forward, Module};
pub use norm::*;
pub use padding::*;
pub use parameter::{Buffer, Parameter, Training};
pub use parametrized::*;
pub use pool::*;
pub use recurrent::*;
pub use reshape::*;
pub use sconce_derive::Module;
pub use sequential::{Layer, Sequential};
pub use summary::Summary;
pub use transformer::*;
