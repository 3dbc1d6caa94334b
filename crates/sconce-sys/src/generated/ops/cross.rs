// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `cross(Tensor self, Tensor other, int? dim=None) -> Tensor`
pub static cross: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Maybe<i64>, *mut OptionalHandle) -> Status,
> = Function::op("cross");

/// `cross.out(Tensor self, Tensor other, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static cross_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Maybe<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("cross.out").effect(Effect::Outputs);

/// `cross_entropy_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, float label_smoothing=0.0) -> Tensor`
pub static cross_entropy_loss: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        f64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("cross_entropy_loss");
