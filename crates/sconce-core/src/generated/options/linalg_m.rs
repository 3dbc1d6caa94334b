// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::linalg_matrix_norm_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgMatrixNormOptions {
    pub(crate) dim: Shape,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for LinalgMatrixNormOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: Shape::from([-2, -1]),
            keepdim: false,
            dtype: None,
        }
    }
}

impl LinalgMatrixNormOptions {
    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList) -> Self {
        self.dim = to_shape(dim.ints());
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

/// The options of [`Tensor::linalg_matrix_norm_named_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgMatrixNormNamedOptions {
    pub(crate) dim: Shape,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for LinalgMatrixNormNamedOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: Shape::from([-2, -1]),
            keepdim: false,
            dtype: None,
        }
    }
}

impl LinalgMatrixNormNamedOptions {
    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList) -> Self {
        self.dim = to_shape(dim.ints());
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

/// The options of [`Tensor::linalg_matrix_norm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgMatrixNormOutOptions {
    pub(crate) dim: Shape,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for LinalgMatrixNormOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: Shape::from([-2, -1]),
            keepdim: false,
            dtype: None,
        }
    }
}

impl LinalgMatrixNormOutOptions {
    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList) -> Self {
        self.dim = to_shape(dim.ints());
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

/// The options of [`Tensor::linalg_matrix_norm_named_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgMatrixNormNamedOutOptions {
    pub(crate) dim: Shape,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for LinalgMatrixNormNamedOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: Shape::from([-2, -1]),
            keepdim: false,
            dtype: None,
        }
    }
}

impl LinalgMatrixNormNamedOutOptions {
    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList) -> Self {
        self.dim = to_shape(dim.ints());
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

/// The options of [`Tensor::linalg_matrix_rank_tol_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgMatrixRankTolOptions {
    pub(crate) hermitian: bool,
}

impl Default for LinalgMatrixRankTolOptions {
    #[inline]
    fn default() -> Self {
        Self { hermitian: false }
    }
}

impl LinalgMatrixRankTolOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_matrix_rank_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgMatrixRankOptions {
    pub(crate) atol: Option<f64>,
    pub(crate) rtol: Option<f64>,
    pub(crate) hermitian: bool,
}

impl Default for LinalgMatrixRankOptions {
    #[inline]
    fn default() -> Self {
        Self {
            atol: None,
            rtol: None,
            hermitian: false,
        }
    }
}

impl LinalgMatrixRankOptions {
    /// Sets `atol`, which is `None` by default.
    #[inline]
    pub fn atol(mut self, atol: impl Into<Option<f64>>) -> Self {
        self.atol = atol.into();
        self
    }

    /// Sets `rtol`, which is `None` by default.
    #[inline]
    pub fn rtol(mut self, rtol: impl Into<Option<f64>>) -> Self {
        self.rtol = rtol.into();
        self
    }

    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_matrix_rank_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgMatrixRankTensorOptions {
    pub(crate) atol: Option<Tensor>,
    pub(crate) rtol: Option<Tensor>,
    pub(crate) hermitian: bool,
}

impl Default for LinalgMatrixRankTensorOptions {
    #[inline]
    fn default() -> Self {
        Self {
            atol: None,
            rtol: None,
            hermitian: false,
        }
    }
}

impl LinalgMatrixRankTensorOptions {
    /// Sets `atol`, which is `None` by default.
    #[inline]
    pub fn atol(mut self, atol: impl OptionalRef<Tensor>) -> Self {
        self.atol = atol.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `rtol`, which is `None` by default.
    #[inline]
    pub fn rtol(mut self, rtol: impl OptionalRef<Tensor>) -> Self {
        self.rtol = rtol.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_matrix_rank_tol_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgMatrixRankTolTensorOptions {
    pub(crate) hermitian: bool,
}

impl Default for LinalgMatrixRankTolTensorOptions {
    #[inline]
    fn default() -> Self {
        Self { hermitian: false }
    }
}

impl LinalgMatrixRankTolTensorOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_matrix_rank_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgMatrixRankOutOptions {
    pub(crate) atol: Option<f64>,
    pub(crate) rtol: Option<f64>,
    pub(crate) hermitian: bool,
}

impl Default for LinalgMatrixRankOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            atol: None,
            rtol: None,
            hermitian: false,
        }
    }
}

impl LinalgMatrixRankOutOptions {
    /// Sets `atol`, which is `None` by default.
    #[inline]
    pub fn atol(mut self, atol: impl Into<Option<f64>>) -> Self {
        self.atol = atol.into();
        self
    }

