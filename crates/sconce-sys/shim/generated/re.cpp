// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// real(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_real(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::real::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// reciprocal(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_reciprocal(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::reciprocal::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// reciprocal_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_reciprocal_(TensorMut self, Results<>*) try {
  Written written_self{"reciprocal_", self};
  at::_ops::reciprocal_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// reciprocal.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_reciprocal_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"reciprocal.out", out};
  Outputs outputs{"reciprocal.out", {&out}, {self}};
  at::_ops::reciprocal_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// reflection_pad1d(Tensor self, SymInt[2] padding) -> Tensor
SCONCE_EXPORT Status sconce_op_reflection_pad1d(
    TensorRef self, Ints padding, Results<at::Tensor>* results) try {
  check::padding(symbolic(padding));
  put(results, at::_ops::reflection_pad1d::call(self.get(), symbolic(padding)));
  return ok;
}
SCONCE_CATCH(self)

// reflection_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_reflection_pad1d_out(
    TensorRef self, Ints padding, TensorMut out, Results<>*) try {
  check::padding(symbolic(padding));
  check::length(symbolic(padding), 2);
  check::quantized_reflection(self.get(), symbolic(padding), out.get());
  Written written_out{"reflection_pad1d.out", out};
  Outputs outputs{"reflection_pad1d.out", {&out}, {self}};
  at::_ops::reflection_pad1d_out::call(self.get(), symbolic(padding), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// reflection_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) -> Tensor
SCONCE_EXPORT Status sconce_op_reflection_pad1d_backward(
    TensorRef grad_output, TensorRef input, Ints padding, Results<at::Tensor>* results) try {
  put(results, at::_ops::reflection_pad1d_backward::call(
      grad_output.get(), input.get(), symbolic(padding)));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// reflection_pad1d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[2] padding, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_reflection_pad1d_backward_grad_input(
    TensorRef grad_output, TensorRef input, Ints padding, TensorMut grad_input, Results<>*) try {
  at::_ops::reflection_pad1d_backward_grad_input::call(
      grad_output.get(), input.get(), symbolic(padding), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

// reflection_pad2d(Tensor self, SymInt[4] padding) -> Tensor
SCONCE_EXPORT Status sconce_op_reflection_pad2d(
    TensorRef self, Ints padding, Results<at::Tensor>* results) try {
  check::padding(symbolic(padding));
  put(results, at::_ops::reflection_pad2d::call(self.get(), symbolic(padding)));
  return ok;
}
SCONCE_CATCH(self)

// reflection_pad2d.out(Tensor self, SymInt[4] padding, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_reflection_pad2d_out(
    TensorRef self, Ints padding, TensorMut out, Results<>*) try {
  check::padding(symbolic(padding));
  Written written_out{"reflection_pad2d.out", out};
  Outputs outputs{"reflection_pad2d.out", {&out}, {self}};
  at::_ops::reflection_pad2d_out::call(self.get(), symbolic(padding), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// reflection_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) -> Tensor
SCONCE_EXPORT Status sconce_op_reflection_pad2d_backward(
    TensorRef grad_output, TensorRef input, Ints padding, Results<at::Tensor>* results) try {
  put(results, at::_ops::reflection_pad2d_backward::call(
      grad_output.get(), input.get(), symbolic(padding)));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// reflection_pad2d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[4] padding, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_reflection_pad2d_backward_grad_input(
    TensorRef grad_output, TensorRef input, Ints padding, TensorMut grad_input, Results<>*) try {
  at::_ops::reflection_pad2d_backward_grad_input::call(
      grad_output.get(), input.get(), symbolic(padding), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

// reflection_pad3d(Tensor self, SymInt[6] padding) -> Tensor
SCONCE_EXPORT Status sconce_op_reflection_pad3d(
    TensorRef self, Ints padding, Results<at::Tensor>* results) try {
  check::padding(symbolic(padding));
  put(results, at::_ops::reflection_pad3d::call(self.get(), symbolic(padding)));
  return ok;
}
SCONCE_CATCH(self)

// reflection_pad3d.out(Tensor self, SymInt[6] padding, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_reflection_pad3d_out(
    TensorRef self, Ints padding, TensorMut out, Results<>*) try {
  check::padding(symbolic(padding));
  Written written_out{"reflection_pad3d.out", out};
  Outputs outputs{"reflection_pad3d.out", {&out}, {self}};
  at::_ops::reflection_pad3d_out::call(self.get(), symbolic(padding), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// reflection_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) -> Tensor
SCONCE_EXPORT Status sconce_op_reflection_pad3d_backward(
    TensorRef grad_output, TensorRef input, Ints padding, Results<at::Tensor>* results) try {
  put(results, at::_ops::reflection_pad3d_backward::call(
      grad_output.get(), input.get(), symbolic(padding)));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// reflection_pad3d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[6] padding, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_reflection_pad3d_backward_grad_input(
    TensorRef grad_output, TensorRef input, Ints padding, TensorMut grad_input, Results<>*) try {
  at::_ops::reflection_pad3d_backward_grad_input::call(
      grad_output.get(), input.get(), symbolic(padding), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

// relu(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_relu(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::relu::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// relu_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_relu_(TensorMut self, Results<>*) try {
  Written written_self{"relu_", self};
  at::_ops::relu_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// relu.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_relu_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"relu.out", out};
  Outputs outputs{"relu.out", {&out}, {self}};
  at::_ops::relu_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// relu6(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_relu6(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::relu6::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// relu6_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_relu6_(TensorMut self, Results<>*) try {
  Written written_self{"relu6_", self};
  at::_ops::relu6_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// remainder.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_remainder_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::remainder_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// remainder.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_remainder_Scalar_Tensor(
    Scalar input, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::remainder_Scalar_Tensor::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(other)

// remainder.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_remainder_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::remainder_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// remainder_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_remainder__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"remainder_.Scalar", self};
  at::_ops::remainder__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// remainder_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_remainder__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"remainder_.Tensor", self};
  at::_ops::remainder__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// remainder.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_remainder_Scalar_Tensor_out(
    Scalar input, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"remainder.Scalar_Tensor_out", out};
  Outputs outputs{"remainder.Scalar_Tensor_out", {&out}, {other}};
  at::_ops::remainder_Scalar_Tensor_out::call(input.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(other, out)

// remainder.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_remainder_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"remainder.Scalar_out", out};
  Outputs outputs{"remainder.Scalar_out", {&out}, {self}};
  at::_ops::remainder_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// remainder.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_remainder_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"remainder.Tensor_out", out};
  Outputs outputs{"remainder.Tensor_out", {&out}, {self, other}};
  at::_ops::remainder_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// _remove_batch_dim(Tensor self, int level, SymInt batch_size, int out_dim) -> Tensor
SCONCE_EXPORT Status sconce_op__remove_batch_dim(
    TensorRef input, int64_t level, int64_t batch_size, int64_t out_dim,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_remove_batch_dim::call(input.get(), level, batch_size, out_dim));
  return ok;
}
SCONCE_CATCH(input)

// renorm(Tensor self, Scalar p, int dim, Scalar maxnorm) -> Tensor
SCONCE_EXPORT Status sconce_op_renorm(
    TensorRef self, Scalar p, int64_t dim, Scalar maxnorm, Results<at::Tensor>* results) try {
  put(results, at::_ops::renorm::call(self.get(), p.get(), dim, maxnorm.get()));
  return ok;
}
SCONCE_CATCH(self)

// renorm_(Tensor(a!) self, Scalar p, int dim, Scalar maxnorm) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_renorm_(
    TensorMut self, Scalar p, int64_t dim, Scalar maxnorm, Results<>*) try {
  Written written_self{"renorm_", self};
  at::_ops::renorm_::call(self.get(), p.get(), dim, maxnorm.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// renorm.out(Tensor self, Scalar p, int dim, Scalar maxnorm, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_renorm_out(
    TensorRef self, Scalar p, int64_t dim, Scalar maxnorm, TensorMut out, Results<>*) try {
  Written written_out{"renorm.out", out};
  Outputs outputs{"renorm.out", {&out}, {self}};
  at::_ops::renorm_out::call(self.get(), p.get(), dim, maxnorm.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// repeat(Tensor self, SymInt[] repeats) -> Tensor
SCONCE_EXPORT Status sconce_op_repeat(
    TensorRef self, Ints repeats, Results<at::Tensor>* results) try {
  put(results, at::_ops::repeat::call(self.get(), symbolic(repeats)));
  return ok;
}
SCONCE_CATCH(self)

// repeat.out(Tensor self, SymInt[] repeats, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_repeat_out(
    TensorRef self, Ints repeats, TensorMut out, Results<>*) try {
  Written written_out{"repeat.out", out};
  Outputs outputs{"repeat.out", {&out}, {self}};
  at::_ops::repeat_out::call(self.get(), symbolic(repeats), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// repeat_interleave.Tensor(Tensor repeats, *, SymInt? output_size=None) -> Tensor
SCONCE_EXPORT Status sconce_op_repeat_interleave_Tensor(
    TensorRef self, Maybe<int64_t> output_size, Results<at::Tensor>* results) try {
  put(results, at::_ops::repeat_interleave_Tensor::call(self.get(), output_size.get()));
  return ok;
}
SCONCE_CATCH(self)

// repeat_interleave.self_Tensor(Tensor self, Tensor repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor
SCONCE_EXPORT Status sconce_op_repeat_interleave_self_Tensor(
    TensorRef self, TensorRef repeats, Maybe<int64_t> dim, Maybe<int64_t> output_size,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::repeat_interleave_self_Tensor::call(
      self.get(), repeats.get(), dim.get(), output_size.get()));
  return ok;
}
SCONCE_CATCH(self, repeats)

// repeat_interleave.self_int(Tensor self, SymInt repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor
SCONCE_EXPORT Status sconce_op_repeat_interleave_self_int(
    TensorRef self, int64_t repeats, Maybe<int64_t> dim, Maybe<int64_t> output_size,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::repeat_interleave_self_int::call(
      self.get(), repeats, dim.get(), output_size.get()));
  return ok;
}
SCONCE_CATCH(self)

// repeat_interleave.Tensor_out(Tensor repeats, *, SymInt? output_size=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_repeat_interleave_Tensor_out(
    TensorRef self, Maybe<int64_t> output_size, TensorMut out, Results<>*) try {
  Written written_out{"repeat_interleave.Tensor_out", out};
  Outputs outputs{"repeat_interleave.Tensor_out", {&out}, {self}};
  at::_ops::repeat_interleave_Tensor_out::call(self.get(), output_size.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// replication_pad1d(Tensor self, SymInt[2] padding) -> Tensor
SCONCE_EXPORT Status sconce_op_replication_pad1d(
    TensorRef self, Ints padding, Results<at::Tensor>* results) try {
  check::padding(symbolic(padding));
  put(results, at::_ops::replication_pad1d::call(self.get(), symbolic(padding)));
  return ok;
}
SCONCE_CATCH(self)

// replication_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_replication_pad1d_out(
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
SCONCE_EXPORT Status sconce_op_replication_pad1d_backward(
    TensorRef grad_output, TensorRef input, Ints padding, Results<at::Tensor>* results) try {
  put(results, at::_ops::replication_pad1d_backward::call(
      grad_output.get(), input.get(), symbolic(padding)));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// replication_pad1d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[2] padding, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_replication_pad1d_backward_grad_input(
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
SCONCE_EXPORT Status sconce_op_replication_pad2d_out(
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
SCONCE_EXPORT Status sconce_op_replication_pad2d_backward(
    TensorRef grad_output, TensorRef input, Ints padding, Results<at::Tensor>* results) try {
  put(results, at::_ops::replication_pad2d_backward::call(
      grad_output.get(), input.get(), symbolic(padding)));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// replication_pad2d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[4] padding, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_replication_pad2d_backward_grad_input(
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
SCONCE_EXPORT Status sconce_op_replication_pad3d_out(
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
SCONCE_EXPORT Status sconce_op_replication_pad3d_backward(
    TensorRef grad_output, TensorRef input, Ints padding, Results<at::Tensor>* results) try {
  put(results, at::_ops::replication_pad3d_backward::call(
      grad_output.get(), input.get(), symbolic(padding)));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// replication_pad3d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[6] padding, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_replication_pad3d_backward_grad_input(
    TensorRef grad_output, TensorRef input, Ints padding, TensorMut grad_input, Results<>*) try {
  at::_ops::replication_pad3d_backward_grad_input::call(
      grad_output.get(), input.get(), symbolic(padding), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

// requires_grad_(Tensor(a!) self, bool requires_grad=True) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_requires_grad_(TensorMut self, bool requires_grad, Results<>*) try {
  Written written_self{"requires_grad_", self};
  at::_ops::requires_grad_::call(self.get(), requires_grad);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// reshape(Tensor(a) self, SymInt[] shape) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_reshape(
    TensorRef self, Ints shape, Results<at::Tensor>* results) try {
  put(results, at::_ops::reshape::call(self.get(), symbolic(shape)));
  return ok;
}
SCONCE_CATCH(self)

// _reshape_alias(Tensor(a) self, SymInt[] size, SymInt[] stride) -> Tensor(a)
SCONCE_EXPORT Status sconce_op__reshape_alias(
    TensorRef input, Ints size, Ints stride, Results<at::Tensor>* results) try {
  put(results, at::_ops::_reshape_alias::call(input.get(), symbolic(size), symbolic(stride)));
  return ok;
}
SCONCE_CATCH(input)

// _reshape_alias_copy(Tensor self, SymInt[] size, SymInt[] stride) -> Tensor
SCONCE_EXPORT Status sconce_op__reshape_alias_copy(
    TensorRef input, Ints size, Ints stride, Results<at::Tensor>* results) try {
  put(results, at::_ops::_reshape_alias_copy::call(input.get(), symbolic(size), symbolic(stride)));
  return ok;
}
SCONCE_CATCH(input)

// _reshape_alias_copy.out(Tensor self, SymInt[] size, SymInt[] stride, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__reshape_alias_copy_out(
    TensorRef input, Ints size, Ints stride, TensorMut out, Results<>*) try {
  at::_ops::_reshape_alias_copy_out::call(
      input.get(), symbolic(size), symbolic(stride), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// reshape_as(Tensor(a) self, Tensor other) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_reshape_as(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::reshape_as::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// _reshape_copy(Tensor self, SymInt[] size) -> Tensor
SCONCE_EXPORT Status sconce_op__reshape_copy(
    TensorRef input, Ints size, Results<at::Tensor>* results) try {
  put(results, at::_ops::_reshape_copy::call(input.get(), symbolic(size)));
  return ok;
}
SCONCE_CATCH(input)

// _reshape_from_tensor(Tensor self, Tensor shape) -> Tensor
SCONCE_EXPORT Status sconce_op__reshape_from_tensor(
    TensorRef input, TensorRef shape, Results<at::Tensor>* results) try {
  put(results, at::_ops::_reshape_from_tensor::call(input.get(), shape.get()));
  return ok;
}
SCONCE_CATCH(input, shape)

// resize(Tensor self, SymInt[] size, *, MemoryFormat? memory_format=None) -> Tensor
SCONCE_EXPORT Status sconce_op_resize(
    TensorRef input, Ints size, Maybe<MemoryFormat> memory_format,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::resize::call(input.get(), symbolic(size), memory_format.get()));
  return ok;
}
SCONCE_CATCH(input)

// resize_(Tensor(a!) self, SymInt[] size, *, MemoryFormat? memory_format=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_resize_(
    TensorMut self, Ints size, Maybe<MemoryFormat> memory_format, Results<>*) try {
  check::restride(self.get(), symbolic(size), memory_format.get());
  check::sparse_resize(self.get(), symbolic(size));
  Written written_self{"resize_", self};
  guard::extended guard_0{self};
  at::_ops::resize_::call(self.get(), symbolic(size), memory_format.get());
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// resize.out(Tensor self, SymInt[] size, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_resize_out(
    TensorRef input, Ints size, Maybe<MemoryFormat> memory_format, TensorMut out, Results<>*) try {
  at::_ops::resize_out::call(input.get(), symbolic(size), memory_format.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// resize_as(Tensor self, Tensor the_template, *, MemoryFormat? memory_format=None) -> Tensor
SCONCE_EXPORT Status sconce_op_resize_as(
    TensorRef input, TensorRef the_template, Maybe<MemoryFormat> memory_format,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::resize_as::call(input.get(), the_template.get(), memory_format.get()));
  return ok;
}
SCONCE_CATCH(input, the_template)

// resize_as_(Tensor(a!) self, Tensor the_template, *, MemoryFormat? memory_format=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_resize_as_(
    TensorMut self, TensorRef the_template, Maybe<MemoryFormat> memory_format, Results<>*) try {
  check::restride(self.get(), the_template.get(), memory_format.get());
  check::sparse_resize(self.get(), the_template.get());
  Written written_self{"resize_as_", self};
  guard::extended guard_0{self};
  at::_ops::resize_as_::call(self.get(), the_template.get(), memory_format.get());
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, the_template)

// resize_as.out(Tensor self, Tensor the_template, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_resize_as_out(
    TensorRef input, TensorRef the_template, Maybe<MemoryFormat> memory_format, TensorMut out,
    Results<>*) try {
  at::_ops::resize_as_out::call(input.get(), the_template.get(), memory_format.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, the_template, out)

// resize_as_sparse(Tensor self, Tensor the_template) -> Tensor
SCONCE_EXPORT Status sconce_op_resize_as_sparse(
    TensorRef input, TensorRef the_template, Results<at::Tensor>* results) try {
  put(results, at::_ops::resize_as_sparse::call(input.get(), the_template.get()));
  return ok;
}
SCONCE_CATCH(input, the_template)

// resize_as_sparse_(Tensor(a!) self, Tensor the_template) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_resize_as_sparse_(
    TensorMut self, TensorRef the_template, Results<>*) try {
  check::sparse_count(self.get(), the_template.get());
  Written written_self{"resize_as_sparse_", self};
  at::_ops::resize_as_sparse_::call(self.get(), the_template.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, the_template)

// resize_as_sparse.out(Tensor self, Tensor the_template, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_resize_as_sparse_out(
    TensorRef input, TensorRef the_template, TensorMut out, Results<>*) try {
  at::_ops::resize_as_sparse_out::call(input.get(), the_template.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, the_template, out)

// _resize_output(Tensor self, SymInt[] size, Device device) -> Tensor
SCONCE_EXPORT Status sconce_op__resize_output(
    TensorRef input, Ints size, Device device, Results<at::Tensor>* results) try {
  put(results, at::_ops::_resize_output::call(input.get(), symbolic(size), device.get()));
  return ok;
}
SCONCE_CATCH(input)

// _resize_output_(Tensor(a!) self, SymInt[] size, Device device) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__resize_output_(
    TensorMut input, Ints size, Device device, Results<>*) try {
  at::_ops::_resize_output_::call(input.get(), symbolic(size), device.get());
  return ok;
}
SCONCE_CATCH(input)

// _resize_output.out(Tensor self, SymInt[] size, Device device, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__resize_output_out(
    TensorRef input, Ints size, Device device, TensorMut out, Results<>*) try {
  at::_ops::_resize_output_out::call(input.get(), symbolic(size), device.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// resolve_conj(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_resolve_conj(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::resolve_conj::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// resolve_neg(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_resolve_neg(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::resolve_neg::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// result_type.Scalar(Tensor tensor, Scalar other) -> ScalarType
SCONCE_EXPORT Status sconce_op_result_type_Scalar(
    TensorRef self, Scalar other, Results<at::ScalarType>* results) try {
  put(results, at::_ops::result_type_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// result_type.Scalar_Scalar(Scalar scalar1, Scalar scalar2) -> ScalarType
SCONCE_EXPORT Status sconce_op_result_type_Scalar_Scalar(
    Scalar scalar1, Scalar scalar2, Results<at::ScalarType>* results) try {
  put(results, at::_ops::result_type_Scalar_Scalar::call(scalar1.get(), scalar2.get()));
  return ok;
}
SCONCE_CATCH()

// result_type.Scalar_Tensor(Scalar scalar, Tensor tensor) -> ScalarType
SCONCE_EXPORT Status sconce_op_result_type_Scalar_Tensor(
    Scalar scalar, TensorRef tensor, Results<at::ScalarType>* results) try {
  put(results, at::_ops::result_type_Scalar_Tensor::call(scalar.get(), tensor.get()));
  return ok;
}
SCONCE_CATCH(tensor)

// result_type.Tensor(Tensor tensor, Tensor other) -> ScalarType
SCONCE_EXPORT Status sconce_op_result_type_Tensor(
    TensorRef self, TensorRef other, Results<at::ScalarType>* results) try {
  put(results, at::_ops::result_type_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// retain_grad(Tensor(a!) self) -> ()
SCONCE_EXPORT Status sconce_op_retain_grad(TensorMut self, Results<>*) try {
  Written written_self{"retain_grad", self};
  at::_ops::retain_grad::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// retains_grad(Tensor self) -> bool
SCONCE_EXPORT Status sconce_op_retains_grad(TensorRef self, Results<bool>* results) try {
  put(results, at::_ops::retains_grad::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// rms_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, float? eps=None) -> Tensor
SCONCE_EXPORT Status sconce_op_rms_norm(
    TensorRef self, Ints normalized_shape, Maybe<TensorRef> weight, Maybe<double> eps,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::rms_norm::call(
      self.get(), symbolic(normalized_shape), weight.get(), eps.get()));
  return ok;
}
SCONCE_CATCH(self, weight)

// rnn_relu.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_rnn_relu_data(
    TensorRef self, TensorRef batch_sizes, TensorRef hx, Tensors params, bool has_biases,
    int64_t num_layers, double dropout, bool train, bool bidirectional,
    Results<at::Tensor, at::Tensor>* results) try {
  check::packed_rnn(
      1, self.get(), batch_sizes.get(), hx.get(), params.get(), has_biases, num_layers,
      bidirectional);
  put(results, at::_ops::rnn_relu_data::call(
      self.get(), batch_sizes.get(), hx.get(), params.get(), has_biases, num_layers, dropout, train,
      bidirectional));
  return ok;
}
SCONCE_CATCH(self, batch_sizes, hx, params)

// rnn_relu.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_rnn_relu_input(
    TensorRef self, TensorRef hx, Tensors params, bool has_biases, int64_t num_layers,
    double dropout, bool train, bool bidirectional, bool batch_first,
    Results<at::Tensor, at::Tensor>* results) try {
  check::rnn(
      1, self.get(), hx.get(), params.get(), has_biases, num_layers, bidirectional, batch_first);
  put(results, at::_ops::rnn_relu_input::call(
      self.get(), hx.get(), params.get(), has_biases, num_layers, dropout, train, bidirectional,
      batch_first));
  return ok;
}
SCONCE_CATCH(self, hx, params)

// rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor
SCONCE_EXPORT Status sconce_op_rnn_relu_cell(
    TensorRef self, TensorRef hx, TensorRef w_ih, TensorRef w_hh, Maybe<TensorRef> b_ih,
    Maybe<TensorRef> b_hh, Results<at::Tensor>* results) try {
  check::mkldnn_transpose(w_ih.get());
  check::mkldnn_transpose(w_hh.get());
  put(results, at::_ops::rnn_relu_cell::call(
      self.get(), hx.get(), w_ih.get(), w_hh.get(), b_ih.get(), b_hh.get()));
  return ok;
}
SCONCE_CATCH(self, hx, w_ih, w_hh, b_ih, b_hh)

// rnn_tanh.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_rnn_tanh_data(
    TensorRef self, TensorRef batch_sizes, TensorRef hx, Tensors params, bool has_biases,
    int64_t num_layers, double dropout, bool train, bool bidirectional,
    Results<at::Tensor, at::Tensor>* results) try {
  check::packed_rnn(
      1, self.get(), batch_sizes.get(), hx.get(), params.get(), has_biases, num_layers,
      bidirectional);
  put(results, at::_ops::rnn_tanh_data::call(
      self.get(), batch_sizes.get(), hx.get(), params.get(), has_biases, num_layers, dropout, train,
      bidirectional));
  return ok;
}
SCONCE_CATCH(self, batch_sizes, hx, params)

// rnn_tanh.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_rnn_tanh_input(
    TensorRef self, TensorRef hx, Tensors params, bool has_biases, int64_t num_layers,
    double dropout, bool train, bool bidirectional, bool batch_first,
    Results<at::Tensor, at::Tensor>* results) try {
  check::rnn(
      1, self.get(), hx.get(), params.get(), has_biases, num_layers, bidirectional, batch_first);
  put(results, at::_ops::rnn_tanh_input::call(
      self.get(), hx.get(), params.get(), has_biases, num_layers, dropout, train, bidirectional,
      batch_first));
  return ok;
}
SCONCE_CATCH(self, hx, params)

// rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor
SCONCE_EXPORT Status sconce_op_rnn_tanh_cell(
    TensorRef self, TensorRef hx, TensorRef w_ih, TensorRef w_hh, Maybe<TensorRef> b_ih,
    Maybe<TensorRef> b_hh, Results<at::Tensor>* results) try {
  check::mkldnn_transpose(w_ih.get());
  check::mkldnn_transpose(w_hh.get());
  put(results, at::_ops::rnn_tanh_cell::call(
      self.get(), hx.get(), w_ih.get(), w_hh.get(), b_ih.get(), b_hh.get()));
  return ok;
}
SCONCE_CATCH(self, hx, w_ih, w_hh, b_ih, b_hh)

// roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor
SCONCE_EXPORT Status sconce_op_roll(
    TensorRef self, Ints shifts, Ints dims, Results<at::Tensor>* results) try {
  put(results, at::_ops::roll::call(self.get(), symbolic(shifts), dims.get()));
  return ok;
}
SCONCE_CATCH(self)

// roll.out(Tensor self, SymInt[1] shifts, int[1] dims=[], *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_roll_out(
    TensorRef self, Ints shifts, Ints dims, TensorMut out, Results<>*) try {
  Written written_out{"roll.out", out};
  Outputs outputs{"roll.out", {&out}, {self}};
  at::_ops::roll_out::call(self.get(), symbolic(shifts), dims.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// rot90(Tensor self, int k=1, int[] dims=[0,1]) -> Tensor
SCONCE_EXPORT Status sconce_op_rot90(
    TensorRef self, int64_t k, Ints dims, Results<at::Tensor>* results) try {
  put(results, at::_ops::rot90::call(self.get(), k, dims.get()));
  return ok;
}
SCONCE_CATCH(self)

// rot90.out(Tensor self, int k=1, int[] dims=[0,1], *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_rot90_out(
    TensorRef self, int64_t k, Ints dims, TensorMut out, Results<>*) try {
  Written written_out{"rot90.out", out};
  Outputs outputs{"rot90.out", {&out}, {self}};
  at::_ops::rot90_out::call(self.get(), k, dims.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// round(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_round(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::round::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// round.decimals(Tensor self, *, int decimals) -> Tensor
SCONCE_EXPORT Status sconce_op_round_decimals(
    TensorRef self, int64_t decimals, Results<at::Tensor>* results) try {
  put(results, at::_ops::round_decimals::call(self.get(), decimals));
  return ok;
}
SCONCE_CATCH(self)

// round_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_round_(TensorMut self, Results<>*) try {
  Written written_self{"round_", self};
  at::_ops::round_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// round_.decimals(Tensor(a!) self, *, int decimals) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_round__decimals(TensorMut self, int64_t decimals, Results<>*) try {
  Written written_self{"round_.decimals", self};
  at::_ops::round__decimals::call(self.get(), decimals);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// round.decimals_out(Tensor self, *, int decimals, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_round_decimals_out(
    TensorRef self, int64_t decimals, TensorMut out, Results<>*) try {
  Written written_out{"round.decimals_out", out};
  Outputs outputs{"round.decimals_out", {&out}, {self}};
  at::_ops::round_decimals_out::call(self.get(), decimals, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// round.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_round_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"round.out", out};
  Outputs outputs{"round.out", {&out}, {self}};
  at::_ops::round_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// row_indices(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_row_indices(TensorRef self, Results<at::Tensor>* results) try {
  guard::copied guard_0{results};
  put(results, at::_ops::row_indices::call(self.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self)

// row_indices_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_row_indices_copy(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::row_indices_copy::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// row_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_row_indices_copy_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"row_indices_copy.out", out};
  Outputs outputs{"row_indices_copy.out", {&out}, {self}};
  at::_ops::row_indices_copy_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// row_stack(Tensor[] tensors) -> Tensor
SCONCE_EXPORT Status sconce_op_row_stack(Tensors tensors, Results<at::Tensor>* results) try {
  put(results, at::_ops::row_stack::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// row_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_row_stack_out(Tensors tensors, TensorMut out, Results<>*) try {
  Written written_out{"row_stack.out", out};
  Outputs outputs{"row_stack.out", {&out}, {tensors}};
  at::_ops::row_stack_out::call(tensors.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(tensors, out)

// _rowwise_prune(Tensor weight, Tensor mask, ScalarType compressed_indices_dtype) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__rowwise_prune(
    TensorRef weight, TensorRef mask, DType compressed_indices_dtype,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_rowwise_prune::call(
      weight.get(), mask.get(), compressed_indices_dtype.get()));
  return ok;
}
SCONCE_CATCH(weight, mask)

// rrelu(Tensor self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op_rrelu(
    TensorRef self, Scalar lower, Scalar upper, bool training, Maybe<Generator> generator,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::rrelu::call(
      self.get(), lower.get(), upper.get(), training, generator.get()));
  return ok;
}
SCONCE_CATCH(self)

// rrelu_(Tensor(a!) self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_rrelu_(
    TensorMut self, Scalar lower, Scalar upper, bool training, Maybe<Generator> generator,
    Results<>*) try {
  Written written_self{"rrelu_", self};
  at::_ops::rrelu_::call(self.get(), lower.get(), upper.get(), training, generator.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// rrelu_with_noise(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op_rrelu_with_noise(
    TensorRef self, TensorMut noise, Scalar lower, Scalar upper, bool training,
    Maybe<Generator> generator, Results<at::Tensor>* results) try {
  Written written_noise{"rrelu_with_noise", noise};
  put(results, at::_ops::rrelu_with_noise::call(
      self.get(), noise.get(), lower.get(), upper.get(), training, generator.get()));
  written_noise.finish();
  return ok;
}
SCONCE_CATCH(self, noise)

// rrelu_with_noise_(Tensor(a!) self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_rrelu_with_noise_(
    TensorMut self, TensorMut noise, Scalar lower, Scalar upper, bool training,
    Maybe<Generator> generator, Results<>*) try {
  Written written_self{"rrelu_with_noise_", self};
  Written written_noise{"rrelu_with_noise_", noise};
  at::_ops::rrelu_with_noise_::call(
      self.get(), noise.get(), lower.get(), upper.get(), training, generator.get());
  written_noise.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, noise)

// rrelu_with_noise.out(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_rrelu_with_noise_out(
    TensorRef self, TensorMut noise, Scalar lower, Scalar upper, bool training,
    Maybe<Generator> generator, TensorMut out, Results<>*) try {
  Written written_noise{"rrelu_with_noise.out", noise};
  Written written_out{"rrelu_with_noise.out", out};
  Outputs outputs{"rrelu_with_noise.out", {&out}, {self, noise}};
  at::_ops::rrelu_with_noise_out::call(
      self.get(), noise.get(), lower.get(), upper.get(), training, generator.get(), out.get());
  outputs.finish();
  written_out.finish();
  written_noise.finish();
  return ok;
}
SCONCE_CATCH(self, noise, out)

// rrelu_with_noise_backward(Tensor grad_output, Tensor self, Tensor noise, Scalar lower, Scalar upper, bool training, bool self_is_result) -> Tensor
SCONCE_EXPORT Status sconce_op_rrelu_with_noise_backward(
    TensorRef grad_output, TensorRef input, TensorRef noise, Scalar lower, Scalar upper,
    bool training, bool self_is_result, Results<at::Tensor>* results) try {
  put(results, at::_ops::rrelu_with_noise_backward::call(
      grad_output.get(), input.get(), noise.get(), lower.get(), upper.get(), training,
      self_is_result));
  return ok;
}
SCONCE_CATCH(grad_output, input, noise)

// rrelu_with_noise_backward.out(Tensor grad_output, Tensor self, Tensor noise, Scalar lower, Scalar upper, bool training, bool self_is_result, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_rrelu_with_noise_backward_out(
    TensorRef grad_output, TensorRef input, TensorRef noise, Scalar lower, Scalar upper,
    bool training, bool self_is_result, TensorMut out, Results<>*) try {
  at::_ops::rrelu_with_noise_backward_out::call(
      grad_output.get(), input.get(), noise.get(), lower.get(), upper.get(), training,
      self_is_result, out.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, noise, out)

// rrelu_with_noise_functional(Tensor self, Tensor noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> (Tensor, Tensor noise_out)
SCONCE_EXPORT Status sconce_op_rrelu_with_noise_functional(
    TensorRef input, TensorRef noise, Scalar lower, Scalar upper, bool training,
    Maybe<Generator> generator, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::rrelu_with_noise_functional::call(
      input.get(), noise.get(), lower.get(), upper.get(), training, generator.get()));
  return ok;
}
SCONCE_CATCH(input, noise)

// __rshift__.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op___rshift___Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::__rshift___Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// __rshift__.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op___rshift___Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::__rshift___Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// __irshift__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op___irshift___Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"__irshift__.Scalar", self};
  at::_ops::__irshift___Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// __irshift__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op___irshift___Tensor(
    TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"__irshift__.Tensor", self};
  at::_ops::__irshift___Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// __rshift__.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op___rshift___Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"__rshift__.Scalar_out", out};
  Outputs outputs{"__rshift__.Scalar_out", {&out}, {self}};
  at::_ops::__rshift___Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// __rshift__.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op___rshift___Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"__rshift__.Tensor_out", out};
  Outputs outputs{"__rshift__.Tensor_out", {&out}, {self, other}};
  at::_ops::__rshift___Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// rsqrt(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_rsqrt(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::rsqrt::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// rsqrt_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_rsqrt_(TensorMut self, Results<>*) try {
  Written written_self{"rsqrt_", self};
  at::_ops::rsqrt_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// rsqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_rsqrt_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"rsqrt.out", out};
  Outputs outputs{"rsqrt.out", {&out}, {self}};
  at::_ops::rsqrt_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// rsub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
SCONCE_EXPORT Status sconce_op_rsub_Scalar(
    TensorRef self, Scalar other, Scalar alpha, Results<at::Tensor>* results) try {
  put(results, at::_ops::rsub_Scalar::call(self.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self)

// rsub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
SCONCE_EXPORT Status sconce_op_rsub_Tensor(
    TensorRef self, TensorRef other, Scalar alpha, Results<at::Tensor>* results) try {
  put(results, at::_ops::rsub_Tensor::call(self.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// rsub.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_rsub_Scalar_out(
    TensorRef self, Scalar other, Scalar alpha, TensorMut out, Results<>*) try {
  Written written_out{"rsub.Scalar_out", out};
  Outputs outputs{"rsub.Scalar_out", {&out}, {self}};
  at::_ops::rsub_Scalar_out::call(self.get(), other.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// rsub.Tensor_out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_rsub_Tensor_out(
    TensorRef self, TensorRef other, Scalar alpha, TensorMut out, Results<>*) try {
  Written written_out{"rsub.Tensor_out", out};
  Outputs outputs{"rsub.Tensor_out", {&out}, {self, other}};
  at::_ops::rsub_Tensor_out::call(self.get(), other.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
