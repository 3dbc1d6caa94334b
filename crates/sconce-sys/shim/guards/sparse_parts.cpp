// Keeps the indices of each sparse tensor valid, and to itself.
#include <ATen/SparseCsrTensorImpl.h>
#include <ATen/SparseTensorImpl.h>
#include <c10/core/InferenceMode.h>

#include <algorithm>

#include "../checks/common.h"
#include "parts.h"

namespace sconce {

namespace {

at::SparseTensorImpl& as_coo(const at::Tensor& tensor) {
  return *static_cast<at::SparseTensorImpl*>(tensor.unsafeGetTensorImpl());
}

at::SparseCsrTensorImpl& as_compressed(const at::Tensor& tensor) {
  return *static_cast<at::SparseCsrTensorImpl*>(tensor.unsafeGetTensorImpl());
}

bool lies_in_storage(const at::Tensor& part) {
  return storage_of(part) &&
         (part.is_meta() || check::fits(part.sizes(), part.strides(), part.storage_offset(),
                                        part.itemsize(), part.storage().nbytes()));
}

bool all_below(at::IntArrayRef indices, int64_t limit) {
  return std::ranges::all_of(indices, [&](int64_t index) { return 0 <= index && index < limit; });
}

// Whether each column of `count` positions comes before the next.
bool ascends(at::IntArrayRef positions, size_t count) {
  for (size_t next = 1; next < count; ++next) {
    size_t at = next;
    while (at < positions.size() && positions[at - 1] == positions[at]) at += count;
    if (at >= positions.size() || positions[at - 1] > positions[at]) return false;
  }
  return true;
}

bool is_sound_coo(const at::Tensor& tensor) {
  at::SparseTensorImpl& coo = as_coo(tensor);
  const at::Tensor &indices = coo.indices_, &values = coo.values_;
  const int64_t dims = coo.sparse_dim_;
  if (indices.scalar_type() != at::kLong || indices.dim() != 2 || indices.size(0) != dims ||
      values.dim() != 1 + coo.dense_dim_ || values.size(0) != indices.size(1) ||
      dims + coo.dense_dim_ != tensor.dim() || values.sizes().slice(1) != tensor.sizes().slice(dims)) {
    return false;
  }
  if (!indices.is_cpu()) return true;
  const check::Integers positions(indices);
  const size_t count = indices.size(1);
  for (int64_t dim = 0; dim < dims; ++dim) {
    if (!all_below((*positions).slice(dim * count, count), tensor.size(dim))) return false;
  }
  if (coo.coalesced_ && !ascends(*positions, count)) coo.coalesced_ = false;
  return true;
}

// Unsorted plain indices pass, because some of libtorch's own results have them.
bool is_sound_compressed(const at::Tensor& tensor) {
  const at::SparseCsrTensorImpl& parts = as_compressed(tensor);
  const at::Tensor &compressed = parts.crow_indices_, &plain = parts.col_indices_;
  const at::IntArrayRef shape = tensor.sizes(), values = parts.values_.sizes();
  const at::Layout layout = tensor.layout();
  const bool by_rows = layout == at::kSparseCsr || layout == at::kSparseBsr;
  const int64_t block_dims = layout == at::kSparseBsr || layout == at::kSparseBsc ? 2 : 0;
  const int64_t batch_dims = compressed.dim() - 1;
  if (batch_dims < 0 || plain.dim() != compressed.dim() || tensor.dim() < batch_dims + 2 ||
      std::ssize(values) != tensor.dim() - 1 + block_dims ||
      plain.scalar_type() != compressed.scalar_type() ||
      values.slice(0, plain.dim()) != plain.sizes() ||
      values.slice(plain.dim() + block_dims) != shape.slice(batch_dims + 2) ||
      values.slice(0, batch_dims) != shape.slice(0, batch_dims) ||
      compressed.sizes().slice(0, batch_dims) != shape.slice(0, batch_dims)) {
    return false;
  }
  int64_t blocks[2];
  for (int64_t dim = 0; dim < 2; ++dim) {
    const int64_t side = block_dims ? values[batch_dims + 1 + dim] : 1;
    if (side == 0 || shape[batch_dims + dim] % side != 0) return false;
    blocks[dim] = shape[batch_dims + dim] / side;
  }
  const int64_t length = compressed.size(-1), count = plain.size(-1);
  if (length != blocks[!by_rows] + 1) return false;
  if (!compressed.is_cpu()) return true;
  const check::Integers starts(compressed), places(plain);
  for (at::IntArrayRef rest = *starts; !rest.empty(); rest = rest.slice(length)) {
    const at::IntArrayRef row = rest.slice(0, length);
    if (row.front() != 0 || row.back() != count || !std::ranges::is_sorted(row)) return false;
  }
  return all_below(*places, blocks[by_rows]);
}

// Another tensor over the same memory.
at::Tensor alias_of_part(const at::Tensor& part) {
  const c10::TensorImpl& impl = *part.unsafeGetTensorImpl();
  return at::Tensor(impl.shallow_copy_and_detach(impl.version_counter(), true));
}

}  // namespace

SparseParts::SparseParts(const at::Tensor& tensor)
    : values(tensor.is_sparse() ? as_coo(tensor).values_ : as_compressed(tensor).values_) {
  if (tensor.is_sparse()) {
    indices = {&as_coo(tensor).indices_};
  } else {
    indices = {&as_compressed(tensor).crow_indices_, &as_compressed(tensor).col_indices_};
  }
}

void take_members(const at::Tensor& tensor, const at::Tensor& source) {
  tensor.unsafeGetTensorImpl()->shallow_copy_from(source.getIntrusivePtr());
  if (!tensor.unsafeGetTensorImpl()->is_sparse_compressed()) return;
  at::SparseCsrTensorImpl &to = as_compressed(tensor), &from = as_compressed(source);
  to.crow_indices_ = from.crow_indices_;
  to.col_indices_ = from.col_indices_;
  to.values_ = from.values_;
  to.layout_ = from.layout_;
}

at::Tensor copy_of_part(const at::Tensor& part) {
  const Untransformed plain;
  const c10::InferenceMode alike(part.is_inference());
  return part.clone();
}

void fix_block_stride(const at::Tensor& sparse) {
  if (!sparse.is_sparse() || is_wrapper(sparse)) return;
  at::Tensor& values = as_coo(sparse).values_;
  if (values.dim() < 2 || values.size(0) != 1 || !values.is_contiguous()) return;
  if (values.numel() == 0 || values.stride(0) == values.numel()) return;
  const at::Tensor fixed = alias_of_part(values);
  fixed.unsafeGetTensorImpl()->empty_tensor_restride(at::MemoryFormat::Contiguous);
  values = fixed;
}

void isolate(const at::Tensor& sparse) {
  const Untransformed plain;
  const SparseParts parts(sparse);
  bool is_sound = lies_in_storage(parts.values) && parts.values.dtype() == sparse.dtype();
  for (at::Tensor* indices : parts.indices) {
    is_sound &= lies_in_storage(*indices);
    if (!is_sound) break;
    const at::DataPtr& memory = indices->storage().data_ptr();
    const bool is_lent = indices->is_cpu() && memory.get() != memory.get_context();
    if (indices->use_count() > 1 || indices->storage().use_count() > 1 || is_lent) {
      *indices = copy_of_part(*indices);
    }
  }
  is_sound = is_sound && (sparse.is_sparse() ? is_sound_coo(sparse) : is_sound_compressed(sparse));
  TORCH_CHECK_NOT_IMPLEMENTED(is_sound, "libtorch makes a broken ", sparse.layout(),
                              " tensor of these arguments; convert them with `to_dense` first");
  seal(parts.values);
  if (parts.values.use_count() > 1) parts.values = alias_of_part(parts.values);
  fix_block_stride(sparse);
}

}  // namespace sconce
