// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `resolve_conj(Tensor(a) self) -> Tensor(a)`
pub static resolve_conj: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("resolve_conj");

/// `resolve_neg(Tensor(a) self) -> Tensor(a)`
pub static resolve_neg: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("resolve_neg");
