// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::hamming_window_with`].
#[must_use]
#[non_exhaustive]
pub struct HammingWindowOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for HammingWindowOptions {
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

impl HammingWindowOptions {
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

/// The options of [`Tensor::hamming_window_periodic_with`].
#[must_use]
#[non_exhaustive]
pub struct HammingWindowPeriodicOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for HammingWindowPeriodicOptions {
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

impl HammingWindowPeriodicOptions {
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

/// The options of [`Tensor::hamming_window_periodic_alpha_with`].
#[must_use]
#[non_exhaustive]
pub struct HammingWindowPeriodicAlphaOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for HammingWindowPeriodicAlphaOptions {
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

impl HammingWindowPeriodicAlphaOptions {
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

/// The options of [`Tensor::hamming_window_periodic_alpha_beta_with`].
#[must_use]
#[non_exhaustive]
pub struct HammingWindowPeriodicAlphaBetaOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for HammingWindowPeriodicAlphaBetaOptions {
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

impl HammingWindowPeriodicAlphaBetaOptions {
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

/// The options of [`Tensor::hann_window_with`].
#[must_use]
#[non_exhaustive]
pub struct HannWindowOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for HannWindowOptions {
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

impl HannWindowOptions {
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

/// The options of [`Tensor::hann_window_periodic_with`].
#[must_use]
#[non_exhaustive]
pub struct HannWindowPeriodicOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for HannWindowPeriodicOptions {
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

impl HannWindowPeriodicOptions {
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

/// The options of [`Tensor::hardshrink_with`].
#[must_use]
#[non_exhaustive]
pub struct HardshrinkOptions {
    pub(crate) lambd: Scalar,
}

impl Default for HardshrinkOptions {
    #[inline]
    fn default() -> Self {
        Self { lambd: Scalar::Float(0.5) }
    }
}

impl HardshrinkOptions {
    /// Sets `lambd`, which is `0.5` by default.
    #[inline]
    pub fn lambd(mut self, lambd: impl Into<Scalar>) -> Self {
        self.lambd = lambd.into();
        self
    }
}

/// The options of [`Tensor::hardshrink_out_with`].
#[must_use]
#[non_exhaustive]
pub struct HardshrinkOutOptions {
    pub(crate) lambd: Scalar,
}

impl Default for HardshrinkOutOptions {
    #[inline]
    fn default() -> Self {
        Self { lambd: Scalar::Float(0.5) }
    }
}

impl HardshrinkOutOptions {
    /// Sets `lambd`, which is `0.5` by default.
    #[inline]
    pub fn lambd(mut self, lambd: impl Into<Scalar>) -> Self {
        self.lambd = lambd.into();
        self
    }
}

/// The options of [`Tensor::hardtanh_with`].
#[must_use]
#[non_exhaustive]
pub struct HardtanhOptions {
    pub(crate) min_val: Scalar,
    pub(crate) max_val: Scalar,
}

impl Default for HardtanhOptions {
    #[inline]
    fn default() -> Self {
        Self {
            min_val: Scalar::Int(-1),
            max_val: Scalar::Int(1),
        }
    }
}

impl HardtanhOptions {
    /// Sets `min_val`, which is `-1` by default.
    #[inline]
    pub fn min_val(mut self, min_val: impl Into<Scalar>) -> Self {
        self.min_val = min_val.into();
        self
    }

    /// Sets `max_val`, which is `1` by default.
    #[inline]
    pub fn max_val(mut self, max_val: impl Into<Scalar>) -> Self {
        self.max_val = max_val.into();
        self
    }
}

/// The options of [`Tensor::hardtanh_with_`].
#[must_use]
#[non_exhaustive]
pub struct HardtanhInPlaceOptions {
    pub(crate) min_val: Scalar,
    pub(crate) max_val: Scalar,
}

impl Default for HardtanhInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            min_val: Scalar::Int(-1),
            max_val: Scalar::Int(1),
        }
    }
}

impl HardtanhInPlaceOptions {
    /// Sets `min_val`, which is `-1` by default.
    #[inline]
    pub fn min_val(mut self, min_val: impl Into<Scalar>) -> Self {
        self.min_val = min_val.into();
        self
    }

    /// Sets `max_val`, which is `1` by default.
    #[inline]
    pub fn max_val(mut self, max_val: impl Into<Scalar>) -> Self {
        self.max_val = max_val.into();
        self
    }
}

/// The options of [`Tensor::hardtanh_out_with`].
#[must_use]
#[non_exhaustive]
pub struct HardtanhOutOptions {
    pub(crate) min_val: Scalar,
    pub(crate) max_val: Scalar,
}

impl Default for HardtanhOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            min_val: Scalar::Int(-1),
            max_val: Scalar::Int(1),
        }
    }
}

impl HardtanhOutOptions {
    /// Sets `min_val`, which is `-1` by default.
    #[inline]
    pub fn min_val(mut self, min_val: impl Into<Scalar>) -> Self {
        self.min_val = min_val.into();
        self
    }

