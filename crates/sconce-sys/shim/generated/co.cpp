// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _coalesce(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op__coalesce(TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_coalesce::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _coalesce.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__coalesce_out(TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_coalesce_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// coalesce(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_coalesce(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::coalesce::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// _coalesced(Tensor self, bool coalesced) -> Tensor
SCONCE_EXPORT Status sconce_op__coalesced(
    TensorRef input, bool coalesced, Results<at::Tensor>* results) try {
  put(results, at::_ops::_coalesced::call(input.get(), coalesced));
  return ok;
}
SCONCE_CATCH(input)

// _coalesced_(Tensor(a!) self, bool coalesced) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__coalesced_(TensorMut input, bool coalesced, Results<>*) try {
  at::_ops::_coalesced_::call(input.get(), coalesced);
  return ok;
}
SCONCE_CATCH(input)

// _coalesced.out(Tensor self, bool coalesced, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__coalesced_out(
    TensorRef input, bool coalesced, TensorMut out, Results<>*) try {
  at::_ops::_coalesced_out::call(input.get(), coalesced, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// col2im(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor
SCONCE_EXPORT Status sconce_op_col2im(
    TensorRef self, Ints output_size, Ints kernel_size, Ints dilation, Ints padding, Ints stride,
    Results<at::Tensor>* results) try {
  check::patches(
      symbolic(output_size), kernel_size.get(), dilation.get(), padding.get(), stride.get());
  put(results, at::_ops::col2im::call(
      self.get(), symbolic(output_size), kernel_size.get(), dilation.get(), padding.get(),
      stride.get()));
  return ok;
}
SCONCE_CATCH(self)

// col2im.out(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_col2im_out(
    TensorRef self, Ints output_size, Ints kernel_size, Ints dilation, Ints padding, Ints stride,
    TensorMut out, Results<>*) try {
  check::patches(
      symbolic(output_size), kernel_size.get(), dilation.get(), padding.get(), stride.get());
  Written written_out{"col2im.out", out};
  Outputs outputs{"col2im.out", {&out}, {self}};
  at::_ops::col2im_out::call(
      self.get(), symbolic(output_size), kernel_size.get(), dilation.get(), padding.get(),
      stride.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// col_indices(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_col_indices(TensorRef self, Results<at::Tensor>* results) try {
  guard::copied guard_0{results};
  put(results, at::_ops::col_indices::call(self.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self)

// col_indices_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_col_indices_copy(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::col_indices_copy::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// col_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_col_indices_copy_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"col_indices_copy.out", out};
  Outputs outputs{"col_indices_copy.out", {&out}, {self}};
  at::_ops::col_indices_copy_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// column_stack(Tensor[] tensors) -> Tensor
SCONCE_EXPORT Status sconce_op_column_stack(Tensors tensors, Results<at::Tensor>* results) try {
  put(results, at::_ops::column_stack::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// column_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_column_stack_out(Tensors tensors, TensorMut out, Results<>*) try {
  Written written_out{"column_stack.out", out};
  Outputs outputs{"column_stack.out", {&out}, {tensors}};
  at::_ops::column_stack_out::call(tensors.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(tensors, out)

// combinations(Tensor self, int r=2, bool with_replacement=False) -> Tensor
SCONCE_EXPORT Status sconce_op_combinations(
    TensorRef self, int64_t r, bool with_replacement, Results<at::Tensor>* results) try {
  put(results, at::_ops::combinations::call(self.get(), r, with_replacement));
  return ok;
}
SCONCE_CATCH(self)

// complex(Tensor real, Tensor imag) -> Tensor
SCONCE_EXPORT Status sconce_op_complex(
    TensorRef self, TensorRef imag, Results<at::Tensor>* results) try {
  put(results, at::_ops::complex::call(self.get(), imag.get()));
  return ok;
}
SCONCE_CATCH(self, imag)

// complex.out(Tensor real, Tensor imag, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_complex_out(
    TensorRef self, TensorRef imag, TensorMut out, Results<>*) try {
  Written written_out{"complex.out", out};
  Outputs outputs{"complex.out", {&out}, {self, imag}};
  at::_ops::complex_out::call(self.get(), imag.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, imag, out)

// _compute_linear_combination(Tensor input, Tensor coefficients) -> Tensor
SCONCE_EXPORT Status sconce_op__compute_linear_combination(
    TensorRef input, TensorRef coefficients, Results<at::Tensor>* results) try {
  put(results, at::_ops::_compute_linear_combination::call(input.get(), coefficients.get()));
  return ok;
}
SCONCE_CATCH(input, coefficients)

// _compute_linear_combination.out(Tensor input, Tensor coefficients, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__compute_linear_combination_out(
    TensorRef input, TensorRef coefficients, TensorMut out, Results<>*) try {
  at::_ops::_compute_linear_combination_out::call(input.get(), coefficients.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, coefficients, out)

// concat(Tensor[] tensors, int dim=0) -> Tensor
SCONCE_EXPORT Status sconce_op_concat(
    Tensors tensors, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::concat::call(tensors.get(), dim));
  return ok;
}
SCONCE_CATCH(tensors)

// concat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_concat_out(
    Tensors tensors, int64_t dim, TensorMut out, Results<>*) try {
  check::quantized_cat(tensors.get(), out.get());
  check::apart(out.get(), tensors.get());
  Written written_out{"concat.out", out};
  Outputs outputs{"concat.out", {&out}, {tensors}};
  at::_ops::concat_out::call(tensors.get(), dim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(tensors, out)

// concatenate(Tensor[] tensors, int dim=0) -> Tensor
SCONCE_EXPORT Status sconce_op_concatenate(
    Tensors tensors, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::concatenate::call(tensors.get(), dim));
  return ok;
}
SCONCE_CATCH(tensors)

// concatenate.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_concatenate_out(
    Tensors tensors, int64_t dim, TensorMut out, Results<>*) try {
  check::quantized_cat(tensors.get(), out.get());
  check::apart(out.get(), tensors.get());
  Written written_out{"concatenate.out", out};
  Outputs outputs{"concatenate.out", {&out}, {tensors}};
  at::_ops::concatenate_out::call(tensors.get(), dim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(tensors, out)

// _conj(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op__conj(TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_conj::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// conj(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_conj(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::conj::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// _conj_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op__conj_copy(TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_conj_copy::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _conj_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__conj_copy_out(TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_conj_copy_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _conj_physical(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op__conj_physical(TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_conj_physical::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _conj_physical.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__conj_physical_out(TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_conj_physical_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// conj_physical(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_conj_physical(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::conj_physical::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// conj_physical_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_conj_physical_(TensorMut self, Results<>*) try {
  Written written_self{"conj_physical_", self};
  at::_ops::conj_physical_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// conj_physical.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_conj_physical_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"conj_physical.out", out};
  Outputs outputs{"conj_physical.out", {&out}, {self}};
  at::_ops::conj_physical_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor
SCONCE_EXPORT Status sconce_op_constant_pad_nd(
    TensorRef self, Ints pad, Scalar value, Results<at::Tensor>* results) try {
  put(results, at::_ops::constant_pad_nd::call(self.get(), symbolic(pad), value.get()));
  return ok;
}
SCONCE_CATCH(self)

// constant_pad_nd.out(Tensor self, SymInt[] pad, Scalar value=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_constant_pad_nd_out(
    TensorRef self, Ints pad, Scalar value, TensorMut out, Results<>*) try {
  Written written_out{"constant_pad_nd.out", out};
  Outputs outputs{"constant_pad_nd.out", {&out}, {self}};
  at::_ops::constant_pad_nd_out::call(self.get(), symbolic(pad), value.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// contiguous(Tensor(a) self, *, MemoryFormat memory_format=contiguous_format) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_contiguous(
    TensorRef self, MemoryFormat memory_format, Results<at::Tensor>* results) try {
  put(results, at::_ops::contiguous::call(self.get(), memory_format.get()));
  return ok;
}
SCONCE_CATCH(self)

// conv1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] dilation=1, SymInt groups=1) -> Tensor
SCONCE_EXPORT Status sconce_op_conv1d(
    TensorRef self, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints dilation, int64_t groups, Results<at::Tensor>* results) try {
  check::mkldnn_bias(self.get(), bias.get());
  put(results, at::_ops::conv1d::call(
      self.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding), symbolic(dilation),
      groups));
  return ok;
}
SCONCE_CATCH(self, weight, bias)

// conv1d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, str padding="valid", SymInt[1] dilation=1, SymInt groups=1) -> Tensor
SCONCE_EXPORT Status sconce_op_conv1d_padding(
    TensorRef self, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Str padding,
    Ints dilation, int64_t groups, Results<at::Tensor>* results) try {
  check::mkldnn_bias(self.get(), bias.get());
  put(results, at::_ops::conv1d_padding::call(
      self.get(), weight.get(), bias.get(), symbolic(stride), padding.get(), symbolic(dilation),
      groups));
  return ok;
}
SCONCE_CATCH(self, weight, bias)

// conv2d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1, SymInt groups=1) -> Tensor
SCONCE_EXPORT Status sconce_op_conv2d(
    TensorRef self, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints dilation, int64_t groups, Results<at::Tensor>* results) try {
  check::mkldnn_bias(self.get(), bias.get());
  put(results, at::_ops::conv2d::call(
      self.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding), symbolic(dilation),
      groups));
  return ok;
}
SCONCE_CATCH(self, weight, bias)

// conv2d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, str padding="valid", SymInt[2] dilation=1, SymInt groups=1) -> Tensor
SCONCE_EXPORT Status sconce_op_conv2d_padding(
    TensorRef self, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Str padding,
    Ints dilation, int64_t groups, Results<at::Tensor>* results) try {
  check::mkldnn_bias(self.get(), bias.get());
  put(results, at::_ops::conv2d_padding::call(
      self.get(), weight.get(), bias.get(), symbolic(stride), padding.get(), symbolic(dilation),
      groups));
  return ok;
}
SCONCE_CATCH(self, weight, bias)

// conv3d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1, SymInt groups=1) -> Tensor
SCONCE_EXPORT Status sconce_op_conv3d(
    TensorRef self, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints dilation, int64_t groups, Results<at::Tensor>* results) try {
  check::mkldnn_bias(self.get(), bias.get());
  put(results, at::_ops::conv3d::call(
      self.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding), symbolic(dilation),
      groups));
  return ok;
}
SCONCE_CATCH(self, weight, bias)

// conv3d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, str padding="valid", SymInt[3] dilation=1, SymInt groups=1) -> Tensor
SCONCE_EXPORT Status sconce_op_conv3d_padding(
    TensorRef self, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Str padding,
    Ints dilation, int64_t groups, Results<at::Tensor>* results) try {
  check::mkldnn_bias(self.get(), bias.get());
  put(results, at::_ops::conv3d_padding::call(
      self.get(), weight.get(), bias.get(), symbolic(stride), padding.get(), symbolic(dilation),
      groups));
  return ok;
}
SCONCE_CATCH(self, weight, bias)

// _conv_depthwise2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias, SymInt[2] stride, SymInt[2] padding, SymInt[2] dilation) -> Tensor
SCONCE_EXPORT Status sconce_op__conv_depthwise2d(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Ints dilation, Results<at::Tensor>* results) try {
  put(results, at::_ops::_conv_depthwise2d::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(dilation)));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// _conv_depthwise2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias, SymInt[2] stride, SymInt[2] padding, SymInt[2] dilation, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__conv_depthwise2d_out(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Ints dilation, TensorMut out, Results<>*) try {
  at::_ops::_conv_depthwise2d_out::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(dilation), out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// conv_depthwise3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding, SymInt[3] dilation) -> Tensor
SCONCE_EXPORT Status sconce_op_conv_depthwise3d(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Ints dilation, Results<at::Tensor>* results) try {
  put(results, at::_ops::conv_depthwise3d::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(dilation)));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// conv_depthwise3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding, SymInt[3] dilation, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_conv_depthwise3d_out(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Ints dilation, TensorMut out, Results<>*) try {
  at::_ops::conv_depthwise3d_out::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), symbolic(dilation), out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// conv_tbc(Tensor self, Tensor weight, Tensor bias, int pad=0) -> Tensor
SCONCE_EXPORT Status sconce_op_conv_tbc(
    TensorRef self, TensorRef weight, TensorRef bias, int64_t pad,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::conv_tbc::call(self.get(), weight.get(), bias.get(), pad));
  return ok;
}
SCONCE_CATCH(self, weight, bias)

// conv_tbc.out(Tensor self, Tensor weight, Tensor bias, int pad=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_conv_tbc_out(
    TensorRef self, TensorRef weight, TensorRef bias, int64_t pad, TensorMut out, Results<>*) try {
  Written written_out{"conv_tbc.out", out};
  Outputs outputs{"conv_tbc.out", {&out}, {self, weight, bias}};
  at::_ops::conv_tbc_out::call(self.get(), weight.get(), bias.get(), pad, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, weight, bias, out)

// conv_tbc_backward(Tensor self, Tensor input, Tensor weight, Tensor bias, int pad) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_conv_tbc_backward(
    TensorRef self_, TensorRef input, TensorRef weight, TensorRef bias, int64_t pad,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::conv_tbc_backward::call(
      self_.get(), input.get(), weight.get(), bias.get(), pad));
  return ok;
}
SCONCE_CATCH(self_, input, weight, bias)

