// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::take_along_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct TakeAlongDimOptions {
    pub(crate) dim: Option<i64>,
}

impl Default for TakeAlongDimOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None }
    }
}

impl TakeAlongDimOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }
}

/// The options of [`Tensor::take_along_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct TakeAlongDimOutOptions {
    pub(crate) dim: Option<i64>,
}

impl Default for TakeAlongDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None }
    }
}

impl TakeAlongDimOutOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }
}
