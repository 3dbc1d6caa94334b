// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_aminmax(Tensor self) -> (Tensor, Tensor)`
pub static _aminmax: Function<
    unsafe extern "C" fn(
        TensorRef,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_aminmax");

/// `_aminmax.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor, Tensor)`
pub static _aminmax_dim: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_aminmax.dim");

/// `_aminmax.dim_out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static _aminmax_dim_out: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("_aminmax.dim_out").effect(Effect::Outputs);

/// `_aminmax.out(Tensor self, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static _aminmax_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("_aminmax.out").effect(Effect::Outputs);

/// `aminmax(Tensor self, *, int? dim=None, bool keepdim=False) -> (Tensor min, Tensor max)`
pub static aminmax: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<i64>,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("aminmax");

/// `aminmax.out(Tensor self, *, int? dim=None, bool keepdim=False, Tensor(a!) min, Tensor(b!) max) -> (Tensor(a!) min, Tensor(b!) max)`
pub static aminmax_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<i64>,
        bool,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("aminmax.out").effect(Effect::Outputs);
