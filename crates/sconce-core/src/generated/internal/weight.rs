// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_weight_int4pack_mm`.
///
/// `_weight_int4pack_mm(Tensor self, Tensor mat2, int qGroupSize, Tensor qScaleAndZeros) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _weight_int4pack_mm(
    input: &Tensor,
    mat2: &Tensor,
    q_group_size: i64,
    q_scale_and_zeros: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_weight_int4pack_mm,
            (input.raw(), mat2.raw(), q_group_size, q_scale_and_zeros.raw()),
        )
    }
}

/// Like `_weight_int4pack_mm`, but panics on an error.
///
/// # Safety
/// As for [`_weight_int4pack_mm()`].
#[inline]
#[track_caller]
pub unsafe fn must__weight_int4pack_mm(
    input: &Tensor,
    mat2: &Tensor,
    q_group_size: i64,
    q_scale_and_zeros: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_weight_int4pack_mm(input, mat2, q_group_size, q_scale_and_zeros)) }
}

/// Runs PyTorch's `_weight_int4pack_mm_for_cpu`.
///
/// `_weight_int4pack_mm_for_cpu(Tensor self, Tensor mat2, int qGroupSize, Tensor qScaleAndZeros) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _weight_int4pack_mm_for_cpu(
    input: &Tensor,
    mat2: &Tensor,
    q_group_size: i64,
    q_scale_and_zeros: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_weight_int4pack_mm_for_cpu,
            (input.raw(), mat2.raw(), q_group_size, q_scale_and_zeros.raw()),
        )
    }
}

/// Like `_weight_int4pack_mm_for_cpu`, but panics on an error.
///
/// # Safety
/// As for [`_weight_int4pack_mm_for_cpu()`].
#[inline]
#[track_caller]
pub unsafe fn must__weight_int4pack_mm_for_cpu(
    input: &Tensor,
    mat2: &Tensor,
    q_group_size: i64,
    q_scale_and_zeros: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_weight_int4pack_mm_for_cpu(input, mat2, q_group_size, q_scale_and_zeros))
    }
}

/// Runs PyTorch's `_weight_int4pack_mm_with_scales_and_zeros`.
///
/// `_weight_int4pack_mm_with_scales_and_zeros(Tensor self, Tensor mat2, int qGroupSize, Tensor qScale, Tensor qZeros) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _weight_int4pack_mm_with_scales_and_zeros(
    input: &Tensor,
    mat2: &Tensor,
    q_group_size: i64,
    q_scale: &Tensor,
    q_zeros: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_weight_int4pack_mm_with_scales_and_zeros,
            (input.raw(), mat2.raw(), q_group_size, q_scale.raw(), q_zeros.raw()),
        )
    }
}

/// Like `_weight_int4pack_mm_with_scales_and_zeros`, but panics on an error.
///
/// # Safety
/// As for [`_weight_int4pack_mm_with_scales_and_zeros()`].
#[inline]
#[track_caller]
pub unsafe fn must__weight_int4pack_mm_with_scales_and_zeros(
    input: &Tensor,
    mat2: &Tensor,
    q_group_size: i64,
    q_scale: &Tensor,
    q_zeros: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _weight_int4pack_mm_with_scales_and_zeros(
                input,
                mat2,
                q_group_size,
                q_scale,
                q_zeros,
            ),
        )
    }
}

/// Runs PyTorch's `_weight_int8pack_mm`.
///
/// `_weight_int8pack_mm(Tensor self, Tensor mat2, Tensor scales) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _weight_int8pack_mm(
    input: &Tensor,
    mat2: &Tensor,
    scales: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_weight_int8pack_mm, (input.raw(), mat2.raw(), scales.raw())) }
}

/// Like `_weight_int8pack_mm`, but panics on an error.
///
/// # Safety
/// As for [`_weight_int8pack_mm()`].
#[inline]
#[track_caller]
pub unsafe fn must__weight_int8pack_mm(
    input: &Tensor,
    mat2: &Tensor,
    scales: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_weight_int8pack_mm(input, mat2, scales)) }
}

/// Runs PyTorch's `_weight_norm`.
///
/// `_weight_norm(Tensor v, Tensor g, int dim=0) -> Tensor`, in every release.
/// [`_weight_norm_with()`] overrides `dim=0`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _weight_norm(v: &Tensor, g: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _weight_norm_with(v, g, identity) }
}

