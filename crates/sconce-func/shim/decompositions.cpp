#include "decompositions.h"

#include <ATen/core/Reduction.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <torch/csrc/autograd/jit_decomp_interface.h>

#include <map>
#include <numeric>

namespace sconce::func {

namespace {

using at::Tensor;
using Arguments = c10::ArrayRef<c10::IValue>;
using Tensors = std::vector<Tensor>;

Tensor optional(const c10::IValue& value) { return value.isTensor() ? value.toTensor() : Tensor(); }

// The arguments are the gradient, the input, the target and the reduction.
Tensors loss_backward(Arguments a, double slope, std::optional<double> bound) {
  const Tensor difference = a[1].toTensor().sub(a[2].toTensor());
  const Tensor bounded = !bound ? difference : *bound == 0 ? difference.sign() : difference.clamp(-*bound, *bound);
  if (a[3].toInt() == at::Reduction::Mean) slope /= std::max<int64_t>(a[1].toTensor().numel(), 1);
  return {bounded.mul(a[0].toTensor()).mul(slope)};
}

// The class of each element and its weight, with a dimension of size 1 for the classes.
struct Targets {
  int64_t dim;
  Tensor counts, classes, weights;

  Targets(const Tensor& scores, const Tensor& target, const Tensor& weight, int64_t ignored) : dim(scores.dim() > 1) {
    at::DimVector sizes(scores.sizes());
    TORCH_CHECK_VALUE(!sizes.empty(), "the input needs a dimension for the classes");
    sizes.erase(sizes.begin() + dim);
    TORCH_CHECK_VALUE(target.sizes() == at::IntArrayRef(sizes), "the target must have the shape ", at::IntArrayRef(sizes),
                      ", not ", target.sizes());
    TORCH_CHECK_TYPE(target.scalar_type() == at::kLong || target.scalar_type() == at::kByte, "the target must be int64");
    const Tensor given = target.to(at::kLong).unsqueeze(dim);
    counts = given.ne(ignored);
    classes = given.mul(counts);
    weights = counts.to(scores.scalar_type());
    if (!weight.defined()) return;
    TORCH_CHECK_VALUE(weight.dim() == 1 && weight.numel() == scores.size(dim), "`weight` needs one element for each class");
    weights = weights.mul(weight.gather(0, classes.flatten()).reshape(classes.sizes()));
  }
};

Tensors nll_loss(Arguments a) {
  const Targets t(a[0].toTensor(), a[1].toTensor(), optional(a[2]), a[4].toInt());
  const Tensor each = a[0].toTensor().gather(t.dim, t.classes).where(t.counts, 0).mul(t.weights).neg().squeeze(t.dim);
  const Tensor total = t.weights.sum();
  const int64_t reduction = a[3].toInt();
  return {reduction == at::Reduction::None ? each : reduction == at::Reduction::Sum ? each.sum() : each.sum().div(total), total};
}

Tensors nll_loss_backward(Arguments a) {
  const Tensor& scores = a[1].toTensor();
  const Targets t(scores, a[2].toTensor(), optional(a[3]), a[5].toInt());
  Tensor grad = a[0].toTensor();
  if (a[4].toInt() == at::Reduction::Mean) grad = grad.div(a[6].toTensor());
  if (grad.dim() > 0) grad = grad.unsqueeze(t.dim);
  return {scores.new_zeros(scores.sizes()).scatter(t.dim, t.classes, grad.mul(t.weights).neg().where(t.counts, 0))};
}

// An input with no mean and a variance of 1 along `dims`. The saved statistics have no tangent, so they are computed again.
struct Normalized {
  at::DimVector dims;
  Tensor scale, value;

  Normalized(const Tensor& x, at::DimVector along, c10::function_ref<Tensor(const Tensor&)> with_eps) : dims(std::move(along)) {
    const Tensor centered = x.sub(x.mean(dims, true));
    scale = with_eps(centered.square().mean(dims, true)).rsqrt();
    value = centered.mul(scale);
  }

