// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_scaled_addmm(Tensor self, Tensor mat1, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, int[] contraction_dim=[], *, Scalar beta=1, Scalar alpha=1, bool use_fast_accum=False) -> Tensor`
pub static _scaled_addmm: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<Handle>,
        Slice<i64>,
        Slice<i64>,
        Slice<Handle>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Scalar,
        Scalar,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_scaled_addmm").only(&[Span::ALL.since(2, 15)]);

/// `_scaled_addmm_(Tensor(a!) self, Tensor mat1, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, int[] contraction_dim=[], *, Scalar beta=1, Scalar alpha=1, bool use_fast_accum=False) -> Tensor(a!)`
pub static _scaled_addmm_: Function<
    unsafe extern "C" fn(
        TensorMut,
        TensorRef,
        TensorRef,
        Slice<Handle>,
        Slice<i64>,
        Slice<i64>,
        Slice<Handle>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Scalar,
        Scalar,
        bool,
        *mut (),
    ) -> Status,
> = Function::op("_scaled_addmm_").only(&[Span::ALL.since(2, 15)]);

/// `_scaled_addmm.out(Tensor self, Tensor mat1, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, int[] contraction_dim=[], *, Scalar beta=1, Scalar alpha=1, bool use_fast_accum=False, Tensor(a!) out) -> Tensor(a!)`
pub static _scaled_addmm_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<Handle>,
        Slice<i64>,
        Slice<i64>,
        Slice<Handle>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Scalar,
        Scalar,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_scaled_addmm.out")
    .effect(Effect::Outputs)
    .only(&[Span::ALL.since(2, 15)]);

/// `scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool enable_gqa=False) -> Tensor`
pub static scaled_dot_product_attention: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        f64,
        bool,
        Maybe<f64>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("scaled_dot_product_attention");

/// `_scaled_dot_product_attention_math(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, Tensor? dropout_mask=None, *, float? scale=None, bool enable_gqa=False) -> (Tensor, Tensor)`
pub static _scaled_dot_product_attention_math: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        f64,
        bool,
        Maybe<TensorRef>,
        Maybe<f64>,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_scaled_dot_product_attention_math");

/// `_scaled_dot_product_attention_math_for_mps(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, Tensor? dropout_mask=None, *, float? scale=None, bool enable_gqa=False) -> (Tensor, Tensor)`
pub static _scaled_dot_product_attention_math_for_mps: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        f64,
        bool,
        Maybe<TensorRef>,
        Maybe<f64>,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_scaled_dot_product_attention_math_for_mps");

/// `_scaled_dot_product_cudnn_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_bias, bool compute_log_sumexp, float dropout_p=0.0, bool is_causal=False, bool return_debug_mask=False, *, float? scale=None) -> (Tensor output, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, Tensor philox_seed, Tensor philox_offset, Tensor debug_attn_mask)`
pub static _scaled_dot_product_cudnn_attention: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        bool,
        f64,
        bool,
        bool,
        Maybe<f64>,
        *mut Tuple9<
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            i64,
            i64,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
        >,
    ) -> Status,
> = Function::op("_scaled_dot_product_cudnn_attention");

/// `_scaled_dot_product_cudnn_attention_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor out, Tensor logsumexp, Tensor philox_seed, Tensor philox_offset, Tensor attn_bias, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, *, float? scale=None) -> (Tensor, Tensor, Tensor)`
pub static _scaled_dot_product_cudnn_attention_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        f64,
        bool,
        Maybe<f64>,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_scaled_dot_product_cudnn_attention_backward");

/// `_scaled_dot_product_efficient_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_bias, bool compute_log_sumexp, float dropout_p=0.0, bool is_causal=False, *, float? scale=None) -> (Tensor output, Tensor log_sumexp, Tensor philox_seed, Tensor philox_offset)`
pub static _scaled_dot_product_efficient_attention: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        bool,
        f64,
        bool,
        Maybe<f64>,
        *mut Tuple4<OptionalHandle, OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_scaled_dot_product_efficient_attention");

