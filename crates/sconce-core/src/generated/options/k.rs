// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::kaiser_window_with`].
#[must_use]
#[non_exhaustive]
pub struct KaiserWindowOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for KaiserWindowOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl KaiserWindowOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::kaiser_window_beta_with`].
#[must_use]
#[non_exhaustive]
pub struct KaiserWindowBetaOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for KaiserWindowBetaOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl KaiserWindowBetaOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::kaiser_window_periodic_with`].
#[must_use]
#[non_exhaustive]
pub struct KaiserWindowPeriodicOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for KaiserWindowPeriodicOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl KaiserWindowPeriodicOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::kl_div_with`].
#[must_use]
#[non_exhaustive]
pub struct KlDivOptions {
    pub(crate) reduction: Reduction,
    pub(crate) log_target: bool,
}

impl Default for KlDivOptions {
    #[inline]
    fn default() -> Self {
        Self {
            reduction: Reduction::Mean,
            log_target: false,
        }
    }
}

impl KlDivOptions {
    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }

    /// Sets `log_target`, which is `False` by default.
    #[inline]
    pub fn log_target(mut self, log_target: bool) -> Self {
        self.log_target = log_target;
        self
    }
}

/// The options of [`Tensor::kthvalue_with`].
#[must_use]
#[non_exhaustive]
pub struct KthvalueOptions {
    pub(crate) keepdim: bool,
}

impl Default for KthvalueOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl KthvalueOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::kthvalue_out_with`].
#[must_use]
#[non_exhaustive]
pub struct KthvalueOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for KthvalueOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl KthvalueOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::l1_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct L1LossOptions {
    pub(crate) reduction: Reduction,
}

impl Default for L1LossOptions {
    #[inline]
    fn default() -> Self {
        Self { reduction: Reduction::Mean }
    }
}

impl L1LossOptions {
    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::layer_norm_with`].
#[must_use]
#[non_exhaustive]
pub struct LayerNormOptions {
    pub(crate) eps: f64,
    pub(crate) cudnn_enable: bool,
}

impl Default for LayerNormOptions {
    #[inline]
    fn default() -> Self {
        Self {
            eps: 1e-5,
            cudnn_enable: true,
        }
    }
}

impl LayerNormOptions {
    /// Sets `eps`, which is `1e-05` by default.
    #[inline]
    pub fn eps(mut self, eps: f64) -> Self {
        self.eps = eps;
        self
    }

    /// Sets `cudnn_enable`, which is `True` by default.
    #[inline]
    pub fn cudnn_enable(mut self, cudnn_enable: bool) -> Self {
        self.cudnn_enable = cudnn_enable;
        self
    }
}

/// The options of [`Tensor::leaky_relu_with`].
#[must_use]
#[non_exhaustive]
pub struct LeakyReluOptions {
    pub(crate) negative_slope: Scalar,
}

impl Default for LeakyReluOptions {
    #[inline]
    fn default() -> Self {
        Self {
            negative_slope: Scalar::Float(0.01),
        }
    }
}

impl LeakyReluOptions {
    /// Sets `negative_slope`, which is `0.01` by default.
    #[inline]
    pub fn negative_slope(mut self, negative_slope: impl Into<Scalar>) -> Self {
        self.negative_slope = negative_slope.into();
        self
    }
}

/// The options of [`Tensor::leaky_relu_with_`].
#[must_use]
#[non_exhaustive]
pub struct LeakyReluInPlaceOptions {
    pub(crate) negative_slope: Scalar,
}

impl Default for LeakyReluInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            negative_slope: Scalar::Float(0.01),
        }
    }
}

impl LeakyReluInPlaceOptions {
    /// Sets `negative_slope`, which is `0.01` by default.
    #[inline]
    pub fn negative_slope(mut self, negative_slope: impl Into<Scalar>) -> Self {
        self.negative_slope = negative_slope.into();
        self
    }
}

/// The options of [`Tensor::leaky_relu_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LeakyReluOutOptions {
    pub(crate) negative_slope: Scalar,
}

impl Default for LeakyReluOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            negative_slope: Scalar::Float(0.01),
        }
    }
}

impl LeakyReluOutOptions {
    /// Sets `negative_slope`, which is `0.01` by default.
    #[inline]
    pub fn negative_slope(mut self, negative_slope: impl Into<Scalar>) -> Self {
        self.negative_slope = negative_slope.into();
        self
    }
}
