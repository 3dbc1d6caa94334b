// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_empty_affine_quantized`.
///
/// `_empty_affine_quantized(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, float scale=1, int zero_point=0, MemoryFormat? memory_format=contiguous_format) -> Tensor`, in every release.
/// [`_empty_affine_quantized_with()`] overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `scale=1`, `zero_point=0`, `memory_format=contiguous_format`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _empty_affine_quantized(size: impl IntList) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _empty_affine_quantized_with(size, identity) }
}

/// Like `_empty_affine_quantized`, but panics on an error.
///
/// # Safety
/// As for [`_empty_affine_quantized()`].
#[inline]
#[track_caller]
pub unsafe fn must__empty_affine_quantized(size: impl IntList) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_empty_affine_quantized(size)) }
}

/// Like [`_empty_affine_quantized()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_empty_affine_quantized()`].
#[inline]
pub unsafe fn _empty_affine_quantized_with(
    size: impl IntList,
    options: impl FnOnce(
        PrivateEmptyAffineQuantizedOptions,
    ) -> PrivateEmptyAffineQuantizedOptions,
) -> Result<Tensor> {
    let options = options(PrivateEmptyAffineQuantizedOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_empty_affine_quantized,
            (
                size.ints().raw(),
                options.dtype.raw(),
                options.layout.raw(),
                options.device.raw(),
                options.pin_memory.raw(),
                options.scale,
                options.zero_point,
                options.memory_format.raw(),
            ),
        )
    }
}

/// Like `_empty_affine_quantized_with`, but panics on an error.
///
/// # Safety
/// As for [`_empty_affine_quantized()`].
#[inline]
#[track_caller]
pub unsafe fn must__empty_affine_quantized_with(
    size: impl IntList,
    options: impl FnOnce(
        PrivateEmptyAffineQuantizedOptions,
    ) -> PrivateEmptyAffineQuantizedOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_empty_affine_quantized_with(size, options)) }
}

/// The options of [`_empty_affine_quantized_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmptyAffineQuantizedOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) scale: f64,
    pub(crate) zero_point: i64,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for PrivateEmptyAffineQuantizedOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
            scale: 1.0,
            zero_point: 0,
            memory_format: Some(MemoryFormat::Contiguous),
        }
    }
}

impl PrivateEmptyAffineQuantizedOptions {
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

    /// Sets `scale`, which is `1` by default.
    #[inline]
    pub fn scale(mut self, scale: f64) -> Self {
        self.scale = scale;
        self
    }

    /// Sets `zero_point`, which is `0` by default.
    #[inline]
    pub fn zero_point(mut self, zero_point: i64) -> Self {
        self.zero_point = zero_point;
        self
    }

    /// Sets `memory_format`, which is `contiguous_format` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// Runs PyTorch's `_empty_affine_quantized.out`. Writes to `out`.
///
/// `_empty_affine_quantized.out(SymInt[] size, *, float scale=1, int zero_point=0, MemoryFormat? memory_format=contiguous_format, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_empty_affine_quantized_out_with()`] overrides `scale=1`, `zero_point=0`, `memory_format=contiguous_format`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_empty_affine_quantized", "_empty_affine_quantized.out"))]
#[inline]
pub unsafe fn _empty_affine_quantized_out(
    size: impl IntList,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _empty_affine_quantized_out_with(size, out, identity) }
}

/// Like `_empty_affine_quantized_out`, but panics on an error.
///
/// # Safety
/// As for [`_empty_affine_quantized_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__empty_affine_quantized_out(size: impl IntList, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_empty_affine_quantized_out(size, out)) }
}

/// Like [`_empty_affine_quantized_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_empty_affine_quantized_out()`].
#[inline]
pub unsafe fn _empty_affine_quantized_out_with(
    size: impl IntList,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateEmptyAffineQuantizedOutOptions,
    ) -> PrivateEmptyAffineQuantizedOutOptions,
) -> Result<()> {
    let options = options(PrivateEmptyAffineQuantizedOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_empty_affine_quantized_out,
            (
                size.ints().raw(),
                options.scale,
                options.zero_point,
                options.memory_format.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_empty_affine_quantized_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_empty_affine_quantized_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__empty_affine_quantized_out_with(
    size: impl IntList,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateEmptyAffineQuantizedOutOptions,
    ) -> PrivateEmptyAffineQuantizedOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_empty_affine_quantized_out_with(size, out, options)) }
}

/// The options of [`_empty_affine_quantized_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmptyAffineQuantizedOutOptions {
    pub(crate) scale: f64,
    pub(crate) zero_point: i64,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for PrivateEmptyAffineQuantizedOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scale: 1.0,
            zero_point: 0,
            memory_format: Some(MemoryFormat::Contiguous),
        }
    }
}

impl PrivateEmptyAffineQuantizedOutOptions {
    /// Sets `scale`, which is `1` by default.
    #[inline]
    pub fn scale(mut self, scale: f64) -> Self {
        self.scale = scale;
        self
    }

