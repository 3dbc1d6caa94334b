// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// gather(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> Tensor
SCONCE_EXPORT Status sconce_op_gather(
    TensorRef self, int64_t dim, TensorRef index, bool sparse_grad,
    Results<at::Tensor>* results) try {
  check::not_mkldnn(index.get());
  guard::sparse_gradient guard_0{self, sparse_grad, results};
  put(results, at::_ops::gather::call(self.get(), dim, index.get(), sparse_grad));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, index)

// gather.out(Tensor self, int dim, Tensor index, *, bool sparse_grad=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_gather_out(
    TensorRef self, int64_t dim, TensorRef index, bool sparse_grad, TensorMut out, Results<>*) try {
  check::apart(out.get(), self.get());
  check::gather_index(out.get(), index.get());
  Written written_out{"gather.out", out};
  guard::sparse_gradient guard_0{self, sparse_grad, out};
  Outputs outputs{"gather.out", {&out}, {self, index}};
  at::_ops::gather_out::call(self.get(), dim, index.get(), sparse_grad, out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, index, out)

// gather_backward(Tensor grad, Tensor self, int dim, Tensor index, bool sparse_grad) -> Tensor
SCONCE_EXPORT Status sconce_op_gather_backward(
    TensorRef grad, TensorRef input, int64_t dim, TensorRef index, bool sparse_grad,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::gather_backward::call(
      grad.get(), input.get(), dim, index.get(), sparse_grad));
  return ok;
}
SCONCE_CATCH(grad, input, index)

// _gather_sparse_backward(Tensor self, int dim, Tensor index, Tensor grad) -> Tensor
SCONCE_EXPORT Status sconce_op__gather_sparse_backward(
    TensorRef input, int64_t dim, TensorRef index, TensorRef grad,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_gather_sparse_backward::call(input.get(), dim, index.get(), grad.get()));
  return ok;
}
SCONCE_CATCH(input, index, grad)

// gcd(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_gcd(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::gcd::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// gcd_(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_gcd_(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"gcd_", self};
  at::_ops::gcd_::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// gcd.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_gcd_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"gcd.out", out};
  Outputs outputs{"gcd.out", {&out}, {self, other}};
  at::_ops::gcd_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// ge.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_ge_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::ge_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// ge.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_ge_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::ge_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// ge_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_ge__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"ge_.Scalar", self};
  at::_ops::ge__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// ge_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_ge__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"ge_.Tensor", self};
  at::_ops::ge__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// ge.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_ge_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"ge.Scalar_out", out};
  Outputs outputs{"ge.Scalar_out", {&out}, {self}};
  at::_ops::ge_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// ge.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_ge_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"ge.Tensor_out", out};
  Outputs outputs{"ge.Tensor_out", {&out}, {self, other}};
  at::_ops::ge_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// gelu(Tensor self, *, str approximate='none') -> Tensor
SCONCE_EXPORT Status sconce_op_gelu(
    TensorRef self, Str approximate, Results<at::Tensor>* results) try {
  put(results, at::_ops::gelu::call(self.get(), approximate.get()));
  return ok;
}
SCONCE_CATCH(self)

