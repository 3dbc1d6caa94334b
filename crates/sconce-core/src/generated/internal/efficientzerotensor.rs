// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_efficientzerotensor`.
///
/// `_efficientzerotensor(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
/// [`_efficientzerotensor_with()`] overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _efficientzerotensor(size: impl IntList) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _efficientzerotensor_with(size, identity) }
}

/// Like `_efficientzerotensor`, but panics on an error.
///
/// # Safety
/// As for [`_efficientzerotensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__efficientzerotensor(size: impl IntList) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_efficientzerotensor(size)) }
}

/// Like [`_efficientzerotensor()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_efficientzerotensor()`].
#[inline]
pub unsafe fn _efficientzerotensor_with(
    size: impl IntList,
    options: impl FnOnce(
        PrivateEfficientzerotensorOptions,
    ) -> PrivateEfficientzerotensorOptions,
) -> Result<Tensor> {
    let options = options(PrivateEfficientzerotensorOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_efficientzerotensor,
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

/// Like `_efficientzerotensor_with`, but panics on an error.
///
/// # Safety
/// As for [`_efficientzerotensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__efficientzerotensor_with(
    size: impl IntList,
    options: impl FnOnce(
        PrivateEfficientzerotensorOptions,
    ) -> PrivateEfficientzerotensorOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_efficientzerotensor_with(size, options)) }
}

/// The options of [`_efficientzerotensor_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEfficientzerotensorOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for PrivateEfficientzerotensorOptions {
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

impl PrivateEfficientzerotensorOptions {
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

/// Runs PyTorch's `_efficientzerotensor.out`. Writes to `out`.
///
/// `_efficientzerotensor.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_efficientzerotensor", "_efficientzerotensor.out"))]
#[inline]
pub unsafe fn _efficientzerotensor_out(
    size: impl IntList,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_efficientzerotensor_out, (size.ints().raw(), out.raw_mut())) }
}

/// Like `_efficientzerotensor_out`, but panics on an error.
///
/// # Safety
/// As for [`_efficientzerotensor_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__efficientzerotensor_out(size: impl IntList, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_efficientzerotensor_out(size, out)) }
}
