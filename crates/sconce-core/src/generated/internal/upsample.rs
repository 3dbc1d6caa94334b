// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_upsample_bicubic2d_aa`.
///
/// `_upsample_bicubic2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
/// [`_upsample_bicubic2d_aa_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _upsample_bicubic2d_aa(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _upsample_bicubic2d_aa_with(input, output_size, align_corners, identity) }
}

/// Like `_upsample_bicubic2d_aa`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bicubic2d_aa()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bicubic2d_aa(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_bicubic2d_aa(input, output_size, align_corners)) }
}

/// Like [`_upsample_bicubic2d_aa()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_bicubic2d_aa()`].
#[inline]
pub unsafe fn _upsample_bicubic2d_aa_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    options: impl FnOnce(
        PrivateUpsampleBicubic2dAaOptions,
    ) -> PrivateUpsampleBicubic2dAaOptions,
) -> Result<Tensor> {
    let options = options(PrivateUpsampleBicubic2dAaOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_bicubic2d_aa,
            (
                input.raw(),
                output_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
            ),
        )
    }
}

/// Like `_upsample_bicubic2d_aa_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bicubic2d_aa()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bicubic2d_aa_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    options: impl FnOnce(
        PrivateUpsampleBicubic2dAaOptions,
    ) -> PrivateUpsampleBicubic2dAaOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_upsample_bicubic2d_aa_with(input, output_size, align_corners, options))
    }
}

/// The options of [`_upsample_bicubic2d_aa_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleBicubic2dAaOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleBicubic2dAaOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleBicubic2dAaOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_bicubic2d_aa.vec`.
///
/// `_upsample_bicubic2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_upsample_bicubic2d_aa", "_upsample_bicubic2d_aa.vec"))]
#[inline]
pub unsafe fn _upsample_bicubic2d_aa_vec(
    input: &Tensor,
    output_size: impl OptionalIntList,
    align_corners: bool,
    scale_factors: impl OptionalFloatList,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_bicubic2d_aa_vec,
            (
                input.raw(),
                output_size.optional_ints().raw(),
                align_corners,
                scale_factors.optional_floats().raw(),
            ),
        )
    }
}

/// Like `_upsample_bicubic2d_aa_vec`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bicubic2d_aa_vec()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bicubic2d_aa_vec(
    input: &Tensor,
    output_size: impl OptionalIntList,
    align_corners: bool,
    scale_factors: impl OptionalFloatList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_bicubic2d_aa_vec(input, output_size, align_corners, scale_factors),
        )
    }
}

/// Runs PyTorch's `_upsample_bicubic2d_aa.out`. Writes to `out`.
///
/// `_upsample_bicubic2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_upsample_bicubic2d_aa_out_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_upsample_bicubic2d_aa", "_upsample_bicubic2d_aa.out"))]
#[inline]
pub unsafe fn _upsample_bicubic2d_aa_out(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _upsample_bicubic2d_aa_out_with(input, output_size, align_corners, out, identity)
    }
}

/// Like `_upsample_bicubic2d_aa_out`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bicubic2d_aa_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bicubic2d_aa_out(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_bicubic2d_aa_out(input, output_size, align_corners, out)) }
}

/// Like [`_upsample_bicubic2d_aa_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_bicubic2d_aa_out()`].
#[inline]
pub unsafe fn _upsample_bicubic2d_aa_out_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleBicubic2dAaOutOptions,
    ) -> PrivateUpsampleBicubic2dAaOutOptions,
) -> Result<()> {
    let options = options(PrivateUpsampleBicubic2dAaOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_bicubic2d_aa_out,
            (
                input.raw(),
                output_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_upsample_bicubic2d_aa_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bicubic2d_aa_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bicubic2d_aa_out_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleBicubic2dAaOutOptions,
    ) -> PrivateUpsampleBicubic2dAaOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_bicubic2d_aa_out_with(
                input,
                output_size,
                align_corners,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_upsample_bicubic2d_aa_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleBicubic2dAaOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleBicubic2dAaOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleBicubic2dAaOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_bicubic2d_aa_backward`.
///
/// `_upsample_bicubic2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
/// [`_upsample_bicubic2d_aa_backward_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _upsample_bicubic2d_aa_backward(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _upsample_bicubic2d_aa_backward_with(
            grad_output,
            output_size,
            input_size,
            align_corners,
            identity,
        )
    }
}

/// Like `_upsample_bicubic2d_aa_backward`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bicubic2d_aa_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bicubic2d_aa_backward(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_bicubic2d_aa_backward(
                grad_output,
                output_size,
                input_size,
                align_corners,
            ),
        )
    }
}

/// Like [`_upsample_bicubic2d_aa_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_bicubic2d_aa_backward()`].
#[inline]
pub unsafe fn _upsample_bicubic2d_aa_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    options: impl FnOnce(
        PrivateUpsampleBicubic2dAaBackwardOptions,
    ) -> PrivateUpsampleBicubic2dAaBackwardOptions,
) -> Result<Tensor> {
    let options = options(PrivateUpsampleBicubic2dAaBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_bicubic2d_aa_backward,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
            ),
        )
    }
}

/// Like `_upsample_bicubic2d_aa_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bicubic2d_aa_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bicubic2d_aa_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    options: impl FnOnce(
        PrivateUpsampleBicubic2dAaBackwardOptions,
    ) -> PrivateUpsampleBicubic2dAaBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_bicubic2d_aa_backward_with(
                grad_output,
                output_size,
                input_size,
                align_corners,
                options,
            ),
        )
    }
}

/// The options of [`_upsample_bicubic2d_aa_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleBicubic2dAaBackwardOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleBicubic2dAaBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleBicubic2dAaBackwardOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_bicubic2d_aa_backward.grad_input`. Writes to `grad_input`.
///
/// `_upsample_bicubic2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
/// [`_upsample_bicubic2d_aa_backward_out_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "_upsample_bicubic2d_aa_backward",
        "_upsample_bicubic2d_aa_backward.grad_input"
    )
)]
#[inline]
pub unsafe fn _upsample_bicubic2d_aa_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _upsample_bicubic2d_aa_backward_out_with(
            grad_output,
            output_size,
            input_size,
            align_corners,
            grad_input,
            identity,
        )
    }
}

/// Like `_upsample_bicubic2d_aa_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bicubic2d_aa_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bicubic2d_aa_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_bicubic2d_aa_backward_out(
                grad_output,
                output_size,
                input_size,
                align_corners,
                grad_input,
            ),
        )
    }
}

/// Like [`_upsample_bicubic2d_aa_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_bicubic2d_aa_backward_out()`].
#[inline]
pub unsafe fn _upsample_bicubic2d_aa_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleBicubic2dAaBackwardOutOptions,
    ) -> PrivateUpsampleBicubic2dAaBackwardOutOptions,
) -> Result<()> {
    let options = options(PrivateUpsampleBicubic2dAaBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_bicubic2d_aa_backward_grad_input,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `_upsample_bicubic2d_aa_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bicubic2d_aa_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bicubic2d_aa_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleBicubic2dAaBackwardOutOptions,
    ) -> PrivateUpsampleBicubic2dAaBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_bicubic2d_aa_backward_out_with(
                grad_output,
                output_size,
                input_size,
                align_corners,
                grad_input,
                options,
            ),
        )
    }
}

/// The options of [`_upsample_bicubic2d_aa_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleBicubic2dAaBackwardOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleBicubic2dAaBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleBicubic2dAaBackwardOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `upsample_bicubic2d_backward`.
///
/// `upsample_bicubic2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
/// [`upsample_bicubic2d_backward_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn upsample_bicubic2d_backward(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        upsample_bicubic2d_backward_with(
            grad_output,
            output_size,
            input_size,
            align_corners,
            identity,
        )
    }
}

/// Like `upsample_bicubic2d_backward`, but panics on an error.
///
/// # Safety
/// As for [`upsample_bicubic2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_bicubic2d_backward(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_bicubic2d_backward(
                grad_output,
                output_size,
                input_size,
                align_corners,
            ),
        )
    }
}

/// Like [`upsample_bicubic2d_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`upsample_bicubic2d_backward()`].
#[inline]
pub unsafe fn upsample_bicubic2d_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    options: impl FnOnce(
        UpsampleBicubic2dBackwardOptions,
    ) -> UpsampleBicubic2dBackwardOptions,
) -> Result<Tensor> {
    let options = options(UpsampleBicubic2dBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::upsample_bicubic2d_backward,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
            ),
        )
    }
}

/// Like `upsample_bicubic2d_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`upsample_bicubic2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_bicubic2d_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    options: impl FnOnce(
        UpsampleBicubic2dBackwardOptions,
    ) -> UpsampleBicubic2dBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_bicubic2d_backward_with(
                grad_output,
                output_size,
                input_size,
                align_corners,
                options,
            ),
        )
    }
}

/// The options of [`upsample_bicubic2d_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleBicubic2dBackwardOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleBicubic2dBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleBicubic2dBackwardOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `upsample_bicubic2d_backward.grad_input`. Writes to `grad_input`.
///
/// `upsample_bicubic2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
/// [`upsample_bicubic2d_backward_out_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("upsample_bicubic2d_backward", "upsample_bicubic2d_backward.grad_input"))]
#[inline]
pub unsafe fn upsample_bicubic2d_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        upsample_bicubic2d_backward_out_with(
            grad_output,
            output_size,
            input_size,
            align_corners,
            grad_input,
            identity,
        )
    }
}

/// Like `upsample_bicubic2d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`upsample_bicubic2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_bicubic2d_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_bicubic2d_backward_out(
                grad_output,
                output_size,
                input_size,
                align_corners,
                grad_input,
            ),
        )
    }
}