// gelu_(Tensor(a!) self, *, str approximate='none') -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_gelu_(TensorMut self, Str approximate, Results<>*) try {
  Written written_self{"gelu_", self};
  at::_ops::gelu_::call(self.get(), approximate.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// gelu.out(Tensor self, *, str approximate='none', Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_gelu_out(
    TensorRef self, Str approximate, TensorMut out, Results<>*) try {
  Written written_out{"gelu.out", out};
  Outputs outputs{"gelu.out", {&out}, {self}};
  at::_ops::gelu_out::call(self.get(), approximate.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// gelu_backward(Tensor grad_output, Tensor self, *, str approximate='none') -> Tensor
SCONCE_EXPORT Status sconce_op_gelu_backward(
    TensorRef grad_output, TensorRef input, Str approximate, Results<at::Tensor>* results) try {
  put(results, at::_ops::gelu_backward::call(grad_output.get(), input.get(), approximate.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// gelu_backward.grad_input(Tensor grad_output, Tensor self, *, str approximate='none', Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_gelu_backward_grad_input(
    TensorRef grad_output, TensorRef input, Str approximate, TensorMut grad_input, Results<>*) try {
  at::_ops::gelu_backward_grad_input::call(
      grad_output.get(), input.get(), approximate.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

// geometric(Tensor self, float p, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op_geometric(
    TensorRef input, double p, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  put(results, at::_ops::geometric::call(input.get(), p, generator.get()));
  return ok;
}
SCONCE_CATCH(input)

// geometric_(Tensor(a!) self, float p, *, Generator? generator=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_geometric_(
    TensorMut self, double p, Maybe<Generator> generator, Results<>*) try {
  Written written_self{"geometric_", self};
  at::_ops::geometric_::call(self.get(), p, generator.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// geometric.out(Tensor self, float p, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_geometric_out(
    TensorRef input, double p, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  at::_ops::geometric_out::call(input.get(), p, generator.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// geqrf(Tensor self) -> (Tensor a, Tensor tau)
SCONCE_EXPORT Status sconce_op_geqrf(
    TensorRef self, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::geqrf::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// geqrf.a(Tensor self, *, Tensor(a!) a, Tensor(b!) tau) -> (Tensor(a!) a, Tensor(b!) tau)
SCONCE_EXPORT Status sconce_op_geqrf_a(
    TensorRef self, TensorMut a, TensorMut tau, Results<>*) try {
  Written written_a{"geqrf.a", a};
  Written written_tau{"geqrf.a", tau};
  Outputs outputs{"geqrf.a", {&a, &tau}, {self}};
  at::_ops::geqrf_a::call(self.get(), a.get(), tau.get());
  outputs.finish();
  written_tau.finish();
  written_a.finish();
  return ok;
}
SCONCE_CATCH(self, a, tau)

// ger(Tensor self, Tensor vec2) -> Tensor
SCONCE_EXPORT Status sconce_op_ger(
    TensorRef self, TensorRef vec2, Results<at::Tensor>* results) try {
  put(results, at::_ops::ger::call(self.get(), vec2.get()));
  return ok;
}
SCONCE_CATCH(self, vec2)

// ger.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_ger_out(
    TensorRef self, TensorRef vec2, TensorMut out, Results<>*) try {
  Written written_out{"ger.out", out};
  Outputs outputs{"ger.out", {&out}, {self, vec2}};
  at::_ops::ger_out::call(self.get(), vec2.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, vec2, out)

#if SCONCE_SINCE(2, 12)
// get_device(Tensor self) -> int
SCONCE_EXPORT Status sconce_op_get_device(TensorRef self, Results<int64_t>* results) try {
  put(results, at::_ops::get_device::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)
#endif

// glu(Tensor self, int dim=-1) -> Tensor
SCONCE_EXPORT Status sconce_op_glu(TensorRef self, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::glu::call(self.get(), dim));
  return ok;
}
SCONCE_CATCH(self)

// glu.out(Tensor self, int dim=-1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_glu_out(
    TensorRef self, int64_t dim, TensorMut out, Results<>*) try {
  Written written_out{"glu.out", out};
  Outputs outputs{"glu.out", {&out}, {self}};
  at::_ops::glu_out::call(self.get(), dim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// glu_backward(Tensor grad_output, Tensor self, int dim) -> Tensor
SCONCE_EXPORT Status sconce_op_glu_backward(
    TensorRef grad_output, TensorRef input, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::glu_backward::call(grad_output.get(), input.get(), dim));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// glu_backward.grad_input(Tensor grad_output, Tensor self, int dim, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_glu_backward_grad_input(
    TensorRef grad_output, TensorRef input, int64_t dim, TensorMut grad_input, Results<>*) try {
  at::_ops::glu_backward_grad_input::call(grad_output.get(), input.get(), dim, grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

// glu_backward_jvp(Tensor grad_x, Tensor grad_glu, Tensor x, Tensor dgrad_glu, Tensor dx, int dim) -> Tensor
SCONCE_EXPORT Status sconce_op_glu_backward_jvp(
    TensorRef grad_x, TensorRef grad_glu, TensorRef x, TensorRef dgrad_glu, TensorRef dx,
    int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::glu_backward_jvp::call(
      grad_x.get(), grad_glu.get(), x.get(), dgrad_glu.get(), dx.get(), dim));
  return ok;
}
SCONCE_CATCH(grad_x, grad_glu, x, dgrad_glu, dx)

// glu_backward_jvp.out(Tensor grad_x, Tensor grad_glu, Tensor x, Tensor dgrad_glu, Tensor dx, int dim, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_glu_backward_jvp_out(
    TensorRef grad_x, TensorRef grad_glu, TensorRef x, TensorRef dgrad_glu, TensorRef dx,
    int64_t dim, TensorMut out, Results<>*) try {
  at::_ops::glu_backward_jvp_out::call(
      grad_x.get(), grad_glu.get(), x.get(), dgrad_glu.get(), dx.get(), dim, out.get());
  return ok;
}
SCONCE_CATCH(grad_x, grad_glu, x, dgrad_glu, dx, out)

// glu_jvp(Tensor glu, Tensor x, Tensor dx, int dim) -> Tensor
SCONCE_EXPORT Status sconce_op_glu_jvp(
    TensorRef glu, TensorRef x, TensorRef dx, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::glu_jvp::call(glu.get(), x.get(), dx.get(), dim));
  return ok;
}
SCONCE_CATCH(glu, x, dx)

// glu_jvp.out(Tensor glu, Tensor x, Tensor dx, int dim, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_glu_jvp_out(
    TensorRef glu, TensorRef x, TensorRef dx, int64_t dim, TensorMut out, Results<>*) try {
  at::_ops::glu_jvp_out::call(glu.get(), x.get(), dx.get(), dim, out.get());
  return ok;
}
SCONCE_CATCH(glu, x, dx, out)

// gradient.array(Tensor self, *, int[] dim, int edge_order=1) -> Tensor[]
SCONCE_EXPORT Status sconce_op_gradient_array(
    TensorRef self, Ints dim, int64_t edge_order, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::gradient_array::call(self.get(), dim.get(), edge_order));
  return ok;
}
SCONCE_CATCH(self)

// gradient.scalararray(Tensor self, *, Scalar spacing, int[] dim, int edge_order=1) -> Tensor[]
SCONCE_EXPORT Status sconce_op_gradient_scalararray(
    TensorRef self, Scalar spacing, Ints dim, int64_t edge_order,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::gradient_scalararray::call(
      self.get(), spacing.get(), dim.get(), edge_order));
  return ok;
}
SCONCE_CATCH(self)

// gradient.scalarint(Tensor self, *, Scalar? spacing=None, int? dim=None, int edge_order=1) -> Tensor[]
SCONCE_EXPORT Status sconce_op_gradient_scalarint(
    TensorRef self, Maybe<Scalar> spacing, Maybe<int64_t> dim, int64_t edge_order,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::gradient_scalarint::call(
      self.get(), spacing.get(), dim.get(), edge_order));
  return ok;
}
SCONCE_CATCH(self)

// gradient.scalarrayarray(Tensor self, *, Scalar[] spacing, int[] dim, int edge_order=1) -> Tensor[]
SCONCE_EXPORT Status sconce_op_gradient_scalarrayarray(
    TensorRef self, Scalars spacing, Ints dim, int64_t edge_order,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::gradient_scalarrayarray::call(
      self.get(), spacing.get(), dim.get(), edge_order));
  return ok;
}
SCONCE_CATCH(self)

// gradient.scalarrayint(Tensor self, *, Scalar[] spacing, int? dim=None, int edge_order=1) -> Tensor[]
SCONCE_EXPORT Status sconce_op_gradient_scalarrayint(
    TensorRef self, Scalars spacing, Maybe<int64_t> dim, int64_t edge_order,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::gradient_scalarrayint::call(
      self.get(), spacing.get(), dim.get(), edge_order));
  return ok;
}
SCONCE_CATCH(self)

// gradient.tensorarray(Tensor self, *, Tensor[] spacing, int[] dim, int edge_order=1) -> Tensor[]
SCONCE_EXPORT Status sconce_op_gradient_tensorarray(
    TensorRef self, Tensors spacing, Ints dim, int64_t edge_order,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::gradient_tensorarray::call(
      self.get(), spacing.get(), dim.get(), edge_order));
  return ok;
}
SCONCE_CATCH(self, spacing)

