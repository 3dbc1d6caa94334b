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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_airy_ai_out(
    TensorRef self, TensorMut out, Results<>*) try {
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_bessel_j0_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_bessel_j1_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_bessel_y0_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_bessel_y1_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_chebyshev_polynomial_t_n_scalar_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_chebyshev_polynomial_t_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_chebyshev_polynomial_t_x_scalar_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_chebyshev_polynomial_u_n_scalar_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_chebyshev_polynomial_u_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_chebyshev_polynomial_u_x_scalar_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_chebyshev_polynomial_v_n_scalar_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_chebyshev_polynomial_v_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_chebyshev_polynomial_v_x_scalar_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_chebyshev_polynomial_w_n_scalar_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_chebyshev_polynomial_w_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_chebyshev_polynomial_w_x_scalar_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_digamma_out(
    TensorRef self, TensorMut out, Results<>*) try {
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_entr_out(
    TensorRef self, TensorMut out, Results<>*) try {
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_erf_out(
    TensorRef self, TensorMut out, Results<>*) try {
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_erfc_out(
    TensorRef self, TensorMut out, Results<>*) try {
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_erfcx_out(
    TensorRef self, TensorMut out, Results<>*) try {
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_erfinv_out(
    TensorRef self, TensorMut out, Results<>*) try {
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_exp2_out(
    TensorRef self, TensorMut out, Results<>*) try {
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_expit_out(
    TensorRef self, TensorMut out, Results<>*) try {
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_expm1_out(
    TensorRef self, TensorMut out, Results<>*) try {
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_gammainc_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_gammaincc_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_gammaln_out(
    TensorRef self, TensorMut out, Results<>*) try {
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_hermite_polynomial_h_n_scalar_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_hermite_polynomial_h_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_hermite_polynomial_h_x_scalar_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_hermite_polynomial_he_n_scalar_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_hermite_polynomial_he_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_hermite_polynomial_he_x_scalar_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_i0_out(
    TensorRef self, TensorMut out, Results<>*) try {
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_i0e_out(
    TensorRef self, TensorMut out, Results<>*) try {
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_i1_out(
    TensorRef self, TensorMut out, Results<>*) try {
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_i1e_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_i1e.out", out};
  Outputs outputs{"special_i1e.out", {&out}, {self}};
  at::_ops::special_i1e_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_laguerre_polynomial_l(Tensor x, Tensor n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_laguerre_polynomial_l(
    TensorRef self, TensorRef n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_laguerre_polynomial_l::call(self.get(), n.get()));
  return ok;
}
SCONCE_CATCH(self, n)

// special_laguerre_polynomial_l.n_scalar(Tensor x, Scalar n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_laguerre_polynomial_l_n_scalar(
    TensorRef self, Scalar n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_laguerre_polynomial_l_n_scalar::call(self.get(), n.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_laguerre_polynomial_l.x_scalar(Scalar x, Tensor n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_laguerre_polynomial_l_x_scalar(
    Scalar x, TensorRef n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_laguerre_polynomial_l_x_scalar::call(x.get(), n.get()));
  return ok;
}
SCONCE_CATCH(n)

// special_laguerre_polynomial_l.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_laguerre_polynomial_l_n_scalar_out(
    TensorRef self, Scalar n, TensorMut out, Results<>*) try {
  Written written_out{"special_laguerre_polynomial_l.n_scalar_out", out};
  Outputs outputs{"special_laguerre_polynomial_l.n_scalar_out", {&out}, {self}};
  at::_ops::special_laguerre_polynomial_l_n_scalar_out::call(self.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_laguerre_polynomial_l.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_laguerre_polynomial_l_out(
    TensorRef self, TensorRef n, TensorMut out, Results<>*) try {
  Written written_out{"special_laguerre_polynomial_l.out", out};
  Outputs outputs{"special_laguerre_polynomial_l.out", {&out}, {self, n}};
  at::_ops::special_laguerre_polynomial_l_out::call(self.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, n, out)

// special_laguerre_polynomial_l.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_laguerre_polynomial_l_x_scalar_out(
    Scalar x, TensorRef n, TensorMut out, Results<>*) try {
  Written written_out{"special_laguerre_polynomial_l.x_scalar_out", out};
  Outputs outputs{"special_laguerre_polynomial_l.x_scalar_out", {&out}, {n}};
  at::_ops::special_laguerre_polynomial_l_x_scalar_out::call(x.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(n, out)

// special_legendre_polynomial_p(Tensor x, Tensor n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_legendre_polynomial_p(
    TensorRef self, TensorRef n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_legendre_polynomial_p::call(self.get(), n.get()));
  return ok;
}
SCONCE_CATCH(self, n)

// special_legendre_polynomial_p.n_scalar(Tensor x, Scalar n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_legendre_polynomial_p_n_scalar(
    TensorRef self, Scalar n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_legendre_polynomial_p_n_scalar::call(self.get(), n.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_legendre_polynomial_p.x_scalar(Scalar x, Tensor n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_legendre_polynomial_p_x_scalar(
    Scalar x, TensorRef n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_legendre_polynomial_p_x_scalar::call(x.get(), n.get()));
  return ok;
}
SCONCE_CATCH(n)

// special_legendre_polynomial_p.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_legendre_polynomial_p_n_scalar_out(
    TensorRef self, Scalar n, TensorMut out, Results<>*) try {
  Written written_out{"special_legendre_polynomial_p.n_scalar_out", out};
  Outputs outputs{"special_legendre_polynomial_p.n_scalar_out", {&out}, {self}};
  at::_ops::special_legendre_polynomial_p_n_scalar_out::call(self.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_legendre_polynomial_p.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_legendre_polynomial_p_out(
    TensorRef self, TensorRef n, TensorMut out, Results<>*) try {
  Written written_out{"special_legendre_polynomial_p.out", out};
  Outputs outputs{"special_legendre_polynomial_p.out", {&out}, {self, n}};
  at::_ops::special_legendre_polynomial_p_out::call(self.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, n, out)

// special_legendre_polynomial_p.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_legendre_polynomial_p_x_scalar_out(
    Scalar x, TensorRef n, TensorMut out, Results<>*) try {
  Written written_out{"special_legendre_polynomial_p.x_scalar_out", out};
  Outputs outputs{"special_legendre_polynomial_p.x_scalar_out", {&out}, {n}};
  at::_ops::special_legendre_polynomial_p_x_scalar_out::call(x.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(n, out)

// special_log1p(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_log1p(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_log1p::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_log1p_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_log1p.out", out};
  Outputs outputs{"special_log1p.out", {&out}, {self}};
  at::_ops::special_log1p_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_log_ndtr(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_log_ndtr(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_log_ndtr::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_log_ndtr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_log_ndtr_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_log_ndtr.out", out};
  Outputs outputs{"special_log_ndtr.out", {&out}, {self}};
  at::_ops::special_log_ndtr_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_log_softmax(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_special_log_softmax(
    TensorRef self, int64_t dim, Maybe<DType> dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_log_softmax::call(self.get(), dim, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_logit(Tensor self, float? eps=None) -> Tensor
SCONCE_EXPORT Status sconce_op_special_logit(
    TensorRef self, Maybe<double> eps, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_logit::call(self.get(), eps.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_logit_out(
    TensorRef self, Maybe<double> eps, TensorMut out, Results<>*) try {
  Written written_out{"special_logit.out", out};
  Outputs outputs{"special_logit.out", {&out}, {self}};
  at::_ops::special_logit_out::call(self.get(), eps.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_special_logsumexp(
    TensorRef self, Ints dim, bool keepdim, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_logsumexp::call(self.get(), dim.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// special_logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_logsumexp_out(
    TensorRef self, Ints dim, bool keepdim, TensorMut out, Results<>*) try {
  Written written_out{"special_logsumexp.out", out};
  Outputs outputs{"special_logsumexp.out", {&out}, {self}};
  at::_ops::special_logsumexp_out::call(self.get(), dim.get(), keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_modified_bessel_i0(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_modified_bessel_i0(
    TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_modified_bessel_i0::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_modified_bessel_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_modified_bessel_i0_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_modified_bessel_i0.out", out};
  Outputs outputs{"special_modified_bessel_i0.out", {&out}, {self}};
  at::_ops::special_modified_bessel_i0_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_modified_bessel_i1(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_modified_bessel_i1(
    TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_modified_bessel_i1::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_modified_bessel_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_modified_bessel_i1_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_modified_bessel_i1.out", out};
  Outputs outputs{"special_modified_bessel_i1.out", {&out}, {self}};
  at::_ops::special_modified_bessel_i1_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_modified_bessel_k0(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_modified_bessel_k0(
    TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_modified_bessel_k0::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_modified_bessel_k0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_modified_bessel_k0_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_modified_bessel_k0.out", out};
  Outputs outputs{"special_modified_bessel_k0.out", {&out}, {self}};
  at::_ops::special_modified_bessel_k0_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_modified_bessel_k1(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_modified_bessel_k1(
    TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_modified_bessel_k1::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_modified_bessel_k1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_modified_bessel_k1_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_modified_bessel_k1.out", out};
  Outputs outputs{"special_modified_bessel_k1.out", {&out}, {self}};
  at::_ops::special_modified_bessel_k1_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_multigammaln(Tensor self, int p) -> Tensor
SCONCE_EXPORT Status sconce_op_special_multigammaln(
    TensorRef self, int64_t p, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_multigammaln::call(self.get(), p));
  return ok;
}
SCONCE_CATCH(self)

// special_multigammaln.out(Tensor self, int p, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_multigammaln_out(
    TensorRef self, int64_t p, TensorMut out, Results<>*) try {
  Written written_out{"special_multigammaln.out", out};
  Outputs outputs{"special_multigammaln.out", {&out}, {self}};
  at::_ops::special_multigammaln_out::call(self.get(), p, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_ndtr(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_ndtr(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_ndtr::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_ndtr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_ndtr_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_ndtr.out", out};
  Outputs outputs{"special_ndtr.out", {&out}, {self}};
  at::_ops::special_ndtr_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_ndtri(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_ndtri(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_ndtri::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_ndtri.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_ndtri_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_ndtri.out", out};
  Outputs outputs{"special_ndtri.out", {&out}, {self}};
  at::_ops::special_ndtri_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_polygamma(int n, Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_polygamma(
    int64_t n, TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_polygamma::call(n, input.get()));
  return ok;
}
SCONCE_CATCH(input)

// special_polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_polygamma_out(
    int64_t n, TensorRef input, TensorMut out, Results<>*) try {
  Written written_out{"special_polygamma.out", out};
  Outputs outputs{"special_polygamma.out", {&out}, {input}};
  at::_ops::special_polygamma_out::call(n, input.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(input, out)

// special_psi(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_psi(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_psi::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_psi.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_psi_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_psi.out", out};
  Outputs outputs{"special_psi.out", {&out}, {self}};
  at::_ops::special_psi_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_round(Tensor self, *, int decimals=0) -> Tensor
SCONCE_EXPORT Status sconce_op_special_round(
    TensorRef self, int64_t decimals, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_round::call(self.get(), decimals));
  return ok;
}
SCONCE_CATCH(self)

// special_round.out(Tensor self, *, int decimals=0, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_round_out(
    TensorRef self, int64_t decimals, TensorMut out, Results<>*) try {
  Written written_out{"special_round.out", out};
  Outputs outputs{"special_round.out", {&out}, {self}};
  at::_ops::special_round_out::call(self.get(), decimals, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_scaled_modified_bessel_k0(Tensor x) -> Tensor
SCONCE_EXPORT Status sconce_op_special_scaled_modified_bessel_k0(
    TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_scaled_modified_bessel_k0::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_scaled_modified_bessel_k0.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_scaled_modified_bessel_k0_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_scaled_modified_bessel_k0.out", out};
  Outputs outputs{"special_scaled_modified_bessel_k0.out", {&out}, {self}};
  at::_ops::special_scaled_modified_bessel_k0_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_scaled_modified_bessel_k1(Tensor x) -> Tensor
SCONCE_EXPORT Status sconce_op_special_scaled_modified_bessel_k1(
    TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_scaled_modified_bessel_k1::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_scaled_modified_bessel_k1.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_scaled_modified_bessel_k1_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_scaled_modified_bessel_k1.out", out};
  Outputs outputs{"special_scaled_modified_bessel_k1.out", {&out}, {self}};
  at::_ops::special_scaled_modified_bessel_k1_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_shifted_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_shifted_chebyshev_polynomial_t(
    TensorRef self, TensorRef n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_shifted_chebyshev_polynomial_t::call(self.get(), n.get()));
  return ok;
}
SCONCE_CATCH(self, n)

// special_shifted_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_shifted_chebyshev_polynomial_t_n_scalar(
    TensorRef self, Scalar n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_shifted_chebyshev_polynomial_t_n_scalar::call(
      self.get(), n.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_shifted_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_shifted_chebyshev_polynomial_t_x_scalar(
    Scalar x, TensorRef n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_shifted_chebyshev_polynomial_t_x_scalar::call(x.get(), n.get()));
  return ok;
}
SCONCE_CATCH(n)

// special_shifted_chebyshev_polynomial_t.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_shifted_chebyshev_polynomial_t_n_scalar_out(
    TensorRef self, Scalar n, TensorMut out, Results<>*) try {
  Written written_out{"special_shifted_chebyshev_polynomial_t.n_scalar_out", out};
  Outputs outputs{"special_shifted_chebyshev_polynomial_t.n_scalar_out", {&out}, {self}};
  at::_ops::special_shifted_chebyshev_polynomial_t_n_scalar_out::call(
      self.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_shifted_chebyshev_polynomial_t.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_shifted_chebyshev_polynomial_t_out(
    TensorRef self, TensorRef n, TensorMut out, Results<>*) try {
  Written written_out{"special_shifted_chebyshev_polynomial_t.out", out};
  Outputs outputs{"special_shifted_chebyshev_polynomial_t.out", {&out}, {self, n}};
  at::_ops::special_shifted_chebyshev_polynomial_t_out::call(self.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, n, out)

// special_shifted_chebyshev_polynomial_t.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_shifted_chebyshev_polynomial_t_x_scalar_out(
    Scalar x, TensorRef n, TensorMut out, Results<>*) try {
  Written written_out{"special_shifted_chebyshev_polynomial_t.x_scalar_out", out};
  Outputs outputs{"special_shifted_chebyshev_polynomial_t.x_scalar_out", {&out}, {n}};
  at::_ops::special_shifted_chebyshev_polynomial_t_x_scalar_out::call(x.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(n, out)

// special_shifted_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_shifted_chebyshev_polynomial_u(
    TensorRef self, TensorRef n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_shifted_chebyshev_polynomial_u::call(self.get(), n.get()));
  return ok;
}
SCONCE_CATCH(self, n)

// special_shifted_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_shifted_chebyshev_polynomial_u_n_scalar(
    TensorRef self, Scalar n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_shifted_chebyshev_polynomial_u_n_scalar::call(
      self.get(), n.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_shifted_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_shifted_chebyshev_polynomial_u_x_scalar(
    Scalar x, TensorRef n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_shifted_chebyshev_polynomial_u_x_scalar::call(x.get(), n.get()));
  return ok;
}
SCONCE_CATCH(n)

// special_shifted_chebyshev_polynomial_u.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_shifted_chebyshev_polynomial_u_n_scalar_out(
    TensorRef self, Scalar n, TensorMut out, Results<>*) try {
  Written written_out{"special_shifted_chebyshev_polynomial_u.n_scalar_out", out};
  Outputs outputs{"special_shifted_chebyshev_polynomial_u.n_scalar_out", {&out}, {self}};
  at::_ops::special_shifted_chebyshev_polynomial_u_n_scalar_out::call(
      self.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_shifted_chebyshev_polynomial_u.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_shifted_chebyshev_polynomial_u_out(
    TensorRef self, TensorRef n, TensorMut out, Results<>*) try {
  Written written_out{"special_shifted_chebyshev_polynomial_u.out", out};
  Outputs outputs{"special_shifted_chebyshev_polynomial_u.out", {&out}, {self, n}};
  at::_ops::special_shifted_chebyshev_polynomial_u_out::call(self.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, n, out)

// special_shifted_chebyshev_polynomial_u.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_shifted_chebyshev_polynomial_u_x_scalar_out(
    Scalar x, TensorRef n, TensorMut out, Results<>*) try {
  Written written_out{"special_shifted_chebyshev_polynomial_u.x_scalar_out", out};
  Outputs outputs{"special_shifted_chebyshev_polynomial_u.x_scalar_out", {&out}, {n}};
  at::_ops::special_shifted_chebyshev_polynomial_u_x_scalar_out::call(x.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(n, out)

// special_shifted_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_shifted_chebyshev_polynomial_v(
    TensorRef self, TensorRef n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_shifted_chebyshev_polynomial_v::call(self.get(), n.get()));
  return ok;
}
SCONCE_CATCH(self, n)

// special_shifted_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_shifted_chebyshev_polynomial_v_n_scalar(
    TensorRef self, Scalar n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_shifted_chebyshev_polynomial_v_n_scalar::call(
      self.get(), n.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_shifted_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_shifted_chebyshev_polynomial_v_x_scalar(
    Scalar x, TensorRef n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_shifted_chebyshev_polynomial_v_x_scalar::call(x.get(), n.get()));
  return ok;
}
SCONCE_CATCH(n)

// special_shifted_chebyshev_polynomial_v.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_shifted_chebyshev_polynomial_v_n_scalar_out(
    TensorRef self, Scalar n, TensorMut out, Results<>*) try {
  Written written_out{"special_shifted_chebyshev_polynomial_v.n_scalar_out", out};
  Outputs outputs{"special_shifted_chebyshev_polynomial_v.n_scalar_out", {&out}, {self}};
  at::_ops::special_shifted_chebyshev_polynomial_v_n_scalar_out::call(
      self.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_shifted_chebyshev_polynomial_v.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_shifted_chebyshev_polynomial_v_out(
    TensorRef self, TensorRef n, TensorMut out, Results<>*) try {
  Written written_out{"special_shifted_chebyshev_polynomial_v.out", out};
  Outputs outputs{"special_shifted_chebyshev_polynomial_v.out", {&out}, {self, n}};
  at::_ops::special_shifted_chebyshev_polynomial_v_out::call(self.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, n, out)

// special_shifted_chebyshev_polynomial_v.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_shifted_chebyshev_polynomial_v_x_scalar_out(
    Scalar x, TensorRef n, TensorMut out, Results<>*) try {
  Written written_out{"special_shifted_chebyshev_polynomial_v.x_scalar_out", out};
  Outputs outputs{"special_shifted_chebyshev_polynomial_v.x_scalar_out", {&out}, {n}};
  at::_ops::special_shifted_chebyshev_polynomial_v_x_scalar_out::call(x.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(n, out)

// special_shifted_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_shifted_chebyshev_polynomial_w(
    TensorRef self, TensorRef n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_shifted_chebyshev_polynomial_w::call(self.get(), n.get()));
  return ok;
}
SCONCE_CATCH(self, n)

// special_shifted_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_shifted_chebyshev_polynomial_w_n_scalar(
    TensorRef self, Scalar n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_shifted_chebyshev_polynomial_w_n_scalar::call(
      self.get(), n.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_shifted_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor
SCONCE_EXPORT Status sconce_op_special_shifted_chebyshev_polynomial_w_x_scalar(
    Scalar x, TensorRef n, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_shifted_chebyshev_polynomial_w_x_scalar::call(x.get(), n.get()));
  return ok;
}
SCONCE_CATCH(n)

// special_shifted_chebyshev_polynomial_w.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_shifted_chebyshev_polynomial_w_n_scalar_out(
    TensorRef self, Scalar n, TensorMut out, Results<>*) try {
  Written written_out{"special_shifted_chebyshev_polynomial_w.n_scalar_out", out};
  Outputs outputs{"special_shifted_chebyshev_polynomial_w.n_scalar_out", {&out}, {self}};
  at::_ops::special_shifted_chebyshev_polynomial_w_n_scalar_out::call(
      self.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_shifted_chebyshev_polynomial_w.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_shifted_chebyshev_polynomial_w_out(
    TensorRef self, TensorRef n, TensorMut out, Results<>*) try {
  Written written_out{"special_shifted_chebyshev_polynomial_w.out", out};
  Outputs outputs{"special_shifted_chebyshev_polynomial_w.out", {&out}, {self, n}};
  at::_ops::special_shifted_chebyshev_polynomial_w_out::call(self.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, n, out)

// special_shifted_chebyshev_polynomial_w.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_shifted_chebyshev_polynomial_w_x_scalar_out(
    Scalar x, TensorRef n, TensorMut out, Results<>*) try {
  Written written_out{"special_shifted_chebyshev_polynomial_w.x_scalar_out", out};
  Outputs outputs{"special_shifted_chebyshev_polynomial_w.x_scalar_out", {&out}, {n}};
  at::_ops::special_shifted_chebyshev_polynomial_w_x_scalar_out::call(x.get(), n.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(n, out)

// special_sinc(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_special_sinc(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_sinc::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_sinc_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_sinc.out", out};
  Outputs outputs{"special_sinc.out", {&out}, {self}};
  at::_ops::special_sinc_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_special_softmax(
    TensorRef self, int64_t dim, Maybe<DType> dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_softmax::call(self.get(), dim, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_spherical_bessel_j0(Tensor x) -> Tensor
SCONCE_EXPORT Status sconce_op_special_spherical_bessel_j0(
    TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_spherical_bessel_j0::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_spherical_bessel_j0.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_spherical_bessel_j0_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"special_spherical_bessel_j0.out", out};
  Outputs outputs{"special_spherical_bessel_j0.out", {&out}, {self}};
  at::_ops::special_spherical_bessel_j0_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_xlog1py(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_special_xlog1py(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_xlog1py::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// special_xlog1py.other_scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_special_xlog1py_other_scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_xlog1py_other_scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_xlog1py.self_scalar(Scalar self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_special_xlog1py_self_scalar(
    Scalar input, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_xlog1py_self_scalar::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(other)

// special_xlog1py.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_xlog1py_other_scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"special_xlog1py.other_scalar_out", out};
  Outputs outputs{"special_xlog1py.other_scalar_out", {&out}, {self}};
  at::_ops::special_xlog1py_other_scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_xlog1py.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_xlog1py_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"special_xlog1py.out", out};
  Outputs outputs{"special_xlog1py.out", {&out}, {self, other}};
  at::_ops::special_xlog1py_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// special_xlog1py.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_xlog1py_self_scalar_out(
    Scalar input, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"special_xlog1py.self_scalar_out", out};
  Outputs outputs{"special_xlog1py.self_scalar_out", {&out}, {other}};
  at::_ops::special_xlog1py_self_scalar_out::call(input.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(other, out)

// special_xlogy(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_special_xlogy(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_xlogy::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// special_xlogy.other_scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_special_xlogy_other_scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_xlogy_other_scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_xlogy.self_scalar(Scalar self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_special_xlogy_self_scalar(
    Scalar input, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_xlogy_self_scalar::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(other)

// special_xlogy.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_xlogy_other_scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"special_xlogy.other_scalar_out", out};
  Outputs outputs{"special_xlogy.other_scalar_out", {&out}, {self}};
  at::_ops::special_xlogy_other_scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_xlogy.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_xlogy_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"special_xlogy.out", out};
  Outputs outputs{"special_xlogy.out", {&out}, {self, other}};
  at::_ops::special_xlogy_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// special_xlogy.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_xlogy_self_scalar_out(
    Scalar input, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"special_xlogy.self_scalar_out", out};
  Outputs outputs{"special_xlogy.self_scalar_out", {&out}, {other}};
  at::_ops::special_xlogy_self_scalar_out::call(input.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(other, out)

// special_zeta(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_special_zeta(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_zeta::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// special_zeta.other_scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_special_zeta_other_scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_zeta_other_scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// special_zeta.self_scalar(Scalar self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_special_zeta_self_scalar(
    Scalar input, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::special_zeta_self_scalar::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(other)

// special_zeta.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_zeta_other_scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"special_zeta.other_scalar_out", out};
  Outputs outputs{"special_zeta.other_scalar_out", {&out}, {self}};
  at::_ops::special_zeta_other_scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// special_zeta.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_zeta_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"special_zeta.out", out};
  Outputs outputs{"special_zeta.out", {&out}, {self, other}};
  at::_ops::special_zeta_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// special_zeta.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_special_zeta_self_scalar_out(
    Scalar input, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"special_zeta.self_scalar_out", out};
  Outputs outputs{"special_zeta.self_scalar_out", {&out}, {other}};
  at::_ops::special_zeta_self_scalar_out::call(input.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(other, out)

}  // namespace sconce
