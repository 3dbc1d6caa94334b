// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]
SCONCE_EXPORT Status sconce_op_chunk(
    TensorRef self, int64_t chunks, int64_t dim, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::chunk::call(self.get(), chunks, dim));
  return ok;
}
SCONCE_CATCH(self)

// _chunk_cat(Tensor[] tensors, int dim, int num_chunks) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__chunk_cat(
    Tensors tensors, int64_t dim, int64_t num_chunks, Results<at::Tensor>* results) try {
  check::no_scalars(tensors.get());
  put(results, at::_ops::_chunk_cat::call(tensors.get(), dim, num_chunks));
  return ok;
}
SCONCE_CATCH(tensors)

// _chunk_cat.out(Tensor[] tensors, int dim, int num_chunks, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__chunk_cat_out(
    Tensors tensors, int64_t dim, int64_t num_chunks, TensorMut out, Results<>*) try {
  check::no_scalars(tensors.get());
  at::_ops::_chunk_cat_out::call(tensors.get(), dim, num_chunks, out.get());
  return ok;
}
SCONCE_CATCH(tensors, out)

}  // namespace sconce
