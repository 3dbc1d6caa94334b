// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `linear_backward`.
///
/// `linear_backward(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn linear_backward(
    input: &Tensor,
    grad_output: &Tensor,
    weight: &Tensor,
    output_mask: [bool; 3],
) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::linear_backward,
            (input.raw(), grad_output.raw(), weight.raw(), output_mask.raw()),
        )
    }
}

/// Like `linear_backward`, but panics on an error.
///
/// # Safety
/// As for [`linear_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_linear_backward(
    input: &Tensor,
    grad_output: &Tensor,
    weight: &Tensor,
    output_mask: [bool; 3],
) -> (Option<Tensor>, Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(linear_backward(input, grad_output, weight, output_mask)) }
}

/// Runs PyTorch's `linear_backward.out`. Writes to `out0`, `out1`, `out2`.
///
/// `linear_backward.out(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("linear_backward", "linear_backward.out"))]
#[inline]
pub unsafe fn linear_backward_out(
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
            &ops::linear_backward_out,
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

/// Like `linear_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`linear_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_linear_backward_out(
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
            linear_backward_out(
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

/// Runs PyTorch's `_local_scalar_dense`.
///
/// `_local_scalar_dense(Tensor self) -> Scalar`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _local_scalar_dense(input: &Tensor) -> Result<Scalar> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_local_scalar_dense, (input.raw(),)) }
}

/// Like `_local_scalar_dense`, but panics on an error.
///
/// # Safety
/// As for [`_local_scalar_dense()`].
#[inline]
#[track_caller]
pub unsafe fn must__local_scalar_dense(input: &Tensor) -> Scalar {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_local_scalar_dense(input)) }
}

/// Applies `log_normal_` to a copy of the tensor, leaving the original unchanged.
///
/// `log_normal(Tensor self, float mean=1, float std=2, *, Generator? generator=None) -> Tensor`, in every release.
/// [`log_normal_with()`] overrides `mean=1`, `std=2`, `generator=None`.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn log_normal(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { log_normal_with(input, identity) }
}

/// Like `log_normal`, but panics on an error.
///
/// # Safety
/// As for [`log_normal()`].
#[inline]
#[track_caller]
pub unsafe fn must_log_normal(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(log_normal(input)) }
}

/// Like [`log_normal()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`log_normal()`].
#[inline]
pub unsafe fn log_normal_with(
    input: &Tensor,
    options: impl FnOnce(LogNormalOptions) -> LogNormalOptions,
) -> Result<Tensor> {
    let options = options(LogNormalOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::log_normal,
            (input.raw(), options.mean, options.std, options.generator.raw()),
        )
    }
}

/// Like `log_normal_with`, but panics on an error.
///
/// # Safety
/// As for [`log_normal()`].
#[inline]
#[track_caller]
pub unsafe fn must_log_normal_with(
    input: &Tensor,
    options: impl FnOnce(LogNormalOptions) -> LogNormalOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(log_normal_with(input, options)) }
}

/// The options of [`log_normal_with`].
#[must_use]
#[non_exhaustive]
pub struct LogNormalOptions {
    pub(crate) mean: f64,
    pub(crate) std: f64,
    pub(crate) generator: Option<Generator>,
}

impl Default for LogNormalOptions {
    #[inline]
    fn default() -> Self {
        Self {
            mean: 1.0,
            std: 2.0,
            generator: None,
        }
    }
}

impl LogNormalOptions {
    /// Sets `mean`, which is `1` by default.
    #[inline]
    pub fn mean(mut self, mean: f64) -> Self {
        self.mean = mean;
        self
    }

    /// Sets `std`, which is `2` by default.
    #[inline]
    pub fn std(mut self, std: f64) -> Self {
        self.std = std;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Applies `log_normal_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `log_normal.out(Tensor self, float mean=1, float std=2, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`log_normal_out_with()`] overrides `mean=1`, `std=2`, `generator=None`.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("log_normal", "log_normal.out"))]
#[inline]
pub unsafe fn log_normal_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { log_normal_out_with(input, out, identity) }
}

/// Like `log_normal_out`, but panics on an error.
///
/// # Safety
/// As for [`log_normal_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_log_normal_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(log_normal_out(input, out)) }
}

