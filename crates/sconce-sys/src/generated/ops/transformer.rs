// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_transformer_encoder_layer_fwd(Tensor src, int embed_dim, int num_heads, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, bool use_gelu, bool norm_first, float eps, Tensor norm_weight_1, Tensor norm_bias_1, Tensor norm_weight_2, Tensor norm_bias_2, Tensor ffn_weight_1, Tensor ffn_bias_1, Tensor ffn_weight_2, Tensor ffn_bias_2, Tensor? mask=None, int? mask_type=None) -> Tensor`
pub static _transformer_encoder_layer_fwd: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        i64,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        bool,
        f64,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_transformer_encoder_layer_fwd");

/// `_transformer_encoder_layer_fwd.out(Tensor src, int embed_dim, int num_heads, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, bool use_gelu, bool norm_first, float eps, Tensor norm_weight_1, Tensor norm_bias_1, Tensor norm_weight_2, Tensor norm_bias_2, Tensor ffn_weight_1, Tensor ffn_bias_1, Tensor ffn_weight_2, Tensor ffn_bias_2, Tensor? mask=None, int? mask_type=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _transformer_encoder_layer_fwd_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        i64,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        bool,
        f64,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_transformer_encoder_layer_fwd.out").effect(Effect::Outputs);
