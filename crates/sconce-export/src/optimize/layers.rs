//! Finds the linear and convolutional layers whose weights are constant, and packs those weights.

use std::collections::HashMap;
use std::sync::Arc;

use sconce_core::{DType, Result, Tensor, Value};

use super::Precision;
use crate::graph::{Arg, Effects, Graph, Id, Node, Target};
use crate::kernels::{Geometry, Layer};

pub fn find(graph: &mut Graph) -> Result<()> {
    let mut finder = Finder {
        graph,
        effects: Effects::of(graph),
        weights: HashMap::new(),
    };
    graph.nodes = graph
        .nodes
        .iter()
        .map(|node| finder.layer(node).unwrap_or_else(|| node.clone()))
        .collect();
    Ok(())
}

/// A float32 tensor that is the same in every call.
pub fn constant<'a>(graph: &'a Graph, effects: &Effects, arg: &Arg) -> Option<&'a Tensor> {
    let tensor = graph.tensor(arg.id().filter(|&id| !effects.is_written(id))?)?;
    Some(tensor).filter(|it| it.dtype() == DType::F32 && it.numel() > 0)
}

struct Finder<'a> {
    graph: &'a Graph,
    effects: Effects,
    /// So that layers which share a weight share it packed too. The flag is whether it is transposed.
    weights: HashMap<(Id, bool), Arc<Tensor>>,
}

impl Finder<'_> {
    fn layer(&mut self, node: &Node) -> Option<Node> {
        let is_one = |name| node.arg(name).and_then(Arg::float) == Some(1.);
        let (input, weight, bias, is_transposed, geometry) = match (node.aten(), &node.args[..]) {
            ("linear", [input, weight, bias]) => (input, weight, bias, false, None),
            ("mm" | "matmul", [input, weight]) => (input, weight, &Arg::NONE, true, None),
            ("addmm", [bias, input, weight, ..]) if is_one("alpha") && is_one("beta") => {
                (input, weight, bias, true, None)
            }
            ("conv2d" | "convolution", [input, weight, bias, ..])
                if node.arg("transposed").is_none_or(Arg::is_false) =>
            {
                (input, weight, bias, false, Some(geometry(node)?))
            }
            _ => return None,
        };
        let (meta, rank) = (
            self.graph.meta(input.id()?)?,
            if geometry.is_some() { 4 } else { 2 },
        );
        let tensor = constant(self.graph, &self.effects, weight).filter(|it| it.dim() == rank)?;
        if meta.dtype != DType::F32 || meta.sizes.len() < rank as usize {
            return None;
        }
        let tensor = Arc::new(if is_transposed {
            tensor.t().ok()?
        } else {
            tensor.shallow_clone()
        });
        let weight = self
            .weights
            .entry((weight.id()?, is_transposed))
            .or_insert(tensor)
            .clone();
        let bias = match bias {
            Arg::Const(Value::None) => None,
            _ => Some(
                constant(self.graph, &self.effects, bias)
                    .filter(|it| it.shape()[..] == weight.shape()[..1])?,
            ),
        };
        let layer = Layer::new(geometry, weight, bias.map(Tensor::shallow_clone));
        Some(Node::new(
            Target::Layer(layer),
            vec![input.clone()],
            node.results.clone(),
        ))
    }
}

fn geometry(node: &Node) -> Option<Geometry> {
    let pair = |name| match node.arg(name)?.constant()?.as_slice()? {
        [both] => Some([both.as_int()?; 2]),
        [height, width] => Some([height.as_int()?, width.as_int()?]),
        _ => None,
    };
    let groups = node.arg("groups")?.int()?;
    Some(Geometry {
        stride: pair("stride")?,
        padding: pair("padding")?,
        dilation: pair("dilation")?,
        groups,
    })
}

/// Gives each layer the fastest kernel that this processor and this libtorch have.
pub fn pack(graph: &mut Graph, precision: Precision) -> Result<()> {
    let mut packed = HashMap::new();
    for node in &mut graph.nodes {
        let example = node
            .input()
            .and_then(|id| graph.values[id].meta.as_ref()?.example());
        let Target::Layer(layer) = &mut node.target else {
            continue;
        };
        let key = (Arc::as_ptr(&layer.weight), layer.geometry);
        match packed.get(&key).map(|(_, earlier): &(_, Layer)| earlier) {
            Some(earlier) => {
                (layer.weight, layer.kernel) = (earlier.weight.clone(), earlier.kernel.clone())
            }
            None => {
                // Held so that its address is not used again, but only if another layer has it too.
                let shared = (Arc::strong_count(&layer.weight) > 1).then(|| layer.weight.clone());
                layer.pack(example, precision == Precision::Int8)?;
                packed.extend(shared.map(|weight| (key, (weight, layer.clone()))));
            }
        }
    }
    Ok(())
}
