// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `linalg_matmul`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matmul(&self, other: &Tensor) -> Tensor {
        must(self.linalg_matmul(other))
    }

    /// Like `linalg_matmul_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matmul_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.linalg_matmul_out(other, out))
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
    pub fn must_linalg_matrix_norm(&self, ord: impl Into<Scalar>) -> Tensor {
        must(self.linalg_matrix_norm(ord))
    }

    /// Like `linalg_matrix_norm_with`, but panics on an error.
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

    /// Like `linalg_matrix_norm_named`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_norm_named(&self, ord: MatrixNorm) -> Tensor {
        must(self.linalg_matrix_norm_named(ord))
    }

    /// Like `linalg_matrix_norm_named_with`, but panics on an error.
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

    /// Like `linalg_matrix_norm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_norm_out(&self, ord: impl Into<Scalar>, out: &mut Tensor) {
        must(self.linalg_matrix_norm_out(ord, out))
    }

    /// Like `linalg_matrix_norm_out_with`, but panics on an error.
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

    /// Like `linalg_matrix_norm_named_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_norm_named_out(&self, ord: MatrixNorm, out: &mut Tensor) {
        must(self.linalg_matrix_norm_named_out(ord, out))
    }

    /// Like `linalg_matrix_norm_named_out_with`, but panics on an error.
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
    pub fn must_linalg_matrix_rank_tol(&self, tol: f64) -> Tensor {
        must(self.linalg_matrix_rank_tol(tol))
    }

    /// Like `linalg_matrix_rank_tol_with`, but panics on an error.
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

    /// Like `linalg_matrix_rank`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank(&self) -> Tensor {
        must(self.linalg_matrix_rank())
    }

    /// Like `linalg_matrix_rank_with`, but panics on an error.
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

    /// Like `linalg_matrix_rank_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tensor(&self) -> Tensor {
        must(self.linalg_matrix_rank_tensor())
    }

    /// Like `linalg_matrix_rank_tensor_with`, but panics on an error.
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

    /// Like `linalg_matrix_rank_tol_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tol_tensor(&self, tol: &Tensor) -> Tensor {
        must(self.linalg_matrix_rank_tol_tensor(tol))
    }

    /// Like `linalg_matrix_rank_tol_tensor_with`, but panics on an error.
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

    /// Like `linalg_matrix_rank_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_out(&self, out: &mut Tensor) {
        must(self.linalg_matrix_rank_out(out))
    }

    /// Like `linalg_matrix_rank_out_with`, but panics on an error.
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

    /// Like `linalg_matrix_rank_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tensor_out(&self, out: &mut Tensor) {
        must(self.linalg_matrix_rank_tensor_out(out))
    }

    /// Like `linalg_matrix_rank_tensor_out_with`, but panics on an error.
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

    /// Like `linalg_matrix_rank_tol_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tol_out(&self, tol: f64, out: &mut Tensor) {
        must(self.linalg_matrix_rank_tol_out(tol, out))
    }

    /// Like `linalg_matrix_rank_tol_out_with`, but panics on an error.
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

    /// Like `linalg_matrix_rank_tol_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matrix_rank_tol_tensor_out(
        &self,
        tol: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.linalg_matrix_rank_tol_tensor_out(tol, out))
    }

    /// Like `linalg_matrix_rank_tol_tensor_out_with`, but panics on an error.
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

    /// Like `linalg_multi_dot`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_multi_dot(tensors: impl TensorList) -> Tensor {
        must(Self::linalg_multi_dot(tensors))
    }

    /// Like `linalg_multi_dot_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_multi_dot_out(tensors: impl TensorList, out: &mut Tensor) {
        must(Self::linalg_multi_dot_out(tensors, out))
    }

    /// Like `linalg_norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_norm(&self) -> Tensor {
        must(self.linalg_norm())
    }

    /// Like `linalg_norm_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_norm_with(
        &self,
        options: impl FnOnce(options::LinalgNormOptions) -> options::LinalgNormOptions,
    ) -> Tensor {
        must(self.linalg_norm_with(options))
    }

    /// Like `linalg_norm_named`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_norm_named(&self, ord: MatrixNorm) -> Tensor {
        must(self.linalg_norm_named(ord))
    }

    /// Like `linalg_norm_named_with`, but panics on an error.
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

    /// Like `linalg_norm_named_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_norm_named_out(&self, ord: MatrixNorm, out: &mut Tensor) {
        must(self.linalg_norm_named_out(ord, out))
    }

    /// Like `linalg_norm_named_out_with`, but panics on an error.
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

    /// Like `linalg_norm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_norm_out(&self, out: &mut Tensor) {
        must(self.linalg_norm_out(out))
    }

    /// Like `linalg_norm_out_with`, but panics on an error.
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

    /// Like `linalg_pinv_rcond`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_rcond(&self, rcond: f64) -> Tensor {
        must(self.linalg_pinv_rcond(rcond))
    }

    /// Like `linalg_pinv_rcond_with`, but panics on an error.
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

    /// Like `linalg_pinv`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv(&self) -> Tensor {
        must(self.linalg_pinv())
    }

    /// Like `linalg_pinv_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_with(
        &self,
        options: impl FnOnce(options::LinalgPinvOptions) -> options::LinalgPinvOptions,
    ) -> Tensor {
        must(self.linalg_pinv_with(options))
    }

    /// Like `linalg_pinv_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_tensor(&self) -> Tensor {
        must(self.linalg_pinv_tensor())
    }

    /// Like `linalg_pinv_tensor_with`, but panics on an error.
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

    /// Like `linalg_pinv_rcond_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_rcond_tensor(&self, rcond: &Tensor) -> Tensor {
        must(self.linalg_pinv_rcond_tensor(rcond))
    }

    /// Like `linalg_pinv_rcond_tensor_with`, but panics on an error.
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

    /// Like `linalg_pinv_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_out(&self, out: &mut Tensor) {
        must(self.linalg_pinv_out(out))
    }

    /// Like `linalg_pinv_out_with`, but panics on an error.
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

    /// Like `linalg_pinv_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_tensor_out(&self, out: &mut Tensor) {
        must(self.linalg_pinv_tensor_out(out))
    }

    /// Like `linalg_pinv_tensor_out_with`, but panics on an error.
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

    /// Like `linalg_pinv_rcond_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_rcond_out(&self, rcond: f64, out: &mut Tensor) {
        must(self.linalg_pinv_rcond_out(rcond, out))
    }

    /// Like `linalg_pinv_rcond_out_with`, but panics on an error.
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

    /// Like `linalg_pinv_rcond_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_pinv_rcond_tensor_out(&self, rcond: &Tensor, out: &mut Tensor) {
        must(self.linalg_pinv_rcond_tensor_out(rcond, out))
    }

    /// Like `linalg_pinv_rcond_tensor_out_with`, but panics on an error.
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
        options: impl FnOnce(options::LinalgQrOptions) -> options::LinalgQrOptions,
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
        options: impl FnOnce(options::LinalgQrOutOptions) -> options::LinalgQrOutOptions,
    ) {
        must(self.linalg_qr_out_with(q, r, options))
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
        options: impl FnOnce(options::LinalgSolveOptions) -> options::LinalgSolveOptions,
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
        options: impl FnOnce(
            options::LinalgSolveOutOptions,
        ) -> options::LinalgSolveOutOptions,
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
        options: impl FnOnce(
            options::LinalgSolveExOptions,
        ) -> options::LinalgSolveExOptions,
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
        options: impl FnOnce(
            options::LinalgSolveExOutOptions,
        ) -> options::LinalgSolveExOutOptions,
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
            options::LinalgSolveTriangularOptions,
        ) -> options::LinalgSolveTriangularOptions,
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
            options::LinalgSolveTriangularOutOptions,
        ) -> options::LinalgSolveTriangularOutOptions,
    ) {
        must(self.linalg_solve_triangular_out_with(b, upper, out, options))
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
        options: impl FnOnce(options::LinalgSvdOptions) -> options::LinalgSvdOptions,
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
        options: impl FnOnce(
            options::LinalgSvdOutOptions,
        ) -> options::LinalgSvdOutOptions,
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
        options: impl FnOnce(
            options::LinalgSvdvalsOptions,
        ) -> options::LinalgSvdvalsOptions,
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
        options: impl FnOnce(
            options::LinalgSvdvalsOutOptions,
        ) -> options::LinalgSvdvalsOutOptions,
    ) {
        must(self.linalg_svdvals_out_with(out, options))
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
        options: impl FnOnce(
            options::LinalgTensorinvOptions,
        ) -> options::LinalgTensorinvOptions,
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
        options: impl FnOnce(
            options::LinalgTensorinvOutOptions,
        ) -> options::LinalgTensorinvOutOptions,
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
        options: impl FnOnce(
            options::LinalgTensorsolveOptions,
        ) -> options::LinalgTensorsolveOptions,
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
        options: impl FnOnce(
            options::LinalgTensorsolveOutOptions,
        ) -> options::LinalgTensorsolveOutOptions,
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
        options: impl FnOnce(
            options::LinalgVanderOptions,
        ) -> options::LinalgVanderOptions,
    ) -> Tensor {
        must(self.linalg_vander_with(options))
    }

    /// Like `linalg_vecdot`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_vecdot(&self, y: &Tensor) -> Tensor {
        must(self.linalg_vecdot(y))
    }

    /// Like `linalg_vecdot_with`, but panics on an error.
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

    /// Like `linalg_vecdot_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_vecdot_out(&self, y: &Tensor, out: &mut Tensor) {
        must(self.linalg_vecdot_out(y, out))
    }

    /// Like `linalg_vecdot_out_with`, but panics on an error.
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
        options: impl FnOnce(
            options::LinalgVectorNormOptions,
        ) -> options::LinalgVectorNormOptions,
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
        options: impl FnOnce(
            options::LinalgVectorNormOutOptions,
        ) -> options::LinalgVectorNormOutOptions,
    ) {
        must(self.linalg_vector_norm_out_with(out, options))
    }
}
