// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::einsum_with`].
#[must_use]
#[non_exhaustive]
pub struct EinsumOptions {
    pub(crate) path: Option<Shape>,
}

impl Default for EinsumOptions {
    #[inline]
    fn default() -> Self {
        Self { path: None }
    }
}

impl EinsumOptions {
    /// Sets `path`, which is `None` by default.
    #[inline]
    pub fn path(mut self, path: impl OptionalIntList) -> Self {
        self.path = path.optional_ints().map(to_shape);
        self
    }
}

/// The options of [`Tensor::elu_with`].
#[must_use]
#[non_exhaustive]
pub struct EluOptions {
    pub(crate) alpha: Scalar,
    pub(crate) scale: Scalar,
    pub(crate) input_scale: Scalar,
}

impl Default for EluOptions {
    #[inline]
    fn default() -> Self {
        Self {
            alpha: Scalar::Int(1),
            scale: Scalar::Int(1),
            input_scale: Scalar::Int(1),
        }
    }
}

impl EluOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }

    /// Sets `scale`, which is `1` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Scalar>) -> Self {
        self.scale = scale.into();
        self
    }

    /// Sets `input_scale`, which is `1` by default.
    #[inline]
    pub fn input_scale(mut self, input_scale: impl Into<Scalar>) -> Self {
        self.input_scale = input_scale.into();
        self
    }
}

/// The options of [`Tensor::elu_with_`].
#[must_use]
#[non_exhaustive]
pub struct EluInPlaceOptions {
    pub(crate) alpha: Scalar,
    pub(crate) scale: Scalar,
    pub(crate) input_scale: Scalar,
}

impl Default for EluInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            alpha: Scalar::Int(1),
            scale: Scalar::Int(1),
            input_scale: Scalar::Int(1),
        }
    }
}

impl EluInPlaceOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }

    /// Sets `scale`, which is `1` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Scalar>) -> Self {
        self.scale = scale.into();
        self
    }

    /// Sets `input_scale`, which is `1` by default.
    #[inline]
    pub fn input_scale(mut self, input_scale: impl Into<Scalar>) -> Self {
        self.input_scale = input_scale.into();
        self
    }
}

/// The options of [`Tensor::elu_out_with`].
#[must_use]
#[non_exhaustive]
pub struct EluOutOptions {
    pub(crate) alpha: Scalar,
    pub(crate) scale: Scalar,
    pub(crate) input_scale: Scalar,
}

impl Default for EluOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            alpha: Scalar::Int(1),
            scale: Scalar::Int(1),
            input_scale: Scalar::Int(1),
        }
    }
}

impl EluOutOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }

    /// Sets `scale`, which is `1` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Scalar>) -> Self {
        self.scale = scale.into();
        self
    }

    /// Sets `input_scale`, which is `1` by default.
    #[inline]
    pub fn input_scale(mut self, input_scale: impl Into<Scalar>) -> Self {
        self.input_scale = input_scale.into();
        self
    }
}

/// The options of [`Tensor::embedding_with`].
#[must_use]
#[non_exhaustive]
pub struct EmbeddingOptions {
    pub(crate) padding_idx: i64,
    pub(crate) scale_grad_by_freq: bool,
    pub(crate) sparse: bool,
}

impl Default for EmbeddingOptions {
    #[inline]
    fn default() -> Self {
        Self {
            padding_idx: -1,
            scale_grad_by_freq: false,
            sparse: false,
        }
    }
}

impl EmbeddingOptions {
    /// Sets `padding_idx`, which is `-1` by default.
    #[inline]
    pub fn padding_idx(mut self, padding_idx: i64) -> Self {
        self.padding_idx = padding_idx;
        self
    }

    /// Sets `scale_grad_by_freq`, which is `False` by default.
    #[inline]
    pub fn scale_grad_by_freq(mut self, scale_grad_by_freq: bool) -> Self {
        self.scale_grad_by_freq = scale_grad_by_freq;
        self
    }

    /// Sets `sparse`, which is `False` by default.
    #[inline]
    pub fn sparse(mut self, sparse: bool) -> Self {
        self.sparse = sparse;
        self
    }
}

/// The options of [`Tensor::embedding_out_with`].
#[must_use]
#[non_exhaustive]
pub struct EmbeddingOutOptions {
    pub(crate) padding_idx: i64,
    pub(crate) scale_grad_by_freq: bool,
    pub(crate) sparse: bool,
}

impl Default for EmbeddingOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            padding_idx: -1,
            scale_grad_by_freq: false,
            sparse: false,
        }
    }
}

impl EmbeddingOutOptions {
    /// Sets `padding_idx`, which is `-1` by default.
    #[inline]
    pub fn padding_idx(mut self, padding_idx: i64) -> Self {
        self.padding_idx = padding_idx;
        self
    }

    /// Sets `scale_grad_by_freq`, which is `False` by default.
    #[inline]
    pub fn scale_grad_by_freq(mut self, scale_grad_by_freq: bool) -> Self {
        self.scale_grad_by_freq = scale_grad_by_freq;
        self
    }

    /// Sets `sparse`, which is `False` by default.
    #[inline]
    pub fn sparse(mut self, sparse: bool) -> Self {
        self.sparse = sparse;
        self
    }
}

