// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// pad(Tensor self, SymInt[] pad, str mode="constant", float? value=None) -> Tensor
SCONCE_EXPORT Status sconce_op_pad(
    TensorRef self, Ints pad, Str mode, Maybe<double> value, Results<at::Tensor>* results) try {
  check::padding(symbolic(pad));
  check::wrapping(self.get(), symbolic(pad), mode.get());
  put(results, at::_ops::pad::call(self.get(), symbolic(pad), mode.get(), value.get()));
  return ok;
}
SCONCE_CATCH(self)

// _pad_circular(Tensor self, SymInt[] pad) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__pad_circular(
    TensorRef input, Ints pad, Results<at::Tensor>* results) try {
  put(results, at::_ops::_pad_circular::call(input.get(), symbolic(pad)));
  return ok;
}
SCONCE_CATCH(input)

// _pad_enum(Tensor self, SymInt[] pad, int mode, float? value=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__pad_enum(
    TensorRef input, Ints pad, int64_t mode, Maybe<double> value,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_pad_enum::call(input.get(), symbolic(pad), mode, value.get()));
  return ok;
}
SCONCE_CATCH(input)

// _pad_packed_sequence(Tensor data, Tensor batch_sizes, bool batch_first, Scalar padding_value, int total_length) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__pad_packed_sequence(
    TensorRef data, TensorRef batch_sizes, bool batch_first, Scalar padding_value,
    int64_t total_length, Results<at::Tensor, at::Tensor>* results) try {
  check::packed_batches(data.get(), batch_sizes.get());
  put(results, at::_ops::_pad_packed_sequence::call(
      data.get(), batch_sizes.get(), batch_first, padding_value.get(), total_length));
  return ok;
}
SCONCE_CATCH(data, batch_sizes)

// pad_sequence(Tensor[] sequences, bool batch_first=False, float padding_value=0.0, str padding_side="right") -> Tensor
SCONCE_EXPORT Status sconce_op_pad_sequence(
    Tensors sequences, bool batch_first, double padding_value, Str padding_side,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::pad_sequence::call(
      sequences.get(), batch_first, padding_value, padding_side.get()));
  return ok;
}
SCONCE_CATCH(sequences)

}  // namespace sconce
