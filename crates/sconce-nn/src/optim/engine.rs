//! Keeps an optimizer's groups and state, and hands its rule the parameters in batches.

use std::collections::HashSet;

use sconce_core::__private::handle;
use sconce_core::{DType, Device, Error, ErrorKind, Layout, MemoryFormat, Result, Tensor};
use sconce_io::Value;

use super::ParamGroup;
use super::rule::{Batch, Rule};

#[derive(Debug)]
pub(super) struct Engine<R> {
    pub name: &'static str,
    pub defaults: R,
    pub groups: Vec<ParamGroup>,
    /// One for each group.
    pub details: Vec<Details<R>>,
}

/// What a [`ParamGroup`] does not show.
#[derive(Debug)]
pub(super) struct Details<R> {
    /// Its `lr` is stale: the group's counts.
    pub options: R,
    /// One for each parameter.
    pub states: Vec<State>,
    /// Loaded entries that mean something only to Python, such as `param_names`.
    pub extras: Vec<(Value, Value)>,
}

/// What is kept for one parameter. It is empty until the first update.
#[derive(Debug, Default)]
pub(super) struct State {
    pub counters: Vec<f64>,
    pub buffers: Vec<(&'static str, Tensor)>,
    /// The gradients' number of sparse dimensions, while all of them have been sparse.
    pub sparse_dim: Option<i64>,
}

/// Parameters share a batch if these are equal.
#[derive(PartialEq)]
struct Kind {
    device: Device,
    dtype: DType,
    counters: Vec<f64>,
    is_first: bool,
    is_sparse: bool,
    is_fused: bool,
}

impl<R: Rule> Engine<R> {
    pub fn new(name: &'static str, params: Vec<Tensor>, defaults: R) -> Result<Self> {
        ensure!(!params.is_empty(), "{name} was given no parameters");
        let mut engine = Self {
            name,
            defaults,
            groups: Vec::new(),
            details: Vec::new(),
        };
        engine.add_group(params, engine.defaults.clone())?;
        Ok(engine)
    }

    pub fn add_group(&mut self, params: Vec<Tensor>, mut options: R) -> Result<()> {
        options.check()?;
        let group = ParamGroup::new(params, *options.lr_mut())?;
        let mut seen: HashSet<_> = self
            .groups
            .iter()
            .flat_map(|g| &g.params)
            .map(handle)
            .collect();
        let mut states = Vec::new();
        for (index, param) in group.params.iter().enumerate() {
            ensure!(
                seen.insert(handle(param)),
                "parameter {index} was already given to {}, and would be updated twice",
                self.name
            );
            let mut state = State::default();
            if R::STARTS_WITH_STATE {
                state.prepare(&options, param)?;
            }
            states.push(state);
        }
        self.groups.push(group);
        self.details.push(Details {
            options,
            states,
            extras: Vec::new(),
        });
        Ok(())
    }

    /// A group's options, with its current learning rate.
    pub fn options(&self, index: usize) -> R {
        let mut options = self.details[index].options.clone();
        *options.lr_mut() = self.groups[index].lr;
        options
    }

    pub fn set_options(&mut self, index: usize, change: impl FnOnce(R) -> R) -> Result<()> {
        let count = self.groups.len();
        if index >= count {
            let message = format!("there is no parameter group {index} among {count}");
            return Err(Error::new(ErrorKind::Index, message));
        }
        let mut options = change(self.options(index));
        options.check()?;
        self.groups[index].set_lr(*options.lr_mut())?;
        self.details[index].options = options;
        Ok(())
    }

    pub fn step(&mut self) -> Result<()> {
        let _guard = sconce_core::no_grad_guard();
        self.check_step()?;
        for index in 0..self.groups.len() {
            let options = self.options(index);
            step_group(
                &options,
                &self.groups[index].params,
                &mut self.details[index].states,
            )?;
        }
        Ok(())
    }

