// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// can_cast(ScalarType from_, ScalarType to) -> bool
SCONCE_EXPORT Status sconce_op_can_cast(DType from, DType to, Results<bool>* results) try {
  put(results, at::_ops::can_cast::call(from.get(), to.get()));
  return ok;
}
SCONCE_CATCH()

// cartesian_prod(Tensor[] tensors) -> Tensor
SCONCE_EXPORT Status sconce_op_cartesian_prod(Tensors tensors, Results<at::Tensor>* results) try {
  put(results, at::_ops::cartesian_prod::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// _cast_Byte(Tensor self, bool non_blocking=False) -> Tensor
SCONCE_EXPORT Status sconce_op__cast_Byte(
    TensorRef input, bool non_blocking, Results<at::Tensor>* results) try {
  put(results, at::_ops::_cast_Byte::call(input.get(), non_blocking));
  return ok;
}
SCONCE_CATCH(input)

// _cast_Char(Tensor self, bool non_blocking=False) -> Tensor
SCONCE_EXPORT Status sconce_op__cast_Char(
    TensorRef input, bool non_blocking, Results<at::Tensor>* results) try {
  put(results, at::_ops::_cast_Char::call(input.get(), non_blocking));
  return ok;
}
SCONCE_CATCH(input)

// _cast_Double(Tensor self, bool non_blocking=False) -> Tensor
SCONCE_EXPORT Status sconce_op__cast_Double(
    TensorRef input, bool non_blocking, Results<at::Tensor>* results) try {
  put(results, at::_ops::_cast_Double::call(input.get(), non_blocking));
  return ok;
}
SCONCE_CATCH(input)

// _cast_Float(Tensor self, bool non_blocking=False) -> Tensor
SCONCE_EXPORT Status sconce_op__cast_Float(
    TensorRef input, bool non_blocking, Results<at::Tensor>* results) try {
  put(results, at::_ops::_cast_Float::call(input.get(), non_blocking));
  return ok;
}
SCONCE_CATCH(input)

// _cast_Half(Tensor self, bool non_blocking=False) -> Tensor
SCONCE_EXPORT Status sconce_op__cast_Half(
    TensorRef input, bool non_blocking, Results<at::Tensor>* results) try {
  put(results, at::_ops::_cast_Half::call(input.get(), non_blocking));
  return ok;
}
SCONCE_CATCH(input)

// _cast_Int(Tensor self, bool non_blocking=False) -> Tensor
SCONCE_EXPORT Status sconce_op__cast_Int(
    TensorRef input, bool non_blocking, Results<at::Tensor>* results) try {
  put(results, at::_ops::_cast_Int::call(input.get(), non_blocking));
  return ok;
}
SCONCE_CATCH(input)

// _cast_Long(Tensor self, bool non_blocking=False) -> Tensor
SCONCE_EXPORT Status sconce_op__cast_Long(
    TensorRef input, bool non_blocking, Results<at::Tensor>* results) try {
  put(results, at::_ops::_cast_Long::call(input.get(), non_blocking));
  return ok;
}
SCONCE_CATCH(input)

// _cast_Short(Tensor self, bool non_blocking=False) -> Tensor
SCONCE_EXPORT Status sconce_op__cast_Short(
    TensorRef input, bool non_blocking, Results<at::Tensor>* results) try {
  put(results, at::_ops::_cast_Short::call(input.get(), non_blocking));
  return ok;
}
SCONCE_CATCH(input)

// cat(Tensor[] tensors, int dim=0) -> Tensor
SCONCE_EXPORT Status sconce_op_cat(
    Tensors tensors, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::cat::call(tensors.get(), dim));
  return ok;
}
SCONCE_CATCH(tensors)

// cat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_cat_out(
    Tensors tensors, int64_t dim, TensorMut out, Results<>*) try {
  check::quantized_cat(tensors.get(), out.get());
  check::apart(out.get(), tensors.get());
  Written written_out{"cat.out", out};
  Outputs outputs{"cat.out", {&out}, {tensors}};
  at::_ops::cat_out::call(tensors.get(), dim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(tensors, out)

// cauchy(Tensor self, float median=0, float sigma=1, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op_cauchy(
    TensorRef input, double median, double sigma, Maybe<Generator> generator,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::cauchy::call(input.get(), median, sigma, generator.get()));
  return ok;
}
SCONCE_CATCH(input)

