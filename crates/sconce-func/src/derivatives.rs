//! Gradients, and the products of a Jacobian with a vector from either side.

use sconce_core::args::IntoTensorList;
use sconce_core::{Result, Tensor, autograd, collect_tensors, is_grad_enabled, optional_gradients};

use crate::ffi::Kind;
use crate::layer::{Layer, differentiably};
use crate::{Inputs, refuse};

/// The gradient of `function`, which returns a single number, at `inputs`.
///
/// No tensor's `grad` changes. An input that the result does not depend on gets zeros.
pub fn grad<I: Inputs>(
    inputs: I,
    function: impl FnOnce(&I::Argument) -> Result<Tensor>,
) -> Result<I::Each> {
    Ok(grad_and_value(inputs, function)?.0)
}

/// [`grad`], and the function's result.
pub fn grad_and_value<I: Inputs>(
    inputs: I,
    function: impl FnOnce(&I::Argument) -> Result<Tensor>,
) -> Result<(I::Each, Tensor)> {
    tracking(&inputs.list(), |layer, inputs| {
        let output = function(I::argument(&inputs))?;
        if output.dim() != 0 {
            return refuse(format!(
                "`grad` needs a single number, but the function returned the shape {}; use `sum`, `vjp` or `jacrev`",
                output.shape()
            ));
        }
        let value = layer.untrack(&output)?;
        let grads = pull(&[output], &inputs, None, true)?;
        Ok((
            I::each(
                grads
                    .iter()
                    .map(|it| layer.untrack(it))
                    .collect::<Result<_>>()?,
            ),
            value,
        ))
    })
}

fn tracking<T>(
    inputs: &[Tensor],
    work: impl FnOnce(&Layer, Vec<Tensor>) -> Result<T>,
) -> Result<T> {
    check_differentiable(inputs)?;
    differentiably(|| {
        Layer::around(Kind::Grad, 0, |layer| {
            work(
                layer,
                inputs
                    .iter()
                    .map(|it| layer.track(it))
                    .collect::<Result<_>>()?,
            )
        })
    })
}

fn check_differentiable(inputs: &[Tensor]) -> Result<()> {
    match inputs
        .iter()
        .position(|it| !it.dtype().is_floating_point() && !it.dtype().is_complex())
    {
        _ if inputs.is_empty() => refuse("there are no inputs to differentiate by"),
        Some(n) => refuse(format!(
            "input {n} is {}, which has no derivative; use it in the closure instead",
            inputs[n].dtype()
        )),
        None => Ok(()),
    }
}

/// Fails unless there is one of `vectors` for each of `tensors`, with its shape.
fn check_alike(vectors: &[Tensor], tensors: &[Tensor], what: &str) -> Result<()> {
    let [found, wanted] =
        [vectors, tensors].map(|list| Vec::from_iter(list.iter().map(Tensor::shape)));
    match found == wanted {
        true => Ok(()),
        false => refuse(format!(
            "the {what} must have the shapes {wanted:?}, but have {found:?}"
        )),
    }
}

fn pull(
    outputs: &[Tensor],
    inputs: &[Tensor],
    cotangents: Option<&[Tensor]>,
    create_graph: bool,
) -> Result<Vec<Tensor>> {
    // The inputs may be those of a `vjp` that has ended.
    let zeros = |input: &Tensor| input.detach()?.zeros_like();
    let reached = || (0..outputs.len()).filter(|&n| outputs[n].requires_grad());
    if reached().next().is_none() {
        return inputs.iter().map(zeros).collect();
    }
    let seeds = Vec::from_iter(reached().filter_map(|n| cotangents?.get(n)));
    let options = autograd::GradOptions::default()
        .grad_outputs(seeds)
        .retain_graph(true)
        .create_graph(create_graph);
    let grads = optional_gradients(
        &Vec::from_iter(reached().map(|n| outputs[n].shallow_clone())),
        inputs,
        &options,
    )?;
    grads
        .into_iter()
        .zip(inputs)
        .map(|(grad, input)| grad.map_or_else(|| zeros(input), Ok))
        .collect()
}

/// Runs `function`, and returns its results with what multiplies vectors by its Jacobian from the left.
pub fn vjp(
    inputs: impl IntoTensorList,
    function: impl FnOnce(&[Tensor]) -> Result<Vec<Tensor>>,
) -> Result<(Vec<Tensor>, Pullback)> {
    tracking(&collect_tensors(inputs)?, |layer, inputs| {
        let outputs = function(&inputs)?;
        let values = outputs
            .iter()
            .map(|it| layer.untrack(it))
            .collect::<Result<_>>()?;
        Ok((values, Pullback { inputs, outputs }))
    })
}

/// The backward pass of a function that [`vjp`] has run. It can be called many times.
#[derive(Debug)]
pub struct Pullback {
    inputs: Vec<Tensor>,
    outputs: Vec<Tensor>,
}

impl Pullback {
    /// Turns a gradient for each of the function's results into one for each of its inputs.
    ///
    /// # Errors
    /// As in `backward`, if it needs an input, a result or a captured tensor that has been written since.
    pub fn call(&self, cotangents: impl IntoTensorList) -> Result<Vec<Tensor>> {
        let cotangents = collect_tensors(cotangents)?;
        check_alike(&cotangents, &self.outputs, "cotangents")?;
        differentiably(|| {
            pull(
                &self.outputs,
                &self.inputs,
                Some(&cotangents),
                is_grad_enabled(),
            )
        })
    }
}

/// Runs `function`, and returns its results with their derivatives along `tangents`, which has one
/// direction for each input. It needs no backward pass.
pub fn jvp(
    inputs: impl IntoTensorList,
    tangents: impl IntoTensorList,
    function: impl FnOnce(&[Tensor]) -> Result<Vec<Tensor>>,
) -> Result<(Vec<Tensor>, Vec<Tensor>)> {
    let (inputs, tangents) = (collect_tensors(inputs)?, collect_tensors(tangents)?);
    check_differentiable(&inputs)?;
    check_alike(&tangents, &inputs, "tangents")?;
    differentiably(|| {
        Layer::around(Kind::Jvp, 0, |layer| {
            let duals = inputs
                .iter()
                .zip(&tangents)
                .map(|(input, tangent)| layer.make_dual(input, tangent));
            let outputs = function(&duals.collect::<Result<Vec<_>>>()?)?;
            outputs.iter().map(|it| layer.unpack_dual(it)).collect()
        })
    })
}
