// Backward passes, and the hooks and functions that autograd calls in Rust.
#include <torch/csrc/autograd/autograd.h>
#include <torch/csrc/autograd/custom_function.h>
#include <torch/csrc/autograd/functions/tensor.h>

#include "autocast.h"
#include "boxed.h"
#include "gradients.h"
#include "guards.h"
#include "guards/parts.h"
#include "owner.h"
#include "results.h"
#include "transforms.h"
#include "locks.h"

namespace sconce {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

namespace {

variable_list all_materialized(variable_list grads) {
  for (at::Tensor& grad : grads) grad = materialized(grad);
  return grads;
}

}  // namespace

// Carries the error of a callback through autograd, which may change threads on the way.
struct CallbackError : std::runtime_error {
  CallbackError(const std::string& message, std::shared_ptr<void> error)
      : std::runtime_error(message), error(std::move(error)) {}
  std::shared_ptr<void> error;
};

// Where Rust wants such an error back.
struct Recovery {
  void* slot;
  void (*fill)(void* slot, void* error);

  template <class Work>
  auto around(Work work) const try {
    return work();
  } catch (const CallbackError& failed) {
    fill(slot, failed.error.get());
    throw;
  }
};

// What a callback answers, through `sconce_reply_*`.
struct Reply {
  variable_list tensors;
  std::optional<CallbackError> error;
  // What a function's `forward` has given its context.
  variable_list saved, dirty;
};

struct Callback {
  void (*function)(void* state, AutogradContext* context, Tensors inputs, Reply* reply);

  Reply operator()(void* state, AutogradContext* context, at::TensorList inputs) const {
    Reply reply;
    const TensorLock unlocked(Role::Unlocked);
    function(state, context, {inputs.data(), inputs.size()}, &reply);
    if (reply.error) throw *reply.error;
    return reply;
  }
};

// libtorch holds a node's mutex while the node runs. Another backward pass would wait for it with its
// tensor lock held, and could deadlock with the callback. So the mutex is released during the callback.
struct UnlockedNodes {
  // Those of the function whose `backward` this thread is running.
  static inline thread_local const UnlockedNodes* running = nullptr;

  decltype(torch::autograd::get_current_node()) outer = torch::autograd::get_current_node();
  // A function that writes to a view is inside such a node.
  torch::autograd::CopySlices* slices = dynamic_cast<torch::autograd::CopySlices*>(outer.get());
  decltype(outer) inner = slices ? slices->fn : outer;
  const UnlockedNodes* earlier = std::exchange(running, this);

  UnlockedNodes() {
    if (slices) mutex_of(*inner).unlock();
    mutex_of(*outer).unlock();
  }
  ~UnlockedNodes() {
    running = earlier;
    mutex_of(*outer).lock();
    if (!slices) return;
    mutex_of(*inner).lock();
    // Another pass may have let go of the function, which is still running.
    slices->fn = inner;
  }
};

// What a node of the graph keeps of a function written in Rust.
struct RustFunctionState final : torch::CustomClassHolder {
  std::shared_ptr<void> value;
  Callback forward, backward;
  // Where `forward` leaves the lock under which autograd then records the outputs.
  std::optional<TensorLock>* recording = nullptr;
  // `backward` runs under the autocast that `forward` ran under.
  AutocastState autocast;
};

// One libtorch hook that runs all of a tensor's Rust hooks, because libtorch never frees the slot of a
// hook that is removed.
struct RustHooks {
  std::shared_ptr<void> state;
  Callback callback;

  at::TensorBase operator()(const at::TensorBase& grad) const {
    if (!grad.defined()) return {};
    // The hook may cause this object to be dropped.
    const RustHooks own = *this;
    const variable_list replaced = own.callback(own.state.get(), nullptr, materialized(at::Tensor(grad))).tensors;
    return replaced.empty() ? at::Tensor() : replaced[0];
  }
};

struct RustFunction : torch::autograd::Function<RustFunction> {
  static variable_list forward(AutogradContext* context, at::TensorList inputs,
                               const c10::intrusive_ptr<RustFunctionState>& state) {
    context->saved_data["state"] = c10::IValue::make_capsule(state);
    const Reply reply = state->forward(state->value.get(), context, inputs);
    Uses uses(inputs, Access::Read);
    uses.add(reply.saved, Access::Read);
    uses.add(reply.dirty, Access::Grow);
    state->recording->emplace(Role::Call, uses);
    for (const at::Tensor& dirty : reply.dirty) {
      if (!dirty.requires_grad() || !dirty.is_leaf()) detach_accumulator(dirty);
    }
    return reply.tensors;
  }

