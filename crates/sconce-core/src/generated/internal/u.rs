// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `unfold_backward`.
///
/// `unfold_backward(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn unfold_backward(
    grad_in: &Tensor,
    input_sizes: impl IntList,
    dim: i64,
    size: i64,
    step: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::unfold_backward,
            (grad_in.raw(), input_sizes.ints().raw(), dim, size, step),
        )
    }
}

/// Like `unfold_backward`, but panics on an error.
///
/// # Safety
/// As for [`unfold_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_unfold_backward(
    grad_in: &Tensor,
    input_sizes: impl IntList,
    dim: i64,
    size: i64,
    step: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(unfold_backward(grad_in, input_sizes, dim, size, step)) }
}

/// Runs PyTorch's `unfold_backward.out`. Writes to `out`.
///
/// `unfold_backward.out(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("unfold_backward", "unfold_backward.out"))]
#[inline]
pub unsafe fn unfold_backward_out(
    grad_in: &Tensor,
    input_sizes: impl IntList,
    dim: i64,
    size: i64,
    step: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::unfold_backward_out,
            (grad_in.raw(), input_sizes.ints().raw(), dim, size, step, out.raw_mut()),
        )
    }
}

/// Like `unfold_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`unfold_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_unfold_backward_out(
    grad_in: &Tensor,
    input_sizes: impl IntList,
    dim: i64,
    size: i64,
    step: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(unfold_backward_out(grad_in, input_sizes, dim, size, step, out)) }
}

/// Applies `uniform_` to a copy of the tensor, leaving the original unchanged.
///
/// `uniform(Tensor self, float from=0, float to=1, *, Generator? generator=None) -> Tensor`, in every release.
/// [`uniform_with()`] overrides `from=0`, `to=1`, `generator=None`.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn uniform(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { uniform_with(input, identity) }
}

/// Like `uniform`, but panics on an error.
///
/// # Safety
/// As for [`uniform()`].
#[inline]
#[track_caller]
pub unsafe fn must_uniform(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(uniform(input)) }
}

/// Like [`uniform()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`uniform()`].
#[inline]
pub unsafe fn uniform_with(
    input: &Tensor,
    options: impl FnOnce(UniformOptions) -> UniformOptions,
) -> Result<Tensor> {
    let options = options(UniformOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::uniform,
            (input.raw(), options.from, options.to, options.generator.raw()),
        )
    }
}

/// Like `uniform_with`, but panics on an error.
///
/// # Safety
/// As for [`uniform()`].
#[inline]
#[track_caller]
pub unsafe fn must_uniform_with(
    input: &Tensor,
    options: impl FnOnce(UniformOptions) -> UniformOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(uniform_with(input, options)) }
}

/// The options of [`uniform_with`].
#[must_use]
#[non_exhaustive]
pub struct UniformOptions {
    pub(crate) from: f64,
    pub(crate) to: f64,
    pub(crate) generator: Option<Generator>,
}

impl Default for UniformOptions {
    #[inline]
    fn default() -> Self {
        Self {
            from: 0.0,
            to: 1.0,
            generator: None,
        }
    }
}

impl UniformOptions {
    /// Sets `from`, which is `0` by default.
    #[inline]
    pub fn from(mut self, from: f64) -> Self {
        self.from = from;
        self
    }

    /// Sets `to`, which is `1` by default.
    #[inline]
    pub fn to(mut self, to: f64) -> Self {
        self.to = to;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Applies `uniform_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `uniform.out(Tensor self, float from=0, float to=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`uniform_out_with()`] overrides `from=0`, `to=1`, `generator=None`.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("uniform", "uniform.out"))]
#[inline]
pub unsafe fn uniform_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { uniform_out_with(input, out, identity) }
}

/// Like `uniform_out`, but panics on an error.
///
/// # Safety
/// As for [`uniform_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_uniform_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(uniform_out(input, out)) }
}

/// Like [`uniform_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`uniform_out()`].
#[inline]
pub unsafe fn uniform_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(UniformOutOptions) -> UniformOutOptions,
) -> Result<()> {
    let options = options(UniformOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::uniform_out,
            (
                input.raw(),
                options.from,
                options.to,
                options.generator.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `uniform_out_with`, but panics on an error.
///
/// # Safety
/// As for [`uniform_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_uniform_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(UniformOutOptions) -> UniformOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(uniform_out_with(input, out, options)) }
}

/// The options of [`uniform_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UniformOutOptions {
    pub(crate) from: f64,
    pub(crate) to: f64,
    pub(crate) generator: Option<Generator>,
}

impl Default for UniformOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            from: 0.0,
            to: 1.0,
            generator: None,
        }
    }
}

impl UniformOutOptions {
    /// Sets `from`, which is `0` by default.
    #[inline]
    pub fn from(mut self, from: f64) -> Self {
        self.from = from;
        self
    }

    /// Sets `to`, which is `1` by default.
    #[inline]
    pub fn to(mut self, to: f64) -> Self {
        self.to = to;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_unique`.
///
/// `_unique(Tensor self, bool sorted=True, bool return_inverse=False) -> (Tensor, Tensor)`, in every release.
/// [`_unique_with()`] overrides `sorted=True`, `return_inverse=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _unique(input: &Tensor) -> Result<(Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe { _unique_with(input, identity) }
}

/// Like `_unique`, but panics on an error.
///
/// # Safety
/// As for [`_unique()`].
#[inline]
#[track_caller]
pub unsafe fn must__unique(input: &Tensor) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unique(input)) }
}

/// Like [`_unique()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_unique()`].
#[inline]
pub unsafe fn _unique_with(
    input: &Tensor,
    options: impl FnOnce(PrivateUniqueOptions) -> PrivateUniqueOptions,
) -> Result<(Tensor, Tensor)> {
    let options = options(PrivateUniqueOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_unique, (input.raw(), options.sorted, options.return_inverse)) }
}

/// Like `_unique_with`, but panics on an error.
///
/// # Safety
/// As for [`_unique()`].
#[inline]
#[track_caller]
pub unsafe fn must__unique_with(
    input: &Tensor,
    options: impl FnOnce(PrivateUniqueOptions) -> PrivateUniqueOptions,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unique_with(input, options)) }
}

/// The options of [`_unique_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUniqueOptions {
    pub(crate) sorted: bool,
    pub(crate) return_inverse: bool,
}

impl Default for PrivateUniqueOptions {
    #[inline]
    fn default() -> Self {
        Self {
            sorted: true,
            return_inverse: false,
        }
    }
}

impl PrivateUniqueOptions {
    /// Sets `sorted`, which is `True` by default.
    #[inline]
    pub fn sorted(mut self, sorted: bool) -> Self {
        self.sorted = sorted;
        self
    }

    /// Sets `return_inverse`, which is `False` by default.
    #[inline]
    pub fn return_inverse(mut self, return_inverse: bool) -> Self {
        self.return_inverse = return_inverse;
        self
    }
}

/// Runs PyTorch's `_unique.out`. Writes to `out0`, `out1`.
///
/// `_unique.out(Tensor self, bool sorted=True, bool return_inverse=False, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
/// [`_unique_out_with()`] overrides `sorted=True`, `return_inverse=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_unique", "_unique.out"))]
#[inline]
pub unsafe fn _unique_out(
    input: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _unique_out_with(input, out0, out1, identity) }
}

/// Like `_unique_out`, but panics on an error.
///
/// # Safety
/// As for [`_unique_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__unique_out(input: &Tensor, out0: &mut Tensor, out1: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unique_out(input, out0, out1)) }
}

/// Like [`_unique_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_unique_out()`].
#[inline]
pub unsafe fn _unique_out_with(
    input: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    options: impl FnOnce(PrivateUniqueOutOptions) -> PrivateUniqueOutOptions,
) -> Result<()> {
    let options = options(PrivateUniqueOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_unique_out,
            (
                input.raw(),
                options.sorted,
                options.return_inverse,
                out0.raw_mut(),
                out1.raw_mut(),
            ),
        )
    }
}

/// Like `_unique_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_unique_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__unique_out_with(
    input: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    options: impl FnOnce(PrivateUniqueOutOptions) -> PrivateUniqueOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unique_out_with(input, out0, out1, options)) }
}

/// The options of [`_unique_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUniqueOutOptions {
    pub(crate) sorted: bool,
    pub(crate) return_inverse: bool,
}

impl Default for PrivateUniqueOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            sorted: true,
            return_inverse: false,
        }
    }
}

impl PrivateUniqueOutOptions {
    /// Sets `sorted`, which is `True` by default.
    #[inline]
    pub fn sorted(mut self, sorted: bool) -> Self {
        self.sorted = sorted;
        self
    }

