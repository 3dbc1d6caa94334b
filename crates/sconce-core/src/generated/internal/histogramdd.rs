// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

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
    bins: impl IntoTensorList,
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
    bins: impl IntoTensorList,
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
    bins: impl IntoTensorList,
    options: impl FnOnce(
        PrivateHistogramddFromBinTensorsOptions,
    ) -> PrivateHistogramddFromBinTensorsOptions,
) -> Result<Tensor> {
    let options = options(PrivateHistogramddFromBinTensorsOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_histogramdd_from_bin_tensors,
            (
                input.raw(),
                bins.into_list()?.tensors().raw(),
                options.weight.raw(),
                options.density,
            ),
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
    bins: impl IntoTensorList,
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
    bins: impl IntoTensorList,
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
    bins: impl IntoTensorList,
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
    bins: impl IntoTensorList,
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
                bins.into_list()?.tensors().raw(),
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
    bins: impl IntoTensorList,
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
