// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Scattering
///
/// Writing parts of a tensor by position or mask.
///
/// [`as_strided_scatter`](#method.as_strided_scatter)
/// [`diagonal_scatter`](#method.diagonal_scatter)
/// [`index_add`](#method.index_add)
/// [`index_copy`](#method.index_copy)
/// [`index_fill`](#method.index_fill)
/// [`index_fill_tensor`](#method.index_fill_tensor)
/// [`index_put`](#method.index_put)
/// [`index_reduce`](#method.index_reduce)
/// [`masked_fill`](#method.masked_fill)
/// [`masked_fill_tensor`](#method.masked_fill_tensor)
/// [`masked_scatter`](#method.masked_scatter)
/// [`put`](#method.put)
/// [`scatter_src_reduce`](#method.scatter_src_reduce)
/// [`scatter`](#method.scatter)
/// [`scatter_value`](#method.scatter_value)
/// [`scatter_value_reduce`](#method.scatter_value_reduce)
/// [`scatter_add`](#method.scatter_add)
/// [`scatter_reduce`](#method.scatter_reduce)
/// [`select_scatter`](#method.select_scatter)
/// [`slice_scatter`](#method.slice_scatter)
impl Tensor {
    /// Copies the tensor with `src` in place of the part that `as_strided` would view with the same arguments.
    ///
    /// `as_strided_scatter(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor`, in every release.
    /// [`as_strided_scatter_with`](Self::as_strided_scatter_with) overrides `storage_offset=None`.
    #[doc(alias("must_as_strided_scatter"))]
    #[inline]
    pub fn as_strided_scatter(
        &self,
        src: &Tensor,
        size: impl IntList,
        stride: impl IntList,
    ) -> Result<Tensor> {
        self.as_strided_scatter_with(src, size, stride, identity)
    }