    /// Sets `return_inverse`, which is `False` by default.
    #[inline]
    pub fn return_inverse(mut self, return_inverse: bool) -> Self {
        self.return_inverse = return_inverse;
        self
    }
}

/// Runs PyTorch's `_unique2`.
///
/// `_unique2(Tensor self, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)`, in every release.
/// [`_unique2_with()`] overrides `sorted=True`, `return_inverse=False`, `return_counts=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _unique2(input: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe { _unique2_with(input, identity) }
}

/// Like `_unique2`, but panics on an error.
///
/// # Safety
/// As for [`_unique2()`].
#[inline]
#[track_caller]
pub unsafe fn must__unique2(input: &Tensor) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unique2(input)) }
}

/// Like [`_unique2()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_unique2()`].
#[inline]
pub unsafe fn _unique2_with(
    input: &Tensor,
    options: impl FnOnce(PrivateUnique2Options) -> PrivateUnique2Options,
) -> Result<(Tensor, Tensor, Tensor)> {
    let options = options(PrivateUnique2Options::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_unique2,
            (input.raw(), options.sorted, options.return_inverse, options.return_counts),
        )
    }
}

/// Like `_unique2_with`, but panics on an error.
///
/// # Safety
/// As for [`_unique2()`].
#[inline]
#[track_caller]
pub unsafe fn must__unique2_with(
    input: &Tensor,
    options: impl FnOnce(PrivateUnique2Options) -> PrivateUnique2Options,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unique2_with(input, options)) }
}

/// The options of [`_unique2_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUnique2Options {
    pub(crate) sorted: bool,
    pub(crate) return_inverse: bool,
    pub(crate) return_counts: bool,
}

impl Default for PrivateUnique2Options {
    #[inline]
    fn default() -> Self {
        Self {
            sorted: true,
            return_inverse: false,
            return_counts: false,
        }
    }
}

impl PrivateUnique2Options {
    /// Sets `sorted`, which is `True` by default.
    #[inline]
    pub fn sorted(mut self, sorted: bool) -> Self {
        self.sorted = sorted;
        self
    }

    /// Sets `return_inverse`, which is `False` by default.
    #[inline]
    pub fn return_inverse(mut self, return_inverse: bool) -> Self {
        self.return_inverse = return_inverse;
        self
    }

    /// Sets `return_counts`, which is `False` by default.
    #[inline]
    pub fn return_counts(mut self, return_counts: bool) -> Self {
        self.return_counts = return_counts;
        self
    }
}

/// Runs PyTorch's `_unique2.out`. Writes to `out0`, `out1`, `out2`.
///
/// `_unique2.out(Tensor self, bool sorted=True, bool return_inverse=False, bool return_counts=False, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
/// [`_unique2_out_with()`] overrides `sorted=True`, `return_inverse=False`, `return_counts=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_unique2", "_unique2.out"))]
#[inline]
pub unsafe fn _unique2_out(
    input: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _unique2_out_with(input, out0, out1, out2, identity) }
}

/// Like `_unique2_out`, but panics on an error.
///
/// # Safety
/// As for [`_unique2_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__unique2_out(
    input: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unique2_out(input, out0, out1, out2)) }
}

/// Like [`_unique2_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_unique2_out()`].
#[inline]
pub unsafe fn _unique2_out_with(
    input: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    options: impl FnOnce(PrivateUnique2OutOptions) -> PrivateUnique2OutOptions,
) -> Result<()> {
    let options = options(PrivateUnique2OutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_unique2_out,
            (
                input.raw(),
                options.sorted,
                options.return_inverse,
                options.return_counts,
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
            ),
        )
    }
}

/// Like `_unique2_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_unique2_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__unique2_out_with(
    input: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    options: impl FnOnce(PrivateUnique2OutOptions) -> PrivateUnique2OutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unique2_out_with(input, out0, out1, out2, options)) }
}

/// The options of [`_unique2_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUnique2OutOptions {
    pub(crate) sorted: bool,
    pub(crate) return_inverse: bool,
    pub(crate) return_counts: bool,
}

impl Default for PrivateUnique2OutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            sorted: true,
            return_inverse: false,
            return_counts: false,
        }
    }
}

impl PrivateUnique2OutOptions {
    /// Sets `sorted`, which is `True` by default.
    #[inline]
    pub fn sorted(mut self, sorted: bool) -> Self {
        self.sorted = sorted;
        self
    }

    /// Sets `return_inverse`, which is `False` by default.
    #[inline]
    pub fn return_inverse(mut self, return_inverse: bool) -> Self {
        self.return_inverse = return_inverse;
        self
    }

    /// Sets `return_counts`, which is `False` by default.
    #[inline]
    pub fn return_counts(mut self, return_counts: bool) -> Self {
        self.return_counts = return_counts;
        self
    }
}

/// Runs PyTorch's `_unpack_dual`.
///
/// `_unpack_dual(Tensor(a) dual, int level) -> (Tensor(a) primal, Tensor tangent)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _unpack_dual(
    dual: &Tensor,
    level: i64,
) -> Result<(Tensor, Option<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_unpack_dual, (dual.raw(), level)) }
}

/// Like `_unpack_dual`, but panics on an error.
///
/// # Safety
/// As for [`_unpack_dual()`].
#[inline]
#[track_caller]
pub unsafe fn must__unpack_dual(dual: &Tensor, level: i64) -> (Tensor, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unpack_dual(dual, level)) }
}

/// Splits as `chunk` does, but autograd does not track the pieces as views. Gradients may be silently wrong if both the tensor and a piece are changed in place.
///
/// `unsafe_chunk(Tensor self, int chunks, int dim=0) -> Tensor[]`, in every release.
/// [`unsafe_chunk_with()`] overrides `dim=0`.
///
/// # Safety
/// Its views escape the checks of autograd. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn unsafe_chunk(input: &Tensor, chunks: i64) -> Result<Vec<Tensor>> {
    // SAFETY: the caller's duties are the same.
    unsafe { unsafe_chunk_with(input, chunks, identity) }
}

/// Like `unsafe_chunk`, but panics on an error.
///
/// # Safety
/// As for [`unsafe_chunk()`].
#[inline]
#[track_caller]
pub unsafe fn must_unsafe_chunk(input: &Tensor, chunks: i64) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(unsafe_chunk(input, chunks)) }
}

/// Like [`unsafe_chunk()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`unsafe_chunk()`].
#[inline]
pub unsafe fn unsafe_chunk_with(
    input: &Tensor,
    chunks: i64,
    options: impl FnOnce(UnsafeChunkOptions) -> UnsafeChunkOptions,
) -> Result<Vec<Tensor>> {
    let options = options(UnsafeChunkOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::unsafe_chunk, (input.raw(), chunks, options.dim)) }
}

/// Like `unsafe_chunk_with`, but panics on an error.
///
/// # Safety
/// As for [`unsafe_chunk()`].
#[inline]
#[track_caller]
pub unsafe fn must_unsafe_chunk_with(
    input: &Tensor,
    chunks: i64,
    options: impl FnOnce(UnsafeChunkOptions) -> UnsafeChunkOptions,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(unsafe_chunk_with(input, chunks, options)) }
}

/// The options of [`unsafe_chunk_with`].
#[must_use]
#[non_exhaustive]
pub struct UnsafeChunkOptions {
    pub(crate) dim: i64,
}

impl Default for UnsafeChunkOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: 0 }
    }
}

impl UnsafeChunkOptions {
    /// Sets `dim`, which is `0` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// Runs PyTorch's `_unsafe_index.Tensor`.
///
/// `_unsafe_index.Tensor(Tensor self, Tensor?[] indices) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_unsafe_index.Tensor"))]
#[inline]
pub unsafe fn _unsafe_index(
    input: &Tensor,
    indices: impl OptionalTensorList,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_unsafe_index_Tensor, (input.raw(), indices.optional_tensors().raw()))
    }
}

/// Like `_unsafe_index`, but panics on an error.
///
/// # Safety
/// As for [`_unsafe_index()`].
#[inline]
#[track_caller]
pub unsafe fn must__unsafe_index(
    input: &Tensor,
    indices: impl OptionalTensorList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unsafe_index(input, indices)) }
}

/// Runs PyTorch's `_unsafe_index_put`.
///
/// `_unsafe_index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor`, in every release.
/// [`_unsafe_index_put_with()`] overrides `accumulate=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _unsafe_index_put(
    input: &Tensor,
    indices: impl OptionalTensorList,
    values: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _unsafe_index_put_with(input, indices, values, identity) }
}

