//! Rectified Adam.

use sconce_core::{Result, Value};

use super::rule::{Batch, Rule, average, check_betas};

optimizer_options! {
    /// The options of [`RAdam`].
    pub struct RAdamOptions {
        /// The learning rate. The default is 0.001.
        lr: f64 = 1e-3,
        /// How much of the averages of the gradient and of its square each step keeps. The default
        /// is `(0.9, 0.999)`.
        betas: (f64, f64) = (0.9, 0.999),
        /// Keeps the divisor away from zero. The default is 1e-8.
        eps: f64 = 1e-8,
        /// Pulls parameters towards zero. The default is 0.
        weight_decay: f64 = 0.,
        /// Shrinks the parameters directly instead of through the gradient. Off by default.
        decoupled_weight_decay: bool = false,
    }
}

optimizer! {
    /// [`Adam`](super::Adam) that takes small steps while its average of squares rests on few gradients, so it needs no warm-up.
    pub struct RAdam(RAdamOptions = RAdamOptions::default());
}

impl Rule for RAdamOptions {
    #[inline]
    fn check(&self) -> Result<()> {
        ensure_not_negative!(self: lr, eps, weight_decay);
        check_betas(self.betas)
    }

    /// PyTorch's `RAdam` has had the second key for longer than the first.
    fn adopt(&mut self, _: &Self, _: &Self, saved: &Value) -> Result<(), &str> {
        match ["maximize", "decoupled_weight_decay"].map(|key| saved.get(key)) {
            [Some(_), None] => {
                Err("it lacks `decoupled_weight_decay`, so it is not the state of RAdam")
            }
            _ => Ok(()),
        }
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
        let ((beta1, beta2), step) = (self.betas, batch.step());
        let grads = batch.decayed(
            self.maximize,
            self.weight_decay,
            self.decoupled_weight_decay,
            self.lr,
        )?;
        let [mut mean, mut square] = batch.take_buffers();
        average(&mut mean, &mut square, &grads, self.betas)?;
        let (lr, filled) = (self.lr / (1. - beta1.powf(step)), 1. - beta2.powf(step));
        // How many gradients the average of squares is worth in the end, and now.
        let most = 2. / (1. - beta2) - 1.;
        let count = most - 2. * step * (1. - filled) / filled;
        if count <= 5. {
            return batch.params.add_(&mean, -lr).map(drop);
        }
        let certainty = |count: f64| (count - 4.) * (count - 2.) / count;
        let scale = (filled * certainty(count) / certainty(most)).sqrt();
        batch
            .params
            .addcdiv_(&mean, square.sqrt()?.add_scalar_(self.eps)?, -lr * scale)
            .map(drop)
    }
}
