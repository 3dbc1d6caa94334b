// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Applies `uniform_` to a copy of the tensor, leaving the original unchanged.
///
/// `uniform(Tensor self, float from=0, float to=1, *, Generator? generator=None) -> Tensor`, in every release.
/// [`uniform_with()`] overrides `from=0`, `to=1`, `generator=None`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn uniform(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { uniform_with(input, identity) }
}

/// Like `uniform`, but panics on an error.
///
/// # Safety
/// As for [`uniform()`].
#[inline]
#[track_caller]
pub unsafe fn must_uniform(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(uniform(input)) }
}

/// Like [`uniform()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`uniform()`].
#[inline]
pub unsafe fn uniform_with(
    input: &Tensor,
    options: impl FnOnce(UniformOptions) -> UniformOptions,
) -> Result<Tensor> {
    let options = options(UniformOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::uniform,
            (input.raw(), options.from, options.to, options.generator.raw()),
        )
    }
}

/// Like `uniform_with`, but panics on an error.
///
/// # Safety
/// As for [`uniform()`].
#[inline]
#[track_caller]
pub unsafe fn must_uniform_with(
    input: &Tensor,
    options: impl FnOnce(UniformOptions) -> UniformOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(uniform_with(input, options)) }
}

/// The options of [`uniform_with`].
#[must_use]
#[non_exhaustive]
pub struct UniformOptions {
    pub(crate) from: f64,
    pub(crate) to: f64,
    pub(crate) generator: Option<Generator>,
}

impl Default for UniformOptions {
    #[inline]
    fn default() -> Self {
        Self {
            from: 0.0,
            to: 1.0,
            generator: None,
        }
    }
}

impl UniformOptions {
    /// Sets `from`, which is `0` by default.
    #[inline]
    pub fn from(mut self, from: f64) -> Self {
        self.from = from;
        self
    }

    /// Sets `to`, which is `1` by default.
    #[inline]
    pub fn to(mut self, to: f64) -> Self {
        self.to = to;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Applies `uniform_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `uniform.out(Tensor self, float from=0, float to=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`uniform_out_with()`] overrides `from=0`, `to=1`, `generator=None`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("uniform", "uniform.out"))]
#[inline]
pub unsafe fn uniform_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { uniform_out_with(input, out, identity) }
}

/// Like `uniform_out`, but panics on an error.
///
/// # Safety
/// As for [`uniform_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_uniform_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(uniform_out(input, out)) }
}

/// Like [`uniform_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`uniform_out()`].
#[inline]
pub unsafe fn uniform_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(UniformOutOptions) -> UniformOutOptions,
) -> Result<()> {
    let options = options(UniformOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::uniform_out,
            (
                input.raw(),
                options.from,
                options.to,
                options.generator.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `uniform_out_with`, but panics on an error.
///
/// # Safety
/// As for [`uniform_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_uniform_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(UniformOutOptions) -> UniformOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(uniform_out_with(input, out, options)) }
}

/// The options of [`uniform_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UniformOutOptions {
    pub(crate) from: f64,
    pub(crate) to: f64,
    pub(crate) generator: Option<Generator>,
}

impl Default for UniformOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            from: 0.0,
            to: 1.0,
            generator: None,
        }
    }
}

impl UniformOutOptions {
    /// Sets `from`, which is `0` by default.
    #[inline]
    pub fn from(mut self, from: f64) -> Self {
        self.from = from;
        self
    }

    /// Sets `to`, which is `1` by default.
    #[inline]
    pub fn to(mut self, to: f64) -> Self {
        self.to = to;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}
