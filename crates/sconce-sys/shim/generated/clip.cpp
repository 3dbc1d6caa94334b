// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// clip(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor
SCONCE_EXPORT Status sconce_op_clip(
    TensorRef self, Maybe<Scalar> min, Maybe<Scalar> max, Results<at::Tensor>* results) try {
  put(results, at::_ops::clip::call(self.get(), min.get(), max.get()));
  return ok;
}
SCONCE_CATCH(self)

// clip.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor
SCONCE_EXPORT Status sconce_op_clip_Tensor(
    TensorRef self, Maybe<TensorRef> min, Maybe<TensorRef> max, Results<at::Tensor>* results) try {
  put(results, at::_ops::clip_Tensor::call(self.get(), min.get(), max.get()));
  return ok;
}
SCONCE_CATCH(self, min, max)

// clip_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_clip_(
    TensorMut self, Maybe<Scalar> min, Maybe<Scalar> max, Results<>*) try {
  Written written_self{"clip_", self};
  at::_ops::clip_::call(self.get(), min.get(), max.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// clip_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_clip__Tensor(
    TensorMut self, Maybe<TensorRef> min, Maybe<TensorRef> max, Results<>*) try {
  Written written_self{"clip_.Tensor", self};
  at::_ops::clip__Tensor::call(self.get(), min.get(), max.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, min, max)

// clip.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_clip_Tensor_out(
    TensorRef self, Maybe<TensorRef> min, Maybe<TensorRef> max, TensorMut out, Results<>*) try {
  Written written_out{"clip.Tensor_out", out};
  Outputs outputs{"clip.Tensor_out", {&out}, {self, min, max}};
  at::_ops::clip_Tensor_out::call(self.get(), min.get(), max.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, min, max, out)

// clip.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_clip_out(
    TensorRef self, Maybe<Scalar> min, Maybe<Scalar> max, TensorMut out, Results<>*) try {
  Written written_out{"clip.out", out};
  Outputs outputs{"clip.out", {&out}, {self}};
  at::_ops::clip_out::call(self.get(), min.get(), max.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