// cauchy_(Tensor(a!) self, float median=0, float sigma=1, *, Generator? generator=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_cauchy_(
    TensorMut self, double median, double sigma, Maybe<Generator> generator, Results<>*) try {
  Written written_self{"cauchy_", self};
  at::_ops::cauchy_::call(self.get(), median, sigma, generator.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// cauchy.out(Tensor self, float median=0, float sigma=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_cauchy_out(
    TensorRef input, double median, double sigma, Maybe<Generator> generator, TensorMut out,
    Results<>*) try {
  at::_ops::cauchy_out::call(input.get(), median, sigma, generator.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// ccol_indices(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_ccol_indices(TensorRef self, Results<at::Tensor>* results) try {
  guard::copied guard_0{results};
  put(results, at::_ops::ccol_indices::call(self.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self)

// ccol_indices_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_ccol_indices_copy(
    TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::ccol_indices_copy::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// ccol_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_ccol_indices_copy_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"ccol_indices_copy.out", out};
  Outputs outputs{"ccol_indices_copy.out", {&out}, {self}};
  at::_ops::ccol_indices_copy_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// cdist(Tensor x1, Tensor x2, float p=2, int? compute_mode=None) -> Tensor
SCONCE_EXPORT Status sconce_op_cdist(
    TensorRef self, TensorRef x2, double p, Maybe<int64_t> compute_mode,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::cdist::call(self.get(), x2.get(), p, compute_mode.get()));
  return ok;
}
SCONCE_CATCH(self, x2)

// _cdist_backward(Tensor grad_output, Tensor x1, Tensor x2, float p, Tensor cdist) -> Tensor
SCONCE_EXPORT Status sconce_op__cdist_backward(
    TensorRef grad_output, TensorRef x1, TensorRef x2, double p, TensorRef cdist,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_cdist_backward::call(
      grad_output.get(), x1.get(), x2.get(), p, cdist.get()));
  return ok;
}
SCONCE_CATCH(grad_output, x1, x2, cdist)

// _cdist_backward.out(Tensor grad_output, Tensor x1, Tensor x2, float p, Tensor cdist, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__cdist_backward_out(
    TensorRef grad_output, TensorRef x1, TensorRef x2, double p, TensorRef cdist, TensorMut out,
    Results<>*) try {
  at::_ops::_cdist_backward_out::call(
      grad_output.get(), x1.get(), x2.get(), p, cdist.get(), out.get());
  return ok;
}
SCONCE_CATCH(grad_output, x1, x2, cdist, out)

// _cdist_forward(Tensor x1, Tensor x2, float p, int? compute_mode) -> Tensor
SCONCE_EXPORT Status sconce_op__cdist_forward(
    TensorRef x1, TensorRef x2, double p, Maybe<int64_t> compute_mode,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_cdist_forward::call(x1.get(), x2.get(), p, compute_mode.get()));
  return ok;
}
SCONCE_CATCH(x1, x2)

// _cdist_forward.out(Tensor x1, Tensor x2, float p, int? compute_mode, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__cdist_forward_out(
    TensorRef x1, TensorRef x2, double p, Maybe<int64_t> compute_mode, TensorMut out,
    Results<>*) try {
  at::_ops::_cdist_forward_out::call(x1.get(), x2.get(), p, compute_mode.get(), out.get());
  return ok;
}
SCONCE_CATCH(x1, x2, out)

// ceil(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_ceil(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::ceil::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// ceil_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_ceil_(TensorMut self, Results<>*) try {
  Written written_self{"ceil_", self};
  at::_ops::ceil_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// ceil.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_ceil_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"ceil.out", out};
  Outputs outputs{"ceil.out", {&out}, {self}};
  at::_ops::ceil_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// celu(Tensor self, Scalar alpha=1.0) -> Tensor
