// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_unique(Tensor self, bool sorted=True, bool return_inverse=False) -> (Tensor, Tensor)`
pub static _unique: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_unique");

/// `_unique.out(Tensor self, bool sorted=True, bool return_inverse=False, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static _unique_out: Function<
    unsafe extern "C" fn(TensorRef, bool, bool, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("_unique.out").effect(Effect::Outputs);

/// `unique_consecutive(Tensor self, bool return_inverse=False, bool return_counts=False, int? dim=None) -> (Tensor, Tensor, Tensor)`
pub static unique_consecutive: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        bool,
        Maybe<i64>,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("unique_consecutive");

/// `unique_consecutive.out(Tensor self, bool return_inverse=False, bool return_counts=False, int? dim=None, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`
pub static unique_consecutive_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        bool,
        Maybe<i64>,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("unique_consecutive.out").effect(Effect::Outputs);

/// `unique_dim(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)`
pub static unique_dim: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        bool,
        bool,
        bool,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("unique_dim");

/// `unique_dim.out(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool return_counts=False, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`
pub static unique_dim_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        bool,
        bool,
        bool,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("unique_dim.out").effect(Effect::Outputs);

/// `unique_dim_consecutive(Tensor self, int dim, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)`
pub static unique_dim_consecutive: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        bool,
        bool,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("unique_dim_consecutive");

/// `unique_dim_consecutive.out(Tensor self, int dim, bool return_inverse=False, bool return_counts=False, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`
pub static unique_dim_consecutive_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        bool,
        bool,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("unique_dim_consecutive.out").effect(Effect::Outputs);
