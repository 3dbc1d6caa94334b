// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `nonzero`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nonzero(&self) -> Tensor {
        must(self.nonzero())
    }

    /// Like `nonzero_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nonzero_out(&self, out: &mut Tensor) {
        must(self.nonzero_out(out))
    }

    /// Like `nonzero_numpy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nonzero_numpy(&self) -> Vec<Tensor> {
        must(self.nonzero_numpy())
    }

    /// Like `nonzero_static`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nonzero_static(&self, size: i64) -> Tensor {
        must(self.nonzero_static(size))
    }

    /// Like `nonzero_static_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nonzero_static_with(
        &self,
        size: i64,
        options: impl FnOnce(
            options::NonzeroStaticOptions,
        ) -> options::NonzeroStaticOptions,
    ) -> Tensor {
        must(self.nonzero_static_with(size, options))
    }

    /// Like `nonzero_static_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nonzero_static_out(&self, size: i64, out: &mut Tensor) {
        must(self.nonzero_static_out(size, out))
    }

    /// Like `nonzero_static_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nonzero_static_out_with(
        &self,
        size: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NonzeroStaticOutOptions,
        ) -> options::NonzeroStaticOutOptions,
    ) {
        must(self.nonzero_static_out_with(size, out, options))
    }

    /// Like `norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm(&self) -> Tensor {
        must(self.norm())
    }

    /// Like `norm_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_with(
        &self,
        options: impl FnOnce(options::NormOptions) -> options::NormOptions,
    ) -> Tensor {
        must(self.norm_with(options))
    }

    /// Like `norm_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_dim(&self, p: impl OptionalScalar, dim: impl IntList<1>) -> Tensor {
        must(self.norm_dim(p, dim))
    }

    /// Like `norm_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_dim_with(
        &self,
        p: impl OptionalScalar,
        dim: impl IntList<1>,
        options: impl FnOnce(options::NormDimOptions) -> options::NormDimOptions,
    ) -> Tensor {
        must(self.norm_dim_with(p, dim, options))
    }

    /// Like `norm_dim_dtype`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_dim_dtype(
        &self,
        p: impl OptionalScalar,
        dim: impl IntList<1>,
        keepdim: bool,
        dtype: DType,
    ) -> Tensor {
        must(self.norm_dim_dtype(p, dim, keepdim, dtype))
    }

    /// Like `norm_dtype`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_dtype(&self, p: impl OptionalScalar, dtype: DType) -> Tensor {
        must(self.norm_dtype(p, dtype))
    }

    /// Like `norm_dtype_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_dtype_out(
        &self,
        p: impl OptionalScalar,
        dtype: DType,
        out: &mut Tensor,
    ) {
        must(self.norm_dtype_out(p, dtype, out))
    }

    /// Like `norm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_out(&self, out: &mut Tensor) {
        must(self.norm_out(out))
    }

    /// Like `norm_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::NormOutOptions) -> options::NormOutOptions,
    ) {
        must(self.norm_out_with(out, options))
    }

    /// Like `norm_dim_dtype_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_dim_dtype_out(
        &self,
        p: impl OptionalScalar,
        dim: impl IntList<1>,
        keepdim: bool,
        dtype: DType,
        out: &mut Tensor,
    ) {
        must(self.norm_dim_dtype_out(p, dim, keepdim, dtype, out))
    }

    /// Like `norm_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_dim_out(
        &self,
        p: impl OptionalScalar,
        dim: impl IntList<1>,
        out: &mut Tensor,
    ) {
        must(self.norm_dim_out(p, dim, out))
    }

    /// Like `norm_dim_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_dim_out_with(
        &self,
        p: impl OptionalScalar,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(options::NormDimOutOptions) -> options::NormDimOutOptions,
    ) {
        must(self.norm_dim_out_with(p, dim, out, options))
    }

    /// Like `norm_except_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_except_dim(&self) -> Tensor {
        must(self.norm_except_dim())
    }

    /// Like `norm_except_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_except_dim_with(
        &self,
        options: impl FnOnce(
            options::NormExceptDimOptions,
        ) -> options::NormExceptDimOptions,
    ) -> Tensor {
        must(self.norm_except_dim_with(options))
    }

    /// Like `normal`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal(&self, std: &Tensor) -> Tensor {
        must(self.normal(std))
    }

    /// Like `normal_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_with(
        &self,
        std: &Tensor,
        options: impl FnOnce(options::NormalOptions) -> options::NormalOptions,
    ) -> Tensor {
        must(self.normal_with(std, options))
    }

    /// Like `normal_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_scalar(&self, std: f64) -> Tensor {
        must(self.normal_scalar(std))
    }

    /// Like `normal_scalar_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_scalar_with(
        &self,
        std: f64,
        options: impl FnOnce(
            options::NormalScalarOptions,
        ) -> options::NormalScalarOptions,
    ) -> Tensor {
        must(self.normal_scalar_with(std, options))
    }

    /// Like `scalar_normal`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_normal(mean: f64, std: &Tensor) -> Tensor {
        must(Self::scalar_normal(mean, std))
    }

    /// Like `scalar_normal_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_normal_with(
        mean: f64,
        std: &Tensor,
        options: impl FnOnce(
            options::ScalarNormalOptions,
        ) -> options::ScalarNormalOptions,
    ) -> Tensor {
        must(Self::scalar_normal_with(mean, std, options))
    }

    /// Like `normal_size`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_size(mean: f64, std: f64, size: impl IntList) -> Tensor {
        must(Self::normal_size(mean, std, size))
    }

    /// Like `normal_size_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_size_with(
        mean: f64,
        std: f64,
        size: impl IntList,
        options: impl FnOnce(options::NormalSizeOptions) -> options::NormalSizeOptions,
    ) -> Tensor {
        must(Self::normal_size_with(mean, std, size, options))
    }

    /// Like `normal_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_(&mut self, mean: f64, std: f64) -> &mut Self {
        must(self.normal_(mean, std))
    }

    /// Like `normal_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_with_(
        &mut self,
        mean: f64,
        std: f64,
        options: impl FnOnce(
            options::NormalInPlaceOptions,
        ) -> options::NormalInPlaceOptions,
    ) -> &mut Self {
        must(self.normal_with_(mean, std, options))
    }

    /// Like `normal_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_out(&self, std: &Tensor, out: &mut Tensor) {
        must(self.normal_out(std, out))
    }

    /// Like `normal_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_out_with(
        &self,
        std: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::NormalOutOptions) -> options::NormalOutOptions,
    ) {
        must(self.normal_out_with(std, out, options))
    }

    /// Like `normal_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_scalar_out(&self, std: f64, out: &mut Tensor) {
        must(self.normal_scalar_out(std, out))
    }

    /// Like `normal_scalar_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_scalar_out_with(
        &self,
        std: f64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NormalScalarOutOptions,
        ) -> options::NormalScalarOutOptions,
    ) {
        must(self.normal_scalar_out_with(std, out, options))
    }

    /// Like `scalar_normal_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_normal_out(mean: f64, std: &Tensor, out: &mut Tensor) {
        must(Self::scalar_normal_out(mean, std, out))
    }

    /// Like `scalar_normal_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_normal_out_with(
        mean: f64,
        std: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ScalarNormalOutOptions,
        ) -> options::ScalarNormalOutOptions,
    ) {
        must(Self::scalar_normal_out_with(mean, std, out, options))
    }

    /// Like `normal_size_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_size_out(
        mean: f64,
        std: f64,
        size: impl IntList,
        out: &mut Tensor,
    ) {
        must(Self::normal_size_out(mean, std, size, out))
    }

    /// Like `normal_size_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_size_out_with(
        mean: f64,
        std: f64,
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NormalSizeOutOptions,
        ) -> options::NormalSizeOutOptions,
    ) {
        must(Self::normal_size_out_with(mean, std, size, out, options))
    }

    /// Like `not_equal_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_not_equal_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.not_equal_scalar(other))
    }

    /// Like `not_equal`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_not_equal(&self, other: &Tensor) -> Tensor {
        must(self.not_equal(other))
    }

    /// Like `not_equal_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_not_equal_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.not_equal_scalar_(other))
    }

    /// Like `not_equal_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_not_equal_(&mut self, other: &Tensor) -> &mut Self {
        must(self.not_equal_(other))
    }

    /// Like `not_equal_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_not_equal_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.not_equal_scalar_out(other, out))
    }

    /// Like `not_equal_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_not_equal_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.not_equal_out(other, out))
    }

    /// Like `nuclear_norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nuclear_norm(&self) -> Tensor {
        must(self.nuclear_norm())
    }

    /// Like `nuclear_norm_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nuclear_norm_with(
        &self,
        options: impl FnOnce(options::NuclearNormOptions) -> options::NuclearNormOptions,
    ) -> Tensor {
        must(self.nuclear_norm_with(options))
    }

    /// Like `nuclear_norm_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nuclear_norm_dim(&self, dim: impl IntList<2>) -> Tensor {
        must(self.nuclear_norm_dim(dim))
    }

    /// Like `nuclear_norm_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nuclear_norm_dim_with(
        &self,
        dim: impl IntList<2>,
        options: impl FnOnce(
            options::NuclearNormDimOptions,
        ) -> options::NuclearNormDimOptions,
    ) -> Tensor {
        must(self.nuclear_norm_dim_with(dim, options))
    }

    /// Like `nuclear_norm_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nuclear_norm_dim_out(&self, dim: impl IntList<2>, out: &mut Tensor) {
        must(self.nuclear_norm_dim_out(dim, out))
    }

    /// Like `nuclear_norm_dim_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nuclear_norm_dim_out_with(
        &self,
        dim: impl IntList<2>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NuclearNormDimOutOptions,
        ) -> options::NuclearNormDimOutOptions,
    ) {
        must(self.nuclear_norm_dim_out_with(dim, out, options))
    }

    /// Like `nuclear_norm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nuclear_norm_out(&self, out: &mut Tensor) {
        must(self.nuclear_norm_out(out))
    }

    /// Like `nuclear_norm_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nuclear_norm_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NuclearNormOutOptions,
        ) -> options::NuclearNormOutOptions,
    ) {
        must(self.nuclear_norm_out_with(out, options))
    }

    /// Like `numpy_t`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_numpy_t(&self) -> Tensor {
        must(self.numpy_t())
    }

    /// Like `one_hot`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_one_hot(&self, num_classes: i64) -> Tensor {
        must(self.one_hot(num_classes))
    }

    /// Like `ones`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ones(size: impl IntList) -> Tensor {
        must(Self::ones(size))
    }

    /// Like `ones_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ones_with(
        size: impl IntList,
        options: impl FnOnce(options::OnesOptions) -> options::OnesOptions,
    ) -> Tensor {
        must(Self::ones_with(size, options))
    }

    /// Like `ones_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ones_out(size: impl IntList, out: &mut Tensor) {
        must(Self::ones_out(size, out))
    }

    /// Like `ones_like`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ones_like(&self) -> Tensor {
        must(self.ones_like())
    }

    /// Like `ones_like_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ones_like_with(
        &self,
        options: impl FnOnce(options::OnesLikeOptions) -> options::OnesLikeOptions,
    ) -> Tensor {
        must(self.ones_like_with(options))
    }

    /// Like `ones_like_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ones_like_out(&self, out: &mut Tensor) {
        must(self.ones_like_out(out))
    }

    /// Like `ones_like_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ones_like_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::OnesLikeOutOptions) -> options::OnesLikeOutOptions,
    ) {
        must(self.ones_like_out_with(out, options))
    }

    /// Like `or_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_or_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.or_scalar(other))
    }

    /// Like `or`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_or(&self, other: &Tensor) -> Tensor {
        must(self.or(other))
    }

    /// Like `or_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_or_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.or_scalar_(other))
    }

    /// Like `or_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_or_(&mut self, other: &Tensor) -> &mut Self {
        must(self.or_(other))
    }

    /// Like `orgqr`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_orgqr(&self, input2: &Tensor) -> Tensor {
        must(self.orgqr(input2))
    }

    /// Like `orgqr_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_orgqr_out(&self, input2: &Tensor, out: &mut Tensor) {
        must(self.orgqr_out(input2, out))
    }

    /// Like `ormqr`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ormqr(&self, input2: &Tensor, input3: &Tensor) -> Tensor {
        must(self.ormqr(input2, input3))
    }

    /// Like `ormqr_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ormqr_with(
        &self,
        input2: &Tensor,
        input3: &Tensor,
        options: impl FnOnce(options::OrmqrOptions) -> options::OrmqrOptions,
    ) -> Tensor {
        must(self.ormqr_with(input2, input3, options))
    }

    /// Like `ormqr_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ormqr_out(&self, input2: &Tensor, input3: &Tensor, out: &mut Tensor) {
        must(self.ormqr_out(input2, input3, out))
    }

    /// Like `ormqr_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ormqr_out_with(
        &self,
        input2: &Tensor,
        input3: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::OrmqrOutOptions) -> options::OrmqrOutOptions,
    ) {
        must(self.ormqr_out_with(input2, input3, out, options))
    }

    /// Like `outer`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_outer(&self, vec2: &Tensor) -> Tensor {
        must(self.outer(vec2))
    }

    /// Like `outer_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_outer_out(&self, vec2: &Tensor, out: &mut Tensor) {
        must(self.outer_out(vec2, out))
    }

    /// Like `output_nr`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_output_nr(&self) -> i64 {
        must(self.output_nr())
    }
}
