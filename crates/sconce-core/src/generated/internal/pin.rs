// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_pin_memory`.
///
/// `_pin_memory(Tensor self, Device? device=None) -> Tensor`, in every release.
/// [`_pin_memory_with()`] overrides `device=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _pin_memory(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _pin_memory_with(input, identity) }
}

/// Like `_pin_memory`, but panics on an error.
///
/// # Safety
/// As for [`_pin_memory()`].
#[inline]
#[track_caller]
pub unsafe fn must__pin_memory(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pin_memory(input)) }
}

/// Like [`_pin_memory()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_pin_memory()`].
#[inline]
pub unsafe fn _pin_memory_with(
    input: &Tensor,
    options: impl FnOnce(PrivatePinMemoryOptions) -> PrivatePinMemoryOptions,
) -> Result<Tensor> {
    let options = options(PrivatePinMemoryOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_pin_memory, (input.raw(), options.device.raw())) }
}

/// Like `_pin_memory_with`, but panics on an error.
///
/// # Safety
/// As for [`_pin_memory()`].
#[inline]
#[track_caller]
pub unsafe fn must__pin_memory_with(
    input: &Tensor,
    options: impl FnOnce(PrivatePinMemoryOptions) -> PrivatePinMemoryOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pin_memory_with(input, options)) }
}

/// The options of [`_pin_memory_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivatePinMemoryOptions {
    pub(crate) device: Option<Device>,
}

impl Default for PrivatePinMemoryOptions {
    #[inline]
    fn default() -> Self {
        Self { device: None }
    }
}

impl PrivatePinMemoryOptions {
    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }
}

/// Runs PyTorch's `_pin_memory.out`. Writes to `out`.
///
/// `_pin_memory.out(Tensor self, Device? device=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_pin_memory_out_with()`] overrides `device=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_pin_memory", "_pin_memory.out"))]
#[inline]
pub unsafe fn _pin_memory_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _pin_memory_out_with(input, out, identity) }
}

/// Like `_pin_memory_out`, but panics on an error.
///
/// # Safety
/// As for [`_pin_memory_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__pin_memory_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pin_memory_out(input, out)) }
}

/// Like [`_pin_memory_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_pin_memory_out()`].
#[inline]
pub unsafe fn _pin_memory_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivatePinMemoryOutOptions) -> PrivatePinMemoryOutOptions,
) -> Result<()> {
    let options = options(PrivatePinMemoryOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_pin_memory_out, (input.raw(), options.device.raw(), out.raw_mut()))
    }
}

/// Like `_pin_memory_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_pin_memory_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__pin_memory_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivatePinMemoryOutOptions) -> PrivatePinMemoryOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pin_memory_out_with(input, out, options)) }
}

/// The options of [`_pin_memory_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivatePinMemoryOutOptions {
    pub(crate) device: Option<Device>,
}

impl Default for PrivatePinMemoryOutOptions {
    #[inline]
    fn default() -> Self {
        Self { device: None }
    }
}

impl PrivatePinMemoryOutOptions {
    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }
}
