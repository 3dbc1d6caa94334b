// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `hardshrink_backward`.
///
/// `hardshrink_backward(Tensor grad_out, Tensor self, Scalar lambd) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn hardshrink_backward(
    grad_out: &Tensor,
    input: &Tensor,
    lambd: impl Into<Scalar>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::hardshrink_backward,
            (grad_out.raw(), input.raw(), lambd.into().raw()),
        )
    }
}

/// Like `hardshrink_backward`, but panics on an error.
///
/// # Safety
/// As for [`hardshrink_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_hardshrink_backward(
    grad_out: &Tensor,
    input: &Tensor,
    lambd: impl Into<Scalar>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(hardshrink_backward(grad_out, input, lambd)) }
}

/// Runs PyTorch's `hardshrink_backward.grad_input`. Writes to `grad_input`.
///
/// `hardshrink_backward.grad_input(Tensor grad_out, Tensor self, Scalar lambd, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("hardshrink_backward", "hardshrink_backward.grad_input"))]
#[inline]
pub unsafe fn hardshrink_backward_out(
    grad_out: &Tensor,
    input: &Tensor,
    lambd: impl Into<Scalar>,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::hardshrink_backward_grad_input,
            (grad_out.raw(), input.raw(), lambd.into().raw(), grad_input.raw_mut()),
        )
    }
}

/// Like `hardshrink_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`hardshrink_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_hardshrink_backward_out(
    grad_out: &Tensor,
    input: &Tensor,
    lambd: impl Into<Scalar>,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(hardshrink_backward_out(grad_out, input, lambd, grad_input)) }
}

/// Runs PyTorch's `hardsigmoid_backward`.
///
/// `hardsigmoid_backward(Tensor grad_output, Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn hardsigmoid_backward(
    grad_output: &Tensor,
    input: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::hardsigmoid_backward, (grad_output.raw(), input.raw())) }
}

/// Like `hardsigmoid_backward`, but panics on an error.
///
/// # Safety
/// As for [`hardsigmoid_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_hardsigmoid_backward(grad_output: &Tensor, input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(hardsigmoid_backward(grad_output, input)) }
}

/// Runs PyTorch's `hardsigmoid_backward.grad_input`. Writes to `grad_input`.
///
/// `hardsigmoid_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("hardsigmoid_backward", "hardsigmoid_backward.grad_input"))]
#[inline]
pub unsafe fn hardsigmoid_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::hardsigmoid_backward_grad_input,
            (grad_output.raw(), input.raw(), grad_input.raw_mut()),
        )
    }
}

/// Like `hardsigmoid_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`hardsigmoid_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_hardsigmoid_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(hardsigmoid_backward_out(grad_output, input, grad_input)) }
}

/// Runs PyTorch's `hardswish_backward`.
///
/// `hardswish_backward(Tensor grad_output, Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn hardswish_backward(
    grad_output: &Tensor,
    input: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::hardswish_backward, (grad_output.raw(), input.raw())) }
}

/// Like `hardswish_backward`, but panics on an error.
///
/// # Safety
/// As for [`hardswish_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_hardswish_backward(grad_output: &Tensor, input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(hardswish_backward(grad_output, input)) }
}

/// Runs PyTorch's `hardswish_backward.out`. Writes to `out`.
///
/// `hardswish_backward.out(Tensor grad_output, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("hardswish_backward", "hardswish_backward.out"))]
#[inline]
pub unsafe fn hardswish_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::hardswish_backward_out,
            (grad_output.raw(), input.raw(), out.raw_mut()),
        )
    }
}

/// Like `hardswish_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`hardswish_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_hardswish_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(hardswish_backward_out(grad_output, input, out)) }
}

/// Runs PyTorch's `hardtanh_backward`.
///
/// `hardtanh_backward(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn hardtanh_backward(
    grad_output: &Tensor,
    input: &Tensor,
    min_val: impl Into<Scalar>,
    max_val: impl Into<Scalar>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::hardtanh_backward,
            (grad_output.raw(), input.raw(), min_val.into().raw(), max_val.into().raw()),
        )
    }
}

