// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Applies `random_` to a copy of the tensor, leaving the original unchanged.
///
/// `random(Tensor self, *, Generator? generator=None) -> Tensor`, in every release.
/// [`random_with()`] overrides `generator=None`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn random(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { random_with(input, identity) }
}

/// Like `random`, but panics on an error.
///
/// # Safety
/// As for [`random()`].
#[inline]
#[track_caller]
pub unsafe fn must_random(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(random(input)) }
}

/// Like [`random()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`random()`].
#[inline]
pub unsafe fn random_with(
    input: &Tensor,
    options: impl FnOnce(RandomOptions) -> RandomOptions,
) -> Result<Tensor> {
    let options = options(RandomOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::random, (input.raw(), options.generator.raw())) }
}

/// Like `random_with`, but panics on an error.
///
/// # Safety
/// As for [`random()`].
#[inline]
#[track_caller]
pub unsafe fn must_random_with(
    input: &Tensor,
    options: impl FnOnce(RandomOptions) -> RandomOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(random_with(input, options)) }
}

/// The options of [`random_with`].
#[must_use]
#[non_exhaustive]
pub struct RandomOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for RandomOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl RandomOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Applies `random_` to a copy of the tensor, leaving the original unchanged.
///
/// `random.from(Tensor self, int from, int? to, *, Generator? generator=None) -> Tensor`, in every release.
/// [`random_from_with()`] overrides `generator=None`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("random", "random.from"))]
#[inline]
pub unsafe fn random_from(
    input: &Tensor,
    from: i64,
    to: impl Into<Option<i64>>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { random_from_with(input, from, to, identity) }
}

/// Like `random_from`, but panics on an error.
///
/// # Safety
/// As for [`random_from()`].
#[inline]
#[track_caller]
pub unsafe fn must_random_from(
    input: &Tensor,
    from: i64,
    to: impl Into<Option<i64>>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(random_from(input, from, to)) }
}

/// Like [`random_from()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`random_from()`].
#[inline]
pub unsafe fn random_from_with(
    input: &Tensor,
    from: i64,
    to: impl Into<Option<i64>>,
    options: impl FnOnce(RandomFromOptions) -> RandomFromOptions,
) -> Result<Tensor> {
    let options = options(RandomFromOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::random_from,
            (input.raw(), from, to.into().raw(), options.generator.raw()),
        )
    }
}

/// Like `random_from_with`, but panics on an error.
///
/// # Safety
/// As for [`random_from()`].
#[inline]
#[track_caller]
pub unsafe fn must_random_from_with(
    input: &Tensor,
    from: i64,
    to: impl Into<Option<i64>>,
    options: impl FnOnce(RandomFromOptions) -> RandomFromOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(random_from_with(input, from, to, options)) }
}

/// The options of [`random_from_with`].
#[must_use]
#[non_exhaustive]
pub struct RandomFromOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for RandomFromOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl RandomFromOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Applies `random_` to a copy of the tensor, leaving the original unchanged.
///
/// `random.to(Tensor self, int to, *, Generator? generator=None) -> Tensor`, in every release.
/// [`random_to_with()`] overrides `generator=None`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("random", "random.to"))]
#[inline]
pub unsafe fn random_to(input: &Tensor, to: i64) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { random_to_with(input, to, identity) }
}

/// Like `random_to`, but panics on an error.
///
/// # Safety
/// As for [`random_to()`].
#[inline]
#[track_caller]
pub unsafe fn must_random_to(input: &Tensor, to: i64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(random_to(input, to)) }
}

/// Like [`random_to()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`random_to()`].
#[inline]
pub unsafe fn random_to_with(
    input: &Tensor,
    to: i64,
    options: impl FnOnce(RandomToOptions) -> RandomToOptions,
) -> Result<Tensor> {
    let options = options(RandomToOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::random_to, (input.raw(), to, options.generator.raw())) }
}

/// Like `random_to_with`, but panics on an error.
///
/// # Safety
/// As for [`random_to()`].
#[inline]
#[track_caller]
pub unsafe fn must_random_to_with(
    input: &Tensor,
    to: i64,
    options: impl FnOnce(RandomToOptions) -> RandomToOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(random_to_with(input, to, options)) }
}

