// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `mkldnn_adaptive_avg_pool2d`.
///
/// `mkldnn_adaptive_avg_pool2d(Tensor self, int[2] output_size) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn mkldnn_adaptive_avg_pool2d(
    input: &Tensor,
    output_size: impl IntList<2>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::mkldnn_adaptive_avg_pool2d, (input.raw(), output_size.ints().raw()))
    }
}

/// Like `mkldnn_adaptive_avg_pool2d`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_adaptive_avg_pool2d()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_adaptive_avg_pool2d(
    input: &Tensor,
    output_size: impl IntList<2>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_adaptive_avg_pool2d(input, output_size)) }
}

/// Runs PyTorch's `mkldnn_adaptive_avg_pool2d.out`. Writes to `out`.
///
/// `mkldnn_adaptive_avg_pool2d.out(Tensor self, int[2] output_size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("mkldnn_adaptive_avg_pool2d", "mkldnn_adaptive_avg_pool2d.out"))]
#[inline]
pub unsafe fn mkldnn_adaptive_avg_pool2d_out(
    input: &Tensor,
    output_size: impl IntList<2>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_adaptive_avg_pool2d_out,
            (input.raw(), output_size.ints().raw(), out.raw_mut()),
        )
    }
}

/// Like `mkldnn_adaptive_avg_pool2d_out`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_adaptive_avg_pool2d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_adaptive_avg_pool2d_out(
    input: &Tensor,
    output_size: impl IntList<2>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_adaptive_avg_pool2d_out(input, output_size, out)) }
}

/// Runs PyTorch's `mkldnn_adaptive_avg_pool2d_backward`.
///
/// `mkldnn_adaptive_avg_pool2d_backward(Tensor grad_output, Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn mkldnn_adaptive_avg_pool2d_backward(
    grad_output: &Tensor,
    input: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::mkldnn_adaptive_avg_pool2d_backward, (grad_output.raw(), input.raw()))
    }
}

/// Like `mkldnn_adaptive_avg_pool2d_backward`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_adaptive_avg_pool2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_adaptive_avg_pool2d_backward(
    grad_output: &Tensor,
    input: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_adaptive_avg_pool2d_backward(grad_output, input)) }
}

/// Runs PyTorch's `mkldnn_adaptive_avg_pool2d_backward.out`. Writes to `out`.
///
/// `mkldnn_adaptive_avg_pool2d_backward.out(Tensor grad_output, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "mkldnn_adaptive_avg_pool2d_backward",
        "mkldnn_adaptive_avg_pool2d_backward.out"
    )
)]
#[inline]
pub unsafe fn mkldnn_adaptive_avg_pool2d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_adaptive_avg_pool2d_backward_out,
            (grad_output.raw(), input.raw(), out.raw_mut()),
        )
    }
}

/// Like `mkldnn_adaptive_avg_pool2d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_adaptive_avg_pool2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_adaptive_avg_pool2d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_adaptive_avg_pool2d_backward_out(grad_output, input, out)) }
}

/// Runs PyTorch's `mkldnn_convolution`.
///
/// `mkldnn_convolution(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn mkldnn_convolution(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_convolution,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                padding.ints().raw(),
                stride.ints().raw(),
                dilation.ints().raw(),
                groups,
            ),
        )
    }
}

/// Like `mkldnn_convolution`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_convolution()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_convolution(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(mkldnn_convolution(input, weight, bias, padding, stride, dilation, groups))
    }
}

/// Runs PyTorch's `mkldnn_convolution.out`. Writes to `out`.
///
/// `mkldnn_convolution.out(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("mkldnn_convolution", "mkldnn_convolution.out"))]
#[inline]
pub unsafe fn mkldnn_convolution_out(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_convolution_out,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                padding.ints().raw(),
                stride.ints().raw(),
                dilation.ints().raw(),
                groups,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `mkldnn_convolution_out`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_convolution_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_convolution_out(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            mkldnn_convolution_out(
                input,
                weight,
                bias,
                padding,
                stride,
                dilation,
                groups,
                out,
            ),
        )
    }
}

/// Runs PyTorch's `mkldnn_linear`.
///
/// `mkldnn_linear(Tensor self, Tensor weight, Tensor? bias=None) -> Tensor`, in every release.
/// [`mkldnn_linear_with()`] overrides `bias=None`.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn mkldnn_linear(input: &Tensor, weight: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { mkldnn_linear_with(input, weight, identity) }
}

/// Like `mkldnn_linear`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_linear()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_linear(input: &Tensor, weight: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_linear(input, weight)) }
}

/// Like [`mkldnn_linear()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`mkldnn_linear()`].
#[inline]
pub unsafe fn mkldnn_linear_with(
    input: &Tensor,
    weight: &Tensor,
    options: impl FnOnce(MkldnnLinearOptions) -> MkldnnLinearOptions,
) -> Result<Tensor> {
    let options = options(MkldnnLinearOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::mkldnn_linear, (input.raw(), weight.raw(), options.bias.raw())) }
}

/// Like `mkldnn_linear_with`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_linear()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_linear_with(
    input: &Tensor,
    weight: &Tensor,
    options: impl FnOnce(MkldnnLinearOptions) -> MkldnnLinearOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_linear_with(input, weight, options)) }
}

/// The options of [`mkldnn_linear_with`].
#[must_use]
#[non_exhaustive]
pub struct MkldnnLinearOptions {
    pub(crate) bias: Option<Tensor>,
}

impl Default for MkldnnLinearOptions {
    #[inline]
    fn default() -> Self {
        Self { bias: None }
    }
}

impl MkldnnLinearOptions {
    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `mkldnn_linear.out`. Writes to `out`.
///
/// `mkldnn_linear.out(Tensor self, Tensor weight, Tensor? bias=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`mkldnn_linear_out_with()`] overrides `bias=None`.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("mkldnn_linear", "mkldnn_linear.out"))]
#[inline]
pub unsafe fn mkldnn_linear_out(
    input: &Tensor,
    weight: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { mkldnn_linear_out_with(input, weight, out, identity) }
}

/// Like `mkldnn_linear_out`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_linear_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_linear_out(input: &Tensor, weight: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_linear_out(input, weight, out)) }
}

/// Like [`mkldnn_linear_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`mkldnn_linear_out()`].
#[inline]
pub unsafe fn mkldnn_linear_out_with(
    input: &Tensor,
    weight: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(MkldnnLinearOutOptions) -> MkldnnLinearOutOptions,
) -> Result<()> {
    let options = options(MkldnnLinearOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_linear_out,
            (input.raw(), weight.raw(), options.bias.raw(), out.raw_mut()),
        )
    }
}

/// Like `mkldnn_linear_out_with`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_linear_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_linear_out_with(
    input: &Tensor,
    weight: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(MkldnnLinearOutOptions) -> MkldnnLinearOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_linear_out_with(input, weight, out, options)) }
}

