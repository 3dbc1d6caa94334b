//! Layers, optimizers and data loading.
//!
//! This crate is an implementation detail, and changes with any release. Use `sconce`.

// `#[derive(Module)]` names its traits from the root of `sconce`.
extern crate self as sconce;

#[macro_use]
mod options;

pub mod data;
pub mod nn;
pub mod optim;

#[doc(hidden)]
pub use nn::copies::substituted;
