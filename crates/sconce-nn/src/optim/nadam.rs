//! Adam with Nesterov's momentum.

use sconce_core::Result;

use super::rule::{Batch, Rule, average, check_betas};

optimizer_options! {
    /// The options of [`NAdam`].
    pub struct NAdamOptions {
        /// The learning rate. The default is 0.002.
        lr: f64 = 2e-3,
        /// How much of the averages of the gradient and of its square each step keeps. The default
        /// is `(0.9, 0.999)`.
        betas: (f64, f64) = (0.9, 0.999),
        /// Keeps the divisor away from zero. The default is 1e-8.
        eps: f64 = 1e-8,
        /// Pulls parameters towards zero. The default is 0.
        weight_decay: f64 = 0.,
        /// Shrinks the parameters directly instead of through the gradient. Off by default.
        decoupled_weight_decay: bool = false,
        /// How quickly the momentum rises from half of the first beta to all of it. The default is 0.004.
        momentum_decay: f64 = 4e-3,
    }
}

optimizer! {
    /// [`Adam`](super::Adam) that steps along the average as it will be after the next step.
    pub struct NAdam(NAdamOptions = NAdamOptions::default());
}

impl Rule for NAdamOptions {
    #[inline]
    fn check(&self) -> Result<()> {
        ensure_not_negative!(self: lr, eps, weight_decay, momentum_decay);
        check_betas(self.betas)
    }

    #[inline]
    fn counters(&self) -> Vec<(&'static str, f64)> {
        vec![("step", 0.), ("mu_product", 1.)]
    }

    fn momentum_mut(&mut self) -> Option<(&mut f64, bool)> {
        Some((&mut self.betas.0, true))
    }

    #[inline]
    fn buffers(&self) -> Vec<(&'static str, f64)> {
        vec![("exp_avg", 0.), ("exp_avg_sq", 0.)]
    }

    #[inline]
    fn update(&self, batch: &mut Batch) -> Result<()> {
        let step = batch.step();
        let grads = batch.decayed(
            self.maximize,
            self.weight_decay,
            self.decoupled_weight_decay,
            self.lr,
        )?;
        let [mut mean, mut square] = batch.take_buffers();
        average(&mut mean, &mut square, &grads, self.betas)?;
        let [now, next] = [step, step + 1.]
            .map(|it| self.betas.0 * (1. - 0.96f64.powf(it * self.momentum_decay) / 2.));
        // PyTorch keeps it in a float32 tensor.
        let product = f64::from(batch.counters[1] as f32 * now as f32);
        batch.counters[1] = product;
        let mut divisor = square.sqrt()?;
        divisor
            .div_scalar_((1. - self.betas.1.powf(step)).sqrt())?
            .add_scalar_(self.eps)?;
        (batch.params)
            .addcdiv_(&grads, &divisor, -self.lr * (1. - now) / (1. - product))?
            .addcdiv_(&mean, &divisor, -self.lr * next / (1. - product * next))?;
        Ok(())
    }
}
