//! Gives the layers' weights their precision, and packs them for their kernels.

use std::cell::Cell;
use std::collections::hash_map::{Entry, HashMap};
use std::sync::{Arc, Weak};

use sconce_core::simd::machine;
use sconce_core::{DType, Device, Result};
use sconce_simd::Format;
use sconce_sys::platform::Vectors;

use super::budget::{Refusal, release_before};
use super::{OptimizeOptions, Precision};
use crate::graph::{Callee, Effects, Graph, Meta, ids};
use crate::kernels::{
    LARGE_WEIGHT, Layer, MOST_INT8_FEATURES, Weight, has_kernel, is_outrun, rows,
};

const SHARED: &str = "plain kernel: the weight is held once, and another node needs it as it is";

/// Another weight, or else a note on why the old one stays.
type Replacement = Result<Arc<Weight>, Option<&'static str>>;

/// `replace` is given a layer and its input. Layers that shared a weight share its replacement, and each
/// old one is freed at once. The small ones go first, which leaves the most memory for the large.
pub fn replace_weights(
    graph: &mut Graph,
    mut replace: impl FnMut(&Layer, Option<&Meta>) -> Result<Replacement>,
) -> Result<()> {
    let mut layers = Vec::from_iter(graph.nodes.iter_mut().flat_map(|node| {
        let input = node.input().and_then(|id| graph.values[id].meta.as_deref());
        let note = Cell::from_mut(&mut node.note);
        (node.callee.layers_mut().iter_mut()).map(move |layer| (layer, input, note))
    }));
    layers.sort_by_cached_key(|(layer, ..)| {
        let storage = layer.weight.tensor.storage().map_or(0, |it| it.nbytes());
        (storage, layer.weight.tensor.data_ptr().ok())
    });
    // The weak handle keeps a later weight from getting the address.
    let mut done = HashMap::<_, (Weak<Weight>, Replacement)>::new();
    for (layer, input, note) in layers {
        let key = (
            Arc::as_ptr(&layer.weight),
            layer.geometry,
            layer.is_recurrent,
        );
        if let Entry::Vacant(entry) = done.entry(key) {
            release_before(layer.weight.nbytes());
            entry.insert((Arc::downgrade(&layer.weight), replace(layer, input)?));
        }
        match done[&key].1.clone() {
            Ok(weight) => layer.set_weight(weight)?,
            Err(why) => note.set(why.or(note.get())),
        }
    }
    Ok(())
}

/// Whether the layer is fastest as it was exported, whatever the precision.
fn is_left_narrow(layer: &Layer) -> bool {
    let weight = &layer.weight.tensor;
    layer.is_narrow() && (weight.dtype(), weight.device()) == (DType::F32, Device::Cpu)
}

/// The format in which sconce's own kernel computes the layer, if that is the one to use.
fn simd_format(layer: &Layer, input: Option<&Meta>, precision: Precision) -> Option<Format> {
    let weight = &layer.weight.tensor;
    let machine =
        machine().filter(|_| weight.device() == Device::Cpu && layer.has_simd_kernel())?;
    if is_left_narrow(layer) {
        return None;
    }
    let is_linear = layer.geometry.is_none();
    // Then reading the weight takes the time, whatever the instructions.
    let has_few_rows =
        |sizes: Option<Vec<i64>>| is_linear && sizes.is_some_and(|it| rows(&it) < 16);
    let format = match precision {
        // Only this kernel has scales that are fine enough for a language model.
        Precision::Int8 if is_linear && machine.multiplies(Format::Int8) => {
            return Some(Format::Int8);
        }
        Precision::BF16 if machine.multiplies(Format::BF16) && layer.is_depthwise() => Format::F32,
        Precision::BF16
            if machine.multiplies(Format::BF16) || has_few_rows(input.and_then(Meta::example)) =>
        {
            Format::BF16
        }
        _ => (weight.dtype() == DType::F32).then_some(Format::F32)?,
    };
    let is_only_one = layer.is_recurrent || layer.geometry.is_some_and(|it| !it.suits_onednn());
    (is_only_one || !is_outrun(machine, format) || has_few_rows(input.and_then(Meta::fixed)))
        .then_some(format)
}

