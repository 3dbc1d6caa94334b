// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Builds a BSC tensor from the receiver as block-column offsets, `row_indices` and the dense blocks `values`. Its shape is the smallest that holds them.
    ///
    /// `sparse_bsc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`, in every release.
    /// [`sparse_bsc_tensor_inferred_with`](Self::sparse_bsc_tensor_inferred_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=False`.
    #[doc(alias = "sparse_bsc_tensor")]
    #[doc(alias = "sparse_bsc_tensor.ccol_row_value")]
    #[inline]
    pub fn sparse_bsc_tensor_inferred(
        &self,
        row_indices: &Tensor,
        values: &Tensor,
    ) -> Result<Tensor> {
        self.sparse_bsc_tensor_inferred_with(row_indices, values, identity)
    }

    /// Like [`sparse_bsc_tensor_inferred`](Self::sparse_bsc_tensor_inferred), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_bsc_tensor_inferred(
        &self,
        row_indices: &Tensor,
        values: &Tensor,
    ) -> Tensor {
        must(self.sparse_bsc_tensor_inferred(row_indices, values))
    }

    /// Like [`sparse_bsc_tensor_inferred`](Self::sparse_bsc_tensor_inferred), but takes a closure that sets its options.
    #[inline]
    pub fn sparse_bsc_tensor_inferred_with(
        &self,
        row_indices: &Tensor,
        values: &Tensor,
        options: impl FnOnce(
            options::SparseBscTensorInferredOptions,
        ) -> options::SparseBscTensorInferredOptions,
    ) -> Result<Tensor> {
        let options = options(options::SparseBscTensorInferredOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sparse_bsc_tensor_ccol_row_value,
                (
                    self.raw(),
                    row_indices.raw(),
                    values.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`sparse_bsc_tensor_inferred_with`](Self::sparse_bsc_tensor_inferred_with), but panics on an error.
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

    /// Builds a BSC tensor with shape `size` from the receiver as block-column offsets, `row_indices` and the dense blocks `values`. By default the indices are not checked.
    ///
    /// `sparse_bsc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`, in every release.
    /// [`sparse_bsc_tensor_with`](Self::sparse_bsc_tensor_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=False`.
    #[doc(alias = "sparse_bsc_tensor.ccol_row_value_size")]
    #[inline]
    pub fn sparse_bsc_tensor(
        &self,
        row_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
    ) -> Result<Tensor> {
        self.sparse_bsc_tensor_with(row_indices, values, size, identity)
    }

    /// Like [`sparse_bsc_tensor`](Self::sparse_bsc_tensor), but panics on an error.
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

    /// Like [`sparse_bsc_tensor`](Self::sparse_bsc_tensor), but takes a closure that sets its options.
    #[inline]
    pub fn sparse_bsc_tensor_with(
        &self,
        row_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
        options: impl FnOnce(
            options::SparseBscTensorOptions,
        ) -> options::SparseBscTensorOptions,
    ) -> Result<Tensor> {
        let options = options(options::SparseBscTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sparse_bsc_tensor_ccol_row_value_size,
                (
                    self.raw(),
                    row_indices.raw(),
                    values.raw(),
                    size.ints().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`sparse_bsc_tensor_with`](Self::sparse_bsc_tensor_with), but panics on an error.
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

    /// Builds a BSR tensor from the receiver as block-row offsets, `col_indices` and the dense blocks `values`. Its shape is the smallest that holds them.
    ///
    /// `sparse_bsr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`, in every release.
    /// [`sparse_bsr_tensor_inferred_with`](Self::sparse_bsr_tensor_inferred_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=False`.
    #[doc(alias = "sparse_bsr_tensor")]
    #[doc(alias = "sparse_bsr_tensor.crow_col_value")]
    #[inline]
    pub fn sparse_bsr_tensor_inferred(
        &self,
        col_indices: &Tensor,
        values: &Tensor,
    ) -> Result<Tensor> {
        self.sparse_bsr_tensor_inferred_with(col_indices, values, identity)
    }

    /// Like [`sparse_bsr_tensor_inferred`](Self::sparse_bsr_tensor_inferred), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_bsr_tensor_inferred(
        &self,
        col_indices: &Tensor,
        values: &Tensor,
    ) -> Tensor {
        must(self.sparse_bsr_tensor_inferred(col_indices, values))
    }

    /// Like [`sparse_bsr_tensor_inferred`](Self::sparse_bsr_tensor_inferred), but takes a closure that sets its options.
    #[inline]
    pub fn sparse_bsr_tensor_inferred_with(
        &self,
        col_indices: &Tensor,
        values: &Tensor,
        options: impl FnOnce(
            options::SparseBsrTensorInferredOptions,
        ) -> options::SparseBsrTensorInferredOptions,
    ) -> Result<Tensor> {
        let options = options(options::SparseBsrTensorInferredOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sparse_bsr_tensor_crow_col_value,
                (
                    self.raw(),
                    col_indices.raw(),
                    values.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`sparse_bsr_tensor_inferred_with`](Self::sparse_bsr_tensor_inferred_with), but panics on an error.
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

    /// Builds a BSR tensor with shape `size` from the receiver as block-row offsets, `col_indices` and the dense blocks `values`. By default the indices are not checked.
    ///
    /// `sparse_bsr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`, in every release.
    /// [`sparse_bsr_tensor_with`](Self::sparse_bsr_tensor_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=False`.
    #[doc(alias = "sparse_bsr_tensor.crow_col_value_size")]
    #[inline]
    pub fn sparse_bsr_tensor(
        &self,
        col_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
    ) -> Result<Tensor> {
        self.sparse_bsr_tensor_with(col_indices, values, size, identity)
    }

    /// Like [`sparse_bsr_tensor`](Self::sparse_bsr_tensor), but panics on an error.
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

    /// Like [`sparse_bsr_tensor`](Self::sparse_bsr_tensor), but takes a closure that sets its options.
    #[inline]
    pub fn sparse_bsr_tensor_with(
        &self,
        col_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
        options: impl FnOnce(
            options::SparseBsrTensorOptions,
        ) -> options::SparseBsrTensorOptions,
    ) -> Result<Tensor> {
        let options = options(options::SparseBsrTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sparse_bsr_tensor_crow_col_value_size,
                (
                    self.raw(),
                    col_indices.raw(),
                    values.raw(),
                    size.ints().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`sparse_bsr_tensor_with`](Self::sparse_bsr_tensor_with), but panics on an error.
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

    /// Builds a sparse tensor in the compressed `layout` from the receiver as offsets, `plain_indices` and `values`. Its shape is the smallest that holds them.
    ///
    /// `sparse_compressed_tensor.comp_plain_value(Tensor compressed_indices, Tensor plain_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`, in every release.
    /// [`sparse_compressed_tensor_inferred_with`](Self::sparse_compressed_tensor_inferred_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=False`.
    #[doc(alias = "sparse_compressed_tensor")]
    #[doc(alias = "sparse_compressed_tensor.comp_plain_value")]
    #[inline]
    pub fn sparse_compressed_tensor_inferred(
        &self,
        plain_indices: &Tensor,
        values: &Tensor,
    ) -> Result<Tensor> {
        self.sparse_compressed_tensor_inferred_with(plain_indices, values, identity)
    }

    /// Like [`sparse_compressed_tensor_inferred`](Self::sparse_compressed_tensor_inferred), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_compressed_tensor_inferred(
        &self,
        plain_indices: &Tensor,
        values: &Tensor,
    ) -> Tensor {
        must(self.sparse_compressed_tensor_inferred(plain_indices, values))
    }

    /// Like [`sparse_compressed_tensor_inferred`](Self::sparse_compressed_tensor_inferred), but takes a closure that sets its options.
    #[inline]
    pub fn sparse_compressed_tensor_inferred_with(
        &self,
        plain_indices: &Tensor,
        values: &Tensor,
        options: impl FnOnce(
            options::SparseCompressedTensorInferredOptions,
        ) -> options::SparseCompressedTensorInferredOptions,
    ) -> Result<Tensor> {
        let options = options(options::SparseCompressedTensorInferredOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sparse_compressed_tensor_comp_plain_value,
                (
                    self.raw(),
                    plain_indices.raw(),
                    values.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`sparse_compressed_tensor_inferred_with`](Self::sparse_compressed_tensor_inferred_with), but panics on an error.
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

    /// Builds a sparse tensor in the compressed `layout` with shape `size` from the receiver as offsets, `plain_indices` and `values`. By default the indices are not checked.
    ///
    /// `sparse_compressed_tensor.comp_plain_value_size(Tensor compressed_indices, Tensor plain_indices, Tensor values, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`, in every release.
    /// [`sparse_compressed_tensor_with`](Self::sparse_compressed_tensor_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=False`.
    #[doc(alias = "sparse_compressed_tensor.comp_plain_value_size")]
    #[inline]
    pub fn sparse_compressed_tensor(
        &self,
        plain_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
    ) -> Result<Tensor> {
        self.sparse_compressed_tensor_with(plain_indices, values, size, identity)
    }

    /// Like [`sparse_compressed_tensor`](Self::sparse_compressed_tensor), but panics on an error.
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

    /// Like [`sparse_compressed_tensor`](Self::sparse_compressed_tensor), but takes a closure that sets its options.
    #[inline]
    pub fn sparse_compressed_tensor_with(
        &self,
        plain_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
        options: impl FnOnce(
            options::SparseCompressedTensorOptions,
        ) -> options::SparseCompressedTensorOptions,
    ) -> Result<Tensor> {
        let options = options(options::SparseCompressedTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sparse_compressed_tensor_comp_plain_value_size,
                (
                    self.raw(),
                    plain_indices.raw(),
                    values.raw(),
                    size.ints().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`sparse_compressed_tensor_with`](Self::sparse_compressed_tensor_with), but panics on an error.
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

    /// Builds a sparse COO tensor from the receiver, int64 positions of shape `[sparse_dim, nnz]`, and their `values`. Its shape is the smallest that holds them, and repeated positions add up.
    ///
    /// `sparse_coo_tensor.indices(Tensor indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) -> Tensor`, in every release.
    /// [`sparse_coo_tensor_inferred_with`](Self::sparse_coo_tensor_inferred_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `is_coalesced=None`.
    #[doc(alias = "sparse_coo_tensor")]
    #[doc(alias = "sparse_coo_tensor.indices")]
    #[inline]
    pub fn sparse_coo_tensor_inferred(&self, values: &Tensor) -> Result<Tensor> {
        self.sparse_coo_tensor_inferred_with(values, identity)
    }

    /// Like [`sparse_coo_tensor_inferred`](Self::sparse_coo_tensor_inferred), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_coo_tensor_inferred(&self, values: &Tensor) -> Tensor {
        must(self.sparse_coo_tensor_inferred(values))
    }

    /// Like [`sparse_coo_tensor_inferred`](Self::sparse_coo_tensor_inferred), but takes a closure that sets its options.
    #[inline]
    pub fn sparse_coo_tensor_inferred_with(
        &self,
        values: &Tensor,
        options: impl FnOnce(
            options::SparseCooTensorInferredOptions,
        ) -> options::SparseCooTensorInferredOptions,
    ) -> Result<Tensor> {
        let options = options(options::SparseCooTensorInferredOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sparse_coo_tensor_indices,
                (
                    self.raw(),
                    values.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                    options.is_coalesced.raw(),
                ),
            )
        }
    }

    /// Like [`sparse_coo_tensor_inferred_with`](Self::sparse_coo_tensor_inferred_with), but panics on an error.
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

    /// Builds a sparse COO tensor of shape `size` from the receiver, int64 positions of shape `[sparse_dim, nnz]`, and their `values`. By default the positions are not checked against `size`.
    ///
    /// `sparse_coo_tensor.indices_size(Tensor indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) -> Tensor`, in every release.
    /// [`sparse_coo_tensor_with`](Self::sparse_coo_tensor_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `is_coalesced=None`.
    #[doc(alias = "sparse_coo_tensor.indices_size")]
    #[inline]
    pub fn sparse_coo_tensor(
        &self,
        values: &Tensor,
        size: impl IntList,
    ) -> Result<Tensor> {
        self.sparse_coo_tensor_with(values, size, identity)
    }

    /// Like [`sparse_coo_tensor`](Self::sparse_coo_tensor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_coo_tensor(&self, values: &Tensor, size: impl IntList) -> Tensor {
        must(self.sparse_coo_tensor(values, size))
    }

    /// Like [`sparse_coo_tensor`](Self::sparse_coo_tensor), but takes a closure that sets its options.
    #[inline]
    pub fn sparse_coo_tensor_with(
        &self,
        values: &Tensor,
        size: impl IntList,
        options: impl FnOnce(
            options::SparseCooTensorOptions,
        ) -> options::SparseCooTensorOptions,
    ) -> Result<Tensor> {
        let options = options(options::SparseCooTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sparse_coo_tensor_indices_size,
                (
                    self.raw(),
                    values.raw(),
                    size.ints().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                    options.is_coalesced.raw(),
                ),
            )
        }
    }

    /// Like [`sparse_coo_tensor_with`](Self::sparse_coo_tensor_with), but panics on an error.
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

    /// Makes a sparse COO tensor of shape `size` with no stored elements.
    ///
    /// `sparse_coo_tensor.size(int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`, in every release.
    /// [`sparse_coo_tensor_empty_with`](Self::sparse_coo_tensor_empty_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=False`.
    #[doc(alias = "sparse_coo_tensor")]
    #[doc(alias = "sparse_coo_tensor.size")]
    #[inline]
    pub fn sparse_coo_tensor_empty(size: impl IntList) -> Result<Tensor> {
        Self::sparse_coo_tensor_empty_with(size, identity)
    }

    /// Like [`sparse_coo_tensor_empty`](Self::sparse_coo_tensor_empty), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_coo_tensor_empty(size: impl IntList) -> Tensor {
        must(Self::sparse_coo_tensor_empty(size))
    }

    /// Like [`sparse_coo_tensor_empty`](Self::sparse_coo_tensor_empty), but takes a closure that sets its options.
    #[inline]
    pub fn sparse_coo_tensor_empty_with(
        size: impl IntList,
        options: impl FnOnce(
            options::SparseCooTensorEmptyOptions,
        ) -> options::SparseCooTensorEmptyOptions,
    ) -> Result<Tensor> {
        let options = options(options::SparseCooTensorEmptyOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sparse_coo_tensor_size,
                (
                    size.ints().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`sparse_coo_tensor_empty_with`](Self::sparse_coo_tensor_empty_with), but panics on an error.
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

    /// Makes a sparse COO tensor of shape `size` with no stored elements. Writes to `out`.
    ///
    /// `sparse_coo_tensor.size_out(int[] size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "sparse_coo_tensor")]
    #[doc(alias = "sparse_coo_tensor.size_out")]
    #[inline]
    pub fn sparse_coo_tensor_empty_out(
        size: impl IntList,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::sparse_coo_tensor_size_out, (size.ints().raw(), out.raw_mut()))
        }
    }

    /// Like [`sparse_coo_tensor_empty_out`](Self::sparse_coo_tensor_empty_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_coo_tensor_empty_out(size: impl IntList, out: &mut Tensor) {
        must(Self::sparse_coo_tensor_empty_out(size, out))
    }

    /// Builds a CSC tensor from the receiver as column offsets, `row_indices` and `values`. Its shape is the smallest that holds them.
    ///
    /// `sparse_csc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`, in every release.
    /// [`sparse_csc_tensor_inferred_with`](Self::sparse_csc_tensor_inferred_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=False`.
    #[doc(alias = "sparse_csc_tensor")]
    #[doc(alias = "sparse_csc_tensor.ccol_row_value")]
    #[inline]
    pub fn sparse_csc_tensor_inferred(
        &self,
        row_indices: &Tensor,
        values: &Tensor,
    ) -> Result<Tensor> {
        self.sparse_csc_tensor_inferred_with(row_indices, values, identity)
    }

    /// Like [`sparse_csc_tensor_inferred`](Self::sparse_csc_tensor_inferred), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_csc_tensor_inferred(
        &self,
        row_indices: &Tensor,
        values: &Tensor,
    ) -> Tensor {
        must(self.sparse_csc_tensor_inferred(row_indices, values))
    }

    /// Like [`sparse_csc_tensor_inferred`](Self::sparse_csc_tensor_inferred), but takes a closure that sets its options.
    #[inline]
    pub fn sparse_csc_tensor_inferred_with(
        &self,
        row_indices: &Tensor,
        values: &Tensor,
        options: impl FnOnce(
            options::SparseCscTensorInferredOptions,
        ) -> options::SparseCscTensorInferredOptions,
    ) -> Result<Tensor> {
        let options = options(options::SparseCscTensorInferredOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sparse_csc_tensor_ccol_row_value,
                (
                    self.raw(),
                    row_indices.raw(),
                    values.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`sparse_csc_tensor_inferred_with`](Self::sparse_csc_tensor_inferred_with), but panics on an error.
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

    /// Builds a CSC tensor with shape `size` from the receiver as column offsets, `row_indices` and `values`. By default the indices are not checked.
    ///
    /// `sparse_csc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`, in every release.
    /// [`sparse_csc_tensor_with`](Self::sparse_csc_tensor_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=False`.
    #[doc(alias = "sparse_csc_tensor.ccol_row_value_size")]
    #[inline]
    pub fn sparse_csc_tensor(
        &self,
        row_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
    ) -> Result<Tensor> {
        self.sparse_csc_tensor_with(row_indices, values, size, identity)
    }

    /// Like [`sparse_csc_tensor`](Self::sparse_csc_tensor), but panics on an error.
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

    /// Like [`sparse_csc_tensor`](Self::sparse_csc_tensor), but takes a closure that sets its options.
    #[inline]
    pub fn sparse_csc_tensor_with(
        &self,
        row_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
        options: impl FnOnce(
            options::SparseCscTensorOptions,
        ) -> options::SparseCscTensorOptions,
    ) -> Result<Tensor> {
        let options = options(options::SparseCscTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sparse_csc_tensor_ccol_row_value_size,
                (
                    self.raw(),
                    row_indices.raw(),
                    values.raw(),
                    size.ints().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`sparse_csc_tensor_with`](Self::sparse_csc_tensor_with), but panics on an error.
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

    /// Builds a CSR tensor from the receiver as row offsets, `col_indices` and `values`. Its shape is the smallest that holds them.
    ///
    /// `sparse_csr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`, in every release.
    /// [`sparse_csr_tensor_inferred_with`](Self::sparse_csr_tensor_inferred_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=False`.
    #[doc(alias = "sparse_csr_tensor")]
    #[doc(alias = "sparse_csr_tensor.crow_col_value")]
    #[inline]
    pub fn sparse_csr_tensor_inferred(
        &self,
        col_indices: &Tensor,
        values: &Tensor,
    ) -> Result<Tensor> {
        self.sparse_csr_tensor_inferred_with(col_indices, values, identity)
    }

    /// Like [`sparse_csr_tensor_inferred`](Self::sparse_csr_tensor_inferred), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_csr_tensor_inferred(
        &self,
        col_indices: &Tensor,
        values: &Tensor,
    ) -> Tensor {
        must(self.sparse_csr_tensor_inferred(col_indices, values))
    }

    /// Like [`sparse_csr_tensor_inferred`](Self::sparse_csr_tensor_inferred), but takes a closure that sets its options.
    #[inline]
    pub fn sparse_csr_tensor_inferred_with(
        &self,
        col_indices: &Tensor,
        values: &Tensor,
        options: impl FnOnce(
            options::SparseCsrTensorInferredOptions,
        ) -> options::SparseCsrTensorInferredOptions,
    ) -> Result<Tensor> {
        let options = options(options::SparseCsrTensorInferredOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sparse_csr_tensor_crow_col_value,
                (
                    self.raw(),
                    col_indices.raw(),
                    values.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`sparse_csr_tensor_inferred_with`](Self::sparse_csr_tensor_inferred_with), but panics on an error.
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

    /// Builds a CSR tensor with shape `size` from the receiver as row offsets, `col_indices` and `values`. By default the indices are not checked.
    ///
    /// `sparse_csr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`, in every release.
    /// [`sparse_csr_tensor_with`](Self::sparse_csr_tensor_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=False`.
    #[doc(alias = "sparse_csr_tensor.crow_col_value_size")]
    #[inline]
    pub fn sparse_csr_tensor(
        &self,
        col_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
    ) -> Result<Tensor> {
        self.sparse_csr_tensor_with(col_indices, values, size, identity)
    }

    /// Like [`sparse_csr_tensor`](Self::sparse_csr_tensor), but panics on an error.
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

    /// Like [`sparse_csr_tensor`](Self::sparse_csr_tensor), but takes a closure that sets its options.
    #[inline]
    pub fn sparse_csr_tensor_with(
        &self,
        col_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
        options: impl FnOnce(
            options::SparseCsrTensorOptions,
        ) -> options::SparseCsrTensorOptions,
    ) -> Result<Tensor> {
        let options = options(options::SparseCsrTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sparse_csr_tensor_crow_col_value_size,
                (
                    self.raw(),
                    col_indices.raw(),
                    values.raw(),
                    size.ints().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`sparse_csr_tensor_with`](Self::sparse_csr_tensor_with), but panics on an error.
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

    /// Counts the dimensions that a sparse tensor's indices address, which is 0 for a strided tensor.
    ///
    /// `sparse_dim(Tensor self) -> int`, in every release.
    #[inline]
    pub fn sparse_dim(&self) -> Result<i64> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sparse_dim, (self.raw(),)) }
    }

    /// Like [`sparse_dim`](Self::sparse_dim), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_dim(&self) -> i64 {
        must(self.sparse_dim())
    }

    /// Picks the tensor's values at the positions stored in the sparse `mask`, giving a sparse tensor. The mask's own values are ignored.
    ///
    /// `sparse_mask(Tensor self, Tensor mask) -> Tensor`, in every release.
    #[inline]
    pub fn sparse_mask(&self, mask: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sparse_mask, (self.raw(), mask.raw())) }
    }

    /// Like [`sparse_mask`](Self::sparse_mask), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_mask(&self, mask: &Tensor) -> Tensor {
        must(self.sparse_mask(mask))
    }

    /// Picks the tensor's values at the positions stored in the sparse `mask`, giving a sparse tensor. The mask's own values are ignored. Writes to `out`.
    ///
    /// `sparse_mask.out(Tensor self, Tensor mask, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "sparse_mask")]
    #[doc(alias = "sparse_mask.out")]
    #[inline]
    pub fn sparse_mask_out(&self, mask: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sparse_mask_out, (self.raw(), mask.raw(), out.raw_mut())) }
    }

    /// Like [`sparse_mask_out`](Self::sparse_mask_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_mask_out(&self, mask: &Tensor, out: &mut Tensor) {
        must(self.sparse_mask_out(mask, out))
    }

    /// Changes a sparse COO tensor's shape to `size`, with `sparse_dim` sparse and `dense_dim` dense dimensions. If it stores any elements, it cannot shrink and those two counts cannot change. In place.
    ///
    /// `sparse_resize_(Tensor(a!) self, int[] size, int sparse_dim, int dense_dim) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn sparse_resize_(
        &mut self,
        size: impl IntList,
        sparse_dim: i64,
        dense_dim: i64,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::sparse_resize_,
                (self.raw_mut(), size.ints().raw(), sparse_dim, dense_dim),
            )
        }?;
        Ok(self)
    }

    /// Like [`sparse_resize_`](Self::sparse_resize_), but panics on an error.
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

    /// Drops all stored elements of a sparse COO tensor and gives it shape `size`, with `sparse_dim` sparse and `dense_dim` dense dimensions. In place.
    ///
    /// `sparse_resize_and_clear_(Tensor(a!) self, int[] size, int sparse_dim, int dense_dim) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn sparse_resize_and_clear_(
        &mut self,
        size: impl IntList,
        sparse_dim: i64,
        dense_dim: i64,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::sparse_resize_and_clear_,
                (self.raw_mut(), size.ints().raw(), sparse_dim, dense_dim),
            )
        }?;
        Ok(self)
    }

    /// Like [`sparse_resize_and_clear_`](Self::sparse_resize_and_clear_), but panics on an error.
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

    /// Computes `beta * self + alpha * (mat1 @ mat2)` only at the positions stored in the CSR tensor, for dense `mat1` and `mat2`.
    ///
    /// `sparse_sampled_addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`, in every release.
    /// [`sparse_sampled_addmm_with`](Self::sparse_sampled_addmm_with) overrides `beta=1`, `alpha=1`.
    #[inline]
    pub fn sparse_sampled_addmm(&self, mat1: &Tensor, mat2: &Tensor) -> Result<Tensor> {
        self.sparse_sampled_addmm_with(mat1, mat2, identity)
    }

    /// Like [`sparse_sampled_addmm`](Self::sparse_sampled_addmm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_sampled_addmm(&self, mat1: &Tensor, mat2: &Tensor) -> Tensor {
        must(self.sparse_sampled_addmm(mat1, mat2))
    }

    /// Like [`sparse_sampled_addmm`](Self::sparse_sampled_addmm), but takes a closure that sets its options.
    #[inline]
    pub fn sparse_sampled_addmm_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        options: impl FnOnce(
            options::SparseSampledAddmmOptions,
        ) -> options::SparseSampledAddmmOptions,
    ) -> Result<Tensor> {
        let options = options(options::SparseSampledAddmmOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sparse_sampled_addmm,
                (
                    self.raw(),
                    mat1.raw(),
                    mat2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                ),
            )
        }
    }

    /// Like [`sparse_sampled_addmm_with`](Self::sparse_sampled_addmm_with), but panics on an error.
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

    /// Computes `beta * self + alpha * (mat1 @ mat2)` only at the positions stored in the CSR tensor, for dense `mat1` and `mat2`. Writes to `out`.
    ///
    /// `sparse_sampled_addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`sparse_sampled_addmm_out_with`](Self::sparse_sampled_addmm_out_with) overrides `beta=1`, `alpha=1`.
    #[doc(alias = "sparse_sampled_addmm")]
    #[doc(alias = "sparse_sampled_addmm.out")]
    #[inline]
    pub fn sparse_sampled_addmm_out(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.sparse_sampled_addmm_out_with(mat1, mat2, out, identity)
    }

    /// Like [`sparse_sampled_addmm_out`](Self::sparse_sampled_addmm_out), but panics on an error.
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

    /// Like [`sparse_sampled_addmm_out`](Self::sparse_sampled_addmm_out), but takes a closure that sets its options.
    #[inline]
    pub fn sparse_sampled_addmm_out_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SparseSampledAddmmOutOptions,
        ) -> options::SparseSampledAddmmOutOptions,
    ) -> Result<()> {
        let options = options(options::SparseSampledAddmmOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sparse_sampled_addmm_out,
                (
                    self.raw(),
                    mat1.raw(),
                    mat2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`sparse_sampled_addmm_out_with`](Self::sparse_sampled_addmm_out_with), but panics on an error.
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
