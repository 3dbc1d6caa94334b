// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `embedding_backward`.
///
/// `embedding_backward(Tensor grad, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq, bool sparse) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn embedding_backward(
    grad: &Tensor,
    indices: &Tensor,
    num_weights: i64,
    padding_idx: i64,
    scale_grad_by_freq: bool,
    sparse: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::embedding_backward,
            (
                grad.raw(),
                indices.raw(),
                num_weights,
                padding_idx,
                scale_grad_by_freq,
                sparse,
            ),
        )
    }
}

/// Like `embedding_backward`, but panics on an error.
///
/// # Safety
/// As for [`embedding_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_embedding_backward(
    grad: &Tensor,
    indices: &Tensor,
    num_weights: i64,
    padding_idx: i64,
    scale_grad_by_freq: bool,
    sparse: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            embedding_backward(
                grad,
                indices,
                num_weights,
                padding_idx,
                scale_grad_by_freq,
                sparse,
            ),
        )
    }
}

/// Runs PyTorch's `_embedding_bag`.
///
/// `_embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1) -> (Tensor, Tensor, Tensor, Tensor)`, in every release.
/// [`_embedding_bag_with()`] overrides `scale_grad_by_freq=False`, `mode=0`, `sparse=False`, `per_sample_weights=None`, `include_last_offset=False`, `padding_idx=-1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _embedding_bag(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe { _embedding_bag_with(weight, indices, offsets, identity) }
}

/// Like `_embedding_bag`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
) -> (Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_embedding_bag(weight, indices, offsets)) }
}

/// Like [`_embedding_bag()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_embedding_bag()`].
#[inline]
pub unsafe fn _embedding_bag_with(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    options: impl FnOnce(PrivateEmbeddingBagOptions) -> PrivateEmbeddingBagOptions,
) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
    let options = options(PrivateEmbeddingBagOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_embedding_bag,
            (
                weight.raw(),
                indices.raw(),
                offsets.raw(),
                options.scale_grad_by_freq,
                options.mode,
                options.sparse,
                options.per_sample_weights.raw(),
                options.include_last_offset,
                options.padding_idx,
            ),
        )
    }
}

/// Like `_embedding_bag_with`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_with(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    options: impl FnOnce(PrivateEmbeddingBagOptions) -> PrivateEmbeddingBagOptions,
) -> (Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_embedding_bag_with(weight, indices, offsets, options)) }
}

/// The options of [`_embedding_bag_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmbeddingBagOptions {
    pub(crate) scale_grad_by_freq: bool,
    pub(crate) mode: i64,
    pub(crate) sparse: bool,
    pub(crate) per_sample_weights: Option<Tensor>,
    pub(crate) include_last_offset: bool,
    pub(crate) padding_idx: i64,
}

impl Default for PrivateEmbeddingBagOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scale_grad_by_freq: false,
            mode: 0,
            sparse: false,
            per_sample_weights: None,
            include_last_offset: false,
            padding_idx: -1,
        }
    }
}

impl PrivateEmbeddingBagOptions {
    /// Sets `scale_grad_by_freq`, which is `False` by default.
    #[inline]
    pub fn scale_grad_by_freq(mut self, scale_grad_by_freq: bool) -> Self {
        self.scale_grad_by_freq = scale_grad_by_freq;
        self
    }

    /// Sets `mode`, which is `0` by default.
    #[inline]
    pub fn mode(mut self, mode: i64) -> Self {
        self.mode = mode;
        self
    }

    /// Sets `sparse`, which is `False` by default.
    #[inline]
    pub fn sparse(mut self, sparse: bool) -> Self {
        self.sparse = sparse;
        self
    }

    /// Sets `per_sample_weights`, which is `None` by default.
    #[inline]
    pub fn per_sample_weights(
        mut self,
        per_sample_weights: impl OptionalRef<Tensor>,
    ) -> Self {
        self.per_sample_weights = per_sample_weights
            .optional()
            .map(Tensor::shallow_clone);
        self
    }

    /// Sets `include_last_offset`, which is `False` by default.
    #[inline]
    pub fn include_last_offset(mut self, include_last_offset: bool) -> Self {
        self.include_last_offset = include_last_offset;
        self
    }

    /// Sets `padding_idx`, which is `-1` by default.
    #[inline]
    pub fn padding_idx(mut self, padding_idx: i64) -> Self {
        self.padding_idx = padding_idx;
        self
    }
}

/// Runs PyTorch's `_embedding_bag.out`. Writes to `out0`, `out1`, `out2`, `out3`.
///
/// `_embedding_bag.out(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))`, in every release.
/// [`_embedding_bag_out_with()`] overrides `scale_grad_by_freq=False`, `mode=0`, `sparse=False`, `per_sample_weights=None`, `include_last_offset=False`, `padding_idx=-1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_embedding_bag", "_embedding_bag.out"))]
#[inline]
pub unsafe fn _embedding_bag_out(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _embedding_bag_out_with(
            weight,
            indices,
            offsets,
            out0,
            out1,
            out2,
            out3,
            identity,
        )
    }
}

