// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Copying and converting
///
/// Other dtypes, devices and layouts; filling, resizing and replacing memory.
///
/// [`chalf`](#method.chalf)
/// [`try_clone`](#method.try_clone)
/// [`clone_out`](#method.clone_out)
/// [`contiguous`](#method.contiguous)
/// [`copy_`](#method.copy_)
/// [`fill`](#method.fill)
/// [`fill_tensor`](#method.fill_tensor)
/// [`fill_diagonal_`](#method.fill_diagonal_)
/// [`nested_to_padded_tensor`](#method.nested_to_padded_tensor)
/// [`pin_memory`](#method.pin_memory)
/// [`resize_`](#method.resize_)
/// [`resize_as_`](#method.resize_as_)
/// [`set_`](#method.set_)
/// [`set_storage_`](#method.set_storage_)
/// [`set_storage_strided_`](#method.set_storage_strided_)
/// [`set_source_`](#method.set_source_)
/// [`set_source_strided_`](#method.set_source_strided_)
/// [`to_device_dtype`](#method.to_device_dtype)
/// [`to_dtype`](#method.to_dtype)
/// [`to_dtype_layout`](#method.to_dtype_layout)
/// [`to_other`](#method.to_other)
/// [`to_mkldnn`](#method.to_mkldnn)
/// [`to_padded_tensor`](#method.to_padded_tensor)
/// [`type_as`](#method.type_as)
/// [`zero_`](#method.zero_)
impl Tensor {
    /// Converts the tensor to complex numbers with float16 parts.
    ///
    /// `chalf(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor`, in every release.
    /// [`chalf_with`](Self::chalf_with) overrides `memory_format=None`.
    #[doc(alias("must_chalf"))]
    #[inline]
    pub fn chalf(&self) -> Result<Tensor> {
        self.chalf_with(identity)
    }

