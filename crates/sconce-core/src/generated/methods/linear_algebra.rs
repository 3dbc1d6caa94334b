// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Linear algebra
///
/// Solvers, inverses, determinants, norms and functions of a matrix.
///
/// [`cholesky_inverse`](#method.cholesky_inverse)
/// [`cholesky_solve`](#method.cholesky_solve)
/// [`det`](#method.det)
/// [`inverse`](#method.inverse)
/// [`linalg_cond`](#method.linalg_cond)
/// [`linalg_cond_named`](#method.linalg_cond_named)
/// [`linalg_det`](#method.linalg_det)
/// [`linalg_diagonal`](#method.linalg_diagonal)
/// [`linalg_inv`](#method.linalg_inv)
/// [`linalg_inv_ex`](#method.linalg_inv_ex)
/// [`linalg_ldl_solve`](#method.linalg_ldl_solve)
/// [`linalg_lstsq`](#method.linalg_lstsq)
/// [`linalg_lu_solve`](#method.linalg_lu_solve)
/// [`linalg_matrix_exp`](#method.linalg_matrix_exp)
/// [`linalg_matrix_norm`](#method.linalg_matrix_norm)
/// [`linalg_matrix_norm_named`](#method.linalg_matrix_norm_named)
/// [`linalg_matrix_power`](#method.linalg_matrix_power)
/// [`linalg_matrix_rank_tol`](#method.linalg_matrix_rank_tol)
/// [`linalg_matrix_rank`](#method.linalg_matrix_rank)
/// [`linalg_matrix_rank_tensor`](#method.linalg_matrix_rank_tensor)
/// [`linalg_matrix_rank_tol_tensor`](#method.linalg_matrix_rank_tol_tensor)
/// [`linalg_matrix_sqrth`](#method.linalg_matrix_sqrth)
/// [`linalg_norm`](#method.linalg_norm)
/// [`linalg_norm_named`](#method.linalg_norm_named)
/// [`linalg_pinv_rcond`](#method.linalg_pinv_rcond)
/// [`linalg_pinv`](#method.linalg_pinv)
/// [`linalg_pinv_tensor`](#method.linalg_pinv_tensor)
/// [`linalg_pinv_rcond_tensor`](#method.linalg_pinv_rcond_tensor)
/// [`linalg_slogdet`](#method.linalg_slogdet)
/// [`linalg_solve`](#method.linalg_solve)
/// [`linalg_solve_ex`](#method.linalg_solve_ex)
/// [`linalg_solve_triangular`](#method.linalg_solve_triangular)
/// [`linalg_tensorinv`](#method.linalg_tensorinv)
/// [`linalg_tensorsolve`](#method.linalg_tensorsolve)
/// [`linalg_vander`](#method.linalg_vander)
/// [`linalg_vector_norm`](#method.linalg_vector_norm)
/// [`logdet`](#method.logdet)
/// [`lu_solve`](#method.lu_solve)
/// [`matrix_exp`](#method.matrix_exp)
/// [`matrix_power`](#method.matrix_power)
/// [`pinverse`](#method.pinverse)
/// [`slogdet`](#method.slogdet)
/// [`triangular_solve`](#method.triangular_solve)
impl Tensor {
    /// Inverts the matrix whose Cholesky factor is the tensor, which is lower triangular unless `upper` is set.
    ///
    /// `cholesky_inverse(Tensor self, bool upper=False) -> Tensor`, in every release.
    /// [`cholesky_inverse_with`](Self::cholesky_inverse_with) overrides `upper=False`.
    #[doc(alias("must_cholesky_inverse"))]
    #[inline]
    pub fn cholesky_inverse(&self) -> Result<Tensor> {
        self.cholesky_inverse_with(identity)
    }