/// Like `_embedding_bag_out`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_out(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_embedding_bag_out(weight, indices, offsets, out0, out1, out2, out3)) }
}

/// Like [`_embedding_bag_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_embedding_bag_out()`].
#[inline]
pub unsafe fn _embedding_bag_out_with(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
    options: impl FnOnce(PrivateEmbeddingBagOutOptions) -> PrivateEmbeddingBagOutOptions,
) -> Result<()> {
    let options = options(PrivateEmbeddingBagOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_embedding_bag_out,
            (
                weight.raw(),
                indices.raw(),
                offsets.raw(),
                options.scale_grad_by_freq,
                options.mode,
                options.sparse,
                options.per_sample_weights.raw(),
                options.include_last_offset,
                options.padding_idx,
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
                out3.raw_mut(),
            ),
        )
    }
}

/// Like `_embedding_bag_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_out_with(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
    options: impl FnOnce(PrivateEmbeddingBagOutOptions) -> PrivateEmbeddingBagOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_out_with(
                weight,
                indices,
                offsets,
                out0,
                out1,
                out2,
                out3,
                options,
            ),
        )
    }
}

/// The options of [`_embedding_bag_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmbeddingBagOutOptions {
    pub(crate) scale_grad_by_freq: bool,
    pub(crate) mode: i64,
    pub(crate) sparse: bool,
    pub(crate) per_sample_weights: Option<Tensor>,
    pub(crate) include_last_offset: bool,
    pub(crate) padding_idx: i64,
}

impl Default for PrivateEmbeddingBagOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scale_grad_by_freq: false,
            mode: 0,
            sparse: false,
            per_sample_weights: None,
            include_last_offset: false,
            padding_idx: -1,
        }
    }
}

impl PrivateEmbeddingBagOutOptions {
    /// Sets `scale_grad_by_freq`, which is `False` by default.
    #[inline]
    pub fn scale_grad_by_freq(mut self, scale_grad_by_freq: bool) -> Self {
        self.scale_grad_by_freq = scale_grad_by_freq;
        self
    }

    /// Sets `mode`, which is `0` by default.
    #[inline]
    pub fn mode(mut self, mode: i64) -> Self {
        self.mode = mode;
        self
    }

    /// Sets `sparse`, which is `False` by default.
    #[inline]
    pub fn sparse(mut self, sparse: bool) -> Self {
        self.sparse = sparse;
        self
    }

    /// Sets `per_sample_weights`, which is `None` by default.
    #[inline]
    pub fn per_sample_weights(
        mut self,
        per_sample_weights: impl OptionalRef<Tensor>,
    ) -> Self {
        self.per_sample_weights = per_sample_weights
            .optional()
            .map(Tensor::shallow_clone);
        self
    }

    /// Sets `include_last_offset`, which is `False` by default.
    #[inline]
    pub fn include_last_offset(mut self, include_last_offset: bool) -> Self {
        self.include_last_offset = include_last_offset;
        self
    }

    /// Sets `padding_idx`, which is `-1` by default.
    #[inline]
    pub fn padding_idx(mut self, padding_idx: i64) -> Self {
        self.padding_idx = padding_idx;
        self
    }
}

/// Runs PyTorch's `_embedding_bag_backward`.
///
/// `_embedding_bag_backward(Tensor grad, Tensor indices, Tensor offsets, Tensor offset2bag, Tensor bag_size, Tensor maximum_indices, SymInt num_weights, bool scale_grad_by_freq, int mode, bool sparse, Tensor? per_sample_weights, int padding_idx=-1) -> Tensor`, in every release.
/// [`_embedding_bag_backward_with()`] overrides `padding_idx=-1`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _embedding_bag_backward(
    grad: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    maximum_indices: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    sparse: bool,
    per_sample_weights: impl OptionalRef<Tensor>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _embedding_bag_backward_with(
            grad,
            indices,
            offsets,
            offset2bag,
            bag_size,
            maximum_indices,
            num_weights,
            scale_grad_by_freq,
            mode,
            sparse,
            per_sample_weights,
            identity,
        )
    }
}

/// Like `_embedding_bag_backward`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_backward(
    grad: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    maximum_indices: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    sparse: bool,
    per_sample_weights: impl OptionalRef<Tensor>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_backward(
                grad,
                indices,
                offsets,
                offset2bag,
                bag_size,
                maximum_indices,
                num_weights,
                scale_grad_by_freq,
                mode,
                sparse,
                per_sample_weights,
            ),
        )
    }
}

