// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `fill.Scalar(Tensor self, Scalar value) -> Tensor`
pub static fill_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("fill.Scalar");

/// `fill.Tensor(Tensor self, Tensor value) -> Tensor`
pub static fill_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("fill.Tensor");

/// `fill_.Scalar(Tensor(a!) self, Scalar value) -> Tensor(a!)`
pub static fill__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("fill_.Scalar");

/// `fill_.Tensor(Tensor(a!) self, Tensor value) -> Tensor(a!)`
pub static fill__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("fill_.Tensor");

/// `fill.Scalar_out(Tensor self, Scalar value, *, Tensor(a!) out) -> Tensor(a!)`
pub static fill_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("fill.Scalar_out").effect(Effect::Outputs);

/// `fill.Tensor_out(Tensor self, Tensor value, *, Tensor(a!) out) -> Tensor(a!)`
pub static fill_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("fill.Tensor_out").effect(Effect::Outputs);

/// `fill_diagonal_(Tensor(a!) self, Scalar fill_value, bool wrap=False) -> Tensor(a!)`
pub static fill_diagonal_: Function<
    unsafe extern "C" fn(TensorMut, Scalar, bool, *mut ()) -> Status,
> = Function::op("fill_diagonal_");

/// `_fill_mem_eff_dropout_mask_(Tensor(a!) self, float dropout_p, int seed, int offset) -> Tensor(a!)`
pub static _fill_mem_eff_dropout_mask_: Function<
    unsafe extern "C" fn(TensorMut, f64, i64, i64, *mut ()) -> Status,
> = Function::op("_fill_mem_eff_dropout_mask_");