    /// Sets `rtol`, which is `None` by default.
    #[inline]
    pub fn rtol(mut self, rtol: impl Into<Option<f64>>) -> Self {
        self.rtol = rtol.into();
        self
    }

    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_matrix_rank_tensor_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgMatrixRankTensorOutOptions {
    pub(crate) atol: Option<Tensor>,
    pub(crate) rtol: Option<Tensor>,
    pub(crate) hermitian: bool,
}

impl Default for LinalgMatrixRankTensorOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            atol: None,
            rtol: None,
            hermitian: false,
        }
    }
}

impl LinalgMatrixRankTensorOutOptions {
    /// Sets `atol`, which is `None` by default.
    #[inline]
    pub fn atol(mut self, atol: impl OptionalRef<Tensor>) -> Self {
        self.atol = atol.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `rtol`, which is `None` by default.
    #[inline]
    pub fn rtol(mut self, rtol: impl OptionalRef<Tensor>) -> Self {
        self.rtol = rtol.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_matrix_rank_tol_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgMatrixRankTolOutOptions {
    pub(crate) hermitian: bool,
}

impl Default for LinalgMatrixRankTolOutOptions {
    #[inline]
    fn default() -> Self {
        Self { hermitian: false }
    }
}

impl LinalgMatrixRankTolOutOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_matrix_rank_tol_tensor_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgMatrixRankTolTensorOutOptions {
    pub(crate) hermitian: bool,
}

impl Default for LinalgMatrixRankTolTensorOutOptions {
    #[inline]
    fn default() -> Self {
        Self { hermitian: false }
    }
}

impl LinalgMatrixRankTolTensorOutOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_norm_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgNormOptions {
    pub(crate) ord: Option<Scalar>,
    pub(crate) dim: Option<Shape>,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for LinalgNormOptions {
    #[inline]
    fn default() -> Self {
        Self {
            ord: None,
            dim: None,
            keepdim: false,
            dtype: None,
        }
    }
}

impl LinalgNormOptions {
    /// Sets `ord`, which is `None` by default.
    #[inline]
    pub fn ord(mut self, ord: impl OptionalScalar) -> Self {
        self.ord = ord.optional_scalar();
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

/// The options of [`Tensor::linalg_norm_named_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgNormNamedOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for LinalgNormNamedOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            dtype: None,
        }
    }
}

impl LinalgNormNamedOptions {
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

/// The options of [`Tensor::linalg_norm_named_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgNormNamedOutOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for LinalgNormNamedOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            dtype: None,
        }
    }
}

impl LinalgNormNamedOutOptions {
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

/// The options of [`Tensor::linalg_norm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgNormOutOptions {
    pub(crate) ord: Option<Scalar>,
    pub(crate) dim: Option<Shape>,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for LinalgNormOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            ord: None,
            dim: None,
            keepdim: false,
            dtype: None,
        }
    }
}

impl LinalgNormOutOptions {
    /// Sets `ord`, which is `None` by default.
    #[inline]
    pub fn ord(mut self, ord: impl OptionalScalar) -> Self {
        self.ord = ord.optional_scalar();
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

/// The options of [`Tensor::linalg_pinv_rcond_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgPinvRcondOptions {
    pub(crate) hermitian: bool,
}

impl Default for LinalgPinvRcondOptions {
    #[inline]
    fn default() -> Self {
        Self { hermitian: false }
    }
}

impl LinalgPinvRcondOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_pinv_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgPinvOptions {
    pub(crate) atol: Option<f64>,
    pub(crate) rtol: Option<f64>,
    pub(crate) hermitian: bool,
}

impl Default for LinalgPinvOptions {
    #[inline]
    fn default() -> Self {
        Self {
            atol: None,
            rtol: None,
            hermitian: false,
        }
    }
}

impl LinalgPinvOptions {
    /// Sets `atol`, which is `None` by default.
    #[inline]
    pub fn atol(mut self, atol: impl Into<Option<f64>>) -> Self {
        self.atol = atol.into();
        self
    }

