// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `i0(Tensor self) -> Tensor`
pub static i0: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("i0");

/// `i0_(Tensor(a!) self) -> Tensor(a!)`
pub static i0_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "i0_",
);

/// `i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static i0_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("i0.out");

/// `igamma(Tensor self, Tensor other) -> Tensor`
pub static igamma: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("igamma");

/// `igamma_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static igamma_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("igamma_");

/// `igamma.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static igamma_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("igamma.out");

/// `igammac(Tensor self, Tensor other) -> Tensor`
pub static igammac: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("igammac");

/// `igammac_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static igammac_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("igammac_");

/// `igammac.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static igammac_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("igammac.out");

/// `im2col(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor`
pub static im2col: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("im2col");

/// `im2col.out(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride, *, Tensor(a!) out) -> Tensor(a!)`
pub static im2col_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("im2col.out");

/// `imag(Tensor(a) self) -> Tensor(a)`
pub static imag: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("imag");

/// `index.Tensor(Tensor self, Tensor?[] indices) -> Tensor`
pub static index_Tensor: Function<
    unsafe extern "C" fn(TensorRef, Slice<OptionalHandle>, *mut OptionalHandle) -> Status,
> = Function::op("index.Tensor");

/// `index.Tensor_out(Tensor self, Tensor?[] indices, *, Tensor(a!) out) -> Tensor(a!)`
pub static index_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<OptionalHandle>, TensorMut, *mut ()) -> Status,
> = Function::op("index.Tensor_out");

/// `index_add(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor`
pub static index_add: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        TensorRef,
        TensorRef,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("index_add");

/// `index_add_(Tensor(a!) self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor(a!)`
pub static index_add_: Function<
    unsafe extern "C" fn(TensorMut, i64, TensorRef, TensorRef, Scalar, *mut ()) -> Status,
> = Function::op("index_add_");

/// `index_add.out(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
pub static index_add_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        TensorRef,
        TensorRef,
        Scalar,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("index_add.out");

/// `index_copy(Tensor self, int dim, Tensor index, Tensor source) -> Tensor`
pub static index_copy: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        TensorRef,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("index_copy");

/// `index_copy_(Tensor(a!) self, int dim, Tensor index, Tensor source) -> Tensor(a!)`
pub static index_copy_: Function<
    unsafe extern "C" fn(TensorMut, i64, TensorRef, TensorRef, *mut ()) -> Status,
> = Function::op("index_copy_");

/// `index_copy.out(Tensor self, int dim, Tensor index, Tensor source, *, Tensor(a!) out) -> Tensor(a!)`
pub static index_copy_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        TensorRef,
        TensorRef,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("index_copy.out");

/// `index_fill.int_Scalar(Tensor self, int dim, Tensor index, Scalar value) -> Tensor`
pub static index_fill_int_Scalar: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        TensorRef,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("index_fill.int_Scalar");

/// `index_fill.int_Tensor(Tensor self, int dim, Tensor index, Tensor value) -> Tensor`
pub static index_fill_int_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        TensorRef,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("index_fill.int_Tensor");

/// `index_fill_.int_Scalar(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!)`
pub static index_fill__int_Scalar: Function<
    unsafe extern "C" fn(TensorMut, i64, TensorRef, Scalar, *mut ()) -> Status,
> = Function::op("index_fill_.int_Scalar");

/// `index_fill_.int_Tensor(Tensor(a!) self, int dim, Tensor index, Tensor value) -> Tensor(a!)`
pub static index_fill__int_Tensor: Function<
    unsafe extern "C" fn(TensorMut, i64, TensorRef, TensorRef, *mut ()) -> Status,
> = Function::op("index_fill_.int_Tensor");

/// `index_fill.int_Scalar_out(Tensor self, int dim, Tensor index, Scalar value, *, Tensor(a!) out) -> Tensor(a!)`
pub static index_fill_int_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("index_fill.int_Scalar_out");

/// `index_fill.int_Tensor_out(Tensor self, int dim, Tensor index, Tensor value, *, Tensor(a!) out) -> Tensor(a!)`
pub static index_fill_int_Tensor_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        TensorRef,
        TensorRef,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("index_fill.int_Tensor_out");

/// `index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor`
pub static index_put: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<OptionalHandle>,
        TensorRef,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("index_put");

/// `index_put_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor(a!)`
pub static index_put_: Function<
    unsafe extern "C" fn(
        TensorMut,
        Slice<OptionalHandle>,
        TensorRef,
        bool,
        *mut (),
    ) -> Status,
