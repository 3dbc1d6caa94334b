//! Schedulers that change the rate a little at every step.

use std::f64::consts::PI;

use sconce_core::Result;

use super::schedule::{Curve, Position, Schedule};
use crate::optim::Optimizer;
use crate::optim::rule::check_fraction;
use crate::optim::settings::Settings;

scheduler! {
    /// Multiplies the rate by the same factor at each step.
    pub struct ExponentialLR(Exponential);
}

impl ExponentialLR {
    /// Multiplies by `gamma`.
    #[inline]
    pub fn new(optimizer: &mut dyn Optimizer, gamma: f64) -> Result<Self> {
        Schedule::new(optimizer, Exponential { gamma }).map(Self)
    }
}

#[derive(Clone, Debug)]
struct Exponential {
    gamma: f64,
}

impl Curve for Exponential {
    #[inline]
    fn check(&self) -> Result<()> {
        ensure_not_negative!(self: gamma);
        Ok(())
    }

    #[inline]
    fn settings(&mut self) -> Settings<'_> {
        vec![("gamma", &mut self.gamma)]
    }

    #[inline]
    fn rate(&self, at: Position) -> f64 {
        if at.epoch == 0 {
            at.lr
        } else {
            at.lr * self.gamma
        }
    }
}

options! {
    /// The options of [`CosineAnnealingLR`].
    pub struct CosineAnnealingLROptions {
        /// The lowest rate. The default is 0.
        eta_min: f64 = 0.,
    }
}

scheduler! {
    /// Lowers the rate along half a cosine wave. If training goes on, the wave rises again.
    pub struct CosineAnnealingLR(Cosine);
}

impl CosineAnnealingLR {
    /// Reaches the lowest rate after `t_max` steps.
    #[inline]
    pub fn new(optimizer: &mut dyn Optimizer, t_max: usize) -> Result<Self> {
        Self::new_with(optimizer, t_max, |o| o)
    }

    /// [`new`](Self::new) with options.
    pub fn new_with(
        optimizer: &mut dyn Optimizer,
        t_max: usize,
        options: impl FnOnce(CosineAnnealingLROptions) -> CosineAnnealingLROptions,
    ) -> Result<Self> {
        let eta_min = options(CosineAnnealingLROptions::default()).eta_min;
        Schedule::new(optimizer, Cosine { t_max, eta_min }).map(Self)
    }
}

#[derive(Clone, Debug)]
struct Cosine {
    t_max: usize,
    eta_min: f64,
}

impl Curve for Cosine {
    #[inline]
    fn check(&self) -> Result<()> {
        ensure!(self.t_max > 0, "`t_max` must be at least 1");
        ensure_not_negative!(self: eta_min);
        Ok(())
    }

    #[inline]
    fn settings(&mut self) -> Settings<'_> {
        vec![("T_max", &mut self.t_max), ("eta_min", &mut self.eta_min)]
    }

    #[inline]
    fn rate(&self, at: Position) -> f64 {
        let Some(last) = at.epoch.checked_sub(1) else {
            return at.lr;
        };
        let height = |epoch: usize| (1. + (PI * epoch as f64 / self.t_max as f64).cos()) / 2.;
        if last.is_multiple_of(self.t_max) && (last / self.t_max) % 2 == 1 {
            // No factor leads out of the trough, where the height is zero.
            at.lr + (at.base_lr - self.eta_min) * height(at.epoch)
        } else {
            self.eta_min + (at.lr - self.eta_min) * height(at.epoch) / height(last)
        }
    }
}

options! {
    /// The options of [`LinearLR`].
    pub struct LinearLROptions {
        /// The share of the rate at the start, above 0 and at most 1. The default is a third.
        start_factor: f64 = 1. / 3.,
        /// The share of the rate at the end. The default is 1.
        end_factor: f64 = 1.,
        /// The number of steps from start to end. The default is 5.
        total_iters: usize = 5,
    }
}

scheduler! {
    /// Moves the rate along a straight line and then leaves it alone: a warm-up, or a linear decay.
    pub struct LinearLR(LinearLROptions);
}

impl LinearLR {
    /// Warms up from a third of the rate in five steps.
    #[inline]
    pub fn new(optimizer: &mut dyn Optimizer) -> Result<Self> {
        Self::new_with(optimizer, |o| o)
    }

    /// [`new`](Self::new) with options.
    pub fn new_with(
        optimizer: &mut dyn Optimizer,
        options: impl FnOnce(LinearLROptions) -> LinearLROptions,
    ) -> Result<Self> {
        Schedule::new(optimizer, options(LinearLROptions::default())).map(Self)
    }
}

impl Curve for LinearLROptions {
    #[inline]
    fn check(&self) -> Result<()> {
        let start = self.start_factor;
        ensure!(
            0. < start && start <= 1.,
            "`start_factor` must be above 0 and at most 1, but is {start}"
        );
        ensure!(self.total_iters > 0, "`total_iters` must be at least 1");
        check_fraction("end_factor", self.end_factor)
    }

    #[inline]
    fn settings(&mut self) -> Settings<'_> {
        vec![
            ("start_factor", &mut self.start_factor),
            ("end_factor", &mut self.end_factor),
            ("total_iters", &mut self.total_iters),
        ]
    }

    #[inline]
    fn rate(&self, at: Position) -> f64 {
        let factor = |epoch: usize| {
            let done = epoch as f64 / self.total_iters as f64;
            self.start_factor * (1. - done) + self.end_factor * done
        };
        match at.epoch {
            0 => at.lr * self.start_factor,
            epoch if epoch > self.total_iters => at.lr,
            epoch => at.lr * factor(epoch) / factor(epoch - 1),
        }
    }
}

options! {
    /// The options of [`PolynomialLR`].
    pub struct PolynomialLROptions {
        /// The number of steps until the rate is zero. The default is 5.
        total_iters: usize = 5,
        /// The default is 1.
        power: f64 = 1.,
    }
}

scheduler! {
    /// Lowers the rate to zero, by a power of the share of the steps that are left.
    pub struct PolynomialLR(PolynomialLROptions);
}

impl PolynomialLR {
    /// Goes along a straight line, in five steps.
    #[inline]
    pub fn new(optimizer: &mut dyn Optimizer) -> Result<Self> {
        Self::new_with(optimizer, |o| o)
    }

    /// [`new`](Self::new) with options.
    pub fn new_with(
        optimizer: &mut dyn Optimizer,
        options: impl FnOnce(PolynomialLROptions) -> PolynomialLROptions,
    ) -> Result<Self> {
        Schedule::new(optimizer, options(PolynomialLROptions::default())).map(Self)
    }
}

impl Curve for PolynomialLROptions {
    #[inline]
    fn check(&self) -> Result<()> {
        ensure_not_negative!(self: power);
        ensure!(self.total_iters > 0, "`total_iters` must be at least 1");
        Ok(())
    }

    #[inline]
    fn settings(&mut self) -> Settings<'_> {
        vec![
            ("total_iters", &mut self.total_iters),
            ("power", &mut self.power),
        ]
    }

    #[inline]
    fn rate(&self, at: Position) -> f64 {
        match self.total_iters.checked_sub(at.epoch) {
            Some(left) if at.epoch > 0 => {
                at.lr * (left as f64 / (left as f64 + 1.)).powf(self.power)
            }
            _ => at.lr,
        }
    }
}