    /// Like [`as_strided_scatter`](Self::as_strided_scatter), but takes a closure that sets its options.
    #[doc(alias("must_as_strided_scatter_with"))]
    #[inline]
    pub fn as_strided_scatter_with(
        &self,
        src: &Tensor,
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(AsStridedScatterOptions) -> AsStridedScatterOptions,
    ) -> Result<Tensor> {
        let options = options(AsStridedScatterOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::as_strided_scatter,
                (
                    self.raw(),
                    src.raw(),
                    size.ints().raw(),
                    stride.ints().raw(),
                    options.storage_offset.raw(),
                ),
            )
        }
    }

    /// Copies the tensor with `src` in place of the part that `as_strided` would view with the same arguments. Writes to `out`.
    ///
    /// `as_strided_scatter.out(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`as_strided_scatter_out_with`](Self::as_strided_scatter_out_with) overrides `storage_offset=None`.
    #[doc(
        alias(
            "as_strided_scatter",
            "as_strided_scatter.out",
            "must_as_strided_scatter_out"
        )
    )]
    #[inline]
    pub fn as_strided_scatter_out(
        &self,
        src: &Tensor,
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
    ) -> Result<()> {
        self.as_strided_scatter_out_with(src, size, stride, out, identity)
    }

    /// Like [`as_strided_scatter_out`](Self::as_strided_scatter_out), but takes a closure that sets its options.
    #[doc(alias("must_as_strided_scatter_out_with"))]
    #[inline]
    pub fn as_strided_scatter_out_with(
        &self,
        src: &Tensor,
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(AsStridedScatterOutOptions) -> AsStridedScatterOutOptions,
    ) -> Result<()> {
        let options = options(AsStridedScatterOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::as_strided_scatter_out,
                (
                    self.raw(),
                    src.raw(),
                    size.ints().raw(),
                    stride.ints().raw(),
                    options.storage_offset.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Copies the tensor with `src` in place of diagonal `offset` of `dim1` and `dim2`.
    ///
    /// `diagonal_scatter(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1) -> Tensor`, in every release.
    /// [`diagonal_scatter_with`](Self::diagonal_scatter_with) overrides `offset=0`, `dim1=0`, `dim2=1`.
    #[doc(alias("must_diagonal_scatter"))]
    #[inline]
    pub fn diagonal_scatter(&self, src: &Tensor) -> Result<Tensor> {
        self.diagonal_scatter_with(src, identity)
    }

    /// Like [`diagonal_scatter`](Self::diagonal_scatter), but takes a closure that sets its options.
    #[doc(alias("must_diagonal_scatter_with"))]
    #[inline]
    pub fn diagonal_scatter_with(
        &self,
        src: &Tensor,
        options: impl FnOnce(DiagonalScatterOptions) -> DiagonalScatterOptions,
    ) -> Result<Tensor> {
        let options = options(DiagonalScatterOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::diagonal_scatter,
                (self.raw(), src.raw(), options.offset, options.dim1, options.dim2),
            )
        }
    }

    /// Copies the tensor with `src` in place of diagonal `offset` of `dim1` and `dim2`. Writes to `out`.
    ///
    /// `diagonal_scatter.out(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`diagonal_scatter_out_with`](Self::diagonal_scatter_out_with) overrides `offset=0`, `dim1=0`, `dim2=1`.
    #[doc(
        alias("diagonal_scatter", "diagonal_scatter.out", "must_diagonal_scatter_out")
    )]
    #[inline]
    pub fn diagonal_scatter_out(&self, src: &Tensor, out: &mut Tensor) -> Result<()> {
        self.diagonal_scatter_out_with(src, out, identity)
    }

    /// Like [`diagonal_scatter_out`](Self::diagonal_scatter_out), but takes a closure that sets its options.
    #[doc(alias("must_diagonal_scatter_out_with"))]
    #[inline]
    pub fn diagonal_scatter_out_with(
        &self,
        src: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(DiagonalScatterOutOptions) -> DiagonalScatterOutOptions,
    ) -> Result<()> {
        let options = options(DiagonalScatterOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::diagonal_scatter_out,
                (
                    self.raw(),
                    src.raw(),
                    options.offset,
                    options.dim1,
                    options.dim2,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Adds slice `i` of `source`, scaled by `alpha`, at position `index[i]` along `dim`. Repeated positions accumulate.
    ///
    /// `index_add(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor`, in every release.
    /// [`index_add_with`](Self::index_add_with) overrides `alpha=1`.
    ///
    /// ```
    /// let x = Tensor::new([0f32, 0., 0.])?;
    /// let index = Tensor::new([2i64, 0, 2])?;
    /// let source = Tensor::new([1f32, 2., 4.])?;
    /// let y = x.index_add(0, &index, &source)?;
    /// assert_eq!(y.to_vec::<f32>()?, [2., 0., 5.]);
    /// ```
    #[doc(alias("must_index_add"))]
    #[inline]
    pub fn index_add(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
    ) -> Result<Tensor> {
        self.index_add_with(dim, index, source, identity)
    }

    /// Like [`index_add`](Self::index_add), but takes a closure that sets its options.
    #[doc(alias("must_index_add_with"))]
    #[inline]
    pub fn index_add_with(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        options: impl FnOnce(IndexAddOptions) -> IndexAddOptions,
    ) -> Result<Tensor> {
        let options = options(IndexAddOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::index_add,
                (self.raw(), dim, index.raw(), source.raw(), options.alpha.raw()),
            )
        }
    }

    /// Adds slice `i` of `source`, scaled by `alpha`, at position `index[i]` along `dim`. Repeated positions accumulate. In place.
    ///
    /// `index_add_(Tensor(a!) self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`index_add_with_`](Self::index_add_with_) overrides `alpha=1`.
    #[doc(alias("must_index_add_"))]
    #[inline]
    pub fn index_add_(
        &mut self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
    ) -> Result<&mut Self> {
        self.index_add_with_(dim, index, source, identity)
    }

    /// Like [`index_add_`](Self::index_add_), but takes a closure that sets its options.
    #[doc(alias("must_index_add_with_"))]
    #[inline]
    pub fn index_add_with_(
        &mut self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        options: impl FnOnce(IndexAddInPlaceOptions) -> IndexAddInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(IndexAddInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::index_add_,
                (self.raw_mut(), dim, index.raw(), source.raw(), options.alpha.raw()),
            )
        }?;
        Ok(self)
    }

    /// Adds slice `i` of `source`, scaled by `alpha`, at position `index[i]` along `dim`. Repeated positions accumulate. Writes to `out`.
    ///
    /// `index_add.out(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`index_add_out_with`](Self::index_add_out_with) overrides `alpha=1`.
    #[doc(alias("index_add", "index_add.out", "must_index_add_out"))]
    #[inline]
    pub fn index_add_out(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.index_add_out_with(dim, index, source, out, identity)
    }

    /// Like [`index_add_out`](Self::index_add_out), but takes a closure that sets its options.
    #[doc(alias("must_index_add_out_with"))]
    #[inline]
    pub fn index_add_out_with(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(IndexAddOutOptions) -> IndexAddOutOptions,
    ) -> Result<()> {
        let options = options(IndexAddOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::index_add_out,
                (
                    self.raw(),
                    dim,
                    index.raw(),
                    source.raw(),
                    options.alpha.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Writes slice `i` of `source` to position `index[i]` along `dim`. Which slice a repeated position gets is unspecified.
    ///
    /// `index_copy(Tensor self, int dim, Tensor index, Tensor source) -> Tensor`, in every release.
    #[doc(alias("must_index_copy"))]
    #[inline]
    pub fn index_copy(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::index_copy, (self.raw(), dim, index.raw(), source.raw())) }
    }

    /// Writes slice `i` of `source` to position `index[i]` along `dim`. Which slice a repeated position gets is unspecified. In place.
    ///
    /// `index_copy_(Tensor(a!) self, int dim, Tensor index, Tensor source) -> Tensor(a!)`, in every release.
    #[doc(alias("must_index_copy_"))]
    #[inline]
    pub fn index_copy_(
        &mut self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::index_copy_, (self.raw_mut(), dim, index.raw(), source.raw()))
        }?;
        Ok(self)
    }

    /// Writes slice `i` of `source` to position `index[i]` along `dim`. Which slice a repeated position gets is unspecified. Writes to `out`.
    ///
    /// `index_copy.out(Tensor self, int dim, Tensor index, Tensor source, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("index_copy", "index_copy.out", "must_index_copy_out"))]
    #[inline]
    pub fn index_copy_out(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::index_copy_out,
                (self.raw(), dim, index.raw(), source.raw(), out.raw_mut()),
            )
        }
    }

    /// Sets the slices at the positions `index` along `dim` to `value`.
    ///
    /// `index_fill.int_Scalar(Tensor self, int dim, Tensor index, Scalar value) -> Tensor`, in every release.
    ///
    /// Other overloads: [`index_fill_tensor`](Self::index_fill_tensor).
    #[doc(alias("index_fill.int_Scalar", "must_index_fill"))]
    #[inline]
    pub fn index_fill( // other overloads: index_fill_tensor
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::index_fill_int_Scalar,
                (self.raw(), dim, index.raw(), value.into().raw()),
            )
        }
    }

    /// Sets the slices at the positions `index` along `dim` to the zero-dimensional `value`.
    ///
    /// `index_fill.int_Tensor(Tensor self, int dim, Tensor index, Tensor value) -> Tensor`, in every release.
    ///
    /// Other overloads: [`index_fill`](Self::index_fill).
    #[doc(alias("index_fill", "index_fill.int_Tensor", "must_index_fill_tensor"))]
    #[inline]
    pub fn index_fill_tensor( // other overloads: index_fill
        &self,
        dim: i64,
        index: &Tensor,
        value: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::index_fill_int_Tensor,
                (self.raw(), dim, index.raw(), value.raw()),
            )
        }
    }

    /// Sets the slices at the positions `index` along `dim` to `value`. In place.
    ///
    /// `index_fill_.int_Scalar(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`index_fill_tensor_`](Self::index_fill_tensor_).
    #[doc(alias("index_fill_.int_Scalar", "must_index_fill_"))]
    #[inline]
    pub fn index_fill_( // other overloads: index_fill_tensor_
        &mut self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::index_fill__int_Scalar,
                (self.raw_mut(), dim, index.raw(), value.into().raw()),
            )
        }?;
        Ok(self)
    }

    /// Sets the slices at the positions `index` along `dim` to the zero-dimensional `value`. In place.
    ///
    /// `index_fill_.int_Tensor(Tensor(a!) self, int dim, Tensor index, Tensor value) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`index_fill_`](Self::index_fill_).
    #[doc(alias("index_fill_", "index_fill_.int_Tensor", "must_index_fill_tensor_"))]
    #[inline]
    pub fn index_fill_tensor_( // other overloads: index_fill_
        &mut self,
        dim: i64,
        index: &Tensor,
        value: &Tensor,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::index_fill__int_Tensor,
                (self.raw_mut(), dim, index.raw(), value.raw()),
            )
        }?;
        Ok(self)
    }

    /// Sets the slices at the positions `index` along `dim` to `value`. Writes to `out`.
    ///
    /// `index_fill.int_Scalar_out(Tensor self, int dim, Tensor index, Scalar value, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("index_fill", "index_fill.int_Scalar_out", "must_index_fill_out"))]
    #[inline]
    pub fn index_fill_out( // other overloads: index_fill_tensor_out
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::index_fill_int_Scalar_out,
                (self.raw(), dim, index.raw(), value.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Sets the slices at the positions `index` along `dim` to the zero-dimensional `value`. Writes to `out`.
    ///
    /// `index_fill.int_Tensor_out(Tensor self, int dim, Tensor index, Tensor value, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("index_fill", "index_fill.int_Tensor_out", "must_index_fill_tensor_out")
    )]
    #[inline]
    pub fn index_fill_tensor_out( // other overloads: index_fill_out
        &self,
        dim: i64,
        index: &Tensor,
        value: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::index_fill_int_Tensor_out,
                (self.raw(), dim, index.raw(), value.raw(), out.raw_mut()),
            )
        }
    }

    /// Writes `values`, broadcast, at the positions that `indices` pick as in `index`. With `accumulate` it adds them; without, which value a repeated position gets is unspecified.
    ///
    /// `index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor`, in every release.
    /// [`index_put_with`](Self::index_put_with) overrides `accumulate=False`.
    #[doc(alias("must_index_put"))]
    #[inline]
    pub fn index_put(
        &self,
        indices: impl OptionalTensorList,
        values: &Tensor,
    ) -> Result<Tensor> {
        self.index_put_with(indices, values, identity)
    }

    /// Like [`index_put`](Self::index_put), but takes a closure that sets its options.
    #[doc(alias("must_index_put_with"))]
    #[inline]
    pub fn index_put_with(
        &self,
        indices: impl OptionalTensorList,
        values: &Tensor,
        options: impl FnOnce(IndexPutOptions) -> IndexPutOptions,
    ) -> Result<Tensor> {
        let options = options(IndexPutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::index_put,
                (
                    self.raw(),
                    indices.optional_tensors().raw(),
                    values.raw(),
                    options.accumulate,
                ),
            )
        }
    }

    /// Writes `values`, broadcast, at the positions that `indices` pick as in `index`. With `accumulate` it adds them; without, which value a repeated position gets is unspecified. In place.
    ///
    /// `index_put_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor(a!)`, in every release.
    /// [`index_put_with_`](Self::index_put_with_) overrides `accumulate=False`.
    #[doc(alias("must_index_put_"))]
    #[inline]
    pub fn index_put_(
        &mut self,
        indices: impl OptionalTensorList,
        values: &Tensor,
    ) -> Result<&mut Self> {
        self.index_put_with_(indices, values, identity)
    }

    /// Like [`index_put_`](Self::index_put_), but takes a closure that sets its options.
    #[doc(alias("must_index_put_with_"))]
    #[inline]
    pub fn index_put_with_(
        &mut self,
        indices: impl OptionalTensorList,
        values: &Tensor,
        options: impl FnOnce(IndexPutInPlaceOptions) -> IndexPutInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(IndexPutInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::index_put_,
                (
                    self.raw_mut(),
                    indices.optional_tensors().raw(),
                    values.raw(),
                    options.accumulate,
                ),
            )
        }?;
        Ok(self)
    }

    /// Writes `values`, broadcast, at the positions that `indices` pick as in `index`. With `accumulate` it adds them; without, which value a repeated position gets is unspecified. Writes to `out`.
    ///
    /// `index_put.out(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`index_put_out_with`](Self::index_put_out_with) overrides `accumulate=False`.
    #[doc(alias("index_put", "index_put.out", "must_index_put_out"))]
    #[inline]
    pub fn index_put_out(
        &self,
        indices: impl OptionalTensorList,
        values: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.index_put_out_with(indices, values, out, identity)
    }

    /// Like [`index_put_out`](Self::index_put_out), but takes a closure that sets its options.
    #[doc(alias("must_index_put_out_with"))]
    #[inline]
    pub fn index_put_out_with(
        &self,
        indices: impl OptionalTensorList,
        values: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(IndexPutOutOptions) -> IndexPutOutOptions,
    ) -> Result<()> {
        let options = options(IndexPutOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::index_put_out,
                (
                    self.raw(),
                    indices.optional_tensors().raw(),
                    values.raw(),
                    options.accumulate,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Combines slice `i` of `source` into position `index[i]` along `dim` by `reduce`: `Prod`, `Mean`, `Amax` or `Amin`. The values already there take part unless `include_self` is false.
    ///
    /// `index_reduce(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor`, in every release.
    /// [`index_reduce_with`](Self::index_reduce_with) overrides `include_self=True`.
    #[doc(alias("must_index_reduce"))]
    #[inline]
    pub fn index_reduce(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
    ) -> Result<Tensor> {
        self.index_reduce_with(dim, index, source, reduce, identity)
    }

    /// Like [`index_reduce`](Self::index_reduce), but takes a closure that sets its options.
    #[doc(alias("must_index_reduce_with"))]
    #[inline]
    pub fn index_reduce_with(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
        options: impl FnOnce(IndexReduceOptions) -> IndexReduceOptions,
    ) -> Result<Tensor> {
        let options = options(IndexReduceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::index_reduce,
                (
                    self.raw(),
                    dim,
                    index.raw(),
                    source.raw(),
                    reduce.raw(),
                    options.include_self,
                ),
            )
        }
    }

    /// Combines slice `i` of `source` into position `index[i]` along `dim` by `reduce`: `Prod`, `Mean`, `Amax` or `Amin`. The values already there take part unless `include_self` is false. In place.
    ///
    /// `index_reduce_(Tensor(a!) self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor(a!)`, in every release.
    /// [`index_reduce_with_`](Self::index_reduce_with_) overrides `include_self=True`.
    #[doc(alias("must_index_reduce_"))]
    #[inline]
    pub fn index_reduce_(
        &mut self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
    ) -> Result<&mut Self> {
        self.index_reduce_with_(dim, index, source, reduce, identity)
    }

    /// Like [`index_reduce_`](Self::index_reduce_), but takes a closure that sets its options.
    #[doc(alias("must_index_reduce_with_"))]
    #[inline]
    pub fn index_reduce_with_(
        &mut self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
        options: impl FnOnce(IndexReduceInPlaceOptions) -> IndexReduceInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(IndexReduceInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::index_reduce_,
                (
                    self.raw_mut(),
                    dim,
                    index.raw(),
                    source.raw(),
                    reduce.raw(),
                    options.include_self,
                ),
            )
        }?;
        Ok(self)
    }

    /// Combines slice `i` of `source` into position `index[i]` along `dim` by `reduce`: `Prod`, `Mean`, `Amax` or `Amin`. The values already there take part unless `include_self` is false. Writes to `out`.
    ///
    /// `index_reduce.out(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`index_reduce_out_with`](Self::index_reduce_out_with) overrides `include_self=True`.
    #[doc(alias("index_reduce", "index_reduce.out", "must_index_reduce_out"))]
    #[inline]
    pub fn index_reduce_out(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
        out: &mut Tensor,
    ) -> Result<()> {
        self.index_reduce_out_with(dim, index, source, reduce, out, identity)
    }

    /// Like [`index_reduce_out`](Self::index_reduce_out), but takes a closure that sets its options.
    #[doc(alias("must_index_reduce_out_with"))]
    #[inline]
    pub fn index_reduce_out_with(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
        out: &mut Tensor,
        options: impl FnOnce(IndexReduceOutOptions) -> IndexReduceOutOptions,
    ) -> Result<()> {
        let options = options(IndexReduceOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::index_reduce_out,
                (
                    self.raw(),
                    dim,
                    index.raw(),
                    source.raw(),
                    reduce.raw(),
                    options.include_self,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Sets the elements where the bool `mask`, broadcast, is true to `value`.
    ///
    /// `masked_fill.Scalar(Tensor self, Tensor mask, Scalar value) -> Tensor`, in every release.
    ///
    /// Other overloads: [`masked_fill_tensor`](Self::masked_fill_tensor).
    ///
    /// ```
    /// let x = Tensor::new([1f32, 2., 3.])?;
    /// let mask = Tensor::new([true, false, true])?;
    /// let y = x.masked_fill(&mask, 0)?;
    /// assert_eq!(y.to_vec::<f32>()?, [0., 2., 0.]);
    /// ```
    #[doc(alias("masked_fill.Scalar", "must_masked_fill"))]
    #[inline]
    pub fn masked_fill( // other overloads: masked_fill_tensor
        &self,
        mask: &Tensor,
        value: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::masked_fill_Scalar, (self.raw(), mask.raw(), value.into().raw()))
        }
    }

    /// Sets the elements where the bool `mask`, broadcast, is true to the zero-dimensional `value`.
    ///
    /// `masked_fill.Tensor(Tensor self, Tensor mask, Tensor value) -> Tensor`, in every release.
    ///
    /// Other overloads: [`masked_fill`](Self::masked_fill).
    #[doc(alias("masked_fill", "masked_fill.Tensor", "must_masked_fill_tensor"))]
    #[inline]
    pub fn masked_fill_tensor(&self, mask: &Tensor, value: &Tensor) -> Result<Tensor> { // other overloads: masked_fill
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::masked_fill_Tensor, (self.raw(), mask.raw(), value.raw())) }
    }

    /// Sets the elements where the bool `mask`, broadcast, is true to `value`. In place.
    ///
    /// `masked_fill_.Scalar(Tensor(a!) self, Tensor mask, Scalar value) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`masked_fill_tensor_`](Self::masked_fill_tensor_).
    #[doc(alias("masked_fill_.Scalar", "must_masked_fill_"))]
    #[inline]
    pub fn masked_fill_( // other overloads: masked_fill_tensor_
        &mut self,
        mask: &Tensor,
        value: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::masked_fill__Scalar,
                (self.raw_mut(), mask.raw(), value.into().raw()),
            )
        }?;
        Ok(self)
    }

    /// Sets the elements where the bool `mask`, broadcast, is true to the zero-dimensional `value`. In place.
    ///
    /// `masked_fill_.Tensor(Tensor(a!) self, Tensor mask, Tensor value) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`masked_fill_`](Self::masked_fill_).
    #[doc(alias("masked_fill_", "masked_fill_.Tensor", "must_masked_fill_tensor_"))]
    #[inline]
    pub fn masked_fill_tensor_( // other overloads: masked_fill_
        &mut self,
        mask: &Tensor,
        value: &Tensor,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::masked_fill__Tensor, (self.raw_mut(), mask.raw(), value.raw()))
        }?;
        Ok(self)
    }

    /// Sets the elements where the bool `mask`, broadcast, is true to `value`. Writes to `out`.
    ///
    /// `masked_fill.Scalar_out(Tensor self, Tensor mask, Scalar value, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("masked_fill", "masked_fill.Scalar_out", "must_masked_fill_out"))]
    #[inline]
    pub fn masked_fill_out( // other overloads: masked_fill_tensor_out
        &self,
        mask: &Tensor,
        value: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::masked_fill_Scalar_out,
                (self.raw(), mask.raw(), value.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Sets the elements where the bool `mask`, broadcast, is true to the zero-dimensional `value`. Writes to `out`.
    ///
    /// `masked_fill.Tensor_out(Tensor self, Tensor mask, Tensor value, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("masked_fill", "masked_fill.Tensor_out", "must_masked_fill_tensor_out"))]
    #[inline]
    pub fn masked_fill_tensor_out( // other overloads: masked_fill_out
        &self,
        mask: &Tensor,
        value: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::masked_fill_Tensor_out,
                (self.raw(), mask.raw(), value.raw(), out.raw_mut()),
            )
        }
    }

    /// Fills the positions where the bool `mask` is true with successive elements of `source`, in row-major order. `source` needs at least that many elements.
    ///
    /// `masked_scatter(Tensor self, Tensor mask, Tensor source) -> Tensor`, in every release.
    #[doc(alias("must_masked_scatter"))]
    #[inline]
    pub fn masked_scatter(&self, mask: &Tensor, source: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::masked_scatter, (self.raw(), mask.raw(), source.raw())) }
    }

    /// Fills the positions where the bool `mask` is true with successive elements of `source`, in row-major order. `source` needs at least that many elements. In place.
    ///
    /// `masked_scatter_(Tensor(a!) self, Tensor mask, Tensor source) -> Tensor(a!)`, in every release.
    #[doc(alias("must_masked_scatter_"))]
    #[inline]
    pub fn masked_scatter_(
        &mut self,
        mask: &Tensor,
        source: &Tensor,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::masked_scatter_, (self.raw_mut(), mask.raw(), source.raw()))
        }?;
        Ok(self)
    }

    /// Fills the positions where the bool `mask` is true with successive elements of `source`, in row-major order. `source` needs at least that many elements. Writes to `out`.
    ///
    /// `masked_scatter.out(Tensor self, Tensor mask, Tensor source, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("masked_scatter", "masked_scatter.out", "must_masked_scatter_out"))]
    #[inline]
    pub fn masked_scatter_out(
        &self,
        mask: &Tensor,
        source: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::masked_scatter_out,
                (self.raw(), mask.raw(), source.raw(), out.raw_mut()),
            )
        }
    }

    /// Writes `source` at the row-major positions `index` of the flattened tensor, keeping its shape. With `accumulate` it adds instead.
    ///
    /// `put(Tensor self, Tensor index, Tensor source, bool accumulate=False) -> Tensor`, in every release.
    /// [`put_with`](Self::put_with) overrides `accumulate=False`.
    #[doc(alias("must_put"))]
    #[inline]
    pub fn put(&self, index: &Tensor, source: &Tensor) -> Result<Tensor> {
        self.put_with(index, source, identity)
    }

    /// Like [`put`](Self::put), but takes a closure that sets its options.
    #[doc(alias("must_put_with"))]
    #[inline]
    pub fn put_with(
        &self,
        index: &Tensor,
        source: &Tensor,
        options: impl FnOnce(PutOptions) -> PutOptions,
    ) -> Result<Tensor> {
        let options = options(PutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::put, (self.raw(), index.raw(), source.raw(), options.accumulate))
        }
    }

    /// Writes `source` at the row-major positions `index` of the flattened tensor, keeping its shape. With `accumulate` it adds instead. In place.
    ///
    /// `put_(Tensor(a!) self, Tensor index, Tensor source, bool accumulate=False) -> Tensor(a!)`, in every release.
    /// [`put_with_`](Self::put_with_) overrides `accumulate=False`.
    #[doc(alias("must_put_"))]
    #[inline]
    pub fn put_(&mut self, index: &Tensor, source: &Tensor) -> Result<&mut Self> {
        self.put_with_(index, source, identity)
    }

    /// Like [`put_`](Self::put_), but takes a closure that sets its options.
    #[doc(alias("must_put_with_"))]
    #[inline]
    pub fn put_with_(
        &mut self,
        index: &Tensor,
        source: &Tensor,
        options: impl FnOnce(PutInPlaceOptions) -> PutInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(PutInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::put_,
                (self.raw_mut(), index.raw(), source.raw(), options.accumulate),
            )
        }?;
        Ok(self)
    }

    /// Writes `source` at the row-major positions `index` of the flattened tensor, keeping its shape. With `accumulate` it adds instead. Writes to `out`.
    ///
    /// `put.out(Tensor self, Tensor index, Tensor source, bool accumulate=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`put_out_with`](Self::put_out_with) overrides `accumulate=False`.
    #[doc(alias("put", "put.out", "must_put_out"))]
    #[inline]
    pub fn put_out(
        &self,
        index: &Tensor,
        source: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.put_out_with(index, source, out, identity)
    }

    /// Like [`put_out`](Self::put_out), but takes a closure that sets its options.
    #[doc(alias("must_put_out_with"))]
    #[inline]
    pub fn put_out_with(
        &self,
        index: &Tensor,
        source: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(PutOutOptions) -> PutOutOptions,
    ) -> Result<()> {
        let options = options(PutOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::put_out,
                (
                    self.raw(),
                    index.raw(),
                    source.raw(),
                    options.accumulate,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Combines `src` into the positions along `dim` that `index` gives, by `reduce`: `Add` or `Multiply`. Prefer the `scatter_reduce` operator, which has more modes.
    ///
    /// `scatter.reduce(Tensor self, int dim, Tensor index, Tensor src, *, str reduce) -> Tensor`, in every release.
    ///
    /// Other overloads: [`scatter`](Self::scatter), [`scatter_value`](Self::scatter_value), [`scatter_value_reduce`](Self::scatter_value_reduce).
    #[doc(alias("scatter", "scatter.reduce", "must_scatter_src_reduce"))]
    #[inline]
    pub fn scatter_src_reduce( // other overloads: scatter, scatter_value, scatter_value_reduce
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterOperation,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::scatter_reduce,
                (self.raw(), dim, index.raw(), src.raw(), reduce.raw()),
            )
        }
    }

    /// Writes the elements of `src` at the positions along `dim` that `index` gives: for a matrix and `dim` 1, `self[i][index[i][j]] = src[i][j]`. Which value a repeated position gets is unspecified.
    ///
    /// `scatter.src(Tensor self, int dim, Tensor index, Tensor src) -> Tensor`, in every release.
    ///
    /// Other overloads: [`scatter_src_reduce`](Self::scatter_src_reduce), [`scatter_value`](Self::scatter_value), [`scatter_value_reduce`](Self::scatter_value_reduce).
    ///
    /// ```
    /// let x = Tensor::new([0i64, 0, 0])?;
    /// let index = Tensor::new([2i64, 0])?;
    /// let src = Tensor::new([7i64, 8])?;
    /// let y = x.scatter(0, &index, &src)?;
    /// assert_eq!(y.to_vec::<i64>()?, [8, 0, 7]);
    /// ```
    #[doc(alias("scatter.src", "must_scatter"))]
    #[inline]
    pub fn scatter(&self, dim: i64, index: &Tensor, src: &Tensor) -> Result<Tensor> { // other overloads: scatter_src_reduce, scatter_value, scatter_value_reduce
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::scatter_src, (self.raw(), dim, index.raw(), src.raw())) }
    }

    /// Writes `value` at the positions along `dim` that `index` gives: for a matrix and `dim` 1, `self[i][index[i][j]] = value`.
    ///
    /// `scatter.value(Tensor self, int dim, Tensor index, Scalar value) -> Tensor`, in every release.
    ///
    /// Other overloads: [`scatter_src_reduce`](Self::scatter_src_reduce), [`scatter`](Self::scatter), [`scatter_value_reduce`](Self::scatter_value_reduce).
    #[doc(alias("scatter", "scatter.value", "must_scatter_value"))]
    #[inline]
    pub fn scatter_value( // other overloads: scatter_src_reduce, scatter, scatter_value_reduce
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::scatter_value, (self.raw(), dim, index.raw(), value.into().raw()))
        }
    }

    /// Combines `value` into the positions along `dim` that `index` gives, by `reduce`: `Add` or `Multiply`.
    ///
    /// `scatter.value_reduce(Tensor self, int dim, Tensor index, Scalar value, *, str reduce) -> Tensor`, in every release.
    ///
    /// Other overloads: [`scatter_src_reduce`](Self::scatter_src_reduce), [`scatter`](Self::scatter), [`scatter_value`](Self::scatter_value).
    #[doc(alias("scatter", "scatter.value_reduce", "must_scatter_value_reduce"))]
    #[inline]
    pub fn scatter_value_reduce( // other overloads: scatter_src_reduce, scatter, scatter_value
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
        reduce: ScatterOperation,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::scatter_value_reduce,
                (self.raw(), dim, index.raw(), value.into().raw(), reduce.raw()),
            )
        }
    }

    /// Combines `src` into the positions along `dim` that `index` gives, by `reduce`: `Add` or `Multiply`. Prefer the `scatter_reduce` operator, which has more modes. In place.
    ///
    /// `scatter_.reduce(Tensor(a!) self, int dim, Tensor index, Tensor src, *, str reduce) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`scatter_`](Self::scatter_), [`scatter_value_`](Self::scatter_value_), [`scatter_value_reduce_`](Self::scatter_value_reduce_).
    #[doc(alias("scatter_", "scatter_.reduce", "must_scatter_src_reduce_"))]
    #[inline]
    pub fn scatter_src_reduce_( // other overloads: scatter_, scatter_value_, scatter_value_reduce_
        &mut self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterOperation,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::scatter__reduce,
                (self.raw_mut(), dim, index.raw(), src.raw(), reduce.raw()),
            )
        }?;
        Ok(self)
    }

    /// Writes the elements of `src` at the positions along `dim` that `index` gives: for a matrix and `dim` 1, `self[i][index[i][j]] = src[i][j]`. Which value a repeated position gets is unspecified. In place.
    ///
    /// `scatter_.src(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`scatter_src_reduce_`](Self::scatter_src_reduce_), [`scatter_value_`](Self::scatter_value_), [`scatter_value_reduce_`](Self::scatter_value_reduce_).
    #[doc(alias("scatter_.src", "must_scatter_"))]
    #[inline]
    pub fn scatter_( // other overloads: scatter_src_reduce_, scatter_value_, scatter_value_reduce_
        &mut self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::scatter__src, (self.raw_mut(), dim, index.raw(), src.raw()))
        }?;
        Ok(self)
    }

    /// Writes `value` at the positions along `dim` that `index` gives: for a matrix and `dim` 1, `self[i][index[i][j]] = value`. In place.
    ///
    /// `scatter_.value(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`scatter_src_reduce_`](Self::scatter_src_reduce_), [`scatter_`](Self::scatter_), [`scatter_value_reduce_`](Self::scatter_value_reduce_).
    #[doc(alias("scatter_", "scatter_.value", "must_scatter_value_"))]
    #[inline]
    pub fn scatter_value_( // other overloads: scatter_src_reduce_, scatter_, scatter_value_reduce_
        &mut self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::scatter__value,
                (self.raw_mut(), dim, index.raw(), value.into().raw()),
            )
        }?;
        Ok(self)
    }

    /// Combines `value` into the positions along `dim` that `index` gives, by `reduce`: `Add` or `Multiply`. In place.
    ///
    /// `scatter_.value_reduce(Tensor(a!) self, int dim, Tensor index, Scalar value, *, str reduce) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`scatter_src_reduce_`](Self::scatter_src_reduce_), [`scatter_`](Self::scatter_), [`scatter_value_`](Self::scatter_value_).
    #[doc(alias("scatter_", "scatter_.value_reduce", "must_scatter_value_reduce_"))]
    #[inline]
    pub fn scatter_value_reduce_( // other overloads: scatter_src_reduce_, scatter_, scatter_value_
        &mut self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
        reduce: ScatterOperation,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::scatter__value_reduce,
                (self.raw_mut(), dim, index.raw(), value.into().raw(), reduce.raw()),
            )
        }?;
        Ok(self)
    }

    /// Combines `src` into the positions along `dim` that `index` gives, by `reduce`: `Add` or `Multiply`. Prefer the `scatter_reduce` operator, which has more modes. Writes to `out`.
    ///
    /// `scatter.reduce_out(Tensor self, int dim, Tensor index, Tensor src, *, str reduce, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("scatter", "scatter.reduce_out", "must_scatter_src_reduce_out"))]
    #[inline]
    pub fn scatter_src_reduce_out( // other overloads: scatter_out, scatter_value_out, scatter_value_reduce_out
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterOperation,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::scatter_reduce_out,
                (self.raw(), dim, index.raw(), src.raw(), reduce.raw(), out.raw_mut()),
            )
        }
    }

    /// Writes the elements of `src` at the positions along `dim` that `index` gives: for a matrix and `dim` 1, `self[i][index[i][j]] = src[i][j]`. Which value a repeated position gets is unspecified. Writes to `out`.
    ///
    /// `scatter.src_out(Tensor self, int dim, Tensor index, Tensor src, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("scatter", "scatter.src_out", "must_scatter_out"))]
    #[inline]
    pub fn scatter_out( // other overloads: scatter_src_reduce_out, scatter_value_out, scatter_value_reduce_out
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::scatter_src_out,
                (self.raw(), dim, index.raw(), src.raw(), out.raw_mut()),
            )
        }
    }

    /// Writes `value` at the positions along `dim` that `index` gives: for a matrix and `dim` 1, `self[i][index[i][j]] = value`. Writes to `out`.
    ///
    /// `scatter.value_out(Tensor self, int dim, Tensor index, Scalar value, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("scatter", "scatter.value_out", "must_scatter_value_out"))]
    #[inline]
    pub fn scatter_value_out( // other overloads: scatter_src_reduce_out, scatter_out, scatter_value_reduce_out
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::scatter_value_out,
                (self.raw(), dim, index.raw(), value.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Combines `value` into the positions along `dim` that `index` gives, by `reduce`: `Add` or `Multiply`. Writes to `out`.
    ///
    /// `scatter.value_reduce_out(Tensor self, int dim, Tensor index, Scalar value, *, str reduce, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("scatter", "scatter.value_reduce_out", "must_scatter_value_reduce_out"))]
    #[inline]
    pub fn scatter_value_reduce_out( // other overloads: scatter_src_reduce_out, scatter_out, scatter_value_out
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
        reduce: ScatterOperation,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::scatter_value_reduce_out,
                (
                    self.raw(),
                    dim,
                    index.raw(),
                    value.into().raw(),
                    reduce.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Adds the elements of `src` at the positions along `dim` that `index` gives, as in `scatter`. Repeated positions accumulate.
    ///
    /// `scatter_add(Tensor self, int dim, Tensor index, Tensor src) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([0i64, 0, 0])?;
    /// let index = Tensor::new([2i64, 0, 2])?;
    /// let src = Tensor::new([1i64, 2, 4])?;
    /// let y = x.scatter_add(0, &index, &src)?;
    /// assert_eq!(y.to_vec::<i64>()?, [2, 0, 5]);
    /// ```
    #[doc(alias("must_scatter_add"))]
    #[inline]
    pub fn scatter_add(&self, dim: i64, index: &Tensor, src: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::scatter_add, (self.raw(), dim, index.raw(), src.raw())) }
    }

    /// Adds the elements of `src` at the positions along `dim` that `index` gives, as in `scatter`. Repeated positions accumulate. In place.
    ///
    /// `scatter_add_(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!)`, in every release.
    #[doc(alias("must_scatter_add_"))]
    #[inline]
    pub fn scatter_add_(
        &mut self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::scatter_add_, (self.raw_mut(), dim, index.raw(), src.raw()))
        }?;
        Ok(self)
    }

    /// Adds the elements of `src` at the positions along `dim` that `index` gives, as in `scatter`. Repeated positions accumulate. Writes to `out`.
    ///
    /// `scatter_add.out(Tensor self, int dim, Tensor index, Tensor src, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("scatter_add", "scatter_add.out", "must_scatter_add_out"))]
    #[inline]
    pub fn scatter_add_out(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::scatter_add_out,
                (self.raw(), dim, index.raw(), src.raw(), out.raw_mut()),
            )
        }
    }

    /// Combines `src` into the positions along `dim` that `index` gives, by `reduce`: `Sum`, `Prod`, `Mean`, `Amax` or `Amin`. The values already there take part unless `include_self` is false.
    ///
    /// `scatter_reduce.two(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True) -> Tensor`, in every release.
    /// [`scatter_reduce_with`](Self::scatter_reduce_with) overrides `include_self=True`.
    #[doc(alias("scatter_reduce.two", "must_scatter_reduce"))]
    #[inline]
    pub fn scatter_reduce(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
    ) -> Result<Tensor> {
        self.scatter_reduce_with(dim, index, src, reduce, identity)
    }

    /// Like [`scatter_reduce`](Self::scatter_reduce), but takes a closure that sets its options.
    #[doc(alias("must_scatter_reduce_with"))]
    #[inline]
    pub fn scatter_reduce_with(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
        options: impl FnOnce(ScatterReduceOptions) -> ScatterReduceOptions,
    ) -> Result<Tensor> {
        let options = options(ScatterReduceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::scatter_reduce_two,
                (
                    self.raw(),
                    dim,
                    index.raw(),
                    src.raw(),
                    reduce.raw(),
                    options.include_self,
                ),
            )
        }
    }

    /// Combines `src` into the positions along `dim` that `index` gives, by `reduce`: `Sum`, `Prod`, `Mean`, `Amax` or `Amin`. The values already there take part unless `include_self` is false. In place.
    ///
    /// `scatter_reduce_.two(Tensor(a!) self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True) -> Tensor(a!)`, in every release.
    /// [`scatter_reduce_with_`](Self::scatter_reduce_with_) overrides `include_self=True`.
    #[doc(alias("scatter_reduce_.two", "must_scatter_reduce_"))]
    #[inline]
    pub fn scatter_reduce_(
        &mut self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
    ) -> Result<&mut Self> {
        self.scatter_reduce_with_(dim, index, src, reduce, identity)
    }

    /// Like [`scatter_reduce_`](Self::scatter_reduce_), but takes a closure that sets its options.
    #[doc(alias("must_scatter_reduce_with_"))]
    #[inline]
    pub fn scatter_reduce_with_(
        &mut self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
        options: impl FnOnce(ScatterReduceInPlaceOptions) -> ScatterReduceInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(ScatterReduceInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::scatter_reduce__two,
                (
                    self.raw_mut(),
                    dim,
                    index.raw(),
                    src.raw(),
                    reduce.raw(),
                    options.include_self,
                ),
            )
        }?;
        Ok(self)
    }

    /// Combines `src` into the positions along `dim` that `index` gives, by `reduce`: `Sum`, `Prod`, `Mean`, `Amax` or `Amin`. The values already there take part unless `include_self` is false. Writes to `out`.
    ///
    /// `scatter_reduce.two_out(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`scatter_reduce_out_with`](Self::scatter_reduce_out_with) overrides `include_self=True`.
    #[doc(alias("scatter_reduce", "scatter_reduce.two_out", "must_scatter_reduce_out"))]
    #[inline]
    pub fn scatter_reduce_out(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
        out: &mut Tensor,
    ) -> Result<()> {
        self.scatter_reduce_out_with(dim, index, src, reduce, out, identity)
    }

    /// Like [`scatter_reduce_out`](Self::scatter_reduce_out), but takes a closure that sets its options.
    #[doc(alias("must_scatter_reduce_out_with"))]
    #[inline]
    pub fn scatter_reduce_out_with(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
        out: &mut Tensor,
        options: impl FnOnce(ScatterReduceOutOptions) -> ScatterReduceOutOptions,
    ) -> Result<()> {
        let options = options(ScatterReduceOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::scatter_reduce_two_out,
                (
                    self.raw(),
                    dim,
                    index.raw(),
                    src.raw(),
                    reduce.raw(),
                    options.include_self,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Copies the tensor with `src` in place of the slice at `index` along `dim`.
    ///
    /// `select_scatter(Tensor self, Tensor src, int dim, SymInt index) -> Tensor`, in every release.
    #[doc(alias("must_select_scatter"))]
    #[inline]
    pub fn select_scatter(&self, src: &Tensor, dim: i64, index: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::select_scatter, (self.raw(), src.raw(), dim, index)) }
    }

    /// Copies the tensor with `src` in place of the slice at `index` along `dim`. Writes to `out`.
    ///
    /// `select_scatter.out(Tensor self, Tensor src, int dim, SymInt index, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("select_scatter", "select_scatter.out", "must_select_scatter_out"))]
    #[inline]
    pub fn select_scatter_out(
        &self,
        src: &Tensor,
        dim: i64,
        index: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::select_scatter_out,
                (self.raw(), src.raw(), dim, index, out.raw_mut()),
            )
        }
    }

    /// Copies the tensor with `src` in place of the part that `slice` would view with the same arguments.
    ///
    /// `slice_scatter(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor`, in every release.
    /// [`slice_scatter_with`](Self::slice_scatter_with) overrides `step=1`.
    #[doc(alias("must_slice_scatter"))]
    #[inline]
    pub fn slice_scatter(
        &self,
        src: &Tensor,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
    ) -> Result<Tensor> {
        self.slice_scatter_with(src, dim, start, end, identity)
    }

    /// Like [`slice_scatter`](Self::slice_scatter), but takes a closure that sets its options.
    #[doc(alias("must_slice_scatter_with"))]
    #[inline]
    pub fn slice_scatter_with(
        &self,
        src: &Tensor,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        options: impl FnOnce(SliceScatterOptions) -> SliceScatterOptions,
    ) -> Result<Tensor> {
        let options = options(SliceScatterOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::slice_scatter,
                (
                    self.raw(),
                    src.raw(),
                    dim,
                    start.into().raw(),
                    end.into().raw(),
                    options.step,
                ),
            )
        }
    }

    /// Copies the tensor with `src` in place of the part that `slice` would view with the same arguments. Writes to `out`.
    ///
    /// `slice_scatter.out(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`slice_scatter_out_with`](Self::slice_scatter_out_with) overrides `step=1`.
    #[doc(alias("slice_scatter", "slice_scatter.out", "must_slice_scatter_out"))]
    #[inline]
    pub fn slice_scatter_out(
        &self,
        src: &Tensor,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.slice_scatter_out_with(src, dim, start, end, out, identity)
    }

    /// Like [`slice_scatter_out`](Self::slice_scatter_out), but takes a closure that sets its options.
    #[doc(alias("must_slice_scatter_out_with"))]
    #[inline]
    pub fn slice_scatter_out_with(
        &self,
        src: &Tensor,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        out: &mut Tensor,
        options: impl FnOnce(SliceScatterOutOptions) -> SliceScatterOutOptions,
    ) -> Result<()> {
        let options = options(SliceScatterOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::slice_scatter_out,
                (
                    self.raw(),
                    src.raw(),
                    dim,
                    start.into().raw(),
                    end.into().raw(),
                    options.step,
                    out.raw_mut(),
                ),
            )
        }
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `as_strided_scatter`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_scatter(
        &self,
        src: &Tensor,
        size: impl IntList,
        stride: impl IntList,
    ) -> Tensor {
        must(self.as_strided_scatter(src, size, stride))
    }

    /// Like `as_strided_scatter_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_scatter_with(
        &self,
        src: &Tensor,
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(AsStridedScatterOptions) -> AsStridedScatterOptions,
    ) -> Tensor {
        must(self.as_strided_scatter_with(src, size, stride, options))
    }

    /// Like `as_strided_scatter_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_scatter_out(
        &self,
        src: &Tensor,
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
    ) {
        must(self.as_strided_scatter_out(src, size, stride, out))
    }

    /// Like `as_strided_scatter_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_scatter_out_with(
        &self,
        src: &Tensor,
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(AsStridedScatterOutOptions) -> AsStridedScatterOutOptions,
    ) {
        must(self.as_strided_scatter_out_with(src, size, stride, out, options))
    }

    /// Like `diagonal_scatter`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_scatter(&self, src: &Tensor) -> Tensor {
        must(self.diagonal_scatter(src))
    }

    /// Like `diagonal_scatter_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_scatter_with(
        &self,
        src: &Tensor,
        options: impl FnOnce(DiagonalScatterOptions) -> DiagonalScatterOptions,
    ) -> Tensor {
        must(self.diagonal_scatter_with(src, options))
    }

    /// Like `diagonal_scatter_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_scatter_out(&self, src: &Tensor, out: &mut Tensor) {
        must(self.diagonal_scatter_out(src, out))
    }

    /// Like `diagonal_scatter_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_scatter_out_with(
        &self,
        src: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(DiagonalScatterOutOptions) -> DiagonalScatterOutOptions,
    ) {
        must(self.diagonal_scatter_out_with(src, out, options))
    }

    /// Like `index_add`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_add(&self, dim: i64, index: &Tensor, source: &Tensor) -> Tensor {
        must(self.index_add(dim, index, source))
    }

    /// Like `index_add_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_add_with(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        options: impl FnOnce(IndexAddOptions) -> IndexAddOptions,
    ) -> Tensor {
        must(self.index_add_with(dim, index, source, options))
    }

    /// Like `index_add_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_add_(
        &mut self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
    ) -> &mut Self {
        must(self.index_add_(dim, index, source))
    }

    /// Like `index_add_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_add_with_(
        &mut self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        options: impl FnOnce(IndexAddInPlaceOptions) -> IndexAddInPlaceOptions,
    ) -> &mut Self {
        must(self.index_add_with_(dim, index, source, options))
    }

    /// Like `index_add_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_add_out(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.index_add_out(dim, index, source, out))
    }

    /// Like `index_add_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_add_out_with(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(IndexAddOutOptions) -> IndexAddOutOptions,
    ) {
        must(self.index_add_out_with(dim, index, source, out, options))
    }

    /// Like `index_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_copy(&self, dim: i64, index: &Tensor, source: &Tensor) -> Tensor {
        must(self.index_copy(dim, index, source))
    }

    /// Like `index_copy_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_copy_(
        &mut self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
    ) -> &mut Self {
        must(self.index_copy_(dim, index, source))
    }

    /// Like `index_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_copy_out(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.index_copy_out(dim, index, source, out))
    }

    /// Like `index_fill`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_fill( // other overloads: index_fill_tensor
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
    ) -> Tensor {
        must(self.index_fill(dim, index, value))
    }

    /// Like `index_fill_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_fill_tensor( // other overloads: index_fill
        &self,
        dim: i64,
        index: &Tensor,
        value: &Tensor,
    ) -> Tensor {
        must(self.index_fill_tensor(dim, index, value))
    }

    /// Like `index_fill_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_fill_( // other overloads: index_fill_tensor_
        &mut self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.index_fill_(dim, index, value))
    }

    /// Like `index_fill_tensor_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_fill_tensor_( // other overloads: index_fill_
        &mut self,
        dim: i64,
        index: &Tensor,
        value: &Tensor,
    ) -> &mut Self {
        must(self.index_fill_tensor_(dim, index, value))
    }

    /// Like `index_fill_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_fill_out( // other overloads: index_fill_tensor_out
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.index_fill_out(dim, index, value, out))
    }

    /// Like `index_fill_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_fill_tensor_out( // other overloads: index_fill_out
        &self,
        dim: i64,
        index: &Tensor,
        value: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.index_fill_tensor_out(dim, index, value, out))
    }

    /// Like `index_put`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_put(
        &self,
        indices: impl OptionalTensorList,
        values: &Tensor,
    ) -> Tensor {
        must(self.index_put(indices, values))
    }

    /// Like `index_put_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_put_with(
        &self,
        indices: impl OptionalTensorList,
        values: &Tensor,
        options: impl FnOnce(IndexPutOptions) -> IndexPutOptions,
    ) -> Tensor {
        must(self.index_put_with(indices, values, options))
    }

    /// Like `index_put_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_put_(
        &mut self,
        indices: impl OptionalTensorList,
        values: &Tensor,
    ) -> &mut Self {
        must(self.index_put_(indices, values))
    }

    /// Like `index_put_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_put_with_(
        &mut self,
        indices: impl OptionalTensorList,
        values: &Tensor,
        options: impl FnOnce(IndexPutInPlaceOptions) -> IndexPutInPlaceOptions,
    ) -> &mut Self {
        must(self.index_put_with_(indices, values, options))
    }

    /// Like `index_put_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_put_out(
        &self,
        indices: impl OptionalTensorList,
        values: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.index_put_out(indices, values, out))
    }

    /// Like `index_put_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_put_out_with(
        &self,
        indices: impl OptionalTensorList,
        values: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(IndexPutOutOptions) -> IndexPutOutOptions,
    ) {
        must(self.index_put_out_with(indices, values, out, options))
    }

    /// Like `index_reduce`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_reduce(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
    ) -> Tensor {
        must(self.index_reduce(dim, index, source, reduce))
    }

    /// Like `index_reduce_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_reduce_with(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
        options: impl FnOnce(IndexReduceOptions) -> IndexReduceOptions,
    ) -> Tensor {
        must(self.index_reduce_with(dim, index, source, reduce, options))
    }

    /// Like `index_reduce_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_reduce_(
        &mut self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
    ) -> &mut Self {
        must(self.index_reduce_(dim, index, source, reduce))
    }

    /// Like `index_reduce_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_reduce_with_(
        &mut self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
        options: impl FnOnce(IndexReduceInPlaceOptions) -> IndexReduceInPlaceOptions,
    ) -> &mut Self {
        must(self.index_reduce_with_(dim, index, source, reduce, options))
    }

    /// Like `index_reduce_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_reduce_out(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
        out: &mut Tensor,
    ) {
        must(self.index_reduce_out(dim, index, source, reduce, out))
    }

    /// Like `index_reduce_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_reduce_out_with(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
        out: &mut Tensor,
        options: impl FnOnce(IndexReduceOutOptions) -> IndexReduceOutOptions,
    ) {
        must(self.index_reduce_out_with(dim, index, source, reduce, out, options))
    }

    /// Like `masked_fill`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_fill(&self, mask: &Tensor, value: impl Into<Scalar>) -> Tensor { // other overloads: masked_fill_tensor
        must(self.masked_fill(mask, value))
    }

    /// Like `masked_fill_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_fill_tensor(&self, mask: &Tensor, value: &Tensor) -> Tensor { // other overloads: masked_fill
        must(self.masked_fill_tensor(mask, value))
    }

    /// Like `masked_fill_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_fill_( // other overloads: masked_fill_tensor_
        &mut self,
        mask: &Tensor,
        value: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.masked_fill_(mask, value))
    }

    /// Like `masked_fill_tensor_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_fill_tensor_( // other overloads: masked_fill_
        &mut self,
        mask: &Tensor,
        value: &Tensor,
    ) -> &mut Self {
        must(self.masked_fill_tensor_(mask, value))
    }

    /// Like `masked_fill_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_fill_out( // other overloads: masked_fill_tensor_out
        &self,
        mask: &Tensor,
        value: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.masked_fill_out(mask, value, out))
    }

    /// Like `masked_fill_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_fill_tensor_out( // other overloads: masked_fill_out
        &self,
        mask: &Tensor,
        value: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.masked_fill_tensor_out(mask, value, out))
    }

    /// Like `masked_scatter`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_scatter(&self, mask: &Tensor, source: &Tensor) -> Tensor {
        must(self.masked_scatter(mask, source))
    }

    /// Like `masked_scatter_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_scatter_(&mut self, mask: &Tensor, source: &Tensor) -> &mut Self {
        must(self.masked_scatter_(mask, source))
    }

    /// Like `masked_scatter_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_masked_scatter_out(
        &self,
        mask: &Tensor,
        source: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.masked_scatter_out(mask, source, out))
    }

    /// Like `put`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_put(&self, index: &Tensor, source: &Tensor) -> Tensor {
        must(self.put(index, source))
    }

    /// Like `put_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_put_with(
        &self,
        index: &Tensor,
        source: &Tensor,
        options: impl FnOnce(PutOptions) -> PutOptions,
    ) -> Tensor {
        must(self.put_with(index, source, options))
    }

    /// Like `put_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_put_(&mut self, index: &Tensor, source: &Tensor) -> &mut Self {
        must(self.put_(index, source))
    }

    /// Like `put_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_put_with_(
        &mut self,
        index: &Tensor,
        source: &Tensor,
        options: impl FnOnce(PutInPlaceOptions) -> PutInPlaceOptions,
    ) -> &mut Self {
        must(self.put_with_(index, source, options))
    }

    /// Like `put_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_put_out(&self, index: &Tensor, source: &Tensor, out: &mut Tensor) {
        must(self.put_out(index, source, out))
    }

    /// Like `put_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_put_out_with(
        &self,
        index: &Tensor,
        source: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(PutOutOptions) -> PutOutOptions,
    ) {
        must(self.put_out_with(index, source, out, options))
    }

    /// Like `scatter_src_reduce`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_src_reduce( // other overloads: scatter, scatter_value, scatter_value_reduce
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterOperation,
    ) -> Tensor {
        must(self.scatter_src_reduce(dim, index, src, reduce))
    }

    /// Like `scatter`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter(&self, dim: i64, index: &Tensor, src: &Tensor) -> Tensor { // other overloads: scatter_src_reduce, scatter_value, scatter_value_reduce
        must(self.scatter(dim, index, src))
    }

    /// Like `scatter_value`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_value( // other overloads: scatter_src_reduce, scatter, scatter_value_reduce
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
    ) -> Tensor {
        must(self.scatter_value(dim, index, value))
    }

    /// Like `scatter_value_reduce`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_value_reduce( // other overloads: scatter_src_reduce, scatter, scatter_value
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
        reduce: ScatterOperation,
    ) -> Tensor {
        must(self.scatter_value_reduce(dim, index, value, reduce))
    }

    /// Like `scatter_src_reduce_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_src_reduce_( // other overloads: scatter_, scatter_value_, scatter_value_reduce_
        &mut self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterOperation,
    ) -> &mut Self {
        must(self.scatter_src_reduce_(dim, index, src, reduce))
    }

    /// Like `scatter_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_( // other overloads: scatter_src_reduce_, scatter_value_, scatter_value_reduce_
        &mut self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
    ) -> &mut Self {
        must(self.scatter_(dim, index, src))
    }

    /// Like `scatter_value_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_value_( // other overloads: scatter_src_reduce_, scatter_, scatter_value_reduce_
        &mut self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.scatter_value_(dim, index, value))
    }

    /// Like `scatter_value_reduce_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_value_reduce_( // other overloads: scatter_src_reduce_, scatter_, scatter_value_
        &mut self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
        reduce: ScatterOperation,
    ) -> &mut Self {
        must(self.scatter_value_reduce_(dim, index, value, reduce))
    }

    /// Like `scatter_src_reduce_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_src_reduce_out( // other overloads: scatter_out, scatter_value_out, scatter_value_reduce_out
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterOperation,
        out: &mut Tensor,
    ) {
        must(self.scatter_src_reduce_out(dim, index, src, reduce, out))
    }

    /// Like `scatter_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_out( // other overloads: scatter_src_reduce_out, scatter_value_out, scatter_value_reduce_out
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.scatter_out(dim, index, src, out))
    }

    /// Like `scatter_value_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_value_out( // other overloads: scatter_src_reduce_out, scatter_out, scatter_value_reduce_out
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.scatter_value_out(dim, index, value, out))
    }

    /// Like `scatter_value_reduce_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_value_reduce_out( // other overloads: scatter_src_reduce_out, scatter_out, scatter_value_out
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
        reduce: ScatterOperation,
        out: &mut Tensor,
    ) {
        must(self.scatter_value_reduce_out(dim, index, value, reduce, out))
    }

    /// Like `scatter_add`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_add(&self, dim: i64, index: &Tensor, src: &Tensor) -> Tensor {
        must(self.scatter_add(dim, index, src))
    }

    /// Like `scatter_add_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_add_(
        &mut self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
    ) -> &mut Self {
        must(self.scatter_add_(dim, index, src))
    }

    /// Like `scatter_add_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_add_out(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.scatter_add_out(dim, index, src, out))
    }

    /// Like `scatter_reduce`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_reduce(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
    ) -> Tensor {
        must(self.scatter_reduce(dim, index, src, reduce))
    }

    /// Like `scatter_reduce_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_reduce_with(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
        options: impl FnOnce(ScatterReduceOptions) -> ScatterReduceOptions,
    ) -> Tensor {
        must(self.scatter_reduce_with(dim, index, src, reduce, options))
    }

    /// Like `scatter_reduce_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_reduce_(
        &mut self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
    ) -> &mut Self {
        must(self.scatter_reduce_(dim, index, src, reduce))
    }

    /// Like `scatter_reduce_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_reduce_with_(
        &mut self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
        options: impl FnOnce(ScatterReduceInPlaceOptions) -> ScatterReduceInPlaceOptions,
    ) -> &mut Self {
        must(self.scatter_reduce_with_(dim, index, src, reduce, options))
    }

    /// Like `scatter_reduce_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_reduce_out(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
        out: &mut Tensor,
    ) {
        must(self.scatter_reduce_out(dim, index, src, reduce, out))
    }

    /// Like `scatter_reduce_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_reduce_out_with(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
        out: &mut Tensor,
        options: impl FnOnce(ScatterReduceOutOptions) -> ScatterReduceOutOptions,
    ) {
        must(self.scatter_reduce_out_with(dim, index, src, reduce, out, options))
    }

    /// Like `select_scatter`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_select_scatter(&self, src: &Tensor, dim: i64, index: i64) -> Tensor {
        must(self.select_scatter(src, dim, index))
    }

    /// Like `select_scatter_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_select_scatter_out(
        &self,
        src: &Tensor,
        dim: i64,
        index: i64,
        out: &mut Tensor,
    ) {
        must(self.select_scatter_out(src, dim, index, out))
    }

    /// Like `slice_scatter`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slice_scatter(
        &self,
        src: &Tensor,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
    ) -> Tensor {
        must(self.slice_scatter(src, dim, start, end))
    }

    /// Like `slice_scatter_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slice_scatter_with(
        &self,
        src: &Tensor,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        options: impl FnOnce(SliceScatterOptions) -> SliceScatterOptions,
    ) -> Tensor {
        must(self.slice_scatter_with(src, dim, start, end, options))
    }

    /// Like `slice_scatter_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slice_scatter_out(
        &self,
        src: &Tensor,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        out: &mut Tensor,
    ) {
        must(self.slice_scatter_out(src, dim, start, end, out))
    }

    /// Like `slice_scatter_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slice_scatter_out_with(
        &self,
        src: &Tensor,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        out: &mut Tensor,
        options: impl FnOnce(SliceScatterOutOptions) -> SliceScatterOutOptions,
    ) {
        must(self.slice_scatter_out_with(src, dim, start, end, out, options))
    }
}

