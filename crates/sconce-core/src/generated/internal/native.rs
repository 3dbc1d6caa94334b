// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `native_batch_norm_backward`.
///
/// `native_batch_norm_backward(Tensor grad_out, Tensor input, Tensor? weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_invstd, bool train, float eps, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn native_batch_norm_backward(
    grad_out: &Tensor,
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    running_mean: impl OptionalRef<Tensor>,
    running_var: impl OptionalRef<Tensor>,
    save_mean: impl OptionalRef<Tensor>,
    save_invstd: impl OptionalRef<Tensor>,
    train: bool,
    eps: f64,
    output_mask: [bool; 3],
) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::native_batch_norm_backward,
            (
                grad_out.raw(),
                input.raw(),
                weight.optional().raw(),
                running_mean.optional().raw(),
                running_var.optional().raw(),
                save_mean.optional().raw(),
                save_invstd.optional().raw(),
                train,
                eps,
                output_mask.raw(),
            ),
        )
    }
}

/// Like `native_batch_norm_backward`, but panics on an error.
///
/// # Safety
/// As for [`native_batch_norm_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_native_batch_norm_backward(
    grad_out: &Tensor,
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    running_mean: impl OptionalRef<Tensor>,
    running_var: impl OptionalRef<Tensor>,
    save_mean: impl OptionalRef<Tensor>,
    save_invstd: impl OptionalRef<Tensor>,
    train: bool,
    eps: f64,
    output_mask: [bool; 3],
) -> (Option<Tensor>, Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            native_batch_norm_backward(
                grad_out,
                input,
                weight,
                running_mean,
                running_var,
                save_mean,
                save_invstd,
                train,
                eps,
                output_mask,
            ),
        )
    }
}

/// Runs PyTorch's `native_batch_norm_backward.out`. Writes to `out0`, `out1`, `out2`.
///
/// `native_batch_norm_backward.out(Tensor grad_out, Tensor input, Tensor? weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_invstd, bool train, float eps, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("native_batch_norm_backward", "native_batch_norm_backward.out"))]
#[inline]
pub unsafe fn native_batch_norm_backward_out(
    grad_out: &Tensor,
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    running_mean: impl OptionalRef<Tensor>,
    running_var: impl OptionalRef<Tensor>,
    save_mean: impl OptionalRef<Tensor>,
    save_invstd: impl OptionalRef<Tensor>,
    train: bool,
    eps: f64,
    output_mask: [bool; 3],
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::native_batch_norm_backward_out,
            (
                grad_out.raw(),
                input.raw(),
                weight.optional().raw(),
                running_mean.optional().raw(),
                running_var.optional().raw(),
                save_mean.optional().raw(),
                save_invstd.optional().raw(),
                train,
                eps,
                output_mask.raw(),
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
            ),
        )
    }
}

/// Like `native_batch_norm_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`native_batch_norm_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_native_batch_norm_backward_out(
    grad_out: &Tensor,
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    running_mean: impl OptionalRef<Tensor>,
    running_var: impl OptionalRef<Tensor>,
    save_mean: impl OptionalRef<Tensor>,
    save_invstd: impl OptionalRef<Tensor>,
    train: bool,
    eps: f64,
    output_mask: [bool; 3],
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            native_batch_norm_backward_out(
                grad_out,
                input,
                weight,
                running_mean,
                running_var,
                save_mean,
                save_invstd,
                train,
                eps,
                output_mask,
                out0,
                out1,
                out2,
            ),
        )
    }
}

/// Runs PyTorch's `_native_batch_norm_legit`.
///
/// `_native_batch_norm_legit(Tensor input, Tensor? weight, Tensor? bias, Tensor(a!) running_mean, Tensor(b!) running_var, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _native_batch_norm_legit(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    running_mean: &mut Tensor,
    running_var: &mut Tensor,
    training: bool,
    momentum: f64,
    eps: f64,
) -> Result<(Tensor, Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_native_batch_norm_legit,
            (
                input.raw(),
                weight.optional().raw(),
                bias.optional().raw(),
                running_mean.raw_mut(),
                running_var.raw_mut(),
                training,
                momentum,
                eps,
            ),
        )
    }
}

