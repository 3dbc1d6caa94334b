// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::diag_with`].
#[must_use]
#[non_exhaustive]
pub struct DiagOptions {
    pub(crate) diagonal: i64,
}

impl Default for DiagOptions {
    #[inline]
    fn default() -> Self {
        Self { diagonal: 0 }
    }
}

impl DiagOptions {
    /// Sets `diagonal`, which is `0` by default.
    #[inline]
    pub fn diagonal(mut self, diagonal: i64) -> Self {
        self.diagonal = diagonal;
        self
    }
}

/// The options of [`Tensor::diag_out_with`].
#[must_use]
#[non_exhaustive]
pub struct DiagOutOptions {
    pub(crate) diagonal: i64,
}

impl Default for DiagOutOptions {
    #[inline]
    fn default() -> Self {
        Self { diagonal: 0 }
    }
}

impl DiagOutOptions {
    /// Sets `diagonal`, which is `0` by default.
    #[inline]
    pub fn diagonal(mut self, diagonal: i64) -> Self {
        self.diagonal = diagonal;
        self
    }
}

/// The options of [`Tensor::diag_embed_with`].
#[must_use]
#[non_exhaustive]
pub struct DiagEmbedOptions {
    pub(crate) offset: i64,
    pub(crate) dim1: i64,
    pub(crate) dim2: i64,
}

impl Default for DiagEmbedOptions {
    #[inline]
    fn default() -> Self {
        Self {
            offset: 0,
            dim1: -2,
            dim2: -1,
        }
    }
}

impl DiagEmbedOptions {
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

/// The options of [`Tensor::diag_embed_out_with`].
#[must_use]
#[non_exhaustive]
pub struct DiagEmbedOutOptions {
    pub(crate) offset: i64,
    pub(crate) dim1: i64,
    pub(crate) dim2: i64,
}

impl Default for DiagEmbedOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            offset: 0,
            dim1: -2,
            dim2: -1,
        }
    }
}

impl DiagEmbedOutOptions {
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

/// The options of [`Tensor::diagflat_with`].
#[must_use]
#[non_exhaustive]
pub struct DiagflatOptions {
    pub(crate) offset: i64,
}

impl Default for DiagflatOptions {
    #[inline]
    fn default() -> Self {
        Self { offset: 0 }
    }
}

impl DiagflatOptions {
    /// Sets `offset`, which is `0` by default.
    #[inline]
    pub fn offset(mut self, offset: i64) -> Self {
        self.offset = offset;
        self
    }
}

/// The options of [`Tensor::diagonal_with`].
#[must_use]
#[non_exhaustive]
pub struct DiagonalOptions {
    pub(crate) offset: i64,
    pub(crate) dim1: i64,
    pub(crate) dim2: i64,
}

impl Default for DiagonalOptions {
    #[inline]
    fn default() -> Self {
        Self {
            offset: 0,
            dim1: 0,
            dim2: 1,
        }
    }
}

impl DiagonalOptions {
    /// Sets `offset`, which is `0` by default.
    #[inline]
    pub fn offset(mut self, offset: i64) -> Self {
        self.offset = offset;
        self
    }

    /// Sets `dim1`, which is `0` by default.
    #[inline]
    pub fn dim1(mut self, dim1: i64) -> Self {
        self.dim1 = dim1;
        self
    }

    /// Sets `dim2`, which is `1` by default.
    #[inline]
    pub fn dim2(mut self, dim2: i64) -> Self {
        self.dim2 = dim2;
        self
    }
}

/// The options of [`Tensor::diagonal_copy_with`].
#[must_use]
#[non_exhaustive]
pub struct DiagonalCopyOptions {
    pub(crate) offset: i64,
    pub(crate) dim1: i64,
    pub(crate) dim2: i64,
}

impl Default for DiagonalCopyOptions {
    #[inline]
    fn default() -> Self {
        Self {
            offset: 0,
            dim1: 0,
            dim2: 1,
        }
    }
}

impl DiagonalCopyOptions {
    /// Sets `offset`, which is `0` by default.
    #[inline]
    pub fn offset(mut self, offset: i64) -> Self {
        self.offset = offset;
        self
    }

    /// Sets `dim1`, which is `0` by default.
    #[inline]
    pub fn dim1(mut self, dim1: i64) -> Self {
        self.dim1 = dim1;
        self
    }

