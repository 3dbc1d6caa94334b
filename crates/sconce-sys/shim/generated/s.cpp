// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _safe_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op__safe_softmax(
    TensorRef input, int64_t dim, Maybe<DType> dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::_safe_softmax::call(input.get(), dim, dtype.get()));
  return ok;
}
SCONCE_CATCH(input)

// _sample_dirichlet(Tensor self, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op__sample_dirichlet(
    TensorRef input, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  put(results, at::_ops::_sample_dirichlet::call(input.get(), generator.get()));
  return ok;
}
SCONCE_CATCH(input)

// _sample_dirichlet.out(Tensor self, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__sample_dirichlet_out(
    TensorRef input, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  at::_ops::_sample_dirichlet_out::call(input.get(), generator.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _saturate_weight_to_fp16(Tensor weight) -> Tensor
SCONCE_EXPORT Status sconce_op__saturate_weight_to_fp16(
    TensorMut weight, Results<at::Tensor>* results) try {
  put(results, at::_ops::_saturate_weight_to_fp16::call(weight.get()));
  return ok;
}
SCONCE_CATCH(weight)

// scalar_tensor(Scalar s, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_scalar_tensor(
    Scalar s, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::scalar_tensor::call(
      s.get(), dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// scalar_tensor.out(Scalar s, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_scalar_tensor_out(Scalar s, TensorMut out, Results<>*) try {
  Written written_out{"scalar_tensor.out", out};
  Outputs outputs{"scalar_tensor.out", {&out}, {}};
  at::_ops::scalar_tensor_out::call(s.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

}  // namespace sconce
