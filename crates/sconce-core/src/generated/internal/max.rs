// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `max_pool2d_backward`.
///
/// `max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor`, in every release.
/// [`max_pool2d_backward_with()`] overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn max_pool2d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { max_pool2d_backward_with(grad_output, input, kernel_size, identity) }
}

/// Like `max_pool2d_backward`, but panics on an error.
///
/// # Safety
/// As for [`max_pool2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_max_pool2d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(max_pool2d_backward(grad_output, input, kernel_size)) }
}

/// Like [`max_pool2d_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`max_pool2d_backward()`].
#[inline]
pub unsafe fn max_pool2d_backward_with(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    options: impl FnOnce(MaxPool2dBackwardOptions) -> MaxPool2dBackwardOptions,
) -> Result<Tensor> {
    let options = options(MaxPool2dBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::max_pool2d_backward,
            (
                grad_output.raw(),
                input.raw(),
                kernel_size.ints().raw(),
                options.stride.raw(),
                options.padding.raw(),
                options.dilation.raw(),
                options.ceil_mode,
            ),
        )
    }
}

/// Like `max_pool2d_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`max_pool2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_max_pool2d_backward_with(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    options: impl FnOnce(MaxPool2dBackwardOptions) -> MaxPool2dBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(max_pool2d_backward_with(grad_output, input, kernel_size, options)) }
}

/// The options of [`max_pool2d_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct MaxPool2dBackwardOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MaxPool2dBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0]),
            dilation: Shape::from([1, 1]),
            ceil_mode: false,
        }
    }
}

impl MaxPool2dBackwardOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<2>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<2>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<2>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// Runs PyTorch's `max_pool2d_backward.out`. Writes to `out`.
///
/// `max_pool2d_backward.out(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`max_pool2d_backward_out_with()`] overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("max_pool2d_backward", "max_pool2d_backward.out"))]
#[inline]
pub unsafe fn max_pool2d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        max_pool2d_backward_out_with(grad_output, input, kernel_size, out, identity)
    }
}

/// Like `max_pool2d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`max_pool2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_max_pool2d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(max_pool2d_backward_out(grad_output, input, kernel_size, out)) }
}

/// Like [`max_pool2d_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`max_pool2d_backward_out()`].
#[inline]
pub unsafe fn max_pool2d_backward_out_with(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(MaxPool2dBackwardOutOptions) -> MaxPool2dBackwardOutOptions,
) -> Result<()> {
    let options = options(MaxPool2dBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::max_pool2d_backward_out,
            (
                grad_output.raw(),
                input.raw(),
                kernel_size.ints().raw(),
                options.stride.raw(),
                options.padding.raw(),
                options.dilation.raw(),
                options.ceil_mode,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `max_pool2d_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`max_pool2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_max_pool2d_backward_out_with(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(MaxPool2dBackwardOutOptions) -> MaxPool2dBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(max_pool2d_backward_out_with(grad_output, input, kernel_size, out, options))
    }
}

/// The options of [`max_pool2d_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MaxPool2dBackwardOutOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MaxPool2dBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0]),
            dilation: Shape::from([1, 1]),
            ceil_mode: false,
        }
    }
}

impl MaxPool2dBackwardOutOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<2>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<2>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<2>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// Runs PyTorch's `max_pool2d_with_indices_backward`.
///
/// `max_pool2d_with_indices_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor indices) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn max_pool2d_with_indices_backward(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    dilation: impl IntList<2>,
    ceil_mode: bool,
    indices: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::max_pool2d_with_indices_backward,
            (
                grad_output.raw(),
                input.raw(),
                kernel_size.ints().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                ceil_mode,
                indices.raw(),
            ),
        )
    }
}

/// Like `max_pool2d_with_indices_backward`, but panics on an error.
///
/// # Safety
/// As for [`max_pool2d_with_indices_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_max_pool2d_with_indices_backward(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    dilation: impl IntList<2>,
    ceil_mode: bool,
    indices: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            max_pool2d_with_indices_backward(
                grad_output,
                input,
                kernel_size,
                stride,
                padding,
                dilation,
                ceil_mode,
                indices,
            ),
        )
    }
}

/// Runs PyTorch's `max_pool2d_with_indices_backward.grad_input`. Writes to `grad_input`.
///
/// `max_pool2d_with_indices_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "max_pool2d_with_indices_backward",
        "max_pool2d_with_indices_backward.grad_input"
    )
)]
#[inline]
pub unsafe fn max_pool2d_with_indices_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    dilation: impl IntList<2>,
    ceil_mode: bool,
    indices: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::max_pool2d_with_indices_backward_grad_input,
            (
                grad_output.raw(),
                input.raw(),
                kernel_size.ints().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                ceil_mode,
                indices.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `max_pool2d_with_indices_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`max_pool2d_with_indices_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_max_pool2d_with_indices_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    dilation: impl IntList<2>,
    ceil_mode: bool,
    indices: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            max_pool2d_with_indices_backward_out(
                grad_output,
                input,
                kernel_size,
                stride,
                padding,
                dilation,
                ceil_mode,
                indices,
                grad_input,
            ),
        )
    }
}

/// Runs PyTorch's `max_pool3d_with_indices_backward`.
///
/// `max_pool3d_with_indices_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, int[3] dilation, bool ceil_mode, Tensor indices) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn max_pool3d_with_indices_backward(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<3>,
    stride: impl IntList<3>,
    padding: impl IntList<3>,
    dilation: impl IntList<3>,
    ceil_mode: bool,
    indices: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::max_pool3d_with_indices_backward,
            (
                grad_output.raw(),
                input.raw(),
                kernel_size.ints().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                ceil_mode,
                indices.raw(),
            ),
        )
    }
}

/// Like `max_pool3d_with_indices_backward`, but panics on an error.
///
/// # Safety
/// As for [`max_pool3d_with_indices_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_max_pool3d_with_indices_backward(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<3>,
    stride: impl IntList<3>,
    padding: impl IntList<3>,
    dilation: impl IntList<3>,
    ceil_mode: bool,
    indices: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            max_pool3d_with_indices_backward(
                grad_output,
                input,
                kernel_size,
                stride,
                padding,
                dilation,
                ceil_mode,
                indices,
            ),
        )
    }
}

/// Runs PyTorch's `max_pool3d_with_indices_backward.grad_input`. Writes to `grad_input`.
///
/// `max_pool3d_with_indices_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, int[3] dilation, bool ceil_mode, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "max_pool3d_with_indices_backward",
        "max_pool3d_with_indices_backward.grad_input"
    )
)]
#[inline]
pub unsafe fn max_pool3d_with_indices_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<3>,
    stride: impl IntList<3>,
    padding: impl IntList<3>,
    dilation: impl IntList<3>,
    ceil_mode: bool,
    indices: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::max_pool3d_with_indices_backward_grad_input,
            (
                grad_output.raw(),
                input.raw(),
                kernel_size.ints().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                ceil_mode,
                indices.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `max_pool3d_with_indices_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`max_pool3d_with_indices_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_max_pool3d_with_indices_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<3>,
    stride: impl IntList<3>,
    padding: impl IntList<3>,
    dilation: impl IntList<3>,
    ceil_mode: bool,
    indices: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            max_pool3d_with_indices_backward_out(
                grad_output,
                input,
                kernel_size,
                stride,
                padding,
                dilation,
                ceil_mode,
                indices,
                grad_input,
            ),
        )
    }
}
