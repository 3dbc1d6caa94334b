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

/// `_efficientzerotensor(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static _efficientzerotensor: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_efficientzerotensor");

/// `_efficientzerotensor.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`
pub static _efficientzerotensor_out: Function<
    unsafe extern "C" fn(Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("_efficientzerotensor.out");

/// `einsum(str equation, Tensor[] tensors, *, int[]? path=None) -> Tensor`
pub static einsum: Function<
    unsafe extern "C" fn(
        Slice<u8>,
        Slice<Handle>,
        Maybe<Slice<i64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("einsum");

/// `elu(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor`
pub static elu: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        Scalar,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("elu");

/// `elu_(Tensor(a!) self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor(a!)`
pub static elu_: Function<
    unsafe extern "C" fn(TensorMut, Scalar, Scalar, Scalar, *mut ()) -> Status,
> = Function::op("elu_");

/// `elu.out(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static elu_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("elu.out");

/// `elu_backward(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, Tensor self_or_result) -> Tensor`
pub static elu_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        Scalar,
        Scalar,
        bool,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("elu_backward");

/// `elu_backward.grad_input(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, Tensor self_or_result, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static elu_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        Scalar,
        Scalar,
        bool,
        TensorRef,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("elu_backward.grad_input");

/// `embedding(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool scale_grad_by_freq=False, bool sparse=False) -> Tensor`
pub static embedding: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        bool,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("embedding");

/// `embedding.out(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool scale_grad_by_freq=False, bool sparse=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static embedding_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        bool,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("embedding.out");

/// `embedding_backward(Tensor grad, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq, bool sparse) -> Tensor`
pub static embedding_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("embedding_backward");

/// `_embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1) -> (Tensor, Tensor, Tensor, Tensor)`
pub static _embedding_bag: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        i64,
        bool,
        Maybe<TensorRef>,
        bool,
        i64,
        *mut Tuple4<OptionalHandle, OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_embedding_bag");

/// `_embedding_bag.out(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))`
pub static _embedding_bag_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        i64,
        bool,
        Maybe<TensorRef>,
        bool,
        i64,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_embedding_bag.out");

/// `embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False) -> (Tensor, Tensor, Tensor, Tensor)`
pub static embedding_bag: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        i64,
        bool,
        Maybe<TensorRef>,
        bool,
        *mut Tuple4<OptionalHandle, OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("embedding_bag");

/// `embedding_bag.padding_idx(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq, int mode, bool sparse, Tensor? per_sample_weights, bool include_last_offset, int? padding_idx) -> (Tensor, Tensor, Tensor, Tensor)`
pub static embedding_bag_padding_idx: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        i64,
        bool,
        Maybe<TensorRef>,
        bool,
        Maybe<i64>,
        *mut Tuple4<OptionalHandle, OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("embedding_bag.padding_idx");

/// `_embedding_bag_backward(Tensor grad, Tensor indices, Tensor offsets, Tensor offset2bag, Tensor bag_size, Tensor maximum_indices, SymInt num_weights, bool scale_grad_by_freq, int mode, bool sparse, Tensor? per_sample_weights, int padding_idx=-1) -> Tensor`
pub static _embedding_bag_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        bool,
        i64,
        bool,
        Maybe<TensorRef>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_embedding_bag_backward");

/// `_embedding_bag_dense_backward(Tensor grad, Tensor indices, Tensor offset2bag, Tensor bag_size, Tensor maximum_indices, SymInt num_weights, bool scale_grad_by_freq, int mode, Tensor? per_sample_weights, int padding_idx=-1) -> Tensor`
pub static _embedding_bag_dense_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        bool,
        i64,
        Maybe<TensorRef>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_embedding_bag_dense_backward");

/// `_embedding_bag_dense_backward.out(Tensor grad, Tensor indices, Tensor offset2bag, Tensor bag_size, Tensor maximum_indices, SymInt num_weights, bool scale_grad_by_freq, int mode, Tensor? per_sample_weights, int padding_idx=-1, *, Tensor(a!) out) -> Tensor(a!)`
pub static _embedding_bag_dense_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        bool,
        i64,
        Maybe<TensorRef>,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_embedding_bag_dense_backward.out");

/// `_embedding_bag_forward_only(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1) -> (Tensor, Tensor, Tensor, Tensor)`
pub static _embedding_bag_forward_only: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        i64,
        bool,
        Maybe<TensorRef>,
        bool,
        i64,
        *mut Tuple4<OptionalHandle, OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_embedding_bag_forward_only");

/// `_embedding_bag_forward_only.out(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))`
pub static _embedding_bag_forward_only_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        i64,
        bool,
        Maybe<TensorRef>,
        bool,
        i64,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_embedding_bag_forward_only.out");

/// `_embedding_bag_per_sample_weights_backward(Tensor grad, Tensor weight, Tensor indices, Tensor offsets, Tensor offset2bag, int mode, int padding_idx=-1) -> Tensor`
pub static _embedding_bag_per_sample_weights_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_embedding_bag_per_sample_weights_backward");

/// `_embedding_bag_per_sample_weights_backward.out(Tensor grad, Tensor weight, Tensor indices, Tensor offsets, Tensor offset2bag, int mode, int padding_idx=-1, *, Tensor(a!) out) -> Tensor(a!)`
pub static _embedding_bag_per_sample_weights_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_embedding_bag_per_sample_weights_backward.out");

/// `_embedding_bag_sparse_backward(Tensor grad, Tensor indices, Tensor offsets, Tensor offset2bag, Tensor bag_size, SymInt num_weights, bool scale_grad_by_freq, int mode, Tensor? per_sample_weights, int padding_idx=-1) -> Tensor`
pub static _embedding_bag_sparse_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        bool,
        i64,
        Maybe<TensorRef>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_embedding_bag_sparse_backward");

/// `embedding_dense_backward(Tensor grad_output, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq) -> Tensor`
pub static embedding_dense_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("embedding_dense_backward");

/// `embedding_dense_backward.out(Tensor grad_output, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq, *, Tensor(a!) out) -> Tensor(a!)`
pub static embedding_dense_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("embedding_dense_backward.out");

/// `embedding_renorm(Tensor self, Tensor indices, float max_norm, float norm_type) -> Tensor`
pub static embedding_renorm: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, f64, f64, *mut OptionalHandle) -> Status,
> = Function::op("embedding_renorm");

/// `embedding_renorm_(Tensor(a!) self, Tensor indices, float max_norm, float norm_type) -> Tensor(a!)`
pub static embedding_renorm_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, f64, f64, *mut ()) -> Status,
> = Function::op("embedding_renorm_");

