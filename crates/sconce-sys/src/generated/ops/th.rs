// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `thnn_conv2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0) -> Tensor`
pub static thnn_conv2d: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("thnn_conv2d");

/// `thnn_conv2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static thnn_conv2d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("thnn_conv2d.out");

/// `_thnn_differentiable_gru_cell_backward(Tensor grad_hy, Tensor input_gates, Tensor hidden_gates, Tensor hx, Tensor? input_bias, Tensor? hidden_bias) -> (Tensor, Tensor, Tensor, Tensor, Tensor)`
pub static _thnn_differentiable_gru_cell_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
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
> = Function::op("_thnn_differentiable_gru_cell_backward");

/// `_thnn_differentiable_lstm_cell_backward(Tensor? grad_hy, Tensor? grad_cy, Tensor input_gates, Tensor hidden_gates, Tensor? input_bias, Tensor? hidden_bias, Tensor cx, Tensor cy) -> (Tensor, Tensor, Tensor, Tensor, Tensor)`
pub static _thnn_differentiable_lstm_cell_backward: Function<
    unsafe extern "C" fn(
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorRef,
        TensorRef,
        *mut Tuple5<
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
        >,
    ) -> Status,
> = Function::op("_thnn_differentiable_lstm_cell_backward");

/// `_thnn_fused_gru_cell(Tensor input_gates, Tensor hidden_gates, Tensor hx, Tensor? input_bias=None, Tensor? hidden_bias=None) -> (Tensor, Tensor)`
pub static _thnn_fused_gru_cell: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_thnn_fused_gru_cell");

/// `_thnn_fused_gru_cell.out(Tensor input_gates, Tensor hidden_gates, Tensor hx, Tensor? input_bias=None, Tensor? hidden_bias=None, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static _thnn_fused_gru_cell_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_thnn_fused_gru_cell.out");

/// `_thnn_fused_gru_cell_backward(Tensor grad_hy, Tensor workspace, bool has_bias) -> (Tensor, Tensor, Tensor, Tensor, Tensor)`
pub static _thnn_fused_gru_cell_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        bool,
        *mut Tuple5<
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
        >,
    ) -> Status,
> = Function::op("_thnn_fused_gru_cell_backward");

/// `_thnn_fused_gru_cell_backward.out(Tensor grad_hy, Tensor workspace, bool has_bias, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3, Tensor(e!) out4) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!), Tensor(e!))`
pub static _thnn_fused_gru_cell_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        bool,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_thnn_fused_gru_cell_backward.out");

/// `_thnn_fused_lstm_cell(Tensor input_gates, Tensor hidden_gates, Tensor cx, Tensor? input_bias=None, Tensor? hidden_bias=None) -> (Tensor, Tensor, Tensor)`
pub static _thnn_fused_lstm_cell: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_thnn_fused_lstm_cell");

/// `_thnn_fused_lstm_cell.out(Tensor input_gates, Tensor hidden_gates, Tensor cx, Tensor? input_bias=None, Tensor? hidden_bias=None, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`
pub static _thnn_fused_lstm_cell_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_thnn_fused_lstm_cell.out");

/// `_thnn_fused_lstm_cell_backward(Tensor? grad_hy, Tensor? grad_cy, Tensor cx, Tensor cy, Tensor workspace, bool has_bias) -> (Tensor, Tensor, Tensor, Tensor, Tensor)`
pub static _thnn_fused_lstm_cell_backward: Function<
    unsafe extern "C" fn(
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        *mut Tuple5<
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
        >,
    ) -> Status,
> = Function::op("_thnn_fused_lstm_cell_backward");

