// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Tells whether a result of the first dtype may be written to an output of dtype `to`. Complex to real, float to integer and non-bool to bool are refused; narrowing is not.
    ///
    /// `can_cast(ScalarType from_, ScalarType to) -> bool`, in every release.
    #[inline]
    pub fn can_cast(from: DType, to: DType) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::can_cast, (from.raw(), to.raw())) }
    }

    /// Like [`can_cast`](Self::can_cast), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_can_cast(from: DType, to: DType) -> bool {
        must(Self::can_cast(from, to))
    }

    /// Lists every way to pick one element from each of the 1-D `tensors`, one pick a row. A single input comes back 1-D.
    ///
    /// `cartesian_prod(Tensor[] tensors) -> Tensor`, in every release.
    #[inline]
    pub fn cartesian_prod(tensors: impl TensorList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cartesian_prod, (tensors.tensors().raw(),)) }
    }

    /// Like [`cartesian_prod`](Self::cartesian_prod), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cartesian_prod(tensors: impl TensorList) -> Tensor {
        must(Self::cartesian_prod(tensors))
    }

    /// Joins `tensors` along the existing dimension `dim`. Their other sizes must match.
    ///
    /// `cat(Tensor[] tensors, int dim=0) -> Tensor`, in every release.
    #[inline]
    pub fn cat(tensors: impl TensorList, dim: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cat, (tensors.tensors().raw(), dim)) }
    }

    /// Like [`cat`](Self::cat), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cat(tensors: impl TensorList, dim: i64) -> Tensor {
        must(Self::cat(tensors, dim))
    }

    /// Joins `tensors` along the existing dimension `dim`. Their other sizes must match. Writes to `out`.
    ///
    /// `cat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "cat")]
    #[doc(alias = "cat.out")]
    #[inline]
    pub fn cat_out(tensors: impl TensorList, dim: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cat_out, (tensors.tensors().raw(), dim, out.raw_mut())) }
    }

    /// Like [`cat_out`](Self::cat_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cat_out(tensors: impl TensorList, dim: i64, out: &mut Tensor) {
        must(Self::cat_out(tensors, dim, out))
    }

    /// Fills the tensor with Cauchy draws centered on `median`, with scale `sigma`. In place.
    ///
    /// `cauchy_(Tensor(a!) self, float median=0, float sigma=1, *, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`cauchy_with_`](Self::cauchy_with_) overrides `median=0`, `sigma=1`, `generator=None`.
    #[inline]
    pub fn cauchy_(&mut self) -> Result<&mut Self> {
        self.cauchy_with_(identity)
    }

    /// Like [`cauchy_`](Self::cauchy_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cauchy_(&mut self) -> &mut Self {
        must(self.cauchy_())
    }

    /// Like [`cauchy_`](Self::cauchy_), but takes a closure that sets its options.
    #[inline]
    pub fn cauchy_with_(
        &mut self,
        options: impl FnOnce(
            options::CauchyInPlaceOptions,
        ) -> options::CauchyInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::CauchyInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::cauchy_,
                (self.raw_mut(), options.median, options.sigma, options.generator.raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`cauchy_with_`](Self::cauchy_with_), but panics on an error.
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

    /// Views the column offsets of a CSC or BSC tensor: column `i` holds the stored elements from offset `i` up to offset `i + 1`.
    ///
    /// `ccol_indices(Tensor(a) self) -> Tensor(a)`, in every release.
    #[inline]
    pub fn ccol_indices(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ccol_indices, (self.raw(),)) }
    }

    /// Like [`ccol_indices`](Self::ccol_indices), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ccol_indices(&self) -> Tensor {
        must(self.ccol_indices())
    }

    /// Copies what `ccol_indices` would view, so that the result shares no memory with the tensor.
    ///
    /// `ccol_indices_copy(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn ccol_indices_copy(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ccol_indices_copy, (self.raw(),)) }
    }

    /// Like [`ccol_indices_copy`](Self::ccol_indices_copy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ccol_indices_copy(&self) -> Tensor {
        must(self.ccol_indices_copy())
    }

    /// Copies what `ccol_indices` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `ccol_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "ccol_indices_copy")]
    #[doc(alias = "ccol_indices_copy.out")]
    #[inline]
    pub fn ccol_indices_copy_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ccol_indices_copy_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`ccol_indices_copy_out`](Self::ccol_indices_copy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ccol_indices_copy_out(&self, out: &mut Tensor) {
        must(self.ccol_indices_copy_out(out))
    }

    /// Measures the `p`-norm distance from each row of the `[.., P, M]` tensor to each row of `x2`, `[.., R, M]`, giving `[.., P, R]`. For `p` of 2, a `compute_mode` of 1 forces and 2 forbids the faster, less exact matrix product.
    ///
    /// `cdist(Tensor x1, Tensor x2, float p=2, int? compute_mode=None) -> Tensor`, in every release.
    /// [`cdist_with`](Self::cdist_with) overrides `p=2`, `compute_mode=None`.
    #[inline]
    pub fn cdist(&self, x2: &Tensor) -> Result<Tensor> {
        self.cdist_with(x2, identity)
    }

    /// Like [`cdist`](Self::cdist), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cdist(&self, x2: &Tensor) -> Tensor {
        must(self.cdist(x2))
    }

    /// Like [`cdist`](Self::cdist), but takes a closure that sets its options.
    #[inline]
    pub fn cdist_with(
        &self,
        x2: &Tensor,
        options: impl FnOnce(options::CdistOptions) -> options::CdistOptions,
    ) -> Result<Tensor> {
        let options = options(options::CdistOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::cdist,
                (self.raw(), x2.raw(), options.p, options.compute_mode.raw()),
            )
        }
    }

    /// Like [`cdist_with`](Self::cdist_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cdist_with(
        &self,
        x2: &Tensor,
        options: impl FnOnce(options::CdistOptions) -> options::CdistOptions,
    ) -> Tensor {
        must(self.cdist_with(x2, options))
    }

    /// Rounds each element up to a whole number, keeping the dtype.
    ///
    /// `ceil(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn ceil(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ceil, (self.raw(),)) }
    }

    /// Like [`ceil`](Self::ceil), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ceil(&self) -> Tensor {
        must(self.ceil())
    }

    /// Rounds each element up to a whole number, keeping the dtype. In place.
    ///
    /// `ceil_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn ceil_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::ceil_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`ceil_`](Self::ceil_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ceil_(&mut self) -> &mut Self {
        must(self.ceil_())
    }

    /// Rounds each element up to a whole number, keeping the dtype. Writes to `out`.
    ///
    /// `ceil.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "ceil")]
    #[doc(alias = "ceil.out")]
    #[inline]
    pub fn ceil_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ceil_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`ceil_out`](Self::ceil_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ceil_out(&self, out: &mut Tensor) {
        must(self.ceil_out(out))
    }

    /// Leaves positive elements and maps the rest to `alpha * (exp(x / alpha) - 1)`.
    ///
    /// `celu(Tensor self, Scalar alpha=1.0) -> Tensor`, in every release.
    /// [`celu_with`](Self::celu_with) overrides `alpha=1.0`.
    #[inline]
    pub fn celu(&self) -> Result<Tensor> {
        self.celu_with(identity)
    }

    /// Like [`celu`](Self::celu), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_celu(&self) -> Tensor {
        must(self.celu())
    }

    /// Like [`celu`](Self::celu), but takes a closure that sets its options.
    #[inline]
    pub fn celu_with(
        &self,
        options: impl FnOnce(options::CeluOptions) -> options::CeluOptions,
    ) -> Result<Tensor> {
        let options = options(options::CeluOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::celu, (self.raw(), options.alpha.raw())) }
    }

    /// Like [`celu_with`](Self::celu_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_celu_with(
        &self,
        options: impl FnOnce(options::CeluOptions) -> options::CeluOptions,
    ) -> Tensor {
        must(self.celu_with(options))
    }

    /// Leaves positive elements and maps the rest to `alpha * (exp(x / alpha) - 1)`. In place.
    ///
    /// `celu_(Tensor(a!) self, Scalar alpha=1.0) -> Tensor(a!)`, in every release.
    /// [`celu_with_`](Self::celu_with_) overrides `alpha=1.0`.
    #[inline]
    pub fn celu_(&mut self) -> Result<&mut Self> {
        self.celu_with_(identity)
    }

    /// Like [`celu_`](Self::celu_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_celu_(&mut self) -> &mut Self {
        must(self.celu_())
    }

    /// Like [`celu_`](Self::celu_), but takes a closure that sets its options.
    #[inline]
    pub fn celu_with_(
        &mut self,
        options: impl FnOnce(options::CeluInPlaceOptions) -> options::CeluInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::CeluInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::celu_, (self.raw_mut(), options.alpha.raw())) }?;
        Ok(self)
    }

    /// Like [`celu_with_`](Self::celu_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_celu_with_(
        &mut self,
        options: impl FnOnce(options::CeluInPlaceOptions) -> options::CeluInPlaceOptions,
    ) -> &mut Self {
        must(self.celu_with_(options))
    }

    /// Leaves positive elements and maps the rest to `alpha * (exp(x / alpha) - 1)`. Writes to `out`.
    ///
    /// `celu.out(Tensor self, Scalar alpha=1.0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`celu_out_with`](Self::celu_out_with) overrides `alpha=1.0`.
    #[doc(alias = "celu")]
    #[doc(alias = "celu.out")]
    #[inline]
    pub fn celu_out(&self, out: &mut Tensor) -> Result<()> {
        self.celu_out_with(out, identity)
    }

    /// Like [`celu_out`](Self::celu_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_celu_out(&self, out: &mut Tensor) {
        must(self.celu_out(out))
    }

    /// Like [`celu_out`](Self::celu_out), but takes a closure that sets its options.
    #[inline]
    pub fn celu_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::CeluOutOptions) -> options::CeluOutOptions,
    ) -> Result<()> {
        let options = options(options::CeluOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::celu_out, (self.raw(), options.alpha.raw(), out.raw_mut())) }
    }

    /// Like [`celu_out_with`](Self::celu_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_celu_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::CeluOutOptions) -> options::CeluOutOptions,
    ) {
        must(self.celu_out_with(out, options))
    }

    /// Multiplies `matrices` with the cheapest grouping. Prefer `linalg_multi_dot`.
    ///
    /// `chain_matmul(Tensor[] matrices) -> Tensor`, in every release.
    #[inline]
    pub fn chain_matmul(matrices: impl TensorList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::chain_matmul, (matrices.tensors().raw(),)) }
    }

    /// Like [`chain_matmul`](Self::chain_matmul), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_chain_matmul(matrices: impl TensorList) -> Tensor {
        must(Self::chain_matmul(matrices))
    }

    /// Multiplies `matrices` with the cheapest grouping. Prefer `linalg_multi_dot`. Writes to `out`.
    ///
    /// `chain_matmul.out(Tensor[] matrices, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "chain_matmul")]
    #[doc(alias = "chain_matmul.out")]
    #[inline]
    pub fn chain_matmul_out(matrices: impl TensorList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::chain_matmul_out, (matrices.tensors().raw(), out.raw_mut()))
        }
    }

    /// Like [`chain_matmul_out`](Self::chain_matmul_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_chain_matmul_out(matrices: impl TensorList, out: &mut Tensor) {
        must(Self::chain_matmul_out(matrices, out))
    }

    /// Converts the tensor to complex numbers with float16 parts.
    ///
    /// `chalf(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor`, in every release.
    /// [`chalf_with`](Self::chalf_with) overrides `memory_format=None`.
    #[inline]
    pub fn chalf(&self) -> Result<Tensor> {
        self.chalf_with(identity)
    }

    /// Like [`chalf`](Self::chalf), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_chalf(&self) -> Tensor {
        must(self.chalf())
    }

    /// Like [`chalf`](Self::chalf), but takes a closure that sets its options.
    #[inline]
    pub fn chalf_with(
        &self,
        options: impl FnOnce(options::ChalfOptions) -> options::ChalfOptions,
    ) -> Result<Tensor> {
        let options = options(options::ChalfOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::chalf, (self.raw(), options.memory_format.raw())) }
    }

    /// Like [`chalf_with`](Self::chalf_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_chalf_with(
        &self,
        options: impl FnOnce(options::ChalfOptions) -> options::ChalfOptions,
    ) -> Tensor {
        must(self.chalf_with(options))
    }

    /// Splits the channels of an `[N, C, ..]` tensor into `groups` equal groups and interleaves them. Nothing is random.
    ///
    /// `channel_shuffle(Tensor self, SymInt groups) -> Tensor`, in every release.
    #[inline]
    pub fn channel_shuffle(&self, groups: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::channel_shuffle, (self.raw(), groups)) }
    }

    /// Like [`channel_shuffle`](Self::channel_shuffle), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_channel_shuffle(&self, groups: i64) -> Tensor {
        must(self.channel_shuffle(groups))
    }

    /// Splits the channels of an `[N, C, ..]` tensor into `groups` equal groups and interleaves them. Nothing is random. Writes to `out`.
    ///
    /// `channel_shuffle.out(Tensor self, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "channel_shuffle")]
    #[doc(alias = "channel_shuffle.out")]
    #[inline]
    pub fn channel_shuffle_out(&self, groups: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::channel_shuffle_out, (self.raw(), groups, out.raw_mut())) }
    }

    /// Like [`channel_shuffle_out`](Self::channel_shuffle_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_channel_shuffle_out(&self, groups: i64, out: &mut Tensor) {
        must(self.channel_shuffle_out(groups, out))
    }

    /// Computes the lower Cholesky factor of each positive-definite matrix, or the upper one with `upper`. Removed in libtorch 2.14; `linalg_cholesky` replaces it.
    ///
    /// `cholesky(Tensor self, bool upper=False) -> Tensor`, up to libtorch 2.13.
    /// [`cholesky_with`](Self::cholesky_with) overrides `upper=False`.
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    pub fn cholesky(&self) -> Result<Tensor> {
        self.cholesky_with(identity)
    }

    /// Like [`cholesky`](Self::cholesky), but panics on an error.
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    #[track_caller]
    pub fn must_cholesky(&self) -> Tensor {
        must(self.cholesky())
    }

    /// Like [`cholesky`](Self::cholesky), but takes a closure that sets its options.
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    pub fn cholesky_with(
        &self,
        options: impl FnOnce(options::CholeskyOptions) -> options::CholeskyOptions,
    ) -> Result<Tensor> {
        let options = options(options::CholeskyOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cholesky, (self.raw(), options.upper)) }
    }

    /// Like [`cholesky_with`](Self::cholesky_with), but panics on an error.
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    #[track_caller]
    pub fn must_cholesky_with(
        &self,
        options: impl FnOnce(options::CholeskyOptions) -> options::CholeskyOptions,
    ) -> Tensor {
        must(self.cholesky_with(options))
    }

    /// Computes the lower Cholesky factor of each positive-definite matrix, or the upper one with `upper`. Removed in libtorch 2.14; `linalg_cholesky` replaces it. Writes to `out`.
    ///
    /// `cholesky.out(Tensor self, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)`, up to libtorch 2.13.
    /// [`cholesky_out_with`](Self::cholesky_out_with) overrides `upper=False`.
    #[doc(alias = "cholesky")]
    #[doc(alias = "cholesky.out")]
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    pub fn cholesky_out(&self, out: &mut Tensor) -> Result<()> {
        self.cholesky_out_with(out, identity)
    }

    /// Like [`cholesky_out`](Self::cholesky_out), but panics on an error.
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    #[track_caller]
    pub fn must_cholesky_out(&self, out: &mut Tensor) {
        must(self.cholesky_out(out))
    }

    /// Like [`cholesky_out`](Self::cholesky_out), but takes a closure that sets its options.
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    pub fn cholesky_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::CholeskyOutOptions) -> options::CholeskyOutOptions,
    ) -> Result<()> {
        let options = options(options::CholeskyOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cholesky_out, (self.raw(), options.upper, out.raw_mut())) }
    }

    /// Like [`cholesky_out_with`](Self::cholesky_out_with), but panics on an error.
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

    /// Inverts the matrix whose Cholesky factor is the tensor, which is lower triangular unless `upper` is set.
    ///
    /// `cholesky_inverse(Tensor self, bool upper=False) -> Tensor`, in every release.
    /// [`cholesky_inverse_with`](Self::cholesky_inverse_with) overrides `upper=False`.
    #[inline]
    pub fn cholesky_inverse(&self) -> Result<Tensor> {
        self.cholesky_inverse_with(identity)
    }

    /// Like [`cholesky_inverse`](Self::cholesky_inverse), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cholesky_inverse(&self) -> Tensor {
        must(self.cholesky_inverse())
    }

    /// Like [`cholesky_inverse`](Self::cholesky_inverse), but takes a closure that sets its options.
    #[inline]
    pub fn cholesky_inverse_with(
        &self,
        options: impl FnOnce(
            options::CholeskyInverseOptions,
        ) -> options::CholeskyInverseOptions,
    ) -> Result<Tensor> {
        let options = options(options::CholeskyInverseOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cholesky_inverse, (self.raw(), options.upper)) }
    }

    /// Like [`cholesky_inverse_with`](Self::cholesky_inverse_with), but panics on an error.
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

    /// Inverts the matrix whose Cholesky factor is the tensor, which is lower triangular unless `upper` is set. Writes to `out`.
    ///
    /// `cholesky_inverse.out(Tensor self, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`cholesky_inverse_out_with`](Self::cholesky_inverse_out_with) overrides `upper=False`.
    #[doc(alias = "cholesky_inverse")]
    #[doc(alias = "cholesky_inverse.out")]
    #[inline]
    pub fn cholesky_inverse_out(&self, out: &mut Tensor) -> Result<()> {
        self.cholesky_inverse_out_with(out, identity)
    }

    /// Like [`cholesky_inverse_out`](Self::cholesky_inverse_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cholesky_inverse_out(&self, out: &mut Tensor) {
        must(self.cholesky_inverse_out(out))
    }

    /// Like [`cholesky_inverse_out`](Self::cholesky_inverse_out), but takes a closure that sets its options.
    #[inline]
    pub fn cholesky_inverse_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::CholeskyInverseOutOptions,
        ) -> options::CholeskyInverseOutOptions,
    ) -> Result<()> {
        let options = options(options::CholeskyInverseOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::cholesky_inverse_out, (self.raw(), options.upper, out.raw_mut()))
        }
    }

    /// Like [`cholesky_inverse_out_with`](Self::cholesky_inverse_out_with), but panics on an error.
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

    /// Solves `A @ X = self` for `X`, given the Cholesky factor `input2` of `A`, which is lower triangular unless `upper` is set.
    ///
    /// `cholesky_solve(Tensor self, Tensor input2, bool upper=False) -> Tensor`, in every release.
    /// [`cholesky_solve_with`](Self::cholesky_solve_with) overrides `upper=False`.
    #[inline]
    pub fn cholesky_solve(&self, input2: &Tensor) -> Result<Tensor> {
        self.cholesky_solve_with(input2, identity)
    }

    /// Like [`cholesky_solve`](Self::cholesky_solve), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cholesky_solve(&self, input2: &Tensor) -> Tensor {
        must(self.cholesky_solve(input2))
    }

    /// Like [`cholesky_solve`](Self::cholesky_solve), but takes a closure that sets its options.
    #[inline]
    pub fn cholesky_solve_with(
        &self,
        input2: &Tensor,
        options: impl FnOnce(
            options::CholeskySolveOptions,
        ) -> options::CholeskySolveOptions,
    ) -> Result<Tensor> {
        let options = options(options::CholeskySolveOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cholesky_solve, (self.raw(), input2.raw(), options.upper)) }
    }

    /// Like [`cholesky_solve_with`](Self::cholesky_solve_with), but panics on an error.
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

    /// Solves `A @ X = self` for `X`, given the Cholesky factor `input2` of `A`, which is lower triangular unless `upper` is set. Writes to `out`.
    ///
    /// `cholesky_solve.out(Tensor self, Tensor input2, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`cholesky_solve_out_with`](Self::cholesky_solve_out_with) overrides `upper=False`.
    #[doc(alias = "cholesky_solve")]
    #[doc(alias = "cholesky_solve.out")]
    #[inline]
    pub fn cholesky_solve_out(&self, input2: &Tensor, out: &mut Tensor) -> Result<()> {
        self.cholesky_solve_out_with(input2, out, identity)
    }

    /// Like [`cholesky_solve_out`](Self::cholesky_solve_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cholesky_solve_out(&self, input2: &Tensor, out: &mut Tensor) {
        must(self.cholesky_solve_out(input2, out))
    }

    /// Like [`cholesky_solve_out`](Self::cholesky_solve_out), but takes a closure that sets its options.
    #[inline]
    pub fn cholesky_solve_out_with(
        &self,
        input2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::CholeskySolveOutOptions,
        ) -> options::CholeskySolveOutOptions,
    ) -> Result<()> {
        let options = options(options::CholeskySolveOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::cholesky_solve_out,
                (self.raw(), input2.raw(), options.upper, out.raw_mut()),
            )
        }
    }

    /// Like [`cholesky_solve_out_with`](Self::cholesky_solve_out_with), but panics on an error.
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

    /// Splits the tensor along `dim` into at most `chunks` views of equal length, the last perhaps shorter. For exactly that many pieces, use `tensor_split`.
    ///
    /// `chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]`, in every release.
    #[inline]
    pub fn chunk(&self, chunks: i64, dim: i64) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::chunk, (self.raw(), chunks, dim)) }
    }

    /// Like [`chunk`](Self::chunk), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_chunk(&self, chunks: i64, dim: i64) -> Vec<Tensor> {
        must(self.chunk(chunks, dim))
    }

    /// Limits each element to the range from `min` to `max`, of which one may be absent. Where `min` exceeds `max`, `max` wins.
    ///
    /// `clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor`, in every release.
    #[inline]
    pub fn clamp(
        &self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::clamp,
                (self.raw(), min.optional_scalar().raw(), max.optional_scalar().raw()),
            )
        }
    }

    /// Like [`clamp`](Self::clamp), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp(
        &self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
    ) -> Tensor {
        must(self.clamp(min, max))
    }

    /// Limits each element to the range between the matching elements of `min` and `max`, of which one may be absent. Where `min` exceeds `max`, `max` wins.
    ///
    /// `clamp.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor`, in every release.
    #[doc(alias = "clamp")]
    #[doc(alias = "clamp.Tensor")]
    #[inline]
    pub fn clamp_tensor(
        &self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::clamp_Tensor,
                (self.raw(), min.optional().raw(), max.optional().raw()),
            )
        }
    }

    /// Like [`clamp_tensor`](Self::clamp_tensor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_tensor(
        &self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.clamp_tensor(min, max))
    }

    /// Limits each element to the range from `min` to `max`, of which one may be absent. Where `min` exceeds `max`, `max` wins. In place.
    ///
    /// `clamp_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn clamp_(
        &mut self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::clamp_,
                (
                    self.raw_mut(),
                    min.optional_scalar().raw(),
                    max.optional_scalar().raw(),
                ),
            )
        }?;
        Ok(self)
    }

    /// Like [`clamp_`](Self::clamp_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_(
        &mut self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
    ) -> &mut Self {
        must(self.clamp_(min, max))
    }

    /// Limits each element to the range between the matching elements of `min` and `max`, of which one may be absent. Where `min` exceeds `max`, `max` wins. In place.
    ///
    /// `clamp_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)`, in every release.
    #[doc(alias = "clamp_")]
    #[doc(alias = "clamp_.Tensor")]
    #[inline]
    pub fn clamp_tensor_(
        &mut self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::clamp__Tensor,
                (self.raw_mut(), min.optional().raw(), max.optional().raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`clamp_tensor_`](Self::clamp_tensor_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_tensor_(
        &mut self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
    ) -> &mut Self {
        must(self.clamp_tensor_(min, max))
    }

    /// Limits each element to the range between the matching elements of `min` and `max`, of which one may be absent. Where `min` exceeds `max`, `max` wins. Writes to `out`.
    ///
    /// `clamp.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "clamp")]
    #[doc(alias = "clamp.Tensor_out")]
    #[inline]
    pub fn clamp_tensor_out(
        &self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::clamp_Tensor_out,
                (self.raw(), min.optional().raw(), max.optional().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`clamp_tensor_out`](Self::clamp_tensor_out), but panics on an error.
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

    /// Limits each element to the range from `min` to `max`, of which one may be absent. Where `min` exceeds `max`, `max` wins. Writes to `out`.
    ///
    /// `clamp.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "clamp")]
    #[doc(alias = "clamp.out")]
    #[inline]
    pub fn clamp_out(
        &self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::clamp_out,
                (
                    self.raw(),
                    min.optional_scalar().raw(),
                    max.optional_scalar().raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`clamp_out`](Self::clamp_out), but panics on an error.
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

    /// Lowers each element that is above `max` to `max`.
    ///
    /// `clamp_max(Tensor self, Scalar max) -> Tensor`, in every release.
    #[inline]
    pub fn clamp_max(&self, max: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::clamp_max, (self.raw(), max.into().raw())) }
    }

    /// Like [`clamp_max`](Self::clamp_max), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_max(&self, max: impl Into<Scalar>) -> Tensor {
        must(self.clamp_max(max))
    }

    /// Lowers each element that is above `max` to `max`.
    ///
    /// `clamp_max.Tensor(Tensor self, Tensor max) -> Tensor`, in every release.
    #[doc(alias = "clamp_max")]
    #[doc(alias = "clamp_max.Tensor")]
    #[inline]
    pub fn clamp_max_tensor(&self, max: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::clamp_max_Tensor, (self.raw(), max.raw())) }
    }

    /// Like [`clamp_max_tensor`](Self::clamp_max_tensor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_max_tensor(&self, max: &Tensor) -> Tensor {
        must(self.clamp_max_tensor(max))
    }

    /// Lowers each element that is above `max` to `max`. In place.
    ///
    /// `clamp_max_(Tensor(a!) self, Scalar max) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn clamp_max_(&mut self, max: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::clamp_max_, (self.raw_mut(), max.into().raw())) }?;
        Ok(self)
    }

    /// Like [`clamp_max_`](Self::clamp_max_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_max_(&mut self, max: impl Into<Scalar>) -> &mut Self {
        must(self.clamp_max_(max))
    }

    /// Lowers each element that is above `max` to `max`. In place.
    ///
    /// `clamp_max_.Tensor(Tensor(a!) self, Tensor max) -> Tensor(a!)`, in every release.
    #[doc(alias = "clamp_max_")]
    #[doc(alias = "clamp_max_.Tensor")]
    #[inline]
    pub fn clamp_max_tensor_(&mut self, max: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::clamp_max__Tensor, (self.raw_mut(), max.raw())) }?;
        Ok(self)
    }

    /// Like [`clamp_max_tensor_`](Self::clamp_max_tensor_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_max_tensor_(&mut self, max: &Tensor) -> &mut Self {
        must(self.clamp_max_tensor_(max))
    }

    /// Lowers each element that is above `max` to `max`. Writes to `out`.
    ///
    /// `clamp_max.Tensor_out(Tensor self, Tensor max, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "clamp_max")]
    #[doc(alias = "clamp_max.Tensor_out")]
    #[inline]
    pub fn clamp_max_tensor_out(&self, max: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::clamp_max_Tensor_out, (self.raw(), max.raw(), out.raw_mut()))
        }
    }

    /// Like [`clamp_max_tensor_out`](Self::clamp_max_tensor_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_max_tensor_out(&self, max: &Tensor, out: &mut Tensor) {
        must(self.clamp_max_tensor_out(max, out))
    }

    /// Lowers each element that is above `max` to `max`. Writes to `out`.
    ///
    /// `clamp_max.out(Tensor self, Scalar max, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "clamp_max")]
    #[doc(alias = "clamp_max.out")]
    #[inline]
    pub fn clamp_max_out(&self, max: impl Into<Scalar>, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::clamp_max_out, (self.raw(), max.into().raw(), out.raw_mut()))
        }
    }

    /// Like [`clamp_max_out`](Self::clamp_max_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_max_out(&self, max: impl Into<Scalar>, out: &mut Tensor) {
        must(self.clamp_max_out(max, out))
    }

    /// Raises each element that is below `min` to `min`.
    ///
    /// `clamp_min(Tensor self, Scalar min) -> Tensor`, in every release.
    #[inline]
    pub fn clamp_min(&self, min: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::clamp_min, (self.raw(), min.into().raw())) }
    }

    /// Like [`clamp_min`](Self::clamp_min), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_min(&self, min: impl Into<Scalar>) -> Tensor {
        must(self.clamp_min(min))
    }

    /// Raises each element that is below `min` to `min`.
    ///
    /// `clamp_min.Tensor(Tensor self, Tensor min) -> Tensor`, in every release.
    #[doc(alias = "clamp_min")]
    #[doc(alias = "clamp_min.Tensor")]
    #[inline]
    pub fn clamp_min_tensor(&self, min: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::clamp_min_Tensor, (self.raw(), min.raw())) }
    }

    /// Like [`clamp_min_tensor`](Self::clamp_min_tensor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_min_tensor(&self, min: &Tensor) -> Tensor {
        must(self.clamp_min_tensor(min))
    }

    /// Raises each element that is below `min` to `min`. In place.
    ///
    /// `clamp_min_(Tensor(a!) self, Scalar min) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn clamp_min_(&mut self, min: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::clamp_min_, (self.raw_mut(), min.into().raw())) }?;
        Ok(self)
    }

    /// Like [`clamp_min_`](Self::clamp_min_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_min_(&mut self, min: impl Into<Scalar>) -> &mut Self {
        must(self.clamp_min_(min))
    }

    /// Raises each element that is below `min` to `min`. In place.
    ///
    /// `clamp_min_.Tensor(Tensor(a!) self, Tensor min) -> Tensor(a!)`, in every release.
    #[doc(alias = "clamp_min_")]
    #[doc(alias = "clamp_min_.Tensor")]
    #[inline]
    pub fn clamp_min_tensor_(&mut self, min: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::clamp_min__Tensor, (self.raw_mut(), min.raw())) }?;
        Ok(self)
    }

    /// Like [`clamp_min_tensor_`](Self::clamp_min_tensor_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_min_tensor_(&mut self, min: &Tensor) -> &mut Self {
        must(self.clamp_min_tensor_(min))
    }

    /// Raises each element that is below `min` to `min`. Writes to `out`.
    ///
    /// `clamp_min.Tensor_out(Tensor self, Tensor min, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "clamp_min")]
    #[doc(alias = "clamp_min.Tensor_out")]
    #[inline]
    pub fn clamp_min_tensor_out(&self, min: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::clamp_min_Tensor_out, (self.raw(), min.raw(), out.raw_mut()))
        }
    }

    /// Like [`clamp_min_tensor_out`](Self::clamp_min_tensor_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_min_tensor_out(&self, min: &Tensor, out: &mut Tensor) {
        must(self.clamp_min_tensor_out(min, out))
    }

    /// Raises each element that is below `min` to `min`. Writes to `out`.
    ///
    /// `clamp_min.out(Tensor self, Scalar min, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "clamp_min")]
    #[doc(alias = "clamp_min.out")]
    #[inline]
    pub fn clamp_min_out(&self, min: impl Into<Scalar>, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::clamp_min_out, (self.raw(), min.into().raw(), out.raw_mut()))
        }
    }

    /// Like [`clamp_min_out`](Self::clamp_min_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_min_out(&self, min: impl Into<Scalar>, out: &mut Tensor) {
        must(self.clamp_min_out(min, out))
    }

    /// Limits each element to the range from `min` to `max`. Same as `clamp`.
    ///
    /// `clip(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor`, in every release.
    #[inline]
    pub fn clip(
        &self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::clip,
                (self.raw(), min.optional_scalar().raw(), max.optional_scalar().raw()),
            )
        }
    }

    /// Like [`clip`](Self::clip), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clip(
        &self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
    ) -> Tensor {
        must(self.clip(min, max))
    }

    /// Limits each element to the range from `min` to `max`. Same as `clamp`.
    ///
    /// `clip.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor`, in every release.
    #[doc(alias = "clip")]
    #[doc(alias = "clip.Tensor")]
    #[inline]
    pub fn clip_tensor(
        &self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::clip_Tensor,
                (self.raw(), min.optional().raw(), max.optional().raw()),
            )
        }
    }

    /// Like [`clip_tensor`](Self::clip_tensor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clip_tensor(
        &self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.clip_tensor(min, max))
    }

    /// Limits each element to the range from `min` to `max`. Same as `clamp`. In place.
    ///
    /// `clip_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn clip_(
        &mut self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::clip_,
                (
                    self.raw_mut(),
                    min.optional_scalar().raw(),
                    max.optional_scalar().raw(),
                ),
            )
        }?;
        Ok(self)
    }

    /// Like [`clip_`](Self::clip_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clip_(
        &mut self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
    ) -> &mut Self {
        must(self.clip_(min, max))
    }

    /// Limits each element to the range from `min` to `max`. Same as `clamp`. In place.
    ///
    /// `clip_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)`, in every release.
    #[doc(alias = "clip_")]
    #[doc(alias = "clip_.Tensor")]
    #[inline]
    pub fn clip_tensor_(
        &mut self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::clip__Tensor,
                (self.raw_mut(), min.optional().raw(), max.optional().raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`clip_tensor_`](Self::clip_tensor_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clip_tensor_(
        &mut self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
    ) -> &mut Self {
        must(self.clip_tensor_(min, max))
    }

    /// Limits each element to the range from `min` to `max`. Same as `clamp`. Writes to `out`.
    ///
    /// `clip.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "clip")]
    #[doc(alias = "clip.Tensor_out")]
    #[inline]
    pub fn clip_tensor_out(
        &self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::clip_Tensor_out,
                (self.raw(), min.optional().raw(), max.optional().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`clip_tensor_out`](Self::clip_tensor_out), but panics on an error.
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

    /// Limits each element to the range from `min` to `max`. Same as `clamp`. Writes to `out`.
    ///
    /// `clip.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "clip")]
    #[doc(alias = "clip.out")]
    #[inline]
    pub fn clip_out(
        &self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::clip_out,
                (
                    self.raw(),
                    min.optional_scalar().raw(),
                    max.optional_scalar().raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`clip_out`](Self::clip_out), but panics on an error.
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

    /// Copies the tensor's data to new memory. Gradients still flow back to the original.
    ///
    /// `clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor`, in every release.
    /// [`try_clone_with`](Self::try_clone_with) overrides `memory_format=None`.
    #[doc(alias = "clone")]
    #[inline]
    pub fn try_clone(&self) -> Result<Tensor> {
        self.try_clone_with(identity)
    }

    /// Like [`try_clone`](Self::try_clone), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_try_clone(&self) -> Tensor {
        must(self.try_clone())
    }

    /// Like [`try_clone`](Self::try_clone), but takes a closure that sets its options.
    #[inline]
    pub fn try_clone_with(
        &self,
        options: impl FnOnce(options::TryCloneOptions) -> options::TryCloneOptions,
    ) -> Result<Tensor> {
        let options = options(options::TryCloneOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::clone, (self.raw(), options.memory_format.raw())) }
    }

    /// Like [`try_clone_with`](Self::try_clone_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_try_clone_with(
        &self,
        options: impl FnOnce(options::TryCloneOptions) -> options::TryCloneOptions,
    ) -> Tensor {
        must(self.try_clone_with(options))
    }

    /// Copies the tensor's data. Writes to `out`.
    ///
    /// `clone.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`clone_out_with`](Self::clone_out_with) overrides `memory_format=None`.
    #[doc(alias = "clone")]
    #[doc(alias = "clone.out")]
    #[inline]
    pub fn clone_out(&self, out: &mut Tensor) -> Result<()> {
        self.clone_out_with(out, identity)
    }

    /// Like [`clone_out`](Self::clone_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clone_out(&self, out: &mut Tensor) {
        must(self.clone_out(out))
    }

    /// Like [`clone_out`](Self::clone_out), but takes a closure that sets its options.
    #[inline]
    pub fn clone_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::CloneOutOptions) -> options::CloneOutOptions,
    ) -> Result<()> {
        let options = options(options::CloneOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::clone_out,
                (self.raw(), options.memory_format.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`clone_out_with`](Self::clone_out_with), but panics on an error.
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
