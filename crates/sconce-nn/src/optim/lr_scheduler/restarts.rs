//! A cosine that starts again and again.

use sconce_core::Result;
use sconce_io::Value;

use super::anneal::Anneal;
use super::schedule::{Curve, Position, Schedule};
use crate::optim::Optimizer;
use crate::optim::settings::Settings;

options! {
    /// The options of [`CosineAnnealingWarmRestarts`].
    pub struct CosineAnnealingWarmRestartsOptions {
        /// How many times longer each run is than the one before. The default is 1.
        t_mult: usize = 1,
        /// The lowest rate. The default is 0.
        eta_min: f64 = 0.,
    }
}

scheduler! {
    /// Lowers the rate along half a cosine wave, and then jumps back to the initial rate.
    pub struct CosineAnnealingWarmRestarts(Restarts);
}

impl CosineAnnealingWarmRestarts {
    /// Starts again after `t_0` steps.
    #[inline]
    pub fn new(optimizer: &mut dyn Optimizer, t_0: usize) -> Result<Self> {
        Self::new_with(optimizer, t_0, |o| o)
    }

    /// [`new`](Self::new) with options.
    pub fn new_with(
        optimizer: &mut dyn Optimizer,
        t_0: usize,
        options: impl FnOnce(CosineAnnealingWarmRestartsOptions) -> CosineAnnealingWarmRestartsOptions,
    ) -> Result<Self> {
        let CosineAnnealingWarmRestartsOptions { t_mult, eta_min } = options(Default::default());
        Schedule::new(
            optimizer,
            Restarts {
                t_0,
                t_mult,
                eta_min,
            },
        )
        .map(Self)
    }
}

#[derive(Clone, Debug)]
struct Restarts {
    t_0: usize,
    t_mult: usize,
    eta_min: f64,
}

impl Restarts {
    /// The steps since the last start, and the length of this run.
    #[inline]
    fn place(&self, epoch: usize) -> (usize, usize) {
        let (mut done, mut length) = (epoch, self.t_0);
        while self.t_mult > 1 && done >= length {
            (done, length) = (done - length, length.saturating_mul(self.t_mult));
        }
        (done % length, length)
    }
}

impl Curve for Restarts {
    #[inline]
    fn check(&self) -> Result<()> {
        ensure!(
            self.t_0 > 0 && self.t_mult > 0,
            "`t_0` and `t_mult` must be at least 1"
        );
        ensure_not_negative!(self: eta_min);
        Ok(())
    }

    #[inline]
    fn settings(&mut self) -> Settings<'_> {
        vec![
            ("T_0", &mut self.t_0),
            ("T_mult", &mut self.t_mult),
            ("eta_min", &mut self.eta_min),
        ]
    }

    #[inline]
    fn rate(&self, at: Position) -> f64 {
        let (done, length) = self.place(at.epoch);
        Anneal::Cos.between(at.base_lr, self.eta_min, done as f64 / length as f64)
    }

    #[inline]
    fn derived(&self, epoch: usize) -> Vec<(&'static str, Value)> {
        let (done, length) = self.place(epoch);
        vec![
            ("T_cur", done.into()),
            ("T_i", length.into()),
            ("_step_count", 0.into()),
        ]
    }
}