/// Like `_weight_norm`, but panics on an error.
///
/// # Safety
/// As for [`_weight_norm()`].
#[inline]
#[track_caller]
pub unsafe fn must__weight_norm(v: &Tensor, g: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_weight_norm(v, g)) }
}

/// Like [`_weight_norm()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_weight_norm()`].
#[inline]
pub unsafe fn _weight_norm_with(
    v: &Tensor,
    g: &Tensor,
    options: impl FnOnce(PrivateWeightNormOptions) -> PrivateWeightNormOptions,
) -> Result<Tensor> {
    let options = options(PrivateWeightNormOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_weight_norm, (v.raw(), g.raw(), options.dim)) }
}

/// Like `_weight_norm_with`, but panics on an error.
///
/// # Safety
/// As for [`_weight_norm()`].
#[inline]
#[track_caller]
pub unsafe fn must__weight_norm_with(
    v: &Tensor,
    g: &Tensor,
    options: impl FnOnce(PrivateWeightNormOptions) -> PrivateWeightNormOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_weight_norm_with(v, g, options)) }
}

/// The options of [`_weight_norm_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateWeightNormOptions {
    pub(crate) dim: i64,
}

impl Default for PrivateWeightNormOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: 0 }
    }
}

impl PrivateWeightNormOptions {
    /// Sets `dim`, which is `0` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// Runs PyTorch's `_weight_norm_differentiable_backward`.
///
/// `_weight_norm_differentiable_backward(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor saved_norms, int dim) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _weight_norm_differentiable_backward(
    grad_w: &Tensor,
    saved_v: &Tensor,
    saved_g: &Tensor,
    saved_norms: &Tensor,
    dim: i64,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_weight_norm_differentiable_backward,
            (grad_w.raw(), saved_v.raw(), saved_g.raw(), saved_norms.raw(), dim),
        )
    }
}

/// Like `_weight_norm_differentiable_backward`, but panics on an error.
///
/// # Safety
/// As for [`_weight_norm_differentiable_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__weight_norm_differentiable_backward(
    grad_w: &Tensor,
    saved_v: &Tensor,
    saved_g: &Tensor,
    saved_norms: &Tensor,
    dim: i64,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _weight_norm_differentiable_backward(
                grad_w,
                saved_v,
                saved_g,
                saved_norms,
                dim,
            ),
        )
    }
}

/// Runs PyTorch's `_weight_norm_interface`.
///
/// `_weight_norm_interface(Tensor v, Tensor g, int dim=0) -> (Tensor, Tensor)`, in every release.
/// [`_weight_norm_interface_with()`] overrides `dim=0`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _weight_norm_interface(
    v: &Tensor,
    g: &Tensor,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe { _weight_norm_interface_with(v, g, identity) }
}

/// Like `_weight_norm_interface`, but panics on an error.
///
/// # Safety
/// As for [`_weight_norm_interface()`].
#[inline]
#[track_caller]
pub unsafe fn must__weight_norm_interface(v: &Tensor, g: &Tensor) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_weight_norm_interface(v, g)) }
}

/// Like [`_weight_norm_interface()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_weight_norm_interface()`].
#[inline]
pub unsafe fn _weight_norm_interface_with(
    v: &Tensor,
    g: &Tensor,
    options: impl FnOnce(
        PrivateWeightNormInterfaceOptions,
    ) -> PrivateWeightNormInterfaceOptions,
) -> Result<(Tensor, Tensor)> {
    let options = options(PrivateWeightNormInterfaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_weight_norm_interface, (v.raw(), g.raw(), options.dim)) }
}

/// Like `_weight_norm_interface_with`, but panics on an error.
///
/// # Safety
/// As for [`_weight_norm_interface()`].
#[inline]
#[track_caller]
pub unsafe fn must__weight_norm_interface_with(
    v: &Tensor,
    g: &Tensor,
    options: impl FnOnce(
        PrivateWeightNormInterfaceOptions,
    ) -> PrivateWeightNormInterfaceOptions,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_weight_norm_interface_with(v, g, options)) }
}

/// The options of [`_weight_norm_interface_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateWeightNormInterfaceOptions {
    pub(crate) dim: i64,
}

impl Default for PrivateWeightNormInterfaceOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: 0 }
    }
}

