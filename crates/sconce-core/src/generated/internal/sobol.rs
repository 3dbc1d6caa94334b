// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_sobol_engine_draw`.
///
/// `_sobol_engine_draw(Tensor quasi, int n, Tensor sobolstate, int dimension, int num_generated, ScalarType? dtype) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sobol_engine_draw(
    quasi: &Tensor,
    n: i64,
    sobolstate: &Tensor,
    dimension: i64,
    num_generated: i64,
    dtype: impl Into<Option<DType>>,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sobol_engine_draw,
            (
                quasi.raw(),
                n,
                sobolstate.raw(),
                dimension,
                num_generated,
                dtype.into().raw(),
            ),
        )
    }
}

/// Like `_sobol_engine_draw`, but panics on an error.
///
/// # Safety
/// As for [`_sobol_engine_draw()`].
#[inline]
#[track_caller]
pub unsafe fn must__sobol_engine_draw(
    quasi: &Tensor,
    n: i64,
    sobolstate: &Tensor,
    dimension: i64,
    num_generated: i64,
    dtype: impl Into<Option<DType>>,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_sobol_engine_draw(quasi, n, sobolstate, dimension, num_generated, dtype))
    }
}

/// Runs PyTorch's `_sobol_engine_ff_`. In place.
///
/// `_sobol_engine_ff_(Tensor(a!) self, int n, Tensor sobolstate, int dimension, int num_generated) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sobol_engine_ff_(
    input: &mut Tensor,
    n: i64,
    sobolstate: &Tensor,
    dimension: i64,
    num_generated: i64,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sobol_engine_ff_,
            (input.raw_mut(), n, sobolstate.raw(), dimension, num_generated),
        )
    }
}

/// Like `_sobol_engine_ff_`, but panics on an error.
///
/// # Safety
/// As for [`_sobol_engine_ff_()`].
#[inline]
#[track_caller]
pub unsafe fn must__sobol_engine_ff_(
    input: &mut Tensor,
    n: i64,
    sobolstate: &Tensor,
    dimension: i64,
    num_generated: i64,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sobol_engine_ff_(input, n, sobolstate, dimension, num_generated)) }
}

/// Runs PyTorch's `_sobol_engine_initialize_state_`. In place.
///
/// `_sobol_engine_initialize_state_(Tensor(a!) self, int dimension) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sobol_engine_initialize_state_(
    input: &mut Tensor,
    dimension: i64,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_sobol_engine_initialize_state_, (input.raw_mut(), dimension)) }
}

/// Like `_sobol_engine_initialize_state_`, but panics on an error.
///
/// # Safety
/// As for [`_sobol_engine_initialize_state_()`].
#[inline]
#[track_caller]
pub unsafe fn must__sobol_engine_initialize_state_(input: &mut Tensor, dimension: i64) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sobol_engine_initialize_state_(input, dimension)) }
}

/// Runs PyTorch's `_sobol_engine_scramble_`. In place.
///
/// `_sobol_engine_scramble_(Tensor(a!) self, Tensor ltm, int dimension) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sobol_engine_scramble_(
    input: &mut Tensor,
    ltm: &Tensor,
    dimension: i64,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_sobol_engine_scramble_, (input.raw_mut(), ltm.raw(), dimension))
    }
}

/// Like `_sobol_engine_scramble_`, but panics on an error.
///
/// # Safety
/// As for [`_sobol_engine_scramble_()`].
#[inline]
#[track_caller]
pub unsafe fn must__sobol_engine_scramble_(
    input: &mut Tensor,
    ltm: &Tensor,
    dimension: i64,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sobol_engine_scramble_(input, ltm, dimension)) }
}
