// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// unbind.int(Tensor(a -> *) self, int dim=0) -> Tensor(a)[]
SCONCE_EXPORT Status sconce_op_unbind_int(
    TensorRef self, int64_t dim, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::unbind_int::call(self.get(), dim));
  return ok;
}
SCONCE_CATCH(self)

// unbind_copy.int(Tensor self, int dim=0) -> Tensor[]
SCONCE_EXPORT Status sconce_op_unbind_copy_int(
    TensorRef self, int64_t dim, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::unbind_copy_int::call(self.get(), dim));
  return ok;
}
SCONCE_CATCH(self)

// unbind_copy.int_out(Tensor self, int dim=0, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op_unbind_copy_int_out(
    TensorRef self, int64_t dim, Tensors out, Results<>*) try {
  WrittenList written_out{"unbind_copy.int_out", out};
  at::_ops::unbind_copy_int_out::call(self.get(), dim, out.get());
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// unflatten.int(Tensor(a) self, int dim, SymInt[] sizes) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_unflatten_int(
    TensorRef self, int64_t dim, Ints sizes, Results<at::Tensor>* results) try {
  put(results, at::_ops::unflatten_int::call(self.get(), dim, symbolic(sizes)));
  return ok;
}
SCONCE_CATCH(self)

// unflatten_dense_tensors(Tensor flat, Tensor[] tensors) -> Tensor[]
SCONCE_EXPORT Status sconce_op_unflatten_dense_tensors(
    TensorRef self, Tensors tensors, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::unflatten_dense_tensors::call(self.get(), tensors.get()));
  return ok;
}
SCONCE_CATCH(self, tensors)

// unfold(Tensor(a) self, int dimension, int size, int step) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_unfold(
    TensorRef self, int64_t dimension, int64_t size, int64_t step,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::unfold::call(self.get(), dimension, size, step));
  return ok;
}
SCONCE_CATCH(self)

// unfold_backward(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step) -> Tensor
SCONCE_EXPORT Status sconce_op_unfold_backward(
    TensorRef grad_in, Ints input_sizes, int64_t dim, int64_t size, int64_t step,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::unfold_backward::call(
      grad_in.get(), symbolic(input_sizes), dim, size, step));
  return ok;
}
SCONCE_CATCH(grad_in)

// unfold_backward.out(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_unfold_backward_out(
    TensorRef grad_in, Ints input_sizes, int64_t dim, int64_t size, int64_t step, TensorMut out,
    Results<>*) try {
  at::_ops::unfold_backward_out::call(
      grad_in.get(), symbolic(input_sizes), dim, size, step, out.get());
  return ok;
}
SCONCE_CATCH(grad_in, out)

// unfold_copy(Tensor self, int dimension, int size, int step) -> Tensor
SCONCE_EXPORT Status sconce_op_unfold_copy(
    TensorRef self, int64_t dimension, int64_t size, int64_t step,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::unfold_copy::call(self.get(), dimension, size, step));
  return ok;
}
SCONCE_CATCH(self)

// unfold_copy.out(Tensor self, int dimension, int size, int step, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_unfold_copy_out(
    TensorRef self, int64_t dimension, int64_t size, int64_t step, TensorMut out, Results<>*) try {
  Written written_out{"unfold_copy.out", out};
  Outputs outputs{"unfold_copy.out", {&out}, {self}};
  at::_ops::unfold_copy_out::call(self.get(), dimension, size, step, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// uniform(Tensor self, float from=0, float to=1, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op_uniform(
    TensorRef input, double from, double to, Maybe<Generator> generator,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::uniform::call(input.get(), from, to, generator.get()));
  return ok;
}
SCONCE_CATCH(input)