/// Like `_unsafe_index_put`, but panics on an error.
///
/// # Safety
/// As for [`_unsafe_index_put()`].
#[inline]
#[track_caller]
pub unsafe fn must__unsafe_index_put(
    input: &Tensor,
    indices: impl OptionalTensorList,
    values: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unsafe_index_put(input, indices, values)) }
}

/// Like [`_unsafe_index_put()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_unsafe_index_put()`].
#[inline]
pub unsafe fn _unsafe_index_put_with(
    input: &Tensor,
    indices: impl OptionalTensorList,
    values: &Tensor,
    options: impl FnOnce(PrivateUnsafeIndexPutOptions) -> PrivateUnsafeIndexPutOptions,
) -> Result<Tensor> {
    let options = options(PrivateUnsafeIndexPutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_unsafe_index_put,
            (
                input.raw(),
                indices.optional_tensors().raw(),
                values.raw(),
                options.accumulate,
            ),
        )
    }
}

/// Like `_unsafe_index_put_with`, but panics on an error.
///
/// # Safety
/// As for [`_unsafe_index_put()`].
#[inline]
#[track_caller]
pub unsafe fn must__unsafe_index_put_with(
    input: &Tensor,
    indices: impl OptionalTensorList,
    values: &Tensor,
    options: impl FnOnce(PrivateUnsafeIndexPutOptions) -> PrivateUnsafeIndexPutOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unsafe_index_put_with(input, indices, values, options)) }
}

/// The options of [`_unsafe_index_put_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUnsafeIndexPutOptions {
    pub(crate) accumulate: bool,
}

impl Default for PrivateUnsafeIndexPutOptions {
    #[inline]
    fn default() -> Self {
        Self { accumulate: false }
    }
}

impl PrivateUnsafeIndexPutOptions {
    /// Sets `accumulate`, which is `False` by default.
    #[inline]
    pub fn accumulate(mut self, accumulate: bool) -> Self {
        self.accumulate = accumulate;
        self
    }
}

/// Runs PyTorch's `_unsafe_masked_index`.
///
/// `_unsafe_masked_index(Tensor self, Tensor mask, Tensor?[] indices, Scalar fill) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _unsafe_masked_index(
    input: &Tensor,
    mask: &Tensor,
    indices: impl OptionalTensorList,
    fill: impl Into<Scalar>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_unsafe_masked_index,
            (
                input.raw(),
                mask.raw(),
                indices.optional_tensors().raw(),
                fill.into().raw(),
            ),
        )
    }
}

/// Like `_unsafe_masked_index`, but panics on an error.
///
/// # Safety
/// As for [`_unsafe_masked_index()`].
#[inline]
#[track_caller]
pub unsafe fn must__unsafe_masked_index(
    input: &Tensor,
    mask: &Tensor,
    indices: impl OptionalTensorList,
    fill: impl Into<Scalar>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unsafe_masked_index(input, mask, indices, fill)) }
}

/// Runs PyTorch's `_unsafe_masked_index_put_accumulate`.
///
/// `_unsafe_masked_index_put_accumulate(Tensor self, Tensor mask, Tensor?[] indices, Tensor values) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _unsafe_masked_index_put_accumulate(
    input: &Tensor,
    mask: &Tensor,
    indices: impl OptionalTensorList,
    values: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_unsafe_masked_index_put_accumulate,
            (input.raw(), mask.raw(), indices.optional_tensors().raw(), values.raw()),
        )
    }
}

/// Like `_unsafe_masked_index_put_accumulate`, but panics on an error.
///
/// # Safety
/// As for [`_unsafe_masked_index_put_accumulate()`].
#[inline]
#[track_caller]
pub unsafe fn must__unsafe_masked_index_put_accumulate(
    input: &Tensor,
    mask: &Tensor,
    indices: impl OptionalTensorList,
    values: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unsafe_masked_index_put_accumulate(input, mask, indices, values)) }
}

/// Splits as `split` does, but autograd does not track the pieces as views. Gradients may be silently wrong if both the tensor and a piece are changed in place.
///
/// `unsafe_split.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]`, in every release.
/// [`unsafe_split_with()`] overrides `dim=0`.
///
/// # Safety
/// Its views escape the checks of autograd. libtorch may not check its arguments, so they must be valid.
#[doc(alias("unsafe_split.Tensor"))]
#[inline]
pub unsafe fn unsafe_split(input: &Tensor, split_size: i64) -> Result<Vec<Tensor>> {
    // SAFETY: the caller's duties are the same.
    unsafe { unsafe_split_with(input, split_size, identity) }
}

/// Like `unsafe_split`, but panics on an error.
///
/// # Safety
/// As for [`unsafe_split()`].
#[inline]
#[track_caller]
pub unsafe fn must_unsafe_split(input: &Tensor, split_size: i64) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(unsafe_split(input, split_size)) }
}

/// Like [`unsafe_split()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`unsafe_split()`].
#[inline]
pub unsafe fn unsafe_split_with(
    input: &Tensor,
    split_size: i64,
    options: impl FnOnce(UnsafeSplitOptions) -> UnsafeSplitOptions,
) -> Result<Vec<Tensor>> {
    let options = options(UnsafeSplitOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::unsafe_split_Tensor, (input.raw(), split_size, options.dim)) }
}

/// Like `unsafe_split_with`, but panics on an error.
///
/// # Safety
/// As for [`unsafe_split()`].
#[inline]
#[track_caller]
pub unsafe fn must_unsafe_split_with(
    input: &Tensor,
    split_size: i64,
    options: impl FnOnce(UnsafeSplitOptions) -> UnsafeSplitOptions,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(unsafe_split_with(input, split_size, options)) }
}

/// The options of [`unsafe_split_with`].
#[must_use]
#[non_exhaustive]
pub struct UnsafeSplitOptions {
    pub(crate) dim: i64,
}

impl Default for UnsafeSplitOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: 0 }
    }
}

impl UnsafeSplitOptions {
    /// Sets `dim`, which is `0` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// Splits as `split` does, but autograd does not track the pieces as views. Gradients may be silently wrong if both the tensor and a piece are changed in place. Writes to `out`.
///
/// `unsafe_split.Tensor_out(Tensor self, SymInt split_size, int dim=0, *, Tensor(a!)[] out) -> ()`, in every release.
/// [`unsafe_split_out_with()`] overrides `dim=0`.
///
/// # Safety
/// Its views escape the checks of autograd. libtorch may not check its arguments, so they must be valid.
#[doc(alias("unsafe_split", "unsafe_split.Tensor_out"))]
#[inline]
pub unsafe fn unsafe_split_out(
    input: &Tensor,
    split_size: i64,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { unsafe_split_out_with(input, split_size, out, identity) }
}

/// Like `unsafe_split_out`, but panics on an error.
///
/// # Safety
/// As for [`unsafe_split_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_unsafe_split_out(
    input: &Tensor,
    split_size: i64,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(unsafe_split_out(input, split_size, out)) }
}

/// Like [`unsafe_split_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`unsafe_split_out()`].
#[inline]
pub unsafe fn unsafe_split_out_with(
    input: &Tensor,
    split_size: i64,
    out: &mut [Tensor],
    options: impl FnOnce(UnsafeSplitOutOptions) -> UnsafeSplitOutOptions,
) -> Result<()> {
    let options = options(UnsafeSplitOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::unsafe_split_Tensor_out,
            (input.raw(), split_size, options.dim, raw_tensors_mut(out)),
        )
    }
}

/// Like `unsafe_split_out_with`, but panics on an error.
///
/// # Safety
/// As for [`unsafe_split_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_unsafe_split_out_with(
    input: &Tensor,
    split_size: i64,
    out: &mut [Tensor],
    options: impl FnOnce(UnsafeSplitOutOptions) -> UnsafeSplitOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(unsafe_split_out_with(input, split_size, out, options)) }
}

/// The options of [`unsafe_split_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UnsafeSplitOutOptions {
    pub(crate) dim: i64,
}

impl Default for UnsafeSplitOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: 0 }
    }
}

impl UnsafeSplitOutOptions {
    /// Sets `dim`, which is `0` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// Splits as `split_with_sizes` does, but autograd does not track the pieces as views. Gradients may be silently wrong if both the tensor and a piece are changed in place.
///
/// `unsafe_split_with_sizes(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]`, in every release.
/// [`unsafe_split_with_sizes_with()`] overrides `dim=0`.
///
/// # Safety
/// Its views escape the checks of autograd. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn unsafe_split_with_sizes(
    input: &Tensor,
    split_sizes: impl IntList,
) -> Result<Vec<Tensor>> {
    // SAFETY: the caller's duties are the same.
    unsafe { unsafe_split_with_sizes_with(input, split_sizes, identity) }
}

