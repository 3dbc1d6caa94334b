// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `unfold(Tensor(a) self, int dimension, int size, int step) -> Tensor(a)`
pub static unfold: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("unfold");

/// `unfold_backward(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step) -> Tensor`
pub static unfold_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        i64,
        i64,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("unfold_backward");

/// `unfold_backward.out(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step, *, Tensor(a!) out) -> Tensor(a!)`
pub static unfold_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        i64,
        i64,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("unfold_backward.out").effect(Effect::Outputs);

/// `unfold_copy(Tensor self, int dimension, int size, int step) -> Tensor`
pub static unfold_copy: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("unfold_copy");

/// `unfold_copy.out(Tensor self, int dimension, int size, int step, *, Tensor(a!) out) -> Tensor(a!)`
pub static unfold_copy_out: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("unfold_copy.out").effect(Effect::Outputs);
