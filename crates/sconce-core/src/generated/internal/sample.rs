// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_sample_dirichlet`.
///
/// `_sample_dirichlet(Tensor self, Generator? generator=None) -> Tensor`, in every release.
/// [`_sample_dirichlet_with()`] overrides `generator=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sample_dirichlet(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _sample_dirichlet_with(input, identity) }
}

/// Like `_sample_dirichlet`, but panics on an error.
///
/// # Safety
/// As for [`_sample_dirichlet()`].
#[inline]
#[track_caller]
pub unsafe fn must__sample_dirichlet(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sample_dirichlet(input)) }
}

/// Like [`_sample_dirichlet()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_sample_dirichlet()`].
#[inline]
pub unsafe fn _sample_dirichlet_with(
    input: &Tensor,
    options: impl FnOnce(PrivateSampleDirichletOptions) -> PrivateSampleDirichletOptions,
) -> Result<Tensor> {
    let options = options(PrivateSampleDirichletOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_sample_dirichlet, (input.raw(), options.generator.raw())) }
}

/// Like `_sample_dirichlet_with`, but panics on an error.
///
/// # Safety
/// As for [`_sample_dirichlet()`].
#[inline]
#[track_caller]
pub unsafe fn must__sample_dirichlet_with(
    input: &Tensor,
    options: impl FnOnce(PrivateSampleDirichletOptions) -> PrivateSampleDirichletOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sample_dirichlet_with(input, options)) }
}

/// The options of [`_sample_dirichlet_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSampleDirichletOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for PrivateSampleDirichletOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl PrivateSampleDirichletOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_sample_dirichlet.out`. Writes to `out`.
///
/// `_sample_dirichlet.out(Tensor self, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_sample_dirichlet_out_with()`] overrides `generator=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_sample_dirichlet", "_sample_dirichlet.out"))]
#[inline]
pub unsafe fn _sample_dirichlet_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _sample_dirichlet_out_with(input, out, identity) }
}

/// Like `_sample_dirichlet_out`, but panics on an error.
///
/// # Safety
/// As for [`_sample_dirichlet_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__sample_dirichlet_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sample_dirichlet_out(input, out)) }
}

/// Like [`_sample_dirichlet_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_sample_dirichlet_out()`].
#[inline]
pub unsafe fn _sample_dirichlet_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateSampleDirichletOutOptions,
    ) -> PrivateSampleDirichletOutOptions,
) -> Result<()> {
    let options = options(PrivateSampleDirichletOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sample_dirichlet_out,
            (input.raw(), options.generator.raw(), out.raw_mut()),
        )
    }
}

/// Like `_sample_dirichlet_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_sample_dirichlet_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__sample_dirichlet_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateSampleDirichletOutOptions,
    ) -> PrivateSampleDirichletOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sample_dirichlet_out_with(input, out, options)) }
}

/// The options of [`_sample_dirichlet_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSampleDirichletOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for PrivateSampleDirichletOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl PrivateSampleDirichletOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}