// uniform_(Tensor(a!) self, float from=0, float to=1, *, Generator? generator=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_uniform_(
    TensorMut self, double from, double to, Maybe<Generator> generator, Results<>*) try {
  Written written_self{"uniform_", self};
  at::_ops::uniform_::call(self.get(), from, to, generator.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// uniform.out(Tensor self, float from=0, float to=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_uniform_out(
    TensorRef input, double from, double to, Maybe<Generator> generator, TensorMut out,
    Results<>*) try {
  at::_ops::uniform_out::call(input.get(), from, to, generator.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _unique(Tensor self, bool sorted=True, bool return_inverse=False) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__unique(
    TensorRef input, bool sorted, bool return_inverse,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_unique::call(input.get(), sorted, return_inverse));
  return ok;
}
SCONCE_CATCH(input)

// _unique.out(Tensor self, bool sorted=True, bool return_inverse=False, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op__unique_out(
    TensorRef input, bool sorted, bool return_inverse, TensorMut out0, TensorMut out1,
    Results<>*) try {
  at::_ops::_unique_out::call(input.get(), sorted, return_inverse, out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(input, out0, out1)

// _unique2(Tensor self, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__unique2(
    TensorRef input, bool sorted, bool return_inverse, bool return_counts,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_unique2::call(input.get(), sorted, return_inverse, return_counts));
  return ok;
}
SCONCE_CATCH(input)

// _unique2.out(Tensor self, bool sorted=True, bool return_inverse=False, bool return_counts=False, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT Status sconce_op__unique2_out(
    TensorRef input, bool sorted, bool return_inverse, bool return_counts, TensorMut out0,
    TensorMut out1, TensorMut out2, Results<>*) try {
  at::_ops::_unique2_out::call(
      input.get(), sorted, return_inverse, return_counts, out0.get(), out1.get(), out2.get());
  return ok;
}
SCONCE_CATCH(input, out0, out1, out2)

// unique_consecutive(Tensor self, bool return_inverse=False, bool return_counts=False, int? dim=None) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_unique_consecutive(
    TensorRef self, bool return_inverse, bool return_counts, Maybe<int64_t> dim,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::unique_consecutive::call(
      self.get(), return_inverse, return_counts, dim.get()));
  return ok;
}
SCONCE_CATCH(self)

// unique_consecutive.out(Tensor self, bool return_inverse=False, bool return_counts=False, int? dim=None, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT Status sconce_op_unique_consecutive_out(
    TensorRef self, bool return_inverse, bool return_counts, Maybe<int64_t> dim, TensorMut out0,
    TensorMut out1, TensorMut out2, Results<>*) try {
  Written written_out0{"unique_consecutive.out", out0};
  Written written_out1{"unique_consecutive.out", out1};
  Written written_out2{"unique_consecutive.out", out2};
  Outputs outputs{"unique_consecutive.out", {&out0, &out1, &out2}, {self}};
  at::_ops::unique_consecutive_out::call(
      self.get(), return_inverse, return_counts, dim.get(), out0.get(), out1.get(), out2.get());
  outputs.finish();
  written_out2.finish();
  written_out1.finish();
  written_out0.finish();
  return ok;
}
SCONCE_CATCH(self, out0, out1, out2)

// unique_dim(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_unique_dim(
    TensorRef self, int64_t dim, bool sorted, bool return_inverse, bool return_counts,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::unique_dim::call(self.get(), dim, sorted, return_inverse, return_counts));
  return ok;
}
SCONCE_CATCH(self)

// unique_dim.out(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool return_counts=False, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT Status sconce_op_unique_dim_out(
    TensorRef self, int64_t dim, bool sorted, bool return_inverse, bool return_counts,
    TensorMut out0, TensorMut out1, TensorMut out2, Results<>*) try {
  Written written_out0{"unique_dim.out", out0};
  Written written_out1{"unique_dim.out", out1};
  Written written_out2{"unique_dim.out", out2};
  Outputs outputs{"unique_dim.out", {&out0, &out1, &out2}, {self}};
  at::_ops::unique_dim_out::call(
      self.get(), dim, sorted, return_inverse, return_counts, out0.get(), out1.get(), out2.get());
  outputs.finish();
  written_out2.finish();
  written_out1.finish();
  written_out0.finish();
  return ok;
}
SCONCE_CATCH(self, out0, out1, out2)

// unique_dim_consecutive(Tensor self, int dim, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_unique_dim_consecutive(
    TensorRef self, int64_t dim, bool return_inverse, bool return_counts,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::unique_dim_consecutive::call(
      self.get(), dim, return_inverse, return_counts));
  return ok;
}
SCONCE_CATCH(self)

