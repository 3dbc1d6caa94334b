// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::add_scalar_with`].
#[must_use]
#[non_exhaustive]
pub struct AddScalarOptions {
    pub(crate) alpha: Scalar,
}

impl Default for AddScalarOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl AddScalarOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::add_with`].
#[must_use]
#[non_exhaustive]
pub struct AddOptions {
    pub(crate) alpha: Scalar,
}

impl Default for AddOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl AddOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::add_scalar_with_`].
#[must_use]
#[non_exhaustive]
pub struct AddScalarInPlaceOptions {
    pub(crate) alpha: Scalar,
}

impl Default for AddScalarInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl AddScalarInPlaceOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::add_with_`].
#[must_use]
#[non_exhaustive]
pub struct AddInPlaceOptions {
    pub(crate) alpha: Scalar,
}

impl Default for AddInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl AddInPlaceOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::add_scalar_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AddScalarOutOptions {
    pub(crate) alpha: Scalar,
}

impl Default for AddScalarOutOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl AddScalarOutOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::add_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AddOutOptions {
    pub(crate) alpha: Scalar,
}

impl Default for AddOutOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl AddOutOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::addbmm_with`].
#[must_use]
#[non_exhaustive]
pub struct AddbmmOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddbmmOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddbmmOptions {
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

/// The options of [`Tensor::addbmm_with_`].
#[must_use]
#[non_exhaustive]
pub struct AddbmmInPlaceOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddbmmInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddbmmInPlaceOptions {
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

/// The options of [`Tensor::addbmm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AddbmmOutOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddbmmOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddbmmOutOptions {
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

/// The options of [`Tensor::addcdiv_with`].
#[must_use]
#[non_exhaustive]
pub struct AddcdivOptions {
    pub(crate) value: Scalar,
}

impl Default for AddcdivOptions {
    #[inline]
    fn default() -> Self {
        Self { value: Scalar::Int(1) }
    }
}

impl AddcdivOptions {
    /// Sets `value`, which is `1` by default.
    #[inline]
    pub fn value(mut self, value: impl Into<Scalar>) -> Self {
        self.value = value.into();
        self
    }
}

/// The options of [`Tensor::addcdiv_with_`].
#[must_use]
#[non_exhaustive]
pub struct AddcdivInPlaceOptions {
    pub(crate) value: Scalar,
}

impl Default for AddcdivInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { value: Scalar::Int(1) }
    }
}

impl AddcdivInPlaceOptions {
    /// Sets `value`, which is `1` by default.
    #[inline]
    pub fn value(mut self, value: impl Into<Scalar>) -> Self {
        self.value = value.into();
        self
    }
}

/// The options of [`Tensor::addcdiv_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AddcdivOutOptions {
    pub(crate) value: Scalar,
}

impl Default for AddcdivOutOptions {
    #[inline]
    fn default() -> Self {
        Self { value: Scalar::Int(1) }
    }
}

impl AddcdivOutOptions {
    /// Sets `value`, which is `1` by default.
    #[inline]
    pub fn value(mut self, value: impl Into<Scalar>) -> Self {
        self.value = value.into();
        self
    }
}

/// The options of [`Tensor::addcmul_with`].
#[must_use]
#[non_exhaustive]
pub struct AddcmulOptions {
    pub(crate) value: Scalar,
}

impl Default for AddcmulOptions {
    #[inline]
    fn default() -> Self {
        Self { value: Scalar::Int(1) }
    }
}

impl AddcmulOptions {
    /// Sets `value`, which is `1` by default.
    #[inline]
    pub fn value(mut self, value: impl Into<Scalar>) -> Self {
        self.value = value.into();
        self
    }
}

/// The options of [`Tensor::addcmul_with_`].
#[must_use]
#[non_exhaustive]
pub struct AddcmulInPlaceOptions {
    pub(crate) value: Scalar,
}

impl Default for AddcmulInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { value: Scalar::Int(1) }
    }
}

impl AddcmulInPlaceOptions {
    /// Sets `value`, which is `1` by default.
    #[inline]
    pub fn value(mut self, value: impl Into<Scalar>) -> Self {
        self.value = value.into();
        self
    }
}

/// The options of [`Tensor::addcmul_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AddcmulOutOptions {
    pub(crate) value: Scalar,
}

impl Default for AddcmulOutOptions {
    #[inline]
    fn default() -> Self {
        Self { value: Scalar::Int(1) }
    }
}

