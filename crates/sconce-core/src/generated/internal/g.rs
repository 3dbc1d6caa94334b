// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `gather_backward`.
///
/// `gather_backward(Tensor grad, Tensor self, int dim, Tensor index, bool sparse_grad) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn gather_backward(
    grad: &Tensor,
    input: &Tensor,
    dim: i64,
    index: &Tensor,
    sparse_grad: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::gather_backward,
            (grad.raw(), input.raw(), dim, index.raw(), sparse_grad),
        )
    }
}

/// Like `gather_backward`, but panics on an error.
///
/// # Safety
/// As for [`gather_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_gather_backward(
    grad: &Tensor,
    input: &Tensor,
    dim: i64,
    index: &Tensor,
    sparse_grad: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(gather_backward(grad, input, dim, index, sparse_grad)) }
}

/// Runs PyTorch's `_gather_sparse_backward`.
///
/// `_gather_sparse_backward(Tensor self, int dim, Tensor index, Tensor grad) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _gather_sparse_backward(
    input: &Tensor,
    dim: i64,
    index: &Tensor,
    grad: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_gather_sparse_backward, (input.raw(), dim, index.raw(), grad.raw()))
    }
}

/// Like `_gather_sparse_backward`, but panics on an error.
///
/// # Safety
/// As for [`_gather_sparse_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__gather_sparse_backward(
    input: &Tensor,
    dim: i64,
    index: &Tensor,
    grad: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_gather_sparse_backward(input, dim, index, grad)) }
}

/// Runs PyTorch's `gelu_backward`.
///
/// `gelu_backward(Tensor grad_output, Tensor self, *, str approximate='none') -> Tensor`, in every release.
/// [`gelu_backward_with()`] overrides `approximate='none'`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn gelu_backward(grad_output: &Tensor, input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { gelu_backward_with(grad_output, input, identity) }
}

/// Like `gelu_backward`, but panics on an error.
///
/// # Safety
/// As for [`gelu_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_gelu_backward(grad_output: &Tensor, input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(gelu_backward(grad_output, input)) }
}

/// Like [`gelu_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`gelu_backward()`].
#[inline]
pub unsafe fn gelu_backward_with(
    grad_output: &Tensor,
    input: &Tensor,
    options: impl FnOnce(GeluBackwardOptions) -> GeluBackwardOptions,
) -> Result<Tensor> {
    let options = options(GeluBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::gelu_backward,
            (grad_output.raw(), input.raw(), options.approximate.raw()),
        )
    }
}

/// Like `gelu_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`gelu_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_gelu_backward_with(
    grad_output: &Tensor,
    input: &Tensor,
    options: impl FnOnce(GeluBackwardOptions) -> GeluBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(gelu_backward_with(grad_output, input, options)) }
}

/// The options of [`gelu_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct GeluBackwardOptions {
    pub(crate) approximate: Cow<'static, str>,
}

impl Default for GeluBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            approximate: Cow::Borrowed("none"),
        }
    }
}

impl GeluBackwardOptions {
    /// Sets `approximate`, which is `'none'` by default.
    #[inline]
    pub fn approximate(mut self, approximate: &str) -> Self {
        self.approximate = Cow::Owned(approximate.to_owned());
        self
    }
}

/// Runs PyTorch's `gelu_backward.grad_input`. Writes to `grad_input`.
///
/// `gelu_backward.grad_input(Tensor grad_output, Tensor self, *, str approximate='none', Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
/// [`gelu_backward_out_with()`] overrides `approximate='none'`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("gelu_backward", "gelu_backward.grad_input"))]
#[inline]
pub unsafe fn gelu_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { gelu_backward_out_with(grad_output, input, grad_input, identity) }
}

/// Like `gelu_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`gelu_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_gelu_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(gelu_backward_out(grad_output, input, grad_input)) }
}

/// Like [`gelu_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`gelu_backward_out()`].
#[inline]
pub unsafe fn gelu_backward_out_with(
    grad_output: &Tensor,
    input: &Tensor,
    grad_input: &mut Tensor,
    options: impl FnOnce(GeluBackwardOutOptions) -> GeluBackwardOutOptions,
) -> Result<()> {
    let options = options(GeluBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::gelu_backward_grad_input,
            (
                grad_output.raw(),
                input.raw(),
                options.approximate.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `gelu_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`gelu_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_gelu_backward_out_with(
    grad_output: &Tensor,
    input: &Tensor,
    grad_input: &mut Tensor,
    options: impl FnOnce(GeluBackwardOutOptions) -> GeluBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(gelu_backward_out_with(grad_output, input, grad_input, options)) }
}

/// The options of [`gelu_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct GeluBackwardOutOptions {
    pub(crate) approximate: Cow<'static, str>,
}

impl Default for GeluBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            approximate: Cow::Borrowed("none"),
        }
    }
}

