// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs an ungrouped, undilated 2-D convolution with libtorch's fallback kernel. Prefer `conv2d`, which picks the kernel.
///
/// `thnn_conv2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0) -> Tensor`, in every release.
/// [`thnn_conv2d_with()`] overrides `bias=None`, `stride=1`, `padding=0`.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn thnn_conv2d(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { thnn_conv2d_with(input, weight, kernel_size, identity) }
}

/// Like `thnn_conv2d`, but panics on an error.
///
/// # Safety
/// As for [`thnn_conv2d()`].
#[inline]
#[track_caller]
pub unsafe fn must_thnn_conv2d(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(thnn_conv2d(input, weight, kernel_size)) }
}

/// Like [`thnn_conv2d()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`thnn_conv2d()`].
#[inline]
pub unsafe fn thnn_conv2d_with(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    options: impl FnOnce(ThnnConv2dOptions) -> ThnnConv2dOptions,
) -> Result<Tensor> {
    let options = options(ThnnConv2dOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::thnn_conv2d,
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

/// Like `thnn_conv2d_with`, but panics on an error.
///
/// # Safety
/// As for [`thnn_conv2d()`].
#[inline]
#[track_caller]
pub unsafe fn must_thnn_conv2d_with(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    options: impl FnOnce(ThnnConv2dOptions) -> ThnnConv2dOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(thnn_conv2d_with(input, weight, kernel_size, options)) }
}

/// The options of [`thnn_conv2d_with`].
#[must_use]
#[non_exhaustive]
pub struct ThnnConv2dOptions {
    pub(crate) bias: Option<Tensor>,
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
}

impl Default for ThnnConv2dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bias: None,
            stride: Shape::from([1, 1]),
            padding: Shape::from([0, 0]),
        }
    }
}

impl ThnnConv2dOptions {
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
}

/// Runs an ungrouped, undilated 2-D convolution with libtorch's fallback kernel. Prefer `conv2d`, which picks the kernel. Writes to `out`.
///
/// `thnn_conv2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`thnn_conv2d_out_with()`] overrides `bias=None`, `stride=1`, `padding=0`.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("thnn_conv2d", "thnn_conv2d.out"))]
#[inline]
pub unsafe fn thnn_conv2d_out(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { thnn_conv2d_out_with(input, weight, kernel_size, out, identity) }
}

/// Like `thnn_conv2d_out`, but panics on an error.
///
/// # Safety
/// As for [`thnn_conv2d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_thnn_conv2d_out(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(thnn_conv2d_out(input, weight, kernel_size, out)) }
}

/// Like [`thnn_conv2d_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`thnn_conv2d_out()`].
#[inline]
pub unsafe fn thnn_conv2d_out_with(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(ThnnConv2dOutOptions) -> ThnnConv2dOutOptions,
) -> Result<()> {
    let options = options(ThnnConv2dOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::thnn_conv2d_out,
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

/// Like `thnn_conv2d_out_with`, but panics on an error.
///
/// # Safety
/// As for [`thnn_conv2d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_thnn_conv2d_out_with(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(ThnnConv2dOutOptions) -> ThnnConv2dOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(thnn_conv2d_out_with(input, weight, kernel_size, out, options)) }
}

/// The options of [`thnn_conv2d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ThnnConv2dOutOptions {
    pub(crate) bias: Option<Tensor>,
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
}

impl Default for ThnnConv2dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bias: None,
            stride: Shape::from([1, 1]),
            padding: Shape::from([0, 0]),
        }
    }
}

impl ThnnConv2dOutOptions {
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
}

/// Runs PyTorch's `_thnn_differentiable_gru_cell_backward`.
///
/// `_thnn_differentiable_gru_cell_backward(Tensor grad_hy, Tensor input_gates, Tensor hidden_gates, Tensor hx, Tensor? input_bias, Tensor? hidden_bias) -> (Tensor, Tensor, Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _thnn_differentiable_gru_cell_backward(
    grad_hy: &Tensor,
    input_gates: &Tensor,
    hidden_gates: &Tensor,
    hx: &Tensor,
    input_bias: impl OptionalRef<Tensor>,
    hidden_bias: impl OptionalRef<Tensor>,
) -> Result<(Tensor, Tensor, Tensor, Option<Tensor>, Option<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_thnn_differentiable_gru_cell_backward,
            (
                grad_hy.raw(),
                input_gates.raw(),
                hidden_gates.raw(),
                hx.raw(),
                input_bias.optional().raw(),
                hidden_bias.optional().raw(),
            ),
        )
    }
}

/// Like `_thnn_differentiable_gru_cell_backward`, but panics on an error.
///
/// # Safety
/// As for [`_thnn_differentiable_gru_cell_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__thnn_differentiable_gru_cell_backward(
    grad_hy: &Tensor,
    input_gates: &Tensor,
    hidden_gates: &Tensor,
    hx: &Tensor,
    input_bias: impl OptionalRef<Tensor>,
    hidden_bias: impl OptionalRef<Tensor>,
) -> (Tensor, Tensor, Tensor, Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _thnn_differentiable_gru_cell_backward(
                grad_hy,
                input_gates,
                hidden_gates,
                hx,
                input_bias,
                hidden_bias,
            ),
        )
    }
}

/// Runs PyTorch's `_thnn_differentiable_lstm_cell_backward`.
///
/// `_thnn_differentiable_lstm_cell_backward(Tensor? grad_hy, Tensor? grad_cy, Tensor input_gates, Tensor hidden_gates, Tensor? input_bias, Tensor? hidden_bias, Tensor cx, Tensor cy) -> (Tensor, Tensor, Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _thnn_differentiable_lstm_cell_backward(
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    input_gates: &Tensor,
    hidden_gates: &Tensor,
    input_bias: impl OptionalRef<Tensor>,
    hidden_bias: impl OptionalRef<Tensor>,
    cx: &Tensor,
    cy: &Tensor,
) -> Result<
    (Option<Tensor>, Option<Tensor>, Option<Tensor>, Option<Tensor>, Option<Tensor>),
> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_thnn_differentiable_lstm_cell_backward,
            (
                grad_hy.optional().raw(),
                grad_cy.optional().raw(),
                input_gates.raw(),
                hidden_gates.raw(),
                input_bias.optional().raw(),
                hidden_bias.optional().raw(),
                cx.raw(),
                cy.raw(),
            ),
        )
    }
}

/// Like `_thnn_differentiable_lstm_cell_backward`, but panics on an error.
///
/// # Safety
/// As for [`_thnn_differentiable_lstm_cell_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__thnn_differentiable_lstm_cell_backward(
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    input_gates: &Tensor,
    hidden_gates: &Tensor,
    input_bias: impl OptionalRef<Tensor>,
    hidden_bias: impl OptionalRef<Tensor>,
    cx: &Tensor,
    cy: &Tensor,
) -> (Option<Tensor>, Option<Tensor>, Option<Tensor>, Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _thnn_differentiable_lstm_cell_backward(
                grad_hy,
                grad_cy,
                input_gates,
                hidden_gates,
                input_bias,
                hidden_bias,
                cx,
                cy,
            ),
        )
    }
}

/// Runs PyTorch's `_thnn_fused_gru_cell`.
///
/// `_thnn_fused_gru_cell(Tensor input_gates, Tensor hidden_gates, Tensor hx, Tensor? input_bias=None, Tensor? hidden_bias=None) -> (Tensor, Tensor)`, in every release.
/// [`_thnn_fused_gru_cell_with()`] overrides `input_bias=None`, `hidden_bias=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _thnn_fused_gru_cell(
    input_gates: &Tensor,
    hidden_gates: &Tensor,
    hx: &Tensor,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe { _thnn_fused_gru_cell_with(input_gates, hidden_gates, hx, identity) }
}

/// Like `_thnn_fused_gru_cell`, but panics on an error.
///
/// # Safety
/// As for [`_thnn_fused_gru_cell()`].
#[inline]
#[track_caller]
pub unsafe fn must__thnn_fused_gru_cell(
    input_gates: &Tensor,
    hidden_gates: &Tensor,
    hx: &Tensor,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_thnn_fused_gru_cell(input_gates, hidden_gates, hx)) }
}

/// Like [`_thnn_fused_gru_cell()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_thnn_fused_gru_cell()`].
#[inline]
pub unsafe fn _thnn_fused_gru_cell_with(
    input_gates: &Tensor,
    hidden_gates: &Tensor,
    hx: &Tensor,
    options: impl FnOnce(
        PrivateThnnFusedGruCellOptions,
    ) -> PrivateThnnFusedGruCellOptions,
) -> Result<(Tensor, Tensor)> {
    let options = options(PrivateThnnFusedGruCellOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_thnn_fused_gru_cell,
            (
                input_gates.raw(),
                hidden_gates.raw(),
                hx.raw(),
                options.input_bias.raw(),
                options.hidden_bias.raw(),
            ),
        )
    }
}

/// Like `_thnn_fused_gru_cell_with`, but panics on an error.
///
/// # Safety
/// As for [`_thnn_fused_gru_cell()`].
#[inline]
#[track_caller]
pub unsafe fn must__thnn_fused_gru_cell_with(
    input_gates: &Tensor,
    hidden_gates: &Tensor,
    hx: &Tensor,
    options: impl FnOnce(
        PrivateThnnFusedGruCellOptions,
    ) -> PrivateThnnFusedGruCellOptions,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_thnn_fused_gru_cell_with(input_gates, hidden_gates, hx, options)) }
}

/// The options of [`_thnn_fused_gru_cell_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateThnnFusedGruCellOptions {
    pub(crate) input_bias: Option<Tensor>,
    pub(crate) hidden_bias: Option<Tensor>,
}

impl Default for PrivateThnnFusedGruCellOptions {
    #[inline]
    fn default() -> Self {
        Self {
            input_bias: None,
            hidden_bias: None,
        }
    }
}