/// Like `_native_batch_norm_legit`, but panics on an error.
///
/// # Safety
/// As for [`_native_batch_norm_legit()`].
#[inline]
#[track_caller]
pub unsafe fn must__native_batch_norm_legit(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    running_mean: &mut Tensor,
    running_var: &mut Tensor,
    training: bool,
    momentum: f64,
    eps: f64,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _native_batch_norm_legit(
                input,
                weight,
                bias,
                running_mean,
                running_var,
                training,
                momentum,
                eps,
            ),
        )
    }
}

/// Runs PyTorch's `_native_batch_norm_legit.no_stats`.
///
/// `_native_batch_norm_legit.no_stats(Tensor input, Tensor? weight, Tensor? bias, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_native_batch_norm_legit", "_native_batch_norm_legit.no_stats"))]
#[inline]
pub unsafe fn _native_batch_norm_legit_no_stats(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    training: bool,
    momentum: f64,
    eps: f64,
) -> Result<(Tensor, Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_native_batch_norm_legit_no_stats,
            (
                input.raw(),
                weight.optional().raw(),
                bias.optional().raw(),
                training,
                momentum,
                eps,
            ),
        )
    }
}

/// Like `_native_batch_norm_legit_no_stats`, but panics on an error.
///
/// # Safety
/// As for [`_native_batch_norm_legit_no_stats()`].
#[inline]
#[track_caller]
pub unsafe fn must__native_batch_norm_legit_no_stats(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    training: bool,
    momentum: f64,
    eps: f64,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _native_batch_norm_legit_no_stats(
                input,
                weight,
                bias,
                training,
                momentum,
                eps,
            ),
        )
    }
}

/// Runs PyTorch's `_native_batch_norm_legit.no_stats_out`. Writes to `out`, `save_mean`, `save_invstd`.
///
/// `_native_batch_norm_legit.no_stats_out(Tensor input, Tensor? weight, Tensor? bias, bool training, float momentum, float eps, *, Tensor(a!) out, Tensor(b!) save_mean, Tensor(c!) save_invstd) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_native_batch_norm_legit", "_native_batch_norm_legit.no_stats_out"))]
#[inline]
pub unsafe fn _native_batch_norm_legit_no_stats_out(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    training: bool,
    momentum: f64,
    eps: f64,
    out: &mut Tensor,
    save_mean: &mut Tensor,
    save_invstd: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_native_batch_norm_legit_no_stats_out,
            (
                input.raw(),
                weight.optional().raw(),
                bias.optional().raw(),
                training,
                momentum,
                eps,
                out.raw_mut(),
                save_mean.raw_mut(),
                save_invstd.raw_mut(),
            ),
        )
    }
}

/// Like `_native_batch_norm_legit_no_stats_out`, but panics on an error.
///
/// # Safety
/// As for [`_native_batch_norm_legit_no_stats_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__native_batch_norm_legit_no_stats_out(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    training: bool,
    momentum: f64,
    eps: f64,
    out: &mut Tensor,
    save_mean: &mut Tensor,
    save_invstd: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _native_batch_norm_legit_no_stats_out(
                input,
                weight,
                bias,
                training,
                momentum,
                eps,
                out,
                save_mean,
                save_invstd,
            ),
        )
    }
}

/// Runs PyTorch's `_native_batch_norm_legit.out`. Writes to `out`, `save_mean`, `save_invstd`.
///
/// `_native_batch_norm_legit.out(Tensor input, Tensor? weight, Tensor? bias, Tensor(a!) running_mean, Tensor(b!) running_var, bool training, float momentum, float eps, *, Tensor(d!) out, Tensor(e!) save_mean, Tensor(f!) save_invstd) -> (Tensor(d!), Tensor(e!), Tensor(f!))`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_native_batch_norm_legit", "_native_batch_norm_legit.out"))]
#[inline]
pub unsafe fn _native_batch_norm_legit_out(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    running_mean: &mut Tensor,
    running_var: &mut Tensor,
    training: bool,
    momentum: f64,
    eps: f64,
    out: &mut Tensor,
    save_mean: &mut Tensor,
    save_invstd: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_native_batch_norm_legit_out,
            (
                input.raw(),
                weight.optional().raw(),
                bias.optional().raw(),
                running_mean.raw_mut(),
                running_var.raw_mut(),
                training,
                momentum,
                eps,
                out.raw_mut(),
                save_mean.raw_mut(),
                save_invstd.raw_mut(),
            ),
        )
    }
}