/// `_scaled_dot_product_efficient_attention_backward(Tensor grad_out_, Tensor query, Tensor key, Tensor value, Tensor attn_bias, Tensor out, Tensor logsumexp, Tensor philox_seed, Tensor philox_offset, float dropout_p, bool[4] grad_input_mask, bool is_causal=False, *, float? scale=None) -> (Tensor, Tensor, Tensor, Tensor)`
pub static _scaled_dot_product_efficient_attention_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        f64,
        Slice<bool>,
        bool,
        Maybe<f64>,
        *mut Tuple4<OptionalHandle, OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_scaled_dot_product_efficient_attention_backward");

/// `_scaled_dot_product_flash_attention(Tensor query, Tensor key, Tensor value, float dropout_p=0.0, bool is_causal=False, bool return_debug_mask=False, *, float? scale=None) -> (Tensor output, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, Tensor rng_state, Tensor unused, Tensor debug_attn_mask)`
pub static _scaled_dot_product_flash_attention: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        f64,
        bool,
        bool,
        Maybe<f64>,
        *mut Tuple9<
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            i64,
            i64,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
        >,
    ) -> Status,
> = Function::op("_scaled_dot_product_flash_attention");

/// `_scaled_dot_product_flash_attention.quantized(Tensor query, Tensor key, Tensor value, Tensor? q_descale, Tensor? k_descale, Tensor? v_descale, float dropout_p=0.0, bool is_causal=False, bool return_debug_mask=False, *, float? scale=None) -> (Tensor output, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, Tensor rng_state, Tensor unused, Tensor debug_attn_mask)`
pub static _scaled_dot_product_flash_attention_quantized: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        f64,
        bool,
        bool,
        Maybe<f64>,
        *mut Tuple9<
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            i64,
            i64,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
        >,
    ) -> Status,
> = Function::op("_scaled_dot_product_flash_attention.quantized");

/// `_scaled_dot_product_flash_attention_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor out, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, Tensor philox_seed, Tensor philox_offset, *, float? scale=None) -> (Tensor grad_query, Tensor grad_key, Tensor grad_value)`
pub static _scaled_dot_product_flash_attention_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        f64,
        bool,
        TensorRef,
        TensorRef,
        Maybe<f64>,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_scaled_dot_product_flash_attention_backward");

/// `_scaled_dot_product_flash_attention_for_cpu(Tensor query, Tensor key, Tensor value, float dropout_p=0.0, bool is_causal=False, *, Tensor? attn_mask=None, float? scale=None) -> (Tensor output, Tensor logsumexp)`
pub static _scaled_dot_product_flash_attention_for_cpu: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        f64,
        bool,
        Maybe<TensorRef>,
        Maybe<f64>,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_scaled_dot_product_flash_attention_for_cpu");

/// `_scaled_dot_product_flash_attention_for_cpu_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor out, Tensor logsumexp, float dropout_p, bool is_causal, *, Tensor? attn_mask=None, float? scale=None) -> (Tensor grad_query, Tensor grad_key, Tensor grad_value)`
pub static _scaled_dot_product_flash_attention_for_cpu_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        f64,
        bool,
        Maybe<TensorRef>,
        Maybe<f64>,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_scaled_dot_product_flash_attention_for_cpu_backward");

/// `_scaled_dot_product_fused_attention_overrideable(Tensor query, Tensor key, Tensor value, Tensor? attn_bias=None, float dropout_p=0.0, bool is_causal=False, bool return_debug_mask=False, *, float? scale=None) -> (Tensor output, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, Tensor philox_seed, Tensor philox_offset, Tensor debug_attn_mask)`
pub static _scaled_dot_product_fused_attention_overrideable: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        f64,
        bool,
        bool,
        Maybe<f64>,
        *mut Tuple9<
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            i64,
            i64,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
        >,
    ) -> Status,