impl PrivateThnnFusedGruCellOptions {
    /// Sets `input_bias`, which is `None` by default.
    #[inline]
    pub fn input_bias(mut self, input_bias: impl OptionalRef<Tensor>) -> Self {
        self.input_bias = input_bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `hidden_bias`, which is `None` by default.
    #[inline]
    pub fn hidden_bias(mut self, hidden_bias: impl OptionalRef<Tensor>) -> Self {
        self.hidden_bias = hidden_bias.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_thnn_fused_gru_cell.out`. Writes to `out0`, `out1`.
///
/// `_thnn_fused_gru_cell.out(Tensor input_gates, Tensor hidden_gates, Tensor hx, Tensor? input_bias=None, Tensor? hidden_bias=None, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
/// [`_thnn_fused_gru_cell_out_with()`] overrides `input_bias=None`, `hidden_bias=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_thnn_fused_gru_cell", "_thnn_fused_gru_cell.out"))]
#[inline]
pub unsafe fn _thnn_fused_gru_cell_out(
    input_gates: &Tensor,
    hidden_gates: &Tensor,
    hx: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _thnn_fused_gru_cell_out_with(
            input_gates,
            hidden_gates,
            hx,
            out0,
            out1,
            identity,
        )
    }
}

/// Like `_thnn_fused_gru_cell_out`, but panics on an error.
///
/// # Safety
/// As for [`_thnn_fused_gru_cell_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__thnn_fused_gru_cell_out(
    input_gates: &Tensor,
    hidden_gates: &Tensor,
    hx: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_thnn_fused_gru_cell_out(input_gates, hidden_gates, hx, out0, out1)) }
}

/// Like [`_thnn_fused_gru_cell_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_thnn_fused_gru_cell_out()`].
#[inline]
pub unsafe fn _thnn_fused_gru_cell_out_with(
    input_gates: &Tensor,
    hidden_gates: &Tensor,
    hx: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    options: impl FnOnce(
        PrivateThnnFusedGruCellOutOptions,
    ) -> PrivateThnnFusedGruCellOutOptions,
) -> Result<()> {
    let options = options(PrivateThnnFusedGruCellOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_thnn_fused_gru_cell_out,
            (
                input_gates.raw(),
                hidden_gates.raw(),
                hx.raw(),
                options.input_bias.raw(),
                options.hidden_bias.raw(),
                out0.raw_mut(),
                out1.raw_mut(),
            ),
        )
    }
}

/// Like `_thnn_fused_gru_cell_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_thnn_fused_gru_cell_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__thnn_fused_gru_cell_out_with(
    input_gates: &Tensor,
    hidden_gates: &Tensor,
    hx: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    options: impl FnOnce(
        PrivateThnnFusedGruCellOutOptions,
    ) -> PrivateThnnFusedGruCellOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _thnn_fused_gru_cell_out_with(
                input_gates,
                hidden_gates,
                hx,
                out0,
                out1,
                options,
            ),
        )
    }
}

/// The options of [`_thnn_fused_gru_cell_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateThnnFusedGruCellOutOptions {
    pub(crate) input_bias: Option<Tensor>,
    pub(crate) hidden_bias: Option<Tensor>,
}

impl Default for PrivateThnnFusedGruCellOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            input_bias: None,
            hidden_bias: None,
        }
    }
}

impl PrivateThnnFusedGruCellOutOptions {
    /// Sets `input_bias`, which is `None` by default.
    #[inline]
    pub fn input_bias(mut self, input_bias: impl OptionalRef<Tensor>) -> Self {
        self.input_bias = input_bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `hidden_bias`, which is `None` by default.
    #[inline]
    pub fn hidden_bias(mut self, hidden_bias: impl OptionalRef<Tensor>) -> Self {
        self.hidden_bias = hidden_bias.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_thnn_fused_gru_cell_backward`.
///
/// `_thnn_fused_gru_cell_backward(Tensor grad_hy, Tensor workspace, bool has_bias) -> (Tensor, Tensor, Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _thnn_fused_gru_cell_backward(
    grad_hy: &Tensor,
    workspace: &Tensor,
    has_bias: bool,
) -> Result<(Tensor, Tensor, Tensor, Option<Tensor>, Option<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_thnn_fused_gru_cell_backward,
            (grad_hy.raw(), workspace.raw(), has_bias),
        )
    }
}

/// Like `_thnn_fused_gru_cell_backward`, but panics on an error.
///
/// # Safety
/// As for [`_thnn_fused_gru_cell_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__thnn_fused_gru_cell_backward(
    grad_hy: &Tensor,
    workspace: &Tensor,
    has_bias: bool,
) -> (Tensor, Tensor, Tensor, Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_thnn_fused_gru_cell_backward(grad_hy, workspace, has_bias)) }
}

/// Runs PyTorch's `_thnn_fused_gru_cell_backward.out`. Writes to `out0`, `out1`, `out2`, `out3`, `out4`.
///
/// `_thnn_fused_gru_cell_backward.out(Tensor grad_hy, Tensor workspace, bool has_bias, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3, Tensor(e!) out4) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!), Tensor(e!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_thnn_fused_gru_cell_backward", "_thnn_fused_gru_cell_backward.out"))]
#[inline]
pub unsafe fn _thnn_fused_gru_cell_backward_out(
    grad_hy: &Tensor,
    workspace: &Tensor,
    has_bias: bool,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
    out4: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_thnn_fused_gru_cell_backward_out,
            (
                grad_hy.raw(),
                workspace.raw(),
                has_bias,
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
                out3.raw_mut(),
                out4.raw_mut(),
            ),
        )
    }
}

/// Like `_thnn_fused_gru_cell_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_thnn_fused_gru_cell_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__thnn_fused_gru_cell_backward_out(
    grad_hy: &Tensor,
    workspace: &Tensor,
    has_bias: bool,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
    out4: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _thnn_fused_gru_cell_backward_out(
                grad_hy,
                workspace,
                has_bias,
                out0,
                out1,
                out2,
                out3,
                out4,
            ),
        )
    }
}

/// Runs PyTorch's `_thnn_fused_lstm_cell`.
///
/// `_thnn_fused_lstm_cell(Tensor input_gates, Tensor hidden_gates, Tensor cx, Tensor? input_bias=None, Tensor? hidden_bias=None) -> (Tensor, Tensor, Tensor)`, in every release.
/// [`_thnn_fused_lstm_cell_with()`] overrides `input_bias=None`, `hidden_bias=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _thnn_fused_lstm_cell(
    input_gates: &Tensor,
    hidden_gates: &Tensor,
    cx: &Tensor,
) -> Result<(Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe { _thnn_fused_lstm_cell_with(input_gates, hidden_gates, cx, identity) }
}

/// Like `_thnn_fused_lstm_cell`, but panics on an error.
///
/// # Safety
/// As for [`_thnn_fused_lstm_cell()`].
#[inline]
#[track_caller]
pub unsafe fn must__thnn_fused_lstm_cell(
    input_gates: &Tensor,
    hidden_gates: &Tensor,
    cx: &Tensor,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_thnn_fused_lstm_cell(input_gates, hidden_gates, cx)) }
}

/// Like [`_thnn_fused_lstm_cell()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_thnn_fused_lstm_cell()`].
#[inline]
pub unsafe fn _thnn_fused_lstm_cell_with(
    input_gates: &Tensor,
    hidden_gates: &Tensor,
    cx: &Tensor,
    options: impl FnOnce(
        PrivateThnnFusedLstmCellOptions,
    ) -> PrivateThnnFusedLstmCellOptions,
) -> Result<(Tensor, Tensor, Tensor)> {
    let options = options(PrivateThnnFusedLstmCellOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_thnn_fused_lstm_cell,
            (
                input_gates.raw(),
                hidden_gates.raw(),
                cx.raw(),
                options.input_bias.raw(),
                options.hidden_bias.raw(),
            ),
        )
    }
}

/// Like `_thnn_fused_lstm_cell_with`, but panics on an error.
///
/// # Safety
/// As for [`_thnn_fused_lstm_cell()`].
#[inline]
#[track_caller]
pub unsafe fn must__thnn_fused_lstm_cell_with(
    input_gates: &Tensor,
    hidden_gates: &Tensor,
    cx: &Tensor,
    options: impl FnOnce(
        PrivateThnnFusedLstmCellOptions,
    ) -> PrivateThnnFusedLstmCellOptions,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_thnn_fused_lstm_cell_with(input_gates, hidden_gates, cx, options)) }
}

/// The options of [`_thnn_fused_lstm_cell_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateThnnFusedLstmCellOptions {
    pub(crate) input_bias: Option<Tensor>,
    pub(crate) hidden_bias: Option<Tensor>,
}

impl Default for PrivateThnnFusedLstmCellOptions {
    #[inline]
    fn default() -> Self {
        Self {
            input_bias: None,
            hidden_bias: None,
        }
    }
}

impl PrivateThnnFusedLstmCellOptions {
    /// Sets `input_bias`, which is `None` by default.
    #[inline]
    pub fn input_bias(mut self, input_bias: impl OptionalRef<Tensor>) -> Self {
        self.input_bias = input_bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `hidden_bias`, which is `None` by default.
    #[inline]
    pub fn hidden_bias(mut self, hidden_bias: impl OptionalRef<Tensor>) -> Self {
        self.hidden_bias = hidden_bias.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_thnn_fused_lstm_cell.out`. Writes to `out0`, `out1`, `out2`.
///
/// `_thnn_fused_lstm_cell.out(Tensor input_gates, Tensor hidden_gates, Tensor cx, Tensor? input_bias=None, Tensor? hidden_bias=None, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
/// [`_thnn_fused_lstm_cell_out_with()`] overrides `input_bias=None`, `hidden_bias=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_thnn_fused_lstm_cell", "_thnn_fused_lstm_cell.out"))]
#[inline]
pub unsafe fn _thnn_fused_lstm_cell_out(
    input_gates: &Tensor,
    hidden_gates: &Tensor,
    cx: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _thnn_fused_lstm_cell_out_with(
            input_gates,
            hidden_gates,
            cx,
            out0,
            out1,
            out2,
            identity,
        )
    }
}

/// Like `_thnn_fused_lstm_cell_out`, but panics on an error.
///
/// # Safety
/// As for [`_thnn_fused_lstm_cell_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__thnn_fused_lstm_cell_out(
    input_gates: &Tensor,
    hidden_gates: &Tensor,
    cx: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_thnn_fused_lstm_cell_out(input_gates, hidden_gates, cx, out0, out1, out2))
    }
}

/// Like [`_thnn_fused_lstm_cell_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_thnn_fused_lstm_cell_out()`].
#[inline]
pub unsafe fn _thnn_fused_lstm_cell_out_with(
    input_gates: &Tensor,
    hidden_gates: &Tensor,
    cx: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    options: impl FnOnce(
        PrivateThnnFusedLstmCellOutOptions,
    ) -> PrivateThnnFusedLstmCellOutOptions,
) -> Result<()> {
    let options = options(PrivateThnnFusedLstmCellOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_thnn_fused_lstm_cell_out,
            (
                input_gates.raw(),
                hidden_gates.raw(),
                cx.raw(),
                options.input_bias.raw(),
                options.hidden_bias.raw(),
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
            ),
        )
    }
}

