//! Activation checkpointing: a block keeps only its inputs, and runs again in the backward pass.

use std::marker::PhantomData;
use std::sync::{Arc, Mutex, PoisonError, RwLock};
use std::{fmt, mem};

use sconce_sys::functions;

use super::remembered;
use super::sample::Sample;
use super::{BackwardContext, ForwardContext, Function};
use crate::args::{IntoTensorList, TensorList};
use crate::call::{call, run};
use crate::collect_tensors;
use crate::draws::Draws;
use crate::modes::{Mode, ModeGuard};
use crate::raw::Raw;
use crate::threads::lock;
use crate::{Error, ErrorKind, Result, Tensor, enable_grad, is_grad_enabled, lineage};

type Block<'a> = Box<dyn Fn(&[Tensor]) -> Result<Tensor> + Send + Sync + 'a>;

/// Holds a block until its graph or its scope ends.
struct Slot(RwLock<Option<Block<'static>>>);

impl Slot {
    /// Drops the block, after waiting for any thread that is running it.
    fn clear(&self) {
        *self.0.write().unwrap_or_else(PoisonError::into_inner) = None;
    }
}

/// What [`checkpoint_scope`] gives its closure.
pub struct CheckpointScope<'scope, 'env: 'scope> {
    slots: Mutex<Vec<Arc<Slot>>>,
    lifetimes: PhantomData<(&'scope mut &'scope (), &'env mut &'env ())>,
}

/// Runs `work`, in which [`checkpoint`](CheckpointScope::checkpoint) trades time for memory.
///
/// The blocks may borrow the model, so the backward pass must run inside `work` too.
///
/// ```
/// use sconce::autograd;
///
/// let (x, w) = (Tensor::new([1f32, 2.])?, Tensor::new(3f32)?.with_grad()?);
/// autograd::checkpoint_scope(|scope| {
///     scope.checkpoint([&x], [&w], |x| x[0].mul(&w)?.square())?.sum()?.backward()
/// })?;
/// assert_eq!(w.grad().unwrap().item::<f32>()?, 30.);
/// ```
#[doc(alias = "torch.utils.checkpoint")]
pub fn checkpoint_scope<'env, T>(
    work: impl for<'scope> FnOnce(&'scope CheckpointScope<'scope, 'env>) -> T,
) -> T {
    struct End<'a>(&'a Mutex<Vec<Arc<Slot>>>);

    impl Drop for End<'_> {
        fn drop(&mut self) {
            // A block that is running may add others, and dropping one may panic.
            let next = || lock(self.0).pop();
            while let Some(slot) = next() {
                let rest = End(self.0);
                slot.clear();
                mem::forget(rest);
            }
        }
    }

    let scope = CheckpointScope {
        slots: Mutex::default(),
        lifetimes: PhantomData,
    };
    let _end = End(&scope.slots);
    work(&scope)
}

impl<'scope> CheckpointScope<'scope, '_> {
    /// Returns `block(inputs)`, but keeps none of the tensors that it makes on the way. The backward
    /// pass runs it again, with the same random numbers, and without updating running statistics.
    /// That holds for every generator, and whatever other threads draw, if the block draws on its own thread.
    ///
    /// `parameters` are the other tensors in it that need gradients, such as a layer's `parameters()`.
    ///
    /// # Errors
    /// If it uses such a tensor that is not listed, or changes a listed one in place. The backward pass
    /// fails if the block then calls other random operators or, on the CPU, has another result.
    pub fn checkpoint(
        &'scope self,
        inputs: impl IntoTensorList,
        parameters: impl IntoTensorList,
        block: impl Fn(&[Tensor]) -> Result<Tensor> + Send + Sync + 'scope,
    ) -> Result<Tensor> {
        self.record(
            collect_tensors(inputs)?,
            collect_tensors(parameters)?,
            Box::new(block),
        )
    }

    fn record(
        &self,
        mut tensors: Vec<Tensor>,
        parameters: Vec<Tensor>,
        block: Block<'scope>,
    ) -> Result<Tensor> {
        if !is_grad_enabled() {
            return block(&tensors);
        }
        let inputs = tensors.len();
        tensors.extend(parameters);
        let versions = || Vec::from_iter(tensors.iter().map(lineage::version));
        let before = versions();
        // With gradients on, so that both runs take the same kernels.
        let run = || Draws::record(|| run_on_aliases(&block, &tensors, inputs));
        let (result, log) = remembered::record(run);
        let ((output, _), draws) = result?;
        if !output.requires_grad() {
            return Ok(output);
        } else if versions() != before {
            let message = "the block changes an input or a parameter in place, so it cannot run again; change a `clone`";
            return Err(Error::new(ErrorKind::Value, message));
        }

        // SAFETY: the scope clears the slot before `'scope` ends, and the block is used only under its lock.
        let block = unsafe { mem::transmute::<Block<'scope>, Block<'static>>(block) };
        let slot = Arc::new(Slot(RwLock::new(Some(block))));
        let mut slots = lock(&self.slots);
        if slots.len() == slots.capacity() {
            slots.retain(|it| Arc::strong_count(it) > 1);
        }
        slots.push(slot.clone());
        drop(slots);
        let (sample, output) = (Sample::of(&output)?, Some(output.detach()?));
        Ok(Rerun {
            slot,
            inputs,
            draws,
            log,
            sample,
            output,
        }
        .apply(tensors)?
        .remove(0))
    }
}

