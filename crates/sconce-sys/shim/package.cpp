// Models that AOTInductor compiled into a `.pt2` package.
#include <ATen/DynamicLibrary.h>
#include <torch/csrc/inductor/aoti_package/model_package_loader.h>

#include <cstdlib>

#include "boxed.h"
#include "trace.h"

namespace sconce::boxed {

using Package = torch::inductor::AOTIModelPackageLoader;

SCONCE_EXPORT Status sconce_package_load(Str path, Str name, size_t runners, Package** package) try {
  // Unless this is set, compiled code trusts its inputs' sizes and reads past a smaller one.
  setenv("AOTI_RUNTIME_CHECK_INPUTS", "1", 0);
  auto loaded =
      std::make_unique<Package>(std::string(path.get()), std::string(name.get()), false, runners);
  // The code would read them from address zero.
  TORCH_CHECK_VALUE(
      loaded->get_constant_fqns().empty() || !loaded->get_runner()->extract_constants_map(false).empty(),
      "its weights are not in its code, and only Python can supply them; compile it with "
      "`aot_inductor.package_constants_in_so` on, which is the default");
  *package = loaded.release();
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT void sconce_package_release(Package* package) noexcept { delete package; }

// The package's description of its arguments has those that are no tensors too, so this asks the code.
SCONCE_EXPORT Status sconce_package_inputs(Package* package, size_t* count) try {
  struct Accessor : torch::inductor::AOTIModelContainerRunner {
    static auto code() { return &Accessor::model_so_; }
    static auto container() { return &Accessor::container_handle_; }
  };
  const auto& runner = *package->get_runner();
  const auto ask = reinterpret_cast<decltype(&AOTInductorModelContainerGetNumInputs)>(
      (runner.*Accessor::code())->sym("AOTInductorModelContainerGetNumInputs"));
  TORCH_CHECK(ask(runner.*Accessor::container(), count) == 0, "it does not say how many inputs it has");
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_package_run(Package* package, Tensors inputs,
                                        Results<std::vector<at::Tensor>>* results) try {
  trace::refuse("a compiled package");
  std::vector<at::Tensor> outputs = package->run(inputs.get().vec());
  std::erase_if(outputs, [](const at::Tensor& output) { return !output.defined(); });
  put(results, std::move(outputs));
  return ok;
}
SCONCE_CATCH(inputs)

}  // namespace sconce::boxed
