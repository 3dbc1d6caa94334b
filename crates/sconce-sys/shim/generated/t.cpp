// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// t(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_t(TensorRef self, Results<at::Tensor>* results) try {
  check::mkldnn_transpose(self.get());
  put(results, at::_ops::t::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// t_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_t_(TensorMut self, Results<>*) try {
  check::mkldnn_transpose(self.get());
  Written written_self{"t_", self};
  at::_ops::t_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// t_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_t_copy(TensorRef self, Results<at::Tensor>* results) try {
  check::mkldnn_transpose(self.get());
  put(results, at::_ops::t_copy::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// t_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_t_copy_out(TensorRef self, TensorMut out, Results<>*) try {
  check::mkldnn_transpose(self.get());
  Written written_out{"t_copy.out", out};
  Outputs outputs{"t_copy.out", {&out}, {self}};
  at::_ops::t_copy_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// take(Tensor self, Tensor index) -> Tensor
SCONCE_EXPORT Status sconce_op_take(
    TensorRef self, TensorRef index, Results<at::Tensor>* results) try {
  check::not_mkldnn(index.get());
  put(results, at::_ops::take::call(self.get(), index.get()));
  return ok;
}
SCONCE_CATCH(self, index)

// take.out(Tensor self, Tensor index, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_take_out(
    TensorRef self, TensorRef index, TensorMut out, Results<>*) try {
  check::apart(out.get(), self.get());
  check::apart(out.get(), index.get());
  Written written_out{"take.out", out};
  Outputs outputs{"take.out", {&out}, {self, index}};
  at::_ops::take_out::call(self.get(), index.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, index, out)

// take_along_dim(Tensor self, Tensor indices, int? dim=None) -> Tensor
SCONCE_EXPORT Status sconce_op_take_along_dim(
    TensorRef self, TensorRef indices, Maybe<int64_t> dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::take_along_dim::call(self.get(), indices.get(), dim.get()));
  return ok;
}
SCONCE_CATCH(self, indices)

// take_along_dim.out(Tensor self, Tensor indices, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_take_along_dim_out(
    TensorRef self, TensorRef indices, Maybe<int64_t> dim, TensorMut out, Results<>*) try {
  Written written_out{"take_along_dim.out", out};
  Outputs outputs{"take_along_dim.out", {&out}, {self, indices}};
  at::_ops::take_along_dim_out::call(self.get(), indices.get(), dim.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, indices, out)

// tan(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_tan(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::tan::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// tan_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_tan_(TensorMut self, Results<>*) try {
  Written written_self{"tan_", self};
  at::_ops::tan_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// tan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_tan_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"tan.out", out};
  Outputs outputs{"tan.out", {&out}, {self}};
  at::_ops::tan_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// tanh(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_tanh(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::tanh::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// tanh_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_tanh_(TensorMut self, Results<>*) try {
  Written written_self{"tanh_", self};
  at::_ops::tanh_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// tanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_tanh_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"tanh.out", out};
  Outputs outputs{"tanh.out", {&out}, {self}};
  at::_ops::tanh_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// tanh_backward(Tensor grad_output, Tensor output) -> Tensor
SCONCE_EXPORT Status sconce_op_tanh_backward(
    TensorRef grad_output, TensorRef output, Results<at::Tensor>* results) try {
  put(results, at::_ops::tanh_backward::call(grad_output.get(), output.get()));
  return ok;
}
SCONCE_CATCH(grad_output, output)

// tanh_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_tanh_backward_grad_input(
    TensorRef grad_output, TensorRef output, TensorMut grad_input, Results<>*) try {
  at::_ops::tanh_backward_grad_input::call(grad_output.get(), output.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, output, grad_input)

// tensor_split.indices(Tensor(a -> *) self, SymInt[] indices, int dim=0) -> Tensor(a)[]
SCONCE_EXPORT Status sconce_op_tensor_split_indices(
    TensorRef self, Ints indices, int64_t dim, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::tensor_split_indices::call(self.get(), symbolic(indices), dim));
  return ok;
}
SCONCE_CATCH(self)

// tensor_split.sections(Tensor(a -> *) self, SymInt sections, int dim=0) -> Tensor(a)[]
SCONCE_EXPORT Status sconce_op_tensor_split_sections(
    TensorRef self, int64_t sections, int64_t dim, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::tensor_split_sections::call(self.get(), sections, dim));
  return ok;
}
SCONCE_CATCH(self)

// tensor_split.tensor_indices_or_sections(Tensor(a -> *) self, Tensor tensor_indices_or_sections, int dim=0) -> Tensor(a)[]
SCONCE_EXPORT Status sconce_op_tensor_split_tensor_indices_or_sections(
    TensorRef self, TensorRef tensor_indices_or_sections, int64_t dim,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::tensor_split_tensor_indices_or_sections::call(
      self.get(), tensor_indices_or_sections.get(), dim));
  return ok;
}
SCONCE_CATCH(self, tensor_indices_or_sections)