// unique_dim_consecutive.out(Tensor self, int dim, bool return_inverse=False, bool return_counts=False, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT Status sconce_op_unique_dim_consecutive_out(
    TensorRef self, int64_t dim, bool return_inverse, bool return_counts, TensorMut out0,
    TensorMut out1, TensorMut out2, Results<>*) try {
  Written written_out0{"unique_dim_consecutive.out", out0};
  Written written_out1{"unique_dim_consecutive.out", out1};
  Written written_out2{"unique_dim_consecutive.out", out2};
  Outputs outputs{"unique_dim_consecutive.out", {&out0, &out1, &out2}, {self}};
  at::_ops::unique_dim_consecutive_out::call(
      self.get(), dim, return_inverse, return_counts, out0.get(), out1.get(), out2.get());
  outputs.finish();
  written_out2.finish();
  written_out1.finish();
  written_out0.finish();
  return ok;
}
SCONCE_CATCH(self, out0, out1, out2)

// _unpack_dual(Tensor(a) dual, int level) -> (Tensor(a) primal, Tensor tangent)
SCONCE_EXPORT Status sconce_op__unpack_dual(
    TensorRef dual, int64_t level, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_unpack_dual::call(dual.get(), level));
  return ok;
}
SCONCE_CATCH(dual)

// unsafe_chunk(Tensor self, int chunks, int dim=0) -> Tensor[]
SCONCE_EXPORT Status sconce_op_unsafe_chunk(
    TensorRef input, int64_t chunks, int64_t dim, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::unsafe_chunk::call(input.get(), chunks, dim));
  return ok;
}
SCONCE_CATCH(input)

// _unsafe_index.Tensor(Tensor self, Tensor?[] indices) -> Tensor
SCONCE_EXPORT Status sconce_op__unsafe_index_Tensor(
    TensorRef input, OptionalTensors indices, Results<at::Tensor>* results) try {
  put(results, at::_ops::_unsafe_index_Tensor::call(input.get(), indices.get()));
  return ok;
}
SCONCE_CATCH(input, indices)

// _unsafe_index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor
SCONCE_EXPORT Status sconce_op__unsafe_index_put(
    TensorRef input, OptionalTensors indices, TensorRef values, bool accumulate,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_unsafe_index_put::call(
      input.get(), indices.get(), values.get(), accumulate));
  return ok;
}
SCONCE_CATCH(input, indices, values)

// _unsafe_masked_index(Tensor self, Tensor mask, Tensor?[] indices, Scalar fill) -> Tensor
SCONCE_EXPORT Status sconce_op__unsafe_masked_index(
    TensorRef input, TensorRef mask, OptionalTensors indices, Scalar fill,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_unsafe_masked_index::call(
      input.get(), mask.get(), indices.get(), fill.get()));
  return ok;
}
SCONCE_CATCH(input, mask, indices)

// _unsafe_masked_index_put_accumulate(Tensor self, Tensor mask, Tensor?[] indices, Tensor values) -> Tensor
SCONCE_EXPORT Status sconce_op__unsafe_masked_index_put_accumulate(
    TensorRef input, TensorRef mask, OptionalTensors indices, TensorRef values,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_unsafe_masked_index_put_accumulate::call(
      input.get(), mask.get(), indices.get(), values.get()));
  return ok;
}
SCONCE_CATCH(input, mask, indices, values)

// unsafe_split.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]
SCONCE_EXPORT Status sconce_op_unsafe_split_Tensor(
    TensorRef input, int64_t split_size, int64_t dim,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::unsafe_split_Tensor::call(input.get(), split_size, dim));
  return ok;
}
SCONCE_CATCH(input)

