// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `conv3d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1, SymInt groups=1) -> Tensor`
pub static conv3d: Function<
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
> = Function::op("conv3d");

/// `conv3d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, str padding="valid", SymInt[3] dilation=1, SymInt groups=1) -> Tensor`
pub static conv3d_padding: Function<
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
> = Function::op("conv3d.padding");
