// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// neg(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_neg(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::neg::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// neg_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_neg_(TensorMut self, Results<>*) try {
  Written written_self{"neg_", self};
  at::_ops::neg_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// neg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_neg_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"neg.out", out};
  Outputs outputs{"neg.out", {&out}, {self}};
  at::_ops::neg_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _neg_view(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__neg_view(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_neg_view::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _neg_view_copy(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__neg_view_copy(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_neg_view_copy::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _neg_view_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__neg_view_copy_out(
    TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_neg_view_copy_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
