// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Decompositions
///
/// Cholesky, LU, QR, singular values and eigenvalues.
///
/// [`cholesky`](#method.cholesky)
/// [`geqrf`](#method.geqrf)
/// [`linalg_cholesky`](#method.linalg_cholesky)
/// [`linalg_cholesky_ex`](#method.linalg_cholesky_ex)
/// [`linalg_eig`](#method.linalg_eig)
/// [`linalg_eigh`](#method.linalg_eigh)
/// [`linalg_eigvals`](#method.linalg_eigvals)
/// [`linalg_eigvalsh`](#method.linalg_eigvalsh)
/// [`linalg_householder_product`](#method.linalg_householder_product)
/// [`linalg_ldl_factor`](#method.linalg_ldl_factor)
/// [`linalg_ldl_factor_ex`](#method.linalg_ldl_factor_ex)
/// [`linalg_lu`](#method.linalg_lu)
/// [`linalg_lu_factor`](#method.linalg_lu_factor)
/// [`linalg_lu_factor_ex`](#method.linalg_lu_factor_ex)
/// [`linalg_polar`](#method.linalg_polar)
/// [`linalg_qr`](#method.linalg_qr)
/// [`linalg_svd`](#method.linalg_svd)
/// [`linalg_svdvals`](#method.linalg_svdvals)
/// [`lu_unpack`](#method.lu_unpack)
/// [`orgqr`](#method.orgqr)
/// [`ormqr`](#method.ormqr)
/// [`qr`](#method.qr)
/// [`svd`](#method.svd)
impl Tensor {
    /// Computes the lower Cholesky factor of each positive-definite matrix, or the upper one with `upper`. Removed in libtorch 2.14; `linalg_cholesky` replaces it.
    ///
    /// `cholesky(Tensor self, bool upper=False) -> Tensor`, up to libtorch 2.13.
    /// [`cholesky_with`](Self::cholesky_with) overrides `upper=False`.
    #[doc(alias("must_cholesky"))]
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    pub fn cholesky(&self) -> Result<Tensor> {
        self.cholesky_with(identity)
    }

