//! Finds the linear and convolutional layers whose weights are constant.

use std::collections::HashMap;
use std::sync::Arc;

use sconce_core::simd::machine;
use sconce_core::{DType, Device, Result, Storage, Tensor, Value};
use sconce_io::formats::view::View;

use super::Precision;
use super::patterns::{self, Product, Recurrence};
use crate::graph::{Arg, Callee, Effects, Graph, Node};
use crate::kernels::{Layer, Order, Recurrent, Weight};
use crate::memory::place;

struct Finder<'a> {
    graph: &'a Graph,
    effects: Effects,
    /// So that layers which share a weight share it packed too.
    weights: HashMap<(Storage, View), Arc<Weight>>,
    are_convolutions_light: bool,
}

/// What replaces a call, or else why it stays.
type Outcome<T> = Result<Result<T, &'static str>>;

pub fn find(graph: &mut Graph, precision: Precision) -> Result<()> {
    let effects = Effects::of(graph);
    let are_convolutions_light = are_convolutions_light(graph);
    let mut nodes = std::mem::take(&mut graph.nodes);
    let mut finder = Finder {
        graph,
        effects,
        weights: HashMap::new(),
        are_convolutions_light,
    };
    for node in &mut nodes {
        note_subgraphs(node);
        let found = match (patterns::product(graph, node), patterns::recurrence(node)) {
            (Some(Ok(it)), _) => (finder.layer(&it, precision)?)
                .map(|layer| (Callee::Layer(layer), vec![it.input.clone()])),
            (_, Some(Ok(it))) => {
                (finder.recurrent(&it, node)?).map(|layer| (Callee::Recurrent(layer), it.args))
            }
            (Some(Err(why)), _) | (_, Some(Err(why))) => Err(why),
            (None, None) => continue,
        };
        match found {
            Ok((callee, args)) => *node = Node::new(callee, args, node.results.clone()),
            Err(why) => node.note = Some(why),
        }
    }
    graph.nodes = nodes;
    Ok(())
}

impl Finder<'_> {
    fn layer(&mut self, product: &Product, precision: Precision) -> Outcome<Layer> {
        let (weight, bias) = match parts(self.graph, &self.effects, product, precision) {
            Ok(parts) => parts,
            Err(why) => return Ok(Err(why)),
        };
        let mut weight = weight.transpose(0, i64::from(product.is_transposed))?;
        if product.geometry.is_some_and(|it| it.is_line) {
            weight = weight.unsqueeze(2)?;
        }
        let weight = (self.weights.entry(place(&weight)?))
            .or_insert_with(|| Arc::new(Weight::plain(weight)));
        let layer = Layer::new(product.geometry, weight.clone(), bias)?;
        Ok(self.why_slower(product, &layer).map_or(Ok(layer), Err))
    }

    /// Why a convolution on the CPU is fastest as the call that it is.
    fn why_slower(&self, product: &Product, layer: &Layer) -> Option<&'static str> {
        let (geometry, input) = (layer.geometry?, self.graph.meta(product.input.id()?)?);
        Some(
            match (input.device == Device::Cpu).then_some(geometry.suits_onednn())? {
                false if machine().is_none() => super::NO_KERNELS,
                false if !layer.has_simd_kernel() => {
                    "no layer: it has groups and uneven padding, or is transposed and skips pixels"
                }
                false if layer.is_narrow() => "no layer: it is transposed and has few outputs",
                _ if self.are_convolutions_light => {
                    "no layer: putting its channels last would take longer than it does"
                }
                _ => return None,
            },
        )
    }

    fn recurrent(&mut self, found: &Recurrence, node: &Node) -> Outcome<Recurrent> {
        let output = node.result().and_then(|id| self.graph.meta(id));
        let output = output.filter(|it| it.device == Device::Cpu && it.sizes.len() == 3);
        let order = output
            .and_then(|it| Order::new(&it.order()?))
            .filter(|it| it.dims[3] == 3);
        let (Some(order), Some(_)) = (order, machine()) else {
            return Ok(Err(super::NO_KERNELS));
        };
        let mut layers = Vec::new();
        for [weight, bias] in &found.products {
            let product = Product {
                input: &found.args[0],
                weight,
                bias,
                is_transposed: false,
                geometry: None,
            };
            // Its kernel takes only float32, whatever the precision of its products.
            match self.layer(&product, Precision::F32)? {
                Ok(layer) => layers.push(Layer {
                    is_recurrent: true,
                    ..layer
                }),
                Err(why) => return Ok(Err(why)),
            }
        }
        let Recurrence {
            cell,
            directions,
            is_batch_first,
            ..
        } = *found;
        Ok(Ok(Recurrent {
            cell,
            layers,
            directions,
            is_batch_first,
            order: order.dims,
        }))
    }
}

/// Whether putting the channels last would take longer than the graph's convolutions gain by it. A layout passes from
/// one to the next, so that holds for all or for none.
fn are_convolutions_light(graph: &Graph) -> bool {
    let judge = |node| {
        let product = patterns::product(graph, node)?.ok()?;
        let (geometry, weight) = (
            product.geometry?,
            graph.meta(product.weight.id()?)?.fixed()?,
        );
        let input = graph.meta(product.input.id()?)?;
        // What it reads and writes for one pixel. A transposed one has the two the other way round.
        let elements = weight[0] + weight[1] * geometry.stride[0] * geometry.stride[1];
        let is_heavy = geometry.groups == 1 && weight.iter().product::<i64>() >= 16 * elements;
        let is_large = input.example()?.into_iter().fold(1, i64::saturating_mul) >= 1 << 14;
        let has_channels_last = input.strides.as_ref()?.get(1) == Some(&1) && weight[0] >= 8;
        Some((is_heavy, is_large && !has_channels_last))
    };
    let judged = Vec::from_iter(graph.nodes.iter().filter_map(judge));
    judged.iter().all(|it| !it.0) && judged.iter().any(|it| it.1)
}

fn note_subgraphs(node: &mut Node) {
    let Callee::Control(_, graphs) = &mut node.callee else {
        return;
    };
    for graph in graphs {
        let mut nodes = std::mem::take(&mut graph.nodes);
        for node in &mut nodes {
            note_subgraphs(node);
            node.note = patterns::product(graph, node)
                .map(|_| "no layer: it is in a branch, a loop or an autocast region");
        }
        graph.nodes = nodes;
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
                matches!(ranks, (4, 4) | (3, 3))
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
