// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::linalg_cholesky_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgCholeskyOptions {
    pub(crate) upper: bool,
}

impl Default for LinalgCholeskyOptions {
    #[inline]
    fn default() -> Self {
        Self { upper: false }
    }
}

impl LinalgCholeskyOptions {
    /// Sets `upper`, which is `False` by default.
    #[inline]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }
}

/// The options of [`Tensor::linalg_cholesky_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgCholeskyOutOptions {
    pub(crate) upper: bool,
}

impl Default for LinalgCholeskyOutOptions {
    #[inline]
    fn default() -> Self {
        Self { upper: false }
    }
}

impl LinalgCholeskyOutOptions {
    /// Sets `upper`, which is `False` by default.
    #[inline]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }
}

/// The options of [`Tensor::linalg_cholesky_ex_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgCholeskyExOptions {
    pub(crate) upper: bool,
    pub(crate) check_errors: bool,
}

impl Default for LinalgCholeskyExOptions {
    #[inline]
    fn default() -> Self {
        Self {
            upper: false,
            check_errors: false,
        }
    }
}

impl LinalgCholeskyExOptions {
    /// Sets `upper`, which is `False` by default.
    #[inline]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }

    /// Sets `check_errors`, which is `False` by default.
    #[inline]
    pub fn check_errors(mut self, check_errors: bool) -> Self {
        self.check_errors = check_errors;
        self
    }
}

/// The options of [`Tensor::linalg_cholesky_ex_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgCholeskyExOutOptions {
    pub(crate) upper: bool,
    pub(crate) check_errors: bool,
}

impl Default for LinalgCholeskyExOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            upper: false,
            check_errors: false,
        }
    }
}

impl LinalgCholeskyExOutOptions {
    /// Sets `upper`, which is `False` by default.
    #[inline]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }

    /// Sets `check_errors`, which is `False` by default.
    #[inline]
    pub fn check_errors(mut self, check_errors: bool) -> Self {
        self.check_errors = check_errors;
        self
    }
}

/// The options of [`Tensor::linalg_cond_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgCondOptions {
    pub(crate) p: Option<Scalar>,
}

impl Default for LinalgCondOptions {
    #[inline]
    fn default() -> Self {
        Self { p: None }
    }
}

impl LinalgCondOptions {
    /// Sets `p`, which is `None` by default.
    #[inline]
    pub fn p(mut self, p: impl OptionalScalar) -> Self {
        self.p = p.optional_scalar();
        self
    }
}

/// The options of [`Tensor::linalg_cond_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgCondOutOptions {
    pub(crate) p: Option<Scalar>,
}

impl Default for LinalgCondOutOptions {
    #[inline]
    fn default() -> Self {
        Self { p: None }
    }
}

impl LinalgCondOutOptions {
    /// Sets `p`, which is `None` by default.
    #[inline]
    pub fn p(mut self, p: impl OptionalScalar) -> Self {
        self.p = p.optional_scalar();
        self
    }
}

/// The options of [`Tensor::linalg_cross_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgCrossOptions {
    pub(crate) dim: i64,
}

impl Default for LinalgCrossOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: -1 }
    }
}

impl LinalgCrossOptions {
    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// The options of [`Tensor::linalg_cross_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgCrossOutOptions {
    pub(crate) dim: i64,
}

impl Default for LinalgCrossOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: -1 }
    }
}

impl LinalgCrossOutOptions {
    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// The options of [`Tensor::linalg_diagonal_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgDiagonalOptions {
    pub(crate) offset: i64,
    pub(crate) dim1: i64,
    pub(crate) dim2: i64,
}

impl Default for LinalgDiagonalOptions {
    #[inline]
    fn default() -> Self {
        Self {
            offset: 0,
            dim1: -2,
            dim2: -1,
        }
    }
}

impl LinalgDiagonalOptions {
    /// Sets `offset`, which is `0` by default.
    #[inline]
    pub fn offset(mut self, offset: i64) -> Self {
        self.offset = offset;
        self
    }