/// Like `hardtanh_backward`, but panics on an error.
///
/// # Safety
/// As for [`hardtanh_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_hardtanh_backward(
    grad_output: &Tensor,
    input: &Tensor,
    min_val: impl Into<Scalar>,
    max_val: impl Into<Scalar>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(hardtanh_backward(grad_output, input, min_val, max_val)) }
}

/// Runs PyTorch's `hardtanh_backward.grad_input`. Writes to `grad_input`.
///
/// `hardtanh_backward.grad_input(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("hardtanh_backward", "hardtanh_backward.grad_input"))]
#[inline]
pub unsafe fn hardtanh_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    min_val: impl Into<Scalar>,
    max_val: impl Into<Scalar>,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::hardtanh_backward_grad_input,
            (
                grad_output.raw(),
                input.raw(),
                min_val.into().raw(),
                max_val.into().raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `hardtanh_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`hardtanh_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_hardtanh_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    min_val: impl Into<Scalar>,
    max_val: impl Into<Scalar>,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(hardtanh_backward_out(grad_output, input, min_val, max_val, grad_input))
    }
}

/// Runs PyTorch's `_has_compatible_shallow_copy_type`.
///
/// `_has_compatible_shallow_copy_type(Tensor self, Tensor from) -> bool`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _has_compatible_shallow_copy_type(
    input: &Tensor,
    from: &Tensor,
) -> Result<bool> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_has_compatible_shallow_copy_type, (input.raw(), from.raw())) }
}

/// Like `_has_compatible_shallow_copy_type`, but panics on an error.
///
/// # Safety
/// As for [`_has_compatible_shallow_copy_type()`].
#[inline]
#[track_caller]
pub unsafe fn must__has_compatible_shallow_copy_type(
    input: &Tensor,
    from: &Tensor,
) -> bool {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_has_compatible_shallow_copy_type(input, from)) }
}

/// Runs PyTorch's `_has_same_storage_numel`.
///
/// `_has_same_storage_numel(Tensor self, Tensor other) -> bool`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _has_same_storage_numel(input: &Tensor, other: &Tensor) -> Result<bool> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_has_same_storage_numel, (input.raw(), other.raw())) }
}

/// Like `_has_same_storage_numel`, but panics on an error.
///
/// # Safety
/// As for [`_has_same_storage_numel()`].
#[inline]
#[track_caller]
pub unsafe fn must__has_same_storage_numel(input: &Tensor, other: &Tensor) -> bool {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_has_same_storage_numel(input, other)) }
}

/// Runs PyTorch's `_histogramdd_bin_edges`.
///
/// `_histogramdd_bin_edges(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False) -> Tensor[]`, in every release.
/// [`_histogramdd_bin_edges_with()`] overrides `range=None`, `weight=None`, `density=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _histogramdd_bin_edges(
    input: &Tensor,
    bins: impl IntList,
) -> Result<Vec<Tensor>> {
    // SAFETY: the caller's duties are the same.
    unsafe { _histogramdd_bin_edges_with(input, bins, identity) }
}

/// Like `_histogramdd_bin_edges`, but panics on an error.
///
/// # Safety
/// As for [`_histogramdd_bin_edges()`].
#[inline]
#[track_caller]
pub unsafe fn must__histogramdd_bin_edges(
    input: &Tensor,
    bins: impl IntList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_histogramdd_bin_edges(input, bins)) }
}

/// Like [`_histogramdd_bin_edges()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_histogramdd_bin_edges()`].
#[inline]
pub unsafe fn _histogramdd_bin_edges_with(
    input: &Tensor,
    bins: impl IntList,
    options: impl FnOnce(
        PrivateHistogramddBinEdgesOptions,
    ) -> PrivateHistogramddBinEdgesOptions,
) -> Result<Vec<Tensor>> {
    let options = options(PrivateHistogramddBinEdgesOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_histogramdd_bin_edges,
            (
                input.raw(),
                bins.ints().raw(),
                options.range.raw(),
                options.weight.raw(),
                options.density,
            ),
        )
    }
}

