//! A graph as text, with a line for each node.

use std::fmt;

use sconce_core::Value;

use super::{Arg, Graph, Target};

impl Graph {
    fn list(&self, args: &[Arg]) -> String {
        let text = |arg: &Arg| match arg {
            Arg::Value(id) => self.values[*id].name.clone(),
            Arg::Const(value) => crate::signature::show(value),
            Arg::List(items) => format!("[{}]", self.list(items)),
        };
        Vec::from_iter(args.iter().map(text)).join(", ")
    }

    pub fn print(&self, f: &mut fmt::Formatter<'_>, indent: &str) -> fmt::Result {
        write!(f, "{indent}graph({}):", self.list(&self.inputs))?;
        for node in &self.nodes {
            write!(f, "\n{indent}  ")?;
            if !matches!(node.results[..], [] | [Arg::Const(Value::None)]) {
                write!(f, "{} = ", self.list(&node.results))?;
            }
            match &node.target {
                Target::Operator(operator) => f.write_str(operator.name),
                Target::Arithmetic(_, name) => f.write_str(name),
                Target::Control(control, _) => write!(f, "{control:?}"),
                Target::Layer(layer) => write!(f, "{layer}"),
                Target::Arrange(order) => write!(f, "arrange{order:?}"),
            }?;
            write!(f, "({})", self.list(&node.args))?;
            if let Target::Control(_, graphs) = &node.target {
                for graph in graphs {
                    writeln!(f)?;
                    graph.print(f, &format!("{indent}    "))?;
                }
            }
        }
        write!(f, "\n{indent}  return {}", self.list(&self.outputs))
    }
}
