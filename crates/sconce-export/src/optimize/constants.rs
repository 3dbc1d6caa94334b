//! Computes once what is the same in every call.

use std::sync::Arc;

use sconce_core::{Device, Layout, Result, Tensor, Value};

use crate::graph::{Context, Effects, Graph, Id, ids};

/// A result may have this many elements, or as many as its arguments together.
const SMALL: i64 = 1 << 16;

pub fn fold(graph: &mut Graph) -> Result<()> {
    let (effects, mut uses) = (Effects::of(graph), graph.uses());
    let (mut frame, mut kept) = (graph.frame(Context::default()), Vec::new());
    for node in std::mem::take(&mut graph.nodes) {
        let (args, results) = (ids(&node.args), ids(&node.results));
        let constants =
            Option::<Vec<_>>::from_iter(args.iter().map(|&id| graph.constants[id].clone()));
        let is_small = || {
            elements(graph, &results)
                .is_some_and(|size| size <= elements(graph, &args).unwrap_or(0).max(SMALL))
        };
        let Some(constants) =
            constants.filter(|_| node.is_pure(graph) && !effects.touches(&node) && is_small())
        else {
            kept.push(node);
            continue;
        };
        (args.iter().zip(constants))
            .for_each(|(&id, value)| frame.values[id] = value.shallow_clone());
        // One that fails is left to fail in a call.
        let has_run = frame.step(&node).is_ok();
        args.iter().for_each(|&id| frame.values[id] = Value::None);
        let values = Vec::from_iter(
            results
                .iter()
                .map(|&id| (id, std::mem::take(&mut frame.values[id]))),
        );
        let can_hold = |(id, value): &(Id, Value)| {
            graph.describes(*id, value) && value.as_tensor().is_none_or(is_plain)
        };
        if !has_run || !values.iter().all(can_hold) {
            kept.push(node);
            continue;
        }
        values
            .into_iter()
            .for_each(|(id, value)| graph.constants[id] = Some(Arc::new(value)));
        // At once, or a model whose weights are all converted would be held twice.
        for id in args {
            uses[id] -= 1;
            graph.constants[id].take_if(|_| uses[id] == 0);
        }
    }
    graph.nodes = kept;
    Ok(())
}

/// Whether its storage, sizes and strides say all of it, as for a tensor from the file.
fn is_plain(tensor: &Tensor) -> bool {
    let has_data = || {
        tensor.numel() == 0
            || tensor.device() == Device::Meta
            || tensor.data_ptr().is_ok_and(|it| !it.is_null())
    };
    tensor.layout() == Layout::Strided
        && !tensor.is_nested()
        && !tensor.dtype().is_quantized()
        && matches!((tensor.is_neg(), tensor.is_conj()), (Ok(false), Ok(false)))
        && has_data()
}

/// `None` if a size is not fixed.
fn elements(graph: &Graph, values: &[Id]) -> Option<i64> {
    let mut tensors = values.iter().filter_map(|&id| graph.meta(id));
    tensors.try_fold(0i64, |total, meta| {
        total.checked_add(meta.fixed()?.into_iter().try_fold(1i64, i64::checked_mul)?)
    })
}
