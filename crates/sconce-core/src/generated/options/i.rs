// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::index_add_with`].
#[must_use]
#[non_exhaustive]
pub struct IndexAddOptions {
    pub(crate) alpha: Scalar,
}

impl Default for IndexAddOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl IndexAddOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::index_add_with_`].
#[must_use]
#[non_exhaustive]
pub struct IndexAddInPlaceOptions {
    pub(crate) alpha: Scalar,
}

impl Default for IndexAddInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl IndexAddInPlaceOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::index_add_out_with`].
#[must_use]
#[non_exhaustive]
pub struct IndexAddOutOptions {
    pub(crate) alpha: Scalar,
}

impl Default for IndexAddOutOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl IndexAddOutOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::index_put_with`].
#[must_use]
#[non_exhaustive]
pub struct IndexPutOptions {
    pub(crate) accumulate: bool,
}

impl Default for IndexPutOptions {
    #[inline]
    fn default() -> Self {
        Self { accumulate: false }
    }
}

impl IndexPutOptions {
    /// Sets `accumulate`, which is `False` by default.
    #[inline]
    pub fn accumulate(mut self, accumulate: bool) -> Self {
        self.accumulate = accumulate;
        self
    }
}

/// The options of [`Tensor::index_put_with_`].
#[must_use]
#[non_exhaustive]
pub struct IndexPutInPlaceOptions {
    pub(crate) accumulate: bool,
}

impl Default for IndexPutInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { accumulate: false }
    }
}

impl IndexPutInPlaceOptions {
    /// Sets `accumulate`, which is `False` by default.
    #[inline]
    pub fn accumulate(mut self, accumulate: bool) -> Self {
        self.accumulate = accumulate;
        self
    }
}

/// The options of [`Tensor::index_put_out_with`].
#[must_use]
#[non_exhaustive]
pub struct IndexPutOutOptions {
    pub(crate) accumulate: bool,
}

impl Default for IndexPutOutOptions {
    #[inline]
    fn default() -> Self {
        Self { accumulate: false }
    }
}

impl IndexPutOutOptions {
    /// Sets `accumulate`, which is `False` by default.
    #[inline]
    pub fn accumulate(mut self, accumulate: bool) -> Self {
        self.accumulate = accumulate;
        self
    }
}

/// The options of [`Tensor::index_reduce_with`].
#[must_use]
#[non_exhaustive]
pub struct IndexReduceOptions {
    pub(crate) include_self: bool,
}

impl Default for IndexReduceOptions {
    #[inline]
    fn default() -> Self {
        Self { include_self: true }
    }
}

impl IndexReduceOptions {
    /// Sets `include_self`, which is `True` by default.
    #[inline]
    pub fn include_self(mut self, include_self: bool) -> Self {
        self.include_self = include_self;
        self
    }
}

/// The options of [`Tensor::index_reduce_with_`].
#[must_use]
#[non_exhaustive]
pub struct IndexReduceInPlaceOptions {
    pub(crate) include_self: bool,
}

impl Default for IndexReduceInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { include_self: true }
    }
}

impl IndexReduceInPlaceOptions {
    /// Sets `include_self`, which is `True` by default.
    #[inline]
    pub fn include_self(mut self, include_self: bool) -> Self {
        self.include_self = include_self;
        self
    }
}

/// The options of [`Tensor::index_reduce_out_with`].
#[must_use]
#[non_exhaustive]
pub struct IndexReduceOutOptions {
    pub(crate) include_self: bool,
}

impl Default for IndexReduceOutOptions {
    #[inline]
    fn default() -> Self {
        Self { include_self: true }
    }
}

impl IndexReduceOutOptions {
    /// Sets `include_self`, which is `True` by default.
    #[inline]
    pub fn include_self(mut self, include_self: bool) -> Self {
        self.include_self = include_self;
        self
    }
}

/// The options of [`Tensor::is_pinned_with`].
#[must_use]
#[non_exhaustive]
pub struct IsPinnedOptions {
    pub(crate) device: Option<Device>,
}

impl Default for IsPinnedOptions {
    #[inline]
    fn default() -> Self {
        Self { device: None }
    }
}

impl IsPinnedOptions {
    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }
}

/// The options of [`Tensor::isclose_with`].
#[must_use]
#[non_exhaustive]
pub struct IscloseOptions {
    pub(crate) rtol: f64,
    pub(crate) atol: f64,
    pub(crate) equal_nan: bool,
}

impl Default for IscloseOptions {
    #[inline]
    fn default() -> Self {
        Self {
            rtol: 1e-5,
            atol: 1e-8,
            equal_nan: false,
        }
    }
}

impl IscloseOptions {
    /// Sets `rtol`, which is `1e-05` by default.
    #[inline]
    pub fn rtol(mut self, rtol: f64) -> Self {
        self.rtol = rtol;
        self
    }

    /// Sets `atol`, which is `1e-08` by default.
    #[inline]
    pub fn atol(mut self, atol: f64) -> Self {
        self.atol = atol;
        self
    }

    /// Sets `equal_nan`, which is `False` by default.
    #[inline]
    pub fn equal_nan(mut self, equal_nan: bool) -> Self {
        self.equal_nan = equal_nan;
        self
    }
}

/// The options of [`Tensor::scalar_isin_with`].
#[must_use]
#[non_exhaustive]
pub struct ScalarIsinOptions {
    pub(crate) assume_unique: bool,
    pub(crate) invert: bool,
}

impl Default for ScalarIsinOptions {
    #[inline]
    fn default() -> Self {
        Self {
            assume_unique: false,
            invert: false,
        }
    }
}

impl ScalarIsinOptions {
    /// Sets `assume_unique`, which is `False` by default.
    #[inline]
    pub fn assume_unique(mut self, assume_unique: bool) -> Self {
        self.assume_unique = assume_unique;
        self
    }

    /// Sets `invert`, which is `False` by default.
    #[inline]
    pub fn invert(mut self, invert: bool) -> Self {
        self.invert = invert;
        self
    }
}

/// The options of [`Tensor::isin_scalar_with`].
#[must_use]
#[non_exhaustive]
pub struct IsinScalarOptions {
    pub(crate) assume_unique: bool,
    pub(crate) invert: bool,
}

impl Default for IsinScalarOptions {
    #[inline]
    fn default() -> Self {
        Self {
            assume_unique: false,
            invert: false,
        }
    }
}

impl IsinScalarOptions {
    /// Sets `assume_unique`, which is `False` by default.
    #[inline]
    pub fn assume_unique(mut self, assume_unique: bool) -> Self {
        self.assume_unique = assume_unique;
        self
    }

    /// Sets `invert`, which is `False` by default.
    #[inline]
    pub fn invert(mut self, invert: bool) -> Self {
        self.invert = invert;
        self
    }
}

/// The options of [`Tensor::isin_with`].
#[must_use]
#[non_exhaustive]
pub struct IsinOptions {
    pub(crate) assume_unique: bool,
    pub(crate) invert: bool,
}

impl Default for IsinOptions {
    #[inline]
    fn default() -> Self {
        Self {
            assume_unique: false,
            invert: false,
        }
    }
}

impl IsinOptions {
    /// Sets `assume_unique`, which is `False` by default.
    #[inline]
    pub fn assume_unique(mut self, assume_unique: bool) -> Self {
        self.assume_unique = assume_unique;
        self
    }

    /// Sets `invert`, which is `False` by default.
    #[inline]
    pub fn invert(mut self, invert: bool) -> Self {
        self.invert = invert;
        self
    }
}

/// The options of [`Tensor::scalar_isin_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ScalarIsinOutOptions {
    pub(crate) assume_unique: bool,
    pub(crate) invert: bool,
}

