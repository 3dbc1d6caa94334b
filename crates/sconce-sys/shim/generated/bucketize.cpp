// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// bucketize.Scalar(Scalar self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor
SCONCE_EXPORT Status sconce_op_bucketize_Scalar(
    Scalar input, TensorRef boundaries, bool out_int32, bool right,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::bucketize_Scalar::call(input.get(), boundaries.get(), out_int32, right));
  return ok;
}
SCONCE_CATCH(boundaries)

// bucketize.Tensor(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor
SCONCE_EXPORT Status sconce_op_bucketize_Tensor(
    TensorRef self, TensorRef boundaries, bool out_int32, bool right,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::bucketize_Tensor::call(self.get(), boundaries.get(), out_int32, right));
  return ok;
}
SCONCE_CATCH(self, boundaries)

// bucketize.Scalar_out(Scalar self, Tensor boundaries, *, bool out_int32=False, bool right=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_bucketize_Scalar_out(
    Scalar input, TensorRef boundaries, bool out_int32, bool right, TensorMut out, Results<>*) try {
  Written written_out{"bucketize.Scalar_out", out};
  Outputs outputs{"bucketize.Scalar_out", {&out}, {boundaries}};
  at::_ops::bucketize_Scalar_out::call(input.get(), boundaries.get(), out_int32, right, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(boundaries, out)

// bucketize.Tensor_out(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_bucketize_Tensor_out(
    TensorRef self, TensorRef boundaries, bool out_int32, bool right, TensorMut out,
    Results<>*) try {
  Written written_out{"bucketize.Tensor_out", out};
  Outputs outputs{"bucketize.Tensor_out", {&out}, {self, boundaries}};
  at::_ops::bucketize_Tensor_out::call(self.get(), boundaries.get(), out_int32, right, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, boundaries, out)

}  // namespace sconce
