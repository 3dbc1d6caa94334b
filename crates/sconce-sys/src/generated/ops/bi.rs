// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> Tensor`
pub static bilinear: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("bilinear");

/// `binary_cross_entropy(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor`
pub static binary_cross_entropy: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("binary_cross_entropy");

/// `binary_cross_entropy.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`
pub static binary_cross_entropy_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("binary_cross_entropy.out");

/// `binary_cross_entropy_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor`
pub static binary_cross_entropy_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("binary_cross_entropy_backward");

/// `binary_cross_entropy_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static binary_cross_entropy_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("binary_cross_entropy_backward.grad_input");

/// `binary_cross_entropy_with_logits(Tensor self, Tensor target, Tensor? weight=None, Tensor? pos_weight=None, int reduction=Mean) -> Tensor`
pub static binary_cross_entropy_with_logits: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Code,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("binary_cross_entropy_with_logits");

/// `binary_cross_entropy_with_logits.out(Tensor self, Tensor target, Tensor? weight=None, Tensor? pos_weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`
pub static binary_cross_entropy_with_logits_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Code,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("binary_cross_entropy_with_logits.out");

/// `bincount(Tensor self, Tensor? weights=None, SymInt minlength=0) -> Tensor`
pub static bincount: Function<
    unsafe extern "C" fn(TensorRef, Maybe<TensorRef>, i64, *mut OptionalHandle) -> Status,
> = Function::op("bincount");

/// `bincount.out(Tensor self, Tensor? weights=None, SymInt minlength=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static bincount_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<TensorRef>, i64, TensorMut, *mut ()) -> Status,
> = Function::op("bincount.out");

/// `binomial(Tensor count, Tensor prob, Generator? generator=None) -> Tensor`
pub static binomial: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<Generator>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("binomial");

/// `binomial.out(Tensor count, Tensor prob, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static binomial_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<Generator>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("binomial.out");

/// `bitwise_and.Scalar(Tensor self, Scalar other) -> Tensor`
pub static bitwise_and_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_and.Scalar");

/// `bitwise_and.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
pub static bitwise_and_Scalar_Tensor: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_and.Scalar_Tensor");

/// `bitwise_and.Tensor(Tensor self, Tensor other) -> Tensor`
pub static bitwise_and_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_and.Tensor");

/// `bitwise_and_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static bitwise_and__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("bitwise_and_.Scalar");

/// `bitwise_and_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static bitwise_and__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("bitwise_and_.Tensor");

/// `bitwise_and.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_and_Scalar_Tensor_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_and.Scalar_Tensor_out");

/// `bitwise_and.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_and_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_and.Scalar_out");

/// `bitwise_and.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_and_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_and.Tensor_out");

/// `bitwise_left_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
pub static bitwise_left_shift_Scalar_Tensor: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_left_shift.Scalar_Tensor");

/// `bitwise_left_shift.Tensor(Tensor self, Tensor other) -> Tensor`
pub static bitwise_left_shift_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_left_shift.Tensor");

/// `bitwise_left_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor`
pub static bitwise_left_shift_Tensor_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_left_shift.Tensor_Scalar");

/// `bitwise_left_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static bitwise_left_shift__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("bitwise_left_shift_.Tensor");

/// `bitwise_left_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static bitwise_left_shift__Tensor_Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("bitwise_left_shift_.Tensor_Scalar");

/// `bitwise_left_shift.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_left_shift_Scalar_Tensor_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_left_shift.Scalar_Tensor_out");

/// `bitwise_left_shift.Tensor_Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_left_shift_Tensor_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_left_shift.Tensor_Scalar_out");

/// `bitwise_left_shift.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_left_shift_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_left_shift.Tensor_out");

/// `bitwise_not(Tensor self) -> Tensor`
pub static bitwise_not: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_not");

/// `bitwise_not_(Tensor(a!) self) -> Tensor(a!)`
pub static bitwise_not_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "bitwise_not_",
);

/// `bitwise_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_not_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_not.out");

/// `bitwise_or.Scalar(Tensor self, Scalar other) -> Tensor`
pub static bitwise_or_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_or.Scalar");

/// `bitwise_or.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
pub static bitwise_or_Scalar_Tensor: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_or.Scalar_Tensor");

/// `bitwise_or.Tensor(Tensor self, Tensor other) -> Tensor`
pub static bitwise_or_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_or.Tensor");

/// `bitwise_or_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static bitwise_or__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("bitwise_or_.Scalar");

/// `bitwise_or_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static bitwise_or__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("bitwise_or_.Tensor");

/// `bitwise_or.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_or_Scalar_Tensor_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_or.Scalar_Tensor_out");