/// Like [`upsample_bicubic2d_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`upsample_bicubic2d_backward_out()`].
#[inline]
pub unsafe fn upsample_bicubic2d_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        UpsampleBicubic2dBackwardOutOptions,
    ) -> UpsampleBicubic2dBackwardOutOptions,
) -> Result<()> {
    let options = options(UpsampleBicubic2dBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::upsample_bicubic2d_backward_grad_input,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `upsample_bicubic2d_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`upsample_bicubic2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_bicubic2d_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        UpsampleBicubic2dBackwardOutOptions,
    ) -> UpsampleBicubic2dBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_bicubic2d_backward_out_with(
                grad_output,
                output_size,
                input_size,
                align_corners,
                grad_input,
                options,
            ),
        )
    }
}

/// The options of [`upsample_bicubic2d_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleBicubic2dBackwardOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleBicubic2dBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleBicubic2dBackwardOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_bilinear2d_aa`.
///
/// `_upsample_bilinear2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
/// [`_upsample_bilinear2d_aa_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _upsample_bilinear2d_aa(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _upsample_bilinear2d_aa_with(input, output_size, align_corners, identity) }
}

/// Like `_upsample_bilinear2d_aa`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bilinear2d_aa()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bilinear2d_aa(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_bilinear2d_aa(input, output_size, align_corners)) }
}

/// Like [`_upsample_bilinear2d_aa()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_bilinear2d_aa()`].
#[inline]
pub unsafe fn _upsample_bilinear2d_aa_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    options: impl FnOnce(
        PrivateUpsampleBilinear2dAaOptions,
    ) -> PrivateUpsampleBilinear2dAaOptions,
) -> Result<Tensor> {
    let options = options(PrivateUpsampleBilinear2dAaOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_bilinear2d_aa,
            (
                input.raw(),
                output_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
            ),
        )
    }
}

/// Like `_upsample_bilinear2d_aa_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bilinear2d_aa()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bilinear2d_aa_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    options: impl FnOnce(
        PrivateUpsampleBilinear2dAaOptions,
    ) -> PrivateUpsampleBilinear2dAaOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_upsample_bilinear2d_aa_with(input, output_size, align_corners, options))
    }
}

/// The options of [`_upsample_bilinear2d_aa_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleBilinear2dAaOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleBilinear2dAaOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleBilinear2dAaOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_bilinear2d_aa.vec`.
///
/// `_upsample_bilinear2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_upsample_bilinear2d_aa", "_upsample_bilinear2d_aa.vec"))]
#[inline]
pub unsafe fn _upsample_bilinear2d_aa_vec(
    input: &Tensor,
    output_size: impl OptionalIntList,
    align_corners: bool,
    scale_factors: impl OptionalFloatList,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_bilinear2d_aa_vec,
            (
                input.raw(),
                output_size.optional_ints().raw(),
                align_corners,
                scale_factors.optional_floats().raw(),
            ),
        )
    }
}

/// Like `_upsample_bilinear2d_aa_vec`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bilinear2d_aa_vec()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bilinear2d_aa_vec(
    input: &Tensor,
    output_size: impl OptionalIntList,
    align_corners: bool,
    scale_factors: impl OptionalFloatList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_bilinear2d_aa_vec(input, output_size, align_corners, scale_factors),
        )
    }
}

/// Runs PyTorch's `_upsample_bilinear2d_aa.out`. Writes to `out`.
///
/// `_upsample_bilinear2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_upsample_bilinear2d_aa_out_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_upsample_bilinear2d_aa", "_upsample_bilinear2d_aa.out"))]
#[inline]
pub unsafe fn _upsample_bilinear2d_aa_out(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _upsample_bilinear2d_aa_out_with(
            input,
            output_size,
            align_corners,
            out,
            identity,
        )
    }
}

/// Like `_upsample_bilinear2d_aa_out`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bilinear2d_aa_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bilinear2d_aa_out(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_bilinear2d_aa_out(input, output_size, align_corners, out)) }
}

/// Like [`_upsample_bilinear2d_aa_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_bilinear2d_aa_out()`].
#[inline]
pub unsafe fn _upsample_bilinear2d_aa_out_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleBilinear2dAaOutOptions,
    ) -> PrivateUpsampleBilinear2dAaOutOptions,
) -> Result<()> {
    let options = options(PrivateUpsampleBilinear2dAaOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_bilinear2d_aa_out,
            (
                input.raw(),
                output_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_upsample_bilinear2d_aa_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bilinear2d_aa_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bilinear2d_aa_out_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleBilinear2dAaOutOptions,
    ) -> PrivateUpsampleBilinear2dAaOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_bilinear2d_aa_out_with(
                input,
                output_size,
                align_corners,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_upsample_bilinear2d_aa_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleBilinear2dAaOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleBilinear2dAaOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleBilinear2dAaOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_bilinear2d_aa_backward`.
///
/// `_upsample_bilinear2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
/// [`_upsample_bilinear2d_aa_backward_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _upsample_bilinear2d_aa_backward(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _upsample_bilinear2d_aa_backward_with(
            grad_output,
            output_size,
            input_size,
            align_corners,
            identity,
        )
    }
}

/// Like `_upsample_bilinear2d_aa_backward`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bilinear2d_aa_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bilinear2d_aa_backward(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_bilinear2d_aa_backward(
                grad_output,
                output_size,
                input_size,
                align_corners,
            ),
        )
    }
}

/// Like [`_upsample_bilinear2d_aa_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_bilinear2d_aa_backward()`].
#[inline]
pub unsafe fn _upsample_bilinear2d_aa_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    options: impl FnOnce(
        PrivateUpsampleBilinear2dAaBackwardOptions,
    ) -> PrivateUpsampleBilinear2dAaBackwardOptions,
) -> Result<Tensor> {
    let options = options(PrivateUpsampleBilinear2dAaBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_bilinear2d_aa_backward,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
            ),
        )
    }
}

/// Like `_upsample_bilinear2d_aa_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bilinear2d_aa_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bilinear2d_aa_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    options: impl FnOnce(
        PrivateUpsampleBilinear2dAaBackwardOptions,
    ) -> PrivateUpsampleBilinear2dAaBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_bilinear2d_aa_backward_with(
                grad_output,
                output_size,
                input_size,
                align_corners,
                options,
            ),
        )
    }
}

/// The options of [`_upsample_bilinear2d_aa_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleBilinear2dAaBackwardOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleBilinear2dAaBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleBilinear2dAaBackwardOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_bilinear2d_aa_backward.grad_input`. Writes to `grad_input`.
///
/// `_upsample_bilinear2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
/// [`_upsample_bilinear2d_aa_backward_out_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "_upsample_bilinear2d_aa_backward",
        "_upsample_bilinear2d_aa_backward.grad_input"
    )
)]
#[inline]
pub unsafe fn _upsample_bilinear2d_aa_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _upsample_bilinear2d_aa_backward_out_with(
            grad_output,
            output_size,
            input_size,
            align_corners,
            grad_input,
            identity,
        )
    }
}

/// Like `_upsample_bilinear2d_aa_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bilinear2d_aa_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bilinear2d_aa_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_bilinear2d_aa_backward_out(
                grad_output,
                output_size,
                input_size,
                align_corners,
                grad_input,
            ),
        )
    }
}

/// Like [`_upsample_bilinear2d_aa_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_bilinear2d_aa_backward_out()`].
#[inline]
pub unsafe fn _upsample_bilinear2d_aa_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleBilinear2dAaBackwardOutOptions,
    ) -> PrivateUpsampleBilinear2dAaBackwardOutOptions,
) -> Result<()> {
    let options = options(PrivateUpsampleBilinear2dAaBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_bilinear2d_aa_backward_grad_input,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `_upsample_bilinear2d_aa_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bilinear2d_aa_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bilinear2d_aa_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleBilinear2dAaBackwardOutOptions,
    ) -> PrivateUpsampleBilinear2dAaBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_bilinear2d_aa_backward_out_with(
                grad_output,
                output_size,
                input_size,
                align_corners,
                grad_input,
                options,
            ),
        )
    }
}

/// The options of [`_upsample_bilinear2d_aa_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleBilinear2dAaBackwardOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleBilinear2dAaBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleBilinear2dAaBackwardOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `upsample_bilinear2d_backward`.
///
/// `upsample_bilinear2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
/// [`upsample_bilinear2d_backward_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn upsample_bilinear2d_backward(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        upsample_bilinear2d_backward_with(
            grad_output,
            output_size,
            input_size,
            align_corners,
            identity,
        )
    }
}

/// Like `upsample_bilinear2d_backward`, but panics on an error.
///
/// # Safety
/// As for [`upsample_bilinear2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_bilinear2d_backward(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_bilinear2d_backward(
                grad_output,
                output_size,
                input_size,
                align_corners,
            ),
        )
    }
}

/// Like [`upsample_bilinear2d_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`upsample_bilinear2d_backward()`].
#[inline]
pub unsafe fn upsample_bilinear2d_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    options: impl FnOnce(
        UpsampleBilinear2dBackwardOptions,
    ) -> UpsampleBilinear2dBackwardOptions,
) -> Result<Tensor> {
    let options = options(UpsampleBilinear2dBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::upsample_bilinear2d_backward,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
            ),
        )
    }
}

/// Like `upsample_bilinear2d_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`upsample_bilinear2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_bilinear2d_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    options: impl FnOnce(
        UpsampleBilinear2dBackwardOptions,
    ) -> UpsampleBilinear2dBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_bilinear2d_backward_with(
                grad_output,
                output_size,
                input_size,
                align_corners,
                options,
            ),
        )
    }
}

