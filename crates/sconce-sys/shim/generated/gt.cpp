// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// gt.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_gt_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::gt_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// gt.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_gt_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::gt_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// gt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_gt__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"gt_.Scalar", self};
  at::_ops::gt__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// gt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_gt__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"gt_.Tensor", self};
  at::_ops::gt__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// gt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_gt_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"gt.Scalar_out", out};
  Outputs outputs{"gt.Scalar_out", {&out}, {self}};
  at::_ops::gt_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// gt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_gt_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"gt.Tensor_out", out};
  Outputs outputs{"gt.Tensor_out", {&out}, {self, other}};
  at::_ops::gt_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
