// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// i0(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_i0(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::i0::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// i0_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_i0_(TensorMut self, Results<>*) try {
  Written written_self{"i0_", self};
  at::_ops::i0_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_i0_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"i0.out", out};
  Outputs outputs{"i0.out", {&out}, {self}};
  at::_ops::i0_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// igamma(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_igamma(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::igamma::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// igamma_(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_igamma_(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"igamma_", self};
  at::_ops::igamma_::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// igamma.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_igamma_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"igamma.out", out};
  Outputs outputs{"igamma.out", {&out}, {self, other}};
  at::_ops::igamma_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// igammac(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_igammac(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::igammac::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// igammac_(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_igammac_(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"igammac_", self};
  at::_ops::igammac_::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// igammac.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_igammac_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"igammac.out", out};
  Outputs outputs{"igammac.out", {&out}, {self, other}};
  at::_ops::igammac_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// im2col(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor
SCONCE_EXPORT Status sconce_op_im2col(
    TensorRef self, Ints kernel_size, Ints dilation, Ints padding, Ints stride,
    Results<at::Tensor>* results) try {
  check::patches(self.get(), kernel_size.get(), dilation.get(), padding.get(), stride.get());
  put(results, at::_ops::im2col::call(
      self.get(), kernel_size.get(), dilation.get(), padding.get(), stride.get()));
  return ok;
}
SCONCE_CATCH(self)

// im2col.out(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_im2col_out(
    TensorRef self, Ints kernel_size, Ints dilation, Ints padding, Ints stride, TensorMut out,
    Results<>*) try {
  check::patches(self.get(), kernel_size.get(), dilation.get(), padding.get(), stride.get());
  Written written_out{"im2col.out", out};
  Outputs outputs{"im2col.out", {&out}, {self}};
  at::_ops::im2col_out::call(
      self.get(), kernel_size.get(), dilation.get(), padding.get(), stride.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// imag(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_imag(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::imag::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// index.Tensor(Tensor self, Tensor?[] indices) -> Tensor
SCONCE_EXPORT Status sconce_op_index_Tensor(
    TensorRef self, OptionalTensors indices, Results<at::Tensor>* results) try {
  put(results, at::_ops::index_Tensor::call(self.get(), indices.get()));
  return ok;
}
SCONCE_CATCH(self, indices)

// index.Tensor_out(Tensor self, Tensor?[] indices, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_index_Tensor_out(
    TensorRef self, OptionalTensors indices, TensorMut out, Results<>*) try {
  Written written_out{"index.Tensor_out", out};
  Outputs outputs{"index.Tensor_out", {&out}, {self, indices}};
  at::_ops::index_Tensor_out::call(self.get(), indices.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, indices, out)

// index_add(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor
SCONCE_EXPORT Status sconce_op_index_add(
    TensorRef self, int64_t dim, TensorRef index, TensorRef source, Scalar alpha,
    Results<at::Tensor>* results) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(source.get());
  put(results, at::_ops::index_add::call(self.get(), dim, index.get(), source.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self, index, source)

// index_add_(Tensor(a!) self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_index_add_(
    TensorMut self, int64_t dim, TensorRef index, TensorRef source, Scalar alpha, Results<>*) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(source.get());
  Written written_self{"index_add_", self};
  at::_ops::index_add_::call(self.get(), dim, index.get(), source.get(), alpha.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, index, source)

// index_add.out(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_index_add_out(
    TensorRef self, int64_t dim, TensorRef index, TensorRef source, Scalar alpha, TensorMut out,
    Results<>*) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(source.get());
  Written written_out{"index_add.out", out};
  Outputs outputs{"index_add.out", {&out}, {self, index, source}};
  at::_ops::index_add_out::call(
      self.get(), dim, index.get(), source.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, index, source, out)

// index_copy(Tensor self, int dim, Tensor index, Tensor source) -> Tensor
SCONCE_EXPORT Status sconce_op_index_copy(
    TensorRef self, int64_t dim, TensorRef index, TensorRef source,
    Results<at::Tensor>* results) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(source.get());
  put(results, at::_ops::index_copy::call(self.get(), dim, index.get(), source.get()));
  return ok;
}
SCONCE_CATCH(self, index, source)

