//! Makes a graph right whatever the order in memory of its convolutions' results, which a packed
//! kernel gives channels last.

use sconce_core::Result;

use crate::graph::{Arg, Effects, Graph, Id, Node, Operator, Target, ids};

/// An operator whose name has one of these depends on its argument's strides.
const STRIDED: [&str; 8] = [
    "stride",
    "storage_offset",
    "view",
    "resize",
    "set_",
    "is_contiguous",
    "_reshape_alias",
    "_assert_tensor_metadata",
];

/// Turns `view` into `reshape`, which copies if it must. Without a write, nothing can tell them apart.
pub fn relax_views(graph: &mut Graph) -> Result<()> {
    let effects = Effects::of(graph);
    let [reshape, reshape_as] = [
        Operator::find("aten::reshape")?,
        Operator::find("aten::reshape_as")?,
    ];
    for node in graph
        .nodes
        .iter_mut()
        .filter(|node| node.input().is_some_and(|id| !effects.is_written(id)))
    {
        match node.aten() {
            "view" | "_unsafe_view" => node.target = Target::Operator(reshape),
            "view_as" => node.target = Target::Operator(reshape_as),
            _ => {}
        }
    }
    Ok(())
}

fn is_convolution(node: &Node) -> bool {
    matches!(&node.target, Target::Layer(layer) if layer.geometry.is_some())
}

/// Restores the exported layout after a convolution where that matters, and in the outputs.
pub fn free(graph: &mut Graph) -> Result<()> {
    if !graph.nodes.iter().any(is_convolution) {
        return Ok(());
    }
    relax_views(graph)?;
    let effects = Effects::of(graph);
    // Whether `reshape` gives a view or a copy matters for a value that is written.
    let mut matters = Vec::from_iter((0..graph.values.len()).map(|id| effects.is_written(id)));
    let mut nodes = Vec::new();
    for mut node in std::mem::take(&mut graph.nodes).into_iter().rev() {
        let result_matters = ids(&node.results).into_iter().any(|id| matters[id]);
        let args_matter = match &node.target {
            // A library's kernel may assume the layout that it has always been given.
            Target::Operator(operator)
                if operator
                    .aten()
                    .is_none_or(|name| STRIDED.iter().any(|it| name.contains(it))) =>
            {
                true
            }
            Target::Operator(_) => {
                result_matters && !node.aten().starts_with("sym_size") && node.aten() != "linear"
            }
            Target::Control(..) => true,
            _ => false,
        };
        ids(&node.args)
            .into_iter()
            .for_each(|id| matters[id] |= args_matter);
        if let Some(result) = node
            .result()
            .filter(|_| result_matters && is_convolution(&node))
        {
            let unordered = graph.add_like(result);
            node.results = vec![Arg::Value(unordered)];
            nodes.push(arrange(graph, unordered, result));
        }
        nodes.push(node);
    }
    graph.nodes = nodes.into_iter().rev().collect();
    for position in 0..graph.outputs.len() {
        let has_layout = |&id: &Id| {
            !effects.is_written(id) && graph.meta(id).is_some_and(|it| it.strides.is_some())
        };
        if let Some(output) = graph.outputs[position].id().filter(has_layout) {
            let ordered = graph.add_like(output);
            graph.nodes.push(arrange(graph, output, ordered));
            graph.outputs[position] = Arg::Value(ordered);
        }
    }
    Ok(())
}

fn arrange(graph: &Graph, from: Id, to: Id) -> Node {
    let order = graph
        .meta(to)
        .and_then(|meta| meta.order())
        .unwrap_or(vec![0, 1, 2, 3]);
    Node::new(
        Target::Arrange(order),
        vec![Arg::Value(from)],
        vec![Arg::Value(to)],
    )
}