// conv_transpose1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] output_padding=0, SymInt groups=1, SymInt[1] dilation=1) -> Tensor
SCONCE_EXPORT Status sconce_op_conv_transpose1d(
    TensorRef self, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints output_padding, int64_t groups, Ints dilation, Results<at::Tensor>* results) try {
  check::mkldnn_bias(self.get(), bias.get());
  put(results, at::_ops::conv_transpose1d::call(
      self.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding),
      symbolic(output_padding), groups, symbolic(dilation)));
  return ok;
}
SCONCE_CATCH(self, weight, bias)

// conv_transpose2d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt groups=1, SymInt[2] dilation=1) -> Tensor
SCONCE_EXPORT Status sconce_op_conv_transpose2d_input(
    TensorRef self, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints output_padding, int64_t groups, Ints dilation, Results<at::Tensor>* results) try {
  check::mkldnn_bias(self.get(), bias.get());
  put(results, at::_ops::conv_transpose2d_input::call(
      self.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding),
      symbolic(output_padding), groups, symbolic(dilation)));
  return ok;
}
SCONCE_CATCH(self, weight, bias)

// conv_transpose3d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt groups=1, SymInt[3] dilation=1) -> Tensor
SCONCE_EXPORT Status sconce_op_conv_transpose3d_input(
    TensorRef self, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints output_padding, int64_t groups, Ints dilation, Results<at::Tensor>* results) try {
  check::mkldnn_bias(self.get(), bias.get());
  put(results, at::_ops::conv_transpose3d_input::call(
      self.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding),
      symbolic(output_padding), groups, symbolic(dilation)));
  return ok;
}
SCONCE_CATCH(self, weight, bias)