// index_copy_(Tensor(a!) self, int dim, Tensor index, Tensor source) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_index_copy_(
    TensorMut self, int64_t dim, TensorRef index, TensorRef source, Results<>*) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(source.get());
  Written written_self{"index_copy_", self};
  at::_ops::index_copy_::call(self.get(), dim, index.get(), source.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, index, source)

// index_copy.out(Tensor self, int dim, Tensor index, Tensor source, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_index_copy_out(
    TensorRef self, int64_t dim, TensorRef index, TensorRef source, TensorMut out, Results<>*) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(source.get());
  Written written_out{"index_copy.out", out};
  Outputs outputs{"index_copy.out", {&out}, {self, index, source}};
  at::_ops::index_copy_out::call(self.get(), dim, index.get(), source.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, index, source, out)

// index_fill.int_Scalar(Tensor self, int dim, Tensor index, Scalar value) -> Tensor
SCONCE_EXPORT Status sconce_op_index_fill_int_Scalar(
    TensorRef self, int64_t dim, TensorRef index, Scalar value, Results<at::Tensor>* results) try {
  check::not_mkldnn(index.get());
  put(results, at::_ops::index_fill_int_Scalar::call(self.get(), dim, index.get(), value.get()));
  return ok;
}
SCONCE_CATCH(self, index)

// index_fill.int_Tensor(Tensor self, int dim, Tensor index, Tensor value) -> Tensor
SCONCE_EXPORT Status sconce_op_index_fill_int_Tensor(
    TensorRef self, int64_t dim, TensorRef index, TensorRef value,
    Results<at::Tensor>* results) try {
  check::not_mkldnn(index.get());
  put(results, at::_ops::index_fill_int_Tensor::call(self.get(), dim, index.get(), value.get()));
  return ok;
}
SCONCE_CATCH(self, index, value)

// index_fill_.int_Scalar(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_index_fill__int_Scalar(
    TensorMut self, int64_t dim, TensorRef index, Scalar value, Results<>*) try {
  check::not_mkldnn(index.get());
  Written written_self{"index_fill_.int_Scalar", self};
  at::_ops::index_fill__int_Scalar::call(self.get(), dim, index.get(), value.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, index)

// index_fill_.int_Tensor(Tensor(a!) self, int dim, Tensor index, Tensor value) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_index_fill__int_Tensor(
    TensorMut self, int64_t dim, TensorRef index, TensorRef value, Results<>*) try {
  check::not_mkldnn(index.get());
  Written written_self{"index_fill_.int_Tensor", self};
  at::_ops::index_fill__int_Tensor::call(self.get(), dim, index.get(), value.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, index, value)

// index_fill.int_Scalar_out(Tensor self, int dim, Tensor index, Scalar value, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_index_fill_int_Scalar_out(
    TensorRef self, int64_t dim, TensorRef index, Scalar value, TensorMut out, Results<>*) try {
  check::not_mkldnn(index.get());
  Written written_out{"index_fill.int_Scalar_out", out};
  Outputs outputs{"index_fill.int_Scalar_out", {&out}, {self, index}};
  at::_ops::index_fill_int_Scalar_out::call(self.get(), dim, index.get(), value.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, index, out)

// index_fill.int_Tensor_out(Tensor self, int dim, Tensor index, Tensor value, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_index_fill_int_Tensor_out(
    TensorRef self, int64_t dim, TensorRef index, TensorRef value, TensorMut out, Results<>*) try {
  check::not_mkldnn(index.get());
  Written written_out{"index_fill.int_Tensor_out", out};
  Outputs outputs{"index_fill.int_Tensor_out", {&out}, {self, index, value}};
  at::_ops::index_fill_int_Tensor_out::call(self.get(), dim, index.get(), value.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, index, value, out)

// index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor
SCONCE_EXPORT Status sconce_op_index_put(
    TensorRef self, OptionalTensors indices, TensorRef values, bool accumulate,
    Results<at::Tensor>* results) try {
  check::quantized_put(self.get(), values.get());
  put(results, at::_ops::index_put::call(self.get(), indices.get(), values.get(), accumulate));
  return ok;
}
SCONCE_CATCH(self, indices, values)

// index_put_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_index_put_(
    TensorMut self, OptionalTensors indices, TensorRef values, bool accumulate, Results<>*) try {
  check::quantized_put(self.get(), values.get());
  Written written_self{"index_put_", self};
  at::_ops::index_put_::call(self.get(), indices.get(), values.get(), accumulate);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, indices, values)