/// The options of [`mkldnn_linear_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MkldnnLinearOutOptions {
    pub(crate) bias: Option<Tensor>,
}

impl Default for MkldnnLinearOutOptions {
    #[inline]
    fn default() -> Self {
        Self { bias: None }
    }
}

impl MkldnnLinearOutOptions {
    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `mkldnn_linear_backward`.
///
/// `mkldnn_linear_backward(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn mkldnn_linear_backward(
    input: &Tensor,
    grad_output: &Tensor,
    weight: &Tensor,
    output_mask: [bool; 3],
) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_linear_backward,
            (input.raw(), grad_output.raw(), weight.raw(), output_mask.raw()),
        )
    }
}

/// Like `mkldnn_linear_backward`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_linear_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_linear_backward(
    input: &Tensor,
    grad_output: &Tensor,
    weight: &Tensor,
    output_mask: [bool; 3],
) -> (Option<Tensor>, Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_linear_backward(input, grad_output, weight, output_mask)) }
}

/// Runs PyTorch's `mkldnn_linear_backward.out`. Writes to `out0`, `out1`, `out2`.
///
/// `mkldnn_linear_backward.out(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("mkldnn_linear_backward", "mkldnn_linear_backward.out"))]
#[inline]
pub unsafe fn mkldnn_linear_backward_out(
    input: &Tensor,
    grad_output: &Tensor,
    weight: &Tensor,
    output_mask: [bool; 3],
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_linear_backward_out,
            (
                input.raw(),
                grad_output.raw(),
                weight.raw(),
                output_mask.raw(),
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
            ),
        )
    }
}

/// Like `mkldnn_linear_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_linear_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_linear_backward_out(
    input: &Tensor,
    grad_output: &Tensor,
    weight: &Tensor,
    output_mask: [bool; 3],
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            mkldnn_linear_backward_out(
                input,
                grad_output,
                weight,
                output_mask,
                out0,
                out1,
                out2,
            ),
        )
    }
}

/// Runs PyTorch's `mkldnn_linear_backward_input`.
///
/// `mkldnn_linear_backward_input(int[] input_size, Tensor grad_output, Tensor weight) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn mkldnn_linear_backward_input(
    input_size: impl IntList,
    grad_output: &Tensor,
    weight: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_linear_backward_input,
            (input_size.ints().raw(), grad_output.raw(), weight.raw()),
        )
    }
}

/// Like `mkldnn_linear_backward_input`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_linear_backward_input()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_linear_backward_input(
    input_size: impl IntList,
    grad_output: &Tensor,
    weight: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_linear_backward_input(input_size, grad_output, weight)) }
}

/// Runs PyTorch's `mkldnn_linear_backward_input.out`. Writes to `out`.
///
/// `mkldnn_linear_backward_input.out(int[] input_size, Tensor grad_output, Tensor weight, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("mkldnn_linear_backward_input", "mkldnn_linear_backward_input.out"))]
#[inline]
pub unsafe fn mkldnn_linear_backward_input_out(
    input_size: impl IntList,
    grad_output: &Tensor,
    weight: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_linear_backward_input_out,
            (input_size.ints().raw(), grad_output.raw(), weight.raw(), out.raw_mut()),
        )
    }
}

/// Like `mkldnn_linear_backward_input_out`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_linear_backward_input_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_linear_backward_input_out(
    input_size: impl IntList,
    grad_output: &Tensor,
    weight: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(mkldnn_linear_backward_input_out(input_size, grad_output, weight, out))
    }
}

/// Runs PyTorch's `mkldnn_linear_backward_weights`.
///
/// `mkldnn_linear_backward_weights(Tensor grad_output, Tensor input, Tensor weight, bool bias_defined) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn mkldnn_linear_backward_weights(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    bias_defined: bool,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_linear_backward_weights,
            (grad_output.raw(), input.raw(), weight.raw(), bias_defined),
        )
    }
}

/// Like `mkldnn_linear_backward_weights`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_linear_backward_weights()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_linear_backward_weights(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    bias_defined: bool,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(mkldnn_linear_backward_weights(grad_output, input, weight, bias_defined))
    }
}

/// Runs PyTorch's `mkldnn_linear_backward_weights.out`. Writes to `out0`, `out1`.
///
/// `mkldnn_linear_backward_weights.out(Tensor grad_output, Tensor input, Tensor weight, bool bias_defined, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("mkldnn_linear_backward_weights", "mkldnn_linear_backward_weights.out"))]
#[inline]
pub unsafe fn mkldnn_linear_backward_weights_out(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    bias_defined: bool,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_linear_backward_weights_out,
            (
                grad_output.raw(),
                input.raw(),
                weight.raw(),
                bias_defined,
                out0.raw_mut(),
                out1.raw_mut(),
            ),
        )
    }
}

/// Like `mkldnn_linear_backward_weights_out`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_linear_backward_weights_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_linear_backward_weights_out(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    bias_defined: bool,
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            mkldnn_linear_backward_weights_out(
                grad_output,
                input,
                weight,
                bias_defined,
                out0,
                out1,
            ),
        )
    }
}

/// Runs PyTorch's `mkldnn_max_pool2d`.
///
/// `mkldnn_max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor`, in every release.
/// [`mkldnn_max_pool2d_with()`] overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn mkldnn_max_pool2d(
    input: &Tensor,
    kernel_size: impl IntList<2>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { mkldnn_max_pool2d_with(input, kernel_size, identity) }
}

/// Like `mkldnn_max_pool2d`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_max_pool2d()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_max_pool2d(
    input: &Tensor,
    kernel_size: impl IntList<2>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_max_pool2d(input, kernel_size)) }
}

/// Like [`mkldnn_max_pool2d()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`mkldnn_max_pool2d()`].
#[inline]
pub unsafe fn mkldnn_max_pool2d_with(
    input: &Tensor,
    kernel_size: impl IntList<2>,
    options: impl FnOnce(MkldnnMaxPool2dOptions) -> MkldnnMaxPool2dOptions,
) -> Result<Tensor> {
    let options = options(MkldnnMaxPool2dOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_max_pool2d,
            (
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

/// Like `mkldnn_max_pool2d_with`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_max_pool2d()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_max_pool2d_with(
    input: &Tensor,
    kernel_size: impl IntList<2>,
    options: impl FnOnce(MkldnnMaxPool2dOptions) -> MkldnnMaxPool2dOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_max_pool2d_with(input, kernel_size, options)) }
}