/// Like `_thnn_fused_lstm_cell_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_thnn_fused_lstm_cell_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__thnn_fused_lstm_cell_out_with(
    input_gates: &Tensor,
    hidden_gates: &Tensor,
    cx: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    options: impl FnOnce(
        PrivateThnnFusedLstmCellOutOptions,
    ) -> PrivateThnnFusedLstmCellOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _thnn_fused_lstm_cell_out_with(
                input_gates,
                hidden_gates,
                cx,
                out0,
                out1,
                out2,
                options,
            ),
        )
    }
}

/// The options of [`_thnn_fused_lstm_cell_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateThnnFusedLstmCellOutOptions {
    pub(crate) input_bias: Option<Tensor>,
    pub(crate) hidden_bias: Option<Tensor>,
}

impl Default for PrivateThnnFusedLstmCellOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            input_bias: None,
            hidden_bias: None,
        }
    }
}

impl PrivateThnnFusedLstmCellOutOptions {
    /// Sets `input_bias`, which is `None` by default.
    #[inline]
    pub fn input_bias(mut self, input_bias: impl OptionalRef<Tensor>) -> Self {
        self.input_bias = input_bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `hidden_bias`, which is `None` by default.
    #[inline]
    pub fn hidden_bias(mut self, hidden_bias: impl OptionalRef<Tensor>) -> Self {
        self.hidden_bias = hidden_bias.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_thnn_fused_lstm_cell_backward`.
///
/// `_thnn_fused_lstm_cell_backward(Tensor? grad_hy, Tensor? grad_cy, Tensor cx, Tensor cy, Tensor workspace, bool has_bias) -> (Tensor, Tensor, Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _thnn_fused_lstm_cell_backward(
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    cx: &Tensor,
    cy: &Tensor,
    workspace: &Tensor,
    has_bias: bool,
) -> Result<
    (Option<Tensor>, Option<Tensor>, Option<Tensor>, Option<Tensor>, Option<Tensor>),
> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_thnn_fused_lstm_cell_backward,
            (
                grad_hy.optional().raw(),
                grad_cy.optional().raw(),
                cx.raw(),
                cy.raw(),
                workspace.raw(),
                has_bias,
            ),
        )
    }
}

/// Like `_thnn_fused_lstm_cell_backward`, but panics on an error.
///
/// # Safety
/// As for [`_thnn_fused_lstm_cell_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__thnn_fused_lstm_cell_backward(
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    cx: &Tensor,
    cy: &Tensor,
    workspace: &Tensor,
    has_bias: bool,
) -> (Option<Tensor>, Option<Tensor>, Option<Tensor>, Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _thnn_fused_lstm_cell_backward(grad_hy, grad_cy, cx, cy, workspace, has_bias),
        )
    }
}

/// Runs PyTorch's `_thnn_fused_lstm_cell_backward_impl`.
///
/// `_thnn_fused_lstm_cell_backward_impl(Tensor? grad_hy, Tensor? grad_cy, Tensor cx, Tensor cy, Tensor workspace, bool has_bias) -> (Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _thnn_fused_lstm_cell_backward_impl(
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    cx: &Tensor,
    cy: &Tensor,
    workspace: &Tensor,
    has_bias: bool,
) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_thnn_fused_lstm_cell_backward_impl,
            (
                grad_hy.optional().raw(),
                grad_cy.optional().raw(),
                cx.raw(),
                cy.raw(),
                workspace.raw(),
                has_bias,
            ),
        )
    }
}

/// Like `_thnn_fused_lstm_cell_backward_impl`, but panics on an error.
///
/// # Safety
/// As for [`_thnn_fused_lstm_cell_backward_impl()`].
#[inline]
#[track_caller]
pub unsafe fn must__thnn_fused_lstm_cell_backward_impl(
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    cx: &Tensor,
    cy: &Tensor,
    workspace: &Tensor,
    has_bias: bool,
) -> (Option<Tensor>, Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _thnn_fused_lstm_cell_backward_impl(
                grad_hy,
                grad_cy,
                cx,
                cy,
                workspace,
                has_bias,
            ),
        )
    }
}

/// Runs PyTorch's `_thnn_fused_lstm_cell_backward_impl.out`. Writes to `out0`, `out1`, `out2`.
///
/// `_thnn_fused_lstm_cell_backward_impl.out(Tensor? grad_hy, Tensor? grad_cy, Tensor cx, Tensor cy, Tensor workspace, bool has_bias, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "_thnn_fused_lstm_cell_backward_impl",
        "_thnn_fused_lstm_cell_backward_impl.out"
    )
)]
#[inline]
pub unsafe fn _thnn_fused_lstm_cell_backward_impl_out(
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    cx: &Tensor,
    cy: &Tensor,
    workspace: &Tensor,
    has_bias: bool,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_thnn_fused_lstm_cell_backward_impl_out,
            (
                grad_hy.optional().raw(),
                grad_cy.optional().raw(),
                cx.raw(),
                cy.raw(),
                workspace.raw(),
                has_bias,
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
            ),
        )
    }
}

/// Like `_thnn_fused_lstm_cell_backward_impl_out`, but panics on an error.
///
/// # Safety
/// As for [`_thnn_fused_lstm_cell_backward_impl_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__thnn_fused_lstm_cell_backward_impl_out(
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    cx: &Tensor,
    cy: &Tensor,
    workspace: &Tensor,
    has_bias: bool,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _thnn_fused_lstm_cell_backward_impl_out(
                grad_hy,
                grad_cy,
                cx,
                cy,
                workspace,
                has_bias,
                out0,
                out1,
                out2,
            ),
        )
    }
}

/// Runs PyTorch's `threshold_backward`.
///
/// `threshold_backward(Tensor grad_output, Tensor self, Scalar threshold) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn threshold_backward(
    grad_output: &Tensor,
    input: &Tensor,
    threshold: impl Into<Scalar>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::threshold_backward,
            (grad_output.raw(), input.raw(), threshold.into().raw()),
        )
    }
}

/// Like `threshold_backward`, but panics on an error.
///
/// # Safety
/// As for [`threshold_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_threshold_backward(
    grad_output: &Tensor,
    input: &Tensor,
    threshold: impl Into<Scalar>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(threshold_backward(grad_output, input, threshold)) }
}

/// Runs PyTorch's `threshold_backward.grad_input`. Writes to `grad_input`.
///
/// `threshold_backward.grad_input(Tensor grad_output, Tensor self, Scalar threshold, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("threshold_backward", "threshold_backward.grad_input"))]
#[inline]
pub unsafe fn threshold_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    threshold: impl Into<Scalar>,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::threshold_backward_grad_input,
            (
                grad_output.raw(),
                input.raw(),
                threshold.into().raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `threshold_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`threshold_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_threshold_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    threshold: impl Into<Scalar>,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(threshold_backward_out(grad_output, input, threshold, grad_input)) }
}

/// Runs PyTorch's `_to_copy`.
///
/// `_to_copy(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool non_blocking=False, MemoryFormat? memory_format=None) -> Tensor`, in every release.
/// [`_to_copy_with()`] overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `non_blocking=False`, `memory_format=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _to_copy(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_copy_with(input, identity) }
}

/// Like `_to_copy`, but panics on an error.
///
/// # Safety
/// As for [`_to_copy()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_copy(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_copy(input)) }
}

/// Like [`_to_copy()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_copy()`].
#[inline]
pub unsafe fn _to_copy_with(
    input: &Tensor,
    options: impl FnOnce(PrivateToCopyOptions) -> PrivateToCopyOptions,
) -> Result<Tensor> {
    let options = options(PrivateToCopyOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_to_copy,
            (
                input.raw(),
                options.dtype.raw(),
                options.layout.raw(),
                options.device.raw(),
                options.pin_memory.raw(),
                options.non_blocking,
                options.memory_format.raw(),
            ),
        )
    }
}

/// Like `_to_copy_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_copy()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_copy_with(
    input: &Tensor,
    options: impl FnOnce(PrivateToCopyOptions) -> PrivateToCopyOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_copy_with(input, options)) }
}

/// The options of [`_to_copy_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToCopyOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) non_blocking: bool,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for PrivateToCopyOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
            non_blocking: false,
            memory_format: None,
        }
    }
}

impl PrivateToCopyOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }

    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }

    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// Runs PyTorch's `_to_copy.out`. Writes to `out`.
///
/// `_to_copy.out(Tensor self, *, bool non_blocking=False, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_to_copy_out_with()`] overrides `non_blocking=False`, `memory_format=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_to_copy", "_to_copy.out"))]
#[inline]
pub unsafe fn _to_copy_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_copy_out_with(input, out, identity) }
}

/// Like `_to_copy_out`, but panics on an error.
///
/// # Safety
/// As for [`_to_copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_copy_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_copy_out(input, out)) }
}

/// Like [`_to_copy_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_copy_out()`].
#[inline]
pub unsafe fn _to_copy_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToCopyOutOptions) -> PrivateToCopyOutOptions,
) -> Result<()> {
    let options = options(PrivateToCopyOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_to_copy_out,
            (
                input.raw(),
                options.non_blocking,
                options.memory_format.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_to_copy_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_copy_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToCopyOutOptions) -> PrivateToCopyOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_copy_out_with(input, out, options)) }
}

/// The options of [`_to_copy_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToCopyOutOptions {
    pub(crate) non_blocking: bool,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for PrivateToCopyOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            non_blocking: false,
            memory_format: None,
        }
    }
}

impl PrivateToCopyOutOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }

    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// Runs PyTorch's `_to_cpu`.
///
/// `_to_cpu(Tensor[] tensors) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _to_cpu(tensors: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_to_cpu, (tensors.tensors().raw(),)) }
}

/// Like `_to_cpu`, but panics on an error.
///
/// # Safety
/// As for [`_to_cpu()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_cpu(tensors: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_cpu(tensors)) }
}

/// Runs PyTorch's `_to_dense`.
///
/// `_to_dense(Tensor self, ScalarType? dtype=None, bool? masked_grad=None) -> Tensor`, in every release.
/// [`_to_dense_with()`] overrides `dtype=None`, `masked_grad=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _to_dense(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_dense_with(input, identity) }
}

/// Like `_to_dense`, but panics on an error.
///
/// # Safety
/// As for [`_to_dense()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_dense(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_dense(input)) }
}

