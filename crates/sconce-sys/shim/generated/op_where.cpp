// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// where(Tensor condition) -> Tensor[]
SCONCE_EXPORT Status sconce_op_where(
    TensorRef self, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::where::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// where.Scalar(Tensor condition, Scalar self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_where_Scalar(
    TensorRef self, Scalar input, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::where_Scalar::call(self.get(), input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// where.ScalarOther(Tensor condition, Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_where_ScalarOther(
    TensorRef self, TensorRef input, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::where_ScalarOther::call(self.get(), input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, input)

// where.ScalarSelf(Tensor condition, Scalar self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_where_ScalarSelf(
    TensorRef self, Scalar input, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::where_ScalarSelf::call(self.get(), input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// where.self(Tensor condition, Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_where_self(
    TensorRef self, TensorRef input, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::where_self::call(self.get(), input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, input, other)

// where.self_out(Tensor condition, Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_where_self_out(
    TensorRef self, TensorRef input, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"where.self_out", out};
  Outputs outputs{"where.self_out", {&out}, {self, input, other}};
  at::_ops::where_self_out::call(self.get(), input.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, input, other, out)

}  // namespace sconce
