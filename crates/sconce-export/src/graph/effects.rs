//! Which values may share memory, and which of those the graph may write to.

use super::{Arg, Callee, Control, Graph, Id, Node, Operator, ids};

/// What one node may do to memory.
#[derive(Default)]
pub struct Access {
    /// Pairs of values that may share memory afterwards.
    pub aliases: Vec<(Id, Id)>,
    pub written: Vec<Id>,
}

impl Node {
    /// Whether its operator has a flag such as `training`, and is called with that turned off.
    pub fn is_inactive(&self) -> bool {
        let flag = self.operator().and_then(|it| it.active_if);
        flag.is_some_and(|position| self.args[position].is_false())
    }

    /// Whether it has that flag, and it may be on.
    pub fn is_active(&self) -> bool {
        self.operator().is_some_and(|it| it.active_if.is_some()) && !self.is_inactive()
    }

    /// Whether it only returns its first argument.
    pub fn is_identity(&self) -> bool {
        self.operator().is_some_and(|it| it.is_identity) && !self.is_active()
    }

    /// Whether it does nothing but compute its results, and always the same from the same arguments.
    pub fn is_pure(&self, graph: &Graph) -> bool {
        let is_known = match &self.callee {
            Callee::Operator(operator) => operator.is_known && !operator.is_random,
            Callee::Control(..) => false,
            _ => true,
        };
        // A node without results is a check, or prints.
        is_known && ids(&self.results).len() > 0 && self.access(graph).written.is_empty()
    }

    pub fn access(&self, graph: &Graph) -> Access {
        match &self.callee {
            Callee::Operator(operator) => self.access_by(*operator, graph),
            Callee::Control(control, graphs) => self.access_within(*control, graphs),
            Callee::Arrange(_) => Access {
                aliases: Vec::from_iter(self.input().zip(self.result())),
                written: Vec::new(),
            },
            Callee::Arithmetic(..)
            | Callee::Builtin(_)
            | Callee::Layer(_)
            | Callee::Recurrent(_)
            | Callee::Fused(_) => Access::default(),
        }
    }

    fn access_by(&self, operator: Operator, graph: &Graph) -> Access {
        let tensors = |args| ids(args).filter(|&id| graph.meta(id).is_some());
        let (mut shared, mut written, mut is_first) = (Vec::new(), Vec::new(), true);
        let writes = operator.parameters.iter().any(|it| it.is_written);
        for (parameter, arg) in operator.parameters.iter().zip(self.args.chunks(1)) {
            // An operator of libtorch's that writes nothing can return no argument but its first tensor.
            let may_be_returned =
                operator.may_return_argument && (is_first || writes || !operator.is_known);
            is_first &= tensors(arg).next().is_none();
            if parameter.is_aliased || may_be_returned {
                shared.extend(tensors(arg));
            }
            if (parameter.is_written && !self.is_identity())
                || (parameter.is_mutated && !self.is_inactive())
            {
                written.extend(tensors(arg));
            }
        }
        let others = shared.iter().skip(1).copied().chain(tensors(&self.results));
        let aliases = others
            .filter_map(|id| Some((*shared.first()?, id)))
            .collect();
        Access { aliases, written }
    }

    fn access_within(&self, control: Control, graphs: &[Graph]) -> Access {
        let mut access = Access::default();
        let pairs = self.args.iter().zip(&self.results).take(control.carried());
        access
            .aliases
            .extend(pairs.filter_map(|(operand, result)| operand.id().zip(result.id())));
        for (position, graph) in graphs.iter().enumerate() {
            let effects = Effects::of(graph);
            // The first outer value that stands for each group of inner ones.
            let mut outer = vec![None; graph.values.len()];
            let mut join = |inner: &Arg, place: &Arg| {
                if let (Some(inner), Some(id)) = (
                    inner.id().filter(|&it| graph.meta(it).is_some()),
                    place.id(),
                ) {
                    let first = *outer[effects.roots[inner]].get_or_insert(id);
                    access.aliases.extend((first != id).then_some((first, id)));
                }
            };
            for (position, input) in graph.inputs.iter().enumerate() {
                let operand = &self.args[control.operand_for(position)];
                join(input, operand);
                if input.id().is_some_and(|id| effects.is_written(id)) {
                    access.written.extend(operand.id());
                }
            }
            if !matches!((control, position), (Control::While { .. }, 0)) {
                (graph.outputs.iter().zip(&self.results))
                    .for_each(|(output, result)| join(output, result));
            }
        }
        access
    }
}

/// Groups of values that may share memory.
pub struct Effects {
    /// The first value of each one's group.
    roots: Vec<Id>,
    is_written: Vec<bool>,
}

impl Effects {
    pub fn of(graph: &Graph) -> Self {
        let (mut this, written) = Self::grouped(graph);
        this.mark(written);
        this
    }

    /// As if the graph wrote to exactly these.
    pub fn with_writes(graph: &Graph, written: Vec<Id>) -> Self {
        let (mut this, _) = Self::grouped(graph);
        this.mark(written);
        this
    }

    fn grouped(graph: &Graph) -> (Self, Vec<Id>) {
        let count = graph.values.len();
        let mut this = Self {
            roots: (0..count).collect(),
            is_written: vec![false; count],
        };
        for block in &graph.blocks {
            block.iter().for_each(|&id| this.join(block[0], id));
        }
        let mut written = Vec::new();
        for node in &graph.nodes {
            let access = node.access(graph);
            access
                .aliases
                .into_iter()
                .for_each(|(a, b)| this.join(a, b));
            written.extend(access.written);
        }
        for id in 0..count {
            this.roots[id] = this.root(id);
        }
        (this, written)
    }

    fn mark(&mut self, written: Vec<Id>) {
        written
            .into_iter()
            .for_each(|id| self.is_written[self.roots[id]] = true);
    }

    fn root(&mut self, mut id: Id) -> Id {
        while self.roots[id] != id {
            self.roots[id] = self.roots[self.roots[id]];
            id = self.roots[id];
        }
        id
    }

    fn join(&mut self, a: Id, b: Id) {
        let (a, b) = (self.root(a), self.root(b));
        self.roots[a.max(b)] = a.min(b);
    }

    /// Whether the graph may write to the value's memory, at any time.
    pub fn is_written(&self, id: Id) -> bool {
        self.is_written[self.roots[id]]
    }

    /// Whether it may write to any argument or result of the node.
    pub fn touches(&self, node: &Node) -> bool {
        (ids(&node.args).chain(ids(&node.results))).any(|id| self.is_written(id))
    }
}
