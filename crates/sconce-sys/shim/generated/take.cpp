// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// take(Tensor self, Tensor index) -> Tensor
SCONCE_EXPORT Status sconce_op_take(
    TensorRef self, TensorRef index, Results<at::Tensor>* results) try {
  check::not_mkldnn(index.get());
  put(results, at::_ops::take::call(self.get(), index.get()));
  return ok;
}
SCONCE_CATCH(self, index)

// take.out(Tensor self, Tensor index, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_take_out(
    TensorRef self, TensorRef index, TensorMut out, Results<>*) try {
  check::apart(out.get(), self.get());
  check::apart(out.get(), index.get());
  Written written_out{"take.out", out};
  Outputs outputs{"take.out", {&out}, {self, index}};
  at::_ops::take_out::call(self.get(), index.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, index, out)

// take_along_dim(Tensor self, Tensor indices, int? dim=None) -> Tensor
SCONCE_EXPORT Status sconce_op_take_along_dim(
    TensorRef self, TensorRef indices, Maybe<int64_t> dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::take_along_dim::call(self.get(), indices.get(), dim.get()));
  return ok;
}
SCONCE_CATCH(self, indices)

// take_along_dim.out(Tensor self, Tensor indices, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_take_along_dim_out(
    TensorRef self, TensorRef indices, Maybe<int64_t> dim, TensorMut out, Results<>*) try {
  Written written_out{"take_along_dim.out", out};
  Outputs outputs{"take_along_dim.out", {&out}, {self, indices}};
  at::_ops::take_along_dim_out::call(self.get(), indices.get(), dim.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, indices, out)

}  // namespace sconce
