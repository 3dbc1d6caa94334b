// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _conj(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__conj(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_conj::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// conj(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_conj(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::conj::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// _conj_copy(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__conj_copy(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_conj_copy::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _conj_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__conj_copy_out(
    TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_conj_copy_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _conj_physical(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__conj_physical(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_conj_physical::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _conj_physical.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__conj_physical_out(
    TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_conj_physical_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// conj_physical(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_conj_physical(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::conj_physical::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// conj_physical_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_conj_physical_(TensorMut self, Results<>*) try {
  Written written_self{"conj_physical_", self};
  at::_ops::conj_physical_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// conj_physical.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_conj_physical_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"conj_physical.out", out};
  Outputs outputs{"conj_physical.out", {&out}, {self}};
  at::_ops::conj_physical_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
