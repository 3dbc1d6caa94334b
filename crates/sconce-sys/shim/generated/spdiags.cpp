// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _spdiags(Tensor diagonals, Tensor offsets, int[] shape, Layout? layout=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__spdiags(
    TensorRef diagonals, TensorRef offsets, Ints shape, Maybe<Layout> layout,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_spdiags::call(
      diagonals.get(), offsets.get(), shape.get(), layout.get()));
  return ok;
}
SCONCE_CATCH(diagonals, offsets)

// _spdiags.out(Tensor diagonals, Tensor offsets, int[] shape, Layout? layout=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__spdiags_out(
    TensorRef diagonals, TensorRef offsets, Ints shape, Maybe<Layout> layout, TensorMut out,
    Results<>*) try {
  at::_ops::_spdiags_out::call(
      diagonals.get(), offsets.get(), shape.get(), layout.get(), out.get());
  return ok;
}
SCONCE_CATCH(diagonals, offsets, out)

}  // namespace sconce
