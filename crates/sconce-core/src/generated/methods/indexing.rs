// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Indexing
///
/// Reading parts of a tensor by position or mask.
///
/// [`argwhere`](#method.argwhere)
/// [`diag`](#method.diag)
/// [`diag_embed`](#method.diag_embed)
/// [`diagflat`](#method.diagflat)
/// [`diagonal`](#method.diagonal)
/// [`gather`](#method.gather)
/// [`index`](#method.index)
/// [`index_select`](#method.index_select)
/// [`masked_select`](#method.masked_select)
/// [`narrow`](#method.narrow)
/// [`narrow_tensor`](#method.narrow_tensor)
/// [`nonzero`](#method.nonzero)
/// [`nonzero_numpy`](#method.nonzero_numpy)
/// [`nonzero_static`](#method.nonzero_static)
/// [`select`](#method.select)
/// [`slice`](#method.slice)
/// [`take`](#method.take)
/// [`take_along_dim`](#method.take_along_dim)
/// [`tril`](#method.tril)
/// [`triu`](#method.triu)
/// [`where_indices`](#method.where_indices)
/// [`where_cond_scalars`](#method.where_cond_scalars)
/// [`where_cond_scalar_other`](#method.where_cond_scalar_other)
/// [`where_cond_scalar_input`](#method.where_cond_scalar_input)
/// [`where_cond`](#method.where_cond)
impl Tensor {
    /// Lists the positions of the nonzero elements, one a row. Same as `nonzero`.
    ///
    /// `argwhere(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_argwhere"))]
    #[inline]
    pub fn argwhere(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::argwhere, (self.raw(),)) }
    }

    /// Builds a matrix with a 1-D tensor on its diagonal, or copies out the diagonal of a 2-D one. A positive `diagonal` lies above the main one.
    ///
    /// `diag(Tensor self, int diagonal=0) -> Tensor`, in every release.
    /// [`diag_with`](Self::diag_with) overrides `diagonal=0`.
    ///
    /// ```
    /// let x = Tensor::new([1i64, 2])?;
    /// let y = x.diag()?;
    /// assert_eq!(y.to_list::<Vec<Vec<i64>>>()?, [[1, 0], [0, 2]]);
    /// ```
    #[doc(alias("must_diag"))]
    #[inline]
    pub fn diag(&self) -> Result<Tensor> {
        self.diag_with(identity)
    }

    /// Like [`diag`](Self::diag), but takes a closure that sets its options.
    #[doc(alias("must_diag_with"))]
    #[inline]
    pub fn diag_with(
        &self,
        options: impl FnOnce(DiagOptions) -> DiagOptions,
    ) -> Result<Tensor> {
        let options = options(DiagOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::diag, (self.raw(), options.diagonal)) }
    }

    /// Builds a matrix with a 1-D tensor on its diagonal, or copies out the diagonal of a 2-D one. A positive `diagonal` lies above the main one. Writes to `out`.
    ///
    /// `diag.out(Tensor self, int diagonal=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`diag_out_with`](Self::diag_out_with) overrides `diagonal=0`.
    #[doc(alias("diag", "diag.out", "must_diag_out"))]
    #[inline]
    pub fn diag_out(&self, out: &mut Tensor) -> Result<()> {
        self.diag_out_with(out, identity)
    }

    /// Like [`diag_out`](Self::diag_out), but takes a closure that sets its options.
    #[doc(alias("must_diag_out_with"))]
    #[inline]
    pub fn diag_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(DiagOutOptions) -> DiagOutOptions,
    ) -> Result<()> {
        let options = options(DiagOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::diag_out, (self.raw(), options.diagonal, out.raw_mut())) }
    }

    /// Turns each vector in the last dimension into diagonal `offset` of a square matrix that spans `dim1` and `dim2` of the result.
    ///
    /// `diag_embed(Tensor self, int offset=0, int dim1=-2, int dim2=-1) -> Tensor`, in every release.
    /// [`diag_embed_with`](Self::diag_embed_with) overrides `offset=0`, `dim1=-2`, `dim2=-1`.
    #[doc(alias("must_diag_embed"))]
    #[inline]
    pub fn diag_embed(&self) -> Result<Tensor> {
        self.diag_embed_with(identity)
    }

    /// Like [`diag_embed`](Self::diag_embed), but takes a closure that sets its options.
    #[doc(alias("must_diag_embed_with"))]
    #[inline]
    pub fn diag_embed_with(
        &self,
        options: impl FnOnce(DiagEmbedOptions) -> DiagEmbedOptions,
    ) -> Result<Tensor> {
        let options = options(DiagEmbedOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::diag_embed,
                (self.raw(), options.offset, options.dim1, options.dim2),
            )
        }
    }

    /// Turns each vector in the last dimension into diagonal `offset` of a square matrix that spans `dim1` and `dim2` of the result. Writes to `out`.
    ///
    /// `diag_embed.out(Tensor self, int offset=0, int dim1=-2, int dim2=-1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`diag_embed_out_with`](Self::diag_embed_out_with) overrides `offset=0`, `dim1=-2`, `dim2=-1`.
    #[doc(alias("diag_embed", "diag_embed.out", "must_diag_embed_out"))]
    #[inline]
    pub fn diag_embed_out(&self, out: &mut Tensor) -> Result<()> {
        self.diag_embed_out_with(out, identity)
    }

    /// Like [`diag_embed_out`](Self::diag_embed_out), but takes a closure that sets its options.
    #[doc(alias("must_diag_embed_out_with"))]
    #[inline]
    pub fn diag_embed_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(DiagEmbedOutOptions) -> DiagEmbedOutOptions,
    ) -> Result<()> {
        let options = options(DiagEmbedOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::diag_embed_out,
                (self.raw(), options.offset, options.dim1, options.dim2, out.raw_mut()),
            )
        }
    }

    /// Builds a square matrix with the flattened tensor on diagonal `offset` and zeros elsewhere.
    ///
    /// `diagflat(Tensor self, int offset=0) -> Tensor`, in every release.
    /// [`diagflat_with`](Self::diagflat_with) overrides `offset=0`.
    #[doc(alias("must_diagflat"))]
    #[inline]
    pub fn diagflat(&self) -> Result<Tensor> {
        self.diagflat_with(identity)
    }

    /// Like [`diagflat`](Self::diagflat), but takes a closure that sets its options.
    #[doc(alias("must_diagflat_with"))]
    #[inline]
    pub fn diagflat_with(
        &self,
        options: impl FnOnce(DiagflatOptions) -> DiagflatOptions,
    ) -> Result<Tensor> {
        let options = options(DiagflatOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::diagflat, (self.raw(), options.offset)) }
    }

    /// Views diagonal `offset` of the matrices in `dim1` and `dim2`, by default the first two dimensions, as a new last dimension. A positive offset lies above the main diagonal.
    ///
    /// `diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a)`, in every release.
    /// [`diagonal_with`](Self::diagonal_with) overrides `offset=0`, `dim1=0`, `dim2=1`.
    ///
    /// ```
    /// let x = Tensor::new([[1f32, 2.], [3., 4.]])?;
    /// let y = x.diagonal()?;
    /// assert_eq!(y.to_vec::<f32>()?, [1., 4.]);
    /// ```
    #[doc(alias("must_diagonal"))]
    #[inline]
    pub fn diagonal(&self) -> Result<Tensor> {
        self.diagonal_with(identity)
    }

    /// Like [`diagonal`](Self::diagonal), but takes a closure that sets its options.
    #[doc(alias("must_diagonal_with"))]
    #[inline]
    pub fn diagonal_with(
        &self,
        options: impl FnOnce(DiagonalOptions) -> DiagonalOptions,
    ) -> Result<Tensor> {
        let options = options(DiagonalOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::diagonal,
                (self.raw(), options.offset, options.dim1, options.dim2),
            )
        }
    }

    /// Picks one element along `dim` for each entry of `index`, whose shape the result takes. For a matrix and `dim` 1, `result[i][j] = self[i][index[i][j]]`.
    ///
    /// `gather(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> Tensor`, in every release.
    /// [`gather_with`](Self::gather_with) overrides `sparse_grad=False`.
    ///
    /// ```
    /// let x = Tensor::new([[1i64, 2, 3], [4, 5, 6]])?;
    /// let index = Tensor::new([[2i64], [0]])?;
    /// let y = x.gather(1, &index)?;
    /// assert_eq!(y.to_list::<Vec<Vec<i64>>>()?, [[3], [4]]);
    /// ```
    #[doc(alias("must_gather"))]
    #[inline]
    pub fn gather(&self, dim: i64, index: &Tensor) -> Result<Tensor> {
        self.gather_with(dim, index, identity)
    }

    /// Like [`gather`](Self::gather), but takes a closure that sets its options.
    #[doc(alias("must_gather_with"))]
    #[inline]
    pub fn gather_with(
        &self,
        dim: i64,
        index: &Tensor,
        options: impl FnOnce(GatherOptions) -> GatherOptions,
    ) -> Result<Tensor> {
        let options = options(GatherOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::gather, (self.raw(), dim, index.raw(), options.sparse_grad))
        }
    }

    /// Picks one element along `dim` for each entry of `index`, whose shape the result takes. For a matrix and `dim` 1, `result[i][j] = self[i][index[i][j]]`. Writes to `out`.
    ///
    /// `gather.out(Tensor self, int dim, Tensor index, *, bool sparse_grad=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`gather_out_with`](Self::gather_out_with) overrides `sparse_grad=False`.
    #[doc(alias("gather", "gather.out", "must_gather_out"))]
    #[inline]
    pub fn gather_out(&self, dim: i64, index: &Tensor, out: &mut Tensor) -> Result<()> {
        self.gather_out_with(dim, index, out, identity)
    }

    /// Like [`gather_out`](Self::gather_out), but takes a closure that sets its options.
    #[doc(alias("must_gather_out_with"))]
    #[inline]
    pub fn gather_out_with(
        &self,
        dim: i64,
        index: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(GatherOutOptions) -> GatherOutOptions,
    ) -> Result<()> {
        let options = options(GatherOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::gather_out,
                (self.raw(), dim, index.raw(), options.sparse_grad, out.raw_mut()),
            )
        }
    }

    /// Copies out the elements picked by `indices`, which are integer tensors or bool masks for successive dimensions and broadcast together. An absent entry keeps its whole dimension.
    ///
    /// `index.Tensor(Tensor self, Tensor?[] indices) -> Tensor`, in every release.
    #[doc(alias("index.Tensor", "must_index"))]
    #[inline]
    pub fn index(&self, indices: impl OptionalTensorList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::index_Tensor, (self.raw(), indices.optional_tensors().raw()))
        }
    }

    /// Copies out the elements picked by `indices`, which are integer tensors or bool masks for successive dimensions and broadcast together. An absent entry keeps its whole dimension. Writes to `out`.
    ///
    /// `index.Tensor_out(Tensor self, Tensor?[] indices, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("index", "index.Tensor_out", "must_index_out"))]
    #[inline]
    pub fn index_out(
        &self,
        indices: impl OptionalTensorList,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::index_Tensor_out,
                (self.raw(), indices.optional_tensors().raw(), out.raw_mut()),
            )
        }
    }

    /// Copies out the slices along `dim` at the positions in the 1-D `index`, which may repeat but not be negative.
    ///
    /// `index_select(Tensor self, int dim, Tensor index) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([[1i64, 2, 3], [4, 5, 6]])?;
    /// let index = Tensor::new([2i64, 0])?;
    /// let y = x.index_select(1, &index)?;
    /// assert_eq!(y.to_list::<Vec<Vec<i64>>>()?, [[3, 1], [6, 4]]);
    /// ```
    #[doc(alias("must_index_select"))]
    #[inline]
    pub fn index_select(&self, dim: i64, index: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::index_select, (self.raw(), dim, index.raw())) }
    }

    /// Copies out the slices along `dim` at the positions in the 1-D `index`, which may repeat but not be negative. Writes to `out`.
    ///
    /// `index_select.out(Tensor self, int dim, Tensor index, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("index_select", "index_select.out", "must_index_select_out"))]
    #[inline]
    pub fn index_select_out(
        &self,
        dim: i64,
        index: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::index_select_out, (self.raw(), dim, index.raw(), out.raw_mut()))
        }
    }

    /// Copies the elements where the bool `mask`, broadcast, is true into a 1-D tensor, in row-major order.
    ///
    /// `masked_select(Tensor self, Tensor mask) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([1f32, 2., 3.])?;
    /// let mask = Tensor::new([true, false, true])?;
    /// let y = x.masked_select(&mask)?;
    /// assert_eq!(y.to_vec::<f32>()?, [1., 3.]);
    /// ```
    #[doc(alias("must_masked_select"))]
    #[inline]
    pub fn masked_select(&self, mask: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::masked_select, (self.raw(), mask.raw())) }
    }

    /// Copies the elements where the bool `mask`, broadcast, is true into a 1-D tensor, in row-major order. Writes to `out`.
    ///
    /// `masked_select.out(Tensor self, Tensor mask, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("masked_select", "masked_select.out", "must_masked_select_out"))]
    #[inline]
    pub fn masked_select_out(&self, mask: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::masked_select_out, (self.raw(), mask.raw(), out.raw_mut())) }
    }

    /// Views `length` consecutive positions along `dim`, beginning at `start`. Unlike `slice`, it fails if they run out of range.
    ///
    /// `narrow(Tensor(a) self, int dim, SymInt start, SymInt length) -> Tensor(a)`, in every release.
    ///
    /// Other overloads: [`narrow_tensor`](Self::narrow_tensor).
    ///
    /// ```
    /// let x = Tensor::new([[1i64, 2, 3], [4, 5, 6]])?;
    /// let y = x.narrow(1, 1, 2)?;
    /// assert_eq!(y.to_list::<Vec<Vec<i64>>>()?, [[2, 3], [5, 6]]);
    /// ```
    #[doc(alias("must_narrow"))]
    #[inline]
    pub fn narrow(&self, dim: i64, start: i64, length: i64) -> Result<Tensor> { // other overloads: narrow_tensor
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::narrow, (self.raw(), dim, start, length)) }
    }

    /// Views `length` consecutive positions along `dim`, beginning at the zero-dimensional integer `start`.
    ///
    /// `narrow.Tensor(Tensor(a) self, int dim, Tensor start, SymInt length) -> Tensor(a)`, in every release.
    ///
    /// Other overloads: [`narrow`](Self::narrow).
    #[doc(alias("narrow", "narrow.Tensor", "must_narrow_tensor"))]
    #[inline]
    pub fn narrow_tensor( // other overloads: narrow
        &self,
        dim: i64,
        start: &Tensor,
        length: i64,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::narrow_Tensor, (self.raw(), dim, start.raw(), length)) }
    }

    /// Lists the positions of the `N` nonzero elements as an int64 tensor of shape `[N, ndim]`, in row-major order.
    ///
    /// `nonzero(Tensor self) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([[0i64, 5], [7, 0]])?;
    /// let y = x.nonzero()?;
    /// assert_eq!(y.to_list::<Vec<Vec<i64>>>()?, [[0, 1], [1, 0]]);
    /// ```
    #[doc(alias("must_nonzero"))]
    #[inline]
    pub fn nonzero(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::nonzero, (self.raw(),)) }
    }

    /// Lists the positions of the `N` nonzero elements as an int64 tensor of shape `[N, ndim]`, in row-major order. Writes to `out`.
    ///
    /// `nonzero.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("nonzero", "nonzero.out", "must_nonzero_out"))]
    #[inline]
    pub fn nonzero_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::nonzero_out, (self.raw(), out.raw_mut())) }
    }

    /// Finds the positions of the nonzero elements as one 1-D int64 tensor for each dimension.
    ///
    /// `nonzero_numpy(Tensor self) -> Tensor[]`, in every release.
    #[doc(alias("must_nonzero_numpy"))]
    #[inline]
    pub fn nonzero_numpy(&self) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::nonzero_numpy, (self.raw(),)) }
    }

    /// Lists the positions of the nonzero elements in exactly `size` rows, dropping the excess or padding with `fill_value`.
    ///
    /// `nonzero_static(Tensor self, *, SymInt size, int fill_value=-1) -> Tensor`, in every release.
    /// [`nonzero_static_with`](Self::nonzero_static_with) overrides `fill_value=-1`.
    #[doc(alias("must_nonzero_static"))]
    #[inline]
    pub fn nonzero_static(&self, size: i64) -> Result<Tensor> {
        self.nonzero_static_with(size, identity)
    }

    /// Like [`nonzero_static`](Self::nonzero_static), but takes a closure that sets its options.
    #[doc(alias("must_nonzero_static_with"))]
    #[inline]
    pub fn nonzero_static_with(
        &self,
        size: i64,
        options: impl FnOnce(NonzeroStaticOptions) -> NonzeroStaticOptions,
    ) -> Result<Tensor> {
        let options = options(NonzeroStaticOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::nonzero_static, (self.raw(), size, options.fill_value)) }
    }

    /// Lists the positions of the nonzero elements in exactly `size` rows, dropping the excess or padding with `fill_value`. Writes to `out`.
    ///
    /// `nonzero_static.out(Tensor self, *, SymInt size, int fill_value=-1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`nonzero_static_out_with`](Self::nonzero_static_out_with) overrides `fill_value=-1`.
    #[doc(alias("nonzero_static", "nonzero_static.out", "must_nonzero_static_out"))]
    #[inline]
    pub fn nonzero_static_out(&self, size: i64, out: &mut Tensor) -> Result<()> {
        self.nonzero_static_out_with(size, out, identity)
    }

    /// Like [`nonzero_static_out`](Self::nonzero_static_out), but takes a closure that sets its options.
    #[doc(alias("must_nonzero_static_out_with"))]
    #[inline]
    pub fn nonzero_static_out_with(
        &self,
        size: i64,
        out: &mut Tensor,
        options: impl FnOnce(NonzeroStaticOutOptions) -> NonzeroStaticOutOptions,
    ) -> Result<()> {
        let options = options(NonzeroStaticOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nonzero_static_out,
                (self.raw(), size, options.fill_value, out.raw_mut()),
            )
        }
    }

    /// Views the slice at `index` along `dim`, without that dimension. A negative index counts from the end.
    ///
    /// `select.int(Tensor(a) self, int dim, SymInt index) -> Tensor(a)`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([[1i64, 2, 3], [4, 5, 6]])?;
    /// let y = x.select(1, -1)?;
    /// assert_eq!(y.to_vec::<i64>()?, [3, 6]);
    /// ```
    #[doc(alias("select.int", "must_select"))]
    #[inline]
    pub fn select(&self, dim: i64, index: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::select_int, (self.raw(), dim, index)) }
    }

    /// Views the positions from `start` up to but excluding `end` along `dim`, a positive `step` apart. Negative bounds count from the end, and bounds out of range are clamped.
    ///
    /// `slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)`, in every release.
    /// [`slice_with`](Self::slice_with) overrides `step=1`.
    ///
    /// ```
    /// let x = Tensor::new([1i64, 2, 3, 4])?;
    /// let y = x.slice_with(0, 1, None, |o| o.step(2))?;
    /// assert_eq!(y.to_vec::<i64>()?, [2, 4]);
    /// ```
    #[doc(alias("slice.Tensor", "must_slice"))]
    #[inline]
    pub fn slice(
        &self,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
    ) -> Result<Tensor> {
        self.slice_with(dim, start, end, identity)
    }

    /// Like [`slice`](Self::slice), but takes a closure that sets its options.
    #[doc(alias("must_slice_with"))]
    #[inline]
    pub fn slice_with(
        &self,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        options: impl FnOnce(SliceOptions) -> SliceOptions,
    ) -> Result<Tensor> {
        let options = options(SliceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::slice_Tensor,
                (self.raw(), dim, start.into().raw(), end.into().raw(), options.step),
            )
        }
    }

    /// Picks elements by their row-major positions in the flattened tensor. The result has the shape of `index`.
    ///
    /// `take(Tensor self, Tensor index) -> Tensor`, in every release.
    #[doc(alias("must_take"))]
    #[inline]
    pub fn take(&self, index: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::take, (self.raw(), index.raw())) }
    }

    /// Picks elements by their row-major positions in the flattened tensor. The result has the shape of `index`. Writes to `out`.
    ///
    /// `take.out(Tensor self, Tensor index, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("take", "take.out", "must_take_out"))]
    #[inline]
    pub fn take_out(&self, index: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::take_out, (self.raw(), index.raw(), out.raw_mut())) }
    }

    /// Picks elements along `dim` at `indices`, as `gather` does but with the other dimensions broadcast. Without `dim`, both are flattened first.
    ///
    /// `take_along_dim(Tensor self, Tensor indices, int? dim=None) -> Tensor`, in every release.
    /// [`take_along_dim_with`](Self::take_along_dim_with) overrides `dim=None`.
    #[doc(alias("must_take_along_dim"))]
    #[inline]
    pub fn take_along_dim(&self, indices: &Tensor) -> Result<Tensor> {
        self.take_along_dim_with(indices, identity)
    }

    /// Like [`take_along_dim`](Self::take_along_dim), but takes a closure that sets its options.
    #[doc(alias("must_take_along_dim_with"))]
    #[inline]
    pub fn take_along_dim_with(
        &self,
        indices: &Tensor,
        options: impl FnOnce(TakeAlongDimOptions) -> TakeAlongDimOptions,
    ) -> Result<Tensor> {
        let options = options(TakeAlongDimOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::take_along_dim, (self.raw(), indices.raw(), options.dim.raw()))
        }
    }

    /// Picks elements along `dim` at `indices`, as `gather` does but with the other dimensions broadcast. Without `dim`, both are flattened first. Writes to `out`.
    ///
    /// `take_along_dim.out(Tensor self, Tensor indices, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`take_along_dim_out_with`](Self::take_along_dim_out_with) overrides `dim=None`.
    #[doc(alias("take_along_dim", "take_along_dim.out", "must_take_along_dim_out"))]
    #[inline]
    pub fn take_along_dim_out(&self, indices: &Tensor, out: &mut Tensor) -> Result<()> {
        self.take_along_dim_out_with(indices, out, identity)
    }

    /// Like [`take_along_dim_out`](Self::take_along_dim_out), but takes a closure that sets its options.
    #[doc(alias("must_take_along_dim_out_with"))]
    #[inline]
    pub fn take_along_dim_out_with(
        &self,
        indices: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(TakeAlongDimOutOptions) -> TakeAlongDimOutOptions,
    ) -> Result<()> {
        let options = options(TakeAlongDimOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::take_along_dim_out,
                (self.raw(), indices.raw(), options.dim.raw(), out.raw_mut()),
            )
        }
    }

    /// Zeroes everything above diagonal `diagonal` of each matrix in the last two dimensions. 0 is the main diagonal, and positive ones lie above it.
    ///
    /// `tril(Tensor self, SymInt diagonal=0) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([[1f32, 2.], [3., 4.]])?;
    /// let y = x.tril(0)?;
    /// assert_eq!(y.to_list::<Vec<Vec<f32>>>()?, [[1., 0.], [3., 4.]]);
    /// ```
    #[doc(alias("must_tril"))]
    #[inline]
    pub fn tril(&self, diagonal: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::tril, (self.raw(), diagonal)) }
    }

    /// Zeroes everything above diagonal `diagonal` of each matrix in the last two dimensions. 0 is the main diagonal, and positive ones lie above it. In place.
    ///
    /// `tril_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)`, in every release.
    #[doc(alias("must_tril_"))]
    #[inline]
    pub fn tril_(&mut self, diagonal: i64) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::tril_, (self.raw_mut(), diagonal)) }?;
        Ok(self)
    }

    /// Zeroes everything above diagonal `diagonal` of each matrix in the last two dimensions. 0 is the main diagonal, and positive ones lie above it. Writes to `out`.
    ///
    /// `tril.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("tril", "tril.out", "must_tril_out"))]
    #[inline]
    pub fn tril_out(&self, diagonal: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::tril_out, (self.raw(), diagonal, out.raw_mut())) }
    }

    /// Zeroes everything below diagonal `diagonal` of each matrix in the last two dimensions. 0 is the main diagonal, and positive ones lie above it.
    ///
    /// `triu(Tensor self, SymInt diagonal=0) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([[1f32, 2.], [3., 4.]])?;
    /// let y = x.triu(1)?;
    /// assert_eq!(y.to_list::<Vec<Vec<f32>>>()?, [[0., 2.], [0., 0.]]);
    /// ```
    #[doc(alias("must_triu"))]
    #[inline]
    pub fn triu(&self, diagonal: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::triu, (self.raw(), diagonal)) }
    }

    /// Zeroes everything below diagonal `diagonal` of each matrix in the last two dimensions. 0 is the main diagonal, and positive ones lie above it. In place.
    ///
    /// `triu_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)`, in every release.
    #[doc(alias("must_triu_"))]
    #[inline]
    pub fn triu_(&mut self, diagonal: i64) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::triu_, (self.raw_mut(), diagonal)) }?;
        Ok(self)
    }

    /// Zeroes everything below diagonal `diagonal` of each matrix in the last two dimensions. 0 is the main diagonal, and positive ones lie above it. Writes to `out`.
    ///
    /// `triu.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("triu", "triu.out", "must_triu_out"))]
    #[inline]
    pub fn triu_out(&self, diagonal: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::triu_out, (self.raw(), diagonal, out.raw_mut())) }
    }

    /// Finds the positions of the nonzero elements as one 1-D int64 tensor for each dimension.
    ///
    /// `where(Tensor condition) -> Tensor[]`, in every release.
    ///
    /// Other overloads: [`where_cond_scalars`](Self::where_cond_scalars), [`where_cond_scalar_other`](Self::where_cond_scalar_other), [`where_cond_scalar_input`](Self::where_cond_scalar_input), [`where_cond`](Self::where_cond).
    #[doc(alias("where", "must_where_indices"))]
    #[inline]
    pub fn where_indices(&self) -> Result<Vec<Tensor>> { // other overloads: where_cond_scalars, where_cond_scalar_other, where_cond_scalar_input, where_cond
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::r#where, (self.raw(),)) }
    }

    /// Chooses the first number where the bool receiver is true, and `other` where it is false.
    ///
    /// `where.Scalar(Tensor condition, Scalar self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`where_indices`](Self::where_indices), [`where_cond_scalar_other`](Self::where_cond_scalar_other), [`where_cond_scalar_input`](Self::where_cond_scalar_input), [`where_cond`](Self::where_cond).
    #[doc(alias("where", "where.Scalar", "must_where_cond_scalars"))]
    #[inline]
    pub fn where_cond_scalars( // other overloads: where_indices, where_cond_scalar_other, where_cond_scalar_input, where_cond
        &self,
        input: impl Into<Scalar>,
        other: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::where_Scalar,
                (self.raw(), input.into().raw(), other.into().raw()),
            )
        }
    }

    /// Chooses the element of the given tensor where the bool receiver is true, and the number `other` where it is false.
    ///
    /// `where.ScalarOther(Tensor condition, Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`where_indices`](Self::where_indices), [`where_cond_scalars`](Self::where_cond_scalars), [`where_cond_scalar_input`](Self::where_cond_scalar_input), [`where_cond`](Self::where_cond).
    #[doc(alias("where", "where.ScalarOther", "must_where_cond_scalar_other"))]
    #[inline]
    pub fn where_cond_scalar_other( // other overloads: where_indices, where_cond_scalars, where_cond_scalar_input, where_cond
        &self,
        input: &Tensor,
        other: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::where_ScalarOther, (self.raw(), input.raw(), other.into().raw()))
        }
    }

    /// Chooses the given number where the bool receiver is true, and the element of `other` where it is false.
    ///
    /// `where.ScalarSelf(Tensor condition, Scalar self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`where_indices`](Self::where_indices), [`where_cond_scalars`](Self::where_cond_scalars), [`where_cond_scalar_other`](Self::where_cond_scalar_other), [`where_cond`](Self::where_cond).
    #[doc(alias("where", "where.ScalarSelf", "must_where_cond_scalar_input"))]
    #[inline]
    pub fn where_cond_scalar_input( // other overloads: where_indices, where_cond_scalars, where_cond_scalar_other, where_cond
        &self,
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::where_ScalarSelf, (self.raw(), input.into().raw(), other.raw()))
        }
    }

    /// Chooses between two tensors element by element, with the bool receiver as the condition: the first where it is true, and `other` where it is false. All three broadcast.
    ///
    /// `where.self(Tensor condition, Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`where_indices`](Self::where_indices), [`where_cond_scalars`](Self::where_cond_scalars), [`where_cond_scalar_other`](Self::where_cond_scalar_other), [`where_cond_scalar_input`](Self::where_cond_scalar_input).
    ///
    /// ```
    /// let x = Tensor::new([true, false])?;
    /// let input = Tensor::new([1i64, 2])?;
    /// let other = Tensor::new([10i64, 20])?;
    /// let y = x.where_cond(&input, &other)?;
    /// assert_eq!(y.to_vec::<i64>()?, [1, 20]);
    /// ```
    #[doc(alias("where", "where.self", "must_where_cond"))]
    #[inline]
    pub fn where_cond(&self, input: &Tensor, other: &Tensor) -> Result<Tensor> { // other overloads: where_indices, where_cond_scalars, where_cond_scalar_other, where_cond_scalar_input
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::where_self, (self.raw(), input.raw(), other.raw())) }
    }

    /// Chooses between two tensors element by element, with the bool receiver as the condition: the first where it is true, and `other` where it is false. All three broadcast. Writes to `out`.
    ///
    /// `where.self_out(Tensor condition, Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("where", "where.self_out", "must_where_cond_out"))]
    #[inline]
    pub fn where_cond_out(
        &self,
        input: &Tensor,
        other: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::where_self_out,
                (self.raw(), input.raw(), other.raw(), out.raw_mut()),
            )
        }
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `argwhere`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argwhere(&self) -> Tensor {
        must(self.argwhere())
    }

    /// Like `diag`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diag(&self) -> Tensor {
        must(self.diag())
    }

    /// Like `diag_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diag_with(
        &self,
        options: impl FnOnce(DiagOptions) -> DiagOptions,
    ) -> Tensor {
        must(self.diag_with(options))
    }

    /// Like `diag_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diag_out(&self, out: &mut Tensor) {
        must(self.diag_out(out))
    }

    /// Like `diag_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diag_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(DiagOutOptions) -> DiagOutOptions,
    ) {
        must(self.diag_out_with(out, options))
    }

    /// Like `diag_embed`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diag_embed(&self) -> Tensor {
        must(self.diag_embed())
    }

    /// Like `diag_embed_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diag_embed_with(
        &self,
        options: impl FnOnce(DiagEmbedOptions) -> DiagEmbedOptions,
    ) -> Tensor {
        must(self.diag_embed_with(options))
    }

    /// Like `diag_embed_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diag_embed_out(&self, out: &mut Tensor) {
        must(self.diag_embed_out(out))
    }

    /// Like `diag_embed_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diag_embed_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(DiagEmbedOutOptions) -> DiagEmbedOutOptions,
    ) {
        must(self.diag_embed_out_with(out, options))
    }

    /// Like `diagflat`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagflat(&self) -> Tensor {
        must(self.diagflat())
    }

    /// Like `diagflat_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagflat_with(
        &self,
        options: impl FnOnce(DiagflatOptions) -> DiagflatOptions,
    ) -> Tensor {
        must(self.diagflat_with(options))
    }

    /// Like `diagonal`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal(&self) -> Tensor {
        must(self.diagonal())
    }

    /// Like `diagonal_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_with(
        &self,
        options: impl FnOnce(DiagonalOptions) -> DiagonalOptions,
    ) -> Tensor {
        must(self.diagonal_with(options))
    }

    /// Like `gather`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gather(&self, dim: i64, index: &Tensor) -> Tensor {
        must(self.gather(dim, index))
    }

    /// Like `gather_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gather_with(
        &self,
        dim: i64,
        index: &Tensor,
        options: impl FnOnce(GatherOptions) -> GatherOptions,
    ) -> Tensor {
        must(self.gather_with(dim, index, options))
    }

    /// Like `gather_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gather_out(&self, dim: i64, index: &Tensor, out: &mut Tensor) {
        must(self.gather_out(dim, index, out))
    }

    /// Like `gather_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gather_out_with(
        &self,
        dim: i64,
        index: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(GatherOutOptions) -> GatherOutOptions,
    ) {
        must(self.gather_out_with(dim, index, out, options))
    }

    /// Like `index`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index(&self, indices: impl OptionalTensorList) -> Tensor {
        must(self.index(indices))
    }

    /// Like `index_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_out(&self, indices: impl OptionalTensorList, out: &mut Tensor) {
        must(self.index_out(indices, out))
    }

    /// Like `index_select`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_select(&self, dim: i64, index: &Tensor) -> Tensor {
        must(self.index_select(dim, index))
    }

    /// Like `index_select_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_select_out(&self, dim: i64, index: &Tensor, out: &mut Tensor) {
        must(self.index_select_out(dim, index, out))
    }

    /// Like `masked_select`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_select(&self, mask: &Tensor) -> Tensor {
        must(self.masked_select(mask))
    }

    /// Like `masked_select_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_select_out(&self, mask: &Tensor, out: &mut Tensor) {
        must(self.masked_select_out(mask, out))
    }

    /// Like `narrow`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_narrow(&self, dim: i64, start: i64, length: i64) -> Tensor { // other overloads: narrow_tensor
        must(self.narrow(dim, start, length))
    }

    /// Like `narrow_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_narrow_tensor(&self, dim: i64, start: &Tensor, length: i64) -> Tensor { // other overloads: narrow
        must(self.narrow_tensor(dim, start, length))
    }

    /// Like `nonzero`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nonzero(&self) -> Tensor {
        must(self.nonzero())
    }

    /// Like `nonzero_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nonzero_out(&self, out: &mut Tensor) {
        must(self.nonzero_out(out))
    }

    /// Like `nonzero_numpy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nonzero_numpy(&self) -> Vec<Tensor> {
        must(self.nonzero_numpy())
    }

    /// Like `nonzero_static`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nonzero_static(&self, size: i64) -> Tensor {
        must(self.nonzero_static(size))
    }

    /// Like `nonzero_static_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nonzero_static_with(
        &self,
        size: i64,
        options: impl FnOnce(NonzeroStaticOptions) -> NonzeroStaticOptions,
    ) -> Tensor {
        must(self.nonzero_static_with(size, options))
    }

    /// Like `nonzero_static_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nonzero_static_out(&self, size: i64, out: &mut Tensor) {
        must(self.nonzero_static_out(size, out))
    }

    /// Like `nonzero_static_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nonzero_static_out_with(
        &self,
        size: i64,
        out: &mut Tensor,
        options: impl FnOnce(NonzeroStaticOutOptions) -> NonzeroStaticOutOptions,
    ) {
        must(self.nonzero_static_out_with(size, out, options))
    }

    /// Like `select`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_select(&self, dim: i64, index: i64) -> Tensor {
        must(self.select(dim, index))
    }

    /// Like `slice`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slice(
        &self,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
    ) -> Tensor {
        must(self.slice(dim, start, end))
    }

    /// Like `slice_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slice_with(
        &self,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        options: impl FnOnce(SliceOptions) -> SliceOptions,
    ) -> Tensor {
        must(self.slice_with(dim, start, end, options))
    }

    /// Like `take`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_take(&self, index: &Tensor) -> Tensor {
        must(self.take(index))
    }

    /// Like `take_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_take_out(&self, index: &Tensor, out: &mut Tensor) {
        must(self.take_out(index, out))
    }

    /// Like `take_along_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_take_along_dim(&self, indices: &Tensor) -> Tensor {
        must(self.take_along_dim(indices))
    }

    /// Like `take_along_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_take_along_dim_with(
        &self,
        indices: &Tensor,
        options: impl FnOnce(TakeAlongDimOptions) -> TakeAlongDimOptions,
    ) -> Tensor {
        must(self.take_along_dim_with(indices, options))
    }

    /// Like `take_along_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_take_along_dim_out(&self, indices: &Tensor, out: &mut Tensor) {
        must(self.take_along_dim_out(indices, out))
    }

    /// Like `take_along_dim_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_take_along_dim_out_with(
        &self,
        indices: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(TakeAlongDimOutOptions) -> TakeAlongDimOutOptions,
    ) {
        must(self.take_along_dim_out_with(indices, out, options))
    }

    /// Like `tril`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tril(&self, diagonal: i64) -> Tensor {
        must(self.tril(diagonal))
    }

    /// Like `tril_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tril_(&mut self, diagonal: i64) -> &mut Self {
        must(self.tril_(diagonal))
    }

    /// Like `tril_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tril_out(&self, diagonal: i64, out: &mut Tensor) {
        must(self.tril_out(diagonal, out))
    }

    /// Like `triu`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triu(&self, diagonal: i64) -> Tensor {
        must(self.triu(diagonal))
    }

    /// Like `triu_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triu_(&mut self, diagonal: i64) -> &mut Self {
        must(self.triu_(diagonal))
    }

    /// Like `triu_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triu_out(&self, diagonal: i64, out: &mut Tensor) {
        must(self.triu_out(diagonal, out))
    }

    /// Like `where_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_where_indices(&self) -> Vec<Tensor> { // other overloads: where_cond_scalars, where_cond_scalar_other, where_cond_scalar_input, where_cond
        must(self.where_indices())
    }

    /// Like `where_cond_scalars`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_where_cond_scalars( // other overloads: where_indices, where_cond_scalar_other, where_cond_scalar_input, where_cond
        &self,
        input: impl Into<Scalar>,
        other: impl Into<Scalar>,
    ) -> Tensor {
        must(self.where_cond_scalars(input, other))
    }

    /// Like `where_cond_scalar_other`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_where_cond_scalar_other( // other overloads: where_indices, where_cond_scalars, where_cond_scalar_input, where_cond
        &self,
        input: &Tensor,
        other: impl Into<Scalar>,
    ) -> Tensor {
        must(self.where_cond_scalar_other(input, other))
    }

    /// Like `where_cond_scalar_input`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_where_cond_scalar_input( // other overloads: where_indices, where_cond_scalars, where_cond_scalar_other, where_cond
        &self,
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Tensor {
        must(self.where_cond_scalar_input(input, other))
    }

    /// Like `where_cond`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_where_cond(&self, input: &Tensor, other: &Tensor) -> Tensor { // other overloads: where_indices, where_cond_scalars, where_cond_scalar_other, where_cond_scalar_input
        must(self.where_cond(input, other))
    }

    /// Like `where_cond_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_where_cond_out(&self, input: &Tensor, other: &Tensor, out: &mut Tensor) {
        must(self.where_cond_out(input, other, out))
    }
}

