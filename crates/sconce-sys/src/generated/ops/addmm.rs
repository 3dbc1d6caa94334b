// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`
pub static addmm: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("addmm");

/// `addmm.dtype(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1) -> Tensor`
pub static addmm_dtype: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Code,
        Scalar,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("addmm.dtype");

/// `addmm_(Tensor(a!) self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)`
pub static addmm_: Function<
    unsafe extern "C" fn(
        TensorMut,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        *mut (),
    ) -> Status,
> = Function::op("addmm_");

/// `addmm.dtype_out(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
pub static addmm_dtype_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Code,
        Scalar,
        Scalar,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("addmm.dtype_out").effect(Effect::Outputs);

/// `addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
pub static addmm_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("addmm.out").effect(Effect::Outputs);

/// `_addmm_activation(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, bool use_gelu=False) -> Tensor`
pub static _addmm_activation: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_addmm_activation");

/// `_addmm_activation.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, bool use_gelu=False, Tensor(a!) out) -> Tensor(a!)`
pub static _addmm_activation_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_addmm_activation.out").effect(Effect::Outputs);