// _convert_indices_from_coo_to_csr(Tensor self, int size, *, bool out_int32=False) -> Tensor
SCONCE_EXPORT Status sconce_op__convert_indices_from_coo_to_csr(
    TensorRef input, int64_t size, bool out_int32, Results<at::Tensor>* results) try {
  put(results, at::_ops::_convert_indices_from_coo_to_csr::call(input.get(), size, out_int32));
  return ok;
}
SCONCE_CATCH(input)

// _convert_indices_from_coo_to_csr.out(Tensor self, int size, *, bool out_int32=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__convert_indices_from_coo_to_csr_out(
    TensorRef input, int64_t size, bool out_int32, TensorMut out, Results<>*) try {
  at::_ops::_convert_indices_from_coo_to_csr_out::call(input.get(), size, out_int32, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _convert_indices_from_csr_to_coo(Tensor crow_indices, Tensor col_indices, *, bool out_int32=False, bool transpose=False) -> Tensor
SCONCE_EXPORT Status sconce_op__convert_indices_from_csr_to_coo(
    TensorRef crow_indices, TensorRef col_indices, bool out_int32, bool transpose,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_convert_indices_from_csr_to_coo::call(
      crow_indices.get(), col_indices.get(), out_int32, transpose));
  return ok;
}
SCONCE_CATCH(crow_indices, col_indices)

// _convert_indices_from_csr_to_coo.out(Tensor crow_indices, Tensor col_indices, *, bool out_int32=False, bool transpose=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__convert_indices_from_csr_to_coo_out(
    TensorRef crow_indices, TensorRef col_indices, bool out_int32, bool transpose, TensorMut out,
    Results<>*) try {
  at::_ops::_convert_indices_from_csr_to_coo_out::call(
      crow_indices.get(), col_indices.get(), out_int32, transpose, out.get());
  return ok;
}
SCONCE_CATCH(crow_indices, col_indices, out)