    /// Like [`cholesky_inverse`](Self::cholesky_inverse), but takes a closure that sets its options.
    #[doc(alias("must_cholesky_inverse_with"))]
    #[inline]
    pub fn cholesky_inverse_with(
        &self,
        options: impl FnOnce(CholeskyInverseOptions) -> CholeskyInverseOptions,
    ) -> Result<Tensor> {
        let options = options(CholeskyInverseOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cholesky_inverse, (self.raw(), options.upper)) }
    }

    /// Inverts the matrix whose Cholesky factor is the tensor, which is lower triangular unless `upper` is set. Writes to `out`.
    ///
    /// `cholesky_inverse.out(Tensor self, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`cholesky_inverse_out_with`](Self::cholesky_inverse_out_with) overrides `upper=False`.
    #[doc(
        alias("cholesky_inverse", "cholesky_inverse.out", "must_cholesky_inverse_out")
    )]
    #[inline]
    pub fn cholesky_inverse_out(&self, out: &mut Tensor) -> Result<()> {
        self.cholesky_inverse_out_with(out, identity)
    }

    /// Like [`cholesky_inverse_out`](Self::cholesky_inverse_out), but takes a closure that sets its options.
    #[doc(alias("must_cholesky_inverse_out_with"))]
    #[inline]
    pub fn cholesky_inverse_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(CholeskyInverseOutOptions) -> CholeskyInverseOutOptions,
    ) -> Result<()> {
        let options = options(CholeskyInverseOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::cholesky_inverse_out, (self.raw(), options.upper, out.raw_mut()))
        }
    }

    /// Solves `A @ X = self` for `X`, given the Cholesky factor `input2` of `A`, which is lower triangular unless `upper` is set.
    ///
    /// `cholesky_solve(Tensor self, Tensor input2, bool upper=False) -> Tensor`, in every release.
    /// [`cholesky_solve_with`](Self::cholesky_solve_with) overrides `upper=False`.
    #[doc(alias("must_cholesky_solve"))]
    #[inline]
    pub fn cholesky_solve(&self, input2: &Tensor) -> Result<Tensor> {
        self.cholesky_solve_with(input2, identity)
    }

    /// Like [`cholesky_solve`](Self::cholesky_solve), but takes a closure that sets its options.
    #[doc(alias("must_cholesky_solve_with"))]
    #[inline]
    pub fn cholesky_solve_with(
        &self,
        input2: &Tensor,
        options: impl FnOnce(CholeskySolveOptions) -> CholeskySolveOptions,
    ) -> Result<Tensor> {
        let options = options(CholeskySolveOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cholesky_solve, (self.raw(), input2.raw(), options.upper)) }
    }

    /// Solves `A @ X = self` for `X`, given the Cholesky factor `input2` of `A`, which is lower triangular unless `upper` is set. Writes to `out`.
    ///
    /// `cholesky_solve.out(Tensor self, Tensor input2, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`cholesky_solve_out_with`](Self::cholesky_solve_out_with) overrides `upper=False`.
    #[doc(alias("cholesky_solve", "cholesky_solve.out", "must_cholesky_solve_out"))]
    #[inline]
    pub fn cholesky_solve_out(&self, input2: &Tensor, out: &mut Tensor) -> Result<()> {
        self.cholesky_solve_out_with(input2, out, identity)
    }

    /// Like [`cholesky_solve_out`](Self::cholesky_solve_out), but takes a closure that sets its options.
    #[doc(alias("must_cholesky_solve_out_with"))]
    #[inline]
    pub fn cholesky_solve_out_with(
        &self,
        input2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(CholeskySolveOutOptions) -> CholeskySolveOutOptions,
    ) -> Result<()> {
        let options = options(CholeskySolveOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::cholesky_solve_out,
                (self.raw(), input2.raw(), options.upper, out.raw_mut()),
            )
        }
    }

    /// Computes the determinant of each square matrix. Same as `linalg_det`.
    ///
    /// `det(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_det"))]
    #[inline]
    pub fn det(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::det, (self.raw(),)) }
    }

    /// Inverts each square matrix. Same as `linalg_inv`.
    ///
    /// `inverse(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_inverse"))]
    #[inline]
    pub fn inverse(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::inverse, (self.raw(),)) }
    }

    /// Inverts each square matrix. Same as `linalg_inv`. Writes to `out`.
    ///
    /// `inverse.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("inverse", "inverse.out", "must_inverse_out"))]
    #[inline]
    pub fn inverse_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::inverse_out, (self.raw(), out.raw_mut())) }
    }

    /// Computes the condition number of each matrix in the norm `p`: 1, 2, infinity or their negatives. By default it is the largest singular value over the smallest.
    ///
    /// `linalg_cond(Tensor self, Scalar? p=None) -> Tensor`, in every release.
    /// [`linalg_cond_with`](Self::linalg_cond_with) overrides `p=None`.
    ///
    /// Other overloads: [`linalg_cond_named`](Self::linalg_cond_named).
    #[doc(alias("must_linalg_cond"))]
    #[inline]
    pub fn linalg_cond(&self) -> Result<Tensor> { // other overloads: linalg_cond_named
        self.linalg_cond_with(identity)
    }

    /// Like [`linalg_cond`](Self::linalg_cond), but takes a closure that sets its options.
    #[doc(alias("must_linalg_cond_with"))]
    #[inline]
    pub fn linalg_cond_with( // other overloads: linalg_cond_named
        &self,
        options: impl FnOnce(LinalgCondOptions) -> LinalgCondOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgCondOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_cond, (self.raw(), options.p.raw())) }
    }

    /// Computes the condition number of each square matrix in the norm `p`, `Frobenius` or `Nuclear`.
    ///
    /// `linalg_cond.p_str(Tensor self, str p) -> Tensor`, in every release.
    ///
    /// Other overloads: [`linalg_cond`](Self::linalg_cond).
    #[doc(alias("linalg_cond", "linalg_cond.p_str", "must_linalg_cond_named"))]
    #[inline]
    pub fn linalg_cond_named(&self, p: MatrixNorm) -> Result<Tensor> { // other overloads: linalg_cond
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_cond_p_str, (self.raw(), p.raw())) }
    }

    /// Computes the condition number of each matrix in the norm `p`: 1, 2, infinity or their negatives. By default it is the largest singular value over the smallest. Writes to `out`.
    ///
    /// `linalg_cond.out(Tensor self, Scalar? p=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_cond_out_with`](Self::linalg_cond_out_with) overrides `p=None`.
    #[doc(alias("linalg_cond", "linalg_cond.out", "must_linalg_cond_out"))]
    #[inline]
    pub fn linalg_cond_out(&self, out: &mut Tensor) -> Result<()> { // other overloads: linalg_cond_named_out
        self.linalg_cond_out_with(out, identity)
    }

    /// Like [`linalg_cond_out`](Self::linalg_cond_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_cond_out_with"))]
    #[inline]
    pub fn linalg_cond_out_with( // other overloads: linalg_cond_named_out
        &self,
        out: &mut Tensor,
        options: impl FnOnce(LinalgCondOutOptions) -> LinalgCondOutOptions,
    ) -> Result<()> {
        let options = options(LinalgCondOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::linalg_cond_out, (self.raw(), options.p.raw(), out.raw_mut()))
        }
    }

    /// Computes the condition number of each square matrix in the norm `p`, `Frobenius` or `Nuclear`. Writes to `out`.
    ///
    /// `linalg_cond.p_str_out(Tensor self, str p, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("linalg_cond", "linalg_cond.p_str_out", "must_linalg_cond_named_out"))]
    #[inline]
    pub fn linalg_cond_named_out(&self, p: MatrixNorm, out: &mut Tensor) -> Result<()> { // other overloads: linalg_cond_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::linalg_cond_p_str_out, (self.raw(), p.raw(), out.raw_mut()))
        }
    }

    /// Computes the determinant of each square matrix.
    ///
    /// `linalg_det(Tensor A) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([[2f32, 1.], [0., 4.]])?;
    /// let y = x.linalg_det()?;
    /// assert_eq!(y.item::<f32>()?, 8.);
    /// ```
    #[doc(alias("must_linalg_det"))]
    #[inline]
    pub fn linalg_det(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_det, (self.raw(),)) }
    }

    /// Computes the determinant of each square matrix. Writes to `out`.
    ///
    /// `linalg_det.out(Tensor A, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("linalg_det", "linalg_det.out", "must_linalg_det_out"))]
    #[inline]
    pub fn linalg_det_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_det_out, (self.raw(), out.raw_mut())) }
    }

    /// Views diagonal `offset` of each matrix. Same as `diagonal`, but on the last two dimensions by default.
    ///
    /// `linalg_diagonal(Tensor(a) A, *, int offset=0, int dim1=-2, int dim2=-1) -> Tensor(a)`, in every release.
    /// [`linalg_diagonal_with`](Self::linalg_diagonal_with) overrides `offset=0`, `dim1=-2`, `dim2=-1`.
    #[doc(alias("must_linalg_diagonal"))]
    #[inline]
    pub fn linalg_diagonal(&self) -> Result<Tensor> {
        self.linalg_diagonal_with(identity)
    }

    /// Like [`linalg_diagonal`](Self::linalg_diagonal), but takes a closure that sets its options.
    #[doc(alias("must_linalg_diagonal_with"))]
    #[inline]
    pub fn linalg_diagonal_with(
        &self,
        options: impl FnOnce(LinalgDiagonalOptions) -> LinalgDiagonalOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgDiagonalOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_diagonal,
                (self.raw(), options.offset, options.dim1, options.dim2),
            )
        }
    }

    /// Inverts each square matrix, failing if one is singular. To apply an inverse, `linalg_solve` is faster and more accurate.
    ///
    /// `linalg_inv(Tensor A) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([[2f32, 1.], [0., 4.]])?;
    /// let y = x.linalg_inv()?;
    /// assert_eq!(y.to_list::<Vec<Vec<f32>>>()?, [[0.5, -0.125], [0., 0.25]]);
    /// ```
    #[doc(alias("must_linalg_inv"))]
    #[inline]
    pub fn linalg_inv(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_inv, (self.raw(),)) }
    }

    /// Inverts each square matrix, failing if one is singular. To apply an inverse, `linalg_solve` is faster and more accurate. Writes to `out`.
    ///
    /// `linalg_inv.out(Tensor A, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("linalg_inv", "linalg_inv.out", "must_linalg_inv_out"))]
    #[inline]
    pub fn linalg_inv_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_inv_out, (self.raw(), out.raw_mut())) }
    }

    /// Inverts each square matrix, giving `(inverse, info)`. A singular matrix gets a nonzero `info`, and is an error only with `check_errors`.
    ///
    /// `linalg_inv_ex(Tensor A, *, bool check_errors=False) -> (Tensor inverse, Tensor info)`, in every release.
    /// [`linalg_inv_ex_with`](Self::linalg_inv_ex_with) overrides `check_errors=False`.
    #[doc(alias("must_linalg_inv_ex"))]
    #[inline]
    pub fn linalg_inv_ex(&self) -> Result<(Tensor, Tensor)> {
        self.linalg_inv_ex_with(identity)
    }

    /// Like [`linalg_inv_ex`](Self::linalg_inv_ex), but takes a closure that sets its options.
    #[doc(alias("must_linalg_inv_ex_with"))]
    #[inline]
    pub fn linalg_inv_ex_with(
        &self,
        options: impl FnOnce(LinalgInvExOptions) -> LinalgInvExOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(LinalgInvExOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_inv_ex, (self.raw(), options.check_errors)) }
    }

    /// Inverts each square matrix, giving `(inverse, info)`. A singular matrix gets a nonzero `info`, and is an error only with `check_errors`. Writes to `inverse`, `info`.
    ///
    /// `linalg_inv_ex.inverse(Tensor A, *, bool check_errors=False, Tensor(a!) inverse, Tensor(b!) info) -> (Tensor(a!) inverse, Tensor(b!) info)`, in every release.
    /// [`linalg_inv_ex_out_with`](Self::linalg_inv_ex_out_with) overrides `check_errors=False`.
    #[doc(alias("linalg_inv_ex", "linalg_inv_ex.inverse", "must_linalg_inv_ex_out"))]
    #[inline]
    pub fn linalg_inv_ex_out(
        &self,
        inverse: &mut Tensor,
        info: &mut Tensor,
    ) -> Result<()> {
        self.linalg_inv_ex_out_with(inverse, info, identity)
    }

    /// Like [`linalg_inv_ex_out`](Self::linalg_inv_ex_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_inv_ex_out_with"))]
    #[inline]
    pub fn linalg_inv_ex_out_with(
        &self,
        inverse: &mut Tensor,
        info: &mut Tensor,
        options: impl FnOnce(LinalgInvExOutOptions) -> LinalgInvExOutOptions,
    ) -> Result<()> {
        let options = options(LinalgInvExOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_inv_ex_inverse,
                (self.raw(), options.check_errors, inverse.raw_mut(), info.raw_mut()),
            )
        }
    }

    /// Solves `A @ X = b`, where the tensor and `pivots` come from `linalg_ldl_factor` of `A`.
    ///
    /// `linalg_ldl_solve(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False) -> Tensor`, in every release.
    /// [`linalg_ldl_solve_with`](Self::linalg_ldl_solve_with) overrides `hermitian=False`.
    #[doc(alias("must_linalg_ldl_solve"))]
    #[inline]
    pub fn linalg_ldl_solve(&self, pivots: &Tensor, b: &Tensor) -> Result<Tensor> {
        self.linalg_ldl_solve_with(pivots, b, identity)
    }

    /// Like [`linalg_ldl_solve`](Self::linalg_ldl_solve), but takes a closure that sets its options.
    #[doc(alias("must_linalg_ldl_solve_with"))]
    #[inline]
    pub fn linalg_ldl_solve_with(
        &self,
        pivots: &Tensor,
        b: &Tensor,
        options: impl FnOnce(LinalgLdlSolveOptions) -> LinalgLdlSolveOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgLdlSolveOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_ldl_solve,
                (self.raw(), pivots.raw(), b.raw(), options.hermitian),
            )
        }
    }

    /// Solves `A @ X = b`, where the tensor and `pivots` come from `linalg_ldl_factor` of `A`. Writes to `out`.
    ///
    /// `linalg_ldl_solve.out(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_ldl_solve_out_with`](Self::linalg_ldl_solve_out_with) overrides `hermitian=False`.
    #[doc(
        alias("linalg_ldl_solve", "linalg_ldl_solve.out", "must_linalg_ldl_solve_out")
    )]
    #[inline]
    pub fn linalg_ldl_solve_out(
        &self,
        pivots: &Tensor,
        b: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.linalg_ldl_solve_out_with(pivots, b, out, identity)
    }

    /// Like [`linalg_ldl_solve_out`](Self::linalg_ldl_solve_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_ldl_solve_out_with"))]
    #[inline]
    pub fn linalg_ldl_solve_out_with(
        &self,
        pivots: &Tensor,
        b: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(LinalgLdlSolveOutOptions) -> LinalgLdlSolveOutOptions,
    ) -> Result<()> {
        let options = options(LinalgLdlSolveOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_ldl_solve_out,
                (self.raw(), pivots.raw(), b.raw(), options.hermitian, out.raw_mut()),
            )
        }
    }

    /// Minimizes the norm of `self @ X - b`, giving `(solution, residuals, rank, singular_values)`; the last three may be empty, depending on the driver and shape. `driver` is `gelsy` (the CPU default), `gelsd`, `gelss` or `gels` (the only one on CUDA).
    ///
    /// `linalg_lstsq(Tensor self, Tensor b, float? rcond=None, *, str? driver=None) -> (Tensor solution, Tensor residuals, Tensor rank, Tensor singular_values)`, in every release.
    /// [`linalg_lstsq_with`](Self::linalg_lstsq_with) overrides `rcond=None`, `driver=None`.
    #[doc(alias("must_linalg_lstsq"))]
    #[inline]
    pub fn linalg_lstsq(&self, b: &Tensor) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
        self.linalg_lstsq_with(b, identity)
    }

    /// Like [`linalg_lstsq`](Self::linalg_lstsq), but takes a closure that sets its options.
    #[doc(alias("must_linalg_lstsq_with"))]
    #[inline]
    pub fn linalg_lstsq_with(
        &self,
        b: &Tensor,
        options: impl FnOnce(LinalgLstsqOptions) -> LinalgLstsqOptions,
    ) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
        let options = options(LinalgLstsqOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_lstsq,
                (self.raw(), b.raw(), options.rcond.raw(), options.driver.raw()),
            )
        }
    }

    /// Minimizes the norm of `self @ X - b`, giving `(solution, residuals, rank, singular_values)`; the last three may be empty, depending on the driver and shape. `driver` is `gelsy` (the CPU default), `gelsd`, `gelss` or `gels` (the only one on CUDA). Writes to `solution`, `residuals`, `rank`, `singular_values`.
    ///
    /// `linalg_lstsq.out(Tensor self, Tensor b, float? rcond=None, *, str? driver=None, Tensor(a!) solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values) -> (Tensor(a!) solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values)`, in every release.
    /// [`linalg_lstsq_out_with`](Self::linalg_lstsq_out_with) overrides `rcond=None`, `driver=None`.
    #[doc(alias("linalg_lstsq", "linalg_lstsq.out", "must_linalg_lstsq_out"))]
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

    /// Like [`linalg_lstsq_out`](Self::linalg_lstsq_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_lstsq_out_with"))]
    #[inline]
    pub fn linalg_lstsq_out_with(
        &self,
        b: &Tensor,
        solution: &mut Tensor,
        residuals: &mut Tensor,
        rank: &mut Tensor,
        singular_values: &mut Tensor,
        options: impl FnOnce(LinalgLstsqOutOptions) -> LinalgLstsqOutOptions,
    ) -> Result<()> {
        let options = options(LinalgLstsqOutOptions::default());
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

    /// Solves `A @ X = b`, or `X @ A = b` if `left` is false, where the tensor and `pivots` come from `linalg_lu_factor` of `A`. `adjoint` uses `A^H` instead.
    ///
    /// `linalg_lu_solve(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False) -> Tensor`, in every release.
    /// [`linalg_lu_solve_with`](Self::linalg_lu_solve_with) overrides `left=True`, `adjoint=False`.
    #[doc(alias("must_linalg_lu_solve"))]
    #[inline]
    pub fn linalg_lu_solve(&self, pivots: &Tensor, b: &Tensor) -> Result<Tensor> {
        self.linalg_lu_solve_with(pivots, b, identity)
    }

    /// Like [`linalg_lu_solve`](Self::linalg_lu_solve), but takes a closure that sets its options.
    #[doc(alias("must_linalg_lu_solve_with"))]
    #[inline]
    pub fn linalg_lu_solve_with(
        &self,
        pivots: &Tensor,
        b: &Tensor,
        options: impl FnOnce(LinalgLuSolveOptions) -> LinalgLuSolveOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgLuSolveOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_lu_solve,
                (self.raw(), pivots.raw(), b.raw(), options.left, options.adjoint),
            )
        }
    }

    /// Solves `A @ X = b`, or `X @ A = b` if `left` is false, where the tensor and `pivots` come from `linalg_lu_factor` of `A`. `adjoint` uses `A^H` instead. Writes to `out`.
    ///
    /// `linalg_lu_solve.out(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_lu_solve_out_with`](Self::linalg_lu_solve_out_with) overrides `left=True`, `adjoint=False`.
    #[doc(alias("linalg_lu_solve", "linalg_lu_solve.out", "must_linalg_lu_solve_out"))]
    #[inline]
    pub fn linalg_lu_solve_out(
        &self,
        pivots: &Tensor,
        b: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.linalg_lu_solve_out_with(pivots, b, out, identity)
    }

    /// Like [`linalg_lu_solve_out`](Self::linalg_lu_solve_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_lu_solve_out_with"))]
    #[inline]
    pub fn linalg_lu_solve_out_with(
        &self,
        pivots: &Tensor,
        b: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(LinalgLuSolveOutOptions) -> LinalgLuSolveOutOptions,
    ) -> Result<()> {
        let options = options(LinalgLuSolveOutOptions::default());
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

    /// Computes the matrix exponential of each square matrix, which is not `exp` of its elements.
    ///
    /// `linalg_matrix_exp(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_linalg_matrix_exp"))]
    #[inline]
    pub fn linalg_matrix_exp(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_matrix_exp, (self.raw(),)) }
    }

    /// Computes the matrix exponential of each square matrix, which is not `exp` of its elements. Writes to `out`.
    ///
    /// `linalg_matrix_exp.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("linalg_matrix_exp", "linalg_matrix_exp.out", "must_linalg_matrix_exp_out")
    )]
    #[inline]
    pub fn linalg_matrix_exp_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_matrix_exp_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the norm `ord` of each matrix in the dimensions `dim`: 1 is the largest absolute column sum, infinity the largest absolute row sum and 2 the largest singular value. Their negatives take the smallest instead.
    ///
    /// `linalg_matrix_norm(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`linalg_matrix_norm_with`](Self::linalg_matrix_norm_with) overrides `dim=[-2,-1]`, `keepdim=False`, `dtype=None`.
    ///
    /// Other overloads: [`linalg_matrix_norm_named`](Self::linalg_matrix_norm_named).
    #[doc(alias("must_linalg_matrix_norm"))]
    #[inline]
    pub fn linalg_matrix_norm(&self, ord: impl Into<Scalar>) -> Result<Tensor> { // other overloads: linalg_matrix_norm_named
        self.linalg_matrix_norm_with(ord, identity)
    }

    /// Like [`linalg_matrix_norm`](Self::linalg_matrix_norm), but takes a closure that sets its options.
    #[doc(alias("must_linalg_matrix_norm_with"))]
    #[inline]
    pub fn linalg_matrix_norm_with( // other overloads: linalg_matrix_norm_named
        &self,
        ord: impl Into<Scalar>,
        options: impl FnOnce(LinalgMatrixNormOptions) -> LinalgMatrixNormOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgMatrixNormOptions::default());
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

    /// Takes the norm `ord` of each matrix in the dimensions `dim`: `Frobenius` or `Nuclear` (the sum of the singular values).
    ///
    /// `linalg_matrix_norm.str_ord(Tensor self, str ord='fro', int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`linalg_matrix_norm_named_with`](Self::linalg_matrix_norm_named_with) overrides `dim=[-2,-1]`, `keepdim=False`, `dtype=None`.
    ///
    /// Other overloads: [`linalg_matrix_norm`](Self::linalg_matrix_norm).
    #[doc(
        alias(
            "linalg_matrix_norm",
            "linalg_matrix_norm.str_ord",
            "must_linalg_matrix_norm_named"
        )
    )]
    #[inline]
    pub fn linalg_matrix_norm_named(&self, ord: MatrixNorm) -> Result<Tensor> { // other overloads: linalg_matrix_norm
        self.linalg_matrix_norm_named_with(ord, identity)
    }

    /// Like [`linalg_matrix_norm_named`](Self::linalg_matrix_norm_named), but takes a closure that sets its options.
    #[doc(alias("must_linalg_matrix_norm_named_with"))]
    #[inline]
    pub fn linalg_matrix_norm_named_with( // other overloads: linalg_matrix_norm
        &self,
        ord: MatrixNorm,
        options: impl FnOnce(
            LinalgMatrixNormNamedOptions,
        ) -> LinalgMatrixNormNamedOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgMatrixNormNamedOptions::default());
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

    /// Takes the norm `ord` of each matrix in the dimensions `dim`: 1 is the largest absolute column sum, infinity the largest absolute row sum and 2 the largest singular value. Their negatives take the smallest instead. Writes to `out`.
    ///
    /// `linalg_matrix_norm.out(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_matrix_norm_out_with`](Self::linalg_matrix_norm_out_with) overrides `dim=[-2,-1]`, `keepdim=False`, `dtype=None`.
    #[doc(
        alias(
            "linalg_matrix_norm",
            "linalg_matrix_norm.out",
            "must_linalg_matrix_norm_out"
        )
    )]
    #[inline]
    pub fn linalg_matrix_norm_out( // other overloads: linalg_matrix_norm_named_out
        &self,
        ord: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.linalg_matrix_norm_out_with(ord, out, identity)
    }

    /// Like [`linalg_matrix_norm_out`](Self::linalg_matrix_norm_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_matrix_norm_out_with"))]
    #[inline]
    pub fn linalg_matrix_norm_out_with( // other overloads: linalg_matrix_norm_named_out
        &self,
        ord: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(LinalgMatrixNormOutOptions) -> LinalgMatrixNormOutOptions,
    ) -> Result<()> {
        let options = options(LinalgMatrixNormOutOptions::default());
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

    /// Takes the norm `ord` of each matrix in the dimensions `dim`: `Frobenius` or `Nuclear` (the sum of the singular values). Writes to `out`.
    ///
    /// `linalg_matrix_norm.str_ord_out(Tensor self, str ord='fro', int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_matrix_norm_named_out_with`](Self::linalg_matrix_norm_named_out_with) overrides `dim=[-2,-1]`, `keepdim=False`, `dtype=None`.
    #[doc(
        alias(
            "linalg_matrix_norm",
            "linalg_matrix_norm.str_ord_out",
            "must_linalg_matrix_norm_named_out"
        )
    )]
    #[inline]
    pub fn linalg_matrix_norm_named_out( // other overloads: linalg_matrix_norm_out
        &self,
        ord: MatrixNorm,
        out: &mut Tensor,
    ) -> Result<()> {
        self.linalg_matrix_norm_named_out_with(ord, out, identity)
    }

    /// Like [`linalg_matrix_norm_named_out`](Self::linalg_matrix_norm_named_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_matrix_norm_named_out_with"))]
    #[inline]
    pub fn linalg_matrix_norm_named_out_with( // other overloads: linalg_matrix_norm_out
        &self,
        ord: MatrixNorm,
        out: &mut Tensor,
        options: impl FnOnce(
            LinalgMatrixNormNamedOutOptions,
        ) -> LinalgMatrixNormNamedOutOptions,
    ) -> Result<()> {
        let options = options(LinalgMatrixNormNamedOutOptions::default());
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

    /// Raises each square matrix to the power `n`. Zero gives the identity, and a negative power inverts first.
    ///
    /// `linalg_matrix_power(Tensor self, int n) -> Tensor`, in every release.
    #[doc(alias("must_linalg_matrix_power"))]
    #[inline]
    pub fn linalg_matrix_power(&self, n: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_matrix_power, (self.raw(), n)) }
    }

    /// Raises each square matrix to the power `n`. Zero gives the identity, and a negative power inverts first. Writes to `out`.
    ///
    /// `linalg_matrix_power.out(Tensor self, int n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "linalg_matrix_power",
            "linalg_matrix_power.out",
            "must_linalg_matrix_power_out"
        )
    )]
    #[inline]
    pub fn linalg_matrix_power_out(&self, n: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_matrix_power_out, (self.raw(), n, out.raw_mut())) }
    }

    /// Counts the singular values of each matrix that exceed the absolute tolerance `tol`.
    ///
    /// `linalg_matrix_rank(Tensor self, float tol, bool hermitian=False) -> Tensor`, in every release.
    /// [`linalg_matrix_rank_tol_with`](Self::linalg_matrix_rank_tol_with) overrides `hermitian=False`.
    ///
    /// Other overloads: [`linalg_matrix_rank`](Self::linalg_matrix_rank), [`linalg_matrix_rank_tensor`](Self::linalg_matrix_rank_tensor), [`linalg_matrix_rank_tol_tensor`](Self::linalg_matrix_rank_tol_tensor).
    #[doc(alias("linalg_matrix_rank", "must_linalg_matrix_rank_tol"))]
    #[inline]
    pub fn linalg_matrix_rank_tol(&self, tol: f64) -> Result<Tensor> { // other overloads: linalg_matrix_rank, linalg_matrix_rank_tensor, linalg_matrix_rank_tol_tensor
        self.linalg_matrix_rank_tol_with(tol, identity)
    }

    /// Like [`linalg_matrix_rank_tol`](Self::linalg_matrix_rank_tol), but takes a closure that sets its options.
    #[doc(alias("must_linalg_matrix_rank_tol_with"))]
    #[inline]
    pub fn linalg_matrix_rank_tol_with( // other overloads: linalg_matrix_rank, linalg_matrix_rank_tensor, linalg_matrix_rank_tol_tensor
        &self,
        tol: f64,
        options: impl FnOnce(LinalgMatrixRankTolOptions) -> LinalgMatrixRankTolOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgMatrixRankTolOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_matrix_rank, (self.raw(), tol, options.hermitian)) }
    }

    /// Counts the singular values of each matrix that exceed `max(atol, rtol * largest)`. With neither given, `rtol` is the dtype's epsilon times the longer side.
    ///
    /// `linalg_matrix_rank.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor`, in every release.
    /// [`linalg_matrix_rank_with`](Self::linalg_matrix_rank_with) overrides `atol=None`, `rtol=None`, `hermitian=False`.
    ///
    /// Other overloads: [`linalg_matrix_rank_tol`](Self::linalg_matrix_rank_tol), [`linalg_matrix_rank_tensor`](Self::linalg_matrix_rank_tensor), [`linalg_matrix_rank_tol_tensor`](Self::linalg_matrix_rank_tol_tensor).
    #[doc(alias("linalg_matrix_rank.atol_rtol_float", "must_linalg_matrix_rank"))]
    #[inline]
    pub fn linalg_matrix_rank(&self) -> Result<Tensor> { // other overloads: linalg_matrix_rank_tol, linalg_matrix_rank_tensor, linalg_matrix_rank_tol_tensor
        self.linalg_matrix_rank_with(identity)
    }

    /// Like [`linalg_matrix_rank`](Self::linalg_matrix_rank), but takes a closure that sets its options.
    #[doc(alias("must_linalg_matrix_rank_with"))]
    #[inline]
    pub fn linalg_matrix_rank_with( // other overloads: linalg_matrix_rank_tol, linalg_matrix_rank_tensor, linalg_matrix_rank_tol_tensor
        &self,
        options: impl FnOnce(LinalgMatrixRankOptions) -> LinalgMatrixRankOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgMatrixRankOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_matrix_rank_atol_rtol_float,
                (self.raw(), options.atol.raw(), options.rtol.raw(), options.hermitian),
            )
        }
    }

    /// Counts the singular values of each matrix that exceed `max(atol, rtol * largest)`. With neither given, `rtol` is the dtype's epsilon times the longer side.
    ///
    /// `linalg_matrix_rank.atol_rtol_tensor(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor`, in every release.
    /// [`linalg_matrix_rank_tensor_with`](Self::linalg_matrix_rank_tensor_with) overrides `atol=None`, `rtol=None`, `hermitian=False`.
    ///
    /// Other overloads: [`linalg_matrix_rank_tol`](Self::linalg_matrix_rank_tol), [`linalg_matrix_rank`](Self::linalg_matrix_rank), [`linalg_matrix_rank_tol_tensor`](Self::linalg_matrix_rank_tol_tensor).
    #[doc(
        alias(
            "linalg_matrix_rank",
            "linalg_matrix_rank.atol_rtol_tensor",
            "must_linalg_matrix_rank_tensor"
        )
    )]
    #[inline]
    pub fn linalg_matrix_rank_tensor(&self) -> Result<Tensor> { // other overloads: linalg_matrix_rank_tol, linalg_matrix_rank, linalg_matrix_rank_tol_tensor
        self.linalg_matrix_rank_tensor_with(identity)
    }

    /// Like [`linalg_matrix_rank_tensor`](Self::linalg_matrix_rank_tensor), but takes a closure that sets its options.
    #[doc(alias("must_linalg_matrix_rank_tensor_with"))]
    #[inline]
    pub fn linalg_matrix_rank_tensor_with( // other overloads: linalg_matrix_rank_tol, linalg_matrix_rank, linalg_matrix_rank_tol_tensor
        &self,
        options: impl FnOnce(
            LinalgMatrixRankTensorOptions,
        ) -> LinalgMatrixRankTensorOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgMatrixRankTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_matrix_rank_atol_rtol_tensor,
                (self.raw(), options.atol.raw(), options.rtol.raw(), options.hermitian),
            )
        }
    }

    /// Counts the singular values of each matrix that exceed the absolute tolerance `tol`.
    ///
    /// `linalg_matrix_rank.tol_tensor(Tensor input, Tensor tol, bool hermitian=False) -> Tensor`, in every release.
    /// [`linalg_matrix_rank_tol_tensor_with`](Self::linalg_matrix_rank_tol_tensor_with) overrides `hermitian=False`.
    ///
    /// Other overloads: [`linalg_matrix_rank_tol`](Self::linalg_matrix_rank_tol), [`linalg_matrix_rank`](Self::linalg_matrix_rank), [`linalg_matrix_rank_tensor`](Self::linalg_matrix_rank_tensor).
    #[doc(
        alias(
            "linalg_matrix_rank",
            "linalg_matrix_rank.tol_tensor",
            "must_linalg_matrix_rank_tol_tensor"
        )
    )]
    #[inline]
    pub fn linalg_matrix_rank_tol_tensor(&self, tol: &Tensor) -> Result<Tensor> { // other overloads: linalg_matrix_rank_tol, linalg_matrix_rank, linalg_matrix_rank_tensor
        self.linalg_matrix_rank_tol_tensor_with(tol, identity)
    }

    /// Like [`linalg_matrix_rank_tol_tensor`](Self::linalg_matrix_rank_tol_tensor), but takes a closure that sets its options.
    #[doc(alias("must_linalg_matrix_rank_tol_tensor_with"))]
    #[inline]
    pub fn linalg_matrix_rank_tol_tensor_with( // other overloads: linalg_matrix_rank_tol, linalg_matrix_rank, linalg_matrix_rank_tensor
        &self,
        tol: &Tensor,
        options: impl FnOnce(
            LinalgMatrixRankTolTensorOptions,
        ) -> LinalgMatrixRankTolTensorOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgMatrixRankTolTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_matrix_rank_tol_tensor,
                (self.raw(), tol.raw(), options.hermitian),
            )
        }
    }

    /// Counts the singular values of each matrix that exceed `max(atol, rtol * largest)`. With neither given, `rtol` is the dtype's epsilon times the longer side. Writes to `out`.
    ///
    /// `linalg_matrix_rank.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_matrix_rank_out_with`](Self::linalg_matrix_rank_out_with) overrides `atol=None`, `rtol=None`, `hermitian=False`.
    #[doc(
        alias(
            "linalg_matrix_rank",
            "linalg_matrix_rank.atol_rtol_float_out",
            "must_linalg_matrix_rank_out"
        )
    )]
    #[inline]
    pub fn linalg_matrix_rank_out(&self, out: &mut Tensor) -> Result<()> { // other overloads: linalg_matrix_rank_tensor_out, linalg_matrix_rank_tol_out, linalg_matrix_rank_tol_tensor_out
        self.linalg_matrix_rank_out_with(out, identity)
    }

    /// Like [`linalg_matrix_rank_out`](Self::linalg_matrix_rank_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_matrix_rank_out_with"))]
    #[inline]
    pub fn linalg_matrix_rank_out_with( // other overloads: linalg_matrix_rank_tensor_out, linalg_matrix_rank_tol_out, linalg_matrix_rank_tol_tensor_out
        &self,
        out: &mut Tensor,
        options: impl FnOnce(LinalgMatrixRankOutOptions) -> LinalgMatrixRankOutOptions,
    ) -> Result<()> {
        let options = options(LinalgMatrixRankOutOptions::default());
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

    /// Counts the singular values of each matrix that exceed `max(atol, rtol * largest)`. With neither given, `rtol` is the dtype's epsilon times the longer side. Writes to `out`.
    ///
    /// `linalg_matrix_rank.atol_rtol_tensor_out(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_matrix_rank_tensor_out_with`](Self::linalg_matrix_rank_tensor_out_with) overrides `atol=None`, `rtol=None`, `hermitian=False`.
    #[doc(
        alias(
            "linalg_matrix_rank",
            "linalg_matrix_rank.atol_rtol_tensor_out",
            "must_linalg_matrix_rank_tensor_out"
        )
    )]
    #[inline]
    pub fn linalg_matrix_rank_tensor_out(&self, out: &mut Tensor) -> Result<()> { // other overloads: linalg_matrix_rank_out, linalg_matrix_rank_tol_out, linalg_matrix_rank_tol_tensor_out
        self.linalg_matrix_rank_tensor_out_with(out, identity)
    }

    /// Like [`linalg_matrix_rank_tensor_out`](Self::linalg_matrix_rank_tensor_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_matrix_rank_tensor_out_with"))]
    #[inline]
    pub fn linalg_matrix_rank_tensor_out_with( // other overloads: linalg_matrix_rank_out, linalg_matrix_rank_tol_out, linalg_matrix_rank_tol_tensor_out
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            LinalgMatrixRankTensorOutOptions,
        ) -> LinalgMatrixRankTensorOutOptions,
    ) -> Result<()> {
        let options = options(LinalgMatrixRankTensorOutOptions::default());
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

    /// Counts the singular values of each matrix that exceed the absolute tolerance `tol`. Writes to `out`.
    ///
    /// `linalg_matrix_rank.out(Tensor self, float tol, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_matrix_rank_tol_out_with`](Self::linalg_matrix_rank_tol_out_with) overrides `hermitian=False`.
    #[doc(
        alias(
            "linalg_matrix_rank",
            "linalg_matrix_rank.out",
            "must_linalg_matrix_rank_tol_out"
        )
    )]
    #[inline]
    pub fn linalg_matrix_rank_tol_out(&self, tol: f64, out: &mut Tensor) -> Result<()> { // other overloads: linalg_matrix_rank_out, linalg_matrix_rank_tensor_out, linalg_matrix_rank_tol_tensor_out
        self.linalg_matrix_rank_tol_out_with(tol, out, identity)
    }

    /// Like [`linalg_matrix_rank_tol_out`](Self::linalg_matrix_rank_tol_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_matrix_rank_tol_out_with"))]
    #[inline]
    pub fn linalg_matrix_rank_tol_out_with( // other overloads: linalg_matrix_rank_out, linalg_matrix_rank_tensor_out, linalg_matrix_rank_tol_tensor_out
        &self,
        tol: f64,
        out: &mut Tensor,
        options: impl FnOnce(
            LinalgMatrixRankTolOutOptions,
        ) -> LinalgMatrixRankTolOutOptions,
    ) -> Result<()> {
        let options = options(LinalgMatrixRankTolOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_matrix_rank_out,
                (self.raw(), tol, options.hermitian, out.raw_mut()),
            )
        }
    }

    /// Counts the singular values of each matrix that exceed the absolute tolerance `tol`. Writes to `out`.
    ///
    /// `linalg_matrix_rank.out_tol_tensor(Tensor input, Tensor tol, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_matrix_rank_tol_tensor_out_with`](Self::linalg_matrix_rank_tol_tensor_out_with) overrides `hermitian=False`.
    #[doc(
        alias(
            "linalg_matrix_rank",
            "linalg_matrix_rank.out_tol_tensor",
            "must_linalg_matrix_rank_tol_tensor_out"
        )
    )]
    #[inline]
    pub fn linalg_matrix_rank_tol_tensor_out( // other overloads: linalg_matrix_rank_out, linalg_matrix_rank_tensor_out, linalg_matrix_rank_tol_out
        &self,
        tol: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.linalg_matrix_rank_tol_tensor_out_with(tol, out, identity)
    }

    /// Like [`linalg_matrix_rank_tol_tensor_out`](Self::linalg_matrix_rank_tol_tensor_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_matrix_rank_tol_tensor_out_with"))]
    #[inline]
    pub fn linalg_matrix_rank_tol_tensor_out_with( // other overloads: linalg_matrix_rank_out, linalg_matrix_rank_tensor_out, linalg_matrix_rank_tol_out
        &self,
        tol: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            LinalgMatrixRankTolTensorOutOptions,
        ) -> LinalgMatrixRankTolTensorOutOptions,
    ) -> Result<()> {
        let options = options(LinalgMatrixRankTolTensorOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_matrix_rank_out_tol_tensor,
                (self.raw(), tol.raw(), options.hermitian, out.raw_mut()),
            )
        }
    }

    /// Computes the principal square root of each symmetric or Hermitian positive-definite matrix.
    ///
    /// `linalg_matrix_sqrth(Tensor self) -> Tensor`, since libtorch 2.14.
    #[doc(alias("must_linalg_matrix_sqrth"))]
    #[inline]
    pub fn linalg_matrix_sqrth(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_matrix_sqrth, (self.raw(),)) }
    }

    /// Computes the principal square root of each symmetric or Hermitian positive-definite matrix. Writes to `out`.
    ///
    /// `linalg_matrix_sqrth.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, since libtorch 2.14.
    #[doc(
        alias(
            "linalg_matrix_sqrth",
            "linalg_matrix_sqrth.out",
            "must_linalg_matrix_sqrth_out"
        )
    )]
    #[inline]
    pub fn linalg_matrix_sqrth_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_matrix_sqrth_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes a vector norm of order `ord` over one dimension `dim`, or a matrix norm over two. Without `dim` the tensor must be 1-D or 2-D, unless `ord` is absent too, which gives the 2-norm of all elements.
    ///
    /// `linalg_norm(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`linalg_norm_with`](Self::linalg_norm_with) overrides `ord=None`, `dim=None`, `keepdim=False`, `dtype=None`.
    ///
    /// Other overloads: [`linalg_norm_named`](Self::linalg_norm_named).
    #[doc(alias("must_linalg_norm"))]
    #[inline]
    pub fn linalg_norm(&self) -> Result<Tensor> { // other overloads: linalg_norm_named
        self.linalg_norm_with(identity)
    }

    /// Like [`linalg_norm`](Self::linalg_norm), but takes a closure that sets its options.
    #[doc(alias("must_linalg_norm_with"))]
    #[inline]
    pub fn linalg_norm_with( // other overloads: linalg_norm_named
        &self,
        options: impl FnOnce(LinalgNormOptions) -> LinalgNormOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgNormOptions::default());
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

    /// Takes the matrix norm `ord`, `Frobenius` or `Nuclear`, over the two dimensions `dim`, or of a 2-D tensor if `dim` is absent.
    ///
    /// `linalg_norm.ord_str(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`linalg_norm_named_with`](Self::linalg_norm_named_with) overrides `dim=None`, `keepdim=False`, `dtype=None`.
    ///
    /// Other overloads: [`linalg_norm`](Self::linalg_norm).
    #[doc(alias("linalg_norm", "linalg_norm.ord_str", "must_linalg_norm_named"))]
    #[inline]
    pub fn linalg_norm_named(&self, ord: MatrixNorm) -> Result<Tensor> { // other overloads: linalg_norm
        self.linalg_norm_named_with(ord, identity)
    }

    /// Like [`linalg_norm_named`](Self::linalg_norm_named), but takes a closure that sets its options.
    #[doc(alias("must_linalg_norm_named_with"))]
    #[inline]
    pub fn linalg_norm_named_with( // other overloads: linalg_norm
        &self,
        ord: MatrixNorm,
        options: impl FnOnce(LinalgNormNamedOptions) -> LinalgNormNamedOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgNormNamedOptions::default());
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

    /// Takes the matrix norm `ord`, `Frobenius` or `Nuclear`, over the two dimensions `dim`, or of a 2-D tensor if `dim` is absent. Writes to `out`.
    ///
    /// `linalg_norm.ord_str_out(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_norm_named_out_with`](Self::linalg_norm_named_out_with) overrides `dim=None`, `keepdim=False`, `dtype=None`.
    #[doc(alias("linalg_norm", "linalg_norm.ord_str_out", "must_linalg_norm_named_out"))]
    #[inline]
    pub fn linalg_norm_named_out( // other overloads: linalg_norm_out
        &self,
        ord: MatrixNorm,
        out: &mut Tensor,
    ) -> Result<()> {
        self.linalg_norm_named_out_with(ord, out, identity)
    }

    /// Like [`linalg_norm_named_out`](Self::linalg_norm_named_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_norm_named_out_with"))]
    #[inline]
    pub fn linalg_norm_named_out_with( // other overloads: linalg_norm_out
        &self,
        ord: MatrixNorm,
        out: &mut Tensor,
        options: impl FnOnce(LinalgNormNamedOutOptions) -> LinalgNormNamedOutOptions,
    ) -> Result<()> {
        let options = options(LinalgNormNamedOutOptions::default());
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

    /// Takes a vector norm of order `ord` over one dimension `dim`, or a matrix norm over two. Without `dim` the tensor must be 1-D or 2-D, unless `ord` is absent too, which gives the 2-norm of all elements. Writes to `out`.
    ///
    /// `linalg_norm.out(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_norm_out_with`](Self::linalg_norm_out_with) overrides `ord=None`, `dim=None`, `keepdim=False`, `dtype=None`.
    #[doc(alias("linalg_norm", "linalg_norm.out", "must_linalg_norm_out"))]
    #[inline]
    pub fn linalg_norm_out(&self, out: &mut Tensor) -> Result<()> { // other overloads: linalg_norm_named_out
        self.linalg_norm_out_with(out, identity)
    }

    /// Like [`linalg_norm_out`](Self::linalg_norm_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_norm_out_with"))]
    #[inline]
    pub fn linalg_norm_out_with( // other overloads: linalg_norm_named_out
        &self,
        out: &mut Tensor,
        options: impl FnOnce(LinalgNormOutOptions) -> LinalgNormOutOptions,
    ) -> Result<()> {
        let options = options(LinalgNormOutOptions::default());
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

    /// Computes the Moore-Penrose pseudoinverse of each matrix, treating singular values up to `rcond` times the largest as zero.
    ///
    /// `linalg_pinv(Tensor self, float rcond, bool hermitian=False) -> Tensor`, in every release.
    /// [`linalg_pinv_rcond_with`](Self::linalg_pinv_rcond_with) overrides `hermitian=False`.
    ///
    /// Other overloads: [`linalg_pinv`](Self::linalg_pinv), [`linalg_pinv_tensor`](Self::linalg_pinv_tensor), [`linalg_pinv_rcond_tensor`](Self::linalg_pinv_rcond_tensor).
    #[doc(alias("linalg_pinv", "must_linalg_pinv_rcond"))]
    #[inline]
    pub fn linalg_pinv_rcond(&self, rcond: f64) -> Result<Tensor> { // other overloads: linalg_pinv, linalg_pinv_tensor, linalg_pinv_rcond_tensor
        self.linalg_pinv_rcond_with(rcond, identity)
    }

    /// Like [`linalg_pinv_rcond`](Self::linalg_pinv_rcond), but takes a closure that sets its options.
    #[doc(alias("must_linalg_pinv_rcond_with"))]
    #[inline]
    pub fn linalg_pinv_rcond_with( // other overloads: linalg_pinv, linalg_pinv_tensor, linalg_pinv_rcond_tensor
        &self,
        rcond: f64,
        options: impl FnOnce(LinalgPinvRcondOptions) -> LinalgPinvRcondOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgPinvRcondOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_pinv, (self.raw(), rcond, options.hermitian)) }
    }

    /// Computes the Moore-Penrose pseudoinverse of each matrix, treating singular values up to `max(atol, rtol * largest)` as zero. With neither given, `rtol` is the dtype's epsilon times the longer side.
    ///
    /// `linalg_pinv.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor`, in every release.
    /// [`linalg_pinv_with`](Self::linalg_pinv_with) overrides `atol=None`, `rtol=None`, `hermitian=False`.
    ///
    /// Other overloads: [`linalg_pinv_rcond`](Self::linalg_pinv_rcond), [`linalg_pinv_tensor`](Self::linalg_pinv_tensor), [`linalg_pinv_rcond_tensor`](Self::linalg_pinv_rcond_tensor).
    #[doc(alias("linalg_pinv.atol_rtol_float", "must_linalg_pinv"))]
    #[inline]
    pub fn linalg_pinv(&self) -> Result<Tensor> { // other overloads: linalg_pinv_rcond, linalg_pinv_tensor, linalg_pinv_rcond_tensor
        self.linalg_pinv_with(identity)
    }

    /// Like [`linalg_pinv`](Self::linalg_pinv), but takes a closure that sets its options.
    #[doc(alias("must_linalg_pinv_with"))]
    #[inline]
    pub fn linalg_pinv_with( // other overloads: linalg_pinv_rcond, linalg_pinv_tensor, linalg_pinv_rcond_tensor
        &self,
        options: impl FnOnce(LinalgPinvOptions) -> LinalgPinvOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgPinvOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_pinv_atol_rtol_float,
                (self.raw(), options.atol.raw(), options.rtol.raw(), options.hermitian),
            )
        }
    }

    /// Computes the Moore-Penrose pseudoinverse of each matrix, treating singular values up to `max(atol, rtol * largest)` as zero. With neither given, `rtol` is the dtype's epsilon times the longer side.
    ///
    /// `linalg_pinv.atol_rtol_tensor(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor`, in every release.
    /// [`linalg_pinv_tensor_with`](Self::linalg_pinv_tensor_with) overrides `atol=None`, `rtol=None`, `hermitian=False`.
    ///
    /// Other overloads: [`linalg_pinv_rcond`](Self::linalg_pinv_rcond), [`linalg_pinv`](Self::linalg_pinv), [`linalg_pinv_rcond_tensor`](Self::linalg_pinv_rcond_tensor).
    #[doc(
        alias("linalg_pinv", "linalg_pinv.atol_rtol_tensor", "must_linalg_pinv_tensor")
    )]
    #[inline]
    pub fn linalg_pinv_tensor(&self) -> Result<Tensor> { // other overloads: linalg_pinv_rcond, linalg_pinv, linalg_pinv_rcond_tensor
        self.linalg_pinv_tensor_with(identity)
    }

    /// Like [`linalg_pinv_tensor`](Self::linalg_pinv_tensor), but takes a closure that sets its options.
    #[doc(alias("must_linalg_pinv_tensor_with"))]
    #[inline]
    pub fn linalg_pinv_tensor_with( // other overloads: linalg_pinv_rcond, linalg_pinv, linalg_pinv_rcond_tensor
        &self,
        options: impl FnOnce(LinalgPinvTensorOptions) -> LinalgPinvTensorOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgPinvTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_pinv_atol_rtol_tensor,
                (self.raw(), options.atol.raw(), options.rtol.raw(), options.hermitian),
            )
        }
    }

    /// Computes the Moore-Penrose pseudoinverse of each matrix, treating singular values up to `rcond` times the largest as zero.
    ///
    /// `linalg_pinv.rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False) -> Tensor`, in every release.
    /// [`linalg_pinv_rcond_tensor_with`](Self::linalg_pinv_rcond_tensor_with) overrides `hermitian=False`.
    ///
    /// Other overloads: [`linalg_pinv_rcond`](Self::linalg_pinv_rcond), [`linalg_pinv`](Self::linalg_pinv), [`linalg_pinv_tensor`](Self::linalg_pinv_tensor).
    #[doc(
        alias("linalg_pinv", "linalg_pinv.rcond_tensor", "must_linalg_pinv_rcond_tensor")
    )]
    #[inline]
    pub fn linalg_pinv_rcond_tensor(&self, rcond: &Tensor) -> Result<Tensor> { // other overloads: linalg_pinv_rcond, linalg_pinv, linalg_pinv_tensor
        self.linalg_pinv_rcond_tensor_with(rcond, identity)
    }

    /// Like [`linalg_pinv_rcond_tensor`](Self::linalg_pinv_rcond_tensor), but takes a closure that sets its options.
    #[doc(alias("must_linalg_pinv_rcond_tensor_with"))]
    #[inline]
    pub fn linalg_pinv_rcond_tensor_with( // other overloads: linalg_pinv_rcond, linalg_pinv, linalg_pinv_tensor
        &self,
        rcond: &Tensor,
        options: impl FnOnce(
            LinalgPinvRcondTensorOptions,
        ) -> LinalgPinvRcondTensorOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgPinvRcondTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_pinv_rcond_tensor,
                (self.raw(), rcond.raw(), options.hermitian),
            )
        }
    }

    /// Computes the Moore-Penrose pseudoinverse of each matrix, treating singular values up to `max(atol, rtol * largest)` as zero. With neither given, `rtol` is the dtype's epsilon times the longer side. Writes to `out`.
    ///
    /// `linalg_pinv.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_pinv_out_with`](Self::linalg_pinv_out_with) overrides `atol=None`, `rtol=None`, `hermitian=False`.
    #[doc(
        alias("linalg_pinv", "linalg_pinv.atol_rtol_float_out", "must_linalg_pinv_out")
    )]
    #[inline]
    pub fn linalg_pinv_out(&self, out: &mut Tensor) -> Result<()> { // other overloads: linalg_pinv_tensor_out, linalg_pinv_rcond_out, linalg_pinv_rcond_tensor_out
        self.linalg_pinv_out_with(out, identity)
    }

    /// Like [`linalg_pinv_out`](Self::linalg_pinv_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_pinv_out_with"))]
    #[inline]
    pub fn linalg_pinv_out_with( // other overloads: linalg_pinv_tensor_out, linalg_pinv_rcond_out, linalg_pinv_rcond_tensor_out
        &self,
        out: &mut Tensor,
        options: impl FnOnce(LinalgPinvOutOptions) -> LinalgPinvOutOptions,
    ) -> Result<()> {
        let options = options(LinalgPinvOutOptions::default());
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

    /// Computes the Moore-Penrose pseudoinverse of each matrix, treating singular values up to `max(atol, rtol * largest)` as zero. With neither given, `rtol` is the dtype's epsilon times the longer side. Writes to `out`.
    ///
    /// `linalg_pinv.atol_rtol_tensor_out(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_pinv_tensor_out_with`](Self::linalg_pinv_tensor_out_with) overrides `atol=None`, `rtol=None`, `hermitian=False`.
    #[doc(
        alias(
            "linalg_pinv",
            "linalg_pinv.atol_rtol_tensor_out",
            "must_linalg_pinv_tensor_out"
        )
    )]
    #[inline]
    pub fn linalg_pinv_tensor_out(&self, out: &mut Tensor) -> Result<()> { // other overloads: linalg_pinv_out, linalg_pinv_rcond_out, linalg_pinv_rcond_tensor_out
        self.linalg_pinv_tensor_out_with(out, identity)
    }

    /// Like [`linalg_pinv_tensor_out`](Self::linalg_pinv_tensor_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_pinv_tensor_out_with"))]
    #[inline]
    pub fn linalg_pinv_tensor_out_with( // other overloads: linalg_pinv_out, linalg_pinv_rcond_out, linalg_pinv_rcond_tensor_out
        &self,
        out: &mut Tensor,
        options: impl FnOnce(LinalgPinvTensorOutOptions) -> LinalgPinvTensorOutOptions,
    ) -> Result<()> {
        let options = options(LinalgPinvTensorOutOptions::default());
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

    /// Computes the Moore-Penrose pseudoinverse of each matrix, treating singular values up to `rcond` times the largest as zero. Writes to `out`.
    ///
    /// `linalg_pinv.out(Tensor self, float rcond, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_pinv_rcond_out_with`](Self::linalg_pinv_rcond_out_with) overrides `hermitian=False`.
    #[doc(alias("linalg_pinv", "linalg_pinv.out", "must_linalg_pinv_rcond_out"))]
    #[inline]
    pub fn linalg_pinv_rcond_out(&self, rcond: f64, out: &mut Tensor) -> Result<()> { // other overloads: linalg_pinv_out, linalg_pinv_tensor_out, linalg_pinv_rcond_tensor_out
        self.linalg_pinv_rcond_out_with(rcond, out, identity)
    }

    /// Like [`linalg_pinv_rcond_out`](Self::linalg_pinv_rcond_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_pinv_rcond_out_with"))]
    #[inline]
    pub fn linalg_pinv_rcond_out_with( // other overloads: linalg_pinv_out, linalg_pinv_tensor_out, linalg_pinv_rcond_tensor_out
        &self,
        rcond: f64,
        out: &mut Tensor,
        options: impl FnOnce(LinalgPinvRcondOutOptions) -> LinalgPinvRcondOutOptions,
    ) -> Result<()> {
        let options = options(LinalgPinvRcondOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_pinv_out,
                (self.raw(), rcond, options.hermitian, out.raw_mut()),
            )
        }
    }

    /// Computes the Moore-Penrose pseudoinverse of each matrix, treating singular values up to `rcond` times the largest as zero. Writes to `out`.
    ///
    /// `linalg_pinv.out_rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_pinv_rcond_tensor_out_with`](Self::linalg_pinv_rcond_tensor_out_with) overrides `hermitian=False`.
    #[doc(
        alias(
            "linalg_pinv",
            "linalg_pinv.out_rcond_tensor",
            "must_linalg_pinv_rcond_tensor_out"
        )
    )]
    #[inline]
    pub fn linalg_pinv_rcond_tensor_out( // other overloads: linalg_pinv_out, linalg_pinv_tensor_out, linalg_pinv_rcond_out
        &self,
        rcond: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.linalg_pinv_rcond_tensor_out_with(rcond, out, identity)
    }

    /// Like [`linalg_pinv_rcond_tensor_out`](Self::linalg_pinv_rcond_tensor_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_pinv_rcond_tensor_out_with"))]
    #[inline]
    pub fn linalg_pinv_rcond_tensor_out_with( // other overloads: linalg_pinv_out, linalg_pinv_tensor_out, linalg_pinv_rcond_out
        &self,
        rcond: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            LinalgPinvRcondTensorOutOptions,
        ) -> LinalgPinvRcondTensorOutOptions,
    ) -> Result<()> {
        let options = options(LinalgPinvRcondTensorOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_pinv_out_rcond_tensor,
                (self.raw(), rcond.raw(), options.hermitian, out.raw_mut()),
            )
        }
    }

    /// Computes the sign of each square matrix's determinant and the logarithm of its magnitude, in that order. A singular matrix gives 0 and negative infinity.
    ///
    /// `linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet)`, in every release.
    #[doc(alias("must_linalg_slogdet"))]
    #[inline]
    pub fn linalg_slogdet(&self) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_slogdet, (self.raw(),)) }
    }

    /// Computes the sign of each square matrix's determinant and the logarithm of its magnitude, in that order. A singular matrix gives 0 and negative infinity. Writes to `sign`, `logabsdet`.
    ///
    /// `linalg_slogdet.out(Tensor A, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!) sign, Tensor(b!) logabsdet)`, in every release.
    #[doc(alias("linalg_slogdet", "linalg_slogdet.out", "must_linalg_slogdet_out"))]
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

    /// Solves `self @ X = b` for each square matrix, or `X @ self = b` if `left` is false. It fails if a matrix is singular.
    ///
    /// `linalg_solve(Tensor A, Tensor B, *, bool left=True) -> Tensor`, in every release.
    /// [`linalg_solve_with`](Self::linalg_solve_with) overrides `left=True`.
    ///
    /// ```
    /// let x = Tensor::new([[2f32, 1.], [0., 4.]])?;
    /// let b = Tensor::new([4f32, 8.])?;
    /// let y = x.linalg_solve(&b)?;
    /// assert_eq!(y.to_vec::<f32>()?, [1., 2.]);
    /// ```
    #[doc(alias("must_linalg_solve"))]
    #[inline]
    pub fn linalg_solve(&self, b: &Tensor) -> Result<Tensor> {
        self.linalg_solve_with(b, identity)
    }

    /// Like [`linalg_solve`](Self::linalg_solve), but takes a closure that sets its options.
    #[doc(alias("must_linalg_solve_with"))]
    #[inline]
    pub fn linalg_solve_with(
        &self,
        b: &Tensor,
        options: impl FnOnce(LinalgSolveOptions) -> LinalgSolveOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgSolveOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_solve, (self.raw(), b.raw(), options.left)) }
    }

    /// Solves `self @ X = b` for each square matrix, or `X @ self = b` if `left` is false. It fails if a matrix is singular. Writes to `out`.
    ///
    /// `linalg_solve.out(Tensor A, Tensor B, *, bool left=True, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_solve_out_with`](Self::linalg_solve_out_with) overrides `left=True`.
    #[doc(alias("linalg_solve", "linalg_solve.out", "must_linalg_solve_out"))]
    #[inline]
    pub fn linalg_solve_out(&self, b: &Tensor, out: &mut Tensor) -> Result<()> {
        self.linalg_solve_out_with(b, out, identity)
    }

    /// Like [`linalg_solve_out`](Self::linalg_solve_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_solve_out_with"))]
    #[inline]
    pub fn linalg_solve_out_with(
        &self,
        b: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(LinalgSolveOutOptions) -> LinalgSolveOutOptions,
    ) -> Result<()> {
        let options = options(LinalgSolveOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_solve_out,
                (self.raw(), b.raw(), options.left, out.raw_mut()),
            )
        }
    }

    /// Solves as `linalg_solve` does, giving `(result, info)`. A singular matrix gets a nonzero `info`, and is an error only with `check_errors`.
    ///
    /// `linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor result, Tensor info)`, in every release.
    /// [`linalg_solve_ex_with`](Self::linalg_solve_ex_with) overrides `left=True`, `check_errors=False`.
    #[doc(alias("must_linalg_solve_ex"))]
    #[inline]
    pub fn linalg_solve_ex(&self, b: &Tensor) -> Result<(Tensor, Tensor)> {
        self.linalg_solve_ex_with(b, identity)
    }

    /// Like [`linalg_solve_ex`](Self::linalg_solve_ex), but takes a closure that sets its options.
    #[doc(alias("must_linalg_solve_ex_with"))]
    #[inline]
    pub fn linalg_solve_ex_with(
        &self,
        b: &Tensor,
        options: impl FnOnce(LinalgSolveExOptions) -> LinalgSolveExOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(LinalgSolveExOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_solve_ex,
                (self.raw(), b.raw(), options.left, options.check_errors),
            )
        }
    }

    /// Solves as `linalg_solve` does, giving `(result, info)`. A singular matrix gets a nonzero `info`, and is an error only with `check_errors`. Writes to `result`, `info`.
    ///
    /// `linalg_solve_ex.out(Tensor A, Tensor B, *, bool left=True, bool check_errors=False, Tensor(a!) result, Tensor(b!) info) -> (Tensor(a!) result, Tensor(b!) info)`, in every release.
    /// [`linalg_solve_ex_out_with`](Self::linalg_solve_ex_out_with) overrides `left=True`, `check_errors=False`.
    #[doc(alias("linalg_solve_ex", "linalg_solve_ex.out", "must_linalg_solve_ex_out"))]
    #[inline]
    pub fn linalg_solve_ex_out(
        &self,
        b: &Tensor,
        result: &mut Tensor,
        info: &mut Tensor,
    ) -> Result<()> {
        self.linalg_solve_ex_out_with(b, result, info, identity)
    }

    /// Like [`linalg_solve_ex_out`](Self::linalg_solve_ex_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_solve_ex_out_with"))]
    #[inline]
    pub fn linalg_solve_ex_out_with(
        &self,
        b: &Tensor,
        result: &mut Tensor,
        info: &mut Tensor,
        options: impl FnOnce(LinalgSolveExOutOptions) -> LinalgSolveExOutOptions,
    ) -> Result<()> {
        let options = options(LinalgSolveExOutOptions::default());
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

    /// Solves `self @ X = b`, or `X @ self = b` if `left` is false, reading only the triangle that `upper` selects. `unitriangular` takes the diagonal to be all ones.
    ///
    /// `linalg_solve_triangular(Tensor self, Tensor B, *, bool upper, bool left=True, bool unitriangular=False) -> Tensor`, in every release.
    /// [`linalg_solve_triangular_with`](Self::linalg_solve_triangular_with) overrides `left=True`, `unitriangular=False`.
    #[doc(alias("must_linalg_solve_triangular"))]
    #[inline]
    pub fn linalg_solve_triangular(&self, b: &Tensor, upper: bool) -> Result<Tensor> {
        self.linalg_solve_triangular_with(b, upper, identity)
    }

    /// Like [`linalg_solve_triangular`](Self::linalg_solve_triangular), but takes a closure that sets its options.
    #[doc(alias("must_linalg_solve_triangular_with"))]
    #[inline]
    pub fn linalg_solve_triangular_with(
        &self,
        b: &Tensor,
        upper: bool,
        options: impl FnOnce(
            LinalgSolveTriangularOptions,
        ) -> LinalgSolveTriangularOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgSolveTriangularOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_solve_triangular,
                (self.raw(), b.raw(), upper, options.left, options.unitriangular),
            )
        }
    }

    /// Solves `self @ X = b`, or `X @ self = b` if `left` is false, reading only the triangle that `upper` selects. `unitriangular` takes the diagonal to be all ones. Writes to `out`.
    ///
    /// `linalg_solve_triangular.out(Tensor self, Tensor B, *, bool upper, bool left=True, bool unitriangular=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_solve_triangular_out_with`](Self::linalg_solve_triangular_out_with) overrides `left=True`, `unitriangular=False`.
    #[doc(
        alias(
            "linalg_solve_triangular",
            "linalg_solve_triangular.out",
            "must_linalg_solve_triangular_out"
        )
    )]
    #[inline]
    pub fn linalg_solve_triangular_out(
        &self,
        b: &Tensor,
        upper: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        self.linalg_solve_triangular_out_with(b, upper, out, identity)
    }

    /// Like [`linalg_solve_triangular_out`](Self::linalg_solve_triangular_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_solve_triangular_out_with"))]
    #[inline]
    pub fn linalg_solve_triangular_out_with(
        &self,
        b: &Tensor,
        upper: bool,
        out: &mut Tensor,
        options: impl FnOnce(
            LinalgSolveTriangularOutOptions,
        ) -> LinalgSolveTriangularOutOptions,
    ) -> Result<()> {
        let options = options(LinalgSolveTriangularOutOptions::default());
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

    /// Inverts the tensor as a square matrix whose rows span its first `ind` dimensions and whose columns span the rest. The result has those two groups of dimensions swapped.
    ///
    /// `linalg_tensorinv(Tensor self, int ind=2) -> Tensor`, in every release.
    /// [`linalg_tensorinv_with`](Self::linalg_tensorinv_with) overrides `ind=2`.
    #[doc(alias("must_linalg_tensorinv"))]
    #[inline]
    pub fn linalg_tensorinv(&self) -> Result<Tensor> {
        self.linalg_tensorinv_with(identity)
    }

    /// Like [`linalg_tensorinv`](Self::linalg_tensorinv), but takes a closure that sets its options.
    #[doc(alias("must_linalg_tensorinv_with"))]
    #[inline]
    pub fn linalg_tensorinv_with(
        &self,
        options: impl FnOnce(LinalgTensorinvOptions) -> LinalgTensorinvOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgTensorinvOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_tensorinv, (self.raw(), options.ind)) }
    }

    /// Inverts the tensor as a square matrix whose rows span its first `ind` dimensions and whose columns span the rest. The result has those two groups of dimensions swapped. Writes to `out`.
    ///
    /// `linalg_tensorinv.out(Tensor self, int ind=2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_tensorinv_out_with`](Self::linalg_tensorinv_out_with) overrides `ind=2`.
    #[doc(
        alias("linalg_tensorinv", "linalg_tensorinv.out", "must_linalg_tensorinv_out")
    )]
    #[inline]
    pub fn linalg_tensorinv_out(&self, out: &mut Tensor) -> Result<()> {
        self.linalg_tensorinv_out_with(out, identity)
    }

    /// Like [`linalg_tensorinv_out`](Self::linalg_tensorinv_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_tensorinv_out_with"))]
    #[inline]
    pub fn linalg_tensorinv_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(LinalgTensorinvOutOptions) -> LinalgTensorinvOutOptions,
    ) -> Result<()> {
        let options = options(LinalgTensorinvOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::linalg_tensorinv_out, (self.raw(), options.ind, out.raw_mut()))
        }
    }

    /// Finds the `X` whose contraction with the tensor's trailing dimensions equals `other`. The tensor's dimensions `dims`, if given, are first moved to the end.
    ///
    /// `linalg_tensorsolve(Tensor self, Tensor other, int[]? dims=None) -> Tensor`, in every release.
    /// [`linalg_tensorsolve_with`](Self::linalg_tensorsolve_with) overrides `dims=None`.
    #[doc(alias("must_linalg_tensorsolve"))]
    #[inline]
    pub fn linalg_tensorsolve(&self, other: &Tensor) -> Result<Tensor> {
        self.linalg_tensorsolve_with(other, identity)
    }

    /// Like [`linalg_tensorsolve`](Self::linalg_tensorsolve), but takes a closure that sets its options.
    #[doc(alias("must_linalg_tensorsolve_with"))]
    #[inline]
    pub fn linalg_tensorsolve_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(LinalgTensorsolveOptions) -> LinalgTensorsolveOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgTensorsolveOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::linalg_tensorsolve, (self.raw(), other.raw(), options.dims.raw()))
        }
    }

    /// Finds the `X` whose contraction with the tensor's trailing dimensions equals `other`. The tensor's dimensions `dims`, if given, are first moved to the end. Writes to `out`.
    ///
    /// `linalg_tensorsolve.out(Tensor self, Tensor other, int[]? dims=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_tensorsolve_out_with`](Self::linalg_tensorsolve_out_with) overrides `dims=None`.
    #[doc(
        alias(
            "linalg_tensorsolve",
            "linalg_tensorsolve.out",
            "must_linalg_tensorsolve_out"
        )
    )]
    #[inline]
    pub fn linalg_tensorsolve_out(
        &self,
        other: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.linalg_tensorsolve_out_with(other, out, identity)
    }

    /// Like [`linalg_tensorsolve_out`](Self::linalg_tensorsolve_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_tensorsolve_out_with"))]
    #[inline]
    pub fn linalg_tensorsolve_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(LinalgTensorsolveOutOptions) -> LinalgTensorsolveOutOptions,
    ) -> Result<()> {
        let options = options(LinalgTensorsolveOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_tensorsolve_out,
                (self.raw(), other.raw(), options.dims.raw(), out.raw_mut()),
            )
        }
    }

    /// Lists the powers 0 to `n - 1` of each element in a new last dimension. By default `n` is the size of the tensor's last dimension.
    ///
    /// `linalg_vander(Tensor x, *, SymInt? N=None) -> Tensor`, in every release.
    /// [`linalg_vander_with`](Self::linalg_vander_with) overrides `n=None`.
    #[doc(alias("must_linalg_vander"))]
    #[inline]
    pub fn linalg_vander(&self) -> Result<Tensor> {
        self.linalg_vander_with(identity)
    }

    /// Like [`linalg_vander`](Self::linalg_vander), but takes a closure that sets its options.
    #[doc(alias("must_linalg_vander_with"))]
    #[inline]
    pub fn linalg_vander_with(
        &self,
        options: impl FnOnce(LinalgVanderOptions) -> LinalgVanderOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgVanderOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_vander, (self.raw(), options.n.raw())) }
    }

    /// Takes the vector norm of order `ord` over the dimensions `dim`, or over all by default. Order 0 counts nonzeros, and the infinities give the largest and smallest magnitude.
    ///
    /// `linalg_vector_norm(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`linalg_vector_norm_with`](Self::linalg_vector_norm_with) overrides `ord=2`, `dim=None`, `keepdim=False`, `dtype=None`.
    ///
    /// ```
    /// let x = Tensor::new([3f32, 4.])?;
    /// let y = x.linalg_vector_norm()?;
    /// assert_eq!(y.item::<f32>()?, 5.);
    /// ```
    #[doc(alias("must_linalg_vector_norm"))]
    #[inline]
    pub fn linalg_vector_norm(&self) -> Result<Tensor> {
        self.linalg_vector_norm_with(identity)
    }

    /// Like [`linalg_vector_norm`](Self::linalg_vector_norm), but takes a closure that sets its options.
    #[doc(alias("must_linalg_vector_norm_with"))]
    #[inline]
    pub fn linalg_vector_norm_with(
        &self,
        options: impl FnOnce(LinalgVectorNormOptions) -> LinalgVectorNormOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgVectorNormOptions::default());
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

    /// Takes the vector norm of order `ord` over the dimensions `dim`, or over all by default. Order 0 counts nonzeros, and the infinities give the largest and smallest magnitude. Writes to `out`.
    ///
    /// `linalg_vector_norm.out(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_vector_norm_out_with`](Self::linalg_vector_norm_out_with) overrides `ord=2`, `dim=None`, `keepdim=False`, `dtype=None`.
    #[doc(
        alias(
            "linalg_vector_norm",
            "linalg_vector_norm.out",
            "must_linalg_vector_norm_out"
        )
    )]
    #[inline]
    pub fn linalg_vector_norm_out(&self, out: &mut Tensor) -> Result<()> {
        self.linalg_vector_norm_out_with(out, identity)
    }

    /// Like [`linalg_vector_norm_out`](Self::linalg_vector_norm_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_vector_norm_out_with"))]
    #[inline]
    pub fn linalg_vector_norm_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(LinalgVectorNormOutOptions) -> LinalgVectorNormOutOptions,
    ) -> Result<()> {
        let options = options(LinalgVectorNormOutOptions::default());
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

    /// Computes the logarithm of each square matrix's determinant, which is NaN if that is negative.
    ///
    /// `logdet(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_logdet"))]
    #[inline]
    pub fn logdet(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logdet, (self.raw(),)) }
    }

    /// Solves `A @ X = self`, given the packed factorization `lu_data` and `lu_pivots` of `A`. Prefer `linalg_lu_solve`.
    ///
    /// `lu_solve(Tensor self, Tensor LU_data, Tensor LU_pivots) -> Tensor`, in every release.
    #[doc(alias("must_lu_solve"))]
    #[inline]
    pub fn lu_solve(&self, lu_data: &Tensor, lu_pivots: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::lu_solve, (self.raw(), lu_data.raw(), lu_pivots.raw())) }
    }

    /// Solves `A @ X = self`, given the packed factorization `lu_data` and `lu_pivots` of `A`. Prefer `linalg_lu_solve`. Writes to `out`.
    ///
    /// `lu_solve.out(Tensor self, Tensor LU_data, Tensor LU_pivots, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("lu_solve", "lu_solve.out", "must_lu_solve_out"))]
    #[inline]
    pub fn lu_solve_out(
        &self,
        lu_data: &Tensor,
        lu_pivots: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::lu_solve_out,
                (self.raw(), lu_data.raw(), lu_pivots.raw(), out.raw_mut()),
            )
        }
    }

    /// Computes the matrix exponential of each square matrix. Same as `linalg_matrix_exp`.
    ///
    /// `matrix_exp(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_matrix_exp"))]
    #[inline]
    pub fn matrix_exp(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::matrix_exp, (self.raw(),)) }
    }

    /// Raises each square matrix to the power `n`. Same as `linalg_matrix_power`.
    ///
    /// `matrix_power(Tensor self, int n) -> Tensor`, in every release.
    #[doc(alias("must_matrix_power"))]
    #[inline]
    pub fn matrix_power(&self, n: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::matrix_power, (self.raw(), n)) }
    }

    /// Raises each square matrix to the power `n`. Same as `linalg_matrix_power`. Writes to `out`.
    ///
    /// `matrix_power.out(Tensor self, int n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("matrix_power", "matrix_power.out", "must_matrix_power_out"))]
    #[inline]
    pub fn matrix_power_out(&self, n: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::matrix_power_out, (self.raw(), n, out.raw_mut())) }
    }

    /// Computes the pseudoinverse of each matrix. Same as `linalg_pinv` with the relative cutoff `rcond`.
    ///
    /// `pinverse(Tensor self, float rcond=1e-15) -> Tensor`, in every release.
    /// [`pinverse_with`](Self::pinverse_with) overrides `rcond=1e-15`.
    #[doc(alias("must_pinverse"))]
    #[inline]
    pub fn pinverse(&self) -> Result<Tensor> {
        self.pinverse_with(identity)
    }

    /// Like [`pinverse`](Self::pinverse), but takes a closure that sets its options.
    #[doc(alias("must_pinverse_with"))]
    #[inline]
    pub fn pinverse_with(
        &self,
        options: impl FnOnce(PinverseOptions) -> PinverseOptions,
    ) -> Result<Tensor> {
        let options = options(PinverseOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::pinverse, (self.raw(), options.rcond)) }
    }

    /// Computes each determinant's sign and the logarithm of its magnitude. Same as `linalg_slogdet`.
    ///
    /// `slogdet(Tensor self) -> (Tensor sign, Tensor logabsdet)`, in every release.
    #[doc(alias("must_slogdet"))]
    #[inline]
    pub fn slogdet(&self) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::slogdet, (self.raw(),)) }
    }

    /// Computes each determinant's sign and the logarithm of its magnitude. Same as `linalg_slogdet`. Writes to `sign`, `logabsdet`.
    ///
    /// `slogdet.out(Tensor self, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!) sign, Tensor(b!) logabsdet)`, in every release.
    #[doc(alias("slogdet", "slogdet.out", "must_slogdet_out"))]
    #[inline]
    pub fn slogdet_out(&self, sign: &mut Tensor, logabsdet: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::slogdet_out, (self.raw(), sign.raw_mut(), logabsdet.raw_mut()))
        }
    }

    /// Solves `a @ X = self` for a triangular `a`, upper by default, giving `X` and a copy of `a`. Prefer `linalg_solve_triangular`, which takes its operands the other way round.
    ///
    /// `triangular_solve(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool unitriangular=False) -> (Tensor solution, Tensor cloned_coefficient)`, in every release.
    /// [`triangular_solve_with`](Self::triangular_solve_with) overrides `upper=True`, `transpose=False`, `unitriangular=False`.
    #[doc(alias("must_triangular_solve"))]
    #[inline]
    pub fn triangular_solve(&self, a: &Tensor) -> Result<(Tensor, Tensor)> {
        self.triangular_solve_with(a, identity)
    }

    /// Like [`triangular_solve`](Self::triangular_solve), but takes a closure that sets its options.
    #[doc(alias("must_triangular_solve_with"))]
    #[inline]
    pub fn triangular_solve_with(
        &self,
        a: &Tensor,
        options: impl FnOnce(TriangularSolveOptions) -> TriangularSolveOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(TriangularSolveOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::triangular_solve,
                (
                    self.raw(),
                    a.raw(),
                    options.upper,
                    options.transpose,
                    options.unitriangular,
                ),
            )
        }
    }

    /// Solves `a @ X = self` for a triangular `a`, upper by default, giving `X` and a copy of `a`. Prefer `linalg_solve_triangular`, which takes its operands the other way round. Writes to `x`, `m`.
    ///
    /// `triangular_solve.X(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool unitriangular=False, *, Tensor(a!) X, Tensor(b!) M) -> (Tensor(a!) solution, Tensor(b!) cloned_coefficient)`, in every release.
    /// [`triangular_solve_out_with`](Self::triangular_solve_out_with) overrides `upper=True`, `transpose=False`, `unitriangular=False`.
    #[doc(alias("triangular_solve", "triangular_solve.X", "must_triangular_solve_out"))]
    #[inline]
    pub fn triangular_solve_out(
        &self,
        a: &Tensor,
        x: &mut Tensor,
        m: &mut Tensor,
    ) -> Result<()> {
        self.triangular_solve_out_with(a, x, m, identity)
    }

    /// Like [`triangular_solve_out`](Self::triangular_solve_out), but takes a closure that sets its options.
    #[doc(alias("must_triangular_solve_out_with"))]
    #[inline]
    pub fn triangular_solve_out_with(
        &self,
        a: &Tensor,
        x: &mut Tensor,
        m: &mut Tensor,
        options: impl FnOnce(TriangularSolveOutOptions) -> TriangularSolveOutOptions,
    ) -> Result<()> {
        let options = options(TriangularSolveOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::triangular_solve_X,
                (
                    self.raw(),
                    a.raw(),
                    options.upper,
                    options.transpose,
                    options.unitriangular,
                    x.raw_mut(),
                    m.raw_mut(),
                ),
            )
        }
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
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
        options: impl FnOnce(CholeskyInverseOptions) -> CholeskyInverseOptions,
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
        options: impl FnOnce(CholeskyInverseOutOptions) -> CholeskyInverseOutOptions,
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
        options: impl FnOnce(CholeskySolveOptions) -> CholeskySolveOptions,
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
        options: impl FnOnce(CholeskySolveOutOptions) -> CholeskySolveOutOptions,
    ) {
        must(self.cholesky_solve_out_with(input2, out, options))
    }

    /// Like `det`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_det(&self) -> Tensor {
        must(self.det())
    }

    /// Like `inverse`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_inverse(&self) -> Tensor {
        must(self.inverse())
    }

    /// Like `inverse_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_inverse_out(&self, out: &mut Tensor) {
        must(self.inverse_out(out))
    }

    /// Like `linalg_cond`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cond(&self) -> Tensor { // other overloads: linalg_cond_named
        must(self.linalg_cond())
    }

    /// Like `linalg_cond_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cond_with( // other overloads: linalg_cond_named
        &self,
        options: impl FnOnce(LinalgCondOptions) -> LinalgCondOptions,
    ) -> Tensor {
        must(self.linalg_cond_with(options))
    }

    /// Like `linalg_cond_named`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cond_named(&self, p: MatrixNorm) -> Tensor { // other overloads: linalg_cond
        must(self.linalg_cond_named(p))
    }

    /// Like `linalg_cond_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cond_out(&self, out: &mut Tensor) { // other overloads: linalg_cond_named_out
        must(self.linalg_cond_out(out))
    }

    /// Like `linalg_cond_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cond_out_with( // other overloads: linalg_cond_named_out
        &self,
        out: &mut Tensor,
        options: impl FnOnce(LinalgCondOutOptions) -> LinalgCondOutOptions,
    ) {
        must(self.linalg_cond_out_with(out, options))
    }

    /// Like `linalg_cond_named_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cond_named_out(&self, p: MatrixNorm, out: &mut Tensor) { // other overloads: linalg_cond_out
        must(self.linalg_cond_named_out(p, out))
    }

    /// Like `linalg_det`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_det(&self) -> Tensor {
        must(self.linalg_det())
    }

    /// Like `linalg_det_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_det_out(&self, out: &mut Tensor) {
        must(self.linalg_det_out(out))
    }

    /// Like `linalg_diagonal`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_diagonal(&self) -> Tensor {
        must(self.linalg_diagonal())
    }

    /// Like `linalg_diagonal_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_diagonal_with(
        &self,
        options: impl FnOnce(LinalgDiagonalOptions) -> LinalgDiagonalOptions,
    ) -> Tensor {
        must(self.linalg_diagonal_with(options))
    }

    /// Like `linalg_inv`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_inv(&self) -> Tensor {
        must(self.linalg_inv())
    }

    /// Like `linalg_inv_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_inv_out(&self, out: &mut Tensor) {
        must(self.linalg_inv_out(out))
    }

    /// Like `linalg_inv_ex`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_inv_ex(&self) -> (Tensor, Tensor) {
        must(self.linalg_inv_ex())
    }

    /// Like `linalg_inv_ex_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_inv_ex_with(
        &self,
        options: impl FnOnce(LinalgInvExOptions) -> LinalgInvExOptions,
    ) -> (Tensor, Tensor) {
        must(self.linalg_inv_ex_with(options))
    }

    /// Like `linalg_inv_ex_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_inv_ex_out(&self, inverse: &mut Tensor, info: &mut Tensor) {
        must(self.linalg_inv_ex_out(inverse, info))
    }

    /// Like `linalg_inv_ex_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_inv_ex_out_with(
        &self,
        inverse: &mut Tensor,
        info: &mut Tensor,
        options: impl FnOnce(LinalgInvExOutOptions) -> LinalgInvExOutOptions,
    ) {
        must(self.linalg_inv_ex_out_with(inverse, info, options))
    }

    /// Like `linalg_ldl_solve`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_ldl_solve(&self, pivots: &Tensor, b: &Tensor) -> Tensor {
        must(self.linalg_ldl_solve(pivots, b))
    }

    /// Like `linalg_ldl_solve_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_ldl_solve_with(
        &self,
        pivots: &Tensor,
        b: &Tensor,
        options: impl FnOnce(LinalgLdlSolveOptions) -> LinalgLdlSolveOptions,
    ) -> Tensor {
        must(self.linalg_ldl_solve_with(pivots, b, options))
    }

    /// Like `linalg_ldl_solve_out`, but panics on an error.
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

    /// Like `linalg_ldl_solve_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_ldl_solve_out_with(
        &self,
        pivots: &Tensor,
        b: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(LinalgLdlSolveOutOptions) -> LinalgLdlSolveOutOptions,
    ) {
        must(self.linalg_ldl_solve_out_with(pivots, b, out, options))
    }

    /// Like `linalg_lstsq`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lstsq(&self, b: &Tensor) -> (Tensor, Tensor, Tensor, Tensor) {
        must(self.linalg_lstsq(b))
    }

    /// Like `linalg_lstsq_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lstsq_with(
        &self,
        b: &Tensor,
        options: impl FnOnce(LinalgLstsqOptions) -> LinalgLstsqOptions,
    ) -> (Tensor, Tensor, Tensor, Tensor) {
        must(self.linalg_lstsq_with(b, options))
    }

    /// Like `linalg_lstsq_out`, but panics on an error.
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

    /// Like `linalg_lstsq_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lstsq_out_with(
        &self,
        b: &Tensor,
        solution: &mut Tensor,
        residuals: &mut Tensor,
        rank: &mut Tensor,
        singular_values: &mut Tensor,
        options: impl FnOnce(LinalgLstsqOutOptions) -> LinalgLstsqOutOptions,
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

    /// Like `linalg_lu_solve`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_solve(&self, pivots: &Tensor, b: &Tensor) -> Tensor {
        must(self.linalg_lu_solve(pivots, b))
    }

    /// Like `linalg_lu_solve_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_solve_with(
        &self,
        pivots: &Tensor,
        b: &Tensor,
        options: impl FnOnce(LinalgLuSolveOptions) -> LinalgLuSolveOptions,
    ) -> Tensor {
        must(self.linalg_lu_solve_with(pivots, b, options))
    }

    /// Like `linalg_lu_solve_out`, but panics on an error.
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

    /// Like `linalg_lu_solve_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_lu_solve_out_with(
        &self,
        pivots: &Tensor,
        b: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(LinalgLuSolveOutOptions) -> LinalgLuSolveOutOptions,
    ) {
        must(self.linalg_lu_solve_out_with(pivots, b, out, options))
    }

    /// Like `linalg_matrix_exp`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_exp(&self) -> Tensor {
        must(self.linalg_matrix_exp())
    }

    /// Like `linalg_matrix_exp_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_exp_out(&self, out: &mut Tensor) {
        must(self.linalg_matrix_exp_out(out))
    }

    /// Like `linalg_matrix_norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_norm(&self, ord: impl Into<Scalar>) -> Tensor { // other overloads: linalg_matrix_norm_named
        must(self.linalg_matrix_norm(ord))
    }

    /// Like `linalg_matrix_norm_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_norm_with( // other overloads: linalg_matrix_norm_named
        &self,
        ord: impl Into<Scalar>,
        options: impl FnOnce(LinalgMatrixNormOptions) -> LinalgMatrixNormOptions,
    ) -> Tensor {
        must(self.linalg_matrix_norm_with(ord, options))
    }

    /// Like `linalg_matrix_norm_named`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_norm_named(&self, ord: MatrixNorm) -> Tensor { // other overloads: linalg_matrix_norm
        must(self.linalg_matrix_norm_named(ord))
    }

    /// Like `linalg_matrix_norm_named_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_norm_named_with( // other overloads: linalg_matrix_norm
        &self,
        ord: MatrixNorm,
        options: impl FnOnce(
            LinalgMatrixNormNamedOptions,
        ) -> LinalgMatrixNormNamedOptions,
    ) -> Tensor {
        must(self.linalg_matrix_norm_named_with(ord, options))
    }

    /// Like `linalg_matrix_norm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_norm_out(&self, ord: impl Into<Scalar>, out: &mut Tensor) { // other overloads: linalg_matrix_norm_named_out
        must(self.linalg_matrix_norm_out(ord, out))
    }

    /// Like `linalg_matrix_norm_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_norm_out_with( // other overloads: linalg_matrix_norm_named_out
        &self,
        ord: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(LinalgMatrixNormOutOptions) -> LinalgMatrixNormOutOptions,
    ) {
        must(self.linalg_matrix_norm_out_with(ord, out, options))
    }

    /// Like `linalg_matrix_norm_named_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_norm_named_out(&self, ord: MatrixNorm, out: &mut Tensor) { // other overloads: linalg_matrix_norm_out
        must(self.linalg_matrix_norm_named_out(ord, out))
    }

    /// Like `linalg_matrix_norm_named_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_norm_named_out_with( // other overloads: linalg_matrix_norm_out
        &self,
        ord: MatrixNorm,
        out: &mut Tensor,
        options: impl FnOnce(
            LinalgMatrixNormNamedOutOptions,
        ) -> LinalgMatrixNormNamedOutOptions,
    ) {
        must(self.linalg_matrix_norm_named_out_with(ord, out, options))
    }

    /// Like `linalg_matrix_power`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_power(&self, n: i64) -> Tensor {
        must(self.linalg_matrix_power(n))
    }

    /// Like `linalg_matrix_power_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_power_out(&self, n: i64, out: &mut Tensor) {
        must(self.linalg_matrix_power_out(n, out))
    }

    /// Like `linalg_matrix_rank_tol`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tol(&self, tol: f64) -> Tensor { // other overloads: linalg_matrix_rank, linalg_matrix_rank_tensor, linalg_matrix_rank_tol_tensor
        must(self.linalg_matrix_rank_tol(tol))
    }

    /// Like `linalg_matrix_rank_tol_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tol_with( // other overloads: linalg_matrix_rank, linalg_matrix_rank_tensor, linalg_matrix_rank_tol_tensor
        &self,
        tol: f64,
        options: impl FnOnce(LinalgMatrixRankTolOptions) -> LinalgMatrixRankTolOptions,
    ) -> Tensor {
        must(self.linalg_matrix_rank_tol_with(tol, options))
    }

    /// Like `linalg_matrix_rank`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank(&self) -> Tensor { // other overloads: linalg_matrix_rank_tol, linalg_matrix_rank_tensor, linalg_matrix_rank_tol_tensor
        must(self.linalg_matrix_rank())
    }

    /// Like `linalg_matrix_rank_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_with( // other overloads: linalg_matrix_rank_tol, linalg_matrix_rank_tensor, linalg_matrix_rank_tol_tensor
        &self,
        options: impl FnOnce(LinalgMatrixRankOptions) -> LinalgMatrixRankOptions,
    ) -> Tensor {
        must(self.linalg_matrix_rank_with(options))
    }

    /// Like `linalg_matrix_rank_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tensor(&self) -> Tensor { // other overloads: linalg_matrix_rank_tol, linalg_matrix_rank, linalg_matrix_rank_tol_tensor
        must(self.linalg_matrix_rank_tensor())
    }

    /// Like `linalg_matrix_rank_tensor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tensor_with( // other overloads: linalg_matrix_rank_tol, linalg_matrix_rank, linalg_matrix_rank_tol_tensor
        &self,
        options: impl FnOnce(
            LinalgMatrixRankTensorOptions,
        ) -> LinalgMatrixRankTensorOptions,
    ) -> Tensor {
        must(self.linalg_matrix_rank_tensor_with(options))
    }

    /// Like `linalg_matrix_rank_tol_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tol_tensor(&self, tol: &Tensor) -> Tensor { // other overloads: linalg_matrix_rank_tol, linalg_matrix_rank, linalg_matrix_rank_tensor
        must(self.linalg_matrix_rank_tol_tensor(tol))
    }

    /// Like `linalg_matrix_rank_tol_tensor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tol_tensor_with( // other overloads: linalg_matrix_rank_tol, linalg_matrix_rank, linalg_matrix_rank_tensor
        &self,
        tol: &Tensor,
        options: impl FnOnce(
            LinalgMatrixRankTolTensorOptions,
        ) -> LinalgMatrixRankTolTensorOptions,
    ) -> Tensor {
        must(self.linalg_matrix_rank_tol_tensor_with(tol, options))
    }

    /// Like `linalg_matrix_rank_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_out(&self, out: &mut Tensor) { // other overloads: linalg_matrix_rank_tensor_out, linalg_matrix_rank_tol_out, linalg_matrix_rank_tol_tensor_out
        must(self.linalg_matrix_rank_out(out))
    }

    /// Like `linalg_matrix_rank_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_out_with( // other overloads: linalg_matrix_rank_tensor_out, linalg_matrix_rank_tol_out, linalg_matrix_rank_tol_tensor_out
        &self,
        out: &mut Tensor,
        options: impl FnOnce(LinalgMatrixRankOutOptions) -> LinalgMatrixRankOutOptions,
    ) {
        must(self.linalg_matrix_rank_out_with(out, options))
    }

    /// Like `linalg_matrix_rank_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tensor_out(&self, out: &mut Tensor) { // other overloads: linalg_matrix_rank_out, linalg_matrix_rank_tol_out, linalg_matrix_rank_tol_tensor_out
        must(self.linalg_matrix_rank_tensor_out(out))
    }

    /// Like `linalg_matrix_rank_tensor_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tensor_out_with( // other overloads: linalg_matrix_rank_out, linalg_matrix_rank_tol_out, linalg_matrix_rank_tol_tensor_out
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            LinalgMatrixRankTensorOutOptions,
        ) -> LinalgMatrixRankTensorOutOptions,
    ) {
        must(self.linalg_matrix_rank_tensor_out_with(out, options))
    }

    /// Like `linalg_matrix_rank_tol_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tol_out(&self, tol: f64, out: &mut Tensor) { // other overloads: linalg_matrix_rank_out, linalg_matrix_rank_tensor_out, linalg_matrix_rank_tol_tensor_out
        must(self.linalg_matrix_rank_tol_out(tol, out))
    }

    /// Like `linalg_matrix_rank_tol_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tol_out_with( // other overloads: linalg_matrix_rank_out, linalg_matrix_rank_tensor_out, linalg_matrix_rank_tol_tensor_out
        &self,
        tol: f64,
        out: &mut Tensor,
        options: impl FnOnce(
            LinalgMatrixRankTolOutOptions,
        ) -> LinalgMatrixRankTolOutOptions,
    ) {
        must(self.linalg_matrix_rank_tol_out_with(tol, out, options))
    }

    /// Like `linalg_matrix_rank_tol_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tol_tensor_out( // other overloads: linalg_matrix_rank_out, linalg_matrix_rank_tensor_out, linalg_matrix_rank_tol_out
        &self,
        tol: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.linalg_matrix_rank_tol_tensor_out(tol, out))
    }

    /// Like `linalg_matrix_rank_tol_tensor_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tol_tensor_out_with( // other overloads: linalg_matrix_rank_out, linalg_matrix_rank_tensor_out, linalg_matrix_rank_tol_out
        &self,
        tol: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            LinalgMatrixRankTolTensorOutOptions,
        ) -> LinalgMatrixRankTolTensorOutOptions,
    ) {
        must(self.linalg_matrix_rank_tol_tensor_out_with(tol, out, options))
    }

    /// Like `linalg_matrix_sqrth`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_sqrth(&self) -> Tensor {
        must(self.linalg_matrix_sqrth())
    }

    /// Like `linalg_matrix_sqrth_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_sqrth_out(&self, out: &mut Tensor) {
        must(self.linalg_matrix_sqrth_out(out))
    }

    /// Like `linalg_norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_norm(&self) -> Tensor { // other overloads: linalg_norm_named
        must(self.linalg_norm())
    }

    /// Like `linalg_norm_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_norm_with( // other overloads: linalg_norm_named
        &self,
        options: impl FnOnce(LinalgNormOptions) -> LinalgNormOptions,
    ) -> Tensor {
        must(self.linalg_norm_with(options))
    }

    /// Like `linalg_norm_named`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_norm_named(&self, ord: MatrixNorm) -> Tensor { // other overloads: linalg_norm
        must(self.linalg_norm_named(ord))
    }

    /// Like `linalg_norm_named_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_norm_named_with( // other overloads: linalg_norm
        &self,
        ord: MatrixNorm,
        options: impl FnOnce(LinalgNormNamedOptions) -> LinalgNormNamedOptions,
    ) -> Tensor {
        must(self.linalg_norm_named_with(ord, options))
    }

    /// Like `linalg_norm_named_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_norm_named_out(&self, ord: MatrixNorm, out: &mut Tensor) { // other overloads: linalg_norm_out
        must(self.linalg_norm_named_out(ord, out))
    }

    /// Like `linalg_norm_named_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_norm_named_out_with( // other overloads: linalg_norm_out
        &self,
        ord: MatrixNorm,
        out: &mut Tensor,
        options: impl FnOnce(LinalgNormNamedOutOptions) -> LinalgNormNamedOutOptions,
    ) {
        must(self.linalg_norm_named_out_with(ord, out, options))
    }

    /// Like `linalg_norm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_norm_out(&self, out: &mut Tensor) { // other overloads: linalg_norm_named_out
        must(self.linalg_norm_out(out))
    }

    /// Like `linalg_norm_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_norm_out_with( // other overloads: linalg_norm_named_out
        &self,
        out: &mut Tensor,
        options: impl FnOnce(LinalgNormOutOptions) -> LinalgNormOutOptions,
    ) {
        must(self.linalg_norm_out_with(out, options))
    }

    /// Like `linalg_pinv_rcond`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_rcond(&self, rcond: f64) -> Tensor { // other overloads: linalg_pinv, linalg_pinv_tensor, linalg_pinv_rcond_tensor
        must(self.linalg_pinv_rcond(rcond))
    }

    /// Like `linalg_pinv_rcond_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_rcond_with( // other overloads: linalg_pinv, linalg_pinv_tensor, linalg_pinv_rcond_tensor
        &self,
        rcond: f64,
        options: impl FnOnce(LinalgPinvRcondOptions) -> LinalgPinvRcondOptions,
    ) -> Tensor {
        must(self.linalg_pinv_rcond_with(rcond, options))
    }

    /// Like `linalg_pinv`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv(&self) -> Tensor { // other overloads: linalg_pinv_rcond, linalg_pinv_tensor, linalg_pinv_rcond_tensor
        must(self.linalg_pinv())
    }

    /// Like `linalg_pinv_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_with( // other overloads: linalg_pinv_rcond, linalg_pinv_tensor, linalg_pinv_rcond_tensor
        &self,
        options: impl FnOnce(LinalgPinvOptions) -> LinalgPinvOptions,
    ) -> Tensor {
        must(self.linalg_pinv_with(options))
    }

    /// Like `linalg_pinv_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_tensor(&self) -> Tensor { // other overloads: linalg_pinv_rcond, linalg_pinv, linalg_pinv_rcond_tensor
        must(self.linalg_pinv_tensor())
    }

    /// Like `linalg_pinv_tensor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_tensor_with( // other overloads: linalg_pinv_rcond, linalg_pinv, linalg_pinv_rcond_tensor
        &self,
        options: impl FnOnce(LinalgPinvTensorOptions) -> LinalgPinvTensorOptions,
    ) -> Tensor {
        must(self.linalg_pinv_tensor_with(options))
    }

    /// Like `linalg_pinv_rcond_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_rcond_tensor(&self, rcond: &Tensor) -> Tensor { // other overloads: linalg_pinv_rcond, linalg_pinv, linalg_pinv_tensor
        must(self.linalg_pinv_rcond_tensor(rcond))
    }

    /// Like `linalg_pinv_rcond_tensor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_rcond_tensor_with( // other overloads: linalg_pinv_rcond, linalg_pinv, linalg_pinv_tensor
        &self,
        rcond: &Tensor,
        options: impl FnOnce(
            LinalgPinvRcondTensorOptions,
        ) -> LinalgPinvRcondTensorOptions,
    ) -> Tensor {
        must(self.linalg_pinv_rcond_tensor_with(rcond, options))
    }

    /// Like `linalg_pinv_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_out(&self, out: &mut Tensor) { // other overloads: linalg_pinv_tensor_out, linalg_pinv_rcond_out, linalg_pinv_rcond_tensor_out
        must(self.linalg_pinv_out(out))
    }

    /// Like `linalg_pinv_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_out_with( // other overloads: linalg_pinv_tensor_out, linalg_pinv_rcond_out, linalg_pinv_rcond_tensor_out
        &self,
        out: &mut Tensor,
        options: impl FnOnce(LinalgPinvOutOptions) -> LinalgPinvOutOptions,
    ) {
        must(self.linalg_pinv_out_with(out, options))
    }

    /// Like `linalg_pinv_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_tensor_out(&self, out: &mut Tensor) { // other overloads: linalg_pinv_out, linalg_pinv_rcond_out, linalg_pinv_rcond_tensor_out
        must(self.linalg_pinv_tensor_out(out))
    }

    /// Like `linalg_pinv_tensor_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_tensor_out_with( // other overloads: linalg_pinv_out, linalg_pinv_rcond_out, linalg_pinv_rcond_tensor_out
        &self,
        out: &mut Tensor,
        options: impl FnOnce(LinalgPinvTensorOutOptions) -> LinalgPinvTensorOutOptions,
    ) {
        must(self.linalg_pinv_tensor_out_with(out, options))
    }

    /// Like `linalg_pinv_rcond_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_rcond_out(&self, rcond: f64, out: &mut Tensor) { // other overloads: linalg_pinv_out, linalg_pinv_tensor_out, linalg_pinv_rcond_tensor_out
        must(self.linalg_pinv_rcond_out(rcond, out))
    }

    /// Like `linalg_pinv_rcond_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_rcond_out_with( // other overloads: linalg_pinv_out, linalg_pinv_tensor_out, linalg_pinv_rcond_tensor_out
        &self,
        rcond: f64,
        out: &mut Tensor,
        options: impl FnOnce(LinalgPinvRcondOutOptions) -> LinalgPinvRcondOutOptions,
    ) {
        must(self.linalg_pinv_rcond_out_with(rcond, out, options))
    }

    /// Like `linalg_pinv_rcond_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_rcond_tensor_out(&self, rcond: &Tensor, out: &mut Tensor) { // other overloads: linalg_pinv_out, linalg_pinv_tensor_out, linalg_pinv_rcond_out
        must(self.linalg_pinv_rcond_tensor_out(rcond, out))
    }

    /// Like `linalg_pinv_rcond_tensor_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_rcond_tensor_out_with( // other overloads: linalg_pinv_out, linalg_pinv_tensor_out, linalg_pinv_rcond_out
        &self,
        rcond: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            LinalgPinvRcondTensorOutOptions,
        ) -> LinalgPinvRcondTensorOutOptions,
    ) {
        must(self.linalg_pinv_rcond_tensor_out_with(rcond, out, options))
    }

    /// Like `linalg_slogdet`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_slogdet(&self) -> (Tensor, Tensor) {
        must(self.linalg_slogdet())
    }

    /// Like `linalg_slogdet_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_slogdet_out(&self, sign: &mut Tensor, logabsdet: &mut Tensor) {
        must(self.linalg_slogdet_out(sign, logabsdet))
    }

    /// Like `linalg_solve`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_solve(&self, b: &Tensor) -> Tensor {
        must(self.linalg_solve(b))
    }

    /// Like `linalg_solve_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_solve_with(
        &self,
        b: &Tensor,
        options: impl FnOnce(LinalgSolveOptions) -> LinalgSolveOptions,
    ) -> Tensor {
        must(self.linalg_solve_with(b, options))
    }

    /// Like `linalg_solve_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_solve_out(&self, b: &Tensor, out: &mut Tensor) {
        must(self.linalg_solve_out(b, out))
    }

    /// Like `linalg_solve_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_solve_out_with(
        &self,
        b: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(LinalgSolveOutOptions) -> LinalgSolveOutOptions,
    ) {
        must(self.linalg_solve_out_with(b, out, options))
    }

    /// Like `linalg_solve_ex`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_solve_ex(&self, b: &Tensor) -> (Tensor, Tensor) {
        must(self.linalg_solve_ex(b))
    }

    /// Like `linalg_solve_ex_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_solve_ex_with(
        &self,
        b: &Tensor,
        options: impl FnOnce(LinalgSolveExOptions) -> LinalgSolveExOptions,
    ) -> (Tensor, Tensor) {
        must(self.linalg_solve_ex_with(b, options))
    }

    /// Like `linalg_solve_ex_out`, but panics on an error.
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

    /// Like `linalg_solve_ex_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_solve_ex_out_with(
        &self,
        b: &Tensor,
        result: &mut Tensor,
        info: &mut Tensor,
        options: impl FnOnce(LinalgSolveExOutOptions) -> LinalgSolveExOutOptions,
    ) {
        must(self.linalg_solve_ex_out_with(b, result, info, options))
    }

    /// Like `linalg_solve_triangular`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_solve_triangular(&self, b: &Tensor, upper: bool) -> Tensor {
        must(self.linalg_solve_triangular(b, upper))
    }

    /// Like `linalg_solve_triangular_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_solve_triangular_with(
        &self,
        b: &Tensor,
        upper: bool,
        options: impl FnOnce(
            LinalgSolveTriangularOptions,
        ) -> LinalgSolveTriangularOptions,
    ) -> Tensor {
        must(self.linalg_solve_triangular_with(b, upper, options))
    }

    /// Like `linalg_solve_triangular_out`, but panics on an error.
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

    /// Like `linalg_solve_triangular_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_solve_triangular_out_with(
        &self,
        b: &Tensor,
        upper: bool,
        out: &mut Tensor,
        options: impl FnOnce(
            LinalgSolveTriangularOutOptions,
        ) -> LinalgSolveTriangularOutOptions,
    ) {
        must(self.linalg_solve_triangular_out_with(b, upper, out, options))
    }

    /// Like `linalg_tensorinv`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_tensorinv(&self) -> Tensor {
        must(self.linalg_tensorinv())
    }

    /// Like `linalg_tensorinv_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_tensorinv_with(
        &self,
        options: impl FnOnce(LinalgTensorinvOptions) -> LinalgTensorinvOptions,
    ) -> Tensor {
        must(self.linalg_tensorinv_with(options))
    }

    /// Like `linalg_tensorinv_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_tensorinv_out(&self, out: &mut Tensor) {
        must(self.linalg_tensorinv_out(out))
    }

    /// Like `linalg_tensorinv_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_tensorinv_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(LinalgTensorinvOutOptions) -> LinalgTensorinvOutOptions,
    ) {
        must(self.linalg_tensorinv_out_with(out, options))
    }

    /// Like `linalg_tensorsolve`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_tensorsolve(&self, other: &Tensor) -> Tensor {
        must(self.linalg_tensorsolve(other))
    }

    /// Like `linalg_tensorsolve_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_tensorsolve_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(LinalgTensorsolveOptions) -> LinalgTensorsolveOptions,
    ) -> Tensor {
        must(self.linalg_tensorsolve_with(other, options))
    }

    /// Like `linalg_tensorsolve_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_tensorsolve_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.linalg_tensorsolve_out(other, out))
    }

    /// Like `linalg_tensorsolve_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_tensorsolve_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(LinalgTensorsolveOutOptions) -> LinalgTensorsolveOutOptions,
    ) {
        must(self.linalg_tensorsolve_out_with(other, out, options))
    }

    /// Like `linalg_vander`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_vander(&self) -> Tensor {
        must(self.linalg_vander())
    }

    /// Like `linalg_vander_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_vander_with(
        &self,
        options: impl FnOnce(LinalgVanderOptions) -> LinalgVanderOptions,
    ) -> Tensor {
        must(self.linalg_vander_with(options))
    }

    /// Like `linalg_vector_norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_vector_norm(&self) -> Tensor {
        must(self.linalg_vector_norm())
    }

    /// Like `linalg_vector_norm_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_vector_norm_with(
        &self,
        options: impl FnOnce(LinalgVectorNormOptions) -> LinalgVectorNormOptions,
    ) -> Tensor {
        must(self.linalg_vector_norm_with(options))
    }

    /// Like `linalg_vector_norm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_vector_norm_out(&self, out: &mut Tensor) {
        must(self.linalg_vector_norm_out(out))
    }

    /// Like `linalg_vector_norm_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_vector_norm_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(LinalgVectorNormOutOptions) -> LinalgVectorNormOutOptions,
    ) {
        must(self.linalg_vector_norm_out_with(out, options))
    }

    /// Like `logdet`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logdet(&self) -> Tensor {
        must(self.logdet())
    }

    /// Like `lu_solve`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lu_solve(&self, lu_data: &Tensor, lu_pivots: &Tensor) -> Tensor {
        must(self.lu_solve(lu_data, lu_pivots))
    }

    /// Like `lu_solve_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lu_solve_out(
        &self,
        lu_data: &Tensor,
        lu_pivots: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.lu_solve_out(lu_data, lu_pivots, out))
    }

    /// Like `matrix_exp`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_matrix_exp(&self) -> Tensor {
        must(self.matrix_exp())
    }

    /// Like `matrix_power`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_matrix_power(&self, n: i64) -> Tensor {
        must(self.matrix_power(n))
    }

    /// Like `matrix_power_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_matrix_power_out(&self, n: i64, out: &mut Tensor) {
        must(self.matrix_power_out(n, out))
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
        options: impl FnOnce(PinverseOptions) -> PinverseOptions,
    ) -> Tensor {
        must(self.pinverse_with(options))
    }

    /// Like `slogdet`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slogdet(&self) -> (Tensor, Tensor) {
        must(self.slogdet())
    }

    /// Like `slogdet_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slogdet_out(&self, sign: &mut Tensor, logabsdet: &mut Tensor) {
        must(self.slogdet_out(sign, logabsdet))
    }

    /// Like `triangular_solve`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triangular_solve(&self, a: &Tensor) -> (Tensor, Tensor) {
        must(self.triangular_solve(a))
    }

    /// Like `triangular_solve_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triangular_solve_with(
        &self,
        a: &Tensor,
        options: impl FnOnce(TriangularSolveOptions) -> TriangularSolveOptions,
    ) -> (Tensor, Tensor) {
        must(self.triangular_solve_with(a, options))
    }

    /// Like `triangular_solve_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triangular_solve_out(&self, a: &Tensor, x: &mut Tensor, m: &mut Tensor) {
        must(self.triangular_solve_out(a, x, m))
    }

    /// Like `triangular_solve_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triangular_solve_out_with(
        &self,
        a: &Tensor,
        x: &mut Tensor,
        m: &mut Tensor,
        options: impl FnOnce(TriangularSolveOutOptions) -> TriangularSolveOutOptions,
    ) {
        must(self.triangular_solve_out_with(a, x, m, options))
    }
}

