// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `sparse_bsc_tensor_inferred`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_bsc_tensor_inferred(
        &self,
        row_indices: &Tensor,
        values: &Tensor,
    ) -> Tensor {
        must(self.sparse_bsc_tensor_inferred(row_indices, values))
    }

    /// Like `sparse_bsc_tensor_inferred_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_bsc_tensor_inferred_with(
        &self,
        row_indices: &Tensor,
        values: &Tensor,
        options: impl FnOnce(
            options::SparseBscTensorInferredOptions,
        ) -> options::SparseBscTensorInferredOptions,
    ) -> Tensor {
        must(self.sparse_bsc_tensor_inferred_with(row_indices, values, options))
    }

    /// Like `sparse_bsc_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_bsc_tensor(
        &self,
        row_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
    ) -> Tensor {
        must(self.sparse_bsc_tensor(row_indices, values, size))
    }

    /// Like `sparse_bsc_tensor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_bsc_tensor_with(
        &self,
        row_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
        options: impl FnOnce(
            options::SparseBscTensorOptions,
        ) -> options::SparseBscTensorOptions,
    ) -> Tensor {
        must(self.sparse_bsc_tensor_with(row_indices, values, size, options))
    }

    /// Like `sparse_bsr_tensor_inferred`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_bsr_tensor_inferred(
        &self,
        col_indices: &Tensor,
        values: &Tensor,
    ) -> Tensor {
        must(self.sparse_bsr_tensor_inferred(col_indices, values))
    }

    /// Like `sparse_bsr_tensor_inferred_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_bsr_tensor_inferred_with(
        &self,
        col_indices: &Tensor,
        values: &Tensor,
        options: impl FnOnce(
            options::SparseBsrTensorInferredOptions,
        ) -> options::SparseBsrTensorInferredOptions,
    ) -> Tensor {
        must(self.sparse_bsr_tensor_inferred_with(col_indices, values, options))
    }

    /// Like `sparse_bsr_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_bsr_tensor(
        &self,
        col_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
    ) -> Tensor {
        must(self.sparse_bsr_tensor(col_indices, values, size))
    }

    /// Like `sparse_bsr_tensor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_bsr_tensor_with(
        &self,
        col_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
        options: impl FnOnce(
            options::SparseBsrTensorOptions,
        ) -> options::SparseBsrTensorOptions,
    ) -> Tensor {
        must(self.sparse_bsr_tensor_with(col_indices, values, size, options))
    }

    /// Like `sparse_compressed_tensor_inferred`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_compressed_tensor_inferred(
        &self,
        plain_indices: &Tensor,
        values: &Tensor,
    ) -> Tensor {
        must(self.sparse_compressed_tensor_inferred(plain_indices, values))
    }

    /// Like `sparse_compressed_tensor_inferred_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_compressed_tensor_inferred_with(
        &self,
        plain_indices: &Tensor,
        values: &Tensor,
        options: impl FnOnce(
            options::SparseCompressedTensorInferredOptions,
        ) -> options::SparseCompressedTensorInferredOptions,
    ) -> Tensor {
        must(self.sparse_compressed_tensor_inferred_with(plain_indices, values, options))
    }

    /// Like `sparse_compressed_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_compressed_tensor(
        &self,
        plain_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
    ) -> Tensor {
        must(self.sparse_compressed_tensor(plain_indices, values, size))
    }

    /// Like `sparse_compressed_tensor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_compressed_tensor_with(
        &self,
        plain_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
        options: impl FnOnce(
            options::SparseCompressedTensorOptions,
        ) -> options::SparseCompressedTensorOptions,
    ) -> Tensor {
        must(self.sparse_compressed_tensor_with(plain_indices, values, size, options))
    }

    /// Like `sparse_coo_tensor_inferred`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_coo_tensor_inferred(&self, values: &Tensor) -> Tensor {
        must(self.sparse_coo_tensor_inferred(values))
    }

    /// Like `sparse_coo_tensor_inferred_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_coo_tensor_inferred_with(
        &self,
        values: &Tensor,
        options: impl FnOnce(
            options::SparseCooTensorInferredOptions,
        ) -> options::SparseCooTensorInferredOptions,
    ) -> Tensor {
        must(self.sparse_coo_tensor_inferred_with(values, options))
    }

    /// Like `sparse_coo_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_coo_tensor(&self, values: &Tensor, size: impl IntList) -> Tensor {
        must(self.sparse_coo_tensor(values, size))
    }

    /// Like `sparse_coo_tensor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_coo_tensor_with(
        &self,
        values: &Tensor,
        size: impl IntList,
        options: impl FnOnce(
            options::SparseCooTensorOptions,
        ) -> options::SparseCooTensorOptions,
    ) -> Tensor {
        must(self.sparse_coo_tensor_with(values, size, options))
    }

    /// Like `sparse_coo_tensor_empty`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_coo_tensor_empty(size: impl IntList) -> Tensor {
        must(Self::sparse_coo_tensor_empty(size))
    }

    /// Like `sparse_coo_tensor_empty_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_coo_tensor_empty_with(
        size: impl IntList,
        options: impl FnOnce(
            options::SparseCooTensorEmptyOptions,
        ) -> options::SparseCooTensorEmptyOptions,
    ) -> Tensor {
        must(Self::sparse_coo_tensor_empty_with(size, options))
    }

    /// Like `sparse_coo_tensor_empty_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_coo_tensor_empty_out(size: impl IntList, out: &mut Tensor) {
        must(Self::sparse_coo_tensor_empty_out(size, out))
    }

    /// Like `sparse_csc_tensor_inferred`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_csc_tensor_inferred(
        &self,
        row_indices: &Tensor,
        values: &Tensor,
    ) -> Tensor {
        must(self.sparse_csc_tensor_inferred(row_indices, values))
    }

    /// Like `sparse_csc_tensor_inferred_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_csc_tensor_inferred_with(
        &self,
        row_indices: &Tensor,
        values: &Tensor,
        options: impl FnOnce(
            options::SparseCscTensorInferredOptions,
        ) -> options::SparseCscTensorInferredOptions,
    ) -> Tensor {
        must(self.sparse_csc_tensor_inferred_with(row_indices, values, options))
    }

    /// Like `sparse_csc_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_csc_tensor(
        &self,
        row_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
    ) -> Tensor {
        must(self.sparse_csc_tensor(row_indices, values, size))
    }

    /// Like `sparse_csc_tensor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_csc_tensor_with(
        &self,
        row_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
        options: impl FnOnce(
            options::SparseCscTensorOptions,
        ) -> options::SparseCscTensorOptions,
    ) -> Tensor {
        must(self.sparse_csc_tensor_with(row_indices, values, size, options))
    }

    /// Like `sparse_csr_tensor_inferred`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_csr_tensor_inferred(
        &self,
        col_indices: &Tensor,
        values: &Tensor,
    ) -> Tensor {
        must(self.sparse_csr_tensor_inferred(col_indices, values))
    }

    /// Like `sparse_csr_tensor_inferred_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_csr_tensor_inferred_with(
        &self,
        col_indices: &Tensor,
        values: &Tensor,
        options: impl FnOnce(
            options::SparseCsrTensorInferredOptions,
        ) -> options::SparseCsrTensorInferredOptions,
    ) -> Tensor {
        must(self.sparse_csr_tensor_inferred_with(col_indices, values, options))
    }

    /// Like `sparse_csr_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_csr_tensor(
        &self,
        col_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
    ) -> Tensor {
        must(self.sparse_csr_tensor(col_indices, values, size))
    }

    /// Like `sparse_csr_tensor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_csr_tensor_with(
        &self,
        col_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
        options: impl FnOnce(
            options::SparseCsrTensorOptions,
        ) -> options::SparseCsrTensorOptions,
    ) -> Tensor {
        must(self.sparse_csr_tensor_with(col_indices, values, size, options))
    }

    /// Like `sparse_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_dim(&self) -> i64 {
        must(self.sparse_dim())
    }

    /// Like `sparse_mask`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_mask(&self, mask: &Tensor) -> Tensor {
        must(self.sparse_mask(mask))
    }

    /// Like `sparse_mask_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_mask_out(&self, mask: &Tensor, out: &mut Tensor) {
        must(self.sparse_mask_out(mask, out))
    }

    /// Like `sparse_resize_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_resize_(
        &mut self,
        size: impl IntList,
        sparse_dim: i64,
        dense_dim: i64,
    ) -> &mut Self {
        must(self.sparse_resize_(size, sparse_dim, dense_dim))
    }

    /// Like `sparse_resize_and_clear_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_resize_and_clear_(
        &mut self,
        size: impl IntList,
        sparse_dim: i64,
        dense_dim: i64,
    ) -> &mut Self {
        must(self.sparse_resize_and_clear_(size, sparse_dim, dense_dim))
    }

    /// Like `sparse_sampled_addmm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_sampled_addmm(&self, mat1: &Tensor, mat2: &Tensor) -> Tensor {
        must(self.sparse_sampled_addmm(mat1, mat2))
    }

    /// Like `sparse_sampled_addmm_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_sampled_addmm_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        options: impl FnOnce(
            options::SparseSampledAddmmOptions,
        ) -> options::SparseSampledAddmmOptions,
    ) -> Tensor {
        must(self.sparse_sampled_addmm_with(mat1, mat2, options))
    }

    /// Like `sparse_sampled_addmm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_sampled_addmm_out(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.sparse_sampled_addmm_out(mat1, mat2, out))
    }

    /// Like `sparse_sampled_addmm_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_sampled_addmm_out_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SparseSampledAddmmOutOptions,
        ) -> options::SparseSampledAddmmOutOptions,
    ) {
        must(self.sparse_sampled_addmm_out_with(mat1, mat2, out, options))
    }
}
