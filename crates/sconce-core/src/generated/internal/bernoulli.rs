// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Draws 1 with the probabilities in `p` and 0 otherwise, in the shape and dtype of the tensor, whose values are ignored.
///
/// `bernoulli.Tensor(Tensor self, Tensor p, *, Generator? generator=None) -> Tensor`, in every release.
/// [`bernoulli_tensor_with()`] overrides `generator=None`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("bernoulli", "bernoulli.Tensor"))]
#[inline]
pub unsafe fn bernoulli_tensor(input: &Tensor, p: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { bernoulli_tensor_with(input, p, identity) }
}

/// Like `bernoulli_tensor`, but panics on an error.
///
/// # Safety
/// As for [`bernoulli_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must_bernoulli_tensor(input: &Tensor, p: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(bernoulli_tensor(input, p)) }
}

/// Like [`bernoulli_tensor()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`bernoulli_tensor()`].
#[inline]
pub unsafe fn bernoulli_tensor_with(
    input: &Tensor,
    p: &Tensor,
    options: impl FnOnce(BernoulliTensorOptions) -> BernoulliTensorOptions,
) -> Result<Tensor> {
    let options = options(BernoulliTensorOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::bernoulli_Tensor, (input.raw(), p.raw(), options.generator.raw()))
    }
}

/// Like `bernoulli_tensor_with`, but panics on an error.
///
/// # Safety
/// As for [`bernoulli_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must_bernoulli_tensor_with(
    input: &Tensor,
    p: &Tensor,
    options: impl FnOnce(BernoulliTensorOptions) -> BernoulliTensorOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(bernoulli_tensor_with(input, p, options)) }
}

/// The options of [`bernoulli_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct BernoulliTensorOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for BernoulliTensorOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl BernoulliTensorOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Draws 1 with the probabilities in `p` and 0 otherwise, in the shape and dtype of the tensor, whose values are ignored. Writes to `out`.
///
/// `bernoulli.Tensor_out(Tensor self, Tensor p, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`bernoulli_tensor_out_with()`] overrides `generator=None`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("bernoulli", "bernoulli.Tensor_out"))]
#[inline]
pub unsafe fn bernoulli_tensor_out(
    input: &Tensor,
    p: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { bernoulli_tensor_out_with(input, p, out, identity) }
}

/// Like `bernoulli_tensor_out`, but panics on an error.
///
/// # Safety
/// As for [`bernoulli_tensor_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_bernoulli_tensor_out(input: &Tensor, p: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(bernoulli_tensor_out(input, p, out)) }
}

/// Like [`bernoulli_tensor_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`bernoulli_tensor_out()`].
#[inline]
pub unsafe fn bernoulli_tensor_out_with(
    input: &Tensor,
    p: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(BernoulliTensorOutOptions) -> BernoulliTensorOutOptions,
) -> Result<()> {
    let options = options(BernoulliTensorOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::bernoulli_Tensor_out,
            (input.raw(), p.raw(), options.generator.raw(), out.raw_mut()),
        )
    }
}

/// Like `bernoulli_tensor_out_with`, but panics on an error.
///
/// # Safety
/// As for [`bernoulli_tensor_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_bernoulli_tensor_out_with(
    input: &Tensor,
    p: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(BernoulliTensorOutOptions) -> BernoulliTensorOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(bernoulli_tensor_out_with(input, p, out, options)) }
}

/// The options of [`bernoulli_tensor_out_with`].
#[must_use]
#[non_exhaustive]
pub struct BernoulliTensorOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for BernoulliTensorOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl BernoulliTensorOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}
