// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_functional_assert_async.msg(Tensor self, str assert_msg, Tensor dep_token) -> Tensor`
pub static _functional_assert_async_msg: Function<
    unsafe extern "C" fn(TensorRef, Slice<u8>, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_functional_assert_async.msg");

/// `_functional_assert_scalar(Scalar self, str assert_msg, Tensor dep_token) -> Tensor`
pub static _functional_assert_scalar: Function<
    unsafe extern "C" fn(Scalar, Slice<u8>, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_functional_assert_scalar");

/// `_functional_sym_constrain_range(Scalar size, int? min, int? max, Tensor dep_token) -> Tensor`
pub static _functional_sym_constrain_range: Function<
    unsafe extern "C" fn(
        Scalar,
        Maybe<i64>,
        Maybe<i64>,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_functional_sym_constrain_range");

/// `_functional_sym_constrain_range_for_size(Scalar size, int? min, int? max, Tensor dep_token) -> Tensor`
pub static _functional_sym_constrain_range_for_size: Function<
    unsafe extern "C" fn(
        Scalar,
        Maybe<i64>,
        Maybe<i64>,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_functional_sym_constrain_range_for_size");