    /// Sets `dim2`, which is `1` by default.
    #[inline]
    pub fn dim2(mut self, dim2: i64) -> Self {
        self.dim2 = dim2;
        self
    }
}

/// The options of [`Tensor::diagonal_copy_out_with`].
#[must_use]
#[non_exhaustive]
pub struct DiagonalCopyOutOptions {
    pub(crate) offset: i64,
    pub(crate) dim1: i64,
    pub(crate) dim2: i64,
}

impl Default for DiagonalCopyOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            offset: 0,
            dim1: 0,
            dim2: 1,
        }
    }
}

impl DiagonalCopyOutOptions {
    /// Sets `offset`, which is `0` by default.
    #[inline]
    pub fn offset(mut self, offset: i64) -> Self {
        self.offset = offset;
        self
    }

    /// Sets `dim1`, which is `0` by default.
    #[inline]
    pub fn dim1(mut self, dim1: i64) -> Self {
        self.dim1 = dim1;
        self
    }

    /// Sets `dim2`, which is `1` by default.
    #[inline]
    pub fn dim2(mut self, dim2: i64) -> Self {
        self.dim2 = dim2;
        self
    }
}

/// The options of [`Tensor::diagonal_scatter_with`].
#[must_use]
#[non_exhaustive]
pub struct DiagonalScatterOptions {
    pub(crate) offset: i64,
    pub(crate) dim1: i64,
    pub(crate) dim2: i64,
}

impl Default for DiagonalScatterOptions {
    #[inline]
    fn default() -> Self {
        Self {
            offset: 0,
            dim1: 0,
            dim2: 1,
        }
    }
}

impl DiagonalScatterOptions {
    /// Sets `offset`, which is `0` by default.
    #[inline]
    pub fn offset(mut self, offset: i64) -> Self {
        self.offset = offset;
        self
    }

    /// Sets `dim1`, which is `0` by default.
    #[inline]
    pub fn dim1(mut self, dim1: i64) -> Self {
        self.dim1 = dim1;
        self
    }

    /// Sets `dim2`, which is `1` by default.
    #[inline]
    pub fn dim2(mut self, dim2: i64) -> Self {
        self.dim2 = dim2;
        self
    }
}

/// The options of [`Tensor::diagonal_scatter_out_with`].
#[must_use]
#[non_exhaustive]
pub struct DiagonalScatterOutOptions {
    pub(crate) offset: i64,
    pub(crate) dim1: i64,
    pub(crate) dim2: i64,
}

impl Default for DiagonalScatterOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            offset: 0,
            dim1: 0,
            dim2: 1,
        }
    }
}

impl DiagonalScatterOutOptions {
    /// Sets `offset`, which is `0` by default.
    #[inline]
    pub fn offset(mut self, offset: i64) -> Self {
        self.offset = offset;
        self
    }

    /// Sets `dim1`, which is `0` by default.
    #[inline]
    pub fn dim1(mut self, dim1: i64) -> Self {
        self.dim1 = dim1;
        self
    }

    /// Sets `dim2`, which is `1` by default.
    #[inline]
    pub fn dim2(mut self, dim2: i64) -> Self {
        self.dim2 = dim2;
        self
    }
}

/// The options of [`Tensor::diff_with`].
#[must_use]
#[non_exhaustive]
pub struct DiffOptions {
    pub(crate) n: i64,
    pub(crate) dim: i64,
    pub(crate) prepend: Option<Tensor>,
    pub(crate) append: Option<Tensor>,
}

impl Default for DiffOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: 1,
            dim: -1,
            prepend: None,
            append: None,
        }
    }
}

impl DiffOptions {
    /// Sets `n`, which is `1` by default.
    #[inline]
    pub fn n(mut self, n: i64) -> Self {
        self.n = n;
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `prepend`, which is `None` by default.
    #[inline]
    pub fn prepend(mut self, prepend: impl OptionalRef<Tensor>) -> Self {
        self.prepend = prepend.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `append`, which is `None` by default.
    #[inline]
    pub fn append(mut self, append: impl OptionalRef<Tensor>) -> Self {
        self.append = append.optional().map(Tensor::shallow_clone);
        self
    }
}

/// The options of [`Tensor::diff_out_with`].
#[must_use]
#[non_exhaustive]
pub struct DiffOutOptions {
    pub(crate) n: i64,
    pub(crate) dim: i64,
    pub(crate) prepend: Option<Tensor>,
    pub(crate) append: Option<Tensor>,
}

impl Default for DiffOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: 1,
            dim: -1,
            prepend: None,
            append: None,
        }
    }
}

