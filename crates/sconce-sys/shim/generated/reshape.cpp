// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// reshape(Tensor(a) self, SymInt[] shape) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_reshape(
    TensorRef self, Ints shape, Results<at::Tensor>* results) try {
  put(results, at::_ops::reshape::call(self.get(), symbolic(shape)));
  return ok;
}
SCONCE_CATCH(self)

// _reshape_alias(Tensor(a) self, SymInt[] size, SymInt[] stride) -> Tensor(a)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__reshape_alias(
    TensorRef input, Ints size, Ints stride, Results<at::Tensor>* results) try {
  put(results, at::_ops::_reshape_alias::call(input.get(), symbolic(size), symbolic(stride)));
  return ok;
}
SCONCE_CATCH(input)

// _reshape_alias_copy(Tensor self, SymInt[] size, SymInt[] stride) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__reshape_alias_copy(
    TensorRef input, Ints size, Ints stride, Results<at::Tensor>* results) try {
  put(results, at::_ops::_reshape_alias_copy::call(input.get(), symbolic(size), symbolic(stride)));
  return ok;
}
SCONCE_CATCH(input)

// _reshape_alias_copy.out(Tensor self, SymInt[] size, SymInt[] stride, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__reshape_alias_copy_out(
    TensorRef input, Ints size, Ints stride, TensorMut out, Results<>*) try {
  at::_ops::_reshape_alias_copy_out::call(
      input.get(), symbolic(size), symbolic(stride), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// reshape_as(Tensor(a) self, Tensor other) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_reshape_as(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::reshape_as::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// _reshape_copy(Tensor self, SymInt[] size) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__reshape_copy(
    TensorRef input, Ints size, Results<at::Tensor>* results) try {
  put(results, at::_ops::_reshape_copy::call(input.get(), symbolic(size)));
  return ok;
}
SCONCE_CATCH(input)

// _reshape_from_tensor(Tensor self, Tensor shape) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__reshape_from_tensor(
    TensorRef input, TensorRef shape, Results<at::Tensor>* results) try {
  put(results, at::_ops::_reshape_from_tensor::call(input.get(), shape.get()));
  return ok;
}
SCONCE_CATCH(input, shape)

}  // namespace sconce
