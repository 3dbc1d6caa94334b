//! Averaged stochastic gradient descent.

use sconce_core::Result;

use super::rule::{Batch, Rule};

optimizer_options! {
    /// The options of [`ASGD`].
    pub struct ASGDOptions {
        /// The learning rate. The default is 0.01.
        lr: f64 = 1e-2,
        /// Shrinks both the parameters and the rate at each step. The default is 1e-4.
        lambd: f64 = 1e-4,
        /// The power with which the rate falls. The default is 0.75.
        alpha: f64 = 0.75,
        /// The step at which averaging starts. The default is a million.
        t0: f64 = 1e6,
        /// The L2 penalty: this much of each parameter is added to its gradient. The default is 0.
        weight_decay: f64 = 0.,
    }
}

optimizer! {
    /// Gradient descent with a falling rate, which keeps each parameter's average as `ax` in its state.
    pub struct ASGD(ASGDOptions = ASGDOptions::default());
}

/// PyTorch keeps `eta` and `mu` in float32 tensors.
#[inline]
fn single(value: f64) -> f64 {
    f64::from(value as f32)
}

impl Rule for ASGDOptions {
    #[inline]
    fn check(&self) -> Result<()> {
        ensure_not_negative!(self: lr, lambd, alpha, weight_decay);
        ensure!(!self.t0.is_nan(), "`t0` must be a number");
        Ok(())
    }

    #[inline]
    fn counters(&self) -> Vec<(&'static str, f64)> {
        vec![("step", 0.), ("eta", single(self.lr)), ("mu", 1.)]
    }

    #[inline]
    fn buffers(&self) -> Vec<(&'static str, f64)> {
        vec![("ax", 0.)]
    }

    #[inline]
    fn update(&self, batch: &mut Batch) -> Result<()> {
        let (step, eta, mu) = (batch.step(), batch.counters[1], batch.counters[2]);
        let grads = batch.descent(self.maximize, self.weight_decay)?;
        let [mut average] = batch.take_buffers();
        batch
            .params
            .mul_scalar_(1. - self.lambd * eta)?
            .add_(&grads, -eta)?;
        if mu == 1. {
            average.copy_(&batch.params)?;
        } else {
            average.lerp_(&batch.params, mu)?;
        }
        batch.counters[1] = single(self.lr / (1. + self.lambd * self.lr * step).powf(self.alpha));
        batch.counters[2] = single(1. / (step - self.t0).max(1.));
        Ok(())
    }
}
