// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::pad_with`].
#[must_use]
#[non_exhaustive]
pub struct PadOptions {
    pub(crate) mode: PadMode,
    pub(crate) value: Option<f64>,
}

impl Default for PadOptions {
    #[inline]
    fn default() -> Self {
        Self {
            mode: PadMode::Constant,
            value: None,
        }
    }
}

impl PadOptions {
    /// Sets `mode`, which is `"constant"` by default.
    #[inline]
    pub fn mode(mut self, mode: PadMode) -> Self {
        self.mode = mode;
        self
    }

    /// Sets `value`, which is `None` by default.
    #[inline]
    pub fn value(mut self, value: impl Into<Option<f64>>) -> Self {
        self.value = value.into();
        self
    }
}

/// The options of [`Tensor::pad_sequence_with`].
#[must_use]
#[non_exhaustive]
pub struct PadSequenceOptions {
    pub(crate) batch_first: bool,
    pub(crate) padding_value: f64,
    pub(crate) padding_side: Side,
}

impl Default for PadSequenceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            batch_first: false,
            padding_value: 0.0,
            padding_side: Side::Right,
        }
    }
}

impl PadSequenceOptions {
    /// Sets `batch_first`, which is `False` by default.
    #[inline]
    pub fn batch_first(mut self, batch_first: bool) -> Self {
        self.batch_first = batch_first;
        self
    }

    /// Sets `padding_value`, which is `0.0` by default.
    #[inline]
    pub fn padding_value(mut self, padding_value: f64) -> Self {
        self.padding_value = padding_value;
        self
    }

    /// Sets `padding_side`, which is `"right"` by default.
    #[inline]
    pub fn padding_side(mut self, padding_side: Side) -> Self {
        self.padding_side = padding_side;
        self
    }
}

/// The options of [`Tensor::pairwise_distance_with`].
#[must_use]
#[non_exhaustive]
pub struct PairwiseDistanceOptions {
    pub(crate) p: f64,
    pub(crate) eps: f64,
    pub(crate) keepdim: bool,
}

impl Default for PairwiseDistanceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            p: 2.0,
            eps: 1e-6,
            keepdim: false,
        }
    }
}

impl PairwiseDistanceOptions {
    /// Sets `p`, which is `2` by default.
    #[inline]
    pub fn p(mut self, p: f64) -> Self {
        self.p = p;
        self
    }

    /// Sets `eps`, which is `1e-06` by default.
    #[inline]
    pub fn eps(mut self, eps: f64) -> Self {
        self.eps = eps;
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::pdist_with`].
#[must_use]
#[non_exhaustive]
pub struct PdistOptions {
    pub(crate) p: f64,
}

impl Default for PdistOptions {
    #[inline]
    fn default() -> Self {
        Self { p: 2.0 }
    }
}

impl PdistOptions {
    /// Sets `p`, which is `2` by default.
    #[inline]
    pub fn p(mut self, p: f64) -> Self {
        self.p = p;
        self
    }
}

/// The options of [`Tensor::pin_memory_with`].
#[must_use]
#[non_exhaustive]
pub struct PinMemoryOptions {
    pub(crate) device: Option<Device>,
}

impl Default for PinMemoryOptions {
    #[inline]
    fn default() -> Self {
        Self { device: None }
    }
}

impl PinMemoryOptions {
    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }
}

/// The options of [`Tensor::pinverse_with`].
#[must_use]
#[non_exhaustive]
pub struct PinverseOptions {
    pub(crate) rcond: f64,
}

impl Default for PinverseOptions {
    #[inline]
    fn default() -> Self {
        Self { rcond: 1e-15 }
    }
}

impl PinverseOptions {
    /// Sets `rcond`, which is `1e-15` by default.
    #[inline]
    pub fn rcond(mut self, rcond: f64) -> Self {
        self.rcond = rcond;
        self
    }
}

/// The options of [`Tensor::poisson_with`].
#[must_use]
#[non_exhaustive]
pub struct PoissonOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for PoissonOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl PoissonOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::poisson_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PoissonOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for PoissonOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl PoissonOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::prod_with`].
#[must_use]
#[non_exhaustive]
pub struct ProdOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for ProdOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl ProdOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::prod_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct ProdDimOptions {
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for ProdDimOptions {
    #[inline]
    fn default() -> Self {
        Self {
            keepdim: false,
            dtype: None,
        }
    }
}

impl ProdDimOptions {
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

/// The options of [`Tensor::prod_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ProdDimOutOptions {
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for ProdDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            keepdim: false,
            dtype: None,
        }
    }
}

impl ProdDimOutOptions {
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

/// The options of [`Tensor::prod_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ProdOutOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for ProdOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl ProdOutOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::put_with`].
#[must_use]
#[non_exhaustive]
pub struct PutOptions {
    pub(crate) accumulate: bool,
}

impl Default for PutOptions {
    #[inline]
    fn default() -> Self {
        Self { accumulate: false }
    }
}

impl PutOptions {
    /// Sets `accumulate`, which is `False` by default.
    #[inline]
    pub fn accumulate(mut self, accumulate: bool) -> Self {
        self.accumulate = accumulate;
        self
    }
}

/// The options of [`Tensor::put_with_`].
#[must_use]
#[non_exhaustive]
pub struct PutInPlaceOptions {
    pub(crate) accumulate: bool,
}

impl Default for PutInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { accumulate: false }
    }
}