impl Default for ScalarIsinOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            assume_unique: false,
            invert: false,
        }
    }
}

impl ScalarIsinOutOptions {
    /// Sets `assume_unique`, which is `False` by default.
    #[inline]
    pub fn assume_unique(mut self, assume_unique: bool) -> Self {
        self.assume_unique = assume_unique;
        self
    }

    /// Sets `invert`, which is `False` by default.
    #[inline]
    pub fn invert(mut self, invert: bool) -> Self {
        self.invert = invert;
        self
    }
}

/// The options of [`Tensor::isin_scalar_out_with`].
#[must_use]
#[non_exhaustive]
pub struct IsinScalarOutOptions {
    pub(crate) assume_unique: bool,
    pub(crate) invert: bool,
}

impl Default for IsinScalarOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            assume_unique: false,
            invert: false,
        }
    }
}

impl IsinScalarOutOptions {
    /// Sets `assume_unique`, which is `False` by default.
    #[inline]
    pub fn assume_unique(mut self, assume_unique: bool) -> Self {
        self.assume_unique = assume_unique;
        self
    }

    /// Sets `invert`, which is `False` by default.
    #[inline]
    pub fn invert(mut self, invert: bool) -> Self {
        self.invert = invert;
        self
    }
}

/// The options of [`Tensor::isin_out_with`].
#[must_use]
#[non_exhaustive]
pub struct IsinOutOptions {
    pub(crate) assume_unique: bool,
    pub(crate) invert: bool,
}

