// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// glu(Tensor self, int dim=-1) -> Tensor
SCONCE_EXPORT Status sconce_op_glu(TensorRef self, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::glu::call(self.get(), dim));
  return ok;
}
SCONCE_CATCH(self)

// glu.out(Tensor self, int dim=-1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_glu_out(
    TensorRef self, int64_t dim, TensorMut out, Results<>*) try {
  Written written_out{"glu.out", out};
  Outputs outputs{"glu.out", {&out}, {self}};
  at::_ops::glu_out::call(self.get(), dim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// glu_backward(Tensor grad_output, Tensor self, int dim) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_glu_backward(
    TensorRef grad_output, TensorRef input, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::glu_backward::call(grad_output.get(), input.get(), dim));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// glu_backward.grad_input(Tensor grad_output, Tensor self, int dim, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_glu_backward_grad_input(
    TensorRef grad_output, TensorRef input, int64_t dim, TensorMut grad_input, Results<>*) try {
  at::_ops::glu_backward_grad_input::call(grad_output.get(), input.get(), dim, grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

// glu_backward_jvp(Tensor grad_x, Tensor grad_glu, Tensor x, Tensor dgrad_glu, Tensor dx, int dim) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_glu_backward_jvp(
    TensorRef grad_x, TensorRef grad_glu, TensorRef x, TensorRef dgrad_glu, TensorRef dx,
    int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::glu_backward_jvp::call(
      grad_x.get(), grad_glu.get(), x.get(), dgrad_glu.get(), dx.get(), dim));
  return ok;
}
SCONCE_CATCH(grad_x, grad_glu, x, dgrad_glu, dx)

// glu_backward_jvp.out(Tensor grad_x, Tensor grad_glu, Tensor x, Tensor dgrad_glu, Tensor dx, int dim, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_glu_backward_jvp_out(
    TensorRef grad_x, TensorRef grad_glu, TensorRef x, TensorRef dgrad_glu, TensorRef dx,
    int64_t dim, TensorMut out, Results<>*) try {
  at::_ops::glu_backward_jvp_out::call(
      grad_x.get(), grad_glu.get(), x.get(), dgrad_glu.get(), dx.get(), dim, out.get());
  return ok;
}
SCONCE_CATCH(grad_x, grad_glu, x, dgrad_glu, dx, out)

// glu_jvp(Tensor glu, Tensor x, Tensor dx, int dim) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_glu_jvp(
    TensorRef glu, TensorRef x, TensorRef dx, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::glu_jvp::call(glu.get(), x.get(), dx.get(), dim));
  return ok;
}
SCONCE_CATCH(glu, x, dx)

// glu_jvp.out(Tensor glu, Tensor x, Tensor dx, int dim, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_glu_jvp_out(
    TensorRef glu, TensorRef x, TensorRef dx, int64_t dim, TensorMut out, Results<>*) try {
  at::_ops::glu_jvp_out::call(glu.get(), x.get(), dx.get(), dim, out.get());
  return ok;
}
SCONCE_CATCH(glu, x, dx, out)

}  // namespace sconce
