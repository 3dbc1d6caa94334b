// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_expand(
    TensorRef self, Ints size, bool implicit, Results<at::Tensor>* results) try {
  put(results, at::_ops::expand::call(self.get(), symbolic(size), implicit));
  return ok;
}
SCONCE_CATCH(self)

// expand_as(Tensor(a) self, Tensor other) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_expand_as(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::expand_as::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// expand_copy(Tensor self, SymInt[] size, *, bool implicit=False) -> Tensor
SCONCE_EXPORT Status sconce_op_expand_copy(
    TensorRef self, Ints size, bool implicit, Results<at::Tensor>* results) try {
  put(results, at::_ops::expand_copy::call(self.get(), symbolic(size), implicit));
  return ok;
}
SCONCE_CATCH(self)

// expand_copy.out(Tensor self, SymInt[] size, *, bool implicit=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_expand_copy_out(
    TensorRef self, Ints size, bool implicit, TensorMut out, Results<>*) try {
  Written written_out{"expand_copy.out", out};
  Outputs outputs{"expand_copy.out", {&out}, {self}};
  at::_ops::expand_copy_out::call(self.get(), symbolic(size), implicit, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
