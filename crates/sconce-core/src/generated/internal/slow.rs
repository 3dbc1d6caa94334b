// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_slow_conv2d_backward.output_mask`.
///
/// `_slow_conv2d_backward.output_mask(Tensor grad_output, Tensor self, Tensor weight, SymInt[2] kernel_size, SymInt[2] stride, SymInt[2] padding, bool[3] output_mask) -> (Tensor grad_input, Tensor grad_weight, Tensor grad_bias)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_slow_conv2d_backward.output_mask"))]
#[inline]
pub unsafe fn _slow_conv2d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    output_mask: [bool; 3],
) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_slow_conv2d_backward_output_mask,
            (
                grad_output.raw(),
                input.raw(),
                weight.raw(),
                kernel_size.ints().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                output_mask.raw(),
            ),
        )
    }
}

/// Like `_slow_conv2d_backward`, but panics on an error.
///
/// # Safety
/// As for [`_slow_conv2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__slow_conv2d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    output_mask: [bool; 3],
) -> (Option<Tensor>, Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _slow_conv2d_backward(
                grad_output,
                input,
                weight,
                kernel_size,
                stride,
                padding,
                output_mask,
            ),
        )
    }
}

/// Runs PyTorch's `_slow_conv2d_backward.grad_input`. Writes to `grad_input`, `grad_weight`, `grad_bias`.
///
/// `_slow_conv2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor weight, SymInt[2] kernel_size, SymInt[2] stride, SymInt[2] padding, *, Tensor(a!) grad_input, Tensor(b!) grad_weight, Tensor(c!) grad_bias) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_slow_conv2d_backward", "_slow_conv2d_backward.grad_input"))]
#[inline]
pub unsafe fn _slow_conv2d_backward_grad_input_out(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    grad_input: &mut Tensor,
    grad_weight: &mut Tensor,
    grad_bias: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_slow_conv2d_backward_grad_input,
            (
                grad_output.raw(),
                input.raw(),
                weight.raw(),
                kernel_size.ints().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                grad_input.raw_mut(),
                grad_weight.raw_mut(),
                grad_bias.raw_mut(),
            ),
        )
    }
}

/// Like `_slow_conv2d_backward_grad_input_out`, but panics on an error.
///
/// # Safety
/// As for [`_slow_conv2d_backward_grad_input_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__slow_conv2d_backward_grad_input_out(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    grad_input: &mut Tensor,
    grad_weight: &mut Tensor,
    grad_bias: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _slow_conv2d_backward_grad_input_out(
                grad_output,
                input,
                weight,
                kernel_size,
                stride,
                padding,
                grad_input,
                grad_weight,
                grad_bias,
            ),
        )
    }
}

/// Runs PyTorch's `_slow_conv2d_backward.output_mask_out`. Writes to `out0`, `out1`, `out2`.
///
/// `_slow_conv2d_backward.output_mask_out(Tensor grad_output, Tensor self, Tensor weight, SymInt[2] kernel_size, SymInt[2] stride, SymInt[2] padding, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_slow_conv2d_backward", "_slow_conv2d_backward.output_mask_out"))]
#[inline]
pub unsafe fn _slow_conv2d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    output_mask: [bool; 3],
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_slow_conv2d_backward_output_mask_out,
            (
                grad_output.raw(),
                input.raw(),
                weight.raw(),
                kernel_size.ints().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                output_mask.raw(),
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
            ),
        )
    }
}

/// Like `_slow_conv2d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_slow_conv2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__slow_conv2d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    output_mask: [bool; 3],
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _slow_conv2d_backward_out(
                grad_output,
                input,
                weight,
                kernel_size,
                stride,
                padding,
                output_mask,
                out0,
                out1,
                out2,
            ),
        )
    }
}

/// Runs PyTorch's `_slow_conv2d_forward`.
///
/// `_slow_conv2d_forward(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias, SymInt[2] stride, SymInt[2] padding) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _slow_conv2d_forward(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_slow_conv2d_forward,
            (
                input.raw(),
                weight.raw(),
                kernel_size.ints().raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
            ),
        )
    }
}

/// Like `_slow_conv2d_forward`, but panics on an error.
///
/// # Safety
/// As for [`_slow_conv2d_forward()`].
#[inline]
#[track_caller]
pub unsafe fn must__slow_conv2d_forward(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_slow_conv2d_forward(input, weight, kernel_size, bias, stride, padding))
    }
}

