// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `addbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`
pub static addbmm: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("addbmm");

/// `addbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)`
pub static addbmm_: Function<
    unsafe extern "C" fn(
        TensorMut,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        *mut (),
    ) -> Status,
> = Function::op("addbmm_");

/// `addbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
pub static addbmm_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("addbmm.out").effect(Effect::Outputs);
