// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// nextafter(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_nextafter(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::nextafter::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// nextafter_(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_nextafter_(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"nextafter_", self};
  at::_ops::nextafter_::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// nextafter.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_nextafter_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"nextafter.out", out};
  Outputs outputs{"nextafter.out", {&out}, {self, other}};
  at::_ops::nextafter_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
