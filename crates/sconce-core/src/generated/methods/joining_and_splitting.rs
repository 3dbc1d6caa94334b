// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Joining and splitting
///
/// Several tensors into one, one into several, and repeats.
///
/// [`block_diag`](#method.block_diag)
/// [`cartesian_prod`](#method.cartesian_prod)
/// [`cat`](#method.cat)
/// [`chunk`](#method.chunk)
/// [`column_stack`](#method.column_stack)
/// [`combinations`](#method.combinations)
/// [`concat`](#method.concat)
/// [`concatenate`](#method.concatenate)
/// [`dsplit_indices`](#method.dsplit_indices)
/// [`dsplit`](#method.dsplit)
/// [`dstack`](#method.dstack)
/// [`hsplit_indices`](#method.hsplit_indices)
/// [`hsplit`](#method.hsplit)
/// [`hstack`](#method.hstack)
/// [`meshgrid`](#method.meshgrid)
/// [`meshgrid_indexing`](#method.meshgrid_indexing)
/// [`repeat`](#method.repeat)
/// [`repeat_interleave_indices`](#method.repeat_interleave_indices)
/// [`repeat_interleave_tensor`](#method.repeat_interleave_tensor)
/// [`repeat_interleave`](#method.repeat_interleave)
/// [`row_stack`](#method.row_stack)
/// [`split`](#method.split)
/// [`split_sizes`](#method.split_sizes)
/// [`split_with_sizes`](#method.split_with_sizes)
/// [`stack`](#method.stack)
/// [`tensor_split_indices`](#method.tensor_split_indices)
/// [`tensor_split`](#method.tensor_split)
/// [`tensor_split_tensor`](#method.tensor_split_tensor)
/// [`tile`](#method.tile)
/// [`unbind`](#method.unbind)
/// [`vsplit_indices`](#method.vsplit_indices)
/// [`vsplit`](#method.vsplit)
/// [`vstack`](#method.vstack)
impl Tensor {
    /// Places `tensors`, each of at most two dimensions, along the diagonal of a matrix that is zero elsewhere.
    ///
    /// `block_diag(Tensor[] tensors) -> Tensor`, in every release.
    #[doc(alias("must_block_diag"))]
    #[inline]
    pub fn block_diag(tensors: impl IntoTensorList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::block_diag, (tensors.into_list()?.tensors().raw(),)) }
    }

    /// Places `tensors`, each of at most two dimensions, along the diagonal of a matrix that is zero elsewhere. Writes to `out`.
    ///
    /// `block_diag.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("block_diag", "block_diag.out", "must_block_diag_out"))]
    #[inline]
    pub fn block_diag_out(tensors: impl IntoTensorList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::block_diag_out,
                (tensors.into_list()?.tensors().raw(), out.raw_mut()),
            )
        }
    }

    /// Lists every way to pick one element from each of the 1-D `tensors`, one pick a row. A single input comes back 1-D.
    ///
    /// `cartesian_prod(Tensor[] tensors) -> Tensor`, in every release.
    #[doc(alias("must_cartesian_prod"))]
    #[inline]
    pub fn cartesian_prod(tensors: impl IntoTensorList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cartesian_prod, (tensors.into_list()?.tensors().raw(),)) }
    }

    /// Joins `tensors` along the existing dimension `dim`. Their other sizes must match.
    ///
    /// `cat(Tensor[] tensors, int dim=0) -> Tensor`, in every release.
    ///
    /// ```
    /// let tensors = [Tensor::new([1i64, 2])?, Tensor::new([3i64])?];
    /// let y = Tensor::cat(&tensors, 0)?;
    /// assert_eq!(y.to_vec::<i64>()?, [1, 2, 3]);
    /// ```
    #[doc(alias("must_cat"))]
    #[inline]
    pub fn cat(tensors: impl IntoTensorList, dim: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cat, (tensors.into_list()?.tensors().raw(), dim)) }
    }

    /// Joins `tensors` along the existing dimension `dim`. Their other sizes must match. Writes to `out`.
    ///
    /// `cat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("cat", "cat.out", "must_cat_out"))]
    #[inline]
    pub fn cat_out(
        tensors: impl IntoTensorList,
        dim: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::cat_out,
                (tensors.into_list()?.tensors().raw(), dim, out.raw_mut()),
            )
        }
    }

    /// Splits the tensor along `dim` into at most `chunks` views of equal length, the last perhaps shorter. For exactly that many pieces, use `tensor_split`.
    ///
    /// `chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([1i64, 2, 3])?;
    /// let y = x.chunk(2, 0)?;
    /// assert_eq!(y[0].to_vec::<i64>()?, [1, 2]);
    /// assert_eq!(y[1].to_vec::<i64>()?, [3]);
    /// ```
    #[doc(alias("must_chunk"))]
    #[inline]
    pub fn chunk(&self, chunks: i64, dim: i64) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::chunk, (self.raw(), chunks, dim)) }
    }

    /// Joins `tensors` along dimension 1, treating 1-D ones as columns.
    ///
    /// `column_stack(Tensor[] tensors) -> Tensor`, in every release.
    #[doc(alias("must_column_stack"))]
    #[inline]
    pub fn column_stack(tensors: impl IntoTensorList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::column_stack, (tensors.into_list()?.tensors().raw(),)) }
    }

    /// Joins `tensors` along dimension 1, treating 1-D ones as columns. Writes to `out`.
    ///
    /// `column_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("column_stack", "column_stack.out", "must_column_stack_out"))]
    #[inline]
    pub fn column_stack_out(
        tensors: impl IntoTensorList,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::column_stack_out,
                (tensors.into_list()?.tensors().raw(), out.raw_mut()),
            )
        }
    }

    /// Lists every choice of `r` elements from a 1-D tensor, one a row. `with_replacement` lets an element be chosen more than once.
    ///
    /// `combinations(Tensor self, int r=2, bool with_replacement=False) -> Tensor`, in every release.
    /// [`combinations_with`](Self::combinations_with) overrides `r=2`, `with_replacement=False`.
    #[doc(alias("must_combinations"))]
    #[inline]
    pub fn combinations(&self) -> Result<Tensor> {
        self.combinations_with(identity)
    }

    /// Like [`combinations`](Self::combinations), but takes a closure that sets its options.
    #[doc(alias("must_combinations_with"))]
    #[inline]
    pub fn combinations_with(
        &self,
        options: impl FnOnce(CombinationsOptions) -> CombinationsOptions,
    ) -> Result<Tensor> {
        let options = options(CombinationsOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::combinations, (self.raw(), options.r, options.with_replacement))
        }
    }

    /// Joins `tensors` along the existing dimension `dim`. Same as `cat`.
    ///
    /// `concat(Tensor[] tensors, int dim=0) -> Tensor`, in every release.
    #[doc(alias("must_concat"))]
    #[inline]
    pub fn concat(tensors: impl IntoTensorList, dim: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::concat, (tensors.into_list()?.tensors().raw(), dim)) }
    }

    /// Joins `tensors` along the existing dimension `dim`. Same as `cat`. Writes to `out`.
    ///
    /// `concat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("concat", "concat.out", "must_concat_out"))]
    #[inline]
    pub fn concat_out(
        tensors: impl IntoTensorList,
        dim: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::concat_out,
                (tensors.into_list()?.tensors().raw(), dim, out.raw_mut()),
            )
        }
    }

    /// Joins `tensors` along the existing dimension `dim`. Same as `cat`.
    ///
    /// `concatenate(Tensor[] tensors, int dim=0) -> Tensor`, in every release.
    #[doc(alias("must_concatenate"))]
    #[inline]
    pub fn concatenate(tensors: impl IntoTensorList, dim: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::concatenate, (tensors.into_list()?.tensors().raw(), dim)) }
    }

    /// Joins `tensors` along the existing dimension `dim`. Same as `cat`. Writes to `out`.
    ///
    /// `concatenate.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("concatenate", "concatenate.out", "must_concatenate_out"))]
    #[inline]
    pub fn concatenate_out(
        tensors: impl IntoTensorList,
        dim: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::concatenate_out,
                (tensors.into_list()?.tensors().raw(), dim, out.raw_mut()),
            )
        }
    }

    /// Cuts the tensor into views before each of `indices` along dimension 2.
    ///
    /// `dsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`, in every release.
    ///
    /// Other overloads: [`dsplit`](Self::dsplit).
    #[doc(alias("dsplit", "dsplit.array", "must_dsplit_indices"))]
    #[inline]
    pub fn dsplit_indices(&self, indices: impl IntList) -> Result<Vec<Tensor>> { // other overloads: dsplit
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::dsplit_array, (self.raw(), indices.ints().raw())) }
    }

    /// Splits the tensor into `sections` equal views along dimension 2. The size must divide evenly.
    ///
    /// `dsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`, in every release.
    ///
    /// Other overloads: [`dsplit_indices`](Self::dsplit_indices).
    #[doc(alias("dsplit.int", "must_dsplit"))]
    #[inline]
    pub fn dsplit(&self, sections: i64) -> Result<Vec<Tensor>> { // other overloads: dsplit_indices
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::dsplit_int, (self.raw(), sections)) }
    }

    /// Joins `tensors` along dimension 2, after reshaping each as `atleast_3d` does.
    ///
    /// `dstack(Tensor[] tensors) -> Tensor`, in every release.
    #[doc(alias("must_dstack"))]
    #[inline]
    pub fn dstack(tensors: impl IntoTensorList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::dstack, (tensors.into_list()?.tensors().raw(),)) }
    }

    /// Joins `tensors` along dimension 2, after reshaping each as `atleast_3d` does. Writes to `out`.
    ///
    /// `dstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("dstack", "dstack.out", "must_dstack_out"))]
    #[inline]
    pub fn dstack_out(tensors: impl IntoTensorList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::dstack_out, (tensors.into_list()?.tensors().raw(), out.raw_mut()))
        }
    }

    /// Cuts the tensor into views before each of `indices` along dimension 1, or 0 if it is 1-D.
    ///
    /// `hsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`, in every release.
    ///
    /// Other overloads: [`hsplit`](Self::hsplit).
    #[doc(alias("hsplit", "hsplit.array", "must_hsplit_indices"))]
    #[inline]
    pub fn hsplit_indices(&self, indices: impl IntList) -> Result<Vec<Tensor>> { // other overloads: hsplit
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hsplit_array, (self.raw(), indices.ints().raw())) }
    }

    /// Splits the tensor into `sections` equal views along dimension 1, or 0 if it is 1-D. The size must divide evenly.
    ///
    /// `hsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`, in every release.
    ///
    /// Other overloads: [`hsplit_indices`](Self::hsplit_indices).
    #[doc(alias("hsplit.int", "must_hsplit"))]
    #[inline]
    pub fn hsplit(&self, sections: i64) -> Result<Vec<Tensor>> { // other overloads: hsplit_indices
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hsplit_int, (self.raw(), sections)) }
    }

    /// Joins `tensors` along dimension 1, or end to end if they are 1-D.
    ///
    /// `hstack(Tensor[] tensors) -> Tensor`, in every release.
    #[doc(alias("must_hstack"))]
    #[inline]
    pub fn hstack(tensors: impl IntoTensorList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hstack, (tensors.into_list()?.tensors().raw(),)) }
    }

    /// Joins `tensors` along dimension 1, or end to end if they are 1-D. Writes to `out`.
    ///
    /// `hstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("hstack", "hstack.out", "must_hstack_out"))]
    #[inline]
    pub fn hstack_out(tensors: impl IntoTensorList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::hstack_out, (tensors.into_list()?.tensors().raw(), out.raw_mut()))
        }
    }

    /// Expands 1-D `tensors` into one coordinate grid each, as views in which input `i` varies along dimension `i`.
    ///
    /// `meshgrid(Tensor[] tensors) -> Tensor[]`, in every release.
    ///
    /// Other overloads: [`meshgrid_indexing`](Self::meshgrid_indexing).
    #[doc(alias("must_meshgrid"))]
    #[inline]
    pub fn meshgrid(tensors: impl IntoTensorList) -> Result<Vec<Tensor>> { // other overloads: meshgrid_indexing
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::meshgrid, (tensors.into_list()?.tensors().raw(),)) }
    }

    /// Expands 1-D `tensors` into one coordinate grid each, as views. With `indexing` of `Ij`, input `i` varies along dimension `i`; `Xy` swaps the first two dimensions.
    ///
    /// `meshgrid.indexing(Tensor[] tensors, *, str indexing) -> Tensor[]`, in every release.
    ///
    /// Other overloads: [`meshgrid`](Self::meshgrid).
    #[doc(alias("meshgrid", "meshgrid.indexing", "must_meshgrid_indexing"))]
    #[inline]
    pub fn meshgrid_indexing( // other overloads: meshgrid
        tensors: impl IntoTensorList,
        indexing: MeshgridIndexing,
    ) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::meshgrid_indexing,
                (tensors.into_list()?.tensors().raw(), indexing.raw()),
            )
        }
    }

    /// Copies the whole tensor `repeats[i]` times along each dimension `i`. `repeats` needs an entry for every dimension, and extra ones add leading dimensions.
    ///
    /// `repeat(Tensor self, SymInt[] repeats) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([1i64, 2])?;
    /// let y = x.repeat([2])?;
    /// assert_eq!(y.to_vec::<i64>()?, [1, 2, 1, 2]);
    /// ```
    #[doc(alias("must_repeat"))]
    #[inline]
    pub fn repeat(&self, repeats: impl IntList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::repeat, (self.raw(), repeats.ints().raw())) }
    }

    /// Copies the whole tensor `repeats[i]` times along each dimension `i`. `repeats` needs an entry for every dimension, and extra ones add leading dimensions. Writes to `out`.
    ///
    /// `repeat.out(Tensor self, SymInt[] repeats, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("repeat", "repeat.out", "must_repeat_out"))]
    #[inline]
    pub fn repeat_out(&self, repeats: impl IntList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::repeat_out, (self.raw(), repeats.ints().raw(), out.raw_mut()))
        }
    }

    /// Lists each index `i` as many times as element `i` of the 1-D tensor says, so `[2, 1]` gives `[0, 0, 1]`.
    ///
    /// `repeat_interleave.Tensor(Tensor repeats, *, SymInt? output_size=None) -> Tensor`, in every release.
    /// [`repeat_interleave_indices_with`](Self::repeat_interleave_indices_with) overrides `output_size=None`.
    ///
    /// Other overloads: [`repeat_interleave_tensor`](Self::repeat_interleave_tensor), [`repeat_interleave`](Self::repeat_interleave).
    #[doc(
        alias(
            "repeat_interleave",
            "repeat_interleave.Tensor",
            "must_repeat_interleave_indices"
        )
    )]
    #[inline]
    pub fn repeat_interleave_indices(&self) -> Result<Tensor> { // other overloads: repeat_interleave_tensor, repeat_interleave
        self.repeat_interleave_indices_with(identity)
    }

    /// Like [`repeat_interleave_indices`](Self::repeat_interleave_indices), but takes a closure that sets its options.
    #[doc(alias("must_repeat_interleave_indices_with"))]
    #[inline]
    pub fn repeat_interleave_indices_with( // other overloads: repeat_interleave_tensor, repeat_interleave
        &self,
        options: impl FnOnce(
            RepeatInterleaveIndicesOptions,
        ) -> RepeatInterleaveIndicesOptions,
    ) -> Result<Tensor> {
        let options = options(RepeatInterleaveIndicesOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::repeat_interleave_Tensor, (self.raw(), options.output_size.raw()))
        }
    }

    /// Repeats element `i` along `dim` `repeats[i]` times in a row, flattening first if `dim` is absent. Passing the total as `output_size` saves a device synchronization.
    ///
    /// `repeat_interleave.self_Tensor(Tensor self, Tensor repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor`, in every release.
    /// [`repeat_interleave_tensor_with`](Self::repeat_interleave_tensor_with) overrides `output_size=None`.
    ///
    /// Other overloads: [`repeat_interleave_indices`](Self::repeat_interleave_indices), [`repeat_interleave`](Self::repeat_interleave).
    #[doc(
        alias(
            "repeat_interleave",
            "repeat_interleave.self_Tensor",
            "must_repeat_interleave_tensor"
        )
    )]
    #[inline]
    pub fn repeat_interleave_tensor( // other overloads: repeat_interleave_indices, repeat_interleave
        &self,
        repeats: &Tensor,
        dim: impl Into<Option<i64>>,
    ) -> Result<Tensor> {
        self.repeat_interleave_tensor_with(repeats, dim, identity)
    }

    /// Like [`repeat_interleave_tensor`](Self::repeat_interleave_tensor), but takes a closure that sets its options.
    #[doc(alias("must_repeat_interleave_tensor_with"))]
    #[inline]
    pub fn repeat_interleave_tensor_with( // other overloads: repeat_interleave_indices, repeat_interleave
        &self,
        repeats: &Tensor,
        dim: impl Into<Option<i64>>,
        options: impl FnOnce(
            RepeatInterleaveTensorOptions,
        ) -> RepeatInterleaveTensorOptions,
    ) -> Result<Tensor> {
        let options = options(RepeatInterleaveTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::repeat_interleave_self_Tensor,
                (self.raw(), repeats.raw(), dim.into().raw(), options.output_size.raw()),
            )
        }
    }

    /// Repeats each element `repeats` times in a row along `dim`. Without `dim`, the tensor is flattened first.
    ///
    /// `repeat_interleave.self_int(Tensor self, SymInt repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor`, in every release.
    /// [`repeat_interleave_with`](Self::repeat_interleave_with) overrides `output_size=None`.
    ///
    /// Other overloads: [`repeat_interleave_indices`](Self::repeat_interleave_indices), [`repeat_interleave_tensor`](Self::repeat_interleave_tensor).
    ///
    /// ```
    /// let x = Tensor::new([1i64, 2])?;
    /// let y = x.repeat_interleave(2, 0)?;
    /// assert_eq!(y.to_vec::<i64>()?, [1, 1, 2, 2]);
    /// ```
    #[doc(alias("repeat_interleave.self_int", "must_repeat_interleave"))]
    #[inline]
    pub fn repeat_interleave( // other overloads: repeat_interleave_indices, repeat_interleave_tensor
        &self,
        repeats: i64,
        dim: impl Into<Option<i64>>,
    ) -> Result<Tensor> {
        self.repeat_interleave_with(repeats, dim, identity)
    }

    /// Like [`repeat_interleave`](Self::repeat_interleave), but takes a closure that sets its options.
    #[doc(alias("must_repeat_interleave_with"))]
    #[inline]
    pub fn repeat_interleave_with( // other overloads: repeat_interleave_indices, repeat_interleave_tensor
        &self,
        repeats: i64,
        dim: impl Into<Option<i64>>,
        options: impl FnOnce(RepeatInterleaveOptions) -> RepeatInterleaveOptions,
    ) -> Result<Tensor> {
        let options = options(RepeatInterleaveOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::repeat_interleave_self_int,
                (self.raw(), repeats, dim.into().raw(), options.output_size.raw()),
            )
        }
    }

    /// Lists each index `i` as many times as element `i` of the 1-D tensor says, so `[2, 1]` gives `[0, 0, 1]`. Writes to `out`.
    ///
    /// `repeat_interleave.Tensor_out(Tensor repeats, *, SymInt? output_size=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`repeat_interleave_indices_out_with`](Self::repeat_interleave_indices_out_with) overrides `output_size=None`.
    #[doc(
        alias(
            "repeat_interleave",
            "repeat_interleave.Tensor_out",
            "must_repeat_interleave_indices_out"
        )
    )]
    #[inline]
    pub fn repeat_interleave_indices_out(&self, out: &mut Tensor) -> Result<()> {
        self.repeat_interleave_indices_out_with(out, identity)
    }

    /// Like [`repeat_interleave_indices_out`](Self::repeat_interleave_indices_out), but takes a closure that sets its options.
    #[doc(alias("must_repeat_interleave_indices_out_with"))]
    #[inline]
    pub fn repeat_interleave_indices_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            RepeatInterleaveIndicesOutOptions,
        ) -> RepeatInterleaveIndicesOutOptions,
    ) -> Result<()> {
        let options = options(RepeatInterleaveIndicesOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::repeat_interleave_Tensor_out,
                (self.raw(), options.output_size.raw(), out.raw_mut()),
            )
        }
    }

    /// Joins `tensors` along dimension 0, treating 1-D ones as rows. Same as `vstack`.
    ///
    /// `row_stack(Tensor[] tensors) -> Tensor`, in every release.
    #[doc(alias("must_row_stack"))]
    #[inline]
    pub fn row_stack(tensors: impl IntoTensorList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::row_stack, (tensors.into_list()?.tensors().raw(),)) }
    }

    /// Joins `tensors` along dimension 0, treating 1-D ones as rows. Same as `vstack`. Writes to `out`.
    ///
    /// `row_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("row_stack", "row_stack.out", "must_row_stack_out"))]
    #[inline]
    pub fn row_stack_out(tensors: impl IntoTensorList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::row_stack_out,
                (tensors.into_list()?.tensors().raw(), out.raw_mut()),
            )
        }
    }

    /// Splits the tensor along `dim` into views of length `split_size`, the last perhaps shorter.
    ///
    /// `split.Tensor(Tensor(a -> *) self, SymInt split_size, int dim=0) -> Tensor(a)[]`, in every release.
    ///
    /// Other overloads: [`split_sizes`](Self::split_sizes).
    ///
    /// ```
    /// let x = Tensor::new([1i64, 2, 3])?;
    /// let y = x.split(2, 0)?;
    /// assert_eq!(y[0].to_vec::<i64>()?, [1, 2]);
    /// assert_eq!(y[1].to_vec::<i64>()?, [3]);
    /// ```
    #[doc(alias("split.Tensor", "must_split"))]
    #[inline]
    pub fn split(&self, split_size: i64, dim: i64) -> Result<Vec<Tensor>> { // other overloads: split_sizes
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::split_Tensor, (self.raw(), split_size, dim)) }
    }

    /// Splits the tensor along `dim` into views with the lengths in `split_size`, which must add up to that dimension's size.
    ///
    /// `split.sizes(Tensor(a -> *) self, SymInt[] split_size, int dim=0) -> Tensor(a)[]`, in every release.
    ///
    /// Other overloads: [`split`](Self::split).
    #[doc(alias("split", "split.sizes", "must_split_sizes"))]
    #[inline]
    pub fn split_sizes( // other overloads: split
        &self,
        split_size: impl IntList,
        dim: i64,
    ) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::split_sizes, (self.raw(), split_size.ints().raw(), dim)) }
    }

    /// Splits the tensor along `dim` into views with the lengths in `split_sizes`, which must add up to that dimension's size.
    ///
    /// `split_with_sizes(Tensor(a -> *) self, SymInt[] split_sizes, int dim=0) -> Tensor(a)[]`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([1i64, 2, 3])?;
    /// let y = x.split_with_sizes([1, 2], 0)?;
    /// assert_eq!(y[0].to_vec::<i64>()?, [1]);
    /// assert_eq!(y[1].to_vec::<i64>()?, [2, 3]);
    /// ```
    #[doc(alias("must_split_with_sizes"))]
    #[inline]
    pub fn split_with_sizes(
        &self,
        split_sizes: impl IntList,
        dim: i64,
    ) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::split_with_sizes, (self.raw(), split_sizes.ints().raw(), dim))
        }
    }

    /// Joins `tensors`, all of one shape, along a new dimension at position `dim`.
    ///
    /// `stack(Tensor[] tensors, int dim=0) -> Tensor`, in every release.
    ///
    /// ```
    /// let tensors = [Tensor::new([1i64, 2])?, Tensor::new([3i64, 4])?];
    /// let y = Tensor::stack(&tensors, 1)?;
    /// assert_eq!(y.to_list::<Vec<Vec<i64>>>()?, [[1, 3], [2, 4]]);
    /// ```
    #[doc(alias("must_stack"))]
    #[inline]
    pub fn stack(tensors: impl IntoTensorList, dim: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::stack, (tensors.into_list()?.tensors().raw(), dim)) }
    }

    /// Joins `tensors`, all of one shape, along a new dimension at position `dim`. Writes to `out`.
    ///
    /// `stack.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("stack", "stack.out", "must_stack_out"))]
    #[inline]
    pub fn stack_out(
        tensors: impl IntoTensorList,
        dim: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::stack_out,
                (tensors.into_list()?.tensors().raw(), dim, out.raw_mut()),
            )
        }
    }

    /// Cuts the tensor along `dim` before each of `indices`, giving one view more than there are indices.
    ///
    /// `tensor_split.indices(Tensor(a -> *) self, SymInt[] indices, int dim=0) -> Tensor(a)[]`, in every release.
    ///
    /// Other overloads: [`tensor_split`](Self::tensor_split), [`tensor_split_tensor`](Self::tensor_split_tensor).
    #[doc(alias("tensor_split", "tensor_split.indices", "must_tensor_split_indices"))]
    #[inline]
    pub fn tensor_split_indices( // other overloads: tensor_split, tensor_split_tensor
        &self,
        indices: impl IntList,
        dim: i64,
    ) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::tensor_split_indices, (self.raw(), indices.ints().raw(), dim))
        }
    }

    /// Splits the tensor along `dim` into exactly `sections` views whose lengths differ by at most one, the longer ones first.
    ///
    /// `tensor_split.sections(Tensor(a -> *) self, SymInt sections, int dim=0) -> Tensor(a)[]`, in every release.
    ///
    /// Other overloads: [`tensor_split_indices`](Self::tensor_split_indices), [`tensor_split_tensor`](Self::tensor_split_tensor).
    #[doc(alias("tensor_split.sections", "must_tensor_split"))]
    #[inline]
    pub fn tensor_split(&self, sections: i64, dim: i64) -> Result<Vec<Tensor>> { // other overloads: tensor_split_indices, tensor_split_tensor
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::tensor_split_sections, (self.raw(), sections, dim)) }
    }

    /// Splits the tensor along `dim` into views. The int64 CPU tensor `tensor_indices_or_sections` is their count if zero-dimensional, and the cut positions if 1-D.
    ///
    /// `tensor_split.tensor_indices_or_sections(Tensor(a -> *) self, Tensor tensor_indices_or_sections, int dim=0) -> Tensor(a)[]`, in every release.
    ///
    /// Other overloads: [`tensor_split_indices`](Self::tensor_split_indices), [`tensor_split`](Self::tensor_split).
    #[doc(
        alias(
            "tensor_split",
            "tensor_split.tensor_indices_or_sections",
            "must_tensor_split_tensor"
        )
    )]
    #[inline]
    pub fn tensor_split_tensor( // other overloads: tensor_split_indices, tensor_split
        &self,
        tensor_indices_or_sections: &Tensor,
        dim: i64,
    ) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::tensor_split_tensor_indices_or_sections,
                (self.raw(), tensor_indices_or_sections.raw(), dim),
            )
        }
    }

    /// Copies the whole tensor `dims[i]` times along each dimension `i`. Unlike `repeat`, it pads a short `dims` with leading ones.
    ///
    /// `tile(Tensor self, SymInt[] dims) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([1i64, 2])?;
    /// let y = x.tile([2, 1])?;
    /// assert_eq!(y.to_list::<Vec<Vec<i64>>>()?, [[1, 2], [1, 2]]);
    /// ```
    #[doc(alias("must_tile"))]
    #[inline]
    pub fn tile(&self, dims: impl IntList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::tile, (self.raw(), dims.ints().raw())) }
    }

    /// Splits the tensor into one view for each index along `dim`, each without that dimension.
    ///
    /// `unbind.int(Tensor(a -> *) self, int dim=0) -> Tensor(a)[]`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([[1i64, 2, 3], [4, 5, 6]])?;
    /// let y = x.unbind(0)?;
    /// assert_eq!(y[0].to_vec::<i64>()?, [1, 2, 3]);
    /// assert_eq!(y[1].to_vec::<i64>()?, [4, 5, 6]);
    /// ```
    #[doc(alias("unbind.int", "must_unbind"))]
    #[inline]
    pub fn unbind(&self, dim: i64) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::unbind_int, (self.raw(), dim)) }
    }

    /// Cuts a tensor of two or more dimensions into views before each of `indices` along dimension 0.
    ///
    /// `vsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`, in every release.
    ///
    /// Other overloads: [`vsplit`](Self::vsplit).
    #[doc(alias("vsplit", "vsplit.array", "must_vsplit_indices"))]
    #[inline]
    pub fn vsplit_indices(&self, indices: impl IntList) -> Result<Vec<Tensor>> { // other overloads: vsplit
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::vsplit_array, (self.raw(), indices.ints().raw())) }
    }

    /// Splits a tensor of two or more dimensions into `sections` equal views along dimension 0. The size must divide evenly.
    ///
    /// `vsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`, in every release.
    ///
    /// Other overloads: [`vsplit_indices`](Self::vsplit_indices).
    #[doc(alias("vsplit.int", "must_vsplit"))]
    #[inline]
    pub fn vsplit(&self, sections: i64) -> Result<Vec<Tensor>> { // other overloads: vsplit_indices
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::vsplit_int, (self.raw(), sections)) }
    }

    /// Joins `tensors` along dimension 0, treating 1-D ones as rows.
    ///
    /// `vstack(Tensor[] tensors) -> Tensor`, in every release.
    #[doc(alias("must_vstack"))]
    #[inline]
    pub fn vstack(tensors: impl IntoTensorList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::vstack, (tensors.into_list()?.tensors().raw(),)) }
    }

    /// Joins `tensors` along dimension 0, treating 1-D ones as rows. Writes to `out`.
    ///
    /// `vstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("vstack", "vstack.out", "must_vstack_out"))]
    #[inline]
    pub fn vstack_out(tensors: impl IntoTensorList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::vstack_out, (tensors.into_list()?.tensors().raw(), out.raw_mut()))
        }
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `block_diag`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_block_diag(tensors: impl IntoTensorList) -> Tensor {
        must(Self::block_diag(tensors))
    }

    /// Like `block_diag_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_block_diag_out(tensors: impl IntoTensorList, out: &mut Tensor) {
        must(Self::block_diag_out(tensors, out))
    }

    /// Like `cartesian_prod`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cartesian_prod(tensors: impl IntoTensorList) -> Tensor {
        must(Self::cartesian_prod(tensors))
    }

    /// Like `cat`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cat(tensors: impl IntoTensorList, dim: i64) -> Tensor {
        must(Self::cat(tensors, dim))
    }

    /// Like `cat_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cat_out(tensors: impl IntoTensorList, dim: i64, out: &mut Tensor) {
        must(Self::cat_out(tensors, dim, out))
    }

    /// Like `chunk`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_chunk(&self, chunks: i64, dim: i64) -> Vec<Tensor> {
        must(self.chunk(chunks, dim))
    }

    /// Like `column_stack`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_column_stack(tensors: impl IntoTensorList) -> Tensor {
        must(Self::column_stack(tensors))
    }

    /// Like `column_stack_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_column_stack_out(tensors: impl IntoTensorList, out: &mut Tensor) {
        must(Self::column_stack_out(tensors, out))
    }

    /// Like `combinations`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_combinations(&self) -> Tensor {
        must(self.combinations())
    }

    /// Like `combinations_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_combinations_with(
        &self,
        options: impl FnOnce(CombinationsOptions) -> CombinationsOptions,
    ) -> Tensor {
        must(self.combinations_with(options))
    }

    /// Like `concat`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_concat(tensors: impl IntoTensorList, dim: i64) -> Tensor {
        must(Self::concat(tensors, dim))
    }

    /// Like `concat_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_concat_out(tensors: impl IntoTensorList, dim: i64, out: &mut Tensor) {
        must(Self::concat_out(tensors, dim, out))
    }

    /// Like `concatenate`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_concatenate(tensors: impl IntoTensorList, dim: i64) -> Tensor {
        must(Self::concatenate(tensors, dim))
    }

    /// Like `concatenate_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_concatenate_out(
        tensors: impl IntoTensorList,
        dim: i64,
        out: &mut Tensor,
    ) {
        must(Self::concatenate_out(tensors, dim, out))
    }

    /// Like `dsplit_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dsplit_indices(&self, indices: impl IntList) -> Vec<Tensor> { // other overloads: dsplit
        must(self.dsplit_indices(indices))
    }

    /// Like `dsplit`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dsplit(&self, sections: i64) -> Vec<Tensor> { // other overloads: dsplit_indices
        must(self.dsplit(sections))
    }

    /// Like `dstack`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dstack(tensors: impl IntoTensorList) -> Tensor {
        must(Self::dstack(tensors))
    }

    /// Like `dstack_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dstack_out(tensors: impl IntoTensorList, out: &mut Tensor) {
        must(Self::dstack_out(tensors, out))
    }

    /// Like `hsplit_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hsplit_indices(&self, indices: impl IntList) -> Vec<Tensor> { // other overloads: hsplit
        must(self.hsplit_indices(indices))
    }

    /// Like `hsplit`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hsplit(&self, sections: i64) -> Vec<Tensor> { // other overloads: hsplit_indices
        must(self.hsplit(sections))
    }

    /// Like `hstack`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hstack(tensors: impl IntoTensorList) -> Tensor {
        must(Self::hstack(tensors))
    }

    /// Like `hstack_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hstack_out(tensors: impl IntoTensorList, out: &mut Tensor) {
        must(Self::hstack_out(tensors, out))
    }

    /// Like `meshgrid`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_meshgrid(tensors: impl IntoTensorList) -> Vec<Tensor> { // other overloads: meshgrid_indexing
        must(Self::meshgrid(tensors))
    }

    /// Like `meshgrid_indexing`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_meshgrid_indexing( // other overloads: meshgrid
        tensors: impl IntoTensorList,
        indexing: MeshgridIndexing,
    ) -> Vec<Tensor> {
        must(Self::meshgrid_indexing(tensors, indexing))
    }

    /// Like `repeat`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat(&self, repeats: impl IntList) -> Tensor {
        must(self.repeat(repeats))
    }

    /// Like `repeat_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_out(&self, repeats: impl IntList, out: &mut Tensor) {
        must(self.repeat_out(repeats, out))
    }

    /// Like `repeat_interleave_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_interleave_indices(&self) -> Tensor { // other overloads: repeat_interleave_tensor, repeat_interleave
        must(self.repeat_interleave_indices())
    }

    /// Like `repeat_interleave_indices_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_interleave_indices_with( // other overloads: repeat_interleave_tensor, repeat_interleave
        &self,
        options: impl FnOnce(
            RepeatInterleaveIndicesOptions,
        ) -> RepeatInterleaveIndicesOptions,
    ) -> Tensor {
        must(self.repeat_interleave_indices_with(options))
    }

    /// Like `repeat_interleave_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_interleave_tensor( // other overloads: repeat_interleave_indices, repeat_interleave
        &self,
        repeats: &Tensor,
        dim: impl Into<Option<i64>>,
    ) -> Tensor {
        must(self.repeat_interleave_tensor(repeats, dim))
    }

    /// Like `repeat_interleave_tensor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_interleave_tensor_with( // other overloads: repeat_interleave_indices, repeat_interleave
        &self,
        repeats: &Tensor,
        dim: impl Into<Option<i64>>,
        options: impl FnOnce(
            RepeatInterleaveTensorOptions,
        ) -> RepeatInterleaveTensorOptions,
    ) -> Tensor {
        must(self.repeat_interleave_tensor_with(repeats, dim, options))
    }

    /// Like `repeat_interleave`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_interleave( // other overloads: repeat_interleave_indices, repeat_interleave_tensor
        &self,
        repeats: i64,
        dim: impl Into<Option<i64>>,
    ) -> Tensor {
        must(self.repeat_interleave(repeats, dim))
    }

    /// Like `repeat_interleave_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_interleave_with( // other overloads: repeat_interleave_indices, repeat_interleave_tensor
        &self,
        repeats: i64,
        dim: impl Into<Option<i64>>,
        options: impl FnOnce(RepeatInterleaveOptions) -> RepeatInterleaveOptions,
    ) -> Tensor {
        must(self.repeat_interleave_with(repeats, dim, options))
    }

    /// Like `repeat_interleave_indices_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_interleave_indices_out(&self, out: &mut Tensor) {
        must(self.repeat_interleave_indices_out(out))
    }

    /// Like `repeat_interleave_indices_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_interleave_indices_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            RepeatInterleaveIndicesOutOptions,
        ) -> RepeatInterleaveIndicesOutOptions,
    ) {
        must(self.repeat_interleave_indices_out_with(out, options))
    }

    /// Like `row_stack`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_row_stack(tensors: impl IntoTensorList) -> Tensor {
        must(Self::row_stack(tensors))
    }

    /// Like `row_stack_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_row_stack_out(tensors: impl IntoTensorList, out: &mut Tensor) {
        must(Self::row_stack_out(tensors, out))
    }

    /// Like `split`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_split(&self, split_size: i64, dim: i64) -> Vec<Tensor> { // other overloads: split_sizes
        must(self.split(split_size, dim))
    }

    /// Like `split_sizes`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_split_sizes(&self, split_size: impl IntList, dim: i64) -> Vec<Tensor> { // other overloads: split
        must(self.split_sizes(split_size, dim))
    }

    /// Like `split_with_sizes`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_split_with_sizes(
        &self,
        split_sizes: impl IntList,
        dim: i64,
    ) -> Vec<Tensor> {
        must(self.split_with_sizes(split_sizes, dim))
    }

    /// Like `stack`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_stack(tensors: impl IntoTensorList, dim: i64) -> Tensor {
        must(Self::stack(tensors, dim))
    }

    /// Like `stack_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_stack_out(tensors: impl IntoTensorList, dim: i64, out: &mut Tensor) {
        must(Self::stack_out(tensors, dim, out))
    }

    /// Like `tensor_split_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tensor_split_indices( // other overloads: tensor_split, tensor_split_tensor
        &self,
        indices: impl IntList,
        dim: i64,
    ) -> Vec<Tensor> {
        must(self.tensor_split_indices(indices, dim))
    }

    /// Like `tensor_split`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tensor_split(&self, sections: i64, dim: i64) -> Vec<Tensor> { // other overloads: tensor_split_indices, tensor_split_tensor
        must(self.tensor_split(sections, dim))
    }

    /// Like `tensor_split_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tensor_split_tensor( // other overloads: tensor_split_indices, tensor_split
        &self,
        tensor_indices_or_sections: &Tensor,
        dim: i64,
    ) -> Vec<Tensor> {
        must(self.tensor_split_tensor(tensor_indices_or_sections, dim))
    }

    /// Like `tile`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tile(&self, dims: impl IntList) -> Tensor {
        must(self.tile(dims))
    }

    /// Like `unbind`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unbind(&self, dim: i64) -> Vec<Tensor> {
        must(self.unbind(dim))
    }

    /// Like `vsplit_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_vsplit_indices(&self, indices: impl IntList) -> Vec<Tensor> { // other overloads: vsplit
        must(self.vsplit_indices(indices))
    }

    /// Like `vsplit`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_vsplit(&self, sections: i64) -> Vec<Tensor> { // other overloads: vsplit_indices
        must(self.vsplit(sections))
    }

    /// Like `vstack`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_vstack(tensors: impl IntoTensorList) -> Tensor {
        must(Self::vstack(tensors))
    }

    /// Like `vstack_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_vstack_out(tensors: impl IntoTensorList, out: &mut Tensor) {
        must(Self::vstack_out(tensors, out))
    }
}