    /// Sets `zero_point`, which is `0` by default.
    #[inline]
    pub fn zero_point(mut self, zero_point: i64) -> Self {
        self.zero_point = zero_point;
        self
    }

    /// Sets `memory_format`, which is `contiguous_format` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// Runs PyTorch's `_empty_per_channel_affine_quantized`.
///
/// `_empty_per_channel_affine_quantized(SymInt[] size, *, Tensor scales, Tensor zero_points, int axis, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=contiguous_format) -> Tensor`, in every release.
/// [`_empty_per_channel_affine_quantized_with()`] overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `memory_format=contiguous_format`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _empty_per_channel_affine_quantized(
    size: impl IntList,
    scales: &Tensor,
    zero_points: &Tensor,
    axis: i64,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _empty_per_channel_affine_quantized_with(
            size,
            scales,
            zero_points,
            axis,
            identity,
        )
    }
}

/// Like `_empty_per_channel_affine_quantized`, but panics on an error.
///
/// # Safety
/// As for [`_empty_per_channel_affine_quantized()`].
#[inline]
#[track_caller]
pub unsafe fn must__empty_per_channel_affine_quantized(
    size: impl IntList,
    scales: &Tensor,
    zero_points: &Tensor,
    axis: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_empty_per_channel_affine_quantized(size, scales, zero_points, axis)) }
}

/// Like [`_empty_per_channel_affine_quantized()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_empty_per_channel_affine_quantized()`].
#[inline]
pub unsafe fn _empty_per_channel_affine_quantized_with(
    size: impl IntList,
    scales: &Tensor,
    zero_points: &Tensor,
    axis: i64,
    options: impl FnOnce(
        PrivateEmptyPerChannelAffineQuantizedOptions,
    ) -> PrivateEmptyPerChannelAffineQuantizedOptions,
) -> Result<Tensor> {
    let options = options(PrivateEmptyPerChannelAffineQuantizedOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_empty_per_channel_affine_quantized,
            (
                size.ints().raw(),
                scales.raw(),
                zero_points.raw(),
                axis,
                options.dtype.raw(),
                options.layout.raw(),
                options.device.raw(),
                options.pin_memory.raw(),
                options.memory_format.raw(),
            ),
        )
    }
}

/// Like `_empty_per_channel_affine_quantized_with`, but panics on an error.
///
/// # Safety
/// As for [`_empty_per_channel_affine_quantized()`].
#[inline]
#[track_caller]
pub unsafe fn must__empty_per_channel_affine_quantized_with(
    size: impl IntList,
    scales: &Tensor,
    zero_points: &Tensor,
    axis: i64,
    options: impl FnOnce(
        PrivateEmptyPerChannelAffineQuantizedOptions,
    ) -> PrivateEmptyPerChannelAffineQuantizedOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _empty_per_channel_affine_quantized_with(
                size,
                scales,
                zero_points,
                axis,
                options,
            ),
        )
    }
}

/// The options of [`_empty_per_channel_affine_quantized_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmptyPerChannelAffineQuantizedOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for PrivateEmptyPerChannelAffineQuantizedOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
            memory_format: Some(MemoryFormat::Contiguous),
        }
    }
}

impl PrivateEmptyPerChannelAffineQuantizedOptions {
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

    /// Sets `memory_format`, which is `contiguous_format` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// Runs PyTorch's `_empty_per_channel_affine_quantized.out`. Writes to `out`.
///
/// `_empty_per_channel_affine_quantized.out(SymInt[] size, *, Tensor scales, Tensor zero_points, int axis, MemoryFormat? memory_format=contiguous_format, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_empty_per_channel_affine_quantized_out_with()`] overrides `memory_format=contiguous_format`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "_empty_per_channel_affine_quantized",
        "_empty_per_channel_affine_quantized.out"
    )
)]
#[inline]
pub unsafe fn _empty_per_channel_affine_quantized_out(
    size: impl IntList,
    scales: &Tensor,
    zero_points: &Tensor,
    axis: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _empty_per_channel_affine_quantized_out_with(
            size,
            scales,
            zero_points,
            axis,
            out,
            identity,
        )
    }
}

/// Like `_empty_per_channel_affine_quantized_out`, but panics on an error.
///
/// # Safety
/// As for [`_empty_per_channel_affine_quantized_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__empty_per_channel_affine_quantized_out(
    size: impl IntList,
    scales: &Tensor,
    zero_points: &Tensor,
    axis: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _empty_per_channel_affine_quantized_out(size, scales, zero_points, axis, out),
        )
    }
}

