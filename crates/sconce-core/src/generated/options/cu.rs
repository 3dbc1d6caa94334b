// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::cumprod_with`].
#[must_use]
#[non_exhaustive]
pub struct CumprodOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for CumprodOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl CumprodOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::cumprod_with_`].
#[must_use]
#[non_exhaustive]
pub struct CumprodInPlaceOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for CumprodInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl CumprodInPlaceOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::cumprod_out_with`].
#[must_use]
#[non_exhaustive]
pub struct CumprodOutOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for CumprodOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl CumprodOutOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::cumsum_with`].
#[must_use]
#[non_exhaustive]
pub struct CumsumOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for CumsumOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl CumsumOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::cumsum_with_`].
#[must_use]
#[non_exhaustive]
pub struct CumsumInPlaceOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for CumsumInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl CumsumInPlaceOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::cumsum_out_with`].
#[must_use]
#[non_exhaustive]
pub struct CumsumOutOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for CumsumOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl CumsumOutOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::cumulative_trapezoid_with`].
#[must_use]
#[non_exhaustive]
pub struct CumulativeTrapezoidOptions {
    pub(crate) dx: Scalar,
    pub(crate) dim: i64,
}

impl Default for CumulativeTrapezoidOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dx: Scalar::Int(1),
            dim: -1,
        }
    }
}

impl CumulativeTrapezoidOptions {
    /// Sets `dx`, which is `1` by default.
    #[inline]
    pub fn dx(mut self, dx: impl Into<Scalar>) -> Self {
        self.dx = dx.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// The options of [`Tensor::cumulative_trapezoid_x_with`].
#[must_use]
#[non_exhaustive]
pub struct CumulativeTrapezoidXOptions {
    pub(crate) dim: i64,
}

impl Default for CumulativeTrapezoidXOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: -1 }
    }
}

impl CumulativeTrapezoidXOptions {
    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}
