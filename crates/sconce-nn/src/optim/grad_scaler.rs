//! Loss scaling, for training in float16.

use std::collections::{HashMap, HashSet};

use sconce_core::raw::handle;
use sconce_core::weak::TensorMap;
use sconce_core::{DType, Device, Layout, Result, Tensor, internal};
use sconce_io::Value;

use super::Optimizer;
use super::engine::real;
use super::list::List;
use super::settings::{self, Settings};
use crate::nn::load::is_expanded;

options! {
    /// The options of [`GradScaler`].
    pub struct GradScalerOptions {
        /// The first scale. The default is 65536.
        init_scale: f64 = 65536.,
        /// Multiplies the scale after a run of steps without overflow. The default is 2.
        growth_factor: f64 = 2.,
        /// Multiplies the scale after an overflow. The default is 0.5.
        backoff_factor: f64 = 0.5,
        /// The length of the run after which the scale grows. The default is 2000.
        growth_interval: usize = 2000,
        /// When off, nothing is scaled and every step is taken. On by default.
        enabled: bool = true,
    }
}

/// Multiplies the loss so that small gradients survive float16, and skips the steps that overflow.
///
/// ```
/// # use sconce_core::Tensor;
/// # use sconce_nn::optim::{GradScaler, SGD};
/// let w = Tensor::new([1f32])?.with_grad()?;
/// let mut sgd = SGD::new_with([&w], |o| o.lr(0.25))?;
/// let mut scaler = GradScaler::new()?;
///
/// scaler.scale(&w.square()?.sum()?)?.backward()?;
/// assert!(scaler.step(&mut sgd)?);
/// scaler.update()?;
/// assert_eq!(w.item::<f32>()?, 0.5);
/// # Ok::<(), sconce_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct GradScaler {
    options: GradScalerOptions,
    /// Always a float32 value, as in PyTorch.
    scale: f64,
    clean_steps: usize,
    /// The optimizers seen since the last `update`.
    unscaled: Vec<Unscaled>,
    /// The gradients that were divided since then. Each is divided once, whichever optimizers have it.
    divided: TensorMap<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Outcome {
    Finite,
    /// It, or one that was divided along with it, is infinite or NaN.
    Overflowed,
    /// The kernel failed, so it may or may not be divided.
    Unknown,
}

#[derive(Clone, Debug)]
struct Unscaled {
    /// The addresses of its parameters, which unlike its own survive a move.
    optimizer: Vec<usize>,
    overflowed: bool,
    stepped: bool,
}

#[inline]
fn params(optimizer: &dyn Optimizer) -> impl Iterator<Item = &Tensor> {
    optimizer
        .param_groups()
        .iter()
        .flat_map(|group| group.params())
}

#[inline]
fn identity(optimizer: &dyn Optimizer) -> Vec<usize> {
    params(optimizer)
        .map(|param| handle(param).as_ptr().addr())
        .collect()
}

#[inline]
fn scalar(value: f64, device: Device) -> Result<Tensor> {
    Tensor::full_with([], value, |o| o.dtype(DType::F32).device(device))
}

impl GradScaler {
    /// A scaler with PyTorch's defaults. It serves tensors on any device.
    #[inline]
    pub fn new() -> Result<Self> {
        Self::new_with(|o| o)
    }

    /// [`new`](Self::new) with options.
    pub fn new_with(options: impl FnOnce(GradScalerOptions) -> GradScalerOptions) -> Result<Self> {
        let options = options(GradScalerOptions::default());
        Self {
            scale: options.init_scale,
            options,
            clean_steps: 0,
            unscaled: Vec::new(),
            divided: TensorMap::new(),
        }
        .checked()
    }

    #[inline]
    fn checked(mut self) -> Result<Self> {
        let GradScalerOptions {
            growth_factor,
            backoff_factor,
            growth_interval,
            ..
        } = self.options;
        let scale = f64::from(self.scale as f32);
        ensure!(
            scale > 0. && scale.is_finite(),
            "the scale must be a positive float32, but is {}",
            self.scale
        );
        ensure!(
            growth_factor > 1.,
            "`growth_factor` must be above 1, but is {growth_factor}"
        );
        ensure!(
            0. < backoff_factor && backoff_factor < 1.,
            "`backoff_factor` must be between 0 and 1, but is {backoff_factor}"
        );
        ensure!(growth_interval > 0, "`growth_interval` must be at least 1");
        self.scale = scale;
        Ok(self)
    }

    /// What [`scale`](Self::scale) multiplies by now.
    #[doc(alias = "get_scale")]
    pub fn current_scale(&self) -> f64 {
        if self.options.enabled { self.scale } else { 1. }
    }

