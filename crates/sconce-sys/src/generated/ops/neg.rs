// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `neg(Tensor self) -> Tensor`
pub static neg: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("neg");

/// `neg_(Tensor(a!) self) -> Tensor(a!)`
pub static neg_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "neg_",
);

/// `neg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static neg_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("neg.out").effect(Effect::Outputs);

/// `_neg_view(Tensor(a) self) -> Tensor(a)`
pub static _neg_view: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_neg_view");

/// `_neg_view_copy(Tensor self) -> Tensor`
pub static _neg_view_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_neg_view_copy");

/// `_neg_view_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _neg_view_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_neg_view_copy.out").effect(Effect::Outputs);
