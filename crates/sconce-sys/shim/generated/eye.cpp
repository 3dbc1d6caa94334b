// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_eye(
    int64_t n, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::eye::call(n, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_eye_m(
    int64_t n, int64_t m, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::eye_m::call(
      n, m, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// eye.m_out(SymInt n, SymInt m, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_eye_m_out(
    int64_t n, int64_t m, TensorMut out, Results<>*) try {
  Written written_out{"eye.m_out", out};
  Outputs outputs{"eye.m_out", {&out}, {}};
  at::_ops::eye_m_out::call(n, m, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// eye.out(SymInt n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_eye_out(int64_t n, TensorMut out, Results<>*) try {
  Written written_out{"eye.out", out};
  Outputs outputs{"eye.out", {&out}, {}};
  at::_ops::eye_out::call(n, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

}  // namespace sconce