/// The options of [`Tensor::cholesky_inverse_with`].
#[must_use]
#[non_exhaustive]
pub struct CholeskyInverseOptions {
    pub(crate) upper: bool,
}

impl Default for CholeskyInverseOptions {
    #[inline]
    fn default() -> Self {
        Self { upper: false }
    }
}

impl CholeskyInverseOptions {
    /// Sets `upper`, which is `False` by default.
    #[inline]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }
}

/// The options of [`Tensor::cholesky_inverse_out_with`].
#[must_use]
#[non_exhaustive]
pub struct CholeskyInverseOutOptions {
    pub(crate) upper: bool,
}

impl Default for CholeskyInverseOutOptions {
    #[inline]
    fn default() -> Self {
        Self { upper: false }
    }
}

impl CholeskyInverseOutOptions {
    /// Sets `upper`, which is `False` by default.
    #[inline]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }
}

/// The options of [`Tensor::cholesky_solve_with`].
#[must_use]
#[non_exhaustive]
pub struct CholeskySolveOptions {
    pub(crate) upper: bool,
}

impl Default for CholeskySolveOptions {
    #[inline]
    fn default() -> Self {
        Self { upper: false }
    }
}

impl CholeskySolveOptions {
    /// Sets `upper`, which is `False` by default.
    #[inline]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }
}

