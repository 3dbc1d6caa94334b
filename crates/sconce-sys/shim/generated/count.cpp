// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// count_nonzero(Tensor self, int? dim=None) -> Tensor
SCONCE_EXPORT Status sconce_op_count_nonzero(
    TensorRef self, Maybe<int64_t> dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::count_nonzero::call(self.get(), dim.get()));
  return ok;
}
SCONCE_CATCH(self)

// count_nonzero.dim_IntList(Tensor self, int[] dim) -> Tensor
SCONCE_EXPORT Status sconce_op_count_nonzero_dim_IntList(
    TensorRef self, Ints dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::count_nonzero_dim_IntList::call(self.get(), dim.get()));
  return ok;
}
SCONCE_CATCH(self)

// count_nonzero.dim_IntList_out(Tensor self, int[] dim, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_count_nonzero_dim_IntList_out(
    TensorRef self, Ints dim, TensorMut out, Results<>*) try {
  Written written_out{"count_nonzero.dim_IntList_out", out};
  Outputs outputs{"count_nonzero.dim_IntList_out", {&out}, {self}};
  at::_ops::count_nonzero_dim_IntList_out::call(self.get(), dim.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// count_nonzero.out(Tensor self, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_count_nonzero_out(
    TensorRef self, Maybe<int64_t> dim, TensorMut out, Results<>*) try {
  Written written_out{"count_nonzero.out", out};
  Outputs outputs{"count_nonzero.out", {&out}, {self}};
  at::_ops::count_nonzero_out::call(self.get(), dim.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
