// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Sums `abs(x)^ord` over the dimensions `dim`, or over all by default: a vector norm without the final root.
///
/// `linalg__powsum(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`, in every release.
/// [`linalg_powsum_with()`] overrides `ord=2`, `dim=None`, `keepdim=False`, `dtype=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("linalg__powsum"))]
#[inline]
pub unsafe fn linalg_powsum(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { linalg_powsum_with(input, identity) }
}

/// Like `linalg_powsum`, but panics on an error.
///
/// # Safety
/// As for [`linalg_powsum()`].
#[inline]
#[track_caller]
pub unsafe fn must_linalg_powsum(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(linalg_powsum(input)) }
}

/// Like [`linalg_powsum()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`linalg_powsum()`].
#[inline]
pub unsafe fn linalg_powsum_with(
    input: &Tensor,
    options: impl FnOnce(LinalgPowsumOptions) -> LinalgPowsumOptions,
) -> Result<Tensor> {
    let options = options(LinalgPowsumOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::linalg__powsum,
            (
                input.raw(),
                options.ord.raw(),
                options.dim.raw(),
                options.keepdim,
                options.dtype.raw(),
            ),
        )
    }
}

/// Like `linalg_powsum_with`, but panics on an error.
///
/// # Safety
/// As for [`linalg_powsum()`].
#[inline]
#[track_caller]
pub unsafe fn must_linalg_powsum_with(
    input: &Tensor,
    options: impl FnOnce(LinalgPowsumOptions) -> LinalgPowsumOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(linalg_powsum_with(input, options)) }
}

/// The options of [`linalg_powsum_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgPowsumOptions {
    pub(crate) ord: Scalar,
    pub(crate) dim: Option<Shape>,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for LinalgPowsumOptions {
    #[inline]
    fn default() -> Self {
        Self {
            ord: Scalar::Int(2),
            dim: None,
            keepdim: false,
            dtype: None,
        }
    }
}

impl LinalgPowsumOptions {
    /// Sets `ord`, which is `2` by default.
    #[inline]
    pub fn ord(mut self, ord: impl Into<Scalar>) -> Self {
        self.ord = ord.into();
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// Runs PyTorch's `_linalg_check_errors`.
///
/// `_linalg_check_errors(Tensor info, str api_name, *, bool is_matrix) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _linalg_check_errors(
    info: &Tensor,
    api_name: &str,
    is_matrix: bool,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_linalg_check_errors, (info.raw(), api_name.raw(), is_matrix)) }
}

/// Like `_linalg_check_errors`, but panics on an error.
///
/// # Safety
/// As for [`_linalg_check_errors()`].
#[inline]
#[track_caller]
pub unsafe fn must__linalg_check_errors(info: &Tensor, api_name: &str, is_matrix: bool) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_linalg_check_errors(info, api_name, is_matrix)) }
}

/// Runs PyTorch's `_linalg_det`.
///
/// `_linalg_det(Tensor A) -> (Tensor result, Tensor LU, Tensor pivots)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _linalg_det(a: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_linalg_det, (a.raw(),)) }
}

/// Like `_linalg_det`, but panics on an error.
///
/// # Safety
/// As for [`_linalg_det()`].
#[inline]
#[track_caller]
pub unsafe fn must__linalg_det(a: &Tensor) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_linalg_det(a)) }
}

/// Runs PyTorch's `_linalg_det.result`. Writes to `result`, `lu`, `pivots`.
///
/// `_linalg_det.result(Tensor A, *, Tensor(a!) result, Tensor(b!) LU, Tensor(c!) pivots) -> (Tensor(a!) result, Tensor(b!) LU, Tensor(c!) pivots)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_linalg_det", "_linalg_det.result"))]
#[inline]
pub unsafe fn _linalg_det_out(
    a: &Tensor,
    result: &mut Tensor,
    lu: &mut Tensor,
    pivots: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_linalg_det_result,
            (a.raw(), result.raw_mut(), lu.raw_mut(), pivots.raw_mut()),
        )
    }
}