// index_put.out(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_index_put_out(
    TensorRef self, OptionalTensors indices, TensorRef values, bool accumulate, TensorMut out,
    Results<>*) try {
  check::quantized_put(self.get(), values.get());
  Written written_out{"index_put.out", out};
  Outputs outputs{"index_put.out", {&out}, {self, indices, values}};
  at::_ops::index_put_out::call(self.get(), indices.get(), values.get(), accumulate, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, indices, values, out)

// _index_put_impl(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False, bool unsafe=False) -> Tensor
SCONCE_EXPORT Status sconce_op__index_put_impl(
    TensorRef input, OptionalTensors indices, TensorRef values, bool accumulate, bool unsafe_,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_index_put_impl::call(
      input.get(), indices.get(), values.get(), accumulate, unsafe_));
  return ok;
}
SCONCE_CATCH(input, indices, values)

// _index_put_impl_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False, bool unsafe=False) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__index_put_impl_(
    TensorMut input, OptionalTensors indices, TensorRef values, bool accumulate, bool unsafe_,
    Results<>*) try {
  at::_ops::_index_put_impl_::call(input.get(), indices.get(), values.get(), accumulate, unsafe_);
  return ok;
}
SCONCE_CATCH(input, indices, values)

// _index_put_impl.out(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False, bool unsafe=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__index_put_impl_out(
    TensorRef input, OptionalTensors indices, TensorRef values, bool accumulate, bool unsafe_,
    TensorMut out, Results<>*) try {
  at::_ops::_index_put_impl_out::call(
      input.get(), indices.get(), values.get(), accumulate, unsafe_, out.get());
  return ok;
}
SCONCE_CATCH(input, indices, values, out)

// index_reduce(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor
SCONCE_EXPORT Status sconce_op_index_reduce(
    TensorRef self, int64_t dim, TensorRef index, TensorRef source, Str reduce, bool include_self,
    Results<at::Tensor>* results) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(source.get());
  put(results, at::_ops::index_reduce::call(
      self.get(), dim, index.get(), source.get(), reduce.get(), include_self));
  return ok;
}
SCONCE_CATCH(self, index, source)

// index_reduce_(Tensor(a!) self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_index_reduce_(
    TensorMut self, int64_t dim, TensorRef index, TensorRef source, Str reduce, bool include_self,
    Results<>*) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(source.get());
  Written written_self{"index_reduce_", self};
  at::_ops::index_reduce_::call(
      self.get(), dim, index.get(), source.get(), reduce.get(), include_self);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, index, source)

// index_reduce.out(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_index_reduce_out(
    TensorRef self, int64_t dim, TensorRef index, TensorRef source, Str reduce, bool include_self,
    TensorMut out, Results<>*) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(source.get());
  Written written_out{"index_reduce.out", out};
  Outputs outputs{"index_reduce.out", {&out}, {self, index, source}};
  at::_ops::index_reduce_out::call(
      self.get(), dim, index.get(), source.get(), reduce.get(), include_self, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, index, source, out)

// index_select(Tensor self, int dim, Tensor index) -> Tensor
SCONCE_EXPORT Status sconce_op_index_select(
    TensorRef self, int64_t dim, TensorRef index, Results<at::Tensor>* results) try {
  check::not_mkldnn(index.get());
  put(results, at::_ops::index_select::call(self.get(), dim, index.get()));
  return ok;
}
SCONCE_CATCH(self, index)