/// The options of [`upsample_bilinear2d_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleBilinear2dBackwardOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleBilinear2dBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleBilinear2dBackwardOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `upsample_bilinear2d_backward.grad_input`. Writes to `grad_input`.
///
/// `upsample_bilinear2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
/// [`upsample_bilinear2d_backward_out_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("upsample_bilinear2d_backward", "upsample_bilinear2d_backward.grad_input"))]
#[inline]
pub unsafe fn upsample_bilinear2d_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        upsample_bilinear2d_backward_out_with(
            grad_output,
            output_size,
            input_size,
            align_corners,
            grad_input,
            identity,
        )
    }
}

/// Like `upsample_bilinear2d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`upsample_bilinear2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_bilinear2d_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_bilinear2d_backward_out(
                grad_output,
                output_size,
                input_size,
                align_corners,
                grad_input,
            ),
        )
    }
}

/// Like [`upsample_bilinear2d_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`upsample_bilinear2d_backward_out()`].
#[inline]
pub unsafe fn upsample_bilinear2d_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        UpsampleBilinear2dBackwardOutOptions,
    ) -> UpsampleBilinear2dBackwardOutOptions,
) -> Result<()> {
    let options = options(UpsampleBilinear2dBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::upsample_bilinear2d_backward_grad_input,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `upsample_bilinear2d_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`upsample_bilinear2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_bilinear2d_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        UpsampleBilinear2dBackwardOutOptions,
    ) -> UpsampleBilinear2dBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_bilinear2d_backward_out_with(
                grad_output,
                output_size,
                input_size,
                align_corners,
                grad_input,
                options,
            ),
        )
    }
}

/// The options of [`upsample_bilinear2d_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleBilinear2dBackwardOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleBilinear2dBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleBilinear2dBackwardOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_inter_area2d`.
///
/// `_upsample_inter_area2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor`, since libtorch 2.16.
/// [`_upsample_inter_area2d_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _upsample_inter_area2d(
    input: &Tensor,
    output_size: impl IntList<2>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _upsample_inter_area2d_with(input, output_size, identity) }
}

/// Like `_upsample_inter_area2d`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_inter_area2d()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_inter_area2d(
    input: &Tensor,
    output_size: impl IntList<2>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_inter_area2d(input, output_size)) }
}

/// Like [`_upsample_inter_area2d()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_inter_area2d()`].
#[inline]
pub unsafe fn _upsample_inter_area2d_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    options: impl FnOnce(
        PrivateUpsampleInterArea2dOptions,
    ) -> PrivateUpsampleInterArea2dOptions,
) -> Result<Tensor> {
    let options = options(PrivateUpsampleInterArea2dOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_inter_area2d,
            (
                input.raw(),
                output_size.ints().raw(),
                options.scales_h.raw(),
                options.scales_w.raw(),
            ),
        )
    }
}

/// Like `_upsample_inter_area2d_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_inter_area2d()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_inter_area2d_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    options: impl FnOnce(
        PrivateUpsampleInterArea2dOptions,
    ) -> PrivateUpsampleInterArea2dOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_inter_area2d_with(input, output_size, options)) }
}

/// The options of [`_upsample_inter_area2d_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleInterArea2dOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleInterArea2dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleInterArea2dOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_inter_area2d.vec`.
///
/// `_upsample_inter_area2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`, since libtorch 2.16.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_upsample_inter_area2d", "_upsample_inter_area2d.vec"))]
#[inline]
pub unsafe fn _upsample_inter_area2d_vec(
    input: &Tensor,
    output_size: impl OptionalIntList,
    scale_factors: impl OptionalFloatList,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_inter_area2d_vec,
            (
                input.raw(),
                output_size.optional_ints().raw(),
                scale_factors.optional_floats().raw(),
            ),
        )
    }
}

/// Like `_upsample_inter_area2d_vec`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_inter_area2d_vec()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_inter_area2d_vec(
    input: &Tensor,
    output_size: impl OptionalIntList,
    scale_factors: impl OptionalFloatList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_inter_area2d_vec(input, output_size, scale_factors)) }
}

/// Runs PyTorch's `_upsample_inter_area2d.out`. Writes to `out`.
///
/// `_upsample_inter_area2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`, since libtorch 2.16.
/// [`_upsample_inter_area2d_out_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_upsample_inter_area2d", "_upsample_inter_area2d.out"))]
#[inline]
pub unsafe fn _upsample_inter_area2d_out(
    input: &Tensor,
    output_size: impl IntList<2>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _upsample_inter_area2d_out_with(input, output_size, out, identity) }
}

/// Like `_upsample_inter_area2d_out`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_inter_area2d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_inter_area2d_out(
    input: &Tensor,
    output_size: impl IntList<2>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_inter_area2d_out(input, output_size, out)) }
}

/// Like [`_upsample_inter_area2d_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_inter_area2d_out()`].
#[inline]
pub unsafe fn _upsample_inter_area2d_out_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleInterArea2dOutOptions,
    ) -> PrivateUpsampleInterArea2dOutOptions,
) -> Result<()> {
    let options = options(PrivateUpsampleInterArea2dOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_inter_area2d_out,
            (
                input.raw(),
                output_size.ints().raw(),
                options.scales_h.raw(),
                options.scales_w.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_upsample_inter_area2d_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_inter_area2d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_inter_area2d_out_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleInterArea2dOutOptions,
    ) -> PrivateUpsampleInterArea2dOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_inter_area2d_out_with(input, output_size, out, options)) }
}

/// The options of [`_upsample_inter_area2d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleInterArea2dOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleInterArea2dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleInterArea2dOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_lanczos2d_aa`.
///
/// `_upsample_lanczos2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`, since libtorch 2.12.
/// [`_upsample_lanczos2d_aa_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _upsample_lanczos2d_aa(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _upsample_lanczos2d_aa_with(input, output_size, align_corners, identity) }
}

/// Like `_upsample_lanczos2d_aa`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_lanczos2d_aa()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_lanczos2d_aa(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_lanczos2d_aa(input, output_size, align_corners)) }
}

/// Like [`_upsample_lanczos2d_aa()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_lanczos2d_aa()`].
#[inline]
pub unsafe fn _upsample_lanczos2d_aa_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    options: impl FnOnce(
        PrivateUpsampleLanczos2dAaOptions,
    ) -> PrivateUpsampleLanczos2dAaOptions,
) -> Result<Tensor> {
    let options = options(PrivateUpsampleLanczos2dAaOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_lanczos2d_aa,
            (
                input.raw(),
                output_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
            ),
        )
    }
}

/// Like `_upsample_lanczos2d_aa_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_lanczos2d_aa()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_lanczos2d_aa_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    options: impl FnOnce(
        PrivateUpsampleLanczos2dAaOptions,
    ) -> PrivateUpsampleLanczos2dAaOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_upsample_lanczos2d_aa_with(input, output_size, align_corners, options))
    }
}

/// The options of [`_upsample_lanczos2d_aa_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleLanczos2dAaOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleLanczos2dAaOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleLanczos2dAaOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_lanczos2d_aa.vec`.
///
/// `_upsample_lanczos2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`, since libtorch 2.12.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_upsample_lanczos2d_aa", "_upsample_lanczos2d_aa.vec"))]
#[inline]
pub unsafe fn _upsample_lanczos2d_aa_vec(
    input: &Tensor,
    output_size: impl OptionalIntList,
    align_corners: bool,
    scale_factors: impl OptionalFloatList,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_lanczos2d_aa_vec,
            (
                input.raw(),
                output_size.optional_ints().raw(),
                align_corners,
                scale_factors.optional_floats().raw(),
            ),
        )
    }
}

/// Like `_upsample_lanczos2d_aa_vec`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_lanczos2d_aa_vec()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_lanczos2d_aa_vec(
    input: &Tensor,
    output_size: impl OptionalIntList,
    align_corners: bool,
    scale_factors: impl OptionalFloatList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_lanczos2d_aa_vec(input, output_size, align_corners, scale_factors),
        )
    }
}

/// Runs PyTorch's `_upsample_lanczos2d_aa.out`. Writes to `out`.
///
/// `_upsample_lanczos2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`, since libtorch 2.12.
/// [`_upsample_lanczos2d_aa_out_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_upsample_lanczos2d_aa", "_upsample_lanczos2d_aa.out"))]
#[inline]
pub unsafe fn _upsample_lanczos2d_aa_out(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _upsample_lanczos2d_aa_out_with(input, output_size, align_corners, out, identity)
    }
}

/// Like `_upsample_lanczos2d_aa_out`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_lanczos2d_aa_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_lanczos2d_aa_out(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_lanczos2d_aa_out(input, output_size, align_corners, out)) }
}

/// Like [`_upsample_lanczos2d_aa_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_lanczos2d_aa_out()`].
#[inline]
pub unsafe fn _upsample_lanczos2d_aa_out_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleLanczos2dAaOutOptions,
    ) -> PrivateUpsampleLanczos2dAaOutOptions,
) -> Result<()> {
    let options = options(PrivateUpsampleLanczos2dAaOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_lanczos2d_aa_out,
            (
                input.raw(),
                output_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_upsample_lanczos2d_aa_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_lanczos2d_aa_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_lanczos2d_aa_out_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleLanczos2dAaOutOptions,
    ) -> PrivateUpsampleLanczos2dAaOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_lanczos2d_aa_out_with(
                input,
                output_size,
                align_corners,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_upsample_lanczos2d_aa_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleLanczos2dAaOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleLanczos2dAaOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleLanczos2dAaOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_lanczos2d_aa_backward`.
///
/// `_upsample_lanczos2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`, since libtorch 2.12.
/// [`_upsample_lanczos2d_aa_backward_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _upsample_lanczos2d_aa_backward(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _upsample_lanczos2d_aa_backward_with(
            grad_output,
            output_size,
            input_size,
            align_corners,
            identity,
        )
    }
}

/// Like `_upsample_lanczos2d_aa_backward`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_lanczos2d_aa_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_lanczos2d_aa_backward(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_lanczos2d_aa_backward(
                grad_output,
                output_size,
                input_size,
                align_corners,
            ),
        )
    }
}

