// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _pack_padded_sequence(Tensor input, Tensor lengths, bool batch_first) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__pack_padded_sequence(
    TensorRef input, TensorRef lengths, bool batch_first,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_pack_padded_sequence::call(input.get(), lengths.get(), batch_first));
  return ok;
}
SCONCE_CATCH(input, lengths)

// _pack_padded_sequence.out(Tensor input, Tensor lengths, bool batch_first, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op__pack_padded_sequence_out(
    TensorRef input, TensorRef lengths, bool batch_first, TensorMut out0, TensorMut out1,
    Results<>*) try {
  at::_ops::_pack_padded_sequence_out::call(
      input.get(), lengths.get(), batch_first, out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(input, lengths, out0, out1)

// _pack_padded_sequence_backward(Tensor grad, SymInt[] input_size, Tensor batch_sizes, bool batch_first) -> Tensor
SCONCE_EXPORT Status sconce_op__pack_padded_sequence_backward(
    TensorRef grad, Ints input_size, TensorRef batch_sizes, bool batch_first,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_pack_padded_sequence_backward::call(
      grad.get(), symbolic(input_size), batch_sizes.get(), batch_first));
  return ok;
}
SCONCE_CATCH(grad, batch_sizes)

// pad(Tensor self, SymInt[] pad, str mode="constant", float? value=None) -> Tensor
SCONCE_EXPORT Status sconce_op_pad(
    TensorRef self, Ints pad, Str mode, Maybe<double> value, Results<at::Tensor>* results) try {
  check::padding(symbolic(pad));
  put(results, at::_ops::pad::call(self.get(), symbolic(pad), mode.get(), value.get()));
  return ok;
}
SCONCE_CATCH(self)

// _pad_circular(Tensor self, SymInt[] pad) -> Tensor
SCONCE_EXPORT Status sconce_op__pad_circular(
    TensorRef input, Ints pad, Results<at::Tensor>* results) try {
  put(results, at::_ops::_pad_circular::call(input.get(), symbolic(pad)));
  return ok;
}
SCONCE_CATCH(input)

// _pad_enum(Tensor self, SymInt[] pad, int mode, float? value=None) -> Tensor
SCONCE_EXPORT Status sconce_op__pad_enum(
    TensorRef input, Ints pad, int64_t mode, Maybe<double> value,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_pad_enum::call(input.get(), symbolic(pad), mode, value.get()));
  return ok;
}
SCONCE_CATCH(input)

// _pad_packed_sequence(Tensor data, Tensor batch_sizes, bool batch_first, Scalar padding_value, int total_length) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__pad_packed_sequence(
    TensorRef data, TensorRef batch_sizes, bool batch_first, Scalar padding_value,
    int64_t total_length, Results<at::Tensor, at::Tensor>* results) try {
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

// _padded_dense_to_jagged_forward(Tensor dense, Tensor[] offsets, SymInt? total_L=None) -> Tensor
SCONCE_EXPORT Status sconce_op__padded_dense_to_jagged_forward(
    TensorRef dense, Tensors offsets, Maybe<int64_t> total_l, Results<at::Tensor>* results) try {
  put(results, at::_ops::_padded_dense_to_jagged_forward::call(
      dense.get(), offsets.get(), total_l.get()));
  return ok;
}
SCONCE_CATCH(dense, offsets)

// pairwise_distance(Tensor x1, Tensor x2, float p=2, float eps=1e-06, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_pairwise_distance(
    TensorRef self, TensorRef x2, double p, double eps, bool keepdim,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::pairwise_distance::call(self.get(), x2.get(), p, eps, keepdim));
  return ok;
}
SCONCE_CATCH(self, x2)

// pdist(Tensor self, float p=2) -> Tensor
SCONCE_EXPORT Status sconce_op_pdist(TensorRef self, double p, Results<at::Tensor>* results) try {
  check::pdist(self.get());
  put(results, at::_ops::pdist::call(self.get(), p));
  return ok;
}
SCONCE_CATCH(self)

