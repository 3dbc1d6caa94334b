// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `scalar_tensor(Scalar s, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static scalar_tensor: Function<
    unsafe extern "C" fn(
        Scalar,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("scalar_tensor");

/// `scalar_tensor.out(Scalar s, *, Tensor(a!) out) -> Tensor(a!)`
pub static scalar_tensor_out: Function<
    unsafe extern "C" fn(Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("scalar_tensor.out").effect(Effect::Outputs);
