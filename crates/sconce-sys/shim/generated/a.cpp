// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// abs(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_abs(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::abs::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// abs_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_abs_(TensorMut self, Results<>*) try {
  Written written_self{"abs_", self};
  at::_ops::abs_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// abs.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_abs_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"abs.out", out};
  Outputs outputs{"abs.out", {&out}, {self}};
  at::_ops::abs_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// absolute(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_absolute(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::absolute::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// absolute_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_absolute_(TensorMut self, Results<>*) try {
  Written written_self{"absolute_", self};
  at::_ops::absolute_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// absolute.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_absolute_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"absolute.out", out};
  Outputs outputs{"absolute.out", {&out}, {self}};
  at::_ops::absolute_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// acos(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_acos(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::acos::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// acos_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_acos_(TensorMut self, Results<>*) try {
  Written written_self{"acos_", self};
  at::_ops::acos_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// acos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_acos_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"acos.out", out};
  Outputs outputs{"acos.out", {&out}, {self}};
  at::_ops::acos_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// acosh(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_acosh(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::acosh::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// acosh_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_acosh_(TensorMut self, Results<>*) try {
  Written written_self{"acosh_", self};
  at::_ops::acosh_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// acosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_acosh_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"acosh.out", out};
  Outputs outputs{"acosh.out", {&out}, {self}};
  at::_ops::acosh_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// adaptive_avg_pool1d(Tensor self, int[1] output_size) -> Tensor
SCONCE_EXPORT Status sconce_op_adaptive_avg_pool1d(
    TensorRef self, Ints output_size, Results<at::Tensor>* results) try {
  put(results, at::_ops::adaptive_avg_pool1d::call(self.get(), output_size.get()));
  return ok;
}
SCONCE_CATCH(self)

// adaptive_avg_pool1d.out(Tensor self, int[1] output_size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_adaptive_avg_pool1d_out(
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
SCONCE_EXPORT Status sconce_op__adaptive_avg_pool2d(
    TensorRef input, Ints output_size, Results<at::Tensor>* results) try {
  put(results, at::_ops::_adaptive_avg_pool2d::call(input.get(), symbolic(output_size)));
  return ok;
}
SCONCE_CATCH(input)

