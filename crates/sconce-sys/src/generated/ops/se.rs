// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `searchsorted.Scalar(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor`
pub static searchsorted_Scalar: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        bool,
        bool,
        Maybe<Slice<u8>>,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("searchsorted.Scalar");

/// `searchsorted.Tensor(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor`
pub static searchsorted_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        bool,
        bool,
        Maybe<Slice<u8>>,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("searchsorted.Tensor");

/// `searchsorted.Scalar_out(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)`
pub static searchsorted_Scalar_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        bool,
        bool,
        Maybe<Slice<u8>>,
        Maybe<TensorRef>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("searchsorted.Scalar_out");

/// `searchsorted.Tensor_out(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)`
pub static searchsorted_Tensor_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        bool,
        bool,
        Maybe<Slice<u8>>,
        Maybe<TensorRef>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("searchsorted.Tensor_out");

/// `segment_reduce(Tensor data, str reduce, *, Tensor? lengths=None, Tensor? indices=None, Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None) -> Tensor`
pub static segment_reduce: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<u8>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        i64,
        bool,
        Maybe<Scalar>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("segment_reduce");

/// `segment_reduce.out(Tensor data, str reduce, *, Tensor? lengths=None, Tensor? indices=None, Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None, Tensor(a!) out) -> Tensor(a!)`
pub static segment_reduce_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<u8>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        i64,
        bool,
        Maybe<Scalar>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("segment_reduce.out");

/// `_segment_reduce_backward(Tensor grad, Tensor output, Tensor data, str reduce, *, Tensor? lengths=None, Tensor? offsets=None, int axis=0, Scalar? initial=None) -> Tensor`
pub static _segment_reduce_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<u8>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        i64,
        Maybe<Scalar>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_segment_reduce_backward");

/// `_segment_reduce_backward.out(Tensor grad, Tensor output, Tensor data, str reduce, *, Tensor? lengths=None, Tensor? offsets=None, int axis=0, Scalar? initial=None, Tensor(a!) out) -> Tensor(a!)`
pub static _segment_reduce_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<u8>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        i64,
        Maybe<Scalar>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_segment_reduce_backward.out");

/// `select.int(Tensor(a) self, int dim, SymInt index) -> Tensor(a)`
pub static select_int: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("select.int");

/// `select_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index) -> Tensor`
pub static select_backward: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("select_backward");

/// `select_backward.out(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index, *, Tensor(a!) out) -> Tensor(a!)`
pub static select_backward_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("select_backward.out");

/// `select_copy.int(Tensor self, int dim, SymInt index) -> Tensor`
pub static select_copy_int: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("select_copy.int");

/// `select_copy.int_out(Tensor self, int dim, SymInt index, *, Tensor(a!) out) -> Tensor(a!)`
pub static select_copy_int_out: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("select_copy.int_out");

/// `select_scatter(Tensor self, Tensor src, int dim, SymInt index) -> Tensor`
pub static select_scatter: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("select_scatter");

/// `select_scatter.out(Tensor self, Tensor src, int dim, SymInt index, *, Tensor(a!) out) -> Tensor(a!)`
pub static select_scatter_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("select_scatter.out");

/// `selu(Tensor self) -> Tensor`
pub static selu: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("selu");

/// `selu_(Tensor(a!) self) -> Tensor(a!)`
pub static selu_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "selu_",
);

/// `set(Tensor self) -> Tensor`
pub static set: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("set");

/// `set.source_Storage(Tensor self, Storage source) -> Tensor`
pub static set_source_Storage: Function<
    unsafe extern "C" fn(TensorRef, Storage, *mut OptionalHandle) -> Status,
> = Function::op("set.source_Storage");

/// `set.source_Storage_storage_offset(Tensor self, Storage source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor`
pub static set_source_Storage_storage_offset: Function<
    unsafe extern "C" fn(
        TensorRef,
        Storage,
        i64,
        Slice<i64>,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("set.source_Storage_storage_offset");

/// `set.source_Tensor(Tensor self, Tensor source) -> Tensor`
pub static set_source_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("set.source_Tensor");

/// `set_(Tensor(a!) self) -> Tensor(a!)`
pub static set_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "set_",
);

/// `set_.source_Storage(Tensor(a!) self, Storage source) -> Tensor(a!)`
pub static set__source_Storage: Function<
    unsafe extern "C" fn(TensorMut, Storage, *mut ()) -> Status,
> = Function::op("set_.source_Storage");

/// `set_.source_Storage_storage_offset(Tensor(a!) self, Storage source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor(a!)`
pub static set__source_Storage_storage_offset: Function<
    unsafe extern "C" fn(
        TensorMut,
        Storage,
        i64,
        Slice<i64>,
        Slice<i64>,
        *mut (),
    ) -> Status,
> = Function::op("set_.source_Storage_storage_offset");

/// `set_.source_Tensor(Tensor(a!) self, Tensor source) -> Tensor(a!)`
pub static set__source_Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("set_.source_Tensor");

/// `set_.source_Tensor_storage_offset(Tensor(a!) self, Tensor source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor(a!)`
pub static set__source_Tensor_storage_offset: Function<
    unsafe extern "C" fn(
        TensorMut,
        TensorRef,
        i64,
        Slice<i64>,
        Slice<i64>,
        *mut (),
    ) -> Status,
