// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::sspaddmm_with`].
#[must_use]
#[non_exhaustive]
pub struct SspaddmmOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for SspaddmmOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl SspaddmmOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::sspaddmm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SspaddmmOutOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for SspaddmmOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl SspaddmmOutOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::std_with`].
#[must_use]
#[non_exhaustive]
pub struct StdOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) correction: Option<Scalar>,
    pub(crate) keepdim: bool,
}

impl Default for StdOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            correction: None,
            keepdim: false,
        }
    }
}

impl StdOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `correction`, which is `None` by default.
    #[inline]
    pub fn correction(mut self, correction: impl OptionalScalar) -> Self {
        self.correction = correction.optional_scalar();
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::std_out_with`].
#[must_use]
#[non_exhaustive]
pub struct StdOutOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) correction: Option<Scalar>,
    pub(crate) keepdim: bool,
}

impl Default for StdOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            correction: None,
            keepdim: false,
        }
    }
}

impl StdOutOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `correction`, which is `None` by default.
    #[inline]
    pub fn correction(mut self, correction: impl OptionalScalar) -> Self {
        self.correction = correction.optional_scalar();
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::std_mean_with`].
#[must_use]
#[non_exhaustive]
pub struct StdMeanOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) correction: Option<Scalar>,
    pub(crate) keepdim: bool,
}

impl Default for StdMeanOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            correction: None,
            keepdim: false,
        }
    }
}

impl StdMeanOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `correction`, which is `None` by default.
    #[inline]
    pub fn correction(mut self, correction: impl OptionalScalar) -> Self {
        self.correction = correction.optional_scalar();
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::std_mean_out_with`].
#[must_use]
#[non_exhaustive]
pub struct StdMeanOutOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) correction: Option<Scalar>,
    pub(crate) keepdim: bool,
}

impl Default for StdMeanOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            correction: None,
            keepdim: false,
        }
    }
}

impl StdMeanOutOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `correction`, which is `None` by default.
    #[inline]
    pub fn correction(mut self, correction: impl OptionalScalar) -> Self {
        self.correction = correction.optional_scalar();
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::stft_with`].
#[must_use]
#[non_exhaustive]
pub struct StftOptions {
    pub(crate) hop_length: Option<i64>,
    pub(crate) win_length: Option<i64>,
    pub(crate) window: Option<Tensor>,
    pub(crate) center: bool,
    pub(crate) pad_mode: PadMode,
    pub(crate) normalized: bool,
    pub(crate) onesided: Option<bool>,
    pub(crate) return_complex: Option<bool>,
    pub(crate) align_to_window: Option<bool>,
}

impl Default for StftOptions {
    #[inline]
    fn default() -> Self {
        Self {
            hop_length: None,
            win_length: None,
            window: None,
            center: true,
            pad_mode: PadMode::Reflect,
            normalized: false,
            onesided: None,
            return_complex: None,
            align_to_window: None,
        }
    }
}

impl StftOptions {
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

    /// Sets `pad_mode`, which is `"reflect"` by default.
    #[inline]
    pub fn pad_mode(mut self, pad_mode: PadMode) -> Self {
        self.pad_mode = pad_mode;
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

    /// Sets `return_complex`, which is `None` by default.
    #[inline]
    pub fn return_complex(mut self, return_complex: impl Into<Option<bool>>) -> Self {
        self.return_complex = return_complex.into();
        self
    }

    /// Sets `align_to_window`, which is `None` by default.
    #[inline]
    pub fn align_to_window(mut self, align_to_window: impl Into<Option<bool>>) -> Self {
        self.align_to_window = align_to_window.into();
        self
    }
}

/// The options of [`Tensor::sub_scalar_with`].
#[must_use]
#[non_exhaustive]
pub struct SubScalarOptions {
    pub(crate) alpha: Scalar,
}

impl Default for SubScalarOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl SubScalarOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::sub_with`].
#[must_use]
#[non_exhaustive]
pub struct SubOptions {
    pub(crate) alpha: Scalar,
}

