// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_grouped_mm`.
///
/// `_grouped_mm(Tensor self, Tensor mat2, Tensor? offs=None, Tensor? bias=None, ScalarType? out_dtype=None) -> Tensor`, in every release.
/// [`_grouped_mm_with()`] overrides `offs=None`, `bias=None`, `out_dtype=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _grouped_mm(input: &Tensor, mat2: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _grouped_mm_with(input, mat2, identity) }
}

/// Like `_grouped_mm`, but panics on an error.
///
/// # Safety
/// As for [`_grouped_mm()`].
#[inline]
#[track_caller]
pub unsafe fn must__grouped_mm(input: &Tensor, mat2: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_grouped_mm(input, mat2)) }
}

/// Like [`_grouped_mm()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_grouped_mm()`].
#[inline]
pub unsafe fn _grouped_mm_with(
    input: &Tensor,
    mat2: &Tensor,
    options: impl FnOnce(PrivateGroupedMmOptions) -> PrivateGroupedMmOptions,
) -> Result<Tensor> {
    let options = options(PrivateGroupedMmOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_grouped_mm,
            (
                input.raw(),
                mat2.raw(),
                options.offs.raw(),
                options.bias.raw(),
                options.out_dtype.raw(),
            ),
        )
    }
}

/// Like `_grouped_mm_with`, but panics on an error.
///
/// # Safety
/// As for [`_grouped_mm()`].
#[inline]
#[track_caller]
pub unsafe fn must__grouped_mm_with(
    input: &Tensor,
    mat2: &Tensor,
    options: impl FnOnce(PrivateGroupedMmOptions) -> PrivateGroupedMmOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_grouped_mm_with(input, mat2, options)) }
}

/// The options of [`_grouped_mm_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateGroupedMmOptions {
    pub(crate) offs: Option<Tensor>,
    pub(crate) bias: Option<Tensor>,
    pub(crate) out_dtype: Option<DType>,
}

impl Default for PrivateGroupedMmOptions {
    #[inline]
    fn default() -> Self {
        Self {
            offs: None,
            bias: None,
            out_dtype: None,
        }
    }
}

impl PrivateGroupedMmOptions {
    /// Sets `offs`, which is `None` by default.
    #[inline]
    pub fn offs(mut self, offs: impl OptionalRef<Tensor>) -> Self {
        self.offs = offs.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `out_dtype`, which is `None` by default.
    #[inline]
    pub fn out_dtype(mut self, out_dtype: impl Into<Option<DType>>) -> Self {
        self.out_dtype = out_dtype.into();
        self
    }
}

/// Runs PyTorch's `_grouped_mm.out`. Writes to `out`.
///
/// `_grouped_mm.out(Tensor self, Tensor mat2, Tensor? offs=None, Tensor? bias=None, ScalarType? out_dtype=None, *, Tensor(a!) out) -> Tensor(a!)`, since libtorch 2.16.
/// [`_grouped_mm_out_with()`] overrides `offs=None`, `bias=None`, `out_dtype=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_grouped_mm", "_grouped_mm.out"))]
#[inline]
pub unsafe fn _grouped_mm_out(
    input: &Tensor,
    mat2: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _grouped_mm_out_with(input, mat2, out, identity) }
}

/// Like `_grouped_mm_out`, but panics on an error.
///
/// # Safety
/// As for [`_grouped_mm_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__grouped_mm_out(input: &Tensor, mat2: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_grouped_mm_out(input, mat2, out)) }
}

/// Like [`_grouped_mm_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_grouped_mm_out()`].
#[inline]
pub unsafe fn _grouped_mm_out_with(
    input: &Tensor,
    mat2: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateGroupedMmOutOptions) -> PrivateGroupedMmOutOptions,
) -> Result<()> {
    let options = options(PrivateGroupedMmOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_grouped_mm_out,
            (
                input.raw(),
                mat2.raw(),
                options.offs.raw(),
                options.bias.raw(),
                options.out_dtype.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_grouped_mm_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_grouped_mm_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__grouped_mm_out_with(
    input: &Tensor,
    mat2: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateGroupedMmOutOptions) -> PrivateGroupedMmOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_grouped_mm_out_with(input, mat2, out, options)) }
}

/// The options of [`_grouped_mm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateGroupedMmOutOptions {
    pub(crate) offs: Option<Tensor>,
    pub(crate) bias: Option<Tensor>,
    pub(crate) out_dtype: Option<DType>,
}

impl Default for PrivateGroupedMmOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            offs: None,
            bias: None,
            out_dtype: None,
        }
    }
}

impl PrivateGroupedMmOutOptions {
    /// Sets `offs`, which is `None` by default.
    #[inline]
    pub fn offs(mut self, offs: impl OptionalRef<Tensor>) -> Self {
        self.offs = offs.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `out_dtype`, which is `None` by default.
    #[inline]
    pub fn out_dtype(mut self, out_dtype: impl Into<Option<DType>>) -> Self {
        self.out_dtype = out_dtype.into();
        self
    }
}
