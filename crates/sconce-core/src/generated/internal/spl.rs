// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_spsolve`.
///
/// `_spsolve(Tensor A, Tensor B, *, bool left=True) -> Tensor`, in every release.
/// [`_spsolve_with()`] overrides `left=True`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _spsolve(a: &Tensor, b: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _spsolve_with(a, b, identity) }
}

/// Like `_spsolve`, but panics on an error.
///
/// # Safety
/// As for [`_spsolve()`].
#[inline]
#[track_caller]
pub unsafe fn must__spsolve(a: &Tensor, b: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_spsolve(a, b)) }
}

/// Like [`_spsolve()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_spsolve()`].
#[inline]
pub unsafe fn _spsolve_with(
    a: &Tensor,
    b: &Tensor,
    options: impl FnOnce(PrivateSpsolveOptions) -> PrivateSpsolveOptions,
) -> Result<Tensor> {
    let options = options(PrivateSpsolveOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_spsolve, (a.raw(), b.raw(), options.left)) }
}

/// Like `_spsolve_with`, but panics on an error.
///
/// # Safety
/// As for [`_spsolve()`].
#[inline]
#[track_caller]
pub unsafe fn must__spsolve_with(
    a: &Tensor,
    b: &Tensor,
    options: impl FnOnce(PrivateSpsolveOptions) -> PrivateSpsolveOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_spsolve_with(a, b, options)) }
}

/// The options of [`_spsolve_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSpsolveOptions {
    pub(crate) left: bool,
}

impl Default for PrivateSpsolveOptions {
    #[inline]
    fn default() -> Self {
        Self { left: true }
    }
}

impl PrivateSpsolveOptions {
    /// Sets `left`, which is `True` by default.
    #[inline]
    pub fn left(mut self, left: bool) -> Self {
        self.left = left;
        self
    }
}

/// Runs PyTorch's `_stack`.
///
/// `_stack(Tensor[] tensors, int dim=0) -> Tensor`, in every release.
/// [`_stack_with()`] overrides `dim=0`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _stack(tensors: impl TensorList) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _stack_with(tensors, identity) }
}

/// Like `_stack`, but panics on an error.
///
/// # Safety
/// As for [`_stack()`].
#[inline]
#[track_caller]
pub unsafe fn must__stack(tensors: impl TensorList) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_stack(tensors)) }
}

/// Like [`_stack()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_stack()`].
#[inline]
pub unsafe fn _stack_with(
    tensors: impl TensorList,
    options: impl FnOnce(PrivateStackOptions) -> PrivateStackOptions,
) -> Result<Tensor> {
    let options = options(PrivateStackOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_stack, (tensors.tensors().raw(), options.dim)) }
}

/// Like `_stack_with`, but panics on an error.
///
/// # Safety
/// As for [`_stack()`].
#[inline]
#[track_caller]
pub unsafe fn must__stack_with(
    tensors: impl TensorList,
    options: impl FnOnce(PrivateStackOptions) -> PrivateStackOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_stack_with(tensors, options)) }
}

/// The options of [`_stack_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateStackOptions {
    pub(crate) dim: i64,
}

impl Default for PrivateStackOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: 0 }
    }
}

impl PrivateStackOptions {
    /// Sets `dim`, which is `0` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// Runs PyTorch's `_stack.out`. Writes to `out`.
///
/// `_stack.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_stack_out_with()`] overrides `dim=0`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_stack", "_stack.out"))]
#[inline]
pub unsafe fn _stack_out(tensors: impl TensorList, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _stack_out_with(tensors, out, identity) }
}

/// Like `_stack_out`, but panics on an error.
///
/// # Safety
/// As for [`_stack_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__stack_out(tensors: impl TensorList, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_stack_out(tensors, out)) }
}

/// Like [`_stack_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_stack_out()`].
#[inline]
pub unsafe fn _stack_out_with(
    tensors: impl TensorList,
    out: &mut Tensor,
    options: impl FnOnce(PrivateStackOutOptions) -> PrivateStackOutOptions,
) -> Result<()> {
    let options = options(PrivateStackOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_stack_out, (tensors.tensors().raw(), options.dim, out.raw_mut()))
    }
}

/// Like `_stack_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_stack_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__stack_out_with(
    tensors: impl TensorList,
    out: &mut Tensor,
    options: impl FnOnce(PrivateStackOutOptions) -> PrivateStackOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_stack_out_with(tensors, out, options)) }
}

/// The options of [`_stack_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateStackOutOptions {
    pub(crate) dim: i64,
}

impl Default for PrivateStackOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: 0 }
    }
}