/// `bitwise_or.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_or_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_or.Scalar_out");

/// `bitwise_or.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_or_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_or.Tensor_out");

/// `bitwise_right_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
pub static bitwise_right_shift_Scalar_Tensor: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_right_shift.Scalar_Tensor");

/// `bitwise_right_shift.Tensor(Tensor self, Tensor other) -> Tensor`
pub static bitwise_right_shift_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_right_shift.Tensor");

/// `bitwise_right_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor`
pub static bitwise_right_shift_Tensor_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_right_shift.Tensor_Scalar");

/// `bitwise_right_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static bitwise_right_shift__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("bitwise_right_shift_.Tensor");

/// `bitwise_right_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static bitwise_right_shift__Tensor_Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("bitwise_right_shift_.Tensor_Scalar");

/// `bitwise_right_shift.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_right_shift_Scalar_Tensor_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_right_shift.Scalar_Tensor_out");

/// `bitwise_right_shift.Tensor_Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_right_shift_Tensor_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_right_shift.Tensor_Scalar_out");

/// `bitwise_right_shift.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_right_shift_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_right_shift.Tensor_out");

/// `bitwise_xor.Scalar(Tensor self, Scalar other) -> Tensor`
pub static bitwise_xor_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_xor.Scalar");

/// `bitwise_xor.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
pub static bitwise_xor_Scalar_Tensor: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_xor.Scalar_Tensor");

/// `bitwise_xor.Tensor(Tensor self, Tensor other) -> Tensor`
pub static bitwise_xor_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_xor.Tensor");

/// `bitwise_xor_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static bitwise_xor__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("bitwise_xor_.Scalar");

/// `bitwise_xor_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static bitwise_xor__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("bitwise_xor_.Tensor");

/// `bitwise_xor.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_xor_Scalar_Tensor_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_xor.Scalar_Tensor_out");

/// `bitwise_xor.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_xor_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_xor.Scalar_out");

/// `bitwise_xor.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_xor_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_xor.Tensor_out");

/// `blackman_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static blackman_window: Function<
    unsafe extern "C" fn(
        i64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("blackman_window");

/// `blackman_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static blackman_window_periodic: Function<
    unsafe extern "C" fn(
        i64,
        bool,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("blackman_window.periodic");

/// `blackman_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)`
pub static blackman_window_out: Function<
    unsafe extern "C" fn(i64, TensorMut, *mut ()) -> Status,
> = Function::op("blackman_window.out");

/// `blackman_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)`
pub static blackman_window_periodic_out: Function<
    unsafe extern "C" fn(i64, bool, TensorMut, *mut ()) -> Status,
> = Function::op("blackman_window.periodic_out");

/// `block_diag(Tensor[] tensors) -> Tensor`
pub static block_diag: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut OptionalHandle) -> Status,
> = Function::op("block_diag");

/// `block_diag.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`
pub static block_diag_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorMut, *mut ()) -> Status,
> = Function::op("block_diag.out");

/// `bmm(Tensor self, Tensor mat2) -> Tensor`
pub static bmm: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("bmm");

/// `bmm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor`
pub static bmm_dtype: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Code, *mut OptionalHandle) -> Status,
> = Function::op("bmm.dtype");

/// `bmm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) -> Tensor(a!)`
pub static bmm_dtype_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Code, TensorMut, *mut ()) -> Status,
> = Function::op("bmm.dtype_out");

/// `bmm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)`
pub static bmm_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("bmm.out");

/// `broadcast_tensors(Tensor[] tensors) -> Tensor[]`
pub static broadcast_tensors: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("broadcast_tensors");

/// `broadcast_to(Tensor(a) self, SymInt[] size) -> Tensor(a)`
pub static broadcast_to: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("broadcast_to");

/// `bucketize.Scalar(Scalar self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor`
pub static bucketize_Scalar: Function<
    unsafe extern "C" fn(Scalar, TensorRef, bool, bool, *mut OptionalHandle) -> Status,
> = Function::op("bucketize.Scalar");

/// `bucketize.Tensor(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor`
pub static bucketize_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, bool, *mut OptionalHandle) -> Status,
> = Function::op("bucketize.Tensor");

/// `bucketize.Scalar_out(Scalar self, Tensor boundaries, *, bool out_int32=False, bool right=False, Tensor(a!) out) -> Tensor(a!)`
pub static bucketize_Scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, bool, bool, TensorMut, *mut ()) -> Status,
> = Function::op("bucketize.Scalar_out");

/// `bucketize.Tensor_out(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False, Tensor(a!) out) -> Tensor(a!)`
pub static bucketize_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, bool, TensorMut, *mut ()) -> Status,
> = Function::op("bucketize.Tensor_out");
