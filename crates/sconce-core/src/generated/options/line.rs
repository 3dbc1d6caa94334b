// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::linspace_with`].
#[must_use]
#[non_exhaustive]
pub struct LinspaceOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for LinspaceOptions {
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

impl LinspaceOptions {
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

/// The options of [`Tensor::linspace_tensor_end_with`].
#[must_use]
#[non_exhaustive]
pub struct LinspaceTensorEndOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for LinspaceTensorEndOptions {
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

impl LinspaceTensorEndOptions {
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

/// The options of [`Tensor::linspace_tensor_start_with`].
#[must_use]
#[non_exhaustive]
pub struct LinspaceTensorStartOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for LinspaceTensorStartOptions {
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

impl LinspaceTensorStartOptions {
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

/// The options of [`Tensor::linspace_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct LinspaceTensorOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for LinspaceTensorOptions {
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

impl LinspaceTensorOptions {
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

/// The options of [`Tensor::log_normal_with_`].
#[must_use]
#[non_exhaustive]
pub struct LogNormalInPlaceOptions {
    pub(crate) mean: f64,
    pub(crate) std: f64,
    pub(crate) generator: Option<Generator>,
}

impl Default for LogNormalInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            mean: 1.0,
            std: 2.0,
            generator: None,
        }
    }
}

impl LogNormalInPlaceOptions {
    /// Sets `mean`, which is `1` by default.
    #[inline]
    pub fn mean(mut self, mean: f64) -> Self {
        self.mean = mean;
        self
    }

