// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Creation
///
/// New tensors of a given shape, or like another.
///
/// [`arange`](#method.arange)
/// [`arange_start`](#method.arange_start)
/// [`arange_step`](#method.arange_step)
/// [`empty`](#method.empty)
/// [`empty_like`](#method.empty_like)
/// [`empty_permuted`](#method.empty_permuted)
/// [`empty_strided`](#method.empty_strided)
/// [`eye`](#method.eye)
/// [`eye_m`](#method.eye_m)
/// [`from_file`](#method.from_file)
/// [`full`](#method.full)
/// [`full_like`](#method.full_like)
/// [`linspace`](#method.linspace)
/// [`linspace_tensor_end`](#method.linspace_tensor_end)
/// [`linspace_tensor_start`](#method.linspace_tensor_start)
/// [`linspace_tensor`](#method.linspace_tensor)
/// [`logspace`](#method.logspace)
/// [`logspace_tensor_end`](#method.logspace_tensor_end)
/// [`logspace_tensor_start`](#method.logspace_tensor_start)
/// [`logspace_tensor`](#method.logspace_tensor)
/// [`new_empty`](#method.new_empty)
/// [`new_empty_strided`](#method.new_empty_strided)
/// [`new_full`](#method.new_full)
/// [`new_ones`](#method.new_ones)
/// [`new_zeros`](#method.new_zeros)
/// [`one_hot`](#method.one_hot)
/// [`ones`](#method.ones)
/// [`ones_like`](#method.ones_like)
/// [`range`](#method.range)
/// [`range_step`](#method.range_step)
/// [`scalar_tensor`](#method.scalar_tensor)
/// [`tril_indices`](#method.tril_indices)
/// [`triu_indices`](#method.triu_indices)
/// [`vander`](#method.vander)
/// [`zeros`](#method.zeros)
/// [`zeros_like`](#method.zeros_like)
impl Tensor {
    /// Counts from 0 up to but excluding `end`, in steps of 1. An integer `end` gives int64 by default.
    ///
    /// `arange(Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`arange_with`](Self::arange_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`arange_start`](Self::arange_start), [`arange_step`](Self::arange_step).
    ///
    /// ```
    /// let y = Tensor::arange(4)?;
    /// assert_eq!(y.to_vec::<i64>()?, [0, 1, 2, 3]);
    /// ```
    #[doc(alias("must_arange"))]
    #[inline]
    pub fn arange(end: impl Into<Scalar>) -> Result<Tensor> { // other overloads: arange_start, arange_step
        Self::arange_with(end, identity)
    }

