// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `mkldnn_adaptive_avg_pool2d(Tensor self, int[2] output_size) -> Tensor`
pub static mkldnn_adaptive_avg_pool2d: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("mkldnn_adaptive_avg_pool2d");

/// `mkldnn_adaptive_avg_pool2d.out(Tensor self, int[2] output_size, *, Tensor(a!) out) -> Tensor(a!)`
pub static mkldnn_adaptive_avg_pool2d_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("mkldnn_adaptive_avg_pool2d.out").effect(Effect::Outputs);

/// `mkldnn_adaptive_avg_pool2d_backward(Tensor grad_output, Tensor self) -> Tensor`
pub static mkldnn_adaptive_avg_pool2d_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("mkldnn_adaptive_avg_pool2d_backward");

/// `mkldnn_adaptive_avg_pool2d_backward.out(Tensor grad_output, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static mkldnn_adaptive_avg_pool2d_backward_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("mkldnn_adaptive_avg_pool2d_backward.out").effect(Effect::Outputs);

/// `mkldnn_convolution(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups) -> Tensor`
pub static mkldnn_convolution: Function<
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
> = Function::op("mkldnn_convolution");

/// `mkldnn_convolution.out(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)`
pub static mkldnn_convolution_out: Function<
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
> = Function::op("mkldnn_convolution.out").effect(Effect::Outputs);

/// `mkldnn_linear(Tensor self, Tensor weight, Tensor? bias=None) -> Tensor`
pub static mkldnn_linear: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("mkldnn_linear");

/// `mkldnn_linear.out(Tensor self, Tensor weight, Tensor? bias=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static mkldnn_linear_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("mkldnn_linear.out").effect(Effect::Outputs);

/// `mkldnn_linear_backward(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`
pub static mkldnn_linear_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<bool>,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("mkldnn_linear_backward");

/// `mkldnn_linear_backward.out(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`
pub static mkldnn_linear_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<bool>,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("mkldnn_linear_backward.out").effect(Effect::Outputs);

