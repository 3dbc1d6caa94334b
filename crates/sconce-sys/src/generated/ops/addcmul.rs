// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `addcmul(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor`
pub static addcmul: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("addcmul");

/// `addcmul_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)`
pub static addcmul_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, TensorRef, Scalar, *mut ()) -> Status,
> = Function::op("addcmul_");

/// `addcmul.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) -> Tensor(a!)`
pub static addcmul_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("addcmul.out").effect(Effect::Outputs);
