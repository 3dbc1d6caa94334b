// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Shapes and views
///
/// The same elements in another shape or order.
///
/// [`adjoint`](#method.adjoint)
/// [`alias`](#method.alias)
/// [`as_strided`](#method.as_strided)
/// [`atleast_1d`](#method.atleast_1d)
/// [`atleast_1d_list`](#method.atleast_1d_list)
/// [`atleast_2d`](#method.atleast_2d)
/// [`atleast_2d_list`](#method.atleast_2d_list)
/// [`atleast_3d`](#method.atleast_3d)
/// [`atleast_3d_list`](#method.atleast_3d_list)
/// [`broadcast_tensors`](#method.broadcast_tensors)
/// [`broadcast_to`](#method.broadcast_to)
/// [`expand`](#method.expand)
/// [`expand_as`](#method.expand_as)
/// [`flatten`](#method.flatten)
/// [`flatten_dense_tensors`](#method.flatten_dense_tensors)
/// [`flip`](#method.flip)
/// [`fliplr`](#method.fliplr)
/// [`flipud`](#method.flipud)
/// [`matrix_h`](#method.matrix_h)
/// [`mh`](#method.mh)
/// [`moveaxis`](#method.moveaxis)
/// [`moveaxis_list`](#method.moveaxis_list)
/// [`movedim`](#method.movedim)
/// [`movedim_list`](#method.movedim_list)
/// [`mt`](#method.mt)
/// [`numpy_t`](#method.numpy_t)
/// [`permute`](#method.permute)
/// [`ravel`](#method.ravel)
/// [`reshape`](#method.reshape)
/// [`reshape_as`](#method.reshape_as)
/// [`roll`](#method.roll)
/// [`rot90`](#method.rot90)
/// [`squeeze`](#method.squeeze)
/// [`squeeze_dim`](#method.squeeze_dim)
/// [`squeeze_dims`](#method.squeeze_dims)
/// [`swapaxes`](#method.swapaxes)
/// [`swapdims`](#method.swapdims)
/// [`t`](#method.t)
/// [`transpose`](#method.transpose)
/// [`unflatten`](#method.unflatten)
/// [`unflatten_dense_tensors`](#method.unflatten_dense_tensors)
/// [`unfold`](#method.unfold)
/// [`unsqueeze`](#method.unsqueeze)
/// [`view`](#method.view)
/// [`view_dtype`](#method.view_dtype)
/// [`view_as`](#method.view_as)
impl Tensor {
    /// Views each matrix in the last two dimensions as its conjugate transpose.
    ///
    /// `adjoint(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias("must_adjoint"))]
    #[inline]
    pub fn adjoint(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::adjoint, (self.raw(),)) }
    }

    /// Views the whole tensor unchanged: a distinct tensor that shares its data and passes gradients back to it.
    ///
    /// `alias(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias("must_alias"))]
    #[inline]
    pub fn alias(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::alias, (self.raw(),)) }
    }

    /// Views the tensor's storage with any `size`, `stride` and `storage_offset`, counted in elements. The offset is from the start of the storage and defaults to the tensor's own.
    ///
    /// `as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a)`, in every release.
    /// [`as_strided_with`](Self::as_strided_with) overrides `storage_offset=None`.
    #[doc(alias("must_as_strided"))]
    #[inline]
    pub fn as_strided(
        &self,
        size: impl IntList,
        stride: impl IntList,
    ) -> Result<Tensor> {
        self.as_strided_with(size, stride, identity)
    }

    /// Like [`as_strided`](Self::as_strided), but takes a closure that sets its options.
    #[doc(alias("must_as_strided_with"))]
    #[inline]
    pub fn as_strided_with(
        &self,
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(AsStridedOptions) -> AsStridedOptions,
    ) -> Result<Tensor> {
        let options = options(AsStridedOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::as_strided,
                (
                    self.raw(),
                    size.ints().raw(),
                    stride.ints().raw(),
                    options.storage_offset.raw(),
                ),
            )
        }
    }

    /// Replaces the tensor's own `size`, `stride` and `storage_offset`, counted in elements, keeping its storage. In place.
    ///
    /// `as_strided_(Tensor(a!) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a!)`, in every release.
    /// [`as_strided_with_`](Self::as_strided_with_) overrides `storage_offset=None`.
    #[doc(alias("must_as_strided_"))]
    #[inline]
    pub fn as_strided_(
        &mut self,
        size: impl IntList,
        stride: impl IntList,
    ) -> Result<&mut Self> {
        self.as_strided_with_(size, stride, identity)
    }

    /// Like [`as_strided_`](Self::as_strided_), but takes a closure that sets its options.
    #[doc(alias("must_as_strided_with_"))]
    #[inline]
    pub fn as_strided_with_(
        &mut self,
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(AsStridedInPlaceOptions) -> AsStridedInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(AsStridedInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::as_strided_,
                (
                    self.raw_mut(),
                    size.ints().raw(),
                    stride.ints().raw(),
                    options.storage_offset.raw(),
                ),
            )
        }?;
        Ok(self)
    }

    /// Views a zero-dimensional tensor as shape `[1]`. Any other comes back as it is.
    ///
    /// `atleast_1d(Tensor self) -> Tensor`, in every release.
    ///
    /// Other overloads: [`atleast_1d_list`](Self::atleast_1d_list).
    #[doc(alias("must_atleast_1d"))]
    #[inline]
    pub fn atleast_1d(&self) -> Result<Tensor> { // other overloads: atleast_1d_list
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::atleast_1d, (self.raw(),)) }
    }

    /// Applies `atleast_1d` to each of `tensors`, giving views or the tensors themselves.
    ///
    /// `atleast_1d.Sequence(Tensor[] tensors) -> Tensor[]`, in every release.
    ///
    /// Other overloads: [`atleast_1d`](Self::atleast_1d).
    #[doc(alias("atleast_1d", "atleast_1d.Sequence", "must_atleast_1d_list"))]
    #[inline]
    pub fn atleast_1d_list(tensors: impl IntoTensorList) -> Result<Vec<Tensor>> { // other overloads: atleast_1d
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::atleast_1d_Sequence, (tensors.into_list()?.tensors().raw(),))
        }
    }

    /// Views a zero-dimensional tensor as `[1, 1]` and `[N]` as `[1, N]`. Any other comes back as it is.
    ///
    /// `atleast_2d(Tensor self) -> Tensor`, in every release.
    ///
    /// Other overloads: [`atleast_2d_list`](Self::atleast_2d_list).
    #[doc(alias("must_atleast_2d"))]
    #[inline]
    pub fn atleast_2d(&self) -> Result<Tensor> { // other overloads: atleast_2d_list
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::atleast_2d, (self.raw(),)) }
    }

    /// Applies `atleast_2d` to each of `tensors`, giving views or the tensors themselves.
    ///
    /// `atleast_2d.Sequence(Tensor[] tensors) -> Tensor[]`, in every release.
    ///
    /// Other overloads: [`atleast_2d`](Self::atleast_2d).
    #[doc(alias("atleast_2d", "atleast_2d.Sequence", "must_atleast_2d_list"))]
    #[inline]
    pub fn atleast_2d_list(tensors: impl IntoTensorList) -> Result<Vec<Tensor>> { // other overloads: atleast_2d
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::atleast_2d_Sequence, (tensors.into_list()?.tensors().raw(),))
        }
    }

    /// Views a zero-dimensional tensor as `[1, 1, 1]`, `[N]` as `[1, N, 1]` and `[M, N]` as `[M, N, 1]`. Any other comes back as it is.
    ///
    /// `atleast_3d(Tensor self) -> Tensor`, in every release.
    ///
    /// Other overloads: [`atleast_3d_list`](Self::atleast_3d_list).
    #[doc(alias("must_atleast_3d"))]
    #[inline]
    pub fn atleast_3d(&self) -> Result<Tensor> { // other overloads: atleast_3d_list
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::atleast_3d, (self.raw(),)) }
    }

    /// Applies `atleast_3d` to each of `tensors`, giving views or the tensors themselves.
    ///
    /// `atleast_3d.Sequence(Tensor[] tensors) -> Tensor[]`, in every release.
    ///
    /// Other overloads: [`atleast_3d`](Self::atleast_3d).
    #[doc(alias("atleast_3d", "atleast_3d.Sequence", "must_atleast_3d_list"))]
    #[inline]
    pub fn atleast_3d_list(tensors: impl IntoTensorList) -> Result<Vec<Tensor>> { // other overloads: atleast_3d
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::atleast_3d_Sequence, (tensors.into_list()?.tensors().raw(),))
        }
    }

    /// Views each of `tensors` broadcast to their common shape. Repeated elements share memory.
    ///
    /// `broadcast_tensors(Tensor[] tensors) -> Tensor[]`, in every release.
    #[doc(alias("must_broadcast_tensors"))]
    #[inline]
    pub fn broadcast_tensors(tensors: impl IntoTensorList) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::broadcast_tensors, (tensors.into_list()?.tensors().raw(),)) }
    }

    /// Views the tensor broadcast to `size`. Same as `expand`.
    ///
    /// `broadcast_to(Tensor(a) self, SymInt[] size) -> Tensor(a)`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([1i64, 2])?;
    /// let y = x.broadcast_to([2, 2])?;
    /// assert_eq!(y.to_list::<Vec<Vec<i64>>>()?, [[1, 2], [1, 2]]);
    /// ```
    #[doc(alias("must_broadcast_to"))]
    #[inline]
    pub fn broadcast_to(&self, size: impl IntList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::broadcast_to, (self.raw(), size.ints().raw())) }
    }

    /// Views the tensor broadcast to `size`, where -1 keeps a dimension as it is. Repeated elements share memory, so copy the result before writing to it.
    ///
    /// `expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a)`, in every release.
    /// [`expand_with`](Self::expand_with) overrides `implicit=False`.
    ///
    /// ```
    /// let x = Tensor::new([[1i64], [2]])?;
    /// let y = x.expand([-1, 3])?;
    /// assert_eq!(y.to_list::<Vec<Vec<i64>>>()?, [[1, 1, 1], [2, 2, 2]]);
    /// ```
    #[doc(alias("must_expand"))]
    #[inline]
    pub fn expand(&self, size: impl IntList) -> Result<Tensor> {
        self.expand_with(size, identity)
    }

    /// Like [`expand`](Self::expand), but takes a closure that sets its options.
    #[doc(alias("must_expand_with"))]
    #[inline]
    pub fn expand_with(
        &self,
        size: impl IntList,
        options: impl FnOnce(ExpandOptions) -> ExpandOptions,
    ) -> Result<Tensor> {
        let options = options(ExpandOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::expand, (self.raw(), size.ints().raw(), options.implicit)) }
    }

    /// Views the tensor broadcast to the shape of `other`. Repeated elements share memory.
    ///
    /// `expand_as(Tensor(a) self, Tensor other) -> Tensor(a)`, in every release.
    #[doc(alias("must_expand_as"))]
    #[inline]
    pub fn expand_as(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::expand_as, (self.raw(), other.raw())) }
    }

    /// Merges the dimensions from `start_dim` to `end_dim` inclusive into one. The result may be the same tensor, a view or a copy.
    ///
    /// `flatten.using_ints(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a)`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([[1i64, 2, 3], [4, 5, 6]])?;
    /// let y = x.flatten(0, -1)?;
    /// assert_eq!(y.to_vec::<i64>()?, [1, 2, 3, 4, 5, 6]);
    /// ```
    #[doc(alias("flatten.using_ints", "must_flatten"))]
    #[inline]
    pub fn flatten(&self, start_dim: i64, end_dim: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::flatten_using_ints, (self.raw(), start_dim, end_dim)) }
    }

    /// Flattens each of `tensors` and joins them into one 1-D tensor. With a single input the result may be a view of it.
    ///
    /// `flatten_dense_tensors(Tensor[] tensors) -> Tensor`, in every release.
    #[doc(alias("must_flatten_dense_tensors"))]
    #[inline]
    pub fn flatten_dense_tensors(tensors: impl IntoTensorList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::flatten_dense_tensors, (tensors.into_list()?.tensors().raw(),))
        }
    }

    /// Reverses the order of elements along each of `dims`. The result is a copy, not a view.
    ///
    /// `flip(Tensor self, int[] dims) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([[1i64, 2, 3], [4, 5, 6]])?;
    /// let y = x.flip([1])?;
    /// assert_eq!(y.to_list::<Vec<Vec<i64>>>()?, [[3, 2, 1], [6, 5, 4]]);
    /// ```
    #[doc(alias("must_flip"))]
    #[inline]
    pub fn flip(&self, dims: impl IntList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::flip, (self.raw(), dims.ints().raw())) }
    }

    /// Reverses the order of elements along each of `dims`. The result is a copy, not a view. Writes to `out`.
    ///
    /// `flip.out(Tensor self, int[] dims, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("flip", "flip.out", "must_flip_out"))]
    #[inline]
    pub fn flip_out(&self, dims: impl IntList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::flip_out, (self.raw(), dims.ints().raw(), out.raw_mut())) }
    }

    /// Reverses the order of elements along dimension 1, as a copy.
    ///
    /// `fliplr(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_fliplr"))]
    #[inline]
    pub fn fliplr(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fliplr, (self.raw(),)) }
    }

    /// Reverses the order of elements along dimension 0, as a copy.
    ///
    /// `flipud(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_flipud"))]
    #[inline]
    pub fn flipud(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::flipud, (self.raw(),)) }
    }

    /// Views a 2-D tensor as its conjugate transpose.
    ///
    /// `matrix_H(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias("matrix_H", "must_matrix_h"))]
    #[inline]
    pub fn matrix_h(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::matrix_H, (self.raw(),)) }
    }

    /// Views each matrix in the last two dimensions as its conjugate transpose.
    ///
    /// `mH(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias("mH", "must_mh"))]
    #[inline]
    pub fn mh(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mH, (self.raw(),)) }
    }

    /// Views the tensor with the dimensions at `source` moved to `destination`. Same as `movedim`.
    ///
    /// `moveaxis.int(Tensor(a) self, int source, int destination) -> Tensor(a)`, in every release.
    ///
    /// Other overloads: [`moveaxis_list`](Self::moveaxis_list).
    #[doc(alias("moveaxis.int", "must_moveaxis"))]
    #[inline]
    pub fn moveaxis(&self, source: i64, destination: i64) -> Result<Tensor> { // other overloads: moveaxis_list
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::moveaxis_int, (self.raw(), source, destination)) }
    }

    /// Views the tensor with the dimensions at `source` moved to `destination`. Same as `movedim`.
    ///
    /// `moveaxis.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)`, in every release.
    ///
    /// Other overloads: [`moveaxis`](Self::moveaxis).
    #[doc(alias("moveaxis", "moveaxis.intlist", "must_moveaxis_list"))]
    #[inline]
    pub fn moveaxis_list( // other overloads: moveaxis
        &self,
        source: impl IntList,
        destination: impl IntList,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::moveaxis_intlist,
                (self.raw(), source.ints().raw(), destination.ints().raw()),
            )
        }
    }

    /// Views the tensor with dimension `source` moved to position `destination`, the rest keeping their order.
    ///
    /// `movedim.int(Tensor(a) self, int source, int destination) -> Tensor(a)`, in every release.
    ///
    /// Other overloads: [`movedim_list`](Self::movedim_list).
    ///
    /// ```
    /// let x = Tensor::new([[[1i64, 2, 3], [4, 5, 6]]])?;
    /// let y = x.movedim(0, 2)?;
    /// assert_eq!(y.shape(), [2, 3, 1]);
    /// assert_eq!(y.to_vec::<i64>()?, [1, 2, 3, 4, 5, 6]);
    /// ```
    #[doc(alias("movedim.int", "must_movedim"))]
    #[inline]
    pub fn movedim(&self, source: i64, destination: i64) -> Result<Tensor> { // other overloads: movedim_list
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::movedim_int, (self.raw(), source, destination)) }
    }

    /// Views the tensor with each dimension in `source` moved to the matching position in `destination`, the rest keeping their order.
    ///
    /// `movedim.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)`, in every release.
    ///
    /// Other overloads: [`movedim`](Self::movedim).
    #[doc(alias("movedim", "movedim.intlist", "must_movedim_list"))]
    #[inline]
    pub fn movedim_list( // other overloads: movedim
        &self,
        source: impl IntList,
        destination: impl IntList,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::movedim_intlist,
                (self.raw(), source.ints().raw(), destination.ints().raw()),
            )
        }
    }

    /// Views the tensor with its last two dimensions swapped, transposing each matrix of a batch.
    ///
    /// `mT(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias("mT", "must_mt"))]
    #[inline]
    pub fn mt(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mT, (self.raw(),)) }
    }

    /// Views the tensor with its dimensions in reverse order. It is meant for matrices; use `permute` for other ranks.
    ///
    /// `numpy_T(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias("numpy_T", "must_numpy_t"))]
    #[inline]
    pub fn numpy_t(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::numpy_T, (self.raw(),)) }
    }

    /// Views the tensor with its dimensions reordered: dimension `i` of the result is dimension `dims[i]` of the tensor.
    ///
    /// `permute(Tensor(a) self, int[] dims) -> Tensor(a)`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([[[1i64, 2, 3], [4, 5, 6]]])?;
    /// let y = x.permute([2, 0, 1])?;
    /// assert_eq!(y.shape(), [3, 1, 2]);
    /// assert_eq!(y.to_vec::<i64>()?, [1, 4, 2, 5, 3, 6]);
    /// ```
    #[doc(alias("must_permute"))]
    #[inline]
    pub fn permute(&self, dims: impl IntList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::permute, (self.raw(), dims.ints().raw())) }
    }

    /// Flattens the tensor to one contiguous dimension, copying only if it is not contiguous.
    ///
    /// `ravel(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias("must_ravel"))]
    #[inline]
    pub fn ravel(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ravel, (self.raw(),)) }
    }

    /// Arranges the elements, in row-major order, into `shape`, in which one entry may be -1 to be inferred. The result is a view if the strides allow it, else a copy.
    ///
    /// `reshape(Tensor(a) self, SymInt[] shape) -> Tensor(a)`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([[1i64, 2, 3], [4, 5, 6]])?;
    /// let y = x.reshape([3, -1])?;
    /// assert_eq!(y.to_list::<Vec<Vec<i64>>>()?, [[1, 2], [3, 4], [5, 6]]);
    /// ```
    #[doc(alias("must_reshape"))]
    #[inline]
    pub fn reshape(&self, shape: impl IntList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::reshape, (self.raw(), shape.ints().raw())) }
    }

    /// Arranges the elements into the shape of `other`. The result is a view if the strides allow it, else a copy.
    ///
    /// `reshape_as(Tensor(a) self, Tensor other) -> Tensor(a)`, in every release.
    #[doc(alias("must_reshape_as"))]
    #[inline]
    pub fn reshape_as(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::reshape_as, (self.raw(), other.raw())) }
    }

    /// Shifts elements towards higher indices by `shifts` along `dims`, wrapping around at the end. With empty `dims` it rolls the flattened tensor and restores the shape.
    ///
    /// `roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([1i64, 2, 3])?;
    /// let y = x.roll(1, 0)?;
    /// assert_eq!(y.to_vec::<i64>()?, [3, 1, 2]);
    /// ```
    #[doc(alias("must_roll"))]
    #[inline]
    pub fn roll(
        &self,
        shifts: impl IntList<1>,
        dims: impl IntList<1>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::roll, (self.raw(), shifts.ints().raw(), dims.ints().raw())) }
    }

    /// Shifts elements towards higher indices by `shifts` along `dims`, wrapping around at the end. With empty `dims` it rolls the flattened tensor and restores the shape. Writes to `out`.
    ///
    /// `roll.out(Tensor self, SymInt[1] shifts, int[1] dims=[], *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("roll", "roll.out", "must_roll_out"))]
    #[inline]
    pub fn roll_out(
        &self,
        shifts: impl IntList<1>,
        dims: impl IntList<1>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::roll_out,
                (self.raw(), shifts.ints().raw(), dims.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Rotates by `k` quarter turns in the plane of the two `dims`, counterclockwise for a matrix by default. The result is a copy.
    ///
    /// `rot90(Tensor self, int k=1, int[] dims=[0,1]) -> Tensor`, in every release.
    /// [`rot90_with`](Self::rot90_with) overrides `k=1`, `dims=[0,1]`.
    #[doc(alias("must_rot90"))]
    #[inline]
    pub fn rot90(&self) -> Result<Tensor> {
        self.rot90_with(identity)
    }

    /// Like [`rot90`](Self::rot90), but takes a closure that sets its options.
    #[doc(alias("must_rot90_with"))]
    #[inline]
    pub fn rot90_with(
        &self,
        options: impl FnOnce(Rot90Options) -> Rot90Options,
    ) -> Result<Tensor> {
        let options = options(Rot90Options::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::rot90, (self.raw(), options.k, options.dims.raw())) }
    }

    /// Rotates by `k` quarter turns in the plane of the two `dims`, counterclockwise for a matrix by default. The result is a copy. Writes to `out`.
    ///
    /// `rot90.out(Tensor self, int k=1, int[] dims=[0,1], *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`rot90_out_with`](Self::rot90_out_with) overrides `k=1`, `dims=[0,1]`.
    #[doc(alias("rot90", "rot90.out", "must_rot90_out"))]
    #[inline]
    pub fn rot90_out(&self, out: &mut Tensor) -> Result<()> {
        self.rot90_out_with(out, identity)
    }

    /// Like [`rot90_out`](Self::rot90_out), but takes a closure that sets its options.
    #[doc(alias("must_rot90_out_with"))]
    #[inline]
    pub fn rot90_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(Rot90OutOptions) -> Rot90OutOptions,
    ) -> Result<()> {
        let options = options(Rot90OutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rot90_out,
                (self.raw(), options.k, options.dims.raw(), out.raw_mut()),
            )
        }
    }

    /// Views the tensor without any of its dimensions of size 1. Python's `squeeze(dim)` is `squeeze_dim`, so do not drop that argument when the compiler advises it.
    ///
    /// `squeeze(Tensor(a) self) -> Tensor(a)`, in every release.
    ///
    /// Other overloads: [`squeeze_dim`](Self::squeeze_dim), [`squeeze_dims`](Self::squeeze_dims).
    ///
    /// ```
    /// let x = Tensor::new([[[1i64], [2]]])?;
    /// let y = x.squeeze()?;
    /// assert_eq!(y.to_vec::<i64>()?, [1, 2]);
    /// ```
    #[doc(alias("must_squeeze"))]
    #[inline]
    pub fn squeeze(&self) -> Result<Tensor> { // other overloads: squeeze_dim, squeeze_dims
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::squeeze, (self.raw(),)) }
    }

    /// Views the tensor without dimension `dim` if that has size 1, and with its shape unchanged otherwise.
    ///
    /// `squeeze.dim(Tensor(a) self, int dim) -> Tensor(a)`, in every release.
    ///
    /// Other overloads: [`squeeze`](Self::squeeze), [`squeeze_dims`](Self::squeeze_dims).
    ///
    /// ```
    /// let x = Tensor::new([[[1i64], [2]]])?;
    /// let y = x.squeeze_dim(0)?;
    /// assert_eq!(y.to_list::<Vec<Vec<i64>>>()?, [[1], [2]]);
    /// ```
    #[doc(alias("squeeze", "squeeze.dim", "must_squeeze_dim"))]
    #[inline]
    pub fn squeeze_dim(&self, dim: i64) -> Result<Tensor> { // other overloads: squeeze, squeeze_dims
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::squeeze_dim, (self.raw(), dim)) }
    }

    /// Views the tensor without those of the dimensions `dim` that have size 1.
    ///
    /// `squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a)`, in every release.
    ///
    /// Other overloads: [`squeeze`](Self::squeeze), [`squeeze_dim`](Self::squeeze_dim).
    #[doc(alias("squeeze", "squeeze.dims", "must_squeeze_dims"))]
    #[inline]
    pub fn squeeze_dims(&self, dim: impl IntList) -> Result<Tensor> { // other overloads: squeeze, squeeze_dim
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::squeeze_dims, (self.raw(), dim.ints().raw())) }
    }

    /// Drops every dimension of size 1 from the tensor's own shape. In place.
    ///
    /// `squeeze_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`squeeze_dim_`](Self::squeeze_dim_), [`squeeze_dims_`](Self::squeeze_dims_).
    #[doc(alias("must_squeeze_"))]
    #[inline]
    pub fn squeeze_(&mut self) -> Result<&mut Self> { // other overloads: squeeze_dim_, squeeze_dims_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::squeeze_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Drops dimension `dim` from the tensor's own shape if it has size 1. In place.
    ///
    /// `squeeze_.dim(Tensor(a!) self, int dim) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`squeeze_`](Self::squeeze_), [`squeeze_dims_`](Self::squeeze_dims_).
    #[doc(alias("squeeze_", "squeeze_.dim", "must_squeeze_dim_"))]
    #[inline]
    pub fn squeeze_dim_(&mut self, dim: i64) -> Result<&mut Self> { // other overloads: squeeze_, squeeze_dims_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::squeeze__dim, (self.raw_mut(), dim)) }?;
        Ok(self)
    }

    /// Drops those of the dimensions `dim` that have size 1 from the tensor's own shape. In place.
    ///
    /// `squeeze_.dims(Tensor(a!) self, int[] dim) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`squeeze_`](Self::squeeze_), [`squeeze_dim_`](Self::squeeze_dim_).
    #[doc(alias("squeeze_", "squeeze_.dims", "must_squeeze_dims_"))]
    #[inline]
    pub fn squeeze_dims_(&mut self, dim: impl IntList) -> Result<&mut Self> { // other overloads: squeeze_, squeeze_dim_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::squeeze__dims, (self.raw_mut(), dim.ints().raw()))
        }?;
        Ok(self)
    }

    /// Views the tensor with `axis0` and `axis1` swapped. Same as `transpose`.
    ///
    /// `swapaxes(Tensor(a) self, int axis0, int axis1) -> Tensor(a)`, in every release.
    #[doc(alias("must_swapaxes"))]
    #[inline]
    pub fn swapaxes(&self, axis0: i64, axis1: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::swapaxes, (self.raw(), axis0, axis1)) }
    }

    /// Swaps the tensor's own dimensions `axis0` and `axis1`. Same as `transpose_`. In place.
    ///
    /// `swapaxes_(Tensor(a!) self, int axis0, int axis1) -> Tensor(a!)`, in every release.
    #[doc(alias("must_swapaxes_"))]
    #[inline]
    pub fn swapaxes_(&mut self, axis0: i64, axis1: i64) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::swapaxes_, (self.raw_mut(), axis0, axis1)) }?;
        Ok(self)
    }

    /// Views the tensor with `dim0` and `dim1` swapped. Same as `transpose`.
    ///
    /// `swapdims(Tensor(a) self, int dim0, int dim1) -> Tensor(a)`, in every release.
    #[doc(alias("must_swapdims"))]
    #[inline]
    pub fn swapdims(&self, dim0: i64, dim1: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::swapdims, (self.raw(), dim0, dim1)) }
    }

    /// Swaps the tensor's own dimensions `dim0` and `dim1`. Same as `transpose_`. In place.
    ///
    /// `swapdims_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)`, in every release.
    #[doc(alias("must_swapdims_"))]
    #[inline]
    pub fn swapdims_(&mut self, dim0: i64, dim1: i64) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::swapdims_, (self.raw_mut(), dim0, dim1)) }?;
        Ok(self)
    }

    /// Views a matrix transposed. Fewer than two dimensions stay as they are, and more are an error.
    ///
    /// `t(Tensor(a) self) -> Tensor(a)`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([[1i64, 2, 3], [4, 5, 6]])?;
    /// let y = x.t()?;
    /// assert_eq!(y.to_list::<Vec<Vec<i64>>>()?, [[1, 4], [2, 5], [3, 6]]);
    /// ```
    #[doc(alias("must_t"))]
    #[inline]
    pub fn t(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::t, (self.raw(),)) }
    }

    /// Transposes a matrix by swapping its own sizes and strides. Fewer than two dimensions stay as they are, and more are an error. In place.
    ///
    /// `t_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_t_"))]
    #[inline]
    pub fn t_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::t_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Views the tensor with dimensions `dim0` and `dim1` swapped.
    ///
    /// `transpose.int(Tensor(a) self, int dim0, int dim1) -> Tensor(a)`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([[1i64, 2, 3], [4, 5, 6]])?;
    /// let y = x.transpose(0, 1)?;
    /// assert_eq!(y.to_list::<Vec<Vec<i64>>>()?, [[1, 4], [2, 5], [3, 6]]);
    /// ```
    #[doc(alias("transpose.int", "must_transpose"))]
    #[inline]
    pub fn transpose(&self, dim0: i64, dim1: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::transpose_int, (self.raw(), dim0, dim1)) }
    }

    /// Swaps the tensor's own dimensions `dim0` and `dim1`, moving no data. In place.
    ///
    /// `transpose_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)`, in every release.
    #[doc(alias("must_transpose_"))]
    #[inline]
    pub fn transpose_(&mut self, dim0: i64, dim1: i64) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::transpose_, (self.raw_mut(), dim0, dim1)) }?;
        Ok(self)
    }

    /// Views dimension `dim` as several with the given `sizes`, of which one may be -1 to be inferred.
    ///
    /// `unflatten.int(Tensor(a) self, int dim, SymInt[] sizes) -> Tensor(a)`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([1i64, 2, 3, 4])?;
    /// let y = x.unflatten(0, [2, -1])?;
    /// assert_eq!(y.to_list::<Vec<Vec<i64>>>()?, [[1, 2], [3, 4]]);
    /// ```
    #[doc(alias("unflatten.int", "must_unflatten"))]
    #[inline]
    pub fn unflatten(&self, dim: i64, sizes: impl IntList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::unflatten_int, (self.raw(), dim, sizes.ints().raw())) }
    }

    /// Cuts a 1-D tensor into views shaped like each of `tensors`, undoing `flatten_dense_tensors`.
    ///
    /// `unflatten_dense_tensors(Tensor flat, Tensor[] tensors) -> Tensor[]`, in every release.
    #[doc(alias("must_unflatten_dense_tensors"))]
    #[inline]
    pub fn unflatten_dense_tensors(
        &self,
        tensors: impl IntoTensorList,
    ) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::unflatten_dense_tensors,
                (self.raw(), tensors.into_list()?.tensors().raw()),
            )
        }
    }

    /// Views every window of `size` elements along `dimension`, `step` apart. That dimension then counts the windows, and a new last one runs within each.
    ///
    /// `unfold(Tensor(a) self, int dimension, int size, int step) -> Tensor(a)`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([1i64, 2, 3, 4])?;
    /// let y = x.unfold(0, 3, 1)?;
    /// assert_eq!(y.to_list::<Vec<Vec<i64>>>()?, [[1, 2, 3], [2, 3, 4]]);
    /// ```
    #[doc(alias("must_unfold"))]
    #[inline]
    pub fn unfold(&self, dimension: i64, size: i64, step: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::unfold, (self.raw(), dimension, size, step)) }
    }

    /// Views the tensor with a new dimension of size 1 at position `dim`; -1 puts it last.
    ///
    /// `unsqueeze(Tensor(a) self, int dim) -> Tensor(a)`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([1i64, 2])?;
    /// let y = x.unsqueeze(1)?;
    /// assert_eq!(y.to_list::<Vec<Vec<i64>>>()?, [[1], [2]]);
    /// ```
    #[doc(alias("must_unsqueeze"))]
    #[inline]
    pub fn unsqueeze(&self, dim: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::unsqueeze, (self.raw(), dim)) }
    }

    /// Inserts a dimension of size 1 at position `dim` of the tensor's own shape; -1 puts it last. In place.
    ///
    /// `unsqueeze_(Tensor(a!) self, int dim) -> Tensor(a!)`, in every release.
    #[doc(alias("must_unsqueeze_"))]
    #[inline]
    pub fn unsqueeze_(&mut self, dim: i64) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::unsqueeze_, (self.raw_mut(), dim)) }?;
        Ok(self)
    }

    /// Views the same data with shape `size`, in which one entry may be -1 to be inferred. It fails where the strides would force a copy; `reshape` does not.
    ///
    /// `view(Tensor(a) self, SymInt[] size) -> Tensor(a)`, in every release.
    ///
    /// Other overloads: [`view_dtype`](Self::view_dtype).
    ///
    /// ```
    /// let x = Tensor::new([[1i64, 2, 3], [4, 5, 6]])?;
    /// let y = x.view([-1])?;
    /// assert_eq!(y.to_vec::<i64>()?, [1, 2, 3, 4, 5, 6]);
    /// ```
    #[doc(alias("must_view"))]
    #[inline]
    pub fn view(&self, size: impl IntList) -> Result<Tensor> { // other overloads: view_dtype
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::view, (self.raw(), size.ints().raw())) }
    }

    /// Views the same bytes as elements of `dtype`, without converting them. If the element size differs, the last dimension grows or shrinks to match.
    ///
    /// `view.dtype(Tensor(a) self, ScalarType dtype) -> Tensor(a)`, in every release.
    ///
    /// Other overloads: [`view`](Self::view).
    #[doc(alias("view", "view.dtype", "must_view_dtype"))]
    #[inline]
    pub fn view_dtype(&self, dtype: DType) -> Result<Tensor> { // other overloads: view
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::view_dtype, (self.raw(), dtype.raw())) }
    }

    /// Views the same data with the shape of `other`. It fails where the strides would force a copy.
    ///
    /// `view_as(Tensor(a) self, Tensor other) -> Tensor(a)`, in every release.
    #[doc(alias("must_view_as"))]
    #[inline]
    pub fn view_as(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::view_as, (self.raw(), other.raw())) }
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `adjoint`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_adjoint(&self) -> Tensor {
        must(self.adjoint())
    }

    /// Like `alias`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_alias(&self) -> Tensor {
        must(self.alias())
    }

    /// Like `as_strided`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided(&self, size: impl IntList, stride: impl IntList) -> Tensor {
        must(self.as_strided(size, stride))
    }

    /// Like `as_strided_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_with(
        &self,
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(AsStridedOptions) -> AsStridedOptions,
    ) -> Tensor {
        must(self.as_strided_with(size, stride, options))
    }

    /// Like `as_strided_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_(
        &mut self,
        size: impl IntList,
        stride: impl IntList,
    ) -> &mut Self {
        must(self.as_strided_(size, stride))
    }

    /// Like `as_strided_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_with_(
        &mut self,
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(AsStridedInPlaceOptions) -> AsStridedInPlaceOptions,
    ) -> &mut Self {
        must(self.as_strided_with_(size, stride, options))
    }

    /// Like `atleast_1d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atleast_1d(&self) -> Tensor { // other overloads: atleast_1d_list
        must(self.atleast_1d())
    }

    /// Like `atleast_1d_list`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atleast_1d_list(tensors: impl IntoTensorList) -> Vec<Tensor> { // other overloads: atleast_1d
        must(Self::atleast_1d_list(tensors))
    }

    /// Like `atleast_2d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atleast_2d(&self) -> Tensor { // other overloads: atleast_2d_list
        must(self.atleast_2d())
    }

    /// Like `atleast_2d_list`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atleast_2d_list(tensors: impl IntoTensorList) -> Vec<Tensor> { // other overloads: atleast_2d
        must(Self::atleast_2d_list(tensors))
    }

    /// Like `atleast_3d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atleast_3d(&self) -> Tensor { // other overloads: atleast_3d_list
        must(self.atleast_3d())
    }

    /// Like `atleast_3d_list`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atleast_3d_list(tensors: impl IntoTensorList) -> Vec<Tensor> { // other overloads: atleast_3d
        must(Self::atleast_3d_list(tensors))
    }

    /// Like `broadcast_tensors`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_broadcast_tensors(tensors: impl IntoTensorList) -> Vec<Tensor> {
        must(Self::broadcast_tensors(tensors))
    }

    /// Like `broadcast_to`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_broadcast_to(&self, size: impl IntList) -> Tensor {
        must(self.broadcast_to(size))
    }

    /// Like `expand`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expand(&self, size: impl IntList) -> Tensor {
        must(self.expand(size))
    }

    /// Like `expand_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expand_with(
        &self,
        size: impl IntList,
        options: impl FnOnce(ExpandOptions) -> ExpandOptions,
    ) -> Tensor {
        must(self.expand_with(size, options))
    }

    /// Like `expand_as`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expand_as(&self, other: &Tensor) -> Tensor {
        must(self.expand_as(other))
    }

    /// Like `flatten`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_flatten(&self, start_dim: i64, end_dim: i64) -> Tensor {
        must(self.flatten(start_dim, end_dim))
    }

    /// Like `flatten_dense_tensors`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_flatten_dense_tensors(tensors: impl IntoTensorList) -> Tensor {
        must(Self::flatten_dense_tensors(tensors))
    }

    /// Like `flip`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_flip(&self, dims: impl IntList) -> Tensor {
        must(self.flip(dims))
    }

    /// Like `flip_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_flip_out(&self, dims: impl IntList, out: &mut Tensor) {
        must(self.flip_out(dims, out))
    }

    /// Like `fliplr`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fliplr(&self) -> Tensor {
        must(self.fliplr())
    }

    /// Like `flipud`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_flipud(&self) -> Tensor {
        must(self.flipud())
    }

    /// Like `matrix_h`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_matrix_h(&self) -> Tensor {
        must(self.matrix_h())
    }

    /// Like `mh`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mh(&self) -> Tensor {
        must(self.mh())
    }

    /// Like `moveaxis`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_moveaxis(&self, source: i64, destination: i64) -> Tensor { // other overloads: moveaxis_list
        must(self.moveaxis(source, destination))
    }

    /// Like `moveaxis_list`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_moveaxis_list( // other overloads: moveaxis
        &self,
        source: impl IntList,
        destination: impl IntList,
    ) -> Tensor {
        must(self.moveaxis_list(source, destination))
    }

    /// Like `movedim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_movedim(&self, source: i64, destination: i64) -> Tensor { // other overloads: movedim_list
        must(self.movedim(source, destination))
    }

    /// Like `movedim_list`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_movedim_list( // other overloads: movedim
        &self,
        source: impl IntList,
        destination: impl IntList,
    ) -> Tensor {
        must(self.movedim_list(source, destination))
    }

    /// Like `mt`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mt(&self) -> Tensor {
        must(self.mt())
    }

    /// Like `numpy_t`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_numpy_t(&self) -> Tensor {
        must(self.numpy_t())
    }

    /// Like `permute`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_permute(&self, dims: impl IntList) -> Tensor {
        must(self.permute(dims))
    }

    /// Like `ravel`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ravel(&self) -> Tensor {
        must(self.ravel())
    }

    /// Like `reshape`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reshape(&self, shape: impl IntList) -> Tensor {
        must(self.reshape(shape))
    }

    /// Like `reshape_as`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reshape_as(&self, other: &Tensor) -> Tensor {
        must(self.reshape_as(other))
    }

    /// Like `roll`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_roll(&self, shifts: impl IntList<1>, dims: impl IntList<1>) -> Tensor {
        must(self.roll(shifts, dims))
    }

    /// Like `roll_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_roll_out(
        &self,
        shifts: impl IntList<1>,
        dims: impl IntList<1>,
        out: &mut Tensor,
    ) {
        must(self.roll_out(shifts, dims, out))
    }

    /// Like `rot90`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rot90(&self) -> Tensor {
        must(self.rot90())
    }

    /// Like `rot90_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rot90_with(
        &self,
        options: impl FnOnce(Rot90Options) -> Rot90Options,
    ) -> Tensor {
        must(self.rot90_with(options))
    }

    /// Like `rot90_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rot90_out(&self, out: &mut Tensor) {
        must(self.rot90_out(out))
    }

    /// Like `rot90_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rot90_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(Rot90OutOptions) -> Rot90OutOptions,
    ) {
        must(self.rot90_out_with(out, options))
    }

    /// Like `squeeze`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze(&self) -> Tensor { // other overloads: squeeze_dim, squeeze_dims
        must(self.squeeze())
    }

    /// Like `squeeze_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_dim(&self, dim: i64) -> Tensor { // other overloads: squeeze, squeeze_dims
        must(self.squeeze_dim(dim))
    }

    /// Like `squeeze_dims`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_dims(&self, dim: impl IntList) -> Tensor { // other overloads: squeeze, squeeze_dim
        must(self.squeeze_dims(dim))
    }

    /// Like `squeeze_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_(&mut self) -> &mut Self { // other overloads: squeeze_dim_, squeeze_dims_
        must(self.squeeze_())
    }

    /// Like `squeeze_dim_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_dim_(&mut self, dim: i64) -> &mut Self { // other overloads: squeeze_, squeeze_dims_
        must(self.squeeze_dim_(dim))
    }

    /// Like `squeeze_dims_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_dims_(&mut self, dim: impl IntList) -> &mut Self { // other overloads: squeeze_, squeeze_dim_
        must(self.squeeze_dims_(dim))
    }

    /// Like `swapaxes`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_swapaxes(&self, axis0: i64, axis1: i64) -> Tensor {
        must(self.swapaxes(axis0, axis1))
    }

    /// Like `swapaxes_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_swapaxes_(&mut self, axis0: i64, axis1: i64) -> &mut Self {
        must(self.swapaxes_(axis0, axis1))
    }

    /// Like `swapdims`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_swapdims(&self, dim0: i64, dim1: i64) -> Tensor {
        must(self.swapdims(dim0, dim1))
    }

    /// Like `swapdims_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_swapdims_(&mut self, dim0: i64, dim1: i64) -> &mut Self {
        must(self.swapdims_(dim0, dim1))
    }

    /// Like `t`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_t(&self) -> Tensor {
        must(self.t())
    }

    /// Like `t_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_t_(&mut self) -> &mut Self {
        must(self.t_())
    }

    /// Like `transpose`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_transpose(&self, dim0: i64, dim1: i64) -> Tensor {
        must(self.transpose(dim0, dim1))
    }

    /// Like `transpose_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_transpose_(&mut self, dim0: i64, dim1: i64) -> &mut Self {
        must(self.transpose_(dim0, dim1))
    }

    /// Like `unflatten`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unflatten(&self, dim: i64, sizes: impl IntList) -> Tensor {
        must(self.unflatten(dim, sizes))
    }

    /// Like `unflatten_dense_tensors`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unflatten_dense_tensors(
        &self,
        tensors: impl IntoTensorList,
    ) -> Vec<Tensor> {
        must(self.unflatten_dense_tensors(tensors))
    }

    /// Like `unfold`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unfold(&self, dimension: i64, size: i64, step: i64) -> Tensor {
        must(self.unfold(dimension, size, step))
    }

    /// Like `unsqueeze`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unsqueeze(&self, dim: i64) -> Tensor {
        must(self.unsqueeze(dim))
    }

    /// Like `unsqueeze_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unsqueeze_(&mut self, dim: i64) -> &mut Self {
        must(self.unsqueeze_(dim))
    }

    /// Like `view`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view(&self, size: impl IntList) -> Tensor { // other overloads: view_dtype
        must(self.view(size))
    }

    /// Like `view_dtype`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_dtype(&self, dtype: DType) -> Tensor { // other overloads: view
        must(self.view_dtype(dtype))
    }

    /// Like `view_as`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_as(&self, other: &Tensor) -> Tensor {
        must(self.view_as(other))
    }
}

