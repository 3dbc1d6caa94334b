// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::margin_ranking_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct MarginRankingLossOptions {
    pub(crate) margin: f64,
    pub(crate) reduction: Reduction,
}

impl Default for MarginRankingLossOptions {
    #[inline]
    fn default() -> Self {
        Self {
            margin: 0.0,
            reduction: Reduction::Mean,
        }
    }
}

impl MarginRankingLossOptions {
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

/// The options of [`Tensor::max_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct MaxDimOptions {
    pub(crate) keepdim: bool,
}

impl Default for MaxDimOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl MaxDimOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::max_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MaxDimOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for MaxDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl MaxDimOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::max_pool1d_with`].
#[must_use]
#[non_exhaustive]
pub struct MaxPool1dOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MaxPool1dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0]),
            dilation: Shape::from([1]),
            ceil_mode: false,
        }
    }
}

impl MaxPool1dOptions {
    /// Sets `stride`, which is `[]` by default.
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

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// The options of [`Tensor::max_pool1d_with_indices_with`].
#[must_use]
#[non_exhaustive]
pub struct MaxPool1dWithIndicesOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MaxPool1dWithIndicesOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0]),
            dilation: Shape::from([1]),
            ceil_mode: false,
        }
    }
}

impl MaxPool1dWithIndicesOptions {
    /// Sets `stride`, which is `[]` by default.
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

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// The options of [`Tensor::max_pool2d_with`].
#[must_use]
#[non_exhaustive]
pub struct MaxPool2dOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MaxPool2dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0]),
            dilation: Shape::from([1, 1]),
            ceil_mode: false,
        }
    }
}

impl MaxPool2dOptions {
    /// Sets `stride`, which is `[]` by default.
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

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// The options of [`Tensor::max_pool2d_with_indices_with`].
#[must_use]
#[non_exhaustive]
pub struct MaxPool2dWithIndicesOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MaxPool2dWithIndicesOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0]),
            dilation: Shape::from([1, 1]),
            ceil_mode: false,
        }
    }
}

impl MaxPool2dWithIndicesOptions {
    /// Sets `stride`, which is `[]` by default.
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

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// The options of [`Tensor::max_pool2d_with_indices_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MaxPool2dWithIndicesOutOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MaxPool2dWithIndicesOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0]),
            dilation: Shape::from([1, 1]),
            ceil_mode: false,
        }
    }
}

impl MaxPool2dWithIndicesOutOptions {
    /// Sets `stride`, which is `[]` by default.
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

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// The options of [`Tensor::max_pool3d_with`].
#[must_use]
#[non_exhaustive]
pub struct MaxPool3dOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MaxPool3dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0, 0]),
            dilation: Shape::from([1, 1, 1]),
            ceil_mode: false,
        }
    }
}

impl MaxPool3dOptions {
    /// Sets `stride`, which is `[]` by default.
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

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// The options of [`Tensor::max_pool3d_with_indices_with`].
#[must_use]
#[non_exhaustive]
pub struct MaxPool3dWithIndicesOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MaxPool3dWithIndicesOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0, 0]),
            dilation: Shape::from([1, 1, 1]),
            ceil_mode: false,
        }
    }
}

impl MaxPool3dWithIndicesOptions {
    /// Sets `stride`, which is `[]` by default.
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

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// The options of [`Tensor::max_pool3d_with_indices_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MaxPool3dWithIndicesOutOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MaxPool3dWithIndicesOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0, 0]),
            dilation: Shape::from([1, 1, 1]),
            ceil_mode: false,
        }
    }
}

impl MaxPool3dWithIndicesOutOptions {
    /// Sets `stride`, which is `[]` by default.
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

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// The options of [`Tensor::mean_with`].
#[must_use]
#[non_exhaustive]
pub struct MeanOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for MeanOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl MeanOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::mean_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct MeanDimOptions {
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for MeanDimOptions {
    #[inline]
    fn default() -> Self {
        Self {
            keepdim: false,
            dtype: None,
        }
    }
}

impl MeanDimOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::mean_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MeanOutOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for MeanOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl MeanOutOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::mean_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MeanDimOutOptions {
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for MeanDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            keepdim: false,
            dtype: None,
        }
    }
}

impl MeanDimOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::median_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct MedianDimOptions {
    pub(crate) keepdim: bool,
}

impl Default for MedianDimOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl MedianDimOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::median_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MedianDimOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for MedianDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl MedianDimOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}