/// `_thnn_fused_lstm_cell_backward_impl(Tensor? grad_hy, Tensor? grad_cy, Tensor cx, Tensor cy, Tensor workspace, bool has_bias) -> (Tensor, Tensor, Tensor)`
pub static _thnn_fused_lstm_cell_backward_impl: Function<
    unsafe extern "C" fn(
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_thnn_fused_lstm_cell_backward_impl");

/// `_thnn_fused_lstm_cell_backward_impl.out(Tensor? grad_hy, Tensor? grad_cy, Tensor cx, Tensor cy, Tensor workspace, bool has_bias, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`
pub static _thnn_fused_lstm_cell_backward_impl_out: Function<
    unsafe extern "C" fn(
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_thnn_fused_lstm_cell_backward_impl.out");

/// `threshold(Tensor self, Scalar threshold, Scalar value) -> Tensor`
pub static threshold: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("threshold");

/// `threshold_(Tensor(a!) self, Scalar threshold, Scalar value) -> Tensor(a!)`
pub static threshold_: Function<
    unsafe extern "C" fn(TensorMut, Scalar, Scalar, *mut ()) -> Status,
> = Function::op("threshold_");

/// `threshold.out(Tensor self, Scalar threshold, Scalar value, *, Tensor(a!) out) -> Tensor(a!)`
pub static threshold_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("threshold.out");

/// `threshold_backward(Tensor grad_output, Tensor self, Scalar threshold) -> Tensor`
pub static threshold_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("threshold_backward");

/// `threshold_backward.grad_input(Tensor grad_output, Tensor self, Scalar threshold, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static threshold_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("threshold_backward.grad_input");

/// `tile(Tensor self, SymInt[] dims) -> Tensor`
pub static tile: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("tile");

/// `to.device(Tensor(a) self, Device device, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`
pub static to_device: Function<
    unsafe extern "C" fn(
        TensorRef,
        Device,
        Code,
        bool,
        bool,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("to.device");

/// `to.dtype(Tensor(a) self, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`
pub static to_dtype: Function<
    unsafe extern "C" fn(
        TensorRef,
        Code,
        bool,
        bool,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("to.dtype");

/// `to.dtype_layout(Tensor(a) self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`
pub static to_dtype_layout: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        bool,
        bool,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("to.dtype_layout");

/// `to.other(Tensor(a) self, Tensor other, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`
pub static to_other: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        bool,
        bool,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("to.other");

/// `_to_copy(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool non_blocking=False, MemoryFormat? memory_format=None) -> Tensor`
pub static _to_copy: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        bool,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_to_copy");

/// `_to_copy.out(Tensor self, *, bool non_blocking=False, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`
pub static _to_copy_out: Function<
    unsafe extern "C" fn(TensorRef, bool, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("_to_copy.out");

/// `_to_cpu(Tensor[] tensors) -> Tensor[]`
pub static _to_cpu: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_to_cpu");

/// `_to_dense(Tensor self, ScalarType? dtype=None, bool? masked_grad=None) -> Tensor`
pub static _to_dense: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Code>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_to_dense");

/// `_to_dense.out(Tensor self, ScalarType? dtype=None, bool? masked_grad=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _to_dense_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Code>,
        Maybe<bool>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_to_dense.out");

/// `to_dense(Tensor self, ScalarType? dtype=None, *, bool? masked_grad=None) -> Tensor`
pub static to_dense: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Code>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("to_dense");

/// `to_dense_backward(Tensor grad, Tensor input, bool? masked_grad=None) -> Tensor`
pub static to_dense_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("to_dense_backward");

/// `to_mkldnn(Tensor self, ScalarType? dtype=None) -> Tensor`
pub static to_mkldnn: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Code>, *mut OptionalHandle) -> Status,
> = Function::op("to_mkldnn");

/// `to_mkldnn.out(Tensor self, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static to_mkldnn_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("to_mkldnn.out");

/// `to_mkldnn_backward(Tensor grad, Tensor input) -> Tensor`
pub static to_mkldnn_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("to_mkldnn_backward");

/// `to_padded_tensor(Tensor self, float padding, SymInt[]? output_size=None) -> Tensor`
pub static to_padded_tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        Maybe<Slice<i64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("to_padded_tensor");

/// `to_padded_tensor.out(Tensor self, float padding, SymInt[]? output_size=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static to_padded_tensor_out: Function<
    unsafe extern "C" fn(TensorRef, f64, Maybe<Slice<i64>>, TensorMut, *mut ()) -> Status,
> = Function::op("to_padded_tensor.out");

/// `_to_sparse(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None) -> Tensor`
pub static _to_sparse: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Code>,
        Maybe<Slice<i64>>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_to_sparse");

/// `_to_sparse.sparse_dim(Tensor self, int sparse_dim) -> Tensor`
pub static _to_sparse_sparse_dim: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("_to_sparse.sparse_dim");

/// `_to_sparse.out(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None, Tensor(a!) out) -> Tensor(a!)`
pub static _to_sparse_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Code>,
        Maybe<Slice<i64>>,
        Maybe<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_to_sparse.out");

/// `_to_sparse.sparse_dim_out(Tensor self, int sparse_dim, *, Tensor(a!) out) -> Tensor(a!)`
pub static _to_sparse_sparse_dim_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("_to_sparse.sparse_dim_out");

/// `to_sparse(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None) -> Tensor`
pub static to_sparse: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Code>,
        Maybe<Slice<i64>>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("to_sparse");

/// `to_sparse.sparse_dim(Tensor self, int sparse_dim) -> Tensor`
pub static to_sparse_sparse_dim: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("to_sparse.sparse_dim");

/// `_to_sparse_bsc(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor`
pub static _to_sparse_bsc: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_to_sparse_bsc");

/// `_to_sparse_bsc.out(Tensor self, int[2] blocksize, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _to_sparse_bsc_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, Maybe<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("_to_sparse_bsc.out");

/// `to_sparse_bsc(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor`
pub static to_sparse_bsc: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("to_sparse_bsc");

/// `_to_sparse_bsr(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor`
pub static _to_sparse_bsr: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_to_sparse_bsr");

/// `_to_sparse_bsr.out(Tensor self, int[2] blocksize, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _to_sparse_bsr_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, Maybe<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("_to_sparse_bsr.out");

/// `to_sparse_bsr(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor`
pub static to_sparse_bsr: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("to_sparse_bsr");

/// `_to_sparse_csc(Tensor self, int? dense_dim=None) -> Tensor`
pub static _to_sparse_csc: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, *mut OptionalHandle) -> Status,
> = Function::op("_to_sparse_csc");

/// `_to_sparse_csc.out(Tensor self, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _to_sparse_csc_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("_to_sparse_csc.out");

/// `to_sparse_csc(Tensor self, int? dense_dim=None) -> Tensor`
pub static to_sparse_csc: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, *mut OptionalHandle) -> Status,
> = Function::op("to_sparse_csc");

/// `_to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor`
pub static _to_sparse_csr: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, *mut OptionalHandle) -> Status,
> = Function::op("_to_sparse_csr");

/// `_to_sparse_csr.out(Tensor self, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _to_sparse_csr_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("_to_sparse_csr.out");

/// `to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor`
pub static to_sparse_csr: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, *mut OptionalHandle) -> Status,
> = Function::op("to_sparse_csr");