/// Like [`_upsample_lanczos2d_aa_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_lanczos2d_aa_backward()`].
#[inline]
pub unsafe fn _upsample_lanczos2d_aa_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    options: impl FnOnce(
        PrivateUpsampleLanczos2dAaBackwardOptions,
    ) -> PrivateUpsampleLanczos2dAaBackwardOptions,
) -> Result<Tensor> {
    let options = options(PrivateUpsampleLanczos2dAaBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_lanczos2d_aa_backward,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
            ),
        )
    }
}

/// Like `_upsample_lanczos2d_aa_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_lanczos2d_aa_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_lanczos2d_aa_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    options: impl FnOnce(
        PrivateUpsampleLanczos2dAaBackwardOptions,
    ) -> PrivateUpsampleLanczos2dAaBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_lanczos2d_aa_backward_with(
                grad_output,
                output_size,
                input_size,
                align_corners,
                options,
            ),
        )
    }
}

/// The options of [`_upsample_lanczos2d_aa_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleLanczos2dAaBackwardOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleLanczos2dAaBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleLanczos2dAaBackwardOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_lanczos2d_aa_backward.grad_input`. Writes to `grad_input`.
///
/// `_upsample_lanczos2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`, since libtorch 2.12.
/// [`_upsample_lanczos2d_aa_backward_out_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "_upsample_lanczos2d_aa_backward",
        "_upsample_lanczos2d_aa_backward.grad_input"
    )
)]
#[inline]
pub unsafe fn _upsample_lanczos2d_aa_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _upsample_lanczos2d_aa_backward_out_with(
            grad_output,
            output_size,
            input_size,
            align_corners,
            grad_input,
            identity,
        )
    }
}

/// Like `_upsample_lanczos2d_aa_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_lanczos2d_aa_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_lanczos2d_aa_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_lanczos2d_aa_backward_out(
                grad_output,
                output_size,
                input_size,
                align_corners,
                grad_input,
            ),
        )
    }
}

/// Like [`_upsample_lanczos2d_aa_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_lanczos2d_aa_backward_out()`].
#[inline]
pub unsafe fn _upsample_lanczos2d_aa_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleLanczos2dAaBackwardOutOptions,
    ) -> PrivateUpsampleLanczos2dAaBackwardOutOptions,
) -> Result<()> {
    let options = options(PrivateUpsampleLanczos2dAaBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_lanczos2d_aa_backward_grad_input,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `_upsample_lanczos2d_aa_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_lanczos2d_aa_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_lanczos2d_aa_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleLanczos2dAaBackwardOutOptions,
    ) -> PrivateUpsampleLanczos2dAaBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_lanczos2d_aa_backward_out_with(
                grad_output,
                output_size,
                input_size,
                align_corners,
                grad_input,
                options,
            ),
        )
    }
}

/// The options of [`_upsample_lanczos2d_aa_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleLanczos2dAaBackwardOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleLanczos2dAaBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleLanczos2dAaBackwardOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `upsample_linear1d_backward`.
///
/// `upsample_linear1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, bool align_corners, float? scales=None) -> Tensor`, in every release.
/// [`upsample_linear1d_backward_with()`] overrides `scales=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn upsample_linear1d_backward(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    align_corners: bool,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        upsample_linear1d_backward_with(
            grad_output,
            output_size,
            input_size,
            align_corners,
            identity,
        )
    }
}

/// Like `upsample_linear1d_backward`, but panics on an error.
///
/// # Safety
/// As for [`upsample_linear1d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_linear1d_backward(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    align_corners: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_linear1d_backward(
                grad_output,
                output_size,
                input_size,
                align_corners,
            ),
        )
    }
}

/// Like [`upsample_linear1d_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`upsample_linear1d_backward()`].
#[inline]
pub unsafe fn upsample_linear1d_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    align_corners: bool,
    options: impl FnOnce(
        UpsampleLinear1dBackwardOptions,
    ) -> UpsampleLinear1dBackwardOptions,
) -> Result<Tensor> {
    let options = options(UpsampleLinear1dBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::upsample_linear1d_backward,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                align_corners,
                options.scales.raw(),
            ),
        )
    }
}

/// Like `upsample_linear1d_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`upsample_linear1d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_linear1d_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    align_corners: bool,
    options: impl FnOnce(
        UpsampleLinear1dBackwardOptions,
    ) -> UpsampleLinear1dBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_linear1d_backward_with(
                grad_output,
                output_size,
                input_size,
                align_corners,
                options,
            ),
        )
    }
}

/// The options of [`upsample_linear1d_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleLinear1dBackwardOptions {
    pub(crate) scales: Option<f64>,
}

impl Default for UpsampleLinear1dBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self { scales: None }
    }
}

impl UpsampleLinear1dBackwardOptions {
    /// Sets `scales`, which is `None` by default.
    #[inline]
    pub fn scales(mut self, scales: impl Into<Option<f64>>) -> Self {
        self.scales = scales.into();
        self
    }
}

/// Runs PyTorch's `upsample_linear1d_backward.grad_input`. Writes to `grad_input`.
///
/// `upsample_linear1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, bool align_corners, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
/// [`upsample_linear1d_backward_out_with()`] overrides `scales=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("upsample_linear1d_backward", "upsample_linear1d_backward.grad_input"))]
#[inline]
pub unsafe fn upsample_linear1d_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    align_corners: bool,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        upsample_linear1d_backward_out_with(
            grad_output,
            output_size,
            input_size,
            align_corners,
            grad_input,
            identity,
        )
    }
}

/// Like `upsample_linear1d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`upsample_linear1d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_linear1d_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    align_corners: bool,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_linear1d_backward_out(
                grad_output,
                output_size,
                input_size,
                align_corners,
                grad_input,
            ),
        )
    }
}

/// Like [`upsample_linear1d_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`upsample_linear1d_backward_out()`].
#[inline]
pub unsafe fn upsample_linear1d_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    align_corners: bool,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        UpsampleLinear1dBackwardOutOptions,
    ) -> UpsampleLinear1dBackwardOutOptions,
) -> Result<()> {
    let options = options(UpsampleLinear1dBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::upsample_linear1d_backward_grad_input,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                align_corners,
                options.scales.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `upsample_linear1d_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`upsample_linear1d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_linear1d_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    align_corners: bool,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        UpsampleLinear1dBackwardOutOptions,
    ) -> UpsampleLinear1dBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_linear1d_backward_out_with(
                grad_output,
                output_size,
                input_size,
                align_corners,
                grad_input,
                options,
            ),
        )
    }
}

/// The options of [`upsample_linear1d_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleLinear1dBackwardOutOptions {
    pub(crate) scales: Option<f64>,
}

impl Default for UpsampleLinear1dBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self { scales: None }
    }
}

impl UpsampleLinear1dBackwardOutOptions {
    /// Sets `scales`, which is `None` by default.
    #[inline]
    pub fn scales(mut self, scales: impl Into<Option<f64>>) -> Self {
        self.scales = scales.into();
        self
    }
}

/// Runs PyTorch's `upsample_nearest1d_backward`.
///
/// `upsample_nearest1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None) -> Tensor`, in every release.
/// [`upsample_nearest1d_backward_with()`] overrides `scales=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn upsample_nearest1d_backward(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        upsample_nearest1d_backward_with(grad_output, output_size, input_size, identity)
    }
}

/// Like `upsample_nearest1d_backward`, but panics on an error.
///
/// # Safety
/// As for [`upsample_nearest1d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_nearest1d_backward(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(upsample_nearest1d_backward(grad_output, output_size, input_size)) }
}

/// Like [`upsample_nearest1d_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`upsample_nearest1d_backward()`].
#[inline]
pub unsafe fn upsample_nearest1d_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    options: impl FnOnce(
        UpsampleNearest1dBackwardOptions,
    ) -> UpsampleNearest1dBackwardOptions,
) -> Result<Tensor> {
    let options = options(UpsampleNearest1dBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::upsample_nearest1d_backward,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                options.scales.raw(),
            ),
        )
    }
}

/// Like `upsample_nearest1d_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`upsample_nearest1d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_nearest1d_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    options: impl FnOnce(
        UpsampleNearest1dBackwardOptions,
    ) -> UpsampleNearest1dBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_nearest1d_backward_with(
                grad_output,
                output_size,
                input_size,
                options,
            ),
        )
    }
}

/// The options of [`upsample_nearest1d_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleNearest1dBackwardOptions {
    pub(crate) scales: Option<f64>,
}

impl Default for UpsampleNearest1dBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self { scales: None }
    }
}

impl UpsampleNearest1dBackwardOptions {
    /// Sets `scales`, which is `None` by default.
    #[inline]
    pub fn scales(mut self, scales: impl Into<Option<f64>>) -> Self {
        self.scales = scales.into();
        self
    }
}

/// Runs PyTorch's `upsample_nearest1d_backward.grad_input`. Writes to `grad_input`.
///
/// `upsample_nearest1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
/// [`upsample_nearest1d_backward_out_with()`] overrides `scales=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("upsample_nearest1d_backward", "upsample_nearest1d_backward.grad_input"))]
#[inline]
pub unsafe fn upsample_nearest1d_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        upsample_nearest1d_backward_out_with(
            grad_output,
            output_size,
            input_size,
            grad_input,
            identity,
        )
    }
}

/// Like `upsample_nearest1d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`upsample_nearest1d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_nearest1d_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_nearest1d_backward_out(
                grad_output,
                output_size,
                input_size,
                grad_input,
            ),
        )
    }
}

