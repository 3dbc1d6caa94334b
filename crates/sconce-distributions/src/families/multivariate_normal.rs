//! The multivariate normal distribution.

use sconce_core::{Result, Shape, Tensor, autocast_dtype, no_autocast};

use super::{describe, parameters};
use crate::distribution::Distribution;
use crate::internals::Internals;
use crate::kl::Family;
use crate::math::HALF_LOG_TAU;
use crate::precision::cast;
use crate::range::{Range, all_true};
use crate::spec::{Spec, expanded, joined};
use crate::support::Support;

/// The normal distribution of vectors, with a full covariance.
///
/// `loc` has the shape `[..., n]` and the matrix `[..., n, n]`, whose batch dimensions broadcast.
#[derive(Debug)]
pub struct MultivariateNormal {
    spec: Spec,
    loc: Tensor,
    /// Not broadcast, so that a shared matrix is solved for only once.
    factor: Tensor,
    size: i64,
}

impl MultivariateNormal {
    /// Takes the mean, and a covariance that is symmetric and positive definite.
    #[doc(alias = "new")]
    #[inline]
    pub fn from_covariance(loc: &Tensor, covariance_matrix: &Tensor) -> Result<Self> {
        let name = "covariance_matrix";
        let mut it = Self::unfactored(loc, name, covariance_matrix)?;
        it.spec.note_copy(name, covariance_matrix);
        it.factor = it.cholesky(name, &it.factor)?;
        Ok(it)
    }

    /// Takes the mean, and the inverse of the covariance.
    #[inline]
    pub fn from_precision(loc: &Tensor, precision_matrix: &Tensor) -> Result<Self> {
        let name = "precision_matrix";
        let mut it = Self::unfactored(loc, name, precision_matrix)?;
        it.spec.note_copy(name, precision_matrix);
        // With the coordinates reversed, Cholesky gives an upper `U` whose `U Uᵀ` is the precision.
        // The inverse of `Uᵀ` is then the lower factor of the covariance.
        let upper = it
            .cholesky(name, &it.factor.flip([-2, -1])?)?
            .flip([-2, -1])?;
        let identity = it.spec.full(&[it.size], 1.)?.diag_embed()?;
        it.factor = solve(&upper.mt()?, &identity)?;
        Ok(it)
    }

    /// Takes the mean, and a lower triangular `L` with a positive diagonal. The covariance is `L Lᵀ`.
    ///
    /// This form is the quickest, since the others are converted to it.
    #[inline]
    pub fn from_scale_tril(loc: &Tensor, scale_tril: &Tensor) -> Result<Self> {
        let name = "scale_tril";
        let it = Self::unfactored(loc, name, scale_tril)?;
        let is_lower = all_true(&it.factor.triu(1)?.eq_scalar(0)?)?;
        it.spec.require(name, "be lower triangular", is_lower)?;
        let is_positive = Range::POSITIVE.holds(&diagonal(&it.factor)?)?;
        it.spec
            .require(name, "have a positive diagonal", is_positive)?;
        Ok(it)
    }

    /// Checks what all forms share, and leaves the matrix as it is in `factor`.
    #[inline]
    fn unfactored(loc: &Tensor, name: &'static str, matrix: &Tensor) -> Result<Self> {
        let parameters = [("loc", loc, Range::FINITE), (name, matrix, Range::FINITE)];
        let mut spec = Spec::new("MultivariateNormal", &parameters)?;
        let (length, shape) = (spec.grow_batch_by_vectors("loc", loc)?, matrix.shape());
        let (batch, size) = match shape[..] {
            [ref batch @ .., rows, columns]
                if rows == columns && (length == rows || length == 1) =>
            {
                (batch, rows)
            }
            _ => {
                let rule = format!("end in the shape [{length}, {length}], but has {shape}");
                return Err(spec.invalid(name, &rule));
            }
        };
        spec.grow_batch(name, batch)?;
        spec.event = Shape::from([size]);
        let loc = expanded(&spec.adopt("loc", loc)?, &joined(&spec.batch, &[size]))?;
        let factor = spec.adopt(name, matrix)?;
        Ok(Self {
            spec,
            loc,
            factor,
            size,
        })
    }

    #[inline]
    fn cholesky(&self, name: &str, matrix: &Tensor) -> Result<Tensor> {
        // An inverse, or a long product, is symmetric only to about half its digits.
        let plain = matrix.detach()?;
        let widths = diagonal(&plain)?.abs()?.sqrt()?;
        let slack = (widths.unsqueeze(-1)?.mul(&widths.unsqueeze(-2)?)?)
            .mul_scalar(self.spec.dtype.finfo()?.eps.sqrt())?;
        let is_close = plain.sub(&plain.mt()?)?.abs()?.le(&slack)?;
        let rule =
            "be symmetric; if only rounding keeps it from that, average it with its transpose";
        self.spec.require(name, rule, all_true(&is_close)?)?;
        let (factor, failures) = matrix.linalg_cholesky_ex()?;
        let is_definite = all_true(&failures.eq_scalar(0)?)?;
        (self.spec).require(name, "be positive definite", is_definite)?;
        Ok(factor)
    }

