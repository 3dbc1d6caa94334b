// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `celu(Tensor self, Scalar alpha=1.0) -> Tensor`
pub static celu: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("celu");

/// `celu_(Tensor(a!) self, Scalar alpha=1.0) -> Tensor(a!)`
pub static celu_: Function<unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status> = Function::op(
    "celu_",
);

/// `celu.out(Tensor self, Scalar alpha=1.0, *, Tensor(a!) out) -> Tensor(a!)`
pub static celu_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("celu.out").effect(Effect::Outputs);