/// The options of [`Tensor::as_strided_scatter_with`].
#[must_use]
#[non_exhaustive]
pub struct AsStridedScatterOptions {
    pub(crate) storage_offset: Option<i64>,
}

impl Default for AsStridedScatterOptions {
    #[inline]
    fn default() -> Self {
        Self { storage_offset: None }
    }
}

impl AsStridedScatterOptions {
    /// Sets `storage_offset`, which is `None` by default.
    #[inline]
    pub fn storage_offset(mut self, storage_offset: impl Into<Option<i64>>) -> Self {
        self.storage_offset = storage_offset.into();
        self
    }
}

/// The options of [`Tensor::as_strided_scatter_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AsStridedScatterOutOptions {
    pub(crate) storage_offset: Option<i64>,
}

impl Default for AsStridedScatterOutOptions {
    #[inline]
    fn default() -> Self {
        Self { storage_offset: None }
    }
}

impl AsStridedScatterOutOptions {
    /// Sets `storage_offset`, which is `None` by default.
    #[inline]
    pub fn storage_offset(mut self, storage_offset: impl Into<Option<i64>>) -> Self {
        self.storage_offset = storage_offset.into();
        self
    }
}

/// The options of [`Tensor::diagonal_scatter_with`].
#[must_use]
#[non_exhaustive]
pub struct DiagonalScatterOptions {
    pub(crate) offset: i64,
    pub(crate) dim1: i64,
    pub(crate) dim2: i64,
}