/// The options of [`Tensor::cholesky_solve_out_with`].
#[must_use]
#[non_exhaustive]
pub struct CholeskySolveOutOptions {
    pub(crate) upper: bool,
}

impl Default for CholeskySolveOutOptions {
    #[inline]
    fn default() -> Self {
        Self { upper: false }
    }
}

impl CholeskySolveOutOptions {
    /// Sets `upper`, which is `False` by default.
    #[inline]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }
}

/// The options of [`Tensor::linalg_cond_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgCondOptions {
    pub(crate) p: Option<Scalar>,
}

impl Default for LinalgCondOptions {
    #[inline]
    fn default() -> Self {
        Self { p: None }
    }
}

impl LinalgCondOptions {
    /// Sets `p`, which is `None` by default.
    #[inline]
    pub fn p(mut self, p: impl OptionalScalar) -> Self {
        self.p = p.optional_scalar();
        self
    }
}

/// The options of [`Tensor::linalg_cond_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgCondOutOptions {
    pub(crate) p: Option<Scalar>,
}

impl Default for LinalgCondOutOptions {
    #[inline]
    fn default() -> Self {
        Self { p: None }
    }
}

impl LinalgCondOutOptions {
    /// Sets `p`, which is `None` by default.
    #[inline]
    pub fn p(mut self, p: impl OptionalScalar) -> Self {
        self.p = p.optional_scalar();
        self
    }
}

