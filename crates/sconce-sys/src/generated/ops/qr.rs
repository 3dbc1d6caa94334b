// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `qr(Tensor self, bool some=True) -> (Tensor Q, Tensor R)`
pub static qr: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("qr").only(&[Span::ALL.until(2, 13)]);

/// `qr.Q(Tensor self, bool some=True, *, Tensor(a!) Q, Tensor(b!) R) -> (Tensor(a!) Q, Tensor(b!) R)`
pub static qr_Q: Function<
    unsafe extern "C" fn(TensorRef, bool, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("qr.Q").effect(Effect::Outputs).only(&[Span::ALL.until(2, 13)]);