    /// The loss times the scale. Call `backward` on the result.
    #[inline]
    pub fn scale(&self, loss: &Tensor) -> Result<Tensor> {
        if !self.options.enabled {
            return Ok(loss.shallow_clone());
        }
        loss.mul(&scalar(self.scale, loss.device())?)
    }

    /// Divides the optimizer's gradients by the scale. [`step`](Self::step) does so too, so call
    /// this only to see the true gradients first, as clipping must.
    #[doc(alias = "unscale_")]
    #[inline]
    pub fn unscale(&mut self, optimizer: &dyn Optimizer) -> Result<()> {
        if !self.options.enabled {
            return Ok(());
        }
        let is_divided = |grad| {
            self.divided
                .get(&grad)
                .is_some_and(|it| *it != Outcome::Unknown)
        };
        let is_done = |seen: usize| {
            self.unscaled[seen].stepped
                || params(optimizer).filter_map(Tensor::grad).any(is_divided)
        };
        ensure!(
            !self.position(optimizer).is_some_and(is_done),
            "these gradients are already unscaled; call `update` after each step"
        );
        self.unscale_rest(optimizer).map(drop)
    }

    /// Divides those of the optimizer's gradients that are not yet, and gives its place in `unscaled`.
    #[inline]
    fn unscale_rest(&mut self, optimizer: &dyn Optimizer) -> Result<usize> {
        let _guard = sconce_core::no_grad_guard();
        let mut overflowed = false;
        let mut batches: HashMap<_, HashMap<usize, (Tensor, Tensor)>> = HashMap::new();
        for param in params(optimizer) {
            let Some(grad) = param.grad() else { continue };
            match self.divided.get(&grad) {
                Some(&outcome) => {
                    ensure!(
                        outcome != Outcome::Unknown,
                        "unscaling these gradients has failed half-way; call `zero_grad`, and run \
                         the backward pass again"
                    );
                    overflowed |= outcome == Outcome::Overflowed;
                }
                None => {
                    let (grad, elements) = elements(param, grad)?;
                    let batch = batches
                        .entry((elements.device(), elements.dtype()))
                        .or_default();
                    batch.insert(handle(&grad).addr().get(), (grad, elements));
                }
            }
        }
        for ((device, _), batch) in batches {
            let (grads, mut elements): (Vec<_>, Vec<_>) = batch.into_values().unzip();
            let (mut found, inverse) = (scalar(0., device)?, scalar(1. / self.scale, device)?);
            (grads.iter()).for_each(|grad| self.divided.insert(grad, Outcome::Unknown));
            // SAFETY: the elements are dense, of one dtype and device, and both scalars are float32
            // there. The kernel iterates by strides.
            unsafe {
                internal::_amp_foreach_non_finite_check_and_unscale_(
                    &mut elements,
                    &mut found,
                    &inverse,
                )
            }?;
            let is_finite = found.item::<f32>()? == 0.;
            let outcome = if is_finite {
                Outcome::Finite
            } else {
                Outcome::Overflowed
            };
            (grads.iter()).for_each(|grad| self.divided.insert(grad, outcome));
            overflowed |= !is_finite;
        }
        Ok(self.note(optimizer, overflowed))
    }

    /// Notes that the optimizer's gradients are divided, and gives its place in `unscaled`.
    #[inline]
    fn note(&mut self, optimizer: &dyn Optimizer, overflowed: bool) -> usize {
        let position = self.position(optimizer).unwrap_or(self.unscaled.len());
        let seen = Unscaled {
            optimizer: identity(optimizer),
            overflowed,
            stepped: false,
        };
        match self.unscaled.get_mut(position) {
            Some(known) => *known = seen,
            None => self.unscaled.push(seen),
        }
        position
    }

    /// Has a fused kernel divide the gradients as it steps, if they are all finite and on a GPU. That saves a
    /// pass that writes them. It tells whether it has stepped.
    #[inline]
    fn step_fused(&mut self, optimizer: &mut dyn Optimizer) -> Result<bool> {
        if !optimizer.may_unscale() {
            return Ok(false);
        }
        let grads = Vec::from_iter(params(optimizer).filter_map(Tensor::grad));
        let mut seen = HashSet::new();
        let is_fit = |grad: &Tensor| {
            (grad.is_cuda() && grad.layout() == Layout::Strided && grad.dtype() != DType::F16)
                && (self.divided.get(grad).is_none() && seen.insert(handle(grad)))
        };
        if grads.is_empty() || !grads.iter().all(is_fit) {
            return Ok(false);
        }
        let mut norms = Vec::new();
        for [list] in List::batches(grads.iter().map(|grad| [grad.shallow_clone()])) {
            let own = Tensor::stack(sconce_core::no_grad(|| list.norm(2.))?.0, 0)?;
            norms.push(own.to(grads[0].device())?);
        }
        // A norm may also overflow where no element does. Then the pass that divides finds that out.
        if !Tensor::cat(norms, 0)?
            .sum()?
            .to(Device::Cpu)?
            .isfinite()?
            .item::<bool>()?
        {
            return Ok(false);
        }
        if !optimizer.step_unscaling(self.scale)? {
            return Ok(false);
        }
        (grads.iter()).for_each(|grad| self.divided.insert(grad, Outcome::Finite));
        let position = self.note(optimizer, false);
        self.unscaled[position].stepped = true;
        Ok(true)
    }

