// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `special_airy_ai(Tensor x) -> Tensor`
pub static special_airy_ai: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_airy_ai");

/// `special_airy_ai.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_airy_ai_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_airy_ai.out").effect(Effect::Outputs);

/// `special_bessel_j0(Tensor self) -> Tensor`
pub static special_bessel_j0: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_bessel_j0");

/// `special_bessel_j0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_bessel_j0_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_bessel_j0.out").effect(Effect::Outputs);

/// `special_bessel_j1(Tensor self) -> Tensor`
pub static special_bessel_j1: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_bessel_j1");

/// `special_bessel_j1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_bessel_j1_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_bessel_j1.out").effect(Effect::Outputs);

/// `special_bessel_y0(Tensor self) -> Tensor`
pub static special_bessel_y0: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_bessel_y0");

/// `special_bessel_y0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_bessel_y0_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_bessel_y0.out").effect(Effect::Outputs);

/// `special_bessel_y1(Tensor self) -> Tensor`
pub static special_bessel_y1: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_bessel_y1");

/// `special_bessel_y1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_bessel_y1_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_bessel_y1.out").effect(Effect::Outputs);

/// `special_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor`
pub static special_chebyshev_polynomial_t: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_chebyshev_polynomial_t");

/// `special_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor`
pub static special_chebyshev_polynomial_t_n_scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("special_chebyshev_polynomial_t.n_scalar");

/// `special_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor`
pub static special_chebyshev_polynomial_t_x_scalar: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_chebyshev_polynomial_t.x_scalar");

/// `special_chebyshev_polynomial_t.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_chebyshev_polynomial_t_n_scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("special_chebyshev_polynomial_t.n_scalar_out").effect(Effect::Outputs);

/// `special_chebyshev_polynomial_t.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_chebyshev_polynomial_t_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_chebyshev_polynomial_t.out").effect(Effect::Outputs);

/// `special_chebyshev_polynomial_t.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_chebyshev_polynomial_t_x_scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_chebyshev_polynomial_t.x_scalar_out").effect(Effect::Outputs);

/// `special_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor`
pub static special_chebyshev_polynomial_u: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_chebyshev_polynomial_u");

/// `special_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor`
pub static special_chebyshev_polynomial_u_n_scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("special_chebyshev_polynomial_u.n_scalar");

/// `special_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor`
pub static special_chebyshev_polynomial_u_x_scalar: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_chebyshev_polynomial_u.x_scalar");

/// `special_chebyshev_polynomial_u.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_chebyshev_polynomial_u_n_scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("special_chebyshev_polynomial_u.n_scalar_out").effect(Effect::Outputs);

/// `special_chebyshev_polynomial_u.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_chebyshev_polynomial_u_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_chebyshev_polynomial_u.out").effect(Effect::Outputs);

/// `special_chebyshev_polynomial_u.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_chebyshev_polynomial_u_x_scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_chebyshev_polynomial_u.x_scalar_out").effect(Effect::Outputs);

/// `special_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor`
pub static special_chebyshev_polynomial_v: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_chebyshev_polynomial_v");

/// `special_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor`
pub static special_chebyshev_polynomial_v_n_scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("special_chebyshev_polynomial_v.n_scalar");

/// `special_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor`
pub static special_chebyshev_polynomial_v_x_scalar: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_chebyshev_polynomial_v.x_scalar");

/// `special_chebyshev_polynomial_v.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_chebyshev_polynomial_v_n_scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("special_chebyshev_polynomial_v.n_scalar_out").effect(Effect::Outputs);

/// `special_chebyshev_polynomial_v.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_chebyshev_polynomial_v_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_chebyshev_polynomial_v.out").effect(Effect::Outputs);

/// `special_chebyshev_polynomial_v.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_chebyshev_polynomial_v_x_scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_chebyshev_polynomial_v.x_scalar_out").effect(Effect::Outputs);

/// `special_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor`
pub static special_chebyshev_polynomial_w: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_chebyshev_polynomial_w");