/// The options of [`Tensor::diag_with`].
#[must_use]
#[non_exhaustive]
pub struct DiagOptions {
    pub(crate) diagonal: i64,
}

impl Default for DiagOptions {
    #[inline]
    fn default() -> Self {
        Self { diagonal: 0 }
    }
}

impl DiagOptions {
    /// Sets `diagonal`, which is `0` by default.
    #[inline]
    pub fn diagonal(mut self, diagonal: i64) -> Self {
        self.diagonal = diagonal;
        self
    }
}

/// The options of [`Tensor::diag_out_with`].
#[must_use]
#[non_exhaustive]
pub struct DiagOutOptions {
    pub(crate) diagonal: i64,
}

impl Default for DiagOutOptions {
    #[inline]
    fn default() -> Self {
        Self { diagonal: 0 }
    }
}

impl DiagOutOptions {
    /// Sets `diagonal`, which is `0` by default.
    #[inline]
    pub fn diagonal(mut self, diagonal: i64) -> Self {
        self.diagonal = diagonal;
        self
    }
}

/// The options of [`Tensor::diag_embed_with`].
#[must_use]
#[non_exhaustive]
pub struct DiagEmbedOptions {
    pub(crate) offset: i64,
    pub(crate) dim1: i64,
    pub(crate) dim2: i64,
}

