//! The KL divergence. Each family has the formulas in which it is the first argument.

use sconce_core::{Error, ErrorKind, Result, Tensor};

use crate::spec::expanded;
use crate::{
    Bernoulli, Beta, Categorical, Dirichlet, Distribution, Exponential, Gamma, Laplace,
    MultivariateNormal, Normal, Poisson, Transform, Uniform,
};

/// The Kullback-Leibler divergence `KL(p ‖ q)`, in the broadcast of the two batch shapes.
///
/// It is infinite where `p` has values that `q` cannot take. These pairs have a formula, and any
/// other fails with [`ErrorKind::NotImplemented`]:
///
/// | `p` | `q` |
/// |---|---|
/// | [`Normal`], [`Laplace`] | Either of them, [`Uniform`], [`Beta`], [`Gamma`], [`Exponential`] |
/// | [`Uniform`], [`Beta`], [`Gamma`], [`Exponential`] | Any of them, [`Normal`] |
/// | [`Bernoulli`], [`Poisson`] | Either of them |
/// | [`Categorical`], [`Dirichlet`], [`MultivariateNormal`] | The same family |
/// | [`Independent`](crate::Independent) | One that reinterprets as many dimensions, if the bases have a formula |
/// | [`TransformedDistribution`](crate::TransformedDistribution), [`LogNormal`](crate::LogNormal) | One with equal transforms, if the bases have a formula. An affine map with a gradient, or in a trace, must be the same one or a clone. |
#[inline]
pub fn kl_divergence<P, Q>(p: &P, q: &Q) -> Result<Tensor>
where
    P: Distribution + ?Sized,
    Q: Distribution + ?Sized,
{
    p.spec().check_copies()?;
    q.spec().check_copies()?;
    let batch = p.spec().broadcast_batch("q", &q.spec().batch)?;
    match p.kl(q.family())? {
        Some(divergence) => expanded(&divergence, &batch),
        None => Err(no_formula(p.spec().name, q.spec().name)),
    }
}

/// A distribution, by its family.
#[derive(Clone, Copy)]
pub enum Family<'a> {
    Bernoulli(&'a Bernoulli),
    Beta(&'a Beta),
    Categorical(&'a Categorical),
    Dirichlet(&'a Dirichlet),
    Exponential(&'a Exponential),
    Gamma(&'a Gamma),
    Laplace(&'a Laplace),
    MultivariateNormal(&'a MultivariateNormal),
    Normal(&'a Normal),
    Poisson(&'a Poisson),
    Uniform(&'a Uniform),
    /// The base, and how many of its batch dimensions are reinterpreted.
    Independent(&'a dyn Distribution, usize),
    Transformed(&'a dyn Distribution, &'a [Transform]),
    Other,
}

#[cold]
#[inline]
pub fn no_formula(p: &str, q: &str) -> Error {
    let message = format!("there is no formula for the KL divergence of {p} and {q}");
    let help = "estimate it as the mean of `p.log_prob(x) - q.log_prob(x)` over samples of `p`";
    Error::new(
        ErrorKind::NotImplemented,
        format!("{message}\nhelp: {help}"),
    )
}

/// The divergence from a `q` whose support is smaller, whatever the parameters are.
#[inline]
pub fn infinite(p: &impl Distribution) -> Result<Tensor> {
    p.spec().full(&p.spec().batch, f64::INFINITY)
}

/// The divergence, given the mean of `q`'s `log_prob` under `p`.
#[inline]
pub fn from_mean_log_prob(p: &impl Distribution, mean_log_prob: Tensor) -> Result<Tensor> {
    p.entropy()?.add(&mean_log_prob)?.neg()
}

/// A normal `q` needs only the first two moments of `p`.
#[inline]
pub fn to_normal(p: &impl Distribution, q: &Normal) -> Result<Tensor> {
    from_mean_log_prob(p, q.mean_log_prob(&p.mean()?, &p.variance()?)?)
}

/// An exponential `q` needs only the mean of a `p` that is not negative.
#[inline]
pub fn to_exponential(p: &impl Distribution, q: &Exponential) -> Result<Tensor> {
    from_mean_log_prob(p, q.log_density(&p.mean()?)?)
}

/// A gamma `q` also needs the mean logarithm of such a `p`.
#[inline]
pub fn to_gamma(p: &impl Distribution, mean_log: &Tensor, q: &Gamma) -> Result<Tensor> {
    from_mean_log_prob(p, q.mean_log_prob(&p.mean()?, mean_log)?)
}
