// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `batch_norm_backward`.
///
/// `batch_norm_backward(Tensor grad_out, Tensor input, Tensor weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var, bool update, float eps, bool[3] output_mask, Tensor reserve) -> (Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn batch_norm_backward(
    grad_out: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    running_mean: impl OptionalRef<Tensor>,
    running_var: impl OptionalRef<Tensor>,
    save_mean: impl OptionalRef<Tensor>,
    save_var: impl OptionalRef<Tensor>,
    update: bool,
    eps: f64,
    output_mask: [bool; 3],
    reserve: &Tensor,
) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::batch_norm_backward,
            (
                grad_out.raw(),
                input.raw(),
                weight.raw(),
                running_mean.optional().raw(),
                running_var.optional().raw(),
                save_mean.optional().raw(),
                save_var.optional().raw(),
                update,
                eps,
                output_mask.raw(),
                reserve.raw(),
            ),
        )
    }
}

/// Like `batch_norm_backward`, but panics on an error.
///
/// # Safety
/// As for [`batch_norm_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_batch_norm_backward(
    grad_out: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    running_mean: impl OptionalRef<Tensor>,
    running_var: impl OptionalRef<Tensor>,
    save_mean: impl OptionalRef<Tensor>,
    save_var: impl OptionalRef<Tensor>,
    update: bool,
    eps: f64,
    output_mask: [bool; 3],
    reserve: &Tensor,
) -> (Option<Tensor>, Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            batch_norm_backward(
                grad_out,
                input,
                weight,
                running_mean,
                running_var,
                save_mean,
                save_var,
                update,
                eps,
                output_mask,
                reserve,
            ),
        )
    }
}

/// Runs PyTorch's `batch_norm_backward_elemt`.
///
/// `batch_norm_backward_elemt(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd, Tensor? weight, Tensor sum_dy, Tensor sum_dy_xmu, Tensor count) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn batch_norm_backward_elemt(
    grad_out: &Tensor,
    input: &Tensor,
    mean: &Tensor,
    invstd: &Tensor,
    weight: impl OptionalRef<Tensor>,
    sum_dy: &Tensor,
    sum_dy_xmu: &Tensor,
    count: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::batch_norm_backward_elemt,
            (
                grad_out.raw(),
                input.raw(),
                mean.raw(),
                invstd.raw(),
                weight.optional().raw(),
                sum_dy.raw(),
                sum_dy_xmu.raw(),
                count.raw(),
            ),
        )
    }
}

/// Like `batch_norm_backward_elemt`, but panics on an error.
///
/// # Safety
/// As for [`batch_norm_backward_elemt()`].
#[inline]
#[track_caller]
pub unsafe fn must_batch_norm_backward_elemt(
    grad_out: &Tensor,
    input: &Tensor,
    mean: &Tensor,
    invstd: &Tensor,
    weight: impl OptionalRef<Tensor>,
    sum_dy: &Tensor,
    sum_dy_xmu: &Tensor,
    count: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            batch_norm_backward_elemt(
                grad_out,
                input,
                mean,
                invstd,
                weight,
                sum_dy,
                sum_dy_xmu,
                count,
            ),
        )
    }
}

/// Runs PyTorch's `batch_norm_backward_elemt.out`. Writes to `out`.
///
/// `batch_norm_backward_elemt.out(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd, Tensor? weight, Tensor sum_dy, Tensor sum_dy_xmu, Tensor count, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("batch_norm_backward_elemt", "batch_norm_backward_elemt.out"))]
#[inline]
pub unsafe fn batch_norm_backward_elemt_out(
    grad_out: &Tensor,
    input: &Tensor,
    mean: &Tensor,
    invstd: &Tensor,
    weight: impl OptionalRef<Tensor>,
    sum_dy: &Tensor,
    sum_dy_xmu: &Tensor,
    count: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::batch_norm_backward_elemt_out,
            (
                grad_out.raw(),
                input.raw(),
                mean.raw(),
                invstd.raw(),
                weight.optional().raw(),
                sum_dy.raw(),
                sum_dy_xmu.raw(),
                count.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `batch_norm_backward_elemt_out`, but panics on an error.
///
/// # Safety
/// As for [`batch_norm_backward_elemt_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_batch_norm_backward_elemt_out(
    grad_out: &Tensor,
    input: &Tensor,
    mean: &Tensor,
    invstd: &Tensor,
    weight: impl OptionalRef<Tensor>,
    sum_dy: &Tensor,
    sum_dy_xmu: &Tensor,
    count: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            batch_norm_backward_elemt_out(
                grad_out,
                input,
                mean,
                invstd,
                weight,
                sum_dy,
                sum_dy_xmu,
                count,
                out,
            ),
        )
    }
}