    /// Sets `dim1`, which is `-2` by default.
    #[inline]
    pub fn dim1(mut self, dim1: i64) -> Self {
        self.dim1 = dim1;
        self
    }

    /// Sets `dim2`, which is `-1` by default.
    #[inline]
    pub fn dim2(mut self, dim2: i64) -> Self {
        self.dim2 = dim2;
        self
    }
}

/// The options of [`Tensor::linalg_eigh_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgEighOptions {
    pub(crate) uplo: Triangle,
}

impl Default for LinalgEighOptions {
    #[inline]
    fn default() -> Self {
        Self { uplo: Triangle::Lower }
    }
}

impl LinalgEighOptions {
    /// Sets `uplo`, which is `"L"` by default.
    #[inline]
    pub fn uplo(mut self, uplo: Triangle) -> Self {
        self.uplo = uplo;
        self
    }
}

/// The options of [`Tensor::linalg_eigh_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgEighOutOptions {
    pub(crate) uplo: Triangle,
}

impl Default for LinalgEighOutOptions {
    #[inline]
    fn default() -> Self {
        Self { uplo: Triangle::Lower }
    }
}

impl LinalgEighOutOptions {
    /// Sets `uplo`, which is `"L"` by default.
    #[inline]
    pub fn uplo(mut self, uplo: Triangle) -> Self {
        self.uplo = uplo;
        self
    }
}

/// The options of [`Tensor::linalg_eigvalsh_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgEigvalshOptions {
    pub(crate) uplo: Triangle,
}

impl Default for LinalgEigvalshOptions {
    #[inline]
    fn default() -> Self {
        Self { uplo: Triangle::Lower }
    }
}

impl LinalgEigvalshOptions {
    /// Sets `uplo`, which is `"L"` by default.
    #[inline]
    pub fn uplo(mut self, uplo: Triangle) -> Self {
        self.uplo = uplo;
        self
    }
}

/// The options of [`Tensor::linalg_eigvalsh_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgEigvalshOutOptions {
    pub(crate) uplo: Triangle,
}

impl Default for LinalgEigvalshOutOptions {
    #[inline]
    fn default() -> Self {
        Self { uplo: Triangle::Lower }
    }
}

impl LinalgEigvalshOutOptions {
    /// Sets `uplo`, which is `"L"` by default.
    #[inline]
    pub fn uplo(mut self, uplo: Triangle) -> Self {
        self.uplo = uplo;
        self
    }
}

/// The options of [`Tensor::linalg_inv_ex_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgInvExOptions {
    pub(crate) check_errors: bool,
}

impl Default for LinalgInvExOptions {
    #[inline]
    fn default() -> Self {
        Self { check_errors: false }
    }
}

impl LinalgInvExOptions {
    /// Sets `check_errors`, which is `False` by default.
    #[inline]
    pub fn check_errors(mut self, check_errors: bool) -> Self {
        self.check_errors = check_errors;
        self
    }
}

/// The options of [`Tensor::linalg_inv_ex_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgInvExOutOptions {
    pub(crate) check_errors: bool,
}

impl Default for LinalgInvExOutOptions {
    #[inline]
    fn default() -> Self {
        Self { check_errors: false }
    }
}

impl LinalgInvExOutOptions {
    /// Sets `check_errors`, which is `False` by default.
    #[inline]
    pub fn check_errors(mut self, check_errors: bool) -> Self {
        self.check_errors = check_errors;
        self
    }
}

/// The options of [`Tensor::linalg_ldl_factor_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLdlFactorOptions {
    pub(crate) hermitian: bool,
}

impl Default for LinalgLdlFactorOptions {
    #[inline]
    fn default() -> Self {
        Self { hermitian: false }
    }
}

impl LinalgLdlFactorOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_ldl_factor_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLdlFactorOutOptions {
    pub(crate) hermitian: bool,
}

impl Default for LinalgLdlFactorOutOptions {
    #[inline]
    fn default() -> Self {
        Self { hermitian: false }
    }
}

impl LinalgLdlFactorOutOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_ldl_factor_ex_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLdlFactorExOptions {
    pub(crate) hermitian: bool,
    pub(crate) check_errors: bool,
}