/// Like `_histogramdd_bin_edges_with`, but panics on an error.
///
/// # Safety
/// As for [`_histogramdd_bin_edges()`].
#[inline]
#[track_caller]
pub unsafe fn must__histogramdd_bin_edges_with(
    input: &Tensor,
    bins: impl IntList,
    options: impl FnOnce(
        PrivateHistogramddBinEdgesOptions,
    ) -> PrivateHistogramddBinEdgesOptions,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_histogramdd_bin_edges_with(input, bins, options)) }
}

/// The options of [`_histogramdd_bin_edges_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateHistogramddBinEdgesOptions {
    pub(crate) range: Option<Vec<f64>>,
    pub(crate) weight: Option<Tensor>,
    pub(crate) density: bool,
}

impl Default for PrivateHistogramddBinEdgesOptions {
    #[inline]
    fn default() -> Self {
        Self {
            range: None,
            weight: None,
            density: false,
        }
    }
}

impl PrivateHistogramddBinEdgesOptions {
    /// Sets `range`, which is `None` by default.
    #[inline]
    pub fn range(mut self, range: impl OptionalFloatList) -> Self {
        self.range = range.optional_floats().map(<[f64]>::to_vec);
        self
    }

    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `density`, which is `False` by default.
    #[inline]
    pub fn density(mut self, density: bool) -> Self {
        self.density = density;
        self
    }
}

/// Runs PyTorch's `_histogramdd_bin_edges.out`. Writes to `out`.
///
/// `_histogramdd_bin_edges.out(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False, Tensor(a!)[] out) -> ()`, in every release.
/// [`_histogramdd_bin_edges_out_with()`] overrides `range=None`, `weight=None`, `density=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_histogramdd_bin_edges", "_histogramdd_bin_edges.out"))]
#[inline]
pub unsafe fn _histogramdd_bin_edges_out(
    input: &Tensor,
    bins: impl IntList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _histogramdd_bin_edges_out_with(input, bins, out, identity) }
}

/// Like `_histogramdd_bin_edges_out`, but panics on an error.
///
/// # Safety
/// As for [`_histogramdd_bin_edges_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__histogramdd_bin_edges_out(
    input: &Tensor,
    bins: impl IntList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_histogramdd_bin_edges_out(input, bins, out)) }
}

/// Like [`_histogramdd_bin_edges_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_histogramdd_bin_edges_out()`].
#[inline]
pub unsafe fn _histogramdd_bin_edges_out_with(
    input: &Tensor,
    bins: impl IntList,
    out: &mut [Tensor],
    options: impl FnOnce(
        PrivateHistogramddBinEdgesOutOptions,
    ) -> PrivateHistogramddBinEdgesOutOptions,
) -> Result<()> {
    let options = options(PrivateHistogramddBinEdgesOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_histogramdd_bin_edges_out,
            (
                input.raw(),
                bins.ints().raw(),
                options.range.raw(),
                options.weight.raw(),
                options.density,
                raw_tensors_mut(out),
            ),
        )
    }
}

/// Like `_histogramdd_bin_edges_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_histogramdd_bin_edges_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__histogramdd_bin_edges_out_with(
    input: &Tensor,
    bins: impl IntList,
    out: &mut [Tensor],
    options: impl FnOnce(
        PrivateHistogramddBinEdgesOutOptions,
    ) -> PrivateHistogramddBinEdgesOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_histogramdd_bin_edges_out_with(input, bins, out, options)) }
}

/// The options of [`_histogramdd_bin_edges_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateHistogramddBinEdgesOutOptions {
    pub(crate) range: Option<Vec<f64>>,
    pub(crate) weight: Option<Tensor>,
    pub(crate) density: bool,
}

impl Default for PrivateHistogramddBinEdgesOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            range: None,
            weight: None,
            density: false,
        }
    }
}

