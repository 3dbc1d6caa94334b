// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::combinations_with`].
#[must_use]
#[non_exhaustive]
pub struct CombinationsOptions {
    pub(crate) r: i64,
    pub(crate) with_replacement: bool,
}

impl Default for CombinationsOptions {
    #[inline]
    fn default() -> Self {
        Self {
            r: 2,
            with_replacement: false,
        }
    }
}

impl CombinationsOptions {
    /// Sets `r`, which is `2` by default.
    #[inline]
    pub fn r(mut self, r: i64) -> Self {
        self.r = r;
        self
    }

    /// Sets `with_replacement`, which is `False` by default.
    #[inline]
    pub fn with_replacement(mut self, with_replacement: bool) -> Self {
        self.with_replacement = with_replacement;
        self
    }
}

/// The options of [`Tensor::constant_pad_nd_with`].
#[must_use]
#[non_exhaustive]
pub struct ConstantPadNdOptions {
    pub(crate) value: Scalar,
}

impl Default for ConstantPadNdOptions {
    #[inline]
    fn default() -> Self {
        Self { value: Scalar::Int(0) }
    }
}

impl ConstantPadNdOptions {
    /// Sets `value`, which is `0` by default.
    #[inline]
    pub fn value(mut self, value: impl Into<Scalar>) -> Self {
        self.value = value.into();
        self
    }
}

/// The options of [`Tensor::constant_pad_nd_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ConstantPadNdOutOptions {
    pub(crate) value: Scalar,
}

impl Default for ConstantPadNdOutOptions {
    #[inline]
    fn default() -> Self {
        Self { value: Scalar::Int(0) }
    }
}

impl ConstantPadNdOutOptions {
    /// Sets `value`, which is `0` by default.
    #[inline]
    pub fn value(mut self, value: impl Into<Scalar>) -> Self {
        self.value = value.into();
        self
    }
}

/// The options of [`Tensor::contiguous_with`].
#[must_use]
#[non_exhaustive]
pub struct ContiguousOptions {
    pub(crate) memory_format: MemoryFormat,
}

impl Default for ContiguousOptions {
    #[inline]
    fn default() -> Self {
        Self {
            memory_format: MemoryFormat::Contiguous,
        }
    }
}

impl ContiguousOptions {
    /// Sets `memory_format`, which is `contiguous_format` by default.
    #[inline]
    pub fn memory_format(mut self, memory_format: MemoryFormat) -> Self {
        self.memory_format = memory_format;
        self
    }
}

/// The options of [`Tensor::conv1d_with`].
#[must_use]
#[non_exhaustive]
pub struct Conv1dOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) groups: i64,
}

impl Default for Conv1dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([1]),
            padding: Shape::from([0]),
            dilation: Shape::from([1]),
            groups: 1,
        }
    }
}

impl Conv1dOptions {
    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<1>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<1>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<1>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `groups`, which is `1` by default.
    #[inline]
    pub fn groups(mut self, groups: i64) -> Self {
        self.groups = groups;
        self
    }
}

/// The options of [`Tensor::conv1d_padding_with`].
#[must_use]
#[non_exhaustive]
pub struct Conv1dPaddingOptions {
    pub(crate) stride: Shape,
    pub(crate) dilation: Shape,
    pub(crate) groups: i64,
}

impl Default for Conv1dPaddingOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([1]),
            dilation: Shape::from([1]),
            groups: 1,
        }
    }
}

impl Conv1dPaddingOptions {
    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<1>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<1>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `groups`, which is `1` by default.
    #[inline]
    pub fn groups(mut self, groups: i64) -> Self {
        self.groups = groups;
        self
    }
}

/// The options of [`Tensor::conv2d_with`].
#[must_use]
#[non_exhaustive]
pub struct Conv2dOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) groups: i64,
}

impl Default for Conv2dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([1, 1]),
            padding: Shape::from([0, 0]),
            dilation: Shape::from([1, 1]),
            groups: 1,
        }
    }
}

