//! A linear or convolutional layer with what is fused into it, and the kernels that compute it.
//!
//! `simd/` calls sconce's own. oneDNN's are private to PyTorch, and `mkldnn/` and `onednn/` bind them from ops files.

mod activation;
mod geometry;
mod int8;
mod layer;
mod mkldnn;
mod onednn;
mod packed;
mod rows;
mod run;
mod simd;
mod weight;

pub use activation::Activation;
pub use geometry::{Geometry, rows};
pub use int8::MOST_FEATURES as MOST_INT8_FEATURES;
pub use layer::Layer;
pub use packed::{LARGE_WEIGHT, has_kernel};
pub use run::Operand;
pub use simd::{Order, Recurrent, Routine, is_outrun};
pub use weight::{Kernel, Weight, is_finite};