/// Runs PyTorch's `_slow_conv2d_forward.output`. Writes to `output`.
///
/// `_slow_conv2d_forward.output(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias, SymInt[2] stride, SymInt[2] padding, *, Tensor(a!) output) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_slow_conv2d_forward", "_slow_conv2d_forward.output"))]
#[inline]
pub unsafe fn _slow_conv2d_forward_out(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    output: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_slow_conv2d_forward_output,
            (
                input.raw(),
                weight.raw(),
                kernel_size.ints().raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                output.raw_mut(),
            ),
        )
    }
}

/// Like `_slow_conv2d_forward_out`, but panics on an error.
///
/// # Safety
/// As for [`_slow_conv2d_forward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__slow_conv2d_forward_out(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    output: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _slow_conv2d_forward_out(
                input,
                weight,
                kernel_size,
                bias,
                stride,
                padding,
                output,
            ),
        )
    }
}

/// Runs PyTorch's `slow_conv3d`.
///
/// `slow_conv3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0) -> Tensor`, in every release.
/// [`slow_conv3d_with()`] overrides `bias=None`, `stride=1`, `padding=0`.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn slow_conv3d(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { slow_conv3d_with(input, weight, kernel_size, identity) }
}

/// Like `slow_conv3d`, but panics on an error.
///
/// # Safety
/// As for [`slow_conv3d()`].
#[inline]
#[track_caller]
pub unsafe fn must_slow_conv3d(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(slow_conv3d(input, weight, kernel_size)) }
}

/// Like [`slow_conv3d()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`slow_conv3d()`].
#[inline]
pub unsafe fn slow_conv3d_with(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    options: impl FnOnce(SlowConv3dOptions) -> SlowConv3dOptions,
) -> Result<Tensor> {
    let options = options(SlowConv3dOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::slow_conv3d,
            (
                input.raw(),
                weight.raw(),
                kernel_size.ints().raw(),
                options.bias.raw(),
                options.stride.raw(),
                options.padding.raw(),
            ),
        )
    }
}

/// Like `slow_conv3d_with`, but panics on an error.
///
/// # Safety
/// As for [`slow_conv3d()`].
#[inline]
#[track_caller]
pub unsafe fn must_slow_conv3d_with(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    options: impl FnOnce(SlowConv3dOptions) -> SlowConv3dOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(slow_conv3d_with(input, weight, kernel_size, options)) }
}

/// The options of [`slow_conv3d_with`].
#[must_use]
#[non_exhaustive]
pub struct SlowConv3dOptions {
    pub(crate) bias: Option<Tensor>,
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
}

impl Default for SlowConv3dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bias: None,
            stride: Shape::from([1, 1, 1]),
            padding: Shape::from([0, 0, 0]),
        }
    }
}

impl SlowConv3dOptions {
    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<3>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<3>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }
}

/// Runs PyTorch's `slow_conv3d.out`. Writes to `out`.
///
/// `slow_conv3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`slow_conv3d_out_with()`] overrides `bias=None`, `stride=1`, `padding=0`.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("slow_conv3d", "slow_conv3d.out"))]
#[inline]
pub unsafe fn slow_conv3d_out(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { slow_conv3d_out_with(input, weight, kernel_size, out, identity) }
}

/// Like `slow_conv3d_out`, but panics on an error.
///
/// # Safety
/// As for [`slow_conv3d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_slow_conv3d_out(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(slow_conv3d_out(input, weight, kernel_size, out)) }
}

/// Like [`slow_conv3d_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`slow_conv3d_out()`].
#[inline]
pub unsafe fn slow_conv3d_out_with(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    out: &mut Tensor,
    options: impl FnOnce(SlowConv3dOutOptions) -> SlowConv3dOutOptions,
) -> Result<()> {
    let options = options(SlowConv3dOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::slow_conv3d_out,
            (
                input.raw(),
                weight.raw(),
                kernel_size.ints().raw(),
                options.bias.raw(),
                options.stride.raw(),
                options.padding.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `slow_conv3d_out_with`, but panics on an error.
///
/// # Safety
/// As for [`slow_conv3d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_slow_conv3d_out_with(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    out: &mut Tensor,
    options: impl FnOnce(SlowConv3dOutOptions) -> SlowConv3dOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(slow_conv3d_out_with(input, weight, kernel_size, out, options)) }
}

/// The options of [`slow_conv3d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SlowConv3dOutOptions {
    pub(crate) bias: Option<Tensor>,
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
}

