// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _pin_memory(Tensor self, Device? device=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__pin_memory(
    TensorRef input, Maybe<Device> device, Results<at::Tensor>* results) try {
  put(results, at::_ops::_pin_memory::call(input.get(), device.get()));
  return ok;
}
SCONCE_CATCH(input)

// _pin_memory.out(Tensor self, Device? device=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__pin_memory_out(
    TensorRef input, Maybe<Device> device, TensorMut out, Results<>*) try {
  at::_ops::_pin_memory_out::call(input.get(), device.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// pin_memory(Tensor(a) self, Device? device=None) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_pin_memory(
    TensorRef self, Maybe<Device> device, Results<at::Tensor>* results) try {
  put(results, at::_ops::pin_memory::call(self.get(), device.get()));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
