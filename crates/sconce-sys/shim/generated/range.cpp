// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// range(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_range(
    Scalar start, Scalar end, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::range::call(
      start.get(), end.get(), dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// range.step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_range_step(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_range_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_range_out_(
    Scalar start, Scalar end, TensorMut out, Results<>*) try {
  Written written_out{"range.out_", out};
  Outputs outputs{"range.out_", {&out}, {}};
  at::_ops::range_out_::call(start.get(), end.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

}  // namespace sconce
