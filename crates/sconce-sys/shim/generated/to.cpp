// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// to.device(Tensor(a) self, Device device, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_to_device(
    TensorRef self, Device device, DType dtype, bool non_blocking, bool copy,
    Maybe<MemoryFormat> memory_format, Results<at::Tensor>* results) try {
  guard::transferred guard_0{self, device, non_blocking};
  put(results, at::_ops::to_device::call(
      self.get(), device.get(), dtype.get(), non_blocking, copy, memory_format.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self)

// to.dtype(Tensor(a) self, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_to_dtype(
    TensorRef self, DType dtype, bool non_blocking, bool copy, Maybe<MemoryFormat> memory_format,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::to_dtype::call(
      self.get(), dtype.get(), non_blocking, copy, memory_format.get()));
  return ok;
}
SCONCE_CATCH(self)

// to.dtype_layout(Tensor(a) self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_to_dtype_layout(
    TensorRef self, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, bool non_blocking, bool copy, Maybe<MemoryFormat> memory_format,
    Results<at::Tensor>* results) try {
  guard::transferred guard_0{self, device, non_blocking};
  put(results, at::_ops::to_dtype_layout::call(
      self.get(), dtype.get(), layout.get(), device.get(), pin_memory.get(), non_blocking, copy,
      memory_format.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self)

// to.other(Tensor(a) self, Tensor other, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_to_other(
    TensorRef self, TensorRef other, bool non_blocking, bool copy,
    Maybe<MemoryFormat> memory_format, Results<at::Tensor>* results) try {
  guard::transferred guard_0{self, other, non_blocking};
  put(results, at::_ops::to_other::call(
      self.get(), other.get(), non_blocking, copy, memory_format.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// _to_copy(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool non_blocking=False, MemoryFormat? memory_format=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__to_copy(
    TensorRef input, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, bool non_blocking, Maybe<MemoryFormat> memory_format,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_to_copy::call(
      input.get(), dtype.get(), layout.get(), device.get(), pin_memory.get(), non_blocking,
      memory_format.get()));
  return ok;
}
SCONCE_CATCH(input)

// _to_copy.out(Tensor self, *, bool non_blocking=False, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__to_copy_out(
    TensorRef input, bool non_blocking, Maybe<MemoryFormat> memory_format, TensorMut out,
    Results<>*) try {
  at::_ops::_to_copy_out::call(input.get(), non_blocking, memory_format.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _to_cpu(Tensor[] tensors) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__to_cpu(
    Tensors tensors, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_to_cpu::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// _to_dense(Tensor self, ScalarType? dtype=None, bool? masked_grad=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__to_dense(
    TensorRef input, Maybe<DType> dtype, Maybe<bool> masked_grad,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_to_dense::call(input.get(), dtype.get(), masked_grad.get()));
  return ok;
}
SCONCE_CATCH(input)

// _to_dense.out(Tensor self, ScalarType? dtype=None, bool? masked_grad=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__to_dense_out(
    TensorRef input, Maybe<DType> dtype, Maybe<bool> masked_grad, TensorMut out, Results<>*) try {
  at::_ops::_to_dense_out::call(input.get(), dtype.get(), masked_grad.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// to_dense(Tensor self, ScalarType? dtype=None, *, bool? masked_grad=None) -> Tensor
SCONCE_EXPORT Status sconce_op_to_dense(
    TensorRef self, Maybe<DType> dtype, Maybe<bool> masked_grad, Results<at::Tensor>* results) try {
  put(results, at::_ops::to_dense::call(self.get(), dtype.get(), masked_grad.get()));
  return ok;
}
SCONCE_CATCH(self)

// to_dense_backward(Tensor grad, Tensor input, bool? masked_grad=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_to_dense_backward(
    TensorRef grad, TensorRef input, Maybe<bool> masked_grad, Results<at::Tensor>* results) try {
  put(results, at::_ops::to_dense_backward::call(grad.get(), input.get(), masked_grad.get()));
  return ok;
}
SCONCE_CATCH(grad, input)

// to_mkldnn(Tensor self, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_to_mkldnn(
    TensorRef self, Maybe<DType> dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::to_mkldnn::call(self.get(), dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// to_mkldnn.out(Tensor self, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_to_mkldnn_out(
    TensorRef self, Maybe<DType> dtype, TensorMut out, Results<>*) try {
  Written written_out{"to_mkldnn.out", out};
  Outputs outputs{"to_mkldnn.out", {&out}, {self}};
  at::_ops::to_mkldnn_out::call(self.get(), dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// to_mkldnn_backward(Tensor grad, Tensor input) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_to_mkldnn_backward(
    TensorRef grad, TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::to_mkldnn_backward::call(grad.get(), input.get()));
  return ok;
}
SCONCE_CATCH(grad, input)

// to_padded_tensor(Tensor self, float padding, SymInt[]? output_size=None) -> Tensor
SCONCE_EXPORT Status sconce_op_to_padded_tensor(
    TensorRef self, double padding, Maybe<Ints> output_size, Results<at::Tensor>* results) try {
  put(results, at::_ops::to_padded_tensor::call(self.get(), padding, symbolic(output_size)));
  return ok;
}
SCONCE_CATCH(self)

// to_padded_tensor.out(Tensor self, float padding, SymInt[]? output_size=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_to_padded_tensor_out(
    TensorRef self, double padding, Maybe<Ints> output_size, TensorMut out, Results<>*) try {
  Written written_out{"to_padded_tensor.out", out};
  Outputs outputs{"to_padded_tensor.out", {&out}, {self}};
  at::_ops::to_padded_tensor_out::call(self.get(), padding, symbolic(output_size), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _to_sparse(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__to_sparse(
    TensorRef input, Maybe<Layout> layout, Maybe<Ints> blocksize, Maybe<int64_t> dense_dim,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_to_sparse::call(
      input.get(), layout.get(), blocksize.get(), dense_dim.get()));
  return ok;
}
SCONCE_CATCH(input)

// _to_sparse.sparse_dim(Tensor self, int sparse_dim) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__to_sparse_sparse_dim(
    TensorRef input, int64_t sparse_dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::_to_sparse_sparse_dim::call(input.get(), sparse_dim));
  return ok;
}
SCONCE_CATCH(input)

// _to_sparse.out(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__to_sparse_out(
    TensorRef input, Maybe<Layout> layout, Maybe<Ints> blocksize, Maybe<int64_t> dense_dim,
    TensorMut out, Results<>*) try {
  at::_ops::_to_sparse_out::call(
      input.get(), layout.get(), blocksize.get(), dense_dim.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _to_sparse.sparse_dim_out(Tensor self, int sparse_dim, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__to_sparse_sparse_dim_out(
    TensorRef input, int64_t sparse_dim, TensorMut out, Results<>*) try {
  at::_ops::_to_sparse_sparse_dim_out::call(input.get(), sparse_dim, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// to_sparse(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None) -> Tensor
SCONCE_EXPORT Status sconce_op_to_sparse(
    TensorRef self, Maybe<Layout> layout, Maybe<Ints> blocksize, Maybe<int64_t> dense_dim,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::to_sparse::call(
      self.get(), layout.get(), blocksize.get(), dense_dim.get()));
  return ok;
}
SCONCE_CATCH(self)

// to_sparse.sparse_dim(Tensor self, int sparse_dim) -> Tensor
SCONCE_EXPORT Status sconce_op_to_sparse_sparse_dim(
    TensorRef self, int64_t sparse_dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::to_sparse_sparse_dim::call(self.get(), sparse_dim));
  return ok;
}
SCONCE_CATCH(self)

// _to_sparse_bsc(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__to_sparse_bsc(
    TensorRef input, Ints blocksize, Maybe<int64_t> dense_dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::_to_sparse_bsc::call(input.get(), blocksize.get(), dense_dim.get()));
  return ok;
}
SCONCE_CATCH(input)

// _to_sparse_bsc.out(Tensor self, int[2] blocksize, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__to_sparse_bsc_out(
    TensorRef input, Ints blocksize, Maybe<int64_t> dense_dim, TensorMut out, Results<>*) try {
  at::_ops::_to_sparse_bsc_out::call(input.get(), blocksize.get(), dense_dim.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// to_sparse_bsc(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor
SCONCE_EXPORT Status sconce_op_to_sparse_bsc(
    TensorRef self, Ints blocksize, Maybe<int64_t> dense_dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::to_sparse_bsc::call(self.get(), blocksize.get(), dense_dim.get()));
  return ok;
}
SCONCE_CATCH(self)

// _to_sparse_bsr(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__to_sparse_bsr(
    TensorRef input, Ints blocksize, Maybe<int64_t> dense_dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::_to_sparse_bsr::call(input.get(), blocksize.get(), dense_dim.get()));
  return ok;
}
SCONCE_CATCH(input)

