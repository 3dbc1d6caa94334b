// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// fmod.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_fmod_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::fmod_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// fmod.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_fmod_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::fmod_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// fmod_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_fmod__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"fmod_.Scalar", self};
  at::_ops::fmod__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// fmod_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_fmod__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"fmod_.Tensor", self};
  at::_ops::fmod__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// fmod.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fmod_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"fmod.Scalar_out", out};
  Outputs outputs{"fmod.Scalar_out", {&out}, {self}};
  at::_ops::fmod_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// fmod.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fmod_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"fmod.Tensor_out", out};
  Outputs outputs{"fmod.Tensor_out", {&out}, {self, other}};
  at::_ops::fmod_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
