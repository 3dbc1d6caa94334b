// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// rad2deg(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_rad2deg(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::rad2deg::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// rad2deg_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_rad2deg_(TensorMut self, Results<>*) try {
  Written written_self{"rad2deg_", self};
  at::_ops::rad2deg_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// rad2deg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_rad2deg_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"rad2deg.out", out};
  Outputs outputs{"rad2deg.out", {&out}, {self}};
  at::_ops::rad2deg_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// rand.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_rand_generator(
    Ints size, Maybe<Generator> generator, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::rand_generator::call(
      symbolic(size), generator.get(), dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// rand.generator_out(SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_rand_generator_out(
    Ints size, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  check::sparse_resize(out.get(), symbolic(size));
  Written written_out{"rand.generator_out", out};
  Outputs outputs{"rand.generator_out", {&out}, {}};
  at::_ops::rand_generator_out::call(symbolic(size), generator.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// rand_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
SCONCE_EXPORT Status sconce_op_rand_like_generator(
    TensorRef self, Maybe<Generator> generator, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Maybe<MemoryFormat> memory_format,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::rand_like_generator::call(
      self.get(), generator.get(), dtype.get(), layout.get(), device.get(), pin_memory.get(),
      memory_format.get()));
  return ok;
}
SCONCE_CATCH(self)

// rand_like.generator_out(Tensor self, *, Generator? generator, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_rand_like_generator_out(
    TensorRef self, Maybe<Generator> generator, Maybe<MemoryFormat> memory_format, TensorMut out,
    Results<>*) try {
  Written written_out{"rand_like.generator_out", out};
  Outputs outputs{"rand_like.generator_out", {&out}, {self}};
  at::_ops::rand_like_generator_out::call(
      self.get(), generator.get(), memory_format.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// randint.generator(SymInt high, SymInt[] size, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_randint_generator(
    int64_t high, Ints size, Maybe<Generator> generator, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::randint_generator::call(
      high, symbolic(size), generator.get(), dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// randint.low_generator(SymInt low, SymInt high, SymInt[] size, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_randint_low_generator(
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
SCONCE_EXPORT Status sconce_op_randint_generator_out(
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
SCONCE_EXPORT Status sconce_op_randint_low_generator_out(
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
SCONCE_EXPORT Status sconce_op_randint_like_Tensor_generator(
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
SCONCE_EXPORT Status sconce_op_randint_like_generator(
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
SCONCE_EXPORT Status sconce_op_randint_like_low_generator_dtype(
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
SCONCE_EXPORT Status sconce_op_randint_like_Tensor_generator_out(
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
SCONCE_EXPORT Status sconce_op_randint_like_generator_out(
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
SCONCE_EXPORT Status sconce_op_randint_like_low_generator_dtype_out(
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

// randn.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_randn_generator(
    Ints size, Maybe<Generator> generator, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::randn_generator::call(
      symbolic(size), generator.get(), dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// randn.generator_out(SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_randn_generator_out(
    Ints size, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  check::sparse_resize(out.get(), symbolic(size));
  Written written_out{"randn.generator_out", out};
  Outputs outputs{"randn.generator_out", {&out}, {}};
  at::_ops::randn_generator_out::call(symbolic(size), generator.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// randn_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
SCONCE_EXPORT Status sconce_op_randn_like_generator(
    TensorRef self, Maybe<Generator> generator, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Maybe<MemoryFormat> memory_format,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::randn_like_generator::call(
      self.get(), generator.get(), dtype.get(), layout.get(), device.get(), pin_memory.get(),
      memory_format.get()));
  return ok;
}
SCONCE_CATCH(self)

// randn_like.generator_out(Tensor self, *, Generator? generator, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_randn_like_generator_out(
    TensorRef self, Maybe<Generator> generator, Maybe<MemoryFormat> memory_format, TensorMut out,
    Results<>*) try {
  Written written_out{"randn_like.generator_out", out};
  Outputs outputs{"randn_like.generator_out", {&out}, {self}};
  at::_ops::randn_like_generator_out::call(
      self.get(), generator.get(), memory_format.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// random(Tensor self, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op_random(
    TensorRef input, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  put(results, at::_ops::random::call(input.get(), generator.get()));
  return ok;
}
SCONCE_CATCH(input)

// random.from(Tensor self, int from, int? to, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op_random_from(
    TensorRef input, int64_t from, Maybe<int64_t> to, Maybe<Generator> generator,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::random_from::call(input.get(), from, to.get(), generator.get()));
  return ok;
}
SCONCE_CATCH(input)

// random.to(Tensor self, int to, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op_random_to(
    TensorRef input, int64_t to, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  put(results, at::_ops::random_to::call(input.get(), to, generator.get()));
  return ok;
}
SCONCE_CATCH(input)

// random_(Tensor(a!) self, *, Generator? generator=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_random_(
    TensorMut self, Maybe<Generator> generator, Results<>*) try {
  Written written_self{"random_", self};
  at::_ops::random_::call(self.get(), generator.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// random_.from(Tensor(a!) self, int from, int? to, *, Generator? generator=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_random__from(
    TensorMut self, int64_t from, Maybe<int64_t> to, Maybe<Generator> generator, Results<>*) try {
  Written written_self{"random_.from", self};
  at::_ops::random__from::call(self.get(), from, to.get(), generator.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// random_.to(Tensor(a!) self, int to, *, Generator? generator=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_random__to(
    TensorMut self, int64_t to, Maybe<Generator> generator, Results<>*) try {
  Written written_self{"random_.to", self};
  at::_ops::random__to::call(self.get(), to, generator.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// random.from_out(Tensor self, int from, int? to, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_random_from_out(
    TensorRef input, int64_t from, Maybe<int64_t> to, Maybe<Generator> generator, TensorMut out,
    Results<>*) try {
  at::_ops::random_from_out::call(input.get(), from, to.get(), generator.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// random.out(Tensor self, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_random_out(
    TensorRef input, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  at::_ops::random_out::call(input.get(), generator.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// random.to_out(Tensor self, int to, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_random_to_out(
    TensorRef input, int64_t to, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  at::_ops::random_to_out::call(input.get(), to, generator.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// randperm.generator(SymInt n, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_randperm_generator(
    int64_t n, Maybe<Generator> generator, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::randperm_generator::call(
      n, generator.get(), dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// randperm.generator_out(SymInt n, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_randperm_generator_out(
    int64_t n, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  Written written_out{"randperm.generator_out", out};
  Outputs outputs{"randperm.generator_out", {&out}, {}};
  at::_ops::randperm_generator_out::call(n, generator.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// range(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_range(
    Scalar start, Scalar end, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::range::call(
      start.get(), end.get(), dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// range.step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_range_step(
    Scalar start, Scalar end, Scalar step, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  check::range(start.get(), end.get(), step.get(), dtype.get());
  put(results, at::_ops::range_step::call(
      start.get(), end.get(), step.get(), dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// range.out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_range_out(
    Scalar start, Scalar end, Scalar step, TensorMut out, Results<>*) try {
  check::range(start.get(), end.get(), step.get(), out.get());
  Written written_out{"range.out", out};
  Outputs outputs{"range.out", {&out}, {}};
  at::_ops::range_out::call(start.get(), end.get(), step.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// range.out_(Scalar start, Scalar end, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_range_out_(
    Scalar start, Scalar end, TensorMut out, Results<>*) try {
  Written written_out{"range.out_", out};
  Outputs outputs{"range.out_", {&out}, {}};
  at::_ops::range_out_::call(start.get(), end.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// ravel(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_ravel(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::ravel::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
