// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::bilinear_with`].
#[must_use]
#[non_exhaustive]
pub struct BilinearOptions {
    pub(crate) bias: Option<Tensor>,
}

impl Default for BilinearOptions {
    #[inline]
    fn default() -> Self {
        Self { bias: None }
    }
}

impl BilinearOptions {
    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }
}

/// The options of [`Tensor::binary_cross_entropy_with`].
#[must_use]
#[non_exhaustive]
pub struct BinaryCrossEntropyOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
}

impl Default for BinaryCrossEntropyOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weight: None,
            reduction: Reduction::Mean,
        }
    }
}

impl BinaryCrossEntropyOptions {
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
}

/// The options of [`Tensor::binary_cross_entropy_out_with`].
#[must_use]
#[non_exhaustive]
pub struct BinaryCrossEntropyOutOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
}

impl Default for BinaryCrossEntropyOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weight: None,
            reduction: Reduction::Mean,
        }
    }
}

impl BinaryCrossEntropyOutOptions {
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
}

/// The options of [`Tensor::binary_cross_entropy_with_logits_with`].
#[must_use]
#[non_exhaustive]
pub struct BinaryCrossEntropyWithLogitsOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) pos_weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
}

impl Default for BinaryCrossEntropyWithLogitsOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weight: None,
            pos_weight: None,
            reduction: Reduction::Mean,
        }
    }
}

impl BinaryCrossEntropyWithLogitsOptions {
    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `pos_weight`, which is `None` by default.
    #[inline]
    pub fn pos_weight(mut self, pos_weight: impl OptionalRef<Tensor>) -> Self {
        self.pos_weight = pos_weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::binary_cross_entropy_with_logits_out_with`].
#[must_use]
#[non_exhaustive]
pub struct BinaryCrossEntropyWithLogitsOutOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) pos_weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
}

impl Default for BinaryCrossEntropyWithLogitsOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weight: None,
            pos_weight: None,
            reduction: Reduction::Mean,
        }
    }
}

impl BinaryCrossEntropyWithLogitsOutOptions {
    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `pos_weight`, which is `None` by default.
    #[inline]
    pub fn pos_weight(mut self, pos_weight: impl OptionalRef<Tensor>) -> Self {
        self.pos_weight = pos_weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::bincount_with`].
#[must_use]
#[non_exhaustive]
pub struct BincountOptions {
    pub(crate) weights: Option<Tensor>,
    pub(crate) minlength: i64,
}

impl Default for BincountOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weights: None,
            minlength: 0,
        }
    }
}

impl BincountOptions {
    /// Sets `weights`, which is `None` by default.
    #[inline]
    pub fn weights(mut self, weights: impl OptionalRef<Tensor>) -> Self {
        self.weights = weights.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `minlength`, which is `0` by default.
    #[inline]
    pub fn minlength(mut self, minlength: i64) -> Self {
        self.minlength = minlength;
        self
    }
}

/// The options of [`Tensor::bincount_out_with`].
#[must_use]
#[non_exhaustive]
pub struct BincountOutOptions {
    pub(crate) weights: Option<Tensor>,
    pub(crate) minlength: i64,
}

impl Default for BincountOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weights: None,
            minlength: 0,
        }
    }
}

impl BincountOutOptions {
    /// Sets `weights`, which is `None` by default.
    #[inline]
    pub fn weights(mut self, weights: impl OptionalRef<Tensor>) -> Self {
        self.weights = weights.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `minlength`, which is `0` by default.
    #[inline]
    pub fn minlength(mut self, minlength: i64) -> Self {
        self.minlength = minlength;
        self
    }
}

/// The options of [`Tensor::binomial_with`].
#[must_use]
#[non_exhaustive]
pub struct BinomialOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for BinomialOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl BinomialOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::binomial_out_with`].
#[must_use]
#[non_exhaustive]
pub struct BinomialOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for BinomialOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl BinomialOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::blackman_window_with`].
#[must_use]
#[non_exhaustive]
pub struct BlackmanWindowOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for BlackmanWindowOptions {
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

impl BlackmanWindowOptions {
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

/// The options of [`Tensor::blackman_window_periodic_with`].
#[must_use]
#[non_exhaustive]
pub struct BlackmanWindowPeriodicOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for BlackmanWindowPeriodicOptions {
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

impl BlackmanWindowPeriodicOptions {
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

/// The options of [`Tensor::scalar_bucketize_with`].
#[must_use]
#[non_exhaustive]
pub struct ScalarBucketizeOptions {
    pub(crate) out_int32: bool,
    pub(crate) right: bool,
}

impl Default for ScalarBucketizeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            out_int32: false,
            right: false,
        }
    }
}

impl ScalarBucketizeOptions {
    /// Sets `out_int32`, which is `False` by default.
    #[inline]
    pub fn out_int32(mut self, out_int32: bool) -> Self {
        self.out_int32 = out_int32;
        self
    }

    /// Sets `right`, which is `False` by default.
    #[inline]
    pub fn right(mut self, right: bool) -> Self {
        self.right = right;
        self
    }
}

/// The options of [`Tensor::bucketize_with`].
#[must_use]
#[non_exhaustive]
pub struct BucketizeOptions {
    pub(crate) out_int32: bool,
    pub(crate) right: bool,
}

impl Default for BucketizeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            out_int32: false,
            right: false,
        }
    }
}

impl BucketizeOptions {
    /// Sets `out_int32`, which is `False` by default.
    #[inline]
    pub fn out_int32(mut self, out_int32: bool) -> Self {
        self.out_int32 = out_int32;
        self
    }

    /// Sets `right`, which is `False` by default.
    #[inline]
    pub fn right(mut self, right: bool) -> Self {
        self.right = right;
        self
    }
}

/// The options of [`Tensor::scalar_bucketize_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ScalarBucketizeOutOptions {
    pub(crate) out_int32: bool,
    pub(crate) right: bool,
}

impl Default for ScalarBucketizeOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            out_int32: false,
            right: false,
        }
    }
}

impl ScalarBucketizeOutOptions {
    /// Sets `out_int32`, which is `False` by default.
    #[inline]
    pub fn out_int32(mut self, out_int32: bool) -> Self {
        self.out_int32 = out_int32;
        self
    }

    /// Sets `right`, which is `False` by default.
    #[inline]
    pub fn right(mut self, right: bool) -> Self {
        self.right = right;
        self
    }
}

/// The options of [`Tensor::bucketize_out_with`].
#[must_use]
#[non_exhaustive]
pub struct BucketizeOutOptions {
    pub(crate) out_int32: bool,
    pub(crate) right: bool,
}

impl Default for BucketizeOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            out_int32: false,
            right: false,
        }
    }
}

impl BucketizeOutOptions {
    /// Sets `out_int32`, which is `False` by default.
    #[inline]
    pub fn out_int32(mut self, out_int32: bool) -> Self {
        self.out_int32 = out_int32;
        self
    }

    /// Sets `right`, which is `False` by default.
    #[inline]
    pub fn right(mut self, right: bool) -> Self {
        self.right = right;
        self
    }
}
