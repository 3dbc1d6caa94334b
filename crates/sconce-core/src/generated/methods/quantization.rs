// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Quantization
///
/// Integers that stand for real numbers.
///
/// [`dequantize`](#method.dequantize)
/// [`dequantize_list`](#method.dequantize_list)
/// [`fake_quantize_per_channel_affine`](#method.fake_quantize_per_channel_affine)
/// [`fake_quantize_per_channel_affine_cachemask`](#method.fake_quantize_per_channel_affine_cachemask)
/// [`fake_quantize_per_tensor_affine`](#method.fake_quantize_per_tensor_affine)
/// [`fake_quantize_per_tensor_affine_qparams`](#method.fake_quantize_per_tensor_affine_qparams)
/// [`fake_quantize_per_tensor_affine_cachemask`](#method.fake_quantize_per_tensor_affine_cachemask)
/// [`fused_moving_avg_obs_fake_quant`](#method.fused_moving_avg_obs_fake_quant)
/// [`int_repr`](#method.int_repr)
/// [`q_per_channel_axis`](#method.q_per_channel_axis)
/// [`q_per_channel_scales`](#method.q_per_channel_scales)
/// [`q_per_channel_zero_points`](#method.q_per_channel_zero_points)
/// [`q_scale`](#method.q_scale)
/// [`q_zero_point`](#method.q_zero_point)
/// [`qscheme`](#method.qscheme)
/// [`quantize_per_channel`](#method.quantize_per_channel)
/// [`quantize_per_tensor`](#method.quantize_per_tensor)
/// [`quantize_per_tensor_qparams`](#method.quantize_per_tensor_qparams)
/// [`quantize_per_tensor_list`](#method.quantize_per_tensor_list)
/// [`quantize_per_tensor_dynamic`](#method.quantize_per_tensor_dynamic)
/// [`quantized_batch_norm`](#method.quantized_batch_norm)
/// [`quantized_max_pool1d`](#method.quantized_max_pool1d)
/// [`quantized_max_pool2d`](#method.quantized_max_pool2d)
/// [`quantized_max_pool3d`](#method.quantized_max_pool3d)
impl Tensor {
    /// Converts a quantized tensor to float32, computing `(q - zero_point) * scale`.
    ///
    /// `dequantize.self(Tensor self) -> Tensor`, in every release.
    ///
    /// Other overloads: [`dequantize_list`](Self::dequantize_list).
    #[doc(alias("dequantize.self", "must_dequantize"))]
    #[inline]
    pub fn dequantize(&self) -> Result<Tensor> { // other overloads: dequantize_list
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::dequantize_self, (self.raw(),)) }
    }

    /// Converts each of the quantized `tensors` to float32.
    ///
    /// `dequantize.tensors(Tensor[] tensors) -> Tensor[]`, in every release.
    ///
    /// Other overloads: [`dequantize`](Self::dequantize).
    #[doc(alias("dequantize", "dequantize.tensors", "must_dequantize_list"))]
    #[inline]
    pub fn dequantize_list(tensors: impl IntoTensorList) -> Result<Vec<Tensor>> { // other overloads: dequantize
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::dequantize_tensors, (tensors.into_list()?.tensors().raw(),))
        }
    }

    /// Converts a quantized tensor to float32, computing `(q - zero_point) * scale`. Writes to `out`.
    ///
    /// `dequantize.self_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("dequantize", "dequantize.self_out", "must_dequantize_out"))]
    #[inline]
    pub fn dequantize_out(&self, out: &mut Tensor) -> Result<()> { // other overloads: dequantize_list_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::dequantize_self_out, (self.raw(), out.raw_mut())) }
    }

    /// Converts each of the quantized `tensors` to float32. Writes to `out`.
    ///
    /// `dequantize.tensors_out(Tensor[] tensors, *, Tensor(a!)[] out) -> ()`, in every release.
    #[doc(alias("dequantize", "dequantize.tensors_out", "must_dequantize_list_out"))]
    #[inline]
    pub fn dequantize_list_out( // other overloads: dequantize_out
        tensors: impl IntoTensorList,
        out: &mut [Tensor],
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::dequantize_tensors_out,
                (tensors.into_list()?.tensors().raw(), raw_tensors_mut(out)),
            )
        }
    }

    /// Quantizes with a `scale` and `zero_point` for each index along `axis`, clamps to `[quant_min, quant_max]` and converts back, staying in floats.
    ///
    /// `fake_quantize_per_channel_affine(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max) -> Tensor`, in every release.
    #[doc(alias("must_fake_quantize_per_channel_affine"))]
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

    /// Applies `fake_quantize_per_channel_affine`, giving the result and a bool mask of the elements that were not clamped.
    ///
    /// `fake_quantize_per_channel_affine_cachemask(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max) -> (Tensor output, Tensor mask)`, in every release.
    #[doc(alias("must_fake_quantize_per_channel_affine_cachemask"))]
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

    /// Applies `fake_quantize_per_channel_affine`, giving the result and a bool mask of the elements that were not clamped. Writes to `out0`, `out1`.
    ///
    /// `fake_quantize_per_channel_affine_cachemask.out(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
    #[doc(
        alias(
            "fake_quantize_per_channel_affine_cachemask",
            "fake_quantize_per_channel_affine_cachemask.out",
            "must_fake_quantize_per_channel_affine_cachemask_out"
        )
    )]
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

    /// Quantizes with `scale` and `zero_point`, clamps to `[quant_min, quant_max]` and converts back, staying in floats. Gradients pass straight through where nothing was clamped.
    ///
    /// `fake_quantize_per_tensor_affine(Tensor self, float scale, int zero_point, int quant_min, int quant_max) -> Tensor`, in every release.
    ///
    /// Other overloads: [`fake_quantize_per_tensor_affine_qparams`](Self::fake_quantize_per_tensor_affine_qparams).
    #[doc(alias("must_fake_quantize_per_tensor_affine"))]
    #[inline]
    pub fn fake_quantize_per_tensor_affine( // other overloads: fake_quantize_per_tensor_affine_qparams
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

    /// Quantizes with `scale` and `zero_point`, clamps to `[quant_min, quant_max]` and converts back, staying in floats. Gradients pass straight through where nothing was clamped.
    ///
    /// `fake_quantize_per_tensor_affine.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max) -> Tensor`, in every release.
    ///
    /// Other overloads: [`fake_quantize_per_tensor_affine`](Self::fake_quantize_per_tensor_affine).
    #[doc(
        alias(
            "fake_quantize_per_tensor_affine",
            "fake_quantize_per_tensor_affine.tensor_qparams",
            "must_fake_quantize_per_tensor_affine_qparams"
        )
    )]
    #[inline]
    pub fn fake_quantize_per_tensor_affine_qparams( // other overloads: fake_quantize_per_tensor_affine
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

    /// Applies `fake_quantize_per_tensor_affine`, giving the result and a bool mask of the elements that were not clamped.
    ///
    /// `fake_quantize_per_tensor_affine_cachemask(Tensor self, float scale, int zero_point, int quant_min, int quant_max) -> (Tensor output, Tensor mask)`, in every release.
    #[doc(alias("must_fake_quantize_per_tensor_affine_cachemask"))]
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

    /// Applies `fake_quantize_per_tensor_affine`, giving the result and a bool mask of the elements that were not clamped. Writes to `out0`, `out1`.
    ///
    /// `fake_quantize_per_tensor_affine_cachemask.out(Tensor self, float scale, int zero_point, int quant_min, int quant_max, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
    #[doc(
        alias(
            "fake_quantize_per_tensor_affine_cachemask",
            "fake_quantize_per_tensor_affine_cachemask.out",
            "must_fake_quantize_per_tensor_affine_cachemask_out"
        )
    )]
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

    /// Moves `running_min` and `running_max` towards the tensor's range if `observer_on` is set. If `fake_quant_on` is set, it then updates `scale` and `zero_point` and fake-quantizes with them.
    ///
    /// `fused_moving_avg_obs_fake_quant(Tensor self, Tensor observer_on, Tensor fake_quant_on, Tensor(a!) running_min, Tensor(b!) running_max, Tensor(c!) scale, Tensor(d!) zero_point, float averaging_const, int quant_min, int quant_max, int ch_axis, bool per_row_fake_quant=False, bool symmetric_quant=False) -> Tensor`, in every release.
    /// [`fused_moving_avg_obs_fake_quant_with`](Self::fused_moving_avg_obs_fake_quant_with) overrides `per_row_fake_quant=False`, `symmetric_quant=False`.
    ///
    /// # Safety
    /// `running_min`, `running_max`, `scale` and `zero_point` must be contiguous, and either all empty or all hold one element for each channel (one in all, unless `per_row_fake_quant`).
    #[doc(alias("must_fused_moving_avg_obs_fake_quant"))]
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

    /// Like [`fused_moving_avg_obs_fake_quant`](Self::fused_moving_avg_obs_fake_quant), but takes a closure that sets its options.
    ///
    /// # Safety
    /// As for [`fused_moving_avg_obs_fake_quant`](Self::fused_moving_avg_obs_fake_quant).
    #[doc(alias("must_fused_moving_avg_obs_fake_quant_with"))]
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
            FusedMovingAvgObsFakeQuantOptions,
        ) -> FusedMovingAvgObsFakeQuantOptions,
    ) -> Result<Tensor> {
        let options = options(FusedMovingAvgObsFakeQuantOptions::default());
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

    /// Copies the integers stored in a quantized tensor into an ordinary integer tensor.
    ///
    /// `int_repr(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_int_repr"))]
    #[inline]
    pub fn int_repr(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::int_repr, (self.raw(),)) }
    }

    /// Copies the integers stored in a quantized tensor into an ordinary integer tensor. Writes to `out`.
    ///
    /// `int_repr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("int_repr", "int_repr.out", "must_int_repr_out"))]
    #[inline]
    pub fn int_repr_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::int_repr_out, (self.raw(), out.raw_mut())) }
    }

    /// Gives the channel dimension of a tensor that is quantized per channel.
    ///
    /// `q_per_channel_axis(Tensor self) -> int`, in every release.
    #[doc(alias("must_q_per_channel_axis"))]
    #[inline]
    pub fn q_per_channel_axis(&self) -> Result<i64> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::q_per_channel_axis, (self.raw(),)) }
    }

    /// Gives the scales of a tensor that is quantized per channel, one for each channel.
    ///
    /// `q_per_channel_scales(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_q_per_channel_scales"))]
    #[inline]
    pub fn q_per_channel_scales(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::q_per_channel_scales, (self.raw(),)) }
    }

    /// Gives the scales of a tensor that is quantized per channel, one for each channel. Writes to `out`.
    ///
    /// `q_per_channel_scales.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "q_per_channel_scales",
            "q_per_channel_scales.out",
            "must_q_per_channel_scales_out"
        )
    )]
    #[inline]
    pub fn q_per_channel_scales_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::q_per_channel_scales_out, (self.raw(), out.raw_mut())) }
    }

    /// Gives the zero points of a tensor that is quantized per channel, one for each channel.
    ///
    /// `q_per_channel_zero_points(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_q_per_channel_zero_points"))]
    #[inline]
    pub fn q_per_channel_zero_points(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::q_per_channel_zero_points, (self.raw(),)) }
    }

    /// Gives the zero points of a tensor that is quantized per channel, one for each channel. Writes to `out`.
    ///
    /// `q_per_channel_zero_points.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "q_per_channel_zero_points",
            "q_per_channel_zero_points.out",
            "must_q_per_channel_zero_points_out"
        )
    )]
    #[inline]
    pub fn q_per_channel_zero_points_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::q_per_channel_zero_points_out, (self.raw(), out.raw_mut())) }
    }

    /// Gives the scale of a tensor that is quantized per tensor.
    ///
    /// `q_scale(Tensor self) -> float`, in every release.
    #[doc(alias("must_q_scale"))]
    #[inline]
    pub fn q_scale(&self) -> Result<f64> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::q_scale, (self.raw(),)) }
    }

    /// Gives the stored integer that stands for zero in a tensor that is quantized per tensor.
    ///
    /// `q_zero_point(Tensor self) -> int`, in every release.
    #[doc(alias("must_q_zero_point"))]
    #[inline]
    pub fn q_zero_point(&self) -> Result<i64> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::q_zero_point, (self.raw(),)) }
    }

    /// Tells how a quantized tensor is quantized, such as per tensor or per channel.
    ///
    /// `qscheme(Tensor self) -> QScheme`, in every release.
    #[doc(alias("must_qscheme"))]
    #[inline]
    pub fn qscheme(&self) -> Result<QScheme> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::qscheme, (self.raw(),)) }
    }

    /// Quantizes a float32 tensor to the quantized `dtype` with one entry of `scales` and `zero_points` for each index along `axis`.
    ///
    /// `quantize_per_channel(Tensor self, Tensor scales, Tensor zero_points, int axis, ScalarType dtype) -> Tensor`, in every release.
    #[doc(alias("must_quantize_per_channel"))]
    #[inline]
    pub fn quantize_per_channel(
        &self,
        scales: &Tensor,
        zero_points: &Tensor,
        axis: i64,
        dtype: DType,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantize_per_channel,
                (self.raw(), scales.raw(), zero_points.raw(), axis, dtype.raw()),
            )
        }
    }

    /// Quantizes a float32 tensor to the quantized `dtype` with one entry of `scales` and `zero_points` for each index along `axis`. Writes to `out`.
    ///
    /// `quantize_per_channel.out(Tensor self, Tensor scales, Tensor zero_points, int axis, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "quantize_per_channel",
            "quantize_per_channel.out",
            "must_quantize_per_channel_out"
        )
    )]
    #[inline]
    pub fn quantize_per_channel_out(
        &self,
        scales: &Tensor,
        zero_points: &Tensor,
        axis: i64,
        dtype: DType,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantize_per_channel_out,
                (
                    self.raw(),
                    scales.raw(),
                    zero_points.raw(),
                    axis,
                    dtype.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Quantizes a float32 tensor to the quantized `dtype`, storing `round(x / scale) + zero_point` clamped to its range.
    ///
    /// `quantize_per_tensor(Tensor self, float scale, int zero_point, ScalarType dtype) -> Tensor`, in every release.
    ///
    /// Other overloads: [`quantize_per_tensor_qparams`](Self::quantize_per_tensor_qparams), [`quantize_per_tensor_list`](Self::quantize_per_tensor_list).
    #[doc(alias("must_quantize_per_tensor"))]
    #[inline]
    pub fn quantize_per_tensor( // other overloads: quantize_per_tensor_qparams, quantize_per_tensor_list
        &self,
        scale: f64,
        zero_point: i64,
        dtype: DType,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::quantize_per_tensor, (self.raw(), scale, zero_point, dtype.raw()))
        }
    }

    /// Quantizes a float32 tensor to the quantized `dtype`, storing `round(x / scale) + zero_point` clamped to its range.
    ///
    /// `quantize_per_tensor.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, ScalarType dtype) -> Tensor`, in every release.
    ///
    /// Other overloads: [`quantize_per_tensor`](Self::quantize_per_tensor), [`quantize_per_tensor_list`](Self::quantize_per_tensor_list).
    #[doc(
        alias(
            "quantize_per_tensor",
            "quantize_per_tensor.tensor_qparams",
            "must_quantize_per_tensor_qparams"
        )
    )]
    #[inline]
    pub fn quantize_per_tensor_qparams( // other overloads: quantize_per_tensor, quantize_per_tensor_list
        &self,
        scale: &Tensor,
        zero_point: &Tensor,
        dtype: DType,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantize_per_tensor_tensor_qparams,
                (self.raw(), scale.raw(), zero_point.raw(), dtype.raw()),
            )
        }
    }

    /// Quantizes each of `tensors` to the quantized `dtype` with its own entry of `scales` and `zero_points`.
    ///
    /// `quantize_per_tensor.tensors(Tensor[] tensors, Tensor scales, Tensor zero_points, ScalarType dtype) -> Tensor[]`, in every release.
    ///
    /// Other overloads: [`quantize_per_tensor`](Self::quantize_per_tensor), [`quantize_per_tensor_qparams`](Self::quantize_per_tensor_qparams).
    #[doc(
        alias(
            "quantize_per_tensor",
            "quantize_per_tensor.tensors",
            "must_quantize_per_tensor_list"
        )
    )]
    #[inline]
    pub fn quantize_per_tensor_list( // other overloads: quantize_per_tensor, quantize_per_tensor_qparams
        tensors: impl IntoTensorList,
        scales: &Tensor,
        zero_points: &Tensor,
        dtype: DType,
    ) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantize_per_tensor_tensors,
                (
                    tensors.into_list()?.tensors().raw(),
                    scales.raw(),
                    zero_points.raw(),
                    dtype.raw(),
                ),
            )
        }
    }

    /// Quantizes a float32 tensor to the quantized `dtype`, storing `round(x / scale) + zero_point` clamped to its range. Writes to `out`.
    ///
    /// `quantize_per_tensor.out(Tensor self, float scale, int zero_point, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "quantize_per_tensor",
            "quantize_per_tensor.out",
            "must_quantize_per_tensor_out"
        )
    )]
    #[inline]
    pub fn quantize_per_tensor_out( // other overloads: quantize_per_tensor_qparams_out, quantize_per_tensor_list_out
        &self,
        scale: f64,
        zero_point: i64,
        dtype: DType,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantize_per_tensor_out,
                (self.raw(), scale, zero_point, dtype.raw(), out.raw_mut()),
            )
        }
    }

    /// Quantizes a float32 tensor to the quantized `dtype`, storing `round(x / scale) + zero_point` clamped to its range. Writes to `out`.
    ///
    /// `quantize_per_tensor.tensor_qparams_out(Tensor self, Tensor scale, Tensor zero_point, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "quantize_per_tensor",
            "quantize_per_tensor.tensor_qparams_out",
            "must_quantize_per_tensor_qparams_out"
        )
    )]
    #[inline]
    pub fn quantize_per_tensor_qparams_out( // other overloads: quantize_per_tensor_out, quantize_per_tensor_list_out
        &self,
        scale: &Tensor,
        zero_point: &Tensor,
        dtype: DType,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantize_per_tensor_tensor_qparams_out,
                (self.raw(), scale.raw(), zero_point.raw(), dtype.raw(), out.raw_mut()),
            )
        }
    }

    /// Quantizes each of `tensors` to the quantized `dtype` with its own entry of `scales` and `zero_points`. Writes to `out`.
    ///
    /// `quantize_per_tensor.tensors_out(Tensor[] tensors, Tensor scales, Tensor zero_points, ScalarType dtype, *, Tensor(a!)[] out) -> ()`, in every release.
    #[doc(
        alias(
            "quantize_per_tensor",
            "quantize_per_tensor.tensors_out",
            "must_quantize_per_tensor_list_out"
        )
    )]
    #[inline]
    pub fn quantize_per_tensor_list_out( // other overloads: quantize_per_tensor_out, quantize_per_tensor_qparams_out
        tensors: impl IntoTensorList,
        scales: &Tensor,
        zero_points: &Tensor,
        dtype: DType,
        out: &mut [Tensor],
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantize_per_tensor_tensors_out,
                (
                    tensors.into_list()?.tensors().raw(),
                    scales.raw(),
                    zero_points.raw(),
                    dtype.raw(),
                    raw_tensors_mut(out),
                ),
            )
        }
    }

    /// Quantizes to `dtype` with a scale and zero point chosen from the tensor's own range. `reduce_range` leaves one bit unused.
    ///
    /// `quantize_per_tensor_dynamic(Tensor self, ScalarType dtype, bool reduce_range) -> Tensor`, in every release.
    #[doc(alias("must_quantize_per_tensor_dynamic"))]
    #[inline]
    pub fn quantize_per_tensor_dynamic(
        &self,
        dtype: DType,
        reduce_range: bool,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantize_per_tensor_dynamic,
                (self.raw(), dtype.raw(), reduce_range),
            )
        }
    }

    /// Quantizes to `dtype` with a scale and zero point chosen from the tensor's own range. `reduce_range` leaves one bit unused. Writes to `out`.
    ///
    /// `quantize_per_tensor_dynamic.out(Tensor self, ScalarType dtype, bool reduce_range, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "quantize_per_tensor_dynamic",
            "quantize_per_tensor_dynamic.out",
            "must_quantize_per_tensor_dynamic_out"
        )
    )]
    #[inline]
    pub fn quantize_per_tensor_dynamic_out(
        &self,
        dtype: DType,
        reduce_range: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantize_per_tensor_dynamic_out,
                (self.raw(), dtype.raw(), reduce_range, out.raw_mut()),
            )
        }
    }

    /// Normalizes each channel of a quantized tensor with the given `mean` and `var`, quantizing the result with `output_scale` and `output_zero_point`.
    ///
    /// `quantized_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor var, float eps, float output_scale, int output_zero_point) -> Tensor`, in every release.
    #[doc(alias("must_quantized_batch_norm"))]
    #[inline]
    pub fn quantized_batch_norm(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        mean: &Tensor,
        var: &Tensor,
        eps: f64,
        output_scale: f64,
        output_zero_point: i64,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantized_batch_norm,
                (
                    self.raw(),
                    weight.optional().raw(),
                    bias.optional().raw(),
                    mean.raw(),
                    var.raw(),
                    eps,
                    output_scale,
                    output_zero_point,
                ),
            )
        }
    }

    /// Normalizes each channel of a quantized tensor with the given `mean` and `var`, quantizing the result with `output_scale` and `output_zero_point`. Writes to `out`.
    ///
    /// `quantized_batch_norm.out(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor var, float eps, float output_scale, int output_zero_point, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "quantized_batch_norm",
            "quantized_batch_norm.out",
            "must_quantized_batch_norm_out"
        )
    )]
    #[inline]
    pub fn quantized_batch_norm_out(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        mean: &Tensor,
        var: &Tensor,
        eps: f64,
        output_scale: f64,
        output_zero_point: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantized_batch_norm_out,
                (
                    self.raw(),
                    weight.optional().raw(),
                    bias.optional().raw(),
                    mean.raw(),
                    var.raw(),
                    eps,
                    output_scale,
                    output_zero_point,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Applies `max_pool1d` to a quantized tensor, keeping its scale and zero point.
    ///
    /// `quantized_max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor`, in every release.
    /// [`quantized_max_pool1d_with`](Self::quantized_max_pool1d_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[doc(alias("must_quantized_max_pool1d"))]
    #[inline]
    pub fn quantized_max_pool1d(&self, kernel_size: impl IntList<1>) -> Result<Tensor> {
        self.quantized_max_pool1d_with(kernel_size, identity)
    }

    /// Like [`quantized_max_pool1d`](Self::quantized_max_pool1d), but takes a closure that sets its options.
    #[doc(alias("must_quantized_max_pool1d_with"))]
    #[inline]
    pub fn quantized_max_pool1d_with(
        &self,
        kernel_size: impl IntList<1>,
        options: impl FnOnce(QuantizedMaxPool1dOptions) -> QuantizedMaxPool1dOptions,
    ) -> Result<Tensor> {
        let options = options(QuantizedMaxPool1dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantized_max_pool1d,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                ),
            )
        }
    }

    /// Applies `max_pool1d` to a quantized tensor, keeping its scale and zero point. Writes to `out`.
    ///
    /// `quantized_max_pool1d.out(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`quantized_max_pool1d_out_with`](Self::quantized_max_pool1d_out_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[doc(
        alias(
            "quantized_max_pool1d",
            "quantized_max_pool1d.out",
            "must_quantized_max_pool1d_out"
        )
    )]
    #[inline]
    pub fn quantized_max_pool1d_out(
        &self,
        kernel_size: impl IntList<1>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.quantized_max_pool1d_out_with(kernel_size, out, identity)
    }

    /// Like [`quantized_max_pool1d_out`](Self::quantized_max_pool1d_out), but takes a closure that sets its options.
    #[doc(alias("must_quantized_max_pool1d_out_with"))]
    #[inline]
    pub fn quantized_max_pool1d_out_with(
        &self,
        kernel_size: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(
            QuantizedMaxPool1dOutOptions,
        ) -> QuantizedMaxPool1dOutOptions,
    ) -> Result<()> {
        let options = options(QuantizedMaxPool1dOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantized_max_pool1d_out,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Applies `max_pool2d` to a quantized tensor, keeping its scale and zero point.
    ///
    /// `quantized_max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor`, in every release.
    /// [`quantized_max_pool2d_with`](Self::quantized_max_pool2d_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[doc(alias("must_quantized_max_pool2d"))]
    #[inline]
    pub fn quantized_max_pool2d(&self, kernel_size: impl IntList<2>) -> Result<Tensor> {
        self.quantized_max_pool2d_with(kernel_size, identity)
    }

    /// Like [`quantized_max_pool2d`](Self::quantized_max_pool2d), but takes a closure that sets its options.
    #[doc(alias("must_quantized_max_pool2d_with"))]
    #[inline]
    pub fn quantized_max_pool2d_with(
        &self,
        kernel_size: impl IntList<2>,
        options: impl FnOnce(QuantizedMaxPool2dOptions) -> QuantizedMaxPool2dOptions,
    ) -> Result<Tensor> {
        let options = options(QuantizedMaxPool2dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantized_max_pool2d,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                ),
            )
        }
    }

    /// Applies `max_pool2d` to a quantized tensor, keeping its scale and zero point. Writes to `out`.
    ///
    /// `quantized_max_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`quantized_max_pool2d_out_with`](Self::quantized_max_pool2d_out_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[doc(
        alias(
            "quantized_max_pool2d",
            "quantized_max_pool2d.out",
            "must_quantized_max_pool2d_out"
        )
    )]
    #[inline]
    pub fn quantized_max_pool2d_out(
        &self,
        kernel_size: impl IntList<2>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.quantized_max_pool2d_out_with(kernel_size, out, identity)
    }

    /// Like [`quantized_max_pool2d_out`](Self::quantized_max_pool2d_out), but takes a closure that sets its options.
    #[doc(alias("must_quantized_max_pool2d_out_with"))]
    #[inline]
    pub fn quantized_max_pool2d_out_with(
        &self,
        kernel_size: impl IntList<2>,
        out: &mut Tensor,
        options: impl FnOnce(
            QuantizedMaxPool2dOutOptions,
        ) -> QuantizedMaxPool2dOutOptions,
    ) -> Result<()> {
        let options = options(QuantizedMaxPool2dOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantized_max_pool2d_out,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Applies `max_pool3d` to a quantized tensor, keeping its scale and zero point.
    ///
    /// `quantized_max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor`, in every release.
    /// [`quantized_max_pool3d_with`](Self::quantized_max_pool3d_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[doc(alias("must_quantized_max_pool3d"))]
    #[inline]
    pub fn quantized_max_pool3d(&self, kernel_size: impl IntList<3>) -> Result<Tensor> {
        self.quantized_max_pool3d_with(kernel_size, identity)
    }

    /// Like [`quantized_max_pool3d`](Self::quantized_max_pool3d), but takes a closure that sets its options.
    #[doc(alias("must_quantized_max_pool3d_with"))]
    #[inline]
    pub fn quantized_max_pool3d_with(
        &self,
        kernel_size: impl IntList<3>,
        options: impl FnOnce(QuantizedMaxPool3dOptions) -> QuantizedMaxPool3dOptions,
    ) -> Result<Tensor> {
        let options = options(QuantizedMaxPool3dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantized_max_pool3d,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                ),
            )
        }
    }

    /// Applies `max_pool3d` to a quantized tensor, keeping its scale and zero point. Writes to `out`.
    ///
    /// `quantized_max_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`quantized_max_pool3d_out_with`](Self::quantized_max_pool3d_out_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[doc(
        alias(
            "quantized_max_pool3d",
            "quantized_max_pool3d.out",
            "must_quantized_max_pool3d_out"
        )
    )]
    #[inline]
    pub fn quantized_max_pool3d_out(
        &self,
        kernel_size: impl IntList<3>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.quantized_max_pool3d_out_with(kernel_size, out, identity)
    }

    /// Like [`quantized_max_pool3d_out`](Self::quantized_max_pool3d_out), but takes a closure that sets its options.
    #[doc(alias("must_quantized_max_pool3d_out_with"))]
    #[inline]
    pub fn quantized_max_pool3d_out_with(
        &self,
        kernel_size: impl IntList<3>,
        out: &mut Tensor,
        options: impl FnOnce(
            QuantizedMaxPool3dOutOptions,
        ) -> QuantizedMaxPool3dOutOptions,
    ) -> Result<()> {
        let options = options(QuantizedMaxPool3dOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantized_max_pool3d_out,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                    out.raw_mut(),
                ),
            )
        }
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `dequantize`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dequantize(&self) -> Tensor { // other overloads: dequantize_list
        must(self.dequantize())
    }

    /// Like `dequantize_list`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dequantize_list(tensors: impl IntoTensorList) -> Vec<Tensor> { // other overloads: dequantize
        must(Self::dequantize_list(tensors))
    }

    /// Like `dequantize_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dequantize_out(&self, out: &mut Tensor) { // other overloads: dequantize_list_out
        must(self.dequantize_out(out))
    }

    /// Like `dequantize_list_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dequantize_list_out(tensors: impl IntoTensorList, out: &mut [Tensor]) { // other overloads: dequantize_out
        must(Self::dequantize_list_out(tensors, out))
    }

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
    pub fn must_fake_quantize_per_tensor_affine( // other overloads: fake_quantize_per_tensor_affine_qparams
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
    pub fn must_fake_quantize_per_tensor_affine_qparams( // other overloads: fake_quantize_per_tensor_affine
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
            FusedMovingAvgObsFakeQuantOptions,
        ) -> FusedMovingAvgObsFakeQuantOptions,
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

    /// Like `int_repr`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_int_repr(&self) -> Tensor {
        must(self.int_repr())
    }

    /// Like `int_repr_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_int_repr_out(&self, out: &mut Tensor) {
        must(self.int_repr_out(out))
    }

    /// Like `q_per_channel_axis`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_q_per_channel_axis(&self) -> i64 {
        must(self.q_per_channel_axis())
    }

    /// Like `q_per_channel_scales`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_q_per_channel_scales(&self) -> Tensor {
        must(self.q_per_channel_scales())
    }

    /// Like `q_per_channel_scales_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_q_per_channel_scales_out(&self, out: &mut Tensor) {
        must(self.q_per_channel_scales_out(out))
    }

    /// Like `q_per_channel_zero_points`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_q_per_channel_zero_points(&self) -> Tensor {
        must(self.q_per_channel_zero_points())
    }

    /// Like `q_per_channel_zero_points_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_q_per_channel_zero_points_out(&self, out: &mut Tensor) {
        must(self.q_per_channel_zero_points_out(out))
    }

    /// Like `q_scale`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_q_scale(&self) -> f64 {
        must(self.q_scale())
    }

    /// Like `q_zero_point`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_q_zero_point(&self) -> i64 {
        must(self.q_zero_point())
    }

    /// Like `qscheme`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_qscheme(&self) -> QScheme {
        must(self.qscheme())
    }

    /// Like `quantize_per_channel`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantize_per_channel(
        &self,
        scales: &Tensor,
        zero_points: &Tensor,
        axis: i64,
        dtype: DType,
    ) -> Tensor {
        must(self.quantize_per_channel(scales, zero_points, axis, dtype))
    }

    /// Like `quantize_per_channel_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantize_per_channel_out(
        &self,
        scales: &Tensor,
        zero_points: &Tensor,
        axis: i64,
        dtype: DType,
        out: &mut Tensor,
    ) {
        must(self.quantize_per_channel_out(scales, zero_points, axis, dtype, out))
    }

    /// Like `quantize_per_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantize_per_tensor( // other overloads: quantize_per_tensor_qparams, quantize_per_tensor_list
        &self,
        scale: f64,
        zero_point: i64,
        dtype: DType,
    ) -> Tensor {
        must(self.quantize_per_tensor(scale, zero_point, dtype))
    }

    /// Like `quantize_per_tensor_qparams`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantize_per_tensor_qparams( // other overloads: quantize_per_tensor, quantize_per_tensor_list
        &self,
        scale: &Tensor,
        zero_point: &Tensor,
        dtype: DType,
    ) -> Tensor {
        must(self.quantize_per_tensor_qparams(scale, zero_point, dtype))
    }

    /// Like `quantize_per_tensor_list`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantize_per_tensor_list( // other overloads: quantize_per_tensor, quantize_per_tensor_qparams
        tensors: impl IntoTensorList,
        scales: &Tensor,
        zero_points: &Tensor,
        dtype: DType,
    ) -> Vec<Tensor> {
        must(Self::quantize_per_tensor_list(tensors, scales, zero_points, dtype))
    }

    /// Like `quantize_per_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantize_per_tensor_out( // other overloads: quantize_per_tensor_qparams_out, quantize_per_tensor_list_out
        &self,
        scale: f64,
        zero_point: i64,
        dtype: DType,
        out: &mut Tensor,
    ) {
        must(self.quantize_per_tensor_out(scale, zero_point, dtype, out))
    }

    /// Like `quantize_per_tensor_qparams_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantize_per_tensor_qparams_out( // other overloads: quantize_per_tensor_out, quantize_per_tensor_list_out
        &self,
        scale: &Tensor,
        zero_point: &Tensor,
        dtype: DType,
        out: &mut Tensor,
    ) {
        must(self.quantize_per_tensor_qparams_out(scale, zero_point, dtype, out))
    }

    /// Like `quantize_per_tensor_list_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantize_per_tensor_list_out( // other overloads: quantize_per_tensor_out, quantize_per_tensor_qparams_out
        tensors: impl IntoTensorList,
        scales: &Tensor,
        zero_points: &Tensor,
        dtype: DType,
        out: &mut [Tensor],
    ) {
        must(
            Self::quantize_per_tensor_list_out(tensors, scales, zero_points, dtype, out),
        )
    }

    /// Like `quantize_per_tensor_dynamic`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantize_per_tensor_dynamic(
        &self,
        dtype: DType,
        reduce_range: bool,
    ) -> Tensor {
        must(self.quantize_per_tensor_dynamic(dtype, reduce_range))
    }

    /// Like `quantize_per_tensor_dynamic_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantize_per_tensor_dynamic_out(
        &self,
        dtype: DType,
        reduce_range: bool,
        out: &mut Tensor,
    ) {
        must(self.quantize_per_tensor_dynamic_out(dtype, reduce_range, out))
    }

    /// Like `quantized_batch_norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_batch_norm(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        mean: &Tensor,
        var: &Tensor,
        eps: f64,
        output_scale: f64,
        output_zero_point: i64,
    ) -> Tensor {
        must(
            self
                .quantized_batch_norm(
                    weight,
                    bias,
                    mean,
                    var,
                    eps,
                    output_scale,
                    output_zero_point,
                ),
        )
    }

    /// Like `quantized_batch_norm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_batch_norm_out(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        mean: &Tensor,
        var: &Tensor,
        eps: f64,
        output_scale: f64,
        output_zero_point: i64,
        out: &mut Tensor,
    ) {
        must(
            self
                .quantized_batch_norm_out(
                    weight,
                    bias,
                    mean,
                    var,
                    eps,
                    output_scale,
                    output_zero_point,
                    out,
                ),
        )
    }

    /// Like `quantized_max_pool1d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_max_pool1d(&self, kernel_size: impl IntList<1>) -> Tensor {
        must(self.quantized_max_pool1d(kernel_size))
    }

    /// Like `quantized_max_pool1d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_max_pool1d_with(
        &self,
        kernel_size: impl IntList<1>,
        options: impl FnOnce(QuantizedMaxPool1dOptions) -> QuantizedMaxPool1dOptions,
    ) -> Tensor {
        must(self.quantized_max_pool1d_with(kernel_size, options))
    }

    /// Like `quantized_max_pool1d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_max_pool1d_out(
        &self,
        kernel_size: impl IntList<1>,
        out: &mut Tensor,
    ) {
        must(self.quantized_max_pool1d_out(kernel_size, out))
    }

    /// Like `quantized_max_pool1d_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_max_pool1d_out_with(
        &self,
        kernel_size: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(
            QuantizedMaxPool1dOutOptions,
        ) -> QuantizedMaxPool1dOutOptions,
    ) {
        must(self.quantized_max_pool1d_out_with(kernel_size, out, options))
    }

    /// Like `quantized_max_pool2d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_max_pool2d(&self, kernel_size: impl IntList<2>) -> Tensor {
        must(self.quantized_max_pool2d(kernel_size))
    }

    /// Like `quantized_max_pool2d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_max_pool2d_with(
        &self,
        kernel_size: impl IntList<2>,
        options: impl FnOnce(QuantizedMaxPool2dOptions) -> QuantizedMaxPool2dOptions,
    ) -> Tensor {
        must(self.quantized_max_pool2d_with(kernel_size, options))
    }

    /// Like `quantized_max_pool2d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_max_pool2d_out(
        &self,
        kernel_size: impl IntList<2>,
        out: &mut Tensor,
    ) {
        must(self.quantized_max_pool2d_out(kernel_size, out))
    }

    /// Like `quantized_max_pool2d_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_max_pool2d_out_with(
        &self,
        kernel_size: impl IntList<2>,
        out: &mut Tensor,
        options: impl FnOnce(
            QuantizedMaxPool2dOutOptions,
        ) -> QuantizedMaxPool2dOutOptions,
    ) {
        must(self.quantized_max_pool2d_out_with(kernel_size, out, options))
    }

    /// Like `quantized_max_pool3d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_max_pool3d(&self, kernel_size: impl IntList<3>) -> Tensor {
        must(self.quantized_max_pool3d(kernel_size))
    }

    /// Like `quantized_max_pool3d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_max_pool3d_with(
        &self,
        kernel_size: impl IntList<3>,
        options: impl FnOnce(QuantizedMaxPool3dOptions) -> QuantizedMaxPool3dOptions,
    ) -> Tensor {
        must(self.quantized_max_pool3d_with(kernel_size, options))
    }

    /// Like `quantized_max_pool3d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_max_pool3d_out(
        &self,
        kernel_size: impl IntList<3>,
        out: &mut Tensor,
    ) {
        must(self.quantized_max_pool3d_out(kernel_size, out))
    }

    /// Like `quantized_max_pool3d_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_max_pool3d_out_with(
        &self,
        kernel_size: impl IntList<3>,
        out: &mut Tensor,
        options: impl FnOnce(
            QuantizedMaxPool3dOutOptions,
        ) -> QuantizedMaxPool3dOutOptions,
    ) {
        must(self.quantized_max_pool3d_out_with(kernel_size, out, options))
    }
}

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

