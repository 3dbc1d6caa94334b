// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Sparse tensors
///
/// Making them, converting them, and reading their parts.
///
/// [`ccol_indices`](#method.ccol_indices)
/// [`coalesce`](#method.coalesce)
/// [`col_indices`](#method.col_indices)
/// [`crow_indices`](#method.crow_indices)
/// [`dense_dim`](#method.dense_dim)
/// [`hspmm`](#method.hspmm)
/// [`indices`](#method.indices)
/// [`is_coalesced`](#method.is_coalesced)
/// [`resize_as_sparse_`](#method.resize_as_sparse_)
/// [`row_indices`](#method.row_indices)
/// [`smm`](#method.smm)
/// [`sparse_bsc_tensor_inferred`](#method.sparse_bsc_tensor_inferred)
/// [`sparse_bsc_tensor`](#method.sparse_bsc_tensor)
/// [`sparse_bsr_tensor_inferred`](#method.sparse_bsr_tensor_inferred)
/// [`sparse_bsr_tensor`](#method.sparse_bsr_tensor)
/// [`sparse_compressed_tensor_inferred`](#method.sparse_compressed_tensor_inferred)
/// [`sparse_compressed_tensor`](#method.sparse_compressed_tensor)
/// [`sparse_coo_tensor_inferred`](#method.sparse_coo_tensor_inferred)
/// [`sparse_coo_tensor`](#method.sparse_coo_tensor)
/// [`sparse_coo_tensor_empty`](#method.sparse_coo_tensor_empty)
/// [`sparse_csc_tensor_inferred`](#method.sparse_csc_tensor_inferred)
/// [`sparse_csc_tensor`](#method.sparse_csc_tensor)
/// [`sparse_csr_tensor_inferred`](#method.sparse_csr_tensor_inferred)
/// [`sparse_csr_tensor`](#method.sparse_csr_tensor)
/// [`sparse_dim`](#method.sparse_dim)
/// [`sparse_mask`](#method.sparse_mask)
/// [`sparse_resize_`](#method.sparse_resize_)
/// [`sparse_resize_and_clear_`](#method.sparse_resize_and_clear_)
/// [`sparse_sampled_addmm`](#method.sparse_sampled_addmm)
/// [`sspaddmm`](#method.sspaddmm)
/// [`to_dense`](#method.to_dense)
/// [`to_sparse`](#method.to_sparse)
/// [`to_sparse_dim`](#method.to_sparse_dim)
/// [`to_sparse_bsc`](#method.to_sparse_bsc)
/// [`to_sparse_bsr`](#method.to_sparse_bsr)
/// [`to_sparse_csc`](#method.to_sparse_csc)
/// [`to_sparse_csr`](#method.to_sparse_csr)
/// [`values`](#method.values)
impl Tensor {
    /// Copies the column offsets of a CSC or BSC tensor: column `i` holds the stored elements from offset `i` up to offset `i + 1`.
    ///
    /// `ccol_indices(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias("must_ccol_indices"))]
    #[inline]
    pub fn ccol_indices(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ccol_indices, (self.raw(),)) }
    }

    /// Sorts a sparse COO tensor's positions and sums the values of repeated ones. A tensor already coalesced comes back as it is.
    ///
    /// `coalesce(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias("must_coalesce"))]
    #[inline]
    pub fn coalesce(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::coalesce, (self.raw(),)) }
    }

    /// Copies the column of each element or block stored in a CSR or BSR tensor.
    ///
    /// `col_indices(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias("must_col_indices"))]
    #[inline]
    pub fn col_indices(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::col_indices, (self.raw(),)) }
    }

    /// Copies the row offsets of a CSR or BSR tensor: row `i` holds the stored elements from offset `i` up to offset `i + 1`.
    ///
    /// `crow_indices(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias("must_crow_indices"))]
    #[inline]
    pub fn crow_indices(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::crow_indices, (self.raw(),)) }
    }

    /// Counts the trailing dimensions that a sparse tensor stores densely, which for a strided tensor is all of them.
    ///
    /// `dense_dim(Tensor self) -> int`, in every release.
    #[doc(alias("must_dense_dim"))]
    #[inline]
    pub fn dense_dim(&self) -> Result<i64> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::dense_dim, (self.raw(),)) }
    }

    /// Multiplies a sparse COO matrix by the dense `mat2`, giving a COO matrix with one sparse and one dense dimension.
    ///
    /// `hspmm(Tensor mat1, Tensor mat2) -> Tensor`, in every release.
    #[doc(alias("must_hspmm"))]
    #[inline]
    pub fn hspmm(&self, mat2: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hspmm, (self.raw(), mat2.raw())) }
    }

    /// Multiplies a sparse COO matrix by the dense `mat2`, giving a COO matrix with one sparse and one dense dimension. Writes to `out`.
    ///
    /// `hspmm.out(Tensor mat1, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("hspmm", "hspmm.out", "must_hspmm_out"))]
    #[inline]
    pub fn hspmm_out(&self, mat2: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hspmm_out, (self.raw(), mat2.raw(), out.raw_mut())) }
    }

    /// Copies the positions stored in a coalesced sparse COO tensor, with shape `[sparse_dim, nnz]`.
    ///
    /// `indices(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias("must_indices"))]
    #[inline]
    pub fn indices(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::indices, (self.raw(),)) }
    }

    /// Tells whether a sparse COO tensor is marked as having sorted positions without repeats.
    ///
    /// `is_coalesced(Tensor self) -> bool`, in every release.
    #[doc(alias("must_is_coalesced"))]
    #[inline]
    pub fn is_coalesced(&self) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_coalesced, (self.raw(),)) }
    }

    /// Gives a sparse tensor the shape and the numbers of sparse and dense dimensions of the sparse `the_template`. In place.
    ///
    /// `resize_as_sparse_(Tensor(a!) self, Tensor the_template) -> Tensor(a!)`, in every release.
    #[doc(alias("must_resize_as_sparse_"))]
    #[inline]
    pub fn resize_as_sparse_(&mut self, the_template: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::resize_as_sparse_, (self.raw_mut(), the_template.raw()))
        }?;
        Ok(self)
    }

    /// Copies the row of each element or block stored in a CSC or BSC tensor.
    ///
    /// `row_indices(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias("must_row_indices"))]
    #[inline]
    pub fn row_indices(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::row_indices, (self.raw(),)) }
    }

    /// Multiplies a sparse COO matrix by the dense `mat2`, giving a sparse matrix.
    ///
    /// `smm(Tensor self, Tensor mat2) -> Tensor`, in every release.
    #[doc(alias("must_smm"))]
    #[inline]
    pub fn smm(&self, mat2: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::smm, (self.raw(), mat2.raw())) }
    }

    /// Builds a BSC tensor from the receiver as block-column offsets, `row_indices` and the dense blocks `values`. Its shape is the smallest that holds them.
    ///
    /// `sparse_bsc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`, in every release.
    /// [`sparse_bsc_tensor_inferred_with`](Self::sparse_bsc_tensor_inferred_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=False`.
    ///
    /// Other overloads: [`sparse_bsc_tensor`](Self::sparse_bsc_tensor).
    #[doc(
        alias(
            "sparse_bsc_tensor",
            "sparse_bsc_tensor.ccol_row_value",
            "must_sparse_bsc_tensor_inferred"
        )
    )]
    #[inline]
    pub fn sparse_bsc_tensor_inferred( // other overloads: sparse_bsc_tensor
        &self,
        row_indices: &Tensor,
        values: &Tensor,
    ) -> Result<Tensor> {
        self.sparse_bsc_tensor_inferred_with(row_indices, values, identity)
    }

    /// Like [`sparse_bsc_tensor_inferred`](Self::sparse_bsc_tensor_inferred), but takes a closure that sets its options.
    #[doc(alias("must_sparse_bsc_tensor_inferred_with"))]
    #[inline]
    pub fn sparse_bsc_tensor_inferred_with( // other overloads: sparse_bsc_tensor
        &self,
        row_indices: &Tensor,
        values: &Tensor,
        options: impl FnOnce(
            SparseBscTensorInferredOptions,
        ) -> SparseBscTensorInferredOptions,
    ) -> Result<Tensor> {
        let options = options(SparseBscTensorInferredOptions::default());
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

    /// Builds a BSC tensor with shape `size` from the receiver as block-column offsets, `row_indices` and the dense blocks `values`. The indices are checked and copied.
    ///
    /// `sparse_bsc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`, in every release.
    /// [`sparse_bsc_tensor_with`](Self::sparse_bsc_tensor_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=False`.
    ///
    /// Other overloads: [`sparse_bsc_tensor_inferred`](Self::sparse_bsc_tensor_inferred).
    #[doc(alias("sparse_bsc_tensor.ccol_row_value_size", "must_sparse_bsc_tensor"))]
    #[inline]
    pub fn sparse_bsc_tensor( // other overloads: sparse_bsc_tensor_inferred
        &self,
        row_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
    ) -> Result<Tensor> {
        self.sparse_bsc_tensor_with(row_indices, values, size, identity)
    }

    /// Like [`sparse_bsc_tensor`](Self::sparse_bsc_tensor), but takes a closure that sets its options.
    #[doc(alias("must_sparse_bsc_tensor_with"))]
    #[inline]
    pub fn sparse_bsc_tensor_with( // other overloads: sparse_bsc_tensor_inferred
        &self,
        row_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
        options: impl FnOnce(SparseBscTensorOptions) -> SparseBscTensorOptions,
    ) -> Result<Tensor> {
        let options = options(SparseBscTensorOptions::default());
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

    /// Builds a BSR tensor from the receiver as block-row offsets, `col_indices` and the dense blocks `values`. Its shape is the smallest that holds them.
    ///
    /// `sparse_bsr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`, in every release.
    /// [`sparse_bsr_tensor_inferred_with`](Self::sparse_bsr_tensor_inferred_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=False`.
    ///
    /// Other overloads: [`sparse_bsr_tensor`](Self::sparse_bsr_tensor).
    #[doc(
        alias(
            "sparse_bsr_tensor",
            "sparse_bsr_tensor.crow_col_value",
            "must_sparse_bsr_tensor_inferred"
        )
    )]
    #[inline]
    pub fn sparse_bsr_tensor_inferred( // other overloads: sparse_bsr_tensor
        &self,
        col_indices: &Tensor,
        values: &Tensor,
    ) -> Result<Tensor> {
        self.sparse_bsr_tensor_inferred_with(col_indices, values, identity)
    }

    /// Like [`sparse_bsr_tensor_inferred`](Self::sparse_bsr_tensor_inferred), but takes a closure that sets its options.
    #[doc(alias("must_sparse_bsr_tensor_inferred_with"))]
    #[inline]
    pub fn sparse_bsr_tensor_inferred_with( // other overloads: sparse_bsr_tensor
        &self,
        col_indices: &Tensor,
        values: &Tensor,
        options: impl FnOnce(
            SparseBsrTensorInferredOptions,
        ) -> SparseBsrTensorInferredOptions,
    ) -> Result<Tensor> {
        let options = options(SparseBsrTensorInferredOptions::default());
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

    /// Builds a BSR tensor with shape `size` from the receiver as block-row offsets, `col_indices` and the dense blocks `values`. The indices are checked and copied.
    ///
    /// `sparse_bsr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`, in every release.
    /// [`sparse_bsr_tensor_with`](Self::sparse_bsr_tensor_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=False`.
    ///
    /// Other overloads: [`sparse_bsr_tensor_inferred`](Self::sparse_bsr_tensor_inferred).
    #[doc(alias("sparse_bsr_tensor.crow_col_value_size", "must_sparse_bsr_tensor"))]
    #[inline]
    pub fn sparse_bsr_tensor( // other overloads: sparse_bsr_tensor_inferred
        &self,
        col_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
    ) -> Result<Tensor> {
        self.sparse_bsr_tensor_with(col_indices, values, size, identity)
    }

    /// Like [`sparse_bsr_tensor`](Self::sparse_bsr_tensor), but takes a closure that sets its options.
    #[doc(alias("must_sparse_bsr_tensor_with"))]
    #[inline]
    pub fn sparse_bsr_tensor_with( // other overloads: sparse_bsr_tensor_inferred
        &self,
        col_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
        options: impl FnOnce(SparseBsrTensorOptions) -> SparseBsrTensorOptions,
    ) -> Result<Tensor> {
        let options = options(SparseBsrTensorOptions::default());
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

    /// Builds a sparse tensor in the compressed `layout` from the receiver as offsets, `plain_indices` and `values`. Its shape is the smallest that holds them.
    ///
    /// `sparse_compressed_tensor.comp_plain_value(Tensor compressed_indices, Tensor plain_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`, in every release.
    /// [`sparse_compressed_tensor_inferred_with`](Self::sparse_compressed_tensor_inferred_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=False`.
    ///
    /// Other overloads: [`sparse_compressed_tensor`](Self::sparse_compressed_tensor).
    #[doc(
        alias(
            "sparse_compressed_tensor",
            "sparse_compressed_tensor.comp_plain_value",
            "must_sparse_compressed_tensor_inferred"
        )
    )]
    #[inline]
    pub fn sparse_compressed_tensor_inferred( // other overloads: sparse_compressed_tensor
        &self,
        plain_indices: &Tensor,
        values: &Tensor,
    ) -> Result<Tensor> {
        self.sparse_compressed_tensor_inferred_with(plain_indices, values, identity)
    }

    /// Like [`sparse_compressed_tensor_inferred`](Self::sparse_compressed_tensor_inferred), but takes a closure that sets its options.
    #[doc(alias("must_sparse_compressed_tensor_inferred_with"))]
    #[inline]
    pub fn sparse_compressed_tensor_inferred_with( // other overloads: sparse_compressed_tensor
        &self,
        plain_indices: &Tensor,
        values: &Tensor,
        options: impl FnOnce(
            SparseCompressedTensorInferredOptions,
        ) -> SparseCompressedTensorInferredOptions,
    ) -> Result<Tensor> {
        let options = options(SparseCompressedTensorInferredOptions::default());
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

    /// Builds a sparse tensor in the compressed `layout` with shape `size` from the receiver as offsets, `plain_indices` and `values`. The indices are checked and copied.
    ///
    /// `sparse_compressed_tensor.comp_plain_value_size(Tensor compressed_indices, Tensor plain_indices, Tensor values, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`, in every release.
    /// [`sparse_compressed_tensor_with`](Self::sparse_compressed_tensor_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=False`.
    ///
    /// Other overloads: [`sparse_compressed_tensor_inferred`](Self::sparse_compressed_tensor_inferred).
    #[doc(
        alias(
            "sparse_compressed_tensor.comp_plain_value_size",
            "must_sparse_compressed_tensor"
        )
    )]
    #[inline]
    pub fn sparse_compressed_tensor( // other overloads: sparse_compressed_tensor_inferred
        &self,
        plain_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
    ) -> Result<Tensor> {
        self.sparse_compressed_tensor_with(plain_indices, values, size, identity)
    }

    /// Like [`sparse_compressed_tensor`](Self::sparse_compressed_tensor), but takes a closure that sets its options.
    #[doc(alias("must_sparse_compressed_tensor_with"))]
    #[inline]
    pub fn sparse_compressed_tensor_with( // other overloads: sparse_compressed_tensor_inferred
        &self,
        plain_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
        options: impl FnOnce(
            SparseCompressedTensorOptions,
        ) -> SparseCompressedTensorOptions,
    ) -> Result<Tensor> {
        let options = options(SparseCompressedTensorOptions::default());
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

    /// Builds a sparse COO tensor from the receiver, int64 positions of shape `[sparse_dim, nnz]`, and their `values`. Its shape is the smallest that holds them, and repeated positions add up.
    ///
    /// `sparse_coo_tensor.indices(Tensor indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) -> Tensor`, in every release.
    /// [`sparse_coo_tensor_inferred_with`](Self::sparse_coo_tensor_inferred_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `is_coalesced=None`.
    ///
    /// Other overloads: [`sparse_coo_tensor`](Self::sparse_coo_tensor), [`sparse_coo_tensor_empty`](Self::sparse_coo_tensor_empty).
    #[doc(
        alias(
            "sparse_coo_tensor",
            "sparse_coo_tensor.indices",
            "must_sparse_coo_tensor_inferred"
        )
    )]
    #[inline]
    pub fn sparse_coo_tensor_inferred(&self, values: &Tensor) -> Result<Tensor> { // other overloads: sparse_coo_tensor, sparse_coo_tensor_empty
        self.sparse_coo_tensor_inferred_with(values, identity)
    }

    /// Like [`sparse_coo_tensor_inferred`](Self::sparse_coo_tensor_inferred), but takes a closure that sets its options.
    #[doc(alias("must_sparse_coo_tensor_inferred_with"))]
    #[inline]
    pub fn sparse_coo_tensor_inferred_with( // other overloads: sparse_coo_tensor, sparse_coo_tensor_empty
        &self,
        values: &Tensor,
        options: impl FnOnce(
            SparseCooTensorInferredOptions,
        ) -> SparseCooTensorInferredOptions,
    ) -> Result<Tensor> {
        let options = options(SparseCooTensorInferredOptions::default());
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

    /// Builds a sparse COO tensor of shape `size` from the receiver, int64 positions of shape `[sparse_dim, nnz]`, and their `values`. The positions are checked and copied.
    ///
    /// `sparse_coo_tensor.indices_size(Tensor indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) -> Tensor`, in every release.
    /// [`sparse_coo_tensor_with`](Self::sparse_coo_tensor_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `is_coalesced=None`.
    ///
    /// Other overloads: [`sparse_coo_tensor_inferred`](Self::sparse_coo_tensor_inferred), [`sparse_coo_tensor_empty`](Self::sparse_coo_tensor_empty).
    #[doc(alias("sparse_coo_tensor.indices_size", "must_sparse_coo_tensor"))]
    #[inline]
    pub fn sparse_coo_tensor( // other overloads: sparse_coo_tensor_inferred, sparse_coo_tensor_empty
        &self,
        values: &Tensor,
        size: impl IntList,
    ) -> Result<Tensor> {
        self.sparse_coo_tensor_with(values, size, identity)
    }

    /// Like [`sparse_coo_tensor`](Self::sparse_coo_tensor), but takes a closure that sets its options.
    #[doc(alias("must_sparse_coo_tensor_with"))]
    #[inline]
    pub fn sparse_coo_tensor_with( // other overloads: sparse_coo_tensor_inferred, sparse_coo_tensor_empty
        &self,
        values: &Tensor,
        size: impl IntList,
        options: impl FnOnce(SparseCooTensorOptions) -> SparseCooTensorOptions,
    ) -> Result<Tensor> {
        let options = options(SparseCooTensorOptions::default());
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

    /// Makes a sparse COO tensor of shape `size` with no stored elements.
    ///
    /// `sparse_coo_tensor.size(int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`, in every release.
    /// [`sparse_coo_tensor_empty_with`](Self::sparse_coo_tensor_empty_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=False`.
    ///
    /// Other overloads: [`sparse_coo_tensor_inferred`](Self::sparse_coo_tensor_inferred), [`sparse_coo_tensor`](Self::sparse_coo_tensor).
    #[doc(
        alias(
            "sparse_coo_tensor",
            "sparse_coo_tensor.size",
            "must_sparse_coo_tensor_empty"
        )
    )]
    #[inline]
    pub fn sparse_coo_tensor_empty(size: impl IntList) -> Result<Tensor> { // other overloads: sparse_coo_tensor_inferred, sparse_coo_tensor
        Self::sparse_coo_tensor_empty_with(size, identity)
    }

    /// Like [`sparse_coo_tensor_empty`](Self::sparse_coo_tensor_empty), but takes a closure that sets its options.
    #[doc(alias("must_sparse_coo_tensor_empty_with"))]
    #[inline]
    pub fn sparse_coo_tensor_empty_with( // other overloads: sparse_coo_tensor_inferred, sparse_coo_tensor
        size: impl IntList,
        options: impl FnOnce(SparseCooTensorEmptyOptions) -> SparseCooTensorEmptyOptions,
    ) -> Result<Tensor> {
        let options = options(SparseCooTensorEmptyOptions::default());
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

    /// Makes a sparse COO tensor of shape `size` with no stored elements. Writes to `out`.
    ///
    /// `sparse_coo_tensor.size_out(int[] size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "sparse_coo_tensor",
            "sparse_coo_tensor.size_out",
            "must_sparse_coo_tensor_empty_out"
        )
    )]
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

    /// Builds a CSC tensor from the receiver as column offsets, `row_indices` and `values`. Its shape is the smallest that holds them.
    ///
    /// `sparse_csc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`, in every release.
    /// [`sparse_csc_tensor_inferred_with`](Self::sparse_csc_tensor_inferred_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=False`.
    ///
    /// Other overloads: [`sparse_csc_tensor`](Self::sparse_csc_tensor).
    #[doc(
        alias(
            "sparse_csc_tensor",
            "sparse_csc_tensor.ccol_row_value",
            "must_sparse_csc_tensor_inferred"
        )
    )]
    #[inline]
    pub fn sparse_csc_tensor_inferred( // other overloads: sparse_csc_tensor
        &self,
        row_indices: &Tensor,
        values: &Tensor,
    ) -> Result<Tensor> {
        self.sparse_csc_tensor_inferred_with(row_indices, values, identity)
    }

    /// Like [`sparse_csc_tensor_inferred`](Self::sparse_csc_tensor_inferred), but takes a closure that sets its options.
    #[doc(alias("must_sparse_csc_tensor_inferred_with"))]
    #[inline]
    pub fn sparse_csc_tensor_inferred_with( // other overloads: sparse_csc_tensor
        &self,
        row_indices: &Tensor,
        values: &Tensor,
        options: impl FnOnce(
            SparseCscTensorInferredOptions,
        ) -> SparseCscTensorInferredOptions,
    ) -> Result<Tensor> {
        let options = options(SparseCscTensorInferredOptions::default());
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

    /// Builds a CSC tensor with shape `size` from the receiver as column offsets, `row_indices` and `values`. The indices are checked and copied.
    ///
    /// `sparse_csc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`, in every release.
    /// [`sparse_csc_tensor_with`](Self::sparse_csc_tensor_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=False`.
    ///
    /// Other overloads: [`sparse_csc_tensor_inferred`](Self::sparse_csc_tensor_inferred).
    #[doc(alias("sparse_csc_tensor.ccol_row_value_size", "must_sparse_csc_tensor"))]
    #[inline]
    pub fn sparse_csc_tensor( // other overloads: sparse_csc_tensor_inferred
        &self,
        row_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
    ) -> Result<Tensor> {
        self.sparse_csc_tensor_with(row_indices, values, size, identity)
    }

    /// Like [`sparse_csc_tensor`](Self::sparse_csc_tensor), but takes a closure that sets its options.
    #[doc(alias("must_sparse_csc_tensor_with"))]
    #[inline]
    pub fn sparse_csc_tensor_with( // other overloads: sparse_csc_tensor_inferred
        &self,
        row_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
        options: impl FnOnce(SparseCscTensorOptions) -> SparseCscTensorOptions,
    ) -> Result<Tensor> {
        let options = options(SparseCscTensorOptions::default());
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

    /// Builds a CSR tensor from the receiver as row offsets, `col_indices` and `values`. Its shape is the smallest that holds them.
    ///
    /// `sparse_csr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`, in every release.
    /// [`sparse_csr_tensor_inferred_with`](Self::sparse_csr_tensor_inferred_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=False`.
    ///
    /// Other overloads: [`sparse_csr_tensor`](Self::sparse_csr_tensor).
    #[doc(
        alias(
            "sparse_csr_tensor",
            "sparse_csr_tensor.crow_col_value",
            "must_sparse_csr_tensor_inferred"
        )
    )]
    #[inline]
    pub fn sparse_csr_tensor_inferred( // other overloads: sparse_csr_tensor
        &self,
        col_indices: &Tensor,
        values: &Tensor,
    ) -> Result<Tensor> {
        self.sparse_csr_tensor_inferred_with(col_indices, values, identity)
    }

    /// Like [`sparse_csr_tensor_inferred`](Self::sparse_csr_tensor_inferred), but takes a closure that sets its options.
    #[doc(alias("must_sparse_csr_tensor_inferred_with"))]
    #[inline]
    pub fn sparse_csr_tensor_inferred_with( // other overloads: sparse_csr_tensor
        &self,
        col_indices: &Tensor,
        values: &Tensor,
        options: impl FnOnce(
            SparseCsrTensorInferredOptions,
        ) -> SparseCsrTensorInferredOptions,
    ) -> Result<Tensor> {
        let options = options(SparseCsrTensorInferredOptions::default());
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

    /// Builds a CSR tensor with shape `size` from the receiver as row offsets, `col_indices` and `values`. The indices are checked and copied.
    ///
    /// `sparse_csr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`, in every release.
    /// [`sparse_csr_tensor_with`](Self::sparse_csr_tensor_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=False`.
    ///
    /// Other overloads: [`sparse_csr_tensor_inferred`](Self::sparse_csr_tensor_inferred).
    #[doc(alias("sparse_csr_tensor.crow_col_value_size", "must_sparse_csr_tensor"))]
    #[inline]
    pub fn sparse_csr_tensor( // other overloads: sparse_csr_tensor_inferred
        &self,
        col_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
    ) -> Result<Tensor> {
        self.sparse_csr_tensor_with(col_indices, values, size, identity)
    }

    /// Like [`sparse_csr_tensor`](Self::sparse_csr_tensor), but takes a closure that sets its options.
    #[doc(alias("must_sparse_csr_tensor_with"))]
    #[inline]
    pub fn sparse_csr_tensor_with( // other overloads: sparse_csr_tensor_inferred
        &self,
        col_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
        options: impl FnOnce(SparseCsrTensorOptions) -> SparseCsrTensorOptions,
    ) -> Result<Tensor> {
        let options = options(SparseCsrTensorOptions::default());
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

    /// Counts the dimensions that a sparse tensor's indices address, which is 0 for a strided tensor.
    ///
    /// `sparse_dim(Tensor self) -> int`, in every release.
    #[doc(alias("must_sparse_dim"))]
    #[inline]
    pub fn sparse_dim(&self) -> Result<i64> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sparse_dim, (self.raw(),)) }
    }

    /// Picks the tensor's values at the positions stored in the sparse `mask`, giving a sparse tensor. The mask's own values are ignored.
    ///
    /// `sparse_mask(Tensor self, Tensor mask) -> Tensor`, in every release.
    #[doc(alias("must_sparse_mask"))]
    #[inline]
    pub fn sparse_mask(&self, mask: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sparse_mask, (self.raw(), mask.raw())) }
    }

    /// Picks the tensor's values at the positions stored in the sparse `mask`, giving a sparse tensor. The mask's own values are ignored. Writes to `out`.
    ///
    /// `sparse_mask.out(Tensor self, Tensor mask, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("sparse_mask", "sparse_mask.out", "must_sparse_mask_out"))]
    #[inline]
    pub fn sparse_mask_out(&self, mask: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sparse_mask_out, (self.raw(), mask.raw(), out.raw_mut())) }
    }

    /// Changes a sparse COO tensor's shape to `size`, with `sparse_dim` sparse and `dense_dim` dense dimensions. If it stores any elements, it cannot shrink and those two counts cannot change. In place.
    ///
    /// `sparse_resize_(Tensor(a!) self, int[] size, int sparse_dim, int dense_dim) -> Tensor(a!)`, in every release.
    #[doc(alias("must_sparse_resize_"))]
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

    /// Drops all stored elements of a sparse COO tensor and gives it shape `size`, with `sparse_dim` sparse and `dense_dim` dense dimensions. In place.
    ///
    /// `sparse_resize_and_clear_(Tensor(a!) self, int[] size, int sparse_dim, int dense_dim) -> Tensor(a!)`, in every release.
    #[doc(alias("must_sparse_resize_and_clear_"))]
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

    /// Computes `beta * self + alpha * (mat1 @ mat2)` only at the positions stored in the CSR tensor, for dense `mat1` and `mat2`.
    ///
    /// `sparse_sampled_addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`, in every release.
    /// [`sparse_sampled_addmm_with`](Self::sparse_sampled_addmm_with) overrides `beta=1`, `alpha=1`.
    #[doc(alias("must_sparse_sampled_addmm"))]
    #[inline]
    pub fn sparse_sampled_addmm(&self, mat1: &Tensor, mat2: &Tensor) -> Result<Tensor> {
        self.sparse_sampled_addmm_with(mat1, mat2, identity)
    }

    /// Like [`sparse_sampled_addmm`](Self::sparse_sampled_addmm), but takes a closure that sets its options.
    #[doc(alias("must_sparse_sampled_addmm_with"))]
    #[inline]
    pub fn sparse_sampled_addmm_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        options: impl FnOnce(SparseSampledAddmmOptions) -> SparseSampledAddmmOptions,
    ) -> Result<Tensor> {
        let options = options(SparseSampledAddmmOptions::default());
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

    /// Computes `beta * self + alpha * (mat1 @ mat2)` only at the positions stored in the CSR tensor, for dense `mat1` and `mat2`. Writes to `out`.
    ///
    /// `sparse_sampled_addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`sparse_sampled_addmm_out_with`](Self::sparse_sampled_addmm_out_with) overrides `beta=1`, `alpha=1`.
    #[doc(
        alias(
            "sparse_sampled_addmm",
            "sparse_sampled_addmm.out",
            "must_sparse_sampled_addmm_out"
        )
    )]
    #[inline]
    pub fn sparse_sampled_addmm_out(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.sparse_sampled_addmm_out_with(mat1, mat2, out, identity)
    }

    /// Like [`sparse_sampled_addmm_out`](Self::sparse_sampled_addmm_out), but takes a closure that sets its options.
    #[doc(alias("must_sparse_sampled_addmm_out_with"))]
    #[inline]
    pub fn sparse_sampled_addmm_out_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            SparseSampledAddmmOutOptions,
        ) -> SparseSampledAddmmOutOptions,
    ) -> Result<()> {
        let options = options(SparseSampledAddmmOutOptions::default());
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

    /// Computes `beta * self + alpha * (mat1 @ mat2)`, where `mat2` is dense and the rest, result included, are sparse COO.
    ///
    /// `sspaddmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`, in every release.
    /// [`sspaddmm_with`](Self::sspaddmm_with) overrides `beta=1`, `alpha=1`.
    #[doc(alias("must_sspaddmm"))]
    #[inline]
    pub fn sspaddmm(&self, mat1: &Tensor, mat2: &Tensor) -> Result<Tensor> {
        self.sspaddmm_with(mat1, mat2, identity)
    }

    /// Like [`sspaddmm`](Self::sspaddmm), but takes a closure that sets its options.
    #[doc(alias("must_sspaddmm_with"))]
    #[inline]
    pub fn sspaddmm_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        options: impl FnOnce(SspaddmmOptions) -> SspaddmmOptions,
    ) -> Result<Tensor> {
        let options = options(SspaddmmOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sspaddmm,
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

    /// Computes `beta * self + alpha * (mat1 @ mat2)`, where `mat2` is dense and the rest, result included, are sparse COO. Writes to `out`.
    ///
    /// `sspaddmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`sspaddmm_out_with`](Self::sspaddmm_out_with) overrides `beta=1`, `alpha=1`.
    #[doc(alias("sspaddmm", "sspaddmm.out", "must_sspaddmm_out"))]
    #[inline]
    pub fn sspaddmm_out(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.sspaddmm_out_with(mat1, mat2, out, identity)
    }

    /// Like [`sspaddmm_out`](Self::sspaddmm_out), but takes a closure that sets its options.
    #[doc(alias("must_sspaddmm_out_with"))]
    #[inline]
    pub fn sspaddmm_out_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(SspaddmmOutOptions) -> SspaddmmOutOptions,
    ) -> Result<()> {
        let options = options(SspaddmmOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sspaddmm_out,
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

    /// Converts a sparse tensor to the ordinary strided layout, with zeros where nothing is stored. A strided tensor may come back as it is.
    ///
    /// `to_dense(Tensor self, ScalarType? dtype=None, *, bool? masked_grad=None) -> Tensor`, in every release.
    /// [`to_dense_with`](Self::to_dense_with) overrides `dtype=None`, `masked_grad=None`.
    #[doc(alias("must_to_dense"))]
    #[inline]
    pub fn to_dense(&self) -> Result<Tensor> {
        self.to_dense_with(identity)
    }

    /// Like [`to_dense`](Self::to_dense), but takes a closure that sets its options.
    #[doc(alias("must_to_dense_with"))]
    #[inline]
    pub fn to_dense_with(
        &self,
        options: impl FnOnce(ToDenseOptions) -> ToDenseOptions,
    ) -> Result<Tensor> {
        let options = options(ToDenseOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::to_dense,
                (self.raw(), options.dtype.raw(), options.masked_grad.raw()),
            )
        }
    }

    /// Converts the tensor to the sparse `layout`, by default COO. Block layouts need `blocksize`, and the last `dense_dim` dimensions stay dense.
    ///
    /// `to_sparse(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None) -> Tensor`, in every release.
    /// [`to_sparse_with`](Self::to_sparse_with) overrides `layout=None`, `blocksize=None`, `dense_dim=None`.
    ///
    /// Other overloads: [`to_sparse_dim`](Self::to_sparse_dim).
    #[doc(alias("must_to_sparse"))]
    #[inline]
    pub fn to_sparse(&self) -> Result<Tensor> { // other overloads: to_sparse_dim
        self.to_sparse_with(identity)
    }

    /// Like [`to_sparse`](Self::to_sparse), but takes a closure that sets its options.
    #[doc(alias("must_to_sparse_with"))]
    #[inline]
    pub fn to_sparse_with( // other overloads: to_sparse_dim
        &self,
        options: impl FnOnce(ToSparseOptions) -> ToSparseOptions,
    ) -> Result<Tensor> {
        let options = options(ToSparseOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::to_sparse,
                (
                    self.raw(),
                    options.layout.raw(),
                    options.blocksize.raw(),
                    options.dense_dim.raw(),
                ),
            )
        }
    }

    /// Converts the tensor to the sparse COO layout, with its first `sparse_dim` dimensions sparse and the rest dense.
    ///
    /// `to_sparse.sparse_dim(Tensor self, int sparse_dim) -> Tensor`, in every release.
    ///
    /// Other overloads: [`to_sparse`](Self::to_sparse).
    #[doc(alias("to_sparse", "to_sparse.sparse_dim", "must_to_sparse_dim"))]
    #[inline]
    pub fn to_sparse_dim(&self, sparse_dim: i64) -> Result<Tensor> { // other overloads: to_sparse
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::to_sparse_sparse_dim, (self.raw(), sparse_dim)) }
    }

    /// Converts the tensor to compressed sparse columns of dense blocks, whose `blocksize` must divide the matrix's sides.
    ///
    /// `to_sparse_bsc(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor`, in every release.
    /// [`to_sparse_bsc_with`](Self::to_sparse_bsc_with) overrides `dense_dim=None`.
    #[doc(alias("must_to_sparse_bsc"))]
    #[inline]
    pub fn to_sparse_bsc(&self, blocksize: impl IntList<2>) -> Result<Tensor> {
        self.to_sparse_bsc_with(blocksize, identity)
    }

    /// Like [`to_sparse_bsc`](Self::to_sparse_bsc), but takes a closure that sets its options.
    #[doc(alias("must_to_sparse_bsc_with"))]
    #[inline]
    pub fn to_sparse_bsc_with(
        &self,
        blocksize: impl IntList<2>,
        options: impl FnOnce(ToSparseBscOptions) -> ToSparseBscOptions,
    ) -> Result<Tensor> {
        let options = options(ToSparseBscOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::to_sparse_bsc,
                (self.raw(), blocksize.ints().raw(), options.dense_dim.raw()),
            )
        }
    }

    /// Converts the tensor to compressed sparse rows of dense blocks, whose `blocksize` must divide the matrix's sides.
    ///
    /// `to_sparse_bsr(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor`, in every release.
    /// [`to_sparse_bsr_with`](Self::to_sparse_bsr_with) overrides `dense_dim=None`.
    #[doc(alias("must_to_sparse_bsr"))]
    #[inline]
    pub fn to_sparse_bsr(&self, blocksize: impl IntList<2>) -> Result<Tensor> {
        self.to_sparse_bsr_with(blocksize, identity)
    }

    /// Like [`to_sparse_bsr`](Self::to_sparse_bsr), but takes a closure that sets its options.
    #[doc(alias("must_to_sparse_bsr_with"))]
    #[inline]
    pub fn to_sparse_bsr_with(
        &self,
        blocksize: impl IntList<2>,
        options: impl FnOnce(ToSparseBsrOptions) -> ToSparseBsrOptions,
    ) -> Result<Tensor> {
        let options = options(ToSparseBsrOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::to_sparse_bsr,
                (self.raw(), blocksize.ints().raw(), options.dense_dim.raw()),
            )
        }
    }

    /// Converts the tensor to compressed sparse columns, keeping the last `dense_dim` dimensions dense.
    ///
    /// `to_sparse_csc(Tensor self, int? dense_dim=None) -> Tensor`, in every release.
    /// [`to_sparse_csc_with`](Self::to_sparse_csc_with) overrides `dense_dim=None`.
    #[doc(alias("must_to_sparse_csc"))]
    #[inline]
    pub fn to_sparse_csc(&self) -> Result<Tensor> {
        self.to_sparse_csc_with(identity)
    }

    /// Like [`to_sparse_csc`](Self::to_sparse_csc), but takes a closure that sets its options.
    #[doc(alias("must_to_sparse_csc_with"))]
    #[inline]
    pub fn to_sparse_csc_with(
        &self,
        options: impl FnOnce(ToSparseCscOptions) -> ToSparseCscOptions,
    ) -> Result<Tensor> {
        let options = options(ToSparseCscOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::to_sparse_csc, (self.raw(), options.dense_dim.raw())) }
    }

    /// Converts the tensor to compressed sparse rows, keeping the last `dense_dim` dimensions dense.
    ///
    /// `to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor`, in every release.
    /// [`to_sparse_csr_with`](Self::to_sparse_csr_with) overrides `dense_dim=None`.
    #[doc(alias("must_to_sparse_csr"))]
    #[inline]
    pub fn to_sparse_csr(&self) -> Result<Tensor> {
        self.to_sparse_csr_with(identity)
    }

    /// Like [`to_sparse_csr`](Self::to_sparse_csr), but takes a closure that sets its options.
    #[doc(alias("must_to_sparse_csr_with"))]
    #[inline]
    pub fn to_sparse_csr_with(
        &self,
        options: impl FnOnce(ToSparseCsrOptions) -> ToSparseCsrOptions,
    ) -> Result<Tensor> {
        let options = options(ToSparseCsrOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::to_sparse_csr, (self.raw(), options.dense_dim.raw())) }
    }

    /// Views the values stored in a sparse tensor. A COO tensor must be coalesced first.
    ///
    /// `values(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias("must_values"))]
    #[inline]
    pub fn values(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::values, (self.raw(),)) }
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `ccol_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ccol_indices(&self) -> Tensor {
        must(self.ccol_indices())
    }

    /// Like `coalesce`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_coalesce(&self) -> Tensor {
        must(self.coalesce())
    }

    /// Like `col_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_col_indices(&self) -> Tensor {
        must(self.col_indices())
    }

    /// Like `crow_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_crow_indices(&self) -> Tensor {
        must(self.crow_indices())
    }

    /// Like `dense_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dense_dim(&self) -> i64 {
        must(self.dense_dim())
    }

    /// Like `hspmm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hspmm(&self, mat2: &Tensor) -> Tensor {
        must(self.hspmm(mat2))
    }

    /// Like `hspmm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hspmm_out(&self, mat2: &Tensor, out: &mut Tensor) {
        must(self.hspmm_out(mat2, out))
    }

    /// Like `indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_indices(&self) -> Tensor {
        must(self.indices())
    }

    /// Like `is_coalesced`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_coalesced(&self) -> bool {
        must(self.is_coalesced())
    }

    /// Like `resize_as_sparse_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_resize_as_sparse_(&mut self, the_template: &Tensor) -> &mut Self {
        must(self.resize_as_sparse_(the_template))
    }

    /// Like `row_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_row_indices(&self) -> Tensor {
        must(self.row_indices())
    }

    /// Like `smm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_smm(&self, mat2: &Tensor) -> Tensor {
        must(self.smm(mat2))
    }

    /// Like `sparse_bsc_tensor_inferred`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_bsc_tensor_inferred( // other overloads: sparse_bsc_tensor
        &self,
        row_indices: &Tensor,
        values: &Tensor,
    ) -> Tensor {
        must(self.sparse_bsc_tensor_inferred(row_indices, values))
    }

    /// Like `sparse_bsc_tensor_inferred_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_bsc_tensor_inferred_with( // other overloads: sparse_bsc_tensor
        &self,
        row_indices: &Tensor,
        values: &Tensor,
        options: impl FnOnce(
            SparseBscTensorInferredOptions,
        ) -> SparseBscTensorInferredOptions,
    ) -> Tensor {
        must(self.sparse_bsc_tensor_inferred_with(row_indices, values, options))
    }

    /// Like `sparse_bsc_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_bsc_tensor( // other overloads: sparse_bsc_tensor_inferred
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
    pub fn must_sparse_bsc_tensor_with( // other overloads: sparse_bsc_tensor_inferred
        &self,
        row_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
        options: impl FnOnce(SparseBscTensorOptions) -> SparseBscTensorOptions,
    ) -> Tensor {
        must(self.sparse_bsc_tensor_with(row_indices, values, size, options))
    }

    /// Like `sparse_bsr_tensor_inferred`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_bsr_tensor_inferred( // other overloads: sparse_bsr_tensor
        &self,
        col_indices: &Tensor,
        values: &Tensor,
    ) -> Tensor {
        must(self.sparse_bsr_tensor_inferred(col_indices, values))
    }

    /// Like `sparse_bsr_tensor_inferred_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_bsr_tensor_inferred_with( // other overloads: sparse_bsr_tensor
        &self,
        col_indices: &Tensor,
        values: &Tensor,
        options: impl FnOnce(
            SparseBsrTensorInferredOptions,
        ) -> SparseBsrTensorInferredOptions,
    ) -> Tensor {
        must(self.sparse_bsr_tensor_inferred_with(col_indices, values, options))
    }

    /// Like `sparse_bsr_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_bsr_tensor( // other overloads: sparse_bsr_tensor_inferred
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
    pub fn must_sparse_bsr_tensor_with( // other overloads: sparse_bsr_tensor_inferred
        &self,
        col_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
        options: impl FnOnce(SparseBsrTensorOptions) -> SparseBsrTensorOptions,
    ) -> Tensor {
        must(self.sparse_bsr_tensor_with(col_indices, values, size, options))
    }

    /// Like `sparse_compressed_tensor_inferred`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_compressed_tensor_inferred( // other overloads: sparse_compressed_tensor
        &self,
        plain_indices: &Tensor,
        values: &Tensor,
    ) -> Tensor {
        must(self.sparse_compressed_tensor_inferred(plain_indices, values))
    }

    /// Like `sparse_compressed_tensor_inferred_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_compressed_tensor_inferred_with( // other overloads: sparse_compressed_tensor
        &self,
        plain_indices: &Tensor,
        values: &Tensor,
        options: impl FnOnce(
            SparseCompressedTensorInferredOptions,
        ) -> SparseCompressedTensorInferredOptions,
    ) -> Tensor {
        must(self.sparse_compressed_tensor_inferred_with(plain_indices, values, options))
    }

    /// Like `sparse_compressed_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_compressed_tensor( // other overloads: sparse_compressed_tensor_inferred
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
    pub fn must_sparse_compressed_tensor_with( // other overloads: sparse_compressed_tensor_inferred
        &self,
        plain_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
        options: impl FnOnce(
            SparseCompressedTensorOptions,
        ) -> SparseCompressedTensorOptions,
    ) -> Tensor {
        must(self.sparse_compressed_tensor_with(plain_indices, values, size, options))
    }

    /// Like `sparse_coo_tensor_inferred`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_coo_tensor_inferred(&self, values: &Tensor) -> Tensor { // other overloads: sparse_coo_tensor, sparse_coo_tensor_empty
        must(self.sparse_coo_tensor_inferred(values))
    }

    /// Like `sparse_coo_tensor_inferred_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_coo_tensor_inferred_with( // other overloads: sparse_coo_tensor, sparse_coo_tensor_empty
        &self,
        values: &Tensor,
        options: impl FnOnce(
            SparseCooTensorInferredOptions,
        ) -> SparseCooTensorInferredOptions,
    ) -> Tensor {
        must(self.sparse_coo_tensor_inferred_with(values, options))
    }

    /// Like `sparse_coo_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_coo_tensor(&self, values: &Tensor, size: impl IntList) -> Tensor { // other overloads: sparse_coo_tensor_inferred, sparse_coo_tensor_empty
        must(self.sparse_coo_tensor(values, size))
    }

    /// Like `sparse_coo_tensor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_coo_tensor_with( // other overloads: sparse_coo_tensor_inferred, sparse_coo_tensor_empty
        &self,
        values: &Tensor,
        size: impl IntList,
        options: impl FnOnce(SparseCooTensorOptions) -> SparseCooTensorOptions,
    ) -> Tensor {
        must(self.sparse_coo_tensor_with(values, size, options))
    }

    /// Like `sparse_coo_tensor_empty`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_coo_tensor_empty(size: impl IntList) -> Tensor { // other overloads: sparse_coo_tensor_inferred, sparse_coo_tensor
        must(Self::sparse_coo_tensor_empty(size))
    }

    /// Like `sparse_coo_tensor_empty_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_coo_tensor_empty_with( // other overloads: sparse_coo_tensor_inferred, sparse_coo_tensor
        size: impl IntList,
        options: impl FnOnce(SparseCooTensorEmptyOptions) -> SparseCooTensorEmptyOptions,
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
    pub fn must_sparse_csc_tensor_inferred( // other overloads: sparse_csc_tensor
        &self,
        row_indices: &Tensor,
        values: &Tensor,
    ) -> Tensor {
        must(self.sparse_csc_tensor_inferred(row_indices, values))
    }

    /// Like `sparse_csc_tensor_inferred_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_csc_tensor_inferred_with( // other overloads: sparse_csc_tensor
        &self,
        row_indices: &Tensor,
        values: &Tensor,
        options: impl FnOnce(
            SparseCscTensorInferredOptions,
        ) -> SparseCscTensorInferredOptions,
    ) -> Tensor {
        must(self.sparse_csc_tensor_inferred_with(row_indices, values, options))
    }

    /// Like `sparse_csc_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_csc_tensor( // other overloads: sparse_csc_tensor_inferred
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
    pub fn must_sparse_csc_tensor_with( // other overloads: sparse_csc_tensor_inferred
        &self,
        row_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
        options: impl FnOnce(SparseCscTensorOptions) -> SparseCscTensorOptions,
    ) -> Tensor {
        must(self.sparse_csc_tensor_with(row_indices, values, size, options))
    }

    /// Like `sparse_csr_tensor_inferred`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_csr_tensor_inferred( // other overloads: sparse_csr_tensor
        &self,
        col_indices: &Tensor,
        values: &Tensor,
    ) -> Tensor {
        must(self.sparse_csr_tensor_inferred(col_indices, values))
    }

    /// Like `sparse_csr_tensor_inferred_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_csr_tensor_inferred_with( // other overloads: sparse_csr_tensor
        &self,
        col_indices: &Tensor,
        values: &Tensor,
        options: impl FnOnce(
            SparseCsrTensorInferredOptions,
        ) -> SparseCsrTensorInferredOptions,
    ) -> Tensor {
        must(self.sparse_csr_tensor_inferred_with(col_indices, values, options))
    }

    /// Like `sparse_csr_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sparse_csr_tensor( // other overloads: sparse_csr_tensor_inferred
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
    pub fn must_sparse_csr_tensor_with( // other overloads: sparse_csr_tensor_inferred
        &self,
        col_indices: &Tensor,
        values: &Tensor,
        size: impl IntList,
        options: impl FnOnce(SparseCsrTensorOptions) -> SparseCsrTensorOptions,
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
        options: impl FnOnce(SparseSampledAddmmOptions) -> SparseSampledAddmmOptions,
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
            SparseSampledAddmmOutOptions,
        ) -> SparseSampledAddmmOutOptions,
    ) {
        must(self.sparse_sampled_addmm_out_with(mat1, mat2, out, options))
    }

    /// Like `sspaddmm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sspaddmm(&self, mat1: &Tensor, mat2: &Tensor) -> Tensor {
        must(self.sspaddmm(mat1, mat2))
    }

    /// Like `sspaddmm_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sspaddmm_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        options: impl FnOnce(SspaddmmOptions) -> SspaddmmOptions,
    ) -> Tensor {
        must(self.sspaddmm_with(mat1, mat2, options))
    }

    /// Like `sspaddmm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sspaddmm_out(&self, mat1: &Tensor, mat2: &Tensor, out: &mut Tensor) {
        must(self.sspaddmm_out(mat1, mat2, out))
    }

    /// Like `sspaddmm_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sspaddmm_out_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(SspaddmmOutOptions) -> SspaddmmOutOptions,
    ) {
        must(self.sspaddmm_out_with(mat1, mat2, out, options))
    }

    /// Like `to_dense`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_dense(&self) -> Tensor {
        must(self.to_dense())
    }

    /// Like `to_dense_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_dense_with(
        &self,
        options: impl FnOnce(ToDenseOptions) -> ToDenseOptions,
    ) -> Tensor {
        must(self.to_dense_with(options))
    }

    /// Like `to_sparse`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse(&self) -> Tensor { // other overloads: to_sparse_dim
        must(self.to_sparse())
    }

    /// Like `to_sparse_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_with( // other overloads: to_sparse_dim
        &self,
        options: impl FnOnce(ToSparseOptions) -> ToSparseOptions,
    ) -> Tensor {
        must(self.to_sparse_with(options))
    }

    /// Like `to_sparse_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_dim(&self, sparse_dim: i64) -> Tensor { // other overloads: to_sparse
        must(self.to_sparse_dim(sparse_dim))
    }

    /// Like `to_sparse_bsc`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_bsc(&self, blocksize: impl IntList<2>) -> Tensor {
        must(self.to_sparse_bsc(blocksize))
    }

    /// Like `to_sparse_bsc_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_bsc_with(
        &self,
        blocksize: impl IntList<2>,
        options: impl FnOnce(ToSparseBscOptions) -> ToSparseBscOptions,
    ) -> Tensor {
        must(self.to_sparse_bsc_with(blocksize, options))
    }

    /// Like `to_sparse_bsr`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_bsr(&self, blocksize: impl IntList<2>) -> Tensor {
        must(self.to_sparse_bsr(blocksize))
    }

    /// Like `to_sparse_bsr_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_bsr_with(
        &self,
        blocksize: impl IntList<2>,
        options: impl FnOnce(ToSparseBsrOptions) -> ToSparseBsrOptions,
    ) -> Tensor {
        must(self.to_sparse_bsr_with(blocksize, options))
    }

    /// Like `to_sparse_csc`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_csc(&self) -> Tensor {
        must(self.to_sparse_csc())
    }

    /// Like `to_sparse_csc_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_csc_with(
        &self,
        options: impl FnOnce(ToSparseCscOptions) -> ToSparseCscOptions,
    ) -> Tensor {
        must(self.to_sparse_csc_with(options))
    }

    /// Like `to_sparse_csr`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_csr(&self) -> Tensor {
        must(self.to_sparse_csr())
    }

    /// Like `to_sparse_csr_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_csr_with(
        &self,
        options: impl FnOnce(ToSparseCsrOptions) -> ToSparseCsrOptions,
    ) -> Tensor {
        must(self.to_sparse_csr_with(options))
    }

    /// Like `values`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_values(&self) -> Tensor {
        must(self.values())
    }
}

