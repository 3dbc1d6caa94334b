//! Adafactor.

use sconce_core::{DType, Device, Result, Shape, Tensor};

use super::rule::{Batch, Rule, why_complex};

saved_options! {
    /// The options of [`Adafactor`].
    pub struct AdafactorOptions {
        /// The most that a step changes a parameter by, as a share of its size. The default is 0.01.
        lr: f64 = 1e-2,
        /// A gradient enters the averages with the weight `step^beta2_decay`. The default is -0.8.
        beta2_decay: f64 = -0.8,
        /// The least that a gradient's size is taken to be, by default the dtype's epsilon; and the
        /// same for a parameter's, by default 0.001.
        eps: (Option<f64>, f64) = (None, 1e-3),
        /// The root mean square that an update is clipped to. The default is 1.
        d: f64 = 1.,
        /// Shrinks the parameters directly. The default is 0.
        weight_decay: f64 = 0.,
        /// Climbs the gradient instead of descending it. Off by default.
        maximize: bool = false,
    }
}

optimizer! {
    /// Divides the gradient by its usual size, of which it keeps only a row and a column for each matrix.
    pub struct Adafactor(AdafactorOptions = AdafactorOptions::default());
}

#[inline]
fn root_mean_square(x: &Tensor) -> Result<f64> {
    let norm = x.linalg_vector_norm()?.to(Device::Cpu)?.to(DType::F64)?;
    Ok(norm.item::<f64>()? / (x.numel() as f64).sqrt())
}

impl Rule for AdafactorOptions {
    const UNUSED: &[&str] = &["foreach"];

    #[inline]
    fn check(&self) -> Result<()> {
        ensure_not_negative!(self: lr, weight_decay);
        ensure!(
            self.beta2_decay <= 0.,
            "`beta2_decay` must not be positive, but is {}",
            self.beta2_decay
        );
        ensure!(
            self.eps.0.unwrap_or(0.) >= 0. && self.eps.1 >= 0.,
            "`eps` must not be negative, but is {:?}",
            self.eps
        );
        ensure!(self.d >= 1., "`d` must be at least 1, but is {}", self.d);
        Ok(())
    }

    #[inline]
    fn why_refused(param: &Tensor) -> Option<&'static str> {
        // The square of its epsilon is below what float16 holds, so a gradient of zero would give NaN.
        why_complex(param).or((param.dtype() == DType::F16)
            .then_some("takes no float16 parameters; use bfloat16 or float32"))
    }

    #[inline]
    fn buffers(&self) -> Vec<(&'static str, f64)> {
        vec![("row_var", 0.), ("col_var", 0.), ("variance", 0.)]
    }

    #[inline]
    fn buffer_shape(name: &str, mut shape: Shape) -> Option<Shape> {
        let dims = shape.len();
        match (name, dims) {
            ("row_var" | "col_var", ..2) | ("variance", 2..) => return None,
            ("row_var", _) => shape[dims - 1] = 1,
            ("col_var", _) => shape[dims - 2] = 1,
            _ => {}
        }
        Some(shape)
    }

    #[inline]
    fn update(&self, batch: &mut Batch) -> Result<()> {
        let (step, size) = (batch.step(), root_mean_square(&batch.params.0[0])?);
        let grad = batch
            .decayed(self.maximize, self.weight_decay, true, self.lr)?
            .0
            .remove(0);
        let least = self.eps.0.unwrap_or(match grad.dtype() {
            DType::F64 => f64::EPSILON,
            DType::F32 => f32::EPSILON.into(),
            _ => sconce_core::bf16::EPSILON.into(),
        });
        let (squares, weight) = (grad.square()?, step.powf(self.beta2_decay));
        let [mut first, mut second] = batch.take_buffers();
        let mut update = match (&mut first.0[0], second.0.first_mut()) {
            (variance, None) => variance.lerp_scalar_(&squares, weight)?.try_clone()?,
            (rows, Some(columns)) => {
                let mean = |x: &Tensor, dim: i64| x.mean_dim_with(dim, |o| o.keepdim(true));
                rows.lerp_scalar_(&mean(&squares, -1)?, weight)?;
                columns.lerp_scalar_(&mean(&squares, -2)?, weight)?;
                rows.div(&mean(rows, -2)?.clamp_min(least)?)?.mul(columns)?
            }
        };
        update.clamp_min_(least * least)?.rsqrt_()?.mul_(&grad)?;
        let excess = (root_mean_square(&update)? / self.d).max(1.);
        let lr = self.lr.min(step.sqrt().recip()) * size.max(self.eps.1) / excess;
        batch.params.0[0]
            .add_with_(&update, |o| o.alpha(-lr))
            .map(drop)
    }
}
