// Reads and replaces the gradient that a tensor keeps, while other threads run backward passes.
#include "gradients.h"

#include <torch/csrc/autograd/variable.h>

#include "guards.h"
#include "guards/parts.h"
#include "results.h"
#include "locks.h"
#include "weak_map.h"

namespace sconce {

namespace {

// What a backward pass can change through each tensor. Never destroyed, since other threads may outlive `main`.
WeakMap<Reach>& unsynchronized = *new WeakMap<Reach>;

// A pass only adds to the elements of such a gradient, or puts another in its place.
bool is_plain(const at::Tensor& grad) { return !grad.defined() || storage_of(grad); }

// Readies a gradient that is about to have a handle in Rust.
void note_exposed(const at::Tensor& grad) {
  if (is_plain(grad)) return;
  note_unsynchronized(grad);
  if (!is_sparse(grad) || grad.is_sparse()) return;
  // Adding to it writes only a part of what the storage of its values gains.
  guard::cleared::in_backward = true;
  seal(SparseParts(grad).values);
}

struct Refusal final : torch::autograd::FunctionPreHook {
  torch::autograd::variable_list operator()(const torch::autograd::variable_list&) override {
    TORCH_CHECK(false, "since the forward pass, a leaf has got another dtype or device, or a function has written to it; run the forward pass again");
  }
};

// Runs `work` while nothing else uses the place of the gradient. `next` may be put there.
void with_gradient(const at::Tensor& tensor, const at::Tensor& next, c10::function_ref<void()> work) {
  torch::autograd::AutogradMeta* meta = torch::autograd::impl::get_autograd_meta(tensor);
  if (meta && !meta->retains_grad_ && is_plain(next)) {
    // The leaf's `AccumulateGrad` node writes the gradient under the node's mutex. If there is no such node,
    // holding `meta->mutex_` keeps one from being made.
    std::unique_lock making(meta->mutex_);
    const auto node = meta->grad_accumulator_.lock();
    std::unique_lock<std::mutex> running;
    if (node) {
      making.unlock();
      running = std::unique_lock(mutex_of(*node));
    }
    // The hooks of `DistributedDataParallel` take no lock.
    if (is_plain(meta->grad_) && (!node || node->post_hooks().empty())) return work();
  }
  const TensorLock lock(Role::BlockPasses, Uses(tensor, Access::Grow));
  work();
}

}  // namespace

at::Tensor materialized(const at::Tensor& grad) {
  if (!grad.defined()) return grad;
  fix_block_stride(grad);
  return grad._is_zerotensor() ? grad.clone() : grad;
}

void note_unsynchronized(const at::Tensor& tensor) {
  // Adding to a compressed gradient grows the storage of its values, which has dense aliases.
  unsynchronized.get_or(tensor, is_sparse(tensor) && !tensor.is_sparse() ? Reach::Everything : Reach::Structure);
}

void detach_accumulator(const at::Tensor& tensor) {
  if (const auto node = torch::autograd::impl::try_get_grad_accumulator(tensor)) {
    node->add_pre_hook(std::make_unique<Refusal>());
    torch::autograd::impl::get_autograd_meta(tensor)->grad_accumulator_.reset();
  }
}

guard::retyped::retyped(TensorMut tensor, TensorRef source) {
  const at::Tensor &old = tensor.get(), &next = source.get();
  const bool is_alike = old.options().type_equal(next.options()) && old.device() == next.device();
  if (!is_alike && old.unsafeGetTensorImpl()->has_compatible_shallow_copy_type(next.key_set()) &&
      (!old.requires_grad() || next.is_floating_point() || next.is_complex())) {
    detach_accumulator(old);
  }
}

void guard::retained::finish() const {
  if (tensor.get().retains_grad()) note_unsynchronized(tensor.get());
}

SCONCE_EXPORT Reach sconce_locks_backward_reach() noexcept { return unsynchronized.max(Reach::Nothing); }

SCONCE_EXPORT c10::TensorImpl* sconce_autograd_get_grad(TensorRef tensor) noexcept {
  torch::autograd::AutogradMeta* meta = torch::autograd::impl::get_autograd_meta(tensor.get());
  if (!meta) return nullptr;
  at::Tensor grad;
  with_gradient(tensor.get(), {}, [&] {
    try {
      note_exposed(meta->grad_);
      if (meta->grad_.defined() && (meta->grad_._is_zerotensor() || meta->grad_.is_sparse())) {
        const c10::InferenceMode recorded(false);
        meta->grad_ = materialized(meta->grad_);
      }
    } catch (...) {
      // Memory has run out. Operators that only read the gradient take it as it is.
    }
    grad = meta->grad_;
  });
  return to_c(std::move(grad));
}

SCONCE_EXPORT Status sconce_autograd_set_grad(TensorRef self, Maybe<TensorRef> grad, Results<>*) try {
  const at::Tensor& tensor = self.get();
  if (!grad.present) {
    if (torch::autograd::impl::get_autograd_meta(tensor)) with_gradient(tensor, {}, [&] { tensor.mutable_grad().reset(); });
    return ok;
  }
  const at::Tensor& value = grad.value.get();
  with_gradient(tensor, value, [&] {
    TORCH_CHECK_VALUE(!value.is_same(tensor), "a tensor cannot be its own gradient");
    TORCH_CHECK(value.dtype() == tensor.dtype() && value.device() == tensor.device() &&
                    value.sizes() == tensor.sizes(),
                "a gradient must have the dtype, the shape and the device of its tensor");
    // libtorch adds a sparse gradient beside a view that has an offset.
    const bool is_at_risk = is_sparse(tensor) && storage_of(value) && value.storage_offset() != 0;
    note_exposed(value);
    tensor.mutable_grad() = is_at_risk ? value.clone() : value;
  });
  return ok;
}
SCONCE_CATCH(self, grad)

}  // namespace sconce