impl PrivateHistogramddBinEdgesOutOptions {
    /// Sets `range`, which is `None` by default.
    #[inline]
    pub fn range(mut self, range: impl OptionalFloatList) -> Self {
        self.range = range.optional_floats().map(<[f64]>::to_vec);
        self
    }

    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `density`, which is `False` by default.
    #[inline]
    pub fn density(mut self, density: bool) -> Self {
        self.density = density;
        self
    }
}

/// Runs PyTorch's `_histogramdd_from_bin_cts`.
///
/// `_histogramdd_from_bin_cts(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False) -> Tensor`, in every release.
/// [`_histogramdd_from_bin_cts_with()`] overrides `range=None`, `weight=None`, `density=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _histogramdd_from_bin_cts(
    input: &Tensor,
    bins: impl IntList,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _histogramdd_from_bin_cts_with(input, bins, identity) }
}

/// Like `_histogramdd_from_bin_cts`, but panics on an error.
///
/// # Safety
/// As for [`_histogramdd_from_bin_cts()`].
#[inline]
#[track_caller]
pub unsafe fn must__histogramdd_from_bin_cts(
    input: &Tensor,
    bins: impl IntList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_histogramdd_from_bin_cts(input, bins)) }
}

/// Like [`_histogramdd_from_bin_cts()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_histogramdd_from_bin_cts()`].
#[inline]
pub unsafe fn _histogramdd_from_bin_cts_with(
    input: &Tensor,
    bins: impl IntList,
    options: impl FnOnce(
        PrivateHistogramddFromBinCtsOptions,
    ) -> PrivateHistogramddFromBinCtsOptions,
) -> Result<Tensor> {
    let options = options(PrivateHistogramddFromBinCtsOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_histogramdd_from_bin_cts,
            (
                input.raw(),
                bins.ints().raw(),
                options.range.raw(),
                options.weight.raw(),
                options.density,
            ),
        )
    }
}

/// Like `_histogramdd_from_bin_cts_with`, but panics on an error.
///
/// # Safety
/// As for [`_histogramdd_from_bin_cts()`].
#[inline]
#[track_caller]
pub unsafe fn must__histogramdd_from_bin_cts_with(
    input: &Tensor,
    bins: impl IntList,
    options: impl FnOnce(
        PrivateHistogramddFromBinCtsOptions,
    ) -> PrivateHistogramddFromBinCtsOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_histogramdd_from_bin_cts_with(input, bins, options)) }
}

/// The options of [`_histogramdd_from_bin_cts_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateHistogramddFromBinCtsOptions {
    pub(crate) range: Option<Vec<f64>>,
    pub(crate) weight: Option<Tensor>,
    pub(crate) density: bool,
}

impl Default for PrivateHistogramddFromBinCtsOptions {
    #[inline]
    fn default() -> Self {
        Self {
            range: None,
            weight: None,
            density: false,
        }
    }
}

impl PrivateHistogramddFromBinCtsOptions {
    /// Sets `range`, which is `None` by default.
    #[inline]
    pub fn range(mut self, range: impl OptionalFloatList) -> Self {
        self.range = range.optional_floats().map(<[f64]>::to_vec);
        self
    }

    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `density`, which is `False` by default.
    #[inline]
    pub fn density(mut self, density: bool) -> Self {
        self.density = density;
        self
    }
}

/// Runs PyTorch's `_histogramdd_from_bin_cts.out`. Writes to `out`.
///
/// `_histogramdd_from_bin_cts.out(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_histogramdd_from_bin_cts_out_with()`] overrides `range=None`, `weight=None`, `density=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_histogramdd_from_bin_cts", "_histogramdd_from_bin_cts.out"))]
#[inline]
pub unsafe fn _histogramdd_from_bin_cts_out(
    input: &Tensor,
    bins: impl IntList,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _histogramdd_from_bin_cts_out_with(input, bins, out, identity) }
}

/// Like `_histogramdd_from_bin_cts_out`, but panics on an error.
///
/// # Safety
/// As for [`_histogramdd_from_bin_cts_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__histogramdd_from_bin_cts_out(
    input: &Tensor,
    bins: impl IntList,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_histogramdd_from_bin_cts_out(input, bins, out)) }
}

