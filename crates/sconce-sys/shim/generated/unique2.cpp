// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _unique2(Tensor self, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__unique2(
    TensorRef input, bool sorted, bool return_inverse, bool return_counts,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_unique2::call(input.get(), sorted, return_inverse, return_counts));
  return ok;
}
SCONCE_CATCH(input)

// _unique2.out(Tensor self, bool sorted=True, bool return_inverse=False, bool return_counts=False, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__unique2_out(
    TensorRef input, bool sorted, bool return_inverse, bool return_counts, TensorMut out0,
    TensorMut out1, TensorMut out2, Results<>*) try {
  at::_ops::_unique2_out::call(
      input.get(), sorted, return_inverse, return_counts, out0.get(), out1.get(), out2.get());
  return ok;
}
SCONCE_CATCH(input, out0, out1, out2)

}  // namespace sconce
