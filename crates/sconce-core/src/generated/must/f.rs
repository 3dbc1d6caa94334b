// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `fake_quantize_per_channel_affine`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fake_quantize_per_channel_affine(
        &self,
        scale: &Tensor,
        zero_point: &Tensor,
        axis: i64,
        quant_min: i64,
        quant_max: i64,
    ) -> Tensor {
        must(
            self
                .fake_quantize_per_channel_affine(
                    scale,
                    zero_point,
                    axis,
                    quant_min,
                    quant_max,
                ),
        )
    }

    /// Like `fake_quantize_per_channel_affine_cachemask`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fake_quantize_per_channel_affine_cachemask(
        &self,
        scale: &Tensor,
        zero_point: &Tensor,
        axis: i64,
        quant_min: i64,
        quant_max: i64,
    ) -> (Tensor, Tensor) {
        must(
            self
                .fake_quantize_per_channel_affine_cachemask(
                    scale,
                    zero_point,
                    axis,
                    quant_min,
                    quant_max,
                ),
        )
    }

    /// Like `fake_quantize_per_channel_affine_cachemask_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fake_quantize_per_channel_affine_cachemask_out(
        &self,
        scale: &Tensor,
        zero_point: &Tensor,
        axis: i64,
        quant_min: i64,
        quant_max: i64,
        out0: &mut Tensor,
        out1: &mut Tensor,
    ) {
        must(
            self
                .fake_quantize_per_channel_affine_cachemask_out(
                    scale,
                    zero_point,
                    axis,
                    quant_min,
                    quant_max,
                    out0,
                    out1,
                ),
        )
    }

    /// Like `fake_quantize_per_tensor_affine`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fake_quantize_per_tensor_affine(
        &self,
        scale: f64,
        zero_point: i64,
        quant_min: i64,
        quant_max: i64,
    ) -> Tensor {
        must(
            self.fake_quantize_per_tensor_affine(scale, zero_point, quant_min, quant_max),
        )
    }

    /// Like `fake_quantize_per_tensor_affine_qparams`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fake_quantize_per_tensor_affine_qparams(
        &self,
        scale: &Tensor,
        zero_point: &Tensor,
        quant_min: i64,
        quant_max: i64,
    ) -> Tensor {
        must(
            self
                .fake_quantize_per_tensor_affine_qparams(
                    scale,
                    zero_point,
                    quant_min,
                    quant_max,
                ),
        )
    }

    /// Like `fake_quantize_per_tensor_affine_cachemask`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fake_quantize_per_tensor_affine_cachemask(
        &self,
        scale: f64,
        zero_point: i64,
        quant_min: i64,
        quant_max: i64,
    ) -> (Tensor, Tensor) {
        must(
            self
                .fake_quantize_per_tensor_affine_cachemask(
                    scale,
                    zero_point,
                    quant_min,
                    quant_max,
                ),
        )
    }

    /// Like `fake_quantize_per_tensor_affine_cachemask_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fake_quantize_per_tensor_affine_cachemask_out(
        &self,
        scale: f64,
        zero_point: i64,
        quant_min: i64,
        quant_max: i64,
        out0: &mut Tensor,
        out1: &mut Tensor,
    ) {
        must(
            self
                .fake_quantize_per_tensor_affine_cachemask_out(
                    scale,
                    zero_point,
                    quant_min,
                    quant_max,
                    out0,
                    out1,
                ),
        )
    }

    /// Like `feature_alpha_dropout`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_feature_alpha_dropout(&self, p: f64, train: bool) -> Tensor {
        must(self.feature_alpha_dropout(p, train))
    }

    /// Like `feature_alpha_dropout_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_feature_alpha_dropout_(&mut self, p: f64, train: bool) -> &mut Self {
        must(self.feature_alpha_dropout_(p, train))
    }

    /// Like `feature_dropout`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_feature_dropout(&self, p: f64, train: bool) -> Tensor {
        must(self.feature_dropout(p, train))
    }

    /// Like `feature_dropout_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_feature_dropout_(&mut self, p: f64, train: bool) -> &mut Self {
        must(self.feature_dropout_(p, train))
    }
}
