// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _transform_bias_rescale_qkv(Tensor qkv, Tensor qkv_bias, int num_heads) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__transform_bias_rescale_qkv(
    TensorRef qkv, TensorRef qkv_bias, int64_t num_heads,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_transform_bias_rescale_qkv::call(qkv.get(), qkv_bias.get(), num_heads));
  return ok;
}
SCONCE_CATCH(qkv, qkv_bias)

// _transform_bias_rescale_qkv.out(Tensor qkv, Tensor qkv_bias, int num_heads, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__transform_bias_rescale_qkv_out(
    TensorRef qkv, TensorRef qkv_bias, int64_t num_heads, TensorMut out0, TensorMut out1,
    TensorMut out2, Results<>*) try {
  at::_ops::_transform_bias_rescale_qkv_out::call(
      qkv.get(), qkv_bias.get(), num_heads, out0.get(), out1.get(), out2.get());
  return ok;
}
SCONCE_CATCH(qkv, qkv_bias, out0, out1, out2)

}  // namespace sconce
