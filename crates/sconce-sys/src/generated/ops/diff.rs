// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `diff(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None) -> Tensor`
pub static diff: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        i64,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("diff");

/// `diff.out(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static diff_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        i64,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("diff.out").effect(Effect::Outputs);
