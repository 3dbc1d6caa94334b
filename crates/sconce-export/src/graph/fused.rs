//! A kernel that stands for a few nodes, and keeps them for the calls that it declines.

use std::collections::HashMap;

use sconce_core::{Result, Value};

use super::{Arg, Callee, Context, Graph, Id, Node, ids, replace};
use crate::kernels::{Order, Routine};
use crate::memory::in_order;

#[derive(Clone)]
pub struct Fused {
    pub routine: Routine,
    pub order: Order,
    /// It takes the node's arguments: the routine's operands, and then what only these nodes need.
    pub original: Graph,
}

impl Fused {
    /// A node that gives the first result of the last of `nodes`, unless no routine can have that result's layout.
    pub fn node(
        graph: &Graph,
        routine: Routine,
        mut args: Vec<Arg>,
        nodes: &[&Node],
    ) -> Option<Node> {
        let result = nodes.last()?.result()?;
        let order = Order::new(&graph.meta(result)?.order()?)?;
        let (mut original, mut inner) = (Graph::default(), HashMap::<Id, Id>::new());
        let mut define = |id: Id, original: &mut Graph| {
            let is_new = !inner.contains_key(&id);
            let own = *inner
                .entry(id)
                .or_insert_with(|| original.add(graph.values[id].clone()));
            is_new.then_some(Arg::Value(own))
        };
        for arg in &args {
            let input = arg.id().and_then(|id| define(id, &mut original));
            original.inputs.push(input.unwrap_or(Arg::NONE));
        }
        for node in nodes {
            for id in ids(&node.args) {
                if let Some(input) = define(id, &mut original) {
                    original.inputs.push(input);
                    args.push(Arg::Value(id));
                }
            }
            ids(&node.results).for_each(|id| drop(define(id, &mut original)));
        }
        for &node in nodes {
            let mut node = node.clone();
            replace(&mut node.args, &|id| Arg::Value(inner[&id]));
            replace(&mut node.results, &|id| Arg::Value(inner[&id]));
            original.nodes.push(node);
        }
        original.outputs.push(Arg::Value(inner[&result]));
        original.prepare();
        let fused = Box::new(Self {
            routine,
            order,
            original,
        });
        Some(Node::new(
            Callee::Fused(fused),
            args,
            vec![Arg::Value(result)],
        ))
    }

    /// Runs the nodes, on tensors that are laid out as in the export.
    pub fn run_original(&self, mut args: Vec<Value>) -> Result<Value> {
        for (arg, input) in args.iter_mut().zip(&self.original.inputs) {
            let meta = input.id().and_then(|id| self.original.meta(id));
            let meta = meta.filter(|it| self.order.is_free && !it.is_expanded());
            if let (Some(tensor), Some(order)) = (arg.as_tensor(), meta.and_then(|it| it.order())) {
                *arg = in_order(tensor, &order)?.into();
            }
        }
        Ok(self.original.run(Context::default(), args)?.remove(0))
    }
}