impl Default for LinalgLdlFactorExOptions {
    #[inline]
    fn default() -> Self {
        Self {
            hermitian: false,
            check_errors: false,
        }
    }
}

impl LinalgLdlFactorExOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }

    /// Sets `check_errors`, which is `False` by default.
    #[inline]
    pub fn check_errors(mut self, check_errors: bool) -> Self {
        self.check_errors = check_errors;
        self
    }
}

/// The options of [`Tensor::linalg_ldl_factor_ex_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLdlFactorExOutOptions {
    pub(crate) hermitian: bool,
    pub(crate) check_errors: bool,
}

impl Default for LinalgLdlFactorExOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            hermitian: false,
            check_errors: false,
        }
    }
}

impl LinalgLdlFactorExOutOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }

    /// Sets `check_errors`, which is `False` by default.
    #[inline]
    pub fn check_errors(mut self, check_errors: bool) -> Self {
        self.check_errors = check_errors;
        self
    }
}

/// The options of [`Tensor::linalg_ldl_solve_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLdlSolveOptions {
    pub(crate) hermitian: bool,
}

impl Default for LinalgLdlSolveOptions {
    #[inline]
    fn default() -> Self {
        Self { hermitian: false }
    }
}

impl LinalgLdlSolveOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_ldl_solve_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLdlSolveOutOptions {
    pub(crate) hermitian: bool,
}

impl Default for LinalgLdlSolveOutOptions {
    #[inline]
    fn default() -> Self {
        Self { hermitian: false }
    }
}

impl LinalgLdlSolveOutOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_lstsq_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLstsqOptions {
    pub(crate) rcond: Option<f64>,
    pub(crate) driver: Option<Cow<'static, str>>,
}

impl Default for LinalgLstsqOptions {
    #[inline]
    fn default() -> Self {
        Self { rcond: None, driver: None }
    }
}

impl LinalgLstsqOptions {
    /// Sets `rcond`, which is `None` by default.
    #[inline]
    pub fn rcond(mut self, rcond: impl Into<Option<f64>>) -> Self {
        self.rcond = rcond.into();
        self
    }

    /// Sets `driver`, which is `None` by default.
    #[inline]
    pub fn driver(mut self, driver: impl OptionalRef<str>) -> Self {
        self.driver = driver.optional().map(|text| Cow::Owned(text.to_owned()));
        self
    }
}

/// The options of [`Tensor::linalg_lstsq_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLstsqOutOptions {
    pub(crate) rcond: Option<f64>,
    pub(crate) driver: Option<Cow<'static, str>>,
}

impl Default for LinalgLstsqOutOptions {
    #[inline]
    fn default() -> Self {
        Self { rcond: None, driver: None }
    }
}

impl LinalgLstsqOutOptions {
    /// Sets `rcond`, which is `None` by default.
    #[inline]
    pub fn rcond(mut self, rcond: impl Into<Option<f64>>) -> Self {
        self.rcond = rcond.into();
        self
    }

    /// Sets `driver`, which is `None` by default.
    #[inline]
    pub fn driver(mut self, driver: impl OptionalRef<str>) -> Self {
        self.driver = driver.optional().map(|text| Cow::Owned(text.to_owned()));
        self
    }
}

/// The options of [`Tensor::linalg_lu_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLuOptions {
    pub(crate) pivot: bool,
}

impl Default for LinalgLuOptions {
    #[inline]
    fn default() -> Self {
        Self { pivot: true }
    }
}

impl LinalgLuOptions {
    /// Sets `pivot`, which is `True` by default.
    #[inline]
    pub fn pivot(mut self, pivot: bool) -> Self {
        self.pivot = pivot;
        self
    }
}

/// The options of [`Tensor::linalg_lu_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLuOutOptions {
    pub(crate) pivot: bool,
}

impl Default for LinalgLuOutOptions {
    #[inline]
    fn default() -> Self {
        Self { pivot: true }
    }
}

