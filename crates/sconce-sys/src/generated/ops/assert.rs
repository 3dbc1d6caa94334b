// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_assert_async(Tensor self) -> ()`
pub static _assert_async: Function<unsafe extern "C" fn(TensorRef, *mut ()) -> Status> = Function::op(
    "_assert_async",
);

/// `_assert_async.msg(Tensor self, str assert_msg) -> ()`
pub static _assert_async_msg: Function<
    unsafe extern "C" fn(TensorRef, Slice<u8>, *mut ()) -> Status,
> = Function::op("_assert_async.msg");

/// `_assert_scalar(Scalar self, str assert_msg) -> ()`
pub static _assert_scalar: Function<
    unsafe extern "C" fn(Scalar, Slice<u8>, *mut ()) -> Status,
> = Function::op("_assert_scalar");

/// `_assert_tensor_metadata(Tensor a, SymInt[]? size=None, SymInt[]? stride=None, ScalarType? dtype=None, *, Device? device=None, Layout? layout=None) -> ()`
pub static _assert_tensor_metadata: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Slice<i64>>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<Code>,
        *mut (),
    ) -> Status,
> = Function::op("_assert_tensor_metadata");