// unsafe_split.Tensor_out(Tensor self, SymInt split_size, int dim=0, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op_unsafe_split_Tensor_out(
    TensorRef input, int64_t split_size, int64_t dim, Tensors out, Results<>*) try {
  at::_ops::unsafe_split_Tensor_out::call(input.get(), split_size, dim, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// unsafe_split_with_sizes(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]
SCONCE_EXPORT Status sconce_op_unsafe_split_with_sizes(
    TensorRef input, Ints split_sizes, int64_t dim, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::unsafe_split_with_sizes::call(input.get(), symbolic(split_sizes), dim));
  return ok;
}
SCONCE_CATCH(input)

// unsafe_split_with_sizes.out(Tensor self, SymInt[] split_sizes, int dim=0, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op_unsafe_split_with_sizes_out(
    TensorRef input, Ints split_sizes, int64_t dim, Tensors out, Results<>*) try {
  at::_ops::unsafe_split_with_sizes_out::call(input.get(), symbolic(split_sizes), dim, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _unsafe_view(Tensor self, SymInt[] size) -> Tensor
SCONCE_EXPORT Status sconce_op__unsafe_view(
    TensorRef input, Ints size, Results<at::Tensor>* results) try {
  put(results, at::_ops::_unsafe_view::call(input.get(), symbolic(size)));
  return ok;
}
SCONCE_CATCH(input)

// _unsafe_view.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__unsafe_view_out(
    TensorRef input, Ints size, TensorMut out, Results<>*) try {
  at::_ops::_unsafe_view_out::call(input.get(), symbolic(size), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// unsqueeze(Tensor(a) self, int dim) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_unsqueeze(
    TensorRef self, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::unsqueeze::call(self.get(), dim));
  return ok;
}
SCONCE_CATCH(self)

// unsqueeze_(Tensor(a!) self, int dim) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_unsqueeze_(TensorMut self, int64_t dim, Results<>*) try {
  Written written_self{"unsqueeze_", self};
  at::_ops::unsqueeze_::call(self.get(), dim);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// unsqueeze_copy(Tensor self, int dim) -> Tensor
SCONCE_EXPORT Status sconce_op_unsqueeze_copy(
    TensorRef self, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::unsqueeze_copy::call(self.get(), dim));
  return ok;
}
SCONCE_CATCH(self)

// unsqueeze_copy.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_unsqueeze_copy_out(
    TensorRef self, int64_t dim, TensorMut out, Results<>*) try {
  Written written_out{"unsqueeze_copy.out", out};
  Outputs outputs{"unsqueeze_copy.out", {&out}, {self}};
  at::_ops::unsqueeze_copy_out::call(self.get(), dim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// upsample_bicubic2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT Status sconce_op_upsample_bicubic2d(
    TensorRef self, Ints output_size, bool align_corners, Maybe<double> scales_h,
    Maybe<double> scales_w, Results<at::Tensor>* results) try {
  check::scale(scales_h.get());
  check::scale(scales_w.get());
  put(results, at::_ops::upsample_bicubic2d::call(
      self.get(), symbolic(output_size), align_corners, scales_h.get(), scales_w.get()));
  return ok;
}
SCONCE_CATCH(self)

// upsample_bicubic2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
SCONCE_EXPORT Status sconce_op_upsample_bicubic2d_vec(
    TensorRef self, Maybe<Ints> output_size, bool align_corners, Maybe<Floats> scale_factors,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::upsample_bicubic2d_vec::call(
      self.get(), symbolic(output_size), align_corners, scale_factors.get()));
  return ok;
}
SCONCE_CATCH(self)

// upsample_bicubic2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_upsample_bicubic2d_out(
    TensorRef self, Ints output_size, bool align_corners, Maybe<double> scales_h,
    Maybe<double> scales_w, TensorMut out, Results<>*) try {
  check::scale(scales_h.get());
  check::scale(scales_w.get());
  Written written_out{"upsample_bicubic2d.out", out};
  Outputs outputs{"upsample_bicubic2d.out", {&out}, {self}};
  at::_ops::upsample_bicubic2d_out::call(
      self.get(), symbolic(output_size), align_corners, scales_h.get(), scales_w.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _upsample_bicubic2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT Status sconce_op__upsample_bicubic2d_aa(
    TensorRef input, Ints output_size, bool align_corners, Maybe<double> scales_h,
    Maybe<double> scales_w, Results<at::Tensor>* results) try {
  put(results, at::_ops::_upsample_bicubic2d_aa::call(
      input.get(), symbolic(output_size), align_corners, scales_h.get(), scales_w.get()));
  return ok;
}
SCONCE_CATCH(input)

// _upsample_bicubic2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
SCONCE_EXPORT Status sconce_op__upsample_bicubic2d_aa_vec(
    TensorRef input, Maybe<Ints> output_size, bool align_corners, Maybe<Floats> scale_factors,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_upsample_bicubic2d_aa_vec::call(
      input.get(), symbolic(output_size), align_corners, scale_factors.get()));
  return ok;
}
SCONCE_CATCH(input)

// _upsample_bicubic2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__upsample_bicubic2d_aa_out(
    TensorRef input, Ints output_size, bool align_corners, Maybe<double> scales_h,
    Maybe<double> scales_w, TensorMut out, Results<>*) try {
  at::_ops::_upsample_bicubic2d_aa_out::call(
      input.get(), symbolic(output_size), align_corners, scales_h.get(), scales_w.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _upsample_bicubic2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT Status sconce_op__upsample_bicubic2d_aa_backward(
    TensorRef grad_output, Ints output_size, Ints input_size, bool align_corners,
    Maybe<double> scales_h, Maybe<double> scales_w, Results<at::Tensor>* results) try {
  put(results, at::_ops::_upsample_bicubic2d_aa_backward::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), align_corners, scales_h.get(),
      scales_w.get()));
  return ok;
}
SCONCE_CATCH(grad_output)

