// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `matrix_exp(Tensor self) -> Tensor`
pub static matrix_exp: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("matrix_exp");

/// `matrix_exp_backward(Tensor self, Tensor grad) -> Tensor`
pub static matrix_exp_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("matrix_exp_backward");

/// `matrix_H(Tensor(a) self) -> Tensor(a)`
pub static matrix_H: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("matrix_H");

/// `matrix_power(Tensor self, int n) -> Tensor`
pub static matrix_power: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("matrix_power");

/// `matrix_power.out(Tensor self, int n, *, Tensor(a!) out) -> Tensor(a!)`
pub static matrix_power_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("matrix_power.out").effect(Effect::Outputs);
