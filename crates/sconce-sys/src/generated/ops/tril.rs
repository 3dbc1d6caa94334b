// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `tril(Tensor self, SymInt diagonal=0) -> Tensor`
pub static tril: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("tril");

/// `tril_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)`
pub static tril_: Function<unsafe extern "C" fn(TensorMut, i64, *mut ()) -> Status> = Function::op(
    "tril_",
);

/// `tril.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static tril_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("tril.out").effect(Effect::Outputs);

/// `tril_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static tril_indices: Function<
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
> = Function::op("tril_indices");

/// `tril_indices.out(int row, int col, int offset=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static tril_indices_out: Function<
    unsafe extern "C" fn(i64, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("tril_indices.out").effect(Effect::Outputs);
