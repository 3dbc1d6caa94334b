// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// histogramdd(Tensor self, int[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_histogramdd(
    TensorRef self, Ints bins, Maybe<Floats> range, Maybe<TensorRef> weight, bool density,
    Results<at::Tensor, std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::histogramdd::call(
      self.get(), bins.get(), range.get(), weight.get(), density));
  return ok;
}
SCONCE_CATCH(self, weight)

// histogramdd.TensorList_bins(Tensor self, Tensor[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_histogramdd_TensorList_bins(
    TensorRef self, Tensors bins, Maybe<Floats> range, Maybe<TensorRef> weight, bool density,
    Results<at::Tensor, std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::histogramdd_TensorList_bins::call(
      self.get(), bins.get(), range.get(), weight.get(), density));
  return ok;
}
SCONCE_CATCH(self, bins, weight)

// histogramdd.int_bins(Tensor self, int bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_histogramdd_int_bins(
    TensorRef self, int64_t bins, Maybe<Floats> range, Maybe<TensorRef> weight, bool density,
    Results<at::Tensor, std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::histogramdd_int_bins::call(
      self.get(), bins, range.get(), weight.get(), density));
  return ok;
}
SCONCE_CATCH(self, weight)

// _histogramdd_bin_edges(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__histogramdd_bin_edges(
    TensorRef input, Ints bins, Maybe<Floats> range, Maybe<TensorRef> weight, bool density,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_histogramdd_bin_edges::call(
      input.get(), bins.get(), range.get(), weight.get(), density));
  return ok;
}
SCONCE_CATCH(input, weight)

// _histogramdd_bin_edges.out(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__histogramdd_bin_edges_out(
    TensorRef input, Ints bins, Maybe<Floats> range, Maybe<TensorRef> weight, bool density,
    Tensors out, Results<>*) try {
  at::_ops::_histogramdd_bin_edges_out::call(
      input.get(), bins.get(), range.get(), weight.get(), density, out.get());
  return ok;
}
SCONCE_CATCH(input, weight, out)

// _histogramdd_from_bin_cts(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__histogramdd_from_bin_cts(
    TensorRef input, Ints bins, Maybe<Floats> range, Maybe<TensorRef> weight, bool density,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_histogramdd_from_bin_cts::call(
      input.get(), bins.get(), range.get(), weight.get(), density));
  return ok;
}
SCONCE_CATCH(input, weight)

// _histogramdd_from_bin_cts.out(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__histogramdd_from_bin_cts_out(
    TensorRef input, Ints bins, Maybe<Floats> range, Maybe<TensorRef> weight, bool density,
    TensorMut out, Results<>*) try {
  at::_ops::_histogramdd_from_bin_cts_out::call(
      input.get(), bins.get(), range.get(), weight.get(), density, out.get());
  return ok;
}
SCONCE_CATCH(input, weight, out)

// _histogramdd_from_bin_tensors(Tensor self, Tensor[] bins, *, Tensor? weight=None, bool density=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__histogramdd_from_bin_tensors(
    TensorRef input, Tensors bins, Maybe<TensorRef> weight, bool density,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_histogramdd_from_bin_tensors::call(
      input.get(), bins.get(), weight.get(), density));
  return ok;
}
SCONCE_CATCH(input, bins, weight)

// _histogramdd_from_bin_tensors.out(Tensor self, Tensor[] bins, *, Tensor? weight=None, bool density=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__histogramdd_from_bin_tensors_out(
    TensorRef input, Tensors bins, Maybe<TensorRef> weight, bool density, TensorMut out,
    Results<>*) try {
  at::_ops::_histogramdd_from_bin_tensors_out::call(
      input.get(), bins.get(), weight.get(), density, out.get());
  return ok;
}
SCONCE_CATCH(input, bins, weight, out)

}  // namespace sconce
