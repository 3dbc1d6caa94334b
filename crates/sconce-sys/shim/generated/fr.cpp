// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// frac(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_frac(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::frac::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// frac_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_frac_(TensorMut self, Results<>*) try {
  Written written_self{"frac_", self};
  at::_ops::frac_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// frac.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_frac_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"frac.out", out};
  Outputs outputs{"frac.out", {&out}, {self}};
  at::_ops::frac_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// fractional_max_pool2d(Tensor self, int[2] kernel_size, int[2] output_size, Tensor random_samples) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_fractional_max_pool2d(
    TensorRef self, Ints kernel_size, Ints output_size, TensorRef random_samples,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::fractional_max_pool2d::call(
      self.get(), kernel_size.get(), output_size.get(), random_samples.get()));
  return ok;
}
SCONCE_CATCH(self, random_samples)

// fractional_max_pool2d.output(Tensor self, int[2] kernel_size, int[2] output_size, Tensor random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op_fractional_max_pool2d_output(
    TensorRef self, Ints kernel_size, Ints output_size, TensorRef random_samples, TensorMut output,
    TensorMut indices, Results<>*) try {
  Written written_output{"fractional_max_pool2d.output", output};
  Written written_indices{"fractional_max_pool2d.output", indices};
  Outputs outputs{"fractional_max_pool2d.output", {&output, &indices}, {self, random_samples}};
  at::_ops::fractional_max_pool2d_output::call(
      self.get(), kernel_size.get(), output_size.get(), random_samples.get(), output.get(),
      indices.get());
  outputs.finish();
  written_indices.finish();
  written_output.finish();
  return ok;
}
SCONCE_CATCH(self, random_samples, output, indices)

// fractional_max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] output_size, Tensor indices) -> Tensor
SCONCE_EXPORT Status sconce_op_fractional_max_pool2d_backward(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints output_size, TensorRef indices,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::fractional_max_pool2d_backward::call(
      grad_output.get(), input.get(), kernel_size.get(), output_size.get(), indices.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, indices)

// fractional_max_pool2d_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] output_size, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_fractional_max_pool2d_backward_grad_input(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints output_size, TensorRef indices,
    TensorMut grad_input, Results<>*) try {
  at::_ops::fractional_max_pool2d_backward_grad_input::call(
      grad_output.get(), input.get(), kernel_size.get(), output_size.get(), indices.get(),
      grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, indices, grad_input)

// fractional_max_pool3d(Tensor self, int[3] kernel_size, int[3] output_size, Tensor random_samples) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_fractional_max_pool3d(
    TensorRef self, Ints kernel_size, Ints output_size, TensorRef random_samples,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::fractional_max_pool3d::call(
      self.get(), kernel_size.get(), output_size.get(), random_samples.get()));
  return ok;
}
SCONCE_CATCH(self, random_samples)

// fractional_max_pool3d.output(Tensor self, int[3] kernel_size, int[3] output_size, Tensor random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op_fractional_max_pool3d_output(
    TensorRef self, Ints kernel_size, Ints output_size, TensorRef random_samples, TensorMut output,
    TensorMut indices, Results<>*) try {
  Written written_output{"fractional_max_pool3d.output", output};
  Written written_indices{"fractional_max_pool3d.output", indices};
  Outputs outputs{"fractional_max_pool3d.output", {&output, &indices}, {self, random_samples}};
  at::_ops::fractional_max_pool3d_output::call(
      self.get(), kernel_size.get(), output_size.get(), random_samples.get(), output.get(),
      indices.get());
  outputs.finish();
  written_indices.finish();
  written_output.finish();
  return ok;
}
SCONCE_CATCH(self, random_samples, output, indices)