/// `special_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor`
pub static special_chebyshev_polynomial_w_n_scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("special_chebyshev_polynomial_w.n_scalar");

/// `special_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor`
pub static special_chebyshev_polynomial_w_x_scalar: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_chebyshev_polynomial_w.x_scalar");

/// `special_chebyshev_polynomial_w.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_chebyshev_polynomial_w_n_scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("special_chebyshev_polynomial_w.n_scalar_out").effect(Effect::Outputs);

/// `special_chebyshev_polynomial_w.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_chebyshev_polynomial_w_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_chebyshev_polynomial_w.out").effect(Effect::Outputs);

/// `special_chebyshev_polynomial_w.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_chebyshev_polynomial_w_x_scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_chebyshev_polynomial_w.x_scalar_out").effect(Effect::Outputs);

/// `special_digamma(Tensor self) -> Tensor`
pub static special_digamma: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_digamma");

/// `special_digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_digamma_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_digamma.out").effect(Effect::Outputs);

/// `special_entr(Tensor self) -> Tensor`
pub static special_entr: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_entr");

/// `special_entr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_entr_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_entr.out").effect(Effect::Outputs);

/// `special_erf(Tensor self) -> Tensor`
pub static special_erf: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_erf");

/// `special_erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_erf_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_erf.out").effect(Effect::Outputs);

/// `special_erfc(Tensor self) -> Tensor`
pub static special_erfc: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_erfc");

/// `special_erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_erfc_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_erfc.out").effect(Effect::Outputs);

/// `special_erfcx(Tensor self) -> Tensor`
pub static special_erfcx: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_erfcx");

/// `special_erfcx.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_erfcx_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_erfcx.out").effect(Effect::Outputs);

/// `special_erfinv(Tensor self) -> Tensor`
pub static special_erfinv: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_erfinv");

/// `special_erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_erfinv_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_erfinv.out").effect(Effect::Outputs);

/// `special_exp2(Tensor self) -> Tensor`
pub static special_exp2: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_exp2");

/// `special_exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_exp2_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_exp2.out").effect(Effect::Outputs);

/// `special_expit(Tensor self) -> Tensor`
pub static special_expit: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_expit");

/// `special_expit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_expit_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_expit.out").effect(Effect::Outputs);

/// `special_expm1(Tensor self) -> Tensor`
pub static special_expm1: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_expm1");

/// `special_expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_expm1_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_expm1.out").effect(Effect::Outputs);

/// `special_gammainc(Tensor self, Tensor other) -> Tensor`
pub static special_gammainc: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_gammainc");

/// `special_gammainc.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_gammainc_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_gammainc.out").effect(Effect::Outputs);

/// `special_gammaincc(Tensor self, Tensor other) -> Tensor`
pub static special_gammaincc: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_gammaincc");

/// `special_gammaincc.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_gammaincc_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_gammaincc.out").effect(Effect::Outputs);

/// `special_gammaln(Tensor self) -> Tensor`
pub static special_gammaln: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_gammaln");

/// `special_gammaln.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_gammaln_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_gammaln.out").effect(Effect::Outputs);

/// `special_hermite_polynomial_h(Tensor x, Tensor n) -> Tensor`
pub static special_hermite_polynomial_h: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_hermite_polynomial_h");

/// `special_hermite_polynomial_h.n_scalar(Tensor x, Scalar n) -> Tensor`
pub static special_hermite_polynomial_h_n_scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("special_hermite_polynomial_h.n_scalar");

/// `special_hermite_polynomial_h.x_scalar(Scalar x, Tensor n) -> Tensor`
pub static special_hermite_polynomial_h_x_scalar: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_hermite_polynomial_h.x_scalar");

/// `special_hermite_polynomial_h.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_hermite_polynomial_h_n_scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("special_hermite_polynomial_h.n_scalar_out").effect(Effect::Outputs);

/// `special_hermite_polynomial_h.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_hermite_polynomial_h_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_hermite_polynomial_h.out").effect(Effect::Outputs);

