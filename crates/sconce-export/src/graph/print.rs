//! A graph as text, with a line for each node.

use std::fmt;

use sconce_core::Value;

use super::{Arg, Callee, Graph, number};

/// A value as Python prints it, but a tensor by its dtype and shape.
pub fn show(value: &Value) -> String {
    let list = |items: &[Value]| Vec::from_iter(items.iter().map(show)).join(", ");
    match value {
        Value::String(text) => format!("{text:?}"),
        Value::Tensor(tensor) => format!("{} {}", tensor.dtype(), tensor.shape()),
        Value::List(items) => format!("[{}]", list(items)),
        Value::Tuple(items) => format!("({})", list(items)),
        Value::DType(dtype) => dtype.to_string(),
        Value::Device(device) => device.to_string(),
        Value::Complex(number) => number.to_string(),
        other => number(other).map_or_else(|| other.type_name().into(), |it| it.to_string()),
    }
}

impl fmt::Display for Callee {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Operator(operator) => f.write_str(operator.name),
            Self::Builtin(builtin) => f.write_str(builtin.name),
            Self::Arithmetic(_, name) => f.write_str(name),
            Self::Control(control, _) => write!(f, "{control:?}"),
            Self::Layer(layer) => write!(f, "{layer}"),
            Self::Recurrent(recurrent) => write!(f, "{recurrent}"),
            Self::Fused(fused) => write!(f, "{}", fused.routine),
            Self::Arrange(order) => write!(f, "arrange{order:?}"),
        }
    }
}

impl Graph {
    fn list(&self, args: &[Arg]) -> String {
        let text = |arg: &Arg| match arg {
            Arg::Value(id) => self.values[*id].name.clone(),
            Arg::Const(value) => show(value),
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
            write!(f, "{}({})", node.callee, self.list(&node.args))?;
            node.note
                .iter()
                .try_for_each(|note| write!(f, "  # {note}"))?;
            if let Callee::Control(_, graphs) = &node.callee {
                for graph in graphs {
                    writeln!(f)?;
                    graph.print(f, &format!("{indent}    "))?;
                }
            }
        }
        write!(f, "\n{indent}  return {}", self.list(&self.outputs))
    }
}
