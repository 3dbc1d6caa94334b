// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `t(Tensor(a) self) -> Tensor(a)`
pub static t: Function<unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status> = Function::op(
    "t",
);

/// `t_(Tensor(a!) self) -> Tensor(a!)`
pub static t_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "t_",
);

/// `t_copy(Tensor self) -> Tensor`
pub static t_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("t_copy");

/// `t_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static t_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("t_copy.out");

/// `take(Tensor self, Tensor index) -> Tensor`
pub static take: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("take");

/// `take.out(Tensor self, Tensor index, *, Tensor(a!) out) -> Tensor(a!)`
pub static take_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("take.out");

/// `take_along_dim(Tensor self, Tensor indices, int? dim=None) -> Tensor`
pub static take_along_dim: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Maybe<i64>, *mut OptionalHandle) -> Status,
> = Function::op("take_along_dim");

/// `take_along_dim.out(Tensor self, Tensor indices, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static take_along_dim_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Maybe<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("take_along_dim.out");

/// `tan(Tensor self) -> Tensor`
pub static tan: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("tan");

/// `tan_(Tensor(a!) self) -> Tensor(a!)`
pub static tan_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "tan_",
);

/// `tan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static tan_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("tan.out");

/// `tanh(Tensor self) -> Tensor`
pub static tanh: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("tanh");

/// `tanh_(Tensor(a!) self) -> Tensor(a!)`
pub static tanh_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "tanh_",
);

/// `tanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static tanh_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("tanh.out");

/// `tanh_backward(Tensor grad_output, Tensor output) -> Tensor`
pub static tanh_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("tanh_backward");

/// `tanh_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static tanh_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("tanh_backward.grad_input");

/// `tensor_split.indices(Tensor(a -> *) self, SymInt[] indices, int dim=0) -> Tensor(a)[]`
pub static tensor_split_indices: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, *mut HandleList) -> Status,
> = Function::op("tensor_split.indices");

/// `tensor_split.sections(Tensor(a -> *) self, SymInt sections, int dim=0) -> Tensor(a)[]`
pub static tensor_split_sections: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut HandleList) -> Status,
> = Function::op("tensor_split.sections");

/// `tensor_split.tensor_indices_or_sections(Tensor(a -> *) self, Tensor tensor_indices_or_sections, int dim=0) -> Tensor(a)[]`
pub static tensor_split_tensor_indices_or_sections: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, *mut HandleList) -> Status,
> = Function::op("tensor_split.tensor_indices_or_sections");

/// `tensordot(Tensor self, Tensor other, int[] dims_self, int[] dims_other) -> Tensor`
pub static tensordot: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("tensordot");

/// `tensordot.out(Tensor self, Tensor other, int[] dims_self, int[] dims_other, *, Tensor(a!) out) -> Tensor(a!)`
pub static tensordot_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("tensordot.out");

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
> = Function::op("_test_autograd_multiple_dispatch.fullcoverage_out");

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
> = Function::op("_test_autograd_multiple_dispatch_view_copy.out");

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
> = Function::op("_test_functorch_fallback.out");

/// `_test_optional_filled_intlist(Tensor values, int[2]? addends) -> Tensor`
pub static _test_optional_filled_intlist: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Slice<i64>>, *mut OptionalHandle) -> Status,
> = Function::op("_test_optional_filled_intlist");

/// `_test_optional_filled_intlist.out(Tensor values, int[2]? addends, *, Tensor(a!) out) -> Tensor(a!)`
pub static _test_optional_filled_intlist_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Slice<i64>>, TensorMut, *mut ()) -> Status,
> = Function::op("_test_optional_filled_intlist.out");

/// `_test_optional_floatlist(Tensor values, float[]? addends) -> Tensor`
pub static _test_optional_floatlist: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Slice<f64>>, *mut OptionalHandle) -> Status,
> = Function::op("_test_optional_floatlist");

/// `_test_optional_floatlist.out(Tensor values, float[]? addends, *, Tensor(a!) out) -> Tensor(a!)`
pub static _test_optional_floatlist_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Slice<f64>>, TensorMut, *mut ()) -> Status,
> = Function::op("_test_optional_floatlist.out");

/// `_test_optional_intlist(Tensor values, int[]? addends) -> Tensor`
pub static _test_optional_intlist: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Slice<i64>>, *mut OptionalHandle) -> Status,
> = Function::op("_test_optional_intlist");

/// `_test_optional_intlist.out(Tensor values, int[]? addends, *, Tensor(a!) out) -> Tensor(a!)`
pub static _test_optional_intlist_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Slice<i64>>, TensorMut, *mut ()) -> Status,
> = Function::op("_test_optional_intlist.out");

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
> = Function::op("_test_warn_in_autograd.out");