/// Like [`log_normal_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`log_normal_out()`].
#[inline]
pub unsafe fn log_normal_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(LogNormalOutOptions) -> LogNormalOutOptions,
) -> Result<()> {
    let options = options(LogNormalOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::log_normal_out,
            (
                input.raw(),
                options.mean,
                options.std,
                options.generator.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `log_normal_out_with`, but panics on an error.
///
/// # Safety
/// As for [`log_normal_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_log_normal_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(LogNormalOutOptions) -> LogNormalOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(log_normal_out_with(input, out, options)) }
}

/// The options of [`log_normal_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LogNormalOutOptions {
    pub(crate) mean: f64,
    pub(crate) std: f64,
    pub(crate) generator: Option<Generator>,
}

impl Default for LogNormalOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            mean: 1.0,
            std: 2.0,
            generator: None,
        }
    }
}

impl LogNormalOutOptions {
    /// Sets `mean`, which is `1` by default.
    #[inline]
    pub fn mean(mut self, mean: f64) -> Self {
        self.mean = mean;
        self
    }

    /// Sets `std`, which is `2` by default.
    #[inline]
    pub fn std(mut self, std: f64) -> Self {
        self.std = std;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Runs PyTorch's `log_sigmoid_backward`.
///
/// `log_sigmoid_backward(Tensor grad_output, Tensor self, Tensor buffer) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn log_sigmoid_backward(
    grad_output: &Tensor,
    input: &Tensor,
    buffer: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::log_sigmoid_backward, (grad_output.raw(), input.raw(), buffer.raw()))
    }
}

/// Like `log_sigmoid_backward`, but panics on an error.
///
/// # Safety
/// As for [`log_sigmoid_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_log_sigmoid_backward(
    grad_output: &Tensor,
    input: &Tensor,
    buffer: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(log_sigmoid_backward(grad_output, input, buffer)) }
}

/// Runs PyTorch's `log_sigmoid_backward.grad_input`. Writes to `grad_input`.
///
/// `log_sigmoid_backward.grad_input(Tensor grad_output, Tensor self, Tensor buffer, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("log_sigmoid_backward", "log_sigmoid_backward.grad_input"))]
#[inline]
pub unsafe fn log_sigmoid_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    buffer: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::log_sigmoid_backward_grad_input,
            (grad_output.raw(), input.raw(), buffer.raw(), grad_input.raw_mut()),
        )
    }
}

/// Like `log_sigmoid_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`log_sigmoid_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_log_sigmoid_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    buffer: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(log_sigmoid_backward_out(grad_output, input, buffer, grad_input)) }
}

/// Runs PyTorch's `log_sigmoid_forward`.
///
/// `log_sigmoid_forward(Tensor self) -> (Tensor output, Tensor buffer)`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn log_sigmoid_forward(input: &Tensor) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::log_sigmoid_forward, (input.raw(),)) }
}

/// Like `log_sigmoid_forward`, but panics on an error.
///
/// # Safety
/// As for [`log_sigmoid_forward()`].
#[inline]
#[track_caller]
pub unsafe fn must_log_sigmoid_forward(input: &Tensor) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(log_sigmoid_forward(input)) }
}

/// Runs PyTorch's `log_sigmoid_forward.output`. Writes to `output`, `buffer`.
///
/// `log_sigmoid_forward.output(Tensor self, *, Tensor(a!) output, Tensor(b!) buffer) -> (Tensor(a!), Tensor(b!))`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("log_sigmoid_forward", "log_sigmoid_forward.output"))]
#[inline]
pub unsafe fn log_sigmoid_forward_out(
    input: &Tensor,
    output: &mut Tensor,
    buffer: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::log_sigmoid_forward_output,
            (input.raw(), output.raw_mut(), buffer.raw_mut()),
        )
    }
}

/// Like `log_sigmoid_forward_out`, but panics on an error.
///
/// # Safety
/// As for [`log_sigmoid_forward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_log_sigmoid_forward_out(
    input: &Tensor,
    output: &mut Tensor,
    buffer: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(log_sigmoid_forward_out(input, output, buffer)) }
}