impl fmt::Debug for CheckpointScope<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CheckpointScope").finish_non_exhaustive()
    }
}

/// Runs a block. Its gradients go to an alias of each tensor that requires one, so no hook sees them twice.
fn run_on_aliases(
    block: &Block<'_>,
    tensors: &[Tensor],
    inputs: usize,
) -> Result<(Tensor, Vec<Tensor>)> {
    let learned = Vec::from_iter(tensors.iter().filter(|it| it.requires_grad()));
    let aliases = learned
        .iter()
        .map(|it| it.alias())
        .collect::<Result<Vec<_>>>()?;
    // SAFETY: it takes no arguments.
    let first_node: i64 = unsafe { call(&functions::checkpoint_next_node, ()) }?;
    // A cast weight has a node, which must be the block's own.
    let output = ModeGuard::try_enter(Mode::OwnCasts)?.around(|| block(&tensors[..inputs]))?;
    // The alias has a node even if the block returns its input.
    let output = output.alias()?;
    {
        let (from, to) = (learned.tensors(), aliases.tensors());
        // SAFETY: the lists have one length, and all the tensors outlive the call.
        unsafe {
            run(
                &functions::checkpoint_reroute,
                (output.raw(), first_node, from.raw(), to.raw()),
            )
        }?;
    }
    Ok((output, aliases))
}

struct Rerun {
    slot: Arc<Slot>,
    /// How many of the tensors the block takes.
    inputs: usize,
    draws: Draws,
    log: remembered::Log,
    sample: Sample,
    output: Option<Tensor>,
}

impl Function for Rerun {
    fn forward(&mut self, context: &mut ForwardContext, tensors: &[Tensor]) -> Result<Vec<Tensor>> {
        context.save_for_backward(tensors);
        Ok(Vec::from_iter(self.output.take()))
    }

    fn backward(
        &self,
        context: &BackwardContext,
        grad_outputs: &[Tensor],
    ) -> Result<Vec<Option<Tensor>>> {
        let block = self.slot.0.read().unwrap_or_else(PoisonError::into_inner);
        let message =
            "a checkpoint's scope has ended; run the backward pass inside `checkpoint_scope`";
        let block = block
            .as_ref()
            .ok_or_else(|| Error::new(ErrorKind::Runtime, message))?;
        let (tensors, create_graph) = (context.saved_tensors(), is_grad_enabled());
        let rerun = || enable_grad(|| run_on_aliases(block, tensors, self.inputs));
        let (output, aliases) = remembered::replay(&self.log, || self.draws.replay(rerun))?;
        if !self.sample.is_like(&Sample::of(&output)?) {
            let message = "the block's second run has another result than its first, so its gradient \
                would be wrong; it must not use values that have changed since, random numbers \
                that are not libtorch's, or those that another thread draws for it";
            return Err(Error::new(ErrorKind::Runtime, message));
        }
        let options = super::GradOptions::default()
            .grad_outputs(grad_outputs)
            .create_graph(create_graph);
        let mut grads =
            super::passes::optional_gradients(&[output], &aliases, &options)?.into_iter();
        Ok(tensors
            .iter()
            .map(|it| it.requires_grad().then(|| grads.next()?)?)
            .collect())
    }
}

impl Drop for Rerun {
    fn drop(&mut self) {
        self.slot.clear();
    }
}
