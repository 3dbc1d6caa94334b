//! The nodes that run subgraphs: branches, loops and modes.

use std::ops::Range;

use sconce_core::{DType, Device, Result, Tensor, Value};
use sconce_io::error::bad;

use super::{Arg, Context, Graph, Meta, number};
use crate::memory::in_order;

/// Each gives its operands to its subgraphs in order.
#[derive(Clone, Copy, Debug)]
pub enum Control {
    /// The first operand chooses the subgraph, and is not passed on.
    Cond,
    /// The subgraphs are the test and the body, whose results replace the `carried` first operands.
    While {
        carried: usize,
    },
    /// After the `carried` operands come those of which each step takes one row. Its other results are stacked.
    Scan {
        carried: usize,
        sliced: usize,
    },
    /// The body combines the results so far with the next rows of the `sliced` first operands.
    Accumulate {
        sliced: usize,
    },
    Grad(bool),
    Autocast(Device, Option<DType>),
    Call,
}

impl Control {
    /// The position of the operand that a subgraph's input is given, or a row of which it is given.
    pub fn operand_for(self, input: usize) -> usize {
        match self {
            Self::Cond => input + 1,
            Self::Accumulate { sliced } => input.checked_sub(sliced).unwrap_or(input),
            _ => input,
        }
    }

    /// Whether a subgraph has an input for each of so many operands.
    pub fn takes(self, operands: usize, graph: &Graph) -> bool {
        match self {
            Self::Cond => graph.inputs.len() + 1 == operands,
            Self::Accumulate { sliced } => graph.inputs.len() == operands + sliced,
            _ => graph.inputs.len() == operands,
        }
    }

    /// How many of the first results are the first operands again, if the body never runs.
    pub fn carried(self) -> usize {
        match self {
            Self::While { carried } | Self::Scan { carried, .. } => carried,
            _ => 0,
        }
    }

    pub fn run(
        self,
        graphs: &[Graph],
        context: Context,
        mut operands: Vec<Value>,
    ) -> Result<Vec<Value>> {
        let _mode = match self {
            Self::Cond => {
                let chosen = usize::from(!is_true(Some(&operands.remove(0)))?);
                return graphs[chosen].run(context, operands);
            }
            Self::While { carried } => {
                while is_true(graphs[0].run(context, shared(&operands))?.first())? {
                    let next = graphs[1].run(context, shared(&operands))?;
                    carry(&mut operands, carried, next)?;
                }
                operands.truncate(carried);
                return Ok(operands);
            }
            Self::Scan { carried, sliced } => {
                return scan(&graphs[0], context, operands, carried, sliced);
            }
            Self::Accumulate { sliced } => {
                return accumulate(&graphs[0], context, operands, sliced);
            }
            Self::Grad(true) => Some(sconce_core::enable_grad_guard()),
            Self::Grad(false) => Some(sconce_core::no_grad_guard()),
            Self::Autocast(Device::Meta, _) | Self::Call => None,
            Self::Autocast(device, Some(dtype @ (DType::BF16 | DType::F16))) => {
                Some(sconce_core::autocast_guard(device, dtype)?)
            }
            Self::Autocast(device, _) => Some(sconce_core::no_autocast_guard(device)?),
        };
        graphs[0].run(context, operands)
    }
}

fn shared(values: &[Value]) -> Vec<Value> {
    values.iter().map(Value::shallow_clone).collect()
}

fn is_true(test: Option<&Value>) -> Result<bool> {
    match test {
        Some(Value::Tensor(tensor)) => tensor.is_nonzero(),
        _ => Ok(test
            .and_then(number)
            .ok_or_else(|| bad("the graph tests what is no number"))?
            .is_true()),
    }
}

fn tensor(value: &Value) -> Result<&Tensor> {
    value
        .as_tensor()
        .ok_or_else(|| bad("the graph scans what is no tensor"))
}

/// Replaces the first operands by the first results, and returns the other results.
fn carry(operands: &mut Vec<Value>, carried: usize, mut results: Vec<Value>) -> Result<Vec<Value>> {
    if results.len() < carried {
        return Err(bad("the body of a loop has too few results"));
    }
    let rest = results.split_off(carried);
    operands.splice(..carried, results);
    Ok(rest)
}