/// Like [`_embedding_bag_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_embedding_bag_backward()`].
#[inline]
pub unsafe fn _embedding_bag_backward_with(
    grad: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    maximum_indices: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    sparse: bool,
    per_sample_weights: impl OptionalRef<Tensor>,
    options: impl FnOnce(
        PrivateEmbeddingBagBackwardOptions,
    ) -> PrivateEmbeddingBagBackwardOptions,
) -> Result<Tensor> {
    let options = options(PrivateEmbeddingBagBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_embedding_bag_backward,
            (
                grad.raw(),
                indices.raw(),
                offsets.raw(),
                offset2bag.raw(),
                bag_size.raw(),
                maximum_indices.raw(),
                num_weights,
                scale_grad_by_freq,
                mode,
                sparse,
                per_sample_weights.optional().raw(),
                options.padding_idx,
            ),
        )
    }
}

/// Like `_embedding_bag_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_backward_with(
    grad: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    maximum_indices: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    sparse: bool,
    per_sample_weights: impl OptionalRef<Tensor>,
    options: impl FnOnce(
        PrivateEmbeddingBagBackwardOptions,
    ) -> PrivateEmbeddingBagBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_backward_with(
                grad,
                indices,
                offsets,
                offset2bag,
                bag_size,
                maximum_indices,
                num_weights,
                scale_grad_by_freq,
                mode,
                sparse,
                per_sample_weights,
                options,
            ),
        )
    }
}

/// The options of [`_embedding_bag_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmbeddingBagBackwardOptions {
    pub(crate) padding_idx: i64,
}

impl Default for PrivateEmbeddingBagBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self { padding_idx: -1 }
    }
}

impl PrivateEmbeddingBagBackwardOptions {
    /// Sets `padding_idx`, which is `-1` by default.
    #[inline]
    pub fn padding_idx(mut self, padding_idx: i64) -> Self {
        self.padding_idx = padding_idx;
        self
    }
}

/// Runs PyTorch's `_embedding_bag_dense_backward`.
///
/// `_embedding_bag_dense_backward(Tensor grad, Tensor indices, Tensor offset2bag, Tensor bag_size, Tensor maximum_indices, SymInt num_weights, bool scale_grad_by_freq, int mode, Tensor? per_sample_weights, int padding_idx=-1) -> Tensor`, in every release.
/// [`_embedding_bag_dense_backward_with()`] overrides `padding_idx=-1`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _embedding_bag_dense_backward(
    grad: &Tensor,
    indices: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    maximum_indices: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    per_sample_weights: impl OptionalRef<Tensor>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _embedding_bag_dense_backward_with(
            grad,
            indices,
            offset2bag,
            bag_size,
            maximum_indices,
            num_weights,
            scale_grad_by_freq,
            mode,
            per_sample_weights,
            identity,
        )
    }
}

/// Like `_embedding_bag_dense_backward`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_dense_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_dense_backward(
    grad: &Tensor,
    indices: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    maximum_indices: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    per_sample_weights: impl OptionalRef<Tensor>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_dense_backward(
                grad,
                indices,
                offset2bag,
                bag_size,
                maximum_indices,
                num_weights,
                scale_grad_by_freq,
                mode,
                per_sample_weights,
            ),
        )
    }
}

/// Like [`_embedding_bag_dense_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_embedding_bag_dense_backward()`].
#[inline]
pub unsafe fn _embedding_bag_dense_backward_with(
    grad: &Tensor,
    indices: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    maximum_indices: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    per_sample_weights: impl OptionalRef<Tensor>,
    options: impl FnOnce(
        PrivateEmbeddingBagDenseBackwardOptions,
    ) -> PrivateEmbeddingBagDenseBackwardOptions,
) -> Result<Tensor> {
    let options = options(PrivateEmbeddingBagDenseBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_embedding_bag_dense_backward,
            (
                grad.raw(),
                indices.raw(),
                offset2bag.raw(),
                bag_size.raw(),
                maximum_indices.raw(),
                num_weights,
                scale_grad_by_freq,
                mode,
                per_sample_weights.optional().raw(),
                options.padding_idx,
            ),
        )
    }
}

/// Like `_embedding_bag_dense_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_dense_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_dense_backward_with(
    grad: &Tensor,
    indices: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    maximum_indices: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    per_sample_weights: impl OptionalRef<Tensor>,
    options: impl FnOnce(
        PrivateEmbeddingBagDenseBackwardOptions,
    ) -> PrivateEmbeddingBagDenseBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_dense_backward_with(
                grad,
                indices,
                offset2bag,
                bag_size,
                maximum_indices,
                num_weights,
                scale_grad_by_freq,
                mode,
                per_sample_weights,
                options,
            ),
        )
    }
}

/// The options of [`_embedding_bag_dense_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmbeddingBagDenseBackwardOptions {
    pub(crate) padding_idx: i64,
}

impl Default for PrivateEmbeddingBagDenseBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self { padding_idx: -1 }
    }
}

impl PrivateEmbeddingBagDenseBackwardOptions {
    /// Sets `padding_idx`, which is `-1` by default.
    #[inline]
    pub fn padding_idx(mut self, padding_idx: i64) -> Self {
        self.padding_idx = padding_idx;
        self
    }
}