    /// Like [`chalf`](Self::chalf), but takes a closure that sets its options.
    #[doc(alias("must_chalf_with"))]
    #[inline]
    pub fn chalf_with(
        &self,
        options: impl FnOnce(ChalfOptions) -> ChalfOptions,
    ) -> Result<Tensor> {
        let options = options(ChalfOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::chalf, (self.raw(), options.memory_format.raw())) }
    }

    /// Copies the tensor's data to new memory. Gradients still flow back to the original.
    ///
    /// `clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor`, in every release.
    /// [`try_clone_with`](Self::try_clone_with) overrides `memory_format=None`.
    #[doc(alias("clone", "must_try_clone"))]
    #[inline]
    pub fn try_clone(&self) -> Result<Tensor> {
        self.try_clone_with(identity)
    }

    /// Like [`try_clone`](Self::try_clone), but takes a closure that sets its options.
    #[doc(alias("must_try_clone_with"))]
    #[inline]
    pub fn try_clone_with(
        &self,
        options: impl FnOnce(TryCloneOptions) -> TryCloneOptions,
    ) -> Result<Tensor> {
        let options = options(TryCloneOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::clone, (self.raw(), options.memory_format.raw())) }
    }

    /// Copies the tensor's data. Writes to `out`.
    ///
    /// `clone.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`clone_out_with`](Self::clone_out_with) overrides `memory_format=None`.
    #[doc(alias("clone", "clone.out", "must_clone_out"))]
    #[inline]
    pub fn clone_out(&self, out: &mut Tensor) -> Result<()> {
        self.clone_out_with(out, identity)
    }

    /// Like [`clone_out`](Self::clone_out), but takes a closure that sets its options.
    #[doc(alias("must_clone_out_with"))]
    #[inline]
    pub fn clone_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(CloneOutOptions) -> CloneOutOptions,
    ) -> Result<()> {
        let options = options(CloneOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::clone_out,
                (self.raw(), options.memory_format.raw(), out.raw_mut()),
            )
        }
    }

    /// Lays the data out densely in `memory_format`, by default row-major. It gives back the same tensor if that already holds, else a copy.
    ///
    /// `contiguous(Tensor(a) self, *, MemoryFormat memory_format=contiguous_format) -> Tensor(a)`, in every release.
    /// [`contiguous_with`](Self::contiguous_with) overrides `memory_format=contiguous_format`.
    #[doc(alias("must_contiguous"))]
    #[inline]
    pub fn contiguous(&self) -> Result<Tensor> {
        self.contiguous_with(identity)
    }

    /// Like [`contiguous`](Self::contiguous), but takes a closure that sets its options.
    #[doc(alias("must_contiguous_with"))]
    #[inline]
    pub fn contiguous_with(
        &self,
        options: impl FnOnce(ContiguousOptions) -> ContiguousOptions,
    ) -> Result<Tensor> {
        let options = options(ContiguousOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::contiguous, (self.raw(), options.memory_format.raw())) }
    }

    /// Overwrites the tensor with `src`, broadcasting it and converting its dtype and device as needed. In place.
    ///
    /// `copy_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)`, in every release.
    /// [`copy_with_`](Self::copy_with_) overrides `non_blocking=False`.
    ///
    /// ```
    /// let mut x = Tensor::new([0f32, 0.])?;
    /// let src = Tensor::new([1i64, 2])?;
    /// x.copy_(&src)?;
    /// assert_eq!(x.to_vec::<f32>()?, [1., 2.]);
    /// ```
    #[doc(alias("must_copy_"))]
    #[inline]
    pub fn copy_(&mut self, src: &Tensor) -> Result<&mut Self> {
        self.copy_with_(src, identity)
    }

    /// Like [`copy_`](Self::copy_), but takes a closure that sets its options.
    #[doc(alias("must_copy_with_"))]
    #[inline]
    pub fn copy_with_(
        &mut self,
        src: &Tensor,
        options: impl FnOnce(CopyInPlaceOptions) -> CopyInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(CopyInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::copy_, (self.raw_mut(), src.raw(), options.non_blocking))
        }?;
        Ok(self)
    }

    /// Sets every element to `value`.
    ///
    /// `fill.Scalar(Tensor self, Scalar value) -> Tensor`, in every release.
    ///
    /// Other overloads: [`fill_tensor`](Self::fill_tensor).
    ///
    /// ```
    /// let x = Tensor::new([1f32, 2.])?;
    /// let y = x.fill(7)?;
    /// assert_eq!(y.to_vec::<f32>()?, [7., 7.]);
    /// ```
    #[doc(alias("fill.Scalar", "must_fill"))]
    #[inline]
    pub fn fill(&self, value: impl Into<Scalar>) -> Result<Tensor> { // other overloads: fill_tensor
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fill_Scalar, (self.raw(), value.into().raw())) }
    }

    /// Sets every element to `value`, which must be zero-dimensional.
    ///
    /// `fill.Tensor(Tensor self, Tensor value) -> Tensor`, in every release.
    ///
    /// Other overloads: [`fill`](Self::fill).
    #[doc(alias("fill", "fill.Tensor", "must_fill_tensor"))]
    #[inline]
    pub fn fill_tensor(&self, value: &Tensor) -> Result<Tensor> { // other overloads: fill
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fill_Tensor, (self.raw(), value.raw())) }
    }

    /// Sets every element to `value`. In place.
    ///
    /// `fill_.Scalar(Tensor(a!) self, Scalar value) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`fill_tensor_`](Self::fill_tensor_).
    #[doc(alias("fill_.Scalar", "must_fill_"))]
    #[inline]
    pub fn fill_(&mut self, value: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: fill_tensor_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::fill__Scalar, (self.raw_mut(), value.into().raw()))
        }?;
        Ok(self)
    }

    /// Sets every element to `value`, which must be zero-dimensional. In place.
    ///
    /// `fill_.Tensor(Tensor(a!) self, Tensor value) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`fill_`](Self::fill_).
    #[doc(alias("fill_", "fill_.Tensor", "must_fill_tensor_"))]
    #[inline]
    pub fn fill_tensor_(&mut self, value: &Tensor) -> Result<&mut Self> { // other overloads: fill_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::fill__Tensor, (self.raw_mut(), value.raw())) }?;
        Ok(self)
    }

    /// Sets every element to `value`. Writes to `out`.
    ///
    /// `fill.Scalar_out(Tensor self, Scalar value, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("fill", "fill.Scalar_out", "must_fill_out"))]
    #[inline]
    pub fn fill_out(&self, value: impl Into<Scalar>, out: &mut Tensor) -> Result<()> { // other overloads: fill_tensor_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::fill_Scalar_out, (self.raw(), value.into().raw(), out.raw_mut()))
        }
    }

    /// Sets every element to `value`, which must be zero-dimensional. Writes to `out`.
    ///
    /// `fill.Tensor_out(Tensor self, Tensor value, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("fill", "fill.Tensor_out", "must_fill_tensor_out"))]
    #[inline]
    pub fn fill_tensor_out(&self, value: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: fill_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fill_Tensor_out, (self.raw(), value.raw(), out.raw_mut())) }
    }

    /// Sets the main diagonal to `fill_value`; beyond two dimensions, all sizes must be equal. With `wrap`, the diagonal of a tall matrix starts over after skipping one row. In place.
    ///
    /// `fill_diagonal_(Tensor(a!) self, Scalar fill_value, bool wrap=False) -> Tensor(a!)`, in every release.
    /// [`fill_diagonal_with_`](Self::fill_diagonal_with_) overrides `wrap=False`.
    #[doc(alias("must_fill_diagonal_"))]
    #[inline]
    pub fn fill_diagonal_(
        &mut self,
        fill_value: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        self.fill_diagonal_with_(fill_value, identity)
    }

    /// Like [`fill_diagonal_`](Self::fill_diagonal_), but takes a closure that sets its options.
    #[doc(alias("must_fill_diagonal_with_"))]
    #[inline]
    pub fn fill_diagonal_with_(
        &mut self,
        fill_value: impl Into<Scalar>,
        options: impl FnOnce(FillDiagonalInPlaceOptions) -> FillDiagonalInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(FillDiagonalInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::fill_diagonal_,
                (self.raw_mut(), fill_value.into().raw(), options.wrap),
            )
        }?;
        Ok(self)
    }

    /// Copies a nested tensor into an ordinary one, filling the gaps with `padding`. Same as `to_padded_tensor`.
    ///
    /// `nested_to_padded_tensor(Tensor self, float padding, int[]? output_size=None) -> Tensor`, in every release.
    /// [`nested_to_padded_tensor_with`](Self::nested_to_padded_tensor_with) overrides `output_size=None`.
    #[doc(alias("must_nested_to_padded_tensor"))]
    #[inline]
    pub fn nested_to_padded_tensor(&self, padding: f64) -> Result<Tensor> {
        self.nested_to_padded_tensor_with(padding, identity)
    }

    /// Like [`nested_to_padded_tensor`](Self::nested_to_padded_tensor), but takes a closure that sets its options.
    #[doc(alias("must_nested_to_padded_tensor_with"))]
    #[inline]
    pub fn nested_to_padded_tensor_with(
        &self,
        padding: f64,
        options: impl FnOnce(NestedToPaddedTensorOptions) -> NestedToPaddedTensorOptions,
    ) -> Result<Tensor> {
        let options = options(NestedToPaddedTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nested_to_padded_tensor,
                (self.raw(), padding, options.output_size.raw()),
            )
        }
    }

    /// Copies a CPU tensor to page-locked memory for faster transfers, which needs an accelerator. A tensor already pinned comes back as it is.
    ///
    /// `pin_memory(Tensor(a) self, Device? device=None) -> Tensor(a)`, in every release.
    /// [`pin_memory_with`](Self::pin_memory_with) overrides `device=None`.
    #[doc(alias("must_pin_memory"))]
    #[inline]
    pub fn pin_memory(&self) -> Result<Tensor> {
        self.pin_memory_with(identity)
    }

    /// Like [`pin_memory`](Self::pin_memory), but takes a closure that sets its options.
    #[doc(alias("must_pin_memory_with"))]
    #[inline]
    pub fn pin_memory_with(
        &self,
        options: impl FnOnce(PinMemoryOptions) -> PinMemoryOptions,
    ) -> Result<Tensor> {
        let options = options(PinMemoryOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::pin_memory, (self.raw(), options.device.raw())) }
    }

    /// Changes the tensor's shape to `size`, growing its storage if needed. The storage is reread contiguously whatever the old strides were, and what it gains is zero. In place.
    ///
    /// `resize_(Tensor(a!) self, SymInt[] size, *, MemoryFormat? memory_format=None) -> Tensor(a!)`, in every release.
    /// [`resize_with_`](Self::resize_with_) overrides `memory_format=None`.
    #[doc(alias("must_resize_"))]
    #[inline]
    pub fn resize_(&mut self, size: impl IntList) -> Result<&mut Self> {
        self.resize_with_(size, identity)
    }

    /// Like [`resize_`](Self::resize_), but takes a closure that sets its options.
    #[doc(alias("must_resize_with_"))]
    #[inline]
    pub fn resize_with_(
        &mut self,
        size: impl IntList,
        options: impl FnOnce(ResizeInPlaceOptions) -> ResizeInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(ResizeInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::resize_,
                (self.raw_mut(), size.ints().raw(), options.memory_format.raw()),
            )
        }?;
        Ok(self)
    }

    /// Changes the tensor's shape to that of `the_template`, as `resize_` does. What the storage gains is zero. In place.
    ///
    /// `resize_as_(Tensor(a!) self, Tensor the_template, *, MemoryFormat? memory_format=None) -> Tensor(a!)`, in every release.
    /// [`resize_as_with_`](Self::resize_as_with_) overrides `memory_format=None`.
    #[doc(alias("must_resize_as_"))]
    #[inline]
    pub fn resize_as_(&mut self, the_template: &Tensor) -> Result<&mut Self> {
        self.resize_as_with_(the_template, identity)
    }

    /// Like [`resize_as_`](Self::resize_as_), but takes a closure that sets its options.
    #[doc(alias("must_resize_as_with_"))]
    #[inline]
    pub fn resize_as_with_(
        &mut self,
        the_template: &Tensor,
        options: impl FnOnce(ResizeAsInPlaceOptions) -> ResizeAsInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(ResizeAsInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::resize_as_,
                (self.raw_mut(), the_template.raw(), options.memory_format.raw()),
            )
        }?;
        Ok(self)
    }

    /// Points the tensor at a new, empty storage, leaving it with shape `[0]`. In place.
    ///
    /// `set_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`set_storage_`](Self::set_storage_), [`set_storage_strided_`](Self::set_storage_strided_), [`set_source_`](Self::set_source_), [`set_source_strided_`](Self::set_source_strided_).
    #[doc(alias("must_set_"))]
    #[inline]
    pub fn set_(&mut self) -> Result<&mut Self> { // other overloads: set_storage_, set_storage_strided_, set_source_, set_source_strided_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::set_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Makes the tensor a 1-D view of all of the storage `source`. In place.
    ///
    /// `set_.source_Storage(Tensor(a!) self, Storage source) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`set_`](Self::set_), [`set_storage_strided_`](Self::set_storage_strided_), [`set_source_`](Self::set_source_), [`set_source_strided_`](Self::set_source_strided_).
    #[doc(alias("set_", "set_.source_Storage", "must_set_storage_"))]
    #[inline]
    pub fn set_storage_(&mut self, source: &Storage) -> Result<&mut Self> { // other overloads: set_, set_storage_strided_, set_source_, set_source_strided_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::set__source_Storage, (self.raw_mut(), source.raw()))
        }?;
        Ok(self)
    }

    /// Makes the tensor view the storage `source` from `storage_offset` with the given `size` and `stride`. An empty `stride` means contiguous. In place.
    ///
    /// `set_.source_Storage_storage_offset(Tensor(a!) self, Storage source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor(a!)`, in every release.
    /// [`set_storage_strided_with_`](Self::set_storage_strided_with_) overrides `stride=[]`.
    ///
    /// Other overloads: [`set_`](Self::set_), [`set_storage_`](Self::set_storage_), [`set_source_`](Self::set_source_), [`set_source_strided_`](Self::set_source_strided_).
    #[doc(
        alias("set_", "set_.source_Storage_storage_offset", "must_set_storage_strided_")
    )]
    #[inline]
    pub fn set_storage_strided_( // other overloads: set_, set_storage_, set_source_, set_source_strided_
        &mut self,
        source: &Storage,
        storage_offset: i64,
        size: impl IntList,
    ) -> Result<&mut Self> {
        self.set_storage_strided_with_(source, storage_offset, size, identity)
    }

    /// Like [`set_storage_strided_`](Self::set_storage_strided_), but takes a closure that sets its options.
    #[doc(alias("must_set_storage_strided_with_"))]
    #[inline]
    pub fn set_storage_strided_with_( // other overloads: set_, set_storage_, set_source_, set_source_strided_
        &mut self,
        source: &Storage,
        storage_offset: i64,
        size: impl IntList,
        options: impl FnOnce(
            SetStorageStridedInPlaceOptions,
        ) -> SetStorageStridedInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(SetStorageStridedInPlaceOptions::default());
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

    /// Makes the tensor share the storage, offset, shape and strides of `source`. In place.
    ///
    /// `set_.source_Tensor(Tensor(a!) self, Tensor source) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`set_`](Self::set_), [`set_storage_`](Self::set_storage_), [`set_storage_strided_`](Self::set_storage_strided_), [`set_source_strided_`](Self::set_source_strided_).
    #[doc(alias("set_", "set_.source_Tensor", "must_set_source_"))]
    #[inline]
    pub fn set_source_(&mut self, source: &Tensor) -> Result<&mut Self> { // other overloads: set_, set_storage_, set_storage_strided_, set_source_strided_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::set__source_Tensor, (self.raw_mut(), source.raw()))
        }?;
        Ok(self)
    }

    /// Makes the tensor view the storage of the contiguous `source` with the given `size` and `stride`, starting `storage_offset` elements after the first one of `source`. In place.
    ///
    /// `set_.source_Tensor_storage_offset(Tensor(a!) self, Tensor source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor(a!)`, in every release.
    /// [`set_source_strided_with_`](Self::set_source_strided_with_) overrides `stride=[]`.
    ///
    /// Other overloads: [`set_`](Self::set_), [`set_storage_`](Self::set_storage_), [`set_storage_strided_`](Self::set_storage_strided_), [`set_source_`](Self::set_source_).
    #[doc(
        alias("set_", "set_.source_Tensor_storage_offset", "must_set_source_strided_")
    )]
    #[inline]
    pub fn set_source_strided_( // other overloads: set_, set_storage_, set_storage_strided_, set_source_
        &mut self,
        source: &Tensor,
        storage_offset: i64,
        size: impl IntList,
    ) -> Result<&mut Self> {
        self.set_source_strided_with_(source, storage_offset, size, identity)
    }

    /// Like [`set_source_strided_`](Self::set_source_strided_), but takes a closure that sets its options.
    #[doc(alias("must_set_source_strided_with_"))]
    #[inline]
    pub fn set_source_strided_with_( // other overloads: set_, set_storage_, set_storage_strided_, set_source_
        &mut self,
        source: &Tensor,
        storage_offset: i64,
        size: impl IntList,
        options: impl FnOnce(
            SetSourceStridedInPlaceOptions,
        ) -> SetSourceStridedInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(SetSourceStridedInPlaceOptions::default());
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

    /// Moves the tensor to `device` and converts it to `dtype`. It gives back the same tensor if nothing needs to change, unless `copy` is set.
    ///
    /// `to.device(Tensor(a) self, Device device, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`, in every release.
    /// [`to_device_dtype_with`](Self::to_device_dtype_with) overrides `non_blocking=False`, `copy=False`, `memory_format=None`.
    ///
    /// Other overloads: [`to_dtype`](Self::to_dtype), [`to_dtype_layout`](Self::to_dtype_layout), [`to_other`](Self::to_other).
    #[doc(alias("to", "to.device", "must_to_device_dtype"))]
    #[inline]
    pub fn to_device_dtype(&self, device: Device, dtype: DType) -> Result<Tensor> { // other overloads: to_dtype, to_dtype_layout, to_other
        self.to_device_dtype_with(device, dtype, identity)
    }

    /// Like [`to_device_dtype`](Self::to_device_dtype), but takes a closure that sets its options.
    #[doc(alias("must_to_device_dtype_with"))]
    #[inline]
    pub fn to_device_dtype_with( // other overloads: to_dtype, to_dtype_layout, to_other
        &self,
        device: Device,
        dtype: DType,
        options: impl FnOnce(ToDeviceDtypeOptions) -> ToDeviceDtypeOptions,
    ) -> Result<Tensor> {
        let options = options(ToDeviceDtypeOptions::default());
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

    /// Converts the tensor to `dtype`. It gives back the same tensor if nothing needs to change, unless `copy` is set.
    ///
    /// `to.dtype(Tensor(a) self, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`, in every release.
    /// [`to_dtype_with`](Self::to_dtype_with) overrides `non_blocking=False`, `copy=False`, `memory_format=None`.
    ///
    /// Other overloads: [`to_device_dtype`](Self::to_device_dtype), [`to_dtype_layout`](Self::to_dtype_layout), [`to_other`](Self::to_other).
    #[doc(alias("to", "to.dtype", "must_to_dtype"))]
    #[inline]
    pub fn to_dtype(&self, dtype: DType) -> Result<Tensor> { // other overloads: to_device_dtype, to_dtype_layout, to_other
        self.to_dtype_with(dtype, identity)
    }

    /// Like [`to_dtype`](Self::to_dtype), but takes a closure that sets its options.
    #[doc(alias("must_to_dtype_with"))]
    #[inline]
    pub fn to_dtype_with( // other overloads: to_device_dtype, to_dtype_layout, to_other
        &self,
        dtype: DType,
        options: impl FnOnce(ToDtypeOptions) -> ToDtypeOptions,
    ) -> Result<Tensor> {
        let options = options(ToDtypeOptions::default());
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

    /// Converts the tensor to the given `dtype` and `device`, keeping what is left unset. It gives back the same tensor if nothing needs to change, unless `copy` is set.
    ///
    /// `to.dtype_layout(Tensor(a) self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`, in every release.
    /// [`to_dtype_layout_with`](Self::to_dtype_layout_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `non_blocking=False`, `copy=False`, `memory_format=None`.
    ///
    /// Other overloads: [`to_device_dtype`](Self::to_device_dtype), [`to_dtype`](Self::to_dtype), [`to_other`](Self::to_other).
    #[doc(alias("to", "to.dtype_layout", "must_to_dtype_layout"))]
    #[inline]
    pub fn to_dtype_layout(&self) -> Result<Tensor> { // other overloads: to_device_dtype, to_dtype, to_other
        self.to_dtype_layout_with(identity)
    }

    /// Like [`to_dtype_layout`](Self::to_dtype_layout), but takes a closure that sets its options.
    #[doc(alias("must_to_dtype_layout_with"))]
    #[inline]
    pub fn to_dtype_layout_with( // other overloads: to_device_dtype, to_dtype, to_other
        &self,
        options: impl FnOnce(ToDtypeLayoutOptions) -> ToDtypeLayoutOptions,
    ) -> Result<Tensor> {
        let options = options(ToDtypeLayoutOptions::default());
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

    /// Converts the tensor to the dtype and device of `other`. It gives back the same tensor if nothing needs to change, unless `copy` is set.
    ///
    /// `to.other(Tensor(a) self, Tensor other, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`, in every release.
    /// [`to_other_with`](Self::to_other_with) overrides `non_blocking=False`, `copy=False`, `memory_format=None`.
    ///
    /// Other overloads: [`to_device_dtype`](Self::to_device_dtype), [`to_dtype`](Self::to_dtype), [`to_dtype_layout`](Self::to_dtype_layout).
    #[doc(alias("to", "to.other", "must_to_other"))]
    #[inline]
    pub fn to_other(&self, other: &Tensor) -> Result<Tensor> { // other overloads: to_device_dtype, to_dtype, to_dtype_layout
        self.to_other_with(other, identity)
    }

    /// Like [`to_other`](Self::to_other), but takes a closure that sets its options.
    #[doc(alias("must_to_other_with"))]
    #[inline]
    pub fn to_other_with( // other overloads: to_device_dtype, to_dtype, to_dtype_layout
        &self,
        other: &Tensor,
        options: impl FnOnce(ToOtherOptions) -> ToOtherOptions,
    ) -> Result<Tensor> {
        let options = options(ToOtherOptions::default());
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

    /// Copies a dense CPU tensor into oneDNN's blocked layout; `to_dense` converts it back.
    ///
    /// `to_mkldnn(Tensor self, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`to_mkldnn_with`](Self::to_mkldnn_with) overrides `dtype=None`.
    #[doc(alias("must_to_mkldnn"))]
    #[inline]
    pub fn to_mkldnn(&self) -> Result<Tensor> {
        self.to_mkldnn_with(identity)
    }

    /// Like [`to_mkldnn`](Self::to_mkldnn), but takes a closure that sets its options.
    #[doc(alias("must_to_mkldnn_with"))]
    #[inline]
    pub fn to_mkldnn_with(
        &self,
        options: impl FnOnce(ToMkldnnOptions) -> ToMkldnnOptions,
    ) -> Result<Tensor> {
        let options = options(ToMkldnnOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::to_mkldnn, (self.raw(), options.dtype.raw())) }
    }

    /// Copies a dense CPU tensor into oneDNN's blocked layout; `to_dense` converts it back. Writes to `out`.
    ///
    /// `to_mkldnn.out(Tensor self, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`to_mkldnn_out_with`](Self::to_mkldnn_out_with) overrides `dtype=None`.
    #[doc(alias("to_mkldnn", "to_mkldnn.out", "must_to_mkldnn_out"))]
    #[inline]
    pub fn to_mkldnn_out(&self, out: &mut Tensor) -> Result<()> {
        self.to_mkldnn_out_with(out, identity)
    }

    /// Like [`to_mkldnn_out`](Self::to_mkldnn_out), but takes a closure that sets its options.
    #[doc(alias("must_to_mkldnn_out_with"))]
    #[inline]
    pub fn to_mkldnn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(ToMkldnnOutOptions) -> ToMkldnnOutOptions,
    ) -> Result<()> {
        let options = options(ToMkldnnOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::to_mkldnn_out, (self.raw(), options.dtype.raw(), out.raw_mut()))
        }
    }

    /// Copies a nested tensor into an ordinary one, filling the gaps with `padding`. The shape is `output_size`, by default the smallest that fits.
    ///
    /// `to_padded_tensor(Tensor self, float padding, SymInt[]? output_size=None) -> Tensor`, in every release.
    /// [`to_padded_tensor_with`](Self::to_padded_tensor_with) overrides `output_size=None`.
    #[doc(alias("must_to_padded_tensor"))]
    #[inline]
    pub fn to_padded_tensor(&self, padding: f64) -> Result<Tensor> {
        self.to_padded_tensor_with(padding, identity)
    }

    /// Like [`to_padded_tensor`](Self::to_padded_tensor), but takes a closure that sets its options.
    #[doc(alias("must_to_padded_tensor_with"))]
    #[inline]
    pub fn to_padded_tensor_with(
        &self,
        padding: f64,
        options: impl FnOnce(ToPaddedTensorOptions) -> ToPaddedTensorOptions,
    ) -> Result<Tensor> {
        let options = options(ToPaddedTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::to_padded_tensor,
                (self.raw(), padding, options.output_size.raw()),
            )
        }
    }

    /// Copies a nested tensor into an ordinary one, filling the gaps with `padding`. The shape is `output_size`, by default the smallest that fits. Writes to `out`.
    ///
    /// `to_padded_tensor.out(Tensor self, float padding, SymInt[]? output_size=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`to_padded_tensor_out_with`](Self::to_padded_tensor_out_with) overrides `output_size=None`.
    #[doc(
        alias("to_padded_tensor", "to_padded_tensor.out", "must_to_padded_tensor_out")
    )]
    #[inline]
    pub fn to_padded_tensor_out(&self, padding: f64, out: &mut Tensor) -> Result<()> {
        self.to_padded_tensor_out_with(padding, out, identity)
    }

    /// Like [`to_padded_tensor_out`](Self::to_padded_tensor_out), but takes a closure that sets its options.
    #[doc(alias("must_to_padded_tensor_out_with"))]
    #[inline]
    pub fn to_padded_tensor_out_with(
        &self,
        padding: f64,
        out: &mut Tensor,
        options: impl FnOnce(ToPaddedTensorOutOptions) -> ToPaddedTensorOutOptions,
    ) -> Result<()> {
        let options = options(ToPaddedTensorOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::to_padded_tensor_out,
                (self.raw(), padding, options.output_size.raw(), out.raw_mut()),
            )
        }
    }

    /// Converts the tensor to the dtype and device of `other`, giving back the same tensor if they already match.
    ///
    /// `type_as(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("must_type_as"))]
    #[inline]
    pub fn type_as(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::type_as, (self.raw(), other.raw())) }
    }

    /// Sets every element to zero. In place.
    ///
    /// `zero_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    ///
    /// ```
    /// let mut x = Tensor::new([1f32, 2.])?;
    /// x.zero_()?;
    /// assert_eq!(x.to_vec::<f32>()?, [0., 0.]);
    /// ```
    #[doc(alias("must_zero_"))]
    #[inline]
    pub fn zero_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::zero_, (self.raw_mut(),)) }?;
        Ok(self)
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `chalf`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_chalf(&self) -> Tensor {
        must(self.chalf())
    }

    /// Like `chalf_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_chalf_with(
        &self,
        options: impl FnOnce(ChalfOptions) -> ChalfOptions,
    ) -> Tensor {
        must(self.chalf_with(options))
    }

    /// Like `try_clone`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_try_clone(&self) -> Tensor {
        must(self.try_clone())
    }

    /// Like `try_clone_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_try_clone_with(
        &self,
        options: impl FnOnce(TryCloneOptions) -> TryCloneOptions,
    ) -> Tensor {
        must(self.try_clone_with(options))
    }

    /// Like `clone_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clone_out(&self, out: &mut Tensor) {
        must(self.clone_out(out))
    }

    /// Like `clone_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clone_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(CloneOutOptions) -> CloneOutOptions,
    ) {
        must(self.clone_out_with(out, options))
    }

    /// Like `contiguous`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_contiguous(&self) -> Tensor {
        must(self.contiguous())
    }

    /// Like `contiguous_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_contiguous_with(
        &self,
        options: impl FnOnce(ContiguousOptions) -> ContiguousOptions,
    ) -> Tensor {
        must(self.contiguous_with(options))
    }

    /// Like `copy_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_copy_(&mut self, src: &Tensor) -> &mut Self {
        must(self.copy_(src))
    }

    /// Like `copy_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_copy_with_(
        &mut self,
        src: &Tensor,
        options: impl FnOnce(CopyInPlaceOptions) -> CopyInPlaceOptions,
    ) -> &mut Self {
        must(self.copy_with_(src, options))
    }

    /// Like `fill`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fill(&self, value: impl Into<Scalar>) -> Tensor { // other overloads: fill_tensor
        must(self.fill(value))
    }

    /// Like `fill_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fill_tensor(&self, value: &Tensor) -> Tensor { // other overloads: fill
        must(self.fill_tensor(value))
    }

    /// Like `fill_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fill_(&mut self, value: impl Into<Scalar>) -> &mut Self { // other overloads: fill_tensor_
        must(self.fill_(value))
    }

    /// Like `fill_tensor_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fill_tensor_(&mut self, value: &Tensor) -> &mut Self { // other overloads: fill_
        must(self.fill_tensor_(value))
    }

    /// Like `fill_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fill_out(&self, value: impl Into<Scalar>, out: &mut Tensor) { // other overloads: fill_tensor_out
        must(self.fill_out(value, out))
    }

    /// Like `fill_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fill_tensor_out(&self, value: &Tensor, out: &mut Tensor) { // other overloads: fill_out
        must(self.fill_tensor_out(value, out))
    }

    /// Like `fill_diagonal_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fill_diagonal_(&mut self, fill_value: impl Into<Scalar>) -> &mut Self {
        must(self.fill_diagonal_(fill_value))
    }

    /// Like `fill_diagonal_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fill_diagonal_with_(
        &mut self,
        fill_value: impl Into<Scalar>,
        options: impl FnOnce(FillDiagonalInPlaceOptions) -> FillDiagonalInPlaceOptions,
    ) -> &mut Self {
        must(self.fill_diagonal_with_(fill_value, options))
    }

    /// Like `nested_to_padded_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nested_to_padded_tensor(&self, padding: f64) -> Tensor {
        must(self.nested_to_padded_tensor(padding))
    }

    /// Like `nested_to_padded_tensor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nested_to_padded_tensor_with(
        &self,
        padding: f64,
        options: impl FnOnce(NestedToPaddedTensorOptions) -> NestedToPaddedTensorOptions,
    ) -> Tensor {
        must(self.nested_to_padded_tensor_with(padding, options))
    }

    /// Like `pin_memory`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pin_memory(&self) -> Tensor {
        must(self.pin_memory())
    }

    /// Like `pin_memory_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pin_memory_with(
        &self,
        options: impl FnOnce(PinMemoryOptions) -> PinMemoryOptions,
    ) -> Tensor {
        must(self.pin_memory_with(options))
    }

    /// Like `resize_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_resize_(&mut self, size: impl IntList) -> &mut Self {
        must(self.resize_(size))
    }

    /// Like `resize_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_resize_with_(
        &mut self,
        size: impl IntList,
        options: impl FnOnce(ResizeInPlaceOptions) -> ResizeInPlaceOptions,
    ) -> &mut Self {
        must(self.resize_with_(size, options))
    }

    /// Like `resize_as_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_resize_as_(&mut self, the_template: &Tensor) -> &mut Self {
        must(self.resize_as_(the_template))
    }

    /// Like `resize_as_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_resize_as_with_(
        &mut self,
        the_template: &Tensor,
        options: impl FnOnce(ResizeAsInPlaceOptions) -> ResizeAsInPlaceOptions,
    ) -> &mut Self {
        must(self.resize_as_with_(the_template, options))
    }

    /// Like `set_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_set_(&mut self) -> &mut Self { // other overloads: set_storage_, set_storage_strided_, set_source_, set_source_strided_
        must(self.set_())
    }

    /// Like `set_storage_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_set_storage_(&mut self, source: &Storage) -> &mut Self { // other overloads: set_, set_storage_strided_, set_source_, set_source_strided_
        must(self.set_storage_(source))
    }

    /// Like `set_storage_strided_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_set_storage_strided_( // other overloads: set_, set_storage_, set_source_, set_source_strided_
        &mut self,
        source: &Storage,
        storage_offset: i64,
        size: impl IntList,
    ) -> &mut Self {
        must(self.set_storage_strided_(source, storage_offset, size))
    }

    /// Like `set_storage_strided_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_set_storage_strided_with_( // other overloads: set_, set_storage_, set_source_, set_source_strided_
        &mut self,
        source: &Storage,
        storage_offset: i64,
        size: impl IntList,
        options: impl FnOnce(
            SetStorageStridedInPlaceOptions,
        ) -> SetStorageStridedInPlaceOptions,
    ) -> &mut Self {
        must(self.set_storage_strided_with_(source, storage_offset, size, options))
    }

    /// Like `set_source_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_set_source_(&mut self, source: &Tensor) -> &mut Self { // other overloads: set_, set_storage_, set_storage_strided_, set_source_strided_
        must(self.set_source_(source))
    }

    /// Like `set_source_strided_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_set_source_strided_( // other overloads: set_, set_storage_, set_storage_strided_, set_source_
        &mut self,
        source: &Tensor,
        storage_offset: i64,
        size: impl IntList,
    ) -> &mut Self {
        must(self.set_source_strided_(source, storage_offset, size))
    }

    /// Like `set_source_strided_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_set_source_strided_with_( // other overloads: set_, set_storage_, set_storage_strided_, set_source_
        &mut self,
        source: &Tensor,
        storage_offset: i64,
        size: impl IntList,
        options: impl FnOnce(
            SetSourceStridedInPlaceOptions,
        ) -> SetSourceStridedInPlaceOptions,
    ) -> &mut Self {
        must(self.set_source_strided_with_(source, storage_offset, size, options))
    }

    /// Like `to_device_dtype`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_device_dtype(&self, device: Device, dtype: DType) -> Tensor { // other overloads: to_dtype, to_dtype_layout, to_other
        must(self.to_device_dtype(device, dtype))
    }

    /// Like `to_device_dtype_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_device_dtype_with( // other overloads: to_dtype, to_dtype_layout, to_other
        &self,
        device: Device,
        dtype: DType,
        options: impl FnOnce(ToDeviceDtypeOptions) -> ToDeviceDtypeOptions,
    ) -> Tensor {
        must(self.to_device_dtype_with(device, dtype, options))
    }

    /// Like `to_dtype`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_dtype(&self, dtype: DType) -> Tensor { // other overloads: to_device_dtype, to_dtype_layout, to_other
        must(self.to_dtype(dtype))
    }

    /// Like `to_dtype_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_dtype_with( // other overloads: to_device_dtype, to_dtype_layout, to_other
        &self,
        dtype: DType,
        options: impl FnOnce(ToDtypeOptions) -> ToDtypeOptions,
    ) -> Tensor {
        must(self.to_dtype_with(dtype, options))
    }

    /// Like `to_dtype_layout`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_dtype_layout(&self) -> Tensor { // other overloads: to_device_dtype, to_dtype, to_other
        must(self.to_dtype_layout())
    }

    /// Like `to_dtype_layout_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_dtype_layout_with( // other overloads: to_device_dtype, to_dtype, to_other
        &self,
        options: impl FnOnce(ToDtypeLayoutOptions) -> ToDtypeLayoutOptions,
    ) -> Tensor {
        must(self.to_dtype_layout_with(options))
    }

    /// Like `to_other`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_other(&self, other: &Tensor) -> Tensor { // other overloads: to_device_dtype, to_dtype, to_dtype_layout
        must(self.to_other(other))
    }

    /// Like `to_other_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_other_with( // other overloads: to_device_dtype, to_dtype, to_dtype_layout
        &self,
        other: &Tensor,
        options: impl FnOnce(ToOtherOptions) -> ToOtherOptions,
    ) -> Tensor {
        must(self.to_other_with(other, options))
    }

    /// Like `to_mkldnn`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_mkldnn(&self) -> Tensor {
        must(self.to_mkldnn())
    }

    /// Like `to_mkldnn_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_mkldnn_with(
        &self,
        options: impl FnOnce(ToMkldnnOptions) -> ToMkldnnOptions,
    ) -> Tensor {
        must(self.to_mkldnn_with(options))
    }

    /// Like `to_mkldnn_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_mkldnn_out(&self, out: &mut Tensor) {
        must(self.to_mkldnn_out(out))
    }

    /// Like `to_mkldnn_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_mkldnn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(ToMkldnnOutOptions) -> ToMkldnnOutOptions,
    ) {
        must(self.to_mkldnn_out_with(out, options))
    }

    /// Like `to_padded_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_padded_tensor(&self, padding: f64) -> Tensor {
        must(self.to_padded_tensor(padding))
    }

    /// Like `to_padded_tensor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_padded_tensor_with(
        &self,
        padding: f64,
        options: impl FnOnce(ToPaddedTensorOptions) -> ToPaddedTensorOptions,
    ) -> Tensor {
        must(self.to_padded_tensor_with(padding, options))
    }

    /// Like `to_padded_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_padded_tensor_out(&self, padding: f64, out: &mut Tensor) {
        must(self.to_padded_tensor_out(padding, out))
    }

    /// Like `to_padded_tensor_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_to_padded_tensor_out_with(
        &self,
        padding: f64,
        out: &mut Tensor,
        options: impl FnOnce(ToPaddedTensorOutOptions) -> ToPaddedTensorOutOptions,
    ) {
        must(self.to_padded_tensor_out_with(padding, out, options))
    }

    /// Like `type_as`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_type_as(&self, other: &Tensor) -> Tensor {
        must(self.type_as(other))
    }

    /// Like `zero_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_zero_(&mut self) -> &mut Self {
        must(self.zero_())
    }
}

