// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _sparse_addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_addmm(
    TensorRef input, TensorRef mat1, TensorRef mat2, Scalar beta, Scalar alpha,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_addmm::call(
      input.get(), mat1.get(), mat2.get(), beta.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(input, mat1, mat2)

// _sparse_addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_addmm_out(
    TensorRef input, TensorRef mat1, TensorRef mat2, Scalar beta, Scalar alpha, TensorMut out,
    Results<>*) try {
  at::_ops::_sparse_addmm_out::call(
      input.get(), mat1.get(), mat2.get(), beta.get(), alpha.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, mat1, mat2, out)

// _sparse_broadcast_to(Tensor(a) self, int[] size) -> Tensor(a)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_broadcast_to(
    TensorRef input, Ints size, Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_broadcast_to::call(input.get(), size.get()));
  return ok;
}
SCONCE_CATCH(input)

// _sparse_broadcast_to_copy(Tensor self, int[] size) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_broadcast_to_copy(
    TensorRef input, Ints size, Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_broadcast_to_copy::call(input.get(), size.get()));
  return ok;
}
SCONCE_CATCH(input)

// _sparse_broadcast_to_copy.out(Tensor self, int[] size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_broadcast_to_copy_out(
    TensorRef input, Ints size, TensorMut out, Results<>*) try {
  at::_ops::_sparse_broadcast_to_copy_out::call(input.get(), size.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// sparse_bsc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sparse_bsc_tensor_ccol_row_value(
    TensorRef self, TensorRef row_indices, TensorRef values, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  check::bsc(self.get(), row_indices.get(), values.get());
  guard::own_indices guard_0{self, values};
  guard::own_indices guard_1{row_indices, values};
  guard::versioned guard_2{results, values};
  put(results, at::_ops::sparse_bsc_tensor_ccol_row_value::call(
      self.get(), row_indices.get(), values.get(), dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  guard_2.finish();
  guard_1.finish();
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, row_indices, values)

// sparse_bsc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sparse_bsc_tensor_ccol_row_value_size(
    TensorRef self, TensorRef row_indices, TensorRef values, Ints size, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  check::bsc(self.get(), row_indices.get(), values.get(), size.get());
  guard::own_indices guard_0{self, values};
  guard::own_indices guard_1{row_indices, values};
  guard::versioned guard_2{results, values};
  put(results, at::_ops::sparse_bsc_tensor_ccol_row_value_size::call(
      self.get(), row_indices.get(), values.get(), size.get(), dtype.get(), layout.get(),
      device.get(), pin_memory.get()));
  guard_2.finish();
  guard_1.finish();
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, row_indices, values)

// _sparse_bsc_tensor_unsafe(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_bsc_tensor_unsafe(
    TensorRef ccol_indices, TensorRef row_indices, TensorRef values, Ints size, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_bsc_tensor_unsafe::call(
      ccol_indices.get(), row_indices.get(), values.get(), size.get(), dtype.get(), layout.get(),
      device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH(ccol_indices, row_indices, values)

// sparse_bsr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sparse_bsr_tensor_crow_col_value(
    TensorRef self, TensorRef col_indices, TensorRef values, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  check::bsr(self.get(), col_indices.get(), values.get());
  guard::own_indices guard_0{self, values};
  guard::own_indices guard_1{col_indices, values};
  guard::versioned guard_2{results, values};
  put(results, at::_ops::sparse_bsr_tensor_crow_col_value::call(
      self.get(), col_indices.get(), values.get(), dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  guard_2.finish();
  guard_1.finish();
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, col_indices, values)

// sparse_bsr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sparse_bsr_tensor_crow_col_value_size(
    TensorRef self, TensorRef col_indices, TensorRef values, Ints size, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  check::bsr(self.get(), col_indices.get(), values.get(), size.get());
  guard::own_indices guard_0{self, values};
  guard::own_indices guard_1{col_indices, values};
  guard::versioned guard_2{results, values};
  put(results, at::_ops::sparse_bsr_tensor_crow_col_value_size::call(
      self.get(), col_indices.get(), values.get(), size.get(), dtype.get(), layout.get(),
      device.get(), pin_memory.get()));
  guard_2.finish();
  guard_1.finish();
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, col_indices, values)

// _sparse_bsr_tensor_unsafe(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_bsr_tensor_unsafe(
    TensorRef crow_indices, TensorRef col_indices, TensorRef values, Ints size, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_bsr_tensor_unsafe::call(
      crow_indices.get(), col_indices.get(), values.get(), size.get(), dtype.get(), layout.get(),
      device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH(crow_indices, col_indices, values)

// sparse_compressed_tensor.comp_plain_value(Tensor compressed_indices, Tensor plain_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sparse_compressed_tensor_comp_plain_value(
    TensorRef self, TensorRef plain_indices, TensorRef values, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  check::compressed(self.get(), plain_indices.get(), values.get(), layout.get());
  guard::own_indices guard_0{self, values};
  guard::own_indices guard_1{plain_indices, values};
  guard::versioned guard_2{results, values};
  put(results, at::_ops::sparse_compressed_tensor_comp_plain_value::call(
      self.get(), plain_indices.get(), values.get(), dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  guard_2.finish();
  guard_1.finish();
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, plain_indices, values)

// sparse_compressed_tensor.comp_plain_value_size(Tensor compressed_indices, Tensor plain_indices, Tensor values, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sparse_compressed_tensor_comp_plain_value_size(
    TensorRef self, TensorRef plain_indices, TensorRef values, Ints size, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  check::compressed(self.get(), plain_indices.get(), values.get(), layout.get(), symbolic(size));
  guard::own_indices guard_0{self, values};
  guard::own_indices guard_1{plain_indices, values};
  guard::versioned guard_2{results, values};
  put(results, at::_ops::sparse_compressed_tensor_comp_plain_value_size::call(
      self.get(), plain_indices.get(), values.get(), symbolic(size), dtype.get(), layout.get(),
      device.get(), pin_memory.get()));
  guard_2.finish();
  guard_1.finish();
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, plain_indices, values)

// _sparse_compressed_tensor_unsafe(Tensor compressed_indices, Tensor plain_indices, Tensor values, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_compressed_tensor_unsafe(
    TensorRef compressed_indices, TensorRef plain_indices, TensorRef values, Ints size,
    Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_compressed_tensor_unsafe::call(
      compressed_indices.get(), plain_indices.get(), values.get(), symbolic(size), dtype.get(),
      layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH(compressed_indices, plain_indices, values)

// _sparse_compressed_tensor_with_dims(int nnz, int dense_dim, int[] size, int[] blocksize, ScalarType index_dtype, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_compressed_tensor_with_dims(
    int64_t nnz, int64_t dense_dim, Ints size, Ints blocksize, DType index_dtype,
    Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_compressed_tensor_with_dims::call(
      nnz, dense_dim, size.get(), blocksize.get(), index_dtype.get(), dtype.get(), layout.get(),
      device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// sparse_coo_tensor.indices(Tensor indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sparse_coo_tensor_indices(
    TensorRef self, TensorRef values, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Maybe<bool> is_coalesced,
    Results<at::Tensor>* results) try {
  check::coo(self.get(), values.get(), is_coalesced.get());
  guard::own_indices guard_0{self, values};
  guard::versioned guard_1{results, values};
  put(results, at::_ops::sparse_coo_tensor_indices::call(
      self.get(), values.get(), dtype.get(), layout.get(), device.get(), pin_memory.get(),
      is_coalesced.get()));
  guard_1.finish();
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, values)

// sparse_coo_tensor.indices_size(Tensor indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sparse_coo_tensor_indices_size(
    TensorRef self, TensorRef values, Ints size, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Maybe<bool> is_coalesced,
    Results<at::Tensor>* results) try {
  check::coo(self.get(), values.get(), is_coalesced.get(), size.get());
  guard::own_indices guard_0{self, values};
  guard::versioned guard_1{results, values};
  put(results, at::_ops::sparse_coo_tensor_indices_size::call(
      self.get(), values.get(), size.get(), dtype.get(), layout.get(), device.get(),
      pin_memory.get(), is_coalesced.get()));
  guard_1.finish();
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, values)

// sparse_coo_tensor.size(int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sparse_coo_tensor_size(
    Ints size, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  check::sizes(size.get());
  put(results, at::_ops::sparse_coo_tensor_size::call(
      size.get(), dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// sparse_coo_tensor.size_out(int[] size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sparse_coo_tensor_size_out(
    Ints size, TensorMut out, Results<>*) try {
  check::sizes(size.get());
  Written written_out{"sparse_coo_tensor.size_out", out};
  Outputs outputs{"sparse_coo_tensor.size_out", {&out}, {}};
  at::_ops::sparse_coo_tensor_size_out::call(size.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// _sparse_coo_tensor_unsafe(Tensor indices, Tensor values, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_coo_tensor_unsafe(
    TensorRef indices, TensorRef values, Ints size, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Maybe<bool> is_coalesced,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_coo_tensor_unsafe::call(
      indices.get(), values.get(), symbolic(size), dtype.get(), layout.get(), device.get(),
      pin_memory.get(), is_coalesced.get()));
  return ok;
}
SCONCE_CATCH(indices, values)

// _sparse_coo_tensor_with_dims(int sparse_dim, int dense_dim, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_coo_tensor_with_dims(
    int64_t sparse_dim, int64_t dense_dim, Ints size, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_coo_tensor_with_dims::call(
      sparse_dim, dense_dim, size.get(), dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// _sparse_coo_tensor_with_dims.out(int sparse_dim, int dense_dim, int[] size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_coo_tensor_with_dims_out(
    int64_t sparse_dim, int64_t dense_dim, Ints size, TensorMut out, Results<>*) try {
  at::_ops::_sparse_coo_tensor_with_dims_out::call(sparse_dim, dense_dim, size.get(), out.get());
  return ok;
}
SCONCE_CATCH(out)

// _sparse_coo_tensor_with_dims_and_tensors(int sparse_dim, int dense_dim, SymInt[] size, Tensor indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False, bool? is_coalesced=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_coo_tensor_with_dims_and_tensors(
    int64_t sparse_dim, int64_t dense_dim, Ints size, TensorRef indices, TensorRef values,
    Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Maybe<bool> is_coalesced, Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_coo_tensor_with_dims_and_tensors::call(
      sparse_dim, dense_dim, symbolic(size), indices.get(), values.get(), dtype.get(), layout.get(),
      device.get(), pin_memory.get(), is_coalesced.get()));
  return ok;
}
SCONCE_CATCH(indices, values)

// _sparse_coo_tensor_with_dims_and_tensors.out(int sparse_dim, int dense_dim, SymInt[] size, Tensor indices, Tensor values, *, bool? is_coalesced=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_coo_tensor_with_dims_and_tensors_out(
    int64_t sparse_dim, int64_t dense_dim, Ints size, TensorRef indices, TensorRef values,
    Maybe<bool> is_coalesced, TensorMut out, Results<>*) try {
  at::_ops::_sparse_coo_tensor_with_dims_and_tensors_out::call(
      sparse_dim, dense_dim, symbolic(size), indices.get(), values.get(), is_coalesced.get(),
      out.get());
  return ok;
}
SCONCE_CATCH(indices, values, out)

// sparse_csc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sparse_csc_tensor_ccol_row_value(
    TensorRef self, TensorRef row_indices, TensorRef values, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  check::csc(self.get(), row_indices.get(), values.get());
  guard::own_indices guard_0{self, values};
  guard::own_indices guard_1{row_indices, values};
  guard::versioned guard_2{results, values};
  put(results, at::_ops::sparse_csc_tensor_ccol_row_value::call(
      self.get(), row_indices.get(), values.get(), dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  guard_2.finish();
  guard_1.finish();
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, row_indices, values)

// sparse_csc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sparse_csc_tensor_ccol_row_value_size(
    TensorRef self, TensorRef row_indices, TensorRef values, Ints size, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  check::csc(self.get(), row_indices.get(), values.get(), size.get());
  guard::own_indices guard_0{self, values};
  guard::own_indices guard_1{row_indices, values};
  guard::versioned guard_2{results, values};
  put(results, at::_ops::sparse_csc_tensor_ccol_row_value_size::call(
      self.get(), row_indices.get(), values.get(), size.get(), dtype.get(), layout.get(),
      device.get(), pin_memory.get()));
  guard_2.finish();
  guard_1.finish();
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, row_indices, values)

// _sparse_csc_tensor_unsafe(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_csc_tensor_unsafe(
    TensorRef ccol_indices, TensorRef row_indices, TensorRef values, Ints size, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_csc_tensor_unsafe::call(
      ccol_indices.get(), row_indices.get(), values.get(), size.get(), dtype.get(), layout.get(),
      device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH(ccol_indices, row_indices, values)

// _sparse_csr_prod.dim_dtype(Tensor self, int[1] dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_csr_prod_dim_dtype(
    TensorRef input, Ints dim, bool keepdim, Maybe<DType> dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_csr_prod_dim_dtype::call(
      input.get(), dim.get(), keepdim, dtype.get()));
  return ok;
}
SCONCE_CATCH(input)

// _sparse_csr_prod.dim_dtype_out(Tensor self, int[1] dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_csr_prod_dim_dtype_out(
    TensorRef input, Ints dim, bool keepdim, Maybe<DType> dtype, TensorMut out, Results<>*) try {
  at::_ops::_sparse_csr_prod_dim_dtype_out::call(
      input.get(), dim.get(), keepdim, dtype.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _sparse_csr_sum.dim_dtype(Tensor self, int[1] dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_csr_sum_dim_dtype(
    TensorRef input, Ints dim, bool keepdim, Maybe<DType> dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_csr_sum_dim_dtype::call(
      input.get(), dim.get(), keepdim, dtype.get()));
  return ok;
}
SCONCE_CATCH(input)

// _sparse_csr_sum.dim_dtype_out(Tensor self, int[1] dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_csr_sum_dim_dtype_out(
    TensorRef input, Ints dim, bool keepdim, Maybe<DType> dtype, TensorMut out, Results<>*) try {
  at::_ops::_sparse_csr_sum_dim_dtype_out::call(
      input.get(), dim.get(), keepdim, dtype.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// sparse_csr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sparse_csr_tensor_crow_col_value(
    TensorRef self, TensorRef col_indices, TensorRef values, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  check::csr(self.get(), col_indices.get(), values.get());
  guard::own_indices guard_0{self, values};
  guard::own_indices guard_1{col_indices, values};
  guard::versioned guard_2{results, values};
  put(results, at::_ops::sparse_csr_tensor_crow_col_value::call(
      self.get(), col_indices.get(), values.get(), dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  guard_2.finish();
  guard_1.finish();
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, col_indices, values)

// sparse_csr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sparse_csr_tensor_crow_col_value_size(
    TensorRef self, TensorRef col_indices, TensorRef values, Ints size, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  check::csr(self.get(), col_indices.get(), values.get(), size.get());
  guard::own_indices guard_0{self, values};
  guard::own_indices guard_1{col_indices, values};
  guard::versioned guard_2{results, values};
  put(results, at::_ops::sparse_csr_tensor_crow_col_value_size::call(
      self.get(), col_indices.get(), values.get(), size.get(), dtype.get(), layout.get(),
      device.get(), pin_memory.get()));
  guard_2.finish();
  guard_1.finish();
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, col_indices, values)

// _sparse_csr_tensor_unsafe(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_csr_tensor_unsafe(
    TensorRef crow_indices, TensorRef col_indices, TensorRef values, Ints size, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_csr_tensor_unsafe::call(
      crow_indices.get(), col_indices.get(), values.get(), size.get(), dtype.get(), layout.get(),
      device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH(crow_indices, col_indices, values)

// sparse_dim(Tensor self) -> int
SCONCE_EXPORT Status sconce_op_sparse_dim(TensorRef self, Results<int64_t>* results) try {
  put(results, at::_ops::sparse_dim::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// _sparse_log_softmax(Tensor self, int dim, bool half_to_float) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_log_softmax(
    TensorRef input, int64_t dim, bool half_to_float, Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_log_softmax::call(input.get(), dim, half_to_float));
  return ok;
}
SCONCE_CATCH(input)

// _sparse_log_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_log_softmax_int(
    TensorRef input, int64_t dim, Maybe<DType> dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_log_softmax_int::call(input.get(), dim, dtype.get()));
  return ok;
}
SCONCE_CATCH(input)

// _sparse_log_softmax.out(Tensor self, int dim, bool half_to_float, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_log_softmax_out(
    TensorRef input, int64_t dim, bool half_to_float, TensorMut out, Results<>*) try {
  at::_ops::_sparse_log_softmax_out::call(input.get(), dim, half_to_float, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _sparse_log_softmax_backward_data(Tensor grad_output, Tensor output, int dim, Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_log_softmax_backward_data(
    TensorRef grad_output, TensorRef output, int64_t dim, TensorRef input,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_log_softmax_backward_data::call(
      grad_output.get(), output.get(), dim, input.get()));
  return ok;
}
SCONCE_CATCH(grad_output, output, input)

// _sparse_log_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_log_softmax_backward_data_out(
    TensorRef grad_output, TensorRef output, int64_t dim, TensorRef input, TensorMut out,
    Results<>*) try {
  at::_ops::_sparse_log_softmax_backward_data_out::call(
      grad_output.get(), output.get(), dim, input.get(), out.get());
  return ok;
}
SCONCE_CATCH(grad_output, output, input, out)

// sparse_mask(Tensor self, Tensor mask) -> Tensor
SCONCE_EXPORT Status sconce_op_sparse_mask(
    TensorRef self, TensorRef mask, Results<at::Tensor>* results) try {
  put(results, at::_ops::sparse_mask::call(self.get(), mask.get()));
  return ok;
}
SCONCE_CATCH(self, mask)

// sparse_mask.out(Tensor self, Tensor mask, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sparse_mask_out(
    TensorRef self, TensorRef mask, TensorMut out, Results<>*) try {
  Written written_out{"sparse_mask.out", out};
  Outputs outputs{"sparse_mask.out", {&out}, {self, mask}};
  at::_ops::sparse_mask_out::call(self.get(), mask.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mask, out)

// _sparse_mask_projection(Tensor self, Tensor mask, bool accumulate_matches=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_mask_projection(
    TensorRef input, TensorRef mask, bool accumulate_matches, Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_mask_projection::call(
      input.get(), mask.get(), accumulate_matches));
  return ok;
}
SCONCE_CATCH(input, mask)