/// Runs PyTorch's `batch_norm_backward_reduce`.
///
/// `batch_norm_backward_reduce(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd, Tensor? weight, bool input_g, bool weight_g, bool bias_g) -> (Tensor, Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn batch_norm_backward_reduce(
    grad_out: &Tensor,
    input: &Tensor,
    mean: &Tensor,
    invstd: &Tensor,
    weight: impl OptionalRef<Tensor>,
    input_g: bool,
    weight_g: bool,
    bias_g: bool,
) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::batch_norm_backward_reduce,
            (
                grad_out.raw(),
                input.raw(),
                mean.raw(),
                invstd.raw(),
                weight.optional().raw(),
                input_g,
                weight_g,
                bias_g,
            ),
        )
    }
}

/// Like `batch_norm_backward_reduce`, but panics on an error.
///
/// # Safety
/// As for [`batch_norm_backward_reduce()`].
#[inline]
#[track_caller]
pub unsafe fn must_batch_norm_backward_reduce(
    grad_out: &Tensor,
    input: &Tensor,
    mean: &Tensor,
    invstd: &Tensor,
    weight: impl OptionalRef<Tensor>,
    input_g: bool,
    weight_g: bool,
    bias_g: bool,
) -> (Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            batch_norm_backward_reduce(
                grad_out,
                input,
                mean,
                invstd,
                weight,
                input_g,
                weight_g,
                bias_g,
            ),
        )
    }
}

/// Runs PyTorch's `batch_norm_backward_reduce.out`. Writes to `out0`, `out1`, `out2`, `out3`.
///
/// `batch_norm_backward_reduce.out(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd, Tensor? weight, bool input_g, bool weight_g, bool bias_g, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("batch_norm_backward_reduce", "batch_norm_backward_reduce.out"))]
#[inline]
pub unsafe fn batch_norm_backward_reduce_out(
    grad_out: &Tensor,
    input: &Tensor,
    mean: &Tensor,
    invstd: &Tensor,
    weight: impl OptionalRef<Tensor>,
    input_g: bool,
    weight_g: bool,
    bias_g: bool,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::batch_norm_backward_reduce_out,
            (
                grad_out.raw(),
                input.raw(),
                mean.raw(),
                invstd.raw(),
                weight.optional().raw(),
                input_g,
                weight_g,
                bias_g,
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
                out3.raw_mut(),
            ),
        )
    }
}

/// Like `batch_norm_backward_reduce_out`, but panics on an error.
///
/// # Safety
/// As for [`batch_norm_backward_reduce_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_batch_norm_backward_reduce_out(
    grad_out: &Tensor,
    input: &Tensor,
    mean: &Tensor,
    invstd: &Tensor,
    weight: impl OptionalRef<Tensor>,
    input_g: bool,
    weight_g: bool,
    bias_g: bool,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            batch_norm_backward_reduce_out(
                grad_out,
                input,
                mean,
                invstd,
                weight,
                input_g,
                weight_g,
                bias_g,
                out0,
                out1,
                out2,
                out3,
            ),
        )
    }
}

/// Normalizes each channel with the given `mean` and `invstd`, then applies `weight` and `bias`. It has no CPU kernel.
///
/// `batch_norm_elemt(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor invstd, float eps) -> Tensor`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn batch_norm_elemt(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    mean: &Tensor,
    invstd: &Tensor,
    eps: f64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::batch_norm_elemt,
            (
                input.raw(),
                weight.optional().raw(),
                bias.optional().raw(),
                mean.raw(),
                invstd.raw(),
                eps,
            ),
        )
    }
}

/// Like `batch_norm_elemt`, but panics on an error.
///
/// # Safety
/// As for [`batch_norm_elemt()`].
#[inline]
#[track_caller]
pub unsafe fn must_batch_norm_elemt(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    mean: &Tensor,
    invstd: &Tensor,
    eps: f64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(batch_norm_elemt(input, weight, bias, mean, invstd, eps)) }
}

