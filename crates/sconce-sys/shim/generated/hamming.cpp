// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// hamming_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_hamming_window(
    int64_t window_length, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::hamming_window::call(
      window_length, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// hamming_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_hamming_window_periodic(
    int64_t window_length, bool periodic, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::hamming_window_periodic::call(
      window_length, periodic, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// hamming_window.periodic_alpha(int window_length, bool periodic, float alpha, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_hamming_window_periodic_alpha(
    int64_t window_length, bool periodic, double alpha, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::hamming_window_periodic_alpha::call(
      window_length, periodic, alpha, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// hamming_window.periodic_alpha_beta(int window_length, bool periodic, float alpha, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_hamming_window_periodic_alpha_beta(
    int64_t window_length, bool periodic, double alpha, double beta, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::hamming_window_periodic_alpha_beta::call(
      window_length, periodic, alpha, beta, dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// hamming_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_hamming_window_out(
    int64_t window_length, TensorMut out, Results<>*) try {
  Written written_out{"hamming_window.out", out};
  Outputs outputs{"hamming_window.out", {&out}, {}};
  at::_ops::hamming_window_out::call(window_length, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// hamming_window.periodic_alpha_beta_out(int window_length, bool periodic, float alpha, float beta, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_hamming_window_periodic_alpha_beta_out(
    int64_t window_length, bool periodic, double alpha, double beta, TensorMut out,
    Results<>*) try {
  Written written_out{"hamming_window.periodic_alpha_beta_out", out};
  Outputs outputs{"hamming_window.periodic_alpha_beta_out", {&out}, {}};
  at::_ops::hamming_window_periodic_alpha_beta_out::call(
      window_length, periodic, alpha, beta, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// hamming_window.periodic_alpha_out(int window_length, bool periodic, float alpha, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_hamming_window_periodic_alpha_out(
    int64_t window_length, bool periodic, double alpha, TensorMut out, Results<>*) try {
  Written written_out{"hamming_window.periodic_alpha_out", out};
  Outputs outputs{"hamming_window.periodic_alpha_out", {&out}, {}};
  at::_ops::hamming_window_periodic_alpha_out::call(window_length, periodic, alpha, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// hamming_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_hamming_window_periodic_out(
    int64_t window_length, bool periodic, TensorMut out, Results<>*) try {
  Written written_out{"hamming_window.periodic_out", out};
  Outputs outputs{"hamming_window.periodic_out", {&out}, {}};
  at::_ops::hamming_window_periodic_out::call(window_length, periodic, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

}  // namespace sconce
