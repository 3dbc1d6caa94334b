// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_convert_indices_from_coo_to_csr(Tensor self, int size, *, bool out_int32=False) -> Tensor`
pub static _convert_indices_from_coo_to_csr: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, *mut OptionalHandle) -> Status,
> = Function::op("_convert_indices_from_coo_to_csr");

/// `_convert_indices_from_coo_to_csr.out(Tensor self, int size, *, bool out_int32=False, Tensor(a!) out) -> Tensor(a!)`
pub static _convert_indices_from_coo_to_csr_out: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, TensorMut, *mut ()) -> Status,
> = Function::op("_convert_indices_from_coo_to_csr.out").effect(Effect::Outputs);

/// `_convert_indices_from_csr_to_coo(Tensor crow_indices, Tensor col_indices, *, bool out_int32=False, bool transpose=False) -> Tensor`
pub static _convert_indices_from_csr_to_coo: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, bool, *mut OptionalHandle) -> Status,
> = Function::op("_convert_indices_from_csr_to_coo");

/// `_convert_indices_from_csr_to_coo.out(Tensor crow_indices, Tensor col_indices, *, bool out_int32=False, bool transpose=False, Tensor(a!) out) -> Tensor(a!)`
pub static _convert_indices_from_csr_to_coo_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, bool, TensorMut, *mut ()) -> Status,
> = Function::op("_convert_indices_from_csr_to_coo.out").effect(Effect::Outputs);

/// `_convert_weight_to_int4pack(Tensor self, int innerKTiles) -> Tensor`
pub static _convert_weight_to_int4pack: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("_convert_weight_to_int4pack");

/// `_convert_weight_to_int4pack_for_cpu(Tensor self, int innerKTiles) -> Tensor`
pub static _convert_weight_to_int4pack_for_cpu: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("_convert_weight_to_int4pack_for_cpu");