/// Like `_linalg_det_out`, but panics on an error.
///
/// # Safety
/// As for [`_linalg_det_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__linalg_det_out(
    a: &Tensor,
    result: &mut Tensor,
    lu: &mut Tensor,
    pivots: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_linalg_det_out(a, result, lu, pivots)) }
}

/// Runs PyTorch's `_linalg_eigh`.
///
/// `_linalg_eigh(Tensor A, str UPLO="L", bool compute_v=True) -> (Tensor eigenvalues, Tensor eigenvectors)`, in every release.
/// [`_linalg_eigh_with()`] overrides `uplo="L"`, `compute_v=True`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _linalg_eigh(a: &Tensor) -> Result<(Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe { _linalg_eigh_with(a, identity) }
}

/// Like `_linalg_eigh`, but panics on an error.
///
/// # Safety
/// As for [`_linalg_eigh()`].
#[inline]
#[track_caller]
pub unsafe fn must__linalg_eigh(a: &Tensor) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_linalg_eigh(a)) }
}

/// Like [`_linalg_eigh()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_linalg_eigh()`].
#[inline]
pub unsafe fn _linalg_eigh_with(
    a: &Tensor,
    options: impl FnOnce(PrivateLinalgEighOptions) -> PrivateLinalgEighOptions,
) -> Result<(Tensor, Tensor)> {
    let options = options(PrivateLinalgEighOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_linalg_eigh, (a.raw(), options.uplo.raw(), options.compute_v)) }
}

/// Like `_linalg_eigh_with`, but panics on an error.
///
/// # Safety
/// As for [`_linalg_eigh()`].
#[inline]
#[track_caller]
pub unsafe fn must__linalg_eigh_with(
    a: &Tensor,
    options: impl FnOnce(PrivateLinalgEighOptions) -> PrivateLinalgEighOptions,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_linalg_eigh_with(a, options)) }
}

/// The options of [`_linalg_eigh_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateLinalgEighOptions {
    pub(crate) uplo: Cow<'static, str>,
    pub(crate) compute_v: bool,
}

impl Default for PrivateLinalgEighOptions {
    #[inline]
    fn default() -> Self {
        Self {
            uplo: Cow::Borrowed("L"),
            compute_v: true,
        }
    }
}

impl PrivateLinalgEighOptions {
    /// Sets `uplo`, which is `"L"` by default.
    #[inline]
    pub fn uplo(mut self, uplo: &str) -> Self {
        self.uplo = Cow::Owned(uplo.to_owned());
        self
    }

    /// Sets `compute_v`, which is `True` by default.
    #[inline]
    pub fn compute_v(mut self, compute_v: bool) -> Self {
        self.compute_v = compute_v;
        self
    }
}

/// Runs PyTorch's `_linalg_eigh.eigenvalues`. Writes to `eigenvalues`, `eigenvectors`.
///
/// `_linalg_eigh.eigenvalues(Tensor A, str UPLO="L", bool compute_v=True, *, Tensor(a!) eigenvalues, Tensor(b!) eigenvectors) -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)`, in every release.
/// [`_linalg_eigh_out_with()`] overrides `uplo="L"`, `compute_v=True`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_linalg_eigh", "_linalg_eigh.eigenvalues"))]
#[inline]
pub unsafe fn _linalg_eigh_out(
    a: &Tensor,
    eigenvalues: &mut Tensor,
    eigenvectors: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _linalg_eigh_out_with(a, eigenvalues, eigenvectors, identity) }
}

/// Like `_linalg_eigh_out`, but panics on an error.
///
/// # Safety
/// As for [`_linalg_eigh_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__linalg_eigh_out(
    a: &Tensor,
    eigenvalues: &mut Tensor,
    eigenvectors: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_linalg_eigh_out(a, eigenvalues, eigenvectors)) }
}