// gradient.tensorarrayint(Tensor self, *, Tensor[] spacing, int? dim=None, int edge_order=1) -> Tensor[]
SCONCE_EXPORT Status sconce_op_gradient_tensorarrayint(
    TensorRef self, Tensors spacing, Maybe<int64_t> dim, int64_t edge_order,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::gradient_tensorarrayint::call(
      self.get(), spacing.get(), dim.get(), edge_order));
  return ok;
}
SCONCE_CATCH(self, spacing)

// greater.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_greater_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::greater_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// greater.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_greater_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::greater_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// greater_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_greater__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"greater_.Scalar", self};
  at::_ops::greater__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// greater_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_greater__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"greater_.Tensor", self};
  at::_ops::greater__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// greater.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_greater_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"greater.Scalar_out", out};
  Outputs outputs{"greater.Scalar_out", {&out}, {self}};
  at::_ops::greater_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// greater.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_greater_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"greater.Tensor_out", out};
  Outputs outputs{"greater.Tensor_out", {&out}, {self, other}};
  at::_ops::greater_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// greater_equal.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_greater_equal_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::greater_equal_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// greater_equal.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_greater_equal_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::greater_equal_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// greater_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_greater_equal__Scalar(
    TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"greater_equal_.Scalar", self};
  at::_ops::greater_equal__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// greater_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_greater_equal__Tensor(
    TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"greater_equal_.Tensor", self};
  at::_ops::greater_equal__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// greater_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_greater_equal_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"greater_equal.Scalar_out", out};
  Outputs outputs{"greater_equal.Scalar_out", {&out}, {self}};
  at::_ops::greater_equal_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// greater_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_greater_equal_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"greater_equal.Tensor_out", out};
  Outputs outputs{"greater_equal.Tensor_out", {&out}, {self, other}};
  at::_ops::greater_equal_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// grid_sampler(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor
