// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _int_mm(Tensor self, Tensor mat2) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__int_mm(
    TensorRef input, TensorRef mat2, Results<at::Tensor>* results) try {
  put(results, at::_ops::_int_mm::call(input.get(), mat2.get()));
  return ok;
}
SCONCE_CATCH(input, mat2)

// _int_mm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__int_mm_out(
    TensorRef input, TensorRef mat2, TensorMut out, Results<>*) try {
  at::_ops::_int_mm_out::call(input.get(), mat2.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, mat2, out)

// int_repr(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_int_repr(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::int_repr::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// int_repr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_int_repr_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"int_repr.out", out};
  Outputs outputs{"int_repr.out", {&out}, {self}};
  at::_ops::int_repr_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
