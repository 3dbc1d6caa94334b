// Thread counts, and how libtorch was built.
#include <ATen/Parallel.h>
#include <ATen/Version.h>

#include "results.h"
#include "text.h"

namespace sconce {

SCONCE_EXPORT Status sconce_num_threads(bool interop, int64_t* count) try {
  *count = interop ? at::get_num_interop_threads() : at::get_num_threads();
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_set_num_threads(bool interop, int32_t count, Results<>*) try {
  interop ? at::set_num_interop_threads(count) : at::set_num_threads(count);
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_build_config(Text config, Text cpu_capability, Results<>*) try {
  config.append(at::show_config());
  cpu_capability.append(at::get_cpu_capability());
  return ok;
}
SCONCE_CATCH()

}  // namespace sconce