/// The options of [`Tensor::chalf_with`].
#[must_use]
#[non_exhaustive]
pub struct ChalfOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for ChalfOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl ChalfOptions {
    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// The options of [`Tensor::try_clone_with`].
#[must_use]
#[non_exhaustive]
pub struct TryCloneOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for TryCloneOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl TryCloneOptions {
    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// The options of [`Tensor::clone_out_with`].
#[must_use]
#[non_exhaustive]
pub struct CloneOutOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for CloneOutOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl CloneOutOptions {
    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// The options of [`Tensor::contiguous_with`].
#[must_use]
#[non_exhaustive]
pub struct ContiguousOptions {
    pub(crate) memory_format: MemoryFormat,
}

impl Default for ContiguousOptions {
    #[inline]
    fn default() -> Self {
        Self {
            memory_format: MemoryFormat::Contiguous,
        }
    }
}

impl ContiguousOptions {
    /// Sets `memory_format`, which is `contiguous_format` by default.
    #[inline]
    pub fn memory_format(mut self, memory_format: MemoryFormat) -> Self {
        self.memory_format = memory_format;
        self
    }
}

/// The options of [`Tensor::copy_with_`].
#[must_use]
#[non_exhaustive]
pub struct CopyInPlaceOptions {
    pub(crate) non_blocking: bool,
}

impl Default for CopyInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl CopyInPlaceOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}

/// The options of [`Tensor::fill_diagonal_with_`].
#[must_use]
#[non_exhaustive]
pub struct FillDiagonalInPlaceOptions {
    pub(crate) wrap: bool,
}

impl Default for FillDiagonalInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { wrap: false }
    }
}

