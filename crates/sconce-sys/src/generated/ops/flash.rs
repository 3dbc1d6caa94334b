// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_flash_attention_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor out, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, Tensor rng_state, Tensor unused, *, float? scale=None, SymInt? window_size_left=None, SymInt? window_size_right=None, Tensor? grad_logsumexp=None) -> (Tensor, Tensor, Tensor)`
pub static _flash_attention_backward: Function<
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
        Maybe<i64>,
        Maybe<i64>,
        Maybe<TensorRef>,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_flash_attention_backward");

/// `_flash_attention_forward(Tensor query, Tensor key, Tensor value, Tensor? cum_seq_q, Tensor? cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, bool return_debug_mask, *, float? scale=None, SymInt? window_size_left=None, SymInt? window_size_right=None, Tensor? seqused_k=None, Tensor? alibi_slopes=None, Tensor? block_table=None, int? num_splits=None) -> (Tensor output, Tensor softmax_logsumexp, Tensor rng_state, Tensor unused, Tensor debug_attn_mask)`
pub static _flash_attention_forward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        i64,
        i64,
        f64,
        bool,
        bool,
        Maybe<f64>,
        Maybe<i64>,
        Maybe<i64>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<i64>,
        *mut Tuple5<
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
        >,
    ) -> Status,
> = Function::op("_flash_attention_forward");

/// `_flash_attention_forward.quantized(Tensor query, Tensor key, Tensor value, Tensor? cum_seq_q, Tensor? cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, bool return_debug_mask, Tensor? q_descale, Tensor? k_descale, Tensor? v_descale, *, float? scale=None, SymInt? window_size_left=None, SymInt? window_size_right=None, Tensor? seqused_k=None, Tensor? alibi_slopes=None) -> (Tensor output, Tensor softmax_logsumexp, Tensor rng_state, Tensor unused, Tensor debug_attn_mask)`
pub static _flash_attention_forward_quantized: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        i64,
        i64,
        f64,
        bool,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<f64>,
        Maybe<i64>,
        Maybe<i64>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut Tuple5<
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
        >,
    ) -> Status,
> = Function::op("_flash_attention_forward.quantized");

/// `_flash_attention_forward_no_dropout_inplace(Tensor(a!) out, Tensor query, Tensor key, Tensor value, Tensor? cum_seq_q, Tensor? cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, bool return_debug_mask, *, float? scale=None, SymInt? window_size_left=None, SymInt? window_size_right=None, Tensor? seqused_k=None, Tensor? alibi_slopes=None, Tensor? block_table=None, int? num_splits=None) -> Tensor softmax_logsumexp`
pub static _flash_attention_forward_no_dropout_inplace: Function<
    unsafe extern "C" fn(
        TensorMut,
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        i64,
        i64,
        f64,
        bool,
        bool,
        Maybe<f64>,
        Maybe<i64>,
        Maybe<i64>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_flash_attention_forward_no_dropout_inplace")
    .only(&[Span::ALL.since(2, 12)]);
