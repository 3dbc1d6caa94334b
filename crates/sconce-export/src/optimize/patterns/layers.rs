//! The calls that have weights.

use sconce_core::Value;
use sconce_simd::{Cell, Unary};

use crate::graph::{Arg, Graph, Node};
use crate::kernels::Geometry;

/// A linear layer, or a convolution of pictures or lines.
pub struct Product<'a> {
    pub input: &'a Arg,
    pub weight: &'a Arg,
    pub bias: &'a Arg,
    /// Whether the weight has the inputs first, and then the outputs.
    pub is_transposed: bool,
    pub geometry: Option<Geometry>,
}

/// An error is why a call that looks like one is none.
pub fn product<'a>(graph: &Graph, node: &'a Node) -> Option<Result<Product<'a>, &'static str>> {
    let is_one = |name| node.arg(name).and_then(Arg::float) == Some(1.);
    let (input, weight, bias, is_transposed, geometry) = match (node.aten(), &node.args[..]) {
        ("linear", [input, weight, bias]) => (input, weight, bias, false, None),
        ("mm" | "matmul", [input, weight]) => (input, weight, &Arg::NONE, true, None),
        ("addmm", [bias, input, weight, ..]) if is_one("alpha") && is_one("beta") => {
            (input, weight, bias, true, None)
        }
        ("addmm", _) => return Some(Err("no layer: it has an `alpha` or a `beta`")),
        ("conv3d" | "conv3d.padding" | "conv_transpose3d.input", _) => {
            return Some(Err("no layer: it has three dimensions"));
        }
        (
            "conv1d"
            | "conv1d.padding"
            | "conv_transpose1d"
            | "conv2d"
            | "conv2d.padding"
            | "conv_transpose2d.input"
            | "convolution",
            [input, weight, bias, ..],
        ) => match convolution(graph, node) {
            Some(geometry) => (input, weight, bias, geometry.is_transposed, Some(geometry)),
            None => {
                return Some(Err(
                    "no layer: its geometry varies or has three dimensions, or it is transposed and has groups",
                ));
            }
        },
        _ => return None,
    };
    Some(Ok(Product {
        input,
        weight,
        bias,
        is_transposed,
        geometry,
    }))
}

/// A list of one number or one for each dimension. A line's height gets `least`, below which none may be.
pub(super) fn pair(node: &Node, name: &str, is_line: bool, least: i64) -> Option<[i64; 2]> {
    let pair = match (node.arg(name)?.constant()?.as_slice()?, is_line) {
        ([width], true) => [least, width.as_int()?],
        ([both], false) => [both.as_int()?; 2],
        ([height, width], false) => [height.as_int()?, width.as_int()?],
        _ => return None,
    };
    pair.iter()
        .all(|it| (least..1 << 20).contains(it))
        .then_some(pair)
}

fn convolution(graph: &Graph, node: &Node) -> Option<Geometry> {
    let (is_line, window) = match graph.meta(node.args[1].id()?)?.fixed()?[..] {
        [_, _, width] => (true, [1, width]),
        [_, _, height, width] => (false, [height, width]),
        _ => return None,
    };
    let pair = |name, least| pair(node, name, is_line, least);
    let mut geometry = Geometry {
        stride: pair("stride", 1)?,
        dilation: pair("dilation", 1)?,
        groups: node.arg("groups")?.int().filter(|&it| it > 0)?,
        is_transposed: match node.arg("transposed") {
            Some(flag) => flag.constant()?.as_bool()?,
            None => node.arg("output_padding").is_some(),
        },
        is_line,
        ..Geometry::PIXEL
    };
    match node.arg("padding")?.constant()?.as_str() {
        None => geometry.padding = pair("padding", 0)?,
        Some("valid") => {}
        Some("same") if geometry.stride == [1; 2] => {
            let both = [0, 1].map(|dim| geometry.dilation[dim] * (window[dim] - 1));
            (geometry.padding, geometry.extra) = (both.map(|it| it / 2), both.map(|it| it % 2));
        }
        Some(_) => return None,
    }
    if geometry.is_transposed {
        geometry.extra = pair("output_padding", 0).filter(|_| geometry.groups == 1)?;
    }
    Some(geometry)
}

/// An `LSTM`, a `GRU` or an `RNN`.
pub struct Recurrence {
    pub cell: Cell,
    /// The input, and then the states.
    pub args: Vec<Arg>,
    /// For each layer and direction, the weight and the bias for its input, and those for its state.
    pub products: Vec<[Arg; 2]>,
    pub directions: usize,
    pub is_batch_first: bool,
}

/// An error is why a call that looks like one is none.
pub fn recurrence(node: &Node) -> Option<Result<Recurrence, &'static str>> {
    let cell = match node.aten() {
        "lstm.input" => Cell::Lstm,
        "gru.input" => Cell::Gru,
        "rnn_tanh.input" => Cell::Simple(Unary::Tanh),
        "rnn_relu.input" => Cell::Simple(Unary::Relu),
        "lstm.data" | "gru.data" | "rnn_tanh.data" | "rnn_relu.data" => {
            return Some(Err("no layer: its sequences are packed"));
        }
        _ => return None,
    };
    let flag = |name| node.arg(name)?.constant().and_then(Value::as_bool);
    if flag("train")? && node.arg("dropout")?.float()? != 0. {
        return Some(Err("no layer: it has dropout"));
    }
    let (weights, directions) = (
        node.arg("params")?.clone().into_items(),
        1 + usize::from(flag("bidirectional")?),
    );
    let each = if flag("has_biases")? { 4 } else { 2 };
    if Some((weights.len() / each / directions) as i64) != node.arg("num_layers")?.int()
        || weights.len() % (each * directions) != 0
    {
        return Some(Err("no layer: it has a projection"));
    }
    let product = |all: &[Arg], which: usize| {
        [
            all[which].clone(),
            all.get(which + 2).cloned().unwrap_or(Arg::NONE),
        ]
    };
    Some(Ok(Recurrence {
        cell,
        args: [
            vec![node.args[0].clone()],
            node.arg("hx")?.clone().into_items(),
        ]
        .concat(),
        products: weights
            .chunks(each)
            .flat_map(|all| [product(all, 0), product(all, 1)])
            .collect(),
        directions,
        is_batch_first: flag("batch_first")?,
    }))
}
