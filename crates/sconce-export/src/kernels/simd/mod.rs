//! Gives tensors to the kernels of `sconce-simd`.

mod layer;
mod recurrent;
mod routine;
mod views;

pub use layer::{Packed, is_outrun};
pub use recurrent::Recurrent;
pub use routine::{Order, Routine};
