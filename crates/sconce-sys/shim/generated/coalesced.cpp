// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _coalesced(Tensor self, bool coalesced) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__coalesced(
    TensorRef input, bool coalesced, Results<at::Tensor>* results) try {
  put(results, at::_ops::_coalesced::call(input.get(), coalesced));
  return ok;
}
SCONCE_CATCH(input)

// _coalesced_(Tensor(a!) self, bool coalesced) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__coalesced_(
    TensorMut input, bool coalesced, Results<>*) try {
  at::_ops::_coalesced_::call(input.get(), coalesced);
  return ok;
}
SCONCE_CATCH(input)

// _coalesced.out(Tensor self, bool coalesced, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__coalesced_out(
    TensorRef input, bool coalesced, TensorMut out, Results<>*) try {
  at::_ops::_coalesced_out::call(input.get(), coalesced, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
