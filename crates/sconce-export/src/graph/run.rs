//! Runs a graph, node by node.

use sconce_core::value::boxed::Arena;
use sconce_core::{Error, ErrorKind, Result, Tensor, Value};
use sconce_io::error::bad;
use sconce_sys::functions::{RawValue, Tag};

use super::{Arg, Callee, Constant, Graph, Id, Node, show};
use crate::formula::Number;
use crate::kernels::{Layer, Operand};
use crate::memory::in_order;

/// What a run needs beside its inputs.
#[derive(Clone, Copy, Default)]
pub struct Context<'a> {
    pub constants: &'a [Constant],
    /// It is asked before each node.
    pub should_stop: Option<&'a dyn Fn() -> bool>,
}

impl Context<'_> {
    fn check_cancelled(&self) -> Result<()> {
        match self.should_stop.is_some_and(|should_stop| should_stop()) {
            true => Err(Error::new(ErrorKind::Cancelled, "the call was cancelled")),
            false => Ok(()),
        }
    }
}

/// The values of one run.
pub struct Frame<'a> {
    context: Context<'a>,
    pub values: Vec<Value>,
    /// The arguments of the last operator, kept to reuse the allocation.
    raws: Vec<RawValue>,
    /// What the layers know of each value's magnitude. It stays empty in a graph without them.
    bounds: Vec<f64>,
}

impl Graph {
    pub fn frame<'a>(&self, context: Context<'a>) -> Frame<'a> {
        Frame {
            context,
            values: vec![Value::None; self.values.len()],
            raws: Vec::new(),
            bounds: Vec::new(),
        }
    }

    pub fn run(&self, context: Context, inputs: Vec<Value>) -> Result<Vec<Value>> {
        let mut frame = self.frame(context);
        frame.assign_each(&self.inputs, inputs)?;
        for node in &self.nodes {
            context.check_cancelled()?;
            frame.step(node)?;
            node.frees
                .iter()
                .for_each(|&id| frame.values[id] = Value::None);
        }
        // The body of an endless loop may have no node.
        if self.nodes.is_empty() {
            context.check_cancelled()?;
        }
        Ok(frame.each(&self.outputs))
    }
}

impl Frame<'_> {
    #[inline]
    fn get(&self, id: Id) -> &Value {
        let constant = self.context.constants.get(id).and_then(Option::as_deref);
        constant.unwrap_or(&self.values[id])
    }

    fn each(&self, args: &[Arg]) -> Vec<Value> {
        let value = |arg: &Arg| match arg {
            Arg::Value(id) => self.get(*id).shallow_clone(),
            Arg::Const(value) => value.clone(),
            Arg::List(items) => Value::List(self.each(items)),
        };
        args.iter().map(value).collect()
    }

    fn raw(&self, arg: &Arg, arena: &mut Arena) -> Result<RawValue> {
        match arg {
            Arg::Value(id) => arena.value(self.get(*id), 0),
            Arg::Const(value) => arena.value(value, 0),
            Arg::List(items) => {
                let items = items
                    .iter()
                    .map(|item| self.raw(item, arena))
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
                "an operator such as `split` or `chunk` gave {} values for these inputs, but the program was made for {}",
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

    fn layer(&mut self, layer: &Layer, node: &Node) -> Result<Tensor> {
        self.bounds.resize(self.values.len(), f64::INFINITY);
        let operand = |arg: Option<&Arg>| -> Result<Operand> {
            let bound = arg
                .and_then(Arg::id)
                .map_or(f64::INFINITY, |id| self.bounds[id]);
            Ok(Operand {
                tensor: self.tensor(arg)?,
                bound,
            })
        };
        let addend = node.args.get(1).map(|arg| operand(Some(arg))).transpose()?;
        let (result, bound) = layer.run(operand(node.args.first())?, addend)?;
        if let Some(id) = node.result().filter(|_| layer.result_stays) {
            self.bounds[id] = bound;
        }
        Ok(result)
    }

    pub fn step(&mut self, node: &Node) -> Result<()> {
        let value = match &node.callee {
            Callee::Operator(operator) => {
                let (mut arena, mut raws) = (Arena::default(), std::mem::take(&mut self.raws));
                raws.clear();
                for (position, arg) in node.args.iter().enumerate() {
                    raws.push(
                        match node.literals.as_ref().and_then(|it| it.get(position)) {
                            Some(literal) => literal,
                            None => self.raw(arg, &mut arena)?,
                        },
                    );
                }
                // SAFETY: `bind` gave it all its arguments, and neither they nor the arena have changed.
                let value = unsafe { operator.call(&raws) }?;
                self.raws = raws;
                value
            }
            Callee::Builtin(builtin) => builtin.call(&self.each(&node.args))?,
            Callee::Arithmetic(function, name) => {
                let operands = self.each(&node.args);
                let result = function.apply(&Vec::from_iter(operands.iter().map(number)));
                result.and_then(value).ok_or_else(|| {
                    let operands = show(&Value::Tuple(operands));
                    Error::new(
                        ErrorKind::Value,
                        format!(
                            "the graph computes {name}{operands}, which is undefined or too large"
                        ),
                    )
                })?
            }
            Callee::Control(control, graphs) => {
                let inner = Context {
                    constants: &[],
                    ..self.context
                };
                let results = control.run(graphs, inner, self.each(&node.args))?;
                return match (&node.results[..], &results[..]) {
                    ([Arg::Const(_)], []) => Ok(()),
                    _ => self.assign_each(&node.results, results),
                };
            }
            Callee::Layer(layer) => self.layer(layer, node)?.into(),
            Callee::Recurrent(recurrent) => {
                let tensors: Vec<_> = node
                    .args
                    .iter()
                    .map(|it| self.tensor(Some(it)))
                    .collect::<Result<_>>()?;
                let results = recurrent.run(tensors[0], &tensors[1..])?;
                Value::Tuple(results.into_iter().map(Value::Tensor).collect())
            }
            Callee::Fused(fused) => {
                let operands = node.args[..fused.routine.operands()].iter();
                let operands = Vec::from_iter(operands.map(|it| self.get(it.id()?).as_tensor()));
                match fused.routine.run(&operands, fused.order)? {
                    Some(result) => result.into(),
                    None => fused.run_original(self.each(&node.args))?,
                }
            }
            Callee::Arrange(order) => in_order(self.tensor(node.args.first())?, order)?.into(),
        };
        match (&node.results[..], value) {
            ([], _) => Ok(()),
            ([Arg::Value(id)], value) => {
                self.values[*id] = value;
                Ok(())
            }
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
