// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::baddbmm_with`].
#[must_use]
#[non_exhaustive]
pub struct BaddbmmOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for BaddbmmOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl BaddbmmOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::baddbmm_dtype_with`].
#[must_use]
#[non_exhaustive]
pub struct BaddbmmDtypeOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for BaddbmmDtypeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl BaddbmmDtypeOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::baddbmm_with_`].
#[must_use]
#[non_exhaustive]
pub struct BaddbmmInPlaceOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for BaddbmmInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl BaddbmmInPlaceOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::baddbmm_dtype_out_with`].
#[must_use]
#[non_exhaustive]
pub struct BaddbmmDtypeOutOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for BaddbmmDtypeOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl BaddbmmDtypeOutOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::baddbmm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct BaddbmmOutOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for BaddbmmOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl BaddbmmOutOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::bartlett_window_with`].
#[must_use]
#[non_exhaustive]
pub struct BartlettWindowOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for BartlettWindowOptions {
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

impl BartlettWindowOptions {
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

/// The options of [`Tensor::bartlett_window_periodic_with`].
#[must_use]
#[non_exhaustive]
pub struct BartlettWindowPeriodicOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for BartlettWindowPeriodicOptions {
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

impl BartlettWindowPeriodicOptions {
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

/// The options of [`Tensor::bernoulli_with`].
#[must_use]
#[non_exhaustive]
pub struct BernoulliOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for BernoulliOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl BernoulliOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::bernoulli_p_with`].
#[must_use]
#[non_exhaustive]
pub struct BernoulliPOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for BernoulliPOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl BernoulliPOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::bernoulli_tensor_with_`].
#[must_use]
#[non_exhaustive]
pub struct BernoulliTensorInPlaceOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for BernoulliTensorInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl BernoulliTensorInPlaceOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::bernoulli_with_`].
#[must_use]
#[non_exhaustive]
pub struct BernoulliInPlaceOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for BernoulliInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl BernoulliInPlaceOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::bernoulli_p_out_with`].
#[must_use]
#[non_exhaustive]
pub struct BernoulliPOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for BernoulliPOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl BernoulliPOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::bernoulli_out_with`].
#[must_use]
#[non_exhaustive]
pub struct BernoulliOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for BernoulliOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl BernoulliOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}
