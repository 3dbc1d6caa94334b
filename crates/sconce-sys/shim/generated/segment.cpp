// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// segment_reduce(Tensor data, str reduce, *, Tensor? lengths=None, Tensor? indices=None, Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_segment_reduce(
    TensorRef self, Str reduce, Maybe<TensorRef> lengths, Maybe<TensorRef> indices,
    Maybe<TensorRef> offsets, int64_t axis, bool unsafe_, Maybe<Scalar> initial,
    Results<at::Tensor>* results) try {
  check::segments(self.get(), lengths.get(), offsets.get(), axis);
  put(results, at::_ops::segment_reduce::call(
      self.get(), reduce.get(), lengths.get(), indices.get(), offsets.get(), axis, unsafe_,
      initial.get()));
  return ok;
}
SCONCE_CATCH(self, lengths, indices, offsets)

// segment_reduce.out(Tensor data, str reduce, *, Tensor? lengths=None, Tensor? indices=None, Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_segment_reduce_out(
    TensorRef self, Str reduce, Maybe<TensorRef> lengths, Maybe<TensorRef> indices,
    Maybe<TensorRef> offsets, int64_t axis, bool unsafe_, Maybe<Scalar> initial, TensorMut out,
    Results<>*) try {
  check::segments(self.get(), lengths.get(), offsets.get(), axis);
  Written written_out{"segment_reduce.out", out};
  Outputs outputs{"segment_reduce.out", {&out}, {self, lengths, indices, offsets}};
  at::_ops::segment_reduce_out::call(
      self.get(), reduce.get(), lengths.get(), indices.get(), offsets.get(), axis, unsafe_,
      initial.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, lengths, indices, offsets, out)

// _segment_reduce_backward(Tensor grad, Tensor output, Tensor data, str reduce, *, Tensor? lengths=None, Tensor? offsets=None, int axis=0, Scalar? initial=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__segment_reduce_backward(
    TensorRef grad, TensorRef output, TensorRef data, Str reduce, Maybe<TensorRef> lengths,
    Maybe<TensorRef> offsets, int64_t axis, Maybe<Scalar> initial,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_segment_reduce_backward::call(
      grad.get(), output.get(), data.get(), reduce.get(), lengths.get(), offsets.get(), axis,
      initial.get()));
  return ok;
}
SCONCE_CATCH(grad, output, data, lengths, offsets)

// _segment_reduce_backward.out(Tensor grad, Tensor output, Tensor data, str reduce, *, Tensor? lengths=None, Tensor? offsets=None, int axis=0, Scalar? initial=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__segment_reduce_backward_out(
    TensorRef grad, TensorRef output, TensorRef data, Str reduce, Maybe<TensorRef> lengths,
    Maybe<TensorRef> offsets, int64_t axis, Maybe<Scalar> initial, TensorMut out, Results<>*) try {
  at::_ops::_segment_reduce_backward_out::call(
      grad.get(), output.get(), data.get(), reduce.get(), lengths.get(), offsets.get(), axis,
      initial.get(), out.get());
  return ok;
}
SCONCE_CATCH(grad, output, data, lengths, offsets, out)

}  // namespace sconce