/// Normalizes each channel with the given `mean` and `invstd`, then applies `weight` and `bias`. It has no CPU kernel. Writes to `out`.
///
/// `batch_norm_elemt.out(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor invstd, float eps, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("batch_norm_elemt", "batch_norm_elemt.out"))]
#[inline]
pub unsafe fn batch_norm_elemt_out(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    mean: &Tensor,
    invstd: &Tensor,
    eps: f64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::batch_norm_elemt_out,
            (
                input.raw(),
                weight.optional().raw(),
                bias.optional().raw(),
                mean.raw(),
                invstd.raw(),
                eps,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `batch_norm_elemt_out`, but panics on an error.
///
/// # Safety
/// As for [`batch_norm_elemt_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_batch_norm_elemt_out(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    mean: &Tensor,
    invstd: &Tensor,
    eps: f64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(batch_norm_elemt_out(input, weight, bias, mean, invstd, eps, out)) }
}

/// Merges the `mean` and `invstd` of several replicas, each over `count` elements, into one `(mean, invstd)`, updating the running statistics in place. It has no CPU kernel.
///
/// `batch_norm_gather_stats(Tensor input, Tensor mean, Tensor invstd, Tensor? running_mean, Tensor? running_var, float momentum, float eps, int count) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn batch_norm_gather_stats(
    input: &Tensor,
    mean: &Tensor,
    invstd: &Tensor,
    running_mean: impl OptionalTensorMut,
    running_var: impl OptionalTensorMut,
    momentum: f64,
    eps: f64,
    count: i64,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::batch_norm_gather_stats,
            (
                input.raw(),
                mean.raw(),
                invstd.raw(),
                running_mean.optional().raw(),
                running_var.optional().raw(),
                momentum,
                eps,
                count,
            ),
        )
    }
}

/// Like `batch_norm_gather_stats`, but panics on an error.
///
/// # Safety
/// As for [`batch_norm_gather_stats()`].
#[inline]
#[track_caller]
pub unsafe fn must_batch_norm_gather_stats(
    input: &Tensor,
    mean: &Tensor,
    invstd: &Tensor,
    running_mean: impl OptionalTensorMut,
    running_var: impl OptionalTensorMut,
    momentum: f64,
    eps: f64,
    count: i64,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            batch_norm_gather_stats(
                input,
                mean,
                invstd,
                running_mean,
                running_var,
                momentum,
                eps,
                count,
            ),
        )
    }
}

/// Merges the `mean` and `invstd` of several replicas, each over `count` elements, into one `(mean, invstd)`, updating the running statistics in place. It has no CPU kernel. Writes to `out0`, `out1`.
///
/// `batch_norm_gather_stats.out(Tensor input, Tensor mean, Tensor invstd, Tensor? running_mean, Tensor? running_var, float momentum, float eps, int count, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("batch_norm_gather_stats", "batch_norm_gather_stats.out"))]
#[inline]
pub unsafe fn batch_norm_gather_stats_out(
    input: &Tensor,
    mean: &Tensor,
    invstd: &Tensor,
    running_mean: impl OptionalTensorMut,
    running_var: impl OptionalTensorMut,
    momentum: f64,
    eps: f64,
    count: i64,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::batch_norm_gather_stats_out,
            (
                input.raw(),
                mean.raw(),
                invstd.raw(),
                running_mean.optional().raw(),
                running_var.optional().raw(),
                momentum,
                eps,
                count,
                out0.raw_mut(),
                out1.raw_mut(),
            ),
        )
    }
}

/// Like `batch_norm_gather_stats_out`, but panics on an error.
///
/// # Safety
/// As for [`batch_norm_gather_stats_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_batch_norm_gather_stats_out(
    input: &Tensor,
    mean: &Tensor,
    invstd: &Tensor,
    running_mean: impl OptionalTensorMut,
    running_var: impl OptionalTensorMut,
    momentum: f64,
    eps: f64,
    count: i64,
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            batch_norm_gather_stats_out(
                input,
                mean,
                invstd,
                running_mean,
                running_var,
                momentum,
                eps,
                count,
                out0,
                out1,
            ),
        )
    }
}

