// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor
SCONCE_EXPORT Status sconce_op_clamp(
    TensorRef self, Maybe<Scalar> min, Maybe<Scalar> max, Results<at::Tensor>* results) try {
  put(results, at::_ops::clamp::call(self.get(), min.get(), max.get()));
  return ok;
}
SCONCE_CATCH(self)

// clamp.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor
SCONCE_EXPORT Status sconce_op_clamp_Tensor(
    TensorRef self, Maybe<TensorRef> min, Maybe<TensorRef> max, Results<at::Tensor>* results) try {
  put(results, at::_ops::clamp_Tensor::call(self.get(), min.get(), max.get()));
  return ok;
}
SCONCE_CATCH(self, min, max)

// clamp_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_clamp_(
    TensorMut self, Maybe<Scalar> min, Maybe<Scalar> max, Results<>*) try {
  Written written_self{"clamp_", self};
  at::_ops::clamp_::call(self.get(), min.get(), max.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// clamp_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_clamp__Tensor(
    TensorMut self, Maybe<TensorRef> min, Maybe<TensorRef> max, Results<>*) try {
  Written written_self{"clamp_.Tensor", self};
  at::_ops::clamp__Tensor::call(self.get(), min.get(), max.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, min, max)

// clamp.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_clamp_Tensor_out(
    TensorRef self, Maybe<TensorRef> min, Maybe<TensorRef> max, TensorMut out, Results<>*) try {
  Written written_out{"clamp.Tensor_out", out};
  Outputs outputs{"clamp.Tensor_out", {&out}, {self, min, max}};
  at::_ops::clamp_Tensor_out::call(self.get(), min.get(), max.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, min, max, out)

// clamp.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_clamp_out(
    TensorRef self, Maybe<Scalar> min, Maybe<Scalar> max, TensorMut out, Results<>*) try {
  Written written_out{"clamp.out", out};
  Outputs outputs{"clamp.out", {&out}, {self}};
  at::_ops::clamp_out::call(self.get(), min.get(), max.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// clamp_max(Tensor self, Scalar max) -> Tensor
SCONCE_EXPORT Status sconce_op_clamp_max(
    TensorRef self, Scalar max, Results<at::Tensor>* results) try {
  put(results, at::_ops::clamp_max::call(self.get(), max.get()));
  return ok;
}
SCONCE_CATCH(self)

// clamp_max.Tensor(Tensor self, Tensor max) -> Tensor
SCONCE_EXPORT Status sconce_op_clamp_max_Tensor(
    TensorRef self, TensorRef max, Results<at::Tensor>* results) try {
  put(results, at::_ops::clamp_max_Tensor::call(self.get(), max.get()));
  return ok;
}
SCONCE_CATCH(self, max)

// clamp_max_(Tensor(a!) self, Scalar max) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_clamp_max_(TensorMut self, Scalar max, Results<>*) try {
  Written written_self{"clamp_max_", self};
  at::_ops::clamp_max_::call(self.get(), max.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// clamp_max_.Tensor(Tensor(a!) self, Tensor max) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_clamp_max__Tensor(TensorMut self, TensorRef max, Results<>*) try {
  Written written_self{"clamp_max_.Tensor", self};
  at::_ops::clamp_max__Tensor::call(self.get(), max.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, max)

// clamp_max.Tensor_out(Tensor self, Tensor max, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_clamp_max_Tensor_out(
    TensorRef self, TensorRef max, TensorMut out, Results<>*) try {
  Written written_out{"clamp_max.Tensor_out", out};
  Outputs outputs{"clamp_max.Tensor_out", {&out}, {self, max}};
  at::_ops::clamp_max_Tensor_out::call(self.get(), max.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, max, out)

// clamp_max.out(Tensor self, Scalar max, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_clamp_max_out(
    TensorRef self, Scalar max, TensorMut out, Results<>*) try {
  Written written_out{"clamp_max.out", out};
  Outputs outputs{"clamp_max.out", {&out}, {self}};
  at::_ops::clamp_max_out::call(self.get(), max.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// clamp_min(Tensor self, Scalar min) -> Tensor
SCONCE_EXPORT Status sconce_op_clamp_min(
    TensorRef self, Scalar min, Results<at::Tensor>* results) try {
  put(results, at::_ops::clamp_min::call(self.get(), min.get()));
  return ok;
}
SCONCE_CATCH(self)

// clamp_min.Tensor(Tensor self, Tensor min) -> Tensor
SCONCE_EXPORT Status sconce_op_clamp_min_Tensor(
    TensorRef self, TensorRef min, Results<at::Tensor>* results) try {
  put(results, at::_ops::clamp_min_Tensor::call(self.get(), min.get()));
  return ok;
}
SCONCE_CATCH(self, min)

// clamp_min_(Tensor(a!) self, Scalar min) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_clamp_min_(TensorMut self, Scalar min, Results<>*) try {
  Written written_self{"clamp_min_", self};
  at::_ops::clamp_min_::call(self.get(), min.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// clamp_min_.Tensor(Tensor(a!) self, Tensor min) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_clamp_min__Tensor(TensorMut self, TensorRef min, Results<>*) try {
  Written written_self{"clamp_min_.Tensor", self};
  at::_ops::clamp_min__Tensor::call(self.get(), min.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, min)

// clamp_min.Tensor_out(Tensor self, Tensor min, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_clamp_min_Tensor_out(
    TensorRef self, TensorRef min, TensorMut out, Results<>*) try {
  Written written_out{"clamp_min.Tensor_out", out};
  Outputs outputs{"clamp_min.Tensor_out", {&out}, {self, min}};
  at::_ops::clamp_min_Tensor_out::call(self.get(), min.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, min, out)

// clamp_min.out(Tensor self, Scalar min, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_clamp_min_out(
    TensorRef self, Scalar min, TensorMut out, Results<>*) try {
  Written written_out{"clamp_min.out", out};
  Outputs outputs{"clamp_min.out", {&out}, {self}};
  at::_ops::clamp_min_out::call(self.get(), min.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