impl Default for IsinOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            assume_unique: false,
            invert: false,
        }
    }
}

impl IsinOutOptions {
    /// Sets `assume_unique`, which is `False` by default.
    #[inline]
    pub fn assume_unique(mut self, assume_unique: bool) -> Self {
        self.assume_unique = assume_unique;
        self
    }

    /// Sets `invert`, which is `False` by default.
    #[inline]
    pub fn invert(mut self, invert: bool) -> Self {
        self.invert = invert;
        self
    }
}

/// The options of [`Tensor::istft_with`].
#[must_use]
#[non_exhaustive]
pub struct IstftOptions {
    pub(crate) hop_length: Option<i64>,
    pub(crate) win_length: Option<i64>,
    pub(crate) window: Option<Tensor>,
    pub(crate) center: bool,
    pub(crate) normalized: bool,
    pub(crate) onesided: Option<bool>,
    pub(crate) length: Option<i64>,
    pub(crate) return_complex: bool,
}

impl Default for IstftOptions {
    #[inline]
    fn default() -> Self {
        Self {
            hop_length: None,
            win_length: None,
            window: None,
            center: true,
            normalized: false,
            onesided: None,
            length: None,
            return_complex: false,
        }
    }
}

impl IstftOptions {
    /// Sets `hop_length`, which is `None` by default.
    #[inline]
    pub fn hop_length(mut self, hop_length: impl Into<Option<i64>>) -> Self {
        self.hop_length = hop_length.into();
        self
    }

    /// Sets `win_length`, which is `None` by default.
    #[inline]
    pub fn win_length(mut self, win_length: impl Into<Option<i64>>) -> Self {
        self.win_length = win_length.into();
        self
    }

    /// Sets `window`, which is `None` by default.
    #[inline]
    pub fn window(mut self, window: impl OptionalRef<Tensor>) -> Self {
        self.window = window.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `center`, which is `True` by default.
    #[inline]
    pub fn center(mut self, center: bool) -> Self {
        self.center = center;
        self
    }

    /// Sets `normalized`, which is `False` by default.
    #[inline]
    pub fn normalized(mut self, normalized: bool) -> Self {
        self.normalized = normalized;
        self
    }

    /// Sets `onesided`, which is `None` by default.
    #[inline]
    pub fn onesided(mut self, onesided: impl Into<Option<bool>>) -> Self {
        self.onesided = onesided.into();
        self
    }

    /// Sets `length`, which is `None` by default.
    #[inline]
    pub fn length(mut self, length: impl Into<Option<i64>>) -> Self {
        self.length = length.into();
        self
    }

    /// Sets `return_complex`, which is `False` by default.
    #[inline]
    pub fn return_complex(mut self, return_complex: bool) -> Self {
        self.return_complex = return_complex;
        self
    }
}