// _convert_weight_to_int4pack(Tensor self, int innerKTiles) -> Tensor
SCONCE_EXPORT Status sconce_op__convert_weight_to_int4pack(
    TensorRef input, int64_t inner_k_tiles, Results<at::Tensor>* results) try {
  put(results, at::_ops::_convert_weight_to_int4pack::call(input.get(), inner_k_tiles));
  return ok;
}
SCONCE_CATCH(input)

// _convert_weight_to_int4pack_for_cpu(Tensor self, int innerKTiles) -> Tensor
SCONCE_EXPORT Status sconce_op__convert_weight_to_int4pack_for_cpu(
    TensorRef input, int64_t inner_k_tiles, Results<at::Tensor>* results) try {
  put(results, at::_ops::_convert_weight_to_int4pack_for_cpu::call(input.get(), inner_k_tiles));
  return ok;
}
SCONCE_CATCH(input)

// _convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool benchmark, bool deterministic, bool cudnn_enabled, bool allow_tf32) -> Tensor
SCONCE_EXPORT Status sconce_op__convolution(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints dilation, bool transposed, Ints output_padding, int64_t groups, bool benchmark,
    bool deterministic, bool cudnn_enabled, bool allow_tf32, Results<at::Tensor>* results) try {
  put(results, at::_ops::_convolution::call(
      input.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding),
      symbolic(dilation), transposed, symbolic(output_padding), groups, benchmark, deterministic,
      cudnn_enabled, allow_tf32));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// _convolution.deprecated(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, int[] output_padding, SymInt groups, bool benchmark, bool deterministic, bool cudnn_enabled) -> Tensor
SCONCE_EXPORT Status sconce_op__convolution_deprecated(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints dilation, bool transposed, Ints output_padding, int64_t groups, bool benchmark,
    bool deterministic, bool cudnn_enabled, Results<at::Tensor>* results) try {
  put(results, at::_ops::_convolution_deprecated::call(
      input.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding),
      symbolic(dilation), transposed, output_padding.get(), groups, benchmark, deterministic,
      cudnn_enabled));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// _convolution.out(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool benchmark, bool deterministic, bool cudnn_enabled, bool allow_tf32, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__convolution_out(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints dilation, bool transposed, Ints output_padding, int64_t groups, bool benchmark,
    bool deterministic, bool cudnn_enabled, bool allow_tf32, TensorMut out, Results<>*) try {
  at::_ops::_convolution_out::call(
      input.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding),
      symbolic(dilation), transposed, symbolic(output_padding), groups, benchmark, deterministic,
      cudnn_enabled, allow_tf32, out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups) -> Tensor
SCONCE_EXPORT Status sconce_op_convolution(
    TensorRef self, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints dilation, bool transposed, Ints output_padding, int64_t groups,
    Results<at::Tensor>* results) try {
  check::mkldnn_bias(self.get(), bias.get());
  put(results, at::_ops::convolution::call(
      self.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding), symbolic(dilation),
      transposed, symbolic(output_padding), groups));
  return ok;
}
SCONCE_CATCH(self, weight, bias)

// convolution.out(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_convolution_out(
    TensorRef self, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints dilation, bool transposed, Ints output_padding, int64_t groups, TensorMut out,
    Results<>*) try {
  check::mkldnn_bias(self.get(), bias.get());
  Written written_out{"convolution.out", out};
  Outputs outputs{"convolution.out", {&out}, {self, weight, bias}};
  at::_ops::convolution_out::call(
      self.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding), symbolic(dilation),
      transposed, symbolic(output_padding), groups, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, weight, bias, out)

// convolution_backward(Tensor grad_output, Tensor input, Tensor weight, SymInt[]? bias_sizes, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_convolution_backward(
    TensorRef grad_output, TensorRef input, TensorRef weight, Maybe<Ints> bias_sizes, Ints stride,
    Ints padding, Ints dilation, bool transposed, Ints output_padding, int64_t groups,
    Flags<3> output_mask, Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::convolution_backward::call(
      grad_output.get(), input.get(), weight.get(), symbolic(bias_sizes), symbolic(stride),
      symbolic(padding), symbolic(dilation), transposed, symbolic(output_padding), groups,
      output_mask.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, weight)

