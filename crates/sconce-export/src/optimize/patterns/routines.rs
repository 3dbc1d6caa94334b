//! The calls, alone or a few together, that a routine computes.

use sconce_core::{DType, Value};
use sconce_simd::{Binary, Format, Step, Unary};

use super::layers::pair;
use super::pointwise::{activation, number, step};
use crate::graph::{Arg, Dim, Id, Node, ids};
use crate::kernels::{Geometry, Routine};
use crate::optimize::flow::Flow;

/// A routine, its operands, and the positions of the earlier nodes that it computes too.
pub type Found = (Routine, Vec<Arg>, Vec<usize>);

/// The routine that ends with this node. An error is why a call that looks like one is none.
pub fn routine(flow: &Flow, node: &Node, format: Format) -> Option<Result<Found, &'static str>> {
    if node.aten() == "scaled_dot_product_attention" {
        let why =
            "plain kernel: it has dropout or over four dimensions, or is not of float32 on the CPU";
        return Some(attention(flow, node, format).ok_or(why));
    }
    let found = norm(flow, node)
        .or_else(|| group_norm(flow, node))
        .or_else(|| pool(flow, node))
        .or_else(|| rotary(flow, node));
    found
        .filter(|it| it.1.iter().filter_map(Arg::id).all(|id| flow.is_floats(id)))
        .map(Ok)
}

fn is_none(node: &Node, name: &str) -> bool {
    matches!(node.arg(name), None | Some(Arg::Const(Value::None)))
}

fn args(node: &Node, names: &[&str]) -> Vec<Arg> {
    names
        .iter()
        .map(|name| node.arg(name).cloned().unwrap_or(Arg::NONE))
        .collect()
}

/// Whether a mean is over exactly the last `count` dimensions.
fn is_mean_of_last(flow: &Flow, node: &Node, count: i64) -> Option<()> {
    let rank = flow.sizes(node.input()?)?.len() as i64;
    let dims = node
        .arg("dim")?
        .constant()?
        .as_slice()?
        .iter()
        .map(|it| it.as_int()?.checked_rem_euclid(rank));
    let mut dims: Vec<_> = dims.collect::<Option<_>>()?;
    dims.sort_unstable();
    (node.aten() == "mean.dim" && is_none(node, "dtype") && dims.into_iter().eq(rank - count..rank))
        .then_some(())
}

/// The operands of a call of this function, in both orders.
fn either_way(node: &Node, function: Binary) -> Option<[(Id, Id); 2]> {
    match step(node)? {
        Step::Binary(own, [a, b]) if own == function => Some([(a, b), (b, a)]),
        _ => None,
    }
}

/// `x * cos + cat([-x[..., half:], x[..., :half]], -1) * sin`.
fn rotary(flow: &Flow, node: &Node) -> Option<Found> {
    // The position of the node that gives one half, and the tensor that it is a half of.
    let half = |id: Id, index: i64| {
        let (position, node) = flow
            .producer(id)
            .filter(|it| it.1.aten() == "slice.Tensor")?;
        let (whole, int) = (node.input()?, |name| node.arg(name).and_then(Arg::int));
        let (rank, len) = (
            flow.sizes(whole)?.len() as i64,
            flow.sizes(whole)?.last()?.fixed()?,
        );
        let bounds = [
            int("start").unwrap_or(0),
            int("end").unwrap_or(len).min(len),
        ];
        let is_half = len % 2 == 0
            && bounds == [index * len / 2, (index + 1) * len / 2]
            && ids(&node.args).len() == 1;
        (is_half && int("step")? == 1 && int("dim")?.rem_euclid(rank) == rank - 1)
            .then_some((position, whole))
    };
    let turned = |(id, sin): (Id, Id)| {
        let (position, cat) = flow.producer(id)?;
        let ([negated, first], dim) = super::concatenation(flow.graph, cat)? else {
            return None;
        };
        let (negation, negated) = flow
            .producer(negated.id()?)
            .filter(|it| it.1.aten() == "neg")?;
        let (second, first) = (half(negated.input()?, 1)?, half(first.id()?, 0)?);
        (first.1 == second.1 && flow.sizes(id)?.len() as i64 == dim + 1)
            .then(|| (first.1, sin, vec![position, negation, first.0, second.0]))
    };
    either_way(node, Binary::Add)?
        .into_iter()
        .find_map(|(kept, other)| {
            let (kept, other) = (flow.producer(kept)?, flow.producer(other)?);
            let (x, sin, mut earlier) = either_way(other.1, Binary::Mul)?
                .into_iter()
                .find_map(turned)?;
            let (_, cos) = either_way(kept.1, Binary::Mul)?
                .into_iter()
                .find(|it| it.0 == x)?;
            earlier.extend([kept.0, other.0]);
            Some((
                Routine::Rotary,
                [x, cos, sin].map(Arg::Value).into(),
                earlier,
            ))
        })
}