impl DiffOutOptions {
    /// Sets `n`, which is `1` by default.
    #[inline]
    pub fn n(mut self, n: i64) -> Self {
        self.n = n;
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `prepend`, which is `None` by default.
    #[inline]
    pub fn prepend(mut self, prepend: impl OptionalRef<Tensor>) -> Self {
        self.prepend = prepend.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `append`, which is `None` by default.
    #[inline]
    pub fn append(mut self, append: impl OptionalRef<Tensor>) -> Self {
        self.append = append.optional().map(Tensor::shallow_clone);
        self
    }
}

/// The options of [`Tensor::dist_with`].
#[must_use]
#[non_exhaustive]
pub struct DistOptions {
    pub(crate) p: Scalar,
}

impl Default for DistOptions {
    #[inline]
    fn default() -> Self {
        Self { p: Scalar::Int(2) }
    }
}

impl DistOptions {
    /// Sets `p`, which is `2` by default.
    #[inline]
    pub fn p(mut self, p: impl Into<Scalar>) -> Self {
        self.p = p.into();
        self
    }
}

/// The options of [`Tensor::dist_out_with`].
#[must_use]
#[non_exhaustive]
pub struct DistOutOptions {
    pub(crate) p: Scalar,
}

impl Default for DistOutOptions {
    #[inline]
    fn default() -> Self {
        Self { p: Scalar::Int(2) }
    }
}

impl DistOutOptions {
    /// Sets `p`, which is `2` by default.
    #[inline]
    pub fn p(mut self, p: impl Into<Scalar>) -> Self {
        self.p = p.into();
        self
    }
}

/// The options of [`Tensor::div_scalar_with`].
#[must_use]
#[non_exhaustive]
pub struct DivScalarOptions {
    pub(crate) rounding_mode: Option<RoundingMode>,
}

impl Default for DivScalarOptions {
    #[inline]
    fn default() -> Self {
        Self { rounding_mode: None }
    }
}

impl DivScalarOptions {
    /// Sets `rounding_mode`, which is `None` by default.
    #[inline]
    pub fn rounding_mode(
        mut self,
        rounding_mode: impl Into<Option<RoundingMode>>,
    ) -> Self {
        self.rounding_mode = rounding_mode.into();
        self
    }
}

/// The options of [`Tensor::div_with`].
#[must_use]
#[non_exhaustive]
pub struct DivOptions {
    pub(crate) rounding_mode: Option<RoundingMode>,
}

impl Default for DivOptions {
    #[inline]
    fn default() -> Self {
        Self { rounding_mode: None }
    }
}

impl DivOptions {
    /// Sets `rounding_mode`, which is `None` by default.
    #[inline]
    pub fn rounding_mode(
        mut self,
        rounding_mode: impl Into<Option<RoundingMode>>,
    ) -> Self {
        self.rounding_mode = rounding_mode.into();
        self
    }
}

/// The options of [`Tensor::div_scalar_with_`].
#[must_use]
#[non_exhaustive]
pub struct DivScalarInPlaceOptions {
    pub(crate) rounding_mode: Option<RoundingMode>,
}

impl Default for DivScalarInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { rounding_mode: None }
    }
}

impl DivScalarInPlaceOptions {
    /// Sets `rounding_mode`, which is `None` by default.
    #[inline]
    pub fn rounding_mode(
        mut self,
        rounding_mode: impl Into<Option<RoundingMode>>,
    ) -> Self {
        self.rounding_mode = rounding_mode.into();
        self
    }
}

/// The options of [`Tensor::div_with_`].
#[must_use]
#[non_exhaustive]
pub struct DivInPlaceOptions {
    pub(crate) rounding_mode: Option<RoundingMode>,
}

impl Default for DivInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { rounding_mode: None }
    }
}

impl DivInPlaceOptions {
    /// Sets `rounding_mode`, which is `None` by default.
    #[inline]
    pub fn rounding_mode(
        mut self,
        rounding_mode: impl Into<Option<RoundingMode>>,
    ) -> Self {
        self.rounding_mode = rounding_mode.into();
        self
    }
}

/// The options of [`Tensor::div_scalar_out_with`].
#[must_use]
#[non_exhaustive]
pub struct DivScalarOutOptions {
    pub(crate) rounding_mode: Option<RoundingMode>,
}

