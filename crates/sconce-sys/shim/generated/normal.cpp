// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// normal.Tensor_Tensor(Tensor mean, Tensor std, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op_normal_Tensor_Tensor(
    TensorRef self, TensorRef std, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  put(results, at::_ops::normal_Tensor_Tensor::call(self.get(), std.get(), generator.get()));
  return ok;
}
SCONCE_CATCH(self, std)

// normal.Tensor_float(Tensor mean, float std=1, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op_normal_Tensor_float(
    TensorRef self, double std, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  put(results, at::_ops::normal_Tensor_float::call(self.get(), std, generator.get()));
  return ok;
}
SCONCE_CATCH(self)

// normal.float_Tensor(float mean, Tensor std, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op_normal_float_Tensor(
    double mean, TensorRef std, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  put(results, at::_ops::normal_float_Tensor::call(mean, std.get(), generator.get()));
  return ok;
}
SCONCE_CATCH(std)

// normal.float_float(float mean, float std, SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_normal_float_float(
    double mean, double std, Ints size, Maybe<Generator> generator, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::normal_float_float::call(
      mean, std, symbolic(size), generator.get(), dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// normal_(Tensor(a!) self, float mean=0, float std=1, *, Generator? generator=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_normal_(
    TensorMut self, double mean, double std, Maybe<Generator> generator, Results<>*) try {
  Written written_self{"normal_", self};
  at::_ops::normal_::call(self.get(), mean, std, generator.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// normal.Tensor_Tensor_out(Tensor mean, Tensor std, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_normal_Tensor_Tensor_out(
    TensorRef self, TensorRef std, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  Written written_out{"normal.Tensor_Tensor_out", out};
  Outputs outputs{"normal.Tensor_Tensor_out", {&out}, {self, std}};
  at::_ops::normal_Tensor_Tensor_out::call(self.get(), std.get(), generator.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, std, out)

// normal.Tensor_float_out(Tensor mean, float std=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_normal_Tensor_float_out(
    TensorRef self, double std, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  Written written_out{"normal.Tensor_float_out", out};
  Outputs outputs{"normal.Tensor_float_out", {&out}, {self}};
  at::_ops::normal_Tensor_float_out::call(self.get(), std, generator.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// normal.float_Tensor_out(float mean, Tensor std, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_normal_float_Tensor_out(
    double mean, TensorRef std, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  Written written_out{"normal.float_Tensor_out", out};
  Outputs outputs{"normal.float_Tensor_out", {&out}, {std}};
  at::_ops::normal_float_Tensor_out::call(mean, std.get(), generator.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(std, out)

// normal.float_float_out(float mean, float std, SymInt[] size, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_normal_float_float_out(
    double mean, double std, Ints size, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  check::sparse_resize(out.get(), symbolic(size));
  Written written_out{"normal.float_float_out", out};
  Outputs outputs{"normal.float_float_out", {&out}, {}};
  at::_ops::normal_float_float_out::call(mean, std, symbolic(size), generator.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// normal.out(Tensor self, float mean=0, float std=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_normal_out(
    TensorRef input, double mean, double std, Maybe<Generator> generator, TensorMut out,
    Results<>*) try {
  at::_ops::normal_out::call(input.get(), mean, std, generator.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// normal_functional(Tensor self, float mean=0, float std=1, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_normal_functional(
    TensorRef input, double mean, double std, Maybe<Generator> generator,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::normal_functional::call(input.get(), mean, std, generator.get()));
  return ok;
}
SCONCE_CATCH(input)

}  // namespace sconce
