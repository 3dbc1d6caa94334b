// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `frac(Tensor self) -> Tensor`
pub static frac: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("frac");

/// `frac_(Tensor(a!) self) -> Tensor(a!)`
pub static frac_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "frac_",
);

/// `frac.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static frac_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("frac.out");

/// `fractional_max_pool2d(Tensor self, int[2] kernel_size, int[2] output_size, Tensor random_samples) -> (Tensor, Tensor)`
pub static fractional_max_pool2d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        TensorRef,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("fractional_max_pool2d");

/// `fractional_max_pool2d.output(Tensor self, int[2] kernel_size, int[2] output_size, Tensor random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`
pub static fractional_max_pool2d_output: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        TensorRef,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fractional_max_pool2d.output");

/// `fractional_max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] output_size, Tensor indices) -> Tensor`
pub static fractional_max_pool2d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fractional_max_pool2d_backward");

/// `fractional_max_pool2d_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] output_size, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static fractional_max_pool2d_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        TensorRef,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fractional_max_pool2d_backward.grad_input");

/// `fractional_max_pool3d(Tensor self, int[3] kernel_size, int[3] output_size, Tensor random_samples) -> (Tensor, Tensor)`
pub static fractional_max_pool3d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        TensorRef,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("fractional_max_pool3d");

/// `fractional_max_pool3d.output(Tensor self, int[3] kernel_size, int[3] output_size, Tensor random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`
pub static fractional_max_pool3d_output: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        TensorRef,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fractional_max_pool3d.output");

/// `fractional_max_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] output_size, Tensor indices) -> Tensor`
pub static fractional_max_pool3d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fractional_max_pool3d_backward");

/// `fractional_max_pool3d_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] output_size, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static fractional_max_pool3d_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        TensorRef,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fractional_max_pool3d_backward.grad_input");

/// `frexp.Tensor(Tensor self) -> (Tensor mantissa, Tensor exponent)`
pub static frexp_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("frexp.Tensor");

/// `frexp.Tensor_out(Tensor self, *, Tensor(a!) mantissa, Tensor(b!) exponent) -> (Tensor(a!) mantissa, Tensor(b!) exponent)`
pub static frexp_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("frexp.Tensor_out");

/// `frobenius_norm.dim(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`
pub static frobenius_norm_dim: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, *mut OptionalHandle) -> Status,
> = Function::op("frobenius_norm.dim");

/// `frobenius_norm.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static frobenius_norm_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, TensorMut, *mut ()) -> Status,
> = Function::op("frobenius_norm.out");

/// `from_file(str filename, bool? shared=None, int? size=0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static from_file: Function<
    unsafe extern "C" fn(
        Slice<u8>,
        Maybe<bool>,
        Maybe<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("from_file");

/// `from_file.out(str filename, bool? shared=None, int? size=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static from_file_out: Function<
    unsafe extern "C" fn(
        Slice<u8>,
        Maybe<bool>,
        Maybe<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("from_file.out");

/// `full(SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static full: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        Scalar,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("full");

/// `full.out(SymInt[] size, Scalar fill_value, *, Tensor(a!) out) -> Tensor(a!)`
pub static full_out: Function<
    unsafe extern "C" fn(Slice<i64>, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("full.out");

/// `full_like(Tensor self, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
pub static full_like: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("full_like");

/// `full_like.out(Tensor self, Scalar fill_value, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`
pub static full_like_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("full_like.out");

/// `_functional_assert_async.msg(Tensor self, str assert_msg, Tensor dep_token) -> Tensor`
pub static _functional_assert_async_msg: Function<
    unsafe extern "C" fn(TensorRef, Slice<u8>, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_functional_assert_async.msg");

/// `_functional_assert_scalar(Scalar self, str assert_msg, Tensor dep_token) -> Tensor`
pub static _functional_assert_scalar: Function<
    unsafe extern "C" fn(Scalar, Slice<u8>, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_functional_assert_scalar");

/// `_functional_sym_constrain_range(Scalar size, int? min, int? max, Tensor dep_token) -> Tensor`
pub static _functional_sym_constrain_range: Function<
    unsafe extern "C" fn(
        Scalar,
        Maybe<i64>,
        Maybe<i64>,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_functional_sym_constrain_range");

/// `_functional_sym_constrain_range_for_size(Scalar size, int? min, int? max, Tensor dep_token) -> Tensor`
pub static _functional_sym_constrain_range_for_size: Function<
    unsafe extern "C" fn(
        Scalar,
        Maybe<i64>,
        Maybe<i64>,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_functional_sym_constrain_range_for_size");