/// The options of [`Tensor::sparse_bsc_tensor_inferred_with`].
#[must_use]
#[non_exhaustive]
pub struct SparseBscTensorInferredOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for SparseBscTensorInferredOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: Some(false),
        }
    }
}

impl SparseBscTensorInferredOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `False` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::sparse_bsc_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct SparseBscTensorOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for SparseBscTensorOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: Some(false),
        }
    }
}

impl SparseBscTensorOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `False` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::sparse_bsr_tensor_inferred_with`].
#[must_use]
#[non_exhaustive]
pub struct SparseBsrTensorInferredOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for SparseBsrTensorInferredOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: Some(false),
        }
    }
}

impl SparseBsrTensorInferredOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `False` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::sparse_bsr_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct SparseBsrTensorOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for SparseBsrTensorOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: Some(false),
        }
    }
}

impl SparseBsrTensorOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `False` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::sparse_compressed_tensor_inferred_with`].
#[must_use]
#[non_exhaustive]
pub struct SparseCompressedTensorInferredOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for SparseCompressedTensorInferredOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: Some(false),
        }
    }
}

impl SparseCompressedTensorInferredOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `False` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::sparse_compressed_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct SparseCompressedTensorOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for SparseCompressedTensorOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: Some(false),
        }
    }
}

