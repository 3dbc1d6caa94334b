// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_addmm_activation`.
///
/// `_addmm_activation(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, bool use_gelu=False) -> Tensor`, in every release.
/// [`_addmm_activation_with()`] overrides `beta=1`, `alpha=1`, `use_gelu=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _addmm_activation(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _addmm_activation_with(input, mat1, mat2, identity) }
}

/// Like `_addmm_activation`, but panics on an error.
///
/// # Safety
/// As for [`_addmm_activation()`].
#[inline]
#[track_caller]
pub unsafe fn must__addmm_activation(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_addmm_activation(input, mat1, mat2)) }
}

/// Like [`_addmm_activation()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_addmm_activation()`].
#[inline]
pub unsafe fn _addmm_activation_with(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    options: impl FnOnce(PrivateAddmmActivationOptions) -> PrivateAddmmActivationOptions,
) -> Result<Tensor> {
    let options = options(PrivateAddmmActivationOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_addmm_activation,
            (
                input.raw(),
                mat1.raw(),
                mat2.raw(),
                options.beta.raw(),
                options.alpha.raw(),
                options.use_gelu,
            ),
        )
    }
}

/// Like `_addmm_activation_with`, but panics on an error.
///
/// # Safety
/// As for [`_addmm_activation()`].
#[inline]
#[track_caller]
pub unsafe fn must__addmm_activation_with(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    options: impl FnOnce(PrivateAddmmActivationOptions) -> PrivateAddmmActivationOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_addmm_activation_with(input, mat1, mat2, options)) }
}

/// The options of [`_addmm_activation_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateAddmmActivationOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
    pub(crate) use_gelu: bool,
}

impl Default for PrivateAddmmActivationOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
            use_gelu: false,
        }
    }
}

impl PrivateAddmmActivationOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }

    /// Sets `use_gelu`, which is `False` by default.
    #[inline]
    pub fn use_gelu(mut self, use_gelu: bool) -> Self {
        self.use_gelu = use_gelu;
        self
    }
}

/// Runs PyTorch's `_addmm_activation.out`. Writes to `out`.
///
/// `_addmm_activation.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, bool use_gelu=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_addmm_activation_out_with()`] overrides `beta=1`, `alpha=1`, `use_gelu=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_addmm_activation", "_addmm_activation.out"))]
#[inline]
pub unsafe fn _addmm_activation_out(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _addmm_activation_out_with(input, mat1, mat2, out, identity) }
}

/// Like `_addmm_activation_out`, but panics on an error.
///
/// # Safety
/// As for [`_addmm_activation_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__addmm_activation_out(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_addmm_activation_out(input, mat1, mat2, out)) }
}

/// Like [`_addmm_activation_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_addmm_activation_out()`].
#[inline]
pub unsafe fn _addmm_activation_out_with(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateAddmmActivationOutOptions,
    ) -> PrivateAddmmActivationOutOptions,
) -> Result<()> {
    let options = options(PrivateAddmmActivationOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_addmm_activation_out,
            (
                input.raw(),
                mat1.raw(),
                mat2.raw(),
                options.beta.raw(),
                options.alpha.raw(),
                options.use_gelu,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_addmm_activation_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_addmm_activation_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__addmm_activation_out_with(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateAddmmActivationOutOptions,
    ) -> PrivateAddmmActivationOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_addmm_activation_out_with(input, mat1, mat2, out, options)) }
}

/// The options of [`_addmm_activation_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateAddmmActivationOutOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
    pub(crate) use_gelu: bool,
}

impl Default for PrivateAddmmActivationOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
            use_gelu: false,
        }
    }
}

impl PrivateAddmmActivationOutOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }

    /// Sets `use_gelu`, which is `False` by default.
    #[inline]
    pub fn use_gelu(mut self, use_gelu: bool) -> Self {
        self.use_gelu = use_gelu;
        self
    }
}
