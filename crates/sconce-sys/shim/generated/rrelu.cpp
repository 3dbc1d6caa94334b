// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// rrelu(Tensor self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_rrelu(
    TensorRef self, Scalar lower, Scalar upper, bool training, Maybe<Generator> generator,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::rrelu::call(
      self.get(), lower.get(), upper.get(), training, generator.get()));
  return ok;
}
SCONCE_CATCH(self)

// rrelu_(Tensor(a!) self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_rrelu_(
    TensorMut self, Scalar lower, Scalar upper, bool training, Maybe<Generator> generator,
    Results<>*) try {
  Written written_self{"rrelu_", self};
  at::_ops::rrelu_::call(self.get(), lower.get(), upper.get(), training, generator.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// rrelu_with_noise(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_rrelu_with_noise(
    TensorRef self, TensorMut noise, Scalar lower, Scalar upper, bool training,
    Maybe<Generator> generator, Results<at::Tensor>* results) try {
  Written written_noise{"rrelu_with_noise", noise};
  put(results, at::_ops::rrelu_with_noise::call(
      self.get(), noise.get(), lower.get(), upper.get(), training, generator.get()));
  written_noise.finish();
  return ok;
}
SCONCE_CATCH(self, noise)

// rrelu_with_noise_(Tensor(a!) self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_rrelu_with_noise_(
    TensorMut self, TensorMut noise, Scalar lower, Scalar upper, bool training,
    Maybe<Generator> generator, Results<>*) try {
  Written written_self{"rrelu_with_noise_", self};
  Written written_noise{"rrelu_with_noise_", noise};
  at::_ops::rrelu_with_noise_::call(
      self.get(), noise.get(), lower.get(), upper.get(), training, generator.get());
  written_noise.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, noise)

// rrelu_with_noise.out(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_rrelu_with_noise_out(
    TensorRef self, TensorMut noise, Scalar lower, Scalar upper, bool training,
    Maybe<Generator> generator, TensorMut out, Results<>*) try {
  Written written_noise{"rrelu_with_noise.out", noise};
  Written written_out{"rrelu_with_noise.out", out};
  Outputs outputs{"rrelu_with_noise.out", {&out}, {self, noise}};
  at::_ops::rrelu_with_noise_out::call(
      self.get(), noise.get(), lower.get(), upper.get(), training, generator.get(), out.get());
  outputs.finish();
  written_out.finish();
  written_noise.finish();
  return ok;
}
SCONCE_CATCH(self, noise, out)

// rrelu_with_noise_backward(Tensor grad_output, Tensor self, Tensor noise, Scalar lower, Scalar upper, bool training, bool self_is_result) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_rrelu_with_noise_backward(
    TensorRef grad_output, TensorRef input, TensorRef noise, Scalar lower, Scalar upper,
    bool training, bool self_is_result, Results<at::Tensor>* results) try {
  put(results, at::_ops::rrelu_with_noise_backward::call(
      grad_output.get(), input.get(), noise.get(), lower.get(), upper.get(), training,
      self_is_result));
  return ok;
}
SCONCE_CATCH(grad_output, input, noise)

// rrelu_with_noise_backward.out(Tensor grad_output, Tensor self, Tensor noise, Scalar lower, Scalar upper, bool training, bool self_is_result, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_rrelu_with_noise_backward_out(
    TensorRef grad_output, TensorRef input, TensorRef noise, Scalar lower, Scalar upper,
    bool training, bool self_is_result, TensorMut out, Results<>*) try {
  at::_ops::rrelu_with_noise_backward_out::call(
      grad_output.get(), input.get(), noise.get(), lower.get(), upper.get(), training,
      self_is_result, out.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, noise, out)

// rrelu_with_noise_functional(Tensor self, Tensor noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> (Tensor, Tensor noise_out)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_rrelu_with_noise_functional(
    TensorRef input, TensorRef noise, Scalar lower, Scalar upper, bool training,
    Maybe<Generator> generator, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::rrelu_with_noise_functional::call(
      input.get(), noise.get(), lower.get(), upper.get(), training, generator.get()));
  return ok;
}
SCONCE_CATCH(input, noise)

}  // namespace sconce
