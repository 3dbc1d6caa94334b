// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// quantize_per_channel(Tensor self, Tensor scales, Tensor zero_points, int axis, ScalarType dtype) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_quantize_per_channel(
    TensorRef self, TensorRef scales, TensorRef zero_points, int64_t axis, DType dtype,
    Results<at::Tensor>* results) try {
  check::whole_bytes(dtype.get());
  check::float_zero_points(zero_points.get(), dtype.get());
  guard::kept guard_0{scales};
  guard::kept guard_1{zero_points};
  put(results, at::_ops::quantize_per_channel::call(
      self.get(), scales.get(), zero_points.get(), axis, dtype.get()));
  guard_1.finish();
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, scales, zero_points)

// quantize_per_channel.out(Tensor self, Tensor scales, Tensor zero_points, int axis, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_quantize_per_channel_out(
    TensorRef self, TensorRef scales, TensorRef zero_points, int64_t axis, DType dtype,
    TensorMut out, Results<>*) try {
  check::whole_bytes(dtype.get());
  check::float_zero_points(zero_points.get(), dtype.get());
  Written written_out{"quantize_per_channel.out", out};
  guard::kept guard_0{scales};
  guard::kept guard_1{zero_points};
  Outputs outputs{"quantize_per_channel.out", {&out}, {self, scales, zero_points}};
  at::_ops::quantize_per_channel_out::call(
      self.get(), scales.get(), zero_points.get(), axis, dtype.get(), out.get());
  outputs.finish();
  guard_1.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, scales, zero_points, out)

// quantize_per_tensor(Tensor self, float scale, int zero_point, ScalarType dtype) -> Tensor
SCONCE_EXPORT Status sconce_op_quantize_per_tensor(
    TensorRef self, double scale, int64_t zero_point, DType dtype,
    Results<at::Tensor>* results) try {
  check::whole_bytes(dtype.get());
  put(results, at::_ops::quantize_per_tensor::call(self.get(), scale, zero_point, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// quantize_per_tensor.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, ScalarType dtype) -> Tensor
SCONCE_EXPORT Status sconce_op_quantize_per_tensor_tensor_qparams(
    TensorRef self, TensorRef scale, TensorRef zero_point, DType dtype,
    Results<at::Tensor>* results) try {
  check::whole_bytes(dtype.get());
  put(results, at::_ops::quantize_per_tensor_tensor_qparams::call(
      self.get(), scale.get(), zero_point.get(), dtype.get()));
  return ok;
}
SCONCE_CATCH(self, scale, zero_point)

// quantize_per_tensor.tensors(Tensor[] tensors, Tensor scales, Tensor zero_points, ScalarType dtype) -> Tensor[]
SCONCE_EXPORT Status sconce_op_quantize_per_tensor_tensors(
    Tensors tensors, TensorRef scales, TensorRef zero_points, DType dtype,
    Results<std::vector<at::Tensor>>* results) try {
  check::whole_bytes(dtype.get());
  put(results, at::_ops::quantize_per_tensor_tensors::call(
      tensors.get(), scales.get(), zero_points.get(), dtype.get()));
  return ok;
}
SCONCE_CATCH(tensors, scales, zero_points)

// quantize_per_tensor.out(Tensor self, float scale, int zero_point, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_quantize_per_tensor_out(
    TensorRef self, double scale, int64_t zero_point, DType dtype, TensorMut out, Results<>*) try {
  check::whole_bytes(dtype.get());
  Written written_out{"quantize_per_tensor.out", out};
  Outputs outputs{"quantize_per_tensor.out", {&out}, {self}};
  at::_ops::quantize_per_tensor_out::call(self.get(), scale, zero_point, dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// quantize_per_tensor.tensor_qparams_out(Tensor self, Tensor scale, Tensor zero_point, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_quantize_per_tensor_tensor_qparams_out(
    TensorRef self, TensorRef scale, TensorRef zero_point, DType dtype, TensorMut out,
    Results<>*) try {
  check::whole_bytes(dtype.get());
  Written written_out{"quantize_per_tensor.tensor_qparams_out", out};
  Outputs outputs{"quantize_per_tensor.tensor_qparams_out", {&out}, {self, scale, zero_point}};
  at::_ops::quantize_per_tensor_tensor_qparams_out::call(
      self.get(), scale.get(), zero_point.get(), dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, scale, zero_point, out)

// quantize_per_tensor.tensors_out(Tensor[] tensors, Tensor scales, Tensor zero_points, ScalarType dtype, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_quantize_per_tensor_tensors_out(
    Tensors tensors, TensorRef scales, TensorRef zero_points, DType dtype, Tensors out,
    Results<>*) try {
  check::whole_bytes(dtype.get());
  WrittenList written_out{"quantize_per_tensor.tensors_out", out};
  at::_ops::quantize_per_tensor_tensors_out::call(
      tensors.get(), scales.get(), zero_points.get(), dtype.get(), out.get());
  written_out.finish();
  return ok;
}
SCONCE_CATCH(tensors, scales, zero_points, out)

// quantize_per_tensor_dynamic(Tensor self, ScalarType dtype, bool reduce_range) -> Tensor
SCONCE_EXPORT Status sconce_op_quantize_per_tensor_dynamic(
    TensorRef self, DType dtype, bool reduce_range, Results<at::Tensor>* results) try {
  put(results, at::_ops::quantize_per_tensor_dynamic::call(self.get(), dtype.get(), reduce_range));
  return ok;
}
SCONCE_CATCH(self)

// quantize_per_tensor_dynamic.out(Tensor self, ScalarType dtype, bool reduce_range, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_quantize_per_tensor_dynamic_out(
    TensorRef self, DType dtype, bool reduce_range, TensorMut out, Results<>*) try {
  Written written_out{"quantize_per_tensor_dynamic.out", out};
  Outputs outputs{"quantize_per_tensor_dynamic.out", {&out}, {self}};
  at::_ops::quantize_per_tensor_dynamic_out::call(
      self.get(), dtype.get(), reduce_range, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

#if SCONCE_SINCE(2, 16)
// _quantize_tensor(Tensor input, *, int[] dim, int scaling_type, ScalarType qdata_dtype, int scaling_algorithm, int swizzle_type, bool scaling_type_use_square_block_size=False) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__quantize_tensor(
    TensorRef input, Ints dim, int64_t scaling_type, DType qdata_dtype, int64_t scaling_algorithm,
    int64_t swizzle_type, bool scaling_type_use_square_block_size,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_quantize_tensor::call(
      input.get(), dim.get(), scaling_type, qdata_dtype.get(), scaling_algorithm, swizzle_type,
      scaling_type_use_square_block_size));
  return ok;
}
SCONCE_CATCH(input)
#endif

#if SCONCE_SINCE(2, 16)
// _quantize_tensor_dual(Tensor input, *, int[] dim, int scaling_type, ScalarType qdata_dtype, int scaling_algorithm, int swizzle_type, bool scaling_type_use_square_block_size=False) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__quantize_tensor_dual(
    TensorRef input, Ints dim, int64_t scaling_type, DType qdata_dtype, int64_t scaling_algorithm,
    int64_t swizzle_type, bool scaling_type_use_square_block_size,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_quantize_tensor_dual::call(
      input.get(), dim.get(), scaling_type, qdata_dtype.get(), scaling_algorithm, swizzle_type,
      scaling_type_use_square_block_size));
  return ok;
}
SCONCE_CATCH(input)
#endif

}  // namespace sconce