/// Runs PyTorch's `_embedding_bag_dense_backward.out`. Writes to `out`.
///
/// `_embedding_bag_dense_backward.out(Tensor grad, Tensor indices, Tensor offset2bag, Tensor bag_size, Tensor maximum_indices, SymInt num_weights, bool scale_grad_by_freq, int mode, Tensor? per_sample_weights, int padding_idx=-1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_embedding_bag_dense_backward_out_with()`] overrides `padding_idx=-1`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_embedding_bag_dense_backward", "_embedding_bag_dense_backward.out"))]
#[inline]
pub unsafe fn _embedding_bag_dense_backward_out(
    grad: &Tensor,
    indices: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    maximum_indices: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    per_sample_weights: impl OptionalRef<Tensor>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _embedding_bag_dense_backward_out_with(
            grad,
            indices,
            offset2bag,
            bag_size,
            maximum_indices,
            num_weights,
            scale_grad_by_freq,
            mode,
            per_sample_weights,
            out,
            identity,
        )
    }
}

/// Like `_embedding_bag_dense_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_dense_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_dense_backward_out(
    grad: &Tensor,
    indices: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    maximum_indices: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    per_sample_weights: impl OptionalRef<Tensor>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_dense_backward_out(
                grad,
                indices,
                offset2bag,
                bag_size,
                maximum_indices,
                num_weights,
                scale_grad_by_freq,
                mode,
                per_sample_weights,
                out,
            ),
        )
    }
}

/// Like [`_embedding_bag_dense_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_embedding_bag_dense_backward_out()`].
#[inline]
pub unsafe fn _embedding_bag_dense_backward_out_with(
    grad: &Tensor,
    indices: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    maximum_indices: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    per_sample_weights: impl OptionalRef<Tensor>,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateEmbeddingBagDenseBackwardOutOptions,
    ) -> PrivateEmbeddingBagDenseBackwardOutOptions,
) -> Result<()> {
    let options = options(PrivateEmbeddingBagDenseBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_embedding_bag_dense_backward_out,
            (
                grad.raw(),
                indices.raw(),
                offset2bag.raw(),
                bag_size.raw(),
                maximum_indices.raw(),
                num_weights,
                scale_grad_by_freq,
                mode,
                per_sample_weights.optional().raw(),
                options.padding_idx,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_embedding_bag_dense_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_dense_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_dense_backward_out_with(
    grad: &Tensor,
    indices: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    maximum_indices: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    per_sample_weights: impl OptionalRef<Tensor>,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateEmbeddingBagDenseBackwardOutOptions,
    ) -> PrivateEmbeddingBagDenseBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_dense_backward_out_with(
                grad,
                indices,
                offset2bag,
                bag_size,
                maximum_indices,
                num_weights,
                scale_grad_by_freq,
                mode,
                per_sample_weights,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_embedding_bag_dense_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmbeddingBagDenseBackwardOutOptions {
    pub(crate) padding_idx: i64,
}

impl Default for PrivateEmbeddingBagDenseBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self { padding_idx: -1 }
    }
}

impl PrivateEmbeddingBagDenseBackwardOutOptions {
    /// Sets `padding_idx`, which is `-1` by default.
    #[inline]
    pub fn padding_idx(mut self, padding_idx: i64) -> Self {
        self.padding_idx = padding_idx;
        self
    }
}

/// Runs PyTorch's `_embedding_bag_forward_only`.
///
/// `_embedding_bag_forward_only(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1) -> (Tensor, Tensor, Tensor, Tensor)`, in every release.
/// [`_embedding_bag_forward_only_with()`] overrides `scale_grad_by_freq=False`, `mode=0`, `sparse=False`, `per_sample_weights=None`, `include_last_offset=False`, `padding_idx=-1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _embedding_bag_forward_only(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe { _embedding_bag_forward_only_with(weight, indices, offsets, identity) }
}

/// Like `_embedding_bag_forward_only`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_forward_only()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_forward_only(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
) -> (Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_embedding_bag_forward_only(weight, indices, offsets)) }
}

/// Like [`_embedding_bag_forward_only()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_embedding_bag_forward_only()`].
#[inline]
pub unsafe fn _embedding_bag_forward_only_with(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    options: impl FnOnce(
        PrivateEmbeddingBagForwardOnlyOptions,
    ) -> PrivateEmbeddingBagForwardOnlyOptions,
) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
    let options = options(PrivateEmbeddingBagForwardOnlyOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_embedding_bag_forward_only,
            (
                weight.raw(),
                indices.raw(),
                offsets.raw(),
                options.scale_grad_by_freq,
                options.mode,
                options.sparse,
                options.per_sample_weights.raw(),
                options.include_last_offset,
                options.padding_idx,
            ),
        )
    }
}

/// Like `_embedding_bag_forward_only_with`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_forward_only()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_forward_only_with(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    options: impl FnOnce(
        PrivateEmbeddingBagForwardOnlyOptions,
    ) -> PrivateEmbeddingBagForwardOnlyOptions,
) -> (Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_embedding_bag_forward_only_with(weight, indices, offsets, options)) }
}

