// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// split.Tensor(Tensor(a -> *) self, SymInt split_size, int dim=0) -> Tensor(a)[]
SCONCE_EXPORT Status sconce_op_split_Tensor(
    TensorRef self, int64_t split_size, int64_t dim,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::split_Tensor::call(self.get(), split_size, dim));
  return ok;
}
SCONCE_CATCH(self)

// split.sizes(Tensor(a -> *) self, SymInt[] split_size, int dim=0) -> Tensor(a)[]
SCONCE_EXPORT Status sconce_op_split_sizes(
    TensorRef self, Ints split_size, int64_t dim, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::split_sizes::call(self.get(), symbolic(split_size), dim));
  return ok;
}
SCONCE_CATCH(self)

// split_copy.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]
SCONCE_EXPORT Status sconce_op_split_copy_Tensor(
    TensorRef self, int64_t split_size, int64_t dim,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::split_copy_Tensor::call(self.get(), split_size, dim));
  return ok;
}
SCONCE_CATCH(self)

// split_copy.Tensor_out(Tensor self, SymInt split_size, int dim=0, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op_split_copy_Tensor_out(
    TensorRef self, int64_t split_size, int64_t dim, Tensors out, Results<>*) try {
  WrittenList written_out{"split_copy.Tensor_out", out};
  at::_ops::split_copy_Tensor_out::call(self.get(), split_size, dim, out.get());
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// split_with_sizes(Tensor(a -> *) self, SymInt[] split_sizes, int dim=0) -> Tensor(a)[]
SCONCE_EXPORT Status sconce_op_split_with_sizes(
    TensorRef self, Ints split_sizes, int64_t dim, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::split_with_sizes::call(self.get(), symbolic(split_sizes), dim));
  return ok;
}
SCONCE_CATCH(self)

// split_with_sizes_copy(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]
SCONCE_EXPORT Status sconce_op_split_with_sizes_copy(
    TensorRef self, Ints split_sizes, int64_t dim, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::split_with_sizes_copy::call(self.get(), symbolic(split_sizes), dim));
  return ok;
}
SCONCE_CATCH(self)

// split_with_sizes_copy.out(Tensor self, SymInt[] split_sizes, int dim=0, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op_split_with_sizes_copy_out(
    TensorRef self, Ints split_sizes, int64_t dim, Tensors out, Results<>*) try {
  WrittenList written_out{"split_with_sizes_copy.out", out};
  at::_ops::split_with_sizes_copy_out::call(self.get(), symbolic(split_sizes), dim, out.get());
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _spsolve(Tensor A, Tensor B, *, bool left=True) -> Tensor
SCONCE_EXPORT Status sconce_op__spsolve(
    TensorRef a, TensorRef b, bool left, Results<at::Tensor>* results) try {
  put(results, at::_ops::_spsolve::call(a.get(), b.get(), left));
  return ok;
}
SCONCE_CATCH(a, b)

// sqrt(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_sqrt(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::sqrt::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// sqrt_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sqrt_(TensorMut self, Results<>*) try {
  Written written_self{"sqrt_", self};
  at::_ops::sqrt_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// sqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sqrt_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"sqrt.out", out};
  Outputs outputs{"sqrt.out", {&out}, {self}};
  at::_ops::sqrt_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// square(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_square(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::square::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// square_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_square_(TensorMut self, Results<>*) try {
  Written written_self{"square_", self};
  at::_ops::square_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// square.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_square_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"square.out", out};
  Outputs outputs{"square.out", {&out}, {self}};
  at::_ops::square_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// squeeze(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_squeeze(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::squeeze::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// squeeze.dim(Tensor(a) self, int dim) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_squeeze_dim(
    TensorRef self, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::squeeze_dim::call(self.get(), dim));
  return ok;
}
SCONCE_CATCH(self)

// squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_squeeze_dims(
    TensorRef self, Ints dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::squeeze_dims::call(self.get(), dim.get()));
  return ok;
}
SCONCE_CATCH(self)