/// Like [`upsample_nearest1d_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`upsample_nearest1d_backward_out()`].
#[inline]
pub unsafe fn upsample_nearest1d_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        UpsampleNearest1dBackwardOutOptions,
    ) -> UpsampleNearest1dBackwardOutOptions,
) -> Result<()> {
    let options = options(UpsampleNearest1dBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::upsample_nearest1d_backward_grad_input,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                options.scales.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `upsample_nearest1d_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`upsample_nearest1d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_nearest1d_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        UpsampleNearest1dBackwardOutOptions,
    ) -> UpsampleNearest1dBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_nearest1d_backward_out_with(
                grad_output,
                output_size,
                input_size,
                grad_input,
                options,
            ),
        )
    }
}

/// The options of [`upsample_nearest1d_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleNearest1dBackwardOutOptions {
    pub(crate) scales: Option<f64>,
}

impl Default for UpsampleNearest1dBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self { scales: None }
    }
}

impl UpsampleNearest1dBackwardOutOptions {
    /// Sets `scales`, which is `None` by default.
    #[inline]
    pub fn scales(mut self, scales: impl Into<Option<f64>>) -> Self {
        self.scales = scales.into();
        self
    }
}

/// Runs PyTorch's `upsample_nearest2d_backward`.
///
/// `upsample_nearest2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
/// [`upsample_nearest2d_backward_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn upsample_nearest2d_backward(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        upsample_nearest2d_backward_with(grad_output, output_size, input_size, identity)
    }
}

/// Like `upsample_nearest2d_backward`, but panics on an error.
///
/// # Safety
/// As for [`upsample_nearest2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_nearest2d_backward(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(upsample_nearest2d_backward(grad_output, output_size, input_size)) }
}

/// Like [`upsample_nearest2d_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`upsample_nearest2d_backward()`].
#[inline]
pub unsafe fn upsample_nearest2d_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    options: impl FnOnce(
        UpsampleNearest2dBackwardOptions,
    ) -> UpsampleNearest2dBackwardOptions,
) -> Result<Tensor> {
    let options = options(UpsampleNearest2dBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::upsample_nearest2d_backward,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                options.scales_h.raw(),
                options.scales_w.raw(),
            ),
        )
    }
}

/// Like `upsample_nearest2d_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`upsample_nearest2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_nearest2d_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    options: impl FnOnce(
        UpsampleNearest2dBackwardOptions,
    ) -> UpsampleNearest2dBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_nearest2d_backward_with(
                grad_output,
                output_size,
                input_size,
                options,
            ),
        )
    }
}

/// The options of [`upsample_nearest2d_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleNearest2dBackwardOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleNearest2dBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleNearest2dBackwardOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `upsample_nearest2d_backward.grad_input`. Writes to `grad_input`.
///
/// `upsample_nearest2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
/// [`upsample_nearest2d_backward_out_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("upsample_nearest2d_backward", "upsample_nearest2d_backward.grad_input"))]
#[inline]
pub unsafe fn upsample_nearest2d_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        upsample_nearest2d_backward_out_with(
            grad_output,
            output_size,
            input_size,
            grad_input,
            identity,
        )
    }
}

/// Like `upsample_nearest2d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`upsample_nearest2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_nearest2d_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_nearest2d_backward_out(
                grad_output,
                output_size,
                input_size,
                grad_input,
            ),
        )
    }
}

/// Like [`upsample_nearest2d_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`upsample_nearest2d_backward_out()`].
#[inline]
pub unsafe fn upsample_nearest2d_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        UpsampleNearest2dBackwardOutOptions,
    ) -> UpsampleNearest2dBackwardOutOptions,
) -> Result<()> {
    let options = options(UpsampleNearest2dBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::upsample_nearest2d_backward_grad_input,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                options.scales_h.raw(),
                options.scales_w.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `upsample_nearest2d_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`upsample_nearest2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_nearest2d_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        UpsampleNearest2dBackwardOutOptions,
    ) -> UpsampleNearest2dBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_nearest2d_backward_out_with(
                grad_output,
                output_size,
                input_size,
                grad_input,
                options,
            ),
        )
    }
}

/// The options of [`upsample_nearest2d_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleNearest2dBackwardOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleNearest2dBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleNearest2dBackwardOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `upsample_nearest3d_backward`.
///
/// `upsample_nearest3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
/// [`upsample_nearest3d_backward_with()`] overrides `scales_d=None`, `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn upsample_nearest3d_backward(
    grad_output: &Tensor,
    output_size: impl IntList<3>,
    input_size: impl IntList<5>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        upsample_nearest3d_backward_with(grad_output, output_size, input_size, identity)
    }
}

/// Like `upsample_nearest3d_backward`, but panics on an error.
///
/// # Safety
/// As for [`upsample_nearest3d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_nearest3d_backward(
    grad_output: &Tensor,
    output_size: impl IntList<3>,
    input_size: impl IntList<5>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(upsample_nearest3d_backward(grad_output, output_size, input_size)) }
}

/// Like [`upsample_nearest3d_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`upsample_nearest3d_backward()`].
#[inline]
pub unsafe fn upsample_nearest3d_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<3>,
    input_size: impl IntList<5>,
    options: impl FnOnce(
        UpsampleNearest3dBackwardOptions,
    ) -> UpsampleNearest3dBackwardOptions,
) -> Result<Tensor> {
    let options = options(UpsampleNearest3dBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::upsample_nearest3d_backward,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                options.scales_d.raw(),
                options.scales_h.raw(),
                options.scales_w.raw(),
            ),
        )
    }
}

/// Like `upsample_nearest3d_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`upsample_nearest3d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_nearest3d_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<3>,
    input_size: impl IntList<5>,
    options: impl FnOnce(
        UpsampleNearest3dBackwardOptions,
    ) -> UpsampleNearest3dBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_nearest3d_backward_with(
                grad_output,
                output_size,
                input_size,
                options,
            ),
        )
    }
}

/// The options of [`upsample_nearest3d_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleNearest3dBackwardOptions {
    pub(crate) scales_d: Option<f64>,
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleNearest3dBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_d: None,
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleNearest3dBackwardOptions {
    /// Sets `scales_d`, which is `None` by default.
    #[inline]
    pub fn scales_d(mut self, scales_d: impl Into<Option<f64>>) -> Self {
        self.scales_d = scales_d.into();
        self
    }

    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `upsample_nearest3d_backward.grad_input`. Writes to `grad_input`.
///
/// `upsample_nearest3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
/// [`upsample_nearest3d_backward_out_with()`] overrides `scales_d=None`, `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("upsample_nearest3d_backward", "upsample_nearest3d_backward.grad_input"))]
#[inline]
pub unsafe fn upsample_nearest3d_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<3>,
    input_size: impl IntList<5>,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        upsample_nearest3d_backward_out_with(
            grad_output,
            output_size,
            input_size,
            grad_input,
            identity,
        )
    }
}

/// Like `upsample_nearest3d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`upsample_nearest3d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_nearest3d_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<3>,
    input_size: impl IntList<5>,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_nearest3d_backward_out(
                grad_output,
                output_size,
                input_size,
                grad_input,
            ),
        )
    }
}

/// Like [`upsample_nearest3d_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`upsample_nearest3d_backward_out()`].
#[inline]
pub unsafe fn upsample_nearest3d_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<3>,
    input_size: impl IntList<5>,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        UpsampleNearest3dBackwardOutOptions,
    ) -> UpsampleNearest3dBackwardOutOptions,
) -> Result<()> {
    let options = options(UpsampleNearest3dBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::upsample_nearest3d_backward_grad_input,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                options.scales_d.raw(),
                options.scales_h.raw(),
                options.scales_w.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `upsample_nearest3d_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`upsample_nearest3d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_nearest3d_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<3>,
    input_size: impl IntList<5>,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        UpsampleNearest3dBackwardOutOptions,
    ) -> UpsampleNearest3dBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_nearest3d_backward_out_with(
                grad_output,
                output_size,
                input_size,
                grad_input,
                options,
            ),
        )
    }
}

/// The options of [`upsample_nearest3d_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleNearest3dBackwardOutOptions {
    pub(crate) scales_d: Option<f64>,
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleNearest3dBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_d: None,
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleNearest3dBackwardOutOptions {
    /// Sets `scales_d`, which is `None` by default.
    #[inline]
    pub fn scales_d(mut self, scales_d: impl Into<Option<f64>>) -> Self {
        self.scales_d = scales_d.into();
        self
    }

    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_nearest_exact1d`.
///
/// `_upsample_nearest_exact1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor`, in every release.
/// [`_upsample_nearest_exact1d_with()`] overrides `scales=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _upsample_nearest_exact1d(
    input: &Tensor,
    output_size: impl IntList<1>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _upsample_nearest_exact1d_with(input, output_size, identity) }
}

/// Like `_upsample_nearest_exact1d`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact1d()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact1d(
    input: &Tensor,
    output_size: impl IntList<1>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_nearest_exact1d(input, output_size)) }
}

/// Like [`_upsample_nearest_exact1d()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_nearest_exact1d()`].
#[inline]
pub unsafe fn _upsample_nearest_exact1d_with(
    input: &Tensor,
    output_size: impl IntList<1>,
    options: impl FnOnce(
        PrivateUpsampleNearestExact1dOptions,
    ) -> PrivateUpsampleNearestExact1dOptions,
) -> Result<Tensor> {
    let options = options(PrivateUpsampleNearestExact1dOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_nearest_exact1d,
            (input.raw(), output_size.ints().raw(), options.scales.raw()),
        )
    }
}