/// The options of [`_embedding_bag_forward_only_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmbeddingBagForwardOnlyOptions {
    pub(crate) scale_grad_by_freq: bool,
    pub(crate) mode: i64,
    pub(crate) sparse: bool,
    pub(crate) per_sample_weights: Option<Tensor>,
    pub(crate) include_last_offset: bool,
    pub(crate) padding_idx: i64,
}

impl Default for PrivateEmbeddingBagForwardOnlyOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scale_grad_by_freq: false,
            mode: 0,
            sparse: false,
            per_sample_weights: None,
            include_last_offset: false,
            padding_idx: -1,
        }
    }
}

impl PrivateEmbeddingBagForwardOnlyOptions {
    /// Sets `scale_grad_by_freq`, which is `False` by default.
    #[inline]
    pub fn scale_grad_by_freq(mut self, scale_grad_by_freq: bool) -> Self {
        self.scale_grad_by_freq = scale_grad_by_freq;
        self
    }

    /// Sets `mode`, which is `0` by default.
    #[inline]
    pub fn mode(mut self, mode: i64) -> Self {
        self.mode = mode;
        self
    }

    /// Sets `sparse`, which is `False` by default.
    #[inline]
    pub fn sparse(mut self, sparse: bool) -> Self {
        self.sparse = sparse;
        self
    }

    /// Sets `per_sample_weights`, which is `None` by default.
    #[inline]
    pub fn per_sample_weights(
        mut self,
        per_sample_weights: impl OptionalRef<Tensor>,
    ) -> Self {
        self.per_sample_weights = per_sample_weights
            .optional()
            .map(Tensor::shallow_clone);
        self
    }

    /// Sets `include_last_offset`, which is `False` by default.
    #[inline]
    pub fn include_last_offset(mut self, include_last_offset: bool) -> Self {
        self.include_last_offset = include_last_offset;
        self
    }

    /// Sets `padding_idx`, which is `-1` by default.
    #[inline]
    pub fn padding_idx(mut self, padding_idx: i64) -> Self {
        self.padding_idx = padding_idx;
        self
    }
}

/// Runs PyTorch's `_embedding_bag_forward_only.out`. Writes to `out0`, `out1`, `out2`, `out3`.
///
/// `_embedding_bag_forward_only.out(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))`, in every release.
/// [`_embedding_bag_forward_only_out_with()`] overrides `scale_grad_by_freq=False`, `mode=0`, `sparse=False`, `per_sample_weights=None`, `include_last_offset=False`, `padding_idx=-1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_embedding_bag_forward_only", "_embedding_bag_forward_only.out"))]
#[inline]
pub unsafe fn _embedding_bag_forward_only_out(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _embedding_bag_forward_only_out_with(
            weight,
            indices,
            offsets,
            out0,
            out1,
            out2,
            out3,
            identity,
        )
    }
}

/// Like `_embedding_bag_forward_only_out`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_forward_only_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_forward_only_out(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_forward_only_out(
                weight,
                indices,
                offsets,
                out0,
                out1,
                out2,
                out3,
            ),
        )
    }
}

/// Like [`_embedding_bag_forward_only_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_embedding_bag_forward_only_out()`].
#[inline]
pub unsafe fn _embedding_bag_forward_only_out_with(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
    options: impl FnOnce(
        PrivateEmbeddingBagForwardOnlyOutOptions,
    ) -> PrivateEmbeddingBagForwardOnlyOutOptions,
) -> Result<()> {
    let options = options(PrivateEmbeddingBagForwardOnlyOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_embedding_bag_forward_only_out,
            (
                weight.raw(),
                indices.raw(),
                offsets.raw(),
                options.scale_grad_by_freq,
                options.mode,
                options.sparse,
                options.per_sample_weights.raw(),
                options.include_last_offset,
                options.padding_idx,
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
                out3.raw_mut(),
            ),
        )
    }
}

/// Like `_embedding_bag_forward_only_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_forward_only_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_forward_only_out_with(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
    options: impl FnOnce(
        PrivateEmbeddingBagForwardOnlyOutOptions,
    ) -> PrivateEmbeddingBagForwardOnlyOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_forward_only_out_with(
                weight,
                indices,
                offsets,
                out0,
                out1,
                out2,
                out3,
                options,
            ),
        )
    }
}

/// The options of [`_embedding_bag_forward_only_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmbeddingBagForwardOnlyOutOptions {
    pub(crate) scale_grad_by_freq: bool,
    pub(crate) mode: i64,
    pub(crate) sparse: bool,
    pub(crate) per_sample_weights: Option<Tensor>,
    pub(crate) include_last_offset: bool,
    pub(crate) padding_idx: i64,
}

impl Default for PrivateEmbeddingBagForwardOnlyOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scale_grad_by_freq: false,
            mode: 0,
            sparse: false,
            per_sample_weights: None,
            include_last_offset: false,
            padding_idx: -1,
        }
    }
}