/// Like `_native_batch_norm_legit_out`, but panics on an error.
///
/// # Safety
/// As for [`_native_batch_norm_legit_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__native_batch_norm_legit_out(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    running_mean: &mut Tensor,
    running_var: &mut Tensor,
    training: bool,
    momentum: f64,
    eps: f64,
    out: &mut Tensor,
    save_mean: &mut Tensor,
    save_invstd: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _native_batch_norm_legit_out(
                input,
                weight,
                bias,
                running_mean,
                running_var,
                training,
                momentum,
                eps,
                out,
                save_mean,
                save_invstd,
            ),
        )
    }
}

/// Runs PyTorch's `_native_batch_norm_legit_functional`.
///
/// `_native_batch_norm_legit_functional(Tensor input, Tensor? weight, Tensor? bias, Tensor running_mean, Tensor running_var, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor, Tensor running_mean_out, Tensor running_var_out)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _native_batch_norm_legit_functional(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    running_mean: &Tensor,
    running_var: &Tensor,
    training: bool,
    momentum: f64,
    eps: f64,
) -> Result<(Tensor, Tensor, Tensor, Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_native_batch_norm_legit_functional,
            (
                input.raw(),
                weight.optional().raw(),
                bias.optional().raw(),
                running_mean.raw(),
                running_var.raw(),
                training,
                momentum,
                eps,
            ),
        )
    }
}

/// Like `_native_batch_norm_legit_functional`, but panics on an error.
///
/// # Safety
/// As for [`_native_batch_norm_legit_functional()`].
#[inline]
#[track_caller]
pub unsafe fn must__native_batch_norm_legit_functional(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    running_mean: &Tensor,
    running_var: &Tensor,
    training: bool,
    momentum: f64,
    eps: f64,
) -> (Tensor, Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _native_batch_norm_legit_functional(
                input,
                weight,
                bias,
                running_mean,
                running_var,
                training,
                momentum,
                eps,
            ),
        )
    }
}

/// Runs PyTorch's `_native_batch_norm_legit_no_training`.
///
/// `_native_batch_norm_legit_no_training(Tensor input, Tensor? weight, Tensor? bias, Tensor running_mean, Tensor running_var, float momentum, float eps) -> (Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _native_batch_norm_legit_no_training(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    running_mean: &Tensor,
    running_var: &Tensor,
    momentum: f64,
    eps: f64,
) -> Result<(Tensor, Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_native_batch_norm_legit_no_training,
            (
                input.raw(),
                weight.optional().raw(),
                bias.optional().raw(),
                running_mean.raw(),
                running_var.raw(),
                momentum,
                eps,
            ),
        )
    }
}

/// Like `_native_batch_norm_legit_no_training`, but panics on an error.
///
/// # Safety
/// As for [`_native_batch_norm_legit_no_training()`].
#[inline]
#[track_caller]
pub unsafe fn must__native_batch_norm_legit_no_training(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    running_mean: &Tensor,
    running_var: &Tensor,
    momentum: f64,
    eps: f64,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _native_batch_norm_legit_no_training(
                input,
                weight,
                bias,
                running_mean,
                running_var,
                momentum,
                eps,
            ),
        )
    }
}

/// Runs PyTorch's `_native_batch_norm_legit_no_training.out`. Writes to `out0`, `out1`, `out2`.
///
/// `_native_batch_norm_legit_no_training.out(Tensor input, Tensor? weight, Tensor? bias, Tensor running_mean, Tensor running_var, float momentum, float eps, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "_native_batch_norm_legit_no_training",
        "_native_batch_norm_legit_no_training.out"
    )
)]
#[inline]
pub unsafe fn _native_batch_norm_legit_no_training_out(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    running_mean: &Tensor,
    running_var: &Tensor,
    momentum: f64,
    eps: f64,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_native_batch_norm_legit_no_training_out,
            (
                input.raw(),
                weight.optional().raw(),
                bias.optional().raw(),
                running_mean.raw(),
                running_var.raw(),
                momentum,
                eps,
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
            ),
        )
    }
}

/// Like `_native_batch_norm_legit_no_training_out`, but panics on an error.
///
/// # Safety
/// As for [`_native_batch_norm_legit_no_training_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__native_batch_norm_legit_no_training_out(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    running_mean: &Tensor,
    running_var: &Tensor,
    momentum: f64,
    eps: f64,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _native_batch_norm_legit_no_training_out(
                input,
                weight,
                bias,
                running_mean,
                running_var,
                momentum,
                eps,
                out0,
                out1,
                out2,
            ),
        )
    }
}