/// Merges the `mean` and `invstd` of several replicas, weighted by `counts`, into one `(mean, invstd)`, updating the running statistics in place. It has no CPU kernel.
///
/// `batch_norm_gather_stats_with_counts(Tensor input, Tensor mean, Tensor invstd, Tensor? running_mean, Tensor? running_var, float momentum, float eps, Tensor counts) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn batch_norm_gather_stats_with_counts(
    input: &Tensor,
    mean: &Tensor,
    invstd: &Tensor,
    running_mean: impl OptionalTensorMut,
    running_var: impl OptionalTensorMut,
    momentum: f64,
    eps: f64,
    counts: &Tensor,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::batch_norm_gather_stats_with_counts,
            (
                input.raw(),
                mean.raw(),
                invstd.raw(),
                running_mean.optional().raw(),
                running_var.optional().raw(),
                momentum,
                eps,
                counts.raw(),
            ),
        )
    }
}

/// Like `batch_norm_gather_stats_with_counts`, but panics on an error.
///
/// # Safety
/// As for [`batch_norm_gather_stats_with_counts()`].
#[inline]
#[track_caller]
pub unsafe fn must_batch_norm_gather_stats_with_counts(
    input: &Tensor,
    mean: &Tensor,
    invstd: &Tensor,
    running_mean: impl OptionalTensorMut,
    running_var: impl OptionalTensorMut,
    momentum: f64,
    eps: f64,
    counts: &Tensor,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            batch_norm_gather_stats_with_counts(
                input,
                mean,
                invstd,
                running_mean,
                running_var,
                momentum,
                eps,
                counts,
            ),
        )
    }
}

/// Merges the `mean` and `invstd` of several replicas, weighted by `counts`, into one `(mean, invstd)`, updating the running statistics in place. It has no CPU kernel. Writes to `out0`, `out1`.
///
/// `batch_norm_gather_stats_with_counts.out(Tensor input, Tensor mean, Tensor invstd, Tensor? running_mean, Tensor? running_var, float momentum, float eps, Tensor counts, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "batch_norm_gather_stats_with_counts",
        "batch_norm_gather_stats_with_counts.out"
    )
)]
#[inline]
pub unsafe fn batch_norm_gather_stats_with_counts_out(
    input: &Tensor,
    mean: &Tensor,
    invstd: &Tensor,
    running_mean: impl OptionalTensorMut,
    running_var: impl OptionalTensorMut,
    momentum: f64,
    eps: f64,
    counts: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::batch_norm_gather_stats_with_counts_out,
            (
                input.raw(),
                mean.raw(),
                invstd.raw(),
                running_mean.optional().raw(),
                running_var.optional().raw(),
                momentum,
                eps,
                counts.raw(),
                out0.raw_mut(),
                out1.raw_mut(),
            ),
        )
    }
}

/// Like `batch_norm_gather_stats_with_counts_out`, but panics on an error.
///
/// # Safety
/// As for [`batch_norm_gather_stats_with_counts_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_batch_norm_gather_stats_with_counts_out(
    input: &Tensor,
    mean: &Tensor,
    invstd: &Tensor,
    running_mean: impl OptionalTensorMut,
    running_var: impl OptionalTensorMut,
    momentum: f64,
    eps: f64,
    counts: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            batch_norm_gather_stats_with_counts_out(
                input,
                mean,
                invstd,
                running_mean,
                running_var,
                momentum,
                eps,
                counts,
                out0,
                out1,
            ),
        )
    }
}

/// Runs PyTorch's `_batch_norm_impl_index`.
///
/// `_batch_norm_impl_index(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps, bool cudnn_enabled) -> (Tensor, Tensor, Tensor, Tensor, int)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _batch_norm_impl_index(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    running_mean: impl OptionalTensorMut,
    running_var: impl OptionalTensorMut,
    training: bool,
    momentum: f64,
    eps: f64,
    cudnn_enabled: bool,
) -> Result<(Tensor, Tensor, Tensor, Tensor, i64)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_batch_norm_impl_index,
            (
                input.raw(),
                weight.optional().raw(),
                bias.optional().raw(),
                running_mean.optional().raw(),
                running_var.optional().raw(),
                training,
                momentum,
                eps,
                cudnn_enabled,
            ),
        )
    }
}

