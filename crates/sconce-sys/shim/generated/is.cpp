// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _is_all_true(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__is_all_true(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_is_all_true::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _is_any_true(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__is_any_true(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_is_any_true::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// is_coalesced(Tensor self) -> bool
SCONCE_EXPORT Status sconce_op_is_coalesced(TensorRef self, Results<bool>* results) try {
  put(results, at::_ops::is_coalesced::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// is_complex(Tensor self) -> bool
SCONCE_EXPORT Status sconce_op_is_complex(TensorRef self, Results<bool>* results) try {
  put(results, at::_ops::is_complex::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// is_conj(Tensor self) -> bool
SCONCE_EXPORT Status sconce_op_is_conj(TensorRef self, Results<bool>* results) try {
  put(results, at::_ops::is_conj::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// is_distributed(Tensor self) -> bool
SCONCE_EXPORT Status sconce_op_is_distributed(TensorRef self, Results<bool>* results) try {
  put(results, at::_ops::is_distributed::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// is_floating_point(Tensor self) -> bool
SCONCE_EXPORT Status sconce_op_is_floating_point(TensorRef self, Results<bool>* results) try {
  put(results, at::_ops::is_floating_point::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// is_inference(Tensor self) -> bool
SCONCE_EXPORT Status sconce_op_is_inference(TensorRef self, Results<bool>* results) try {
  put(results, at::_ops::is_inference::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// is_leaf(Tensor self) -> bool
SCONCE_EXPORT Status sconce_op_is_leaf(TensorRef self, Results<bool>* results) try {
  put(results, at::_ops::is_leaf::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// is_neg(Tensor self) -> bool
SCONCE_EXPORT Status sconce_op_is_neg(TensorRef self, Results<bool>* results) try {
  put(results, at::_ops::is_neg::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// is_nonzero(Tensor self) -> bool
SCONCE_EXPORT Status sconce_op_is_nonzero(TensorRef self, Results<bool>* results) try {
  put(results, at::_ops::is_nonzero::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// is_pinned(Tensor self, Device? device=None) -> bool
SCONCE_EXPORT Status sconce_op_is_pinned(
    TensorRef self, Maybe<Device> device, Results<bool>* results) try {
  put(results, at::_ops::is_pinned::call(self.get(), device.get()));
  return ok;
}
SCONCE_CATCH(self)

// is_same_size(Tensor self, Tensor other) -> bool
SCONCE_EXPORT Status sconce_op_is_same_size(
    TensorRef self, TensorRef other, Results<bool>* results) try {
  put(results, at::_ops::is_same_size::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// is_set_to(Tensor self, Tensor tensor) -> bool
SCONCE_EXPORT Status sconce_op_is_set_to(
    TensorRef self, TensorRef tensor, Results<bool>* results) try {
  put(results, at::_ops::is_set_to::call(self.get(), tensor.get()));
  return ok;
}
SCONCE_CATCH(self, tensor)

// is_signed(Tensor self) -> bool
SCONCE_EXPORT Status sconce_op_is_signed(TensorRef self, Results<bool>* results) try {
  put(results, at::_ops::is_signed::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// is_vulkan_available() -> bool
SCONCE_EXPORT Status sconce_op_is_vulkan_available(Results<bool>* results) try {
  put(results, at::_ops::is_vulkan_available::call());
  return ok;
}
SCONCE_CATCH()

// _is_zerotensor(Tensor self) -> bool
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__is_zerotensor(
    TensorRef input, Results<bool>* results) try {
  put(results, at::_ops::_is_zerotensor::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

}  // namespace sconce