impl Default for SubOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl SubOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::sub_scalar_with_`].
#[must_use]
#[non_exhaustive]
pub struct SubScalarInPlaceOptions {
    pub(crate) alpha: Scalar,
}

impl Default for SubScalarInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl SubScalarInPlaceOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::sub_with_`].
#[must_use]
#[non_exhaustive]
pub struct SubInPlaceOptions {
    pub(crate) alpha: Scalar,
}

impl Default for SubInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl SubInPlaceOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::sub_scalar_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SubScalarOutOptions {
    pub(crate) alpha: Scalar,
}

impl Default for SubScalarOutOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl SubScalarOutOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::sub_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SubOutOptions {
    pub(crate) alpha: Scalar,
}

impl Default for SubOutOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl SubOutOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::subtract_scalar_with`].
#[must_use]
#[non_exhaustive]
pub struct SubtractScalarOptions {
    pub(crate) alpha: Scalar,
}

impl Default for SubtractScalarOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl SubtractScalarOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::subtract_with`].
#[must_use]
#[non_exhaustive]
pub struct SubtractOptions {
    pub(crate) alpha: Scalar,
}

impl Default for SubtractOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl SubtractOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::subtract_scalar_with_`].
#[must_use]
#[non_exhaustive]
pub struct SubtractScalarInPlaceOptions {
    pub(crate) alpha: Scalar,
}

impl Default for SubtractScalarInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl SubtractScalarInPlaceOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::subtract_with_`].
#[must_use]
#[non_exhaustive]
pub struct SubtractInPlaceOptions {
    pub(crate) alpha: Scalar,
}

impl Default for SubtractInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl SubtractInPlaceOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::subtract_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SubtractOutOptions {
    pub(crate) alpha: Scalar,
}

impl Default for SubtractOutOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl SubtractOutOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::sum_with`].
#[must_use]
#[non_exhaustive]
pub struct SumOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for SumOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl SumOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::sum_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct SumDimOptions {
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for SumDimOptions {
    #[inline]
    fn default() -> Self {
        Self {
            keepdim: false,
            dtype: None,
        }
    }
}

impl SumDimOptions {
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

/// The options of [`Tensor::sum_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SumDimOutOptions {
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for SumDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            keepdim: false,
            dtype: None,
        }
    }
}

impl SumDimOutOptions {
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

/// The options of [`Tensor::sum_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SumOutOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for SumOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl SumOutOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::svd_with`].
#[must_use]
#[non_exhaustive]
pub struct SvdOptions {
    pub(crate) some: bool,
    pub(crate) compute_uv: bool,
}

impl Default for SvdOptions {
    #[inline]
    fn default() -> Self {
        Self {
            some: true,
            compute_uv: true,
        }
    }
}

impl SvdOptions {
    /// Sets `some`, which is `True` by default.
    #[inline]
    pub fn some(mut self, some: bool) -> Self {
        self.some = some;
        self
    }

    /// Sets `compute_uv`, which is `True` by default.
    #[inline]
    pub fn compute_uv(mut self, compute_uv: bool) -> Self {
        self.compute_uv = compute_uv;
        self
    }
}

/// The options of [`Tensor::svd_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SvdOutOptions {
    pub(crate) some: bool,
    pub(crate) compute_uv: bool,
}

impl Default for SvdOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            some: true,
            compute_uv: true,
        }
    }
}

impl SvdOutOptions {
    /// Sets `some`, which is `True` by default.
    #[inline]
    pub fn some(mut self, some: bool) -> Self {
        self.some = some;
        self
    }

    /// Sets `compute_uv`, which is `True` by default.
    #[inline]
    pub fn compute_uv(mut self, compute_uv: bool) -> Self {
        self.compute_uv = compute_uv;
        self
    }
}