impl Default for DiagonalScatterOptions {
    #[inline]
    fn default() -> Self {
        Self {
            offset: 0,
            dim1: 0,
            dim2: 1,
        }
    }
}

impl DiagonalScatterOptions {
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

/// The options of [`Tensor::diagonal_scatter_out_with`].
#[must_use]
#[non_exhaustive]
pub struct DiagonalScatterOutOptions {
    pub(crate) offset: i64,
    pub(crate) dim1: i64,
    pub(crate) dim2: i64,
}

impl Default for DiagonalScatterOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            offset: 0,
            dim1: 0,
            dim2: 1,
        }
    }
}

impl DiagonalScatterOutOptions {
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

/// The options of [`Tensor::index_add_with`].
#[must_use]
#[non_exhaustive]
pub struct IndexAddOptions {
    pub(crate) alpha: Scalar,
}

impl Default for IndexAddOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl IndexAddOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::index_add_with_`].
#[must_use]
#[non_exhaustive]
pub struct IndexAddInPlaceOptions {
    pub(crate) alpha: Scalar,
}

impl Default for IndexAddInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl IndexAddInPlaceOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::index_add_out_with`].
#[must_use]
#[non_exhaustive]
pub struct IndexAddOutOptions {
    pub(crate) alpha: Scalar,
}

