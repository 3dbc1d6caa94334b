// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _coalesce(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__coalesce(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_coalesce::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _coalesce.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__coalesce_out(
    TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_coalesce_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// coalesce(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_coalesce(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::coalesce::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