impl PutInPlaceOptions {
    /// Sets `accumulate`, which is `False` by default.
    #[inline]
    pub fn accumulate(mut self, accumulate: bool) -> Self {
        self.accumulate = accumulate;
        self
    }
}

/// The options of [`Tensor::put_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PutOutOptions {
    pub(crate) accumulate: bool,
}

impl Default for PutOutOptions {
    #[inline]
    fn default() -> Self {
        Self { accumulate: false }
    }
}

impl PutOutOptions {
    /// Sets `accumulate`, which is `False` by default.
    #[inline]
    pub fn accumulate(mut self, accumulate: bool) -> Self {
        self.accumulate = accumulate;
        self
    }
}

/// The options of [`Tensor::qr_with`].
#[must_use]
#[non_exhaustive]
pub struct QrOptions {
    pub(crate) some: bool,
}

impl Default for QrOptions {
    #[inline]
    fn default() -> Self {
        Self { some: true }
    }
}

impl QrOptions {
    /// Sets `some`, which is `True` by default.
    #[inline]
    pub fn some(mut self, some: bool) -> Self {
        self.some = some;
        self
    }
}

/// The options of [`Tensor::qr_out_with`].
#[must_use]
#[non_exhaustive]
pub struct QrOutOptions {
    pub(crate) some: bool,
}

impl Default for QrOutOptions {
    #[inline]
    fn default() -> Self {
        Self { some: true }
    }
}

impl QrOutOptions {
    /// Sets `some`, which is `True` by default.
    #[inline]
    pub fn some(mut self, some: bool) -> Self {
        self.some = some;
        self
    }
}

/// The options of [`Tensor::quantile_with`].
#[must_use]
#[non_exhaustive]
pub struct QuantileOptions {
    pub(crate) dim: Option<i64>,
    pub(crate) keepdim: bool,
    pub(crate) interpolation: QuantileInterpolation,
}

impl Default for QuantileOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            interpolation: QuantileInterpolation::Linear,
        }
    }
}

impl QuantileOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `interpolation`, which is `'linear'` by default.
    #[inline]
    pub fn interpolation(mut self, interpolation: QuantileInterpolation) -> Self {
        self.interpolation = interpolation;
        self
    }
}

/// The options of [`Tensor::quantile_scalar_with`].
#[must_use]
#[non_exhaustive]
pub struct QuantileScalarOptions {
    pub(crate) dim: Option<i64>,
    pub(crate) keepdim: bool,
    pub(crate) interpolation: QuantileInterpolation,
}

impl Default for QuantileScalarOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            interpolation: QuantileInterpolation::Linear,
        }
    }
}

impl QuantileScalarOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `interpolation`, which is `'linear'` by default.
    #[inline]
    pub fn interpolation(mut self, interpolation: QuantileInterpolation) -> Self {
        self.interpolation = interpolation;
        self
    }
}

/// The options of [`Tensor::quantile_out_with`].
#[must_use]
#[non_exhaustive]
pub struct QuantileOutOptions {
    pub(crate) dim: Option<i64>,
    pub(crate) keepdim: bool,
    pub(crate) interpolation: QuantileInterpolation,
}

impl Default for QuantileOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            interpolation: QuantileInterpolation::Linear,
        }
    }
}

impl QuantileOutOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `interpolation`, which is `'linear'` by default.
    #[inline]
    pub fn interpolation(mut self, interpolation: QuantileInterpolation) -> Self {
        self.interpolation = interpolation;
        self
    }
}

/// The options of [`Tensor::quantile_scalar_out_with`].
#[must_use]
#[non_exhaustive]
pub struct QuantileScalarOutOptions {
    pub(crate) dim: Option<i64>,
    pub(crate) keepdim: bool,
    pub(crate) interpolation: QuantileInterpolation,
}

impl Default for QuantileScalarOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            interpolation: QuantileInterpolation::Linear,
        }
    }
}

impl QuantileScalarOutOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `interpolation`, which is `'linear'` by default.
    #[inline]
    pub fn interpolation(mut self, interpolation: QuantileInterpolation) -> Self {
        self.interpolation = interpolation;
        self
    }
}

/// The options of [`Tensor::quantized_max_pool1d_with`].
#[must_use]
#[non_exhaustive]
pub struct QuantizedMaxPool1dOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for QuantizedMaxPool1dOptions {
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

impl QuantizedMaxPool1dOptions {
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

/// The options of [`Tensor::quantized_max_pool1d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct QuantizedMaxPool1dOutOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for QuantizedMaxPool1dOutOptions {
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

impl QuantizedMaxPool1dOutOptions {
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

/// The options of [`Tensor::quantized_max_pool2d_with`].
#[must_use]
#[non_exhaustive]
pub struct QuantizedMaxPool2dOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for QuantizedMaxPool2dOptions {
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

impl QuantizedMaxPool2dOptions {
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

/// The options of [`Tensor::quantized_max_pool2d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct QuantizedMaxPool2dOutOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for QuantizedMaxPool2dOutOptions {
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

impl QuantizedMaxPool2dOutOptions {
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

/// The options of [`Tensor::quantized_max_pool3d_with`].
#[must_use]
#[non_exhaustive]
pub struct QuantizedMaxPool3dOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for QuantizedMaxPool3dOptions {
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

impl QuantizedMaxPool3dOptions {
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

/// The options of [`Tensor::quantized_max_pool3d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct QuantizedMaxPool3dOutOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for QuantizedMaxPool3dOutOptions {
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

impl QuantizedMaxPool3dOutOptions {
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
