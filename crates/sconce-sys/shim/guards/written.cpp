// Keeps a tensor that an op writes sound, whether the op succeeds or fails.
#include <ATen/MemoryOverlap.h>
#include <c10/core/GradMode.h>
#include <c10/core/InferenceMode.h>

#include <cstring>
#include <memory>

#include "../guards.h"
#include "parts.h"

namespace sconce {

struct Written::Sparse {
  // The argument, and another tensor with the members that it had.
  at::Tensor tensor, before;
  // The storage of the copy of its values.
  at::Storage values_copy;
  // The kernels that resize the parts leave them unwritten.
  guard::cleared cleared;

  explicit Sparse(const at::Tensor& written)
      : tensor(written),
        before(written.unsafeGetTensorImpl()->shallow_copy_and_detach(
            written.unsafeGetTensorImpl()->version_counter(), true)) {
    const SparseParts parts(tensor);
    for (at::Tensor* indices : parts.indices) *indices = copy_of_part(*indices);
    parts.values = copy_of_part(parts.values);
    fix_block_stride(tensor);
    values_copy = parts.values.storage();
  }

  void restore() const { take_members(tensor, before); }

  // If the op changed only the values, and in place, their aliases see that.
  void write_through() const {
    const SparseParts now(tensor), old(before);
    if (!now.values.storage().is_alias_of(values_copy) || now.values.sizes() != old.values.sizes() ||
        now.values.dtype() != old.values.dtype() || now.values.is_meta() ||
        at::has_internal_overlap(old.values) == at::MemOverlap::Yes) {
      return;
    }
    const c10::InferenceMode unrecorded;
    for (size_t i = 0; i < now.indices.size(); ++i) {
      if (!now.indices[i]->equal(*old.indices[i])) return;
    }
    now.values = old.values.copy_(now.values);
  }
};

namespace {

// Whether a failed op is known to have refused its arguments before it wrote anything.
bool wrote_nothing(const char* op, const at::Tensor& tensor) {
  if (tensor.requires_grad() && tensor.is_leaf() && c10::GradMode::is_enabled()) return true;
  const std::string_view name(op, std::strcspn(op, "."));
  if (!name.ends_with('_')) return false;
  if (name == "copy_" || has_tag(op, at::Tag::inplace_view)) return true;
  return has_tag(op, at::Tag::pointwise) && !at::isIntegralType(tensor.scalar_type(), true);
}

}  // namespace

Written::Written(const char* op, TensorMut argument)
    : op_(op), tensor_(const_cast<at::Tensor&>(innermost(argument.get()))), storage_(storage_of(tensor_)) {
  if (storage_) {
    nbytes_ = storage_->nbytes();
  } else if (is_sparse(tensor_)) {
    TORCH_CHECK_NOT_IMPLEMENTED(!is_in_transform(), "a function transform cannot write to a sparse tensor");
    sparse_ = new Sparse(tensor_);
  }
}

void Written::settle() {
  const c10::StorageImpl* storage = storage_of(tensor_);
  if (storage && storage == storage_) {
    if (storage->nbytes() > nbytes_) zero_around(tensor_, nbytes_);
    return;
  }
  if (sparse_ && sparse_->tensor.is_same(tensor_)) {
    isolate(tensor_);
    sparse_->write_through();
  } else {
    seal(tensor_);
    if (sparse_) sparse_->restore();
  }
  delete sparse_;
}

void Written::undo() noexcept try {
  if (const std::unique_ptr<Sparse> sparse{sparse_}) {
    tensor_ = sparse->tensor;
    return sparse->restore();
  }
  if (!wrote_nothing(op_, tensor_)) note_write(tensor_);
  if (storage_ && storage_ == storage_of(tensor_)) {
    zero_bytes(tensor_.storage(), nbytes_, storage_->nbytes());
  }
} catch (...) {
  // The op's own error is the one to report.
}

WrittenList::WrittenList(const char* op, Tensors argument) {
  for (const at::Tensor& tensor : argument.get()) {
    // Rust passes `&mut [Tensor]`.
    each_.emplace_back(op, TensorMut{const_cast<at::Tensor*>(&tensor)});
  }
}

void WrittenList::finish() {
  for (Written& written : each_) written.finish();
}

}  // namespace sconce
