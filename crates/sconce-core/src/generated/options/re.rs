// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::repeat_interleave_indices_with`].
#[must_use]
#[non_exhaustive]
pub struct RepeatInterleaveIndicesOptions {
    pub(crate) output_size: Option<i64>,
}

impl Default for RepeatInterleaveIndicesOptions {
    #[inline]
    fn default() -> Self {
        Self { output_size: None }
    }
}

impl RepeatInterleaveIndicesOptions {
    /// Sets `output_size`, which is `None` by default.
    #[inline]
    pub fn output_size(mut self, output_size: impl Into<Option<i64>>) -> Self {
        self.output_size = output_size.into();
        self
    }
}

/// The options of [`Tensor::repeat_interleave_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct RepeatInterleaveTensorOptions {
    pub(crate) output_size: Option<i64>,
}

impl Default for RepeatInterleaveTensorOptions {
    #[inline]
    fn default() -> Self {
        Self { output_size: None }
    }
}

impl RepeatInterleaveTensorOptions {
    /// Sets `output_size`, which is `None` by default.
    #[inline]
    pub fn output_size(mut self, output_size: impl Into<Option<i64>>) -> Self {
        self.output_size = output_size.into();
        self
    }
}

/// The options of [`Tensor::repeat_interleave_with`].
#[must_use]
#[non_exhaustive]
pub struct RepeatInterleaveOptions {
    pub(crate) output_size: Option<i64>,
}

impl Default for RepeatInterleaveOptions {
    #[inline]
    fn default() -> Self {
        Self { output_size: None }
    }
}

impl RepeatInterleaveOptions {
    /// Sets `output_size`, which is `None` by default.
    #[inline]
    pub fn output_size(mut self, output_size: impl Into<Option<i64>>) -> Self {
        self.output_size = output_size.into();
        self
    }
}

/// The options of [`Tensor::repeat_interleave_indices_out_with`].
#[must_use]
#[non_exhaustive]
pub struct RepeatInterleaveIndicesOutOptions {
    pub(crate) output_size: Option<i64>,
}

impl Default for RepeatInterleaveIndicesOutOptions {
    #[inline]
    fn default() -> Self {
        Self { output_size: None }
    }
}

impl RepeatInterleaveIndicesOutOptions {
    /// Sets `output_size`, which is `None` by default.
    #[inline]
    pub fn output_size(mut self, output_size: impl Into<Option<i64>>) -> Self {
        self.output_size = output_size.into();
        self
    }
}

/// The options of [`Tensor::requires_grad_with_`].
#[must_use]
#[non_exhaustive]
pub struct RequiresGradInPlaceOptions {
    pub(crate) requires_grad: bool,
}

impl Default for RequiresGradInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { requires_grad: true }
    }
}

impl RequiresGradInPlaceOptions {
    /// Sets `requires_grad`, which is `True` by default.
    #[inline]
    pub fn requires_grad(mut self, requires_grad: bool) -> Self {
        self.requires_grad = requires_grad;
        self
    }
}

