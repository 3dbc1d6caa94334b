// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `miopen_batch_norm`.
///
/// `miopen_batch_norm(Tensor input, Tensor weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float exponential_average_factor, float epsilon) -> (Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn miopen_batch_norm(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    running_mean: impl OptionalTensorMut,
    running_var: impl OptionalTensorMut,
    training: bool,
    exponential_average_factor: f64,
    epsilon: f64,
) -> Result<(Tensor, Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::miopen_batch_norm,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                running_mean.optional().raw(),
                running_var.optional().raw(),
                training,
                exponential_average_factor,
                epsilon,
            ),
        )
    }
}

/// Like `miopen_batch_norm`, but panics on an error.
///
/// # Safety
/// As for [`miopen_batch_norm()`].
#[inline]
#[track_caller]
pub unsafe fn must_miopen_batch_norm(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    running_mean: impl OptionalTensorMut,
    running_var: impl OptionalTensorMut,
    training: bool,
    exponential_average_factor: f64,
    epsilon: f64,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            miopen_batch_norm(
                input,
                weight,
                bias,
                running_mean,
                running_var,
                training,
                exponential_average_factor,
                epsilon,
            ),
        )
    }
}

/// Runs PyTorch's `miopen_batch_norm.out`. Writes to `out0`, `out1`, `out2`.
///
/// `miopen_batch_norm.out(Tensor input, Tensor weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float exponential_average_factor, float epsilon, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("miopen_batch_norm", "miopen_batch_norm.out"))]
#[inline]
pub unsafe fn miopen_batch_norm_out(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    running_mean: impl OptionalTensorMut,
    running_var: impl OptionalTensorMut,
    training: bool,
    exponential_average_factor: f64,
    epsilon: f64,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::miopen_batch_norm_out,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                running_mean.optional().raw(),
                running_var.optional().raw(),
                training,
                exponential_average_factor,
                epsilon,
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
            ),
        )
    }
}

/// Like `miopen_batch_norm_out`, but panics on an error.
///
/// # Safety
/// As for [`miopen_batch_norm_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_miopen_batch_norm_out(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    running_mean: impl OptionalTensorMut,
    running_var: impl OptionalTensorMut,
    training: bool,
    exponential_average_factor: f64,
    epsilon: f64,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            miopen_batch_norm_out(
                input,
                weight,
                bias,
                running_mean,
                running_var,
                training,
                exponential_average_factor,
                epsilon,
                out0,
                out1,
                out2,
            ),
        )
    }
}

/// Runs PyTorch's `miopen_batch_norm_backward`.
///
/// `miopen_batch_norm_backward(Tensor input, Tensor grad_output, Tensor weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var, float epsilon) -> (Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn miopen_batch_norm_backward(
    input: &Tensor,
    grad_output: &Tensor,
    weight: &Tensor,
    running_mean: impl OptionalRef<Tensor>,
    running_var: impl OptionalRef<Tensor>,
    save_mean: impl OptionalRef<Tensor>,
    save_var: impl OptionalRef<Tensor>,
    epsilon: f64,
) -> Result<(Tensor, Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::miopen_batch_norm_backward,
            (
                input.raw(),
                grad_output.raw(),
                weight.raw(),
                running_mean.optional().raw(),
                running_var.optional().raw(),
                save_mean.optional().raw(),
                save_var.optional().raw(),
                epsilon,
            ),
        )
    }
}

/// Like `miopen_batch_norm_backward`, but panics on an error.
///
/// # Safety
/// As for [`miopen_batch_norm_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_miopen_batch_norm_backward(
    input: &Tensor,
    grad_output: &Tensor,
    weight: &Tensor,
    running_mean: impl OptionalRef<Tensor>,
    running_var: impl OptionalRef<Tensor>,
    save_mean: impl OptionalRef<Tensor>,
    save_var: impl OptionalRef<Tensor>,
    epsilon: f64,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            miopen_batch_norm_backward(
                input,
                grad_output,
                weight,
                running_mean,
                running_var,
                save_mean,
                save_var,
                epsilon,
            ),
        )
    }
}

