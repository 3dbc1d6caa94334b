//! Differentiable functions written in Rust.

use std::any::type_name;
use std::collections::{HashMap, HashSet};
use std::ffi::c_void;

use sconce_sys::abi::{Handle, Slice};
use sconce_sys::functions::{self, AutogradContext, Callback, Owner, Reply};

use super::callback::{answer, recovering};
use crate::args::{TensorList, to_tensors};
use crate::call::{call, ready, run};
use crate::raw::Raw;
use crate::{Error, ErrorKind, Result, Tensor};

/// A function with a derivative of your own: PyTorch's `torch.autograd.Function`.
///
/// Arguments that are not tensors are fields of the type. An error or a panic in `forward` or
/// `backward` becomes the error of the call that ran it.
///
/// ```
/// use sconce::autograd::{BackwardContext, ForwardContext, Function};
/// use sconce::{Result, Tensor};
///
/// struct Power(f64);
///
/// impl Function for Power {
///     fn forward(&mut self, context: &mut ForwardContext, x: &[Tensor]) -> Result<Vec<Tensor>> {
///         context.save_for_backward(x);
///         Ok(vec![x[0].pow_scalar(self.0)?])
///     }
///
///     fn backward(&self, context: &BackwardContext, grad: &[Tensor]) -> Result<Vec<Option<Tensor>>> {
///         let x = &context.saved_tensors()[0];
///         Ok(vec![Some(&grad[0] * self.0 * x.pow_scalar(self.0 - 1.)?)])
///     }
/// }
///
/// let x = Tensor::new(3f32)?.with_grad()?;
/// Power(2.).apply([&x])?[0].backward()?;
/// assert_eq!(x.grad().unwrap().item::<f32>()?, 6.);
/// ```
pub trait Function: Send + Sync + Sized + 'static {
    /// Computes the outputs. Autograd records nothing in here.
    ///
    /// Autograd frees the tensors in `context` after the pass, and notices if they were changed.
    /// Those in `self` are plain values, which live as long as the graph.
    fn forward(&mut self, context: &mut ForwardContext, inputs: &[Tensor]) -> Result<Vec<Tensor>>;

    /// Turns one gradient for each output into one for each input, on any thread, and under the
    /// [`autocast`](crate::autocast) that `forward` ran under.
    ///
    /// An output that the pass does not reach has zeros. Return `None` for an input with no gradient.
    fn backward(
        &self,
        context: &BackwardContext,
        grad_outputs: &[Tensor],
    ) -> Result<Vec<Option<Tensor>>>;

    /// Runs `forward`, and moves `self` into the graph for `backward`.
    fn apply(self, inputs: impl TensorList) -> Result<Vec<Tensor>> {
        let function = ready(&functions::autograd_apply)?;
        let inputs = inputs.tensors();
        let inputs = inputs.raw();
        let state = Owner::new(State {
            function: self,
            inputs: inputs.size,
        });
        let (forward, backward): (Callback, Callback) = (forward::<Self>, backward::<Self>);
        // SAFETY: the inputs outlive the call, and both callbacks expect this state.
        recovering(|recovery| unsafe {
            call(function, (inputs, state, forward, backward, recovery))
        })
    }
}

/// What [`Function::forward`] tells autograd.
#[derive(Debug)]
pub struct ForwardContext {
    saved: Vec<Tensor>,
    dirty: Vec<Tensor>,
    non_differentiable: Vec<Tensor>,
}

impl ForwardContext {
    /// Adds inputs, outputs or other tensors to the [`saved_tensors`](BackwardContext::saved_tensors).
    pub fn save_for_backward(&mut self, tensors: impl TensorList) {
        self.saved.extend(to_tensors(tensors));
    }

    /// Declares inputs that were changed in place. Each must be an output too.
    pub fn mark_dirty(&mut self, inputs: impl TensorList) {
        self.dirty.extend(to_tensors(inputs));
    }

    /// Declares outputs that have no gradient. Those of an integer dtype need no declaring.
    pub fn mark_non_differentiable(&mut self, outputs: impl TensorList) {
        self.non_differentiable.extend(to_tensors(outputs));
    }