// _pdist_backward(Tensor grad_output, Tensor self, float p, Tensor pdist) -> Tensor
SCONCE_EXPORT Status sconce_op__pdist_backward(
    TensorRef grad_output, TensorRef input, double p, TensorRef pdist,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_pdist_backward::call(grad_output.get(), input.get(), p, pdist.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, pdist)

// _pdist_backward.out(Tensor grad_output, Tensor self, float p, Tensor pdist, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__pdist_backward_out(
    TensorRef grad_output, TensorRef input, double p, TensorRef pdist, TensorMut out,
    Results<>*) try {
  at::_ops::_pdist_backward_out::call(grad_output.get(), input.get(), p, pdist.get(), out.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, pdist, out)

// _pdist_forward(Tensor self, float p=2) -> Tensor
SCONCE_EXPORT Status sconce_op__pdist_forward(
    TensorRef input, double p, Results<at::Tensor>* results) try {
  put(results, at::_ops::_pdist_forward::call(input.get(), p));
  return ok;
}
SCONCE_CATCH(input)

// _pdist_forward.out(Tensor self, float p=2, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__pdist_forward_out(
    TensorRef input, double p, TensorMut out, Results<>*) try {
  at::_ops::_pdist_forward_out::call(input.get(), p, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// permute(Tensor(a) self, int[] dims) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_permute(
    TensorRef self, Ints dims, Results<at::Tensor>* results) try {
  put(results, at::_ops::permute::call(self.get(), dims.get()));
  return ok;
}
SCONCE_CATCH(self)

// permute_copy(Tensor self, int[] dims) -> Tensor
SCONCE_EXPORT Status sconce_op_permute_copy(
    TensorRef self, Ints dims, Results<at::Tensor>* results) try {
  put(results, at::_ops::permute_copy::call(self.get(), dims.get()));
  return ok;
}
SCONCE_CATCH(self)

// permute_copy.out(Tensor self, int[] dims, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_permute_copy_out(
    TensorRef self, Ints dims, TensorMut out, Results<>*) try {
  Written written_out{"permute_copy.out", out};
  Outputs outputs{"permute_copy.out", {&out}, {self}};
  at::_ops::permute_copy_out::call(self.get(), dims.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

#if SCONCE_SINCE(2, 12)
// _philox_key_fold_in(Tensor key, int data) -> Tensor
SCONCE_EXPORT Status sconce_op__philox_key_fold_in(
    TensorRef key, int64_t data, Results<at::Tensor>* results) try {
  put(results, at::_ops::_philox_key_fold_in::call(key.get(), data));
  return ok;
}
SCONCE_CATCH(key)
#endif

#if SCONCE_SINCE(2, 14)
// _philox_key_fold_in.Tensor(Tensor key, Tensor data) -> Tensor
SCONCE_EXPORT Status sconce_op__philox_key_fold_in_Tensor(
    TensorRef key, TensorRef data, Results<at::Tensor>* results) try {
  put(results, at::_ops::_philox_key_fold_in_Tensor::call(key.get(), data.get()));
  return ok;
}
SCONCE_CATCH(key, data)
#endif

#if SCONCE_SINCE(2, 12)
// _philox_key_split(Tensor key, int num_splits) -> Tensor
SCONCE_EXPORT Status sconce_op__philox_key_split(
    TensorRef key, int64_t num_splits, Results<at::Tensor>* results) try {
  put(results, at::_ops::_philox_key_split::call(key.get(), num_splits));
  return ok;
}
SCONCE_CATCH(key)
#endif

#if SCONCE_SINCE(2, 12)
// _philox_normal(Tensor self, Tensor key, float mean=0, float std=1) -> Tensor
SCONCE_EXPORT Status sconce_op__philox_normal(
    TensorRef input, TensorRef key, double mean, double std, Results<at::Tensor>* results) try {
  put(results, at::_ops::_philox_normal::call(input.get(), key.get(), mean, std));
  return ok;
}
SCONCE_CATCH(input, key)
#endif

#if SCONCE_SINCE(2, 12)
// _philox_normal_(Tensor(a!) self, Tensor key, float mean=0, float std=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__philox_normal_(
    TensorMut input, TensorRef key, double mean, double std, Results<>*) try {
  at::_ops::_philox_normal_::call(input.get(), key.get(), mean, std);
  return ok;
}
SCONCE_CATCH(input, key)
#endif

#if SCONCE_SINCE(2, 12)
// _philox_normal.out(Tensor self, Tensor key, float mean=0, float std=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__philox_normal_out(
    TensorRef input, TensorRef key, double mean, double std, TensorMut out, Results<>*) try {
  at::_ops::_philox_normal_out::call(input.get(), key.get(), mean, std, out.get());
  return ok;
}
SCONCE_CATCH(input, key, out)
#endif

#if SCONCE_SINCE(2, 15)
// _philox_randint(Tensor self, Tensor key, int? low=None, int? high=None) -> Tensor
SCONCE_EXPORT Status sconce_op__philox_randint(
    TensorRef input, TensorRef key, Maybe<int64_t> low, Maybe<int64_t> high,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_philox_randint::call(input.get(), key.get(), low.get(), high.get()));
  return ok;
}
SCONCE_CATCH(input, key)
#endif

#if SCONCE_SINCE(2, 15)
// _philox_randint_(Tensor(a!) self, Tensor key, int? low=None, int? high=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__philox_randint_(
    TensorMut input, TensorRef key, Maybe<int64_t> low, Maybe<int64_t> high, Results<>*) try {
  at::_ops::_philox_randint_::call(input.get(), key.get(), low.get(), high.get());
  return ok;
}
SCONCE_CATCH(input, key)
#endif

#if SCONCE_SINCE(2, 15)
// _philox_randint.out(Tensor self, Tensor key, int? low=None, int? high=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__philox_randint_out(
    TensorRef input, TensorRef key, Maybe<int64_t> low, Maybe<int64_t> high, TensorMut out,
    Results<>*) try {
  at::_ops::_philox_randint_out::call(input.get(), key.get(), low.get(), high.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, key, out)
#endif

#if SCONCE_SINCE(2, 12)
// _philox_uniform(Tensor self, Tensor key, float low=0, float high=1) -> Tensor
SCONCE_EXPORT Status sconce_op__philox_uniform(
    TensorRef input, TensorRef key, double low, double high, Results<at::Tensor>* results) try {
  put(results, at::_ops::_philox_uniform::call(input.get(), key.get(), low, high));
  return ok;
}
SCONCE_CATCH(input, key)
#endif

#if SCONCE_SINCE(2, 16)
// _philox_uniform.Tensor(Tensor self, Tensor key, Tensor low, Tensor high) -> Tensor
SCONCE_EXPORT Status sconce_op__philox_uniform_Tensor(
    TensorRef input, TensorRef key, TensorRef low, TensorRef high,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_philox_uniform_Tensor::call(
      input.get(), key.get(), low.get(), high.get()));
  return ok;
}
SCONCE_CATCH(input, key, low, high)
#endif