/// The options of [`Tensor::combinations_with`].
#[must_use]
#[non_exhaustive]
pub struct CombinationsOptions {
    pub(crate) r: i64,
    pub(crate) with_replacement: bool,
}

impl Default for CombinationsOptions {
    #[inline]
    fn default() -> Self {
        Self {
            r: 2,
            with_replacement: false,
        }
    }
}

impl CombinationsOptions {
    /// Sets `r`, which is `2` by default.
    #[inline]
    pub fn r(mut self, r: i64) -> Self {
        self.r = r;
        self
    }

    /// Sets `with_replacement`, which is `False` by default.
    #[inline]
    pub fn with_replacement(mut self, with_replacement: bool) -> Self {
        self.with_replacement = with_replacement;
        self
    }
}

/// The options of [`Tensor::repeat_interleave_indices_with`].
#[must_use]
#[non_exhaustive]
pub struct RepeatInterleaveIndicesOptions {
    pub(crate) output_size: Option<i64>,
}

impl Default for RepeatInterleaveIndicesOptions {
    #[inline]
    fn default() -> Self {
        Self { output_size: None }
    }
}

impl RepeatInterleaveIndicesOptions {
    /// Sets `output_size`, which is `None` by default.
    #[inline]
    pub fn output_size(mut self, output_size: impl Into<Option<i64>>) -> Self {
        self.output_size = output_size.into();
        self
    }
}

