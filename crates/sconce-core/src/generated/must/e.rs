// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `einsum`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_einsum(equation: &str, tensors: impl TensorList) -> Tensor {
        must(Self::einsum(equation, tensors))
    }

    /// Like `einsum_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_einsum_with(
        equation: &str,
        tensors: impl TensorList,
        options: impl FnOnce(options::EinsumOptions) -> options::EinsumOptions,
    ) -> Tensor {
        must(Self::einsum_with(equation, tensors, options))
    }

    /// Like `elu`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_elu(&self) -> Tensor {
        must(self.elu())
    }

    /// Like `elu_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_elu_with(
        &self,
        options: impl FnOnce(options::EluOptions) -> options::EluOptions,
    ) -> Tensor {
        must(self.elu_with(options))
    }

    /// Like `elu_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_elu_(&mut self) -> &mut Self {
        must(self.elu_())
    }

    /// Like `elu_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_elu_with_(
        &mut self,
        options: impl FnOnce(options::EluInPlaceOptions) -> options::EluInPlaceOptions,
    ) -> &mut Self {
        must(self.elu_with_(options))
    }

    /// Like `elu_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_elu_out(&self, out: &mut Tensor) {
        must(self.elu_out(out))
    }

    /// Like `elu_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_elu_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::EluOutOptions) -> options::EluOutOptions,
    ) {
        must(self.elu_out_with(out, options))
    }

    /// Like `embedding`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_embedding(&self, indices: &Tensor) -> Tensor {
        must(self.embedding(indices))
    }

    /// Like `embedding_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_embedding_with(
        &self,
        indices: &Tensor,
        options: impl FnOnce(options::EmbeddingOptions) -> options::EmbeddingOptions,
    ) -> Tensor {
        must(self.embedding_with(indices, options))
    }

    /// Like `embedding_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_embedding_out(&self, indices: &Tensor, out: &mut Tensor) {
        must(self.embedding_out(indices, out))
    }

    /// Like `embedding_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_embedding_out_with(
        &self,
        indices: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::EmbeddingOutOptions,
        ) -> options::EmbeddingOutOptions,
    ) {
        must(self.embedding_out_with(indices, out, options))
    }

    /// Like `embedding_bag`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_embedding_bag(
        &self,
        indices: &Tensor,
        offsets: &Tensor,
    ) -> (Tensor, Tensor, Tensor, Tensor) {
        must(self.embedding_bag(indices, offsets))
    }

    /// Like `embedding_bag_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_embedding_bag_with(
        &self,
        indices: &Tensor,
        offsets: &Tensor,
        options: impl FnOnce(
            options::EmbeddingBagOptions,
        ) -> options::EmbeddingBagOptions,
    ) -> (Tensor, Tensor, Tensor, Tensor) {
        must(self.embedding_bag_with(indices, offsets, options))
    }

    /// Like `embedding_bag_padding_idx`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_embedding_bag_padding_idx(
        &self,
        indices: &Tensor,
        offsets: &Tensor,
        scale_grad_by_freq: bool,
        mode: EmbeddingBagMode,
        sparse: bool,
        per_sample_weights: impl OptionalRef<Tensor>,
        include_last_offset: bool,
        padding_idx: impl Into<Option<i64>>,
    ) -> (Tensor, Tensor, Tensor, Tensor) {
        must(
            self
                .embedding_bag_padding_idx(
                    indices,
                    offsets,
                    scale_grad_by_freq,
                    mode,
                    sparse,
                    per_sample_weights,
                    include_last_offset,
                    padding_idx,
                ),
        )
    }

    /// Like `embedding_renorm_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_embedding_renorm_(
        &mut self,
        indices: &Tensor,
        max_norm: f64,
        norm_type: f64,
    ) -> &mut Self {
        must(self.embedding_renorm_(indices, max_norm, norm_type))
    }

    /// Like `empty`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty(size: impl IntList) -> Tensor {
        must(Self::empty(size))
    }

    /// Like `empty_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_with(
        size: impl IntList,
        options: impl FnOnce(options::EmptyOptions) -> options::EmptyOptions,
    ) -> Tensor {
        must(Self::empty_with(size, options))
    }

    /// Like `empty_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_out(size: impl IntList, out: &mut Tensor) {
        must(Self::empty_out(size, out))
    }

    /// Like `empty_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_out_with(
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(options::EmptyOutOptions) -> options::EmptyOutOptions,
    ) {
        must(Self::empty_out_with(size, out, options))
    }

    /// Like `empty_like`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_like(&self) -> Tensor {
        must(self.empty_like())
    }

    /// Like `empty_like_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_like_with(
        &self,
        options: impl FnOnce(options::EmptyLikeOptions) -> options::EmptyLikeOptions,
    ) -> Tensor {
        must(self.empty_like_with(options))
    }

    /// Like `empty_like_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_like_out(&self, out: &mut Tensor) {
        must(self.empty_like_out(out))
    }

    /// Like `empty_like_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_like_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::EmptyLikeOutOptions,
        ) -> options::EmptyLikeOutOptions,
    ) {
        must(self.empty_like_out_with(out, options))
    }

    /// Like `empty_permuted`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_permuted(
        size: impl IntList,
        physical_layout: impl IntList,
    ) -> Tensor {
        must(Self::empty_permuted(size, physical_layout))
    }

    /// Like `empty_permuted_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_permuted_with(
        size: impl IntList,
        physical_layout: impl IntList,
        options: impl FnOnce(
            options::EmptyPermutedOptions,
        ) -> options::EmptyPermutedOptions,
    ) -> Tensor {
        must(Self::empty_permuted_with(size, physical_layout, options))
    }

    /// Like `empty_permuted_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_permuted_out(
        size: impl IntList,
        physical_layout: impl IntList,
        out: &mut Tensor,
    ) {
        must(Self::empty_permuted_out(size, physical_layout, out))
    }

    /// Like `empty_strided`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_strided(size: impl IntList, stride: impl IntList) -> Tensor {
        must(Self::empty_strided(size, stride))
    }

    /// Like `empty_strided_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_strided_with(
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(
            options::EmptyStridedOptions,
        ) -> options::EmptyStridedOptions,
    ) -> Tensor {
        must(Self::empty_strided_with(size, stride, options))
    }

    /// Like `empty_strided_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_strided_out(
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
    ) {
        must(Self::empty_strided_out(size, stride, out))
    }

    /// Like `eq_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eq_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.eq_scalar(other))
    }

    /// Like `eq`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eq(&self, other: &Tensor) -> Tensor {
        must(self.eq(other))
    }

    /// Like `eq_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eq_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.eq_scalar_(other))
    }

    /// Like `eq_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eq_(&mut self, other: &Tensor) -> &mut Self {
        must(self.eq_(other))
    }

    /// Like `eq_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eq_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.eq_scalar_out(other, out))
    }

    /// Like `eq_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eq_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.eq_out(other, out))
    }

    /// Like `equal`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_equal(&self, other: &Tensor) -> bool {
        must(self.equal(other))
    }

    /// Like `erf`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erf(&self) -> Tensor {
        must(self.erf())
    }

    /// Like `erf_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erf_(&mut self) -> &mut Self {
        must(self.erf_())
    }

    /// Like `erf_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erf_out(&self, out: &mut Tensor) {
        must(self.erf_out(out))
    }

    /// Like `erfc`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erfc(&self) -> Tensor {
        must(self.erfc())
    }

    /// Like `erfc_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erfc_(&mut self) -> &mut Self {
        must(self.erfc_())
    }

    /// Like `erfc_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erfc_out(&self, out: &mut Tensor) {
        must(self.erfc_out(out))
    }

    /// Like `erfinv`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erfinv(&self) -> Tensor {
        must(self.erfinv())
    }

    /// Like `erfinv_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erfinv_(&mut self) -> &mut Self {
        must(self.erfinv_())
    }

    /// Like `erfinv_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erfinv_out(&self, out: &mut Tensor) {
        must(self.erfinv_out(out))
    }

    /// Like `exp`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_exp(&self) -> Tensor {
        must(self.exp())
    }

    /// Like `exp_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_exp_(&mut self) -> &mut Self {
        must(self.exp_())
    }

    /// Like `exp_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_exp_out(&self, out: &mut Tensor) {
        must(self.exp_out(out))
    }

    /// Like `exp2`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_exp2(&self) -> Tensor {
        must(self.exp2())
    }

    /// Like `exp2_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_exp2_(&mut self) -> &mut Self {
        must(self.exp2_())
    }

    /// Like `exp2_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_exp2_out(&self, out: &mut Tensor) {
        must(self.exp2_out(out))
    }

    /// Like `expand`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expand(&self, size: impl IntList) -> Tensor {
        must(self.expand(size))
    }

    /// Like `expand_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expand_with(
        &self,
        size: impl IntList,
        options: impl FnOnce(options::ExpandOptions) -> options::ExpandOptions,
    ) -> Tensor {
        must(self.expand_with(size, options))
    }

    /// Like `expand_as`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expand_as(&self, other: &Tensor) -> Tensor {
        must(self.expand_as(other))
    }

    /// Like `expand_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expand_copy(&self, size: impl IntList) -> Tensor {
        must(self.expand_copy(size))
    }

    /// Like `expand_copy_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expand_copy_with(
        &self,
        size: impl IntList,
        options: impl FnOnce(options::ExpandCopyOptions) -> options::ExpandCopyOptions,
    ) -> Tensor {
        must(self.expand_copy_with(size, options))
    }

    /// Like `expand_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expand_copy_out(&self, size: impl IntList, out: &mut Tensor) {
        must(self.expand_copy_out(size, out))
    }

    /// Like `expand_copy_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expand_copy_out_with(
        &self,
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ExpandCopyOutOptions,
        ) -> options::ExpandCopyOutOptions,
    ) {
        must(self.expand_copy_out_with(size, out, options))
    }

    /// Like `expm1`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expm1(&self) -> Tensor {
        must(self.expm1())
    }

    /// Like `expm1_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expm1_(&mut self) -> &mut Self {
        must(self.expm1_())
    }

    /// Like `expm1_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expm1_out(&self, out: &mut Tensor) {
        must(self.expm1_out(out))
    }

    /// Like `exponential_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_exponential_(&mut self) -> &mut Self {
        must(self.exponential_())
    }

    /// Like `exponential_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_exponential_with_(
        &mut self,
        options: impl FnOnce(
            options::ExponentialInPlaceOptions,
        ) -> options::ExponentialInPlaceOptions,
    ) -> &mut Self {
        must(self.exponential_with_(options))
    }

    /// Like `eye`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eye(n: i64) -> Tensor {
        must(Self::eye(n))
    }

    /// Like `eye_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eye_with(
        n: i64,
        options: impl FnOnce(options::EyeOptions) -> options::EyeOptions,
    ) -> Tensor {
        must(Self::eye_with(n, options))
    }

    /// Like `eye_m`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eye_m(n: i64, m: i64) -> Tensor {
        must(Self::eye_m(n, m))
    }

    /// Like `eye_m_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eye_m_with(
        n: i64,
        m: i64,
        options: impl FnOnce(options::EyeMOptions) -> options::EyeMOptions,
    ) -> Tensor {
        must(Self::eye_m_with(n, m, options))
    }

    /// Like `eye_m_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eye_m_out(n: i64, m: i64, out: &mut Tensor) {
        must(Self::eye_m_out(n, m, out))
    }

    /// Like `eye_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eye_out(n: i64, out: &mut Tensor) {
        must(Self::eye_out(n, out))
    }
}
