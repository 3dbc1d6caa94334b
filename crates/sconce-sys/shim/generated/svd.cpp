// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// svd(Tensor self, bool some=True, bool compute_uv=True) -> (Tensor U, Tensor S, Tensor V)
SCONCE_EXPORT Status sconce_op_svd(
    TensorRef self, bool some, bool compute_uv,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::svd::call(self.get(), some, compute_uv));
  return ok;
}
SCONCE_CATCH(self)

// svd.U(Tensor self, bool some=True, bool compute_uv=True, *, Tensor(a!) U, Tensor(b!) S, Tensor(c!) V) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) V)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_svd_U(
    TensorRef self, bool some, bool compute_uv, TensorMut u, TensorMut s, TensorMut v,
    Results<>*) try {
  Written written_u{"svd.U", u};
  Written written_s{"svd.U", s};
  Written written_v{"svd.U", v};
  Outputs outputs{"svd.U", {&u, &s, &v}, {self}};
  at::_ops::svd_U::call(self.get(), some, compute_uv, u.get(), s.get(), v.get());
  outputs.finish();
  written_v.finish();
  written_s.finish();
  written_u.finish();
  return ok;
}
SCONCE_CATCH(self, u, s, v)

}  // namespace sconce