    /// Like [`arange`](Self::arange), but takes a closure that sets its options.
    #[doc(alias("must_arange_with"))]
    #[inline]
    pub fn arange_with( // other overloads: arange_start, arange_step
        end: impl Into<Scalar>,
        options: impl FnOnce(ArangeOptions) -> ArangeOptions,
    ) -> Result<Tensor> {
        let options = options(ArangeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::arange,
                (
                    end.into().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Counts from `start` up to but excluding `end`, in steps of 1. Integer bounds give int64 by default.
    ///
    /// `arange.start(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`arange_start_with`](Self::arange_start_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`arange`](Self::arange), [`arange_step`](Self::arange_step).
    ///
    /// ```
    /// let y = Tensor::arange_start(2, 5)?;
    /// assert_eq!(y.to_vec::<i64>()?, [2, 3, 4]);
    /// ```
    #[doc(alias("arange", "arange.start", "must_arange_start"))]
    #[inline]
    pub fn arange_start( // other overloads: arange, arange_step
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
    ) -> Result<Tensor> {
        Self::arange_start_with(start, end, identity)
    }

    /// Like [`arange_start`](Self::arange_start), but takes a closure that sets its options.
    #[doc(alias("must_arange_start_with"))]
    #[inline]
    pub fn arange_start_with( // other overloads: arange, arange_step
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        options: impl FnOnce(ArangeStartOptions) -> ArangeStartOptions,
    ) -> Result<Tensor> {
        let options = options(ArangeStartOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::arange_start,
                (
                    start.into().raw(),
                    end.into().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Counts from `start` towards `end`, which is excluded, in steps of `step`. The default dtype is int64 if all three are integers.
    ///
    /// `arange.start_step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`arange_step_with`](Self::arange_step_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`arange`](Self::arange), [`arange_start`](Self::arange_start).
    #[doc(alias("arange", "arange.start_step", "must_arange_step"))]
    #[inline]
    pub fn arange_step( // other overloads: arange, arange_start
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
    ) -> Result<Tensor> {
        Self::arange_step_with(start, end, step, identity)
    }

    /// Like [`arange_step`](Self::arange_step), but takes a closure that sets its options.
    #[doc(alias("must_arange_step_with"))]
    #[inline]
    pub fn arange_step_with( // other overloads: arange, arange_start
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
        options: impl FnOnce(ArangeStepOptions) -> ArangeStepOptions,
    ) -> Result<Tensor> {
        let options = options(ArangeStepOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::arange_start_step,
                (
                    start.into().raw(),
                    end.into().raw(),
                    step.into().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Counts from 0 up to but excluding `end`, in steps of 1. An integer `end` gives int64 by default. Writes to `out`.
    ///
    /// `arange.out(Scalar end, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("arange", "arange.out", "must_arange_out"))]
    #[inline]
    pub fn arange_out(end: impl Into<Scalar>, out: &mut Tensor) -> Result<()> { // other overloads: arange_step_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arange_out, (end.into().raw(), out.raw_mut())) }
    }

    /// Counts from `start` towards `end`, which is excluded, in steps of `step`. The default dtype is int64 if all three are integers. Writes to `out`.
    ///
    /// `arange.start_out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("arange", "arange.start_out", "must_arange_step_out"))]
    #[inline]
    pub fn arange_step_out( // other overloads: arange_out
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::arange_start_out,
                (start.into().raw(), end.into().raw(), step.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Makes a tensor of zeros with shape `size`. The `unsafe` function `uninit` leaves the memory unwritten.
    ///
    /// `empty.memory_format(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`, in every release.
    /// [`empty_with`](Self::empty_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `memory_format=None`.
    #[doc(alias("empty.memory_format", "must_empty"))]
    #[inline]
    pub fn empty(size: impl IntList) -> Result<Tensor> {
        Self::empty_with(size, identity)
    }

    /// Like [`empty`](Self::empty), but takes a closure that sets its options.
    #[doc(alias("must_empty_with"))]
    #[inline]
    pub fn empty_with(
        size: impl IntList,
        options: impl FnOnce(EmptyOptions) -> EmptyOptions,
    ) -> Result<Tensor> {
        let options = options(EmptyOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::empty_memory_format,
                (
                    size.ints().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                    options.memory_format.raw(),
                ),
            )
        }
    }

    /// Makes a tensor of zeros with shape `size`. The `unsafe` function `uninit` leaves the memory unwritten. Writes to `out`.
    ///
    /// `empty.out(SymInt[] size, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`empty_out_with`](Self::empty_out_with) overrides `memory_format=None`.
    #[doc(alias("empty", "empty.out", "must_empty_out"))]
    #[inline]
    pub fn empty_out(size: impl IntList, out: &mut Tensor) -> Result<()> {
        Self::empty_out_with(size, out, identity)
    }

    /// Like [`empty_out`](Self::empty_out), but takes a closure that sets its options.
    #[doc(alias("must_empty_out_with"))]
    #[inline]
    pub fn empty_out_with(
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(EmptyOutOptions) -> EmptyOutOptions,
    ) -> Result<()> {
        let options = options(EmptyOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::empty_out,
                (size.ints().raw(), options.memory_format.raw(), out.raw_mut()),
            )
        }
    }

    /// Makes a tensor of zeros with the shape of `self` and, by default, its dtype and device.
    ///
    /// `empty_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`, in every release.
    /// [`empty_like_with`](Self::empty_like_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `memory_format=None`.
    #[doc(alias("must_empty_like"))]
    #[inline]
    pub fn empty_like(&self) -> Result<Tensor> {
        self.empty_like_with(identity)
    }

    /// Like [`empty_like`](Self::empty_like), but takes a closure that sets its options.
    #[doc(alias("must_empty_like_with"))]
    #[inline]
    pub fn empty_like_with(
        &self,
        options: impl FnOnce(EmptyLikeOptions) -> EmptyLikeOptions,
    ) -> Result<Tensor> {
        let options = options(EmptyLikeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::empty_like,
                (
                    self.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                    options.memory_format.raw(),
                ),
            )
        }
    }

    /// Makes a tensor of zeros with the shape of `self` and, by default, its dtype and device. Writes to `out`.
    ///
    /// `empty_like.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`empty_like_out_with`](Self::empty_like_out_with) overrides `memory_format=None`.
    #[doc(alias("empty_like", "empty_like.out", "must_empty_like_out"))]
    #[inline]
    pub fn empty_like_out(&self, out: &mut Tensor) -> Result<()> {
        self.empty_like_out_with(out, identity)
    }

    /// Like [`empty_like_out`](Self::empty_like_out), but takes a closure that sets its options.
    #[doc(alias("must_empty_like_out_with"))]
    #[inline]
    pub fn empty_like_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(EmptyLikeOutOptions) -> EmptyLikeOutOptions,
    ) -> Result<()> {
        let options = options(EmptyLikeOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::empty_like_out,
                (self.raw(), options.memory_format.raw(), out.raw_mut()),
            )
        }
    }

    /// Makes a dense tensor of zeros with shape `size` whose dimensions lie in memory in the order `physical_layout`, outermost first.
    ///
    /// `empty_permuted(SymInt[] size, int[] physical_layout, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`empty_permuted_with`](Self::empty_permuted_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("must_empty_permuted"))]
    #[inline]
    pub fn empty_permuted(
        size: impl IntList,
        physical_layout: impl IntList,
    ) -> Result<Tensor> {
        Self::empty_permuted_with(size, physical_layout, identity)
    }

    /// Like [`empty_permuted`](Self::empty_permuted), but takes a closure that sets its options.
    #[doc(alias("must_empty_permuted_with"))]
    #[inline]
    pub fn empty_permuted_with(
        size: impl IntList,
        physical_layout: impl IntList,
        options: impl FnOnce(EmptyPermutedOptions) -> EmptyPermutedOptions,
    ) -> Result<Tensor> {
        let options = options(EmptyPermutedOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::empty_permuted,
                (
                    size.ints().raw(),
                    physical_layout.ints().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Makes a dense tensor of zeros with shape `size` whose dimensions lie in memory in the order `physical_layout`, outermost first. Writes to `out`.
    ///
    /// `empty_permuted.out(SymInt[] size, int[] physical_layout, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("empty_permuted", "empty_permuted.out", "must_empty_permuted_out"))]
    #[inline]
    pub fn empty_permuted_out(
        size: impl IntList,
        physical_layout: impl IntList,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::empty_permuted_out,
                (size.ints().raw(), physical_layout.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Makes a tensor of zeros with the given `size` and `stride`, the latter counted in elements.
    ///
    /// `empty_strided(SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`empty_strided_with`](Self::empty_strided_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("must_empty_strided"))]
    #[inline]
    pub fn empty_strided(size: impl IntList, stride: impl IntList) -> Result<Tensor> {
        Self::empty_strided_with(size, stride, identity)
    }

    /// Like [`empty_strided`](Self::empty_strided), but takes a closure that sets its options.
    #[doc(alias("must_empty_strided_with"))]
    #[inline]
    pub fn empty_strided_with(
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(EmptyStridedOptions) -> EmptyStridedOptions,
    ) -> Result<Tensor> {
        let options = options(EmptyStridedOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::empty_strided,
                (
                    size.ints().raw(),
                    stride.ints().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Makes a tensor of zeros with the given `size` and `stride`, the latter counted in elements. Writes to `out`.
    ///
    /// `empty_strided.out(SymInt[] size, SymInt[] stride, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("empty_strided", "empty_strided.out", "must_empty_strided_out"))]
    #[inline]
    pub fn empty_strided_out(
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::empty_strided_out,
                (size.ints().raw(), stride.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Makes the `n` by `n` identity matrix.
    ///
    /// `eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`eye_with`](Self::eye_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`eye_m`](Self::eye_m).
    ///
    /// ```
    /// let y = Tensor::eye(2)?;
    /// assert_eq!(y.to_list::<Vec<Vec<f32>>>()?, [[1., 0.], [0., 1.]]);
    /// ```
    #[doc(alias("must_eye"))]
    #[inline]
    pub fn eye(n: i64) -> Result<Tensor> { // other overloads: eye_m
        Self::eye_with(n, identity)
    }

    /// Like [`eye`](Self::eye), but takes a closure that sets its options.
    #[doc(alias("must_eye_with"))]
    #[inline]
    pub fn eye_with( // other overloads: eye_m
        n: i64,
        options: impl FnOnce(EyeOptions) -> EyeOptions,
    ) -> Result<Tensor> {
        let options = options(EyeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::eye,
                (
                    n,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Makes an `n` by `m` matrix with ones on the main diagonal and zeros elsewhere.
    ///
    /// `eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`eye_m_with`](Self::eye_m_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`eye`](Self::eye).
    #[doc(alias("eye", "eye.m", "must_eye_m"))]
    #[inline]
    pub fn eye_m(n: i64, m: i64) -> Result<Tensor> { // other overloads: eye
        Self::eye_m_with(n, m, identity)
    }

    /// Like [`eye_m`](Self::eye_m), but takes a closure that sets its options.
    #[doc(alias("must_eye_m_with"))]
    #[inline]
    pub fn eye_m_with( // other overloads: eye
        n: i64,
        m: i64,
        options: impl FnOnce(EyeMOptions) -> EyeMOptions,
    ) -> Result<Tensor> {
        let options = options(EyeMOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::eye_m,
                (
                    n,
                    m,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Makes an `n` by `m` matrix with ones on the main diagonal and zeros elsewhere. Writes to `out`.
    ///
    /// `eye.m_out(SymInt n, SymInt m, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("eye", "eye.m_out", "must_eye_m_out"))]
    #[inline]
    pub fn eye_m_out(n: i64, m: i64, out: &mut Tensor) -> Result<()> { // other overloads: eye_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::eye_m_out, (n, m, out.raw_mut())) }
    }

    /// Makes the `n` by `n` identity matrix. Writes to `out`.
    ///
    /// `eye.out(SymInt n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("eye", "eye.out", "must_eye_out"))]
    #[inline]
    pub fn eye_out(n: i64, out: &mut Tensor) -> Result<()> { // other overloads: eye_m_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::eye_out, (n, out.raw_mut())) }
    }

    /// Maps `size` elements of the raw file `filename` into memory as a 1-D CPU tensor. Writes reach the file only if `shared` is true.
    ///
    /// `from_file(str filename, bool? shared=None, int? size=0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`from_file_with`](Self::from_file_with) overrides `shared=None`, `size=0`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// # Safety
    /// The file is mapped into memory, so nothing may shorten or change it while the tensor or a view of it is alive.
    #[doc(alias("must_from_file"))]
    #[inline]
    pub unsafe fn from_file(filename: &str) -> Result<Tensor> {
        // SAFETY: the caller's duties are the same.
        unsafe { Self::from_file_with(filename, identity) }
    }

    /// Like [`from_file`](Self::from_file), but takes a closure that sets its options.
    ///
    /// # Safety
    /// As for [`from_file`](Self::from_file).
    #[doc(alias("must_from_file_with"))]
    #[inline]
    pub unsafe fn from_file_with(
        filename: &str,
        options: impl FnOnce(FromFileOptions) -> FromFileOptions,
    ) -> Result<Tensor> {
        let options = options(FromFileOptions::default());
        // SAFETY: each pointer outlives the call, and the caller vouches for the values.
        unsafe {
            call(
                &ops::from_file,
                (
                    filename.raw(),
                    options.shared.raw(),
                    options.size.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Maps `size` elements of the raw file `filename` into memory as a 1-D CPU tensor. Writes reach the file only if `shared` is true. Writes to `out`.
    ///
    /// `from_file.out(str filename, bool? shared=None, int? size=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`from_file_out_with`](Self::from_file_out_with) overrides `shared=None`, `size=0`.
    ///
    /// # Safety
    /// The file is mapped into memory, so nothing may shorten or change it while the tensor or a view of it is alive.
    #[doc(alias("from_file", "from_file.out", "must_from_file_out"))]
    #[inline]
    pub unsafe fn from_file_out(filename: &str, out: &mut Tensor) -> Result<()> {
        // SAFETY: the caller's duties are the same.
        unsafe { Self::from_file_out_with(filename, out, identity) }
    }

    /// Like [`from_file_out`](Self::from_file_out), but takes a closure that sets its options.
    ///
    /// # Safety
    /// As for [`from_file_out`](Self::from_file_out).
    #[doc(alias("must_from_file_out_with"))]
    #[inline]
    pub unsafe fn from_file_out_with(
        filename: &str,
        out: &mut Tensor,
        options: impl FnOnce(FromFileOutOptions) -> FromFileOutOptions,
    ) -> Result<()> {
        let options = options(FromFileOutOptions::default());
        // SAFETY: each pointer outlives the call, and the caller vouches for the values.
        unsafe {
            call(
                &ops::from_file_out,
                (filename.raw(), options.shared.raw(), options.size.raw(), out.raw_mut()),
            )
        }
    }

    /// Makes a tensor of shape `size` filled with `fill_value`. Unless `dtype` is given, the kind of that value (bool, integer, float or complex) decides the dtype.
    ///
    /// `full(SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`full_with`](Self::full_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// ```
    /// let y = Tensor::full([2], 0.5)?;
    /// assert_eq!(y.to_vec::<f32>()?, [0.5, 0.5]);
    /// ```
    #[doc(alias("must_full"))]
    #[inline]
    pub fn full(size: impl IntList, fill_value: impl Into<Scalar>) -> Result<Tensor> {
        Self::full_with(size, fill_value, identity)
    }

    /// Like [`full`](Self::full), but takes a closure that sets its options.
    #[doc(alias("must_full_with"))]
    #[inline]
    pub fn full_with(
        size: impl IntList,
        fill_value: impl Into<Scalar>,
        options: impl FnOnce(FullOptions) -> FullOptions,
    ) -> Result<Tensor> {
        let options = options(FullOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::full,
                (
                    size.ints().raw(),
                    fill_value.into().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Makes a tensor of shape `size` filled with `fill_value`. Unless `dtype` is given, the kind of that value (bool, integer, float or complex) decides the dtype. Writes to `out`.
    ///
    /// `full.out(SymInt[] size, Scalar fill_value, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("full", "full.out", "must_full_out"))]
    #[inline]
    pub fn full_out(
        size: impl IntList,
        fill_value: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::full_out,
                (size.ints().raw(), fill_value.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Repeats `fill_value` in the shape of the tensor, by default with its dtype and device.
    ///
    /// `full_like(Tensor self, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`, in every release.
    /// [`full_like_with`](Self::full_like_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `memory_format=None`.
    ///
    /// ```
    /// let x = Tensor::new([1i64, 2])?;
    /// let y = x.full_like(7)?;
    /// assert_eq!(y.to_vec::<i64>()?, [7, 7]);
    /// ```
    #[doc(alias("must_full_like"))]
    #[inline]
    pub fn full_like(&self, fill_value: impl Into<Scalar>) -> Result<Tensor> {
        self.full_like_with(fill_value, identity)
    }

    /// Like [`full_like`](Self::full_like), but takes a closure that sets its options.
    #[doc(alias("must_full_like_with"))]
    #[inline]
    pub fn full_like_with(
        &self,
        fill_value: impl Into<Scalar>,
        options: impl FnOnce(FullLikeOptions) -> FullLikeOptions,
    ) -> Result<Tensor> {
        let options = options(FullLikeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::full_like,
                (
                    self.raw(),
                    fill_value.into().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                    options.memory_format.raw(),
                ),
            )
        }
    }

    /// Repeats `fill_value` in the shape of the tensor, by default with its dtype and device. Writes to `out`.
    ///
    /// `full_like.out(Tensor self, Scalar fill_value, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`full_like_out_with`](Self::full_like_out_with) overrides `memory_format=None`.
    #[doc(alias("full_like", "full_like.out", "must_full_like_out"))]
    #[inline]
    pub fn full_like_out(
        &self,
        fill_value: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.full_like_out_with(fill_value, out, identity)
    }

    /// Like [`full_like_out`](Self::full_like_out), but takes a closure that sets its options.
    #[doc(alias("must_full_like_out_with"))]
    #[inline]
    pub fn full_like_out_with(
        &self,
        fill_value: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(FullLikeOutOptions) -> FullLikeOutOptions,
    ) -> Result<()> {
        let options = options(FullLikeOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::full_like_out,
                (
                    self.raw(),
                    fill_value.into().raw(),
                    options.memory_format.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Spaces `steps` values evenly from `start` to `end`, both included.
    ///
    /// `linspace(Scalar start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`linspace_with`](Self::linspace_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`linspace_tensor_end`](Self::linspace_tensor_end), [`linspace_tensor_start`](Self::linspace_tensor_start), [`linspace_tensor`](Self::linspace_tensor).
    ///
    /// ```
    /// let y = Tensor::linspace(0, 1, 5)?;
    /// assert_eq!(y.to_vec::<f32>()?, [0., 0.25, 0.5, 0.75, 1.]);
    /// ```
    #[doc(alias("must_linspace"))]
    #[inline]
    pub fn linspace( // other overloads: linspace_tensor_end, linspace_tensor_start, linspace_tensor
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
    ) -> Result<Tensor> {
        Self::linspace_with(start, end, steps, identity)
    }

    /// Like [`linspace`](Self::linspace), but takes a closure that sets its options.
    #[doc(alias("must_linspace_with"))]
    #[inline]
    pub fn linspace_with( // other overloads: linspace_tensor_end, linspace_tensor_start, linspace_tensor
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
        options: impl FnOnce(LinspaceOptions) -> LinspaceOptions,
    ) -> Result<Tensor> {
        let options = options(LinspaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linspace,
                (
                    start.into().raw(),
                    end.into().raw(),
                    steps,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Spaces `steps` values evenly from `start` to the zero-dimensional `end`, both included.
    ///
    /// `linspace.Scalar_Tensor(Scalar start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`linspace_tensor_end_with`](Self::linspace_tensor_end_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`linspace`](Self::linspace), [`linspace_tensor_start`](Self::linspace_tensor_start), [`linspace_tensor`](Self::linspace_tensor).
    #[doc(alias("linspace", "linspace.Scalar_Tensor", "must_linspace_tensor_end"))]
    #[inline]
    pub fn linspace_tensor_end( // other overloads: linspace, linspace_tensor_start, linspace_tensor
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
    ) -> Result<Tensor> {
        Self::linspace_tensor_end_with(start, end, steps, identity)
    }

    /// Like [`linspace_tensor_end`](Self::linspace_tensor_end), but takes a closure that sets its options.
    #[doc(alias("must_linspace_tensor_end_with"))]
    #[inline]
    pub fn linspace_tensor_end_with( // other overloads: linspace, linspace_tensor_start, linspace_tensor
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
        options: impl FnOnce(LinspaceTensorEndOptions) -> LinspaceTensorEndOptions,
    ) -> Result<Tensor> {
        let options = options(LinspaceTensorEndOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linspace_Scalar_Tensor,
                (
                    start.into().raw(),
                    end.raw(),
                    steps,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Spaces `steps` values evenly from the value of the zero-dimensional tensor to `end`, both included.
    ///
    /// `linspace.Tensor_Scalar(Tensor start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`linspace_tensor_start_with`](Self::linspace_tensor_start_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`linspace`](Self::linspace), [`linspace_tensor_end`](Self::linspace_tensor_end), [`linspace_tensor`](Self::linspace_tensor).
    #[doc(alias("linspace", "linspace.Tensor_Scalar", "must_linspace_tensor_start"))]
    #[inline]
    pub fn linspace_tensor_start( // other overloads: linspace, linspace_tensor_end, linspace_tensor
        &self,
        end: impl Into<Scalar>,
        steps: i64,
    ) -> Result<Tensor> {
        self.linspace_tensor_start_with(end, steps, identity)
    }

    /// Like [`linspace_tensor_start`](Self::linspace_tensor_start), but takes a closure that sets its options.
    #[doc(alias("must_linspace_tensor_start_with"))]
    #[inline]
    pub fn linspace_tensor_start_with( // other overloads: linspace, linspace_tensor_end, linspace_tensor
        &self,
        end: impl Into<Scalar>,
        steps: i64,
        options: impl FnOnce(LinspaceTensorStartOptions) -> LinspaceTensorStartOptions,
    ) -> Result<Tensor> {
        let options = options(LinspaceTensorStartOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linspace_Tensor_Scalar,
                (
                    self.raw(),
                    end.into().raw(),
                    steps,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Spaces `steps` values evenly from the value of the zero-dimensional tensor to `end`, both included.
    ///
    /// `linspace.Tensor_Tensor(Tensor start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`linspace_tensor_with`](Self::linspace_tensor_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`linspace`](Self::linspace), [`linspace_tensor_end`](Self::linspace_tensor_end), [`linspace_tensor_start`](Self::linspace_tensor_start).
    #[doc(alias("linspace", "linspace.Tensor_Tensor", "must_linspace_tensor"))]
    #[inline]
    pub fn linspace_tensor(&self, end: &Tensor, steps: i64) -> Result<Tensor> { // other overloads: linspace, linspace_tensor_end, linspace_tensor_start
        self.linspace_tensor_with(end, steps, identity)
    }

    /// Like [`linspace_tensor`](Self::linspace_tensor), but takes a closure that sets its options.
    #[doc(alias("must_linspace_tensor_with"))]
    #[inline]
    pub fn linspace_tensor_with( // other overloads: linspace, linspace_tensor_end, linspace_tensor_start
        &self,
        end: &Tensor,
        steps: i64,
        options: impl FnOnce(LinspaceTensorOptions) -> LinspaceTensorOptions,
    ) -> Result<Tensor> {
        let options = options(LinspaceTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linspace_Tensor_Tensor,
                (
                    self.raw(),
                    end.raw(),
                    steps,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Spaces `steps` values evenly from `start` to the zero-dimensional `end`, both included. Writes to `out`.
    ///
    /// `linspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("linspace", "linspace.Scalar_Tensor_out", "must_linspace_tensor_end_out")
    )]
    #[inline]
    pub fn linspace_tensor_end_out( // other overloads: linspace_tensor_start_out, linspace_tensor_out, linspace_out
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linspace_Scalar_Tensor_out,
                (start.into().raw(), end.raw(), steps, out.raw_mut()),
            )
        }
    }

    /// Spaces `steps` values evenly from the value of the zero-dimensional tensor to `end`, both included. Writes to `out`.
    ///
    /// `linspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("linspace", "linspace.Tensor_Scalar_out", "must_linspace_tensor_start_out")
    )]
    #[inline]
    pub fn linspace_tensor_start_out( // other overloads: linspace_tensor_end_out, linspace_tensor_out, linspace_out
        &self,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linspace_Tensor_Scalar_out,
                (self.raw(), end.into().raw(), steps, out.raw_mut()),
            )
        }
    }

    /// Spaces `steps` values evenly from the value of the zero-dimensional tensor to `end`, both included. Writes to `out`.
    ///
    /// `linspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("linspace", "linspace.Tensor_Tensor_out", "must_linspace_tensor_out"))]
    #[inline]
    pub fn linspace_tensor_out( // other overloads: linspace_tensor_end_out, linspace_tensor_start_out, linspace_out
        &self,
        end: &Tensor,
        steps: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linspace_Tensor_Tensor_out,
                (self.raw(), end.raw(), steps, out.raw_mut()),
            )
        }
    }

    /// Spaces `steps` values evenly from `start` to `end`, both included. Writes to `out`.
    ///
    /// `linspace.out(Scalar start, Scalar end, int steps, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("linspace", "linspace.out", "must_linspace_out"))]
    #[inline]
    pub fn linspace_out( // other overloads: linspace_tensor_end_out, linspace_tensor_start_out, linspace_tensor_out
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linspace_out,
                (start.into().raw(), end.into().raw(), steps, out.raw_mut()),
            )
        }
    }

    /// Raises `base` to `steps` exponents spaced evenly from `start` to `end`, both included.
    ///
    /// `logspace(Scalar start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`logspace_with`](Self::logspace_with) overrides `base=10.0`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`logspace_tensor_end`](Self::logspace_tensor_end), [`logspace_tensor_start`](Self::logspace_tensor_start), [`logspace_tensor`](Self::logspace_tensor).
    #[doc(alias("must_logspace"))]
    #[inline]
    pub fn logspace( // other overloads: logspace_tensor_end, logspace_tensor_start, logspace_tensor
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
    ) -> Result<Tensor> {
        Self::logspace_with(start, end, steps, identity)
    }

    /// Like [`logspace`](Self::logspace), but takes a closure that sets its options.
    #[doc(alias("must_logspace_with"))]
    #[inline]
    pub fn logspace_with( // other overloads: logspace_tensor_end, logspace_tensor_start, logspace_tensor
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
        options: impl FnOnce(LogspaceOptions) -> LogspaceOptions,
    ) -> Result<Tensor> {
        let options = options(LogspaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::logspace,
                (
                    start.into().raw(),
                    end.into().raw(),
                    steps,
                    options.base,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Raises `base` to `steps` exponents spaced evenly from `start` to the zero-dimensional `end`, both included.
    ///
    /// `logspace.Scalar_Tensor(Scalar start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`logspace_tensor_end_with`](Self::logspace_tensor_end_with) overrides `base=10.0`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`logspace`](Self::logspace), [`logspace_tensor_start`](Self::logspace_tensor_start), [`logspace_tensor`](Self::logspace_tensor).
    #[doc(alias("logspace", "logspace.Scalar_Tensor", "must_logspace_tensor_end"))]
    #[inline]
    pub fn logspace_tensor_end( // other overloads: logspace, logspace_tensor_start, logspace_tensor
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
    ) -> Result<Tensor> {
        Self::logspace_tensor_end_with(start, end, steps, identity)
    }

    /// Like [`logspace_tensor_end`](Self::logspace_tensor_end), but takes a closure that sets its options.
    #[doc(alias("must_logspace_tensor_end_with"))]
    #[inline]
    pub fn logspace_tensor_end_with( // other overloads: logspace, logspace_tensor_start, logspace_tensor
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
        options: impl FnOnce(LogspaceTensorEndOptions) -> LogspaceTensorEndOptions,
    ) -> Result<Tensor> {
        let options = options(LogspaceTensorEndOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::logspace_Scalar_Tensor,
                (
                    start.into().raw(),
                    end.raw(),
                    steps,
                    options.base,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Raises `base` to `steps` exponents spaced evenly from the value of the zero-dimensional tensor to `end`, both included.
    ///
    /// `logspace.Tensor_Scalar(Tensor start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`logspace_tensor_start_with`](Self::logspace_tensor_start_with) overrides `base=10.0`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`logspace`](Self::logspace), [`logspace_tensor_end`](Self::logspace_tensor_end), [`logspace_tensor`](Self::logspace_tensor).
    #[doc(alias("logspace", "logspace.Tensor_Scalar", "must_logspace_tensor_start"))]
    #[inline]
    pub fn logspace_tensor_start( // other overloads: logspace, logspace_tensor_end, logspace_tensor
        &self,
        end: impl Into<Scalar>,
        steps: i64,
    ) -> Result<Tensor> {
        self.logspace_tensor_start_with(end, steps, identity)
    }

    /// Like [`logspace_tensor_start`](Self::logspace_tensor_start), but takes a closure that sets its options.
    #[doc(alias("must_logspace_tensor_start_with"))]
    #[inline]
    pub fn logspace_tensor_start_with( // other overloads: logspace, logspace_tensor_end, logspace_tensor
        &self,
        end: impl Into<Scalar>,
        steps: i64,
        options: impl FnOnce(LogspaceTensorStartOptions) -> LogspaceTensorStartOptions,
    ) -> Result<Tensor> {
        let options = options(LogspaceTensorStartOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::logspace_Tensor_Scalar,
                (
                    self.raw(),
                    end.into().raw(),
                    steps,
                    options.base,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Raises `base` to `steps` exponents spaced evenly from the value of the zero-dimensional tensor to `end`, both included.
    ///
    /// `logspace.Tensor_Tensor(Tensor start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`logspace_tensor_with`](Self::logspace_tensor_with) overrides `base=10.0`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`logspace`](Self::logspace), [`logspace_tensor_end`](Self::logspace_tensor_end), [`logspace_tensor_start`](Self::logspace_tensor_start).
    #[doc(alias("logspace", "logspace.Tensor_Tensor", "must_logspace_tensor"))]
    #[inline]
    pub fn logspace_tensor(&self, end: &Tensor, steps: i64) -> Result<Tensor> { // other overloads: logspace, logspace_tensor_end, logspace_tensor_start
        self.logspace_tensor_with(end, steps, identity)
    }

    /// Like [`logspace_tensor`](Self::logspace_tensor), but takes a closure that sets its options.
    #[doc(alias("must_logspace_tensor_with"))]
    #[inline]
    pub fn logspace_tensor_with( // other overloads: logspace, logspace_tensor_end, logspace_tensor_start
        &self,
        end: &Tensor,
        steps: i64,
        options: impl FnOnce(LogspaceTensorOptions) -> LogspaceTensorOptions,
    ) -> Result<Tensor> {
        let options = options(LogspaceTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::logspace_Tensor_Tensor,
                (
                    self.raw(),
                    end.raw(),
                    steps,
                    options.base,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Raises `base` to `steps` exponents spaced evenly from `start` to the zero-dimensional `end`, both included. Writes to `out`.
    ///
    /// `logspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`logspace_tensor_end_out_with`](Self::logspace_tensor_end_out_with) overrides `base=10.0`.
    #[doc(
        alias("logspace", "logspace.Scalar_Tensor_out", "must_logspace_tensor_end_out")
    )]
    #[inline]
    pub fn logspace_tensor_end_out( // other overloads: logspace_tensor_start_out, logspace_tensor_out, logspace_out
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        Self::logspace_tensor_end_out_with(start, end, steps, out, identity)
    }

    /// Like [`logspace_tensor_end_out`](Self::logspace_tensor_end_out), but takes a closure that sets its options.
    #[doc(alias("must_logspace_tensor_end_out_with"))]
    #[inline]
    pub fn logspace_tensor_end_out_with( // other overloads: logspace_tensor_start_out, logspace_tensor_out, logspace_out
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
        out: &mut Tensor,
        options: impl FnOnce(LogspaceTensorEndOutOptions) -> LogspaceTensorEndOutOptions,
    ) -> Result<()> {
        let options = options(LogspaceTensorEndOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::logspace_Scalar_Tensor_out,
                (start.into().raw(), end.raw(), steps, options.base, out.raw_mut()),
            )
        }
    }

    /// Raises `base` to `steps` exponents spaced evenly from the value of the zero-dimensional tensor to `end`, both included. Writes to `out`.
    ///
    /// `logspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`logspace_tensor_start_out_with`](Self::logspace_tensor_start_out_with) overrides `base=10.0`.
    #[doc(
        alias("logspace", "logspace.Tensor_Scalar_out", "must_logspace_tensor_start_out")
    )]
    #[inline]
    pub fn logspace_tensor_start_out( // other overloads: logspace_tensor_end_out, logspace_tensor_out, logspace_out
        &self,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        self.logspace_tensor_start_out_with(end, steps, out, identity)
    }

    /// Like [`logspace_tensor_start_out`](Self::logspace_tensor_start_out), but takes a closure that sets its options.
    #[doc(alias("must_logspace_tensor_start_out_with"))]
    #[inline]
    pub fn logspace_tensor_start_out_with( // other overloads: logspace_tensor_end_out, logspace_tensor_out, logspace_out
        &self,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            LogspaceTensorStartOutOptions,
        ) -> LogspaceTensorStartOutOptions,
    ) -> Result<()> {
        let options = options(LogspaceTensorStartOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::logspace_Tensor_Scalar_out,
                (self.raw(), end.into().raw(), steps, options.base, out.raw_mut()),
            )
        }
    }

    /// Raises `base` to `steps` exponents spaced evenly from the value of the zero-dimensional tensor to `end`, both included. Writes to `out`.
    ///
    /// `logspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`logspace_tensor_out_with`](Self::logspace_tensor_out_with) overrides `base=10.0`.
    #[doc(alias("logspace", "logspace.Tensor_Tensor_out", "must_logspace_tensor_out"))]
    #[inline]
    pub fn logspace_tensor_out( // other overloads: logspace_tensor_end_out, logspace_tensor_start_out, logspace_out
        &self,
        end: &Tensor,
        steps: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        self.logspace_tensor_out_with(end, steps, out, identity)
    }

    /// Like [`logspace_tensor_out`](Self::logspace_tensor_out), but takes a closure that sets its options.
    #[doc(alias("must_logspace_tensor_out_with"))]
    #[inline]
    pub fn logspace_tensor_out_with( // other overloads: logspace_tensor_end_out, logspace_tensor_start_out, logspace_out
        &self,
        end: &Tensor,
        steps: i64,
        out: &mut Tensor,
        options: impl FnOnce(LogspaceTensorOutOptions) -> LogspaceTensorOutOptions,
    ) -> Result<()> {
        let options = options(LogspaceTensorOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::logspace_Tensor_Tensor_out,
                (self.raw(), end.raw(), steps, options.base, out.raw_mut()),
            )
        }
    }

    /// Raises `base` to `steps` exponents spaced evenly from `start` to `end`, both included. Writes to `out`.
    ///
    /// `logspace.out(Scalar start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`logspace_out_with`](Self::logspace_out_with) overrides `base=10.0`.
    #[doc(alias("logspace", "logspace.out", "must_logspace_out"))]
    #[inline]
    pub fn logspace_out( // other overloads: logspace_tensor_end_out, logspace_tensor_start_out, logspace_tensor_out
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        Self::logspace_out_with(start, end, steps, out, identity)
    }

    /// Like [`logspace_out`](Self::logspace_out), but takes a closure that sets its options.
    #[doc(alias("must_logspace_out_with"))]
    #[inline]
    pub fn logspace_out_with( // other overloads: logspace_tensor_end_out, logspace_tensor_start_out, logspace_tensor_out
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
        options: impl FnOnce(LogspaceOutOptions) -> LogspaceOutOptions,
    ) -> Result<()> {
        let options = options(LogspaceOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::logspace_out,
                (
                    start.into().raw(),
                    end.into().raw(),
                    steps,
                    options.base,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Makes a tensor of zeros of shape `size`, by default with the dtype and device of `self`.
    ///
    /// `new_empty(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`new_empty_with`](Self::new_empty_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("must_new_empty"))]
    #[inline]
    pub fn new_empty(&self, size: impl IntList) -> Result<Tensor> {
        self.new_empty_with(size, identity)
    }

    /// Like [`new_empty`](Self::new_empty), but takes a closure that sets its options.
    #[doc(alias("must_new_empty_with"))]
    #[inline]
    pub fn new_empty_with(
        &self,
        size: impl IntList,
        options: impl FnOnce(NewEmptyOptions) -> NewEmptyOptions,
    ) -> Result<Tensor> {
        let options = options(NewEmptyOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::new_empty,
                (
                    self.raw(),
                    size.ints().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Makes a tensor of zeros of shape `size`, by default with the dtype and device of `self`. Writes to `out`.
    ///
    /// `new_empty.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("new_empty", "new_empty.out", "must_new_empty_out"))]
    #[inline]
    pub fn new_empty_out(&self, size: impl IntList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::new_empty_out, (self.raw(), size.ints().raw(), out.raw_mut()))
        }
    }

    /// Makes a tensor of zeros with the given `size` and `stride`, by default with the dtype and device of `self`.
    ///
    /// `new_empty_strided(Tensor self, SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`new_empty_strided_with`](Self::new_empty_strided_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("must_new_empty_strided"))]
    #[inline]
    pub fn new_empty_strided(
        &self,
        size: impl IntList,
        stride: impl IntList,
    ) -> Result<Tensor> {
        self.new_empty_strided_with(size, stride, identity)
    }

    /// Like [`new_empty_strided`](Self::new_empty_strided), but takes a closure that sets its options.
    #[doc(alias("must_new_empty_strided_with"))]
    #[inline]
    pub fn new_empty_strided_with(
        &self,
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(NewEmptyStridedOptions) -> NewEmptyStridedOptions,
    ) -> Result<Tensor> {
        let options = options(NewEmptyStridedOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::new_empty_strided,
                (
                    self.raw(),
                    size.ints().raw(),
                    stride.ints().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Makes a tensor of zeros with the given `size` and `stride`, by default with the dtype and device of `self`. Writes to `out`.
    ///
    /// `new_empty_strided.out(Tensor self, SymInt[] size, SymInt[] stride, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("new_empty_strided", "new_empty_strided.out", "must_new_empty_strided_out")
    )]
    #[inline]
    pub fn new_empty_strided_out(
        &self,
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::new_empty_strided_out,
                (self.raw(), size.ints().raw(), stride.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Makes a tensor of shape `size` filled with `fill_value`, by default with the dtype and device of `self`.
    ///
    /// `new_full(Tensor self, SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`new_full_with`](Self::new_full_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("must_new_full"))]
    #[inline]
    pub fn new_full(
        &self,
        size: impl IntList,
        fill_value: impl Into<Scalar>,
    ) -> Result<Tensor> {
        self.new_full_with(size, fill_value, identity)
    }

    /// Like [`new_full`](Self::new_full), but takes a closure that sets its options.
    #[doc(alias("must_new_full_with"))]
    #[inline]
    pub fn new_full_with(
        &self,
        size: impl IntList,
        fill_value: impl Into<Scalar>,
        options: impl FnOnce(NewFullOptions) -> NewFullOptions,
    ) -> Result<Tensor> {
        let options = options(NewFullOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::new_full,
                (
                    self.raw(),
                    size.ints().raw(),
                    fill_value.into().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Makes a tensor of shape `size` filled with `fill_value`, by default with the dtype and device of `self`. Writes to `out`.
    ///
    /// `new_full.out(Tensor self, SymInt[] size, Scalar fill_value, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("new_full", "new_full.out", "must_new_full_out"))]
    #[inline]
    pub fn new_full_out(
        &self,
        size: impl IntList,
        fill_value: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::new_full_out,
                (self.raw(), size.ints().raw(), fill_value.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Makes ones of shape `size`, by default with the tensor's dtype and device.
    ///
    /// `new_ones(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`new_ones_with`](Self::new_ones_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("must_new_ones"))]
    #[inline]
    pub fn new_ones(&self, size: impl IntList) -> Result<Tensor> {
        self.new_ones_with(size, identity)
    }

    /// Like [`new_ones`](Self::new_ones), but takes a closure that sets its options.
    #[doc(alias("must_new_ones_with"))]
    #[inline]
    pub fn new_ones_with(
        &self,
        size: impl IntList,
        options: impl FnOnce(NewOnesOptions) -> NewOnesOptions,
    ) -> Result<Tensor> {
        let options = options(NewOnesOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::new_ones,
                (
                    self.raw(),
                    size.ints().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Makes ones of shape `size`, by default with the tensor's dtype and device. Writes to `out`.
    ///
    /// `new_ones.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("new_ones", "new_ones.out", "must_new_ones_out"))]
    #[inline]
    pub fn new_ones_out(&self, size: impl IntList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::new_ones_out, (self.raw(), size.ints().raw(), out.raw_mut()))
        }
    }

    /// Makes zeros of shape `size`, by default with the tensor's dtype and device.
    ///
    /// `new_zeros(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`new_zeros_with`](Self::new_zeros_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("must_new_zeros"))]
    #[inline]
    pub fn new_zeros(&self, size: impl IntList) -> Result<Tensor> {
        self.new_zeros_with(size, identity)
    }

    /// Like [`new_zeros`](Self::new_zeros), but takes a closure that sets its options.
    #[doc(alias("must_new_zeros_with"))]
    #[inline]
    pub fn new_zeros_with(
        &self,
        size: impl IntList,
        options: impl FnOnce(NewZerosOptions) -> NewZerosOptions,
    ) -> Result<Tensor> {
        let options = options(NewZerosOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::new_zeros,
                (
                    self.raw(),
                    size.ints().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Makes zeros of shape `size`, by default with the tensor's dtype and device. Writes to `out`.
    ///
    /// `new_zeros.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("new_zeros", "new_zeros.out", "must_new_zeros_out"))]
    #[inline]
    pub fn new_zeros_out(&self, size: impl IntList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::new_zeros_out, (self.raw(), size.ints().raw(), out.raw_mut()))
        }
    }

    /// Encodes int64 class indices as int64 rows of zeros with a single one, in a new last dimension of size `num_classes`. With -1, that size is the largest index plus one.
    ///
    /// `one_hot(Tensor self, int num_classes=-1) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([2i64, 0])?;
    /// let y = x.one_hot(3)?;
    /// assert_eq!(y.to_list::<Vec<Vec<i64>>>()?, [[0, 0, 1], [1, 0, 0]]);
    /// ```
    #[doc(alias("must_one_hot"))]
    #[inline]
    pub fn one_hot(&self, num_classes: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::one_hot, (self.raw(), num_classes)) }
    }

    /// Makes a tensor of shape `size` filled with ones.
    ///
    /// `ones(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`ones_with`](Self::ones_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// ```
    /// let y = Tensor::ones_with([2], |o| o.dtype(DType::I64))?;
    /// assert_eq!(y.to_vec::<i64>()?, [1, 1]);
    /// ```
    #[doc(alias("must_ones"))]
    #[inline]
    pub fn ones(size: impl IntList) -> Result<Tensor> {
        Self::ones_with(size, identity)
    }

    /// Like [`ones`](Self::ones), but takes a closure that sets its options.
    #[doc(alias("must_ones_with"))]
    #[inline]
    pub fn ones_with(
        size: impl IntList,
        options: impl FnOnce(OnesOptions) -> OnesOptions,
    ) -> Result<Tensor> {
        let options = options(OnesOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::ones,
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

    /// Makes a tensor of shape `size` filled with ones. Writes to `out`.
    ///
    /// `ones.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("ones", "ones.out", "must_ones_out"))]
    #[inline]
    pub fn ones_out(size: impl IntList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ones_out, (size.ints().raw(), out.raw_mut())) }
    }

    /// Makes ones in the shape of the tensor, by default with its dtype and device.
    ///
    /// `ones_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`, in every release.
    /// [`ones_like_with`](Self::ones_like_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `memory_format=None`.
    ///
    /// ```
    /// let x = Tensor::new([5f32, 6.])?;
    /// let y = x.ones_like()?;
    /// assert_eq!(y.to_vec::<f32>()?, [1., 1.]);
    /// ```
    #[doc(alias("must_ones_like"))]
    #[inline]
    pub fn ones_like(&self) -> Result<Tensor> {
        self.ones_like_with(identity)
    }

    /// Like [`ones_like`](Self::ones_like), but takes a closure that sets its options.
    #[doc(alias("must_ones_like_with"))]
    #[inline]
    pub fn ones_like_with(
        &self,
        options: impl FnOnce(OnesLikeOptions) -> OnesLikeOptions,
    ) -> Result<Tensor> {
        let options = options(OnesLikeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::ones_like,
                (
                    self.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                    options.memory_format.raw(),
                ),
            )
        }
    }

    /// Makes ones in the shape of the tensor, by default with its dtype and device. Writes to `out`.
    ///
    /// `ones_like.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`ones_like_out_with`](Self::ones_like_out_with) overrides `memory_format=None`.
    #[doc(alias("ones_like", "ones_like.out", "must_ones_like_out"))]
    #[inline]
    pub fn ones_like_out(&self, out: &mut Tensor) -> Result<()> {
        self.ones_like_out_with(out, identity)
    }

    /// Like [`ones_like_out`](Self::ones_like_out), but takes a closure that sets its options.
    #[doc(alias("must_ones_like_out_with"))]
    #[inline]
    pub fn ones_like_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(OnesLikeOutOptions) -> OnesLikeOutOptions,
    ) -> Result<()> {
        let options = options(OnesLikeOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::ones_like_out,
                (self.raw(), options.memory_format.raw(), out.raw_mut()),
            )
        }
    }

    /// Counts from `start` to `end` inclusive in steps of 1, as floats by default. Prefer `arange`, which excludes `end`.
    ///
    /// `range(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`range_with`](Self::range_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`range_step`](Self::range_step).
    #[doc(alias("must_range"))]
    #[inline]
    pub fn range(start: impl Into<Scalar>, end: impl Into<Scalar>) -> Result<Tensor> { // other overloads: range_step
        Self::range_with(start, end, identity)
    }

    /// Like [`range`](Self::range), but takes a closure that sets its options.
    #[doc(alias("must_range_with"))]
    #[inline]
    pub fn range_with( // other overloads: range_step
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        options: impl FnOnce(RangeOptions) -> RangeOptions,
    ) -> Result<Tensor> {
        let options = options(RangeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::range,
                (
                    start.into().raw(),
                    end.into().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Counts from `start` to `end` inclusive in steps of `step`, as floats by default. Prefer `arange`, which excludes `end`.
    ///
    /// `range.step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`range_step_with`](Self::range_step_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`range`](Self::range).
    #[doc(alias("range", "range.step", "must_range_step"))]
    #[inline]
    pub fn range_step( // other overloads: range
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
    ) -> Result<Tensor> {
        Self::range_step_with(start, end, step, identity)
    }

    /// Like [`range_step`](Self::range_step), but takes a closure that sets its options.
    #[doc(alias("must_range_step_with"))]
    #[inline]
    pub fn range_step_with( // other overloads: range
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
        options: impl FnOnce(RangeStepOptions) -> RangeStepOptions,
    ) -> Result<Tensor> {
        let options = options(RangeStepOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::range_step,
                (
                    start.into().raw(),
                    end.into().raw(),
                    step.into().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Counts from `start` to `end` inclusive in steps of `step`, as floats by default. Prefer `arange`, which excludes `end`. Writes to `out`.
    ///
    /// `range.out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("range", "range.out", "must_range_step_out"))]
    #[inline]
    pub fn range_step_out( // other overloads: range_out
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::range_out,
                (start.into().raw(), end.into().raw(), step.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Counts from `start` to `end` inclusive in steps of 1, as floats by default. Prefer `arange`, which excludes `end`. Writes to `out`.
    ///
    /// `range.out_(Scalar start, Scalar end, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("range", "range.out_", "must_range_out"))]
    #[inline]
    pub fn range_out( // other overloads: range_step_out
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::range_out_, (start.into().raw(), end.into().raw(), out.raw_mut()))
        }
    }

    /// Makes a zero-dimensional tensor holding `s`. It has the default float dtype unless told otherwise, even for an integer `s`.
    ///
    /// `scalar_tensor(Scalar s, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`scalar_tensor_with`](Self::scalar_tensor_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("must_scalar_tensor"))]
    #[inline]
    pub fn scalar_tensor(s: impl Into<Scalar>) -> Result<Tensor> {
        Self::scalar_tensor_with(s, identity)
    }

    /// Like [`scalar_tensor`](Self::scalar_tensor), but takes a closure that sets its options.
    #[doc(alias("must_scalar_tensor_with"))]
    #[inline]
    pub fn scalar_tensor_with(
        s: impl Into<Scalar>,
        options: impl FnOnce(ScalarTensorOptions) -> ScalarTensorOptions,
    ) -> Result<Tensor> {
        let options = options(ScalarTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::scalar_tensor,
                (
                    s.into().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Makes a zero-dimensional tensor holding `s`. It has the default float dtype unless told otherwise, even for an integer `s`. Writes to `out`.
    ///
    /// `scalar_tensor.out(Scalar s, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("scalar_tensor", "scalar_tensor.out", "must_scalar_tensor_out"))]
    #[inline]
    pub fn scalar_tensor_out(s: impl Into<Scalar>, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::scalar_tensor_out, (s.into().raw(), out.raw_mut())) }
    }

    /// Lists the positions on and below diagonal `offset` of a `row` by `col` matrix as a `[2, N]` tensor: row indices, then column indices.
    ///
    /// `tril_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`tril_indices_with`](Self::tril_indices_with) overrides `offset=0`, `dtype=long`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("must_tril_indices"))]
    #[inline]
    pub fn tril_indices(row: i64, col: i64) -> Result<Tensor> {
        Self::tril_indices_with(row, col, identity)
    }

    /// Like [`tril_indices`](Self::tril_indices), but takes a closure that sets its options.
    #[doc(alias("must_tril_indices_with"))]
    #[inline]
    pub fn tril_indices_with(
        row: i64,
        col: i64,
        options: impl FnOnce(TrilIndicesOptions) -> TrilIndicesOptions,
    ) -> Result<Tensor> {
        let options = options(TrilIndicesOptions::default());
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

    /// Lists the positions on and below diagonal `offset` of a `row` by `col` matrix as a `[2, N]` tensor: row indices, then column indices. Writes to `out`.
    ///
    /// `tril_indices.out(int row, int col, int offset=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`tril_indices_out_with`](Self::tril_indices_out_with) overrides `offset=0`.
    #[doc(alias("tril_indices", "tril_indices.out", "must_tril_indices_out"))]
    #[inline]
    pub fn tril_indices_out(row: i64, col: i64, out: &mut Tensor) -> Result<()> {
        Self::tril_indices_out_with(row, col, out, identity)
    }

    /// Like [`tril_indices_out`](Self::tril_indices_out), but takes a closure that sets its options.
    #[doc(alias("must_tril_indices_out_with"))]
    #[inline]
    pub fn tril_indices_out_with(
        row: i64,
        col: i64,
        out: &mut Tensor,
        options: impl FnOnce(TrilIndicesOutOptions) -> TrilIndicesOutOptions,
    ) -> Result<()> {
        let options = options(TrilIndicesOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::tril_indices_out, (row, col, options.offset, out.raw_mut()))
        }
    }

    /// Lists the positions on and above diagonal `offset` of a `row` by `col` matrix as a `[2, N]` tensor: row indices, then column indices.
    ///
    /// `triu_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`triu_indices_with`](Self::triu_indices_with) overrides `offset=0`, `dtype=long`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("must_triu_indices"))]
    #[inline]
    pub fn triu_indices(row: i64, col: i64) -> Result<Tensor> {
        Self::triu_indices_with(row, col, identity)
    }

    /// Like [`triu_indices`](Self::triu_indices), but takes a closure that sets its options.
    #[doc(alias("must_triu_indices_with"))]
    #[inline]
    pub fn triu_indices_with(
        row: i64,
        col: i64,
        options: impl FnOnce(TriuIndicesOptions) -> TriuIndicesOptions,
    ) -> Result<Tensor> {
        let options = options(TriuIndicesOptions::default());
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

    /// Lists the positions on and above diagonal `offset` of a `row` by `col` matrix as a `[2, N]` tensor: row indices, then column indices. Writes to `out`.
    ///
    /// `triu_indices.out(int row, int col, int offset=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`triu_indices_out_with`](Self::triu_indices_out_with) overrides `offset=0`.
    #[doc(alias("triu_indices", "triu_indices.out", "must_triu_indices_out"))]
    #[inline]
    pub fn triu_indices_out(row: i64, col: i64, out: &mut Tensor) -> Result<()> {
        Self::triu_indices_out_with(row, col, out, identity)
    }

    /// Like [`triu_indices_out`](Self::triu_indices_out), but takes a closure that sets its options.
    #[doc(alias("must_triu_indices_out_with"))]
    #[inline]
    pub fn triu_indices_out_with(
        row: i64,
        col: i64,
        out: &mut Tensor,
        options: impl FnOnce(TriuIndicesOutOptions) -> TriuIndicesOutOptions,
    ) -> Result<()> {
        let options = options(TriuIndicesOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::triu_indices_out, (row, col, options.offset, out.raw_mut()))
        }
    }

    /// Builds a matrix whose columns are `n` successive powers of a 1-D tensor, the highest first unless `increasing` is set. It is square by default.
    ///
    /// `vander(Tensor x, int? N=None, bool increasing=False) -> Tensor`, in every release.
    /// [`vander_with`](Self::vander_with) overrides `n=None`, `increasing=False`.
    #[doc(alias("must_vander"))]
    #[inline]
    pub fn vander(&self) -> Result<Tensor> {
        self.vander_with(identity)
    }

    /// Like [`vander`](Self::vander), but takes a closure that sets its options.
    #[doc(alias("must_vander_with"))]
    #[inline]
    pub fn vander_with(
        &self,
        options: impl FnOnce(VanderOptions) -> VanderOptions,
    ) -> Result<Tensor> {
        let options = options(VanderOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::vander, (self.raw(), options.n.raw(), options.increasing)) }
    }

    /// Makes a tensor of shape `size` filled with zeros.
    ///
    /// `zeros(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`zeros_with`](Self::zeros_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// ```
    /// let y = Tensor::zeros([2, 2])?;
    /// assert_eq!(y.to_list::<Vec<Vec<f32>>>()?, [[0., 0.], [0., 0.]]);
    /// ```
    #[doc(alias("must_zeros"))]
    #[inline]
    pub fn zeros(size: impl IntList) -> Result<Tensor> {
        Self::zeros_with(size, identity)
    }

    /// Like [`zeros`](Self::zeros), but takes a closure that sets its options.
    #[doc(alias("must_zeros_with"))]
    #[inline]
    pub fn zeros_with(
        size: impl IntList,
        options: impl FnOnce(ZerosOptions) -> ZerosOptions,
    ) -> Result<Tensor> {
        let options = options(ZerosOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::zeros,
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

    /// Makes a tensor of shape `size` filled with zeros. Writes to `out`.
    ///
    /// `zeros.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("zeros", "zeros.out", "must_zeros_out"))]
    #[inline]
    pub fn zeros_out(size: impl IntList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::zeros_out, (size.ints().raw(), out.raw_mut())) }
    }

    /// Makes zeros in the shape of the tensor, by default with its dtype and device.
    ///
    /// `zeros_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`, in every release.
    /// [`zeros_like_with`](Self::zeros_like_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `memory_format=None`.
    ///
    /// ```
    /// let x = Tensor::new([5i64, 6])?;
    /// let y = x.zeros_like()?;
    /// assert_eq!(y.to_vec::<i64>()?, [0, 0]);
    /// ```
    #[doc(alias("must_zeros_like"))]
    #[inline]
    pub fn zeros_like(&self) -> Result<Tensor> {
        self.zeros_like_with(identity)
    }

    /// Like [`zeros_like`](Self::zeros_like), but takes a closure that sets its options.
    #[doc(alias("must_zeros_like_with"))]
    #[inline]
    pub fn zeros_like_with(
        &self,
        options: impl FnOnce(ZerosLikeOptions) -> ZerosLikeOptions,
    ) -> Result<Tensor> {
        let options = options(ZerosLikeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::zeros_like,
                (
                    self.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                    options.memory_format.raw(),
                ),
            )
        }
    }

    /// Makes zeros in the shape of the tensor, by default with its dtype and device. Writes to `out`.
    ///
    /// `zeros_like.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`zeros_like_out_with`](Self::zeros_like_out_with) overrides `memory_format=None`.
    #[doc(alias("zeros_like", "zeros_like.out", "must_zeros_like_out"))]
    #[inline]
    pub fn zeros_like_out(&self, out: &mut Tensor) -> Result<()> {
        self.zeros_like_out_with(out, identity)
    }

    /// Like [`zeros_like_out`](Self::zeros_like_out), but takes a closure that sets its options.
    #[doc(alias("must_zeros_like_out_with"))]
    #[inline]
    pub fn zeros_like_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(ZerosLikeOutOptions) -> ZerosLikeOutOptions,
    ) -> Result<()> {
        let options = options(ZerosLikeOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::zeros_like_out,
                (self.raw(), options.memory_format.raw(), out.raw_mut()),
            )
        }
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `arange`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arange(end: impl Into<Scalar>) -> Tensor { // other overloads: arange_start, arange_step
        must(Self::arange(end))
    }

    /// Like `arange_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arange_with( // other overloads: arange_start, arange_step
        end: impl Into<Scalar>,
        options: impl FnOnce(ArangeOptions) -> ArangeOptions,
    ) -> Tensor {
        must(Self::arange_with(end, options))
    }

    /// Like `arange_start`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arange_start( // other overloads: arange, arange_step
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
    ) -> Tensor {
        must(Self::arange_start(start, end))
    }

    /// Like `arange_start_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arange_start_with( // other overloads: arange, arange_step
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        options: impl FnOnce(ArangeStartOptions) -> ArangeStartOptions,
    ) -> Tensor {
        must(Self::arange_start_with(start, end, options))
    }

    /// Like `arange_step`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arange_step( // other overloads: arange, arange_start
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
    ) -> Tensor {
        must(Self::arange_step(start, end, step))
    }

    /// Like `arange_step_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arange_step_with( // other overloads: arange, arange_start
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
        options: impl FnOnce(ArangeStepOptions) -> ArangeStepOptions,
    ) -> Tensor {
        must(Self::arange_step_with(start, end, step, options))
    }

    /// Like `arange_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arange_out(end: impl Into<Scalar>, out: &mut Tensor) { // other overloads: arange_step_out
        must(Self::arange_out(end, out))
    }

    /// Like `arange_step_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arange_step_out( // other overloads: arange_out
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(Self::arange_step_out(start, end, step, out))
    }

    /// Like `empty`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty(size: impl IntList) -> Tensor {
        must(Self::empty(size))
    }

    /// Like `empty_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_with(
        size: impl IntList,
        options: impl FnOnce(EmptyOptions) -> EmptyOptions,
    ) -> Tensor {
        must(Self::empty_with(size, options))
    }

    /// Like `empty_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_out(size: impl IntList, out: &mut Tensor) {
        must(Self::empty_out(size, out))
    }

    /// Like `empty_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_out_with(
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(EmptyOutOptions) -> EmptyOutOptions,
    ) {
        must(Self::empty_out_with(size, out, options))
    }

    /// Like `empty_like`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_like(&self) -> Tensor {
        must(self.empty_like())
    }

    /// Like `empty_like_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_like_with(
        &self,
        options: impl FnOnce(EmptyLikeOptions) -> EmptyLikeOptions,
    ) -> Tensor {
        must(self.empty_like_with(options))
    }

    /// Like `empty_like_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_like_out(&self, out: &mut Tensor) {
        must(self.empty_like_out(out))
    }

    /// Like `empty_like_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_like_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(EmptyLikeOutOptions) -> EmptyLikeOutOptions,
    ) {
        must(self.empty_like_out_with(out, options))
    }

    /// Like `empty_permuted`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_permuted(
        size: impl IntList,
        physical_layout: impl IntList,
    ) -> Tensor {
        must(Self::empty_permuted(size, physical_layout))
    }

    /// Like `empty_permuted_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_permuted_with(
        size: impl IntList,
        physical_layout: impl IntList,
        options: impl FnOnce(EmptyPermutedOptions) -> EmptyPermutedOptions,
    ) -> Tensor {
        must(Self::empty_permuted_with(size, physical_layout, options))
    }

    /// Like `empty_permuted_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_permuted_out(
        size: impl IntList,
        physical_layout: impl IntList,
        out: &mut Tensor,
    ) {
        must(Self::empty_permuted_out(size, physical_layout, out))
    }

    /// Like `empty_strided`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_strided(size: impl IntList, stride: impl IntList) -> Tensor {
        must(Self::empty_strided(size, stride))
    }

    /// Like `empty_strided_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_strided_with(
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(EmptyStridedOptions) -> EmptyStridedOptions,
    ) -> Tensor {
        must(Self::empty_strided_with(size, stride, options))
    }

    /// Like `empty_strided_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_strided_out(
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
    ) {
        must(Self::empty_strided_out(size, stride, out))
    }

    /// Like `eye`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eye(n: i64) -> Tensor { // other overloads: eye_m
        must(Self::eye(n))
    }

    /// Like `eye_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eye_with( // other overloads: eye_m
        n: i64,
        options: impl FnOnce(EyeOptions) -> EyeOptions,
    ) -> Tensor {
        must(Self::eye_with(n, options))
    }

    /// Like `eye_m`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eye_m(n: i64, m: i64) -> Tensor { // other overloads: eye
        must(Self::eye_m(n, m))
    }

    /// Like `eye_m_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eye_m_with( // other overloads: eye
        n: i64,
        m: i64,
        options: impl FnOnce(EyeMOptions) -> EyeMOptions,
    ) -> Tensor {
        must(Self::eye_m_with(n, m, options))
    }

    /// Like `eye_m_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eye_m_out(n: i64, m: i64, out: &mut Tensor) { // other overloads: eye_out
        must(Self::eye_m_out(n, m, out))
    }

    /// Like `eye_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eye_out(n: i64, out: &mut Tensor) { // other overloads: eye_m_out
        must(Self::eye_out(n, out))
    }

    /// Like `from_file`, but panics on an error.
    ///
    /// # Safety
    /// As for [`from_file`](Self::from_file).
    #[inline]
    #[track_caller]
    pub unsafe fn must_from_file(filename: &str) -> Tensor {
        // SAFETY: the caller's duties are the same.
        unsafe { must(Self::from_file(filename)) }
    }

    /// Like `from_file_with`, but panics on an error.
    ///
    /// # Safety
    /// As for [`from_file`](Self::from_file).
    #[inline]
    #[track_caller]
    pub unsafe fn must_from_file_with(
        filename: &str,
        options: impl FnOnce(FromFileOptions) -> FromFileOptions,
    ) -> Tensor {
        // SAFETY: the caller's duties are the same.
        unsafe { must(Self::from_file_with(filename, options)) }
    }

    /// Like `from_file_out`, but panics on an error.
    ///
    /// # Safety
    /// As for [`from_file_out`](Self::from_file_out).
    #[inline]
    #[track_caller]
    pub unsafe fn must_from_file_out(filename: &str, out: &mut Tensor) {
        // SAFETY: the caller's duties are the same.
        unsafe { must(Self::from_file_out(filename, out)) }
    }

    /// Like `from_file_out_with`, but panics on an error.
    ///
    /// # Safety
    /// As for [`from_file_out`](Self::from_file_out).
    #[inline]
    #[track_caller]
    pub unsafe fn must_from_file_out_with(
        filename: &str,
        out: &mut Tensor,
        options: impl FnOnce(FromFileOutOptions) -> FromFileOutOptions,
    ) {
        // SAFETY: the caller's duties are the same.
        unsafe { must(Self::from_file_out_with(filename, out, options)) }
    }

    /// Like `full`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_full(size: impl IntList, fill_value: impl Into<Scalar>) -> Tensor {
        must(Self::full(size, fill_value))
    }

    /// Like `full_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_full_with(
        size: impl IntList,
        fill_value: impl Into<Scalar>,
        options: impl FnOnce(FullOptions) -> FullOptions,
    ) -> Tensor {
        must(Self::full_with(size, fill_value, options))
    }

    /// Like `full_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_full_out(
        size: impl IntList,
        fill_value: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(Self::full_out(size, fill_value, out))
    }

    /// Like `full_like`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_full_like(&self, fill_value: impl Into<Scalar>) -> Tensor {
        must(self.full_like(fill_value))
    }

    /// Like `full_like_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_full_like_with(
        &self,
        fill_value: impl Into<Scalar>,
        options: impl FnOnce(FullLikeOptions) -> FullLikeOptions,
    ) -> Tensor {
        must(self.full_like_with(fill_value, options))
    }

    /// Like `full_like_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_full_like_out(&self, fill_value: impl Into<Scalar>, out: &mut Tensor) {
        must(self.full_like_out(fill_value, out))
    }

    /// Like `full_like_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_full_like_out_with(
        &self,
        fill_value: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(FullLikeOutOptions) -> FullLikeOutOptions,
    ) {
        must(self.full_like_out_with(fill_value, out, options))
    }

    /// Like `linspace`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace( // other overloads: linspace_tensor_end, linspace_tensor_start, linspace_tensor
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
    ) -> Tensor {
        must(Self::linspace(start, end, steps))
    }

    /// Like `linspace_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_with( // other overloads: linspace_tensor_end, linspace_tensor_start, linspace_tensor
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
        options: impl FnOnce(LinspaceOptions) -> LinspaceOptions,
    ) -> Tensor {
        must(Self::linspace_with(start, end, steps, options))
    }

    /// Like `linspace_tensor_end`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor_end( // other overloads: linspace, linspace_tensor_start, linspace_tensor
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
    ) -> Tensor {
        must(Self::linspace_tensor_end(start, end, steps))
    }

    /// Like `linspace_tensor_end_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor_end_with( // other overloads: linspace, linspace_tensor_start, linspace_tensor
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
        options: impl FnOnce(LinspaceTensorEndOptions) -> LinspaceTensorEndOptions,
    ) -> Tensor {
        must(Self::linspace_tensor_end_with(start, end, steps, options))
    }

    /// Like `linspace_tensor_start`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor_start( // other overloads: linspace, linspace_tensor_end, linspace_tensor
        &self,
        end: impl Into<Scalar>,
        steps: i64,
    ) -> Tensor {
        must(self.linspace_tensor_start(end, steps))
    }

    /// Like `linspace_tensor_start_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor_start_with( // other overloads: linspace, linspace_tensor_end, linspace_tensor
        &self,
        end: impl Into<Scalar>,
        steps: i64,
        options: impl FnOnce(LinspaceTensorStartOptions) -> LinspaceTensorStartOptions,
    ) -> Tensor {
        must(self.linspace_tensor_start_with(end, steps, options))
    }

    /// Like `linspace_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor(&self, end: &Tensor, steps: i64) -> Tensor { // other overloads: linspace, linspace_tensor_end, linspace_tensor_start
        must(self.linspace_tensor(end, steps))
    }

    /// Like `linspace_tensor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor_with( // other overloads: linspace, linspace_tensor_end, linspace_tensor_start
        &self,
        end: &Tensor,
        steps: i64,
        options: impl FnOnce(LinspaceTensorOptions) -> LinspaceTensorOptions,
    ) -> Tensor {
        must(self.linspace_tensor_with(end, steps, options))
    }

    /// Like `linspace_tensor_end_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor_end_out( // other overloads: linspace_tensor_start_out, linspace_tensor_out, linspace_out
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
        out: &mut Tensor,
    ) {
        must(Self::linspace_tensor_end_out(start, end, steps, out))
    }

    /// Like `linspace_tensor_start_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor_start_out( // other overloads: linspace_tensor_end_out, linspace_tensor_out, linspace_out
        &self,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
    ) {
        must(self.linspace_tensor_start_out(end, steps, out))
    }

    /// Like `linspace_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor_out(&self, end: &Tensor, steps: i64, out: &mut Tensor) { // other overloads: linspace_tensor_end_out, linspace_tensor_start_out, linspace_out
        must(self.linspace_tensor_out(end, steps, out))
    }

    /// Like `linspace_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_out( // other overloads: linspace_tensor_end_out, linspace_tensor_start_out, linspace_tensor_out
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
    ) {
        must(Self::linspace_out(start, end, steps, out))
    }

    /// Like `logspace`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace( // other overloads: logspace_tensor_end, logspace_tensor_start, logspace_tensor
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
    ) -> Tensor {
        must(Self::logspace(start, end, steps))
    }

    /// Like `logspace_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_with( // other overloads: logspace_tensor_end, logspace_tensor_start, logspace_tensor
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
        options: impl FnOnce(LogspaceOptions) -> LogspaceOptions,
    ) -> Tensor {
        must(Self::logspace_with(start, end, steps, options))
    }

    /// Like `logspace_tensor_end`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_end( // other overloads: logspace, logspace_tensor_start, logspace_tensor
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
    ) -> Tensor {
        must(Self::logspace_tensor_end(start, end, steps))
    }

    /// Like `logspace_tensor_end_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_end_with( // other overloads: logspace, logspace_tensor_start, logspace_tensor
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
        options: impl FnOnce(LogspaceTensorEndOptions) -> LogspaceTensorEndOptions,
    ) -> Tensor {
        must(Self::logspace_tensor_end_with(start, end, steps, options))
    }