// _upsample_bicubic2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__upsample_bicubic2d_aa_backward_grad_input(
    TensorRef grad_output, Ints output_size, Ints input_size, bool align_corners,
    Maybe<double> scales_h, Maybe<double> scales_w, TensorMut grad_input, Results<>*) try {
  at::_ops::_upsample_bicubic2d_aa_backward_grad_input::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), align_corners, scales_h.get(),
      scales_w.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, grad_input)

// upsample_bicubic2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT Status sconce_op_upsample_bicubic2d_backward(
    TensorRef grad_output, Ints output_size, Ints input_size, bool align_corners,
    Maybe<double> scales_h, Maybe<double> scales_w, Results<at::Tensor>* results) try {
  put(results, at::_ops::upsample_bicubic2d_backward::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), align_corners, scales_h.get(),
      scales_w.get()));
  return ok;
}
SCONCE_CATCH(grad_output)

// upsample_bicubic2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_upsample_bicubic2d_backward_grad_input(
    TensorRef grad_output, Ints output_size, Ints input_size, bool align_corners,
    Maybe<double> scales_h, Maybe<double> scales_w, TensorMut grad_input, Results<>*) try {
  at::_ops::upsample_bicubic2d_backward_grad_input::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), align_corners, scales_h.get(),
      scales_w.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, grad_input)

// upsample_bilinear2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT Status sconce_op_upsample_bilinear2d(
    TensorRef self, Ints output_size, bool align_corners, Maybe<double> scales_h,
    Maybe<double> scales_w, Results<at::Tensor>* results) try {
  check::scale(scales_h.get());
  check::scale(scales_w.get());
  put(results, at::_ops::upsample_bilinear2d::call(
      self.get(), symbolic(output_size), align_corners, scales_h.get(), scales_w.get()));
  return ok;
}
SCONCE_CATCH(self)

// upsample_bilinear2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
SCONCE_EXPORT Status sconce_op_upsample_bilinear2d_vec(
    TensorRef self, Maybe<Ints> output_size, bool align_corners, Maybe<Floats> scale_factors,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::upsample_bilinear2d_vec::call(
      self.get(), symbolic(output_size), align_corners, scale_factors.get()));
  return ok;
}
SCONCE_CATCH(self)

