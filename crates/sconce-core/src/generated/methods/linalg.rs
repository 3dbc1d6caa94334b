// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Factors each Hermitian positive-definite matrix as `L @ L^H`, giving the lower triangular `L`, or `L^H` with `upper`. It fails if a matrix is not positive-definite.
    ///
    /// `linalg_cholesky(Tensor self, *, bool upper=False) -> Tensor`, in every release.
    /// [`linalg_cholesky_with`](Self::linalg_cholesky_with) overrides `upper=False`.
    #[inline]
    pub fn linalg_cholesky(&self) -> Result<Tensor> {
        self.linalg_cholesky_with(identity)
    }

    /// Like [`linalg_cholesky`](Self::linalg_cholesky), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cholesky(&self) -> Tensor {
        must(self.linalg_cholesky())
    }

    /// Like [`linalg_cholesky`](Self::linalg_cholesky), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_cholesky_with(
        &self,
        options: impl FnOnce(
            options::LinalgCholeskyOptions,
        ) -> options::LinalgCholeskyOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgCholeskyOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_cholesky, (self.raw(), options.upper)) }
    }

    /// Like [`linalg_cholesky_with`](Self::linalg_cholesky_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cholesky_with(
        &self,
        options: impl FnOnce(
            options::LinalgCholeskyOptions,
        ) -> options::LinalgCholeskyOptions,
    ) -> Tensor {
        must(self.linalg_cholesky_with(options))
    }

    /// Factors each Hermitian positive-definite matrix as `L @ L^H`, giving the lower triangular `L`, or `L^H` with `upper`. It fails if a matrix is not positive-definite. Writes to `out`.
    ///
    /// `linalg_cholesky.out(Tensor self, *, bool upper=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_cholesky_out_with`](Self::linalg_cholesky_out_with) overrides `upper=False`.
    #[doc(alias = "linalg_cholesky")]
    #[doc(alias = "linalg_cholesky.out")]
    #[inline]
    pub fn linalg_cholesky_out(&self, out: &mut Tensor) -> Result<()> {
        self.linalg_cholesky_out_with(out, identity)
    }

    /// Like [`linalg_cholesky_out`](Self::linalg_cholesky_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cholesky_out(&self, out: &mut Tensor) {
        must(self.linalg_cholesky_out(out))
    }

    /// Like [`linalg_cholesky_out`](Self::linalg_cholesky_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_cholesky_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgCholeskyOutOptions,
        ) -> options::LinalgCholeskyOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgCholeskyOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::linalg_cholesky_out, (self.raw(), options.upper, out.raw_mut()))
        }
    }

    /// Like [`linalg_cholesky_out_with`](Self::linalg_cholesky_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cholesky_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgCholeskyOutOptions,
        ) -> options::LinalgCholeskyOutOptions,
    ) {
        must(self.linalg_cholesky_out_with(out, options))
    }

    /// Factors as `linalg_cholesky` does, giving `(L, info)`. A matrix that is not positive-definite gets a nonzero `info`, and is an error only with `check_errors`.
    ///
    /// `linalg_cholesky_ex(Tensor self, *, bool upper=False, bool check_errors=False) -> (Tensor L, Tensor info)`, in every release.
    /// [`linalg_cholesky_ex_with`](Self::linalg_cholesky_ex_with) overrides `upper=False`, `check_errors=False`.
    #[inline]
    pub fn linalg_cholesky_ex(&self) -> Result<(Tensor, Tensor)> {
        self.linalg_cholesky_ex_with(identity)
    }

    /// Like [`linalg_cholesky_ex`](Self::linalg_cholesky_ex), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cholesky_ex(&self) -> (Tensor, Tensor) {
        must(self.linalg_cholesky_ex())
    }

    /// Like [`linalg_cholesky_ex`](Self::linalg_cholesky_ex), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_cholesky_ex_with(
        &self,
        options: impl FnOnce(
            options::LinalgCholeskyExOptions,
        ) -> options::LinalgCholeskyExOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::LinalgCholeskyExOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_cholesky_ex,
                (self.raw(), options.upper, options.check_errors),
            )
        }
    }

    /// Like [`linalg_cholesky_ex_with`](Self::linalg_cholesky_ex_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cholesky_ex_with(
        &self,
        options: impl FnOnce(
            options::LinalgCholeskyExOptions,
        ) -> options::LinalgCholeskyExOptions,
    ) -> (Tensor, Tensor) {
        must(self.linalg_cholesky_ex_with(options))
    }

    /// Factors as `linalg_cholesky` does, giving `(L, info)`. A matrix that is not positive-definite gets a nonzero `info`, and is an error only with `check_errors`. Writes to `l`, `info`.
    ///
    /// `linalg_cholesky_ex.L(Tensor self, *, bool upper=False, bool check_errors=False, Tensor(a!) L, Tensor(b!) info) -> (Tensor(a!) L, Tensor(b!) info)`, in every release.
    /// [`linalg_cholesky_ex_out_with`](Self::linalg_cholesky_ex_out_with) overrides `upper=False`, `check_errors=False`.
    #[doc(alias = "linalg_cholesky_ex")]
    #[doc(alias = "linalg_cholesky_ex.L")]
    #[inline]
    pub fn linalg_cholesky_ex_out(
        &self,
        l: &mut Tensor,
        info: &mut Tensor,
    ) -> Result<()> {
        self.linalg_cholesky_ex_out_with(l, info, identity)
    }

    /// Like [`linalg_cholesky_ex_out`](Self::linalg_cholesky_ex_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cholesky_ex_out(&self, l: &mut Tensor, info: &mut Tensor) {
        must(self.linalg_cholesky_ex_out(l, info))
    }

    /// Like [`linalg_cholesky_ex_out`](Self::linalg_cholesky_ex_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_cholesky_ex_out_with(
        &self,
        l: &mut Tensor,
        info: &mut Tensor,
        options: impl FnOnce(
            options::LinalgCholeskyExOutOptions,
        ) -> options::LinalgCholeskyExOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgCholeskyExOutOptions::default());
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

    /// Like [`linalg_cholesky_ex_out_with`](Self::linalg_cholesky_ex_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cholesky_ex_out_with(
        &self,
        l: &mut Tensor,
        info: &mut Tensor,
        options: impl FnOnce(
            options::LinalgCholeskyExOutOptions,
        ) -> options::LinalgCholeskyExOutOptions,
    ) {
        must(self.linalg_cholesky_ex_out_with(l, info, options))
    }

    /// Computes the condition number of each matrix in the norm `p`: 1, 2, infinity or their negatives. By default it is the largest singular value over the smallest.
    ///
    /// `linalg_cond(Tensor self, Scalar? p=None) -> Tensor`, in every release.
    /// [`linalg_cond_with`](Self::linalg_cond_with) overrides `p=None`.
    #[inline]
    pub fn linalg_cond(&self) -> Result<Tensor> {
        self.linalg_cond_with(identity)
    }

    /// Like [`linalg_cond`](Self::linalg_cond), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cond(&self) -> Tensor {
        must(self.linalg_cond())
    }

    /// Like [`linalg_cond`](Self::linalg_cond), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_cond_with(
        &self,
        options: impl FnOnce(options::LinalgCondOptions) -> options::LinalgCondOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgCondOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_cond, (self.raw(), options.p.raw())) }
    }

    /// Like [`linalg_cond_with`](Self::linalg_cond_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cond_with(
        &self,
        options: impl FnOnce(options::LinalgCondOptions) -> options::LinalgCondOptions,
    ) -> Tensor {
        must(self.linalg_cond_with(options))
    }

    /// Computes the condition number of each square matrix in the norm `p`, `fro` (Frobenius) or `nuc` (nuclear).
    ///
    /// `linalg_cond.p_str(Tensor self, str p) -> Tensor`, in every release.
    #[doc(alias = "linalg_cond")]
    #[doc(alias = "linalg_cond.p_str")]
    #[inline]
    pub fn linalg_cond_named(&self, p: MatrixNorm) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_cond_p_str, (self.raw(), p.raw())) }
    }

    /// Like [`linalg_cond_named`](Self::linalg_cond_named), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cond_named(&self, p: MatrixNorm) -> Tensor {
        must(self.linalg_cond_named(p))
    }

    /// Computes the condition number of each matrix in the norm `p`: 1, 2, infinity or their negatives. By default it is the largest singular value over the smallest. Writes to `out`.
    ///
    /// `linalg_cond.out(Tensor self, Scalar? p=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_cond_out_with`](Self::linalg_cond_out_with) overrides `p=None`.
    #[doc(alias = "linalg_cond")]
    #[doc(alias = "linalg_cond.out")]
    #[inline]
    pub fn linalg_cond_out(&self, out: &mut Tensor) -> Result<()> {
        self.linalg_cond_out_with(out, identity)
    }

    /// Like [`linalg_cond_out`](Self::linalg_cond_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cond_out(&self, out: &mut Tensor) {
        must(self.linalg_cond_out(out))
    }

    /// Like [`linalg_cond_out`](Self::linalg_cond_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_cond_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgCondOutOptions,
        ) -> options::LinalgCondOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgCondOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::linalg_cond_out, (self.raw(), options.p.raw(), out.raw_mut()))
        }
    }

    /// Like [`linalg_cond_out_with`](Self::linalg_cond_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cond_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgCondOutOptions,
        ) -> options::LinalgCondOutOptions,
    ) {
        must(self.linalg_cond_out_with(out, options))
    }

    /// Computes the condition number of each square matrix in the norm `p`, `fro` (Frobenius) or `nuc` (nuclear). Writes to `out`.
    ///
    /// `linalg_cond.p_str_out(Tensor self, str p, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "linalg_cond")]
    #[doc(alias = "linalg_cond.p_str_out")]
    #[inline]
    pub fn linalg_cond_named_out(&self, p: MatrixNorm, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::linalg_cond_p_str_out, (self.raw(), p.raw(), out.raw_mut()))
        }
    }

    /// Like [`linalg_cond_named_out`](Self::linalg_cond_named_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cond_named_out(&self, p: MatrixNorm, out: &mut Tensor) {
        must(self.linalg_cond_named_out(p, out))
    }

    /// Takes the cross product of 3-vectors along `dim`, broadcasting the other dimensions.
    ///
    /// `linalg_cross(Tensor self, Tensor other, *, int dim=-1) -> Tensor`, in every release.
    /// [`linalg_cross_with`](Self::linalg_cross_with) overrides `dim=-1`.
    #[inline]
    pub fn linalg_cross(&self, other: &Tensor) -> Result<Tensor> {
        self.linalg_cross_with(other, identity)
    }

    /// Like [`linalg_cross`](Self::linalg_cross), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cross(&self, other: &Tensor) -> Tensor {
        must(self.linalg_cross(other))
    }

    /// Like [`linalg_cross`](Self::linalg_cross), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_cross_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::LinalgCrossOptions) -> options::LinalgCrossOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgCrossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_cross, (self.raw(), other.raw(), options.dim)) }
    }

    /// Like [`linalg_cross_with`](Self::linalg_cross_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cross_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::LinalgCrossOptions) -> options::LinalgCrossOptions,
    ) -> Tensor {
        must(self.linalg_cross_with(other, options))
    }

    /// Takes the cross product of 3-vectors along `dim`, broadcasting the other dimensions. Writes to `out`.
    ///
    /// `linalg_cross.out(Tensor self, Tensor other, *, int dim=-1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_cross_out_with`](Self::linalg_cross_out_with) overrides `dim=-1`.
    #[doc(alias = "linalg_cross")]
    #[doc(alias = "linalg_cross.out")]
    #[inline]
    pub fn linalg_cross_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        self.linalg_cross_out_with(other, out, identity)
    }

    /// Like [`linalg_cross_out`](Self::linalg_cross_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cross_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.linalg_cross_out(other, out))
    }

    /// Like [`linalg_cross_out`](Self::linalg_cross_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_cross_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgCrossOutOptions,
        ) -> options::LinalgCrossOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgCrossOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_cross_out,
                (self.raw(), other.raw(), options.dim, out.raw_mut()),
            )
        }
    }

    /// Like [`linalg_cross_out_with`](Self::linalg_cross_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cross_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgCrossOutOptions,
        ) -> options::LinalgCrossOutOptions,
    ) {
        must(self.linalg_cross_out_with(other, out, options))
    }

    /// Computes the determinant of each square matrix.
    ///
    /// `linalg_det(Tensor A) -> Tensor`, in every release.
    #[inline]
    pub fn linalg_det(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_det, (self.raw(),)) }
    }

    /// Like [`linalg_det`](Self::linalg_det), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_det(&self) -> Tensor {
        must(self.linalg_det())
    }

    /// Computes the determinant of each square matrix. Writes to `out`.
    ///
    /// `linalg_det.out(Tensor A, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "linalg_det")]
    #[doc(alias = "linalg_det.out")]
    #[inline]
    pub fn linalg_det_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_det_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`linalg_det_out`](Self::linalg_det_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_det_out(&self, out: &mut Tensor) {
        must(self.linalg_det_out(out))
    }

    /// Views diagonal `offset` of each matrix. Same as `diagonal`, but on the last two dimensions by default.
    ///
    /// `linalg_diagonal(Tensor(a) A, *, int offset=0, int dim1=-2, int dim2=-1) -> Tensor(a)`, in every release.
    /// [`linalg_diagonal_with`](Self::linalg_diagonal_with) overrides `offset=0`, `dim1=-2`, `dim2=-1`.
    #[inline]
    pub fn linalg_diagonal(&self) -> Result<Tensor> {
        self.linalg_diagonal_with(identity)
    }

    /// Like [`linalg_diagonal`](Self::linalg_diagonal), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_diagonal(&self) -> Tensor {
        must(self.linalg_diagonal())
    }

    /// Like [`linalg_diagonal`](Self::linalg_diagonal), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_diagonal_with(
        &self,
        options: impl FnOnce(
            options::LinalgDiagonalOptions,
        ) -> options::LinalgDiagonalOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgDiagonalOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_diagonal,
                (self.raw(), options.offset, options.dim1, options.dim2),
            )
        }
    }

    /// Like [`linalg_diagonal_with`](Self::linalg_diagonal_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_diagonal_with(
        &self,
        options: impl FnOnce(
            options::LinalgDiagonalOptions,
        ) -> options::LinalgDiagonalOptions,
    ) -> Tensor {
        must(self.linalg_diagonal_with(options))
    }

    /// Computes `(eigenvalues, eigenvectors)` of each square matrix, with the vectors as unit columns. Both are complex even for real input, and come in no set order.
    ///
    /// `linalg_eig(Tensor self) -> (Tensor eigenvalues, Tensor eigenvectors)`, in every release.
    #[inline]
    pub fn linalg_eig(&self) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_eig, (self.raw(),)) }
    }

    /// Like [`linalg_eig`](Self::linalg_eig), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_eig(&self) -> (Tensor, Tensor) {
        must(self.linalg_eig())
    }

    /// Computes `(eigenvalues, eigenvectors)` of each square matrix, with the vectors as unit columns. Both are complex even for real input, and come in no set order. Writes to `eigenvalues`, `eigenvectors`.
    ///
    /// `linalg_eig.out(Tensor self, *, Tensor(a!) eigenvalues, Tensor(b!) eigenvectors) -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)`, in every release.
    #[doc(alias = "linalg_eig")]
    #[doc(alias = "linalg_eig.out")]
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

    /// Like [`linalg_eig_out`](Self::linalg_eig_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_eig_out(
        &self,
        eigenvalues: &mut Tensor,
        eigenvectors: &mut Tensor,
    ) {
        must(self.linalg_eig_out(eigenvalues, eigenvectors))
    }

    /// Computes `(eigenvalues, eigenvectors)` of each symmetric or Hermitian matrix, with real ascending values and the vectors as columns. It reads only the triangle `uplo`, `L` or `U`.
    ///
    /// `linalg_eigh(Tensor self, str UPLO="L") -> (Tensor eigenvalues, Tensor eigenvectors)`, in every release.
    /// [`linalg_eigh_with`](Self::linalg_eigh_with) overrides `uplo="L"`.
    #[inline]
    pub fn linalg_eigh(&self) -> Result<(Tensor, Tensor)> {
        self.linalg_eigh_with(identity)
    }

    /// Like [`linalg_eigh`](Self::linalg_eigh), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_eigh(&self) -> (Tensor, Tensor) {
        must(self.linalg_eigh())
    }

    /// Like [`linalg_eigh`](Self::linalg_eigh), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_eigh_with(
        &self,
        options: impl FnOnce(options::LinalgEighOptions) -> options::LinalgEighOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::LinalgEighOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_eigh, (self.raw(), options.uplo.raw())) }
    }

    /// Like [`linalg_eigh_with`](Self::linalg_eigh_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_eigh_with(
        &self,
        options: impl FnOnce(options::LinalgEighOptions) -> options::LinalgEighOptions,
    ) -> (Tensor, Tensor) {
        must(self.linalg_eigh_with(options))
    }

    /// Computes `(eigenvalues, eigenvectors)` of each symmetric or Hermitian matrix, with real ascending values and the vectors as columns. It reads only the triangle `uplo`, `L` or `U`. Writes to `eigvals`, `eigvecs`.
    ///
    /// `linalg_eigh.eigvals(Tensor self, str UPLO="L", *, Tensor(a!) eigvals, Tensor(b!) eigvecs) -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)`, in every release.
    /// [`linalg_eigh_out_with`](Self::linalg_eigh_out_with) overrides `uplo="L"`.
    #[doc(alias = "linalg_eigh")]
    #[doc(alias = "linalg_eigh.eigvals")]
    #[inline]
    pub fn linalg_eigh_out(
        &self,
        eigvals: &mut Tensor,
        eigvecs: &mut Tensor,
    ) -> Result<()> {
        self.linalg_eigh_out_with(eigvals, eigvecs, identity)
    }

    /// Like [`linalg_eigh_out`](Self::linalg_eigh_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_eigh_out(&self, eigvals: &mut Tensor, eigvecs: &mut Tensor) {
        must(self.linalg_eigh_out(eigvals, eigvecs))
    }

    /// Like [`linalg_eigh_out`](Self::linalg_eigh_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_eigh_out_with(
        &self,
        eigvals: &mut Tensor,
        eigvecs: &mut Tensor,
        options: impl FnOnce(
            options::LinalgEighOutOptions,
        ) -> options::LinalgEighOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgEighOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_eigh_eigvals,
                (self.raw(), options.uplo.raw(), eigvals.raw_mut(), eigvecs.raw_mut()),
            )
        }
    }

    /// Like [`linalg_eigh_out_with`](Self::linalg_eigh_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_eigh_out_with(
        &self,
        eigvals: &mut Tensor,
        eigvecs: &mut Tensor,
        options: impl FnOnce(
            options::LinalgEighOutOptions,
        ) -> options::LinalgEighOutOptions,
    ) {
        must(self.linalg_eigh_out_with(eigvals, eigvecs, options))
    }

    /// Computes the eigenvalues of each square matrix, always as complex numbers and in no set order.
    ///
    /// `linalg_eigvals(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn linalg_eigvals(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_eigvals, (self.raw(),)) }
    }

    /// Like [`linalg_eigvals`](Self::linalg_eigvals), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_eigvals(&self) -> Tensor {
        must(self.linalg_eigvals())
    }

    /// Computes the eigenvalues of each square matrix, always as complex numbers and in no set order. Writes to `out`.
    ///
    /// `linalg_eigvals.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "linalg_eigvals")]
    #[doc(alias = "linalg_eigvals.out")]
    #[inline]
    pub fn linalg_eigvals_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_eigvals_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`linalg_eigvals_out`](Self::linalg_eigvals_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_eigvals_out(&self, out: &mut Tensor) {
        must(self.linalg_eigvals_out(out))
    }

    /// Computes the real eigenvalues of each symmetric or Hermitian matrix in ascending order. It reads only the triangle `uplo`, `L` or `U`.
    ///
    /// `linalg_eigvalsh(Tensor self, str UPLO="L") -> Tensor`, in every release.
    /// [`linalg_eigvalsh_with`](Self::linalg_eigvalsh_with) overrides `uplo="L"`.
    #[inline]
    pub fn linalg_eigvalsh(&self) -> Result<Tensor> {
        self.linalg_eigvalsh_with(identity)
    }

    /// Like [`linalg_eigvalsh`](Self::linalg_eigvalsh), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_eigvalsh(&self) -> Tensor {
        must(self.linalg_eigvalsh())
    }

    /// Like [`linalg_eigvalsh`](Self::linalg_eigvalsh), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_eigvalsh_with(
        &self,
        options: impl FnOnce(
            options::LinalgEigvalshOptions,
        ) -> options::LinalgEigvalshOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgEigvalshOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_eigvalsh, (self.raw(), options.uplo.raw())) }
    }

    /// Like [`linalg_eigvalsh_with`](Self::linalg_eigvalsh_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_eigvalsh_with(
        &self,
        options: impl FnOnce(
            options::LinalgEigvalshOptions,
        ) -> options::LinalgEigvalshOptions,
    ) -> Tensor {
        must(self.linalg_eigvalsh_with(options))
    }

    /// Computes the real eigenvalues of each symmetric or Hermitian matrix in ascending order. It reads only the triangle `uplo`, `L` or `U`. Writes to `out`.
    ///
    /// `linalg_eigvalsh.out(Tensor self, str UPLO="L", *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_eigvalsh_out_with`](Self::linalg_eigvalsh_out_with) overrides `uplo="L"`.
    #[doc(alias = "linalg_eigvalsh")]
    #[doc(alias = "linalg_eigvalsh.out")]
    #[inline]
    pub fn linalg_eigvalsh_out(&self, out: &mut Tensor) -> Result<()> {
        self.linalg_eigvalsh_out_with(out, identity)
    }

    /// Like [`linalg_eigvalsh_out`](Self::linalg_eigvalsh_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_eigvalsh_out(&self, out: &mut Tensor) {
        must(self.linalg_eigvalsh_out(out))
    }

    /// Like [`linalg_eigvalsh_out`](Self::linalg_eigvalsh_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_eigvalsh_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgEigvalshOutOptions,
        ) -> options::LinalgEigvalshOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgEigvalshOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_eigvalsh_out,
                (self.raw(), options.uplo.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`linalg_eigvalsh_out_with`](Self::linalg_eigvalsh_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_eigvalsh_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgEigvalshOutOptions,
        ) -> options::LinalgEigvalshOutOptions,
    ) {
        must(self.linalg_eigvalsh_out_with(out, options))
    }

    /// Builds the leading columns of `Q` from Householder vectors and their scales `tau`, as `geqrf` gives them.
    ///
    /// `linalg_householder_product(Tensor input, Tensor tau) -> Tensor`, in every release.
    #[inline]
    pub fn linalg_householder_product(&self, tau: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_householder_product, (self.raw(), tau.raw())) }
    }

    /// Like [`linalg_householder_product`](Self::linalg_householder_product), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_householder_product(&self, tau: &Tensor) -> Tensor {
        must(self.linalg_householder_product(tau))
    }

    /// Builds the leading columns of `Q` from Householder vectors and their scales `tau`, as `geqrf` gives them. Writes to `out`.
    ///
    /// `linalg_householder_product.out(Tensor input, Tensor tau, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "linalg_householder_product")]
    #[doc(alias = "linalg_householder_product.out")]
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

    /// Like [`linalg_householder_product_out`](Self::linalg_householder_product_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_householder_product_out(&self, tau: &Tensor, out: &mut Tensor) {
        must(self.linalg_householder_product_out(tau, out))
    }

    /// Inverts each square matrix, failing if one is singular. To apply an inverse, `linalg_solve` is faster and more accurate.
    ///
    /// `linalg_inv(Tensor A) -> Tensor`, in every release.
    #[inline]
    pub fn linalg_inv(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_inv, (self.raw(),)) }
    }

    /// Like [`linalg_inv`](Self::linalg_inv), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_inv(&self) -> Tensor {
        must(self.linalg_inv())
    }

    /// Inverts each square matrix, failing if one is singular. To apply an inverse, `linalg_solve` is faster and more accurate. Writes to `out`.
    ///
    /// `linalg_inv.out(Tensor A, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "linalg_inv")]
    #[doc(alias = "linalg_inv.out")]
    #[inline]
    pub fn linalg_inv_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_inv_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`linalg_inv_out`](Self::linalg_inv_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_inv_out(&self, out: &mut Tensor) {
        must(self.linalg_inv_out(out))
    }

    /// Inverts each square matrix, giving `(inverse, info)`. A singular matrix gets a nonzero `info`, and is an error only with `check_errors`.
    ///
    /// `linalg_inv_ex(Tensor A, *, bool check_errors=False) -> (Tensor inverse, Tensor info)`, in every release.
    /// [`linalg_inv_ex_with`](Self::linalg_inv_ex_with) overrides `check_errors=False`.
    #[inline]
    pub fn linalg_inv_ex(&self) -> Result<(Tensor, Tensor)> {
        self.linalg_inv_ex_with(identity)
    }

    /// Like [`linalg_inv_ex`](Self::linalg_inv_ex), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_inv_ex(&self) -> (Tensor, Tensor) {
        must(self.linalg_inv_ex())
    }

    /// Like [`linalg_inv_ex`](Self::linalg_inv_ex), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_inv_ex_with(
        &self,
        options: impl FnOnce(options::LinalgInvExOptions) -> options::LinalgInvExOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::LinalgInvExOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_inv_ex, (self.raw(), options.check_errors)) }
    }

    /// Like [`linalg_inv_ex_with`](Self::linalg_inv_ex_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_inv_ex_with(
        &self,
        options: impl FnOnce(options::LinalgInvExOptions) -> options::LinalgInvExOptions,
    ) -> (Tensor, Tensor) {
        must(self.linalg_inv_ex_with(options))
    }

    /// Inverts each square matrix, giving `(inverse, info)`. A singular matrix gets a nonzero `info`, and is an error only with `check_errors`. Writes to `inverse`, `info`.
    ///
    /// `linalg_inv_ex.inverse(Tensor A, *, bool check_errors=False, Tensor(a!) inverse, Tensor(b!) info) -> (Tensor(a!) inverse, Tensor(b!) info)`, in every release.
    /// [`linalg_inv_ex_out_with`](Self::linalg_inv_ex_out_with) overrides `check_errors=False`.
    #[doc(alias = "linalg_inv_ex")]
    #[doc(alias = "linalg_inv_ex.inverse")]
    #[inline]
    pub fn linalg_inv_ex_out(
        &self,
        inverse: &mut Tensor,
        info: &mut Tensor,
    ) -> Result<()> {
        self.linalg_inv_ex_out_with(inverse, info, identity)
    }

    /// Like [`linalg_inv_ex_out`](Self::linalg_inv_ex_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_inv_ex_out(&self, inverse: &mut Tensor, info: &mut Tensor) {
        must(self.linalg_inv_ex_out(inverse, info))
    }

    /// Like [`linalg_inv_ex_out`](Self::linalg_inv_ex_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_inv_ex_out_with(
        &self,
        inverse: &mut Tensor,
        info: &mut Tensor,
        options: impl FnOnce(
            options::LinalgInvExOutOptions,
        ) -> options::LinalgInvExOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgInvExOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_inv_ex_inverse,
                (self.raw(), options.check_errors, inverse.raw_mut(), info.raw_mut()),
            )
        }
    }

    /// Like [`linalg_inv_ex_out_with`](Self::linalg_inv_ex_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_inv_ex_out_with(
        &self,
        inverse: &mut Tensor,
        info: &mut Tensor,
        options: impl FnOnce(
            options::LinalgInvExOutOptions,
        ) -> options::LinalgInvExOutOptions,
    ) {
        must(self.linalg_inv_ex_out_with(inverse, info, options))
    }

    /// Computes the packed LDL factorization of each symmetric matrix, or Hermitian one with `hermitian`, as `(LD, pivots)`. The matrix need not be definite.
    ///
    /// `linalg_ldl_factor(Tensor self, *, bool hermitian=False) -> (Tensor LD, Tensor pivots)`, in every release.
    /// [`linalg_ldl_factor_with`](Self::linalg_ldl_factor_with) overrides `hermitian=False`.
    #[inline]
    pub fn linalg_ldl_factor(&self) -> Result<(Tensor, Tensor)> {
        self.linalg_ldl_factor_with(identity)
    }

    /// Like [`linalg_ldl_factor`](Self::linalg_ldl_factor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_ldl_factor(&self) -> (Tensor, Tensor) {
        must(self.linalg_ldl_factor())
    }

    /// Like [`linalg_ldl_factor`](Self::linalg_ldl_factor), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_ldl_factor_with(
        &self,
        options: impl FnOnce(
            options::LinalgLdlFactorOptions,
        ) -> options::LinalgLdlFactorOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::LinalgLdlFactorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_ldl_factor, (self.raw(), options.hermitian)) }
    }

    /// Like [`linalg_ldl_factor_with`](Self::linalg_ldl_factor_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_ldl_factor_with(
        &self,
        options: impl FnOnce(
            options::LinalgLdlFactorOptions,
        ) -> options::LinalgLdlFactorOptions,
    ) -> (Tensor, Tensor) {
        must(self.linalg_ldl_factor_with(options))
    }

    /// Computes the packed LDL factorization of each symmetric matrix, or Hermitian one with `hermitian`, as `(LD, pivots)`. The matrix need not be definite. Writes to `ld`, `pivots`.
    ///
    /// `linalg_ldl_factor.out(Tensor self, *, bool hermitian=False, Tensor(a!) LD, Tensor(b!) pivots) -> (Tensor(a!) LD, Tensor(b!) pivots)`, in every release.
    /// [`linalg_ldl_factor_out_with`](Self::linalg_ldl_factor_out_with) overrides `hermitian=False`.
    #[doc(alias = "linalg_ldl_factor")]
    #[doc(alias = "linalg_ldl_factor.out")]
    #[inline]
    pub fn linalg_ldl_factor_out(
        &self,
        ld: &mut Tensor,
        pivots: &mut Tensor,
    ) -> Result<()> {
        self.linalg_ldl_factor_out_with(ld, pivots, identity)
    }

    /// Like [`linalg_ldl_factor_out`](Self::linalg_ldl_factor_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_ldl_factor_out(&self, ld: &mut Tensor, pivots: &mut Tensor) {
        must(self.linalg_ldl_factor_out(ld, pivots))
    }

    /// Like [`linalg_ldl_factor_out`](Self::linalg_ldl_factor_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_ldl_factor_out_with(
        &self,
        ld: &mut Tensor,
        pivots: &mut Tensor,
        options: impl FnOnce(
            options::LinalgLdlFactorOutOptions,
        ) -> options::LinalgLdlFactorOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgLdlFactorOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_ldl_factor_out,
                (self.raw(), options.hermitian, ld.raw_mut(), pivots.raw_mut()),
            )
        }
    }

    /// Like [`linalg_ldl_factor_out_with`](Self::linalg_ldl_factor_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_ldl_factor_out_with(
        &self,
        ld: &mut Tensor,
        pivots: &mut Tensor,
        options: impl FnOnce(
            options::LinalgLdlFactorOutOptions,
        ) -> options::LinalgLdlFactorOutOptions,
    ) {
        must(self.linalg_ldl_factor_out_with(ld, pivots, options))
    }

    /// Factors as `linalg_ldl_factor` does, giving `(LD, pivots, info)`. A zero on the diagonal of `D` gives a nonzero `info`, and is an error only with `check_errors`.
    ///
    /// `linalg_ldl_factor_ex(Tensor self, *, bool hermitian=False, bool check_errors=False) -> (Tensor LD, Tensor pivots, Tensor info)`, in every release.
    /// [`linalg_ldl_factor_ex_with`](Self::linalg_ldl_factor_ex_with) overrides `hermitian=False`, `check_errors=False`.
    #[inline]
    pub fn linalg_ldl_factor_ex(&self) -> Result<(Tensor, Tensor, Tensor)> {
        self.linalg_ldl_factor_ex_with(identity)
    }

    /// Like [`linalg_ldl_factor_ex`](Self::linalg_ldl_factor_ex), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_ldl_factor_ex(&self) -> (Tensor, Tensor, Tensor) {
        must(self.linalg_ldl_factor_ex())
    }

    /// Like [`linalg_ldl_factor_ex`](Self::linalg_ldl_factor_ex), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_ldl_factor_ex_with(
        &self,
        options: impl FnOnce(
            options::LinalgLdlFactorExOptions,
        ) -> options::LinalgLdlFactorExOptions,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        let options = options(options::LinalgLdlFactorExOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_ldl_factor_ex,
                (self.raw(), options.hermitian, options.check_errors),
            )
        }
    }

    /// Like [`linalg_ldl_factor_ex_with`](Self::linalg_ldl_factor_ex_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_ldl_factor_ex_with(
        &self,
        options: impl FnOnce(
            options::LinalgLdlFactorExOptions,
        ) -> options::LinalgLdlFactorExOptions,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.linalg_ldl_factor_ex_with(options))
    }

    /// Factors as `linalg_ldl_factor` does, giving `(LD, pivots, info)`. A zero on the diagonal of `D` gives a nonzero `info`, and is an error only with `check_errors`. Writes to `ld`, `pivots`, `info`.
    ///
    /// `linalg_ldl_factor_ex.out(Tensor self, *, bool hermitian=False, bool check_errors=False, Tensor(a!) LD, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LD, Tensor(b!) pivots, Tensor(c!) info)`, in every release.
    /// [`linalg_ldl_factor_ex_out_with`](Self::linalg_ldl_factor_ex_out_with) overrides `hermitian=False`, `check_errors=False`.
    #[doc(alias = "linalg_ldl_factor_ex")]
    #[doc(alias = "linalg_ldl_factor_ex.out")]
    #[inline]
    pub fn linalg_ldl_factor_ex_out(
        &self,
        ld: &mut Tensor,
        pivots: &mut Tensor,
        info: &mut Tensor,
    ) -> Result<()> {
        self.linalg_ldl_factor_ex_out_with(ld, pivots, info, identity)
    }

    /// Like [`linalg_ldl_factor_ex_out`](Self::linalg_ldl_factor_ex_out), but panics on an error.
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

    /// Like [`linalg_ldl_factor_ex_out`](Self::linalg_ldl_factor_ex_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_ldl_factor_ex_out_with(
        &self,
        ld: &mut Tensor,
        pivots: &mut Tensor,
        info: &mut Tensor,
        options: impl FnOnce(
            options::LinalgLdlFactorExOutOptions,
        ) -> options::LinalgLdlFactorExOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgLdlFactorExOutOptions::default());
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

    /// Like [`linalg_ldl_factor_ex_out_with`](Self::linalg_ldl_factor_ex_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_ldl_factor_ex_out_with(
        &self,
        ld: &mut Tensor,
        pivots: &mut Tensor,
        info: &mut Tensor,
        options: impl FnOnce(
            options::LinalgLdlFactorExOutOptions,
        ) -> options::LinalgLdlFactorExOutOptions,
    ) {
        must(self.linalg_ldl_factor_ex_out_with(ld, pivots, info, options))
    }

    /// Solves `A @ X = b`, where the tensor and `pivots` come from `linalg_ldl_factor` of `A`.
    ///
    /// `linalg_ldl_solve(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False) -> Tensor`, in every release.
    /// [`linalg_ldl_solve_with`](Self::linalg_ldl_solve_with) overrides `hermitian=False`.
    #[inline]
    pub fn linalg_ldl_solve(&self, pivots: &Tensor, b: &Tensor) -> Result<Tensor> {
        self.linalg_ldl_solve_with(pivots, b, identity)
    }

    /// Like [`linalg_ldl_solve`](Self::linalg_ldl_solve), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_ldl_solve(&self, pivots: &Tensor, b: &Tensor) -> Tensor {
        must(self.linalg_ldl_solve(pivots, b))
    }

    /// Like [`linalg_ldl_solve`](Self::linalg_ldl_solve), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_ldl_solve_with(
        &self,
        pivots: &Tensor,
        b: &Tensor,
        options: impl FnOnce(
            options::LinalgLdlSolveOptions,
        ) -> options::LinalgLdlSolveOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgLdlSolveOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_ldl_solve,
                (self.raw(), pivots.raw(), b.raw(), options.hermitian),
            )
        }
    }

    /// Like [`linalg_ldl_solve_with`](Self::linalg_ldl_solve_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_ldl_solve_with(
        &self,
        pivots: &Tensor,
        b: &Tensor,
        options: impl FnOnce(
            options::LinalgLdlSolveOptions,
        ) -> options::LinalgLdlSolveOptions,
    ) -> Tensor {
        must(self.linalg_ldl_solve_with(pivots, b, options))
    }

    /// Solves `A @ X = b`, where the tensor and `pivots` come from `linalg_ldl_factor` of `A`. Writes to `out`.
    ///
    /// `linalg_ldl_solve.out(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_ldl_solve_out_with`](Self::linalg_ldl_solve_out_with) overrides `hermitian=False`.
    #[doc(alias = "linalg_ldl_solve")]
    #[doc(alias = "linalg_ldl_solve.out")]
    #[inline]
    pub fn linalg_ldl_solve_out(
        &self,
        pivots: &Tensor,
        b: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.linalg_ldl_solve_out_with(pivots, b, out, identity)
    }

    /// Like [`linalg_ldl_solve_out`](Self::linalg_ldl_solve_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_ldl_solve_out(
        &self,
        pivots: &Tensor,
        b: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.linalg_ldl_solve_out(pivots, b, out))
    }

    /// Like [`linalg_ldl_solve_out`](Self::linalg_ldl_solve_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_ldl_solve_out_with(
        &self,
        pivots: &Tensor,
        b: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgLdlSolveOutOptions,
        ) -> options::LinalgLdlSolveOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgLdlSolveOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_ldl_solve_out,
                (self.raw(), pivots.raw(), b.raw(), options.hermitian, out.raw_mut()),
            )
        }
    }

    /// Like [`linalg_ldl_solve_out_with`](Self::linalg_ldl_solve_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_ldl_solve_out_with(
        &self,
        pivots: &Tensor,
        b: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgLdlSolveOutOptions,
        ) -> options::LinalgLdlSolveOutOptions,
    ) {
        must(self.linalg_ldl_solve_out_with(pivots, b, out, options))
    }

    /// Minimizes the norm of `self @ X - b`, giving `(solution, residuals, rank, singular_values)`; the last three may be empty, depending on the driver and shape. `driver` is `gelsy` (the CPU default), `gelsd`, `gelss` or `gels` (the only one on CUDA).
    ///
    /// `linalg_lstsq(Tensor self, Tensor b, float? rcond=None, *, str? driver=None) -> (Tensor solution, Tensor residuals, Tensor rank, Tensor singular_values)`, in every release.
    /// [`linalg_lstsq_with`](Self::linalg_lstsq_with) overrides `rcond=None`, `driver=None`.
    #[inline]
    pub fn linalg_lstsq(&self, b: &Tensor) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
        self.linalg_lstsq_with(b, identity)
    }

    /// Like [`linalg_lstsq`](Self::linalg_lstsq), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lstsq(&self, b: &Tensor) -> (Tensor, Tensor, Tensor, Tensor) {
        must(self.linalg_lstsq(b))
    }

    /// Like [`linalg_lstsq`](Self::linalg_lstsq), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_lstsq_with(
        &self,
        b: &Tensor,
        options: impl FnOnce(options::LinalgLstsqOptions) -> options::LinalgLstsqOptions,
    ) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
        let options = options(options::LinalgLstsqOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_lstsq,
                (self.raw(), b.raw(), options.rcond.raw(), options.driver.raw()),
            )
        }
    }

    /// Like [`linalg_lstsq_with`](Self::linalg_lstsq_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lstsq_with(
        &self,
        b: &Tensor,
        options: impl FnOnce(options::LinalgLstsqOptions) -> options::LinalgLstsqOptions,
    ) -> (Tensor, Tensor, Tensor, Tensor) {
        must(self.linalg_lstsq_with(b, options))
    }

    /// Minimizes the norm of `self @ X - b`, giving `(solution, residuals, rank, singular_values)`; the last three may be empty, depending on the driver and shape. `driver` is `gelsy` (the CPU default), `gelsd`, `gelss` or `gels` (the only one on CUDA). Writes to `solution`, `residuals`, `rank`, `singular_values`.
    ///
    /// `linalg_lstsq.out(Tensor self, Tensor b, float? rcond=None, *, str? driver=None, Tensor(a!) solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values) -> (Tensor(a!) solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values)`, in every release.
    /// [`linalg_lstsq_out_with`](Self::linalg_lstsq_out_with) overrides `rcond=None`, `driver=None`.
    #[doc(alias = "linalg_lstsq")]
    #[doc(alias = "linalg_lstsq.out")]
    #[inline]
    pub fn linalg_lstsq_out(
        &self,
        b: &Tensor,
        solution: &mut Tensor,
        residuals: &mut Tensor,
        rank: &mut Tensor,
        singular_values: &mut Tensor,
    ) -> Result<()> {
        self.linalg_lstsq_out_with(
            b,
            solution,
            residuals,
            rank,
            singular_values,
            identity,
        )
    }

    /// Like [`linalg_lstsq_out`](Self::linalg_lstsq_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lstsq_out(
        &self,
        b: &Tensor,
        solution: &mut Tensor,
        residuals: &mut Tensor,
        rank: &mut Tensor,
        singular_values: &mut Tensor,
    ) {
        must(self.linalg_lstsq_out(b, solution, residuals, rank, singular_values))
    }

    /// Like [`linalg_lstsq_out`](Self::linalg_lstsq_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_lstsq_out_with(
        &self,
        b: &Tensor,
        solution: &mut Tensor,
        residuals: &mut Tensor,
        rank: &mut Tensor,
        singular_values: &mut Tensor,
        options: impl FnOnce(
            options::LinalgLstsqOutOptions,
        ) -> options::LinalgLstsqOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgLstsqOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_lstsq_out,
                (
                    self.raw(),
                    b.raw(),
                    options.rcond.raw(),
                    options.driver.raw(),
                    solution.raw_mut(),
                    residuals.raw_mut(),
                    rank.raw_mut(),
                    singular_values.raw_mut(),
                ),
            )
        }
    }

    /// Like [`linalg_lstsq_out_with`](Self::linalg_lstsq_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lstsq_out_with(
        &self,
        b: &Tensor,
        solution: &mut Tensor,
        residuals: &mut Tensor,
        rank: &mut Tensor,
        singular_values: &mut Tensor,
        options: impl FnOnce(
            options::LinalgLstsqOutOptions,
        ) -> options::LinalgLstsqOutOptions,
    ) {
        must(
            self
                .linalg_lstsq_out_with(
                    b,
                    solution,
                    residuals,
                    rank,
                    singular_values,
                    options,
                ),
        )
    }

    /// Factors each matrix as `P @ L @ U`, giving the permutation, unit lower triangular and upper triangular matrices in that order. Turning `pivot` off needs a GPU and leaves `P` empty.
    ///
    /// `linalg_lu(Tensor A, *, bool pivot=True) -> (Tensor P, Tensor L, Tensor U)`, in every release.
    /// [`linalg_lu_with`](Self::linalg_lu_with) overrides `pivot=True`.
    #[inline]
    pub fn linalg_lu(&self) -> Result<(Tensor, Tensor, Tensor)> {
        self.linalg_lu_with(identity)
    }

    /// Like [`linalg_lu`](Self::linalg_lu), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu(&self) -> (Tensor, Tensor, Tensor) {
        must(self.linalg_lu())
    }

    /// Like [`linalg_lu`](Self::linalg_lu), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_lu_with(
        &self,
        options: impl FnOnce(options::LinalgLuOptions) -> options::LinalgLuOptions,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        let options = options(options::LinalgLuOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_lu, (self.raw(), options.pivot)) }
    }

    /// Like [`linalg_lu_with`](Self::linalg_lu_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_with(
        &self,
        options: impl FnOnce(options::LinalgLuOptions) -> options::LinalgLuOptions,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.linalg_lu_with(options))
    }

    /// Factors each matrix as `P @ L @ U`, giving the permutation, unit lower triangular and upper triangular matrices in that order. Turning `pivot` off needs a GPU and leaves `P` empty. Writes to `p`, `l`, `u`.
    ///
    /// `linalg_lu.out(Tensor A, *, bool pivot=True, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) -> (Tensor(a!) P, Tensor(b!) L, Tensor(c!) U)`, in every release.
    /// [`linalg_lu_out_with`](Self::linalg_lu_out_with) overrides `pivot=True`.
    #[doc(alias = "linalg_lu")]
    #[doc(alias = "linalg_lu.out")]
    #[inline]
    pub fn linalg_lu_out(
        &self,
        p: &mut Tensor,
        l: &mut Tensor,
        u: &mut Tensor,
    ) -> Result<()> {
        self.linalg_lu_out_with(p, l, u, identity)
    }

    /// Like [`linalg_lu_out`](Self::linalg_lu_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_out(&self, p: &mut Tensor, l: &mut Tensor, u: &mut Tensor) {
        must(self.linalg_lu_out(p, l, u))
    }

    /// Like [`linalg_lu_out`](Self::linalg_lu_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_lu_out_with(
        &self,
        p: &mut Tensor,
        l: &mut Tensor,
        u: &mut Tensor,
        options: impl FnOnce(options::LinalgLuOutOptions) -> options::LinalgLuOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgLuOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_lu_out,
                (self.raw(), options.pivot, p.raw_mut(), l.raw_mut(), u.raw_mut()),
            )
        }
    }

    /// Like [`linalg_lu_out_with`](Self::linalg_lu_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_out_with(
        &self,
        p: &mut Tensor,
        l: &mut Tensor,
        u: &mut Tensor,
        options: impl FnOnce(options::LinalgLuOutOptions) -> options::LinalgLuOutOptions,
    ) {
        must(self.linalg_lu_out_with(p, l, u, options))
    }

    /// Computes the LU factorization of each matrix as `(LU, pivots)`, for `linalg_lu_solve`. `LU` packs both triangles, and the int32 pivots are row swaps counted from 1.
    ///
    /// `linalg_lu_factor(Tensor A, *, bool pivot=True) -> (Tensor LU, Tensor pivots)`, in every release.
    /// [`linalg_lu_factor_with`](Self::linalg_lu_factor_with) overrides `pivot=True`.
    #[inline]
    pub fn linalg_lu_factor(&self) -> Result<(Tensor, Tensor)> {
        self.linalg_lu_factor_with(identity)
    }

    /// Like [`linalg_lu_factor`](Self::linalg_lu_factor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_factor(&self) -> (Tensor, Tensor) {
        must(self.linalg_lu_factor())
    }

    /// Like [`linalg_lu_factor`](Self::linalg_lu_factor), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_lu_factor_with(
        &self,
        options: impl FnOnce(
            options::LinalgLuFactorOptions,
        ) -> options::LinalgLuFactorOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::LinalgLuFactorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_lu_factor, (self.raw(), options.pivot)) }
    }

    /// Like [`linalg_lu_factor_with`](Self::linalg_lu_factor_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_factor_with(
        &self,
        options: impl FnOnce(
            options::LinalgLuFactorOptions,
        ) -> options::LinalgLuFactorOptions,
    ) -> (Tensor, Tensor) {
        must(self.linalg_lu_factor_with(options))
    }

    /// Computes the LU factorization of each matrix as `(LU, pivots)`, for `linalg_lu_solve`. `LU` packs both triangles, and the int32 pivots are row swaps counted from 1. Writes to `lu`, `pivots`.
    ///
    /// `linalg_lu_factor.out(Tensor A, *, bool pivot=True, Tensor(a!) LU, Tensor(b!) pivots) -> (Tensor(a!) LU, Tensor(b!) pivots)`, in every release.
    /// [`linalg_lu_factor_out_with`](Self::linalg_lu_factor_out_with) overrides `pivot=True`.
    #[doc(alias = "linalg_lu_factor")]
    #[doc(alias = "linalg_lu_factor.out")]
    #[inline]
    pub fn linalg_lu_factor_out(
        &self,
        lu: &mut Tensor,
        pivots: &mut Tensor,
    ) -> Result<()> {
        self.linalg_lu_factor_out_with(lu, pivots, identity)
    }

    /// Like [`linalg_lu_factor_out`](Self::linalg_lu_factor_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_factor_out(&self, lu: &mut Tensor, pivots: &mut Tensor) {
        must(self.linalg_lu_factor_out(lu, pivots))
    }

    /// Like [`linalg_lu_factor_out`](Self::linalg_lu_factor_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_lu_factor_out_with(
        &self,
        lu: &mut Tensor,
        pivots: &mut Tensor,
        options: impl FnOnce(
            options::LinalgLuFactorOutOptions,
        ) -> options::LinalgLuFactorOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgLuFactorOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_lu_factor_out,
                (self.raw(), options.pivot, lu.raw_mut(), pivots.raw_mut()),
            )
        }
    }

    /// Like [`linalg_lu_factor_out_with`](Self::linalg_lu_factor_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_factor_out_with(
        &self,
        lu: &mut Tensor,
        pivots: &mut Tensor,
        options: impl FnOnce(
            options::LinalgLuFactorOutOptions,
        ) -> options::LinalgLuFactorOutOptions,
    ) {
        must(self.linalg_lu_factor_out_with(lu, pivots, options))
    }

    /// Factors as `linalg_lu_factor` does, giving `(LU, pivots, info)`. A zero pivot gives a nonzero `info`, and is an error only with `check_errors`.
    ///
    /// `linalg_lu_factor_ex(Tensor A, *, bool pivot=True, bool check_errors=False) -> (Tensor LU, Tensor pivots, Tensor info)`, in every release.
    /// [`linalg_lu_factor_ex_with`](Self::linalg_lu_factor_ex_with) overrides `pivot=True`, `check_errors=False`.
    #[inline]
    pub fn linalg_lu_factor_ex(&self) -> Result<(Tensor, Tensor, Tensor)> {
        self.linalg_lu_factor_ex_with(identity)
    }

    /// Like [`linalg_lu_factor_ex`](Self::linalg_lu_factor_ex), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_factor_ex(&self) -> (Tensor, Tensor, Tensor) {
        must(self.linalg_lu_factor_ex())
    }

    /// Like [`linalg_lu_factor_ex`](Self::linalg_lu_factor_ex), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_lu_factor_ex_with(
        &self,
        options: impl FnOnce(
            options::LinalgLuFactorExOptions,
        ) -> options::LinalgLuFactorExOptions,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        let options = options(options::LinalgLuFactorExOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_lu_factor_ex,
                (self.raw(), options.pivot, options.check_errors),
            )
        }
    }

    /// Like [`linalg_lu_factor_ex_with`](Self::linalg_lu_factor_ex_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_factor_ex_with(
        &self,
        options: impl FnOnce(
            options::LinalgLuFactorExOptions,
        ) -> options::LinalgLuFactorExOptions,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.linalg_lu_factor_ex_with(options))
    }

    /// Factors as `linalg_lu_factor` does, giving `(LU, pivots, info)`. A zero pivot gives a nonzero `info`, and is an error only with `check_errors`. Writes to `lu`, `pivots`, `info`.
    ///
    /// `linalg_lu_factor_ex.out(Tensor A, *, bool pivot=True, bool check_errors=False, Tensor(a!) LU, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LU, Tensor(b!) pivots, Tensor(c!) info)`, in every release.
    /// [`linalg_lu_factor_ex_out_with`](Self::linalg_lu_factor_ex_out_with) overrides `pivot=True`, `check_errors=False`.
    #[doc(alias = "linalg_lu_factor_ex")]
    #[doc(alias = "linalg_lu_factor_ex.out")]
    #[inline]
    pub fn linalg_lu_factor_ex_out(
        &self,
        lu: &mut Tensor,
        pivots: &mut Tensor,
        info: &mut Tensor,
    ) -> Result<()> {
        self.linalg_lu_factor_ex_out_with(lu, pivots, info, identity)
    }

    /// Like [`linalg_lu_factor_ex_out`](Self::linalg_lu_factor_ex_out), but panics on an error.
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

    /// Like [`linalg_lu_factor_ex_out`](Self::linalg_lu_factor_ex_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_lu_factor_ex_out_with(
        &self,
        lu: &mut Tensor,
        pivots: &mut Tensor,
        info: &mut Tensor,
        options: impl FnOnce(
            options::LinalgLuFactorExOutOptions,
        ) -> options::LinalgLuFactorExOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgLuFactorExOutOptions::default());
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

    /// Like [`linalg_lu_factor_ex_out_with`](Self::linalg_lu_factor_ex_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_factor_ex_out_with(
        &self,
        lu: &mut Tensor,
        pivots: &mut Tensor,
        info: &mut Tensor,
        options: impl FnOnce(
            options::LinalgLuFactorExOutOptions,
        ) -> options::LinalgLuFactorExOutOptions,
    ) {
        must(self.linalg_lu_factor_ex_out_with(lu, pivots, info, options))
    }

    /// Solves `A @ X = b`, or `X @ A = b` if `left` is false, where the tensor and `pivots` come from `linalg_lu_factor` of `A`. `adjoint` uses `A^H` instead.
    ///
    /// `linalg_lu_solve(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False) -> Tensor`, in every release.
    /// [`linalg_lu_solve_with`](Self::linalg_lu_solve_with) overrides `left=True`, `adjoint=False`.
    #[inline]
    pub fn linalg_lu_solve(&self, pivots: &Tensor, b: &Tensor) -> Result<Tensor> {
        self.linalg_lu_solve_with(pivots, b, identity)
    }

    /// Like [`linalg_lu_solve`](Self::linalg_lu_solve), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_solve(&self, pivots: &Tensor, b: &Tensor) -> Tensor {
        must(self.linalg_lu_solve(pivots, b))
    }

    /// Like [`linalg_lu_solve`](Self::linalg_lu_solve), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_lu_solve_with(
        &self,
        pivots: &Tensor,
        b: &Tensor,
        options: impl FnOnce(
            options::LinalgLuSolveOptions,
        ) -> options::LinalgLuSolveOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinalgLuSolveOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_lu_solve,
                (self.raw(), pivots.raw(), b.raw(), options.left, options.adjoint),
            )
        }
    }

    /// Like [`linalg_lu_solve_with`](Self::linalg_lu_solve_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_solve_with(
        &self,
        pivots: &Tensor,
        b: &Tensor,
        options: impl FnOnce(
            options::LinalgLuSolveOptions,
        ) -> options::LinalgLuSolveOptions,
    ) -> Tensor {
        must(self.linalg_lu_solve_with(pivots, b, options))
    }

    /// Solves `A @ X = b`, or `X @ A = b` if `left` is false, where the tensor and `pivots` come from `linalg_lu_factor` of `A`. `adjoint` uses `A^H` instead. Writes to `out`.
    ///
    /// `linalg_lu_solve.out(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_lu_solve_out_with`](Self::linalg_lu_solve_out_with) overrides `left=True`, `adjoint=False`.
    #[doc(alias = "linalg_lu_solve")]
    #[doc(alias = "linalg_lu_solve.out")]
    #[inline]
    pub fn linalg_lu_solve_out(
        &self,
        pivots: &Tensor,
        b: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.linalg_lu_solve_out_with(pivots, b, out, identity)
    }

    /// Like [`linalg_lu_solve_out`](Self::linalg_lu_solve_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_solve_out(
        &self,
        pivots: &Tensor,
        b: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.linalg_lu_solve_out(pivots, b, out))
    }

    /// Like [`linalg_lu_solve_out`](Self::linalg_lu_solve_out), but takes a closure that sets its options.
    #[inline]
    pub fn linalg_lu_solve_out_with(
        &self,
        pivots: &Tensor,
        b: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgLuSolveOutOptions,
        ) -> options::LinalgLuSolveOutOptions,
    ) -> Result<()> {
        let options = options(options::LinalgLuSolveOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_lu_solve_out,
                (
                    self.raw(),
                    pivots.raw(),
                    b.raw(),
                    options.left,
                    options.adjoint,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`linalg_lu_solve_out_with`](Self::linalg_lu_solve_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_solve_out_with(
        &self,
        pivots: &Tensor,
        b: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LinalgLuSolveOutOptions,
        ) -> options::LinalgLuSolveOutOptions,
    ) {
        must(self.linalg_lu_solve_out_with(pivots, b, out, options))
    }
}
