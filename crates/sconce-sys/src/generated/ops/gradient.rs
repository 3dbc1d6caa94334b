// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `gradient.array(Tensor self, *, int[] dim, int edge_order=1) -> Tensor[]`
pub static gradient_array: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, *mut HandleList) -> Status,
> = Function::op("gradient.array");

/// `gradient.scalararray(Tensor self, *, Scalar spacing, int[] dim, int edge_order=1) -> Tensor[]`
pub static gradient_scalararray: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Slice<i64>, i64, *mut HandleList) -> Status,
> = Function::op("gradient.scalararray");

/// `gradient.scalarint(Tensor self, *, Scalar? spacing=None, int? dim=None, int edge_order=1) -> Tensor[]`
pub static gradient_scalarint: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Scalar>,
        Maybe<i64>,
        i64,
        *mut HandleList,
    ) -> Status,
> = Function::op("gradient.scalarint");

/// `gradient.scalarrayarray(Tensor self, *, Scalar[] spacing, int[] dim, int edge_order=1) -> Tensor[]`
pub static gradient_scalarrayarray: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Scalar>,
        Slice<i64>,
        i64,
        *mut HandleList,
    ) -> Status,
> = Function::op("gradient.scalarrayarray");

/// `gradient.scalarrayint(Tensor self, *, Scalar[] spacing, int? dim=None, int edge_order=1) -> Tensor[]`
pub static gradient_scalarrayint: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Scalar>,
        Maybe<i64>,
        i64,
        *mut HandleList,
    ) -> Status,
> = Function::op("gradient.scalarrayint");

/// `gradient.tensorarray(Tensor self, *, Tensor[] spacing, int[] dim, int edge_order=1) -> Tensor[]`
pub static gradient_tensorarray: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        Slice<i64>,
        i64,
        *mut HandleList,
    ) -> Status,
> = Function::op("gradient.tensorarray");

/// `gradient.tensorarrayint(Tensor self, *, Tensor[] spacing, int? dim=None, int edge_order=1) -> Tensor[]`
pub static gradient_tensorarrayint: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        Maybe<i64>,
        i64,
        *mut HandleList,
    ) -> Status,
> = Function::op("gradient.tensorarrayint");