/// The options of [`Tensor::as_strided_with`].
#[must_use]
#[non_exhaustive]
pub struct AsStridedOptions {
    pub(crate) storage_offset: Option<i64>,
}

impl Default for AsStridedOptions {
    #[inline]
    fn default() -> Self {
        Self { storage_offset: None }
    }
}

impl AsStridedOptions {
    /// Sets `storage_offset`, which is `None` by default.
    #[inline]
    pub fn storage_offset(mut self, storage_offset: impl Into<Option<i64>>) -> Self {
        self.storage_offset = storage_offset.into();
        self
    }
}

/// The options of [`Tensor::as_strided_with_`].
#[must_use]
#[non_exhaustive]
pub struct AsStridedInPlaceOptions {
    pub(crate) storage_offset: Option<i64>,
}

impl Default for AsStridedInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { storage_offset: None }
    }
}

impl AsStridedInPlaceOptions {
    /// Sets `storage_offset`, which is `None` by default.
    #[inline]
    pub fn storage_offset(mut self, storage_offset: impl Into<Option<i64>>) -> Self {
        self.storage_offset = storage_offset.into();
        self
    }
}

/// The options of [`Tensor::expand_with`].
#[must_use]
#[non_exhaustive]
pub struct ExpandOptions {
    pub(crate) implicit: bool,
}

