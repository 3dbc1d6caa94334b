// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// swapdims(Tensor(a) self, int dim0, int dim1) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_swapdims(
    TensorRef self, int64_t dim0, int64_t dim1, Results<at::Tensor>* results) try {
  put(results, at::_ops::swapdims::call(self.get(), dim0, dim1));
  return ok;
}
SCONCE_CATCH(self)

// swapdims_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_swapdims_(
    TensorMut self, int64_t dim0, int64_t dim1, Results<>*) try {
  Written written_self{"swapdims_", self};
  at::_ops::swapdims_::call(self.get(), dim0, dim1);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