/// Interleaves `groups` equal groups of channels. Same as `channel_shuffle`, always with libtorch's own kernel.
///
/// `native_channel_shuffle(Tensor self, SymInt groups) -> Tensor`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn native_channel_shuffle(input: &Tensor, groups: i64) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::native_channel_shuffle, (input.raw(), groups)) }
}

/// Like `native_channel_shuffle`, but panics on an error.
///
/// # Safety
/// As for [`native_channel_shuffle()`].
#[inline]
#[track_caller]
pub unsafe fn must_native_channel_shuffle(input: &Tensor, groups: i64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(native_channel_shuffle(input, groups)) }
}

/// Runs PyTorch's `native_dropout_backward`.
///
/// `native_dropout_backward(Tensor grad_output, Tensor mask, float scale) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn native_dropout_backward(
    grad_output: &Tensor,
    mask: &Tensor,
    scale: f64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::native_dropout_backward, (grad_output.raw(), mask.raw(), scale))
    }
}

/// Like `native_dropout_backward`, but panics on an error.
///
/// # Safety
/// As for [`native_dropout_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_native_dropout_backward(
    grad_output: &Tensor,
    mask: &Tensor,
    scale: f64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(native_dropout_backward(grad_output, mask, scale)) }
}

/// Runs PyTorch's `native_dropout_backward.out`. Writes to `out`.
///
/// `native_dropout_backward.out(Tensor grad_output, Tensor mask, float scale, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("native_dropout_backward", "native_dropout_backward.out"))]
#[inline]
pub unsafe fn native_dropout_backward_out(
    grad_output: &Tensor,
    mask: &Tensor,
    scale: f64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::native_dropout_backward_out,
            (grad_output.raw(), mask.raw(), scale, out.raw_mut()),
        )
    }
}

/// Like `native_dropout_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`native_dropout_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_native_dropout_backward_out(
    grad_output: &Tensor,
    mask: &Tensor,
    scale: f64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(native_dropout_backward_out(grad_output, mask, scale, out)) }
}

/// Runs PyTorch's `native_group_norm_backward`.
///
/// `native_group_norm_backward(Tensor grad_out, Tensor input, Tensor mean, Tensor rstd, Tensor? weight, SymInt N, SymInt C, SymInt HxW, int group, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn native_group_norm_backward(
    grad_out: &Tensor,
    input: &Tensor,
    mean: &Tensor,
    rstd: &Tensor,
    weight: impl OptionalRef<Tensor>,
    n: i64,
    c: i64,
    hx_w: i64,
    group: i64,
    output_mask: [bool; 3],
) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::native_group_norm_backward,
            (
                grad_out.raw(),
                input.raw(),
                mean.raw(),
                rstd.raw(),
                weight.optional().raw(),
                n,
                c,
                hx_w,
                group,
                output_mask.raw(),
            ),
        )
    }
}

/// Like `native_group_norm_backward`, but panics on an error.
///
/// # Safety
/// As for [`native_group_norm_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_native_group_norm_backward(
    grad_out: &Tensor,
    input: &Tensor,
    mean: &Tensor,
    rstd: &Tensor,
    weight: impl OptionalRef<Tensor>,
    n: i64,
    c: i64,
    hx_w: i64,
    group: i64,
    output_mask: [bool; 3],
) -> (Option<Tensor>, Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            native_group_norm_backward(
                grad_out,
                input,
                mean,
                rstd,
                weight,
                n,
                c,
                hx_w,
                group,
                output_mask,
            ),
        )
    }
}

/// Runs PyTorch's `native_group_norm_backward.out`. Writes to `out0`, `out1`, `out2`.
///
/// `native_group_norm_backward.out(Tensor grad_out, Tensor input, Tensor mean, Tensor rstd, Tensor? weight, SymInt N, SymInt C, SymInt HxW, int group, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("native_group_norm_backward", "native_group_norm_backward.out"))]
#[inline]
pub unsafe fn native_group_norm_backward_out(
    grad_out: &Tensor,
    input: &Tensor,
    mean: &Tensor,
    rstd: &Tensor,
    weight: impl OptionalRef<Tensor>,
    n: i64,
    c: i64,
    hx_w: i64,
    group: i64,
    output_mask: [bool; 3],
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::native_group_norm_backward_out,
            (
                grad_out.raw(),
                input.raw(),
                mean.raw(),
                rstd.raw(),
                weight.optional().raw(),
                n,
                c,
                hx_w,
                group,
                output_mask.raw(),
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
            ),
        )
    }
}