    /// Sets `rtol`, which is `None` by default.
    #[inline]
    pub fn rtol(mut self, rtol: impl Into<Option<f64>>) -> Self {
        self.rtol = rtol.into();
        self
    }

    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_pinv_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgPinvTensorOptions {
    pub(crate) atol: Option<Tensor>,
    pub(crate) rtol: Option<Tensor>,
    pub(crate) hermitian: bool,
}

impl Default for LinalgPinvTensorOptions {
    #[inline]
    fn default() -> Self {
        Self {
            atol: None,
            rtol: None,
            hermitian: false,
        }
    }
}

impl LinalgPinvTensorOptions {
    /// Sets `atol`, which is `None` by default.
    #[inline]
    pub fn atol(mut self, atol: impl OptionalRef<Tensor>) -> Self {
        self.atol = atol.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `rtol`, which is `None` by default.
    #[inline]
    pub fn rtol(mut self, rtol: impl OptionalRef<Tensor>) -> Self {
        self.rtol = rtol.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_pinv_rcond_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgPinvRcondTensorOptions {
    pub(crate) hermitian: bool,
}

impl Default for LinalgPinvRcondTensorOptions {
    #[inline]
    fn default() -> Self {
        Self { hermitian: false }
    }
}

impl LinalgPinvRcondTensorOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_pinv_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgPinvOutOptions {
    pub(crate) atol: Option<f64>,
    pub(crate) rtol: Option<f64>,
    pub(crate) hermitian: bool,
}

impl Default for LinalgPinvOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            atol: None,
            rtol: None,
            hermitian: false,
        }
    }
}

impl LinalgPinvOutOptions {
    /// Sets `atol`, which is `None` by default.
    #[inline]
    pub fn atol(mut self, atol: impl Into<Option<f64>>) -> Self {
        self.atol = atol.into();
        self
    }

    /// Sets `rtol`, which is `None` by default.
    #[inline]
    pub fn rtol(mut self, rtol: impl Into<Option<f64>>) -> Self {
        self.rtol = rtol.into();
        self
    }

    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_pinv_tensor_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgPinvTensorOutOptions {
    pub(crate) atol: Option<Tensor>,
    pub(crate) rtol: Option<Tensor>,
    pub(crate) hermitian: bool,
}

impl Default for LinalgPinvTensorOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            atol: None,
            rtol: None,
            hermitian: false,
        }
    }
}

impl LinalgPinvTensorOutOptions {
    /// Sets `atol`, which is `None` by default.
    #[inline]
    pub fn atol(mut self, atol: impl OptionalRef<Tensor>) -> Self {
        self.atol = atol.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `rtol`, which is `None` by default.
    #[inline]
    pub fn rtol(mut self, rtol: impl OptionalRef<Tensor>) -> Self {
        self.rtol = rtol.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_pinv_rcond_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgPinvRcondOutOptions {
    pub(crate) hermitian: bool,
}

impl Default for LinalgPinvRcondOutOptions {
    #[inline]
    fn default() -> Self {
        Self { hermitian: false }
    }
}

impl LinalgPinvRcondOutOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_pinv_rcond_tensor_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgPinvRcondTensorOutOptions {
    pub(crate) hermitian: bool,
}

impl Default for LinalgPinvRcondTensorOutOptions {
    #[inline]
    fn default() -> Self {
        Self { hermitian: false }
    }
}

impl LinalgPinvRcondTensorOutOptions {
    /// Sets `hermitian`, which is `False` by default.
    #[inline]
    pub fn hermitian(mut self, hermitian: bool) -> Self {
        self.hermitian = hermitian;
        self
    }
}

/// The options of [`Tensor::linalg_qr_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgQrOptions {
    pub(crate) mode: QrMode,
}

impl Default for LinalgQrOptions {
    #[inline]
    fn default() -> Self {
        Self { mode: QrMode::Reduced }
    }
}

impl LinalgQrOptions {
    /// Sets `mode`, which is `'reduced'` by default.
    #[inline]
    pub fn mode(mut self, mode: QrMode) -> Self {
        self.mode = mode;
        self
    }
}

/// The options of [`Tensor::linalg_qr_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgQrOutOptions {
    pub(crate) mode: QrMode,
}

impl Default for LinalgQrOutOptions {
    #[inline]
    fn default() -> Self {
        Self { mode: QrMode::Reduced }
    }
}

impl LinalgQrOutOptions {
    /// Sets `mode`, which is `'reduced'` by default.
    #[inline]
    pub fn mode(mut self, mode: QrMode) -> Self {
        self.mode = mode;
        self
    }
}

/// The options of [`Tensor::linalg_solve_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgSolveOptions {
    pub(crate) left: bool,
}

impl Default for LinalgSolveOptions {
    #[inline]
    fn default() -> Self {
        Self { left: true }
    }
}

