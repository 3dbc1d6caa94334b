// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_slow_conv2d_backward.output_mask(Tensor grad_output, Tensor self, Tensor weight, SymInt[2] kernel_size, SymInt[2] stride, SymInt[2] padding, bool[3] output_mask) -> (Tensor grad_input, Tensor grad_weight, Tensor grad_bias)`
pub static _slow_conv2d_backward_output_mask: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<bool>,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_slow_conv2d_backward.output_mask");

/// `_slow_conv2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor weight, SymInt[2] kernel_size, SymInt[2] stride, SymInt[2] padding, *, Tensor(a!) grad_input, Tensor(b!) grad_weight, Tensor(c!) grad_bias) -> (Tensor(a!), Tensor(b!), Tensor(c!))`
pub static _slow_conv2d_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_slow_conv2d_backward.grad_input").effect(Effect::Outputs);

/// `_slow_conv2d_backward.output_mask_out(Tensor grad_output, Tensor self, Tensor weight, SymInt[2] kernel_size, SymInt[2] stride, SymInt[2] padding, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`
pub static _slow_conv2d_backward_output_mask_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<bool>,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_slow_conv2d_backward.output_mask_out").effect(Effect::Outputs);

/// `_slow_conv2d_forward(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias, SymInt[2] stride, SymInt[2] padding) -> Tensor`
pub static _slow_conv2d_forward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_slow_conv2d_forward");

/// `_slow_conv2d_forward.output(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias, SymInt[2] stride, SymInt[2] padding, *, Tensor(a!) output) -> Tensor(a!)`
pub static _slow_conv2d_forward_output: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_slow_conv2d_forward.output").effect(Effect::Outputs);

/// `slow_conv3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0) -> Tensor`
pub static slow_conv3d: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("slow_conv3d");

/// `slow_conv3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static slow_conv3d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("slow_conv3d.out").effect(Effect::Outputs);

/// `slow_conv3d_forward(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding) -> Tensor`
pub static slow_conv3d_forward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("slow_conv3d_forward");

/// `slow_conv3d_forward.output(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding, *, Tensor(a!) output) -> Tensor(a!)`
pub static slow_conv3d_forward_output: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("slow_conv3d_forward.output").effect(Effect::Outputs);

/// `slow_conv_dilated2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1) -> Tensor`
pub static slow_conv_dilated2d: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("slow_conv_dilated2d");

/// `slow_conv_dilated2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static slow_conv_dilated2d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("slow_conv_dilated2d.out").effect(Effect::Outputs);

/// `slow_conv_dilated3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1) -> Tensor`
pub static slow_conv_dilated3d: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("slow_conv_dilated3d");

/// `slow_conv_dilated3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static slow_conv_dilated3d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("slow_conv_dilated3d.out").effect(Effect::Outputs);

/// `slow_conv_transpose2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2] dilation=1) -> Tensor`
pub static slow_conv_transpose2d: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("slow_conv_transpose2d");

/// `slow_conv_transpose2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2] dilation=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static slow_conv_transpose2d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("slow_conv_transpose2d.out").effect(Effect::Outputs);

/// `slow_conv_transpose3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3] dilation=1) -> Tensor`
pub static slow_conv_transpose3d: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("slow_conv_transpose3d");

/// `slow_conv_transpose3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3] dilation=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static slow_conv_transpose3d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("slow_conv_transpose3d.out").effect(Effect::Outputs);