impl AddcmulOutOptions {
    /// Sets `value`, which is `1` by default.
    #[inline]
    pub fn value(mut self, value: impl Into<Scalar>) -> Self {
        self.value = value.into();
        self
    }
}

/// The options of [`Tensor::addmm_with`].
#[must_use]
#[non_exhaustive]
pub struct AddmmOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddmmOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddmmOptions {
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

/// The options of [`Tensor::addmm_dtype_with`].
#[must_use]
#[non_exhaustive]
pub struct AddmmDtypeOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddmmDtypeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddmmDtypeOptions {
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

/// The options of [`Tensor::addmm_with_`].
#[must_use]
#[non_exhaustive]
pub struct AddmmInPlaceOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddmmInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddmmInPlaceOptions {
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

/// The options of [`Tensor::addmm_dtype_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AddmmDtypeOutOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddmmDtypeOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddmmDtypeOutOptions {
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

/// The options of [`Tensor::addmm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AddmmOutOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddmmOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddmmOutOptions {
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

/// The options of [`Tensor::addmv_with`].
#[must_use]
#[non_exhaustive]
pub struct AddmvOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddmvOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddmvOptions {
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

/// The options of [`Tensor::addmv_with_`].
#[must_use]
#[non_exhaustive]
pub struct AddmvInPlaceOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddmvInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddmvInPlaceOptions {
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

/// The options of [`Tensor::addmv_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AddmvOutOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddmvOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddmvOutOptions {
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

/// The options of [`Tensor::addr_with`].
#[must_use]
#[non_exhaustive]
pub struct AddrOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddrOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddrOptions {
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

/// The options of [`Tensor::addr_with_`].
#[must_use]
#[non_exhaustive]
pub struct AddrInPlaceOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddrInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddrInPlaceOptions {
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

/// The options of [`Tensor::addr_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AddrOutOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddrOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddrOutOptions {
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

/// The options of [`Tensor::all_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct AllDimOptions {
    pub(crate) keepdim: bool,
}

impl Default for AllDimOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl AllDimOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::all_dims_with`].
#[must_use]
#[non_exhaustive]
pub struct AllDimsOptions {
    pub(crate) keepdim: bool,
}

impl Default for AllDimsOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl AllDimsOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::all_dims_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AllDimsOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for AllDimsOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl AllDimsOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::all_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AllDimOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for AllDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl AllDimOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::allclose_with`].
#[must_use]
#[non_exhaustive]
pub struct AllcloseOptions {
    pub(crate) rtol: f64,
    pub(crate) atol: f64,
    pub(crate) equal_nan: bool,
}

impl Default for AllcloseOptions {
    #[inline]
    fn default() -> Self {
        Self {
            rtol: 1e-5,
            atol: 1e-8,
            equal_nan: false,
        }
    }
}

impl AllcloseOptions {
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

/// The options of [`Tensor::amax_with`].
#[must_use]
#[non_exhaustive]
pub struct AmaxOptions {
    pub(crate) keepdim: bool,
}

impl Default for AmaxOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl AmaxOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::amax_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AmaxOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for AmaxOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl AmaxOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::amin_with`].
#[must_use]
#[non_exhaustive]
pub struct AminOptions {
    pub(crate) keepdim: bool,
}

impl Default for AminOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl AminOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::amin_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AminOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for AminOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl AminOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::aminmax_with`].
#[must_use]
#[non_exhaustive]
pub struct AminmaxOptions {
    pub(crate) dim: Option<i64>,
    pub(crate) keepdim: bool,
}

impl Default for AminmaxOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None, keepdim: false }
    }
}

impl AminmaxOptions {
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
}

/// The options of [`Tensor::aminmax_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AminmaxOutOptions {
    pub(crate) dim: Option<i64>,
    pub(crate) keepdim: bool,
}

impl Default for AminmaxOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None, keepdim: false }
    }
}

impl AminmaxOutOptions {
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
}

/// The options of [`Tensor::any_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct AnyDimOptions {
    pub(crate) keepdim: bool,
}

impl Default for AnyDimOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl AnyDimOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::any_dims_with`].
#[must_use]
#[non_exhaustive]
pub struct AnyDimsOptions {
    pub(crate) keepdim: bool,
}

impl Default for AnyDimsOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl AnyDimsOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::any_dims_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AnyDimsOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for AnyDimsOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl AnyDimsOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::any_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AnyDimOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for AnyDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl AnyDimOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}
