// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Replaces each element that is at most `threshold` with `value`.
    ///
    /// `threshold(Tensor self, Scalar threshold, Scalar value) -> Tensor`, in every release.
    #[inline]
    pub fn threshold(
        &self,
        threshold: impl Into<Scalar>,
        value: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::threshold,
                (self.raw(), threshold.into().raw(), value.into().raw()),
            )
        }
    }

    /// Like [`threshold`](Self::threshold), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_threshold(
        &self,
        threshold: impl Into<Scalar>,
        value: impl Into<Scalar>,
    ) -> Tensor {
        must(self.threshold(threshold, value))
    }

    /// Replaces each element that is at most `threshold` with `value`. In place.
    ///
    /// `threshold_(Tensor(a!) self, Scalar threshold, Scalar value) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn threshold_(
        &mut self,
        threshold: impl Into<Scalar>,
        value: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::threshold_,
                (self.raw_mut(), threshold.into().raw(), value.into().raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`threshold_`](Self::threshold_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_threshold_(
        &mut self,
        threshold: impl Into<Scalar>,
        value: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.threshold_(threshold, value))
    }

    /// Replaces each element that is at most `threshold` with `value`. Writes to `out`.
    ///
    /// `threshold.out(Tensor self, Scalar threshold, Scalar value, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "threshold")]
    #[doc(alias = "threshold.out")]
    #[inline]
    pub fn threshold_out(
        &self,
        threshold: impl Into<Scalar>,
        value: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::threshold_out,
                (self.raw(), threshold.into().raw(), value.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`threshold_out`](Self::threshold_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_threshold_out(
        &self,
        threshold: impl Into<Scalar>,
        value: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.threshold_out(threshold, value, out))
    }

    /// Copies the whole tensor `dims[i]` times along each dimension `i`. Unlike `repeat`, it pads a short `dims` with leading ones.
    ///
    /// `tile(Tensor self, SymInt[] dims) -> Tensor`, in every release.
    #[inline]
    pub fn tile(&self, dims: impl IntList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::tile, (self.raw(), dims.ints().raw())) }
    }

    /// Like [`tile`](Self::tile), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tile(&self, dims: impl IntList) -> Tensor {
        must(self.tile(dims))
    }

    /// Moves the tensor to `device` and converts it to `dtype`. It gives back the same tensor if nothing needs to change, unless `copy` is set.
    ///
    /// `to.device(Tensor(a) self, Device device, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`, in every release.
    /// [`to_device_dtype_with`](Self::to_device_dtype_with) overrides `non_blocking=False`, `copy=False`, `memory_format=None`.
    #[doc(alias = "to")]
    #[doc(alias = "to.device")]
    #[inline]
    pub fn to_device_dtype(&self, device: Device, dtype: DType) -> Result<Tensor> {
        self.to_device_dtype_with(device, dtype, identity)
    }

    /// Like [`to_device_dtype`](Self::to_device_dtype), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_device_dtype(&self, device: Device, dtype: DType) -> Tensor {
        must(self.to_device_dtype(device, dtype))
    }

    /// Like [`to_device_dtype`](Self::to_device_dtype), but takes a closure that sets its options.
    #[inline]
    pub fn to_device_dtype_with(
        &self,
        device: Device,
        dtype: DType,
        options: impl FnOnce(
            options::ToDeviceDtypeOptions,
        ) -> options::ToDeviceDtypeOptions,
    ) -> Result<Tensor> {
        let options = options(options::ToDeviceDtypeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::to_device,
                (
                    self.raw(),
                    device.raw(),
                    dtype.raw(),
                    options.non_blocking,
                    options.copy,
                    options.memory_format.raw(),
                ),
            )
        }
    }

    /// Like [`to_device_dtype_with`](Self::to_device_dtype_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_device_dtype_with(
        &self,
        device: Device,
        dtype: DType,
        options: impl FnOnce(
            options::ToDeviceDtypeOptions,
        ) -> options::ToDeviceDtypeOptions,
    ) -> Tensor {
        must(self.to_device_dtype_with(device, dtype, options))
    }

    /// Converts the tensor to `dtype`. It gives back the same tensor if nothing needs to change, unless `copy` is set.
    ///
    /// `to.dtype(Tensor(a) self, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`, in every release.
    /// [`to_dtype_with`](Self::to_dtype_with) overrides `non_blocking=False`, `copy=False`, `memory_format=None`.
    #[doc(alias = "to")]
    #[doc(alias = "to.dtype")]
    #[inline]
    pub fn to_dtype(&self, dtype: DType) -> Result<Tensor> {
        self.to_dtype_with(dtype, identity)
    }

    /// Like [`to_dtype`](Self::to_dtype), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_dtype(&self, dtype: DType) -> Tensor {
        must(self.to_dtype(dtype))
    }

    /// Like [`to_dtype`](Self::to_dtype), but takes a closure that sets its options.
    #[inline]
    pub fn to_dtype_with(
        &self,
        dtype: DType,
        options: impl FnOnce(options::ToDtypeOptions) -> options::ToDtypeOptions,
    ) -> Result<Tensor> {
        let options = options(options::ToDtypeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::to_dtype,
                (
                    self.raw(),
                    dtype.raw(),
                    options.non_blocking,
                    options.copy,
                    options.memory_format.raw(),
                ),
            )
        }
    }

    /// Like [`to_dtype_with`](Self::to_dtype_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_dtype_with(
        &self,
        dtype: DType,
        options: impl FnOnce(options::ToDtypeOptions) -> options::ToDtypeOptions,
    ) -> Tensor {
        must(self.to_dtype_with(dtype, options))
    }

    /// Converts the tensor to the given `dtype` and `device`, keeping what is left unset. It gives back the same tensor if nothing needs to change, unless `copy` is set.
    ///
    /// `to.dtype_layout(Tensor(a) self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`, in every release.
    /// [`to_dtype_layout_with`](Self::to_dtype_layout_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `non_blocking=False`, `copy=False`, `memory_format=None`.
    #[doc(alias = "to")]
    #[doc(alias = "to.dtype_layout")]
    #[inline]
    pub fn to_dtype_layout(&self) -> Result<Tensor> {
        self.to_dtype_layout_with(identity)
    }

    /// Like [`to_dtype_layout`](Self::to_dtype_layout), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_dtype_layout(&self) -> Tensor {
        must(self.to_dtype_layout())
    }

    /// Like [`to_dtype_layout`](Self::to_dtype_layout), but takes a closure that sets its options.
    #[inline]
    pub fn to_dtype_layout_with(
        &self,
        options: impl FnOnce(
            options::ToDtypeLayoutOptions,
        ) -> options::ToDtypeLayoutOptions,
    ) -> Result<Tensor> {
        let options = options(options::ToDtypeLayoutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::to_dtype_layout,
                (
                    self.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                    options.non_blocking,
                    options.copy,
                    options.memory_format.raw(),
                ),
            )
        }
    }

    /// Like [`to_dtype_layout_with`](Self::to_dtype_layout_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_dtype_layout_with(
        &self,
        options: impl FnOnce(
            options::ToDtypeLayoutOptions,
        ) -> options::ToDtypeLayoutOptions,
    ) -> Tensor {
        must(self.to_dtype_layout_with(options))
    }

    /// Converts the tensor to the dtype and device of `other`. It gives back the same tensor if nothing needs to change, unless `copy` is set.
    ///
    /// `to.other(Tensor(a) self, Tensor other, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`, in every release.
    /// [`to_other_with`](Self::to_other_with) overrides `non_blocking=False`, `copy=False`, `memory_format=None`.
    #[doc(alias = "to")]
    #[doc(alias = "to.other")]
    #[inline]
    pub fn to_other(&self, other: &Tensor) -> Result<Tensor> {
        self.to_other_with(other, identity)
    }

    /// Like [`to_other`](Self::to_other), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_other(&self, other: &Tensor) -> Tensor {
        must(self.to_other(other))
    }

    /// Like [`to_other`](Self::to_other), but takes a closure that sets its options.
    #[inline]
    pub fn to_other_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::ToOtherOptions) -> options::ToOtherOptions,
    ) -> Result<Tensor> {
        let options = options(options::ToOtherOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::to_other,
                (
                    self.raw(),
                    other.raw(),
                    options.non_blocking,
                    options.copy,
                    options.memory_format.raw(),
                ),
            )
        }
    }

    /// Like [`to_other_with`](Self::to_other_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_other_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::ToOtherOptions) -> options::ToOtherOptions,
    ) -> Tensor {
        must(self.to_other_with(other, options))
    }

    /// Converts a sparse tensor to the ordinary strided layout, with zeros where nothing is stored. A strided tensor may come back as it is.
    ///
    /// `to_dense(Tensor self, ScalarType? dtype=None, *, bool? masked_grad=None) -> Tensor`, in every release.
    /// [`to_dense_with`](Self::to_dense_with) overrides `dtype=None`, `masked_grad=None`.
    #[inline]
    pub fn to_dense(&self) -> Result<Tensor> {
        self.to_dense_with(identity)
    }

    /// Like [`to_dense`](Self::to_dense), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_dense(&self) -> Tensor {
        must(self.to_dense())
    }

    /// Like [`to_dense`](Self::to_dense), but takes a closure that sets its options.
    #[inline]
    pub fn to_dense_with(
        &self,
        options: impl FnOnce(options::ToDenseOptions) -> options::ToDenseOptions,
    ) -> Result<Tensor> {
        let options = options(options::ToDenseOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::to_dense,
                (self.raw(), options.dtype.raw(), options.masked_grad.raw()),
            )
        }
    }

    /// Like [`to_dense_with`](Self::to_dense_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_dense_with(
        &self,
        options: impl FnOnce(options::ToDenseOptions) -> options::ToDenseOptions,
    ) -> Tensor {
        must(self.to_dense_with(options))
    }

    /// Copies a dense CPU tensor into oneDNN's blocked layout; `to_dense` converts it back.
    ///
    /// `to_mkldnn(Tensor self, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`to_mkldnn_with`](Self::to_mkldnn_with) overrides `dtype=None`.
    #[inline]
    pub fn to_mkldnn(&self) -> Result<Tensor> {
        self.to_mkldnn_with(identity)
    }

    /// Like [`to_mkldnn`](Self::to_mkldnn), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_mkldnn(&self) -> Tensor {
        must(self.to_mkldnn())
    }

    /// Like [`to_mkldnn`](Self::to_mkldnn), but takes a closure that sets its options.
    #[inline]
    pub fn to_mkldnn_with(
        &self,
        options: impl FnOnce(options::ToMkldnnOptions) -> options::ToMkldnnOptions,
    ) -> Result<Tensor> {
        let options = options(options::ToMkldnnOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::to_mkldnn, (self.raw(), options.dtype.raw())) }
    }

    /// Like [`to_mkldnn_with`](Self::to_mkldnn_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_mkldnn_with(
        &self,
        options: impl FnOnce(options::ToMkldnnOptions) -> options::ToMkldnnOptions,
    ) -> Tensor {
        must(self.to_mkldnn_with(options))
    }

    /// Copies a dense CPU tensor into oneDNN's blocked layout; `to_dense` converts it back. Writes to `out`.
    ///
    /// `to_mkldnn.out(Tensor self, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`to_mkldnn_out_with`](Self::to_mkldnn_out_with) overrides `dtype=None`.
    #[doc(alias = "to_mkldnn")]
    #[doc(alias = "to_mkldnn.out")]
    #[inline]
    pub fn to_mkldnn_out(&self, out: &mut Tensor) -> Result<()> {
        self.to_mkldnn_out_with(out, identity)
    }

    /// Like [`to_mkldnn_out`](Self::to_mkldnn_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_mkldnn_out(&self, out: &mut Tensor) {
        must(self.to_mkldnn_out(out))
    }

    /// Like [`to_mkldnn_out`](Self::to_mkldnn_out), but takes a closure that sets its options.
    #[inline]
    pub fn to_mkldnn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::ToMkldnnOutOptions) -> options::ToMkldnnOutOptions,
    ) -> Result<()> {
        let options = options(options::ToMkldnnOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::to_mkldnn_out, (self.raw(), options.dtype.raw(), out.raw_mut()))
        }
    }

    /// Like [`to_mkldnn_out_with`](Self::to_mkldnn_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_mkldnn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::ToMkldnnOutOptions) -> options::ToMkldnnOutOptions,
    ) {
        must(self.to_mkldnn_out_with(out, options))
    }

    /// Copies a nested tensor into an ordinary one, filling the gaps with `padding`. The shape is `output_size`, by default the smallest that fits.
    ///
    /// `to_padded_tensor(Tensor self, float padding, SymInt[]? output_size=None) -> Tensor`, in every release.
    /// [`to_padded_tensor_with`](Self::to_padded_tensor_with) overrides `output_size=None`.
    #[inline]
    pub fn to_padded_tensor(&self, padding: f64) -> Result<Tensor> {
        self.to_padded_tensor_with(padding, identity)
    }

    /// Like [`to_padded_tensor`](Self::to_padded_tensor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_padded_tensor(&self, padding: f64) -> Tensor {
        must(self.to_padded_tensor(padding))
    }

    /// Like [`to_padded_tensor`](Self::to_padded_tensor), but takes a closure that sets its options.
    #[inline]
    pub fn to_padded_tensor_with(
        &self,
        padding: f64,
        options: impl FnOnce(
            options::ToPaddedTensorOptions,
        ) -> options::ToPaddedTensorOptions,
    ) -> Result<Tensor> {
        let options = options(options::ToPaddedTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::to_padded_tensor,
                (self.raw(), padding, options.output_size.raw()),
            )
        }
    }

    /// Like [`to_padded_tensor_with`](Self::to_padded_tensor_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_padded_tensor_with(
        &self,
        padding: f64,
        options: impl FnOnce(
            options::ToPaddedTensorOptions,
        ) -> options::ToPaddedTensorOptions,
    ) -> Tensor {
        must(self.to_padded_tensor_with(padding, options))
    }

    /// Copies a nested tensor into an ordinary one, filling the gaps with `padding`. The shape is `output_size`, by default the smallest that fits. Writes to `out`.
    ///
    /// `to_padded_tensor.out(Tensor self, float padding, SymInt[]? output_size=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`to_padded_tensor_out_with`](Self::to_padded_tensor_out_with) overrides `output_size=None`.
    #[doc(alias = "to_padded_tensor")]
    #[doc(alias = "to_padded_tensor.out")]
    #[inline]
    pub fn to_padded_tensor_out(&self, padding: f64, out: &mut Tensor) -> Result<()> {
        self.to_padded_tensor_out_with(padding, out, identity)
    }

    /// Like [`to_padded_tensor_out`](Self::to_padded_tensor_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_padded_tensor_out(&self, padding: f64, out: &mut Tensor) {
        must(self.to_padded_tensor_out(padding, out))
    }

    /// Like [`to_padded_tensor_out`](Self::to_padded_tensor_out), but takes a closure that sets its options.
    #[inline]
    pub fn to_padded_tensor_out_with(
        &self,
        padding: f64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ToPaddedTensorOutOptions,
        ) -> options::ToPaddedTensorOutOptions,
    ) -> Result<()> {
        let options = options(options::ToPaddedTensorOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::to_padded_tensor_out,
                (self.raw(), padding, options.output_size.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`to_padded_tensor_out_with`](Self::to_padded_tensor_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_padded_tensor_out_with(
        &self,
        padding: f64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ToPaddedTensorOutOptions,
        ) -> options::ToPaddedTensorOutOptions,
    ) {
        must(self.to_padded_tensor_out_with(padding, out, options))
    }

    /// Converts the tensor to the sparse `layout`, by default COO. Block layouts need `blocksize`, and the last `dense_dim` dimensions stay dense.
    ///
    /// `to_sparse(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None) -> Tensor`, in every release.
    /// [`to_sparse_with`](Self::to_sparse_with) overrides `layout=None`, `blocksize=None`, `dense_dim=None`.
    #[inline]
    pub fn to_sparse(&self) -> Result<Tensor> {
        self.to_sparse_with(identity)
    }

    /// Like [`to_sparse`](Self::to_sparse), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse(&self) -> Tensor {
        must(self.to_sparse())
    }

    /// Like [`to_sparse`](Self::to_sparse), but takes a closure that sets its options.
    #[inline]
    pub fn to_sparse_with(
        &self,
        options: impl FnOnce(options::ToSparseOptions) -> options::ToSparseOptions,
    ) -> Result<Tensor> {
        let options = options(options::ToSparseOptions::default());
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

    /// Like [`to_sparse_with`](Self::to_sparse_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_with(
        &self,
        options: impl FnOnce(options::ToSparseOptions) -> options::ToSparseOptions,
    ) -> Tensor {
        must(self.to_sparse_with(options))
    }

    /// Converts the tensor to the sparse COO layout, with its first `sparse_dim` dimensions sparse and the rest dense.
    ///
    /// `to_sparse.sparse_dim(Tensor self, int sparse_dim) -> Tensor`, in every release.
    #[doc(alias = "to_sparse")]
    #[doc(alias = "to_sparse.sparse_dim")]
    #[inline]
    pub fn to_sparse_dim(&self, sparse_dim: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::to_sparse_sparse_dim, (self.raw(), sparse_dim)) }
    }

    /// Like [`to_sparse_dim`](Self::to_sparse_dim), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_dim(&self, sparse_dim: i64) -> Tensor {
        must(self.to_sparse_dim(sparse_dim))
    }

    /// Converts the tensor to compressed sparse columns of dense blocks, whose `blocksize` must divide the matrix's sides.
    ///
    /// `to_sparse_bsc(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor`, in every release.
    /// [`to_sparse_bsc_with`](Self::to_sparse_bsc_with) overrides `dense_dim=None`.
    #[inline]
    pub fn to_sparse_bsc(&self, blocksize: impl IntList<2>) -> Result<Tensor> {
        self.to_sparse_bsc_with(blocksize, identity)
    }

    /// Like [`to_sparse_bsc`](Self::to_sparse_bsc), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_bsc(&self, blocksize: impl IntList<2>) -> Tensor {
        must(self.to_sparse_bsc(blocksize))
    }

    /// Like [`to_sparse_bsc`](Self::to_sparse_bsc), but takes a closure that sets its options.
    #[inline]
    pub fn to_sparse_bsc_with(
        &self,
        blocksize: impl IntList<2>,
        options: impl FnOnce(options::ToSparseBscOptions) -> options::ToSparseBscOptions,
    ) -> Result<Tensor> {
        let options = options(options::ToSparseBscOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::to_sparse_bsc,
                (self.raw(), blocksize.ints().raw(), options.dense_dim.raw()),
            )
        }
    }

    /// Like [`to_sparse_bsc_with`](Self::to_sparse_bsc_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_bsc_with(
        &self,
        blocksize: impl IntList<2>,
        options: impl FnOnce(options::ToSparseBscOptions) -> options::ToSparseBscOptions,
    ) -> Tensor {
        must(self.to_sparse_bsc_with(blocksize, options))
    }

    /// Converts the tensor to compressed sparse rows of dense blocks, whose `blocksize` must divide the matrix's sides.
    ///
    /// `to_sparse_bsr(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor`, in every release.
    /// [`to_sparse_bsr_with`](Self::to_sparse_bsr_with) overrides `dense_dim=None`.
    #[inline]
    pub fn to_sparse_bsr(&self, blocksize: impl IntList<2>) -> Result<Tensor> {
        self.to_sparse_bsr_with(blocksize, identity)
    }

    /// Like [`to_sparse_bsr`](Self::to_sparse_bsr), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_bsr(&self, blocksize: impl IntList<2>) -> Tensor {
        must(self.to_sparse_bsr(blocksize))
    }

    /// Like [`to_sparse_bsr`](Self::to_sparse_bsr), but takes a closure that sets its options.
    #[inline]
    pub fn to_sparse_bsr_with(
        &self,
        blocksize: impl IntList<2>,
        options: impl FnOnce(options::ToSparseBsrOptions) -> options::ToSparseBsrOptions,
    ) -> Result<Tensor> {
        let options = options(options::ToSparseBsrOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::to_sparse_bsr,
                (self.raw(), blocksize.ints().raw(), options.dense_dim.raw()),
            )
        }
    }

    /// Like [`to_sparse_bsr_with`](Self::to_sparse_bsr_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_bsr_with(
        &self,
        blocksize: impl IntList<2>,
        options: impl FnOnce(options::ToSparseBsrOptions) -> options::ToSparseBsrOptions,
    ) -> Tensor {
        must(self.to_sparse_bsr_with(blocksize, options))
    }

    /// Converts the tensor to compressed sparse columns, keeping the last `dense_dim` dimensions dense.
    ///
    /// `to_sparse_csc(Tensor self, int? dense_dim=None) -> Tensor`, in every release.
    /// [`to_sparse_csc_with`](Self::to_sparse_csc_with) overrides `dense_dim=None`.
    #[inline]
    pub fn to_sparse_csc(&self) -> Result<Tensor> {
        self.to_sparse_csc_with(identity)
    }

    /// Like [`to_sparse_csc`](Self::to_sparse_csc), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_csc(&self) -> Tensor {
        must(self.to_sparse_csc())
    }

    /// Like [`to_sparse_csc`](Self::to_sparse_csc), but takes a closure that sets its options.
    #[inline]
    pub fn to_sparse_csc_with(
        &self,
        options: impl FnOnce(options::ToSparseCscOptions) -> options::ToSparseCscOptions,
    ) -> Result<Tensor> {
        let options = options(options::ToSparseCscOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::to_sparse_csc, (self.raw(), options.dense_dim.raw())) }
    }

    /// Like [`to_sparse_csc_with`](Self::to_sparse_csc_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_csc_with(
        &self,
        options: impl FnOnce(options::ToSparseCscOptions) -> options::ToSparseCscOptions,
    ) -> Tensor {
        must(self.to_sparse_csc_with(options))
    }

    /// Converts the tensor to compressed sparse rows, keeping the last `dense_dim` dimensions dense.
    ///
    /// `to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor`, in every release.
    /// [`to_sparse_csr_with`](Self::to_sparse_csr_with) overrides `dense_dim=None`.
    #[inline]
    pub fn to_sparse_csr(&self) -> Result<Tensor> {
        self.to_sparse_csr_with(identity)
    }

    /// Like [`to_sparse_csr`](Self::to_sparse_csr), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_csr(&self) -> Tensor {
        must(self.to_sparse_csr())
    }

    /// Like [`to_sparse_csr`](Self::to_sparse_csr), but takes a closure that sets its options.
    #[inline]
    pub fn to_sparse_csr_with(
        &self,
        options: impl FnOnce(options::ToSparseCsrOptions) -> options::ToSparseCsrOptions,
    ) -> Result<Tensor> {
        let options = options(options::ToSparseCsrOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::to_sparse_csr, (self.raw(), options.dense_dim.raw())) }
    }

    /// Like [`to_sparse_csr_with`](Self::to_sparse_csr_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_sparse_csr_with(
        &self,
        options: impl FnOnce(options::ToSparseCsrOptions) -> options::ToSparseCsrOptions,
    ) -> Tensor {
        must(self.to_sparse_csr_with(options))
    }

    /// Picks the `k` largest elements along `dim` as `(values, indices)`, or the smallest if `largest` is false. The order of ties is unspecified.
    ///
    /// `topk(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True) -> (Tensor values, Tensor indices)`, in every release.
    /// [`topk_with`](Self::topk_with) overrides `largest=True`, `sorted=True`.
    #[inline]
    pub fn topk(&self, k: i64, dim: i64) -> Result<(Tensor, Tensor)> {
        self.topk_with(k, dim, identity)
    }

    /// Like [`topk`](Self::topk), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_topk(&self, k: i64, dim: i64) -> (Tensor, Tensor) {
        must(self.topk(k, dim))
    }

    /// Like [`topk`](Self::topk), but takes a closure that sets its options.
    #[inline]
    pub fn topk_with(
        &self,
        k: i64,
        dim: i64,
        options: impl FnOnce(options::TopkOptions) -> options::TopkOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::TopkOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::topk, (self.raw(), k, dim, options.largest, options.sorted))
        }
    }

    /// Like [`topk_with`](Self::topk_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_topk_with(
        &self,
        k: i64,
        dim: i64,
        options: impl FnOnce(options::TopkOptions) -> options::TopkOptions,
    ) -> (Tensor, Tensor) {
        must(self.topk_with(k, dim, options))
    }

    /// Picks the `k` largest elements along `dim` as `(values, indices)`, or the smallest if `largest` is false. The order of ties is unspecified. Writes to `values`, `indices`.
    ///
    /// `topk.values(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`, in every release.
    /// [`topk_out_with`](Self::topk_out_with) overrides `largest=True`, `sorted=True`.
    #[doc(alias = "topk")]
    #[doc(alias = "topk.values")]
    #[inline]
    pub fn topk_out(
        &self,
        k: i64,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
    ) -> Result<()> {
        self.topk_out_with(k, dim, values, indices, identity)
    }

    /// Like [`topk_out`](Self::topk_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_topk_out(
        &self,
        k: i64,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
    ) {
        must(self.topk_out(k, dim, values, indices))
    }

    /// Like [`topk_out`](Self::topk_out), but takes a closure that sets its options.
    #[inline]
    pub fn topk_out_with(
        &self,
        k: i64,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(options::TopkOutOptions) -> options::TopkOutOptions,
    ) -> Result<()> {
        let options = options(options::TopkOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::topk_values,
                (
                    self.raw(),
                    k,
                    dim,
                    options.largest,
                    options.sorted,
                    values.raw_mut(),
                    indices.raw_mut(),
                ),
            )
        }
    }

    /// Like [`topk_out_with`](Self::topk_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_topk_out_with(
        &self,
        k: i64,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(options::TopkOutOptions) -> options::TopkOutOptions,
    ) {
        must(self.topk_out_with(k, dim, values, indices, options))
    }

    /// Sums the main diagonal of a 2-D tensor.
    ///
    /// `trace(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn trace(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::trace, (self.raw(),)) }
    }

    /// Like [`trace`](Self::trace), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trace(&self) -> Tensor {
        must(self.trace())
    }

    /// Sums the main diagonal of a 2-D tensor. Writes to `out`.
    ///
    /// `trace.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "trace")]
    #[doc(alias = "trace.out")]
    #[inline]
    pub fn trace_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::trace_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`trace_out`](Self::trace_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trace_out(&self, out: &mut Tensor) {
        must(self.trace_out(out))
    }

    /// Views the tensor with dimensions `dim0` and `dim1` swapped.
    ///
    /// `transpose.int(Tensor(a) self, int dim0, int dim1) -> Tensor(a)`, in every release.
    #[doc(alias = "transpose.int")]
    #[inline]
    pub fn transpose(&self, dim0: i64, dim1: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::transpose_int, (self.raw(), dim0, dim1)) }
    }

    /// Like [`transpose`](Self::transpose), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_transpose(&self, dim0: i64, dim1: i64) -> Tensor {
        must(self.transpose(dim0, dim1))
    }

    /// Swaps the tensor's own dimensions `dim0` and `dim1`, moving no data. In place.
    ///
    /// `transpose_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn transpose_(&mut self, dim0: i64, dim1: i64) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::transpose_, (self.raw_mut(), dim0, dim1)) }?;
        Ok(self)
    }

    /// Like [`transpose_`](Self::transpose_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_transpose_(&mut self, dim0: i64, dim1: i64) -> &mut Self {
        must(self.transpose_(dim0, dim1))
    }

    /// Copies what `transpose` would view, so that the result shares no memory with the tensor.
    ///
    /// `transpose_copy.int(Tensor self, int dim0, int dim1) -> Tensor`, in every release.
    #[doc(alias = "transpose_copy.int")]
    #[inline]
    pub fn transpose_copy(&self, dim0: i64, dim1: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::transpose_copy_int, (self.raw(), dim0, dim1)) }
    }

    /// Like [`transpose_copy`](Self::transpose_copy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_transpose_copy(&self, dim0: i64, dim1: i64) -> Tensor {
        must(self.transpose_copy(dim0, dim1))
    }

    /// Copies what `transpose` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `transpose_copy.int_out(Tensor self, int dim0, int dim1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "transpose_copy")]
    #[doc(alias = "transpose_copy.int_out")]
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

    /// Like [`transpose_copy_out`](Self::transpose_copy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_transpose_copy_out(&self, dim0: i64, dim1: i64, out: &mut Tensor) {
        must(self.transpose_copy_out(dim0, dim1, out))
    }

    /// Integrates along `dim` by the trapezoid rule, with the samples `dx` apart.
    ///
    /// `trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor`, in every release.
    /// [`trapezoid_with`](Self::trapezoid_with) overrides `dx=1`, `dim=-1`.
    #[doc(alias = "trapezoid.dx")]
    #[inline]
    pub fn trapezoid(&self) -> Result<Tensor> {
        self.trapezoid_with(identity)
    }

    /// Like [`trapezoid`](Self::trapezoid), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trapezoid(&self) -> Tensor {
        must(self.trapezoid())
    }

    /// Like [`trapezoid`](Self::trapezoid), but takes a closure that sets its options.
    #[inline]
    pub fn trapezoid_with(
        &self,
        options: impl FnOnce(options::TrapezoidOptions) -> options::TrapezoidOptions,
    ) -> Result<Tensor> {
        let options = options(options::TrapezoidOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::trapezoid_dx, (self.raw(), options.dx.raw(), options.dim)) }
    }

    /// Like [`trapezoid_with`](Self::trapezoid_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trapezoid_with(
        &self,
        options: impl FnOnce(options::TrapezoidOptions) -> options::TrapezoidOptions,
    ) -> Tensor {
        must(self.trapezoid_with(options))
    }

    /// Integrates along `dim` by the trapezoid rule, with the samples taken at the positions `x`.
    ///
    /// `trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`, in every release.
    /// [`trapezoid_x_with`](Self::trapezoid_x_with) overrides `dim=-1`.
    #[doc(alias = "trapezoid")]
    #[doc(alias = "trapezoid.x")]
    #[inline]
    pub fn trapezoid_x(&self, x: &Tensor) -> Result<Tensor> {
        self.trapezoid_x_with(x, identity)
    }

    /// Like [`trapezoid_x`](Self::trapezoid_x), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trapezoid_x(&self, x: &Tensor) -> Tensor {
        must(self.trapezoid_x(x))
    }

    /// Like [`trapezoid_x`](Self::trapezoid_x), but takes a closure that sets its options.
    #[inline]
    pub fn trapezoid_x_with(
        &self,
        x: &Tensor,
        options: impl FnOnce(options::TrapezoidXOptions) -> options::TrapezoidXOptions,
    ) -> Result<Tensor> {
        let options = options(options::TrapezoidXOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::trapezoid_x, (self.raw(), x.raw(), options.dim)) }
    }

    /// Like [`trapezoid_x_with`](Self::trapezoid_x_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trapezoid_x_with(
        &self,
        x: &Tensor,
        options: impl FnOnce(options::TrapezoidXOptions) -> options::TrapezoidXOptions,
    ) -> Tensor {
        must(self.trapezoid_x_with(x, options))
    }

    /// Integrates along `dim` with the samples `dx` apart. Same as `trapezoid`.
    ///
    /// `trapz.dx(Tensor y, *, float dx=1, int dim=-1) -> Tensor`, in every release.
    /// [`trapz_with`](Self::trapz_with) overrides `dx=1`, `dim=-1`.
    #[doc(alias = "trapz.dx")]
    #[inline]
    pub fn trapz(&self) -> Result<Tensor> {
        self.trapz_with(identity)
    }

    /// Like [`trapz`](Self::trapz), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trapz(&self) -> Tensor {
        must(self.trapz())
    }

    /// Like [`trapz`](Self::trapz), but takes a closure that sets its options.
    #[inline]
    pub fn trapz_with(
        &self,
        options: impl FnOnce(options::TrapzOptions) -> options::TrapzOptions,
    ) -> Result<Tensor> {
        let options = options(options::TrapzOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::trapz_dx, (self.raw(), options.dx, options.dim)) }
    }

    /// Like [`trapz_with`](Self::trapz_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trapz_with(
        &self,
        options: impl FnOnce(options::TrapzOptions) -> options::TrapzOptions,
    ) -> Tensor {
        must(self.trapz_with(options))
    }

    /// Integrates along `dim` over the positions `x`. Same as `trapezoid`.
    ///
    /// `trapz.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`, in every release.
    /// [`trapz_x_with`](Self::trapz_x_with) overrides `dim=-1`.
    #[doc(alias = "trapz")]
    #[doc(alias = "trapz.x")]
    #[inline]
    pub fn trapz_x(&self, x: &Tensor) -> Result<Tensor> {
        self.trapz_x_with(x, identity)
    }

    /// Like [`trapz_x`](Self::trapz_x), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trapz_x(&self, x: &Tensor) -> Tensor {
        must(self.trapz_x(x))
    }

    /// Like [`trapz_x`](Self::trapz_x), but takes a closure that sets its options.
    #[inline]
    pub fn trapz_x_with(
        &self,
        x: &Tensor,
        options: impl FnOnce(options::TrapzXOptions) -> options::TrapzXOptions,
    ) -> Result<Tensor> {
        let options = options(options::TrapzXOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::trapz_x, (self.raw(), x.raw(), options.dim)) }
    }

    /// Like [`trapz_x_with`](Self::trapz_x_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trapz_x_with(
        &self,
        x: &Tensor,
        options: impl FnOnce(options::TrapzXOptions) -> options::TrapzXOptions,
    ) -> Tensor {
        must(self.trapz_x_with(x, options))
    }

    /// Solves `a @ X = self` for a triangular `a`, upper by default, giving `X` and a copy of `a`. Prefer `linalg_solve_triangular`, which takes its operands the other way round.
    ///
    /// `triangular_solve(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool unitriangular=False) -> (Tensor solution, Tensor cloned_coefficient)`, in every release.
    /// [`triangular_solve_with`](Self::triangular_solve_with) overrides `upper=True`, `transpose=False`, `unitriangular=False`.
    #[inline]
    pub fn triangular_solve(&self, a: &Tensor) -> Result<(Tensor, Tensor)> {
        self.triangular_solve_with(a, identity)
    }

    /// Like [`triangular_solve`](Self::triangular_solve), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triangular_solve(&self, a: &Tensor) -> (Tensor, Tensor) {
        must(self.triangular_solve(a))
    }

    /// Like [`triangular_solve`](Self::triangular_solve), but takes a closure that sets its options.
    #[inline]
    pub fn triangular_solve_with(
        &self,
        a: &Tensor,
        options: impl FnOnce(
            options::TriangularSolveOptions,
        ) -> options::TriangularSolveOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::TriangularSolveOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::triangular_solve,
                (
                    self.raw(),
                    a.raw(),
                    options.upper,
                    options.transpose,
                    options.unitriangular,
                ),
            )
        }
    }

    /// Like [`triangular_solve_with`](Self::triangular_solve_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triangular_solve_with(
        &self,
        a: &Tensor,
        options: impl FnOnce(
            options::TriangularSolveOptions,
        ) -> options::TriangularSolveOptions,
    ) -> (Tensor, Tensor) {
        must(self.triangular_solve_with(a, options))
    }

    /// Solves `a @ X = self` for a triangular `a`, upper by default, giving `X` and a copy of `a`. Prefer `linalg_solve_triangular`, which takes its operands the other way round. Writes to `x`, `m`.
    ///
    /// `triangular_solve.X(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool unitriangular=False, *, Tensor(a!) X, Tensor(b!) M) -> (Tensor(a!) solution, Tensor(b!) cloned_coefficient)`, in every release.
    /// [`triangular_solve_out_with`](Self::triangular_solve_out_with) overrides `upper=True`, `transpose=False`, `unitriangular=False`.
    #[doc(alias = "triangular_solve")]
    #[doc(alias = "triangular_solve.X")]
    #[inline]
    pub fn triangular_solve_out(
        &self,
        a: &Tensor,
        x: &mut Tensor,
        m: &mut Tensor,
    ) -> Result<()> {
        self.triangular_solve_out_with(a, x, m, identity)
    }

    /// Like [`triangular_solve_out`](Self::triangular_solve_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triangular_solve_out(&self, a: &Tensor, x: &mut Tensor, m: &mut Tensor) {
        must(self.triangular_solve_out(a, x, m))
    }

    /// Like [`triangular_solve_out`](Self::triangular_solve_out), but takes a closure that sets its options.
    #[inline]
    pub fn triangular_solve_out_with(
        &self,
        a: &Tensor,
        x: &mut Tensor,
        m: &mut Tensor,
        options: impl FnOnce(
            options::TriangularSolveOutOptions,
        ) -> options::TriangularSolveOutOptions,
    ) -> Result<()> {
        let options = options(options::TriangularSolveOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::triangular_solve_X,
                (
                    self.raw(),
                    a.raw(),
                    options.upper,
                    options.transpose,
                    options.unitriangular,
                    x.raw_mut(),
                    m.raw_mut(),
                ),
            )
        }
    }

    /// Like [`triangular_solve_out_with`](Self::triangular_solve_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triangular_solve_out_with(
        &self,
        a: &Tensor,
        x: &mut Tensor,
        m: &mut Tensor,
        options: impl FnOnce(
            options::TriangularSolveOutOptions,
        ) -> options::TriangularSolveOutOptions,
    ) {
        must(self.triangular_solve_out_with(a, x, m, options))
    }

    /// Zeroes everything above diagonal `diagonal` of each matrix in the last two dimensions. 0 is the main diagonal, and positive ones lie above it.
    ///
    /// `tril(Tensor self, SymInt diagonal=0) -> Tensor`, in every release.
    #[inline]
    pub fn tril(&self, diagonal: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::tril, (self.raw(), diagonal)) }
    }

    /// Like [`tril`](Self::tril), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tril(&self, diagonal: i64) -> Tensor {
        must(self.tril(diagonal))
    }

    /// Zeroes everything above diagonal `diagonal` of each matrix in the last two dimensions. 0 is the main diagonal, and positive ones lie above it. In place.
    ///
    /// `tril_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn tril_(&mut self, diagonal: i64) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::tril_, (self.raw_mut(), diagonal)) }?;
        Ok(self)
    }

    /// Like [`tril_`](Self::tril_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tril_(&mut self, diagonal: i64) -> &mut Self {
        must(self.tril_(diagonal))
    }

    /// Zeroes everything above diagonal `diagonal` of each matrix in the last two dimensions. 0 is the main diagonal, and positive ones lie above it. Writes to `out`.
    ///
    /// `tril.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "tril")]
    #[doc(alias = "tril.out")]
    #[inline]
    pub fn tril_out(&self, diagonal: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::tril_out, (self.raw(), diagonal, out.raw_mut())) }
    }

    /// Like [`tril_out`](Self::tril_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tril_out(&self, diagonal: i64, out: &mut Tensor) {
        must(self.tril_out(diagonal, out))
    }

    /// Lists the positions on and below diagonal `offset` of a `row` by `col` matrix as a `[2, N]` tensor: row indices, then column indices.
    ///
    /// `tril_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`tril_indices_with`](Self::tril_indices_with) overrides `offset=0`, `dtype=long`, `layout=None`, `device=None`, `pin_memory=None`.
    #[inline]
    pub fn tril_indices(row: i64, col: i64) -> Result<Tensor> {
        Self::tril_indices_with(row, col, identity)
    }

    /// Like [`tril_indices`](Self::tril_indices), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tril_indices(row: i64, col: i64) -> Tensor {
        must(Self::tril_indices(row, col))
    }

    /// Like [`tril_indices`](Self::tril_indices), but takes a closure that sets its options.
    #[inline]
    pub fn tril_indices_with(
        row: i64,
        col: i64,
        options: impl FnOnce(options::TrilIndicesOptions) -> options::TrilIndicesOptions,
    ) -> Result<Tensor> {
        let options = options(options::TrilIndicesOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::tril_indices,
                (
                    row,
                    col,
                    options.offset,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`tril_indices_with`](Self::tril_indices_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tril_indices_with(
        row: i64,
        col: i64,
        options: impl FnOnce(options::TrilIndicesOptions) -> options::TrilIndicesOptions,
    ) -> Tensor {
        must(Self::tril_indices_with(row, col, options))
    }

    /// Lists the positions on and below diagonal `offset` of a `row` by `col` matrix as a `[2, N]` tensor: row indices, then column indices. Writes to `out`.
    ///
    /// `tril_indices.out(int row, int col, int offset=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`tril_indices_out_with`](Self::tril_indices_out_with) overrides `offset=0`.
    #[doc(alias = "tril_indices")]
    #[doc(alias = "tril_indices.out")]
    #[inline]
    pub fn tril_indices_out(row: i64, col: i64, out: &mut Tensor) -> Result<()> {
        Self::tril_indices_out_with(row, col, out, identity)
    }

    /// Like [`tril_indices_out`](Self::tril_indices_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tril_indices_out(row: i64, col: i64, out: &mut Tensor) {
        must(Self::tril_indices_out(row, col, out))
    }

    /// Like [`tril_indices_out`](Self::tril_indices_out), but takes a closure that sets its options.
    #[inline]
    pub fn tril_indices_out_with(
        row: i64,
        col: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::TrilIndicesOutOptions,
        ) -> options::TrilIndicesOutOptions,
    ) -> Result<()> {
        let options = options(options::TrilIndicesOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::tril_indices_out, (row, col, options.offset, out.raw_mut()))
        }
    }

    /// Like [`tril_indices_out_with`](Self::tril_indices_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tril_indices_out_with(
        row: i64,
        col: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::TrilIndicesOutOptions,
        ) -> options::TrilIndicesOutOptions,
    ) {
        must(Self::tril_indices_out_with(row, col, out, options))
    }

    /// Computes `max(0, d(self, positive) - d(self, negative) + margin)` with the `p`-norm distance `d`. With `swap`, `d(positive, negative)` replaces the second distance where it is smaller.
    ///
    /// `triplet_margin_loss(Tensor anchor, Tensor positive, Tensor negative, float margin=1.0, float p=2, float eps=1e-06, bool swap=False, int reduction=Mean) -> Tensor`, in every release.
    /// [`triplet_margin_loss_with`](Self::triplet_margin_loss_with) overrides `margin=1.0`, `p=2`, `eps=1e-06`, `swap=False`, `reduction=Mean`.
    #[inline]
    pub fn triplet_margin_loss(
        &self,
        positive: &Tensor,
        negative: &Tensor,
    ) -> Result<Tensor> {
        self.triplet_margin_loss_with(positive, negative, identity)
    }

    /// Like [`triplet_margin_loss`](Self::triplet_margin_loss), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triplet_margin_loss(
        &self,
        positive: &Tensor,
        negative: &Tensor,
    ) -> Tensor {
        must(self.triplet_margin_loss(positive, negative))
    }

    /// Like [`triplet_margin_loss`](Self::triplet_margin_loss), but takes a closure that sets its options.
    #[inline]
    pub fn triplet_margin_loss_with(
        &self,
        positive: &Tensor,
        negative: &Tensor,
        options: impl FnOnce(
            options::TripletMarginLossOptions,
        ) -> options::TripletMarginLossOptions,
    ) -> Result<Tensor> {
        let options = options(options::TripletMarginLossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::triplet_margin_loss,
                (
                    self.raw(),
                    positive.raw(),
                    negative.raw(),
                    options.margin,
                    options.p,
                    options.eps,
                    options.swap,
                    options.reduction.raw(),
                ),
            )
        }
    }

    /// Like [`triplet_margin_loss_with`](Self::triplet_margin_loss_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triplet_margin_loss_with(
        &self,
        positive: &Tensor,
        negative: &Tensor,
        options: impl FnOnce(
            options::TripletMarginLossOptions,
        ) -> options::TripletMarginLossOptions,
    ) -> Tensor {
        must(self.triplet_margin_loss_with(positive, negative, options))
    }

    /// Zeroes everything below diagonal `diagonal` of each matrix in the last two dimensions. 0 is the main diagonal, and positive ones lie above it.
    ///
    /// `triu(Tensor self, SymInt diagonal=0) -> Tensor`, in every release.
    #[inline]
    pub fn triu(&self, diagonal: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::triu, (self.raw(), diagonal)) }
    }

    /// Like [`triu`](Self::triu), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triu(&self, diagonal: i64) -> Tensor {
        must(self.triu(diagonal))
    }

    /// Zeroes everything below diagonal `diagonal` of each matrix in the last two dimensions. 0 is the main diagonal, and positive ones lie above it. In place.
    ///
    /// `triu_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn triu_(&mut self, diagonal: i64) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::triu_, (self.raw_mut(), diagonal)) }?;
        Ok(self)
    }

    /// Like [`triu_`](Self::triu_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triu_(&mut self, diagonal: i64) -> &mut Self {
        must(self.triu_(diagonal))
    }

    /// Zeroes everything below diagonal `diagonal` of each matrix in the last two dimensions. 0 is the main diagonal, and positive ones lie above it. Writes to `out`.
    ///
    /// `triu.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "triu")]
    #[doc(alias = "triu.out")]
    #[inline]
    pub fn triu_out(&self, diagonal: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::triu_out, (self.raw(), diagonal, out.raw_mut())) }
    }

    /// Like [`triu_out`](Self::triu_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triu_out(&self, diagonal: i64, out: &mut Tensor) {
        must(self.triu_out(diagonal, out))
    }

    /// Lists the positions on and above diagonal `offset` of a `row` by `col` matrix as a `[2, N]` tensor: row indices, then column indices.
    ///
    /// `triu_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`triu_indices_with`](Self::triu_indices_with) overrides `offset=0`, `dtype=long`, `layout=None`, `device=None`, `pin_memory=None`.
    #[inline]
    pub fn triu_indices(row: i64, col: i64) -> Result<Tensor> {
        Self::triu_indices_with(row, col, identity)
    }

    /// Like [`triu_indices`](Self::triu_indices), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triu_indices(row: i64, col: i64) -> Tensor {
        must(Self::triu_indices(row, col))
    }

    /// Like [`triu_indices`](Self::triu_indices), but takes a closure that sets its options.
    #[inline]
    pub fn triu_indices_with(
        row: i64,
        col: i64,
        options: impl FnOnce(options::TriuIndicesOptions) -> options::TriuIndicesOptions,
    ) -> Result<Tensor> {
        let options = options(options::TriuIndicesOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::triu_indices,
                (
                    row,
                    col,
                    options.offset,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`triu_indices_with`](Self::triu_indices_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triu_indices_with(
        row: i64,
        col: i64,
        options: impl FnOnce(options::TriuIndicesOptions) -> options::TriuIndicesOptions,
    ) -> Tensor {
        must(Self::triu_indices_with(row, col, options))
    }

    /// Lists the positions on and above diagonal `offset` of a `row` by `col` matrix as a `[2, N]` tensor: row indices, then column indices. Writes to `out`.
    ///
    /// `triu_indices.out(int row, int col, int offset=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`triu_indices_out_with`](Self::triu_indices_out_with) overrides `offset=0`.
    #[doc(alias = "triu_indices")]
    #[doc(alias = "triu_indices.out")]
    #[inline]
    pub fn triu_indices_out(row: i64, col: i64, out: &mut Tensor) -> Result<()> {
        Self::triu_indices_out_with(row, col, out, identity)
    }

    /// Like [`triu_indices_out`](Self::triu_indices_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triu_indices_out(row: i64, col: i64, out: &mut Tensor) {
        must(Self::triu_indices_out(row, col, out))
    }

    /// Like [`triu_indices_out`](Self::triu_indices_out), but takes a closure that sets its options.
    #[inline]
    pub fn triu_indices_out_with(
        row: i64,
        col: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::TriuIndicesOutOptions,
        ) -> options::TriuIndicesOutOptions,
    ) -> Result<()> {
        let options = options(options::TriuIndicesOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::triu_indices_out, (row, col, options.offset, out.raw_mut()))
        }
    }

    /// Like [`triu_indices_out_with`](Self::triu_indices_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triu_indices_out_with(
        row: i64,
        col: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::TriuIndicesOutOptions,
        ) -> options::TriuIndicesOutOptions,
    ) {
        must(Self::triu_indices_out_with(row, col, out, options))
    }

    /// Divides by `other`, giving floats even for integers. Same as `div` without a rounding mode.
    ///
    /// `true_divide.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "true_divide")]
    #[doc(alias = "true_divide.Scalar")]
    #[inline]
    pub fn true_divide_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::true_divide_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`true_divide_scalar`](Self::true_divide_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_true_divide_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.true_divide_scalar(other))
    }

    /// Divides by `other`, giving floats even for integers. Same as `div` without a rounding mode.
    ///
    /// `true_divide.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "true_divide.Tensor")]
    #[inline]
    pub fn true_divide(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::true_divide_Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`true_divide`](Self::true_divide), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_true_divide(&self, other: &Tensor) -> Tensor {
        must(self.true_divide(other))
    }

    /// Divides by `other`, giving floats even for integers. Same as `div` without a rounding mode. In place.
    ///
    /// `true_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "true_divide_")]
    #[doc(alias = "true_divide_.Scalar")]
    #[inline]
    pub fn true_divide_scalar_(
        &mut self,
        other: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::true_divide__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Like [`true_divide_scalar_`](Self::true_divide_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_true_divide_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.true_divide_scalar_(other))
    }

    /// Divides by `other`, giving floats even for integers. Same as `div` without a rounding mode. In place.
    ///
    /// `true_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "true_divide_.Tensor")]
    #[inline]
    pub fn true_divide_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::true_divide__Tensor, (self.raw_mut(), other.raw()))
        }?;
        Ok(self)
    }

    /// Like [`true_divide_`](Self::true_divide_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_true_divide_(&mut self, other: &Tensor) -> &mut Self {
        must(self.true_divide_(other))
    }

    /// Divides by `other`, giving floats even for integers. Same as `div` without a rounding mode. Writes to `out`.
    ///
    /// `true_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "true_divide")]
    #[doc(alias = "true_divide.out")]
    #[inline]
    pub fn true_divide_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::true_divide_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`true_divide_out`](Self::true_divide_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_true_divide_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.true_divide_out(other, out))
    }

    /// Rounds each element towards zero, keeping the dtype.
    ///
    /// `trunc(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn trunc(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::trunc, (self.raw(),)) }
    }

    /// Like [`trunc`](Self::trunc), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trunc(&self) -> Tensor {
        must(self.trunc())
    }

    /// Rounds each element towards zero, keeping the dtype. In place.
    ///
    /// `trunc_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn trunc_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::trunc_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`trunc_`](Self::trunc_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trunc_(&mut self) -> &mut Self {
        must(self.trunc_())
    }

    /// Rounds each element towards zero, keeping the dtype. Writes to `out`.
    ///
    /// `trunc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "trunc")]
    #[doc(alias = "trunc.out")]
    #[inline]
    pub fn trunc_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::trunc_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`trunc_out`](Self::trunc_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trunc_out(&self, out: &mut Tensor) {
        must(self.trunc_out(out))
    }

    /// Converts the tensor to the dtype and device of `other`, giving back the same tensor if they already match.
    ///
    /// `type_as(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn type_as(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::type_as, (self.raw(), other.raw())) }
    }

    /// Like [`type_as`](Self::type_as), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_type_as(&self, other: &Tensor) -> Tensor {
        must(self.type_as(other))
    }
}
