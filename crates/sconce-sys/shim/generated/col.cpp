// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// col_indices(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_col_indices(TensorRef self, Results<at::Tensor>* results) try {
  guard::copied guard_0{results};
  put(results, at::_ops::col_indices::call(self.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self)

// col_indices_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_col_indices_copy(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::col_indices_copy::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// col_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_col_indices_copy_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"col_indices_copy.out", out};
  Outputs outputs{"col_indices_copy.out", {&out}, {self}};
  at::_ops::col_indices_copy_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
