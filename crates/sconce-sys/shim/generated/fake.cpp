// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _fake_quantize_learnable_per_channel_affine(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max, float grad_factor=1.0) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fake_quantize_learnable_per_channel_affine(
    TensorRef input, TensorRef scale, TensorRef zero_point, int64_t axis, int64_t quant_min,
    int64_t quant_max, double grad_factor, Results<at::Tensor>* results) try {
  put(results, at::_ops::_fake_quantize_learnable_per_channel_affine::call(
      input.get(), scale.get(), zero_point.get(), axis, quant_min, quant_max, grad_factor));
  return ok;
}
SCONCE_CATCH(input, scale, zero_point)

// _fake_quantize_learnable_per_channel_affine.out(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max, float grad_factor=1.0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fake_quantize_learnable_per_channel_affine_out(
    TensorRef input, TensorRef scale, TensorRef zero_point, int64_t axis, int64_t quant_min,
    int64_t quant_max, double grad_factor, TensorMut out, Results<>*) try {
  at::_ops::_fake_quantize_learnable_per_channel_affine_out::call(
      input.get(), scale.get(), zero_point.get(), axis, quant_min, quant_max, grad_factor,
      out.get());
  return ok;
}
SCONCE_CATCH(input, scale, zero_point, out)

// _fake_quantize_learnable_per_channel_affine_backward(Tensor grad, Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max, float grad_factor=1.0) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fake_quantize_learnable_per_channel_affine_backward(
    TensorRef grad, TensorRef input, TensorRef scale, TensorRef zero_point, int64_t axis,
    int64_t quant_min, int64_t quant_max, double grad_factor,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_fake_quantize_learnable_per_channel_affine_backward::call(
      grad.get(), input.get(), scale.get(), zero_point.get(), axis, quant_min, quant_max,
      grad_factor));
  return ok;
}
SCONCE_CATCH(grad, input, scale, zero_point)

// _fake_quantize_learnable_per_tensor_affine(Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max, float grad_factor=1.0) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fake_quantize_learnable_per_tensor_affine(
    TensorRef input, TensorRef scale, TensorRef zero_point, int64_t quant_min, int64_t quant_max,
    double grad_factor, Results<at::Tensor>* results) try {
  put(results, at::_ops::_fake_quantize_learnable_per_tensor_affine::call(
      input.get(), scale.get(), zero_point.get(), quant_min, quant_max, grad_factor));
  return ok;
}
SCONCE_CATCH(input, scale, zero_point)

// _fake_quantize_learnable_per_tensor_affine.out(Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max, float grad_factor=1.0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fake_quantize_learnable_per_tensor_affine_out(
    TensorRef input, TensorRef scale, TensorRef zero_point, int64_t quant_min, int64_t quant_max,
    double grad_factor, TensorMut out, Results<>*) try {
  at::_ops::_fake_quantize_learnable_per_tensor_affine_out::call(
      input.get(), scale.get(), zero_point.get(), quant_min, quant_max, grad_factor, out.get());
  return ok;
}
SCONCE_CATCH(input, scale, zero_point, out)

// _fake_quantize_learnable_per_tensor_affine_backward(Tensor grad, Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max, float grad_factor=1.0) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fake_quantize_learnable_per_tensor_affine_backward(
    TensorRef grad, TensorRef input, TensorRef scale, TensorRef zero_point, int64_t quant_min,
    int64_t quant_max, double grad_factor,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_fake_quantize_learnable_per_tensor_affine_backward::call(
      grad.get(), input.get(), scale.get(), zero_point.get(), quant_min, quant_max, grad_factor));
  return ok;
}
SCONCE_CATCH(grad, input, scale, zero_point)

// fake_quantize_per_channel_affine(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fake_quantize_per_channel_affine(
    TensorRef self, TensorRef scale, TensorRef zero_point, int64_t axis, int64_t quant_min,
    int64_t quant_max, Results<at::Tensor>* results) try {
  put(results, at::_ops::fake_quantize_per_channel_affine::call(
      self.get(), scale.get(), zero_point.get(), axis, quant_min, quant_max));
  return ok;
}
SCONCE_CATCH(self, scale, zero_point)

// fake_quantize_per_channel_affine_cachemask(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max) -> (Tensor output, Tensor mask)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fake_quantize_per_channel_affine_cachemask(
    TensorRef self, TensorRef scale, TensorRef zero_point, int64_t axis, int64_t quant_min,
    int64_t quant_max, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::fake_quantize_per_channel_affine_cachemask::call(
      self.get(), scale.get(), zero_point.get(), axis, quant_min, quant_max));
  return ok;
}
SCONCE_CATCH(self, scale, zero_point)

// fake_quantize_per_channel_affine_cachemask.out(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fake_quantize_per_channel_affine_cachemask_out(
    TensorRef self, TensorRef scale, TensorRef zero_point, int64_t axis, int64_t quant_min,
    int64_t quant_max, TensorMut out0, TensorMut out1, Results<>*) try {
  Written written_out0{"fake_quantize_per_channel_affine_cachemask.out", out0};
  Written written_out1{"fake_quantize_per_channel_affine_cachemask.out", out1};
  Outputs outputs{
      "fake_quantize_per_channel_affine_cachemask.out", {&out0, &out1}, {self, scale, zero_point}};
  at::_ops::fake_quantize_per_channel_affine_cachemask_out::call(
      self.get(), scale.get(), zero_point.get(), axis, quant_min, quant_max, out0.get(),
      out1.get());
  outputs.finish();
  written_out1.finish();
  written_out0.finish();
  return ok;
}
SCONCE_CATCH(self, scale, zero_point, out0, out1)

