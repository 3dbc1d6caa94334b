//! Merges into a layer the node that alone uses its result.

use std::sync::Arc;

use sconce_core::{DType, Result, Tensor, Value};

use super::layers::constant;
use crate::graph::{Arg, Effects, Graph, Id, Node, Target, ids};
use crate::kernels::{Activation, Layer};

/// A layer whose result has one use, and the node that is that use.
struct Pair<'a> {
    graph: &'a Graph,
    effects: &'a Effects,
    layer: &'a Layer,
    args: &'a [Arg],
    result: Id,
    next: &'a Node,
}

/// `merge` gives the layer and the arguments that replace a pair, which stand where the later node stood.
fn fuse(
    graph: &mut Graph,
    merge: impl Fn(&Pair) -> Result<Option<(Layer, Vec<Arg>)>>,
) -> Result<()> {
    let (uses, effects) = (graph.uses(), Effects::of(graph));
    let mut nodes = Vec::<Option<Node>>::new();
    // Where the layer that gives each value is.
    let mut places = vec![None; graph.values.len()];
    for mut next in std::mem::take(&mut graph.nodes) {
        let has_one_result =
            ids(&next.results).iter().skip(1).all(|&id| uses[id] == 0) && next.result().is_some();
        for result in ids(&next.args)
            .into_iter()
            .filter(|&id| uses[id] == 1 && has_one_result)
        {
            let Some(place): Option<usize> = places[result] else {
                continue;
            };
            let Some(Node {
                target: Target::Layer(layer),
                args,
                ..
            }) = &nodes[place]
            else {
                continue;
            };
            // The layer moves, so its arguments must still be the same there.
            let can_move =
                place + 1 == nodes.len() || !ids(args).into_iter().any(|id| effects.is_written(id));
            if !can_move || layer.activation.is_some() {
                continue;
            }
            if let Some((layer, args)) = merge(&Pair {
                graph,
                effects: &effects,
                layer,
                args,
                result,
                next: &next,
            })? {
                next = Node::new(Target::Layer(layer), args, next.results[..1].to_vec());
                nodes[place] = None;
                break;
            }
        }
        if let (Target::Layer(_), Some(result)) = (&next.target, next.result()) {
            places[result] = Some(nodes.len());
        }
        nodes.push(Some(next));
    }
    graph.nodes = nodes.into_iter().flatten().collect();
    Ok(())
}

/// Scales the weights by a batch norm that uses its running statistics.
pub fn batch_norms(graph: &mut Graph) -> Result<()> {
    fuse(graph, |pair| {
        let Some(([gain, shift], [mean, variance], eps)) = statistics(pair) else {
            return Ok(None);
        };
        let scale = variance.to(DType::F64)?.add_scalar(eps)?.rsqrt()?;
        let scale = gain.map_or(Ok(scale.shallow_clone()), |gain| scale.mul(gain))?;
        let bias = pair
            .layer
            .bias
            .as_ref()
            .map_or_else(|| mean.neg(), |bias| bias.sub(mean))?
            .mul(&scale)?;
        let bias = shift.map_or(Ok(bias.shallow_clone()), |shift| bias.add(shift))?;
        let column = &[-1, 1, 1, 1][..pair.layer.weight.dim() as usize];
        let weight = pair
            .layer
            .weight
            .mul(&scale.to(DType::F32)?.reshape(column)?)?;
        let layer = Layer::new(
            pair.layer.geometry,
            Arc::new(weight),
            Some(bias.to(DType::F32)?),
        );
        Ok(Some((layer, pair.args.to_vec())))
    })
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
    let is_fixed = match next.aten() {
        "batch_norm" => next.arg("training")?.is_false(),
        name => name == "_native_batch_norm_legit_no_training",
    };
    // A linear layer's features are in the second dimension only if there are two.
    let has_channels = graph.meta(result)?.sizes.len() as i64 == layer.weight.dim();
    if !is_fixed || !has_channels || args.len() > 1 || next.input() != Some(result) {
        return None;
    }
    let tensor = |name| {
        constant(graph, effects, next.arg(name)?)
            .filter(|it| it.shape()[..] == layer.weight.shape()[..1])
    };
    let optional = |name| match next.arg(name)? {
        Arg::Const(Value::None) => Some(None),
        _ => tensor(name).map(Some),
    };
    Some((
        [optional("weight")?, optional("bias")?],
        [tensor("running_mean")?, tensor("running_var")?],
        next.arg("eps")?.float()?,
    ))
}

/// Has a convolution add a tensor of its result's shape. After a linear layer that saves too little.
pub fn sums(graph: &mut Graph) -> Result<()> {
    let addend = |&Pair {
                      graph,
                      layer,
                      args,
                      result,
                      next,
                      ..
                  }: &Pair| {
        let ("add.Tensor", [a, b, alpha], [input], Some(_)) =
            (next.aten(), &next.args[..], args, layer.geometry)
        else {
            return None;
        };
        let other = if a.id() == Some(result) { b } else { a };
        let (own, added) = (graph.meta(result)?, graph.meta(other.id()?)?);
        let fits =
            alpha.float() == Some(1.) && (own.dtype, &own.sizes) == (added.dtype, &added.sizes);
        fits.then(|| (layer.clone(), vec![input.clone(), other.clone()]))
    };
    fuse(graph, |pair| Ok(addend(pair)))
}

pub fn activations(graph: &mut Graph) -> Result<()> {
    let activated = |&Pair {
                         layer, args, next, ..
                     }: &Pair| {
        let number = |name| next.arg(name)?.float();
        let activation = match next.aten() {
            "relu" => Activation::Relu,
            // The kernel that adds has no other.
            _ if args.len() > 1 => return None,
            "gelu" => Activation::Gelu {
                is_tanh: next.arg("approximate")?.constant()?.as_str()? == "tanh",
            },
            "silu" => Activation::Silu,
            "hardswish" => Activation::Hardswish,
            "sigmoid" => Activation::Sigmoid,
            "tanh" => Activation::Tanh,
            "relu6" => Activation::Clamp(0., 6.),
            "hardtanh" => Activation::Clamp(number("min_val")?, number("max_val")?),
            "leaky_relu" => Activation::LeakyRelu(number("negative_slope")?),
            _ => return None,
        };
        Some((
            Layer {
                activation: Some(activation),
                ..layer.clone()
            },
            args.to_vec(),
        ))
    };
    fuse(graph, |pair| Ok(activated(pair)))
}
