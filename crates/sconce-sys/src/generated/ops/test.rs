// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_test_ambiguous_defaults.a(Tensor dummy, int a=1, int b=1) -> Tensor`
pub static _test_ambiguous_defaults_a: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("_test_ambiguous_defaults.a");

/// `_test_ambiguous_defaults.b(Tensor dummy, int a=2, str b="2") -> Tensor`
pub static _test_ambiguous_defaults_b: Function<
    unsafe extern "C" fn(TensorRef, i64, Slice<u8>, *mut OptionalHandle) -> Status,
> = Function::op("_test_ambiguous_defaults.b");

/// `_test_autograd_multiple_dispatch.fullcoverage(Tensor self) -> Tensor`
pub static _test_autograd_multiple_dispatch_fullcoverage: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_test_autograd_multiple_dispatch.fullcoverage");

/// `_test_autograd_multiple_dispatch.ntonly(Tensor self, bool b) -> Tensor`
pub static _test_autograd_multiple_dispatch_ntonly: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_test_autograd_multiple_dispatch.ntonly");

/// `_test_autograd_multiple_dispatch.fullcoverage_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _test_autograd_multiple_dispatch_fullcoverage_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_test_autograd_multiple_dispatch.fullcoverage_out")
    .effect(Effect::Outputs);

/// `_test_autograd_multiple_dispatch_view(Tensor(a) self) -> Tensor(a)`
pub static _test_autograd_multiple_dispatch_view: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_test_autograd_multiple_dispatch_view");

/// `_test_autograd_multiple_dispatch_view_copy(Tensor self) -> Tensor`
pub static _test_autograd_multiple_dispatch_view_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_test_autograd_multiple_dispatch_view_copy");

/// `_test_autograd_multiple_dispatch_view_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _test_autograd_multiple_dispatch_view_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_test_autograd_multiple_dispatch_view_copy.out")
    .effect(Effect::Outputs);

/// `_test_check_tensor(Tensor self) -> Tensor`
pub static _test_check_tensor: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_test_check_tensor");

/// `_test_functorch_fallback(Tensor self, Tensor other) -> Tensor`
pub static _test_functorch_fallback: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_test_functorch_fallback");

/// `_test_functorch_fallback.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static _test_functorch_fallback_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_test_functorch_fallback.out").effect(Effect::Outputs);

/// `_test_optional_filled_intlist(Tensor values, int[2]? addends) -> Tensor`
pub static _test_optional_filled_intlist: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Slice<i64>>, *mut OptionalHandle) -> Status,
> = Function::op("_test_optional_filled_intlist");

/// `_test_optional_filled_intlist.out(Tensor values, int[2]? addends, *, Tensor(a!) out) -> Tensor(a!)`
pub static _test_optional_filled_intlist_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Slice<i64>>, TensorMut, *mut ()) -> Status,
> = Function::op("_test_optional_filled_intlist.out").effect(Effect::Outputs);

/// `_test_optional_floatlist(Tensor values, float[]? addends) -> Tensor`
pub static _test_optional_floatlist: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Slice<f64>>, *mut OptionalHandle) -> Status,
> = Function::op("_test_optional_floatlist");

/// `_test_optional_floatlist.out(Tensor values, float[]? addends, *, Tensor(a!) out) -> Tensor(a!)`
pub static _test_optional_floatlist_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Slice<f64>>, TensorMut, *mut ()) -> Status,
> = Function::op("_test_optional_floatlist.out").effect(Effect::Outputs);

/// `_test_optional_intlist(Tensor values, int[]? addends) -> Tensor`
pub static _test_optional_intlist: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Slice<i64>>, *mut OptionalHandle) -> Status,
> = Function::op("_test_optional_intlist");

/// `_test_optional_intlist.out(Tensor values, int[]? addends, *, Tensor(a!) out) -> Tensor(a!)`
pub static _test_optional_intlist_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Slice<i64>>, TensorMut, *mut ()) -> Status,
> = Function::op("_test_optional_intlist.out").effect(Effect::Outputs);

/// `_test_parallel_materialize(Tensor self, int num_parallel, bool skip_first=False) -> Tensor`
pub static _test_parallel_materialize: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, *mut OptionalHandle) -> Status,
> = Function::op("_test_parallel_materialize");

/// `_test_serialization_subcmul(Tensor self, Tensor other, Scalar alpha=1) -> Tensor`
pub static _test_serialization_subcmul: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("_test_serialization_subcmul");

/// `_test_string_default(Tensor dummy, str a="\"'\\", str b='"\'\\') -> Tensor`
pub static _test_string_default: Function<
    unsafe extern "C" fn(TensorRef, Slice<u8>, Slice<u8>, *mut OptionalHandle) -> Status,
> = Function::op("_test_string_default");

/// `_test_warn_in_autograd(Tensor self) -> Tensor`
pub static _test_warn_in_autograd: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_test_warn_in_autograd");

/// `_test_warn_in_autograd.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _test_warn_in_autograd_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_test_warn_in_autograd.out").effect(Effect::Outputs);
