// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Applies `log_normal_` to a copy of the tensor, leaving the original unchanged.
///
/// `log_normal(Tensor self, float mean=1, float std=2, *, Generator? generator=None) -> Tensor`, in every release.
/// [`log_normal_with()`] overrides `mean=1`, `std=2`, `generator=None`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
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
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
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