// index_select.out(Tensor self, int dim, Tensor index, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_index_select_out(
    TensorRef self, int64_t dim, TensorRef index, TensorMut out, Results<>*) try {
  check::apart(out.get(), self.get());
  check::apart(out.get(), index.get());
  check::not_self_overlapping(out.get());
  Written written_out{"index_select.out", out};
  Outputs outputs{"index_select.out", {&out}, {self, index}};
  at::_ops::index_select_out::call(self.get(), dim, index.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, index, out)

// index_select_backward(Tensor grad, SymInt[] self_sizes, int dim, Tensor index) -> Tensor
SCONCE_EXPORT Status sconce_op_index_select_backward(
    TensorRef grad, Ints self_sizes, int64_t dim, TensorRef index,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::index_select_backward::call(
      grad.get(), symbolic(self_sizes), dim, index.get()));
  return ok;
}
SCONCE_CATCH(grad, index)

// _indices(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op__indices(TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_indices::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// indices(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_indices(TensorRef self, Results<at::Tensor>* results) try {
  guard::copied guard_0{results};
  put(results, at::_ops::indices::call(self.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self)

// _indices_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op__indices_copy(TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_indices_copy::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__indices_copy_out(TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_indices_copy_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// indices_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_indices_copy(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::indices_copy::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_indices_copy_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"indices_copy.out", out};
  Outputs outputs{"indices_copy.out", {&out}, {self}};
  at::_ops::indices_copy_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// infinitely_differentiable_gelu_backward(Tensor grad, Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_infinitely_differentiable_gelu_backward(
    TensorRef grad, TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::infinitely_differentiable_gelu_backward::call(grad.get(), input.get()));
  return ok;
}
SCONCE_CATCH(grad, input)

// inner(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_inner(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::inner::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// inner.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_inner_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"inner.out", out};
  Outputs outputs{"inner.out", {&out}, {self, other}};
  at::_ops::inner_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// instance_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool use_input_stats, float momentum, float eps, bool cudnn_enabled) -> Tensor
SCONCE_EXPORT Status sconce_op_instance_norm(
    TensorRef self, Maybe<TensorRef> weight, Maybe<TensorRef> bias, Maybe<TensorRef> running_mean,
    Maybe<TensorRef> running_var, bool use_input_stats, double momentum, double eps,
    bool cudnn_enabled, Results<at::Tensor>* results) try {
  put(results, at::_ops::instance_norm::call(
      self.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), use_input_stats,
      momentum, eps, cudnn_enabled));
  return ok;
}
SCONCE_CATCH(self, weight, bias, running_mean, running_var)

// _int_mm(Tensor self, Tensor mat2) -> Tensor
SCONCE_EXPORT Status sconce_op__int_mm(
    TensorRef input, TensorRef mat2, Results<at::Tensor>* results) try {
  put(results, at::_ops::_int_mm::call(input.get(), mat2.get()));
  return ok;
}
SCONCE_CATCH(input, mat2)