    /// Sets `std`, which is `2` by default.
    #[inline]
    pub fn std(mut self, std: f64) -> Self {
        self.std = std;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::log_softmax_with`].
#[must_use]
#[non_exhaustive]
pub struct LogSoftmaxOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for LogSoftmaxOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl LogSoftmaxOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::log_softmax_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LogSoftmaxOutOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for LogSoftmaxOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl LogSoftmaxOutOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::logit_with`].
#[must_use]
#[non_exhaustive]
pub struct LogitOptions {
    pub(crate) eps: Option<f64>,
}

impl Default for LogitOptions {
    #[inline]
    fn default() -> Self {
        Self { eps: None }
    }
}

impl LogitOptions {
    /// Sets `eps`, which is `None` by default.
    #[inline]
    pub fn eps(mut self, eps: impl Into<Option<f64>>) -> Self {
        self.eps = eps.into();
        self
    }
}

/// The options of [`Tensor::logit_with_`].
#[must_use]
#[non_exhaustive]
pub struct LogitInPlaceOptions {
    pub(crate) eps: Option<f64>,
}

impl Default for LogitInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { eps: None }
    }
}

impl LogitInPlaceOptions {
    /// Sets `eps`, which is `None` by default.
    #[inline]
    pub fn eps(mut self, eps: impl Into<Option<f64>>) -> Self {
        self.eps = eps.into();
        self
    }
}

/// The options of [`Tensor::logit_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LogitOutOptions {
    pub(crate) eps: Option<f64>,
}

impl Default for LogitOutOptions {
    #[inline]
    fn default() -> Self {
        Self { eps: None }
    }
}

impl LogitOutOptions {
    /// Sets `eps`, which is `None` by default.
    #[inline]
    pub fn eps(mut self, eps: impl Into<Option<f64>>) -> Self {
        self.eps = eps.into();
        self
    }
}

/// The options of [`Tensor::logspace_with`].
#[must_use]
#[non_exhaustive]
pub struct LogspaceOptions {
    pub(crate) base: f64,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for LogspaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            base: 10.0,
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl LogspaceOptions {
    /// Sets `base`, which is `10.0` by default.
    #[inline]
    pub fn base(mut self, base: f64) -> Self {
        self.base = base;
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

/// The options of [`Tensor::logspace_tensor_end_with`].
#[must_use]
#[non_exhaustive]
pub struct LogspaceTensorEndOptions {
    pub(crate) base: f64,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for LogspaceTensorEndOptions {
    #[inline]
    fn default() -> Self {
        Self {
            base: 10.0,
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl LogspaceTensorEndOptions {
    /// Sets `base`, which is `10.0` by default.
    #[inline]
    pub fn base(mut self, base: f64) -> Self {
        self.base = base;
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

/// The options of [`Tensor::logspace_tensor_start_with`].
#[must_use]
#[non_exhaustive]
pub struct LogspaceTensorStartOptions {
    pub(crate) base: f64,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for LogspaceTensorStartOptions {
    #[inline]
    fn default() -> Self {
        Self {
            base: 10.0,
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl LogspaceTensorStartOptions {
    /// Sets `base`, which is `10.0` by default.
    #[inline]
    pub fn base(mut self, base: f64) -> Self {
        self.base = base;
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

/// The options of [`Tensor::logspace_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct LogspaceTensorOptions {
    pub(crate) base: f64,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for LogspaceTensorOptions {
    #[inline]
    fn default() -> Self {
        Self {
            base: 10.0,
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl LogspaceTensorOptions {
    /// Sets `base`, which is `10.0` by default.
    #[inline]
    pub fn base(mut self, base: f64) -> Self {
        self.base = base;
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

/// The options of [`Tensor::logspace_tensor_end_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LogspaceTensorEndOutOptions {
    pub(crate) base: f64,
}

impl Default for LogspaceTensorEndOutOptions {
    #[inline]
    fn default() -> Self {
        Self { base: 10.0 }
    }
}

impl LogspaceTensorEndOutOptions {
    /// Sets `base`, which is `10.0` by default.
    #[inline]
    pub fn base(mut self, base: f64) -> Self {
        self.base = base;
        self
    }
}

/// The options of [`Tensor::logspace_tensor_start_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LogspaceTensorStartOutOptions {
    pub(crate) base: f64,
}

impl Default for LogspaceTensorStartOutOptions {
    #[inline]
    fn default() -> Self {
        Self { base: 10.0 }
    }
}

impl LogspaceTensorStartOutOptions {
    /// Sets `base`, which is `10.0` by default.
    #[inline]
    pub fn base(mut self, base: f64) -> Self {
        self.base = base;
        self
    }
}

/// The options of [`Tensor::logspace_tensor_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LogspaceTensorOutOptions {
    pub(crate) base: f64,
}

impl Default for LogspaceTensorOutOptions {
    #[inline]
    fn default() -> Self {
        Self { base: 10.0 }
    }
}

impl LogspaceTensorOutOptions {
    /// Sets `base`, which is `10.0` by default.
    #[inline]
    pub fn base(mut self, base: f64) -> Self {
        self.base = base;
        self
    }
}

/// The options of [`Tensor::logspace_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LogspaceOutOptions {
    pub(crate) base: f64,
}

impl Default for LogspaceOutOptions {
    #[inline]
    fn default() -> Self {
        Self { base: 10.0 }
    }
}

impl LogspaceOutOptions {
    /// Sets `base`, which is `10.0` by default.
    #[inline]
    pub fn base(mut self, base: f64) -> Self {
        self.base = base;
        self
    }
}

/// The options of [`Tensor::logsumexp_with`].
#[must_use]
#[non_exhaustive]
pub struct LogsumexpOptions {
    pub(crate) keepdim: bool,
}

impl Default for LogsumexpOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl LogsumexpOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::logsumexp_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LogsumexpOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for LogsumexpOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl LogsumexpOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::lstm_cell_with`].
#[must_use]
#[non_exhaustive]
pub struct LstmCellOptions {
    pub(crate) b_ih: Option<Tensor>,
    pub(crate) b_hh: Option<Tensor>,
}

impl Default for LstmCellOptions {
    #[inline]
    fn default() -> Self {
        Self { b_ih: None, b_hh: None }
    }
}

impl LstmCellOptions {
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

/// The options of [`Tensor::lu_unpack_with`].
#[must_use]
#[non_exhaustive]
pub struct LuUnpackOptions {
    pub(crate) unpack_data: bool,
    pub(crate) unpack_pivots: bool,
}

impl Default for LuUnpackOptions {
    #[inline]
    fn default() -> Self {
        Self {
            unpack_data: true,
            unpack_pivots: true,
        }
    }
}

impl LuUnpackOptions {
    /// Sets `unpack_data`, which is `True` by default.
    #[inline]
    pub fn unpack_data(mut self, unpack_data: bool) -> Self {
        self.unpack_data = unpack_data;
        self
    }

    /// Sets `unpack_pivots`, which is `True` by default.
    #[inline]
    pub fn unpack_pivots(mut self, unpack_pivots: bool) -> Self {
        self.unpack_pivots = unpack_pivots;
        self
    }
}

/// The options of [`Tensor::lu_unpack_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LuUnpackOutOptions {
    pub(crate) unpack_data: bool,
    pub(crate) unpack_pivots: bool,
}

impl Default for LuUnpackOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            unpack_data: true,
            unpack_pivots: true,
        }
    }
}

impl LuUnpackOutOptions {
    /// Sets `unpack_data`, which is `True` by default.
    #[inline]
    pub fn unpack_data(mut self, unpack_data: bool) -> Self {
        self.unpack_data = unpack_data;
        self
    }

    /// Sets `unpack_pivots`, which is `True` by default.
    #[inline]
    pub fn unpack_pivots(mut self, unpack_pivots: bool) -> Self {
        self.unpack_pivots = unpack_pivots;
        self
    }
}