impl GeluBackwardOutOptions {
    /// Sets `approximate`, which is `'none'` by default.
    #[inline]
    pub fn approximate(mut self, approximate: &str) -> Self {
        self.approximate = Cow::Owned(approximate.to_owned());
        self
    }
}

/// Applies `geometric_` to a copy of the tensor, leaving the original unchanged.
///
/// `geometric(Tensor self, float p, *, Generator? generator=None) -> Tensor`, in every release.
/// [`geometric_with()`] overrides `generator=None`.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn geometric(input: &Tensor, p: f64) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { geometric_with(input, p, identity) }
}

/// Like `geometric`, but panics on an error.
///
/// # Safety
/// As for [`geometric()`].
#[inline]
#[track_caller]
pub unsafe fn must_geometric(input: &Tensor, p: f64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(geometric(input, p)) }
}

/// Like [`geometric()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`geometric()`].
#[inline]
pub unsafe fn geometric_with(
    input: &Tensor,
    p: f64,
    options: impl FnOnce(GeometricOptions) -> GeometricOptions,
) -> Result<Tensor> {
    let options = options(GeometricOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::geometric, (input.raw(), p, options.generator.raw())) }
}

/// Like `geometric_with`, but panics on an error.
///
/// # Safety
/// As for [`geometric()`].
#[inline]
#[track_caller]
pub unsafe fn must_geometric_with(
    input: &Tensor,
    p: f64,
    options: impl FnOnce(GeometricOptions) -> GeometricOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(geometric_with(input, p, options)) }
}

/// The options of [`geometric_with`].
#[must_use]
#[non_exhaustive]
pub struct GeometricOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for GeometricOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl GeometricOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Applies `geometric_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `geometric.out(Tensor self, float p, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`geometric_out_with()`] overrides `generator=None`.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("geometric", "geometric.out"))]
#[inline]
pub unsafe fn geometric_out(input: &Tensor, p: f64, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { geometric_out_with(input, p, out, identity) }
}

/// Like `geometric_out`, but panics on an error.
///
/// # Safety
/// As for [`geometric_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_geometric_out(input: &Tensor, p: f64, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(geometric_out(input, p, out)) }
}

/// Like [`geometric_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`geometric_out()`].
#[inline]
pub unsafe fn geometric_out_with(
    input: &Tensor,
    p: f64,
    out: &mut Tensor,
    options: impl FnOnce(GeometricOutOptions) -> GeometricOutOptions,
) -> Result<()> {
    let options = options(GeometricOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::geometric_out,
            (input.raw(), p, options.generator.raw(), out.raw_mut()),
        )
    }
}

/// Like `geometric_out_with`, but panics on an error.
///
/// # Safety
/// As for [`geometric_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_geometric_out_with(
    input: &Tensor,
    p: f64,
    out: &mut Tensor,
    options: impl FnOnce(GeometricOutOptions) -> GeometricOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(geometric_out_with(input, p, out, options)) }
}

/// The options of [`geometric_out_with`].
#[must_use]
#[non_exhaustive]
pub struct GeometricOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for GeometricOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl GeometricOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Runs PyTorch's `glu_backward`.
///
/// `glu_backward(Tensor grad_output, Tensor self, int dim) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn glu_backward(
    grad_output: &Tensor,
    input: &Tensor,
    dim: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::glu_backward, (grad_output.raw(), input.raw(), dim)) }
}

/// Like `glu_backward`, but panics on an error.
///
/// # Safety
/// As for [`glu_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_glu_backward(
    grad_output: &Tensor,
    input: &Tensor,
    dim: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(glu_backward(grad_output, input, dim)) }
}

/// Runs PyTorch's `glu_backward.grad_input`. Writes to `grad_input`.
///
/// `glu_backward.grad_input(Tensor grad_output, Tensor self, int dim, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("glu_backward", "glu_backward.grad_input"))]
#[inline]
pub unsafe fn glu_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    dim: i64,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::glu_backward_grad_input,
            (grad_output.raw(), input.raw(), dim, grad_input.raw_mut()),
        )
    }
}

