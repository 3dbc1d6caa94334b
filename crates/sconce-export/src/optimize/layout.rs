//! A layer chooses the order in memory of its result: a packed convolution gives channels last. This lets
//! that layout pass through the nodes that are known to take any, and restores the exported one for the rest.

use sconce_core::Result;

use super::patterns;
use crate::graph::{Arg, Callee, Effects, Graph, Id, Node, ids, replace};
use crate::kernels::is_finite;

/// Turns `view` into `reshape`, which copies if it must. Without a write, nothing can tell them apart.
pub fn relax_views(graph: &mut Graph) -> Result<()> {
    let effects = Effects::of(graph);
    for node in graph.nodes.iter_mut().filter(|node| !effects.touches(node)) {
        if let Some(relaxed) = patterns::relaxed(node) {
            node.callee = Callee::Operator(relaxed?);
        }
    }
    Ok(())
}

pub fn free(graph: &mut Graph) -> Result<()> {
    if !graph.nodes.iter().any(|node| changes_layout(graph, node)) {
        return Ok(());
    }
    relax_views(graph)?;
    let effects = Effects::of(graph);
    let takes_any = takes_any_layout(graph, &effects);
    let mut may_differ = vec![false; graph.values.len()];
    // Each value in its exported layout, once a node has needed that.
    let mut restored = vec![None; graph.values.len()];
    let mut restore = |graph: &mut Graph, args: &mut [Arg], may_differ: &[bool]| {
        for id in ids(args).filter(|&id| may_differ[id]) {
            restored[id].get_or_insert_with(|| {
                let copy = graph.add_like(id);
                arrange(graph, id, copy);
                copy
            });
        }
        replace(args, &|id| Arg::Value(restored[id].unwrap_or(id)));
    };
    for (mut node, takes_any) in std::mem::take(&mut graph.nodes).into_iter().zip(takes_any) {
        let differs =
            changes_layout(graph, &node) || (takes_any && ids(&node.args).any(|id| may_differ[id]));
        if let Callee::Fused(fused) = &mut node.callee {
            fused.order.is_free = differs;
        }
        if !takes_any {
            restore(graph, &mut node.args, &may_differ);
        }
        let results = ids(&node.results).filter(|&id| differs && graph.meta(id).is_some());
        // A value that is written must stay one tensor, so it gets its layout before any use.
        let (written, others): (Vec<_>, Vec<_>) = results.partition(|&id| effects.is_written(id));
        others.into_iter().for_each(|id| may_differ[id] = true);
        let temporaries = Vec::from_iter(written.into_iter().map(|id| (id, graph.add_like(id))));
        replace(&mut node.results, &|id| {
            Arg::Value(
                temporaries
                    .iter()
                    .find(|it| it.0 == id)
                    .map_or(id, |it| it.1),
            )
        });
        graph.nodes.push(node);
        temporaries
            .into_iter()
            .for_each(|(id, temporary)| arrange(graph, temporary, id));
    }
    let mut outputs = std::mem::take(&mut graph.outputs);
    restore(graph, &mut outputs, &may_differ);
    graph.outputs = outputs;
    Ok(())
}

fn changes_layout(graph: &Graph, node: &Node) -> bool {
    let Callee::Layer(layer) = &node.callee else {
        return false;
    };
    let order = node.result().and_then(|id| graph.meta(id)?.order());
    layer.geometry.is_some() || order.is_some_and(|order| !order.is_sorted())
}

/// For each node, whether its arguments may be laid out otherwise than in the export.
fn takes_any_layout(graph: &Graph, effects: &Effects) -> Vec<bool> {
    // A copy can only restore a layout without gaps. So a view that needs its exported strides passes that need on to its base.
    let mut is_exact = vec![false; graph.values.len()];
    let mut takes_any = Vec::from_iter(graph.nodes.iter().rev().map(|node| {
        let takes_any = match &node.callee {
            // Only some layouts' kernels multiply the padding, which makes NaN with an infinite weight.
            Callee::Layer(layer) => layer.geometry.is_none() || is_finite(&layer.weight.tensor),
            Callee::Operator(operator) => {
                let access = node.access(graph);
                let is_exact_view = access
                    .aliases
                    .iter()
                    .any(|&(_, id)| is_exact[id] || effects.is_written(id));
                let mut constants = ids(&node.args).filter_map(|id| graph.tensor(id));
                operator.takes_any_layout
                    && !node.is_active()
                    && access.written.is_empty()
                    && !is_exact_view
                    && ids(&node.args).all(|id| graph.meta(id).is_none_or(|it| it.is_strided))
                    && (operator.is_pointwise || constants.all(is_finite))
            }
            Callee::Fused(_) | Callee::Recurrent(_) => true,
            _ => false,
        };
        ids(&node.args).for_each(|id| is_exact[id] |= !takes_any);
        takes_any
    }));
    takes_any.reverse();
    takes_any
}

fn arrange(graph: &mut Graph, from: Id, to: Id) {
    let order = graph.meta(to).and_then(|meta| meta.order());
    let node = Node::new(
        Callee::Arrange(order.unwrap_or_default()),
        vec![Arg::Value(from)],
        vec![Arg::Value(to)],
    );
    graph.nodes.push(node);
}
