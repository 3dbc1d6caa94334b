// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// nonzero(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_nonzero(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::nonzero::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// nonzero.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_nonzero_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"nonzero.out", out};
  Outputs outputs{"nonzero.out", {&out}, {self}};
  at::_ops::nonzero_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// nonzero_numpy(Tensor self) -> Tensor[]
SCONCE_EXPORT Status sconce_op_nonzero_numpy(
    TensorRef self, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::nonzero_numpy::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// nonzero_static(Tensor self, *, SymInt size, int fill_value=-1) -> Tensor
SCONCE_EXPORT Status sconce_op_nonzero_static(
    TensorRef self, int64_t size, int64_t fill_value, Results<at::Tensor>* results) try {
  put(results, at::_ops::nonzero_static::call(self.get(), size, fill_value));
  return ok;
}
SCONCE_CATCH(self)

// nonzero_static.out(Tensor self, *, SymInt size, int fill_value=-1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_nonzero_static_out(
    TensorRef self, int64_t size, int64_t fill_value, TensorMut out, Results<>*) try {
  Written written_out{"nonzero_static.out", out};
  Outputs outputs{"nonzero_static.out", {&out}, {self}};
  at::_ops::nonzero_static_out::call(self.get(), size, fill_value, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
