// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `pad(Tensor self, SymInt[] pad, str mode="constant", float? value=None) -> Tensor`
pub static pad: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<u8>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("pad");

/// `_pad_circular(Tensor self, SymInt[] pad) -> Tensor`
pub static _pad_circular: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("_pad_circular");

/// `_pad_enum(Tensor self, SymInt[] pad, int mode, float? value=None) -> Tensor`
pub static _pad_enum: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        i64,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_pad_enum");

/// `_pad_packed_sequence(Tensor data, Tensor batch_sizes, bool batch_first, Scalar padding_value, int total_length) -> (Tensor, Tensor)`
pub static _pad_packed_sequence: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        bool,
        Scalar,
        i64,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_pad_packed_sequence");

/// `pad_sequence(Tensor[] sequences, bool batch_first=False, float padding_value=0.0, str padding_side="right") -> Tensor`
pub static pad_sequence: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        bool,
        f64,
        Slice<u8>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("pad_sequence");
