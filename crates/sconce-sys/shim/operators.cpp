// Calls of operators that are found in the dispatcher while the program runs, by name or by schema.
#include <ATen/ScalarOps.h>
#include <torch/csrc/jit/runtime/operator.h>

#include "boxed.h"
#include "registry.h"

namespace sconce::boxed {

struct Operands {
  Slice<RawValue> values;
  Slice<bool> is_written;
};

namespace {

// The Rust function may follow an older schema, with one integer for a list or the reverse.
c10::IValue fitted(const RawValue& raw, const c10::Argument& argument) {
  // An exported graph has numbers in the place of tensors. They must promote as numbers do.
  if (argument.type()->kind() == c10::TypeKind::TensorType && raw.tag >= Tag::Bool && raw.tag <= Tag::Complex) {
    return at::native::wrapped_scalar_tensor(convert(raw, c10::NumberType::get()).toScalar());
  }
  if (raw.tag == Tag::Int || raw.tag == Tag::List) {
    const c10::Type* type = argument.type().get();
    if (type->kind() == c10::TypeKind::OptionalType) type = type->containedTypes()[0].get();
    if (raw.tag == Tag::Int && type->kind() == c10::TypeKind::ListType && !argument.N()) {
      return argument_of({Tag::List, 1, 0, 0, &raw}, argument);
    }
    const auto is_first = [&](const RawValue& item) { return item.integer == raw.children()[0].integer; };
    if (raw.tag == Tag::List && type->kind() == c10::TypeKind::IntType && raw.integer > 0 &&
        std::ranges::all_of(raw.children(), is_first)) {
      return argument_of(raw.children()[0], argument);
    }
  }
  return argument_of(raw, argument);
}

[[gnu::noinline]] void push_converted(std::vector<c10::IValue>& stack, const RawValue& raw,
                                      const c10::Argument& argument) try {
  stack.push_back(fitted(raw, argument));
} catch (const Mismatch& mismatch) {
  C10_THROW_ERROR(TypeError, mismatch.why);
}

bool is_optional_tensor(const c10::Type& type) {
  return type.kind() == c10::TypeKind::OptionalType && type.containedTypes()[0]->kind() == c10::TypeKind::TensorType;
}

// The usual arguments are made in place.
void push_argument(std::vector<c10::IValue>& stack, const RawValue& raw, const c10::Argument& argument) {
  using Kind = c10::TypeKind;
  const Kind kind = argument.type()->kind();
  if (raw.tag == Tag::Tensor && (kind == Kind::TensorType || is_optional_tensor(*argument.type()))) {
    stack.emplace_back(raw.tensor());
  } else if (raw.tag == Tag::Int && (kind == Kind::IntType || kind == Kind::NumberType)) {
    stack.emplace_back(raw.integer);
  } else if (raw.tag == Tag::Float && (kind == Kind::FloatType || kind == Kind::NumberType)) {
    stack.emplace_back(raw.real);
  } else if (raw.tag == Tag::Bool && kind == Kind::BoolType) {
    stack.emplace_back(raw.integer != 0);
  } else if (raw.tag == Tag::None && kind == Kind::OptionalType) {
    stack.emplace_back();
  } else {
    push_converted(stack, raw, argument);
  }
}

template <class Visit>
void each_tensor(const RawValue& raw, const Visit& visit) {
  if (raw.tag == Tag::Tensor) visit(raw.tensor());
  if (raw.tag != Tag::List) return;
  for (const RawValue& item : raw.children()) each_tensor(item, visit);
}

[[gnu::noinline]] void send_results(const std::vector<c10::IValue>& stack, c10::ArrayRef<size_t> wanted,
                                    Sink sink) {
  for (size_t position : wanted) sink.value(stack.at(position));
  if (wanted.size() > 1) sink.container(Tag::Tuple, wanted.size());
}

// A library's ops file may know of more that its operator writes than the schema says.
[[gnu::noinline]] void call_writing(const CheckedOp& op, std::vector<c10::IValue>& stack, Slice<RawValue> arguments,
                                    Slice<bool> is_written) {
  c10::SmallVector<size_t, 8> written;
  bool needs_gradient = false;
  for (size_t i = 0; i < arguments.size; ++i) {
    each_tensor(arguments.data[i], [&](const at::Tensor& tensor) { needs_gradient |= tensor.requires_grad(); });
    if (is_written.data[i]) written.push_back(i);
  }
  TORCH_CHECK(!needs_gradient || !c10::GradMode::is_enabled() || op.has_autograd_kernel(),
              "it writes to an argument and has no gradient, but a tensor requires one; call it under "
              "`no_grad`, or detach them");
  op.call(stack, Held::Writes, written);
}

// An empty stack that keeps its memory from the thread's last call. A call inside it gets another.
struct ReusedStack {
  static inline constinit thread_local std::vector<c10::IValue>* spare = nullptr;
  std::vector<c10::IValue>* values = spare ? std::exchange(spare, nullptr) : make();

  ~ReusedStack() {
    values->clear();
    delete std::exchange(spare, values);
  }

