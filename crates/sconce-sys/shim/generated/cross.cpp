// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// cross(Tensor self, Tensor other, int? dim=None) -> Tensor
SCONCE_EXPORT Status sconce_op_cross(
    TensorRef self, TensorRef other, Maybe<int64_t> dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::cross::call(self.get(), other.get(), dim.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// cross.out(Tensor self, Tensor other, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cross_out(
    TensorRef self, TensorRef other, Maybe<int64_t> dim, TensorMut out, Results<>*) try {
  Written written_out{"cross.out", out};
  Outputs outputs{"cross.out", {&out}, {self, other}};
  at::_ops::cross_out::call(self.get(), other.get(), dim.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// cross_entropy_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, float label_smoothing=0.0) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cross_entropy_loss(
    TensorRef self, TensorRef target, Maybe<TensorRef> weight, int64_t reduction,
    int64_t ignore_index, double label_smoothing, Results<at::Tensor>* results) try {
  put(results, at::_ops::cross_entropy_loss::call(
      self.get(), target.get(), weight.get(), reduction, ignore_index, label_smoothing));
  return ok;
}
SCONCE_CATCH(self, target, weight)

}  // namespace sconce
