//! A rate that rises and falls in triangles.

use std::fmt;
use std::sync::Arc;

use sconce_core::Result;
use sconce_io::Value;

use super::anneal::{PerGroup, check_momentum, check_rates, prepare, rates};
use super::schedule::{Curve, Position, Schedule};
use crate::optim::Optimizer;
use crate::optim::settings::Settings;

words! {
    /// How the height of the triangles of [`CyclicLR`] changes.
    pub enum CyclicMode {
        /// It stays.
        Triangular = "triangular",
        /// It halves with each cycle.
        Triangular2 = "triangular2",
        /// It is multiplied by `gamma` at each step.
        ExpRange = "exp_range",
    }
}

words! {
    /// What the `scale_fn` of [`CyclicLR`] is given.
    pub enum ScaleMode {
        /// The number of the cycle, from 1.
        Cycle = "cycle",
        /// The number of steps so far.
        Iterations = "iterations",
    }
}

#[derive(Clone)]
pub(crate) struct Scale(Arc<dyn Fn(usize) -> f64 + Send + Sync>);

impl fmt::Debug for Scale {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scale").finish_non_exhaustive()
    }
}

options! {
    /// The options of [`CyclicLR`].
    pub struct CyclicLROptions {
        /// The number of steps in which the rate rises. The default is 2,000.
        step_size_up: usize = 2000,
        /// The number in which it falls. By default it is the same.
        step_size_down: Option<usize> = None => |steps: usize| Some(steps),
        /// The default is `Triangular`.
        mode: CyclicMode = CyclicMode::Triangular,
        /// For `ExpRange`. The default is 1.
        gamma: f64 = 1.,
        /// Gives the share of the full height, in place of `mode`.
        scale_fn: Option<Scale> = None => |scale: impl Fn(usize) -> f64 + Send + Sync + 'static| Some(Scale(Arc::new(scale))),
        /// The default is `Cycle`.
        scale_mode: ScaleMode = ScaleMode::Cycle,
        /// Whether the momentum falls as the rate rises, which is the default.
        cycle_momentum: bool = true,
        /// The lowest momentum. The default is 0.8.
        base_momentum: f64 = 0.8,
        /// The highest momentum. The default is 0.9.
        max_momentum: f64 = 0.9,
    }
}

scheduler! {
    /// Moves the rate up and down between two bounds. Step it after each batch.
    pub struct CyclicLR(Cyclic);
}

impl CyclicLR {
    /// Starts from `base_lr`, which replaces the optimizer's own rates.
    pub fn new(
        optimizer: &mut dyn Optimizer,
        base_lr: impl PerGroup,
        max_lr: impl PerGroup,
    ) -> Result<Self> {
        Self::new_with(optimizer, base_lr, max_lr, |o| o)
    }

    /// [`new`](Self::new) with options.
    pub fn new_with(
        optimizer: &mut dyn Optimizer,
        base_lr: impl PerGroup,
        max_lr: impl PerGroup,
        options: impl FnOnce(CyclicLROptions) -> CyclicLROptions,
    ) -> Result<Self> {
        let mut o = options(CyclicLROptions::default());
        let (base_lrs, max_lrs) = (
            rates("base_lr", base_lr, optimizer)?,
            rates("max_lr", max_lr, optimizer)?,
        );
        let use_beta1 =
            o.cycle_momentum && check_momentum(optimizer, [o.base_momentum, o.max_momentum])?;
        if o.scale_fn.is_none() {
            o.scale_mode = if o.mode == CyclicMode::ExpRange {
                ScaleMode::Iterations
            } else {
                ScaleMode::Cycle
            };
        }
        let total_size = o.step_size_up as f64 + o.step_size_down.unwrap_or(o.step_size_up) as f64;
        let [base_momentums, max_momentums] =
            [o.base_momentum, o.max_momentum].map(|it| vec![it; max_lrs.len()]);
        let notes = [
            ("max_momentum", o.max_momentum),
            ("base_momentum", o.base_momentum),
        ];
        let notes = &notes[..if o.cycle_momentum { 2 } else { 0 }];
        let step_ratio = o.step_size_up as f64 / total_size;
        let curve = Cyclic {
            o,
            max_lrs,
            total_size,
            step_ratio,
            base_momentums,
            max_momentums,
            use_beta1,
        };
        curve.check()?;
        prepare(optimizer, |group| (Some(base_lrs[group]), notes.to_vec()));
        Schedule::new(optimizer, curve).map(Self)
    }
}

