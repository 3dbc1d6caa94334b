// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `frexp.Tensor(Tensor self) -> (Tensor mantissa, Tensor exponent)`
pub static frexp_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("frexp.Tensor");

/// `frexp.Tensor_out(Tensor self, *, Tensor(a!) mantissa, Tensor(b!) exponent) -> (Tensor(a!) mantissa, Tensor(b!) exponent)`
pub static frexp_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("frexp.Tensor_out").effect(Effect::Outputs);