// _int_mm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__int_mm_out(
    TensorRef input, TensorRef mat2, TensorMut out, Results<>*) try {
  at::_ops::_int_mm_out::call(input.get(), mat2.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, mat2, out)

// int_repr(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_int_repr(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::int_repr::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// int_repr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_int_repr_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"int_repr.out", out};
  Outputs outputs{"int_repr.out", {&out}, {self}};
  at::_ops::int_repr_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// inverse(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_inverse(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::inverse::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// inverse.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_inverse_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"inverse.out", out};
  Outputs outputs{"inverse.out", {&out}, {self}};
  at::_ops::inverse_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _is_all_true(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op__is_all_true(TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_is_all_true::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _is_any_true(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op__is_any_true(TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_is_any_true::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// is_coalesced(Tensor self) -> bool
SCONCE_EXPORT Status sconce_op_is_coalesced(TensorRef self, Results<bool>* results) try {
  put(results, at::_ops::is_coalesced::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// is_complex(Tensor self) -> bool
SCONCE_EXPORT Status sconce_op_is_complex(TensorRef self, Results<bool>* results) try {
  put(results, at::_ops::is_complex::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// is_conj(Tensor self) -> bool
SCONCE_EXPORT Status sconce_op_is_conj(TensorRef self, Results<bool>* results) try {
  put(results, at::_ops::is_conj::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// is_distributed(Tensor self) -> bool
SCONCE_EXPORT Status sconce_op_is_distributed(TensorRef self, Results<bool>* results) try {
  put(results, at::_ops::is_distributed::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// is_floating_point(Tensor self) -> bool
SCONCE_EXPORT Status sconce_op_is_floating_point(TensorRef self, Results<bool>* results) try {
  put(results, at::_ops::is_floating_point::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// is_inference(Tensor self) -> bool
SCONCE_EXPORT Status sconce_op_is_inference(TensorRef self, Results<bool>* results) try {
  put(results, at::_ops::is_inference::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// is_leaf(Tensor self) -> bool
SCONCE_EXPORT Status sconce_op_is_leaf(TensorRef self, Results<bool>* results) try {
  put(results, at::_ops::is_leaf::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// is_neg(Tensor self) -> bool
SCONCE_EXPORT Status sconce_op_is_neg(TensorRef self, Results<bool>* results) try {
  put(results, at::_ops::is_neg::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// is_nonzero(Tensor self) -> bool
SCONCE_EXPORT Status sconce_op_is_nonzero(TensorRef self, Results<bool>* results) try {
  put(results, at::_ops::is_nonzero::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// is_pinned(Tensor self, Device? device=None) -> bool
SCONCE_EXPORT Status sconce_op_is_pinned(
    TensorRef self, Maybe<Device> device, Results<bool>* results) try {
  put(results, at::_ops::is_pinned::call(self.get(), device.get()));
  return ok;
}
SCONCE_CATCH(self)

// is_same_size(Tensor self, Tensor other) -> bool
SCONCE_EXPORT Status sconce_op_is_same_size(
    TensorRef self, TensorRef other, Results<bool>* results) try {
  put(results, at::_ops::is_same_size::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// is_set_to(Tensor self, Tensor tensor) -> bool
SCONCE_EXPORT Status sconce_op_is_set_to(
    TensorRef self, TensorRef tensor, Results<bool>* results) try {
  put(results, at::_ops::is_set_to::call(self.get(), tensor.get()));
  return ok;
}
SCONCE_CATCH(self, tensor)

// is_signed(Tensor self) -> bool
SCONCE_EXPORT Status sconce_op_is_signed(TensorRef self, Results<bool>* results) try {
  put(results, at::_ops::is_signed::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// is_vulkan_available() -> bool
SCONCE_EXPORT Status sconce_op_is_vulkan_available(Results<bool>* results) try {
  put(results, at::_ops::is_vulkan_available::call());
  return ok;
}
SCONCE_CATCH()

// _is_zerotensor(Tensor self) -> bool
SCONCE_EXPORT Status sconce_op__is_zerotensor(TensorRef input, Results<bool>* results) try {
  put(results, at::_ops::_is_zerotensor::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// isclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> Tensor
SCONCE_EXPORT Status sconce_op_isclose(
    TensorRef self, TensorRef other, double rtol, double atol, bool equal_nan,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::isclose::call(self.get(), other.get(), rtol, atol, equal_nan));
  return ok;
}
SCONCE_CATCH(self, other)

// isfinite(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_isfinite(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::isfinite::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// isin.Scalar_Tensor(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor
SCONCE_EXPORT Status sconce_op_isin_Scalar_Tensor(
    Scalar element, TensorRef test_elements, bool assume_unique, bool invert,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::isin_Scalar_Tensor::call(
      element.get(), test_elements.get(), assume_unique, invert));
  return ok;
}
SCONCE_CATCH(test_elements)

// isin.Tensor_Scalar(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False) -> Tensor
SCONCE_EXPORT Status sconce_op_isin_Tensor_Scalar(
    TensorRef self, Scalar test_element, bool assume_unique, bool invert,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::isin_Tensor_Scalar::call(
      self.get(), test_element.get(), assume_unique, invert));
  return ok;
}
SCONCE_CATCH(self)

// isin.Tensor_Tensor(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor
SCONCE_EXPORT Status sconce_op_isin_Tensor_Tensor(
    TensorRef self, TensorRef test_elements, bool assume_unique, bool invert,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::isin_Tensor_Tensor::call(
      self.get(), test_elements.get(), assume_unique, invert));
  return ok;
}
SCONCE_CATCH(self, test_elements)

// isin.Scalar_Tensor_out(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_isin_Scalar_Tensor_out(
    Scalar element, TensorRef test_elements, bool assume_unique, bool invert, TensorMut out,
    Results<>*) try {
  Written written_out{"isin.Scalar_Tensor_out", out};
  Outputs outputs{"isin.Scalar_Tensor_out", {&out}, {test_elements}};
  at::_ops::isin_Scalar_Tensor_out::call(
      element.get(), test_elements.get(), assume_unique, invert, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(test_elements, out)

// isin.Tensor_Scalar_out(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_isin_Tensor_Scalar_out(
    TensorRef self, Scalar test_element, bool assume_unique, bool invert, TensorMut out,
    Results<>*) try {
  Written written_out{"isin.Tensor_Scalar_out", out};
  Outputs outputs{"isin.Tensor_Scalar_out", {&out}, {self}};
  at::_ops::isin_Tensor_Scalar_out::call(
      self.get(), test_element.get(), assume_unique, invert, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// isin.Tensor_Tensor_out(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_isin_Tensor_Tensor_out(
    TensorRef self, TensorRef test_elements, bool assume_unique, bool invert, TensorMut out,
    Results<>*) try {
  Written written_out{"isin.Tensor_Tensor_out", out};
  Outputs outputs{"isin.Tensor_Tensor_out", {&out}, {self, test_elements}};
  at::_ops::isin_Tensor_Tensor_out::call(
      self.get(), test_elements.get(), assume_unique, invert, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, test_elements, out)

// isinf(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_isinf(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::isinf::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// isinf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_isinf_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"isinf.out", out};
  Outputs outputs{"isinf.out", {&out}, {self}};
  at::_ops::isinf_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// isnan(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_isnan(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::isnan::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// isnan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_isnan_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"isnan.out", out};
  Outputs outputs{"isnan.out", {&out}, {self}};
  at::_ops::isnan_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// isneginf(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_isneginf(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::isneginf::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// isneginf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_isneginf_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"isneginf.out", out};
  Outputs outputs{"isneginf.out", {&out}, {self}};
  at::_ops::isneginf_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// isposinf(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_isposinf(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::isposinf::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// isposinf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_isposinf_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"isposinf.out", out};
  Outputs outputs{"isposinf.out", {&out}, {self}};
  at::_ops::isposinf_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// isreal(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_isreal(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::isreal::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// istft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, bool normalized=False, bool? onesided=None, int? length=None, bool return_complex=False) -> Tensor
SCONCE_EXPORT Status sconce_op_istft(
    TensorRef self, int64_t n_fft, Maybe<int64_t> hop_length, Maybe<int64_t> win_length,
    Maybe<TensorRef> window, bool center, bool normalized, Maybe<bool> onesided,
    Maybe<int64_t> length, bool return_complex, Results<at::Tensor>* results) try {
  put(results, at::_ops::istft::call(
      self.get(), n_fft, hop_length.get(), win_length.get(), window.get(), center, normalized,
      onesided.get(), length.get(), return_complex));
  return ok;
}
SCONCE_CATCH(self, window)

// item(Tensor self) -> Scalar
SCONCE_EXPORT Status sconce_op_item(TensorRef self, Results<at::Scalar>* results) try {
  put(results, at::_ops::item::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// _jagged_to_padded_dense_forward(Tensor values, Tensor[] offsets, SymInt[] max_lengths, float padding_value=0.0) -> Tensor
SCONCE_EXPORT Status sconce_op__jagged_to_padded_dense_forward(
    TensorRef values, Tensors offsets, Ints max_lengths, double padding_value,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_jagged_to_padded_dense_forward::call(
      values.get(), offsets.get(), symbolic(max_lengths), padding_value));
  return ok;
}
SCONCE_CATCH(values, offsets)

}  // namespace sconce
