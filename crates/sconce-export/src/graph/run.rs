//! Runs a graph, node by node.

use sconce_core::__private::value::Arena;
use sconce_core::{Error, ErrorKind, Result, Tensor, Value};
use sconce_io::__private::bad;
use sconce_sys::functions::{self, Tag};

use super::{Arg, Graph, Id, Node, Target};
use crate::formula::Number;

/// The values of one run.
pub struct Frame<'a> {
    graph: &'a Graph,
    values: Vec<Value>,
    /// Kept for its memory.
    nodes: Vec<functions::Node>,
    met_nan: bool,
}

impl Graph {
    pub fn frame(&self) -> Frame<'_> {
        Frame {
            graph: self,
            values: vec![Value::None; self.values.len()],
            nodes: Vec::new(),
            met_nan: false,
        }
    }

    pub fn run(&self, inputs: Vec<Value>) -> Result<Vec<Value>> {
        let mut frame = self.frame();
        frame.assign_each(&self.inputs, inputs)?;
        for node in &self.nodes {
            frame.step(node)?;
            node.frees
                .iter()
                .for_each(|&id| frame.values[id] = Value::None);
        }
        Ok(frame.each(&self.outputs))
    }
}

impl Frame<'_> {
    pub fn get(&self, id: Id) -> &Value {
        self.graph.values[id]
            .constant
            .as_deref()
            .unwrap_or(&self.values[id])
    }

    fn each(&self, args: &[Arg]) -> Vec<Value> {
        let value = |arg: &Arg| match arg {
            Arg::Value(id) => self.get(*id).shallow_clone(),
            Arg::Const(value) => value.clone(),
            Arg::List(items) => Value::List(self.each(items)),
        };
        args.iter().map(value).collect()
    }

    fn node(&self, arg: &Arg, arena: &mut Arena) -> Result<functions::Node> {
        match arg {
            Arg::Value(id) => arena.value(self.get(*id), 0),
            Arg::Const(value) => arena.value(value, 0),
            Arg::List(items) => {
                let items = items
                    .iter()
                    .map(|item| self.node(item, arena))
                    .collect::<Result<_>>()?;
                Ok(arena.container(Tag::List, items))
            }
        }
    }

    fn tensor(&self, arg: Option<&Arg>) -> Result<&Tensor> {
        (arg.and_then(Arg::id)
            .and_then(|id| self.get(id).as_tensor()))
        .ok_or_else(|| bad("a value is no tensor, though the graph says so"))
    }

    fn assign(&mut self, place: &Arg, value: Value) -> Result<()> {
        match (place, value) {
            (Arg::Value(id), value) => self.values[*id] = value,
            (Arg::Const(_), _) => {}
            (Arg::List(places), Value::List(items) | Value::Tuple(items)) => {
                self.assign_each(places, items)?
            }
            (Arg::List(_), other) => {
                return Err(bad(format!(
                    "the graph takes a {} for a list",
                    other.type_name()
                )));
            }
        }
        Ok(())
    }

    fn assign_each(&mut self, places: &[Arg], values: Vec<Value>) -> Result<()> {
        if places.len() != values.len() {
            let message = format!(
                "a node gave {} values, where the graph expects {}",
                values.len(),
                places.len()
            );
            return Err(Error::new(ErrorKind::Value, message));
        }
        places
            .iter()
            .zip(values)
            .try_for_each(|(place, value)| self.assign(place, value))
    }

    pub fn step(&mut self, node: &Node) -> Result<()> {
        let value = match &node.target {
            Target::Operator(operator) => {
                let (mut arena, mut nodes) = (Arena::default(), std::mem::take(&mut self.nodes));
                nodes.clear();
                for arg in &node.args {
                    nodes.push(self.node(arg, &mut arena)?);
                }
                // SAFETY: `bind` gave it all its arguments, and neither they nor the arena have changed.
                let value = unsafe { operator.call(&nodes) }?;
                self.nodes = nodes;
                value
            }
            Target::Arithmetic(function, name) => {
                let operands = self.each(&node.args);
                let result = function.apply(&Vec::from_iter(operands.iter().map(number)));
                result.and_then(value).ok_or_else(|| {
                    let operands = crate::signature::show(&Value::Tuple(operands));
                    Error::new(
                        ErrorKind::Value,
                        format!(
                            "the graph computes {name}{operands}, which is undefined or too large"
                        ),
                    )
                })?
            }
            Target::Control(control, graphs) => {
                let results = control.run(graphs, self.each(&node.args))?;
                return match (&node.results[..], &results[..]) {
                    ([Arg::Const(_)], []) => Ok(()),
                    _ => self.assign_each(&node.results, results),
                };
            }
            Target::Layer(layer) => {
                let addend = node
                    .args
                    .get(1)
                    .map(|arg| self.tensor(Some(arg)))
                    .transpose()?;
                let mut met_nan = self.met_nan;
                let result = layer.run(self.tensor(node.args.first())?, addend, &mut met_nan)?;
                self.met_nan = met_nan;
                result.into()
            }
            Target::Arrange(order) => {
                let tensor = self.tensor(node.args.first())?;
                arranged(tensor, order)?.map_or_else(|| tensor.into(), Value::from)
            }
        };
        match (&node.results[..], value) {
            ([], _) => Ok(()),
            ([place], value) => self.assign(place, value),
            (places, Value::Tuple(items)) => self.assign_each(places, items),
            (places, value) => self.assign_each(places, vec![value]),
        }
    }
}

pub fn number(value: &Value) -> Option<Number> {
    match *value {
        Value::Bool(value) => Some(Number::Bool(value)),
        Value::Int(value) => Some(Number::Int(value.into())),
        Value::Float(value) => Some(Number::Float(value)),
        _ => None,
    }
}

fn value(number: Number) -> Option<Value> {
    Some(match number {
        Number::Bool(value) => value.into(),
        Number::Int(value) => Value::Int(value.try_into().ok()?),
        Number::Float(value) => value.into(),
    })
}

/// A copy without gaps whose dimensions lie in memory in this order, unless the tensor is like that.
pub fn arranged(tensor: &Tensor, order: &[i64]) -> Result<Option<Tensor>> {
    if order.is_sorted() && tensor.is_contiguous() {
        return Ok(None);
    }
    let permuted = tensor.permute(order)?;
    let mut inverse = vec![0; order.len()];
    (0..)
        .zip(order)
        .for_each(|(position, &dim)| inverse[dim as usize] = position);
    (!permuted.is_contiguous())
        .then(|| permuted.contiguous()?.permute(&inverse[..]))
        .transpose()
}
