// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::special_log_softmax_with`].
#[must_use]
#[non_exhaustive]
pub struct SpecialLogSoftmaxOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for SpecialLogSoftmaxOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl SpecialLogSoftmaxOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::special_logit_with`].
#[must_use]
#[non_exhaustive]
pub struct SpecialLogitOptions {
    pub(crate) eps: Option<f64>,
}

impl Default for SpecialLogitOptions {
    #[inline]
    fn default() -> Self {
        Self { eps: None }
    }
}

impl SpecialLogitOptions {
    /// Sets `eps`, which is `None` by default.
    #[inline]
    pub fn eps(mut self, eps: impl Into<Option<f64>>) -> Self {
        self.eps = eps.into();
        self
    }
}

/// The options of [`Tensor::special_logit_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SpecialLogitOutOptions {
    pub(crate) eps: Option<f64>,
}

impl Default for SpecialLogitOutOptions {
    #[inline]
    fn default() -> Self {
        Self { eps: None }
    }
}

impl SpecialLogitOutOptions {
    /// Sets `eps`, which is `None` by default.
    #[inline]
    pub fn eps(mut self, eps: impl Into<Option<f64>>) -> Self {
        self.eps = eps.into();
        self
    }
}

/// The options of [`Tensor::special_logsumexp_with`].
#[must_use]
#[non_exhaustive]
pub struct SpecialLogsumexpOptions {
    pub(crate) keepdim: bool,
}

impl Default for SpecialLogsumexpOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl SpecialLogsumexpOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::special_logsumexp_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SpecialLogsumexpOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for SpecialLogsumexpOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl SpecialLogsumexpOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::special_round_with`].
#[must_use]
#[non_exhaustive]
pub struct SpecialRoundOptions {
    pub(crate) decimals: i64,
}

impl Default for SpecialRoundOptions {
    #[inline]
    fn default() -> Self {
        Self { decimals: 0 }
    }
}

impl SpecialRoundOptions {
    /// Sets `decimals`, which is `0` by default.
    #[inline]
    pub fn decimals(mut self, decimals: i64) -> Self {
        self.decimals = decimals;
        self
    }
}

/// The options of [`Tensor::special_round_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SpecialRoundOutOptions {
    pub(crate) decimals: i64,
}

impl Default for SpecialRoundOutOptions {
    #[inline]
    fn default() -> Self {
        Self { decimals: 0 }
    }
}

impl SpecialRoundOutOptions {
    /// Sets `decimals`, which is `0` by default.
    #[inline]
    pub fn decimals(mut self, decimals: i64) -> Self {
        self.decimals = decimals;
        self
    }
}

/// The options of [`Tensor::special_softmax_with`].
#[must_use]
#[non_exhaustive]
pub struct SpecialSoftmaxOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for SpecialSoftmaxOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl SpecialSoftmaxOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}