/// The options of [`mkldnn_max_pool2d_with`].
#[must_use]
#[non_exhaustive]
pub struct MkldnnMaxPool2dOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MkldnnMaxPool2dOptions {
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

impl MkldnnMaxPool2dOptions {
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

/// Runs PyTorch's `mkldnn_max_pool2d.out`. Writes to `out`.
///
/// `mkldnn_max_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`mkldnn_max_pool2d_out_with()`] overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("mkldnn_max_pool2d", "mkldnn_max_pool2d.out"))]
#[inline]
pub unsafe fn mkldnn_max_pool2d_out(
    input: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { mkldnn_max_pool2d_out_with(input, kernel_size, out, identity) }
}

/// Like `mkldnn_max_pool2d_out`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_max_pool2d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_max_pool2d_out(
    input: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_max_pool2d_out(input, kernel_size, out)) }
}

/// Like [`mkldnn_max_pool2d_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`mkldnn_max_pool2d_out()`].
#[inline]
pub unsafe fn mkldnn_max_pool2d_out_with(
    input: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(MkldnnMaxPool2dOutOptions) -> MkldnnMaxPool2dOutOptions,
) -> Result<()> {
    let options = options(MkldnnMaxPool2dOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_max_pool2d_out,
            (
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

/// Like `mkldnn_max_pool2d_out_with`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_max_pool2d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_max_pool2d_out_with(
    input: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(MkldnnMaxPool2dOutOptions) -> MkldnnMaxPool2dOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_max_pool2d_out_with(input, kernel_size, out, options)) }
}

/// The options of [`mkldnn_max_pool2d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MkldnnMaxPool2dOutOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MkldnnMaxPool2dOutOptions {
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

impl MkldnnMaxPool2dOutOptions {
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

/// Runs PyTorch's `mkldnn_max_pool2d_backward`.
///
/// `mkldnn_max_pool2d_backward(Tensor grad_output, Tensor output, Tensor input, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor`, in every release.
/// [`mkldnn_max_pool2d_backward_with()`] overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn mkldnn_max_pool2d_backward(
    grad_output: &Tensor,
    output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        mkldnn_max_pool2d_backward_with(
            grad_output,
            output,
            input,
            kernel_size,
            identity,
        )
    }
}

/// Like `mkldnn_max_pool2d_backward`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_max_pool2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_max_pool2d_backward(
    grad_output: &Tensor,
    output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_max_pool2d_backward(grad_output, output, input, kernel_size)) }
}

/// Like [`mkldnn_max_pool2d_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`mkldnn_max_pool2d_backward()`].
#[inline]
pub unsafe fn mkldnn_max_pool2d_backward_with(
    grad_output: &Tensor,
    output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    options: impl FnOnce(
        MkldnnMaxPool2dBackwardOptions,
    ) -> MkldnnMaxPool2dBackwardOptions,
) -> Result<Tensor> {
    let options = options(MkldnnMaxPool2dBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_max_pool2d_backward,
            (
                grad_output.raw(),
                output.raw(),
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

/// Like `mkldnn_max_pool2d_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_max_pool2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_max_pool2d_backward_with(
    grad_output: &Tensor,
    output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    options: impl FnOnce(
        MkldnnMaxPool2dBackwardOptions,
    ) -> MkldnnMaxPool2dBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            mkldnn_max_pool2d_backward_with(
                grad_output,
                output,
                input,
                kernel_size,
                options,
            ),
        )
    }
}

/// The options of [`mkldnn_max_pool2d_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct MkldnnMaxPool2dBackwardOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MkldnnMaxPool2dBackwardOptions {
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

impl MkldnnMaxPool2dBackwardOptions {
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

/// Runs PyTorch's `mkldnn_max_pool2d_backward.out`. Writes to `out`.
///
/// `mkldnn_max_pool2d_backward.out(Tensor grad_output, Tensor output, Tensor input, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`mkldnn_max_pool2d_backward_out_with()`] overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("mkldnn_max_pool2d_backward", "mkldnn_max_pool2d_backward.out"))]
#[inline]
pub unsafe fn mkldnn_max_pool2d_backward_out(
    grad_output: &Tensor,
    output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        mkldnn_max_pool2d_backward_out_with(
            grad_output,
            output,
            input,
            kernel_size,
            out,
            identity,
        )
    }
}

/// Like `mkldnn_max_pool2d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_max_pool2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_max_pool2d_backward_out(
    grad_output: &Tensor,
    output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            mkldnn_max_pool2d_backward_out(grad_output, output, input, kernel_size, out),
        )
    }
}

/// Like [`mkldnn_max_pool2d_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`mkldnn_max_pool2d_backward_out()`].
#[inline]
pub unsafe fn mkldnn_max_pool2d_backward_out_with(
    grad_output: &Tensor,
    output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(
        MkldnnMaxPool2dBackwardOutOptions,
    ) -> MkldnnMaxPool2dBackwardOutOptions,
) -> Result<()> {
    let options = options(MkldnnMaxPool2dBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_max_pool2d_backward_out,
            (
                grad_output.raw(),
                output.raw(),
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

/// Like `mkldnn_max_pool2d_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_max_pool2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_max_pool2d_backward_out_with(
    grad_output: &Tensor,
    output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(
        MkldnnMaxPool2dBackwardOutOptions,
    ) -> MkldnnMaxPool2dBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            mkldnn_max_pool2d_backward_out_with(
                grad_output,
                output,
                input,
                kernel_size,
                out,
                options,
            ),
        )
    }
}

/// The options of [`mkldnn_max_pool2d_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MkldnnMaxPool2dBackwardOutOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MkldnnMaxPool2dBackwardOutOptions {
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

impl MkldnnMaxPool2dBackwardOutOptions {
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

/// Runs PyTorch's `mkldnn_max_pool3d`.
///
/// `mkldnn_max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor`, in every release.
/// [`mkldnn_max_pool3d_with()`] overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn mkldnn_max_pool3d(
    input: &Tensor,
    kernel_size: impl IntList<3>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { mkldnn_max_pool3d_with(input, kernel_size, identity) }
}

/// Like `mkldnn_max_pool3d`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_max_pool3d()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_max_pool3d(
    input: &Tensor,
    kernel_size: impl IntList<3>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_max_pool3d(input, kernel_size)) }
}

/// Like [`mkldnn_max_pool3d()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`mkldnn_max_pool3d()`].
#[inline]
pub unsafe fn mkldnn_max_pool3d_with(
    input: &Tensor,
    kernel_size: impl IntList<3>,
    options: impl FnOnce(MkldnnMaxPool3dOptions) -> MkldnnMaxPool3dOptions,
) -> Result<Tensor> {
    let options = options(MkldnnMaxPool3dOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_max_pool3d,
            (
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

/// Like `mkldnn_max_pool3d_with`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_max_pool3d()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_max_pool3d_with(
    input: &Tensor,
    kernel_size: impl IntList<3>,
    options: impl FnOnce(MkldnnMaxPool3dOptions) -> MkldnnMaxPool3dOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_max_pool3d_with(input, kernel_size, options)) }
}

