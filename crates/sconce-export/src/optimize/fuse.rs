//! Merges into a layer the node that alone uses its result.

use std::sync::Arc;

use sconce_core::simd::machine;
use sconce_core::{DType, Device, Result, Tensor};

use super::budget::{Budget, release_before};
use super::layers::constant;
use super::patterns;
use crate::graph::{Arg, Callee, Effects, Graph, Id, Meta, Node, ids};
use crate::kernels::{Layer, Weight, is_finite};

/// A layer, and the node that takes its result.
struct Pair<'a> {
    graph: &'a Graph,
    effects: &'a Effects,
    layer: &'a Layer,
    args: &'a [Arg],
    result: Id,
    next: &'a Node,
}

/// The layer and the arguments that replace a pair, or else why it stays.
type Merged = Result<(Layer, Vec<Arg>), &'static str>;

/// The new layer stands where the wanted node stood.
fn fuse(
    graph: &mut Graph,
    is_wanted: impl Fn(&Node) -> bool,
    merge: impl Fn(&Pair) -> Result<Merged>,
) -> Result<()> {
    let (uses, effects) = (graph.uses(), Effects::of(graph));
    let mut nodes = Vec::<Option<Node>>::new();
    // Where the layer that gives each value is.
    let mut places = vec![None::<usize>; graph.values.len()];
    for mut next in std::mem::take(&mut graph.nodes) {
        let has_one_result =
            ids(&next.results).skip(1).all(|id| uses[id] == 0) && next.result().is_some();
        let is_candidate = has_one_result && is_wanted(&next);
        let candidates = ids(&next.args).filter(|_| is_candidate);
        for (result, place) in candidates.filter_map(|id| Some((id, places[id]?))) {
            let Some(Node {
                callee: Callee::Layer(layer),
                args,
                ..
            }) = &nodes[place]
            else {
                continue;
            };
            let merged = if uses[result] > 1 {
                Err("not fused: the layer's result has another use")
            } else if layer.activation.is_some() {
                Err("not fused: the layer ends with an activation")
            } else if place + 1 < nodes.len() && ids(args).any(|id| effects.is_written(id)) {
                Err("not fused: the layer's input may change before this node")
            } else {
                merge(&Pair {
                    graph,
                    effects: &effects,
                    layer,
                    args,
                    result,
                    next: &next,
                })?
            };
            match merged {
                Err(why) => next.note = Some(why),
                Ok((layer, args)) => {
                    next = Node::new(Callee::Layer(layer), args, next.results[..1].to_vec());
                    nodes[place] = None;
                    break;
                }
            }
        }
        if let (Callee::Layer(_), Some(result)) = (&next.callee, next.result()) {
            places[result] = Some(nodes.len());
        }
        nodes.push(Some(next));
    }
    graph.nodes = nodes.into_iter().flatten().collect();
    Ok(())
}

