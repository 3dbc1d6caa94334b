//! Muon.

use sconce_core::{DType, Result, Tensor};

use super::rule::{Batch, Rule, why_complex};

words! {
    /// How [`Muon`] scales the learning rate for a matrix of `rows` by `columns`.
    pub enum MuonScaling {
        /// By the root of `rows / columns`, if that is above 1.
        Original = None; "original",
        /// By 0.2 times the root of the greater of the two, so that AdamW's rates suit it.
        MatchRmsAdamw = "match_rms_adamw",
        /// By the root of `rows / columns`.
        SpectralUnclamped = "spectral_unclamped",
    }
}

saved_options! {
    /// The options of [`Muon`].
    pub struct MuonOptions {
        /// The learning rate. The default is 0.001.
        lr: f64 = 1e-3,
        /// Shrinks the parameters directly. The default is 0.1.
        weight_decay: f64 = 0.1,
        /// How much of the gradient's average each step keeps. The default is 0.95.
        momentum: f64 = 0.95,
        /// Steps along the average as it will be after the next step, which is the default.
        nesterov: bool = true,
        /// Those of the odd polynomial that takes singular values towards 1. The default is `(3.4445, -4.775, 2.0315)`.
        ns_coefficients: (f64, f64, f64) = (3.4445, -4.775, 2.0315),
        /// The least norm that is divided by. The default is 1e-7.
        eps: f64 = 1e-7,
        /// How often the polynomial is applied, which is below 100. The default is 5.
        ns_steps: usize = 5,
        /// The default is `Original`.
        adjust_lr_fn: MuonScaling = MuonScaling::Original,
    }
}

optimizer! {
    /// Steps along the nearest orthogonal matrix to the gradient's average. It is for the matrices of
    /// hidden layers; give biases and embeddings to another optimizer.
    pub struct Muon(MuonOptions = MuonOptions::default());
}

impl MuonOptions {
    /// By the iteration of Newton and Schulz, in bfloat16.
    #[inline]
    fn orthogonal(&self, matrix: &Tensor, is_tall: bool) -> Result<Tensor> {
        let wide = |x: Tensor| if is_tall { x.t() } else { Ok(x) };
        let (x, (linear, cubic, quintic)) = (wide(matrix.to(DType::BF16)?)?, self.ns_coefficients);
        let unit = x.div(&x.norm()?.clamp_min(self.eps)?)?;
        wide((0..self.ns_steps).try_fold(unit, |x, _| {
            let square = x.mm(&x.t()?)?;
            let factor = square.addmm_with(&square, &square, |o| o.beta(cubic).alpha(quintic))?;
            x.addmm_with(&factor, &x, |o| o.beta(linear))
        })?)
    }
}

impl Rule for MuonOptions {
    const UNUSED: &[&str] = &[];

    #[inline]
    fn check(&self) -> Result<()> {
        ensure_not_negative!(self: lr, weight_decay, momentum, eps);
        ensure!(
            self.ns_steps < 100,
            "`ns_steps` must be below 100, but is {}",
            self.ns_steps
        );
        Ok(())
    }

    #[inline]
    fn why_refused(param: &Tensor) -> Option<&'static str> {
        why_complex(param).or((param.dim() != 2)
            .then_some("takes only matrices; give the rest to another optimizer, such as AdamW"))
    }

    fn momentum_mut(&mut self) -> Option<(&mut f64, bool)> {
        Some((&mut self.momentum, false))
    }

    #[inline]
    fn counters(&self) -> Vec<(&'static str, f64)> {
        Vec::new()
    }

    #[inline]
    fn buffers(&self) -> Vec<(&'static str, f64)> {
        vec![("momentum_buffer", 0.)]
    }

    #[inline]
    fn update(&self, batch: &mut Batch) -> Result<()> {
        let grad = batch
            .decayed(false, self.weight_decay, true, self.lr)?
            .0
            .remove(0);
        let [rows, columns] = grad.dims()?.map(|size| size.max(1) as f64);
        let mean = batch.buffers[0].0[0].lerp_scalar_(&grad, 1. - self.momentum)?;
        let direction = if self.nesterov {
            grad.lerp_scalar(mean, self.momentum)?
        } else {
            mean.shallow_clone()
        };
        let scale = match self.adjust_lr_fn {
            MuonScaling::Original => (rows / columns).max(1.).sqrt(),
            MuonScaling::MatchRmsAdamw => 0.2 * rows.max(columns).sqrt(),
            MuonScaling::SpectralUnclamped => (rows / columns).sqrt(),
        };
        let update = self.orthogonal(&direction, rows > columns)?;
        batch.params.0[0]
            .add_with_(&update, |o| o.alpha(-self.lr * scale))
            .map(drop)
    }
}