/// Like `_batch_norm_impl_index`, but panics on an error.
///
/// # Safety
/// As for [`_batch_norm_impl_index()`].
#[inline]
#[track_caller]
pub unsafe fn must__batch_norm_impl_index(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    running_mean: impl OptionalTensorMut,
    running_var: impl OptionalTensorMut,
    training: bool,
    momentum: f64,
    eps: f64,
    cudnn_enabled: bool,
) -> (Tensor, Tensor, Tensor, Tensor, i64) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _batch_norm_impl_index(
                input,
                weight,
                bias,
                running_mean,
                running_var,
                training,
                momentum,
                eps,
                cudnn_enabled,
            ),
        )
    }
}

/// Runs PyTorch's `_batch_norm_impl_index_backward`.
///
/// `_batch_norm_impl_index_backward(int impl_index, Tensor input, Tensor grad_output, Tensor? weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var_transform, bool train, float eps, bool[3] output_mask, Tensor reservedSpace) -> (Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _batch_norm_impl_index_backward(
    impl_index: i64,
    input: &Tensor,
    grad_output: &Tensor,
    weight: impl OptionalRef<Tensor>,
    running_mean: impl OptionalRef<Tensor>,
    running_var: impl OptionalRef<Tensor>,
    save_mean: impl OptionalRef<Tensor>,
    save_var_transform: impl OptionalRef<Tensor>,
    train: bool,
    eps: f64,
    output_mask: [bool; 3],
    reserved_space: &Tensor,
) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_batch_norm_impl_index_backward,
            (
                impl_index,
                input.raw(),
                grad_output.raw(),
                weight.optional().raw(),
                running_mean.optional().raw(),
                running_var.optional().raw(),
                save_mean.optional().raw(),
                save_var_transform.optional().raw(),
                train,
                eps,
                output_mask.raw(),
                reserved_space.raw(),
            ),
        )
    }
}

/// Like `_batch_norm_impl_index_backward`, but panics on an error.
///
/// # Safety
/// As for [`_batch_norm_impl_index_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__batch_norm_impl_index_backward(
    impl_index: i64,
    input: &Tensor,
    grad_output: &Tensor,
    weight: impl OptionalRef<Tensor>,
    running_mean: impl OptionalRef<Tensor>,
    running_var: impl OptionalRef<Tensor>,
    save_mean: impl OptionalRef<Tensor>,
    save_var_transform: impl OptionalRef<Tensor>,
    train: bool,
    eps: f64,
    output_mask: [bool; 3],
    reserved_space: &Tensor,
) -> (Option<Tensor>, Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _batch_norm_impl_index_backward(
                impl_index,
                input,
                grad_output,
                weight,
                running_mean,
                running_var,
                save_mean,
                save_var_transform,
                train,
                eps,
                output_mask,
                reserved_space,
            ),
        )
    }
}

/// Runs PyTorch's `_batch_norm_no_update`.
///
/// `_batch_norm_no_update(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, float momentum, float eps) -> (Tensor, Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _batch_norm_no_update(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    running_mean: impl OptionalRef<Tensor>,
    running_var: impl OptionalRef<Tensor>,
    momentum: f64,
    eps: f64,
) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_batch_norm_no_update,
            (
                input.raw(),
                weight.optional().raw(),
                bias.optional().raw(),
                running_mean.optional().raw(),
                running_var.optional().raw(),
                momentum,
                eps,
            ),
        )
    }
}

/// Like `_batch_norm_no_update`, but panics on an error.
///
/// # Safety
/// As for [`_batch_norm_no_update()`].
#[inline]
#[track_caller]
pub unsafe fn must__batch_norm_no_update(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    running_mean: impl OptionalRef<Tensor>,
    running_var: impl OptionalRef<Tensor>,
    momentum: f64,
    eps: f64,
) -> (Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _batch_norm_no_update(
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

/// Runs PyTorch's `_batch_norm_no_update.out`. Writes to `out0`, `out1`, `out2`, `out3`.
///
/// `_batch_norm_no_update.out(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, float momentum, float eps, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_batch_norm_no_update", "_batch_norm_no_update.out"))]
#[inline]
pub unsafe fn _batch_norm_no_update_out(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    running_mean: impl OptionalRef<Tensor>,
    running_var: impl OptionalRef<Tensor>,
    momentum: f64,
    eps: f64,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_batch_norm_no_update_out,
            (
                input.raw(),
                weight.optional().raw(),
                bias.optional().raw(),
                running_mean.optional().raw(),
                running_var.optional().raw(),
                momentum,
                eps,
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
                out3.raw_mut(),
            ),
        )
    }
}