impl LinalgSolveOptions {
    /// Sets `left`, which is `True` by default.
    #[inline]
    pub fn left(mut self, left: bool) -> Self {
        self.left = left;
        self
    }
}

/// The options of [`Tensor::linalg_solve_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgSolveOutOptions {
    pub(crate) left: bool,
}

impl Default for LinalgSolveOutOptions {
    #[inline]
    fn default() -> Self {
        Self { left: true }
    }
}

impl LinalgSolveOutOptions {
    /// Sets `left`, which is `True` by default.
    #[inline]
    pub fn left(mut self, left: bool) -> Self {
        self.left = left;
        self
    }
}

/// The options of [`Tensor::linalg_solve_ex_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgSolveExOptions {
    pub(crate) left: bool,
    pub(crate) check_errors: bool,
}

impl Default for LinalgSolveExOptions {
    #[inline]
    fn default() -> Self {
        Self {
            left: true,
            check_errors: false,
        }
    }
}

impl LinalgSolveExOptions {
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

/// The options of [`Tensor::linalg_solve_ex_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgSolveExOutOptions {
    pub(crate) left: bool,
    pub(crate) check_errors: bool,
}

impl Default for LinalgSolveExOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            left: true,
            check_errors: false,
        }
    }
}

impl LinalgSolveExOutOptions {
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

/// The options of [`Tensor::linalg_solve_triangular_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgSolveTriangularOptions {
    pub(crate) left: bool,
    pub(crate) unitriangular: bool,
}

impl Default for LinalgSolveTriangularOptions {
    #[inline]
    fn default() -> Self {
        Self {
            left: true,
            unitriangular: false,
        }
    }
}

impl LinalgSolveTriangularOptions {
    /// Sets `left`, which is `True` by default.
    #[inline]
    pub fn left(mut self, left: bool) -> Self {
        self.left = left;
        self
    }

    /// Sets `unitriangular`, which is `False` by default.
    #[inline]
    pub fn unitriangular(mut self, unitriangular: bool) -> Self {
        self.unitriangular = unitriangular;
        self
    }
}

/// The options of [`Tensor::linalg_solve_triangular_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgSolveTriangularOutOptions {
    pub(crate) left: bool,
    pub(crate) unitriangular: bool,
}

impl Default for LinalgSolveTriangularOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            left: true,
            unitriangular: false,
        }
    }
}

impl LinalgSolveTriangularOutOptions {
    /// Sets `left`, which is `True` by default.
    #[inline]
    pub fn left(mut self, left: bool) -> Self {
        self.left = left;
        self
    }

    /// Sets `unitriangular`, which is `False` by default.
    #[inline]
    pub fn unitriangular(mut self, unitriangular: bool) -> Self {
        self.unitriangular = unitriangular;
        self
    }
}

/// The options of [`Tensor::linalg_svd_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgSvdOptions {
    pub(crate) full_matrices: bool,
    pub(crate) driver: Option<Cow<'static, str>>,
}

impl Default for LinalgSvdOptions {
    #[inline]
    fn default() -> Self {
        Self {
            full_matrices: true,
            driver: None,
        }
    }
}

impl LinalgSvdOptions {
    /// Sets `full_matrices`, which is `True` by default.
    #[inline]
    pub fn full_matrices(mut self, full_matrices: bool) -> Self {
        self.full_matrices = full_matrices;
        self
    }

    /// Sets `driver`, which is `None` by default.
    #[inline]
    pub fn driver(mut self, driver: impl OptionalRef<str>) -> Self {
        self.driver = driver.optional().map(|text| Cow::Owned(text.to_owned()));
        self
    }
}

/// The options of [`Tensor::linalg_svd_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgSvdOutOptions {
    pub(crate) full_matrices: bool,
    pub(crate) driver: Option<Cow<'static, str>>,
}

impl Default for LinalgSvdOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            full_matrices: true,
            driver: None,
        }
    }
}

impl LinalgSvdOutOptions {
    /// Sets `full_matrices`, which is `True` by default.
    #[inline]
    pub fn full_matrices(mut self, full_matrices: bool) -> Self {
        self.full_matrices = full_matrices;
        self
    }

    /// Sets `driver`, which is `None` by default.
    #[inline]
    pub fn driver(mut self, driver: impl OptionalRef<str>) -> Self {
        self.driver = driver.optional().map(|text| Cow::Owned(text.to_owned()));
        self
    }
}

