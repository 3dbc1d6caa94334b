// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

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

}  // namespace sconce