/// Runs PyTorch's `_log_softmax`.
///
/// `_log_softmax(Tensor self, int dim, bool half_to_float) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _log_softmax(
    input: &Tensor,
    dim: i64,
    half_to_float: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_log_softmax, (input.raw(), dim, half_to_float)) }
}

/// Like `_log_softmax`, but panics on an error.
///
/// # Safety
/// As for [`_log_softmax()`].
#[inline]
#[track_caller]
pub unsafe fn must__log_softmax(
    input: &Tensor,
    dim: i64,
    half_to_float: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_log_softmax(input, dim, half_to_float)) }
}

/// Runs PyTorch's `_log_softmax.out`. Writes to `out`.
///
/// `_log_softmax.out(Tensor self, int dim, bool half_to_float, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_log_softmax", "_log_softmax.out"))]
#[inline]
pub unsafe fn _log_softmax_out(
    input: &Tensor,
    dim: i64,
    half_to_float: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_log_softmax_out, (input.raw(), dim, half_to_float, out.raw_mut()))
    }
}

/// Like `_log_softmax_out`, but panics on an error.
///
/// # Safety
/// As for [`_log_softmax_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__log_softmax_out(
    input: &Tensor,
    dim: i64,
    half_to_float: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_log_softmax_out(input, dim, half_to_float, out)) }
}

/// Runs PyTorch's `_log_softmax_backward_data`.
///
/// `_log_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _log_softmax_backward_data(
    grad_output: &Tensor,
    output: &Tensor,
    dim: i64,
    input_dtype: DType,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_log_softmax_backward_data,
            (grad_output.raw(), output.raw(), dim, input_dtype.raw()),
        )
    }
}

/// Like `_log_softmax_backward_data`, but panics on an error.
///
/// # Safety
/// As for [`_log_softmax_backward_data()`].
#[inline]
#[track_caller]
pub unsafe fn must__log_softmax_backward_data(
    grad_output: &Tensor,
    output: &Tensor,
    dim: i64,
    input_dtype: DType,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_log_softmax_backward_data(grad_output, output, dim, input_dtype)) }
}

/// Runs PyTorch's `_log_softmax_backward_data.out`. Writes to `out`.
///
/// `_log_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_log_softmax_backward_data", "_log_softmax_backward_data.out"))]
#[inline]
pub unsafe fn _log_softmax_backward_data_out(
    grad_output: &Tensor,
    output: &Tensor,
    dim: i64,
    input_dtype: DType,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_log_softmax_backward_data_out,
            (grad_output.raw(), output.raw(), dim, input_dtype.raw(), out.raw_mut()),
        )
    }
}

/// Like `_log_softmax_backward_data_out`, but panics on an error.
///
/// # Safety
/// As for [`_log_softmax_backward_data_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__log_softmax_backward_data_out(
    grad_output: &Tensor,
    output: &Tensor,
    dim: i64,
    input_dtype: DType,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_log_softmax_backward_data_out(grad_output, output, dim, input_dtype, out))
    }
}

/// Runs PyTorch's `_logcumsumexp`.
///
/// `_logcumsumexp(Tensor self, int dim) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _logcumsumexp(input: &Tensor, dim: i64) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_logcumsumexp, (input.raw(), dim)) }
}

/// Like `_logcumsumexp`, but panics on an error.
///
/// # Safety
/// As for [`_logcumsumexp()`].
#[inline]
#[track_caller]
pub unsafe fn must__logcumsumexp(input: &Tensor, dim: i64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_logcumsumexp(input, dim)) }
}

/// Runs PyTorch's `_logcumsumexp.out`. Writes to `out`.
///
/// `_logcumsumexp.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_logcumsumexp", "_logcumsumexp.out"))]
#[inline]
pub unsafe fn _logcumsumexp_out(
    input: &Tensor,
    dim: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_logcumsumexp_out, (input.raw(), dim, out.raw_mut())) }
}

/// Like `_logcumsumexp_out`, but panics on an error.
///
/// # Safety
/// As for [`_logcumsumexp_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__logcumsumexp_out(input: &Tensor, dim: i64, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_logcumsumexp_out(input, dim, out)) }
}

/// Runs PyTorch's `logit_backward`.
///
/// `logit_backward(Tensor grad_output, Tensor self, float? eps=None) -> Tensor`, in every release.
/// [`logit_backward_with()`] overrides `eps=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn logit_backward(grad_output: &Tensor, input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { logit_backward_with(grad_output, input, identity) }
}