/// Like `unsafe_split_with_sizes`, but panics on an error.
///
/// # Safety
/// As for [`unsafe_split_with_sizes()`].
#[inline]
#[track_caller]
pub unsafe fn must_unsafe_split_with_sizes(
    input: &Tensor,
    split_sizes: impl IntList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(unsafe_split_with_sizes(input, split_sizes)) }
}

/// Like [`unsafe_split_with_sizes()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`unsafe_split_with_sizes()`].
#[inline]
pub unsafe fn unsafe_split_with_sizes_with(
    input: &Tensor,
    split_sizes: impl IntList,
    options: impl FnOnce(UnsafeSplitWithSizesOptions) -> UnsafeSplitWithSizesOptions,
) -> Result<Vec<Tensor>> {
    let options = options(UnsafeSplitWithSizesOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::unsafe_split_with_sizes,
            (input.raw(), split_sizes.ints().raw(), options.dim),
        )
    }
}

/// Like `unsafe_split_with_sizes_with`, but panics on an error.
///
/// # Safety
/// As for [`unsafe_split_with_sizes()`].
#[inline]
#[track_caller]
pub unsafe fn must_unsafe_split_with_sizes_with(
    input: &Tensor,
    split_sizes: impl IntList,
    options: impl FnOnce(UnsafeSplitWithSizesOptions) -> UnsafeSplitWithSizesOptions,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(unsafe_split_with_sizes_with(input, split_sizes, options)) }
}

/// The options of [`unsafe_split_with_sizes_with`].
#[must_use]
#[non_exhaustive]
pub struct UnsafeSplitWithSizesOptions {
    pub(crate) dim: i64,
}

impl Default for UnsafeSplitWithSizesOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: 0 }
    }
}

impl UnsafeSplitWithSizesOptions {
    /// Sets `dim`, which is `0` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// Splits as `split_with_sizes` does, but autograd does not track the pieces as views. Gradients may be silently wrong if both the tensor and a piece are changed in place. Writes to `out`.
///
/// `unsafe_split_with_sizes.out(Tensor self, SymInt[] split_sizes, int dim=0, *, Tensor(a!)[] out) -> ()`, in every release.
/// [`unsafe_split_with_sizes_out_with()`] overrides `dim=0`.
///
/// # Safety
/// Its views escape the checks of autograd. libtorch may not check its arguments, so they must be valid.
#[doc(alias("unsafe_split_with_sizes", "unsafe_split_with_sizes.out"))]
#[inline]
pub unsafe fn unsafe_split_with_sizes_out(
    input: &Tensor,
    split_sizes: impl IntList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { unsafe_split_with_sizes_out_with(input, split_sizes, out, identity) }
}

/// Like `unsafe_split_with_sizes_out`, but panics on an error.
///
/// # Safety
/// As for [`unsafe_split_with_sizes_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_unsafe_split_with_sizes_out(
    input: &Tensor,
    split_sizes: impl IntList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(unsafe_split_with_sizes_out(input, split_sizes, out)) }
}

/// Like [`unsafe_split_with_sizes_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`unsafe_split_with_sizes_out()`].
#[inline]
pub unsafe fn unsafe_split_with_sizes_out_with(
    input: &Tensor,
    split_sizes: impl IntList,
    out: &mut [Tensor],
    options: impl FnOnce(
        UnsafeSplitWithSizesOutOptions,
    ) -> UnsafeSplitWithSizesOutOptions,
) -> Result<()> {
    let options = options(UnsafeSplitWithSizesOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::unsafe_split_with_sizes_out,
            (input.raw(), split_sizes.ints().raw(), options.dim, raw_tensors_mut(out)),
        )
    }
}

/// Like `unsafe_split_with_sizes_out_with`, but panics on an error.
///
/// # Safety
/// As for [`unsafe_split_with_sizes_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_unsafe_split_with_sizes_out_with(
    input: &Tensor,
    split_sizes: impl IntList,
    out: &mut [Tensor],
    options: impl FnOnce(
        UnsafeSplitWithSizesOutOptions,
    ) -> UnsafeSplitWithSizesOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(unsafe_split_with_sizes_out_with(input, split_sizes, out, options)) }
}

/// The options of [`unsafe_split_with_sizes_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UnsafeSplitWithSizesOutOptions {
    pub(crate) dim: i64,
}

impl Default for UnsafeSplitWithSizesOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: 0 }
    }
}

impl UnsafeSplitWithSizesOutOptions {
    /// Sets `dim`, which is `0` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// Runs PyTorch's `_unsafe_view`.
///
/// `_unsafe_view(Tensor self, SymInt[] size) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _unsafe_view(input: &Tensor, size: impl IntList) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_unsafe_view, (input.raw(), size.ints().raw())) }
}

/// Like `_unsafe_view`, but panics on an error.
///
/// # Safety
/// As for [`_unsafe_view()`].
#[inline]
#[track_caller]
pub unsafe fn must__unsafe_view(input: &Tensor, size: impl IntList) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unsafe_view(input, size)) }
}

/// Runs PyTorch's `_unsafe_view.out`. Writes to `out`.
///
/// `_unsafe_view.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_unsafe_view", "_unsafe_view.out"))]
#[inline]
pub unsafe fn _unsafe_view_out(
    input: &Tensor,
    size: impl IntList,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_unsafe_view_out, (input.raw(), size.ints().raw(), out.raw_mut()))
    }
}

/// Like `_unsafe_view_out`, but panics on an error.
///
/// # Safety
/// As for [`_unsafe_view_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__unsafe_view_out(
    input: &Tensor,
    size: impl IntList,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unsafe_view_out(input, size, out)) }
}

/// Runs PyTorch's `_upsample_bicubic2d_aa`.
///
/// `_upsample_bicubic2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
/// [`_upsample_bicubic2d_aa_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _upsample_bicubic2d_aa(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _upsample_bicubic2d_aa_with(input, output_size, align_corners, identity) }
}

/// Like `_upsample_bicubic2d_aa`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bicubic2d_aa()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bicubic2d_aa(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_bicubic2d_aa(input, output_size, align_corners)) }
}

/// Like [`_upsample_bicubic2d_aa()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_bicubic2d_aa()`].
#[inline]
pub unsafe fn _upsample_bicubic2d_aa_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    options: impl FnOnce(
        PrivateUpsampleBicubic2dAaOptions,
    ) -> PrivateUpsampleBicubic2dAaOptions,
) -> Result<Tensor> {
    let options = options(PrivateUpsampleBicubic2dAaOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_bicubic2d_aa,
            (
                input.raw(),
                output_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
            ),
        )
    }
}

/// Like `_upsample_bicubic2d_aa_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bicubic2d_aa()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bicubic2d_aa_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    options: impl FnOnce(
        PrivateUpsampleBicubic2dAaOptions,
    ) -> PrivateUpsampleBicubic2dAaOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_upsample_bicubic2d_aa_with(input, output_size, align_corners, options))
    }
}

/// The options of [`_upsample_bicubic2d_aa_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleBicubic2dAaOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleBicubic2dAaOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleBicubic2dAaOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_bicubic2d_aa.vec`.
///
/// `_upsample_bicubic2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_upsample_bicubic2d_aa", "_upsample_bicubic2d_aa.vec"))]
#[inline]
pub unsafe fn _upsample_bicubic2d_aa_vec(
    input: &Tensor,
    output_size: impl OptionalIntList,
    align_corners: bool,
    scale_factors: impl OptionalFloatList,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_bicubic2d_aa_vec,
            (
                input.raw(),
                output_size.optional_ints().raw(),
                align_corners,
                scale_factors.optional_floats().raw(),
            ),
        )
    }
}

/// Like `_upsample_bicubic2d_aa_vec`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bicubic2d_aa_vec()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bicubic2d_aa_vec(
    input: &Tensor,
    output_size: impl OptionalIntList,
    align_corners: bool,
    scale_factors: impl OptionalFloatList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_bicubic2d_aa_vec(input, output_size, align_corners, scale_factors),
        )
    }
}

/// Runs PyTorch's `_upsample_bicubic2d_aa.out`. Writes to `out`.
///
/// `_upsample_bicubic2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_upsample_bicubic2d_aa_out_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_upsample_bicubic2d_aa", "_upsample_bicubic2d_aa.out"))]
#[inline]
pub unsafe fn _upsample_bicubic2d_aa_out(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _upsample_bicubic2d_aa_out_with(input, output_size, align_corners, out, identity)
    }
}