/// Like [`_to_dense()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_dense()`].
#[inline]
pub unsafe fn _to_dense_with(
    input: &Tensor,
    options: impl FnOnce(PrivateToDenseOptions) -> PrivateToDenseOptions,
) -> Result<Tensor> {
    let options = options(PrivateToDenseOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_to_dense,
            (input.raw(), options.dtype.raw(), options.masked_grad.raw()),
        )
    }
}

/// Like `_to_dense_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_dense()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_dense_with(
    input: &Tensor,
    options: impl FnOnce(PrivateToDenseOptions) -> PrivateToDenseOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_dense_with(input, options)) }
}

/// The options of [`_to_dense_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToDenseOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) masked_grad: Option<bool>,
}

impl Default for PrivateToDenseOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            masked_grad: None,
        }
    }
}

impl PrivateToDenseOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `masked_grad`, which is `None` by default.
    #[inline]
    pub fn masked_grad(mut self, masked_grad: impl Into<Option<bool>>) -> Self {
        self.masked_grad = masked_grad.into();
        self
    }
}

/// Runs PyTorch's `_to_dense.out`. Writes to `out`.
///
/// `_to_dense.out(Tensor self, ScalarType? dtype=None, bool? masked_grad=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_to_dense_out_with()`] overrides `dtype=None`, `masked_grad=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_to_dense", "_to_dense.out"))]
#[inline]
pub unsafe fn _to_dense_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_dense_out_with(input, out, identity) }
}

/// Like `_to_dense_out`, but panics on an error.
///
/// # Safety
/// As for [`_to_dense_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_dense_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_dense_out(input, out)) }
}

/// Like [`_to_dense_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_dense_out()`].
#[inline]
pub unsafe fn _to_dense_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToDenseOutOptions) -> PrivateToDenseOutOptions,
) -> Result<()> {
    let options = options(PrivateToDenseOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_to_dense_out,
            (input.raw(), options.dtype.raw(), options.masked_grad.raw(), out.raw_mut()),
        )
    }
}

/// Like `_to_dense_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_dense_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_dense_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToDenseOutOptions) -> PrivateToDenseOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_dense_out_with(input, out, options)) }
}

/// The options of [`_to_dense_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToDenseOutOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) masked_grad: Option<bool>,
}

impl Default for PrivateToDenseOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            masked_grad: None,
        }
    }
}

impl PrivateToDenseOutOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `masked_grad`, which is `None` by default.
    #[inline]
    pub fn masked_grad(mut self, masked_grad: impl Into<Option<bool>>) -> Self {
        self.masked_grad = masked_grad.into();
        self
    }
}

/// Runs PyTorch's `to_dense_backward`.
///
/// `to_dense_backward(Tensor grad, Tensor input, bool? masked_grad=None) -> Tensor`, in every release.
/// [`to_dense_backward_with()`] overrides `masked_grad=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn to_dense_backward(grad: &Tensor, input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { to_dense_backward_with(grad, input, identity) }
}

/// Like `to_dense_backward`, but panics on an error.
///
/// # Safety
/// As for [`to_dense_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_to_dense_backward(grad: &Tensor, input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(to_dense_backward(grad, input)) }
}

/// Like [`to_dense_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`to_dense_backward()`].
#[inline]
pub unsafe fn to_dense_backward_with(
    grad: &Tensor,
    input: &Tensor,
    options: impl FnOnce(ToDenseBackwardOptions) -> ToDenseBackwardOptions,
) -> Result<Tensor> {
    let options = options(ToDenseBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::to_dense_backward,
            (grad.raw(), input.raw(), options.masked_grad.raw()),
        )
    }
}

/// Like `to_dense_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`to_dense_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_to_dense_backward_with(
    grad: &Tensor,
    input: &Tensor,
    options: impl FnOnce(ToDenseBackwardOptions) -> ToDenseBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(to_dense_backward_with(grad, input, options)) }
}

/// The options of [`to_dense_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct ToDenseBackwardOptions {
    pub(crate) masked_grad: Option<bool>,
}

impl Default for ToDenseBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self { masked_grad: None }
    }
}

impl ToDenseBackwardOptions {
    /// Sets `masked_grad`, which is `None` by default.
    #[inline]
    pub fn masked_grad(mut self, masked_grad: impl Into<Option<bool>>) -> Self {
        self.masked_grad = masked_grad.into();
        self
    }
}

/// Runs PyTorch's `to_mkldnn_backward`.
///
/// `to_mkldnn_backward(Tensor grad, Tensor input) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn to_mkldnn_backward(grad: &Tensor, input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::to_mkldnn_backward, (grad.raw(), input.raw())) }
}

/// Like `to_mkldnn_backward`, but panics on an error.
///
/// # Safety
/// As for [`to_mkldnn_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_to_mkldnn_backward(grad: &Tensor, input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(to_mkldnn_backward(grad, input)) }
}

/// Runs PyTorch's `_to_sparse`.
///
/// `_to_sparse(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None) -> Tensor`, in every release.
/// [`_to_sparse_with()`] overrides `layout=None`, `blocksize=None`, `dense_dim=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _to_sparse(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_sparse_with(input, identity) }
}

/// Like `_to_sparse`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse(input)) }
}

/// Like [`_to_sparse()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_sparse()`].
#[inline]
pub unsafe fn _to_sparse_with(
    input: &Tensor,
    options: impl FnOnce(PrivateToSparseOptions) -> PrivateToSparseOptions,
) -> Result<Tensor> {
    let options = options(PrivateToSparseOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_to_sparse,
            (
                input.raw(),
                options.layout.raw(),
                options.blocksize.raw(),
                options.dense_dim.raw(),
            ),
        )
    }
}

/// Like `_to_sparse_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_with(
    input: &Tensor,
    options: impl FnOnce(PrivateToSparseOptions) -> PrivateToSparseOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_with(input, options)) }
}

/// The options of [`_to_sparse_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToSparseOptions {
    pub(crate) layout: Option<Layout>,
    pub(crate) blocksize: Option<Shape>,
    pub(crate) dense_dim: Option<i64>,
}

impl Default for PrivateToSparseOptions {
    #[inline]
    fn default() -> Self {
        Self {
            layout: None,
            blocksize: None,
            dense_dim: None,
        }
    }
}

impl PrivateToSparseOptions {
    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `blocksize`, which is `None` by default.
    #[inline]
    pub fn blocksize(mut self, blocksize: impl OptionalIntList<2>) -> Self {
        self.blocksize = blocksize.optional_ints().map(to_shape);
        self
    }

    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// Runs PyTorch's `_to_sparse.sparse_dim`.
///
/// `_to_sparse.sparse_dim(Tensor self, int sparse_dim) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_to_sparse", "_to_sparse.sparse_dim"))]
#[inline]
pub unsafe fn _to_sparse_dim(input: &Tensor, sparse_dim: i64) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_to_sparse_sparse_dim, (input.raw(), sparse_dim)) }
}

/// Like `_to_sparse_dim`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_dim()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_dim(input: &Tensor, sparse_dim: i64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_dim(input, sparse_dim)) }
}

/// Runs PyTorch's `_to_sparse.out`. Writes to `out`.
///
/// `_to_sparse.out(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_to_sparse_out_with()`] overrides `layout=None`, `blocksize=None`, `dense_dim=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_to_sparse", "_to_sparse.out"))]
#[inline]
pub unsafe fn _to_sparse_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_sparse_out_with(input, out, identity) }
}

/// Like `_to_sparse_out`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_out(input, out)) }
}

/// Like [`_to_sparse_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_sparse_out()`].
#[inline]
pub unsafe fn _to_sparse_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToSparseOutOptions) -> PrivateToSparseOutOptions,
) -> Result<()> {
    let options = options(PrivateToSparseOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_to_sparse_out,
            (
                input.raw(),
                options.layout.raw(),
                options.blocksize.raw(),
                options.dense_dim.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_to_sparse_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToSparseOutOptions) -> PrivateToSparseOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_out_with(input, out, options)) }
}

/// The options of [`_to_sparse_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToSparseOutOptions {
    pub(crate) layout: Option<Layout>,
    pub(crate) blocksize: Option<Shape>,
    pub(crate) dense_dim: Option<i64>,
}

impl Default for PrivateToSparseOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            layout: None,
            blocksize: None,
            dense_dim: None,
        }
    }
}

impl PrivateToSparseOutOptions {
    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `blocksize`, which is `None` by default.
    #[inline]
    pub fn blocksize(mut self, blocksize: impl OptionalIntList<2>) -> Self {
        self.blocksize = blocksize.optional_ints().map(to_shape);
        self
    }

    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// Runs PyTorch's `_to_sparse.sparse_dim_out`. Writes to `out`.
///
/// `_to_sparse.sparse_dim_out(Tensor self, int sparse_dim, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_to_sparse", "_to_sparse.sparse_dim_out"))]
#[inline]
pub unsafe fn _to_sparse_dim_out(
    input: &Tensor,
    sparse_dim: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_to_sparse_sparse_dim_out, (input.raw(), sparse_dim, out.raw_mut()))
    }
}

/// Like `_to_sparse_dim_out`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_dim_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_dim_out(
    input: &Tensor,
    sparse_dim: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_dim_out(input, sparse_dim, out)) }
}

/// Runs PyTorch's `_to_sparse_bsc`.
///
/// `_to_sparse_bsc(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor`, in every release.
/// [`_to_sparse_bsc_with()`] overrides `dense_dim=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _to_sparse_bsc(
    input: &Tensor,
    blocksize: impl IntList<2>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_sparse_bsc_with(input, blocksize, identity) }
}

/// Like `_to_sparse_bsc`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_bsc()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_bsc(input: &Tensor, blocksize: impl IntList<2>) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_bsc(input, blocksize)) }
}

/// Like [`_to_sparse_bsc()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_sparse_bsc()`].
#[inline]
pub unsafe fn _to_sparse_bsc_with(
    input: &Tensor,
    blocksize: impl IntList<2>,
    options: impl FnOnce(PrivateToSparseBscOptions) -> PrivateToSparseBscOptions,
) -> Result<Tensor> {
    let options = options(PrivateToSparseBscOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_to_sparse_bsc,
            (input.raw(), blocksize.ints().raw(), options.dense_dim.raw()),
        )
    }
}

/// Like `_to_sparse_bsc_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_bsc()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_bsc_with(
    input: &Tensor,
    blocksize: impl IntList<2>,
    options: impl FnOnce(PrivateToSparseBscOptions) -> PrivateToSparseBscOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_bsc_with(input, blocksize, options)) }
}

/// The options of [`_to_sparse_bsc_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToSparseBscOptions {
    pub(crate) dense_dim: Option<i64>,
}

