// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `prod(Tensor self, *, ScalarType? dtype=None) -> Tensor`
pub static prod: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Code>, *mut OptionalHandle) -> Status,
> = Function::op("prod");

/// `prod.dim_int(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
pub static prod_dim_int: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        bool,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("prod.dim_int");

/// `prod.int_out(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
pub static prod_int_out: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("prod.int_out").effect(Effect::Outputs);

/// `prod.out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
pub static prod_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("prod.out").effect(Effect::Outputs);
