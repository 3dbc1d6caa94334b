// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// round(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_round(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::round::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// round.decimals(Tensor self, *, int decimals) -> Tensor
SCONCE_EXPORT Status sconce_op_round_decimals(
    TensorRef self, int64_t decimals, Results<at::Tensor>* results) try {
  put(results, at::_ops::round_decimals::call(self.get(), decimals));
  return ok;
}
SCONCE_CATCH(self)

// round_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_round_(TensorMut self, Results<>*) try {
  Written written_self{"round_", self};
  at::_ops::round_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// round_.decimals(Tensor(a!) self, *, int decimals) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_round__decimals(TensorMut self, int64_t decimals, Results<>*) try {
  Written written_self{"round_.decimals", self};
  at::_ops::round__decimals::call(self.get(), decimals);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// round.decimals_out(Tensor self, *, int decimals, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_round_decimals_out(
    TensorRef self, int64_t decimals, TensorMut out, Results<>*) try {
  Written written_out{"round.decimals_out", out};
  Outputs outputs{"round.decimals_out", {&out}, {self}};
  at::_ops::round_decimals_out::call(self.get(), decimals, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// round.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_round_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"round.out", out};
  Outputs outputs{"round.out", {&out}, {self}};
  at::_ops::round_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
