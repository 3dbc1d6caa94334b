//! Backward passes.

use std::convert::identity;

use sconce_sys::functions;

use super::callback::recovering;
use crate::args::{IntoTensorList, OptionalRef, TensorList, to_tensors};
use crate::call::{call, must_form, run};
use crate::collect_tensors;
use crate::raw::Raw;
use crate::{Error, ErrorKind, Result, Tensor};

/// The options of [`Tensor::backward_with`].
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct BackwardOptions {
    gradient: Option<Tensor>,
    inputs: Option<Vec<Tensor>>,
    retain_graph: Option<bool>,
    create_graph: bool,
}

/// The options of [`grad_with`].
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct GradOptions {
    grad_outputs: Vec<Tensor>,
    materialize_grads: bool,
    retain_graph: Option<bool>,
    create_graph: bool,
}

macro_rules! graph_setters {
    () => {
        /// Keeps the graph's saved tensors, so that another pass can run through it. The default is
        /// the value of `create_graph`.
        #[doc(alias = "keep_graph")]
        #[must_use]
        pub fn retain_graph(mut self, retain_graph: bool) -> Self {
            self.retain_graph = Some(retain_graph);
            self
        }

        /// Records the pass itself, so that its gradients can be differentiated. Off by default.
        #[must_use]
        pub fn create_graph(mut self, create_graph: bool) -> Self {
            self.create_graph = create_graph;
            self
        }
    };
}

impl BackwardOptions {
    /// The gradient with respect to this tensor, of its shape. One with a single element needs none.
    #[must_use]
    pub fn gradient(mut self, gradient: impl OptionalRef<Tensor>) -> Self {
        self.gradient = gradient.optional().map(Tensor::shallow_clone);
        self
    }

    /// Gives gradients to these tensors only, instead of to all leaves.
    #[must_use]
    pub fn inputs(mut self, inputs: impl TensorList) -> Self {
        self.inputs = Some(to_tensors(inputs));
        self
    }

    graph_setters!();
}

impl GradOptions {
    /// The gradient with respect to each output. Outputs with a single element need none.
    #[must_use]
    pub fn grad_outputs(mut self, grad_outputs: impl TensorList) -> Self {
        self.grad_outputs = to_tensors(grad_outputs);
        self
    }

    /// Gives zeros for an input that the outputs do not depend on, which is otherwise an error.
    #[doc(alias = "allow_unused")]
    #[must_use]
    pub fn materialize_grads(mut self, materialize_grads: bool) -> Self {
        self.materialize_grads = materialize_grads;
        self
    }

    graph_setters!();
}

/// # Backward passes
impl Tensor {
    /// Differentiates this tensor, which has one element, and adds the result to the
    /// [`grad`](Self::grad) of each leaf that it depends on. It frees the graph's saved tensors.
    ///
    /// ```
    /// let w = Tensor::new([1f32, 2.])?.with_grad()?;
    /// w.square()?.sum()?.backward()?;
    /// assert_eq!(w.grad().unwrap().to_vec::<f32>()?, [2., 4.]);
    /// ```
    pub fn backward(&self) -> Result<()> {
        self.backward_with(identity)
    }
    must_form!(must_backward = backward(&self));

    /// Like [`backward`](Self::backward), with a closure that sets its options.
    ///
    /// For higher derivatives, prefer [`autograd::grad_with`](grad_with) to `create_graph` here.
    pub fn backward_with(
        &self,
        options: impl FnOnce(BackwardOptions) -> BackwardOptions,
    ) -> Result<()> {
        backward(self, options(BackwardOptions::default()))
    }
    must_form!(must_backward_with = backward_with(&self, options: impl FnOnce(BackwardOptions) -> BackwardOptions));
}

fn backward(output: &Tensor, options: BackwardOptions) -> Result<()> {
    crate::trace::refuse_in_trace("a backward pass")?;
    if options.inputs.as_ref().is_some_and(Vec::is_empty) {
        let message = "`inputs` is empty; leave it unset to give gradients to all leaves";
        return Err(Error::new(ErrorKind::Value, message));
    }
    let inputs = options.inputs.unwrap_or_default();
    let create = options.create_graph;
    let retain = options.retain_graph.unwrap_or(create);
    let outputs = std::slice::from_ref(output).tensors();
    let (seeds, inputs) = (options.gradient.as_slice().tensors(), inputs.tensors());
    let (outputs, seeds, inputs) = (outputs.raw(), seeds.raw(), inputs.raw());
    recovering(|recovery| {
        let arguments = (outputs, seeds, inputs, retain, create, recovery);
        // SAFETY: the lists outlive the call.
        unsafe { run(&functions::autograd_backward, arguments) }
    })
}

/// The gradient of the sum of `outputs` with respect to each of `inputs`. No tensor's
/// [`grad`](Tensor::grad) changes.
pub fn grad(outputs: impl IntoTensorList, inputs: impl IntoTensorList) -> Result<Vec<Tensor>> {
    grad_with(outputs, inputs, identity)
}

/// Like [`grad`], with a closure that sets its options.
pub fn grad_with(
    outputs: impl IntoTensorList,
    inputs: impl IntoTensorList,
    options: impl FnOnce(GradOptions) -> GradOptions,
) -> Result<Vec<Tensor>> {
    let options = options(GradOptions::default());
    gradients(
        &collect_tensors(outputs)?,
        &collect_tensors(inputs)?,
        &options,
    )
}

/// `None` for an input that the outputs do not depend on.
pub fn optional_gradients(
    outputs: &[Tensor],
    inputs: &[Tensor],
    options: &GradOptions,
) -> Result<Vec<Option<Tensor>>> {
    crate::trace::refuse_in_trace("a backward pass")?;
    let create = options.create_graph;
    let retain = options.retain_graph.unwrap_or(create);
    let seeds = options.grad_outputs.tensors();
    let (outputs, wanted) = (outputs.tensors(), inputs.tensors());
    let (outputs, seeds, wanted) = (outputs.raw(), seeds.raw(), wanted.raw());
    recovering(|recovery| {
        let arguments = (outputs, seeds, wanted, retain, create, recovery);
        // SAFETY: the lists outlive the call.
        unsafe { call(&functions::autograd_grad, arguments) }
    })
}

fn gradients(outputs: &[Tensor], inputs: &[Tensor], options: &GradOptions) -> Result<Vec<Tensor>> {
    let (found, create) = (
        optional_gradients(outputs, inputs, options)?,
        options.create_graph,
    );
    let complete = |(position, grad): (usize, Option<Tensor>)| match grad {
        Some(grad) => Ok(grad),
        None if options.materialize_grads && create => inputs[position].zeros_like()?.with_grad(),
        None if options.materialize_grads => inputs[position].zeros_like(),
        None => {
            let message = format!(
                "the outputs do not depend on input {position}; set `materialize_grads` to get \
                 zeros for it"
            );
            Err(Error::new(ErrorKind::Runtime, message))
        }
    };
    found.into_iter().enumerate().map(complete).collect()
}