// convolution_backward.out(Tensor grad_output, Tensor input, Tensor weight, SymInt[]? bias_sizes, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT Status sconce_op_convolution_backward_out(
    TensorRef grad_output, TensorRef input, TensorRef weight, Maybe<Ints> bias_sizes, Ints stride,
    Ints padding, Ints dilation, bool transposed, Ints output_padding, int64_t groups,
    Flags<3> output_mask, TensorMut out0, TensorMut out1, TensorMut out2, Results<>*) try {
  at::_ops::convolution_backward_out::call(
      grad_output.get(), input.get(), weight.get(), symbolic(bias_sizes), symbolic(stride),
      symbolic(padding), symbolic(dilation), transposed, symbolic(output_padding), groups,
      output_mask.get(), out0.get(), out1.get(), out2.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, weight, out0, out1, out2)

// convolution_backward_overrideable(Tensor grad_output, Tensor input, Tensor weight, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask) -> (Tensor grad_input, Tensor grad_weight, Tensor grad_bias)
SCONCE_EXPORT Status sconce_op_convolution_backward_overrideable(
    TensorRef grad_output, TensorRef input, TensorRef weight, Ints stride, Ints padding,
    Ints dilation, bool transposed, Ints output_padding, int64_t groups, Flags<3> output_mask,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::convolution_backward_overrideable::call(
      grad_output.get(), input.get(), weight.get(), symbolic(stride), symbolic(padding),
      symbolic(dilation), transposed, symbolic(output_padding), groups, output_mask.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, weight)

// convolution_backward_overrideable.out(Tensor grad_output, Tensor input, Tensor weight, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT Status sconce_op_convolution_backward_overrideable_out(
    TensorRef grad_output, TensorRef input, TensorRef weight, Ints stride, Ints padding,
    Ints dilation, bool transposed, Ints output_padding, int64_t groups, Flags<3> output_mask,
    TensorMut out0, TensorMut out1, TensorMut out2, Results<>*) try {
  at::_ops::convolution_backward_overrideable_out::call(
      grad_output.get(), input.get(), weight.get(), symbolic(stride), symbolic(padding),
      symbolic(dilation), transposed, symbolic(output_padding), groups, output_mask.get(),
      out0.get(), out1.get(), out2.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, weight, out0, out1, out2)

// _convolution_double_backward(Tensor? ggI, Tensor? ggW, Tensor? ggb, Tensor gO, Tensor weight, Tensor self, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__convolution_double_backward(
    Maybe<TensorRef> gg_i, Maybe<TensorRef> gg_w, Maybe<TensorRef> ggb, TensorRef g_o,
    TensorRef weight, TensorRef input, Ints stride, Ints padding, Ints dilation, bool transposed,
    Ints output_padding, int64_t groups, Flags<3> output_mask,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_convolution_double_backward::call(
      gg_i.get(), gg_w.get(), ggb.get(), g_o.get(), weight.get(), input.get(), symbolic(stride),
      symbolic(padding), symbolic(dilation), transposed, symbolic(output_padding), groups,
      output_mask.get()));
  return ok;
}
SCONCE_CATCH(gg_i, gg_w, ggb, g_o, weight, input)

// _convolution_mode(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, str padding, SymInt[] dilation, SymInt groups) -> Tensor
SCONCE_EXPORT Status sconce_op__convolution_mode(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Str padding,
    Ints dilation, int64_t groups, Results<at::Tensor>* results) try {
  put(results, at::_ops::_convolution_mode::call(
      input.get(), weight.get(), bias.get(), symbolic(stride), padding.get(), symbolic(dilation),
      groups));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// convolution_overrideable(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups) -> Tensor
SCONCE_EXPORT Status sconce_op_convolution_overrideable(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints dilation, bool transposed, Ints output_padding, int64_t groups,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::convolution_overrideable::call(
      input.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding),
      symbolic(dilation), transposed, symbolic(output_padding), groups));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// convolution_overrideable.out(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_convolution_overrideable_out(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints dilation, bool transposed, Ints output_padding, int64_t groups, TensorMut out,
    Results<>*) try {
  at::_ops::convolution_overrideable_out::call(
      input.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding),
      symbolic(dilation), transposed, symbolic(output_padding), groups, out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// copy(Tensor self, Tensor src, bool non_blocking=False) -> Tensor
SCONCE_EXPORT Status sconce_op_copy(
    TensorRef input, TensorRef src, bool non_blocking, Results<at::Tensor>* results) try {
  put(results, at::_ops::copy::call(input.get(), src.get(), non_blocking));
  return ok;
}
SCONCE_CATCH(input, src)

// copy_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_copy_(
    TensorMut self, TensorRef src, bool non_blocking, Results<>*) try {
  Written written_self{"copy_", self};
  at::_ops::copy_::call(self.get(), src.get(), non_blocking);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, src)

// copy.out(Tensor self, Tensor src, bool non_blocking=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_copy_out(
    TensorRef input, TensorRef src, bool non_blocking, TensorMut out, Results<>*) try {
  at::_ops::copy_out::call(input.get(), src.get(), non_blocking, out.get());
  return ok;
}
SCONCE_CATCH(input, src, out)