/// Runs PyTorch's `miopen_batch_norm_backward.out`. Writes to `out0`, `out1`, `out2`.
///
/// `miopen_batch_norm_backward.out(Tensor input, Tensor grad_output, Tensor weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var, float epsilon, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("miopen_batch_norm_backward", "miopen_batch_norm_backward.out"))]
#[inline]
pub unsafe fn miopen_batch_norm_backward_out(
    input: &Tensor,
    grad_output: &Tensor,
    weight: &Tensor,
    running_mean: impl OptionalRef<Tensor>,
    running_var: impl OptionalRef<Tensor>,
    save_mean: impl OptionalRef<Tensor>,
    save_var: impl OptionalRef<Tensor>,
    epsilon: f64,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::miopen_batch_norm_backward_out,
            (
                input.raw(),
                grad_output.raw(),
                weight.raw(),
                running_mean.optional().raw(),
                running_var.optional().raw(),
                save_mean.optional().raw(),
                save_var.optional().raw(),
                epsilon,
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
            ),
        )
    }
}

/// Like `miopen_batch_norm_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`miopen_batch_norm_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_miopen_batch_norm_backward_out(
    input: &Tensor,
    grad_output: &Tensor,
    weight: &Tensor,
    running_mean: impl OptionalRef<Tensor>,
    running_var: impl OptionalRef<Tensor>,
    save_mean: impl OptionalRef<Tensor>,
    save_var: impl OptionalRef<Tensor>,
    epsilon: f64,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            miopen_batch_norm_backward_out(
                input,
                grad_output,
                weight,
                running_mean,
                running_var,
                save_mean,
                save_var,
                epsilon,
                out0,
                out1,
                out2,
            ),
        )
    }
}

/// Runs PyTorch's `miopen_convolution`.
///
/// `miopen_convolution(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn miopen_convolution(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::miopen_convolution,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                padding.ints().raw(),
                stride.ints().raw(),
                dilation.ints().raw(),
                groups,
                benchmark,
                deterministic,
            ),
        )
    }
}

/// Like `miopen_convolution`, but panics on an error.
///
/// # Safety
/// As for [`miopen_convolution()`].
#[inline]
#[track_caller]
pub unsafe fn must_miopen_convolution(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            miopen_convolution(
                input,
                weight,
                bias,
                padding,
                stride,
                dilation,
                groups,
                benchmark,
                deterministic,
            ),
        )
    }
}

/// Runs PyTorch's `miopen_convolution.out`. Writes to `out`.
///
/// `miopen_convolution.out(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("miopen_convolution", "miopen_convolution.out"))]
#[inline]
pub unsafe fn miopen_convolution_out(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::miopen_convolution_out,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                padding.ints().raw(),
                stride.ints().raw(),
                dilation.ints().raw(),
                groups,
                benchmark,
                deterministic,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `miopen_convolution_out`, but panics on an error.
///
/// # Safety
/// As for [`miopen_convolution_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_miopen_convolution_out(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            miopen_convolution_out(
                input,
                weight,
                bias,
                padding,
                stride,
                dilation,
                groups,
                benchmark,
                deterministic,
                out,
            ),
        )
    }
}

/// Runs PyTorch's `miopen_convolution_add_relu`.
///
/// `miopen_convolution_add_relu(Tensor self, Tensor weight, Tensor z, Scalar? alpha, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, SymInt groups) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn miopen_convolution_add_relu(
    input: &Tensor,
    weight: &Tensor,
    z: &Tensor,
    alpha: impl OptionalScalar,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    groups: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::miopen_convolution_add_relu,
            (
                input.raw(),
                weight.raw(),
                z.raw(),
                alpha.optional_scalar().raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                groups,
            ),
        )
    }
}

/// Like `miopen_convolution_add_relu`, but panics on an error.
///
/// # Safety
/// As for [`miopen_convolution_add_relu()`].
#[inline]
#[track_caller]
pub unsafe fn must_miopen_convolution_add_relu(
    input: &Tensor,
    weight: &Tensor,
    z: &Tensor,
    alpha: impl OptionalScalar,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    groups: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            miopen_convolution_add_relu(
                input,
                weight,
                z,
                alpha,
                bias,
                stride,
                padding,
                dilation,
                groups,
            ),
        )
    }
}

/// Runs PyTorch's `miopen_convolution_relu`.
///
/// `miopen_convolution_relu(Tensor self, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, SymInt groups) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn miopen_convolution_relu(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    groups: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::miopen_convolution_relu,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                groups,
            ),
        )
    }
}