// tensordot(Tensor self, Tensor other, int[] dims_self, int[] dims_other) -> Tensor
SCONCE_EXPORT Status sconce_op_tensordot(
    TensorRef self, TensorRef other, Ints dims_self, Ints dims_other,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::tensordot::call(
      self.get(), other.get(), dims_self.get(), dims_other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// tensordot.out(Tensor self, Tensor other, int[] dims_self, int[] dims_other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_tensordot_out(
    TensorRef self, TensorRef other, Ints dims_self, Ints dims_other, TensorMut out,
    Results<>*) try {
  Written written_out{"tensordot.out", out};
  Outputs outputs{"tensordot.out", {&out}, {self, other}};
  at::_ops::tensordot_out::call(
      self.get(), other.get(), dims_self.get(), dims_other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// _test_ambiguous_defaults.a(Tensor dummy, int a=1, int b=1) -> Tensor
SCONCE_EXPORT Status sconce_op__test_ambiguous_defaults_a(
    TensorRef dummy, int64_t a, int64_t b, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_ambiguous_defaults_a::call(dummy.get(), a, b));
  return ok;
}
SCONCE_CATCH(dummy)

// _test_ambiguous_defaults.b(Tensor dummy, int a=2, str b="2") -> Tensor
SCONCE_EXPORT Status sconce_op__test_ambiguous_defaults_b(
    TensorRef dummy, int64_t a, Str b, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_ambiguous_defaults_b::call(dummy.get(), a, b.get()));
  return ok;
}
SCONCE_CATCH(dummy)

// _test_autograd_multiple_dispatch.fullcoverage(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op__test_autograd_multiple_dispatch_fullcoverage(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_autograd_multiple_dispatch_fullcoverage::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _test_autograd_multiple_dispatch.ntonly(Tensor self, bool b) -> Tensor
SCONCE_EXPORT Status sconce_op__test_autograd_multiple_dispatch_ntonly(
    TensorRef input, bool b, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_autograd_multiple_dispatch_ntonly::call(input.get(), b));
  return ok;
}
SCONCE_CATCH(input)

// _test_autograd_multiple_dispatch.fullcoverage_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__test_autograd_multiple_dispatch_fullcoverage_out(
    TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_test_autograd_multiple_dispatch_fullcoverage_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _test_autograd_multiple_dispatch_view(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op__test_autograd_multiple_dispatch_view(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_autograd_multiple_dispatch_view::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _test_autograd_multiple_dispatch_view_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op__test_autograd_multiple_dispatch_view_copy(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_autograd_multiple_dispatch_view_copy::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _test_autograd_multiple_dispatch_view_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__test_autograd_multiple_dispatch_view_copy_out(
    TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_test_autograd_multiple_dispatch_view_copy_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _test_check_tensor(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op__test_check_tensor(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_check_tensor::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _test_functorch_fallback(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op__test_functorch_fallback(
    TensorRef input, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_functorch_fallback::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _test_functorch_fallback.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__test_functorch_fallback_out(
    TensorRef input, TensorRef other, TensorMut out, Results<>*) try {
  at::_ops::_test_functorch_fallback_out::call(input.get(), other.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// _test_optional_filled_intlist(Tensor values, int[2]? addends) -> Tensor
SCONCE_EXPORT Status sconce_op__test_optional_filled_intlist(
    TensorRef values, Maybe<Ints> addends, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_optional_filled_intlist::call(values.get(), addends.get()));
  return ok;
}
SCONCE_CATCH(values)

// _test_optional_filled_intlist.out(Tensor values, int[2]? addends, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__test_optional_filled_intlist_out(
    TensorRef values, Maybe<Ints> addends, TensorMut out, Results<>*) try {
  at::_ops::_test_optional_filled_intlist_out::call(values.get(), addends.get(), out.get());
  return ok;
}
SCONCE_CATCH(values, out)

// _test_optional_floatlist(Tensor values, float[]? addends) -> Tensor
SCONCE_EXPORT Status sconce_op__test_optional_floatlist(
    TensorRef values, Maybe<Floats> addends, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_optional_floatlist::call(values.get(), addends.get()));
  return ok;
}
SCONCE_CATCH(values)

// _test_optional_floatlist.out(Tensor values, float[]? addends, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__test_optional_floatlist_out(
    TensorRef values, Maybe<Floats> addends, TensorMut out, Results<>*) try {
  at::_ops::_test_optional_floatlist_out::call(values.get(), addends.get(), out.get());
  return ok;
}
SCONCE_CATCH(values, out)

// _test_optional_intlist(Tensor values, int[]? addends) -> Tensor
SCONCE_EXPORT Status sconce_op__test_optional_intlist(
    TensorRef values, Maybe<Ints> addends, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_optional_intlist::call(values.get(), addends.get()));
  return ok;
}
SCONCE_CATCH(values)

// _test_optional_intlist.out(Tensor values, int[]? addends, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__test_optional_intlist_out(
    TensorRef values, Maybe<Ints> addends, TensorMut out, Results<>*) try {
  at::_ops::_test_optional_intlist_out::call(values.get(), addends.get(), out.get());
  return ok;
}
SCONCE_CATCH(values, out)

// _test_parallel_materialize(Tensor self, int num_parallel, bool skip_first=False) -> Tensor
SCONCE_EXPORT Status sconce_op__test_parallel_materialize(
    TensorRef input, int64_t num_parallel, bool skip_first, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_parallel_materialize::call(input.get(), num_parallel, skip_first));
  return ok;
}
SCONCE_CATCH(input)

// _test_serialization_subcmul(Tensor self, Tensor other, Scalar alpha=1) -> Tensor
SCONCE_EXPORT Status sconce_op__test_serialization_subcmul(
    TensorRef input, TensorRef other, Scalar alpha, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_serialization_subcmul::call(input.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _test_string_default(Tensor dummy, str a="\"'\\", str b='"\'\\') -> Tensor
SCONCE_EXPORT Status sconce_op__test_string_default(
    TensorRef dummy, Str a, Str b, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_string_default::call(dummy.get(), a.get(), b.get()));
  return ok;
}
SCONCE_CATCH(dummy)

// _test_warn_in_autograd(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op__test_warn_in_autograd(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_warn_in_autograd::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _test_warn_in_autograd.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__test_warn_in_autograd_out(
    TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_test_warn_in_autograd_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
