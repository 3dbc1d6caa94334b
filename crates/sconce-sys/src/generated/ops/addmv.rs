// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `addmv(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor`
pub static addmv: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("addmv");

/// `addmv_(Tensor(a!) self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)`
pub static addmv_: Function<
    unsafe extern "C" fn(
        TensorMut,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        *mut (),
    ) -> Status,
> = Function::op("addmv_");

/// `addmv.out(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
pub static addmv_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("addmv.out").effect(Effect::Outputs);
