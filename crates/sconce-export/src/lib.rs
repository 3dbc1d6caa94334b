//! Programs from `torch.export`, and from traces.
//!
//! This crate is an implementation detail, and changes with any release. Use `sconce`.

// The generated modules in `kernels` call it by this name.
extern crate sconce_core as sconce;

mod builtins;
mod file;
mod formula;
mod graph;
mod kernels;
mod memory;
mod optimize;
mod pool;
pub mod program;
mod signature;
mod trace;

/// Runs any model that `torch.export.save` wrote, with no Python and no model code, and traces models in Rust.
///
/// ```no_run
/// # use sconce_core::{Device, Tensor};
/// # use sconce_export::export;
/// let program = export::Program::load("model.pt2", Device::Cpu)?.optimize()?;
/// let outputs = program.run([Tensor::zeros([1, 3, 224, 224])?])?;
/// println!("{}", outputs[0]);
/// # Ok::<(), sconce_core::Error>(())
/// ```
pub mod export {
    pub use crate::file::LoadOptions;
    pub use crate::optimize::{OptimizeOptions, Precision};
    pub use crate::pool::WeightPool;
    pub use crate::program::{Cancellable, Program};
    pub use crate::signature::{Input, Output, Size};
    pub use crate::trace::TraceOptions;
}
