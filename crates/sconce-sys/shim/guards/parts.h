// What a tensor is made of: a storage, or the indices and values of a sparse one.
#pragma once

#include <ATen/core/TensorBody.h>
#include <ATen/core/enum_tag.h>

#include "../transforms.h"

namespace sconce {

inline c10::StorageImpl* storage_of(const at::Tensor& tensor) {
  return tensor.unsafeGetTensorImpl()->unsafe_storage().unsafeGetStorageImpl();
}

// Zeroes the bytes of a storage from `start` up to `end`, on any device.
void zero_bytes(const at::Storage& storage, size_t start, size_t end);

// Zeroes the bytes of a tensor's storage from `start` on that lie before or after its elements.
void zero_around(const at::Tensor& tensor, size_t start);

// Tells autograd that a tensor has changed.
void note_write(const at::Tensor& tensor);

// If the tensor comes from an operator without a gradient, makes a backward pass through it fail.
void mark_missing_gradient(const at::Tensor& tensor);

// The same for a tensor that such an operator has written, of which autograd has no record.
void mark_unrecorded_write(const at::Tensor& tensor);

// Whether the op of this name, such as `add.out`, has a tag.
bool has_tag(const char* op, at::Tag tag);

// In any of the sparse layouts. A wrapper around such a tensor has none of its members.
inline bool is_sparse(const at::Tensor& tensor) {
  return (tensor.is_sparse() || tensor.unsafeGetTensorImpl()->is_sparse_compressed()) && !is_wrapper(tensor);
}

// The members of a sparse tensor, to read or replace.
struct SparseParts {
  explicit SparseParts(const at::Tensor& tensor);

  // The positions of COO; otherwise the compressed indices, and then the plain ones.
  c10::SmallVector<at::Tensor*, 2> indices;
  at::Tensor& values;
};

// Gives a tensor the shape and the members of another of its kind. libtorch's own way to do that
// leaves those of a compressed tensor as they were.
void take_members(const at::Tensor& tensor, const at::Tensor& source);

// A copy that is an inference tensor only if the part is.
at::Tensor copy_of_part(const at::Tensor& part);

// libtorch takes the first stride of contiguous COO values for the length of a block. With one
// block they are contiguous whatever that stride is, so this sets it.
void fix_block_stride(const at::Tensor& sparse);

// Gives a sparse tensor indices that nothing else can reach, and values that nothing else can
// reshape. Throws if its indices lead outside its values or its shape.
void isolate(const at::Tensor& sparse);

}  // namespace sconce
