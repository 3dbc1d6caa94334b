// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _print(str s) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__print(Str s, Results<>*) try {
  at::_ops::_print::call(s.get());
  return ok;
}
SCONCE_CATCH()

}  // namespace sconce