impl FillDiagonalInPlaceOptions {
    /// Sets `wrap`, which is `False` by default.
    #[inline]
    pub fn wrap(mut self, wrap: bool) -> Self {
        self.wrap = wrap;
        self
    }
}

/// The options of [`Tensor::nested_to_padded_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct NestedToPaddedTensorOptions {
    pub(crate) output_size: Option<Shape>,
}

impl Default for NestedToPaddedTensorOptions {
    #[inline]
    fn default() -> Self {
        Self { output_size: None }
    }
}

impl NestedToPaddedTensorOptions {
    /// Sets `output_size`, which is `None` by default.
    #[inline]
    pub fn output_size(mut self, output_size: impl OptionalIntList) -> Self {
        self.output_size = output_size.optional_ints().map(to_shape);
        self
    }
}

/// The options of [`Tensor::pin_memory_with`].
#[must_use]
#[non_exhaustive]
pub struct PinMemoryOptions {
    pub(crate) device: Option<Device>,
}

impl Default for PinMemoryOptions {
    #[inline]
    fn default() -> Self {
        Self { device: None }
    }
}

impl PinMemoryOptions {
    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }
}

/// The options of [`Tensor::resize_with_`].
#[must_use]
#[non_exhaustive]
pub struct ResizeInPlaceOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for ResizeInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl ResizeInPlaceOptions {
    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// The options of [`Tensor::resize_as_with_`].
#[must_use]
#[non_exhaustive]
pub struct ResizeAsInPlaceOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for ResizeAsInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl ResizeAsInPlaceOptions {
    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// The options of [`Tensor::set_storage_strided_with_`].
#[must_use]
#[non_exhaustive]
pub struct SetStorageStridedInPlaceOptions {
    pub(crate) stride: Shape,
}

impl Default for SetStorageStridedInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { stride: Shape::from([]) }
    }
}

impl SetStorageStridedInPlaceOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }
}

/// The options of [`Tensor::set_source_strided_with_`].
#[must_use]
#[non_exhaustive]
pub struct SetSourceStridedInPlaceOptions {
    pub(crate) stride: Shape,
}

impl Default for SetSourceStridedInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { stride: Shape::from([]) }
    }
}

impl SetSourceStridedInPlaceOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }
}

/// The options of [`Tensor::to_device_dtype_with`].
#[must_use]
#[non_exhaustive]
pub struct ToDeviceDtypeOptions {
    pub(crate) non_blocking: bool,
    pub(crate) copy: bool,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for ToDeviceDtypeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            non_blocking: false,
            copy: false,
            memory_format: None,
        }
    }
}

impl ToDeviceDtypeOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }

    /// Sets `copy`, which is `False` by default.
    #[inline]
    pub fn copy(mut self, copy: bool) -> Self {
        self.copy = copy;
        self
    }

    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// The options of [`Tensor::to_dtype_with`].
#[must_use]
#[non_exhaustive]
pub struct ToDtypeOptions {
    pub(crate) non_blocking: bool,
    pub(crate) copy: bool,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for ToDtypeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            non_blocking: false,
            copy: false,
            memory_format: None,
        }
    }
}

impl ToDtypeOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }

    /// Sets `copy`, which is `False` by default.
    #[inline]
    pub fn copy(mut self, copy: bool) -> Self {
        self.copy = copy;
        self
    }

    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// The options of [`Tensor::to_dtype_layout_with`].