/// Like `_batch_norm_no_update_out`, but panics on an error.
///
/// # Safety
/// As for [`_batch_norm_no_update_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__batch_norm_no_update_out(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    running_mean: impl OptionalRef<Tensor>,
    running_var: impl OptionalRef<Tensor>,
    momentum: f64,
    eps: f64,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _batch_norm_no_update_out(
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
                out3,
            ),
        )
    }
}

/// Computes each channel's `(mean, invstd)`, where `invstd` is `1 / sqrt(variance + eps)`. It has no CPU kernel.
///
/// `batch_norm_stats(Tensor input, float eps) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn batch_norm_stats(input: &Tensor, eps: f64) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::batch_norm_stats, (input.raw(), eps)) }
}

/// Like `batch_norm_stats`, but panics on an error.
///
/// # Safety
/// As for [`batch_norm_stats()`].
#[inline]
#[track_caller]
pub unsafe fn must_batch_norm_stats(input: &Tensor, eps: f64) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(batch_norm_stats(input, eps)) }
}

/// Computes each channel's `(mean, invstd)`, where `invstd` is `1 / sqrt(variance + eps)`. It has no CPU kernel. Writes to `out0`, `out1`.
///
/// `batch_norm_stats.out(Tensor input, float eps, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("batch_norm_stats", "batch_norm_stats.out"))]
#[inline]
pub unsafe fn batch_norm_stats_out(
    input: &Tensor,
    eps: f64,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::batch_norm_stats_out,
            (input.raw(), eps, out0.raw_mut(), out1.raw_mut()),
        )
    }
}

/// Like `batch_norm_stats_out`, but panics on an error.
///
/// # Safety
/// As for [`batch_norm_stats_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_batch_norm_stats_out(
    input: &Tensor,
    eps: f64,
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(batch_norm_stats_out(input, eps, out0, out1)) }
}

/// Computes each channel's mean and biased variance, in that order, and moves `running_mean` and `running_var` in place by the fraction `momentum`.
///
/// `batch_norm_update_stats(Tensor input, Tensor? running_mean, Tensor? running_var, float momentum) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn batch_norm_update_stats(
    input: &Tensor,
    running_mean: impl OptionalTensorMut,
    running_var: impl OptionalTensorMut,
    momentum: f64,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::batch_norm_update_stats,
            (
                input.raw(),
                running_mean.optional().raw(),
                running_var.optional().raw(),
                momentum,
            ),
        )
    }
}

/// Like `batch_norm_update_stats`, but panics on an error.
///
/// # Safety
/// As for [`batch_norm_update_stats()`].
#[inline]
#[track_caller]
pub unsafe fn must_batch_norm_update_stats(
    input: &Tensor,
    running_mean: impl OptionalTensorMut,
    running_var: impl OptionalTensorMut,
    momentum: f64,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(batch_norm_update_stats(input, running_mean, running_var, momentum)) }
}

/// Computes each channel's mean and biased variance, in that order, and moves `running_mean` and `running_var` in place by the fraction `momentum`. Writes to `out0`, `out1`.
///
/// `batch_norm_update_stats.out(Tensor input, Tensor? running_mean, Tensor? running_var, float momentum, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("batch_norm_update_stats", "batch_norm_update_stats.out"))]
#[inline]
pub unsafe fn batch_norm_update_stats_out(
    input: &Tensor,
    running_mean: impl OptionalTensorMut,
    running_var: impl OptionalTensorMut,
    momentum: f64,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::batch_norm_update_stats_out,
            (
                input.raw(),
                running_mean.optional().raw(),
                running_var.optional().raw(),
                momentum,
                out0.raw_mut(),
                out1.raw_mut(),
            ),
        )
    }
}

/// Like `batch_norm_update_stats_out`, but panics on an error.
///
/// # Safety
/// As for [`batch_norm_update_stats_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_batch_norm_update_stats_out(
    input: &Tensor,
    running_mean: impl OptionalTensorMut,
    running_var: impl OptionalTensorMut,
    momentum: f64,
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            batch_norm_update_stats_out(
                input,
                running_mean,
                running_var,
                momentum,
                out0,
                out1,
            ),
        )
    }
}

