//! The passes that remove nodes, or make them easier for the others to work on.

use sconce_core::Result;

use super::flow::Flow;
use super::patterns;
use crate::graph::{Arg, Callee, Control, Dim, Effects, Graph, Id, Node, Operator, ids, replace};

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
        if let Callee::Control(Control::Grad(_) | Control::Call, graphs) = &mut node.callee {
            inline(&mut graphs[0])?;
        }
    }
    rebuild(graph, |graph, node| {
        let Callee::Control(Control::Grad(_) | Control::Call, graphs) = &node.callee else {
            graph.nodes.push(node);
            return Vec::new();
        };
        let Graph {
            values,
            inputs,
            nodes,
            mut outputs,
            ..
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
        if patterns::is_implied_check(&node) {
            return Vec::new();
        }
        // An alias has sizes of its own, which a write such as `squeeze_` changes.
        let is_identity = (node.is_identity() || patterns::changes_nothing(graph, &node))
            && !effects.touches(&node);
        match node.result().filter(|_| is_identity) {
            Some(result) => return vec![(result, node.args[0].clone())],
            None => graph.nodes.push(node),
        }
        Vec::new()
    });
    Ok(())
}

/// Has a `cat` take the parts of another that only it uses, and no empty list. A growing cache is then copied once.
pub fn join_concatenations(graph: &mut Graph) -> Result<()> {
    let flow = Flow::of(graph);
    let joined = |(position, node): (usize, &Node)| {
        let (parts, dim) = patterns::concatenation(graph, node)?;
        let result = graph.meta(node.result()?)?;
        let inner = |part: &Arg| {
            let (from, inner) = flow.producer(part.id().filter(|&id| flow.uses[id] == 1)?)?;
            patterns::concatenation(graph, inner)
                .filter(|it| it.1 == dim && flow.can_move(from, position))
        };
        parts.iter().find_map(inner)?;
        let mut all = Vec::new();
        for part in parts
            .iter()
            .flat_map(|part| inner(part).map_or(std::slice::from_ref(part), |it| it.0))
        {
            // Other parts might give the result another dtype.
            let meta = graph
                .meta(part.id()?)
                .filter(|it| it.dtype == result.dtype && it.is_strided)?;
            if meta.sizes != [Dim::Fixed(0)] {
                all.push((part.clone(), meta.order()?.is_sorted()));
            }
        }
        // With one part in row-major order, the result has that.
        (all.iter().any(|it| it.1) && result.order()?.is_sorted())
            .then(|| (position, all.into_iter().map(|it| it.0).collect()))
    };
    for (position, parts) in Vec::from_iter(graph.nodes.iter().enumerate().filter_map(joined)) {
        graph.nodes[position].args[0] = Arg::List(parts);
    }
    Ok(())
}

/// Has a sum or an activation return a new tensor where it wrote to one that nothing else can see, so
/// that it can be fused.
pub fn remove_writes(graph: &mut Graph) -> Result<()> {
    let (uses, mut is_new) = (graph.uses(), vec![false; graph.values.len()]);
    let mut nodes = std::mem::take(&mut graph.nodes);
    for node in &mut nodes {
        let target = node.input().filter(|&id| is_new[id] && uses[id] == 1);
        if let Some((target, name)) = target
            .and_then(|id| graph.meta(id))
            .zip(node.operator().and_then(|it| it.functional))
        {
            let functional = Node::new(
                Callee::Operator(Operator::find(name)?),
                node.args.clone(),
                node.results.clone(),
            );
            // Otherwise the new tensor might have another dtype than the old.
            let mut others = ids(&node.args).filter_map(|id| graph.meta(id));
            if target.dtype.is_floating_point()
                && others.all(|it| it.dtype == target.dtype && it.is_strided)
                && (patterns::sum(&functional).is_some()
                    || patterns::activation(&functional).is_some())
            {
                *node = functional;
            }
        }
        if let Some(result) = node.result() {
            is_new[result] = node.operator().is_some_and(|it| it.is_known)
                && node.access(graph).aliases.is_empty();
        }
    }
    graph.nodes = nodes;
    Ok(())
}

/// Drops the nodes and the constants that no output, write or check depends on.
pub fn prune(graph: &mut Graph) -> Result<()> {
    let mut is_needed = vec![false; graph.values.len()];
    ids(&graph.outputs).for_each(|id| is_needed[id] = true);
    let mut nodes = std::mem::take(&mut graph.nodes);
    nodes.reverse();
    nodes.retain(|node| {
        let stays = !node.is_pure(graph) || ids(&node.results).any(|id| is_needed[id]);
        ids(&node.args).for_each(|id| is_needed[id] |= stays);
        stays
    });
    graph.nodes = nodes.into_iter().rev().collect();
    let effects = Effects::of(graph);
    for (id, constant) in graph.constants.iter_mut().enumerate() {
        constant.take_if(|_| !is_needed[id] && !effects.is_written(id));
    }
    Ok(())
}
