// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_softmax(Tensor self, int dim, bool half_to_float) -> Tensor`
pub static _softmax: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, *mut OptionalHandle) -> Status,
> = Function::op("_softmax");

/// `_softmax.out(Tensor self, int dim, bool half_to_float, *, Tensor(a!) out) -> Tensor(a!)`
pub static _softmax_out: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, TensorMut, *mut ()) -> Status,
> = Function::op("_softmax.out").effect(Effect::Outputs);

/// `softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`
pub static softmax_int: Function<
    unsafe extern "C" fn(TensorRef, i64, Maybe<Code>, *mut OptionalHandle) -> Status,
> = Function::op("softmax.int");

/// `softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static softmax_int_out: Function<
    unsafe extern "C" fn(TensorRef, i64, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("softmax.int_out").effect(Effect::Outputs);

/// `_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype) -> Tensor`
pub static _softmax_backward_data: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, Code, *mut OptionalHandle) -> Status,
> = Function::op("_softmax_backward_data");

/// `_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static _softmax_backward_data_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, Code, TensorMut, *mut ()) -> Status,
> = Function::op("_softmax_backward_data.out").effect(Effect::Outputs);