    parameters! {
        /// The mean.
        loc;
    }

    /// The lower triangular factor of the covariance.
    #[inline]
    pub fn scale_tril(&self) -> Result<Tensor> {
        self.for_each_in_batch(&self.factor)
    }

    /// The covariance.
    #[inline]
    pub fn covariance_matrix(&self) -> Result<Tensor> {
        self.for_each_in_batch(&product(&self.factor, &self.factor.mt()?)?)
    }

    /// The inverse of the covariance.
    #[inline]
    pub fn precision_matrix(&self) -> Result<Tensor> {
        self.for_each_in_batch(&self.factor.cholesky_inverse()?)
    }

    #[inline]
    fn for_each_in_batch(&self, matrix: &Tensor) -> Result<Tensor> {
        expanded(matrix, &joined(&self.spec.batch, &[self.size; 2]))
    }

    /// Half the logarithm of the covariance's determinant.
    #[inline]
    fn log_volume(&self) -> Result<Tensor> {
        diagonal(&self.factor)?.log()?.sum_dim(-1)
    }

    /// The squared Mahalanobis distance of each point from the mean.
    #[inline]
    fn squared_distance(&self, points: &Tensor) -> Result<Tensor> {
        let offsets = points.sub(&self.loc)?;
        let shape = offsets.shape();
        // Points that share a matrix become the columns of one system.
        let (shared, own) = shape.split_at(shape.len() + 1 - self.factor.shape().len());
        let count = shared
            .iter()
            .fold(1i64, |count, &size| count.saturating_mul(size));
        let columns = offsets.reshape(joined(&[count], own))?.movedim(0, -1)?;
        let squares = solve(&self.factor, &columns)?.square()?.sum_dim(-2)?;
        squares.movedim(-1, 0)?.reshape(&shape[..shape.len() - 1])
    }
}

#[inline]
fn diagonal(matrices: &Tensor) -> Result<Tensor> {
    matrices.diagonal_with(|o| o.dim1(-2).dim2(-1))
}

/// `lower⁻¹ columns`.
#[inline]
fn solve(lower: &Tensor, columns: &Tensor) -> Result<Tensor> {
    let dtype = lower.result_type(columns)?;
    cast(lower, dtype)?.linalg_solve_triangular(&cast(columns, dtype)?, false)
}

/// A product of matrices that autocast does not round.
#[inline]
fn product(a: &Tensor, b: &Tensor) -> Result<Tensor> {
    match autocast_dtype(a.device()) {
        Some(_) => no_autocast(a.device(), || a.matmul(b)),
        None => a.matmul(b),
    }
}

impl Distribution for MultivariateNormal {}

impl Internals for MultivariateNormal {
    describe!(MultivariateNormal, |_| Support::Finite);

    #[inline]
    fn compute_log_prob(&self, value: &Tensor) -> Result<Tensor> {
        let distance = self.squared_distance(&self.checked(value)?)?;
        let peak = (self.log_volume()?).rsub_scalar(-HALF_LOG_TAU * self.size as f64)?;
        peak.sub_with(&distance, |o| o.alpha(0.5))
    }

    #[inline]
    fn compute_entropy(&self) -> Result<Tensor> {
        let standard = (0.5 + HALF_LOG_TAU) * self.size as f64;
        expanded(&self.log_volume()?.add_scalar(standard)?, &self.spec.batch)
    }

    #[inline]
    fn compute_mean(&self) -> Result<Tensor> {
        Ok(self.loc.shallow_clone())
    }

    #[inline]
    fn compute_variance(&self) -> Result<Tensor> {
        expanded(&self.factor.square()?.sum_dim(-1)?, &self.loc.shape())
    }

    #[inline]
    fn draw(&self, batch: &[i64]) -> Result<Tensor> {
        let noise = self.spec.randn(&joined(batch, &[self.size, 1]))?;
        self.loc
            .add(&product(&self.factor, &noise)?.squeeze_dim(-1)?)
    }

    #[inline]
    fn kl(&self, q: Family<'_>) -> Result<Option<Tensor>> {
        let Family::MultivariateNormal(q) = q else {
            return Ok(None);
        };
        self.spec.check_same_length(self.size, q.size)?;
        let trace = solve(&q.factor, &self.factor)?
            .square()?
            .sum_dim([-2, -1])?;
        let spread = trace
            .sub_scalar(self.size)?
            .add(&q.squared_distance(&self.loc)?)?;
        let log_ratio = q.log_volume()?.sub(&self.log_volume()?)?;
        log_ratio.add_with(&spread, |o| o.alpha(0.5)).map(Some)
    }
}
