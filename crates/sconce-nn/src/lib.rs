//! Layers, optimizers and data loading. Depend on `sconce`, which re-exports all of this.

// `#[derive(Module)]` names its traits from the root of `sconce`.
extern crate self as sconce;

#[macro_use]
mod options;

pub mod data;
pub mod nn;
pub mod optim;
