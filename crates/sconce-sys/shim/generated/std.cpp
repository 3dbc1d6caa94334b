// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// std.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_std_correction(
    TensorRef self, Maybe<Ints> dim, Maybe<Scalar> correction, bool keepdim,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::std_correction::call(self.get(), dim.get(), correction.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// std.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_std_correction_out(
    TensorRef self, Maybe<Ints> dim, Maybe<Scalar> correction, bool keepdim, TensorMut out,
    Results<>*) try {
  Written written_out{"std.correction_out", out};
  Outputs outputs{"std.correction_out", {&out}, {self}};
  at::_ops::std_correction_out::call(self.get(), dim.get(), correction.get(), keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// std_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_std_mean_correction(
    TensorRef self, Maybe<Ints> dim, Maybe<Scalar> correction, bool keepdim,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::std_mean_correction::call(
      self.get(), dim.get(), correction.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// std_mean.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_std_mean_correction_out(
    TensorRef self, Maybe<Ints> dim, Maybe<Scalar> correction, bool keepdim, TensorMut out0,
    TensorMut out1, Results<>*) try {
  Written written_out0{"std_mean.correction_out", out0};
  Written written_out1{"std_mean.correction_out", out1};
  Outputs outputs{"std_mean.correction_out", {&out0, &out1}, {self}};
  at::_ops::std_mean_correction_out::call(
      self.get(), dim.get(), correction.get(), keepdim, out0.get(), out1.get());
  outputs.finish();
  written_out1.finish();
  written_out0.finish();
  return ok;
}
SCONCE_CATCH(self, out0, out1)

}  // namespace sconce