/// The options of [`mkldnn_max_pool3d_with`].
#[must_use]
#[non_exhaustive]
pub struct MkldnnMaxPool3dOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MkldnnMaxPool3dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0, 0]),
            dilation: Shape::from([1, 1, 1]),
            ceil_mode: false,
        }
    }
}

impl MkldnnMaxPool3dOptions {
    /// Sets `stride`, which is `[]` by default.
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

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// Runs PyTorch's `mkldnn_max_pool3d.out`. Writes to `out`.
///
/// `mkldnn_max_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`mkldnn_max_pool3d_out_with()`] overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("mkldnn_max_pool3d", "mkldnn_max_pool3d.out"))]
#[inline]
pub unsafe fn mkldnn_max_pool3d_out(
    input: &Tensor,
    kernel_size: impl IntList<3>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { mkldnn_max_pool3d_out_with(input, kernel_size, out, identity) }
}

/// Like `mkldnn_max_pool3d_out`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_max_pool3d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_max_pool3d_out(
    input: &Tensor,
    kernel_size: impl IntList<3>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_max_pool3d_out(input, kernel_size, out)) }
}

/// Like [`mkldnn_max_pool3d_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`mkldnn_max_pool3d_out()`].
#[inline]
pub unsafe fn mkldnn_max_pool3d_out_with(
    input: &Tensor,
    kernel_size: impl IntList<3>,
    out: &mut Tensor,
    options: impl FnOnce(MkldnnMaxPool3dOutOptions) -> MkldnnMaxPool3dOutOptions,
) -> Result<()> {
    let options = options(MkldnnMaxPool3dOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_max_pool3d_out,
            (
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

/// Like `mkldnn_max_pool3d_out_with`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_max_pool3d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_max_pool3d_out_with(
    input: &Tensor,
    kernel_size: impl IntList<3>,
    out: &mut Tensor,
    options: impl FnOnce(MkldnnMaxPool3dOutOptions) -> MkldnnMaxPool3dOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_max_pool3d_out_with(input, kernel_size, out, options)) }
}

/// The options of [`mkldnn_max_pool3d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MkldnnMaxPool3dOutOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MkldnnMaxPool3dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0, 0]),
            dilation: Shape::from([1, 1, 1]),
            ceil_mode: false,
        }
    }
}

impl MkldnnMaxPool3dOutOptions {
    /// Sets `stride`, which is `[]` by default.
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

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// Runs PyTorch's `mkldnn_max_pool3d_backward`.
///
/// `mkldnn_max_pool3d_backward(Tensor grad_output, Tensor output, Tensor input, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor`, in every release.
/// [`mkldnn_max_pool3d_backward_with()`] overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn mkldnn_max_pool3d_backward(
    grad_output: &Tensor,
    output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<3>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        mkldnn_max_pool3d_backward_with(
            grad_output,
            output,
            input,
            kernel_size,
            identity,
        )
    }
}

/// Like `mkldnn_max_pool3d_backward`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_max_pool3d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_max_pool3d_backward(
    grad_output: &Tensor,
    output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<3>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_max_pool3d_backward(grad_output, output, input, kernel_size)) }
}

/// Like [`mkldnn_max_pool3d_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`mkldnn_max_pool3d_backward()`].
#[inline]
pub unsafe fn mkldnn_max_pool3d_backward_with(
    grad_output: &Tensor,
    output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<3>,
    options: impl FnOnce(
        MkldnnMaxPool3dBackwardOptions,
    ) -> MkldnnMaxPool3dBackwardOptions,
) -> Result<Tensor> {
    let options = options(MkldnnMaxPool3dBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_max_pool3d_backward,
            (
                grad_output.raw(),
                output.raw(),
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

/// Like `mkldnn_max_pool3d_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_max_pool3d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_max_pool3d_backward_with(
    grad_output: &Tensor,
    output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<3>,
    options: impl FnOnce(
        MkldnnMaxPool3dBackwardOptions,
    ) -> MkldnnMaxPool3dBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            mkldnn_max_pool3d_backward_with(
                grad_output,
                output,
                input,
                kernel_size,
                options,
            ),
        )
    }
}

/// The options of [`mkldnn_max_pool3d_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct MkldnnMaxPool3dBackwardOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MkldnnMaxPool3dBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0, 0]),
            dilation: Shape::from([1, 1, 1]),
            ceil_mode: false,
        }
    }
}

impl MkldnnMaxPool3dBackwardOptions {
    /// Sets `stride`, which is `[]` by default.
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

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// Runs PyTorch's `mkldnn_max_pool3d_backward.out`. Writes to `out`.
///
/// `mkldnn_max_pool3d_backward.out(Tensor grad_output, Tensor output, Tensor input, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`mkldnn_max_pool3d_backward_out_with()`] overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("mkldnn_max_pool3d_backward", "mkldnn_max_pool3d_backward.out"))]
#[inline]
pub unsafe fn mkldnn_max_pool3d_backward_out(
    grad_output: &Tensor,
    output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<3>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        mkldnn_max_pool3d_backward_out_with(
            grad_output,
            output,
            input,
            kernel_size,
            out,
            identity,
        )
    }
}

/// Like `mkldnn_max_pool3d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_max_pool3d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_max_pool3d_backward_out(
    grad_output: &Tensor,
    output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<3>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            mkldnn_max_pool3d_backward_out(grad_output, output, input, kernel_size, out),
        )
    }
}

/// Like [`mkldnn_max_pool3d_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`mkldnn_max_pool3d_backward_out()`].
#[inline]
pub unsafe fn mkldnn_max_pool3d_backward_out_with(
    grad_output: &Tensor,
    output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<3>,
    out: &mut Tensor,
    options: impl FnOnce(
        MkldnnMaxPool3dBackwardOutOptions,
    ) -> MkldnnMaxPool3dBackwardOutOptions,
) -> Result<()> {
    let options = options(MkldnnMaxPool3dBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_max_pool3d_backward_out,
            (
                grad_output.raw(),
                output.raw(),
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

/// Like `mkldnn_max_pool3d_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_max_pool3d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_max_pool3d_backward_out_with(
    grad_output: &Tensor,
    output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<3>,
    out: &mut Tensor,
    options: impl FnOnce(
        MkldnnMaxPool3dBackwardOutOptions,
    ) -> MkldnnMaxPool3dBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            mkldnn_max_pool3d_backward_out_with(
                grad_output,
                output,
                input,
                kernel_size,
                out,
                options,
            ),
        )
    }
}

/// The options of [`mkldnn_max_pool3d_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MkldnnMaxPool3dBackwardOutOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MkldnnMaxPool3dBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0, 0]),
            dilation: Shape::from([1, 1, 1]),
            ceil_mode: false,
        }
    }
}

