// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `stft.center(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, str pad_mode="reflect", bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor`
pub static stft_center: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        Maybe<i64>,
        Maybe<i64>,
        Maybe<TensorRef>,
        bool,
        Slice<u8>,
        bool,
        Maybe<bool>,
        Maybe<bool>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("stft.center");
