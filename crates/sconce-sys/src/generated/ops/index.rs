// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `index.Tensor(Tensor self, Tensor?[] indices) -> Tensor`
pub static index_Tensor: Function<
    unsafe extern "C" fn(TensorRef, Slice<OptionalHandle>, *mut OptionalHandle) -> Status,
> = Function::op("index.Tensor");

/// `index.Tensor_out(Tensor self, Tensor?[] indices, *, Tensor(a!) out) -> Tensor(a!)`
pub static index_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<OptionalHandle>, TensorMut, *mut ()) -> Status,
> = Function::op("index.Tensor_out").effect(Effect::Outputs);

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
> = Function::op("index_add.out").effect(Effect::Outputs);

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
> = Function::op("index_copy.out").effect(Effect::Outputs);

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
> = Function::op("index_fill.int_Scalar_out").effect(Effect::Outputs);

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
> = Function::op("index_fill.int_Tensor_out").effect(Effect::Outputs);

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
> = Function::op("index_put.out").effect(Effect::Outputs);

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
> = Function::op("_index_put_impl.out").effect(Effect::Outputs);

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
> = Function::op("index_reduce.out").effect(Effect::Outputs);

/// `index_select(Tensor self, int dim, Tensor index) -> Tensor`
pub static index_select: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("index_select");

/// `index_select.out(Tensor self, int dim, Tensor index, *, Tensor(a!) out) -> Tensor(a!)`
pub static index_select_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("index_select.out").effect(Effect::Outputs);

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
