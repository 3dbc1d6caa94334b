// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Copies of views
///
/// What a view would show, in memory of its own.
///
/// [`alias_copy`](#method.alias_copy)
/// [`as_strided_copy`](#method.as_strided_copy)
/// [`ccol_indices_copy`](#method.ccol_indices_copy)
/// [`col_indices_copy`](#method.col_indices_copy)
/// [`crow_indices_copy`](#method.crow_indices_copy)
/// [`detach_copy`](#method.detach_copy)
/// [`diagonal_copy`](#method.diagonal_copy)
/// [`expand_copy`](#method.expand_copy)
/// [`indices_copy`](#method.indices_copy)
/// [`narrow_copy`](#method.narrow_copy)
/// [`permute_copy`](#method.permute_copy)
/// [`row_indices_copy`](#method.row_indices_copy)
/// [`select_copy`](#method.select_copy)
/// [`slice_copy`](#method.slice_copy)
/// [`split_copy`](#method.split_copy)
/// [`split_with_sizes_copy`](#method.split_with_sizes_copy)
/// [`squeeze_copy`](#method.squeeze_copy)
/// [`squeeze_copy_dim`](#method.squeeze_copy_dim)
/// [`squeeze_copy_dims`](#method.squeeze_copy_dims)
/// [`t_copy`](#method.t_copy)
/// [`transpose_copy`](#method.transpose_copy)
/// [`unbind_copy`](#method.unbind_copy)
/// [`unfold_copy`](#method.unfold_copy)
/// [`unsqueeze_copy`](#method.unsqueeze_copy)
/// [`values_copy`](#method.values_copy)
/// [`view_as_complex_copy`](#method.view_as_complex_copy)
/// [`view_as_real_copy`](#method.view_as_real_copy)
/// [`view_copy`](#method.view_copy)
/// [`view_copy_dtype`](#method.view_copy_dtype)
impl Tensor {
    /// Copies what `alias` would view, so that the result shares no memory with the tensor.
    ///
    /// `alias_copy(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_alias_copy"))]
    #[inline]
    pub fn alias_copy(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::alias_copy, (self.raw(),)) }
    }

    /// Copies what `alias` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `alias_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("alias_copy", "alias_copy.out", "must_alias_copy_out"))]
    #[inline]
    pub fn alias_copy_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::alias_copy_out, (self.raw(), out.raw_mut())) }
    }

    /// Copies what `as_strided` would view, so that the result shares no memory with the tensor.
    ///
    /// `as_strided_copy(Tensor self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor`, in every release.
    /// [`as_strided_copy_with`](Self::as_strided_copy_with) overrides `storage_offset=None`.
    #[doc(alias("must_as_strided_copy"))]
    #[inline]
    pub fn as_strided_copy(
        &self,
        size: impl IntList,
        stride: impl IntList,
    ) -> Result<Tensor> {
        self.as_strided_copy_with(size, stride, identity)
    }

    /// Like [`as_strided_copy`](Self::as_strided_copy), but takes a closure that sets its options.
    #[doc(alias("must_as_strided_copy_with"))]
    #[inline]
    pub fn as_strided_copy_with(
        &self,
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(AsStridedCopyOptions) -> AsStridedCopyOptions,
    ) -> Result<Tensor> {
        let options = options(AsStridedCopyOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::as_strided_copy,
                (
                    self.raw(),
                    size.ints().raw(),
                    stride.ints().raw(),
                    options.storage_offset.raw(),
                ),
            )
        }
    }

    /// Copies what `as_strided` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `as_strided_copy.out(Tensor self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`as_strided_copy_out_with`](Self::as_strided_copy_out_with) overrides `storage_offset=None`.
    #[doc(alias("as_strided_copy", "as_strided_copy.out", "must_as_strided_copy_out"))]
    #[inline]
    pub fn as_strided_copy_out(
        &self,
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
    ) -> Result<()> {
        self.as_strided_copy_out_with(size, stride, out, identity)
    }

    /// Like [`as_strided_copy_out`](Self::as_strided_copy_out), but takes a closure that sets its options.
    #[doc(alias("must_as_strided_copy_out_with"))]
    #[inline]
    pub fn as_strided_copy_out_with(
        &self,
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(AsStridedCopyOutOptions) -> AsStridedCopyOutOptions,
    ) -> Result<()> {
        let options = options(AsStridedCopyOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::as_strided_copy_out,
                (
                    self.raw(),
                    size.ints().raw(),
                    stride.ints().raw(),
                    options.storage_offset.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Copies what `ccol_indices` would view, so that the result shares no memory with the tensor.
    ///
    /// `ccol_indices_copy(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_ccol_indices_copy"))]
    #[inline]
    pub fn ccol_indices_copy(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ccol_indices_copy, (self.raw(),)) }
    }

    /// Copies what `ccol_indices` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `ccol_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("ccol_indices_copy", "ccol_indices_copy.out", "must_ccol_indices_copy_out")
    )]
    #[inline]
    pub fn ccol_indices_copy_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ccol_indices_copy_out, (self.raw(), out.raw_mut())) }
    }

    /// Copies what `col_indices` would view, so that the result shares no memory with the tensor.
    ///
    /// `col_indices_copy(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_col_indices_copy"))]
    #[inline]
    pub fn col_indices_copy(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::col_indices_copy, (self.raw(),)) }
    }

    /// Copies what `col_indices` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `col_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("col_indices_copy", "col_indices_copy.out", "must_col_indices_copy_out")
    )]
    #[inline]
    pub fn col_indices_copy_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::col_indices_copy_out, (self.raw(), out.raw_mut())) }
    }

    /// Copies what `crow_indices` would view, so that the result shares no memory with the tensor.
    ///
    /// `crow_indices_copy(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_crow_indices_copy"))]
    #[inline]
    pub fn crow_indices_copy(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::crow_indices_copy, (self.raw(),)) }
    }

    /// Copies what `crow_indices` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `crow_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("crow_indices_copy", "crow_indices_copy.out", "must_crow_indices_copy_out")
    )]
    #[inline]
    pub fn crow_indices_copy_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::crow_indices_copy_out, (self.raw(), out.raw_mut())) }
    }

    /// Copies the data that `detach` would share.
    ///
    /// `detach_copy(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_detach_copy"))]
    #[inline]
    pub fn detach_copy(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::detach_copy, (self.raw(),)) }
    }

    /// Copies the data that `detach` would share. Writes to `out`.
    ///
    /// `detach_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("detach_copy", "detach_copy.out", "must_detach_copy_out"))]
    #[inline]
    pub fn detach_copy_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::detach_copy_out, (self.raw(), out.raw_mut())) }
    }

    /// Copies what `diagonal` would view, so that the result shares no memory with the tensor.
    ///
    /// `diagonal_copy(Tensor self, int offset=0, int dim1=0, int dim2=1) -> Tensor`, in every release.
    /// [`diagonal_copy_with`](Self::diagonal_copy_with) overrides `offset=0`, `dim1=0`, `dim2=1`.
    #[doc(alias("must_diagonal_copy"))]
    #[inline]
    pub fn diagonal_copy(&self) -> Result<Tensor> {
        self.diagonal_copy_with(identity)
    }

    /// Like [`diagonal_copy`](Self::diagonal_copy), but takes a closure that sets its options.
    #[doc(alias("must_diagonal_copy_with"))]
    #[inline]
    pub fn diagonal_copy_with(
        &self,
        options: impl FnOnce(DiagonalCopyOptions) -> DiagonalCopyOptions,
    ) -> Result<Tensor> {
        let options = options(DiagonalCopyOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::diagonal_copy,
                (self.raw(), options.offset, options.dim1, options.dim2),
            )
        }
    }

    /// Copies what `diagonal` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `diagonal_copy.out(Tensor self, int offset=0, int dim1=0, int dim2=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`diagonal_copy_out_with`](Self::diagonal_copy_out_with) overrides `offset=0`, `dim1=0`, `dim2=1`.
    #[doc(alias("diagonal_copy", "diagonal_copy.out", "must_diagonal_copy_out"))]
    #[inline]
    pub fn diagonal_copy_out(&self, out: &mut Tensor) -> Result<()> {
        self.diagonal_copy_out_with(out, identity)
    }

    /// Like [`diagonal_copy_out`](Self::diagonal_copy_out), but takes a closure that sets its options.
    #[doc(alias("must_diagonal_copy_out_with"))]
    #[inline]
    pub fn diagonal_copy_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(DiagonalCopyOutOptions) -> DiagonalCopyOutOptions,
    ) -> Result<()> {
        let options = options(DiagonalCopyOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::diagonal_copy_out,
                (self.raw(), options.offset, options.dim1, options.dim2, out.raw_mut()),
            )
        }
    }

    /// Copies what `expand` would view, so that the result shares no memory with the tensor.
    ///
    /// `expand_copy(Tensor self, SymInt[] size, *, bool implicit=False) -> Tensor`, in every release.
    /// [`expand_copy_with`](Self::expand_copy_with) overrides `implicit=False`.
    #[doc(alias("must_expand_copy"))]
    #[inline]
    pub fn expand_copy(&self, size: impl IntList) -> Result<Tensor> {
        self.expand_copy_with(size, identity)
    }

    /// Like [`expand_copy`](Self::expand_copy), but takes a closure that sets its options.
    #[doc(alias("must_expand_copy_with"))]
    #[inline]
    pub fn expand_copy_with(
        &self,
        size: impl IntList,
        options: impl FnOnce(ExpandCopyOptions) -> ExpandCopyOptions,
    ) -> Result<Tensor> {
        let options = options(ExpandCopyOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::expand_copy, (self.raw(), size.ints().raw(), options.implicit))
        }
    }

    /// Copies what `expand` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `expand_copy.out(Tensor self, SymInt[] size, *, bool implicit=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`expand_copy_out_with`](Self::expand_copy_out_with) overrides `implicit=False`.
    #[doc(alias("expand_copy", "expand_copy.out", "must_expand_copy_out"))]
    #[inline]
    pub fn expand_copy_out(&self, size: impl IntList, out: &mut Tensor) -> Result<()> {
        self.expand_copy_out_with(size, out, identity)
    }

    /// Like [`expand_copy_out`](Self::expand_copy_out), but takes a closure that sets its options.
    #[doc(alias("must_expand_copy_out_with"))]
    #[inline]
    pub fn expand_copy_out_with(
        &self,
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(ExpandCopyOutOptions) -> ExpandCopyOutOptions,
    ) -> Result<()> {
        let options = options(ExpandCopyOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::expand_copy_out,
                (self.raw(), size.ints().raw(), options.implicit, out.raw_mut()),
            )
        }
    }

    /// Copies what `indices` would view, so that the result shares no memory with the tensor.
    ///
    /// `indices_copy(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_indices_copy"))]
    #[inline]
    pub fn indices_copy(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::indices_copy, (self.raw(),)) }
    }

    /// Copies what `indices` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("indices_copy", "indices_copy.out", "must_indices_copy_out"))]
    #[inline]
    pub fn indices_copy_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::indices_copy_out, (self.raw(), out.raw_mut())) }
    }

    /// Copies what `narrow` would view, so that the result shares no memory with the tensor.
    ///
    /// `narrow_copy(Tensor self, int dim, SymInt start, SymInt length) -> Tensor`, in every release.
    #[doc(alias("must_narrow_copy"))]
    #[inline]
    pub fn narrow_copy(&self, dim: i64, start: i64, length: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::narrow_copy, (self.raw(), dim, start, length)) }
    }

    /// Copies what `narrow` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `narrow_copy.out(Tensor self, int dim, SymInt start, SymInt length, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("narrow_copy", "narrow_copy.out", "must_narrow_copy_out"))]
    #[inline]
    pub fn narrow_copy_out(
        &self,
        dim: i64,
        start: i64,
        length: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::narrow_copy_out, (self.raw(), dim, start, length, out.raw_mut()))
        }
    }

    /// Copies what `permute` would view, so that the result shares no memory with the tensor.
    ///
    /// `permute_copy(Tensor self, int[] dims) -> Tensor`, in every release.
    #[doc(alias("must_permute_copy"))]
    #[inline]
    pub fn permute_copy(&self, dims: impl IntList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::permute_copy, (self.raw(), dims.ints().raw())) }
    }

    /// Copies what `permute` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `permute_copy.out(Tensor self, int[] dims, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("permute_copy", "permute_copy.out", "must_permute_copy_out"))]
    #[inline]
    pub fn permute_copy_out(&self, dims: impl IntList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::permute_copy_out, (self.raw(), dims.ints().raw(), out.raw_mut()))
        }
    }

    /// Copies what `row_indices` would view, so that the result shares no memory with the tensor.
    ///
    /// `row_indices_copy(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_row_indices_copy"))]
    #[inline]
    pub fn row_indices_copy(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::row_indices_copy, (self.raw(),)) }
    }

    /// Copies what `row_indices` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `row_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("row_indices_copy", "row_indices_copy.out", "must_row_indices_copy_out")
    )]
    #[inline]
    pub fn row_indices_copy_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::row_indices_copy_out, (self.raw(), out.raw_mut())) }
    }

    /// Copies what `select` would view, so that the result shares no memory with the tensor.
    ///
    /// `select_copy.int(Tensor self, int dim, SymInt index) -> Tensor`, in every release.
    #[doc(alias("select_copy.int", "must_select_copy"))]
    #[inline]
    pub fn select_copy(&self, dim: i64, index: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::select_copy_int, (self.raw(), dim, index)) }
    }

    /// Copies what `select` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `select_copy.int_out(Tensor self, int dim, SymInt index, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("select_copy", "select_copy.int_out", "must_select_copy_out"))]
    #[inline]
    pub fn select_copy_out(&self, dim: i64, index: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::select_copy_int_out, (self.raw(), dim, index, out.raw_mut()))
        }
    }

    /// Copies what `slice` would view, so that the result shares no memory with the tensor.
    ///
    /// `slice_copy.Tensor(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor`, in every release.
    /// [`slice_copy_with`](Self::slice_copy_with) overrides `step=1`.
    #[doc(alias("slice_copy.Tensor", "must_slice_copy"))]
    #[inline]
    pub fn slice_copy(
        &self,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
    ) -> Result<Tensor> {
        self.slice_copy_with(dim, start, end, identity)
    }

    /// Like [`slice_copy`](Self::slice_copy), but takes a closure that sets its options.
    #[doc(alias("must_slice_copy_with"))]
    #[inline]
    pub fn slice_copy_with(
        &self,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        options: impl FnOnce(SliceCopyOptions) -> SliceCopyOptions,
    ) -> Result<Tensor> {
        let options = options(SliceCopyOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::slice_copy_Tensor,
                (self.raw(), dim, start.into().raw(), end.into().raw(), options.step),
            )
        }
    }

    /// Copies what `slice` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `slice_copy.Tensor_out(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`slice_copy_out_with`](Self::slice_copy_out_with) overrides `step=1`.
    #[doc(alias("slice_copy", "slice_copy.Tensor_out", "must_slice_copy_out"))]
    #[inline]
    pub fn slice_copy_out(
        &self,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.slice_copy_out_with(dim, start, end, out, identity)
    }

    /// Like [`slice_copy_out`](Self::slice_copy_out), but takes a closure that sets its options.
    #[doc(alias("must_slice_copy_out_with"))]
    #[inline]
    pub fn slice_copy_out_with(
        &self,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        out: &mut Tensor,
        options: impl FnOnce(SliceCopyOutOptions) -> SliceCopyOutOptions,
    ) -> Result<()> {
        let options = options(SliceCopyOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::slice_copy_Tensor_out,
                (
                    self.raw(),
                    dim,
                    start.into().raw(),
                    end.into().raw(),
                    options.step,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Splits as `split` does, but into copies that share no memory with the tensor.
    ///
    /// `split_copy.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]`, in every release.
    #[doc(alias("split_copy.Tensor", "must_split_copy"))]
    #[inline]
    pub fn split_copy(&self, split_size: i64, dim: i64) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::split_copy_Tensor, (self.raw(), split_size, dim)) }
    }

    /// Splits as `split` does, but into copies that share no memory with the tensor. Writes to `out`.
    ///
    /// `split_copy.Tensor_out(Tensor self, SymInt split_size, int dim=0, *, Tensor(a!)[] out) -> ()`, in every release.
    #[doc(alias("split_copy", "split_copy.Tensor_out", "must_split_copy_out"))]
    #[inline]
    pub fn split_copy_out(
        &self,
        split_size: i64,
        dim: i64,
        out: &mut [Tensor],
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::split_copy_Tensor_out,
                (self.raw(), split_size, dim, raw_tensors_mut(out)),
            )
        }
    }

    /// Splits as `split_with_sizes` does, but into copies that share no memory with the tensor.
    ///
    /// `split_with_sizes_copy(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]`, in every release.
    #[doc(alias("must_split_with_sizes_copy"))]
    #[inline]
    pub fn split_with_sizes_copy(
        &self,
        split_sizes: impl IntList,
        dim: i64,
    ) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::split_with_sizes_copy,
                (self.raw(), split_sizes.ints().raw(), dim),
            )
        }
    }

    /// Splits as `split_with_sizes` does, but into copies that share no memory with the tensor. Writes to `out`.
    ///
    /// `split_with_sizes_copy.out(Tensor self, SymInt[] split_sizes, int dim=0, *, Tensor(a!)[] out) -> ()`, in every release.
    #[doc(
        alias(
            "split_with_sizes_copy",
            "split_with_sizes_copy.out",
            "must_split_with_sizes_copy_out"
        )
    )]
    #[inline]
    pub fn split_with_sizes_copy_out(
        &self,
        split_sizes: impl IntList,
        dim: i64,
        out: &mut [Tensor],
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::split_with_sizes_copy_out,
                (self.raw(), split_sizes.ints().raw(), dim, raw_tensors_mut(out)),
            )
        }
    }

    /// Copies what `squeeze` would view, so that the result shares no memory with the tensor.
    ///
    /// `squeeze_copy(Tensor self) -> Tensor`, in every release.
    ///
    /// Other overloads: [`squeeze_copy_dim`](Self::squeeze_copy_dim), [`squeeze_copy_dims`](Self::squeeze_copy_dims).
    #[doc(alias("must_squeeze_copy"))]
    #[inline]
    pub fn squeeze_copy(&self) -> Result<Tensor> { // other overloads: squeeze_copy_dim, squeeze_copy_dims
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::squeeze_copy, (self.raw(),)) }
    }

    /// Copies the tensor without dimension `dim` if that has size 1.
    ///
    /// `squeeze_copy.dim(Tensor self, int dim) -> Tensor`, in every release.
    ///
    /// Other overloads: [`squeeze_copy`](Self::squeeze_copy), [`squeeze_copy_dims`](Self::squeeze_copy_dims).
    #[doc(alias("squeeze_copy", "squeeze_copy.dim", "must_squeeze_copy_dim"))]
    #[inline]
    pub fn squeeze_copy_dim(&self, dim: i64) -> Result<Tensor> { // other overloads: squeeze_copy, squeeze_copy_dims
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::squeeze_copy_dim, (self.raw(), dim)) }
    }

    /// Copies the tensor without those of the dimensions `dim` that have size 1.
    ///
    /// `squeeze_copy.dims(Tensor self, int[] dim) -> Tensor`, in every release.
    ///
    /// Other overloads: [`squeeze_copy`](Self::squeeze_copy), [`squeeze_copy_dim`](Self::squeeze_copy_dim).
    #[doc(alias("squeeze_copy", "squeeze_copy.dims", "must_squeeze_copy_dims"))]
    #[inline]
    pub fn squeeze_copy_dims(&self, dim: impl IntList) -> Result<Tensor> { // other overloads: squeeze_copy, squeeze_copy_dim
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::squeeze_copy_dims, (self.raw(), dim.ints().raw())) }
    }

    /// Copies the tensor without dimension `dim` if that has size 1. Writes to `out`.
    ///
    /// `squeeze_copy.dim_out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("squeeze_copy", "squeeze_copy.dim_out", "must_squeeze_copy_dim_out"))]
    #[inline]
    pub fn squeeze_copy_dim_out(&self, dim: i64, out: &mut Tensor) -> Result<()> { // other overloads: squeeze_copy_dims_out, squeeze_copy_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::squeeze_copy_dim_out, (self.raw(), dim, out.raw_mut())) }
    }

    /// Copies the tensor without those of the dimensions `dim` that have size 1. Writes to `out`.
    ///
    /// `squeeze_copy.dims_out(Tensor self, int[] dim, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("squeeze_copy", "squeeze_copy.dims_out", "must_squeeze_copy_dims_out"))]
    #[inline]
    pub fn squeeze_copy_dims_out( // other overloads: squeeze_copy_dim_out, squeeze_copy_out
        &self,
        dim: impl IntList,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::squeeze_copy_dims_out,
                (self.raw(), dim.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Copies what `squeeze` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `squeeze_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("squeeze_copy", "squeeze_copy.out", "must_squeeze_copy_out"))]
    #[inline]
    pub fn squeeze_copy_out(&self, out: &mut Tensor) -> Result<()> { // other overloads: squeeze_copy_dim_out, squeeze_copy_dims_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::squeeze_copy_out, (self.raw(), out.raw_mut())) }
    }

    /// Copies what `t` would view, so that the result shares no memory with the tensor.
    ///
    /// `t_copy(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_t_copy"))]
    #[inline]
    pub fn t_copy(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::t_copy, (self.raw(),)) }
    }

    /// Copies what `t` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `t_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("t_copy", "t_copy.out", "must_t_copy_out"))]
    #[inline]
    pub fn t_copy_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::t_copy_out, (self.raw(), out.raw_mut())) }
    }

    /// Copies what `transpose` would view, so that the result shares no memory with the tensor.
    ///
    /// `transpose_copy.int(Tensor self, int dim0, int dim1) -> Tensor`, in every release.
    #[doc(alias("transpose_copy.int", "must_transpose_copy"))]
    #[inline]
    pub fn transpose_copy(&self, dim0: i64, dim1: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::transpose_copy_int, (self.raw(), dim0, dim1)) }
    }

    /// Copies what `transpose` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `transpose_copy.int_out(Tensor self, int dim0, int dim1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("transpose_copy", "transpose_copy.int_out", "must_transpose_copy_out"))]
    #[inline]
    pub fn transpose_copy_out(
        &self,
        dim0: i64,
        dim1: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::transpose_copy_int_out, (self.raw(), dim0, dim1, out.raw_mut()))
        }
    }

    /// Splits as `unbind` does, but into copies that share no memory with the tensor.
    ///
    /// `unbind_copy.int(Tensor self, int dim=0) -> Tensor[]`, in every release.
    #[doc(alias("unbind_copy.int", "must_unbind_copy"))]
    #[inline]
    pub fn unbind_copy(&self, dim: i64) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::unbind_copy_int, (self.raw(), dim)) }
    }

    /// Splits as `unbind` does, but into copies that share no memory with the tensor. Writes to `out`.
    ///
    /// `unbind_copy.int_out(Tensor self, int dim=0, *, Tensor(a!)[] out) -> ()`, in every release.
    #[doc(alias("unbind_copy", "unbind_copy.int_out", "must_unbind_copy_out"))]
    #[inline]
    pub fn unbind_copy_out(&self, dim: i64, out: &mut [Tensor]) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::unbind_copy_int_out, (self.raw(), dim, raw_tensors_mut(out)))
        }
    }

    /// Copies what `unfold` would view, so that the result shares no memory with the tensor.
    ///
    /// `unfold_copy(Tensor self, int dimension, int size, int step) -> Tensor`, in every release.
    #[doc(alias("must_unfold_copy"))]
    #[inline]
    pub fn unfold_copy(&self, dimension: i64, size: i64, step: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::unfold_copy, (self.raw(), dimension, size, step)) }
    }

    /// Copies what `unfold` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `unfold_copy.out(Tensor self, int dimension, int size, int step, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("unfold_copy", "unfold_copy.out", "must_unfold_copy_out"))]
    #[inline]
    pub fn unfold_copy_out(
        &self,
        dimension: i64,
        size: i64,
        step: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::unfold_copy_out,
                (self.raw(), dimension, size, step, out.raw_mut()),
            )
        }
    }

    /// Copies what `unsqueeze` would view, so that the result shares no memory with the tensor.
    ///
    /// `unsqueeze_copy(Tensor self, int dim) -> Tensor`, in every release.
    #[doc(alias("must_unsqueeze_copy"))]
    #[inline]
    pub fn unsqueeze_copy(&self, dim: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::unsqueeze_copy, (self.raw(), dim)) }
    }

    /// Copies what `unsqueeze` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `unsqueeze_copy.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("unsqueeze_copy", "unsqueeze_copy.out", "must_unsqueeze_copy_out"))]
    #[inline]
    pub fn unsqueeze_copy_out(&self, dim: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::unsqueeze_copy_out, (self.raw(), dim, out.raw_mut())) }
    }

    /// Copies what `values` would view, so that the result shares no memory with the tensor.
    ///
    /// `values_copy(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_values_copy"))]
    #[inline]
    pub fn values_copy(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::values_copy, (self.raw(),)) }
    }

    /// Copies what `values` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `values_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("values_copy", "values_copy.out", "must_values_copy_out"))]
    #[inline]
    pub fn values_copy_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::values_copy_out, (self.raw(), out.raw_mut())) }
    }

    /// Copies what `view_as_complex` would view, so that the result shares no memory with the tensor.
    ///
    /// `view_as_complex_copy(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_view_as_complex_copy"))]
    #[inline]
    pub fn view_as_complex_copy(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::view_as_complex_copy, (self.raw(),)) }
    }

    /// Copies what `view_as_complex` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `view_as_complex_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "view_as_complex_copy",
            "view_as_complex_copy.out",
            "must_view_as_complex_copy_out"
        )
    )]
    #[inline]
    pub fn view_as_complex_copy_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::view_as_complex_copy_out, (self.raw(), out.raw_mut())) }
    }

    /// Copies what `view_as_real` would view, so that the result shares no memory with the tensor.
    ///
    /// `view_as_real_copy(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_view_as_real_copy"))]
    #[inline]
    pub fn view_as_real_copy(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::view_as_real_copy, (self.raw(),)) }
    }

    /// Copies what `view_as_real` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `view_as_real_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("view_as_real_copy", "view_as_real_copy.out", "must_view_as_real_copy_out")
    )]
    #[inline]
    pub fn view_as_real_copy_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::view_as_real_copy_out, (self.raw(), out.raw_mut())) }
    }

    /// Copies what `view` would view, so that the result shares no memory with the tensor.
    ///
    /// `view_copy(Tensor self, SymInt[] size) -> Tensor`, in every release.
    ///
    /// Other overloads: [`view_copy_dtype`](Self::view_copy_dtype).
    #[doc(alias("must_view_copy"))]
    #[inline]
    pub fn view_copy(&self, size: impl IntList) -> Result<Tensor> { // other overloads: view_copy_dtype
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::view_copy, (self.raw(), size.ints().raw())) }
    }

    /// Copies the bytes of the tensor, read as elements of `dtype` without conversion.
    ///
    /// `view_copy.dtype(Tensor self, ScalarType dtype) -> Tensor`, in every release.
    ///
    /// Other overloads: [`view_copy`](Self::view_copy).
    #[doc(alias("view_copy", "view_copy.dtype", "must_view_copy_dtype"))]
    #[inline]
    pub fn view_copy_dtype(&self, dtype: DType) -> Result<Tensor> { // other overloads: view_copy
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::view_copy_dtype, (self.raw(), dtype.raw())) }
    }

    /// Copies the bytes of the tensor, read as elements of `dtype` without conversion. Writes to `out`.
    ///
    /// `view_copy.dtype_out(Tensor self, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("view_copy", "view_copy.dtype_out", "must_view_copy_dtype_out"))]
    #[inline]
    pub fn view_copy_dtype_out(&self, dtype: DType, out: &mut Tensor) -> Result<()> { // other overloads: view_copy_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::view_copy_dtype_out, (self.raw(), dtype.raw(), out.raw_mut()))
        }
    }

    /// Copies what `view` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `view_copy.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("view_copy", "view_copy.out", "must_view_copy_out"))]
    #[inline]
    pub fn view_copy_out(&self, size: impl IntList, out: &mut Tensor) -> Result<()> { // other overloads: view_copy_dtype_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::view_copy_out, (self.raw(), size.ints().raw(), out.raw_mut()))
        }
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `alias_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_alias_copy(&self) -> Tensor {
        must(self.alias_copy())
    }

    /// Like `alias_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_alias_copy_out(&self, out: &mut Tensor) {
        must(self.alias_copy_out(out))
    }

    /// Like `as_strided_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_copy(
        &self,
        size: impl IntList,
        stride: impl IntList,
    ) -> Tensor {
        must(self.as_strided_copy(size, stride))
    }

    /// Like `as_strided_copy_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_copy_with(
        &self,
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(AsStridedCopyOptions) -> AsStridedCopyOptions,
    ) -> Tensor {
        must(self.as_strided_copy_with(size, stride, options))
    }

    /// Like `as_strided_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_copy_out(
        &self,
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
    ) {
        must(self.as_strided_copy_out(size, stride, out))
    }

    /// Like `as_strided_copy_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_copy_out_with(
        &self,
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(AsStridedCopyOutOptions) -> AsStridedCopyOutOptions,
    ) {
        must(self.as_strided_copy_out_with(size, stride, out, options))
    }

    /// Like `ccol_indices_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ccol_indices_copy(&self) -> Tensor {
        must(self.ccol_indices_copy())
    }

    /// Like `ccol_indices_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ccol_indices_copy_out(&self, out: &mut Tensor) {
        must(self.ccol_indices_copy_out(out))
    }

    /// Like `col_indices_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_col_indices_copy(&self) -> Tensor {
        must(self.col_indices_copy())
    }

    /// Like `col_indices_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_col_indices_copy_out(&self, out: &mut Tensor) {
        must(self.col_indices_copy_out(out))
    }

    /// Like `crow_indices_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_crow_indices_copy(&self) -> Tensor {
        must(self.crow_indices_copy())
    }

    /// Like `crow_indices_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_crow_indices_copy_out(&self, out: &mut Tensor) {
        must(self.crow_indices_copy_out(out))
    }

    /// Like `detach_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_detach_copy(&self) -> Tensor {
        must(self.detach_copy())
    }

    /// Like `detach_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_detach_copy_out(&self, out: &mut Tensor) {
        must(self.detach_copy_out(out))
    }

    /// Like `diagonal_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_copy(&self) -> Tensor {
        must(self.diagonal_copy())
    }

    /// Like `diagonal_copy_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_copy_with(
        &self,
        options: impl FnOnce(DiagonalCopyOptions) -> DiagonalCopyOptions,
    ) -> Tensor {
        must(self.diagonal_copy_with(options))
    }

    /// Like `diagonal_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_copy_out(&self, out: &mut Tensor) {
        must(self.diagonal_copy_out(out))
    }

    /// Like `diagonal_copy_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_copy_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(DiagonalCopyOutOptions) -> DiagonalCopyOutOptions,
    ) {
        must(self.diagonal_copy_out_with(out, options))
    }

    /// Like `expand_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expand_copy(&self, size: impl IntList) -> Tensor {
        must(self.expand_copy(size))
    }

    /// Like `expand_copy_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expand_copy_with(
        &self,
        size: impl IntList,
        options: impl FnOnce(ExpandCopyOptions) -> ExpandCopyOptions,
    ) -> Tensor {
        must(self.expand_copy_with(size, options))
    }

    /// Like `expand_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expand_copy_out(&self, size: impl IntList, out: &mut Tensor) {
        must(self.expand_copy_out(size, out))
    }

    /// Like `expand_copy_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expand_copy_out_with(
        &self,
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(ExpandCopyOutOptions) -> ExpandCopyOutOptions,
    ) {
        must(self.expand_copy_out_with(size, out, options))
    }

    /// Like `indices_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_indices_copy(&self) -> Tensor {
        must(self.indices_copy())
    }

    /// Like `indices_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_indices_copy_out(&self, out: &mut Tensor) {
        must(self.indices_copy_out(out))
    }

    /// Like `narrow_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_narrow_copy(&self, dim: i64, start: i64, length: i64) -> Tensor {
        must(self.narrow_copy(dim, start, length))
    }

    /// Like `narrow_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_narrow_copy_out(
        &self,
        dim: i64,
        start: i64,
        length: i64,
        out: &mut Tensor,
    ) {
        must(self.narrow_copy_out(dim, start, length, out))
    }

    /// Like `permute_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_permute_copy(&self, dims: impl IntList) -> Tensor {
        must(self.permute_copy(dims))
    }

    /// Like `permute_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_permute_copy_out(&self, dims: impl IntList, out: &mut Tensor) {
        must(self.permute_copy_out(dims, out))
    }

    /// Like `row_indices_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_row_indices_copy(&self) -> Tensor {
        must(self.row_indices_copy())
    }

    /// Like `row_indices_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_row_indices_copy_out(&self, out: &mut Tensor) {
        must(self.row_indices_copy_out(out))
    }

    /// Like `select_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_select_copy(&self, dim: i64, index: i64) -> Tensor {
        must(self.select_copy(dim, index))
    }

    /// Like `select_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_select_copy_out(&self, dim: i64, index: i64, out: &mut Tensor) {
        must(self.select_copy_out(dim, index, out))
    }

    /// Like `slice_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slice_copy(
        &self,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
    ) -> Tensor {
        must(self.slice_copy(dim, start, end))
    }

    /// Like `slice_copy_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slice_copy_with(
        &self,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        options: impl FnOnce(SliceCopyOptions) -> SliceCopyOptions,
    ) -> Tensor {
        must(self.slice_copy_with(dim, start, end, options))
    }

    /// Like `slice_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slice_copy_out(
        &self,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        out: &mut Tensor,
    ) {
        must(self.slice_copy_out(dim, start, end, out))
    }

    /// Like `slice_copy_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slice_copy_out_with(
        &self,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        out: &mut Tensor,
        options: impl FnOnce(SliceCopyOutOptions) -> SliceCopyOutOptions,
    ) {
        must(self.slice_copy_out_with(dim, start, end, out, options))
    }

    /// Like `split_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_split_copy(&self, split_size: i64, dim: i64) -> Vec<Tensor> {
        must(self.split_copy(split_size, dim))
    }

    /// Like `split_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_split_copy_out(&self, split_size: i64, dim: i64, out: &mut [Tensor]) {
        must(self.split_copy_out(split_size, dim, out))
    }

    /// Like `split_with_sizes_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_split_with_sizes_copy(
        &self,
        split_sizes: impl IntList,
        dim: i64,
    ) -> Vec<Tensor> {
        must(self.split_with_sizes_copy(split_sizes, dim))
    }

    /// Like `split_with_sizes_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_split_with_sizes_copy_out(
        &self,
        split_sizes: impl IntList,
        dim: i64,
        out: &mut [Tensor],
    ) {
        must(self.split_with_sizes_copy_out(split_sizes, dim, out))
    }

    /// Like `squeeze_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_copy(&self) -> Tensor { // other overloads: squeeze_copy_dim, squeeze_copy_dims
        must(self.squeeze_copy())
    }

    /// Like `squeeze_copy_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_copy_dim(&self, dim: i64) -> Tensor { // other overloads: squeeze_copy, squeeze_copy_dims
        must(self.squeeze_copy_dim(dim))
    }

    /// Like `squeeze_copy_dims`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_copy_dims(&self, dim: impl IntList) -> Tensor { // other overloads: squeeze_copy, squeeze_copy_dim
        must(self.squeeze_copy_dims(dim))
    }

    /// Like `squeeze_copy_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_copy_dim_out(&self, dim: i64, out: &mut Tensor) { // other overloads: squeeze_copy_dims_out, squeeze_copy_out
        must(self.squeeze_copy_dim_out(dim, out))
    }

    /// Like `squeeze_copy_dims_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_copy_dims_out(&self, dim: impl IntList, out: &mut Tensor) { // other overloads: squeeze_copy_dim_out, squeeze_copy_out
        must(self.squeeze_copy_dims_out(dim, out))
    }

    /// Like `squeeze_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_copy_out(&self, out: &mut Tensor) { // other overloads: squeeze_copy_dim_out, squeeze_copy_dims_out
        must(self.squeeze_copy_out(out))
    }

    /// Like `t_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_t_copy(&self) -> Tensor {
        must(self.t_copy())
    }

    /// Like `t_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_t_copy_out(&self, out: &mut Tensor) {
        must(self.t_copy_out(out))
    }

    /// Like `transpose_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_transpose_copy(&self, dim0: i64, dim1: i64) -> Tensor {
        must(self.transpose_copy(dim0, dim1))
    }

    /// Like `transpose_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_transpose_copy_out(&self, dim0: i64, dim1: i64, out: &mut Tensor) {
        must(self.transpose_copy_out(dim0, dim1, out))
    }

    /// Like `unbind_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unbind_copy(&self, dim: i64) -> Vec<Tensor> {
        must(self.unbind_copy(dim))
    }

    /// Like `unbind_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unbind_copy_out(&self, dim: i64, out: &mut [Tensor]) {
        must(self.unbind_copy_out(dim, out))
    }

    /// Like `unfold_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unfold_copy(&self, dimension: i64, size: i64, step: i64) -> Tensor {
        must(self.unfold_copy(dimension, size, step))
    }

    /// Like `unfold_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unfold_copy_out(
        &self,
        dimension: i64,
        size: i64,
        step: i64,
        out: &mut Tensor,
    ) {
        must(self.unfold_copy_out(dimension, size, step, out))
    }

    /// Like `unsqueeze_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unsqueeze_copy(&self, dim: i64) -> Tensor {
        must(self.unsqueeze_copy(dim))
    }

    /// Like `unsqueeze_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unsqueeze_copy_out(&self, dim: i64, out: &mut Tensor) {
        must(self.unsqueeze_copy_out(dim, out))
    }

    /// Like `values_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_values_copy(&self) -> Tensor {
        must(self.values_copy())
    }

    /// Like `values_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_values_copy_out(&self, out: &mut Tensor) {
        must(self.values_copy_out(out))
    }

    /// Like `view_as_complex_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_as_complex_copy(&self) -> Tensor {
        must(self.view_as_complex_copy())
    }

    /// Like `view_as_complex_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_as_complex_copy_out(&self, out: &mut Tensor) {
        must(self.view_as_complex_copy_out(out))
    }

    /// Like `view_as_real_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_as_real_copy(&self) -> Tensor {
        must(self.view_as_real_copy())
    }

    /// Like `view_as_real_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_as_real_copy_out(&self, out: &mut Tensor) {
        must(self.view_as_real_copy_out(out))
    }

    /// Like `view_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_copy(&self, size: impl IntList) -> Tensor { // other overloads: view_copy_dtype
        must(self.view_copy(size))
    }

    /// Like `view_copy_dtype`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_copy_dtype(&self, dtype: DType) -> Tensor { // other overloads: view_copy
        must(self.view_copy_dtype(dtype))
    }

    /// Like `view_copy_dtype_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_copy_dtype_out(&self, dtype: DType, out: &mut Tensor) { // other overloads: view_copy_out
        must(self.view_copy_dtype_out(dtype, out))
    }

    /// Like `view_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_copy_out(&self, size: impl IntList, out: &mut Tensor) { // other overloads: view_copy_dtype_out
        must(self.view_copy_out(size, out))
    }
}

