// Runs a node of a script through the checks, and carries the kind of its error past the interpreter.
#include "script_operator.h"

#include "registry.h"

namespace sconce::boxed {

namespace {

// The interpreter keeps only an exception's text, which it puts after its trace and this.
constexpr std::string_view interpreters_label = "RuntimeError: ";

// So the text starts with the label of its kind.
constexpr std::pair<ErrorKind, std::string_view> labels[] = {
    {ErrorKind::Index, "IndexError: "},
    {ErrorKind::Value, "ValueError: "},
    {ErrorKind::Type, "TypeError: "},
    {ErrorKind::NotImplemented, "NotImplementedError: "},
    {ErrorKind::LinAlg, "LinAlgError: "},
    {ErrorKind::OutOfMemory, "OutOfMemoryError: "},
    {ErrorKind::Accelerator, "AcceleratorError: "},
    {ErrorKind::Distributed, "DistError: "},
    {ErrorKind::Unsupported, "UnsupportedError: "},
};

[[noreturn, gnu::cold]] void rethrow_labelled() {
  const Cause cause = current_cause();
  for (const auto& [kind, label] : labels) {
    if (kind == cause.kind) throw std::runtime_error(std::string(label).append(cause.message));
  }
  throw;
}

void seal_all(const c10::IValue& result) {
  if (result.isTensor()) seal(result.toTensor());
  if (!result.isList()) return;
  for (const c10::IValue& item : result.toListRef()) seal_all(item);
}

[[gnu::noinline]] void allow_none(c10::IValue& list) {
  c10::impl::GenericList optional(c10::OptionalType::ofTensor());
  for (const c10::IValue& item : list.toListRef()) optional.push_back(item);
  list = std::move(optional);
}

struct Operation {
  std::string schema;
  Found* cache = nullptr;
  // The position of a `Tensor[]` where the operator takes a `Tensor?[]`.
  std::optional<size_t> strict_list;

  void run(std::vector<c10::IValue>& stack) try {
    const std::optional<CheckedOp>& op = find_operator({{schema.data(), schema.size()}}, &cache).op;
    if (!op) refuse_unregistered(schema);
    const size_t first = stack.size() - op->arity;
    if (strict_list) allow_none(stack[first + *strict_list]);
    op->call(stack);
    for (size_t i = first; i < stack.size(); ++i) seal_all(stack[i]);
  } catch (...) {
    rethrow_labelled();
  }
};

}  // namespace

torch::jit::Operation checked_operation(const c10::OperatorHandle& op, const c10::FunctionSchema& given) {
  // libtorch never drops an operator of its interpreter.
  auto* const operation = new Operation;
  operation->schema = c10::str(op.schema());
  for (size_t i = 0; i < given.arguments().size(); ++i) {
    if (*given.arguments()[i].type() != *op.schema().arguments().at(i).type()) operation->strict_list = i;
  }
  return [operation](std::vector<c10::IValue>& stack) { operation->run(stack); };
}

torch::jit::Operation checked_builtin(torch::jit::Operation run, const c10::FunctionSchema& schema) {
  return [run, schema, checks = UnlistedChecks(schema)](std::vector<c10::IValue>& stack) mutable {
    checks.run(schema, stack);
    run(stack);
  };
}

Status script_failure() noexcept try {
  const Cause cause = current_cause();
  for (const auto& [kind, label] : labels) {
    const size_t at = cause.message.rfind(std::string(interpreters_label).append(label));
    if (at == std::string_view::npos) continue;
    const std::string message = std::string(cause.message).erase(at, interpreters_label.size());
    return host.failure(kind, {message.data(), message.size()}, {});
  }
  return fail("");
} catch (...) {
  return fail("");
}

}  // namespace sconce::boxed
