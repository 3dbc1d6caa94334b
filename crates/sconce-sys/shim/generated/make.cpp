// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _make_dep_token(*, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__make_dep_token(
    Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Maybe<MemoryFormat> memory_format, Results<at::Tensor>* results) try {
  put(results, at::_ops::_make_dep_token::call(
      dtype.get(), layout.get(), device.get(), pin_memory.get(), memory_format.get()));
  return ok;
}
SCONCE_CATCH()

// _make_dual(Tensor(a) primal, Tensor tangent, int level) -> Tensor(a)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__make_dual(
    TensorRef primal, TensorRef tangent, int64_t level, Results<at::Tensor>* results) try {
  put(results, at::_ops::_make_dual::call(primal.get(), tangent.get(), level));
  return ok;
}
SCONCE_CATCH(primal, tangent)

// _make_dual_copy(Tensor primal, Tensor tangent, int level) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__make_dual_copy(
    TensorRef primal, TensorRef tangent, int64_t level, Results<at::Tensor>* results) try {
  put(results, at::_ops::_make_dual_copy::call(primal.get(), tangent.get(), level));
  return ok;
}
SCONCE_CATCH(primal, tangent)

// _make_dual_copy.out(Tensor primal, Tensor tangent, int level, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__make_dual_copy_out(
    TensorRef primal, TensorRef tangent, int64_t level, TensorMut out, Results<>*) try {
  at::_ops::_make_dual_copy_out::call(primal.get(), tangent.get(), level, out.get());
  return ok;
}
SCONCE_CATCH(primal, tangent, out)

// _make_per_channel_quantized_tensor(Tensor self, Tensor scale, Tensor zero_point, int axis) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__make_per_channel_quantized_tensor(
    TensorRef input, TensorRef scale, TensorRef zero_point, int64_t axis,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_make_per_channel_quantized_tensor::call(
      input.get(), scale.get(), zero_point.get(), axis));
  return ok;
}
SCONCE_CATCH(input, scale, zero_point)

// _make_per_channel_quantized_tensor.out(Tensor self, Tensor scale, Tensor zero_point, int axis, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__make_per_channel_quantized_tensor_out(
    TensorRef input, TensorRef scale, TensorRef zero_point, int64_t axis, TensorMut out,
    Results<>*) try {
  at::_ops::_make_per_channel_quantized_tensor_out::call(
      input.get(), scale.get(), zero_point.get(), axis, out.get());
  return ok;
}
SCONCE_CATCH(input, scale, zero_point, out)

// _make_per_tensor_quantized_tensor(Tensor self, float scale, int zero_point) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__make_per_tensor_quantized_tensor(
    TensorRef input, double scale, int64_t zero_point, Results<at::Tensor>* results) try {
  put(results, at::_ops::_make_per_tensor_quantized_tensor::call(input.get(), scale, zero_point));
  return ok;
}
SCONCE_CATCH(input)

// _make_per_tensor_quantized_tensor.out(Tensor self, float scale, int zero_point, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__make_per_tensor_quantized_tensor_out(
    TensorRef input, double scale, int64_t zero_point, TensorMut out, Results<>*) try {
  at::_ops::_make_per_tensor_quantized_tensor_out::call(input.get(), scale, zero_point, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