/// `embedding_renorm.out(Tensor self, Tensor indices, float max_norm, float norm_type, *, Tensor(a!) out) -> Tensor(a!)`
pub static embedding_renorm_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, f64, f64, TensorMut, *mut ()) -> Status,
> = Function::op("embedding_renorm.out");

/// `embedding_sparse_backward(Tensor grad, Tensor indices, int num_weights, int padding_idx, bool scale_grad_by_freq) -> Tensor`
pub static embedding_sparse_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("embedding_sparse_backward");

/// `empty.memory_format(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
pub static empty_memory_format: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("empty.memory_format");

/// `empty.out(SymInt[] size, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`
pub static empty_out: Function<
    unsafe extern "C" fn(Slice<i64>, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("empty.out");

/// `_empty_affine_quantized(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, float scale=1, int zero_point=0, MemoryFormat? memory_format=contiguous_format) -> Tensor`
pub static _empty_affine_quantized: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        f64,
        i64,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_empty_affine_quantized");

/// `_empty_affine_quantized.out(SymInt[] size, *, float scale=1, int zero_point=0, MemoryFormat? memory_format=contiguous_format, Tensor(a!) out) -> Tensor(a!)`
pub static _empty_affine_quantized_out: Function<
    unsafe extern "C" fn(Slice<i64>, f64, i64, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("_empty_affine_quantized.out");

/// `empty_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
pub static empty_like: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("empty_like");

/// `empty_like.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`
pub static empty_like_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("empty_like.out");

/// `_empty_per_channel_affine_quantized(SymInt[] size, *, Tensor scales, Tensor zero_points, int axis, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=contiguous_format) -> Tensor`
pub static _empty_per_channel_affine_quantized: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        TensorRef,
        TensorRef,
        i64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_empty_per_channel_affine_quantized");

/// `_empty_per_channel_affine_quantized.out(SymInt[] size, *, Tensor scales, Tensor zero_points, int axis, MemoryFormat? memory_format=contiguous_format, Tensor(a!) out) -> Tensor(a!)`
pub static _empty_per_channel_affine_quantized_out: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        TensorRef,
        TensorRef,
        i64,
        Maybe<Code>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_empty_per_channel_affine_quantized.out");

/// `empty_permuted(SymInt[] size, int[] physical_layout, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static empty_permuted: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("empty_permuted");

/// `empty_permuted.out(SymInt[] size, int[] physical_layout, *, Tensor(a!) out) -> Tensor(a!)`
pub static empty_permuted_out: Function<
    unsafe extern "C" fn(Slice<i64>, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("empty_permuted.out");

/// `empty_quantized(int[] size, Tensor qtensor, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
pub static empty_quantized: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        TensorRef,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("empty_quantized");

/// `empty_quantized.out(int[] size, Tensor qtensor, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`
pub static empty_quantized_out: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        TensorRef,
        Maybe<Code>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("empty_quantized.out");

/// `empty_strided(SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static empty_strided: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("empty_strided");

/// `empty_strided.out(SymInt[] size, SymInt[] stride, *, Tensor(a!) out) -> Tensor(a!)`
pub static empty_strided_out: Function<
    unsafe extern "C" fn(Slice<i64>, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("empty_strided.out");

/// `eq.Scalar(Tensor self, Scalar other) -> Tensor`
pub static eq_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("eq.Scalar");

/// `eq.Tensor(Tensor self, Tensor other) -> Tensor`
pub static eq_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("eq.Tensor");

/// `eq_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static eq__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("eq_.Scalar");

/// `eq_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static eq__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("eq_.Tensor");

/// `eq.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static eq_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("eq.Scalar_out");

/// `eq.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static eq_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("eq.Tensor_out");

/// `equal(Tensor self, Tensor other) -> bool`
pub static equal: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut i64) -> Status,
> = Function::op("equal");

/// `erf(Tensor self) -> Tensor`
pub static erf: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("erf");

/// `erf_(Tensor(a!) self) -> Tensor(a!)`
pub static erf_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "erf_",
);

/// `erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static erf_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("erf.out");

/// `erfc(Tensor self) -> Tensor`
pub static erfc: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("erfc");

/// `erfc_(Tensor(a!) self) -> Tensor(a!)`
pub static erfc_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "erfc_",
);

/// `erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static erfc_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("erfc.out");

/// `erfinv(Tensor self) -> Tensor`
pub static erfinv: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("erfinv");

/// `erfinv_(Tensor(a!) self) -> Tensor(a!)`
pub static erfinv_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "erfinv_",
);

