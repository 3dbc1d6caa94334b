// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// stft.center(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, str pad_mode="reflect", bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_stft_center(
    TensorRef self, int64_t n_fft, Maybe<int64_t> hop_length, Maybe<int64_t> win_length,
    Maybe<TensorRef> window, bool center, Str pad_mode, bool normalized, Maybe<bool> onesided,
    Maybe<bool> return_complex, Maybe<bool> align_to_window, Results<at::Tensor>* results) try {
  put(results, at::_ops::stft_center::call(
      self.get(), n_fft, hop_length.get(), win_length.get(), window.get(), center, pad_mode.get(),
      normalized, onesided.get(), return_complex.get(), align_to_window.get()));
  return ok;
}
SCONCE_CATCH(self, window)

}  // namespace sconce