/// Like `native_group_norm_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`native_group_norm_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_native_group_norm_backward_out(
    grad_out: &Tensor,
    input: &Tensor,
    mean: &Tensor,
    rstd: &Tensor,
    weight: impl OptionalRef<Tensor>,
    n: i64,
    c: i64,
    hx_w: i64,
    group: i64,
    output_mask: [bool; 3],
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            native_group_norm_backward_out(
                grad_out,
                input,
                mean,
                rstd,
                weight,
                n,
                c,
                hx_w,
                group,
                output_mask,
                out0,
                out1,
                out2,
            ),
        )
    }
}

/// Runs PyTorch's `native_layer_norm_backward`.
///
/// `native_layer_norm_backward(Tensor grad_out, Tensor input, SymInt[] normalized_shape, Tensor mean, Tensor rstd, Tensor? weight, Tensor? bias, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn native_layer_norm_backward(
    grad_out: &Tensor,
    input: &Tensor,
    normalized_shape: impl IntList,
    mean: &Tensor,
    rstd: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    output_mask: [bool; 3],
) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::native_layer_norm_backward,
            (
                grad_out.raw(),
                input.raw(),
                normalized_shape.ints().raw(),
                mean.raw(),
                rstd.raw(),
                weight.optional().raw(),
                bias.optional().raw(),
                output_mask.raw(),
            ),
        )
    }
}

/// Like `native_layer_norm_backward`, but panics on an error.
///
/// # Safety
/// As for [`native_layer_norm_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_native_layer_norm_backward(
    grad_out: &Tensor,
    input: &Tensor,
    normalized_shape: impl IntList,
    mean: &Tensor,
    rstd: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    output_mask: [bool; 3],
) -> (Option<Tensor>, Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            native_layer_norm_backward(
                grad_out,
                input,
                normalized_shape,
                mean,
                rstd,
                weight,
                bias,
                output_mask,
            ),
        )
    }
}

/// Runs PyTorch's `native_layer_norm_backward.out`. Writes to `out0`, `out1`, `out2`.
///
/// `native_layer_norm_backward.out(Tensor grad_out, Tensor input, SymInt[] normalized_shape, Tensor mean, Tensor rstd, Tensor? weight, Tensor? bias, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("native_layer_norm_backward", "native_layer_norm_backward.out"))]
#[inline]
pub unsafe fn native_layer_norm_backward_out(
    grad_out: &Tensor,
    input: &Tensor,
    normalized_shape: impl IntList,
    mean: &Tensor,
    rstd: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    output_mask: [bool; 3],
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::native_layer_norm_backward_out,
            (
                grad_out.raw(),
                input.raw(),
                normalized_shape.ints().raw(),
                mean.raw(),
                rstd.raw(),
                weight.optional().raw(),
                bias.optional().raw(),
                output_mask.raw(),
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
            ),
        )
    }
}

/// Like `native_layer_norm_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`native_layer_norm_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_native_layer_norm_backward_out(
    grad_out: &Tensor,
    input: &Tensor,
    normalized_shape: impl IntList,
    mean: &Tensor,
    rstd: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    output_mask: [bool; 3],
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            native_layer_norm_backward_out(
                grad_out,
                input,
                normalized_shape,
                mean,
                rstd,
                weight,
                bias,
                output_mask,
                out0,
                out1,
                out2,
            ),
        )
    }
}

/// Runs PyTorch's `_native_multi_head_attention`.
///
/// `_native_multi_head_attention(Tensor query, Tensor key, Tensor value, int embed_dim, int num_head, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, Tensor? mask=None, bool need_weights=True, bool average_attn_weights=True, int? mask_type=None) -> (Tensor, Tensor)`, in every release.
/// [`_native_multi_head_attention_with()`] overrides `mask=None`, `need_weights=True`, `average_attn_weights=True`, `mask_type=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _native_multi_head_attention(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    embed_dim: i64,
    num_head: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
) -> Result<(Tensor, Option<Tensor>)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _native_multi_head_attention_with(
            query,
            key,
            value,
            embed_dim,
            num_head,
            qkv_weight,
            qkv_bias,
            proj_weight,
            proj_bias,
            identity,
        )
    }
}

