//! Runs models that Python has saved.

pub mod aoti;
pub mod jit;
mod package_inputs;
