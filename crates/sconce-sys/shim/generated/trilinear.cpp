// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _trilinear(Tensor i1, Tensor i2, Tensor i3, int[] expand1, int[] expand2, int[] expand3, int[] sumdim, int unroll_dim=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__trilinear(
    TensorRef i1, TensorRef i2, TensorRef i3, Ints expand1, Ints expand2, Ints expand3, Ints sumdim,
    int64_t unroll_dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::_trilinear::call(
      i1.get(), i2.get(), i3.get(), expand1.get(), expand2.get(), expand3.get(), sumdim.get(),
      unroll_dim));
  return ok;
}
SCONCE_CATCH(i1, i2, i3)

// _trilinear.out(Tensor i1, Tensor i2, Tensor i3, int[] expand1, int[] expand2, int[] expand3, int[] sumdim, int unroll_dim=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__trilinear_out(
    TensorRef i1, TensorRef i2, TensorRef i3, Ints expand1, Ints expand2, Ints expand3, Ints sumdim,
    int64_t unroll_dim, TensorMut out, Results<>*) try {
  at::_ops::_trilinear_out::call(
      i1.get(), i2.get(), i3.get(), expand1.get(), expand2.get(), expand3.get(), sumdim.get(),
      unroll_dim, out.get());
  return ok;
}
SCONCE_CATCH(i1, i2, i3, out)

}  // namespace sconce
