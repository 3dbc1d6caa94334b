// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor
SCONCE_EXPORT Status sconce_op_roll(
    TensorRef self, Ints shifts, Ints dims, Results<at::Tensor>* results) try {
  put(results, at::_ops::roll::call(self.get(), symbolic(shifts), dims.get()));
  return ok;
}
SCONCE_CATCH(self)

// roll.out(Tensor self, SymInt[1] shifts, int[1] dims=[], *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_roll_out(
    TensorRef self, Ints shifts, Ints dims, TensorMut out, Results<>*) try {
  Written written_out{"roll.out", out};
  Outputs outputs{"roll.out", {&out}, {self}};
  at::_ops::roll_out::call(self.get(), symbolic(shifts), dims.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