/// The options of [`Tensor::as_strided_copy_with`].
#[must_use]
#[non_exhaustive]
pub struct AsStridedCopyOptions {
    pub(crate) storage_offset: Option<i64>,
}

impl Default for AsStridedCopyOptions {
    #[inline]
    fn default() -> Self {
        Self { storage_offset: None }
    }
}

impl AsStridedCopyOptions {
    /// Sets `storage_offset`, which is `None` by default.
    #[inline]
    pub fn storage_offset(mut self, storage_offset: impl Into<Option<i64>>) -> Self {
        self.storage_offset = storage_offset.into();
        self
    }
}

/// The options of [`Tensor::as_strided_copy_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AsStridedCopyOutOptions {
    pub(crate) storage_offset: Option<i64>,
}

impl Default for AsStridedCopyOutOptions {
    #[inline]
    fn default() -> Self {
        Self { storage_offset: None }
    }
}

impl AsStridedCopyOutOptions {
    /// Sets `storage_offset`, which is `None` by default.
    #[inline]
    pub fn storage_offset(mut self, storage_offset: impl Into<Option<i64>>) -> Self {
        self.storage_offset = storage_offset.into();
        self
    }
}

/// The options of [`Tensor::diagonal_copy_with`].
#[must_use]
#[non_exhaustive]
pub struct DiagonalCopyOptions {
    pub(crate) offset: i64,
    pub(crate) dim1: i64,
    pub(crate) dim2: i64,
}

