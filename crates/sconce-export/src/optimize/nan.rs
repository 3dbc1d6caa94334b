//! Keeps NaN in the results. Some of oneDNN's fused activations turn it into a number, so they are
//! fused only while a run has met no NaN or infinity.

use sconce_core::Result;

use super::precision::EXACT;
use crate::graph::{Effects, Graph, Target, ids};
use crate::kernels::Kernel;

/// Has a layer look at its arguments, unless an earlier one has looked at all that they come from.
pub fn watch(graph: &mut Graph) -> Result<()> {
    let effects = Effects::of(graph);
    let mut is_seen = vec![false; graph.values.len()];
    for node in &mut graph.nodes {
        let args = ids(&node.args);
        let mut are_seen = !args.is_empty() && args.iter().all(|&id| is_seen[id]);
        let keeps_finite = EXACT.contains(&node.aten());
        match &mut node.target {
            // Its weights are finite.
            Target::Layer(layer) if !matches!(layer.kernel, Kernel::Plain) => {
                layer.watches = !are_seen && layer.activation.is_some_and(|it| it.hides_nan());
                are_seen |= layer.watches;
            }
            _ => are_seen &= keeps_finite,
        }
        for id in ids(&node.results) {
            is_seen[id] = are_seen && !effects.is_written(id);
        }
    }
    Ok(())
}