// _sparse_mask_projection.out(Tensor self, Tensor mask, bool accumulate_matches=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_mask_projection_out(
    TensorRef input, TensorRef mask, bool accumulate_matches, TensorMut out, Results<>*) try {
  at::_ops::_sparse_mask_projection_out::call(
      input.get(), mask.get(), accumulate_matches, out.get());
  return ok;
}
SCONCE_CATCH(input, mask, out)

// _sparse_mm(Tensor sparse, Tensor dense) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_mm(
    TensorRef sparse, TensorRef dense, Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_mm::call(sparse.get(), dense.get()));
  return ok;
}
SCONCE_CATCH(sparse, dense)

// _sparse_mm.reduce(Tensor sparse, Tensor dense, str reduce) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_mm_reduce(
    TensorRef sparse, TensorRef dense, Str reduce, Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_mm_reduce::call(sparse.get(), dense.get(), reduce.get()));
  return ok;
}
SCONCE_CATCH(sparse, dense)

// _sparse_mm_reduce_impl(Tensor self, Tensor other, str reduce) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_mm_reduce_impl(
    TensorRef input, TensorRef other, Str reduce, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_sparse_mm_reduce_impl::call(input.get(), other.get(), reduce.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _sparse_mm_reduce_impl_backward(Tensor self, Tensor grad_out, Tensor weight, str reduce, Tensor arg_out, bool[2] output_mask) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_mm_reduce_impl_backward(
    TensorRef input, TensorRef grad_out, TensorRef weight, Str reduce, TensorRef arg_out,
    Flags<2> output_mask, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_sparse_mm_reduce_impl_backward::call(
      input.get(), grad_out.get(), weight.get(), reduce.get(), arg_out.get(), output_mask.get()));
  return ok;
}
SCONCE_CATCH(input, grad_out, weight, arg_out)

