#include "versions.h"

#include "../boundary/transforms.h"
#include "fallbacks.h"
#include "../boundary/functorch.h"
#include "origins.h"

namespace sconce::func {

namespace {

bool is_in_grad() { return engine::getDynamicLayerStack().back().key() == engine::TransformType::Grad; }

bool is_written(const c10::Argument& argument) { return argument.alias_info() && argument.alias_info()->isWrite(); }

void share_version(const at::Tensor& wrapper) {
  const at::Tensor& inner = innermost(wrapper);
  if (wrapper.is_same(inner) || wrapper.is_inference() || inner.is_inference()) return;
  wrapper.unsafeGetTensorImpl()->set_version_counter(inner.unsafeGetTensorImpl()->version_counter());
}

// Wraps the captured tensors before functorch would.
void wrap_captured(c10::IValue& value) {
  if (value.isTensorList() || value.isOptionalTensorList()) {
    const c10::impl::GenericList list = value.toList().copy();
    for (size_t i = 0; i < list.size(); ++i) {
      c10::IValue element = list.get(i);
      wrap_captured(element);
      list.set(i, std::move(element));
    }
    value = list;
  } else if (value.isTensor() && value.toTensor().defined()) {
    at::Tensor tensor = without_dead_wrappers(value.toTensor());
    const auto* wrapper = engine::maybeGetTensorWrapper(tensor);
    value = wrapper && wrapper->level() == depth() ? std::move(tensor) : versioned_wrapper(tensor, true);
  }
}

c10::KernelFunction enter_layer, leave_layer;

void on_entering(const c10::OperatorHandle& op, c10::DispatchKeySet keys, c10::Stack* stack) {
  if (is_in_grad()) {
    const auto values = arguments_of(op, stack);
    for (size_t i = 0; i < values.size(); ++i) {
      if (!is_written(op.schema().arguments()[i])) wrap_captured(values[i]);
    }
  }
  enter_layer.callBoxed(op, keys, stack);
}

void on_leaving(const c10::OperatorHandle& op, c10::DispatchKeySet keys, c10::Stack* stack) {
  if (!is_in_grad()) return leave_layer.callBoxed(op, keys, stack);
  c10::SmallVector<std::pair<c10::VariableVersion, uint32_t>, 1> counts;
  const auto values = arguments_of(op, stack);
  for (size_t i = 0; i < values.size(); ++i) {
    if (!is_written(op.schema().arguments()[i]) || !op.hasKernelForDispatchKey(c10::DispatchKey::ADInplaceOrView)) continue;
    each_tensor(values.subspan(i, 1), [&](const at::Tensor& tensor) {
      const c10::VariableVersion& count = tensor.unsafeGetTensorImpl()->version_counter();
      if (count.enabled()) counts.emplace_back(count, count.current_version());
    });
  }
  leave_layer.callBoxed(op, keys, stack);
  // This layer is about to count the write again, after the outer ones have saved the result.
  for (auto& [count, before] : counts) {
    if (count.current_version() > before) count.set_version(count.current_version() - 1);
  }
  // The results of `unsafe_split` and its kin must keep their own version counters, though under `vmap` they are plain views.
  if (!op.schema().name().starts_with("aten::unsafe_")) each_tensor(results_of(op, stack), share_version);
}

}  // namespace

void register_versions() {
  using c10::DispatchKey, c10::KernelFunction;
  enter_layer = replace_fallback(DispatchKey::FuncTorchDynamicLayerFrontMode, KernelFunction::makeFromBoxedFunction<on_entering>());
  leave_layer = replace_fallback(DispatchKey::FuncTorchDynamicLayerBackMode, KernelFunction::makeFromBoxedFunction<on_leaving>());
}

at::Tensor versioned_wrapper(const at::Tensor& outer, bool is_immutable) {
  at::Tensor wrapper = engine::makeTensorWrapper(outer, depth(), is_immutable);
  // An inference tensor has no version counter, so a copy takes its place.
  if (innermost(outer).is_inference() && outer.layout() == at::kStrided && !outer.unsafeGetTensorImpl()->is_wrapped_number()) {
    const at::Tensor copy = wrapper.clone();
    wrapper = engine::makeTensorWrapper(engine::maybeGetTensorWrapper(copy)->value(), depth(), is_immutable);
  }
  share_version(wrapper);
  return wrapper;
}

}  // namespace sconce::func
