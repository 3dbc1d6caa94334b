//! An optimizer's step: it checks and allocates first, and then hands its rule the parameters in
//! batches.

use std::collections::HashMap;

use sconce_core::lineage;
use sconce_core::modes::outside_inference_mode;
use sconce_core::threads::lock_tensors;
use sconce_core::writes::Update;
use sconce_core::{
    DType, Device, Error, ErrorKind, Layout, MemoryFormat, Result, Tensor,
    is_inference_mode_enabled, no_grad_guard,
};

use super::engine::{Engine, State, real};
use super::rule::{Batch, Rule};
use crate::nn::load::is_expanded;

/// Parameters share a batch if these are equal.
#[derive(PartialEq, Eq, Hash)]
struct Kind {
    device: Device,
    dtype: DType,
    counters: Vec<u64>,
    is_first: bool,
    is_sparse: bool,
    is_fused: bool,
}

/// A batch that is ready to be written.
struct Ready {
    batch: Batch,
    is_fused: bool,
    /// Each parameter's place in its group, and the state that it has afterwards.
    members: Vec<(usize, State)>,
}

impl<R: Rule> Engine<R> {
    pub fn may_unscale(&self) -> bool {
        let is_fused = |group| self.options(group).wants_fused() == Some(true);
        R::UNSCALES && (0..self.groups.len()).all(is_fused)
    }

    /// With a `grad_scale`, it steps only if fused kernels take every gradient. It tells whether it has stepped.
    pub fn step(&mut self, grad_scale: Option<f64>) -> Result<bool> {
        if let Some(failure) = &self.failure {
            let message = format!(
                "an earlier step of {} failed with only some weights changed; load a checkpoint \
                 into the model and the optimizer. The cause was: {failure}",
                self.name
            );
            return Err(Error::new(ErrorKind::Runtime, message));
        }
        self.check_groups()?;
        self.check_claims()?;
        let is_inference = is_inference_mode_enabled();
        let prepare = |index| Ok((self.options(index), self.prepare(index, is_inference)?));
        let all: Vec<_> =
            outside_inference_mode(|| (0..self.groups.len()).map(prepare).collect::<Result<_>>())?;

        let _guard = no_grad_guard();
        let batches = || all.iter().flat_map(|(_, batches)| batches);
        if grad_scale.is_some() && !(R::UNSCALES && batches().all(|it| it.is_fused)) {
            return Ok(false);
        }
        // A fused kernel writes its whole batch in one call.
        let is_one_call = batches().count() == 1 && batches().all(|it| it.is_fused);
        let _update =
            (!is_one_call).then(|| Update::new(self.details.iter().flat_map(|it| &it.params)));
        for ((rule, batches), details) in all.into_iter().zip(&mut self.details) {
            for mut ready in batches {
                ready.batch.grad_scale = grad_scale;
                write(&rule, ready, &mut details.states)
                    .inspect_err(|error| self.failure = Some(error.to_string()))?;
            }
        }
        Ok(true)
    }

    /// Does all that can fail for one group, short of the arithmetic. It changes nothing.
    fn prepare(&self, group: usize, is_inference: bool) -> Result<Vec<Ready>> {
        let (rule, details) = (self.options(group), &self.details[group]);
        let (mut batches, mut shared) = (Vec::new(), HashMap::new());
        for (index, (param, old)) in details.params.iter().zip(&details.states).enumerate() {
            let Some(mut grad) = param.grad() else {
                continue;
            };
            if let Some(why) = why_unfit(&rule, param, &grad, old, is_inference)? {
                let message = format!("parameter {index} of group {group} {why}");
                return Err(Error::new(ErrorKind::Value, message));
            }
            let (is_first, mut state) = (old.buffers.is_empty(), old.prepared(&rule, param)?);
            let stays_sparse = grad.is_sparse() && (is_first || old.sparse_dim.is_some());
            state.sparse_dim = stays_sparse.then(|| grad.sparse_dim()).transpose()?;
            // libtorch cannot add single elements to a view that has an offset.
            if grad.is_sparse()
                && !R::ONLY_SPARSE
                && !param.is_sparse()
                && grad.dense_dim()? == 0
                && param.storage_offset()? != 0
            {
                grad = grad.to_dense()?;
            }
            let kept = (rule.buffers().into_iter()).filter_map(|(name, _)| state.buffer(name));
            let buffers: Vec<_> = kept.map(real).collect::<Result<_>>()?;
            let (param, grad) = (real(param)?, real(&grad)?);
            let is_fused = prefers_fused(&rule, &param) && can_fuse(&param, &grad, buffers.iter())?;
            // On the CPU, one parameter at a time keeps temporaries small and in the cache.
            let mut position = batches.len();
            if is_fused || rule.wants_foreach().unwrap_or(param.is_cuda()) {
                let kind = Kind {
                    device: param.device(),
                    dtype: param.dtype(),
                    counters: state.counters.iter().map(|it| it.to_bits()).collect(),
                    is_first,
                    is_sparse: grad.layout() != Layout::Strided,
                    is_fused,
                };
                position = *shared.entry(kind).or_insert(position);
            }
            if position == batches.len() {
                let batch = Batch {
                    counters: state.counters.clone(),
                    buffers: buffers.iter().map(|_| Default::default()).collect(),
                    is_first,
                    ..Batch::default()
                };
                let members = Vec::new();
                batches.push(Ready {
                    batch,
                    is_fused,
                    members,
                });
            }
            let Ready { batch, members, .. } = &mut batches[position];
            batch.params.0.push(param);
            batch.grads.0.push(grad);
            for (list, buffer) in batch.buffers.iter_mut().zip(buffers) {
                list.0.push(buffer);
            }
            members.push((index, state));
        }
        Ok(batches)
    }
}