/// Like `glu_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`glu_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_glu_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    dim: i64,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(glu_backward_out(grad_output, input, dim, grad_input)) }
}

/// Runs PyTorch's `glu_backward_jvp`.
///
/// `glu_backward_jvp(Tensor grad_x, Tensor grad_glu, Tensor x, Tensor dgrad_glu, Tensor dx, int dim) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn glu_backward_jvp(
    grad_x: &Tensor,
    grad_glu: &Tensor,
    x: &Tensor,
    dgrad_glu: &Tensor,
    dx: &Tensor,
    dim: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::glu_backward_jvp,
            (grad_x.raw(), grad_glu.raw(), x.raw(), dgrad_glu.raw(), dx.raw(), dim),
        )
    }
}

/// Like `glu_backward_jvp`, but panics on an error.
///
/// # Safety
/// As for [`glu_backward_jvp()`].
#[inline]
#[track_caller]
pub unsafe fn must_glu_backward_jvp(
    grad_x: &Tensor,
    grad_glu: &Tensor,
    x: &Tensor,
    dgrad_glu: &Tensor,
    dx: &Tensor,
    dim: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(glu_backward_jvp(grad_x, grad_glu, x, dgrad_glu, dx, dim)) }
}

/// Runs PyTorch's `glu_backward_jvp.out`. Writes to `out`.
///
/// `glu_backward_jvp.out(Tensor grad_x, Tensor grad_glu, Tensor x, Tensor dgrad_glu, Tensor dx, int dim, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("glu_backward_jvp", "glu_backward_jvp.out"))]
#[inline]
pub unsafe fn glu_backward_jvp_out(
    grad_x: &Tensor,
    grad_glu: &Tensor,
    x: &Tensor,
    dgrad_glu: &Tensor,
    dx: &Tensor,
    dim: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::glu_backward_jvp_out,
            (
                grad_x.raw(),
                grad_glu.raw(),
                x.raw(),
                dgrad_glu.raw(),
                dx.raw(),
                dim,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `glu_backward_jvp_out`, but panics on an error.
///
/// # Safety
/// As for [`glu_backward_jvp_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_glu_backward_jvp_out(
    grad_x: &Tensor,
    grad_glu: &Tensor,
    x: &Tensor,
    dgrad_glu: &Tensor,
    dx: &Tensor,
    dim: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(glu_backward_jvp_out(grad_x, grad_glu, x, dgrad_glu, dx, dim, out)) }
}

/// Computes the forward-mode derivative of `glu` from its output, which is the receiver, its input `x` and the tangent `dx`.
///
/// `glu_jvp(Tensor glu, Tensor x, Tensor dx, int dim) -> Tensor`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn glu_jvp(
    glu: &Tensor,
    x: &Tensor,
    dx: &Tensor,
    dim: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::glu_jvp, (glu.raw(), x.raw(), dx.raw(), dim)) }
}

/// Like `glu_jvp`, but panics on an error.
///
/// # Safety
/// As for [`glu_jvp()`].
#[inline]
#[track_caller]
pub unsafe fn must_glu_jvp(glu: &Tensor, x: &Tensor, dx: &Tensor, dim: i64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(glu_jvp(glu, x, dx, dim)) }
}

/// Computes the forward-mode derivative of `glu` from its output, which is the receiver, its input `x` and the tangent `dx`. Writes to `out`.
///
/// `glu_jvp.out(Tensor glu, Tensor x, Tensor dx, int dim, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("glu_jvp", "glu_jvp.out"))]
#[inline]
pub unsafe fn glu_jvp_out(
    glu: &Tensor,
    x: &Tensor,
    dx: &Tensor,
    dim: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::glu_jvp_out, (glu.raw(), x.raw(), dx.raw(), dim, out.raw_mut()))
    }
}

/// Like `glu_jvp_out`, but panics on an error.
///
/// # Safety
/// As for [`glu_jvp_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_glu_jvp_out(
    glu: &Tensor,
    x: &Tensor,
    dx: &Tensor,
    dim: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(glu_jvp_out(glu, x, dx, dim, out)) }
}

