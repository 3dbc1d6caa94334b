// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `triu(Tensor self, SymInt diagonal=0) -> Tensor`
pub static triu: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("triu");

/// `triu_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)`
pub static triu_: Function<unsafe extern "C" fn(TensorMut, i64, *mut ()) -> Status> = Function::op(
    "triu_",
);

/// `triu.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static triu_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("triu.out").effect(Effect::Outputs);

/// `triu_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static triu_indices: Function<
    unsafe extern "C" fn(
        i64,
        i64,
        i64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("triu_indices");

/// `triu_indices.out(int row, int col, int offset=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static triu_indices_out: Function<
    unsafe extern "C" fn(i64, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("triu_indices.out").effect(Effect::Outputs);
