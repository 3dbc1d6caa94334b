//! Adadelta.

use sconce_core::Result;

use super::rule::{Batch, Rule, check_fraction};

optimizer_options! {
    /// The options of [`Adadelta`].
    pub struct AdadeltaOptions {
        /// Scales each update. The default is 1.
        lr: f64 = 1.,
        /// How much of the running averages each step keeps. The default is 0.9.
        rho: f64 = 0.9,
        /// Is added to both averages, and so sets the size of the first steps. The default is 1e-6.
        eps: f64 = 1e-6,
        /// The L2 penalty: this much of each parameter is added to its gradient. The default is 0.
        weight_decay: f64 = 0.,
    }
}

optimizer! {
    /// Scales the gradient by the size of recent updates over the size of recent gradients.
    pub struct Adadelta(AdadeltaOptions = AdadeltaOptions::default());
}

impl Rule for AdadeltaOptions {
    #[inline]
    fn check(&self) -> Result<()> {
        ensure_not_negative!(self: lr, eps, weight_decay);
        check_fraction("rho", self.rho)
    }

    #[inline]
    fn buffers(&self) -> Vec<(&'static str, f64)> {
        vec![("square_avg", 0.), ("acc_delta", 0.)]
    }

    #[inline]
    fn update(&self, batch: &mut Batch) -> Result<()> {
        let grads = batch.descent(self.maximize, self.weight_decay)?;
        let [mut square, mut moved] = batch.take_buffers();
        square
            .mul_scalar_(self.rho)?
            .addcmul_(&grads, &grads, 1. - self.rho)?;
        let mut delta = moved.add_scalar(self.eps)?;
        delta
            .sqrt_()?
            .div_(square.add_scalar(self.eps)?.sqrt_()?)?
            .mul_(&grads)?;
        moved
            .mul_scalar_(self.rho)?
            .addcmul_(&delta, &delta, 1. - self.rho)?;
        batch.params.add_(&delta, -self.lr)?;
        Ok(())
    }
}
