// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `squeeze(Tensor(a) self) -> Tensor(a)`
pub static squeeze: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("squeeze");

/// `squeeze.dim(Tensor(a) self, int dim) -> Tensor(a)`
pub static squeeze_dim: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("squeeze.dim");

/// `squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a)`
pub static squeeze_dims: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("squeeze.dims");

/// `squeeze_(Tensor(a!) self) -> Tensor(a!)`
pub static squeeze_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
        "squeeze_",
    )
    .effect(Effect::Reshapes);

/// `squeeze_.dim(Tensor(a!) self, int dim) -> Tensor(a!)`
pub static squeeze__dim: Function<
    unsafe extern "C" fn(TensorMut, i64, *mut ()) -> Status,
> = Function::op("squeeze_.dim").effect(Effect::Reshapes);

/// `squeeze_.dims(Tensor(a!) self, int[] dim) -> Tensor(a!)`
pub static squeeze__dims: Function<
    unsafe extern "C" fn(TensorMut, Slice<i64>, *mut ()) -> Status,
> = Function::op("squeeze_.dims").effect(Effect::Reshapes);

/// `squeeze_copy(Tensor self) -> Tensor`
pub static squeeze_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("squeeze_copy");

/// `squeeze_copy.dim(Tensor self, int dim) -> Tensor`
pub static squeeze_copy_dim: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("squeeze_copy.dim");

/// `squeeze_copy.dims(Tensor self, int[] dim) -> Tensor`
pub static squeeze_copy_dims: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("squeeze_copy.dims");

/// `squeeze_copy.dim_out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)`
pub static squeeze_copy_dim_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("squeeze_copy.dim_out").effect(Effect::Outputs);

/// `squeeze_copy.dims_out(Tensor self, int[] dim, *, Tensor(a!) out) -> Tensor(a!)`
pub static squeeze_copy_dims_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("squeeze_copy.dims_out").effect(Effect::Outputs);

/// `squeeze_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static squeeze_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("squeeze_copy.out").effect(Effect::Outputs);
