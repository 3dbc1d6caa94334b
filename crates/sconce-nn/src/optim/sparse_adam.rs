//! Adam for sparse gradients.

use sconce_core::{Layout, Result, Tensor, Value};

use super::rule::{Batch, Rule, check_betas, why_complex};

saved_options! {
    /// The options of [`SparseAdam`].
    pub struct SparseAdamOptions {
        /// The learning rate. The default is 0.001.
        lr: f64 = 1e-3,
        /// How much of the averages of the gradient and of its square each step keeps. The default
        /// is `(0.9, 0.999)`.
        betas: (f64, f64) = (0.9, 0.999),
        /// Keeps the divisor away from zero. The default is 1e-8.
        eps: f64 = 1e-8,
        /// Climbs the gradient instead of descending it. Off by default.
        maximize: bool = false,
    }
}

optimizer! {
    /// [`Adam`](super::Adam) that changes only the elements that a sparse gradient has, as those of an `Embedding` with `sparse`.
    pub struct SparseAdam(SparseAdamOptions = SparseAdamOptions::default());
}

impl Rule for SparseAdamOptions {
    const UNUSED: &[&str] = &[];
    const ONLY_SPARSE: bool = true;

    fn adopt(&mut self, _: &Self, _: &Self, saved: &Value) -> Result<(), &str> {
        match saved.get("foreach") {
            Some(_) => Err("it has `foreach`, so it is not the state of SparseAdam"),
            None => Ok(()),
        }
    }

    #[inline]
    fn check(&self) -> Result<()> {
        ensure_not_negative!(self: lr);
        ensure!(self.eps > 0., "`eps` must be positive, but is {}", self.eps);
        check_betas(self.betas)
    }

    #[inline]
    fn why_refused(param: &Tensor) -> Option<&'static str> {
        why_complex(param).or((param.layout() != Layout::Strided || param.dim() == 0)
            .then_some("takes only dense parameters with a dimension"))
    }

    fn momentum_mut(&mut self) -> Option<(&mut f64, bool)> {
        Some((&mut self.betas.0, true))
    }

    #[inline]
    fn buffers(&self) -> Vec<(&'static str, f64)> {
        vec![("exp_avg", 0.), ("exp_avg_sq", 0.)]
    }

    fn takes_sparse(&self) -> bool {
        true
    }

    #[inline]
    fn update(&self, batch: &mut Batch) -> Result<()> {
        let ((beta1, beta2), step) = (self.betas, batch.step());
        let grad = batch.grads.0[0].coalesce()?;
        let (places, values) = (grad.indices()?.unbind(0)?, grad.values()?);
        let places = Vec::from_iter(places.iter().map(Some));
        // Moves the elements of a buffer that have a gradient, and returns them.
        let towards = |buffer: &mut Tensor, goal: &Tensor, kept: f64| -> Result<Tensor> {
            let moved = buffer.index(&places)?.lerp_scalar(goal, 1. - kept)?;
            buffer.index_put_(&places, &moved)?;
            Ok(moved)
        };
        let [mut mean, mut square] = batch.take_buffers();
        let mean = towards(
            &mut mean.0[0],
            &if self.maximize {
                values.neg()?
            } else {
                values.shallow_clone()
            },
            beta1,
        )?;
        let divisor = towards(&mut square.0[0], &values.square()?, beta2)?
            .sqrt()?
            .add_scalar(self.eps)?;
        let lr = self.lr * (1. - beta2.powf(step)).sqrt() / (1. - beta1.powf(step));
        let param = &mut batch.params.0[0];
        let moved = param
            .index(&places)?
            .addcdiv_with(&mean, &divisor, |o| o.value(-lr))?;
        param.index_put_(&places, &moved).map(drop)
    }
}
