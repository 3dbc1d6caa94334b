// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `special_airy_ai(Tensor x) -> Tensor`
pub static special_airy_ai: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_airy_ai");

/// `special_airy_ai.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_airy_ai_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_airy_ai.out");

/// `special_bessel_j0(Tensor self) -> Tensor`
pub static special_bessel_j0: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_bessel_j0");

/// `special_bessel_j0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_bessel_j0_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_bessel_j0.out");

/// `special_bessel_j1(Tensor self) -> Tensor`
pub static special_bessel_j1: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_bessel_j1");

/// `special_bessel_j1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_bessel_j1_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_bessel_j1.out");

/// `special_bessel_y0(Tensor self) -> Tensor`
pub static special_bessel_y0: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_bessel_y0");

/// `special_bessel_y0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_bessel_y0_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_bessel_y0.out");

/// `special_bessel_y1(Tensor self) -> Tensor`
pub static special_bessel_y1: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_bessel_y1");

/// `special_bessel_y1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_bessel_y1_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_bessel_y1.out");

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
> = Function::op("special_chebyshev_polynomial_t.n_scalar_out");

/// `special_chebyshev_polynomial_t.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_chebyshev_polynomial_t_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_chebyshev_polynomial_t.out");

/// `special_chebyshev_polynomial_t.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_chebyshev_polynomial_t_x_scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_chebyshev_polynomial_t.x_scalar_out");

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
> = Function::op("special_chebyshev_polynomial_u.n_scalar_out");

/// `special_chebyshev_polynomial_u.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_chebyshev_polynomial_u_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_chebyshev_polynomial_u.out");

/// `special_chebyshev_polynomial_u.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_chebyshev_polynomial_u_x_scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_chebyshev_polynomial_u.x_scalar_out");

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
> = Function::op("special_chebyshev_polynomial_v.n_scalar_out");

/// `special_chebyshev_polynomial_v.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_chebyshev_polynomial_v_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_chebyshev_polynomial_v.out");

/// `special_chebyshev_polynomial_v.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_chebyshev_polynomial_v_x_scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_chebyshev_polynomial_v.x_scalar_out");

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
> = Function::op("special_chebyshev_polynomial_w.n_scalar_out");

/// `special_chebyshev_polynomial_w.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_chebyshev_polynomial_w_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_chebyshev_polynomial_w.out");

/// `special_chebyshev_polynomial_w.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_chebyshev_polynomial_w_x_scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_chebyshev_polynomial_w.x_scalar_out");

/// `special_digamma(Tensor self) -> Tensor`
pub static special_digamma: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_digamma");

/// `special_digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_digamma_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_digamma.out");

/// `special_entr(Tensor self) -> Tensor`
pub static special_entr: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_entr");

/// `special_entr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_entr_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_entr.out");

/// `special_erf(Tensor self) -> Tensor`
pub static special_erf: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_erf");

/// `special_erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_erf_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_erf.out");

/// `special_erfc(Tensor self) -> Tensor`
pub static special_erfc: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_erfc");

/// `special_erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_erfc_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_erfc.out");

/// `special_erfcx(Tensor self) -> Tensor`
pub static special_erfcx: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_erfcx");

/// `special_erfcx.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_erfcx_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_erfcx.out");

/// `special_erfinv(Tensor self) -> Tensor`
pub static special_erfinv: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_erfinv");

/// `special_erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_erfinv_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_erfinv.out");

/// `special_exp2(Tensor self) -> Tensor`
pub static special_exp2: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_exp2");

/// `special_exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_exp2_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_exp2.out");

/// `special_expit(Tensor self) -> Tensor`
pub static special_expit: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_expit");

/// `special_expit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_expit_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_expit.out");

/// `special_expm1(Tensor self) -> Tensor`
pub static special_expm1: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_expm1");

/// `special_expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_expm1_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_expm1.out");

/// `special_gammainc(Tensor self, Tensor other) -> Tensor`
pub static special_gammainc: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_gammainc");

/// `special_gammainc.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_gammainc_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_gammainc.out");

/// `special_gammaincc(Tensor self, Tensor other) -> Tensor`
pub static special_gammaincc: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_gammaincc");

/// `special_gammaincc.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_gammaincc_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_gammaincc.out");

/// `special_gammaln(Tensor self) -> Tensor`
pub static special_gammaln: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_gammaln");

/// `special_gammaln.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_gammaln_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_gammaln.out");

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
> = Function::op("special_hermite_polynomial_h.n_scalar_out");

/// `special_hermite_polynomial_h.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_hermite_polynomial_h_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_hermite_polynomial_h.out");

/// `special_hermite_polynomial_h.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_hermite_polynomial_h_x_scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_hermite_polynomial_h.x_scalar_out");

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
> = Function::op("special_hermite_polynomial_he.n_scalar_out");

/// `special_hermite_polynomial_he.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_hermite_polynomial_he_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_hermite_polynomial_he.out");

/// `special_hermite_polynomial_he.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_hermite_polynomial_he_x_scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_hermite_polynomial_he.x_scalar_out");

/// `special_i0(Tensor self) -> Tensor`
pub static special_i0: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_i0");

/// `special_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_i0_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_i0.out");

/// `special_i0e(Tensor self) -> Tensor`
pub static special_i0e: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_i0e");

/// `special_i0e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_i0e_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_i0e.out");

/// `special_i1(Tensor self) -> Tensor`
pub static special_i1: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_i1");

/// `special_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_i1_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_i1.out");

/// `special_i1e(Tensor self) -> Tensor`
pub static special_i1e: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("special_i1e");

/// `special_i1e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static special_i1e_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("special_i1e.out");
