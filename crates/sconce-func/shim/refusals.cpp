#include "refusals.h"

#include <algorithm>

#include "fallbacks.h"

namespace sconce::func {

namespace {

// The overload that has the same arguments, but for the generator.
std::optional<c10::OperatorHandle> without_generator(const c10::OperatorHandle& op) {
  const auto names = [](const c10::OperatorHandle& one) {
    std::string text;
    for (const c10::Argument& it : one.schema().arguments()) text += it.name() == "generator" ? "" : it.name() + it.type()->str();
    return text;
  };
  for (const char* overload : {"", "Tensor", "low_dtype"}) {
    const auto other = c10::Dispatcher::singleton().findSchema({op.schema().name(), overload});
    if (other && *other != op && names(*other) == names(op)) return other;
  }
  return {};
}

// `rand_like` and its kin obey the option `randomness` only in the overloads that take no generator.
void on_random_like(const c10::OperatorHandle& op, c10::Stack* stack) {
  const auto generator = stack->end() - op.schema().arguments().size() + *op.schema().argumentIndexWithName("generator");
  const auto plain = without_generator(op);
  TORCH_CHECK_NOT_IMPLEMENTED(plain && generator->isNone(), "under `vmap` this op cannot take a generator; use its form that takes a shape");
  stack->erase(generator);
  plain->callBoxed(stack);
}

// Arguments that a rule of `vmap` divides by or follows before any kernel has checked them.
void on_unchecked(const c10::OperatorHandle& op, c10::DispatchKeySet keys, c10::Stack* stack) {
  const auto values = arguments_of(op, stack);
  if (const auto groups = op.schema().argumentIndexWithName("groups")) {
    TORCH_CHECK_VALUE(values[*groups].toInt() > 0, "`groups` must be at least 1");
  } else {
    const auto is_given = [](const c10::IValue& it) { return it.isTensor() && it.toTensor().defined(); };
    TORCH_CHECK_INDEX(std::ranges::any_of(values[1].toListRef(), is_given), "at least one index must be given");
  }
  op.redispatchBoxed(keys & c10::DispatchKeySet(c10::DispatchKeySet::FULL_AFTER, c10::DispatchKey::FuncTorchVmapMode), stack);
}

}  // namespace

void register_refusals() {
  // Never destroyed, since threads may transform until the process ends.
  static auto* const registrations = new std::vector<c10::RegistrationHandleRAII>;
  c10::Dispatcher& dispatcher = c10::Dispatcher::singleton();
  constexpr auto in_vmap = c10::DispatchKey::FuncTorchVmapMode;
  for (const char* name : {"aten::convolution", "aten::index_put", "aten::index_put_", "aten::_index_put_impl_"}) {
    const auto kernel = c10::KernelFunction::makeFromBoxedFunction<on_unchecked>();
    registrations->push_back(dispatcher.registerImpl({name, ""}, in_vmap, kernel, std::nullopt, nullptr, "sconce"));
  }
  for (const c10::OperatorName& name : dispatcher.getAllOpNames()) {
    if (!name.name.starts_with("aten::rand") || !name.name.ends_with("_like")) continue;
    const auto op = dispatcher.findSchema(name);
    if (op && op->schema().argumentIndexWithName("generator") && !op->hasKernelForDispatchKey(in_vmap)) {
      const auto kernel = c10::KernelFunction::makeFromBoxedFunction<on_random_like>();
      registrations->push_back(dispatcher.registerImpl(name, in_vmap, kernel, std::nullopt, nullptr, "sconce"));
    }
  }
}

}  // namespace sconce::func
