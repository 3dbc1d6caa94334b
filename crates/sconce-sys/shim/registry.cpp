// Compares a declared schema with the dispatcher's.
#include "registry.h"

#include <torch/csrc/jit/frontend/function_schema_parser.h>

#include <cstring>

namespace sconce::boxed {

namespace {

struct RegistryWatcher : c10::OpRegistrationListener {
  void onOperatorRegistered(const c10::OperatorHandle&) override { ++registry_changes; }
  void onOperatorDeregistered(const c10::OperatorHandle&) override { ++registry_changes; }
};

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

}  // namespace

std::optional<c10::OperatorHandle> registered_as(std::string_view schema) {
  const std::string name(schema.substr(0, schema.find('(')));
  const size_t dot = name.find('.');
  return c10::Dispatcher::singleton().findSchema(
      {name.substr(0, dot), dot == name.npos ? "" : name.substr(dot + 1)});
}

const Found& find_again(std::string_view schema, Found** cache) {
  static std::mutex mutex;
  [[maybe_unused]] static const auto* volatile watching = new auto(
      c10::Dispatcher::singleton().addRegistrationListener(std::make_unique<RegistryWatcher>()));
  const std::scoped_lock lock(mutex);
  const uint64_t now = registry_changes;
  std::optional<c10::OperatorHandle> handle = registered_as(schema);
  if (handle && !is_same_schema(std::string(schema), handle->schema())) handle.reset();
  std::optional<CheckedOp> op(handle);
  if (*cache && (op ? (*cache)->op && (*cache)->op->handle == op->handle : !(*cache)->op)) {
    (*cache)->as_of = now;
  } else {
    __atomic_store_n(cache, new Found{std::move(op), now, *cache}, __ATOMIC_RELEASE);
  }
  return **cache;
}

void refuse_unregistered(std::string_view schema) {
  const std::optional<c10::OperatorHandle> other = registered_as(schema);
  throw Unsupported(c10::str(
      other ? "its schema has changed; import the library again, and regenerate"
            : "it is not registered; call `load_library` first, with a library that has it, or the `register` of its Rust kernels",
      "\n  declared:   ", schema, "\n  registered: ", other ? c10::str(other->schema()) : "nothing"));
}

}  // namespace sconce::boxed
