// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::fused_moving_avg_obs_fake_quant_with`].
#[must_use]
#[non_exhaustive]
pub struct FusedMovingAvgObsFakeQuantOptions {
    pub(crate) per_row_fake_quant: bool,
    pub(crate) symmetric_quant: bool,
}

impl Default for FusedMovingAvgObsFakeQuantOptions {
    #[inline]
    fn default() -> Self {
        Self {
            per_row_fake_quant: false,
            symmetric_quant: false,
        }
    }
}

impl FusedMovingAvgObsFakeQuantOptions {
    /// Sets `per_row_fake_quant`, which is `False` by default.
    #[inline]
    pub fn per_row_fake_quant(mut self, per_row_fake_quant: bool) -> Self {
        self.per_row_fake_quant = per_row_fake_quant;
        self
    }

    /// Sets `symmetric_quant`, which is `False` by default.
    #[inline]
    pub fn symmetric_quant(mut self, symmetric_quant: bool) -> Self {
        self.symmetric_quant = symmetric_quant;
        self
    }
}