/// `mkldnn_linear_backward_input(int[] input_size, Tensor grad_output, Tensor weight) -> Tensor`
pub static mkldnn_linear_backward_input: Function<
    unsafe extern "C" fn(Slice<i64>, TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("mkldnn_linear_backward_input");

/// `mkldnn_linear_backward_input.out(int[] input_size, Tensor grad_output, Tensor weight, *, Tensor(a!) out) -> Tensor(a!)`
pub static mkldnn_linear_backward_input_out: Function<
    unsafe extern "C" fn(Slice<i64>, TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("mkldnn_linear_backward_input.out").effect(Effect::Outputs);

/// `mkldnn_linear_backward_weights(Tensor grad_output, Tensor input, Tensor weight, bool bias_defined) -> (Tensor, Tensor)`
pub static mkldnn_linear_backward_weights: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("mkldnn_linear_backward_weights");

/// `mkldnn_linear_backward_weights.out(Tensor grad_output, Tensor input, Tensor weight, bool bias_defined, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static mkldnn_linear_backward_weights_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("mkldnn_linear_backward_weights.out").effect(Effect::Outputs);

/// `mkldnn_max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor`
pub static mkldnn_max_pool2d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("mkldnn_max_pool2d");

/// `mkldnn_max_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static mkldnn_max_pool2d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("mkldnn_max_pool2d.out").effect(Effect::Outputs);

/// `mkldnn_max_pool2d_backward(Tensor grad_output, Tensor output, Tensor input, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor`
pub static mkldnn_max_pool2d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("mkldnn_max_pool2d_backward");

/// `mkldnn_max_pool2d_backward.out(Tensor grad_output, Tensor output, Tensor input, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static mkldnn_max_pool2d_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("mkldnn_max_pool2d_backward.out").effect(Effect::Outputs);

/// `mkldnn_max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor`
pub static mkldnn_max_pool3d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("mkldnn_max_pool3d");

/// `mkldnn_max_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static mkldnn_max_pool3d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("mkldnn_max_pool3d.out").effect(Effect::Outputs);

/// `mkldnn_max_pool3d_backward(Tensor grad_output, Tensor output, Tensor input, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor`
pub static mkldnn_max_pool3d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("mkldnn_max_pool3d_backward");

/// `mkldnn_max_pool3d_backward.out(Tensor grad_output, Tensor output, Tensor input, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static mkldnn_max_pool3d_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("mkldnn_max_pool3d_backward.out").effect(Effect::Outputs);

/// `mkldnn_reorder_conv2d_weight(Tensor self, SymInt[2] padding=0, SymInt[2] stride=1, SymInt[2] dilation=1, SymInt groups=1, SymInt[]? input_size=None) -> Tensor`
pub static mkldnn_reorder_conv2d_weight: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        Maybe<Slice<i64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("mkldnn_reorder_conv2d_weight");

/// `mkldnn_reorder_conv2d_weight.out(Tensor self, SymInt[2] padding=0, SymInt[2] stride=1, SymInt[2] dilation=1, SymInt groups=1, SymInt[]? input_size=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static mkldnn_reorder_conv2d_weight_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        Maybe<Slice<i64>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("mkldnn_reorder_conv2d_weight.out").effect(Effect::Outputs);

/// `mkldnn_reorder_conv3d_weight(Tensor self, SymInt[3] padding=0, SymInt[3] stride=1, SymInt[3] dilation=1, SymInt groups=1, SymInt[]? input_size=None) -> Tensor`
pub static mkldnn_reorder_conv3d_weight: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        Maybe<Slice<i64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("mkldnn_reorder_conv3d_weight");

/// `mkldnn_reorder_conv3d_weight.out(Tensor self, SymInt[3] padding=0, SymInt[3] stride=1, SymInt[3] dilation=1, SymInt groups=1, SymInt[]? input_size=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static mkldnn_reorder_conv3d_weight_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        Maybe<Slice<i64>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("mkldnn_reorder_conv3d_weight.out").effect(Effect::Outputs);

/// `_mkldnn_reshape(Tensor self, int[] shape) -> Tensor`
pub static _mkldnn_reshape: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("_mkldnn_reshape");

/// `_mkldnn_reshape.out(Tensor self, int[] shape, *, Tensor(a!) out) -> Tensor(a!)`
pub static _mkldnn_reshape_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("_mkldnn_reshape.out").effect(Effect::Outputs);

/// `mkldnn_rnn_layer(Tensor input, Tensor weight0, Tensor weight1, Tensor weight2, Tensor weight3, Tensor hx_, Tensor cx_, bool reverse, int[] batch_sizes, int mode, int hidden_size, int num_layers, bool has_biases, bool bidirectional, bool batch_first, bool train) -> (Tensor, Tensor, Tensor, Tensor)`
pub static mkldnn_rnn_layer: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        Slice<i64>,
        i64,
        i64,
        i64,
        bool,
        bool,
        bool,
        bool,
        *mut Tuple4<OptionalHandle, OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("mkldnn_rnn_layer");

/// `mkldnn_rnn_layer.out(Tensor input, Tensor weight0, Tensor weight1, Tensor weight2, Tensor weight3, Tensor hx_, Tensor cx_, bool reverse, int[] batch_sizes, int mode, int hidden_size, int num_layers, bool has_biases, bool bidirectional, bool batch_first, bool train, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))`
pub static mkldnn_rnn_layer_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        Slice<i64>,
        i64,
        i64,
        i64,
        bool,
        bool,
        bool,
        bool,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("mkldnn_rnn_layer.out").effect(Effect::Outputs);

/// `mkldnn_rnn_layer_backward(Tensor input, Tensor weight1, Tensor weight2, Tensor weight3, Tensor weight4, Tensor hx_, Tensor cx_tmp, Tensor output, Tensor hy_, Tensor cy_, Tensor? grad_output, Tensor? grad_hy, Tensor? grad_cy, bool reverse, int mode, int hidden_size, int num_layers, bool has_biases, bool train, bool bidirectional, int[] batch_sizes, bool batch_first, Tensor workspace) -> (Tensor, Tensor, Tensor, Tensor, Tensor, Tensor, Tensor)`
pub static mkldnn_rnn_layer_backward: Function<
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
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        bool,
        i64,
        i64,
        i64,
        bool,
        bool,
        bool,
        Slice<i64>,
        bool,
        TensorMut,
        *mut Tuple7<
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
        >,
    ) -> Status,
> = Function::op("mkldnn_rnn_layer_backward");

/// `mkldnn_rnn_layer_backward.out(Tensor input, Tensor weight1, Tensor weight2, Tensor weight3, Tensor weight4, Tensor hx_, Tensor cx_tmp, Tensor output, Tensor hy_, Tensor cy_, Tensor? grad_output, Tensor? grad_hy, Tensor? grad_cy, bool reverse, int mode, int hidden_size, int num_layers, bool has_biases, bool train, bool bidirectional, int[] batch_sizes, bool batch_first, Tensor workspace, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3, Tensor(e!) out4, Tensor(f!) out5, Tensor(g!) out6) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!), Tensor(e!), Tensor(f!), Tensor(g!))`
pub static mkldnn_rnn_layer_backward_out: Function<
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
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        bool,
        i64,
        i64,
        i64,
        bool,
        bool,
        bool,
        Slice<i64>,
        bool,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("mkldnn_rnn_layer_backward.out").effect(Effect::Outputs);

/// `_mkldnn_transpose(Tensor self, int dim0, int dim1) -> Tensor`
pub static _mkldnn_transpose: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("_mkldnn_transpose");

/// `_mkldnn_transpose_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)`
pub static _mkldnn_transpose_: Function<
    unsafe extern "C" fn(TensorMut, i64, i64, *mut ()) -> Status,
> = Function::op("_mkldnn_transpose_").effect(Effect::Reallocates);

/// `_mkldnn_transpose.out(Tensor self, int dim0, int dim1, *, Tensor(a!) out) -> Tensor(a!)`
pub static _mkldnn_transpose_out: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("_mkldnn_transpose.out").effect(Effect::Outputs);
