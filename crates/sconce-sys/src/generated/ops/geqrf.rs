// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `geqrf(Tensor self) -> (Tensor a, Tensor tau)`
pub static geqrf: Function<
    unsafe extern "C" fn(
        TensorRef,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("geqrf");

/// `geqrf.a(Tensor self, *, Tensor(a!) a, Tensor(b!) tau) -> (Tensor(a!) a, Tensor(b!) tau)`
pub static geqrf_a: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("geqrf.a").effect(Effect::Outputs);
