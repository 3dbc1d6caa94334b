// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_convert_indices_from_coo_to_csr`.
///
/// `_convert_indices_from_coo_to_csr(Tensor self, int size, *, bool out_int32=False) -> Tensor`, in every release.
/// [`_convert_indices_from_coo_to_csr_with()`] overrides `out_int32=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _convert_indices_from_coo_to_csr(
    input: &Tensor,
    size: i64,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _convert_indices_from_coo_to_csr_with(input, size, identity) }
}

/// Like `_convert_indices_from_coo_to_csr`, but panics on an error.
///
/// # Safety
/// As for [`_convert_indices_from_coo_to_csr()`].
#[inline]
#[track_caller]
pub unsafe fn must__convert_indices_from_coo_to_csr(
    input: &Tensor,
    size: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_convert_indices_from_coo_to_csr(input, size)) }
}

/// Like [`_convert_indices_from_coo_to_csr()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_convert_indices_from_coo_to_csr()`].
#[inline]
pub unsafe fn _convert_indices_from_coo_to_csr_with(
    input: &Tensor,
    size: i64,
    options: impl FnOnce(
        PrivateConvertIndicesFromCooToCsrOptions,
    ) -> PrivateConvertIndicesFromCooToCsrOptions,
) -> Result<Tensor> {
    let options = options(PrivateConvertIndicesFromCooToCsrOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_convert_indices_from_coo_to_csr,
            (input.raw(), size, options.out_int32),
        )
    }
}

/// Like `_convert_indices_from_coo_to_csr_with`, but panics on an error.
///
/// # Safety
/// As for [`_convert_indices_from_coo_to_csr()`].
#[inline]
#[track_caller]
pub unsafe fn must__convert_indices_from_coo_to_csr_with(
    input: &Tensor,
    size: i64,
    options: impl FnOnce(
        PrivateConvertIndicesFromCooToCsrOptions,
    ) -> PrivateConvertIndicesFromCooToCsrOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_convert_indices_from_coo_to_csr_with(input, size, options)) }
}

/// The options of [`_convert_indices_from_coo_to_csr_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateConvertIndicesFromCooToCsrOptions {
    pub(crate) out_int32: bool,
}

impl Default for PrivateConvertIndicesFromCooToCsrOptions {
    #[inline]
    fn default() -> Self {
        Self { out_int32: false }
    }
}

impl PrivateConvertIndicesFromCooToCsrOptions {
    /// Sets `out_int32`, which is `False` by default.
    #[inline]
    pub fn out_int32(mut self, out_int32: bool) -> Self {
        self.out_int32 = out_int32;
        self
    }
}

/// Runs PyTorch's `_convert_indices_from_coo_to_csr.out`. Writes to `out`.
///
/// `_convert_indices_from_coo_to_csr.out(Tensor self, int size, *, bool out_int32=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_convert_indices_from_coo_to_csr_out_with()`] overrides `out_int32=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_convert_indices_from_coo_to_csr", "_convert_indices_from_coo_to_csr.out"))]
#[inline]
pub unsafe fn _convert_indices_from_coo_to_csr_out(
    input: &Tensor,
    size: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _convert_indices_from_coo_to_csr_out_with(input, size, out, identity) }
}

/// Like `_convert_indices_from_coo_to_csr_out`, but panics on an error.
///
/// # Safety
/// As for [`_convert_indices_from_coo_to_csr_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__convert_indices_from_coo_to_csr_out(
    input: &Tensor,
    size: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_convert_indices_from_coo_to_csr_out(input, size, out)) }
}

/// Like [`_convert_indices_from_coo_to_csr_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_convert_indices_from_coo_to_csr_out()`].
#[inline]
pub unsafe fn _convert_indices_from_coo_to_csr_out_with(
    input: &Tensor,
    size: i64,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateConvertIndicesFromCooToCsrOutOptions,
    ) -> PrivateConvertIndicesFromCooToCsrOutOptions,
) -> Result<()> {
    let options = options(PrivateConvertIndicesFromCooToCsrOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_convert_indices_from_coo_to_csr_out,
            (input.raw(), size, options.out_int32, out.raw_mut()),
        )
    }
}

