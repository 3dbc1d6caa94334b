// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _cast_Byte(Tensor self, bool non_blocking=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cast_Byte(
    TensorRef input, bool non_blocking, Results<at::Tensor>* results) try {
  put(results, at::_ops::_cast_Byte::call(input.get(), non_blocking));
  return ok;
}
SCONCE_CATCH(input)

// _cast_Char(Tensor self, bool non_blocking=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cast_Char(
    TensorRef input, bool non_blocking, Results<at::Tensor>* results) try {
  put(results, at::_ops::_cast_Char::call(input.get(), non_blocking));
  return ok;
}
SCONCE_CATCH(input)

// _cast_Double(Tensor self, bool non_blocking=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cast_Double(
    TensorRef input, bool non_blocking, Results<at::Tensor>* results) try {
  put(results, at::_ops::_cast_Double::call(input.get(), non_blocking));
  return ok;
}
SCONCE_CATCH(input)

// _cast_Float(Tensor self, bool non_blocking=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cast_Float(
    TensorRef input, bool non_blocking, Results<at::Tensor>* results) try {
  put(results, at::_ops::_cast_Float::call(input.get(), non_blocking));
  return ok;
}
SCONCE_CATCH(input)

// _cast_Half(Tensor self, bool non_blocking=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cast_Half(
    TensorRef input, bool non_blocking, Results<at::Tensor>* results) try {
  put(results, at::_ops::_cast_Half::call(input.get(), non_blocking));
  return ok;
}
SCONCE_CATCH(input)

// _cast_Int(Tensor self, bool non_blocking=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cast_Int(
    TensorRef input, bool non_blocking, Results<at::Tensor>* results) try {
  put(results, at::_ops::_cast_Int::call(input.get(), non_blocking));
  return ok;
}
SCONCE_CATCH(input)

// _cast_Long(Tensor self, bool non_blocking=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cast_Long(
    TensorRef input, bool non_blocking, Results<at::Tensor>* results) try {
  put(results, at::_ops::_cast_Long::call(input.get(), non_blocking));
  return ok;
}
SCONCE_CATCH(input)

// _cast_Short(Tensor self, bool non_blocking=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cast_Short(
    TensorRef input, bool non_blocking, Results<at::Tensor>* results) try {
  put(results, at::_ops::_cast_Short::call(input.get(), non_blocking));
  return ok;
}
SCONCE_CATCH(input)

}  // namespace sconce
