// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _indices(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__indices(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_indices::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// indices(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_indices(TensorRef self, Results<at::Tensor>* results) try {
  guard::copied guard_0{results};
  put(results, at::_ops::indices::call(self.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self)

// _indices_copy(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__indices_copy(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_indices_copy::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__indices_copy_out(
    TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_indices_copy_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// indices_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_indices_copy(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::indices_copy::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_indices_copy_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"indices_copy.out", out};
  Outputs outputs{"indices_copy.out", {&out}, {self}};
  at::_ops::indices_copy_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