fn count_rows(wholes: &[Value]) -> Result<i64> {
    let first = wholes.first().map(tensor).transpose()?;
    (first.and_then(|it| it.shape().first().copied()))
        .ok_or_else(|| bad("the graph scans what has no rows"))
}

/// One row of each, laid out as the body's inputs from `first` on were in the export.
fn rows(body: &Graph, first: usize, wholes: &[Value], step: i64) -> Result<Vec<Value>> {
    let row = |(whole, input): (&Value, &Arg)| {
        let row = tensor(whole)?.select(0, step)?;
        let order = input.id().and_then(|id| body.meta(id)?.order());
        Ok(match order {
            Some(order) => in_order(&row, &order)?.into(),
            None => row.into(),
        })
    };
    wholes.iter().zip(&body.inputs[first..]).map(row).collect()
}

/// The first tensors of all steps, the second ones, and so on.
fn stacked(steps: &[Vec<Value>]) -> Result<Vec<Value>> {
    let stack = |position: usize| {
        if steps[0][position].is_none() {
            return Ok(Value::None);
        }
        let rows = steps
            .iter()
            .map(|step| tensor(step.get(position).unwrap_or(&Value::None)));
        Ok(Tensor::stack(rows.collect::<Result<Vec<_>>>()?, 0)?.into())
    };
    (0..steps.first().map_or(0, Vec::len)).map(stack).collect()
}

fn scan(
    body: &Graph,
    context: Context,
    mut operands: Vec<Value>,
    carried: usize,
    sliced: usize,
) -> Result<Vec<Value>> {
    let places = carried..carried + sliced;
    let wholes = shared(&operands[places.clone()]);
    let mut steps = Vec::new();
    for step in 0..count_rows(&wholes)? {
        operands.splice(places.clone(), rows(body, carried, &wholes, step)?);
        let results = body.run(context, shared(&operands))?;
        steps.push(carry(&mut operands, carried, results)?);
    }
    let stacks = match steps.is_empty() {
        true => empty_stacks(body, context, operands.clone(), places)?,
        false => stacked(&steps)?,
    };
    operands.splice(carried.., stacks);
    Ok(operands)
}

/// What a scan of no rows stacks. If a row's sizes are dynamic, a trial on rows of ones shows them.
fn empty_stacks(
    body: &Graph,
    context: Context,
    mut operands: Vec<Value>,
    sliced: Range<usize>,
) -> Result<Vec<Value>> {
    let empty = |shape: &[i64], dtype, device| {
        Tensor::zeros_with([&[0], shape].concat(), |o| o.dtype(dtype).device(device))
            .map(Value::from)
    };
    let outputs = body.outputs.iter().skip(sliced.start);
    let fixed = outputs.map(|output| {
        let meta @ Meta { dtype, device, .. } = body.meta(output.id()?)?;
        Some(empty(&meta.fixed()?, *dtype, *device))
    });
    if let Some(stacks) = fixed.collect() {
        return stacks;
    }
    for operand in &mut operands[sliced.clone()] {
        let whole = tensor(operand)?;
        *operand = whole
            .new_ones(whole.shape().get(1..).unwrap_or_default())?
            .into();
    }
    let like = |row: &Value| {
        row.as_tensor().map_or(Ok(Value::None), |it| {
            empty(&it.shape(), it.dtype(), it.device())
        })
    };
    body.run(context, operands)?
        .iter()
        .skip(sliced.start)
        .map(like)
        .collect()
}

fn accumulate(
    body: &Graph,
    context: Context,
    mut operands: Vec<Value>,
    sliced: usize,
) -> Result<Vec<Value>> {
    let rest = operands.split_off(sliced);
    let count = count_rows(&operands)?;
    if count == 0 {
        return Ok(operands.clone());
    }
    let mut steps = vec![rows(body, 0, &operands, 0)?];
    for step in 1..count {
        let mut inputs = shared(&steps[steps.len() - 1]);
        inputs.extend(
            rows(body, sliced, &operands, step)?
                .into_iter()
                .chain(shared(&rest)),
        );
        steps.push(body.run(context, inputs)?);
    }
    stacked(&steps)
}
