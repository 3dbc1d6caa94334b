// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// logical_and(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_logical_and(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::logical_and::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// logical_and_(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_logical_and_(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"logical_and_", self};
  at::_ops::logical_and_::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// logical_and.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_logical_and_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"logical_and.out", out};
  Outputs outputs{"logical_and.out", {&out}, {self, other}};
  at::_ops::logical_and_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// logical_not(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_logical_not(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::logical_not::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// logical_not_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_logical_not_(TensorMut self, Results<>*) try {
  Written written_self{"logical_not_", self};
  at::_ops::logical_not_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// logical_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_logical_not_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"logical_not.out", out};
  Outputs outputs{"logical_not.out", {&out}, {self}};
  at::_ops::logical_not_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// logical_or(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_logical_or(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::logical_or::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// logical_or_(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_logical_or_(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"logical_or_", self};
  at::_ops::logical_or_::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// logical_or.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_logical_or_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"logical_or.out", out};
  Outputs outputs{"logical_or.out", {&out}, {self, other}};
  at::_ops::logical_or_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// logical_xor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_logical_xor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::logical_xor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// logical_xor_(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_logical_xor_(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"logical_xor_", self};
  at::_ops::logical_xor_::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// logical_xor.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_logical_xor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"logical_xor.out", out};
  Outputs outputs{"logical_xor.out", {&out}, {self, other}};
  at::_ops::logical_xor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