/// Has the layers on libtorch's kernels compute in bfloat16, and hand that on to each other.
pub fn narrow(graph: &mut Graph, precision: Precision) -> Result<()> {
    if precision != Precision::BF16 {
        return Ok(());
    }
    replace_weights(graph, |layer, input| {
        let weight = &layer.weight.tensor;
        let has_bfloat16 = weight.device() != Device::Cpu || Vectors::detect().bfloat16;
        Ok(match (simd_format(layer, input, precision), has_bfloat16) {
            _ if is_left_narrow(layer) => Err(None),
            (Some(Format::BF16), _) | (Some(_), true) => Err(None),
            (None, true) => Ok(Arc::new(Weight::plain(weight.to(DType::BF16)?))),
            (_, false) => Err(Some("as exported: this processor has no bfloat16")),
        })
    })?;
    let effects = Effects::of(graph);
    // Whether a value must have its exported dtype. It need not if only narrowed layers get it.
    let mut is_wide = Vec::from_iter((0..graph.values.len()).map(|id| effects.is_written(id)));
    ids(&graph.outputs).for_each(|id| is_wide[id] = true);
    for node in graph.nodes.iter_mut().rev() {
        let gives_wide = ids(&node.results).any(|id| is_wide[id]);
        let narrow_args = match &mut node.callee {
            Callee::Layer(layer) if layer.weight.operands() == DType::BF16 => {
                layer.result = if gives_wide {
                    layer.result
                } else {
                    DType::BF16
                };
                node.args.len()
            }
            Callee::Operator(operator) => usize::from(operator.only_selects && !gives_wide),
            _ => 0,
        };
        ids(&node.args[narrow_args..]).for_each(|id| is_wide[id] = true);
    }
    Ok(())
}

/// Gives each layer the fastest kernel that this processor and this libtorch have.
pub fn pack(graph: &mut Graph, options: &OptimizeOptions) -> Result<()> {
    let is_int8 = |layer: &Layer| layer.geometry.is_none() && options.precision == Precision::Int8;
    let refusals = options.budget.refusals(graph, false)?;
    let why_not_copied = |layer: &Layer| match refusals.of(&layer.weight)? {
        Refusal::Large => Some("plain kernel: a copy of the weight would take too much memory"),
        Refusal::Shared => Some(SHARED),
    };
    replace_weights(graph, |layer, input| {
        Ok(
            match (
                simd_format(layer, input, options.precision),
                why_not_copied(layer),
            ) {
                (None, _) => Err(None),
                (Some(Format::F32), why @ Some(_)) => Err(why),
                (Some(format), _) => {
                    let packed = layer.weight.for_simd(layer.geometry, format)?;
                    packed
                        .map(Arc::new)
                        .ok_or(Some("plain kernel: the weight is not finite"))
                }
            },
        )
    })?;
    // The others go to oneDNN, unless this gives a reason, with a note if they need one.
    let why_plain = |layer: &Layer, input: Option<&Meta>| {
        if layer.weight.is_packed() || simd_format(layer, input, options.precision).is_some() {
            return Some(None);
        }
        if is_left_narrow(layer) {
            return Some(Some("plain kernel: the layer has few outputs"));
        }
        let (weight, vectors) = (&layer.weight.tensor, Vectors::detect());
        let dtype = if is_int8(layer) {
            DType::I8
        } else {
            weight.dtype()
        };
        let has_instructions = match dtype {
            DType::BF16 => vectors.bfloat16,
            DType::F32 => vectors.wide && vectors.full_floats,
            _ => vectors.wide,
        };
        if weight.device() != Device::Cpu
            || !has_instructions
            || !has_kernel(layer.geometry.is_none(), dtype)
        {
            return Some(Some("plain kernel: there is no other for this device"));
        }
        // With a tiny weight, only very many rows are worth a call of oneDNN.
        let work = input
            .and_then(Meta::example)
            .map_or(1, |it| rows(&it))
            .saturating_mul(weight.numel());
        let is_small = layer.geometry.is_none() && weight.numel() < LARGE_WEIGHT && work < 1 << 23;
        let why = match (dtype, why_not_copied(layer)) {
            (DType::F32, _) if is_small => "plain kernel: the layer is small",
            (DType::F32, Some(why)) | (DType::BF16, Some(why @ SHARED)) => why,
            (DType::I8, _) if layer.weight.shape[1] > MOST_INT8_FEATURES => {
                "plain kernel: a sum of so many bytes could overflow"
            }
            _ => return None,
        };
        Some(Some(why))
    };
    // In two steps, each of which frees its original. Packing would make this copy too.
    replace_weights(graph, |layer, input| match why_plain(layer, input) {
        None if !is_int8(layer) => Ok(layer.weight.arranged()?.map(Arc::new).ok_or(None)),
        why => Ok(Err(why.flatten())),
    })?;
    replace_weights(graph, |layer, input| {
        if why_plain(layer, input).is_some() {
            return Ok(Err(None));
        }
        let packed = layer.weight.packed(
            layer.geometry,
            input.and_then(Meta::example).as_deref(),
            is_int8(layer),
        )?;
        Ok(packed.map(Arc::new).ok_or(Some(
            "plain kernel: the input's sizes are not known, or the weight is not finite",
        )))
    })?;
    let effects = Effects::of(graph);
    for node in &mut graph.nodes {
        if let (Some(result), Callee::Layer(layer)) = (node.result(), &mut node.callee) {
            layer.result_stays = !effects.is_written(result);
            if layer.weight.is_packed() && !layer.has_simd_kernel() {
                node.note = Some("oneDNN's kernel: it has groups");
            }
        }
    }
    Ok(())
}
