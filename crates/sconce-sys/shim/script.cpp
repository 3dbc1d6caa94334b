// TorchScript modules.
#include <caffe2/serialize/in_memory_adapter.h>
#include <torch/csrc/jit/serialization/import.h>

#include <fstream>
#include <shared_mutex>

#include "boxed.h"
#include "script_arguments.h"
#include "script_checks.h"
#include "script_effects.h"
#include "script_operator.h"
#include "locks.h"
#include "trace.h"

namespace sconce::boxed {

// A module that threads share.
struct Script {
  torch::jit::Module module;
  CheckedFunctions functions{*module._ivalue()->compilation_unit()};
  // Held alone by a method that may write to the module, and shared by all that read it.
  mutable std::shared_mutex mutex{};
  mutable std::mutex effects_mutex{};
  mutable std::unordered_map<const torch::jit::Function*, Effect> effects{};

  Effect effect(torch::jit::Function* function) const {
    const std::scoped_lock lock(effects_mutex);
    const auto found = effects.find(function);
    return found != effects.end() ? found->second : effects[function] = effect_of(*function);
  }
};

namespace {

bool is_training(const c10::ivalue::Object& module) {
  const std::optional<size_t> flag = module.type()->findAttributeSlot("training");
  if (flag && module.slots()[*flag].isBool() && module.slots()[*flag].toBool()) return true;
  return std::ranges::any_of(module.slots(), [](const c10::IValue& slot) {
    return slot.isModule() && is_training(slot.toObjectRef());
  });
}

// Runs a method as Python's `module(..)` does. A hook's result, unless it is `None`, takes the place
// of the inputs or of the output.
c10::IValue run_with_hooks(torch::jit::Function& method, at::ArrayRef<torch::jit::Function*> before,
                           at::ArrayRef<torch::jit::Function*> after, c10::Stack stack) {
  const c10::IValue self = stack.at(0);
  const auto inputs = [&] {
    return c10::ivalue::Tuple::create(std::vector(stack.begin() + 1, stack.end()));
  };
  for (torch::jit::Function* hook : before) {
    const c10::IValue changed = (*hook)({self, inputs()});
    if (changed.isNone()) continue;
    stack = changed.isTuple() ? changed.toTupleRef().elements().vec() : c10::Stack{changed};
    stack.insert(stack.begin(), self);
    method.getSchema().checkAndNormalizeInputs(stack);
  }
  const c10::IValue given = after.empty() ? c10::IValue() : inputs();
  method.run(stack);
  c10::IValue output = std::move(stack.at(0));
  for (torch::jit::Function* hook : after) {
    c10::IValue changed = (*hook)({self, given, output});
    if (!changed.isNone()) output = std::move(changed);
  }
  return output;
}

// Other threads may write the elements of a script's arguments while it runs. Such a write makes autograd
// replace the node of a view that requires a gradient, so those views are locked.
void add_recorded_views(Uses& uses, const RawValue& raw) {
  if (raw.tag == Tag::Tensor && raw.tensor().is_view() && raw.tensor().requires_grad()) {
    uses.add(raw.tensor(), Access::Read);
  }
  if (raw.tag < Tag::List) return;
  for (const RawValue& child : raw.children()) add_recorded_views(uses, child);
}

// Follows a dotted path to the object that owns its last part, and leaves that part in `path`.
torch::jit::Object owner(torch::jit::Object object, std::string& path) {
  for (size_t dot; (dot = path.find('.')) != std::string::npos; path.erase(0, dot + 1)) {
    const std::string name = path.substr(0, dot);
    const c10::IValue child = object.attr(name, {});
    TORCH_CHECK_VALUE(child.isObject(), object.type()->repr_str(), " has no submodule `", name, "`");
    object = child.toObject();
  }
  return object;
}

// Sends names and tensors in the order of PyTorch's `state_dict`, and returns how many.
size_t send_tensors(const c10::ivalue::Object& module, const std::string& prefix, bool parameters,
                    bool buffers, Sink sink) {
  const c10::ClassTypePtr type = module.type();
  size_t count = 0;
  for (const int pass : {0, 1, 2}) {
    for (size_t i = 0; i < module.slots().size(); ++i) {
      const c10::IValue& slot = module.slots()[i];
      const std::string name = prefix + type->getAttributeName(i);
      const bool wanted = pass == 0 ? parameters && type->is_parameter(i)
                                    : pass == 1 && buffers && type->is_buffer(i);
      if (wanted && slot.isTensor()) {
        sink.text(name);
        sink.value(slot);
        ++count;
      } else if (pass == 2 && slot.isModule()) {
        count += send_tensors(slot.toObjectRef(), name + '.', parameters, buffers, sink);
      }
    }
  }
  return count;
}

}  // namespace

// `source` is the file's content if `in_memory`, and otherwise its path.
SCONCE_EXPORT Status sconce_script_load(Str source, bool in_memory, Str device_name,
                                        Script** script) try {
  const c10::Device device{std::string(device_name.get())};
  if (in_memory) {
    auto reader =
        std::make_shared<caffe2::serialize::MemoryReadAdapter>(source.text.data, source.text.size);
    *script = new Script{torch::jit::load(std::move(reader), device)};
  } else {
    *script = new Script{torch::jit::load(std::string(source.get()), device)};
  }
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT void sconce_script_release(Script* script) noexcept { delete script; }

SCONCE_EXPORT Status sconce_script_save(const Script* script, Str path, Slice<Str> files,
                                        Results<>*) try {
  torch::jit::ExtraFilesMap extra;
  for (size_t i = 0; i + 1 < files.size; i += 2) {
    extra.emplace(files.data[i].get(), files.data[i + 1].get());
  }
  std::ofstream file(std::string(path.get()), std::ios::binary);
  const std::unique_lock alone(script->mutex);
  const TensorLock pass(Role::Pass);
  script->functions.with_originals([&] { script->module.save(file, extra); });
  file.close();
  TORCH_CHECK(file.good(), std::generic_category().message(errno));
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_script_run(const Script* script, Str path, RawValue positional, RawValue named,
                                       bool sends_arguments, Sink sink, Results<>*) try {
  trace::refuse("a script");
  std::string name(path.get());
  // Waiting for the mutex with a tensor lock held could deadlock.
  const TensorLock unlocked(Role::Unlocked);
  std::shared_lock shared(script->mutex);
  std::unique_lock alone(script->mutex, std::defer_lock);
  Uses uses;
  for (const RawValue& raw : {positional, named}) add_recorded_views(uses, raw);
  std::optional<TensorLock> pass(std::in_place, Role::Pass, uses);
  const torch::jit::Object object = owner(script->module, name);
  torch::jit::Function* method = object.type()->findMethod(name);
  if (!method) {
    std::string known;
    for (const auto* other : object.type()->methods()) known += "\n  " + other->name();
    C10_THROW_ERROR(ValueError, "there is no method `" + name + "`; these exist:" + known);
  }
  std::vector<c10::IValue> stack{object._ivalue()};
  try {
    bind_arguments(stack, method->getSchema(), positional, named);
  } catch (const Mismatch& mismatch) {
    C10_THROW_ERROR(TypeError, c10::str(mismatch.why, "\n  in ", method->getSchema()));
  }
  at::ArrayRef<torch::jit::Function*> before, after;
  if (name == "forward") {
    before = object.type()->getForwardPreHooks();
    after = object.type()->getForwardHooks();
  }
  Effect effect = script->effect(method);
  for (const auto hooks : {before, after}) {
    for (torch::jit::Function* hook : hooks) effect = std::max(effect, script->effect(hook));
  }
  if (effect == Effect::Writes || (effect == Effect::WritesInTraining && is_training(*object._ivalue()))) {
    pass.reset();
    shared.unlock();
    alone.lock();
    pass.emplace(Role::Pass, uses);
  }
  const std::vector<c10::IValue> arguments(stack.begin() + 1, stack.end());
  const ArgumentSnapshot snapshot(arguments);
  const c10::IValue result = run_with_hooks(*method, before, after, std::move(stack));
  const std::vector<size_t> changed = snapshot.changed_outside(sends_arguments ? c10::IValue() : result);
  TORCH_CHECK_VALUE(sends_arguments || changed.empty(), "`", name, "` has changed its argument `",
                    method->getSchema().arguments()[changed[0] + 1].name(),
                    "`, which is a copy, so the change is lost; use `call_mut`, or have the method return it");
  sink.value(result);
  if (!sends_arguments) return ok;
  for (size_t position : changed) {
    sink.value(static_cast<int64_t>(position));
    sink.value(arguments[position]);
  }
  sink.container(Tag::Dict, 2 * changed.size());
  sink.container(Tag::Tuple, 2);
  return ok;
} catch (...) {
  return script_failure();
}

SCONCE_EXPORT Status sconce_script_get(const Script* script, Str path, Sink sink, Results<>*) try {
  std::string name(path.get());
  const std::shared_lock shared(script->mutex);
  const TensorLock pass(Role::Pass);
  const torch::jit::Object object = owner(script->module, name);
  TORCH_CHECK_VALUE(object.hasattr(name), "there is no attribute `", path.get(), "`");
  sink.value(object.attr(name));
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_script_set(Script* script, Str path, RawValue value, Results<>*) try {
  std::string name(path.get());
  const torch::jit::Object object = owner(script->module, name);
  const std::optional<size_t> slot = object.type()->findAttributeSlot(name);
  TORCH_CHECK_VALUE(slot, "there is no attribute `", path.get(), "` that can be set");
  try {
    object._ivalue()->setSlot(*slot, convert(value, object.type()->getAttribute(*slot)));
  } catch (const Mismatch& mismatch) {
    C10_THROW_ERROR(TypeError, "`" + name + "`: " + mismatch.why);
  }
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_script_tensors(const Script* script, bool parameters, bool buffers,
                                           Sink sink, Results<>*) try {
  const std::shared_lock shared(script->mutex);
  const TensorLock pass(Role::Pass);
  sink.container(RawValue::Tag::Dict,
                 2 * send_tensors(*script->module._ivalue(), "", parameters, buffers, sink));
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_script_train(Script* script, bool on, Results<>*) try {
  // A frozen module has no such flag, and is fixed in evaluation mode.
  if (script->module.hasattr("training")) {
    script->module.train(on);
  } else {
    TORCH_CHECK(!on, "a frozen module cannot be trained");
  }
  return ok;
}
SCONCE_CATCH()

}  // namespace sconce::boxed
