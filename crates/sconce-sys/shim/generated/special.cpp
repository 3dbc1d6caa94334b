// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// special_airy_ai(Tensor x) -> Tensor
SCONCE_EXPORT Status sconce_op_special_airy_ai(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_airy_ai::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_airy_ai.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_airy_ai_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_airy_ai.out", out};
  Outputs outputs{"special_airy_ai.out", {&out}, {self}};
  at::_ops::special_airy_ai_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_bessel_j0(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_bessel_j0(
    TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_bessel_j0::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_bessel_j0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_bessel_j0_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_bessel_j0.out", out};
  Outputs outputs{"special_bessel_j0.out", {&out}, {self}};
  at::_ops::special_bessel_j0_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_bessel_j1(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_bessel_j1(
    TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_bessel_j1::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_bessel_j1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_bessel_j1_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_bessel_j1.out", out};
  Outputs outputs{"special_bessel_j1.out", {&out}, {self}};
  at::_ops::special_bessel_j1_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_bessel_y0(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_bessel_y0(
    TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_bessel_y0::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_bessel_y0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_bessel_y0_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_bessel_y0.out", out};
  Outputs outputs{"special_bessel_y0.out", {&out}, {self}};
  at::_ops::special_bessel_y0_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_bessel_y1(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_bessel_y1(
    TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_bessel_y1::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_bessel_y1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_bessel_y1_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_bessel_y1.out", out};
  Outputs outputs{"special_bessel_y1.out", {&out}, {self}};
  at::_ops::special_bessel_y1_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_chebyshev_polynomial_t(
    TensorRef self, TensorRef n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_chebyshev_polynomial_t::call(self.get(), n.get()));
  return ok;
}
SCONCE_CATCH(self, n)

// special_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_chebyshev_polynomial_t_n_scalar(
    TensorRef self, Scalar n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_chebyshev_polynomial_t_n_scalar::call(self.get(), n.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_chebyshev_polynomial_t_x_scalar(
    Scalar x, TensorRef n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_chebyshev_polynomial_t_x_scalar::call(x.get(), n.get()));
  return ok;
}
SCONCE_CATCH(n)

// special_chebyshev_polynomial_t.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_chebyshev_polynomial_t_n_scalar_out(
    TensorRef self, Scalar n, TensorMut out, Results<>*) try {
  Written written_out{"special_chebyshev_polynomial_t.n_scalar_out", out};
  Outputs outputs{"special_chebyshev_polynomial_t.n_scalar_out", {&out}, {self}};
  at::_ops::special_chebyshev_polynomial_t_n_scalar_out::call(self.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_chebyshev_polynomial_t.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_chebyshev_polynomial_t_out(
    TensorRef self, TensorRef n, TensorMut out, Results<>*) try {
  Written written_out{"special_chebyshev_polynomial_t.out", out};
  Outputs outputs{"special_chebyshev_polynomial_t.out", {&out}, {self, n}};
  at::_ops::special_chebyshev_polynomial_t_out::call(self.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, n, out)

// special_chebyshev_polynomial_t.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_chebyshev_polynomial_t_x_scalar_out(
    Scalar x, TensorRef n, TensorMut out, Results<>*) try {
  Written written_out{"special_chebyshev_polynomial_t.x_scalar_out", out};
  Outputs outputs{"special_chebyshev_polynomial_t.x_scalar_out", {&out}, {n}};
  at::_ops::special_chebyshev_polynomial_t_x_scalar_out::call(x.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(n, out)

// special_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_chebyshev_polynomial_u(
    TensorRef self, TensorRef n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_chebyshev_polynomial_u::call(self.get(), n.get()));
  return ok;
}
SCONCE_CATCH(self, n)

// special_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_chebyshev_polynomial_u_n_scalar(
    TensorRef self, Scalar n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_chebyshev_polynomial_u_n_scalar::call(self.get(), n.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_chebyshev_polynomial_u_x_scalar(
    Scalar x, TensorRef n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_chebyshev_polynomial_u_x_scalar::call(x.get(), n.get()));
  return ok;
}
SCONCE_CATCH(n)

// special_chebyshev_polynomial_u.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_chebyshev_polynomial_u_n_scalar_out(
    TensorRef self, Scalar n, TensorMut out, Results<>*) try {
  Written written_out{"special_chebyshev_polynomial_u.n_scalar_out", out};
  Outputs outputs{"special_chebyshev_polynomial_u.n_scalar_out", {&out}, {self}};
  at::_ops::special_chebyshev_polynomial_u_n_scalar_out::call(self.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_chebyshev_polynomial_u.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_chebyshev_polynomial_u_out(
    TensorRef self, TensorRef n, TensorMut out, Results<>*) try {
  Written written_out{"special_chebyshev_polynomial_u.out", out};
  Outputs outputs{"special_chebyshev_polynomial_u.out", {&out}, {self, n}};
  at::_ops::special_chebyshev_polynomial_u_out::call(self.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, n, out)

// special_chebyshev_polynomial_u.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_chebyshev_polynomial_u_x_scalar_out(
    Scalar x, TensorRef n, TensorMut out, Results<>*) try {
  Written written_out{"special_chebyshev_polynomial_u.x_scalar_out", out};
  Outputs outputs{"special_chebyshev_polynomial_u.x_scalar_out", {&out}, {n}};
  at::_ops::special_chebyshev_polynomial_u_x_scalar_out::call(x.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(n, out)

// special_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_chebyshev_polynomial_v(
    TensorRef self, TensorRef n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_chebyshev_polynomial_v::call(self.get(), n.get()));
  return ok;
}
SCONCE_CATCH(self, n)

// special_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_chebyshev_polynomial_v_n_scalar(
    TensorRef self, Scalar n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_chebyshev_polynomial_v_n_scalar::call(self.get(), n.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_chebyshev_polynomial_v_x_scalar(
    Scalar x, TensorRef n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_chebyshev_polynomial_v_x_scalar::call(x.get(), n.get()));
  return ok;
}
SCONCE_CATCH(n)

// special_chebyshev_polynomial_v.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_chebyshev_polynomial_v_n_scalar_out(
    TensorRef self, Scalar n, TensorMut out, Results<>*) try {
  Written written_out{"special_chebyshev_polynomial_v.n_scalar_out", out};
  Outputs outputs{"special_chebyshev_polynomial_v.n_scalar_out", {&out}, {self}};
  at::_ops::special_chebyshev_polynomial_v_n_scalar_out::call(self.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_chebyshev_polynomial_v.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_chebyshev_polynomial_v_out(
    TensorRef self, TensorRef n, TensorMut out, Results<>*) try {
  Written written_out{"special_chebyshev_polynomial_v.out", out};
  Outputs outputs{"special_chebyshev_polynomial_v.out", {&out}, {self, n}};
  at::_ops::special_chebyshev_polynomial_v_out::call(self.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, n, out)

// special_chebyshev_polynomial_v.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_chebyshev_polynomial_v_x_scalar_out(
    Scalar x, TensorRef n, TensorMut out, Results<>*) try {
  Written written_out{"special_chebyshev_polynomial_v.x_scalar_out", out};
  Outputs outputs{"special_chebyshev_polynomial_v.x_scalar_out", {&out}, {n}};
  at::_ops::special_chebyshev_polynomial_v_x_scalar_out::call(x.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(n, out)

// special_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_chebyshev_polynomial_w(
    TensorRef self, TensorRef n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_chebyshev_polynomial_w::call(self.get(), n.get()));
  return ok;
}
SCONCE_CATCH(self, n)

// special_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_chebyshev_polynomial_w_n_scalar(
    TensorRef self, Scalar n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_chebyshev_polynomial_w_n_scalar::call(self.get(), n.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_chebyshev_polynomial_w_x_scalar(
    Scalar x, TensorRef n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_chebyshev_polynomial_w_x_scalar::call(x.get(), n.get()));
  return ok;
}
SCONCE_CATCH(n)

// special_chebyshev_polynomial_w.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_chebyshev_polynomial_w_n_scalar_out(
    TensorRef self, Scalar n, TensorMut out, Results<>*) try {
  Written written_out{"special_chebyshev_polynomial_w.n_scalar_out", out};
  Outputs outputs{"special_chebyshev_polynomial_w.n_scalar_out", {&out}, {self}};
  at::_ops::special_chebyshev_polynomial_w_n_scalar_out::call(self.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_chebyshev_polynomial_w.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_chebyshev_polynomial_w_out(
    TensorRef self, TensorRef n, TensorMut out, Results<>*) try {
  Written written_out{"special_chebyshev_polynomial_w.out", out};
  Outputs outputs{"special_chebyshev_polynomial_w.out", {&out}, {self, n}};
  at::_ops::special_chebyshev_polynomial_w_out::call(self.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, n, out)

// special_chebyshev_polynomial_w.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_chebyshev_polynomial_w_x_scalar_out(
    Scalar x, TensorRef n, TensorMut out, Results<>*) try {
  Written written_out{"special_chebyshev_polynomial_w.x_scalar_out", out};
  Outputs outputs{"special_chebyshev_polynomial_w.x_scalar_out", {&out}, {n}};
  at::_ops::special_chebyshev_polynomial_w_x_scalar_out::call(x.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(n, out)

// special_digamma(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_digamma(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_digamma::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_digamma_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_digamma.out", out};
  Outputs outputs{"special_digamma.out", {&out}, {self}};
  at::_ops::special_digamma_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_entr(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_entr(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_entr::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_entr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_entr_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_entr.out", out};
  Outputs outputs{"special_entr.out", {&out}, {self}};
  at::_ops::special_entr_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_erf(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_erf(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_erf::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_erf_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_erf.out", out};
  Outputs outputs{"special_erf.out", {&out}, {self}};
  at::_ops::special_erf_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_erfc(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_erfc(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_erfc::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_erfc_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_erfc.out", out};
  Outputs outputs{"special_erfc.out", {&out}, {self}};
  at::_ops::special_erfc_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_erfcx(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_erfcx(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_erfcx::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_erfcx.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_erfcx_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_erfcx.out", out};
  Outputs outputs{"special_erfcx.out", {&out}, {self}};
  at::_ops::special_erfcx_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_erfinv(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_erfinv(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_erfinv::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_erfinv_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_erfinv.out", out};
  Outputs outputs{"special_erfinv.out", {&out}, {self}};
  at::_ops::special_erfinv_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_exp2(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_exp2(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_exp2::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_exp2_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_exp2.out", out};
  Outputs outputs{"special_exp2.out", {&out}, {self}};
  at::_ops::special_exp2_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_expit(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_expit(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_expit::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_expit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_expit_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_expit.out", out};
  Outputs outputs{"special_expit.out", {&out}, {self}};
  at::_ops::special_expit_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_expm1(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_expm1(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_expm1::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_expm1_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_expm1.out", out};
  Outputs outputs{"special_expm1.out", {&out}, {self}};
  at::_ops::special_expm1_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_gammainc(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_special_gammainc(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_gammainc::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// special_gammainc.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_gammainc_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"special_gammainc.out", out};
  Outputs outputs{"special_gammainc.out", {&out}, {self, other}};
  at::_ops::special_gammainc_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// special_gammaincc(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_special_gammaincc(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_gammaincc::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// special_gammaincc.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_gammaincc_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"special_gammaincc.out", out};
  Outputs outputs{"special_gammaincc.out", {&out}, {self, other}};
  at::_ops::special_gammaincc_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// special_gammaln(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_gammaln(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_gammaln::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_gammaln.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_gammaln_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_gammaln.out", out};
  Outputs outputs{"special_gammaln.out", {&out}, {self}};
  at::_ops::special_gammaln_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_hermite_polynomial_h(Tensor x, Tensor n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_hermite_polynomial_h(
    TensorRef self, TensorRef n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_hermite_polynomial_h::call(self.get(), n.get()));
  return ok;
}
SCONCE_CATCH(self, n)

// special_hermite_polynomial_h.n_scalar(Tensor x, Scalar n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_hermite_polynomial_h_n_scalar(
    TensorRef self, Scalar n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_hermite_polynomial_h_n_scalar::call(self.get(), n.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_hermite_polynomial_h.x_scalar(Scalar x, Tensor n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_hermite_polynomial_h_x_scalar(
    Scalar x, TensorRef n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_hermite_polynomial_h_x_scalar::call(x.get(), n.get()));
  return ok;
}
SCONCE_CATCH(n)

// special_hermite_polynomial_h.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_hermite_polynomial_h_n_scalar_out(
    TensorRef self, Scalar n, TensorMut out, Results<>*) try {
  Written written_out{"special_hermite_polynomial_h.n_scalar_out", out};
  Outputs outputs{"special_hermite_polynomial_h.n_scalar_out", {&out}, {self}};
  at::_ops::special_hermite_polynomial_h_n_scalar_out::call(self.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_hermite_polynomial_h.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_hermite_polynomial_h_out(
    TensorRef self, TensorRef n, TensorMut out, Results<>*) try {
  Written written_out{"special_hermite_polynomial_h.out", out};
  Outputs outputs{"special_hermite_polynomial_h.out", {&out}, {self, n}};
  at::_ops::special_hermite_polynomial_h_out::call(self.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, n, out)

// special_hermite_polynomial_h.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_hermite_polynomial_h_x_scalar_out(
    Scalar x, TensorRef n, TensorMut out, Results<>*) try {
  Written written_out{"special_hermite_polynomial_h.x_scalar_out", out};
  Outputs outputs{"special_hermite_polynomial_h.x_scalar_out", {&out}, {n}};
  at::_ops::special_hermite_polynomial_h_x_scalar_out::call(x.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(n, out)

// special_hermite_polynomial_he(Tensor x, Tensor n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_hermite_polynomial_he(
    TensorRef self, TensorRef n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_hermite_polynomial_he::call(self.get(), n.get()));
  return ok;
}
SCONCE_CATCH(self, n)

// special_hermite_polynomial_he.n_scalar(Tensor x, Scalar n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_hermite_polynomial_he_n_scalar(
    TensorRef self, Scalar n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_hermite_polynomial_he_n_scalar::call(self.get(), n.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_hermite_polynomial_he.x_scalar(Scalar x, Tensor n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_hermite_polynomial_he_x_scalar(
    Scalar x, TensorRef n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_hermite_polynomial_he_x_scalar::call(x.get(), n.get()));
  return ok;
}
SCONCE_CATCH(n)

// special_hermite_polynomial_he.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_hermite_polynomial_he_n_scalar_out(
    TensorRef self, Scalar n, TensorMut out, Results<>*) try {
  Written written_out{"special_hermite_polynomial_he.n_scalar_out", out};
  Outputs outputs{"special_hermite_polynomial_he.n_scalar_out", {&out}, {self}};
  at::_ops::special_hermite_polynomial_he_n_scalar_out::call(self.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_hermite_polynomial_he.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_hermite_polynomial_he_out(
    TensorRef self, TensorRef n, TensorMut out, Results<>*) try {
  Written written_out{"special_hermite_polynomial_he.out", out};
  Outputs outputs{"special_hermite_polynomial_he.out", {&out}, {self, n}};
  at::_ops::special_hermite_polynomial_he_out::call(self.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, n, out)

// special_hermite_polynomial_he.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_hermite_polynomial_he_x_scalar_out(
    Scalar x, TensorRef n, TensorMut out, Results<>*) try {
  Written written_out{"special_hermite_polynomial_he.x_scalar_out", out};
  Outputs outputs{"special_hermite_polynomial_he.x_scalar_out", {&out}, {n}};
  at::_ops::special_hermite_polynomial_he_x_scalar_out::call(x.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(n, out)

// special_i0(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_i0(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_i0::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_i0_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_i0.out", out};
  Outputs outputs{"special_i0.out", {&out}, {self}};
  at::_ops::special_i0_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_i0e(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_i0e(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_i0e::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_i0e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_i0e_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_i0e.out", out};
  Outputs outputs{"special_i0e.out", {&out}, {self}};
  at::_ops::special_i0e_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_i1(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_i1(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_i1::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_i1_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_i1.out", out};
  Outputs outputs{"special_i1.out", {&out}, {self}};
  at::_ops::special_i1_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_i1e(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_i1e(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_i1e::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_i1e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_special_i1e_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_i1e.out", out};
  Outputs outputs{"special_i1e.out", {&out}, {self}};
  at::_ops::special_i1e_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
