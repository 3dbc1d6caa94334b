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
