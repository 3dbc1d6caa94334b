// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// polygamma(int n, Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_polygamma(
    int64_t n, TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::polygamma::call(n, input.get()));
  return ok;
}
SCONCE_CATCH(input)

// polygamma_(Tensor(a!) self, int n) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_polygamma_(TensorMut self, int64_t n, Results<>*) try {
  Written written_self{"polygamma_", self};
  at::_ops::polygamma_::call(self.get(), n);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_polygamma_out(
    int64_t n, TensorRef input, TensorMut out, Results<>*) try {
  Written written_out{"polygamma.out", out};
  Outputs outputs{"polygamma.out", {&out}, {input}};
  at::_ops::polygamma_out::call(n, input.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
