// Copies between tensors and Rust's memory.
#include <ATen/EmptyTensor.h>
#include <ATen/ops/from_blob.h>
#include <c10/core/GradMode.h>

#include <cstring>

#include "results.h"

namespace sconce {

SCONCE_EXPORT Status sconce_tensor_from_host(Slice<uint8_t> bytes, Ints shape, DType dtype,
                                             Results<at::Tensor>* results) try {
  at::Tensor tensor = at::detail::empty_cpu(shape.get(), dtype.get());
  TORCH_CHECK_VALUE(tensor.nbytes() == bytes.size, "shape ", shape.get(), " takes ",
                    tensor.nbytes(), " bytes, but ", bytes.size, " were given");
  if (bytes.size > 0) std::memcpy(tensor.mutable_data_ptr(), bytes.data, bytes.size);
  put(results, std::move(tensor));
  return ok;
}
SCONCE_CATCH()

// Writes the elements in logical order, whatever the strides, the device and the lazy flags.
SCONCE_EXPORT Status sconce_tensor_to_host(TensorRef self, void* bytes, size_t size,
                                           Results<>*) try {
  const at::Tensor& tensor = self.get();
  TORCH_CHECK_TYPE(tensor.layout() == at::kStrided && !tensor.is_nested(),
                   "only a dense tensor can be read; convert this one with `to_dense` first");
  TORCH_CHECK_VALUE(tensor.nbytes() == size, "the tensor takes ", tensor.nbytes(),
                    " bytes, but there is room for ", size);
  if (size == 0) return ok;
  const c10::NoGradGuard no_grad;
  at::from_blob(bytes, tensor.sizes(), at::TensorOptions(tensor.scalar_type())).copy_(tensor);
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
