// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_segment_reduce_backward`.
///
/// `_segment_reduce_backward(Tensor grad, Tensor output, Tensor data, str reduce, *, Tensor? lengths=None, Tensor? offsets=None, int axis=0, Scalar? initial=None) -> Tensor`, in every release.
/// [`_segment_reduce_backward_with()`] overrides `lengths=None`, `offsets=None`, `axis=0`, `initial=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _segment_reduce_backward(
    grad: &Tensor,
    output: &Tensor,
    data: &Tensor,
    reduce: &str,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _segment_reduce_backward_with(grad, output, data, reduce, identity) }
}

/// Like `_segment_reduce_backward`, but panics on an error.
///
/// # Safety
/// As for [`_segment_reduce_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__segment_reduce_backward(
    grad: &Tensor,
    output: &Tensor,
    data: &Tensor,
    reduce: &str,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_segment_reduce_backward(grad, output, data, reduce)) }
}

/// Like [`_segment_reduce_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_segment_reduce_backward()`].
#[inline]
pub unsafe fn _segment_reduce_backward_with(
    grad: &Tensor,
    output: &Tensor,
    data: &Tensor,
    reduce: &str,
    options: impl FnOnce(
        PrivateSegmentReduceBackwardOptions,
    ) -> PrivateSegmentReduceBackwardOptions,
) -> Result<Tensor> {
    let options = options(PrivateSegmentReduceBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_segment_reduce_backward,
            (
                grad.raw(),
                output.raw(),
                data.raw(),
                reduce.raw(),
                options.lengths.raw(),
                options.offsets.raw(),
                options.axis,
                options.initial.raw(),
            ),
        )
    }
}

/// Like `_segment_reduce_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_segment_reduce_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__segment_reduce_backward_with(
    grad: &Tensor,
    output: &Tensor,
    data: &Tensor,
    reduce: &str,
    options: impl FnOnce(
        PrivateSegmentReduceBackwardOptions,
    ) -> PrivateSegmentReduceBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_segment_reduce_backward_with(grad, output, data, reduce, options)) }
}

/// The options of [`_segment_reduce_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSegmentReduceBackwardOptions {
    pub(crate) lengths: Option<Tensor>,
    pub(crate) offsets: Option<Tensor>,
    pub(crate) axis: i64,
    pub(crate) initial: Option<Scalar>,
}

impl Default for PrivateSegmentReduceBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lengths: None,
            offsets: None,
            axis: 0,
            initial: None,
        }
    }
}

impl PrivateSegmentReduceBackwardOptions {
    /// Sets `lengths`, which is `None` by default.
    #[inline]
    pub fn lengths(mut self, lengths: impl OptionalRef<Tensor>) -> Self {
        self.lengths = lengths.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `offsets`, which is `None` by default.
    #[inline]
    pub fn offsets(mut self, offsets: impl OptionalRef<Tensor>) -> Self {
        self.offsets = offsets.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `axis`, which is `0` by default.
    #[inline]
    pub fn axis(mut self, axis: i64) -> Self {
        self.axis = axis;
        self
    }

    /// Sets `initial`, which is `None` by default.
    #[inline]
    pub fn initial(mut self, initial: impl OptionalScalar) -> Self {
        self.initial = initial.optional_scalar();
        self
    }
}

/// Runs PyTorch's `_segment_reduce_backward.out`. Writes to `out`.
///
/// `_segment_reduce_backward.out(Tensor grad, Tensor output, Tensor data, str reduce, *, Tensor? lengths=None, Tensor? offsets=None, int axis=0, Scalar? initial=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_segment_reduce_backward_out_with()`] overrides `lengths=None`, `offsets=None`, `axis=0`, `initial=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_segment_reduce_backward", "_segment_reduce_backward.out"))]
#[inline]
pub unsafe fn _segment_reduce_backward_out(
    grad: &Tensor,
    output: &Tensor,
    data: &Tensor,
    reduce: &str,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _segment_reduce_backward_out_with(grad, output, data, reduce, out, identity)
    }
}

/// Like `_segment_reduce_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_segment_reduce_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__segment_reduce_backward_out(
    grad: &Tensor,
    output: &Tensor,
    data: &Tensor,
    reduce: &str,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_segment_reduce_backward_out(grad, output, data, reduce, out)) }
}

/// Like [`_segment_reduce_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_segment_reduce_backward_out()`].
#[inline]
pub unsafe fn _segment_reduce_backward_out_with(
    grad: &Tensor,
    output: &Tensor,
    data: &Tensor,
    reduce: &str,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateSegmentReduceBackwardOutOptions,
    ) -> PrivateSegmentReduceBackwardOutOptions,
) -> Result<()> {
    let options = options(PrivateSegmentReduceBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_segment_reduce_backward_out,
            (
                grad.raw(),
                output.raw(),
                data.raw(),
                reduce.raw(),
                options.lengths.raw(),
                options.offsets.raw(),
                options.axis,
                options.initial.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_segment_reduce_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_segment_reduce_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__segment_reduce_backward_out_with(
    grad: &Tensor,
    output: &Tensor,
    data: &Tensor,
    reduce: &str,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateSegmentReduceBackwardOutOptions,
    ) -> PrivateSegmentReduceBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_segment_reduce_backward_out_with(grad, output, data, reduce, out, options))
    }
}

/// The options of [`_segment_reduce_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSegmentReduceBackwardOutOptions {
    pub(crate) lengths: Option<Tensor>,
    pub(crate) offsets: Option<Tensor>,
    pub(crate) axis: i64,
    pub(crate) initial: Option<Scalar>,
}

impl Default for PrivateSegmentReduceBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lengths: None,
            offsets: None,
            axis: 0,
            initial: None,
        }
    }
}

impl PrivateSegmentReduceBackwardOutOptions {
    /// Sets `lengths`, which is `None` by default.
    #[inline]
    pub fn lengths(mut self, lengths: impl OptionalRef<Tensor>) -> Self {
        self.lengths = lengths.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `offsets`, which is `None` by default.
    #[inline]
    pub fn offsets(mut self, offsets: impl OptionalRef<Tensor>) -> Self {
        self.offsets = offsets.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `axis`, which is `0` by default.
    #[inline]
    pub fn axis(mut self, axis: i64) -> Self {
        self.axis = axis;
        self
    }

    /// Sets `initial`, which is `None` by default.
    #[inline]
    pub fn initial(mut self, initial: impl OptionalScalar) -> Self {
        self.initial = initial.optional_scalar();
        self
    }
}
