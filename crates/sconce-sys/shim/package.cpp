// Models that AOTInductor compiled into a `.pt2` package.
#include <torch/csrc/inductor/aoti_package/model_package_loader.h>

#include <cstdlib>

#include "boxed.h"

namespace sconce::boxed {

using Package = torch::inductor::AOTIModelPackageLoader;

SCONCE_EXPORT Status sconce_package_load(Str path, Str name, size_t runners, Package** package) try {
  // Unless this is set, compiled code trusts its inputs' sizes and reads past a smaller one.
  setenv("AOTI_RUNTIME_CHECK_INPUTS", "1", 0);
  *package = new Package(std::string(path.get()), std::string(name.get()), false, runners);
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT void sconce_package_release(Package* package) noexcept { delete package; }

SCONCE_EXPORT Status sconce_package_inputs(Package* package, Sink sink, Results<>*) try {
  sink.text(package->get_call_spec().at(0));
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_package_run(Package* package, Tensors inputs,
                                        Results<std::vector<at::Tensor>>* results) try {
  put(results, package->run(inputs.get().vec()));
  return ok;
}
SCONCE_CATCH(inputs)

}  // namespace sconce::boxed
