//! Checks what every pass must keep true of a graph.

use super::{Arg, Callee, Graph, Id, Node, ids};

impl Graph {
    /// Each value is defined once and before its use, each node has the arguments that it takes, and
    /// each constant is what the graph says of it.
    pub fn verify(&self) -> Result<(), String> {
        let fault = |id: Id, what| Err(format!("`{}` {what}", self.values[id].name));
        let mut is_defined = vec![false; self.values.len()];
        for id in (0..self.constants.len()).filter(|&id| self.constants[id].is_some()) {
            is_defined[id] = true;
            if !self.constants[id]
                .as_ref()
                .is_some_and(|it| self.describes(id, it))
            {
                return fault(id, "has another dtype or shape than the graph says");
            }
        }
        let mut visit = |used: &[Arg], defined: &[Arg]| {
            if let Some(id) = ids(used).find(|&id| !is_defined[id]) {
                return fault(id, "is used before it is defined");
            }
            let again = ids(defined).find(|&id| std::mem::replace(&mut is_defined[id], true));
            again.map_or(Ok(()), |id| fault(id, "is defined twice"))
        };
        visit(&[], &self.inputs)?;
        for node in &self.nodes {
            visit(&node.args, &node.results)?;
            if !self.has_its_arguments(node)? {
                return Err(format!(
                    "a call of {} has other arguments than that takes",
                    node.callee
                ));
            }
        }
        visit(&self.outputs, &[])
    }

    fn has_its_arguments(&self, node: &Node) -> Result<bool, String> {
        let count = node.args.len();
        let are_tensors = || {
            node.args
                .iter()
                .all(|it| it.id().is_some_and(|id| self.meta(id).is_some()))
        };
        Ok(match &node.callee {
            Callee::Operator(operator) => count == operator.parameters.len(),
            Callee::Builtin(builtin) => count == builtin.parameters.len(),
            Callee::Arithmetic(function, _) => function.takes(count),
            Callee::Arrange(_) => count == 1 && are_tensors(),
            Callee::Layer(_) => (1..=2).contains(&count) && are_tensors(),
            Callee::Recurrent(_) => count > 1 && count == node.results.len() && are_tensors(),
            Callee::Fused(fused) => {
                fused.original.verify()?;
                count == fused.original.inputs.len() && count >= fused.routine.operands()
            }
            Callee::Control(control, graphs) => {
                graphs.iter().try_for_each(Graph::verify)?;
                graphs.iter().all(|it| control.takes(count, it))
            }
        })
    }
}
