// Gradients, and the hooks and functions that autograd calls in Rust.
#include <torch/csrc/autograd/autograd.h>
#include <torch/csrc/autograd/custom_function.h>

#include "owner.h"
#include "results.h"
#include "text.h"

namespace sconce {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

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
};

struct Callback {
  void (*function)(void* state, AutogradContext* context, Tensors inputs, Reply* reply);

  variable_list operator()(void* state, AutogradContext* context, at::TensorList inputs) const {
    Reply reply;
    function(state, context, {inputs.data(), inputs.size()}, &reply);
    if (reply.error) throw *reply.error;
    return std::move(reply.tensors);
  }
};

// What a node of the graph keeps of a function written in Rust.
struct RustFunctionState final : torch::CustomClassHolder {
  std::shared_ptr<void> value;
  Callback forward, backward;
};

struct RustFunction : torch::autograd::Function<RustFunction> {
  static variable_list forward(AutogradContext* context, at::TensorList inputs,
                               const c10::intrusive_ptr<RustFunctionState>& state) {
    context->saved_data["state"] = c10::IValue::make_capsule(state);
    return state->forward(state->value.get(), context, inputs);
  }

  static variable_list backward(AutogradContext* context, const variable_list& gradients) {
    const auto capsule = context->saved_data.at("state").toCapsule();
    const auto& state = static_cast<const RustFunctionState&>(*capsule);
    variable_list results = state.backward(state.value.get(), context, gradients);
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

SCONCE_EXPORT c10::TensorImpl* sconce_autograd_get_grad(TensorRef tensor) noexcept {
  // `Tensor::grad` would print a warning for a tensor that is no leaf.
  return to_c(at::Tensor(tensor.get().unsafeGetTensorImpl()->grad()));
}

SCONCE_EXPORT Status sconce_autograd_set_grad(TensorRef self, Maybe<TensorRef> grad,
                                              Results<>*) try {
  const at::Tensor& tensor = self.get();
  if (!grad.present) {
    if (tensor.unsafeGetTensorImpl()->grad().defined()) tensor.mutable_grad().reset();
    return ok;
  }
  const at::Tensor& value = grad.value.get();
  TORCH_CHECK_VALUE(!value.is_same(tensor), "a tensor cannot be its own gradient");
  TORCH_CHECK(value.dtype() == tensor.dtype() && value.device() == tensor.device() &&
                  value.sizes() == tensor.sizes(),
              "a gradient must have the dtype, the shape and the device of its tensor");
  tensor.mutable_grad() = value;
  return ok;
}
SCONCE_CATCH(self, grad)

SCONCE_EXPORT Status sconce_autograd_grad_fn_name(TensorRef self, Text name, Results<>*) try {
  if (const auto& node = self.get().grad_fn()) name.append(node->name());
  return ok;
}
SCONCE_CATCH(self)

SCONCE_EXPORT Status sconce_autograd_backward(Tensors outputs, Tensors gradients, Tensors inputs,
                                              bool retain_graph, bool create_graph,
                                              Recovery recovery, Results<>*) try {
  check_seed_gradients(outputs.get(), gradients.get());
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
  check_seed_gradients(outputs.get(), gradients.get());
  TORCH_CHECK_VALUE(inputs.size > 0, "there are no inputs to differentiate by");
  put(results, recovery.around([&] {
    return torch::autograd::grad(outputs.get().vec(), inputs.get().vec(), gradients.get().vec(),
                                 retain_graph, create_graph, /*allow_unused=*/true);
  }));
  return ok;
}
SCONCE_CATCH(outputs, inputs)

SCONCE_EXPORT Status sconce_autograd_register_hook(TensorRef self, Owner state, Callback hook,
                                                   Results<>*) try {
  const std::shared_ptr<void> held = state.take();
  self.get().register_hook([held, hook](const at::Tensor& grad) {
    if (!grad.defined()) return at::Tensor();
    const variable_list replaced = hook(held.get(), nullptr, grad);
    return replaced.empty() ? at::Tensor() : replaced[0];
  });
  return ok;
}
SCONCE_CATCH(self)

SCONCE_EXPORT Status sconce_autograd_apply(Tensors inputs, Owner function, Callback forward,
                                           Callback backward, Recovery recovery,
                                           Results<variable_list>* results) try {
  auto value = function.take();
  const auto state = c10::make_intrusive<RustFunctionState>();
  state->value = std::move(value);
  state->forward = forward;
  state->backward = backward;
  put(results, recovery.around([&] { return RustFunction::apply(inputs.get(), state); }));
  return ok;
}
SCONCE_CATCH(inputs)

SCONCE_EXPORT Status sconce_context_record(AutogradContext* context, Tensors saved, Tensors dirty,
                                           Tensors non_differentiable, Results<>*) try {
  context->save_for_backward(saved.get().vec());
  context->mark_dirty(dirty.get().vec());
  context->mark_non_differentiable(non_differentiable.get().vec());
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_context_saved(AutogradContext* context,
                                          Results<variable_list>* results) try {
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
