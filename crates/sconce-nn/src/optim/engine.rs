//! Keeps an optimizer's groups and state.

use std::collections::HashSet;
use std::sync::Arc;

use sconce_core::lineage;
use sconce_core::modes::outside_inference_mode;
use sconce_core::{Error, ErrorKind, Result, Shape, Tensor};
use sconce_io::Value;

use super::ParamGroup;
use super::rule::Rule;
use crate::nn::narrowing::change;
use crate::nn::place::identity;

#[derive(Debug)]
pub(super) struct Engine<R> {
    pub name: &'static str,
    pub defaults: R,
    pub groups: Vec<ParamGroup>,
    /// One for each group.
    pub details: Vec<Details<R>>,
    /// The identities of the parameters in `details`.
    known: HashSet<usize>,
    /// Why a step failed after it had begun to write, until a state is loaded.
    pub failure: Option<String>,
}

/// What a [`ParamGroup`] does not show.
#[derive(Debug)]
pub(super) struct Details<R> {
    /// Its `lr` and its momentum are stale: the group's count.
    pub options: R,
    /// The parameters that the group was made with.
    pub params: Vec<Tensor>,
    /// Their keys in a module, if all had one.
    pub keys: Option<Vec<Arc<str>>>,
    /// One for each parameter.
    pub states: Vec<State>,
    /// Loaded entries that mean something only to Python.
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

impl<R: Rule> Engine<R> {
    pub fn new(name: &'static str, params: Vec<Tensor>, defaults: R) -> Result<Self> {
        ensure!(
            !params.is_empty(),
            "{name} was given no parameters; a layer that a closure owns is not listed, so give it to \
             `append_with` instead of `append_fn`"
        );
        let mut engine = Self {
            name,
            defaults,
            groups: Vec::new(),
            details: Vec::new(),
            known: HashSet::new(),
            failure: None,
        };
        engine.add_group(params, engine.defaults.clone())?;
        Ok(engine)
    }

    pub fn add_group(&mut self, params: Vec<Tensor>, mut options: R) -> Result<()> {
        options.check()?;
        let group = ParamGroup::new(params, *options.lr_mut())?;
        group.rate.lock().take_momentum(options.momentum_mut());
        let (mut new, mut states) = (HashSet::new(), Vec::new());
        for (index, param) in group.params.iter().enumerate() {
            ensure!(
                !self.known.contains(&identity(param)) && new.insert(identity(param)),
                "parameter {index} was already given to {}, and would be updated twice",
                self.name
            );
            let why = R::why_refused(param);
            ensure!(
                why.is_none(),
                "parameter {index} is {param:?}, but {} {}",
                self.name,
                why.unwrap_or_default()
            );
            states.push(match R::STARTS_WITH_STATE {
                true => outside_inference_mode(|| State::default().prepared(&options, param))?,
                false => State::default(),
            });
        }
        if let Some(first) = self.groups.first() {
            group.rate.follow(&first.rate, self.groups.len())?;
        }
        self.known.extend(new);
        let params: Vec<_> = group.params.iter().map(Tensor::shallow_clone).collect();
        self.groups.push(group);
        self.details.push(Details {
            options,
            keys: lineage::keys(&params),
            params,
            states,
            extras: Vec::new(),
        });
        if self.details.len() > 1 && !self.has_distinct_keys() {
            self.take_outer_keys();
        }
        Ok(())
    }

    /// A group's options, with its current learning rate and momentum.
    pub fn options(&self, index: usize) -> R {
        let mut options = self.details[index].options.clone();
        let rate = self.groups[index].rate.lock();
        *options.lr_mut() = rate.lr;
        if let (Some((own, _)), Some(momentum)) = (options.momentum_mut(), rate.momentum) {
            *own = momentum;
        }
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
        self.groups[index]
            .rate
            .lock()
            .take_momentum(options.momentum_mut());
        self.details[index].options = options;
        Ok(())
    }