impl Default for DiagonalCopyOptions {
    #[inline]
    fn default() -> Self {
        Self {
            offset: 0,
            dim1: 0,
            dim2: 1,
        }
    }
}

impl DiagonalCopyOptions {
    /// Sets `offset`, which is `0` by default.
    #[inline]
    pub fn offset(mut self, offset: i64) -> Self {
        self.offset = offset;
        self
    }

    /// Sets `dim1`, which is `0` by default.
    #[inline]
    pub fn dim1(mut self, dim1: i64) -> Self {
        self.dim1 = dim1;
        self
    }

    /// Sets `dim2`, which is `1` by default.
    #[inline]
    pub fn dim2(mut self, dim2: i64) -> Self {
        self.dim2 = dim2;
        self
    }
}

/// The options of [`Tensor::diagonal_copy_out_with`].
#[must_use]
#[non_exhaustive]
pub struct DiagonalCopyOutOptions {
    pub(crate) offset: i64,
    pub(crate) dim1: i64,
    pub(crate) dim2: i64,
}

impl Default for DiagonalCopyOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            offset: 0,
            dim1: 0,
            dim2: 1,
        }
    }
}

impl DiagonalCopyOutOptions {
    /// Sets `offset`, which is `0` by default.
    #[inline]
    pub fn offset(mut self, offset: i64) -> Self {
        self.offset = offset;
        self
    }

