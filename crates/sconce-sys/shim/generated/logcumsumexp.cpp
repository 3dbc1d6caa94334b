// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _logcumsumexp(Tensor self, int dim) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__logcumsumexp(
    TensorRef input, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::_logcumsumexp::call(input.get(), dim));
  return ok;
}
SCONCE_CATCH(input)

// _logcumsumexp.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__logcumsumexp_out(
    TensorRef input, int64_t dim, TensorMut out, Results<>*) try {
  at::_ops::_logcumsumexp_out::call(input.get(), dim, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// logcumsumexp(Tensor self, int dim) -> Tensor
SCONCE_EXPORT Status sconce_op_logcumsumexp(
    TensorRef self, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::logcumsumexp::call(self.get(), dim));
  return ok;
}
SCONCE_CATCH(self)

// logcumsumexp.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_logcumsumexp_out(
    TensorRef self, int64_t dim, TensorMut out, Results<>*) try {
  Written written_out{"logcumsumexp.out", out};
  Outputs outputs{"logcumsumexp.out", {&out}, {self}};
  at::_ops::logcumsumexp_out::call(self.get(), dim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
