// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// logspace(Scalar start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_logspace(
    Scalar start, Scalar end, int64_t steps, double base, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::logspace::call(
      start.get(), end.get(), steps, base, dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// logspace.Scalar_Tensor(Scalar start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_logspace_Scalar_Tensor(
    Scalar start, TensorRef end, int64_t steps, double base, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::logspace_Scalar_Tensor::call(
      start.get(), end.get(), steps, base, dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  return ok;
}
SCONCE_CATCH(end)

// logspace.Tensor_Scalar(Tensor start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_logspace_Tensor_Scalar(
    TensorRef self, Scalar end, int64_t steps, double base, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::logspace_Tensor_Scalar::call(
      self.get(), end.get(), steps, base, dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  return ok;
}
SCONCE_CATCH(self)

// logspace.Tensor_Tensor(Tensor start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_logspace_Tensor_Tensor(
    TensorRef self, TensorRef end, int64_t steps, double base, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::logspace_Tensor_Tensor::call(
      self.get(), end.get(), steps, base, dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  return ok;
}
SCONCE_CATCH(self, end)

// logspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_logspace_Scalar_Tensor_out(
    Scalar start, TensorRef end, int64_t steps, double base, TensorMut out, Results<>*) try {
  Written written_out{"logspace.Scalar_Tensor_out", out};
  Outputs outputs{"logspace.Scalar_Tensor_out", {&out}, {end}};
  at::_ops::logspace_Scalar_Tensor_out::call(start.get(), end.get(), steps, base, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(end, out)

// logspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_logspace_Tensor_Scalar_out(
    TensorRef self, Scalar end, int64_t steps, double base, TensorMut out, Results<>*) try {
  Written written_out{"logspace.Tensor_Scalar_out", out};
  Outputs outputs{"logspace.Tensor_Scalar_out", {&out}, {self}};
  at::_ops::logspace_Tensor_Scalar_out::call(self.get(), end.get(), steps, base, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// logspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_logspace_Tensor_Tensor_out(
    TensorRef self, TensorRef end, int64_t steps, double base, TensorMut out, Results<>*) try {
  Written written_out{"logspace.Tensor_Tensor_out", out};
  Outputs outputs{"logspace.Tensor_Tensor_out", {&out}, {self, end}};
  at::_ops::logspace_Tensor_Tensor_out::call(self.get(), end.get(), steps, base, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, end, out)

// logspace.out(Scalar start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_logspace_out(
    Scalar start, Scalar end, int64_t steps, double base, TensorMut out, Results<>*) try {
  Written written_out{"logspace.out", out};
  Outputs outputs{"logspace.out", {&out}, {}};
  at::_ops::logspace_out::call(start.get(), end.get(), steps, base, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

}  // namespace sconce