// _copy_from(Tensor self, Tensor dst, bool non_blocking=False) -> Tensor
SCONCE_EXPORT Status sconce_op__copy_from(
    TensorRef input, TensorRef dst, bool non_blocking, Results<at::Tensor>* results) try {
  put(results, at::_ops::_copy_from::call(input.get(), dst.get(), non_blocking));
  return ok;
}
SCONCE_CATCH(input, dst)

// _copy_from.out(Tensor self, Tensor dst, bool non_blocking=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__copy_from_out(
    TensorRef input, TensorRef dst, bool non_blocking, TensorMut out, Results<>*) try {
  at::_ops::_copy_from_out::call(input.get(), dst.get(), non_blocking, out.get());
  return ok;
}
SCONCE_CATCH(input, dst, out)

// _copy_from_and_resize(Tensor self, Tensor dst) -> Tensor
SCONCE_EXPORT Status sconce_op__copy_from_and_resize(
    TensorRef input, TensorRef dst, Results<at::Tensor>* results) try {
  put(results, at::_ops::_copy_from_and_resize::call(input.get(), dst.get()));
  return ok;
}
SCONCE_CATCH(input, dst)

// _copy_from_and_resize.out(Tensor self, Tensor dst, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__copy_from_and_resize_out(
    TensorRef input, TensorRef dst, TensorMut out, Results<>*) try {
  at::_ops::_copy_from_and_resize_out::call(input.get(), dst.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, dst, out)

// copy_sparse_to_sparse(Tensor self, Tensor src, bool non_blocking=False) -> Tensor
SCONCE_EXPORT Status sconce_op_copy_sparse_to_sparse(
    TensorRef input, TensorRef src, bool non_blocking, Results<at::Tensor>* results) try {
  put(results, at::_ops::copy_sparse_to_sparse::call(input.get(), src.get(), non_blocking));
  return ok;
}
SCONCE_CATCH(input, src)

// copy_sparse_to_sparse_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_copy_sparse_to_sparse_(
    TensorMut input, TensorRef src, bool non_blocking, Results<>*) try {
  at::_ops::copy_sparse_to_sparse_::call(input.get(), src.get(), non_blocking);
  return ok;
}
SCONCE_CATCH(input, src)

// copy_sparse_to_sparse.out(Tensor self, Tensor src, bool non_blocking=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_copy_sparse_to_sparse_out(
    TensorRef input, TensorRef src, bool non_blocking, TensorMut out, Results<>*) try {
  at::_ops::copy_sparse_to_sparse_out::call(input.get(), src.get(), non_blocking, out.get());
  return ok;
}
SCONCE_CATCH(input, src, out)

// copysign.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_copysign_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::copysign_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// copysign.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_copysign_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::copysign_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// copysign_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_copysign__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"copysign_.Scalar", self};
  at::_ops::copysign__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// copysign_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_copysign__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"copysign_.Tensor", self};
  at::_ops::copysign__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// copysign.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_copysign_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"copysign.Scalar_out", out};
  Outputs outputs{"copysign.Scalar_out", {&out}, {self}};
  at::_ops::copysign_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// copysign.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_copysign_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"copysign.out", out};
  Outputs outputs{"copysign.out", {&out}, {self, other}};
  at::_ops::copysign_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// corrcoef(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_corrcoef(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::corrcoef::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// cos(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_cos(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::cos::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// cos_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_cos_(TensorMut self, Results<>*) try {
  Written written_self{"cos_", self};
  at::_ops::cos_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// cos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_cos_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"cos.out", out};
  Outputs outputs{"cos.out", {&out}, {self}};
  at::_ops::cos_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// cosh(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_cosh(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::cosh::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// cosh_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_cosh_(TensorMut self, Results<>*) try {
  Written written_self{"cosh_", self};
  at::_ops::cosh_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// cosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_cosh_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"cosh.out", out};
  Outputs outputs{"cosh.out", {&out}, {self}};
  at::_ops::cosh_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// cosine_embedding_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor
SCONCE_EXPORT Status sconce_op_cosine_embedding_loss(
    TensorRef self, TensorRef input2, TensorRef target, double margin, int64_t reduction,
    Results<at::Tensor>* results) try {
  check::pair_loss(self.get(), input2.get(), target.get());
  check::sparse_product(self.get(), input2.get());
  put(results, at::_ops::cosine_embedding_loss::call(
      self.get(), input2.get(), target.get(), margin, reduction));
  return ok;
}
SCONCE_CATCH(self, input2, target)

// cosine_similarity(Tensor x1, Tensor x2, int dim=1, float eps=1e-08) -> Tensor
SCONCE_EXPORT Status sconce_op_cosine_similarity(
    TensorRef self, TensorRef x2, int64_t dim, double eps, Results<at::Tensor>* results) try {
  put(results, at::_ops::cosine_similarity::call(self.get(), x2.get(), dim, eps));
  return ok;
}
SCONCE_CATCH(self, x2)

// count_nonzero(Tensor self, int? dim=None) -> Tensor
SCONCE_EXPORT Status sconce_op_count_nonzero(
    TensorRef self, Maybe<int64_t> dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::count_nonzero::call(self.get(), dim.get()));
  return ok;
}
SCONCE_CATCH(self)

