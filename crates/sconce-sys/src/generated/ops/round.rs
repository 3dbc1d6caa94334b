// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `round(Tensor self) -> Tensor`
pub static round: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("round");

/// `round.decimals(Tensor self, *, int decimals) -> Tensor`
pub static round_decimals: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("round.decimals");

/// `round_(Tensor(a!) self) -> Tensor(a!)`
pub static round_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "round_",
);

/// `round_.decimals(Tensor(a!) self, *, int decimals) -> Tensor(a!)`
pub static round__decimals: Function<
    unsafe extern "C" fn(TensorMut, i64, *mut ()) -> Status,
> = Function::op("round_.decimals");

/// `round.decimals_out(Tensor self, *, int decimals, Tensor(a!) out) -> Tensor(a!)`
pub static round_decimals_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("round.decimals_out").effect(Effect::Outputs);

/// `round.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static round_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("round.out").effect(Effect::Outputs);
