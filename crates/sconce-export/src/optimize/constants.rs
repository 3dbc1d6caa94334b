//! Computes once what is the same in every call.

use std::sync::Arc;

use sconce_core::Result;

use crate::graph::{Effects, Graph, Id, Node, ids};

/// A result may have this many elements, or as many as its arguments together.
const SMALL: i64 = 1 << 16;

pub fn fold(graph: &mut Graph) -> Result<()> {
    let effects = Effects::of(graph);
    let (mut is_known, nodes) = (
        Vec::from_iter(graph.values.iter().map(|it| it.constant.is_some())),
        std::mem::take(&mut graph.nodes),
    );
    let (mut frame, mut kept, mut folded) = (graph.frame(), Vec::new(), Vec::new());
    for node in nodes {
        let (args, results) = (ids(&node.args), ids(&node.results));
        let can_fold = is_repeatable(&node)
            && args.iter().all(|&id| is_known[id])
            && !args
                .iter()
                .chain(&results)
                .any(|&id| effects.is_written(id))
            && elements(graph, &results)
                .is_some_and(|size| size <= elements(graph, &args).unwrap_or(0).max(SMALL));
        // One that fails is left to fail in a call.
        if can_fold && frame.step(&node).is_ok() {
            results.iter().for_each(|&id| is_known[id] = true);
            folded.extend(results);
        } else {
            kept.push(node);
        }
    }
    let values = Vec::from_iter(
        folded
            .iter()
            .map(|&id| Arc::new(frame.get(id).shallow_clone())),
    );
    folded
        .into_iter()
        .zip(values)
        .for_each(|(id, value)| graph.values[id].constant = Some(value));
    graph.nodes = kept;
    Ok(())
}

fn is_repeatable(node: &Node) -> bool {
    let is_pure = node
        .operator()
        .is_some_and(|it| it.aten().is_some() && !it.is_random);
    is_pure && !ids(&node.results).is_empty()
}

/// `None` if a size is not fixed.
fn elements(graph: &Graph, values: &[Id]) -> Option<i64> {
    let mut tensors = values.iter().filter_map(|&id| graph.meta(id));
    tensors.try_fold(0i64, |total, meta| {
        total.checked_add(
            meta.sizes
                .iter()
                .try_fold(1i64, |count, size| count.checked_mul(size.fixed()?))?,
        )
    })
}
