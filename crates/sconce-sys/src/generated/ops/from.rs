// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `from_file(str filename, bool? shared=None, int? size=0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static from_file: Function<
    unsafe extern "C" fn(
        Slice<u8>,
        Maybe<bool>,
        Maybe<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("from_file");

/// `from_file.out(str filename, bool? shared=None, int? size=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static from_file_out: Function<
    unsafe extern "C" fn(
        Slice<u8>,
        Maybe<bool>,
        Maybe<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("from_file.out").effect(Effect::Outputs);
