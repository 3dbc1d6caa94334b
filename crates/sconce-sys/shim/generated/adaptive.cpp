// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// adaptive_avg_pool1d(Tensor self, int[1] output_size) -> Tensor
SCONCE_EXPORT Status sconce_op_adaptive_avg_pool1d(
    TensorRef self, Ints output_size, Results<at::Tensor>* results) try {
  put(results, at::_ops::adaptive_avg_pool1d::call(self.get(), output_size.get()));
  return ok;
}
SCONCE_CATCH(self)

// adaptive_avg_pool1d.out(Tensor self, int[1] output_size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_adaptive_avg_pool1d_out(
    TensorRef self, Ints output_size, TensorMut out, Results<>*) try {
  Written written_out{"adaptive_avg_pool1d.out", out};
  Outputs outputs{"adaptive_avg_pool1d.out", {&out}, {self}};
  at::_ops::adaptive_avg_pool1d_out::call(self.get(), output_size.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__adaptive_avg_pool2d(
    TensorRef input, Ints output_size, Results<at::Tensor>* results) try {
  check::length(symbolic(output_size), 2);
  put(results, at::_ops::_adaptive_avg_pool2d::call(input.get(), symbolic(output_size)));
  return ok;
}
SCONCE_CATCH(input)

// _adaptive_avg_pool2d.out(Tensor self, SymInt[2] output_size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__adaptive_avg_pool2d_out(
    TensorRef input, Ints output_size, TensorMut out, Results<>*) try {
  check::length(symbolic(output_size), 2);
  at::_ops::_adaptive_avg_pool2d_out::call(input.get(), symbolic(output_size), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor
SCONCE_EXPORT Status sconce_op_adaptive_avg_pool2d(
    TensorRef self, Ints output_size, Results<at::Tensor>* results) try {
  put(results, at::_ops::adaptive_avg_pool2d::call(self.get(), symbolic(output_size)));
  return ok;
}
SCONCE_CATCH(self)

// adaptive_avg_pool2d.out(Tensor self, SymInt[2] output_size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_adaptive_avg_pool2d_out(
    TensorRef self, Ints output_size, TensorMut out, Results<>*) try {
  Written written_out{"adaptive_avg_pool2d.out", out};
  Outputs outputs{"adaptive_avg_pool2d.out", {&out}, {self}};
  at::_ops::adaptive_avg_pool2d_out::call(self.get(), symbolic(output_size), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _adaptive_avg_pool2d_backward(Tensor grad_output, Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__adaptive_avg_pool2d_backward(
    TensorRef grad_output, TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_adaptive_avg_pool2d_backward::call(grad_output.get(), input.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// _adaptive_avg_pool2d_backward.out(Tensor grad_output, Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__adaptive_avg_pool2d_backward_out(
    TensorRef grad_output, TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_adaptive_avg_pool2d_backward_out::call(grad_output.get(), input.get(), out.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, out)

// _adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__adaptive_avg_pool3d(
    TensorRef input, Ints output_size, Results<at::Tensor>* results) try {
  check::length(symbolic(output_size), 3);
  put(results, at::_ops::_adaptive_avg_pool3d::call(input.get(), symbolic(output_size)));
  return ok;
}
SCONCE_CATCH(input)

// _adaptive_avg_pool3d.out(Tensor self, SymInt[3] output_size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__adaptive_avg_pool3d_out(
    TensorRef input, Ints output_size, TensorMut out, Results<>*) try {
  check::length(symbolic(output_size), 3);
  at::_ops::_adaptive_avg_pool3d_out::call(input.get(), symbolic(output_size), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor
SCONCE_EXPORT Status sconce_op_adaptive_avg_pool3d(
    TensorRef self, Ints output_size, Results<at::Tensor>* results) try {
  put(results, at::_ops::adaptive_avg_pool3d::call(self.get(), symbolic(output_size)));
  return ok;
}
SCONCE_CATCH(self)

// adaptive_avg_pool3d.out(Tensor self, SymInt[3] output_size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_adaptive_avg_pool3d_out(
    TensorRef self, Ints output_size, TensorMut out, Results<>*) try {
  check::length(symbolic(output_size), 3);
  Written written_out{"adaptive_avg_pool3d.out", out};
  Outputs outputs{"adaptive_avg_pool3d.out", {&out}, {self}};
  at::_ops::adaptive_avg_pool3d_out::call(self.get(), symbolic(output_size), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _adaptive_avg_pool3d_backward(Tensor grad_output, Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__adaptive_avg_pool3d_backward(
    TensorRef grad_output, TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_adaptive_avg_pool3d_backward::call(grad_output.get(), input.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// _adaptive_avg_pool3d_backward.out(Tensor grad_output, Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__adaptive_avg_pool3d_backward_out(
    TensorRef grad_output, TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_adaptive_avg_pool3d_backward_out::call(grad_output.get(), input.get(), out.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, out)

// adaptive_avg_pool3d_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_adaptive_avg_pool3d_backward_grad_input(
    TensorRef grad_output, TensorRef input, TensorMut grad_input, Results<>*) try {
  at::_ops::adaptive_avg_pool3d_backward_grad_input::call(
      grad_output.get(), input.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

// adaptive_max_pool1d(Tensor self, int[1] output_size) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_adaptive_max_pool1d(
    TensorRef self, Ints output_size, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::adaptive_max_pool1d::call(self.get(), output_size.get()));
  return ok;
}
SCONCE_CATCH(self)

// adaptive_max_pool2d(Tensor self, int[2] output_size) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_adaptive_max_pool2d(
    TensorRef self, Ints output_size, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::adaptive_max_pool2d::call(self.get(), output_size.get()));
  return ok;
}
SCONCE_CATCH(self)

// adaptive_max_pool2d.out(Tensor self, int[2] output_size, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_adaptive_max_pool2d_out(
    TensorRef self, Ints output_size, TensorMut out, TensorMut indices, Results<>*) try {
  Written written_out{"adaptive_max_pool2d.out", out};
  Written written_indices{"adaptive_max_pool2d.out", indices};
  Outputs outputs{"adaptive_max_pool2d.out", {&out, &indices}, {self}};
  at::_ops::adaptive_max_pool2d_out::call(self.get(), output_size.get(), out.get(), indices.get());
  outputs.finish();
  written_indices.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out, indices)

// adaptive_max_pool2d_backward(Tensor grad_output, Tensor self, Tensor indices) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_adaptive_max_pool2d_backward(
    TensorRef grad_output, TensorRef input, TensorRef indices, Results<at::Tensor>* results) try {
  put(results, at::_ops::adaptive_max_pool2d_backward::call(
      grad_output.get(), input.get(), indices.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, indices)

// adaptive_max_pool2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_adaptive_max_pool2d_backward_grad_input(
    TensorRef grad_output, TensorRef input, TensorRef indices, TensorMut grad_input,
    Results<>*) try {
  at::_ops::adaptive_max_pool2d_backward_grad_input::call(
      grad_output.get(), input.get(), indices.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, indices, grad_input)

// adaptive_max_pool3d(Tensor self, int[3] output_size) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_adaptive_max_pool3d(
    TensorRef self, Ints output_size, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::adaptive_max_pool3d::call(self.get(), output_size.get()));
  return ok;
}
SCONCE_CATCH(self)

// adaptive_max_pool3d.out(Tensor self, int[3] output_size, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_adaptive_max_pool3d_out(
    TensorRef self, Ints output_size, TensorMut out, TensorMut indices, Results<>*) try {
  Written written_out{"adaptive_max_pool3d.out", out};
  Written written_indices{"adaptive_max_pool3d.out", indices};
  Outputs outputs{"adaptive_max_pool3d.out", {&out, &indices}, {self}};
  at::_ops::adaptive_max_pool3d_out::call(self.get(), output_size.get(), out.get(), indices.get());
  outputs.finish();
  written_indices.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out, indices)

// adaptive_max_pool3d_backward(Tensor grad_output, Tensor self, Tensor indices) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_adaptive_max_pool3d_backward(
    TensorRef grad_output, TensorRef input, TensorRef indices, Results<at::Tensor>* results) try {
  put(results, at::_ops::adaptive_max_pool3d_backward::call(
      grad_output.get(), input.get(), indices.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, indices)

// adaptive_max_pool3d_backward.grad_input(Tensor grad_output, Tensor self, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_adaptive_max_pool3d_backward_grad_input(
    TensorRef grad_output, TensorRef input, TensorRef indices, TensorMut grad_input,
    Results<>*) try {
  at::_ops::adaptive_max_pool3d_backward_grad_input::call(
      grad_output.get(), input.get(), indices.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, indices, grad_input)

}  // namespace sconce
