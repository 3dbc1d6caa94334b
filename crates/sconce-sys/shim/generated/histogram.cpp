// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// histogram.bin_ct(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_histogram_bin_ct(
    TensorRef self, int64_t bins, Maybe<Floats> range, Maybe<TensorRef> weight, bool density,
    Results<at::Tensor, at::Tensor>* results) try {
  check::both_or_neither_meta(self.get(), weight.get());
  put(results, at::_ops::histogram_bin_ct::call(
      self.get(), bins, range.get(), weight.get(), density));
  return ok;
}
SCONCE_CATCH(self, weight)

// histogram.bins_tensor(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)
SCONCE_EXPORT Status sconce_op_histogram_bins_tensor(
    TensorRef self, TensorRef bins, Maybe<TensorRef> weight, bool density,
    Results<at::Tensor, at::Tensor>* results) try {
  check::both_or_neither_meta(self.get(), bins.get());
  check::both_or_neither_meta(self.get(), weight.get());
  put(results, at::_ops::histogram_bins_tensor::call(
      self.get(), bins.get(), weight.get(), density));
  return ok;
}
SCONCE_CATCH(self, bins, weight)

// histogram.bin_ct_out(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist, Tensor(b!) bin_edges)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_histogram_bin_ct_out(
    TensorRef self, int64_t bins, Maybe<Floats> range, Maybe<TensorRef> weight, bool density,
    TensorMut hist, TensorMut bin_edges, Results<>*) try {
  check::both_or_neither_meta(self.get(), weight.get());
  Written written_hist{"histogram.bin_ct_out", hist};
  Written written_bin_edges{"histogram.bin_ct_out", bin_edges};
  Outputs outputs{"histogram.bin_ct_out", {&hist, &bin_edges}, {self, weight}};
  at::_ops::histogram_bin_ct_out::call(
      self.get(), bins, range.get(), weight.get(), density, hist.get(), bin_edges.get());
  outputs.finish();
  written_bin_edges.finish();
  written_hist.finish();
  return ok;
}
SCONCE_CATCH(self, weight, hist, bin_edges)

// histogram.bins_tensor_out(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist, Tensor(b!) bin_edges)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_histogram_bins_tensor_out(
    TensorRef self, TensorRef bins, Maybe<TensorRef> weight, bool density, TensorMut hist,
    TensorMut bin_edges, Results<>*) try {
  check::both_or_neither_meta(self.get(), bins.get());
  check::both_or_neither_meta(self.get(), weight.get());
  Written written_hist{"histogram.bins_tensor_out", hist};
  Written written_bin_edges{"histogram.bins_tensor_out", bin_edges};
  Outputs outputs{"histogram.bins_tensor_out", {&hist, &bin_edges}, {self, bins, weight}};
  at::_ops::histogram_bins_tensor_out::call(
      self.get(), bins.get(), weight.get(), density, hist.get(), bin_edges.get());
  outputs.finish();
  written_bin_edges.finish();
  written_hist.finish();
  return ok;
}
SCONCE_CATCH(self, bins, weight, hist, bin_edges)

}  // namespace sconce