impl Default for SlowConv3dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bias: None,
            stride: Shape::from([1, 1, 1]),
            padding: Shape::from([0, 0, 0]),
        }
    }
}

impl SlowConv3dOutOptions {
    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<3>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<3>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }
}

/// Runs PyTorch's `slow_conv3d_forward`.
///
/// `slow_conv3d_forward(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn slow_conv3d_forward(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList<3>,
    padding: impl IntList<3>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::slow_conv3d_forward,
            (
                input.raw(),
                weight.raw(),
                kernel_size.ints().raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
            ),
        )
    }
}

/// Like `slow_conv3d_forward`, but panics on an error.
///
/// # Safety
/// As for [`slow_conv3d_forward()`].
#[inline]
#[track_caller]
pub unsafe fn must_slow_conv3d_forward(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList<3>,
    padding: impl IntList<3>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(slow_conv3d_forward(input, weight, kernel_size, bias, stride, padding))
    }
}

/// Runs PyTorch's `slow_conv3d_forward.output`. Writes to `output`.
///
/// `slow_conv3d_forward.output(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding, *, Tensor(a!) output) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("slow_conv3d_forward", "slow_conv3d_forward.output"))]
#[inline]
pub unsafe fn slow_conv3d_forward_out(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList<3>,
    padding: impl IntList<3>,
    output: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::slow_conv3d_forward_output,
            (
                input.raw(),
                weight.raw(),
                kernel_size.ints().raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                output.raw_mut(),
            ),
        )
    }
}

/// Like `slow_conv3d_forward_out`, but panics on an error.
///
/// # Safety
/// As for [`slow_conv3d_forward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_slow_conv3d_forward_out(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList<3>,
    padding: impl IntList<3>,
    output: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            slow_conv3d_forward_out(
                input,
                weight,
                kernel_size,
                bias,
                stride,
                padding,
                output,
            ),
        )
    }
}

/// Runs PyTorch's `slow_conv_dilated2d`.
///
/// `slow_conv_dilated2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1) -> Tensor`, in every release.
/// [`slow_conv_dilated2d_with()`] overrides `bias=None`, `stride=1`, `padding=0`, `dilation=1`.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn slow_conv_dilated2d(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { slow_conv_dilated2d_with(input, weight, kernel_size, identity) }
}

/// Like `slow_conv_dilated2d`, but panics on an error.
///
/// # Safety
/// As for [`slow_conv_dilated2d()`].
#[inline]
#[track_caller]
pub unsafe fn must_slow_conv_dilated2d(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(slow_conv_dilated2d(input, weight, kernel_size)) }
}

/// Like [`slow_conv_dilated2d()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`slow_conv_dilated2d()`].
#[inline]
pub unsafe fn slow_conv_dilated2d_with(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    options: impl FnOnce(SlowConvDilated2dOptions) -> SlowConvDilated2dOptions,
) -> Result<Tensor> {
    let options = options(SlowConvDilated2dOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::slow_conv_dilated2d,
            (
                input.raw(),
                weight.raw(),
                kernel_size.ints().raw(),
                options.bias.raw(),
                options.stride.raw(),
                options.padding.raw(),
                options.dilation.raw(),
            ),
        )
    }
}

/// Like `slow_conv_dilated2d_with`, but panics on an error.
///
/// # Safety
/// As for [`slow_conv_dilated2d()`].
#[inline]
#[track_caller]
pub unsafe fn must_slow_conv_dilated2d_with(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    options: impl FnOnce(SlowConvDilated2dOptions) -> SlowConvDilated2dOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(slow_conv_dilated2d_with(input, weight, kernel_size, options)) }
}

/// The options of [`slow_conv_dilated2d_with`].
#[must_use]
#[non_exhaustive]
pub struct SlowConvDilated2dOptions {
    pub(crate) bias: Option<Tensor>,
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
}

impl Default for SlowConvDilated2dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bias: None,
            stride: Shape::from([1, 1]),
            padding: Shape::from([0, 0]),
            dilation: Shape::from([1, 1]),
        }
    }
}