/// `special_hermite_polynomial_h.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_hermite_polynomial_h_x_scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_hermite_polynomial_h.x_scalar_out").effect(Effect::Outputs);

/// `special_hermite_polynomial_he(Tensor x, Tensor n) -> Tensor`
pub static special_hermite_polynomial_he: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_hermite_polynomial_he");

/// `special_hermite_polynomial_he.n_scalar(Tensor x, Scalar n) -> Tensor`
pub static special_hermite_polynomial_he_n_scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("special_hermite_polynomial_he.n_scalar");

/// `special_hermite_polynomial_he.x_scalar(Scalar x, Tensor n) -> Tensor`
pub static special_hermite_polynomial_he_x_scalar: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_hermite_polynomial_he.x_scalar");

/// `special_hermite_polynomial_he.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_hermite_polynomial_he_n_scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("special_hermite_polynomial_he.n_scalar_out").effect(Effect::Outputs);

/// `special_hermite_polynomial_he.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_hermite_polynomial_he_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_hermite_polynomial_he.out").effect(Effect::Outputs);

/// `special_hermite_polynomial_he.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_hermite_polynomial_he_x_scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_hermite_polynomial_he.x_scalar_out").effect(Effect::Outputs);

/// `special_i0(Tensor self) -> Tensor`
pub static special_i0: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_i0");

/// `special_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_i0_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_i0.out").effect(Effect::Outputs);

/// `special_i0e(Tensor self) -> Tensor`
pub static special_i0e: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_i0e");

/// `special_i0e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_i0e_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_i0e.out").effect(Effect::Outputs);

/// `special_i1(Tensor self) -> Tensor`
pub static special_i1: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_i1");

/// `special_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_i1_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_i1.out").effect(Effect::Outputs);

/// `special_i1e(Tensor self) -> Tensor`
pub static special_i1e: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_i1e");

/// `special_i1e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_i1e_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_i1e.out").effect(Effect::Outputs);

/// `special_laguerre_polynomial_l(Tensor x, Tensor n) -> Tensor`
pub static special_laguerre_polynomial_l: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_laguerre_polynomial_l");

/// `special_laguerre_polynomial_l.n_scalar(Tensor x, Scalar n) -> Tensor`
pub static special_laguerre_polynomial_l_n_scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("special_laguerre_polynomial_l.n_scalar");

/// `special_laguerre_polynomial_l.x_scalar(Scalar x, Tensor n) -> Tensor`
pub static special_laguerre_polynomial_l_x_scalar: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_laguerre_polynomial_l.x_scalar");

/// `special_laguerre_polynomial_l.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_laguerre_polynomial_l_n_scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("special_laguerre_polynomial_l.n_scalar_out").effect(Effect::Outputs);

/// `special_laguerre_polynomial_l.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_laguerre_polynomial_l_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_laguerre_polynomial_l.out").effect(Effect::Outputs);

/// `special_laguerre_polynomial_l.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_laguerre_polynomial_l_x_scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_laguerre_polynomial_l.x_scalar_out").effect(Effect::Outputs);

/// `special_legendre_polynomial_p(Tensor x, Tensor n) -> Tensor`
pub static special_legendre_polynomial_p: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_legendre_polynomial_p");

/// `special_legendre_polynomial_p.n_scalar(Tensor x, Scalar n) -> Tensor`
pub static special_legendre_polynomial_p_n_scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("special_legendre_polynomial_p.n_scalar");

/// `special_legendre_polynomial_p.x_scalar(Scalar x, Tensor n) -> Tensor`
pub static special_legendre_polynomial_p_x_scalar: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_legendre_polynomial_p.x_scalar");

/// `special_legendre_polynomial_p.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_legendre_polynomial_p_n_scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("special_legendre_polynomial_p.n_scalar_out").effect(Effect::Outputs);

/// `special_legendre_polynomial_p.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_legendre_polynomial_p_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_legendre_polynomial_p.out").effect(Effect::Outputs);

/// `special_legendre_polynomial_p.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_legendre_polynomial_p_x_scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_legendre_polynomial_p.x_scalar_out").effect(Effect::Outputs);