    /// Like `logspace_tensor_start`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_start( // other overloads: logspace, logspace_tensor_end, logspace_tensor
        &self,
        end: impl Into<Scalar>,
        steps: i64,
    ) -> Tensor {
        must(self.logspace_tensor_start(end, steps))
    }

    /// Like `logspace_tensor_start_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_start_with( // other overloads: logspace, logspace_tensor_end, logspace_tensor
        &self,
        end: impl Into<Scalar>,
        steps: i64,
        options: impl FnOnce(LogspaceTensorStartOptions) -> LogspaceTensorStartOptions,
    ) -> Tensor {
        must(self.logspace_tensor_start_with(end, steps, options))
    }

    /// Like `logspace_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor(&self, end: &Tensor, steps: i64) -> Tensor { // other overloads: logspace, logspace_tensor_end, logspace_tensor_start
        must(self.logspace_tensor(end, steps))
    }

    /// Like `logspace_tensor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_with( // other overloads: logspace, logspace_tensor_end, logspace_tensor_start
        &self,
        end: &Tensor,
        steps: i64,
        options: impl FnOnce(LogspaceTensorOptions) -> LogspaceTensorOptions,
    ) -> Tensor {
        must(self.logspace_tensor_with(end, steps, options))
    }

    /// Like `logspace_tensor_end_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_end_out( // other overloads: logspace_tensor_start_out, logspace_tensor_out, logspace_out
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
        out: &mut Tensor,
    ) {
        must(Self::logspace_tensor_end_out(start, end, steps, out))
    }

    /// Like `logspace_tensor_end_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_end_out_with( // other overloads: logspace_tensor_start_out, logspace_tensor_out, logspace_out
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
        out: &mut Tensor,
        options: impl FnOnce(LogspaceTensorEndOutOptions) -> LogspaceTensorEndOutOptions,
    ) {
        must(Self::logspace_tensor_end_out_with(start, end, steps, out, options))
    }

    /// Like `logspace_tensor_start_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_start_out( // other overloads: logspace_tensor_end_out, logspace_tensor_out, logspace_out
        &self,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
    ) {
        must(self.logspace_tensor_start_out(end, steps, out))
    }

    /// Like `logspace_tensor_start_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_start_out_with( // other overloads: logspace_tensor_end_out, logspace_tensor_out, logspace_out
        &self,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            LogspaceTensorStartOutOptions,
        ) -> LogspaceTensorStartOutOptions,
    ) {
        must(self.logspace_tensor_start_out_with(end, steps, out, options))
    }

    /// Like `logspace_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_out(&self, end: &Tensor, steps: i64, out: &mut Tensor) { // other overloads: logspace_tensor_end_out, logspace_tensor_start_out, logspace_out
        must(self.logspace_tensor_out(end, steps, out))
    }

    /// Like `logspace_tensor_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_out_with( // other overloads: logspace_tensor_end_out, logspace_tensor_start_out, logspace_out
        &self,
        end: &Tensor,
        steps: i64,
        out: &mut Tensor,
        options: impl FnOnce(LogspaceTensorOutOptions) -> LogspaceTensorOutOptions,
    ) {
        must(self.logspace_tensor_out_with(end, steps, out, options))
    }

    /// Like `logspace_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_out( // other overloads: logspace_tensor_end_out, logspace_tensor_start_out, logspace_tensor_out
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
    ) {
        must(Self::logspace_out(start, end, steps, out))
    }

    /// Like `logspace_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_out_with( // other overloads: logspace_tensor_end_out, logspace_tensor_start_out, logspace_tensor_out
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
        options: impl FnOnce(LogspaceOutOptions) -> LogspaceOutOptions,
    ) {
        must(Self::logspace_out_with(start, end, steps, out, options))
    }

    /// Like `new_empty`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_empty(&self, size: impl IntList) -> Tensor {
        must(self.new_empty(size))
    }

    /// Like `new_empty_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_empty_with(
        &self,
        size: impl IntList,
        options: impl FnOnce(NewEmptyOptions) -> NewEmptyOptions,
    ) -> Tensor {
        must(self.new_empty_with(size, options))
    }

    /// Like `new_empty_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_empty_out(&self, size: impl IntList, out: &mut Tensor) {
        must(self.new_empty_out(size, out))
    }

    /// Like `new_empty_strided`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_empty_strided(
        &self,
        size: impl IntList,
        stride: impl IntList,
    ) -> Tensor {
        must(self.new_empty_strided(size, stride))
    }

    /// Like `new_empty_strided_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_empty_strided_with(
        &self,
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(NewEmptyStridedOptions) -> NewEmptyStridedOptions,
    ) -> Tensor {
        must(self.new_empty_strided_with(size, stride, options))
    }

    /// Like `new_empty_strided_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_empty_strided_out(
        &self,
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
    ) {
        must(self.new_empty_strided_out(size, stride, out))
    }

    /// Like `new_full`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_full(
        &self,
        size: impl IntList,
        fill_value: impl Into<Scalar>,
    ) -> Tensor {
        must(self.new_full(size, fill_value))
    }

    /// Like `new_full_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_full_with(
        &self,
        size: impl IntList,
        fill_value: impl Into<Scalar>,
        options: impl FnOnce(NewFullOptions) -> NewFullOptions,
    ) -> Tensor {
        must(self.new_full_with(size, fill_value, options))
    }

    /// Like `new_full_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_full_out(
        &self,
        size: impl IntList,
        fill_value: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.new_full_out(size, fill_value, out))
    }

    /// Like `new_ones`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_ones(&self, size: impl IntList) -> Tensor {
        must(self.new_ones(size))
    }

    /// Like `new_ones_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_ones_with(
        &self,
        size: impl IntList,
        options: impl FnOnce(NewOnesOptions) -> NewOnesOptions,
    ) -> Tensor {
        must(self.new_ones_with(size, options))
    }

    /// Like `new_ones_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_ones_out(&self, size: impl IntList, out: &mut Tensor) {
        must(self.new_ones_out(size, out))
    }

    /// Like `new_zeros`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_zeros(&self, size: impl IntList) -> Tensor {
        must(self.new_zeros(size))
    }

    /// Like `new_zeros_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_zeros_with(
        &self,
        size: impl IntList,
        options: impl FnOnce(NewZerosOptions) -> NewZerosOptions,
    ) -> Tensor {
        must(self.new_zeros_with(size, options))
    }

    /// Like `new_zeros_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_zeros_out(&self, size: impl IntList, out: &mut Tensor) {
        must(self.new_zeros_out(size, out))
    }

    /// Like `one_hot`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_one_hot(&self, num_classes: i64) -> Tensor {
        must(self.one_hot(num_classes))
    }

    /// Like `ones`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ones(size: impl IntList) -> Tensor {
        must(Self::ones(size))
    }

    /// Like `ones_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ones_with(
        size: impl IntList,
        options: impl FnOnce(OnesOptions) -> OnesOptions,
    ) -> Tensor {
        must(Self::ones_with(size, options))
    }

    /// Like `ones_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ones_out(size: impl IntList, out: &mut Tensor) {
        must(Self::ones_out(size, out))
    }

    /// Like `ones_like`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ones_like(&self) -> Tensor {
        must(self.ones_like())
    }

    /// Like `ones_like_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ones_like_with(
        &self,
        options: impl FnOnce(OnesLikeOptions) -> OnesLikeOptions,
    ) -> Tensor {
        must(self.ones_like_with(options))
    }

    /// Like `ones_like_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ones_like_out(&self, out: &mut Tensor) {
        must(self.ones_like_out(out))
    }

    /// Like `ones_like_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ones_like_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(OnesLikeOutOptions) -> OnesLikeOutOptions,
    ) {
        must(self.ones_like_out_with(out, options))
    }

    /// Like `range`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_range(start: impl Into<Scalar>, end: impl Into<Scalar>) -> Tensor { // other overloads: range_step
        must(Self::range(start, end))
    }

    /// Like `range_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_range_with( // other overloads: range_step
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        options: impl FnOnce(RangeOptions) -> RangeOptions,
    ) -> Tensor {
        must(Self::range_with(start, end, options))
    }

    /// Like `range_step`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_range_step( // other overloads: range
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
    ) -> Tensor {
        must(Self::range_step(start, end, step))
    }

    /// Like `range_step_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_range_step_with( // other overloads: range
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
        options: impl FnOnce(RangeStepOptions) -> RangeStepOptions,
    ) -> Tensor {
        must(Self::range_step_with(start, end, step, options))
    }

    /// Like `range_step_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_range_step_out( // other overloads: range_out
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(Self::range_step_out(start, end, step, out))
    }

    /// Like `range_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_range_out( // other overloads: range_step_out
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(Self::range_out(start, end, out))
    }

    /// Like `scalar_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_tensor(s: impl Into<Scalar>) -> Tensor {
        must(Self::scalar_tensor(s))
    }

    /// Like `scalar_tensor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_tensor_with(
        s: impl Into<Scalar>,
        options: impl FnOnce(ScalarTensorOptions) -> ScalarTensorOptions,
    ) -> Tensor {
        must(Self::scalar_tensor_with(s, options))
    }

    /// Like `scalar_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_tensor_out(s: impl Into<Scalar>, out: &mut Tensor) {
        must(Self::scalar_tensor_out(s, out))
    }

    /// Like `tril_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tril_indices(row: i64, col: i64) -> Tensor {
        must(Self::tril_indices(row, col))
    }

    /// Like `tril_indices_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tril_indices_with(
        row: i64,
        col: i64,
        options: impl FnOnce(TrilIndicesOptions) -> TrilIndicesOptions,
    ) -> Tensor {
        must(Self::tril_indices_with(row, col, options))
    }

    /// Like `tril_indices_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tril_indices_out(row: i64, col: i64, out: &mut Tensor) {
        must(Self::tril_indices_out(row, col, out))
    }

    /// Like `tril_indices_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tril_indices_out_with(
        row: i64,
        col: i64,
        out: &mut Tensor,
        options: impl FnOnce(TrilIndicesOutOptions) -> TrilIndicesOutOptions,
    ) {
        must(Self::tril_indices_out_with(row, col, out, options))
    }

    /// Like `triu_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triu_indices(row: i64, col: i64) -> Tensor {
        must(Self::triu_indices(row, col))
    }

    /// Like `triu_indices_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triu_indices_with(
        row: i64,
        col: i64,
        options: impl FnOnce(TriuIndicesOptions) -> TriuIndicesOptions,
    ) -> Tensor {
        must(Self::triu_indices_with(row, col, options))
    }

    /// Like `triu_indices_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triu_indices_out(row: i64, col: i64, out: &mut Tensor) {
        must(Self::triu_indices_out(row, col, out))
    }

    /// Like `triu_indices_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triu_indices_out_with(
        row: i64,
        col: i64,
        out: &mut Tensor,
        options: impl FnOnce(TriuIndicesOutOptions) -> TriuIndicesOutOptions,
    ) {
        must(Self::triu_indices_out_with(row, col, out, options))
    }

    /// Like `vander`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_vander(&self) -> Tensor {
        must(self.vander())
    }

    /// Like `vander_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_vander_with(
        &self,
        options: impl FnOnce(VanderOptions) -> VanderOptions,
    ) -> Tensor {
        must(self.vander_with(options))
    }

    /// Like `zeros`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_zeros(size: impl IntList) -> Tensor {
        must(Self::zeros(size))
    }

    /// Like `zeros_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_zeros_with(
        size: impl IntList,
        options: impl FnOnce(ZerosOptions) -> ZerosOptions,
    ) -> Tensor {
        must(Self::zeros_with(size, options))
    }

    /// Like `zeros_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_zeros_out(size: impl IntList, out: &mut Tensor) {
        must(Self::zeros_out(size, out))
    }

    /// Like `zeros_like`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_zeros_like(&self) -> Tensor {
        must(self.zeros_like())
    }

    /// Like `zeros_like_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_zeros_like_with(
        &self,
        options: impl FnOnce(ZerosLikeOptions) -> ZerosLikeOptions,
    ) -> Tensor {
        must(self.zeros_like_with(options))
    }

    /// Like `zeros_like_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_zeros_like_out(&self, out: &mut Tensor) {
        must(self.zeros_like_out(out))
    }

    /// Like `zeros_like_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_zeros_like_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(ZerosLikeOutOptions) -> ZerosLikeOutOptions,
    ) {
        must(self.zeros_like_out_with(out, options))
    }
}