/// Like `logit_backward`, but panics on an error.
///
/// # Safety
/// As for [`logit_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_logit_backward(grad_output: &Tensor, input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(logit_backward(grad_output, input)) }
}

/// Like [`logit_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`logit_backward()`].
#[inline]
pub unsafe fn logit_backward_with(
    grad_output: &Tensor,
    input: &Tensor,
    options: impl FnOnce(LogitBackwardOptions) -> LogitBackwardOptions,
) -> Result<Tensor> {
    let options = options(LogitBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::logit_backward, (grad_output.raw(), input.raw(), options.eps.raw()))
    }
}

/// Like `logit_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`logit_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_logit_backward_with(
    grad_output: &Tensor,
    input: &Tensor,
    options: impl FnOnce(LogitBackwardOptions) -> LogitBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(logit_backward_with(grad_output, input, options)) }
}

/// The options of [`logit_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct LogitBackwardOptions {
    pub(crate) eps: Option<f64>,
}

impl Default for LogitBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self { eps: None }
    }
}

impl LogitBackwardOptions {
    /// Sets `eps`, which is `None` by default.
    #[inline]
    pub fn eps(mut self, eps: impl Into<Option<f64>>) -> Self {
        self.eps = eps.into();
        self
    }
}

/// Runs PyTorch's `logit_backward.grad_input`. Writes to `grad_input`.
///
/// `logit_backward.grad_input(Tensor grad_output, Tensor self, float? eps=None, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
/// [`logit_backward_out_with()`] overrides `eps=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("logit_backward", "logit_backward.grad_input"))]
#[inline]
pub unsafe fn logit_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { logit_backward_out_with(grad_output, input, grad_input, identity) }
}

/// Like `logit_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`logit_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_logit_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(logit_backward_out(grad_output, input, grad_input)) }
}

/// Like [`logit_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`logit_backward_out()`].
#[inline]
pub unsafe fn logit_backward_out_with(
    grad_output: &Tensor,
    input: &Tensor,
    grad_input: &mut Tensor,
    options: impl FnOnce(LogitBackwardOutOptions) -> LogitBackwardOutOptions,
) -> Result<()> {
    let options = options(LogitBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::logit_backward_grad_input,
            (grad_output.raw(), input.raw(), options.eps.raw(), grad_input.raw_mut()),
        )
    }
}

/// Like `logit_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`logit_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_logit_backward_out_with(
    grad_output: &Tensor,
    input: &Tensor,
    grad_input: &mut Tensor,
    options: impl FnOnce(LogitBackwardOutOptions) -> LogitBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(logit_backward_out_with(grad_output, input, grad_input, options)) }
}

/// The options of [`logit_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LogitBackwardOutOptions {
    pub(crate) eps: Option<f64>,
}

impl Default for LogitBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self { eps: None }
    }
}

impl LogitBackwardOutOptions {
    /// Sets `eps`, which is `None` by default.
    #[inline]
    pub fn eps(mut self, eps: impl Into<Option<f64>>) -> Self {
        self.eps = eps.into();
        self
    }
}

/// Runs PyTorch's `_lstm_mps`.
///
/// `_lstm_mps(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor, Tensor, Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _lstm_mps(
    input: &Tensor,
    hx: impl TensorList,
    params: impl TensorList,
    has_biases: bool,
    num_layers: i64,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_first: bool,
) -> Result<(Tensor, Tensor, Tensor, Tensor, Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_lstm_mps,
            (
                input.raw(),
                hx.tensors().raw(),
                params.tensors().raw(),
                has_biases,
                num_layers,
                dropout,
                train,
                bidirectional,
                batch_first,
            ),
        )
    }
}

/// Like `_lstm_mps`, but panics on an error.
///
/// # Safety
/// As for [`_lstm_mps()`].
#[inline]
#[track_caller]
pub unsafe fn must__lstm_mps(
    input: &Tensor,
    hx: impl TensorList,
    params: impl TensorList,
    has_biases: bool,
    num_layers: i64,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_first: bool,
) -> (Tensor, Tensor, Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _lstm_mps(
                input,
                hx,
                params,
                has_biases,
                num_layers,
                dropout,
                train,
                bidirectional,
                batch_first,
            ),
        )
    }
}