/// The options of [`Tensor::quantized_max_pool1d_with`].
#[must_use]
#[non_exhaustive]
pub struct QuantizedMaxPool1dOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for QuantizedMaxPool1dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0]),
            dilation: Shape::from([1]),
            ceil_mode: false,
        }
    }
}

impl QuantizedMaxPool1dOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<1>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<1>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<1>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// The options of [`Tensor::quantized_max_pool1d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct QuantizedMaxPool1dOutOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for QuantizedMaxPool1dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0]),
            dilation: Shape::from([1]),
            ceil_mode: false,
        }
    }
}

impl QuantizedMaxPool1dOutOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<1>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<1>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<1>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// The options of [`Tensor::quantized_max_pool2d_with`].
#[must_use]
#[non_exhaustive]
pub struct QuantizedMaxPool2dOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for QuantizedMaxPool2dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0]),
            dilation: Shape::from([1, 1]),
            ceil_mode: false,
        }
    }
}

impl QuantizedMaxPool2dOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<2>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<2>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<2>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// The options of [`Tensor::quantized_max_pool2d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct QuantizedMaxPool2dOutOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for QuantizedMaxPool2dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0]),
            dilation: Shape::from([1, 1]),
            ceil_mode: false,
        }
    }
}

impl QuantizedMaxPool2dOutOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<2>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<2>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<2>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// The options of [`Tensor::quantized_max_pool3d_with`].
#[must_use]
#[non_exhaustive]
pub struct QuantizedMaxPool3dOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for QuantizedMaxPool3dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0, 0]),
            dilation: Shape::from([1, 1, 1]),
            ceil_mode: false,
        }
    }
}

impl QuantizedMaxPool3dOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<3>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<3>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<3>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// The options of [`Tensor::quantized_max_pool3d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct QuantizedMaxPool3dOutOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for QuantizedMaxPool3dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0, 0]),
            dilation: Shape::from([1, 1, 1]),
            ceil_mode: false,
        }
    }
}

impl QuantizedMaxPool3dOutOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<3>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<3>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<3>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}
