// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Moves `running_min` and `running_max` towards the tensor's range if `observer_on` is set. If `fake_quant_on` is set, it then updates `scale` and `zero_point` and fake-quantizes with them.
    ///
    /// `fused_moving_avg_obs_fake_quant(Tensor self, Tensor observer_on, Tensor fake_quant_on, Tensor(a!) running_min, Tensor(b!) running_max, Tensor(c!) scale, Tensor(d!) zero_point, float averaging_const, int quant_min, int quant_max, int ch_axis, bool per_row_fake_quant=False, bool symmetric_quant=False) -> Tensor`, in every release.
    /// [`fused_moving_avg_obs_fake_quant_with`](Self::fused_moving_avg_obs_fake_quant_with) overrides `per_row_fake_quant=False`, `symmetric_quant=False`.
    ///
    /// # Safety
    /// `running_min`, `running_max`, `scale` and `zero_point` must be contiguous, and either all empty or all hold one element for each channel (one in all, unless `per_row_fake_quant`).
    #[inline]
    pub unsafe fn fused_moving_avg_obs_fake_quant(
        &self,
        observer_on: &Tensor,
        fake_quant_on: &Tensor,
        running_min: &mut Tensor,
        running_max: &mut Tensor,
        scale: &mut Tensor,
        zero_point: &mut Tensor,
        averaging_const: f64,
        quant_min: i64,
        quant_max: i64,
        ch_axis: i64,
    ) -> Result<Tensor> {
        // SAFETY: the caller's duties are the same.
        unsafe {
            self.fused_moving_avg_obs_fake_quant_with(
                observer_on,
                fake_quant_on,
                running_min,
                running_max,
                scale,
                zero_point,
                averaging_const,
                quant_min,
                quant_max,
                ch_axis,
                identity,
            )
        }
    }

    /// Like [`fused_moving_avg_obs_fake_quant`](Self::fused_moving_avg_obs_fake_quant), but panics on an error.
    ///
    /// # Safety
    /// As for [`fused_moving_avg_obs_fake_quant`](Self::fused_moving_avg_obs_fake_quant).
    #[inline]
    #[track_caller]
    pub unsafe fn must_fused_moving_avg_obs_fake_quant(
        &self,
        observer_on: &Tensor,
        fake_quant_on: &Tensor,
        running_min: &mut Tensor,
        running_max: &mut Tensor,
        scale: &mut Tensor,
        zero_point: &mut Tensor,
        averaging_const: f64,
        quant_min: i64,
        quant_max: i64,
        ch_axis: i64,
    ) -> Tensor {
        // SAFETY: the caller's duties are the same.
        unsafe {
            must(
                self
                    .fused_moving_avg_obs_fake_quant(
                        observer_on,
                        fake_quant_on,
                        running_min,
                        running_max,
                        scale,
                        zero_point,
                        averaging_const,
                        quant_min,
                        quant_max,
                        ch_axis,
                    ),
            )
        }
    }

    /// Like [`fused_moving_avg_obs_fake_quant`](Self::fused_moving_avg_obs_fake_quant), but takes a closure that sets its options.
    ///
    /// # Safety
    /// As for [`fused_moving_avg_obs_fake_quant`](Self::fused_moving_avg_obs_fake_quant).
    #[inline]
    pub unsafe fn fused_moving_avg_obs_fake_quant_with(
        &self,
        observer_on: &Tensor,
        fake_quant_on: &Tensor,
        running_min: &mut Tensor,
        running_max: &mut Tensor,
        scale: &mut Tensor,
        zero_point: &mut Tensor,
        averaging_const: f64,
        quant_min: i64,
        quant_max: i64,
        ch_axis: i64,
        options: impl FnOnce(
            options::FusedMovingAvgObsFakeQuantOptions,
        ) -> options::FusedMovingAvgObsFakeQuantOptions,
    ) -> Result<Tensor> {
        let options = options(options::FusedMovingAvgObsFakeQuantOptions::default());
        // SAFETY: each pointer outlives the call, and the caller vouches for the values.
        unsafe {
            call(
                &ops::fused_moving_avg_obs_fake_quant,
                (
                    self.raw(),
                    observer_on.raw(),
                    fake_quant_on.raw(),
                    running_min.raw_mut(),
                    running_max.raw_mut(),
                    scale.raw_mut(),
                    zero_point.raw_mut(),
                    averaging_const,
                    quant_min,
                    quant_max,
                    ch_axis,
                    options.per_row_fake_quant,
                    options.symmetric_quant,
                ),
            )
        }
    }

    /// Like [`fused_moving_avg_obs_fake_quant_with`](Self::fused_moving_avg_obs_fake_quant_with), but panics on an error.
    ///
    /// # Safety
    /// As for [`fused_moving_avg_obs_fake_quant`](Self::fused_moving_avg_obs_fake_quant).
    #[inline]
    #[track_caller]
    pub unsafe fn must_fused_moving_avg_obs_fake_quant_with(
        &self,
        observer_on: &Tensor,
        fake_quant_on: &Tensor,
        running_min: &mut Tensor,
        running_max: &mut Tensor,
        scale: &mut Tensor,
        zero_point: &mut Tensor,
        averaging_const: f64,
        quant_min: i64,
        quant_max: i64,
        ch_axis: i64,
        options: impl FnOnce(
            options::FusedMovingAvgObsFakeQuantOptions,
        ) -> options::FusedMovingAvgObsFakeQuantOptions,
    ) -> Tensor {
        // SAFETY: the caller's duties are the same.
        unsafe {
            must(
                self
                    .fused_moving_avg_obs_fake_quant_with(
                        observer_on,
                        fake_quant_on,
                        running_min,
                        running_max,
                        scale,
                        zero_point,
                        averaging_const,
                        quant_min,
                        quant_max,
                        ch_axis,
                        options,
                    ),
            )
        }
    }
}