// fractional_max_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] output_size, Tensor indices) -> Tensor
SCONCE_EXPORT Status sconce_op_fractional_max_pool3d_backward(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints output_size, TensorRef indices,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::fractional_max_pool3d_backward::call(
      grad_output.get(), input.get(), kernel_size.get(), output_size.get(), indices.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, indices)

// fractional_max_pool3d_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] output_size, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_fractional_max_pool3d_backward_grad_input(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints output_size, TensorRef indices,
    TensorMut grad_input, Results<>*) try {
  at::_ops::fractional_max_pool3d_backward_grad_input::call(
      grad_output.get(), input.get(), kernel_size.get(), output_size.get(), indices.get(),
      grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, indices, grad_input)

// frexp.Tensor(Tensor self) -> (Tensor mantissa, Tensor exponent)
SCONCE_EXPORT Status sconce_op_frexp_Tensor(
    TensorRef self, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::frexp_Tensor::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// frexp.Tensor_out(Tensor self, *, Tensor(a!) mantissa, Tensor(b!) exponent) -> (Tensor(a!) mantissa, Tensor(b!) exponent)
SCONCE_EXPORT Status sconce_op_frexp_Tensor_out(
    TensorRef self, TensorMut mantissa, TensorMut exponent, Results<>*) try {
  Written written_mantissa{"frexp.Tensor_out", mantissa};
  Written written_exponent{"frexp.Tensor_out", exponent};
  Outputs outputs{"frexp.Tensor_out", {&mantissa, &exponent}, {self}};
  at::_ops::frexp_Tensor_out::call(self.get(), mantissa.get(), exponent.get());
  outputs.finish();
  written_exponent.finish();
  written_mantissa.finish();
  return ok;
}
SCONCE_CATCH(self, mantissa, exponent)

// frobenius_norm.dim(Tensor self, int[1] dim, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_frobenius_norm_dim(
    TensorRef self, Ints dim, bool keepdim, Results<at::Tensor>* results) try {
  put(results, at::_ops::frobenius_norm_dim::call(self.get(), dim.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// frobenius_norm.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_frobenius_norm_out(
    TensorRef self, Ints dim, bool keepdim, TensorMut out, Results<>*) try {
  Written written_out{"frobenius_norm.out", out};
  Outputs outputs{"frobenius_norm.out", {&out}, {self}};
  at::_ops::frobenius_norm_out::call(self.get(), dim.get(), keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// from_file(str filename, bool? shared=None, int? size=0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_from_file(
    Str filename, Maybe<bool> shared, Maybe<int64_t> size, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::from_file::call(
      filename.get(), shared.get(), size.get(), dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// from_file.out(str filename, bool? shared=None, int? size=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_from_file_out(
    Str filename, Maybe<bool> shared, Maybe<int64_t> size, TensorMut out, Results<>*) try {
  Written written_out{"from_file.out", out};
  Outputs outputs{"from_file.out", {&out}, {}};
  at::_ops::from_file_out::call(filename.get(), shared.get(), size.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// full(SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_full(
    Ints size, Scalar fill_value, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::full::call(
      symbolic(size), fill_value.get(), dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// full.out(SymInt[] size, Scalar fill_value, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_full_out(
    Ints size, Scalar fill_value, TensorMut out, Results<>*) try {
  check::sparse_resize(out.get(), symbolic(size));
  Written written_out{"full.out", out};
  Outputs outputs{"full.out", {&out}, {}};
  at::_ops::full_out::call(symbolic(size), fill_value.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// full_like(Tensor self, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
SCONCE_EXPORT Status sconce_op_full_like(
    TensorRef self, Scalar fill_value, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Maybe<MemoryFormat> memory_format,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::full_like::call(
      self.get(), fill_value.get(), dtype.get(), layout.get(), device.get(), pin_memory.get(),
      memory_format.get()));
  return ok;
}
SCONCE_CATCH(self)

// full_like.out(Tensor self, Scalar fill_value, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_full_like_out(
    TensorRef self, Scalar fill_value, Maybe<MemoryFormat> memory_format, TensorMut out,
    Results<>*) try {
  Written written_out{"full_like.out", out};
  Outputs outputs{"full_like.out", {&out}, {self}};
  at::_ops::full_like_out::call(self.get(), fill_value.get(), memory_format.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _functional_assert_async.msg(Tensor self, str assert_msg, Tensor dep_token) -> Tensor
SCONCE_EXPORT Status sconce_op__functional_assert_async_msg(
    TensorRef input, Str assert_msg, TensorRef dep_token, Results<at::Tensor>* results) try {
  put(results, at::_ops::_functional_assert_async_msg::call(
      input.get(), assert_msg.get(), dep_token.get()));
  return ok;
}
SCONCE_CATCH(input, dep_token)

// _functional_assert_scalar(Scalar self, str assert_msg, Tensor dep_token) -> Tensor
SCONCE_EXPORT Status sconce_op__functional_assert_scalar(
    Scalar input, Str assert_msg, TensorRef dep_token, Results<at::Tensor>* results) try {
  put(results, at::_ops::_functional_assert_scalar::call(
      input.get(), assert_msg.get(), dep_token.get()));
  return ok;
}
SCONCE_CATCH(dep_token)

// _functional_sym_constrain_range(Scalar size, int? min, int? max, Tensor dep_token) -> Tensor
SCONCE_EXPORT Status sconce_op__functional_sym_constrain_range(
    Scalar size, Maybe<int64_t> min, Maybe<int64_t> max, TensorRef dep_token,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_functional_sym_constrain_range::call(
      size.get(), min.get(), max.get(), dep_token.get()));
  return ok;
}
SCONCE_CATCH(dep_token)

// _functional_sym_constrain_range_for_size(Scalar size, int? min, int? max, Tensor dep_token) -> Tensor
SCONCE_EXPORT Status sconce_op__functional_sym_constrain_range_for_size(
    Scalar size, Maybe<int64_t> min, Maybe<int64_t> max, TensorRef dep_token,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_functional_sym_constrain_range_for_size::call(
      size.get(), min.get(), max.get(), dep_token.get()));
  return ok;
}
SCONCE_CATCH(dep_token)

}  // namespace sconce