    /// Like [`cholesky`](Self::cholesky), but takes a closure that sets its options.
    #[doc(alias("must_cholesky_with"))]
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    pub fn cholesky_with(
        &self,
        options: impl FnOnce(CholeskyOptions) -> CholeskyOptions,
    ) -> Result<Tensor> {
        let options = options(CholeskyOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cholesky, (self.raw(), options.upper)) }
    }

    /// Computes the lower Cholesky factor of each positive-definite matrix, or the upper one with `upper`. Removed in libtorch 2.14; `linalg_cholesky` replaces it. Writes to `out`.
    ///
    /// `cholesky.out(Tensor self, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)`, up to libtorch 2.13.
    /// [`cholesky_out_with`](Self::cholesky_out_with) overrides `upper=False`.
    #[doc(alias("cholesky", "cholesky.out", "must_cholesky_out"))]
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    pub fn cholesky_out(&self, out: &mut Tensor) -> Result<()> {
        self.cholesky_out_with(out, identity)
    }

    /// Like [`cholesky_out`](Self::cholesky_out), but takes a closure that sets its options.
    #[doc(alias("must_cholesky_out_with"))]
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    pub fn cholesky_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(CholeskyOutOptions) -> CholeskyOutOptions,
    ) -> Result<()> {
        let options = options(CholeskyOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cholesky_out, (self.raw(), options.upper, out.raw_mut())) }
    }

    /// Computes a QR factorization in packed form, as `(a, tau)`: `a` holds `R` on and above the diagonal and Householder vectors below it, and `tau` their scales.
    ///
    /// `geqrf(Tensor self) -> (Tensor a, Tensor tau)`, in every release.
    #[doc(alias("must_geqrf"))]
    #[inline]
    pub fn geqrf(&self) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::geqrf, (self.raw(),)) }
    }

    /// Computes a QR factorization in packed form, as `(a, tau)`: `a` holds `R` on and above the diagonal and Householder vectors below it, and `tau` their scales. Writes to `a`, `tau`.
    ///
    /// `geqrf.a(Tensor self, *, Tensor(a!) a, Tensor(b!) tau) -> (Tensor(a!) a, Tensor(b!) tau)`, in every release.
    #[doc(alias("geqrf", "geqrf.a", "must_geqrf_out"))]
    #[inline]
    pub fn geqrf_out(&self, a: &mut Tensor, tau: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::geqrf_a, (self.raw(), a.raw_mut(), tau.raw_mut())) }
    }

    /// Factors each Hermitian positive-definite matrix as `L @ L^H`, giving the lower triangular `L`, or `L^H` with `upper`. It fails if a matrix is not positive-definite.
    ///
    /// `linalg_cholesky(Tensor self, *, bool upper=False) -> Tensor`, in every release.
    /// [`linalg_cholesky_with`](Self::linalg_cholesky_with) overrides `upper=False`.
    #[doc(alias("must_linalg_cholesky"))]
    #[inline]
    pub fn linalg_cholesky(&self) -> Result<Tensor> {
        self.linalg_cholesky_with(identity)
    }

    /// Like [`linalg_cholesky`](Self::linalg_cholesky), but takes a closure that sets its options.
    #[doc(alias("must_linalg_cholesky_with"))]
    #[inline]
    pub fn linalg_cholesky_with(
        &self,
        options: impl FnOnce(LinalgCholeskyOptions) -> LinalgCholeskyOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgCholeskyOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_cholesky, (self.raw(), options.upper)) }
    }

    /// Factors each Hermitian positive-definite matrix as `L @ L^H`, giving the lower triangular `L`, or `L^H` with `upper`. It fails if a matrix is not positive-definite. Writes to `out`.
    ///
    /// `linalg_cholesky.out(Tensor self, *, bool upper=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_cholesky_out_with`](Self::linalg_cholesky_out_with) overrides `upper=False`.
    #[doc(alias("linalg_cholesky", "linalg_cholesky.out", "must_linalg_cholesky_out"))]
    #[inline]
    pub fn linalg_cholesky_out(&self, out: &mut Tensor) -> Result<()> {
        self.linalg_cholesky_out_with(out, identity)
    }

    /// Like [`linalg_cholesky_out`](Self::linalg_cholesky_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_cholesky_out_with"))]
    #[inline]
    pub fn linalg_cholesky_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(LinalgCholeskyOutOptions) -> LinalgCholeskyOutOptions,
    ) -> Result<()> {
        let options = options(LinalgCholeskyOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::linalg_cholesky_out, (self.raw(), options.upper, out.raw_mut()))
        }
    }

    /// Factors as `linalg_cholesky` does, giving `(L, info)`. A matrix that is not positive-definite gets a nonzero `info`, and is an error only with `check_errors`.
    ///
    /// `linalg_cholesky_ex(Tensor self, *, bool upper=False, bool check_errors=False) -> (Tensor L, Tensor info)`, in every release.
    /// [`linalg_cholesky_ex_with`](Self::linalg_cholesky_ex_with) overrides `upper=False`, `check_errors=False`.
    #[doc(alias("must_linalg_cholesky_ex"))]
    #[inline]
    pub fn linalg_cholesky_ex(&self) -> Result<(Tensor, Tensor)> {
        self.linalg_cholesky_ex_with(identity)
    }

    /// Like [`linalg_cholesky_ex`](Self::linalg_cholesky_ex), but takes a closure that sets its options.
    #[doc(alias("must_linalg_cholesky_ex_with"))]
    #[inline]
    pub fn linalg_cholesky_ex_with(
        &self,
        options: impl FnOnce(LinalgCholeskyExOptions) -> LinalgCholeskyExOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(LinalgCholeskyExOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_cholesky_ex,
                (self.raw(), options.upper, options.check_errors),
            )
        }
    }

    /// Factors as `linalg_cholesky` does, giving `(L, info)`. A matrix that is not positive-definite gets a nonzero `info`, and is an error only with `check_errors`. Writes to `l`, `info`.
    ///
    /// `linalg_cholesky_ex.L(Tensor self, *, bool upper=False, bool check_errors=False, Tensor(a!) L, Tensor(b!) info) -> (Tensor(a!) L, Tensor(b!) info)`, in every release.
    /// [`linalg_cholesky_ex_out_with`](Self::linalg_cholesky_ex_out_with) overrides `upper=False`, `check_errors=False`.
    #[doc(
        alias(
            "linalg_cholesky_ex",
            "linalg_cholesky_ex.L",
            "must_linalg_cholesky_ex_out"
        )
    )]
    #[inline]
    pub fn linalg_cholesky_ex_out(
        &self,
        l: &mut Tensor,
        info: &mut Tensor,
    ) -> Result<()> {
        self.linalg_cholesky_ex_out_with(l, info, identity)
    }

    /// Like [`linalg_cholesky_ex_out`](Self::linalg_cholesky_ex_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_cholesky_ex_out_with"))]
    #[inline]
    pub fn linalg_cholesky_ex_out_with(
        &self,
        l: &mut Tensor,
        info: &mut Tensor,
        options: impl FnOnce(LinalgCholeskyExOutOptions) -> LinalgCholeskyExOutOptions,
    ) -> Result<()> {
        let options = options(LinalgCholeskyExOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_cholesky_ex_L,
                (
                    self.raw(),
                    options.upper,
                    options.check_errors,
                    l.raw_mut(),
                    info.raw_mut(),
                ),
            )
        }
    }

    /// Computes `(eigenvalues, eigenvectors)` of each square matrix, with the vectors as unit columns. Both are complex even for real input, and come in no set order.
    ///
    /// `linalg_eig(Tensor self) -> (Tensor eigenvalues, Tensor eigenvectors)`, in every release.
    #[doc(alias("must_linalg_eig"))]
    #[inline]
    pub fn linalg_eig(&self) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_eig, (self.raw(),)) }
    }

    /// Computes `(eigenvalues, eigenvectors)` of each square matrix, with the vectors as unit columns. Both are complex even for real input, and come in no set order. Writes to `eigenvalues`, `eigenvectors`.
    ///
    /// `linalg_eig.out(Tensor self, *, Tensor(a!) eigenvalues, Tensor(b!) eigenvectors) -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)`, in every release.
    #[doc(alias("linalg_eig", "linalg_eig.out", "must_linalg_eig_out"))]
    #[inline]
    pub fn linalg_eig_out(
        &self,
        eigenvalues: &mut Tensor,
        eigenvectors: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_eig_out,
                (self.raw(), eigenvalues.raw_mut(), eigenvectors.raw_mut()),
            )
        }
    }

    /// Computes `(eigenvalues, eigenvectors)` of each symmetric or Hermitian matrix, with real ascending values and the vectors as columns. It reads only the triangle `uplo`, `Lower` or `Upper`.
    ///
    /// `linalg_eigh(Tensor self, str UPLO="L") -> (Tensor eigenvalues, Tensor eigenvectors)`, in every release.
    /// [`linalg_eigh_with`](Self::linalg_eigh_with) overrides `uplo="L"`.
    #[doc(alias("must_linalg_eigh"))]
    #[inline]
    pub fn linalg_eigh(&self) -> Result<(Tensor, Tensor)> {
        self.linalg_eigh_with(identity)
    }

    /// Like [`linalg_eigh`](Self::linalg_eigh), but takes a closure that sets its options.
    #[doc(alias("must_linalg_eigh_with"))]
    #[inline]
    pub fn linalg_eigh_with(
        &self,
        options: impl FnOnce(LinalgEighOptions) -> LinalgEighOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(LinalgEighOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_eigh, (self.raw(), options.uplo.raw())) }
    }

    /// Computes `(eigenvalues, eigenvectors)` of each symmetric or Hermitian matrix, with real ascending values and the vectors as columns. It reads only the triangle `uplo`, `Lower` or `Upper`. Writes to `eigvals`, `eigvecs`.
    ///
    /// `linalg_eigh.eigvals(Tensor self, str UPLO="L", *, Tensor(a!) eigvals, Tensor(b!) eigvecs) -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)`, in every release.
    /// [`linalg_eigh_out_with`](Self::linalg_eigh_out_with) overrides `uplo="L"`.
    #[doc(alias("linalg_eigh", "linalg_eigh.eigvals", "must_linalg_eigh_out"))]
    #[inline]
    pub fn linalg_eigh_out(
        &self,
        eigvals: &mut Tensor,
        eigvecs: &mut Tensor,
    ) -> Result<()> {
        self.linalg_eigh_out_with(eigvals, eigvecs, identity)
    }

    /// Like [`linalg_eigh_out`](Self::linalg_eigh_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_eigh_out_with"))]
    #[inline]
    pub fn linalg_eigh_out_with(
        &self,
        eigvals: &mut Tensor,
        eigvecs: &mut Tensor,
        options: impl FnOnce(LinalgEighOutOptions) -> LinalgEighOutOptions,
    ) -> Result<()> {
        let options = options(LinalgEighOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_eigh_eigvals,
                (self.raw(), options.uplo.raw(), eigvals.raw_mut(), eigvecs.raw_mut()),
            )
        }
    }

    /// Computes the eigenvalues of each square matrix, always as complex numbers and in no set order.
    ///
    /// `linalg_eigvals(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_linalg_eigvals"))]
    #[inline]
    pub fn linalg_eigvals(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_eigvals, (self.raw(),)) }
    }

    /// Computes the eigenvalues of each square matrix, always as complex numbers and in no set order. Writes to `out`.
    ///
    /// `linalg_eigvals.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("linalg_eigvals", "linalg_eigvals.out", "must_linalg_eigvals_out"))]
    #[inline]
    pub fn linalg_eigvals_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_eigvals_out, (self.raw(), out.raw_mut())) }
    }

    /// Computes the real eigenvalues of each symmetric or Hermitian matrix in ascending order. It reads only the triangle `uplo`, `Lower` or `Upper`.
    ///
    /// `linalg_eigvalsh(Tensor self, str UPLO="L") -> Tensor`, in every release.
    /// [`linalg_eigvalsh_with`](Self::linalg_eigvalsh_with) overrides `uplo="L"`.
    #[doc(alias("must_linalg_eigvalsh"))]
    #[inline]
    pub fn linalg_eigvalsh(&self) -> Result<Tensor> {
        self.linalg_eigvalsh_with(identity)
    }

    /// Like [`linalg_eigvalsh`](Self::linalg_eigvalsh), but takes a closure that sets its options.
    #[doc(alias("must_linalg_eigvalsh_with"))]
    #[inline]
    pub fn linalg_eigvalsh_with(
        &self,
        options: impl FnOnce(LinalgEigvalshOptions) -> LinalgEigvalshOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgEigvalshOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_eigvalsh, (self.raw(), options.uplo.raw())) }
    }

    /// Computes the real eigenvalues of each symmetric or Hermitian matrix in ascending order. It reads only the triangle `uplo`, `Lower` or `Upper`. Writes to `out`.
    ///
    /// `linalg_eigvalsh.out(Tensor self, str UPLO="L", *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_eigvalsh_out_with`](Self::linalg_eigvalsh_out_with) overrides `uplo="L"`.
    #[doc(alias("linalg_eigvalsh", "linalg_eigvalsh.out", "must_linalg_eigvalsh_out"))]
    #[inline]
    pub fn linalg_eigvalsh_out(&self, out: &mut Tensor) -> Result<()> {
        self.linalg_eigvalsh_out_with(out, identity)
    }

    /// Like [`linalg_eigvalsh_out`](Self::linalg_eigvalsh_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_eigvalsh_out_with"))]
    #[inline]
    pub fn linalg_eigvalsh_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(LinalgEigvalshOutOptions) -> LinalgEigvalshOutOptions,
    ) -> Result<()> {
        let options = options(LinalgEigvalshOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_eigvalsh_out,
                (self.raw(), options.uplo.raw(), out.raw_mut()),
            )
        }
    }

    /// Builds the leading columns of `Q` from Householder vectors and their scales `tau`, as `geqrf` gives them.
    ///
    /// `linalg_householder_product(Tensor input, Tensor tau) -> Tensor`, in every release.
    #[doc(alias("must_linalg_householder_product"))]
    #[inline]
    pub fn linalg_householder_product(&self, tau: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_householder_product, (self.raw(), tau.raw())) }
    }

    /// Builds the leading columns of `Q` from Householder vectors and their scales `tau`, as `geqrf` gives them. Writes to `out`.
    ///
    /// `linalg_householder_product.out(Tensor input, Tensor tau, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "linalg_householder_product",
            "linalg_householder_product.out",
            "must_linalg_householder_product_out"
        )
    )]
    #[inline]
    pub fn linalg_householder_product_out(
        &self,
        tau: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_householder_product_out,
                (self.raw(), tau.raw(), out.raw_mut()),
            )
        }
    }

    /// Computes the packed LDL factorization of each symmetric matrix, or Hermitian one with `hermitian`, as `(LD, pivots)`. The matrix need not be definite.
    ///
    /// `linalg_ldl_factor(Tensor self, *, bool hermitian=False) -> (Tensor LD, Tensor pivots)`, in every release.
    /// [`linalg_ldl_factor_with`](Self::linalg_ldl_factor_with) overrides `hermitian=False`.
    #[doc(alias("must_linalg_ldl_factor"))]
    #[inline]
    pub fn linalg_ldl_factor(&self) -> Result<(Tensor, Tensor)> {
        self.linalg_ldl_factor_with(identity)
    }

    /// Like [`linalg_ldl_factor`](Self::linalg_ldl_factor), but takes a closure that sets its options.
    #[doc(alias("must_linalg_ldl_factor_with"))]
    #[inline]
    pub fn linalg_ldl_factor_with(
        &self,
        options: impl FnOnce(LinalgLdlFactorOptions) -> LinalgLdlFactorOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(LinalgLdlFactorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_ldl_factor, (self.raw(), options.hermitian)) }
    }

    /// Computes the packed LDL factorization of each symmetric matrix, or Hermitian one with `hermitian`, as `(LD, pivots)`. The matrix need not be definite. Writes to `ld`, `pivots`.
    ///
    /// `linalg_ldl_factor.out(Tensor self, *, bool hermitian=False, Tensor(a!) LD, Tensor(b!) pivots) -> (Tensor(a!) LD, Tensor(b!) pivots)`, in every release.
    /// [`linalg_ldl_factor_out_with`](Self::linalg_ldl_factor_out_with) overrides `hermitian=False`.
    #[doc(
        alias("linalg_ldl_factor", "linalg_ldl_factor.out", "must_linalg_ldl_factor_out")
    )]
    #[inline]
    pub fn linalg_ldl_factor_out(
        &self,
        ld: &mut Tensor,
        pivots: &mut Tensor,
    ) -> Result<()> {
        self.linalg_ldl_factor_out_with(ld, pivots, identity)
    }

    /// Like [`linalg_ldl_factor_out`](Self::linalg_ldl_factor_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_ldl_factor_out_with"))]
    #[inline]
    pub fn linalg_ldl_factor_out_with(
        &self,
        ld: &mut Tensor,
        pivots: &mut Tensor,
        options: impl FnOnce(LinalgLdlFactorOutOptions) -> LinalgLdlFactorOutOptions,
    ) -> Result<()> {
        let options = options(LinalgLdlFactorOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_ldl_factor_out,
                (self.raw(), options.hermitian, ld.raw_mut(), pivots.raw_mut()),
            )
        }
    }

    /// Factors as `linalg_ldl_factor` does, giving `(LD, pivots, info)`. A zero on the diagonal of `D` gives a nonzero `info`, and is an error only with `check_errors`.
    ///
    /// `linalg_ldl_factor_ex(Tensor self, *, bool hermitian=False, bool check_errors=False) -> (Tensor LD, Tensor pivots, Tensor info)`, in every release.
    /// [`linalg_ldl_factor_ex_with`](Self::linalg_ldl_factor_ex_with) overrides `hermitian=False`, `check_errors=False`.
    #[doc(alias("must_linalg_ldl_factor_ex"))]
    #[inline]
    pub fn linalg_ldl_factor_ex(&self) -> Result<(Tensor, Tensor, Tensor)> {
        self.linalg_ldl_factor_ex_with(identity)
    }

    /// Like [`linalg_ldl_factor_ex`](Self::linalg_ldl_factor_ex), but takes a closure that sets its options.
    #[doc(alias("must_linalg_ldl_factor_ex_with"))]
    #[inline]
    pub fn linalg_ldl_factor_ex_with(
        &self,
        options: impl FnOnce(LinalgLdlFactorExOptions) -> LinalgLdlFactorExOptions,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        let options = options(LinalgLdlFactorExOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_ldl_factor_ex,
                (self.raw(), options.hermitian, options.check_errors),
            )
        }
    }

    /// Factors as `linalg_ldl_factor` does, giving `(LD, pivots, info)`. A zero on the diagonal of `D` gives a nonzero `info`, and is an error only with `check_errors`. Writes to `ld`, `pivots`, `info`.
    ///
    /// `linalg_ldl_factor_ex.out(Tensor self, *, bool hermitian=False, bool check_errors=False, Tensor(a!) LD, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LD, Tensor(b!) pivots, Tensor(c!) info)`, in every release.
    /// [`linalg_ldl_factor_ex_out_with`](Self::linalg_ldl_factor_ex_out_with) overrides `hermitian=False`, `check_errors=False`.
    #[doc(
        alias(
            "linalg_ldl_factor_ex",
            "linalg_ldl_factor_ex.out",
            "must_linalg_ldl_factor_ex_out"
        )
    )]
    #[inline]
    pub fn linalg_ldl_factor_ex_out(
        &self,
        ld: &mut Tensor,
        pivots: &mut Tensor,
        info: &mut Tensor,
    ) -> Result<()> {
        self.linalg_ldl_factor_ex_out_with(ld, pivots, info, identity)
    }

    /// Like [`linalg_ldl_factor_ex_out`](Self::linalg_ldl_factor_ex_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_ldl_factor_ex_out_with"))]
    #[inline]
    pub fn linalg_ldl_factor_ex_out_with(
        &self,
        ld: &mut Tensor,
        pivots: &mut Tensor,
        info: &mut Tensor,
        options: impl FnOnce(LinalgLdlFactorExOutOptions) -> LinalgLdlFactorExOutOptions,
    ) -> Result<()> {
        let options = options(LinalgLdlFactorExOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_ldl_factor_ex_out,
                (
                    self.raw(),
                    options.hermitian,
                    options.check_errors,
                    ld.raw_mut(),
                    pivots.raw_mut(),
                    info.raw_mut(),
                ),
            )
        }
    }

    /// Factors each matrix as `P @ L @ U`, giving the permutation, unit lower triangular and upper triangular matrices in that order. Turning `pivot` off needs a GPU and leaves `P` empty.
    ///
    /// `linalg_lu(Tensor A, *, bool pivot=True) -> (Tensor P, Tensor L, Tensor U)`, in every release.
    /// [`linalg_lu_with`](Self::linalg_lu_with) overrides `pivot=True`.
    #[doc(alias("must_linalg_lu"))]
    #[inline]
    pub fn linalg_lu(&self) -> Result<(Tensor, Tensor, Tensor)> {
        self.linalg_lu_with(identity)
    }

    /// Like [`linalg_lu`](Self::linalg_lu), but takes a closure that sets its options.
    #[doc(alias("must_linalg_lu_with"))]
    #[inline]
    pub fn linalg_lu_with(
        &self,
        options: impl FnOnce(LinalgLuOptions) -> LinalgLuOptions,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        let options = options(LinalgLuOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_lu, (self.raw(), options.pivot)) }
    }

    /// Factors each matrix as `P @ L @ U`, giving the permutation, unit lower triangular and upper triangular matrices in that order. Turning `pivot` off needs a GPU and leaves `P` empty. Writes to `p`, `l`, `u`.
    ///
    /// `linalg_lu.out(Tensor A, *, bool pivot=True, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) -> (Tensor(a!) P, Tensor(b!) L, Tensor(c!) U)`, in every release.
    /// [`linalg_lu_out_with`](Self::linalg_lu_out_with) overrides `pivot=True`.
    #[doc(alias("linalg_lu", "linalg_lu.out", "must_linalg_lu_out"))]
    #[inline]
    pub fn linalg_lu_out(
        &self,
        p: &mut Tensor,
        l: &mut Tensor,
        u: &mut Tensor,
    ) -> Result<()> {
        self.linalg_lu_out_with(p, l, u, identity)
    }

    /// Like [`linalg_lu_out`](Self::linalg_lu_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_lu_out_with"))]
    #[inline]
    pub fn linalg_lu_out_with(
        &self,
        p: &mut Tensor,
        l: &mut Tensor,
        u: &mut Tensor,
        options: impl FnOnce(LinalgLuOutOptions) -> LinalgLuOutOptions,
    ) -> Result<()> {
        let options = options(LinalgLuOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_lu_out,
                (self.raw(), options.pivot, p.raw_mut(), l.raw_mut(), u.raw_mut()),
            )
        }
    }

    /// Computes the LU factorization of each matrix as `(LU, pivots)`, for `linalg_lu_solve`. `LU` packs both triangles, and the int32 pivots are row swaps counted from 1.
    ///
    /// `linalg_lu_factor(Tensor A, *, bool pivot=True) -> (Tensor LU, Tensor pivots)`, in every release.
    /// [`linalg_lu_factor_with`](Self::linalg_lu_factor_with) overrides `pivot=True`.
    #[doc(alias("must_linalg_lu_factor"))]
    #[inline]
    pub fn linalg_lu_factor(&self) -> Result<(Tensor, Tensor)> {
        self.linalg_lu_factor_with(identity)
    }

    /// Like [`linalg_lu_factor`](Self::linalg_lu_factor), but takes a closure that sets its options.
    #[doc(alias("must_linalg_lu_factor_with"))]
    #[inline]
    pub fn linalg_lu_factor_with(
        &self,
        options: impl FnOnce(LinalgLuFactorOptions) -> LinalgLuFactorOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(LinalgLuFactorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_lu_factor, (self.raw(), options.pivot)) }
    }

    /// Computes the LU factorization of each matrix as `(LU, pivots)`, for `linalg_lu_solve`. `LU` packs both triangles, and the int32 pivots are row swaps counted from 1. Writes to `lu`, `pivots`.
    ///
    /// `linalg_lu_factor.out(Tensor A, *, bool pivot=True, Tensor(a!) LU, Tensor(b!) pivots) -> (Tensor(a!) LU, Tensor(b!) pivots)`, in every release.
    /// [`linalg_lu_factor_out_with`](Self::linalg_lu_factor_out_with) overrides `pivot=True`.
    #[doc(
        alias("linalg_lu_factor", "linalg_lu_factor.out", "must_linalg_lu_factor_out")
    )]
    #[inline]
    pub fn linalg_lu_factor_out(
        &self,
        lu: &mut Tensor,
        pivots: &mut Tensor,
    ) -> Result<()> {
        self.linalg_lu_factor_out_with(lu, pivots, identity)
    }

    /// Like [`linalg_lu_factor_out`](Self::linalg_lu_factor_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_lu_factor_out_with"))]
    #[inline]
    pub fn linalg_lu_factor_out_with(
        &self,
        lu: &mut Tensor,
        pivots: &mut Tensor,
        options: impl FnOnce(LinalgLuFactorOutOptions) -> LinalgLuFactorOutOptions,
    ) -> Result<()> {
        let options = options(LinalgLuFactorOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_lu_factor_out,
                (self.raw(), options.pivot, lu.raw_mut(), pivots.raw_mut()),
            )
        }
    }

    /// Factors as `linalg_lu_factor` does, giving `(LU, pivots, info)`. A zero pivot gives a nonzero `info`, and is an error only with `check_errors`.
    ///
    /// `linalg_lu_factor_ex(Tensor A, *, bool pivot=True, bool check_errors=False) -> (Tensor LU, Tensor pivots, Tensor info)`, in every release.
    /// [`linalg_lu_factor_ex_with`](Self::linalg_lu_factor_ex_with) overrides `pivot=True`, `check_errors=False`.
    #[doc(alias("must_linalg_lu_factor_ex"))]
    #[inline]
    pub fn linalg_lu_factor_ex(&self) -> Result<(Tensor, Tensor, Tensor)> {
        self.linalg_lu_factor_ex_with(identity)
    }

    /// Like [`linalg_lu_factor_ex`](Self::linalg_lu_factor_ex), but takes a closure that sets its options.
    #[doc(alias("must_linalg_lu_factor_ex_with"))]
    #[inline]
    pub fn linalg_lu_factor_ex_with(
        &self,
        options: impl FnOnce(LinalgLuFactorExOptions) -> LinalgLuFactorExOptions,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        let options = options(LinalgLuFactorExOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_lu_factor_ex,
                (self.raw(), options.pivot, options.check_errors),
            )
        }
    }

    /// Factors as `linalg_lu_factor` does, giving `(LU, pivots, info)`. A zero pivot gives a nonzero `info`, and is an error only with `check_errors`. Writes to `lu`, `pivots`, `info`.
    ///
    /// `linalg_lu_factor_ex.out(Tensor A, *, bool pivot=True, bool check_errors=False, Tensor(a!) LU, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LU, Tensor(b!) pivots, Tensor(c!) info)`, in every release.
    /// [`linalg_lu_factor_ex_out_with`](Self::linalg_lu_factor_ex_out_with) overrides `pivot=True`, `check_errors=False`.
    #[doc(
        alias(
            "linalg_lu_factor_ex",
            "linalg_lu_factor_ex.out",
            "must_linalg_lu_factor_ex_out"
        )
    )]
    #[inline]
    pub fn linalg_lu_factor_ex_out(
        &self,
        lu: &mut Tensor,
        pivots: &mut Tensor,
        info: &mut Tensor,
    ) -> Result<()> {
        self.linalg_lu_factor_ex_out_with(lu, pivots, info, identity)
    }

    /// Like [`linalg_lu_factor_ex_out`](Self::linalg_lu_factor_ex_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_lu_factor_ex_out_with"))]
    #[inline]
    pub fn linalg_lu_factor_ex_out_with(
        &self,
        lu: &mut Tensor,
        pivots: &mut Tensor,
        info: &mut Tensor,
        options: impl FnOnce(LinalgLuFactorExOutOptions) -> LinalgLuFactorExOutOptions,
    ) -> Result<()> {
        let options = options(LinalgLuFactorExOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_lu_factor_ex_out,
                (
                    self.raw(),
                    options.pivot,
                    options.check_errors,
                    lu.raw_mut(),
                    pivots.raw_mut(),
                    info.raw_mut(),
                ),
            )
        }
    }

    /// Factors each matrix as `U @ H`, giving `(U, H)`, where `U` has orthonormal columns and `H` is Hermitian positive-semidefinite.
    ///
    /// `linalg_polar(Tensor A) -> (Tensor U, Tensor H)`, since libtorch 2.14.
    #[doc(alias("must_linalg_polar"))]
    #[inline]
    pub fn linalg_polar(&self) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_polar, (self.raw(),)) }
    }

    /// Factors each matrix as `U @ H`, giving `(U, H)`, where `U` has orthonormal columns and `H` is Hermitian positive-semidefinite. Writes to `u`, `h`.
    ///
    /// `linalg_polar.out(Tensor A, *, Tensor(a!) U, Tensor(b!) H) -> (Tensor(a!) U, Tensor(b!) H)`, since libtorch 2.14.
    #[doc(alias("linalg_polar", "linalg_polar.out", "must_linalg_polar_out"))]
    #[inline]
    pub fn linalg_polar_out(&self, u: &mut Tensor, h: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_polar_out, (self.raw(), u.raw_mut(), h.raw_mut())) }
    }

    /// Factors each `[m, n]` matrix into `(Q, R)`, with orthonormal columns in `Q` and an upper triangular `R`. `mode` is `Reduced` (`Q` has `min(m, n)` columns), `Complete` (`Q` is square) or `R` (`Q` is empty).
    ///
    /// `linalg_qr(Tensor A, str mode='reduced') -> (Tensor Q, Tensor R)`, in every release.
    /// [`linalg_qr_with`](Self::linalg_qr_with) overrides `mode='reduced'`.
    #[doc(alias("must_linalg_qr"))]
    #[inline]
    pub fn linalg_qr(&self) -> Result<(Tensor, Tensor)> {
        self.linalg_qr_with(identity)
    }

    /// Like [`linalg_qr`](Self::linalg_qr), but takes a closure that sets its options.
    #[doc(alias("must_linalg_qr_with"))]
    #[inline]
    pub fn linalg_qr_with(
        &self,
        options: impl FnOnce(LinalgQrOptions) -> LinalgQrOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(LinalgQrOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_qr, (self.raw(), options.mode.raw())) }
    }

    /// Factors each `[m, n]` matrix into `(Q, R)`, with orthonormal columns in `Q` and an upper triangular `R`. `mode` is `Reduced` (`Q` has `min(m, n)` columns), `Complete` (`Q` is square) or `R` (`Q` is empty). Writes to `q`, `r`.
    ///
    /// `linalg_qr.out(Tensor A, str mode='reduced', *, Tensor(a!) Q, Tensor(b!) R) -> (Tensor(a!) Q, Tensor(b!) R)`, in every release.
    /// [`linalg_qr_out_with`](Self::linalg_qr_out_with) overrides `mode='reduced'`.
    #[doc(alias("linalg_qr", "linalg_qr.out", "must_linalg_qr_out"))]
    #[inline]
    pub fn linalg_qr_out(&self, q: &mut Tensor, r: &mut Tensor) -> Result<()> {
        self.linalg_qr_out_with(q, r, identity)
    }

    /// Like [`linalg_qr_out`](Self::linalg_qr_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_qr_out_with"))]
    #[inline]
    pub fn linalg_qr_out_with(
        &self,
        q: &mut Tensor,
        r: &mut Tensor,
        options: impl FnOnce(LinalgQrOutOptions) -> LinalgQrOutOptions,
    ) -> Result<()> {
        let options = options(LinalgQrOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_qr_out,
                (self.raw(), options.mode.raw(), q.raw_mut(), r.raw_mut()),
            )
        }
    }

    /// Factors each matrix as `U @ diag(S) @ Vh`, giving `(U, S, Vh)` with `S` descending; `U` and `Vh` are square unless `full_matrices` is false. `driver`, for CUDA only, is `gesvd`, `gesvdj` or `gesvda`.
    ///
    /// `linalg_svd(Tensor A, bool full_matrices=True, *, str? driver=None) -> (Tensor U, Tensor S, Tensor Vh)`, in every release.
    /// [`linalg_svd_with`](Self::linalg_svd_with) overrides `full_matrices=True`, `driver=None`.
    #[doc(alias("must_linalg_svd"))]
    #[inline]
    pub fn linalg_svd(&self) -> Result<(Tensor, Tensor, Tensor)> {
        self.linalg_svd_with(identity)
    }

    /// Like [`linalg_svd`](Self::linalg_svd), but takes a closure that sets its options.
    #[doc(alias("must_linalg_svd_with"))]
    #[inline]
    pub fn linalg_svd_with(
        &self,
        options: impl FnOnce(LinalgSvdOptions) -> LinalgSvdOptions,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        let options = options(LinalgSvdOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_svd,
                (self.raw(), options.full_matrices, options.driver.raw()),
            )
        }
    }

    /// Factors each matrix as `U @ diag(S) @ Vh`, giving `(U, S, Vh)` with `S` descending; `U` and `Vh` are square unless `full_matrices` is false. `driver`, for CUDA only, is `gesvd`, `gesvdj` or `gesvda`. Writes to `u`, `s`, `vh`.
    ///
    /// `linalg_svd.U(Tensor A, bool full_matrices=True, *, str? driver=None, Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh)`, in every release.
    /// [`linalg_svd_out_with`](Self::linalg_svd_out_with) overrides `full_matrices=True`, `driver=None`.
    #[doc(alias("linalg_svd", "linalg_svd.U", "must_linalg_svd_out"))]
    #[inline]
    pub fn linalg_svd_out(
        &self,
        u: &mut Tensor,
        s: &mut Tensor,
        vh: &mut Tensor,
    ) -> Result<()> {
        self.linalg_svd_out_with(u, s, vh, identity)
    }

    /// Like [`linalg_svd_out`](Self::linalg_svd_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_svd_out_with"))]
    #[inline]
    pub fn linalg_svd_out_with(
        &self,
        u: &mut Tensor,
        s: &mut Tensor,
        vh: &mut Tensor,
        options: impl FnOnce(LinalgSvdOutOptions) -> LinalgSvdOutOptions,
    ) -> Result<()> {
        let options = options(LinalgSvdOutOptions::default());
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

    /// Computes the singular values of each matrix in descending order. `driver`, for CUDA only, is `gesvd`, `gesvdj` or `gesvda`.
    ///
    /// `linalg_svdvals(Tensor A, *, str? driver=None) -> Tensor`, in every release.
    /// [`linalg_svdvals_with`](Self::linalg_svdvals_with) overrides `driver=None`.
    #[doc(alias("must_linalg_svdvals"))]
    #[inline]
    pub fn linalg_svdvals(&self) -> Result<Tensor> {
        self.linalg_svdvals_with(identity)
    }

    /// Like [`linalg_svdvals`](Self::linalg_svdvals), but takes a closure that sets its options.
    #[doc(alias("must_linalg_svdvals_with"))]
    #[inline]
    pub fn linalg_svdvals_with(
        &self,
        options: impl FnOnce(LinalgSvdvalsOptions) -> LinalgSvdvalsOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgSvdvalsOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_svdvals, (self.raw(), options.driver.raw())) }
    }

    /// Computes the singular values of each matrix in descending order. `driver`, for CUDA only, is `gesvd`, `gesvdj` or `gesvda`. Writes to `out`.
    ///
    /// `linalg_svdvals.out(Tensor A, *, str? driver=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_svdvals_out_with`](Self::linalg_svdvals_out_with) overrides `driver=None`.
    #[doc(alias("linalg_svdvals", "linalg_svdvals.out", "must_linalg_svdvals_out"))]
    #[inline]
    pub fn linalg_svdvals_out(&self, out: &mut Tensor) -> Result<()> {
        self.linalg_svdvals_out_with(out, identity)
    }

    /// Like [`linalg_svdvals_out`](Self::linalg_svdvals_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_svdvals_out_with"))]
    #[inline]
    pub fn linalg_svdvals_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(LinalgSvdvalsOutOptions) -> LinalgSvdvalsOutOptions,
    ) -> Result<()> {
        let options = options(LinalgSvdvalsOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_svdvals_out,
                (self.raw(), options.driver.raw(), out.raw_mut()),
            )
        }
    }

    /// Expands a packed LU factorization and its `lu_pivots` into the matrices `(P, L, U)`. `P` is empty without `unpack_pivots`, and `L` and `U` without `unpack_data`.
    ///
    /// `lu_unpack(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True) -> (Tensor P, Tensor L, Tensor U)`, in every release.
    /// [`lu_unpack_with`](Self::lu_unpack_with) overrides `unpack_data=True`, `unpack_pivots=True`.
    #[doc(alias("must_lu_unpack"))]
    #[inline]
    pub fn lu_unpack(&self, lu_pivots: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
        self.lu_unpack_with(lu_pivots, identity)
    }

    /// Like [`lu_unpack`](Self::lu_unpack), but takes a closure that sets its options.
    #[doc(alias("must_lu_unpack_with"))]
    #[inline]
    pub fn lu_unpack_with(
        &self,
        lu_pivots: &Tensor,
        options: impl FnOnce(LuUnpackOptions) -> LuUnpackOptions,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        let options = options(LuUnpackOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::lu_unpack,
                (self.raw(), lu_pivots.raw(), options.unpack_data, options.unpack_pivots),
            )
        }
    }

    /// Expands a packed LU factorization and its `lu_pivots` into the matrices `(P, L, U)`. `P` is empty without `unpack_pivots`, and `L` and `U` without `unpack_data`. Writes to `p`, `l`, `u`.
    ///
    /// `lu_unpack.out(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True, *, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) -> (Tensor(a!) P, Tensor(b!) L, Tensor(c!) U)`, in every release.
    /// [`lu_unpack_out_with`](Self::lu_unpack_out_with) overrides `unpack_data=True`, `unpack_pivots=True`.
    #[doc(alias("lu_unpack", "lu_unpack.out", "must_lu_unpack_out"))]
    #[inline]
    pub fn lu_unpack_out(
        &self,
        lu_pivots: &Tensor,
        p: &mut Tensor,
        l: &mut Tensor,
        u: &mut Tensor,
    ) -> Result<()> {
        self.lu_unpack_out_with(lu_pivots, p, l, u, identity)
    }

    /// Like [`lu_unpack_out`](Self::lu_unpack_out), but takes a closure that sets its options.
    #[doc(alias("must_lu_unpack_out_with"))]
    #[inline]
    pub fn lu_unpack_out_with(
        &self,
        lu_pivots: &Tensor,
        p: &mut Tensor,
        l: &mut Tensor,
        u: &mut Tensor,
        options: impl FnOnce(LuUnpackOutOptions) -> LuUnpackOutOptions,
    ) -> Result<()> {
        let options = options(LuUnpackOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::lu_unpack_out,
                (
                    self.raw(),
                    lu_pivots.raw(),
                    options.unpack_data,
                    options.unpack_pivots,
                    p.raw_mut(),
                    l.raw_mut(),
                    u.raw_mut(),
                ),
            )
        }
    }

    /// Builds `Q` from Householder vectors and their scales `input2`. Same as `linalg_householder_product`.
    ///
    /// `orgqr(Tensor self, Tensor input2) -> Tensor`, in every release.
    #[doc(alias("must_orgqr"))]
    #[inline]
    pub fn orgqr(&self, input2: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::orgqr, (self.raw(), input2.raw())) }
    }

    /// Builds `Q` from Householder vectors and their scales `input2`. Same as `linalg_householder_product`. Writes to `out`.
    ///
    /// `orgqr.out(Tensor self, Tensor input2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("orgqr", "orgqr.out", "must_orgqr_out"))]
    #[inline]
    pub fn orgqr_out(&self, input2: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::orgqr_out, (self.raw(), input2.raw(), out.raw_mut())) }
    }

    /// Multiplies `input3` by the `Q` whose Householder vectors are the tensor and whose scales are `input2`. `Q` stands on the left unless `left` is false, and `transpose` uses its conjugate transpose.
    ///
    /// `ormqr(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False) -> Tensor`, in every release.
    /// [`ormqr_with`](Self::ormqr_with) overrides `left=True`, `transpose=False`.
    #[doc(alias("must_ormqr"))]
    #[inline]
    pub fn ormqr(&self, input2: &Tensor, input3: &Tensor) -> Result<Tensor> {
        self.ormqr_with(input2, input3, identity)
    }

    /// Like [`ormqr`](Self::ormqr), but takes a closure that sets its options.
    #[doc(alias("must_ormqr_with"))]
    #[inline]
    pub fn ormqr_with(
        &self,
        input2: &Tensor,
        input3: &Tensor,
        options: impl FnOnce(OrmqrOptions) -> OrmqrOptions,
    ) -> Result<Tensor> {
        let options = options(OrmqrOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::ormqr,
                (self.raw(), input2.raw(), input3.raw(), options.left, options.transpose),
            )
        }
    }

    /// Multiplies `input3` by the `Q` whose Householder vectors are the tensor and whose scales are `input2`. `Q` stands on the left unless `left` is false, and `transpose` uses its conjugate transpose. Writes to `out`.
    ///
    /// `ormqr.out(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`ormqr_out_with`](Self::ormqr_out_with) overrides `left=True`, `transpose=False`.
    #[doc(alias("ormqr", "ormqr.out", "must_ormqr_out"))]
    #[inline]
    pub fn ormqr_out(
        &self,
        input2: &Tensor,
        input3: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.ormqr_out_with(input2, input3, out, identity)
    }

    /// Like [`ormqr_out`](Self::ormqr_out), but takes a closure that sets its options.
    #[doc(alias("must_ormqr_out_with"))]
    #[inline]
    pub fn ormqr_out_with(
        &self,
        input2: &Tensor,
        input3: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(OrmqrOutOptions) -> OrmqrOutOptions,
    ) -> Result<()> {
        let options = options(OrmqrOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::ormqr_out,
                (
                    self.raw(),
                    input2.raw(),
                    input3.raw(),
                    options.left,
                    options.transpose,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Factors each matrix into `(Q, R)`, reduced unless `some` is false. Removed in libtorch 2.14; `linalg_qr` replaces it.
    ///
    /// `qr(Tensor self, bool some=True) -> (Tensor Q, Tensor R)`, up to libtorch 2.13.
    /// [`qr_with`](Self::qr_with) overrides `some=True`.
    #[doc(alias("must_qr"))]
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    pub fn qr(&self) -> Result<(Tensor, Tensor)> {
        self.qr_with(identity)
    }

    /// Like [`qr`](Self::qr), but takes a closure that sets its options.
    #[doc(alias("must_qr_with"))]
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    pub fn qr_with(
        &self,
        options: impl FnOnce(QrOptions) -> QrOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(QrOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::qr, (self.raw(), options.some)) }
    }

    /// Factors each matrix into `(Q, R)`, reduced unless `some` is false. Removed in libtorch 2.14; `linalg_qr` replaces it. Writes to `q`, `r`.
    ///
    /// `qr.Q(Tensor self, bool some=True, *, Tensor(a!) Q, Tensor(b!) R) -> (Tensor(a!) Q, Tensor(b!) R)`, up to libtorch 2.13.
    /// [`qr_out_with`](Self::qr_out_with) overrides `some=True`.
    #[doc(alias("qr", "qr.Q", "must_qr_out"))]
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    pub fn qr_out(&self, q: &mut Tensor, r: &mut Tensor) -> Result<()> {
        self.qr_out_with(q, r, identity)
    }

    /// Like [`qr_out`](Self::qr_out), but takes a closure that sets its options.
    #[doc(alias("must_qr_out_with"))]
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    pub fn qr_out_with(
        &self,
        q: &mut Tensor,
        r: &mut Tensor,
        options: impl FnOnce(QrOutOptions) -> QrOutOptions,
    ) -> Result<()> {
        let options = options(QrOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::qr_Q, (self.raw(), options.some, q.raw_mut(), r.raw_mut())) }
    }

    /// Factors each matrix as `U @ diag(S) @ V^H`, giving `(U, S, V)`. Unlike `linalg_svd`, which is preferred, it gives `V` rather than `V^H` and is reduced by default.
    ///
    /// `svd(Tensor self, bool some=True, bool compute_uv=True) -> (Tensor U, Tensor S, Tensor V)`, in every release.
    /// [`svd_with`](Self::svd_with) overrides `some=True`, `compute_uv=True`.
    #[doc(alias("must_svd"))]
    #[inline]
    pub fn svd(&self) -> Result<(Tensor, Tensor, Tensor)> {
        self.svd_with(identity)
    }

    /// Like [`svd`](Self::svd), but takes a closure that sets its options.
    #[doc(alias("must_svd_with"))]
    #[inline]
    pub fn svd_with(
        &self,
        options: impl FnOnce(SvdOptions) -> SvdOptions,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        let options = options(SvdOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::svd, (self.raw(), options.some, options.compute_uv)) }
    }

    /// Factors each matrix as `U @ diag(S) @ V^H`, giving `(U, S, V)`. Unlike `linalg_svd`, which is preferred, it gives `V` rather than `V^H` and is reduced by default. Writes to `u`, `s`, `v`.
    ///
    /// `svd.U(Tensor self, bool some=True, bool compute_uv=True, *, Tensor(a!) U, Tensor(b!) S, Tensor(c!) V) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) V)`, in every release.
    /// [`svd_out_with`](Self::svd_out_with) overrides `some=True`, `compute_uv=True`.
    #[doc(alias("svd", "svd.U", "must_svd_out"))]
    #[inline]
    pub fn svd_out(&self, u: &mut Tensor, s: &mut Tensor, v: &mut Tensor) -> Result<()> {
        self.svd_out_with(u, s, v, identity)
    }

    /// Like [`svd_out`](Self::svd_out), but takes a closure that sets its options.
    #[doc(alias("must_svd_out_with"))]
    #[inline]
    pub fn svd_out_with(
        &self,
        u: &mut Tensor,
        s: &mut Tensor,
        v: &mut Tensor,
        options: impl FnOnce(SvdOutOptions) -> SvdOutOptions,
    ) -> Result<()> {
        let options = options(SvdOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::svd_U,
                (
                    self.raw(),
                    options.some,
                    options.compute_uv,
                    u.raw_mut(),
                    s.raw_mut(),
                    v.raw_mut(),
                ),
            )
        }
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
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
        options: impl FnOnce(CholeskyOptions) -> CholeskyOptions,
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
        options: impl FnOnce(CholeskyOutOptions) -> CholeskyOutOptions,
    ) {
        must(self.cholesky_out_with(out, options))
    }

    /// Like `geqrf`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_geqrf(&self) -> (Tensor, Tensor) {
        must(self.geqrf())
    }

    /// Like `geqrf_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_geqrf_out(&self, a: &mut Tensor, tau: &mut Tensor) {
        must(self.geqrf_out(a, tau))
    }

    /// Like `linalg_cholesky`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cholesky(&self) -> Tensor {
        must(self.linalg_cholesky())
    }

    /// Like `linalg_cholesky_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cholesky_with(
        &self,
        options: impl FnOnce(LinalgCholeskyOptions) -> LinalgCholeskyOptions,
    ) -> Tensor {
        must(self.linalg_cholesky_with(options))
    }

    /// Like `linalg_cholesky_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cholesky_out(&self, out: &mut Tensor) {
        must(self.linalg_cholesky_out(out))
    }

    /// Like `linalg_cholesky_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cholesky_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(LinalgCholeskyOutOptions) -> LinalgCholeskyOutOptions,
    ) {
        must(self.linalg_cholesky_out_with(out, options))
    }

    /// Like `linalg_cholesky_ex`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cholesky_ex(&self) -> (Tensor, Tensor) {
        must(self.linalg_cholesky_ex())
    }

    /// Like `linalg_cholesky_ex_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cholesky_ex_with(
        &self,
        options: impl FnOnce(LinalgCholeskyExOptions) -> LinalgCholeskyExOptions,
    ) -> (Tensor, Tensor) {
        must(self.linalg_cholesky_ex_with(options))
    }

    /// Like `linalg_cholesky_ex_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cholesky_ex_out(&self, l: &mut Tensor, info: &mut Tensor) {
        must(self.linalg_cholesky_ex_out(l, info))
    }

    /// Like `linalg_cholesky_ex_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cholesky_ex_out_with(
        &self,
        l: &mut Tensor,
        info: &mut Tensor,
        options: impl FnOnce(LinalgCholeskyExOutOptions) -> LinalgCholeskyExOutOptions,
    ) {
        must(self.linalg_cholesky_ex_out_with(l, info, options))
    }

    /// Like `linalg_eig`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_eig(&self) -> (Tensor, Tensor) {
        must(self.linalg_eig())
    }

    /// Like `linalg_eig_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_eig_out(
        &self,
        eigenvalues: &mut Tensor,
        eigenvectors: &mut Tensor,
    ) {
        must(self.linalg_eig_out(eigenvalues, eigenvectors))
    }

    /// Like `linalg_eigh`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_eigh(&self) -> (Tensor, Tensor) {
        must(self.linalg_eigh())
    }

    /// Like `linalg_eigh_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_eigh_with(
        &self,
        options: impl FnOnce(LinalgEighOptions) -> LinalgEighOptions,
    ) -> (Tensor, Tensor) {
        must(self.linalg_eigh_with(options))
    }

    /// Like `linalg_eigh_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_eigh_out(&self, eigvals: &mut Tensor, eigvecs: &mut Tensor) {
        must(self.linalg_eigh_out(eigvals, eigvecs))
    }

    /// Like `linalg_eigh_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_eigh_out_with(
        &self,
        eigvals: &mut Tensor,
        eigvecs: &mut Tensor,
        options: impl FnOnce(LinalgEighOutOptions) -> LinalgEighOutOptions,
    ) {
        must(self.linalg_eigh_out_with(eigvals, eigvecs, options))
    }

    /// Like `linalg_eigvals`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_eigvals(&self) -> Tensor {
        must(self.linalg_eigvals())
    }

    /// Like `linalg_eigvals_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_eigvals_out(&self, out: &mut Tensor) {
        must(self.linalg_eigvals_out(out))
    }

    /// Like `linalg_eigvalsh`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_eigvalsh(&self) -> Tensor {
        must(self.linalg_eigvalsh())
    }

    /// Like `linalg_eigvalsh_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_eigvalsh_with(
        &self,
        options: impl FnOnce(LinalgEigvalshOptions) -> LinalgEigvalshOptions,
    ) -> Tensor {
        must(self.linalg_eigvalsh_with(options))
    }

    /// Like `linalg_eigvalsh_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_eigvalsh_out(&self, out: &mut Tensor) {
        must(self.linalg_eigvalsh_out(out))
    }

    /// Like `linalg_eigvalsh_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_eigvalsh_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(LinalgEigvalshOutOptions) -> LinalgEigvalshOutOptions,
    ) {
        must(self.linalg_eigvalsh_out_with(out, options))
    }

    /// Like `linalg_householder_product`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_householder_product(&self, tau: &Tensor) -> Tensor {
        must(self.linalg_householder_product(tau))
    }

    /// Like `linalg_householder_product_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_householder_product_out(&self, tau: &Tensor, out: &mut Tensor) {
        must(self.linalg_householder_product_out(tau, out))
    }

    /// Like `linalg_ldl_factor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_ldl_factor(&self) -> (Tensor, Tensor) {
        must(self.linalg_ldl_factor())
    }

    /// Like `linalg_ldl_factor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_ldl_factor_with(
        &self,
        options: impl FnOnce(LinalgLdlFactorOptions) -> LinalgLdlFactorOptions,
    ) -> (Tensor, Tensor) {
        must(self.linalg_ldl_factor_with(options))
    }

    /// Like `linalg_ldl_factor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_ldl_factor_out(&self, ld: &mut Tensor, pivots: &mut Tensor) {
        must(self.linalg_ldl_factor_out(ld, pivots))
    }

    /// Like `linalg_ldl_factor_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_ldl_factor_out_with(
        &self,
        ld: &mut Tensor,
        pivots: &mut Tensor,
        options: impl FnOnce(LinalgLdlFactorOutOptions) -> LinalgLdlFactorOutOptions,
    ) {
        must(self.linalg_ldl_factor_out_with(ld, pivots, options))
    }

    /// Like `linalg_ldl_factor_ex`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_ldl_factor_ex(&self) -> (Tensor, Tensor, Tensor) {
        must(self.linalg_ldl_factor_ex())
    }

    /// Like `linalg_ldl_factor_ex_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_ldl_factor_ex_with(
        &self,
        options: impl FnOnce(LinalgLdlFactorExOptions) -> LinalgLdlFactorExOptions,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.linalg_ldl_factor_ex_with(options))
    }

    /// Like `linalg_ldl_factor_ex_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_ldl_factor_ex_out(
        &self,
        ld: &mut Tensor,
        pivots: &mut Tensor,
        info: &mut Tensor,
    ) {
        must(self.linalg_ldl_factor_ex_out(ld, pivots, info))
    }

    /// Like `linalg_ldl_factor_ex_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_ldl_factor_ex_out_with(
        &self,
        ld: &mut Tensor,
        pivots: &mut Tensor,
        info: &mut Tensor,
        options: impl FnOnce(LinalgLdlFactorExOutOptions) -> LinalgLdlFactorExOutOptions,
    ) {
        must(self.linalg_ldl_factor_ex_out_with(ld, pivots, info, options))
    }

    /// Like `linalg_lu`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu(&self) -> (Tensor, Tensor, Tensor) {
        must(self.linalg_lu())
    }

    /// Like `linalg_lu_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_with(
        &self,
        options: impl FnOnce(LinalgLuOptions) -> LinalgLuOptions,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.linalg_lu_with(options))
    }

    /// Like `linalg_lu_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_out(&self, p: &mut Tensor, l: &mut Tensor, u: &mut Tensor) {
        must(self.linalg_lu_out(p, l, u))
    }

    /// Like `linalg_lu_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_out_with(
        &self,
        p: &mut Tensor,
        l: &mut Tensor,
        u: &mut Tensor,
        options: impl FnOnce(LinalgLuOutOptions) -> LinalgLuOutOptions,
    ) {
        must(self.linalg_lu_out_with(p, l, u, options))
    }

    /// Like `linalg_lu_factor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_factor(&self) -> (Tensor, Tensor) {
        must(self.linalg_lu_factor())
    }

    /// Like `linalg_lu_factor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_factor_with(
        &self,
        options: impl FnOnce(LinalgLuFactorOptions) -> LinalgLuFactorOptions,
    ) -> (Tensor, Tensor) {
        must(self.linalg_lu_factor_with(options))
    }

    /// Like `linalg_lu_factor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_factor_out(&self, lu: &mut Tensor, pivots: &mut Tensor) {
        must(self.linalg_lu_factor_out(lu, pivots))
    }

    /// Like `linalg_lu_factor_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_factor_out_with(
        &self,
        lu: &mut Tensor,
        pivots: &mut Tensor,
        options: impl FnOnce(LinalgLuFactorOutOptions) -> LinalgLuFactorOutOptions,
    ) {
        must(self.linalg_lu_factor_out_with(lu, pivots, options))
    }

    /// Like `linalg_lu_factor_ex`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_factor_ex(&self) -> (Tensor, Tensor, Tensor) {
        must(self.linalg_lu_factor_ex())
    }

    /// Like `linalg_lu_factor_ex_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_factor_ex_with(
        &self,
        options: impl FnOnce(LinalgLuFactorExOptions) -> LinalgLuFactorExOptions,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.linalg_lu_factor_ex_with(options))
    }

    /// Like `linalg_lu_factor_ex_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_factor_ex_out(
        &self,
        lu: &mut Tensor,
        pivots: &mut Tensor,
        info: &mut Tensor,
    ) {
        must(self.linalg_lu_factor_ex_out(lu, pivots, info))
    }

    /// Like `linalg_lu_factor_ex_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_factor_ex_out_with(
        &self,
        lu: &mut Tensor,
        pivots: &mut Tensor,
        info: &mut Tensor,
        options: impl FnOnce(LinalgLuFactorExOutOptions) -> LinalgLuFactorExOutOptions,
    ) {
        must(self.linalg_lu_factor_ex_out_with(lu, pivots, info, options))
    }

    /// Like `linalg_polar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_polar(&self) -> (Tensor, Tensor) {
        must(self.linalg_polar())
    }

    /// Like `linalg_polar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_polar_out(&self, u: &mut Tensor, h: &mut Tensor) {
        must(self.linalg_polar_out(u, h))
    }

    /// Like `linalg_qr`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_qr(&self) -> (Tensor, Tensor) {
        must(self.linalg_qr())
    }

    /// Like `linalg_qr_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_qr_with(
        &self,
        options: impl FnOnce(LinalgQrOptions) -> LinalgQrOptions,
    ) -> (Tensor, Tensor) {
        must(self.linalg_qr_with(options))
    }

    /// Like `linalg_qr_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_qr_out(&self, q: &mut Tensor, r: &mut Tensor) {
        must(self.linalg_qr_out(q, r))
    }

    /// Like `linalg_qr_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_qr_out_with(
        &self,
        q: &mut Tensor,
        r: &mut Tensor,
        options: impl FnOnce(LinalgQrOutOptions) -> LinalgQrOutOptions,
    ) {
        must(self.linalg_qr_out_with(q, r, options))
    }

    /// Like `linalg_svd`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_svd(&self) -> (Tensor, Tensor, Tensor) {
        must(self.linalg_svd())
    }

    /// Like `linalg_svd_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_svd_with(
        &self,
        options: impl FnOnce(LinalgSvdOptions) -> LinalgSvdOptions,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.linalg_svd_with(options))
    }

    /// Like `linalg_svd_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_svd_out(&self, u: &mut Tensor, s: &mut Tensor, vh: &mut Tensor) {
        must(self.linalg_svd_out(u, s, vh))
    }

    /// Like `linalg_svd_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_svd_out_with(
        &self,
        u: &mut Tensor,
        s: &mut Tensor,
        vh: &mut Tensor,
        options: impl FnOnce(LinalgSvdOutOptions) -> LinalgSvdOutOptions,
    ) {
        must(self.linalg_svd_out_with(u, s, vh, options))
    }

    /// Like `linalg_svdvals`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_svdvals(&self) -> Tensor {
        must(self.linalg_svdvals())
    }

    /// Like `linalg_svdvals_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_svdvals_with(
        &self,
        options: impl FnOnce(LinalgSvdvalsOptions) -> LinalgSvdvalsOptions,
    ) -> Tensor {
        must(self.linalg_svdvals_with(options))
    }

    /// Like `linalg_svdvals_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_svdvals_out(&self, out: &mut Tensor) {
        must(self.linalg_svdvals_out(out))
    }

    /// Like `linalg_svdvals_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_svdvals_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(LinalgSvdvalsOutOptions) -> LinalgSvdvalsOutOptions,
    ) {
        must(self.linalg_svdvals_out_with(out, options))
    }

    /// Like `lu_unpack`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lu_unpack(&self, lu_pivots: &Tensor) -> (Tensor, Tensor, Tensor) {
        must(self.lu_unpack(lu_pivots))
    }

    /// Like `lu_unpack_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lu_unpack_with(
        &self,
        lu_pivots: &Tensor,
        options: impl FnOnce(LuUnpackOptions) -> LuUnpackOptions,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.lu_unpack_with(lu_pivots, options))
    }

    /// Like `lu_unpack_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lu_unpack_out(
        &self,
        lu_pivots: &Tensor,
        p: &mut Tensor,
        l: &mut Tensor,
        u: &mut Tensor,
    ) {
        must(self.lu_unpack_out(lu_pivots, p, l, u))
    }

    /// Like `lu_unpack_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lu_unpack_out_with(
        &self,
        lu_pivots: &Tensor,
        p: &mut Tensor,
        l: &mut Tensor,
        u: &mut Tensor,
        options: impl FnOnce(LuUnpackOutOptions) -> LuUnpackOutOptions,
    ) {
        must(self.lu_unpack_out_with(lu_pivots, p, l, u, options))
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
        options: impl FnOnce(OrmqrOptions) -> OrmqrOptions,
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
        options: impl FnOnce(OrmqrOutOptions) -> OrmqrOutOptions,
    ) {
        must(self.ormqr_out_with(input2, input3, out, options))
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
        options: impl FnOnce(QrOptions) -> QrOptions,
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
        options: impl FnOnce(QrOutOptions) -> QrOutOptions,
    ) {
        must(self.qr_out_with(q, r, options))
    }

    /// Like `svd`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_svd(&self) -> (Tensor, Tensor, Tensor) {
        must(self.svd())
    }

    /// Like `svd_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_svd_with(
        &self,
        options: impl FnOnce(SvdOptions) -> SvdOptions,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.svd_with(options))
    }

    /// Like `svd_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_svd_out(&self, u: &mut Tensor, s: &mut Tensor, v: &mut Tensor) {
        must(self.svd_out(u, s, v))
    }

    /// Like `svd_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_svd_out_with(
        &self,
        u: &mut Tensor,
        s: &mut Tensor,
        v: &mut Tensor,
        options: impl FnOnce(SvdOutOptions) -> SvdOutOptions,
    ) {
        must(self.svd_out_with(u, s, v, options))
    }
}