/// The options of [`Tensor::resize_with_`].
#[must_use]
#[non_exhaustive]
pub struct ResizeInPlaceOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for ResizeInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl ResizeInPlaceOptions {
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

/// The options of [`Tensor::resize_as_with_`].
#[must_use]
#[non_exhaustive]
pub struct ResizeAsInPlaceOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for ResizeAsInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl ResizeAsInPlaceOptions {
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

/// The options of [`Tensor::rms_norm_with`].
#[must_use]
#[non_exhaustive]
pub struct RmsNormOptions {
    pub(crate) eps: Option<f64>,
}

impl Default for RmsNormOptions {
    #[inline]
    fn default() -> Self {
        Self { eps: None }
    }
}

impl RmsNormOptions {
    /// Sets `eps`, which is `None` by default.
    #[inline]
    pub fn eps(mut self, eps: impl Into<Option<f64>>) -> Self {
        self.eps = eps.into();
        self
    }
}

/// The options of [`Tensor::rnn_relu_cell_with`].
#[must_use]
#[non_exhaustive]
pub struct RnnReluCellOptions {
    pub(crate) b_ih: Option<Tensor>,
    pub(crate) b_hh: Option<Tensor>,
}

impl Default for RnnReluCellOptions {
    #[inline]
    fn default() -> Self {
        Self { b_ih: None, b_hh: None }
    }
}

impl RnnReluCellOptions {
    /// Sets `b_ih`, which is `None` by default.
    #[inline]
    pub fn b_ih(mut self, b_ih: impl OptionalRef<Tensor>) -> Self {
        self.b_ih = b_ih.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `b_hh`, which is `None` by default.
    #[inline]
    pub fn b_hh(mut self, b_hh: impl OptionalRef<Tensor>) -> Self {
        self.b_hh = b_hh.optional().map(Tensor::shallow_clone);
        self
    }
}

/// The options of [`Tensor::rnn_tanh_cell_with`].
#[must_use]
#[non_exhaustive]
pub struct RnnTanhCellOptions {
    pub(crate) b_ih: Option<Tensor>,
    pub(crate) b_hh: Option<Tensor>,
}

impl Default for RnnTanhCellOptions {
    #[inline]
    fn default() -> Self {
        Self { b_ih: None, b_hh: None }
    }
}

impl RnnTanhCellOptions {
    /// Sets `b_ih`, which is `None` by default.
    #[inline]
    pub fn b_ih(mut self, b_ih: impl OptionalRef<Tensor>) -> Self {
        self.b_ih = b_ih.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `b_hh`, which is `None` by default.
    #[inline]
    pub fn b_hh(mut self, b_hh: impl OptionalRef<Tensor>) -> Self {
        self.b_hh = b_hh.optional().map(Tensor::shallow_clone);
        self
    }
}

/// The options of [`Tensor::rot90_with`].
#[must_use]
#[non_exhaustive]
pub struct Rot90Options {
    pub(crate) k: i64,
    pub(crate) dims: Shape,
}

impl Default for Rot90Options {
    #[inline]
    fn default() -> Self {
        Self {
            k: 1,
            dims: Shape::from([0, 1]),
        }
    }
}

impl Rot90Options {
    /// Sets `k`, which is `1` by default.
    #[inline]
    pub fn k(mut self, k: i64) -> Self {
        self.k = k;
        self
    }

    /// Sets `dims`, which is `[0,1]` by default.
    #[inline]
    pub fn dims(mut self, dims: impl IntList) -> Self {
        self.dims = to_shape(dims.ints());
        self
    }
}

/// The options of [`Tensor::rot90_out_with`].
#[must_use]
#[non_exhaustive]
pub struct Rot90OutOptions {
    pub(crate) k: i64,
    pub(crate) dims: Shape,
}

impl Default for Rot90OutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            k: 1,
            dims: Shape::from([0, 1]),
        }
    }
}

impl Rot90OutOptions {
    /// Sets `k`, which is `1` by default.
    #[inline]
    pub fn k(mut self, k: i64) -> Self {
        self.k = k;
        self
    }

    /// Sets `dims`, which is `[0,1]` by default.
    #[inline]
    pub fn dims(mut self, dims: impl IntList) -> Self {
        self.dims = to_shape(dims.ints());
        self
    }
}

/// The options of [`Tensor::rrelu_with`].
#[must_use]
#[non_exhaustive]
pub struct RreluOptions {
    pub(crate) lower: Scalar,
    pub(crate) upper: Scalar,
    pub(crate) training: bool,
    pub(crate) generator: Option<Generator>,
}

impl Default for RreluOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lower: Scalar::Float(0.125),
            upper: Scalar::Float(0.3333333333333333),
            training: false,
            generator: None,
        }
    }
}

impl RreluOptions {
    /// Sets `lower`, which is `0.125` by default.
    #[inline]
    pub fn lower(mut self, lower: impl Into<Scalar>) -> Self {
        self.lower = lower.into();
        self
    }

    /// Sets `upper`, which is `0.3333333333333333` by default.
    #[inline]
    pub fn upper(mut self, upper: impl Into<Scalar>) -> Self {
        self.upper = upper.into();
        self
    }

