// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// asin(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_asin(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::asin::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// asin_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_asin_(TensorMut self, Results<>*) try {
  Written written_self{"asin_", self};
  at::_ops::asin_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// asin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_asin_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"asin.out", out};
  Outputs outputs{"asin.out", {&out}, {self}};
  at::_ops::asin_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