/// The options of [`Tensor::cholesky_with`].
#[must_use]
#[non_exhaustive]
pub struct CholeskyOptions {
    pub(crate) upper: bool,
}

impl Default for CholeskyOptions {
    #[inline]
    fn default() -> Self {
        Self { upper: false }
    }
}

impl CholeskyOptions {
    /// Sets `upper`, which is `False` by default.
    #[inline]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }
}

/// The options of [`Tensor::cholesky_out_with`].
#[must_use]
#[non_exhaustive]
pub struct CholeskyOutOptions {
    pub(crate) upper: bool,
}

impl Default for CholeskyOutOptions {
    #[inline]
    fn default() -> Self {
        Self { upper: false }
    }
}

impl CholeskyOutOptions {
    /// Sets `upper`, which is `False` by default.
    #[inline]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }
}

/// The options of [`Tensor::linalg_cholesky_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgCholeskyOptions {
    pub(crate) upper: bool,
}

impl Default for LinalgCholeskyOptions {
    #[inline]
    fn default() -> Self {
        Self { upper: false }
    }
}

impl LinalgCholeskyOptions {
    /// Sets `upper`, which is `False` by default.
    #[inline]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }
}

/// The options of [`Tensor::linalg_cholesky_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgCholeskyOutOptions {
    pub(crate) upper: bool,
}

