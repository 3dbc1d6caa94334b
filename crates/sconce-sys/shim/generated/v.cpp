// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _validate_compressed_sparse_indices(bool is_crow, Tensor compressed_idx, Tensor plain_idx, int cdim, int dim, int nnz) -> ()
SCONCE_EXPORT Status sconce_op__validate_compressed_sparse_indices(
    bool is_crow, TensorRef compressed_idx, TensorRef plain_idx, int64_t cdim, int64_t dim,
    int64_t nnz, Results<>*) try {
  at::_ops::_validate_compressed_sparse_indices::call(
      is_crow, compressed_idx.get(), plain_idx.get(), cdim, dim, nnz);
  return ok;
}
SCONCE_CATCH(compressed_idx, plain_idx)

// _validate_sparse_bsc_tensor_args(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, bool? check_pinning=None) -> ()
SCONCE_EXPORT Status sconce_op__validate_sparse_bsc_tensor_args(
    TensorRef ccol_indices, TensorRef row_indices, TensorRef values, Ints size,
    Maybe<bool> check_pinning, Results<>*) try {
  at::_ops::_validate_sparse_bsc_tensor_args::call(
      ccol_indices.get(), row_indices.get(), values.get(), size.get(), check_pinning.get());
  return ok;
}
SCONCE_CATCH(ccol_indices, row_indices, values)

// _validate_sparse_bsr_tensor_args(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, bool? check_pinning=None) -> ()
SCONCE_EXPORT Status sconce_op__validate_sparse_bsr_tensor_args(
    TensorRef crow_indices, TensorRef col_indices, TensorRef values, Ints size,
    Maybe<bool> check_pinning, Results<>*) try {
  at::_ops::_validate_sparse_bsr_tensor_args::call(
      crow_indices.get(), col_indices.get(), values.get(), size.get(), check_pinning.get());
  return ok;
}
SCONCE_CATCH(crow_indices, col_indices, values)

// _validate_sparse_compressed_tensor_args(Tensor compressed_indices, Tensor plain_indices, Tensor values, int[] size, Layout layout, bool? check_pinning=None) -> ()
SCONCE_EXPORT Status sconce_op__validate_sparse_compressed_tensor_args(
    TensorRef compressed_indices, TensorRef plain_indices, TensorRef values, Ints size,
    Layout layout, Maybe<bool> check_pinning, Results<>*) try {
  at::_ops::_validate_sparse_compressed_tensor_args::call(
      compressed_indices.get(), plain_indices.get(), values.get(), size.get(), layout.get(),
      check_pinning.get());
  return ok;
}
SCONCE_CATCH(compressed_indices, plain_indices, values)

// _validate_sparse_coo_tensor_args(Tensor indices, Tensor values, int[] size, bool? is_coalesced=None, bool? check_pinning=None) -> ()
SCONCE_EXPORT Status sconce_op__validate_sparse_coo_tensor_args(
    TensorRef indices, TensorRef values, Ints size, Maybe<bool> is_coalesced,
    Maybe<bool> check_pinning, Results<>*) try {
  at::_ops::_validate_sparse_coo_tensor_args::call(
      indices.get(), values.get(), size.get(), is_coalesced.get(), check_pinning.get());
  return ok;
}
SCONCE_CATCH(indices, values)

// _validate_sparse_csc_tensor_args(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, bool? check_pinning=None) -> ()
SCONCE_EXPORT Status sconce_op__validate_sparse_csc_tensor_args(
    TensorRef ccol_indices, TensorRef row_indices, TensorRef values, Ints size,
    Maybe<bool> check_pinning, Results<>*) try {
  at::_ops::_validate_sparse_csc_tensor_args::call(
      ccol_indices.get(), row_indices.get(), values.get(), size.get(), check_pinning.get());
  return ok;
}
SCONCE_CATCH(ccol_indices, row_indices, values)

// _validate_sparse_csr_tensor_args(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, bool? check_pinning=None) -> ()
SCONCE_EXPORT Status sconce_op__validate_sparse_csr_tensor_args(
    TensorRef crow_indices, TensorRef col_indices, TensorRef values, Ints size,
    Maybe<bool> check_pinning, Results<>*) try {
  at::_ops::_validate_sparse_csr_tensor_args::call(
      crow_indices.get(), col_indices.get(), values.get(), size.get(), check_pinning.get());
  return ok;
}
SCONCE_CATCH(crow_indices, col_indices, values)

