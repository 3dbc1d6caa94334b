// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `chain_matmul(Tensor[] matrices) -> Tensor`
pub static chain_matmul: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut OptionalHandle) -> Status,
> = Function::op("chain_matmul");

/// `chain_matmul.out(Tensor[] matrices, *, Tensor(a!) out) -> Tensor(a!)`
pub static chain_matmul_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorMut, *mut ()) -> Status,
> = Function::op("chain_matmul.out").effect(Effect::Outputs);