    /// Sets `max_val`, which is `1` by default.
    #[inline]
    pub fn max_val(mut self, max_val: impl Into<Scalar>) -> Self {
        self.max_val = max_val.into();
        self
    }
}

/// The options of [`Tensor::hash_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct HashTensorOptions {
    pub(crate) dim: Shape,
    pub(crate) keepdim: bool,
    pub(crate) mode: i64,
}

impl Default for HashTensorOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: Shape::from([]),
            keepdim: false,
            mode: 0,
        }
    }
}

impl HashTensorOptions {
    /// Sets `dim`, which is `[]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `mode`, which is `0` by default.
    #[inline]
    pub fn mode(mut self, mode: i64) -> Self {
        self.mode = mode;
        self
    }
}

/// The options of [`Tensor::hash_tensor_out_with`].
#[must_use]
#[non_exhaustive]
pub struct HashTensorOutOptions {
    pub(crate) dim: Shape,
    pub(crate) keepdim: bool,
    pub(crate) mode: i64,
}

impl Default for HashTensorOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: Shape::from([]),
            keepdim: false,
            mode: 0,
        }
    }
}

impl HashTensorOutOptions {
    /// Sets `dim`, which is `[]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `mode`, which is `0` by default.
    #[inline]
    pub fn mode(mut self, mode: i64) -> Self {
        self.mode = mode;
        self
    }
}

/// The options of [`Tensor::hinge_embedding_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct HingeEmbeddingLossOptions {
    pub(crate) margin: f64,
    pub(crate) reduction: Reduction,
}

impl Default for HingeEmbeddingLossOptions {
    #[inline]
    fn default() -> Self {
        Self {
            margin: 1.0,
            reduction: Reduction::Mean,
        }
    }
}

impl HingeEmbeddingLossOptions {
    /// Sets `margin`, which is `1.0` by default.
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

/// The options of [`Tensor::histc_with`].
#[must_use]
#[non_exhaustive]
pub struct HistcOptions {
    pub(crate) bins: i64,
    pub(crate) min: Scalar,
    pub(crate) max: Scalar,
}

impl Default for HistcOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bins: 100,
            min: Scalar::Int(0),
            max: Scalar::Int(0),
        }
    }
}

impl HistcOptions {
    /// Sets `bins`, which is `100` by default.
    #[inline]
    pub fn bins(mut self, bins: i64) -> Self {
        self.bins = bins;
        self
    }

    /// Sets `min`, which is `0` by default.
    #[inline]
    pub fn min(mut self, min: impl Into<Scalar>) -> Self {
        self.min = min.into();
        self
    }

    /// Sets `max`, which is `0` by default.
    #[inline]
    pub fn max(mut self, max: impl Into<Scalar>) -> Self {
        self.max = max.into();
        self
    }
}

/// The options of [`Tensor::histc_out_with`].
#[must_use]
#[non_exhaustive]
pub struct HistcOutOptions {
    pub(crate) bins: i64,
    pub(crate) min: Scalar,
    pub(crate) max: Scalar,
}

impl Default for HistcOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bins: 100,
            min: Scalar::Int(0),
            max: Scalar::Int(0),
        }
    }
}

impl HistcOutOptions {
    /// Sets `bins`, which is `100` by default.
    #[inline]
    pub fn bins(mut self, bins: i64) -> Self {
        self.bins = bins;
        self
    }

    /// Sets `min`, which is `0` by default.
    #[inline]
    pub fn min(mut self, min: impl Into<Scalar>) -> Self {
        self.min = min.into();
        self
    }

    /// Sets `max`, which is `0` by default.
    #[inline]
    pub fn max(mut self, max: impl Into<Scalar>) -> Self {
        self.max = max.into();
        self
    }
}

/// The options of [`Tensor::histogram_with`].
#[must_use]
#[non_exhaustive]
pub struct HistogramOptions {
    pub(crate) bins: i64,
    pub(crate) range: Option<Vec<f64>>,
    pub(crate) weight: Option<Tensor>,
    pub(crate) density: bool,
}

impl Default for HistogramOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bins: 100,
            range: None,
            weight: None,
            density: false,
        }
    }
}

impl HistogramOptions {
    /// Sets `bins`, which is `100` by default.
    #[inline]
    pub fn bins(mut self, bins: i64) -> Self {
        self.bins = bins;
        self
    }

    /// Sets `range`, which is `None` by default.
    #[inline]
    pub fn range(mut self, range: impl OptionalFloatList) -> Self {
        self.range = range.optional_floats().map(<[f64]>::to_vec);
        self
    }

    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `density`, which is `False` by default.
    #[inline]
    pub fn density(mut self, density: bool) -> Self {
        self.density = density;
        self
    }
}

/// The options of [`Tensor::histogram_edges_with`].
#[must_use]
#[non_exhaustive]
pub struct HistogramEdgesOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) density: bool,
}

impl Default for HistogramEdgesOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weight: None,
            density: false,
        }
    }
}

impl HistogramEdgesOptions {
    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `density`, which is `False` by default.
    #[inline]
    pub fn density(mut self, density: bool) -> Self {
        self.density = density;
        self
    }
}

