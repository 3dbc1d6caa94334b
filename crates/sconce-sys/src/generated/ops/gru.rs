// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `gru.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)`
pub static gru_data: Function<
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
> = Function::op("gru.data");

/// `gru.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)`
pub static gru_input: Function<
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
> = Function::op("gru.input");

/// `gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor`
pub static gru_cell: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("gru_cell");