/// Like `miopen_convolution_relu`, but panics on an error.
///
/// # Safety
/// As for [`miopen_convolution_relu()`].
#[inline]
#[track_caller]
pub unsafe fn must_miopen_convolution_relu(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    groups: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            miopen_convolution_relu(
                input,
                weight,
                bias,
                stride,
                padding,
                dilation,
                groups,
            ),
        )
    }
}

/// Runs PyTorch's `miopen_convolution_transpose`.
///
/// `miopen_convolution_transpose(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn miopen_convolution_transpose(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList,
    output_padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::miopen_convolution_transpose,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                padding.ints().raw(),
                output_padding.ints().raw(),
                stride.ints().raw(),
                dilation.ints().raw(),
                groups,
                benchmark,
                deterministic,
            ),
        )
    }
}

/// Like `miopen_convolution_transpose`, but panics on an error.
///
/// # Safety
/// As for [`miopen_convolution_transpose()`].
#[inline]
#[track_caller]
pub unsafe fn must_miopen_convolution_transpose(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList,
    output_padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            miopen_convolution_transpose(
                input,
                weight,
                bias,
                padding,
                output_padding,
                stride,
                dilation,
                groups,
                benchmark,
                deterministic,
            ),
        )
    }
}

/// Runs PyTorch's `miopen_convolution_transpose.out`. Writes to `out`.
///
/// `miopen_convolution_transpose.out(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("miopen_convolution_transpose", "miopen_convolution_transpose.out"))]
#[inline]
pub unsafe fn miopen_convolution_transpose_out(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList,
    output_padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::miopen_convolution_transpose_out,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                padding.ints().raw(),
                output_padding.ints().raw(),
                stride.ints().raw(),
                dilation.ints().raw(),
                groups,
                benchmark,
                deterministic,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `miopen_convolution_transpose_out`, but panics on an error.
///
/// # Safety
/// As for [`miopen_convolution_transpose_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_miopen_convolution_transpose_out(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList,
    output_padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            miopen_convolution_transpose_out(
                input,
                weight,
                bias,
                padding,
                output_padding,
                stride,
                dilation,
                groups,
                benchmark,
                deterministic,
                out,
            ),
        )
    }
}

/// Runs PyTorch's `miopen_ctc_loss`.
///
/// `miopen_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank, bool deterministic, bool zero_infinity) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn miopen_ctc_loss(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
    blank: i64,
    deterministic: bool,
    zero_infinity: bool,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::miopen_ctc_loss,
            (
                log_probs.raw(),
                targets.raw(),
                input_lengths.ints().raw(),
                target_lengths.ints().raw(),
                blank,
                deterministic,
                zero_infinity,
            ),
        )
    }
}

/// Like `miopen_ctc_loss`, but panics on an error.
///
/// # Safety
/// As for [`miopen_ctc_loss()`].
#[inline]
#[track_caller]
pub unsafe fn must_miopen_ctc_loss(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
    blank: i64,
    deterministic: bool,
    zero_infinity: bool,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            miopen_ctc_loss(
                log_probs,
                targets,
                input_lengths,
                target_lengths,
                blank,
                deterministic,
                zero_infinity,
            ),
        )
    }
}

/// Runs PyTorch's `miopen_ctc_loss.Tensor`.
///
/// `miopen_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank, bool deterministic, bool zero_infinity) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("miopen_ctc_loss", "miopen_ctc_loss.Tensor"))]
#[inline]
pub unsafe fn miopen_ctc_loss_tensor(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: &Tensor,
    target_lengths: &Tensor,
    blank: i64,
    deterministic: bool,
    zero_infinity: bool,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::miopen_ctc_loss_Tensor,
            (
                log_probs.raw(),
                targets.raw(),
                input_lengths.raw(),
                target_lengths.raw(),
                blank,
                deterministic,
                zero_infinity,
            ),
        )
    }
}

/// Like `miopen_ctc_loss_tensor`, but panics on an error.
///
/// # Safety
/// As for [`miopen_ctc_loss_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must_miopen_ctc_loss_tensor(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: &Tensor,
    target_lengths: &Tensor,
    blank: i64,
    deterministic: bool,
    zero_infinity: bool,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            miopen_ctc_loss_tensor(
                log_probs,
                targets,
                input_lengths,
                target_lengths,
                blank,
                deterministic,
                zero_infinity,
            ),
        )
    }
}