impl Default for IndexAddOutOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl IndexAddOutOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::index_put_with`].
#[must_use]
#[non_exhaustive]
pub struct IndexPutOptions {
    pub(crate) accumulate: bool,
}

impl Default for IndexPutOptions {
    #[inline]
    fn default() -> Self {
        Self { accumulate: false }
    }
}

impl IndexPutOptions {
    /// Sets `accumulate`, which is `False` by default.
    #[inline]
    pub fn accumulate(mut self, accumulate: bool) -> Self {
        self.accumulate = accumulate;
        self
    }
}

/// The options of [`Tensor::index_put_with_`].
#[must_use]
#[non_exhaustive]
pub struct IndexPutInPlaceOptions {
    pub(crate) accumulate: bool,
}

impl Default for IndexPutInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { accumulate: false }
    }
}

impl IndexPutInPlaceOptions {
    /// Sets `accumulate`, which is `False` by default.
    #[inline]
    pub fn accumulate(mut self, accumulate: bool) -> Self {
        self.accumulate = accumulate;
        self
    }
}

/// The options of [`Tensor::index_put_out_with`].
#[must_use]
#[non_exhaustive]
pub struct IndexPutOutOptions {
    pub(crate) accumulate: bool,
}

impl Default for IndexPutOutOptions {
    #[inline]
    fn default() -> Self {
        Self { accumulate: false }
    }
}

impl IndexPutOutOptions {
    /// Sets `accumulate`, which is `False` by default.
    #[inline]
    pub fn accumulate(mut self, accumulate: bool) -> Self {
        self.accumulate = accumulate;
        self
    }
}

/// The options of [`Tensor::index_reduce_with`].
#[must_use]
#[non_exhaustive]
pub struct IndexReduceOptions {
    pub(crate) include_self: bool,
}

impl Default for IndexReduceOptions {
    #[inline]
    fn default() -> Self {
        Self { include_self: true }
    }
}

impl IndexReduceOptions {
    /// Sets `include_self`, which is `True` by default.
    #[inline]
    pub fn include_self(mut self, include_self: bool) -> Self {
        self.include_self = include_self;
        self
    }
}

/// The options of [`Tensor::index_reduce_with_`].
#[must_use]
#[non_exhaustive]
pub struct IndexReduceInPlaceOptions {
    pub(crate) include_self: bool,
}

impl Default for IndexReduceInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { include_self: true }
    }
}

impl IndexReduceInPlaceOptions {
    /// Sets `include_self`, which is `True` by default.
    #[inline]
    pub fn include_self(mut self, include_self: bool) -> Self {
        self.include_self = include_self;
        self
    }
}

/// The options of [`Tensor::index_reduce_out_with`].
#[must_use]
#[non_exhaustive]
pub struct IndexReduceOutOptions {
    pub(crate) include_self: bool,
}

impl Default for IndexReduceOutOptions {
    #[inline]
    fn default() -> Self {
        Self { include_self: true }
    }
}

impl IndexReduceOutOptions {
    /// Sets `include_self`, which is `True` by default.
    #[inline]
    pub fn include_self(mut self, include_self: bool) -> Self {
        self.include_self = include_self;
        self
    }
}

/// The options of [`Tensor::put_with`].
#[must_use]
#[non_exhaustive]
pub struct PutOptions {
    pub(crate) accumulate: bool,
}

impl Default for PutOptions {
    #[inline]
    fn default() -> Self {
        Self { accumulate: false }
    }
}

impl PutOptions {
    /// Sets `accumulate`, which is `False` by default.
    #[inline]
    pub fn accumulate(mut self, accumulate: bool) -> Self {
        self.accumulate = accumulate;
        self
    }
}

/// The options of [`Tensor::put_with_`].
#[must_use]
#[non_exhaustive]
pub struct PutInPlaceOptions {
    pub(crate) accumulate: bool,
}

impl Default for PutInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { accumulate: false }
    }
}

impl PutInPlaceOptions {
    /// Sets `accumulate`, which is `False` by default.
    #[inline]
    pub fn accumulate(mut self, accumulate: bool) -> Self {
        self.accumulate = accumulate;
        self
    }
}

/// The options of [`Tensor::put_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PutOutOptions {
    pub(crate) accumulate: bool,
}