    /// Whether each parameter has a key of its own.
    pub fn has_distinct_keys(&self) -> bool {
        let mut seen = HashSet::new();
        let mut keys = self.details.iter().map(|details| details.keys.as_ref());
        keys.all(|keys| keys.is_some_and(|keys| keys.iter().all(|key| seen.insert(key))))
    }

    /// Two layers have the same keys, but a module that holds both tells them apart.
    fn take_outer_keys(&mut self) {
        let all = self.details.iter().flat_map(|details| &details.params);
        let Some(keys) = lineage::keys(&Vec::from_iter(all.map(Tensor::shallow_clone))) else {
            return;
        };
        let mut keys = keys.into_iter();
        for details in &mut self.details {
            details.keys = Some(keys.by_ref().take(details.params.len()).collect());
        }
    }

    /// Fails if a module has replaced one of the parameters.
    pub fn check_claims(&self) -> Result<()> {
        let is_own = |tensor: &Tensor| self.known.contains(&identity(tensor));
        (self.groups.iter()).try_for_each(|group| group.claim.check(&group.params, is_own))
    }

    /// Fails if a group is no longer the one whose state is kept in its place.
    pub fn check_groups(&self) -> Result<()> {
        for (index, (group, details)) in self.groups.iter().zip(&self.details).enumerate() {
            let own = details.params.iter().map(identity);
            ensure!(
                group.params.iter().map(identity).eq(own),
                "group {index} was replaced by one with other parameters; put it back, and use \
                 `add_param_group` for new ones"
            );
        }
        Ok(())
    }
}

/// A complex tensor as pairs of real numbers, and any other as it is.
pub(super) fn real(tensor: &Tensor) -> Result<Tensor> {
    if tensor.dtype().is_complex() {
        tensor.resolve_conj()?.view_as_real()
    } else {
        Ok(tensor.shallow_clone())
    }
}

/// # Safety
/// All of it must be written before any is read.
unsafe fn uninit_like(param: &Tensor, shape: Shape) -> Result<Tensor> {
    if shape == param.shape() {
        // SAFETY: the caller's duties are the same.
        unsafe { param.uninit_like() }
    } else {
        param.new_zeros(shape)
    }
}

/// A copy of `source` with the dtype and device of `param`, and with its strides if it has its shape.
pub(super) fn copy_like(param: &Tensor, source: &Tensor) -> Result<Tensor> {
    // SAFETY: the next line writes all of it, or it is dropped.
    let mut copy = unsafe { uninit_like(param, source.shape()) }?;
    copy.copy_(&source.to_dense()?)?;
    Ok(copy)
}

impl State {
    /// This state with what it lacks, and on the dtype and device of a parameter that has moved.
    pub fn prepared<R: Rule>(&self, rule: &R, param: &Tensor) -> Result<Self> {
        let mut counters = self.counters.clone();
        if counters.is_empty() {
            counters.extend(rule.counters().into_iter().map(|(_, first)| first));
        }
        let mut buffers = Vec::new();
        for (name, buffer) in &self.buffers {
            if (buffer.dtype(), buffer.device()) == (param.dtype(), param.device()) {
                buffers.push((*name, buffer.shallow_clone()));
            } else if let Some(change) = change(buffer, param.dtype())? {
                let message =
                    format!("a parameter has another dtype now, and its `{name}` {change}");
                return Err(Error::new(ErrorKind::Value, message));
            } else {
                buffers.push((*name, copy_like(param, buffer)?));
            }
        }
        for (name, first) in rule.buffers() {
            if self.buffer(name).is_none()
                && let Some(shape) = R::buffer_shape(name, param.shape())
            {
                // SAFETY: the next line writes all of it, or it is dropped.
                let buffer = unsafe { uninit_like(param, shape) }?;
                real(&buffer)?.fill_(first)?;
                buffers.push((name, buffer));
            }
        }
        Ok(Self {
            counters,
            buffers,
            sparse_dim: self.sparse_dim,
        })
    }

    pub fn buffer(&self, name: &str) -> Option<&Tensor> {
        let found = self.buffers.iter().find(|(found, _)| *found == name);
        found.map(|(_, buffer)| buffer)
    }
}