/// The options of [`Tensor::linalg_diagonal_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgDiagonalOptions {
    pub(crate) offset: i64,
    pub(crate) dim1: i64,
    pub(crate) dim2: i64,
}

impl Default for LinalgDiagonalOptions {
    #[inline]
    fn default() -> Self {
        Self {
            offset: 0,
            dim1: -2,
            dim2: -1,
        }
    }
}

impl LinalgDiagonalOptions {
    /// Sets `offset`, which is `0` by default.
    #[inline]
    pub fn offset(mut self, offset: i64) -> Self {
        self.offset = offset;
        self
    }

    /// Sets `dim1`, which is `-2` by default.
    #[inline]
    pub fn dim1(mut self, dim1: i64) -> Self {
        self.dim1 = dim1;
        self
    }

    /// Sets `dim2`, which is `-1` by default.
    #[inline]
    pub fn dim2(mut self, dim2: i64) -> Self {
        self.dim2 = dim2;
        self
    }
}

/// The options of [`Tensor::linalg_inv_ex_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgInvExOptions {
    pub(crate) check_errors: bool,
}

impl Default for LinalgInvExOptions {
    #[inline]
    fn default() -> Self {
        Self { check_errors: false }
    }
}

impl LinalgInvExOptions {
    /// Sets `check_errors`, which is `False` by default.
    #[inline]
    pub fn check_errors(mut self, check_errors: bool) -> Self {
        self.check_errors = check_errors;
        self
    }
}