impl Default for PrivateToSparseBscOptions {
    #[inline]
    fn default() -> Self {
        Self { dense_dim: None }
    }
}

impl PrivateToSparseBscOptions {
    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// Runs PyTorch's `_to_sparse_bsc.out`. Writes to `out`.
///
/// `_to_sparse_bsc.out(Tensor self, int[2] blocksize, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_to_sparse_bsc_out_with()`] overrides `dense_dim=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_to_sparse_bsc", "_to_sparse_bsc.out"))]
#[inline]
pub unsafe fn _to_sparse_bsc_out(
    input: &Tensor,
    blocksize: impl IntList<2>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_sparse_bsc_out_with(input, blocksize, out, identity) }
}

/// Like `_to_sparse_bsc_out`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_bsc_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_bsc_out(
    input: &Tensor,
    blocksize: impl IntList<2>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_bsc_out(input, blocksize, out)) }
}

/// Like [`_to_sparse_bsc_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_sparse_bsc_out()`].
#[inline]
pub unsafe fn _to_sparse_bsc_out_with(
    input: &Tensor,
    blocksize: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToSparseBscOutOptions) -> PrivateToSparseBscOutOptions,
) -> Result<()> {
    let options = options(PrivateToSparseBscOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_to_sparse_bsc_out,
            (input.raw(), blocksize.ints().raw(), options.dense_dim.raw(), out.raw_mut()),
        )
    }
}

/// Like `_to_sparse_bsc_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_bsc_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_bsc_out_with(
    input: &Tensor,
    blocksize: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToSparseBscOutOptions) -> PrivateToSparseBscOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_bsc_out_with(input, blocksize, out, options)) }
}

/// The options of [`_to_sparse_bsc_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToSparseBscOutOptions {
    pub(crate) dense_dim: Option<i64>,
}

impl Default for PrivateToSparseBscOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dense_dim: None }
    }
}

impl PrivateToSparseBscOutOptions {
    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// Runs PyTorch's `_to_sparse_bsr`.
///
/// `_to_sparse_bsr(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor`, in every release.
/// [`_to_sparse_bsr_with()`] overrides `dense_dim=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _to_sparse_bsr(
    input: &Tensor,
    blocksize: impl IntList<2>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_sparse_bsr_with(input, blocksize, identity) }
}

/// Like `_to_sparse_bsr`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_bsr()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_bsr(input: &Tensor, blocksize: impl IntList<2>) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_bsr(input, blocksize)) }
}

/// Like [`_to_sparse_bsr()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_sparse_bsr()`].
#[inline]
pub unsafe fn _to_sparse_bsr_with(
    input: &Tensor,
    blocksize: impl IntList<2>,
    options: impl FnOnce(PrivateToSparseBsrOptions) -> PrivateToSparseBsrOptions,
) -> Result<Tensor> {
    let options = options(PrivateToSparseBsrOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_to_sparse_bsr,
            (input.raw(), blocksize.ints().raw(), options.dense_dim.raw()),
        )
    }
}

/// Like `_to_sparse_bsr_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_bsr()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_bsr_with(
    input: &Tensor,
    blocksize: impl IntList<2>,
    options: impl FnOnce(PrivateToSparseBsrOptions) -> PrivateToSparseBsrOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_bsr_with(input, blocksize, options)) }
}

/// The options of [`_to_sparse_bsr_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToSparseBsrOptions {
    pub(crate) dense_dim: Option<i64>,
}

impl Default for PrivateToSparseBsrOptions {
    #[inline]
    fn default() -> Self {
        Self { dense_dim: None }
    }
}

impl PrivateToSparseBsrOptions {
    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// Runs PyTorch's `_to_sparse_bsr.out`. Writes to `out`.
///
/// `_to_sparse_bsr.out(Tensor self, int[2] blocksize, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_to_sparse_bsr_out_with()`] overrides `dense_dim=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_to_sparse_bsr", "_to_sparse_bsr.out"))]
#[inline]
pub unsafe fn _to_sparse_bsr_out(
    input: &Tensor,
    blocksize: impl IntList<2>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_sparse_bsr_out_with(input, blocksize, out, identity) }
}

/// Like `_to_sparse_bsr_out`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_bsr_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_bsr_out(
    input: &Tensor,
    blocksize: impl IntList<2>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_bsr_out(input, blocksize, out)) }
}

/// Like [`_to_sparse_bsr_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_sparse_bsr_out()`].
#[inline]
pub unsafe fn _to_sparse_bsr_out_with(
    input: &Tensor,
    blocksize: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToSparseBsrOutOptions) -> PrivateToSparseBsrOutOptions,
) -> Result<()> {
    let options = options(PrivateToSparseBsrOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_to_sparse_bsr_out,
            (input.raw(), blocksize.ints().raw(), options.dense_dim.raw(), out.raw_mut()),
        )
    }
}

/// Like `_to_sparse_bsr_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_bsr_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_bsr_out_with(
    input: &Tensor,
    blocksize: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToSparseBsrOutOptions) -> PrivateToSparseBsrOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_bsr_out_with(input, blocksize, out, options)) }
}

/// The options of [`_to_sparse_bsr_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToSparseBsrOutOptions {
    pub(crate) dense_dim: Option<i64>,
}

impl Default for PrivateToSparseBsrOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dense_dim: None }
    }
}

impl PrivateToSparseBsrOutOptions {
    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// Runs PyTorch's `_to_sparse_csc`.
///
/// `_to_sparse_csc(Tensor self, int? dense_dim=None) -> Tensor`, in every release.
/// [`_to_sparse_csc_with()`] overrides `dense_dim=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _to_sparse_csc(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_sparse_csc_with(input, identity) }
}

/// Like `_to_sparse_csc`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_csc()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_csc(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_csc(input)) }
}

/// Like [`_to_sparse_csc()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_sparse_csc()`].
#[inline]
pub unsafe fn _to_sparse_csc_with(
    input: &Tensor,
    options: impl FnOnce(PrivateToSparseCscOptions) -> PrivateToSparseCscOptions,
) -> Result<Tensor> {
    let options = options(PrivateToSparseCscOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_to_sparse_csc, (input.raw(), options.dense_dim.raw())) }
}

/// Like `_to_sparse_csc_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_csc()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_csc_with(
    input: &Tensor,
    options: impl FnOnce(PrivateToSparseCscOptions) -> PrivateToSparseCscOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_csc_with(input, options)) }
}

/// The options of [`_to_sparse_csc_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToSparseCscOptions {
    pub(crate) dense_dim: Option<i64>,
}

impl Default for PrivateToSparseCscOptions {
    #[inline]
    fn default() -> Self {
        Self { dense_dim: None }
    }
}

impl PrivateToSparseCscOptions {
    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// Runs PyTorch's `_to_sparse_csc.out`. Writes to `out`.
///
/// `_to_sparse_csc.out(Tensor self, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_to_sparse_csc_out_with()`] overrides `dense_dim=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_to_sparse_csc", "_to_sparse_csc.out"))]
#[inline]
pub unsafe fn _to_sparse_csc_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_sparse_csc_out_with(input, out, identity) }
}

/// Like `_to_sparse_csc_out`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_csc_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_csc_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_csc_out(input, out)) }
}

/// Like [`_to_sparse_csc_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_sparse_csc_out()`].
#[inline]
pub unsafe fn _to_sparse_csc_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToSparseCscOutOptions) -> PrivateToSparseCscOutOptions,
) -> Result<()> {
    let options = options(PrivateToSparseCscOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_to_sparse_csc_out,
            (input.raw(), options.dense_dim.raw(), out.raw_mut()),
        )
    }
}

/// Like `_to_sparse_csc_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_csc_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_csc_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToSparseCscOutOptions) -> PrivateToSparseCscOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_csc_out_with(input, out, options)) }
}

/// The options of [`_to_sparse_csc_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToSparseCscOutOptions {
    pub(crate) dense_dim: Option<i64>,
}

impl Default for PrivateToSparseCscOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dense_dim: None }
    }
}

impl PrivateToSparseCscOutOptions {
    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// Runs PyTorch's `_to_sparse_csr`.
///
/// `_to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor`, in every release.
/// [`_to_sparse_csr_with()`] overrides `dense_dim=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _to_sparse_csr(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_sparse_csr_with(input, identity) }
}

/// Like `_to_sparse_csr`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_csr()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_csr(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_csr(input)) }
}

/// Like [`_to_sparse_csr()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_sparse_csr()`].
#[inline]
pub unsafe fn _to_sparse_csr_with(
    input: &Tensor,
    options: impl FnOnce(PrivateToSparseCsrOptions) -> PrivateToSparseCsrOptions,
) -> Result<Tensor> {
    let options = options(PrivateToSparseCsrOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_to_sparse_csr, (input.raw(), options.dense_dim.raw())) }
}

/// Like `_to_sparse_csr_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_csr()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_csr_with(
    input: &Tensor,
    options: impl FnOnce(PrivateToSparseCsrOptions) -> PrivateToSparseCsrOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_csr_with(input, options)) }
}

/// The options of [`_to_sparse_csr_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToSparseCsrOptions {
    pub(crate) dense_dim: Option<i64>,
}

impl Default for PrivateToSparseCsrOptions {
    #[inline]
    fn default() -> Self {
        Self { dense_dim: None }
    }
}

impl PrivateToSparseCsrOptions {
    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// Runs PyTorch's `_to_sparse_csr.out`. Writes to `out`.
///
/// `_to_sparse_csr.out(Tensor self, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_to_sparse_csr_out_with()`] overrides `dense_dim=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_to_sparse_csr", "_to_sparse_csr.out"))]
#[inline]
pub unsafe fn _to_sparse_csr_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_sparse_csr_out_with(input, out, identity) }
}

/// Like `_to_sparse_csr_out`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_csr_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_csr_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_csr_out(input, out)) }
}

/// Like [`_to_sparse_csr_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_sparse_csr_out()`].
#[inline]
pub unsafe fn _to_sparse_csr_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToSparseCsrOutOptions) -> PrivateToSparseCsrOutOptions,
) -> Result<()> {
    let options = options(PrivateToSparseCsrOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_to_sparse_csr_out,
            (input.raw(), options.dense_dim.raw(), out.raw_mut()),
        )
    }
}

/// Like `_to_sparse_csr_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_csr_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_csr_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToSparseCsrOutOptions) -> PrivateToSparseCsrOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_csr_out_with(input, out, options)) }
}

