// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// conv3d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1, SymInt groups=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_conv3d(
    TensorRef self, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Ints padding,
    Ints dilation, int64_t groups, Results<at::Tensor>* results) try {
  check::mkldnn_bias(self.get(), bias.get());
  check::window_steps(symbolic(stride));
  put(results, at::_ops::conv3d::call(
      self.get(), weight.get(), bias.get(), symbolic(stride), symbolic(padding), symbolic(dilation),
      groups));
  return ok;
}
SCONCE_CATCH(self, weight, bias)

// conv3d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, str padding="valid", SymInt[3] dilation=1, SymInt groups=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_conv3d_padding(
    TensorRef self, TensorRef weight, Maybe<TensorRef> bias, Ints stride, Str padding,
    Ints dilation, int64_t groups, Results<at::Tensor>* results) try {
  check::mkldnn_bias(self.get(), bias.get());
  check::window_steps(symbolic(stride));
  put(results, at::_ops::conv3d_padding::call(
      self.get(), weight.get(), bias.get(), symbolic(stride), padding.get(), symbolic(dilation),
      groups));
  return ok;
}
SCONCE_CATCH(self, weight, bias)

}  // namespace sconce
