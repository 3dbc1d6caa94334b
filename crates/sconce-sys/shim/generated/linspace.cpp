// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// linspace(Scalar start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linspace(
    Scalar start, Scalar end, int64_t steps, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::linspace::call(
      start.get(), end.get(), steps, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// linspace.Scalar_Tensor(Scalar start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linspace_Scalar_Tensor(
    Scalar start, TensorRef end, int64_t steps, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::linspace_Scalar_Tensor::call(
      start.get(), end.get(), steps, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH(end)

// linspace.Tensor_Scalar(Tensor start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linspace_Tensor_Scalar(
    TensorRef self, Scalar end, int64_t steps, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::linspace_Tensor_Scalar::call(
      self.get(), end.get(), steps, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH(self)

// linspace.Tensor_Tensor(Tensor start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linspace_Tensor_Tensor(
    TensorRef self, TensorRef end, int64_t steps, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::linspace_Tensor_Tensor::call(
      self.get(), end.get(), steps, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH(self, end)

// linspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linspace_Scalar_Tensor_out(
    Scalar start, TensorRef end, int64_t steps, TensorMut out, Results<>*) try {
  Written written_out{"linspace.Scalar_Tensor_out", out};
  Outputs outputs{"linspace.Scalar_Tensor_out", {&out}, {end}};
  at::_ops::linspace_Scalar_Tensor_out::call(start.get(), end.get(), steps, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(end, out)

// linspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linspace_Tensor_Scalar_out(
    TensorRef self, Scalar end, int64_t steps, TensorMut out, Results<>*) try {
  Written written_out{"linspace.Tensor_Scalar_out", out};
  Outputs outputs{"linspace.Tensor_Scalar_out", {&out}, {self}};
  at::_ops::linspace_Tensor_Scalar_out::call(self.get(), end.get(), steps, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linspace_Tensor_Tensor_out(
    TensorRef self, TensorRef end, int64_t steps, TensorMut out, Results<>*) try {
  Written written_out{"linspace.Tensor_Tensor_out", out};
  Outputs outputs{"linspace.Tensor_Tensor_out", {&out}, {self, end}};
  at::_ops::linspace_Tensor_Tensor_out::call(self.get(), end.get(), steps, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, end, out)

// linspace.out(Scalar start, Scalar end, int steps, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linspace_out(
    Scalar start, Scalar end, int64_t steps, TensorMut out, Results<>*) try {
  Written written_out{"linspace.out", out};
  Outputs outputs{"linspace.out", {&out}, {}};
  at::_ops::linspace_out::call(start.get(), end.get(), steps, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

}  // namespace sconce
