// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// kaiser_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_kaiser_window(
    int64_t window_length, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::kaiser_window::call(
      window_length, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// kaiser_window.beta(int window_length, bool periodic, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_kaiser_window_beta(
    int64_t window_length, bool periodic, double beta, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::kaiser_window_beta::call(
      window_length, periodic, beta, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// kaiser_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_kaiser_window_periodic(
    int64_t window_length, bool periodic, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::kaiser_window_periodic::call(
      window_length, periodic, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// kaiser_window.beta_out(int window_length, bool periodic, float beta, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_kaiser_window_beta_out(
    int64_t window_length, bool periodic, double beta, TensorMut out, Results<>*) try {
  Written written_out{"kaiser_window.beta_out", out};
  Outputs outputs{"kaiser_window.beta_out", {&out}, {}};
  at::_ops::kaiser_window_beta_out::call(window_length, periodic, beta, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// kaiser_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_kaiser_window_out(
    int64_t window_length, TensorMut out, Results<>*) try {
  Written written_out{"kaiser_window.out", out};
  Outputs outputs{"kaiser_window.out", {&out}, {}};
  at::_ops::kaiser_window_out::call(window_length, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// kaiser_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_kaiser_window_periodic_out(
    int64_t window_length, bool periodic, TensorMut out, Results<>*) try {
  Written written_out{"kaiser_window.periodic_out", out};
  Outputs outputs{"kaiser_window.periodic_out", {&out}, {}};
  at::_ops::kaiser_window_periodic_out::call(window_length, periodic, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

}  // namespace sconce
