// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Quantizes with a `scale` and `zero_point` for each index along `axis`, clamps to `[quant_min, quant_max]` and converts back, staying in floats.
    ///
    /// `fake_quantize_per_channel_affine(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max) -> Tensor`, in every release.
    #[inline]
    pub fn fake_quantize_per_channel_affine(
        &self,
        scale: &Tensor,
        zero_point: &Tensor,
        axis: i64,
        quant_min: i64,
        quant_max: i64,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fake_quantize_per_channel_affine,
                (self.raw(), scale.raw(), zero_point.raw(), axis, quant_min, quant_max),
            )
        }
    }

    /// Like [`fake_quantize_per_channel_affine`](Self::fake_quantize_per_channel_affine), but panics on an error.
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

    /// Applies `fake_quantize_per_channel_affine`, giving the result and a bool mask of the elements that were not clamped.
    ///
    /// `fake_quantize_per_channel_affine_cachemask(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max) -> (Tensor output, Tensor mask)`, in every release.
    #[inline]
    pub fn fake_quantize_per_channel_affine_cachemask(
        &self,
        scale: &Tensor,
        zero_point: &Tensor,
        axis: i64,
        quant_min: i64,
        quant_max: i64,
    ) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fake_quantize_per_channel_affine_cachemask,
                (self.raw(), scale.raw(), zero_point.raw(), axis, quant_min, quant_max),
            )
        }
    }

    /// Like [`fake_quantize_per_channel_affine_cachemask`](Self::fake_quantize_per_channel_affine_cachemask), but panics on an error.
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

    /// Applies `fake_quantize_per_channel_affine`, giving the result and a bool mask of the elements that were not clamped. Writes to `out0`, `out1`.
    ///
    /// `fake_quantize_per_channel_affine_cachemask.out(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
    #[doc(alias = "fake_quantize_per_channel_affine_cachemask")]
    #[doc(alias = "fake_quantize_per_channel_affine_cachemask.out")]
    #[inline]
    pub fn fake_quantize_per_channel_affine_cachemask_out(
        &self,
        scale: &Tensor,
        zero_point: &Tensor,
        axis: i64,
        quant_min: i64,
        quant_max: i64,
        out0: &mut Tensor,
        out1: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fake_quantize_per_channel_affine_cachemask_out,
                (
                    self.raw(),
                    scale.raw(),
                    zero_point.raw(),
                    axis,
                    quant_min,
                    quant_max,
                    out0.raw_mut(),
                    out1.raw_mut(),
                ),
            )
        }
    }

    /// Like [`fake_quantize_per_channel_affine_cachemask_out`](Self::fake_quantize_per_channel_affine_cachemask_out), but panics on an error.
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

    /// Quantizes with `scale` and `zero_point`, clamps to `[quant_min, quant_max]` and converts back, staying in floats. Gradients pass straight through where nothing was clamped.
    ///
    /// `fake_quantize_per_tensor_affine(Tensor self, float scale, int zero_point, int quant_min, int quant_max) -> Tensor`, in every release.
    #[inline]
    pub fn fake_quantize_per_tensor_affine(
        &self,
        scale: f64,
        zero_point: i64,
        quant_min: i64,
        quant_max: i64,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fake_quantize_per_tensor_affine,
                (self.raw(), scale, zero_point, quant_min, quant_max),
            )
        }
    }

    /// Like [`fake_quantize_per_tensor_affine`](Self::fake_quantize_per_tensor_affine), but panics on an error.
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

    /// Quantizes with `scale` and `zero_point`, clamps to `[quant_min, quant_max]` and converts back, staying in floats. Gradients pass straight through where nothing was clamped.
    ///
    /// `fake_quantize_per_tensor_affine.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max) -> Tensor`, in every release.
    #[doc(alias = "fake_quantize_per_tensor_affine")]
    #[doc(alias = "fake_quantize_per_tensor_affine.tensor_qparams")]
    #[inline]
    pub fn fake_quantize_per_tensor_affine_qparams(
        &self,
        scale: &Tensor,
        zero_point: &Tensor,
        quant_min: i64,
        quant_max: i64,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fake_quantize_per_tensor_affine_tensor_qparams,
                (self.raw(), scale.raw(), zero_point.raw(), quant_min, quant_max),
            )
        }
    }

    /// Like [`fake_quantize_per_tensor_affine_qparams`](Self::fake_quantize_per_tensor_affine_qparams), but panics on an error.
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

    /// Applies `fake_quantize_per_tensor_affine`, giving the result and a bool mask of the elements that were not clamped.
    ///
    /// `fake_quantize_per_tensor_affine_cachemask(Tensor self, float scale, int zero_point, int quant_min, int quant_max) -> (Tensor output, Tensor mask)`, in every release.
    #[inline]
    pub fn fake_quantize_per_tensor_affine_cachemask(
        &self,
        scale: f64,
        zero_point: i64,
        quant_min: i64,
        quant_max: i64,
    ) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fake_quantize_per_tensor_affine_cachemask,
                (self.raw(), scale, zero_point, quant_min, quant_max),
            )
        }
    }

    /// Like [`fake_quantize_per_tensor_affine_cachemask`](Self::fake_quantize_per_tensor_affine_cachemask), but panics on an error.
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

    /// Applies `fake_quantize_per_tensor_affine`, giving the result and a bool mask of the elements that were not clamped. Writes to `out0`, `out1`.
    ///
    /// `fake_quantize_per_tensor_affine_cachemask.out(Tensor self, float scale, int zero_point, int quant_min, int quant_max, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
    #[doc(alias = "fake_quantize_per_tensor_affine_cachemask")]
    #[doc(alias = "fake_quantize_per_tensor_affine_cachemask.out")]
    #[inline]
    pub fn fake_quantize_per_tensor_affine_cachemask_out(
        &self,
        scale: f64,
        zero_point: i64,
        quant_min: i64,
        quant_max: i64,
        out0: &mut Tensor,
        out1: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fake_quantize_per_tensor_affine_cachemask_out,
                (
                    self.raw(),
                    scale,
                    zero_point,
                    quant_min,
                    quant_max,
                    out0.raw_mut(),
                    out1.raw_mut(),
                ),
            )
        }
    }

    /// Like [`fake_quantize_per_tensor_affine_cachemask_out`](Self::fake_quantize_per_tensor_affine_cachemask_out), but panics on an error.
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

    /// Applies `alpha_dropout` to whole channels of an `[N, C, ..]` tensor. If `train` is false, the same tensor comes back unchanged.
    ///
    /// `feature_alpha_dropout(Tensor input, float p, bool train) -> Tensor`, in every release.
    #[inline]
    pub fn feature_alpha_dropout(&self, p: f64, train: bool) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::feature_alpha_dropout, (self.raw(), p, train)) }
    }

    /// Like [`feature_alpha_dropout`](Self::feature_alpha_dropout), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_feature_alpha_dropout(&self, p: f64, train: bool) -> Tensor {
        must(self.feature_alpha_dropout(p, train))
    }

    /// Applies `alpha_dropout` to whole channels of an `[N, C, ..]` tensor. If `train` is false, the same tensor comes back unchanged. In place.
    ///
    /// `feature_alpha_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn feature_alpha_dropout_(&mut self, p: f64, train: bool) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::feature_alpha_dropout_, (self.raw_mut(), p, train))
        }?;
        Ok(self)
    }

    /// Like [`feature_alpha_dropout_`](Self::feature_alpha_dropout_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_feature_alpha_dropout_(&mut self, p: f64, train: bool) -> &mut Self {
        must(self.feature_alpha_dropout_(p, train))
    }

    /// Zeroes whole channels of an `[N, C, ..]` tensor with probability `p` and scales the rest by `1 / (1 - p)`. If `train` is false, the same tensor comes back unchanged.
    ///
    /// `feature_dropout(Tensor input, float p, bool train) -> Tensor`, in every release.
    #[inline]
    pub fn feature_dropout(&self, p: f64, train: bool) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::feature_dropout, (self.raw(), p, train)) }
    }

    /// Like [`feature_dropout`](Self::feature_dropout), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_feature_dropout(&self, p: f64, train: bool) -> Tensor {
        must(self.feature_dropout(p, train))
    }

    /// Zeroes whole channels of an `[N, C, ..]` tensor with probability `p` and scales the rest by `1 / (1 - p)`. If `train` is false, the same tensor comes back unchanged. In place.
    ///
    /// `feature_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn feature_dropout_(&mut self, p: f64, train: bool) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::feature_dropout_, (self.raw_mut(), p, train)) }?;
        Ok(self)
    }

    /// Like [`feature_dropout_`](Self::feature_dropout_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_feature_dropout_(&mut self, p: f64, train: bool) -> &mut Self {
        must(self.feature_dropout_(p, train))
    }
}
