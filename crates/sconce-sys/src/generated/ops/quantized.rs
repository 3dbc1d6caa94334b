// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `quantized_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor var, float eps, float output_scale, int output_zero_point) -> Tensor`
pub static quantized_batch_norm: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorRef,
        TensorRef,
        f64,
        f64,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("quantized_batch_norm");

/// `quantized_batch_norm.out(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor var, float eps, float output_scale, int output_zero_point, *, Tensor(a!) out) -> Tensor(a!)`
pub static quantized_batch_norm_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorRef,
        TensorRef,
        f64,
        f64,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("quantized_batch_norm.out").effect(Effect::Outputs);

/// `quantized_gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor`
pub static quantized_gru_cell: Function<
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
        Scalar,
        Scalar,
        Scalar,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("quantized_gru_cell");

/// `quantized_lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> (Tensor, Tensor)`
pub static quantized_lstm_cell: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        Scalar,
        Scalar,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("quantized_lstm_cell");

/// `quantized_max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor`
pub static quantized_max_pool1d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("quantized_max_pool1d");

/// `quantized_max_pool1d.out(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static quantized_max_pool1d_out: Function<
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
> = Function::op("quantized_max_pool1d.out").effect(Effect::Outputs);

/// `quantized_max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor`
pub static quantized_max_pool2d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("quantized_max_pool2d");

/// `quantized_max_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static quantized_max_pool2d_out: Function<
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
> = Function::op("quantized_max_pool2d.out").effect(Effect::Outputs);

/// `quantized_max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor`
pub static quantized_max_pool3d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("quantized_max_pool3d");

/// `quantized_max_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static quantized_max_pool3d_out: Function<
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
> = Function::op("quantized_max_pool3d.out").effect(Effect::Outputs);

/// `quantized_rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor`
pub static quantized_rnn_relu_cell: Function<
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
        Scalar,
        Scalar,
        Scalar,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("quantized_rnn_relu_cell");

/// `quantized_rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor`
pub static quantized_rnn_tanh_cell: Function<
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
        Scalar,
        Scalar,
        Scalar,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("quantized_rnn_tanh_cell");
