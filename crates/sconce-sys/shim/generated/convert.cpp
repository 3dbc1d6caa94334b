// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _convert_indices_from_coo_to_csr(Tensor self, int size, *, bool out_int32=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__convert_indices_from_coo_to_csr(
    TensorRef input, int64_t size, bool out_int32, Results<at::Tensor>* results) try {
  put(results, at::_ops::_convert_indices_from_coo_to_csr::call(input.get(), size, out_int32));
  return ok;
}
SCONCE_CATCH(input)

// _convert_indices_from_coo_to_csr.out(Tensor self, int size, *, bool out_int32=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__convert_indices_from_coo_to_csr_out(
    TensorRef input, int64_t size, bool out_int32, TensorMut out, Results<>*) try {
  at::_ops::_convert_indices_from_coo_to_csr_out::call(input.get(), size, out_int32, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _convert_indices_from_csr_to_coo(Tensor crow_indices, Tensor col_indices, *, bool out_int32=False, bool transpose=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__convert_indices_from_csr_to_coo(
    TensorRef crow_indices, TensorRef col_indices, bool out_int32, bool transpose,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_convert_indices_from_csr_to_coo::call(
      crow_indices.get(), col_indices.get(), out_int32, transpose));
  return ok;
}
SCONCE_CATCH(crow_indices, col_indices)

// _convert_indices_from_csr_to_coo.out(Tensor crow_indices, Tensor col_indices, *, bool out_int32=False, bool transpose=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__convert_indices_from_csr_to_coo_out(
    TensorRef crow_indices, TensorRef col_indices, bool out_int32, bool transpose, TensorMut out,
    Results<>*) try {
  at::_ops::_convert_indices_from_csr_to_coo_out::call(
      crow_indices.get(), col_indices.get(), out_int32, transpose, out.get());
  return ok;
}
SCONCE_CATCH(crow_indices, col_indices, out)

// _convert_weight_to_int4pack(Tensor self, int innerKTiles) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__convert_weight_to_int4pack(
    TensorRef input, int64_t inner_k_tiles, Results<at::Tensor>* results) try {
  put(results, at::_ops::_convert_weight_to_int4pack::call(input.get(), inner_k_tiles));
  return ok;
}
SCONCE_CATCH(input)

// _convert_weight_to_int4pack_for_cpu(Tensor self, int innerKTiles) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__convert_weight_to_int4pack_for_cpu(
    TensorRef input, int64_t inner_k_tiles, Results<at::Tensor>* results) try {
  put(results, at::_ops::_convert_weight_to_int4pack_for_cpu::call(input.get(), inner_k_tiles));
  return ok;
}
SCONCE_CATCH(input)

}  // namespace sconce