impl SlowConvDilated2dOptions {
    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `stride`, which is `1` by default.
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
}

/// Runs PyTorch's `slow_conv_dilated2d.out`. Writes to `out`.
///
/// `slow_conv_dilated2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`slow_conv_dilated2d_out_with()`] overrides `bias=None`, `stride=1`, `padding=0`, `dilation=1`.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("slow_conv_dilated2d", "slow_conv_dilated2d.out"))]
#[inline]
pub unsafe fn slow_conv_dilated2d_out(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { slow_conv_dilated2d_out_with(input, weight, kernel_size, out, identity) }
}

/// Like `slow_conv_dilated2d_out`, but panics on an error.
///
/// # Safety
/// As for [`slow_conv_dilated2d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_slow_conv_dilated2d_out(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(slow_conv_dilated2d_out(input, weight, kernel_size, out)) }
}

/// Like [`slow_conv_dilated2d_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`slow_conv_dilated2d_out()`].
#[inline]
pub unsafe fn slow_conv_dilated2d_out_with(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(SlowConvDilated2dOutOptions) -> SlowConvDilated2dOutOptions,
) -> Result<()> {
    let options = options(SlowConvDilated2dOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::slow_conv_dilated2d_out,
            (
                input.raw(),
                weight.raw(),
                kernel_size.ints().raw(),
                options.bias.raw(),
                options.stride.raw(),
                options.padding.raw(),
                options.dilation.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `slow_conv_dilated2d_out_with`, but panics on an error.
///
/// # Safety
/// As for [`slow_conv_dilated2d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_slow_conv_dilated2d_out_with(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(SlowConvDilated2dOutOptions) -> SlowConvDilated2dOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(slow_conv_dilated2d_out_with(input, weight, kernel_size, out, options))
    }
}

/// The options of [`slow_conv_dilated2d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SlowConvDilated2dOutOptions {
    pub(crate) bias: Option<Tensor>,
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
}

impl Default for SlowConvDilated2dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bias: None,
            stride: Shape::from([1, 1]),
            padding: Shape::from([0, 0]),
            dilation: Shape::from([1, 1]),
        }
    }
}

impl SlowConvDilated2dOutOptions {
    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `stride`, which is `1` by default.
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
}

/// Runs PyTorch's `slow_conv_dilated3d`.
///
/// `slow_conv_dilated3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1) -> Tensor`, in every release.
/// [`slow_conv_dilated3d_with()`] overrides `bias=None`, `stride=1`, `padding=0`, `dilation=1`.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn slow_conv_dilated3d(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { slow_conv_dilated3d_with(input, weight, kernel_size, identity) }
}

/// Like `slow_conv_dilated3d`, but panics on an error.
///
/// # Safety
/// As for [`slow_conv_dilated3d()`].
#[inline]
#[track_caller]
pub unsafe fn must_slow_conv_dilated3d(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(slow_conv_dilated3d(input, weight, kernel_size)) }
}

/// Like [`slow_conv_dilated3d()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`slow_conv_dilated3d()`].
#[inline]
pub unsafe fn slow_conv_dilated3d_with(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    options: impl FnOnce(SlowConvDilated3dOptions) -> SlowConvDilated3dOptions,
) -> Result<Tensor> {
    let options = options(SlowConvDilated3dOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::slow_conv_dilated3d,
            (
                input.raw(),
                weight.raw(),
                kernel_size.ints().raw(),
                options.bias.raw(),
                options.stride.raw(),
                options.padding.raw(),
                options.dilation.raw(),
            ),
        )
    }
}

/// Like `slow_conv_dilated3d_with`, but panics on an error.
///
/// # Safety
/// As for [`slow_conv_dilated3d()`].
#[inline]
#[track_caller]
pub unsafe fn must_slow_conv_dilated3d_with(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    options: impl FnOnce(SlowConvDilated3dOptions) -> SlowConvDilated3dOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(slow_conv_dilated3d_with(input, weight, kernel_size, options)) }
}

/// The options of [`slow_conv_dilated3d_with`].
#[must_use]
#[non_exhaustive]
pub struct SlowConvDilated3dOptions {
    pub(crate) bias: Option<Tensor>,
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
}

impl Default for SlowConvDilated3dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bias: None,
            stride: Shape::from([1, 1, 1]),
            padding: Shape::from([0, 0, 0]),
            dilation: Shape::from([1, 1, 1]),
        }
    }
}

