// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `geometric(Tensor self, float p, *, Generator? generator=None) -> Tensor`
pub static geometric: Function<
    unsafe extern "C" fn(TensorRef, f64, Maybe<Generator>, *mut OptionalHandle) -> Status,
> = Function::op("geometric");

/// `geometric_(Tensor(a!) self, float p, *, Generator? generator=None) -> Tensor(a!)`
pub static geometric_: Function<
    unsafe extern "C" fn(TensorMut, f64, Maybe<Generator>, *mut ()) -> Status,
> = Function::op("geometric_");

/// `geometric.out(Tensor self, float p, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static geometric_out: Function<
    unsafe extern "C" fn(TensorRef, f64, Maybe<Generator>, TensorMut, *mut ()) -> Status,
> = Function::op("geometric.out").effect(Effect::Outputs);