/// Runs PyTorch's `miopen_ctc_loss.out`. Writes to `out0`, `out1`.
///
/// `miopen_ctc_loss.out(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank, bool deterministic, bool zero_infinity, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("miopen_ctc_loss", "miopen_ctc_loss.out"))]
#[inline]
pub unsafe fn miopen_ctc_loss_out(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
    blank: i64,
    deterministic: bool,
    zero_infinity: bool,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::miopen_ctc_loss_out,
            (
                log_probs.raw(),
                targets.raw(),
                input_lengths.ints().raw(),
                target_lengths.ints().raw(),
                blank,
                deterministic,
                zero_infinity,
                out0.raw_mut(),
                out1.raw_mut(),
            ),
        )
    }
}

/// Like `miopen_ctc_loss_out`, but panics on an error.
///
/// # Safety
/// As for [`miopen_ctc_loss_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_miopen_ctc_loss_out(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
    blank: i64,
    deterministic: bool,
    zero_infinity: bool,
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            miopen_ctc_loss_out(
                log_probs,
                targets,
                input_lengths,
                target_lengths,
                blank,
                deterministic,
                zero_infinity,
                out0,
                out1,
            ),
        )
    }
}

/// Runs PyTorch's `miopen_depthwise_convolution`.
///
/// `miopen_depthwise_convolution(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn miopen_depthwise_convolution(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::miopen_depthwise_convolution,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                padding.ints().raw(),
                stride.ints().raw(),
                dilation.ints().raw(),
                groups,
                benchmark,
                deterministic,
            ),
        )
    }
}

/// Like `miopen_depthwise_convolution`, but panics on an error.
///
/// # Safety
/// As for [`miopen_depthwise_convolution()`].
#[inline]
#[track_caller]
pub unsafe fn must_miopen_depthwise_convolution(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            miopen_depthwise_convolution(
                input,
                weight,
                bias,
                padding,
                stride,
                dilation,
                groups,
                benchmark,
                deterministic,
            ),
        )
    }
}

/// Runs PyTorch's `miopen_depthwise_convolution.out`. Writes to `out`.
///
/// `miopen_depthwise_convolution.out(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("miopen_depthwise_convolution", "miopen_depthwise_convolution.out"))]
#[inline]
pub unsafe fn miopen_depthwise_convolution_out(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::miopen_depthwise_convolution_out,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                padding.ints().raw(),
                stride.ints().raw(),
                dilation.ints().raw(),
                groups,
                benchmark,
                deterministic,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `miopen_depthwise_convolution_out`, but panics on an error.
///
/// # Safety
/// As for [`miopen_depthwise_convolution_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_miopen_depthwise_convolution_out(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            miopen_depthwise_convolution_out(
                input,
                weight,
                bias,
                padding,
                stride,
                dilation,
                groups,
                benchmark,
                deterministic,
                out,
            ),
        )
    }
}

/// Runs PyTorch's `miopen_rnn`.
///
/// `miopen_rnn(Tensor input, Tensor[] weight, int weight_stride0, Tensor hx, Tensor? cx, int mode, int hidden_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, int[] batch_sizes, Tensor? dropout_state) -> (Tensor, Tensor, Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn miopen_rnn(
    input: &Tensor,
    weight: impl IntoTensorList,
    weight_stride0: i64,
    hx: &Tensor,
    cx: impl OptionalRef<Tensor>,
    mode: i64,
    hidden_size: i64,
    num_layers: i64,
    batch_first: bool,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_sizes: impl IntList,
    dropout_state: impl OptionalRef<Tensor>,
) -> Result<(Tensor, Tensor, Tensor, Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::miopen_rnn,
            (
                input.raw(),
                weight.into_list()?.tensors().raw(),
                weight_stride0,
                hx.raw(),
                cx.optional().raw(),
                mode,
                hidden_size,
                num_layers,
                batch_first,
                dropout,
                train,
                bidirectional,
                batch_sizes.ints().raw(),
                dropout_state.optional().raw(),
            ),
        )
    }
}