> = Function::op("index_put_");

/// `index_put.out(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static index_put_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<OptionalHandle>,
        TensorRef,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("index_put.out");

/// `_index_put_impl(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False, bool unsafe=False) -> Tensor`
pub static _index_put_impl: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<OptionalHandle>,
        TensorRef,
        bool,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_index_put_impl");

/// `_index_put_impl_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False, bool unsafe=False) -> Tensor(a!)`
pub static _index_put_impl_: Function<
    unsafe extern "C" fn(
        TensorMut,
        Slice<OptionalHandle>,
        TensorRef,
        bool,
        bool,
        *mut (),
    ) -> Status,
> = Function::op("_index_put_impl_");

/// `_index_put_impl.out(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False, bool unsafe=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static _index_put_impl_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<OptionalHandle>,
        TensorRef,
        bool,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_index_put_impl.out");

/// `index_reduce(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor`
pub static index_reduce: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        TensorRef,
        TensorRef,
        Slice<u8>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("index_reduce");

/// `index_reduce_(Tensor(a!) self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor(a!)`
pub static index_reduce_: Function<
    unsafe extern "C" fn(
        TensorMut,
        i64,
        TensorRef,
        TensorRef,
        Slice<u8>,
        bool,
        *mut (),
    ) -> Status,
> = Function::op("index_reduce_");

/// `index_reduce.out(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True, Tensor(a!) out) -> Tensor(a!)`
pub static index_reduce_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        TensorRef,
        TensorRef,
        Slice<u8>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("index_reduce.out");

/// `index_select(Tensor self, int dim, Tensor index) -> Tensor`
pub static index_select: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("index_select");

/// `index_select.out(Tensor self, int dim, Tensor index, *, Tensor(a!) out) -> Tensor(a!)`
pub static index_select_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("index_select.out");

/// `index_select_backward(Tensor grad, SymInt[] self_sizes, int dim, Tensor index) -> Tensor`
pub static index_select_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        i64,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("index_select_backward");

/// `_indices(Tensor(a) self) -> Tensor(a)`
pub static _indices: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_indices");

/// `indices(Tensor(a) self) -> Tensor(a)`
pub static indices: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("indices");

/// `_indices_copy(Tensor self) -> Tensor`
pub static _indices_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_indices_copy");

/// `_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _indices_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_indices_copy.out");

/// `indices_copy(Tensor self) -> Tensor`
pub static indices_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("indices_copy");

/// `indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static indices_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("indices_copy.out");

/// `infinitely_differentiable_gelu_backward(Tensor grad, Tensor self) -> Tensor`
pub static infinitely_differentiable_gelu_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("infinitely_differentiable_gelu_backward");

/// `inner(Tensor self, Tensor other) -> Tensor`
pub static inner: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("inner");

/// `inner.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static inner_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("inner.out");

/// `instance_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool use_input_stats, float momentum, float eps, bool cudnn_enabled) -> Tensor`
pub static instance_norm: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        bool,
        f64,
        f64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("instance_norm");

/// `_int_mm(Tensor self, Tensor mat2) -> Tensor`
pub static _int_mm: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_int_mm");

/// `_int_mm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)`
pub static _int_mm_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_int_mm.out");

/// `int_repr(Tensor self) -> Tensor`
pub static int_repr: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("int_repr");

/// `int_repr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static int_repr_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("int_repr.out");

/// `inverse(Tensor self) -> Tensor`
pub static inverse: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("inverse");

/// `inverse.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static inverse_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("inverse.out");

/// `_is_all_true(Tensor self) -> Tensor`
pub static _is_all_true: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_is_all_true");

/// `_is_any_true(Tensor self) -> Tensor`
pub static _is_any_true: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_is_any_true");

/// `is_coalesced(Tensor self) -> bool`
pub static is_coalesced: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "is_coalesced",
);

/// `is_complex(Tensor self) -> bool`
pub static is_complex: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "is_complex",
);

/// `is_conj(Tensor self) -> bool`
pub static is_conj: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "is_conj",
);

/// `is_distributed(Tensor self) -> bool`
pub static is_distributed: Function<
    unsafe extern "C" fn(TensorRef, *mut i64) -> Status,
> = Function::op("is_distributed");

/// `is_floating_point(Tensor self) -> bool`
pub static is_floating_point: Function<
    unsafe extern "C" fn(TensorRef, *mut i64) -> Status,