  Tensor backward(const Tensor& grad) const {
    return grad.sub(grad.mean(dims, true)).sub(value.mul(grad.mul(value).mean(dims, true))).mul(scale);
  }
};

Tensors layer_norm_backward(Arguments a) {
  const Tensor &grad = a[0].toTensor(), weight = optional(a[5]);
  const std::vector<int64_t> shape = a[2].toIntVector();
  at::DimVector dims(shape.size());
  std::iota(dims.begin(), dims.end(), -std::ssize(shape));
  const Normalized x(a[1].toTensor(), dims, [&](const Tensor& variance) {
    return variance.add(a[4].toTensor().reshape(variance.sizes()).pow(-2).sub(variance).detach());
  });
  return {x.backward(weight.defined() ? grad.mul(weight) : grad), grad.mul(x.value).sum_to_size(shape), grad.sum_to_size(shape)};
}

Tensors batch_norm_backward(Arguments a) {
  const Tensor &grad = a[0].toTensor(), &input = a[1].toTensor(), weight = optional(a[2]);
  at::DimVector dims(input.dim()), column(input.dim() - 1, 1);
  std::iota(dims.begin(), dims.end(), 0);
  dims.erase(dims.begin() + 1);
  column[0] = input.size(1);
  const double eps = a[8].toDouble();
  const Tensor weighted = weight.defined() ? grad.mul(weight.reshape(column)) : grad;
  if (a[7].toBool()) {
    const Normalized x(input, dims, [&](const Tensor& variance) { return variance.add(eps); });
    return {x.backward(weighted), grad.mul(x.value).sum(dims), grad.sum(dims)};
  }
  const Tensor scale = a[4].toTensor().add(eps).rsqrt().reshape(column);
  return {weighted.mul(scale), grad.mul(input.sub(a[3].toTensor().reshape(column))).mul(scale).sum(dims), grad.sum(dims)};
}

struct Decomposition {
  bool is_for_vmap;
  Tensors (*run)(Arguments);
};

// Each is used by `jvp` only if the op has no formula of its own.
const std::map<std::string, Decomposition> decompositions = {
    {"aten::mse_loss_backward", {true, [](Arguments a) { return loss_backward(a, 2, {}); }}},
    {"aten::huber_loss_backward", {true, [](Arguments a) { return loss_backward(a, 1, a[4].toDouble()); }}},
    {"aten::smooth_l1_loss_backward",
     {true, [](Arguments a) { return loss_backward(a, a[4].toDouble() > 0 ? 1 / a[4].toDouble() : 1, a[4].toDouble()); }}},
    {"aten::nll_loss_forward", {true, nll_loss}},
    {"aten::nll_loss2d_forward", {true, nll_loss}},
    {"aten::nll_loss_backward", {true, nll_loss_backward}},
    {"aten::nll_loss2d_backward", {true, nll_loss_backward}},
    {"aten::native_layer_norm_backward", {false, layer_norm_backward}},
    {"aten::native_batch_norm_backward", {false, batch_norm_backward}},
    {"aten::trace", {false, [](Arguments a) { return Tensors{a[0].toTensor().diagonal().sum()}; }}},
    {"aten::log_sigmoid_forward", {false, [](Arguments a) {
       const Tensor &x = a[0].toTensor(), tail = x.abs().neg().exp();
       return Tensors{x.minimum(x.new_zeros({})).sub(tail.log1p()), x.is_cpu() ? tail : x.new_zeros({0})};
     }}},
    {"aten::_softmax_backward_data", {false, [](Arguments a) {
       const Tensor &chances = a[1].toTensor(), weighted = a[0].toTensor().mul(chances);
       return Tensors{weighted.sub(chances.mul(weighted.sum(a[2].toInt(), true))).to(a[3].toScalarType())};
     }}},
    {"aten::_log_softmax_backward_data", {false, [](Arguments a) {
       const Tensor& grad = a[0].toTensor();
       return Tensors{grad.sub(a[1].toTensor().exp().mul(grad.sum(a[2].toInt(), true))).to(a[3].toScalarType())};
     }}},
};

void decompose(const c10::OperatorHandle& op, c10::Stack* stack) {
  const size_t count = op.schema().arguments().size();
  const Tensors results = decompositions.at(op.schema().name()).run(torch::jit::last(*stack, count));
  torch::jit::drop(*stack, count);
  stack->insert(stack->end(), results.begin(), results.end());
}

struct ForJvp final : torch::autograd::impl::JitDecompInterface {
  const JitDecompInterface* earlier = torch::autograd::impl::getJitDecompImpl();

  bool has_earlier(const c10::FunctionSchema& schema) const { return earlier && earlier->has_jit_decomposition(schema); }

  bool has_jit_decomposition(const c10::FunctionSchema& schema) const override {
    return has_earlier(schema) || (schema.overload_name().empty() && decompositions.contains(schema.name()));
  }

  void run_jit_decomposition(const c10::OperatorHandle& op, c10::Stack* stack) const override {
    has_earlier(op.schema()) ? earlier->run_jit_decomposition(op, stack) : decompose(op, stack);
  }
};

}  // namespace

void register_decompositions() {
  // Never destroyed, since threads may transform until the process ends.
  static auto* const registrations = new std::vector<c10::RegistrationHandleRAII>;
  torch::autograd::impl::setJitDecompImpl(new ForJvp);
  constexpr auto key = c10::DispatchKey::FuncTorchBatched;
  c10::Dispatcher& dispatcher = c10::Dispatcher::singleton();
  for (const auto& [name, decomposition] : decompositions) {
    const auto op = dispatcher.findOp({name, ""});
    if (!decomposition.is_for_vmap || !op || op->hasKernelForDispatchKey(key) ||
        op->hasKernelForDispatchKey(c10::DispatchKey::FuncTorchBatchedDecomposition)) {
      continue;
    }
    const auto kernel = c10::KernelFunction::makeFromBoxedFunction<decompose>();
    registrations->push_back(dispatcher.registerImpl({name, ""}, key, kernel, std::nullopt, nullptr, "sconce"));
  }
}

}  // namespace sconce::func