impl MkldnnMaxPool3dBackwardOutOptions {
    /// Sets `stride`, which is `[]` by default.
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

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// Runs PyTorch's `mkldnn_reorder_conv2d_weight`.
///
/// `mkldnn_reorder_conv2d_weight(Tensor self, SymInt[2] padding=0, SymInt[2] stride=1, SymInt[2] dilation=1, SymInt groups=1, SymInt[]? input_size=None) -> Tensor`, in every release.
/// [`mkldnn_reorder_conv2d_weight_with()`] overrides `padding=0`, `stride=1`, `dilation=1`, `groups=1`, `input_size=None`.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn mkldnn_reorder_conv2d_weight(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { mkldnn_reorder_conv2d_weight_with(input, identity) }
}

/// Like `mkldnn_reorder_conv2d_weight`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_reorder_conv2d_weight()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_reorder_conv2d_weight(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_reorder_conv2d_weight(input)) }
}

/// Like [`mkldnn_reorder_conv2d_weight()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`mkldnn_reorder_conv2d_weight()`].
#[inline]
pub unsafe fn mkldnn_reorder_conv2d_weight_with(
    input: &Tensor,
    options: impl FnOnce(
        MkldnnReorderConv2dWeightOptions,
    ) -> MkldnnReorderConv2dWeightOptions,
) -> Result<Tensor> {
    let options = options(MkldnnReorderConv2dWeightOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_reorder_conv2d_weight,
            (
                input.raw(),
                options.padding.raw(),
                options.stride.raw(),
                options.dilation.raw(),
                options.groups,
                options.input_size.raw(),
            ),
        )
    }
}

/// Like `mkldnn_reorder_conv2d_weight_with`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_reorder_conv2d_weight()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_reorder_conv2d_weight_with(
    input: &Tensor,
    options: impl FnOnce(
        MkldnnReorderConv2dWeightOptions,
    ) -> MkldnnReorderConv2dWeightOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_reorder_conv2d_weight_with(input, options)) }
}

/// The options of [`mkldnn_reorder_conv2d_weight_with`].
#[must_use]
#[non_exhaustive]
pub struct MkldnnReorderConv2dWeightOptions {
    pub(crate) padding: Shape,
    pub(crate) stride: Shape,
    pub(crate) dilation: Shape,
    pub(crate) groups: i64,
    pub(crate) input_size: Option<Shape>,
}

impl Default for MkldnnReorderConv2dWeightOptions {
    #[inline]
    fn default() -> Self {
        Self {
            padding: Shape::from([0, 0]),
            stride: Shape::from([1, 1]),
            dilation: Shape::from([1, 1]),
            groups: 1,
            input_size: None,
        }
    }
}

impl MkldnnReorderConv2dWeightOptions {
    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<2>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<2>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<2>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `groups`, which is `1` by default.
    #[inline]
    pub fn groups(mut self, groups: i64) -> Self {
        self.groups = groups;
        self
    }

    /// Sets `input_size`, which is `None` by default.
    #[inline]
    pub fn input_size(mut self, input_size: impl OptionalIntList) -> Self {
        self.input_size = input_size.optional_ints().map(to_shape);
        self
    }
}

/// Runs PyTorch's `mkldnn_reorder_conv2d_weight.out`. Writes to `out`.
///
/// `mkldnn_reorder_conv2d_weight.out(Tensor self, SymInt[2] padding=0, SymInt[2] stride=1, SymInt[2] dilation=1, SymInt groups=1, SymInt[]? input_size=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`mkldnn_reorder_conv2d_weight_out_with()`] overrides `padding=0`, `stride=1`, `dilation=1`, `groups=1`, `input_size=None`.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("mkldnn_reorder_conv2d_weight", "mkldnn_reorder_conv2d_weight.out"))]
#[inline]
pub unsafe fn mkldnn_reorder_conv2d_weight_out(
    input: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { mkldnn_reorder_conv2d_weight_out_with(input, out, identity) }
}

/// Like `mkldnn_reorder_conv2d_weight_out`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_reorder_conv2d_weight_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_reorder_conv2d_weight_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_reorder_conv2d_weight_out(input, out)) }
}

/// Like [`mkldnn_reorder_conv2d_weight_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`mkldnn_reorder_conv2d_weight_out()`].
#[inline]
pub unsafe fn mkldnn_reorder_conv2d_weight_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        MkldnnReorderConv2dWeightOutOptions,
    ) -> MkldnnReorderConv2dWeightOutOptions,
) -> Result<()> {
    let options = options(MkldnnReorderConv2dWeightOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_reorder_conv2d_weight_out,
            (
                input.raw(),
                options.padding.raw(),
                options.stride.raw(),
                options.dilation.raw(),
                options.groups,
                options.input_size.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `mkldnn_reorder_conv2d_weight_out_with`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_reorder_conv2d_weight_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_reorder_conv2d_weight_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        MkldnnReorderConv2dWeightOutOptions,
    ) -> MkldnnReorderConv2dWeightOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_reorder_conv2d_weight_out_with(input, out, options)) }
}

/// The options of [`mkldnn_reorder_conv2d_weight_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MkldnnReorderConv2dWeightOutOptions {
    pub(crate) padding: Shape,
    pub(crate) stride: Shape,
    pub(crate) dilation: Shape,
    pub(crate) groups: i64,
    pub(crate) input_size: Option<Shape>,
}

impl Default for MkldnnReorderConv2dWeightOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            padding: Shape::from([0, 0]),
            stride: Shape::from([1, 1]),
            dilation: Shape::from([1, 1]),
            groups: 1,
            input_size: None,
        }
    }
}

impl MkldnnReorderConv2dWeightOutOptions {
    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<2>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<2>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<2>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `groups`, which is `1` by default.
    #[inline]
    pub fn groups(mut self, groups: i64) -> Self {
        self.groups = groups;
        self
    }

    /// Sets `input_size`, which is `None` by default.
    #[inline]
    pub fn input_size(mut self, input_size: impl OptionalIntList) -> Self {
        self.input_size = input_size.optional_ints().map(to_shape);
        self
    }
}

/// Runs PyTorch's `mkldnn_reorder_conv3d_weight`.
///
/// `mkldnn_reorder_conv3d_weight(Tensor self, SymInt[3] padding=0, SymInt[3] stride=1, SymInt[3] dilation=1, SymInt groups=1, SymInt[]? input_size=None) -> Tensor`, in every release.
/// [`mkldnn_reorder_conv3d_weight_with()`] overrides `padding=0`, `stride=1`, `dilation=1`, `groups=1`, `input_size=None`.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn mkldnn_reorder_conv3d_weight(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { mkldnn_reorder_conv3d_weight_with(input, identity) }
}