/// Runs PyTorch's `_lstm_mps.out`. Writes to `out0`, `out1`, `out2`, `out3`, `out4`, `out5`.
///
/// `_lstm_mps.out(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3, Tensor(e!) out4, Tensor(f!) out5) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!), Tensor(e!), Tensor(f!))`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_lstm_mps", "_lstm_mps.out"))]
#[inline]
pub unsafe fn _lstm_mps_out(
    input: &Tensor,
    hx: impl TensorList,
    params: impl TensorList,
    has_biases: bool,
    num_layers: i64,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_first: bool,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
    out4: &mut Tensor,
    out5: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_lstm_mps_out,
            (
                input.raw(),
                hx.tensors().raw(),
                params.tensors().raw(),
                has_biases,
                num_layers,
                dropout,
                train,
                bidirectional,
                batch_first,
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
                out3.raw_mut(),
                out4.raw_mut(),
                out5.raw_mut(),
            ),
        )
    }
}

/// Like `_lstm_mps_out`, but panics on an error.
///
/// # Safety
/// As for [`_lstm_mps_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__lstm_mps_out(
    input: &Tensor,
    hx: impl TensorList,
    params: impl TensorList,
    has_biases: bool,
    num_layers: i64,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_first: bool,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
    out4: &mut Tensor,
    out5: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _lstm_mps_out(
                input,
                hx,
                params,
                has_biases,
                num_layers,
                dropout,
                train,
                bidirectional,
                batch_first,
                out0,
                out1,
                out2,
                out3,
                out4,
                out5,
            ),
        )
    }
}

/// Runs PyTorch's `lstm_mps_backward`.
///
/// `lstm_mps_backward(Tensor? grad_y, Tensor? grad_hy, Tensor? grad_cy, Tensor z_state, Tensor cell_state_fwd, Tensor input, Tensor layersOutputs, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor[], Tensor[])`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn lstm_mps_backward(
    grad_y: impl OptionalRef<Tensor>,
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    z_state: &Tensor,
    cell_state_fwd: &Tensor,
    input: &Tensor,
    layers_outputs: &Tensor,
    hx: impl TensorList,
    params: impl TensorList,
    has_biases: bool,
    num_layers: i64,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_first: bool,
) -> Result<(Tensor, Vec<Tensor>, Vec<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::lstm_mps_backward,
            (
                grad_y.optional().raw(),
                grad_hy.optional().raw(),
                grad_cy.optional().raw(),
                z_state.raw(),
                cell_state_fwd.raw(),
                input.raw(),
                layers_outputs.raw(),
                hx.tensors().raw(),
                params.tensors().raw(),
                has_biases,
                num_layers,
                dropout,
                train,
                bidirectional,
                batch_first,
            ),
        )
    }
}

/// Like `lstm_mps_backward`, but panics on an error.
///
/// # Safety
/// As for [`lstm_mps_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_lstm_mps_backward(
    grad_y: impl OptionalRef<Tensor>,
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    z_state: &Tensor,
    cell_state_fwd: &Tensor,
    input: &Tensor,
    layers_outputs: &Tensor,
    hx: impl TensorList,
    params: impl TensorList,
    has_biases: bool,
    num_layers: i64,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_first: bool,
) -> (Tensor, Vec<Tensor>, Vec<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            lstm_mps_backward(
                grad_y,
                grad_hy,
                grad_cy,
                z_state,
                cell_state_fwd,
                input,
                layers_outputs,
                hx,
                params,
                has_biases,
                num_layers,
                dropout,
                train,
                bidirectional,
                batch_first,
            ),
        )
    }
}

