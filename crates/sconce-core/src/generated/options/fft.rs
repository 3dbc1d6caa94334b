// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::fft_fft_with`].
#[must_use]
#[non_exhaustive]
pub struct FftFftOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftFftOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: None,
        }
    }
}

impl FftFftOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_fft_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftFftOutOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftFftOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: None,
        }
    }
}

impl FftFftOutOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_fft2_with`].
#[must_use]
#[non_exhaustive]
pub struct FftFft2Options {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Shape,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftFft2Options {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: Shape::from([-2, -1]),
            norm: None,
        }
    }
}

impl FftFft2Options {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_fft2_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftFft2OutOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Shape,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftFft2OutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: Shape::from([-2, -1]),
            norm: None,
        }
    }
}

impl FftFft2OutOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_fftfreq_with`].
#[must_use]
#[non_exhaustive]
pub struct FftFftfreqOptions {
    pub(crate) d: f64,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for FftFftfreqOptions {
    #[inline]
    fn default() -> Self {
        Self {
            d: 1.0,
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl FftFftfreqOptions {
    /// Sets `d`, which is `1.0` by default.
    #[inline]
    pub fn d(mut self, d: f64) -> Self {
        self.d = d;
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

/// The options of [`Tensor::fft_fftfreq_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftFftfreqOutOptions {
    pub(crate) d: f64,
}

impl Default for FftFftfreqOutOptions {
    #[inline]
    fn default() -> Self {
        Self { d: 1.0 }
    }
}

impl FftFftfreqOutOptions {
    /// Sets `d`, which is `1.0` by default.
    #[inline]
    pub fn d(mut self, d: f64) -> Self {
        self.d = d;
        self
    }
}

/// The options of [`Tensor::fft_fftn_with`].
#[must_use]
#[non_exhaustive]
pub struct FftFftnOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Option<Shape>,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftFftnOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: None,
            norm: None,
        }
    }
}

impl FftFftnOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_fftn_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftFftnOutOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Option<Shape>,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftFftnOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: None,
            norm: None,
        }
    }
}

impl FftFftnOutOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_fftshift_with`].
#[must_use]
#[non_exhaustive]
pub struct FftFftshiftOptions {
    pub(crate) dim: Option<Shape>,
}

impl Default for FftFftshiftOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None }
    }
}

impl FftFftshiftOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }
}

/// The options of [`Tensor::fft_hfft_with`].
#[must_use]
#[non_exhaustive]
pub struct FftHfftOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftHfftOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: None,
        }
    }
}

impl FftHfftOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_hfft_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftHfftOutOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftHfftOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: None,
        }
    }
}

impl FftHfftOutOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_hfft2_with`].
#[must_use]
#[non_exhaustive]
pub struct FftHfft2Options {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Shape,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftHfft2Options {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: Shape::from([-2, -1]),
            norm: None,
        }
    }
}

impl FftHfft2Options {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_hfft2_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftHfft2OutOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Shape,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftHfft2OutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: Shape::from([-2, -1]),
            norm: None,
        }
    }
}

impl FftHfft2OutOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_hfftn_with`].
#[must_use]
#[non_exhaustive]
pub struct FftHfftnOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Option<Shape>,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftHfftnOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: None,
            norm: None,
        }
    }
}

impl FftHfftnOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_hfftn_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftHfftnOutOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Option<Shape>,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftHfftnOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: None,
            norm: None,
        }
    }
}

impl FftHfftnOutOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_ifft_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIfftOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIfftOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: None,
        }
    }
}

impl FftIfftOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_ifft_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIfftOutOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIfftOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: None,
        }
    }
}

impl FftIfftOutOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_ifft2_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIfft2Options {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Shape,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIfft2Options {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: Shape::from([-2, -1]),
            norm: None,
        }
    }
}

impl FftIfft2Options {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_ifft2_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIfft2OutOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Shape,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIfft2OutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: Shape::from([-2, -1]),
            norm: None,
        }
    }
}

impl FftIfft2OutOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_ifftn_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIfftnOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Option<Shape>,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIfftnOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: None,
            norm: None,
        }
    }
}

impl FftIfftnOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_ifftn_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIfftnOutOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Option<Shape>,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIfftnOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: None,
            norm: None,
        }
    }
}

impl FftIfftnOutOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_ifftshift_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIfftshiftOptions {
    pub(crate) dim: Option<Shape>,
}

impl Default for FftIfftshiftOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None }
    }
}

impl FftIfftshiftOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }
}

/// The options of [`Tensor::fft_ihfft_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIhfftOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIhfftOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: None,
        }
    }
}

