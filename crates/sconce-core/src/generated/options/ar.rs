// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::arange_with`].
#[must_use]
#[non_exhaustive]
pub struct ArangeOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for ArangeOptions {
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

impl ArangeOptions {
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

/// The options of [`Tensor::arange_start_with`].
#[must_use]
#[non_exhaustive]
pub struct ArangeStartOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for ArangeStartOptions {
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

impl ArangeStartOptions {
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

/// The options of [`Tensor::arange_step_with`].
#[must_use]
#[non_exhaustive]
pub struct ArangeStepOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for ArangeStepOptions {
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

impl ArangeStepOptions {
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

/// The options of [`Tensor::argmax_with`].
#[must_use]
#[non_exhaustive]
pub struct ArgmaxOptions {
    pub(crate) keepdim: bool,
}

impl Default for ArgmaxOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl ArgmaxOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::argmax_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ArgmaxOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for ArgmaxOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl ArgmaxOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::argmin_with`].
#[must_use]
#[non_exhaustive]
pub struct ArgminOptions {
    pub(crate) keepdim: bool,
}

impl Default for ArgminOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl ArgminOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::argmin_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ArgminOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for ArgminOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl ArgminOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::argsort_with`].
#[must_use]
#[non_exhaustive]
pub struct ArgsortOptions {
    pub(crate) descending: bool,
}

impl Default for ArgsortOptions {
    #[inline]
    fn default() -> Self {
        Self { descending: false }
    }
}

impl ArgsortOptions {
    /// Sets `descending`, which is `False` by default.
    #[inline]
    pub fn descending(mut self, descending: bool) -> Self {
        self.descending = descending;
        self
    }
}

/// The options of [`Tensor::argsort_stable_with`].
#[must_use]
#[non_exhaustive]
pub struct ArgsortStableOptions {
    pub(crate) descending: bool,
}

impl Default for ArgsortStableOptions {
    #[inline]
    fn default() -> Self {
        Self { descending: false }
    }
}

impl ArgsortStableOptions {
    /// Sets `descending`, which is `False` by default.
    #[inline]
    pub fn descending(mut self, descending: bool) -> Self {
        self.descending = descending;
        self
    }
}

/// The options of [`Tensor::argsort_stable_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ArgsortStableOutOptions {
    pub(crate) descending: bool,
}

impl Default for ArgsortStableOutOptions {
    #[inline]
    fn default() -> Self {
        Self { descending: false }
    }
}

impl ArgsortStableOutOptions {
    /// Sets `descending`, which is `False` by default.
    #[inline]
    pub fn descending(mut self, descending: bool) -> Self {
        self.descending = descending;
        self
    }
}

/// The options of [`Tensor::as_strided_with`].
#[must_use]
#[non_exhaustive]
pub struct AsStridedOptions {
    pub(crate) storage_offset: Option<i64>,
}

impl Default for AsStridedOptions {
    #[inline]
    fn default() -> Self {
        Self { storage_offset: None }
    }
}

impl AsStridedOptions {
    /// Sets `storage_offset`, which is `None` by default.
    #[inline]
    pub fn storage_offset(mut self, storage_offset: impl Into<Option<i64>>) -> Self {
        self.storage_offset = storage_offset.into();
        self
    }
}

/// The options of [`Tensor::as_strided_with_`].
#[must_use]
#[non_exhaustive]
pub struct AsStridedInPlaceOptions {
    pub(crate) storage_offset: Option<i64>,
}

impl Default for AsStridedInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { storage_offset: None }
    }
}

impl AsStridedInPlaceOptions {
    /// Sets `storage_offset`, which is `None` by default.
    #[inline]
    pub fn storage_offset(mut self, storage_offset: impl Into<Option<i64>>) -> Self {
        self.storage_offset = storage_offset.into();
        self
    }
}

/// The options of [`Tensor::as_strided_copy_with`].
#[must_use]
#[non_exhaustive]
pub struct AsStridedCopyOptions {
    pub(crate) storage_offset: Option<i64>,
}

impl Default for AsStridedCopyOptions {
    #[inline]
    fn default() -> Self {
        Self { storage_offset: None }
    }
}

impl AsStridedCopyOptions {
    /// Sets `storage_offset`, which is `None` by default.
    #[inline]
    pub fn storage_offset(mut self, storage_offset: impl Into<Option<i64>>) -> Self {
        self.storage_offset = storage_offset.into();
        self
    }
}

/// The options of [`Tensor::as_strided_copy_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AsStridedCopyOutOptions {
    pub(crate) storage_offset: Option<i64>,
}

impl Default for AsStridedCopyOutOptions {
    #[inline]
    fn default() -> Self {
        Self { storage_offset: None }
    }
}

impl AsStridedCopyOutOptions {
    /// Sets `storage_offset`, which is `None` by default.
    #[inline]
    pub fn storage_offset(mut self, storage_offset: impl Into<Option<i64>>) -> Self {
        self.storage_offset = storage_offset.into();
        self
    }
}

/// The options of [`Tensor::as_strided_scatter_with`].
#[must_use]
#[non_exhaustive]
pub struct AsStridedScatterOptions {
    pub(crate) storage_offset: Option<i64>,
}

impl Default for AsStridedScatterOptions {
    #[inline]
    fn default() -> Self {
        Self { storage_offset: None }
    }
}

impl AsStridedScatterOptions {
    /// Sets `storage_offset`, which is `None` by default.
    #[inline]
    pub fn storage_offset(mut self, storage_offset: impl Into<Option<i64>>) -> Self {
        self.storage_offset = storage_offset.into();
        self
    }
}

/// The options of [`Tensor::as_strided_scatter_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AsStridedScatterOutOptions {
    pub(crate) storage_offset: Option<i64>,
}