fn why_unfit<R: Rule>(
    rule: &R,
    param: &Tensor,
    grad: &Tensor,
    state: &State,
    is_inference: bool,
) -> Result<Option<String>> {
    use DType::{BF16, F16, F32, F64};
    let (shape, dtype, layout) = (param.shape(), param.dtype(), grad.layout());
    let kept = state.buffers.iter().map(|(name, buffer)| (*name, buffer));
    let misshapen = (kept.chain([("grad", grad)]))
        .find(|(name, tensor)| Some(tensor.shape()) != R::buffer_shape(name, shape.clone()));
    Ok(Some(
        if layout != Layout::Strided && !(layout == Layout::SparseCoo && rule.takes_sparse()) {
            "has a sparse gradient, which only SparseAdam takes, and SGD and Adagrad without weight decay"
                .to_owned()
        } else if R::ONLY_SPARSE && layout == Layout::Strided {
            "has a dense gradient; use Adam for it".to_owned()
        } else if let Some(why) = R::why_refused(param) {
            format!("is now {param:?}, but the optimizer {why}")
        } else if let Some((name, tensor)) = misshapen {
            format!(
                "now has the shape {shape}, but its `{name}` has {}",
                tensor.shape()
            )
        } else if (grad.dtype(), grad.device()) != (dtype, param.device()) {
            format!(
                "is {param:?}, but its gradient is {grad:?}; call `zero_grad` after a conversion"
            )
        } else if !matches!(dtype, F16 | BF16 | F32 | F64) && !dtype.is_complex() {
            format!("is {dtype}, which has no arithmetic for an update; train it in a wider dtype")
        } else if param.layout() != Layout::Strided && param.layout() != layout {
            format!(
                "is {}, but its gradient is {layout}; make it dense",
                param.layout()
            )
        } else if is_expanded(param) {
            "is expanded, so it cannot be updated; make it `contiguous`".to_owned()
        } else if dtype.is_complex() && param.is_conj()? {
            "is a lazy conjugate, so it cannot be updated; call `resolve_conj`".to_owned()
        } else if !is_inference && lineage::version(param) < 0 {
            "was made under `inference_mode`, so it cannot be updated; `clone` it".to_owned()
        } else {
            return Ok(None);
        },
    ))
}

fn write<R: Rule>(rule: &R, ready: Ready, states: &mut [State]) -> Result<()> {
    let Ready {
        mut batch,
        is_fused,
        members,
    } = ready;
    if let Some(step) = batch.counters.first_mut() {
        *step += 1.;
    }
    if is_fused {
        write_fused(rule, &mut batch)?;
    } else {
        rule.update(&mut batch)?;
    }
    for (index, mut state) in members {
        state.counters.clone_from(&batch.counters);
        (state.buffers.iter()).for_each(|(_, buffer)| lineage::note_update(buffer));
        states[index] = state;
    }
    Ok(())
}

fn write_fused<R: Rule>(rule: &R, batch: &mut Batch) -> Result<()> {
    let written = batch.buffers.iter_mut().chain([&mut batch.params]);
    let written = written.flat_map(|list| &mut list.0);
    let _lock = match batch.grad_scale {
        Some(_) => lock_tensors(written.chain(&mut batch.grads.0), &[]),
        None => lock_tensors(written, &batch.grads.0),
    };
    let first = &batch.params.0[0];
    for (position, (param, grad)) in batch.params.0.iter().zip(&batch.grads.0).enumerate() {
        let buffers = batch.buffers.iter().map(|list| &list.0[position]);
        if param.dtype() != first.dtype() || !can_fuse(param, grad, buffers)? {
            let message = "another thread has changed a parameter or its gradient during the step";
            return Err(Error::new(ErrorKind::Runtime, message));
        }
    }
    // The fused kernels do not tell autograd that they write, so a graph from before the step
    // would give wrong gradients in place of an error.
    let written = batch.buffers.iter().chain([&batch.params]);
    written
        .flat_map(|list| &list.0)
        .for_each(lineage::note_write);
    // SAFETY: `can_fuse` holds for each parameter under the lock, and they have one dtype and device.
    unsafe { rule.update_fused(batch) }
}

fn prefers_fused<R: Rule>(rule: &R, param: &Tensor) -> bool {
    // In half precision the fused kernels round differently from PyTorch's default.
    let is_full = matches!(param.dtype(), DType::F32 | DType::F64);
    let is_half = matches!(param.dtype(), DType::F16 | DType::BF16);
    match (rule.wants_fused(), param.device()) {
        (None, Device::Cpu) => is_full && rule.wants_foreach().is_none(),
        (Some(true), Device::Cpu) => is_full,
        (Some(true), Device::Cuda(_)) => is_full || is_half,
        _ => false,
    }
}

/// The fused kernels walk raw memory and check nothing.
fn can_fuse<'a>(
    param: &'a Tensor,
    grad: &'a Tensor,
    buffers: impl Iterator<Item = &'a Tensor> + Clone,
) -> Result<bool> {
    let formats = [
        MemoryFormat::Contiguous,
        MemoryFormat::ChannelsLast,
        MemoryFormat::ChannelsLast3d,
    ];
    let tensors = || [param, grad].into_iter().chain(buffers.clone());
    let shape = param.shape();
    for tensor in tensors() {
        let is_alike = tensor.layout() == Layout::Strided
            && (tensor.dtype(), tensor.device()) == (param.dtype(), param.device())
            && tensor.shape() == shape;
        if !is_alike || tensor.is_neg()? {
            return Ok(false);
        }
    }
    let is_shared = |format| tensors().all(|tensor| tensor.is_contiguous_in(format));
    Ok(param.numel() > 0 && formats.into_iter().any(is_shared))
}
