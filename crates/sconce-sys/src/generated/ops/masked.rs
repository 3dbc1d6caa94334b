// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `masked_fill.Scalar(Tensor self, Tensor mask, Scalar value) -> Tensor`
pub static masked_fill_Scalar: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("masked_fill.Scalar");

/// `masked_fill.Tensor(Tensor self, Tensor mask, Tensor value) -> Tensor`
pub static masked_fill_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("masked_fill.Tensor");

/// `masked_fill_.Scalar(Tensor(a!) self, Tensor mask, Scalar value) -> Tensor(a!)`
pub static masked_fill__Scalar: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, Scalar, *mut ()) -> Status,
> = Function::op("masked_fill_.Scalar");

/// `masked_fill_.Tensor(Tensor(a!) self, Tensor mask, Tensor value) -> Tensor(a!)`
pub static masked_fill__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, TensorRef, *mut ()) -> Status,
> = Function::op("masked_fill_.Tensor");

/// `masked_fill.Scalar_out(Tensor self, Tensor mask, Scalar value, *, Tensor(a!) out) -> Tensor(a!)`
pub static masked_fill_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("masked_fill.Scalar_out").effect(Effect::Outputs);

/// `masked_fill.Tensor_out(Tensor self, Tensor mask, Tensor value, *, Tensor(a!) out) -> Tensor(a!)`
pub static masked_fill_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("masked_fill.Tensor_out").effect(Effect::Outputs);

/// `_masked_scale(Tensor self, Tensor mask, float scale) -> Tensor`
pub static _masked_scale: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, f64, *mut OptionalHandle) -> Status,
> = Function::op("_masked_scale");

/// `_masked_scale.out(Tensor self, Tensor mask, float scale, *, Tensor(a!) out) -> Tensor(a!)`
pub static _masked_scale_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, f64, TensorMut, *mut ()) -> Status,
> = Function::op("_masked_scale.out").effect(Effect::Outputs);

/// `masked_scatter(Tensor self, Tensor mask, Tensor source) -> Tensor`
pub static masked_scatter: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("masked_scatter");

/// `masked_scatter_(Tensor(a!) self, Tensor mask, Tensor source) -> Tensor(a!)`
pub static masked_scatter_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, TensorRef, *mut ()) -> Status,
> = Function::op("masked_scatter_");

/// `masked_scatter.out(Tensor self, Tensor mask, Tensor source, *, Tensor(a!) out) -> Tensor(a!)`
pub static masked_scatter_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("masked_scatter.out").effect(Effect::Outputs);

/// `masked_scatter_backward(Tensor grad_output, Tensor mask, SymInt[] sizes) -> Tensor`
pub static masked_scatter_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("masked_scatter_backward");

/// `masked_select(Tensor self, Tensor mask) -> Tensor`
pub static masked_select: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("masked_select");

/// `masked_select.out(Tensor self, Tensor mask, *, Tensor(a!) out) -> Tensor(a!)`
pub static masked_select_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("masked_select.out").effect(Effect::Outputs);

/// `masked_select_backward(Tensor grad, Tensor input, Tensor mask) -> Tensor`
pub static masked_select_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("masked_select_backward");

/// `_masked_softmax(Tensor self, Tensor mask, int? dim=None, int? mask_type=None) -> Tensor`
pub static _masked_softmax: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<i64>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_masked_softmax");

/// `_masked_softmax.out(Tensor self, Tensor mask, int? dim=None, int? mask_type=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _masked_softmax_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<i64>,
        Maybe<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_masked_softmax.out").effect(Effect::Outputs);

/// `_masked_softmax_backward(Tensor grad_output, Tensor output, Tensor mask, int? dim=None) -> Tensor`
pub static _masked_softmax_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_masked_softmax_backward");

/// `_masked_softmax_backward.out(Tensor grad_output, Tensor output, Tensor mask, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _masked_softmax_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_masked_softmax_backward.out").effect(Effect::Outputs);