/// The options of [`Tensor::arange_with`].
#[must_use]
#[non_exhaustive]
pub struct ArangeOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for ArangeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl ArangeOptions {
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
}

/// The options of [`Tensor::arange_start_with`].
#[must_use]
#[non_exhaustive]
pub struct ArangeStartOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for ArangeStartOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl ArangeStartOptions {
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
}

/// The options of [`Tensor::arange_step_with`].
#[must_use]
#[non_exhaustive]
pub struct ArangeStepOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for ArangeStepOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl ArangeStepOptions {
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
}

/// The options of [`Tensor::empty_with`].
#[must_use]
#[non_exhaustive]
pub struct EmptyOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for EmptyOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
            memory_format: None,
        }
    }
}

impl EmptyOptions {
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

/// The options of [`Tensor::empty_out_with`].
#[must_use]
#[non_exhaustive]
pub struct EmptyOutOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for EmptyOutOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl EmptyOutOptions {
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

/// The options of [`Tensor::empty_like_with`].
#[must_use]
#[non_exhaustive]
pub struct EmptyLikeOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for EmptyLikeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
            memory_format: None,
        }
    }
}

impl EmptyLikeOptions {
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

/// The options of [`Tensor::empty_like_out_with`].
#[must_use]
#[non_exhaustive]
pub struct EmptyLikeOutOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for EmptyLikeOutOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl EmptyLikeOutOptions {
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

/// The options of [`Tensor::empty_permuted_with`].
#[must_use]
#[non_exhaustive]
pub struct EmptyPermutedOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for EmptyPermutedOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl EmptyPermutedOptions {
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
}

/// The options of [`Tensor::empty_strided_with`].
#[must_use]
#[non_exhaustive]
pub struct EmptyStridedOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for EmptyStridedOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl EmptyStridedOptions {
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
}

/// The options of [`Tensor::eye_with`].
#[must_use]
#[non_exhaustive]
pub struct EyeOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for EyeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl EyeOptions {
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
}

/// The options of [`Tensor::eye_m_with`].
#[must_use]
#[non_exhaustive]
pub struct EyeMOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for EyeMOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl EyeMOptions {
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
}

/// The options of [`Tensor::from_file_with`].
#[must_use]
#[non_exhaustive]
pub struct FromFileOptions {
    pub(crate) shared: Option<bool>,
    pub(crate) size: Option<i64>,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for FromFileOptions {
    #[inline]
    fn default() -> Self {
        Self {
            shared: None,
            size: Some(0),
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl FromFileOptions {
    /// Sets `shared`, which is `None` by default.
    #[inline]
    pub fn shared(mut self, shared: impl Into<Option<bool>>) -> Self {
        self.shared = shared.into();
        self
    }

    /// Sets `size`, which is `0` by default.
    #[inline]
    pub fn size(mut self, size: impl Into<Option<i64>>) -> Self {
        self.size = size.into();
        self
    }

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
}

/// The options of [`Tensor::from_file_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FromFileOutOptions {
    pub(crate) shared: Option<bool>,
    pub(crate) size: Option<i64>,
}

impl Default for FromFileOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            shared: None,
            size: Some(0),
        }
    }
}

impl FromFileOutOptions {
    /// Sets `shared`, which is `None` by default.
    #[inline]
    pub fn shared(mut self, shared: impl Into<Option<bool>>) -> Self {
        self.shared = shared.into();
        self
    }

