// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// triu(Tensor self, SymInt diagonal=0) -> Tensor
SCONCE_EXPORT Status sconce_op_triu(
    TensorRef self, int64_t diagonal, Results<at::Tensor>* results) try {
  put(results, at::_ops::triu::call(self.get(), diagonal));
  return ok;
}
SCONCE_CATCH(self)

// triu_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_triu_(TensorMut self, int64_t diagonal, Results<>*) try {
  Written written_self{"triu_", self};
  at::_ops::triu_::call(self.get(), diagonal);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// triu.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_triu_out(
    TensorRef self, int64_t diagonal, TensorMut out, Results<>*) try {
  check::matrix_batch(out.get());
  Written written_out{"triu.out", out};
  Outputs outputs{"triu.out", {&out}, {self}};
  at::_ops::triu_out::call(self.get(), diagonal, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// triu_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_triu_indices(
    int64_t row, int64_t col, int64_t offset, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::triu_indices::call(
      row, col, offset, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// triu_indices.out(int row, int col, int offset=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_triu_indices_out(
    int64_t row, int64_t col, int64_t offset, TensorMut out, Results<>*) try {
  Written written_out{"triu_indices.out", out};
  Outputs outputs{"triu_indices.out", {&out}, {}};
  at::_ops::triu_indices_out::call(row, col, offset, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

}  // namespace sconce