impl Default for ExpandOptions {
    #[inline]
    fn default() -> Self {
        Self { implicit: false }
    }
}

impl ExpandOptions {
    /// Sets `implicit`, which is `False` by default.
    #[inline]
    pub fn implicit(mut self, implicit: bool) -> Self {
        self.implicit = implicit;
        self
    }
}

/// The options of [`Tensor::rot90_with`].
#[must_use]
#[non_exhaustive]
pub struct Rot90Options {
    pub(crate) k: i64,
    pub(crate) dims: Shape,
}

impl Default for Rot90Options {
    #[inline]
    fn default() -> Self {
        Self {
            k: 1,
            dims: Shape::from([0, 1]),
        }
    }
}

impl Rot90Options {
    /// Sets `k`, which is `1` by default.
    #[inline]
    pub fn k(mut self, k: i64) -> Self {
        self.k = k;
        self
    }

    /// Sets `dims`, which is `[0,1]` by default.
    #[inline]
    pub fn dims(mut self, dims: impl IntList) -> Self {
        self.dims = to_shape(dims.ints());
        self
    }
}

/// The options of [`Tensor::rot90_out_with`].
#[must_use]
#[non_exhaustive]
pub struct Rot90OutOptions {
    pub(crate) k: i64,
    pub(crate) dims: Shape,
}

impl Default for Rot90OutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            k: 1,
            dims: Shape::from([0, 1]),
        }
    }
}

impl Rot90OutOptions {
    /// Sets `k`, which is `1` by default.
    #[inline]
    pub fn k(mut self, k: i64) -> Self {
        self.k = k;
        self
    }

    /// Sets `dims`, which is `[0,1]` by default.
    #[inline]
    pub fn dims(mut self, dims: impl IntList) -> Self {
        self.dims = to_shape(dims.ints());
        self
    }
}