/// Like `_convert_indices_from_coo_to_csr_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_convert_indices_from_coo_to_csr_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__convert_indices_from_coo_to_csr_out_with(
    input: &Tensor,
    size: i64,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateConvertIndicesFromCooToCsrOutOptions,
    ) -> PrivateConvertIndicesFromCooToCsrOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_convert_indices_from_coo_to_csr_out_with(input, size, out, options)) }
}

/// The options of [`_convert_indices_from_coo_to_csr_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateConvertIndicesFromCooToCsrOutOptions {
    pub(crate) out_int32: bool,
}

impl Default for PrivateConvertIndicesFromCooToCsrOutOptions {
    #[inline]
    fn default() -> Self {
        Self { out_int32: false }
    }
}

impl PrivateConvertIndicesFromCooToCsrOutOptions {
    /// Sets `out_int32`, which is `False` by default.
    #[inline]
    pub fn out_int32(mut self, out_int32: bool) -> Self {
        self.out_int32 = out_int32;
        self
    }
}

/// Runs PyTorch's `_convert_indices_from_csr_to_coo`.
///
/// `_convert_indices_from_csr_to_coo(Tensor crow_indices, Tensor col_indices, *, bool out_int32=False, bool transpose=False) -> Tensor`, in every release.
/// [`_convert_indices_from_csr_to_coo_with()`] overrides `out_int32=False`, `transpose=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _convert_indices_from_csr_to_coo(
    crow_indices: &Tensor,
    col_indices: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _convert_indices_from_csr_to_coo_with(crow_indices, col_indices, identity) }
}

/// Like `_convert_indices_from_csr_to_coo`, but panics on an error.
///
/// # Safety
/// As for [`_convert_indices_from_csr_to_coo()`].
#[inline]
#[track_caller]
pub unsafe fn must__convert_indices_from_csr_to_coo(
    crow_indices: &Tensor,
    col_indices: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_convert_indices_from_csr_to_coo(crow_indices, col_indices)) }
}

/// Like [`_convert_indices_from_csr_to_coo()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_convert_indices_from_csr_to_coo()`].
#[inline]
pub unsafe fn _convert_indices_from_csr_to_coo_with(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    options: impl FnOnce(
        PrivateConvertIndicesFromCsrToCooOptions,
    ) -> PrivateConvertIndicesFromCsrToCooOptions,
) -> Result<Tensor> {
    let options = options(PrivateConvertIndicesFromCsrToCooOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_convert_indices_from_csr_to_coo,
            (crow_indices.raw(), col_indices.raw(), options.out_int32, options.transpose),
        )
    }
}

/// Like `_convert_indices_from_csr_to_coo_with`, but panics on an error.
///
/// # Safety
/// As for [`_convert_indices_from_csr_to_coo()`].
#[inline]
#[track_caller]
pub unsafe fn must__convert_indices_from_csr_to_coo_with(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    options: impl FnOnce(
        PrivateConvertIndicesFromCsrToCooOptions,
    ) -> PrivateConvertIndicesFromCsrToCooOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_convert_indices_from_csr_to_coo_with(crow_indices, col_indices, options))
    }
}

/// The options of [`_convert_indices_from_csr_to_coo_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateConvertIndicesFromCsrToCooOptions {
    pub(crate) out_int32: bool,
    pub(crate) transpose: bool,
}

impl Default for PrivateConvertIndicesFromCsrToCooOptions {
    #[inline]
    fn default() -> Self {
        Self {
            out_int32: false,
            transpose: false,
        }
    }
}

impl PrivateConvertIndicesFromCsrToCooOptions {
    /// Sets `out_int32`, which is `False` by default.
    #[inline]
    pub fn out_int32(mut self, out_int32: bool) -> Self {
        self.out_int32 = out_int32;
        self
    }

    /// Sets `transpose`, which is `False` by default.
    #[inline]
    pub fn transpose(mut self, transpose: bool) -> Self {
        self.transpose = transpose;
        self
    }
}

