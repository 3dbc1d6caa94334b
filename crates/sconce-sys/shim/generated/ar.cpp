// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// arange(Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_arange(
    Scalar end, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::arange::call(
      end.get(), dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// arange.start(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_arange_start(
    Scalar start, Scalar end, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::arange_start::call(
      start.get(), end.get(), dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// arange.start_step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_arange_start_step(
    Scalar start, Scalar end, Scalar step, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  check::range_span(start.get(), end.get(), step.get());
  put(results, at::_ops::arange_start_step::call(
      start.get(), end.get(), step.get(), dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// arange.out(Scalar end, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_arange_out(Scalar end, TensorMut out, Results<>*) try {
  Written written_out{"arange.out", out};
  Outputs outputs{"arange.out", {&out}, {}};
  at::_ops::arange_out::call(end.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// arange.start_out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_arange_start_out(
    Scalar start, Scalar end, Scalar step, TensorMut out, Results<>*) try {
  check::range_span(start.get(), end.get(), step.get());
  Written written_out{"arange.start_out", out};
  Outputs outputs{"arange.start_out", {&out}, {}};
  at::_ops::arange_start_out::call(start.get(), end.get(), step.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// arccos(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_arccos(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::arccos::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// arccos_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_arccos_(TensorMut self, Results<>*) try {
  Written written_self{"arccos_", self};
  at::_ops::arccos_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// arccos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_arccos_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"arccos.out", out};
  Outputs outputs{"arccos.out", {&out}, {self}};
  at::_ops::arccos_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// arccosh(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_arccosh(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::arccosh::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// arccosh_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_arccosh_(TensorMut self, Results<>*) try {
  Written written_self{"arccosh_", self};
  at::_ops::arccosh_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// arccosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_arccosh_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"arccosh.out", out};
  Outputs outputs{"arccosh.out", {&out}, {self}};
  at::_ops::arccosh_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// arcsin(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_arcsin(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::arcsin::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// arcsin_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_arcsin_(TensorMut self, Results<>*) try {
  Written written_self{"arcsin_", self};
  at::_ops::arcsin_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// arcsin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_arcsin_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"arcsin.out", out};
  Outputs outputs{"arcsin.out", {&out}, {self}};
  at::_ops::arcsin_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// arcsinh(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_arcsinh(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::arcsinh::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// arcsinh_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_arcsinh_(TensorMut self, Results<>*) try {
  Written written_self{"arcsinh_", self};
  at::_ops::arcsinh_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// arcsinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_arcsinh_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"arcsinh.out", out};
  Outputs outputs{"arcsinh.out", {&out}, {self}};
  at::_ops::arcsinh_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// arctan(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_arctan(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::arctan::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// arctan_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_arctan_(TensorMut self, Results<>*) try {
  Written written_self{"arctan_", self};
  at::_ops::arctan_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// arctan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_arctan_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"arctan.out", out};
  Outputs outputs{"arctan.out", {&out}, {self}};
  at::_ops::arctan_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// arctan2(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_arctan2(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::arctan2::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// arctan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_arctan2_(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"arctan2_", self};
  at::_ops::arctan2_::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// arctan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_arctan2_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"arctan2.out", out};
  Outputs outputs{"arctan2.out", {&out}, {self, other}};
  at::_ops::arctan2_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// arctanh(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_arctanh(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::arctanh::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// arctanh_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_arctanh_(TensorMut self, Results<>*) try {
  Written written_self{"arctanh_", self};
  at::_ops::arctanh_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// arctanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_arctanh_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"arctanh.out", out};
  Outputs outputs{"arctanh.out", {&out}, {self}};
  at::_ops::arctanh_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// argmax(Tensor self, int? dim=None, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_argmax(
    TensorRef self, Maybe<int64_t> dim, bool keepdim, Results<at::Tensor>* results) try {
  put(results, at::_ops::argmax::call(self.get(), dim.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// argmax.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_argmax_out(
    TensorRef self, Maybe<int64_t> dim, bool keepdim, TensorMut out, Results<>*) try {
  Written written_out{"argmax.out", out};
  Outputs outputs{"argmax.out", {&out}, {self}};
  at::_ops::argmax_out::call(self.get(), dim.get(), keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// argmin(Tensor self, int? dim=None, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_argmin(
    TensorRef self, Maybe<int64_t> dim, bool keepdim, Results<at::Tensor>* results) try {
  put(results, at::_ops::argmin::call(self.get(), dim.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// argmin.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_argmin_out(
    TensorRef self, Maybe<int64_t> dim, bool keepdim, TensorMut out, Results<>*) try {
  Written written_out{"argmin.out", out};
  Outputs outputs{"argmin.out", {&out}, {self}};
  at::_ops::argmin_out::call(self.get(), dim.get(), keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// argsort(Tensor self, int dim=-1, bool descending=False) -> Tensor
SCONCE_EXPORT Status sconce_op_argsort(
    TensorRef self, int64_t dim, bool descending, Results<at::Tensor>* results) try {
  put(results, at::_ops::argsort::call(self.get(), dim, descending));
  return ok;
}
SCONCE_CATCH(self)

// argsort.stable(Tensor self, *, bool stable, int dim=-1, bool descending=False) -> Tensor
SCONCE_EXPORT Status sconce_op_argsort_stable(
    TensorRef self, bool stable, int64_t dim, bool descending, Results<at::Tensor>* results) try {
  put(results, at::_ops::argsort_stable::call(self.get(), stable, dim, descending));
  return ok;
}
SCONCE_CATCH(self)

// argsort.stable_out(Tensor self, *, bool stable, int dim=-1, bool descending=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_argsort_stable_out(
    TensorRef self, bool stable, int64_t dim, bool descending, TensorMut out, Results<>*) try {
  Written written_out{"argsort.stable_out", out};
  Outputs outputs{"argsort.stable_out", {&out}, {self}};
  at::_ops::argsort_stable_out::call(self.get(), stable, dim, descending, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// argwhere(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_argwhere(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::argwhere::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_as_strided(
    TensorRef self, Ints size, Ints stride, Maybe<int64_t> storage_offset,
    Results<at::Tensor>* results) try {
  check::view(symbolic(size), symbolic(stride), storage_offset.get());
  put(results, at::_ops::as_strided::call(
      self.get(), symbolic(size), symbolic(stride), storage_offset.get()));
  return ok;
}
SCONCE_CATCH(self)

// as_strided_(Tensor(a!) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_as_strided_(
    TensorMut self, Ints size, Ints stride, Maybe<int64_t> storage_offset, Results<>*) try {
  check::view(symbolic(size), symbolic(stride), storage_offset.get());
  Written written_self{"as_strided_", self};
  at::_ops::as_strided_::call(self.get(), symbolic(size), symbolic(stride), storage_offset.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// as_strided_copy(Tensor self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor
SCONCE_EXPORT Status sconce_op_as_strided_copy(
    TensorRef self, Ints size, Ints stride, Maybe<int64_t> storage_offset,
    Results<at::Tensor>* results) try {
  check::view(symbolic(size), symbolic(stride), storage_offset.get());
  put(results, at::_ops::as_strided_copy::call(
      self.get(), symbolic(size), symbolic(stride), storage_offset.get()));
  return ok;
}
SCONCE_CATCH(self)

// as_strided_copy.out(Tensor self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_as_strided_copy_out(
    TensorRef self, Ints size, Ints stride, Maybe<int64_t> storage_offset, TensorMut out,
    Results<>*) try {
  check::view(symbolic(size), symbolic(stride), storage_offset.get());
  Written written_out{"as_strided_copy.out", out};
  Outputs outputs{"as_strided_copy.out", {&out}, {self}};
  at::_ops::as_strided_copy_out::call(
      self.get(), symbolic(size), symbolic(stride), storage_offset.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// as_strided_scatter(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor
SCONCE_EXPORT Status sconce_op_as_strided_scatter(
    TensorRef self, TensorRef src, Ints size, Ints stride, Maybe<int64_t> storage_offset,
    Results<at::Tensor>* results) try {
  check::view(symbolic(size), symbolic(stride), storage_offset.get());
  put(results, at::_ops::as_strided_scatter::call(
      self.get(), src.get(), symbolic(size), symbolic(stride), storage_offset.get()));
  return ok;
}
SCONCE_CATCH(self, src)

// as_strided_scatter.out(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_as_strided_scatter_out(
    TensorRef self, TensorRef src, Ints size, Ints stride, Maybe<int64_t> storage_offset,
    TensorMut out, Results<>*) try {
  check::view(symbolic(size), symbolic(stride), storage_offset.get());
  Written written_out{"as_strided_scatter.out", out};
  Outputs outputs{"as_strided_scatter.out", {&out}, {self, src}};
  at::_ops::as_strided_scatter_out::call(
      self.get(), src.get(), symbolic(size), symbolic(stride), storage_offset.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, src, out)

// asin(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_asin(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::asin::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// asin_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_asin_(TensorMut self, Results<>*) try {
  Written written_self{"asin_", self};
  at::_ops::asin_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// asin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_asin_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"asin.out", out};
  Outputs outputs{"asin.out", {&out}, {self}};
  at::_ops::asin_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// asinh(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_asinh(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::asinh::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// asinh_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_asinh_(TensorMut self, Results<>*) try {
  Written written_self{"asinh_", self};
  at::_ops::asinh_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// asinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_asinh_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"asinh.out", out};
  Outputs outputs{"asinh.out", {&out}, {self}};
  at::_ops::asinh_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _assert_async(Tensor self) -> ()
SCONCE_EXPORT Status sconce_op__assert_async(TensorRef input, Results<>*) try {
  at::_ops::_assert_async::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _assert_async.msg(Tensor self, str assert_msg) -> ()
SCONCE_EXPORT Status sconce_op__assert_async_msg(TensorRef input, Str assert_msg, Results<>*) try {
  at::_ops::_assert_async_msg::call(input.get(), assert_msg.get());
  return ok;
}
SCONCE_CATCH(input)

// _assert_scalar(Scalar self, str assert_msg) -> ()
SCONCE_EXPORT Status sconce_op__assert_scalar(Scalar input, Str assert_msg, Results<>*) try {
  at::_ops::_assert_scalar::call(input.get(), assert_msg.get());
  return ok;
}
SCONCE_CATCH()

// _assert_tensor_metadata(Tensor a, SymInt[]? size=None, SymInt[]? stride=None, ScalarType? dtype=None, *, Device? device=None, Layout? layout=None) -> ()
SCONCE_EXPORT Status sconce_op__assert_tensor_metadata(
    TensorRef a, Maybe<Ints> size, Maybe<Ints> stride, Maybe<DType> dtype, Maybe<Device> device,
    Maybe<Layout> layout, Results<>*) try {
  at::_ops::_assert_tensor_metadata::call(
      a.get(), symbolic(size), symbolic(stride), dtype.get(), device.get(), layout.get());
  return ok;
}
SCONCE_CATCH(a)

// atan(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_atan(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::atan::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// atan_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_atan_(TensorMut self, Results<>*) try {
  Written written_self{"atan_", self};
  at::_ops::atan_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// atan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_atan_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"atan.out", out};
  Outputs outputs{"atan.out", {&out}, {self}};
  at::_ops::atan_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// atan2(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_atan2(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::atan2::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// atan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_atan2_(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"atan2_", self};
  at::_ops::atan2_::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// atan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_atan2_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"atan2.out", out};
  Outputs outputs{"atan2.out", {&out}, {self, other}};
  at::_ops::atan2_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// atanh(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_atanh(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::atanh::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// atanh_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_atanh_(TensorMut self, Results<>*) try {
  Written written_self{"atanh_", self};
  at::_ops::atanh_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// atanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_atanh_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"atanh.out", out};
  Outputs outputs{"atanh.out", {&out}, {self}};
  at::_ops::atanh_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// atleast_1d(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_atleast_1d(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::atleast_1d::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// atleast_1d.Sequence(Tensor[] tensors) -> Tensor[]
SCONCE_EXPORT Status sconce_op_atleast_1d_Sequence(
    Tensors tensors, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::atleast_1d_Sequence::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// atleast_2d(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_atleast_2d(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::atleast_2d::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// atleast_2d.Sequence(Tensor[] tensors) -> Tensor[]
SCONCE_EXPORT Status sconce_op_atleast_2d_Sequence(
    Tensors tensors, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::atleast_2d_Sequence::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// atleast_3d(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_atleast_3d(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::atleast_3d::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// atleast_3d.Sequence(Tensor[] tensors) -> Tensor[]
SCONCE_EXPORT Status sconce_op_atleast_3d_Sequence(
    Tensors tensors, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::atleast_3d_Sequence::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// _autocast_to_full_precision(Tensor(a) self, bool cuda_enabled, bool cpu_enabled) -> Tensor(a)
SCONCE_EXPORT Status sconce_op__autocast_to_full_precision(
    TensorRef input, bool cuda_enabled, bool cpu_enabled, Results<at::Tensor>* results) try {
  put(results, at::_ops::_autocast_to_full_precision::call(
      input.get(), cuda_enabled, cpu_enabled));
  return ok;
}
SCONCE_CATCH(input)

// _autocast_to_reduced_precision(Tensor(a) self, bool cuda_enabled, bool cpu_enabled, ScalarType cuda_dtype, ScalarType cpu_dtype) -> Tensor(a)
SCONCE_EXPORT Status sconce_op__autocast_to_reduced_precision(
    TensorRef input, bool cuda_enabled, bool cpu_enabled, DType cuda_dtype, DType cpu_dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_autocast_to_reduced_precision::call(
      input.get(), cuda_enabled, cpu_enabled, cuda_dtype.get(), cpu_dtype.get()));
  return ok;
}
SCONCE_CATCH(input)

// avg_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool ceil_mode=False, bool count_include_pad=True) -> Tensor
SCONCE_EXPORT Status sconce_op_avg_pool1d(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, bool ceil_mode,
    bool count_include_pad, Results<at::Tensor>* results) try {
  put(results, at::_ops::avg_pool1d::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), ceil_mode, count_include_pad));
  return ok;
}
SCONCE_CATCH(self)

// avg_pool1d.out(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool ceil_mode=False, bool count_include_pad=True, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_avg_pool1d_out(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, bool ceil_mode,
    bool count_include_pad, TensorMut out, Results<>*) try {
  Written written_out{"avg_pool1d.out", out};
  Outputs outputs{"avg_pool1d.out", {&out}, {self}};
  at::_ops::avg_pool1d_out::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), ceil_mode, count_include_pad,
      out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// avg_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
SCONCE_EXPORT Status sconce_op_avg_pool2d(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, bool ceil_mode,
    bool count_include_pad, Maybe<int64_t> divisor_override, Results<at::Tensor>* results) try {
  check::quantized_rank(self.get(), 3, 4);
  put(results, at::_ops::avg_pool2d::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), ceil_mode, count_include_pad,
      divisor_override.get()));
  return ok;
}
SCONCE_CATCH(self)

// avg_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_avg_pool2d_out(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, bool ceil_mode,
    bool count_include_pad, Maybe<int64_t> divisor_override, TensorMut out, Results<>*) try {
  check::quantized_rank(self.get(), 3, 4);
  Written written_out{"avg_pool2d.out", out};
  Outputs outputs{"avg_pool2d.out", {&out}, {self}};
  at::_ops::avg_pool2d_out::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), ceil_mode, count_include_pad,
      divisor_override.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// avg_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) -> Tensor
SCONCE_EXPORT Status sconce_op_avg_pool2d_backward(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints stride, Ints padding,
    bool ceil_mode, bool count_include_pad, Maybe<int64_t> divisor_override,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::avg_pool2d_backward::call(
      grad_output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(), ceil_mode,
      count_include_pad, divisor_override.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// avg_pool2d_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, bool ceil_mode, bool count_include_pad, int? divisor_override, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_avg_pool2d_backward_grad_input(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints stride, Ints padding,
    bool ceil_mode, bool count_include_pad, Maybe<int64_t> divisor_override, TensorMut grad_input,
    Results<>*) try {
  at::_ops::avg_pool2d_backward_grad_input::call(
      grad_output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(), ceil_mode,
      count_include_pad, divisor_override.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

// avg_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
SCONCE_EXPORT Status sconce_op_avg_pool3d(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, bool ceil_mode,
    bool count_include_pad, Maybe<int64_t> divisor_override, Results<at::Tensor>* results) try {
  check::quantized_rank(self.get(), 4, 5);
  put(results, at::_ops::avg_pool3d::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), ceil_mode, count_include_pad,
      divisor_override.get()));
  return ok;
}
SCONCE_CATCH(self)

// avg_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_avg_pool3d_out(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, bool ceil_mode,
    bool count_include_pad, Maybe<int64_t> divisor_override, TensorMut out, Results<>*) try {
  check::quantized_rank(self.get(), 4, 5);
  Written written_out{"avg_pool3d.out", out};
  Outputs outputs{"avg_pool3d.out", {&out}, {self}};
  at::_ops::avg_pool3d_out::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), ceil_mode, count_include_pad,
      divisor_override.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// avg_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) -> Tensor
SCONCE_EXPORT Status sconce_op_avg_pool3d_backward(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints stride, Ints padding,
    bool ceil_mode, bool count_include_pad, Maybe<int64_t> divisor_override,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::avg_pool3d_backward::call(
      grad_output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(), ceil_mode,
      count_include_pad, divisor_override.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// avg_pool3d_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, bool ceil_mode, bool count_include_pad, int? divisor_override, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_avg_pool3d_backward_grad_input(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints stride, Ints padding,
    bool ceil_mode, bool count_include_pad, Maybe<int64_t> divisor_override, TensorMut grad_input,
    Results<>*) try {
  at::_ops::avg_pool3d_backward_grad_input::call(
      grad_output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(), ceil_mode,
      count_include_pad, divisor_override.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

}  // namespace sconce
