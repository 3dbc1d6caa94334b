// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `arange(Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static arange: Function<
    unsafe extern "C" fn(
        Scalar,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("arange");

/// `arange.start(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static arange_start: Function<
    unsafe extern "C" fn(
        Scalar,
        Scalar,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("arange.start");

/// `arange.start_step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static arange_start_step: Function<
    unsafe extern "C" fn(
        Scalar,
        Scalar,
        Scalar,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("arange.start_step");

/// `arange.out(Scalar end, *, Tensor(a!) out) -> Tensor(a!)`
pub static arange_out: Function<
    unsafe extern "C" fn(Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("arange.out");

/// `arange.start_out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static arange_start_out: Function<
    unsafe extern "C" fn(Scalar, Scalar, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("arange.start_out");

/// `arccos(Tensor self) -> Tensor`
pub static arccos: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("arccos");

/// `arccos_(Tensor(a!) self) -> Tensor(a!)`
pub static arccos_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "arccos_",
);

/// `arccos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static arccos_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("arccos.out");

/// `arccosh(Tensor self) -> Tensor`
pub static arccosh: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("arccosh");

/// `arccosh_(Tensor(a!) self) -> Tensor(a!)`
pub static arccosh_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "arccosh_",
);

/// `arccosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static arccosh_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("arccosh.out");

/// `arcsin(Tensor self) -> Tensor`
pub static arcsin: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("arcsin");

/// `arcsin_(Tensor(a!) self) -> Tensor(a!)`
pub static arcsin_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "arcsin_",
);

/// `arcsin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static arcsin_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("arcsin.out");

/// `arcsinh(Tensor self) -> Tensor`
pub static arcsinh: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("arcsinh");

/// `arcsinh_(Tensor(a!) self) -> Tensor(a!)`
pub static arcsinh_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "arcsinh_",
);

/// `arcsinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static arcsinh_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("arcsinh.out");

/// `arctan(Tensor self) -> Tensor`
pub static arctan: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("arctan");

/// `arctan_(Tensor(a!) self) -> Tensor(a!)`
pub static arctan_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "arctan_",
);

/// `arctan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static arctan_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("arctan.out");

/// `arctan2(Tensor self, Tensor other) -> Tensor`
pub static arctan2: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("arctan2");

/// `arctan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static arctan2_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("arctan2_");

/// `arctan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static arctan2_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("arctan2.out");

/// `arctanh(Tensor self) -> Tensor`
pub static arctanh: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("arctanh");

/// `arctanh_(Tensor(a!) self) -> Tensor(a!)`
pub static arctanh_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "arctanh_",
);

/// `arctanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static arctanh_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("arctanh.out");

/// `argmax(Tensor self, int? dim=None, bool keepdim=False) -> Tensor`
pub static argmax: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, bool, *mut OptionalHandle) -> Status,
> = Function::op("argmax");

/// `argmax.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static argmax_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, bool, TensorMut, *mut ()) -> Status,
> = Function::op("argmax.out");

/// `argmin(Tensor self, int? dim=None, bool keepdim=False) -> Tensor`
pub static argmin: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, bool, *mut OptionalHandle) -> Status,
> = Function::op("argmin");

/// `argmin.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static argmin_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, bool, TensorMut, *mut ()) -> Status,
> = Function::op("argmin.out");

/// `argsort(Tensor self, int dim=-1, bool descending=False) -> Tensor`
pub static argsort: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, *mut OptionalHandle) -> Status,
> = Function::op("argsort");

/// `argsort.stable(Tensor self, *, bool stable, int dim=-1, bool descending=False) -> Tensor`
pub static argsort_stable: Function<
    unsafe extern "C" fn(TensorRef, bool, i64, bool, *mut OptionalHandle) -> Status,
> = Function::op("argsort.stable");

/// `argsort.stable_out(Tensor self, *, bool stable, int dim=-1, bool descending=False, Tensor(a!) out) -> Tensor(a!)`
pub static argsort_stable_out: Function<
    unsafe extern "C" fn(TensorRef, bool, i64, bool, TensorMut, *mut ()) -> Status,
> = Function::op("argsort.stable_out");

/// `argwhere(Tensor self) -> Tensor`
pub static argwhere: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("argwhere");

/// `as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a)`
pub static as_strided: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("as_strided");

/// `as_strided_(Tensor(a!) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a!)`
pub static as_strided_: Function<
    unsafe extern "C" fn(
        TensorMut,
        Slice<i64>,
        Slice<i64>,
        Maybe<i64>,
        *mut (),
    ) -> Status,
