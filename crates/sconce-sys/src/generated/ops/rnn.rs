// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `rnn_relu.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)`
pub static rnn_relu_data: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<Handle>,
        bool,
        i64,
        f64,
        bool,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("rnn_relu.data");

/// `rnn_relu.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)`
pub static rnn_relu_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<Handle>,
        bool,
        i64,
        f64,
        bool,
        bool,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("rnn_relu.input");

/// `rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor`
pub static rnn_relu_cell: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("rnn_relu_cell");

/// `rnn_tanh.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)`
pub static rnn_tanh_data: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<Handle>,
        bool,
        i64,
        f64,
        bool,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("rnn_tanh.data");

/// `rnn_tanh.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)`
pub static rnn_tanh_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<Handle>,
        bool,
        i64,
        f64,
        bool,
        bool,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("rnn_tanh.input");

/// `rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor`
pub static rnn_tanh_cell: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("rnn_tanh_cell");
