// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// nonzero(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_nonzero(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::nonzero::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// nonzero.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_nonzero_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"nonzero.out", out};
  Outputs outputs{"nonzero.out", {&out}, {self}};
  at::_ops::nonzero_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// nonzero_numpy(Tensor self) -> Tensor[]
SCONCE_EXPORT Status sconce_op_nonzero_numpy(
    TensorRef self, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::nonzero_numpy::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// nonzero_static(Tensor self, *, SymInt size, int fill_value=-1) -> Tensor
SCONCE_EXPORT Status sconce_op_nonzero_static(
    TensorRef self, int64_t size, int64_t fill_value, Results<at::Tensor>* results) try {
  put(results, at::_ops::nonzero_static::call(self.get(), size, fill_value));
  return ok;
}
SCONCE_CATCH(self)

// nonzero_static.out(Tensor self, *, SymInt size, int fill_value=-1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_nonzero_static_out(
    TensorRef self, int64_t size, int64_t fill_value, TensorMut out, Results<>*) try {
  Written written_out{"nonzero_static.out", out};
  Outputs outputs{"nonzero_static.out", {&out}, {self}};
  at::_ops::nonzero_static_out::call(self.get(), size, fill_value, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// norm.Scalar(Tensor self, Scalar p=2) -> Tensor
SCONCE_EXPORT Status sconce_op_norm_Scalar(
    TensorRef self, Scalar p, Results<at::Tensor>* results) try {
  put(results, at::_ops::norm_Scalar::call(self.get(), p.get()));
  return ok;
}
SCONCE_CATCH(self)

// norm.ScalarOpt_dim(Tensor self, Scalar? p, int[1] dim, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_norm_ScalarOpt_dim(
    TensorRef self, Maybe<Scalar> p, Ints dim, bool keepdim, Results<at::Tensor>* results) try {
  put(results, at::_ops::norm_ScalarOpt_dim::call(self.get(), p.get(), dim.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype) -> Tensor
SCONCE_EXPORT Status sconce_op_norm_ScalarOpt_dim_dtype(
    TensorRef self, Maybe<Scalar> p, Ints dim, bool keepdim, DType dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::norm_ScalarOpt_dim_dtype::call(
      self.get(), p.get(), dim.get(), keepdim, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// norm.ScalarOpt_dtype(Tensor self, Scalar? p, *, ScalarType dtype) -> Tensor
SCONCE_EXPORT Status sconce_op_norm_ScalarOpt_dtype(
    TensorRef self, Maybe<Scalar> p, DType dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::norm_ScalarOpt_dtype::call(self.get(), p.get(), dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// norm.ScalarOpt_dtype_out(Tensor self, Scalar? p, *, ScalarType dtype, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_norm_ScalarOpt_dtype_out(
    TensorRef self, Maybe<Scalar> p, DType dtype, TensorMut out, Results<>*) try {
  Written written_out{"norm.ScalarOpt_dtype_out", out};
  Outputs outputs{"norm.ScalarOpt_dtype_out", {&out}, {self}};
  at::_ops::norm_ScalarOpt_dtype_out::call(self.get(), p.get(), dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// norm.Scalar_out(Tensor self, Scalar p=2, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_norm_Scalar_out(
    TensorRef self, Scalar p, TensorMut out, Results<>*) try {
  Written written_out{"norm.Scalar_out", out};
  Outputs outputs{"norm.Scalar_out", {&out}, {self}};
  at::_ops::norm_Scalar_out::call(self.get(), p.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// norm.dtype_out(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_norm_dtype_out(
    TensorRef self, Maybe<Scalar> p, Ints dim, bool keepdim, DType dtype, TensorMut out,
    Results<>*) try {
  Written written_out{"norm.dtype_out", out};
  Outputs outputs{"norm.dtype_out", {&out}, {self}};
  at::_ops::norm_dtype_out::call(self.get(), p.get(), dim.get(), keepdim, dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// norm.out(Tensor self, Scalar? p, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_norm_out(
    TensorRef self, Maybe<Scalar> p, Ints dim, bool keepdim, TensorMut out, Results<>*) try {
  Written written_out{"norm.out", out};
  Outputs outputs{"norm.out", {&out}, {self}};
  at::_ops::norm_out::call(self.get(), p.get(), dim.get(), keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// norm_except_dim(Tensor v, int pow=2, int dim=0) -> Tensor
SCONCE_EXPORT Status sconce_op_norm_except_dim(
    TensorRef self, int64_t pow, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::norm_except_dim::call(self.get(), pow, dim));
  return ok;
}
SCONCE_CATCH(self)

// normal.Tensor_Tensor(Tensor mean, Tensor std, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op_normal_Tensor_Tensor(
    TensorRef self, TensorRef std, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  put(results, at::_ops::normal_Tensor_Tensor::call(self.get(), std.get(), generator.get()));
  return ok;
}
SCONCE_CATCH(self, std)

// normal.Tensor_float(Tensor mean, float std=1, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op_normal_Tensor_float(
    TensorRef self, double std, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  put(results, at::_ops::normal_Tensor_float::call(self.get(), std, generator.get()));
  return ok;
}
SCONCE_CATCH(self)

// normal.float_Tensor(float mean, Tensor std, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op_normal_float_Tensor(
    double mean, TensorRef std, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  put(results, at::_ops::normal_float_Tensor::call(mean, std.get(), generator.get()));
  return ok;
}
SCONCE_CATCH(std)

// normal.float_float(float mean, float std, SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_normal_float_float(
    double mean, double std, Ints size, Maybe<Generator> generator, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::normal_float_float::call(
      mean, std, symbolic(size), generator.get(), dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// normal_(Tensor(a!) self, float mean=0, float std=1, *, Generator? generator=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_normal_(
    TensorMut self, double mean, double std, Maybe<Generator> generator, Results<>*) try {
  Written written_self{"normal_", self};
  at::_ops::normal_::call(self.get(), mean, std, generator.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// normal.Tensor_Tensor_out(Tensor mean, Tensor std, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_normal_Tensor_Tensor_out(
    TensorRef self, TensorRef std, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  Written written_out{"normal.Tensor_Tensor_out", out};
  Outputs outputs{"normal.Tensor_Tensor_out", {&out}, {self, std}};
  at::_ops::normal_Tensor_Tensor_out::call(self.get(), std.get(), generator.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, std, out)

// normal.Tensor_float_out(Tensor mean, float std=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_normal_Tensor_float_out(
    TensorRef self, double std, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  Written written_out{"normal.Tensor_float_out", out};
  Outputs outputs{"normal.Tensor_float_out", {&out}, {self}};
  at::_ops::normal_Tensor_float_out::call(self.get(), std, generator.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// normal.float_Tensor_out(float mean, Tensor std, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_normal_float_Tensor_out(
    double mean, TensorRef std, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  Written written_out{"normal.float_Tensor_out", out};
  Outputs outputs{"normal.float_Tensor_out", {&out}, {std}};
  at::_ops::normal_float_Tensor_out::call(mean, std.get(), generator.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(std, out)

// normal.float_float_out(float mean, float std, SymInt[] size, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_normal_float_float_out(
    double mean, double std, Ints size, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  check::sparse_resize(out.get(), symbolic(size));
  Written written_out{"normal.float_float_out", out};
  Outputs outputs{"normal.float_float_out", {&out}, {}};
  at::_ops::normal_float_float_out::call(mean, std, symbolic(size), generator.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// normal.out(Tensor self, float mean=0, float std=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_normal_out(
    TensorRef input, double mean, double std, Maybe<Generator> generator, TensorMut out,
    Results<>*) try {
  at::_ops::normal_out::call(input.get(), mean, std, generator.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// normal_functional(Tensor self, float mean=0, float std=1, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op_normal_functional(
    TensorRef input, double mean, double std, Maybe<Generator> generator,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::normal_functional::call(input.get(), mean, std, generator.get()));
  return ok;
}
SCONCE_CATCH(input)

// not_equal.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_not_equal_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::not_equal_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// not_equal.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_not_equal_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::not_equal_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// not_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_not_equal__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"not_equal_.Scalar", self};
  at::_ops::not_equal__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// not_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_not_equal__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"not_equal_.Tensor", self};
  at::_ops::not_equal__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// not_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_not_equal_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"not_equal.Scalar_out", out};
  Outputs outputs{"not_equal.Scalar_out", {&out}, {self}};
  at::_ops::not_equal_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// not_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_not_equal_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"not_equal.Tensor_out", out};
  Outputs outputs{"not_equal.Tensor_out", {&out}, {self, other}};
  at::_ops::not_equal_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// nuclear_norm(Tensor self, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_nuclear_norm(
    TensorRef self, bool keepdim, Results<at::Tensor>* results) try {
  put(results, at::_ops::nuclear_norm::call(self.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// nuclear_norm.dim(Tensor self, int[2] dim, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_nuclear_norm_dim(
    TensorRef self, Ints dim, bool keepdim, Results<at::Tensor>* results) try {
  put(results, at::_ops::nuclear_norm_dim::call(self.get(), dim.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// nuclear_norm.dim_out(Tensor self, int[2] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_nuclear_norm_dim_out(
    TensorRef self, Ints dim, bool keepdim, TensorMut out, Results<>*) try {
  Written written_out{"nuclear_norm.dim_out", out};
  Outputs outputs{"nuclear_norm.dim_out", {&out}, {self}};
  at::_ops::nuclear_norm_dim_out::call(self.get(), dim.get(), keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// nuclear_norm.out(Tensor self, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_nuclear_norm_out(
    TensorRef self, bool keepdim, TensorMut out, Results<>*) try {
  Written written_out{"nuclear_norm.out", out};
  Outputs outputs{"nuclear_norm.out", {&out}, {self}};
  at::_ops::nuclear_norm_out::call(self.get(), keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// numpy_T(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_numpy_T(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::numpy_T::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// one_hot(Tensor self, int num_classes=-1) -> Tensor
SCONCE_EXPORT Status sconce_op_one_hot(
    TensorRef self, int64_t num_classes, Results<at::Tensor>* results) try {
  put(results, at::_ops::one_hot::call(self.get(), num_classes));
  return ok;
}
SCONCE_CATCH(self)

// ones(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_ones(
    Ints size, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::ones::call(
      symbolic(size), dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// ones.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_ones_out(Ints size, TensorMut out, Results<>*) try {
  check::sparse_resize(out.get(), symbolic(size));
  Written written_out{"ones.out", out};
  Outputs outputs{"ones.out", {&out}, {}};
  at::_ops::ones_out::call(symbolic(size), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// ones_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
SCONCE_EXPORT Status sconce_op_ones_like(
    TensorRef self, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Maybe<MemoryFormat> memory_format, Results<at::Tensor>* results) try {
  put(results, at::_ops::ones_like::call(
      self.get(), dtype.get(), layout.get(), device.get(), pin_memory.get(), memory_format.get()));
  return ok;
}
SCONCE_CATCH(self)

// ones_like.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_ones_like_out(
    TensorRef self, Maybe<MemoryFormat> memory_format, TensorMut out, Results<>*) try {
  Written written_out{"ones_like.out", out};
  Outputs outputs{"ones_like.out", {&out}, {self}};
  at::_ops::ones_like_out::call(self.get(), memory_format.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// __or__.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op___or___Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::__or___Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// __or__.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op___or___Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::__or___Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// __ior__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op___ior___Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"__ior__.Scalar", self};
  at::_ops::__ior___Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// __ior__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op___ior___Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"__ior__.Tensor", self};
  at::_ops::__ior___Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// orgqr(Tensor self, Tensor input2) -> Tensor
SCONCE_EXPORT Status sconce_op_orgqr(
    TensorRef self, TensorRef input2, Results<at::Tensor>* results) try {
  put(results, at::_ops::orgqr::call(self.get(), input2.get()));
  return ok;
}
SCONCE_CATCH(self, input2)

// orgqr.out(Tensor self, Tensor input2, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_orgqr_out(
    TensorRef self, TensorRef input2, TensorMut out, Results<>*) try {
  Written written_out{"orgqr.out", out};
  Outputs outputs{"orgqr.out", {&out}, {self, input2}};
  at::_ops::orgqr_out::call(self.get(), input2.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, input2, out)

// ormqr(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False) -> Tensor
SCONCE_EXPORT Status sconce_op_ormqr(
    TensorRef self, TensorRef input2, TensorRef input3, bool left, bool transpose,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::ormqr::call(self.get(), input2.get(), input3.get(), left, transpose));
  return ok;
}
SCONCE_CATCH(self, input2, input3)

// ormqr.out(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_ormqr_out(
    TensorRef self, TensorRef input2, TensorRef input3, bool left, bool transpose, TensorMut out,
    Results<>*) try {
  Written written_out{"ormqr.out", out};
  Outputs outputs{"ormqr.out", {&out}, {self, input2, input3}};
  at::_ops::ormqr_out::call(self.get(), input2.get(), input3.get(), left, transpose, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, input2, input3, out)

// outer(Tensor self, Tensor vec2) -> Tensor
SCONCE_EXPORT Status sconce_op_outer(
    TensorRef self, TensorRef vec2, Results<at::Tensor>* results) try {
  put(results, at::_ops::outer::call(self.get(), vec2.get()));
  return ok;
}
SCONCE_CATCH(self, vec2)

// outer.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_outer_out(
    TensorRef self, TensorRef vec2, TensorMut out, Results<>*) try {
  Written written_out{"outer.out", out};
  Outputs outputs{"outer.out", {&out}, {self, vec2}};
  at::_ops::outer_out::call(self.get(), vec2.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, vec2, out)

// output_nr(Tensor self) -> int
SCONCE_EXPORT Status sconce_op_output_nr(TensorRef self, Results<int64_t>* results) try {
  put(results, at::_ops::output_nr::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
