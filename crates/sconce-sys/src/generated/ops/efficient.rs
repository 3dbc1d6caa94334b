// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_efficient_attention_backward(Tensor grad_out_, Tensor query, Tensor key, Tensor value, Tensor? bias, Tensor out, Tensor? cu_seqlens_q, Tensor? cu_seqlens_k, SymInt max_seqlen_q, SymInt max_seqlen_k, Tensor logsumexp, float dropout_p, Tensor philox_seed, Tensor philox_offset, int custom_mask_type, bool bias_requires_grad, *, float? scale=None, int? num_splits_key=None, int? window_size=None, bool shared_storage_dqdkdv=False) -> (Tensor, Tensor, Tensor, Tensor)`
pub static _efficient_attention_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        i64,
        i64,
        TensorRef,
        f64,
        TensorRef,
        TensorRef,
        i64,
        bool,
        Maybe<f64>,
        Maybe<i64>,
        Maybe<i64>,
        bool,
        *mut Tuple4<OptionalHandle, OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_efficient_attention_backward");

/// `_efficient_attention_forward(Tensor query, Tensor key, Tensor value, Tensor? bias, Tensor? cu_seqlens_q, Tensor? cu_seqlens_k, SymInt? max_seqlen_q, SymInt? max_seqlen_k, float dropout_p, int custom_mask_type, bool compute_log_sumexp=False, *, float? scale=None, Tensor? seqlen_k=None, int? window_size=None) -> (Tensor output, Tensor logsumexp, Tensor philox_seed, Tensor philox_offset, SymInt max_seqlen_batch_q, SymInt max_seqlen_batch_k)`
pub static _efficient_attention_forward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<i64>,
        Maybe<i64>,
        f64,
        i64,
        bool,
        Maybe<f64>,
        Maybe<TensorRef>,
        Maybe<i64>,
        *mut Tuple6<
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            i64,
            i64,
        >,
    ) -> Status,
> = Function::op("_efficient_attention_forward");
