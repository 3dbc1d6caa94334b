// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `avg_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool ceil_mode=False, bool count_include_pad=True) -> Tensor`
pub static avg_pool1d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("avg_pool1d");

/// `avg_pool1d.out(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool ceil_mode=False, bool count_include_pad=True, *, Tensor(a!) out) -> Tensor(a!)`
pub static avg_pool1d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("avg_pool1d.out").effect(Effect::Outputs);

/// `avg_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor`
pub static avg_pool2d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        bool,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("avg_pool2d");

/// `avg_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static avg_pool2d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        bool,
        Maybe<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("avg_pool2d.out").effect(Effect::Outputs);

/// `avg_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) -> Tensor`
pub static avg_pool2d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        bool,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("avg_pool2d_backward");

/// `avg_pool2d_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, bool ceil_mode, bool count_include_pad, int? divisor_override, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static avg_pool2d_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        bool,
        Maybe<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("avg_pool2d_backward.grad_input").effect(Effect::Outputs);

/// `avg_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor`
pub static avg_pool3d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        bool,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("avg_pool3d");

/// `avg_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static avg_pool3d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        bool,
        Maybe<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("avg_pool3d.out").effect(Effect::Outputs);

/// `avg_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) -> Tensor`
pub static avg_pool3d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        bool,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("avg_pool3d_backward");

/// `avg_pool3d_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, bool ceil_mode, bool count_include_pad, int? divisor_override, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static avg_pool3d_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        bool,
        Maybe<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("avg_pool3d_backward.grad_input").effect(Effect::Outputs);
