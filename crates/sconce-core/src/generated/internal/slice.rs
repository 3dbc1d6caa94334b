// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `slice_backward`.
///
/// `slice_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, SymInt end, SymInt step) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn slice_backward(
    grad_output: &Tensor,
    input_sizes: impl IntList,
    dim: i64,
    start: i64,
    end: i64,
    step: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::slice_backward,
            (grad_output.raw(), input_sizes.ints().raw(), dim, start, end, step),
        )
    }
}

/// Like `slice_backward`, but panics on an error.
///
/// # Safety
/// As for [`slice_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_slice_backward(
    grad_output: &Tensor,
    input_sizes: impl IntList,
    dim: i64,
    start: i64,
    end: i64,
    step: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(slice_backward(grad_output, input_sizes, dim, start, end, step)) }
}

/// Runs PyTorch's `slice_backward.out`. Writes to `out`.
///
/// `slice_backward.out(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, SymInt end, SymInt step, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("slice_backward", "slice_backward.out"))]
#[inline]
pub unsafe fn slice_backward_out(
    grad_output: &Tensor,
    input_sizes: impl IntList,
    dim: i64,
    start: i64,
    end: i64,
    step: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::slice_backward_out,
            (
                grad_output.raw(),
                input_sizes.ints().raw(),
                dim,
                start,
                end,
                step,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `slice_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`slice_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_slice_backward_out(
    grad_output: &Tensor,
    input_sizes: impl IntList,
    dim: i64,
    start: i64,
    end: i64,
    step: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(slice_backward_out(grad_output, input_sizes, dim, start, end, step, out))
    }
}

/// Views the storage of a tensor made by `slice` with the shape, strides and offset of its base `src`, undoing the slicing.
///
/// `slice_inverse(Tensor(a) self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)`, in every release.
/// [`slice_inverse_with()`] overrides `dim=0`, `start=None`, `end=None`, `step=1`.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn slice_inverse(input: &Tensor, src: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { slice_inverse_with(input, src, identity) }
}

/// Like `slice_inverse`, but panics on an error.
///
/// # Safety
/// As for [`slice_inverse()`].
#[inline]
#[track_caller]
pub unsafe fn must_slice_inverse(input: &Tensor, src: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(slice_inverse(input, src)) }
}

/// Like [`slice_inverse()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`slice_inverse()`].
#[inline]
pub unsafe fn slice_inverse_with(
    input: &Tensor,
    src: &Tensor,
    options: impl FnOnce(SliceInverseOptions) -> SliceInverseOptions,
) -> Result<Tensor> {
    let options = options(SliceInverseOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::slice_inverse,
            (
                input.raw(),
                src.raw(),
                options.dim,
                options.start.raw(),
                options.end.raw(),
                options.step,
            ),
        )
    }
}

/// Like `slice_inverse_with`, but panics on an error.
///
/// # Safety
/// As for [`slice_inverse()`].
#[inline]
#[track_caller]
pub unsafe fn must_slice_inverse_with(
    input: &Tensor,
    src: &Tensor,
    options: impl FnOnce(SliceInverseOptions) -> SliceInverseOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(slice_inverse_with(input, src, options)) }
}

/// The options of [`slice_inverse_with`].
#[must_use]
#[non_exhaustive]
pub struct SliceInverseOptions {
    pub(crate) dim: i64,
    pub(crate) start: Option<i64>,
    pub(crate) end: Option<i64>,
    pub(crate) step: i64,
}

impl Default for SliceInverseOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: 0,
            start: None,
            end: None,
            step: 1,
        }
    }
}

impl SliceInverseOptions {
    /// Sets `dim`, which is `0` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `start`, which is `None` by default.
    #[inline]
    pub fn start(mut self, start: impl Into<Option<i64>>) -> Self {
        self.start = start.into();
        self
    }

    /// Sets `end`, which is `None` by default.
    #[inline]
    pub fn end(mut self, end: impl Into<Option<i64>>) -> Self {
        self.end = end.into();
        self
    }

    /// Sets `step`, which is `1` by default.
    #[inline]
    pub fn step(mut self, step: i64) -> Self {
        self.step = step;
        self
    }
}