impl SparseCompressedTensorOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `False` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::sparse_coo_tensor_inferred_with`].
#[must_use]
#[non_exhaustive]
pub struct SparseCooTensorInferredOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) is_coalesced: Option<bool>,
}

impl Default for SparseCooTensorInferredOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
            is_coalesced: None,
        }
    }
}

impl SparseCooTensorInferredOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }

    /// Sets `is_coalesced`, which is `None` by default.
    #[inline]
    pub fn is_coalesced(mut self, is_coalesced: impl Into<Option<bool>>) -> Self {
        self.is_coalesced = is_coalesced.into();
        self
    }
}

/// The options of [`Tensor::sparse_coo_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct SparseCooTensorOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) is_coalesced: Option<bool>,
}

impl Default for SparseCooTensorOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
            is_coalesced: None,
        }
    }
}

impl SparseCooTensorOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }

    /// Sets `is_coalesced`, which is `None` by default.
    #[inline]
    pub fn is_coalesced(mut self, is_coalesced: impl Into<Option<bool>>) -> Self {
        self.is_coalesced = is_coalesced.into();
        self
    }
}

/// The options of [`Tensor::sparse_coo_tensor_empty_with`].
#[must_use]
#[non_exhaustive]
pub struct SparseCooTensorEmptyOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for SparseCooTensorEmptyOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: Some(false),
        }
    }
}

impl SparseCooTensorEmptyOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `False` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::sparse_csc_tensor_inferred_with`].
#[must_use]
#[non_exhaustive]
pub struct SparseCscTensorInferredOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for SparseCscTensorInferredOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: Some(false),
        }
    }
}

impl SparseCscTensorInferredOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `False` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::sparse_csc_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct SparseCscTensorOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for SparseCscTensorOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: Some(false),
        }
    }
}

impl SparseCscTensorOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `False` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::sparse_csr_tensor_inferred_with`].
#[must_use]
#[non_exhaustive]
pub struct SparseCsrTensorInferredOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for SparseCsrTensorInferredOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: Some(false),
        }
    }
}

impl SparseCsrTensorInferredOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `False` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::sparse_csr_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct SparseCsrTensorOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for SparseCsrTensorOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: Some(false),
        }
    }
}

impl SparseCsrTensorOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `False` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::sparse_sampled_addmm_with`].
#[must_use]
#[non_exhaustive]
pub struct SparseSampledAddmmOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for SparseSampledAddmmOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl SparseSampledAddmmOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::sparse_sampled_addmm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SparseSampledAddmmOutOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for SparseSampledAddmmOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl SparseSampledAddmmOutOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::sspaddmm_with`].
#[must_use]
#[non_exhaustive]
pub struct SspaddmmOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for SspaddmmOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl SspaddmmOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::sspaddmm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SspaddmmOutOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for SspaddmmOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl SspaddmmOutOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::to_dense_with`].
#[must_use]
#[non_exhaustive]
pub struct ToDenseOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) masked_grad: Option<bool>,
}

impl Default for ToDenseOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            masked_grad: None,
        }
    }
}

impl ToDenseOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `masked_grad`, which is `None` by default.
    #[inline]
    pub fn masked_grad(mut self, masked_grad: impl Into<Option<bool>>) -> Self {
        self.masked_grad = masked_grad.into();
        self
    }
}

/// The options of [`Tensor::to_sparse_with`].
#[must_use]
#[non_exhaustive]
pub struct ToSparseOptions {
    pub(crate) layout: Option<Layout>,
    pub(crate) blocksize: Option<Shape>,
    pub(crate) dense_dim: Option<i64>,
}

impl Default for ToSparseOptions {
    #[inline]
    fn default() -> Self {
        Self {
            layout: None,
            blocksize: None,
            dense_dim: None,
        }
    }
}

impl ToSparseOptions {
    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `blocksize`, which is `None` by default.
    #[inline]
    pub fn blocksize(mut self, blocksize: impl OptionalIntList<2>) -> Self {
        self.blocksize = blocksize.optional_ints().map(to_shape);
        self
    }

    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// The options of [`Tensor::to_sparse_bsc_with`].
#[must_use]
#[non_exhaustive]
pub struct ToSparseBscOptions {
    pub(crate) dense_dim: Option<i64>,
}

impl Default for ToSparseBscOptions {
    #[inline]
    fn default() -> Self {
        Self { dense_dim: None }
    }
}

impl ToSparseBscOptions {
    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// The options of [`Tensor::to_sparse_bsr_with`].
#[must_use]
#[non_exhaustive]
pub struct ToSparseBsrOptions {
    pub(crate) dense_dim: Option<i64>,
}

impl Default for ToSparseBsrOptions {
    #[inline]
    fn default() -> Self {
        Self { dense_dim: None }
    }
}

impl ToSparseBsrOptions {
    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// The options of [`Tensor::to_sparse_csc_with`].
#[must_use]
#[non_exhaustive]
pub struct ToSparseCscOptions {
    pub(crate) dense_dim: Option<i64>,
}

impl Default for ToSparseCscOptions {
    #[inline]
    fn default() -> Self {
        Self { dense_dim: None }
    }
}

impl ToSparseCscOptions {
    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// The options of [`Tensor::to_sparse_csr_with`].
#[must_use]
#[non_exhaustive]
pub struct ToSparseCsrOptions {
    pub(crate) dense_dim: Option<i64>,
}

impl Default for ToSparseCsrOptions {
    #[inline]
    fn default() -> Self {
        Self { dense_dim: None }
    }
}

impl ToSparseCsrOptions {
    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}
