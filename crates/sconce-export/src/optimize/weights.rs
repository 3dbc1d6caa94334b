//! Gives the layers' weights their precision, and packs them for their kernels.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Weak};

use sconce_core::{DType, Device, Result};
use sconce_sys::platform::Vectors;

use super::{OptimizeOptions, Precision};
use crate::graph::{Effects, Graph, Meta, Target, ids};
use crate::kernels::{LARGE_WEIGHT, Layer, Weight, rows};

/// Another weight, or else a note on why the old one stays.
type Replacement = Result<Arc<Weight>, Option<&'static str>>;

/// `replace` is given a layer and its input. Layers that shared a weight share its replacement, and each
/// old one is freed at once. The small ones go first, which leaves the most room for the large.
pub fn replace_weights(
    graph: &mut Graph,
    mut replace: impl FnMut(&Layer, Option<&Meta>) -> Result<Replacement>,
) -> Result<()> {
    let mut layers = Vec::from_iter(graph.nodes.iter_mut().filter_map(|node| {
        let input = node.input().and_then(|id| graph.values[id].meta.as_deref());
        match &mut node.target {
            Target::Layer(layer) => Some((layer, input, &mut node.note)),
            _ => None,
        }
    }));
    layers.sort_by_key(|(layer, ..)| (layer.weight.nbytes(), layer.weight.shape.clone()));
    // The weak handle keeps a later weight from getting the address.
    let mut done = HashMap::<_, (Weak<Weight>, Replacement)>::new();
    for (layer, input, note) in layers {
        let key = (Arc::as_ptr(&layer.weight), layer.geometry);
        if !done.contains_key(&key) {
            done.insert(key, (Arc::downgrade(&layer.weight), replace(layer, input)?));
        }
        match done[&key].1.clone() {
            Ok(weight) => layer.set_weight(weight)?,
            Err(why) => *note = why.or(*note),
        }
    }
    Ok(())
}

/// Has the layers compute in bfloat16, and hand that on to each other.
pub fn narrow(graph: &mut Graph, precision: Precision) -> Result<()> {
    if precision != Precision::BF16 {
        return Ok(());
    }
    replace_weights(graph, |layer, _| {
        let weight = &layer.weight.tensor;
        Ok(
            match weight.device() != Device::Cpu || Vectors::detect().bfloat16 {
                true => Ok(Arc::new(Weight::plain(weight.to(DType::BF16)?))),
                false => Err(Some("as exported: this processor has no bfloat16")),
            },
        )
    })?;
    let effects = Effects::of(graph);
    // Whether a value must have its exported dtype. It need not if only narrowed layers get it.
    let mut is_wide = Vec::from_iter((0..graph.values.len()).map(|id| effects.is_written(id)));
    ids(&graph.outputs)
        .into_iter()
        .for_each(|id| is_wide[id] = true);
    for node in graph.nodes.iter_mut().rev() {
        let gives_wide = ids(&node.results).into_iter().any(|id| is_wide[id]);
        let narrow_args = match &mut node.target {
            Target::Layer(layer) if layer.weight.operands() == DType::BF16 => {
                layer.result = if gives_wide {
                    layer.result
                } else {
                    DType::BF16
                };
                node.args.len()
            }
            Target::Operator(operator) => usize::from(operator.only_selects && !gives_wide),
            _ => 0,
        };
        ids(&node.args[narrow_args..])
            .into_iter()
            .for_each(|id| is_wide[id] = true);
    }
    Ok(())
}

/// Gives each layer the fastest kernel that this processor and this libtorch have.
pub fn pack(graph: &mut Graph, options: &OptimizeOptions) -> Result<()> {
    let needed = HashSet::<_>::from_iter(
        (0..graph.values.len()).filter_map(|id| graph.tensor(id)?.storage().ok()),
    );
    let vectors = Vectors::detect();
    replace_weights(graph, |layer, input| {
        let (weight, is_linear) = (&layer.weight.tensor, layer.geometry.is_none());
        let is_int8 = is_linear && options.precision == Precision::Int8;
        let dtype = if is_int8 { DType::I8 } else { weight.dtype() };
        let example = input.and_then(Meta::example);
        let is_lowered = is_int8 || options.precision == Precision::BF16;
        let has_instructions = match dtype {
            DType::BF16 => vectors.bfloat16,
            DType::F32 => vectors.wide && vectors.full_floats,
            _ => vectors.wide,
        };
        // With a tiny weight, only very many rows are worth a call of oneDNN.
        let work = example
            .as_deref()
            .map_or(1, rows)
            .saturating_mul(weight.numel());
        let is_small = is_linear && !is_lowered && weight.numel() < LARGE_WEIGHT && work < 1 << 23;
        let copies = if weight.is_contiguous() { 1 } else { 2 };
        let why = if weight.device() != Device::Cpu
            || !has_instructions
            || !Layer::has_kernel(is_linear, dtype)
        {
            "plain kernel: there is no other for this device"
        } else if is_small {
            "plain kernel: the layer is small"
        } else if options.holds_once && !is_int8 && needed.contains(&weight.storage()?) {
            "plain kernel: the weight is held once, and another node needs it as it is"
        } else if !is_lowered
            && options
                .room
                .is_some_and(|room| copies * layer.weight.nbytes() > room)
        {
            "plain kernel: a copy of the weight would take too much memory"
        } else if let Some(packed) =
            layer
                .weight
                .packed(layer.geometry, example.as_deref(), is_int8)?
        {
            return Ok(Ok(Arc::new(packed)));
        } else {
            "plain kernel: the weight is not finite, or the input's sizes are not known"
        };
        Ok(Err(Some(why)))
    })?;
    let effects = Effects::of(graph);
    for node in &mut graph.nodes {
        if let (Some(result), Target::Layer(layer)) = (node.result(), &mut node.target) {
            layer.result_stays = !effects.is_written(result);
        }
    }
    Ok(())
}