impl Default for AsStridedScatterOutOptions {
    #[inline]
    fn default() -> Self {
        Self { storage_offset: None }
    }
}

impl AsStridedScatterOutOptions {
    /// Sets `storage_offset`, which is `None` by default.
    #[inline]
    pub fn storage_offset(mut self, storage_offset: impl Into<Option<i64>>) -> Self {
        self.storage_offset = storage_offset.into();
        self
    }
}

/// The options of [`Tensor::avg_pool1d_with`].
#[must_use]
#[non_exhaustive]
pub struct AvgPool1dOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) ceil_mode: bool,
    pub(crate) count_include_pad: bool,
}

impl Default for AvgPool1dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0]),
            ceil_mode: false,
            count_include_pad: true,
        }
    }
}

impl AvgPool1dOptions {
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

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }

    /// Sets `count_include_pad`, which is `True` by default.
    #[inline]
    pub fn count_include_pad(mut self, count_include_pad: bool) -> Self {
        self.count_include_pad = count_include_pad;
        self
    }
}

/// The options of [`Tensor::avg_pool1d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AvgPool1dOutOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) ceil_mode: bool,
    pub(crate) count_include_pad: bool,
}

impl Default for AvgPool1dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0]),
            ceil_mode: false,
            count_include_pad: true,
        }
    }
}

impl AvgPool1dOutOptions {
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

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }

    /// Sets `count_include_pad`, which is `True` by default.
    #[inline]
    pub fn count_include_pad(mut self, count_include_pad: bool) -> Self {
        self.count_include_pad = count_include_pad;
        self
    }
}

/// The options of [`Tensor::avg_pool2d_with`].
#[must_use]
#[non_exhaustive]
pub struct AvgPool2dOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) ceil_mode: bool,
    pub(crate) count_include_pad: bool,
    pub(crate) divisor_override: Option<i64>,
}

impl Default for AvgPool2dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0]),
            ceil_mode: false,
            count_include_pad: true,
            divisor_override: None,
        }
    }
}

impl AvgPool2dOptions {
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

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }

    /// Sets `count_include_pad`, which is `True` by default.
    #[inline]
    pub fn count_include_pad(mut self, count_include_pad: bool) -> Self {
        self.count_include_pad = count_include_pad;
        self
    }

    /// Sets `divisor_override`, which is `None` by default.
    #[inline]
    pub fn divisor_override(mut self, divisor_override: impl Into<Option<i64>>) -> Self {
        self.divisor_override = divisor_override.into();
        self
    }
}

/// The options of [`Tensor::avg_pool2d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AvgPool2dOutOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) ceil_mode: bool,
    pub(crate) count_include_pad: bool,
    pub(crate) divisor_override: Option<i64>,
}

impl Default for AvgPool2dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0]),
            ceil_mode: false,
            count_include_pad: true,
            divisor_override: None,
        }
    }
}

impl AvgPool2dOutOptions {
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

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }

    /// Sets `count_include_pad`, which is `True` by default.
    #[inline]
    pub fn count_include_pad(mut self, count_include_pad: bool) -> Self {
        self.count_include_pad = count_include_pad;
        self
    }

    /// Sets `divisor_override`, which is `None` by default.
    #[inline]
    pub fn divisor_override(mut self, divisor_override: impl Into<Option<i64>>) -> Self {
        self.divisor_override = divisor_override.into();
        self
    }
}

/// The options of [`Tensor::avg_pool3d_with`].
#[must_use]
#[non_exhaustive]
pub struct AvgPool3dOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) ceil_mode: bool,
    pub(crate) count_include_pad: bool,
    pub(crate) divisor_override: Option<i64>,
}

impl Default for AvgPool3dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0, 0]),
            ceil_mode: false,
            count_include_pad: true,
            divisor_override: None,
        }
    }
}

impl AvgPool3dOptions {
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

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }

    /// Sets `count_include_pad`, which is `True` by default.
    #[inline]
    pub fn count_include_pad(mut self, count_include_pad: bool) -> Self {
        self.count_include_pad = count_include_pad;
        self
    }

    /// Sets `divisor_override`, which is `None` by default.
    #[inline]
    pub fn divisor_override(mut self, divisor_override: impl Into<Option<i64>>) -> Self {
        self.divisor_override = divisor_override.into();
        self
    }
}

/// The options of [`Tensor::avg_pool3d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AvgPool3dOutOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) ceil_mode: bool,
    pub(crate) count_include_pad: bool,
    pub(crate) divisor_override: Option<i64>,
}

impl Default for AvgPool3dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0, 0]),
            ceil_mode: false,
            count_include_pad: true,
            divisor_override: None,
        }
    }
}

impl AvgPool3dOutOptions {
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

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }

    /// Sets `count_include_pad`, which is `True` by default.
    #[inline]
    pub fn count_include_pad(mut self, count_include_pad: bool) -> Self {
        self.count_include_pad = count_include_pad;
        self
    }

    /// Sets `divisor_override`, which is `None` by default.
    #[inline]
    pub fn divisor_override(mut self, divisor_override: impl Into<Option<i64>>) -> Self {
        self.divisor_override = divisor_override.into();
        self
    }
}
