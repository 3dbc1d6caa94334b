// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `can_cast`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_can_cast(from: DType, to: DType) -> bool {
        must(Self::can_cast(from, to))
    }

    /// Like `cartesian_prod`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cartesian_prod(tensors: impl TensorList) -> Tensor {
        must(Self::cartesian_prod(tensors))
    }

    /// Like `cat`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cat(tensors: impl TensorList, dim: i64) -> Tensor {
        must(Self::cat(tensors, dim))
    }

    /// Like `cat_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cat_out(tensors: impl TensorList, dim: i64, out: &mut Tensor) {
        must(Self::cat_out(tensors, dim, out))
    }

    /// Like `cauchy_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cauchy_(&mut self) -> &mut Self {
        must(self.cauchy_())
    }

    /// Like `cauchy_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cauchy_with_(
        &mut self,
        options: impl FnOnce(
            options::CauchyInPlaceOptions,
        ) -> options::CauchyInPlaceOptions,
    ) -> &mut Self {
        must(self.cauchy_with_(options))
    }

    /// Like `ccol_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ccol_indices(&self) -> Tensor {
        must(self.ccol_indices())
    }

    /// Like `ccol_indices_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ccol_indices_copy(&self) -> Tensor {
        must(self.ccol_indices_copy())
    }

    /// Like `ccol_indices_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ccol_indices_copy_out(&self, out: &mut Tensor) {
        must(self.ccol_indices_copy_out(out))
    }

    /// Like `cdist`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cdist(&self, x2: &Tensor) -> Tensor {
        must(self.cdist(x2))
    }

    /// Like `cdist_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cdist_with(
        &self,
        x2: &Tensor,
        options: impl FnOnce(options::CdistOptions) -> options::CdistOptions,
    ) -> Tensor {
        must(self.cdist_with(x2, options))
    }

    /// Like `ceil`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ceil(&self) -> Tensor {
        must(self.ceil())
    }

    /// Like `ceil_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ceil_(&mut self) -> &mut Self {
        must(self.ceil_())
    }

    /// Like `ceil_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ceil_out(&self, out: &mut Tensor) {
        must(self.ceil_out(out))
    }

    /// Like `celu`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_celu(&self) -> Tensor {
        must(self.celu())
    }

    /// Like `celu_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_celu_with(
        &self,
        options: impl FnOnce(options::CeluOptions) -> options::CeluOptions,
    ) -> Tensor {
        must(self.celu_with(options))
    }

    /// Like `celu_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_celu_(&mut self) -> &mut Self {
        must(self.celu_())
    }

    /// Like `celu_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_celu_with_(
        &mut self,
        options: impl FnOnce(options::CeluInPlaceOptions) -> options::CeluInPlaceOptions,
    ) -> &mut Self {
        must(self.celu_with_(options))
    }

    /// Like `celu_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_celu_out(&self, out: &mut Tensor) {
        must(self.celu_out(out))
    }

    /// Like `celu_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_celu_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::CeluOutOptions) -> options::CeluOutOptions,
    ) {
        must(self.celu_out_with(out, options))
    }

    /// Like `chain_matmul`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_chain_matmul(matrices: impl TensorList) -> Tensor {
        must(Self::chain_matmul(matrices))
    }

    /// Like `chain_matmul_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_chain_matmul_out(matrices: impl TensorList, out: &mut Tensor) {
        must(Self::chain_matmul_out(matrices, out))
    }

    /// Like `chalf`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_chalf(&self) -> Tensor {
        must(self.chalf())
    }

    /// Like `chalf_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_chalf_with(
        &self,
        options: impl FnOnce(options::ChalfOptions) -> options::ChalfOptions,
    ) -> Tensor {
        must(self.chalf_with(options))
    }

    /// Like `channel_shuffle`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_channel_shuffle(&self, groups: i64) -> Tensor {
        must(self.channel_shuffle(groups))
    }

    /// Like `channel_shuffle_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_channel_shuffle_out(&self, groups: i64, out: &mut Tensor) {
        must(self.channel_shuffle_out(groups, out))
    }

    /// Like `cholesky`, but panics on an error.
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    #[track_caller]
    pub fn must_cholesky(&self) -> Tensor {
        must(self.cholesky())
    }

    /// Like `cholesky_with`, but panics on an error.
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    #[track_caller]
    pub fn must_cholesky_with(
        &self,
        options: impl FnOnce(options::CholeskyOptions) -> options::CholeskyOptions,
    ) -> Tensor {
        must(self.cholesky_with(options))
    }

    /// Like `cholesky_out`, but panics on an error.
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    #[track_caller]
    pub fn must_cholesky_out(&self, out: &mut Tensor) {
        must(self.cholesky_out(out))
    }

    /// Like `cholesky_out_with`, but panics on an error.
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    #[track_caller]
    pub fn must_cholesky_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::CholeskyOutOptions) -> options::CholeskyOutOptions,
    ) {
        must(self.cholesky_out_with(out, options))
    }

    /// Like `cholesky_inverse`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cholesky_inverse(&self) -> Tensor {
        must(self.cholesky_inverse())
    }

    /// Like `cholesky_inverse_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cholesky_inverse_with(
        &self,
        options: impl FnOnce(
            options::CholeskyInverseOptions,
        ) -> options::CholeskyInverseOptions,
    ) -> Tensor {
        must(self.cholesky_inverse_with(options))
    }

    /// Like `cholesky_inverse_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cholesky_inverse_out(&self, out: &mut Tensor) {
        must(self.cholesky_inverse_out(out))
    }

    /// Like `cholesky_inverse_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cholesky_inverse_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::CholeskyInverseOutOptions,
        ) -> options::CholeskyInverseOutOptions,
    ) {
        must(self.cholesky_inverse_out_with(out, options))
    }

    /// Like `cholesky_solve`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cholesky_solve(&self, input2: &Tensor) -> Tensor {
        must(self.cholesky_solve(input2))
    }

    /// Like `cholesky_solve_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cholesky_solve_with(
        &self,
        input2: &Tensor,
        options: impl FnOnce(
            options::CholeskySolveOptions,
        ) -> options::CholeskySolveOptions,
    ) -> Tensor {
        must(self.cholesky_solve_with(input2, options))
    }

    /// Like `cholesky_solve_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cholesky_solve_out(&self, input2: &Tensor, out: &mut Tensor) {
        must(self.cholesky_solve_out(input2, out))
    }

    /// Like `cholesky_solve_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cholesky_solve_out_with(
        &self,
        input2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::CholeskySolveOutOptions,
        ) -> options::CholeskySolveOutOptions,
    ) {
        must(self.cholesky_solve_out_with(input2, out, options))
    }

    /// Like `chunk`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_chunk(&self, chunks: i64, dim: i64) -> Vec<Tensor> {
        must(self.chunk(chunks, dim))
    }

    /// Like `clamp`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp(
        &self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
    ) -> Tensor {
        must(self.clamp(min, max))
    }

    /// Like `clamp_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_tensor(
        &self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.clamp_tensor(min, max))
    }

    /// Like `clamp_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_(
        &mut self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
    ) -> &mut Self {
        must(self.clamp_(min, max))
    }

    /// Like `clamp_tensor_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_tensor_(
        &mut self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
    ) -> &mut Self {
        must(self.clamp_tensor_(min, max))
    }

    /// Like `clamp_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_tensor_out(
        &self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
        out: &mut Tensor,
    ) {
        must(self.clamp_tensor_out(min, max, out))
    }

    /// Like `clamp_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_out(
        &self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
        out: &mut Tensor,
    ) {
        must(self.clamp_out(min, max, out))
    }

    /// Like `clamp_max`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_max(&self, max: impl Into<Scalar>) -> Tensor {
        must(self.clamp_max(max))
    }

    /// Like `clamp_max_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_max_tensor(&self, max: &Tensor) -> Tensor {
        must(self.clamp_max_tensor(max))
    }

    /// Like `clamp_max_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_max_(&mut self, max: impl Into<Scalar>) -> &mut Self {
        must(self.clamp_max_(max))
    }

    /// Like `clamp_max_tensor_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_max_tensor_(&mut self, max: &Tensor) -> &mut Self {
        must(self.clamp_max_tensor_(max))
    }

    /// Like `clamp_max_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_max_tensor_out(&self, max: &Tensor, out: &mut Tensor) {
        must(self.clamp_max_tensor_out(max, out))
    }

    /// Like `clamp_max_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_max_out(&self, max: impl Into<Scalar>, out: &mut Tensor) {
        must(self.clamp_max_out(max, out))
    }

    /// Like `clamp_min`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_min(&self, min: impl Into<Scalar>) -> Tensor {
        must(self.clamp_min(min))
    }

    /// Like `clamp_min_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_min_tensor(&self, min: &Tensor) -> Tensor {
        must(self.clamp_min_tensor(min))
    }

    /// Like `clamp_min_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_min_(&mut self, min: impl Into<Scalar>) -> &mut Self {
        must(self.clamp_min_(min))
    }

    /// Like `clamp_min_tensor_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_min_tensor_(&mut self, min: &Tensor) -> &mut Self {
        must(self.clamp_min_tensor_(min))
    }

    /// Like `clamp_min_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_min_tensor_out(&self, min: &Tensor, out: &mut Tensor) {
        must(self.clamp_min_tensor_out(min, out))
    }

    /// Like `clamp_min_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_min_out(&self, min: impl Into<Scalar>, out: &mut Tensor) {
        must(self.clamp_min_out(min, out))
    }

    /// Like `clip`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clip(
        &self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
    ) -> Tensor {
        must(self.clip(min, max))
    }

    /// Like `clip_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clip_tensor(
        &self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.clip_tensor(min, max))
    }

    /// Like `clip_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clip_(
        &mut self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
    ) -> &mut Self {
        must(self.clip_(min, max))
    }

    /// Like `clip_tensor_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clip_tensor_(
        &mut self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
    ) -> &mut Self {
        must(self.clip_tensor_(min, max))
    }

    /// Like `clip_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clip_tensor_out(
        &self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
        out: &mut Tensor,
    ) {
        must(self.clip_tensor_out(min, max, out))
    }

    /// Like `clip_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clip_out(
        &self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
        out: &mut Tensor,
    ) {
        must(self.clip_out(min, max, out))
    }

    /// Like `try_clone`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_try_clone(&self) -> Tensor {
        must(self.try_clone())
    }

    /// Like `try_clone_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_try_clone_with(
        &self,
        options: impl FnOnce(options::TryCloneOptions) -> options::TryCloneOptions,
    ) -> Tensor {
        must(self.try_clone_with(options))
    }

    /// Like `clone_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clone_out(&self, out: &mut Tensor) {
        must(self.clone_out(out))
    }

    /// Like `clone_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clone_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::CloneOutOptions) -> options::CloneOutOptions,
    ) {
        must(self.clone_out_with(out, options))
    }
}