/// The options of [`_to_sparse_csr_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToSparseCsrOutOptions {
    pub(crate) dense_dim: Option<i64>,
}

impl Default for PrivateToSparseCsrOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dense_dim: None }
    }
}

impl PrivateToSparseCsrOutOptions {
    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// Runs PyTorch's `_to_sparse_semi_structured`.
///
/// `_to_sparse_semi_structured(Tensor dense) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _to_sparse_semi_structured(dense: &Tensor) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_to_sparse_semi_structured, (dense.raw(),)) }
}

/// Like `_to_sparse_semi_structured`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_semi_structured()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_semi_structured(dense: &Tensor) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_semi_structured(dense)) }
}

/// Runs PyTorch's `trace_backward`.
///
/// `trace_backward(Tensor grad, SymInt[] sizes) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn trace_backward(grad: &Tensor, sizes: impl IntList) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::trace_backward, (grad.raw(), sizes.ints().raw())) }
}

/// Like `trace_backward`, but panics on an error.
///
/// # Safety
/// As for [`trace_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_trace_backward(grad: &Tensor, sizes: impl IntList) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(trace_backward(grad, sizes)) }
}

/// Runs PyTorch's `_transform_bias_rescale_qkv`.
///
/// `_transform_bias_rescale_qkv(Tensor qkv, Tensor qkv_bias, int num_heads) -> (Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _transform_bias_rescale_qkv(
    qkv: &Tensor,
    qkv_bias: &Tensor,
    num_heads: i64,
) -> Result<(Tensor, Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_transform_bias_rescale_qkv, (qkv.raw(), qkv_bias.raw(), num_heads))
    }
}

/// Like `_transform_bias_rescale_qkv`, but panics on an error.
///
/// # Safety
/// As for [`_transform_bias_rescale_qkv()`].
#[inline]
#[track_caller]
pub unsafe fn must__transform_bias_rescale_qkv(
    qkv: &Tensor,
    qkv_bias: &Tensor,
    num_heads: i64,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_transform_bias_rescale_qkv(qkv, qkv_bias, num_heads)) }
}

/// Runs PyTorch's `_transform_bias_rescale_qkv.out`. Writes to `out0`, `out1`, `out2`.
///
/// `_transform_bias_rescale_qkv.out(Tensor qkv, Tensor qkv_bias, int num_heads, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_transform_bias_rescale_qkv", "_transform_bias_rescale_qkv.out"))]
#[inline]
pub unsafe fn _transform_bias_rescale_qkv_out(
    qkv: &Tensor,
    qkv_bias: &Tensor,
    num_heads: i64,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_transform_bias_rescale_qkv_out,
            (
                qkv.raw(),
                qkv_bias.raw(),
                num_heads,
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
            ),
        )
    }
}

/// Like `_transform_bias_rescale_qkv_out`, but panics on an error.
///
/// # Safety
/// As for [`_transform_bias_rescale_qkv_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__transform_bias_rescale_qkv_out(
    qkv: &Tensor,
    qkv_bias: &Tensor,
    num_heads: i64,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_transform_bias_rescale_qkv_out(qkv, qkv_bias, num_heads, out0, out1, out2))
    }
}

/// Runs PyTorch's `_transformer_encoder_layer_fwd`.
///
/// `_transformer_encoder_layer_fwd(Tensor src, int embed_dim, int num_heads, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, bool use_gelu, bool norm_first, float eps, Tensor norm_weight_1, Tensor norm_bias_1, Tensor norm_weight_2, Tensor norm_bias_2, Tensor ffn_weight_1, Tensor ffn_bias_1, Tensor ffn_weight_2, Tensor ffn_bias_2, Tensor? mask=None, int? mask_type=None) -> Tensor`, in every release.
/// [`_transformer_encoder_layer_fwd_with()`] overrides `mask=None`, `mask_type=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _transformer_encoder_layer_fwd(
    src: &Tensor,
    embed_dim: i64,
    num_heads: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    use_gelu: bool,
    norm_first: bool,
    eps: f64,
    norm_weight_1: &Tensor,
    norm_bias_1: &Tensor,
    norm_weight_2: &Tensor,
    norm_bias_2: &Tensor,
    ffn_weight_1: &Tensor,
    ffn_bias_1: &Tensor,
    ffn_weight_2: &Tensor,
    ffn_bias_2: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _transformer_encoder_layer_fwd_with(
            src,
            embed_dim,
            num_heads,
            qkv_weight,
            qkv_bias,
            proj_weight,
            proj_bias,
            use_gelu,
            norm_first,
            eps,
            norm_weight_1,
            norm_bias_1,
            norm_weight_2,
            norm_bias_2,
            ffn_weight_1,
            ffn_bias_1,
            ffn_weight_2,
            ffn_bias_2,
            identity,
        )
    }
}

/// Like `_transformer_encoder_layer_fwd`, but panics on an error.
///
/// # Safety
/// As for [`_transformer_encoder_layer_fwd()`].
#[inline]
#[track_caller]
pub unsafe fn must__transformer_encoder_layer_fwd(
    src: &Tensor,
    embed_dim: i64,
    num_heads: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    use_gelu: bool,
    norm_first: bool,
    eps: f64,
    norm_weight_1: &Tensor,
    norm_bias_1: &Tensor,
    norm_weight_2: &Tensor,
    norm_bias_2: &Tensor,
    ffn_weight_1: &Tensor,
    ffn_bias_1: &Tensor,
    ffn_weight_2: &Tensor,
    ffn_bias_2: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _transformer_encoder_layer_fwd(
                src,
                embed_dim,
                num_heads,
                qkv_weight,
                qkv_bias,
                proj_weight,
                proj_bias,
                use_gelu,
                norm_first,
                eps,
                norm_weight_1,
                norm_bias_1,
                norm_weight_2,
                norm_bias_2,
                ffn_weight_1,
                ffn_bias_1,
                ffn_weight_2,
                ffn_bias_2,
            ),
        )
    }
}

/// Like [`_transformer_encoder_layer_fwd()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_transformer_encoder_layer_fwd()`].
#[inline]
pub unsafe fn _transformer_encoder_layer_fwd_with(
    src: &Tensor,
    embed_dim: i64,
    num_heads: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    use_gelu: bool,
    norm_first: bool,
    eps: f64,
    norm_weight_1: &Tensor,
    norm_bias_1: &Tensor,
    norm_weight_2: &Tensor,
    norm_bias_2: &Tensor,
    ffn_weight_1: &Tensor,
    ffn_bias_1: &Tensor,
    ffn_weight_2: &Tensor,
    ffn_bias_2: &Tensor,
    options: impl FnOnce(
        PrivateTransformerEncoderLayerFwdOptions,
    ) -> PrivateTransformerEncoderLayerFwdOptions,
) -> Result<Tensor> {
    let options = options(PrivateTransformerEncoderLayerFwdOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_transformer_encoder_layer_fwd,
            (
                src.raw(),
                embed_dim,
                num_heads,
                qkv_weight.raw(),
                qkv_bias.raw(),
                proj_weight.raw(),
                proj_bias.raw(),
                use_gelu,
                norm_first,
                eps,
                norm_weight_1.raw(),
                norm_bias_1.raw(),
                norm_weight_2.raw(),
                norm_bias_2.raw(),
                ffn_weight_1.raw(),
                ffn_bias_1.raw(),
                ffn_weight_2.raw(),
                ffn_bias_2.raw(),
                options.mask.raw(),
                options.mask_type.raw(),
            ),
        )
    }
}

/// Like `_transformer_encoder_layer_fwd_with`, but panics on an error.
///
/// # Safety
/// As for [`_transformer_encoder_layer_fwd()`].
#[inline]
#[track_caller]
pub unsafe fn must__transformer_encoder_layer_fwd_with(
    src: &Tensor,
    embed_dim: i64,
    num_heads: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    use_gelu: bool,
    norm_first: bool,
    eps: f64,
    norm_weight_1: &Tensor,
    norm_bias_1: &Tensor,
    norm_weight_2: &Tensor,
    norm_bias_2: &Tensor,
    ffn_weight_1: &Tensor,
    ffn_bias_1: &Tensor,
    ffn_weight_2: &Tensor,
    ffn_bias_2: &Tensor,
    options: impl FnOnce(
        PrivateTransformerEncoderLayerFwdOptions,
    ) -> PrivateTransformerEncoderLayerFwdOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _transformer_encoder_layer_fwd_with(
                src,
                embed_dim,
                num_heads,
                qkv_weight,
                qkv_bias,
                proj_weight,
                proj_bias,
                use_gelu,
                norm_first,
                eps,
                norm_weight_1,
                norm_bias_1,
                norm_weight_2,
                norm_bias_2,
                ffn_weight_1,
                ffn_bias_1,
                ffn_weight_2,
                ffn_bias_2,
                options,
            ),
        )
    }
}

/// The options of [`_transformer_encoder_layer_fwd_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateTransformerEncoderLayerFwdOptions {
    pub(crate) mask: Option<Tensor>,
    pub(crate) mask_type: Option<i64>,
}

impl Default for PrivateTransformerEncoderLayerFwdOptions {
    #[inline]
    fn default() -> Self {
        Self {
            mask: None,
            mask_type: None,
        }
    }
}

impl PrivateTransformerEncoderLayerFwdOptions {
    /// Sets `mask`, which is `None` by default.
    #[inline]
    pub fn mask(mut self, mask: impl OptionalRef<Tensor>) -> Self {
        self.mask = mask.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `mask_type`, which is `None` by default.
    #[inline]
    pub fn mask_type(mut self, mask_type: impl Into<Option<i64>>) -> Self {
        self.mask_type = mask_type.into();
        self
    }
}

/// Runs PyTorch's `_transformer_encoder_layer_fwd.out`. Writes to `out`.
///
/// `_transformer_encoder_layer_fwd.out(Tensor src, int embed_dim, int num_heads, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, bool use_gelu, bool norm_first, float eps, Tensor norm_weight_1, Tensor norm_bias_1, Tensor norm_weight_2, Tensor norm_bias_2, Tensor ffn_weight_1, Tensor ffn_bias_1, Tensor ffn_weight_2, Tensor ffn_bias_2, Tensor? mask=None, int? mask_type=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_transformer_encoder_layer_fwd_out_with()`] overrides `mask=None`, `mask_type=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_transformer_encoder_layer_fwd", "_transformer_encoder_layer_fwd.out"))]
#[inline]
pub unsafe fn _transformer_encoder_layer_fwd_out(
    src: &Tensor,
    embed_dim: i64,
    num_heads: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    use_gelu: bool,
    norm_first: bool,
    eps: f64,
    norm_weight_1: &Tensor,
    norm_bias_1: &Tensor,
    norm_weight_2: &Tensor,
    norm_bias_2: &Tensor,
    ffn_weight_1: &Tensor,
    ffn_bias_1: &Tensor,
    ffn_weight_2: &Tensor,
    ffn_bias_2: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _transformer_encoder_layer_fwd_out_with(
            src,
            embed_dim,
            num_heads,
            qkv_weight,
            qkv_bias,
            proj_weight,
            proj_bias,
            use_gelu,
            norm_first,
            eps,
            norm_weight_1,
            norm_bias_1,
            norm_weight_2,
            norm_bias_2,
            ffn_weight_1,
            ffn_bias_1,
            ffn_weight_2,
            ffn_bias_2,
            out,
            identity,
        )
    }
}