impl PrivateStackOutOptions {
    /// Sets `dim`, which is `0` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// Runs PyTorch's `_standard_gamma`.
///
/// `_standard_gamma(Tensor self, Generator? generator=None) -> Tensor`, in every release.
/// [`_standard_gamma_with()`] overrides `generator=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _standard_gamma(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _standard_gamma_with(input, identity) }
}

/// Like `_standard_gamma`, but panics on an error.
///
/// # Safety
/// As for [`_standard_gamma()`].
#[inline]
#[track_caller]
pub unsafe fn must__standard_gamma(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_standard_gamma(input)) }
}

/// Like [`_standard_gamma()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_standard_gamma()`].
#[inline]
pub unsafe fn _standard_gamma_with(
    input: &Tensor,
    options: impl FnOnce(PrivateStandardGammaOptions) -> PrivateStandardGammaOptions,
) -> Result<Tensor> {
    let options = options(PrivateStandardGammaOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_standard_gamma, (input.raw(), options.generator.raw())) }
}

/// Like `_standard_gamma_with`, but panics on an error.
///
/// # Safety
/// As for [`_standard_gamma()`].
#[inline]
#[track_caller]
pub unsafe fn must__standard_gamma_with(
    input: &Tensor,
    options: impl FnOnce(PrivateStandardGammaOptions) -> PrivateStandardGammaOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_standard_gamma_with(input, options)) }
}

/// The options of [`_standard_gamma_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateStandardGammaOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for PrivateStandardGammaOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl PrivateStandardGammaOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_standard_gamma.out`. Writes to `out`.
///
/// `_standard_gamma.out(Tensor self, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_standard_gamma_out_with()`] overrides `generator=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_standard_gamma", "_standard_gamma.out"))]
#[inline]
pub unsafe fn _standard_gamma_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _standard_gamma_out_with(input, out, identity) }
}

/// Like `_standard_gamma_out`, but panics on an error.
///
/// # Safety
/// As for [`_standard_gamma_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__standard_gamma_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_standard_gamma_out(input, out)) }
}

/// Like [`_standard_gamma_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_standard_gamma_out()`].
#[inline]
pub unsafe fn _standard_gamma_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateStandardGammaOutOptions,
    ) -> PrivateStandardGammaOutOptions,
) -> Result<()> {
    let options = options(PrivateStandardGammaOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_standard_gamma_out,
            (input.raw(), options.generator.raw(), out.raw_mut()),
        )
    }
}

/// Like `_standard_gamma_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_standard_gamma_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__standard_gamma_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateStandardGammaOutOptions,
    ) -> PrivateStandardGammaOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_standard_gamma_out_with(input, out, options)) }
}

/// The options of [`_standard_gamma_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateStandardGammaOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for PrivateStandardGammaOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl PrivateStandardGammaOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_standard_gamma_grad`.
///
/// `_standard_gamma_grad(Tensor self, Tensor output) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _standard_gamma_grad(input: &Tensor, output: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_standard_gamma_grad, (input.raw(), output.raw())) }
}

/// Like `_standard_gamma_grad`, but panics on an error.
///
/// # Safety
/// As for [`_standard_gamma_grad()`].
#[inline]
#[track_caller]
pub unsafe fn must__standard_gamma_grad(input: &Tensor, output: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_standard_gamma_grad(input, output)) }
}

/// Runs PyTorch's `_standard_gamma_grad.out`. Writes to `out`.
///
/// `_standard_gamma_grad.out(Tensor self, Tensor output, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_standard_gamma_grad", "_standard_gamma_grad.out"))]
#[inline]
pub unsafe fn _standard_gamma_grad_out(
    input: &Tensor,
    output: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_standard_gamma_grad_out, (input.raw(), output.raw(), out.raw_mut()))
    }
}

/// Like `_standard_gamma_grad_out`, but panics on an error.
///
/// # Safety
/// As for [`_standard_gamma_grad_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__standard_gamma_grad_out(
    input: &Tensor,
    output: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_standard_gamma_grad_out(input, output, out)) }
}

/// Fails unless the integer `size` lies between `min` and `max` inclusive, which a tracing compiler may then assume.
///
/// `sym_constrain_range(Scalar size, *, int? min=None, int? max=None) -> ()`, in every release.
/// [`sym_constrain_range_with()`] overrides `min=None`, `max=None`.
///
/// # Safety
/// For tracing and compilers. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn sym_constrain_range(size: impl Into<Scalar>) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { sym_constrain_range_with(size, identity) }
}

/// Like `sym_constrain_range`, but panics on an error.
///
/// # Safety
/// As for [`sym_constrain_range()`].
#[inline]
#[track_caller]
pub unsafe fn must_sym_constrain_range(size: impl Into<Scalar>) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sym_constrain_range(size)) }
}