> = Function::op("_scaled_dot_product_fused_attention_overrideable");

/// `_scaled_dot_product_fused_attention_overrideable_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor attn_bias, bool[4] grad_input_mask, Tensor out, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, Tensor philox_seed, Tensor philox_offset, *, float? scale=None) -> (Tensor grad_query, Tensor grad_key, Tensor grad_value, Tensor grad_attn_bias)`
pub static _scaled_dot_product_fused_attention_overrideable_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<bool>,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        f64,
        bool,
        TensorRef,
        TensorRef,
        Maybe<f64>,
        *mut Tuple4<OptionalHandle, OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_scaled_dot_product_fused_attention_overrideable_backward");

/// `_scaled_grouped_mm(Tensor self, Tensor mat2, Tensor scale_a, Tensor scale_b, Tensor? offs=None, Tensor? bias=None, Tensor? scale_result=None, ScalarType? out_dtype=None, bool use_fast_accum=False) -> Tensor`
pub static _scaled_grouped_mm: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<Code>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_scaled_grouped_mm");

/// `_scaled_grouped_mm_v2(Tensor self, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, Tensor? offs=None, Tensor? bias=None, ScalarType? out_dtype=None, int[] contraction_dim=[], bool use_fast_accum=False) -> Tensor`
pub static _scaled_grouped_mm_v2: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<Handle>,
        Slice<i64>,
        Slice<i64>,
        Slice<Handle>,
        Slice<i64>,
        Slice<i64>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<Code>,
        Slice<i64>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_scaled_grouped_mm_v2");

/// `_scaled_grouped_mm_v2.out(Tensor self, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, Tensor? offs=None, Tensor? bias=None, ScalarType? out_dtype=None, int[] contraction_dim=[], bool use_fast_accum=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static _scaled_grouped_mm_v2_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<Handle>,
        Slice<i64>,
        Slice<i64>,
        Slice<Handle>,
        Slice<i64>,
        Slice<i64>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<Code>,
        Slice<i64>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_scaled_grouped_mm_v2.out")
    .effect(Effect::Outputs)
    .only(&[Span::ALL.since(2, 14)]);

/// `_scaled_mm(Tensor self, Tensor mat2, Tensor scale_a, Tensor scale_b, Tensor? bias=None, Tensor? scale_result=None, ScalarType? out_dtype=None, bool use_fast_accum=False) -> Tensor`
pub static _scaled_mm: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<Code>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_scaled_mm");

/// `_scaled_mm.out(Tensor self, Tensor mat2, Tensor scale_a, Tensor scale_b, Tensor? bias=None, Tensor? scale_result=None, ScalarType? out_dtype=None, bool use_fast_accum=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static _scaled_mm_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<Code>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_scaled_mm.out").effect(Effect::Outputs);

/// `_scaled_mm_v2(Tensor self, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, Tensor? bias, ScalarType? out_dtype, int[] contraction_dim=[], bool use_fast_accum=False) -> Tensor`
pub static _scaled_mm_v2: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<Handle>,
        Slice<i64>,
        Slice<i64>,
        Slice<Handle>,
        Slice<i64>,
        Slice<i64>,
        Maybe<TensorRef>,
        Maybe<Code>,
        Slice<i64>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_scaled_mm_v2");

/// `_scaled_mm_v2.out(Tensor self, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, Tensor? bias, ScalarType? out_dtype, int[] contraction_dim=[], bool use_fast_accum=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static _scaled_mm_v2_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<Handle>,
        Slice<i64>,
        Slice<i64>,
        Slice<Handle>,
        Slice<i64>,
        Slice<i64>,
        Maybe<TensorRef>,
        Maybe<Code>,
        Slice<i64>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_scaled_mm_v2.out").effect(Effect::Outputs);