/// Like `_native_multi_head_attention`, but panics on an error.
///
/// # Safety
/// As for [`_native_multi_head_attention()`].
#[inline]
#[track_caller]
pub unsafe fn must__native_multi_head_attention(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    embed_dim: i64,
    num_head: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
) -> (Tensor, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _native_multi_head_attention(
                query,
                key,
                value,
                embed_dim,
                num_head,
                qkv_weight,
                qkv_bias,
                proj_weight,
                proj_bias,
            ),
        )
    }
}

/// Like [`_native_multi_head_attention()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_native_multi_head_attention()`].
#[inline]
pub unsafe fn _native_multi_head_attention_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    embed_dim: i64,
    num_head: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    options: impl FnOnce(
        PrivateNativeMultiHeadAttentionOptions,
    ) -> PrivateNativeMultiHeadAttentionOptions,
) -> Result<(Tensor, Option<Tensor>)> {
    let options = options(PrivateNativeMultiHeadAttentionOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_native_multi_head_attention,
            (
                query.raw(),
                key.raw(),
                value.raw(),
                embed_dim,
                num_head,
                qkv_weight.raw(),
                qkv_bias.raw(),
                proj_weight.raw(),
                proj_bias.raw(),
                options.mask.raw(),
                options.need_weights,
                options.average_attn_weights,
                options.mask_type.raw(),
            ),
        )
    }
}

/// Like `_native_multi_head_attention_with`, but panics on an error.
///
/// # Safety
/// As for [`_native_multi_head_attention()`].
#[inline]
#[track_caller]
pub unsafe fn must__native_multi_head_attention_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    embed_dim: i64,
    num_head: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    options: impl FnOnce(
        PrivateNativeMultiHeadAttentionOptions,
    ) -> PrivateNativeMultiHeadAttentionOptions,
) -> (Tensor, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _native_multi_head_attention_with(
                query,
                key,
                value,
                embed_dim,
                num_head,
                qkv_weight,
                qkv_bias,
                proj_weight,
                proj_bias,
                options,
            ),
        )
    }
}

/// The options of [`_native_multi_head_attention_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateNativeMultiHeadAttentionOptions {
    pub(crate) mask: Option<Tensor>,
    pub(crate) need_weights: bool,
    pub(crate) average_attn_weights: bool,
    pub(crate) mask_type: Option<i64>,
}

impl Default for PrivateNativeMultiHeadAttentionOptions {
    #[inline]
    fn default() -> Self {
        Self {
            mask: None,
            need_weights: true,
            average_attn_weights: true,
            mask_type: None,
        }
    }
}

impl PrivateNativeMultiHeadAttentionOptions {
    /// Sets `mask`, which is `None` by default.
    #[inline]
    pub fn mask(mut self, mask: impl OptionalRef<Tensor>) -> Self {
        self.mask = mask.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `need_weights`, which is `True` by default.
    #[inline]
    pub fn need_weights(mut self, need_weights: bool) -> Self {
        self.need_weights = need_weights;
        self
    }

    /// Sets `average_attn_weights`, which is `True` by default.
    #[inline]
    pub fn average_attn_weights(mut self, average_attn_weights: bool) -> Self {
        self.average_attn_weights = average_attn_weights;
        self
    }

    /// Sets `mask_type`, which is `None` by default.
    #[inline]
    pub fn mask_type(mut self, mask_type: impl Into<Option<i64>>) -> Self {
        self.mask_type = mask_type.into();
        self
    }
}

/// Runs PyTorch's `_native_multi_head_attention.out`. Writes to `out0`, `out1`.
///
/// `_native_multi_head_attention.out(Tensor query, Tensor key, Tensor value, int embed_dim, int num_head, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, Tensor? mask=None, bool need_weights=True, bool average_attn_weights=True, int? mask_type=None, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
/// [`_native_multi_head_attention_out_with()`] overrides `mask=None`, `need_weights=True`, `average_attn_weights=True`, `mask_type=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_native_multi_head_attention", "_native_multi_head_attention.out"))]
#[inline]
pub unsafe fn _native_multi_head_attention_out(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    embed_dim: i64,
    num_head: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _native_multi_head_attention_out_with(
            query,
            key,
            value,
            embed_dim,
            num_head,
            qkv_weight,
            qkv_bias,
            proj_weight,
            proj_bias,
            out0,
            out1,
            identity,
        )
    }
}