/// `erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static erfinv_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("erfinv.out");

/// `_euclidean_dist(Tensor x1, Tensor x2) -> Tensor`
pub static _euclidean_dist: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_euclidean_dist");

/// `_euclidean_dist.out(Tensor x1, Tensor x2, *, Tensor(a!) out) -> Tensor(a!)`
pub static _euclidean_dist_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_euclidean_dist.out");

/// `exp(Tensor self) -> Tensor`
pub static exp: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("exp");

/// `exp_(Tensor(a!) self) -> Tensor(a!)`
pub static exp_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "exp_",
);

/// `exp.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static exp_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("exp.out");

/// `exp2(Tensor self) -> Tensor`
pub static exp2: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("exp2");

/// `exp2_(Tensor(a!) self) -> Tensor(a!)`
pub static exp2_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "exp2_",
);

/// `exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static exp2_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("exp2.out");

/// `expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a)`
pub static expand: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, *mut OptionalHandle) -> Status,
> = Function::op("expand");

/// `expand_as(Tensor(a) self, Tensor other) -> Tensor(a)`
pub static expand_as: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("expand_as");

/// `expand_copy(Tensor self, SymInt[] size, *, bool implicit=False) -> Tensor`
pub static expand_copy: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, *mut OptionalHandle) -> Status,
> = Function::op("expand_copy");

/// `expand_copy.out(Tensor self, SymInt[] size, *, bool implicit=False, Tensor(a!) out) -> Tensor(a!)`
pub static expand_copy_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, TensorMut, *mut ()) -> Status,
> = Function::op("expand_copy.out");

/// `expm1(Tensor self) -> Tensor`
pub static expm1: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("expm1");

/// `expm1_(Tensor(a!) self) -> Tensor(a!)`
pub static expm1_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "expm1_",
);

/// `expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static expm1_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("expm1.out");

/// `exponential(Tensor self, float lambd=1, *, Generator? generator=None) -> Tensor`
pub static exponential: Function<
    unsafe extern "C" fn(TensorRef, f64, Maybe<Generator>, *mut OptionalHandle) -> Status,
> = Function::op("exponential");

/// `exponential_(Tensor(a!) self, float lambd=1, *, Generator? generator=None) -> Tensor(a!)`
pub static exponential_: Function<
    unsafe extern "C" fn(TensorMut, f64, Maybe<Generator>, *mut ()) -> Status,
> = Function::op("exponential_");

/// `exponential.out(Tensor self, float lambd=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static exponential_out: Function<
    unsafe extern "C" fn(TensorRef, f64, Maybe<Generator>, TensorMut, *mut ()) -> Status,
> = Function::op("exponential.out");

/// `eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static eye: Function<
    unsafe extern "C" fn(
        i64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("eye");

/// `eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static eye_m: Function<
    unsafe extern "C" fn(
        i64,
        i64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("eye.m");

/// `eye.m_out(SymInt n, SymInt m, *, Tensor(a!) out) -> Tensor(a!)`
pub static eye_m_out: Function<
    unsafe extern "C" fn(i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("eye.m_out");

/// `eye.out(SymInt n, *, Tensor(a!) out) -> Tensor(a!)`
pub static eye_out: Function<unsafe extern "C" fn(i64, TensorMut, *mut ()) -> Status> = Function::op(
    "eye.out",
);
