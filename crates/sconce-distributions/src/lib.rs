//! Probability distributions, with the names and the numbers of `torch.distributions`.
//!
//! Each one implements [`Distribution`], and [`kl_divergence`] compares two.
//!
//! ```
//! # use sconce_core::Tensor;
//! # mod sconce { pub use sconce_distributions as distributions; }
//! use sconce::distributions::{Distribution, Normal, kl_divergence};
//!
//! let (zero, one) = (Tensor::zeros([2])?, Tensor::ones([2])?);
//! let (q, p) = (Normal::new(&one, &one)?, Normal::new(&zero, &one)?);
//! assert_eq!(q.log_prob(&q.rsample_shaped(&[5])?)?.shape(), [5, 2]);
//! assert_eq!(kl_divergence(&q, &p)?.to_vec::<f32>()?, [0.5, 0.5]);
//! # Ok::<(), sconce_core::Error>(())
//! ```
//!
//! Parameters broadcast against each other. Each must be finite, except logits, and an invalid one
//! is an error that names it. With float16 or bfloat16 parameters, samples have that dtype and all
//! other results are float32.

// Every function is `#[inline]` or generic, so that a build compiles only those that its program uses.

mod distribution;
mod families;
mod independent;
mod internals;
mod kl;
mod math;
mod precision;
mod range;
mod spec;
mod support;
mod transform;
mod transformed;

pub use distribution::Distribution;
pub use families::{
    bernoulli::Bernoulli, beta::Beta, categorical::Categorical, dirichlet::Dirichlet,
    exponential::Exponential, gamma::Gamma, laplace::Laplace, log_normal::LogNormal,
    multivariate_normal::MultivariateNormal, normal::Normal, poisson::Poisson, student_t::StudentT,
    uniform::Uniform,
};
pub use independent::Independent;
pub use kl::kl_divergence;
pub use transform::Transform;
pub use transformed::TransformedDistribution;