/// The options of [`Tensor::repeat_interleave_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct RepeatInterleaveTensorOptions {
    pub(crate) output_size: Option<i64>,
}

impl Default for RepeatInterleaveTensorOptions {
    #[inline]
    fn default() -> Self {
        Self { output_size: None }
    }
}

impl RepeatInterleaveTensorOptions {
    /// Sets `output_size`, which is `None` by default.
    #[inline]
    pub fn output_size(mut self, output_size: impl Into<Option<i64>>) -> Self {
        self.output_size = output_size.into();
        self
    }
}

/// The options of [`Tensor::repeat_interleave_with`].
#[must_use]
#[non_exhaustive]
pub struct RepeatInterleaveOptions {
    pub(crate) output_size: Option<i64>,
}

impl Default for RepeatInterleaveOptions {
    #[inline]
    fn default() -> Self {
        Self { output_size: None }
    }
}

impl RepeatInterleaveOptions {
    /// Sets `output_size`, which is `None` by default.
    #[inline]
    pub fn output_size(mut self, output_size: impl Into<Option<i64>>) -> Self {
        self.output_size = output_size.into();
        self
    }
}

/// The options of [`Tensor::repeat_interleave_indices_out_with`].
#[must_use]
#[non_exhaustive]
pub struct RepeatInterleaveIndicesOutOptions {
    pub(crate) output_size: Option<i64>,
}

impl Default for RepeatInterleaveIndicesOutOptions {
    #[inline]
    fn default() -> Self {
        Self { output_size: None }
    }
}

impl RepeatInterleaveIndicesOutOptions {
    /// Sets `output_size`, which is `None` by default.
    #[inline]
    pub fn output_size(mut self, output_size: impl Into<Option<i64>>) -> Self {
        self.output_size = output_size.into();
        self
    }
}
