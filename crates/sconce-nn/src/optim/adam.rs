//! Adam and AdamW.

use sconce_core::{Result, Value, internal};

use super::rule::{Batch, Rule, average, check_betas};

optimizer_options! {
    /// The options of [`Adam`] and [`AdamW`].
    pub struct AdamOptions {
        /// The learning rate. The default is 0.001.
        lr: f64 = 1e-3,
        /// How much of the averages of the gradient and of its square each step keeps. The default
        /// is `(0.9, 0.999)`.
        betas: (f64, f64) = (0.9, 0.999),
        /// Keeps the divisor away from zero. The default is 1e-8.
        eps: f64 = 1e-8,
        /// Pulls parameters towards zero. The default is 0 for `Adam` and 0.01 for `AdamW`.
        weight_decay: f64 = 0.,
        /// Divides by the largest average of squares so far, not the latest. Off by default.
        amsgrad: bool = false,
        /// Shrinks the parameters directly instead of through the gradient. On for `AdamW` only.
        decoupled_weight_decay: bool = false,
        /// Whether to update in one pass over memory. By default it does on the CPU, unless
        /// `foreach` is set. Tensors that the kernel cannot take are updated without it.
        fused: Option<bool> = None => |fused: bool| Some(fused),
    }
}

optimizer! {
    /// Steps along the gradient's running average, divided by the root of its square's.
    pub struct Adam(AdamOptions = AdamOptions::default());
}

optimizer! {
    /// [`Adam`] with a weight decay that bypasses the running averages.
    pub struct AdamW(AdamOptions = AdamOptions::default().weight_decay(1e-2).decoupled_weight_decay(true));
}

impl Rule for AdamOptions {
    const UNSCALES: bool = true;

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
        let mut buffers = vec![("exp_avg", 0.), ("exp_avg_sq", 0.)];
        buffers.extend(self.amsgrad.then_some(("max_exp_avg_sq", 0.)));
        buffers
    }

    /// An `AdamW` stays one, so it takes an `Adam`'s state only if that has no weight decay.
    fn adopt(&mut self, before: &Self, defaults: &Self, _: &Value) -> Result<(), &str> {
        if before.decoupled_weight_decay && defaults.decoupled_weight_decay {
            if !self.decoupled_weight_decay && self.weight_decay != 0. {
                return Err("its weight decay is not decoupled, so it is the state of Adam");
            }
            self.decoupled_weight_decay = true;
        }
        Ok(())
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
        let [mut mean, mut square, mut peak] = batch.take_buffers();
        average(&mut mean, &mut square, &grads, self.betas)?;
        let mut divisor = if self.amsgrad {
            peak.maximum_(&square)?.sqrt()?
        } else {
            square.sqrt()?
        };
        divisor
            .div_scalar_((1. - beta2.powf(step)).sqrt())?
            .add_scalar_(self.eps)?;
        batch
            .params
            .addcdiv_(&mean, &divisor, -self.lr / (1. - beta1.powf(step)))?;
        Ok(())
    }

    fn wants_fused(&self) -> Option<bool> {
        self.fused
    }

    #[inline]
    unsafe fn update_fused(&self, batch: &mut Batch) -> Result<()> {
        let scale = batch.grad_scale.map(|it| batch.on_device(it)).transpose()?;
        let (steps, [mut mean, mut square, mut peak]) = (batch.steps()?, batch.take_buffers());
        macro_rules! call {
            ($kernel:ident) => {
                internal::$kernel(
                    &mut batch.params.0,
                    &mut batch.grads.0,
                    &mut mean.0,
                    &mut square.0,
                    &mut peak.0,
                    steps,
                    self.lr,
                    self.betas.0,
                    self.betas.1,
                    self.weight_decay,
                    self.eps,
                    self.amsgrad,
                    self.maximize,
                    |o| o.grad_scale(&scale),
                )
            };
        }
        // SAFETY: the caller vouches for the tensors. `peak` is read only with `amsgrad`, and the scale is
        // one float32 on their device.
        unsafe {
            match self.decoupled_weight_decay {
                true => call!(_fused_adamw_with_),
                false => call!(_fused_adam_with_),
            }
        }
    }
}