/// Like `_transformer_encoder_layer_fwd_out`, but panics on an error.
///
/// # Safety
/// As for [`_transformer_encoder_layer_fwd_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__transformer_encoder_layer_fwd_out(
    src: &Tensor,
    embed_dim: i64,
    num_heads: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    use_gelu: bool,
    norm_first: bool,
    eps: f64,
    norm_weight_1: &Tensor,
    norm_bias_1: &Tensor,
    norm_weight_2: &Tensor,
    norm_bias_2: &Tensor,
    ffn_weight_1: &Tensor,
    ffn_bias_1: &Tensor,
    ffn_weight_2: &Tensor,
    ffn_bias_2: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _transformer_encoder_layer_fwd_out(
                src,
                embed_dim,
                num_heads,
                qkv_weight,
                qkv_bias,
                proj_weight,
                proj_bias,
                use_gelu,
                norm_first,
                eps,
                norm_weight_1,
                norm_bias_1,
                norm_weight_2,
                norm_bias_2,
                ffn_weight_1,
                ffn_bias_1,
                ffn_weight_2,
                ffn_bias_2,
                out,
            ),
        )
    }
}

/// Like [`_transformer_encoder_layer_fwd_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_transformer_encoder_layer_fwd_out()`].
#[inline]
pub unsafe fn _transformer_encoder_layer_fwd_out_with(
    src: &Tensor,
    embed_dim: i64,
    num_heads: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    use_gelu: bool,
    norm_first: bool,
    eps: f64,
    norm_weight_1: &Tensor,
    norm_bias_1: &Tensor,
    norm_weight_2: &Tensor,
    norm_bias_2: &Tensor,
    ffn_weight_1: &Tensor,
    ffn_bias_1: &Tensor,
    ffn_weight_2: &Tensor,
    ffn_bias_2: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateTransformerEncoderLayerFwdOutOptions,
    ) -> PrivateTransformerEncoderLayerFwdOutOptions,
) -> Result<()> {
    let options = options(PrivateTransformerEncoderLayerFwdOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_transformer_encoder_layer_fwd_out,
            (
                src.raw(),
                embed_dim,
                num_heads,
                qkv_weight.raw(),
                qkv_bias.raw(),
                proj_weight.raw(),
                proj_bias.raw(),
                use_gelu,
                norm_first,
                eps,
                norm_weight_1.raw(),
                norm_bias_1.raw(),
                norm_weight_2.raw(),
                norm_bias_2.raw(),
                ffn_weight_1.raw(),
                ffn_bias_1.raw(),
                ffn_weight_2.raw(),
                ffn_bias_2.raw(),
                options.mask.raw(),
                options.mask_type.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_transformer_encoder_layer_fwd_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_transformer_encoder_layer_fwd_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__transformer_encoder_layer_fwd_out_with(
    src: &Tensor,
    embed_dim: i64,
    num_heads: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    use_gelu: bool,
    norm_first: bool,
    eps: f64,
    norm_weight_1: &Tensor,
    norm_bias_1: &Tensor,
    norm_weight_2: &Tensor,
    norm_bias_2: &Tensor,
    ffn_weight_1: &Tensor,
    ffn_bias_1: &Tensor,
    ffn_weight_2: &Tensor,
    ffn_bias_2: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateTransformerEncoderLayerFwdOutOptions,
    ) -> PrivateTransformerEncoderLayerFwdOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _transformer_encoder_layer_fwd_out_with(
                src,
                embed_dim,
                num_heads,
                qkv_weight,
                qkv_bias,
                proj_weight,
                proj_bias,
                use_gelu,
                norm_first,
                eps,
                norm_weight_1,
                norm_bias_1,
                norm_weight_2,
                norm_bias_2,
                ffn_weight_1,
                ffn_bias_1,
                ffn_weight_2,
                ffn_bias_2,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_transformer_encoder_layer_fwd_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateTransformerEncoderLayerFwdOutOptions {
    pub(crate) mask: Option<Tensor>,
    pub(crate) mask_type: Option<i64>,
}

impl Default for PrivateTransformerEncoderLayerFwdOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            mask: None,
            mask_type: None,
        }
    }
}

impl PrivateTransformerEncoderLayerFwdOutOptions {
    /// Sets `mask`, which is `None` by default.
    #[inline]
    pub fn mask(mut self, mask: impl OptionalRef<Tensor>) -> Self {
        self.mask = mask.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `mask_type`, which is `None` by default.
    #[inline]
    pub fn mask_type(mut self, mask_type: impl Into<Option<i64>>) -> Self {
        self.mask_type = mask_type.into();
        self
    }
}

/// Runs PyTorch's `_trilinear`.
///
/// `_trilinear(Tensor i1, Tensor i2, Tensor i3, int[] expand1, int[] expand2, int[] expand3, int[] sumdim, int unroll_dim=1) -> Tensor`, in every release.
/// [`_trilinear_with()`] overrides `unroll_dim=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _trilinear(
    i1: &Tensor,
    i2: &Tensor,
    i3: &Tensor,
    expand1: impl IntList,
    expand2: impl IntList,
    expand3: impl IntList,
    sumdim: impl IntList,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _trilinear_with(i1, i2, i3, expand1, expand2, expand3, sumdim, identity) }
}

/// Like `_trilinear`, but panics on an error.
///
/// # Safety
/// As for [`_trilinear()`].
#[inline]
#[track_caller]
pub unsafe fn must__trilinear(
    i1: &Tensor,
    i2: &Tensor,
    i3: &Tensor,
    expand1: impl IntList,
    expand2: impl IntList,
    expand3: impl IntList,
    sumdim: impl IntList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_trilinear(i1, i2, i3, expand1, expand2, expand3, sumdim)) }
}

/// Like [`_trilinear()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_trilinear()`].
#[inline]
pub unsafe fn _trilinear_with(
    i1: &Tensor,
    i2: &Tensor,
    i3: &Tensor,
    expand1: impl IntList,
    expand2: impl IntList,
    expand3: impl IntList,
    sumdim: impl IntList,
    options: impl FnOnce(PrivateTrilinearOptions) -> PrivateTrilinearOptions,
) -> Result<Tensor> {
    let options = options(PrivateTrilinearOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_trilinear,
            (
                i1.raw(),
                i2.raw(),
                i3.raw(),
                expand1.ints().raw(),
                expand2.ints().raw(),
                expand3.ints().raw(),
                sumdim.ints().raw(),
                options.unroll_dim,
            ),
        )
    }
}

/// Like `_trilinear_with`, but panics on an error.
///
/// # Safety
/// As for [`_trilinear()`].
#[inline]
#[track_caller]
pub unsafe fn must__trilinear_with(
    i1: &Tensor,
    i2: &Tensor,
    i3: &Tensor,
    expand1: impl IntList,
    expand2: impl IntList,
    expand3: impl IntList,
    sumdim: impl IntList,
    options: impl FnOnce(PrivateTrilinearOptions) -> PrivateTrilinearOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_trilinear_with(i1, i2, i3, expand1, expand2, expand3, sumdim, options))
    }
}

/// The options of [`_trilinear_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateTrilinearOptions {
    pub(crate) unroll_dim: i64,
}

impl Default for PrivateTrilinearOptions {
    #[inline]
    fn default() -> Self {
        Self { unroll_dim: 1 }
    }
}

impl PrivateTrilinearOptions {
    /// Sets `unroll_dim`, which is `1` by default.
    #[inline]
    pub fn unroll_dim(mut self, unroll_dim: i64) -> Self {
        self.unroll_dim = unroll_dim;
        self
    }
}

/// Runs PyTorch's `_trilinear.out`. Writes to `out`.
///
/// `_trilinear.out(Tensor i1, Tensor i2, Tensor i3, int[] expand1, int[] expand2, int[] expand3, int[] sumdim, int unroll_dim=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_trilinear_out_with()`] overrides `unroll_dim=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_trilinear", "_trilinear.out"))]
#[inline]
pub unsafe fn _trilinear_out(
    i1: &Tensor,
    i2: &Tensor,
    i3: &Tensor,
    expand1: impl IntList,
    expand2: impl IntList,
    expand3: impl IntList,
    sumdim: impl IntList,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _trilinear_out_with(i1, i2, i3, expand1, expand2, expand3, sumdim, out, identity)
    }
}

/// Like `_trilinear_out`, but panics on an error.
///
/// # Safety
/// As for [`_trilinear_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__trilinear_out(
    i1: &Tensor,
    i2: &Tensor,
    i3: &Tensor,
    expand1: impl IntList,
    expand2: impl IntList,
    expand3: impl IntList,
    sumdim: impl IntList,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_trilinear_out(i1, i2, i3, expand1, expand2, expand3, sumdim, out)) }
}