impl Default for PutOutOptions {
    #[inline]
    fn default() -> Self {
        Self { accumulate: false }
    }
}

impl PutOutOptions {
    /// Sets `accumulate`, which is `False` by default.
    #[inline]
    pub fn accumulate(mut self, accumulate: bool) -> Self {
        self.accumulate = accumulate;
        self
    }
}

/// The options of [`Tensor::scatter_reduce_with`].
#[must_use]
#[non_exhaustive]
pub struct ScatterReduceOptions {
    pub(crate) include_self: bool,
}

impl Default for ScatterReduceOptions {
    #[inline]
    fn default() -> Self {
        Self { include_self: true }
    }
}

impl ScatterReduceOptions {
    /// Sets `include_self`, which is `True` by default.
    #[inline]
    pub fn include_self(mut self, include_self: bool) -> Self {
        self.include_self = include_self;
        self
    }
}

/// The options of [`Tensor::scatter_reduce_with_`].
#[must_use]
#[non_exhaustive]
pub struct ScatterReduceInPlaceOptions {
    pub(crate) include_self: bool,
}

impl Default for ScatterReduceInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { include_self: true }
    }
}

impl ScatterReduceInPlaceOptions {
    /// Sets `include_self`, which is `True` by default.
    #[inline]
    pub fn include_self(mut self, include_self: bool) -> Self {
        self.include_self = include_self;
        self
    }
}