// _adaptive_avg_pool2d.out(Tensor self, SymInt[2] output_size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__adaptive_avg_pool2d_out(
    TensorRef input, Ints output_size, TensorMut out, Results<>*) try {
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
SCONCE_EXPORT Status sconce_op_adaptive_avg_pool2d_out(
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
SCONCE_EXPORT Status sconce_op__adaptive_avg_pool2d_backward(
    TensorRef grad_output, TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_adaptive_avg_pool2d_backward::call(grad_output.get(), input.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// _adaptive_avg_pool2d_backward.out(Tensor grad_output, Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__adaptive_avg_pool2d_backward_out(
    TensorRef grad_output, TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_adaptive_avg_pool2d_backward_out::call(grad_output.get(), input.get(), out.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, out)

// _adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor
SCONCE_EXPORT Status sconce_op__adaptive_avg_pool3d(
    TensorRef input, Ints output_size, Results<at::Tensor>* results) try {
  put(results, at::_ops::_adaptive_avg_pool3d::call(input.get(), symbolic(output_size)));
  return ok;
}
SCONCE_CATCH(input)

// _adaptive_avg_pool3d.out(Tensor self, SymInt[3] output_size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__adaptive_avg_pool3d_out(
    TensorRef input, Ints output_size, TensorMut out, Results<>*) try {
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
SCONCE_EXPORT Status sconce_op_adaptive_avg_pool3d_out(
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
SCONCE_EXPORT Status sconce_op__adaptive_avg_pool3d_backward(
    TensorRef grad_output, TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_adaptive_avg_pool3d_backward::call(grad_output.get(), input.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// _adaptive_avg_pool3d_backward.out(Tensor grad_output, Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__adaptive_avg_pool3d_backward_out(
    TensorRef grad_output, TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_adaptive_avg_pool3d_backward_out::call(grad_output.get(), input.get(), out.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, out)

// adaptive_avg_pool3d_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_adaptive_avg_pool3d_backward_grad_input(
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
SCONCE_EXPORT Status sconce_op_adaptive_max_pool2d_out(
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
SCONCE_EXPORT Status sconce_op_adaptive_max_pool2d_backward(
    TensorRef grad_output, TensorRef input, TensorRef indices, Results<at::Tensor>* results) try {
  put(results, at::_ops::adaptive_max_pool2d_backward::call(
      grad_output.get(), input.get(), indices.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, indices)

// adaptive_max_pool2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_adaptive_max_pool2d_backward_grad_input(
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
SCONCE_EXPORT Status sconce_op_adaptive_max_pool3d_out(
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
SCONCE_EXPORT Status sconce_op_adaptive_max_pool3d_backward(
    TensorRef grad_output, TensorRef input, TensorRef indices, Results<at::Tensor>* results) try {
  put(results, at::_ops::adaptive_max_pool3d_backward::call(
      grad_output.get(), input.get(), indices.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, indices)

// adaptive_max_pool3d_backward.grad_input(Tensor grad_output, Tensor self, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_adaptive_max_pool3d_backward_grad_input(
    TensorRef grad_output, TensorRef input, TensorRef indices, TensorMut grad_input,
    Results<>*) try {
  at::_ops::adaptive_max_pool3d_backward_grad_input::call(
      grad_output.get(), input.get(), indices.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, indices, grad_input)

// add.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
SCONCE_EXPORT Status sconce_op_add_Scalar(
    TensorRef self, Scalar other, Scalar alpha, Results<at::Tensor>* results) try {
  put(results, at::_ops::add_Scalar::call(self.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self)

// add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
SCONCE_EXPORT Status sconce_op_add_Tensor(
    TensorRef self, TensorRef other, Scalar alpha, Results<at::Tensor>* results) try {
  put(results, at::_ops::add_Tensor::call(self.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// add_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_add__Scalar(
    TensorMut self, Scalar other, Scalar alpha, Results<>*) try {
  Written written_self{"add_.Scalar", self};
  at::_ops::add__Scalar::call(self.get(), other.get(), alpha.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// add_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_add__Tensor(
    TensorMut self, TensorRef other, Scalar alpha, Results<>*) try {
  check::sparse_offset(self.get(), other.get());
  Written written_self{"add_.Tensor", self};
  at::_ops::add__Tensor::call(self.get(), other.get(), alpha.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// add.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_add_Scalar_out(
    TensorRef self, Scalar other, Scalar alpha, TensorMut out, Results<>*) try {
  Written written_out{"add.Scalar_out", out};
  Outputs outputs{"add.Scalar_out", {&out}, {self}};
  at::_ops::add_Scalar_out::call(self.get(), other.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// add.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_add_out(
    TensorRef self, TensorRef other, Scalar alpha, TensorMut out, Results<>*) try {
  Written written_out{"add.out", out};
  Outputs outputs{"add.out", {&out}, {self, other}};
  at::_ops::add_out::call(self.get(), other.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// _add_batch_dim(Tensor self, int batch_dim, int level) -> Tensor
SCONCE_EXPORT Status sconce_op__add_batch_dim(
    TensorRef input, int64_t batch_dim, int64_t level, Results<at::Tensor>* results) try {
  put(results, at::_ops::_add_batch_dim::call(input.get(), batch_dim, level));
  return ok;
}
SCONCE_CATCH(input)

// _add_relu.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
SCONCE_EXPORT Status sconce_op__add_relu_Scalar(
    TensorRef input, Scalar other, Scalar alpha, Results<at::Tensor>* results) try {
  put(results, at::_ops::_add_relu_Scalar::call(input.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(input)

// _add_relu.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
SCONCE_EXPORT Status sconce_op__add_relu_Tensor(
    TensorRef input, TensorRef other, Scalar alpha, Results<at::Tensor>* results) try {
  put(results, at::_ops::_add_relu_Tensor::call(input.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _add_relu_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__add_relu__Scalar(
    TensorMut input, Scalar other, Scalar alpha, Results<>*) try {
  at::_ops::_add_relu__Scalar::call(input.get(), other.get(), alpha.get());
  return ok;
}
SCONCE_CATCH(input)

// _add_relu_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__add_relu__Tensor(
    TensorMut input, TensorRef other, Scalar alpha, Results<>*) try {
  at::_ops::_add_relu__Tensor::call(input.get(), other.get(), alpha.get());
  return ok;
}
SCONCE_CATCH(input, other)

// _add_relu.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__add_relu_Scalar_out(
    TensorRef input, Scalar other, Scalar alpha, TensorMut out, Results<>*) try {
  at::_ops::_add_relu_Scalar_out::call(input.get(), other.get(), alpha.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _add_relu.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__add_relu_out(
    TensorRef input, TensorRef other, Scalar alpha, TensorMut out, Results<>*) try {
  at::_ops::_add_relu_out::call(input.get(), other.get(), alpha.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// addbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
SCONCE_EXPORT Status sconce_op_addbmm(
    TensorRef self, TensorRef batch1, TensorRef batch2, Scalar beta, Scalar alpha,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::addbmm::call(
      self.get(), batch1.get(), batch2.get(), beta.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self, batch1, batch2)

// addbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_addbmm_(
    TensorMut self, TensorRef batch1, TensorRef batch2, Scalar beta, Scalar alpha, Results<>*) try {
  Written written_self{"addbmm_", self};
  at::_ops::addbmm_::call(self.get(), batch1.get(), batch2.get(), beta.get(), alpha.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, batch1, batch2)

// addbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_addbmm_out(
    TensorRef self, TensorRef batch1, TensorRef batch2, Scalar beta, Scalar alpha, TensorMut out,
    Results<>*) try {
  Written written_out{"addbmm.out", out};
  Outputs outputs{"addbmm.out", {&out}, {self, batch1, batch2}};
  at::_ops::addbmm_out::call(
      self.get(), batch1.get(), batch2.get(), beta.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, batch1, batch2, out)

// addcdiv(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
SCONCE_EXPORT Status sconce_op_addcdiv(
    TensorRef self, TensorRef tensor1, TensorRef tensor2, Scalar value,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::addcdiv::call(self.get(), tensor1.get(), tensor2.get(), value.get()));
  return ok;
}
SCONCE_CATCH(self, tensor1, tensor2)

// addcdiv_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_addcdiv_(
    TensorMut self, TensorRef tensor1, TensorRef tensor2, Scalar value, Results<>*) try {
  Written written_self{"addcdiv_", self};
  at::_ops::addcdiv_::call(self.get(), tensor1.get(), tensor2.get(), value.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, tensor1, tensor2)

// addcdiv.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_addcdiv_out(
    TensorRef self, TensorRef tensor1, TensorRef tensor2, Scalar value, TensorMut out,
    Results<>*) try {
  Written written_out{"addcdiv.out", out};
  Outputs outputs{"addcdiv.out", {&out}, {self, tensor1, tensor2}};
  at::_ops::addcdiv_out::call(self.get(), tensor1.get(), tensor2.get(), value.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, tensor1, tensor2, out)

// addcmul(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
SCONCE_EXPORT Status sconce_op_addcmul(
    TensorRef self, TensorRef tensor1, TensorRef tensor2, Scalar value,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::addcmul::call(self.get(), tensor1.get(), tensor2.get(), value.get()));
  return ok;
}
SCONCE_CATCH(self, tensor1, tensor2)

// addcmul_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_addcmul_(
    TensorMut self, TensorRef tensor1, TensorRef tensor2, Scalar value, Results<>*) try {
  Written written_self{"addcmul_", self};
  at::_ops::addcmul_::call(self.get(), tensor1.get(), tensor2.get(), value.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, tensor1, tensor2)

// addcmul.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_addcmul_out(
    TensorRef self, TensorRef tensor1, TensorRef tensor2, Scalar value, TensorMut out,
    Results<>*) try {
  Written written_out{"addcmul.out", out};
  Outputs outputs{"addcmul.out", {&out}, {self, tensor1, tensor2}};
  at::_ops::addcmul_out::call(self.get(), tensor1.get(), tensor2.get(), value.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, tensor1, tensor2, out)

// addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
SCONCE_EXPORT Status sconce_op_addmm(
    TensorRef self, TensorRef mat1, TensorRef mat2, Scalar beta, Scalar alpha,
    Results<at::Tensor>* results) try {
  check::mkldnn_transpose(mat1.get());
  check::mkldnn_transpose(mat2.get());
  put(results, at::_ops::addmm::call(self.get(), mat1.get(), mat2.get(), beta.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self, mat1, mat2)

// addmm.dtype(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1) -> Tensor
SCONCE_EXPORT Status sconce_op_addmm_dtype(
    TensorRef self, TensorRef mat1, TensorRef mat2, DType out_dtype, Scalar beta, Scalar alpha,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::addmm_dtype::call(
      self.get(), mat1.get(), mat2.get(), out_dtype.get(), beta.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self, mat1, mat2)

// addmm_(Tensor(a!) self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_addmm_(
    TensorMut self, TensorRef mat1, TensorRef mat2, Scalar beta, Scalar alpha, Results<>*) try {
  check::mkldnn_transpose(mat1.get());
  check::mkldnn_transpose(mat2.get());
  Written written_self{"addmm_", self};
  at::_ops::addmm_::call(self.get(), mat1.get(), mat2.get(), beta.get(), alpha.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, mat1, mat2)

// addmm.dtype_out(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_addmm_dtype_out(
    TensorRef self, TensorRef mat1, TensorRef mat2, DType out_dtype, Scalar beta, Scalar alpha,
    TensorMut out, Results<>*) try {
  Written written_out{"addmm.dtype_out", out};
  Outputs outputs{"addmm.dtype_out", {&out}, {self, mat1, mat2}};
  at::_ops::addmm_dtype_out::call(
      self.get(), mat1.get(), mat2.get(), out_dtype.get(), beta.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mat1, mat2, out)

// addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_addmm_out(
    TensorRef self, TensorRef mat1, TensorRef mat2, Scalar beta, Scalar alpha, TensorMut out,
    Results<>*) try {
  check::mkldnn_transpose(mat1.get());
  check::mkldnn_transpose(mat2.get());
  Written written_out{"addmm.out", out};
  Outputs outputs{"addmm.out", {&out}, {self, mat1, mat2}};
  at::_ops::addmm_out::call(
      self.get(), mat1.get(), mat2.get(), beta.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mat1, mat2, out)

// _addmm_activation(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, bool use_gelu=False) -> Tensor
SCONCE_EXPORT Status sconce_op__addmm_activation(
    TensorRef input, TensorRef mat1, TensorRef mat2, Scalar beta, Scalar alpha, bool use_gelu,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_addmm_activation::call(
      input.get(), mat1.get(), mat2.get(), beta.get(), alpha.get(), use_gelu));
  return ok;
}
SCONCE_CATCH(input, mat1, mat2)

// _addmm_activation.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, bool use_gelu=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__addmm_activation_out(
    TensorRef input, TensorRef mat1, TensorRef mat2, Scalar beta, Scalar alpha, bool use_gelu,
    TensorMut out, Results<>*) try {
  at::_ops::_addmm_activation_out::call(
      input.get(), mat1.get(), mat2.get(), beta.get(), alpha.get(), use_gelu, out.get());
  return ok;
}
SCONCE_CATCH(input, mat1, mat2, out)

// addmv(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor
SCONCE_EXPORT Status sconce_op_addmv(
    TensorRef self, TensorRef mat, TensorRef vec, Scalar beta, Scalar alpha,
    Results<at::Tensor>* results) try {
  check::sparse_mv(mat.get(), vec.get());
  put(results, at::_ops::addmv::call(self.get(), mat.get(), vec.get(), beta.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self, mat, vec)

// addmv_(Tensor(a!) self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_addmv_(
    TensorMut self, TensorRef mat, TensorRef vec, Scalar beta, Scalar alpha, Results<>*) try {
  check::sparse_mv(mat.get(), vec.get());
  Written written_self{"addmv_", self};
  at::_ops::addmv_::call(self.get(), mat.get(), vec.get(), beta.get(), alpha.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, mat, vec)

// addmv.out(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_addmv_out(
    TensorRef self, TensorRef mat, TensorRef vec, Scalar beta, Scalar alpha, TensorMut out,
    Results<>*) try {
  check::sparse_mv(mat.get(), vec.get());
  Written written_out{"addmv.out", out};
  Outputs outputs{"addmv.out", {&out}, {self, mat, vec}};
  at::_ops::addmv_out::call(self.get(), mat.get(), vec.get(), beta.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mat, vec, out)

// addr(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
SCONCE_EXPORT Status sconce_op_addr(
    TensorRef self, TensorRef vec1, TensorRef vec2, Scalar beta, Scalar alpha,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::addr::call(self.get(), vec1.get(), vec2.get(), beta.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self, vec1, vec2)

// addr_(Tensor(a!) self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_addr_(
    TensorMut self, TensorRef vec1, TensorRef vec2, Scalar beta, Scalar alpha, Results<>*) try {
  Written written_self{"addr_", self};
  at::_ops::addr_::call(self.get(), vec1.get(), vec2.get(), beta.get(), alpha.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, vec1, vec2)

// addr.out(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_addr_out(
    TensorRef self, TensorRef vec1, TensorRef vec2, Scalar beta, Scalar alpha, TensorMut out,
    Results<>*) try {
  Written written_out{"addr.out", out};
  Outputs outputs{"addr.out", {&out}, {self, vec1, vec2}};
  at::_ops::addr_out::call(self.get(), vec1.get(), vec2.get(), beta.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, vec1, vec2, out)

// adjoint(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_adjoint(TensorRef self, Results<at::Tensor>* results) try {
  check::mkldnn_transpose(self.get());
  put(results, at::_ops::adjoint::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// affine_grid_generator(Tensor theta, SymInt[] size, bool align_corners) -> Tensor
SCONCE_EXPORT Status sconce_op_affine_grid_generator(
    TensorRef self, Ints size, bool align_corners, Results<at::Tensor>* results) try {
  put(results, at::_ops::affine_grid_generator::call(self.get(), symbolic(size), align_corners));
  return ok;
}
SCONCE_CATCH(self)

// affine_grid_generator.out(Tensor theta, SymInt[] size, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_affine_grid_generator_out(
    TensorRef self, Ints size, bool align_corners, TensorMut out, Results<>*) try {
  Written written_out{"affine_grid_generator.out", out};
  Outputs outputs{"affine_grid_generator.out", {&out}, {self}};
  at::_ops::affine_grid_generator_out::call(self.get(), symbolic(size), align_corners, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// affine_grid_generator_backward(Tensor grad, SymInt[] size, bool align_corners) -> Tensor
SCONCE_EXPORT Status sconce_op_affine_grid_generator_backward(
    TensorRef grad, Ints size, bool align_corners, Results<at::Tensor>* results) try {
  put(results, at::_ops::affine_grid_generator_backward::call(
      grad.get(), symbolic(size), align_corners));
  return ok;
}
SCONCE_CATCH(grad)

// alias(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_alias(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::alias::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// alias_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_alias_copy(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::alias_copy::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// alias_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_alias_copy_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"alias_copy.out", out};
  Outputs outputs{"alias_copy.out", {&out}, {self}};
  at::_ops::alias_copy_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// all(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_all(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::all::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// all.dim(Tensor self, int dim, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_all_dim(
    TensorRef self, int64_t dim, bool keepdim, Results<at::Tensor>* results) try {
  put(results, at::_ops::all_dim::call(self.get(), dim, keepdim));
  return ok;
}
SCONCE_CATCH(self)

// all.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_all_dims(
    TensorRef self, Maybe<Ints> dim, bool keepdim, Results<at::Tensor>* results) try {
  put(results, at::_ops::all_dims::call(self.get(), dim.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// all.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_all_all_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"all.all_out", out};
  Outputs outputs{"all.all_out", {&out}, {self}};
  at::_ops::all_all_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// all.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_all_dims_out(
    TensorRef self, Maybe<Ints> dim, bool keepdim, TensorMut out, Results<>*) try {
  Written written_out{"all.dims_out", out};
  Outputs outputs{"all.dims_out", {&out}, {self}};
  at::_ops::all_dims_out::call(self.get(), dim.get(), keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// all.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_all_out(
    TensorRef self, int64_t dim, bool keepdim, TensorMut out, Results<>*) try {
  Written written_out{"all.out", out};
  Outputs outputs{"all.out", {&out}, {self}};
  at::_ops::all_out::call(self.get(), dim, keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// allclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> bool
SCONCE_EXPORT Status sconce_op_allclose(
    TensorRef self, TensorRef other, double rtol, double atol, bool equal_nan,
    Results<bool>* results) try {
  put(results, at::_ops::allclose::call(self.get(), other.get(), rtol, atol, equal_nan));
  return ok;
}
SCONCE_CATCH(self, other)

// alpha_dropout(Tensor input, float p, bool train) -> Tensor
SCONCE_EXPORT Status sconce_op_alpha_dropout(
    TensorRef self, double p, bool train, Results<at::Tensor>* results) try {
  guard::cleared guard_0{self};
  put(results, at::_ops::alpha_dropout::call(self.get(), p, train));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self)

// alpha_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_alpha_dropout_(
    TensorMut self, double p, bool train, Results<>*) try {
  Written written_self{"alpha_dropout_", self};
  guard::cleared guard_0{self};
  at::_ops::alpha_dropout_::call(self.get(), p, train);
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// amax(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_amax(
    TensorRef self, Ints dim, bool keepdim, Results<at::Tensor>* results) try {
  put(results, at::_ops::amax::call(self.get(), dim.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// amax.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_amax_out(
    TensorRef self, Ints dim, bool keepdim, TensorMut out, Results<>*) try {
  Written written_out{"amax.out", out};
  Outputs outputs{"amax.out", {&out}, {self}};
  at::_ops::amax_out::call(self.get(), dim.get(), keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// amin(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_amin(
    TensorRef self, Ints dim, bool keepdim, Results<at::Tensor>* results) try {
  put(results, at::_ops::amin::call(self.get(), dim.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// amin.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_amin_out(
    TensorRef self, Ints dim, bool keepdim, TensorMut out, Results<>*) try {
  Written written_out{"amin.out", out};
  Outputs outputs{"amin.out", {&out}, {self}};
  at::_ops::amin_out::call(self.get(), dim.get(), keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _aminmax(Tensor self) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__aminmax(
    TensorRef input, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_aminmax::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _aminmax.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__aminmax_dim(
    TensorRef input, int64_t dim, bool keepdim, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_aminmax_dim::call(input.get(), dim, keepdim));
  return ok;
}
SCONCE_CATCH(input)

// _aminmax.dim_out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op__aminmax_dim_out(
    TensorRef input, int64_t dim, bool keepdim, TensorMut out0, TensorMut out1, Results<>*) try {
  at::_ops::_aminmax_dim_out::call(input.get(), dim, keepdim, out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(input, out0, out1)

// _aminmax.out(Tensor self, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op__aminmax_out(
    TensorRef input, TensorMut out0, TensorMut out1, Results<>*) try {
  at::_ops::_aminmax_out::call(input.get(), out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(input, out0, out1)

// aminmax(Tensor self, *, int? dim=None, bool keepdim=False) -> (Tensor min, Tensor max)
SCONCE_EXPORT Status sconce_op_aminmax(
    TensorRef self, Maybe<int64_t> dim, bool keepdim,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::aminmax::call(self.get(), dim.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// aminmax.out(Tensor self, *, int? dim=None, bool keepdim=False, Tensor(a!) min, Tensor(b!) max) -> (Tensor(a!) min, Tensor(b!) max)
SCONCE_EXPORT Status sconce_op_aminmax_out(
    TensorRef self, Maybe<int64_t> dim, bool keepdim, TensorMut min, TensorMut max,
    Results<>*) try {
  Written written_min{"aminmax.out", min};
  Written written_max{"aminmax.out", max};
  Outputs outputs{"aminmax.out", {&min, &max}, {self}};
  at::_ops::aminmax_out::call(self.get(), dim.get(), keepdim, min.get(), max.get());
  outputs.finish();
  written_max.finish();
  written_min.finish();
  return ok;
}
SCONCE_CATCH(self, min, max)

// _amp_foreach_non_finite_check_and_unscale(Tensor[] self, Tensor found_inf, Tensor inv_scale) -> (Tensor[] self_out, Tensor found_inf_out)
SCONCE_EXPORT Status sconce_op__amp_foreach_non_finite_check_and_unscale(
    Tensors input, TensorRef found_inf, TensorRef inv_scale,
    Results<std::vector<at::Tensor>, at::Tensor>* results) try {
  put(results, at::_ops::_amp_foreach_non_finite_check_and_unscale::call(
      input.get(), found_inf.get(), inv_scale.get()));
  return ok;
}
SCONCE_CATCH(input, found_inf, inv_scale)

// _amp_foreach_non_finite_check_and_unscale_(Tensor(a!)[] self, Tensor(b!) found_inf, Tensor inv_scale) -> ()
SCONCE_EXPORT Status sconce_op__amp_foreach_non_finite_check_and_unscale_(
    Tensors input, TensorMut found_inf, TensorRef inv_scale, Results<>*) try {
  at::_ops::_amp_foreach_non_finite_check_and_unscale_::call(
      input.get(), found_inf.get(), inv_scale.get());
  return ok;
}
SCONCE_CATCH(input, found_inf, inv_scale)

// _amp_foreach_non_finite_check_and_unscale.out(Tensor[] self, Tensor(b!) found_inf, Tensor inv_scale, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__amp_foreach_non_finite_check_and_unscale_out(
    Tensors input, TensorMut found_inf, TensorRef inv_scale, Tensors out, Results<>*) try {
  at::_ops::_amp_foreach_non_finite_check_and_unscale_out::call(
      input.get(), found_inf.get(), inv_scale.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, found_inf, inv_scale, out)

// _amp_update_scale(Tensor self, Tensor growth_tracker, Tensor found_inf, float scale_growth_factor, float scale_backoff_factor, int growth_interval) -> (Tensor, Tensor growth_tracker_out)
SCONCE_EXPORT Status sconce_op__amp_update_scale(
    TensorRef input, TensorRef growth_tracker, TensorRef found_inf, double scale_growth_factor,
    double scale_backoff_factor, int64_t growth_interval,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_amp_update_scale::call(
      input.get(), growth_tracker.get(), found_inf.get(), scale_growth_factor, scale_backoff_factor,
      growth_interval));
  return ok;
}
SCONCE_CATCH(input, growth_tracker, found_inf)

// _amp_update_scale_(Tensor(a!) self, Tensor(b!) growth_tracker, Tensor found_inf, float scale_growth_factor, float scale_backoff_factor, int growth_interval) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__amp_update_scale_(
    TensorMut input, TensorMut growth_tracker, TensorRef found_inf, double scale_growth_factor,
    double scale_backoff_factor, int64_t growth_interval, Results<>*) try {
  at::_ops::_amp_update_scale_::call(
      input.get(), growth_tracker.get(), found_inf.get(), scale_growth_factor, scale_backoff_factor,
      growth_interval);
  return ok;
}
SCONCE_CATCH(input, growth_tracker, found_inf)

// _amp_update_scale.out(Tensor self, Tensor(b!) growth_tracker, Tensor found_inf, float scale_growth_factor, float scale_backoff_factor, int growth_interval, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__amp_update_scale_out(
    TensorRef input, TensorMut growth_tracker, TensorRef found_inf, double scale_growth_factor,
    double scale_backoff_factor, int64_t growth_interval, TensorMut out, Results<>*) try {
  at::_ops::_amp_update_scale_out::call(
      input.get(), growth_tracker.get(), found_inf.get(), scale_growth_factor, scale_backoff_factor,
      growth_interval, out.get());
  return ok;
}
SCONCE_CATCH(input, growth_tracker, found_inf, out)

// __and__.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op___and___Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::__and___Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// __and__.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op___and___Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::__and___Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// __iand__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op___iand___Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"__iand__.Scalar", self};
  at::_ops::__iand___Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// __iand__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op___iand___Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"__iand__.Tensor", self};
  at::_ops::__iand___Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// angle(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_angle(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::angle::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// angle.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_angle_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"angle.out", out};
  Outputs outputs{"angle.out", {&out}, {self}};
  at::_ops::angle_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// any(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_any(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::any::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// any.dim(Tensor self, int dim, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_any_dim(
    TensorRef self, int64_t dim, bool keepdim, Results<at::Tensor>* results) try {
  put(results, at::_ops::any_dim::call(self.get(), dim, keepdim));
  return ok;
}
SCONCE_CATCH(self)

// any.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_any_dims(
    TensorRef self, Maybe<Ints> dim, bool keepdim, Results<at::Tensor>* results) try {
  put(results, at::_ops::any_dims::call(self.get(), dim.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// any.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_any_all_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"any.all_out", out};
  Outputs outputs{"any.all_out", {&out}, {self}};
  at::_ops::any_all_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// any.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_any_dims_out(
    TensorRef self, Maybe<Ints> dim, bool keepdim, TensorMut out, Results<>*) try {
  Written written_out{"any.dims_out", out};
  Outputs outputs{"any.dims_out", {&out}, {self}};
  at::_ops::any_dims_out::call(self.get(), dim.get(), keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// any.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_any_out(
    TensorRef self, int64_t dim, bool keepdim, TensorMut out, Results<>*) try {
  Written written_out{"any.out", out};
  Outputs outputs{"any.out", {&out}, {self}};
  at::_ops::any_out::call(self.get(), dim, keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