/// Like [`_linalg_eigh_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_linalg_eigh_out()`].
#[inline]
pub unsafe fn _linalg_eigh_out_with(
    a: &Tensor,
    eigenvalues: &mut Tensor,
    eigenvectors: &mut Tensor,
    options: impl FnOnce(PrivateLinalgEighOutOptions) -> PrivateLinalgEighOutOptions,
) -> Result<()> {
    let options = options(PrivateLinalgEighOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_linalg_eigh_eigenvalues,
            (
                a.raw(),
                options.uplo.raw(),
                options.compute_v,
                eigenvalues.raw_mut(),
                eigenvectors.raw_mut(),
            ),
        )
    }
}

/// Like `_linalg_eigh_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_linalg_eigh_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__linalg_eigh_out_with(
    a: &Tensor,
    eigenvalues: &mut Tensor,
    eigenvectors: &mut Tensor,
    options: impl FnOnce(PrivateLinalgEighOutOptions) -> PrivateLinalgEighOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_linalg_eigh_out_with(a, eigenvalues, eigenvectors, options)) }
}

/// The options of [`_linalg_eigh_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateLinalgEighOutOptions {
    pub(crate) uplo: Cow<'static, str>,
    pub(crate) compute_v: bool,
}

impl Default for PrivateLinalgEighOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            uplo: Cow::Borrowed("L"),
            compute_v: true,
        }
    }
}

impl PrivateLinalgEighOutOptions {
    /// Sets `uplo`, which is `"L"` by default.
    #[inline]
    pub fn uplo(mut self, uplo: &str) -> Self {
        self.uplo = Cow::Owned(uplo.to_owned());
        self
    }

    /// Sets `compute_v`, which is `True` by default.
    #[inline]
    pub fn compute_v(mut self, compute_v: bool) -> Self {
        self.compute_v = compute_v;
        self
    }
}

/// Runs PyTorch's `_linalg_eigvals`.
///
/// `_linalg_eigvals(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _linalg_eigvals(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_linalg_eigvals, (input.raw(),)) }
}

/// Like `_linalg_eigvals`, but panics on an error.
///
/// # Safety
/// As for [`_linalg_eigvals()`].
#[inline]
#[track_caller]
pub unsafe fn must__linalg_eigvals(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_linalg_eigvals(input)) }
}

/// Runs PyTorch's `_linalg_slogdet`.
///
/// `_linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet, Tensor LU, Tensor pivots)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _linalg_slogdet(a: &Tensor) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_linalg_slogdet, (a.raw(),)) }
}

/// Like `_linalg_slogdet`, but panics on an error.
///
/// # Safety
/// As for [`_linalg_slogdet()`].
#[inline]
#[track_caller]
pub unsafe fn must__linalg_slogdet(a: &Tensor) -> (Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_linalg_slogdet(a)) }
}

/// Runs PyTorch's `_linalg_slogdet.sign`. Writes to `sign`, `logabsdet`, `lu`, `pivots`.
///
/// `_linalg_slogdet.sign(Tensor A, *, Tensor(a!) sign, Tensor(b!) logabsdet, Tensor(c!) LU, Tensor(d!) pivots) -> (Tensor(a!) sign, Tensor(b!) logabsdet, Tensor(c!) LU, Tensor(d!) pivots)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_linalg_slogdet", "_linalg_slogdet.sign"))]
#[inline]
pub unsafe fn _linalg_slogdet_out(
    a: &Tensor,
    sign: &mut Tensor,
    logabsdet: &mut Tensor,
    lu: &mut Tensor,
    pivots: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_linalg_slogdet_sign,
            (
                a.raw(),
                sign.raw_mut(),
                logabsdet.raw_mut(),
                lu.raw_mut(),
                pivots.raw_mut(),
            ),
        )
    }
}

/// Like `_linalg_slogdet_out`, but panics on an error.
///
/// # Safety
/// As for [`_linalg_slogdet_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__linalg_slogdet_out(
    a: &Tensor,
    sign: &mut Tensor,
    logabsdet: &mut Tensor,
    lu: &mut Tensor,
    pivots: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_linalg_slogdet_out(a, sign, logabsdet, lu, pivots)) }
}