// upsample_bilinear2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_upsample_bilinear2d_out(
    TensorRef self, Ints output_size, bool align_corners, Maybe<double> scales_h,
    Maybe<double> scales_w, TensorMut out, Results<>*) try {
  check::scale(scales_h.get());
  check::scale(scales_w.get());
  Written written_out{"upsample_bilinear2d.out", out};
  Outputs outputs{"upsample_bilinear2d.out", {&out}, {self}};
  at::_ops::upsample_bilinear2d_out::call(
      self.get(), symbolic(output_size), align_corners, scales_h.get(), scales_w.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// upsample_bilinear2d.vec_out(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_upsample_bilinear2d_vec_out(
    TensorRef self, Maybe<Ints> output_size, bool align_corners, Maybe<Floats> scale_factors,
    TensorMut out, Results<>*) try {
  Written written_out{"upsample_bilinear2d.vec_out", out};
  Outputs outputs{"upsample_bilinear2d.vec_out", {&out}, {self}};
  at::_ops::upsample_bilinear2d_vec_out::call(
      self.get(), symbolic(output_size), align_corners, scale_factors.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _upsample_bilinear2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT Status sconce_op__upsample_bilinear2d_aa(
    TensorRef input, Ints output_size, bool align_corners, Maybe<double> scales_h,
    Maybe<double> scales_w, Results<at::Tensor>* results) try {
  put(results, at::_ops::_upsample_bilinear2d_aa::call(
      input.get(), symbolic(output_size), align_corners, scales_h.get(), scales_w.get()));
  return ok;
}
SCONCE_CATCH(input)

// _upsample_bilinear2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
SCONCE_EXPORT Status sconce_op__upsample_bilinear2d_aa_vec(
    TensorRef input, Maybe<Ints> output_size, bool align_corners, Maybe<Floats> scale_factors,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_upsample_bilinear2d_aa_vec::call(
      input.get(), symbolic(output_size), align_corners, scale_factors.get()));
  return ok;
}
SCONCE_CATCH(input)

// _upsample_bilinear2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__upsample_bilinear2d_aa_out(
    TensorRef input, Ints output_size, bool align_corners, Maybe<double> scales_h,
    Maybe<double> scales_w, TensorMut out, Results<>*) try {
  at::_ops::_upsample_bilinear2d_aa_out::call(
      input.get(), symbolic(output_size), align_corners, scales_h.get(), scales_w.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _upsample_bilinear2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT Status sconce_op__upsample_bilinear2d_aa_backward(
    TensorRef grad_output, Ints output_size, Ints input_size, bool align_corners,
    Maybe<double> scales_h, Maybe<double> scales_w, Results<at::Tensor>* results) try {
  put(results, at::_ops::_upsample_bilinear2d_aa_backward::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), align_corners, scales_h.get(),
      scales_w.get()));
  return ok;
}
SCONCE_CATCH(grad_output)

// _upsample_bilinear2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__upsample_bilinear2d_aa_backward_grad_input(
    TensorRef grad_output, Ints output_size, Ints input_size, bool align_corners,
    Maybe<double> scales_h, Maybe<double> scales_w, TensorMut grad_input, Results<>*) try {
  at::_ops::_upsample_bilinear2d_aa_backward_grad_input::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), align_corners, scales_h.get(),
      scales_w.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, grad_input)

// upsample_bilinear2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT Status sconce_op_upsample_bilinear2d_backward(
    TensorRef grad_output, Ints output_size, Ints input_size, bool align_corners,
    Maybe<double> scales_h, Maybe<double> scales_w, Results<at::Tensor>* results) try {
  put(results, at::_ops::upsample_bilinear2d_backward::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), align_corners, scales_h.get(),
      scales_w.get()));
  return ok;
}
SCONCE_CATCH(grad_output)

// upsample_bilinear2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_upsample_bilinear2d_backward_grad_input(
    TensorRef grad_output, Ints output_size, Ints input_size, bool align_corners,
    Maybe<double> scales_h, Maybe<double> scales_w, TensorMut grad_input, Results<>*) try {
  at::_ops::upsample_bilinear2d_backward_grad_input::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), align_corners, scales_h.get(),
      scales_w.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, grad_input)

#if SCONCE_SINCE(2, 16)
// _upsample_inter_area2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT Status sconce_op__upsample_inter_area2d(
    TensorRef input, Ints output_size, Maybe<double> scales_h, Maybe<double> scales_w,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_upsample_inter_area2d::call(
      input.get(), symbolic(output_size), scales_h.get(), scales_w.get()));
  return ok;
}
SCONCE_CATCH(input)
#endif

#if SCONCE_SINCE(2, 16)
// _upsample_inter_area2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
SCONCE_EXPORT Status sconce_op__upsample_inter_area2d_vec(
    TensorRef input, Maybe<Ints> output_size, Maybe<Floats> scale_factors,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_upsample_inter_area2d_vec::call(
      input.get(), symbolic(output_size), scale_factors.get()));
  return ok;
}
SCONCE_CATCH(input)
#endif

#if SCONCE_SINCE(2, 16)
// _upsample_inter_area2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__upsample_inter_area2d_out(
    TensorRef input, Ints output_size, Maybe<double> scales_h, Maybe<double> scales_w,
    TensorMut out, Results<>*) try {
  at::_ops::_upsample_inter_area2d_out::call(
      input.get(), symbolic(output_size), scales_h.get(), scales_w.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)
#endif

#if SCONCE_SINCE(2, 12)
// _upsample_lanczos2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT Status sconce_op__upsample_lanczos2d_aa(
    TensorRef input, Ints output_size, bool align_corners, Maybe<double> scales_h,
    Maybe<double> scales_w, Results<at::Tensor>* results) try {
  put(results, at::_ops::_upsample_lanczos2d_aa::call(
      input.get(), symbolic(output_size), align_corners, scales_h.get(), scales_w.get()));
  return ok;
}
SCONCE_CATCH(input)
#endif

