// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `addr(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`
pub static addr: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("addr");

/// `addr_(Tensor(a!) self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)`
pub static addr_: Function<
    unsafe extern "C" fn(
        TensorMut,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        *mut (),
    ) -> Status,
> = Function::op("addr_");

/// `addr.out(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
pub static addr_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("addr.out").effect(Effect::Outputs);
