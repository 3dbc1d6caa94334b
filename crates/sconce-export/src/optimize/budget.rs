//! What a copy of a weight adds to a program's memory, and how much it may add.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Weak};

use sconce_core::{Result, Storage};

use crate::graph::Graph;
use crate::kernels::Weight;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Budget {
    /// Speed comes first.
    #[default]
    Any,
    /// No weight is held in two forms, and a copy takes at most so many bytes until its original is freed.
    Limited(usize),
}

impl Budget {
    /// For each layer's weight that must not be copied, why. With `each_layer`, every layer would have a copy of its own.
    pub fn refusals(self, graph: &Graph, each_layer: bool) -> Result<Refusals> {
        let Self::Limited(budget) = self else {
            return Ok(Refusals::default());
        };
        let constants = (0..graph.values.len()).filter_map(|id| graph.tensor(id)?.storage().ok());
        let needed = HashSet::<Storage>::from_iter(constants);
        // A storage is freed only when all the weights in it are copied.
        let (mut groups, mut seen) = (HashMap::<Storage, Vec<&Arc<Weight>>>::new(), HashSet::new());
        for layer in graph.nodes.iter().flat_map(|node| node.callee.layers()) {
            if seen.insert(Arc::as_ptr(&layer.weight)) || each_layer {
                groups
                    .entry(layer.weight.tensor.storage()?)
                    .or_default()
                    .push(&layer.weight);
            }
        }
        let mut refusals = HashMap::new();
        for (storage, weights) in groups {
            let bytes: usize = weights.iter().map(|it| it.nbytes()).sum();
            let refusal = match needed.contains(&storage) || bytes > storage.nbytes() {
                true => Refusal::Shared,
                false if bytes > budget => Refusal::Large,
                false => continue,
            };
            refusals.extend(
                weights
                    .into_iter()
                    .map(|it| (Arc::as_ptr(it), (refusal, Arc::downgrade(it)))),
            );
        }
        Ok(Refusals(refusals))
    }
}

/// The weak handles keep later weights from getting these addresses.
#[derive(Default)]
pub struct Refusals(HashMap<*const Weight, (Refusal, Weak<Weight>)>);

impl Refusals {
    pub fn of(&self, weight: &Arc<Weight>) -> Option<Refusal> {
        Some(self.0.get(&Arc::as_ptr(weight))?.0)
    }
}

#[derive(Clone, Copy)]
pub enum Refusal {
    /// Another node needs it as it is.
    Shared,
    Large,
}

/// Call it before copying so many bytes. The allocator would keep the originals of earlier copies for seconds.
pub fn release_before(bytes: usize) {
    if bytes >= 2 << 20 {
        sconce_core::memory::empty_cache();
    }
}
