// Makes a tensor safe to use after the op that was writing it has failed.
//
// libtorch resizes by setting the shape first. If the shape is refused then, or memory runs out,
// the tensor is left reaching outside its storage. Such a tensor is made empty; any other is left
// alone.
#include "../checks/common.h"
#include "parts.h"

namespace sconce {

namespace {

void empty_dense_if_out_of_bounds(const at::Tensor& written) {
  const at::Tensor& tensor = innermost(written);
  if (!tensor.defined() || !tensor.has_storage() || tensor.is_nested() || tensor._is_zerotensor()) {
    return;
  }
  // The count is stale if working it out overflowed. A stride can overflow without it, in an empty tensor.
  uint64_t count = 0;
  const bool overflows = c10::safe_multiplies_u64(tensor.sizes(), &count);
  if (overflows || count != static_cast<uint64_t>(tensor.numel()) ||
      std::ranges::any_of(tensor.strides(), [](int64_t stride) { return stride < 0; }) ||
      !check::fits(tensor.sizes(), tensor.strides(), tensor.storage_offset(), tensor.itemsize(),
                   tensor.is_meta() ? SIZE_MAX : tensor.storage().nbytes())) {
    const int64_t size = 0, stride = 1;
    tensor.unsafeGetTensorImpl()->set_sizes_and_strides(at::IntArrayRef(size),
                                                        at::IntArrayRef(stride), 0);
    note_write(tensor);
  }
}

}  // namespace

void empty_if_out_of_bounds(TensorMut written) noexcept try {
  empty_dense_if_out_of_bounds(written.get());
} catch (...) {
  // The op's own error is the one to report.
}

void empty_if_out_of_bounds(Tensors tensors) noexcept try {
  for (const at::Tensor& tensor : tensors.get()) empty_dense_if_out_of_bounds(tensor);
} catch (...) {
  // As above.
}

}  // namespace sconce
