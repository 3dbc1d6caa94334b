// The guards that ops name in ops.yaml.
#include <c10/core/InferenceMode.h>
#include <torch/csrc/autograd/function.h>
#include <torch/csrc/autograd/variable.h>

#include "../checks/common.h"
#include "../guards.h"
#include "../modes.h"
#include "../streams.h"
#include "../trace.h"
#include "parts.h"

namespace sconce::guard {

void Result::edit(c10::function_ref<void(at::Tensor&)> edit) const {
  if (!tensor_->unsafeGetTensorImpl()) return;
  try {
    edit(*tensor_);
  } catch (...) {
    if (is_returned_) tensor_->~Tensor();
    throw;
  }
}

void zeroed::finish() const {
  result.edit([&](const at::Tensor& whole) {
    const Untransformed plain;
    const at::Tensor& tensor = innermost(whole);
    const at::Tensor& data = is_sparse(tensor) ? SparseParts(tensor).values : tensor;
    if (result.is_returned() && storage_of(data)) {
      return zero_bytes(data.storage(), 0, data.storage().nbytes());
    }
    const c10::InferenceMode unrecorded;
    data.zero_();
  });
}

extended::extended(TensorRef tensor) {
  if (!storage_of(innermost(tensor.get()))) return;
  storage_ = innermost(tensor.get()).storage();
  nbytes_ = storage_.nbytes();
}

void extended::finish() {
  if (const at::Storage storage = std::move(storage_)) {
    zero_bytes(storage, nbytes_, storage.nbytes());
  }
}

extended::~extended() {
  try {
    finish();
  } catch (...) {
    // The op's own error is the one to report.
  }
}

void copied::finish() const {
  result.edit([](at::Tensor& tensor) { tensor = tensor.clone(); });
}

namespace {

// A graph holds a leaf that requires a gradient only together with the node that accumulates it.
bool may_be_saved(const at::Tensor& tensor) {
  if (tensor.use_count() == 1) return false;
  return !tensor.requires_grad() || !tensor.is_leaf() ||
         torch::autograd::impl::try_get_grad_accumulator(tensor);
}

}  // namespace

void versioned::finish() const {
  result_.edit([&](const at::Tensor& tensor) {
    if (is_wrapper(tensor) || is_wrapper(source_)) return;
    const auto memory = [](const at::Tensor& whole) {
      return storage_of(is_sparse(whole) ? SparseParts(whole).values : whole);
    };
    c10::TensorImpl& impl = *tensor.unsafeGetTensorImpl();
    c10::VariableVersion shared = source_.unsafeGetTensorImpl()->version_counter();
    if (tensor.is_same(source_) || memory(tensor) != memory(source_) || tensor.is_inference() ||
        !shared.enabled()) {
      return;
    }
    // A graph that saved the tensor detects writes by comparing versions. A lower shared version could climb
    // back to the saved one and hide this write, so the version never goes down.
    if (!result_.is_returned() && may_be_saved(tensor) && impl.version_counter().enabled()) {
      shared.set_version(
          std::max(shared.current_version(), impl.version_counter().current_version()));
    }
    impl.set_version_counter(shared);
  });
}

void replaced::finish() const {
  if (is_sparse(tensor.get())) take_members(tensor.get(), source.get());
  note_write(tensor.get());
}

void transferred::begin(TensorRef& source, bool non_blocking) {
  const at::Tensor& tensor = source.get();
  if (tensor.is_meta()) return;
  if (!tensor.is_cpu()) await_unjoined(tensor.device());
  if (!tensor.is_cpu() && non_blocking) unfinished_ = tensor.device();
  if (tensor.is_conj() || tensor.is_neg()) resolved_.emplace(source, tensor.resolve_conj().resolve_neg());
}

void transferred::wait() const { synchronize_stream(*unfinished_); }

handed_to_rust::handed_to_rust(TensorRef& source) : transferred(source) { trace::note_read(source.get()); }

on_host::on_host(TensorRef& tensor) {
  if (tensor.get().is_cpu() || tensor.get().is_meta()) return;
  await_unjoined(tensor.get().device());
  copy_.emplace(tensor, tensor.get().to(at::kCPU));
}

unfused::unfused(TensorRef& query) {
  if (!is_higher_order || query.get().is_nested()) return;
  const at::Tensor column = query.get().unsqueeze(-1);
  at::DimVector twice(column.sizes());
  twice.back() = 2;
  copy_.emplace(query, column.expand(twice).contiguous().select(-1, 0));
}

packed::packed(TensorRef& argument) {
  const at::Tensor& tensor = argument.get();
  if (check::is_readable(tensor) && !tensor.is_contiguous(tensor.suggest_memory_format())) {
    copy_.emplace(argument, at::MemoryFormat::Contiguous);
  }
}

packed_rows::packed_rows(TensorRef& argument) {
  const at::Tensor& tensor = argument.get();
  if (check::is_readable(tensor) && tensor.dim() > 0 && tensor.stride(-1) != 1) {
    copy_.emplace(argument, at::MemoryFormat::Contiguous);
  }
}

own_indices::own_indices(TensorRef& indices, bool is_sparse) {
  if (is_sparse && c10::GradMode::is_enabled()) copy_.emplace(indices);
}

namespace {

struct FixSparseGradient final : torch::autograd::FunctionPostHook {
  // The op's input, or undefined if that is no leaf. The op's node holds a leaf already, so this adds no cycle.
  at::Tensor leaf;

  explicit FixSparseGradient(at::Tensor leaf) : leaf(std::move(leaf)) {}

  torch::autograd::variable_list operator()(const torch::autograd::variable_list& outputs,
                                            const torch::autograd::variable_list&) override {
    torch::autograd::variable_list fixed = outputs;
    for (at::Tensor& grad : fixed) {
      if (!grad.defined() || !grad.is_sparse()) continue;
      fix_block_stride(grad);
      const at::Tensor sum = leaf.defined() ? leaf.grad() : at::Tensor();
      if (sum.defined() && storage_of(sum) && sum.storage_offset() != 0) grad = grad.to_dense();
    }
    return fixed;
  }
};

}  // namespace

void sparse_gradient::finish() const {
  if (!is_sparse) return;
  result.edit([&](const at::Tensor& tensor) {
    if (!result.is_returned() || !tensor.grad_fn()) return;
    const at::Tensor leaf = input.get().is_leaf() ? input.get() : at::Tensor();
    tensor.grad_fn()->add_post_hook(std::make_unique<FixSparseGradient>(leaf));
  });
}

statistics::statistics(TensorRef input, Maybe<TensorRef> weight, Maybe<TensorRef>& running_mean,
                       Maybe<TensorRef>& running_var, bool training) {
  const bool is_recorded =
      check::has_gradient(input.get()) || (weight.present && check::has_gradient(weight.value.get()));
  if (training || !is_recorded || !running_mean.present || !running_var.present) return;
  mean_.emplace(running_mean.value);
  var_.emplace(running_var.value);
}

}  // namespace sconce::guard
