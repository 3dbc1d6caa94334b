// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_make_dep_token`.
///
/// `_make_dep_token(*, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`, in every release.
/// [`_make_dep_token_with()`] overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `memory_format=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _make_dep_token() -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _make_dep_token_with(identity) }
}

/// Like `_make_dep_token`, but panics on an error.
///
/// # Safety
/// As for [`_make_dep_token()`].
#[inline]
#[track_caller]
pub unsafe fn must__make_dep_token() -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_make_dep_token()) }
}

/// Like [`_make_dep_token()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_make_dep_token()`].
#[inline]
pub unsafe fn _make_dep_token_with(
    options: impl FnOnce(PrivateMakeDepTokenOptions) -> PrivateMakeDepTokenOptions,
) -> Result<Tensor> {
    let options = options(PrivateMakeDepTokenOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_make_dep_token,
            (
                options.dtype.raw(),
                options.layout.raw(),
                options.device.raw(),
                options.pin_memory.raw(),
                options.memory_format.raw(),
            ),
        )
    }
}

/// Like `_make_dep_token_with`, but panics on an error.
///
/// # Safety
/// As for [`_make_dep_token()`].
#[inline]
#[track_caller]
pub unsafe fn must__make_dep_token_with(
    options: impl FnOnce(PrivateMakeDepTokenOptions) -> PrivateMakeDepTokenOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_make_dep_token_with(options)) }
}

/// The options of [`_make_dep_token_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateMakeDepTokenOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for PrivateMakeDepTokenOptions {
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

impl PrivateMakeDepTokenOptions {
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

/// Runs PyTorch's `_make_dual`.
///
/// `_make_dual(Tensor(a) primal, Tensor tangent, int level) -> Tensor(a)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _make_dual(
    primal: &Tensor,
    tangent: &Tensor,
    level: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_make_dual, (primal.raw(), tangent.raw(), level)) }
}

/// Like `_make_dual`, but panics on an error.
///
/// # Safety
/// As for [`_make_dual()`].
#[inline]
#[track_caller]
pub unsafe fn must__make_dual(primal: &Tensor, tangent: &Tensor, level: i64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_make_dual(primal, tangent, level)) }
}

/// Runs PyTorch's `_make_dual_copy`.
///
/// `_make_dual_copy(Tensor primal, Tensor tangent, int level) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _make_dual_copy(
    primal: &Tensor,
    tangent: &Tensor,
    level: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_make_dual_copy, (primal.raw(), tangent.raw(), level)) }
}

/// Like `_make_dual_copy`, but panics on an error.
///
/// # Safety
/// As for [`_make_dual_copy()`].
#[inline]
#[track_caller]
pub unsafe fn must__make_dual_copy(
    primal: &Tensor,
    tangent: &Tensor,
    level: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_make_dual_copy(primal, tangent, level)) }
}

/// Runs PyTorch's `_make_dual_copy.out`. Writes to `out`.
///
/// `_make_dual_copy.out(Tensor primal, Tensor tangent, int level, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_make_dual_copy", "_make_dual_copy.out"))]
#[inline]
pub unsafe fn _make_dual_copy_out(
    primal: &Tensor,
    tangent: &Tensor,
    level: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_make_dual_copy_out,
            (primal.raw(), tangent.raw(), level, out.raw_mut()),
        )
    }
}

/// Like `_make_dual_copy_out`, but panics on an error.
///
/// # Safety
/// As for [`_make_dual_copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__make_dual_copy_out(
    primal: &Tensor,
    tangent: &Tensor,
    level: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_make_dual_copy_out(primal, tangent, level, out)) }
}

/// Runs PyTorch's `_make_per_channel_quantized_tensor`.
///
/// `_make_per_channel_quantized_tensor(Tensor self, Tensor scale, Tensor zero_point, int axis) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _make_per_channel_quantized_tensor(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    axis: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_make_per_channel_quantized_tensor,
            (input.raw(), scale.raw(), zero_point.raw(), axis),
        )
    }
}

/// Like `_make_per_channel_quantized_tensor`, but panics on an error.
///
/// # Safety
/// As for [`_make_per_channel_quantized_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__make_per_channel_quantized_tensor(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    axis: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_make_per_channel_quantized_tensor(input, scale, zero_point, axis)) }
}

/// Runs PyTorch's `_make_per_channel_quantized_tensor.out`. Writes to `out`.
///
/// `_make_per_channel_quantized_tensor.out(Tensor self, Tensor scale, Tensor zero_point, int axis, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias("_make_per_channel_quantized_tensor", "_make_per_channel_quantized_tensor.out")
)]
#[inline]
pub unsafe fn _make_per_channel_quantized_tensor_out(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    axis: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_make_per_channel_quantized_tensor_out,
            (input.raw(), scale.raw(), zero_point.raw(), axis, out.raw_mut()),
        )
    }
}

/// Like `_make_per_channel_quantized_tensor_out`, but panics on an error.
///
/// # Safety
/// As for [`_make_per_channel_quantized_tensor_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__make_per_channel_quantized_tensor_out(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    axis: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_make_per_channel_quantized_tensor_out(input, scale, zero_point, axis, out))
    }
}

/// Runs PyTorch's `_make_per_tensor_quantized_tensor`.
///
/// `_make_per_tensor_quantized_tensor(Tensor self, float scale, int zero_point) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _make_per_tensor_quantized_tensor(
    input: &Tensor,
    scale: f64,
    zero_point: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_make_per_tensor_quantized_tensor, (input.raw(), scale, zero_point))
    }
}

/// Like `_make_per_tensor_quantized_tensor`, but panics on an error.
///
/// # Safety
/// As for [`_make_per_tensor_quantized_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__make_per_tensor_quantized_tensor(
    input: &Tensor,
    scale: f64,
    zero_point: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_make_per_tensor_quantized_tensor(input, scale, zero_point)) }
}

/// Runs PyTorch's `_make_per_tensor_quantized_tensor.out`. Writes to `out`.
///
/// `_make_per_tensor_quantized_tensor.out(Tensor self, float scale, int zero_point, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias("_make_per_tensor_quantized_tensor", "_make_per_tensor_quantized_tensor.out")
)]
#[inline]
pub unsafe fn _make_per_tensor_quantized_tensor_out(
    input: &Tensor,
    scale: f64,
    zero_point: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_make_per_tensor_quantized_tensor_out,
            (input.raw(), scale, zero_point, out.raw_mut()),
        )
    }
}

/// Like `_make_per_tensor_quantized_tensor_out`, but panics on an error.
///
/// # Safety
/// As for [`_make_per_tensor_quantized_tensor_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__make_per_tensor_quantized_tensor_out(
    input: &Tensor,
    scale: f64,
    zero_point: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_make_per_tensor_quantized_tensor_out(input, scale, zero_point, out)) }
}
