// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Applies `cauchy_` to a copy of the tensor, leaving the original unchanged.
///
/// `cauchy(Tensor self, float median=0, float sigma=1, *, Generator? generator=None) -> Tensor`, in every release.
/// [`cauchy_with()`] overrides `median=0`, `sigma=1`, `generator=None`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn cauchy(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { cauchy_with(input, identity) }
}

/// Like `cauchy`, but panics on an error.
///
/// # Safety
/// As for [`cauchy()`].
#[inline]
#[track_caller]
pub unsafe fn must_cauchy(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(cauchy(input)) }
}

/// Like [`cauchy()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`cauchy()`].
#[inline]
pub unsafe fn cauchy_with(
    input: &Tensor,
    options: impl FnOnce(CauchyOptions) -> CauchyOptions,
) -> Result<Tensor> {
    let options = options(CauchyOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::cauchy,
            (input.raw(), options.median, options.sigma, options.generator.raw()),
        )
    }
}

/// Like `cauchy_with`, but panics on an error.
///
/// # Safety
/// As for [`cauchy()`].
#[inline]
#[track_caller]
pub unsafe fn must_cauchy_with(
    input: &Tensor,
    options: impl FnOnce(CauchyOptions) -> CauchyOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(cauchy_with(input, options)) }
}

/// The options of [`cauchy_with`].
#[must_use]
#[non_exhaustive]
pub struct CauchyOptions {
    pub(crate) median: f64,
    pub(crate) sigma: f64,
    pub(crate) generator: Option<Generator>,
}

impl Default for CauchyOptions {
    #[inline]
    fn default() -> Self {
        Self {
            median: 0.0,
            sigma: 1.0,
            generator: None,
        }
    }
}

impl CauchyOptions {
    /// Sets `median`, which is `0` by default.
    #[inline]
    pub fn median(mut self, median: f64) -> Self {
        self.median = median;
        self
    }

    /// Sets `sigma`, which is `1` by default.
    #[inline]
    pub fn sigma(mut self, sigma: f64) -> Self {
        self.sigma = sigma;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Applies `cauchy_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `cauchy.out(Tensor self, float median=0, float sigma=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`cauchy_out_with()`] overrides `median=0`, `sigma=1`, `generator=None`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("cauchy", "cauchy.out"))]
#[inline]
pub unsafe fn cauchy_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { cauchy_out_with(input, out, identity) }
}

/// Like `cauchy_out`, but panics on an error.
///
/// # Safety
/// As for [`cauchy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_cauchy_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(cauchy_out(input, out)) }
}

/// Like [`cauchy_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`cauchy_out()`].
#[inline]
pub unsafe fn cauchy_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(CauchyOutOptions) -> CauchyOutOptions,
) -> Result<()> {
    let options = options(CauchyOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::cauchy_out,
            (
                input.raw(),
                options.median,
                options.sigma,
                options.generator.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `cauchy_out_with`, but panics on an error.
///
/// # Safety
/// As for [`cauchy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_cauchy_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(CauchyOutOptions) -> CauchyOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(cauchy_out_with(input, out, options)) }
}

/// The options of [`cauchy_out_with`].
#[must_use]
#[non_exhaustive]
pub struct CauchyOutOptions {
    pub(crate) median: f64,
    pub(crate) sigma: f64,
    pub(crate) generator: Option<Generator>,
}

impl Default for CauchyOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            median: 0.0,
            sigma: 1.0,
            generator: None,
        }
    }
}

impl CauchyOutOptions {
    /// Sets `median`, which is `0` by default.
    #[inline]
    pub fn median(mut self, median: f64) -> Self {
        self.median = median;
        self
    }

    /// Sets `sigma`, which is `1` by default.
    #[inline]
    pub fn sigma(mut self, sigma: f64) -> Self {
        self.sigma = sigma;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}
