// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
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
        options: impl FnOnce(
            options::LinalgCholeskyOptions,
        ) -> options::LinalgCholeskyOptions,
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
        options: impl FnOnce(
            options::LinalgCholeskyOutOptions,
        ) -> options::LinalgCholeskyOutOptions,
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
        options: impl FnOnce(
            options::LinalgCholeskyExOptions,
        ) -> options::LinalgCholeskyExOptions,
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
        options: impl FnOnce(
            options::LinalgCholeskyExOutOptions,
        ) -> options::LinalgCholeskyExOutOptions,
    ) {
        must(self.linalg_cholesky_ex_out_with(l, info, options))
    }

    /// Like `linalg_cond`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cond(&self) -> Tensor {
        must(self.linalg_cond())
    }

    /// Like `linalg_cond_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cond_with(
        &self,
        options: impl FnOnce(options::LinalgCondOptions) -> options::LinalgCondOptions,
    ) -> Tensor {
        must(self.linalg_cond_with(options))
    }

    /// Like `linalg_cond_named`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cond_named(&self, p: MatrixNorm) -> Tensor {
        must(self.linalg_cond_named(p))
    }

    /// Like `linalg_cond_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cond_out(&self, out: &mut Tensor) {
        must(self.linalg_cond_out(out))
    }

    /// Like `linalg_cond_out_with`, but panics on an error.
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

    /// Like `linalg_cond_named_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cond_named_out(&self, p: MatrixNorm, out: &mut Tensor) {
        must(self.linalg_cond_named_out(p, out))
    }

    /// Like `linalg_cross`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cross(&self, other: &Tensor) -> Tensor {
        must(self.linalg_cross(other))
    }

    /// Like `linalg_cross_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cross_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::LinalgCrossOptions) -> options::LinalgCrossOptions,
    ) -> Tensor {
        must(self.linalg_cross_with(other, options))
    }

    /// Like `linalg_cross_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cross_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.linalg_cross_out(other, out))
    }

    /// Like `linalg_cross_out_with`, but panics on an error.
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
        options: impl FnOnce(
            options::LinalgDiagonalOptions,
        ) -> options::LinalgDiagonalOptions,
    ) -> Tensor {
        must(self.linalg_diagonal_with(options))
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
        options: impl FnOnce(options::LinalgEighOptions) -> options::LinalgEighOptions,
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
        options: impl FnOnce(
            options::LinalgEighOutOptions,
        ) -> options::LinalgEighOutOptions,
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
        options: impl FnOnce(
            options::LinalgEigvalshOptions,
        ) -> options::LinalgEigvalshOptions,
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
        options: impl FnOnce(
            options::LinalgEigvalshOutOptions,
        ) -> options::LinalgEigvalshOutOptions,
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
        options: impl FnOnce(options::LinalgInvExOptions) -> options::LinalgInvExOptions,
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
        options: impl FnOnce(
            options::LinalgInvExOutOptions,
        ) -> options::LinalgInvExOutOptions,
    ) {
        must(self.linalg_inv_ex_out_with(inverse, info, options))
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
        options: impl FnOnce(
            options::LinalgLdlFactorOptions,
        ) -> options::LinalgLdlFactorOptions,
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
        options: impl FnOnce(
            options::LinalgLdlFactorOutOptions,
        ) -> options::LinalgLdlFactorOutOptions,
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
        options: impl FnOnce(
            options::LinalgLdlFactorExOptions,
        ) -> options::LinalgLdlFactorExOptions,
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
        options: impl FnOnce(
            options::LinalgLdlFactorExOutOptions,
        ) -> options::LinalgLdlFactorExOutOptions,
    ) {
        must(self.linalg_ldl_factor_ex_out_with(ld, pivots, info, options))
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
        options: impl FnOnce(
            options::LinalgLdlSolveOptions,
        ) -> options::LinalgLdlSolveOptions,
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
        options: impl FnOnce(
            options::LinalgLdlSolveOutOptions,
        ) -> options::LinalgLdlSolveOutOptions,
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
        options: impl FnOnce(options::LinalgLstsqOptions) -> options::LinalgLstsqOptions,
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
        options: impl FnOnce(options::LinalgLuOptions) -> options::LinalgLuOptions,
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
        options: impl FnOnce(options::LinalgLuOutOptions) -> options::LinalgLuOutOptions,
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
        options: impl FnOnce(
            options::LinalgLuFactorOptions,
        ) -> options::LinalgLuFactorOptions,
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
        options: impl FnOnce(
            options::LinalgLuFactorOutOptions,
        ) -> options::LinalgLuFactorOutOptions,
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
        options: impl FnOnce(
            options::LinalgLuFactorExOptions,
        ) -> options::LinalgLuFactorExOptions,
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
        options: impl FnOnce(
            options::LinalgLuFactorExOutOptions,
        ) -> options::LinalgLuFactorExOutOptions,
    ) {
        must(self.linalg_lu_factor_ex_out_with(lu, pivots, info, options))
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
        options: impl FnOnce(
            options::LinalgLuSolveOptions,
        ) -> options::LinalgLuSolveOptions,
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
        options: impl FnOnce(
            options::LinalgLuSolveOutOptions,
        ) -> options::LinalgLuSolveOutOptions,
    ) {
        must(self.linalg_lu_solve_out_with(pivots, b, out, options))
    }
}