/// Like `_upsample_nearest_exact1d_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact1d()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact1d_with(
    input: &Tensor,
    output_size: impl IntList<1>,
    options: impl FnOnce(
        PrivateUpsampleNearestExact1dOptions,
    ) -> PrivateUpsampleNearestExact1dOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_nearest_exact1d_with(input, output_size, options)) }
}

/// The options of [`_upsample_nearest_exact1d_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleNearestExact1dOptions {
    pub(crate) scales: Option<f64>,
}

impl Default for PrivateUpsampleNearestExact1dOptions {
    #[inline]
    fn default() -> Self {
        Self { scales: None }
    }
}

impl PrivateUpsampleNearestExact1dOptions {
    /// Sets `scales`, which is `None` by default.
    #[inline]
    pub fn scales(mut self, scales: impl Into<Option<f64>>) -> Self {
        self.scales = scales.into();
        self
    }
}

/// Runs PyTorch's `_upsample_nearest_exact1d.vec`.
///
/// `_upsample_nearest_exact1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_upsample_nearest_exact1d", "_upsample_nearest_exact1d.vec"))]
#[inline]
pub unsafe fn _upsample_nearest_exact1d_vec(
    input: &Tensor,
    output_size: impl OptionalIntList,
    scale_factors: impl OptionalFloatList,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_nearest_exact1d_vec,
            (
                input.raw(),
                output_size.optional_ints().raw(),
                scale_factors.optional_floats().raw(),
            ),
        )
    }
}

/// Like `_upsample_nearest_exact1d_vec`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact1d_vec()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact1d_vec(
    input: &Tensor,
    output_size: impl OptionalIntList,
    scale_factors: impl OptionalFloatList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_nearest_exact1d_vec(input, output_size, scale_factors)) }
}

/// Runs PyTorch's `_upsample_nearest_exact1d.out`. Writes to `out`.
///
/// `_upsample_nearest_exact1d.out(Tensor self, SymInt[1] output_size, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_upsample_nearest_exact1d_out_with()`] overrides `scales=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_upsample_nearest_exact1d", "_upsample_nearest_exact1d.out"))]
#[inline]
pub unsafe fn _upsample_nearest_exact1d_out(
    input: &Tensor,
    output_size: impl IntList<1>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _upsample_nearest_exact1d_out_with(input, output_size, out, identity) }
}

/// Like `_upsample_nearest_exact1d_out`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact1d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact1d_out(
    input: &Tensor,
    output_size: impl IntList<1>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_nearest_exact1d_out(input, output_size, out)) }
}

/// Like [`_upsample_nearest_exact1d_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_nearest_exact1d_out()`].
#[inline]
pub unsafe fn _upsample_nearest_exact1d_out_with(
    input: &Tensor,
    output_size: impl IntList<1>,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleNearestExact1dOutOptions,
    ) -> PrivateUpsampleNearestExact1dOutOptions,
) -> Result<()> {
    let options = options(PrivateUpsampleNearestExact1dOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_nearest_exact1d_out,
            (input.raw(), output_size.ints().raw(), options.scales.raw(), out.raw_mut()),
        )
    }
}

/// Like `_upsample_nearest_exact1d_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact1d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact1d_out_with(
    input: &Tensor,
    output_size: impl IntList<1>,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleNearestExact1dOutOptions,
    ) -> PrivateUpsampleNearestExact1dOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_nearest_exact1d_out_with(input, output_size, out, options)) }
}

/// The options of [`_upsample_nearest_exact1d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleNearestExact1dOutOptions {
    pub(crate) scales: Option<f64>,
}

impl Default for PrivateUpsampleNearestExact1dOutOptions {
    #[inline]
    fn default() -> Self {
        Self { scales: None }
    }
}

impl PrivateUpsampleNearestExact1dOutOptions {
    /// Sets `scales`, which is `None` by default.
    #[inline]
    pub fn scales(mut self, scales: impl Into<Option<f64>>) -> Self {
        self.scales = scales.into();
        self
    }
}

/// Runs PyTorch's `_upsample_nearest_exact1d_backward`.
///
/// `_upsample_nearest_exact1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None) -> Tensor`, in every release.
/// [`_upsample_nearest_exact1d_backward_with()`] overrides `scales=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _upsample_nearest_exact1d_backward(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _upsample_nearest_exact1d_backward_with(
            grad_output,
            output_size,
            input_size,
            identity,
        )
    }
}

/// Like `_upsample_nearest_exact1d_backward`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact1d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact1d_backward(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_upsample_nearest_exact1d_backward(grad_output, output_size, input_size))
    }
}

/// Like [`_upsample_nearest_exact1d_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_nearest_exact1d_backward()`].
#[inline]
pub unsafe fn _upsample_nearest_exact1d_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    options: impl FnOnce(
        PrivateUpsampleNearestExact1dBackwardOptions,
    ) -> PrivateUpsampleNearestExact1dBackwardOptions,
) -> Result<Tensor> {
    let options = options(PrivateUpsampleNearestExact1dBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_nearest_exact1d_backward,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                options.scales.raw(),
            ),
        )
    }
}

/// Like `_upsample_nearest_exact1d_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact1d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact1d_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    options: impl FnOnce(
        PrivateUpsampleNearestExact1dBackwardOptions,
    ) -> PrivateUpsampleNearestExact1dBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_nearest_exact1d_backward_with(
                grad_output,
                output_size,
                input_size,
                options,
            ),
        )
    }
}

/// The options of [`_upsample_nearest_exact1d_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleNearestExact1dBackwardOptions {
    pub(crate) scales: Option<f64>,
}

impl Default for PrivateUpsampleNearestExact1dBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self { scales: None }
    }
}

impl PrivateUpsampleNearestExact1dBackwardOptions {
    /// Sets `scales`, which is `None` by default.
    #[inline]
    pub fn scales(mut self, scales: impl Into<Option<f64>>) -> Self {
        self.scales = scales.into();
        self
    }
}

/// Runs PyTorch's `_upsample_nearest_exact1d_backward.grad_input`. Writes to `grad_input`.
///
/// `_upsample_nearest_exact1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
/// [`_upsample_nearest_exact1d_backward_out_with()`] overrides `scales=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "_upsample_nearest_exact1d_backward",
        "_upsample_nearest_exact1d_backward.grad_input"
    )
)]
#[inline]
pub unsafe fn _upsample_nearest_exact1d_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _upsample_nearest_exact1d_backward_out_with(
            grad_output,
            output_size,
            input_size,
            grad_input,
            identity,
        )
    }
}

/// Like `_upsample_nearest_exact1d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact1d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact1d_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_nearest_exact1d_backward_out(
                grad_output,
                output_size,
                input_size,
                grad_input,
            ),
        )
    }
}

/// Like [`_upsample_nearest_exact1d_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_nearest_exact1d_backward_out()`].
#[inline]
pub unsafe fn _upsample_nearest_exact1d_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleNearestExact1dBackwardOutOptions,
    ) -> PrivateUpsampleNearestExact1dBackwardOutOptions,
) -> Result<()> {
    let options = options(PrivateUpsampleNearestExact1dBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_nearest_exact1d_backward_grad_input,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                options.scales.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `_upsample_nearest_exact1d_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact1d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact1d_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleNearestExact1dBackwardOutOptions,
    ) -> PrivateUpsampleNearestExact1dBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_nearest_exact1d_backward_out_with(
                grad_output,
                output_size,
                input_size,
                grad_input,
                options,
            ),
        )
    }
}

/// The options of [`_upsample_nearest_exact1d_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleNearestExact1dBackwardOutOptions {
    pub(crate) scales: Option<f64>,
}

impl Default for PrivateUpsampleNearestExact1dBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self { scales: None }
    }
}

impl PrivateUpsampleNearestExact1dBackwardOutOptions {
    /// Sets `scales`, which is `None` by default.
    #[inline]
    pub fn scales(mut self, scales: impl Into<Option<f64>>) -> Self {
        self.scales = scales.into();
        self
    }
}

/// Runs PyTorch's `_upsample_nearest_exact2d`.
///
/// `_upsample_nearest_exact2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
/// [`_upsample_nearest_exact2d_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _upsample_nearest_exact2d(
    input: &Tensor,
    output_size: impl IntList<2>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _upsample_nearest_exact2d_with(input, output_size, identity) }
}

/// Like `_upsample_nearest_exact2d`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact2d()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact2d(
    input: &Tensor,
    output_size: impl IntList<2>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_nearest_exact2d(input, output_size)) }
}

/// Like [`_upsample_nearest_exact2d()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_nearest_exact2d()`].
#[inline]
pub unsafe fn _upsample_nearest_exact2d_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    options: impl FnOnce(
        PrivateUpsampleNearestExact2dOptions,
    ) -> PrivateUpsampleNearestExact2dOptions,
) -> Result<Tensor> {
    let options = options(PrivateUpsampleNearestExact2dOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_nearest_exact2d,
            (
                input.raw(),
                output_size.ints().raw(),
                options.scales_h.raw(),
                options.scales_w.raw(),
            ),
        )
    }
}

/// Like `_upsample_nearest_exact2d_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact2d()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact2d_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    options: impl FnOnce(
        PrivateUpsampleNearestExact2dOptions,
    ) -> PrivateUpsampleNearestExact2dOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_nearest_exact2d_with(input, output_size, options)) }
}

/// The options of [`_upsample_nearest_exact2d_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleNearestExact2dOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleNearestExact2dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleNearestExact2dOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_nearest_exact2d.vec`.
///
/// `_upsample_nearest_exact2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_upsample_nearest_exact2d", "_upsample_nearest_exact2d.vec"))]
#[inline]
pub unsafe fn _upsample_nearest_exact2d_vec(
    input: &Tensor,
    output_size: impl OptionalIntList,
    scale_factors: impl OptionalFloatList,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_nearest_exact2d_vec,
            (
                input.raw(),
                output_size.optional_ints().raw(),
                scale_factors.optional_floats().raw(),
            ),
        )
    }
}