/// The options of [`Tensor::linalg_inv_ex_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgInvExOutOptions {
    pub(crate) check_errors: bool,
}

impl Default for LinalgInvExOutOptions {
    #[inline]
    fn default() -> Self {
        Self { check_errors: false }
    }
}

impl LinalgInvExOutOptions {
    /// Sets `check_errors`, which is `False` by default.
    #[inline]
    pub fn check_errors(mut self, check_errors: bool) -> Self {
        self.check_errors = check_errors;
        self
    }
}

/// The options of [`Tensor::linalg_ldl_solve_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLdlSolveOptions {
    pub(crate) hermitian: bool,
}

impl Default for LinalgLdlSolveOptions {
    #[inline]
    fn default() -> Self {
        Self { hermitian: false }
    }
}

impl LinalgLdlSolveOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_ldl_solve_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLdlSolveOutOptions {
    pub(crate) hermitian: bool,
}

impl Default for LinalgLdlSolveOutOptions {
    #[inline]
    fn default() -> Self {
        Self { hermitian: false }
    }
}

impl LinalgLdlSolveOutOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_lstsq_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLstsqOptions {
    pub(crate) rcond: Option<f64>,
    pub(crate) driver: Option<Cow<'static, str>>,
}

impl Default for LinalgLstsqOptions {
    #[inline]
    fn default() -> Self {
        Self { rcond: None, driver: None }
    }
}

