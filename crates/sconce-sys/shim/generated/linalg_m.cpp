// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// linalg_matmul(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_matmul(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  check::same_world(self.get(), other.get());
  check::sparse_mv(self.get(), other.get());
  put(results, at::_ops::linalg_matmul::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// linalg_matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_matmul_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  check::sparse_mv(self.get(), other.get(), out.get());
  Written written_out{"linalg_matmul.out", out};
  Outputs outputs{"linalg_matmul.out", {&out}, {self, other}};
  at::_ops::linalg_matmul_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// linalg_matrix_exp(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_matrix_exp(
    TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_matrix_exp::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_matrix_exp.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_matrix_exp_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"linalg_matrix_exp.out", out};
  Outputs outputs{"linalg_matrix_exp.out", {&out}, {self}};
  at::_ops::linalg_matrix_exp_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_matrix_norm(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_matrix_norm(
    TensorRef self, Scalar ord, Ints dim, bool keepdim, Maybe<DType> dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_matrix_norm::call(
      self.get(), ord.get(), dim.get(), keepdim, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_matrix_norm.str_ord(Tensor self, str ord='fro', int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_matrix_norm_str_ord(
    TensorRef self, Str ord, Ints dim, bool keepdim, Maybe<DType> dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_matrix_norm_str_ord::call(
      self.get(), ord.get(), dim.get(), keepdim, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_matrix_norm.out(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_matrix_norm_out(
    TensorRef self, Scalar ord, Ints dim, bool keepdim, Maybe<DType> dtype, TensorMut out,
    Results<>*) try {
  Written written_out{"linalg_matrix_norm.out", out};
  Outputs outputs{"linalg_matrix_norm.out", {&out}, {self}};
  at::_ops::linalg_matrix_norm_out::call(
      self.get(), ord.get(), dim.get(), keepdim, dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_matrix_norm.str_ord_out(Tensor self, str ord='fro', int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_matrix_norm_str_ord_out(
    TensorRef self, Str ord, Ints dim, bool keepdim, Maybe<DType> dtype, TensorMut out,
    Results<>*) try {
  Written written_out{"linalg_matrix_norm.str_ord_out", out};
  Outputs outputs{"linalg_matrix_norm.str_ord_out", {&out}, {self}};
  at::_ops::linalg_matrix_norm_str_ord_out::call(
      self.get(), ord.get(), dim.get(), keepdim, dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_matrix_power(Tensor self, int n) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_matrix_power(
    TensorRef self, int64_t n, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_matrix_power::call(self.get(), n));
  return ok;
}
SCONCE_CATCH(self)

// linalg_matrix_power.out(Tensor self, int n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_matrix_power_out(
    TensorRef self, int64_t n, TensorMut out, Results<>*) try {
  Written written_out{"linalg_matrix_power.out", out};
  Outputs outputs{"linalg_matrix_power.out", {&out}, {self}};
  at::_ops::linalg_matrix_power_out::call(self.get(), n, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_matrix_rank(Tensor self, float tol, bool hermitian=False) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_matrix_rank(
    TensorRef self, double tol, bool hermitian, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_matrix_rank::call(self.get(), tol, hermitian));
  return ok;
}
SCONCE_CATCH(self)

// linalg_matrix_rank.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_matrix_rank_atol_rtol_float(
    TensorRef self, Maybe<double> atol, Maybe<double> rtol, bool hermitian,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_matrix_rank_atol_rtol_float::call(
      self.get(), atol.get(), rtol.get(), hermitian));
  return ok;
}
SCONCE_CATCH(self)

// linalg_matrix_rank.atol_rtol_tensor(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_matrix_rank_atol_rtol_tensor(
    TensorRef self, Maybe<TensorRef> atol, Maybe<TensorRef> rtol, bool hermitian,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_matrix_rank_atol_rtol_tensor::call(
      self.get(), atol.get(), rtol.get(), hermitian));
  return ok;
}
SCONCE_CATCH(self, atol, rtol)

// linalg_matrix_rank.tol_tensor(Tensor input, Tensor tol, bool hermitian=False) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_matrix_rank_tol_tensor(
    TensorRef self, TensorRef tol, bool hermitian, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_matrix_rank_tol_tensor::call(self.get(), tol.get(), hermitian));
  return ok;
}
SCONCE_CATCH(self, tol)

// linalg_matrix_rank.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_matrix_rank_atol_rtol_float_out(
    TensorRef self, Maybe<double> atol, Maybe<double> rtol, bool hermitian, TensorMut out,
    Results<>*) try {
  Written written_out{"linalg_matrix_rank.atol_rtol_float_out", out};
  Outputs outputs{"linalg_matrix_rank.atol_rtol_float_out", {&out}, {self}};
  at::_ops::linalg_matrix_rank_atol_rtol_float_out::call(
      self.get(), atol.get(), rtol.get(), hermitian, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_matrix_rank.atol_rtol_tensor_out(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_matrix_rank_atol_rtol_tensor_out(
    TensorRef self, Maybe<TensorRef> atol, Maybe<TensorRef> rtol, bool hermitian, TensorMut out,
    Results<>*) try {
  Written written_out{"linalg_matrix_rank.atol_rtol_tensor_out", out};
  Outputs outputs{"linalg_matrix_rank.atol_rtol_tensor_out", {&out}, {self, atol, rtol}};
  at::_ops::linalg_matrix_rank_atol_rtol_tensor_out::call(
      self.get(), atol.get(), rtol.get(), hermitian, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, atol, rtol, out)

// linalg_matrix_rank.out(Tensor self, float tol, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_matrix_rank_out(
    TensorRef self, double tol, bool hermitian, TensorMut out, Results<>*) try {
  Written written_out{"linalg_matrix_rank.out", out};
  Outputs outputs{"linalg_matrix_rank.out", {&out}, {self}};
  at::_ops::linalg_matrix_rank_out::call(self.get(), tol, hermitian, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_matrix_rank.out_tol_tensor(Tensor input, Tensor tol, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_matrix_rank_out_tol_tensor(
    TensorRef self, TensorRef tol, bool hermitian, TensorMut out, Results<>*) try {
  Written written_out{"linalg_matrix_rank.out_tol_tensor", out};
  Outputs outputs{"linalg_matrix_rank.out_tol_tensor", {&out}, {self, tol}};
  at::_ops::linalg_matrix_rank_out_tol_tensor::call(self.get(), tol.get(), hermitian, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, tol, out)

#if SCONCE_SINCE(2, 14)
// linalg_matrix_sqrth(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_matrix_sqrth(
    TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_matrix_sqrth::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)
#endif

#if SCONCE_SINCE(2, 14)
// linalg_matrix_sqrth.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_matrix_sqrth_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"linalg_matrix_sqrth.out", out};
  Outputs outputs{"linalg_matrix_sqrth.out", {&out}, {self}};
  at::_ops::linalg_matrix_sqrth_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)
#endif

// linalg_multi_dot(Tensor[] tensors) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_multi_dot(
    Tensors tensors, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_multi_dot::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// linalg_multi_dot.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_multi_dot_out(
    Tensors tensors, TensorMut out, Results<>*) try {
  Written written_out{"linalg_multi_dot.out", out};
  Outputs outputs{"linalg_multi_dot.out", {&out}, {tensors}};
  at::_ops::linalg_multi_dot_out::call(tensors.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(tensors, out)

// linalg_norm(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_norm(
    TensorRef self, Maybe<Scalar> ord, Maybe<Ints> dim, bool keepdim, Maybe<DType> dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_norm::call(
      self.get(), ord.get(), dim.get(), keepdim, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_norm.ord_str(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_norm_ord_str(
    TensorRef self, Str ord, Maybe<Ints> dim, bool keepdim, Maybe<DType> dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_norm_ord_str::call(
      self.get(), ord.get(), dim.get(), keepdim, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_norm.ord_str_out(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_norm_ord_str_out(
    TensorRef self, Str ord, Maybe<Ints> dim, bool keepdim, Maybe<DType> dtype, TensorMut out,
    Results<>*) try {
  Written written_out{"linalg_norm.ord_str_out", out};
  Outputs outputs{"linalg_norm.ord_str_out", {&out}, {self}};
  at::_ops::linalg_norm_ord_str_out::call(
      self.get(), ord.get(), dim.get(), keepdim, dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_norm.out(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_norm_out(
    TensorRef self, Maybe<Scalar> ord, Maybe<Ints> dim, bool keepdim, Maybe<DType> dtype,
    TensorMut out, Results<>*) try {
  Written written_out{"linalg_norm.out", out};
  Outputs outputs{"linalg_norm.out", {&out}, {self}};
  at::_ops::linalg_norm_out::call(
      self.get(), ord.get(), dim.get(), keepdim, dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_pinv(Tensor self, float rcond, bool hermitian=False) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_pinv(
    TensorRef self, double rcond, bool hermitian, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_pinv::call(self.get(), rcond, hermitian));
  return ok;
}
SCONCE_CATCH(self)

// linalg_pinv.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_pinv_atol_rtol_float(
    TensorRef self, Maybe<double> atol, Maybe<double> rtol, bool hermitian,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_pinv_atol_rtol_float::call(
      self.get(), atol.get(), rtol.get(), hermitian));
  return ok;
}
SCONCE_CATCH(self)

// linalg_pinv.atol_rtol_tensor(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_pinv_atol_rtol_tensor(
    TensorRef self, Maybe<TensorRef> atol, Maybe<TensorRef> rtol, bool hermitian,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_pinv_atol_rtol_tensor::call(
      self.get(), atol.get(), rtol.get(), hermitian));
  return ok;
}
SCONCE_CATCH(self, atol, rtol)

// linalg_pinv.rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_pinv_rcond_tensor(
    TensorRef self, TensorRef rcond, bool hermitian, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_pinv_rcond_tensor::call(self.get(), rcond.get(), hermitian));
  return ok;
}
SCONCE_CATCH(self, rcond)

// linalg_pinv.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_pinv_atol_rtol_float_out(
    TensorRef self, Maybe<double> atol, Maybe<double> rtol, bool hermitian, TensorMut out,
    Results<>*) try {
  Written written_out{"linalg_pinv.atol_rtol_float_out", out};
  Outputs outputs{"linalg_pinv.atol_rtol_float_out", {&out}, {self}};
  at::_ops::linalg_pinv_atol_rtol_float_out::call(
      self.get(), atol.get(), rtol.get(), hermitian, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_pinv.atol_rtol_tensor_out(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_pinv_atol_rtol_tensor_out(
    TensorRef self, Maybe<TensorRef> atol, Maybe<TensorRef> rtol, bool hermitian, TensorMut out,
    Results<>*) try {
  Written written_out{"linalg_pinv.atol_rtol_tensor_out", out};
  Outputs outputs{"linalg_pinv.atol_rtol_tensor_out", {&out}, {self, atol, rtol}};
  at::_ops::linalg_pinv_atol_rtol_tensor_out::call(
      self.get(), atol.get(), rtol.get(), hermitian, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, atol, rtol, out)

// linalg_pinv.out(Tensor self, float rcond, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_pinv_out(
    TensorRef self, double rcond, bool hermitian, TensorMut out, Results<>*) try {
  Written written_out{"linalg_pinv.out", out};
  Outputs outputs{"linalg_pinv.out", {&out}, {self}};
  at::_ops::linalg_pinv_out::call(self.get(), rcond, hermitian, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_pinv.out_rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_pinv_out_rcond_tensor(
    TensorRef self, TensorRef rcond, bool hermitian, TensorMut out, Results<>*) try {
  Written written_out{"linalg_pinv.out_rcond_tensor", out};
  Outputs outputs{"linalg_pinv.out_rcond_tensor", {&out}, {self, rcond}};
  at::_ops::linalg_pinv_out_rcond_tensor::call(self.get(), rcond.get(), hermitian, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, rcond, out)

#if SCONCE_SINCE(2, 14)
// linalg_polar(Tensor A) -> (Tensor U, Tensor H)
SCONCE_EXPORT Status sconce_op_linalg_polar(
    TensorRef self, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::linalg_polar::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)
#endif

#if SCONCE_SINCE(2, 14)
// linalg_polar.out(Tensor A, *, Tensor(a!) U, Tensor(b!) H) -> (Tensor(a!) U, Tensor(b!) H)
SCONCE_EXPORT Status sconce_op_linalg_polar_out(
    TensorRef self, TensorMut u, TensorMut h, Results<>*) try {
  Written written_u{"linalg_polar.out", u};
  Written written_h{"linalg_polar.out", h};
  Outputs outputs{"linalg_polar.out", {&u, &h}, {self}};
  at::_ops::linalg_polar_out::call(self.get(), u.get(), h.get());
  outputs.finish();
  written_h.finish();
  written_u.finish();
  return ok;
}
SCONCE_CATCH(self, u, h)
#endif

// linalg_qr(Tensor A, str mode='reduced') -> (Tensor Q, Tensor R)
SCONCE_EXPORT Status sconce_op_linalg_qr(
    TensorRef self, Str mode, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::linalg_qr::call(self.get(), mode.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_qr.out(Tensor A, str mode='reduced', *, Tensor(a!) Q, Tensor(b!) R) -> (Tensor(a!) Q, Tensor(b!) R)
SCONCE_EXPORT Status sconce_op_linalg_qr_out(
    TensorRef self, Str mode, TensorMut q, TensorMut r, Results<>*) try {
  check::matrix_batch(r.get());
  Written written_q{"linalg_qr.out", q};
  Written written_r{"linalg_qr.out", r};
  Outputs outputs{"linalg_qr.out", {&q, &r}, {self}};
  at::_ops::linalg_qr_out::call(self.get(), mode.get(), q.get(), r.get());
  outputs.finish();
  written_r.finish();
  written_q.finish();
  return ok;
}
SCONCE_CATCH(self, q, r)

// _linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet, Tensor LU, Tensor pivots)
SCONCE_EXPORT Status sconce_op__linalg_slogdet(
    TensorRef a, Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_linalg_slogdet::call(a.get()));
  return ok;
}
SCONCE_CATCH(a)

// _linalg_slogdet.sign(Tensor A, *, Tensor(a!) sign, Tensor(b!) logabsdet, Tensor(c!) LU, Tensor(d!) pivots) -> (Tensor(a!) sign, Tensor(b!) logabsdet, Tensor(c!) LU, Tensor(d!) pivots)
SCONCE_EXPORT Status sconce_op__linalg_slogdet_sign(
    TensorRef a, TensorMut sign, TensorMut logabsdet, TensorMut lu, TensorMut pivots,
    Results<>*) try {
  at::_ops::_linalg_slogdet_sign::call(
      a.get(), sign.get(), logabsdet.get(), lu.get(), pivots.get());
  return ok;
}
SCONCE_CATCH(a, sign, logabsdet, lu, pivots)

// linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet)
SCONCE_EXPORT Status sconce_op_linalg_slogdet(
    TensorRef self, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::linalg_slogdet::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_slogdet.out(Tensor A, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!) sign, Tensor(b!) logabsdet)
SCONCE_EXPORT Status sconce_op_linalg_slogdet_out(
    TensorRef self, TensorMut sign, TensorMut logabsdet, Results<>*) try {
  Written written_sign{"linalg_slogdet.out", sign};
  Written written_logabsdet{"linalg_slogdet.out", logabsdet};
  Outputs outputs{"linalg_slogdet.out", {&sign, &logabsdet}, {self}};
  at::_ops::linalg_slogdet_out::call(self.get(), sign.get(), logabsdet.get());
  outputs.finish();
  written_logabsdet.finish();
  written_sign.finish();
  return ok;
}
SCONCE_CATCH(self, sign, logabsdet)

// linalg_solve(Tensor A, Tensor B, *, bool left=True) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_solve(
    TensorRef self, TensorRef b, bool left, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_solve::call(self.get(), b.get(), left));
  return ok;
}
SCONCE_CATCH(self, b)

// linalg_solve.out(Tensor A, Tensor B, *, bool left=True, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_solve_out(
    TensorRef self, TensorRef b, bool left, TensorMut out, Results<>*) try {
  Written written_out{"linalg_solve.out", out};
  Outputs outputs{"linalg_solve.out", {&out}, {self, b}};
  at::_ops::linalg_solve_out::call(self.get(), b.get(), left, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, b, out)

// _linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor result, Tensor LU, Tensor pivots, Tensor info)
SCONCE_EXPORT Status sconce_op__linalg_solve_ex(
    TensorRef a, TensorRef b, bool left, bool check_errors,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_linalg_solve_ex::call(a.get(), b.get(), left, check_errors));
  return ok;
}
SCONCE_CATCH(a, b)

// _linalg_solve_ex.result(Tensor A, Tensor B, *, bool left=True, bool check_errors=False, Tensor(a!) result, Tensor(b!) LU, Tensor(c!) pivots, Tensor(d!) info) -> (Tensor(a!) result, Tensor(b!) LU, Tensor(c!) pivots, Tensor(d!) info)
SCONCE_EXPORT Status sconce_op__linalg_solve_ex_result(
    TensorRef a, TensorRef b, bool left, bool check_errors, TensorMut result, TensorMut lu,
    TensorMut pivots, TensorMut info, Results<>*) try {
  at::_ops::_linalg_solve_ex_result::call(
      a.get(), b.get(), left, check_errors, result.get(), lu.get(), pivots.get(), info.get());
  return ok;
}
SCONCE_CATCH(a, b, result, lu, pivots, info)

// linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor result, Tensor info)
SCONCE_EXPORT Status sconce_op_linalg_solve_ex(
    TensorRef self, TensorRef b, bool left, bool check_errors,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::linalg_solve_ex::call(self.get(), b.get(), left, check_errors));
  return ok;
}
SCONCE_CATCH(self, b)

// linalg_solve_ex.out(Tensor A, Tensor B, *, bool left=True, bool check_errors=False, Tensor(a!) result, Tensor(b!) info) -> (Tensor(a!) result, Tensor(b!) info)
SCONCE_EXPORT Status sconce_op_linalg_solve_ex_out(
    TensorRef self, TensorRef b, bool left, bool check_errors, TensorMut result, TensorMut info,
    Results<>*) try {
  Written written_result{"linalg_solve_ex.out", result};
  Written written_info{"linalg_solve_ex.out", info};
  Outputs outputs{"linalg_solve_ex.out", {&result, &info}, {self, b}};
  at::_ops::linalg_solve_ex_out::call(
      self.get(), b.get(), left, check_errors, result.get(), info.get());
  outputs.finish();
  written_info.finish();
  written_result.finish();
  return ok;
}
SCONCE_CATCH(self, b, result, info)

// linalg_solve_triangular(Tensor self, Tensor B, *, bool upper, bool left=True, bool unitriangular=False) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_solve_triangular(
    TensorRef self, TensorRef b, bool upper, bool left, bool unitriangular,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_solve_triangular::call(
      self.get(), b.get(), upper, left, unitriangular));
  return ok;
}
SCONCE_CATCH(self, b)

// linalg_solve_triangular.out(Tensor self, Tensor B, *, bool upper, bool left=True, bool unitriangular=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_solve_triangular_out(
    TensorRef self, TensorRef b, bool upper, bool left, bool unitriangular, TensorMut out,
    Results<>*) try {
  Written written_out{"linalg_solve_triangular.out", out};
  Outputs outputs{"linalg_solve_triangular.out", {&out}, {self, b}};
  at::_ops::linalg_solve_triangular_out::call(
      self.get(), b.get(), upper, left, unitriangular, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, b, out)

// _linalg_svd(Tensor A, bool full_matrices=False, bool compute_uv=True, *, str? driver=None) -> (Tensor U, Tensor S, Tensor Vh)
SCONCE_EXPORT Status sconce_op__linalg_svd(
    TensorRef a, bool full_matrices, bool compute_uv, Maybe<Str> driver,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_linalg_svd::call(a.get(), full_matrices, compute_uv, driver.get()));
  return ok;
}
SCONCE_CATCH(a)

// _linalg_svd.U(Tensor A, bool full_matrices=False, bool compute_uv=True, *, str? driver=None, Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh)
SCONCE_EXPORT Status sconce_op__linalg_svd_U(
    TensorRef a, bool full_matrices, bool compute_uv, Maybe<Str> driver, TensorMut u, TensorMut s,
    TensorMut vh, Results<>*) try {
  at::_ops::_linalg_svd_U::call(
      a.get(), full_matrices, compute_uv, driver.get(), u.get(), s.get(), vh.get());
  return ok;
}
SCONCE_CATCH(a, u, s, vh)

// linalg_svd(Tensor A, bool full_matrices=True, *, str? driver=None) -> (Tensor U, Tensor S, Tensor Vh)
SCONCE_EXPORT Status sconce_op_linalg_svd(
    TensorRef self, bool full_matrices, Maybe<Str> driver,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::linalg_svd::call(self.get(), full_matrices, driver.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_svd.U(Tensor A, bool full_matrices=True, *, str? driver=None, Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh)
SCONCE_EXPORT Status sconce_op_linalg_svd_U(
    TensorRef self, bool full_matrices, Maybe<Str> driver, TensorMut u, TensorMut s, TensorMut vh,
    Results<>*) try {
  Written written_u{"linalg_svd.U", u};
  Written written_s{"linalg_svd.U", s};
  Written written_vh{"linalg_svd.U", vh};
  Outputs outputs{"linalg_svd.U", {&u, &s, &vh}, {self}};
  at::_ops::linalg_svd_U::call(
      self.get(), full_matrices, driver.get(), u.get(), s.get(), vh.get());
  outputs.finish();
  written_vh.finish();
  written_s.finish();
  written_u.finish();
  return ok;
}
SCONCE_CATCH(self, u, s, vh)

// linalg_svdvals(Tensor A, *, str? driver=None) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_svdvals(
    TensorRef self, Maybe<Str> driver, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_svdvals::call(self.get(), driver.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_svdvals.out(Tensor A, *, str? driver=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_svdvals_out(
    TensorRef self, Maybe<Str> driver, TensorMut out, Results<>*) try {
  Written written_out{"linalg_svdvals.out", out};
  Outputs outputs{"linalg_svdvals.out", {&out}, {self}};
  at::_ops::linalg_svdvals_out::call(self.get(), driver.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_tensorinv(Tensor self, int ind=2) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_tensorinv(
    TensorRef self, int64_t ind, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_tensorinv::call(self.get(), ind));
  return ok;
}
SCONCE_CATCH(self)

// linalg_tensorinv.out(Tensor self, int ind=2, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_tensorinv_out(
    TensorRef self, int64_t ind, TensorMut out, Results<>*) try {
  Written written_out{"linalg_tensorinv.out", out};
  Outputs outputs{"linalg_tensorinv.out", {&out}, {self}};
  at::_ops::linalg_tensorinv_out::call(self.get(), ind, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_tensorsolve(Tensor self, Tensor other, int[]? dims=None) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_tensorsolve(
    TensorRef self, TensorRef other, Maybe<Ints> dims, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_tensorsolve::call(self.get(), other.get(), dims.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// linalg_tensorsolve.out(Tensor self, Tensor other, int[]? dims=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_tensorsolve_out(
    TensorRef self, TensorRef other, Maybe<Ints> dims, TensorMut out, Results<>*) try {
  Written written_out{"linalg_tensorsolve.out", out};
  Outputs outputs{"linalg_tensorsolve.out", {&out}, {self, other}};
  at::_ops::linalg_tensorsolve_out::call(self.get(), other.get(), dims.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// linalg_vander(Tensor x, *, SymInt? N=None) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_vander(
    TensorRef self, Maybe<int64_t> n, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_vander::call(self.get(), n.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_vecdot(
    TensorRef self, TensorRef y, int64_t dim, Results<at::Tensor>* results) try {
  check::sparse_product(self.get(), y.get());
  put(results, at::_ops::linalg_vecdot::call(self.get(), y.get(), dim));
  return ok;
}
SCONCE_CATCH(self, y)

// linalg_vecdot.out(Tensor x, Tensor y, *, int dim=-1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_vecdot_out(
    TensorRef self, TensorRef y, int64_t dim, TensorMut out, Results<>*) try {
  check::sparse_product(self.get(), y.get());
  Written written_out{"linalg_vecdot.out", out};
  Outputs outputs{"linalg_vecdot.out", {&out}, {self, y}};
  at::_ops::linalg_vecdot_out::call(self.get(), y.get(), dim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, y, out)

// linalg_vector_norm(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_vector_norm(
    TensorRef self, Scalar ord, Maybe<Ints> dim, bool keepdim, Maybe<DType> dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_vector_norm::call(
      self.get(), ord.get(), dim.get(), keepdim, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_vector_norm.out(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_vector_norm_out(
    TensorRef self, Scalar ord, Maybe<Ints> dim, bool keepdim, Maybe<DType> dtype, TensorMut out,
    Results<>*) try {
  Written written_out{"linalg_vector_norm.out", out};
  Outputs outputs{"linalg_vector_norm.out", {&out}, {self}};
  at::_ops::linalg_vector_norm_out::call(
      self.get(), ord.get(), dim.get(), keepdim, dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
