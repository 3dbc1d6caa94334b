// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_standard_gamma`.
///
/// `_standard_gamma(Tensor self, Generator? generator=None) -> Tensor`, in every release.
/// [`_standard_gamma_with()`] overrides `generator=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _standard_gamma(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _standard_gamma_with(input, identity) }
}

/// Like `_standard_gamma`, but panics on an error.
///
/// # Safety
/// As for [`_standard_gamma()`].
#[inline]
#[track_caller]
pub unsafe fn must__standard_gamma(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_standard_gamma(input)) }
}

/// Like [`_standard_gamma()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_standard_gamma()`].
#[inline]
pub unsafe fn _standard_gamma_with(
    input: &Tensor,
    options: impl FnOnce(PrivateStandardGammaOptions) -> PrivateStandardGammaOptions,
) -> Result<Tensor> {
    let options = options(PrivateStandardGammaOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_standard_gamma, (input.raw(), options.generator.raw())) }
}

/// Like `_standard_gamma_with`, but panics on an error.
///
/// # Safety
/// As for [`_standard_gamma()`].
#[inline]
#[track_caller]
pub unsafe fn must__standard_gamma_with(
    input: &Tensor,
    options: impl FnOnce(PrivateStandardGammaOptions) -> PrivateStandardGammaOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_standard_gamma_with(input, options)) }
}

/// The options of [`_standard_gamma_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateStandardGammaOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for PrivateStandardGammaOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl PrivateStandardGammaOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_standard_gamma.out`. Writes to `out`.
///
/// `_standard_gamma.out(Tensor self, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_standard_gamma_out_with()`] overrides `generator=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_standard_gamma", "_standard_gamma.out"))]
#[inline]
pub unsafe fn _standard_gamma_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _standard_gamma_out_with(input, out, identity) }
}

/// Like `_standard_gamma_out`, but panics on an error.
///
/// # Safety
/// As for [`_standard_gamma_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__standard_gamma_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_standard_gamma_out(input, out)) }
}

/// Like [`_standard_gamma_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_standard_gamma_out()`].
#[inline]
pub unsafe fn _standard_gamma_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateStandardGammaOutOptions,
    ) -> PrivateStandardGammaOutOptions,
) -> Result<()> {
    let options = options(PrivateStandardGammaOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_standard_gamma_out,
            (input.raw(), options.generator.raw(), out.raw_mut()),
        )
    }
}

/// Like `_standard_gamma_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_standard_gamma_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__standard_gamma_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateStandardGammaOutOptions,
    ) -> PrivateStandardGammaOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_standard_gamma_out_with(input, out, options)) }
}

/// The options of [`_standard_gamma_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateStandardGammaOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for PrivateStandardGammaOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl PrivateStandardGammaOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_standard_gamma_grad`.
///
/// `_standard_gamma_grad(Tensor self, Tensor output) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _standard_gamma_grad(input: &Tensor, output: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_standard_gamma_grad, (input.raw(), output.raw())) }
}

/// Like `_standard_gamma_grad`, but panics on an error.
///
/// # Safety
/// As for [`_standard_gamma_grad()`].
#[inline]
#[track_caller]
pub unsafe fn must__standard_gamma_grad(input: &Tensor, output: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_standard_gamma_grad(input, output)) }
}

/// Runs PyTorch's `_standard_gamma_grad.out`. Writes to `out`.
///
/// `_standard_gamma_grad.out(Tensor self, Tensor output, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_standard_gamma_grad", "_standard_gamma_grad.out"))]
#[inline]
pub unsafe fn _standard_gamma_grad_out(
    input: &Tensor,
    output: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_standard_gamma_grad_out, (input.raw(), output.raw(), out.raw_mut()))
    }
}

/// Like `_standard_gamma_grad_out`, but panics on an error.
///
/// # Safety
/// As for [`_standard_gamma_grad_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__standard_gamma_grad_out(
    input: &Tensor,
    output: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_standard_gamma_grad_out(input, output, out)) }
}