impl LinalgLstsqOptions {
    /// Sets `rcond`, which is `None` by default.
    #[inline]
    pub fn rcond(mut self, rcond: impl Into<Option<f64>>) -> Self {
        self.rcond = rcond.into();
        self
    }

    /// Sets `driver`, which is `None` by default.
    #[inline]
    pub fn driver(mut self, driver: impl OptionalRef<str>) -> Self {
        self.driver = driver.optional().map(|text| Cow::Owned(text.to_owned()));
        self
    }
}

/// The options of [`Tensor::linalg_lstsq_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLstsqOutOptions {
    pub(crate) rcond: Option<f64>,
    pub(crate) driver: Option<Cow<'static, str>>,
}

impl Default for LinalgLstsqOutOptions {
    #[inline]
    fn default() -> Self {
        Self { rcond: None, driver: None }
    }
}

impl LinalgLstsqOutOptions {
    /// Sets `rcond`, which is `None` by default.
    #[inline]
    pub fn rcond(mut self, rcond: impl Into<Option<f64>>) -> Self {
        self.rcond = rcond.into();
        self
    }

    /// Sets `driver`, which is `None` by default.
    #[inline]
    pub fn driver(mut self, driver: impl OptionalRef<str>) -> Self {
        self.driver = driver.optional().map(|text| Cow::Owned(text.to_owned()));
        self
    }
}

/// The options of [`Tensor::linalg_lu_solve_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLuSolveOptions {
    pub(crate) left: bool,
    pub(crate) adjoint: bool,
}

impl Default for LinalgLuSolveOptions {
    #[inline]
    fn default() -> Self {
        Self { left: true, adjoint: false }
    }
}

impl LinalgLuSolveOptions {
    /// Sets `left`, which is `True` by default.
    #[inline]
    pub fn left(mut self, left: bool) -> Self {
        self.left = left;
        self
    }

    /// Sets `adjoint`, which is `False` by default.
    #[inline]
    pub fn adjoint(mut self, adjoint: bool) -> Self {
        self.adjoint = adjoint;
        self
    }
}

/// The options of [`Tensor::linalg_lu_solve_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLuSolveOutOptions {
    pub(crate) left: bool,
    pub(crate) adjoint: bool,
}

impl Default for LinalgLuSolveOutOptions {
    #[inline]
    fn default() -> Self {
        Self { left: true, adjoint: false }
    }
}

impl LinalgLuSolveOutOptions {
    /// Sets `left`, which is `True` by default.
    #[inline]
    pub fn left(mut self, left: bool) -> Self {
        self.left = left;
        self
    }

    /// Sets `adjoint`, which is `False` by default.
    #[inline]
    pub fn adjoint(mut self, adjoint: bool) -> Self {
        self.adjoint = adjoint;
        self
    }
}

/// The options of [`Tensor::linalg_matrix_norm_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgMatrixNormOptions {
    pub(crate) dim: Shape,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for LinalgMatrixNormOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: Shape::from([-2, -1]),
            keepdim: false,
            dtype: None,
        }
    }
}

impl LinalgMatrixNormOptions {
    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::linalg_matrix_norm_named_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgMatrixNormNamedOptions {
    pub(crate) dim: Shape,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for LinalgMatrixNormNamedOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: Shape::from([-2, -1]),
            keepdim: false,
            dtype: None,
        }
    }
}

impl LinalgMatrixNormNamedOptions {
    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::linalg_matrix_norm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgMatrixNormOutOptions {
    pub(crate) dim: Shape,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for LinalgMatrixNormOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: Shape::from([-2, -1]),
            keepdim: false,
            dtype: None,
        }
    }
}

impl LinalgMatrixNormOutOptions {
    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::linalg_matrix_norm_named_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgMatrixNormNamedOutOptions {
    pub(crate) dim: Shape,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for LinalgMatrixNormNamedOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: Shape::from([-2, -1]),
            keepdim: false,
            dtype: None,
        }
    }
}

impl LinalgMatrixNormNamedOutOptions {
    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::linalg_matrix_rank_tol_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgMatrixRankTolOptions {
    pub(crate) hermitian: bool,
}

impl Default for LinalgMatrixRankTolOptions {
    #[inline]
    fn default() -> Self {
        Self { hermitian: false }
    }
}

impl LinalgMatrixRankTolOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_matrix_rank_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgMatrixRankOptions {
    pub(crate) atol: Option<f64>,
    pub(crate) rtol: Option<f64>,
    pub(crate) hermitian: bool,
}

impl Default for LinalgMatrixRankOptions {
    #[inline]
    fn default() -> Self {
        Self {
            atol: None,
            rtol: None,
            hermitian: false,
        }
    }
}

impl LinalgMatrixRankOptions {
    /// Sets `atol`, which is `None` by default.
    #[inline]
    pub fn atol(mut self, atol: impl Into<Option<f64>>) -> Self {
        self.atol = atol.into();
        self
    }

