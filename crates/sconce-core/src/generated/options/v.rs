// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::vander_with`].
#[must_use]
#[non_exhaustive]
pub struct VanderOptions {
    pub(crate) n: Option<i64>,
    pub(crate) increasing: bool,
}

impl Default for VanderOptions {
    #[inline]
    fn default() -> Self {
        Self { n: None, increasing: false }
    }
}

impl VanderOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }

    /// Sets `increasing`, which is `False` by default.
    #[inline]
    pub fn increasing(mut self, increasing: bool) -> Self {
        self.increasing = increasing;
        self
    }
}

/// The options of [`Tensor::var_with`].
#[must_use]
#[non_exhaustive]
pub struct VarOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) correction: Option<Scalar>,
    pub(crate) keepdim: bool,
}

impl Default for VarOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            correction: None,
            keepdim: false,
        }
    }
}

impl VarOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `correction`, which is `None` by default.
    #[inline]
    pub fn correction(mut self, correction: impl OptionalScalar) -> Self {
        self.correction = correction.optional_scalar();
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::var_out_with`].
#[must_use]
#[non_exhaustive]
pub struct VarOutOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) correction: Option<Scalar>,
    pub(crate) keepdim: bool,
}

impl Default for VarOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            correction: None,
            keepdim: false,
        }
    }
}

impl VarOutOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `correction`, which is `None` by default.
    #[inline]
    pub fn correction(mut self, correction: impl OptionalScalar) -> Self {
        self.correction = correction.optional_scalar();
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::var_mean_with`].
#[must_use]
#[non_exhaustive]
pub struct VarMeanOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) correction: Option<Scalar>,
    pub(crate) keepdim: bool,
}

impl Default for VarMeanOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            correction: None,
            keepdim: false,
        }
    }
}

impl VarMeanOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `correction`, which is `None` by default.
    #[inline]
    pub fn correction(mut self, correction: impl OptionalScalar) -> Self {
        self.correction = correction.optional_scalar();
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::var_mean_out_with`].
#[must_use]
#[non_exhaustive]
pub struct VarMeanOutOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) correction: Option<Scalar>,
    pub(crate) keepdim: bool,
}

impl Default for VarMeanOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            correction: None,
            keepdim: false,
        }
    }
}

impl VarMeanOutOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `correction`, which is `None` by default.
    #[inline]
    pub fn correction(mut self, correction: impl OptionalScalar) -> Self {
        self.correction = correction.optional_scalar();
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::zeros_with`].
#[must_use]
#[non_exhaustive]
pub struct ZerosOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for ZerosOptions {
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

impl ZerosOptions {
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

/// The options of [`Tensor::zeros_like_with`].
#[must_use]
#[non_exhaustive]
pub struct ZerosLikeOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for ZerosLikeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
            memory_format: None,
        }
    }
}

impl ZerosLikeOptions {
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

    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// The options of [`Tensor::zeros_like_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ZerosLikeOutOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for ZerosLikeOutOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl ZerosLikeOutOptions {
    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}
