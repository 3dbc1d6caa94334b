//! Where each value of a graph comes from, and whether a node could run later.

use sconce_core::{DType, Device};

use crate::graph::{Dim, Effects, Graph, Id, Node, ids};

pub struct Flow<'a> {
    pub graph: &'a Graph,
    pub uses: Vec<usize>,
    effects: Effects,
    /// For each value, the position of the node whose first result it is.
    producers: Vec<Option<usize>>,
    /// For each node, how many before it write.
    writes: Vec<usize>,
}

impl<'a> Flow<'a> {
    pub fn of(graph: &'a Graph) -> Self {
        let (mut producers, mut writes, mut count) =
            (vec![None; graph.values.len()], Vec::new(), 0);
        for (position, node) in graph.nodes.iter().enumerate() {
            node.result()
                .into_iter()
                .for_each(|id| producers[id] = Some(position));
            writes.push(count);
            count += usize::from(!node.access(graph).written.is_empty());
        }
        Self {
            graph,
            uses: graph.uses(),
            effects: Effects::of(graph),
            producers,
            writes,
        }
    }

    /// With its position.
    pub fn producer(&self, id: Id) -> Option<(usize, &'a Node)> {
        self.producers[id].map(|position| (position, &self.graph.nodes[position]))
    }

    pub fn sizes(&self, id: Id) -> Option<&'a [Dim]> {
        Some(&self.graph.meta(id)?.sizes)
    }

    /// Whether it is a dense tensor of float32 on the CPU.
    pub fn is_floats(&self, id: Id) -> bool {
        (self.graph.meta(id)).is_some_and(|it| {
            (it.dtype, it.device, it.is_strided) == (DType::F32, Device::Cpu, true)
        })
    }

    /// Whether the node at `from` would give, just before the one at `to`, what its results hold by then.
    pub fn can_move(&self, from: usize, to: usize) -> bool {
        self.writes[from] == self.writes[to] || !self.effects.touches(&self.graph.nodes[from])
    }

    /// Whether nothing but the node's first result is used.
    pub fn has_one_result(&self, node: &Node) -> bool {
        ids(&node.results).skip(1).all(|id| self.uses[id] == 0)
    }
}