impl Default for DiagEmbedOptions {
    #[inline]
    fn default() -> Self {
        Self {
            offset: 0,
            dim1: -2,
            dim2: -1,
        }
    }
}

impl DiagEmbedOptions {
    /// Sets `offset`, which is `0` by default.
    #[inline]
    pub fn offset(mut self, offset: i64) -> Self {
        self.offset = offset;
        self
    }

    /// Sets `dim1`, which is `-2` by default.
    #[inline]
    pub fn dim1(mut self, dim1: i64) -> Self {
        self.dim1 = dim1;
        self
    }

    /// Sets `dim2`, which is `-1` by default.
    #[inline]
    pub fn dim2(mut self, dim2: i64) -> Self {
        self.dim2 = dim2;
        self
    }
}

/// The options of [`Tensor::diag_embed_out_with`].
#[must_use]
#[non_exhaustive]
pub struct DiagEmbedOutOptions {
    pub(crate) offset: i64,
    pub(crate) dim1: i64,
    pub(crate) dim2: i64,
}

impl Default for DiagEmbedOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            offset: 0,
            dim1: -2,
            dim2: -1,
        }
    }
}

impl DiagEmbedOutOptions {
    /// Sets `offset`, which is `0` by default.
    #[inline]
    pub fn offset(mut self, offset: i64) -> Self {
        self.offset = offset;
        self
    }