    /// Sets `dim1`, which is `0` by default.
    #[inline]
    pub fn dim1(mut self, dim1: i64) -> Self {
        self.dim1 = dim1;
        self
    }

    /// Sets `dim2`, which is `1` by default.
    #[inline]
    pub fn dim2(mut self, dim2: i64) -> Self {
        self.dim2 = dim2;
        self
    }
}

/// The options of [`Tensor::expand_copy_with`].
#[must_use]
#[non_exhaustive]
pub struct ExpandCopyOptions {
    pub(crate) implicit: bool,
}

impl Default for ExpandCopyOptions {
    #[inline]
    fn default() -> Self {
        Self { implicit: false }
    }
}

impl ExpandCopyOptions {
    /// Sets `implicit`, which is `False` by default.
    #[inline]
    pub fn implicit(mut self, implicit: bool) -> Self {
        self.implicit = implicit;
        self
    }
}

/// The options of [`Tensor::expand_copy_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ExpandCopyOutOptions {
    pub(crate) implicit: bool,
}

impl Default for ExpandCopyOutOptions {
    #[inline]
    fn default() -> Self {
        Self { implicit: false }
    }
}

impl ExpandCopyOutOptions {
    /// Sets `implicit`, which is `False` by default.
    #[inline]
    pub fn implicit(mut self, implicit: bool) -> Self {
        self.implicit = implicit;
        self
    }
}

/// The options of [`Tensor::slice_copy_with`].
#[must_use]
#[non_exhaustive]
pub struct SliceCopyOptions {
    pub(crate) step: i64,
}

impl Default for SliceCopyOptions {
    #[inline]
    fn default() -> Self {
        Self { step: 1 }
    }
}

impl SliceCopyOptions {
    /// Sets `step`, which is `1` by default.
    #[inline]
    pub fn step(mut self, step: i64) -> Self {
        self.step = step;
        self
    }
}

/// The options of [`Tensor::slice_copy_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SliceCopyOutOptions {
    pub(crate) step: i64,
}

impl Default for SliceCopyOutOptions {
    #[inline]
    fn default() -> Self {
        Self { step: 1 }
    }
}

impl SliceCopyOutOptions {
    /// Sets `step`, which is `1` by default.
    #[inline]
    pub fn step(mut self, step: i64) -> Self {
        self.step = step;
        self
    }
}
