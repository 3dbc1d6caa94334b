// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _pack_padded_sequence(Tensor input, Tensor lengths, bool batch_first) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__pack_padded_sequence(
    TensorRef input, TensorRef lengths, bool batch_first,
    Results<at::Tensor, at::Tensor>* results) try {
  guard::on_host guard_0{lengths};
  put(results, at::_ops::_pack_padded_sequence::call(input.get(), lengths.get(), batch_first));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(input, lengths)

// _pack_padded_sequence.out(Tensor input, Tensor lengths, bool batch_first, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__pack_padded_sequence_out(
    TensorRef input, TensorRef lengths, bool batch_first, TensorMut out0, TensorMut out1,
    Results<>*) try {
  guard::on_host guard_0{lengths};
  at::_ops::_pack_padded_sequence_out::call(
      input.get(), lengths.get(), batch_first, out0.get(), out1.get());
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(input, lengths, out0, out1)

// _pack_padded_sequence_backward(Tensor grad, SymInt[] input_size, Tensor batch_sizes, bool batch_first) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__pack_padded_sequence_backward(
    TensorRef grad, Ints input_size, TensorRef batch_sizes, bool batch_first,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_pack_padded_sequence_backward::call(
      grad.get(), symbolic(input_size), batch_sizes.get(), batch_first));
  return ok;
}
SCONCE_CATCH(grad, batch_sizes)

}  // namespace sconce