/// Runs PyTorch's `grid_sampler_2d_backward`.
///
/// `grid_sampler_2d_backward(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn grid_sampler_2d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    grid: &Tensor,
    interpolation_mode: i64,
    padding_mode: i64,
    align_corners: bool,
    output_mask: [bool; 2],
) -> Result<(Option<Tensor>, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::grid_sampler_2d_backward,
            (
                grad_output.raw(),
                input.raw(),
                grid.raw(),
                interpolation_mode,
                padding_mode,
                align_corners,
                output_mask.raw(),
            ),
        )
    }
}

/// Like `grid_sampler_2d_backward`, but panics on an error.
///
/// # Safety
/// As for [`grid_sampler_2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_grid_sampler_2d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    grid: &Tensor,
    interpolation_mode: i64,
    padding_mode: i64,
    align_corners: bool,
    output_mask: [bool; 2],
) -> (Option<Tensor>, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            grid_sampler_2d_backward(
                grad_output,
                input,
                grid,
                interpolation_mode,
                padding_mode,
                align_corners,
                output_mask,
            ),
        )
    }
}

/// Runs PyTorch's `grid_sampler_2d_backward.out`. Writes to `out0`, `out1`.
///
/// `grid_sampler_2d_backward.out(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("grid_sampler_2d_backward", "grid_sampler_2d_backward.out"))]
#[inline]
pub unsafe fn grid_sampler_2d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    grid: &Tensor,
    interpolation_mode: i64,
    padding_mode: i64,
    align_corners: bool,
    output_mask: [bool; 2],
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::grid_sampler_2d_backward_out,
            (
                grad_output.raw(),
                input.raw(),
                grid.raw(),
                interpolation_mode,
                padding_mode,
                align_corners,
                output_mask.raw(),
                out0.raw_mut(),
                out1.raw_mut(),
            ),
        )
    }
}

/// Like `grid_sampler_2d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`grid_sampler_2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_grid_sampler_2d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    grid: &Tensor,
    interpolation_mode: i64,
    padding_mode: i64,
    align_corners: bool,
    output_mask: [bool; 2],
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            grid_sampler_2d_backward_out(
                grad_output,
                input,
                grid,
                interpolation_mode,
                padding_mode,
                align_corners,
                output_mask,
                out0,
                out1,
            ),
        )
    }
}

/// Runs PyTorch's `_grid_sampler_2d_cpu_fallback`.
///
/// `_grid_sampler_2d_cpu_fallback(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _grid_sampler_2d_cpu_fallback(
    input: &Tensor,
    grid: &Tensor,
    interpolation_mode: i64,
    padding_mode: i64,
    align_corners: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_grid_sampler_2d_cpu_fallback,
            (input.raw(), grid.raw(), interpolation_mode, padding_mode, align_corners),
        )
    }
}

/// Like `_grid_sampler_2d_cpu_fallback`, but panics on an error.
///
/// # Safety
/// As for [`_grid_sampler_2d_cpu_fallback()`].
#[inline]
#[track_caller]
pub unsafe fn must__grid_sampler_2d_cpu_fallback(
    input: &Tensor,
    grid: &Tensor,
    interpolation_mode: i64,
    padding_mode: i64,
    align_corners: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _grid_sampler_2d_cpu_fallback(
                input,
                grid,
                interpolation_mode,
                padding_mode,
                align_corners,
            ),
        )
    }
}

/// Runs PyTorch's `_grid_sampler_2d_cpu_fallback.out`. Writes to `out`.
///
/// `_grid_sampler_2d_cpu_fallback.out(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_grid_sampler_2d_cpu_fallback", "_grid_sampler_2d_cpu_fallback.out"))]
#[inline]
pub unsafe fn _grid_sampler_2d_cpu_fallback_out(
    input: &Tensor,
    grid: &Tensor,
    interpolation_mode: i64,
    padding_mode: i64,
    align_corners: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_grid_sampler_2d_cpu_fallback_out,
            (
                input.raw(),
                grid.raw(),
                interpolation_mode,
                padding_mode,
                align_corners,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_grid_sampler_2d_cpu_fallback_out`, but panics on an error.
///
/// # Safety
/// As for [`_grid_sampler_2d_cpu_fallback_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__grid_sampler_2d_cpu_fallback_out(
    input: &Tensor,
    grid: &Tensor,
    interpolation_mode: i64,
    padding_mode: i64,
    align_corners: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _grid_sampler_2d_cpu_fallback_out(
                input,
                grid,
                interpolation_mode,
                padding_mode,
                align_corners,
                out,
            ),
        )
    }
}