/// Like [`_empty_per_channel_affine_quantized_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_empty_per_channel_affine_quantized_out()`].
#[inline]
pub unsafe fn _empty_per_channel_affine_quantized_out_with(
    size: impl IntList,
    scales: &Tensor,
    zero_points: &Tensor,
    axis: i64,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateEmptyPerChannelAffineQuantizedOutOptions,
    ) -> PrivateEmptyPerChannelAffineQuantizedOutOptions,
) -> Result<()> {
    let options = options(PrivateEmptyPerChannelAffineQuantizedOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_empty_per_channel_affine_quantized_out,
            (
                size.ints().raw(),
                scales.raw(),
                zero_points.raw(),
                axis,
                options.memory_format.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_empty_per_channel_affine_quantized_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_empty_per_channel_affine_quantized_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__empty_per_channel_affine_quantized_out_with(
    size: impl IntList,
    scales: &Tensor,
    zero_points: &Tensor,
    axis: i64,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateEmptyPerChannelAffineQuantizedOutOptions,
    ) -> PrivateEmptyPerChannelAffineQuantizedOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _empty_per_channel_affine_quantized_out_with(
                size,
                scales,
                zero_points,
                axis,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_empty_per_channel_affine_quantized_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmptyPerChannelAffineQuantizedOutOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for PrivateEmptyPerChannelAffineQuantizedOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            memory_format: Some(MemoryFormat::Contiguous),
        }
    }
}

impl PrivateEmptyPerChannelAffineQuantizedOutOptions {
    /// Sets `memory_format`, which is `contiguous_format` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// Allocates an uninitialized quantized tensor of shape `size` with the quantization parameters of `qtensor`.
///
/// `empty_quantized(int[] size, Tensor qtensor, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`, in every release.
/// [`empty_quantized_with()`] overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `memory_format=None`.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn empty_quantized(size: impl IntList, qtensor: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { empty_quantized_with(size, qtensor, identity) }
}

/// Like `empty_quantized`, but panics on an error.
///
/// # Safety
/// As for [`empty_quantized()`].
#[inline]
#[track_caller]
pub unsafe fn must_empty_quantized(size: impl IntList, qtensor: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(empty_quantized(size, qtensor)) }
}

/// Like [`empty_quantized()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`empty_quantized()`].
#[inline]
pub unsafe fn empty_quantized_with(
    size: impl IntList,
    qtensor: &Tensor,
    options: impl FnOnce(EmptyQuantizedOptions) -> EmptyQuantizedOptions,
) -> Result<Tensor> {
    let options = options(EmptyQuantizedOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::empty_quantized,
            (
                size.ints().raw(),
                qtensor.raw(),
                options.dtype.raw(),
                options.layout.raw(),
                options.device.raw(),
                options.pin_memory.raw(),
                options.memory_format.raw(),
            ),
        )
    }
}

/// Like `empty_quantized_with`, but panics on an error.
///
/// # Safety
/// As for [`empty_quantized()`].
#[inline]
#[track_caller]
pub unsafe fn must_empty_quantized_with(
    size: impl IntList,
    qtensor: &Tensor,
    options: impl FnOnce(EmptyQuantizedOptions) -> EmptyQuantizedOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(empty_quantized_with(size, qtensor, options)) }
}

/// The options of [`empty_quantized_with`].
#[must_use]
#[non_exhaustive]
pub struct EmptyQuantizedOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for EmptyQuantizedOptions {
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

impl EmptyQuantizedOptions {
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

/// Allocates an uninitialized quantized tensor of shape `size` with the quantization parameters of `qtensor`. Writes to `out`.
///
/// `empty_quantized.out(int[] size, Tensor qtensor, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`empty_quantized_out_with()`] overrides `memory_format=None`.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("empty_quantized", "empty_quantized.out"))]
#[inline]
pub unsafe fn empty_quantized_out(
    size: impl IntList,
    qtensor: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { empty_quantized_out_with(size, qtensor, out, identity) }
}

/// Like `empty_quantized_out`, but panics on an error.
///
/// # Safety
/// As for [`empty_quantized_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_empty_quantized_out(
    size: impl IntList,
    qtensor: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(empty_quantized_out(size, qtensor, out)) }
}

/// Like [`empty_quantized_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`empty_quantized_out()`].
#[inline]
pub unsafe fn empty_quantized_out_with(
    size: impl IntList,
    qtensor: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(EmptyQuantizedOutOptions) -> EmptyQuantizedOutOptions,
) -> Result<()> {
    let options = options(EmptyQuantizedOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::empty_quantized_out,
            (
                size.ints().raw(),
                qtensor.raw(),
                options.memory_format.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `empty_quantized_out_with`, but panics on an error.
///
/// # Safety
/// As for [`empty_quantized_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_empty_quantized_out_with(
    size: impl IntList,
    qtensor: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(EmptyQuantizedOutOptions) -> EmptyQuantizedOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(empty_quantized_out_with(size, qtensor, out, options)) }
}

/// The options of [`empty_quantized_out_with`].
#[must_use]
#[non_exhaustive]
pub struct EmptyQuantizedOutOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for EmptyQuantizedOutOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl EmptyQuantizedOutOptions {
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