    /// Sets `size`, which is `0` by default.
    #[inline]
    pub fn size(mut self, size: impl Into<Option<i64>>) -> Self {
        self.size = size.into();
        self
    }
}

/// The options of [`Tensor::full_with`].
#[must_use]
#[non_exhaustive]
pub struct FullOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for FullOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl FullOptions {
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
}

/// The options of [`Tensor::full_like_with`].
#[must_use]
#[non_exhaustive]
pub struct FullLikeOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for FullLikeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
            memory_format: None,
        }
    }
}

impl FullLikeOptions {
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

/// The options of [`Tensor::full_like_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FullLikeOutOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for FullLikeOutOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl FullLikeOutOptions {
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

/// The options of [`Tensor::linspace_with`].
#[must_use]
#[non_exhaustive]
pub struct LinspaceOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for LinspaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl LinspaceOptions {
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
}

/// The options of [`Tensor::linspace_tensor_end_with`].
#[must_use]
#[non_exhaustive]
pub struct LinspaceTensorEndOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for LinspaceTensorEndOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl LinspaceTensorEndOptions {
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
}

/// The options of [`Tensor::linspace_tensor_start_with`].
#[must_use]
#[non_exhaustive]
pub struct LinspaceTensorStartOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for LinspaceTensorStartOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl LinspaceTensorStartOptions {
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
}

/// The options of [`Tensor::linspace_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct LinspaceTensorOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for LinspaceTensorOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl LinspaceTensorOptions {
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
}

