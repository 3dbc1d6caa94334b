// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `scatter.reduce(Tensor self, int dim, Tensor index, Tensor src, *, str reduce) -> Tensor`
pub static scatter_reduce: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        TensorRef,
        TensorRef,
        Slice<u8>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("scatter.reduce");

/// `scatter.src(Tensor self, int dim, Tensor index, Tensor src) -> Tensor`
pub static scatter_src: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        TensorRef,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("scatter.src");

/// `scatter.value(Tensor self, int dim, Tensor index, Scalar value) -> Tensor`
pub static scatter_value: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        TensorRef,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("scatter.value");

/// `scatter.value_reduce(Tensor self, int dim, Tensor index, Scalar value, *, str reduce) -> Tensor`
pub static scatter_value_reduce: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        TensorRef,
        Scalar,
        Slice<u8>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("scatter.value_reduce");

/// `scatter_.reduce(Tensor(a!) self, int dim, Tensor index, Tensor src, *, str reduce) -> Tensor(a!)`
pub static scatter__reduce: Function<
    unsafe extern "C" fn(
        TensorMut,
        i64,
        TensorRef,
        TensorRef,
        Slice<u8>,
        *mut (),
    ) -> Status,
> = Function::op("scatter_.reduce");

/// `scatter_.src(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!)`
pub static scatter__src: Function<
    unsafe extern "C" fn(TensorMut, i64, TensorRef, TensorRef, *mut ()) -> Status,
> = Function::op("scatter_.src");

/// `scatter_.value(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!)`
pub static scatter__value: Function<
    unsafe extern "C" fn(TensorMut, i64, TensorRef, Scalar, *mut ()) -> Status,
> = Function::op("scatter_.value");

/// `scatter_.value_reduce(Tensor(a!) self, int dim, Tensor index, Scalar value, *, str reduce) -> Tensor(a!)`
pub static scatter__value_reduce: Function<
    unsafe extern "C" fn(TensorMut, i64, TensorRef, Scalar, Slice<u8>, *mut ()) -> Status,
> = Function::op("scatter_.value_reduce");

/// `scatter.reduce_out(Tensor self, int dim, Tensor index, Tensor src, *, str reduce, Tensor(a!) out) -> Tensor(a!)`
pub static scatter_reduce_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        TensorRef,
        TensorRef,
        Slice<u8>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("scatter.reduce_out").effect(Effect::Outputs);

/// `scatter.src_out(Tensor self, int dim, Tensor index, Tensor src, *, Tensor(a!) out) -> Tensor(a!)`
pub static scatter_src_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        TensorRef,
        TensorRef,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("scatter.src_out").effect(Effect::Outputs);

/// `scatter.value_out(Tensor self, int dim, Tensor index, Scalar value, *, Tensor(a!) out) -> Tensor(a!)`
pub static scatter_value_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("scatter.value_out").effect(Effect::Outputs);

/// `scatter.value_reduce_out(Tensor self, int dim, Tensor index, Scalar value, *, str reduce, Tensor(a!) out) -> Tensor(a!)`
pub static scatter_value_reduce_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        TensorRef,
        Scalar,
        Slice<u8>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("scatter.value_reduce_out").effect(Effect::Outputs);

/// `scatter_add(Tensor self, int dim, Tensor index, Tensor src) -> Tensor`
pub static scatter_add: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        TensorRef,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("scatter_add");

/// `scatter_add_(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!)`
pub static scatter_add_: Function<
    unsafe extern "C" fn(TensorMut, i64, TensorRef, TensorRef, *mut ()) -> Status,
> = Function::op("scatter_add_");

/// `scatter_add.out(Tensor self, int dim, Tensor index, Tensor src, *, Tensor(a!) out) -> Tensor(a!)`
pub static scatter_add_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        TensorRef,
        TensorRef,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("scatter_add.out").effect(Effect::Outputs);

/// `scatter_reduce.two(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True) -> Tensor`
pub static scatter_reduce_two: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        TensorRef,
        TensorRef,
        Slice<u8>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("scatter_reduce.two");

/// `scatter_reduce_.two(Tensor(a!) self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True) -> Tensor(a!)`
pub static scatter_reduce__two: Function<
    unsafe extern "C" fn(
        TensorMut,
        i64,
        TensorRef,
        TensorRef,
        Slice<u8>,
        bool,
        *mut (),
    ) -> Status,
> = Function::op("scatter_reduce_.two");

/// `scatter_reduce.two_out(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True, Tensor(a!) out) -> Tensor(a!)`
pub static scatter_reduce_two_out: Function<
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
> = Function::op("scatter_reduce.two_out").effect(Effect::Outputs);
