// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `lstm.data(Tensor data, Tensor batch_sizes, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor, Tensor)`
pub static lstm_data: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<Handle>,
        Slice<Handle>,
        bool,
        i64,
        f64,
        bool,
        bool,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("lstm.data");

/// `lstm.input(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor, Tensor)`
pub static lstm_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        Slice<Handle>,
        bool,
        i64,
        f64,
        bool,
        bool,
        bool,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("lstm.input");

/// `lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> (Tensor, Tensor)`
pub static lstm_cell: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("lstm_cell");

/// `_lstm_mps(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor, Tensor, Tensor, Tensor, Tensor)`
pub static _lstm_mps: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        Slice<Handle>,
        bool,
        i64,
        f64,
        bool,
        bool,
        bool,
        *mut Tuple6<
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
        >,
    ) -> Status,
> = Function::op("_lstm_mps");

/// `_lstm_mps.out(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3, Tensor(e!) out4, Tensor(f!) out5) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!), Tensor(e!), Tensor(f!))`
pub static _lstm_mps_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        Slice<Handle>,
        bool,
        i64,
        f64,
        bool,
        bool,
        bool,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_lstm_mps.out").effect(Effect::Outputs);

/// `lstm_mps_backward(Tensor? grad_y, Tensor? grad_hy, Tensor? grad_cy, Tensor z_state, Tensor cell_state_fwd, Tensor input, Tensor layersOutputs, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor[], Tensor[])`
pub static lstm_mps_backward: Function<
    unsafe extern "C" fn(
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<Handle>,
        Slice<Handle>,
        bool,
        i64,
        f64,
        bool,
        bool,
        bool,
        *mut Tuple3<OptionalHandle, HandleList, HandleList>,
    ) -> Status,
> = Function::op("lstm_mps_backward");

/// `lstm_mps_backward.out(Tensor? grad_y, Tensor? grad_hy, Tensor? grad_cy, Tensor z_state, Tensor cell_state_fwd, Tensor input, Tensor layersOutputs, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first, *, Tensor(a!) out0, Tensor(b!)[] out1, Tensor(c!)[] out2) -> ()`
pub static lstm_mps_backward_out: Function<
    unsafe extern "C" fn(
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<Handle>,
        Slice<Handle>,
        bool,
        i64,
        f64,
        bool,
        bool,
        bool,
        TensorMut,
        TensorsMut,
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("lstm_mps_backward.out").effect(Effect::Outputs);
