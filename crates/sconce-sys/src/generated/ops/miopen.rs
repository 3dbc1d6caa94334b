// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `miopen_batch_norm(Tensor input, Tensor weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float exponential_average_factor, float epsilon) -> (Tensor, Tensor, Tensor)`
pub static miopen_batch_norm: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        bool,
        f64,
        f64,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("miopen_batch_norm");

/// `miopen_batch_norm.out(Tensor input, Tensor weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float exponential_average_factor, float epsilon, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`
pub static miopen_batch_norm_out: Function<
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
        *mut (),
    ) -> Status,
> = Function::op("miopen_batch_norm.out").effect(Effect::Outputs);

/// `miopen_batch_norm_backward(Tensor input, Tensor grad_output, Tensor weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var, float epsilon) -> (Tensor, Tensor, Tensor)`
pub static miopen_batch_norm_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        f64,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("miopen_batch_norm_backward");

/// `miopen_batch_norm_backward.out(Tensor input, Tensor grad_output, Tensor weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var, float epsilon, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`
pub static miopen_batch_norm_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        f64,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("miopen_batch_norm_backward.out").effect(Effect::Outputs);

/// `miopen_convolution(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic) -> Tensor`
pub static miopen_convolution: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        bool,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("miopen_convolution");

/// `miopen_convolution.out(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, *, Tensor(a!) out) -> Tensor(a!)`
pub static miopen_convolution_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        bool,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("miopen_convolution.out").effect(Effect::Outputs);

/// `miopen_convolution_add_relu(Tensor self, Tensor weight, Tensor z, Scalar? alpha, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, SymInt groups) -> Tensor`
pub static miopen_convolution_add_relu: Function<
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
> = Function::op("miopen_convolution_add_relu");

/// `miopen_convolution_relu(Tensor self, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, SymInt groups) -> Tensor`
pub static miopen_convolution_relu: Function<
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
> = Function::op("miopen_convolution_relu");

/// `miopen_convolution_transpose(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic) -> Tensor`
pub static miopen_convolution_transpose: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        bool,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("miopen_convolution_transpose");

/// `miopen_convolution_transpose.out(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, *, Tensor(a!) out) -> Tensor(a!)`
pub static miopen_convolution_transpose_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        bool,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("miopen_convolution_transpose.out").effect(Effect::Outputs);

/// `miopen_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank, bool deterministic, bool zero_infinity) -> (Tensor, Tensor)`
pub static miopen_ctc_loss: Function<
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
> = Function::op("miopen_ctc_loss");

/// `miopen_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank, bool deterministic, bool zero_infinity) -> (Tensor, Tensor)`
pub static miopen_ctc_loss_Tensor: Function<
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
> = Function::op("miopen_ctc_loss.Tensor");

/// `miopen_ctc_loss.out(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank, bool deterministic, bool zero_infinity, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static miopen_ctc_loss_out: Function<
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
> = Function::op("miopen_ctc_loss.out").effect(Effect::Outputs);

/// `miopen_depthwise_convolution(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic) -> Tensor`
pub static miopen_depthwise_convolution: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        bool,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("miopen_depthwise_convolution");

/// `miopen_depthwise_convolution.out(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, *, Tensor(a!) out) -> Tensor(a!)`
pub static miopen_depthwise_convolution_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        bool,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("miopen_depthwise_convolution.out").effect(Effect::Outputs);

/// `miopen_rnn(Tensor input, Tensor[] weight, int weight_stride0, Tensor hx, Tensor? cx, int mode, int hidden_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, int[] batch_sizes, Tensor? dropout_state) -> (Tensor, Tensor, Tensor, Tensor, Tensor)`
pub static miopen_rnn: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        i64,
        TensorRef,
        Maybe<TensorRef>,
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
> = Function::op("miopen_rnn");

/// `miopen_rnn.out(Tensor input, Tensor[] weight, int weight_stride0, Tensor hx, Tensor? cx, int mode, int hidden_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, int[] batch_sizes, Tensor? dropout_state, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3, Tensor(e!) out4) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!), Tensor(e!))`
pub static miopen_rnn_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        i64,
        TensorRef,
        Maybe<TensorRef>,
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
> = Function::op("miopen_rnn.out").effect(Effect::Outputs);

/// `miopen_rnn_backward(Tensor input, Tensor[] weight, int weight_stride0, Tensor weight_buf, Tensor hx, Tensor? cx, Tensor output, Tensor? grad_output, Tensor? grad_hy, Tensor? grad_cy, int mode, int hidden_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, int[] batch_sizes, Tensor? dropout_state, Tensor reserve, bool[4] output_mask) -> (Tensor, Tensor, Tensor, Tensor[])`
pub static miopen_rnn_backward: Function<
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
> = Function::op("miopen_rnn_backward");

/// `miopen_rnn_backward.out(Tensor input, Tensor[] weight, int weight_stride0, Tensor weight_buf, Tensor hx, Tensor? cx, Tensor output, Tensor? grad_output, Tensor? grad_hy, Tensor? grad_cy, int mode, int hidden_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, int[] batch_sizes, Tensor? dropout_state, Tensor reserve, bool[4] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!)[] out3) -> ()`
pub static miopen_rnn_backward_out: Function<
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
> = Function::op("miopen_rnn_backward.out").effect(Effect::Outputs);
