// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_safe_softmax`.
///
/// `_safe_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`, in every release.
/// [`_safe_softmax_with()`] overrides `dtype=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _safe_softmax(input: &Tensor, dim: i64) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _safe_softmax_with(input, dim, identity) }
}

/// Like `_safe_softmax`, but panics on an error.
///
/// # Safety
/// As for [`_safe_softmax()`].
#[inline]
#[track_caller]
pub unsafe fn must__safe_softmax(input: &Tensor, dim: i64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_safe_softmax(input, dim)) }
}

/// Like [`_safe_softmax()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_safe_softmax()`].
#[inline]
pub unsafe fn _safe_softmax_with(
    input: &Tensor,
    dim: i64,
    options: impl FnOnce(PrivateSafeSoftmaxOptions) -> PrivateSafeSoftmaxOptions,
) -> Result<Tensor> {
    let options = options(PrivateSafeSoftmaxOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_safe_softmax, (input.raw(), dim, options.dtype.raw())) }
}

/// Like `_safe_softmax_with`, but panics on an error.
///
/// # Safety
/// As for [`_safe_softmax()`].
#[inline]
#[track_caller]
pub unsafe fn must__safe_softmax_with(
    input: &Tensor,
    dim: i64,
    options: impl FnOnce(PrivateSafeSoftmaxOptions) -> PrivateSafeSoftmaxOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_safe_softmax_with(input, dim, options)) }
}

/// The options of [`_safe_softmax_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSafeSoftmaxOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for PrivateSafeSoftmaxOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl PrivateSafeSoftmaxOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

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

/// Runs PyTorch's `_saturate_weight_to_fp16`.
///
/// `_saturate_weight_to_fp16(Tensor weight) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _saturate_weight_to_fp16(weight: &mut Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_saturate_weight_to_fp16, (weight.raw_mut(),)) }
}

/// Like `_saturate_weight_to_fp16`, but panics on an error.
///
/// # Safety
/// As for [`_saturate_weight_to_fp16()`].
#[inline]
#[track_caller]
pub unsafe fn must__saturate_weight_to_fp16(weight: &mut Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_saturate_weight_to_fp16(weight)) }
}
