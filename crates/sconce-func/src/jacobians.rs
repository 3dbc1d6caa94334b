//! Whole Jacobians and Hessians, as a batch of products with unit vectors.

use sconce_core::{Result, Tensor};

use crate::layer::differentiably;
use crate::{Inputs, VmapOptions, jvp, refuse, vjp, vmap_with};

/// The options of [`jacrev_with`] and [`jacfwd_with`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct JacobianOptions(VmapOptions);

impl JacobianOptions {
    /// Computes at most this many rows at a time, or for `jacfwd` columns, which needs less memory.
    pub fn chunk_size(self, size: i64) -> Self {
        Self(self.0.chunk_size(size))
    }
}

/// The Jacobian of `function` at `inputs`, row by row. It suits a function with few outputs.
///
/// Its shape is that of the function's result, followed by that of the input.
pub fn jacrev<I: Inputs>(
    inputs: I,
    function: impl FnOnce(&I::Argument) -> Result<Tensor>,
) -> Result<I::Each> {
    jacrev_with(inputs, function, |o| o)
}

/// [`jacrev`] with options.
pub fn jacrev_with<I: Inputs>(
    inputs: I,
    function: impl FnOnce(&I::Argument) -> Result<Tensor>,
    options: impl FnOnce(JacobianOptions) -> JacobianOptions,
) -> Result<I::Each> {
    let (inputs, options) = (inputs.list(), options(JacobianOptions::default()).0);
    differentiably(|| {
        let (outputs, pullback) = vjp(&inputs, |inputs| Ok(vec![function(I::argument(inputs))?]))?;
        check_real(inputs.iter().chain(&outputs))?;
        let rows = vmap_with(units(&outputs)?, |row| pullback.call(row), |_| options)?;
        let shaped = |(rows, input): (&Tensor, &Tensor)| {
            rows.reshape([&outputs[0].shape()[..], &input.shape()].concat())
        };
        rows.iter()
            .zip(&inputs)
            .map(shaped)
            .collect::<Result<_>>()
            .map(I::each)
    })
}

/// The same Jacobian as [`jacrev`]'s, column by column. It suits a function with few inputs.
///
/// With a `chunk_size` it runs the function once for each chunk. A random operator is an error in it.
pub fn jacfwd<I: Inputs>(
    inputs: I,
    function: impl FnMut(&I::Argument) -> Result<Tensor>,
) -> Result<I::Each> {
    jacfwd_with(inputs, function, |o| o)
}

/// [`jacfwd`] with options.
pub fn jacfwd_with<I: Inputs>(
    inputs: I,
    mut function: impl FnMut(&I::Argument) -> Result<Tensor>,
    options: impl FnOnce(JacobianOptions) -> JacobianOptions,
) -> Result<I::Each> {
    let (inputs, options) = (inputs.list(), options(JacobianOptions::default()).0);
    differentiably(|| {
        let column = |unit: &[Tensor]| {
            Ok(jvp(&inputs, unit, |inputs| {
                Ok(vec![function(I::argument(inputs))?])
            })?
            .1)
        };
        let columns = vmap_with(units(&inputs)?, column, |_| options.out_dims(-1))?.remove(0);
        check_real(inputs.iter().chain([&columns]))?;
        let parts =
            columns.split_with_sizes(Vec::from_iter(inputs.iter().map(Tensor::numel)), -1)?;
        let output = &columns.shape()[..columns.dim() as usize - 1];
        let shaped =
            |(part, input): (&Tensor, &Tensor)| part.reshape([output, &input.shape()].concat());
        parts
            .iter()
            .zip(&inputs)
            .map(shaped)
            .collect::<Result<_>>()
            .map(I::each)
    })
}

/// The second derivatives of `function` at `input`. Their shape is that of the function's result,
/// followed twice by that of the input.
pub fn hessian(
    input: &Tensor,
    mut function: impl FnMut(&Tensor) -> Result<Tensor>,
) -> Result<Tensor> {
    jacfwd(input, |input| jacrev(input, &mut function))
}

fn check_real<'a>(mut tensors: impl Iterator<Item = &'a Tensor>) -> Result<()> {
    match tensors.find(|it| !it.dtype().is_floating_point()) {
        Some(it) => refuse(format!(
            "a Jacobian needs real floating-point inputs and results, but one is {}",
            it.dtype()
        )),
        None => Ok(()),
    }
}

/// A batch for each tensor. Together their samples have a single 1, in each place in turn.
fn units(tensors: &[Tensor]) -> Result<Vec<Tensor>> {
    let (total, mut start) = (tensors.iter().map(Tensor::numel).sum(), 0);
    let unit = |tensor: &Tensor| {
        let rows = Tensor::zeros_with([total, tensor.numel()], |o| {
            o.dtype(tensor.dtype()).device(tensor.device())
        })?;
        rows.diagonal_with(|o| o.offset(-start))?.fill_(1)?;
        start += tensor.numel();
        rows.reshape([&[total], &tensor.shape()[..]].concat())
    };
    tensors.iter().map(unit).collect()
}
