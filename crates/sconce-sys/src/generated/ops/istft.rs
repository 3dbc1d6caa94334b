// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `istft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, bool normalized=False, bool? onesided=None, int? length=None, bool return_complex=False) -> Tensor`
pub static istft: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        Maybe<i64>,
        Maybe<i64>,
        Maybe<TensorRef>,
        bool,
        bool,
        Maybe<bool>,
        Maybe<i64>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("istft");