SCONCE_EXPORT Status sconce_op_celu(
    TensorRef self, Scalar alpha, Results<at::Tensor>* results) try {
  put(results, at::_ops::celu::call(self.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self)

// celu_(Tensor(a!) self, Scalar alpha=1.0) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_celu_(TensorMut self, Scalar alpha, Results<>*) try {
  Written written_self{"celu_", self};
  at::_ops::celu_::call(self.get(), alpha.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// celu.out(Tensor self, Scalar alpha=1.0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_celu_out(
    TensorRef self, Scalar alpha, TensorMut out, Results<>*) try {
  Written written_out{"celu.out", out};
  Outputs outputs{"celu.out", {&out}, {self}};
  at::_ops::celu_out::call(self.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// chain_matmul(Tensor[] matrices) -> Tensor
SCONCE_EXPORT Status sconce_op_chain_matmul(Tensors matrices, Results<at::Tensor>* results) try {
  put(results, at::_ops::chain_matmul::call(matrices.get()));
  return ok;
}
SCONCE_CATCH(matrices)

// chain_matmul.out(Tensor[] matrices, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_chain_matmul_out(Tensors matrices, TensorMut out, Results<>*) try {
  Written written_out{"chain_matmul.out", out};
  Outputs outputs{"chain_matmul.out", {&out}, {matrices}};
  at::_ops::chain_matmul_out::call(matrices.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(matrices, out)

// chalf(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor
SCONCE_EXPORT Status sconce_op_chalf(
    TensorRef self, Maybe<MemoryFormat> memory_format, Results<at::Tensor>* results) try {
  put(results, at::_ops::chalf::call(self.get(), memory_format.get()));
  return ok;
}
SCONCE_CATCH(self)

// channel_shuffle(Tensor self, SymInt groups) -> Tensor
SCONCE_EXPORT Status sconce_op_channel_shuffle(
    TensorRef self, int64_t groups, Results<at::Tensor>* results) try {
  put(results, at::_ops::channel_shuffle::call(self.get(), groups));
  return ok;
}
SCONCE_CATCH(self)

// channel_shuffle.out(Tensor self, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_channel_shuffle_out(
    TensorRef self, int64_t groups, TensorMut out, Results<>*) try {
  Written written_out{"channel_shuffle.out", out};
  Outputs outputs{"channel_shuffle.out", {&out}, {self}};
  at::_ops::channel_shuffle_out::call(self.get(), groups, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

#if SCONCE_UNTIL(2, 13)
// cholesky(Tensor self, bool upper=False) -> Tensor
SCONCE_EXPORT Status sconce_op_cholesky(
    TensorRef self, bool upper, Results<at::Tensor>* results) try {
  put(results, at::_ops::cholesky::call(self.get(), upper));
  return ok;
}
SCONCE_CATCH(self)
#endif

#if SCONCE_UNTIL(2, 13)
// cholesky.out(Tensor self, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_cholesky_out(
    TensorRef self, bool upper, TensorMut out, Results<>*) try {
  Written written_out{"cholesky.out", out};
  Outputs outputs{"cholesky.out", {&out}, {self}};
  at::_ops::cholesky_out::call(self.get(), upper, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)
#endif

// cholesky_inverse(Tensor self, bool upper=False) -> Tensor
SCONCE_EXPORT Status sconce_op_cholesky_inverse(
    TensorRef self, bool upper, Results<at::Tensor>* results) try {
  put(results, at::_ops::cholesky_inverse::call(self.get(), upper));
  return ok;
}
SCONCE_CATCH(self)

// cholesky_inverse.out(Tensor self, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_cholesky_inverse_out(
    TensorRef self, bool upper, TensorMut out, Results<>*) try {
  Written written_out{"cholesky_inverse.out", out};
  Outputs outputs{"cholesky_inverse.out", {&out}, {self}};
  at::_ops::cholesky_inverse_out::call(self.get(), upper, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// cholesky_solve(Tensor self, Tensor input2, bool upper=False) -> Tensor
SCONCE_EXPORT Status sconce_op_cholesky_solve(
    TensorRef self, TensorRef input2, bool upper, Results<at::Tensor>* results) try {
  put(results, at::_ops::cholesky_solve::call(self.get(), input2.get(), upper));
  return ok;
}
SCONCE_CATCH(self, input2)

// cholesky_solve.out(Tensor self, Tensor input2, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_cholesky_solve_out(
    TensorRef self, TensorRef input2, bool upper, TensorMut out, Results<>*) try {
  Written written_out{"cholesky_solve.out", out};
  Outputs outputs{"cholesky_solve.out", {&out}, {self, input2}};
  at::_ops::cholesky_solve_out::call(self.get(), input2.get(), upper, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, input2, out)

// _cholesky_solve_helper(Tensor self, Tensor A, bool upper) -> Tensor
SCONCE_EXPORT Status sconce_op__cholesky_solve_helper(
    TensorRef input, TensorRef a, bool upper, Results<at::Tensor>* results) try {
  put(results, at::_ops::_cholesky_solve_helper::call(input.get(), a.get(), upper));
  return ok;
}
SCONCE_CATCH(input, a)

// _cholesky_solve_helper.out(Tensor self, Tensor A, bool upper, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__cholesky_solve_helper_out(
    TensorRef input, TensorRef a, bool upper, TensorMut out, Results<>*) try {
  at::_ops::_cholesky_solve_helper_out::call(input.get(), a.get(), upper, out.get());
  return ok;
}
SCONCE_CATCH(input, a, out)

// choose_qparams_optimized(Tensor input, int numel, int n_bins, float ratio, int bit_width) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_choose_qparams_optimized(
    TensorRef input, int64_t numel, int64_t n_bins, double ratio, int64_t bit_width,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::choose_qparams_optimized::call(
      input.get(), numel, n_bins, ratio, bit_width));
  return ok;
}
SCONCE_CATCH(input)

// _choose_qparams_per_tensor(Tensor self, bool reduce_range=False) -> (float, int)
SCONCE_EXPORT Status sconce_op__choose_qparams_per_tensor(
    TensorRef input, bool reduce_range, Results<double, int64_t>* results) try {
  put(results, at::_ops::_choose_qparams_per_tensor::call(input.get(), reduce_range));
  return ok;
}
SCONCE_CATCH(input)

// chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]
SCONCE_EXPORT Status sconce_op_chunk(
    TensorRef self, int64_t chunks, int64_t dim, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::chunk::call(self.get(), chunks, dim));
  return ok;
}
SCONCE_CATCH(self)

// _chunk_cat(Tensor[] tensors, int dim, int num_chunks) -> Tensor
SCONCE_EXPORT Status sconce_op__chunk_cat(
    Tensors tensors, int64_t dim, int64_t num_chunks, Results<at::Tensor>* results) try {
  put(results, at::_ops::_chunk_cat::call(tensors.get(), dim, num_chunks));
  return ok;
}
SCONCE_CATCH(tensors)

// _chunk_cat.out(Tensor[] tensors, int dim, int num_chunks, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__chunk_cat_out(
    Tensors tensors, int64_t dim, int64_t num_chunks, TensorMut out, Results<>*) try {
  at::_ops::_chunk_cat_out::call(tensors.get(), dim, num_chunks, out.get());
  return ok;
}
SCONCE_CATCH(tensors, out)

// clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor
SCONCE_EXPORT Status sconce_op_clamp(
    TensorRef self, Maybe<Scalar> min, Maybe<Scalar> max, Results<at::Tensor>* results) try {
  put(results, at::_ops::clamp::call(self.get(), min.get(), max.get()));
  return ok;
}
SCONCE_CATCH(self)

// clamp.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor
SCONCE_EXPORT Status sconce_op_clamp_Tensor(
    TensorRef self, Maybe<TensorRef> min, Maybe<TensorRef> max, Results<at::Tensor>* results) try {
  put(results, at::_ops::clamp_Tensor::call(self.get(), min.get(), max.get()));
  return ok;
}
SCONCE_CATCH(self, min, max)

// clamp_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_clamp_(
    TensorMut self, Maybe<Scalar> min, Maybe<Scalar> max, Results<>*) try {
  Written written_self{"clamp_", self};
  at::_ops::clamp_::call(self.get(), min.get(), max.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// clamp_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_clamp__Tensor(
    TensorMut self, Maybe<TensorRef> min, Maybe<TensorRef> max, Results<>*) try {
  Written written_self{"clamp_.Tensor", self};
  at::_ops::clamp__Tensor::call(self.get(), min.get(), max.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, min, max)

// clamp.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_clamp_Tensor_out(
    TensorRef self, Maybe<TensorRef> min, Maybe<TensorRef> max, TensorMut out, Results<>*) try {
  Written written_out{"clamp.Tensor_out", out};
  Outputs outputs{"clamp.Tensor_out", {&out}, {self, min, max}};
  at::_ops::clamp_Tensor_out::call(self.get(), min.get(), max.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, min, max, out)

// clamp.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_clamp_out(
    TensorRef self, Maybe<Scalar> min, Maybe<Scalar> max, TensorMut out, Results<>*) try {
  Written written_out{"clamp.out", out};
  Outputs outputs{"clamp.out", {&out}, {self}};
  at::_ops::clamp_out::call(self.get(), min.get(), max.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// clamp_max(Tensor self, Scalar max) -> Tensor
SCONCE_EXPORT Status sconce_op_clamp_max(
    TensorRef self, Scalar max, Results<at::Tensor>* results) try {
  put(results, at::_ops::clamp_max::call(self.get(), max.get()));
  return ok;
}
SCONCE_CATCH(self)

// clamp_max.Tensor(Tensor self, Tensor max) -> Tensor
SCONCE_EXPORT Status sconce_op_clamp_max_Tensor(
    TensorRef self, TensorRef max, Results<at::Tensor>* results) try {
  put(results, at::_ops::clamp_max_Tensor::call(self.get(), max.get()));
  return ok;
}
SCONCE_CATCH(self, max)

// clamp_max_(Tensor(a!) self, Scalar max) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_clamp_max_(TensorMut self, Scalar max, Results<>*) try {
  Written written_self{"clamp_max_", self};
  at::_ops::clamp_max_::call(self.get(), max.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// clamp_max_.Tensor(Tensor(a!) self, Tensor max) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_clamp_max__Tensor(TensorMut self, TensorRef max, Results<>*) try {
  Written written_self{"clamp_max_.Tensor", self};
  at::_ops::clamp_max__Tensor::call(self.get(), max.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, max)

// clamp_max.Tensor_out(Tensor self, Tensor max, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_clamp_max_Tensor_out(
    TensorRef self, TensorRef max, TensorMut out, Results<>*) try {
  Written written_out{"clamp_max.Tensor_out", out};
  Outputs outputs{"clamp_max.Tensor_out", {&out}, {self, max}};
  at::_ops::clamp_max_Tensor_out::call(self.get(), max.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, max, out)

// clamp_max.out(Tensor self, Scalar max, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_clamp_max_out(
    TensorRef self, Scalar max, TensorMut out, Results<>*) try {
  Written written_out{"clamp_max.out", out};
  Outputs outputs{"clamp_max.out", {&out}, {self}};
  at::_ops::clamp_max_out::call(self.get(), max.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// clamp_min(Tensor self, Scalar min) -> Tensor
SCONCE_EXPORT Status sconce_op_clamp_min(
    TensorRef self, Scalar min, Results<at::Tensor>* results) try {
  put(results, at::_ops::clamp_min::call(self.get(), min.get()));
  return ok;
}
SCONCE_CATCH(self)

// clamp_min.Tensor(Tensor self, Tensor min) -> Tensor
SCONCE_EXPORT Status sconce_op_clamp_min_Tensor(
    TensorRef self, TensorRef min, Results<at::Tensor>* results) try {
  put(results, at::_ops::clamp_min_Tensor::call(self.get(), min.get()));
  return ok;
}
SCONCE_CATCH(self, min)

// clamp_min_(Tensor(a!) self, Scalar min) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_clamp_min_(TensorMut self, Scalar min, Results<>*) try {
  Written written_self{"clamp_min_", self};
  at::_ops::clamp_min_::call(self.get(), min.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// clamp_min_.Tensor(Tensor(a!) self, Tensor min) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_clamp_min__Tensor(TensorMut self, TensorRef min, Results<>*) try {
  Written written_self{"clamp_min_.Tensor", self};
  at::_ops::clamp_min__Tensor::call(self.get(), min.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, min)

// clamp_min.Tensor_out(Tensor self, Tensor min, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_clamp_min_Tensor_out(
    TensorRef self, TensorRef min, TensorMut out, Results<>*) try {
  Written written_out{"clamp_min.Tensor_out", out};
  Outputs outputs{"clamp_min.Tensor_out", {&out}, {self, min}};
  at::_ops::clamp_min_Tensor_out::call(self.get(), min.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, min, out)

// clamp_min.out(Tensor self, Scalar min, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_clamp_min_out(
    TensorRef self, Scalar min, TensorMut out, Results<>*) try {
  Written written_out{"clamp_min.out", out};
  Outputs outputs{"clamp_min.out", {&out}, {self}};
  at::_ops::clamp_min_out::call(self.get(), min.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// clip(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor
SCONCE_EXPORT Status sconce_op_clip(
    TensorRef self, Maybe<Scalar> min, Maybe<Scalar> max, Results<at::Tensor>* results) try {
  put(results, at::_ops::clip::call(self.get(), min.get(), max.get()));
  return ok;
}
SCONCE_CATCH(self)

// clip.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor
SCONCE_EXPORT Status sconce_op_clip_Tensor(
    TensorRef self, Maybe<TensorRef> min, Maybe<TensorRef> max, Results<at::Tensor>* results) try {
  put(results, at::_ops::clip_Tensor::call(self.get(), min.get(), max.get()));
  return ok;
}
SCONCE_CATCH(self, min, max)

// clip_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_clip_(
    TensorMut self, Maybe<Scalar> min, Maybe<Scalar> max, Results<>*) try {
  Written written_self{"clip_", self};
  at::_ops::clip_::call(self.get(), min.get(), max.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// clip_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_clip__Tensor(
    TensorMut self, Maybe<TensorRef> min, Maybe<TensorRef> max, Results<>*) try {
  Written written_self{"clip_.Tensor", self};
  at::_ops::clip__Tensor::call(self.get(), min.get(), max.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, min, max)

// clip.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_clip_Tensor_out(
    TensorRef self, Maybe<TensorRef> min, Maybe<TensorRef> max, TensorMut out, Results<>*) try {
  Written written_out{"clip.Tensor_out", out};
  Outputs outputs{"clip.Tensor_out", {&out}, {self, min, max}};
  at::_ops::clip_Tensor_out::call(self.get(), min.get(), max.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, min, max, out)

// clip.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_clip_out(
    TensorRef self, Maybe<Scalar> min, Maybe<Scalar> max, TensorMut out, Results<>*) try {
  Written written_out{"clip.out", out};
  Outputs outputs{"clip.out", {&out}, {self}};
  at::_ops::clip_out::call(self.get(), min.get(), max.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor
SCONCE_EXPORT Status sconce_op_clone(
    TensorRef self, Maybe<MemoryFormat> memory_format, Results<at::Tensor>* results) try {
  put(results, at::_ops::clone::call(self.get(), memory_format.get()));
  return ok;
}
SCONCE_CATCH(self)

// clone.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_clone_out(
    TensorRef self, Maybe<MemoryFormat> memory_format, TensorMut out, Results<>*) try {
  Written written_out{"clone.out", out};
  Outputs outputs{"clone.out", {&out}, {self}};
  at::_ops::clone_out::call(self.get(), memory_format.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