impl PrivateEmbeddingBagForwardOnlyOutOptions {
    /// Sets `scale_grad_by_freq`, which is `False` by default.
    #[inline]
    pub fn scale_grad_by_freq(mut self, scale_grad_by_freq: bool) -> Self {
        self.scale_grad_by_freq = scale_grad_by_freq;
        self
    }

    /// Sets `mode`, which is `0` by default.
    #[inline]
    pub fn mode(mut self, mode: i64) -> Self {
        self.mode = mode;
        self
    }

    /// Sets `sparse`, which is `False` by default.
    #[inline]
    pub fn sparse(mut self, sparse: bool) -> Self {
        self.sparse = sparse;
        self
    }

    /// Sets `per_sample_weights`, which is `None` by default.
    #[inline]
    pub fn per_sample_weights(
        mut self,
        per_sample_weights: impl OptionalRef<Tensor>,
    ) -> Self {
        self.per_sample_weights = per_sample_weights
            .optional()
            .map(Tensor::shallow_clone);
        self
    }

    /// Sets `include_last_offset`, which is `False` by default.
    #[inline]
    pub fn include_last_offset(mut self, include_last_offset: bool) -> Self {
        self.include_last_offset = include_last_offset;
        self
    }

    /// Sets `padding_idx`, which is `-1` by default.
    #[inline]
    pub fn padding_idx(mut self, padding_idx: i64) -> Self {
        self.padding_idx = padding_idx;
        self
    }
}

/// Runs PyTorch's `_embedding_bag_per_sample_weights_backward`.
///
/// `_embedding_bag_per_sample_weights_backward(Tensor grad, Tensor weight, Tensor indices, Tensor offsets, Tensor offset2bag, int mode, int padding_idx=-1) -> Tensor`, in every release.
/// [`_embedding_bag_per_sample_weights_backward_with()`] overrides `padding_idx=-1`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _embedding_bag_per_sample_weights_backward(
    grad: &Tensor,
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    mode: i64,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _embedding_bag_per_sample_weights_backward_with(
            grad,
            weight,
            indices,
            offsets,
            offset2bag,
            mode,
            identity,
        )
    }
}

/// Like `_embedding_bag_per_sample_weights_backward`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_per_sample_weights_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_per_sample_weights_backward(
    grad: &Tensor,
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    mode: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_per_sample_weights_backward(
                grad,
                weight,
                indices,
                offsets,
                offset2bag,
                mode,
            ),
        )
    }
}

/// Like [`_embedding_bag_per_sample_weights_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_embedding_bag_per_sample_weights_backward()`].
#[inline]
pub unsafe fn _embedding_bag_per_sample_weights_backward_with(
    grad: &Tensor,
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    mode: i64,
    options: impl FnOnce(
        PrivateEmbeddingBagPerSampleWeightsBackwardOptions,
    ) -> PrivateEmbeddingBagPerSampleWeightsBackwardOptions,
) -> Result<Tensor> {
    let options = options(PrivateEmbeddingBagPerSampleWeightsBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_embedding_bag_per_sample_weights_backward,
            (
                grad.raw(),
                weight.raw(),
                indices.raw(),
                offsets.raw(),
                offset2bag.raw(),
                mode,
                options.padding_idx,
            ),
        )
    }
}

/// Like `_embedding_bag_per_sample_weights_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_per_sample_weights_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_per_sample_weights_backward_with(
    grad: &Tensor,
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    mode: i64,
    options: impl FnOnce(
        PrivateEmbeddingBagPerSampleWeightsBackwardOptions,
    ) -> PrivateEmbeddingBagPerSampleWeightsBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_per_sample_weights_backward_with(
                grad,
                weight,
                indices,
                offsets,
                offset2bag,
                mode,
                options,
            ),
        )
    }
}

/// The options of [`_embedding_bag_per_sample_weights_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmbeddingBagPerSampleWeightsBackwardOptions {
    pub(crate) padding_idx: i64,
}

impl Default for PrivateEmbeddingBagPerSampleWeightsBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self { padding_idx: -1 }
    }
}

impl PrivateEmbeddingBagPerSampleWeightsBackwardOptions {
    /// Sets `padding_idx`, which is `-1` by default.
    #[inline]
    pub fn padding_idx(mut self, padding_idx: i64) -> Self {
        self.padding_idx = padding_idx;
        self
    }
}

/// Runs PyTorch's `_embedding_bag_per_sample_weights_backward.out`. Writes to `out`.
///
/// `_embedding_bag_per_sample_weights_backward.out(Tensor grad, Tensor weight, Tensor indices, Tensor offsets, Tensor offset2bag, int mode, int padding_idx=-1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_embedding_bag_per_sample_weights_backward_out_with()`] overrides `padding_idx=-1`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "_embedding_bag_per_sample_weights_backward",
        "_embedding_bag_per_sample_weights_backward.out"
    )
)]
#[inline]
pub unsafe fn _embedding_bag_per_sample_weights_backward_out(
    grad: &Tensor,
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    mode: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _embedding_bag_per_sample_weights_backward_out_with(
            grad,
            weight,
            indices,
            offsets,
            offset2bag,
            mode,
            out,
            identity,
        )
    }
}

