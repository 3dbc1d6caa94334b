//! Adagrad.

use sconce_core::{Result, internal};

use super::rule::{Batch, Rule};

optimizer_options! {
    /// The options of [`Adagrad`].
    pub struct AdagradOptions {
        /// The learning rate. The default is 0.01.
        lr: f64 = 1e-2,
        /// After `n` steps the rate is divided by `1 + n * lr_decay`. The default is 0.
        lr_decay: f64 = 0.,
        /// Keeps the divisor away from zero. The default is 1e-10.
        eps: f64 = 1e-10,
        /// The L2 penalty: this much of each parameter is added to its gradient. The default is 0.
        weight_decay: f64 = 0.,
        /// Where the sum of squares starts. The default is 0.
        initial_accumulator_value: f64 = 0.,
        /// Whether to update in one pass over memory. By default it does on the CPU, unless
        /// `foreach` is set. Tensors that the kernel cannot take are updated without it.
        fused: Option<bool> = None => |fused: bool| Some(fused),
    }
}

optimizer! {
    /// Divides the gradient by the root of the sum of its squares. It takes sparse gradients too.
    pub struct Adagrad(AdagradOptions = AdagradOptions::default());
}

impl Rule for AdagradOptions {
    const UNUSED: &[&str] = &["differentiable"];
    const STARTS_WITH_STATE: bool = true;

    #[inline]
    fn check(&self) -> Result<()> {
        ensure_not_negative!(self: lr, lr_decay, eps, weight_decay, initial_accumulator_value);
        Ok(())
    }

    #[inline]
    fn buffers(&self) -> Vec<(&'static str, f64)> {
        vec![("sum", self.initial_accumulator_value)]
    }

    fn takes_sparse(&self) -> bool {
        self.weight_decay == 0.
    }

    #[inline]
    fn update(&self, batch: &mut Batch) -> Result<()> {
        let lr = self.lr / (1. + (batch.step() - 1.) * self.lr_decay);
        let grads = batch.descent(self.maximize, self.weight_decay)?;
        let [mut sums] = batch.take_buffers();
        if !grads.0[0].is_sparse() {
            sums.addcmul_(&grads, &grads, 1.)?;
            return batch
                .params
                .addcdiv_(&grads, sums.sqrt()?.add_scalar_(self.eps)?, -lr)
                .map(drop);
        }
        for ((param, grad), sum) in batch.params.0.iter_mut().zip(&grads.0).zip(&mut sums.0) {
            // Repeated indices must be added up before they are squared.
            let update = grad.coalesce()?.try_clone()?;
            sum.add_(&update.pow_scalar(2)?)?;
            let mut divisor = sum.sparse_mask(&update)?.values()?.sqrt()?;
            update.values()?.div_(divisor.add_scalar_(self.eps)?)?;
            param.add_with_(&update, |o| o.alpha(-lr))?;
        }
        Ok(())
    }

    fn wants_fused(&self) -> Option<bool> {
        self.fused
    }

    #[inline]
    unsafe fn update_fused(&self, batch: &mut Batch) -> Result<()> {
        let (mut steps, [mut sums]) = (batch.steps()?, batch.take_buffers());
        // SAFETY: the caller vouches for the tensors, and the kernel only reads the steps.
        unsafe {
            internal::_fused_adagrad_(
                &mut batch.params.0,
                &mut batch.grads.0,
                &mut sums.0,
                &mut steps,
                self.lr,
                self.lr_decay,
                self.weight_decay,
                self.eps,
                self.maximize,
            )
        }
    }
}
