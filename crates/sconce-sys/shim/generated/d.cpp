// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// data(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_data(TensorRef self, Results<at::Tensor>* results) try {
  guard::versioned guard_0{results, self};
  put(results, at::_ops::data::call(self.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self)

// _debug_has_internal_overlap(Tensor self) -> int
SCONCE_EXPORT Status sconce_op__debug_has_internal_overlap(
    TensorRef input, Results<int64_t>* results) try {
  put(results, at::_ops::_debug_has_internal_overlap::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// deg2rad(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_deg2rad(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::deg2rad::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// deg2rad_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_deg2rad_(TensorMut self, Results<>*) try {
  Written written_self{"deg2rad_", self};
  at::_ops::deg2rad_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// deg2rad.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_deg2rad_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"deg2rad.out", out};
  Outputs outputs{"deg2rad.out", {&out}, {self}};
  at::_ops::deg2rad_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// dense_dim(Tensor self) -> int
SCONCE_EXPORT Status sconce_op_dense_dim(TensorRef self, Results<int64_t>* results) try {
  put(results, at::_ops::dense_dim::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// dequantize.self(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_dequantize_self(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::dequantize_self::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// dequantize.tensors(Tensor[] tensors) -> Tensor[]
SCONCE_EXPORT Status sconce_op_dequantize_tensors(
    Tensors tensors, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::dequantize_tensors::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// dequantize.self_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_dequantize_self_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"dequantize.self_out", out};
  Outputs outputs{"dequantize.self_out", {&out}, {self}};
  at::_ops::dequantize_self_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// dequantize.tensors_out(Tensor[] tensors, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op_dequantize_tensors_out(
    Tensors tensors, Tensors out, Results<>*) try {
  WrittenList written_out{"dequantize.tensors_out", out};
  at::_ops::dequantize_tensors_out::call(tensors.get(), out.get());
  written_out.finish();
  return ok;
}
SCONCE_CATCH(tensors, out)

// det(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_det(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::det::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// detach(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_detach(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::detach::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// detach_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_detach_(TensorMut self, Results<>*) try {
  Written written_self{"detach_", self};
  at::_ops::detach_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// detach_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_detach_copy(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::detach_copy::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// detach_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_detach_copy_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"detach_copy.out", out};
  Outputs outputs{"detach_copy.out", {&out}, {self}};
  at::_ops::detach_copy_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// diag(Tensor self, int diagonal=0) -> Tensor
SCONCE_EXPORT Status sconce_op_diag(
    TensorRef self, int64_t diagonal, Results<at::Tensor>* results) try {
  put(results, at::_ops::diag::call(self.get(), diagonal));
  return ok;
}
SCONCE_CATCH(self)

// diag.out(Tensor self, int diagonal=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_diag_out(
    TensorRef self, int64_t diagonal, TensorMut out, Results<>*) try {
  Written written_out{"diag.out", out};
  Outputs outputs{"diag.out", {&out}, {self}};
  at::_ops::diag_out::call(self.get(), diagonal, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// diag_embed(Tensor self, int offset=0, int dim1=-2, int dim2=-1) -> Tensor
SCONCE_EXPORT Status sconce_op_diag_embed(
    TensorRef self, int64_t offset, int64_t dim1, int64_t dim2, Results<at::Tensor>* results) try {
  put(results, at::_ops::diag_embed::call(self.get(), offset, dim1, dim2));
  return ok;
}
SCONCE_CATCH(self)

// diag_embed.out(Tensor self, int offset=0, int dim1=-2, int dim2=-1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_diag_embed_out(
    TensorRef self, int64_t offset, int64_t dim1, int64_t dim2, TensorMut out, Results<>*) try {
  Written written_out{"diag_embed.out", out};
  Outputs outputs{"diag_embed.out", {&out}, {self}};
  at::_ops::diag_embed_out::call(self.get(), offset, dim1, dim2, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// diagflat(Tensor self, int offset=0) -> Tensor
SCONCE_EXPORT Status sconce_op_diagflat(
    TensorRef self, int64_t offset, Results<at::Tensor>* results) try {
  put(results, at::_ops::diagflat::call(self.get(), offset));
  return ok;
}
SCONCE_CATCH(self)

// diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_diagonal(
    TensorRef self, int64_t offset, int64_t dim1, int64_t dim2, Results<at::Tensor>* results) try {
  put(results, at::_ops::diagonal::call(self.get(), offset, dim1, dim2));
  return ok;
}
SCONCE_CATCH(self)

// diagonal_backward(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int dim2) -> Tensor
SCONCE_EXPORT Status sconce_op_diagonal_backward(
    TensorRef grad_output, Ints input_sizes, int64_t offset, int64_t dim1, int64_t dim2,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::diagonal_backward::call(
      grad_output.get(), symbolic(input_sizes), offset, dim1, dim2));
  return ok;
}
SCONCE_CATCH(grad_output)

// diagonal_backward.out(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int dim2, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_diagonal_backward_out(
    TensorRef grad_output, Ints input_sizes, int64_t offset, int64_t dim1, int64_t dim2,
    TensorMut out, Results<>*) try {
  at::_ops::diagonal_backward_out::call(
      grad_output.get(), symbolic(input_sizes), offset, dim1, dim2, out.get());
  return ok;
}
SCONCE_CATCH(grad_output, out)

// diagonal_copy(Tensor self, int offset=0, int dim1=0, int dim2=1) -> Tensor
SCONCE_EXPORT Status sconce_op_diagonal_copy(
    TensorRef self, int64_t offset, int64_t dim1, int64_t dim2, Results<at::Tensor>* results) try {
  put(results, at::_ops::diagonal_copy::call(self.get(), offset, dim1, dim2));
  return ok;
}
SCONCE_CATCH(self)

// diagonal_copy.out(Tensor self, int offset=0, int dim1=0, int dim2=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_diagonal_copy_out(
    TensorRef self, int64_t offset, int64_t dim1, int64_t dim2, TensorMut out, Results<>*) try {
  Written written_out{"diagonal_copy.out", out};
  Outputs outputs{"diagonal_copy.out", {&out}, {self}};
  at::_ops::diagonal_copy_out::call(self.get(), offset, dim1, dim2, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// diagonal_scatter(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1) -> Tensor
SCONCE_EXPORT Status sconce_op_diagonal_scatter(
    TensorRef self, TensorRef src, int64_t offset, int64_t dim1, int64_t dim2,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::diagonal_scatter::call(self.get(), src.get(), offset, dim1, dim2));
  return ok;
}
SCONCE_CATCH(self, src)

// diagonal_scatter.out(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_diagonal_scatter_out(
    TensorRef self, TensorRef src, int64_t offset, int64_t dim1, int64_t dim2, TensorMut out,
    Results<>*) try {
  Written written_out{"diagonal_scatter.out", out};
  Outputs outputs{"diagonal_scatter.out", {&out}, {self, src}};
  at::_ops::diagonal_scatter_out::call(self.get(), src.get(), offset, dim1, dim2, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, src, out)

// diff(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None) -> Tensor
SCONCE_EXPORT Status sconce_op_diff(
    TensorRef self, int64_t n, int64_t dim, Maybe<TensorRef> prepend, Maybe<TensorRef> append,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::diff::call(self.get(), n, dim, prepend.get(), append.get()));
  return ok;
}
SCONCE_CATCH(self, prepend, append)

// diff.out(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_diff_out(
    TensorRef self, int64_t n, int64_t dim, Maybe<TensorRef> prepend, Maybe<TensorRef> append,
    TensorMut out, Results<>*) try {
  Written written_out{"diff.out", out};
  Outputs outputs{"diff.out", {&out}, {self, prepend, append}};
  at::_ops::diff_out::call(self.get(), n, dim, prepend.get(), append.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, prepend, append, out)

// digamma(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_digamma(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::digamma::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// digamma_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_digamma_(TensorMut self, Results<>*) try {
  Written written_self{"digamma_", self};
  at::_ops::digamma_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_digamma_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"digamma.out", out};
  Outputs outputs{"digamma.out", {&out}, {self}};
  at::_ops::digamma_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _dim_arange(Tensor like, int dim) -> Tensor
SCONCE_EXPORT Status sconce_op__dim_arange(
    TensorRef like, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::_dim_arange::call(like.get(), dim));
  return ok;
}
SCONCE_CATCH(like)

// _dimI(Tensor self) -> int
SCONCE_EXPORT Status sconce_op__dimI(TensorRef input, Results<int64_t>* results) try {
  put(results, at::_ops::_dimI::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _dimV(Tensor self) -> int
SCONCE_EXPORT Status sconce_op__dimV(TensorRef input, Results<int64_t>* results) try {
  put(results, at::_ops::_dimV::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _dirichlet_grad(Tensor x, Tensor alpha, Tensor total) -> Tensor
SCONCE_EXPORT Status sconce_op__dirichlet_grad(
    TensorRef x, TensorRef alpha, TensorRef total, Results<at::Tensor>* results) try {
  put(results, at::_ops::_dirichlet_grad::call(x.get(), alpha.get(), total.get()));
  return ok;
}
SCONCE_CATCH(x, alpha, total)

// _dirichlet_grad.out(Tensor x, Tensor alpha, Tensor total, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__dirichlet_grad_out(
    TensorRef x, TensorRef alpha, TensorRef total, TensorMut out, Results<>*) try {
  at::_ops::_dirichlet_grad_out::call(x.get(), alpha.get(), total.get(), out.get());
  return ok;
}
SCONCE_CATCH(x, alpha, total, out)

// dist(Tensor self, Tensor other, Scalar p=2) -> Tensor
SCONCE_EXPORT Status sconce_op_dist(
    TensorRef self, TensorRef other, Scalar p, Results<at::Tensor>* results) try {
  put(results, at::_ops::dist::call(self.get(), other.get(), p.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// dist.out(Tensor self, Tensor other, Scalar p=2, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_dist_out(
    TensorRef self, TensorRef other, Scalar p, TensorMut out, Results<>*) try {
  Written written_out{"dist.out", out};
  Outputs outputs{"dist.out", {&out}, {self, other}};
  at::_ops::dist_out::call(self.get(), other.get(), p.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// div.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor
SCONCE_EXPORT Status sconce_op_div_Scalar_mode(
    TensorRef self, Scalar other, Maybe<Str> rounding_mode, Results<at::Tensor>* results) try {
  check::quotient(self.get(), other.get(), rounding_mode.get());
  put(results, at::_ops::div_Scalar_mode::call(self.get(), other.get(), rounding_mode.get()));
  return ok;
}
SCONCE_CATCH(self)

// div.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor
SCONCE_EXPORT Status sconce_op_div_Tensor_mode(
    TensorRef self, TensorRef other, Maybe<Str> rounding_mode, Results<at::Tensor>* results) try {
  check::quotient(self.get(), other.get(), rounding_mode.get());
  put(results, at::_ops::div_Tensor_mode::call(self.get(), other.get(), rounding_mode.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// div_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_div__Scalar_mode(
    TensorMut self, Scalar other, Maybe<Str> rounding_mode, Results<>*) try {
  check::quotient(self.get(), other.get(), rounding_mode.get());
  Written written_self{"div_.Scalar_mode", self};
  at::_ops::div__Scalar_mode::call(self.get(), other.get(), rounding_mode.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// div_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_div__Tensor_mode(
    TensorMut self, TensorRef other, Maybe<Str> rounding_mode, Results<>*) try {
  check::quotient(self.get(), other.get(), rounding_mode.get());
  Written written_self{"div_.Tensor_mode", self};
  at::_ops::div__Tensor_mode::call(self.get(), other.get(), rounding_mode.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// div.Scalar_mode_out(Tensor self, Scalar other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_div_Scalar_mode_out(
    TensorRef self, Scalar other, Maybe<Str> rounding_mode, TensorMut out, Results<>*) try {
  check::quotient(self.get(), other.get(), rounding_mode.get());
  Written written_out{"div.Scalar_mode_out", out};
  Outputs outputs{"div.Scalar_mode_out", {&out}, {self}};
  at::_ops::div_Scalar_mode_out::call(self.get(), other.get(), rounding_mode.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// div.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_div_out_mode(
    TensorRef self, TensorRef other, Maybe<Str> rounding_mode, TensorMut out, Results<>*) try {
  check::quotient(self.get(), other.get(), rounding_mode.get());
  Written written_out{"div.out_mode", out};
  Outputs outputs{"div.out_mode", {&out}, {self, other}};
  at::_ops::div_out_mode::call(self.get(), other.get(), rounding_mode.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// divide.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor
SCONCE_EXPORT Status sconce_op_divide_Scalar_mode(
    TensorRef self, Scalar other, Maybe<Str> rounding_mode, Results<at::Tensor>* results) try {
  check::quotient(self.get(), other.get(), rounding_mode.get());
  put(results, at::_ops::divide_Scalar_mode::call(self.get(), other.get(), rounding_mode.get()));
  return ok;
}
SCONCE_CATCH(self)

// divide.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor
SCONCE_EXPORT Status sconce_op_divide_Tensor_mode(
    TensorRef self, TensorRef other, Maybe<Str> rounding_mode, Results<at::Tensor>* results) try {
  check::quotient(self.get(), other.get(), rounding_mode.get());
  put(results, at::_ops::divide_Tensor_mode::call(self.get(), other.get(), rounding_mode.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// divide_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_divide__Scalar_mode(
    TensorMut self, Scalar other, Maybe<Str> rounding_mode, Results<>*) try {
  check::quotient(self.get(), other.get(), rounding_mode.get());
  Written written_self{"divide_.Scalar_mode", self};
  at::_ops::divide__Scalar_mode::call(self.get(), other.get(), rounding_mode.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// divide_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_divide__Tensor_mode(
    TensorMut self, TensorRef other, Maybe<Str> rounding_mode, Results<>*) try {
  check::quotient(self.get(), other.get(), rounding_mode.get());
  Written written_self{"divide_.Tensor_mode", self};
  at::_ops::divide__Tensor_mode::call(self.get(), other.get(), rounding_mode.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// divide.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_divide_out_mode(
    TensorRef self, TensorRef other, Maybe<Str> rounding_mode, TensorMut out, Results<>*) try {
  check::quotient(self.get(), other.get(), rounding_mode.get());
  Written written_out{"divide.out_mode", out};
  Outputs outputs{"divide.out_mode", {&out}, {self, other}};
  at::_ops::divide_out_mode::call(self.get(), other.get(), rounding_mode.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// dot(Tensor self, Tensor tensor) -> Tensor
SCONCE_EXPORT Status sconce_op_dot(
    TensorRef self, TensorRef tensor, Results<at::Tensor>* results) try {
  put(results, at::_ops::dot::call(self.get(), tensor.get()));
  return ok;
}
SCONCE_CATCH(self, tensor)

// dot.out(Tensor self, Tensor tensor, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_dot_out(
    TensorRef self, TensorRef tensor, TensorMut out, Results<>*) try {
  Written written_out{"dot.out", out};
  Outputs outputs{"dot.out", {&out}, {self, tensor}};
  at::_ops::dot_out::call(self.get(), tensor.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, tensor, out)

// dropout(Tensor input, float p, bool train) -> Tensor
SCONCE_EXPORT Status sconce_op_dropout(
    TensorRef self, double p, bool train, Results<at::Tensor>* results) try {
  guard::cleared guard_0{self};
  put(results, at::_ops::dropout::call(self.get(), p, train));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self)

// dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_dropout_(TensorMut self, double p, bool train, Results<>*) try {
  Written written_self{"dropout_", self};
  guard::cleared guard_0{self};
  at::_ops::dropout_::call(self.get(), p, train);
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// dsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]
SCONCE_EXPORT Status sconce_op_dsplit_array(
    TensorRef self, Ints indices, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::dsplit_array::call(self.get(), indices.get()));
  return ok;
}
SCONCE_CATCH(self)

// dsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]
SCONCE_EXPORT Status sconce_op_dsplit_int(
    TensorRef self, int64_t sections, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::dsplit_int::call(self.get(), sections));
  return ok;
}
SCONCE_CATCH(self)

// dstack(Tensor[] tensors) -> Tensor
SCONCE_EXPORT Status sconce_op_dstack(Tensors tensors, Results<at::Tensor>* results) try {
  put(results, at::_ops::dstack::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// dstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_dstack_out(Tensors tensors, TensorMut out, Results<>*) try {
  Written written_out{"dstack.out", out};
  Outputs outputs{"dstack.out", {&out}, {tensors}};
  at::_ops::dstack_out::call(tensors.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(tensors, out)

// _dyn_quant_matmul_4bit(Tensor inp, Tensor packed_weights, int block_size, int in_features, int out_features) -> Tensor
SCONCE_EXPORT Status sconce_op__dyn_quant_matmul_4bit(
    TensorRef inp, TensorRef packed_weights, int64_t block_size, int64_t in_features,
    int64_t out_features, Results<at::Tensor>* results) try {
  put(results, at::_ops::_dyn_quant_matmul_4bit::call(
      inp.get(), packed_weights.get(), block_size, in_features, out_features));
  return ok;
}
SCONCE_CATCH(inp, packed_weights)

// _dyn_quant_pack_4bit_weight(Tensor weights, Tensor scales_zeros, Tensor? bias, int block_size, int in_features, int out_features) -> Tensor
SCONCE_EXPORT Status sconce_op__dyn_quant_pack_4bit_weight(
    TensorRef weights, TensorRef scales_zeros, Maybe<TensorRef> bias, int64_t block_size,
    int64_t in_features, int64_t out_features, Results<at::Tensor>* results) try {
  put(results, at::_ops::_dyn_quant_pack_4bit_weight::call(
      weights.get(), scales_zeros.get(), bias.get(), block_size, in_features, out_features));
  return ok;
}
SCONCE_CATCH(weights, scales_zeros, bias)

}  // namespace sconce