SCONCE_EXPORT Status sconce_op_grid_sampler(
    TensorRef self, TensorRef grid, int64_t interpolation_mode, int64_t padding_mode,
    bool align_corners, Results<at::Tensor>* results) try {
  check::sampling_grid(self.get(), grid.get(), interpolation_mode, padding_mode, align_corners);
  put(results, at::_ops::grid_sampler::call(
      self.get(), grid.get(), interpolation_mode, padding_mode, align_corners));
  return ok;
}
SCONCE_CATCH(self, grid)

// grid_sampler_2d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor
SCONCE_EXPORT Status sconce_op_grid_sampler_2d(
    TensorRef self, TensorRef grid, int64_t interpolation_mode, int64_t padding_mode,
    bool align_corners, Results<at::Tensor>* results) try {
  check::sampling_grid(self.get(), grid.get(), interpolation_mode, padding_mode, align_corners);
  put(results, at::_ops::grid_sampler_2d::call(
      self.get(), grid.get(), interpolation_mode, padding_mode, align_corners));
  return ok;
}
SCONCE_CATCH(self, grid)

// grid_sampler_2d.out(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_grid_sampler_2d_out(
    TensorRef self, TensorRef grid, int64_t interpolation_mode, int64_t padding_mode,
    bool align_corners, TensorMut out, Results<>*) try {
  check::sampling_grid(self.get(), grid.get(), interpolation_mode, padding_mode, align_corners);
  Written written_out{"grid_sampler_2d.out", out};
  Outputs outputs{"grid_sampler_2d.out", {&out}, {self, grid}};
  at::_ops::grid_sampler_2d_out::call(
      self.get(), grid.get(), interpolation_mode, padding_mode, align_corners, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, grid, out)

// grid_sampler_2d_backward(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_grid_sampler_2d_backward(
    TensorRef grad_output, TensorRef input, TensorRef grid, int64_t interpolation_mode,
    int64_t padding_mode, bool align_corners, Flags<2> output_mask,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::grid_sampler_2d_backward::call(
      grad_output.get(), input.get(), grid.get(), interpolation_mode, padding_mode, align_corners,
      output_mask.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, grid)

// grid_sampler_2d_backward.out(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op_grid_sampler_2d_backward_out(
    TensorRef grad_output, TensorRef input, TensorRef grid, int64_t interpolation_mode,
    int64_t padding_mode, bool align_corners, Flags<2> output_mask, TensorMut out0, TensorMut out1,
    Results<>*) try {
  at::_ops::grid_sampler_2d_backward_out::call(
      grad_output.get(), input.get(), grid.get(), interpolation_mode, padding_mode, align_corners,
      output_mask.get(), out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grid, out0, out1)

// _grid_sampler_2d_cpu_fallback(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor
SCONCE_EXPORT Status sconce_op__grid_sampler_2d_cpu_fallback(
    TensorRef input, TensorRef grid, int64_t interpolation_mode, int64_t padding_mode,
    bool align_corners, Results<at::Tensor>* results) try {
  put(results, at::_ops::_grid_sampler_2d_cpu_fallback::call(
      input.get(), grid.get(), interpolation_mode, padding_mode, align_corners));
  return ok;
}
SCONCE_CATCH(input, grid)

// _grid_sampler_2d_cpu_fallback.out(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__grid_sampler_2d_cpu_fallback_out(
    TensorRef input, TensorRef grid, int64_t interpolation_mode, int64_t padding_mode,
    bool align_corners, TensorMut out, Results<>*) try {
  at::_ops::_grid_sampler_2d_cpu_fallback_out::call(
      input.get(), grid.get(), interpolation_mode, padding_mode, align_corners, out.get());
  return ok;
}
SCONCE_CATCH(input, grid, out)

