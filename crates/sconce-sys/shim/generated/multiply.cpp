// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// multiply.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_multiply_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::multiply_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// multiply.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_multiply_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  check::sparse_product(self.get(), other.get());
  guard::cleared guard_0{self};
  put(results, at::_ops::multiply_Tensor::call(self.get(), other.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// multiply_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_multiply__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"multiply_.Scalar", self};
  at::_ops::multiply__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// multiply_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_multiply__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  check::sparse_product(self.get(), other.get());
  check::sparse_offset(self.get(), other.get());
  Written written_self{"multiply_.Tensor", self};
  guard::cleared guard_0{self};
  at::_ops::multiply__Tensor::call(self.get(), other.get());
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// multiply.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_multiply_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  check::sparse_product(self.get(), other.get(), out.get());
  Written written_out{"multiply.out", out};
  guard::cleared guard_0{self};
  Outputs outputs{"multiply.out", {&out}, {self, other}};
  at::_ops::multiply_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
