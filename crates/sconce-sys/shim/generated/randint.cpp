// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// randint.generator(SymInt high, SymInt[] size, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_randint_generator(
    int64_t high, Ints size, Maybe<Generator> generator, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::randint_generator::call(
      high, symbolic(size), generator.get(), dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// randint.low_generator(SymInt low, SymInt high, SymInt[] size, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_randint_low_generator(
    int64_t low, int64_t high, Ints size, Maybe<Generator> generator, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::randint_low_generator::call(
      low, high, symbolic(size), generator.get(), dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// randint.generator_out(SymInt high, SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_randint_generator_out(
    int64_t high, Ints size, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  check::sparse_resize(out.get(), symbolic(size));
  Written written_out{"randint.generator_out", out};
  Outputs outputs{"randint.generator_out", {&out}, {}};
  at::_ops::randint_generator_out::call(high, symbolic(size), generator.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// randint.low_generator_out(SymInt low, SymInt high, SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_randint_low_generator_out(
    int64_t low, int64_t high, Ints size, Maybe<Generator> generator, TensorMut out,
    Results<>*) try {
  check::sparse_resize(out.get(), symbolic(size));
  Written written_out{"randint.low_generator_out", out};
  Outputs outputs{"randint.low_generator_out", {&out}, {}};
  at::_ops::randint_low_generator_out::call(low, high, symbolic(size), generator.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// randint_like.Tensor_generator(Tensor self, Tensor high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_randint_like_Tensor_generator(
    TensorRef self, TensorRef high, Maybe<Generator> generator, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Maybe<MemoryFormat> memory_format, Results<at::Tensor>* results) try {
  put(results, at::_ops::randint_like_Tensor_generator::call(
      self.get(), high.get(), generator.get(), dtype.get(), layout.get(), device.get(),
      pin_memory.get(), memory_format.get()));
  return ok;
}
SCONCE_CATCH(self, high)

// randint_like.generator(Tensor self, SymInt high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_randint_like_generator(
    TensorRef self, int64_t high, Maybe<Generator> generator, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Maybe<MemoryFormat> memory_format, Results<at::Tensor>* results) try {
  put(results, at::_ops::randint_like_generator::call(
      self.get(), high, generator.get(), dtype.get(), layout.get(), device.get(), pin_memory.get(),
      memory_format.get()));
  return ok;
}
SCONCE_CATCH(self)

// randint_like.low_generator_dtype(Tensor self, SymInt low, SymInt high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_randint_like_low_generator_dtype(
    TensorRef self, int64_t low, int64_t high, Maybe<Generator> generator, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Maybe<MemoryFormat> memory_format, Results<at::Tensor>* results) try {
  put(results, at::_ops::randint_like_low_generator_dtype::call(
      self.get(), low, high, generator.get(), dtype.get(), layout.get(), device.get(),
      pin_memory.get(), memory_format.get()));
  return ok;
}
SCONCE_CATCH(self)

// randint_like.Tensor_generator_out(Tensor self, Tensor high, *, Generator? generator, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_randint_like_Tensor_generator_out(
    TensorRef self, TensorRef high, Maybe<Generator> generator, Maybe<MemoryFormat> memory_format,
    TensorMut out, Results<>*) try {
  Written written_out{"randint_like.Tensor_generator_out", out};
  Outputs outputs{"randint_like.Tensor_generator_out", {&out}, {self, high}};
  at::_ops::randint_like_Tensor_generator_out::call(
      self.get(), high.get(), generator.get(), memory_format.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, high, out)

// randint_like.generator_out(Tensor self, SymInt high, *, Generator? generator, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_randint_like_generator_out(
    TensorRef self, int64_t high, Maybe<Generator> generator, Maybe<MemoryFormat> memory_format,
    TensorMut out, Results<>*) try {
  Written written_out{"randint_like.generator_out", out};
  Outputs outputs{"randint_like.generator_out", {&out}, {self}};
  at::_ops::randint_like_generator_out::call(
      self.get(), high, generator.get(), memory_format.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// randint_like.low_generator_dtype_out(Tensor self, SymInt low, SymInt high, *, Generator? generator, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_randint_like_low_generator_dtype_out(
    TensorRef self, int64_t low, int64_t high, Maybe<Generator> generator,
    Maybe<MemoryFormat> memory_format, TensorMut out, Results<>*) try {
  Written written_out{"randint_like.low_generator_dtype_out", out};
  Outputs outputs{"randint_like.low_generator_dtype_out", {&out}, {self}};
  at::_ops::randint_like_low_generator_dtype_out::call(
      self.get(), low, high, generator.get(), memory_format.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
