// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::nonzero_static_with`].
#[must_use]
#[non_exhaustive]
pub struct NonzeroStaticOptions {
    pub(crate) fill_value: i64,
}

impl Default for NonzeroStaticOptions {
    #[inline]
    fn default() -> Self {
        Self { fill_value: -1 }
    }
}

impl NonzeroStaticOptions {
    /// Sets `fill_value`, which is `-1` by default.
    #[inline]
    pub fn fill_value(mut self, fill_value: i64) -> Self {
        self.fill_value = fill_value;
        self
    }
}

/// The options of [`Tensor::nonzero_static_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NonzeroStaticOutOptions {
    pub(crate) fill_value: i64,
}

impl Default for NonzeroStaticOutOptions {
    #[inline]
    fn default() -> Self {
        Self { fill_value: -1 }
    }
}

impl NonzeroStaticOutOptions {
    /// Sets `fill_value`, which is `-1` by default.
    #[inline]
    pub fn fill_value(mut self, fill_value: i64) -> Self {
        self.fill_value = fill_value;
        self
    }
}

/// The options of [`Tensor::norm_with`].
#[must_use]
#[non_exhaustive]
pub struct NormOptions {
    pub(crate) p: Scalar,
}

impl Default for NormOptions {
    #[inline]
    fn default() -> Self {
        Self { p: Scalar::Int(2) }
    }
}

impl NormOptions {
    /// Sets `p`, which is `2` by default.
    #[inline]
    pub fn p(mut self, p: impl Into<Scalar>) -> Self {
        self.p = p.into();
        self
    }
}

/// The options of [`Tensor::norm_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct NormDimOptions {
    pub(crate) keepdim: bool,
}

impl Default for NormDimOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl NormDimOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::norm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NormOutOptions {
    pub(crate) p: Scalar,
}

impl Default for NormOutOptions {
    #[inline]
    fn default() -> Self {
        Self { p: Scalar::Int(2) }
    }
}

impl NormOutOptions {
    /// Sets `p`, which is `2` by default.
    #[inline]
    pub fn p(mut self, p: impl Into<Scalar>) -> Self {
        self.p = p.into();
        self
    }
}

/// The options of [`Tensor::norm_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NormDimOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for NormDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl NormDimOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::norm_except_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct NormExceptDimOptions {
    pub(crate) pow: i64,
    pub(crate) dim: i64,
}

impl Default for NormExceptDimOptions {
    #[inline]
    fn default() -> Self {
        Self { pow: 2, dim: 0 }
    }
}

impl NormExceptDimOptions {
    /// Sets `pow`, which is `2` by default.
    #[inline]
    pub fn pow(mut self, pow: i64) -> Self {
        self.pow = pow;
        self
    }

    /// Sets `dim`, which is `0` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// The options of [`Tensor::normal_with`].
#[must_use]
#[non_exhaustive]
pub struct NormalOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for NormalOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl NormalOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::normal_scalar_with`].
#[must_use]
#[non_exhaustive]
pub struct NormalScalarOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for NormalScalarOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl NormalScalarOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::scalar_normal_with`].
#[must_use]
#[non_exhaustive]
pub struct ScalarNormalOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for ScalarNormalOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl ScalarNormalOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::normal_size_with`].
#[must_use]
#[non_exhaustive]
pub struct NormalSizeOptions {
    pub(crate) generator: Option<Generator>,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for NormalSizeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            generator: None,
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl NormalSizeOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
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

/// The options of [`Tensor::normal_with_`].
#[must_use]
#[non_exhaustive]
pub struct NormalInPlaceOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for NormalInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl NormalInPlaceOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::normal_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NormalOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for NormalOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl NormalOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::normal_scalar_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NormalScalarOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for NormalScalarOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl NormalScalarOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::scalar_normal_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ScalarNormalOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for ScalarNormalOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl ScalarNormalOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::normal_size_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NormalSizeOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for NormalSizeOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl NormalSizeOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::nuclear_norm_with`].
#[must_use]
#[non_exhaustive]
pub struct NuclearNormOptions {
    pub(crate) keepdim: bool,
}

impl Default for NuclearNormOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl NuclearNormOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::nuclear_norm_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct NuclearNormDimOptions {
    pub(crate) keepdim: bool,
}

impl Default for NuclearNormDimOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl NuclearNormDimOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::nuclear_norm_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NuclearNormDimOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for NuclearNormDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl NuclearNormDimOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::nuclear_norm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NuclearNormOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for NuclearNormOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl NuclearNormOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::ones_with`].
#[must_use]
#[non_exhaustive]
pub struct OnesOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for OnesOptions {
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

impl OnesOptions {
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

/// The options of [`Tensor::ones_like_with`].
#[must_use]
#[non_exhaustive]
pub struct OnesLikeOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for OnesLikeOptions {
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

impl OnesLikeOptions {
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

/// The options of [`Tensor::ones_like_out_with`].
#[must_use]
#[non_exhaustive]
pub struct OnesLikeOutOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for OnesLikeOutOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl OnesLikeOutOptions {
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

/// The options of [`Tensor::ormqr_with`].
#[must_use]
#[non_exhaustive]
pub struct OrmqrOptions {
    pub(crate) left: bool,
    pub(crate) transpose: bool,
}

impl Default for OrmqrOptions {
    #[inline]
    fn default() -> Self {
        Self {
            left: true,
            transpose: false,
        }
    }
}

impl OrmqrOptions {
    /// Sets `left`, which is `True` by default.
    #[inline]
    pub fn left(mut self, left: bool) -> Self {
        self.left = left;
        self
    }

    /// Sets `transpose`, which is `False` by default.
    #[inline]
    pub fn transpose(mut self, transpose: bool) -> Self {
        self.transpose = transpose;
        self
    }
}

/// The options of [`Tensor::ormqr_out_with`].
#[must_use]
#[non_exhaustive]
pub struct OrmqrOutOptions {
    pub(crate) left: bool,
    pub(crate) transpose: bool,
}

impl Default for OrmqrOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            left: true,
            transpose: false,
        }
    }
}

impl OrmqrOutOptions {
    /// Sets `left`, which is `True` by default.
    #[inline]
    pub fn left(mut self, left: bool) -> Self {
        self.left = left;
        self
    }

    /// Sets `transpose`, which is `False` by default.
    #[inline]
    pub fn transpose(mut self, transpose: bool) -> Self {
        self.transpose = transpose;
        self
    }
}
