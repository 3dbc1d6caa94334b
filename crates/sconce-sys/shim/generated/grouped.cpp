// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _grouped_mm(Tensor self, Tensor mat2, Tensor? offs=None, Tensor? bias=None, ScalarType? out_dtype=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__grouped_mm(
    TensorRef input, TensorRef mat2, Maybe<TensorRef> offs, Maybe<TensorRef> bias,
    Maybe<DType> out_dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::_grouped_mm::call(
      input.get(), mat2.get(), offs.get(), bias.get(), out_dtype.get()));
  return ok;
}
SCONCE_CATCH(input, mat2, offs, bias)

#if SCONCE_SINCE(2, 16)
// _grouped_mm.out(Tensor self, Tensor mat2, Tensor? offs=None, Tensor? bias=None, ScalarType? out_dtype=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__grouped_mm_out(
    TensorRef input, TensorRef mat2, Maybe<TensorRef> offs, Maybe<TensorRef> bias,
    Maybe<DType> out_dtype, TensorMut out, Results<>*) try {
  at::_ops::_grouped_mm_out::call(
      input.get(), mat2.get(), offs.get(), bias.get(), out_dtype.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, mat2, offs, bias, out)
#endif

}  // namespace sconce
