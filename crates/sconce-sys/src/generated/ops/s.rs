// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_safe_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`
pub static _safe_softmax: Function<
    unsafe extern "C" fn(TensorRef, i64, Maybe<Code>, *mut OptionalHandle) -> Status,
> = Function::op("_safe_softmax");

/// `_sample_dirichlet(Tensor self, Generator? generator=None) -> Tensor`
pub static _sample_dirichlet: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Generator>, *mut OptionalHandle) -> Status,
> = Function::op("_sample_dirichlet");

/// `_sample_dirichlet.out(Tensor self, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _sample_dirichlet_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Generator>, TensorMut, *mut ()) -> Status,
> = Function::op("_sample_dirichlet.out");

/// `_saturate_weight_to_fp16(Tensor weight) -> Tensor`
pub static _saturate_weight_to_fp16: Function<
    unsafe extern "C" fn(TensorMut, *mut OptionalHandle) -> Status,
> = Function::op("_saturate_weight_to_fp16");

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
> = Function::op("scalar_tensor.out");
