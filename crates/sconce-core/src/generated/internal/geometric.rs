// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Applies `geometric_` to a copy of the tensor, leaving the original unchanged.
///
/// `geometric(Tensor self, float p, *, Generator? generator=None) -> Tensor`, in every release.
/// [`geometric_with()`] overrides `generator=None`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn geometric(input: &Tensor, p: f64) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { geometric_with(input, p, identity) }
}

/// Like `geometric`, but panics on an error.
///
/// # Safety
/// As for [`geometric()`].
#[inline]
#[track_caller]
pub unsafe fn must_geometric(input: &Tensor, p: f64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(geometric(input, p)) }
}

/// Like [`geometric()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`geometric()`].
#[inline]
pub unsafe fn geometric_with(
    input: &Tensor,
    p: f64,
    options: impl FnOnce(GeometricOptions) -> GeometricOptions,
) -> Result<Tensor> {
    let options = options(GeometricOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::geometric, (input.raw(), p, options.generator.raw())) }
}

/// Like `geometric_with`, but panics on an error.
///
/// # Safety
/// As for [`geometric()`].
#[inline]
#[track_caller]
pub unsafe fn must_geometric_with(
    input: &Tensor,
    p: f64,
    options: impl FnOnce(GeometricOptions) -> GeometricOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(geometric_with(input, p, options)) }
}

/// The options of [`geometric_with`].
#[must_use]
#[non_exhaustive]
pub struct GeometricOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for GeometricOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl GeometricOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Applies `geometric_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `geometric.out(Tensor self, float p, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`geometric_out_with()`] overrides `generator=None`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("geometric", "geometric.out"))]
#[inline]
pub unsafe fn geometric_out(input: &Tensor, p: f64, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { geometric_out_with(input, p, out, identity) }
}

/// Like `geometric_out`, but panics on an error.
///
/// # Safety
/// As for [`geometric_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_geometric_out(input: &Tensor, p: f64, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(geometric_out(input, p, out)) }
}

/// Like [`geometric_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`geometric_out()`].
#[inline]
pub unsafe fn geometric_out_with(
    input: &Tensor,
    p: f64,
    out: &mut Tensor,
    options: impl FnOnce(GeometricOutOptions) -> GeometricOutOptions,
) -> Result<()> {
    let options = options(GeometricOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::geometric_out,
            (input.raw(), p, options.generator.raw(), out.raw_mut()),
        )
    }
}

/// Like `geometric_out_with`, but panics on an error.
///
/// # Safety
/// As for [`geometric_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_geometric_out_with(
    input: &Tensor,
    p: f64,
    out: &mut Tensor,
    options: impl FnOnce(GeometricOutOptions) -> GeometricOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(geometric_out_with(input, p, out, options)) }
}

/// The options of [`geometric_out_with`].
#[must_use]
#[non_exhaustive]
pub struct GeometricOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for GeometricOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl GeometricOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}