impl Conv2dOptions {
    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<2>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<2>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<2>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `groups`, which is `1` by default.
    #[inline]
    pub fn groups(mut self, groups: i64) -> Self {
        self.groups = groups;
        self
    }
}

/// The options of [`Tensor::conv2d_padding_with`].
#[must_use]
#[non_exhaustive]
pub struct Conv2dPaddingOptions {
    pub(crate) stride: Shape,
    pub(crate) dilation: Shape,
    pub(crate) groups: i64,
}

impl Default for Conv2dPaddingOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([1, 1]),
            dilation: Shape::from([1, 1]),
            groups: 1,
        }
    }
}

impl Conv2dPaddingOptions {
    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<2>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<2>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `groups`, which is `1` by default.
    #[inline]
    pub fn groups(mut self, groups: i64) -> Self {
        self.groups = groups;
        self
    }
}

/// The options of [`Tensor::conv3d_with`].
#[must_use]
#[non_exhaustive]
pub struct Conv3dOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) groups: i64,
}

impl Default for Conv3dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([1, 1, 1]),
            padding: Shape::from([0, 0, 0]),
            dilation: Shape::from([1, 1, 1]),
            groups: 1,
        }
    }
}

impl Conv3dOptions {
    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<3>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<3>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<3>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `groups`, which is `1` by default.
    #[inline]
    pub fn groups(mut self, groups: i64) -> Self {
        self.groups = groups;
        self
    }
}

/// The options of [`Tensor::conv3d_padding_with`].
#[must_use]
#[non_exhaustive]
pub struct Conv3dPaddingOptions {
    pub(crate) stride: Shape,
    pub(crate) dilation: Shape,
    pub(crate) groups: i64,
}

impl Default for Conv3dPaddingOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([1, 1, 1]),
            dilation: Shape::from([1, 1, 1]),
            groups: 1,
        }
    }
}

impl Conv3dPaddingOptions {
    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<3>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<3>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `groups`, which is `1` by default.
    #[inline]
    pub fn groups(mut self, groups: i64) -> Self {
        self.groups = groups;
        self
    }
}

/// The options of [`Tensor::conv_tbc_with`].
#[must_use]
#[non_exhaustive]
pub struct ConvTbcOptions {
    pub(crate) pad: i64,
}

impl Default for ConvTbcOptions {
    #[inline]
    fn default() -> Self {
        Self { pad: 0 }
    }
}

impl ConvTbcOptions {
    /// Sets `pad`, which is `0` by default.
    #[inline]
    pub fn pad(mut self, pad: i64) -> Self {
        self.pad = pad;
        self
    }
}

/// The options of [`Tensor::conv_tbc_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ConvTbcOutOptions {
    pub(crate) pad: i64,
}

impl Default for ConvTbcOutOptions {
    #[inline]
    fn default() -> Self {
        Self { pad: 0 }
    }
}

impl ConvTbcOutOptions {
    /// Sets `pad`, which is `0` by default.
    #[inline]
    pub fn pad(mut self, pad: i64) -> Self {
        self.pad = pad;
        self
    }
}

/// The options of [`Tensor::conv_transpose1d_with`].
#[must_use]
#[non_exhaustive]
pub struct ConvTranspose1dOptions {
    pub(crate) bias: Option<Tensor>,
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) output_padding: Shape,
    pub(crate) groups: i64,
    pub(crate) dilation: Shape,
}

impl Default for ConvTranspose1dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bias: None,
            stride: Shape::from([1]),
            padding: Shape::from([0]),
            output_padding: Shape::from([0]),
            groups: 1,
            dilation: Shape::from([1]),
        }
    }
}

impl ConvTranspose1dOptions {
    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<1>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<1>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `output_padding`, which is `0` by default.
    #[inline]
    pub fn output_padding(mut self, output_padding: impl IntList<1>) -> Self {
        self.output_padding = to_shape(output_padding.ints());
        self
    }

    /// Sets `groups`, which is `1` by default.
    #[inline]
    pub fn groups(mut self, groups: i64) -> Self {
        self.groups = groups;
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<1>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }
}