impl FftIhfftOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_ihfft_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIhfftOutOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIhfftOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: None,
        }
    }
}

impl FftIhfftOutOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_ihfft2_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIhfft2Options {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Shape,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIhfft2Options {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: Shape::from([-2, -1]),
            norm: None,
        }
    }
}

impl FftIhfft2Options {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_ihfft2_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIhfft2OutOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Shape,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIhfft2OutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: Shape::from([-2, -1]),
            norm: None,
        }
    }
}

impl FftIhfft2OutOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_ihfftn_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIhfftnOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Option<Shape>,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIhfftnOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: None,
            norm: None,
        }
    }
}

impl FftIhfftnOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_ihfftn_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIhfftnOutOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Option<Shape>,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIhfftnOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: None,
            norm: None,
        }
    }
}

impl FftIhfftnOutOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_irfft_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIrfftOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIrfftOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: None,
        }
    }
}

impl FftIrfftOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_irfft_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIrfftOutOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIrfftOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: None,
        }
    }
}

impl FftIrfftOutOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_irfft2_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIrfft2Options {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Shape,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIrfft2Options {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: Shape::from([-2, -1]),
            norm: None,
        }
    }
}

impl FftIrfft2Options {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_irfft2_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIrfft2OutOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Shape,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIrfft2OutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: Shape::from([-2, -1]),
            norm: None,
        }
    }
}

impl FftIrfft2OutOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_irfftn_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIrfftnOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Option<Shape>,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIrfftnOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: None,
            norm: None,
        }
    }
}

impl FftIrfftnOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_irfftn_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIrfftnOutOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Option<Shape>,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIrfftnOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: None,
            norm: None,
        }
    }
}

impl FftIrfftnOutOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_rfft_with`].
#[must_use]
#[non_exhaustive]
pub struct FftRfftOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftRfftOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: None,
        }
    }
}

impl FftRfftOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_rfft_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftRfftOutOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftRfftOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: None,
        }
    }
}

impl FftRfftOutOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_rfft2_with`].
#[must_use]
#[non_exhaustive]
pub struct FftRfft2Options {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Shape,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftRfft2Options {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: Shape::from([-2, -1]),
            norm: None,
        }
    }
}

impl FftRfft2Options {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_rfft2_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftRfft2OutOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Shape,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftRfft2OutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: Shape::from([-2, -1]),
            norm: None,
        }
    }
}

impl FftRfft2OutOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_rfftfreq_with`].
#[must_use]
#[non_exhaustive]
pub struct FftRfftfreqOptions {
    pub(crate) d: f64,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for FftRfftfreqOptions {
    #[inline]
    fn default() -> Self {
        Self {
            d: 1.0,
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl FftRfftfreqOptions {
    /// Sets `d`, which is `1.0` by default.
    #[inline]
    pub fn d(mut self, d: f64) -> Self {
        self.d = d;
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

/// The options of [`Tensor::fft_rfftfreq_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftRfftfreqOutOptions {
    pub(crate) d: f64,
}

impl Default for FftRfftfreqOutOptions {
    #[inline]
    fn default() -> Self {
        Self { d: 1.0 }
    }
}

impl FftRfftfreqOutOptions {
    /// Sets `d`, which is `1.0` by default.
    #[inline]
    pub fn d(mut self, d: f64) -> Self {
        self.d = d;
        self
    }
}

/// The options of [`Tensor::fft_rfftn_with`].
#[must_use]
#[non_exhaustive]
pub struct FftRfftnOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Option<Shape>,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftRfftnOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: None,
            norm: None,
        }
    }
}

impl FftRfftnOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_rfftn_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftRfftnOutOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Option<Shape>,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftRfftnOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: None,
            norm: None,
        }
    }
}

impl FftRfftnOutOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}