/// The options of [`Tensor::linalg_svdvals_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgSvdvalsOptions {
    pub(crate) driver: Option<Cow<'static, str>>,
}

impl Default for LinalgSvdvalsOptions {
    #[inline]
    fn default() -> Self {
        Self { driver: None }
    }
}

impl LinalgSvdvalsOptions {
    /// Sets `driver`, which is `None` by default.
    #[inline]
    pub fn driver(mut self, driver: impl OptionalRef<str>) -> Self {
        self.driver = driver.optional().map(|text| Cow::Owned(text.to_owned()));
        self
    }
}

/// The options of [`Tensor::linalg_svdvals_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgSvdvalsOutOptions {
    pub(crate) driver: Option<Cow<'static, str>>,
}

impl Default for LinalgSvdvalsOutOptions {
    #[inline]
    fn default() -> Self {
        Self { driver: None }
    }
}

impl LinalgSvdvalsOutOptions {
    /// Sets `driver`, which is `None` by default.
    #[inline]
    pub fn driver(mut self, driver: impl OptionalRef<str>) -> Self {
        self.driver = driver.optional().map(|text| Cow::Owned(text.to_owned()));
        self
    }
}

/// The options of [`Tensor::linalg_tensorinv_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgTensorinvOptions {
    pub(crate) ind: i64,
}

impl Default for LinalgTensorinvOptions {
    #[inline]
    fn default() -> Self {
        Self { ind: 2 }
    }
}

impl LinalgTensorinvOptions {
    /// Sets `ind`, which is `2` by default.
    #[inline]
    pub fn ind(mut self, ind: i64) -> Self {
        self.ind = ind;
        self
    }
}

/// The options of [`Tensor::linalg_tensorinv_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgTensorinvOutOptions {
    pub(crate) ind: i64,
}

impl Default for LinalgTensorinvOutOptions {
    #[inline]
    fn default() -> Self {
        Self { ind: 2 }
    }
}

impl LinalgTensorinvOutOptions {
    /// Sets `ind`, which is `2` by default.
    #[inline]
    pub fn ind(mut self, ind: i64) -> Self {
        self.ind = ind;
        self
    }
}

/// The options of [`Tensor::linalg_tensorsolve_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgTensorsolveOptions {
    pub(crate) dims: Option<Shape>,
}

impl Default for LinalgTensorsolveOptions {
    #[inline]
    fn default() -> Self {
        Self { dims: None }
    }
}

impl LinalgTensorsolveOptions {
    /// Sets `dims`, which is `None` by default.
    #[inline]
    pub fn dims(mut self, dims: impl OptionalIntList) -> Self {
        self.dims = dims.optional_ints().map(to_shape);
        self
    }
}

/// The options of [`Tensor::linalg_tensorsolve_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgTensorsolveOutOptions {
    pub(crate) dims: Option<Shape>,
}

impl Default for LinalgTensorsolveOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dims: None }
    }
}

impl LinalgTensorsolveOutOptions {
    /// Sets `dims`, which is `None` by default.
    #[inline]
    pub fn dims(mut self, dims: impl OptionalIntList) -> Self {
        self.dims = dims.optional_ints().map(to_shape);
        self
    }
}

/// The options of [`Tensor::linalg_vander_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgVanderOptions {
    pub(crate) n: Option<i64>,
}

impl Default for LinalgVanderOptions {
    #[inline]
    fn default() -> Self {
        Self { n: None }
    }
}

impl LinalgVanderOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }
}

/// The options of [`Tensor::linalg_vecdot_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgVecdotOptions {
    pub(crate) dim: i64,
}

impl Default for LinalgVecdotOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: -1 }
    }
}

impl LinalgVecdotOptions {
    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// The options of [`Tensor::linalg_vecdot_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgVecdotOutOptions {
    pub(crate) dim: i64,
}

impl Default for LinalgVecdotOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: -1 }
    }
}

impl LinalgVecdotOutOptions {
    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// The options of [`Tensor::linalg_vector_norm_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgVectorNormOptions {
    pub(crate) ord: Scalar,
    pub(crate) dim: Option<Shape>,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for LinalgVectorNormOptions {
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

impl LinalgVectorNormOptions {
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

/// The options of [`Tensor::linalg_vector_norm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgVectorNormOutOptions {
    pub(crate) ord: Scalar,
    pub(crate) dim: Option<Shape>,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for LinalgVectorNormOutOptions {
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

impl LinalgVectorNormOutOptions {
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