impl SlowConvDilated3dOptions {
    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<3>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<3>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<3>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }
}

/// Runs PyTorch's `slow_conv_dilated3d.out`. Writes to `out`.
///
/// `slow_conv_dilated3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`slow_conv_dilated3d_out_with()`] overrides `bias=None`, `stride=1`, `padding=0`, `dilation=1`.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("slow_conv_dilated3d", "slow_conv_dilated3d.out"))]
#[inline]
pub unsafe fn slow_conv_dilated3d_out(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { slow_conv_dilated3d_out_with(input, weight, kernel_size, out, identity) }
}

/// Like `slow_conv_dilated3d_out`, but panics on an error.
///
/// # Safety
/// As for [`slow_conv_dilated3d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_slow_conv_dilated3d_out(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(slow_conv_dilated3d_out(input, weight, kernel_size, out)) }
}

/// Like [`slow_conv_dilated3d_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`slow_conv_dilated3d_out()`].
#[inline]
pub unsafe fn slow_conv_dilated3d_out_with(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    out: &mut Tensor,
    options: impl FnOnce(SlowConvDilated3dOutOptions) -> SlowConvDilated3dOutOptions,
) -> Result<()> {
    let options = options(SlowConvDilated3dOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::slow_conv_dilated3d_out,
            (
                input.raw(),
                weight.raw(),
                kernel_size.ints().raw(),
                options.bias.raw(),
                options.stride.raw(),
                options.padding.raw(),
                options.dilation.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `slow_conv_dilated3d_out_with`, but panics on an error.
///
/// # Safety
/// As for [`slow_conv_dilated3d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_slow_conv_dilated3d_out_with(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    out: &mut Tensor,
    options: impl FnOnce(SlowConvDilated3dOutOptions) -> SlowConvDilated3dOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(slow_conv_dilated3d_out_with(input, weight, kernel_size, out, options))
    }
}

/// The options of [`slow_conv_dilated3d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SlowConvDilated3dOutOptions {
    pub(crate) bias: Option<Tensor>,
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
}

impl Default for SlowConvDilated3dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bias: None,
            stride: Shape::from([1, 1, 1]),
            padding: Shape::from([0, 0, 0]),
            dilation: Shape::from([1, 1, 1]),
        }
    }
}

impl SlowConvDilated3dOutOptions {
    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<3>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<3>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<3>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }
}

/// Runs PyTorch's `slow_conv_transpose2d`.
///
/// `slow_conv_transpose2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2] dilation=1) -> Tensor`, in every release.
/// [`slow_conv_transpose2d_with()`] overrides `bias=None`, `stride=1`, `padding=0`, `output_padding=0`, `dilation=1`.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn slow_conv_transpose2d(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { slow_conv_transpose2d_with(input, weight, kernel_size, identity) }
}

/// Like `slow_conv_transpose2d`, but panics on an error.
///
/// # Safety
/// As for [`slow_conv_transpose2d()`].
#[inline]
#[track_caller]
pub unsafe fn must_slow_conv_transpose2d(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(slow_conv_transpose2d(input, weight, kernel_size)) }
}

/// Like [`slow_conv_transpose2d()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`slow_conv_transpose2d()`].
#[inline]
pub unsafe fn slow_conv_transpose2d_with(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    options: impl FnOnce(SlowConvTranspose2dOptions) -> SlowConvTranspose2dOptions,
) -> Result<Tensor> {
    let options = options(SlowConvTranspose2dOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::slow_conv_transpose2d,
            (
                input.raw(),
                weight.raw(),
                kernel_size.ints().raw(),
                options.bias.raw(),
                options.stride.raw(),
                options.padding.raw(),
                options.output_padding.raw(),
                options.dilation.raw(),
            ),
        )
    }
}

/// Like `slow_conv_transpose2d_with`, but panics on an error.
///
/// # Safety
/// As for [`slow_conv_transpose2d()`].
#[inline]
#[track_caller]
pub unsafe fn must_slow_conv_transpose2d_with(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    options: impl FnOnce(SlowConvTranspose2dOptions) -> SlowConvTranspose2dOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(slow_conv_transpose2d_with(input, weight, kernel_size, options)) }
}

