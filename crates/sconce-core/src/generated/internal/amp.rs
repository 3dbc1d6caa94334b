// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_amp_foreach_non_finite_check_and_unscale`.
///
/// `_amp_foreach_non_finite_check_and_unscale(Tensor[] self, Tensor found_inf, Tensor inv_scale) -> (Tensor[] self_out, Tensor found_inf_out)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _amp_foreach_non_finite_check_and_unscale(
    input: impl IntoTensorList,
    found_inf: &Tensor,
    inv_scale: &Tensor,
) -> Result<(Vec<Tensor>, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_amp_foreach_non_finite_check_and_unscale,
            (input.into_list()?.tensors().raw(), found_inf.raw(), inv_scale.raw()),
        )
    }
}

/// Like `_amp_foreach_non_finite_check_and_unscale`, but panics on an error.
///
/// # Safety
/// As for [`_amp_foreach_non_finite_check_and_unscale()`].
#[inline]
#[track_caller]
pub unsafe fn must__amp_foreach_non_finite_check_and_unscale(
    input: impl IntoTensorList,
    found_inf: &Tensor,
    inv_scale: &Tensor,
) -> (Vec<Tensor>, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_amp_foreach_non_finite_check_and_unscale(input, found_inf, inv_scale))
    }
}

/// Runs PyTorch's `_amp_foreach_non_finite_check_and_unscale_`. In place.
///
/// `_amp_foreach_non_finite_check_and_unscale_(Tensor(a!)[] self, Tensor(b!) found_inf, Tensor inv_scale) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _amp_foreach_non_finite_check_and_unscale_(
    input: &mut [Tensor],
    found_inf: &mut Tensor,
    inv_scale: &Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_amp_foreach_non_finite_check_and_unscale_,
            (raw_tensors_mut(input), found_inf.raw_mut(), inv_scale.raw()),
        )
    }
}

/// Like `_amp_foreach_non_finite_check_and_unscale_`, but panics on an error.
///
/// # Safety
/// As for [`_amp_foreach_non_finite_check_and_unscale_()`].
#[inline]
#[track_caller]
pub unsafe fn must__amp_foreach_non_finite_check_and_unscale_(
    input: &mut [Tensor],
    found_inf: &mut Tensor,
    inv_scale: &Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_amp_foreach_non_finite_check_and_unscale_(input, found_inf, inv_scale))
    }
}

/// Runs PyTorch's `_amp_foreach_non_finite_check_and_unscale.out`. Writes to `out`.
///
/// `_amp_foreach_non_finite_check_and_unscale.out(Tensor[] self, Tensor(b!) found_inf, Tensor inv_scale, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "_amp_foreach_non_finite_check_and_unscale",
        "_amp_foreach_non_finite_check_and_unscale.out"
    )
)]
#[inline]
pub unsafe fn _amp_foreach_non_finite_check_and_unscale_out(
    input: impl IntoTensorList,
    found_inf: &mut Tensor,
    inv_scale: &Tensor,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_amp_foreach_non_finite_check_and_unscale_out,
            (
                input.into_list()?.tensors().raw(),
                found_inf.raw_mut(),
                inv_scale.raw(),
                raw_tensors_mut(out),
            ),
        )
    }
}

/// Like `_amp_foreach_non_finite_check_and_unscale_out`, but panics on an error.
///
/// # Safety
/// As for [`_amp_foreach_non_finite_check_and_unscale_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__amp_foreach_non_finite_check_and_unscale_out(
    input: impl IntoTensorList,
    found_inf: &mut Tensor,
    inv_scale: &Tensor,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _amp_foreach_non_finite_check_and_unscale_out(
                input,
                found_inf,
                inv_scale,
                out,
            ),
        )
    }
}

/// Runs PyTorch's `_amp_update_scale`.
///
/// `_amp_update_scale(Tensor self, Tensor growth_tracker, Tensor found_inf, float scale_growth_factor, float scale_backoff_factor, int growth_interval) -> (Tensor, Tensor growth_tracker_out)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _amp_update_scale(
    input: &Tensor,
    growth_tracker: &Tensor,
    found_inf: &Tensor,
    scale_growth_factor: f64,
    scale_backoff_factor: f64,
    growth_interval: i64,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_amp_update_scale,
            (
                input.raw(),
                growth_tracker.raw(),
                found_inf.raw(),
                scale_growth_factor,
                scale_backoff_factor,
                growth_interval,
            ),
        )
    }
}

/// Like `_amp_update_scale`, but panics on an error.
///
/// # Safety
/// As for [`_amp_update_scale()`].
#[inline]
#[track_caller]
pub unsafe fn must__amp_update_scale(
    input: &Tensor,
    growth_tracker: &Tensor,
    found_inf: &Tensor,
    scale_growth_factor: f64,
    scale_backoff_factor: f64,
    growth_interval: i64,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _amp_update_scale(
                input,
                growth_tracker,
                found_inf,
                scale_growth_factor,
                scale_backoff_factor,
                growth_interval,
            ),
        )
    }
}

/// Runs PyTorch's `_amp_update_scale_`. In place.
///
/// `_amp_update_scale_(Tensor(a!) self, Tensor(b!) growth_tracker, Tensor found_inf, float scale_growth_factor, float scale_backoff_factor, int growth_interval) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _amp_update_scale_(
    input: &mut Tensor,
    growth_tracker: &mut Tensor,
    found_inf: &Tensor,
    scale_growth_factor: f64,
    scale_backoff_factor: f64,
    growth_interval: i64,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_amp_update_scale_,
            (
                input.raw_mut(),
                growth_tracker.raw_mut(),
                found_inf.raw(),
                scale_growth_factor,
                scale_backoff_factor,
                growth_interval,
            ),
        )
    }
}

/// Like `_amp_update_scale_`, but panics on an error.
///
/// # Safety
/// As for [`_amp_update_scale_()`].
#[inline]
#[track_caller]
pub unsafe fn must__amp_update_scale_(
    input: &mut Tensor,
    growth_tracker: &mut Tensor,
    found_inf: &Tensor,
    scale_growth_factor: f64,
    scale_backoff_factor: f64,
    growth_interval: i64,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _amp_update_scale_(
                input,
                growth_tracker,
                found_inf,
                scale_growth_factor,
                scale_backoff_factor,
                growth_interval,
            ),
        )
    }
}

/// Runs PyTorch's `_amp_update_scale.out`. Writes to `out`.
///
/// `_amp_update_scale.out(Tensor self, Tensor(b!) growth_tracker, Tensor found_inf, float scale_growth_factor, float scale_backoff_factor, int growth_interval, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_amp_update_scale", "_amp_update_scale.out"))]
#[inline]
pub unsafe fn _amp_update_scale_out(
    input: &Tensor,
    growth_tracker: &mut Tensor,
    found_inf: &Tensor,
    scale_growth_factor: f64,
    scale_backoff_factor: f64,
    growth_interval: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_amp_update_scale_out,
            (
                input.raw(),
                growth_tracker.raw_mut(),
                found_inf.raw(),
                scale_growth_factor,
                scale_backoff_factor,
                growth_interval,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_amp_update_scale_out`, but panics on an error.
///
/// # Safety
/// As for [`_amp_update_scale_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__amp_update_scale_out(
    input: &Tensor,
    growth_tracker: &mut Tensor,
    found_inf: &Tensor,
    scale_growth_factor: f64,
    scale_backoff_factor: f64,
    growth_interval: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _amp_update_scale_out(
                input,
                growth_tracker,
                found_inf,
                scale_growth_factor,
                scale_backoff_factor,
                growth_interval,
                out,
            ),
        )
    }
}