/// Like [`_trilinear_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_trilinear_out()`].
#[inline]
pub unsafe fn _trilinear_out_with(
    i1: &Tensor,
    i2: &Tensor,
    i3: &Tensor,
    expand1: impl IntList,
    expand2: impl IntList,
    expand3: impl IntList,
    sumdim: impl IntList,
    out: &mut Tensor,
    options: impl FnOnce(PrivateTrilinearOutOptions) -> PrivateTrilinearOutOptions,
) -> Result<()> {
    let options = options(PrivateTrilinearOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_trilinear_out,
            (
                i1.raw(),
                i2.raw(),
                i3.raw(),
                expand1.ints().raw(),
                expand2.ints().raw(),
                expand3.ints().raw(),
                sumdim.ints().raw(),
                options.unroll_dim,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_trilinear_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_trilinear_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__trilinear_out_with(
    i1: &Tensor,
    i2: &Tensor,
    i3: &Tensor,
    expand1: impl IntList,
    expand2: impl IntList,
    expand3: impl IntList,
    sumdim: impl IntList,
    out: &mut Tensor,
    options: impl FnOnce(PrivateTrilinearOutOptions) -> PrivateTrilinearOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _trilinear_out_with(
                i1,
                i2,
                i3,
                expand1,
                expand2,
                expand3,
                sumdim,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_trilinear_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateTrilinearOutOptions {
    pub(crate) unroll_dim: i64,
}

impl Default for PrivateTrilinearOutOptions {
    #[inline]
    fn default() -> Self {
        Self { unroll_dim: 1 }
    }
}

impl PrivateTrilinearOutOptions {
    /// Sets `unroll_dim`, which is `1` by default.
    #[inline]
    pub fn unroll_dim(mut self, unroll_dim: i64) -> Self {
        self.unroll_dim = unroll_dim;
        self
    }
}

/// Runs PyTorch's `_triton_multi_head_attention`.
///
/// `_triton_multi_head_attention(Tensor query, Tensor key, Tensor value, int embed_dim, int num_head, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, Tensor? mask=None) -> Tensor`, in every release.
/// [`_triton_multi_head_attention_with()`] overrides `mask=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _triton_multi_head_attention(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    embed_dim: i64,
    num_head: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _triton_multi_head_attention_with(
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

/// Like `_triton_multi_head_attention`, but panics on an error.
///
/// # Safety
/// As for [`_triton_multi_head_attention()`].
#[inline]
#[track_caller]
pub unsafe fn must__triton_multi_head_attention(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    embed_dim: i64,
    num_head: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _triton_multi_head_attention(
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

/// Like [`_triton_multi_head_attention()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_triton_multi_head_attention()`].
#[inline]
pub unsafe fn _triton_multi_head_attention_with(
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
        PrivateTritonMultiHeadAttentionOptions,
    ) -> PrivateTritonMultiHeadAttentionOptions,
) -> Result<Tensor> {
    let options = options(PrivateTritonMultiHeadAttentionOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_triton_multi_head_attention,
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
            ),
        )
    }
}

/// Like `_triton_multi_head_attention_with`, but panics on an error.
///
/// # Safety
/// As for [`_triton_multi_head_attention()`].
#[inline]
#[track_caller]
pub unsafe fn must__triton_multi_head_attention_with(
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
        PrivateTritonMultiHeadAttentionOptions,
    ) -> PrivateTritonMultiHeadAttentionOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _triton_multi_head_attention_with(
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

/// The options of [`_triton_multi_head_attention_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateTritonMultiHeadAttentionOptions {
    pub(crate) mask: Option<Tensor>,
}

impl Default for PrivateTritonMultiHeadAttentionOptions {
    #[inline]
    fn default() -> Self {
        Self { mask: None }
    }
}

impl PrivateTritonMultiHeadAttentionOptions {
    /// Sets `mask`, which is `None` by default.
    #[inline]
    pub fn mask(mut self, mask: impl OptionalRef<Tensor>) -> Self {
        self.mask = mask.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_triton_multi_head_attention.out`. Writes to `out`.
///
/// `_triton_multi_head_attention.out(Tensor query, Tensor key, Tensor value, int embed_dim, int num_head, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, Tensor? mask=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_triton_multi_head_attention_out_with()`] overrides `mask=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_triton_multi_head_attention", "_triton_multi_head_attention.out"))]
#[inline]
pub unsafe fn _triton_multi_head_attention_out(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    embed_dim: i64,
    num_head: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _triton_multi_head_attention_out_with(
            query,
            key,
            value,
            embed_dim,
            num_head,
            qkv_weight,
            qkv_bias,
            proj_weight,
            proj_bias,
            out,
            identity,
        )
    }
}

/// Like `_triton_multi_head_attention_out`, but panics on an error.
///
/// # Safety
/// As for [`_triton_multi_head_attention_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__triton_multi_head_attention_out(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    embed_dim: i64,
    num_head: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _triton_multi_head_attention_out(
                query,
                key,
                value,
                embed_dim,
                num_head,
                qkv_weight,
                qkv_bias,
                proj_weight,
                proj_bias,
                out,
            ),
        )
    }
}

/// Like [`_triton_multi_head_attention_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_triton_multi_head_attention_out()`].
#[inline]
pub unsafe fn _triton_multi_head_attention_out_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    embed_dim: i64,
    num_head: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateTritonMultiHeadAttentionOutOptions,
    ) -> PrivateTritonMultiHeadAttentionOutOptions,
) -> Result<()> {
    let options = options(PrivateTritonMultiHeadAttentionOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_triton_multi_head_attention_out,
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
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_triton_multi_head_attention_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_triton_multi_head_attention_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__triton_multi_head_attention_out_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    embed_dim: i64,
    num_head: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateTritonMultiHeadAttentionOutOptions,
    ) -> PrivateTritonMultiHeadAttentionOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _triton_multi_head_attention_out_with(
                query,
                key,
                value,
                embed_dim,
                num_head,
                qkv_weight,
                qkv_bias,
                proj_weight,
                proj_bias,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_triton_multi_head_attention_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateTritonMultiHeadAttentionOutOptions {
    pub(crate) mask: Option<Tensor>,
}

impl Default for PrivateTritonMultiHeadAttentionOutOptions {
    #[inline]
    fn default() -> Self {
        Self { mask: None }
    }
}

impl PrivateTritonMultiHeadAttentionOutOptions {
    /// Sets `mask`, which is `None` by default.
    #[inline]
    pub fn mask(mut self, mask: impl OptionalRef<Tensor>) -> Self {
        self.mask = mask.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_triton_scaled_dot_attention`.
///
/// `_triton_scaled_dot_attention(Tensor q, Tensor k, Tensor v, float dropout_p=0.0) -> Tensor`, in every release.
/// [`_triton_scaled_dot_attention_with()`] overrides `dropout_p=0.0`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _triton_scaled_dot_attention(
    q: &Tensor,
    k: &Tensor,
    v: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _triton_scaled_dot_attention_with(q, k, v, identity) }
}

/// Like `_triton_scaled_dot_attention`, but panics on an error.
///
/// # Safety
/// As for [`_triton_scaled_dot_attention()`].
#[inline]
#[track_caller]
pub unsafe fn must__triton_scaled_dot_attention(
    q: &Tensor,
    k: &Tensor,
    v: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_triton_scaled_dot_attention(q, k, v)) }
}

/// Like [`_triton_scaled_dot_attention()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_triton_scaled_dot_attention()`].
#[inline]
pub unsafe fn _triton_scaled_dot_attention_with(
    q: &Tensor,
    k: &Tensor,
    v: &Tensor,
    options: impl FnOnce(
        PrivateTritonScaledDotAttentionOptions,
    ) -> PrivateTritonScaledDotAttentionOptions,
) -> Result<Tensor> {
    let options = options(PrivateTritonScaledDotAttentionOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_triton_scaled_dot_attention,
            (q.raw(), k.raw(), v.raw(), options.dropout_p),
        )
    }
}

/// Like `_triton_scaled_dot_attention_with`, but panics on an error.
///
/// # Safety
/// As for [`_triton_scaled_dot_attention()`].
#[inline]
#[track_caller]
pub unsafe fn must__triton_scaled_dot_attention_with(
    q: &Tensor,
    k: &Tensor,
    v: &Tensor,
    options: impl FnOnce(
        PrivateTritonScaledDotAttentionOptions,
    ) -> PrivateTritonScaledDotAttentionOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_triton_scaled_dot_attention_with(q, k, v, options)) }
}

/// The options of [`_triton_scaled_dot_attention_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateTritonScaledDotAttentionOptions {
    pub(crate) dropout_p: f64,
}

impl Default for PrivateTritonScaledDotAttentionOptions {
    #[inline]
    fn default() -> Self {
        Self { dropout_p: 0.0 }
    }
}

impl PrivateTritonScaledDotAttentionOptions {
    /// Sets `dropout_p`, which is `0.0` by default.
    #[inline]
    pub fn dropout_p(mut self, dropout_p: f64) -> Self {
        self.dropout_p = dropout_p;
        self
    }
}

/// Runs PyTorch's `_triton_scaled_dot_attention.out`. Writes to `out`.
///
/// `_triton_scaled_dot_attention.out(Tensor q, Tensor k, Tensor v, float dropout_p=0.0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_triton_scaled_dot_attention_out_with()`] overrides `dropout_p=0.0`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_triton_scaled_dot_attention", "_triton_scaled_dot_attention.out"))]
#[inline]
pub unsafe fn _triton_scaled_dot_attention_out(
    q: &Tensor,
    k: &Tensor,
    v: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _triton_scaled_dot_attention_out_with(q, k, v, out, identity) }
}

/// Like `_triton_scaled_dot_attention_out`, but panics on an error.
///
/// # Safety
/// As for [`_triton_scaled_dot_attention_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__triton_scaled_dot_attention_out(
    q: &Tensor,
    k: &Tensor,
    v: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_triton_scaled_dot_attention_out(q, k, v, out)) }
}

/// Like [`_triton_scaled_dot_attention_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_triton_scaled_dot_attention_out()`].
#[inline]
pub unsafe fn _triton_scaled_dot_attention_out_with(
    q: &Tensor,
    k: &Tensor,
    v: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateTritonScaledDotAttentionOutOptions,
    ) -> PrivateTritonScaledDotAttentionOutOptions,
) -> Result<()> {
    let options = options(PrivateTritonScaledDotAttentionOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_triton_scaled_dot_attention_out,
            (q.raw(), k.raw(), v.raw(), options.dropout_p, out.raw_mut()),
        )
    }
}

/// Like `_triton_scaled_dot_attention_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_triton_scaled_dot_attention_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__triton_scaled_dot_attention_out_with(
    q: &Tensor,
    k: &Tensor,
    v: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateTritonScaledDotAttentionOutOptions,
    ) -> PrivateTritonScaledDotAttentionOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_triton_scaled_dot_attention_out_with(q, k, v, out, options)) }
}

/// The options of [`_triton_scaled_dot_attention_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateTritonScaledDotAttentionOutOptions {
    pub(crate) dropout_p: f64,
}

impl Default for PrivateTritonScaledDotAttentionOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dropout_p: 0.0 }
    }
}

impl PrivateTritonScaledDotAttentionOutOptions {
    /// Sets `dropout_p`, which is `0.0` by default.
    #[inline]
    pub fn dropout_p(mut self, dropout_p: f64) -> Self {
        self.dropout_p = dropout_p;
        self
    }
}