// value_selecting_reduction_backward(Tensor grad, int dim, Tensor indices, SymInt[] sizes, bool keepdim) -> Tensor
SCONCE_EXPORT Status sconce_op_value_selecting_reduction_backward(
    TensorRef grad, int64_t dim, TensorRef indices, Ints sizes, bool keepdim,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::value_selecting_reduction_backward::call(
      grad.get(), dim, indices.get(), symbolic(sizes), keepdim));
  return ok;
}
SCONCE_CATCH(grad, indices)

// _values(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op__values(TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_values::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// values(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_values(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::values::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// _values_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op__values_copy(TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_values_copy::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _values_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__values_copy_out(TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_values_copy_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// values_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_values_copy(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::values_copy::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// values_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_values_copy_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"values_copy.out", out};
  Outputs outputs{"values_copy.out", {&out}, {self}};
  at::_ops::values_copy_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// vander(Tensor x, int? N=None, bool increasing=False) -> Tensor
SCONCE_EXPORT Status sconce_op_vander(
    TensorRef self, Maybe<int64_t> n, bool increasing, Results<at::Tensor>* results) try {
  put(results, at::_ops::vander::call(self.get(), n.get(), increasing));
  return ok;
}
SCONCE_CATCH(self)

// var.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_var_correction(
    TensorRef self, Maybe<Ints> dim, Maybe<Scalar> correction, bool keepdim,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::var_correction::call(self.get(), dim.get(), correction.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// var.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_var_correction_out(
    TensorRef self, Maybe<Ints> dim, Maybe<Scalar> correction, bool keepdim, TensorMut out,
    Results<>*) try {
  Written written_out{"var.correction_out", out};
  Outputs outputs{"var.correction_out", {&out}, {self}};
  at::_ops::var_correction_out::call(self.get(), dim.get(), correction.get(), keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// var_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_var_mean_correction(
    TensorRef self, Maybe<Ints> dim, Maybe<Scalar> correction, bool keepdim,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::var_mean_correction::call(
      self.get(), dim.get(), correction.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// var_mean.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op_var_mean_correction_out(
    TensorRef self, Maybe<Ints> dim, Maybe<Scalar> correction, bool keepdim, TensorMut out0,
    TensorMut out1, Results<>*) try {
  Written written_out0{"var_mean.correction_out", out0};
  Written written_out1{"var_mean.correction_out", out1};
  Outputs outputs{"var_mean.correction_out", {&out0, &out1}, {self}};
  at::_ops::var_mean_correction_out::call(
      self.get(), dim.get(), correction.get(), keepdim, out0.get(), out1.get());
  outputs.finish();
  written_out1.finish();
  written_out0.finish();
  return ok;
}
SCONCE_CATCH(self, out0, out1)

// vdot(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_vdot(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::vdot::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// vdot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_vdot_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"vdot.out", out};
  Outputs outputs{"vdot.out", {&out}, {self, other}};
  at::_ops::vdot_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// _version(Tensor self) -> int
SCONCE_EXPORT Status sconce_op__version(TensorRef input, Results<int64_t>* results) try {
  put(results, at::_ops::_version::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// view(Tensor(a) self, SymInt[] size) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_view(TensorRef self, Ints size, Results<at::Tensor>* results) try {
  put(results, at::_ops::view::call(self.get(), symbolic(size)));
  return ok;
}
SCONCE_CATCH(self)

// view.dtype(Tensor(a) self, ScalarType dtype) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_view_dtype(
    TensorRef self, DType dtype, Results<at::Tensor>* results) try {
  check::reinterpret(self.get(), dtype.get());
  put(results, at::_ops::view_dtype::call(self.get(), dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// view_as(Tensor(a) self, Tensor other) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_view_as(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::view_as::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// view_as_complex(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_view_as_complex(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::view_as_complex::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// view_as_complex_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_view_as_complex_copy(
    TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::view_as_complex_copy::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// view_as_complex_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_view_as_complex_copy_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"view_as_complex_copy.out", out};
  Outputs outputs{"view_as_complex_copy.out", {&out}, {self}};
  at::_ops::view_as_complex_copy_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// view_as_real(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_view_as_real(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::view_as_real::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// view_as_real_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_view_as_real_copy(
    TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::view_as_real_copy::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// view_as_real_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_view_as_real_copy_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"view_as_real_copy.out", out};
  Outputs outputs{"view_as_real_copy.out", {&out}, {self}};
  at::_ops::view_as_real_copy_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// view_copy(Tensor self, SymInt[] size) -> Tensor
SCONCE_EXPORT Status sconce_op_view_copy(
    TensorRef self, Ints size, Results<at::Tensor>* results) try {
  put(results, at::_ops::view_copy::call(self.get(), symbolic(size)));
  return ok;
}
SCONCE_CATCH(self)

// view_copy.dtype(Tensor self, ScalarType dtype) -> Tensor
SCONCE_EXPORT Status sconce_op_view_copy_dtype(
    TensorRef self, DType dtype, Results<at::Tensor>* results) try {
  check::reinterpret(self.get(), dtype.get());
  put(results, at::_ops::view_copy_dtype::call(self.get(), dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// view_copy.dtype_out(Tensor self, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_view_copy_dtype_out(
    TensorRef self, DType dtype, TensorMut out, Results<>*) try {
  check::reinterpret(self.get(), dtype.get());
  Written written_out{"view_copy.dtype_out", out};
  Outputs outputs{"view_copy.dtype_out", {&out}, {self}};
  at::_ops::view_copy_dtype_out::call(self.get(), dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// view_copy.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_view_copy_out(
    TensorRef self, Ints size, TensorMut out, Results<>*) try {
  Written written_out{"view_copy.out", out};
  Outputs outputs{"view_copy.out", {&out}, {self}};
  at::_ops::view_copy_out::call(self.get(), symbolic(size), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// vsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]
SCONCE_EXPORT Status sconce_op_vsplit_array(
    TensorRef self, Ints indices, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::vsplit_array::call(self.get(), indices.get()));
  return ok;
}
SCONCE_CATCH(self)

// vsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]
SCONCE_EXPORT Status sconce_op_vsplit_int(
    TensorRef self, int64_t sections, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::vsplit_int::call(self.get(), sections));
  return ok;
}
SCONCE_CATCH(self)

// vstack(Tensor[] tensors) -> Tensor
SCONCE_EXPORT Status sconce_op_vstack(Tensors tensors, Results<at::Tensor>* results) try {
  put(results, at::_ops::vstack::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// vstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_vstack_out(Tensors tensors, TensorMut out, Results<>*) try {
  Written written_out{"vstack.out", out};
  Outputs outputs{"vstack.out", {&out}, {tensors}};
  at::_ops::vstack_out::call(tensors.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(tensors, out)

// _weight_int4pack_mm(Tensor self, Tensor mat2, int qGroupSize, Tensor qScaleAndZeros) -> Tensor
SCONCE_EXPORT Status sconce_op__weight_int4pack_mm(
    TensorRef input, TensorRef mat2, int64_t q_group_size, TensorRef q_scale_and_zeros,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_weight_int4pack_mm::call(
      input.get(), mat2.get(), q_group_size, q_scale_and_zeros.get()));
  return ok;
}
SCONCE_CATCH(input, mat2, q_scale_and_zeros)

// _weight_int4pack_mm_for_cpu(Tensor self, Tensor mat2, int qGroupSize, Tensor qScaleAndZeros) -> Tensor
SCONCE_EXPORT Status sconce_op__weight_int4pack_mm_for_cpu(
    TensorRef input, TensorRef mat2, int64_t q_group_size, TensorRef q_scale_and_zeros,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_weight_int4pack_mm_for_cpu::call(
      input.get(), mat2.get(), q_group_size, q_scale_and_zeros.get()));
  return ok;
}
SCONCE_CATCH(input, mat2, q_scale_and_zeros)

// _weight_int4pack_mm_with_scales_and_zeros(Tensor self, Tensor mat2, int qGroupSize, Tensor qScale, Tensor qZeros) -> Tensor
SCONCE_EXPORT Status sconce_op__weight_int4pack_mm_with_scales_and_zeros(
    TensorRef input, TensorRef mat2, int64_t q_group_size, TensorRef q_scale, TensorRef q_zeros,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_weight_int4pack_mm_with_scales_and_zeros::call(
      input.get(), mat2.get(), q_group_size, q_scale.get(), q_zeros.get()));
  return ok;
}
SCONCE_CATCH(input, mat2, q_scale, q_zeros)

// _weight_int8pack_mm(Tensor self, Tensor mat2, Tensor scales) -> Tensor
SCONCE_EXPORT Status sconce_op__weight_int8pack_mm(
    TensorRef input, TensorRef mat2, TensorRef scales, Results<at::Tensor>* results) try {
  put(results, at::_ops::_weight_int8pack_mm::call(input.get(), mat2.get(), scales.get()));
  return ok;
}
SCONCE_CATCH(input, mat2, scales)

// _weight_norm(Tensor v, Tensor g, int dim=0) -> Tensor
SCONCE_EXPORT Status sconce_op__weight_norm(
    TensorRef v, TensorRef g, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::_weight_norm::call(v.get(), g.get(), dim));
  return ok;
}
SCONCE_CATCH(v, g)

// _weight_norm_differentiable_backward(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor saved_norms, int dim) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__weight_norm_differentiable_backward(
    TensorRef grad_w, TensorRef saved_v, TensorRef saved_g, TensorRef saved_norms, int64_t dim,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_weight_norm_differentiable_backward::call(
      grad_w.get(), saved_v.get(), saved_g.get(), saved_norms.get(), dim));
  return ok;
}
SCONCE_CATCH(grad_w, saved_v, saved_g, saved_norms)

// _weight_norm_interface(Tensor v, Tensor g, int dim=0) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__weight_norm_interface(
    TensorRef v, TensorRef g, int64_t dim, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_weight_norm_interface::call(v.get(), g.get(), dim));
  return ok;
}
SCONCE_CATCH(v, g)

// _weight_norm_interface.out(Tensor v, Tensor g, int dim=0, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op__weight_norm_interface_out(
    TensorRef v, TensorRef g, int64_t dim, TensorMut out0, TensorMut out1, Results<>*) try {
  at::_ops::_weight_norm_interface_out::call(v.get(), g.get(), dim, out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(v, g, out0, out1)

// _weight_norm_interface_backward(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor saved_norms, int dim) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__weight_norm_interface_backward(
    TensorRef grad_w, TensorRef saved_v, TensorRef saved_g, TensorRef saved_norms, int64_t dim,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_weight_norm_interface_backward::call(
      grad_w.get(), saved_v.get(), saved_g.get(), saved_norms.get(), dim));
  return ok;
}
SCONCE_CATCH(grad_w, saved_v, saved_g, saved_norms)

// _weight_norm_interface_backward.out(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor saved_norms, int dim, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op__weight_norm_interface_backward_out(
    TensorRef grad_w, TensorRef saved_v, TensorRef saved_g, TensorRef saved_norms, int64_t dim,
    TensorMut out0, TensorMut out1, Results<>*) try {
  at::_ops::_weight_norm_interface_backward_out::call(
      grad_w.get(), saved_v.get(), saved_g.get(), saved_norms.get(), dim, out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(grad_w, saved_v, saved_g, saved_norms, out0, out1)

// where(Tensor condition) -> Tensor[]
SCONCE_EXPORT Status sconce_op_where(
    TensorRef self, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::where::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// where.Scalar(Tensor condition, Scalar self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_where_Scalar(
    TensorRef self, Scalar input, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::where_Scalar::call(self.get(), input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// where.ScalarOther(Tensor condition, Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_where_ScalarOther(
    TensorRef self, TensorRef input, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::where_ScalarOther::call(self.get(), input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, input)

// where.ScalarSelf(Tensor condition, Scalar self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_where_ScalarSelf(
    TensorRef self, Scalar input, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::where_ScalarSelf::call(self.get(), input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// where.self(Tensor condition, Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_where_self(
    TensorRef self, TensorRef input, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::where_self::call(self.get(), input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, input, other)

// where.self_out(Tensor condition, Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_where_self_out(
    TensorRef self, TensorRef input, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"where.self_out", out};
  Outputs outputs{"where.self_out", {&out}, {self, input, other}};
  at::_ops::where_self_out::call(self.get(), input.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, input, other, out)

// _wrapped_linear_prepack(Tensor weight, Tensor weight_scale, Tensor weight_zero_point, Tensor bias) -> Tensor
SCONCE_EXPORT Status sconce_op__wrapped_linear_prepack(
    TensorRef weight, TensorRef weight_scale, TensorRef weight_zero_point, TensorRef bias,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_wrapped_linear_prepack::call(
      weight.get(), weight_scale.get(), weight_zero_point.get(), bias.get()));
  return ok;
}
SCONCE_CATCH(weight, weight_scale, weight_zero_point, bias)

// _wrapped_quantized_linear_prepacked(Tensor input, Tensor input_scale, Tensor input_zero_point, Tensor packed_weight, Tensor output_scale, Tensor output_zero_point, int out_channel) -> Tensor
SCONCE_EXPORT Status sconce_op__wrapped_quantized_linear_prepacked(
    TensorRef input, TensorRef input_scale, TensorRef input_zero_point, TensorRef packed_weight,
    TensorRef output_scale, TensorRef output_zero_point, int64_t out_channel,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_wrapped_quantized_linear_prepacked::call(
      input.get(), input_scale.get(), input_zero_point.get(), packed_weight.get(),
      output_scale.get(), output_zero_point.get(), out_channel));
  return ok;
}
SCONCE_CATCH(input, input_scale, input_zero_point, packed_weight, output_scale, output_zero_point)

// xlogy.Scalar_Other(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_xlogy_Scalar_Other(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::xlogy_Scalar_Other::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// xlogy.Scalar_Self(Scalar self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_xlogy_Scalar_Self(
    Scalar input, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::xlogy_Scalar_Self::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(other)

// xlogy.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_xlogy_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::xlogy_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// xlogy_.Scalar_Other(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_xlogy__Scalar_Other(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"xlogy_.Scalar_Other", self};
  at::_ops::xlogy__Scalar_Other::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// xlogy_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_xlogy__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"xlogy_.Tensor", self};
  at::_ops::xlogy__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// xlogy.OutScalar_Other(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_xlogy_OutScalar_Other(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"xlogy.OutScalar_Other", out};
  Outputs outputs{"xlogy.OutScalar_Other", {&out}, {self}};
  at::_ops::xlogy_OutScalar_Other::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// xlogy.OutScalar_Self(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_xlogy_OutScalar_Self(
    Scalar input, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"xlogy.OutScalar_Self", out};
  Outputs outputs{"xlogy.OutScalar_Self", {&out}, {other}};
  at::_ops::xlogy_OutScalar_Self::call(input.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(other, out)

// xlogy.OutTensor(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_xlogy_OutTensor(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"xlogy.OutTensor", out};
  Outputs outputs{"xlogy.OutTensor", {&out}, {self, other}};
  at::_ops::xlogy_OutTensor::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// __xor__.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op___xor___Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::__xor___Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// __xor__.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op___xor___Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::__xor___Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// __ixor__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op___ixor___Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"__ixor__.Scalar", self};
  at::_ops::__ixor___Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// __ixor__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op___ixor___Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"__ixor__.Tensor", self};
  at::_ops::__ixor___Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// zero(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_zero(TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::zero::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// zero_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_zero_(TensorMut self, Results<>*) try {
  Written written_self{"zero_", self};
  at::_ops::zero_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// zero.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_zero_out(TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::zero_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// zeros(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_zeros(
    Ints size, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::zeros::call(
      symbolic(size), dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// zeros.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_zeros_out(Ints size, TensorMut out, Results<>*) try {
  check::sparse_resize(out.get(), symbolic(size));
  Written written_out{"zeros.out", out};
  Outputs outputs{"zeros.out", {&out}, {}};
  at::_ops::zeros_out::call(symbolic(size), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// zeros_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
SCONCE_EXPORT Status sconce_op_zeros_like(
    TensorRef self, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Maybe<MemoryFormat> memory_format, Results<at::Tensor>* results) try {
  put(results, at::_ops::zeros_like::call(
      self.get(), dtype.get(), layout.get(), device.get(), pin_memory.get(), memory_format.get()));
  return ok;
}
SCONCE_CATCH(self)

// zeros_like.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_zeros_like_out(
    TensorRef self, Maybe<MemoryFormat> memory_format, TensorMut out, Results<>*) try {
  Written written_out{"zeros_like.out", out};
  Outputs outputs{"zeros_like.out", {&out}, {self}};
  at::_ops::zeros_like_out::call(self.get(), memory_format.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