/// Like `mkldnn_reorder_conv3d_weight`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_reorder_conv3d_weight()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_reorder_conv3d_weight(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_reorder_conv3d_weight(input)) }
}

/// Like [`mkldnn_reorder_conv3d_weight()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`mkldnn_reorder_conv3d_weight()`].
#[inline]
pub unsafe fn mkldnn_reorder_conv3d_weight_with(
    input: &Tensor,
    options: impl FnOnce(
        MkldnnReorderConv3dWeightOptions,
    ) -> MkldnnReorderConv3dWeightOptions,
) -> Result<Tensor> {
    let options = options(MkldnnReorderConv3dWeightOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_reorder_conv3d_weight,
            (
                input.raw(),
                options.padding.raw(),
                options.stride.raw(),
                options.dilation.raw(),
                options.groups,
                options.input_size.raw(),
            ),
        )
    }
}

/// Like `mkldnn_reorder_conv3d_weight_with`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_reorder_conv3d_weight()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_reorder_conv3d_weight_with(
    input: &Tensor,
    options: impl FnOnce(
        MkldnnReorderConv3dWeightOptions,
    ) -> MkldnnReorderConv3dWeightOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_reorder_conv3d_weight_with(input, options)) }
}

/// The options of [`mkldnn_reorder_conv3d_weight_with`].
#[must_use]
#[non_exhaustive]
pub struct MkldnnReorderConv3dWeightOptions {
    pub(crate) padding: Shape,
    pub(crate) stride: Shape,
    pub(crate) dilation: Shape,
    pub(crate) groups: i64,
    pub(crate) input_size: Option<Shape>,
}

impl Default for MkldnnReorderConv3dWeightOptions {
    #[inline]
    fn default() -> Self {
        Self {
            padding: Shape::from([0, 0, 0]),
            stride: Shape::from([1, 1, 1]),
            dilation: Shape::from([1, 1, 1]),
            groups: 1,
            input_size: None,
        }
    }
}

impl MkldnnReorderConv3dWeightOptions {
    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<3>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<3>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<3>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `groups`, which is `1` by default.
    #[inline]
    pub fn groups(mut self, groups: i64) -> Self {
        self.groups = groups;
        self
    }

    /// Sets `input_size`, which is `None` by default.
    #[inline]
    pub fn input_size(mut self, input_size: impl OptionalIntList) -> Self {
        self.input_size = input_size.optional_ints().map(to_shape);
        self
    }
}

/// Runs PyTorch's `mkldnn_reorder_conv3d_weight.out`. Writes to `out`.
///
/// `mkldnn_reorder_conv3d_weight.out(Tensor self, SymInt[3] padding=0, SymInt[3] stride=1, SymInt[3] dilation=1, SymInt groups=1, SymInt[]? input_size=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`mkldnn_reorder_conv3d_weight_out_with()`] overrides `padding=0`, `stride=1`, `dilation=1`, `groups=1`, `input_size=None`.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("mkldnn_reorder_conv3d_weight", "mkldnn_reorder_conv3d_weight.out"))]
#[inline]
pub unsafe fn mkldnn_reorder_conv3d_weight_out(
    input: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { mkldnn_reorder_conv3d_weight_out_with(input, out, identity) }
}

/// Like `mkldnn_reorder_conv3d_weight_out`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_reorder_conv3d_weight_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_reorder_conv3d_weight_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_reorder_conv3d_weight_out(input, out)) }
}

/// Like [`mkldnn_reorder_conv3d_weight_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`mkldnn_reorder_conv3d_weight_out()`].
#[inline]
pub unsafe fn mkldnn_reorder_conv3d_weight_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        MkldnnReorderConv3dWeightOutOptions,
    ) -> MkldnnReorderConv3dWeightOutOptions,
) -> Result<()> {
    let options = options(MkldnnReorderConv3dWeightOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_reorder_conv3d_weight_out,
            (
                input.raw(),
                options.padding.raw(),
                options.stride.raw(),
                options.dilation.raw(),
                options.groups,
                options.input_size.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `mkldnn_reorder_conv3d_weight_out_with`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_reorder_conv3d_weight_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_reorder_conv3d_weight_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        MkldnnReorderConv3dWeightOutOptions,
    ) -> MkldnnReorderConv3dWeightOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(mkldnn_reorder_conv3d_weight_out_with(input, out, options)) }
}

/// The options of [`mkldnn_reorder_conv3d_weight_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MkldnnReorderConv3dWeightOutOptions {
    pub(crate) padding: Shape,
    pub(crate) stride: Shape,
    pub(crate) dilation: Shape,
    pub(crate) groups: i64,
    pub(crate) input_size: Option<Shape>,
}

impl Default for MkldnnReorderConv3dWeightOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            padding: Shape::from([0, 0, 0]),
            stride: Shape::from([1, 1, 1]),
            dilation: Shape::from([1, 1, 1]),
            groups: 1,
            input_size: None,
        }
    }
}

impl MkldnnReorderConv3dWeightOutOptions {
    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<3>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<3>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<3>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `groups`, which is `1` by default.
    #[inline]
    pub fn groups(mut self, groups: i64) -> Self {
        self.groups = groups;
        self
    }

    /// Sets `input_size`, which is `None` by default.
    #[inline]
    pub fn input_size(mut self, input_size: impl OptionalIntList) -> Self {
        self.input_size = input_size.optional_ints().map(to_shape);
        self
    }
}

/// Runs PyTorch's `_mkldnn_reshape`.
///
/// `_mkldnn_reshape(Tensor self, int[] shape) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _mkldnn_reshape(input: &Tensor, shape: impl IntList) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_mkldnn_reshape, (input.raw(), shape.ints().raw())) }
}

/// Like `_mkldnn_reshape`, but panics on an error.
///
/// # Safety
/// As for [`_mkldnn_reshape()`].
#[inline]
#[track_caller]
pub unsafe fn must__mkldnn_reshape(input: &Tensor, shape: impl IntList) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_mkldnn_reshape(input, shape)) }
}

/// Runs PyTorch's `_mkldnn_reshape.out`. Writes to `out`.
///
/// `_mkldnn_reshape.out(Tensor self, int[] shape, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_mkldnn_reshape", "_mkldnn_reshape.out"))]
#[inline]
pub unsafe fn _mkldnn_reshape_out(
    input: &Tensor,
    shape: impl IntList,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_mkldnn_reshape_out, (input.raw(), shape.ints().raw(), out.raw_mut()))
    }
}

/// Like `_mkldnn_reshape_out`, but panics on an error.
///
/// # Safety
/// As for [`_mkldnn_reshape_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__mkldnn_reshape_out(
    input: &Tensor,
    shape: impl IntList,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_mkldnn_reshape_out(input, shape, out)) }
}

