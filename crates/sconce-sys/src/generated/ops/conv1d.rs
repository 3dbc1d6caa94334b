// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `conv1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] dilation=1, SymInt groups=1) -> Tensor`
pub static conv1d: Function<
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
> = Function::op("conv1d");

/// `conv1d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, str padding="valid", SymInt[1] dilation=1, SymInt groups=1) -> Tensor`
pub static conv1d_padding: Function<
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
> = Function::op("conv1d.padding");
