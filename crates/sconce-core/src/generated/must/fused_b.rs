// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `fused_moving_avg_obs_fake_quant`, but panics on an error.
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

    /// Like `fused_moving_avg_obs_fake_quant_with`, but panics on an error.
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
