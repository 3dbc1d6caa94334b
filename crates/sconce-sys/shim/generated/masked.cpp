// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// masked_fill.Scalar(Tensor self, Tensor mask, Scalar value) -> Tensor
SCONCE_EXPORT Status sconce_op_masked_fill_Scalar(
    TensorRef self, TensorRef mask, Scalar value, Results<at::Tensor>* results) try {
  put(results, at::_ops::masked_fill_Scalar::call(self.get(), mask.get(), value.get()));
  return ok;
}
SCONCE_CATCH(self, mask)

// masked_fill.Tensor(Tensor self, Tensor mask, Tensor value) -> Tensor
SCONCE_EXPORT Status sconce_op_masked_fill_Tensor(
    TensorRef self, TensorRef mask, TensorRef value, Results<at::Tensor>* results) try {
  put(results, at::_ops::masked_fill_Tensor::call(self.get(), mask.get(), value.get()));
  return ok;
}
SCONCE_CATCH(self, mask, value)

// masked_fill_.Scalar(Tensor(a!) self, Tensor mask, Scalar value) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_masked_fill__Scalar(
    TensorMut self, TensorRef mask, Scalar value, Results<>*) try {
  Written written_self{"masked_fill_.Scalar", self};
  at::_ops::masked_fill__Scalar::call(self.get(), mask.get(), value.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, mask)

// masked_fill_.Tensor(Tensor(a!) self, Tensor mask, Tensor value) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_masked_fill__Tensor(
    TensorMut self, TensorRef mask, TensorRef value, Results<>*) try {
  Written written_self{"masked_fill_.Tensor", self};
  at::_ops::masked_fill__Tensor::call(self.get(), mask.get(), value.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, mask, value)

// masked_fill.Scalar_out(Tensor self, Tensor mask, Scalar value, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_masked_fill_Scalar_out(
    TensorRef self, TensorRef mask, Scalar value, TensorMut out, Results<>*) try {
  Written written_out{"masked_fill.Scalar_out", out};
  Outputs outputs{"masked_fill.Scalar_out", {&out}, {self, mask}};
  at::_ops::masked_fill_Scalar_out::call(self.get(), mask.get(), value.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mask, out)

// masked_fill.Tensor_out(Tensor self, Tensor mask, Tensor value, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_masked_fill_Tensor_out(
    TensorRef self, TensorRef mask, TensorRef value, TensorMut out, Results<>*) try {
  Written written_out{"masked_fill.Tensor_out", out};
  Outputs outputs{"masked_fill.Tensor_out", {&out}, {self, mask, value}};
  at::_ops::masked_fill_Tensor_out::call(self.get(), mask.get(), value.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mask, value, out)

// _masked_scale(Tensor self, Tensor mask, float scale) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__masked_scale(
    TensorRef input, TensorRef mask, double scale, Results<at::Tensor>* results) try {
  put(results, at::_ops::_masked_scale::call(input.get(), mask.get(), scale));
  return ok;
}
SCONCE_CATCH(input, mask)

// _masked_scale.out(Tensor self, Tensor mask, float scale, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__masked_scale_out(
    TensorRef input, TensorRef mask, double scale, TensorMut out, Results<>*) try {
  at::_ops::_masked_scale_out::call(input.get(), mask.get(), scale, out.get());
  return ok;
}
SCONCE_CATCH(input, mask, out)

// masked_scatter(Tensor self, Tensor mask, Tensor source) -> Tensor
SCONCE_EXPORT Status sconce_op_masked_scatter(
    TensorRef self, TensorRef mask, TensorRef source, Results<at::Tensor>* results) try {
  put(results, at::_ops::masked_scatter::call(self.get(), mask.get(), source.get()));
  return ok;
}
SCONCE_CATCH(self, mask, source)