> = Function::op("as_strided_");

/// `as_strided_copy(Tensor self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor`
pub static as_strided_copy: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("as_strided_copy");

/// `as_strided_copy.out(Tensor self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static as_strided_copy_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Maybe<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("as_strided_copy.out");

/// `as_strided_scatter(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor`
pub static as_strided_scatter: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("as_strided_scatter");

/// `as_strided_scatter.out(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static as_strided_scatter_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Maybe<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("as_strided_scatter.out");

/// `asin(Tensor self) -> Tensor`
pub static asin: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("asin");

/// `asin_(Tensor(a!) self) -> Tensor(a!)`
pub static asin_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "asin_",
);

/// `asin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static asin_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("asin.out");

/// `asinh(Tensor self) -> Tensor`
pub static asinh: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("asinh");

/// `asinh_(Tensor(a!) self) -> Tensor(a!)`
pub static asinh_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "asinh_",
);

/// `asinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static asinh_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("asinh.out");

/// `_assert_async(Tensor self) -> ()`
pub static _assert_async: Function<unsafe extern "C" fn(TensorRef, *mut ()) -> Status> = Function::op(
    "_assert_async",
);

/// `_assert_async.msg(Tensor self, str assert_msg) -> ()`
pub static _assert_async_msg: Function<
    unsafe extern "C" fn(TensorRef, Slice<u8>, *mut ()) -> Status,
> = Function::op("_assert_async.msg");

/// `_assert_scalar(Scalar self, str assert_msg) -> ()`
pub static _assert_scalar: Function<
    unsafe extern "C" fn(Scalar, Slice<u8>, *mut ()) -> Status,
> = Function::op("_assert_scalar");

/// `_assert_tensor_metadata(Tensor a, SymInt[]? size=None, SymInt[]? stride=None, ScalarType? dtype=None, *, Device? device=None, Layout? layout=None) -> ()`
pub static _assert_tensor_metadata: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Slice<i64>>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<Code>,
        *mut (),
    ) -> Status,
> = Function::op("_assert_tensor_metadata");

/// `atan(Tensor self) -> Tensor`
pub static atan: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("atan");

/// `atan_(Tensor(a!) self) -> Tensor(a!)`
pub static atan_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "atan_",
);

/// `atan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static atan_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("atan.out");

/// `atan2(Tensor self, Tensor other) -> Tensor`
pub static atan2: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("atan2");

/// `atan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static atan2_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("atan2_");

/// `atan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static atan2_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("atan2.out");

/// `atanh(Tensor self) -> Tensor`
pub static atanh: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("atanh");

/// `atanh_(Tensor(a!) self) -> Tensor(a!)`
pub static atanh_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "atanh_",
);

/// `atanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static atanh_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("atanh.out");

/// `atleast_1d(Tensor self) -> Tensor`
pub static atleast_1d: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("atleast_1d");

/// `atleast_1d.Sequence(Tensor[] tensors) -> Tensor[]`
pub static atleast_1d_Sequence: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("atleast_1d.Sequence");

/// `atleast_2d(Tensor self) -> Tensor`
pub static atleast_2d: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("atleast_2d");

/// `atleast_2d.Sequence(Tensor[] tensors) -> Tensor[]`
pub static atleast_2d_Sequence: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("atleast_2d.Sequence");

/// `atleast_3d(Tensor self) -> Tensor`
pub static atleast_3d: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("atleast_3d");

/// `atleast_3d.Sequence(Tensor[] tensors) -> Tensor[]`
pub static atleast_3d_Sequence: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("atleast_3d.Sequence");

/// `_autocast_to_full_precision(Tensor(a) self, bool cuda_enabled, bool cpu_enabled) -> Tensor(a)`
pub static _autocast_to_full_precision: Function<
    unsafe extern "C" fn(TensorRef, bool, bool, *mut OptionalHandle) -> Status,
> = Function::op("_autocast_to_full_precision");

/// `_autocast_to_reduced_precision(Tensor(a) self, bool cuda_enabled, bool cpu_enabled, ScalarType cuda_dtype, ScalarType cpu_dtype) -> Tensor(a)`
pub static _autocast_to_reduced_precision: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        bool,
        Code,
        Code,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_autocast_to_reduced_precision");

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
> = Function::op("avg_pool1d.out");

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
> = Function::op("avg_pool2d.out");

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
> = Function::op("avg_pool2d_backward.grad_input");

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
> = Function::op("avg_pool3d.out");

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
> = Function::op("avg_pool3d_backward.grad_input");
