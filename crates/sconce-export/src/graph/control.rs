//! The nodes that run subgraphs: branches, loops and modes.

use sconce_core::{DType, Device, Error, ErrorKind, Result, Tensor, Value};
use sconce_io::__private::bad;

use super::{Graph, number};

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
    Grad(bool),
    Autocast(Device, Option<DType>),
    Call,
}

impl Control {
    pub fn run(self, graphs: &[Graph], mut operands: Vec<Value>) -> Result<Vec<Value>> {
        let _mode = match self {
            Self::Cond => {
                let chosen = usize::from(!is_true(Some(&operands.remove(0)))?);
                return graphs[chosen].run(operands);
            }
            Self::While { carried } => {
                while is_true(graphs[0].run(shared(&operands))?.first())? {
                    let next = graphs[1].run(shared(&operands))?;
                    carry(&mut operands, carried, next)?;
                }
                operands.truncate(carried);
                return Ok(operands);
            }
            Self::Scan { carried, sliced } => return scan(&graphs[0], operands, carried, sliced),
            Self::Grad(true) => Some(sconce_core::enable_grad_guard()),
            Self::Grad(false) => Some(sconce_core::no_grad_guard()),
            Self::Autocast(Device::Meta, _) | Self::Call => None,
            Self::Autocast(device, Some(dtype @ (DType::BF16 | DType::F16))) => {
                Some(sconce_core::autocast_guard(device, dtype)?)
            }
            Self::Autocast(device, _) => Some(sconce_core::no_autocast_guard(device)?),
        };
        graphs[0].run(operands)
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

/// Replaces the first operands by the first results, and returns the other results.
fn carry(operands: &mut Vec<Value>, carried: usize, mut results: Vec<Value>) -> Result<Vec<Value>> {
    if results.len() < carried {
        return Err(bad("the body of a loop has too few results"));
    }
    let rest = results.split_off(carried);
    operands.splice(..carried, results);
    Ok(rest)
}

fn scan(
    body: &Graph,
    mut operands: Vec<Value>,
    carried: usize,
    sliced: usize,
) -> Result<Vec<Value>> {
    let tensor = |value: &Value| {
        value
            .as_tensor()
            .map(Tensor::shallow_clone)
            .ok_or_else(|| bad("the graph scans what is no tensor"))
    };
    let whole = operands[carried..][..sliced]
        .iter()
        .map(tensor)
        .collect::<Result<Vec<_>>>()?;
    let Some(steps @ 1..) = whole
        .first()
        .and_then(|first| first.shape().first().copied())
    else {
        return Err(Error::new(
            ErrorKind::Value,
            "`map` and `scan` need at least one row",
        ));
    };
    let mut stacks = Vec::<Vec<Tensor>>::new();
    for step in 0..steps {
        for (operand, whole) in operands[carried..].iter_mut().zip(&whole) {
            *operand = whole.select(0, step)?.into();
        }
        let results = body.run(shared(&operands))?;
        let rows = carry(&mut operands, carried, results)?;
        stacks.resize_with(rows.len(), Vec::new);
        for (stack, row) in stacks.iter_mut().zip(rows).filter(|it| !it.1.is_none()) {
            stack.push(tensor(&row)?);
        }
    }
    operands.truncate(carried);
    for stack in stacks {
        operands.push(
            (!stack.is_empty())
                .then(|| Tensor::stack(&stack, 0))
                .transpose()?
                .into(),
        );
    }
    Ok(operands)
}