/// `_to_sparse_semi_structured(Tensor dense) -> (Tensor, Tensor)`
pub static _to_sparse_semi_structured: Function<
    unsafe extern "C" fn(
        TensorRef,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_to_sparse_semi_structured");

/// `topk(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True) -> (Tensor values, Tensor indices)`
pub static topk: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        i64,
        bool,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("topk");

/// `topk.values(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
pub static topk_values: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        i64,
        bool,
        bool,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("topk.values");

/// `trace(Tensor self) -> Tensor`
pub static trace: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("trace");

/// `trace.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static trace_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("trace.out");

/// `trace_backward(Tensor grad, SymInt[] sizes) -> Tensor`
pub static trace_backward: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("trace_backward");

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
> = Function::op("_transform_bias_rescale_qkv.out");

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
> = Function::op("_transformer_encoder_layer_fwd.out");

/// `transpose.int(Tensor(a) self, int dim0, int dim1) -> Tensor(a)`
pub static transpose_int: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("transpose.int");

/// `transpose_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)`
pub static transpose_: Function<
    unsafe extern "C" fn(TensorMut, i64, i64, *mut ()) -> Status,
> = Function::op("transpose_");

/// `transpose_copy.int(Tensor self, int dim0, int dim1) -> Tensor`
pub static transpose_copy_int: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("transpose_copy.int");

/// `transpose_copy.int_out(Tensor self, int dim0, int dim1, *, Tensor(a!) out) -> Tensor(a!)`
pub static transpose_copy_int_out: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("transpose_copy.int_out");

/// `trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor`
pub static trapezoid_dx: Function<
    unsafe extern "C" fn(TensorRef, Scalar, i64, *mut OptionalHandle) -> Status,
> = Function::op("trapezoid.dx");

/// `trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`
pub static trapezoid_x: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("trapezoid.x");

/// `trapz.dx(Tensor y, *, float dx=1, int dim=-1) -> Tensor`
pub static trapz_dx: Function<
    unsafe extern "C" fn(TensorRef, f64, i64, *mut OptionalHandle) -> Status,
> = Function::op("trapz.dx");

/// `trapz.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`
pub static trapz_x: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("trapz.x");

/// `triangular_solve(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool unitriangular=False) -> (Tensor solution, Tensor cloned_coefficient)`
pub static triangular_solve: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        bool,
        bool,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("triangular_solve");

/// `triangular_solve.X(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool unitriangular=False, *, Tensor(a!) X, Tensor(b!) M) -> (Tensor(a!) solution, Tensor(b!) cloned_coefficient)`
pub static triangular_solve_X: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        bool,
        bool,
        bool,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("triangular_solve.X");

/// `tril(Tensor self, SymInt diagonal=0) -> Tensor`
pub static tril: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("tril");

/// `tril_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)`
pub static tril_: Function<unsafe extern "C" fn(TensorMut, i64, *mut ()) -> Status> = Function::op(
    "tril_",
);

/// `tril.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static tril_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("tril.out");

/// `tril_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static tril_indices: Function<
    unsafe extern "C" fn(
        i64,
        i64,
        i64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("tril_indices");

/// `tril_indices.out(int row, int col, int offset=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static tril_indices_out: Function<
    unsafe extern "C" fn(i64, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("tril_indices.out");

/// `_trilinear(Tensor i1, Tensor i2, Tensor i3, int[] expand1, int[] expand2, int[] expand3, int[] sumdim, int unroll_dim=1) -> Tensor`
pub static _trilinear: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_trilinear");

/// `_trilinear.out(Tensor i1, Tensor i2, Tensor i3, int[] expand1, int[] expand2, int[] expand3, int[] sumdim, int unroll_dim=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static _trilinear_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_trilinear.out");

/// `triplet_margin_loss(Tensor anchor, Tensor positive, Tensor negative, float margin=1.0, float p=2, float eps=1e-06, bool swap=False, int reduction=Mean) -> Tensor`
pub static triplet_margin_loss: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        f64,
        f64,
        f64,
        bool,
        Code,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("triplet_margin_loss");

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
> = Function::op("_triton_multi_head_attention.out");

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
> = Function::op("_triton_scaled_dot_attention.out");

/// `triu(Tensor self, SymInt diagonal=0) -> Tensor`
pub static triu: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("triu");

/// `triu_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)`
pub static triu_: Function<unsafe extern "C" fn(TensorMut, i64, *mut ()) -> Status> = Function::op(
    "triu_",
);

/// `triu.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static triu_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("triu.out");

/// `triu_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static triu_indices: Function<
    unsafe extern "C" fn(
        i64,
        i64,
        i64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("triu_indices");

/// `triu_indices.out(int row, int col, int offset=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static triu_indices_out: Function<
    unsafe extern "C" fn(i64, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("triu_indices.out");

/// `true_divide.Scalar(Tensor self, Scalar other) -> Tensor`
pub static true_divide_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("true_divide.Scalar");

/// `true_divide.Tensor(Tensor self, Tensor other) -> Tensor`
pub static true_divide_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("true_divide.Tensor");

/// `true_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static true_divide__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("true_divide_.Scalar");

/// `true_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static true_divide__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("true_divide_.Tensor");

/// `true_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static true_divide_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("true_divide.out");

/// `trunc(Tensor self) -> Tensor`
pub static trunc: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("trunc");

/// `trunc_(Tensor(a!) self) -> Tensor(a!)`
pub static trunc_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "trunc_",
);

/// `trunc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static trunc_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("trunc.out");

/// `type_as(Tensor self, Tensor other) -> Tensor`
pub static type_as: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("type_as");
