// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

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