// fake_quantize_per_channel_affine_cachemask_backward(Tensor grad, Tensor mask) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fake_quantize_per_channel_affine_cachemask_backward(
    TensorRef grad, TensorRef mask, Results<at::Tensor>* results) try {
  put(results, at::_ops::fake_quantize_per_channel_affine_cachemask_backward::call(
      grad.get(), mask.get()));
  return ok;
}
SCONCE_CATCH(grad, mask)

// fake_quantize_per_tensor_affine(Tensor self, float scale, int zero_point, int quant_min, int quant_max) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fake_quantize_per_tensor_affine(
    TensorRef self, double scale, int64_t zero_point, int64_t quant_min, int64_t quant_max,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::fake_quantize_per_tensor_affine::call(
      self.get(), scale, zero_point, quant_min, quant_max));
  return ok;
}
SCONCE_CATCH(self)

// fake_quantize_per_tensor_affine.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fake_quantize_per_tensor_affine_tensor_qparams(
    TensorRef self, TensorRef scale, TensorRef zero_point, int64_t quant_min, int64_t quant_max,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::fake_quantize_per_tensor_affine_tensor_qparams::call(
      self.get(), scale.get(), zero_point.get(), quant_min, quant_max));
  return ok;
}
SCONCE_CATCH(self, scale, zero_point)

// fake_quantize_per_tensor_affine_cachemask(Tensor self, float scale, int zero_point, int quant_min, int quant_max) -> (Tensor output, Tensor mask)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fake_quantize_per_tensor_affine_cachemask(
    TensorRef self, double scale, int64_t zero_point, int64_t quant_min, int64_t quant_max,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::fake_quantize_per_tensor_affine_cachemask::call(
      self.get(), scale, zero_point, quant_min, quant_max));
  return ok;
}
SCONCE_CATCH(self)

// fake_quantize_per_tensor_affine_cachemask.out(Tensor self, float scale, int zero_point, int quant_min, int quant_max, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fake_quantize_per_tensor_affine_cachemask_out(
    TensorRef self, double scale, int64_t zero_point, int64_t quant_min, int64_t quant_max,
    TensorMut out0, TensorMut out1, Results<>*) try {
  Written written_out0{"fake_quantize_per_tensor_affine_cachemask.out", out0};
  Written written_out1{"fake_quantize_per_tensor_affine_cachemask.out", out1};
  Outputs outputs{"fake_quantize_per_tensor_affine_cachemask.out", {&out0, &out1}, {self}};
  at::_ops::fake_quantize_per_tensor_affine_cachemask_out::call(
      self.get(), scale, zero_point, quant_min, quant_max, out0.get(), out1.get());
  outputs.finish();
  written_out1.finish();
  written_out0.finish();
  return ok;
}
SCONCE_CATCH(self, out0, out1)

// fake_quantize_per_tensor_affine_cachemask_backward(Tensor grad, Tensor mask) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fake_quantize_per_tensor_affine_cachemask_backward(
    TensorRef grad, TensorRef mask, Results<at::Tensor>* results) try {
  put(results, at::_ops::fake_quantize_per_tensor_affine_cachemask_backward::call(
      grad.get(), mask.get()));
  return ok;
}
SCONCE_CATCH(grad, mask)

// _fake_quantize_per_tensor_affine_cachemask_tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, Tensor fake_quant_enabled, int quant_min, int quant_max) -> (Tensor output, Tensor mask)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fake_quantize_per_tensor_affine_cachemask_tensor_qparams(
    TensorRef input, TensorRef scale, TensorRef zero_point, TensorRef fake_quant_enabled,
    int64_t quant_min, int64_t quant_max, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_fake_quantize_per_tensor_affine_cachemask_tensor_qparams::call(
      input.get(), scale.get(), zero_point.get(), fake_quant_enabled.get(), quant_min, quant_max));
  return ok;
}
SCONCE_CATCH(input, scale, zero_point, fake_quant_enabled)

// _fake_quantize_per_tensor_affine_cachemask_tensor_qparams.out(Tensor self, Tensor scale, Tensor zero_point, Tensor fake_quant_enabled, int quant_min, int quant_max, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fake_quantize_per_tensor_affine_cachemask_tensor_qparams_out(
    TensorRef input, TensorRef scale, TensorRef zero_point, TensorRef fake_quant_enabled,
    int64_t quant_min, int64_t quant_max, TensorMut out0, TensorMut out1, Results<>*) try {
  at::_ops::_fake_quantize_per_tensor_affine_cachemask_tensor_qparams_out::call(
      input.get(), scale.get(), zero_point.get(), fake_quant_enabled.get(), quant_min, quant_max,
      out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(input, scale, zero_point, fake_quant_enabled, out0, out1)

}  // namespace sconce