// sparse_resize(Tensor self, int[] size, int sparse_dim, int dense_dim) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sparse_resize(
    TensorRef input, Ints size, int64_t sparse_dim, int64_t dense_dim,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::sparse_resize::call(input.get(), size.get(), sparse_dim, dense_dim));
  return ok;
}
SCONCE_CATCH(input)

// sparse_resize_(Tensor(a!) self, int[] size, int sparse_dim, int dense_dim) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sparse_resize_(
    TensorMut self, Ints size, int64_t sparse_dim, int64_t dense_dim, Results<>*) try {
  Written written_self{"sparse_resize_", self};
  at::_ops::sparse_resize_::call(self.get(), size.get(), sparse_dim, dense_dim);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// sparse_resize.out(Tensor self, int[] size, int sparse_dim, int dense_dim, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sparse_resize_out(
    TensorRef input, Ints size, int64_t sparse_dim, int64_t dense_dim, TensorMut out,
    Results<>*) try {
  at::_ops::sparse_resize_out::call(input.get(), size.get(), sparse_dim, dense_dim, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// sparse_resize_and_clear(Tensor self, int[] size, int sparse_dim, int dense_dim) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sparse_resize_and_clear(
    TensorRef input, Ints size, int64_t sparse_dim, int64_t dense_dim,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::sparse_resize_and_clear::call(
      input.get(), size.get(), sparse_dim, dense_dim));
  return ok;
}
SCONCE_CATCH(input)

