// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::nan_to_num_with`].
#[must_use]
#[non_exhaustive]
pub struct NanToNumOptions {
    pub(crate) nan: Option<f64>,
    pub(crate) posinf: Option<f64>,
    pub(crate) neginf: Option<f64>,
}

impl Default for NanToNumOptions {
    #[inline]
    fn default() -> Self {
        Self {
            nan: None,
            posinf: None,
            neginf: None,
        }
    }
}

impl NanToNumOptions {
    /// Sets `nan`, which is `None` by default.
    #[inline]
    pub fn nan(mut self, nan: impl Into<Option<f64>>) -> Self {
        self.nan = nan.into();
        self
    }

    /// Sets `posinf`, which is `None` by default.
    #[inline]
    pub fn posinf(mut self, posinf: impl Into<Option<f64>>) -> Self {
        self.posinf = posinf.into();
        self
    }

    /// Sets `neginf`, which is `None` by default.
    #[inline]
    pub fn neginf(mut self, neginf: impl Into<Option<f64>>) -> Self {
        self.neginf = neginf.into();
        self
    }
}

/// The options of [`Tensor::nan_to_num_with_`].
#[must_use]
#[non_exhaustive]
pub struct NanToNumInPlaceOptions {
    pub(crate) nan: Option<f64>,
    pub(crate) posinf: Option<f64>,
    pub(crate) neginf: Option<f64>,
}

impl Default for NanToNumInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            nan: None,
            posinf: None,
            neginf: None,
        }
    }
}

impl NanToNumInPlaceOptions {
    /// Sets `nan`, which is `None` by default.
    #[inline]
    pub fn nan(mut self, nan: impl Into<Option<f64>>) -> Self {
        self.nan = nan.into();
        self
    }

    /// Sets `posinf`, which is `None` by default.
    #[inline]
    pub fn posinf(mut self, posinf: impl Into<Option<f64>>) -> Self {
        self.posinf = posinf.into();
        self
    }

    /// Sets `neginf`, which is `None` by default.
    #[inline]
    pub fn neginf(mut self, neginf: impl Into<Option<f64>>) -> Self {
        self.neginf = neginf.into();
        self
    }
}

/// The options of [`Tensor::nan_to_num_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NanToNumOutOptions {
    pub(crate) nan: Option<f64>,
    pub(crate) posinf: Option<f64>,
    pub(crate) neginf: Option<f64>,
}

impl Default for NanToNumOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            nan: None,
            posinf: None,
            neginf: None,
        }
    }
}

impl NanToNumOutOptions {
    /// Sets `nan`, which is `None` by default.
    #[inline]
    pub fn nan(mut self, nan: impl Into<Option<f64>>) -> Self {
        self.nan = nan.into();
        self
    }

    /// Sets `posinf`, which is `None` by default.
    #[inline]
    pub fn posinf(mut self, posinf: impl Into<Option<f64>>) -> Self {
        self.posinf = posinf.into();
        self
    }

    /// Sets `neginf`, which is `None` by default.
    #[inline]
    pub fn neginf(mut self, neginf: impl Into<Option<f64>>) -> Self {
        self.neginf = neginf.into();
        self
    }
}

/// The options of [`Tensor::nanmean_with`].
#[must_use]
#[non_exhaustive]
pub struct NanmeanOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for NanmeanOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            dtype: None,
        }
    }
}

impl NanmeanOptions {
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

/// The options of [`Tensor::nanmean_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NanmeanOutOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for NanmeanOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            dtype: None,
        }
    }
}

impl NanmeanOutOptions {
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

/// The options of [`Tensor::nanmedian_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct NanmedianDimOptions {
    pub(crate) keepdim: bool,
}

impl Default for NanmedianDimOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl NanmedianDimOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::nanmedian_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NanmedianDimOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for NanmedianDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl NanmedianDimOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::nanquantile_with`].
#[must_use]
#[non_exhaustive]
pub struct NanquantileOptions {
    pub(crate) dim: Option<i64>,
    pub(crate) keepdim: bool,
    pub(crate) interpolation: QuantileInterpolation,
}

impl Default for NanquantileOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            interpolation: QuantileInterpolation::Linear,
        }
    }
}

impl NanquantileOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `interpolation`, which is `'linear'` by default.
    #[inline]
    pub fn interpolation(mut self, interpolation: QuantileInterpolation) -> Self {
        self.interpolation = interpolation;
        self
    }
}

/// The options of [`Tensor::nanquantile_scalar_with`].
#[must_use]
#[non_exhaustive]
pub struct NanquantileScalarOptions {
    pub(crate) dim: Option<i64>,
    pub(crate) keepdim: bool,
    pub(crate) interpolation: QuantileInterpolation,
}

impl Default for NanquantileScalarOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            interpolation: QuantileInterpolation::Linear,
        }
    }
}

impl NanquantileScalarOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `interpolation`, which is `'linear'` by default.
    #[inline]
    pub fn interpolation(mut self, interpolation: QuantileInterpolation) -> Self {
        self.interpolation = interpolation;
        self
    }
}

/// The options of [`Tensor::nanquantile_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NanquantileOutOptions {
    pub(crate) dim: Option<i64>,
    pub(crate) keepdim: bool,
    pub(crate) interpolation: QuantileInterpolation,
}

impl Default for NanquantileOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            interpolation: QuantileInterpolation::Linear,
        }
    }
}

impl NanquantileOutOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `interpolation`, which is `'linear'` by default.
    #[inline]
    pub fn interpolation(mut self, interpolation: QuantileInterpolation) -> Self {
        self.interpolation = interpolation;
        self
    }
}

/// The options of [`Tensor::nanquantile_scalar_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NanquantileScalarOutOptions {
    pub(crate) dim: Option<i64>,
    pub(crate) keepdim: bool,
    pub(crate) interpolation: QuantileInterpolation,
}

impl Default for NanquantileScalarOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            interpolation: QuantileInterpolation::Linear,
        }
    }
}

impl NanquantileScalarOutOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `interpolation`, which is `'linear'` by default.
    #[inline]
    pub fn interpolation(mut self, interpolation: QuantileInterpolation) -> Self {
        self.interpolation = interpolation;
        self
    }
}

/// The options of [`Tensor::nansum_with`].
#[must_use]
#[non_exhaustive]
pub struct NansumOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for NansumOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            dtype: None,
        }
    }
}

impl NansumOptions {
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

/// The options of [`Tensor::nansum_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NansumOutOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for NansumOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            dtype: None,
        }
    }
}

impl NansumOutOptions {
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