/// Runs PyTorch's `_linalg_solve_ex`.
///
/// `_linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor result, Tensor LU, Tensor pivots, Tensor info)`, in every release.
/// [`_linalg_solve_ex_with()`] overrides `left=True`, `check_errors=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _linalg_solve_ex(
    a: &Tensor,
    b: &Tensor,
) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe { _linalg_solve_ex_with(a, b, identity) }
}

/// Like `_linalg_solve_ex`, but panics on an error.
///
/// # Safety
/// As for [`_linalg_solve_ex()`].
#[inline]
#[track_caller]
pub unsafe fn must__linalg_solve_ex(
    a: &Tensor,
    b: &Tensor,
) -> (Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_linalg_solve_ex(a, b)) }
}

/// Like [`_linalg_solve_ex()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_linalg_solve_ex()`].
#[inline]
pub unsafe fn _linalg_solve_ex_with(
    a: &Tensor,
    b: &Tensor,
    options: impl FnOnce(PrivateLinalgSolveExOptions) -> PrivateLinalgSolveExOptions,
) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
    let options = options(PrivateLinalgSolveExOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_linalg_solve_ex,
            (a.raw(), b.raw(), options.left, options.check_errors),
        )
    }
}

/// Like `_linalg_solve_ex_with`, but panics on an error.
///
/// # Safety
/// As for [`_linalg_solve_ex()`].
#[inline]
#[track_caller]
pub unsafe fn must__linalg_solve_ex_with(
    a: &Tensor,
    b: &Tensor,
    options: impl FnOnce(PrivateLinalgSolveExOptions) -> PrivateLinalgSolveExOptions,
) -> (Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_linalg_solve_ex_with(a, b, options)) }
}

/// The options of [`_linalg_solve_ex_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateLinalgSolveExOptions {
    pub(crate) left: bool,
    pub(crate) check_errors: bool,
}

impl Default for PrivateLinalgSolveExOptions {
    #[inline]
    fn default() -> Self {
        Self {
            left: true,
            check_errors: false,
        }
    }
}

impl PrivateLinalgSolveExOptions {
    /// Sets `left`, which is `True` by default.
    #[inline]
    pub fn left(mut self, left: bool) -> Self {
        self.left = left;
        self
    }

    /// Sets `check_errors`, which is `False` by default.
    #[inline]
    pub fn check_errors(mut self, check_errors: bool) -> Self {
        self.check_errors = check_errors;
        self
    }
}

/// Runs PyTorch's `_linalg_solve_ex.result`. Writes to `result`, `lu`, `pivots`, `info`.
///
/// `_linalg_solve_ex.result(Tensor A, Tensor B, *, bool left=True, bool check_errors=False, Tensor(a!) result, Tensor(b!) LU, Tensor(c!) pivots, Tensor(d!) info) -> (Tensor(a!) result, Tensor(b!) LU, Tensor(c!) pivots, Tensor(d!) info)`, in every release.
/// [`_linalg_solve_ex_out_with()`] overrides `left=True`, `check_errors=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_linalg_solve_ex", "_linalg_solve_ex.result"))]
#[inline]
pub unsafe fn _linalg_solve_ex_out(
    a: &Tensor,
    b: &Tensor,
    result: &mut Tensor,
    lu: &mut Tensor,
    pivots: &mut Tensor,
    info: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _linalg_solve_ex_out_with(a, b, result, lu, pivots, info, identity) }
}

/// Like `_linalg_solve_ex_out`, but panics on an error.
///
/// # Safety
/// As for [`_linalg_solve_ex_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__linalg_solve_ex_out(
    a: &Tensor,
    b: &Tensor,
    result: &mut Tensor,
    lu: &mut Tensor,
    pivots: &mut Tensor,
    info: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_linalg_solve_ex_out(a, b, result, lu, pivots, info)) }
}

