// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_triton_multi_head_attention(Tensor query, Tensor key, Tensor value, int embed_dim, int num_head, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, Tensor? mask=None) -> Tensor`
pub static _triton_multi_head_attention: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_triton_multi_head_attention");

/// `_triton_multi_head_attention.out(Tensor query, Tensor key, Tensor value, int embed_dim, int num_head, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, Tensor? mask=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _triton_multi_head_attention_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_triton_multi_head_attention.out").effect(Effect::Outputs);

/// `_triton_scaled_dot_attention(Tensor q, Tensor k, Tensor v, float dropout_p=0.0) -> Tensor`
pub static _triton_scaled_dot_attention: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        f64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_triton_scaled_dot_attention");

/// `_triton_scaled_dot_attention.out(Tensor q, Tensor k, Tensor v, float dropout_p=0.0, *, Tensor(a!) out) -> Tensor(a!)`
pub static _triton_scaled_dot_attention_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        f64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_triton_scaled_dot_attention.out").effect(Effect::Outputs);
