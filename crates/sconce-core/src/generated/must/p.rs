// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `pad`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pad(&self, pad: impl IntList) -> Tensor {
        must(self.pad(pad))
    }

    /// Like `pad_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pad_with(
        &self,
        pad: impl IntList,
        options: impl FnOnce(options::PadOptions) -> options::PadOptions,
    ) -> Tensor {
        must(self.pad_with(pad, options))
    }

    /// Like `pad_sequence`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pad_sequence(sequences: impl TensorList) -> Tensor {
        must(Self::pad_sequence(sequences))
    }

    /// Like `pad_sequence_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pad_sequence_with(
        sequences: impl TensorList,
        options: impl FnOnce(options::PadSequenceOptions) -> options::PadSequenceOptions,
    ) -> Tensor {
        must(Self::pad_sequence_with(sequences, options))
    }

    /// Like `pairwise_distance`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pairwise_distance(&self, x2: &Tensor) -> Tensor {
        must(self.pairwise_distance(x2))
    }

    /// Like `pairwise_distance_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pairwise_distance_with(
        &self,
        x2: &Tensor,
        options: impl FnOnce(
            options::PairwiseDistanceOptions,
        ) -> options::PairwiseDistanceOptions,
    ) -> Tensor {
        must(self.pairwise_distance_with(x2, options))
    }

    /// Like `pdist`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pdist(&self) -> Tensor {
        must(self.pdist())
    }

    /// Like `pdist_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pdist_with(
        &self,
        options: impl FnOnce(options::PdistOptions) -> options::PdistOptions,
    ) -> Tensor {
        must(self.pdist_with(options))
    }

    /// Like `permute`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_permute(&self, dims: impl IntList) -> Tensor {
        must(self.permute(dims))
    }

    /// Like `permute_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_permute_copy(&self, dims: impl IntList) -> Tensor {
        must(self.permute_copy(dims))
    }

    /// Like `permute_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_permute_copy_out(&self, dims: impl IntList, out: &mut Tensor) {
        must(self.permute_copy_out(dims, out))
    }

    /// Like `pin_memory`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pin_memory(&self) -> Tensor {
        must(self.pin_memory())
    }

    /// Like `pin_memory_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pin_memory_with(
        &self,
        options: impl FnOnce(options::PinMemoryOptions) -> options::PinMemoryOptions,
    ) -> Tensor {
        must(self.pin_memory_with(options))
    }

    /// Like `pinverse`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pinverse(&self) -> Tensor {
        must(self.pinverse())
    }

    /// Like `pinverse_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pinverse_with(
        &self,
        options: impl FnOnce(options::PinverseOptions) -> options::PinverseOptions,
    ) -> Tensor {
        must(self.pinverse_with(options))
    }

    /// Like `pixel_shuffle`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pixel_shuffle(&self, upscale_factor: i64) -> Tensor {
        must(self.pixel_shuffle(upscale_factor))
    }

    /// Like `pixel_shuffle_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pixel_shuffle_out(&self, upscale_factor: i64, out: &mut Tensor) {
        must(self.pixel_shuffle_out(upscale_factor, out))
    }

    /// Like `pixel_unshuffle`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pixel_unshuffle(&self, downscale_factor: i64) -> Tensor {
        must(self.pixel_unshuffle(downscale_factor))
    }

    /// Like `pixel_unshuffle_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pixel_unshuffle_out(&self, downscale_factor: i64, out: &mut Tensor) {
        must(self.pixel_unshuffle_out(downscale_factor, out))
    }

    /// Like `poisson`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_poisson(&self) -> Tensor {
        must(self.poisson())
    }

    /// Like `poisson_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_poisson_with(
        &self,
        options: impl FnOnce(options::PoissonOptions) -> options::PoissonOptions,
    ) -> Tensor {
        must(self.poisson_with(options))
    }

    /// Like `poisson_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_poisson_out(&self, out: &mut Tensor) {
        must(self.poisson_out(out))
    }

    /// Like `poisson_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_poisson_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::PoissonOutOptions) -> options::PoissonOutOptions,
    ) {
        must(self.poisson_out_with(out, options))
    }

    /// Like `poisson_nll_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_poisson_nll_loss(
        &self,
        target: &Tensor,
        log_input: bool,
        full: bool,
        eps: f64,
        reduction: Reduction,
    ) -> Tensor {
        must(self.poisson_nll_loss(target, log_input, full, eps, reduction))
    }

    /// Like `polar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_polar(&self, angle: &Tensor) -> Tensor {
        must(self.polar(angle))
    }

    /// Like `polar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_polar_out(&self, angle: &Tensor, out: &mut Tensor) {
        must(self.polar_out(angle, out))
    }

    /// Like `polygamma`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_polygamma(n: i64, input: &Tensor) -> Tensor {
        must(Self::polygamma(n, input))
    }

    /// Like `polygamma_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_polygamma_(&mut self, n: i64) -> &mut Self {
        must(self.polygamma_(n))
    }

    /// Like `polygamma_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_polygamma_out(n: i64, input: &Tensor, out: &mut Tensor) {
        must(Self::polygamma_out(n, input, out))
    }

    /// Like `positive`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_positive(&self) -> Tensor {
        must(self.positive())
    }

    /// Like `scalar_pow`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_pow(input: impl Into<Scalar>, exponent: &Tensor) -> Tensor {
        must(Self::scalar_pow(input, exponent))
    }

    /// Like `pow_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pow_scalar(&self, exponent: impl Into<Scalar>) -> Tensor {
        must(self.pow_scalar(exponent))
    }

    /// Like `pow`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pow(&self, exponent: &Tensor) -> Tensor {
        must(self.pow(exponent))
    }

    /// Like `pow_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pow_scalar_(&mut self, exponent: impl Into<Scalar>) -> &mut Self {
        must(self.pow_scalar_(exponent))
    }

    /// Like `pow_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pow_(&mut self, exponent: &Tensor) -> &mut Self {
        must(self.pow_(exponent))
    }

    /// Like `scalar_pow_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_pow_out(
        input: impl Into<Scalar>,
        exponent: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_pow_out(input, exponent, out))
    }

    /// Like `pow_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pow_scalar_out(&self, exponent: impl Into<Scalar>, out: &mut Tensor) {
        must(self.pow_scalar_out(exponent, out))
    }

    /// Like `pow_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pow_out(&self, exponent: &Tensor, out: &mut Tensor) {
        must(self.pow_out(exponent, out))
    }

    /// Like `prelu`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prelu(&self, weight: &Tensor) -> Tensor {
        must(self.prelu(weight))
    }

    /// Like `prod`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prod(&self) -> Tensor {
        must(self.prod())
    }

    /// Like `prod_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prod_with(
        &self,
        options: impl FnOnce(options::ProdOptions) -> options::ProdOptions,
    ) -> Tensor {
        must(self.prod_with(options))
    }

    /// Like `prod_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prod_dim(&self, dim: i64) -> Tensor {
        must(self.prod_dim(dim))
    }

    /// Like `prod_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prod_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::ProdDimOptions) -> options::ProdDimOptions,
    ) -> Tensor {
        must(self.prod_dim_with(dim, options))
    }

    /// Like `prod_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prod_dim_out(&self, dim: i64, out: &mut Tensor) {
        must(self.prod_dim_out(dim, out))
    }

    /// Like `prod_dim_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prod_dim_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(options::ProdDimOutOptions) -> options::ProdDimOutOptions,
    ) {
        must(self.prod_dim_out_with(dim, out, options))
    }

    /// Like `prod_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prod_out(&self, out: &mut Tensor) {
        must(self.prod_out(out))
    }

    /// Like `prod_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prod_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::ProdOutOptions) -> options::ProdOutOptions,
    ) {
        must(self.prod_out_with(out, options))
    }

    /// Like `promote_types`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_promote_types(type1: DType, type2: DType) -> DType {
        must(Self::promote_types(type1, type2))
    }

    /// Like `put`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_put(&self, index: &Tensor, source: &Tensor) -> Tensor {
        must(self.put(index, source))
    }

    /// Like `put_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_put_with(
        &self,
        index: &Tensor,
        source: &Tensor,
        options: impl FnOnce(options::PutOptions) -> options::PutOptions,
    ) -> Tensor {
        must(self.put_with(index, source, options))
    }

    /// Like `put_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_put_(&mut self, index: &Tensor, source: &Tensor) -> &mut Self {
        must(self.put_(index, source))
    }

    /// Like `put_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_put_with_(
        &mut self,
        index: &Tensor,
        source: &Tensor,
        options: impl FnOnce(options::PutInPlaceOptions) -> options::PutInPlaceOptions,
    ) -> &mut Self {
        must(self.put_with_(index, source, options))
    }

    /// Like `put_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_put_out(&self, index: &Tensor, source: &Tensor, out: &mut Tensor) {
        must(self.put_out(index, source, out))
    }

    /// Like `put_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_put_out_with(
        &self,
        index: &Tensor,
        source: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::PutOutOptions) -> options::PutOutOptions,
    ) {
        must(self.put_out_with(index, source, out, options))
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

    /// Like `qr`, but panics on an error.
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    #[track_caller]
    pub fn must_qr(&self) -> (Tensor, Tensor) {
        must(self.qr())
    }

    /// Like `qr_with`, but panics on an error.
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    #[track_caller]
    pub fn must_qr_with(
        &self,
        options: impl FnOnce(options::QrOptions) -> options::QrOptions,
    ) -> (Tensor, Tensor) {
        must(self.qr_with(options))
    }

    /// Like `qr_out`, but panics on an error.
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    #[track_caller]
    pub fn must_qr_out(&self, q: &mut Tensor, r: &mut Tensor) {
        must(self.qr_out(q, r))
    }

    /// Like `qr_out_with`, but panics on an error.
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    #[track_caller]
    pub fn must_qr_out_with(
        &self,
        q: &mut Tensor,
        r: &mut Tensor,
        options: impl FnOnce(options::QrOutOptions) -> options::QrOutOptions,
    ) {
        must(self.qr_out_with(q, r, options))
    }

    /// Like `qscheme`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_qscheme(&self) -> QScheme {
        must(self.qscheme())
    }

    /// Like `quantile`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantile(&self, q: &Tensor) -> Tensor {
        must(self.quantile(q))
    }

    /// Like `quantile_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantile_with(
        &self,
        q: &Tensor,
        options: impl FnOnce(options::QuantileOptions) -> options::QuantileOptions,
    ) -> Tensor {
        must(self.quantile_with(q, options))
    }

    /// Like `quantile_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantile_scalar(&self, q: f64) -> Tensor {
        must(self.quantile_scalar(q))
    }

    /// Like `quantile_scalar_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantile_scalar_with(
        &self,
        q: f64,
        options: impl FnOnce(
            options::QuantileScalarOptions,
        ) -> options::QuantileScalarOptions,
    ) -> Tensor {
        must(self.quantile_scalar_with(q, options))
    }

    /// Like `quantile_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantile_out(&self, q: &Tensor, out: &mut Tensor) {
        must(self.quantile_out(q, out))
    }

    /// Like `quantile_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantile_out_with(
        &self,
        q: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::QuantileOutOptions) -> options::QuantileOutOptions,
    ) {
        must(self.quantile_out_with(q, out, options))
    }

    /// Like `quantile_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantile_scalar_out(&self, q: f64, out: &mut Tensor) {
        must(self.quantile_scalar_out(q, out))
    }

    /// Like `quantile_scalar_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantile_scalar_out_with(
        &self,
        q: f64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::QuantileScalarOutOptions,
        ) -> options::QuantileScalarOutOptions,
    ) {
        must(self.quantile_scalar_out_with(q, out, options))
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
    pub fn must_quantize_per_tensor(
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
    pub fn must_quantize_per_tensor_qparams(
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
    pub fn must_quantize_per_tensor_list(
        tensors: impl TensorList,
        scales: &Tensor,
        zero_points: &Tensor,
        dtype: DType,
    ) -> Vec<Tensor> {
        must(Self::quantize_per_tensor_list(tensors, scales, zero_points, dtype))
    }

    /// Like `quantize_per_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantize_per_tensor_out(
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
    pub fn must_quantize_per_tensor_qparams_out(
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
    pub fn must_quantize_per_tensor_list_out(
        tensors: impl TensorList,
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
        options: impl FnOnce(
            options::QuantizedMaxPool1dOptions,
        ) -> options::QuantizedMaxPool1dOptions,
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
            options::QuantizedMaxPool1dOutOptions,
        ) -> options::QuantizedMaxPool1dOutOptions,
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
        options: impl FnOnce(
            options::QuantizedMaxPool2dOptions,
        ) -> options::QuantizedMaxPool2dOptions,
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
            options::QuantizedMaxPool2dOutOptions,
        ) -> options::QuantizedMaxPool2dOutOptions,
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
        options: impl FnOnce(
            options::QuantizedMaxPool3dOptions,
        ) -> options::QuantizedMaxPool3dOptions,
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
            options::QuantizedMaxPool3dOutOptions,
        ) -> options::QuantizedMaxPool3dOutOptions,
    ) {
        must(self.quantized_max_pool3d_out_with(kernel_size, out, options))
    }
}
