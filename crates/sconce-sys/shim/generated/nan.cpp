// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// nan_to_num(Tensor self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor
SCONCE_EXPORT Status sconce_op_nan_to_num(
    TensorRef self, Maybe<double> nan, Maybe<double> posinf, Maybe<double> neginf,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::nan_to_num::call(self.get(), nan.get(), posinf.get(), neginf.get()));
  return ok;
}
SCONCE_CATCH(self)

// nan_to_num_(Tensor(a!) self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_nan_to_num_(
    TensorMut self, Maybe<double> nan, Maybe<double> posinf, Maybe<double> neginf, Results<>*) try {
  Written written_self{"nan_to_num_", self};
  at::_ops::nan_to_num_::call(self.get(), nan.get(), posinf.get(), neginf.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// nan_to_num.out(Tensor self, float? nan=None, float? posinf=None, float? neginf=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_nan_to_num_out(
    TensorRef self, Maybe<double> nan, Maybe<double> posinf, Maybe<double> neginf, TensorMut out,
    Results<>*) try {
  Written written_out{"nan_to_num.out", out};
  Outputs outputs{"nan_to_num.out", {&out}, {self}};
  at::_ops::nan_to_num_out::call(self.get(), nan.get(), posinf.get(), neginf.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
