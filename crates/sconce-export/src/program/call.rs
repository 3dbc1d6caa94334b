//! One call of a program: its modes, its lock, its gradients and its cancellation.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use sconce_core::args::IntoTensorList;
use sconce_core::autograd::{BackwardContext, ForwardContext, Function};
use sconce_core::lineage;
use sconce_core::modes::is_in_transform;
use sconce_core::{Error, ErrorKind, Result, Tensor, Value, collect_tensors};

use super::Program;
use super::held::Held;
use crate::graph::Context;
use crate::memory::extent;

/// A [`Program`] whose calls stop on request. [`Program::cancel_if`] makes it.
#[derive(Clone, Copy)]
#[must_use]
pub struct Cancellable<'a> {
    pub(super) program: &'a Program,
    pub(super) should_stop: Option<&'a dyn Fn() -> bool>,
}

impl Cancellable<'_> {
    /// [`Program::run`].
    pub fn run(&self, inputs: impl IntoTensorList) -> Result<Vec<Tensor>> {
        let outputs = self.run_leaves(
            self.program
                .code
                .signature
                .spread(collect_tensors(inputs)?)?,
        )?;
        let tensor = |output| match output {
            Value::Tensor(tensor) => Some(tensor),
            _ => None,
        };
        Ok(outputs.into_iter().filter_map(tensor).collect())
    }

    /// [`Program::call`].
    pub fn call(&self, arguments: &[Value]) -> Result<Value> {
        self.call_with(arguments, &[])
    }

    /// [`Program::call_with`].
    pub fn call_with(&self, arguments: &[Value], keywords: &[(&str, Value)]) -> Result<Value> {
        let signature = &self.program.code.signature;
        let outputs = self.run_leaves(signature.bind(arguments, keywords)?)?;
        Ok(signature.result.build(&mut outputs.into_iter()))
    }

    fn run_leaves(&self, given: Vec<Option<Value>>) -> Result<Vec<Value>> {
        let code = &self.program.code;
        sconce_core::trace::refuse_in_trace("a program")?;
        let _modes = code.enter()?;
        if !code.is_optimized {
            return self.run_checked(&given);
        }
        if is_in_transform() {
            return Err(no_derivative("run inside a function transform"));
        }
        let if_recorded = |position: usize| {
            let tensor = given[position].as_ref()?.as_tensor()?;
            (tensor.requires_grad() && sconce_core::is_grad_enabled()).then_some(tensor)
        };
        let recorded = Vec::from_iter((0..given.len()).filter_map(if_recorded));
        if code.written.iter().any(|&it| if_recorded(it).is_some()) {
            return Err(no_derivative("write to an input that requires a gradient"));
        }
        let mut outputs = sconce_core::no_grad(|| self.run_checked(&given))?;
        if !recorded.is_empty() {
            for output in &mut outputs {
                if let Value::Tensor(tensor) = output {
                    *tensor = NoDerivative(Some(tensor.detach()?))
                        .apply(&recorded)?
                        .remove(0);
                }
            }
        }
        Ok(outputs)
    }

    fn run_checked(&self, given: &[Option<Value>]) -> Result<Vec<Value>> {
        let code = &self.program.code;
        let inputs = code.signature.check(given)?;
        let tensor = |position: usize| given[position].as_ref()?.as_tensor();
        self.refuse_overlaps((0..given.len()).map(tensor))?;
        // Each input that is written, with the tensor that the graph is given for it.
        let written = code.written.iter().filter_map(|&position| {
            Some((
                tensor(position)?,
                inputs[position].as_tensor()?.shallow_clone(),
            ))
        });
        let written = Vec::from_iter(written);

        let _lock = code
            .writes_own
            .then(|| self.program.call_lock.take())
            .transpose()?;
        let held = self.program.held();
        let mut outputs = self.run_graph(&held, inputs, written.iter().map(|it| &it.1))?;
        for (own, used) in written
            .into_iter()
            .filter(|(own, used)| own.storage().ok() != used.storage().ok())
        {
            own.shallow_clone().copy_(&used)?;
        }
        for output in &mut outputs {
            if let Value::Tensor(tensor) = output
                && tensor
                    .storage()
                    .is_ok_and(|storage| held.storages.contains(&storage))
            {
                *tensor = tensor.try_clone()?;
            }
        }
        Ok(outputs)
    }

    fn run_graph<'t>(
        &self,
        held: &'t Held,
        inputs: Vec<Value>,
        written: impl Iterator<Item = &'t Tensor>,
    ) -> Result<Vec<Value>> {
        let code = &self.program.code;
        let (mut constants, mut before) = (Cow::Borrowed(&held.constants[..]), Backup::default());
        if self.should_stop.is_some() {
            written
                .chain(held.written().map(|it| it.1))
                .try_for_each(|it| before.add(it))?;
        }
        // Autograd's history of this call ends with these aliases. A buffer would keep that of all calls.
        if code.writes_own && sconce_core::is_grad_enabled() {
            for (id, tensor) in held.written().filter(|it| !it.1.requires_grad()) {
                constants.to_mut()[id] = Some(Arc::new(Value::Tensor(tensor.detach()?)));
            }
        }
        let result = code.graph.run(
            Context {
                constants: &constants,
                should_stop: self.should_stop,
            },
            inputs,
        );
        if result.is_ok() || self.should_stop.is_none() {
            before.0.clear();
            held.written()
                .for_each(|(_, tensor)| lineage::note_update(tensor));
        }
        result
    }

    /// The export assumed that no other input sees a write to one.
    fn refuse_overlaps<'a>(&self, inputs: impl Iterator<Item = Option<&'a Tensor>>) -> Result<()> {
        let code = &self.program.code;
        if code.written.is_empty() {
            return Ok(());
        }
        let inputs = Vec::from_iter(inputs);
        let extents = Vec::from_iter(inputs.iter().map(|input| input.and_then(extent)));
        for &written in &code.written {
            let Some((storage, bytes)) = &extents[written] else {
                continue;
            };
            if inputs[written].is_some_and(sconce_nn::is_expanded) {
                let name = code.signature.name(written);
                let message = format!(
                    "the input `{name}` is written to, so it must not be expanded; make it `contiguous`"
                );
                return Err(Error::new(ErrorKind::Value, message));
            }
            let overlaps = |&other: &usize| {
                (extents[other].as_ref()).is_some_and(|it| {
                    it.0 == *storage && it.1.start.max(bytes.start) < it.1.end.min(bytes.end)
                })
            };
            if let Some(other) = (0..extents.len())
                .filter(|&other| other != written)
                .find(overlaps)
            {
                let [written, other] = [written, other].map(|it| code.signature.name(it));
                let message = format!(
                    "the input `{written}` is written to, so it must not share memory with `{other}`"
                );
                return Err(Error::new(ErrorKind::Value, message));
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Cancellable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Cancellable").field(self.program).finish()
    }
}

/// Tensors with copies of their values, which they get back when this is dropped, even in a panic.
#[derive(Default)]
struct Backup(Vec<(Tensor, Tensor)>);

impl Backup {
    fn add(&mut self, tensor: &Tensor) -> Result<()> {
        let tensor = tensor.detach()?;
        let copy = tensor.try_clone()?;
        self.0.push((tensor, copy));
        Ok(())
    }
}

impl Drop for Backup {
    fn drop(&mut self) {
        // A needless write would fail the backward pass of an earlier call.
        for (tensor, old) in self
            .0
            .iter_mut()
            .filter(|(tensor, old)| !tensor.equal(old).unwrap_or(false))
        {
            // The graph has written to this tensor, so the copy cannot be refused.
            let _ = tensor.copy_(old);
        }
    }
}

fn no_derivative(what: &str) -> Error {
    let message = format!(
        "an optimized program has no derivative, so it cannot {what}; use the program that was loaded, or detach the inputs"
    );
    Error::new(ErrorKind::NotImplemented, message)
}

/// Ties a result to the inputs, so that a backward pass through it fails, and does not leave that part out.
struct NoDerivative(Option<Tensor>);

impl Function for NoDerivative {
    fn forward(&mut self, _: &mut ForwardContext, _: &[Tensor]) -> Result<Vec<Tensor>> {
        Ok(Vec::from_iter(self.0.take()))
    }

    fn backward(&self, _: &BackwardContext, _: &[Tensor]) -> Result<Vec<Option<Tensor>>> {
        Err(no_derivative("be a part of a backward pass"))
    }
}
