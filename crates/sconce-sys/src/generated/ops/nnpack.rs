// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_nnpack_available() -> bool`
pub static _nnpack_available: Function<unsafe extern "C" fn(*mut i64) -> Status> = Function::op(
    "_nnpack_available",
);

/// `_nnpack_spatial_convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[2] padding, SymInt[2] stride=1) -> Tensor`
pub static _nnpack_spatial_convolution: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_nnpack_spatial_convolution");

/// `_nnpack_spatial_convolution.out(Tensor input, Tensor weight, Tensor? bias, SymInt[2] padding, SymInt[2] stride=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static _nnpack_spatial_convolution_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_nnpack_spatial_convolution.out").effect(Effect::Outputs);