> = Function::op("is_floating_point");

/// `is_inference(Tensor self) -> bool`
pub static is_inference: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "is_inference",
);

/// `is_leaf(Tensor self) -> bool`
pub static is_leaf: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "is_leaf",
);

/// `is_neg(Tensor self) -> bool`
pub static is_neg: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "is_neg",
);

/// `is_nonzero(Tensor self) -> bool`
pub static is_nonzero: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "is_nonzero",
);

/// `is_pinned(Tensor self, Device? device=None) -> bool`
pub static is_pinned: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Device>, *mut i64) -> Status,
> = Function::op("is_pinned");

/// `is_same_size(Tensor self, Tensor other) -> bool`
pub static is_same_size: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut i64) -> Status,
> = Function::op("is_same_size");

/// `is_set_to(Tensor self, Tensor tensor) -> bool`
pub static is_set_to: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut i64) -> Status,
> = Function::op("is_set_to");

/// `is_signed(Tensor self) -> bool`
pub static is_signed: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "is_signed",
);

/// `is_vulkan_available() -> bool`
pub static is_vulkan_available: Function<unsafe extern "C" fn(*mut i64) -> Status> = Function::op(
    "is_vulkan_available",
);

/// `_is_zerotensor(Tensor self) -> bool`
pub static _is_zerotensor: Function<
    unsafe extern "C" fn(TensorRef, *mut i64) -> Status,
> = Function::op("_is_zerotensor");

/// `isclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> Tensor`
pub static isclose: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        f64,
        f64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("isclose");

/// `isfinite(Tensor self) -> Tensor`
pub static isfinite: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("isfinite");

/// `isin.Scalar_Tensor(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor`
pub static isin_Scalar_Tensor: Function<
    unsafe extern "C" fn(Scalar, TensorRef, bool, bool, *mut OptionalHandle) -> Status,
> = Function::op("isin.Scalar_Tensor");

/// `isin.Tensor_Scalar(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False) -> Tensor`
pub static isin_Tensor_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, bool, bool, *mut OptionalHandle) -> Status,
> = Function::op("isin.Tensor_Scalar");

/// `isin.Tensor_Tensor(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor`
pub static isin_Tensor_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, bool, *mut OptionalHandle) -> Status,
> = Function::op("isin.Tensor_Tensor");

/// `isin.Scalar_Tensor_out(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)`
pub static isin_Scalar_Tensor_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, bool, bool, TensorMut, *mut ()) -> Status,
> = Function::op("isin.Scalar_Tensor_out");

/// `isin.Tensor_Scalar_out(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)`
pub static isin_Tensor_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, bool, bool, TensorMut, *mut ()) -> Status,
> = Function::op("isin.Tensor_Scalar_out");

/// `isin.Tensor_Tensor_out(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)`
pub static isin_Tensor_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, bool, TensorMut, *mut ()) -> Status,
> = Function::op("isin.Tensor_Tensor_out");

/// `isinf(Tensor self) -> Tensor`
pub static isinf: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("isinf");

/// `isinf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static isinf_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("isinf.out");

/// `isnan(Tensor self) -> Tensor`
pub static isnan: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("isnan");

/// `isnan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static isnan_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("isnan.out");

/// `isneginf(Tensor self) -> Tensor`
pub static isneginf: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("isneginf");

/// `isneginf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static isneginf_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("isneginf.out");

/// `isposinf(Tensor self) -> Tensor`
pub static isposinf: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("isposinf");

/// `isposinf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static isposinf_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("isposinf.out");

/// `isreal(Tensor self) -> Tensor`
pub static isreal: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("isreal");

/// `istft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, bool normalized=False, bool? onesided=None, int? length=None, bool return_complex=False) -> Tensor`
pub static istft: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        Maybe<i64>,
        Maybe<i64>,
        Maybe<TensorRef>,
        bool,
        bool,
        Maybe<bool>,
        Maybe<i64>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("istft");

/// `item(Tensor self) -> Scalar`
pub static item: Function<unsafe extern "C" fn(TensorRef, *mut Scalar) -> Status> = Function::op(
    "item",
);

/// `_jagged_to_padded_dense_forward(Tensor values, Tensor[] offsets, SymInt[] max_lengths, float padding_value=0.0) -> Tensor`
pub static _jagged_to_padded_dense_forward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        Slice<i64>,
        f64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_jagged_to_padded_dense_forward");
