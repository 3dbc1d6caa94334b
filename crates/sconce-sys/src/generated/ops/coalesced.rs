// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_coalesced(Tensor self, bool coalesced) -> Tensor`
pub static _coalesced: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_coalesced");

/// `_coalesced_(Tensor(a!) self, bool coalesced) -> Tensor(a!)`
pub static _coalesced_: Function<
    unsafe extern "C" fn(TensorMut, bool, *mut ()) -> Status,
> = Function::op("_coalesced_").effect(Effect::Reshapes);

/// `_coalesced.out(Tensor self, bool coalesced, *, Tensor(a!) out) -> Tensor(a!)`
pub static _coalesced_out: Function<
    unsafe extern "C" fn(TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("_coalesced.out").effect(Effect::Outputs);