// _grid_sampler_2d_cpu_fallback_backward(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__grid_sampler_2d_cpu_fallback_backward(
    TensorRef grad_output, TensorRef input, TensorRef grid, int64_t interpolation_mode,
    int64_t padding_mode, bool align_corners, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_grid_sampler_2d_cpu_fallback_backward::call(
      grad_output.get(), input.get(), grid.get(), interpolation_mode, padding_mode, align_corners));
  return ok;
}
SCONCE_CATCH(grad_output, input, grid)

// grid_sampler_3d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor
SCONCE_EXPORT Status sconce_op_grid_sampler_3d(
    TensorRef self, TensorRef grid, int64_t interpolation_mode, int64_t padding_mode,
    bool align_corners, Results<at::Tensor>* results) try {
  put(results, at::_ops::grid_sampler_3d::call(
      self.get(), grid.get(), interpolation_mode, padding_mode, align_corners));
  return ok;
}
SCONCE_CATCH(self, grid)

// grid_sampler_3d.out(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_grid_sampler_3d_out(
    TensorRef self, TensorRef grid, int64_t interpolation_mode, int64_t padding_mode,
    bool align_corners, TensorMut out, Results<>*) try {
  Written written_out{"grid_sampler_3d.out", out};
  Outputs outputs{"grid_sampler_3d.out", {&out}, {self, grid}};
  at::_ops::grid_sampler_3d_out::call(
      self.get(), grid.get(), interpolation_mode, padding_mode, align_corners, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, grid, out)

// grid_sampler_3d_backward(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_grid_sampler_3d_backward(
    TensorRef grad_output, TensorRef input, TensorRef grid, int64_t interpolation_mode,
    int64_t padding_mode, bool align_corners, Flags<2> output_mask,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::grid_sampler_3d_backward::call(
      grad_output.get(), input.get(), grid.get(), interpolation_mode, padding_mode, align_corners,
      output_mask.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, grid)

// grid_sampler_3d_backward.out(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op_grid_sampler_3d_backward_out(
    TensorRef grad_output, TensorRef input, TensorRef grid, int64_t interpolation_mode,
    int64_t padding_mode, bool align_corners, Flags<2> output_mask, TensorMut out0, TensorMut out1,
    Results<>*) try {
  at::_ops::grid_sampler_3d_backward_out::call(
      grad_output.get(), input.get(), grid.get(), interpolation_mode, padding_mode, align_corners,
      output_mask.get(), out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grid, out0, out1)

// group_norm(Tensor input, int num_groups, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enabled=True) -> Tensor
SCONCE_EXPORT Status sconce_op_group_norm(
    TensorRef self, int64_t num_groups, Maybe<TensorRef> weight, Maybe<TensorRef> bias, double eps,
    bool cudnn_enabled, Results<at::Tensor>* results) try {
  put(results, at::_ops::group_norm::call(
      self.get(), num_groups, weight.get(), bias.get(), eps, cudnn_enabled));
  return ok;
}
SCONCE_CATCH(self, weight, bias)

// _grouped_mm(Tensor self, Tensor mat2, Tensor? offs=None, Tensor? bias=None, ScalarType? out_dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op__grouped_mm(
    TensorRef input, TensorRef mat2, Maybe<TensorRef> offs, Maybe<TensorRef> bias,
    Maybe<DType> out_dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::_grouped_mm::call(
      input.get(), mat2.get(), offs.get(), bias.get(), out_dtype.get()));
  return ok;
}
SCONCE_CATCH(input, mat2, offs, bias)

