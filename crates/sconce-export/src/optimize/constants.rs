//! Computes once what is the same in every call.

use std::sync::Arc;

use sconce_core::{Device, Layout, Result, Tensor, Value};

use super::budget::release_before;
use super::{Budget, OptimizeOptions, Precision};
use crate::graph::{Context, Effects, Frame, Graph, Id, Node, ids};

/// A result may have this many elements, or as many as its arguments together.
const SMALL: usize = 1 << 16;

pub fn fold(graph: &mut Graph, options: &OptimizeOptions) -> Result<()> {
    // The bytes that one result may take, and that all results together may add permanently. A lower precision shrinks the weights again.
    let (budget, mut spare) = match options.budget {
        Budget::Limited(budget) if options.precision == Precision::F32 => (budget, budget / 5),
        _ => (usize::MAX, usize::MAX),
    };
    let (effects, mut uses) = (Effects::of(graph), graph.uses());
    let mut frame = graph.frame(Context::default());
    for mut node in std::mem::take(&mut graph.nodes) {
        let [args, results] = [&node.args, &node.results].map(|it| Vec::from_iter(ids(it)));
        let can_fold = args.iter().all(|&id| graph.constants[id].is_some())
            && node.is_pure(graph)
            && !effects.touches(&node)
            && size(graph, &results)
                .zip(size(graph, &args))
                .is_some_and(|(made, taken)| made.elements <= taken.elements.max(SMALL));
        let bytes = |values: &[Id]| size(graph, values).map_or(0, |it| it.bytes);
        if can_fold && bytes(&results) <= budget {
            release_before(bytes(&results));
            let Some(values) = evaluate(graph, &mut frame, &node) else {
                graph.nodes.push(node);
                continue;
            };
            let storage = |value: &Value| value.as_tensor()?.storage().ok();
            let is_view = |value| {
                args.iter()
                    .any(|&id| graph.constants[id].as_deref().and_then(storage) == storage(value))
            };
            let made = Vec::from_iter(values.iter().filter(|it| !is_view(&it.1)).map(|it| it.0));
            let freed = Vec::from_iter(args.iter().copied().filter(|&id| uses[id] == 1));
            if let Some(left) = spare.checked_sub(bytes(&made).saturating_sub(bytes(&freed))) {
                spare = left;
                (values.into_iter())
                    .for_each(|(id, value)| graph.constants[id] = Some(Arc::new(value)));
                // Free the arguments at once, or a model whose weights are all converted would be held twice.
                for id in args {
                    uses[id] -= 1;
                    graph.constants[id].take_if(|_| uses[id] == 0);
                }
                continue;
            }
        }
        node.note = can_fold.then_some("not computed once: its result would take too much memory");
        graph.nodes.push(node);
    }
    Ok(())
}

/// The results of a node of constants, if they can be constants too. One that fails is left to fail in a call.
fn evaluate(graph: &Graph, frame: &mut Frame, node: &Node) -> Option<Vec<(Id, Value)>> {
    for id in ids(&node.args) {
        frame.values[id] = graph.constants[id].as_ref()?.shallow_clone();
    }
    let has_run = frame.step(node).is_ok();
    ids(&node.args).for_each(|id| frame.values[id] = Value::None);
    let values =
        Vec::from_iter(ids(&node.results).map(|id| (id, std::mem::take(&mut frame.values[id]))));
    let can_hold = |(id, value): &(Id, Value)| {
        graph.describes(*id, value) && value.as_tensor().is_none_or(is_plain)
    };
    (has_run && values.iter().all(can_hold)).then_some(values)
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

#[derive(Default)]
struct Size {
    elements: usize,
    bytes: usize,
}

/// That of some values together, if it is fixed.
fn size(graph: &Graph, values: &[Id]) -> Option<Size> {
    let mut tensors = values.iter().filter_map(|&id| graph.meta(id));
    tensors.try_fold(Size::default(), |total, meta| {
        let count =
            usize::try_from(meta.fixed()?.into_iter().try_fold(1, i64::checked_mul)?).ok()?;
        Some(Size {
            elements: total.elements.checked_add(count)?,
            bytes: total
                .bytes
                .checked_add(count.checked_mul(meta.dtype.itemsize())?)?,
        })
    })
}