/// Like `_upsample_bicubic2d_aa_out`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bicubic2d_aa_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bicubic2d_aa_out(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_bicubic2d_aa_out(input, output_size, align_corners, out)) }
}

/// Like [`_upsample_bicubic2d_aa_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_bicubic2d_aa_out()`].
#[inline]
pub unsafe fn _upsample_bicubic2d_aa_out_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleBicubic2dAaOutOptions,
    ) -> PrivateUpsampleBicubic2dAaOutOptions,
) -> Result<()> {
    let options = options(PrivateUpsampleBicubic2dAaOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_bicubic2d_aa_out,
            (
                input.raw(),
                output_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_upsample_bicubic2d_aa_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bicubic2d_aa_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bicubic2d_aa_out_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleBicubic2dAaOutOptions,
    ) -> PrivateUpsampleBicubic2dAaOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_bicubic2d_aa_out_with(
                input,
                output_size,
                align_corners,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_upsample_bicubic2d_aa_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleBicubic2dAaOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleBicubic2dAaOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleBicubic2dAaOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_bicubic2d_aa_backward`.
///
/// `_upsample_bicubic2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
/// [`_upsample_bicubic2d_aa_backward_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _upsample_bicubic2d_aa_backward(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _upsample_bicubic2d_aa_backward_with(
            grad_output,
            output_size,
            input_size,
            align_corners,
            identity,
        )
    }
}

/// Like `_upsample_bicubic2d_aa_backward`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bicubic2d_aa_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bicubic2d_aa_backward(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_bicubic2d_aa_backward(
                grad_output,
                output_size,
                input_size,
                align_corners,
            ),
        )
    }
}

/// Like [`_upsample_bicubic2d_aa_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_bicubic2d_aa_backward()`].
#[inline]
pub unsafe fn _upsample_bicubic2d_aa_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    options: impl FnOnce(
        PrivateUpsampleBicubic2dAaBackwardOptions,
    ) -> PrivateUpsampleBicubic2dAaBackwardOptions,
) -> Result<Tensor> {
    let options = options(PrivateUpsampleBicubic2dAaBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_bicubic2d_aa_backward,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
            ),
        )
    }
}

/// Like `_upsample_bicubic2d_aa_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bicubic2d_aa_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bicubic2d_aa_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    options: impl FnOnce(
        PrivateUpsampleBicubic2dAaBackwardOptions,
    ) -> PrivateUpsampleBicubic2dAaBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_bicubic2d_aa_backward_with(
                grad_output,
                output_size,
                input_size,
                align_corners,
                options,
            ),
        )
    }
}

/// The options of [`_upsample_bicubic2d_aa_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleBicubic2dAaBackwardOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleBicubic2dAaBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleBicubic2dAaBackwardOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_bicubic2d_aa_backward.grad_input`. Writes to `grad_input`.
///
/// `_upsample_bicubic2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
/// [`_upsample_bicubic2d_aa_backward_out_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "_upsample_bicubic2d_aa_backward",
        "_upsample_bicubic2d_aa_backward.grad_input"
    )
)]
#[inline]
pub unsafe fn _upsample_bicubic2d_aa_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _upsample_bicubic2d_aa_backward_out_with(
            grad_output,
            output_size,
            input_size,
            align_corners,
            grad_input,
            identity,
        )
    }
}

/// Like `_upsample_bicubic2d_aa_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bicubic2d_aa_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bicubic2d_aa_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_bicubic2d_aa_backward_out(
                grad_output,
                output_size,
                input_size,
                align_corners,
                grad_input,
            ),
        )
    }
}

/// Like [`_upsample_bicubic2d_aa_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_bicubic2d_aa_backward_out()`].
#[inline]
pub unsafe fn _upsample_bicubic2d_aa_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleBicubic2dAaBackwardOutOptions,
    ) -> PrivateUpsampleBicubic2dAaBackwardOutOptions,
) -> Result<()> {
    let options = options(PrivateUpsampleBicubic2dAaBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_bicubic2d_aa_backward_grad_input,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `_upsample_bicubic2d_aa_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bicubic2d_aa_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bicubic2d_aa_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleBicubic2dAaBackwardOutOptions,
    ) -> PrivateUpsampleBicubic2dAaBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_bicubic2d_aa_backward_out_with(
                grad_output,
                output_size,
                input_size,
                align_corners,
                grad_input,
                options,
            ),
        )
    }
}

/// The options of [`_upsample_bicubic2d_aa_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleBicubic2dAaBackwardOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleBicubic2dAaBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleBicubic2dAaBackwardOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `upsample_bicubic2d_backward`.
///
/// `upsample_bicubic2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
/// [`upsample_bicubic2d_backward_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn upsample_bicubic2d_backward(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        upsample_bicubic2d_backward_with(
            grad_output,
            output_size,
            input_size,
            align_corners,
            identity,
        )
    }
}

/// Like `upsample_bicubic2d_backward`, but panics on an error.
///
/// # Safety
/// As for [`upsample_bicubic2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_bicubic2d_backward(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_bicubic2d_backward(
                grad_output,
                output_size,
                input_size,
                align_corners,
            ),
        )
    }
}

/// Like [`upsample_bicubic2d_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`upsample_bicubic2d_backward()`].
#[inline]
pub unsafe fn upsample_bicubic2d_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    options: impl FnOnce(
        UpsampleBicubic2dBackwardOptions,
    ) -> UpsampleBicubic2dBackwardOptions,
) -> Result<Tensor> {
    let options = options(UpsampleBicubic2dBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::upsample_bicubic2d_backward,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
            ),
        )
    }
}

/// Like `upsample_bicubic2d_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`upsample_bicubic2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_bicubic2d_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    options: impl FnOnce(
        UpsampleBicubic2dBackwardOptions,
    ) -> UpsampleBicubic2dBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_bicubic2d_backward_with(
                grad_output,
                output_size,
                input_size,
                align_corners,
                options,
            ),
        )
    }
}

/// The options of [`upsample_bicubic2d_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleBicubic2dBackwardOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleBicubic2dBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleBicubic2dBackwardOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `upsample_bicubic2d_backward.grad_input`. Writes to `grad_input`.
///
/// `upsample_bicubic2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
/// [`upsample_bicubic2d_backward_out_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("upsample_bicubic2d_backward", "upsample_bicubic2d_backward.grad_input"))]
#[inline]
pub unsafe fn upsample_bicubic2d_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        upsample_bicubic2d_backward_out_with(
            grad_output,
            output_size,
            input_size,
            align_corners,
            grad_input,
            identity,
        )
    }
}

/// Like `upsample_bicubic2d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`upsample_bicubic2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_bicubic2d_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_bicubic2d_backward_out(
                grad_output,
                output_size,
                input_size,
                align_corners,
                grad_input,
            ),
        )
    }
}

/// Like [`upsample_bicubic2d_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`upsample_bicubic2d_backward_out()`].
#[inline]
pub unsafe fn upsample_bicubic2d_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        UpsampleBicubic2dBackwardOutOptions,
    ) -> UpsampleBicubic2dBackwardOutOptions,
) -> Result<()> {
    let options = options(UpsampleBicubic2dBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::upsample_bicubic2d_backward_grad_input,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `upsample_bicubic2d_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`upsample_bicubic2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_bicubic2d_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        UpsampleBicubic2dBackwardOutOptions,
    ) -> UpsampleBicubic2dBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_bicubic2d_backward_out_with(
                grad_output,
                output_size,
                input_size,
                align_corners,
                grad_input,
                options,
            ),
        )
    }
}

/// The options of [`upsample_bicubic2d_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleBicubic2dBackwardOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleBicubic2dBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleBicubic2dBackwardOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_bilinear2d_aa`.
///
/// `_upsample_bilinear2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
/// [`_upsample_bilinear2d_aa_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _upsample_bilinear2d_aa(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _upsample_bilinear2d_aa_with(input, output_size, align_corners, identity) }
}

/// Like `_upsample_bilinear2d_aa`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bilinear2d_aa()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bilinear2d_aa(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_bilinear2d_aa(input, output_size, align_corners)) }
}

/// Like [`_upsample_bilinear2d_aa()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_bilinear2d_aa()`].
#[inline]
pub unsafe fn _upsample_bilinear2d_aa_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    options: impl FnOnce(
        PrivateUpsampleBilinear2dAaOptions,
    ) -> PrivateUpsampleBilinear2dAaOptions,
) -> Result<Tensor> {
    let options = options(PrivateUpsampleBilinear2dAaOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_bilinear2d_aa,
            (
                input.raw(),
                output_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
            ),
        )
    }
}

