// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::gather_with`].
#[must_use]
#[non_exhaustive]
pub struct GatherOptions {
    pub(crate) sparse_grad: bool,
}

impl Default for GatherOptions {
    #[inline]
    fn default() -> Self {
        Self { sparse_grad: false }
    }
}

impl GatherOptions {
    /// Sets `sparse_grad`, which is `False` by default.
    #[inline]
    pub fn sparse_grad(mut self, sparse_grad: bool) -> Self {
        self.sparse_grad = sparse_grad;
        self
    }
}

/// The options of [`Tensor::gather_out_with`].
#[must_use]
#[non_exhaustive]
pub struct GatherOutOptions {
    pub(crate) sparse_grad: bool,
}

impl Default for GatherOutOptions {
    #[inline]
    fn default() -> Self {
        Self { sparse_grad: false }
    }
}

impl GatherOutOptions {
    /// Sets `sparse_grad`, which is `False` by default.
    #[inline]
    pub fn sparse_grad(mut self, sparse_grad: bool) -> Self {
        self.sparse_grad = sparse_grad;
        self
    }
}

/// The options of [`Tensor::gelu_with`].
#[must_use]
#[non_exhaustive]
pub struct GeluOptions {
    pub(crate) approximate: GeluApproximation,
}

impl Default for GeluOptions {
    #[inline]
    fn default() -> Self {
        Self {
            approximate: GeluApproximation::None,
        }
    }
}

impl GeluOptions {
    /// Sets `approximate`, which is `'none'` by default.
    #[inline]
    pub fn approximate(mut self, approximate: GeluApproximation) -> Self {
        self.approximate = approximate;
        self
    }
}

/// The options of [`Tensor::gelu_with_`].
#[must_use]
#[non_exhaustive]
pub struct GeluInPlaceOptions {
    pub(crate) approximate: GeluApproximation,
}

impl Default for GeluInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            approximate: GeluApproximation::None,
        }
    }
}

impl GeluInPlaceOptions {
    /// Sets `approximate`, which is `'none'` by default.
    #[inline]
    pub fn approximate(mut self, approximate: GeluApproximation) -> Self {
        self.approximate = approximate;
        self
    }
}

/// The options of [`Tensor::gelu_out_with`].
#[must_use]
#[non_exhaustive]
pub struct GeluOutOptions {
    pub(crate) approximate: GeluApproximation,
}

impl Default for GeluOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            approximate: GeluApproximation::None,
        }
    }
}

impl GeluOutOptions {
    /// Sets `approximate`, which is `'none'` by default.
    #[inline]
    pub fn approximate(mut self, approximate: GeluApproximation) -> Self {
        self.approximate = approximate;
        self
    }
}

