// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::upsample_nearest1d_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleNearest1dOptions {
    pub(crate) scales: Option<f64>,
}

impl Default for UpsampleNearest1dOptions {
    #[inline]
    fn default() -> Self {
        Self { scales: None }
    }
}

impl UpsampleNearest1dOptions {
    /// Sets `scales`, which is `None` by default.
    #[inline]
    pub fn scales(mut self, scales: impl Into<Option<f64>>) -> Self {
        self.scales = scales.into();
        self
    }
}

/// The options of [`Tensor::upsample_nearest1d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleNearest1dOutOptions {
    pub(crate) scales: Option<f64>,
}

impl Default for UpsampleNearest1dOutOptions {
    #[inline]
    fn default() -> Self {
        Self { scales: None }
    }
}

impl UpsampleNearest1dOutOptions {
    /// Sets `scales`, which is `None` by default.
    #[inline]
    pub fn scales(mut self, scales: impl Into<Option<f64>>) -> Self {
        self.scales = scales.into();
        self
    }
}

/// The options of [`Tensor::upsample_nearest2d_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleNearest2dOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleNearest2dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleNearest2dOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// The options of [`Tensor::upsample_nearest2d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleNearest2dOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleNearest2dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleNearest2dOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// The options of [`Tensor::upsample_nearest3d_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleNearest3dOptions {
    pub(crate) scales_d: Option<f64>,
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleNearest3dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_d: None,
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleNearest3dOptions {
    /// Sets `scales_d`, which is `None` by default.
    #[inline]
    pub fn scales_d(mut self, scales_d: impl Into<Option<f64>>) -> Self {
        self.scales_d = scales_d.into();
        self
    }

    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// The options of [`Tensor::upsample_nearest3d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleNearest3dOutOptions {
    pub(crate) scales_d: Option<f64>,
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleNearest3dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_d: None,
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleNearest3dOutOptions {
    /// Sets `scales_d`, which is `None` by default.
    #[inline]
    pub fn scales_d(mut self, scales_d: impl Into<Option<f64>>) -> Self {
        self.scales_d = scales_d.into();
        self
    }

    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// The options of [`Tensor::upsample_trilinear3d_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleTrilinear3dOptions {
    pub(crate) scales_d: Option<f64>,
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleTrilinear3dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_d: None,
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleTrilinear3dOptions {
    /// Sets `scales_d`, which is `None` by default.
    #[inline]
    pub fn scales_d(mut self, scales_d: impl Into<Option<f64>>) -> Self {
        self.scales_d = scales_d.into();
        self
    }

    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// The options of [`Tensor::upsample_trilinear3d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleTrilinear3dOutOptions {
    pub(crate) scales_d: Option<f64>,
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleTrilinear3dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_d: None,
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleTrilinear3dOutOptions {
    /// Sets `scales_d`, which is `None` by default.
    #[inline]
    pub fn scales_d(mut self, scales_d: impl Into<Option<f64>>) -> Self {
        self.scales_d = scales_d.into();
        self
    }

    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}
