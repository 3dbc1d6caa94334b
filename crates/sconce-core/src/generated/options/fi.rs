// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::fill_diagonal_with_`].
#[must_use]
#[non_exhaustive]
pub struct FillDiagonalInPlaceOptions {
    pub(crate) wrap: bool,
}

impl Default for FillDiagonalInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { wrap: false }
    }
}

impl FillDiagonalInPlaceOptions {
    /// Sets `wrap`, which is `False` by default.
    #[inline]
    pub fn wrap(mut self, wrap: bool) -> Self {
        self.wrap = wrap;
        self
    }
}