/// Runs PyTorch's `mkldnn_rnn_layer`.
///
/// `mkldnn_rnn_layer(Tensor input, Tensor weight0, Tensor weight1, Tensor weight2, Tensor weight3, Tensor hx_, Tensor cx_, bool reverse, int[] batch_sizes, int mode, int hidden_size, int num_layers, bool has_biases, bool bidirectional, bool batch_first, bool train) -> (Tensor, Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn mkldnn_rnn_layer(
    input: &Tensor,
    weight0: &Tensor,
    weight1: &Tensor,
    weight2: &Tensor,
    weight3: &Tensor,
    hx: &Tensor,
    cx: &Tensor,
    reverse: bool,
    batch_sizes: impl IntList,
    mode: i64,
    hidden_size: i64,
    num_layers: i64,
    has_biases: bool,
    bidirectional: bool,
    batch_first: bool,
    train: bool,
) -> Result<(Tensor, Tensor, Tensor, Option<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_rnn_layer,
            (
                input.raw(),
                weight0.raw(),
                weight1.raw(),
                weight2.raw(),
                weight3.raw(),
                hx.raw(),
                cx.raw(),
                reverse,
                batch_sizes.ints().raw(),
                mode,
                hidden_size,
                num_layers,
                has_biases,
                bidirectional,
                batch_first,
                train,
            ),
        )
    }
}

/// Like `mkldnn_rnn_layer`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_rnn_layer()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_rnn_layer(
    input: &Tensor,
    weight0: &Tensor,
    weight1: &Tensor,
    weight2: &Tensor,
    weight3: &Tensor,
    hx: &Tensor,
    cx: &Tensor,
    reverse: bool,
    batch_sizes: impl IntList,
    mode: i64,
    hidden_size: i64,
    num_layers: i64,
    has_biases: bool,
    bidirectional: bool,
    batch_first: bool,
    train: bool,
) -> (Tensor, Tensor, Tensor, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            mkldnn_rnn_layer(
                input,
                weight0,
                weight1,
                weight2,
                weight3,
                hx,
                cx,
                reverse,
                batch_sizes,
                mode,
                hidden_size,
                num_layers,
                has_biases,
                bidirectional,
                batch_first,
                train,
            ),
        )
    }
}

/// Runs PyTorch's `mkldnn_rnn_layer.out`. Writes to `out0`, `out1`, `out2`, `out3`.
///
/// `mkldnn_rnn_layer.out(Tensor input, Tensor weight0, Tensor weight1, Tensor weight2, Tensor weight3, Tensor hx_, Tensor cx_, bool reverse, int[] batch_sizes, int mode, int hidden_size, int num_layers, bool has_biases, bool bidirectional, bool batch_first, bool train, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("mkldnn_rnn_layer", "mkldnn_rnn_layer.out"))]
#[inline]
pub unsafe fn mkldnn_rnn_layer_out(
    input: &Tensor,
    weight0: &Tensor,
    weight1: &Tensor,
    weight2: &Tensor,
    weight3: &Tensor,
    hx: &Tensor,
    cx: &Tensor,
    reverse: bool,
    batch_sizes: impl IntList,
    mode: i64,
    hidden_size: i64,
    num_layers: i64,
    has_biases: bool,
    bidirectional: bool,
    batch_first: bool,
    train: bool,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_rnn_layer_out,
            (
                input.raw(),
                weight0.raw(),
                weight1.raw(),
                weight2.raw(),
                weight3.raw(),
                hx.raw(),
                cx.raw(),
                reverse,
                batch_sizes.ints().raw(),
                mode,
                hidden_size,
                num_layers,
                has_biases,
                bidirectional,
                batch_first,
                train,
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
                out3.raw_mut(),
            ),
        )
    }
}

/// Like `mkldnn_rnn_layer_out`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_rnn_layer_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_rnn_layer_out(
    input: &Tensor,
    weight0: &Tensor,
    weight1: &Tensor,
    weight2: &Tensor,
    weight3: &Tensor,
    hx: &Tensor,
    cx: &Tensor,
    reverse: bool,
    batch_sizes: impl IntList,
    mode: i64,
    hidden_size: i64,
    num_layers: i64,
    has_biases: bool,
    bidirectional: bool,
    batch_first: bool,
    train: bool,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            mkldnn_rnn_layer_out(
                input,
                weight0,
                weight1,
                weight2,
                weight3,
                hx,
                cx,
                reverse,
                batch_sizes,
                mode,
                hidden_size,
                num_layers,
                has_biases,
                bidirectional,
                batch_first,
                train,
                out0,
                out1,
                out2,
                out3,
            ),
        )
    }
}

/// Runs PyTorch's `mkldnn_rnn_layer_backward`.
///
/// `mkldnn_rnn_layer_backward(Tensor input, Tensor weight1, Tensor weight2, Tensor weight3, Tensor weight4, Tensor hx_, Tensor cx_tmp, Tensor output, Tensor hy_, Tensor cy_, Tensor? grad_output, Tensor? grad_hy, Tensor? grad_cy, bool reverse, int mode, int hidden_size, int num_layers, bool has_biases, bool train, bool bidirectional, int[] batch_sizes, bool batch_first, Tensor workspace) -> (Tensor, Tensor, Tensor, Tensor, Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn mkldnn_rnn_layer_backward(
    input: &Tensor,
    weight1: &Tensor,
    weight2: &Tensor,
    weight3: &Tensor,
    weight4: &Tensor,
    hx: &Tensor,
    cx_tmp: &Tensor,
    output: &Tensor,
    hy: &Tensor,
    cy: &Tensor,
    grad_output: impl OptionalRef<Tensor>,
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    reverse: bool,
    mode: i64,
    hidden_size: i64,
    num_layers: i64,
    has_biases: bool,
    train: bool,
    bidirectional: bool,
    batch_sizes: impl IntList,
    batch_first: bool,
    workspace: &mut Tensor,
) -> Result<(Tensor, Tensor, Tensor, Tensor, Tensor, Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_rnn_layer_backward,
            (
                input.raw(),
                weight1.raw(),
                weight2.raw(),
                weight3.raw(),
                weight4.raw(),
                hx.raw(),
                cx_tmp.raw(),
                output.raw(),
                hy.raw(),
                cy.raw(),
                grad_output.optional().raw(),
                grad_hy.optional().raw(),
                grad_cy.optional().raw(),
                reverse,
                mode,
                hidden_size,
                num_layers,
                has_biases,
                train,
                bidirectional,
                batch_sizes.ints().raw(),
                batch_first,
                workspace.raw_mut(),
            ),
        )
    }
}

