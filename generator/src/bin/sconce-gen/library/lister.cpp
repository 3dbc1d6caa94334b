// `lister ANSWER [LIBRARY]` writes the schemas that loading the library adds, or else libtorch's own.
// The paths of PyTorch's backends that the library has loaded follow. All goes to a file, since a
// library may print anything.
#include <ATen/core/dispatch/Dispatcher.h>
#include <dlfcn.h>
#ifdef __linux__
#include <link.h>
#endif

#include <cstdlib>
#include <filesystem>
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

// The loaded parts of PyTorch that this program does not link. Only Linux has any.
std::set<std::string> backends() {
  std::set<std::string> paths;
#ifdef __linux__
  for (const char* backend : {"cuda", "hip", "xpu"}) {
    void* loaded = dlopen(c10::str("libtorch_", backend, ".so").c_str(), RTLD_LAZY | RTLD_NOLOAD);
    link_map* map = nullptr;
    if (loaded && dlinfo(loaded, RTLD_DI_LINKMAP, &map) == 0) paths.insert(std::filesystem::absolute(map->l_name));
  }
#endif
  return paths;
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
  for (const std::string& path : backends()) answer << path << '\0';
  answer << std::endl;
  std::_Exit(answer ? 0 : 1);
}
