//! Rewrites a graph for inference. A pass rewrites only what it knows to give the same results.

mod budget;
mod constants;
mod flow;
mod fuse;
mod layers;
mod layout;
mod patterns;
mod routines;
mod simplify;
mod weights;

use sconce_core::{Error, Result};

use crate::graph::Graph;
pub use budget::Budget;
pub use layout::relax_views;
pub use weights::replace_weights;

/// What the linear, convolutional and recurrent layers of an optimized program compute in. The program's
/// inputs and outputs keep their dtypes.
#[derive(Clone, Copy, Debug, Default, Eq, PartialEq)]
#[non_exhaustive]
pub enum Precision {
    /// As exported.
    #[default]
    F32,
    /// bfloat16, which keeps two to three digits, in attention too. On a CPU without instructions for it, only
    /// linear layers on a few rows change.
    BF16,
    /// Linear layers in 8-bit integers, on a CPU; others stay as exported. Each row of a
    /// layer's input has scales of its own, so a sample's result does not depend on its batch.
    Int8,
}

/// The options of [`Program::optimize_with`](crate::export::Program::optimize_with).
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct OptimizeOptions {
    precision: Precision,
    pub(crate) budget: Budget,
}

impl OptimizeOptions {
    /// The default is [`Precision::F32`]. With another, check the model's accuracy on your data.
    pub fn precision(mut self, precision: Precision) -> Self {
        self.precision = precision;
        self
    }
}

/// The note on a node that one of sconce's own kernels would compute.
const NO_KERNELS: &str = "plain kernel: sconce's own need an optimised build, and AVX2 or Neon";

type Pass = fn(&mut Graph, &OptimizeOptions) -> Result<()>;

/// In the order in which they run.
const PASSES: [(&str, Pass); 18] = [
    ("inline", |graph, _| simplify::inline(graph)),
    ("drop_no_ops", |graph, _| simplify::drop_no_ops(graph)),
    ("remove_writes", |graph, _| simplify::remove_writes(graph)),
    ("fold_constants", constants::fold),
    ("join_concatenations", |graph, _| {
        simplify::join_concatenations(graph)
    }),
    ("find_layers", |graph, options| {
        layers::find(graph, options.precision)
    }),
    // It frees the weights that only layers need, so that each can go as soon as it is replaced.
    ("prune", |graph, _| simplify::prune(graph)),
    ("fold_batch_norms", |graph, options| {
        fuse::batch_norms(graph, options.budget)
    }),
    ("fuse_sums", |graph, _| fuse::sums(graph)),
    ("fuse_activations", |graph, _| fuse::activations(graph)),
    ("prune", |graph, _| simplify::prune(graph)),
    ("find_routines", |graph, options| {
        routines::find(graph, options.precision)
    }),
    ("prune", |graph, _| simplify::prune(graph)),
    ("fuse_chains", |graph, _| routines::chains(graph)),
    ("prune", |graph, _| simplify::prune(graph)),
    ("narrow", |graph, options| {
        weights::narrow(graph, options.precision)
    }),
    ("free_layouts", |graph, _| layout::free(graph)),
    ("pack", weights::pack),
];

/// Runs the wanted passes, and verifies the graph after each.
pub fn rewrite(
    graph: &mut Graph,
    options: &OptimizeOptions,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<()> {
    for (name, pass) in PASSES.iter().filter(|pass| is_wanted(pass.0)) {
        pass(graph, options)?;
        let broken = |why| {
            Error::other(format!(
                "sconce's pass `{name}` has a bug, which broke the graph: {why}"
            ))
        };
        graph.verify().map_err(broken)?;
    }
    Ok(())
}
