// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// fill.Scalar(Tensor self, Scalar value) -> Tensor
SCONCE_EXPORT Status sconce_op_fill_Scalar(
    TensorRef self, Scalar value, Results<at::Tensor>* results) try {
  put(results, at::_ops::fill_Scalar::call(self.get(), value.get()));
  return ok;
}
SCONCE_CATCH(self)

// fill.Tensor(Tensor self, Tensor value) -> Tensor
SCONCE_EXPORT Status sconce_op_fill_Tensor(
    TensorRef self, TensorRef value, Results<at::Tensor>* results) try {
  guard::cleared guard_0{};
  put(results, at::_ops::fill_Tensor::call(self.get(), value.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, value)

// fill_.Scalar(Tensor(a!) self, Scalar value) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_fill__Scalar(TensorMut self, Scalar value, Results<>*) try {
  Written written_self{"fill_.Scalar", self};
  at::_ops::fill__Scalar::call(self.get(), value.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// fill_.Tensor(Tensor(a!) self, Tensor value) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_fill__Tensor(TensorMut self, TensorRef value, Results<>*) try {
  Written written_self{"fill_.Tensor", self};
  guard::cleared guard_0{};
  at::_ops::fill__Tensor::call(self.get(), value.get());
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, value)

// fill.Scalar_out(Tensor self, Scalar value, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fill_Scalar_out(
    TensorRef self, Scalar value, TensorMut out, Results<>*) try {
  Written written_out{"fill.Scalar_out", out};
  Outputs outputs{"fill.Scalar_out", {&out}, {self}};
  at::_ops::fill_Scalar_out::call(self.get(), value.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// fill.Tensor_out(Tensor self, Tensor value, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fill_Tensor_out(
    TensorRef self, TensorRef value, TensorMut out, Results<>*) try {
  Written written_out{"fill.Tensor_out", out};
  guard::cleared guard_0{};
  Outputs outputs{"fill.Tensor_out", {&out}, {self, value}};
  at::_ops::fill_Tensor_out::call(self.get(), value.get(), out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, value, out)

// fill_diagonal_(Tensor(a!) self, Scalar fill_value, bool wrap=False) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_fill_diagonal_(
    TensorMut self, Scalar fill_value, bool wrap, Results<>*) try {
  Written written_self{"fill_diagonal_", self};
  at::_ops::fill_diagonal_::call(self.get(), fill_value.get(), wrap);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// _fill_mem_eff_dropout_mask_(Tensor(a!) self, float dropout_p, int seed, int offset) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fill_mem_eff_dropout_mask_(
    TensorMut input, double dropout_p, int64_t seed, int64_t offset, Results<>*) try {
  at::_ops::_fill_mem_eff_dropout_mask_::call(input.get(), dropout_p, seed, offset);
  return ok;
}
SCONCE_CATCH(input)

}  // namespace sconce
