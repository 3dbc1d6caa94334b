// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `gather(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> Tensor`
pub static gather: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("gather");

/// `gather.out(Tensor self, int dim, Tensor index, *, bool sparse_grad=False, Tensor(a!) out) -> Tensor(a!)`
pub static gather_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("gather.out").effect(Effect::Outputs);

/// `gather_backward(Tensor grad, Tensor self, int dim, Tensor index, bool sparse_grad) -> Tensor`
pub static gather_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        TensorRef,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("gather_backward");

/// `_gather_sparse_backward(Tensor self, int dim, Tensor index, Tensor grad) -> Tensor`
pub static _gather_sparse_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        TensorRef,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_gather_sparse_backward");
