// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// result_type.Scalar(Tensor tensor, Scalar other) -> ScalarType
SCONCE_EXPORT Status sconce_op_result_type_Scalar(
    TensorRef self, Scalar other, Results<at::ScalarType>* results) try {
  put(results, at::_ops::result_type_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// result_type.Scalar_Scalar(Scalar scalar1, Scalar scalar2) -> ScalarType
SCONCE_EXPORT Status sconce_op_result_type_Scalar_Scalar(
    Scalar scalar1, Scalar scalar2, Results<at::ScalarType>* results) try {
  put(results, at::_ops::result_type_Scalar_Scalar::call(scalar1.get(), scalar2.get()));
  return ok;
}
SCONCE_CATCH()

// result_type.Scalar_Tensor(Scalar scalar, Tensor tensor) -> ScalarType
SCONCE_EXPORT Status sconce_op_result_type_Scalar_Tensor(
    Scalar scalar, TensorRef tensor, Results<at::ScalarType>* results) try {
  put(results, at::_ops::result_type_Scalar_Tensor::call(scalar.get(), tensor.get()));
  return ok;
}
SCONCE_CATCH(tensor)

// result_type.Tensor(Tensor tensor, Tensor other) -> ScalarType
SCONCE_EXPORT Status sconce_op_result_type_Tensor(
    TensorRef self, TensorRef other, Results<at::ScalarType>* results) try {
  put(results, at::_ops::result_type_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

}  // namespace sconce
