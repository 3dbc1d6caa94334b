// Makes a tensor safe to use after the op that was writing it has failed.
//
// libtorch resizes by setting the shape first. If the shape is refused then, or memory runs out,
// the tensor is left reaching outside its storage. Such a tensor is made empty; any other is left
// alone.
#include "common.h"

#include <ATen/ops/empty_ops.h>

#include <algorithm>
#include <string_view>

namespace sconce {

namespace {

void mend_dense(const at::Tensor& tensor) {
  if (!tensor.defined() || !tensor.has_storage() || tensor.is_nested() || tensor._is_zerotensor()) {
    return;
  }
  // The count is stale if working it out overflowed.
  uint64_t count = 0;
  const bool overflows = c10::safe_multiplies_u64(tensor.sizes(), &count);
  if (overflows || count != static_cast<uint64_t>(tensor.numel()) ||
      !check::fits(tensor.sizes(), tensor.strides(), tensor.storage_offset(), tensor.itemsize(),
                   tensor.is_meta() ? SIZE_MAX : tensor.storage().nbytes())) {
    const int64_t size = 0, stride = 1;
    tensor.unsafeGetTensorImpl()->set_sizes_and_strides(at::IntArrayRef(size),
                                                        at::IntArrayRef(stride), 0);
  }
}

// Whether a compressed tensor's indices lead only to its own values and elements.
bool stays_in_bounds(const at::Tensor& tensor) {
  const at::Layout layout = tensor.layout();
  const bool by_rows = layout == at::kSparseCsr || layout == at::kSparseBsr;
  const bool has_blocks = layout == at::kSparseBsr || layout == at::kSparseBsc;
  const at::Tensor compressed = by_rows ? tensor.crow_indices() : tensor.ccol_indices();
  const at::Tensor plain = by_rows ? tensor.col_indices() : tensor.row_indices();
  const int64_t batch_dims = compressed.dim() - 1;
  const auto blocks = [&](int64_t dim) {
    const int64_t side = has_blocks ? tensor.values().size(batch_dims + 1 + dim) : 1;
    return tensor.size(batch_dims + dim) / std::max<int64_t>(side, 1);
  };
  const int64_t length = compressed.size(-1), count = plain.size(-1), limit = blocks(by_rows);
  if (length != blocks(!by_rows) + 1 || count != tensor.values().size(batch_dims)) return false;
  const check::Integers starts(compressed), places(plain);
  for (at::IntArrayRef rest = *starts; !rest.empty(); rest = rest.slice(length)) {
    const at::IntArrayRef row = rest.slice(0, length);
    if (row.front() != 0 || row.back() != count || !std::ranges::is_sorted(row)) return false;
  }
  return std::ranges::all_of(*places, [&](int64_t place) { return 0 <= place && place < limit; });
}

void mend_sparse(const at::Tensor& tensor) {
  try {
    check::sparse_invariants(tensor);
  } catch (const c10::Error& error) {
    // Some of libtorch's own results have unsorted or strided indices, and are in bounds.
    for (std::string_view harmless : {"sorted", "contiguous"}) {
      if (error.msg().find(harmless) == std::string::npos) continue;
      if (tensor.is_sparse() || stays_in_bounds(tensor)) return;
    }
    const at::Layout layout = tensor.layout();
    const at::Tensor dense =
        at::_ops::empty_memory_format::call({0, 0}, tensor.scalar_type(), {}, at::kCPU, {}, {});
    const bool has_blocks = layout == at::kSparseBsr || layout == at::kSparseBsc;
    const at::Tensor empty =
        has_blocks ? dense.to_sparse(layout, at::IntArrayRef{1, 1}) : dense.to_sparse(layout);
    tensor.unsafeGetTensorImpl()->shallow_copy_from(empty.getIntrusivePtr());
  }
}

}  // namespace

void mend(TensorMut written) noexcept try {
  const at::Tensor& tensor = written.get();
  if (tensor.layout() == at::kStrided) return mend_dense(tensor);
  if (tensor.is_cpu()) mend_sparse(tensor);
} catch (...) {
  // The op's own error is the one to report.
}

void mend(Tensors tensors) noexcept try {
  for (const at::Tensor& tensor : tensors.get()) mend_dense(tensor);
} catch (...) {
  // As above.
}

}  // namespace sconce
