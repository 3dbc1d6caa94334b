// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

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
