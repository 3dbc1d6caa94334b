// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `kron(Tensor self, Tensor other) -> Tensor`
pub static kron: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("kron");

/// `kron.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static kron_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("kron.out").effect(Effect::Outputs);
