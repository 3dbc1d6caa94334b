// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `ormqr(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False) -> Tensor`
pub static ormqr: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("ormqr");

/// `ormqr.out(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static ormqr_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("ormqr.out").effect(Effect::Outputs);
