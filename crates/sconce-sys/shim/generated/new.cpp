// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// new_empty(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_new_empty(
    TensorRef self, Ints size, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  guard::zeroed guard_0{results};
  put(results, at::_ops::new_empty::call(
      self.get(), symbolic(size), dtype.get(), layout.get(), device.get(), pin_memory.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self)

// new_empty.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_new_empty_out(
    TensorRef self, Ints size, TensorMut out, Results<>*) try {
  Written written_out{"new_empty.out", out};
  guard::zeroed guard_0{out};
  Outputs outputs{"new_empty.out", {&out}, {self}};
  at::_ops::new_empty_out::call(self.get(), symbolic(size), out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// new_empty_strided(Tensor self, SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_new_empty_strided(
    TensorRef self, Ints size, Ints stride, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  guard::zeroed guard_0{results};
  put(results, at::_ops::new_empty_strided::call(
      self.get(), symbolic(size), symbolic(stride), dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self)

// new_empty_strided.out(Tensor self, SymInt[] size, SymInt[] stride, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_new_empty_strided_out(
    TensorRef self, Ints size, Ints stride, TensorMut out, Results<>*) try {
  Written written_out{"new_empty_strided.out", out};
  guard::zeroed guard_0{out};
  Outputs outputs{"new_empty_strided.out", {&out}, {self}};
  at::_ops::new_empty_strided_out::call(self.get(), symbolic(size), symbolic(stride), out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// new_full(Tensor self, SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_new_full(
    TensorRef self, Ints size, Scalar fill_value, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::new_full::call(
      self.get(), symbolic(size), fill_value.get(), dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  return ok;
}
SCONCE_CATCH(self)

// new_full.out(Tensor self, SymInt[] size, Scalar fill_value, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_new_full_out(
    TensorRef self, Ints size, Scalar fill_value, TensorMut out, Results<>*) try {
  Written written_out{"new_full.out", out};
  Outputs outputs{"new_full.out", {&out}, {self}};
  at::_ops::new_full_out::call(self.get(), symbolic(size), fill_value.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// new_ones(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_new_ones(
    TensorRef self, Ints size, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::new_ones::call(
      self.get(), symbolic(size), dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH(self)

// new_ones.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_new_ones_out(
    TensorRef self, Ints size, TensorMut out, Results<>*) try {
  Written written_out{"new_ones.out", out};
  Outputs outputs{"new_ones.out", {&out}, {self}};
  at::_ops::new_ones_out::call(self.get(), symbolic(size), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// new_zeros(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_new_zeros(
    TensorRef self, Ints size, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::new_zeros::call(
      self.get(), symbolic(size), dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH(self)

// new_zeros.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_new_zeros_out(
    TensorRef self, Ints size, TensorMut out, Results<>*) try {
  Written written_out{"new_zeros.out", out};
  Outputs outputs{"new_zeros.out", {&out}, {self}};
  at::_ops::new_zeros_out::call(self.get(), symbolic(size), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _new_zeros_with_same_feature_meta(Tensor self, Tensor other, *, int self_num_batch_dims=0) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__new_zeros_with_same_feature_meta(
    TensorRef input, TensorRef other, int64_t self_num_batch_dims,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_new_zeros_with_same_feature_meta::call(
      input.get(), other.get(), self_num_batch_dims));
  return ok;
}
SCONCE_CATCH(input, other)

// _new_zeros_with_same_feature_meta.out(Tensor self, Tensor other, *, int self_num_batch_dims=0, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__new_zeros_with_same_feature_meta_out(
    TensorRef input, TensorRef other, int64_t self_num_batch_dims, TensorMut out, Results<>*) try {
  at::_ops::_new_zeros_with_same_feature_meta_out::call(
      input.get(), other.get(), self_num_batch_dims, out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

}  // namespace sconce