/// Like `mkldnn_rnn_layer_backward`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_rnn_layer_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_rnn_layer_backward(
    input: &Tensor,
    weight1: &Tensor,
    weight2: &Tensor,
    weight3: &Tensor,
    weight4: &Tensor,
    hx: &Tensor,
    cx_tmp: &Tensor,
    output: &Tensor,
    hy: &Tensor,
    cy: &Tensor,
    grad_output: impl OptionalRef<Tensor>,
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    reverse: bool,
    mode: i64,
    hidden_size: i64,
    num_layers: i64,
    has_biases: bool,
    train: bool,
    bidirectional: bool,
    batch_sizes: impl IntList,
    batch_first: bool,
    workspace: &mut Tensor,
) -> (Tensor, Tensor, Tensor, Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            mkldnn_rnn_layer_backward(
                input,
                weight1,
                weight2,
                weight3,
                weight4,
                hx,
                cx_tmp,
                output,
                hy,
                cy,
                grad_output,
                grad_hy,
                grad_cy,
                reverse,
                mode,
                hidden_size,
                num_layers,
                has_biases,
                train,
                bidirectional,
                batch_sizes,
                batch_first,
                workspace,
            ),
        )
    }
}

/// Runs PyTorch's `mkldnn_rnn_layer_backward.out`. Writes to `out0`, `out1`, `out2`, `out3`, `out4`, `out5`, `out6`.
///
/// `mkldnn_rnn_layer_backward.out(Tensor input, Tensor weight1, Tensor weight2, Tensor weight3, Tensor weight4, Tensor hx_, Tensor cx_tmp, Tensor output, Tensor hy_, Tensor cy_, Tensor? grad_output, Tensor? grad_hy, Tensor? grad_cy, bool reverse, int mode, int hidden_size, int num_layers, bool has_biases, bool train, bool bidirectional, int[] batch_sizes, bool batch_first, Tensor workspace, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3, Tensor(e!) out4, Tensor(f!) out5, Tensor(g!) out6) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!), Tensor(e!), Tensor(f!), Tensor(g!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("mkldnn_rnn_layer_backward", "mkldnn_rnn_layer_backward.out"))]
#[inline]
pub unsafe fn mkldnn_rnn_layer_backward_out(
    input: &Tensor,
    weight1: &Tensor,
    weight2: &Tensor,
    weight3: &Tensor,
    weight4: &Tensor,
    hx: &Tensor,
    cx_tmp: &Tensor,
    output: &Tensor,
    hy: &Tensor,
    cy: &Tensor,
    grad_output: impl OptionalRef<Tensor>,
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    reverse: bool,
    mode: i64,
    hidden_size: i64,
    num_layers: i64,
    has_biases: bool,
    train: bool,
    bidirectional: bool,
    batch_sizes: impl IntList,
    batch_first: bool,
    workspace: &mut Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
    out4: &mut Tensor,
    out5: &mut Tensor,
    out6: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::mkldnn_rnn_layer_backward_out,
            (
                input.raw(),
                weight1.raw(),
                weight2.raw(),
                weight3.raw(),
                weight4.raw(),
                hx.raw(),
                cx_tmp.raw(),
                output.raw(),
                hy.raw(),
                cy.raw(),
                grad_output.optional().raw(),
                grad_hy.optional().raw(),
                grad_cy.optional().raw(),
                reverse,
                mode,
                hidden_size,
                num_layers,
                has_biases,
                train,
                bidirectional,
                batch_sizes.ints().raw(),
                batch_first,
                workspace.raw_mut(),
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
                out3.raw_mut(),
                out4.raw_mut(),
                out5.raw_mut(),
                out6.raw_mut(),
            ),
        )
    }
}

/// Like `mkldnn_rnn_layer_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`mkldnn_rnn_layer_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_mkldnn_rnn_layer_backward_out(
    input: &Tensor,
    weight1: &Tensor,
    weight2: &Tensor,
    weight3: &Tensor,
    weight4: &Tensor,
    hx: &Tensor,
    cx_tmp: &Tensor,
    output: &Tensor,
    hy: &Tensor,
    cy: &Tensor,
    grad_output: impl OptionalRef<Tensor>,
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    reverse: bool,
    mode: i64,
    hidden_size: i64,
    num_layers: i64,
    has_biases: bool,
    train: bool,
    bidirectional: bool,
    batch_sizes: impl IntList,
    batch_first: bool,
    workspace: &mut Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
    out4: &mut Tensor,
    out5: &mut Tensor,
    out6: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            mkldnn_rnn_layer_backward_out(
                input,
                weight1,
                weight2,
                weight3,
                weight4,
                hx,
                cx_tmp,
                output,
                hy,
                cy,
                grad_output,
                grad_hy,
                grad_cy,
                reverse,
                mode,
                hidden_size,
                num_layers,
                has_biases,
                train,
                bidirectional,
                batch_sizes,
                batch_first,
                workspace,
                out0,
                out1,
                out2,
                out3,
                out4,
                out5,
                out6,
            ),
        )
    }
}

/// Runs PyTorch's `_mkldnn_transpose`.
///
/// `_mkldnn_transpose(Tensor self, int dim0, int dim1) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _mkldnn_transpose(input: &Tensor, dim0: i64, dim1: i64) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_mkldnn_transpose, (input.raw(), dim0, dim1)) }
}

/// Like `_mkldnn_transpose`, but panics on an error.
///
/// # Safety
/// As for [`_mkldnn_transpose()`].
#[inline]
#[track_caller]
pub unsafe fn must__mkldnn_transpose(input: &Tensor, dim0: i64, dim1: i64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_mkldnn_transpose(input, dim0, dim1)) }
}

/// Runs PyTorch's `_mkldnn_transpose_`. In place.
///
/// `_mkldnn_transpose_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _mkldnn_transpose_(
    input: &mut Tensor,
    dim0: i64,
    dim1: i64,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_mkldnn_transpose_, (input.raw_mut(), dim0, dim1)) }
}

/// Like `_mkldnn_transpose_`, but panics on an error.
///
/// # Safety
/// As for [`_mkldnn_transpose_()`].
#[inline]
#[track_caller]
pub unsafe fn must__mkldnn_transpose_(input: &mut Tensor, dim0: i64, dim1: i64) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_mkldnn_transpose_(input, dim0, dim1)) }
}

/// Runs PyTorch's `_mkldnn_transpose.out`. Writes to `out`.
///
/// `_mkldnn_transpose.out(Tensor self, int dim0, int dim1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_mkldnn_transpose", "_mkldnn_transpose.out"))]
#[inline]
pub unsafe fn _mkldnn_transpose_out(
    input: &Tensor,
    dim0: i64,
    dim1: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_mkldnn_transpose_out, (input.raw(), dim0, dim1, out.raw_mut()))
    }
}

/// Like `_mkldnn_transpose_out`, but panics on an error.
///
/// # Safety
/// As for [`_mkldnn_transpose_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__mkldnn_transpose_out(
    input: &Tensor,
    dim0: i64,
    dim1: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_mkldnn_transpose_out(input, dim0, dim1, out)) }
}