/// The options of [`slow_conv_transpose2d_with`].
#[must_use]
#[non_exhaustive]
pub struct SlowConvTranspose2dOptions {
    pub(crate) bias: Option<Tensor>,
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) output_padding: Shape,
    pub(crate) dilation: Shape,
}

impl Default for SlowConvTranspose2dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bias: None,
            stride: Shape::from([1, 1]),
            padding: Shape::from([0, 0]),
            output_padding: Shape::from([0, 0]),
            dilation: Shape::from([1, 1]),
        }
    }
}

impl SlowConvTranspose2dOptions {
    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `stride`, which is `1` by default.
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

    /// Sets `output_padding`, which is `0` by default.
    #[inline]
    pub fn output_padding(mut self, output_padding: impl IntList<2>) -> Self {
        self.output_padding = to_shape(output_padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<2>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }
}

/// Runs PyTorch's `slow_conv_transpose2d.out`. Writes to `out`.
///
/// `slow_conv_transpose2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2] dilation=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`slow_conv_transpose2d_out_with()`] overrides `bias=None`, `stride=1`, `padding=0`, `output_padding=0`, `dilation=1`.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("slow_conv_transpose2d", "slow_conv_transpose2d.out"))]
#[inline]
pub unsafe fn slow_conv_transpose2d_out(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { slow_conv_transpose2d_out_with(input, weight, kernel_size, out, identity) }
}

/// Like `slow_conv_transpose2d_out`, but panics on an error.
///
/// # Safety
/// As for [`slow_conv_transpose2d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_slow_conv_transpose2d_out(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(slow_conv_transpose2d_out(input, weight, kernel_size, out)) }
}

/// Like [`slow_conv_transpose2d_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`slow_conv_transpose2d_out()`].
#[inline]
pub unsafe fn slow_conv_transpose2d_out_with(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(SlowConvTranspose2dOutOptions) -> SlowConvTranspose2dOutOptions,
) -> Result<()> {
    let options = options(SlowConvTranspose2dOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::slow_conv_transpose2d_out,
            (
                input.raw(),
                weight.raw(),
                kernel_size.ints().raw(),
                options.bias.raw(),
                options.stride.raw(),
                options.padding.raw(),
                options.output_padding.raw(),
                options.dilation.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `slow_conv_transpose2d_out_with`, but panics on an error.
///
/// # Safety
/// As for [`slow_conv_transpose2d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_slow_conv_transpose2d_out_with(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(SlowConvTranspose2dOutOptions) -> SlowConvTranspose2dOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(slow_conv_transpose2d_out_with(input, weight, kernel_size, out, options))
    }
}

/// The options of [`slow_conv_transpose2d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SlowConvTranspose2dOutOptions {
    pub(crate) bias: Option<Tensor>,
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) output_padding: Shape,
    pub(crate) dilation: Shape,
}

impl Default for SlowConvTranspose2dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bias: None,
            stride: Shape::from([1, 1]),
            padding: Shape::from([0, 0]),
            output_padding: Shape::from([0, 0]),
            dilation: Shape::from([1, 1]),
        }
    }
}

impl SlowConvTranspose2dOutOptions {
    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `stride`, which is `1` by default.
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

    /// Sets `output_padding`, which is `0` by default.
    #[inline]
    pub fn output_padding(mut self, output_padding: impl IntList<2>) -> Self {
        self.output_padding = to_shape(output_padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<2>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }
}

/// Runs PyTorch's `slow_conv_transpose3d`.
///
/// `slow_conv_transpose3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3] dilation=1) -> Tensor`, in every release.
/// [`slow_conv_transpose3d_with()`] overrides `bias=None`, `stride=1`, `padding=0`, `output_padding=0`, `dilation=1`.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn slow_conv_transpose3d(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { slow_conv_transpose3d_with(input, weight, kernel_size, identity) }
}

/// Like `slow_conv_transpose3d`, but panics on an error.
///
/// # Safety
/// As for [`slow_conv_transpose3d()`].
#[inline]
#[track_caller]
pub unsafe fn must_slow_conv_transpose3d(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(slow_conv_transpose3d(input, weight, kernel_size)) }
}