// _to_sparse_bsr.out(Tensor self, int[2] blocksize, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__to_sparse_bsr_out(
    TensorRef input, Ints blocksize, Maybe<int64_t> dense_dim, TensorMut out, Results<>*) try {
  at::_ops::_to_sparse_bsr_out::call(input.get(), blocksize.get(), dense_dim.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// to_sparse_bsr(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor
SCONCE_EXPORT Status sconce_op_to_sparse_bsr(
    TensorRef self, Ints blocksize, Maybe<int64_t> dense_dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::to_sparse_bsr::call(self.get(), blocksize.get(), dense_dim.get()));
  return ok;
}
SCONCE_CATCH(self)

// _to_sparse_csc(Tensor self, int? dense_dim=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__to_sparse_csc(
    TensorRef input, Maybe<int64_t> dense_dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::_to_sparse_csc::call(input.get(), dense_dim.get()));
  return ok;
}
SCONCE_CATCH(input)

// _to_sparse_csc.out(Tensor self, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__to_sparse_csc_out(
    TensorRef input, Maybe<int64_t> dense_dim, TensorMut out, Results<>*) try {
  at::_ops::_to_sparse_csc_out::call(input.get(), dense_dim.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// to_sparse_csc(Tensor self, int? dense_dim=None) -> Tensor
SCONCE_EXPORT Status sconce_op_to_sparse_csc(
    TensorRef self, Maybe<int64_t> dense_dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::to_sparse_csc::call(self.get(), dense_dim.get()));
  return ok;
}
SCONCE_CATCH(self)

// _to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__to_sparse_csr(
    TensorRef input, Maybe<int64_t> dense_dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::_to_sparse_csr::call(input.get(), dense_dim.get()));
  return ok;
}
SCONCE_CATCH(input)

// _to_sparse_csr.out(Tensor self, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__to_sparse_csr_out(
    TensorRef input, Maybe<int64_t> dense_dim, TensorMut out, Results<>*) try {
  at::_ops::_to_sparse_csr_out::call(input.get(), dense_dim.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor
SCONCE_EXPORT Status sconce_op_to_sparse_csr(
    TensorRef self, Maybe<int64_t> dense_dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::to_sparse_csr::call(self.get(), dense_dim.get()));
  return ok;
}
SCONCE_CATCH(self)

// _to_sparse_semi_structured(Tensor dense) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__to_sparse_semi_structured(
    TensorRef dense, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_to_sparse_semi_structured::call(dense.get()));
  return ok;
}
SCONCE_CATCH(dense)

}  // namespace sconce