/// Like `_upsample_nearest_exact2d_vec`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact2d_vec()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact2d_vec(
    input: &Tensor,
    output_size: impl OptionalIntList,
    scale_factors: impl OptionalFloatList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_nearest_exact2d_vec(input, output_size, scale_factors)) }
}

/// Runs PyTorch's `_upsample_nearest_exact2d.out`. Writes to `out`.
///
/// `_upsample_nearest_exact2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_upsample_nearest_exact2d_out_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_upsample_nearest_exact2d", "_upsample_nearest_exact2d.out"))]
#[inline]
pub unsafe fn _upsample_nearest_exact2d_out(
    input: &Tensor,
    output_size: impl IntList<2>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _upsample_nearest_exact2d_out_with(input, output_size, out, identity) }
}

/// Like `_upsample_nearest_exact2d_out`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact2d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact2d_out(
    input: &Tensor,
    output_size: impl IntList<2>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_nearest_exact2d_out(input, output_size, out)) }
}

/// Like [`_upsample_nearest_exact2d_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_nearest_exact2d_out()`].
#[inline]
pub unsafe fn _upsample_nearest_exact2d_out_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleNearestExact2dOutOptions,
    ) -> PrivateUpsampleNearestExact2dOutOptions,
) -> Result<()> {
    let options = options(PrivateUpsampleNearestExact2dOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_nearest_exact2d_out,
            (
                input.raw(),
                output_size.ints().raw(),
                options.scales_h.raw(),
                options.scales_w.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_upsample_nearest_exact2d_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact2d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact2d_out_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleNearestExact2dOutOptions,
    ) -> PrivateUpsampleNearestExact2dOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_nearest_exact2d_out_with(input, output_size, out, options)) }
}

/// The options of [`_upsample_nearest_exact2d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleNearestExact2dOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleNearestExact2dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleNearestExact2dOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_nearest_exact2d_backward`.
///
/// `_upsample_nearest_exact2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
/// [`_upsample_nearest_exact2d_backward_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _upsample_nearest_exact2d_backward(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _upsample_nearest_exact2d_backward_with(
            grad_output,
            output_size,
            input_size,
            identity,
        )
    }
}

/// Like `_upsample_nearest_exact2d_backward`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact2d_backward(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_upsample_nearest_exact2d_backward(grad_output, output_size, input_size))
    }
}

/// Like [`_upsample_nearest_exact2d_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_nearest_exact2d_backward()`].
#[inline]
pub unsafe fn _upsample_nearest_exact2d_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    options: impl FnOnce(
        PrivateUpsampleNearestExact2dBackwardOptions,
    ) -> PrivateUpsampleNearestExact2dBackwardOptions,
) -> Result<Tensor> {
    let options = options(PrivateUpsampleNearestExact2dBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_nearest_exact2d_backward,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                options.scales_h.raw(),
                options.scales_w.raw(),
            ),
        )
    }
}

/// Like `_upsample_nearest_exact2d_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact2d_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    options: impl FnOnce(
        PrivateUpsampleNearestExact2dBackwardOptions,
    ) -> PrivateUpsampleNearestExact2dBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_nearest_exact2d_backward_with(
                grad_output,
                output_size,
                input_size,
                options,
            ),
        )
    }
}

/// The options of [`_upsample_nearest_exact2d_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleNearestExact2dBackwardOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleNearestExact2dBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleNearestExact2dBackwardOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_nearest_exact2d_backward.grad_input`. Writes to `grad_input`.
///
/// `_upsample_nearest_exact2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
/// [`_upsample_nearest_exact2d_backward_out_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "_upsample_nearest_exact2d_backward",
        "_upsample_nearest_exact2d_backward.grad_input"
    )
)]
#[inline]
pub unsafe fn _upsample_nearest_exact2d_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _upsample_nearest_exact2d_backward_out_with(
            grad_output,
            output_size,
            input_size,
            grad_input,
            identity,
        )
    }
}

/// Like `_upsample_nearest_exact2d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact2d_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_nearest_exact2d_backward_out(
                grad_output,
                output_size,
                input_size,
                grad_input,
            ),
        )
    }
}

/// Like [`_upsample_nearest_exact2d_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_nearest_exact2d_backward_out()`].
#[inline]
pub unsafe fn _upsample_nearest_exact2d_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleNearestExact2dBackwardOutOptions,
    ) -> PrivateUpsampleNearestExact2dBackwardOutOptions,
) -> Result<()> {
    let options = options(PrivateUpsampleNearestExact2dBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_nearest_exact2d_backward_grad_input,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                options.scales_h.raw(),
                options.scales_w.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `_upsample_nearest_exact2d_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact2d_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleNearestExact2dBackwardOutOptions,
    ) -> PrivateUpsampleNearestExact2dBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_nearest_exact2d_backward_out_with(
                grad_output,
                output_size,
                input_size,
                grad_input,
                options,
            ),
        )
    }
}

/// The options of [`_upsample_nearest_exact2d_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleNearestExact2dBackwardOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleNearestExact2dBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleNearestExact2dBackwardOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_nearest_exact3d`.
///
/// `_upsample_nearest_exact3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
/// [`_upsample_nearest_exact3d_with()`] overrides `scales_d=None`, `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _upsample_nearest_exact3d(
    input: &Tensor,
    output_size: impl IntList<3>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _upsample_nearest_exact3d_with(input, output_size, identity) }
}

/// Like `_upsample_nearest_exact3d`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact3d()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact3d(
    input: &Tensor,
    output_size: impl IntList<3>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_nearest_exact3d(input, output_size)) }
}

/// Like [`_upsample_nearest_exact3d()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_nearest_exact3d()`].
#[inline]
pub unsafe fn _upsample_nearest_exact3d_with(
    input: &Tensor,
    output_size: impl IntList<3>,
    options: impl FnOnce(
        PrivateUpsampleNearestExact3dOptions,
    ) -> PrivateUpsampleNearestExact3dOptions,
) -> Result<Tensor> {
    let options = options(PrivateUpsampleNearestExact3dOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_nearest_exact3d,
            (
                input.raw(),
                output_size.ints().raw(),
                options.scales_d.raw(),
                options.scales_h.raw(),
                options.scales_w.raw(),
            ),
        )
    }
}

/// Like `_upsample_nearest_exact3d_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact3d()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact3d_with(
    input: &Tensor,
    output_size: impl IntList<3>,
    options: impl FnOnce(
        PrivateUpsampleNearestExact3dOptions,
    ) -> PrivateUpsampleNearestExact3dOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_nearest_exact3d_with(input, output_size, options)) }
}

/// The options of [`_upsample_nearest_exact3d_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleNearestExact3dOptions {
    pub(crate) scales_d: Option<f64>,
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleNearestExact3dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_d: None,
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleNearestExact3dOptions {
    /// Sets `scales_d`, which is `None` by default.
    #[inline]
    pub fn scales_d(mut self, scales_d: impl Into<Option<f64>>) -> Self {
        self.scales_d = scales_d.into();
        self
    }

    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_nearest_exact3d.vec`.
///
/// `_upsample_nearest_exact3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_upsample_nearest_exact3d", "_upsample_nearest_exact3d.vec"))]
#[inline]
pub unsafe fn _upsample_nearest_exact3d_vec(
    input: &Tensor,
    output_size: impl OptionalIntList,
    scale_factors: impl OptionalFloatList,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_nearest_exact3d_vec,
            (
                input.raw(),
                output_size.optional_ints().raw(),
                scale_factors.optional_floats().raw(),
            ),
        )
    }
}

/// Like `_upsample_nearest_exact3d_vec`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact3d_vec()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact3d_vec(
    input: &Tensor,
    output_size: impl OptionalIntList,
    scale_factors: impl OptionalFloatList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_nearest_exact3d_vec(input, output_size, scale_factors)) }
}

/// Runs PyTorch's `_upsample_nearest_exact3d.out`. Writes to `out`.
///
/// `_upsample_nearest_exact3d.out(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_upsample_nearest_exact3d_out_with()`] overrides `scales_d=None`, `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_upsample_nearest_exact3d", "_upsample_nearest_exact3d.out"))]
#[inline]
pub unsafe fn _upsample_nearest_exact3d_out(
    input: &Tensor,
    output_size: impl IntList<3>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _upsample_nearest_exact3d_out_with(input, output_size, out, identity) }
}

/// Like `_upsample_nearest_exact3d_out`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact3d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact3d_out(
    input: &Tensor,
    output_size: impl IntList<3>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_nearest_exact3d_out(input, output_size, out)) }
}

/// Like [`_upsample_nearest_exact3d_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_nearest_exact3d_out()`].
#[inline]
pub unsafe fn _upsample_nearest_exact3d_out_with(
    input: &Tensor,
    output_size: impl IntList<3>,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleNearestExact3dOutOptions,
    ) -> PrivateUpsampleNearestExact3dOutOptions,
) -> Result<()> {
    let options = options(PrivateUpsampleNearestExact3dOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_nearest_exact3d_out,
            (
                input.raw(),
                output_size.ints().raw(),
                options.scales_d.raw(),
                options.scales_h.raw(),
                options.scales_w.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_upsample_nearest_exact3d_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact3d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact3d_out_with(
    input: &Tensor,
    output_size: impl IntList<3>,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleNearestExact3dOutOptions,
    ) -> PrivateUpsampleNearestExact3dOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_nearest_exact3d_out_with(input, output_size, out, options)) }
}