#if SCONCE_SINCE(2, 12)
// _upsample_lanczos2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
SCONCE_EXPORT Status sconce_op__upsample_lanczos2d_aa_vec(
    TensorRef input, Maybe<Ints> output_size, bool align_corners, Maybe<Floats> scale_factors,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_upsample_lanczos2d_aa_vec::call(
      input.get(), symbolic(output_size), align_corners, scale_factors.get()));
  return ok;
}
SCONCE_CATCH(input)
#endif

#if SCONCE_SINCE(2, 12)
// _upsample_lanczos2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__upsample_lanczos2d_aa_out(
    TensorRef input, Ints output_size, bool align_corners, Maybe<double> scales_h,
    Maybe<double> scales_w, TensorMut out, Results<>*) try {
  at::_ops::_upsample_lanczos2d_aa_out::call(
      input.get(), symbolic(output_size), align_corners, scales_h.get(), scales_w.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)
#endif

#if SCONCE_SINCE(2, 12)
// _upsample_lanczos2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT Status sconce_op__upsample_lanczos2d_aa_backward(
    TensorRef grad_output, Ints output_size, Ints input_size, bool align_corners,
    Maybe<double> scales_h, Maybe<double> scales_w, Results<at::Tensor>* results) try {
  put(results, at::_ops::_upsample_lanczos2d_aa_backward::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), align_corners, scales_h.get(),
      scales_w.get()));
  return ok;
}
SCONCE_CATCH(grad_output)
#endif

#if SCONCE_SINCE(2, 12)
// _upsample_lanczos2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__upsample_lanczos2d_aa_backward_grad_input(
    TensorRef grad_output, Ints output_size, Ints input_size, bool align_corners,
    Maybe<double> scales_h, Maybe<double> scales_w, TensorMut grad_input, Results<>*) try {
  at::_ops::_upsample_lanczos2d_aa_backward_grad_input::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), align_corners, scales_h.get(),
      scales_w.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, grad_input)
#endif

// upsample_linear1d(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None) -> Tensor
SCONCE_EXPORT Status sconce_op_upsample_linear1d(
    TensorRef self, Ints output_size, bool align_corners, Maybe<double> scales,
    Results<at::Tensor>* results) try {
  check::scale(scales.get());
  put(results, at::_ops::upsample_linear1d::call(
      self.get(), symbolic(output_size), align_corners, scales.get()));
  return ok;
}
SCONCE_CATCH(self)

// upsample_linear1d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
SCONCE_EXPORT Status sconce_op_upsample_linear1d_vec(
    TensorRef self, Maybe<Ints> output_size, bool align_corners, Maybe<Floats> scale_factors,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::upsample_linear1d_vec::call(
      self.get(), symbolic(output_size), align_corners, scale_factors.get()));
  return ok;
}
SCONCE_CATCH(self)

// upsample_linear1d.out(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_upsample_linear1d_out(
    TensorRef self, Ints output_size, bool align_corners, Maybe<double> scales, TensorMut out,
    Results<>*) try {
  check::scale(scales.get());
  Written written_out{"upsample_linear1d.out", out};
  Outputs outputs{"upsample_linear1d.out", {&out}, {self}};
  at::_ops::upsample_linear1d_out::call(
      self.get(), symbolic(output_size), align_corners, scales.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// upsample_linear1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, bool align_corners, float? scales=None) -> Tensor
SCONCE_EXPORT Status sconce_op_upsample_linear1d_backward(
    TensorRef grad_output, Ints output_size, Ints input_size, bool align_corners,
    Maybe<double> scales, Results<at::Tensor>* results) try {
  put(results, at::_ops::upsample_linear1d_backward::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), align_corners, scales.get()));
  return ok;
}
SCONCE_CATCH(grad_output)

// upsample_linear1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, bool align_corners, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_upsample_linear1d_backward_grad_input(
    TensorRef grad_output, Ints output_size, Ints input_size, bool align_corners,
    Maybe<double> scales, TensorMut grad_input, Results<>*) try {
  at::_ops::upsample_linear1d_backward_grad_input::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), align_corners, scales.get(),
      grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, grad_input)

}  // namespace sconce