/// Like `_native_multi_head_attention_out`, but panics on an error.
///
/// # Safety
/// As for [`_native_multi_head_attention_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__native_multi_head_attention_out(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    embed_dim: i64,
    num_head: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _native_multi_head_attention_out(
                query,
                key,
                value,
                embed_dim,
                num_head,
                qkv_weight,
                qkv_bias,
                proj_weight,
                proj_bias,
                out0,
                out1,
            ),
        )
    }
}

/// Like [`_native_multi_head_attention_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_native_multi_head_attention_out()`].
#[inline]
pub unsafe fn _native_multi_head_attention_out_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    embed_dim: i64,
    num_head: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    options: impl FnOnce(
        PrivateNativeMultiHeadAttentionOutOptions,
    ) -> PrivateNativeMultiHeadAttentionOutOptions,
) -> Result<()> {
    let options = options(PrivateNativeMultiHeadAttentionOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_native_multi_head_attention_out,
            (
                query.raw(),
                key.raw(),
                value.raw(),
                embed_dim,
                num_head,
                qkv_weight.raw(),
                qkv_bias.raw(),
                proj_weight.raw(),
                proj_bias.raw(),
                options.mask.raw(),
                options.need_weights,
                options.average_attn_weights,
                options.mask_type.raw(),
                out0.raw_mut(),
                out1.raw_mut(),
            ),
        )
    }
}

/// Like `_native_multi_head_attention_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_native_multi_head_attention_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__native_multi_head_attention_out_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    embed_dim: i64,
    num_head: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    options: impl FnOnce(
        PrivateNativeMultiHeadAttentionOutOptions,
    ) -> PrivateNativeMultiHeadAttentionOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _native_multi_head_attention_out_with(
                query,
                key,
                value,
                embed_dim,
                num_head,
                qkv_weight,
                qkv_bias,
                proj_weight,
                proj_bias,
                out0,
                out1,
                options,
            ),
        )
    }
}

/// The options of [`_native_multi_head_attention_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateNativeMultiHeadAttentionOutOptions {
    pub(crate) mask: Option<Tensor>,
    pub(crate) need_weights: bool,
    pub(crate) average_attn_weights: bool,
    pub(crate) mask_type: Option<i64>,
}

impl Default for PrivateNativeMultiHeadAttentionOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            mask: None,
            need_weights: true,
            average_attn_weights: true,
            mask_type: None,
        }
    }
}

impl PrivateNativeMultiHeadAttentionOutOptions {
    /// Sets `mask`, which is `None` by default.
    #[inline]
    pub fn mask(mut self, mask: impl OptionalRef<Tensor>) -> Self {
        self.mask = mask.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `need_weights`, which is `True` by default.
    #[inline]
    pub fn need_weights(mut self, need_weights: bool) -> Self {
        self.need_weights = need_weights;
        self
    }

    /// Sets `average_attn_weights`, which is `True` by default.
    #[inline]
    pub fn average_attn_weights(mut self, average_attn_weights: bool) -> Self {
        self.average_attn_weights = average_attn_weights;
        self
    }

    /// Sets `mask_type`, which is `None` by default.
    #[inline]
    pub fn mask_type(mut self, mask_type: impl Into<Option<i64>>) -> Self {
        self.mask_type = mask_type.into();
        self
    }
}

/// Takes the `p`-norm of all values of a sparse COO tensor.
///
/// `native_norm(Tensor self, Scalar p=2) -> Tensor`, in every release.
/// [`native_norm_with()`] overrides `p=2`.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn native_norm(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { native_norm_with(input, identity) }
}

/// Like `native_norm`, but panics on an error.
///
/// # Safety
/// As for [`native_norm()`].
#[inline]
#[track_caller]
pub unsafe fn must_native_norm(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(native_norm(input)) }
}

/// Like [`native_norm()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`native_norm()`].
#[inline]
pub unsafe fn native_norm_with(
    input: &Tensor,
    options: impl FnOnce(NativeNormOptions) -> NativeNormOptions,
) -> Result<Tensor> {
    let options = options(NativeNormOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::native_norm, (input.raw(), options.p.raw())) }
}

/// Like `native_norm_with`, but panics on an error.
///
/// # Safety
/// As for [`native_norm()`].
#[inline]
#[track_caller]
pub unsafe fn must_native_norm_with(
    input: &Tensor,
    options: impl FnOnce(NativeNormOptions) -> NativeNormOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(native_norm_with(input, options)) }
}