impl Default for LinalgCholeskyOutOptions {
    #[inline]
    fn default() -> Self {
        Self { upper: false }
    }
}

impl LinalgCholeskyOutOptions {
    /// Sets `upper`, which is `False` by default.
    #[inline]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }
}

/// The options of [`Tensor::linalg_cholesky_ex_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgCholeskyExOptions {
    pub(crate) upper: bool,
    pub(crate) check_errors: bool,
}

impl Default for LinalgCholeskyExOptions {
    #[inline]
    fn default() -> Self {
        Self {
            upper: false,
            check_errors: false,
        }
    }
}

impl LinalgCholeskyExOptions {
    /// Sets `upper`, which is `False` by default.
    #[inline]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }

    /// Sets `check_errors`, which is `False` by default.
    #[inline]
    pub fn check_errors(mut self, check_errors: bool) -> Self {
        self.check_errors = check_errors;
        self
    }
}

/// The options of [`Tensor::linalg_cholesky_ex_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgCholeskyExOutOptions {
    pub(crate) upper: bool,
    pub(crate) check_errors: bool,
}

impl Default for LinalgCholeskyExOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            upper: false,
            check_errors: false,
        }
    }
}

impl LinalgCholeskyExOutOptions {
    /// Sets `upper`, which is `False` by default.
    #[inline]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }

    /// Sets `check_errors`, which is `False` by default.
    #[inline]
    pub fn check_errors(mut self, check_errors: bool) -> Self {
        self.check_errors = check_errors;
        self
    }
}

/// The options of [`Tensor::linalg_eigh_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgEighOptions {
    pub(crate) uplo: Triangle,
}

impl Default for LinalgEighOptions {
    #[inline]
    fn default() -> Self {
        Self { uplo: Triangle::Lower }
    }
}

impl LinalgEighOptions {
    /// Sets `uplo`, which is `"L"` by default.
    #[inline]
    pub fn uplo(mut self, uplo: Triangle) -> Self {
        self.uplo = uplo;
        self
    }
}

/// The options of [`Tensor::linalg_eigh_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgEighOutOptions {
    pub(crate) uplo: Triangle,
}

impl Default for LinalgEighOutOptions {
    #[inline]
    fn default() -> Self {
        Self { uplo: Triangle::Lower }
    }
}

impl LinalgEighOutOptions {
    /// Sets `uplo`, which is `"L"` by default.
    #[inline]
    pub fn uplo(mut self, uplo: Triangle) -> Self {
        self.uplo = uplo;
        self
    }
}

/// The options of [`Tensor::linalg_eigvalsh_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgEigvalshOptions {
    pub(crate) uplo: Triangle,
}

