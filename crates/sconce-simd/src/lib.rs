//! Kernels for inference on a CPU, each written once for AVX-512, AVX2 and Neon.
//!
//! This crate is an implementation detail, and changes with any release. Use `sconce`.
//!
//! No kernel is generic, so each is compiled here, with this crate's level of optimisation. Each writes all of its
//! output unless it returns false, and its result does not depend on the number of threads. Sizes that do not fit
//! each other are the caller's bug, and a panic.

#[macro_use]
mod lanes;
#[macro_use]
mod math;

mod attention;
mod chain;
mod ending;
mod few_rows;
mod format;
mod machine;
mod norms;
mod pack;
mod product;
mod recurrent;
mod rotary;
mod scratch;
mod threads;
mod tile;
mod view;
mod window;
mod winograd;

pub use attention::{Attention, Mask};
pub use chain::{Chain, Step};
pub use ending::Ending;
pub use format::Format;
pub use machine::{Allowed, Machine, Threads};
pub use math::{Binary, Unary};
pub use norms::{Norm, channel_means};
pub use pack::Packing;
pub use product::{Weights, convolve};
pub use recurrent::{Cell, Recurrence};
pub use rotary::rotate;
pub use view::{Output, Unwritten, View};
pub use window::Window;
