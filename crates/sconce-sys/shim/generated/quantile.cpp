// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// quantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_quantile(
    TensorRef self, TensorRef q, Maybe<int64_t> dim, bool keepdim, Str interpolation,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::quantile::call(
      self.get(), q.get(), dim.get(), keepdim, interpolation.get()));
  return ok;
}
SCONCE_CATCH(self, q)

// quantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_quantile_scalar(
    TensorRef self, double q, Maybe<int64_t> dim, bool keepdim, Str interpolation,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::quantile_scalar::call(
      self.get(), q, dim.get(), keepdim, interpolation.get()));
  return ok;
}
SCONCE_CATCH(self)

// quantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_quantile_out(
    TensorRef self, TensorRef q, Maybe<int64_t> dim, bool keepdim, Str interpolation, TensorMut out,
    Results<>*) try {
  Written written_out{"quantile.out", out};
  Outputs outputs{"quantile.out", {&out}, {self, q}};
  at::_ops::quantile_out::call(
      self.get(), q.get(), dim.get(), keepdim, interpolation.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, q, out)

// quantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_quantile_scalar_out(
    TensorRef self, double q, Maybe<int64_t> dim, bool keepdim, Str interpolation, TensorMut out,
    Results<>*) try {
  Written written_out{"quantile.scalar_out", out};
  Outputs outputs{"quantile.scalar_out", {&out}, {self}};
  at::_ops::quantile_scalar_out::call(
      self.get(), q, dim.get(), keepdim, interpolation.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
