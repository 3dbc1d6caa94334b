// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// istft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, bool normalized=False, bool? onesided=None, int? length=None, bool return_complex=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_istft(
    TensorRef self, int64_t n_fft, Maybe<int64_t> hop_length, Maybe<int64_t> win_length,
    Maybe<TensorRef> window, bool center, bool normalized, Maybe<bool> onesided,
    Maybe<int64_t> length, bool return_complex, Results<at::Tensor>* results) try {
  put(results, at::_ops::istft::call(
      self.get(), n_fft, hop_length.get(), win_length.get(), window.get(), center, normalized,
      onesided.get(), length.get(), return_complex));
  return ok;
}
SCONCE_CATCH(self, window)

}  // namespace sconce
