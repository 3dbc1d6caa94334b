#include "origins.h"

#include <torch/csrc/autograd/graph_task.h>

#include <algorithm>

#include "fallbacks.h"
#include "../boundary/functorch.h"

namespace sconce::func {

namespace {

// A wrapper has no backend, so this takes the place of what a backend would keep in it.
struct Origin final : c10::BackendMeta {
  std::shared_ptr<bool> life;
  int64_t level;
  bool has_tangent = false;

  explicit Origin(const engine::DynamicLayer& layer) : life(layer.interpreter().is_alive_ptr()), level(layer.layerId()) {}

  // Null for a wrapper that no op has returned yet.
  static Origin* of(const at::Tensor& wrapper) { return static_cast<Origin*>(wrapper.unsafeGetTensorImpl()->get_backend_meta()); }
};

bool is_of_this_thread(const at::Tensor& wrapper, int64_t level) {
  const Origin* origin = Origin::of(wrapper);
  return level <= depth() && (!origin || origin->life == engine::getLifeHandleForLevel(level));
}

c10::KernelFunction transform_call, unwrap_and_call;

void on_transformed(const c10::OperatorHandle& op, c10::DispatchKeySet keys, c10::Stack* stack) {
  each_tensor(arguments_of(op, stack), [&](const at::Tensor& tensor) {
    check_origin(tensor);
    // A pullback's graph has the tensors of its `vjp`.
    if (engine::isDeadTensorWrapper(tensor) && torch::autograd::get_current_graph_task_id() < 0 && op.schema().name() != "aten::detach") {
      check_not_stale(tensor);
    }
  });
  transform_call.callBoxed(op, keys, stack);
  each_tensor(results_of(op, stack), note_origin);
}

// functorch takes a tensor on another thread for one whose transform has ended, and its derivative would be zero.
void on_wrapper(const c10::OperatorHandle& op, c10::DispatchKeySet keys, c10::Stack* stack) {
  each_tensor(arguments_of(op, stack), check_origin);
  unwrap_and_call.callBoxed(op, keys, stack);
}

}  // namespace

void register_origins() {
  using c10::DispatchKey, c10::KernelFunction;
  transform_call = replace_fallback(DispatchKey::FuncTorchDynamicLayerFrontMode, KernelFunction::makeFromBoxedFunction<on_transformed>());
  unwrap_and_call = replace_fallback(DispatchKey::FuncTorchGradWrapper, KernelFunction::makeFromBoxedFunction<on_wrapper>());
}

void note_origin(const at::Tensor& tensor) {
  const auto* batched = engine::maybeGetBatchedImpl(tensor);
  const auto* wrapper = engine::maybeGetTensorWrapper(tensor);
  if (batched ? batched->level() != depth() : !wrapper || wrapper->level() != depth()) return;
  const engine::DynamicLayer& layer = engine::getDynamicLayerStack().back();
  if (!Origin::of(tensor)) tensor.unsafeGetTensorImpl()->set_backend_meta(c10::make_intrusive<Origin>(layer));
  // The tangents are gone once `jvp` has ended. libtorch has only one level of them.
  if (layer.key() == engine::TransformType::Jvp && tensor._fw_grad(0).defined()) Origin::of(tensor)->has_tangent = true;
}

void check_origin(const at::Tensor& tensor) {
  if (const auto* batched = engine::maybeGetBatchedImpl(tensor)) {
    TORCH_CHECK_VALUE(is_of_this_thread(tensor, batched->level()),
                      "this tensor has escaped from another `vmap`; return it from the function instead");
  } else if (const auto* wrapper = engine::maybeGetTensorWrapper(tensor)) {
    const auto level = wrapper->level();
    if (!level) return check_origin(wrapper->value());
    TORCH_CHECK_VALUE(is_of_this_thread(tensor, *level), "this tensor belongs to a function transform on another thread");
  }
}

void check_not_stale(const at::Tensor& tensor) {
  if (!engine::isDeadTensorWrapper(tensor)) return;
  if (const Origin* origin = Origin::of(tensor); origin && (origin->has_tangent || tensor.requires_grad())) {
    const auto is_in_its_place = [&](const engine::DynamicLayer& layer) {
      return layer.layerId() >= origin->level && layer.key() != engine::TransformType::Vmap;
    };
    TORCH_CHECK_VALUE(std::ranges::none_of(engine::getDynamicLayerStack(), is_in_its_place),
                      "this tensor has escaped from an earlier `grad`, `vjp` or `jvp`, and depends on the inputs of that; "
                      "compute it again, or `detach` it to use it as a constant");
  }
  check_not_stale(engine::maybeGetTensorWrapper(tensor)->value());
}

at::Tensor without_dead_wrappers(at::Tensor tensor) {
  while (engine::isDeadTensorWrapper(tensor)) tensor = engine::unwrapIfDead(tensor);
  return tensor;
}

}  // namespace sconce::func