/// The options of [`native_norm_with`].
#[must_use]
#[non_exhaustive]
pub struct NativeNormOptions {
    pub(crate) p: Scalar,
}

impl Default for NativeNormOptions {
    #[inline]
    fn default() -> Self {
        Self { p: Scalar::Int(2) }
    }
}

impl NativeNormOptions {
    /// Sets `p`, which is `2` by default.
    #[inline]
    pub fn p(mut self, p: impl Into<Scalar>) -> Self {
        self.p = p.into();
        self
    }
}

/// Takes the `p`-norm of a sparse COO tensor. Only a reduction over all dimensions, without `keepdim` or `dtype`, is supported.
///
/// `native_norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim, ScalarType? dtype) -> Tensor`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("native_norm", "native_norm.ScalarOpt_dim_dtype"))]
#[inline]
pub unsafe fn native_norm_dim(
    input: &Tensor,
    p: impl OptionalScalar,
    dim: impl IntList<1>,
    keepdim: bool,
    dtype: impl Into<Option<DType>>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::native_norm_ScalarOpt_dim_dtype,
            (
                input.raw(),
                p.optional_scalar().raw(),
                dim.ints().raw(),
                keepdim,
                dtype.into().raw(),
            ),
        )
    }
}

/// Like `native_norm_dim`, but panics on an error.
///
/// # Safety
/// As for [`native_norm_dim()`].
#[inline]
#[track_caller]
pub unsafe fn must_native_norm_dim(
    input: &Tensor,
    p: impl OptionalScalar,
    dim: impl IntList<1>,
    keepdim: bool,
    dtype: impl Into<Option<DType>>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(native_norm_dim(input, p, dim, keepdim, dtype)) }
}

/// Takes the `p`-norm of a sparse COO tensor. Only a reduction over all dimensions, without `keepdim` or `dtype`, is supported. Writes to `out`.
///
/// `native_norm.ScalarOpt_dim_dtype_out(Tensor self, Scalar? p, int[1] dim, bool keepdim, ScalarType? dtype, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("native_norm", "native_norm.ScalarOpt_dim_dtype_out"))]
#[inline]
pub unsafe fn native_norm_dim_out(
    input: &Tensor,
    p: impl OptionalScalar,
    dim: impl IntList<1>,
    keepdim: bool,
    dtype: impl Into<Option<DType>>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::native_norm_ScalarOpt_dim_dtype_out,
            (
                input.raw(),
                p.optional_scalar().raw(),
                dim.ints().raw(),
                keepdim,
                dtype.into().raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `native_norm_dim_out`, but panics on an error.
///
/// # Safety
/// As for [`native_norm_dim_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_native_norm_dim_out(
    input: &Tensor,
    p: impl OptionalScalar,
    dim: impl IntList<1>,
    keepdim: bool,
    dtype: impl Into<Option<DType>>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(native_norm_dim_out(input, p, dim, keepdim, dtype, out)) }
}

/// Takes the `p`-norm of all values of a sparse COO tensor. Writes to `out`.
///
/// `native_norm.out(Tensor self, Scalar p=2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`native_norm_out_with()`] overrides `p=2`.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("native_norm", "native_norm.out"))]
#[inline]
pub unsafe fn native_norm_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { native_norm_out_with(input, out, identity) }
}

/// Like `native_norm_out`, but panics on an error.
///
/// # Safety
/// As for [`native_norm_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_native_norm_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(native_norm_out(input, out)) }
}

/// Like [`native_norm_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`native_norm_out()`].
#[inline]
pub unsafe fn native_norm_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(NativeNormOutOptions) -> NativeNormOutOptions,
) -> Result<()> {
    let options = options(NativeNormOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::native_norm_out, (input.raw(), options.p.raw(), out.raw_mut())) }
}

/// Like `native_norm_out_with`, but panics on an error.
///
/// # Safety
/// As for [`native_norm_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_native_norm_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(NativeNormOutOptions) -> NativeNormOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(native_norm_out_with(input, out, options)) }
}

/// The options of [`native_norm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NativeNormOutOptions {
    pub(crate) p: Scalar,
}

impl Default for NativeNormOutOptions {
    #[inline]
    fn default() -> Self {
        Self { p: Scalar::Int(2) }
    }
}

impl NativeNormOutOptions {
    /// Sets `p`, which is `2` by default.
    #[inline]
    pub fn p(mut self, p: impl Into<Scalar>) -> Self {
        self.p = p.into();
        self
    }
}