/// Like `miopen_rnn`, but panics on an error.
///
/// # Safety
/// As for [`miopen_rnn()`].
#[inline]
#[track_caller]
pub unsafe fn must_miopen_rnn(
    input: &Tensor,
    weight: impl IntoTensorList,
    weight_stride0: i64,
    hx: &Tensor,
    cx: impl OptionalRef<Tensor>,
    mode: i64,
    hidden_size: i64,
    num_layers: i64,
    batch_first: bool,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_sizes: impl IntList,
    dropout_state: impl OptionalRef<Tensor>,
) -> (Tensor, Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            miopen_rnn(
                input,
                weight,
                weight_stride0,
                hx,
                cx,
                mode,
                hidden_size,
                num_layers,
                batch_first,
                dropout,
                train,
                bidirectional,
                batch_sizes,
                dropout_state,
            ),
        )
    }
}

/// Runs PyTorch's `miopen_rnn.out`. Writes to `out0`, `out1`, `out2`, `out3`, `out4`.
///
/// `miopen_rnn.out(Tensor input, Tensor[] weight, int weight_stride0, Tensor hx, Tensor? cx, int mode, int hidden_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, int[] batch_sizes, Tensor? dropout_state, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3, Tensor(e!) out4) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!), Tensor(e!))`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("miopen_rnn", "miopen_rnn.out"))]
#[inline]
pub unsafe fn miopen_rnn_out(
    input: &Tensor,
    weight: impl IntoTensorList,
    weight_stride0: i64,
    hx: &Tensor,
    cx: impl OptionalRef<Tensor>,
    mode: i64,
    hidden_size: i64,
    num_layers: i64,
    batch_first: bool,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_sizes: impl IntList,
    dropout_state: impl OptionalRef<Tensor>,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
    out4: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::miopen_rnn_out,
            (
                input.raw(),
                weight.into_list()?.tensors().raw(),
                weight_stride0,
                hx.raw(),
                cx.optional().raw(),
                mode,
                hidden_size,
                num_layers,
                batch_first,
                dropout,
                train,
                bidirectional,
                batch_sizes.ints().raw(),
                dropout_state.optional().raw(),
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
                out3.raw_mut(),
                out4.raw_mut(),
            ),
        )
    }
}

/// Like `miopen_rnn_out`, but panics on an error.
///
/// # Safety
/// As for [`miopen_rnn_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_miopen_rnn_out(
    input: &Tensor,
    weight: impl IntoTensorList,
    weight_stride0: i64,
    hx: &Tensor,
    cx: impl OptionalRef<Tensor>,
    mode: i64,
    hidden_size: i64,
    num_layers: i64,
    batch_first: bool,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_sizes: impl IntList,
    dropout_state: impl OptionalRef<Tensor>,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
    out4: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            miopen_rnn_out(
                input,
                weight,
                weight_stride0,
                hx,
                cx,
                mode,
                hidden_size,
                num_layers,
                batch_first,
                dropout,
                train,
                bidirectional,
                batch_sizes,
                dropout_state,
                out0,
                out1,
                out2,
                out3,
                out4,
            ),
        )
    }
}

/// Runs PyTorch's `miopen_rnn_backward`.
///
/// `miopen_rnn_backward(Tensor input, Tensor[] weight, int weight_stride0, Tensor weight_buf, Tensor hx, Tensor? cx, Tensor output, Tensor? grad_output, Tensor? grad_hy, Tensor? grad_cy, int mode, int hidden_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, int[] batch_sizes, Tensor? dropout_state, Tensor reserve, bool[4] output_mask) -> (Tensor, Tensor, Tensor, Tensor[])`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn miopen_rnn_backward(
    input: &Tensor,
    weight: impl IntoTensorList,
    weight_stride0: i64,
    weight_buf: &Tensor,
    hx: &Tensor,
    cx: impl OptionalRef<Tensor>,
    output: &Tensor,
    grad_output: impl OptionalRef<Tensor>,
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    mode: i64,
    hidden_size: i64,
    num_layers: i64,
    batch_first: bool,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_sizes: impl IntList,
    dropout_state: impl OptionalRef<Tensor>,
    reserve: &Tensor,
    output_mask: [bool; 4],
) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>, Vec<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::miopen_rnn_backward,
            (
                input.raw(),
                weight.into_list()?.tensors().raw(),
                weight_stride0,
                weight_buf.raw(),
                hx.raw(),
                cx.optional().raw(),
                output.raw(),
                grad_output.optional().raw(),
                grad_hy.optional().raw(),
                grad_cy.optional().raw(),
                mode,
                hidden_size,
                num_layers,
                batch_first,
                dropout,
                train,
                bidirectional,
                batch_sizes.ints().raw(),
                dropout_state.optional().raw(),
                reserve.raw(),
                output_mask.raw(),
            ),
        )
    }
}