#if SCONCE_SINCE(2, 12)
// _philox_uniform_(Tensor(a!) self, Tensor key, float low=0, float high=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__philox_uniform_(
    TensorMut input, TensorRef key, double low, double high, Results<>*) try {
  at::_ops::_philox_uniform_::call(input.get(), key.get(), low, high);
  return ok;
}
SCONCE_CATCH(input, key)
#endif

#if SCONCE_SINCE(2, 16)
// _philox_uniform_.Tensor(Tensor(a!) self, Tensor key, Tensor low, Tensor high) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__philox_uniform__Tensor(
    TensorMut input, TensorRef key, TensorRef low, TensorRef high, Results<>*) try {
  at::_ops::_philox_uniform__Tensor::call(input.get(), key.get(), low.get(), high.get());
  return ok;
}
SCONCE_CATCH(input, key, low, high)
#endif

#if SCONCE_SINCE(2, 16)
// _philox_uniform.Tensor_out(Tensor self, Tensor key, Tensor low, Tensor high, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__philox_uniform_Tensor_out(
    TensorRef input, TensorRef key, TensorRef low, TensorRef high, TensorMut out, Results<>*) try {
  at::_ops::_philox_uniform_Tensor_out::call(
      input.get(), key.get(), low.get(), high.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, key, low, high, out)
#endif

#if SCONCE_SINCE(2, 12)
// _philox_uniform.out(Tensor self, Tensor key, float low=0, float high=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__philox_uniform_out(
    TensorRef input, TensorRef key, double low, double high, TensorMut out, Results<>*) try {
  at::_ops::_philox_uniform_out::call(input.get(), key.get(), low, high, out.get());
  return ok;
}
SCONCE_CATCH(input, key, out)
#endif

// _pin_memory(Tensor self, Device? device=None) -> Tensor
SCONCE_EXPORT Status sconce_op__pin_memory(
    TensorRef input, Maybe<Device> device, Results<at::Tensor>* results) try {
  put(results, at::_ops::_pin_memory::call(input.get(), device.get()));
  return ok;
}
SCONCE_CATCH(input)