/// Like [`_histogramdd_from_bin_cts_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_histogramdd_from_bin_cts_out()`].
#[inline]
pub unsafe fn _histogramdd_from_bin_cts_out_with(
    input: &Tensor,
    bins: impl IntList,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateHistogramddFromBinCtsOutOptions,
    ) -> PrivateHistogramddFromBinCtsOutOptions,
) -> Result<()> {
    let options = options(PrivateHistogramddFromBinCtsOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_histogramdd_from_bin_cts_out,
            (
                input.raw(),
                bins.ints().raw(),
                options.range.raw(),
                options.weight.raw(),
                options.density,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_histogramdd_from_bin_cts_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_histogramdd_from_bin_cts_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__histogramdd_from_bin_cts_out_with(
    input: &Tensor,
    bins: impl IntList,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateHistogramddFromBinCtsOutOptions,
    ) -> PrivateHistogramddFromBinCtsOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_histogramdd_from_bin_cts_out_with(input, bins, out, options)) }
}

/// The options of [`_histogramdd_from_bin_cts_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateHistogramddFromBinCtsOutOptions {
    pub(crate) range: Option<Vec<f64>>,
    pub(crate) weight: Option<Tensor>,
    pub(crate) density: bool,
}

impl Default for PrivateHistogramddFromBinCtsOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            range: None,
            weight: None,
            density: false,
        }
    }
}

impl PrivateHistogramddFromBinCtsOutOptions {
    /// Sets `range`, which is `None` by default.
    #[inline]
    pub fn range(mut self, range: impl OptionalFloatList) -> Self {
        self.range = range.optional_floats().map(<[f64]>::to_vec);
        self
    }

    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `density`, which is `False` by default.
    #[inline]
    pub fn density(mut self, density: bool) -> Self {
        self.density = density;
        self
    }
}

/// Runs PyTorch's `_histogramdd_from_bin_tensors`.
///
/// `_histogramdd_from_bin_tensors(Tensor self, Tensor[] bins, *, Tensor? weight=None, bool density=False) -> Tensor`, in every release.
/// [`_histogramdd_from_bin_tensors_with()`] overrides `weight=None`, `density=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _histogramdd_from_bin_tensors(
    input: &Tensor,
    bins: impl TensorList,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _histogramdd_from_bin_tensors_with(input, bins, identity) }
}

/// Like `_histogramdd_from_bin_tensors`, but panics on an error.
///
/// # Safety
/// As for [`_histogramdd_from_bin_tensors()`].
#[inline]
#[track_caller]
pub unsafe fn must__histogramdd_from_bin_tensors(
    input: &Tensor,
    bins: impl TensorList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_histogramdd_from_bin_tensors(input, bins)) }
}

/// Like [`_histogramdd_from_bin_tensors()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_histogramdd_from_bin_tensors()`].
#[inline]
pub unsafe fn _histogramdd_from_bin_tensors_with(
    input: &Tensor,
    bins: impl TensorList,
    options: impl FnOnce(
        PrivateHistogramddFromBinTensorsOptions,
    ) -> PrivateHistogramddFromBinTensorsOptions,
) -> Result<Tensor> {
    let options = options(PrivateHistogramddFromBinTensorsOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_histogramdd_from_bin_tensors,
            (input.raw(), bins.tensors().raw(), options.weight.raw(), options.density),
        )
    }
}

/// Like `_histogramdd_from_bin_tensors_with`, but panics on an error.
///
/// # Safety
/// As for [`_histogramdd_from_bin_tensors()`].
#[inline]
#[track_caller]
pub unsafe fn must__histogramdd_from_bin_tensors_with(
    input: &Tensor,
    bins: impl TensorList,
    options: impl FnOnce(
        PrivateHistogramddFromBinTensorsOptions,
    ) -> PrivateHistogramddFromBinTensorsOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_histogramdd_from_bin_tensors_with(input, bins, options)) }
}

/// The options of [`_histogramdd_from_bin_tensors_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateHistogramddFromBinTensorsOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) density: bool,
}

