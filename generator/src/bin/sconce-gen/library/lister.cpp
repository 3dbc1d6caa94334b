// `lister ANSWER [LIBRARY]` writes the schemas that loading the library adds, or else libtorch's own.
// They go to a file, since a library may print anything.
#include <ATen/core/dispatch/Dispatcher.h>
#include <dlfcn.h>

#include <cstdlib>
#include <fstream>
#include <set>

namespace {

constexpr int refused = 97;

// libtorch prints `[3, 3]` as `3` even where no length is declared, and garbles text outside ASCII.
std::string exact_default(const c10::Argument& argument) {
  const c10::IValue value = argument.default_value().value_or(c10::IValue());
  if (value.isIntList() && argument.N() != static_cast<int32_t>(value.toListRef().size())) {
    return c10::str(value);
  }
  if (!value.isString()) return "";
  std::string text = "\"";
  for (const unsigned char c : value.toStringRef()) {
    if (c == '"' || c == '\\') text += '\\';
    text += c < ' ' ? c10::str("\\0", c / 8, c % 8) : std::string(1, c);
  }
  return text + '"';
}

std::string exact(const c10::FunctionSchema& schema) {
  std::string text = c10::str(schema);
  size_t at = text.find('(');
  for (const c10::Argument& argument : schema.arguments()) {
    const std::string printed = c10::str(argument), value = exact_default(argument);
    const std::string own = value.empty() ? printed : printed.substr(0, printed.find('=') + 1) + value;
    at = text.find(printed, at);
    text.replace(at, printed.size(), own);
    at += own.size();
  }
  return text;
}

std::set<std::string> schemas() {
  std::set<std::string> found;
  for (const c10::OperatorName& name : c10::Dispatcher::singleton().getAllOpNames()) {
    if (const auto op = c10::Dispatcher::singleton().findSchema(name)) found.insert(exact(op->schema()));
  }
  return found;
}

}  // namespace

// It ends without running the library's destructors.
int main(int count, char** arguments) {
  std::set<std::string> known;
  if (count > 2) known = schemas();
  // The file shows that libtorch itself has started.
  std::ofstream answer(arguments[1]);
  if (count > 2 && !dlopen(arguments[2], RTLD_NOW | RTLD_LOCAL)) {
    answer << dlerror() << std::flush;
    std::_Exit(refused);
  }
  for (const std::string& schema : schemas()) {
    if (!known.contains(schema)) answer << schema << '\0';
  }
  answer << std::endl;
  std::_Exit(answer ? 0 : 1);
}
