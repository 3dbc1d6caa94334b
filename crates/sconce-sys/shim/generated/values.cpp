// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _values(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__values(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_values::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// values(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_values(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::values::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// _values_copy(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__values_copy(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_values_copy::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _values_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__values_copy_out(
    TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_values_copy_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// values_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_values_copy(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::values_copy::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// values_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_values_copy_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"values_copy.out", out};
  Outputs outputs{"values_copy.out", {&out}, {self}};
  at::_ops::values_copy_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
