// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `conv2d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1, SymInt groups=1) -> Tensor`
pub static conv2d: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("conv2d");

/// `conv2d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, str padding="valid", SymInt[2] dilation=1, SymInt groups=1) -> Tensor`
pub static conv2d_padding: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<u8>,
        Slice<i64>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("conv2d.padding");