/// Like [`sym_constrain_range()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`sym_constrain_range()`].
#[inline]
pub unsafe fn sym_constrain_range_with(
    size: impl Into<Scalar>,
    options: impl FnOnce(SymConstrainRangeOptions) -> SymConstrainRangeOptions,
) -> Result<()> {
    let options = options(SymConstrainRangeOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::sym_constrain_range,
            (size.into().raw(), options.min.raw(), options.max.raw()),
        )
    }
}

/// Like `sym_constrain_range_with`, but panics on an error.
///
/// # Safety
/// As for [`sym_constrain_range()`].
#[inline]
#[track_caller]
pub unsafe fn must_sym_constrain_range_with(
    size: impl Into<Scalar>,
    options: impl FnOnce(SymConstrainRangeOptions) -> SymConstrainRangeOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sym_constrain_range_with(size, options)) }
}

/// The options of [`sym_constrain_range_with`].
#[must_use]
#[non_exhaustive]
pub struct SymConstrainRangeOptions {
    pub(crate) min: Option<i64>,
    pub(crate) max: Option<i64>,
}

impl Default for SymConstrainRangeOptions {
    #[inline]
    fn default() -> Self {
        Self { min: None, max: None }
    }
}

impl SymConstrainRangeOptions {
    /// Sets `min`, which is `None` by default.
    #[inline]
    pub fn min(mut self, min: impl Into<Option<i64>>) -> Self {
        self.min = min.into();
        self
    }

    /// Sets `max`, which is `None` by default.
    #[inline]
    pub fn max(mut self, max: impl Into<Option<i64>>) -> Self {
        self.max = max.into();
        self
    }
}

/// Fails unless the integer `size` lies between `min`, by default 0, and `max` inclusive. A tracing compiler may then treat it as a dimension's length.
///
/// `sym_constrain_range_for_size(Scalar size, *, int? min=None, int? max=None) -> ()`, in every release.
/// [`sym_constrain_range_for_size_with()`] overrides `min=None`, `max=None`.
///
/// # Safety
/// For tracing and compilers. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn sym_constrain_range_for_size(size: impl Into<Scalar>) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { sym_constrain_range_for_size_with(size, identity) }
}

/// Like `sym_constrain_range_for_size`, but panics on an error.
///
/// # Safety
/// As for [`sym_constrain_range_for_size()`].
#[inline]
#[track_caller]
pub unsafe fn must_sym_constrain_range_for_size(size: impl Into<Scalar>) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sym_constrain_range_for_size(size)) }
}

/// Like [`sym_constrain_range_for_size()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`sym_constrain_range_for_size()`].
#[inline]
pub unsafe fn sym_constrain_range_for_size_with(
    size: impl Into<Scalar>,
    options: impl FnOnce(
        SymConstrainRangeForSizeOptions,
    ) -> SymConstrainRangeForSizeOptions,
) -> Result<()> {
    let options = options(SymConstrainRangeForSizeOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::sym_constrain_range_for_size,
            (size.into().raw(), options.min.raw(), options.max.raw()),
        )
    }
}

/// Like `sym_constrain_range_for_size_with`, but panics on an error.
///
/// # Safety
/// As for [`sym_constrain_range_for_size()`].
#[inline]
#[track_caller]
pub unsafe fn must_sym_constrain_range_for_size_with(
    size: impl Into<Scalar>,
    options: impl FnOnce(
        SymConstrainRangeForSizeOptions,
    ) -> SymConstrainRangeForSizeOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sym_constrain_range_for_size_with(size, options)) }
}

/// The options of [`sym_constrain_range_for_size_with`].
#[must_use]
#[non_exhaustive]
pub struct SymConstrainRangeForSizeOptions {
    pub(crate) min: Option<i64>,
    pub(crate) max: Option<i64>,
}

impl Default for SymConstrainRangeForSizeOptions {
    #[inline]
    fn default() -> Self {
        Self { min: None, max: None }
    }
}

impl SymConstrainRangeForSizeOptions {
    /// Sets `min`, which is `None` by default.
    #[inline]
    pub fn min(mut self, min: impl Into<Option<i64>>) -> Self {
        self.min = min.into();
        self
    }

    /// Sets `max`, which is `None` by default.
    #[inline]
    pub fn max(mut self, max: impl Into<Option<i64>>) -> Self {
        self.max = max.into();
        self
    }
}

/// Tells whether the tensor is dense in `memory_format`. Same as `is_contiguous` outside symbolic tracing.
///
/// `sym_is_contiguous(Tensor self, MemoryFormat memory_format=contiguous_format) -> SymBool`, in every release.
/// [`sym_is_contiguous_with()`] overrides `memory_format=contiguous_format`.
///
/// # Safety
/// For tracing and compilers. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn sym_is_contiguous(input: &Tensor) -> Result<bool> {
    // SAFETY: the caller's duties are the same.
    unsafe { sym_is_contiguous_with(input, identity) }
}

