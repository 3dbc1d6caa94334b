// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// replication_pad1d(Tensor self, SymInt[2] padding) -> Tensor
SCONCE_EXPORT Status sconce_op_replication_pad1d(
    TensorRef self, Ints padding, Results<at::Tensor>* results) try {
  check::padding(symbolic(padding));
  put(results, at::_ops::replication_pad1d::call(self.get(), symbolic(padding)));
  return ok;
}
SCONCE_CATCH(self)

// replication_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_replication_pad1d_out(
    TensorRef self, Ints padding, TensorMut out, Results<>*) try {
  check::padding(symbolic(padding));
  Written written_out{"replication_pad1d.out", out};
  Outputs outputs{"replication_pad1d.out", {&out}, {self}};
  at::_ops::replication_pad1d_out::call(self.get(), symbolic(padding), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// replication_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_replication_pad1d_backward(
    TensorRef grad_output, TensorRef input, Ints padding, Results<at::Tensor>* results) try {
  put(results, at::_ops::replication_pad1d_backward::call(
      grad_output.get(), input.get(), symbolic(padding)));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// replication_pad1d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[2] padding, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_replication_pad1d_backward_grad_input(
    TensorRef grad_output, TensorRef input, Ints padding, TensorMut grad_input, Results<>*) try {
  at::_ops::replication_pad1d_backward_grad_input::call(
      grad_output.get(), input.get(), symbolic(padding), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

// replication_pad2d(Tensor self, SymInt[4] padding) -> Tensor
SCONCE_EXPORT Status sconce_op_replication_pad2d(
    TensorRef self, Ints padding, Results<at::Tensor>* results) try {
  check::padding(symbolic(padding));
  put(results, at::_ops::replication_pad2d::call(self.get(), symbolic(padding)));
  return ok;
}
SCONCE_CATCH(self)

// replication_pad2d.out(Tensor self, SymInt[4] padding, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_replication_pad2d_out(
    TensorRef self, Ints padding, TensorMut out, Results<>*) try {
  check::padding(symbolic(padding));
  Written written_out{"replication_pad2d.out", out};
  Outputs outputs{"replication_pad2d.out", {&out}, {self}};
  at::_ops::replication_pad2d_out::call(self.get(), symbolic(padding), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// replication_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_replication_pad2d_backward(
    TensorRef grad_output, TensorRef input, Ints padding, Results<at::Tensor>* results) try {
  put(results, at::_ops::replication_pad2d_backward::call(
      grad_output.get(), input.get(), symbolic(padding)));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// replication_pad2d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[4] padding, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_replication_pad2d_backward_grad_input(
    TensorRef grad_output, TensorRef input, Ints padding, TensorMut grad_input, Results<>*) try {
  at::_ops::replication_pad2d_backward_grad_input::call(
      grad_output.get(), input.get(), symbolic(padding), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

// replication_pad3d(Tensor self, SymInt[6] padding) -> Tensor
SCONCE_EXPORT Status sconce_op_replication_pad3d(
    TensorRef self, Ints padding, Results<at::Tensor>* results) try {
  check::padding(symbolic(padding));
  put(results, at::_ops::replication_pad3d::call(self.get(), symbolic(padding)));
  return ok;
}
SCONCE_CATCH(self)

// replication_pad3d.out(Tensor self, SymInt[6] padding, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_replication_pad3d_out(
    TensorRef self, Ints padding, TensorMut out, Results<>*) try {
  check::padding(symbolic(padding));
  Written written_out{"replication_pad3d.out", out};
  Outputs outputs{"replication_pad3d.out", {&out}, {self}};
  at::_ops::replication_pad3d_out::call(self.get(), symbolic(padding), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// replication_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_replication_pad3d_backward(
    TensorRef grad_output, TensorRef input, Ints padding, Results<at::Tensor>* results) try {
  put(results, at::_ops::replication_pad3d_backward::call(
      grad_output.get(), input.get(), symbolic(padding)));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// replication_pad3d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[6] padding, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_replication_pad3d_backward_grad_input(
    TensorRef grad_output, TensorRef input, Ints padding, TensorMut grad_input, Results<>*) try {
  at::_ops::replication_pad3d_backward_grad_input::call(
      grad_output.get(), input.get(), symbolic(padding), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

}  // namespace sconce