/// Runs PyTorch's `lstm_mps_backward.out`. Writes to `out0`, `out1`, `out2`.
///
/// `lstm_mps_backward.out(Tensor? grad_y, Tensor? grad_hy, Tensor? grad_cy, Tensor z_state, Tensor cell_state_fwd, Tensor input, Tensor layersOutputs, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first, *, Tensor(a!) out0, Tensor(b!)[] out1, Tensor(c!)[] out2) -> ()`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("lstm_mps_backward", "lstm_mps_backward.out"))]
#[inline]
pub unsafe fn lstm_mps_backward_out(
    grad_y: impl OptionalRef<Tensor>,
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    z_state: &Tensor,
    cell_state_fwd: &Tensor,
    input: &Tensor,
    layers_outputs: &Tensor,
    hx: impl TensorList,
    params: impl TensorList,
    has_biases: bool,
    num_layers: i64,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_first: bool,
    out0: &mut Tensor,
    out1: &mut [Tensor],
    out2: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::lstm_mps_backward_out,
            (
                grad_y.optional().raw(),
                grad_hy.optional().raw(),
                grad_cy.optional().raw(),
                z_state.raw(),
                cell_state_fwd.raw(),
                input.raw(),
                layers_outputs.raw(),
                hx.tensors().raw(),
                params.tensors().raw(),
                has_biases,
                num_layers,
                dropout,
                train,
                bidirectional,
                batch_first,
                out0.raw_mut(),
                raw_tensors_mut(out1),
                raw_tensors_mut(out2),
            ),
        )
    }
}

/// Like `lstm_mps_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`lstm_mps_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_lstm_mps_backward_out(
    grad_y: impl OptionalRef<Tensor>,
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    z_state: &Tensor,
    cell_state_fwd: &Tensor,
    input: &Tensor,
    layers_outputs: &Tensor,
    hx: impl TensorList,
    params: impl TensorList,
    has_biases: bool,
    num_layers: i64,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_first: bool,
    out0: &mut Tensor,
    out1: &mut [Tensor],
    out2: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            lstm_mps_backward_out(
                grad_y,
                grad_hy,
                grad_cy,
                z_state,
                cell_state_fwd,
                input,
                layers_outputs,
                hx,
                params,
                has_biases,
                num_layers,
                dropout,
                train,
                bidirectional,
                batch_first,
                out0,
                out1,
                out2,
            ),
        )
    }
}

/// Runs PyTorch's `_lu_with_info`.
///
/// `_lu_with_info(Tensor self, bool pivot=True, bool check_errors=True) -> (Tensor LU, Tensor pivots, Tensor info)`, in every release.
/// [`_lu_with_info_with()`] overrides `pivot=True`, `check_errors=True`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _lu_with_info(input: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe { _lu_with_info_with(input, identity) }
}

/// Like `_lu_with_info`, but panics on an error.
///
/// # Safety
/// As for [`_lu_with_info()`].
#[inline]
#[track_caller]
pub unsafe fn must__lu_with_info(input: &Tensor) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_lu_with_info(input)) }
}

/// Like [`_lu_with_info()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_lu_with_info()`].
#[inline]
pub unsafe fn _lu_with_info_with(
    input: &Tensor,
    options: impl FnOnce(PrivateLuWithInfoOptions) -> PrivateLuWithInfoOptions,
) -> Result<(Tensor, Tensor, Tensor)> {
    let options = options(PrivateLuWithInfoOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_lu_with_info, (input.raw(), options.pivot, options.check_errors))
    }
}

/// Like `_lu_with_info_with`, but panics on an error.
///
/// # Safety
/// As for [`_lu_with_info()`].
#[inline]
#[track_caller]
pub unsafe fn must__lu_with_info_with(
    input: &Tensor,
    options: impl FnOnce(PrivateLuWithInfoOptions) -> PrivateLuWithInfoOptions,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_lu_with_info_with(input, options)) }
}

/// The options of [`_lu_with_info_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateLuWithInfoOptions {
    pub(crate) pivot: bool,
    pub(crate) check_errors: bool,
}

impl Default for PrivateLuWithInfoOptions {
    #[inline]
    fn default() -> Self {
        Self {
            pivot: true,
            check_errors: true,
        }
    }
}

impl PrivateLuWithInfoOptions {
    /// Sets `pivot`, which is `True` by default.
    #[inline]
    pub fn pivot(mut self, pivot: bool) -> Self {
        self.pivot = pivot;
        self
    }

    /// Sets `check_errors`, which is `True` by default.
    #[inline]
    pub fn check_errors(mut self, check_errors: bool) -> Self {
        self.check_errors = check_errors;
        self
    }
}