    #[inline]
    fn position(&self, optimizer: &dyn Optimizer) -> Option<usize> {
        let identity = identity(optimizer);
        self.unscaled
            .iter()
            .position(|seen| seen.optimizer == identity)
    }

    /// Steps the optimizer unless a gradient is infinite or NaN, and tells whether it did.
    #[inline]
    pub fn step(&mut self, optimizer: &mut dyn Optimizer) -> Result<bool> {
        if !self.options.enabled {
            return optimizer.step().map(|()| true);
        }
        ensure!(
            !(self.position(optimizer)).is_some_and(|seen| self.unscaled[seen].stepped),
            "this optimizer has already stepped; call `update` after each step"
        );
        if self.step_fused(optimizer)? {
            return Ok(true);
        }
        let position = self.unscale_rest(optimizer)?;
        let seen = &mut self.unscaled[position];
        if !seen.overflowed {
            optimizer.step()?;
        }
        seen.stepped = true;
        Ok(!seen.overflowed)
    }

    /// Adjusts the scale. Call it once in each iteration, after every optimizer's step.
    #[inline]
    pub fn update(&mut self) -> Result<()> {
        if !self.options.enabled {
            return Ok(());
        }
        ensure!(
            !self.unscaled.is_empty(),
            "`update` needs a `step` of the scaler before it"
        );
        let overflowed = self.unscaled.drain(..).any(|seen| seen.overflowed);
        self.divided = TensorMap::new();
        self.clean_steps += 1;
        let factor = if overflowed {
            self.options.backoff_factor
        } else if self.clean_steps >= self.options.growth_interval {
            self.options.growth_factor
        } else {
            return Ok(());
        };
        self.clean_steps = 0;
        let scale = (self.scale * factor) as f32;
        // From a scale of zero there would be no way back.
        if scale.is_normal() {
            self.scale = scale.into();
        }
        Ok(())
    }

    #[inline]
    fn settings(&mut self) -> Settings<'_> {
        vec![
            ("scale", &mut self.scale),
            ("growth_factor", &mut self.options.growth_factor),
            ("backoff_factor", &mut self.options.backoff_factor),
            ("growth_interval", &mut self.options.growth_interval),
            ("_growth_tracker", &mut self.clean_steps),
        ]
    }

    /// The state in PyTorch's layout, which is empty if the scaler is off. Take it after `update`.
    #[inline]
    pub fn state_dict(&self) -> Value {
        let entries = self
            .options
            .enabled
            .then(|| settings::save(self.clone().settings()));
        Value::Dict(entries.unwrap_or_default())
    }

    /// Takes up what [`state_dict`](Self::state_dict) or PyTorch saved, unless the scaler is off.
    #[inline]
    pub fn load_state_dict(&mut self, state: &Value) -> Result<()> {
        if self.options.enabled {
            let mut loaded = self.clone();
            settings::load(loaded.settings(), state, "GradScaler")?;
            *self = loaded.checked()?;
        }
        Ok(())
    }
}

/// A parameter's gradient in a form that can be divided in place, and its elements as a real dense
/// tensor.
#[inline]
fn elements(param: &Tensor, mut grad: Tensor) -> Result<(Tensor, Tensor)> {
    ensure!(
        grad.dtype() != DType::F16,
        "float16 gradients would vanish when unscaled; keep the parameters in float32 and use `autocast`"
    );
    if grad.layout() == Layout::SparseCoo || grad.is_conj()? || is_expanded(&grad) {
        grad = match grad.is_sparse() {
            true => grad.coalesce()?,
            false => grad.resolve_conj()?.contiguous()?,
        };
        param.shallow_clone().set_grad(&grad)?;
    }
    let dense = match grad.layout().is_sparse() {
        true => grad.values()?,
        false => grad.shallow_clone(),
    };
    Ok((grad, real(&dense)?))
}
