// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Multiplies matrices, broadcasting batch dimensions. Same as `matmul`.
    ///
    /// `linalg_matmul(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn linalg_matmul(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_matmul, (self.raw(), other.raw())) }
    }

    /// Like [`linalg_matmul`](Self::linalg_matmul), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matmul(&self, other: &Tensor) -> Tensor {
        must(self.linalg_matmul(other))
    }

    /// Multiplies matrices, broadcasting batch dimensions. Same as `matmul`. Writes to `out`.
    ///
    /// `linalg_matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "linalg_matmul")]
    #[doc(alias = "linalg_matmul.out")]
    #[inline]
    pub fn linalg_matmul_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::linalg_matmul_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Like [`linalg_matmul_out`](Self::linalg_matmul_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matmul_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.linalg_matmul_out(other, out))
    }

    /// Computes the matrix exponential of each square matrix, which is not `exp` of its elements.
    ///
    /// `linalg_matrix_exp(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn linalg_matrix_exp(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_matrix_exp, (self.raw(),)) }
    }

    /// Like [`linalg_matrix_exp`](Self::linalg_matrix_exp), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_exp(&self) -> Tensor {
        must(self.linalg_matrix_exp())
    }

    /// Computes the matrix exponential of each square matrix, which is not `exp` of its elements. Writes to `out`.
    ///
    /// `linalg_matrix_exp.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "linalg_matrix_exp")]
    #[doc(alias = "linalg_matrix_exp.out")]
    #[inline]
    pub fn linalg_matrix_exp_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_matrix_exp_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`linalg_matrix_exp_out`](Self::linalg_matrix_exp_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_exp_out(&self, out: &mut Tensor) {
        must(self.linalg_matrix_exp_out(out))
    }

    /// Takes the norm `ord` of each matrix in the dimensions `dim`: 1 is the largest absolute column sum, infinity the largest absolute row sum and 2 the largest singular value. Their negatives take the smallest instead.
    ///
    /// `linalg_matrix_norm(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`linalg_matrix_norm_with`](Self::linalg_matrix_norm_with) overrides `dim=[-2,-1]`, `keepdim=False`, `dtype=None`.
    #[inline]
    pub fn linalg_matrix_norm(&self, ord: impl Into<Scalar>) -> Result<Tensor> {
        self.linalg_matrix_norm_with(ord, identity)
    }

    /// Like [`linalg_matrix_norm`](Self::linalg_matrix_norm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_norm(&self, ord: impl Into<Scalar>) -> Tensor {
        must(self.linalg_matrix_norm(ord))
    }

    /// Like [`linalg_matrix_norm`](Self::linalg_matrix_norm), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_matrix_norm_with(
        &self,
        ord: impl Into<Scalar>,
        options: impl FnOnce(
            options::LinalgMatrixNormOptions,
        ) -> options::LinalgMatrixNormOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgMatrixNormOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_matrix_norm,
                (
                    self.raw(),
                    ord.into().raw(),
                    options.dim.raw(),
                    options.keepdim,
                    options.dtype.raw(),
                ),
            )
        }
    }

    /// Like [`linalg_matrix_norm_with`](Self::linalg_matrix_norm_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_norm_with(
        &self,
        ord: impl Into<Scalar>,
        options: impl FnOnce(
            options::LinalgMatrixNormOptions,
        ) -> options::LinalgMatrixNormOptions,
    ) -> Tensor {
        must(self.linalg_matrix_norm_with(ord, options))
    }

    /// Takes the norm `ord` of each matrix in the dimensions `dim`: `fro` (Frobenius) or `nuc` (the sum of the singular values).
    ///
    /// `linalg_matrix_norm.str_ord(Tensor self, str ord='fro', int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`linalg_matrix_norm_named_with`](Self::linalg_matrix_norm_named_with) overrides `dim=[-2,-1]`, `keepdim=False`, `dtype=None`.
    #[doc(alias = "linalg_matrix_norm")]
    #[doc(alias = "linalg_matrix_norm.str_ord")]
    #[inline]
    pub fn linalg_matrix_norm_named(&self, ord: MatrixNorm) -> Result<Tensor> {
        self.linalg_matrix_norm_named_with(ord, identity)
    }

    /// Like [`linalg_matrix_norm_named`](Self::linalg_matrix_norm_named), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_norm_named(&self, ord: MatrixNorm) -> Tensor {
        must(self.linalg_matrix_norm_named(ord))
    }

    /// Like [`linalg_matrix_norm_named`](Self::linalg_matrix_norm_named), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_matrix_norm_named_with(
        &self,
        ord: MatrixNorm,
        options: impl FnOnce(
            options::LinalgMatrixNormNamedOptions,
        ) -> options::LinalgMatrixNormNamedOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgMatrixNormNamedOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_matrix_norm_str_ord,
                (
                    self.raw(),
                    ord.raw(),
                    options.dim.raw(),
                    options.keepdim,
                    options.dtype.raw(),
                ),
            )
        }
    }

    /// Like [`linalg_matrix_norm_named_with`](Self::linalg_matrix_norm_named_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_norm_named_with(
        &self,
        ord: MatrixNorm,
        options: impl FnOnce(
            options::LinalgMatrixNormNamedOptions,
        ) -> options::LinalgMatrixNormNamedOptions,
    ) -> Tensor {
        must(self.linalg_matrix_norm_named_with(ord, options))
    }

    /// Takes the norm `ord` of each matrix in the dimensions `dim`: 1 is the largest absolute column sum, infinity the largest absolute row sum and 2 the largest singular value. Their negatives take the smallest instead. Writes to `out`.
    ///
    /// `linalg_matrix_norm.out(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_matrix_norm_out_with`](Self::linalg_matrix_norm_out_with) overrides `dim=[-2,-1]`, `keepdim=False`, `dtype=None`.
    #[doc(alias = "linalg_matrix_norm")]
    #[doc(alias = "linalg_matrix_norm.out")]
    #[inline]
    pub fn linalg_matrix_norm_out(
        &self,
        ord: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.linalg_matrix_norm_out_with(ord, out, identity)
    }

    /// Like [`linalg_matrix_norm_out`](Self::linalg_matrix_norm_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_norm_out(&self, ord: impl Into<Scalar>, out: &mut Tensor) {
        must(self.linalg_matrix_norm_out(ord, out))
    }

    /// Like [`linalg_matrix_norm_out`](Self::linalg_matrix_norm_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_matrix_norm_out_with(
        &self,
        ord: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgMatrixNormOutOptions,
        ) -> options::LinalgMatrixNormOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgMatrixNormOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_matrix_norm_out,
                (
                    self.raw(),
                    ord.into().raw(),
                    options.dim.raw(),
                    options.keepdim,
                    options.dtype.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`linalg_matrix_norm_out_with`](Self::linalg_matrix_norm_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_norm_out_with(
        &self,
        ord: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgMatrixNormOutOptions,
        ) -> options::LinalgMatrixNormOutOptions,
    ) {
        must(self.linalg_matrix_norm_out_with(ord, out, options))
    }

    /// Takes the norm `ord` of each matrix in the dimensions `dim`: `fro` (Frobenius) or `nuc` (the sum of the singular values). Writes to `out`.
    ///
    /// `linalg_matrix_norm.str_ord_out(Tensor self, str ord='fro', int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_matrix_norm_named_out_with`](Self::linalg_matrix_norm_named_out_with) overrides `dim=[-2,-1]`, `keepdim=False`, `dtype=None`.
    #[doc(alias = "linalg_matrix_norm")]
    #[doc(alias = "linalg_matrix_norm.str_ord_out")]
    #[inline]
    pub fn linalg_matrix_norm_named_out(
        &self,
        ord: MatrixNorm,
        out: &mut Tensor,
    ) -> Result<()> {
        self.linalg_matrix_norm_named_out_with(ord, out, identity)
    }

    /// Like [`linalg_matrix_norm_named_out`](Self::linalg_matrix_norm_named_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_norm_named_out(&self, ord: MatrixNorm, out: &mut Tensor) {
        must(self.linalg_matrix_norm_named_out(ord, out))
    }

    /// Like [`linalg_matrix_norm_named_out`](Self::linalg_matrix_norm_named_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_matrix_norm_named_out_with(
        &self,
        ord: MatrixNorm,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgMatrixNormNamedOutOptions,
        ) -> options::LinalgMatrixNormNamedOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgMatrixNormNamedOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_matrix_norm_str_ord_out,
                (
                    self.raw(),
                    ord.raw(),
                    options.dim.raw(),
                    options.keepdim,
                    options.dtype.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`linalg_matrix_norm_named_out_with`](Self::linalg_matrix_norm_named_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_norm_named_out_with(
        &self,
        ord: MatrixNorm,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgMatrixNormNamedOutOptions,
        ) -> options::LinalgMatrixNormNamedOutOptions,
    ) {
        must(self.linalg_matrix_norm_named_out_with(ord, out, options))
    }

    /// Raises each square matrix to the power `n`. Zero gives the identity, and a negative power inverts first.
    ///
    /// `linalg_matrix_power(Tensor self, int n) -> Tensor`, in every release.
    #[inline]
    pub fn linalg_matrix_power(&self, n: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_matrix_power, (self.raw(), n)) }
    }

    /// Like [`linalg_matrix_power`](Self::linalg_matrix_power), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_power(&self, n: i64) -> Tensor {
        must(self.linalg_matrix_power(n))
    }

    /// Raises each square matrix to the power `n`. Zero gives the identity, and a negative power inverts first. Writes to `out`.
    ///
    /// `linalg_matrix_power.out(Tensor self, int n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "linalg_matrix_power")]
    #[doc(alias = "linalg_matrix_power.out")]
    #[inline]
    pub fn linalg_matrix_power_out(&self, n: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_matrix_power_out, (self.raw(), n, out.raw_mut())) }
    }

    /// Like [`linalg_matrix_power_out`](Self::linalg_matrix_power_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_power_out(&self, n: i64, out: &mut Tensor) {
        must(self.linalg_matrix_power_out(n, out))
    }

    /// Counts the singular values of each matrix that exceed the absolute tolerance `tol`.
    ///
    /// `linalg_matrix_rank(Tensor self, float tol, bool hermitian=False) -> Tensor`, in every release.
    /// [`linalg_matrix_rank_tol_with`](Self::linalg_matrix_rank_tol_with) overrides `hermitian=False`.
    #[doc(alias = "linalg_matrix_rank")]
    #[inline]
    pub fn linalg_matrix_rank_tol(&self, tol: f64) -> Result<Tensor> {
        self.linalg_matrix_rank_tol_with(tol, identity)
    }

    /// Like [`linalg_matrix_rank_tol`](Self::linalg_matrix_rank_tol), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tol(&self, tol: f64) -> Tensor {
        must(self.linalg_matrix_rank_tol(tol))
    }

    /// Like [`linalg_matrix_rank_tol`](Self::linalg_matrix_rank_tol), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_matrix_rank_tol_with(
        &self,
        tol: f64,
        options: impl FnOnce(
            options::LinalgMatrixRankTolOptions,
        ) -> options::LinalgMatrixRankTolOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgMatrixRankTolOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_matrix_rank, (self.raw(), tol, options.hermitian)) }
    }

    /// Like [`linalg_matrix_rank_tol_with`](Self::linalg_matrix_rank_tol_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tol_with(
        &self,
        tol: f64,
        options: impl FnOnce(
            options::LinalgMatrixRankTolOptions,
        ) -> options::LinalgMatrixRankTolOptions,
    ) -> Tensor {
        must(self.linalg_matrix_rank_tol_with(tol, options))
    }

    /// Counts the singular values of each matrix that exceed `max(atol, rtol * largest)`. With neither given, `rtol` is the dtype's epsilon times the longer side.
    ///
    /// `linalg_matrix_rank.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor`, in every release.
    /// [`linalg_matrix_rank_with`](Self::linalg_matrix_rank_with) overrides `atol=None`, `rtol=None`, `hermitian=False`.
    #[doc(alias = "linalg_matrix_rank.atol_rtol_float")]
    #[inline]
    pub fn linalg_matrix_rank(&self) -> Result<Tensor> {
        self.linalg_matrix_rank_with(identity)
    }

    /// Like [`linalg_matrix_rank`](Self::linalg_matrix_rank), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank(&self) -> Tensor {
        must(self.linalg_matrix_rank())
    }

    /// Like [`linalg_matrix_rank`](Self::linalg_matrix_rank), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_matrix_rank_with(
        &self,
        options: impl FnOnce(
            options::LinalgMatrixRankOptions,
        ) -> options::LinalgMatrixRankOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgMatrixRankOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_matrix_rank_atol_rtol_float,
                (self.raw(), options.atol.raw(), options.rtol.raw(), options.hermitian),
            )
        }
    }

    /// Like [`linalg_matrix_rank_with`](Self::linalg_matrix_rank_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_with(
        &self,
        options: impl FnOnce(
            options::LinalgMatrixRankOptions,
        ) -> options::LinalgMatrixRankOptions,
    ) -> Tensor {
        must(self.linalg_matrix_rank_with(options))
    }

    /// Counts the singular values of each matrix that exceed `max(atol, rtol * largest)`. With neither given, `rtol` is the dtype's epsilon times the longer side.
    ///
    /// `linalg_matrix_rank.atol_rtol_tensor(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor`, in every release.
    /// [`linalg_matrix_rank_tensor_with`](Self::linalg_matrix_rank_tensor_with) overrides `atol=None`, `rtol=None`, `hermitian=False`.
    #[doc(alias = "linalg_matrix_rank")]
    #[doc(alias = "linalg_matrix_rank.atol_rtol_tensor")]
    #[inline]
    pub fn linalg_matrix_rank_tensor(&self) -> Result<Tensor> {
        self.linalg_matrix_rank_tensor_with(identity)
    }

    /// Like [`linalg_matrix_rank_tensor`](Self::linalg_matrix_rank_tensor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tensor(&self) -> Tensor {
        must(self.linalg_matrix_rank_tensor())
    }

    /// Like [`linalg_matrix_rank_tensor`](Self::linalg_matrix_rank_tensor), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_matrix_rank_tensor_with(
        &self,
        options: impl FnOnce(
            options::LinalgMatrixRankTensorOptions,
        ) -> options::LinalgMatrixRankTensorOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgMatrixRankTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_matrix_rank_atol_rtol_tensor,
                (self.raw(), options.atol.raw(), options.rtol.raw(), options.hermitian),
            )
        }
    }

    /// Like [`linalg_matrix_rank_tensor_with`](Self::linalg_matrix_rank_tensor_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tensor_with(
        &self,
        options: impl FnOnce(
            options::LinalgMatrixRankTensorOptions,
        ) -> options::LinalgMatrixRankTensorOptions,
    ) -> Tensor {
        must(self.linalg_matrix_rank_tensor_with(options))
    }

    /// Counts the singular values of each matrix that exceed the absolute tolerance `tol`.
    ///
    /// `linalg_matrix_rank.tol_tensor(Tensor input, Tensor tol, bool hermitian=False) -> Tensor`, in every release.
    /// [`linalg_matrix_rank_tol_tensor_with`](Self::linalg_matrix_rank_tol_tensor_with) overrides `hermitian=False`.
    #[doc(alias = "linalg_matrix_rank")]
    #[doc(alias = "linalg_matrix_rank.tol_tensor")]
    #[inline]
    pub fn linalg_matrix_rank_tol_tensor(&self, tol: &Tensor) -> Result<Tensor> {
        self.linalg_matrix_rank_tol_tensor_with(tol, identity)
    }

    /// Like [`linalg_matrix_rank_tol_tensor`](Self::linalg_matrix_rank_tol_tensor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tol_tensor(&self, tol: &Tensor) -> Tensor {
        must(self.linalg_matrix_rank_tol_tensor(tol))
    }

    /// Like [`linalg_matrix_rank_tol_tensor`](Self::linalg_matrix_rank_tol_tensor), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_matrix_rank_tol_tensor_with(
        &self,
        tol: &Tensor,
        options: impl FnOnce(
            options::LinalgMatrixRankTolTensorOptions,
        ) -> options::LinalgMatrixRankTolTensorOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgMatrixRankTolTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_matrix_rank_tol_tensor,
                (self.raw(), tol.raw(), options.hermitian),
            )
        }
    }

    /// Like [`linalg_matrix_rank_tol_tensor_with`](Self::linalg_matrix_rank_tol_tensor_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tol_tensor_with(
        &self,
        tol: &Tensor,
        options: impl FnOnce(
            options::LinalgMatrixRankTolTensorOptions,
        ) -> options::LinalgMatrixRankTolTensorOptions,
    ) -> Tensor {
        must(self.linalg_matrix_rank_tol_tensor_with(tol, options))
    }

    /// Counts the singular values of each matrix that exceed `max(atol, rtol * largest)`. With neither given, `rtol` is the dtype's epsilon times the longer side. Writes to `out`.
    ///
    /// `linalg_matrix_rank.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_matrix_rank_out_with`](Self::linalg_matrix_rank_out_with) overrides `atol=None`, `rtol=None`, `hermitian=False`.
    #[doc(alias = "linalg_matrix_rank")]
    #[doc(alias = "linalg_matrix_rank.atol_rtol_float_out")]
    #[inline]
    pub fn linalg_matrix_rank_out(&self, out: &mut Tensor) -> Result<()> {
        self.linalg_matrix_rank_out_with(out, identity)
    }

    /// Like [`linalg_matrix_rank_out`](Self::linalg_matrix_rank_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_out(&self, out: &mut Tensor) {
        must(self.linalg_matrix_rank_out(out))
    }

    /// Like [`linalg_matrix_rank_out`](Self::linalg_matrix_rank_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_matrix_rank_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgMatrixRankOutOptions,
        ) -> options::LinalgMatrixRankOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgMatrixRankOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_matrix_rank_atol_rtol_float_out,
                (
                    self.raw(),
                    options.atol.raw(),
                    options.rtol.raw(),
                    options.hermitian,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`linalg_matrix_rank_out_with`](Self::linalg_matrix_rank_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgMatrixRankOutOptions,
        ) -> options::LinalgMatrixRankOutOptions,
    ) {
        must(self.linalg_matrix_rank_out_with(out, options))
    }

    /// Counts the singular values of each matrix that exceed `max(atol, rtol * largest)`. With neither given, `rtol` is the dtype's epsilon times the longer side. Writes to `out`.
    ///
    /// `linalg_matrix_rank.atol_rtol_tensor_out(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_matrix_rank_tensor_out_with`](Self::linalg_matrix_rank_tensor_out_with) overrides `atol=None`, `rtol=None`, `hermitian=False`.
    #[doc(alias = "linalg_matrix_rank")]
    #[doc(alias = "linalg_matrix_rank.atol_rtol_tensor_out")]
    #[inline]
    pub fn linalg_matrix_rank_tensor_out(&self, out: &mut Tensor) -> Result<()> {
        self.linalg_matrix_rank_tensor_out_with(out, identity)
    }

    /// Like [`linalg_matrix_rank_tensor_out`](Self::linalg_matrix_rank_tensor_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tensor_out(&self, out: &mut Tensor) {
        must(self.linalg_matrix_rank_tensor_out(out))
    }

    /// Like [`linalg_matrix_rank_tensor_out`](Self::linalg_matrix_rank_tensor_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_matrix_rank_tensor_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgMatrixRankTensorOutOptions,
        ) -> options::LinalgMatrixRankTensorOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgMatrixRankTensorOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_matrix_rank_atol_rtol_tensor_out,
                (
                    self.raw(),
                    options.atol.raw(),
                    options.rtol.raw(),
                    options.hermitian,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`linalg_matrix_rank_tensor_out_with`](Self::linalg_matrix_rank_tensor_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tensor_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgMatrixRankTensorOutOptions,
        ) -> options::LinalgMatrixRankTensorOutOptions,
    ) {
        must(self.linalg_matrix_rank_tensor_out_with(out, options))
    }

    /// Counts the singular values of each matrix that exceed the absolute tolerance `tol`. Writes to `out`.
    ///
    /// `linalg_matrix_rank.out(Tensor self, float tol, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_matrix_rank_tol_out_with`](Self::linalg_matrix_rank_tol_out_with) overrides `hermitian=False`.
    #[doc(alias = "linalg_matrix_rank")]
    #[doc(alias = "linalg_matrix_rank.out")]
    #[inline]
    pub fn linalg_matrix_rank_tol_out(&self, tol: f64, out: &mut Tensor) -> Result<()> {
        self.linalg_matrix_rank_tol_out_with(tol, out, identity)
    }

    /// Like [`linalg_matrix_rank_tol_out`](Self::linalg_matrix_rank_tol_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tol_out(&self, tol: f64, out: &mut Tensor) {
        must(self.linalg_matrix_rank_tol_out(tol, out))
    }

    /// Like [`linalg_matrix_rank_tol_out`](Self::linalg_matrix_rank_tol_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_matrix_rank_tol_out_with(
        &self,
        tol: f64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgMatrixRankTolOutOptions,
        ) -> options::LinalgMatrixRankTolOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgMatrixRankTolOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_matrix_rank_out,
                (self.raw(), tol, options.hermitian, out.raw_mut()),
            )
        }
    }

    /// Like [`linalg_matrix_rank_tol_out_with`](Self::linalg_matrix_rank_tol_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tol_out_with(
        &self,
        tol: f64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgMatrixRankTolOutOptions,
        ) -> options::LinalgMatrixRankTolOutOptions,
    ) {
        must(self.linalg_matrix_rank_tol_out_with(tol, out, options))
    }

    /// Counts the singular values of each matrix that exceed the absolute tolerance `tol`. Writes to `out`.
    ///
    /// `linalg_matrix_rank.out_tol_tensor(Tensor input, Tensor tol, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_matrix_rank_tol_tensor_out_with`](Self::linalg_matrix_rank_tol_tensor_out_with) overrides `hermitian=False`.
    #[doc(alias = "linalg_matrix_rank")]
    #[doc(alias = "linalg_matrix_rank.out_tol_tensor")]
    #[inline]
    pub fn linalg_matrix_rank_tol_tensor_out(
        &self,
        tol: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.linalg_matrix_rank_tol_tensor_out_with(tol, out, identity)
    }

    /// Like [`linalg_matrix_rank_tol_tensor_out`](Self::linalg_matrix_rank_tol_tensor_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tol_tensor_out(
        &self,
        tol: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.linalg_matrix_rank_tol_tensor_out(tol, out))
    }

    /// Like [`linalg_matrix_rank_tol_tensor_out`](Self::linalg_matrix_rank_tol_tensor_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_matrix_rank_tol_tensor_out_with(
        &self,
        tol: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgMatrixRankTolTensorOutOptions,
        ) -> options::LinalgMatrixRankTolTensorOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgMatrixRankTolTensorOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_matrix_rank_out_tol_tensor,
                (self.raw(), tol.raw(), options.hermitian, out.raw_mut()),
            )
        }
    }

    /// Like [`linalg_matrix_rank_tol_tensor_out_with`](Self::linalg_matrix_rank_tol_tensor_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tol_tensor_out_with(
        &self,
        tol: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgMatrixRankTolTensorOutOptions,
        ) -> options::LinalgMatrixRankTolTensorOutOptions,
    ) {
        must(self.linalg_matrix_rank_tol_tensor_out_with(tol, out, options))
    }

    /// Computes the principal square root of each symmetric or Hermitian positive-definite matrix.
    ///
    /// `linalg_matrix_sqrth(Tensor self) -> Tensor`, since libtorch 2.14.
    #[inline]
    pub fn linalg_matrix_sqrth(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_matrix_sqrth, (self.raw(),)) }
    }

    /// Like [`linalg_matrix_sqrth`](Self::linalg_matrix_sqrth), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_sqrth(&self) -> Tensor {
        must(self.linalg_matrix_sqrth())
    }

    /// Computes the principal square root of each symmetric or Hermitian positive-definite matrix. Writes to `out`.
    ///
    /// `linalg_matrix_sqrth.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, since libtorch 2.14.
    #[doc(alias = "linalg_matrix_sqrth")]
    #[doc(alias = "linalg_matrix_sqrth.out")]
    #[inline]
    pub fn linalg_matrix_sqrth_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_matrix_sqrth_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`linalg_matrix_sqrth_out`](Self::linalg_matrix_sqrth_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_sqrth_out(&self, out: &mut Tensor) {
        must(self.linalg_matrix_sqrth_out(out))
    }

    /// Multiplies two or more matrices with the cheapest grouping. The first and last may be vectors.
    ///
    /// `linalg_multi_dot(Tensor[] tensors) -> Tensor`, in every release.
    #[inline]
    pub fn linalg_multi_dot(tensors: impl TensorList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_multi_dot, (tensors.tensors().raw(),)) }
    }

    /// Like [`linalg_multi_dot`](Self::linalg_multi_dot), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_multi_dot(tensors: impl TensorList) -> Tensor {
        must(Self::linalg_multi_dot(tensors))
    }

    /// Multiplies two or more matrices with the cheapest grouping. The first and last may be vectors. Writes to `out`.
    ///
    /// `linalg_multi_dot.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "linalg_multi_dot")]
    #[doc(alias = "linalg_multi_dot.out")]
    #[inline]
    pub fn linalg_multi_dot_out(
        tensors: impl TensorList,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::linalg_multi_dot_out, (tensors.tensors().raw(), out.raw_mut()))
        }
    }

    /// Like [`linalg_multi_dot_out`](Self::linalg_multi_dot_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_multi_dot_out(tensors: impl TensorList, out: &mut Tensor) {
        must(Self::linalg_multi_dot_out(tensors, out))
    }

    /// Takes a vector norm of order `ord` over one dimension `dim`, or a matrix norm over two. Without `dim` the tensor must be 1-D or 2-D, unless `ord` is absent too, which gives the 2-norm of all elements.
    ///
    /// `linalg_norm(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`linalg_norm_with`](Self::linalg_norm_with) overrides `ord=None`, `dim=None`, `keepdim=False`, `dtype=None`.
    #[inline]
    pub fn linalg_norm(&self) -> Result<Tensor> {
        self.linalg_norm_with(identity)
    }

    /// Like [`linalg_norm`](Self::linalg_norm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_norm(&self) -> Tensor {
        must(self.linalg_norm())
    }

    /// Like [`linalg_norm`](Self::linalg_norm), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_norm_with(
        &self,
        options: impl FnOnce(options::LinalgNormOptions) -> options::LinalgNormOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgNormOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_norm,
                (
                    self.raw(),
                    options.ord.raw(),
                    options.dim.raw(),
                    options.keepdim,
                    options.dtype.raw(),
                ),
            )
        }
    }

    /// Like [`linalg_norm_with`](Self::linalg_norm_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_norm_with(
        &self,
        options: impl FnOnce(options::LinalgNormOptions) -> options::LinalgNormOptions,
    ) -> Tensor {
        must(self.linalg_norm_with(options))
    }

    /// Takes the matrix norm `ord`, `fro` (Frobenius) or `nuc` (nuclear), over the two dimensions `dim`, or of a 2-D tensor if `dim` is absent.
    ///
    /// `linalg_norm.ord_str(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`linalg_norm_named_with`](Self::linalg_norm_named_with) overrides `dim=None`, `keepdim=False`, `dtype=None`.
    #[doc(alias = "linalg_norm")]
    #[doc(alias = "linalg_norm.ord_str")]
    #[inline]
    pub fn linalg_norm_named(&self, ord: MatrixNorm) -> Result<Tensor> {
        self.linalg_norm_named_with(ord, identity)
    }

    /// Like [`linalg_norm_named`](Self::linalg_norm_named), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_norm_named(&self, ord: MatrixNorm) -> Tensor {
        must(self.linalg_norm_named(ord))
    }

    /// Like [`linalg_norm_named`](Self::linalg_norm_named), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_norm_named_with(
        &self,
        ord: MatrixNorm,
        options: impl FnOnce(
            options::LinalgNormNamedOptions,
        ) -> options::LinalgNormNamedOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgNormNamedOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_norm_ord_str,
                (
                    self.raw(),
                    ord.raw(),
                    options.dim.raw(),
                    options.keepdim,
                    options.dtype.raw(),
                ),
            )
        }
    }

    /// Like [`linalg_norm_named_with`](Self::linalg_norm_named_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_norm_named_with(
        &self,
        ord: MatrixNorm,
        options: impl FnOnce(
            options::LinalgNormNamedOptions,
        ) -> options::LinalgNormNamedOptions,
    ) -> Tensor {
        must(self.linalg_norm_named_with(ord, options))
    }

    /// Takes the matrix norm `ord`, `fro` (Frobenius) or `nuc` (nuclear), over the two dimensions `dim`, or of a 2-D tensor if `dim` is absent. Writes to `out`.
    ///
    /// `linalg_norm.ord_str_out(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_norm_named_out_with`](Self::linalg_norm_named_out_with) overrides `dim=None`, `keepdim=False`, `dtype=None`.
    #[doc(alias = "linalg_norm")]
    #[doc(alias = "linalg_norm.ord_str_out")]
    #[inline]
    pub fn linalg_norm_named_out(
        &self,
        ord: MatrixNorm,
        out: &mut Tensor,
    ) -> Result<()> {
        self.linalg_norm_named_out_with(ord, out, identity)
    }

    /// Like [`linalg_norm_named_out`](Self::linalg_norm_named_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_norm_named_out(&self, ord: MatrixNorm, out: &mut Tensor) {
        must(self.linalg_norm_named_out(ord, out))
    }

    /// Like [`linalg_norm_named_out`](Self::linalg_norm_named_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_norm_named_out_with(
        &self,
        ord: MatrixNorm,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgNormNamedOutOptions,
        ) -> options::LinalgNormNamedOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgNormNamedOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_norm_ord_str_out,
                (
                    self.raw(),
                    ord.raw(),
                    options.dim.raw(),
                    options.keepdim,
                    options.dtype.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`linalg_norm_named_out_with`](Self::linalg_norm_named_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_norm_named_out_with(
        &self,
        ord: MatrixNorm,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgNormNamedOutOptions,
        ) -> options::LinalgNormNamedOutOptions,
    ) {
        must(self.linalg_norm_named_out_with(ord, out, options))
    }

    /// Takes a vector norm of order `ord` over one dimension `dim`, or a matrix norm over two. Without `dim` the tensor must be 1-D or 2-D, unless `ord` is absent too, which gives the 2-norm of all elements. Writes to `out`.
    ///
    /// `linalg_norm.out(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_norm_out_with`](Self::linalg_norm_out_with) overrides `ord=None`, `dim=None`, `keepdim=False`, `dtype=None`.
    #[doc(alias = "linalg_norm")]
    #[doc(alias = "linalg_norm.out")]
    #[inline]
    pub fn linalg_norm_out(&self, out: &mut Tensor) -> Result<()> {
        self.linalg_norm_out_with(out, identity)
    }

    /// Like [`linalg_norm_out`](Self::linalg_norm_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_norm_out(&self, out: &mut Tensor) {
        must(self.linalg_norm_out(out))
    }

    /// Like [`linalg_norm_out`](Self::linalg_norm_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_norm_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgNormOutOptions,
        ) -> options::LinalgNormOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgNormOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_norm_out,
                (
                    self.raw(),
                    options.ord.raw(),
                    options.dim.raw(),
                    options.keepdim,
                    options.dtype.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`linalg_norm_out_with`](Self::linalg_norm_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_norm_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgNormOutOptions,
        ) -> options::LinalgNormOutOptions,
    ) {
        must(self.linalg_norm_out_with(out, options))
    }

    /// Computes the Moore-Penrose pseudoinverse of each matrix, treating singular values up to `rcond` times the largest as zero.
    ///
    /// `linalg_pinv(Tensor self, float rcond, bool hermitian=False) -> Tensor`, in every release.
    /// [`linalg_pinv_rcond_with`](Self::linalg_pinv_rcond_with) overrides `hermitian=False`.
    #[doc(alias = "linalg_pinv")]
    #[inline]
    pub fn linalg_pinv_rcond(&self, rcond: f64) -> Result<Tensor> {
        self.linalg_pinv_rcond_with(rcond, identity)
    }

    /// Like [`linalg_pinv_rcond`](Self::linalg_pinv_rcond), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_rcond(&self, rcond: f64) -> Tensor {
        must(self.linalg_pinv_rcond(rcond))
    }

    /// Like [`linalg_pinv_rcond`](Self::linalg_pinv_rcond), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_pinv_rcond_with(
        &self,
        rcond: f64,
        options: impl FnOnce(
            options::LinalgPinvRcondOptions,
        ) -> options::LinalgPinvRcondOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgPinvRcondOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_pinv, (self.raw(), rcond, options.hermitian)) }
    }

    /// Like [`linalg_pinv_rcond_with`](Self::linalg_pinv_rcond_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_rcond_with(
        &self,
        rcond: f64,
        options: impl FnOnce(
            options::LinalgPinvRcondOptions,
        ) -> options::LinalgPinvRcondOptions,
    ) -> Tensor {
        must(self.linalg_pinv_rcond_with(rcond, options))
    }

    /// Computes the Moore-Penrose pseudoinverse of each matrix, treating singular values up to `max(atol, rtol * largest)` as zero. With neither given, `rtol` is the dtype's epsilon times the longer side.
    ///
    /// `linalg_pinv.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor`, in every release.
    /// [`linalg_pinv_with`](Self::linalg_pinv_with) overrides `atol=None`, `rtol=None`, `hermitian=False`.
    #[doc(alias = "linalg_pinv.atol_rtol_float")]
    #[inline]
    pub fn linalg_pinv(&self) -> Result<Tensor> {
        self.linalg_pinv_with(identity)
    }

    /// Like [`linalg_pinv`](Self::linalg_pinv), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv(&self) -> Tensor {
        must(self.linalg_pinv())
    }

    /// Like [`linalg_pinv`](Self::linalg_pinv), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_pinv_with(
        &self,
        options: impl FnOnce(options::LinalgPinvOptions) -> options::LinalgPinvOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgPinvOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_pinv_atol_rtol_float,
                (self.raw(), options.atol.raw(), options.rtol.raw(), options.hermitian),
            )
        }
    }

    /// Like [`linalg_pinv_with`](Self::linalg_pinv_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_with(
        &self,
        options: impl FnOnce(options::LinalgPinvOptions) -> options::LinalgPinvOptions,
    ) -> Tensor {
        must(self.linalg_pinv_with(options))
    }

    /// Computes the Moore-Penrose pseudoinverse of each matrix, treating singular values up to `max(atol, rtol * largest)` as zero. With neither given, `rtol` is the dtype's epsilon times the longer side.
    ///
    /// `linalg_pinv.atol_rtol_tensor(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor`, in every release.
    /// [`linalg_pinv_tensor_with`](Self::linalg_pinv_tensor_with) overrides `atol=None`, `rtol=None`, `hermitian=False`.
    #[doc(alias = "linalg_pinv")]
    #[doc(alias = "linalg_pinv.atol_rtol_tensor")]
    #[inline]
    pub fn linalg_pinv_tensor(&self) -> Result<Tensor> {
        self.linalg_pinv_tensor_with(identity)
    }

    /// Like [`linalg_pinv_tensor`](Self::linalg_pinv_tensor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_tensor(&self) -> Tensor {
        must(self.linalg_pinv_tensor())
    }

    /// Like [`linalg_pinv_tensor`](Self::linalg_pinv_tensor), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_pinv_tensor_with(
        &self,
        options: impl FnOnce(
            options::LinalgPinvTensorOptions,
        ) -> options::LinalgPinvTensorOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgPinvTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_pinv_atol_rtol_tensor,
                (self.raw(), options.atol.raw(), options.rtol.raw(), options.hermitian),
            )
        }
    }

    /// Like [`linalg_pinv_tensor_with`](Self::linalg_pinv_tensor_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_tensor_with(
        &self,
        options: impl FnOnce(
            options::LinalgPinvTensorOptions,
        ) -> options::LinalgPinvTensorOptions,
    ) -> Tensor {
        must(self.linalg_pinv_tensor_with(options))
    }

    /// Computes the Moore-Penrose pseudoinverse of each matrix, treating singular values up to `rcond` times the largest as zero.
    ///
    /// `linalg_pinv.rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False) -> Tensor`, in every release.
    /// [`linalg_pinv_rcond_tensor_with`](Self::linalg_pinv_rcond_tensor_with) overrides `hermitian=False`.
    #[doc(alias = "linalg_pinv")]
    #[doc(alias = "linalg_pinv.rcond_tensor")]
    #[inline]
    pub fn linalg_pinv_rcond_tensor(&self, rcond: &Tensor) -> Result<Tensor> {
        self.linalg_pinv_rcond_tensor_with(rcond, identity)
    }

    /// Like [`linalg_pinv_rcond_tensor`](Self::linalg_pinv_rcond_tensor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_rcond_tensor(&self, rcond: &Tensor) -> Tensor {
        must(self.linalg_pinv_rcond_tensor(rcond))
    }

    /// Like [`linalg_pinv_rcond_tensor`](Self::linalg_pinv_rcond_tensor), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_pinv_rcond_tensor_with(
        &self,
        rcond: &Tensor,
        options: impl FnOnce(
            options::LinalgPinvRcondTensorOptions,
        ) -> options::LinalgPinvRcondTensorOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgPinvRcondTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_pinv_rcond_tensor,
                (self.raw(), rcond.raw(), options.hermitian),
            )
        }
    }

    /// Like [`linalg_pinv_rcond_tensor_with`](Self::linalg_pinv_rcond_tensor_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_rcond_tensor_with(
        &self,
        rcond: &Tensor,
        options: impl FnOnce(
            options::LinalgPinvRcondTensorOptions,
        ) -> options::LinalgPinvRcondTensorOptions,
    ) -> Tensor {
        must(self.linalg_pinv_rcond_tensor_with(rcond, options))
    }

    /// Computes the Moore-Penrose pseudoinverse of each matrix, treating singular values up to `max(atol, rtol * largest)` as zero. With neither given, `rtol` is the dtype's epsilon times the longer side. Writes to `out`.
    ///
    /// `linalg_pinv.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_pinv_out_with`](Self::linalg_pinv_out_with) overrides `atol=None`, `rtol=None`, `hermitian=False`.
    #[doc(alias = "linalg_pinv")]
    #[doc(alias = "linalg_pinv.atol_rtol_float_out")]
    #[inline]
    pub fn linalg_pinv_out(&self, out: &mut Tensor) -> Result<()> {
        self.linalg_pinv_out_with(out, identity)
    }

    /// Like [`linalg_pinv_out`](Self::linalg_pinv_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_out(&self, out: &mut Tensor) {
        must(self.linalg_pinv_out(out))
    }

    /// Like [`linalg_pinv_out`](Self::linalg_pinv_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_pinv_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgPinvOutOptions,
        ) -> options::LinalgPinvOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgPinvOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_pinv_atol_rtol_float_out,
                (
                    self.raw(),
                    options.atol.raw(),
                    options.rtol.raw(),
                    options.hermitian,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`linalg_pinv_out_with`](Self::linalg_pinv_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgPinvOutOptions,
        ) -> options::LinalgPinvOutOptions,
    ) {
        must(self.linalg_pinv_out_with(out, options))
    }

    /// Computes the Moore-Penrose pseudoinverse of each matrix, treating singular values up to `max(atol, rtol * largest)` as zero. With neither given, `rtol` is the dtype's epsilon times the longer side. Writes to `out`.
    ///
    /// `linalg_pinv.atol_rtol_tensor_out(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_pinv_tensor_out_with`](Self::linalg_pinv_tensor_out_with) overrides `atol=None`, `rtol=None`, `hermitian=False`.
    #[doc(alias = "linalg_pinv")]
    #[doc(alias = "linalg_pinv.atol_rtol_tensor_out")]
    #[inline]
    pub fn linalg_pinv_tensor_out(&self, out: &mut Tensor) -> Result<()> {
        self.linalg_pinv_tensor_out_with(out, identity)
    }

    /// Like [`linalg_pinv_tensor_out`](Self::linalg_pinv_tensor_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_tensor_out(&self, out: &mut Tensor) {
        must(self.linalg_pinv_tensor_out(out))
    }

    /// Like [`linalg_pinv_tensor_out`](Self::linalg_pinv_tensor_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_pinv_tensor_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgPinvTensorOutOptions,
        ) -> options::LinalgPinvTensorOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgPinvTensorOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_pinv_atol_rtol_tensor_out,
                (
                    self.raw(),
                    options.atol.raw(),
                    options.rtol.raw(),
                    options.hermitian,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`linalg_pinv_tensor_out_with`](Self::linalg_pinv_tensor_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_tensor_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgPinvTensorOutOptions,
        ) -> options::LinalgPinvTensorOutOptions,
    ) {
        must(self.linalg_pinv_tensor_out_with(out, options))
    }

    /// Computes the Moore-Penrose pseudoinverse of each matrix, treating singular values up to `rcond` times the largest as zero. Writes to `out`.
    ///
    /// `linalg_pinv.out(Tensor self, float rcond, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_pinv_rcond_out_with`](Self::linalg_pinv_rcond_out_with) overrides `hermitian=False`.
    #[doc(alias = "linalg_pinv")]
    #[doc(alias = "linalg_pinv.out")]
    #[inline]
    pub fn linalg_pinv_rcond_out(&self, rcond: f64, out: &mut Tensor) -> Result<()> {
        self.linalg_pinv_rcond_out_with(rcond, out, identity)
    }

    /// Like [`linalg_pinv_rcond_out`](Self::linalg_pinv_rcond_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_rcond_out(&self, rcond: f64, out: &mut Tensor) {
        must(self.linalg_pinv_rcond_out(rcond, out))
    }

    /// Like [`linalg_pinv_rcond_out`](Self::linalg_pinv_rcond_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_pinv_rcond_out_with(
        &self,
        rcond: f64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgPinvRcondOutOptions,
        ) -> options::LinalgPinvRcondOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgPinvRcondOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_pinv_out,
                (self.raw(), rcond, options.hermitian, out.raw_mut()),
            )
        }
    }

    /// Like [`linalg_pinv_rcond_out_with`](Self::linalg_pinv_rcond_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_rcond_out_with(
        &self,
        rcond: f64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgPinvRcondOutOptions,
        ) -> options::LinalgPinvRcondOutOptions,
    ) {
        must(self.linalg_pinv_rcond_out_with(rcond, out, options))
    }

    /// Computes the Moore-Penrose pseudoinverse of each matrix, treating singular values up to `rcond` times the largest as zero. Writes to `out`.
    ///
    /// `linalg_pinv.out_rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_pinv_rcond_tensor_out_with`](Self::linalg_pinv_rcond_tensor_out_with) overrides `hermitian=False`.
    #[doc(alias = "linalg_pinv")]
    #[doc(alias = "linalg_pinv.out_rcond_tensor")]
    #[inline]
    pub fn linalg_pinv_rcond_tensor_out(
        &self,
        rcond: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.linalg_pinv_rcond_tensor_out_with(rcond, out, identity)
    }

    /// Like [`linalg_pinv_rcond_tensor_out`](Self::linalg_pinv_rcond_tensor_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_rcond_tensor_out(&self, rcond: &Tensor, out: &mut Tensor) {
        must(self.linalg_pinv_rcond_tensor_out(rcond, out))
    }

    /// Like [`linalg_pinv_rcond_tensor_out`](Self::linalg_pinv_rcond_tensor_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_pinv_rcond_tensor_out_with(
        &self,
        rcond: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgPinvRcondTensorOutOptions,
        ) -> options::LinalgPinvRcondTensorOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgPinvRcondTensorOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_pinv_out_rcond_tensor,
                (self.raw(), rcond.raw(), options.hermitian, out.raw_mut()),
            )
        }
    }

    /// Like [`linalg_pinv_rcond_tensor_out_with`](Self::linalg_pinv_rcond_tensor_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_rcond_tensor_out_with(
        &self,
        rcond: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgPinvRcondTensorOutOptions,
        ) -> options::LinalgPinvRcondTensorOutOptions,
    ) {
        must(self.linalg_pinv_rcond_tensor_out_with(rcond, out, options))
    }

    /// Factors each matrix as `U @ H`, giving `(U, H)`, where `U` has orthonormal columns and `H` is Hermitian positive-semidefinite.
    ///
    /// `linalg_polar(Tensor A) -> (Tensor U, Tensor H)`, since libtorch 2.14.
    #[inline]
    pub fn linalg_polar(&self) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_polar, (self.raw(),)) }
    }

    /// Like [`linalg_polar`](Self::linalg_polar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_polar(&self) -> (Tensor, Tensor) {
        must(self.linalg_polar())
    }

    /// Factors each matrix as `U @ H`, giving `(U, H)`, where `U` has orthonormal columns and `H` is Hermitian positive-semidefinite. Writes to `u`, `h`.
    ///
    /// `linalg_polar.out(Tensor A, *, Tensor(a!) U, Tensor(b!) H) -> (Tensor(a!) U, Tensor(b!) H)`, since libtorch 2.14.
    #[doc(alias = "linalg_polar")]
    #[doc(alias = "linalg_polar.out")]
    #[inline]
    pub fn linalg_polar_out(&self, u: &mut Tensor, h: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_polar_out, (self.raw(), u.raw_mut(), h.raw_mut())) }
    }

    /// Like [`linalg_polar_out`](Self::linalg_polar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_polar_out(&self, u: &mut Tensor, h: &mut Tensor) {
        must(self.linalg_polar_out(u, h))
    }

    /// Factors each `[m, n]` matrix into `(Q, R)`, with orthonormal columns in `Q` and an upper triangular `R`. `mode` is `reduced` (`Q` has `min(m, n)` columns), `complete` (`Q` is square) or `r` (`Q` is empty).
    ///
    /// `linalg_qr(Tensor A, str mode='reduced') -> (Tensor Q, Tensor R)`, in every release.
    /// [`linalg_qr_with`](Self::linalg_qr_with) overrides `mode='reduced'`.
    #[inline]
    pub fn linalg_qr(&self) -> Result<(Tensor, Tensor)> {
        self.linalg_qr_with(identity)
    }

    /// Like [`linalg_qr`](Self::linalg_qr), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_qr(&self) -> (Tensor, Tensor) {
        must(self.linalg_qr())
    }

    /// Like [`linalg_qr`](Self::linalg_qr), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_qr_with(
        &self,
        options: impl FnOnce(options::LinalgQrOptions) -> options::LinalgQrOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::LinalgQrOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_qr, (self.raw(), options.mode.raw())) }
    }

    /// Like [`linalg_qr_with`](Self::linalg_qr_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_qr_with(
        &self,
        options: impl FnOnce(options::LinalgQrOptions) -> options::LinalgQrOptions,
    ) -> (Tensor, Tensor) {
        must(self.linalg_qr_with(options))
    }

    /// Factors each `[m, n]` matrix into `(Q, R)`, with orthonormal columns in `Q` and an upper triangular `R`. `mode` is `reduced` (`Q` has `min(m, n)` columns), `complete` (`Q` is square) or `r` (`Q` is empty). Writes to `q`, `r`.
    ///
    /// `linalg_qr.out(Tensor A, str mode='reduced', *, Tensor(a!) Q, Tensor(b!) R) -> (Tensor(a!) Q, Tensor(b!) R)`, in every release.
    /// [`linalg_qr_out_with`](Self::linalg_qr_out_with) overrides `mode='reduced'`.
    #[doc(alias = "linalg_qr")]
    #[doc(alias = "linalg_qr.out")]
    #[inline]
    pub fn linalg_qr_out(&self, q: &mut Tensor, r: &mut Tensor) -> Result<()> {
        self.linalg_qr_out_with(q, r, identity)
    }

    /// Like [`linalg_qr_out`](Self::linalg_qr_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_qr_out(&self, q: &mut Tensor, r: &mut Tensor) {
        must(self.linalg_qr_out(q, r))
    }

    /// Like [`linalg_qr_out`](Self::linalg_qr_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_qr_out_with(
        &self,
        q: &mut Tensor,
        r: &mut Tensor,
        options: impl FnOnce(options::LinalgQrOutOptions) -> options::LinalgQrOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgQrOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_qr_out,
                (self.raw(), options.mode.raw(), q.raw_mut(), r.raw_mut()),
            )
        }
    }

    /// Like [`linalg_qr_out_with`](Self::linalg_qr_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_qr_out_with(
        &self,
        q: &mut Tensor,
        r: &mut Tensor,
        options: impl FnOnce(options::LinalgQrOutOptions) -> options::LinalgQrOutOptions,
    ) {
        must(self.linalg_qr_out_with(q, r, options))
    }

    /// Computes the sign of each square matrix's determinant and the logarithm of its magnitude, in that order. A singular matrix gives 0 and negative infinity.
    ///
    /// `linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet)`, in every release.
    #[inline]
    pub fn linalg_slogdet(&self) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_slogdet, (self.raw(),)) }
    }

    /// Like [`linalg_slogdet`](Self::linalg_slogdet), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_slogdet(&self) -> (Tensor, Tensor) {
        must(self.linalg_slogdet())
    }

    /// Computes the sign of each square matrix's determinant and the logarithm of its magnitude, in that order. A singular matrix gives 0 and negative infinity. Writes to `sign`, `logabsdet`.
    ///
    /// `linalg_slogdet.out(Tensor A, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!) sign, Tensor(b!) logabsdet)`, in every release.
    #[doc(alias = "linalg_slogdet")]
    #[doc(alias = "linalg_slogdet.out")]
    #[inline]
    pub fn linalg_slogdet_out(
        &self,
        sign: &mut Tensor,
        logabsdet: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_slogdet_out,
                (self.raw(), sign.raw_mut(), logabsdet.raw_mut()),
            )
        }
    }

    /// Like [`linalg_slogdet_out`](Self::linalg_slogdet_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_slogdet_out(&self, sign: &mut Tensor, logabsdet: &mut Tensor) {
        must(self.linalg_slogdet_out(sign, logabsdet))
    }

    /// Solves `self @ X = b` for each square matrix, or `X @ self = b` if `left` is false. It fails if a matrix is singular.
    ///
    /// `linalg_solve(Tensor A, Tensor B, *, bool left=True) -> Tensor`, in every release.
    /// [`linalg_solve_with`](Self::linalg_solve_with) overrides `left=True`.
    #[inline]
    pub fn linalg_solve(&self, b: &Tensor) -> Result<Tensor> {
        self.linalg_solve_with(b, identity)
    }

    /// Like [`linalg_solve`](Self::linalg_solve), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_solve(&self, b: &Tensor) -> Tensor {
        must(self.linalg_solve(b))
    }

    /// Like [`linalg_solve`](Self::linalg_solve), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_solve_with(
        &self,
        b: &Tensor,
        options: impl FnOnce(options::LinalgSolveOptions) -> options::LinalgSolveOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgSolveOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_solve, (self.raw(), b.raw(), options.left)) }
    }

    /// Like [`linalg_solve_with`](Self::linalg_solve_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_solve_with(
        &self,
        b: &Tensor,
        options: impl FnOnce(options::LinalgSolveOptions) -> options::LinalgSolveOptions,
    ) -> Tensor {
        must(self.linalg_solve_with(b, options))
    }

    /// Solves `self @ X = b` for each square matrix, or `X @ self = b` if `left` is false. It fails if a matrix is singular. Writes to `out`.
    ///
    /// `linalg_solve.out(Tensor A, Tensor B, *, bool left=True, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_solve_out_with`](Self::linalg_solve_out_with) overrides `left=True`.
    #[doc(alias = "linalg_solve")]
    #[doc(alias = "linalg_solve.out")]
    #[inline]
    pub fn linalg_solve_out(&self, b: &Tensor, out: &mut Tensor) -> Result<()> {
        self.linalg_solve_out_with(b, out, identity)
    }

    /// Like [`linalg_solve_out`](Self::linalg_solve_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_solve_out(&self, b: &Tensor, out: &mut Tensor) {
        must(self.linalg_solve_out(b, out))
    }

    /// Like [`linalg_solve_out`](Self::linalg_solve_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_solve_out_with(
        &self,
        b: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgSolveOutOptions,
        ) -> options::LinalgSolveOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgSolveOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_solve_out,
                (self.raw(), b.raw(), options.left, out.raw_mut()),
            )
        }
    }

    /// Like [`linalg_solve_out_with`](Self::linalg_solve_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_solve_out_with(
        &self,
        b: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgSolveOutOptions,
        ) -> options::LinalgSolveOutOptions,
    ) {
        must(self.linalg_solve_out_with(b, out, options))
    }

    /// Solves as `linalg_solve` does, giving `(result, info)`. A singular matrix gets a nonzero `info`, and is an error only with `check_errors`.
    ///
    /// `linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor result, Tensor info)`, in every release.
    /// [`linalg_solve_ex_with`](Self::linalg_solve_ex_with) overrides `left=True`, `check_errors=False`.
    #[inline]
    pub fn linalg_solve_ex(&self, b: &Tensor) -> Result<(Tensor, Tensor)> {
        self.linalg_solve_ex_with(b, identity)
    }

    /// Like [`linalg_solve_ex`](Self::linalg_solve_ex), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_solve_ex(&self, b: &Tensor) -> (Tensor, Tensor) {
        must(self.linalg_solve_ex(b))
    }

    /// Like [`linalg_solve_ex`](Self::linalg_solve_ex), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_solve_ex_with(
        &self,
        b: &Tensor,
        options: impl FnOnce(
            options::LinalgSolveExOptions,
        ) -> options::LinalgSolveExOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::LinalgSolveExOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_solve_ex,
                (self.raw(), b.raw(), options.left, options.check_errors),
            )
        }
    }

    /// Like [`linalg_solve_ex_with`](Self::linalg_solve_ex_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_solve_ex_with(
        &self,
        b: &Tensor,
        options: impl FnOnce(
            options::LinalgSolveExOptions,
        ) -> options::LinalgSolveExOptions,
    ) -> (Tensor, Tensor) {
        must(self.linalg_solve_ex_with(b, options))
    }

    /// Solves as `linalg_solve` does, giving `(result, info)`. A singular matrix gets a nonzero `info`, and is an error only with `check_errors`. Writes to `result`, `info`.
    ///
    /// `linalg_solve_ex.out(Tensor A, Tensor B, *, bool left=True, bool check_errors=False, Tensor(a!) result, Tensor(b!) info) -> (Tensor(a!) result, Tensor(b!) info)`, in every release.
    /// [`linalg_solve_ex_out_with`](Self::linalg_solve_ex_out_with) overrides `left=True`, `check_errors=False`.
    #[doc(alias = "linalg_solve_ex")]
    #[doc(alias = "linalg_solve_ex.out")]
    #[inline]
    pub fn linalg_solve_ex_out(
        &self,
        b: &Tensor,
        result: &mut Tensor,
        info: &mut Tensor,
    ) -> Result<()> {
        self.linalg_solve_ex_out_with(b, result, info, identity)
    }

    /// Like [`linalg_solve_ex_out`](Self::linalg_solve_ex_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_solve_ex_out(
        &self,
        b: &Tensor,
        result: &mut Tensor,
        info: &mut Tensor,
    ) {
        must(self.linalg_solve_ex_out(b, result, info))
    }

    /// Like [`linalg_solve_ex_out`](Self::linalg_solve_ex_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_solve_ex_out_with(
        &self,
        b: &Tensor,
        result: &mut Tensor,
        info: &mut Tensor,
        options: impl FnOnce(
            options::LinalgSolveExOutOptions,
        ) -> options::LinalgSolveExOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgSolveExOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_solve_ex_out,
                (
                    self.raw(),
                    b.raw(),
                    options.left,
                    options.check_errors,
                    result.raw_mut(),
                    info.raw_mut(),
                ),
            )
        }
    }

    /// Like [`linalg_solve_ex_out_with`](Self::linalg_solve_ex_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_solve_ex_out_with(
        &self,
        b: &Tensor,
        result: &mut Tensor,
        info: &mut Tensor,
        options: impl FnOnce(
            options::LinalgSolveExOutOptions,
        ) -> options::LinalgSolveExOutOptions,
    ) {
        must(self.linalg_solve_ex_out_with(b, result, info, options))
    }

    /// Solves `self @ X = b`, or `X @ self = b` if `left` is false, reading only the triangle that `upper` selects. `unitriangular` takes the diagonal to be all ones.
    ///
    /// `linalg_solve_triangular(Tensor self, Tensor B, *, bool upper, bool left=True, bool unitriangular=False) -> Tensor`, in every release.
    /// [`linalg_solve_triangular_with`](Self::linalg_solve_triangular_with) overrides `left=True`, `unitriangular=False`.
    #[inline]
    pub fn linalg_solve_triangular(&self, b: &Tensor, upper: bool) -> Result<Tensor> {
        self.linalg_solve_triangular_with(b, upper, identity)
    }

    /// Like [`linalg_solve_triangular`](Self::linalg_solve_triangular), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_solve_triangular(&self, b: &Tensor, upper: bool) -> Tensor {
        must(self.linalg_solve_triangular(b, upper))
    }

    /// Like [`linalg_solve_triangular`](Self::linalg_solve_triangular), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_solve_triangular_with(
        &self,
        b: &Tensor,
        upper: bool,
        options: impl FnOnce(
            options::LinalgSolveTriangularOptions,
        ) -> options::LinalgSolveTriangularOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgSolveTriangularOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_solve_triangular,
                (self.raw(), b.raw(), upper, options.left, options.unitriangular),
            )
        }
    }

    /// Like [`linalg_solve_triangular_with`](Self::linalg_solve_triangular_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_solve_triangular_with(
        &self,
        b: &Tensor,
        upper: bool,
        options: impl FnOnce(
            options::LinalgSolveTriangularOptions,
        ) -> options::LinalgSolveTriangularOptions,
    ) -> Tensor {
        must(self.linalg_solve_triangular_with(b, upper, options))
    }

    /// Solves `self @ X = b`, or `X @ self = b` if `left` is false, reading only the triangle that `upper` selects. `unitriangular` takes the diagonal to be all ones. Writes to `out`.
    ///
    /// `linalg_solve_triangular.out(Tensor self, Tensor B, *, bool upper, bool left=True, bool unitriangular=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_solve_triangular_out_with`](Self::linalg_solve_triangular_out_with) overrides `left=True`, `unitriangular=False`.
    #[doc(alias = "linalg_solve_triangular")]
    #[doc(alias = "linalg_solve_triangular.out")]
    #[inline]
    pub fn linalg_solve_triangular_out(
        &self,
        b: &Tensor,
        upper: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        self.linalg_solve_triangular_out_with(b, upper, out, identity)
    }

    /// Like [`linalg_solve_triangular_out`](Self::linalg_solve_triangular_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_solve_triangular_out(
        &self,
        b: &Tensor,
        upper: bool,
        out: &mut Tensor,
    ) {
        must(self.linalg_solve_triangular_out(b, upper, out))
    }

    /// Like [`linalg_solve_triangular_out`](Self::linalg_solve_triangular_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_solve_triangular_out_with(
        &self,
        b: &Tensor,
        upper: bool,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgSolveTriangularOutOptions,
        ) -> options::LinalgSolveTriangularOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgSolveTriangularOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_solve_triangular_out,
                (
                    self.raw(),
                    b.raw(),
                    upper,
                    options.left,
                    options.unitriangular,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`linalg_solve_triangular_out_with`](Self::linalg_solve_triangular_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_solve_triangular_out_with(
        &self,
        b: &Tensor,
        upper: bool,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgSolveTriangularOutOptions,
        ) -> options::LinalgSolveTriangularOutOptions,
    ) {
        must(self.linalg_solve_triangular_out_with(b, upper, out, options))
    }

    /// Factors each matrix as `U @ diag(S) @ Vh`, giving `(U, S, Vh)` with `S` descending; `U` and `Vh` are square unless `full_matrices` is false. `driver`, for CUDA only, is `gesvd`, `gesvdj` or `gesvda`.
    ///
    /// `linalg_svd(Tensor A, bool full_matrices=True, *, str? driver=None) -> (Tensor U, Tensor S, Tensor Vh)`, in every release.
    /// [`linalg_svd_with`](Self::linalg_svd_with) overrides `full_matrices=True`, `driver=None`.
    #[inline]
    pub fn linalg_svd(&self) -> Result<(Tensor, Tensor, Tensor)> {
        self.linalg_svd_with(identity)
    }

    /// Like [`linalg_svd`](Self::linalg_svd), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_svd(&self) -> (Tensor, Tensor, Tensor) {
        must(self.linalg_svd())
    }

    /// Like [`linalg_svd`](Self::linalg_svd), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_svd_with(
        &self,
        options: impl FnOnce(options::LinalgSvdOptions) -> options::LinalgSvdOptions,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        let options = options(options::LinalgSvdOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_svd,
                (self.raw(), options.full_matrices, options.driver.raw()),
            )
        }
    }

    /// Like [`linalg_svd_with`](Self::linalg_svd_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_svd_with(
        &self,
        options: impl FnOnce(options::LinalgSvdOptions) -> options::LinalgSvdOptions,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.linalg_svd_with(options))
    }

    /// Factors each matrix as `U @ diag(S) @ Vh`, giving `(U, S, Vh)` with `S` descending; `U` and `Vh` are square unless `full_matrices` is false. `driver`, for CUDA only, is `gesvd`, `gesvdj` or `gesvda`. Writes to `u`, `s`, `vh`.
    ///
    /// `linalg_svd.U(Tensor A, bool full_matrices=True, *, str? driver=None, Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh)`, in every release.
    /// [`linalg_svd_out_with`](Self::linalg_svd_out_with) overrides `full_matrices=True`, `driver=None`.
    #[doc(alias = "linalg_svd")]
    #[doc(alias = "linalg_svd.U")]
    #[inline]
    pub fn linalg_svd_out(
        &self,
        u: &mut Tensor,
        s: &mut Tensor,
        vh: &mut Tensor,
    ) -> Result<()> {
        self.linalg_svd_out_with(u, s, vh, identity)
    }

    /// Like [`linalg_svd_out`](Self::linalg_svd_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_svd_out(&self, u: &mut Tensor, s: &mut Tensor, vh: &mut Tensor) {
        must(self.linalg_svd_out(u, s, vh))
    }

    /// Like [`linalg_svd_out`](Self::linalg_svd_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_svd_out_with(
        &self,
        u: &mut Tensor,
        s: &mut Tensor,
        vh: &mut Tensor,
        options: impl FnOnce(
            options::LinalgSvdOutOptions,
        ) -> options::LinalgSvdOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgSvdOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_svd_U,
                (
                    self.raw(),
                    options.full_matrices,
                    options.driver.raw(),
                    u.raw_mut(),
                    s.raw_mut(),
                    vh.raw_mut(),
                ),
            )
        }
    }

    /// Like [`linalg_svd_out_with`](Self::linalg_svd_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_svd_out_with(
        &self,
        u: &mut Tensor,
        s: &mut Tensor,
        vh: &mut Tensor,
        options: impl FnOnce(
            options::LinalgSvdOutOptions,
        ) -> options::LinalgSvdOutOptions,
    ) {
        must(self.linalg_svd_out_with(u, s, vh, options))
    }

    /// Computes the singular values of each matrix in descending order. `driver`, for CUDA only, is `gesvd`, `gesvdj` or `gesvda`.
    ///
    /// `linalg_svdvals(Tensor A, *, str? driver=None) -> Tensor`, in every release.
    /// [`linalg_svdvals_with`](Self::linalg_svdvals_with) overrides `driver=None`.
    #[inline]
    pub fn linalg_svdvals(&self) -> Result<Tensor> {
        self.linalg_svdvals_with(identity)
    }

    /// Like [`linalg_svdvals`](Self::linalg_svdvals), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_svdvals(&self) -> Tensor {
        must(self.linalg_svdvals())
    }

    /// Like [`linalg_svdvals`](Self::linalg_svdvals), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_svdvals_with(
        &self,
        options: impl FnOnce(
            options::LinalgSvdvalsOptions,
        ) -> options::LinalgSvdvalsOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgSvdvalsOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_svdvals, (self.raw(), options.driver.raw())) }
    }

    /// Like [`linalg_svdvals_with`](Self::linalg_svdvals_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_svdvals_with(
        &self,
        options: impl FnOnce(
            options::LinalgSvdvalsOptions,
        ) -> options::LinalgSvdvalsOptions,
    ) -> Tensor {
        must(self.linalg_svdvals_with(options))
    }

    /// Computes the singular values of each matrix in descending order. `driver`, for CUDA only, is `gesvd`, `gesvdj` or `gesvda`. Writes to `out`.
    ///
    /// `linalg_svdvals.out(Tensor A, *, str? driver=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_svdvals_out_with`](Self::linalg_svdvals_out_with) overrides `driver=None`.
    #[doc(alias = "linalg_svdvals")]
    #[doc(alias = "linalg_svdvals.out")]
    #[inline]
    pub fn linalg_svdvals_out(&self, out: &mut Tensor) -> Result<()> {
        self.linalg_svdvals_out_with(out, identity)
    }

    /// Like [`linalg_svdvals_out`](Self::linalg_svdvals_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_svdvals_out(&self, out: &mut Tensor) {
        must(self.linalg_svdvals_out(out))
    }

    /// Like [`linalg_svdvals_out`](Self::linalg_svdvals_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_svdvals_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgSvdvalsOutOptions,
        ) -> options::LinalgSvdvalsOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgSvdvalsOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_svdvals_out,
                (self.raw(), options.driver.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`linalg_svdvals_out_with`](Self::linalg_svdvals_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_svdvals_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgSvdvalsOutOptions,
        ) -> options::LinalgSvdvalsOutOptions,
    ) {
        must(self.linalg_svdvals_out_with(out, options))
    }

    /// Inverts the tensor as a square matrix whose rows span its first `ind` dimensions and whose columns span the rest. The result has those two groups of dimensions swapped.
    ///
    /// `linalg_tensorinv(Tensor self, int ind=2) -> Tensor`, in every release.
    /// [`linalg_tensorinv_with`](Self::linalg_tensorinv_with) overrides `ind=2`.
    #[inline]
    pub fn linalg_tensorinv(&self) -> Result<Tensor> {
        self.linalg_tensorinv_with(identity)
    }

    /// Like [`linalg_tensorinv`](Self::linalg_tensorinv), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_tensorinv(&self) -> Tensor {
        must(self.linalg_tensorinv())
    }

    /// Like [`linalg_tensorinv`](Self::linalg_tensorinv), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_tensorinv_with(
        &self,
        options: impl FnOnce(
            options::LinalgTensorinvOptions,
        ) -> options::LinalgTensorinvOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgTensorinvOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_tensorinv, (self.raw(), options.ind)) }
    }

    /// Like [`linalg_tensorinv_with`](Self::linalg_tensorinv_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_tensorinv_with(
        &self,
        options: impl FnOnce(
            options::LinalgTensorinvOptions,
        ) -> options::LinalgTensorinvOptions,
    ) -> Tensor {
        must(self.linalg_tensorinv_with(options))
    }

    /// Inverts the tensor as a square matrix whose rows span its first `ind` dimensions and whose columns span the rest. The result has those two groups of dimensions swapped. Writes to `out`.
    ///
    /// `linalg_tensorinv.out(Tensor self, int ind=2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_tensorinv_out_with`](Self::linalg_tensorinv_out_with) overrides `ind=2`.
    #[doc(alias = "linalg_tensorinv")]
    #[doc(alias = "linalg_tensorinv.out")]
    #[inline]
    pub fn linalg_tensorinv_out(&self, out: &mut Tensor) -> Result<()> {
        self.linalg_tensorinv_out_with(out, identity)
    }

    /// Like [`linalg_tensorinv_out`](Self::linalg_tensorinv_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_tensorinv_out(&self, out: &mut Tensor) {
        must(self.linalg_tensorinv_out(out))
    }

    /// Like [`linalg_tensorinv_out`](Self::linalg_tensorinv_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_tensorinv_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgTensorinvOutOptions,
        ) -> options::LinalgTensorinvOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgTensorinvOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::linalg_tensorinv_out, (self.raw(), options.ind, out.raw_mut()))
        }
    }

    /// Like [`linalg_tensorinv_out_with`](Self::linalg_tensorinv_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_tensorinv_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgTensorinvOutOptions,
        ) -> options::LinalgTensorinvOutOptions,
    ) {
        must(self.linalg_tensorinv_out_with(out, options))
    }

    /// Finds the `X` whose contraction with the tensor's trailing dimensions equals `other`. The tensor's dimensions `dims`, if given, are first moved to the end.
    ///
    /// `linalg_tensorsolve(Tensor self, Tensor other, int[]? dims=None) -> Tensor`, in every release.
    /// [`linalg_tensorsolve_with`](Self::linalg_tensorsolve_with) overrides `dims=None`.
    #[inline]
    pub fn linalg_tensorsolve(&self, other: &Tensor) -> Result<Tensor> {
        self.linalg_tensorsolve_with(other, identity)
    }

    /// Like [`linalg_tensorsolve`](Self::linalg_tensorsolve), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_tensorsolve(&self, other: &Tensor) -> Tensor {
        must(self.linalg_tensorsolve(other))
    }

    /// Like [`linalg_tensorsolve`](Self::linalg_tensorsolve), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_tensorsolve_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(
            options::LinalgTensorsolveOptions,
        ) -> options::LinalgTensorsolveOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgTensorsolveOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::linalg_tensorsolve, (self.raw(), other.raw(), options.dims.raw()))
        }
    }

    /// Like [`linalg_tensorsolve_with`](Self::linalg_tensorsolve_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_tensorsolve_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(
            options::LinalgTensorsolveOptions,
        ) -> options::LinalgTensorsolveOptions,
    ) -> Tensor {
        must(self.linalg_tensorsolve_with(other, options))
    }

    /// Finds the `X` whose contraction with the tensor's trailing dimensions equals `other`. The tensor's dimensions `dims`, if given, are first moved to the end. Writes to `out`.
    ///
    /// `linalg_tensorsolve.out(Tensor self, Tensor other, int[]? dims=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_tensorsolve_out_with`](Self::linalg_tensorsolve_out_with) overrides `dims=None`.
    #[doc(alias = "linalg_tensorsolve")]
    #[doc(alias = "linalg_tensorsolve.out")]
    #[inline]
    pub fn linalg_tensorsolve_out(
        &self,
        other: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.linalg_tensorsolve_out_with(other, out, identity)
    }

    /// Like [`linalg_tensorsolve_out`](Self::linalg_tensorsolve_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_tensorsolve_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.linalg_tensorsolve_out(other, out))
    }

    /// Like [`linalg_tensorsolve_out`](Self::linalg_tensorsolve_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_tensorsolve_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgTensorsolveOutOptions,
        ) -> options::LinalgTensorsolveOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgTensorsolveOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_tensorsolve_out,
                (self.raw(), other.raw(), options.dims.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`linalg_tensorsolve_out_with`](Self::linalg_tensorsolve_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_tensorsolve_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgTensorsolveOutOptions,
        ) -> options::LinalgTensorsolveOutOptions,
    ) {
        must(self.linalg_tensorsolve_out_with(other, out, options))
    }

    /// Lists the powers 0 to `n - 1` of each element in a new last dimension. By default `n` is the size of the tensor's last dimension.
    ///
    /// `linalg_vander(Tensor x, *, SymInt? N=None) -> Tensor`, in every release.
    /// [`linalg_vander_with`](Self::linalg_vander_with) overrides `n=None`.
    #[inline]
    pub fn linalg_vander(&self) -> Result<Tensor> {
        self.linalg_vander_with(identity)
    }

    /// Like [`linalg_vander`](Self::linalg_vander), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_vander(&self) -> Tensor {
        must(self.linalg_vander())
    }

    /// Like [`linalg_vander`](Self::linalg_vander), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_vander_with(
        &self,
        options: impl FnOnce(
            options::LinalgVanderOptions,
        ) -> options::LinalgVanderOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgVanderOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_vander, (self.raw(), options.n.raw())) }
    }

    /// Like [`linalg_vander_with`](Self::linalg_vander_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_vander_with(
        &self,
        options: impl FnOnce(
            options::LinalgVanderOptions,
        ) -> options::LinalgVanderOptions,
    ) -> Tensor {
        must(self.linalg_vander_with(options))
    }

    /// Takes dot products with `y` along `dim`, conjugating the tensor and broadcasting the other dimensions.
    ///
    /// `linalg_vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor`, in every release.
    /// [`linalg_vecdot_with`](Self::linalg_vecdot_with) overrides `dim=-1`.
    #[inline]
    pub fn linalg_vecdot(&self, y: &Tensor) -> Result<Tensor> {
        self.linalg_vecdot_with(y, identity)
    }

    /// Like [`linalg_vecdot`](Self::linalg_vecdot), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_vecdot(&self, y: &Tensor) -> Tensor {
        must(self.linalg_vecdot(y))
    }

    /// Like [`linalg_vecdot`](Self::linalg_vecdot), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_vecdot_with(
        &self,
        y: &Tensor,
        options: impl FnOnce(
            options::LinalgVecdotOptions,
        ) -> options::LinalgVecdotOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgVecdotOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_vecdot, (self.raw(), y.raw(), options.dim)) }
    }

    /// Like [`linalg_vecdot_with`](Self::linalg_vecdot_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_vecdot_with(
        &self,
        y: &Tensor,
        options: impl FnOnce(
            options::LinalgVecdotOptions,
        ) -> options::LinalgVecdotOptions,
    ) -> Tensor {
        must(self.linalg_vecdot_with(y, options))
    }

    /// Takes dot products with `y` along `dim`, conjugating the tensor and broadcasting the other dimensions. Writes to `out`.
    ///
    /// `linalg_vecdot.out(Tensor x, Tensor y, *, int dim=-1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_vecdot_out_with`](Self::linalg_vecdot_out_with) overrides `dim=-1`.
    #[doc(alias = "linalg_vecdot")]
    #[doc(alias = "linalg_vecdot.out")]
    #[inline]
    pub fn linalg_vecdot_out(&self, y: &Tensor, out: &mut Tensor) -> Result<()> {
        self.linalg_vecdot_out_with(y, out, identity)
    }

    /// Like [`linalg_vecdot_out`](Self::linalg_vecdot_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_vecdot_out(&self, y: &Tensor, out: &mut Tensor) {
        must(self.linalg_vecdot_out(y, out))
    }

    /// Like [`linalg_vecdot_out`](Self::linalg_vecdot_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_vecdot_out_with(
        &self,
        y: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgVecdotOutOptions,
        ) -> options::LinalgVecdotOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgVecdotOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_vecdot_out,
                (self.raw(), y.raw(), options.dim, out.raw_mut()),
            )
        }
    }

    /// Like [`linalg_vecdot_out_with`](Self::linalg_vecdot_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_vecdot_out_with(
        &self,
        y: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgVecdotOutOptions,
        ) -> options::LinalgVecdotOutOptions,
    ) {
        must(self.linalg_vecdot_out_with(y, out, options))
    }

    /// Takes the vector norm of order `ord` over the dimensions `dim`, or over all by default. Order 0 counts nonzeros, and the infinities give the largest and smallest magnitude.
    ///
    /// `linalg_vector_norm(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`linalg_vector_norm_with`](Self::linalg_vector_norm_with) overrides `ord=2`, `dim=None`, `keepdim=False`, `dtype=None`.
    #[inline]
    pub fn linalg_vector_norm(&self) -> Result<Tensor> {
        self.linalg_vector_norm_with(identity)
    }

    /// Like [`linalg_vector_norm`](Self::linalg_vector_norm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_vector_norm(&self) -> Tensor {
        must(self.linalg_vector_norm())
    }

    /// Like [`linalg_vector_norm`](Self::linalg_vector_norm), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_vector_norm_with(
        &self,
        options: impl FnOnce(
            options::LinalgVectorNormOptions,
        ) -> options::LinalgVectorNormOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgVectorNormOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_vector_norm,
                (
                    self.raw(),
                    options.ord.raw(),
                    options.dim.raw(),
                    options.keepdim,
                    options.dtype.raw(),
                ),
            )
        }
    }

    /// Like [`linalg_vector_norm_with`](Self::linalg_vector_norm_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_vector_norm_with(
        &self,
        options: impl FnOnce(
            options::LinalgVectorNormOptions,
        ) -> options::LinalgVectorNormOptions,
    ) -> Tensor {
        must(self.linalg_vector_norm_with(options))
    }

    /// Takes the vector norm of order `ord` over the dimensions `dim`, or over all by default. Order 0 counts nonzeros, and the infinities give the largest and smallest magnitude. Writes to `out`.
    ///
    /// `linalg_vector_norm.out(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_vector_norm_out_with`](Self::linalg_vector_norm_out_with) overrides `ord=2`, `dim=None`, `keepdim=False`, `dtype=None`.
    #[doc(alias = "linalg_vector_norm")]
    #[doc(alias = "linalg_vector_norm.out")]
    #[inline]
    pub fn linalg_vector_norm_out(&self, out: &mut Tensor) -> Result<()> {
        self.linalg_vector_norm_out_with(out, identity)
    }

    /// Like [`linalg_vector_norm_out`](Self::linalg_vector_norm_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_vector_norm_out(&self, out: &mut Tensor) {
        must(self.linalg_vector_norm_out(out))
    }

    /// Like [`linalg_vector_norm_out`](Self::linalg_vector_norm_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_vector_norm_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgVectorNormOutOptions,
        ) -> options::LinalgVectorNormOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgVectorNormOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_vector_norm_out,
                (
                    self.raw(),
                    options.ord.raw(),
                    options.dim.raw(),
                    options.keepdim,
                    options.dtype.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`linalg_vector_norm_out_with`](Self::linalg_vector_norm_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_vector_norm_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgVectorNormOutOptions,
        ) -> options::LinalgVectorNormOutOptions,
    ) {
        must(self.linalg_vector_norm_out_with(out, options))
    }
}