// sparse_resize_and_clear_(Tensor(a!) self, int[] size, int sparse_dim, int dense_dim) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sparse_resize_and_clear_(
    TensorMut self, Ints size, int64_t sparse_dim, int64_t dense_dim, Results<>*) try {
  Written written_self{"sparse_resize_and_clear_", self};
  at::_ops::sparse_resize_and_clear_::call(self.get(), size.get(), sparse_dim, dense_dim);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// sparse_resize_and_clear.out(Tensor self, int[] size, int sparse_dim, int dense_dim, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sparse_resize_and_clear_out(
    TensorRef input, Ints size, int64_t sparse_dim, int64_t dense_dim, TensorMut out,
    Results<>*) try {
  at::_ops::sparse_resize_and_clear_out::call(
      input.get(), size.get(), sparse_dim, dense_dim, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// sparse_sampled_addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sparse_sampled_addmm(
    TensorRef self, TensorRef mat1, TensorRef mat2, Scalar beta, Scalar alpha,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::sparse_sampled_addmm::call(
      self.get(), mat1.get(), mat2.get(), beta.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self, mat1, mat2)

// sparse_sampled_addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sparse_sampled_addmm_out(
    TensorRef self, TensorRef mat1, TensorRef mat2, Scalar beta, Scalar alpha, TensorMut out,
    Results<>*) try {
  Written written_out{"sparse_sampled_addmm.out", out};
  Outputs outputs{"sparse_sampled_addmm.out", {&out}, {self, mat1, mat2}};
  at::_ops::sparse_sampled_addmm_out::call(
      self.get(), mat1.get(), mat2.get(), beta.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mat1, mat2, out)

// _sparse_semi_structured_addmm(Tensor input, Tensor mat1, Tensor mat1_meta, Tensor mat2, *, Scalar alpha=1, Scalar beta=1, ScalarType? out_dtype=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_semi_structured_addmm(
    TensorRef input, TensorRef mat1, TensorRef mat1_meta, TensorRef mat2, Scalar alpha, Scalar beta,
    Maybe<DType> out_dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_semi_structured_addmm::call(
      input.get(), mat1.get(), mat1_meta.get(), mat2.get(), alpha.get(), beta.get(),
      out_dtype.get()));
  return ok;
}
SCONCE_CATCH(input, mat1, mat1_meta, mat2)

