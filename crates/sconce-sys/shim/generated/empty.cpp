// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// empty.memory_format(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_empty_memory_format(
    Ints size, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Maybe<MemoryFormat> memory_format, Results<at::Tensor>* results) try {
  guard::zeroed guard_0{results};
  put(results, at::_ops::empty_memory_format::call(
      symbolic(size), dtype.get(), layout.get(), device.get(), pin_memory.get(),
      memory_format.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH()

// empty.out(SymInt[] size, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_empty_out(
    Ints size, Maybe<MemoryFormat> memory_format, TensorMut out, Results<>*) try {
  check::sparse_resize(out.get(), symbolic(size));
  Written written_out{"empty.out", out};
  guard::zeroed guard_0{out};
  Outputs outputs{"empty.out", {&out}, {}};
  at::_ops::empty_out::call(symbolic(size), memory_format.get(), out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// _empty_affine_quantized(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, float scale=1, int zero_point=0, MemoryFormat? memory_format=contiguous_format) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__empty_affine_quantized(
    Ints size, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, double scale, int64_t zero_point, Maybe<MemoryFormat> memory_format,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_empty_affine_quantized::call(
      symbolic(size), dtype.get(), layout.get(), device.get(), pin_memory.get(), scale, zero_point,
      memory_format.get()));
  return ok;
}
SCONCE_CATCH()

// _empty_affine_quantized.out(SymInt[] size, *, float scale=1, int zero_point=0, MemoryFormat? memory_format=contiguous_format, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__empty_affine_quantized_out(
    Ints size, double scale, int64_t zero_point, Maybe<MemoryFormat> memory_format, TensorMut out,
    Results<>*) try {
  at::_ops::_empty_affine_quantized_out::call(
      symbolic(size), scale, zero_point, memory_format.get(), out.get());
  return ok;
}
SCONCE_CATCH(out)

// empty_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_empty_like(
    TensorRef self, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Maybe<MemoryFormat> memory_format, Results<at::Tensor>* results) try {
  guard::zeroed guard_0{results};
  put(results, at::_ops::empty_like::call(
      self.get(), dtype.get(), layout.get(), device.get(), pin_memory.get(), memory_format.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self)

// empty_like.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_empty_like_out(
    TensorRef self, Maybe<MemoryFormat> memory_format, TensorMut out, Results<>*) try {
  Written written_out{"empty_like.out", out};
  guard::zeroed guard_0{out};
  Outputs outputs{"empty_like.out", {&out}, {self}};
  at::_ops::empty_like_out::call(self.get(), memory_format.get(), out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _empty_per_channel_affine_quantized(SymInt[] size, *, Tensor scales, Tensor zero_points, int axis, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=contiguous_format) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__empty_per_channel_affine_quantized(
    Ints size, TensorRef scales, TensorRef zero_points, int64_t axis, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Maybe<MemoryFormat> memory_format, Results<at::Tensor>* results) try {
  put(results, at::_ops::_empty_per_channel_affine_quantized::call(
      symbolic(size), scales.get(), zero_points.get(), axis, dtype.get(), layout.get(),
      device.get(), pin_memory.get(), memory_format.get()));
  return ok;
}
SCONCE_CATCH(scales, zero_points)

// _empty_per_channel_affine_quantized.out(SymInt[] size, *, Tensor scales, Tensor zero_points, int axis, MemoryFormat? memory_format=contiguous_format, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__empty_per_channel_affine_quantized_out(
    Ints size, TensorRef scales, TensorRef zero_points, int64_t axis,
    Maybe<MemoryFormat> memory_format, TensorMut out, Results<>*) try {
  at::_ops::_empty_per_channel_affine_quantized_out::call(
      symbolic(size), scales.get(), zero_points.get(), axis, memory_format.get(), out.get());
  return ok;
}
SCONCE_CATCH(scales, zero_points, out)

// empty_permuted(SymInt[] size, int[] physical_layout, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_empty_permuted(
    Ints size, Ints physical_layout, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  guard::zeroed guard_0{results};
  put(results, at::_ops::empty_permuted::call(
      symbolic(size), physical_layout.get(), dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH()

// empty_permuted.out(SymInt[] size, int[] physical_layout, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_empty_permuted_out(
    Ints size, Ints physical_layout, TensorMut out, Results<>*) try {
  Written written_out{"empty_permuted.out", out};
  guard::zeroed guard_0{out};
  Outputs outputs{"empty_permuted.out", {&out}, {}};
  at::_ops::empty_permuted_out::call(symbolic(size), physical_layout.get(), out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// empty_quantized(int[] size, Tensor qtensor, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_empty_quantized(
    Ints size, TensorRef qtensor, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Maybe<MemoryFormat> memory_format, Results<at::Tensor>* results) try {
  put(results, at::_ops::empty_quantized::call(
      size.get(), qtensor.get(), dtype.get(), layout.get(), device.get(), pin_memory.get(),
      memory_format.get()));
  return ok;
}
SCONCE_CATCH(qtensor)

// empty_quantized.out(int[] size, Tensor qtensor, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_empty_quantized_out(
    Ints size, TensorRef qtensor, Maybe<MemoryFormat> memory_format, TensorMut out,
    Results<>*) try {
  at::_ops::empty_quantized_out::call(size.get(), qtensor.get(), memory_format.get(), out.get());
  return ok;
}
SCONCE_CATCH(qtensor, out)

// empty_strided(SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_empty_strided(
    Ints size, Ints stride, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  guard::zeroed guard_0{results};
  put(results, at::_ops::empty_strided::call(
      symbolic(size), symbolic(stride), dtype.get(), layout.get(), device.get(), pin_memory.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH()

// empty_strided.out(SymInt[] size, SymInt[] stride, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_empty_strided_out(
    Ints size, Ints stride, TensorMut out, Results<>*) try {
  Written written_out{"empty_strided.out", out};
  guard::zeroed guard_0{out};
  Outputs outputs{"empty_strided.out", {&out}, {}};
  at::_ops::empty_strided_out::call(symbolic(size), symbolic(stride), out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

}  // namespace sconce