    /// Gives autograd other tensors for the outputs that are no inputs. The graph owns the function,
    /// so an output that the function keeps too would otherwise keep itself alive.
    fn renew(&mut self, outputs: &mut [Tensor], inputs: &[Tensor]) -> Result<()> {
        let inputs: HashSet<_> = inputs.iter().map(Tensor::handle).collect();
        // The old tensor is kept, so that no new one gets its address.
        let mut renewed: HashMap<Handle, (Tensor, Tensor)> = HashMap::new();
        for output in outputs
            .iter()
            .filter(|output| !inputs.contains(&output.handle()))
        {
            // SAFETY: the output outlives the call.
            let new = unsafe { call(&functions::autograd_output, (output.raw(),)) }?;
            renewed.insert(output.handle(), (output.shallow_clone(), new));
        }
        let known = (self.saved.iter_mut()).chain(&mut self.non_differentiable);
        for tensor in outputs.iter_mut().chain(known) {
            if let Some((_, new)) = renewed.get(&tensor.handle()) {
                *tensor = new.shallow_clone();
            }
        }
        Ok(())
    }
}

/// What [`Function::backward`] learns from autograd.
#[derive(Debug)]
pub struct BackwardContext {
    saved: Vec<Tensor>,
    needed: Vec<bool>,
}

impl BackwardContext {
    /// The tensors that `forward` saved, in order.
    pub fn saved_tensors(&self) -> &[Tensor] {
        &self.saved
    }

    /// Whether this pass uses the gradient of the input at `position`.
    pub fn needs_input_grad(&self, position: usize) -> bool {
        self.needed.get(position) == Some(&true)
    }
}

struct State<F> {
    function: F,
    inputs: usize,
}

unsafe extern "C" fn forward<F: Function>(
    state: *mut c_void,
    autograd: AutogradContext,
    inputs: Slice<Handle>,
    reply: Reply,
) {
    // SAFETY: this is the state of `apply`, and no graph can reach it before this call returns.
    let state = unsafe { &mut *state.cast::<State<F>>() };
    let body = |inputs: &[Tensor]| {
        let mut context = ForwardContext {
            saved: Vec::new(),
            dirty: Vec::new(),
            non_differentiable: Vec::new(),
        };
        let mut outputs = state.function.forward(&mut context, inputs)?;
        context.renew(&mut outputs, inputs)?;
        let lists = [&context.saved, &context.dirty, &context.non_differentiable];
        let lists = lists.map(|list| list[..].tensors());
        let [saved, dirty, constant] = lists.each_ref().map(Raw::raw);
        let arguments = (autograd, reply, saved, dirty, constant);
        // SAFETY: the context and the lists outlive the call.
        unsafe { run(&functions::context_record, arguments) }?;
        Ok(outputs.into_iter().map(Some).collect())
    };
    // SAFETY: these are this callback's arguments.
    unsafe { answer(type_name::<F>(), inputs, reply, body) }
}

unsafe extern "C" fn backward<F: Function>(
    state: *mut c_void,
    autograd: AutogradContext,
    grad_outputs: Slice<Handle>,
    reply: Reply,
) {
    // SAFETY: this is the state of `apply`, which only `forward` changed.
    let state = unsafe { &*state.cast::<State<F>>() };
    let body = |grad_outputs: &[Tensor]| {
        // SAFETY: the context outlives the call, and is asked only about inputs that exist.
        let needs = |input| unsafe { call(&functions::context_needs_grad, (autograd, input)) };
        let context = BackwardContext {
            // SAFETY: the context outlives the call.
            saved: unsafe { call(&functions::context_saved, (autograd,)) }?,
            needed: (0..state.inputs).map(needs).collect::<Result<_>>()?,
        };
        let grads = state.function.backward(&context, grad_outputs)?;
        if grads.len() != state.inputs {
            let (name, inputs, count) = (type_name::<F>(), state.inputs, grads.len());
            let message = format!("{name} has {inputs} inputs, but returned {count} gradients");
            return Err(Error::new(ErrorKind::Runtime, message));
        }
        Ok(grads)
    };
    // SAFETY: these are this callback's arguments.
    unsafe { answer(type_name::<F>(), grad_outputs, reply, body) }
}
