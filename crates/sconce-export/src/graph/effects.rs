//! Which values may share memory, and which of those the graph may write to.

use std::collections::HashMap;

use super::{Arg, Control, Graph, Id, Node, Target, ids};

/// Composite operators that never return an argument or a view of one.
const FRESH: [&str; 14] = [
    "adaptive_avg_pool2d",
    "batch_norm",
    "conv1d",
    "conv2d",
    "conv3d",
    "group_norm",
    "instance_norm",
    "layer_norm",
    "linear",
    "matmul",
    "max_pool2d",
    "relu6",
    "scaled_dot_product_attention",
    "softmax",
];

impl Node {
    /// The arguments whose memory a result may share.
    pub fn aliased(&self, graph: &Graph) -> Vec<Id> {
        let tensors = |args: &[Arg]| {
            Vec::from_iter(ids(args).into_iter().filter(|&id| graph.meta(id).is_some()))
        };
        match &self.target {
            Target::Operator(operator) => {
                let is_undeclared = operator.name.contains("unsafe") || self.aten() == "lift";
                let may_return = is_undeclared
                    || (operator.is_composite
                        && operator.aten().is_none_or(|it| !FRESH.contains(&it)));
                let (mut aliased, mut is_first) = (Vec::new(), true);
                for (parameter, arg) in operator.parameters.iter().zip(self.args.chunks(1)) {
                    let tensors = tensors(arg);
                    // Those of libtorch return only their first tensor.
                    let is_returned = may_return && (is_first || operator.aten().is_none());
                    is_first &= tensors.is_empty();
                    aliased.extend(
                        tensors
                            .into_iter()
                            .filter(|_| parameter.is_aliased || is_returned),
                    );
                }
                aliased
            }
            Target::Control(..) | Target::Arrange(_) => tensors(&self.args),
            Target::Arithmetic(..) | Target::Layer(_) => Vec::new(),
        }
    }

    /// The arguments that it may write to.
    pub fn written(&self) -> Vec<Id> {
        match &self.target {
            Target::Operator(operator) => {
                // The schemas of batch and instance normalisation do not say that they update these.
                let updates = ["training", "use_input_stats"]
                    .iter()
                    .any(|it| self.arg(it).is_some_and(|it| !it.is_false()));
                let pairs = operator.parameters.iter().zip(self.args.chunks(1));
                let written = pairs.filter(|(it, _)| {
                    it.is_written || (updates && it.name.starts_with("running_"))
                });
                written.flat_map(|(_, arg)| ids(arg)).collect()
            }
            Target::Control(control, graphs) => {
                let operands = &self.args[usize::from(matches!(control, Control::Cond))..];
                let mut written = Vec::new();
                for graph in graphs {
                    let effects = Effects::of(graph);
                    let pairs = graph
                        .inputs
                        .iter()
                        .zip(operands)
                        .filter_map(|(inner, outer)| inner.id().zip(outer.id()));
                    written.extend(
                        pairs
                            .filter(|pair| effects.is_written(pair.0))
                            .map(|pair| pair.1),
                    );
                }
                written
            }
            _ => Vec::new(),
        }
    }
}

/// Groups of values that may share memory.
pub struct Effects {
    /// Each leads towards the first value of its group.
    leaders: Vec<Id>,
    is_written: Vec<bool>,
}

impl Effects {
    pub fn of(graph: &Graph) -> Self {
        Self::with_writes(graph, graph.nodes.iter().flat_map(Node::written))
    }

    /// As if the graph wrote to exactly these.
    pub fn with_writes(graph: &Graph, written: impl Iterator<Item = Id>) -> Self {
        let count = graph.values.len();
        let mut this = Self {
            leaders: (0..count).collect(),
            is_written: vec![false; count],
        };
        let mut owners = HashMap::new();
        for id in 0..count {
            if let Some(Ok(storage)) = graph.tensor(id).map(|tensor| tensor.storage()) {
                this.join(id, *owners.entry(storage).or_insert(id));
            }
        }
        for node in &graph.nodes {
            let aliased = node.aliased(graph);
            let results = ids(&node.results)
                .into_iter()
                .filter(|&id| graph.meta(id).is_some());
            if let Some(&first) = aliased.first() {
                aliased
                    .into_iter()
                    .chain(results)
                    .for_each(|id| this.join(first, id));
            }
        }
        for id in written {
            let leader = this.leader(id);
            this.is_written[leader] = true;
        }
        for id in 0..count {
            let leader = this.leader(id);
            this.is_written[id] = this.is_written[leader];
        }
        this
    }

    fn leader(&mut self, mut id: Id) -> Id {
        while self.leaders[id] != id {
            self.leaders[id] = self.leaders[self.leaders[id]];
            id = self.leaders[id];
        }
        id
    }

    fn join(&mut self, a: Id, b: Id) {
        let (a, b) = (self.leader(a), self.leader(b));
        self.leaders[a.max(b)] = a.min(b);
    }

    /// Whether the graph may write to the value's memory, at any time.
    pub fn is_written(&self, id: Id) -> bool {
        self.is_written[id]
    }
}
