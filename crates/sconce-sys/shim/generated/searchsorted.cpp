// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// searchsorted.Scalar(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_searchsorted_Scalar(
    TensorRef self, Scalar input, bool out_int32, bool right, Maybe<Str> side,
    Maybe<TensorRef> sorter, Results<at::Tensor>* results) try {
  put(results, at::_ops::searchsorted_Scalar::call(
      self.get(), input.get(), out_int32, right, side.get(), sorter.get()));
  return ok;
}
SCONCE_CATCH(self, sorter)

// searchsorted.Tensor(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_searchsorted_Tensor(
    TensorRef self, TensorRef input, bool out_int32, bool right, Maybe<Str> side,
    Maybe<TensorRef> sorter, Results<at::Tensor>* results) try {
  put(results, at::_ops::searchsorted_Tensor::call(
      self.get(), input.get(), out_int32, right, side.get(), sorter.get()));
  return ok;
}
SCONCE_CATCH(self, input, sorter)

// searchsorted.Scalar_out(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_searchsorted_Scalar_out(
    TensorRef self, Scalar input, bool out_int32, bool right, Maybe<Str> side,
    Maybe<TensorRef> sorter, TensorMut out, Results<>*) try {
  Written written_out{"searchsorted.Scalar_out", out};
  Outputs outputs{"searchsorted.Scalar_out", {&out}, {self, sorter}};
  at::_ops::searchsorted_Scalar_out::call(
      self.get(), input.get(), out_int32, right, side.get(), sorter.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, sorter, out)

// searchsorted.Tensor_out(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_searchsorted_Tensor_out(
    TensorRef self, TensorRef input, bool out_int32, bool right, Maybe<Str> side,
    Maybe<TensorRef> sorter, TensorMut out, Results<>*) try {
  Written written_out{"searchsorted.Tensor_out", out};
  Outputs outputs{"searchsorted.Tensor_out", {&out}, {self, input, sorter}};
  at::_ops::searchsorted_Tensor_out::call(
      self.get(), input.get(), out_int32, right, side.get(), sorter.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, input, sorter, out)

}  // namespace sconce
