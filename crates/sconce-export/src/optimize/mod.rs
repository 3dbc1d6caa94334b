//! Rewrites a graph for inference. Each pass leaves a graph that gives the same results.

mod constants;
mod fuse;
mod layers;
mod layout;
mod nan;
mod precision;
mod simplify;

use sconce_core::Result;

use crate::graph::Graph;
pub use layout::relax_views;

/// What the linear and convolutional layers of an optimized program compute in. The program's
/// inputs and outputs keep their dtypes.
#[derive(Clone, Copy, Debug, Default, Eq, PartialEq)]
#[non_exhaustive]
pub enum Precision {
    /// As exported.
    #[default]
    F32,
    /// bfloat16, which keeps about three digits. A CPU without instructions for it stays with float32.
    BF16,
    /// Linear layers in 8-bit integers, on an x86-64 CPU; others stay with float32. Each call scales
    /// a layer's whole input to that range, so a sample's result depends a little on its batch.
    Int8,
}

/// The options of [`Program::optimize_with`](crate::export::Program::optimize_with).
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct OptimizeOptions {
    precision: Precision,
}

impl OptimizeOptions {
    /// The default is [`Precision::F32`]. With another, check the model's accuracy on your data.
    pub fn precision(mut self, precision: Precision) -> Self {
        self.precision = precision;
        self
    }
}

type Pass = fn(&mut Graph, &OptimizeOptions) -> Result<()>;

/// In the order in which they run.
pub const PASSES: [(&str, Pass); 13] = [
    ("inline", |graph, _| simplify::inline(graph)),
    ("drop_no_ops", |graph, _| simplify::drop_no_ops(graph)),
    ("remove_writes", |graph, _| simplify::remove_writes(graph)),
    ("fold_constants", |graph, _| constants::fold(graph)),
    ("find_layers", |graph, _| layers::find(graph)),
    ("fold_batch_norms", |graph, _| fuse::batch_norms(graph)),
    ("fuse_sums", |graph, _| fuse::sums(graph)),
    ("fuse_activations", |graph, _| fuse::activations(graph)),
    ("prune", |graph, _| simplify::prune(graph)),
    ("narrow", |graph, options| {
        precision::narrow(graph, options.precision)
    }),
    ("free_layouts", |graph, _| layout::free(graph)),
    ("pack", |graph, options| {
        layers::pack(graph, options.precision)
    }),
    ("watch_for_nan", |graph, _| nan::watch(graph)),
];