/// The options of [`Tensor::conv_transpose2d_with`].
#[must_use]
#[non_exhaustive]
pub struct ConvTranspose2dOptions {
    pub(crate) bias: Option<Tensor>,
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) output_padding: Shape,
    pub(crate) groups: i64,
    pub(crate) dilation: Shape,
}

impl Default for ConvTranspose2dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bias: None,
            stride: Shape::from([1, 1]),
            padding: Shape::from([0, 0]),
            output_padding: Shape::from([0, 0]),
            groups: 1,
            dilation: Shape::from([1, 1]),
        }
    }
}

impl ConvTranspose2dOptions {
    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<2>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<2>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `output_padding`, which is `0` by default.
    #[inline]
    pub fn output_padding(mut self, output_padding: impl IntList<2>) -> Self {
        self.output_padding = to_shape(output_padding.ints());
        self
    }

    /// Sets `groups`, which is `1` by default.
    #[inline]
    pub fn groups(mut self, groups: i64) -> Self {
        self.groups = groups;
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<2>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }
}

/// The options of [`Tensor::conv_transpose3d_with`].
#[must_use]
#[non_exhaustive]
pub struct ConvTranspose3dOptions {
    pub(crate) bias: Option<Tensor>,
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) output_padding: Shape,
    pub(crate) groups: i64,
    pub(crate) dilation: Shape,
}

impl Default for ConvTranspose3dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bias: None,
            stride: Shape::from([1, 1, 1]),
            padding: Shape::from([0, 0, 0]),
            output_padding: Shape::from([0, 0, 0]),
            groups: 1,
            dilation: Shape::from([1, 1, 1]),
        }
    }
}

impl ConvTranspose3dOptions {
    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<3>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<3>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `output_padding`, which is `0` by default.
    #[inline]
    pub fn output_padding(mut self, output_padding: impl IntList<3>) -> Self {
        self.output_padding = to_shape(output_padding.ints());
        self
    }

    /// Sets `groups`, which is `1` by default.
    #[inline]
    pub fn groups(mut self, groups: i64) -> Self {
        self.groups = groups;
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<3>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }
}

/// The options of [`Tensor::copy_with_`].
#[must_use]
#[non_exhaustive]
pub struct CopyInPlaceOptions {
    pub(crate) non_blocking: bool,
}

impl Default for CopyInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl CopyInPlaceOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}

/// The options of [`Tensor::cosine_embedding_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct CosineEmbeddingLossOptions {
    pub(crate) margin: f64,
    pub(crate) reduction: Reduction,
}

impl Default for CosineEmbeddingLossOptions {
    #[inline]
    fn default() -> Self {
        Self {
            margin: 0.0,
            reduction: Reduction::Mean,
        }
    }
}

impl CosineEmbeddingLossOptions {
    /// Sets `margin`, which is `0.0` by default.
    #[inline]
    pub fn margin(mut self, margin: f64) -> Self {
        self.margin = margin;
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::cosine_similarity_with`].
#[must_use]
#[non_exhaustive]
pub struct CosineSimilarityOptions {
    pub(crate) dim: i64,
    pub(crate) eps: f64,
}

impl Default for CosineSimilarityOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: 1, eps: 1e-8 }
    }
}

impl CosineSimilarityOptions {
    /// Sets `dim`, which is `1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `eps`, which is `1e-08` by default.
    #[inline]
    pub fn eps(mut self, eps: f64) -> Self {
        self.eps = eps;
        self
    }
}

/// The options of [`Tensor::count_nonzero_with`].
#[must_use]
#[non_exhaustive]
pub struct CountNonzeroOptions {
    pub(crate) dim: Option<i64>,
}

impl Default for CountNonzeroOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None }
    }
}

impl CountNonzeroOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }
}

/// The options of [`Tensor::count_nonzero_out_with`].
#[must_use]
#[non_exhaustive]
pub struct CountNonzeroOutOptions {
    pub(crate) dim: Option<i64>,
}

impl Default for CountNonzeroOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None }
    }
}

impl CountNonzeroOutOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }
}