impl Default for LinalgEigvalshOptions {
    #[inline]
    fn default() -> Self {
        Self { uplo: Triangle::Lower }
    }
}

impl LinalgEigvalshOptions {
    /// Sets `uplo`, which is `"L"` by default.
    #[inline]
    pub fn uplo(mut self, uplo: Triangle) -> Self {
        self.uplo = uplo;
        self
    }
}

/// The options of [`Tensor::linalg_eigvalsh_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgEigvalshOutOptions {
    pub(crate) uplo: Triangle,
}

impl Default for LinalgEigvalshOutOptions {
    #[inline]
    fn default() -> Self {
        Self { uplo: Triangle::Lower }
    }
}

impl LinalgEigvalshOutOptions {
    /// Sets `uplo`, which is `"L"` by default.
    #[inline]
    pub fn uplo(mut self, uplo: Triangle) -> Self {
        self.uplo = uplo;
        self
    }
}

/// The options of [`Tensor::linalg_ldl_factor_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLdlFactorOptions {
    pub(crate) hermitian: bool,
}

impl Default for LinalgLdlFactorOptions {
    #[inline]
    fn default() -> Self {
        Self { hermitian: false }
    }
}

impl LinalgLdlFactorOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_ldl_factor_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLdlFactorOutOptions {
    pub(crate) hermitian: bool,
}

