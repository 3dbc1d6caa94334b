// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// add.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
SCONCE_EXPORT Status sconce_op_add_Scalar(
    TensorRef self, Scalar other, Scalar alpha, Results<at::Tensor>* results) try {
  put(results, at::_ops::add_Scalar::call(self.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self)

// add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
SCONCE_EXPORT Status sconce_op_add_Tensor(
    TensorRef self, TensorRef other, Scalar alpha, Results<at::Tensor>* results) try {
  put(results, at::_ops::add_Tensor::call(self.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// add_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_add__Scalar(
    TensorMut self, Scalar other, Scalar alpha, Results<>*) try {
  Written written_self{"add_.Scalar", self};
  at::_ops::add__Scalar::call(self.get(), other.get(), alpha.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// add_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_add__Tensor(
    TensorMut self, TensorRef other, Scalar alpha, Results<>*) try {
  check::sparse_offset(self.get(), other.get());
  Written written_self{"add_.Tensor", self};
  at::_ops::add__Tensor::call(self.get(), other.get(), alpha.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// add.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_add_Scalar_out(
    TensorRef self, Scalar other, Scalar alpha, TensorMut out, Results<>*) try {
  Written written_out{"add.Scalar_out", out};
  Outputs outputs{"add.Scalar_out", {&out}, {self}};
  at::_ops::add_Scalar_out::call(self.get(), other.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// add.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_add_out(
    TensorRef self, TensorRef other, Scalar alpha, TensorMut out, Results<>*) try {
  Written written_out{"add.out", out};
  Outputs outputs{"add.out", {&out}, {self, other}};
  at::_ops::add_out::call(self.get(), other.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// _add_batch_dim(Tensor self, int batch_dim, int level) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__add_batch_dim(
    TensorRef input, int64_t batch_dim, int64_t level, Results<at::Tensor>* results) try {
  put(results, at::_ops::_add_batch_dim::call(input.get(), batch_dim, level));
  return ok;
}
SCONCE_CATCH(input)

// _add_relu.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__add_relu_Scalar(
    TensorRef input, Scalar other, Scalar alpha, Results<at::Tensor>* results) try {
  put(results, at::_ops::_add_relu_Scalar::call(input.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(input)

// _add_relu.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__add_relu_Tensor(
    TensorRef input, TensorRef other, Scalar alpha, Results<at::Tensor>* results) try {
  put(results, at::_ops::_add_relu_Tensor::call(input.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _add_relu_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__add_relu__Scalar(
    TensorMut input, Scalar other, Scalar alpha, Results<>*) try {
  at::_ops::_add_relu__Scalar::call(input.get(), other.get(), alpha.get());
  return ok;
}
SCONCE_CATCH(input)

// _add_relu_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__add_relu__Tensor(
    TensorMut input, TensorRef other, Scalar alpha, Results<>*) try {
  at::_ops::_add_relu__Tensor::call(input.get(), other.get(), alpha.get());
  return ok;
}
SCONCE_CATCH(input, other)

// _add_relu.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__add_relu_Scalar_out(
    TensorRef input, Scalar other, Scalar alpha, TensorMut out, Results<>*) try {
  at::_ops::_add_relu_Scalar_out::call(input.get(), other.get(), alpha.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _add_relu.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__add_relu_out(
    TensorRef input, TensorRef other, Scalar alpha, TensorMut out, Results<>*) try {
  at::_ops::_add_relu_out::call(input.get(), other.get(), alpha.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

}  // namespace sconce
