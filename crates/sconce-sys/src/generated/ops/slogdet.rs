// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `slogdet(Tensor self) -> (Tensor sign, Tensor logabsdet)`
pub static slogdet: Function<
    unsafe extern "C" fn(
        TensorRef,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("slogdet");

/// `slogdet.out(Tensor self, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!) sign, Tensor(b!) logabsdet)`
pub static slogdet_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("slogdet.out").effect(Effect::Outputs);
