// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Finds where a number would be inserted in the ascending 1-D tensor: before equal elements, or after them if `right` is set or `side` is `right` instead of `left`. `sorter` gives the sorting indices of an unsorted tensor.
    ///
    /// `searchsorted.Scalar(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor`, in every release.
    /// [`searchsorted_scalar_with`](Self::searchsorted_scalar_with) overrides `out_int32=False`, `right=False`, `side=None`, `sorter=None`.
    #[doc(alias = "searchsorted")]
    #[doc(alias = "searchsorted.Scalar")]
    #[inline]
    pub fn searchsorted_scalar(&self, input: impl Into<Scalar>) -> Result<Tensor> {
        self.searchsorted_scalar_with(input, identity)
    }

    /// Like [`searchsorted_scalar`](Self::searchsorted_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_searchsorted_scalar(&self, input: impl Into<Scalar>) -> Tensor {
        must(self.searchsorted_scalar(input))
    }

    /// Like [`searchsorted_scalar`](Self::searchsorted_scalar), but takes a closure that sets its options.
    #[inline]
    pub fn searchsorted_scalar_with(
        &self,
        input: impl Into<Scalar>,
        options: impl FnOnce(
            options::SearchsortedScalarOptions,
        ) -> options::SearchsortedScalarOptions,
    ) -> Result<Tensor> {
        let options = options(options::SearchsortedScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::searchsorted_Scalar,
                (
                    self.raw(),
                    input.into().raw(),
                    options.out_int32,
                    options.right,
                    options.side.raw(),
                    options.sorter.raw(),
                ),
            )
        }
    }

    /// Like [`searchsorted_scalar_with`](Self::searchsorted_scalar_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_searchsorted_scalar_with(
        &self,
        input: impl Into<Scalar>,
        options: impl FnOnce(
            options::SearchsortedScalarOptions,
        ) -> options::SearchsortedScalarOptions,
    ) -> Tensor {
        must(self.searchsorted_scalar_with(input, options))
    }

    /// Finds where each given value would be inserted in the tensor's ascending last dimension: before equal elements, or after them if `right` is set or `side` is `right` instead of `left`. `sorter` gives the sorting indices of an unsorted tensor.
    ///
    /// `searchsorted.Tensor(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor`, in every release.
    /// [`searchsorted_with`](Self::searchsorted_with) overrides `out_int32=False`, `right=False`, `side=None`, `sorter=None`.
    #[doc(alias = "searchsorted.Tensor")]
    #[inline]
    pub fn searchsorted(&self, input: &Tensor) -> Result<Tensor> {
        self.searchsorted_with(input, identity)
    }

    /// Like [`searchsorted`](Self::searchsorted), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_searchsorted(&self, input: &Tensor) -> Tensor {
        must(self.searchsorted(input))
    }

    /// Like [`searchsorted`](Self::searchsorted), but takes a closure that sets its options.
    #[inline]
    pub fn searchsorted_with(
        &self,
        input: &Tensor,
        options: impl FnOnce(
            options::SearchsortedOptions,
        ) -> options::SearchsortedOptions,
    ) -> Result<Tensor> {
        let options = options(options::SearchsortedOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::searchsorted_Tensor,
                (
                    self.raw(),
                    input.raw(),
                    options.out_int32,
                    options.right,
                    options.side.raw(),
                    options.sorter.raw(),
                ),
            )
        }
    }

    /// Like [`searchsorted_with`](Self::searchsorted_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_searchsorted_with(
        &self,
        input: &Tensor,
        options: impl FnOnce(
            options::SearchsortedOptions,
        ) -> options::SearchsortedOptions,
    ) -> Tensor {
        must(self.searchsorted_with(input, options))
    }

    /// Finds where a number would be inserted in the ascending 1-D tensor: before equal elements, or after them if `right` is set or `side` is `right` instead of `left`. `sorter` gives the sorting indices of an unsorted tensor. Writes to `out`.
    ///
    /// `searchsorted.Scalar_out(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`searchsorted_scalar_out_with`](Self::searchsorted_scalar_out_with) overrides `out_int32=False`, `right=False`, `side=None`, `sorter=None`.
    #[doc(alias = "searchsorted")]
    #[doc(alias = "searchsorted.Scalar_out")]
    #[inline]
    pub fn searchsorted_scalar_out(
        &self,
        input: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.searchsorted_scalar_out_with(input, out, identity)
    }

    /// Like [`searchsorted_scalar_out`](Self::searchsorted_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_searchsorted_scalar_out(
        &self,
        input: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.searchsorted_scalar_out(input, out))
    }

    /// Like [`searchsorted_scalar_out`](Self::searchsorted_scalar_out), but takes a closure that sets its options.
    #[inline]
    pub fn searchsorted_scalar_out_with(
        &self,
        input: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SearchsortedScalarOutOptions,
        ) -> options::SearchsortedScalarOutOptions,
    ) -> Result<()> {
        let options = options(options::SearchsortedScalarOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::searchsorted_Scalar_out,
                (
                    self.raw(),
                    input.into().raw(),
                    options.out_int32,
                    options.right,
                    options.side.raw(),
                    options.sorter.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`searchsorted_scalar_out_with`](Self::searchsorted_scalar_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_searchsorted_scalar_out_with(
        &self,
        input: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SearchsortedScalarOutOptions,
        ) -> options::SearchsortedScalarOutOptions,
    ) {
        must(self.searchsorted_scalar_out_with(input, out, options))
    }

    /// Finds where each given value would be inserted in the tensor's ascending last dimension: before equal elements, or after them if `right` is set or `side` is `right` instead of `left`. `sorter` gives the sorting indices of an unsorted tensor. Writes to `out`.
    ///
    /// `searchsorted.Tensor_out(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`searchsorted_out_with`](Self::searchsorted_out_with) overrides `out_int32=False`, `right=False`, `side=None`, `sorter=None`.
    #[doc(alias = "searchsorted")]
    #[doc(alias = "searchsorted.Tensor_out")]
    #[inline]
    pub fn searchsorted_out(&self, input: &Tensor, out: &mut Tensor) -> Result<()> {
        self.searchsorted_out_with(input, out, identity)
    }

    /// Like [`searchsorted_out`](Self::searchsorted_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_searchsorted_out(&self, input: &Tensor, out: &mut Tensor) {
        must(self.searchsorted_out(input, out))
    }

    /// Like [`searchsorted_out`](Self::searchsorted_out), but takes a closure that sets its options.
    #[inline]
    pub fn searchsorted_out_with(
        &self,
        input: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SearchsortedOutOptions,
        ) -> options::SearchsortedOutOptions,
    ) -> Result<()> {
        let options = options(options::SearchsortedOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::searchsorted_Tensor_out,
                (
                    self.raw(),
                    input.raw(),
                    options.out_int32,
                    options.right,
                    options.side.raw(),
                    options.sorter.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`searchsorted_out_with`](Self::searchsorted_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_searchsorted_out_with(
        &self,
        input: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SearchsortedOutOptions,
        ) -> options::SearchsortedOutOptions,
    ) {
        must(self.searchsorted_out_with(input, out, options))
    }

    /// Reduces consecutive runs along `axis`, marked by `lengths` or `offsets`, by `reduce`: `sum`, `prod`, `mean`, `max` or `min`. `initial` seeds each run, and `indices` is not supported.
    ///
    /// `segment_reduce(Tensor data, str reduce, *, Tensor? lengths=None, Tensor? indices=None, Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None) -> Tensor`, in every release.
    /// [`segment_reduce_with`](Self::segment_reduce_with) overrides `lengths=None`, `indices=None`, `offsets=None`, `axis=0`, `unsafe_=False`, `initial=None`.
    #[inline]
    pub fn segment_reduce(&self, reduce: SegmentReduction) -> Result<Tensor> {
        self.segment_reduce_with(reduce, identity)
    }

    /// Like [`segment_reduce`](Self::segment_reduce), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_segment_reduce(&self, reduce: SegmentReduction) -> Tensor {
        must(self.segment_reduce(reduce))
    }

    /// Like [`segment_reduce`](Self::segment_reduce), but takes a closure that sets its options.
    #[inline]
    pub fn segment_reduce_with(
        &self,
        reduce: SegmentReduction,
        options: impl FnOnce(
            options::SegmentReduceOptions,
        ) -> options::SegmentReduceOptions,
    ) -> Result<Tensor> {
        let options = options(options::SegmentReduceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::segment_reduce,
                (
                    self.raw(),
                    reduce.raw(),
                    options.lengths.raw(),
                    options.indices.raw(),
                    options.offsets.raw(),
                    options.axis,
                    options.unsafe_,
                    options.initial.raw(),
                ),
            )
        }
    }

    /// Like [`segment_reduce_with`](Self::segment_reduce_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_segment_reduce_with(
        &self,
        reduce: SegmentReduction,
        options: impl FnOnce(
            options::SegmentReduceOptions,
        ) -> options::SegmentReduceOptions,
    ) -> Tensor {
        must(self.segment_reduce_with(reduce, options))
    }

    /// Reduces consecutive runs along `axis`, marked by `lengths` or `offsets`, by `reduce`: `sum`, `prod`, `mean`, `max` or `min`. `initial` seeds each run, and `indices` is not supported. Writes to `out`.
    ///
    /// `segment_reduce.out(Tensor data, str reduce, *, Tensor? lengths=None, Tensor? indices=None, Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`segment_reduce_out_with`](Self::segment_reduce_out_with) overrides `lengths=None`, `indices=None`, `offsets=None`, `axis=0`, `unsafe_=False`, `initial=None`.
    #[doc(alias = "segment_reduce")]
    #[doc(alias = "segment_reduce.out")]
    #[inline]
    pub fn segment_reduce_out(
        &self,
        reduce: SegmentReduction,
        out: &mut Tensor,
    ) -> Result<()> {
        self.segment_reduce_out_with(reduce, out, identity)
    }

    /// Like [`segment_reduce_out`](Self::segment_reduce_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_segment_reduce_out(&self, reduce: SegmentReduction, out: &mut Tensor) {
        must(self.segment_reduce_out(reduce, out))
    }

    /// Like [`segment_reduce_out`](Self::segment_reduce_out), but takes a closure that sets its options.
    #[inline]
    pub fn segment_reduce_out_with(
        &self,
        reduce: SegmentReduction,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SegmentReduceOutOptions,
        ) -> options::SegmentReduceOutOptions,
    ) -> Result<()> {
        let options = options(options::SegmentReduceOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::segment_reduce_out,
                (
                    self.raw(),
                    reduce.raw(),
                    options.lengths.raw(),
                    options.indices.raw(),
                    options.offsets.raw(),
                    options.axis,
                    options.unsafe_,
                    options.initial.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`segment_reduce_out_with`](Self::segment_reduce_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_segment_reduce_out_with(
        &self,
        reduce: SegmentReduction,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SegmentReduceOutOptions,
        ) -> options::SegmentReduceOutOptions,
    ) {
        must(self.segment_reduce_out_with(reduce, out, options))
    }

    /// Views the slice at `index` along `dim`, without that dimension. A negative index counts from the end.
    ///
    /// `select.int(Tensor(a) self, int dim, SymInt index) -> Tensor(a)`, in every release.
    #[doc(alias = "select.int")]
    #[inline]
    pub fn select(&self, dim: i64, index: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::select_int, (self.raw(), dim, index)) }
    }

    /// Like [`select`](Self::select), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_select(&self, dim: i64, index: i64) -> Tensor {
        must(self.select(dim, index))
    }

    /// Copies what `select` would view, so that the result shares no memory with the tensor.
    ///
    /// `select_copy.int(Tensor self, int dim, SymInt index) -> Tensor`, in every release.
    #[doc(alias = "select_copy.int")]
    #[inline]
    pub fn select_copy(&self, dim: i64, index: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::select_copy_int, (self.raw(), dim, index)) }
    }

    /// Like [`select_copy`](Self::select_copy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_select_copy(&self, dim: i64, index: i64) -> Tensor {
        must(self.select_copy(dim, index))
    }

    /// Copies what `select` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `select_copy.int_out(Tensor self, int dim, SymInt index, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "select_copy")]
    #[doc(alias = "select_copy.int_out")]
    #[inline]
    pub fn select_copy_out(&self, dim: i64, index: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::select_copy_int_out, (self.raw(), dim, index, out.raw_mut()))
        }
    }

    /// Like [`select_copy_out`](Self::select_copy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_select_copy_out(&self, dim: i64, index: i64, out: &mut Tensor) {
        must(self.select_copy_out(dim, index, out))
    }

    /// Copies the tensor with `src` in place of the slice at `index` along `dim`.
    ///
    /// `select_scatter(Tensor self, Tensor src, int dim, SymInt index) -> Tensor`, in every release.
    #[inline]
    pub fn select_scatter(&self, src: &Tensor, dim: i64, index: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::select_scatter, (self.raw(), src.raw(), dim, index)) }
    }

    /// Like [`select_scatter`](Self::select_scatter), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_select_scatter(&self, src: &Tensor, dim: i64, index: i64) -> Tensor {
        must(self.select_scatter(src, dim, index))
    }

    /// Copies the tensor with `src` in place of the slice at `index` along `dim`. Writes to `out`.
    ///
    /// `select_scatter.out(Tensor self, Tensor src, int dim, SymInt index, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "select_scatter")]
    #[doc(alias = "select_scatter.out")]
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

    /// Like [`select_scatter_out`](Self::select_scatter_out), but panics on an error.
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

    /// Applies `elu` with the self-normalizing constants, an alpha of about 1.6733 and a scale of about 1.0507.
    ///
    /// `selu(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn selu(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::selu, (self.raw(),)) }
    }

    /// Like [`selu`](Self::selu), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_selu(&self) -> Tensor {
        must(self.selu())
    }

    /// Applies `elu` with the self-normalizing constants, an alpha of about 1.6733 and a scale of about 1.0507. In place.
    ///
    /// `selu_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn selu_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::selu_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`selu_`](Self::selu_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_selu_(&mut self) -> &mut Self {
        must(self.selu_())
    }

    /// Points the tensor at a new, empty storage, leaving it with shape `[0]`. In place.
    ///
    /// `set_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn set_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::set_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`set_`](Self::set_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_set_(&mut self) -> &mut Self {
        must(self.set_())
    }

    /// Makes the tensor a 1-D view of all of the storage `source`. In place.
    ///
    /// `set_.source_Storage(Tensor(a!) self, Storage source) -> Tensor(a!)`, in every release.
    #[doc(alias = "set_")]
    #[doc(alias = "set_.source_Storage")]
    #[inline]
    pub fn set_storage_(&mut self, source: &Storage) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::set__source_Storage, (self.raw_mut(), source.raw()))
        }?;
        Ok(self)
    }

    /// Like [`set_storage_`](Self::set_storage_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_set_storage_(&mut self, source: &Storage) -> &mut Self {
        must(self.set_storage_(source))
    }

    /// Makes the tensor view the storage `source` from `storage_offset` with the given `size` and `stride`. An empty `stride` means contiguous. In place.
    ///
    /// `set_.source_Storage_storage_offset(Tensor(a!) self, Storage source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor(a!)`, in every release.
    /// [`set_storage_strided_with_`](Self::set_storage_strided_with_) overrides `stride=[]`.
    #[doc(alias = "set_")]
    #[doc(alias = "set_.source_Storage_storage_offset")]
    #[inline]
    pub fn set_storage_strided_(
        &mut self,
        source: &Storage,
        storage_offset: i64,
        size: impl IntList,
    ) -> Result<&mut Self> {
        self.set_storage_strided_with_(source, storage_offset, size, identity)
    }

    /// Like [`set_storage_strided_`](Self::set_storage_strided_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_set_storage_strided_(
        &mut self,
        source: &Storage,
        storage_offset: i64,
        size: impl IntList,
    ) -> &mut Self {
        must(self.set_storage_strided_(source, storage_offset, size))
    }

    /// Like [`set_storage_strided_`](Self::set_storage_strided_), but takes a closure that sets its options.
    #[inline]
    pub fn set_storage_strided_with_(
        &mut self,
        source: &Storage,
        storage_offset: i64,
        size: impl IntList,
        options: impl FnOnce(
            options::SetStorageStridedInPlaceOptions,
        ) -> options::SetStorageStridedInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::SetStorageStridedInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::set__source_Storage_storage_offset,
                (
                    self.raw_mut(),
                    source.raw(),
                    storage_offset,
                    size.ints().raw(),
                    options.stride.raw(),
                ),
            )
        }?;
        Ok(self)
    }

    /// Like [`set_storage_strided_with_`](Self::set_storage_strided_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_set_storage_strided_with_(
        &mut self,
        source: &Storage,
        storage_offset: i64,
        size: impl IntList,
        options: impl FnOnce(
            options::SetStorageStridedInPlaceOptions,
        ) -> options::SetStorageStridedInPlaceOptions,
    ) -> &mut Self {
        must(self.set_storage_strided_with_(source, storage_offset, size, options))
    }

    /// Makes the tensor share the storage, offset, shape and strides of `source`. In place.
    ///
    /// `set_.source_Tensor(Tensor(a!) self, Tensor source) -> Tensor(a!)`, in every release.
    #[doc(alias = "set_")]
    #[doc(alias = "set_.source_Tensor")]
    #[inline]
    pub fn set_source_(&mut self, source: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::set__source_Tensor, (self.raw_mut(), source.raw()))
        }?;
        Ok(self)
    }

    /// Like [`set_source_`](Self::set_source_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_set_source_(&mut self, source: &Tensor) -> &mut Self {
        must(self.set_source_(source))
    }

    /// Makes the tensor view the storage of the contiguous `source` with the given `size` and `stride`, starting `storage_offset` elements after the first one of `source`. In place.
    ///
    /// `set_.source_Tensor_storage_offset(Tensor(a!) self, Tensor source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor(a!)`, in every release.
    /// [`set_source_strided_with_`](Self::set_source_strided_with_) overrides `stride=[]`.
    #[doc(alias = "set_")]
    #[doc(alias = "set_.source_Tensor_storage_offset")]
    #[inline]
    pub fn set_source_strided_(
        &mut self,
        source: &Tensor,
        storage_offset: i64,
        size: impl IntList,
    ) -> Result<&mut Self> {
        self.set_source_strided_with_(source, storage_offset, size, identity)
    }

    /// Like [`set_source_strided_`](Self::set_source_strided_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_set_source_strided_(
        &mut self,
        source: &Tensor,
        storage_offset: i64,
        size: impl IntList,
    ) -> &mut Self {
        must(self.set_source_strided_(source, storage_offset, size))
    }

    /// Like [`set_source_strided_`](Self::set_source_strided_), but takes a closure that sets its options.
    #[inline]
    pub fn set_source_strided_with_(
        &mut self,
        source: &Tensor,
        storage_offset: i64,
        size: impl IntList,
        options: impl FnOnce(
            options::SetSourceStridedInPlaceOptions,
        ) -> options::SetSourceStridedInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::SetSourceStridedInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::set__source_Tensor_storage_offset,
                (
                    self.raw_mut(),
                    source.raw(),
                    storage_offset,
                    size.ints().raw(),
                    options.stride.raw(),
                ),
            )
        }?;
        Ok(self)
    }

    /// Like [`set_source_strided_with_`](Self::set_source_strided_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_set_source_strided_with_(
        &mut self,
        source: &Tensor,
        storage_offset: i64,
        size: impl IntList,
        options: impl FnOnce(
            options::SetSourceStridedInPlaceOptions,
        ) -> options::SetSourceStridedInPlaceOptions,
    ) -> &mut Self {
        must(self.set_source_strided_with_(source, storage_offset, size, options))
    }

    /// Makes the tensor share the storage, shape and dtype of `new_data`, keeping its identity and unseen by autograd.
    ///
    /// `set_data(Tensor(a!) self, Tensor new_data) -> ()`, in every release.
    #[inline]
    pub fn set_data(&mut self, new_data: &Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::set_data, (self.raw_mut(), new_data.raw())) }
    }

    /// Like [`set_data`](Self::set_data), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_set_data(&mut self, new_data: &Tensor) {
        must(self.set_data(new_data))
    }

    /// Scales each element to magnitude 1, leaving zeros as they are. It extends `sign` to complex numbers.
    ///
    /// `sgn(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn sgn(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sgn, (self.raw(),)) }
    }

    /// Like [`sgn`](Self::sgn), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sgn(&self) -> Tensor {
        must(self.sgn())
    }

    /// Scales each element to magnitude 1, leaving zeros as they are. It extends `sign` to complex numbers. In place.
    ///
    /// `sgn_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn sgn_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::sgn_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`sgn_`](Self::sgn_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sgn_(&mut self) -> &mut Self {
        must(self.sgn_())
    }

    /// Scales each element to magnitude 1, leaving zeros as they are. It extends `sign` to complex numbers. Writes to `out`.
    ///
    /// `sgn.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "sgn")]
    #[doc(alias = "sgn.out")]
    #[inline]
    pub fn sgn_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sgn_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`sgn_out`](Self::sgn_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sgn_out(&self, out: &mut Tensor) {
        must(self.sgn_out(out))
    }

    /// Takes `1 / (1 + exp(-x))` of each element.
    ///
    /// `sigmoid(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn sigmoid(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sigmoid, (self.raw(),)) }
    }

    /// Like [`sigmoid`](Self::sigmoid), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sigmoid(&self) -> Tensor {
        must(self.sigmoid())
    }

    /// Takes `1 / (1 + exp(-x))` of each element. In place.
    ///
    /// `sigmoid_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn sigmoid_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::sigmoid_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`sigmoid_`](Self::sigmoid_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sigmoid_(&mut self) -> &mut Self {
        must(self.sigmoid_())
    }

    /// Takes `1 / (1 + exp(-x))` of each element. Writes to `out`.
    ///
    /// `sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "sigmoid")]
    #[doc(alias = "sigmoid.out")]
    #[inline]
    pub fn sigmoid_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sigmoid_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`sigmoid_out`](Self::sigmoid_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sigmoid_out(&self, out: &mut Tensor) {
        must(self.sigmoid_out(out))
    }

    /// Maps each real element to -1, 0 or 1 by its sign. NaN gives 0.
    ///
    /// `sign(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn sign(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sign, (self.raw(),)) }
    }

    /// Like [`sign`](Self::sign), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sign(&self) -> Tensor {
        must(self.sign())
    }

    /// Maps each real element to -1, 0 or 1 by its sign. NaN gives 0. In place.
    ///
    /// `sign_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn sign_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::sign_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`sign_`](Self::sign_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sign_(&mut self) -> &mut Self {
        must(self.sign_())
    }

    /// Maps each real element to -1, 0 or 1 by its sign. NaN gives 0. Writes to `out`.
    ///
    /// `sign.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "sign")]
    #[doc(alias = "sign.out")]
    #[inline]
    pub fn sign_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sign_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`sign_out`](Self::sign_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sign_out(&self, out: &mut Tensor) {
        must(self.sign_out(out))
    }

    /// Tests whether each element has its sign bit set, as negative zero does.
    ///
    /// `signbit(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn signbit(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::signbit, (self.raw(),)) }
    }

    /// Like [`signbit`](Self::signbit), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_signbit(&self) -> Tensor {
        must(self.signbit())
    }

    /// Tests whether each element has its sign bit set, as negative zero does. Writes to `out`.
    ///
    /// `signbit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "signbit")]
    #[doc(alias = "signbit.out")]
    #[inline]
    pub fn signbit_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::signbit_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`signbit_out`](Self::signbit_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_signbit_out(&self, out: &mut Tensor) {
        must(self.signbit_out(out))
    }

    /// Takes `x * sigmoid(x)` of each element, also known as swish.
    ///
    /// `silu(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn silu(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::silu, (self.raw(),)) }
    }

    /// Like [`silu`](Self::silu), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_silu(&self) -> Tensor {
        must(self.silu())
    }

    /// Takes `x * sigmoid(x)` of each element, also known as swish. In place.
    ///
    /// `silu_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn silu_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::silu_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`silu_`](Self::silu_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_silu_(&mut self) -> &mut Self {
        must(self.silu_())
    }

    /// Takes `x * sigmoid(x)` of each element, also known as swish. Writes to `out`.
    ///
    /// `silu.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "silu")]
    #[doc(alias = "silu.out")]
    #[inline]
    pub fn silu_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::silu_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`silu_out`](Self::silu_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_silu_out(&self, out: &mut Tensor) {
        must(self.silu_out(out))
    }

    /// Takes the sine of each element, given in radians.
    ///
    /// `sin(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn sin(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sin, (self.raw(),)) }
    }

    /// Like [`sin`](Self::sin), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sin(&self) -> Tensor {
        must(self.sin())
    }

    /// Takes the sine of each element, given in radians. In place.
    ///
    /// `sin_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn sin_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::sin_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`sin_`](Self::sin_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sin_(&mut self) -> &mut Self {
        must(self.sin_())
    }

    /// Takes the sine of each element, given in radians. Writes to `out`.
    ///
    /// `sin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "sin")]
    #[doc(alias = "sin.out")]
    #[inline]
    pub fn sin_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sin_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`sin_out`](Self::sin_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sin_out(&self, out: &mut Tensor) {
        must(self.sin_out(out))
    }

    /// Takes `sin(pi * x) / (pi * x)` of each element, which is 1 at zero.
    ///
    /// `sinc(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn sinc(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sinc, (self.raw(),)) }
    }

    /// Like [`sinc`](Self::sinc), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sinc(&self) -> Tensor {
        must(self.sinc())
    }

    /// Takes `sin(pi * x) / (pi * x)` of each element, which is 1 at zero. In place.
    ///
    /// `sinc_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn sinc_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::sinc_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`sinc_`](Self::sinc_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sinc_(&mut self) -> &mut Self {
        must(self.sinc_())
    }

    /// Takes `sin(pi * x) / (pi * x)` of each element, which is 1 at zero. Writes to `out`.
    ///
    /// `sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "sinc")]
    #[doc(alias = "sinc.out")]
    #[inline]
    pub fn sinc_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sinc_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`sinc_out`](Self::sinc_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sinc_out(&self, out: &mut Tensor) {
        must(self.sinc_out(out))
    }

    /// Takes the hyperbolic sine of each element.
    ///
    /// `sinh(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn sinh(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sinh, (self.raw(),)) }
    }

    /// Like [`sinh`](Self::sinh), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sinh(&self) -> Tensor {
        must(self.sinh())
    }

    /// Takes the hyperbolic sine of each element. In place.
    ///
    /// `sinh_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn sinh_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::sinh_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`sinh_`](Self::sinh_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sinh_(&mut self) -> &mut Self {
        must(self.sinh_())
    }

    /// Takes the hyperbolic sine of each element. Writes to `out`.
    ///
    /// `sinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "sinh")]
    #[doc(alias = "sinh.out")]
    #[inline]
    pub fn sinh_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sinh_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`sinh_out`](Self::sinh_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sinh_out(&self, out: &mut Tensor) {
        must(self.sinh_out(out))
    }

    /// Gives the length of dimension `dim`; a negative one counts from the end.
    ///
    /// `size.int(Tensor self, int dim) -> int`, in every release.
    #[doc(alias = "size.int")]
    #[inline]
    pub fn size(&self, dim: i64) -> Result<i64> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::size_int, (self.raw(), dim)) }
    }

    /// Like [`size`](Self::size), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_size(&self, dim: i64) -> i64 {
        must(self.size(dim))
    }

    /// Views the positions from `start` up to but excluding `end` along `dim`, a positive `step` apart. Negative bounds count from the end, and bounds out of range are clamped.
    ///
    /// `slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)`, in every release.
    /// [`slice_with`](Self::slice_with) overrides `step=1`.
    #[doc(alias = "slice.Tensor")]
    #[inline]
    pub fn slice(
        &self,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
    ) -> Result<Tensor> {
        self.slice_with(dim, start, end, identity)
    }

    /// Like [`slice`](Self::slice), but panics on an error.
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

    /// Like [`slice`](Self::slice), but takes a closure that sets its options.
    #[inline]
    pub fn slice_with(
        &self,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        options: impl FnOnce(options::SliceOptions) -> options::SliceOptions,
    ) -> Result<Tensor> {
        let options = options(options::SliceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::slice_Tensor,
                (self.raw(), dim, start.into().raw(), end.into().raw(), options.step),
            )
        }
    }

    /// Like [`slice_with`](Self::slice_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slice_with(
        &self,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        options: impl FnOnce(options::SliceOptions) -> options::SliceOptions,
    ) -> Tensor {
        must(self.slice_with(dim, start, end, options))
    }

    /// Copies what `slice` would view, so that the result shares no memory with the tensor.
    ///
    /// `slice_copy.Tensor(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor`, in every release.
    /// [`slice_copy_with`](Self::slice_copy_with) overrides `step=1`.
    #[doc(alias = "slice_copy.Tensor")]
    #[inline]
    pub fn slice_copy(
        &self,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
    ) -> Result<Tensor> {
        self.slice_copy_with(dim, start, end, identity)
    }

    /// Like [`slice_copy`](Self::slice_copy), but panics on an error.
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

    /// Like [`slice_copy`](Self::slice_copy), but takes a closure that sets its options.
    #[inline]
    pub fn slice_copy_with(
        &self,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        options: impl FnOnce(options::SliceCopyOptions) -> options::SliceCopyOptions,
    ) -> Result<Tensor> {
        let options = options(options::SliceCopyOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::slice_copy_Tensor,
                (self.raw(), dim, start.into().raw(), end.into().raw(), options.step),
            )
        }
    }

    /// Like [`slice_copy_with`](Self::slice_copy_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slice_copy_with(
        &self,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        options: impl FnOnce(options::SliceCopyOptions) -> options::SliceCopyOptions,
    ) -> Tensor {
        must(self.slice_copy_with(dim, start, end, options))
    }

    /// Copies what `slice` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `slice_copy.Tensor_out(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`slice_copy_out_with`](Self::slice_copy_out_with) overrides `step=1`.
    #[doc(alias = "slice_copy")]
    #[doc(alias = "slice_copy.Tensor_out")]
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

    /// Like [`slice_copy_out`](Self::slice_copy_out), but panics on an error.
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

    /// Like [`slice_copy_out`](Self::slice_copy_out), but takes a closure that sets its options.
    #[inline]
    pub fn slice_copy_out_with(
        &self,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SliceCopyOutOptions,
        ) -> options::SliceCopyOutOptions,
    ) -> Result<()> {
        let options = options(options::SliceCopyOutOptions::default());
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

    /// Like [`slice_copy_out_with`](Self::slice_copy_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slice_copy_out_with(
        &self,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SliceCopyOutOptions,
        ) -> options::SliceCopyOutOptions,
    ) {
        must(self.slice_copy_out_with(dim, start, end, out, options))
    }

    /// Copies the tensor with `src` in place of the part that `slice` would view with the same arguments.
    ///
    /// `slice_scatter(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor`, in every release.
    /// [`slice_scatter_with`](Self::slice_scatter_with) overrides `step=1`.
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

    /// Like [`slice_scatter`](Self::slice_scatter), but panics on an error.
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

    /// Like [`slice_scatter`](Self::slice_scatter), but takes a closure that sets its options.
    #[inline]
    pub fn slice_scatter_with(
        &self,
        src: &Tensor,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        options: impl FnOnce(
            options::SliceScatterOptions,
        ) -> options::SliceScatterOptions,
    ) -> Result<Tensor> {
        let options = options(options::SliceScatterOptions::default());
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

    /// Like [`slice_scatter_with`](Self::slice_scatter_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slice_scatter_with(
        &self,
        src: &Tensor,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        options: impl FnOnce(
            options::SliceScatterOptions,
        ) -> options::SliceScatterOptions,
    ) -> Tensor {
        must(self.slice_scatter_with(src, dim, start, end, options))
    }

    /// Copies the tensor with `src` in place of the part that `slice` would view with the same arguments. Writes to `out`.
    ///
    /// `slice_scatter.out(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`slice_scatter_out_with`](Self::slice_scatter_out_with) overrides `step=1`.
    #[doc(alias = "slice_scatter")]
    #[doc(alias = "slice_scatter.out")]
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

    /// Like [`slice_scatter_out`](Self::slice_scatter_out), but panics on an error.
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

    /// Like [`slice_scatter_out`](Self::slice_scatter_out), but takes a closure that sets its options.
    #[inline]
    pub fn slice_scatter_out_with(
        &self,
        src: &Tensor,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SliceScatterOutOptions,
        ) -> options::SliceScatterOutOptions,
    ) -> Result<()> {
        let options = options(options::SliceScatterOutOptions::default());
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

    /// Like [`slice_scatter_out_with`](Self::slice_scatter_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slice_scatter_out_with(
        &self,
        src: &Tensor,
        dim: i64,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SliceScatterOutOptions,
        ) -> options::SliceScatterOutOptions,
    ) {
        must(self.slice_scatter_out_with(src, dim, start, end, out, options))
    }

    /// Computes each determinant's sign and the logarithm of its magnitude. Same as `linalg_slogdet`.
    ///
    /// `slogdet(Tensor self) -> (Tensor sign, Tensor logabsdet)`, in every release.
    #[inline]
    pub fn slogdet(&self) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::slogdet, (self.raw(),)) }
    }

    /// Like [`slogdet`](Self::slogdet), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slogdet(&self) -> (Tensor, Tensor) {
        must(self.slogdet())
    }

    /// Computes each determinant's sign and the logarithm of its magnitude. Same as `linalg_slogdet`. Writes to `sign`, `logabsdet`.
    ///
    /// `slogdet.out(Tensor self, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!) sign, Tensor(b!) logabsdet)`, in every release.
    #[doc(alias = "slogdet")]
    #[doc(alias = "slogdet.out")]
    #[inline]
    pub fn slogdet_out(&self, sign: &mut Tensor, logabsdet: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::slogdet_out, (self.raw(), sign.raw_mut(), logabsdet.raw_mut()))
        }
    }

    /// Like [`slogdet_out`](Self::slogdet_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_slogdet_out(&self, sign: &mut Tensor, logabsdet: &mut Tensor) {
        must(self.slogdet_out(sign, logabsdet))
    }
}