> = Function::op("set_.source_Tensor_storage_offset");

/// `set.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static set_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("set.out");

/// `set.source_Storage_out(Tensor self, Storage source, *, Tensor(a!) out) -> Tensor(a!)`
pub static set_source_Storage_out: Function<
    unsafe extern "C" fn(TensorRef, Storage, TensorMut, *mut ()) -> Status,
> = Function::op("set.source_Storage_out");

/// `set.source_Storage_storage_offset_out(Tensor self, Storage source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[], *, Tensor(a!) out) -> Tensor(a!)`
pub static set_source_Storage_storage_offset_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Storage,
        i64,
        Slice<i64>,
        Slice<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("set.source_Storage_storage_offset_out");

/// `set.source_Tensor_out(Tensor self, Tensor source, *, Tensor(a!) out) -> Tensor(a!)`
pub static set_source_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("set.source_Tensor_out");

/// `set_data(Tensor(a!) self, Tensor new_data) -> ()`
pub static set_data: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("set_data");

/// `sgn(Tensor self) -> Tensor`
pub static sgn: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("sgn");

/// `sgn_(Tensor(a!) self) -> Tensor(a!)`
pub static sgn_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "sgn_",
);

/// `sgn.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static sgn_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("sgn.out");

/// `_shape_as_tensor(Tensor self) -> Tensor`
pub static _shape_as_tensor: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_shape_as_tensor");

/// `sigmoid(Tensor self) -> Tensor`
pub static sigmoid: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("sigmoid");

/// `sigmoid_(Tensor(a!) self) -> Tensor(a!)`
pub static sigmoid_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "sigmoid_",
);

/// `sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static sigmoid_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("sigmoid.out");

/// `sigmoid_backward(Tensor grad_output, Tensor output) -> Tensor`
pub static sigmoid_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("sigmoid_backward");

/// `sigmoid_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static sigmoid_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("sigmoid_backward.grad_input");

/// `sign(Tensor self) -> Tensor`
pub static sign: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("sign");

/// `sign_(Tensor(a!) self) -> Tensor(a!)`
pub static sign_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "sign_",
);

/// `sign.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static sign_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("sign.out");

/// `signbit(Tensor self) -> Tensor`
pub static signbit: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("signbit");

/// `signbit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static signbit_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("signbit.out");

/// `silu(Tensor self) -> Tensor`
pub static silu: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("silu");

/// `silu_(Tensor(a!) self) -> Tensor(a!)`
pub static silu_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "silu_",
);

/// `silu.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static silu_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("silu.out");

/// `silu_backward(Tensor grad_output, Tensor self) -> Tensor`
pub static silu_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("silu_backward");

/// `silu_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static silu_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("silu_backward.grad_input");

/// `sin(Tensor self) -> Tensor`
pub static sin: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("sin");

/// `sin_(Tensor(a!) self) -> Tensor(a!)`
pub static sin_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "sin_",
);

/// `sin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static sin_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("sin.out");

/// `sinc(Tensor self) -> Tensor`
pub static sinc: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("sinc");

/// `sinc_(Tensor(a!) self) -> Tensor(a!)`
pub static sinc_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "sinc_",
);

/// `sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static sinc_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("sinc.out");

/// `sinh(Tensor self) -> Tensor`
pub static sinh: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("sinh");

/// `sinh_(Tensor(a!) self) -> Tensor(a!)`
pub static sinh_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "sinh_",
);

/// `sinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static sinh_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("sinh.out");

/// `size.int(Tensor self, int dim) -> int`
pub static size_int: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut i64) -> Status,
> = Function::op("size.int");

/// `slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)`
pub static slice_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        Maybe<i64>,
        Maybe<i64>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("slice.Tensor");

/// `slice_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, SymInt end, SymInt step) -> Tensor`
pub static slice_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        i64,
        i64,
        i64,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("slice_backward");

/// `slice_backward.out(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, SymInt end, SymInt step, *, Tensor(a!) out) -> Tensor(a!)`
pub static slice_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        i64,
        i64,
        i64,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("slice_backward.out");

/// `slice_copy.Tensor(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor`
pub static slice_copy_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        Maybe<i64>,
        Maybe<i64>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("slice_copy.Tensor");

/// `slice_copy.Tensor_out(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static slice_copy_Tensor_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        Maybe<i64>,
        Maybe<i64>,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("slice_copy.Tensor_out");

/// `slice_inverse(Tensor(a) self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)`
pub static slice_inverse: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        Maybe<i64>,
        Maybe<i64>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("slice_inverse");

/// `slice_scatter(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor`
pub static slice_scatter: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        Maybe<i64>,
        Maybe<i64>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("slice_scatter");

/// `slice_scatter.out(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static slice_scatter_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        Maybe<i64>,
        Maybe<i64>,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("slice_scatter.out");

/// `slogdet(Tensor self) -> (Tensor sign, Tensor logabsdet)`
pub static slogdet: Function<
    unsafe extern "C" fn(
        TensorRef,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("slogdet");

/// `slogdet.out(Tensor self, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!) sign, Tensor(b!) logabsdet)`
pub static slogdet_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("slogdet.out");
