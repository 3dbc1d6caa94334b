// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// mul.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_mul_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::mul_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// mul.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_mul_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  check::sparse_product(self.get(), other.get());
  guard::cleared guard_0{self};
  put(results, at::_ops::mul_Tensor::call(self.get(), other.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// mul_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mul__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"mul_.Scalar", self};
  at::_ops::mul__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// mul_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mul__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  check::sparse_product(self.get(), other.get());
  check::sparse_offset(self.get(), other.get());
  Written written_self{"mul_.Tensor", self};
  guard::cleared guard_0{self};
  at::_ops::mul__Tensor::call(self.get(), other.get());
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// mul.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mul_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"mul.Scalar_out", out};
  Outputs outputs{"mul.Scalar_out", {&out}, {self}};
  at::_ops::mul_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// mul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_mul_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  check::sparse_product(self.get(), other.get(), out.get());
  Written written_out{"mul.out", out};
  guard::cleared guard_0{self};
  Outputs outputs{"mul.out", {&out}, {self, other}};
  at::_ops::mul_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