  [[gnu::noinline]] static std::vector<c10::IValue>* make() {
    struct AtThreadsEnd {
      ~AtThreadsEnd() { delete std::exchange(spare, nullptr); }
    };
    thread_local const AtThreadsEnd freeing;
    return new std::vector<c10::IValue>;
  }
};

void describe_raw(std::string& text, const void* pointer) {
  const RawValue& raw = *static_cast<const RawValue*>(pointer);
  if (raw.tag == Tag::Tensor) return describe(text, raw.tensor());
  if (raw.tag != Tag::List) return void(text += "None");
  describe_list(text, raw.integer, [&](size_t i) { describe_raw(text, &raw.children()[i]); });
}

bool holds_tensors(const c10::Type& type) {
  const auto holds = [](const c10::TypePtr& inner) { return holds_tensors(*inner); };
  return type.kind() == c10::TypeKind::TensorType || std::ranges::any_of(type.containedTypes(), holds);
}

// As `SCONCE_CATCH`, with the names that the schema gives its tensors.
[[gnu::cold, gnu::noinline]] Status operator_failure(const c10::FunctionSchema* schema, Slice<RawValue> arguments) noexcept {
  std::string names;
  std::vector<Described> tensors;
  for (size_t i = 0; schema && i < arguments.size; ++i) {
    if (!holds_tensors(*schema->arguments()[i].type())) continue;
    names += schema->arguments()[i].name() + ",";
    tensors.push_back({&arguments.data[i], describe_raw});
  }
  return current_failure(names.c_str(), tensors);
}

}  // namespace

SCONCE_EXPORT Status sconce_operator_is_registered(Str schema, Found** cache, Results<bool>* results) try {
  put(results, find_operator(schema, cache).op.has_value());
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_operator_describe(Str name, Sink sink, Results<>*) try {
  const std::optional<c10::OperatorHandle> op = registered_as(name.get());
  if (!op) return ok;
  const table::Row* const known = table::find(op->operator_name());
  const table::Row row = known ? *known : table::Row{""};
  const bool is_composite = op->hasKernelForDispatchKey(c10::DispatchKey::CompositeImplicitAutograd);
  const bool is_random = op->hasTag(at::Tag::nondeterministic_seeded);
  const bool is_pointwise = op->hasTag(at::Tag::pointwise);
  const bool is_unlisted = !known && op->operator_name().name.starts_with("aten::");
  const auto field = [&](const char* name, const c10::IValue& value) {
    sink.text(name);
    sink.value(value);
  };
  const std::pair<const char*, c10::IValue> fields[] = {
      {"schema", c10::str(op->schema())},
      {"results", static_cast<int64_t>(op->schema().returns().size())},
      {"is_known", known != nullptr},
      {"is_random", is_random},
      {"is_pointwise", is_pointwise},
      {"is_identity", (row.facts & table::identity) != 0},
      {"only_selects", (row.facts & table::selects) != 0},
      {"takes_any_layout",
       (row.facts & table::any_layout) || (known && is_pointwise && !is_random && !(row.facts & table::exact_layout))},
      {"may_return_argument",
       (row.facts & table::returns_argument) || is_unlisted || (is_composite && !(row.facts & table::new_results))},
      {"active_if", static_cast<int64_t>(row.active_if)},
      {"functional", row.functional ? c10::IValue(std::string("aten::") + row.functional) : c10::IValue()},
  };
  for (const auto& [name, value] : fields) field(name, value);
  sink.text("parameters");
  size_t position = 0;
  for (const c10::Argument& argument : op->schema().arguments()) {
    field("name", argument.name());
    field("is_aliased", argument.alias_info() != nullptr);
    field("is_written", argument.alias_info() && argument.alias_info()->isWrite());
    const bool may_be_reallocated = !known || argument.kwarg_only() || (row.facts & table::reallocates);
    field("may_be_reallocated", may_be_reallocated);
    field("may_be_reshaped", may_be_reallocated || (row.facts & table::reshapes));
    field("is_mutated", row.is_mutated(position++));
    if (argument.default_value()) field("default", *argument.default_value());
    sink.container(Tag::Dict, 2 * (6 + argument.default_value().has_value()));
  }
  sink.container(Tag::List, position);
  sink.container(Tag::Dict, 2 * (std::size(fields) + 1));
  return ok;
}
SCONCE_CATCH()

// Flattened, because the shim is compiled with little inlining, and an `IValue` needs much.
SCONCE_EXPORT __attribute__((flatten)) Status sconce_operator_call(
    Str declared, Found** cache, Operands operands, Slice<size_t> wanted, Sink sink, Results<at::Tensor>* results) {
  const auto [arguments, is_written] = operands;
  const c10::FunctionSchema* schema = nullptr;
  try {
    const std::optional<CheckedOp>& op = find_operator(declared, cache).op;
    if (!op) refuse_unregistered(declared.get());
    const std::vector<c10::Argument>& expected = op->handle.schema().arguments();
    TORCH_CHECK_TYPE(expected.size() == arguments.size, "it has another number of arguments");
    schema = &op->handle.schema();

    const ReusedStack reused;
    std::vector<c10::IValue>& stack = *reused.values;
    bool writes = false;
    for (size_t i = 0; i < arguments.size; ++i) {
      writes |= is_written.data[i];
      push_argument(stack, arguments.data[i], expected[i]);
    }
    writes && !op->row ? call_writing(*op, stack, arguments, is_written) : op->call(stack, Held::Writes);

    if (wanted.size == 1 && stack.at(*wanted.data).isTensor()) {
      put(results, std::move(stack[*wanted.data]).toTensor());
    } else {
      if (wanted.size > 0) send_results(stack, wanted.get(), sink);
      put(results, at::Tensor());
    }
    return ok;
  } catch (...) {
    return operator_failure(schema, arguments);
  }
}

// Runs the first overload that the arguments fit, in the order in which Python tries them.
SCONCE_EXPORT Status sconce_call_by_name(Str full_name, RawValue positional, RawValue named, Sink sink,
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
    CheckedOp(c10::Dispatcher::singleton().findSchema(schema.operator_name()).value()).call(stack);
    for (const c10::IValue& result : stack) sink.value(result);
    if (stack.empty()) sink.value({});
    if (stack.size() > 1) sink.container(RawValue::Tag::Tuple, stack.size());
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
