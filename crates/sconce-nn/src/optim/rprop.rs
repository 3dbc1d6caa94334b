//! Resilient backpropagation.

use sconce_core::Result;

use super::rule::{Batch, Rule};

optimizer_options! {
    /// The options of [`Rprop`].
    pub struct RpropOptions {
        /// The size of each element's first step. The default is 0.01.
        lr: f64 = 1e-2,
        /// What a step is multiplied by when the gradient changes sign, and when it does not. The
        /// default is `(0.5, 1.2)`.
        etas: (f64, f64) = (0.5, 1.2),
        /// The smallest and the largest step. The default is `(1e-6, 50.)`.
        step_sizes: (f64, f64) = (1e-6, 50.),
    }
}

optimizer! {
    /// Follows only the gradient's sign, with a step for each element that grows while the sign holds.
    pub struct Rprop(RpropOptions = RpropOptions::default());
}

impl Rule for RpropOptions {
    #[inline]
    fn check(&self) -> Result<()> {
        ensure_not_negative!(self: lr);
        let (etas, sizes) = (self.etas, self.step_sizes);
        ensure!(
            0. < etas.0 && etas.0 < 1. && 1. < etas.1,
            "`etas` must be one factor between 0 and 1 and one above 1, but are {etas:?}"
        );
        ensure!(
            0. <= sizes.0 && sizes.0 <= sizes.1,
            "`step_sizes` must be in order and not negative, but are {sizes:?}"
        );
        Ok(())
    }

    #[inline]
    fn buffers(&self) -> Vec<(&'static str, f64)> {
        vec![("prev", 0.), ("step_size", self.lr)]
    }

    #[inline]
    fn update(&self, batch: &mut Batch) -> Result<()> {
        let grads = batch.descent(self.maximize, 0.)?;
        let [mut last, mut sizes] = batch.take_buffers();
        let mut factors = grads.mul(&last)?;
        last.copy_(&grads)?;
        for (factor, last) in factors.0.iter_mut().zip(&mut last.0) {
            let (held, flipped) = (factor.gt_scalar(0)?, factor.lt_scalar(0)?);
            factor
                .fill_(1)?
                .masked_fill_(&flipped, self.etas.0)?
                .masked_fill_(&held, self.etas.1)?;
            // An element whose gradient changed sign is not updated in this step.
            last.masked_fill_(&flipped, 0)?;
        }
        sizes
            .mul_(&factors)?
            .clamp_min_(self.step_sizes.0)?
            .clamp_max_(self.step_sizes.1)?;
        batch.params.addcmul_(&last.sign()?, &sizes, -1.)?;
        Ok(())
    }
}