impl Default for LinalgLdlFactorOutOptions {
    #[inline]
    fn default() -> Self {
        Self { hermitian: false }
    }
}

impl LinalgLdlFactorOutOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_ldl_factor_ex_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLdlFactorExOptions {
    pub(crate) hermitian: bool,
    pub(crate) check_errors: bool,
}

impl Default for LinalgLdlFactorExOptions {
    #[inline]
    fn default() -> Self {
        Self {
            hermitian: false,
            check_errors: false,
        }
    }
}

impl LinalgLdlFactorExOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }

    /// Sets `check_errors`, which is `False` by default.
    #[inline]
    pub fn check_errors(mut self, check_errors: bool) -> Self {
        self.check_errors = check_errors;
        self
    }
}

/// The options of [`Tensor::linalg_ldl_factor_ex_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLdlFactorExOutOptions {
    pub(crate) hermitian: bool,
    pub(crate) check_errors: bool,
}

impl Default for LinalgLdlFactorExOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            hermitian: false,
            check_errors: false,
        }
    }
}

impl LinalgLdlFactorExOutOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }

    /// Sets `check_errors`, which is `False` by default.
    #[inline]
    pub fn check_errors(mut self, check_errors: bool) -> Self {
        self.check_errors = check_errors;
        self
    }
}

/// The options of [`Tensor::linalg_lu_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLuOptions {
    pub(crate) pivot: bool,
}

impl Default for LinalgLuOptions {
    #[inline]
    fn default() -> Self {
        Self { pivot: true }
    }
}

impl LinalgLuOptions {
    /// Sets `pivot`, which is `True` by default.
    #[inline]
    pub fn pivot(mut self, pivot: bool) -> Self {
        self.pivot = pivot;
        self
    }
}

/// The options of [`Tensor::linalg_lu_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLuOutOptions {
    pub(crate) pivot: bool,
}

impl Default for LinalgLuOutOptions {
    #[inline]
    fn default() -> Self {
        Self { pivot: true }
    }
}

impl LinalgLuOutOptions {
    /// Sets `pivot`, which is `True` by default.
    #[inline]
    pub fn pivot(mut self, pivot: bool) -> Self {
        self.pivot = pivot;
        self
    }
}

/// The options of [`Tensor::linalg_lu_factor_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLuFactorOptions {
    pub(crate) pivot: bool,
}

impl Default for LinalgLuFactorOptions {
    #[inline]
    fn default() -> Self {
        Self { pivot: true }
    }
}

impl LinalgLuFactorOptions {
    /// Sets `pivot`, which is `True` by default.
    #[inline]
    pub fn pivot(mut self, pivot: bool) -> Self {
        self.pivot = pivot;
        self
    }
}

/// The options of [`Tensor::linalg_lu_factor_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLuFactorOutOptions {
    pub(crate) pivot: bool,
}

impl Default for LinalgLuFactorOutOptions {
    #[inline]
    fn default() -> Self {
        Self { pivot: true }
    }
}

impl LinalgLuFactorOutOptions {
    /// Sets `pivot`, which is `True` by default.
    #[inline]
    pub fn pivot(mut self, pivot: bool) -> Self {
        self.pivot = pivot;
        self
    }
}