/// Like `_upsample_bilinear2d_aa_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bilinear2d_aa()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bilinear2d_aa_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    options: impl FnOnce(
        PrivateUpsampleBilinear2dAaOptions,
    ) -> PrivateUpsampleBilinear2dAaOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_upsample_bilinear2d_aa_with(input, output_size, align_corners, options))
    }
}

/// The options of [`_upsample_bilinear2d_aa_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleBilinear2dAaOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleBilinear2dAaOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleBilinear2dAaOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_bilinear2d_aa.vec`.
///
/// `_upsample_bilinear2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_upsample_bilinear2d_aa", "_upsample_bilinear2d_aa.vec"))]
#[inline]
pub unsafe fn _upsample_bilinear2d_aa_vec(
    input: &Tensor,
    output_size: impl OptionalIntList,
    align_corners: bool,
    scale_factors: impl OptionalFloatList,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_bilinear2d_aa_vec,
            (
                input.raw(),
                output_size.optional_ints().raw(),
                align_corners,
                scale_factors.optional_floats().raw(),
            ),
        )
    }
}

/// Like `_upsample_bilinear2d_aa_vec`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bilinear2d_aa_vec()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bilinear2d_aa_vec(
    input: &Tensor,
    output_size: impl OptionalIntList,
    align_corners: bool,
    scale_factors: impl OptionalFloatList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_bilinear2d_aa_vec(input, output_size, align_corners, scale_factors),
        )
    }
}

/// Runs PyTorch's `_upsample_bilinear2d_aa.out`. Writes to `out`.
///
/// `_upsample_bilinear2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_upsample_bilinear2d_aa_out_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_upsample_bilinear2d_aa", "_upsample_bilinear2d_aa.out"))]
#[inline]
pub unsafe fn _upsample_bilinear2d_aa_out(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _upsample_bilinear2d_aa_out_with(
            input,
            output_size,
            align_corners,
            out,
            identity,
        )
    }
}

/// Like `_upsample_bilinear2d_aa_out`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bilinear2d_aa_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bilinear2d_aa_out(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_bilinear2d_aa_out(input, output_size, align_corners, out)) }
}

/// Like [`_upsample_bilinear2d_aa_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_bilinear2d_aa_out()`].
#[inline]
pub unsafe fn _upsample_bilinear2d_aa_out_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleBilinear2dAaOutOptions,
    ) -> PrivateUpsampleBilinear2dAaOutOptions,
) -> Result<()> {
    let options = options(PrivateUpsampleBilinear2dAaOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_bilinear2d_aa_out,
            (
                input.raw(),
                output_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_upsample_bilinear2d_aa_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bilinear2d_aa_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bilinear2d_aa_out_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleBilinear2dAaOutOptions,
    ) -> PrivateUpsampleBilinear2dAaOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_bilinear2d_aa_out_with(
                input,
                output_size,
                align_corners,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_upsample_bilinear2d_aa_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleBilinear2dAaOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleBilinear2dAaOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleBilinear2dAaOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_bilinear2d_aa_backward`.
///
/// `_upsample_bilinear2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
/// [`_upsample_bilinear2d_aa_backward_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _upsample_bilinear2d_aa_backward(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _upsample_bilinear2d_aa_backward_with(
            grad_output,
            output_size,
            input_size,
            align_corners,
            identity,
        )
    }
}

/// Like `_upsample_bilinear2d_aa_backward`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bilinear2d_aa_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bilinear2d_aa_backward(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_bilinear2d_aa_backward(
                grad_output,
                output_size,
                input_size,
                align_corners,
            ),
        )
    }
}

/// Like [`_upsample_bilinear2d_aa_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_bilinear2d_aa_backward()`].
#[inline]
pub unsafe fn _upsample_bilinear2d_aa_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    options: impl FnOnce(
        PrivateUpsampleBilinear2dAaBackwardOptions,
    ) -> PrivateUpsampleBilinear2dAaBackwardOptions,
) -> Result<Tensor> {
    let options = options(PrivateUpsampleBilinear2dAaBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_bilinear2d_aa_backward,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
            ),
        )
    }
}

/// Like `_upsample_bilinear2d_aa_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bilinear2d_aa_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bilinear2d_aa_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    options: impl FnOnce(
        PrivateUpsampleBilinear2dAaBackwardOptions,
    ) -> PrivateUpsampleBilinear2dAaBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_bilinear2d_aa_backward_with(
                grad_output,
                output_size,
                input_size,
                align_corners,
                options,
            ),
        )
    }
}

/// The options of [`_upsample_bilinear2d_aa_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleBilinear2dAaBackwardOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleBilinear2dAaBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleBilinear2dAaBackwardOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_bilinear2d_aa_backward.grad_input`. Writes to `grad_input`.
///
/// `_upsample_bilinear2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
/// [`_upsample_bilinear2d_aa_backward_out_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "_upsample_bilinear2d_aa_backward",
        "_upsample_bilinear2d_aa_backward.grad_input"
    )
)]
#[inline]
pub unsafe fn _upsample_bilinear2d_aa_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _upsample_bilinear2d_aa_backward_out_with(
            grad_output,
            output_size,
            input_size,
            align_corners,
            grad_input,
            identity,
        )
    }
}

/// Like `_upsample_bilinear2d_aa_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bilinear2d_aa_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bilinear2d_aa_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_bilinear2d_aa_backward_out(
                grad_output,
                output_size,
                input_size,
                align_corners,
                grad_input,
            ),
        )
    }
}

/// Like [`_upsample_bilinear2d_aa_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_bilinear2d_aa_backward_out()`].
#[inline]
pub unsafe fn _upsample_bilinear2d_aa_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleBilinear2dAaBackwardOutOptions,
    ) -> PrivateUpsampleBilinear2dAaBackwardOutOptions,
) -> Result<()> {
    let options = options(PrivateUpsampleBilinear2dAaBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_bilinear2d_aa_backward_grad_input,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `_upsample_bilinear2d_aa_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_bilinear2d_aa_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_bilinear2d_aa_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleBilinear2dAaBackwardOutOptions,
    ) -> PrivateUpsampleBilinear2dAaBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_bilinear2d_aa_backward_out_with(
                grad_output,
                output_size,
                input_size,
                align_corners,
                grad_input,
                options,
            ),
        )
    }
}

/// The options of [`_upsample_bilinear2d_aa_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleBilinear2dAaBackwardOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleBilinear2dAaBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleBilinear2dAaBackwardOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `upsample_bilinear2d_backward`.
///
/// `upsample_bilinear2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
/// [`upsample_bilinear2d_backward_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn upsample_bilinear2d_backward(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        upsample_bilinear2d_backward_with(
            grad_output,
            output_size,
            input_size,
            align_corners,
            identity,
        )
    }
}

/// Like `upsample_bilinear2d_backward`, but panics on an error.
///
/// # Safety
/// As for [`upsample_bilinear2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_bilinear2d_backward(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_bilinear2d_backward(
                grad_output,
                output_size,
                input_size,
                align_corners,
            ),
        )
    }
}

/// Like [`upsample_bilinear2d_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`upsample_bilinear2d_backward()`].
#[inline]
pub unsafe fn upsample_bilinear2d_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    options: impl FnOnce(
        UpsampleBilinear2dBackwardOptions,
    ) -> UpsampleBilinear2dBackwardOptions,
) -> Result<Tensor> {
    let options = options(UpsampleBilinear2dBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::upsample_bilinear2d_backward,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
            ),
        )
    }
}

/// Like `upsample_bilinear2d_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`upsample_bilinear2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_bilinear2d_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    options: impl FnOnce(
        UpsampleBilinear2dBackwardOptions,
    ) -> UpsampleBilinear2dBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_bilinear2d_backward_with(
                grad_output,
                output_size,
                input_size,
                align_corners,
                options,
            ),
        )
    }
}

/// The options of [`upsample_bilinear2d_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleBilinear2dBackwardOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleBilinear2dBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleBilinear2dBackwardOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `upsample_bilinear2d_backward.grad_input`. Writes to `grad_input`.
///
/// `upsample_bilinear2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
/// [`upsample_bilinear2d_backward_out_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("upsample_bilinear2d_backward", "upsample_bilinear2d_backward.grad_input"))]
#[inline]
pub unsafe fn upsample_bilinear2d_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        upsample_bilinear2d_backward_out_with(
            grad_output,
            output_size,
            input_size,
            align_corners,
            grad_input,
            identity,
        )
    }
}

/// Like `upsample_bilinear2d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`upsample_bilinear2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_bilinear2d_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_bilinear2d_backward_out(
                grad_output,
                output_size,
                input_size,
                align_corners,
                grad_input,
            ),
        )
    }
}

