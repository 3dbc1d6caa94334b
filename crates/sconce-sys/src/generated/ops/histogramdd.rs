// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `histogramdd(Tensor self, int[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)`
pub static histogramdd: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<Slice<f64>>,
        Maybe<TensorRef>,
        bool,
        *mut Tuple2<OptionalHandle, HandleList>,
    ) -> Status,
> = Function::op("histogramdd");

/// `histogramdd.TensorList_bins(Tensor self, Tensor[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)`
pub static histogramdd_TensorList_bins: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        Maybe<Slice<f64>>,
        Maybe<TensorRef>,
        bool,
        *mut Tuple2<OptionalHandle, HandleList>,
    ) -> Status,
> = Function::op("histogramdd.TensorList_bins");

/// `histogramdd.int_bins(Tensor self, int bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)`
pub static histogramdd_int_bins: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        Maybe<Slice<f64>>,
        Maybe<TensorRef>,
        bool,
        *mut Tuple2<OptionalHandle, HandleList>,
    ) -> Status,
> = Function::op("histogramdd.int_bins");

/// `_histogramdd_bin_edges(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False) -> Tensor[]`
pub static _histogramdd_bin_edges: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<Slice<f64>>,
        Maybe<TensorRef>,
        bool,
        *mut HandleList,
    ) -> Status,
> = Function::op("_histogramdd_bin_edges");

/// `_histogramdd_bin_edges.out(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False, Tensor(a!)[] out) -> ()`
pub static _histogramdd_bin_edges_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<Slice<f64>>,
        Maybe<TensorRef>,
        bool,
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("_histogramdd_bin_edges.out").effect(Effect::Outputs);

/// `_histogramdd_from_bin_cts(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False) -> Tensor`
pub static _histogramdd_from_bin_cts: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<Slice<f64>>,
        Maybe<TensorRef>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_histogramdd_from_bin_cts");

/// `_histogramdd_from_bin_cts.out(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False, Tensor(a!) out) -> Tensor(a!)`
pub static _histogramdd_from_bin_cts_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<Slice<f64>>,
        Maybe<TensorRef>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_histogramdd_from_bin_cts.out").effect(Effect::Outputs);

/// `_histogramdd_from_bin_tensors(Tensor self, Tensor[] bins, *, Tensor? weight=None, bool density=False) -> Tensor`
pub static _histogramdd_from_bin_tensors: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        Maybe<TensorRef>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_histogramdd_from_bin_tensors");

/// `_histogramdd_from_bin_tensors.out(Tensor self, Tensor[] bins, *, Tensor? weight=None, bool density=False, Tensor(a!) out) -> Tensor(a!)`
pub static _histogramdd_from_bin_tensors_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        Maybe<TensorRef>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_histogramdd_from_bin_tensors.out").effect(Effect::Outputs);
