// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `cudnn_affine_grid_generator(Tensor theta, int N, int C, int H, int W) -> Tensor grid`
pub static cudnn_affine_grid_generator: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("cudnn_affine_grid_generator");

/// `cudnn_affine_grid_generator.out(Tensor theta, int N, int C, int H, int W, *, Tensor(a!) out) -> Tensor(a!)`
pub static cudnn_affine_grid_generator_out: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("cudnn_affine_grid_generator.out").effect(Effect::Outputs);

/// `cudnn_affine_grid_generator_backward(Tensor grad, int N, int C, int H, int W) -> Tensor grad_theta`
pub static cudnn_affine_grid_generator_backward: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("cudnn_affine_grid_generator_backward");

/// `cudnn_affine_grid_generator_backward.out(Tensor grad, int N, int C, int H, int W, *, Tensor(a!) out) -> Tensor(a!)`
pub static cudnn_affine_grid_generator_backward_out: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("cudnn_affine_grid_generator_backward.out").effect(Effect::Outputs);

/// `_cudnn_attention_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor out, Tensor logsumexp, Tensor philox_seed, Tensor philox_offset, Tensor attn_bias, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, *, float? scale=None) -> (Tensor, Tensor, Tensor)`
pub static _cudnn_attention_backward: Function<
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
> = Function::op("_cudnn_attention_backward");

/// `_cudnn_attention_forward(Tensor query, Tensor key, Tensor value, Tensor? attn_bias, Tensor? cum_seq_q, Tensor? cum_seq_k, SymInt max_q, SymInt max_k, bool compute_log_sumexp, float dropout_p=0.0, bool is_causal=False, bool return_debug_mask=False, *, float? scale=None, Tensor? seqused_k=None, Tensor? block_table=None) -> (Tensor output, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, Tensor philox_seed, Tensor philox_offset, Tensor debug_attn_mask)`
pub static _cudnn_attention_forward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        i64,
        i64,
        bool,
        f64,
        bool,
        bool,
        Maybe<f64>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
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
> = Function::op("_cudnn_attention_forward");

