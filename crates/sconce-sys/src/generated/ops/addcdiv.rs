// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `addcdiv(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor`
pub static addcdiv: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("addcdiv");

/// `addcdiv_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)`
pub static addcdiv_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, TensorRef, Scalar, *mut ()) -> Status,
> = Function::op("addcdiv_");

/// `addcdiv.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) -> Tensor(a!)`
pub static addcdiv_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("addcdiv.out").effect(Effect::Outputs);
