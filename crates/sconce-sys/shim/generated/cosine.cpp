// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// cosine_embedding_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cosine_embedding_loss(
    TensorRef self, TensorRef input2, TensorRef target, double margin, int64_t reduction,
    Results<at::Tensor>* results) try {
  check::pair_loss(self.get(), input2.get(), target.get());
  check::sparse_product(self.get(), input2.get());
  put(results, at::_ops::cosine_embedding_loss::call(
      self.get(), input2.get(), target.get(), margin, reduction));
  return ok;
}
SCONCE_CATCH(self, input2, target)

// cosine_similarity(Tensor x1, Tensor x2, int dim=1, float eps=1e-08) -> Tensor
SCONCE_EXPORT Status sconce_op_cosine_similarity(
    TensorRef self, TensorRef x2, int64_t dim, double eps, Results<at::Tensor>* results) try {
  put(results, at::_ops::cosine_similarity::call(self.get(), x2.get(), dim, eps));
  return ok;
}
SCONCE_CATCH(self, x2)

}  // namespace sconce