/// Like [`_linalg_solve_ex_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_linalg_solve_ex_out()`].
#[inline]
pub unsafe fn _linalg_solve_ex_out_with(
    a: &Tensor,
    b: &Tensor,
    result: &mut Tensor,
    lu: &mut Tensor,
    pivots: &mut Tensor,
    info: &mut Tensor,
    options: impl FnOnce(
        PrivateLinalgSolveExOutOptions,
    ) -> PrivateLinalgSolveExOutOptions,
) -> Result<()> {
    let options = options(PrivateLinalgSolveExOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_linalg_solve_ex_result,
            (
                a.raw(),
                b.raw(),
                options.left,
                options.check_errors,
                result.raw_mut(),
                lu.raw_mut(),
                pivots.raw_mut(),
                info.raw_mut(),
            ),
        )
    }
}

/// Like `_linalg_solve_ex_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_linalg_solve_ex_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__linalg_solve_ex_out_with(
    a: &Tensor,
    b: &Tensor,
    result: &mut Tensor,
    lu: &mut Tensor,
    pivots: &mut Tensor,
    info: &mut Tensor,
    options: impl FnOnce(
        PrivateLinalgSolveExOutOptions,
    ) -> PrivateLinalgSolveExOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_linalg_solve_ex_out_with(a, b, result, lu, pivots, info, options)) }
}

/// The options of [`_linalg_solve_ex_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateLinalgSolveExOutOptions {
    pub(crate) left: bool,
    pub(crate) check_errors: bool,
}

impl Default for PrivateLinalgSolveExOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            left: true,
            check_errors: false,
        }
    }
}

impl PrivateLinalgSolveExOutOptions {
    /// Sets `left`, which is `True` by default.
    #[inline]
    pub fn left(mut self, left: bool) -> Self {
        self.left = left;
        self
    }

    /// Sets `check_errors`, which is `False` by default.
    #[inline]
    pub fn check_errors(mut self, check_errors: bool) -> Self {
        self.check_errors = check_errors;
        self
    }
}

/// Runs PyTorch's `_linalg_svd`.
///
/// `_linalg_svd(Tensor A, bool full_matrices=False, bool compute_uv=True, *, str? driver=None) -> (Tensor U, Tensor S, Tensor Vh)`, in every release.
/// [`_linalg_svd_with()`] overrides `full_matrices=False`, `compute_uv=True`, `driver=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _linalg_svd(a: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe { _linalg_svd_with(a, identity) }
}

/// Like `_linalg_svd`, but panics on an error.
///
/// # Safety
/// As for [`_linalg_svd()`].
#[inline]
#[track_caller]
pub unsafe fn must__linalg_svd(a: &Tensor) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_linalg_svd(a)) }
}

/// Like [`_linalg_svd()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_linalg_svd()`].
#[inline]
pub unsafe fn _linalg_svd_with(
    a: &Tensor,
    options: impl FnOnce(PrivateLinalgSvdOptions) -> PrivateLinalgSvdOptions,
) -> Result<(Tensor, Tensor, Tensor)> {
    let options = options(PrivateLinalgSvdOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_linalg_svd,
            (a.raw(), options.full_matrices, options.compute_uv, options.driver.raw()),
        )
    }
}

/// Like `_linalg_svd_with`, but panics on an error.
///
/// # Safety
/// As for [`_linalg_svd()`].
#[inline]
#[track_caller]
pub unsafe fn must__linalg_svd_with(
    a: &Tensor,
    options: impl FnOnce(PrivateLinalgSvdOptions) -> PrivateLinalgSvdOptions,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_linalg_svd_with(a, options)) }
}

/// The options of [`_linalg_svd_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateLinalgSvdOptions {
    pub(crate) full_matrices: bool,
    pub(crate) compute_uv: bool,
    pub(crate) driver: Option<Cow<'static, str>>,
}

