// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a)`
pub static diagonal: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("diagonal");

/// `diagonal_backward(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int dim2) -> Tensor`
pub static diagonal_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        i64,
        i64,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("diagonal_backward");

/// `diagonal_backward.out(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int dim2, *, Tensor(a!) out) -> Tensor(a!)`
pub static diagonal_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        i64,
        i64,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("diagonal_backward.out").effect(Effect::Outputs);

/// `diagonal_copy(Tensor self, int offset=0, int dim1=0, int dim2=1) -> Tensor`
pub static diagonal_copy: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("diagonal_copy");

/// `diagonal_copy.out(Tensor self, int offset=0, int dim1=0, int dim2=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static diagonal_copy_out: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("diagonal_copy.out").effect(Effect::Outputs);

/// `diagonal_scatter(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1) -> Tensor`
pub static diagonal_scatter: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("diagonal_scatter");

/// `diagonal_scatter.out(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static diagonal_scatter_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("diagonal_scatter.out").effect(Effect::Outputs);
