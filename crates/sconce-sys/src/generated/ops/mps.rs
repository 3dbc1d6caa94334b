// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_mps_convolution(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups) -> Tensor`
pub static _mps_convolution: Function<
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
> = Function::op("_mps_convolution");

/// `_mps_convolution.out(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)`
pub static _mps_convolution_out: Function<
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
> = Function::op("_mps_convolution.out").effect(Effect::Outputs);

/// `mps_convolution_backward(Tensor self, Tensor grad_output, Tensor weight, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`
pub static mps_convolution_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        Slice<bool>,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("mps_convolution_backward");

/// `mps_convolution_backward.out(Tensor self, Tensor grad_output, Tensor weight, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`
pub static mps_convolution_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        Slice<bool>,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("mps_convolution_backward.out").effect(Effect::Outputs);

/// `_mps_convolution_transpose(Tensor self, Tensor weight, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups) -> Tensor`
pub static _mps_convolution_transpose: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_mps_convolution_transpose");

/// `_mps_convolution_transpose.out(Tensor self, Tensor weight, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)`
pub static _mps_convolution_transpose_out: Function<
    unsafe extern "C" fn(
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
> = Function::op("_mps_convolution_transpose.out").effect(Effect::Outputs);

/// `mps_convolution_transpose_backward(Tensor self, Tensor grad_output, Tensor weight, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool[2] output_mask) -> (Tensor, Tensor)`
pub static mps_convolution_transpose_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        Slice<bool>,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("mps_convolution_transpose_backward");

/// `mps_convolution_transpose_backward.out(Tensor self, Tensor grad_output, Tensor weight, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool[2] output_mask, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static mps_convolution_transpose_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        Slice<bool>,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("mps_convolution_transpose_backward.out").effect(Effect::Outputs);
