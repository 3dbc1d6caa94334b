// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _weight_int4pack_mm(Tensor self, Tensor mat2, int qGroupSize, Tensor qScaleAndZeros) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__weight_int4pack_mm(
    TensorRef input, TensorRef mat2, int64_t q_group_size, TensorRef q_scale_and_zeros,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_weight_int4pack_mm::call(
      input.get(), mat2.get(), q_group_size, q_scale_and_zeros.get()));
  return ok;
}
SCONCE_CATCH(input, mat2, q_scale_and_zeros)

// _weight_int4pack_mm_for_cpu(Tensor self, Tensor mat2, int qGroupSize, Tensor qScaleAndZeros) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__weight_int4pack_mm_for_cpu(
    TensorRef input, TensorRef mat2, int64_t q_group_size, TensorRef q_scale_and_zeros,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_weight_int4pack_mm_for_cpu::call(
      input.get(), mat2.get(), q_group_size, q_scale_and_zeros.get()));
  return ok;
}
SCONCE_CATCH(input, mat2, q_scale_and_zeros)

// _weight_int4pack_mm_with_scales_and_zeros(Tensor self, Tensor mat2, int qGroupSize, Tensor qScale, Tensor qZeros) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__weight_int4pack_mm_with_scales_and_zeros(
    TensorRef input, TensorRef mat2, int64_t q_group_size, TensorRef q_scale, TensorRef q_zeros,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_weight_int4pack_mm_with_scales_and_zeros::call(
      input.get(), mat2.get(), q_group_size, q_scale.get(), q_zeros.get()));
  return ok;
}
SCONCE_CATCH(input, mat2, q_scale, q_zeros)

// _weight_int8pack_mm(Tensor self, Tensor mat2, Tensor scales) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__weight_int8pack_mm(
    TensorRef input, TensorRef mat2, TensorRef scales, Results<at::Tensor>* results) try {
  check::int8_weights(input.get(), mat2.get(), scales.get());
  put(results, at::_ops::_weight_int8pack_mm::call(input.get(), mat2.get(), scales.get()));
  return ok;
}
SCONCE_CATCH(input, mat2, scales)

// _weight_norm(Tensor v, Tensor g, int dim=0) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__weight_norm(
    TensorRef v, TensorRef g, int64_t dim, Results<at::Tensor>* results) try {
  check::weight_norm(v.get(), g.get(), dim);
  put(results, at::_ops::_weight_norm::call(v.get(), g.get(), dim));
  return ok;
}
SCONCE_CATCH(v, g)

// _weight_norm_differentiable_backward(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor saved_norms, int dim) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__weight_norm_differentiable_backward(
    TensorRef grad_w, TensorRef saved_v, TensorRef saved_g, TensorRef saved_norms, int64_t dim,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_weight_norm_differentiable_backward::call(
      grad_w.get(), saved_v.get(), saved_g.get(), saved_norms.get(), dim));
  return ok;
}
SCONCE_CATCH(grad_w, saved_v, saved_g, saved_norms)

// _weight_norm_interface(Tensor v, Tensor g, int dim=0) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__weight_norm_interface(
    TensorRef v, TensorRef g, int64_t dim, Results<at::Tensor, at::Tensor>* results) try {
  check::weight_norm(v.get(), g.get(), dim);
  guard::packed guard_0{v};
  guard::packed guard_1{g};
  put(results, at::_ops::_weight_norm_interface::call(v.get(), g.get(), dim));
  guard_1.finish();
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(v, g)

// _weight_norm_interface.out(Tensor v, Tensor g, int dim=0, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__weight_norm_interface_out(
    TensorRef v, TensorRef g, int64_t dim, TensorMut out0, TensorMut out1, Results<>*) try {
  check::weight_norm(v.get(), g.get(), dim);
  guard::packed guard_0{v};
  guard::packed guard_1{g};
  at::_ops::_weight_norm_interface_out::call(v.get(), g.get(), dim, out0.get(), out1.get());
  guard_1.finish();
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(v, g, out0, out1)

// _weight_norm_interface_backward(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor saved_norms, int dim) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__weight_norm_interface_backward(
    TensorRef grad_w, TensorRef saved_v, TensorRef saved_g, TensorRef saved_norms, int64_t dim,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_weight_norm_interface_backward::call(
      grad_w.get(), saved_v.get(), saved_g.get(), saved_norms.get(), dim));
  return ok;
}
SCONCE_CATCH(grad_w, saved_v, saved_g, saved_norms)

// _weight_norm_interface_backward.out(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor saved_norms, int dim, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__weight_norm_interface_backward_out(
    TensorRef grad_w, TensorRef saved_v, TensorRef saved_g, TensorRef saved_norms, int64_t dim,
    TensorMut out0, TensorMut out1, Results<>*) try {
  at::_ops::_weight_norm_interface_backward_out::call(
      grad_w.get(), saved_v.get(), saved_g.get(), saved_norms.get(), dim, out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(grad_w, saved_v, saved_g, saved_norms, out0, out1)

}  // namespace sconce