impl PrivateWeightNormInterfaceOptions {
    /// Sets `dim`, which is `0` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// Runs PyTorch's `_weight_norm_interface.out`. Writes to `out0`, `out1`.
///
/// `_weight_norm_interface.out(Tensor v, Tensor g, int dim=0, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
/// [`_weight_norm_interface_out_with()`] overrides `dim=0`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_weight_norm_interface", "_weight_norm_interface.out"))]
#[inline]
pub unsafe fn _weight_norm_interface_out(
    v: &Tensor,
    g: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _weight_norm_interface_out_with(v, g, out0, out1, identity) }
}

/// Like `_weight_norm_interface_out`, but panics on an error.
///
/// # Safety
/// As for [`_weight_norm_interface_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__weight_norm_interface_out(
    v: &Tensor,
    g: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_weight_norm_interface_out(v, g, out0, out1)) }
}

/// Like [`_weight_norm_interface_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_weight_norm_interface_out()`].
#[inline]
pub unsafe fn _weight_norm_interface_out_with(
    v: &Tensor,
    g: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    options: impl FnOnce(
        PrivateWeightNormInterfaceOutOptions,
    ) -> PrivateWeightNormInterfaceOutOptions,
) -> Result<()> {
    let options = options(PrivateWeightNormInterfaceOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_weight_norm_interface_out,
            (v.raw(), g.raw(), options.dim, out0.raw_mut(), out1.raw_mut()),
        )
    }
}

/// Like `_weight_norm_interface_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_weight_norm_interface_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__weight_norm_interface_out_with(
    v: &Tensor,
    g: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    options: impl FnOnce(
        PrivateWeightNormInterfaceOutOptions,
    ) -> PrivateWeightNormInterfaceOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_weight_norm_interface_out_with(v, g, out0, out1, options)) }
}

/// The options of [`_weight_norm_interface_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateWeightNormInterfaceOutOptions {
    pub(crate) dim: i64,
}

impl Default for PrivateWeightNormInterfaceOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: 0 }
    }
}

impl PrivateWeightNormInterfaceOutOptions {
    /// Sets `dim`, which is `0` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// Runs PyTorch's `_weight_norm_interface_backward`.
///
/// `_weight_norm_interface_backward(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor saved_norms, int dim) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _weight_norm_interface_backward(
    grad_w: &Tensor,
    saved_v: &Tensor,
    saved_g: &Tensor,
    saved_norms: &Tensor,
    dim: i64,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_weight_norm_interface_backward,
            (grad_w.raw(), saved_v.raw(), saved_g.raw(), saved_norms.raw(), dim),
        )
    }
}

/// Like `_weight_norm_interface_backward`, but panics on an error.
///
/// # Safety
/// As for [`_weight_norm_interface_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__weight_norm_interface_backward(
    grad_w: &Tensor,
    saved_v: &Tensor,
    saved_g: &Tensor,
    saved_norms: &Tensor,
    dim: i64,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_weight_norm_interface_backward(grad_w, saved_v, saved_g, saved_norms, dim))
    }
}

/// Runs PyTorch's `_weight_norm_interface_backward.out`. Writes to `out0`, `out1`.
///
/// `_weight_norm_interface_backward.out(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor saved_norms, int dim, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_weight_norm_interface_backward", "_weight_norm_interface_backward.out"))]
#[inline]
pub unsafe fn _weight_norm_interface_backward_out(
    grad_w: &Tensor,
    saved_v: &Tensor,
    saved_g: &Tensor,
    saved_norms: &Tensor,
    dim: i64,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_weight_norm_interface_backward_out,
            (
                grad_w.raw(),
                saved_v.raw(),
                saved_g.raw(),
                saved_norms.raw(),
                dim,
                out0.raw_mut(),
                out1.raw_mut(),
            ),
        )
    }
}

/// Like `_weight_norm_interface_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_weight_norm_interface_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__weight_norm_interface_backward_out(
    grad_w: &Tensor,
    saved_v: &Tensor,
    saved_g: &Tensor,
    saved_norms: &Tensor,
    dim: i64,
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _weight_norm_interface_backward_out(
                grad_w,
                saved_v,
                saved_g,
                saved_norms,
                dim,
                out0,
                out1,
            ),
        )
    }
}
