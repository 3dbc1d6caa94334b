// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::cauchy_with_`].
#[must_use]
#[non_exhaustive]
pub struct CauchyInPlaceOptions {
    pub(crate) median: f64,
    pub(crate) sigma: f64,
    pub(crate) generator: Option<Generator>,
}

impl Default for CauchyInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            median: 0.0,
            sigma: 1.0,
            generator: None,
        }
    }
}

impl CauchyInPlaceOptions {
    /// Sets `median`, which is `0` by default.
    #[inline]
    pub fn median(mut self, median: f64) -> Self {
        self.median = median;
        self
    }

    /// Sets `sigma`, which is `1` by default.
    #[inline]
    pub fn sigma(mut self, sigma: f64) -> Self {
        self.sigma = sigma;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::cdist_with`].
#[must_use]
#[non_exhaustive]
pub struct CdistOptions {
    pub(crate) p: f64,
    pub(crate) compute_mode: Option<i64>,
}

impl Default for CdistOptions {
    #[inline]
    fn default() -> Self {
        Self { p: 2.0, compute_mode: None }
    }
}

impl CdistOptions {
    /// Sets `p`, which is `2` by default.
    #[inline]
    pub fn p(mut self, p: f64) -> Self {
        self.p = p;
        self
    }

    /// Sets `compute_mode`, which is `None` by default.
    #[inline]
    pub fn compute_mode(mut self, compute_mode: impl Into<Option<i64>>) -> Self {
        self.compute_mode = compute_mode.into();
        self
    }
}

/// The options of [`Tensor::celu_with`].
#[must_use]
#[non_exhaustive]
pub struct CeluOptions {
    pub(crate) alpha: Scalar,
}

impl Default for CeluOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Float(1.0) }
    }
}

impl CeluOptions {
    /// Sets `alpha`, which is `1.0` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::celu_with_`].
#[must_use]
#[non_exhaustive]
pub struct CeluInPlaceOptions {
    pub(crate) alpha: Scalar,
}

impl Default for CeluInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Float(1.0) }
    }
}

impl CeluInPlaceOptions {
    /// Sets `alpha`, which is `1.0` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::celu_out_with`].
#[must_use]
#[non_exhaustive]
pub struct CeluOutOptions {
    pub(crate) alpha: Scalar,
}

impl Default for CeluOutOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Float(1.0) }
    }
}

impl CeluOutOptions {
    /// Sets `alpha`, which is `1.0` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::chalf_with`].
#[must_use]
#[non_exhaustive]
pub struct ChalfOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for ChalfOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl ChalfOptions {
    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// The options of [`Tensor::cholesky_with`].
#[must_use]
#[non_exhaustive]
pub struct CholeskyOptions {
    pub(crate) upper: bool,
}

impl Default for CholeskyOptions {
    #[inline]
    fn default() -> Self {
        Self { upper: false }
    }
}

impl CholeskyOptions {
    /// Sets `upper`, which is `False` by default.
    #[inline]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }
}

/// The options of [`Tensor::cholesky_out_with`].
#[must_use]
#[non_exhaustive]
pub struct CholeskyOutOptions {
    pub(crate) upper: bool,
}

impl Default for CholeskyOutOptions {
    #[inline]
    fn default() -> Self {
        Self { upper: false }
    }
}

impl CholeskyOutOptions {
    /// Sets `upper`, which is `False` by default.
    #[inline]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }
}

/// The options of [`Tensor::cholesky_inverse_with`].
#[must_use]
#[non_exhaustive]
pub struct CholeskyInverseOptions {
    pub(crate) upper: bool,
}

impl Default for CholeskyInverseOptions {
    #[inline]
    fn default() -> Self {
        Self { upper: false }
    }
}

impl CholeskyInverseOptions {
    /// Sets `upper`, which is `False` by default.
    #[inline]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }
}

/// The options of [`Tensor::cholesky_inverse_out_with`].
#[must_use]
#[non_exhaustive]
pub struct CholeskyInverseOutOptions {
    pub(crate) upper: bool,
}

impl Default for CholeskyInverseOutOptions {
    #[inline]
    fn default() -> Self {
        Self { upper: false }
    }
}

impl CholeskyInverseOutOptions {
    /// Sets `upper`, which is `False` by default.
    #[inline]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }
}

/// The options of [`Tensor::cholesky_solve_with`].
#[must_use]
#[non_exhaustive]
pub struct CholeskySolveOptions {
    pub(crate) upper: bool,
}

impl Default for CholeskySolveOptions {
    #[inline]
    fn default() -> Self {
        Self { upper: false }
    }
}

impl CholeskySolveOptions {
    /// Sets `upper`, which is `False` by default.
    #[inline]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }
}

/// The options of [`Tensor::cholesky_solve_out_with`].
#[must_use]
#[non_exhaustive]
pub struct CholeskySolveOutOptions {
    pub(crate) upper: bool,
}

impl Default for CholeskySolveOutOptions {
    #[inline]
    fn default() -> Self {
        Self { upper: false }
    }
}

impl CholeskySolveOutOptions {
    /// Sets `upper`, which is `False` by default.
    #[inline]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }
}

/// The options of [`Tensor::try_clone_with`].
#[must_use]
#[non_exhaustive]
pub struct TryCloneOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for TryCloneOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl TryCloneOptions {
    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// The options of [`Tensor::clone_out_with`].
#[must_use]
#[non_exhaustive]
pub struct CloneOutOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for CloneOutOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl CloneOutOptions {
    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}