/// The options of [`Tensor::histogram_out_with`].
#[must_use]
#[non_exhaustive]
pub struct HistogramOutOptions {
    pub(crate) bins: i64,
    pub(crate) range: Option<Vec<f64>>,
    pub(crate) weight: Option<Tensor>,
    pub(crate) density: bool,
}

impl Default for HistogramOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bins: 100,
            range: None,
            weight: None,
            density: false,
        }
    }
}

impl HistogramOutOptions {
    /// Sets `bins`, which is `100` by default.
    #[inline]
    pub fn bins(mut self, bins: i64) -> Self {
        self.bins = bins;
        self
    }

    /// Sets `range`, which is `None` by default.
    #[inline]
    pub fn range(mut self, range: impl OptionalFloatList) -> Self {
        self.range = range.optional_floats().map(<[f64]>::to_vec);
        self
    }

    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `density`, which is `False` by default.
    #[inline]
    pub fn density(mut self, density: bool) -> Self {
        self.density = density;
        self
    }
}

/// The options of [`Tensor::histogram_edges_out_with`].
#[must_use]
#[non_exhaustive]
pub struct HistogramEdgesOutOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) density: bool,
}

impl Default for HistogramEdgesOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weight: None,
            density: false,
        }
    }
}

impl HistogramEdgesOutOptions {
    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `density`, which is `False` by default.
    #[inline]
    pub fn density(mut self, density: bool) -> Self {
        self.density = density;
        self
    }
}

/// The options of [`Tensor::histogramdd_with`].
#[must_use]
#[non_exhaustive]
pub struct HistogramddOptions {
    pub(crate) range: Option<Vec<f64>>,
    pub(crate) weight: Option<Tensor>,
    pub(crate) density: bool,
}

impl Default for HistogramddOptions {
    #[inline]
    fn default() -> Self {
        Self {
            range: None,
            weight: None,
            density: false,
        }
    }
}

impl HistogramddOptions {
    /// Sets `range`, which is `None` by default.
    #[inline]
    pub fn range(mut self, range: impl OptionalFloatList) -> Self {
        self.range = range.optional_floats().map(<[f64]>::to_vec);
        self
    }

    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `density`, which is `False` by default.
    #[inline]
    pub fn density(mut self, density: bool) -> Self {
        self.density = density;
        self
    }
}

/// The options of [`Tensor::histogramdd_edges_with`].
#[must_use]
#[non_exhaustive]
pub struct HistogramddEdgesOptions {
    pub(crate) range: Option<Vec<f64>>,
    pub(crate) weight: Option<Tensor>,
    pub(crate) density: bool,
}

impl Default for HistogramddEdgesOptions {
    #[inline]
    fn default() -> Self {
        Self {
            range: None,
            weight: None,
            density: false,
        }
    }
}

impl HistogramddEdgesOptions {
    /// Sets `range`, which is `None` by default.
    #[inline]
    pub fn range(mut self, range: impl OptionalFloatList) -> Self {
        self.range = range.optional_floats().map(<[f64]>::to_vec);
        self
    }

    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `density`, which is `False` by default.
    #[inline]
    pub fn density(mut self, density: bool) -> Self {
        self.density = density;
        self
    }
}

/// The options of [`Tensor::histogramdd_uniform_with`].
#[must_use]
#[non_exhaustive]
pub struct HistogramddUniformOptions {
    pub(crate) range: Option<Vec<f64>>,
    pub(crate) weight: Option<Tensor>,
    pub(crate) density: bool,
}

impl Default for HistogramddUniformOptions {
    #[inline]
    fn default() -> Self {
        Self {
            range: None,
            weight: None,
            density: false,
        }
    }
}

impl HistogramddUniformOptions {
    /// Sets `range`, which is `None` by default.
    #[inline]
    pub fn range(mut self, range: impl OptionalFloatList) -> Self {
        self.range = range.optional_floats().map(<[f64]>::to_vec);
        self
    }

    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `density`, which is `False` by default.
    #[inline]
    pub fn density(mut self, density: bool) -> Self {
        self.density = density;
        self
    }
}

/// The options of [`Tensor::huber_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct HuberLossOptions {
    pub(crate) reduction: Reduction,
    pub(crate) delta: f64,
}

impl Default for HuberLossOptions {
    #[inline]
    fn default() -> Self {
        Self {
            reduction: Reduction::Mean,
            delta: 1.0,
        }
    }
}

impl HuberLossOptions {
    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }

    /// Sets `delta`, which is `1.0` by default.
    #[inline]
    pub fn delta(mut self, delta: f64) -> Self {
        self.delta = delta;
        self
    }
}

/// The options of [`Tensor::huber_loss_out_with`].
#[must_use]
#[non_exhaustive]
pub struct HuberLossOutOptions {
    pub(crate) reduction: Reduction,
    pub(crate) delta: f64,
}

impl Default for HuberLossOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            reduction: Reduction::Mean,
            delta: 1.0,
        }
    }
}

impl HuberLossOutOptions {
    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }

    /// Sets `delta`, which is `1.0` by default.
    #[inline]
    pub fn delta(mut self, delta: f64) -> Self {
        self.delta = delta;
        self
    }
}
