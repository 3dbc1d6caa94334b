//! RMSprop.

use sconce_core::Result;

use super::rule::{Batch, Rule, check_fraction};

optimizer_options! {
    /// The options of [`RMSprop`].
    pub struct RMSpropOptions {
        /// The learning rate. The default is 0.01.
        lr: f64 = 1e-2,
        /// The share of the last update that carries over. The default is 0.
        momentum: f64 = 0.,
        /// How much of the running averages each step keeps. The default is 0.99.
        alpha: f64 = 0.99,
        /// Keeps the divisor away from zero. The default is 1e-8.
        eps: f64 = 1e-8,
        /// Divides by the gradient's standard deviation instead. Off by default.
        centered: bool = false,
        /// The L2 penalty: this much of each parameter is added to its gradient. The default is 0.
        weight_decay: f64 = 0.,
    }
}

optimizer! {
    /// Divides the gradient by the root of its square's running average.
    pub struct RMSprop(RMSpropOptions = RMSpropOptions::default());
}

impl Rule for RMSpropOptions {
    #[inline]
    fn check(&self) -> Result<()> {
        ensure_not_negative!(self: lr, momentum, eps, weight_decay);
        check_fraction("alpha", self.alpha)
    }

    fn momentum_mut(&mut self) -> Option<(&mut f64, bool)> {
        Some((&mut self.momentum, false))
    }

    #[inline]
    fn buffers(&self) -> Vec<(&'static str, f64)> {
        let mut buffers = vec![("square_avg", 0.)];
        buffers.extend((self.momentum > 0.).then_some(("momentum_buffer", 0.)));
        buffers.extend(self.centered.then_some(("grad_avg", 0.)));
        buffers
    }

    #[inline]
    fn update(&self, batch: &mut Batch) -> Result<()> {
        let grads = batch.descent(self.maximize, self.weight_decay)?;
        let mean = batch.buffers.pop_if(|_| self.centered);
        let [mut square, mut velocity] = batch.take_buffers();
        square
            .mul_scalar_(self.alpha)?
            .addcmul_(&grads, &grads, 1. - self.alpha)?;
        let mut divisor = match mean {
            Some(mut mean) => {
                mean.lerp_(&grads, 1. - self.alpha)?;
                square.addcmul(&mean, &mean, -1.)?.sqrt()?
            }
            None => square.sqrt()?,
        };
        divisor.add_scalar_(self.eps)?;
        if self.momentum > 0. {
            velocity
                .mul_scalar_(self.momentum)?
                .addcdiv_(&grads, &divisor, 1.)?;
            batch.params.add_(&velocity, -self.lr)?;
        } else {
            batch.params.addcdiv_(&grads, &divisor, -self.lr)?;
        }
        Ok(())
    }
}
