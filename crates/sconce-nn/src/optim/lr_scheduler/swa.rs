//! The rate for the last part of training, in which weights are averaged.

use sconce_core::Result;

use super::anneal::{Anneal, PerGroup, prepare, rates};
use super::schedule::{Curve, Position, Schedule};
use crate::optim::Optimizer;
use crate::optim::settings::Settings;

options! {
    /// The options of [`SWALR`].
    pub struct SWALROptions {
        /// The number of steps until the rate is `swa_lr`. The default is 10.
        anneal_epochs: usize = 10,
        /// The default is `Cos`.
        anneal_strategy: Anneal = Anneal::Cos,
    }
}

scheduler! {
    /// Moves the rate to a fixed one and keeps it there, for an [`AveragedModel`](crate::optim::AveragedModel).
    pub struct SWALR(SWALROptions);
}

impl SWALR {
    /// Reaches `swa_lr` in ten steps.
    pub fn new(optimizer: &mut dyn Optimizer, swa_lr: impl PerGroup) -> Result<Self> {
        Self::new_with(optimizer, swa_lr, |o| o)
    }

    /// [`new`](Self::new) with options.
    pub fn new_with(
        optimizer: &mut dyn Optimizer,
        swa_lr: impl PerGroup,
        options: impl FnOnce(SWALROptions) -> SWALROptions,
    ) -> Result<Self> {
        let goals = rates("swa_lr", swa_lr, optimizer)?;
        prepare(optimizer, |group| (None, vec![("swa_lr", goals[group])]));
        Schedule::new(optimizer, options(SWALROptions::default())).map(Self)
    }
}

impl Curve for SWALROptions {
    const HAS_FIXED_GROUPS: bool = true;

    fn check(&self) -> Result<()> {
        Ok(())
    }

    #[inline]
    fn settings(&mut self) -> Settings<'_> {
        vec![
            ("anneal_epochs", &mut self.anneal_epochs),
            ("_anneal_strategy", &mut self.anneal_strategy),
        ]
    }

    #[inline]
    fn rate(&self, at: Position) -> f64 {
        let goal = at.note("swa_lr");
        if at.epoch >= self.anneal_epochs {
            return goal;
        }
        let left = |epoch: usize| {
            self.anneal_strategy
                .between(1., 0., epoch as f64 / self.anneal_epochs as f64)
        };
        goal + (at.lr - goal) * left(at.epoch) / left(at.epoch.saturating_sub(1))
    }
}