/// The options of [`Tensor::linalg_lu_factor_ex_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLuFactorExOptions {
    pub(crate) pivot: bool,
    pub(crate) check_errors: bool,
}

impl Default for LinalgLuFactorExOptions {
    #[inline]
    fn default() -> Self {
        Self {
            pivot: true,
            check_errors: false,
        }
    }
}

impl LinalgLuFactorExOptions {
    /// Sets `pivot`, which is `True` by default.
    #[inline]
    pub fn pivot(mut self, pivot: bool) -> Self {
        self.pivot = pivot;
        self
    }

    /// Sets `check_errors`, which is `False` by default.
    #[inline]
    pub fn check_errors(mut self, check_errors: bool) -> Self {
        self.check_errors = check_errors;
        self
    }
}

/// The options of [`Tensor::linalg_lu_factor_ex_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLuFactorExOutOptions {
    pub(crate) pivot: bool,
    pub(crate) check_errors: bool,
}

impl Default for LinalgLuFactorExOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            pivot: true,
            check_errors: false,
        }
    }
}

impl LinalgLuFactorExOutOptions {
    /// Sets `pivot`, which is `True` by default.
    #[inline]
    pub fn pivot(mut self, pivot: bool) -> Self {
        self.pivot = pivot;
        self
    }

    /// Sets `check_errors`, which is `False` by default.
    #[inline]
    pub fn check_errors(mut self, check_errors: bool) -> Self {
        self.check_errors = check_errors;
        self
    }
}

/// The options of [`Tensor::linalg_qr_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgQrOptions {
    pub(crate) mode: QrMode,
}

impl Default for LinalgQrOptions {
    #[inline]
    fn default() -> Self {
        Self { mode: QrMode::Reduced }
    }
}

impl LinalgQrOptions {
    /// Sets `mode`, which is `'reduced'` by default.
    #[inline]
    pub fn mode(mut self, mode: QrMode) -> Self {
        self.mode = mode;
        self
    }
}

/// The options of [`Tensor::linalg_qr_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgQrOutOptions {
    pub(crate) mode: QrMode,
}

impl Default for LinalgQrOutOptions {
    #[inline]
    fn default() -> Self {
        Self { mode: QrMode::Reduced }
    }
}

impl LinalgQrOutOptions {
    /// Sets `mode`, which is `'reduced'` by default.
    #[inline]
    pub fn mode(mut self, mode: QrMode) -> Self {
        self.mode = mode;
        self
    }
}

/// The options of [`Tensor::linalg_svd_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgSvdOptions {
    pub(crate) full_matrices: bool,
    pub(crate) driver: Option<Cow<'static, str>>,
}

impl Default for LinalgSvdOptions {
    #[inline]
    fn default() -> Self {
        Self {
            full_matrices: true,
            driver: None,
        }
    }
}

impl LinalgSvdOptions {
    /// Sets `full_matrices`, which is `True` by default.
    #[inline]
    pub fn full_matrices(mut self, full_matrices: bool) -> Self {
        self.full_matrices = full_matrices;
        self
    }

    /// Sets `driver`, which is `None` by default.
    #[inline]
    pub fn driver(mut self, driver: impl OptionalRef<str>) -> Self {
        self.driver = driver.optional().map(|text| Cow::Owned(text.to_owned()));
        self
    }
}

/// The options of [`Tensor::linalg_svd_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgSvdOutOptions {
    pub(crate) full_matrices: bool,
    pub(crate) driver: Option<Cow<'static, str>>,
}

impl Default for LinalgSvdOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            full_matrices: true,
            driver: None,
        }
    }
}

impl LinalgSvdOutOptions {
    /// Sets `full_matrices`, which is `True` by default.
    #[inline]
    pub fn full_matrices(mut self, full_matrices: bool) -> Self {
        self.full_matrices = full_matrices;
        self
    }

    /// Sets `driver`, which is `None` by default.
    #[inline]
    pub fn driver(mut self, driver: impl OptionalRef<str>) -> Self {
        self.driver = driver.optional().map(|text| Cow::Owned(text.to_owned()));
        self
    }
}

/// The options of [`Tensor::linalg_svdvals_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgSvdvalsOptions {
    pub(crate) driver: Option<Cow<'static, str>>,
}

impl Default for LinalgSvdvalsOptions {
    #[inline]
    fn default() -> Self {
        Self { driver: None }
    }
}

impl LinalgSvdvalsOptions {
    /// Sets `driver`, which is `None` by default.
    #[inline]
    pub fn driver(mut self, driver: impl OptionalRef<str>) -> Self {
        self.driver = driver.optional().map(|text| Cow::Owned(text.to_owned()));
        self
    }
}

/// The options of [`Tensor::linalg_svdvals_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgSvdvalsOutOptions {
    pub(crate) driver: Option<Cow<'static, str>>,
}

impl Default for LinalgSvdvalsOutOptions {
    #[inline]
    fn default() -> Self {
        Self { driver: None }
    }
}

impl LinalgSvdvalsOutOptions {
    /// Sets `driver`, which is `None` by default.
    #[inline]
    pub fn driver(mut self, driver: impl OptionalRef<str>) -> Self {
        self.driver = driver.optional().map(|text| Cow::Owned(text.to_owned()));
        self
    }
}

/// The options of [`Tensor::lu_unpack_with`].
#[must_use]
#[non_exhaustive]
pub struct LuUnpackOptions {
    pub(crate) unpack_data: bool,
    pub(crate) unpack_pivots: bool,
}

impl Default for LuUnpackOptions {
    #[inline]
    fn default() -> Self {
        Self {
            unpack_data: true,
            unpack_pivots: true,
        }
    }
}

impl LuUnpackOptions {
    /// Sets `unpack_data`, which is `True` by default.
    #[inline]
    pub fn unpack_data(mut self, unpack_data: bool) -> Self {
        self.unpack_data = unpack_data;
        self
    }

    /// Sets `unpack_pivots`, which is `True` by default.
    #[inline]
    pub fn unpack_pivots(mut self, unpack_pivots: bool) -> Self {
        self.unpack_pivots = unpack_pivots;
        self
    }
}

/// The options of [`Tensor::lu_unpack_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LuUnpackOutOptions {
    pub(crate) unpack_data: bool,
    pub(crate) unpack_pivots: bool,
}

impl Default for LuUnpackOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            unpack_data: true,
            unpack_pivots: true,
        }
    }
}

impl LuUnpackOutOptions {
    /// Sets `unpack_data`, which is `True` by default.
    #[inline]
    pub fn unpack_data(mut self, unpack_data: bool) -> Self {
        self.unpack_data = unpack_data;
        self
    }

    /// Sets `unpack_pivots`, which is `True` by default.
    #[inline]
    pub fn unpack_pivots(mut self, unpack_pivots: bool) -> Self {
        self.unpack_pivots = unpack_pivots;
        self
    }
}

/// The options of [`Tensor::ormqr_with`].
#[must_use]
#[non_exhaustive]
pub struct OrmqrOptions {
    pub(crate) left: bool,
    pub(crate) transpose: bool,
}

impl Default for OrmqrOptions {
    #[inline]
    fn default() -> Self {
        Self {
            left: true,
            transpose: false,
        }
    }
}

impl OrmqrOptions {
    /// Sets `left`, which is `True` by default.
    #[inline]
    pub fn left(mut self, left: bool) -> Self {
        self.left = left;
        self
    }

    /// Sets `transpose`, which is `False` by default.
    #[inline]
    pub fn transpose(mut self, transpose: bool) -> Self {
        self.transpose = transpose;
        self
    }
}

/// The options of [`Tensor::ormqr_out_with`].
#[must_use]
#[non_exhaustive]
pub struct OrmqrOutOptions {
    pub(crate) left: bool,
    pub(crate) transpose: bool,
}

impl Default for OrmqrOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            left: true,
            transpose: false,
        }
    }
}

impl OrmqrOutOptions {
    /// Sets `left`, which is `True` by default.
    #[inline]
    pub fn left(mut self, left: bool) -> Self {
        self.left = left;
        self
    }

    /// Sets `transpose`, which is `False` by default.
    #[inline]
    pub fn transpose(mut self, transpose: bool) -> Self {
        self.transpose = transpose;
        self
    }
}

/// The options of [`Tensor::qr_with`].
#[must_use]
#[non_exhaustive]
pub struct QrOptions {
    pub(crate) some: bool,
}

impl Default for QrOptions {
    #[inline]
    fn default() -> Self {
        Self { some: true }
    }
}

impl QrOptions {
    /// Sets `some`, which is `True` by default.
    #[inline]
    pub fn some(mut self, some: bool) -> Self {
        self.some = some;
        self
    }
}

/// The options of [`Tensor::qr_out_with`].
#[must_use]
#[non_exhaustive]
pub struct QrOutOptions {
    pub(crate) some: bool,
}

impl Default for QrOutOptions {
    #[inline]
    fn default() -> Self {
        Self { some: true }
    }
}

impl QrOutOptions {
    /// Sets `some`, which is `True` by default.
    #[inline]
    pub fn some(mut self, some: bool) -> Self {
        self.some = some;
        self
    }
}

/// The options of [`Tensor::svd_with`].
#[must_use]
#[non_exhaustive]
pub struct SvdOptions {
    pub(crate) some: bool,
    pub(crate) compute_uv: bool,
}

impl Default for SvdOptions {
    #[inline]
    fn default() -> Self {
        Self {
            some: true,
            compute_uv: true,
        }
    }
}

impl SvdOptions {
    /// Sets `some`, which is `True` by default.
    #[inline]
    pub fn some(mut self, some: bool) -> Self {
        self.some = some;
        self
    }

    /// Sets `compute_uv`, which is `True` by default.
    #[inline]
    pub fn compute_uv(mut self, compute_uv: bool) -> Self {
        self.compute_uv = compute_uv;
        self
    }
}

/// The options of [`Tensor::svd_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SvdOutOptions {
    pub(crate) some: bool,
    pub(crate) compute_uv: bool,
}

impl Default for SvdOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            some: true,
            compute_uv: true,
        }
    }
}

impl SvdOutOptions {
    /// Sets `some`, which is `True` by default.
    #[inline]
    pub fn some(mut self, some: bool) -> Self {
        self.some = some;
        self
    }

    /// Sets `compute_uv`, which is `True` by default.
    #[inline]
    pub fn compute_uv(mut self, compute_uv: bool) -> Self {
        self.compute_uv = compute_uv;
        self
    }
}
