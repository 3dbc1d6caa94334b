// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// heaviside(Tensor self, Tensor values) -> Tensor
SCONCE_EXPORT Status sconce_op_heaviside(
    TensorRef self, TensorRef values, Results<at::Tensor>* results) try {
  put(results, at::_ops::heaviside::call(self.get(), values.get()));
  return ok;
}
SCONCE_CATCH(self, values)

// heaviside_(Tensor(a!) self, Tensor values) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_heaviside_(TensorMut self, TensorRef values, Results<>*) try {
  Written written_self{"heaviside_", self};
  at::_ops::heaviside_::call(self.get(), values.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, values)

// heaviside.out(Tensor self, Tensor values, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_heaviside_out(
    TensorRef self, TensorRef values, TensorMut out, Results<>*) try {
  Written written_out{"heaviside.out", out};
  Outputs outputs{"heaviside.out", {&out}, {self, values}};
  at::_ops::heaviside_out::call(self.get(), values.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, values, out)

}  // namespace sconce