// _sparse_semi_structured_apply(Tensor input, Tensor thread_masks) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_semi_structured_apply(
    TensorRef input, TensorRef thread_masks, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_sparse_semi_structured_apply::call(input.get(), thread_masks.get()));
  return ok;
}
SCONCE_CATCH(input, thread_masks)

// _sparse_semi_structured_apply_dense(Tensor input, Tensor thread_masks) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_semi_structured_apply_dense(
    TensorRef input, TensorRef thread_masks, Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_semi_structured_apply_dense::call(
      input.get(), thread_masks.get()));
  return ok;
}
SCONCE_CATCH(input, thread_masks)

// _sparse_semi_structured_linear(Tensor input, Tensor weight, Tensor meta, *, Tensor? bias=None, str? activation=None, ScalarType? out_dtype=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_semi_structured_linear(
    TensorRef input, TensorRef weight, TensorRef meta, Maybe<TensorRef> bias, Maybe<Str> activation,
    Maybe<DType> out_dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_semi_structured_linear::call(
      input.get(), weight.get(), meta.get(), bias.get(), activation.get(), out_dtype.get()));
  return ok;
}
SCONCE_CATCH(input, weight, meta, bias)

// _sparse_semi_structured_mm(Tensor mat1, Tensor mat1_meta, Tensor mat2, *, ScalarType? out_dtype=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_semi_structured_mm(
    TensorRef mat1, TensorRef mat1_meta, TensorRef mat2, Maybe<DType> out_dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_semi_structured_mm::call(
      mat1.get(), mat1_meta.get(), mat2.get(), out_dtype.get()));
  return ok;
}
SCONCE_CATCH(mat1, mat1_meta, mat2)