    /// Sets `dim1`, which is `-2` by default.
    #[inline]
    pub fn dim1(mut self, dim1: i64) -> Self {
        self.dim1 = dim1;
        self
    }

    /// Sets `dim2`, which is `-1` by default.
    #[inline]
    pub fn dim2(mut self, dim2: i64) -> Self {
        self.dim2 = dim2;
        self
    }
}

/// The options of [`Tensor::diagflat_with`].
#[must_use]
#[non_exhaustive]
pub struct DiagflatOptions {
    pub(crate) offset: i64,
}

impl Default for DiagflatOptions {
    #[inline]
    fn default() -> Self {
        Self { offset: 0 }
    }
}

impl DiagflatOptions {
    /// Sets `offset`, which is `0` by default.
    #[inline]
    pub fn offset(mut self, offset: i64) -> Self {
        self.offset = offset;
        self
    }
}

/// The options of [`Tensor::diagonal_with`].
#[must_use]
#[non_exhaustive]
pub struct DiagonalOptions {
    pub(crate) offset: i64,
    pub(crate) dim1: i64,
    pub(crate) dim2: i64,
}

impl Default for DiagonalOptions {
    #[inline]
    fn default() -> Self {
        Self {
            offset: 0,
            dim1: 0,
            dim2: 1,
        }
    }
}

