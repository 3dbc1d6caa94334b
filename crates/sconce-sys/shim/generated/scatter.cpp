// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// scatter.reduce(Tensor self, int dim, Tensor index, Tensor src, *, str reduce) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_scatter_reduce(
    TensorRef self, int64_t dim, TensorRef index, TensorRef src, Str reduce,
    Results<at::Tensor>* results) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(src.get());
  put(results, at::_ops::scatter_reduce::call(
      self.get(), dim, index.get(), src.get(), reduce.get()));
  return ok;
}
SCONCE_CATCH(self, index, src)

// scatter.src(Tensor self, int dim, Tensor index, Tensor src) -> Tensor
SCONCE_EXPORT Status sconce_op_scatter_src(
    TensorRef self, int64_t dim, TensorRef index, TensorRef src, Results<at::Tensor>* results) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(src.get());
  put(results, at::_ops::scatter_src::call(self.get(), dim, index.get(), src.get()));
  return ok;
}
SCONCE_CATCH(self, index, src)

// scatter.value(Tensor self, int dim, Tensor index, Scalar value) -> Tensor
SCONCE_EXPORT Status sconce_op_scatter_value(
    TensorRef self, int64_t dim, TensorRef index, Scalar value, Results<at::Tensor>* results) try {
  check::not_mkldnn(index.get());
  put(results, at::_ops::scatter_value::call(self.get(), dim, index.get(), value.get()));
  return ok;
}
SCONCE_CATCH(self, index)

// scatter.value_reduce(Tensor self, int dim, Tensor index, Scalar value, *, str reduce) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_scatter_value_reduce(
    TensorRef self, int64_t dim, TensorRef index, Scalar value, Str reduce,
    Results<at::Tensor>* results) try {
  check::not_mkldnn(index.get());
  put(results, at::_ops::scatter_value_reduce::call(
      self.get(), dim, index.get(), value.get(), reduce.get()));
  return ok;
}
SCONCE_CATCH(self, index)

// scatter_.reduce(Tensor(a!) self, int dim, Tensor index, Tensor src, *, str reduce) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_scatter__reduce(
    TensorMut self, int64_t dim, TensorRef index, TensorRef src, Str reduce, Results<>*) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(src.get());
  Written written_self{"scatter_.reduce", self};
  at::_ops::scatter__reduce::call(self.get(), dim, index.get(), src.get(), reduce.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, index, src)

// scatter_.src(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_scatter__src(
    TensorMut self, int64_t dim, TensorRef index, TensorRef src, Results<>*) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(src.get());
  Written written_self{"scatter_.src", self};
  at::_ops::scatter__src::call(self.get(), dim, index.get(), src.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, index, src)

// scatter_.value(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_scatter__value(
    TensorMut self, int64_t dim, TensorRef index, Scalar value, Results<>*) try {
  check::not_mkldnn(index.get());
  Written written_self{"scatter_.value", self};
  at::_ops::scatter__value::call(self.get(), dim, index.get(), value.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, index)

// scatter_.value_reduce(Tensor(a!) self, int dim, Tensor index, Scalar value, *, str reduce) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_scatter__value_reduce(
    TensorMut self, int64_t dim, TensorRef index, Scalar value, Str reduce, Results<>*) try {
  check::not_mkldnn(index.get());
  Written written_self{"scatter_.value_reduce", self};
  at::_ops::scatter__value_reduce::call(self.get(), dim, index.get(), value.get(), reduce.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, index)

// scatter.reduce_out(Tensor self, int dim, Tensor index, Tensor src, *, str reduce, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_scatter_reduce_out(
    TensorRef self, int64_t dim, TensorRef index, TensorRef src, Str reduce, TensorMut out,
    Results<>*) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(src.get());
  Written written_out{"scatter.reduce_out", out};
  Outputs outputs{"scatter.reduce_out", {&out}, {self, index, src}};
  at::_ops::scatter_reduce_out::call(
      self.get(), dim, index.get(), src.get(), reduce.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, index, src, out)

