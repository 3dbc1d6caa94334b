// Enters and leaves functorch's layers, and wraps tensors for them.
#include <ATen/ops/_make_dual_ops.h>
#include <ATen/ops/_unpack_dual_ops.h>
#include <ATen/ops/zeros_like_ops.h>
#include <c10/core/AutogradState.h>
#include <torch/csrc/autograd/forward_grad.h>

#include <mutex>

#include "../boundary/arguments.h"
#include "decompositions.h"
#include "functorch.h"
#include "refusals.h"

namespace sconce::func {

enum class Kind : int64_t { Grad, Jvp, VmapWithoutRandomness, VmapSame, VmapDifferent };

namespace {

// libtorch has one level of dual numbers for the process, which every `jvp` shares.
struct Duals {
  std::mutex mutex;
  int64_t users = 0;
  uint64_t level = 0;
} duals;

void hand_over(at::Tensor tensor, c10::TensorImpl** place) { *place = tensor.unsafeReleaseTensorImpl(); }

// Autograd's own zeros have no memory, and cannot be written to.
at::Tensor solid(const at::Tensor& tensor) { return tensor._is_zerotensor() ? tensor.clone() : tensor; }

// Fails for a tensor of a `vmap` that has ended, or that runs on another thread.
at::Tensor checked(const at::Tensor& given, int64_t deepest) {
  const at::Tensor tensor = engine::unwrapIfDead(given);
  TORCH_CHECK_NOT_IMPLEMENTED(tensor.layout() == at::kStrided && !tensor.is_nested() && !tensor.is_quantized(),
                              "a function transform takes and returns only dense tensors that are not quantized");
  const auto& stack = engine::getDynamicLayerStack();
  if (const auto* batched = engine::maybeGetBatchedImpl(tensor)) {
    const int64_t level = batched->level();
    TORCH_CHECK_VALUE(level <= deepest && stack[level - 1].key() == engine::TransformType::Vmap &&
                          stack[level - 1].batchSize() == batched->value().size(batched->bdim()),
                      "this tensor has escaped from a `vmap`; return it from the function instead");
  } else if (const auto* wrapper = engine::maybeGetTensorWrapper(tensor)) {
    const int64_t level = wrapper->level().value_or(0);
    TORCH_CHECK_VALUE(level > 0 && level <= deepest && stack[level - 1].key() != engine::TransformType::Vmap,
                      "this tensor belongs to a function transform on another thread");
  }
  return tensor;
}

int64_t depth() { return std::ssize(engine::getDynamicLayerStack()); }

at::Tensor without_wrapper(const at::Tensor& given) {
  const at::Tensor tensor = checked(given, depth());
  const auto* wrapper = engine::maybeGetTensorWrapper(tensor);
  return wrapper && wrapper->level() == depth() ? wrapper->value() : tensor;
}

}  // namespace

SCONCE_EXPORT TensorRef sconce_func_peel(TensorRef wrapper, int64_t* batch_dim) noexcept {
  const auto* batched = engine::maybeGetBatchedImpl(wrapper.get());
  *batch_dim = batched ? batched->bdim() : -1;
  return {batched ? &batched->value() : &engine::maybeGetTensorWrapper(wrapper.get())->value()};
}

SCONCE_EXPORT Status sconce_func_enter(Kind kind, int64_t batch_size, Results<>*) try {
  [[maybe_unused]] static const bool is_ready = (register_decompositions(), register_refusals(), true);
  using enum engine::RandomnessType;
  TORCH_CHECK_VALUE(depth() < 60, "function transforms cannot nest more than 60 deep");
  if (kind == Kind::Grad) {
    engine::initAndPushDynamicLayer(engine::TransformType::Grad, {}, {}, c10::GradMode::is_enabled(), {}, {}
#if SCONCE_SINCE(2, 12)
                                    , false
#endif
    );
  } else if (kind == Kind::Jvp) {
    const std::scoped_lock lock(duals.mutex);
    if (duals.users == 0) duals.level = torch::autograd::ForwardADLevel::get_next_idx();
    ++duals.users;
    engine::initAndPushDynamicLayer(engine::TransformType::Jvp, {}, {}, {}, c10::AutogradState::get_tls_state().get_fw_grad_mode(), {}
#if SCONCE_SINCE(2, 12)
                                    , false
#endif
    );
  } else {
    const auto randomness = kind == Kind::VmapSame ? Same : kind == Kind::VmapDifferent ? Different : Error;
    engine::initAndPushDynamicLayer(engine::TransformType::Vmap, batch_size, randomness);
  }
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_func_leave(Results<>*) try {
  if (engine::popDynamicLayerAndDeleteMetadata().key() != engine::TransformType::Jvp) return ok;
  const std::scoped_lock lock(duals.mutex);
  if (--duals.users == 0) torch::autograd::ForwardADLevel::release_idx(duals.level);
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_func_batch(TensorRef input, int64_t dim, c10::TensorImpl** batched) try {
  hand_over(engine::addBatchDim(checked(input.get(), depth() - 1), dim, depth()), batched);
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_func_unbatch(TensorRef output, c10::TensorImpl** whole) try {
  const at::Tensor tensor = checked(output.get(), depth());
  const auto* batched = engine::maybeGetBatchedImpl(tensor);
  if (batched && batched->level() == depth()) {
    hand_over(batched->value().movedim(batched->bdim(), 0), whole);
  } else {
    at::DimVector sizes(tensor.sizes());
    sizes.insert(sizes.begin(), engine::getDynamicLayerStack().back().batchSize().expect_int());
    hand_over(tensor.expand(sizes), whole);
  }
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_func_track(TensorRef input, c10::TensorImpl** tracked) try {
  const at::Tensor wrapper = engine::makeTensorWrapper(checked(input.get(), depth() - 1), depth());
  wrapper.set_requires_grad(true);
  hand_over(wrapper, tracked);
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_func_untrack(TensorRef output, c10::TensorImpl** plain) try {
  hand_over(without_wrapper(solid(output.get())), plain);
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_func_make_dual(TensorRef input, TensorRef tangent, c10::TensorImpl** dual) try {
  const int64_t outer = depth() - 1;
  hand_over(at::_ops::_make_dual::call(checked(input.get(), outer), checked(tangent.get(), outer), duals.level), dual);
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_func_unpack_dual(TensorRef output, bool wants_tangent, c10::TensorImpl** part) try {
  const auto [value, tangent] = at::_ops::_unpack_dual::call(checked(output.get(), depth()), duals.level);
  // A kernel may leave a part of a tangent's storage unwritten, and a copy has no such part.
  const at::Tensor wanted = !wants_tangent      ? value
                            : tangent.defined() ? tangent.clone()
                                                : at::_ops::zeros_like::call(value, {}, {}, {}, {}, {});
  hand_over(solid(without_wrapper(wanted)), part);
  return ok;
}
SCONCE_CATCH()

}  // namespace sconce::func