impl DiagonalOptions {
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

/// The options of [`Tensor::gather_with`].
#[must_use]
#[non_exhaustive]
pub struct GatherOptions {
    pub(crate) sparse_grad: bool,
}

impl Default for GatherOptions {
    #[inline]
    fn default() -> Self {
        Self { sparse_grad: false }
    }
}

impl GatherOptions {
    /// Sets `sparse_grad`, which is `False` by default.
    #[inline]
    pub fn sparse_grad(mut self, sparse_grad: bool) -> Self {
        self.sparse_grad = sparse_grad;
        self
    }
}

/// The options of [`Tensor::gather_out_with`].
#[must_use]
#[non_exhaustive]
pub struct GatherOutOptions {
    pub(crate) sparse_grad: bool,
}

impl Default for GatherOutOptions {
    #[inline]
    fn default() -> Self {
        Self { sparse_grad: false }
    }
}

impl GatherOutOptions {
    /// Sets `sparse_grad`, which is `False` by default.
    #[inline]
    pub fn sparse_grad(mut self, sparse_grad: bool) -> Self {
        self.sparse_grad = sparse_grad;
        self
    }
}

/// The options of [`Tensor::nonzero_static_with`].
#[must_use]
#[non_exhaustive]
pub struct NonzeroStaticOptions {
    pub(crate) fill_value: i64,
}

impl Default for NonzeroStaticOptions {
    #[inline]
    fn default() -> Self {
        Self { fill_value: -1 }
    }
}

impl NonzeroStaticOptions {
    /// Sets `fill_value`, which is `-1` by default.
    #[inline]
    pub fn fill_value(mut self, fill_value: i64) -> Self {
        self.fill_value = fill_value;
        self
    }
}

/// The options of [`Tensor::nonzero_static_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NonzeroStaticOutOptions {
    pub(crate) fill_value: i64,
}

