// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::min_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct MinDimOptions {
    pub(crate) keepdim: bool,
}

impl Default for MinDimOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl MinDimOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::min_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MinDimOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for MinDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl MinDimOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}
