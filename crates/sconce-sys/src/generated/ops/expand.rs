// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a)`
pub static expand: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, *mut OptionalHandle) -> Status,
> = Function::op("expand");

/// `expand_as(Tensor(a) self, Tensor other) -> Tensor(a)`
pub static expand_as: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("expand_as");

/// `expand_copy(Tensor self, SymInt[] size, *, bool implicit=False) -> Tensor`
pub static expand_copy: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, *mut OptionalHandle) -> Status,
> = Function::op("expand_copy");

/// `expand_copy.out(Tensor self, SymInt[] size, *, bool implicit=False, Tensor(a!) out) -> Tensor(a!)`
pub static expand_copy_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, TensorMut, *mut ()) -> Status,
> = Function::op("expand_copy.out").effect(Effect::Outputs);