impl Default for PrivateHistogramddFromBinTensorsOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weight: None,
            density: false,
        }
    }
}

impl PrivateHistogramddFromBinTensorsOptions {
    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `density`, which is `False` by default.
    #[inline]
    pub fn density(mut self, density: bool) -> Self {
        self.density = density;
        self
    }
}

/// Runs PyTorch's `_histogramdd_from_bin_tensors.out`. Writes to `out`.
///
/// `_histogramdd_from_bin_tensors.out(Tensor self, Tensor[] bins, *, Tensor? weight=None, bool density=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_histogramdd_from_bin_tensors_out_with()`] overrides `weight=None`, `density=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_histogramdd_from_bin_tensors", "_histogramdd_from_bin_tensors.out"))]
#[inline]
pub unsafe fn _histogramdd_from_bin_tensors_out(
    input: &Tensor,
    bins: impl TensorList,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _histogramdd_from_bin_tensors_out_with(input, bins, out, identity) }
}

/// Like `_histogramdd_from_bin_tensors_out`, but panics on an error.
///
/// # Safety
/// As for [`_histogramdd_from_bin_tensors_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__histogramdd_from_bin_tensors_out(
    input: &Tensor,
    bins: impl TensorList,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_histogramdd_from_bin_tensors_out(input, bins, out)) }
}

/// Like [`_histogramdd_from_bin_tensors_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_histogramdd_from_bin_tensors_out()`].
#[inline]
pub unsafe fn _histogramdd_from_bin_tensors_out_with(
    input: &Tensor,
    bins: impl TensorList,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateHistogramddFromBinTensorsOutOptions,
    ) -> PrivateHistogramddFromBinTensorsOutOptions,
) -> Result<()> {
    let options = options(PrivateHistogramddFromBinTensorsOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_histogramdd_from_bin_tensors_out,
            (
                input.raw(),
                bins.tensors().raw(),
                options.weight.raw(),
                options.density,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_histogramdd_from_bin_tensors_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_histogramdd_from_bin_tensors_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__histogramdd_from_bin_tensors_out_with(
    input: &Tensor,
    bins: impl TensorList,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateHistogramddFromBinTensorsOutOptions,
    ) -> PrivateHistogramddFromBinTensorsOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_histogramdd_from_bin_tensors_out_with(input, bins, out, options)) }
}

/// The options of [`_histogramdd_from_bin_tensors_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateHistogramddFromBinTensorsOutOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) density: bool,
}

impl Default for PrivateHistogramddFromBinTensorsOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weight: None,
            density: false,
        }
    }
}

impl PrivateHistogramddFromBinTensorsOutOptions {
    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `density`, which is `False` by default.
    #[inline]
    pub fn density(mut self, density: bool) -> Self {
        self.density = density;
        self
    }
}

/// Runs PyTorch's `huber_loss_backward`.
///
/// `huber_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, float delta) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn huber_loss_backward(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
    delta: f64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::huber_loss_backward,
            (grad_output.raw(), input.raw(), target.raw(), reduction.raw(), delta),
        )
    }
}

/// Like `huber_loss_backward`, but panics on an error.
///
/// # Safety
/// As for [`huber_loss_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_huber_loss_backward(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
    delta: f64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(huber_loss_backward(grad_output, input, target, reduction, delta)) }
}

/// Runs PyTorch's `huber_loss_backward.out`. Writes to `grad_input`.
///
/// `huber_loss_backward.out(Tensor grad_output, Tensor self, Tensor target, int reduction, float delta, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("huber_loss_backward", "huber_loss_backward.out"))]
#[inline]
pub unsafe fn huber_loss_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
    delta: f64,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::huber_loss_backward_out,
            (
                grad_output.raw(),
                input.raw(),
                target.raw(),
                reduction.raw(),
                delta,
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `huber_loss_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`huber_loss_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_huber_loss_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
    delta: f64,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            huber_loss_backward_out(
                grad_output,
                input,
                target,
                reduction,
                delta,
                grad_input,
            ),
        )
    }
}
