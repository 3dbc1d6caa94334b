//! Finds the linear and convolutional layers whose weights are constant.

use std::collections::HashMap;
use std::sync::Arc;

use sconce_core::{DType, Result, Tensor, Value};

use super::Precision;
use super::patterns::{self, Product};
use crate::graph::{Arg, Callee, Effects, Graph, Node};
use crate::kernels::{Layer, Weight};
use crate::memory::place;

pub fn find(graph: &mut Graph, precision: Precision) -> Result<()> {
    let effects = Effects::of(graph);
    // So that layers which share a weight share it packed too.
    let mut weights = HashMap::new();
    let mut nodes = std::mem::take(&mut graph.nodes);
    for node in &mut nodes {
        note_subgraphs(node);
        let Some(product) = patterns::product(node) else {
            continue;
        };
        match product.and_then(|it| Ok((parts(graph, &effects, &it, precision)?, it))) {
            Err(why) => node.note = Some(why),
            Ok(((weight, bias), product)) => {
                let weight = if product.is_transposed {
                    weight.t()?
                } else {
                    weight.shallow_clone()
                };
                let weight = weights
                    .entry(place(&weight)?)
                    .or_insert_with(|| Arc::new(Weight::plain(weight)));
                let layer = Layer::new(product.geometry, weight.clone(), bias)?;
                *node = Node::new(
                    Callee::Layer(layer),
                    vec![product.input.clone()],
                    node.results.clone(),
                );
            }
        }
    }
    graph.nodes = nodes;
    Ok(())
}

fn note_subgraphs(node: &mut Node) {
    if let Callee::Control(_, graphs) = &mut node.callee {
        for node in graphs.iter_mut().flat_map(|graph| &mut graph.nodes) {
            note_subgraphs(node);
            node.note = patterns::product(node)
                .map(|_| "no layer: it is in a branch, a loop or an autocast region");
        }
    }
}

/// A tensor with elements that is the same in every call. Every constant is dense and has no lazy flag.
pub fn constant<'a>(graph: &'a Graph, effects: &Effects, arg: &Arg) -> Option<&'a Tensor> {
    graph
        .tensor(arg.id().filter(|&id| !effects.is_written(id))?)
        .filter(|it| it.numel() > 0)
}

/// The weight and the bias, or else why the call is no layer.
fn parts<'a>(
    graph: &'a Graph,
    effects: &Effects,
    product: &Product,
    precision: Precision,
) -> Result<(&'a Tensor, Option<&'a Tensor>), &'static str> {
    let is_linear = product.geometry.is_none();
    let weight =
        constant(graph, effects, product.weight).ok_or("no layer: its weight is not constant")?;
    let input = product.input.id().and_then(|id| graph.meta(id));
    let fits = input.is_some_and(|input| {
        let ranks = (weight.dim(), input.sizes.len());
        input.is_strided
            && input.dtype == weight.dtype()
            && if is_linear {
                matches!(ranks, (2, 1..))
            } else {
                ranks == (4, 4)
            }
    });
    if !fits {
        return Err(
            "no layer: its input is sparse, or its tensors have other numbers of dimensions",
        );
    }
    // Fusing changes a result by a unit in its last place, which is much in a narrow dtype.
    let may_round = precision == Precision::BF16 || (precision == Precision::Int8 && is_linear);
    match weight.dtype() {
        DType::F32 => {}
        DType::F16 | DType::BF16 | DType::F64 if may_round => {}
        _ => return Err("no layer: it is not of float32"),
    }
    if let Arg::Const(Value::None) = product.bias {
        return Ok((weight, None));
    }
    let outputs = weight.shape()[usize::from(product.is_transposed)];
    let bias = constant(graph, effects, product.bias)
        .filter(|it| it.shape() == [outputs] && it.dtype() == weight.dtype());
    Ok((
        weight,
        Some(bias.ok_or("no layer: its bias is not one constant for each output")?),
    ))
}
