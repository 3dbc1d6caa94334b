// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `normal.out`. Writes to `out`.
///
/// `normal.out(Tensor self, float mean=0, float std=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`normal_out_with()`] overrides `mean=0`, `std=1`, `generator=None`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("normal", "normal.out"))]
#[inline]
pub unsafe fn normal_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { normal_out_with(input, out, identity) }
}

/// Like `normal_out`, but panics on an error.
///
/// # Safety
/// As for [`normal_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_normal_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(normal_out(input, out)) }
}

/// Like [`normal_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`normal_out()`].
#[inline]
pub unsafe fn normal_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(NormalOutOptions) -> NormalOutOptions,
) -> Result<()> {
    let options = options(NormalOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::normal_out,
            (
                input.raw(),
                options.mean,
                options.std,
                options.generator.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `normal_out_with`, but panics on an error.
///
/// # Safety
/// As for [`normal_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_normal_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(NormalOutOptions) -> NormalOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(normal_out_with(input, out, options)) }
}

/// The options of [`normal_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NormalOutOptions {
    pub(crate) mean: f64,
    pub(crate) std: f64,
    pub(crate) generator: Option<Generator>,
}

impl Default for NormalOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            mean: 0.0,
            std: 1.0,
            generator: None,
        }
    }
}

impl NormalOutOptions {
    /// Sets `mean`, which is `0` by default.
    #[inline]
    pub fn mean(mut self, mean: f64) -> Self {
        self.mean = mean;
        self
    }

    /// Sets `std`, which is `1` by default.
    #[inline]
    pub fn std(mut self, std: f64) -> Self {
        self.std = std;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Applies `normal_` to a copy of the tensor, leaving the original unchanged.
///
/// `normal_functional(Tensor self, float mean=0, float std=1, *, Generator? generator=None) -> Tensor`, in every release.
/// [`normal_functional_with()`] overrides `mean=0`, `std=1`, `generator=None`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn normal_functional(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { normal_functional_with(input, identity) }
}

/// Like `normal_functional`, but panics on an error.
///
/// # Safety
/// As for [`normal_functional()`].
#[inline]
#[track_caller]
pub unsafe fn must_normal_functional(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(normal_functional(input)) }
}

/// Like [`normal_functional()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`normal_functional()`].
#[inline]
pub unsafe fn normal_functional_with(
    input: &Tensor,
    options: impl FnOnce(NormalFunctionalOptions) -> NormalFunctionalOptions,
) -> Result<Tensor> {
    let options = options(NormalFunctionalOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::normal_functional,
            (input.raw(), options.mean, options.std, options.generator.raw()),
        )
    }
}

/// Like `normal_functional_with`, but panics on an error.
///
/// # Safety
/// As for [`normal_functional()`].
#[inline]
#[track_caller]
pub unsafe fn must_normal_functional_with(
    input: &Tensor,
    options: impl FnOnce(NormalFunctionalOptions) -> NormalFunctionalOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(normal_functional_with(input, options)) }
}

/// The options of [`normal_functional_with`].
#[must_use]
#[non_exhaustive]
pub struct NormalFunctionalOptions {
    pub(crate) mean: f64,
    pub(crate) std: f64,
    pub(crate) generator: Option<Generator>,
}

impl Default for NormalFunctionalOptions {
    #[inline]
    fn default() -> Self {
        Self {
            mean: 0.0,
            std: 1.0,
            generator: None,
        }
    }
}

impl NormalFunctionalOptions {
    /// Sets `mean`, which is `0` by default.
    #[inline]
    pub fn mean(mut self, mean: f64) -> Self {
        self.mean = mean;
        self
    }

    /// Sets `std`, which is `1` by default.
    #[inline]
    pub fn std(mut self, std: f64) -> Self {
        self.std = std;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}
