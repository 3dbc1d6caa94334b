// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::mode_with`].
#[must_use]
#[non_exhaustive]
pub struct ModeOptions {
    pub(crate) dim: i64,
    pub(crate) keepdim: bool,
}

impl Default for ModeOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: -1, keepdim: false }
    }
}

impl ModeOptions {
    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::mode_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ModeOutOptions {
    pub(crate) dim: i64,
    pub(crate) keepdim: bool,
}

impl Default for ModeOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: -1, keepdim: false }
    }
}

impl ModeOutOptions {
    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::mse_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct MseLossOptions {
    pub(crate) reduction: Reduction,
}

impl Default for MseLossOptions {
    #[inline]
    fn default() -> Self {
        Self { reduction: Reduction::Mean }
    }
}

impl MseLossOptions {
    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::mse_loss_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MseLossOutOptions {
    pub(crate) reduction: Reduction,
}

impl Default for MseLossOutOptions {
    #[inline]
    fn default() -> Self {
        Self { reduction: Reduction::Mean }
    }
}

impl MseLossOutOptions {
    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::multi_margin_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct MultiMarginLossOptions {
    pub(crate) p: Scalar,
    pub(crate) margin: Scalar,
    pub(crate) weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
}

impl Default for MultiMarginLossOptions {
    #[inline]
    fn default() -> Self {
        Self {
            p: Scalar::Int(1),
            margin: Scalar::Int(1),
            weight: None,
            reduction: Reduction::Mean,
        }
    }
}

impl MultiMarginLossOptions {
    /// Sets `p`, which is `1` by default.
    #[inline]
    pub fn p(mut self, p: impl Into<Scalar>) -> Self {
        self.p = p.into();
        self
    }

    /// Sets `margin`, which is `1` by default.
    #[inline]
    pub fn margin(mut self, margin: impl Into<Scalar>) -> Self {
        self.margin = margin.into();
        self
    }

    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::multi_margin_loss_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MultiMarginLossOutOptions {
    pub(crate) p: Scalar,
    pub(crate) margin: Scalar,
    pub(crate) weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
}

impl Default for MultiMarginLossOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            p: Scalar::Int(1),
            margin: Scalar::Int(1),
            weight: None,
            reduction: Reduction::Mean,
        }
    }
}

impl MultiMarginLossOutOptions {
    /// Sets `p`, which is `1` by default.
    #[inline]
    pub fn p(mut self, p: impl Into<Scalar>) -> Self {
        self.p = p.into();
        self
    }

    /// Sets `margin`, which is `1` by default.
    #[inline]
    pub fn margin(mut self, margin: impl Into<Scalar>) -> Self {
        self.margin = margin.into();
        self
    }

    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::multilabel_margin_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct MultilabelMarginLossOptions {
    pub(crate) reduction: Reduction,
}

impl Default for MultilabelMarginLossOptions {
    #[inline]
    fn default() -> Self {
        Self { reduction: Reduction::Mean }
    }
}

impl MultilabelMarginLossOptions {
    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::multilabel_margin_loss_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MultilabelMarginLossOutOptions {
    pub(crate) reduction: Reduction,
}

impl Default for MultilabelMarginLossOutOptions {
    #[inline]
    fn default() -> Self {
        Self { reduction: Reduction::Mean }
    }
}

impl MultilabelMarginLossOutOptions {
    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::multinomial_with`].
#[must_use]
#[non_exhaustive]
pub struct MultinomialOptions {
    pub(crate) replacement: bool,
    pub(crate) generator: Option<Generator>,
}

impl Default for MultinomialOptions {
    #[inline]
    fn default() -> Self {
        Self {
            replacement: false,
            generator: None,
        }
    }
}

impl MultinomialOptions {
    /// Sets `replacement`, which is `False` by default.
    #[inline]
    pub fn replacement(mut self, replacement: bool) -> Self {
        self.replacement = replacement;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::multinomial_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MultinomialOutOptions {
    pub(crate) replacement: bool,
    pub(crate) generator: Option<Generator>,
}

impl Default for MultinomialOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            replacement: false,
            generator: None,
        }
    }
}

impl MultinomialOutOptions {
    /// Sets `replacement`, which is `False` by default.
    #[inline]
    pub fn replacement(mut self, replacement: bool) -> Self {
        self.replacement = replacement;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}
