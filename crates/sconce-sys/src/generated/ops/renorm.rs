// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `renorm(Tensor self, Scalar p, int dim, Scalar maxnorm) -> Tensor`
pub static renorm: Function<
    unsafe extern "C" fn(TensorRef, Scalar, i64, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("renorm");

/// `renorm_(Tensor(a!) self, Scalar p, int dim, Scalar maxnorm) -> Tensor(a!)`
pub static renorm_: Function<
    unsafe extern "C" fn(TensorMut, Scalar, i64, Scalar, *mut ()) -> Status,
> = Function::op("renorm_");

/// `renorm.out(Tensor self, Scalar p, int dim, Scalar maxnorm, *, Tensor(a!) out) -> Tensor(a!)`
pub static renorm_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, i64, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("renorm.out").effect(Effect::Outputs);