#[derive(Clone, Debug)]
struct Cyclic {
    o: CyclicLROptions,
    max_lrs: Vec<f64>,
    total_size: f64,
    /// The share of a cycle in which it rises.
    step_ratio: f64,
    base_momentums: Vec<f64>,
    max_momentums: Vec<f64>,
    use_beta1: bool,
}

impl Cyclic {
    /// From 0 at the base to at most 1.
    #[inline]
    fn height(&self, epoch: usize) -> f64 {
        let (cycles, rise) = (epoch as f64 / self.total_size, self.step_ratio);
        let (earlier, done) = (cycles.floor(), cycles.fract());
        let scale = match (&self.o.scale_fn, self.o.scale_mode, self.o.mode) {
            (Some(scale), ScaleMode::Cycle, _) => scale.0(earlier as usize + 1),
            (Some(scale), ScaleMode::Iterations, _) => scale.0(epoch),
            (None, _, CyclicMode::Triangular) => 1.,
            (None, _, CyclicMode::Triangular2) => 0.5f64.powf(earlier),
            (None, _, CyclicMode::ExpRange) => self.o.gamma.powf(epoch as f64),
        };
        scale
            * if done <= rise {
                done / rise
            } else {
                (1. - done) / (1. - rise)
            }
    }
}

impl Curve for Cyclic {
    const HAS_FIXED_GROUPS: bool = true;

    #[inline]
    fn check(&self) -> Result<()> {
        ensure!(
            self.total_size > 0. && self.step_ratio > 0.,
            "`step_size_up` must be at least 1"
        );
        let o = &self.o;
        ensure_not_negative!(o: gamma);
        Ok(())
    }

    #[inline]
    fn check_at(&self, _: usize, groups: usize) -> Result<()> {
        let lists = [
            ("max_lrs", &self.max_lrs),
            ("base_momentums", &self.base_momentums),
            ("max_momentums", &self.max_momentums),
        ];
        lists
            .iter()
            .filter(|_| groups > 0)
            .try_for_each(|(name, list)| check_rates(name, list, groups))
    }

    #[inline]
    fn settings(&mut self) -> Settings<'_> {
        let cycles_momentum = self.o.cycle_momentum;
        let mut settings: Settings<'_> = vec![
            ("max_lrs", &mut self.max_lrs),
            ("total_size", &mut self.total_size),
            ("step_ratio", &mut self.step_ratio),
            ("mode", &mut self.o.mode),
            ("gamma", &mut self.o.gamma),
            ("scale_mode", &mut self.o.scale_mode),
            ("cycle_momentum", &mut self.o.cycle_momentum),
        ];
        if cycles_momentum {
            settings.push(("use_beta1", &mut self.use_beta1));
            settings.push(("base_momentums", &mut self.base_momentums));
            settings.push(("max_momentums", &mut self.max_momentums));
        }
        settings
    }

    #[inline]
    fn rate(&self, at: Position) -> f64 {
        at.base_lr + (self.max_lrs[at.group] - at.base_lr) * self.height(at.epoch)
    }

    #[inline]
    fn momentum(&self, at: Position) -> Option<f64> {
        let (low, high) = (self.base_momentums[at.group], self.max_momentums[at.group]);
        self.o
            .cycle_momentum
            .then(|| high - (high - low) * self.height(at.epoch))
    }

    #[inline]
    fn derived(&self, _: usize) -> Vec<(&'static str, Value)> {
        vec![("_scale_fn_custom", Value::None)]
    }
}
