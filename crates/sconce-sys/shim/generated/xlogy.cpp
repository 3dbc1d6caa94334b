// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// xlogy.Scalar_Other(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_xlogy_Scalar_Other(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::xlogy_Scalar_Other::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// xlogy.Scalar_Self(Scalar self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_xlogy_Scalar_Self(
    Scalar input, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::xlogy_Scalar_Self::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(other)

// xlogy.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_xlogy_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::xlogy_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// xlogy_.Scalar_Other(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_xlogy__Scalar_Other(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"xlogy_.Scalar_Other", self};
  at::_ops::xlogy__Scalar_Other::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// xlogy_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_xlogy__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"xlogy_.Tensor", self};
  at::_ops::xlogy__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// xlogy.OutScalar_Other(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_xlogy_OutScalar_Other(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"xlogy.OutScalar_Other", out};
  Outputs outputs{"xlogy.OutScalar_Other", {&out}, {self}};
  at::_ops::xlogy_OutScalar_Other::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// xlogy.OutScalar_Self(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_xlogy_OutScalar_Self(
    Scalar input, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"xlogy.OutScalar_Self", out};
  Outputs outputs{"xlogy.OutScalar_Self", {&out}, {other}};
  at::_ops::xlogy_OutScalar_Self::call(input.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(other, out)

// xlogy.OutTensor(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_xlogy_OutTensor(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"xlogy.OutTensor", out};
  Outputs outputs{"xlogy.OutTensor", {&out}, {self, other}};
  at::_ops::xlogy_OutTensor::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