// squeeze_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_squeeze_(TensorMut self, Results<>*) try {
  Written written_self{"squeeze_", self};
  at::_ops::squeeze_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// squeeze_.dim(Tensor(a!) self, int dim) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_squeeze__dim(TensorMut self, int64_t dim, Results<>*) try {
  Written written_self{"squeeze_.dim", self};
  at::_ops::squeeze__dim::call(self.get(), dim);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// squeeze_.dims(Tensor(a!) self, int[] dim) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_squeeze__dims(TensorMut self, Ints dim, Results<>*) try {
  Written written_self{"squeeze_.dims", self};
  at::_ops::squeeze__dims::call(self.get(), dim.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// squeeze_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_squeeze_copy(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::squeeze_copy::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// squeeze_copy.dim(Tensor self, int dim) -> Tensor
SCONCE_EXPORT Status sconce_op_squeeze_copy_dim(
    TensorRef self, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::squeeze_copy_dim::call(self.get(), dim));
  return ok;
}
SCONCE_CATCH(self)

// squeeze_copy.dims(Tensor self, int[] dim) -> Tensor
SCONCE_EXPORT Status sconce_op_squeeze_copy_dims(
    TensorRef self, Ints dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::squeeze_copy_dims::call(self.get(), dim.get()));
  return ok;
}
SCONCE_CATCH(self)