/// Like [`slow_conv_transpose3d()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`slow_conv_transpose3d()`].
#[inline]
pub unsafe fn slow_conv_transpose3d_with(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    options: impl FnOnce(SlowConvTranspose3dOptions) -> SlowConvTranspose3dOptions,
) -> Result<Tensor> {
    let options = options(SlowConvTranspose3dOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::slow_conv_transpose3d,
            (
                input.raw(),
                weight.raw(),
                kernel_size.ints().raw(),
                options.bias.raw(),
                options.stride.raw(),
                options.padding.raw(),
                options.output_padding.raw(),
                options.dilation.raw(),
            ),
        )
    }
}

/// Like `slow_conv_transpose3d_with`, but panics on an error.
///
/// # Safety
/// As for [`slow_conv_transpose3d()`].
#[inline]
#[track_caller]
pub unsafe fn must_slow_conv_transpose3d_with(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    options: impl FnOnce(SlowConvTranspose3dOptions) -> SlowConvTranspose3dOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(slow_conv_transpose3d_with(input, weight, kernel_size, options)) }
}

/// The options of [`slow_conv_transpose3d_with`].
#[must_use]
#[non_exhaustive]
pub struct SlowConvTranspose3dOptions {
    pub(crate) bias: Option<Tensor>,
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) output_padding: Shape,
    pub(crate) dilation: Shape,
}

impl Default for SlowConvTranspose3dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bias: None,
            stride: Shape::from([1, 1, 1]),
            padding: Shape::from([0, 0, 0]),
            output_padding: Shape::from([0, 0, 0]),
            dilation: Shape::from([1, 1, 1]),
        }
    }
}

impl SlowConvTranspose3dOptions {
    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<3>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<3>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `output_padding`, which is `0` by default.
    #[inline]
    pub fn output_padding(mut self, output_padding: impl IntList<3>) -> Self {
        self.output_padding = to_shape(output_padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<3>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }
}

/// Runs PyTorch's `slow_conv_transpose3d.out`. Writes to `out`.
///
/// `slow_conv_transpose3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3] dilation=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`slow_conv_transpose3d_out_with()`] overrides `bias=None`, `stride=1`, `padding=0`, `output_padding=0`, `dilation=1`.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("slow_conv_transpose3d", "slow_conv_transpose3d.out"))]
#[inline]
pub unsafe fn slow_conv_transpose3d_out(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { slow_conv_transpose3d_out_with(input, weight, kernel_size, out, identity) }
}

/// Like `slow_conv_transpose3d_out`, but panics on an error.
///
/// # Safety
/// As for [`slow_conv_transpose3d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_slow_conv_transpose3d_out(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(slow_conv_transpose3d_out(input, weight, kernel_size, out)) }
}

/// Like [`slow_conv_transpose3d_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`slow_conv_transpose3d_out()`].
#[inline]
pub unsafe fn slow_conv_transpose3d_out_with(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    out: &mut Tensor,
    options: impl FnOnce(SlowConvTranspose3dOutOptions) -> SlowConvTranspose3dOutOptions,
) -> Result<()> {
    let options = options(SlowConvTranspose3dOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::slow_conv_transpose3d_out,
            (
                input.raw(),
                weight.raw(),
                kernel_size.ints().raw(),
                options.bias.raw(),
                options.stride.raw(),
                options.padding.raw(),
                options.output_padding.raw(),
                options.dilation.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `slow_conv_transpose3d_out_with`, but panics on an error.
///
/// # Safety
/// As for [`slow_conv_transpose3d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_slow_conv_transpose3d_out_with(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    out: &mut Tensor,
    options: impl FnOnce(SlowConvTranspose3dOutOptions) -> SlowConvTranspose3dOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(slow_conv_transpose3d_out_with(input, weight, kernel_size, out, options))
    }
}

/// The options of [`slow_conv_transpose3d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SlowConvTranspose3dOutOptions {
    pub(crate) bias: Option<Tensor>,
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) output_padding: Shape,
    pub(crate) dilation: Shape,
}

impl Default for SlowConvTranspose3dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bias: None,
            stride: Shape::from([1, 1, 1]),
            padding: Shape::from([0, 0, 0]),
            output_padding: Shape::from([0, 0, 0]),
            dilation: Shape::from([1, 1, 1]),
        }
    }
}

impl SlowConvTranspose3dOutOptions {
    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<3>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<3>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `output_padding`, which is `0` by default.
    #[inline]
    pub fn output_padding(mut self, output_padding: impl IntList<3>) -> Self {
        self.output_padding = to_shape(output_padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<3>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }
}
