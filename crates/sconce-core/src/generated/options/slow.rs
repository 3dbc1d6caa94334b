// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::smooth_l1_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct SmoothL1LossOptions {
    pub(crate) reduction: Reduction,
    pub(crate) beta: f64,
}

impl Default for SmoothL1LossOptions {
    #[inline]
    fn default() -> Self {
        Self {
            reduction: Reduction::Mean,
            beta: 1.0,
        }
    }
}

impl SmoothL1LossOptions {
    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }

    /// Sets `beta`, which is `1.0` by default.
    #[inline]
    pub fn beta(mut self, beta: f64) -> Self {
        self.beta = beta;
        self
    }
}

/// The options of [`Tensor::smooth_l1_loss_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SmoothL1LossOutOptions {
    pub(crate) reduction: Reduction,
    pub(crate) beta: f64,
}

impl Default for SmoothL1LossOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            reduction: Reduction::Mean,
            beta: 1.0,
        }
    }
}

impl SmoothL1LossOutOptions {
    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }

    /// Sets `beta`, which is `1.0` by default.
    #[inline]
    pub fn beta(mut self, beta: f64) -> Self {
        self.beta = beta;
        self
    }
}

/// The options of [`Tensor::soft_margin_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct SoftMarginLossOptions {
    pub(crate) reduction: Reduction,
}

impl Default for SoftMarginLossOptions {
    #[inline]
    fn default() -> Self {
        Self { reduction: Reduction::Mean }
    }
}

impl SoftMarginLossOptions {
    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::soft_margin_loss_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SoftMarginLossOutOptions {
    pub(crate) reduction: Reduction,
}

impl Default for SoftMarginLossOutOptions {
    #[inline]
    fn default() -> Self {
        Self { reduction: Reduction::Mean }
    }
}

impl SoftMarginLossOutOptions {
    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::softmax_with`].
#[must_use]
#[non_exhaustive]
pub struct SoftmaxOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for SoftmaxOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl SoftmaxOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::softmax_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SoftmaxOutOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for SoftmaxOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl SoftmaxOutOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::softplus_with`].
#[must_use]
#[non_exhaustive]
pub struct SoftplusOptions {
    pub(crate) beta: Scalar,
    pub(crate) threshold: Scalar,
}

impl Default for SoftplusOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            threshold: Scalar::Int(20),
        }
    }
}

impl SoftplusOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `threshold`, which is `20` by default.
    #[inline]
    pub fn threshold(mut self, threshold: impl Into<Scalar>) -> Self {
        self.threshold = threshold.into();
        self
    }
}

/// The options of [`Tensor::softplus_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SoftplusOutOptions {
    pub(crate) beta: Scalar,
    pub(crate) threshold: Scalar,
}

impl Default for SoftplusOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            threshold: Scalar::Int(20),
        }
    }
}

impl SoftplusOutOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `threshold`, which is `20` by default.
    #[inline]
    pub fn threshold(mut self, threshold: impl Into<Scalar>) -> Self {
        self.threshold = threshold.into();
        self
    }
}

/// The options of [`Tensor::softshrink_with`].
#[must_use]
#[non_exhaustive]
pub struct SoftshrinkOptions {
    pub(crate) lambd: Scalar,
}

impl Default for SoftshrinkOptions {
    #[inline]
    fn default() -> Self {
        Self { lambd: Scalar::Float(0.5) }
    }
}

impl SoftshrinkOptions {
    /// Sets `lambd`, which is `0.5` by default.
    #[inline]
    pub fn lambd(mut self, lambd: impl Into<Scalar>) -> Self {
        self.lambd = lambd.into();
        self
    }
}

/// The options of [`Tensor::softshrink_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SoftshrinkOutOptions {
    pub(crate) lambd: Scalar,
}

impl Default for SoftshrinkOutOptions {
    #[inline]
    fn default() -> Self {
        Self { lambd: Scalar::Float(0.5) }
    }
}

impl SoftshrinkOutOptions {
    /// Sets `lambd`, which is `0.5` by default.
    #[inline]
    pub fn lambd(mut self, lambd: impl Into<Scalar>) -> Self {
        self.lambd = lambd.into();
        self
    }
}

/// The options of [`Tensor::sort_with`].
#[must_use]
#[non_exhaustive]
pub struct SortOptions {
    pub(crate) stable: Option<bool>,
    pub(crate) descending: bool,
}

impl Default for SortOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stable: None,
            descending: false,
        }
    }
}

impl SortOptions {
    /// Sets `stable`, which is `None` by default.
    #[inline]
    pub fn stable(mut self, stable: impl Into<Option<bool>>) -> Self {
        self.stable = stable.into();
        self
    }

    /// Sets `descending`, which is `False` by default.
    #[inline]
    pub fn descending(mut self, descending: bool) -> Self {
        self.descending = descending;
        self
    }
}

/// The options of [`Tensor::sort_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SortOutOptions {
    pub(crate) stable: Option<bool>,
    pub(crate) descending: bool,
}

impl Default for SortOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stable: None,
            descending: false,
        }
    }
}

impl SortOutOptions {
    /// Sets `stable`, which is `None` by default.
    #[inline]
    pub fn stable(mut self, stable: impl Into<Option<bool>>) -> Self {
        self.stable = stable.into();
        self
    }

    /// Sets `descending`, which is `False` by default.
    #[inline]
    pub fn descending(mut self, descending: bool) -> Self {
        self.descending = descending;
        self
    }
}