/// The options of [`_upsample_nearest_exact3d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleNearestExact3dOutOptions {
    pub(crate) scales_d: Option<f64>,
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleNearestExact3dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_d: None,
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleNearestExact3dOutOptions {
    /// Sets `scales_d`, which is `None` by default.
    #[inline]
    pub fn scales_d(mut self, scales_d: impl Into<Option<f64>>) -> Self {
        self.scales_d = scales_d.into();
        self
    }

    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_nearest_exact3d_backward`.
///
/// `_upsample_nearest_exact3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
/// [`_upsample_nearest_exact3d_backward_with()`] overrides `scales_d=None`, `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _upsample_nearest_exact3d_backward(
    grad_output: &Tensor,
    output_size: impl IntList<3>,
    input_size: impl IntList<5>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _upsample_nearest_exact3d_backward_with(
            grad_output,
            output_size,
            input_size,
            identity,
        )
    }
}

/// Like `_upsample_nearest_exact3d_backward`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact3d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact3d_backward(
    grad_output: &Tensor,
    output_size: impl IntList<3>,
    input_size: impl IntList<5>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_upsample_nearest_exact3d_backward(grad_output, output_size, input_size))
    }
}

/// Like [`_upsample_nearest_exact3d_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_nearest_exact3d_backward()`].
#[inline]
pub unsafe fn _upsample_nearest_exact3d_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<3>,
    input_size: impl IntList<5>,
    options: impl FnOnce(
        PrivateUpsampleNearestExact3dBackwardOptions,
    ) -> PrivateUpsampleNearestExact3dBackwardOptions,
) -> Result<Tensor> {
    let options = options(PrivateUpsampleNearestExact3dBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_nearest_exact3d_backward,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                options.scales_d.raw(),
                options.scales_h.raw(),
                options.scales_w.raw(),
            ),
        )
    }
}

/// Like `_upsample_nearest_exact3d_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact3d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact3d_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<3>,
    input_size: impl IntList<5>,
    options: impl FnOnce(
        PrivateUpsampleNearestExact3dBackwardOptions,
    ) -> PrivateUpsampleNearestExact3dBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_nearest_exact3d_backward_with(
                grad_output,
                output_size,
                input_size,
                options,
            ),
        )
    }
}

/// The options of [`_upsample_nearest_exact3d_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleNearestExact3dBackwardOptions {
    pub(crate) scales_d: Option<f64>,
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleNearestExact3dBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_d: None,
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleNearestExact3dBackwardOptions {
    /// Sets `scales_d`, which is `None` by default.
    #[inline]
    pub fn scales_d(mut self, scales_d: impl Into<Option<f64>>) -> Self {
        self.scales_d = scales_d.into();
        self
    }

    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_nearest_exact3d_backward.grad_input`. Writes to `grad_input`.
///
/// `_upsample_nearest_exact3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
/// [`_upsample_nearest_exact3d_backward_out_with()`] overrides `scales_d=None`, `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "_upsample_nearest_exact3d_backward",
        "_upsample_nearest_exact3d_backward.grad_input"
    )
)]
#[inline]
pub unsafe fn _upsample_nearest_exact3d_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<3>,
    input_size: impl IntList<5>,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _upsample_nearest_exact3d_backward_out_with(
            grad_output,
            output_size,
            input_size,
            grad_input,
            identity,
        )
    }
}

/// Like `_upsample_nearest_exact3d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact3d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact3d_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<3>,
    input_size: impl IntList<5>,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_nearest_exact3d_backward_out(
                grad_output,
                output_size,
                input_size,
                grad_input,
            ),
        )
    }
}

/// Like [`_upsample_nearest_exact3d_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_nearest_exact3d_backward_out()`].
#[inline]
pub unsafe fn _upsample_nearest_exact3d_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<3>,
    input_size: impl IntList<5>,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleNearestExact3dBackwardOutOptions,
    ) -> PrivateUpsampleNearestExact3dBackwardOutOptions,
) -> Result<()> {
    let options = options(PrivateUpsampleNearestExact3dBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_nearest_exact3d_backward_grad_input,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                options.scales_d.raw(),
                options.scales_h.raw(),
                options.scales_w.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `_upsample_nearest_exact3d_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_nearest_exact3d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_nearest_exact3d_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<3>,
    input_size: impl IntList<5>,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleNearestExact3dBackwardOutOptions,
    ) -> PrivateUpsampleNearestExact3dBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_nearest_exact3d_backward_out_with(
                grad_output,
                output_size,
                input_size,
                grad_input,
                options,
            ),
        )
    }
}

/// The options of [`_upsample_nearest_exact3d_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleNearestExact3dBackwardOutOptions {
    pub(crate) scales_d: Option<f64>,
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleNearestExact3dBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_d: None,
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleNearestExact3dBackwardOutOptions {
    /// Sets `scales_d`, which is `None` by default.
    #[inline]
    pub fn scales_d(mut self, scales_d: impl Into<Option<f64>>) -> Self {
        self.scales_d = scales_d.into();
        self
    }

    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `upsample_trilinear3d_backward`.
///
/// `upsample_trilinear3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
/// [`upsample_trilinear3d_backward_with()`] overrides `scales_d=None`, `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn upsample_trilinear3d_backward(
    grad_output: &Tensor,
    output_size: impl IntList<3>,
    input_size: impl IntList<5>,
    align_corners: bool,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        upsample_trilinear3d_backward_with(
            grad_output,
            output_size,
            input_size,
            align_corners,
            identity,
        )
    }
}

/// Like `upsample_trilinear3d_backward`, but panics on an error.
///
/// # Safety
/// As for [`upsample_trilinear3d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_trilinear3d_backward(
    grad_output: &Tensor,
    output_size: impl IntList<3>,
    input_size: impl IntList<5>,
    align_corners: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_trilinear3d_backward(
                grad_output,
                output_size,
                input_size,
                align_corners,
            ),
        )
    }
}

/// Like [`upsample_trilinear3d_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`upsample_trilinear3d_backward()`].
#[inline]
pub unsafe fn upsample_trilinear3d_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<3>,
    input_size: impl IntList<5>,
    align_corners: bool,
    options: impl FnOnce(
        UpsampleTrilinear3dBackwardOptions,
    ) -> UpsampleTrilinear3dBackwardOptions,
) -> Result<Tensor> {
    let options = options(UpsampleTrilinear3dBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::upsample_trilinear3d_backward,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                align_corners,
                options.scales_d.raw(),
                options.scales_h.raw(),
                options.scales_w.raw(),
            ),
        )
    }
}

/// Like `upsample_trilinear3d_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`upsample_trilinear3d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_trilinear3d_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<3>,
    input_size: impl IntList<5>,
    align_corners: bool,
    options: impl FnOnce(
        UpsampleTrilinear3dBackwardOptions,
    ) -> UpsampleTrilinear3dBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_trilinear3d_backward_with(
                grad_output,
                output_size,
                input_size,
                align_corners,
                options,
            ),
        )
    }
}

/// The options of [`upsample_trilinear3d_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleTrilinear3dBackwardOptions {
    pub(crate) scales_d: Option<f64>,
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleTrilinear3dBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_d: None,
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleTrilinear3dBackwardOptions {
    /// Sets `scales_d`, which is `None` by default.
    #[inline]
    pub fn scales_d(mut self, scales_d: impl Into<Option<f64>>) -> Self {
        self.scales_d = scales_d.into();
        self
    }

    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `upsample_trilinear3d_backward.grad_input`. Writes to `grad_input`.
///
/// `upsample_trilinear3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
/// [`upsample_trilinear3d_backward_out_with()`] overrides `scales_d=None`, `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias("upsample_trilinear3d_backward", "upsample_trilinear3d_backward.grad_input")
)]
#[inline]
pub unsafe fn upsample_trilinear3d_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<3>,
    input_size: impl IntList<5>,
    align_corners: bool,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        upsample_trilinear3d_backward_out_with(
            grad_output,
            output_size,
            input_size,
            align_corners,
            grad_input,
            identity,
        )
    }
}

/// Like `upsample_trilinear3d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`upsample_trilinear3d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_trilinear3d_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<3>,
    input_size: impl IntList<5>,
    align_corners: bool,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_trilinear3d_backward_out(
                grad_output,
                output_size,
                input_size,
                align_corners,
                grad_input,
            ),
        )
    }
}

/// Like [`upsample_trilinear3d_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`upsample_trilinear3d_backward_out()`].
#[inline]
pub unsafe fn upsample_trilinear3d_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<3>,
    input_size: impl IntList<5>,
    align_corners: bool,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        UpsampleTrilinear3dBackwardOutOptions,
    ) -> UpsampleTrilinear3dBackwardOutOptions,
) -> Result<()> {
    let options = options(UpsampleTrilinear3dBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::upsample_trilinear3d_backward_grad_input,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                align_corners,
                options.scales_d.raw(),
                options.scales_h.raw(),
                options.scales_w.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `upsample_trilinear3d_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`upsample_trilinear3d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_trilinear3d_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<3>,
    input_size: impl IntList<5>,
    align_corners: bool,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        UpsampleTrilinear3dBackwardOutOptions,
    ) -> UpsampleTrilinear3dBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_trilinear3d_backward_out_with(
                grad_output,
                output_size,
                input_size,
                align_corners,
                grad_input,
                options,
            ),
        )
    }
}

/// The options of [`upsample_trilinear3d_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleTrilinear3dBackwardOutOptions {
    pub(crate) scales_d: Option<f64>,
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleTrilinear3dBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_d: None,
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleTrilinear3dBackwardOutOptions {
    /// Sets `scales_d`, which is `None` by default.
    #[inline]
    pub fn scales_d(mut self, scales_d: impl Into<Option<f64>>) -> Self {
        self.scales_d = scales_d.into();
        self
    }

    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}
