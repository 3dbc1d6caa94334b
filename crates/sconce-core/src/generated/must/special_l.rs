// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `special_laguerre_polynomial_l`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_laguerre_polynomial_l(&self, n: &Tensor) -> Tensor {
        must(self.special_laguerre_polynomial_l(n))
    }

    /// Like `special_laguerre_polynomial_l_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_laguerre_polynomial_l_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_laguerre_polynomial_l_scalar(n))
    }

    /// Like `scalar_special_laguerre_polynomial_l`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_laguerre_polynomial_l(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_laguerre_polynomial_l(x, n))
    }

    /// Like `special_laguerre_polynomial_l_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_laguerre_polynomial_l_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_laguerre_polynomial_l_scalar_out(n, out))
    }

    /// Like `special_laguerre_polynomial_l_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_laguerre_polynomial_l_out(&self, n: &Tensor, out: &mut Tensor) {
        must(self.special_laguerre_polynomial_l_out(n, out))
    }

    /// Like `scalar_special_laguerre_polynomial_l_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_laguerre_polynomial_l_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_laguerre_polynomial_l_out(x, n, out))
    }

    /// Like `special_legendre_polynomial_p`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_legendre_polynomial_p(&self, n: &Tensor) -> Tensor {
        must(self.special_legendre_polynomial_p(n))
    }

    /// Like `special_legendre_polynomial_p_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_legendre_polynomial_p_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_legendre_polynomial_p_scalar(n))
    }

    /// Like `scalar_special_legendre_polynomial_p`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_legendre_polynomial_p(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_legendre_polynomial_p(x, n))
    }

    /// Like `special_legendre_polynomial_p_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_legendre_polynomial_p_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_legendre_polynomial_p_scalar_out(n, out))
    }

    /// Like `special_legendre_polynomial_p_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_legendre_polynomial_p_out(&self, n: &Tensor, out: &mut Tensor) {
        must(self.special_legendre_polynomial_p_out(n, out))
    }

    /// Like `scalar_special_legendre_polynomial_p_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_legendre_polynomial_p_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_legendre_polynomial_p_out(x, n, out))
    }

    /// Like `special_log1p`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_log1p(&self) -> Tensor {
        must(self.special_log1p())
    }

    /// Like `special_log1p_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_log1p_out(&self, out: &mut Tensor) {
        must(self.special_log1p_out(out))
    }

    /// Like `special_log_ndtr`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_log_ndtr(&self) -> Tensor {
        must(self.special_log_ndtr())
    }

    /// Like `special_log_ndtr_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_log_ndtr_out(&self, out: &mut Tensor) {
        must(self.special_log_ndtr_out(out))
    }

    /// Like `special_log_softmax`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_log_softmax(&self, dim: i64) -> Tensor {
        must(self.special_log_softmax(dim))
    }

    /// Like `special_log_softmax_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_log_softmax_with(
        &self,
        dim: i64,
        options: impl FnOnce(
            options::SpecialLogSoftmaxOptions,
        ) -> options::SpecialLogSoftmaxOptions,
    ) -> Tensor {
        must(self.special_log_softmax_with(dim, options))
    }

    /// Like `special_logit`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_logit(&self) -> Tensor {
        must(self.special_logit())
    }

    /// Like `special_logit_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_logit_with(
        &self,
        options: impl FnOnce(
            options::SpecialLogitOptions,
        ) -> options::SpecialLogitOptions,
    ) -> Tensor {
        must(self.special_logit_with(options))
    }

    /// Like `special_logit_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_logit_out(&self, out: &mut Tensor) {
        must(self.special_logit_out(out))
    }

    /// Like `special_logit_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_logit_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SpecialLogitOutOptions,
        ) -> options::SpecialLogitOutOptions,
    ) {
        must(self.special_logit_out_with(out, options))
    }

    /// Like `special_logsumexp`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_logsumexp(&self, dim: impl IntList<1>) -> Tensor {
        must(self.special_logsumexp(dim))
    }

    /// Like `special_logsumexp_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_logsumexp_with(
        &self,
        dim: impl IntList<1>,
        options: impl FnOnce(
            options::SpecialLogsumexpOptions,
        ) -> options::SpecialLogsumexpOptions,
    ) -> Tensor {
        must(self.special_logsumexp_with(dim, options))
    }

    /// Like `special_logsumexp_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_logsumexp_out(&self, dim: impl IntList<1>, out: &mut Tensor) {
        must(self.special_logsumexp_out(dim, out))
    }

    /// Like `special_logsumexp_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_logsumexp_out_with(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SpecialLogsumexpOutOptions,
        ) -> options::SpecialLogsumexpOutOptions,
    ) {
        must(self.special_logsumexp_out_with(dim, out, options))
    }

    /// Like `special_modified_bessel_i0`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_modified_bessel_i0(&self) -> Tensor {
        must(self.special_modified_bessel_i0())
    }

    /// Like `special_modified_bessel_i0_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_modified_bessel_i0_out(&self, out: &mut Tensor) {
        must(self.special_modified_bessel_i0_out(out))
    }

    /// Like `special_modified_bessel_i1`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_modified_bessel_i1(&self) -> Tensor {
        must(self.special_modified_bessel_i1())
    }

    /// Like `special_modified_bessel_i1_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_modified_bessel_i1_out(&self, out: &mut Tensor) {
        must(self.special_modified_bessel_i1_out(out))
    }

    /// Like `special_modified_bessel_k0`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_modified_bessel_k0(&self) -> Tensor {
        must(self.special_modified_bessel_k0())
    }

    /// Like `special_modified_bessel_k0_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_modified_bessel_k0_out(&self, out: &mut Tensor) {
        must(self.special_modified_bessel_k0_out(out))
    }

    /// Like `special_modified_bessel_k1`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_modified_bessel_k1(&self) -> Tensor {
        must(self.special_modified_bessel_k1())
    }

    /// Like `special_modified_bessel_k1_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_modified_bessel_k1_out(&self, out: &mut Tensor) {
        must(self.special_modified_bessel_k1_out(out))
    }

    /// Like `special_multigammaln`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_multigammaln(&self, p: i64) -> Tensor {
        must(self.special_multigammaln(p))
    }

    /// Like `special_multigammaln_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_multigammaln_out(&self, p: i64, out: &mut Tensor) {
        must(self.special_multigammaln_out(p, out))
    }

    /// Like `special_ndtr`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_ndtr(&self) -> Tensor {
        must(self.special_ndtr())
    }

    /// Like `special_ndtr_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_ndtr_out(&self, out: &mut Tensor) {
        must(self.special_ndtr_out(out))
    }

    /// Like `special_ndtri`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_ndtri(&self) -> Tensor {
        must(self.special_ndtri())
    }

    /// Like `special_ndtri_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_ndtri_out(&self, out: &mut Tensor) {
        must(self.special_ndtri_out(out))
    }

    /// Like `special_polygamma`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_polygamma(n: i64, input: &Tensor) -> Tensor {
        must(Self::special_polygamma(n, input))
    }

    /// Like `special_polygamma_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_polygamma_out(n: i64, input: &Tensor, out: &mut Tensor) {
        must(Self::special_polygamma_out(n, input, out))
    }

    /// Like `special_psi`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_psi(&self) -> Tensor {
        must(self.special_psi())
    }

    /// Like `special_psi_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_psi_out(&self, out: &mut Tensor) {
        must(self.special_psi_out(out))
    }

    /// Like `special_round`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_round(&self) -> Tensor {
        must(self.special_round())
    }

    /// Like `special_round_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_round_with(
        &self,
        options: impl FnOnce(
            options::SpecialRoundOptions,
        ) -> options::SpecialRoundOptions,
    ) -> Tensor {
        must(self.special_round_with(options))
    }

    /// Like `special_round_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_round_out(&self, out: &mut Tensor) {
        must(self.special_round_out(out))
    }

    /// Like `special_round_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_round_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SpecialRoundOutOptions,
        ) -> options::SpecialRoundOutOptions,
    ) {
        must(self.special_round_out_with(out, options))
    }

    /// Like `special_scaled_modified_bessel_k0`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_scaled_modified_bessel_k0(&self) -> Tensor {
        must(self.special_scaled_modified_bessel_k0())
    }

    /// Like `special_scaled_modified_bessel_k0_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_scaled_modified_bessel_k0_out(&self, out: &mut Tensor) {
        must(self.special_scaled_modified_bessel_k0_out(out))
    }

    /// Like `special_scaled_modified_bessel_k1`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_scaled_modified_bessel_k1(&self) -> Tensor {
        must(self.special_scaled_modified_bessel_k1())
    }

    /// Like `special_scaled_modified_bessel_k1_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_scaled_modified_bessel_k1_out(&self, out: &mut Tensor) {
        must(self.special_scaled_modified_bessel_k1_out(out))
    }

    /// Like `special_shifted_chebyshev_polynomial_t`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_t(&self, n: &Tensor) -> Tensor {
        must(self.special_shifted_chebyshev_polynomial_t(n))
    }

    /// Like `special_shifted_chebyshev_polynomial_t_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_t_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_shifted_chebyshev_polynomial_t_scalar(n))
    }

    /// Like `scalar_special_shifted_chebyshev_polynomial_t`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_shifted_chebyshev_polynomial_t(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_shifted_chebyshev_polynomial_t(x, n))
    }

    /// Like `special_shifted_chebyshev_polynomial_t_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_t_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_shifted_chebyshev_polynomial_t_scalar_out(n, out))
    }

    /// Like `special_shifted_chebyshev_polynomial_t_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_t_out(
        &self,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.special_shifted_chebyshev_polynomial_t_out(n, out))
    }

    /// Like `scalar_special_shifted_chebyshev_polynomial_t_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_shifted_chebyshev_polynomial_t_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_shifted_chebyshev_polynomial_t_out(x, n, out))
    }

    /// Like `special_shifted_chebyshev_polynomial_u`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_u(&self, n: &Tensor) -> Tensor {
        must(self.special_shifted_chebyshev_polynomial_u(n))
    }

    /// Like `special_shifted_chebyshev_polynomial_u_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_u_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_shifted_chebyshev_polynomial_u_scalar(n))
    }

    /// Like `scalar_special_shifted_chebyshev_polynomial_u`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_shifted_chebyshev_polynomial_u(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_shifted_chebyshev_polynomial_u(x, n))
    }

    /// Like `special_shifted_chebyshev_polynomial_u_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_u_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_shifted_chebyshev_polynomial_u_scalar_out(n, out))
    }

    /// Like `special_shifted_chebyshev_polynomial_u_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_u_out(
        &self,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.special_shifted_chebyshev_polynomial_u_out(n, out))
    }

    /// Like `scalar_special_shifted_chebyshev_polynomial_u_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_shifted_chebyshev_polynomial_u_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_shifted_chebyshev_polynomial_u_out(x, n, out))
    }

    /// Like `special_shifted_chebyshev_polynomial_v`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_v(&self, n: &Tensor) -> Tensor {
        must(self.special_shifted_chebyshev_polynomial_v(n))
    }

    /// Like `special_shifted_chebyshev_polynomial_v_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_v_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_shifted_chebyshev_polynomial_v_scalar(n))
    }

    /// Like `scalar_special_shifted_chebyshev_polynomial_v`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_shifted_chebyshev_polynomial_v(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_shifted_chebyshev_polynomial_v(x, n))
    }

    /// Like `special_shifted_chebyshev_polynomial_v_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_v_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_shifted_chebyshev_polynomial_v_scalar_out(n, out))
    }

    /// Like `special_shifted_chebyshev_polynomial_v_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_v_out(
        &self,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.special_shifted_chebyshev_polynomial_v_out(n, out))
    }

    /// Like `scalar_special_shifted_chebyshev_polynomial_v_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_shifted_chebyshev_polynomial_v_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_shifted_chebyshev_polynomial_v_out(x, n, out))
    }

    /// Like `special_shifted_chebyshev_polynomial_w`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_w(&self, n: &Tensor) -> Tensor {
        must(self.special_shifted_chebyshev_polynomial_w(n))
    }

    /// Like `special_shifted_chebyshev_polynomial_w_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_w_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_shifted_chebyshev_polynomial_w_scalar(n))
    }

    /// Like `scalar_special_shifted_chebyshev_polynomial_w`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_shifted_chebyshev_polynomial_w(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_shifted_chebyshev_polynomial_w(x, n))
    }

    /// Like `special_shifted_chebyshev_polynomial_w_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_w_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_shifted_chebyshev_polynomial_w_scalar_out(n, out))
    }

    /// Like `special_shifted_chebyshev_polynomial_w_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_w_out(
        &self,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.special_shifted_chebyshev_polynomial_w_out(n, out))
    }

    /// Like `scalar_special_shifted_chebyshev_polynomial_w_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_shifted_chebyshev_polynomial_w_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_shifted_chebyshev_polynomial_w_out(x, n, out))
    }

    /// Like `special_sinc`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_sinc(&self) -> Tensor {
        must(self.special_sinc())
    }

    /// Like `special_sinc_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_sinc_out(&self, out: &mut Tensor) {
        must(self.special_sinc_out(out))
    }

    /// Like `special_softmax`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_softmax(&self, dim: i64) -> Tensor {
        must(self.special_softmax(dim))
    }

    /// Like `special_softmax_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_softmax_with(
        &self,
        dim: i64,
        options: impl FnOnce(
            options::SpecialSoftmaxOptions,
        ) -> options::SpecialSoftmaxOptions,
    ) -> Tensor {
        must(self.special_softmax_with(dim, options))
    }

    /// Like `special_spherical_bessel_j0`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_spherical_bessel_j0(&self) -> Tensor {
        must(self.special_spherical_bessel_j0())
    }

    /// Like `special_spherical_bessel_j0_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_spherical_bessel_j0_out(&self, out: &mut Tensor) {
        must(self.special_spherical_bessel_j0_out(out))
    }

    /// Like `special_xlog1py`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_xlog1py(&self, other: &Tensor) -> Tensor {
        must(self.special_xlog1py(other))
    }

    /// Like `special_xlog1py_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_xlog1py_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.special_xlog1py_scalar(other))
    }

    /// Like `scalar_special_xlog1py`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_xlog1py(
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_xlog1py(input, other))
    }

    /// Like `special_xlog1py_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_xlog1py_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_xlog1py_scalar_out(other, out))
    }

    /// Like `special_xlog1py_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_xlog1py_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.special_xlog1py_out(other, out))
    }

    /// Like `scalar_special_xlog1py_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_xlog1py_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_xlog1py_out(input, other, out))
    }

    /// Like `special_xlogy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_xlogy(&self, other: &Tensor) -> Tensor {
        must(self.special_xlogy(other))
    }

    /// Like `special_xlogy_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_xlogy_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.special_xlogy_scalar(other))
    }

    /// Like `scalar_special_xlogy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_xlogy(
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_xlogy(input, other))
    }

    /// Like `special_xlogy_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_xlogy_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_xlogy_scalar_out(other, out))
    }

    /// Like `special_xlogy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_xlogy_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.special_xlogy_out(other, out))
    }

    /// Like `scalar_special_xlogy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_xlogy_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_xlogy_out(input, other, out))
    }

    /// Like `special_zeta`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_zeta(&self, other: &Tensor) -> Tensor {
        must(self.special_zeta(other))
    }

    /// Like `special_zeta_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_zeta_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.special_zeta_scalar(other))
    }

    /// Like `scalar_special_zeta`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_zeta(input: impl Into<Scalar>, other: &Tensor) -> Tensor {
        must(Self::scalar_special_zeta(input, other))
    }

    /// Like `special_zeta_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_zeta_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_zeta_scalar_out(other, out))
    }

    /// Like `special_zeta_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_zeta_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.special_zeta_out(other, out))
    }

    /// Like `scalar_special_zeta_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_zeta_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_zeta_out(input, other, out))
    }
}