/// The options of [`Tensor::logspace_with`].
#[must_use]
#[non_exhaustive]
pub struct LogspaceOptions {
    pub(crate) base: f64,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for LogspaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            base: 10.0,
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl LogspaceOptions {
    /// Sets `base`, which is `10.0` by default.
    #[inline]
    pub fn base(mut self, base: f64) -> Self {
        self.base = base;
        self
    }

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
}

/// The options of [`Tensor::logspace_tensor_end_with`].
#[must_use]
#[non_exhaustive]
pub struct LogspaceTensorEndOptions {
    pub(crate) base: f64,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for LogspaceTensorEndOptions {
    #[inline]
    fn default() -> Self {
        Self {
            base: 10.0,
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl LogspaceTensorEndOptions {
    /// Sets `base`, which is `10.0` by default.
    #[inline]
    pub fn base(mut self, base: f64) -> Self {
        self.base = base;
        self
    }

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
}

/// The options of [`Tensor::logspace_tensor_start_with`].
#[must_use]
#[non_exhaustive]
pub struct LogspaceTensorStartOptions {
    pub(crate) base: f64,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for LogspaceTensorStartOptions {
    #[inline]
    fn default() -> Self {
        Self {
            base: 10.0,
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl LogspaceTensorStartOptions {
    /// Sets `base`, which is `10.0` by default.
    #[inline]
    pub fn base(mut self, base: f64) -> Self {
        self.base = base;
        self
    }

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
}

/// The options of [`Tensor::logspace_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct LogspaceTensorOptions {
    pub(crate) base: f64,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for LogspaceTensorOptions {
    #[inline]
    fn default() -> Self {
        Self {
            base: 10.0,
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl LogspaceTensorOptions {
    /// Sets `base`, which is `10.0` by default.
    #[inline]
    pub fn base(mut self, base: f64) -> Self {
        self.base = base;
        self
    }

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
}

/// The options of [`Tensor::logspace_tensor_end_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LogspaceTensorEndOutOptions {
    pub(crate) base: f64,
}

impl Default for LogspaceTensorEndOutOptions {
    #[inline]
    fn default() -> Self {
        Self { base: 10.0 }
    }
}

impl LogspaceTensorEndOutOptions {
    /// Sets `base`, which is `10.0` by default.
    #[inline]
    pub fn base(mut self, base: f64) -> Self {
        self.base = base;
        self
    }
}

/// The options of [`Tensor::logspace_tensor_start_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LogspaceTensorStartOutOptions {
    pub(crate) base: f64,
}

impl Default for LogspaceTensorStartOutOptions {
    #[inline]
    fn default() -> Self {
        Self { base: 10.0 }
    }
}

impl LogspaceTensorStartOutOptions {
    /// Sets `base`, which is `10.0` by default.
    #[inline]
    pub fn base(mut self, base: f64) -> Self {
        self.base = base;
        self
    }
}

/// The options of [`Tensor::logspace_tensor_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LogspaceTensorOutOptions {
    pub(crate) base: f64,
}

impl Default for LogspaceTensorOutOptions {
    #[inline]
    fn default() -> Self {
        Self { base: 10.0 }
    }
}

impl LogspaceTensorOutOptions {
    /// Sets `base`, which is `10.0` by default.
    #[inline]
    pub fn base(mut self, base: f64) -> Self {
        self.base = base;
        self
    }
}

/// The options of [`Tensor::logspace_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LogspaceOutOptions {
    pub(crate) base: f64,
}

impl Default for LogspaceOutOptions {
    #[inline]
    fn default() -> Self {
        Self { base: 10.0 }
    }
}

impl LogspaceOutOptions {
    /// Sets `base`, which is `10.0` by default.
    #[inline]
    pub fn base(mut self, base: f64) -> Self {
        self.base = base;
        self
    }
}

/// The options of [`Tensor::new_empty_with`].
#[must_use]
#[non_exhaustive]
pub struct NewEmptyOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for NewEmptyOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl NewEmptyOptions {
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
}

/// The options of [`Tensor::new_empty_strided_with`].
#[must_use]
#[non_exhaustive]
pub struct NewEmptyStridedOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for NewEmptyStridedOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl NewEmptyStridedOptions {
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
}

/// The options of [`Tensor::new_full_with`].
#[must_use]
#[non_exhaustive]
pub struct NewFullOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for NewFullOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl NewFullOptions {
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
}

/// The options of [`Tensor::new_ones_with`].
#[must_use]
#[non_exhaustive]
pub struct NewOnesOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for NewOnesOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl NewOnesOptions {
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
}

/// The options of [`Tensor::new_zeros_with`].
#[must_use]
#[non_exhaustive]
pub struct NewZerosOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for NewZerosOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl NewZerosOptions {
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
}

/// The options of [`Tensor::ones_with`].
#[must_use]
#[non_exhaustive]
pub struct OnesOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for OnesOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl OnesOptions {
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
}

/// The options of [`Tensor::ones_like_with`].
#[must_use]
#[non_exhaustive]
pub struct OnesLikeOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for OnesLikeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
            memory_format: None,
        }
    }
}

impl OnesLikeOptions {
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

/// The options of [`Tensor::ones_like_out_with`].
#[must_use]
#[non_exhaustive]
pub struct OnesLikeOutOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for OnesLikeOutOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl OnesLikeOutOptions {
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

/// The options of [`Tensor::range_with`].
#[must_use]
#[non_exhaustive]
pub struct RangeOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for RangeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl RangeOptions {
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
}

/// The options of [`Tensor::range_step_with`].
#[must_use]
#[non_exhaustive]
pub struct RangeStepOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for RangeStepOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl RangeStepOptions {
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
}

/// The options of [`Tensor::scalar_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct ScalarTensorOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for ScalarTensorOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl ScalarTensorOptions {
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
}

/// The options of [`Tensor::tril_indices_with`].
#[must_use]
#[non_exhaustive]
pub struct TrilIndicesOptions {
    pub(crate) offset: i64,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for TrilIndicesOptions {
    #[inline]
    fn default() -> Self {
        Self {
            offset: 0,
            dtype: Some(DType::I64),
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl TrilIndicesOptions {
    /// Sets `offset`, which is `0` by default.
    #[inline]
    pub fn offset(mut self, offset: i64) -> Self {
        self.offset = offset;
        self
    }

    /// Sets `dtype`, which is `long` by default.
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
}

/// The options of [`Tensor::tril_indices_out_with`].
#[must_use]
#[non_exhaustive]
pub struct TrilIndicesOutOptions {
    pub(crate) offset: i64,
}

impl Default for TrilIndicesOutOptions {
    #[inline]
    fn default() -> Self {
        Self { offset: 0 }
    }
}

impl TrilIndicesOutOptions {
    /// Sets `offset`, which is `0` by default.
    #[inline]
    pub fn offset(mut self, offset: i64) -> Self {
        self.offset = offset;
        self
    }
}

/// The options of [`Tensor::triu_indices_with`].
#[must_use]
#[non_exhaustive]
pub struct TriuIndicesOptions {
    pub(crate) offset: i64,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for TriuIndicesOptions {
    #[inline]
    fn default() -> Self {
        Self {
            offset: 0,
            dtype: Some(DType::I64),
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl TriuIndicesOptions {
    /// Sets `offset`, which is `0` by default.
    #[inline]
    pub fn offset(mut self, offset: i64) -> Self {
        self.offset = offset;
        self
    }

    /// Sets `dtype`, which is `long` by default.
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
}

/// The options of [`Tensor::triu_indices_out_with`].
#[must_use]
#[non_exhaustive]
pub struct TriuIndicesOutOptions {
    pub(crate) offset: i64,
}

impl Default for TriuIndicesOutOptions {
    #[inline]
    fn default() -> Self {
        Self { offset: 0 }
    }
}

impl TriuIndicesOutOptions {
    /// Sets `offset`, which is `0` by default.
    #[inline]
    pub fn offset(mut self, offset: i64) -> Self {
        self.offset = offset;
        self
    }
}

/// The options of [`Tensor::vander_with`].
#[must_use]
#[non_exhaustive]
pub struct VanderOptions {
    pub(crate) n: Option<i64>,
    pub(crate) increasing: bool,
}

impl Default for VanderOptions {
    #[inline]
    fn default() -> Self {
        Self { n: None, increasing: false }
    }
}

impl VanderOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }

    /// Sets `increasing`, which is `False` by default.
    #[inline]
    pub fn increasing(mut self, increasing: bool) -> Self {
        self.increasing = increasing;
        self
    }
}

/// The options of [`Tensor::zeros_with`].
#[must_use]
#[non_exhaustive]
pub struct ZerosOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for ZerosOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl ZerosOptions {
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
}

/// The options of [`Tensor::zeros_like_with`].
#[must_use]
#[non_exhaustive]
pub struct ZerosLikeOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for ZerosLikeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
            memory_format: None,
        }
    }
}

impl ZerosLikeOptions {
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

/// The options of [`Tensor::zeros_like_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ZerosLikeOutOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for ZerosLikeOutOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl ZerosLikeOutOptions {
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