/// `_cudnn_attention_forward_no_dropout_inplace(Tensor(a!) out, Tensor query, Tensor key, Tensor value, Tensor cum_seq_q, Tensor? cum_seq_k, SymInt max_q, SymInt max_k, bool is_causal=False, *, float? scale=None, Tensor? seqused_k=None, Tensor? block_table=None) -> Tensor logsumexp`
pub static _cudnn_attention_forward_no_dropout_inplace: Function<
    unsafe extern "C" fn(
        TensorMut,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        i64,
        i64,
        bool,
        Maybe<f64>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_cudnn_attention_forward_no_dropout_inplace")
    .only(&[Span::ALL.since(2, 15)]);

/// `cudnn_batch_norm(Tensor input, Tensor weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float exponential_average_factor, float epsilon) -> (Tensor, Tensor, Tensor, Tensor)`
pub static cudnn_batch_norm: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        bool,
        f64,
        f64,
        *mut Tuple4<OptionalHandle, OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("cudnn_batch_norm");

/// `cudnn_batch_norm.out(Tensor input, Tensor weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float exponential_average_factor, float epsilon, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))`
pub static cudnn_batch_norm_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        bool,
        f64,
        f64,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("cudnn_batch_norm.out").effect(Effect::Outputs);

/// `cudnn_batch_norm_backward(Tensor input, Tensor grad_output, Tensor weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var, float epsilon, Tensor reserveSpace) -> (Tensor, Tensor, Tensor)`
pub static cudnn_batch_norm_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        f64,
        TensorRef,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("cudnn_batch_norm_backward");

/// `cudnn_batch_norm_backward.out(Tensor input, Tensor grad_output, Tensor weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var, float epsilon, Tensor reserveSpace, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`
pub static cudnn_batch_norm_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        f64,
        TensorRef,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("cudnn_batch_norm_backward.out").effect(Effect::Outputs);

/// `cudnn_convolution(Tensor self, Tensor weight, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, bool allow_tf32) -> Tensor`
pub static cudnn_convolution: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        bool,
        bool,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("cudnn_convolution");

/// `cudnn_convolution.out(Tensor self, Tensor weight, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, bool allow_tf32, *, Tensor(a!) out) -> Tensor(a!)`
pub static cudnn_convolution_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        bool,
        bool,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("cudnn_convolution.out").effect(Effect::Outputs);

/// `cudnn_convolution_add_relu(Tensor self, Tensor weight, Tensor z, Scalar? alpha, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, SymInt groups) -> Tensor`
pub static cudnn_convolution_add_relu: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<Scalar>,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("cudnn_convolution_add_relu");

/// `cudnn_convolution_add_relu.out(Tensor self, Tensor weight, Tensor z, Scalar? alpha, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)`
pub static cudnn_convolution_add_relu_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<Scalar>,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("cudnn_convolution_add_relu.out").effect(Effect::Outputs);

/// `cudnn_convolution_relu(Tensor self, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, SymInt groups) -> Tensor`
pub static cudnn_convolution_relu: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("cudnn_convolution_relu");

/// `cudnn_convolution_relu.out(Tensor self, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)`
pub static cudnn_convolution_relu_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("cudnn_convolution_relu.out").effect(Effect::Outputs);

/// `cudnn_convolution_transpose(Tensor self, Tensor weight, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, bool allow_tf32) -> Tensor`
pub static cudnn_convolution_transpose: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        bool,
        bool,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("cudnn_convolution_transpose");

/// `cudnn_convolution_transpose.out(Tensor self, Tensor weight, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, bool allow_tf32, *, Tensor(a!) out) -> Tensor(a!)`
pub static cudnn_convolution_transpose_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        bool,
        bool,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("cudnn_convolution_transpose.out").effect(Effect::Outputs);

/// `_cudnn_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank, bool deterministic, bool zero_infinity) -> (Tensor, Tensor)`
pub static _cudnn_ctc_loss: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        i64,
        bool,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_cudnn_ctc_loss");

/// `_cudnn_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank, bool deterministic, bool zero_infinity) -> (Tensor, Tensor)`
pub static _cudnn_ctc_loss_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        bool,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_cudnn_ctc_loss.Tensor");

/// `_cudnn_ctc_loss.out(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank, bool deterministic, bool zero_infinity, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static _cudnn_ctc_loss_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        i64,
        bool,
        bool,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_cudnn_ctc_loss.out").effect(Effect::Outputs);

/// `cudnn_grid_sampler(Tensor self, Tensor grid) -> Tensor output`
pub static cudnn_grid_sampler: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("cudnn_grid_sampler");

/// `cudnn_grid_sampler.out(Tensor self, Tensor grid, *, Tensor(a!) out) -> Tensor(a!)`
pub static cudnn_grid_sampler_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("cudnn_grid_sampler.out").effect(Effect::Outputs);

/// `cudnn_grid_sampler_backward(Tensor self, Tensor grid, Tensor grad_output) -> (Tensor grad_self, Tensor grad_grid)`
pub static cudnn_grid_sampler_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("cudnn_grid_sampler_backward");

/// `cudnn_grid_sampler_backward.out(Tensor self, Tensor grid, Tensor grad_output, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static cudnn_grid_sampler_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("cudnn_grid_sampler_backward.out").effect(Effect::Outputs);

/// `_cudnn_init_dropout_state(float dropout, bool train, int dropout_seed, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`
pub static _cudnn_init_dropout_state: Function<
    unsafe extern "C" fn(
        f64,
        bool,
        i64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_cudnn_init_dropout_state");

/// `_cudnn_init_dropout_state.out(float dropout, bool train, int dropout_seed, *, Tensor(a!) out) -> Tensor(a!)`
pub static _cudnn_init_dropout_state_out: Function<
    unsafe extern "C" fn(f64, bool, i64, TensorMut, *mut ()) -> Status,
> = Function::op("_cudnn_init_dropout_state.out").effect(Effect::Outputs);

/// `cudnn_is_acceptable(Tensor self) -> bool`
pub static cudnn_is_acceptable: Function<
    unsafe extern "C" fn(TensorRef, *mut i64) -> Status,
> = Function::op("cudnn_is_acceptable");

/// `_cudnn_rnn(Tensor input, Tensor[] weight, int weight_stride0, Tensor? weight_buf, Tensor hx, Tensor? cx, int mode, SymInt hidden_size, SymInt proj_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, SymInt[] batch_sizes, Tensor? dropout_state) -> (Tensor, Tensor, Tensor, Tensor, Tensor)`
pub static _cudnn_rnn: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        i64,
        Maybe<TensorRef>,
        TensorRef,
        Maybe<TensorRef>,
        i64,
        i64,
        i64,
        i64,
        bool,
        f64,
        bool,
        bool,
        Slice<i64>,
        Maybe<TensorRef>,
        *mut Tuple5<
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
        >,
    ) -> Status,
> = Function::op("_cudnn_rnn");

/// `_cudnn_rnn.out(Tensor input, Tensor[] weight, int weight_stride0, Tensor? weight_buf, Tensor hx, Tensor? cx, int mode, SymInt hidden_size, SymInt proj_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, SymInt[] batch_sizes, Tensor? dropout_state, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3, Tensor(e!) out4) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!), Tensor(e!))`
pub static _cudnn_rnn_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        i64,
        Maybe<TensorRef>,
        TensorRef,
        Maybe<TensorRef>,
        i64,
        i64,
        i64,
        i64,
        bool,
        f64,
        bool,
        bool,
        Slice<i64>,
        Maybe<TensorRef>,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_cudnn_rnn.out").effect(Effect::Outputs);

/// `_cudnn_rnn_backward(Tensor input, Tensor[] weight, int weight_stride0, Tensor weight_buf, Tensor hx, Tensor? cx, Tensor output, Tensor? grad_output, Tensor? grad_hy, Tensor? grad_cy, int mode, SymInt hidden_size, SymInt proj_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, SymInt[] batch_sizes, Tensor? dropout_state, Tensor reserve, bool[4] output_mask) -> (Tensor, Tensor, Tensor, Tensor[])`
pub static _cudnn_rnn_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        i64,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        i64,
        i64,
        i64,
        i64,
        bool,
        f64,
        bool,
        bool,
        Slice<i64>,
        Maybe<TensorRef>,
        TensorRef,
        Slice<bool>,
        *mut Tuple4<OptionalHandle, OptionalHandle, OptionalHandle, HandleList>,
    ) -> Status,
