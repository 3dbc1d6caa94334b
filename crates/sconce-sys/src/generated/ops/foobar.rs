// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_foobar(Tensor self, bool arg1=True, bool arg2=True, *, bool arg3=True) -> Tensor`
pub static _foobar: Function<
    unsafe extern "C" fn(TensorRef, bool, bool, bool, *mut OptionalHandle) -> Status,
> = Function::op("_foobar");

/// `_foobar.out(Tensor self, bool arg1=True, bool arg2=True, *, bool arg3=True, Tensor(a!) out) -> Tensor(a!)`
pub static _foobar_out: Function<
    unsafe extern "C" fn(TensorRef, bool, bool, bool, TensorMut, *mut ()) -> Status,
> = Function::op("_foobar.out").effect(Effect::Outputs);