/// The options of [`Tensor::cov_with`].
#[must_use]
#[non_exhaustive]
pub struct CovOptions {
    pub(crate) correction: i64,
    pub(crate) fweights: Option<Tensor>,
    pub(crate) aweights: Option<Tensor>,
}

impl Default for CovOptions {
    #[inline]
    fn default() -> Self {
        Self {
            correction: 1,
            fweights: None,
            aweights: None,
        }
    }
}

impl CovOptions {
    /// Sets `correction`, which is `1` by default.
    #[inline]
    pub fn correction(mut self, correction: i64) -> Self {
        self.correction = correction;
        self
    }

    /// Sets `fweights`, which is `None` by default.
    #[inline]
    pub fn fweights(mut self, fweights: impl OptionalRef<Tensor>) -> Self {
        self.fweights = fweights.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `aweights`, which is `None` by default.
    #[inline]
    pub fn aweights(mut self, aweights: impl OptionalRef<Tensor>) -> Self {
        self.aweights = aweights.optional().map(Tensor::shallow_clone);
        self
    }
}

/// The options of [`Tensor::cross_with`].
#[must_use]
#[non_exhaustive]
pub struct CrossOptions {
    pub(crate) dim: Option<i64>,
}

impl Default for CrossOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None }
    }
}

impl CrossOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }
}

/// The options of [`Tensor::cross_out_with`].
#[must_use]
#[non_exhaustive]
pub struct CrossOutOptions {
    pub(crate) dim: Option<i64>,
}

impl Default for CrossOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None }
    }
}

impl CrossOutOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }
}

/// The options of [`Tensor::cross_entropy_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct CrossEntropyLossOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
    pub(crate) ignore_index: i64,
    pub(crate) label_smoothing: f64,
}

impl Default for CrossEntropyLossOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weight: None,
            reduction: Reduction::Mean,
            ignore_index: -100,
            label_smoothing: 0.0,
        }
    }
}

impl CrossEntropyLossOptions {
    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }

    /// Sets `ignore_index`, which is `-100` by default.
    #[inline]
    pub fn ignore_index(mut self, ignore_index: i64) -> Self {
        self.ignore_index = ignore_index;
        self
    }

    /// Sets `label_smoothing`, which is `0.0` by default.
    #[inline]
    pub fn label_smoothing(mut self, label_smoothing: f64) -> Self {
        self.label_smoothing = label_smoothing;
        self
    }
}

/// The options of [`Tensor::ctc_loss_ints_with`].
#[must_use]
#[non_exhaustive]
pub struct CtcLossIntsOptions {
    pub(crate) blank: i64,
    pub(crate) reduction: Reduction,
    pub(crate) zero_infinity: bool,
}

impl Default for CtcLossIntsOptions {
    #[inline]
    fn default() -> Self {
        Self {
            blank: 0,
            reduction: Reduction::Mean,
            zero_infinity: false,
        }
    }
}

impl CtcLossIntsOptions {
    /// Sets `blank`, which is `0` by default.
    #[inline]
    pub fn blank(mut self, blank: i64) -> Self {
        self.blank = blank;
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }

    /// Sets `zero_infinity`, which is `False` by default.
    #[inline]
    pub fn zero_infinity(mut self, zero_infinity: bool) -> Self {
        self.zero_infinity = zero_infinity;
        self
    }
}

/// The options of [`Tensor::ctc_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct CtcLossOptions {
    pub(crate) blank: i64,
    pub(crate) reduction: Reduction,
    pub(crate) zero_infinity: bool,
}

impl Default for CtcLossOptions {
    #[inline]
    fn default() -> Self {
        Self {
            blank: 0,
            reduction: Reduction::Mean,
            zero_infinity: false,
        }
    }
}

impl CtcLossOptions {
    /// Sets `blank`, which is `0` by default.
    #[inline]
    pub fn blank(mut self, blank: i64) -> Self {
        self.blank = blank;
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }

    /// Sets `zero_infinity`, which is `False` by default.
    #[inline]
    pub fn zero_infinity(mut self, zero_infinity: bool) -> Self {
        self.zero_infinity = zero_infinity;
        self
    }
}
