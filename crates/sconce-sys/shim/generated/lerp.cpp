// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// lerp.Scalar(Tensor self, Tensor end, Scalar weight) -> Tensor
SCONCE_EXPORT Status sconce_op_lerp_Scalar(
    TensorRef self, TensorRef end, Scalar weight, Results<at::Tensor>* results) try {
  put(results, at::_ops::lerp_Scalar::call(self.get(), end.get(), weight.get()));
  return ok;
}
SCONCE_CATCH(self, end)

// lerp.Tensor(Tensor self, Tensor end, Tensor weight) -> Tensor
SCONCE_EXPORT Status sconce_op_lerp_Tensor(
    TensorRef self, TensorRef end, TensorRef weight, Results<at::Tensor>* results) try {
  put(results, at::_ops::lerp_Tensor::call(self.get(), end.get(), weight.get()));
  return ok;
}
SCONCE_CATCH(self, end, weight)

// lerp_.Scalar(Tensor(a!) self, Tensor end, Scalar weight) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_lerp__Scalar(
    TensorMut self, TensorRef end, Scalar weight, Results<>*) try {
  Written written_self{"lerp_.Scalar", self};
  at::_ops::lerp__Scalar::call(self.get(), end.get(), weight.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, end)

// lerp_.Tensor(Tensor(a!) self, Tensor end, Tensor weight) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_lerp__Tensor(
    TensorMut self, TensorRef end, TensorRef weight, Results<>*) try {
  Written written_self{"lerp_.Tensor", self};
  at::_ops::lerp__Tensor::call(self.get(), end.get(), weight.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, end, weight)

// lerp.Scalar_out(Tensor self, Tensor end, Scalar weight, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_lerp_Scalar_out(
    TensorRef self, TensorRef end, Scalar weight, TensorMut out, Results<>*) try {
  Written written_out{"lerp.Scalar_out", out};
  Outputs outputs{"lerp.Scalar_out", {&out}, {self, end}};
  at::_ops::lerp_Scalar_out::call(self.get(), end.get(), weight.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, end, out)

// lerp.Tensor_out(Tensor self, Tensor end, Tensor weight, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_lerp_Tensor_out(
    TensorRef self, TensorRef end, TensorRef weight, TensorMut out, Results<>*) try {
  Written written_out{"lerp.Tensor_out", out};
  Outputs outputs{"lerp.Tensor_out", {&out}, {self, end, weight}};
  at::_ops::lerp_Tensor_out::call(self.get(), end.get(), weight.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, end, weight, out)

}  // namespace sconce
