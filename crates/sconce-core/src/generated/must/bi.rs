// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `bilinear`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bilinear(&self, input2: &Tensor, weight: &Tensor) -> Tensor {
        must(self.bilinear(input2, weight))
    }

    /// Like `bilinear_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bilinear_with(
        &self,
        input2: &Tensor,
        weight: &Tensor,
        options: impl FnOnce(options::BilinearOptions) -> options::BilinearOptions,
    ) -> Tensor {
        must(self.bilinear_with(input2, weight, options))
    }

    /// Like `binary_cross_entropy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binary_cross_entropy(&self, target: &Tensor) -> Tensor {
        must(self.binary_cross_entropy(target))
    }

    /// Like `binary_cross_entropy_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binary_cross_entropy_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::BinaryCrossEntropyOptions,
        ) -> options::BinaryCrossEntropyOptions,
    ) -> Tensor {
        must(self.binary_cross_entropy_with(target, options))
    }

    /// Like `binary_cross_entropy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binary_cross_entropy_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.binary_cross_entropy_out(target, out))
    }

    /// Like `binary_cross_entropy_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binary_cross_entropy_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::BinaryCrossEntropyOutOptions,
        ) -> options::BinaryCrossEntropyOutOptions,
    ) {
        must(self.binary_cross_entropy_out_with(target, out, options))
    }

    /// Like `binary_cross_entropy_with_logits`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binary_cross_entropy_with_logits(&self, target: &Tensor) -> Tensor {
        must(self.binary_cross_entropy_with_logits(target))
    }

    /// Like `binary_cross_entropy_with_logits_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binary_cross_entropy_with_logits_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::BinaryCrossEntropyWithLogitsOptions,
        ) -> options::BinaryCrossEntropyWithLogitsOptions,
    ) -> Tensor {
        must(self.binary_cross_entropy_with_logits_with(target, options))
    }

    /// Like `binary_cross_entropy_with_logits_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binary_cross_entropy_with_logits_out(
        &self,
        target: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.binary_cross_entropy_with_logits_out(target, out))
    }

    /// Like `binary_cross_entropy_with_logits_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binary_cross_entropy_with_logits_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::BinaryCrossEntropyWithLogitsOutOptions,
        ) -> options::BinaryCrossEntropyWithLogitsOutOptions,
    ) {
        must(self.binary_cross_entropy_with_logits_out_with(target, out, options))
    }

    /// Like `bincount`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bincount(&self) -> Tensor {
        must(self.bincount())
    }

    /// Like `bincount_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bincount_with(
        &self,
        options: impl FnOnce(options::BincountOptions) -> options::BincountOptions,
    ) -> Tensor {
        must(self.bincount_with(options))
    }

    /// Like `bincount_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bincount_out(&self, out: &mut Tensor) {
        must(self.bincount_out(out))
    }

    /// Like `bincount_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bincount_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::BincountOutOptions) -> options::BincountOutOptions,
    ) {
        must(self.bincount_out_with(out, options))
    }

    /// Like `binomial`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binomial(&self, prob: &Tensor) -> Tensor {
        must(self.binomial(prob))
    }

    /// Like `binomial_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binomial_with(
        &self,
        prob: &Tensor,
        options: impl FnOnce(options::BinomialOptions) -> options::BinomialOptions,
    ) -> Tensor {
        must(self.binomial_with(prob, options))
    }

    /// Like `binomial_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binomial_out(&self, prob: &Tensor, out: &mut Tensor) {
        must(self.binomial_out(prob, out))
    }

    /// Like `binomial_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binomial_out_with(
        &self,
        prob: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::BinomialOutOptions) -> options::BinomialOutOptions,
    ) {
        must(self.binomial_out_with(prob, out, options))
    }

    /// Like `bitwise_and_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_and_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.bitwise_and_scalar(other))
    }

    /// Like `scalar_bitwise_and`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_and(input: impl Into<Scalar>, other: &Tensor) -> Tensor {
        must(Self::scalar_bitwise_and(input, other))
    }

    /// Like `bitwise_and`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_and(&self, other: &Tensor) -> Tensor {
        must(self.bitwise_and(other))
    }

    /// Like `bitwise_and_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_and_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.bitwise_and_scalar_(other))
    }

    /// Like `bitwise_and_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_and_(&mut self, other: &Tensor) -> &mut Self {
        must(self.bitwise_and_(other))
    }

    /// Like `scalar_bitwise_and_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_and_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_bitwise_and_out(input, other, out))
    }

    /// Like `bitwise_and_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_and_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.bitwise_and_scalar_out(other, out))
    }

    /// Like `bitwise_and_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_and_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.bitwise_and_out(other, out))
    }

    /// Like `scalar_bitwise_left_shift`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_left_shift(
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Tensor {
        must(Self::scalar_bitwise_left_shift(input, other))
    }

    /// Like `bitwise_left_shift`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_left_shift(&self, other: &Tensor) -> Tensor {
        must(self.bitwise_left_shift(other))
    }

    /// Like `bitwise_left_shift_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_left_shift_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.bitwise_left_shift_scalar(other))
    }

    /// Like `bitwise_left_shift_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_left_shift_(&mut self, other: &Tensor) -> &mut Self {
        must(self.bitwise_left_shift_(other))
    }

    /// Like `bitwise_left_shift_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_left_shift_scalar_(
        &mut self,
        other: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.bitwise_left_shift_scalar_(other))
    }

    /// Like `scalar_bitwise_left_shift_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_left_shift_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_bitwise_left_shift_out(input, other, out))
    }

    /// Like `bitwise_left_shift_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_left_shift_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.bitwise_left_shift_scalar_out(other, out))
    }

    /// Like `bitwise_left_shift_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_left_shift_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.bitwise_left_shift_out(other, out))
    }

    /// Like `bitwise_not`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_not(&self) -> Tensor {
        must(self.bitwise_not())
    }

    /// Like `bitwise_not_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_not_(&mut self) -> &mut Self {
        must(self.bitwise_not_())
    }

    /// Like `bitwise_not_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_not_out(&self, out: &mut Tensor) {
        must(self.bitwise_not_out(out))
    }

    /// Like `bitwise_or_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_or_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.bitwise_or_scalar(other))
    }

    /// Like `scalar_bitwise_or`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_or(input: impl Into<Scalar>, other: &Tensor) -> Tensor {
        must(Self::scalar_bitwise_or(input, other))
    }

    /// Like `bitwise_or`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_or(&self, other: &Tensor) -> Tensor {
        must(self.bitwise_or(other))
    }

    /// Like `bitwise_or_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_or_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.bitwise_or_scalar_(other))
    }

    /// Like `bitwise_or_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_or_(&mut self, other: &Tensor) -> &mut Self {
        must(self.bitwise_or_(other))
    }

    /// Like `scalar_bitwise_or_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_or_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_bitwise_or_out(input, other, out))
    }

    /// Like `bitwise_or_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_or_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.bitwise_or_scalar_out(other, out))
    }

    /// Like `bitwise_or_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_or_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.bitwise_or_out(other, out))
    }

    /// Like `scalar_bitwise_right_shift`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_right_shift(
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Tensor {
        must(Self::scalar_bitwise_right_shift(input, other))
    }

    /// Like `bitwise_right_shift`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_right_shift(&self, other: &Tensor) -> Tensor {
        must(self.bitwise_right_shift(other))
    }

    /// Like `bitwise_right_shift_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_right_shift_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.bitwise_right_shift_scalar(other))
    }

    /// Like `bitwise_right_shift_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_right_shift_(&mut self, other: &Tensor) -> &mut Self {
        must(self.bitwise_right_shift_(other))
    }

    /// Like `bitwise_right_shift_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_right_shift_scalar_(
        &mut self,
        other: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.bitwise_right_shift_scalar_(other))
    }

    /// Like `scalar_bitwise_right_shift_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_right_shift_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_bitwise_right_shift_out(input, other, out))
    }

    /// Like `bitwise_right_shift_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_right_shift_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.bitwise_right_shift_scalar_out(other, out))
    }

    /// Like `bitwise_right_shift_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_right_shift_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.bitwise_right_shift_out(other, out))
    }

    /// Like `bitwise_xor_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_xor_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.bitwise_xor_scalar(other))
    }

    /// Like `scalar_bitwise_xor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_xor(input: impl Into<Scalar>, other: &Tensor) -> Tensor {
        must(Self::scalar_bitwise_xor(input, other))
    }

    /// Like `bitwise_xor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_xor(&self, other: &Tensor) -> Tensor {
        must(self.bitwise_xor(other))
    }

    /// Like `bitwise_xor_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_xor_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.bitwise_xor_scalar_(other))
    }

    /// Like `bitwise_xor_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_xor_(&mut self, other: &Tensor) -> &mut Self {
        must(self.bitwise_xor_(other))
    }

    /// Like `scalar_bitwise_xor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_xor_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_bitwise_xor_out(input, other, out))
    }

    /// Like `bitwise_xor_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_xor_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.bitwise_xor_scalar_out(other, out))
    }

    /// Like `bitwise_xor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_xor_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.bitwise_xor_out(other, out))
    }

    /// Like `blackman_window`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_blackman_window(window_length: i64) -> Tensor {
        must(Self::blackman_window(window_length))
    }

    /// Like `blackman_window_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_blackman_window_with(
        window_length: i64,
        options: impl FnOnce(
            options::BlackmanWindowOptions,
        ) -> options::BlackmanWindowOptions,
    ) -> Tensor {
        must(Self::blackman_window_with(window_length, options))
    }

    /// Like `blackman_window_periodic`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_blackman_window_periodic(window_length: i64, periodic: bool) -> Tensor {
        must(Self::blackman_window_periodic(window_length, periodic))
    }

    /// Like `blackman_window_periodic_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_blackman_window_periodic_with(
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(
            options::BlackmanWindowPeriodicOptions,
        ) -> options::BlackmanWindowPeriodicOptions,
    ) -> Tensor {
        must(Self::blackman_window_periodic_with(window_length, periodic, options))
    }

    /// Like `blackman_window_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_blackman_window_out(window_length: i64, out: &mut Tensor) {
        must(Self::blackman_window_out(window_length, out))
    }

    /// Like `blackman_window_periodic_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_blackman_window_periodic_out(
        window_length: i64,
        periodic: bool,
        out: &mut Tensor,
    ) {
        must(Self::blackman_window_periodic_out(window_length, periodic, out))
    }

    /// Like `block_diag`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_block_diag(tensors: impl TensorList) -> Tensor {
        must(Self::block_diag(tensors))
    }

    /// Like `block_diag_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_block_diag_out(tensors: impl TensorList, out: &mut Tensor) {
        must(Self::block_diag_out(tensors, out))
    }

    /// Like `bmm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bmm(&self, mat2: &Tensor) -> Tensor {
        must(self.bmm(mat2))
    }

    /// Like `bmm_dtype`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bmm_dtype(&self, mat2: &Tensor, out_dtype: DType) -> Tensor {
        must(self.bmm_dtype(mat2, out_dtype))
    }

    /// Like `bmm_dtype_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bmm_dtype_out(&self, mat2: &Tensor, out_dtype: DType, out: &mut Tensor) {
        must(self.bmm_dtype_out(mat2, out_dtype, out))
    }

    /// Like `bmm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bmm_out(&self, mat2: &Tensor, out: &mut Tensor) {
        must(self.bmm_out(mat2, out))
    }

    /// Like `broadcast_tensors`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_broadcast_tensors(tensors: impl TensorList) -> Vec<Tensor> {
        must(Self::broadcast_tensors(tensors))
    }

    /// Like `broadcast_to`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_broadcast_to(&self, size: impl IntList) -> Tensor {
        must(self.broadcast_to(size))
    }

    /// Like `scalar_bucketize`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bucketize(
        input: impl Into<Scalar>,
        boundaries: &Tensor,
    ) -> Tensor {
        must(Self::scalar_bucketize(input, boundaries))
    }

    /// Like `scalar_bucketize_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bucketize_with(
        input: impl Into<Scalar>,
        boundaries: &Tensor,
        options: impl FnOnce(
            options::ScalarBucketizeOptions,
        ) -> options::ScalarBucketizeOptions,
    ) -> Tensor {
        must(Self::scalar_bucketize_with(input, boundaries, options))
    }

    /// Like `bucketize`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bucketize(&self, boundaries: &Tensor) -> Tensor {
        must(self.bucketize(boundaries))
    }

    /// Like `bucketize_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bucketize_with(
        &self,
        boundaries: &Tensor,
        options: impl FnOnce(options::BucketizeOptions) -> options::BucketizeOptions,
    ) -> Tensor {
        must(self.bucketize_with(boundaries, options))
    }

    /// Like `scalar_bucketize_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bucketize_out(
        input: impl Into<Scalar>,
        boundaries: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_bucketize_out(input, boundaries, out))
    }

    /// Like `scalar_bucketize_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bucketize_out_with(
        input: impl Into<Scalar>,
        boundaries: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ScalarBucketizeOutOptions,
        ) -> options::ScalarBucketizeOutOptions,
    ) {
        must(Self::scalar_bucketize_out_with(input, boundaries, out, options))
    }

    /// Like `bucketize_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bucketize_out(&self, boundaries: &Tensor, out: &mut Tensor) {
        must(self.bucketize_out(boundaries, out))
    }

    /// Like `bucketize_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bucketize_out_with(
        &self,
        boundaries: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::BucketizeOutOptions,
        ) -> options::BucketizeOutOptions,
    ) {
        must(self.bucketize_out_with(boundaries, out, options))
    }
}
