// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `logical_and(Tensor self, Tensor other) -> Tensor`
pub static logical_and: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("logical_and");

/// `logical_and_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static logical_and_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("logical_and_");

/// `logical_and.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static logical_and_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("logical_and.out").effect(Effect::Outputs);

/// `logical_not(Tensor self) -> Tensor`
pub static logical_not: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("logical_not");

/// `logical_not_(Tensor(a!) self) -> Tensor(a!)`
pub static logical_not_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "logical_not_",
);

/// `logical_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static logical_not_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("logical_not.out").effect(Effect::Outputs);

/// `logical_or(Tensor self, Tensor other) -> Tensor`
pub static logical_or: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("logical_or");

/// `logical_or_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static logical_or_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("logical_or_");

/// `logical_or.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static logical_or_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("logical_or.out").effect(Effect::Outputs);

/// `logical_xor(Tensor self, Tensor other) -> Tensor`
pub static logical_xor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("logical_xor");

/// `logical_xor_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static logical_xor_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("logical_xor_");

/// `logical_xor.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static logical_xor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("logical_xor.out").effect(Effect::Outputs);