#if SCONCE_SINCE(2, 16)
// _grouped_mm.out(Tensor self, Tensor mat2, Tensor? offs=None, Tensor? bias=None, ScalarType? out_dtype=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__grouped_mm_out(
    TensorRef input, TensorRef mat2, Maybe<TensorRef> offs, Maybe<TensorRef> bias,
    Maybe<DType> out_dtype, TensorMut out, Results<>*) try {
  at::_ops::_grouped_mm_out::call(
      input.get(), mat2.get(), offs.get(), bias.get(), out_dtype.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, mat2, offs, bias, out)
#endif

// gru.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_gru_data(
    TensorRef self, TensorRef batch_sizes, TensorRef hx, Tensors params, bool has_biases,
    int64_t num_layers, double dropout, bool train, bool bidirectional,
    Results<at::Tensor, at::Tensor>* results) try {
  check::packed_rnn(
      3, self.get(), batch_sizes.get(), hx.get(), params.get(), has_biases, num_layers,
      bidirectional);
  put(results, at::_ops::gru_data::call(
      self.get(), batch_sizes.get(), hx.get(), params.get(), has_biases, num_layers, dropout, train,
      bidirectional));
  return ok;
}
SCONCE_CATCH(self, batch_sizes, hx, params)

// gru.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_gru_input(
    TensorRef self, TensorRef hx, Tensors params, bool has_biases, int64_t num_layers,
    double dropout, bool train, bool bidirectional, bool batch_first,
    Results<at::Tensor, at::Tensor>* results) try {
  check::rnn(
      3, self.get(), hx.get(), params.get(), has_biases, num_layers, bidirectional, batch_first);
  put(results, at::_ops::gru_input::call(
      self.get(), hx.get(), params.get(), has_biases, num_layers, dropout, train, bidirectional,
      batch_first));
  return ok;
}
SCONCE_CATCH(self, hx, params)

// gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor
SCONCE_EXPORT Status sconce_op_gru_cell(
    TensorRef self, TensorRef hx, TensorRef w_ih, TensorRef w_hh, Maybe<TensorRef> b_ih,
    Maybe<TensorRef> b_hh, Results<at::Tensor>* results) try {
  check::rnn_cell(3, hx.get(), w_ih.get(), w_hh.get());
  put(results, at::_ops::gru_cell::call(
      self.get(), hx.get(), w_ih.get(), w_hh.get(), b_ih.get(), b_hh.get()));
  return ok;
}
SCONCE_CATCH(self, hx, w_ih, w_hh, b_ih, b_hh)

// gt.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_gt_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::gt_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// gt.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_gt_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::gt_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// gt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_gt__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"gt_.Scalar", self};
  at::_ops::gt__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// gt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_gt__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"gt_.Tensor", self};
  at::_ops::gt__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// gt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_gt_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"gt.Scalar_out", out};
  Outputs outputs{"gt.Scalar_out", {&out}, {self}};
  at::_ops::gt_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// gt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_gt_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"gt.Tensor_out", out};
  Outputs outputs{"gt.Tensor_out", {&out}, {self, other}};
  at::_ops::gt_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
