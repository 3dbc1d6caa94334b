// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `special_airy_ai`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_airy_ai(&self) -> Tensor {
        must(self.special_airy_ai())
    }

    /// Like `special_airy_ai_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_airy_ai_out(&self, out: &mut Tensor) {
        must(self.special_airy_ai_out(out))
    }

    /// Like `special_bessel_j0`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_bessel_j0(&self) -> Tensor {
        must(self.special_bessel_j0())
    }

    /// Like `special_bessel_j0_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_bessel_j0_out(&self, out: &mut Tensor) {
        must(self.special_bessel_j0_out(out))
    }

    /// Like `special_bessel_j1`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_bessel_j1(&self) -> Tensor {
        must(self.special_bessel_j1())
    }

    /// Like `special_bessel_j1_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_bessel_j1_out(&self, out: &mut Tensor) {
        must(self.special_bessel_j1_out(out))
    }

    /// Like `special_bessel_y0`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_bessel_y0(&self) -> Tensor {
        must(self.special_bessel_y0())
    }

    /// Like `special_bessel_y0_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_bessel_y0_out(&self, out: &mut Tensor) {
        must(self.special_bessel_y0_out(out))
    }

    /// Like `special_bessel_y1`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_bessel_y1(&self) -> Tensor {
        must(self.special_bessel_y1())
    }

    /// Like `special_bessel_y1_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_bessel_y1_out(&self, out: &mut Tensor) {
        must(self.special_bessel_y1_out(out))
    }

    /// Like `special_chebyshev_polynomial_t`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_t(&self, n: &Tensor) -> Tensor {
        must(self.special_chebyshev_polynomial_t(n))
    }

    /// Like `special_chebyshev_polynomial_t_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_t_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_chebyshev_polynomial_t_scalar(n))
    }

    /// Like `scalar_special_chebyshev_polynomial_t`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_chebyshev_polynomial_t(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_chebyshev_polynomial_t(x, n))
    }

    /// Like `special_chebyshev_polynomial_t_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_t_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_chebyshev_polynomial_t_scalar_out(n, out))
    }

    /// Like `special_chebyshev_polynomial_t_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_t_out(&self, n: &Tensor, out: &mut Tensor) {
        must(self.special_chebyshev_polynomial_t_out(n, out))
    }

    /// Like `scalar_special_chebyshev_polynomial_t_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_chebyshev_polynomial_t_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_chebyshev_polynomial_t_out(x, n, out))
    }

    /// Like `special_chebyshev_polynomial_u`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_u(&self, n: &Tensor) -> Tensor {
        must(self.special_chebyshev_polynomial_u(n))
    }

    /// Like `special_chebyshev_polynomial_u_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_u_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_chebyshev_polynomial_u_scalar(n))
    }

    /// Like `scalar_special_chebyshev_polynomial_u`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_chebyshev_polynomial_u(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_chebyshev_polynomial_u(x, n))
    }

    /// Like `special_chebyshev_polynomial_u_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_u_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_chebyshev_polynomial_u_scalar_out(n, out))
    }

    /// Like `special_chebyshev_polynomial_u_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_u_out(&self, n: &Tensor, out: &mut Tensor) {
        must(self.special_chebyshev_polynomial_u_out(n, out))
    }

    /// Like `scalar_special_chebyshev_polynomial_u_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_chebyshev_polynomial_u_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_chebyshev_polynomial_u_out(x, n, out))
    }

    /// Like `special_chebyshev_polynomial_v`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_v(&self, n: &Tensor) -> Tensor {
        must(self.special_chebyshev_polynomial_v(n))
    }

    /// Like `special_chebyshev_polynomial_v_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_v_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_chebyshev_polynomial_v_scalar(n))
    }

    /// Like `scalar_special_chebyshev_polynomial_v`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_chebyshev_polynomial_v(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_chebyshev_polynomial_v(x, n))
    }

    /// Like `special_chebyshev_polynomial_v_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_v_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_chebyshev_polynomial_v_scalar_out(n, out))
    }

    /// Like `special_chebyshev_polynomial_v_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_v_out(&self, n: &Tensor, out: &mut Tensor) {
        must(self.special_chebyshev_polynomial_v_out(n, out))
    }

    /// Like `scalar_special_chebyshev_polynomial_v_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_chebyshev_polynomial_v_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_chebyshev_polynomial_v_out(x, n, out))
    }

    /// Like `special_chebyshev_polynomial_w`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_w(&self, n: &Tensor) -> Tensor {
        must(self.special_chebyshev_polynomial_w(n))
    }

    /// Like `special_chebyshev_polynomial_w_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_w_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_chebyshev_polynomial_w_scalar(n))
    }

    /// Like `scalar_special_chebyshev_polynomial_w`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_chebyshev_polynomial_w(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_chebyshev_polynomial_w(x, n))
    }

    /// Like `special_chebyshev_polynomial_w_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_w_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_chebyshev_polynomial_w_scalar_out(n, out))
    }

    /// Like `special_chebyshev_polynomial_w_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_w_out(&self, n: &Tensor, out: &mut Tensor) {
        must(self.special_chebyshev_polynomial_w_out(n, out))
    }

    /// Like `scalar_special_chebyshev_polynomial_w_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_chebyshev_polynomial_w_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_chebyshev_polynomial_w_out(x, n, out))
    }

    /// Like `special_digamma`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_digamma(&self) -> Tensor {
        must(self.special_digamma())
    }

    /// Like `special_digamma_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_digamma_out(&self, out: &mut Tensor) {
        must(self.special_digamma_out(out))
    }

    /// Like `special_entr`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_entr(&self) -> Tensor {
        must(self.special_entr())
    }

    /// Like `special_entr_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_entr_out(&self, out: &mut Tensor) {
        must(self.special_entr_out(out))
    }

    /// Like `special_erf`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_erf(&self) -> Tensor {
        must(self.special_erf())
    }

    /// Like `special_erf_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_erf_out(&self, out: &mut Tensor) {
        must(self.special_erf_out(out))
    }

    /// Like `special_erfc`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_erfc(&self) -> Tensor {
        must(self.special_erfc())
    }

    /// Like `special_erfc_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_erfc_out(&self, out: &mut Tensor) {
        must(self.special_erfc_out(out))
    }

    /// Like `special_erfcx`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_erfcx(&self) -> Tensor {
        must(self.special_erfcx())
    }

    /// Like `special_erfcx_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_erfcx_out(&self, out: &mut Tensor) {
        must(self.special_erfcx_out(out))
    }

    /// Like `special_erfinv`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_erfinv(&self) -> Tensor {
        must(self.special_erfinv())
    }

    /// Like `special_erfinv_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_erfinv_out(&self, out: &mut Tensor) {
        must(self.special_erfinv_out(out))
    }

    /// Like `special_exp2`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_exp2(&self) -> Tensor {
        must(self.special_exp2())
    }

    /// Like `special_exp2_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_exp2_out(&self, out: &mut Tensor) {
        must(self.special_exp2_out(out))
    }

    /// Like `special_expit`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_expit(&self) -> Tensor {
        must(self.special_expit())
    }

    /// Like `special_expit_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_expit_out(&self, out: &mut Tensor) {
        must(self.special_expit_out(out))
    }

    /// Like `special_expm1`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_expm1(&self) -> Tensor {
        must(self.special_expm1())
    }

    /// Like `special_expm1_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_expm1_out(&self, out: &mut Tensor) {
        must(self.special_expm1_out(out))
    }

    /// Like `special_gammainc`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_gammainc(&self, other: &Tensor) -> Tensor {
        must(self.special_gammainc(other))
    }

    /// Like `special_gammainc_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_gammainc_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.special_gammainc_out(other, out))
    }

    /// Like `special_gammaincc`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_gammaincc(&self, other: &Tensor) -> Tensor {
        must(self.special_gammaincc(other))
    }

    /// Like `special_gammaincc_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_gammaincc_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.special_gammaincc_out(other, out))
    }

    /// Like `special_gammaln`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_gammaln(&self) -> Tensor {
        must(self.special_gammaln())
    }

    /// Like `special_gammaln_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_gammaln_out(&self, out: &mut Tensor) {
        must(self.special_gammaln_out(out))
    }

    /// Like `special_hermite_polynomial_h`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_hermite_polynomial_h(&self, n: &Tensor) -> Tensor {
        must(self.special_hermite_polynomial_h(n))
    }

    /// Like `special_hermite_polynomial_h_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_hermite_polynomial_h_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_hermite_polynomial_h_scalar(n))
    }

    /// Like `scalar_special_hermite_polynomial_h`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_hermite_polynomial_h(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_hermite_polynomial_h(x, n))
    }

    /// Like `special_hermite_polynomial_h_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_hermite_polynomial_h_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_hermite_polynomial_h_scalar_out(n, out))
    }

    /// Like `special_hermite_polynomial_h_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_hermite_polynomial_h_out(&self, n: &Tensor, out: &mut Tensor) {
        must(self.special_hermite_polynomial_h_out(n, out))
    }

    /// Like `scalar_special_hermite_polynomial_h_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_hermite_polynomial_h_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_hermite_polynomial_h_out(x, n, out))
    }

    /// Like `special_hermite_polynomial_he`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_hermite_polynomial_he(&self, n: &Tensor) -> Tensor {
        must(self.special_hermite_polynomial_he(n))
    }

    /// Like `special_hermite_polynomial_he_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_hermite_polynomial_he_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_hermite_polynomial_he_scalar(n))
    }

    /// Like `scalar_special_hermite_polynomial_he`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_hermite_polynomial_he(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_hermite_polynomial_he(x, n))
    }

    /// Like `special_hermite_polynomial_he_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_hermite_polynomial_he_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_hermite_polynomial_he_scalar_out(n, out))
    }

    /// Like `special_hermite_polynomial_he_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_hermite_polynomial_he_out(&self, n: &Tensor, out: &mut Tensor) {
        must(self.special_hermite_polynomial_he_out(n, out))
    }

    /// Like `scalar_special_hermite_polynomial_he_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_hermite_polynomial_he_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_hermite_polynomial_he_out(x, n, out))
    }

    /// Like `special_i0`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_i0(&self) -> Tensor {
        must(self.special_i0())
    }

    /// Like `special_i0_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_i0_out(&self, out: &mut Tensor) {
        must(self.special_i0_out(out))
    }

    /// Like `special_i0e`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_i0e(&self) -> Tensor {
        must(self.special_i0e())
    }

    /// Like `special_i0e_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_i0e_out(&self, out: &mut Tensor) {
        must(self.special_i0e_out(out))
    }

    /// Like `special_i1`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_i1(&self) -> Tensor {
        must(self.special_i1())
    }

    /// Like `special_i1_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_i1_out(&self, out: &mut Tensor) {
        must(self.special_i1_out(out))
    }

    /// Like `special_i1e`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_i1e(&self) -> Tensor {
        must(self.special_i1e())
    }

    /// Like `special_i1e_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_i1e_out(&self, out: &mut Tensor) {
        must(self.special_i1e_out(out))
    }
}
