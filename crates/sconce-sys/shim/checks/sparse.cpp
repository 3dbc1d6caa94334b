// The invariants of sparse tensors, which every sparse kernel assumes and no constructor enforces.
#include "common.h"

#include <ATen/ops/_validate_sparse_compressed_tensor_args_ops.h>
#include <ATen/ops/_validate_sparse_coo_tensor_args_ops.h>
#include <ATen/ops/sparse_compressed_tensor_ops.h>
#include <ATen/ops/sparse_coo_tensor_ops.h>

namespace sconce::check {

namespace {

bool is_compressed(const Tensor& tensor) {
  const at::Layout layout = tensor.layout();
  return layout == at::kSparseCsr || layout == at::kSparseCsc || layout == at::kSparseBsr ||
         layout == at::kSparseBsc;
}

// A failed resize can leave one part of a sparse tensor without the memory for its shape.
void sound(const Tensor& part) {
  strided(part);
  TORCH_CHECK(!part.is_cpu() || fits(part.sizes(), part.strides(), part.storage_offset(),
                                     part.itemsize(), part.storage().nbytes()),
              "a part of the sparse tensor reaches outside its storage");
}

void valid_compressed(const Tensor& compressed, const Tensor& plain, const Tensor& values,
                      at::Layout layout, at::OptionalIntArrayRef size) {
  for (const Tensor* part : {&compressed, &plain, &values}) sound(*part);
  TORCH_CHECK_VALUE(compressed.dim() > 0 && compressed.size(-1) > 0 && plain.dim() > 0,
                    "the compressed indices must not be empty, and neither kind may be a scalar");
  // libtorch's validation follows these before it has checked them all.
  if (Integers::can_read(compressed)) {
    const Integers all(compressed);
    const int64_t count = plain.size(-1);
    for (int64_t index : *all) {
      TORCH_CHECK_INDEX(0 <= index && index <= count, "the compressed index ", index,
                        " is out of range for ", count, " values");
    }
  }
  Tensor inferred;
  if (!size) {
    inferred = at::_ops::sparse_compressed_tensor_comp_plain_value::call(
        compressed, plain, values, values.scalar_type(), layout, values.device(), {});
  }
  at::_ops::_validate_sparse_compressed_tensor_args::call(
      compressed, plain, values, size ? *size : inferred.sizes(), layout, false);
}

}  // namespace

void coo(const Tensor& indices, const Tensor& values, std::optional<bool> is_coalesced,
         at::OptionalIntArrayRef size) {
  sound(indices);
  sound(values);
  if (size) sizes(*size);
  const int64_t count = values.dim() == 0 ? 1 : values.size(0);
  TORCH_CHECK_VALUE(indices.dim() != 2 || indices.size(1) == count, "there are ", indices.size(1),
                    " columns of indices for ", count, " values");
  if (indices.is_meta()) return;
  Tensor inferred;
  if (!size) {
    inferred = at::_ops::sparse_coo_tensor_indices::call(indices, values, values.scalar_type(),
                                                         at::kSparse, values.device(), {}, {});
  }
  at::_ops::_validate_sparse_coo_tensor_args::call(indices, values, size ? *size : inferred.sizes(),
                                                   is_coalesced, false);
}

void compressed(const Tensor& compressed, const Tensor& plain, const Tensor& values,
                std::optional<at::Layout> layout, at::OptionalSymIntArrayRef size) {
  if (!layout) return;
  at::OptionalIntArrayRef known;
  if (size) known = c10::asIntArrayRefUnchecked(*size);
  valid_compressed(compressed, plain, values, *layout, known);
}

void csr(const Tensor& crow, const Tensor& col, const Tensor& values,
         at::OptionalIntArrayRef size) {
  valid_compressed(crow, col, values, at::kSparseCsr, size);
}

void csc(const Tensor& ccol, const Tensor& row, const Tensor& values,
         at::OptionalIntArrayRef size) {
  valid_compressed(ccol, row, values, at::kSparseCsc, size);
}

void bsr(const Tensor& crow, const Tensor& col, const Tensor& values,
         at::OptionalIntArrayRef size) {
  valid_compressed(crow, col, values, at::kSparseBsr, size);
}

void bsc(const Tensor& ccol, const Tensor& row, const Tensor& values,
         at::OptionalIntArrayRef size) {
  valid_compressed(ccol, row, values, at::kSparseBsc, size);
}

// libtorch applies the offset of a contiguous `self` twice, unless it works in another dtype.
void sparse_offset(const Tensor& self, const Tensor& other) {
  if (!other.is_sparse()) return;
  if (!is_readable(self) || self.storage_offset() == 0 || !self.is_contiguous()) return;
  TORCH_CHECK_NOT_IMPLEMENTED(
      other.dense_dim() > 0 || other._nnz() == 0 ||
          c10::promoteTypes(self.scalar_type(), other.scalar_type()) != self.scalar_type(),
      "a view with a storage offset cannot be updated in place from a sparse tensor; call "
      "`to_dense` first");
}

void sparse_product(const Tensor& self, const Tensor& other) {
  if (!self.is_sparse() || !other.is_sparse() || self.sizes() != other.sizes()) return;
  TORCH_CHECK_VALUE(self.sparse_dim() == other.sparse_dim(), "the factors have ", self.sparse_dim(),
                    " and ", other.sparse_dim(), " sparse dimensions");
}

// For a compressed output, libtorch first converts both factors to COO.
void sparse_product(const Tensor& self, const Tensor& other, const Tensor& out) {
  if (!is_compressed(out)) return sparse_product(self, other);
  if (self.sizes() != other.sizes() || (!self.is_sparse() && !other.is_sparse())) return;
  const auto dense_dim = [](const Tensor& factor) {
    return factor.layout() == at::kStrided ? 0 : factor.dense_dim();
  };
  TORCH_CHECK_VALUE(dense_dim(self) == dense_dim(other), "the factors have ", dense_dim(self),
                    " and ", dense_dim(other), " dense dimensions");
}

// libtorch resizes every compressed tensor as if it were one CSR matrix.
void sparse_resize(const Tensor& self, SymIntArrayRef size) {
  if (!is_compressed(self)) return;
  const bool is_matrix = self.dim() == 2 && size.size() == 2;
  TORCH_CHECK_NOT_IMPLEMENTED(
      self.layout() == at::kSparseCsr && (is_matrix || self.sym_sizes() == size), "a ",
      self.layout(), " tensor of shape ", self.sizes(), " cannot be resized to ", size);
}

void sparse_resize(const Tensor& self, const Tensor& model) {
  sparse_resize(self, model.sym_sizes());
}

// With equal shapes libtorch takes the model's number of values, but keeps the old offsets to them.
void sparse_count(const Tensor& self, const Tensor& model) {
  if (!is_compressed(self) || model.layout() != self.layout()) return;
  TORCH_CHECK_VALUE(self.sizes() != model.sizes() || self._nnz() == model._nnz(), "a ",
                    self.layout(), " tensor of ", self._nnz(),
                    " values cannot be resized to one of the same shape with ", model._nnz());
}

// In place, libtorch compares only the first two sizes, and then resizes `self` to them.
void sparse_accumulator(const Tensor& self, const Tensor& factor) {
  if (factor.is_sparse()) rank(self, 2);
}

void sparse_mv(const Tensor& matrix, const Tensor& vector) {
  if (!is_compressed(matrix) || matrix.dim() != 2 || vector.dim() != 1) return;
  TORCH_CHECK_VALUE(matrix.size(1) == vector.size(0), "a matrix of shape ", matrix.sizes(),
                    " cannot multiply a vector of length ", vector.size(0));
}

void sparse_mv(const Tensor& matrix, const Tensor& vector, const Tensor& out) {
  if (!is_compressed(matrix) || matrix.dim() != 2 || vector.dim() != 1) return;
  sparse_mv(matrix, vector);
  TORCH_CHECK_VALUE(out.numel() == 0 || out.sizes() == IntArrayRef(matrix.size(0)),
                    "the output must be empty or have shape [", matrix.size(0), "], not ",
                    out.sizes());
}

void sparse_system(const Tensor& matrix, const Tensor& right) {
  if (!is_compressed(matrix)) return;
  TORCH_CHECK_VALUE(matrix.dim() == 2 && matrix.dense_dim() == 0 && right.dim() == 2 &&
                        matrix.size(0) == matrix.size(1) && matrix.size(0) == right.size(0),
                    "a sparse system needs one square matrix, and one right-hand side with as many "
                    "rows, but their shapes are ", matrix.sizes(), " and ", right.sizes());
  strided(right);
}

void sparse_system(const Tensor& matrix, const Tensor& right, const Tensor& out) {
  if (!is_compressed(matrix)) return;
  sparse_system(matrix, right);
  strided(out);
  TORCH_CHECK_VALUE(out.sizes() == right.sizes(), "with a sparse matrix the output must have shape ",
                    right.sizes(), ", not ", out.sizes());
}

}  // namespace sconce::check