/// Like [`upsample_bilinear2d_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`upsample_bilinear2d_backward_out()`].
#[inline]
pub unsafe fn upsample_bilinear2d_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        UpsampleBilinear2dBackwardOutOptions,
    ) -> UpsampleBilinear2dBackwardOutOptions,
) -> Result<()> {
    let options = options(UpsampleBilinear2dBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::upsample_bilinear2d_backward_grad_input,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `upsample_bilinear2d_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`upsample_bilinear2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_bilinear2d_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        UpsampleBilinear2dBackwardOutOptions,
    ) -> UpsampleBilinear2dBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_bilinear2d_backward_out_with(
                grad_output,
                output_size,
                input_size,
                align_corners,
                grad_input,
                options,
            ),
        )
    }
}

/// The options of [`upsample_bilinear2d_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleBilinear2dBackwardOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleBilinear2dBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleBilinear2dBackwardOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_inter_area2d`.
///
/// `_upsample_inter_area2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor`, since libtorch 2.16.
/// [`_upsample_inter_area2d_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _upsample_inter_area2d(
    input: &Tensor,
    output_size: impl IntList<2>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _upsample_inter_area2d_with(input, output_size, identity) }
}

/// Like `_upsample_inter_area2d`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_inter_area2d()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_inter_area2d(
    input: &Tensor,
    output_size: impl IntList<2>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_inter_area2d(input, output_size)) }
}

/// Like [`_upsample_inter_area2d()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_inter_area2d()`].
#[inline]
pub unsafe fn _upsample_inter_area2d_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    options: impl FnOnce(
        PrivateUpsampleInterArea2dOptions,
    ) -> PrivateUpsampleInterArea2dOptions,
) -> Result<Tensor> {
    let options = options(PrivateUpsampleInterArea2dOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_inter_area2d,
            (
                input.raw(),
                output_size.ints().raw(),
                options.scales_h.raw(),
                options.scales_w.raw(),
            ),
        )
    }
}

/// Like `_upsample_inter_area2d_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_inter_area2d()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_inter_area2d_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    options: impl FnOnce(
        PrivateUpsampleInterArea2dOptions,
    ) -> PrivateUpsampleInterArea2dOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_inter_area2d_with(input, output_size, options)) }
}

/// The options of [`_upsample_inter_area2d_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleInterArea2dOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleInterArea2dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleInterArea2dOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_inter_area2d.vec`.
///
/// `_upsample_inter_area2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`, since libtorch 2.16.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_upsample_inter_area2d", "_upsample_inter_area2d.vec"))]
#[inline]
pub unsafe fn _upsample_inter_area2d_vec(
    input: &Tensor,
    output_size: impl OptionalIntList,
    scale_factors: impl OptionalFloatList,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_inter_area2d_vec,
            (
                input.raw(),
                output_size.optional_ints().raw(),
                scale_factors.optional_floats().raw(),
            ),
        )
    }
}

/// Like `_upsample_inter_area2d_vec`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_inter_area2d_vec()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_inter_area2d_vec(
    input: &Tensor,
    output_size: impl OptionalIntList,
    scale_factors: impl OptionalFloatList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_inter_area2d_vec(input, output_size, scale_factors)) }
}

/// Runs PyTorch's `_upsample_inter_area2d.out`. Writes to `out`.
///
/// `_upsample_inter_area2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`, since libtorch 2.16.
/// [`_upsample_inter_area2d_out_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_upsample_inter_area2d", "_upsample_inter_area2d.out"))]
#[inline]
pub unsafe fn _upsample_inter_area2d_out(
    input: &Tensor,
    output_size: impl IntList<2>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _upsample_inter_area2d_out_with(input, output_size, out, identity) }
}

/// Like `_upsample_inter_area2d_out`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_inter_area2d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_inter_area2d_out(
    input: &Tensor,
    output_size: impl IntList<2>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_inter_area2d_out(input, output_size, out)) }
}

/// Like [`_upsample_inter_area2d_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_inter_area2d_out()`].
#[inline]
pub unsafe fn _upsample_inter_area2d_out_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleInterArea2dOutOptions,
    ) -> PrivateUpsampleInterArea2dOutOptions,
) -> Result<()> {
    let options = options(PrivateUpsampleInterArea2dOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_inter_area2d_out,
            (
                input.raw(),
                output_size.ints().raw(),
                options.scales_h.raw(),
                options.scales_w.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_upsample_inter_area2d_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_inter_area2d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_inter_area2d_out_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleInterArea2dOutOptions,
    ) -> PrivateUpsampleInterArea2dOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_inter_area2d_out_with(input, output_size, out, options)) }
}

/// The options of [`_upsample_inter_area2d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleInterArea2dOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleInterArea2dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleInterArea2dOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_lanczos2d_aa`.
///
/// `_upsample_lanczos2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`, since libtorch 2.12.
/// [`_upsample_lanczos2d_aa_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _upsample_lanczos2d_aa(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _upsample_lanczos2d_aa_with(input, output_size, align_corners, identity) }
}

/// Like `_upsample_lanczos2d_aa`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_lanczos2d_aa()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_lanczos2d_aa(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_lanczos2d_aa(input, output_size, align_corners)) }
}

/// Like [`_upsample_lanczos2d_aa()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_lanczos2d_aa()`].
#[inline]
pub unsafe fn _upsample_lanczos2d_aa_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    options: impl FnOnce(
        PrivateUpsampleLanczos2dAaOptions,
    ) -> PrivateUpsampleLanczos2dAaOptions,
) -> Result<Tensor> {
    let options = options(PrivateUpsampleLanczos2dAaOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_lanczos2d_aa,
            (
                input.raw(),
                output_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
            ),
        )
    }
}

/// Like `_upsample_lanczos2d_aa_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_lanczos2d_aa()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_lanczos2d_aa_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    options: impl FnOnce(
        PrivateUpsampleLanczos2dAaOptions,
    ) -> PrivateUpsampleLanczos2dAaOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_upsample_lanczos2d_aa_with(input, output_size, align_corners, options))
    }
}

/// The options of [`_upsample_lanczos2d_aa_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleLanczos2dAaOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleLanczos2dAaOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleLanczos2dAaOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_lanczos2d_aa.vec`.
///
/// `_upsample_lanczos2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`, since libtorch 2.12.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_upsample_lanczos2d_aa", "_upsample_lanczos2d_aa.vec"))]
#[inline]
pub unsafe fn _upsample_lanczos2d_aa_vec(
    input: &Tensor,
    output_size: impl OptionalIntList,
    align_corners: bool,
    scale_factors: impl OptionalFloatList,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_lanczos2d_aa_vec,
            (
                input.raw(),
                output_size.optional_ints().raw(),
                align_corners,
                scale_factors.optional_floats().raw(),
            ),
        )
    }
}

/// Like `_upsample_lanczos2d_aa_vec`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_lanczos2d_aa_vec()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_lanczos2d_aa_vec(
    input: &Tensor,
    output_size: impl OptionalIntList,
    align_corners: bool,
    scale_factors: impl OptionalFloatList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_lanczos2d_aa_vec(input, output_size, align_corners, scale_factors),
        )
    }
}

/// Runs PyTorch's `_upsample_lanczos2d_aa.out`. Writes to `out`.
///
/// `_upsample_lanczos2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`, since libtorch 2.12.
/// [`_upsample_lanczos2d_aa_out_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_upsample_lanczos2d_aa", "_upsample_lanczos2d_aa.out"))]
#[inline]
pub unsafe fn _upsample_lanczos2d_aa_out(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _upsample_lanczos2d_aa_out_with(input, output_size, align_corners, out, identity)
    }
}

/// Like `_upsample_lanczos2d_aa_out`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_lanczos2d_aa_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_lanczos2d_aa_out(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_upsample_lanczos2d_aa_out(input, output_size, align_corners, out)) }
}