/// Runs PyTorch's `_grid_sampler_2d_cpu_fallback_backward`.
///
/// `_grid_sampler_2d_cpu_fallback_backward(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _grid_sampler_2d_cpu_fallback_backward(
    grad_output: &Tensor,
    input: &Tensor,
    grid: &Tensor,
    interpolation_mode: i64,
    padding_mode: i64,
    align_corners: bool,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_grid_sampler_2d_cpu_fallback_backward,
            (
                grad_output.raw(),
                input.raw(),
                grid.raw(),
                interpolation_mode,
                padding_mode,
                align_corners,
            ),
        )
    }
}

/// Like `_grid_sampler_2d_cpu_fallback_backward`, but panics on an error.
///
/// # Safety
/// As for [`_grid_sampler_2d_cpu_fallback_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__grid_sampler_2d_cpu_fallback_backward(
    grad_output: &Tensor,
    input: &Tensor,
    grid: &Tensor,
    interpolation_mode: i64,
    padding_mode: i64,
    align_corners: bool,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _grid_sampler_2d_cpu_fallback_backward(
                grad_output,
                input,
                grid,
                interpolation_mode,
                padding_mode,
                align_corners,
            ),
        )
    }
}

/// Runs PyTorch's `grid_sampler_3d_backward`.
///
/// `grid_sampler_3d_backward(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn grid_sampler_3d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    grid: &Tensor,
    interpolation_mode: i64,
    padding_mode: i64,
    align_corners: bool,
    output_mask: [bool; 2],
) -> Result<(Option<Tensor>, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::grid_sampler_3d_backward,
            (
                grad_output.raw(),
                input.raw(),
                grid.raw(),
                interpolation_mode,
                padding_mode,
                align_corners,
                output_mask.raw(),
            ),
        )
    }
}

/// Like `grid_sampler_3d_backward`, but panics on an error.
///
/// # Safety
/// As for [`grid_sampler_3d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_grid_sampler_3d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    grid: &Tensor,
    interpolation_mode: i64,
    padding_mode: i64,
    align_corners: bool,
    output_mask: [bool; 2],
) -> (Option<Tensor>, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            grid_sampler_3d_backward(
                grad_output,
                input,
                grid,
                interpolation_mode,
                padding_mode,
                align_corners,
                output_mask,
            ),
        )
    }
}

/// Runs PyTorch's `grid_sampler_3d_backward.out`. Writes to `out0`, `out1`.
///
/// `grid_sampler_3d_backward.out(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("grid_sampler_3d_backward", "grid_sampler_3d_backward.out"))]
#[inline]
pub unsafe fn grid_sampler_3d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    grid: &Tensor,
    interpolation_mode: i64,
    padding_mode: i64,
    align_corners: bool,
    output_mask: [bool; 2],
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::grid_sampler_3d_backward_out,
            (
                grad_output.raw(),
                input.raw(),
                grid.raw(),
                interpolation_mode,
                padding_mode,
                align_corners,
                output_mask.raw(),
                out0.raw_mut(),
                out1.raw_mut(),
            ),
        )
    }
}

/// Like `grid_sampler_3d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`grid_sampler_3d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_grid_sampler_3d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    grid: &Tensor,
    interpolation_mode: i64,
    padding_mode: i64,
    align_corners: bool,
    output_mask: [bool; 2],
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            grid_sampler_3d_backward_out(
                grad_output,
                input,
                grid,
                interpolation_mode,
                padding_mode,
                align_corners,
                output_mask,
                out0,
                out1,
            ),
        )
    }
}

/// Runs PyTorch's `_grouped_mm`.
///
/// `_grouped_mm(Tensor self, Tensor mat2, Tensor? offs=None, Tensor? bias=None, ScalarType? out_dtype=None) -> Tensor`, in every release.
/// [`_grouped_mm_with()`] overrides `offs=None`, `bias=None`, `out_dtype=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _grouped_mm(input: &Tensor, mat2: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _grouped_mm_with(input, mat2, identity) }
}

/// Like `_grouped_mm`, but panics on an error.
///
/// # Safety
/// As for [`_grouped_mm()`].
#[inline]
#[track_caller]
pub unsafe fn must__grouped_mm(input: &Tensor, mat2: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_grouped_mm(input, mat2)) }
}