/// The options of [`Tensor::embedding_bag_with`].
#[must_use]
#[non_exhaustive]
pub struct EmbeddingBagOptions {
    pub(crate) scale_grad_by_freq: bool,
    pub(crate) mode: EmbeddingBagMode,
    pub(crate) sparse: bool,
    pub(crate) per_sample_weights: Option<Tensor>,
    pub(crate) include_last_offset: bool,
}

impl Default for EmbeddingBagOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scale_grad_by_freq: false,
            mode: EmbeddingBagMode::Sum,
            sparse: false,
            per_sample_weights: None,
            include_last_offset: false,
        }
    }
}

impl EmbeddingBagOptions {
    /// Sets `scale_grad_by_freq`, which is `False` by default.
    #[inline]
    pub fn scale_grad_by_freq(mut self, scale_grad_by_freq: bool) -> Self {
        self.scale_grad_by_freq = scale_grad_by_freq;
        self
    }

    /// Sets `mode`, which is `0` by default.
    #[inline]
    pub fn mode(mut self, mode: EmbeddingBagMode) -> Self {
        self.mode = mode;
        self
    }

    /// Sets `sparse`, which is `False` by default.
    #[inline]
    pub fn sparse(mut self, sparse: bool) -> Self {
        self.sparse = sparse;
        self
    }

    /// Sets `per_sample_weights`, which is `None` by default.
    #[inline]
    pub fn per_sample_weights(
        mut self,
        per_sample_weights: impl OptionalRef<Tensor>,
    ) -> Self {
        self.per_sample_weights = per_sample_weights
            .optional()
            .map(Tensor::shallow_clone);
        self
    }

    /// Sets `include_last_offset`, which is `False` by default.
    #[inline]
    pub fn include_last_offset(mut self, include_last_offset: bool) -> Self {
        self.include_last_offset = include_last_offset;
        self
    }
}

/// The options of [`Tensor::empty_with`].
#[must_use]
#[non_exhaustive]
pub struct EmptyOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for EmptyOptions {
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

impl EmptyOptions {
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

/// The options of [`Tensor::empty_out_with`].
#[must_use]
#[non_exhaustive]
pub struct EmptyOutOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for EmptyOutOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl EmptyOutOptions {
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

/// The options of [`Tensor::empty_like_with`].
#[must_use]
#[non_exhaustive]
pub struct EmptyLikeOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for EmptyLikeOptions {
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

impl EmptyLikeOptions {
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

/// The options of [`Tensor::empty_like_out_with`].
#[must_use]
#[non_exhaustive]
pub struct EmptyLikeOutOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for EmptyLikeOutOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl EmptyLikeOutOptions {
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

/// The options of [`Tensor::empty_permuted_with`].
#[must_use]
#[non_exhaustive]
pub struct EmptyPermutedOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for EmptyPermutedOptions {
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

impl EmptyPermutedOptions {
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

/// The options of [`Tensor::empty_strided_with`].
#[must_use]
#[non_exhaustive]
pub struct EmptyStridedOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for EmptyStridedOptions {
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

impl EmptyStridedOptions {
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

/// The options of [`Tensor::expand_with`].
#[must_use]
#[non_exhaustive]
pub struct ExpandOptions {
    pub(crate) implicit: bool,
}

impl Default for ExpandOptions {
    #[inline]
    fn default() -> Self {
        Self { implicit: false }
    }
}

impl ExpandOptions {
    /// Sets `implicit`, which is `False` by default.
    #[inline]
    pub fn implicit(mut self, implicit: bool) -> Self {
        self.implicit = implicit;
        self
    }
}

/// The options of [`Tensor::expand_copy_with`].
#[must_use]
#[non_exhaustive]
pub struct ExpandCopyOptions {
    pub(crate) implicit: bool,
}

impl Default for ExpandCopyOptions {
    #[inline]
    fn default() -> Self {
        Self { implicit: false }
    }
}

impl ExpandCopyOptions {
    /// Sets `implicit`, which is `False` by default.
    #[inline]
    pub fn implicit(mut self, implicit: bool) -> Self {
        self.implicit = implicit;
        self
    }
}

/// The options of [`Tensor::expand_copy_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ExpandCopyOutOptions {
    pub(crate) implicit: bool,
}

impl Default for ExpandCopyOutOptions {
    #[inline]
    fn default() -> Self {
        Self { implicit: false }
    }
}

impl ExpandCopyOutOptions {
    /// Sets `implicit`, which is `False` by default.
    #[inline]
    pub fn implicit(mut self, implicit: bool) -> Self {
        self.implicit = implicit;
        self
    }
}

/// The options of [`Tensor::exponential_with_`].
#[must_use]
#[non_exhaustive]
pub struct ExponentialInPlaceOptions {
    pub(crate) lambd: f64,
    pub(crate) generator: Option<Generator>,
}

impl Default for ExponentialInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lambd: 1.0,
            generator: None,
        }
    }
}

impl ExponentialInPlaceOptions {
    /// Sets `lambd`, which is `1` by default.
    #[inline]
    pub fn lambd(mut self, lambd: f64) -> Self {
        self.lambd = lambd;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::eye_with`].
#[must_use]
#[non_exhaustive]
pub struct EyeOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for EyeOptions {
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

impl EyeOptions {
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

/// The options of [`Tensor::eye_m_with`].
#[must_use]
#[non_exhaustive]
pub struct EyeMOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for EyeMOptions {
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

impl EyeMOptions {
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