// _pin_memory.out(Tensor self, Device? device=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__pin_memory_out(
    TensorRef input, Maybe<Device> device, TensorMut out, Results<>*) try {
  at::_ops::_pin_memory_out::call(input.get(), device.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// pin_memory(Tensor(a) self, Device? device=None) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_pin_memory(
    TensorRef self, Maybe<Device> device, Results<at::Tensor>* results) try {
  put(results, at::_ops::pin_memory::call(self.get(), device.get()));
  return ok;
}
SCONCE_CATCH(self)

// pinverse(Tensor self, float rcond=1e-15) -> Tensor
SCONCE_EXPORT Status sconce_op_pinverse(
    TensorRef self, double rcond, Results<at::Tensor>* results) try {
  put(results, at::_ops::pinverse::call(self.get(), rcond));
  return ok;
}
SCONCE_CATCH(self)

// pixel_shuffle(Tensor self, int upscale_factor) -> Tensor
SCONCE_EXPORT Status sconce_op_pixel_shuffle(
    TensorRef self, int64_t upscale_factor, Results<at::Tensor>* results) try {
  put(results, at::_ops::pixel_shuffle::call(self.get(), upscale_factor));
  return ok;
}
SCONCE_CATCH(self)

// pixel_shuffle.out(Tensor self, int upscale_factor, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_pixel_shuffle_out(
    TensorRef self, int64_t upscale_factor, TensorMut out, Results<>*) try {
  Written written_out{"pixel_shuffle.out", out};
  Outputs outputs{"pixel_shuffle.out", {&out}, {self}};
  at::_ops::pixel_shuffle_out::call(self.get(), upscale_factor, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// pixel_unshuffle(Tensor self, int downscale_factor) -> Tensor
SCONCE_EXPORT Status sconce_op_pixel_unshuffle(
    TensorRef self, int64_t downscale_factor, Results<at::Tensor>* results) try {
  put(results, at::_ops::pixel_unshuffle::call(self.get(), downscale_factor));
  return ok;
}
SCONCE_CATCH(self)

// pixel_unshuffle.out(Tensor self, int downscale_factor, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_pixel_unshuffle_out(
    TensorRef self, int64_t downscale_factor, TensorMut out, Results<>*) try {
  Written written_out{"pixel_unshuffle.out", out};
  Outputs outputs{"pixel_unshuffle.out", {&out}, {self}};
  at::_ops::pixel_unshuffle_out::call(self.get(), downscale_factor, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// poisson(Tensor self, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op_poisson(
    TensorRef self, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  put(results, at::_ops::poisson::call(self.get(), generator.get()));
  return ok;
}
SCONCE_CATCH(self)

// poisson.out(Tensor self, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_poisson_out(
    TensorRef self, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  Written written_out{"poisson.out", out};
  Outputs outputs{"poisson.out", {&out}, {self}};
  at::_ops::poisson_out::call(self.get(), generator.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// poisson_nll_loss(Tensor input, Tensor target, bool log_input, bool full, float eps, int reduction) -> Tensor
SCONCE_EXPORT Status sconce_op_poisson_nll_loss(
    TensorRef self, TensorRef target, bool log_input, bool full, double eps, int64_t reduction,
    Results<at::Tensor>* results) try {
  check::loss(self.get(), target.get());
  check::sparse_product(self.get(), target.get());
  put(results, at::_ops::poisson_nll_loss::call(
      self.get(), target.get(), log_input, full, eps, reduction));
  return ok;
}
SCONCE_CATCH(self, target)

// polar(Tensor abs, Tensor angle) -> Tensor
SCONCE_EXPORT Status sconce_op_polar(
    TensorRef self, TensorRef angle, Results<at::Tensor>* results) try {
  put(results, at::_ops::polar::call(self.get(), angle.get()));
  return ok;
}
SCONCE_CATCH(self, angle)

// polar.out(Tensor abs, Tensor angle, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_polar_out(
    TensorRef self, TensorRef angle, TensorMut out, Results<>*) try {
  Written written_out{"polar.out", out};
  Outputs outputs{"polar.out", {&out}, {self, angle}};
  at::_ops::polar_out::call(self.get(), angle.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, angle, out)

// polygamma(int n, Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_polygamma(
    int64_t n, TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::polygamma::call(n, input.get()));
  return ok;
}
SCONCE_CATCH(input)

// polygamma_(Tensor(a!) self, int n) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_polygamma_(TensorMut self, int64_t n, Results<>*) try {
  Written written_self{"polygamma_", self};
  at::_ops::polygamma_::call(self.get(), n);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_polygamma_out(
    int64_t n, TensorRef input, TensorMut out, Results<>*) try {
  Written written_out{"polygamma.out", out};
  Outputs outputs{"polygamma.out", {&out}, {input}};
  at::_ops::polygamma_out::call(n, input.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(input, out)

// positive(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_positive(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::positive::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// pow.Scalar(Scalar self, Tensor exponent) -> Tensor
SCONCE_EXPORT Status sconce_op_pow_Scalar(
    Scalar input, TensorRef exponent, Results<at::Tensor>* results) try {
  put(results, at::_ops::pow_Scalar::call(input.get(), exponent.get()));
  return ok;
}
SCONCE_CATCH(exponent)

// pow.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor
SCONCE_EXPORT Status sconce_op_pow_Tensor_Scalar(
    TensorRef self, Scalar exponent, Results<at::Tensor>* results) try {
  put(results, at::_ops::pow_Tensor_Scalar::call(self.get(), exponent.get()));
  return ok;
}
SCONCE_CATCH(self)

// pow.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor
SCONCE_EXPORT Status sconce_op_pow_Tensor_Tensor(
    TensorRef self, TensorRef exponent, Results<at::Tensor>* results) try {
  put(results, at::_ops::pow_Tensor_Tensor::call(self.get(), exponent.get()));
  return ok;
}
SCONCE_CATCH(self, exponent)

// pow_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_pow__Scalar(TensorMut self, Scalar exponent, Results<>*) try {
  Written written_self{"pow_.Scalar", self};
  at::_ops::pow__Scalar::call(self.get(), exponent.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// pow_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_pow__Tensor(TensorMut self, TensorRef exponent, Results<>*) try {
  Written written_self{"pow_.Tensor", self};
  at::_ops::pow__Tensor::call(self.get(), exponent.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, exponent)

// pow.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_pow_Scalar_out(
    Scalar input, TensorRef exponent, TensorMut out, Results<>*) try {
  Written written_out{"pow.Scalar_out", out};
  Outputs outputs{"pow.Scalar_out", {&out}, {exponent}};
  at::_ops::pow_Scalar_out::call(input.get(), exponent.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(exponent, out)

// pow.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_pow_Tensor_Scalar_out(
    TensorRef self, Scalar exponent, TensorMut out, Results<>*) try {
  Written written_out{"pow.Tensor_Scalar_out", out};
  Outputs outputs{"pow.Tensor_Scalar_out", {&out}, {self}};
  at::_ops::pow_Tensor_Scalar_out::call(self.get(), exponent.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// pow.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_pow_Tensor_Tensor_out(
    TensorRef self, TensorRef exponent, TensorMut out, Results<>*) try {
  Written written_out{"pow.Tensor_Tensor_out", out};
  Outputs outputs{"pow.Tensor_Tensor_out", {&out}, {self, exponent}};
  at::_ops::pow_Tensor_Tensor_out::call(self.get(), exponent.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, exponent, out)

// prelu(Tensor self, Tensor weight) -> Tensor
SCONCE_EXPORT Status sconce_op_prelu(
    TensorRef self, TensorRef weight, Results<at::Tensor>* results) try {
  put(results, at::_ops::prelu::call(self.get(), weight.get()));
  return ok;
}
SCONCE_CATCH(self, weight)

// _prelu_kernel(Tensor self, Tensor weight) -> Tensor
SCONCE_EXPORT Status sconce_op__prelu_kernel(
    TensorRef input, TensorRef weight, Results<at::Tensor>* results) try {
  put(results, at::_ops::_prelu_kernel::call(input.get(), weight.get()));
  return ok;
}
SCONCE_CATCH(input, weight)

// _prelu_kernel_backward(Tensor grad_output, Tensor self, Tensor weight) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__prelu_kernel_backward(
    TensorRef grad_output, TensorRef input, TensorRef weight,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_prelu_kernel_backward::call(
      grad_output.get(), input.get(), weight.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, weight)

// _print(str s) -> ()
SCONCE_EXPORT Status sconce_op__print(Str s, Results<>*) try {
  at::_ops::_print::call(s.get());
  return ok;
}
SCONCE_CATCH()

// prod(Tensor self, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_prod(
    TensorRef self, Maybe<DType> dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::prod::call(self.get(), dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// prod.dim_int(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_prod_dim_int(
    TensorRef self, int64_t dim, bool keepdim, Maybe<DType> dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::prod_dim_int::call(self.get(), dim, keepdim, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// prod.int_out(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_prod_int_out(
    TensorRef self, int64_t dim, bool keepdim, Maybe<DType> dtype, TensorMut out, Results<>*) try {
  Written written_out{"prod.int_out", out};
  Outputs outputs{"prod.int_out", {&out}, {self}};
  at::_ops::prod_int_out::call(self.get(), dim, keepdim, dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// prod.out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_prod_out(
    TensorRef self, Maybe<DType> dtype, TensorMut out, Results<>*) try {
  Written written_out{"prod.out", out};
  Outputs outputs{"prod.out", {&out}, {self}};
  at::_ops::prod_out::call(self.get(), dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// promote_types(ScalarType type1, ScalarType type2) -> ScalarType
SCONCE_EXPORT Status sconce_op_promote_types(
    DType type1, DType type2, Results<at::ScalarType>* results) try {
  put(results, at::_ops::promote_types::call(type1.get(), type2.get()));
  return ok;
}
SCONCE_CATCH()

// _propagate_xla_data(Tensor input, Tensor output) -> ()
SCONCE_EXPORT Status sconce_op__propagate_xla_data(
    TensorRef input, TensorRef output, Results<>*) try {
  at::_ops::_propagate_xla_data::call(input.get(), output.get());
  return ok;
}
SCONCE_CATCH(input, output)

// put(Tensor self, Tensor index, Tensor source, bool accumulate=False) -> Tensor
SCONCE_EXPORT Status sconce_op_put(
    TensorRef self, TensorRef index, TensorRef source, bool accumulate,
    Results<at::Tensor>* results) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(source.get());
  put(results, at::_ops::put::call(self.get(), index.get(), source.get(), accumulate));
  return ok;
}
SCONCE_CATCH(self, index, source)

// put_(Tensor(a!) self, Tensor index, Tensor source, bool accumulate=False) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_put_(
    TensorMut self, TensorRef index, TensorRef source, bool accumulate, Results<>*) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(source.get());
  Written written_self{"put_", self};
  at::_ops::put_::call(self.get(), index.get(), source.get(), accumulate);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, index, source)

// put.out(Tensor self, Tensor index, Tensor source, bool accumulate=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_put_out(
    TensorRef self, TensorRef index, TensorRef source, bool accumulate, TensorMut out,
    Results<>*) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(source.get());
  Written written_out{"put.out", out};
  Outputs outputs{"put.out", {&out}, {self, index, source}};
  at::_ops::put_out::call(self.get(), index.get(), source.get(), accumulate, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, index, source, out)

// q_per_channel_axis(Tensor self) -> int
SCONCE_EXPORT Status sconce_op_q_per_channel_axis(TensorRef self, Results<int64_t>* results) try {
  put(results, at::_ops::q_per_channel_axis::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// q_per_channel_scales(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_q_per_channel_scales(
    TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::q_per_channel_scales::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// q_per_channel_scales.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_q_per_channel_scales_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"q_per_channel_scales.out", out};
  Outputs outputs{"q_per_channel_scales.out", {&out}, {self}};
  at::_ops::q_per_channel_scales_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// q_per_channel_zero_points(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_q_per_channel_zero_points(
    TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::q_per_channel_zero_points::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// q_per_channel_zero_points.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_q_per_channel_zero_points_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"q_per_channel_zero_points.out", out};
  Outputs outputs{"q_per_channel_zero_points.out", {&out}, {self}};
  at::_ops::q_per_channel_zero_points_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// q_scale(Tensor self) -> float
SCONCE_EXPORT Status sconce_op_q_scale(TensorRef self, Results<double>* results) try {
  put(results, at::_ops::q_scale::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// q_zero_point(Tensor self) -> int
SCONCE_EXPORT Status sconce_op_q_zero_point(TensorRef self, Results<int64_t>* results) try {
  put(results, at::_ops::q_zero_point::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

#if SCONCE_UNTIL(2, 13)
// qr(Tensor self, bool some=True) -> (Tensor Q, Tensor R)
SCONCE_EXPORT Status sconce_op_qr(
    TensorRef self, bool some, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::qr::call(self.get(), some));
  return ok;
}
SCONCE_CATCH(self)
#endif

#if SCONCE_UNTIL(2, 13)
// qr.Q(Tensor self, bool some=True, *, Tensor(a!) Q, Tensor(b!) R) -> (Tensor(a!) Q, Tensor(b!) R)
SCONCE_EXPORT Status sconce_op_qr_Q(
    TensorRef self, bool some, TensorMut q, TensorMut r, Results<>*) try {
  Written written_q{"qr.Q", q};
  Written written_r{"qr.Q", r};
  Outputs outputs{"qr.Q", {&q, &r}, {self}};
  at::_ops::qr_Q::call(self.get(), some, q.get(), r.get());
  outputs.finish();
  written_r.finish();
  written_q.finish();
  return ok;
}
SCONCE_CATCH(self, q, r)
#endif

// qscheme(Tensor self) -> QScheme
SCONCE_EXPORT Status sconce_op_qscheme(TensorRef self, Results<at::QScheme>* results) try {
  put(results, at::_ops::qscheme::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// quantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor
SCONCE_EXPORT Status sconce_op_quantile(
    TensorRef self, TensorRef q, Maybe<int64_t> dim, bool keepdim, Str interpolation,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::quantile::call(
      self.get(), q.get(), dim.get(), keepdim, interpolation.get()));
  return ok;
}
SCONCE_CATCH(self, q)

// quantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor
SCONCE_EXPORT Status sconce_op_quantile_scalar(
    TensorRef self, double q, Maybe<int64_t> dim, bool keepdim, Str interpolation,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::quantile_scalar::call(
      self.get(), q, dim.get(), keepdim, interpolation.get()));
  return ok;
}
SCONCE_CATCH(self)

// quantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_quantile_out(
    TensorRef self, TensorRef q, Maybe<int64_t> dim, bool keepdim, Str interpolation, TensorMut out,
    Results<>*) try {
  Written written_out{"quantile.out", out};
  Outputs outputs{"quantile.out", {&out}, {self, q}};
  at::_ops::quantile_out::call(
      self.get(), q.get(), dim.get(), keepdim, interpolation.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, q, out)

// quantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_quantile_scalar_out(
    TensorRef self, double q, Maybe<int64_t> dim, bool keepdim, Str interpolation, TensorMut out,
    Results<>*) try {
  Written written_out{"quantile.scalar_out", out};
  Outputs outputs{"quantile.scalar_out", {&out}, {self}};
  at::_ops::quantile_scalar_out::call(
      self.get(), q, dim.get(), keepdim, interpolation.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// quantize_per_channel(Tensor self, Tensor scales, Tensor zero_points, int axis, ScalarType dtype) -> Tensor
SCONCE_EXPORT Status sconce_op_quantize_per_channel(
    TensorRef self, TensorRef scales, TensorRef zero_points, int64_t axis, DType dtype,
    Results<at::Tensor>* results) try {
  check::whole_bytes(dtype.get());
  check::float_zero_points(zero_points.get(), dtype.get());
  put(results, at::_ops::quantize_per_channel::call(
      self.get(), scales.get(), zero_points.get(), axis, dtype.get()));
  return ok;
}
SCONCE_CATCH(self, scales, zero_points)

// quantize_per_channel.out(Tensor self, Tensor scales, Tensor zero_points, int axis, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_quantize_per_channel_out(
    TensorRef self, TensorRef scales, TensorRef zero_points, int64_t axis, DType dtype,
    TensorMut out, Results<>*) try {
  check::whole_bytes(dtype.get());
  check::float_zero_points(zero_points.get(), dtype.get());
  Written written_out{"quantize_per_channel.out", out};
  Outputs outputs{"quantize_per_channel.out", {&out}, {self, scales, zero_points}};
  at::_ops::quantize_per_channel_out::call(
      self.get(), scales.get(), zero_points.get(), axis, dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, scales, zero_points, out)

// quantize_per_tensor(Tensor self, float scale, int zero_point, ScalarType dtype) -> Tensor
SCONCE_EXPORT Status sconce_op_quantize_per_tensor(
    TensorRef self, double scale, int64_t zero_point, DType dtype,
    Results<at::Tensor>* results) try {
  check::whole_bytes(dtype.get());
  put(results, at::_ops::quantize_per_tensor::call(self.get(), scale, zero_point, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// quantize_per_tensor.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, ScalarType dtype) -> Tensor
SCONCE_EXPORT Status sconce_op_quantize_per_tensor_tensor_qparams(
    TensorRef self, TensorRef scale, TensorRef zero_point, DType dtype,
    Results<at::Tensor>* results) try {
  check::whole_bytes(dtype.get());
  put(results, at::_ops::quantize_per_tensor_tensor_qparams::call(
      self.get(), scale.get(), zero_point.get(), dtype.get()));
  return ok;
}
SCONCE_CATCH(self, scale, zero_point)

// quantize_per_tensor.tensors(Tensor[] tensors, Tensor scales, Tensor zero_points, ScalarType dtype) -> Tensor[]
SCONCE_EXPORT Status sconce_op_quantize_per_tensor_tensors(
    Tensors tensors, TensorRef scales, TensorRef zero_points, DType dtype,
    Results<std::vector<at::Tensor>>* results) try {
  check::whole_bytes(dtype.get());
  put(results, at::_ops::quantize_per_tensor_tensors::call(
      tensors.get(), scales.get(), zero_points.get(), dtype.get()));
  return ok;
}
SCONCE_CATCH(tensors, scales, zero_points)

// quantize_per_tensor.out(Tensor self, float scale, int zero_point, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_quantize_per_tensor_out(
    TensorRef self, double scale, int64_t zero_point, DType dtype, TensorMut out, Results<>*) try {
  check::whole_bytes(dtype.get());
  Written written_out{"quantize_per_tensor.out", out};
  Outputs outputs{"quantize_per_tensor.out", {&out}, {self}};
  at::_ops::quantize_per_tensor_out::call(self.get(), scale, zero_point, dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// quantize_per_tensor.tensor_qparams_out(Tensor self, Tensor scale, Tensor zero_point, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_quantize_per_tensor_tensor_qparams_out(
    TensorRef self, TensorRef scale, TensorRef zero_point, DType dtype, TensorMut out,
    Results<>*) try {
  check::whole_bytes(dtype.get());
  Written written_out{"quantize_per_tensor.tensor_qparams_out", out};
  Outputs outputs{"quantize_per_tensor.tensor_qparams_out", {&out}, {self, scale, zero_point}};
  at::_ops::quantize_per_tensor_tensor_qparams_out::call(
      self.get(), scale.get(), zero_point.get(), dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, scale, zero_point, out)

// quantize_per_tensor.tensors_out(Tensor[] tensors, Tensor scales, Tensor zero_points, ScalarType dtype, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op_quantize_per_tensor_tensors_out(
    Tensors tensors, TensorRef scales, TensorRef zero_points, DType dtype, Tensors out,
    Results<>*) try {
  check::whole_bytes(dtype.get());
  WrittenList written_out{"quantize_per_tensor.tensors_out", out};
  at::_ops::quantize_per_tensor_tensors_out::call(
      tensors.get(), scales.get(), zero_points.get(), dtype.get(), out.get());
  written_out.finish();
  return ok;
}
SCONCE_CATCH(tensors, scales, zero_points, out)

// quantize_per_tensor_dynamic(Tensor self, ScalarType dtype, bool reduce_range) -> Tensor
SCONCE_EXPORT Status sconce_op_quantize_per_tensor_dynamic(
    TensorRef self, DType dtype, bool reduce_range, Results<at::Tensor>* results) try {
  put(results, at::_ops::quantize_per_tensor_dynamic::call(self.get(), dtype.get(), reduce_range));
  return ok;
}
SCONCE_CATCH(self)

// quantize_per_tensor_dynamic.out(Tensor self, ScalarType dtype, bool reduce_range, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_quantize_per_tensor_dynamic_out(
    TensorRef self, DType dtype, bool reduce_range, TensorMut out, Results<>*) try {
  Written written_out{"quantize_per_tensor_dynamic.out", out};
  Outputs outputs{"quantize_per_tensor_dynamic.out", {&out}, {self}};
  at::_ops::quantize_per_tensor_dynamic_out::call(
      self.get(), dtype.get(), reduce_range, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

#if SCONCE_SINCE(2, 16)
// _quantize_tensor(Tensor input, *, int[] dim, int scaling_type, ScalarType qdata_dtype, int scaling_algorithm, int swizzle_type, bool scaling_type_use_square_block_size=False) -> Tensor[]
SCONCE_EXPORT Status sconce_op__quantize_tensor(
    TensorRef input, Ints dim, int64_t scaling_type, DType qdata_dtype, int64_t scaling_algorithm,
    int64_t swizzle_type, bool scaling_type_use_square_block_size,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_quantize_tensor::call(
      input.get(), dim.get(), scaling_type, qdata_dtype.get(), scaling_algorithm, swizzle_type,
      scaling_type_use_square_block_size));
  return ok;
}
SCONCE_CATCH(input)
#endif

#if SCONCE_SINCE(2, 16)
// _quantize_tensor_dual(Tensor input, *, int[] dim, int scaling_type, ScalarType qdata_dtype, int scaling_algorithm, int swizzle_type, bool scaling_type_use_square_block_size=False) -> Tensor[]
SCONCE_EXPORT Status sconce_op__quantize_tensor_dual(
    TensorRef input, Ints dim, int64_t scaling_type, DType qdata_dtype, int64_t scaling_algorithm,
    int64_t swizzle_type, bool scaling_type_use_square_block_size,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_quantize_tensor_dual::call(
      input.get(), dim.get(), scaling_type, qdata_dtype.get(), scaling_algorithm, swizzle_type,
      scaling_type_use_square_block_size));
  return ok;
}
SCONCE_CATCH(input)
#endif

// quantized_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor var, float eps, float output_scale, int output_zero_point) -> Tensor
SCONCE_EXPORT Status sconce_op_quantized_batch_norm(
    TensorRef self, Maybe<TensorRef> weight, Maybe<TensorRef> bias, TensorRef mean, TensorRef var,
    double eps, double output_scale, int64_t output_zero_point, Results<at::Tensor>* results) try {
  check::contiguous(weight.get());
  check::contiguous(bias.get());
  check::contiguous(mean.get());
  check::contiguous(var.get());
  put(results, at::_ops::quantized_batch_norm::call(
      self.get(), weight.get(), bias.get(), mean.get(), var.get(), eps, output_scale,
      output_zero_point));
  return ok;
}
SCONCE_CATCH(self, weight, bias, mean, var)

// quantized_batch_norm.out(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor var, float eps, float output_scale, int output_zero_point, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_quantized_batch_norm_out(
    TensorRef self, Maybe<TensorRef> weight, Maybe<TensorRef> bias, TensorRef mean, TensorRef var,
    double eps, double output_scale, int64_t output_zero_point, TensorMut out, Results<>*) try {
  check::contiguous(weight.get());
  check::contiguous(bias.get());
  check::contiguous(mean.get());
  check::contiguous(var.get());
  Written written_out{"quantized_batch_norm.out", out};
  Outputs outputs{"quantized_batch_norm.out", {&out}, {self, weight, bias, mean, var}};
  at::_ops::quantized_batch_norm_out::call(
      self.get(), weight.get(), bias.get(), mean.get(), var.get(), eps, output_scale,
      output_zero_point, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, weight, bias, mean, var, out)

// quantized_gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor
SCONCE_EXPORT Status sconce_op_quantized_gru_cell(
    TensorRef input, TensorRef hx, TensorRef w_ih, TensorRef w_hh, TensorRef b_ih, TensorRef b_hh,
    TensorRef packed_ih, TensorRef packed_hh, TensorRef col_offsets_ih, TensorRef col_offsets_hh,
    Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::quantized_gru_cell::call(
      input.get(), hx.get(), w_ih.get(), w_hh.get(), b_ih.get(), b_hh.get(), packed_ih.get(),
      packed_hh.get(), col_offsets_ih.get(), col_offsets_hh.get(), scale_ih.get(), scale_hh.get(),
      zero_point_ih.get(), zero_point_hh.get()));
  return ok;
}
SCONCE_CATCH(
    input, hx, w_ih, w_hh, b_ih, b_hh, packed_ih, packed_hh, col_offsets_ih, col_offsets_hh)

// quantized_lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_quantized_lstm_cell(
    TensorRef input, Tensors hx, TensorRef w_ih, TensorRef w_hh, TensorRef b_ih, TensorRef b_hh,
    TensorRef packed_ih, TensorRef packed_hh, TensorRef col_offsets_ih, TensorRef col_offsets_hh,
    Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::quantized_lstm_cell::call(
      input.get(), hx.get(), w_ih.get(), w_hh.get(), b_ih.get(), b_hh.get(), packed_ih.get(),
      packed_hh.get(), col_offsets_ih.get(), col_offsets_hh.get(), scale_ih.get(), scale_hh.get(),
      zero_point_ih.get(), zero_point_hh.get()));
  return ok;
}
SCONCE_CATCH(
    input, hx, w_ih, w_hh, b_ih, b_hh, packed_ih, packed_hh, col_offsets_ih, col_offsets_hh)

// quantized_max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor
SCONCE_EXPORT Status sconce_op_quantized_max_pool1d(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::quantized_max_pool1d::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(self)

// quantized_max_pool1d.out(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_quantized_max_pool1d_out(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    TensorMut out, Results<>*) try {
  Written written_out{"quantized_max_pool1d.out", out};
  Outputs outputs{"quantized_max_pool1d.out", {&out}, {self}};
  at::_ops::quantized_max_pool1d_out::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode,
      out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// quantized_max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
SCONCE_EXPORT Status sconce_op_quantized_max_pool2d(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::quantized_max_pool2d::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(self)

// quantized_max_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_quantized_max_pool2d_out(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    TensorMut out, Results<>*) try {
  Written written_out{"quantized_max_pool2d.out", out};
  Outputs outputs{"quantized_max_pool2d.out", {&out}, {self}};
  at::_ops::quantized_max_pool2d_out::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode,
      out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// quantized_max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor
SCONCE_EXPORT Status sconce_op_quantized_max_pool3d(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::quantized_max_pool3d::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(self)

// quantized_max_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_quantized_max_pool3d_out(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    TensorMut out, Results<>*) try {
  Written written_out{"quantized_max_pool3d.out", out};
  Outputs outputs{"quantized_max_pool3d.out", {&out}, {self}};
  at::_ops::quantized_max_pool3d_out::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode,
      out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// quantized_rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor
SCONCE_EXPORT Status sconce_op_quantized_rnn_relu_cell(
    TensorRef input, TensorRef hx, TensorRef w_ih, TensorRef w_hh, TensorRef b_ih, TensorRef b_hh,
    TensorRef packed_ih, TensorRef packed_hh, TensorRef col_offsets_ih, TensorRef col_offsets_hh,
    Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::quantized_rnn_relu_cell::call(
      input.get(), hx.get(), w_ih.get(), w_hh.get(), b_ih.get(), b_hh.get(), packed_ih.get(),
      packed_hh.get(), col_offsets_ih.get(), col_offsets_hh.get(), scale_ih.get(), scale_hh.get(),
      zero_point_ih.get(), zero_point_hh.get()));
  return ok;
}
SCONCE_CATCH(
    input, hx, w_ih, w_hh, b_ih, b_hh, packed_ih, packed_hh, col_offsets_ih, col_offsets_hh)

// quantized_rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor
SCONCE_EXPORT Status sconce_op_quantized_rnn_tanh_cell(
    TensorRef input, TensorRef hx, TensorRef w_ih, TensorRef w_hh, TensorRef b_ih, TensorRef b_hh,
    TensorRef packed_ih, TensorRef packed_hh, TensorRef col_offsets_ih, TensorRef col_offsets_hh,
    Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::quantized_rnn_tanh_cell::call(
      input.get(), hx.get(), w_ih.get(), w_hh.get(), b_ih.get(), b_hh.get(), packed_ih.get(),
      packed_hh.get(), col_offsets_ih.get(), col_offsets_hh.get(), scale_ih.get(), scale_hh.get(),
      zero_point_ih.get(), zero_point_hh.get()));
  return ok;
}
SCONCE_CATCH(
    input, hx, w_ih, w_hh, b_ih, b_hh, packed_ih, packed_hh, col_offsets_ih, col_offsets_hh)

}  // namespace sconce
