// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// zero(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_zero(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::zero::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// zero_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_zero_(TensorMut self, Results<>*) try {
  Written written_self{"zero_", self};
  at::_ops::zero_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// zero.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_zero_out(
    TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::zero_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