fn norm(flow: &Flow, node: &Node) -> Option<Found> {
    let centers = match node.aten() {
        "layer_norm" | "native_layer_norm" => true,
        "rms_norm" => false,
        _ => return spelled_rms_norm(flow, node),
    };
    let eps = if is_none(node, "eps") {
        f32::EPSILON
    } else {
        number(node, "eps")? as f32
    };
    let is_last = node.arg("normalized_shape")?.clone().into_items().len() == 1;
    is_last.then(|| {
        (
            Routine::Norm { centers, eps },
            args(node, &["input", "weight", "bias"]),
            Vec::new(),
        )
    })
}

/// `x * rsqrt(mean(x ** 2, -1) + eps)`, perhaps times a gain.
fn spelled_rms_norm(flow: &Flow, node: &Node) -> Option<Found> {
    let unary = |id: Id| {
        let (position, node) = flow.producer(id)?;
        match step(node)? {
            Step::Unary(function, operand) => Some((position, function, operand)),
            Step::Binary(..) => None,
        }
    };
    let bare = |(x, factor): (Id, Id)| {
        let (root, Unary::Rsqrt, padded) = unary(factor)? else {
            return None;
        };
        let (sum, Unary::Affine(1., eps), mean) = unary(padded)? else {
            return None;
        };
        let (position, mean) = flow.producer(mean)?;
        is_mean_of_last(flow, mean, 1)
            .filter(|()| !mean.arg("keepdim").is_some_and(Arg::is_false))?;
        let (square, Unary::Square, base) = unary(mean.input()?)? else {
            return None;
        };
        let operands = vec![Arg::Value(x), Arg::NONE, Arg::NONE];
        (base == x).then(|| {
            (
                Routine::Norm {
                    centers: false,
                    eps,
                },
                operands,
                vec![square, position, sum, root],
            )
        })
    };
    let with_gain = |(gain, normed): (Id, Id)| {
        let (position, node) = flow.producer(normed)?;
        let mut found = either_way(node, Binary::Mul)?.into_iter().find_map(bare)?;
        found.1[1] = Arg::Value(gain);
        found.2.push(position);
        matches!(flow.sizes(gain)?, [size] if Some(size) == flow.sizes(normed)?.last())
            .then_some(found)
    };
    either_way(node, Binary::Mul)?
        .into_iter()
        .find_map(|pair| bare(pair).or_else(|| with_gain(pair)))
}

/// With the activation after it.
fn group_norm(flow: &Flow, node: &Node) -> Option<Found> {
    let (activation, earlier, node) = match activation(node) {
        None => (Unary::Identity, Vec::new(), node),
        Some(activation) => {
            let (position, norm) = flow.producer(node.input().filter(|&id| flow.uses[id] == 1)?)?;
            (activation.unary(), vec![position], norm)
        }
    };
    let groups = match node.aten() {
        "group_norm" => node.arg("num_groups"),
        "native_group_norm" => node.arg("group"),
        _ => None,
    };
    let groups = groups?.int()?.try_into().ok().filter(|&it| it > 0)?;
    let routine = Routine::GroupNorm {
        groups,
        eps: number(node, "eps")? as f32,
        activation,
    };
    (flow.sizes(node.input()?)?.len() == 4)
        .then(|| (routine, args(node, &["input", "weight", "bias"]), earlier))
}