/// The options of [`Tensor::scatter_reduce_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ScatterReduceOutOptions {
    pub(crate) include_self: bool,
}

impl Default for ScatterReduceOutOptions {
    #[inline]
    fn default() -> Self {
        Self { include_self: true }
    }
}

impl ScatterReduceOutOptions {
    /// Sets `include_self`, which is `True` by default.
    #[inline]
    pub fn include_self(mut self, include_self: bool) -> Self {
        self.include_self = include_self;
        self
    }
}

/// The options of [`Tensor::slice_scatter_with`].
#[must_use]
#[non_exhaustive]
pub struct SliceScatterOptions {
    pub(crate) step: i64,
}

impl Default for SliceScatterOptions {
    #[inline]
    fn default() -> Self {
        Self { step: 1 }
    }
}

impl SliceScatterOptions {
    /// Sets `step`, which is `1` by default.
    #[inline]
    pub fn step(mut self, step: i64) -> Self {
        self.step = step;
        self
    }
}

/// The options of [`Tensor::slice_scatter_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SliceScatterOutOptions {
    pub(crate) step: i64,
}

impl Default for SliceScatterOutOptions {
    #[inline]
    fn default() -> Self {
        Self { step: 1 }
    }
}

impl SliceScatterOutOptions {
    /// Sets `step`, which is `1` by default.
    #[inline]
    pub fn step(mut self, step: i64) -> Self {
        self.step = step;
        self
    }
}
