// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_mixed_dtypes_linear`.
///
/// `_mixed_dtypes_linear(Tensor input, Tensor weight, Tensor scale, *, Tensor? bias=None, str? activation=None) -> Tensor`, in every release.
/// [`_mixed_dtypes_linear_with()`] overrides `bias=None`, `activation=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _mixed_dtypes_linear(
    input: &Tensor,
    weight: &Tensor,
    scale: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _mixed_dtypes_linear_with(input, weight, scale, identity) }
}

/// Like `_mixed_dtypes_linear`, but panics on an error.
///
/// # Safety
/// As for [`_mixed_dtypes_linear()`].
#[inline]
#[track_caller]
pub unsafe fn must__mixed_dtypes_linear(
    input: &Tensor,
    weight: &Tensor,
    scale: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_mixed_dtypes_linear(input, weight, scale)) }
}

/// Like [`_mixed_dtypes_linear()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_mixed_dtypes_linear()`].
#[inline]
pub unsafe fn _mixed_dtypes_linear_with(
    input: &Tensor,
    weight: &Tensor,
    scale: &Tensor,
    options: impl FnOnce(
        PrivateMixedDtypesLinearOptions,
    ) -> PrivateMixedDtypesLinearOptions,
) -> Result<Tensor> {
    let options = options(PrivateMixedDtypesLinearOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_mixed_dtypes_linear,
            (
                input.raw(),
                weight.raw(),
                scale.raw(),
                options.bias.raw(),
                options.activation.raw(),
            ),
        )
    }
}

/// Like `_mixed_dtypes_linear_with`, but panics on an error.
///
/// # Safety
/// As for [`_mixed_dtypes_linear()`].
#[inline]
#[track_caller]
pub unsafe fn must__mixed_dtypes_linear_with(
    input: &Tensor,
    weight: &Tensor,
    scale: &Tensor,
    options: impl FnOnce(
        PrivateMixedDtypesLinearOptions,
    ) -> PrivateMixedDtypesLinearOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_mixed_dtypes_linear_with(input, weight, scale, options)) }
}

/// The options of [`_mixed_dtypes_linear_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateMixedDtypesLinearOptions {
    pub(crate) bias: Option<Tensor>,
    pub(crate) activation: Option<Cow<'static, str>>,
}

impl Default for PrivateMixedDtypesLinearOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bias: None,
            activation: None,
        }
    }
}

impl PrivateMixedDtypesLinearOptions {
    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `activation`, which is `None` by default.
    #[inline]
    pub fn activation(mut self, activation: impl OptionalRef<str>) -> Self {
        self.activation = activation.optional().map(|text| Cow::Owned(text.to_owned()));
        self
    }
}