/// Like `sym_is_contiguous`, but panics on an error.
///
/// # Safety
/// As for [`sym_is_contiguous()`].
#[inline]
#[track_caller]
pub unsafe fn must_sym_is_contiguous(input: &Tensor) -> bool {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sym_is_contiguous(input)) }
}

/// Like [`sym_is_contiguous()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`sym_is_contiguous()`].
#[inline]
pub unsafe fn sym_is_contiguous_with(
    input: &Tensor,
    options: impl FnOnce(SymIsContiguousOptions) -> SymIsContiguousOptions,
) -> Result<bool> {
    let options = options(SymIsContiguousOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::sym_is_contiguous, (input.raw(), options.memory_format.raw())) }
}

/// Like `sym_is_contiguous_with`, but panics on an error.
///
/// # Safety
/// As for [`sym_is_contiguous()`].
#[inline]
#[track_caller]
pub unsafe fn must_sym_is_contiguous_with(
    input: &Tensor,
    options: impl FnOnce(SymIsContiguousOptions) -> SymIsContiguousOptions,
) -> bool {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sym_is_contiguous_with(input, options)) }
}

/// The options of [`sym_is_contiguous_with`].
#[must_use]
#[non_exhaustive]
pub struct SymIsContiguousOptions {
    pub(crate) memory_format: MemoryFormat,
}

impl Default for SymIsContiguousOptions {
    #[inline]
    fn default() -> Self {
        Self {
            memory_format: MemoryFormat::Contiguous,
        }
    }
}

impl SymIsContiguousOptions {
    /// Sets `memory_format`, which is `contiguous_format` by default.
    #[inline]
    pub fn memory_format(mut self, memory_format: MemoryFormat) -> Self {
        self.memory_format = memory_format;
        self
    }
}

/// Counts the elements. Same as `numel` outside symbolic tracing.
///
/// `sym_numel(Tensor self) -> SymInt`, in every release.
///
/// # Safety
/// For tracing and compilers. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn sym_numel(input: &Tensor) -> Result<i64> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::sym_numel, (input.raw(),)) }
}

/// Like `sym_numel`, but panics on an error.
///
/// # Safety
/// As for [`sym_numel()`].
#[inline]
#[track_caller]
pub unsafe fn must_sym_numel(input: &Tensor) -> i64 {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sym_numel(input)) }
}

/// Gives the length of dimension `dim`. Same as `size` outside symbolic tracing.
///
/// `sym_size.int(Tensor self, int dim) -> SymInt`, in every release.
///
/// # Safety
/// For tracing and compilers. libtorch may not check its arguments, so they must be valid.
#[doc(alias("sym_size.int"))]
#[inline]
pub unsafe fn sym_size(input: &Tensor, dim: i64) -> Result<i64> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::sym_size_int, (input.raw(), dim)) }
}

/// Like `sym_size`, but panics on an error.
///
/// # Safety
/// As for [`sym_size()`].
#[inline]
#[track_caller]
pub unsafe fn must_sym_size(input: &Tensor, dim: i64) -> i64 {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sym_size(input, dim)) }
}

/// Gives the position of the first element in storage. Same as `storage_offset` outside symbolic tracing.
///
/// `sym_storage_offset(Tensor self) -> SymInt`, in every release.
///
/// # Safety
/// For tracing and compilers. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn sym_storage_offset(input: &Tensor) -> Result<i64> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::sym_storage_offset, (input.raw(),)) }
}

/// Like `sym_storage_offset`, but panics on an error.
///
/// # Safety
/// As for [`sym_storage_offset()`].
#[inline]
#[track_caller]
pub unsafe fn must_sym_storage_offset(input: &Tensor) -> i64 {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sym_storage_offset(input)) }
}

/// Gives the stride of dimension `dim`. Same as `stride` outside symbolic tracing.
///
/// `sym_stride.int(Tensor self, int dim) -> SymInt`, in every release.
///
/// # Safety
/// For tracing and compilers. libtorch may not check its arguments, so they must be valid.
#[doc(alias("sym_stride.int"))]
#[inline]
pub unsafe fn sym_stride(input: &Tensor, dim: i64) -> Result<i64> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::sym_stride_int, (input.raw(), dim)) }
}

/// Like `sym_stride`, but panics on an error.
///
/// # Safety
/// As for [`sym_stride()`].
#[inline]
#[track_caller]
pub unsafe fn must_sym_stride(input: &Tensor, dim: i64) -> i64 {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sym_stride(input, dim)) }
}
