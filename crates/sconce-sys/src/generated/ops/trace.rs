// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `trace(Tensor self) -> Tensor`
pub static trace: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("trace");

/// `trace.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static trace_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("trace.out").effect(Effect::Outputs);

/// `trace_backward(Tensor grad, SymInt[] sizes) -> Tensor`
pub static trace_backward: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("trace_backward");
