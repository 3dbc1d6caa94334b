// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)`
pub static slice_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        Maybe<i64>,
        Maybe<i64>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("slice.Tensor");

/// `slice_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, SymInt end, SymInt step) -> Tensor`
pub static slice_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        i64,
        i64,
        i64,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("slice_backward");

/// `slice_backward.out(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, SymInt end, SymInt step, *, Tensor(a!) out) -> Tensor(a!)`
pub static slice_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        i64,
        i64,
        i64,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("slice_backward.out").effect(Effect::Outputs);

/// `slice_copy.Tensor(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor`
pub static slice_copy_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        Maybe<i64>,
        Maybe<i64>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("slice_copy.Tensor");

/// `slice_copy.Tensor_out(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static slice_copy_Tensor_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        Maybe<i64>,
        Maybe<i64>,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("slice_copy.Tensor_out").effect(Effect::Outputs);

/// `slice_inverse(Tensor(a) self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)`
pub static slice_inverse: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        Maybe<i64>,
        Maybe<i64>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("slice_inverse");

/// `slice_scatter(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor`
pub static slice_scatter: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        Maybe<i64>,
        Maybe<i64>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("slice_scatter");

/// `slice_scatter.out(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static slice_scatter_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        Maybe<i64>,
        Maybe<i64>,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("slice_scatter.out").effect(Effect::Outputs);