// _sparse_semi_structured_tile(Tensor input, str algorithm="", bool use_cutlass=True) -> (Tensor, Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_semi_structured_tile(
    TensorRef input, Str algorithm, bool use_cutlass,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_sparse_semi_structured_tile::call(
      input.get(), algorithm.get(), use_cutlass));
  return ok;
}
SCONCE_CATCH(input)

// _sparse_softmax(Tensor self, int dim, bool half_to_float) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_softmax(
    TensorRef input, int64_t dim, bool half_to_float, Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_softmax::call(input.get(), dim, half_to_float));
  return ok;
}
SCONCE_CATCH(input)

// _sparse_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_softmax_int(
    TensorRef input, int64_t dim, Maybe<DType> dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_softmax_int::call(input.get(), dim, dtype.get()));
  return ok;
}
SCONCE_CATCH(input)

// _sparse_softmax.out(Tensor self, int dim, bool half_to_float, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_softmax_out(
    TensorRef input, int64_t dim, bool half_to_float, TensorMut out, Results<>*) try {
  at::_ops::_sparse_softmax_out::call(input.get(), dim, half_to_float, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _sparse_softmax_backward_data(Tensor grad_output, Tensor output, int dim, Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_softmax_backward_data(
    TensorRef grad_output, TensorRef output, int64_t dim, TensorRef input,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_softmax_backward_data::call(
      grad_output.get(), output.get(), dim, input.get()));
  return ok;
}
SCONCE_CATCH(grad_output, output, input)

// _sparse_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_softmax_backward_data_out(
    TensorRef grad_output, TensorRef output, int64_t dim, TensorRef input, TensorMut out,
    Results<>*) try {
  at::_ops::_sparse_softmax_backward_data_out::call(
      grad_output.get(), output.get(), dim, input.get(), out.get());
  return ok;
}
SCONCE_CATCH(grad_output, output, input, out)

// _sparse_sparse_matmul(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_sparse_matmul(
    TensorRef input, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_sparse_matmul::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _sparse_sparse_matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_sparse_matmul_out(
    TensorRef input, TensorRef other, TensorMut out, Results<>*) try {
  at::_ops::_sparse_sparse_matmul_out::call(input.get(), other.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// _sparse_sum(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_sum(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_sum::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _sparse_sum.dim(Tensor self, int[1] dim) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_sum_dim(
    TensorRef input, Ints dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_sum_dim::call(input.get(), dim.get()));
  return ok;
}
SCONCE_CATCH(input)

// _sparse_sum.dim_dtype(Tensor self, int[1] dim, *, ScalarType dtype) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_sum_dim_dtype(
    TensorRef input, Ints dim, DType dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_sum_dim_dtype::call(input.get(), dim.get(), dtype.get()));
  return ok;
}
SCONCE_CATCH(input)

// _sparse_sum.dtype(Tensor self, *, ScalarType dtype) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_sum_dtype(
    TensorRef input, DType dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_sum_dtype::call(input.get(), dtype.get()));
  return ok;
}
SCONCE_CATCH(input)

// _sparse_sum.dim_out(Tensor self, int[1] dim, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_sum_dim_out(
    TensorRef input, Ints dim, TensorMut out, Results<>*) try {
  at::_ops::_sparse_sum_dim_out::call(input.get(), dim.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _sparse_sum_backward(Tensor grad, Tensor self, int[] dim) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_sum_backward(
    TensorRef grad, TensorRef input, Ints dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::_sparse_sum_backward::call(grad.get(), input.get(), dim.get()));
  return ok;
}
SCONCE_CATCH(grad, input)

// _sparse_sum_backward.out(Tensor grad, Tensor self, int[] dim, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__sparse_sum_backward_out(
    TensorRef grad, TensorRef input, Ints dim, TensorMut out, Results<>*) try {
  at::_ops::_sparse_sum_backward_out::call(grad.get(), input.get(), dim.get(), out.get());
  return ok;
}
SCONCE_CATCH(grad, input, out)

}  // namespace sconce
