// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `log(Tensor self) -> Tensor`
pub static log: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("log");

/// `log_(Tensor(a!) self) -> Tensor(a!)`
pub static log_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "log_",
);

/// `log.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static log_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("log.out").effect(Effect::Outputs);

/// `log_normal(Tensor self, float mean=1, float std=2, *, Generator? generator=None) -> Tensor`
pub static log_normal: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        f64,
        Maybe<Generator>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("log_normal");

/// `log_normal_(Tensor(a!) self, float mean=1, float std=2, *, Generator? generator=None) -> Tensor(a!)`
pub static log_normal_: Function<
    unsafe extern "C" fn(TensorMut, f64, f64, Maybe<Generator>, *mut ()) -> Status,
> = Function::op("log_normal_");

/// `log_normal.out(Tensor self, float mean=1, float std=2, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static log_normal_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        f64,
        Maybe<Generator>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("log_normal.out").effect(Effect::Outputs);

/// `log_sigmoid(Tensor self) -> Tensor`
pub static log_sigmoid: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("log_sigmoid");

/// `log_sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static log_sigmoid_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("log_sigmoid.out").effect(Effect::Outputs);

/// `log_sigmoid_backward(Tensor grad_output, Tensor self, Tensor buffer) -> Tensor`
pub static log_sigmoid_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("log_sigmoid_backward");

/// `log_sigmoid_backward.grad_input(Tensor grad_output, Tensor self, Tensor buffer, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static log_sigmoid_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("log_sigmoid_backward.grad_input").effect(Effect::Outputs);

/// `log_sigmoid_forward(Tensor self) -> (Tensor output, Tensor buffer)`
pub static log_sigmoid_forward: Function<
    unsafe extern "C" fn(
        TensorRef,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("log_sigmoid_forward");

/// `log_sigmoid_forward.output(Tensor self, *, Tensor(a!) output, Tensor(b!) buffer) -> (Tensor(a!), Tensor(b!))`
pub static log_sigmoid_forward_output: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("log_sigmoid_forward.output").effect(Effect::Outputs);

/// `_log_softmax(Tensor self, int dim, bool half_to_float) -> Tensor`
pub static _log_softmax: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, *mut OptionalHandle) -> Status,
> = Function::op("_log_softmax");

/// `_log_softmax.out(Tensor self, int dim, bool half_to_float, *, Tensor(a!) out) -> Tensor(a!)`
pub static _log_softmax_out: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, TensorMut, *mut ()) -> Status,
> = Function::op("_log_softmax.out").effect(Effect::Outputs);

/// `log_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`
pub static log_softmax_int: Function<
    unsafe extern "C" fn(TensorRef, i64, Maybe<Code>, *mut OptionalHandle) -> Status,
> = Function::op("log_softmax.int");

/// `log_softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static log_softmax_int_out: Function<
    unsafe extern "C" fn(TensorRef, i64, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("log_softmax.int_out").effect(Effect::Outputs);

/// `_log_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype) -> Tensor`
pub static _log_softmax_backward_data: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, Code, *mut OptionalHandle) -> Status,
> = Function::op("_log_softmax_backward_data");

/// `_log_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype, *, Tensor(a!) out) -> Tensor(a!)`
pub static _log_softmax_backward_data_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, Code, TensorMut, *mut ()) -> Status,
> = Function::op("_log_softmax_backward_data.out").effect(Effect::Outputs);