// count_nonzero.dim_IntList(Tensor self, int[] dim) -> Tensor
SCONCE_EXPORT Status sconce_op_count_nonzero_dim_IntList(
    TensorRef self, Ints dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::count_nonzero_dim_IntList::call(self.get(), dim.get()));
  return ok;
}
SCONCE_CATCH(self)

// count_nonzero.dim_IntList_out(Tensor self, int[] dim, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_count_nonzero_dim_IntList_out(
    TensorRef self, Ints dim, TensorMut out, Results<>*) try {
  Written written_out{"count_nonzero.dim_IntList_out", out};
  Outputs outputs{"count_nonzero.dim_IntList_out", {&out}, {self}};
  at::_ops::count_nonzero_dim_IntList_out::call(self.get(), dim.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// count_nonzero.out(Tensor self, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_count_nonzero_out(
    TensorRef self, Maybe<int64_t> dim, TensorMut out, Results<>*) try {
  Written written_out{"count_nonzero.out", out};
  Outputs outputs{"count_nonzero.out", {&out}, {self}};
  at::_ops::count_nonzero_out::call(self.get(), dim.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// cov(Tensor self, *, int correction=1, Tensor? fweights=None, Tensor? aweights=None) -> Tensor
SCONCE_EXPORT Status sconce_op_cov(
    TensorRef self, int64_t correction, Maybe<TensorRef> fweights, Maybe<TensorRef> aweights,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::cov::call(self.get(), correction, fweights.get(), aweights.get()));
  return ok;
}
SCONCE_CATCH(self, fweights, aweights)

// cross(Tensor self, Tensor other, int? dim=None) -> Tensor
SCONCE_EXPORT Status sconce_op_cross(
    TensorRef self, TensorRef other, Maybe<int64_t> dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::cross::call(self.get(), other.get(), dim.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// cross.out(Tensor self, Tensor other, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_cross_out(
    TensorRef self, TensorRef other, Maybe<int64_t> dim, TensorMut out, Results<>*) try {
  Written written_out{"cross.out", out};
  Outputs outputs{"cross.out", {&out}, {self, other}};
  at::_ops::cross_out::call(self.get(), other.get(), dim.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// cross_entropy_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, float label_smoothing=0.0) -> Tensor
SCONCE_EXPORT Status sconce_op_cross_entropy_loss(
    TensorRef self, TensorRef target, Maybe<TensorRef> weight, int64_t reduction,
    int64_t ignore_index, double label_smoothing, Results<at::Tensor>* results) try {
  put(results, at::_ops::cross_entropy_loss::call(
      self.get(), target.get(), weight.get(), reduction, ignore_index, label_smoothing));
  return ok;
}
SCONCE_CATCH(self, target, weight)

// crow_indices(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_crow_indices(TensorRef self, Results<at::Tensor>* results) try {
  guard::copied guard_0{results};
  put(results, at::_ops::crow_indices::call(self.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self)

// crow_indices_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_crow_indices_copy(
    TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::crow_indices_copy::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// crow_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_crow_indices_copy_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"crow_indices_copy.out", out};
  Outputs outputs{"crow_indices_copy.out", {&out}, {self}};
  at::_ops::crow_indices_copy_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _cslt_compress(Tensor input) -> Tensor
SCONCE_EXPORT Status sconce_op__cslt_compress(TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_cslt_compress::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _cslt_sparse_mm(Tensor compressed_A, Tensor dense_B, Tensor? bias=None, Tensor? alpha=None, ScalarType? out_dtype=None, bool transpose_result=False, int alg_id=0, int split_k=1, int split_k_mode=-1) -> Tensor
SCONCE_EXPORT Status sconce_op__cslt_sparse_mm(
    TensorRef compressed_a, TensorRef dense_b, Maybe<TensorRef> bias, Maybe<TensorRef> alpha,
    Maybe<DType> out_dtype, bool transpose_result, int64_t alg_id, int64_t split_k,
    int64_t split_k_mode, Results<at::Tensor>* results) try {
  put(results, at::_ops::_cslt_sparse_mm::call(
      compressed_a.get(), dense_b.get(), bias.get(), alpha.get(), out_dtype.get(), transpose_result,
      alg_id, split_k, split_k_mode));
  return ok;
}
SCONCE_CATCH(compressed_a, dense_b, bias, alpha)

// _cslt_sparse_mm_search(Tensor compressed_A, Tensor dense_B, Tensor? bias=None, Tensor? alpha=None, ScalarType? out_dtype=None, bool transpose_result=False) -> int
SCONCE_EXPORT Status sconce_op__cslt_sparse_mm_search(
    TensorRef compressed_a, TensorRef dense_b, Maybe<TensorRef> bias, Maybe<TensorRef> alpha,
    Maybe<DType> out_dtype, bool transpose_result, Results<int64_t>* results) try {
  put(results, at::_ops::_cslt_sparse_mm_search::call(
      compressed_a.get(), dense_b.get(), bias.get(), alpha.get(), out_dtype.get(),
      transpose_result));
  return ok;
}
SCONCE_CATCH(compressed_a, dense_b, bias, alpha)

// _ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__ctc_loss(
    TensorRef log_probs, TensorRef targets, Ints input_lengths, Ints target_lengths, int64_t blank,
    bool zero_infinity, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_ctc_loss::call(
      log_probs.get(), targets.get(), input_lengths.get(), target_lengths.get(), blank,
      zero_infinity));
  return ok;
}
SCONCE_CATCH(log_probs, targets)

// _ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__ctc_loss_Tensor(
    TensorRef log_probs, TensorRef targets, TensorRef input_lengths, TensorRef target_lengths,
    int64_t blank, bool zero_infinity, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_ctc_loss_Tensor::call(
      log_probs.get(), targets.get(), input_lengths.get(), target_lengths.get(), blank,
      zero_infinity));
  return ok;
}
SCONCE_CATCH(log_probs, targets, input_lengths, target_lengths)

// _ctc_loss.Tensor_out(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, bool zero_infinity=False, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op__ctc_loss_Tensor_out(
    TensorRef log_probs, TensorRef targets, TensorRef input_lengths, TensorRef target_lengths,
    int64_t blank, bool zero_infinity, TensorMut out0, TensorMut out1, Results<>*) try {
  at::_ops::_ctc_loss_Tensor_out::call(
      log_probs.get(), targets.get(), input_lengths.get(), target_lengths.get(), blank,
      zero_infinity, out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(log_probs, targets, input_lengths, target_lengths, out0, out1)

// _ctc_loss.out(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, bool zero_infinity=False, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op__ctc_loss_out(
    TensorRef log_probs, TensorRef targets, Ints input_lengths, Ints target_lengths, int64_t blank,
    bool zero_infinity, TensorMut out0, TensorMut out1, Results<>*) try {
  at::_ops::_ctc_loss_out::call(
      log_probs.get(), targets.get(), input_lengths.get(), target_lengths.get(), blank,
      zero_infinity, out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(log_probs, targets, out0, out1)

// ctc_loss.IntList(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor
SCONCE_EXPORT Status sconce_op_ctc_loss_IntList(
    TensorRef self, TensorRef targets, Ints input_lengths, Ints target_lengths, int64_t blank,
    int64_t reduction, bool zero_infinity, Results<at::Tensor>* results) try {
  check::ctc_targets(self.get(), targets.get(), target_lengths.get());
  put(results, at::_ops::ctc_loss_IntList::call(
      self.get(), targets.get(), input_lengths.get(), target_lengths.get(), blank, reduction,
      zero_infinity));
  return ok;
}
SCONCE_CATCH(self, targets)

// ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor
SCONCE_EXPORT Status sconce_op_ctc_loss_Tensor(
    TensorRef self, TensorRef targets, TensorRef input_lengths, TensorRef target_lengths,
    int64_t blank, int64_t reduction, bool zero_infinity, Results<at::Tensor>* results) try {
  check::ctc_targets(self.get(), targets.get(), target_lengths.get());
  put(results, at::_ops::ctc_loss_Tensor::call(
      self.get(), targets.get(), input_lengths.get(), target_lengths.get(), blank, reduction,
      zero_infinity));
  return ok;
}
SCONCE_CATCH(self, targets, input_lengths, target_lengths)

// _ctc_loss_backward(Tensor grad, Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool zero_infinity=False) -> Tensor
SCONCE_EXPORT Status sconce_op__ctc_loss_backward(
    TensorRef grad, TensorRef log_probs, TensorRef targets, Ints input_lengths, Ints target_lengths,
    TensorRef neg_log_likelihood, TensorRef log_alpha, int64_t blank, bool zero_infinity,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_ctc_loss_backward::call(
      grad.get(), log_probs.get(), targets.get(), input_lengths.get(), target_lengths.get(),
      neg_log_likelihood.get(), log_alpha.get(), blank, zero_infinity));
  return ok;
}
SCONCE_CATCH(grad, log_probs, targets, neg_log_likelihood, log_alpha)

// _ctc_loss_backward.Tensor(Tensor grad, Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool zero_infinity=False) -> Tensor
SCONCE_EXPORT Status sconce_op__ctc_loss_backward_Tensor(
    TensorRef grad, TensorRef log_probs, TensorRef targets, TensorRef input_lengths,
    TensorRef target_lengths, TensorRef neg_log_likelihood, TensorRef log_alpha, int64_t blank,
    bool zero_infinity, Results<at::Tensor>* results) try {
  put(results, at::_ops::_ctc_loss_backward_Tensor::call(
      grad.get(), log_probs.get(), targets.get(), input_lengths.get(), target_lengths.get(),
      neg_log_likelihood.get(), log_alpha.get(), blank, zero_infinity));
  return ok;
}
SCONCE_CATCH(
    grad, log_probs, targets, input_lengths, target_lengths, neg_log_likelihood, log_alpha)

// _ctc_loss_backward.out(Tensor grad, Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool zero_infinity=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__ctc_loss_backward_out(
    TensorRef grad, TensorRef log_probs, TensorRef targets, Ints input_lengths, Ints target_lengths,
    TensorRef neg_log_likelihood, TensorRef log_alpha, int64_t blank, bool zero_infinity,
    TensorMut out, Results<>*) try {
  at::_ops::_ctc_loss_backward_out::call(
      grad.get(), log_probs.get(), targets.get(), input_lengths.get(), target_lengths.get(),
      neg_log_likelihood.get(), log_alpha.get(), blank, zero_infinity, out.get());
  return ok;
}
SCONCE_CATCH(grad, log_probs, targets, neg_log_likelihood, log_alpha, out)

}  // namespace sconce