    /// Sets `rtol`, which is `None` by default.
    #[inline]
    pub fn rtol(mut self, rtol: impl Into<Option<f64>>) -> Self {
        self.rtol = rtol.into();
        self
    }

    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_matrix_rank_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgMatrixRankTensorOptions {
    pub(crate) atol: Option<Tensor>,
    pub(crate) rtol: Option<Tensor>,
    pub(crate) hermitian: bool,
}

impl Default for LinalgMatrixRankTensorOptions {
    #[inline]
    fn default() -> Self {
        Self {
            atol: None,
            rtol: None,
            hermitian: false,
        }
    }
}

impl LinalgMatrixRankTensorOptions {
    /// Sets `atol`, which is `None` by default.
    #[inline]
    pub fn atol(mut self, atol: impl OptionalRef<Tensor>) -> Self {
        self.atol = atol.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `rtol`, which is `None` by default.
    #[inline]
    pub fn rtol(mut self, rtol: impl OptionalRef<Tensor>) -> Self {
        self.rtol = rtol.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_matrix_rank_tol_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgMatrixRankTolTensorOptions {
    pub(crate) hermitian: bool,
}

impl Default for LinalgMatrixRankTolTensorOptions {
    #[inline]
    fn default() -> Self {
        Self { hermitian: false }
    }
}

impl LinalgMatrixRankTolTensorOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_matrix_rank_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgMatrixRankOutOptions {
    pub(crate) atol: Option<f64>,
    pub(crate) rtol: Option<f64>,
    pub(crate) hermitian: bool,
}

impl Default for LinalgMatrixRankOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            atol: None,
            rtol: None,
            hermitian: false,
        }
    }
}

impl LinalgMatrixRankOutOptions {
    /// Sets `atol`, which is `None` by default.
    #[inline]
    pub fn atol(mut self, atol: impl Into<Option<f64>>) -> Self {
        self.atol = atol.into();
        self
    }

    /// Sets `rtol`, which is `None` by default.
    #[inline]
    pub fn rtol(mut self, rtol: impl Into<Option<f64>>) -> Self {
        self.rtol = rtol.into();
        self
    }

    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_matrix_rank_tensor_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgMatrixRankTensorOutOptions {
    pub(crate) atol: Option<Tensor>,
    pub(crate) rtol: Option<Tensor>,
    pub(crate) hermitian: bool,
}

impl Default for LinalgMatrixRankTensorOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            atol: None,
            rtol: None,
            hermitian: false,
        }
    }
}

impl LinalgMatrixRankTensorOutOptions {
    /// Sets `atol`, which is `None` by default.
    #[inline]
    pub fn atol(mut self, atol: impl OptionalRef<Tensor>) -> Self {
        self.atol = atol.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `rtol`, which is `None` by default.
    #[inline]
    pub fn rtol(mut self, rtol: impl OptionalRef<Tensor>) -> Self {
        self.rtol = rtol.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_matrix_rank_tol_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgMatrixRankTolOutOptions {
    pub(crate) hermitian: bool,
}

impl Default for LinalgMatrixRankTolOutOptions {
    #[inline]
    fn default() -> Self {
        Self { hermitian: false }
    }
}

impl LinalgMatrixRankTolOutOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_matrix_rank_tol_tensor_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgMatrixRankTolTensorOutOptions {
    pub(crate) hermitian: bool,
}

impl Default for LinalgMatrixRankTolTensorOutOptions {
    #[inline]
    fn default() -> Self {
        Self { hermitian: false }
    }
}

impl LinalgMatrixRankTolTensorOutOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_norm_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgNormOptions {
    pub(crate) ord: Option<Scalar>,
    pub(crate) dim: Option<Shape>,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for LinalgNormOptions {
    #[inline]
    fn default() -> Self {
        Self {
            ord: None,
            dim: None,
            keepdim: false,
            dtype: None,
        }
    }
}

impl LinalgNormOptions {
    /// Sets `ord`, which is `None` by default.
    #[inline]
    pub fn ord(mut self, ord: impl OptionalScalar) -> Self {
        self.ord = ord.optional_scalar();
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::linalg_norm_named_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgNormNamedOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for LinalgNormNamedOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            dtype: None,
        }
    }
}

impl LinalgNormNamedOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::linalg_norm_named_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgNormNamedOutOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for LinalgNormNamedOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            dtype: None,
        }
    }
}

impl LinalgNormNamedOutOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::linalg_norm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgNormOutOptions {
    pub(crate) ord: Option<Scalar>,
    pub(crate) dim: Option<Shape>,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for LinalgNormOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            ord: None,
            dim: None,
            keepdim: false,
            dtype: None,
        }
    }
}

impl LinalgNormOutOptions {
    /// Sets `ord`, which is `None` by default.
    #[inline]
    pub fn ord(mut self, ord: impl OptionalScalar) -> Self {
        self.ord = ord.optional_scalar();
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::linalg_pinv_rcond_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgPinvRcondOptions {
    pub(crate) hermitian: bool,
}

impl Default for LinalgPinvRcondOptions {
    #[inline]
    fn default() -> Self {
        Self { hermitian: false }
    }
}

impl LinalgPinvRcondOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_pinv_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgPinvOptions {
    pub(crate) atol: Option<f64>,
    pub(crate) rtol: Option<f64>,
    pub(crate) hermitian: bool,
}

impl Default for LinalgPinvOptions {
    #[inline]
    fn default() -> Self {
        Self {
            atol: None,
            rtol: None,
            hermitian: false,
        }
    }
}

impl LinalgPinvOptions {
    /// Sets `atol`, which is `None` by default.
    #[inline]
    pub fn atol(mut self, atol: impl Into<Option<f64>>) -> Self {
        self.atol = atol.into();
        self
    }

    /// Sets `rtol`, which is `None` by default.
    #[inline]
    pub fn rtol(mut self, rtol: impl Into<Option<f64>>) -> Self {
        self.rtol = rtol.into();
        self
    }

    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_pinv_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgPinvTensorOptions {
    pub(crate) atol: Option<Tensor>,
    pub(crate) rtol: Option<Tensor>,
    pub(crate) hermitian: bool,
}

impl Default for LinalgPinvTensorOptions {
    #[inline]
    fn default() -> Self {
        Self {
            atol: None,
            rtol: None,
            hermitian: false,
        }
    }
}

impl LinalgPinvTensorOptions {
    /// Sets `atol`, which is `None` by default.
    #[inline]
    pub fn atol(mut self, atol: impl OptionalRef<Tensor>) -> Self {
        self.atol = atol.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `rtol`, which is `None` by default.
    #[inline]
    pub fn rtol(mut self, rtol: impl OptionalRef<Tensor>) -> Self {
        self.rtol = rtol.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_pinv_rcond_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgPinvRcondTensorOptions {
    pub(crate) hermitian: bool,
}

impl Default for LinalgPinvRcondTensorOptions {
    #[inline]
    fn default() -> Self {
        Self { hermitian: false }
    }
}

impl LinalgPinvRcondTensorOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_pinv_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgPinvOutOptions {
    pub(crate) atol: Option<f64>,
    pub(crate) rtol: Option<f64>,
    pub(crate) hermitian: bool,
}

impl Default for LinalgPinvOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            atol: None,
            rtol: None,
            hermitian: false,
        }
    }
}

impl LinalgPinvOutOptions {
    /// Sets `atol`, which is `None` by default.
    #[inline]
    pub fn atol(mut self, atol: impl Into<Option<f64>>) -> Self {
        self.atol = atol.into();
        self
    }

    /// Sets `rtol`, which is `None` by default.
    #[inline]
    pub fn rtol(mut self, rtol: impl Into<Option<f64>>) -> Self {
        self.rtol = rtol.into();
        self
    }

    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_pinv_tensor_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgPinvTensorOutOptions {
    pub(crate) atol: Option<Tensor>,
    pub(crate) rtol: Option<Tensor>,
    pub(crate) hermitian: bool,
}

impl Default for LinalgPinvTensorOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            atol: None,
            rtol: None,
            hermitian: false,
        }
    }
}

impl LinalgPinvTensorOutOptions {
    /// Sets `atol`, which is `None` by default.
    #[inline]
    pub fn atol(mut self, atol: impl OptionalRef<Tensor>) -> Self {
        self.atol = atol.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `rtol`, which is `None` by default.
    #[inline]
    pub fn rtol(mut self, rtol: impl OptionalRef<Tensor>) -> Self {
        self.rtol = rtol.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_pinv_rcond_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgPinvRcondOutOptions {
    pub(crate) hermitian: bool,
}

impl Default for LinalgPinvRcondOutOptions {
    #[inline]
    fn default() -> Self {
        Self { hermitian: false }
    }
}

impl LinalgPinvRcondOutOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_pinv_rcond_tensor_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgPinvRcondTensorOutOptions {
    pub(crate) hermitian: bool,
}

impl Default for LinalgPinvRcondTensorOutOptions {
    #[inline]
    fn default() -> Self {
        Self { hermitian: false }
    }
}

impl LinalgPinvRcondTensorOutOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_solve_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgSolveOptions {
    pub(crate) left: bool,
}

impl Default for LinalgSolveOptions {
    #[inline]
    fn default() -> Self {
        Self { left: true }
    }
}

impl LinalgSolveOptions {
    /// Sets `left`, which is `True` by default.
    #[inline]
    pub fn left(mut self, left: bool) -> Self {
        self.left = left;
        self
    }
}

/// The options of [`Tensor::linalg_solve_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgSolveOutOptions {
    pub(crate) left: bool,
}

impl Default for LinalgSolveOutOptions {
    #[inline]
    fn default() -> Self {
        Self { left: true }
    }
}

impl LinalgSolveOutOptions {
    /// Sets `left`, which is `True` by default.
    #[inline]
    pub fn left(mut self, left: bool) -> Self {
        self.left = left;
        self
    }
}

/// The options of [`Tensor::linalg_solve_ex_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgSolveExOptions {
    pub(crate) left: bool,
    pub(crate) check_errors: bool,
}

impl Default for LinalgSolveExOptions {
    #[inline]
    fn default() -> Self {
        Self {
            left: true,
            check_errors: false,
        }
    }
}

impl LinalgSolveExOptions {
    /// Sets `left`, which is `True` by default.
    #[inline]
    pub fn left(mut self, left: bool) -> Self {
        self.left = left;
        self
    }

    /// Sets `check_errors`, which is `False` by default.
    #[inline]
    pub fn check_errors(mut self, check_errors: bool) -> Self {
        self.check_errors = check_errors;
        self
    }
}

/// The options of [`Tensor::linalg_solve_ex_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgSolveExOutOptions {
    pub(crate) left: bool,
    pub(crate) check_errors: bool,
}

impl Default for LinalgSolveExOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            left: true,
            check_errors: false,
        }
    }
}

impl LinalgSolveExOutOptions {
    /// Sets `left`, which is `True` by default.
    #[inline]
    pub fn left(mut self, left: bool) -> Self {
        self.left = left;
        self
    }

    /// Sets `check_errors`, which is `False` by default.
    #[inline]
    pub fn check_errors(mut self, check_errors: bool) -> Self {
        self.check_errors = check_errors;
        self
    }
}

/// The options of [`Tensor::linalg_solve_triangular_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgSolveTriangularOptions {
    pub(crate) left: bool,
    pub(crate) unitriangular: bool,
}

impl Default for LinalgSolveTriangularOptions {
    #[inline]
    fn default() -> Self {
        Self {
            left: true,
            unitriangular: false,
        }
    }
}

impl LinalgSolveTriangularOptions {
    /// Sets `left`, which is `True` by default.
    #[inline]
    pub fn left(mut self, left: bool) -> Self {
        self.left = left;
        self
    }

    /// Sets `unitriangular`, which is `False` by default.
    #[inline]
    pub fn unitriangular(mut self, unitriangular: bool) -> Self {
        self.unitriangular = unitriangular;
        self
    }
}

/// The options of [`Tensor::linalg_solve_triangular_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgSolveTriangularOutOptions {
    pub(crate) left: bool,
    pub(crate) unitriangular: bool,
}

impl Default for LinalgSolveTriangularOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            left: true,
            unitriangular: false,
        }
    }
}

impl LinalgSolveTriangularOutOptions {
    /// Sets `left`, which is `True` by default.
    #[inline]
    pub fn left(mut self, left: bool) -> Self {
        self.left = left;
        self
    }

    /// Sets `unitriangular`, which is `False` by default.
    #[inline]
    pub fn unitriangular(mut self, unitriangular: bool) -> Self {
        self.unitriangular = unitriangular;
        self
    }
}

/// The options of [`Tensor::linalg_tensorinv_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgTensorinvOptions {
    pub(crate) ind: i64,
}

impl Default for LinalgTensorinvOptions {
    #[inline]
    fn default() -> Self {
        Self { ind: 2 }
    }
}

impl LinalgTensorinvOptions {
    /// Sets `ind`, which is `2` by default.
    #[inline]
    pub fn ind(mut self, ind: i64) -> Self {
        self.ind = ind;
        self
    }
}

/// The options of [`Tensor::linalg_tensorinv_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgTensorinvOutOptions {
    pub(crate) ind: i64,
}

impl Default for LinalgTensorinvOutOptions {
    #[inline]
    fn default() -> Self {
        Self { ind: 2 }
    }
}

impl LinalgTensorinvOutOptions {
    /// Sets `ind`, which is `2` by default.
    #[inline]
    pub fn ind(mut self, ind: i64) -> Self {
        self.ind = ind;
        self
    }
}

/// The options of [`Tensor::linalg_tensorsolve_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgTensorsolveOptions {
    pub(crate) dims: Option<Shape>,
}

impl Default for LinalgTensorsolveOptions {
    #[inline]
    fn default() -> Self {
        Self { dims: None }
    }
}

impl LinalgTensorsolveOptions {
    /// Sets `dims`, which is `None` by default.
    #[inline]
    pub fn dims(mut self, dims: impl OptionalIntList) -> Self {
        self.dims = dims.optional_ints().map(to_shape);
        self
    }
}

/// The options of [`Tensor::linalg_tensorsolve_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgTensorsolveOutOptions {
    pub(crate) dims: Option<Shape>,
}

impl Default for LinalgTensorsolveOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dims: None }
    }
}

impl LinalgTensorsolveOutOptions {
    /// Sets `dims`, which is `None` by default.
    #[inline]
    pub fn dims(mut self, dims: impl OptionalIntList) -> Self {
        self.dims = dims.optional_ints().map(to_shape);
        self
    }
}

/// The options of [`Tensor::linalg_vander_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgVanderOptions {
    pub(crate) n: Option<i64>,
}

impl Default for LinalgVanderOptions {
    #[inline]
    fn default() -> Self {
        Self { n: None }
    }
}

impl LinalgVanderOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }
}

/// The options of [`Tensor::linalg_vector_norm_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgVectorNormOptions {
    pub(crate) ord: Scalar,
    pub(crate) dim: Option<Shape>,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for LinalgVectorNormOptions {
    #[inline]
    fn default() -> Self {
        Self {
            ord: Scalar::Int(2),
            dim: None,
            keepdim: false,
            dtype: None,
        }
    }
}

impl LinalgVectorNormOptions {
    /// Sets `ord`, which is `2` by default.
    #[inline]
    pub fn ord(mut self, ord: impl Into<Scalar>) -> Self {
        self.ord = ord.into();
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::linalg_vector_norm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgVectorNormOutOptions {
    pub(crate) ord: Scalar,
    pub(crate) dim: Option<Shape>,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for LinalgVectorNormOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            ord: Scalar::Int(2),
            dim: None,
            keepdim: false,
            dtype: None,
        }
    }
}

impl LinalgVectorNormOutOptions {
    /// Sets `ord`, which is `2` by default.
    #[inline]
    pub fn ord(mut self, ord: impl Into<Scalar>) -> Self {
        self.ord = ord.into();
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::pinverse_with`].
#[must_use]
#[non_exhaustive]
pub struct PinverseOptions {
    pub(crate) rcond: f64,
}

impl Default for PinverseOptions {
    #[inline]
    fn default() -> Self {
        Self { rcond: 1e-15 }
    }
}

impl PinverseOptions {
    /// Sets `rcond`, which is `1e-15` by default.
    #[inline]
    pub fn rcond(mut self, rcond: f64) -> Self {
        self.rcond = rcond;
        self
    }
}

/// The options of [`Tensor::triangular_solve_with`].
#[must_use]
#[non_exhaustive]
pub struct TriangularSolveOptions {
    pub(crate) upper: bool,
    pub(crate) transpose: bool,
    pub(crate) unitriangular: bool,
}

impl Default for TriangularSolveOptions {
    #[inline]
    fn default() -> Self {
        Self {
            upper: true,
            transpose: false,
            unitriangular: false,
        }
    }
}

impl TriangularSolveOptions {
    /// Sets `upper`, which is `True` by default.
    #[inline]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }

    /// Sets `transpose`, which is `False` by default.
    #[inline]
    pub fn transpose(mut self, transpose: bool) -> Self {
        self.transpose = transpose;
        self
    }

    /// Sets `unitriangular`, which is `False` by default.
    #[inline]
    pub fn unitriangular(mut self, unitriangular: bool) -> Self {
        self.unitriangular = unitriangular;
        self
    }
}

/// The options of [`Tensor::triangular_solve_out_with`].
#[must_use]
#[non_exhaustive]
pub struct TriangularSolveOutOptions {
    pub(crate) upper: bool,
    pub(crate) transpose: bool,
    pub(crate) unitriangular: bool,
}

impl Default for TriangularSolveOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            upper: true,
            transpose: false,
            unitriangular: false,
        }
    }
}

impl TriangularSolveOutOptions {
    /// Sets `upper`, which is `True` by default.
    #[inline]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }

    /// Sets `transpose`, which is `False` by default.
    #[inline]
    pub fn transpose(mut self, transpose: bool) -> Self {
        self.transpose = transpose;
        self
    }

    /// Sets `unitriangular`, which is `False` by default.
    #[inline]
    pub fn unitriangular(mut self, unitriangular: bool) -> Self {
        self.unitriangular = unitriangular;
        self
    }
}