#[must_use]
#[non_exhaustive]
pub struct ToDtypeLayoutOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) non_blocking: bool,
    pub(crate) copy: bool,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for ToDtypeLayoutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
            non_blocking: false,
            copy: false,
            memory_format: None,
        }
    }
}

impl ToDtypeLayoutOptions {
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

    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }

    /// Sets `copy`, which is `False` by default.
    #[inline]
    pub fn copy(mut self, copy: bool) -> Self {
        self.copy = copy;
        self
    }

    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// The options of [`Tensor::to_other_with`].
#[must_use]
#[non_exhaustive]
pub struct ToOtherOptions {
    pub(crate) non_blocking: bool,
    pub(crate) copy: bool,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for ToOtherOptions {
    #[inline]
    fn default() -> Self {
        Self {
            non_blocking: false,
            copy: false,
            memory_format: None,
        }
    }
}

impl ToOtherOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }

    /// Sets `copy`, which is `False` by default.
    #[inline]
    pub fn copy(mut self, copy: bool) -> Self {
        self.copy = copy;
        self
    }

    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// The options of [`Tensor::to_mkldnn_with`].
#[must_use]
#[non_exhaustive]
pub struct ToMkldnnOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for ToMkldnnOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl ToMkldnnOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::to_mkldnn_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ToMkldnnOutOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for ToMkldnnOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl ToMkldnnOutOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::to_padded_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct ToPaddedTensorOptions {
    pub(crate) output_size: Option<Shape>,
}

impl Default for ToPaddedTensorOptions {
    #[inline]
    fn default() -> Self {
        Self { output_size: None }
    }
}

impl ToPaddedTensorOptions {
    /// Sets `output_size`, which is `None` by default.
    #[inline]
    pub fn output_size(mut self, output_size: impl OptionalIntList) -> Self {
        self.output_size = output_size.optional_ints().map(to_shape);
        self
    }
}

/// The options of [`Tensor::to_padded_tensor_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ToPaddedTensorOutOptions {
    pub(crate) output_size: Option<Shape>,
}

impl Default for ToPaddedTensorOutOptions {
    #[inline]
    fn default() -> Self {
        Self { output_size: None }
    }
}

impl ToPaddedTensorOutOptions {
    /// Sets `output_size`, which is `None` by default.
    #[inline]
    pub fn output_size(mut self, output_size: impl OptionalIntList) -> Self {
        self.output_size = output_size.optional_ints().map(to_shape);
        self
    }
}
