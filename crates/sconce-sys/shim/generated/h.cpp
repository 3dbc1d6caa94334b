// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// hamming_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_hamming_window(
    int64_t window_length, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::hamming_window::call(
      window_length, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// hamming_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_hamming_window_periodic(
    int64_t window_length, bool periodic, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::hamming_window_periodic::call(
      window_length, periodic, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// hamming_window.periodic_alpha(int window_length, bool periodic, float alpha, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_hamming_window_periodic_alpha(
    int64_t window_length, bool periodic, double alpha, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::hamming_window_periodic_alpha::call(
      window_length, periodic, alpha, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// hamming_window.periodic_alpha_beta(int window_length, bool periodic, float alpha, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_hamming_window_periodic_alpha_beta(
    int64_t window_length, bool periodic, double alpha, double beta, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::hamming_window_periodic_alpha_beta::call(
      window_length, periodic, alpha, beta, dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// hamming_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_hamming_window_out(
    int64_t window_length, TensorMut out, Results<>*) try {
  Written written_out{"hamming_window.out", out};
  Outputs outputs{"hamming_window.out", {&out}, {}};
  at::_ops::hamming_window_out::call(window_length, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// hamming_window.periodic_alpha_beta_out(int window_length, bool periodic, float alpha, float beta, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_hamming_window_periodic_alpha_beta_out(
    int64_t window_length, bool periodic, double alpha, double beta, TensorMut out,
    Results<>*) try {
  Written written_out{"hamming_window.periodic_alpha_beta_out", out};
  Outputs outputs{"hamming_window.periodic_alpha_beta_out", {&out}, {}};
  at::_ops::hamming_window_periodic_alpha_beta_out::call(
      window_length, periodic, alpha, beta, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// hamming_window.periodic_alpha_out(int window_length, bool periodic, float alpha, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_hamming_window_periodic_alpha_out(
    int64_t window_length, bool periodic, double alpha, TensorMut out, Results<>*) try {
  Written written_out{"hamming_window.periodic_alpha_out", out};
  Outputs outputs{"hamming_window.periodic_alpha_out", {&out}, {}};
  at::_ops::hamming_window_periodic_alpha_out::call(window_length, periodic, alpha, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// hamming_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_hamming_window_periodic_out(
    int64_t window_length, bool periodic, TensorMut out, Results<>*) try {
  Written written_out{"hamming_window.periodic_out", out};
  Outputs outputs{"hamming_window.periodic_out", {&out}, {}};
  at::_ops::hamming_window_periodic_out::call(window_length, periodic, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// hann_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_hann_window(
    int64_t window_length, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::hann_window::call(
      window_length, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// hann_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_hann_window_periodic(
    int64_t window_length, bool periodic, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::hann_window_periodic::call(
      window_length, periodic, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// hann_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_hann_window_out(
    int64_t window_length, TensorMut out, Results<>*) try {
  Written written_out{"hann_window.out", out};
  Outputs outputs{"hann_window.out", {&out}, {}};
  at::_ops::hann_window_out::call(window_length, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// hann_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_hann_window_periodic_out(
    int64_t window_length, bool periodic, TensorMut out, Results<>*) try {
  Written written_out{"hann_window.periodic_out", out};
  Outputs outputs{"hann_window.periodic_out", {&out}, {}};
  at::_ops::hann_window_periodic_out::call(window_length, periodic, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor
SCONCE_EXPORT Status sconce_op_hardshrink(
    TensorRef self, Scalar lambd, Results<at::Tensor>* results) try {
  put(results, at::_ops::hardshrink::call(self.get(), lambd.get()));
  return ok;
}
SCONCE_CATCH(self)

// hardshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_hardshrink_out(
    TensorRef self, Scalar lambd, TensorMut out, Results<>*) try {
  Written written_out{"hardshrink.out", out};
  Outputs outputs{"hardshrink.out", {&out}, {self}};
  at::_ops::hardshrink_out::call(self.get(), lambd.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// hardshrink_backward(Tensor grad_out, Tensor self, Scalar lambd) -> Tensor
SCONCE_EXPORT Status sconce_op_hardshrink_backward(
    TensorRef grad_out, TensorRef input, Scalar lambd, Results<at::Tensor>* results) try {
  put(results, at::_ops::hardshrink_backward::call(grad_out.get(), input.get(), lambd.get()));
  return ok;
}
SCONCE_CATCH(grad_out, input)

// hardshrink_backward.grad_input(Tensor grad_out, Tensor self, Scalar lambd, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_hardshrink_backward_grad_input(
    TensorRef grad_out, TensorRef input, Scalar lambd, TensorMut grad_input, Results<>*) try {
  at::_ops::hardshrink_backward_grad_input::call(
      grad_out.get(), input.get(), lambd.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_out, input, grad_input)

// hardsigmoid(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_hardsigmoid(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::hardsigmoid::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// hardsigmoid_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_hardsigmoid_(TensorMut self, Results<>*) try {
  Written written_self{"hardsigmoid_", self};
  at::_ops::hardsigmoid_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// hardsigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_hardsigmoid_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"hardsigmoid.out", out};
  Outputs outputs{"hardsigmoid.out", {&out}, {self}};
  at::_ops::hardsigmoid_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// hardsigmoid_backward(Tensor grad_output, Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_hardsigmoid_backward(
    TensorRef grad_output, TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::hardsigmoid_backward::call(grad_output.get(), input.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// hardsigmoid_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_hardsigmoid_backward_grad_input(
    TensorRef grad_output, TensorRef input, TensorMut grad_input, Results<>*) try {
  at::_ops::hardsigmoid_backward_grad_input::call(
      grad_output.get(), input.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

// hardswish(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_hardswish(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::hardswish::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// hardswish_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_hardswish_(TensorMut self, Results<>*) try {
  Written written_self{"hardswish_", self};
  at::_ops::hardswish_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// hardswish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_hardswish_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"hardswish.out", out};
  Outputs outputs{"hardswish.out", {&out}, {self}};
  at::_ops::hardswish_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// hardswish_backward(Tensor grad_output, Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_hardswish_backward(
    TensorRef grad_output, TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::hardswish_backward::call(grad_output.get(), input.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// hardswish_backward.out(Tensor grad_output, Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_hardswish_backward_out(
    TensorRef grad_output, TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::hardswish_backward_out::call(grad_output.get(), input.get(), out.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, out)

// hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor
SCONCE_EXPORT Status sconce_op_hardtanh(
    TensorRef self, Scalar min_val, Scalar max_val, Results<at::Tensor>* results) try {
  put(results, at::_ops::hardtanh::call(self.get(), min_val.get(), max_val.get()));
  return ok;
}
SCONCE_CATCH(self)

// hardtanh_(Tensor(a!) self, Scalar min_val=-1, Scalar max_val=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_hardtanh_(
    TensorMut self, Scalar min_val, Scalar max_val, Results<>*) try {
  Written written_self{"hardtanh_", self};
  at::_ops::hardtanh_::call(self.get(), min_val.get(), max_val.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// hardtanh.out(Tensor self, Scalar min_val=-1, Scalar max_val=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_hardtanh_out(
    TensorRef self, Scalar min_val, Scalar max_val, TensorMut out, Results<>*) try {
  Written written_out{"hardtanh.out", out};
  Outputs outputs{"hardtanh.out", {&out}, {self}};
  at::_ops::hardtanh_out::call(self.get(), min_val.get(), max_val.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// hardtanh_backward(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val) -> Tensor
SCONCE_EXPORT Status sconce_op_hardtanh_backward(
    TensorRef grad_output, TensorRef input, Scalar min_val, Scalar max_val,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::hardtanh_backward::call(
      grad_output.get(), input.get(), min_val.get(), max_val.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// hardtanh_backward.grad_input(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_hardtanh_backward_grad_input(
    TensorRef grad_output, TensorRef input, Scalar min_val, Scalar max_val, TensorMut grad_input,
    Results<>*) try {
  at::_ops::hardtanh_backward_grad_input::call(
      grad_output.get(), input.get(), min_val.get(), max_val.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

// _has_compatible_shallow_copy_type(Tensor self, Tensor from) -> bool
SCONCE_EXPORT Status sconce_op__has_compatible_shallow_copy_type(
    TensorRef input, TensorRef from, Results<bool>* results) try {
  put(results, at::_ops::_has_compatible_shallow_copy_type::call(input.get(), from.get()));
  return ok;
}
SCONCE_CATCH(input, from)

// _has_same_storage_numel(Tensor self, Tensor other) -> bool
SCONCE_EXPORT Status sconce_op__has_same_storage_numel(
    TensorRef input, TensorRef other, Results<bool>* results) try {
  put(results, at::_ops::_has_same_storage_numel::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// hash_tensor(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0) -> Tensor
SCONCE_EXPORT Status sconce_op_hash_tensor(
    TensorRef self, Ints dim, bool keepdim, int64_t mode, Results<at::Tensor>* results) try {
  put(results, at::_ops::hash_tensor::call(self.get(), dim.get(), keepdim, mode));
  return ok;
}
SCONCE_CATCH(self)

// hash_tensor.out(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_hash_tensor_out(
    TensorRef self, Ints dim, bool keepdim, int64_t mode, TensorMut out, Results<>*) try {
  Written written_out{"hash_tensor.out", out};
  Outputs outputs{"hash_tensor.out", {&out}, {self}};
  at::_ops::hash_tensor_out::call(self.get(), dim.get(), keepdim, mode, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// heaviside(Tensor self, Tensor values) -> Tensor
SCONCE_EXPORT Status sconce_op_heaviside(
    TensorRef self, TensorRef values, Results<at::Tensor>* results) try {
  put(results, at::_ops::heaviside::call(self.get(), values.get()));
  return ok;
}
SCONCE_CATCH(self, values)

// heaviside_(Tensor(a!) self, Tensor values) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_heaviside_(TensorMut self, TensorRef values, Results<>*) try {
  Written written_self{"heaviside_", self};
  at::_ops::heaviside_::call(self.get(), values.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, values)

// heaviside.out(Tensor self, Tensor values, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_heaviside_out(
    TensorRef self, TensorRef values, TensorMut out, Results<>*) try {
  Written written_out{"heaviside.out", out};
  Outputs outputs{"heaviside.out", {&out}, {self, values}};
  at::_ops::heaviside_out::call(self.get(), values.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, values, out)

// hinge_embedding_loss(Tensor self, Tensor target, float margin=1.0, int reduction=Mean) -> Tensor
SCONCE_EXPORT Status sconce_op_hinge_embedding_loss(
    TensorRef self, TensorRef target, double margin, int64_t reduction,
    Results<at::Tensor>* results) try {
  check::loss(self.get(), target.get());
  put(results, at::_ops::hinge_embedding_loss::call(self.get(), target.get(), margin, reduction));
  return ok;
}
SCONCE_CATCH(self, target)

// histc(Tensor self, int bins=100, Scalar min=0, Scalar max=0) -> Tensor
SCONCE_EXPORT Status sconce_op_histc(
    TensorRef self, int64_t bins, Scalar min, Scalar max, Results<at::Tensor>* results) try {
  put(results, at::_ops::histc::call(self.get(), bins, min.get(), max.get()));
  return ok;
}
SCONCE_CATCH(self)

// histc.out(Tensor self, int bins=100, Scalar min=0, Scalar max=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_histc_out(
    TensorRef self, int64_t bins, Scalar min, Scalar max, TensorMut out, Results<>*) try {
  Written written_out{"histc.out", out};
  Outputs outputs{"histc.out", {&out}, {self}};
  at::_ops::histc_out::call(self.get(), bins, min.get(), max.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// histogram.bin_ct(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)
SCONCE_EXPORT Status sconce_op_histogram_bin_ct(
    TensorRef self, int64_t bins, Maybe<Floats> range, Maybe<TensorRef> weight, bool density,
    Results<at::Tensor, at::Tensor>* results) try {
  check::same_world(self.get(), weight.get());
  put(results, at::_ops::histogram_bin_ct::call(
      self.get(), bins, range.get(), weight.get(), density));
  return ok;
}
SCONCE_CATCH(self, weight)

// histogram.bins_tensor(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)
SCONCE_EXPORT Status sconce_op_histogram_bins_tensor(
    TensorRef self, TensorRef bins, Maybe<TensorRef> weight, bool density,
    Results<at::Tensor, at::Tensor>* results) try {
  check::same_world(self.get(), bins.get());
  check::same_world(self.get(), weight.get());
  put(results, at::_ops::histogram_bins_tensor::call(
      self.get(), bins.get(), weight.get(), density));
  return ok;
}
SCONCE_CATCH(self, bins, weight)

// histogram.bin_ct_out(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist, Tensor(b!) bin_edges)
SCONCE_EXPORT Status sconce_op_histogram_bin_ct_out(
    TensorRef self, int64_t bins, Maybe<Floats> range, Maybe<TensorRef> weight, bool density,
    TensorMut hist, TensorMut bin_edges, Results<>*) try {
  check::same_world(self.get(), weight.get());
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
SCONCE_EXPORT Status sconce_op_histogram_bins_tensor_out(
    TensorRef self, TensorRef bins, Maybe<TensorRef> weight, bool density, TensorMut hist,
    TensorMut bin_edges, Results<>*) try {
  check::same_world(self.get(), bins.get());
  check::same_world(self.get(), weight.get());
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

// histogramdd(Tensor self, int[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)
SCONCE_EXPORT Status sconce_op_histogramdd(
    TensorRef self, Ints bins, Maybe<Floats> range, Maybe<TensorRef> weight, bool density,
    Results<at::Tensor, std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::histogramdd::call(
      self.get(), bins.get(), range.get(), weight.get(), density));
  return ok;
}
SCONCE_CATCH(self, weight)

// histogramdd.TensorList_bins(Tensor self, Tensor[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)
SCONCE_EXPORT Status sconce_op_histogramdd_TensorList_bins(
    TensorRef self, Tensors bins, Maybe<Floats> range, Maybe<TensorRef> weight, bool density,
    Results<at::Tensor, std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::histogramdd_TensorList_bins::call(
      self.get(), bins.get(), range.get(), weight.get(), density));
  return ok;
}
SCONCE_CATCH(self, bins, weight)

// histogramdd.int_bins(Tensor self, int bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)
SCONCE_EXPORT Status sconce_op_histogramdd_int_bins(
    TensorRef self, int64_t bins, Maybe<Floats> range, Maybe<TensorRef> weight, bool density,
    Results<at::Tensor, std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::histogramdd_int_bins::call(
      self.get(), bins, range.get(), weight.get(), density));
  return ok;
}
SCONCE_CATCH(self, weight)

// _histogramdd_bin_edges(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False) -> Tensor[]
SCONCE_EXPORT Status sconce_op__histogramdd_bin_edges(
    TensorRef input, Ints bins, Maybe<Floats> range, Maybe<TensorRef> weight, bool density,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_histogramdd_bin_edges::call(
      input.get(), bins.get(), range.get(), weight.get(), density));
  return ok;
}
SCONCE_CATCH(input, weight)

// _histogramdd_bin_edges.out(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__histogramdd_bin_edges_out(
    TensorRef input, Ints bins, Maybe<Floats> range, Maybe<TensorRef> weight, bool density,
    Tensors out, Results<>*) try {
  at::_ops::_histogramdd_bin_edges_out::call(
      input.get(), bins.get(), range.get(), weight.get(), density, out.get());
  return ok;
}
SCONCE_CATCH(input, weight, out)

// _histogramdd_from_bin_cts(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False) -> Tensor
SCONCE_EXPORT Status sconce_op__histogramdd_from_bin_cts(
    TensorRef input, Ints bins, Maybe<Floats> range, Maybe<TensorRef> weight, bool density,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_histogramdd_from_bin_cts::call(
      input.get(), bins.get(), range.get(), weight.get(), density));
  return ok;
}
SCONCE_CATCH(input, weight)

// _histogramdd_from_bin_cts.out(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__histogramdd_from_bin_cts_out(
    TensorRef input, Ints bins, Maybe<Floats> range, Maybe<TensorRef> weight, bool density,
    TensorMut out, Results<>*) try {
  at::_ops::_histogramdd_from_bin_cts_out::call(
      input.get(), bins.get(), range.get(), weight.get(), density, out.get());
  return ok;
}
SCONCE_CATCH(input, weight, out)

// _histogramdd_from_bin_tensors(Tensor self, Tensor[] bins, *, Tensor? weight=None, bool density=False) -> Tensor
SCONCE_EXPORT Status sconce_op__histogramdd_from_bin_tensors(
    TensorRef input, Tensors bins, Maybe<TensorRef> weight, bool density,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_histogramdd_from_bin_tensors::call(
      input.get(), bins.get(), weight.get(), density));
  return ok;
}
SCONCE_CATCH(input, bins, weight)

// _histogramdd_from_bin_tensors.out(Tensor self, Tensor[] bins, *, Tensor? weight=None, bool density=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__histogramdd_from_bin_tensors_out(
    TensorRef input, Tensors bins, Maybe<TensorRef> weight, bool density, TensorMut out,
    Results<>*) try {
  at::_ops::_histogramdd_from_bin_tensors_out::call(
      input.get(), bins.get(), weight.get(), density, out.get());
  return ok;
}
SCONCE_CATCH(input, bins, weight, out)

// hsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]
SCONCE_EXPORT Status sconce_op_hsplit_array(
    TensorRef self, Ints indices, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::hsplit_array::call(self.get(), indices.get()));
  return ok;
}
SCONCE_CATCH(self)

// hsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]
SCONCE_EXPORT Status sconce_op_hsplit_int(
    TensorRef self, int64_t sections, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::hsplit_int::call(self.get(), sections));
  return ok;
}
SCONCE_CATCH(self)

// hspmm(Tensor mat1, Tensor mat2) -> Tensor
SCONCE_EXPORT Status sconce_op_hspmm(
    TensorRef self, TensorRef mat2, Results<at::Tensor>* results) try {
  put(results, at::_ops::hspmm::call(self.get(), mat2.get()));
  return ok;
}
SCONCE_CATCH(self, mat2)

// hspmm.out(Tensor mat1, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_hspmm_out(
    TensorRef self, TensorRef mat2, TensorMut out, Results<>*) try {
  Written written_out{"hspmm.out", out};
  Outputs outputs{"hspmm.out", {&out}, {self, mat2}};
  at::_ops::hspmm_out::call(self.get(), mat2.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mat2, out)

// hstack(Tensor[] tensors) -> Tensor
SCONCE_EXPORT Status sconce_op_hstack(Tensors tensors, Results<at::Tensor>* results) try {
  put(results, at::_ops::hstack::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// hstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_hstack_out(Tensors tensors, TensorMut out, Results<>*) try {
  Written written_out{"hstack.out", out};
  Outputs outputs{"hstack.out", {&out}, {tensors}};
  at::_ops::hstack_out::call(tensors.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(tensors, out)

// huber_loss(Tensor self, Tensor target, int reduction=Mean, float delta=1.0) -> Tensor
SCONCE_EXPORT Status sconce_op_huber_loss(
    TensorRef self, TensorRef target, int64_t reduction, double delta,
    Results<at::Tensor>* results) try {
  check::loss(self.get(), target.get());
  put(results, at::_ops::huber_loss::call(self.get(), target.get(), reduction, delta));
  return ok;
}
SCONCE_CATCH(self, target)

// huber_loss.out(Tensor self, Tensor target, int reduction=Mean, float delta=1.0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_huber_loss_out(
    TensorRef self, TensorRef target, int64_t reduction, double delta, TensorMut out,
    Results<>*) try {
  check::loss(self.get(), target.get());
  Written written_out{"huber_loss.out", out};
  Outputs outputs{"huber_loss.out", {&out}, {self, target}};
  at::_ops::huber_loss_out::call(self.get(), target.get(), reduction, delta, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, target, out)

// huber_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, float delta) -> Tensor
SCONCE_EXPORT Status sconce_op_huber_loss_backward(
    TensorRef grad_output, TensorRef input, TensorRef target, int64_t reduction, double delta,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::huber_loss_backward::call(
      grad_output.get(), input.get(), target.get(), reduction, delta));
  return ok;
}
SCONCE_CATCH(grad_output, input, target)

// huber_loss_backward.out(Tensor grad_output, Tensor self, Tensor target, int reduction, float delta, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_huber_loss_backward_out(
    TensorRef grad_output, TensorRef input, TensorRef target, int64_t reduction, double delta,
    TensorMut grad_input, Results<>*) try {
  at::_ops::huber_loss_backward_out::call(
      grad_output.get(), input.get(), target.get(), reduction, delta, grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, target, grad_input)

// hypot(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_hypot(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::hypot::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// hypot_(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_hypot_(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"hypot_", self};
  at::_ops::hypot_::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// hypot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_hypot_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"hypot.out", out};
  Outputs outputs{"hypot.out", {&out}, {self, other}};
  at::_ops::hypot_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
