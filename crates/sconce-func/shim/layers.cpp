// Enters and leaves functorch's layers, and wraps tensors for them.
#include <ATen/ops/_make_dual_ops.h>
#include <ATen/ops/_unpack_dual_ops.h>
#include <ATen/ops/zeros_like_ops.h>
#include <c10/core/AutogradState.h>
#include <torch/csrc/autograd/forward_grad.h>

#include <mutex>

#include "../boundary/arguments.h"
#include "../boundary/transforms.h"
#include "decompositions.h"
#include "../boundary/functorch.h"
#include "origins.h"
#include "refusals.h"
#include "versions.h"

const at::Tensor& sconce::unwrap_once(const at::Tensor& wrapper, int64_t& batch_dim) {
  const auto* batched = at::functorch::maybeGetBatchedImpl(wrapper);
  batch_dim = batched ? batched->bdim() : -1;
  return batched ? batched->value() : at::functorch::maybeGetTensorWrapper(wrapper)->value();
}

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
at::Tensor materialized(const at::Tensor& tensor) { return tensor._is_zerotensor() ? tensor.clone() : tensor; }

// An input or a result of the innermost layer.
at::Tensor checked(const at::Tensor& given) {
  check_origin(given);
  const at::Tensor tensor = without_dead_wrappers(given);
  TORCH_CHECK_NOT_IMPLEMENTED(tensor.layout() == at::kStrided && !tensor.is_nested() && !tensor.is_quantized(),
                              "a function transform takes and returns only dense tensors that are not quantized");
  return tensor;
}

at::Tensor checked_result(const at::Tensor& given) {
  check_not_stale(given);
  return checked(given);
}

at::Tensor without_wrapper(const at::Tensor& given) {
  const at::Tensor tensor = checked_result(given);
  const auto* wrapper = engine::maybeGetTensorWrapper(tensor);
  return wrapper && wrapper->level() == depth() ? wrapper->value() : tensor;
}

}  // namespace

SCONCE_EXPORT TensorRef sconce_func_unwrap_once(TensorRef wrapper, int64_t* batch_dim) noexcept {
  return {&unwrap_once(wrapper.get(), *batch_dim)};
}

SCONCE_EXPORT Status sconce_func_enter(Kind kind, int64_t batch_size, Results<>*) try {
  [[maybe_unused]] static const bool is_ready = (register_decompositions(), register_refusals(), register_versions(), register_origins(), true);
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
  const at::Tensor wrapper = engine::addBatchDim(checked(input.get()), dim, depth());
  note_origin(wrapper);
  hand_over(wrapper, batched);
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_func_unbatch(TensorRef output, c10::TensorImpl** whole) try {
  const at::Tensor tensor = checked_result(output.get());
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
  const at::Tensor wrapper = versioned_wrapper(checked(input.get()), false);
  note_origin(wrapper);
  wrapper.set_requires_grad(true);
  hand_over(wrapper, tracked);
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_func_untrack(TensorRef output, c10::TensorImpl** plain) try {
  hand_over(without_wrapper(materialized(output.get())), plain);
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_func_make_dual(TensorRef input, TensorRef tangent, c10::TensorImpl** dual) try {
  hand_over(at::_ops::_make_dual::call(checked(input.get()), checked(tangent.get()), duals.level), dual);
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_func_unpack_dual(TensorRef output, bool wants_tangent, c10::TensorImpl** part) try {
  const auto [value, tangent] = at::_ops::_unpack_dual::call(checked_result(output.get()), duals.level);
  // A kernel may leave a part of a tangent's storage unwritten, and a copy has no such part.
  const at::Tensor wanted = !wants_tangent      ? value
                            : tangent.defined() ? tangent.clone()
                                                : at::_ops::zeros_like::call(value, {}, {}, {}, {}, {});
  hand_over(materialized(without_wrapper(wanted)), part);
  return ok;
}
SCONCE_CATCH()

}  // namespace sconce::func