    /// Sets `training`, which is `False` by default.
    #[inline]
    pub fn training(mut self, training: bool) -> Self {
        self.training = training;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::rrelu_with_`].
#[must_use]
#[non_exhaustive]
pub struct RreluInPlaceOptions {
    pub(crate) lower: Scalar,
    pub(crate) upper: Scalar,
    pub(crate) training: bool,
    pub(crate) generator: Option<Generator>,
}

impl Default for RreluInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lower: Scalar::Float(0.125),
            upper: Scalar::Float(0.3333333333333333),
            training: false,
            generator: None,
        }
    }
}

impl RreluInPlaceOptions {
    /// Sets `lower`, which is `0.125` by default.
    #[inline]
    pub fn lower(mut self, lower: impl Into<Scalar>) -> Self {
        self.lower = lower.into();
        self
    }

    /// Sets `upper`, which is `0.3333333333333333` by default.
    #[inline]
    pub fn upper(mut self, upper: impl Into<Scalar>) -> Self {
        self.upper = upper.into();
        self
    }

    /// Sets `training`, which is `False` by default.
    #[inline]
    pub fn training(mut self, training: bool) -> Self {
        self.training = training;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::rrelu_with_noise_with`].
#[must_use]
#[non_exhaustive]
pub struct RreluWithNoiseOptions {
    pub(crate) lower: Scalar,
    pub(crate) upper: Scalar,
    pub(crate) training: bool,
    pub(crate) generator: Option<Generator>,
}

impl Default for RreluWithNoiseOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lower: Scalar::Float(0.125),
            upper: Scalar::Float(0.3333333333333333),
            training: false,
            generator: None,
        }
    }
}

impl RreluWithNoiseOptions {
    /// Sets `lower`, which is `0.125` by default.
    #[inline]
    pub fn lower(mut self, lower: impl Into<Scalar>) -> Self {
        self.lower = lower.into();
        self
    }

    /// Sets `upper`, which is `0.3333333333333333` by default.
    #[inline]
    pub fn upper(mut self, upper: impl Into<Scalar>) -> Self {
        self.upper = upper.into();
        self
    }

    /// Sets `training`, which is `False` by default.
    #[inline]
    pub fn training(mut self, training: bool) -> Self {
        self.training = training;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::rrelu_with_noise_with_`].
#[must_use]
#[non_exhaustive]
pub struct RreluWithNoiseInPlaceOptions {
    pub(crate) lower: Scalar,
    pub(crate) upper: Scalar,
    pub(crate) training: bool,
    pub(crate) generator: Option<Generator>,
}

impl Default for RreluWithNoiseInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lower: Scalar::Float(0.125),
            upper: Scalar::Float(0.3333333333333333),
            training: false,
            generator: None,
        }
    }
}

impl RreluWithNoiseInPlaceOptions {
    /// Sets `lower`, which is `0.125` by default.
    #[inline]
    pub fn lower(mut self, lower: impl Into<Scalar>) -> Self {
        self.lower = lower.into();
        self
    }

    /// Sets `upper`, which is `0.3333333333333333` by default.
    #[inline]
    pub fn upper(mut self, upper: impl Into<Scalar>) -> Self {
        self.upper = upper.into();
        self
    }

    /// Sets `training`, which is `False` by default.
    #[inline]
    pub fn training(mut self, training: bool) -> Self {
        self.training = training;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::rrelu_with_noise_out_with`].
#[must_use]
#[non_exhaustive]
pub struct RreluWithNoiseOutOptions {
    pub(crate) lower: Scalar,
    pub(crate) upper: Scalar,
    pub(crate) training: bool,
    pub(crate) generator: Option<Generator>,
}

impl Default for RreluWithNoiseOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lower: Scalar::Float(0.125),
            upper: Scalar::Float(0.3333333333333333),
            training: false,
            generator: None,
        }
    }
}

impl RreluWithNoiseOutOptions {
    /// Sets `lower`, which is `0.125` by default.
    #[inline]
    pub fn lower(mut self, lower: impl Into<Scalar>) -> Self {
        self.lower = lower.into();
        self
    }

    /// Sets `upper`, which is `0.3333333333333333` by default.
    #[inline]
    pub fn upper(mut self, upper: impl Into<Scalar>) -> Self {
        self.upper = upper.into();
        self
    }

    /// Sets `training`, which is `False` by default.
    #[inline]
    pub fn training(mut self, training: bool) -> Self {
        self.training = training;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::rsub_scalar_with`].
#[must_use]
#[non_exhaustive]
pub struct RsubScalarOptions {
    pub(crate) alpha: Scalar,
}

impl Default for RsubScalarOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl RsubScalarOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::rsub_with`].
#[must_use]
#[non_exhaustive]
pub struct RsubOptions {
    pub(crate) alpha: Scalar,
}

impl Default for RsubOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl RsubOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::rsub_scalar_out_with`].
#[must_use]
#[non_exhaustive]
pub struct RsubScalarOutOptions {
    pub(crate) alpha: Scalar,
}

impl Default for RsubScalarOutOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl RsubScalarOutOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::rsub_out_with`].
#[must_use]
#[non_exhaustive]
pub struct RsubOutOptions {
    pub(crate) alpha: Scalar,
}

impl Default for RsubOutOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl RsubOutOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}
