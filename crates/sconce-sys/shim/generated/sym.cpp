// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// sym_constrain_range(Scalar size, *, int? min=None, int? max=None) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sym_constrain_range(
    Scalar size, Maybe<int64_t> min, Maybe<int64_t> max, Results<>*) try {
  at::_ops::sym_constrain_range::call(size.get(), min.get(), max.get());
  return ok;
}
SCONCE_CATCH()

// sym_constrain_range_for_size(Scalar size, *, int? min=None, int? max=None) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sym_constrain_range_for_size(
    Scalar size, Maybe<int64_t> min, Maybe<int64_t> max, Results<>*) try {
  at::_ops::sym_constrain_range_for_size::call(size.get(), min.get(), max.get());
  return ok;
}
SCONCE_CATCH()

// sym_is_contiguous(Tensor self, MemoryFormat memory_format=contiguous_format) -> SymBool
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sym_is_contiguous(
    TensorRef input, MemoryFormat memory_format, Results<c10::SymBool>* results) try {
  put(results, at::_ops::sym_is_contiguous::call(input.get(), memory_format.get()));
  return ok;
}
SCONCE_CATCH(input)

// sym_numel(Tensor self) -> SymInt
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sym_numel(
    TensorRef input, Results<c10::SymInt>* results) try {
  put(results, at::_ops::sym_numel::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// sym_size.int(Tensor self, int dim) -> SymInt
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sym_size_int(
    TensorRef input, int64_t dim, Results<c10::SymInt>* results) try {
  put(results, at::_ops::sym_size_int::call(input.get(), dim));
  return ok;
}
SCONCE_CATCH(input)

// sym_storage_offset(Tensor self) -> SymInt
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sym_storage_offset(
    TensorRef input, Results<c10::SymInt>* results) try {
  put(results, at::_ops::sym_storage_offset::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// sym_stride.int(Tensor self, int dim) -> SymInt
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sym_stride_int(
    TensorRef input, int64_t dim, Results<c10::SymInt>* results) try {
  put(results, at::_ops::sym_stride_int::call(input.get(), dim));
  return ok;
}
SCONCE_CATCH(input)

}  // namespace sconce