// scatter.src_out(Tensor self, int dim, Tensor index, Tensor src, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_scatter_src_out(
    TensorRef self, int64_t dim, TensorRef index, TensorRef src, TensorMut out, Results<>*) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(src.get());
  Written written_out{"scatter.src_out", out};
  Outputs outputs{"scatter.src_out", {&out}, {self, index, src}};
  at::_ops::scatter_src_out::call(self.get(), dim, index.get(), src.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, index, src, out)

// scatter.value_out(Tensor self, int dim, Tensor index, Scalar value, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_scatter_value_out(
    TensorRef self, int64_t dim, TensorRef index, Scalar value, TensorMut out, Results<>*) try {
  check::not_mkldnn(index.get());
  Written written_out{"scatter.value_out", out};
  Outputs outputs{"scatter.value_out", {&out}, {self, index}};
  at::_ops::scatter_value_out::call(self.get(), dim, index.get(), value.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, index, out)

// scatter.value_reduce_out(Tensor self, int dim, Tensor index, Scalar value, *, str reduce, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_scatter_value_reduce_out(
    TensorRef self, int64_t dim, TensorRef index, Scalar value, Str reduce, TensorMut out,
    Results<>*) try {
  check::not_mkldnn(index.get());
  Written written_out{"scatter.value_reduce_out", out};
  Outputs outputs{"scatter.value_reduce_out", {&out}, {self, index}};
  at::_ops::scatter_value_reduce_out::call(
      self.get(), dim, index.get(), value.get(), reduce.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, index, out)

// scatter_add(Tensor self, int dim, Tensor index, Tensor src) -> Tensor
SCONCE_EXPORT Status sconce_op_scatter_add(
    TensorRef self, int64_t dim, TensorRef index, TensorRef src, Results<at::Tensor>* results) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(src.get());
  put(results, at::_ops::scatter_add::call(self.get(), dim, index.get(), src.get()));
  return ok;
}
SCONCE_CATCH(self, index, src)

// scatter_add_(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_scatter_add_(
    TensorMut self, int64_t dim, TensorRef index, TensorRef src, Results<>*) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(src.get());
  Written written_self{"scatter_add_", self};
  at::_ops::scatter_add_::call(self.get(), dim, index.get(), src.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, index, src)

// scatter_add.out(Tensor self, int dim, Tensor index, Tensor src, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_scatter_add_out(
    TensorRef self, int64_t dim, TensorRef index, TensorRef src, TensorMut out, Results<>*) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(src.get());
  Written written_out{"scatter_add.out", out};
  Outputs outputs{"scatter_add.out", {&out}, {self, index, src}};
  at::_ops::scatter_add_out::call(self.get(), dim, index.get(), src.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, index, src, out)

// scatter_reduce.two(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_scatter_reduce_two(
    TensorRef self, int64_t dim, TensorRef index, TensorRef src, Str reduce, bool include_self,
    Results<at::Tensor>* results) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(src.get());
  put(results, at::_ops::scatter_reduce_two::call(
      self.get(), dim, index.get(), src.get(), reduce.get(), include_self));
  return ok;
}
SCONCE_CATCH(self, index, src)

// scatter_reduce_.two(Tensor(a!) self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_scatter_reduce__two(
    TensorMut self, int64_t dim, TensorRef index, TensorRef src, Str reduce, bool include_self,
    Results<>*) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(src.get());
  Written written_self{"scatter_reduce_.two", self};
  at::_ops::scatter_reduce__two::call(
      self.get(), dim, index.get(), src.get(), reduce.get(), include_self);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, index, src)

// scatter_reduce.two_out(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_scatter_reduce_two_out(
    TensorRef self, int64_t dim, TensorRef index, TensorRef src, Str reduce, bool include_self,
    TensorMut out, Results<>*) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(src.get());
  Written written_out{"scatter_reduce.two_out", out};
  Outputs outputs{"scatter_reduce.two_out", {&out}, {self, index, src}};
  at::_ops::scatter_reduce_two_out::call(
      self.get(), dim, index.get(), src.get(), reduce.get(), include_self, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, index, src, out)

}  // namespace sconce
