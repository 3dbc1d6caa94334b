//! Has the layers compute in bfloat16.

use std::collections::HashMap;
use std::sync::Arc;

use sconce_core::{DType, Device, Result};
use sconce_sys::platform::Vectors;

use super::Precision;
use crate::graph::{Effects, Graph, Target, ids};

/// They only move or choose elements, so they need no more precision than their input has.
pub const EXACT: [&str; 7] = [
    "max_pool2d",
    "relu",
    "reshape",
    "view",
    "flatten.using_ints",
    "permute",
    "transpose.int",
];

pub fn narrow(graph: &mut Graph, precision: Precision) -> Result<()> {
    if precision != Precision::BF16 {
        return Ok(());
    }
    let effects = Effects::of(graph);
    // Whether a value must have its exported dtype. It need not if only layers get it.
    let mut is_wide = Vec::from_iter((0..graph.values.len()).map(|id| effects.is_written(id)));
    ids(&graph.outputs)
        .into_iter()
        .for_each(|id| is_wide[id] = true);
    let mut narrowed = HashMap::new();
    for node in graph.nodes.iter_mut().rev() {
        let gives_wide = ids(&node.results).into_iter().any(|id| is_wide[id]);
        let is_exact = EXACT.contains(&node.aten());
        let takes_wide = match &mut node.target {
            Target::Layer(layer)
                if layer.weight.device() != Device::Cpu || Vectors::detect().bfloat16 =>
            {
                let key = Arc::as_ptr(&layer.weight);
                if let std::collections::hash_map::Entry::Vacant(entry) = narrowed.entry(key) {
                    // The old one is held so that its address is not used again.
                    entry.insert((
                        layer.weight.clone(),
                        Arc::new(layer.weight.to(DType::BF16)?),
                    ));
                }
                layer.weight = narrowed[&key].1.clone();
                layer.bias = layer
                    .bias
                    .as_ref()
                    .map(|bias| bias.to(DType::BF16).map(Arc::new))
                    .transpose()?;
                (layer.operands, layer.result) = (
                    DType::BF16,
                    if gives_wide { DType::F32 } else { DType::BF16 },
                );
                false
            }
            _ => gives_wide || !is_exact,
        };
        ids(&node.args)
            .into_iter()
            .for_each(|id| is_wide[id] |= takes_wide);
    }
    Ok(())
}