/// Like `miopen_rnn_backward`, but panics on an error.
///
/// # Safety
/// As for [`miopen_rnn_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_miopen_rnn_backward(
    input: &Tensor,
    weight: impl IntoTensorList,
    weight_stride0: i64,
    weight_buf: &Tensor,
    hx: &Tensor,
    cx: impl OptionalRef<Tensor>,
    output: &Tensor,
    grad_output: impl OptionalRef<Tensor>,
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    mode: i64,
    hidden_size: i64,
    num_layers: i64,
    batch_first: bool,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_sizes: impl IntList,
    dropout_state: impl OptionalRef<Tensor>,
    reserve: &Tensor,
    output_mask: [bool; 4],
) -> (Option<Tensor>, Option<Tensor>, Option<Tensor>, Vec<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            miopen_rnn_backward(
                input,
                weight,
                weight_stride0,
                weight_buf,
                hx,
                cx,
                output,
                grad_output,
                grad_hy,
                grad_cy,
                mode,
                hidden_size,
                num_layers,
                batch_first,
                dropout,
                train,
                bidirectional,
                batch_sizes,
                dropout_state,
                reserve,
                output_mask,
            ),
        )
    }
}

/// Runs PyTorch's `miopen_rnn_backward.out`. Writes to `out0`, `out1`, `out2`, `out3`.
///
/// `miopen_rnn_backward.out(Tensor input, Tensor[] weight, int weight_stride0, Tensor weight_buf, Tensor hx, Tensor? cx, Tensor output, Tensor? grad_output, Tensor? grad_hy, Tensor? grad_cy, int mode, int hidden_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, int[] batch_sizes, Tensor? dropout_state, Tensor reserve, bool[4] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!)[] out3) -> ()`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("miopen_rnn_backward", "miopen_rnn_backward.out"))]
#[inline]
pub unsafe fn miopen_rnn_backward_out(
    input: &Tensor,
    weight: impl IntoTensorList,
    weight_stride0: i64,
    weight_buf: &Tensor,
    hx: &Tensor,
    cx: impl OptionalRef<Tensor>,
    output: &Tensor,
    grad_output: impl OptionalRef<Tensor>,
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    mode: i64,
    hidden_size: i64,
    num_layers: i64,
    batch_first: bool,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_sizes: impl IntList,
    dropout_state: impl OptionalRef<Tensor>,
    reserve: &Tensor,
    output_mask: [bool; 4],
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::miopen_rnn_backward_out,
            (
                input.raw(),
                weight.into_list()?.tensors().raw(),
                weight_stride0,
                weight_buf.raw(),
                hx.raw(),
                cx.optional().raw(),
                output.raw(),
                grad_output.optional().raw(),
                grad_hy.optional().raw(),
                grad_cy.optional().raw(),
                mode,
                hidden_size,
                num_layers,
                batch_first,
                dropout,
                train,
                bidirectional,
                batch_sizes.ints().raw(),
                dropout_state.optional().raw(),
                reserve.raw(),
                output_mask.raw(),
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
                raw_tensors_mut(out3),
            ),
        )
    }
}

/// Like `miopen_rnn_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`miopen_rnn_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_miopen_rnn_backward_out(
    input: &Tensor,
    weight: impl IntoTensorList,
    weight_stride0: i64,
    weight_buf: &Tensor,
    hx: &Tensor,
    cx: impl OptionalRef<Tensor>,
    output: &Tensor,
    grad_output: impl OptionalRef<Tensor>,
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    mode: i64,
    hidden_size: i64,
    num_layers: i64,
    batch_first: bool,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_sizes: impl IntList,
    dropout_state: impl OptionalRef<Tensor>,
    reserve: &Tensor,
    output_mask: [bool; 4],
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            miopen_rnn_backward_out(
                input,
                weight,
                weight_stride0,
                weight_buf,
                hx,
                cx,
                output,
                grad_output,
                grad_hy,
                grad_cy,
                mode,
                hidden_size,
                num_layers,
                batch_first,
                dropout,
                train,
                bidirectional,
                batch_sizes,
                dropout_state,
                reserve,
                output_mask,
                out0,
                out1,
                out2,
                out3,
            ),
        )
    }
}
