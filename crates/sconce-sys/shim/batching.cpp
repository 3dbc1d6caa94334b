// Runs an operator for each sample of a `vmap`. libtorch's own loop refuses lists and most writes, and its
// writes in place spoil what autograd has saved for the earlier samples.
#include <ATen/ops/stack.h>

#include "formulas.h"
#include "functorch.h"

namespace sconce::boxed {

namespace {

namespace engine = at::functorch;

// The samples of a tensor in its first dimension, or nothing if it is the same for all of them.
at::Tensor samples_of(const at::Tensor& tensor, int64_t level) {
  const engine::BatchedTensorImpl* const batched = tensor.defined() ? engine::maybeGetBatchedImpl(tensor) : nullptr;
  return batched && batched->level() == level ? batched->value().movedim(batched->bdim(), 0) : at::Tensor();
}

// Stacks the tensors that have the same place in each sample's value.
c10::IValue stacked(const c10::FunctionSchema& schema, const std::vector<c10::Stack>& samples, size_t position) {
  std::vector<Places> places(samples.size());
  for (size_t i = 0; i < samples.size(); ++i) {
    add_places(places[i], samples[i][position]);
    const auto are_alike = [](const at::Tensor* a, const at::Tensor* b) { return a && b ? a->sizes() == b->sizes() : a == b; };
    TORCH_CHECK(std::ranges::equal(places[i], places[0], are_alike), "under `vmap`, `", schema.name(), "` gave the samples results of different shapes");
  }
  size_t next = 0;
  return mapped(samples[0][position], [&](const at::Tensor& first) {
    if (!first.defined()) return first;
    while (!places[0][next]) ++next;
    std::vector<at::Tensor> all;
    for (const Places& sample : places) all.push_back(*sample[next]);
    ++next;
    return at::stack(all);
  });
}

bool is_batched(const c10::IValue& value, int64_t level) {
  Places places;
  add_places(places, value);
  return std::ranges::any_of(places, [&](const at::Tensor* it) { return it && samples_of(*it, level).defined(); });
}

void for_each_sample(const c10::OperatorHandle& op, c10::Stack& stack, const engine::DynamicLayer& layer) {
  const c10::FunctionSchema& schema = op.schema();
  const int64_t level = layer.layerId(), count = layer.batchSize().guard_int(__FILE__, __LINE__);
  TORCH_CHECK_NOT_IMPLEMENTED(count > 0, "`vmap` cannot run `", schema.name(), "` on no samples");
  for (const c10::Argument& result : schema.returns()) {
    TORCH_CHECK_NOT_IMPLEMENTED(result.type()->str().starts_with("Tensor"), "`vmap` cannot run `", schema.name(), "`, which returns something else than tensors");
  }
  const c10::Stack arguments = torch::jit::pop(stack, schema.arguments().size());
  std::vector<c10::Stack> given(count), results;
  for (int64_t sample = 0; sample < count; ++sample) {
    for (size_t i = 0; i < arguments.size(); ++i) {
      given[sample].push_back(mapped(arguments[i], [&](const at::Tensor& tensor) {
        const at::Tensor all = samples_of(tensor, level);
        if (!tensor.defined() || !is_written(schema.arguments()[i])) return all.defined() ? all.select(0, sample) : tensor;
        TORCH_CHECK(all.defined(), "under `vmap`, `", schema.name(), "` cannot write each sample's values to `", schema.arguments()[i].name(),
                    "`, which all samples share");
        return all.select(0, sample).clone();
      }));
    }
    op.callBoxed(results.emplace_back(given[sample]));
  }
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (!is_written(schema.arguments()[i])) continue;
    const c10::IValue values = stacked(schema, given, i);
    Places targets, sources;
    add_places(targets, arguments[i]);
    add_places(sources, values);
    for (size_t place = 0; place < targets.size(); ++place) {
      if (!targets[place]) continue;
      const at::Tensor target = samples_of(*targets[place], level);
      TORCH_CHECK(target.sizes() == sources[place]->sizes(), "under `vmap`, `", schema.name(), "` cannot resize `", schema.arguments()[i].name(), "`");
      target.copy_(*sources[place]);
    }
  }
  for (size_t i = 0; i < schema.returns().size(); ++i) {
    const auto batched = [&](at::Tensor all) { return all.defined() ? engine::makeBatched(std::move(all), int64_t{0}, level) : all; };
    stack.push_back(is_written(schema.returns()[i]) ? arguments[returned_argument(schema, i)] : mapped(stacked(schema, results, i), batched));
  }
}

// An op that takes a generator also comes here if no argument is batched.
void batched_kernel(const c10::OperatorHandle& op, c10::Stack* stack) {
  const engine::DynamicLayer layer = *engine::maybeCurrentDynamicLayer();
  const c10::impl::ExcludeDispatchKeyGuard inside(c10::DispatchKeySet{c10::DispatchKey::FuncTorchBatched, c10::DispatchKey::FuncTorchVmapMode});
  const c10::FunctionSchema& schema = op.schema();
  bool differs = std::ranges::any_of(torch::jit::last(*stack, schema.arguments().size()), [&](const auto& it) { return is_batched(it, layer.layerId()); });
  if (draws(schema)) {
    const bool is_different = layer.randomness() == engine::RandomnessType::Different;
    TORCH_CHECK(is_different || (layer.randomness() == engine::RandomnessType::Same && !differs), "`", schema.name(),
                "` draws random numbers for each sample, so `vmap` needs the randomness `different`");
    differs = is_different;
  }
  differs ? for_each_sample(op, *stack, layer) : op.callBoxed(stack);
}

}  // namespace

c10::KernelFunction batching_kernel() { return c10::KernelFunction::makeFromBoxedFunction<batched_kernel>(); }

}  // namespace sconce::boxed
