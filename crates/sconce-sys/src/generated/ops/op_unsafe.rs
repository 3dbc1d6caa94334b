// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `unsafe_chunk(Tensor self, int chunks, int dim=0) -> Tensor[]`
pub static unsafe_chunk: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut HandleList) -> Status,
> = Function::op("unsafe_chunk");

/// `_unsafe_index.Tensor(Tensor self, Tensor?[] indices) -> Tensor`
pub static _unsafe_index_Tensor: Function<
    unsafe extern "C" fn(TensorRef, Slice<OptionalHandle>, *mut OptionalHandle) -> Status,
> = Function::op("_unsafe_index.Tensor");

/// `_unsafe_index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor`
pub static _unsafe_index_put: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<OptionalHandle>,
        TensorRef,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_unsafe_index_put");

/// `_unsafe_masked_index(Tensor self, Tensor mask, Tensor?[] indices, Scalar fill) -> Tensor`
pub static _unsafe_masked_index: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<OptionalHandle>,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_unsafe_masked_index");

/// `_unsafe_masked_index_put_accumulate(Tensor self, Tensor mask, Tensor?[] indices, Tensor values) -> Tensor`
pub static _unsafe_masked_index_put_accumulate: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<OptionalHandle>,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_unsafe_masked_index_put_accumulate");

/// `unsafe_split.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]`
pub static unsafe_split_Tensor: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut HandleList) -> Status,
> = Function::op("unsafe_split.Tensor");

/// `unsafe_split.Tensor_out(Tensor self, SymInt split_size, int dim=0, *, Tensor(a!)[] out) -> ()`
pub static unsafe_split_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, TensorsMut, *mut ()) -> Status,
> = Function::op("unsafe_split.Tensor_out").effect(Effect::Outputs);

/// `unsafe_split_with_sizes(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]`
pub static unsafe_split_with_sizes: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, *mut HandleList) -> Status,
> = Function::op("unsafe_split_with_sizes");

/// `unsafe_split_with_sizes.out(Tensor self, SymInt[] split_sizes, int dim=0, *, Tensor(a!)[] out) -> ()`
pub static unsafe_split_with_sizes_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, TensorsMut, *mut ()) -> Status,
> = Function::op("unsafe_split_with_sizes.out").effect(Effect::Outputs);

/// `_unsafe_view(Tensor self, SymInt[] size) -> Tensor`
pub static _unsafe_view: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("_unsafe_view");

/// `_unsafe_view.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`
pub static _unsafe_view_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("_unsafe_view.out").effect(Effect::Outputs);