/// `special_log1p(Tensor self) -> Tensor`
pub static special_log1p: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_log1p");

/// `special_log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_log1p_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_log1p.out").effect(Effect::Outputs);

/// `special_log_ndtr(Tensor self) -> Tensor`
pub static special_log_ndtr: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_log_ndtr");

/// `special_log_ndtr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_log_ndtr_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_log_ndtr.out").effect(Effect::Outputs);

/// `special_log_softmax(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`
pub static special_log_softmax: Function<
    unsafe extern "C" fn(TensorRef, i64, Maybe<Code>, *mut OptionalHandle) -> Status,
> = Function::op("special_log_softmax");

/// `special_logit(Tensor self, float? eps=None) -> Tensor`
pub static special_logit: Function<
    unsafe extern "C" fn(TensorRef, Maybe<f64>, *mut OptionalHandle) -> Status,
> = Function::op("special_logit");

/// `special_logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_logit_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<f64>, TensorMut, *mut ()) -> Status,
> = Function::op("special_logit.out").effect(Effect::Outputs);

/// `special_logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`
pub static special_logsumexp: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, *mut OptionalHandle) -> Status,
> = Function::op("special_logsumexp");

/// `special_logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_logsumexp_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, TensorMut, *mut ()) -> Status,
> = Function::op("special_logsumexp.out").effect(Effect::Outputs);

/// `special_modified_bessel_i0(Tensor self) -> Tensor`
pub static special_modified_bessel_i0: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_modified_bessel_i0");

/// `special_modified_bessel_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_modified_bessel_i0_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_modified_bessel_i0.out").effect(Effect::Outputs);

/// `special_modified_bessel_i1(Tensor self) -> Tensor`
pub static special_modified_bessel_i1: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_modified_bessel_i1");

/// `special_modified_bessel_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_modified_bessel_i1_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_modified_bessel_i1.out").effect(Effect::Outputs);

/// `special_modified_bessel_k0(Tensor self) -> Tensor`
pub static special_modified_bessel_k0: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_modified_bessel_k0");

/// `special_modified_bessel_k0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_modified_bessel_k0_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_modified_bessel_k0.out").effect(Effect::Outputs);

/// `special_modified_bessel_k1(Tensor self) -> Tensor`
pub static special_modified_bessel_k1: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_modified_bessel_k1");

/// `special_modified_bessel_k1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_modified_bessel_k1_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_modified_bessel_k1.out").effect(Effect::Outputs);

/// `special_multigammaln(Tensor self, int p) -> Tensor`
pub static special_multigammaln: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("special_multigammaln");

/// `special_multigammaln.out(Tensor self, int p, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_multigammaln_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("special_multigammaln.out").effect(Effect::Outputs);

/// `special_ndtr(Tensor self) -> Tensor`
pub static special_ndtr: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_ndtr");

/// `special_ndtr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_ndtr_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_ndtr.out").effect(Effect::Outputs);

/// `special_ndtri(Tensor self) -> Tensor`
pub static special_ndtri: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_ndtri");

/// `special_ndtri.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_ndtri_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_ndtri.out").effect(Effect::Outputs);