/// Like [`_grouped_mm()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_grouped_mm()`].
#[inline]
pub unsafe fn _grouped_mm_with(
    input: &Tensor,
    mat2: &Tensor,
    options: impl FnOnce(PrivateGroupedMmOptions) -> PrivateGroupedMmOptions,
) -> Result<Tensor> {
    let options = options(PrivateGroupedMmOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_grouped_mm,
            (
                input.raw(),
                mat2.raw(),
                options.offs.raw(),
                options.bias.raw(),
                options.out_dtype.raw(),
            ),
        )
    }
}

/// Like `_grouped_mm_with`, but panics on an error.
///
/// # Safety
/// As for [`_grouped_mm()`].
#[inline]
#[track_caller]
pub unsafe fn must__grouped_mm_with(
    input: &Tensor,
    mat2: &Tensor,
    options: impl FnOnce(PrivateGroupedMmOptions) -> PrivateGroupedMmOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_grouped_mm_with(input, mat2, options)) }
}

/// The options of [`_grouped_mm_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateGroupedMmOptions {
    pub(crate) offs: Option<Tensor>,
    pub(crate) bias: Option<Tensor>,
    pub(crate) out_dtype: Option<DType>,
}

impl Default for PrivateGroupedMmOptions {
    #[inline]
    fn default() -> Self {
        Self {
            offs: None,
            bias: None,
            out_dtype: None,
        }
    }
}

impl PrivateGroupedMmOptions {
    /// Sets `offs`, which is `None` by default.
    #[inline]
    pub fn offs(mut self, offs: impl OptionalRef<Tensor>) -> Self {
        self.offs = offs.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `out_dtype`, which is `None` by default.
    #[inline]
    pub fn out_dtype(mut self, out_dtype: impl Into<Option<DType>>) -> Self {
        self.out_dtype = out_dtype.into();
        self
    }
}

/// Runs PyTorch's `_grouped_mm.out`. Writes to `out`.
///
/// `_grouped_mm.out(Tensor self, Tensor mat2, Tensor? offs=None, Tensor? bias=None, ScalarType? out_dtype=None, *, Tensor(a!) out) -> Tensor(a!)`, since libtorch 2.16.
/// [`_grouped_mm_out_with()`] overrides `offs=None`, `bias=None`, `out_dtype=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_grouped_mm", "_grouped_mm.out"))]
#[inline]
pub unsafe fn _grouped_mm_out(
    input: &Tensor,
    mat2: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _grouped_mm_out_with(input, mat2, out, identity) }
}

/// Like `_grouped_mm_out`, but panics on an error.
///
/// # Safety
/// As for [`_grouped_mm_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__grouped_mm_out(input: &Tensor, mat2: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_grouped_mm_out(input, mat2, out)) }
}

/// Like [`_grouped_mm_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_grouped_mm_out()`].
#[inline]
pub unsafe fn _grouped_mm_out_with(
    input: &Tensor,
    mat2: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateGroupedMmOutOptions) -> PrivateGroupedMmOutOptions,
) -> Result<()> {
    let options = options(PrivateGroupedMmOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_grouped_mm_out,
            (
                input.raw(),
                mat2.raw(),
                options.offs.raw(),
                options.bias.raw(),
                options.out_dtype.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_grouped_mm_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_grouped_mm_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__grouped_mm_out_with(
    input: &Tensor,
    mat2: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateGroupedMmOutOptions) -> PrivateGroupedMmOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_grouped_mm_out_with(input, mat2, out, options)) }
}

/// The options of [`_grouped_mm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateGroupedMmOutOptions {
    pub(crate) offs: Option<Tensor>,
    pub(crate) bias: Option<Tensor>,
    pub(crate) out_dtype: Option<DType>,
}

impl Default for PrivateGroupedMmOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            offs: None,
            bias: None,
            out_dtype: None,
        }
    }
}

impl PrivateGroupedMmOutOptions {
    /// Sets `offs`, which is `None` by default.
    #[inline]
    pub fn offs(mut self, offs: impl OptionalRef<Tensor>) -> Self {
        self.offs = offs.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `out_dtype`, which is `None` by default.
    #[inline]
    pub fn out_dtype(mut self, out_dtype: impl Into<Option<DType>>) -> Self {
        self.out_dtype = out_dtype.into();
        self
    }
}
