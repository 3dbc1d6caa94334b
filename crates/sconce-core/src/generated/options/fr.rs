// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::frobenius_norm_with`].
#[must_use]
#[non_exhaustive]
pub struct FrobeniusNormOptions {
    pub(crate) keepdim: bool,
}

impl Default for FrobeniusNormOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl FrobeniusNormOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::frobenius_norm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FrobeniusNormOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for FrobeniusNormOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl FrobeniusNormOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::from_file_with`].
#[must_use]
#[non_exhaustive]
pub struct FromFileOptions {
    pub(crate) shared: Option<bool>,
    pub(crate) size: Option<i64>,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for FromFileOptions {
    #[inline]
    fn default() -> Self {
        Self {
            shared: None,
            size: Some(0),
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl FromFileOptions {
    /// Sets `shared`, which is `None` by default.
    #[inline]
    pub fn shared(mut self, shared: impl Into<Option<bool>>) -> Self {
        self.shared = shared.into();
        self
    }

    /// Sets `size`, which is `0` by default.
    #[inline]
    pub fn size(mut self, size: impl Into<Option<i64>>) -> Self {
        self.size = size.into();
        self
    }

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

/// The options of [`Tensor::from_file_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FromFileOutOptions {
    pub(crate) shared: Option<bool>,
    pub(crate) size: Option<i64>,
}

impl Default for FromFileOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            shared: None,
            size: Some(0),
        }
    }
}

impl FromFileOutOptions {
    /// Sets `shared`, which is `None` by default.
    #[inline]
    pub fn shared(mut self, shared: impl Into<Option<bool>>) -> Self {
        self.shared = shared.into();
        self
    }

    /// Sets `size`, which is `0` by default.
    #[inline]
    pub fn size(mut self, size: impl Into<Option<i64>>) -> Self {
        self.size = size.into();
        self
    }
}

/// The options of [`Tensor::full_with`].
#[must_use]
#[non_exhaustive]
pub struct FullOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for FullOptions {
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

impl FullOptions {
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

/// The options of [`Tensor::full_like_with`].
#[must_use]
#[non_exhaustive]
pub struct FullLikeOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for FullLikeOptions {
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

impl FullLikeOptions {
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

/// The options of [`Tensor::full_like_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FullLikeOutOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for FullLikeOutOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl FullLikeOutOptions {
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