impl LinalgLuOutOptions {
    /// Sets `pivot`, which is `True` by default.
    #[inline]
    pub fn pivot(mut self, pivot: bool) -> Self {
        self.pivot = pivot;
        self
    }
}

/// The options of [`Tensor::linalg_lu_factor_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLuFactorOptions {
    pub(crate) pivot: bool,
}

impl Default for LinalgLuFactorOptions {
    #[inline]
    fn default() -> Self {
        Self { pivot: true }
    }
}

impl LinalgLuFactorOptions {
    /// Sets `pivot`, which is `True` by default.
    #[inline]
    pub fn pivot(mut self, pivot: bool) -> Self {
        self.pivot = pivot;
        self
    }
}

/// The options of [`Tensor::linalg_lu_factor_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLuFactorOutOptions {
    pub(crate) pivot: bool,
}

impl Default for LinalgLuFactorOutOptions {
    #[inline]
    fn default() -> Self {
        Self { pivot: true }
    }
}

impl LinalgLuFactorOutOptions {
    /// Sets `pivot`, which is `True` by default.
    #[inline]
    pub fn pivot(mut self, pivot: bool) -> Self {
        self.pivot = pivot;
        self
    }
}

/// The options of [`Tensor::linalg_lu_factor_ex_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLuFactorExOptions {
    pub(crate) pivot: bool,
    pub(crate) check_errors: bool,
}

impl Default for LinalgLuFactorExOptions {
    #[inline]
    fn default() -> Self {
        Self {
            pivot: true,
            check_errors: false,
        }
    }
}

impl LinalgLuFactorExOptions {
    /// Sets `pivot`, which is `True` by default.
    #[inline]
    pub fn pivot(mut self, pivot: bool) -> Self {
        self.pivot = pivot;
        self
    }

    /// Sets `check_errors`, which is `False` by default.
    #[inline]
    pub fn check_errors(mut self, check_errors: bool) -> Self {
        self.check_errors = check_errors;
        self
    }
}

/// The options of [`Tensor::linalg_lu_factor_ex_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLuFactorExOutOptions {
    pub(crate) pivot: bool,
    pub(crate) check_errors: bool,
}

impl Default for LinalgLuFactorExOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            pivot: true,
            check_errors: false,
        }
    }
}

impl LinalgLuFactorExOutOptions {
    /// Sets `pivot`, which is `True` by default.
    #[inline]
    pub fn pivot(mut self, pivot: bool) -> Self {
        self.pivot = pivot;
        self
    }

    /// Sets `check_errors`, which is `False` by default.
    #[inline]
    pub fn check_errors(mut self, check_errors: bool) -> Self {
        self.check_errors = check_errors;
        self
    }
}

/// The options of [`Tensor::linalg_lu_solve_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLuSolveOptions {
    pub(crate) left: bool,
    pub(crate) adjoint: bool,
}

impl Default for LinalgLuSolveOptions {
    #[inline]
    fn default() -> Self {
        Self { left: true, adjoint: false }
    }
}

impl LinalgLuSolveOptions {
    /// Sets `left`, which is `True` by default.
    #[inline]
    pub fn left(mut self, left: bool) -> Self {
        self.left = left;
        self
    }

    /// Sets `adjoint`, which is `False` by default.
    #[inline]
    pub fn adjoint(mut self, adjoint: bool) -> Self {
        self.adjoint = adjoint;
        self
    }
}

/// The options of [`Tensor::linalg_lu_solve_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgLuSolveOutOptions {
    pub(crate) left: bool,
    pub(crate) adjoint: bool,
}

impl Default for LinalgLuSolveOutOptions {
    #[inline]
    fn default() -> Self {
        Self { left: true, adjoint: false }
    }
}

impl LinalgLuSolveOutOptions {
    /// Sets `left`, which is `True` by default.
    #[inline]
    pub fn left(mut self, left: bool) -> Self {
        self.left = left;
        self
    }

    /// Sets `adjoint`, which is `False` by default.
    #[inline]
    pub fn adjoint(mut self, adjoint: bool) -> Self {
        self.adjoint = adjoint;
        self
    }
}
