// Operators that are found in the dispatcher while the program runs, by name or by schema.
#include <ATen/core/dispatch/Dispatcher.h>
#include <torch/csrc/autograd/function.h>
#include <torch/csrc/jit/frontend/function_schema_parser.h>
#include <torch/csrc/jit/runtime/operator.h>

#include <cstring>

#include "boxed.h"
#include "guards.h"
#include "guards/parts.h"

namespace sconce::boxed {

// What the dispatcher has for one declared schema. Other threads may be reading it, so it is never freed.
struct Found {
  // Only if it is registered with that very schema.
  std::optional<c10::OperatorHandle> handle;
  // The count of changes at which this was last right.
  std::atomic<uint64_t> as_of;
  const Found* earlier;
};

namespace {

// Python can take an operator away again, and its handle then dangles.
std::atomic<uint64_t> registry_changes;

struct RegistryWatcher : c10::OpRegistrationListener {
  void onOperatorRegistered(const c10::OperatorHandle&) override { ++registry_changes; }
  void onOperatorDeregistered(const c10::OperatorHandle&) override { ++registry_changes; }
};

std::optional<c10::OperatorHandle> registered_as(std::string_view schema) {
  const std::string name(schema.substr(0, schema.find('(')));
  const size_t dot = name.find('.');
  return c10::Dispatcher::singleton().findSchema(
      {name.substr(0, dot), dot == name.npos ? "" : name.substr(dot + 1)});
}

// Printed schemas are compared, since libtorch's `==` takes an `int` for a `ScalarType`.
bool is_same_schema(std::string declared, const c10::FunctionSchema& registered) try {
  const std::string printed = c10::str(registered);
  if (declared == printed) return true;
  // libtorch prints `Tensor!` as `Tensor($0! -> )`, which it cannot read.
  for (size_t at = 0; (at = declared.find("Tensor($", at)) != declared.npos;) {
    at += std::strlen("Tensor");
    declared.replace(at, declared.find(')', at) + 1 - at, "!");
  }
  return c10::str(torch::jit::parseSchema(declared)) == printed;
} catch (const std::exception&) {
  return false;
}

[[gnu::noinline]] const Found& find_again(std::string_view schema, Found** cache) {
  static std::mutex mutex;
  [[maybe_unused]] static const auto* volatile watching = new auto(
      c10::Dispatcher::singleton().addRegistrationListener(std::make_unique<RegistryWatcher>()));
  const std::scoped_lock lock(mutex);
  const uint64_t now = registry_changes;
  std::optional<c10::OperatorHandle> handle = registered_as(schema);
  if (handle && !is_same_schema(std::string(schema), handle->schema())) handle.reset();
  if (*cache && (*cache)->handle == handle) {
    (*cache)->as_of = now;
  } else {
    __atomic_store_n(cache, new Found{handle, now, *cache}, __ATOMIC_RELEASE);
  }
  return **cache;
}

inline const Found& find_operator(Str schema, Found** cache) {
  const Found* known = __atomic_load_n(cache, __ATOMIC_ACQUIRE);
  return known && known->as_of == registry_changes ? *known : find_again(schema.get(), cache);
}

[[noreturn]] void refuse_unregistered(std::string_view schema) {
  const std::optional<c10::OperatorHandle> other = registered_as(schema);
  throw Unsupported(c10::str(
      other ? "its schema has changed; import the library again, and regenerate"
            : "it is not registered; call `load_library` first, with a library that has it",
      "\n  declared:   ", schema, "\n  registered: ", other ? c10::str(other->schema()) : "nothing"));
}

// The Rust function may follow an older schema, with one integer for a list or the reverse.
c10::IValue fitted(const Node& node, const c10::Argument& argument) {
  if (node.tag == Tag::Int || node.tag == Tag::List) {
    const c10::Type* type = argument.type().get();
    if (type->kind() == c10::TypeKind::OptionalType) type = type->containedTypes()[0].get();
    if (node.tag == Tag::Int && type->kind() == c10::TypeKind::ListType && !argument.N()) {
      return argument_of({Tag::List, 1, 0, 0, &node}, argument);
    }
    const auto is_first = [&](const Node& item) { return item.integer == node.children()[0].integer; };
    if (node.tag == Tag::List && type->kind() == c10::TypeKind::IntType && node.integer > 0 &&
        std::ranges::all_of(node.children(), is_first)) {
      return argument_of(node.children()[0], argument);
    }
  }
  return argument_of(node, argument);
}

template <class Visit>
void each_tensor(const Node& node, const Visit& visit) {
  if (node.tag == Tag::Tensor) visit(node.tensor());
  if (node.tag != Tag::List) return;
  for (const Node& item : node.children()) each_tensor(item, visit);
}

struct MissingGradient : torch::autograd::FunctionPreHook {
  torch::autograd::variable_list operator()(const torch::autograd::variable_list&) override {
    C10_THROW_ERROR(NotImplementedError,
                    "the backward pass reached a library's operator that has no gradient; detach its "
                    "inputs, or give it one with an `autograd::Function`");
  }
};

// Where an operator has no gradient, libtorch warns and goes on as if it were zero.
void mark_missing_gradients(const c10::IValue& result) {
  if (result.isTensor()) {
    if (!result.toTensor().requires_grad()) return;
    const auto& node = result.toTensor().grad_fn();
    if (auto* step = node.get(); step && std::strstr(typeid(*step).name(), "WarnNotImplemented")) {
      step->add_pre_hook(std::make_unique<MissingGradient>());
    }
  } else if (result.isList()) {
    for (const c10::IValue& item : result.toListRef()) mark_missing_gradients(item);
  }
}

// Autograd would not learn what such an operator writes.
void refuse_unrecorded_write(const c10::OperatorHandle& op, Slice<Node> arguments) {
  bool needs_gradient = false;
  for (const Node& node : arguments.get()) {
    each_tensor(node, [&](const at::Tensor& tensor) { needs_gradient |= tensor.requires_grad(); });
  }
  if (!needs_gradient || !c10::GradMode::is_enabled()) return;
  TORCH_CHECK(op.hasKernelForDispatchKey(c10::DispatchKey::Autograd) ||
                  op.hasKernelForDispatchKey(c10::DispatchKey::CompositeImplicitAutograd) ||
                  op.hasKernelForAnyDispatchKey(c10::autograd_dispatch_keyset |
                                                c10::DispatchKeySet(c10::DispatchKeySet::RAW, c10::full_backend_mask)),
              "it writes to an argument and has no gradient, but a tensor requires one; call it under "
              "`no_grad`, or detach them");
}

[[gnu::noinline]] void call_writing(const c10::OperatorHandle& op, std::vector<c10::IValue>& stack,
                                    Slice<Node> arguments, Slice<bool> is_written) {
  refuse_unrecorded_write(op, arguments);
  c10::SmallVector<at::Tensor, 4> written;
  for (size_t i = 0; i < arguments.size; ++i) {
    if (!is_written.data[i]) continue;
    each_tensor(arguments.data[i], [&](const at::Tensor& tensor) { written.push_back(tensor); });
  }
  const Tensors tensors{written.data(), written.size()};
  try {
    WrittenList guard("", tensors);
    // A kernel that writes through a pointer does not tell autograd.
    for (const at::Tensor& tensor : written) note_write(tensor);
    op.callBoxed(stack);
    guard.finish();
  } catch (...) {
    mend(tensors);
    throw;
  }
}

void describe_node(std::string& text, const void* pointer) {
  const Node& node = *static_cast<const Node*>(pointer);
  if (node.tag == Tag::Tensor) return describe(text, node.tensor());
  if (node.tag != Tag::List) return void(text += "None");
  describe_list(text, node.integer, [&](size_t i) { describe_node(text, &node.children()[i]); });
}

bool holds_tensors(const c10::Type& type) {
  const auto holds = [](const c10::TypePtr& inner) { return holds_tensors(*inner); };
  return type.kind() == c10::TypeKind::TensorType || std::ranges::any_of(type.containedTypes(), holds);
}

// As `SCONCE_CATCH`, with the names that the schema gives its tensors.
[[gnu::cold]] Status operator_failure(const c10::FunctionSchema* schema, Slice<Node> arguments) noexcept {
  std::string names;
  std::vector<Described> tensors;
  for (size_t i = 0; schema && i < arguments.size; ++i) {
    if (!holds_tensors(*schema->arguments()[i].type())) continue;
    names += schema->arguments()[i].name() + ",";
    tensors.push_back({&arguments.data[i], describe_node});
  }
  return current_failure(names.c_str(), tensors);
}

}  // namespace

SCONCE_EXPORT Status sconce_operator_is_registered(Str schema, Found** cache, Results<bool>* results) try {
  put(results, find_operator(schema, cache).handle.has_value());
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_operator_call(Str declared, Found** cache, Slice<Node> arguments,
                                          Slice<bool> is_written, Slice<size_t> wanted, Sink sink,
                                          Results<>*) {
  const c10::FunctionSchema* schema = nullptr;
  try {
    const std::optional<c10::OperatorHandle>& op = find_operator(declared, cache).handle;
    if (!op) refuse_unregistered(declared.get());
    const std::vector<c10::Argument>& expected = op->schema().arguments();
    TORCH_CHECK_TYPE(expected.size() == arguments.size, "it takes ", expected.size(), " arguments");
    schema = &op->schema();

    std::vector<c10::IValue> stack;
    stack.reserve(std::max(arguments.size, wanted.size));
    bool writes = false;
    for (size_t i = 0; i < arguments.size; ++i) {
      const Node& node = arguments.data[i];
      writes |= is_written.data[i];
      if (node.tag == Tag::Tensor && expected[i].type()->kind() == c10::TypeKind::TensorType) {
        stack.emplace_back(node.tensor());
      } else try {
        stack.push_back(fitted(node, expected[i]));
      } catch (const Mismatch& mismatch) {
        C10_THROW_ERROR(TypeError, mismatch.why);
      }
    }
    if (writes) {
      call_writing(*op, stack, arguments, is_written);
    } else {
      op->callBoxed(stack);
    }
    for (size_t position : wanted.get()) {
      mark_missing_gradients(stack.at(position));
      sink.give(std::move(stack[position]));
    }
    if (wanted.size != 1) sink.container(Tag::Tuple, wanted.size);
    return ok;
  } catch (...) {
    return operator_failure(schema, arguments);
  }
}

// Runs the first overload that the arguments fit, in the order in which Python tries them.
SCONCE_EXPORT Status sconce_call_by_name(Str full_name, Node positional, Node named, Sink sink,
                                         Results<>*) try {
  const std::string full(full_name.get());
  const size_t dot = full.find('.');
  TORCH_CHECK_VALUE(full.substr(0, dot).find("::") != std::string::npos,
                    "an operator's name has the form `namespace::op`, but this is `", full, "`");
  std::string overload = dot == std::string::npos ? "" : full.substr(dot + 1);
  if (overload == "default") overload.clear();

  std::string tried;
  for (const auto& op :
       torch::jit::getAllSortedOperatorsFor(c10::Symbol::fromQualString(full.substr(0, dot)))) {
    const c10::FunctionSchema& schema = op->schema();
    // The rest are the interpreter's own, and some of those need a graph.
    if (!op->isC10Op() || (dot != std::string::npos && schema.overload_name() != overload)) continue;
    std::vector<c10::IValue> stack;
    try {
      bind_arguments(stack, schema, positional, named);
    } catch (const Mismatch& mismatch) {
      tried += c10::str("\n  ", schema) + "\n    " + mismatch.why;
      continue;
    }
    op->getOperation()(stack);
    for (const c10::IValue& result : stack) mark_missing_gradients(result);
    for (c10::IValue& result : stack) sink.give(std::move(result));
    if (stack.empty()) sink.value({});
    if (stack.size() > 1) sink.container(Node::Tag::Tuple, stack.size());
    return ok;
  }
  if (tried.empty()) {
    C10_THROW_ERROR(ValueError, "no operator `" + full +
                                    "` is registered; `load_library` adds custom ones");
  }
  C10_THROW_ERROR(TypeError, "the arguments fit no overload of `" + full + "`:" + tried);
}
SCONCE_CATCH()

}  // namespace sconce::boxed