/// Runs PyTorch's `_batch_norm_with_update`.
///
/// `_batch_norm_with_update(Tensor input, Tensor? weight, Tensor? bias, Tensor(a!) running_mean, Tensor(b!) running_var, float momentum, float eps) -> (Tensor, Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _batch_norm_with_update(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    running_mean: &mut Tensor,
    running_var: &mut Tensor,
    momentum: f64,
    eps: f64,
) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_batch_norm_with_update,
            (
                input.raw(),
                weight.optional().raw(),
                bias.optional().raw(),
                running_mean.raw_mut(),
                running_var.raw_mut(),
                momentum,
                eps,
            ),
        )
    }
}

/// Like `_batch_norm_with_update`, but panics on an error.
///
/// # Safety
/// As for [`_batch_norm_with_update()`].
#[inline]
#[track_caller]
pub unsafe fn must__batch_norm_with_update(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    running_mean: &mut Tensor,
    running_var: &mut Tensor,
    momentum: f64,
    eps: f64,
) -> (Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _batch_norm_with_update(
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

/// Runs PyTorch's `_batch_norm_with_update.out`. Writes to `out`, `save_mean`, `save_invstd`, `reserve`.
///
/// `_batch_norm_with_update.out(Tensor input, Tensor? weight, Tensor? bias, Tensor(a!) running_mean, Tensor(b!) running_var, float momentum, float eps, *, Tensor(d!) out, Tensor(e!) save_mean, Tensor(f!) save_invstd, Tensor(g!) reserve) -> (Tensor(d!), Tensor(e!), Tensor(f!), Tensor(g!))`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_batch_norm_with_update", "_batch_norm_with_update.out"))]
#[inline]
pub unsafe fn _batch_norm_with_update_out(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    running_mean: &mut Tensor,
    running_var: &mut Tensor,
    momentum: f64,
    eps: f64,
    out: &mut Tensor,
    save_mean: &mut Tensor,
    save_invstd: &mut Tensor,
    reserve: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_batch_norm_with_update_out,
            (
                input.raw(),
                weight.optional().raw(),
                bias.optional().raw(),
                running_mean.raw_mut(),
                running_var.raw_mut(),
                momentum,
                eps,
                out.raw_mut(),
                save_mean.raw_mut(),
                save_invstd.raw_mut(),
                reserve.raw_mut(),
            ),
        )
    }
}

/// Like `_batch_norm_with_update_out`, but panics on an error.
///
/// # Safety
/// As for [`_batch_norm_with_update_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__batch_norm_with_update_out(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    running_mean: &mut Tensor,
    running_var: &mut Tensor,
    momentum: f64,
    eps: f64,
    out: &mut Tensor,
    save_mean: &mut Tensor,
    save_invstd: &mut Tensor,
    reserve: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _batch_norm_with_update_out(
                input,
                weight,
                bias,
                running_mean,
                running_var,
                momentum,
                eps,
                out,
                save_mean,
                save_invstd,
                reserve,
            ),
        )
    }
}

/// Runs PyTorch's `_batch_norm_with_update_functional`.
///
/// `_batch_norm_with_update_functional(Tensor input, Tensor? weight, Tensor? bias, Tensor running_mean, Tensor running_var, float momentum, float eps) -> (Tensor, Tensor, Tensor, Tensor, Tensor running_mean_out, Tensor running_var_out)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _batch_norm_with_update_functional(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    running_mean: &Tensor,
    running_var: &Tensor,
    momentum: f64,
    eps: f64,
) -> Result<(Tensor, Tensor, Tensor, Tensor, Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_batch_norm_with_update_functional,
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

/// Like `_batch_norm_with_update_functional`, but panics on an error.
///
/// # Safety
/// As for [`_batch_norm_with_update_functional()`].
#[inline]
#[track_caller]
pub unsafe fn must__batch_norm_with_update_functional(
    input: &Tensor,
    weight: impl OptionalRef<Tensor>,
    bias: impl OptionalRef<Tensor>,
    running_mean: &Tensor,
    running_var: &Tensor,
    momentum: f64,
    eps: f64,
) -> (Tensor, Tensor, Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _batch_norm_with_update_functional(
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
