// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_transform_bias_rescale_qkv(Tensor qkv, Tensor qkv_bias, int num_heads) -> (Tensor, Tensor, Tensor)`
pub static _transform_bias_rescale_qkv: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_transform_bias_rescale_qkv");

/// `_transform_bias_rescale_qkv.out(Tensor qkv, Tensor qkv_bias, int num_heads, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`
pub static _transform_bias_rescale_qkv_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_transform_bias_rescale_qkv.out").effect(Effect::Outputs);
