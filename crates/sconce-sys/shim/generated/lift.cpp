// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// lift(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_lift(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::lift::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// lift.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_lift_out(
    TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::lift_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// lift_fresh(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_lift_fresh(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::lift_fresh::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// lift_fresh_copy(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_lift_fresh_copy(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::lift_fresh_copy::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// lift_fresh_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_lift_fresh_copy_out(
    TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::lift_fresh_copy_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