impl Default for PrivateLinalgSvdOptions {
    #[inline]
    fn default() -> Self {
        Self {
            full_matrices: false,
            compute_uv: true,
            driver: None,
        }
    }
}

impl PrivateLinalgSvdOptions {
    /// Sets `full_matrices`, which is `False` by default.
    #[inline]
    pub fn full_matrices(mut self, full_matrices: bool) -> Self {
        self.full_matrices = full_matrices;
        self
    }

    /// Sets `compute_uv`, which is `True` by default.
    #[inline]
    pub fn compute_uv(mut self, compute_uv: bool) -> Self {
        self.compute_uv = compute_uv;
        self
    }

    /// Sets `driver`, which is `None` by default.
    #[inline]
    pub fn driver(mut self, driver: impl OptionalRef<str>) -> Self {
        self.driver = driver.optional().map(|text| Cow::Owned(text.to_owned()));
        self
    }
}

/// Runs PyTorch's `_linalg_svd.U`. Writes to `u`, `s`, `vh`.
///
/// `_linalg_svd.U(Tensor A, bool full_matrices=False, bool compute_uv=True, *, str? driver=None, Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh)`, in every release.
/// [`_linalg_svd_out_with()`] overrides `full_matrices=False`, `compute_uv=True`, `driver=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_linalg_svd", "_linalg_svd.U"))]
#[inline]
pub unsafe fn _linalg_svd_out(
    a: &Tensor,
    u: &mut Tensor,
    s: &mut Tensor,
    vh: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _linalg_svd_out_with(a, u, s, vh, identity) }
}

/// Like `_linalg_svd_out`, but panics on an error.
///
/// # Safety
/// As for [`_linalg_svd_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__linalg_svd_out(
    a: &Tensor,
    u: &mut Tensor,
    s: &mut Tensor,
    vh: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_linalg_svd_out(a, u, s, vh)) }
}

/// Like [`_linalg_svd_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_linalg_svd_out()`].
#[inline]
pub unsafe fn _linalg_svd_out_with(
    a: &Tensor,
    u: &mut Tensor,
    s: &mut Tensor,
    vh: &mut Tensor,
    options: impl FnOnce(PrivateLinalgSvdOutOptions) -> PrivateLinalgSvdOutOptions,
) -> Result<()> {
    let options = options(PrivateLinalgSvdOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_linalg_svd_U,
            (
                a.raw(),
                options.full_matrices,
                options.compute_uv,
                options.driver.raw(),
                u.raw_mut(),
                s.raw_mut(),
                vh.raw_mut(),
            ),
        )
    }
}

/// Like `_linalg_svd_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_linalg_svd_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__linalg_svd_out_with(
    a: &Tensor,
    u: &mut Tensor,
    s: &mut Tensor,
    vh: &mut Tensor,
    options: impl FnOnce(PrivateLinalgSvdOutOptions) -> PrivateLinalgSvdOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_linalg_svd_out_with(a, u, s, vh, options)) }
}

/// The options of [`_linalg_svd_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateLinalgSvdOutOptions {
    pub(crate) full_matrices: bool,
    pub(crate) compute_uv: bool,
    pub(crate) driver: Option<Cow<'static, str>>,
}

impl Default for PrivateLinalgSvdOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            full_matrices: false,
            compute_uv: true,
            driver: None,
        }
    }
}

impl PrivateLinalgSvdOutOptions {
    /// Sets `full_matrices`, which is `False` by default.
    #[inline]
    pub fn full_matrices(mut self, full_matrices: bool) -> Self {
        self.full_matrices = full_matrices;
        self
    }

    /// Sets `compute_uv`, which is `True` by default.
    #[inline]
    pub fn compute_uv(mut self, compute_uv: bool) -> Self {
        self.compute_uv = compute_uv;
        self
    }

    /// Sets `driver`, which is `None` by default.
    #[inline]
    pub fn driver(mut self, driver: impl OptionalRef<str>) -> Self {
        self.driver = driver.optional().map(|text| Cow::Owned(text.to_owned()));
        self
    }
}
