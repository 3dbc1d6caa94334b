// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_efficientzerotensor(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static _efficientzerotensor: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_efficientzerotensor");

/// `_efficientzerotensor.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`
pub static _efficientzerotensor_out: Function<
    unsafe extern "C" fn(Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("_efficientzerotensor.out").effect(Effect::Outputs);