/// Like `_embedding_bag_per_sample_weights_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_per_sample_weights_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_per_sample_weights_backward_out(
    grad: &Tensor,
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    mode: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_per_sample_weights_backward_out(
                grad,
                weight,
                indices,
                offsets,
                offset2bag,
                mode,
                out,
            ),
        )
    }
}

/// Like [`_embedding_bag_per_sample_weights_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_embedding_bag_per_sample_weights_backward_out()`].
#[inline]
pub unsafe fn _embedding_bag_per_sample_weights_backward_out_with(
    grad: &Tensor,
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    mode: i64,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateEmbeddingBagPerSampleWeightsBackwardOutOptions,
    ) -> PrivateEmbeddingBagPerSampleWeightsBackwardOutOptions,
) -> Result<()> {
    let options = options(
        PrivateEmbeddingBagPerSampleWeightsBackwardOutOptions::default(),
    );
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_embedding_bag_per_sample_weights_backward_out,
            (
                grad.raw(),
                weight.raw(),
                indices.raw(),
                offsets.raw(),
                offset2bag.raw(),
                mode,
                options.padding_idx,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_embedding_bag_per_sample_weights_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_per_sample_weights_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_per_sample_weights_backward_out_with(
    grad: &Tensor,
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    mode: i64,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateEmbeddingBagPerSampleWeightsBackwardOutOptions,
    ) -> PrivateEmbeddingBagPerSampleWeightsBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_per_sample_weights_backward_out_with(
                grad,
                weight,
                indices,
                offsets,
                offset2bag,
                mode,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_embedding_bag_per_sample_weights_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmbeddingBagPerSampleWeightsBackwardOutOptions {
    pub(crate) padding_idx: i64,
}

impl Default for PrivateEmbeddingBagPerSampleWeightsBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self { padding_idx: -1 }
    }
}

impl PrivateEmbeddingBagPerSampleWeightsBackwardOutOptions {
    /// Sets `padding_idx`, which is `-1` by default.
    #[inline]
    pub fn padding_idx(mut self, padding_idx: i64) -> Self {
        self.padding_idx = padding_idx;
        self
    }
}

/// Runs PyTorch's `_embedding_bag_sparse_backward`.
///
/// `_embedding_bag_sparse_backward(Tensor grad, Tensor indices, Tensor offsets, Tensor offset2bag, Tensor bag_size, SymInt num_weights, bool scale_grad_by_freq, int mode, Tensor? per_sample_weights, int padding_idx=-1) -> Tensor`, in every release.
/// [`_embedding_bag_sparse_backward_with()`] overrides `padding_idx=-1`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _embedding_bag_sparse_backward(
    grad: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    per_sample_weights: impl OptionalRef<Tensor>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _embedding_bag_sparse_backward_with(
            grad,
            indices,
            offsets,
            offset2bag,
            bag_size,
            num_weights,
            scale_grad_by_freq,
            mode,
            per_sample_weights,
            identity,
        )
    }
}

/// Like `_embedding_bag_sparse_backward`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_sparse_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_sparse_backward(
    grad: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    per_sample_weights: impl OptionalRef<Tensor>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_sparse_backward(
                grad,
                indices,
                offsets,
                offset2bag,
                bag_size,
                num_weights,
                scale_grad_by_freq,
                mode,
                per_sample_weights,
            ),
        )
    }
}

/// Like [`_embedding_bag_sparse_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_embedding_bag_sparse_backward()`].
#[inline]
pub unsafe fn _embedding_bag_sparse_backward_with(
    grad: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    per_sample_weights: impl OptionalRef<Tensor>,
    options: impl FnOnce(
        PrivateEmbeddingBagSparseBackwardOptions,
    ) -> PrivateEmbeddingBagSparseBackwardOptions,
) -> Result<Tensor> {
    let options = options(PrivateEmbeddingBagSparseBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_embedding_bag_sparse_backward,
            (
                grad.raw(),
                indices.raw(),
                offsets.raw(),
                offset2bag.raw(),
                bag_size.raw(),
                num_weights,
                scale_grad_by_freq,
                mode,
                per_sample_weights.optional().raw(),
                options.padding_idx,
            ),
        )
    }
}

/// Like `_embedding_bag_sparse_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_sparse_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_sparse_backward_with(
    grad: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    per_sample_weights: impl OptionalRef<Tensor>,
    options: impl FnOnce(
        PrivateEmbeddingBagSparseBackwardOptions,
    ) -> PrivateEmbeddingBagSparseBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_sparse_backward_with(
                grad,
                indices,
                offsets,
                offset2bag,
                bag_size,
                num_weights,
                scale_grad_by_freq,
                mode,
                per_sample_weights,
                options,
            ),
        )
    }
}

/// The options of [`_embedding_bag_sparse_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmbeddingBagSparseBackwardOptions {
    pub(crate) padding_idx: i64,
}

impl Default for PrivateEmbeddingBagSparseBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self { padding_idx: -1 }
    }
}

impl PrivateEmbeddingBagSparseBackwardOptions {
    /// Sets `padding_idx`, which is `-1` by default.
    #[inline]
    pub fn padding_idx(mut self, padding_idx: i64) -> Self {
        self.padding_idx = padding_idx;
        self
    }
}

/// Runs PyTorch's `embedding_dense_backward`.
///
/// `embedding_dense_backward(Tensor grad_output, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn embedding_dense_backward(
    grad_output: &Tensor,
    indices: &Tensor,
    num_weights: i64,
    padding_idx: i64,
    scale_grad_by_freq: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::embedding_dense_backward,
            (
                grad_output.raw(),
                indices.raw(),
                num_weights,
                padding_idx,
                scale_grad_by_freq,
            ),
        )
    }
}

/// Like `embedding_dense_backward`, but panics on an error.
///
/// # Safety
/// As for [`embedding_dense_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_embedding_dense_backward(
    grad_output: &Tensor,
    indices: &Tensor,
    num_weights: i64,
    padding_idx: i64,
    scale_grad_by_freq: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            embedding_dense_backward(
                grad_output,
                indices,
                num_weights,
                padding_idx,
                scale_grad_by_freq,
            ),
        )
    }
}

/// Runs PyTorch's `embedding_dense_backward.out`. Writes to `out`.
///
/// `embedding_dense_backward.out(Tensor grad_output, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("embedding_dense_backward", "embedding_dense_backward.out"))]
#[inline]
pub unsafe fn embedding_dense_backward_out(
    grad_output: &Tensor,
    indices: &Tensor,
    num_weights: i64,
    padding_idx: i64,
    scale_grad_by_freq: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::embedding_dense_backward_out,
            (
                grad_output.raw(),
                indices.raw(),
                num_weights,
                padding_idx,
                scale_grad_by_freq,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `embedding_dense_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`embedding_dense_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_embedding_dense_backward_out(
    grad_output: &Tensor,
    indices: &Tensor,
    num_weights: i64,
    padding_idx: i64,
    scale_grad_by_freq: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            embedding_dense_backward_out(
                grad_output,
                indices,
                num_weights,
                padding_idx,
                scale_grad_by_freq,
                out,
            ),
        )
    }
}

/// Applies `embedding_renorm_` to a copy of the tensor, leaving the original unchanged.
///
/// `embedding_renorm(Tensor self, Tensor indices, float max_norm, float norm_type) -> Tensor`, in every release.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn embedding_renorm(
    input: &Tensor,
    indices: &Tensor,
    max_norm: f64,
    norm_type: f64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::embedding_renorm, (input.raw(), indices.raw(), max_norm, norm_type))
    }
}

/// Like `embedding_renorm`, but panics on an error.
///
/// # Safety
/// As for [`embedding_renorm()`].
#[inline]
#[track_caller]
pub unsafe fn must_embedding_renorm(
    input: &Tensor,
    indices: &Tensor,
    max_norm: f64,
    norm_type: f64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(embedding_renorm(input, indices, max_norm, norm_type)) }
}

/// Applies `embedding_renorm_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `embedding_renorm.out(Tensor self, Tensor indices, float max_norm, float norm_type, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("embedding_renorm", "embedding_renorm.out"))]
#[inline]
pub unsafe fn embedding_renorm_out(
    input: &Tensor,
    indices: &Tensor,
    max_norm: f64,
    norm_type: f64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::embedding_renorm_out,
            (input.raw(), indices.raw(), max_norm, norm_type, out.raw_mut()),
        )
    }
}

/// Like `embedding_renorm_out`, but panics on an error.
///
/// # Safety
/// As for [`embedding_renorm_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_embedding_renorm_out(
    input: &Tensor,
    indices: &Tensor,
    max_norm: f64,
    norm_type: f64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(embedding_renorm_out(input, indices, max_norm, norm_type, out)) }
}

/// Runs PyTorch's `embedding_sparse_backward`.
///
/// `embedding_sparse_backward(Tensor grad, Tensor indices, int num_weights, int padding_idx, bool scale_grad_by_freq) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn embedding_sparse_backward(
    grad: &Tensor,
    indices: &Tensor,
    num_weights: i64,
    padding_idx: i64,
    scale_grad_by_freq: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::embedding_sparse_backward,
            (grad.raw(), indices.raw(), num_weights, padding_idx, scale_grad_by_freq),
        )
    }
}

/// Like `embedding_sparse_backward`, but panics on an error.
///
/// # Safety
/// As for [`embedding_sparse_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_embedding_sparse_backward(
    grad: &Tensor,
    indices: &Tensor,
    num_weights: i64,
    padding_idx: i64,
    scale_grad_by_freq: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            embedding_sparse_backward(
                grad,
                indices,
                num_weights,
                padding_idx,
                scale_grad_by_freq,
            ),
        )
    }
}