> = Function::op("_cudnn_rnn_backward");

/// `_cudnn_rnn_backward.out(Tensor input, Tensor[] weight, int weight_stride0, Tensor weight_buf, Tensor hx, Tensor? cx, Tensor output, Tensor? grad_output, Tensor? grad_hy, Tensor? grad_cy, int mode, SymInt hidden_size, SymInt proj_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, SymInt[] batch_sizes, Tensor? dropout_state, Tensor reserve, bool[4] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!)[] out3) -> ()`
pub static _cudnn_rnn_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        i64,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        i64,
        i64,
        i64,
        i64,
        bool,
        f64,
        bool,
        bool,
        Slice<i64>,
        Maybe<TensorRef>,
        TensorRef,
        Slice<bool>,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("_cudnn_rnn_backward.out").effect(Effect::Outputs);

/// `_cudnn_rnn_flatten_weight(Tensor[] weight_arr, int weight_stride0, SymInt input_size, int mode, SymInt hidden_size, SymInt proj_size, int num_layers, bool batch_first, bool bidirectional) -> Tensor`
pub static _cudnn_rnn_flatten_weight: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        i64,
        i64,
        i64,
        i64,
        i64,
        i64,
        bool,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_cudnn_rnn_flatten_weight");

/// `_cudnn_rnn_flatten_weight.out(Tensor[] weight_arr, int weight_stride0, SymInt input_size, int mode, SymInt hidden_size, SymInt proj_size, int num_layers, bool batch_first, bool bidirectional, *, Tensor(a!) out) -> Tensor(a!)`
pub static _cudnn_rnn_flatten_weight_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        i64,
        i64,
        i64,
        i64,
        i64,
        i64,
        bool,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_cudnn_rnn_flatten_weight.out").effect(Effect::Outputs);