  static variable_list backward(AutogradContext* context, const variable_list& gradients) {
    const auto capsule = context->saved_data.at("state").toCapsule();
    const auto& state = static_cast<const RustFunctionState&>(*capsule);
    const auto autocast = state.autocast.enter();
    const variable_list given = all_materialized(gradients);
    const UnlockedNodes unlocked;
    variable_list results = state.backward(state.value.get(), context, given).tensors;
    // The state is an argument of `forward` too, so it needs an empty gradient.
    results.emplace_back();
    return results;
  }
};

namespace {

variable_list to_variables(OptionalTensors tensors) {
  variable_list list;
  for (c10::TensorImpl* handle : tensors.handles.get()) {
    using Pointer = c10::intrusive_ptr<c10::TensorImpl, c10::UndefinedTensorImpl>;
    list.push_back(handle ? at::Tensor(Pointer::reclaim_copy(handle)) : at::Tensor());
  }
  return list;
}

// libtorch would sum a larger gradient down to fit, where Python refuses it.
void check_seed_gradients(at::TensorList outputs, at::TensorList gradients) {
  TORCH_CHECK_VALUE(!outputs.empty(), "there are no outputs to differentiate");
  TORCH_CHECK_VALUE(gradients.empty() || gradients.size() == outputs.size(), "there are ",
                    outputs.size(), " outputs, but ", gradients.size(), " gradients for them");
  for (size_t i = 0; i < gradients.size(); ++i) {
    if (outputs[i].is_nested() || gradients[i].is_nested()) continue;
    TORCH_CHECK(gradients[i].sizes() == outputs[i].sizes(), "output ", i, " has shape ",
                outputs[i].sizes(), ", but its gradient has shape ", gradients[i].sizes());
  }
}

}  // namespace

SCONCE_EXPORT bool sconce_autograd_requires_grad(TensorRef tensor) noexcept {
  return tensor.get().requires_grad();
}

// -1 for an inference tensor, whose writes are not counted.
SCONCE_EXPORT int64_t sconce_autograd_version(TensorRef tensor) noexcept {
  const c10::VariableVersion& counter = tensor.get().unsafeGetTensorImpl()->version_counter();
  return counter.enabled() ? int64_t{counter.current_version()} : -1;
}

SCONCE_EXPORT void sconce_autograd_note_write(TensorRef tensor) noexcept { note_write(tensor.get()); }

SCONCE_EXPORT Status sconce_autograd_grad_fn_name(TensorRef self, boxed::Sink name, Results<>*) try {
  if (const auto& node = self.get().grad_fn()) name.text(node->name());
  return ok;
}
SCONCE_CATCH(self)

SCONCE_EXPORT Status sconce_autograd_backward(Tensors outputs, Tensors gradients, Tensors inputs,
                                              bool retain_graph, bool create_graph,
                                              Recovery recovery, Results<>*) try {
  TORCH_CHECK_NOT_IMPLEMENTED(!is_in_transform(), "`backward` cannot run inside a function transform; use `func::grad`");
  const TensorLock pass(Role::Backward);
  // libtorch would call `retain_grad` on these inputs itself, without locking them.
  for (const at::Tensor& input : inputs.get()) {
    if (!input.requires_grad() || input.is_leaf() || input.retains_grad()) continue;
    const TensorLock lock(Role::Call, Uses(input, Access::Grow));
    input.retain_grad();
    note_unsynchronized(input);
  }
  check_seed_gradients(outputs.get(), gradients.get());
  const c10::impl::ExcludeDispatchKeyGuard no_autocast(c10::autocast_dispatch_keyset);
  std::optional<guard::cleared> cleared;
  if (guard::cleared::in_backward) cleared.emplace();
  recovery.around([&] {
    torch::autograd::backward(outputs.get().vec(), gradients.get().vec(), retain_graph,
                              create_graph, inputs.get().vec());
  });
  return ok;
}
SCONCE_CATCH(outputs)

// The gradient of an unused input is null.
SCONCE_EXPORT Status sconce_autograd_grad(Tensors outputs, Tensors gradients, Tensors inputs,
                                          bool retain_graph, bool create_graph, Recovery recovery,
                                          Results<variable_list>* results) try {
  const TensorLock pass(Role::Backward);
  check_seed_gradients(outputs.get(), gradients.get());
  TORCH_CHECK_VALUE(inputs.size > 0, "there are no inputs to differentiate by");
  const c10::impl::ExcludeDispatchKeyGuard no_autocast(c10::autocast_dispatch_keyset);
  std::optional<guard::cleared> cleared;
  if (guard::cleared::in_backward) cleared.emplace();
  put(results, all_materialized(recovery.around([&] {
    return torch::autograd::grad(outputs.get().vec(), inputs.get().vec(), gradients.get().vec(),
                                 retain_graph, create_graph, /*allow_unused=*/true);
  })));
  return ok;
}
SCONCE_CATCH(outputs, inputs)

SCONCE_EXPORT Status sconce_autograd_hooks(TensorRef self, Owner fresh, Callback callback,
                                           void** state) try {
  const RustHooks made{fresh.take(), callback};
  const at::Tensor& tensor = self.get();
  TORCH_CHECK(tensor.requires_grad(),
              "cannot register a hook on a tensor that doesn't require gradient");
  // A view whose base was written gets its new node now, and with it a new list.
  tensor.grad_fn();
  const auto* meta = torch::autograd::impl::get_autograd_meta(tensor);
  if (meta && meta->cpp_hooks_list_) {
    for (const auto& hook : *meta->cpp_hooks_list_) {
      if (const RustHooks* found = hook.target<RustHooks>()) {
        *state = found->state.get();
        return ok;
      }
    }
  }
  struct Accessor : at::TensorBase {
    static auto method() { return &Accessor::_register_hook; }
  };
  (tensor.*Accessor::method())(made);
  *state = made.state.get();
  return ok;
}
SCONCE_CATCH(self)

// Another tensor for the same data, which autograd may give a node. A view stays one.
SCONCE_EXPORT Status sconce_autograd_output(TensorRef self, Results<at::Tensor>* results) try {
  put(results, self.get().is_view() && self.get().layout() == at::kStrided && !self.get().is_nested()
                   ? self.get().alias()
                   : self.get().detach());
  return ok;
}
SCONCE_CATCH(self)

SCONCE_EXPORT Status sconce_autograd_apply(Tensors inputs, Owner function, Callback forward,
                                           Callback backward, Recovery recovery,
                                           Results<variable_list>* results) try {
  auto value = function.take();
  TORCH_CHECK_NOT_IMPLEMENTED(!is_in_transform(),
                              "a custom `Function` or a checkpoint cannot run inside a function transform; use operators");
  const auto state = c10::make_intrusive<RustFunctionState>();
  state->value = std::move(value);
  state->forward = forward;
  state->backward = backward;
  std::optional<TensorLock> recording;
  state->recording = &recording;
  put(results, recovery.around([&] { return RustFunction::apply(inputs.get(), state); }));
  return ok;
}
SCONCE_CATCH(inputs)

SCONCE_EXPORT Status sconce_context_record(AutogradContext* context, Reply* reply, Tensors saved,
                                           Tensors dirty, Tensors non_differentiable, Results<>*) try {
  context->save_for_backward(reply->saved = saved.get().vec());
  context->mark_dirty(reply->dirty = dirty.get().vec());
  context->mark_non_differentiable(non_differentiable.get().vec());
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_context_saved(AutogradContext* context,
                                          Results<variable_list>* results) try {
  const TensorLock pass(Role::Pass);
  TORCH_CHECK(UnlockedNodes::running, "only a function's `backward` has saved tensors");
  const std::scoped_lock lock(mutex_of(*UnlockedNodes::running->inner));
  put(results, context->get_saved_variables());
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_context_needs_grad(AutogradContext* context, size_t input,
                                               Results<bool>* results) try {
  put(results, context->needs_input_grad(input));
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT void sconce_reply_tensors(Reply* reply, OptionalTensors tensors) noexcept {
  reply->tensors = to_variables(tensors);
}

SCONCE_EXPORT void sconce_reply_error(Reply* reply, Str message, Owner error) noexcept {
  reply->error.emplace(std::string(message.get()), error.take());
}

}  // namespace sconce