/// The options of [`Tensor::geometric_with_`].
#[must_use]
#[non_exhaustive]
pub struct GeometricInPlaceOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for GeometricInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl GeometricInPlaceOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::gradient_dims_with`].
#[must_use]
#[non_exhaustive]
pub struct GradientDimsOptions {
    pub(crate) edge_order: i64,
}

impl Default for GradientDimsOptions {
    #[inline]
    fn default() -> Self {
        Self { edge_order: 1 }
    }
}

impl GradientDimsOptions {
    /// Sets `edge_order`, which is `1` by default.
    #[inline]
    pub fn edge_order(mut self, edge_order: i64) -> Self {
        self.edge_order = edge_order;
        self
    }
}

/// The options of [`Tensor::gradient_spacing_dims_with`].
#[must_use]
#[non_exhaustive]
pub struct GradientSpacingDimsOptions {
    pub(crate) edge_order: i64,
}

impl Default for GradientSpacingDimsOptions {
    #[inline]
    fn default() -> Self {
        Self { edge_order: 1 }
    }
}

impl GradientSpacingDimsOptions {
    /// Sets `edge_order`, which is `1` by default.
    #[inline]
    pub fn edge_order(mut self, edge_order: i64) -> Self {
        self.edge_order = edge_order;
        self
    }
}

/// The options of [`Tensor::gradient_with`].
#[must_use]
#[non_exhaustive]
pub struct GradientOptions {
    pub(crate) spacing: Option<Scalar>,
    pub(crate) dim: Option<i64>,
    pub(crate) edge_order: i64,
}

impl Default for GradientOptions {
    #[inline]
    fn default() -> Self {
        Self {
            spacing: None,
            dim: None,
            edge_order: 1,
        }
    }
}

impl GradientOptions {
    /// Sets `spacing`, which is `None` by default.
    #[inline]
    pub fn spacing(mut self, spacing: impl OptionalScalar) -> Self {
        self.spacing = spacing.optional_scalar();
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }

    /// Sets `edge_order`, which is `1` by default.
    #[inline]
    pub fn edge_order(mut self, edge_order: i64) -> Self {
        self.edge_order = edge_order;
        self
    }
}

/// The options of [`Tensor::gradient_spacings_dims_with`].
#[must_use]
#[non_exhaustive]
pub struct GradientSpacingsDimsOptions {
    pub(crate) edge_order: i64,
}

impl Default for GradientSpacingsDimsOptions {
    #[inline]
    fn default() -> Self {
        Self { edge_order: 1 }
    }
}

impl GradientSpacingsDimsOptions {
    /// Sets `edge_order`, which is `1` by default.
    #[inline]
    pub fn edge_order(mut self, edge_order: i64) -> Self {
        self.edge_order = edge_order;
        self
    }
}

/// The options of [`Tensor::gradient_spacings_with`].
#[must_use]
#[non_exhaustive]
pub struct GradientSpacingsOptions {
    pub(crate) dim: Option<i64>,
    pub(crate) edge_order: i64,
}

impl Default for GradientSpacingsOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None, edge_order: 1 }
    }
}

impl GradientSpacingsOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }

    /// Sets `edge_order`, which is `1` by default.
    #[inline]
    pub fn edge_order(mut self, edge_order: i64) -> Self {
        self.edge_order = edge_order;
        self
    }
}

/// The options of [`Tensor::gradient_coordinates_dims_with`].
#[must_use]
#[non_exhaustive]
pub struct GradientCoordinatesDimsOptions {
    pub(crate) edge_order: i64,
}

impl Default for GradientCoordinatesDimsOptions {
    #[inline]
    fn default() -> Self {
        Self { edge_order: 1 }
    }
}

impl GradientCoordinatesDimsOptions {
    /// Sets `edge_order`, which is `1` by default.
    #[inline]
    pub fn edge_order(mut self, edge_order: i64) -> Self {
        self.edge_order = edge_order;
        self
    }
}

/// The options of [`Tensor::gradient_coordinates_with`].
#[must_use]
#[non_exhaustive]
pub struct GradientCoordinatesOptions {
    pub(crate) dim: Option<i64>,
    pub(crate) edge_order: i64,
}

impl Default for GradientCoordinatesOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None, edge_order: 1 }
    }
}

impl GradientCoordinatesOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }

    /// Sets `edge_order`, which is `1` by default.
    #[inline]
    pub fn edge_order(mut self, edge_order: i64) -> Self {
        self.edge_order = edge_order;
        self
    }
}

/// The options of [`Tensor::group_norm_with`].
#[must_use]
#[non_exhaustive]
pub struct GroupNormOptions {
    pub(crate) eps: f64,
    pub(crate) cudnn_enabled: bool,
}

impl Default for GroupNormOptions {
    #[inline]
    fn default() -> Self {
        Self {
            eps: 1e-5,
            cudnn_enabled: true,
        }
    }
}

impl GroupNormOptions {
    /// Sets `eps`, which is `1e-05` by default.
    #[inline]
    pub fn eps(mut self, eps: f64) -> Self {
        self.eps = eps;
        self
    }

    /// Sets `cudnn_enabled`, which is `True` by default.
    #[inline]
    pub fn cudnn_enabled(mut self, cudnn_enabled: bool) -> Self {
        self.cudnn_enabled = cudnn_enabled;
        self
    }
}

/// The options of [`Tensor::gru_cell_with`].
#[must_use]
#[non_exhaustive]
pub struct GruCellOptions {
    pub(crate) b_ih: Option<Tensor>,
    pub(crate) b_hh: Option<Tensor>,
}

impl Default for GruCellOptions {
    #[inline]
    fn default() -> Self {
        Self { b_ih: None, b_hh: None }
    }
}

impl GruCellOptions {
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
