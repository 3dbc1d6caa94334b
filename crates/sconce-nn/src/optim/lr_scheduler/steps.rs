//! Schedulers that cut the rate now and then.

use std::collections::BTreeMap;

use sconce_core::Result;

use super::schedule::{Curve, Position, Schedule};
use crate::optim::Optimizer;
use crate::optim::settings::Settings;

options! {
    /// The options of [`StepLR`] and [`MultiStepLR`].
    pub struct StepLROptions {
        /// What each cut multiplies the rate by. The default is 0.1.
        gamma: f64 = 0.1,
    }
}

scheduler! {
    /// Cuts the rate at even intervals.
    pub struct StepLR(Interval);
}

impl StepLR {
    /// Cuts the rate to a tenth after every `step_size` epochs.
    #[inline]
    pub fn new(optimizer: &mut dyn Optimizer, step_size: usize) -> Result<Self> {
        Self::new_with(optimizer, step_size, |o| o)
    }

    /// [`new`](Self::new) with options.
    pub fn new_with(
        optimizer: &mut dyn Optimizer,
        step_size: usize,
        options: impl FnOnce(StepLROptions) -> StepLROptions,
    ) -> Result<Self> {
        let gamma = options(StepLROptions::default()).gamma;
        Schedule::new(optimizer, Interval { step_size, gamma }).map(Self)
    }
}

#[derive(Clone, Debug)]
struct Interval {
    step_size: usize,
    gamma: f64,
}

impl Curve for Interval {
    #[inline]
    fn check(&self) -> Result<()> {
        ensure!(self.step_size > 0, "`step_size` must be at least 1");
        ensure_not_negative!(self: gamma);
        Ok(())
    }

    #[inline]
    fn settings(&mut self) -> Settings<'_> {
        vec![
            ("step_size", &mut self.step_size),
            ("gamma", &mut self.gamma),
        ]
    }

    #[inline]
    fn rate(&self, at: Position) -> f64 {
        let cuts = at.epoch > 0 && at.epoch.is_multiple_of(self.step_size);
        if cuts { at.lr * self.gamma } else { at.lr }
    }
}

scheduler! {
    /// Cuts the rate at given epochs.
    pub struct MultiStepLR(Milestones);
}

impl MultiStepLR {
    /// Cuts the rate to a tenth at each milestone, and twice at one that is listed twice.
    pub fn new(
        optimizer: &mut dyn Optimizer,
        milestones: impl IntoIterator<Item = usize>,
    ) -> Result<Self> {
        Self::new_with(optimizer, milestones, |o| o)
    }

    /// [`new`](Self::new) with options.
    pub fn new_with(
        optimizer: &mut dyn Optimizer,
        milestones: impl IntoIterator<Item = usize>,
        options: impl FnOnce(StepLROptions) -> StepLROptions,
    ) -> Result<Self> {
        let mut cuts = BTreeMap::new();
        for epoch in milestones {
            *cuts.entry(epoch).or_default() += 1;
        }
        let gamma = options(StepLROptions::default()).gamma;
        Schedule::new(optimizer, Milestones { cuts, gamma }).map(Self)
    }
}

#[derive(Clone, Debug)]
struct Milestones {
    cuts: BTreeMap<usize, usize>,
    gamma: f64,
}

impl Curve for Milestones {
    #[inline]
    fn check(&self) -> Result<()> {
        ensure_not_negative!(self: gamma);
        Ok(())
    }

    #[inline]
    fn settings(&mut self) -> Settings<'_> {
        vec![("milestones", &mut self.cuts), ("gamma", &mut self.gamma)]
    }

    #[inline]
    fn rate(&self, at: Position) -> f64 {
        at.lr
            * self
                .gamma
                .powf(self.cuts.get(&at.epoch).map_or(0., |&cuts| cuts as f64))
    }
}

options! {
    /// The options of [`ConstantLR`].
    pub struct ConstantLROptions {
        /// The share of the rate at the start, above 0 and at most 1. The default is a third.
        factor: f64 = 1. / 3.,
        /// The number of steps with that share. The default is 5.
        total_iters: usize = 5,
    }
}

scheduler! {
    /// Holds the rate down for a while, and then restores it.
    pub struct ConstantLR(ConstantLROptions);
}

impl ConstantLR {
    /// Keeps a third of the rate for five steps.
    #[inline]
    pub fn new(optimizer: &mut dyn Optimizer) -> Result<Self> {
        Self::new_with(optimizer, |o| o)
    }

    /// [`new`](Self::new) with options.
    pub fn new_with(
        optimizer: &mut dyn Optimizer,
        options: impl FnOnce(ConstantLROptions) -> ConstantLROptions,
    ) -> Result<Self> {
        Schedule::new(optimizer, options(ConstantLROptions::default())).map(Self)
    }
}

impl Curve for ConstantLROptions {
    #[inline]
    fn check(&self) -> Result<()> {
        ensure!(
            0. < self.factor && self.factor <= 1.,
            "`factor` must be above 0 and at most 1, but is {}",
            self.factor
        );
        ensure!(self.total_iters > 0, "`total_iters` must be at least 1");
        Ok(())
    }

    #[inline]
    fn settings(&mut self) -> Settings<'_> {
        vec![
            ("factor", &mut self.factor),
            ("total_iters", &mut self.total_iters),
        ]
    }

    #[inline]
    fn rate(&self, at: Position) -> f64 {
        match at.epoch {
            0 => at.lr * self.factor,
            epoch if epoch == self.total_iters => at.lr / self.factor,
            _ => at.lr,
        }
    }
}
