// Start-up, and the translation of exceptions into failures.
#include "boundary.h"

#include <new>
#include <string_view>

namespace sconce {

Host host;

namespace {

template <class Kind>
bool is(const std::exception& error) {
  return dynamic_cast<const Kind*>(&error) != nullptr;
}

ErrorKind kind_of(const std::exception& error, std::string_view message) {
  if (is<c10::IndexError>(error)) return ErrorKind::Index;
  if (is<c10::ValueError>(error)) return ErrorKind::Value;
  if (is<c10::TypeError>(error)) return ErrorKind::Type;
  if (is<c10::NotImplementedError>(error)) return ErrorKind::NotImplemented;
  if (is<c10::LinAlgError>(error)) return ErrorKind::LinAlg;
  if (is<c10::AcceleratorError>(error)) return ErrorKind::Accelerator;
  if (is<c10::DistError>(error)) return ErrorKind::Distributed;
  if (is<Unsupported>(error)) return ErrorKind::Unsupported;
  // The CPU allocator throws a plain `c10::Error`, so only its text tells.
  if (is<c10::OutOfMemoryError>(error) || is<std::bad_alloc>(error) ||
      message.find("DefaultCPUAllocator: ") != std::string_view::npos) {
    return ErrorKind::OutOfMemory;
  }
  return ErrorKind::Runtime;
}

std::string describe_all(std::string_view names, c10::ArrayRef<Described> arguments) {
  std::string text;
  for (const Described& described : arguments) {
    const size_t end = std::min(names.find(','), names.size());
    text.append("\n  ").append(names.substr(0, end)).append(": ");
    described.write(text, described.argument);
    names.remove_prefix(std::min(names.find_first_not_of(", ", end), names.size()));
  }
  return text;
}

}  // namespace

Cause current_cause() noexcept {
  try {
    throw;
  } catch (const std::exception& error) {
    // `what` of a `c10::Error` symbolizes a backtrace, which takes milliseconds.
    const auto* torch_error = dynamic_cast<const c10::Error*>(&error);
    std::string_view message = torch_error ? torch_error->what_without_backtrace() : error.what();
    return {kind_of(error, message), message};
  } catch (...) {
    return {ErrorKind::Runtime, "libtorch threw an exception of an unknown type"};
  }
}

void describe(std::string& text, const at::Tensor& tensor) {
  if (!tensor.defined()) {
    text += "undefined";
    return;
  }
  text += c10::getDtypeNames(tensor.scalar_type()).first;
  if (tensor.is_nested()) {
    text += " nested";
  } else {
    text += " [";
    const char* separator = "";
    for (int64_t size : tensor.sizes()) {
      text.append(std::exchange(separator, ", ")).append(std::to_string(size));
    }
    text += ']';
  }
  if (tensor.layout() != at::kStrided) text += c10::str(' ', tensor.layout());
  text.append(" on ").append(tensor.device().str());
}

Status current_failure(const char* names, c10::ArrayRef<Described> arguments) noexcept {
  const Cause cause = current_cause();
  std::string described;
  try {
    described = describe_all(names, arguments);
  } catch (...) {
    // The cause is worth reporting without them.
  }
  return host.failure(cause.kind, {cause.message.data(), cause.message.size()},
                      {described.data(), described.size()});
}

SCONCE_EXPORT void sconce_connect(Host callbacks) noexcept { host = callbacks; }

}  // namespace sconce
