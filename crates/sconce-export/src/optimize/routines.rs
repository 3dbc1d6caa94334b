//! Gives attention, norms, pools and chains of element-wise operators to sconce's own kernels.
//!
//! A routine stands where the last of its nodes stood. `prune` then drops the others, unless they have another use.

use std::collections::{BTreeMap, HashMap};

use sconce_core::Result;
use sconce_core::simd::machine;
use sconce_simd::{Chain, Format, Step, Unary};

use super::Precision;
use super::flow::Flow;
use super::patterns::{self, Found};
use crate::graph::{Arg, Fused, Graph, Id, Node, ids};
use crate::kernels::{Routine, is_outrun};

/// The most steps of a chain. Each brings at most one new input.
const MOST_STEPS: usize = Chain::MOST_VALUES / 2 - 1;

pub fn find(graph: &mut Graph, precision: Precision) -> Result<()> {
    let is_bf16 =
        precision == Precision::BF16 && machine().is_some_and(|it| it.multiplies(Format::BF16));
    let format = if is_bf16 { Format::BF16 } else { Format::F32 };
    replace_nodes(graph, |flow, position| {
        let found = patterns::routine(flow, &flow.graph.nodes[position], format)?;
        Some(match (machine(), found) {
            (None, _) => Err(super::NO_KERNELS),
            (Some(machine), Ok((Routine::Attention { .. }, ..)))
                if is_outrun(machine, Format::F32) =>
            {
                Err("plain kernel: libtorch's is faster on this processor")
            }
            (_, found) => found,
        })
    });
    Ok(())
}

pub fn chains(graph: &mut Graph) -> Result<()> {
    let mut is_taken = vec![machine().is_none(); graph.nodes.len()];
    replace_nodes(graph, |flow, position| {
        let found = (!is_taken[position]).then(|| chain(flow, position))??;
        found.2.iter().for_each(|&it| is_taken[it] = true);
        Some(Ok(found))
    });
    Ok(())
}

/// `find` is given each node's position, from the last to the first.
fn replace_nodes(
    graph: &mut Graph,
    mut find: impl FnMut(&Flow, usize) -> Option<Result<Found, &'static str>>,
) {
    let flow = Flow::of(graph);
    let positions = (0..graph.nodes.len())
        .rev()
        .filter(|&it| flow.has_one_result(&graph.nodes[it]));
    let fused = |position, (routine, operands, mut earlier): Found| {
        earlier.sort_unstable();
        earlier.dedup();
        if !earlier
            .iter()
            .all(|&it| flow.can_move(it, position) && flow.has_one_result(&graph.nodes[it]))
        {
            return Err("not fused: an input may change before this node");
        }
        let nodes = Vec::from_iter(
            earlier
                .iter()
                .chain([&position])
                .map(|&it| &graph.nodes[it]),
        );
        Fused::node(graph, routine, operands, &nodes)
            .ok_or("not fused: it has over four dimensions, or its layout depends on data")
    };
    let replacements = Vec::from_iter(
        positions.filter_map(|it| Some((it, find(&flow, it)?.and_then(|found| fused(it, found))))),
    );
    for (position, replacement) in replacements {
        match replacement {
            Ok(node) => graph.nodes[position] = node,
            Err(why) => graph.nodes[position].note = Some(why),
        }
    }
}

/// The node as a step, if a chain can have it.
fn step(flow: &Flow, node: &Node) -> Option<Step> {
    let step = patterns::step(node)?;
    let meta = flow.graph.meta(node.result()?)?;
    // The original nodes get no tensor with gaps, for which the GELU of infinity is another.
    let has_gaps = matches!(step, Step::Unary(Unary::Gelu, id) if !flow.graph.meta(id)?.is_dense());
    let are_floats = ids(&node.args)
        .chain(node.result())
        .all(|id| flow.is_floats(id));
    (are_floats && !has_gaps && meta.sizes.len() <= 4 && meta.strides.is_some()).then_some(step)
}

/// The chain that ends at this position. It takes in each earlier step of its sizes that nothing else uses.
fn chain(flow: &Flow, last: usize) -> Option<Found> {
    let nodes = &flow.graph.nodes;
    let mut steps = vec![(last, step(flow, &nodes[last])?)];
    let sizes = flow.sizes(nodes[last].result()?);
    // By position, how often the chain uses a node's result. All its users come later, and so are decided before it.
    let mut candidates = BTreeMap::<usize, usize>::new();
    while steps.len() < MOST_STEPS {
        for (position, _) in
            ids(&nodes[steps[steps.len() - 1].0].args).filter_map(|id| flow.producer(id))
        {
            *candidates.entry(position).or_default() += 1;
        }
        let next = std::iter::from_fn(|| candidates.pop_last()).find_map(|(position, uses)| {
            let result = nodes[position].result()?;
            let fits = flow.uses[result] == uses
                && flow.sizes(result) == sizes
                && flow.can_move(position, last);
            Some((position, step(flow, &nodes[position]).filter(|_| fits)?))
        });
        let Some(next) = next else { break };
        steps.push(next);
    }
    steps.reverse();

    let results = Vec::from_iter(steps.iter().filter_map(|it| nodes[it.0].result()));
    let mut inputs = Vec::<Id>::new();
    for id in steps.iter().flat_map(|it| ids(&nodes[it.0].args)) {
        if !results.contains(&id) && !inputs.contains(&id) {
            inputs.push(id);
        }
    }
    let numbers: HashMap<&Id, usize> = inputs.iter().chain(&results).zip(0..).collect();
    let numbered = steps.iter().map(|it| match it.1 {
        Step::Unary(function, id) => Step::Unary(function, numbers[&id]),
        Step::Binary(function, ids) => Step::Binary(function, ids.map(|id| numbers[&id])),
    });
    let routine = Routine::Chain(Chain::new(inputs.len(), numbered.collect()), inputs.len());
    let earlier = steps
        .iter()
        .map(|it| it.0)
        .filter(|&it| it != last)
        .collect();
    Some((
        routine,
        inputs.into_iter().map(Arg::Value).collect(),
        earlier,
    ))
}