/// The options of [`random_to_with`].
#[must_use]
#[non_exhaustive]
pub struct RandomToOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for RandomToOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl RandomToOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Applies `random_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `random.from_out(Tensor self, int from, int? to, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`random_from_out_with()`] overrides `generator=None`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("random", "random.from_out"))]
#[inline]
pub unsafe fn random_from_out(
    input: &Tensor,
    from: i64,
    to: impl Into<Option<i64>>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { random_from_out_with(input, from, to, out, identity) }
}

/// Like `random_from_out`, but panics on an error.
///
/// # Safety
/// As for [`random_from_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_random_from_out(
    input: &Tensor,
    from: i64,
    to: impl Into<Option<i64>>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(random_from_out(input, from, to, out)) }
}

/// Like [`random_from_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`random_from_out()`].
#[inline]
pub unsafe fn random_from_out_with(
    input: &Tensor,
    from: i64,
    to: impl Into<Option<i64>>,
    out: &mut Tensor,
    options: impl FnOnce(RandomFromOutOptions) -> RandomFromOutOptions,
) -> Result<()> {
    let options = options(RandomFromOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::random_from_out,
            (input.raw(), from, to.into().raw(), options.generator.raw(), out.raw_mut()),
        )
    }
}

/// Like `random_from_out_with`, but panics on an error.
///
/// # Safety
/// As for [`random_from_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_random_from_out_with(
    input: &Tensor,
    from: i64,
    to: impl Into<Option<i64>>,
    out: &mut Tensor,
    options: impl FnOnce(RandomFromOutOptions) -> RandomFromOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(random_from_out_with(input, from, to, out, options)) }
}

/// The options of [`random_from_out_with`].
#[must_use]
#[non_exhaustive]
pub struct RandomFromOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for RandomFromOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl RandomFromOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Applies `random_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `random.out(Tensor self, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`random_out_with()`] overrides `generator=None`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("random", "random.out"))]
#[inline]
pub unsafe fn random_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { random_out_with(input, out, identity) }
}

/// Like `random_out`, but panics on an error.
///
/// # Safety
/// As for [`random_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_random_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(random_out(input, out)) }
}

/// Like [`random_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`random_out()`].
#[inline]
pub unsafe fn random_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(RandomOutOptions) -> RandomOutOptions,
) -> Result<()> {
    let options = options(RandomOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::random_out, (input.raw(), options.generator.raw(), out.raw_mut()))
    }
}

/// Like `random_out_with`, but panics on an error.
///
/// # Safety
/// As for [`random_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_random_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(RandomOutOptions) -> RandomOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(random_out_with(input, out, options)) }
}

/// The options of [`random_out_with`].
#[must_use]
#[non_exhaustive]
pub struct RandomOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for RandomOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl RandomOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Applies `random_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `random.to_out(Tensor self, int to, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`random_to_out_with()`] overrides `generator=None`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("random", "random.to_out"))]
#[inline]
pub unsafe fn random_to_out(input: &Tensor, to: i64, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { random_to_out_with(input, to, out, identity) }
}

/// Like `random_to_out`, but panics on an error.
///
/// # Safety
/// As for [`random_to_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_random_to_out(input: &Tensor, to: i64, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(random_to_out(input, to, out)) }
}

/// Like [`random_to_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`random_to_out()`].
#[inline]
pub unsafe fn random_to_out_with(
    input: &Tensor,
    to: i64,
    out: &mut Tensor,
    options: impl FnOnce(RandomToOutOptions) -> RandomToOutOptions,
) -> Result<()> {
    let options = options(RandomToOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::random_to_out,
            (input.raw(), to, options.generator.raw(), out.raw_mut()),
        )
    }
}

/// Like `random_to_out_with`, but panics on an error.
///
/// # Safety
/// As for [`random_to_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_random_to_out_with(
    input: &Tensor,
    to: i64,
    out: &mut Tensor,
    options: impl FnOnce(RandomToOutOptions) -> RandomToOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(random_to_out_with(input, to, out, options)) }
}

/// The options of [`random_to_out_with`].
#[must_use]
#[non_exhaustive]
pub struct RandomToOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for RandomToOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl RandomToOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}
