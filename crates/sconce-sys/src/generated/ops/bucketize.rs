// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `bucketize.Scalar(Scalar self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor`
pub static bucketize_Scalar: Function<
    unsafe extern "C" fn(Scalar, TensorRef, bool, bool, *mut OptionalHandle) -> Status,
> = Function::op("bucketize.Scalar");

/// `bucketize.Tensor(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor`
pub static bucketize_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, bool, *mut OptionalHandle) -> Status,
> = Function::op("bucketize.Tensor");

/// `bucketize.Scalar_out(Scalar self, Tensor boundaries, *, bool out_int32=False, bool right=False, Tensor(a!) out) -> Tensor(a!)`
pub static bucketize_Scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, bool, bool, TensorMut, *mut ()) -> Status,
> = Function::op("bucketize.Scalar_out").effect(Effect::Outputs);

/// `bucketize.Tensor_out(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False, Tensor(a!) out) -> Tensor(a!)`
pub static bucketize_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, bool, TensorMut, *mut ()) -> Status,
> = Function::op("bucketize.Tensor_out").effect(Effect::Outputs);
