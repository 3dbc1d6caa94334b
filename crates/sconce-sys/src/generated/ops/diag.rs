// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `diag(Tensor self, int diagonal=0) -> Tensor`
pub static diag: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("diag");

/// `diag.out(Tensor self, int diagonal=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static diag_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("diag.out").effect(Effect::Outputs);

/// `diag_embed(Tensor self, int offset=0, int dim1=-2, int dim2=-1) -> Tensor`
pub static diag_embed: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("diag_embed");

/// `diag_embed.out(Tensor self, int offset=0, int dim1=-2, int dim2=-1, *, Tensor(a!) out) -> Tensor(a!)`
pub static diag_embed_out: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("diag_embed.out").effect(Effect::Outputs);