impl Default for DivScalarOutOptions {
    #[inline]
    fn default() -> Self {
        Self { rounding_mode: None }
    }
}

impl DivScalarOutOptions {
    /// Sets `rounding_mode`, which is `None` by default.
    #[inline]
    pub fn rounding_mode(
        mut self,
        rounding_mode: impl Into<Option<RoundingMode>>,
    ) -> Self {
        self.rounding_mode = rounding_mode.into();
        self
    }
}

/// The options of [`Tensor::div_out_with`].
#[must_use]
#[non_exhaustive]
pub struct DivOutOptions {
    pub(crate) rounding_mode: Option<RoundingMode>,
}

impl Default for DivOutOptions {
    #[inline]
    fn default() -> Self {
        Self { rounding_mode: None }
    }
}

impl DivOutOptions {
    /// Sets `rounding_mode`, which is `None` by default.
    #[inline]
    pub fn rounding_mode(
        mut self,
        rounding_mode: impl Into<Option<RoundingMode>>,
    ) -> Self {
        self.rounding_mode = rounding_mode.into();
        self
    }
}

/// The options of [`Tensor::divide_scalar_with`].
#[must_use]
#[non_exhaustive]
pub struct DivideScalarOptions {
    pub(crate) rounding_mode: Option<RoundingMode>,
}

impl Default for DivideScalarOptions {
    #[inline]
    fn default() -> Self {
        Self { rounding_mode: None }
    }
}

impl DivideScalarOptions {
    /// Sets `rounding_mode`, which is `None` by default.
    #[inline]
    pub fn rounding_mode(
        mut self,
        rounding_mode: impl Into<Option<RoundingMode>>,
    ) -> Self {
        self.rounding_mode = rounding_mode.into();
        self
    }
}

/// The options of [`Tensor::divide_with`].
#[must_use]
#[non_exhaustive]
pub struct DivideOptions {
    pub(crate) rounding_mode: Option<RoundingMode>,
}

impl Default for DivideOptions {
    #[inline]
    fn default() -> Self {
        Self { rounding_mode: None }
    }
}

impl DivideOptions {
    /// Sets `rounding_mode`, which is `None` by default.
    #[inline]
    pub fn rounding_mode(
        mut self,
        rounding_mode: impl Into<Option<RoundingMode>>,
    ) -> Self {
        self.rounding_mode = rounding_mode.into();
        self
    }
}

/// The options of [`Tensor::divide_scalar_with_`].
#[must_use]
#[non_exhaustive]
pub struct DivideScalarInPlaceOptions {
    pub(crate) rounding_mode: Option<RoundingMode>,
}

impl Default for DivideScalarInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { rounding_mode: None }
    }
}

impl DivideScalarInPlaceOptions {
    /// Sets `rounding_mode`, which is `None` by default.
    #[inline]
    pub fn rounding_mode(
        mut self,
        rounding_mode: impl Into<Option<RoundingMode>>,
    ) -> Self {
        self.rounding_mode = rounding_mode.into();
        self
    }
}

/// The options of [`Tensor::divide_with_`].
#[must_use]
#[non_exhaustive]
pub struct DivideInPlaceOptions {
    pub(crate) rounding_mode: Option<RoundingMode>,
}

impl Default for DivideInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { rounding_mode: None }
    }
}

impl DivideInPlaceOptions {
    /// Sets `rounding_mode`, which is `None` by default.
    #[inline]
    pub fn rounding_mode(
        mut self,
        rounding_mode: impl Into<Option<RoundingMode>>,
    ) -> Self {
        self.rounding_mode = rounding_mode.into();
        self
    }
}

/// The options of [`Tensor::divide_out_with`].
#[must_use]
#[non_exhaustive]
pub struct DivideOutOptions {
    pub(crate) rounding_mode: Option<RoundingMode>,
}

impl Default for DivideOutOptions {
    #[inline]
    fn default() -> Self {
        Self { rounding_mode: None }
    }
}

impl DivideOutOptions {
    /// Sets `rounding_mode`, which is `None` by default.
    #[inline]
    pub fn rounding_mode(
        mut self,
        rounding_mode: impl Into<Option<RoundingMode>>,
    ) -> Self {
        self.rounding_mode = rounding_mode.into();
        self
    }
}