/// `special_polygamma(int n, Tensor self) -> Tensor`
pub static special_polygamma: Function<
    unsafe extern "C" fn(i64, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_polygamma");

/// `special_polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_polygamma_out: Function<
    unsafe extern "C" fn(i64, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_polygamma.out").effect(Effect::Outputs);

/// `special_psi(Tensor self) -> Tensor`
pub static special_psi: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_psi");

/// `special_psi.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_psi_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_psi.out").effect(Effect::Outputs);

/// `special_round(Tensor self, *, int decimals=0) -> Tensor`
pub static special_round: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("special_round");

/// `special_round.out(Tensor self, *, int decimals=0, Tensor(a!) out) -> Tensor(a!)`
pub static special_round_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("special_round.out").effect(Effect::Outputs);

/// `special_scaled_modified_bessel_k0(Tensor x) -> Tensor`
pub static special_scaled_modified_bessel_k0: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_scaled_modified_bessel_k0");

/// `special_scaled_modified_bessel_k0.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_scaled_modified_bessel_k0_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_scaled_modified_bessel_k0.out").effect(Effect::Outputs);

/// `special_scaled_modified_bessel_k1(Tensor x) -> Tensor`
pub static special_scaled_modified_bessel_k1: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_scaled_modified_bessel_k1");

/// `special_scaled_modified_bessel_k1.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_scaled_modified_bessel_k1_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_scaled_modified_bessel_k1.out").effect(Effect::Outputs);

/// `special_shifted_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor`
pub static special_shifted_chebyshev_polynomial_t: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_shifted_chebyshev_polynomial_t");

/// `special_shifted_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor`
pub static special_shifted_chebyshev_polynomial_t_n_scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("special_shifted_chebyshev_polynomial_t.n_scalar");

/// `special_shifted_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor`
pub static special_shifted_chebyshev_polynomial_t_x_scalar: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_shifted_chebyshev_polynomial_t.x_scalar");

/// `special_shifted_chebyshev_polynomial_t.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_shifted_chebyshev_polynomial_t_n_scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("special_shifted_chebyshev_polynomial_t.n_scalar_out")
    .effect(Effect::Outputs);

/// `special_shifted_chebyshev_polynomial_t.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_shifted_chebyshev_polynomial_t_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_shifted_chebyshev_polynomial_t.out").effect(Effect::Outputs);

/// `special_shifted_chebyshev_polynomial_t.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_shifted_chebyshev_polynomial_t_x_scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_shifted_chebyshev_polynomial_t.x_scalar_out")
    .effect(Effect::Outputs);

/// `special_shifted_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor`
pub static special_shifted_chebyshev_polynomial_u: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_shifted_chebyshev_polynomial_u");

/// `special_shifted_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor`
pub static special_shifted_chebyshev_polynomial_u_n_scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("special_shifted_chebyshev_polynomial_u.n_scalar");

/// `special_shifted_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor`
pub static special_shifted_chebyshev_polynomial_u_x_scalar: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_shifted_chebyshev_polynomial_u.x_scalar");

/// `special_shifted_chebyshev_polynomial_u.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_shifted_chebyshev_polynomial_u_n_scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("special_shifted_chebyshev_polynomial_u.n_scalar_out")
    .effect(Effect::Outputs);

/// `special_shifted_chebyshev_polynomial_u.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_shifted_chebyshev_polynomial_u_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_shifted_chebyshev_polynomial_u.out").effect(Effect::Outputs);

/// `special_shifted_chebyshev_polynomial_u.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_shifted_chebyshev_polynomial_u_x_scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_shifted_chebyshev_polynomial_u.x_scalar_out")
    .effect(Effect::Outputs);

/// `special_shifted_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor`
pub static special_shifted_chebyshev_polynomial_v: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_shifted_chebyshev_polynomial_v");

/// `special_shifted_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor`
pub static special_shifted_chebyshev_polynomial_v_n_scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("special_shifted_chebyshev_polynomial_v.n_scalar");

/// `special_shifted_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor`
pub static special_shifted_chebyshev_polynomial_v_x_scalar: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_shifted_chebyshev_polynomial_v.x_scalar");

/// `special_shifted_chebyshev_polynomial_v.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_shifted_chebyshev_polynomial_v_n_scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("special_shifted_chebyshev_polynomial_v.n_scalar_out")
    .effect(Effect::Outputs);

/// `special_shifted_chebyshev_polynomial_v.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_shifted_chebyshev_polynomial_v_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_shifted_chebyshev_polynomial_v.out").effect(Effect::Outputs);

/// `special_shifted_chebyshev_polynomial_v.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_shifted_chebyshev_polynomial_v_x_scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_shifted_chebyshev_polynomial_v.x_scalar_out")
    .effect(Effect::Outputs);

/// `special_shifted_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor`
pub static special_shifted_chebyshev_polynomial_w: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_shifted_chebyshev_polynomial_w");

/// `special_shifted_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor`
pub static special_shifted_chebyshev_polynomial_w_n_scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("special_shifted_chebyshev_polynomial_w.n_scalar");

/// `special_shifted_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor`
pub static special_shifted_chebyshev_polynomial_w_x_scalar: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_shifted_chebyshev_polynomial_w.x_scalar");

/// `special_shifted_chebyshev_polynomial_w.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_shifted_chebyshev_polynomial_w_n_scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("special_shifted_chebyshev_polynomial_w.n_scalar_out")
    .effect(Effect::Outputs);

/// `special_shifted_chebyshev_polynomial_w.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_shifted_chebyshev_polynomial_w_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_shifted_chebyshev_polynomial_w.out").effect(Effect::Outputs);

/// `special_shifted_chebyshev_polynomial_w.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_shifted_chebyshev_polynomial_w_x_scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_shifted_chebyshev_polynomial_w.x_scalar_out")
    .effect(Effect::Outputs);

/// `special_sinc(Tensor self) -> Tensor`
pub static special_sinc: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_sinc");

/// `special_sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_sinc_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_sinc.out").effect(Effect::Outputs);

/// `special_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`
pub static special_softmax: Function<
    unsafe extern "C" fn(TensorRef, i64, Maybe<Code>, *mut OptionalHandle) -> Status,
> = Function::op("special_softmax");

/// `special_spherical_bessel_j0(Tensor x) -> Tensor`
pub static special_spherical_bessel_j0: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_spherical_bessel_j0");

/// `special_spherical_bessel_j0.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_spherical_bessel_j0_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_spherical_bessel_j0.out").effect(Effect::Outputs);

/// `special_xlog1py(Tensor self, Tensor other) -> Tensor`
pub static special_xlog1py: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_xlog1py");

/// `special_xlog1py.other_scalar(Tensor self, Scalar other) -> Tensor`
pub static special_xlog1py_other_scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("special_xlog1py.other_scalar");

/// `special_xlog1py.self_scalar(Scalar self, Tensor other) -> Tensor`
pub static special_xlog1py_self_scalar: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_xlog1py.self_scalar");

/// `special_xlog1py.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_xlog1py_other_scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("special_xlog1py.other_scalar_out").effect(Effect::Outputs);

/// `special_xlog1py.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_xlog1py_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_xlog1py.out").effect(Effect::Outputs);

/// `special_xlog1py.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_xlog1py_self_scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_xlog1py.self_scalar_out").effect(Effect::Outputs);

/// `special_xlogy(Tensor self, Tensor other) -> Tensor`
pub static special_xlogy: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_xlogy");

/// `special_xlogy.other_scalar(Tensor self, Scalar other) -> Tensor`
pub static special_xlogy_other_scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("special_xlogy.other_scalar");

/// `special_xlogy.self_scalar(Scalar self, Tensor other) -> Tensor`
pub static special_xlogy_self_scalar: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_xlogy.self_scalar");

/// `special_xlogy.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_xlogy_other_scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("special_xlogy.other_scalar_out").effect(Effect::Outputs);

/// `special_xlogy.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_xlogy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_xlogy.out").effect(Effect::Outputs);

/// `special_xlogy.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_xlogy_self_scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_xlogy.self_scalar_out").effect(Effect::Outputs);

/// `special_zeta(Tensor self, Tensor other) -> Tensor`
pub static special_zeta: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_zeta");

/// `special_zeta.other_scalar(Tensor self, Scalar other) -> Tensor`
pub static special_zeta_other_scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("special_zeta.other_scalar");

/// `special_zeta.self_scalar(Scalar self, Tensor other) -> Tensor`
pub static special_zeta_self_scalar: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_zeta.self_scalar");

/// `special_zeta.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_zeta_other_scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("special_zeta.other_scalar_out").effect(Effect::Outputs);

/// `special_zeta.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_zeta_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_zeta.out").effect(Effect::Outputs);

/// `special_zeta.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_zeta_self_scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_zeta.self_scalar_out").effect(Effect::Outputs);