/// Scales the weights by a batch norm that uses its running statistics.
pub fn batch_norms(graph: &mut Graph, budget: Budget) -> Result<()> {
    let refusals = budget.refusals(graph, true)?;
    fuse(
        graph,
        |node| patterns::batch_norm(node).is_some(),
        |pair| {
            let Some(([gain, shift], [mean, variance], eps)) = statistics(pair) else {
                return Ok(Err(
                    "not folded: its statistics are not one constant for each output of the layer",
                ));
            };
            let (layer, old) = (pair.layer, &pair.layer.weight.tensor);
            if refusals.of(&layer.weight).is_some() {
                return Ok(Err(
                    "not folded: a copy of the weight would take too much memory",
                ));
            }
            release_before(layer.weight.nbytes());
            // Apple's GPU has no float64.
            let exact = |it: &Tensor| it.to(Device::Cpu)?.to(DType::F64);
            let scale = exact(variance)?.add_scalar(eps)?.rsqrt()?;
            let scale = gain
                .into_iter()
                .try_fold(scale, |scale, gain| scale.mul(&exact(gain)?))?;
            let bias = (layer.bias.iter())
                .try_fold(exact(mean)?.neg()?, |bias, own| bias.add(&exact(own)?))?;
            let bias = shift
                .into_iter()
                .try_fold(bias.mul(&scale)?, |bias, shift| bias.add(&exact(shift)?))?;
            let column = scale
                .to(Tensor::promote_types(old.dtype(), DType::F32)?)?
                .to(old.device())?
                .reshape(&[-1, 1, 1, 1][..old.dim() as usize])?;
            let (weight, bias) = (
                old.mul(&column)?.to(old.dtype())?,
                bias.to(old.dtype())?.to(old.device())?,
            );
            if !is_finite(&weight) || !is_finite(&bias) {
                return Ok(Err("not folded: the weights would not be finite"));
            }
            let layer = Layer::new(layer.geometry, Arc::new(Weight::plain(weight)), Some(&bias))?;
            Ok(Ok((layer, pair.args.to_vec())))
        },
    )
}

type Statistics<'a> = ([Option<&'a Tensor>; 2], [&'a Tensor; 2], f64);

fn statistics<'a>(
    &Pair {
        graph,
        effects,
        layer,
        args,
        result,
        next,
    }: &Pair<'a>,
) -> Option<Statistics<'a>> {
    let (norm, shape) = (patterns::batch_norm(next)?, &layer.weight.shape);
    // A linear layer's features are in the second dimension only if there are two.
    if (layer.geometry.is_none() && graph.meta(result)?.sizes.len() != 2)
        || args.len() > 1
        || next.input() != Some(result)
    {
        return None;
    }
    let tensor = |arg| {
        constant(graph, effects, arg)
            .filter(|it| it.shape()[..] == shape[..1] && it.dtype().is_floating_point())
    };
    let optional = |arg: Option<_>| arg.map_or(Some(None), |arg| tensor(arg).map(Some));
    Some((
        [optional(norm.gain)?, optional(norm.shift)?],
        [tensor(norm.mean)?, tensor(norm.variance)?],
        norm.eps,
    ))
}

/// Has a layer add a tensor of its result's shape.
pub fn sums(graph: &mut Graph) -> Result<()> {
    let merge = |&Pair {
                     graph,
                     layer,
                     args,
                     result,
                     next,
                     ..
                 }: &Pair| {
        let [input] = args else {
            return Err("not fused: a layer adds only one tensor");
        };
        if layer.geometry.is_none()
            && (machine().is_none() || layer.weight.tensor.device() != Device::Cpu)
        {
            return Err("not fused: libtorch's linear layers do not add");
        }
        let fits = |other: &&Arg| {
            let metas = graph.meta(result).zip(
                other
                    .id()
                    .filter(|&id| id != result)
                    .and_then(|id| graph.meta(id)),
            );
            metas.is_some_and(|(own, added)| {
                added.is_strided
                    && (own.dtype, own.device, &own.sizes)
                        == (added.dtype, added.device, &added.sizes)
            })
        };
        let other = patterns::sum(next).into_iter().flatten().find(fits);
        let other = other.ok_or("not fused: the terms differ in shape or dtype")?;
        Ok((layer.clone(), vec![input.clone(), other.clone()]))
    };
    fuse(
        graph,
        |node| patterns::sum(node).is_some(),
        |pair| Ok(merge(pair)),
    )
}

pub fn activations(graph: &mut Graph) -> Result<()> {
    fuse(
        graph,
        |node| patterns::activation(node).is_some(),
        |pair| {
            let order = pair.graph.meta(pair.result).and_then(Meta::order);
            let layer = Layer {
                activation: patterns::activation(pair.next),
                order: order.unwrap_or_default(),
                ..pair.layer.clone()
            };
            Ok(Ok((layer, pair.args.to_vec())))
        },
    )
}
