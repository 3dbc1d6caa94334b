//! Stochastic gradient descent.

use sconce_core::{Result, internal};

use super::rule::{Batch, Rule, check_fraction};

optimizer_options! {
    /// The options of [`SGD`].
    pub struct SGDOptions {
        /// The learning rate. The default is 0.001.
        lr: f64 = 1e-3,
        /// The share of the last update that carries over. The default is 0.
        momentum: f64 = 0.,
        /// The share of a new gradient that is kept out of the momentum. The default is 0.
        dampening: f64 = 0.,
        /// The L2 penalty: this much of each parameter is added to its gradient. The default is 0.
        weight_decay: f64 = 0.,
        /// Uses Nesterov's momentum, which needs some `momentum` and no `dampening`. Off by default.
        nesterov: bool = false,
        /// Whether to update in one pass over memory. By default it does on the CPU, unless
        /// `foreach` is set. Tensors that the kernel cannot take are updated without it.
        fused: Option<bool> = None => |fused: bool| Some(fused),
    }
}

optimizer! {
    /// Stochastic gradient descent, with optional momentum. It takes sparse gradients too.
    pub struct SGD(SGDOptions = SGDOptions::default());
}

impl Rule for SGDOptions {
    const UNUSED: &[&str] = &["differentiable"];
    const SAVES_SPARSE: bool = true;

    #[inline]
    fn check(&self) -> Result<()> {
        ensure_not_negative!(self: lr, momentum, weight_decay);
        ensure!(
            !self.nesterov || (self.momentum > 0. && self.dampening == 0.),
            "`nesterov` needs a `momentum` above 0 and no `dampening`"
        );
        check_fraction("dampening", self.dampening)
    }

    #[inline]
    fn counters(&self) -> Vec<(&'static str, f64)> {
        Vec::new()
    }

    fn momentum_mut(&mut self) -> Option<(&mut f64, bool)> {
        Some((&mut self.momentum, false))
    }

    #[inline]
    fn buffers(&self) -> Vec<(&'static str, f64)> {
        Vec::from_iter((self.momentum != 0.).then_some(("momentum_buffer", 0.)))
    }

    fn takes_sparse(&self) -> bool {
        self.weight_decay == 0.
    }

    #[inline]
    fn update(&self, batch: &mut Batch) -> Result<()> {
        let grads = batch.descent(self.maximize, self.weight_decay)?;
        if self.momentum == 0. {
            return batch.params.add_(&grads, -self.lr).map(drop);
        }
        let [mut velocity] = batch.take_buffers();
        let share = if batch.is_first {
            1.
        } else {
            1. - self.dampening
        };
        velocity.mul_scalar_(self.momentum)?.add_(&grads, share)?;
        if !self.nesterov {
            batch.params.add_(&velocity, -self.lr)?;
        } else if grads.0[0].is_sparse() {
            // A sparse tensor cannot stand first in a sum with a dense one.
            batch
                .params
                .add_(&grads, -self.lr)?
                .add_(&velocity, -self.lr * self.momentum)?;
        } else {
            batch
                .params
                .add_(&grads.add(&velocity, self.momentum)?, -self.lr)?;
        }
        Ok(())
    }

    fn wants_fused(&self) -> Option<bool> {
        self.fused
    }

    #[inline]
    unsafe fn update_fused(&self, batch: &mut Batch) -> Result<()> {
        let [mut velocity] = batch.take_buffers();
        // SAFETY: the caller vouches for the tensors. `velocity` is empty just when the kernel
        // expects it to be, without momentum.
        unsafe {
            internal::_fused_sgd_(
                &mut batch.params.0,
                &mut batch.grads.0,
                &mut velocity.0,
                self.weight_decay,
                self.momentum,
                self.lr,
                self.dampening,
                self.nesterov,
                self.maximize,
                batch.is_first && self.momentum != 0.,
            )
        }
    }
}
