//! The passes that remove nodes, or make them easier for the others to work on.

use sconce_core::{DType, Result};

use crate::graph::{Arg, Control, Effects, Graph, Id, Node, Operator, Target, ids, replace};

/// Rebuilds the list of nodes. `rewrite` pushes what replaces a node, and returns the values that stand for its results.
fn rebuild(graph: &mut Graph, mut rewrite: impl FnMut(&mut Graph, Node) -> Vec<(Id, Arg)>) {
    let mut replacements = vec![None::<Arg>; graph.values.len()];
    let substitute = |args: &mut [Arg], replacements: &[Option<Arg>]| {
        replace(args, &|id| {
            replacements[id].clone().unwrap_or(Arg::Value(id))
        });
    };
    for mut node in std::mem::take(&mut graph.nodes) {
        substitute(&mut node.args, &replacements);
        rewrite(graph, node)
            .into_iter()
            .for_each(|(id, arg)| replacements[id] = Some(arg));
    }
    substitute(&mut graph.outputs, &replacements);
}

/// Replaces the regions that only turn gradients on or off by their nodes.
pub fn inline(graph: &mut Graph) -> Result<()> {
    for node in &mut graph.nodes {
        if let Target::Control(Control::Grad(_) | Control::Call, graphs) = &mut node.target {
            inline(&mut graphs[0])?;
        }
    }
    rebuild(graph, |graph, node| {
        let Target::Control(Control::Grad(_) | Control::Call, graphs) = &node.target else {
            graph.nodes.push(node);
            return Vec::new();
        };
        let Graph {
            values,
            inputs,
            nodes,
            mut outputs,
        } = graphs[0].clone();
        let mut outer = Vec::from_iter(values.into_iter().map(|info| Arg::Value(graph.add(info))));
        for (input, operand) in inputs.iter().zip(node.args) {
            input
                .id()
                .into_iter()
                .for_each(|id| outer[id] = operand.clone());
        }
        for mut node in nodes {
            replace(&mut node.args, &|id| outer[id].clone());
            replace(&mut node.results, &|id| outer[id].clone());
            graph.nodes.push(node);
        }
        replace(&mut outputs, &|id| outer[id].clone());
        node.results
            .iter()
            .zip(outputs)
            .filter_map(|(result, output)| Some((result.id()?, output)))
            .collect()
    });
    Ok(())
}

/// Drops the nodes that return their input, and the checks of dtypes that the inputs' own check implies.
pub fn drop_no_ops(graph: &mut Graph) -> Result<()> {
    let effects = Effects::of(graph);
    rebuild(graph, |graph, node| {
        let is_identity = match node.aten() {
            "_assert_tensor_metadata" => return Vec::new(),
            "dropout" | "dropout_" | "feature_dropout" | "alpha_dropout" => {
                node.arg("train").is_some_and(Arg::is_false)
            }
            "alias" | "detach" => node.input().is_some_and(|id| !effects.is_written(id)),
            _ => false,
        };
        match node.result().filter(|_| is_identity) {
            Some(result) => return vec![(result, node.args[0].clone())],
            None => graph.nodes.push(node),
        }
        Vec::new()
    });
    Ok(())
}

/// Has an operator return a new tensor where it wrote to one that nothing else can see.
pub fn remove_writes(graph: &mut Graph) -> Result<()> {
    const WRITERS: [&str; 9] = [
        "add_.Tensor",
        "relu_",
        "relu6_",
        "hardtanh_",
        "silu_",
        "hardswish_",
        "hardsigmoid_",
        "leaky_relu_",
        "sigmoid_",
    ];
    let (uses, mut is_fresh) = (graph.uses(), vec![false; graph.values.len()]);
    for position in 0..graph.nodes.len() {
        let node = &graph.nodes[position];
        // With other dtypes, the new tensor might have another than the old.
        let is_float = |id| graph.meta(id).is_none_or(|meta| meta.dtype == DType::F32);
        if WRITERS.contains(&node.aten())
            && node.input().is_some_and(|id| is_fresh[id] && uses[id] == 1)
            && ids(&node.args).into_iter().all(is_float)
        {
            let (name, overload) = node
                .aten()
                .split_at(node.aten().find('.').unwrap_or(node.aten().len()));
            let functional =
                Operator::find(&format!("aten::{}{overload}", name.trim_end_matches('_')))?;
            graph.nodes[position].target = Target::Operator(functional);
        }
        let node = &graph.nodes[position];
        if let Some(result) = node.result() {
            is_fresh[result] = !node.aten().is_empty() && node.aliased(graph).is_empty();
        }
    }
    Ok(())
}

/// Drops the nodes and the constants that no output, write or check depends on.
pub fn prune(graph: &mut Graph) -> Result<()> {
    let mut is_needed = vec![false; graph.values.len()];
    ids(&graph.outputs)
        .into_iter()
        .for_each(|id| is_needed[id] = true);
    graph.nodes.reverse();
    graph.nodes.retain(|node| {
        let results = ids(&node.results);
        let is_pure = match &node.target {
            Target::Operator(operator) => {
                operator.aten().is_some() && !operator.is_random && node.written().is_empty()
            }
            Target::Control(..) => false,
            _ => true,
        };
        let stays = !is_pure || results.is_empty() || results.iter().any(|&id| is_needed[id]);
        ids(&node.args)
            .into_iter()
            .for_each(|id| is_needed[id] |= stays);
        stays
    });
    graph.nodes.reverse();
    let effects = Effects::of(graph);
    for (id, info) in graph.values.iter_mut().enumerate() {
        info.constant
            .take_if(|_| !is_needed[id] && !effects.is_written(id));
    }
    Ok(())
}