// masked_scatter_(Tensor(a!) self, Tensor mask, Tensor source) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_masked_scatter_(
    TensorMut self, TensorRef mask, TensorRef source, Results<>*) try {
  Written written_self{"masked_scatter_", self};
  at::_ops::masked_scatter_::call(self.get(), mask.get(), source.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, mask, source)

// masked_scatter.out(Tensor self, Tensor mask, Tensor source, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_masked_scatter_out(
    TensorRef self, TensorRef mask, TensorRef source, TensorMut out, Results<>*) try {
  Written written_out{"masked_scatter.out", out};
  Outputs outputs{"masked_scatter.out", {&out}, {self, mask, source}};
  at::_ops::masked_scatter_out::call(self.get(), mask.get(), source.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mask, source, out)

// masked_scatter_backward(Tensor grad_output, Tensor mask, SymInt[] sizes) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_masked_scatter_backward(
    TensorRef grad_output, TensorRef mask, Ints sizes, Results<at::Tensor>* results) try {
  put(results, at::_ops::masked_scatter_backward::call(
      grad_output.get(), mask.get(), symbolic(sizes)));
  return ok;
}
SCONCE_CATCH(grad_output, mask)

// masked_select(Tensor self, Tensor mask) -> Tensor
SCONCE_EXPORT Status sconce_op_masked_select(
    TensorRef self, TensorRef mask, Results<at::Tensor>* results) try {
  put(results, at::_ops::masked_select::call(self.get(), mask.get()));
  return ok;
}
SCONCE_CATCH(self, mask)

// masked_select.out(Tensor self, Tensor mask, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_masked_select_out(
    TensorRef self, TensorRef mask, TensorMut out, Results<>*) try {
  check::apart(out.get(), self.get());
  check::apart(out.get(), mask.get());
  Written written_out{"masked_select.out", out};
  Outputs outputs{"masked_select.out", {&out}, {self, mask}};
  at::_ops::masked_select_out::call(self.get(), mask.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mask, out)

// masked_select_backward(Tensor grad, Tensor input, Tensor mask) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_masked_select_backward(
    TensorRef grad, TensorRef input, TensorRef mask, Results<at::Tensor>* results) try {
  put(results, at::_ops::masked_select_backward::call(grad.get(), input.get(), mask.get()));
  return ok;
}
SCONCE_CATCH(grad, input, mask)

// _masked_softmax(Tensor self, Tensor mask, int? dim=None, int? mask_type=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__masked_softmax(
    TensorRef input, TensorRef mask, Maybe<int64_t> dim, Maybe<int64_t> mask_type,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_masked_softmax::call(
      input.get(), mask.get(), dim.get(), mask_type.get()));
  return ok;
}
SCONCE_CATCH(input, mask)

// _masked_softmax.out(Tensor self, Tensor mask, int? dim=None, int? mask_type=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__masked_softmax_out(
    TensorRef input, TensorRef mask, Maybe<int64_t> dim, Maybe<int64_t> mask_type, TensorMut out,
    Results<>*) try {
  at::_ops::_masked_softmax_out::call(
      input.get(), mask.get(), dim.get(), mask_type.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, mask, out)

// _masked_softmax_backward(Tensor grad_output, Tensor output, Tensor mask, int? dim=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__masked_softmax_backward(
    TensorRef grad_output, TensorRef output, TensorRef mask, Maybe<int64_t> dim,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_masked_softmax_backward::call(
      grad_output.get(), output.get(), mask.get(), dim.get()));
  return ok;
}
SCONCE_CATCH(grad_output, output, mask)

// _masked_softmax_backward.out(Tensor grad_output, Tensor output, Tensor mask, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__masked_softmax_backward_out(
    TensorRef grad_output, TensorRef output, TensorRef mask, Maybe<int64_t> dim, TensorMut out,
    Results<>*) try {
  at::_ops::_masked_softmax_backward_out::call(
      grad_output.get(), output.get(), mask.get(), dim.get(), out.get());
  return ok;
}
SCONCE_CATCH(grad_output, output, mask, out)

}  // namespace sconce
