// Guards a few kernels from inside the dispatcher, where it also meets the calls that libtorch makes
// by itself, in composite ops and backward passes. A sparse kernel's guard costs a strided call nothing.
#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/ops/_mkldnn_transpose_ops.h>
#include <ATen/ops/_weight_norm_differentiable_backward_native.h>
#include <ATen/ops/add_native.h>
#include <ATen/ops/bmm_native.h>
#include <ATen/ops/constant_pad_nd_ops.h>
#include <ATen/ops/convolution_backward_ops.h>
#include <ATen/ops/im2col_ops.h>
#include <ATen/ops/mkldnn_linear_ops.h>
#include <ATen/ops/mul_native.h>
#include <ATen/ops/norm_except_dim_ops.h>

#include "../checks/common.h"
#include "../guards.h"
#include "parts.h"

namespace sconce::inner {

namespace {

using at::IntArrayRef;
using at::Tensor;
using c10::DispatchKeySet;
using c10::SymIntArrayRef;

// Every call has this key, just above its backend's, and only factories have a kernel for it.
constexpr c10::DispatchKey above = c10::DispatchKey::BackendSelect;
constexpr DispatchKeySet below(DispatchKeySet::FULL_AFTER, above);

Tensor transpose(DispatchKeySet keys, const Tensor& self, int64_t dim0, int64_t dim1) {
  check::mkldnn_transpose(self);
  return at::_ops::_mkldnn_transpose::redispatch(keys & below, self, dim0, dim1);
}

Tensor linear(DispatchKeySet keys, const Tensor& input, const Tensor& weight, const check::MaybeTensor& bias) {
  check::mkldnn_linear(input, weight);
  if (bias && bias->defined()) check::mkldnn_bias(input, bias);
  return at::_ops::mkldnn_linear::redispatch(keys & below, input, weight, bias);
}

// `im2col` is the gradient of `col2im`. Its result's storage can be larger than the result, and partly unwritten.
Tensor im2col(DispatchKeySet keys, const Tensor& image, IntArrayRef kernel, IntArrayRef dilation, IntArrayRef padding,
              IntArrayRef stride) {
  Tensor patches = at::_ops::im2col::redispatch(keys & below, image, kernel, dilation, padding, stride);
  seal(patches);
  return patches;
}

// Where strided windows go from the front padding of a volume straight into the back padding, oneDNN
// reads outside the volume for the weight's gradient.
bool is_too_shallow(const Tensor& volume, const Tensor& weight, SymIntArrayRef stride, SymIntArrayRef padding) {
  if (volume.dim() != 5 || weight.dim() != 5 || !volume.is_cpu() || stride.empty() || padding.empty()) return false;
  const int64_t step = stride[0].expect_int();
  return step > 1 && padding[0].expect_int() > 1 && volume.size(2) - weight.size(2) < step;
}

// Such a volume is padded beforehand. In a transposed convolution it is the output's gradient.
std::tuple<Tensor, Tensor, Tensor> convolution_backward(
    DispatchKeySet keys, const Tensor& grad, const Tensor& input, const Tensor& weight,
    at::OptionalSymIntArrayRef bias_sizes, SymIntArrayRef stride, SymIntArrayRef padding, SymIntArrayRef dilation,
    bool transposed, SymIntArrayRef output_padding, c10::SymInt groups, std::array<bool, 3> wanted) {
  const auto run = [&](const Tensor& grad, const Tensor& input, SymIntArrayRef padding, std::array<bool, 3> wanted) {
    return at::_ops::convolution_backward::redispatch(keys & below, grad, input, weight, bias_sizes, stride, padding,
                                                      dilation, transposed, output_padding, groups, wanted);
  };
  const Tensor& volume = transposed ? grad : input;
  if (!(wanted[1] || wanted[2]) || !is_too_shallow(volume, weight, stride, padding)) {
    return run(grad, input, padding, wanted);
  }
  std::vector<c10::SymInt> rest = padding.size() == 1 ? std::vector(3, padding[0]) : padding.vec();
  const c10::SymInt depth = std::exchange(rest[0], 0);
  Tensor padded = at::_ops::constant_pad_nd::call(volume.to_dense(), {0, 0, 0, 0, depth, depth}, 0);
  if (volume.is_mkldnn()) padded = padded.to_mkldnn();
  auto grads = run(transposed ? padded : grad, transposed ? input : padded, rest, {false, wanted[1], wanted[2]});
  std::get<0>(grads) = wanted[0] ? std::get<0>(run(grad, input, padding, {true, false, false})) : Tensor();
  return grads;
}

// If a strided `out` has another dtype than the sum, the kernel adds into the strided summand, and may leave `out` unwritten.
// And it applies the offset of `out` twice, as when a sparse gradient is added to one that is a view.
template <auto kernel>
Tensor& add(const Tensor& self, const Tensor& other, const at::Scalar& alpha, Tensor& out) {
  const at::ScalarType dtype = c10::promoteTypes(self.scalar_type(), other.scalar_type());
  if (out.layout() != at::kStrided || (out.scalar_type() == dtype && out.storage_offset() == 0) ||
      !c10::canCast(dtype, out.scalar_type())) {
    return kernel(self, other, alpha, out);
  }
  Tensor sum = out.new_empty({0}, dtype);
  kernel(self, other, alpha, sum);
  out.resize_(sum.sizes()).copy_(sum);
  return out;
}

// The kernel passes any two different compressed tensors to MKL as if they were CSR matrices.
Tensor& add_compressed(const Tensor& self, const Tensor& other, const at::Scalar& alpha, Tensor& out) {
  if (is_sparse(self) && is_sparse(other) && !self.is_same(other)) {
    for (const Tensor* summand : {&self, &other}) {
      TORCH_CHECK_NOT_IMPLEMENTED(summand->layout() == at::kSparseCsr && summand->dim() == 2, "a ", summand->layout(),
                                  " tensor of shape ", summand->sizes(), " cannot be added in a compressed layout; ",
                                  "convert both summands with `to_sparse` first");
    }
  }
  return at::native::add_out_sparse_compressed_cpu(self, other, alpha, out);
}

// The kernel reads unwritten memory as the value of a sparse scalar that stores no element.
Tensor& mul(const Tensor& self, const Tensor& other, Tensor& out) {
  std::optional<guard::cleared> cleared;
  if (self.is_sparse() && other.is_sparse() && (self.dim() == 0 || other.dim() == 0)) cleared.emplace();
  return at::native::mul_out_sparse_cpu(self, other, out);
}

// The backward pass of `bmm` calls it too. An empty result has a storage of one unwritten element.
Tensor bmm(const Tensor& self, const Tensor& other) {
  Tensor product = at::native::bmm_sparse_cpu(self, other);
  seal(product);
  return product;
}

// The saved norms have no gradient, so a second derivative would take them for constants.
std::tuple<Tensor, Tensor> weight_norm_backward(const Tensor& grad, const Tensor& v, const Tensor& g, const Tensor& saved,
                                                int64_t dim) {
  const bool is_recorded = c10::GradMode::is_enabled() && v.requires_grad();
  const Tensor norms = is_recorded ? at::_ops::norm_except_dim::call(v, 2, dim).reshape(saved.sizes()) : saved;
  return at::native::_weight_norm_differentiable_backward(grad, v, g, norms, dim);
}

[[maybe_unused]] const bool are_registered = [] {
  using enum c10::DispatchKey;
  // libtorch warns of a kernel that takes another's place.
  struct : c10::WarningHandler {
    void process(const c10::Warning&) override {}
  } silence;
  const c10::WarningUtils::WarningHandlerGuard quiet(&silence);
  // Never undone, since threads may be in these until the process ends.
  static auto* const registrations = new std::vector<c10::RegistrationHandleRAII>;
  const auto put = [](c10::OperatorName op, c10::DispatchKey key, auto function) {
    registrations->push_back(c10::Dispatcher::singleton().registerImpl(
        std::move(op), key, c10::KernelFunction::makeFromUnboxedFunction(function), std::nullopt, nullptr, "sconce"));
  };
  put({"aten::_mkldnn_transpose", ""}, above, TORCH_FN(transpose));
  put({"aten::mkldnn_linear", ""}, above, TORCH_FN(linear));
  put({"aten::im2col", ""}, above, TORCH_FN(im2col));
  put({"aten::convolution_backward", ""}, above, TORCH_FN(convolution_backward));
  put({"aten::add", "out"}, SparseCPU, TORCH_FN(add<at::native::add_out_sparse_cpu>));
  put({"aten::add", "out"}, SparseCsrCPU, TORCH_FN(add<add_compressed>));
  put({"aten::mul", "out"}, SparseCPU, TORCH_FN(mul));
  put({"aten::bmm", ""}, SparseCPU, TORCH_FN(bmm));
  put({"aten::_weight_norm_differentiable_backward", ""}, CompositeImplicitAutograd, TORCH_FN(weight_norm_backward));
  return true;
}();

}  // namespace

}  // namespace sconce::inner