impl Default for NonzeroStaticOutOptions {
    #[inline]
    fn default() -> Self {
        Self { fill_value: -1 }
    }
}

impl NonzeroStaticOutOptions {
    /// Sets `fill_value`, which is `-1` by default.
    #[inline]
    pub fn fill_value(mut self, fill_value: i64) -> Self {
        self.fill_value = fill_value;
        self
    }
}

/// The options of [`Tensor::slice_with`].
#[must_use]
#[non_exhaustive]
pub struct SliceOptions {
    pub(crate) step: i64,
}

impl Default for SliceOptions {
    #[inline]
    fn default() -> Self {
        Self { step: 1 }
    }
}

impl SliceOptions {
    /// Sets `step`, which is `1` by default.
    #[inline]
    pub fn step(mut self, step: i64) -> Self {
        self.step = step;
        self
    }
}

/// The options of [`Tensor::take_along_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct TakeAlongDimOptions {
    pub(crate) dim: Option<i64>,
}

impl Default for TakeAlongDimOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None }
    }
}

impl TakeAlongDimOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }
}

/// The options of [`Tensor::take_along_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct TakeAlongDimOutOptions {
    pub(crate) dim: Option<i64>,
}

impl Default for TakeAlongDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None }
    }
}

impl TakeAlongDimOutOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }
}