fn pool(flow: &Flow, node: &Node) -> Option<Found> {
    let pair = |name, least| pair(node, name, false, least);
    let routine = match node.aten() {
        "mean.dim" => is_mean_of_last(flow, node, 2).map(|()| Routine::ChannelMeans)?,
        "adaptive_avg_pool2d" => {
            (pair("output_size", 1)? == [1; 2]).then_some(Routine::ChannelMeans)?
        }
        "max_pool2d" | "max_pool2d_with_indices" if node.arg("ceil_mode")?.is_false() => {
            let size = pair("kernel_size", 1)?;
            let has_stride = !node.arg("stride")?.clone().into_items().is_empty();
            let geometry = Geometry {
                stride: if has_stride { pair("stride", 1)? } else { size },
                padding: pair("padding", 0)?,
                dilation: pair("dilation", 1)?,
                ..Geometry::PIXEL
            };
            Routine::MaxPool(geometry, size)
        }
        _ => return None,
    };
    (flow.sizes(node.input()?)?.len() == 4).then(|| (routine, node.args[..1].to_vec(), Vec::new()))
}

fn attention(flow: &Flow, node: &Node, format: Format) -> Option<Found> {
    let is_causal = node.arg("is_causal")?.constant()?.as_bool()?;
    let scale = if is_none(node, "scale") {
        None
    } else {
        Some(number(node, "scale")? as f32)
    };
    let (mask, mut earlier) = (node.arg("attn_mask")?, Vec::new());
    let [query, key, value] =
        [0, 1, 2].map(|it| node.args[it].id().filter(|&id| flow.is_floats(id)));
    let [query, key, value] = [query?, key?, value?].map(|id| uncopied(flow, id, &mut earlier));
    let [key, value] = match [key, value].map(|id| unrepeated(flow, id)) {
        [Some((key, first)), Some((value, second))] => {
            earlier.extend([first, second].concat());
            [key, value]
        }
        _ => [key, value],
    };
    let mask_fits = mask.id().is_none_or(|id| {
        !is_causal
            && (flow.is_floats(id)
                || flow
                    .graph
                    .meta(id)
                    .is_some_and(|it| it.dtype == DType::Bool))
    });
    let operands = vec![
        Arg::Value(query),
        Arg::Value(key),
        Arg::Value(value),
        mask.clone(),
    ];
    let routine = Routine::Attention {
        scale,
        is_causal,
        format,
    };
    (mask_fits && node.arg("dropout_p")?.float()? == 0. && flow.sizes(query)?.len() <= 4)
        .then_some((routine, operands, earlier))
}

/// The tensor that this is a copy of, if its rows are contiguous too, or else itself.
fn uncopied(flow: &Flow, id: Id, earlier: &mut Vec<usize>) -> Id {
    let source = || {
        let (position, node) = flow.producer(id)?;
        let source = node
            .input()
            .filter(|_| matches!(node.aten(), "contiguous" | "clone"))?;
        (flow.graph.meta(source)?.strides.as_ref()?.last() == Some(&1))
            .then_some((position, source))
    };
    source().map_or(id, |(position, source)| {
        earlier.push(position);
        source
    })
}

/// The tensor whose heads this has several times each, with the nodes that repeat them.
fn unrepeated(flow: &Flow, id: Id) -> Option<(Id, Vec<usize>)> {
    let mut earlier = Vec::new();
    let input_of = |id, names: &[&str], earlier: &mut Vec<usize>| {
        let (position, node) = flow
            .producer(id)
            .filter(|it| names.contains(&it.1.aten()))?;
        earlier.push(position);
        node.input()
    };
    let expanded = input_of(id, &["reshape", "view", "_unsafe_view"], &mut earlier)?;
    let expanded = uncopied(flow, expanded, &mut earlier);
    let single = input_of(expanded, &["expand"], &mut earlier)?;
    let source = input_of(single, &["unsqueeze"], &mut earlier)?;
    let [batch, heads @ Dim::Fixed(count), keys, features] = flow.sizes(source)? else {
        return None;
    };
    let times = flow.sizes(expanded)?.get(2)?.fixed()?;
    let has = |id, middle: &[&Dim]| {
        flow.sizes(id)
            .is_some_and(|it| it.iter().eq([&[batch], middle, &[keys, features]].concat()))
    };
    let fits = has(single, &[heads, &Dim::Fixed(1)]) && has(expanded, &[heads, &Dim::Fixed(times)]);
    (fits && has(id, &[&Dim::Fixed(count * times)])).then_some((source, earlier))
}
