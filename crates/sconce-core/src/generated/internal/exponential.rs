// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Applies `exponential_` to a copy of the tensor, leaving the original unchanged.
///
/// `exponential(Tensor self, float lambd=1, *, Generator? generator=None) -> Tensor`, in every release.
/// [`exponential_with()`] overrides `lambd=1`, `generator=None`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn exponential(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { exponential_with(input, identity) }
}

/// Like `exponential`, but panics on an error.
///
/// # Safety
/// As for [`exponential()`].
#[inline]
#[track_caller]
pub unsafe fn must_exponential(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(exponential(input)) }
}

/// Like [`exponential()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`exponential()`].
#[inline]
pub unsafe fn exponential_with(
    input: &Tensor,
    options: impl FnOnce(ExponentialOptions) -> ExponentialOptions,
) -> Result<Tensor> {
    let options = options(ExponentialOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::exponential, (input.raw(), options.lambd, options.generator.raw()))
    }
}

/// Like `exponential_with`, but panics on an error.
///
/// # Safety
/// As for [`exponential()`].
#[inline]
#[track_caller]
pub unsafe fn must_exponential_with(
    input: &Tensor,
    options: impl FnOnce(ExponentialOptions) -> ExponentialOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(exponential_with(input, options)) }
}

/// The options of [`exponential_with`].
#[must_use]
#[non_exhaustive]
pub struct ExponentialOptions {
    pub(crate) lambd: f64,
    pub(crate) generator: Option<Generator>,
}

impl Default for ExponentialOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lambd: 1.0,
            generator: None,
        }
    }
}

impl ExponentialOptions {
    /// Sets `lambd`, which is `1` by default.
    #[inline]
    pub fn lambd(mut self, lambd: f64) -> Self {
        self.lambd = lambd;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Applies `exponential_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `exponential.out(Tensor self, float lambd=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`exponential_out_with()`] overrides `lambd=1`, `generator=None`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("exponential", "exponential.out"))]
#[inline]
pub unsafe fn exponential_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { exponential_out_with(input, out, identity) }
}

/// Like `exponential_out`, but panics on an error.
///
/// # Safety
/// As for [`exponential_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_exponential_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(exponential_out(input, out)) }
}

/// Like [`exponential_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`exponential_out()`].
#[inline]
pub unsafe fn exponential_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(ExponentialOutOptions) -> ExponentialOutOptions,
) -> Result<()> {
    let options = options(ExponentialOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::exponential_out,
            (input.raw(), options.lambd, options.generator.raw(), out.raw_mut()),
        )
    }
}

/// Like `exponential_out_with`, but panics on an error.
///
/// # Safety
/// As for [`exponential_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_exponential_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(ExponentialOutOptions) -> ExponentialOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(exponential_out_with(input, out, options)) }
}

/// The options of [`exponential_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ExponentialOutOptions {
    pub(crate) lambd: f64,
    pub(crate) generator: Option<Generator>,
}

impl Default for ExponentialOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lambd: 1.0,
            generator: None,
        }
    }
}

impl ExponentialOutOptions {
    /// Sets `lambd`, which is `1` by default.
    #[inline]
    pub fn lambd(mut self, lambd: f64) -> Self {
        self.lambd = lambd;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}
