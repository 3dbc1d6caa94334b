// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `nanmean(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
pub static nanmean: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("nanmean");

/// `nanmean.out(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
pub static nanmean_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Code>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("nanmean.out").effect(Effect::Outputs);
