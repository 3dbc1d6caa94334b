//! Layers, optimizers and data loading.
//!
//! This crate is an implementation detail, and changes with any release. Use `sconce`.

// The functions of layers, optimizers and schedulers are `#[inline]`, so that a build compiles only
// those that its program uses.

// `#[derive(Module)]` names its traits from the root of `sconce`.
extern crate self as sconce;

#[macro_use]
mod options;

pub mod data;
pub mod nn;
pub mod optim;

// For sconce's own crates. `sconce` re-exports only the modules above.
pub use nn::{
    load::Slot, load::is_expanded, load::load_state, module::state, substitute::substituted,
};