/// Runs PyTorch's `_convert_indices_from_csr_to_coo.out`. Writes to `out`.
///
/// `_convert_indices_from_csr_to_coo.out(Tensor crow_indices, Tensor col_indices, *, bool out_int32=False, bool transpose=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_convert_indices_from_csr_to_coo_out_with()`] overrides `out_int32=False`, `transpose=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_convert_indices_from_csr_to_coo", "_convert_indices_from_csr_to_coo.out"))]
#[inline]
pub unsafe fn _convert_indices_from_csr_to_coo_out(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _convert_indices_from_csr_to_coo_out_with(
            crow_indices,
            col_indices,
            out,
            identity,
        )
    }
}

/// Like `_convert_indices_from_csr_to_coo_out`, but panics on an error.
///
/// # Safety
/// As for [`_convert_indices_from_csr_to_coo_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__convert_indices_from_csr_to_coo_out(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_convert_indices_from_csr_to_coo_out(crow_indices, col_indices, out)) }
}

/// Like [`_convert_indices_from_csr_to_coo_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_convert_indices_from_csr_to_coo_out()`].
#[inline]
pub unsafe fn _convert_indices_from_csr_to_coo_out_with(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateConvertIndicesFromCsrToCooOutOptions,
    ) -> PrivateConvertIndicesFromCsrToCooOutOptions,
) -> Result<()> {
    let options = options(PrivateConvertIndicesFromCsrToCooOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_convert_indices_from_csr_to_coo_out,
            (
                crow_indices.raw(),
                col_indices.raw(),
                options.out_int32,
                options.transpose,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_convert_indices_from_csr_to_coo_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_convert_indices_from_csr_to_coo_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__convert_indices_from_csr_to_coo_out_with(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateConvertIndicesFromCsrToCooOutOptions,
    ) -> PrivateConvertIndicesFromCsrToCooOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _convert_indices_from_csr_to_coo_out_with(
                crow_indices,
                col_indices,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_convert_indices_from_csr_to_coo_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateConvertIndicesFromCsrToCooOutOptions {
    pub(crate) out_int32: bool,
    pub(crate) transpose: bool,
}

impl Default for PrivateConvertIndicesFromCsrToCooOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            out_int32: false,
            transpose: false,
        }
    }
}

impl PrivateConvertIndicesFromCsrToCooOutOptions {
    /// Sets `out_int32`, which is `False` by default.
    #[inline]
    pub fn out_int32(mut self, out_int32: bool) -> Self {
        self.out_int32 = out_int32;
        self
    }

    /// Sets `transpose`, which is `False` by default.
    #[inline]
    pub fn transpose(mut self, transpose: bool) -> Self {
        self.transpose = transpose;
        self
    }
}

/// Runs PyTorch's `_convert_weight_to_int4pack`.
///
/// `_convert_weight_to_int4pack(Tensor self, int innerKTiles) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _convert_weight_to_int4pack(
    input: &Tensor,
    inner_k_tiles: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_convert_weight_to_int4pack, (input.raw(), inner_k_tiles)) }
}

/// Like `_convert_weight_to_int4pack`, but panics on an error.
///
/// # Safety
/// As for [`_convert_weight_to_int4pack()`].
#[inline]
#[track_caller]
pub unsafe fn must__convert_weight_to_int4pack(
    input: &Tensor,
    inner_k_tiles: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_convert_weight_to_int4pack(input, inner_k_tiles)) }
}

/// Runs PyTorch's `_convert_weight_to_int4pack_for_cpu`.
///
/// `_convert_weight_to_int4pack_for_cpu(Tensor self, int innerKTiles) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _convert_weight_to_int4pack_for_cpu(
    input: &Tensor,
    inner_k_tiles: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_convert_weight_to_int4pack_for_cpu, (input.raw(), inner_k_tiles))
    }
}

/// Like `_convert_weight_to_int4pack_for_cpu`, but panics on an error.
///
/// # Safety
/// As for [`_convert_weight_to_int4pack_for_cpu()`].
#[inline]
#[track_caller]
pub unsafe fn must__convert_weight_to_int4pack_for_cpu(
    input: &Tensor,
    inner_k_tiles: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_convert_weight_to_int4pack_for_cpu(input, inner_k_tiles)) }
}
