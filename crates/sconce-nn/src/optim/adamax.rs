//! Adamax.

use sconce_core::Result;

use super::rule::{Batch, Rule, check_betas};

optimizer_options! {
    /// The options of [`Adamax`].
    pub struct AdamaxOptions {
        /// The learning rate. The default is 0.002.
        lr: f64 = 2e-3,
        /// How much of the gradient's average and of its peak each step keeps. The default is
        /// `(0.9, 0.999)`.
        betas: (f64, f64) = (0.9, 0.999),
        /// Keeps the divisor away from zero. The default is 1e-8.
        eps: f64 = 1e-8,
        /// The L2 penalty: this much of each parameter is added to its gradient. The default is 0.
        weight_decay: f64 = 0.,
    }
}

optimizer! {
    /// Steps along the gradient's running average, divided by its fading peak.
    pub struct Adamax(AdamaxOptions = AdamaxOptions::default());
}

impl Rule for AdamaxOptions {
    #[inline]
    fn check(&self) -> Result<()> {
        ensure_not_negative!(self: lr, eps, weight_decay);
        check_betas(self.betas)
    }

    fn momentum_mut(&mut self) -> Option<(&mut f64, bool)> {
        Some((&mut self.betas.0, true))
    }

    #[inline]
    fn buffers(&self) -> Vec<(&'static str, f64)> {
        vec![("exp_avg", 0.), ("exp_inf", 0.)]
    }

    #[inline]
    fn update(&self, batch: &mut Batch) -> Result<()> {
        let ((beta1, beta2), step) = (self.betas, batch.step());
        let grads = batch.descent(self.maximize, self.weight_decay)?;
        let [mut mean, mut peak] = batch.take_buffers();
        mean.lerp_(&grads, 1. - beta1)?;
        peak.mul_scalar_(beta2)?
            .maximum_(grads.abs()?.add_scalar_(self.eps)?)?;
        batch
            .params
            .addcdiv_(&mean, &peak, -self.lr / (1. - beta1.powf(step)))?;
        Ok(())
    }
}
