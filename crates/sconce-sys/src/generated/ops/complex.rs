// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `complex(Tensor real, Tensor imag) -> Tensor`
pub static complex: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("complex");

/// `complex.out(Tensor real, Tensor imag, *, Tensor(a!) out) -> Tensor(a!)`
pub static complex_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("complex.out").effect(Effect::Outputs);
