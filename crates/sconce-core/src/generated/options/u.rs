// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::uniform_with_`].
#[must_use]
#[non_exhaustive]
pub struct UniformInPlaceOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for UniformInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl UniformInPlaceOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::unique_consecutive_with`].
#[must_use]
#[non_exhaustive]
pub struct UniqueConsecutiveOptions {
    pub(crate) return_inverse: bool,
    pub(crate) return_counts: bool,
    pub(crate) dim: Option<i64>,
}

impl Default for UniqueConsecutiveOptions {
    #[inline]
    fn default() -> Self {
        Self {
            return_inverse: false,
            return_counts: false,
            dim: None,
        }
    }
}

impl UniqueConsecutiveOptions {
    /// Sets `return_inverse`, which is `False` by default.
    #[inline]
    pub fn return_inverse(mut self, return_inverse: bool) -> Self {
        self.return_inverse = return_inverse;
        self
    }

    /// Sets `return_counts`, which is `False` by default.
    #[inline]
    pub fn return_counts(mut self, return_counts: bool) -> Self {
        self.return_counts = return_counts;
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }
}

/// The options of [`Tensor::unique_consecutive_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UniqueConsecutiveOutOptions {
    pub(crate) return_inverse: bool,
    pub(crate) return_counts: bool,
    pub(crate) dim: Option<i64>,
}

impl Default for UniqueConsecutiveOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            return_inverse: false,
            return_counts: false,
            dim: None,
        }
    }
}

impl UniqueConsecutiveOutOptions {
    /// Sets `return_inverse`, which is `False` by default.
    #[inline]
    pub fn return_inverse(mut self, return_inverse: bool) -> Self {
        self.return_inverse = return_inverse;
        self
    }

    /// Sets `return_counts`, which is `False` by default.
    #[inline]
    pub fn return_counts(mut self, return_counts: bool) -> Self {
        self.return_counts = return_counts;
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }
}

/// The options of [`Tensor::unique_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct UniqueDimOptions {
    pub(crate) sorted: bool,
    pub(crate) return_inverse: bool,
    pub(crate) return_counts: bool,
}

impl Default for UniqueDimOptions {
    #[inline]
    fn default() -> Self {
        Self {
            sorted: true,
            return_inverse: false,
            return_counts: false,
        }
    }
}

impl UniqueDimOptions {
    /// Sets `sorted`, which is `True` by default.
    #[inline]
    pub fn sorted(mut self, sorted: bool) -> Self {
        self.sorted = sorted;
        self
    }

    /// Sets `return_inverse`, which is `False` by default.
    #[inline]
    pub fn return_inverse(mut self, return_inverse: bool) -> Self {
        self.return_inverse = return_inverse;
        self
    }

    /// Sets `return_counts`, which is `False` by default.
    #[inline]
    pub fn return_counts(mut self, return_counts: bool) -> Self {
        self.return_counts = return_counts;
        self
    }
}

/// The options of [`Tensor::unique_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UniqueDimOutOptions {
    pub(crate) sorted: bool,
    pub(crate) return_inverse: bool,
    pub(crate) return_counts: bool,
}

impl Default for UniqueDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            sorted: true,
            return_inverse: false,
            return_counts: false,
        }
    }
}

impl UniqueDimOutOptions {
    /// Sets `sorted`, which is `True` by default.
    #[inline]
    pub fn sorted(mut self, sorted: bool) -> Self {
        self.sorted = sorted;
        self
    }

    /// Sets `return_inverse`, which is `False` by default.
    #[inline]
    pub fn return_inverse(mut self, return_inverse: bool) -> Self {
        self.return_inverse = return_inverse;
        self
    }

    /// Sets `return_counts`, which is `False` by default.
    #[inline]
    pub fn return_counts(mut self, return_counts: bool) -> Self {
        self.return_counts = return_counts;
        self
    }
}

/// The options of [`Tensor::unique_dim_consecutive_with`].
#[must_use]
#[non_exhaustive]
pub struct UniqueDimConsecutiveOptions {
    pub(crate) return_inverse: bool,
    pub(crate) return_counts: bool,
}

impl Default for UniqueDimConsecutiveOptions {
    #[inline]
    fn default() -> Self {
        Self {
            return_inverse: false,
            return_counts: false,
        }
    }
}

impl UniqueDimConsecutiveOptions {
    /// Sets `return_inverse`, which is `False` by default.
    #[inline]
    pub fn return_inverse(mut self, return_inverse: bool) -> Self {
        self.return_inverse = return_inverse;
        self
    }

    /// Sets `return_counts`, which is `False` by default.
    #[inline]
    pub fn return_counts(mut self, return_counts: bool) -> Self {
        self.return_counts = return_counts;
        self
    }
}

/// The options of [`Tensor::unique_dim_consecutive_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UniqueDimConsecutiveOutOptions {
    pub(crate) return_inverse: bool,
    pub(crate) return_counts: bool,
}

impl Default for UniqueDimConsecutiveOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            return_inverse: false,
            return_counts: false,
        }
    }
}

impl UniqueDimConsecutiveOutOptions {
    /// Sets `return_inverse`, which is `False` by default.
    #[inline]
    pub fn return_inverse(mut self, return_inverse: bool) -> Self {
        self.return_inverse = return_inverse;
        self
    }

    /// Sets `return_counts`, which is `False` by default.
    #[inline]
    pub fn return_counts(mut self, return_counts: bool) -> Self {
        self.return_counts = return_counts;
        self
    }
}

/// The options of [`Tensor::upsample_bicubic2d_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleBicubic2dOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleBicubic2dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleBicubic2dOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// The options of [`Tensor::upsample_bicubic2d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleBicubic2dOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleBicubic2dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleBicubic2dOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// The options of [`Tensor::upsample_bilinear2d_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleBilinear2dOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleBilinear2dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleBilinear2dOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// The options of [`Tensor::upsample_bilinear2d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleBilinear2dOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleBilinear2dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleBilinear2dOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// The options of [`Tensor::upsample_linear1d_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleLinear1dOptions {
    pub(crate) scales: Option<f64>,
}

impl Default for UpsampleLinear1dOptions {
    #[inline]
    fn default() -> Self {
        Self { scales: None }
    }
}

impl UpsampleLinear1dOptions {
    /// Sets `scales`, which is `None` by default.
    #[inline]
    pub fn scales(mut self, scales: impl Into<Option<f64>>) -> Self {
        self.scales = scales.into();
        self
    }
}

/// The options of [`Tensor::upsample_linear1d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleLinear1dOutOptions {
    pub(crate) scales: Option<f64>,
}

impl Default for UpsampleLinear1dOutOptions {
    #[inline]
    fn default() -> Self {
        Self { scales: None }
    }
}

impl UpsampleLinear1dOutOptions {
    /// Sets `scales`, which is `None` by default.
    #[inline]
    pub fn scales(mut self, scales: impl Into<Option<f64>>) -> Self {
        self.scales = scales.into();
        self
    }
}
