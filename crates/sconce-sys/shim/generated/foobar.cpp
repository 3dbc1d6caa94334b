// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _foobar(Tensor self, bool arg1=True, bool arg2=True, *, bool arg3=True) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foobar(
    TensorRef input, bool arg1, bool arg2, bool arg3, Results<at::Tensor>* results) try {
  put(results, at::_ops::_foobar::call(input.get(), arg1, arg2, arg3));
  return ok;
}
SCONCE_CATCH(input)

// _foobar.out(Tensor self, bool arg1=True, bool arg2=True, *, bool arg3=True, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foobar_out(
    TensorRef input, bool arg1, bool arg2, bool arg3, TensorMut out, Results<>*) try {
  at::_ops::_foobar_out::call(input.get(), arg1, arg2, arg3, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