    /// Finds what would stop a step half way, before any parameter changes.
    fn check_step(&self) -> Result<()> {
        for (group_index, (group, details)) in self.groups.iter().zip(&self.details).enumerate() {
            ensure!(
                group.params.len() == details.states.len(),
                "group {group_index} was replaced by one of another size"
            );
            for (index, (param, state)) in group.params.iter().zip(&details.states).enumerate() {
                let Some(grad) = param.grad() else { continue };
                let layout = grad.layout();
                ensure!(
                    layout == Layout::Strided
                        || (layout == Layout::SparseCoo && details.options.takes_sparse()),
                    "parameter {index} of group {group_index} has a sparse gradient, which only \
                     SGD and Adagrad take, and only without weight decay"
                );
                let shape = param.shape();
                let kept = state.buffers.iter().map(|(name, buffer)| (*name, buffer));
                for (name, tensor) in kept.chain([("grad", &grad)]) {
                    ensure!(
                        tensor.shape() == shape,
                        "parameter {index} of group {group_index} now has the shape {shape}, but \
                         its `{name}` has {}",
                        tensor.shape()
                    );
                }
            }
        }
        Ok(())
    }
}

fn step_group<R: Rule>(rule: &R, params: &[Tensor], states: &mut [State]) -> Result<()> {
    let mut batches: Vec<(Kind, Batch, Vec<usize>)> = Vec::new();
    for (index, (param, state)) in params.iter().zip(&mut *states).enumerate() {
        let Some(grad) = param.grad() else { continue };
        let is_first = state.buffers.is_empty();
        let buffers = state.prepare(rule, param)?;
        let stays_sparse = grad.is_sparse() && (is_first || state.sparse_dim.is_some());
        state.sparse_dim = stays_sparse.then(|| grad.sparse_dim()).transpose()?;
        let (param, grad) = (real(param)?, real(&grad)?);
        let kind = Kind {
            device: param.device(),
            dtype: param.dtype(),
            counters: state.counters.clone(),
            is_first,
            is_sparse: grad.layout() != Layout::Strided,
            is_fused: prefers_fused(rule, &param) && can_fuse(&param, &grad, &buffers)?,
        };
        // On the CPU, one parameter at a time keeps temporaries small and in the cache.
        let shares = kind.is_fused || rule.wants_foreach().unwrap_or(param.is_cuda());
        let found = shares.then(|| batches.iter().position(|(other, ..)| *other == kind));
        let position = found.flatten().unwrap_or_else(|| {
            let (counters, buffers) = (kind.counters.clone(), buffers.iter());
            let buffers = buffers.map(|_| Default::default()).collect();
            batches.push((
                kind,
                Batch {
                    counters,
                    buffers,
                    is_first,
                    ..Batch::default()
                },
                Vec::new(),
            ));
            batches.len() - 1
        });
        let (_, batch, members) = &mut batches[position];
        batch.params.0.push(param);
        batch.grads.0.push(grad);
        for (list, buffer) in batch.buffers.iter_mut().zip(buffers) {
            list.0.push(buffer);
        }
        members.push(index);
    }
    for (kind, mut batch, members) in batches {
        if let Some(step) = batch.counters.first_mut() {
            *step += 1.;
        }
        if kind.is_fused {
            // SAFETY: `can_fuse` held for each parameter, and `Kind` has the dtype and the device.
            unsafe { rule.update_fused(&mut batch) }?;
            // The fused kernels do not tell autograd that they wrote, so a graph from before the
            // step would give wrong gradients in place of an error. This writes no element.
            for param in &batch.params.0 {
                param.as_strided([0], [1])?.zero_()?;
            }
        } else {
            rule.update(&mut batch)?;
        }
        for index in members {
            states[index].counters.clone_from(&batch.counters);
        }
    }
    Ok(())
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
fn can_fuse(param: &Tensor, grad: &Tensor, buffers: &[Tensor]) -> Result<bool> {
    let formats = [
        MemoryFormat::Contiguous,
        MemoryFormat::ChannelsLast,
        MemoryFormat::ChannelsLast3d,
    ];
    let tensors = || [param, grad].into_iter().chain(buffers);
    for tensor in tensors() {
        let is_alike = tensor.layout() == Layout::Strided
            && (tensor.dtype(), tensor.device()) == (param.dtype(), param.device())
            && tensor.shape() == param.shape();
        if !is_alike || tensor.is_neg()? {
            return Ok(false);
        }
    }
    let is_shared = |format| tensors().all(|tensor| tensor.is_contiguous_in(format));
    Ok(param.numel() > 0 && formats.into_iter().any(is_shared))
}

/// A complex tensor as pairs of real numbers, and any other as it is.
pub(super) fn real(tensor: &Tensor) -> Result<Tensor> {
    if tensor.dtype().is_complex() {
        tensor.resolve_conj()?.view_as_real()
    } else {
        Ok(tensor.shallow_clone())
    }
}

/// A copy of `source` with the dtype, device and strides of `param`.
pub(super) fn copy_like(param: &Tensor, source: &Tensor) -> Result<Tensor> {
    let mut copy = param.empty_like()?;
    copy.copy_(&source.to_dense()?)?;
    Ok(copy)
}

impl State {
    /// Makes what is missing, follows a parameter that has moved, and returns the rule's buffers.
    fn prepare<R: Rule>(&mut self, rule: &R, param: &Tensor) -> Result<Vec<Tensor>> {
        if self.counters.is_empty() {
            self.counters = rule
                .counters()
                .into_iter()
                .map(|(_, first)| first)
                .collect();
        }
        let mut prepare = |(name, first): (&'static str, f64)| {
            if let Some((_, buffer)) = self.buffers.iter_mut().find(|(found, _)| *found == name) {
                if (buffer.dtype(), buffer.device()) != (param.dtype(), param.device()) {
                    *buffer = copy_like(param, buffer)?;
                }
                return real(buffer);
            }
            let buffer = param.empty_like()?;
            let mut parts = real(&buffer)?;
            parts.fill_(first)?;
            self.buffers.push((name, buffer));
            Ok(parts)
        };
        rule.buffers().into_iter().map(&mut prepare).collect()
    }
}