// squeeze_copy.dim_out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_squeeze_copy_dim_out(
    TensorRef self, int64_t dim, TensorMut out, Results<>*) try {
  Written written_out{"squeeze_copy.dim_out", out};
  Outputs outputs{"squeeze_copy.dim_out", {&out}, {self}};
  at::_ops::squeeze_copy_dim_out::call(self.get(), dim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// squeeze_copy.dims_out(Tensor self, int[] dim, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_squeeze_copy_dims_out(
    TensorRef self, Ints dim, TensorMut out, Results<>*) try {
  Written written_out{"squeeze_copy.dims_out", out};
  Outputs outputs{"squeeze_copy.dims_out", {&out}, {self}};
  at::_ops::squeeze_copy_dims_out::call(self.get(), dim.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// squeeze_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_squeeze_copy_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"squeeze_copy.out", out};
  Outputs outputs{"squeeze_copy.out", {&out}, {self}};
  at::_ops::squeeze_copy_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// sspaddmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
SCONCE_EXPORT Status sconce_op_sspaddmm(
    TensorRef self, TensorRef mat1, TensorRef mat2, Scalar beta, Scalar alpha,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::sspaddmm::call(
      self.get(), mat1.get(), mat2.get(), beta.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self, mat1, mat2)

// sspaddmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sspaddmm_out(
    TensorRef self, TensorRef mat1, TensorRef mat2, Scalar beta, Scalar alpha, TensorMut out,
    Results<>*) try {
  Written written_out{"sspaddmm.out", out};
  Outputs outputs{"sspaddmm.out", {&out}, {self, mat1, mat2}};
  at::_ops::sspaddmm_out::call(
      self.get(), mat1.get(), mat2.get(), beta.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mat1, mat2, out)

// _stack(Tensor[] tensors, int dim=0) -> Tensor
SCONCE_EXPORT Status sconce_op__stack(
    Tensors tensors, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::_stack::call(tensors.get(), dim));
  return ok;
}
SCONCE_CATCH(tensors)

// _stack.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__stack_out(
    Tensors tensors, int64_t dim, TensorMut out, Results<>*) try {
  at::_ops::_stack_out::call(tensors.get(), dim, out.get());
  return ok;
}
SCONCE_CATCH(tensors, out)

// stack(Tensor[] tensors, int dim=0) -> Tensor
SCONCE_EXPORT Status sconce_op_stack(
    Tensors tensors, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::stack::call(tensors.get(), dim));
  return ok;
}
SCONCE_CATCH(tensors)

// stack.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_stack_out(
    Tensors tensors, int64_t dim, TensorMut out, Results<>*) try {
  Written written_out{"stack.out", out};
  Outputs outputs{"stack.out", {&out}, {tensors}};
  at::_ops::stack_out::call(tensors.get(), dim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(tensors, out)

// _standard_gamma(Tensor self, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op__standard_gamma(
    TensorRef input, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  put(results, at::_ops::_standard_gamma::call(input.get(), generator.get()));
  return ok;
}
SCONCE_CATCH(input)

// _standard_gamma.out(Tensor self, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__standard_gamma_out(
    TensorRef input, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  at::_ops::_standard_gamma_out::call(input.get(), generator.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _standard_gamma_grad(Tensor self, Tensor output) -> Tensor
SCONCE_EXPORT Status sconce_op__standard_gamma_grad(
    TensorRef input, TensorRef output, Results<at::Tensor>* results) try {
  put(results, at::_ops::_standard_gamma_grad::call(input.get(), output.get()));
  return ok;
}
SCONCE_CATCH(input, output)

// _standard_gamma_grad.out(Tensor self, Tensor output, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__standard_gamma_grad_out(
    TensorRef input, TensorRef output, TensorMut out, Results<>*) try {
  at::_ops::_standard_gamma_grad_out::call(input.get(), output.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, output, out)

// std.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_std_correction(
    TensorRef self, Maybe<Ints> dim, Maybe<Scalar> correction, bool keepdim,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::std_correction::call(self.get(), dim.get(), correction.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// std.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_std_correction_out(
    TensorRef self, Maybe<Ints> dim, Maybe<Scalar> correction, bool keepdim, TensorMut out,
    Results<>*) try {
  Written written_out{"std.correction_out", out};
  Outputs outputs{"std.correction_out", {&out}, {self}};
  at::_ops::std_correction_out::call(self.get(), dim.get(), correction.get(), keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// std_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_std_mean_correction(
    TensorRef self, Maybe<Ints> dim, Maybe<Scalar> correction, bool keepdim,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::std_mean_correction::call(
      self.get(), dim.get(), correction.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// std_mean.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op_std_mean_correction_out(
    TensorRef self, Maybe<Ints> dim, Maybe<Scalar> correction, bool keepdim, TensorMut out0,
    TensorMut out1, Results<>*) try {
  Written written_out0{"std_mean.correction_out", out0};
  Written written_out1{"std_mean.correction_out", out1};
  Outputs outputs{"std_mean.correction_out", {&out0, &out1}, {self}};
  at::_ops::std_mean_correction_out::call(
      self.get(), dim.get(), correction.get(), keepdim, out0.get(), out1.get());
  outputs.finish();
  written_out1.finish();
  written_out0.finish();
  return ok;
}
SCONCE_CATCH(self, out0, out1)

// stft.center(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, str pad_mode="reflect", bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor
SCONCE_EXPORT Status sconce_op_stft_center(
    TensorRef self, int64_t n_fft, Maybe<int64_t> hop_length, Maybe<int64_t> win_length,
    Maybe<TensorRef> window, bool center, Str pad_mode, bool normalized, Maybe<bool> onesided,
    Maybe<bool> return_complex, Maybe<bool> align_to_window, Results<at::Tensor>* results) try {
  put(results, at::_ops::stft_center::call(
      self.get(), n_fft, hop_length.get(), win_length.get(), window.get(), center, pad_mode.get(),
      normalized, onesided.get(), return_complex.get(), align_to_window.get()));
  return ok;
}
SCONCE_CATCH(self, window)

// stride.int(Tensor self, int dim) -> int
SCONCE_EXPORT Status sconce_op_stride_int(
    TensorRef self, int64_t dim, Results<int64_t>* results) try {
  put(results, at::_ops::stride_int::call(self.get(), dim));
  return ok;
}
SCONCE_CATCH(self)

// sub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
SCONCE_EXPORT Status sconce_op_sub_Scalar(
    TensorRef self, Scalar other, Scalar alpha, Results<at::Tensor>* results) try {
  put(results, at::_ops::sub_Scalar::call(self.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self)

// sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
SCONCE_EXPORT Status sconce_op_sub_Tensor(
    TensorRef self, TensorRef other, Scalar alpha, Results<at::Tensor>* results) try {
  put(results, at::_ops::sub_Tensor::call(self.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// sub_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sub__Scalar(
    TensorMut self, Scalar other, Scalar alpha, Results<>*) try {
  Written written_self{"sub_.Scalar", self};
  at::_ops::sub__Scalar::call(self.get(), other.get(), alpha.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// sub_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sub__Tensor(
    TensorMut self, TensorRef other, Scalar alpha, Results<>*) try {
  check::sparse_offset(self.get(), other.get());
  Written written_self{"sub_.Tensor", self};
  at::_ops::sub__Tensor::call(self.get(), other.get(), alpha.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// sub.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sub_Scalar_out(
    TensorRef self, Scalar other, Scalar alpha, TensorMut out, Results<>*) try {
  Written written_out{"sub.Scalar_out", out};
  Outputs outputs{"sub.Scalar_out", {&out}, {self}};
  at::_ops::sub_Scalar_out::call(self.get(), other.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// sub.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sub_out(
    TensorRef self, TensorRef other, Scalar alpha, TensorMut out, Results<>*) try {
  Written written_out{"sub.out", out};
  Outputs outputs{"sub.out", {&out}, {self, other}};
  at::_ops::sub_out::call(self.get(), other.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// subtract.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
SCONCE_EXPORT Status sconce_op_subtract_Scalar(
    TensorRef self, Scalar other, Scalar alpha, Results<at::Tensor>* results) try {
  put(results, at::_ops::subtract_Scalar::call(self.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self)

// subtract.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
SCONCE_EXPORT Status sconce_op_subtract_Tensor(
    TensorRef self, TensorRef other, Scalar alpha, Results<at::Tensor>* results) try {
  put(results, at::_ops::subtract_Tensor::call(self.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// subtract_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_subtract__Scalar(
    TensorMut self, Scalar other, Scalar alpha, Results<>*) try {
  Written written_self{"subtract_.Scalar", self};
  at::_ops::subtract__Scalar::call(self.get(), other.get(), alpha.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// subtract_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_subtract__Tensor(
    TensorMut self, TensorRef other, Scalar alpha, Results<>*) try {
  check::sparse_offset(self.get(), other.get());
  Written written_self{"subtract_.Tensor", self};
  at::_ops::subtract__Tensor::call(self.get(), other.get(), alpha.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// subtract.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_subtract_out(
    TensorRef self, TensorRef other, Scalar alpha, TensorMut out, Results<>*) try {
  Written written_out{"subtract.out", out};
  Outputs outputs{"subtract.out", {&out}, {self, other}};
  at::_ops::subtract_out::call(self.get(), other.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// sum(Tensor self, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_sum(
    TensorRef self, Maybe<DType> dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::sum::call(self.get(), dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_sum_dim_IntList(
    TensorRef self, Maybe<Ints> dim, bool keepdim, Maybe<DType> dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::sum_dim_IntList::call(self.get(), dim.get(), keepdim, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// sum.IntList_out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sum_IntList_out(
    TensorRef self, Maybe<Ints> dim, bool keepdim, Maybe<DType> dtype, TensorMut out,
    Results<>*) try {
  Written written_out{"sum.IntList_out", out};
  Outputs outputs{"sum.IntList_out", {&out}, {self}};
  at::_ops::sum_IntList_out::call(self.get(), dim.get(), keepdim, dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// sum.out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sum_out(
    TensorRef self, Maybe<DType> dtype, TensorMut out, Results<>*) try {
  Written written_out{"sum.out", out};
  Outputs outputs{"sum.out", {&out}, {self}};
  at::_ops::sum_out::call(self.get(), dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// sum_to_size(Tensor self, SymInt[] size) -> Tensor
SCONCE_EXPORT Status sconce_op_sum_to_size(
    TensorRef self, Ints size, Results<at::Tensor>* results) try {
  put(results, at::_ops::sum_to_size::call(self.get(), symbolic(size)));
  return ok;
}
SCONCE_CATCH(self)

// svd(Tensor self, bool some=True, bool compute_uv=True) -> (Tensor U, Tensor S, Tensor V)
SCONCE_EXPORT Status sconce_op_svd(
    TensorRef self, bool some, bool compute_uv,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::svd::call(self.get(), some, compute_uv));
  return ok;
}
SCONCE_CATCH(self)

// svd.U(Tensor self, bool some=True, bool compute_uv=True, *, Tensor(a!) U, Tensor(b!) S, Tensor(c!) V) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) V)
SCONCE_EXPORT Status sconce_op_svd_U(
    TensorRef self, bool some, bool compute_uv, TensorMut u, TensorMut s, TensorMut v,
    Results<>*) try {
  Written written_u{"svd.U", u};
  Written written_s{"svd.U", s};
  Written written_v{"svd.U", v};
  Outputs outputs{"svd.U", {&u, &s, &v}, {self}};
  at::_ops::svd_U::call(self.get(), some, compute_uv, u.get(), s.get(), v.get());
  outputs.finish();
  written_v.finish();
  written_s.finish();
  written_u.finish();
  return ok;
}
SCONCE_CATCH(self, u, s, v)

// swapaxes(Tensor(a) self, int axis0, int axis1) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_swapaxes(
    TensorRef self, int64_t axis0, int64_t axis1, Results<at::Tensor>* results) try {
  check::mkldnn_transpose(self.get());
  put(results, at::_ops::swapaxes::call(self.get(), axis0, axis1));
  return ok;
}
SCONCE_CATCH(self)

// swapaxes_(Tensor(a!) self, int axis0, int axis1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_swapaxes_(
    TensorMut self, int64_t axis0, int64_t axis1, Results<>*) try {
  check::mkldnn_transpose(self.get());
  Written written_self{"swapaxes_", self};
  at::_ops::swapaxes_::call(self.get(), axis0, axis1);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// swapdims(Tensor(a) self, int dim0, int dim1) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_swapdims(
    TensorRef self, int64_t dim0, int64_t dim1, Results<at::Tensor>* results) try {
  check::mkldnn_transpose(self.get());
  put(results, at::_ops::swapdims::call(self.get(), dim0, dim1));
  return ok;
}
SCONCE_CATCH(self)

// swapdims_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_swapdims_(
    TensorMut self, int64_t dim0, int64_t dim1, Results<>*) try {
  check::mkldnn_transpose(self.get());
  Written written_self{"swapdims_", self};
  at::_ops::swapdims_::call(self.get(), dim0, dim1);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// sym_constrain_range(Scalar size, *, int? min=None, int? max=None) -> ()
SCONCE_EXPORT Status sconce_op_sym_constrain_range(
    Scalar size, Maybe<int64_t> min, Maybe<int64_t> max, Results<>*) try {
  at::_ops::sym_constrain_range::call(size.get(), min.get(), max.get());
  return ok;
}
SCONCE_CATCH()

// sym_constrain_range_for_size(Scalar size, *, int? min=None, int? max=None) -> ()
SCONCE_EXPORT Status sconce_op_sym_constrain_range_for_size(
    Scalar size, Maybe<int64_t> min, Maybe<int64_t> max, Results<>*) try {
  at::_ops::sym_constrain_range_for_size::call(size.get(), min.get(), max.get());
  return ok;
}
SCONCE_CATCH()

// sym_is_contiguous(Tensor self, MemoryFormat memory_format=contiguous_format) -> SymBool
SCONCE_EXPORT Status sconce_op_sym_is_contiguous(
    TensorRef input, MemoryFormat memory_format, Results<c10::SymBool>* results) try {
  put(results, at::_ops::sym_is_contiguous::call(input.get(), memory_format.get()));
  return ok;
}
SCONCE_CATCH(input)

// sym_numel(Tensor self) -> SymInt
SCONCE_EXPORT Status sconce_op_sym_numel(TensorRef input, Results<c10::SymInt>* results) try {
  put(results, at::_ops::sym_numel::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// sym_size.int(Tensor self, int dim) -> SymInt
SCONCE_EXPORT Status sconce_op_sym_size_int(
    TensorRef input, int64_t dim, Results<c10::SymInt>* results) try {
  put(results, at::_ops::sym_size_int::call(input.get(), dim));
  return ok;
}
SCONCE_CATCH(input)

// sym_storage_offset(Tensor self) -> SymInt
SCONCE_EXPORT Status sconce_op_sym_storage_offset(
    TensorRef input, Results<c10::SymInt>* results) try {
  put(results, at::_ops::sym_storage_offset::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// sym_stride.int(Tensor self, int dim) -> SymInt
SCONCE_EXPORT Status sconce_op_sym_stride_int(
    TensorRef input, int64_t dim, Results<c10::SymInt>* results) try {
  put(results, at::_ops::sym_stride_int::call(input.get(), dim));
  return ok;
}
SCONCE_CATCH(input)

}  // namespace sconce