/// Like [`_upsample_lanczos2d_aa_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_lanczos2d_aa_out()`].
#[inline]
pub unsafe fn _upsample_lanczos2d_aa_out_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleLanczos2dAaOutOptions,
    ) -> PrivateUpsampleLanczos2dAaOutOptions,
) -> Result<()> {
    let options = options(PrivateUpsampleLanczos2dAaOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_lanczos2d_aa_out,
            (
                input.raw(),
                output_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_upsample_lanczos2d_aa_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_lanczos2d_aa_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_lanczos2d_aa_out_with(
    input: &Tensor,
    output_size: impl IntList<2>,
    align_corners: bool,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleLanczos2dAaOutOptions,
    ) -> PrivateUpsampleLanczos2dAaOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_lanczos2d_aa_out_with(
                input,
                output_size,
                align_corners,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_upsample_lanczos2d_aa_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleLanczos2dAaOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleLanczos2dAaOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleLanczos2dAaOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_lanczos2d_aa_backward`.
///
/// `_upsample_lanczos2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`, since libtorch 2.12.
/// [`_upsample_lanczos2d_aa_backward_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _upsample_lanczos2d_aa_backward(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _upsample_lanczos2d_aa_backward_with(
            grad_output,
            output_size,
            input_size,
            align_corners,
            identity,
        )
    }
}

/// Like `_upsample_lanczos2d_aa_backward`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_lanczos2d_aa_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_lanczos2d_aa_backward(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_lanczos2d_aa_backward(
                grad_output,
                output_size,
                input_size,
                align_corners,
            ),
        )
    }
}

/// Like [`_upsample_lanczos2d_aa_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_lanczos2d_aa_backward()`].
#[inline]
pub unsafe fn _upsample_lanczos2d_aa_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    options: impl FnOnce(
        PrivateUpsampleLanczos2dAaBackwardOptions,
    ) -> PrivateUpsampleLanczos2dAaBackwardOptions,
) -> Result<Tensor> {
    let options = options(PrivateUpsampleLanczos2dAaBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_lanczos2d_aa_backward,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
            ),
        )
    }
}

/// Like `_upsample_lanczos2d_aa_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_lanczos2d_aa_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_lanczos2d_aa_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    options: impl FnOnce(
        PrivateUpsampleLanczos2dAaBackwardOptions,
    ) -> PrivateUpsampleLanczos2dAaBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_lanczos2d_aa_backward_with(
                grad_output,
                output_size,
                input_size,
                align_corners,
                options,
            ),
        )
    }
}

/// The options of [`_upsample_lanczos2d_aa_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleLanczos2dAaBackwardOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleLanczos2dAaBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleLanczos2dAaBackwardOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `_upsample_lanczos2d_aa_backward.grad_input`. Writes to `grad_input`.
///
/// `_upsample_lanczos2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`, since libtorch 2.12.
/// [`_upsample_lanczos2d_aa_backward_out_with()`] overrides `scales_h=None`, `scales_w=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "_upsample_lanczos2d_aa_backward",
        "_upsample_lanczos2d_aa_backward.grad_input"
    )
)]
#[inline]
pub unsafe fn _upsample_lanczos2d_aa_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _upsample_lanczos2d_aa_backward_out_with(
            grad_output,
            output_size,
            input_size,
            align_corners,
            grad_input,
            identity,
        )
    }
}

/// Like `_upsample_lanczos2d_aa_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_lanczos2d_aa_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_lanczos2d_aa_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_lanczos2d_aa_backward_out(
                grad_output,
                output_size,
                input_size,
                align_corners,
                grad_input,
            ),
        )
    }
}

/// Like [`_upsample_lanczos2d_aa_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_upsample_lanczos2d_aa_backward_out()`].
#[inline]
pub unsafe fn _upsample_lanczos2d_aa_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleLanczos2dAaBackwardOutOptions,
    ) -> PrivateUpsampleLanczos2dAaBackwardOutOptions,
) -> Result<()> {
    let options = options(PrivateUpsampleLanczos2dAaBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_upsample_lanczos2d_aa_backward_grad_input,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                align_corners,
                options.scales_h.raw(),
                options.scales_w.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `_upsample_lanczos2d_aa_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_upsample_lanczos2d_aa_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__upsample_lanczos2d_aa_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<2>,
    input_size: impl IntList<4>,
    align_corners: bool,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        PrivateUpsampleLanczos2dAaBackwardOutOptions,
    ) -> PrivateUpsampleLanczos2dAaBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _upsample_lanczos2d_aa_backward_out_with(
                grad_output,
                output_size,
                input_size,
                align_corners,
                grad_input,
                options,
            ),
        )
    }
}

/// The options of [`_upsample_lanczos2d_aa_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUpsampleLanczos2dAaBackwardOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for PrivateUpsampleLanczos2dAaBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl PrivateUpsampleLanczos2dAaBackwardOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// Runs PyTorch's `upsample_linear1d_backward`.
///
/// `upsample_linear1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, bool align_corners, float? scales=None) -> Tensor`, in every release.
/// [`upsample_linear1d_backward_with()`] overrides `scales=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn upsample_linear1d_backward(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    align_corners: bool,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        upsample_linear1d_backward_with(
            grad_output,
            output_size,
            input_size,
            align_corners,
            identity,
        )
    }
}

/// Like `upsample_linear1d_backward`, but panics on an error.
///
/// # Safety
/// As for [`upsample_linear1d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_linear1d_backward(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    align_corners: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_linear1d_backward(
                grad_output,
                output_size,
                input_size,
                align_corners,
            ),
        )
    }
}

/// Like [`upsample_linear1d_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`upsample_linear1d_backward()`].
#[inline]
pub unsafe fn upsample_linear1d_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    align_corners: bool,
    options: impl FnOnce(
        UpsampleLinear1dBackwardOptions,
    ) -> UpsampleLinear1dBackwardOptions,
) -> Result<Tensor> {
    let options = options(UpsampleLinear1dBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::upsample_linear1d_backward,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                align_corners,
                options.scales.raw(),
            ),
        )
    }
}

/// Like `upsample_linear1d_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`upsample_linear1d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_linear1d_backward_with(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    align_corners: bool,
    options: impl FnOnce(
        UpsampleLinear1dBackwardOptions,
    ) -> UpsampleLinear1dBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_linear1d_backward_with(
                grad_output,
                output_size,
                input_size,
                align_corners,
                options,
            ),
        )
    }
}

/// The options of [`upsample_linear1d_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleLinear1dBackwardOptions {
    pub(crate) scales: Option<f64>,
}

impl Default for UpsampleLinear1dBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self { scales: None }
    }
}

impl UpsampleLinear1dBackwardOptions {
    /// Sets `scales`, which is `None` by default.
    #[inline]
    pub fn scales(mut self, scales: impl Into<Option<f64>>) -> Self {
        self.scales = scales.into();
        self
    }
}

/// Runs PyTorch's `upsample_linear1d_backward.grad_input`. Writes to `grad_input`.
///
/// `upsample_linear1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, bool align_corners, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
/// [`upsample_linear1d_backward_out_with()`] overrides `scales=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("upsample_linear1d_backward", "upsample_linear1d_backward.grad_input"))]
#[inline]
pub unsafe fn upsample_linear1d_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    align_corners: bool,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        upsample_linear1d_backward_out_with(
            grad_output,
            output_size,
            input_size,
            align_corners,
            grad_input,
            identity,
        )
    }
}

/// Like `upsample_linear1d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`upsample_linear1d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_linear1d_backward_out(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    align_corners: bool,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_linear1d_backward_out(
                grad_output,
                output_size,
                input_size,
                align_corners,
                grad_input,
            ),
        )
    }
}

/// Like [`upsample_linear1d_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`upsample_linear1d_backward_out()`].
#[inline]
pub unsafe fn upsample_linear1d_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    align_corners: bool,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        UpsampleLinear1dBackwardOutOptions,
    ) -> UpsampleLinear1dBackwardOutOptions,
) -> Result<()> {
    let options = options(UpsampleLinear1dBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::upsample_linear1d_backward_grad_input,
            (
                grad_output.raw(),
                output_size.ints().raw(),
                input_size.ints().raw(),
                align_corners,
                options.scales.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `upsample_linear1d_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`upsample_linear1d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_upsample_linear1d_backward_out_with(
    grad_output: &Tensor,
    output_size: impl IntList<1>,
    input_size: impl IntList<3>,
    align_corners: bool,
    grad_input: &mut Tensor,
    options: impl FnOnce(
        UpsampleLinear1dBackwardOutOptions,
    ) -> UpsampleLinear1dBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            upsample_linear1d_backward_out_with(
                grad_output,
                output_size,
                input_size,
                align_corners,
                grad_input,
                options,
            ),
        )
    }
}

/// The options of [`upsample_linear1d_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleLinear1dBackwardOutOptions {
    pub(crate) scales: Option<f64>,
}

impl Default for UpsampleLinear1dBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self { scales: None }
    }
}

impl UpsampleLinear1dBackwardOutOptions {
    /// Sets `scales`, which is `None` by default.
    #[inline]
    pub fn scales(mut self, scales: impl Into<Option<f64>>) -> Self {
        self.scales = scales.into();
        self
    }
}
