// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _test_ambiguous_defaults.a(Tensor dummy, int a=1, int b=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__test_ambiguous_defaults_a(
    TensorRef dummy, int64_t a, int64_t b, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_ambiguous_defaults_a::call(dummy.get(), a, b));
  return ok;
}
SCONCE_CATCH(dummy)

// _test_ambiguous_defaults.b(Tensor dummy, int a=2, str b="2") -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__test_ambiguous_defaults_b(
    TensorRef dummy, int64_t a, Str b, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_ambiguous_defaults_b::call(dummy.get(), a, b.get()));
  return ok;
}
SCONCE_CATCH(dummy)

// _test_autograd_multiple_dispatch.fullcoverage(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__test_autograd_multiple_dispatch_fullcoverage(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_autograd_multiple_dispatch_fullcoverage::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _test_autograd_multiple_dispatch.ntonly(Tensor self, bool b) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__test_autograd_multiple_dispatch_ntonly(
    TensorRef input, bool b, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_autograd_multiple_dispatch_ntonly::call(input.get(), b));
  return ok;
}
SCONCE_CATCH(input)

// _test_autograd_multiple_dispatch.fullcoverage_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__test_autograd_multiple_dispatch_fullcoverage_out(
    TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_test_autograd_multiple_dispatch_fullcoverage_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _test_autograd_multiple_dispatch_view(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__test_autograd_multiple_dispatch_view(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_autograd_multiple_dispatch_view::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _test_autograd_multiple_dispatch_view_copy(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__test_autograd_multiple_dispatch_view_copy(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_autograd_multiple_dispatch_view_copy::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _test_autograd_multiple_dispatch_view_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__test_autograd_multiple_dispatch_view_copy_out(
    TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_test_autograd_multiple_dispatch_view_copy_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _test_check_tensor(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__test_check_tensor(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_check_tensor::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _test_functorch_fallback(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__test_functorch_fallback(
    TensorRef input, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_functorch_fallback::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _test_functorch_fallback.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__test_functorch_fallback_out(
    TensorRef input, TensorRef other, TensorMut out, Results<>*) try {
  at::_ops::_test_functorch_fallback_out::call(input.get(), other.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// _test_optional_filled_intlist(Tensor values, int[2]? addends) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__test_optional_filled_intlist(
    TensorRef values, Maybe<Ints> addends, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_optional_filled_intlist::call(values.get(), addends.get()));
  return ok;
}
SCONCE_CATCH(values)

// _test_optional_filled_intlist.out(Tensor values, int[2]? addends, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__test_optional_filled_intlist_out(
    TensorRef values, Maybe<Ints> addends, TensorMut out, Results<>*) try {
  at::_ops::_test_optional_filled_intlist_out::call(values.get(), addends.get(), out.get());
  return ok;
}
SCONCE_CATCH(values, out)

// _test_optional_floatlist(Tensor values, float[]? addends) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__test_optional_floatlist(
    TensorRef values, Maybe<Floats> addends, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_optional_floatlist::call(values.get(), addends.get()));
  return ok;
}
SCONCE_CATCH(values)

// _test_optional_floatlist.out(Tensor values, float[]? addends, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__test_optional_floatlist_out(
    TensorRef values, Maybe<Floats> addends, TensorMut out, Results<>*) try {
  at::_ops::_test_optional_floatlist_out::call(values.get(), addends.get(), out.get());
  return ok;
}
SCONCE_CATCH(values, out)

// _test_optional_intlist(Tensor values, int[]? addends) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__test_optional_intlist(
    TensorRef values, Maybe<Ints> addends, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_optional_intlist::call(values.get(), addends.get()));
  return ok;
}
SCONCE_CATCH(values)

// _test_optional_intlist.out(Tensor values, int[]? addends, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__test_optional_intlist_out(
    TensorRef values, Maybe<Ints> addends, TensorMut out, Results<>*) try {
  at::_ops::_test_optional_intlist_out::call(values.get(), addends.get(), out.get());
  return ok;
}
SCONCE_CATCH(values, out)

// _test_parallel_materialize(Tensor self, int num_parallel, bool skip_first=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__test_parallel_materialize(
    TensorRef input, int64_t num_parallel, bool skip_first, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_parallel_materialize::call(input.get(), num_parallel, skip_first));
  return ok;
}
SCONCE_CATCH(input)

// _test_serialization_subcmul(Tensor self, Tensor other, Scalar alpha=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__test_serialization_subcmul(
    TensorRef input, TensorRef other, Scalar alpha, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_serialization_subcmul::call(input.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _test_string_default(Tensor dummy, str a="\"'\\", str b='"\'\\') -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__test_string_default(
    TensorRef dummy, Str a, Str b, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_string_default::call(dummy.get(), a.get(), b.get()));
  return ok;
}
SCONCE_CATCH(dummy)

// _test_warn_in_autograd(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__test_warn_in_autograd(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_test_warn_in_autograd::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _test_warn_in_autograd.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__test_warn_in_autograd_out(
    TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_test_warn_in_autograd_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
