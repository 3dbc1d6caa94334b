// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// tril(Tensor self, SymInt diagonal=0) -> Tensor
SCONCE_EXPORT Status sconce_op_tril(
    TensorRef self, int64_t diagonal, Results<at::Tensor>* results) try {
  put(results, at::_ops::tril::call(self.get(), diagonal));
  return ok;
}
SCONCE_CATCH(self)

// tril_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_tril_(TensorMut self, int64_t diagonal, Results<>*) try {
  Written written_self{"tril_", self};
  at::_ops::tril_::call(self.get(), diagonal);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// tril.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_tril_out(
    TensorRef self, int64_t diagonal, TensorMut out, Results<>*) try {
  check::matrix_batch(out.get());
  Written written_out{"tril.out", out};
  Outputs outputs{"tril.out", {&out}, {self}};
  at::_ops::tril_out::call(self.get(), diagonal, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// tril_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_tril_indices(
    int64_t row, int64_t col, int64_t offset, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::tril_indices::call(
      row, col, offset, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// tril_indices.out(int row, int col, int offset=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_tril_indices_out(
    int64_t row, int64_t col, int64_t offset, TensorMut out, Results<>*) try {
  Written written_out{"tril_indices.out", out};
  Outputs outputs{"tril_indices.out", {&out}, {}};
  at::_ops::tril_indices_out::call(row, col, offset, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

}  // namespace sconce
