// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `rrelu_with_noise_backward`.
///
/// `rrelu_with_noise_backward(Tensor grad_output, Tensor self, Tensor noise, Scalar lower, Scalar upper, bool training, bool self_is_result) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn rrelu_with_noise_backward(
    grad_output: &Tensor,
    input: &Tensor,
    noise: &Tensor,
    lower: impl Into<Scalar>,
    upper: impl Into<Scalar>,
    training: bool,
    self_is_result: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::rrelu_with_noise_backward,
            (
                grad_output.raw(),
                input.raw(),
                noise.raw(),
                lower.into().raw(),
                upper.into().raw(),
                training,
                self_is_result,
            ),
        )
    }
}

/// Like `rrelu_with_noise_backward`, but panics on an error.
///
/// # Safety
/// As for [`rrelu_with_noise_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_rrelu_with_noise_backward(
    grad_output: &Tensor,
    input: &Tensor,
    noise: &Tensor,
    lower: impl Into<Scalar>,
    upper: impl Into<Scalar>,
    training: bool,
    self_is_result: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            rrelu_with_noise_backward(
                grad_output,
                input,
                noise,
                lower,
                upper,
                training,
                self_is_result,
            ),
        )
    }
}

/// Runs PyTorch's `rrelu_with_noise_backward.out`. Writes to `out`.
///
/// `rrelu_with_noise_backward.out(Tensor grad_output, Tensor self, Tensor noise, Scalar lower, Scalar upper, bool training, bool self_is_result, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("rrelu_with_noise_backward", "rrelu_with_noise_backward.out"))]
#[inline]
pub unsafe fn rrelu_with_noise_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    noise: &Tensor,
    lower: impl Into<Scalar>,
    upper: impl Into<Scalar>,
    training: bool,
    self_is_result: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::rrelu_with_noise_backward_out,
            (
                grad_output.raw(),
                input.raw(),
                noise.raw(),
                lower.into().raw(),
                upper.into().raw(),
                training,
                self_is_result,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `rrelu_with_noise_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`rrelu_with_noise_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_rrelu_with_noise_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    noise: &Tensor,
    lower: impl Into<Scalar>,
    upper: impl Into<Scalar>,
    training: bool,
    self_is_result: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            rrelu_with_noise_backward_out(
                grad_output,
                input,
                noise,
                lower,
                upper,
                training,
                self_is_result,
                out,
            ),
        )
    }
}

/// Applies `rrelu`, giving the result and a copy of `noise` that, if `training` is set, holds the factor used for each element.
///
/// `rrelu_with_noise_functional(Tensor self, Tensor noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> (Tensor, Tensor noise_out)`, in every release.
/// [`rrelu_with_noise_functional_with()`] overrides `lower=0.125`, `upper=0.3333333333333333`, `training=False`, `generator=None`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn rrelu_with_noise_functional(
    input: &Tensor,
    noise: &Tensor,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe { rrelu_with_noise_functional_with(input, noise, identity) }
}

/// Like `rrelu_with_noise_functional`, but panics on an error.
///
/// # Safety
/// As for [`rrelu_with_noise_functional()`].
#[inline]
#[track_caller]
pub unsafe fn must_rrelu_with_noise_functional(
    input: &Tensor,
    noise: &Tensor,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(rrelu_with_noise_functional(input, noise)) }
}

/// Like [`rrelu_with_noise_functional()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`rrelu_with_noise_functional()`].
#[inline]
pub unsafe fn rrelu_with_noise_functional_with(
    input: &Tensor,
    noise: &Tensor,
    options: impl FnOnce(
        RreluWithNoiseFunctionalOptions,
    ) -> RreluWithNoiseFunctionalOptions,
) -> Result<(Tensor, Tensor)> {
    let options = options(RreluWithNoiseFunctionalOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::rrelu_with_noise_functional,
            (
                input.raw(),
                noise.raw(),
                options.lower.raw(),
                options.upper.raw(),
                options.training,
                options.generator.raw(),
            ),
        )
    }
}

/// Like `rrelu_with_noise_functional_with`, but panics on an error.
///
/// # Safety
/// As for [`rrelu_with_noise_functional()`].
#[inline]
#[track_caller]
pub unsafe fn must_rrelu_with_noise_functional_with(
    input: &Tensor,
    noise: &Tensor,
    options: impl FnOnce(
        RreluWithNoiseFunctionalOptions,
    ) -> RreluWithNoiseFunctionalOptions,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(rrelu_with_noise_functional_with(input, noise, options)) }
}

/// The options of [`rrelu_with_noise_functional_with`].
#[must_use]
#[non_exhaustive]
pub struct RreluWithNoiseFunctionalOptions {
    pub(crate) lower: Scalar,
    pub(crate) upper: Scalar,
    pub(crate) training: bool,
    pub(crate) generator: Option<Generator>,
}

impl Default for RreluWithNoiseFunctionalOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lower: Scalar::Float(0.125),
            upper: Scalar::Float(0.3333333333333333),
            training: false,
            generator: None,
        }
    }
}

impl RreluWithNoiseFunctionalOptions {
    /// Sets `lower`, which is `0.125` by default.
    #[inline]
    pub fn lower(mut self, lower: impl Into<Scalar>) -> Self {
        self.lower = lower.into();
        self
    }

    /// Sets `upper`, which is `0.3333333333333333` by default.
    #[inline]
    pub fn upper(mut self, upper: impl Into<Scalar>) -> Self {
        self.upper = upper.into();
        self
    }

    /// Sets `training`, which is `False` by default.
    #[inline]
    pub fn training(mut self, training: bool) -> Self {
        self.training = training;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}
