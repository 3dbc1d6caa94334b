//! The distributions that are compared with PyTorch's, alone and in every pair.

use sconce_core::Tensor;
use sconce_distributions::*;

use crate::harness::Case;

/// Each line is PyTorch's distribution, its inputs `x`, and ours.
macro_rules! cases {
    ($x:ident; $($python:literal, $inputs:literal, $ours:expr;)+) => {
        &[$(Case { python: $python, inputs: $inputs, build: |$x| Ok(Box::new($ours?)) }),+]
    };
}

type Mvn = MultivariateNormal;

fn normal(x: &[Tensor]) -> Normal {
    Normal::new(&x[0], &x[1]).unwrap()
}

fn affine(loc: f64, scale: f64) -> Transform {
    Transform::affine(&Tensor::must_new(loc), &Tensor::must_new(scale)).unwrap()
}

pub const ALL: &[Case] = cases! { x;
    "Normal(*x)", "r(2, 3), positive(3)", Normal::new(&x[0], &x[1]);
    "Normal(*x)", "r(), positive()", Normal::new(&x[0], &x[1]);
    "LogNormal(*x)", "r(3), unit(2, 1)", LogNormal::new(&x[0], &x[1]);
    "Laplace(*x)", "r(3), positive(2, 3)", Laplace::new(&x[0], &x[1]);
    "StudentT(*x)", "positive(3) + 2, r(2, 1), positive()", StudentT::new(&x[0], &x[1], &x[2]);
    "StudentT(*x)", "t([0.9, 1., 1.5, 2., 7.])", StudentT::standard(&x[0]);
    "Uniform(*x)", "-positive(3), positive(2, 1)", Uniform::new(&x[0], &x[1]);
    "Uniform(*x)", "unit(3) / 2, unit(3) / 2 + 0.5", Uniform::new(&x[0], &x[1]);
    "Uniform(*x)", "t([0., -1., 0.5]), t([1., 0.5, 3.])", Uniform::new(&x[0], &x[1]);
    "Exponential(*x)", "positive(3)", Exponential::new(&x[0]);
    "Gamma(*x)", "positive(2, 3), positive(3)", Gamma::new(&x[0], &x[1]);
    "Gamma(*x)", "t([0.2, 1., 30.]), positive()", Gamma::new(&x[0], &x[1]);
    "Beta(*x)", "positive(3), positive(2, 1)", Beta::new(&x[0], &x[1]);
    "Beta(*x)", "t(1.), positive() + 1", Beta::new(&x[0], &x[1]);
    "Dirichlet(*x)", "positive(2, 3, 4)", Dirichlet::new(&x[0]);
    "Dirichlet(*x)", "positive(4)", Dirichlet::new(&x[0]);
    "Poisson(*x)", "positive(2, 3) ** 3", Poisson::new(&x[0]);
    "Bernoulli(*x)", "unit(2, 3)", Bernoulli::from_probs(&x[0]);
    "Bernoulli(*x)", "t([0., 1., 0.5])", Bernoulli::from_probs(&x[0]);
    "Bernoulli(logits=x[0])", "r(3)", Bernoulli::from_logits(&x[0]);
    "Categorical(*x)", "positive(2, 3, 4)", Categorical::from_probs(&x[0]);
    "Categorical(*x)", "t([0., 3., 1., 0.])", Categorical::from_probs(&x[0]);
    "Categorical(logits=x[0])", "r(3, 4)", Categorical::from_logits(&x[0]);
    "Categorical(logits=x[0])", "t([-inf, 0., 1., 2.]) + r(4)", Categorical::from_logits(&x[0]);
    "MultivariateNormal(*x)", "r(2, 3, 4), covariance(4)", Mvn::from_covariance(&x[0], &x[1]);
    "MultivariateNormal(x[0], precision_matrix=x[1])", "r(4), covariance(3, 4)", Mvn::from_precision(&x[0], &x[1]);
    "MultivariateNormal(x[0], scale_tril=x[1])", "r(3, 4), tril(2, 1, 4)", Mvn::from_scale_tril(&x[0], &x[1]);
    "MultivariateNormal(x[0], scale_tril=x[1])", "r(4), tril(4)", Mvn::from_scale_tril(&x[0], &x[1]);
    "Independent(Normal(*x), 0)", "r(3), positive(3)", Independent::new(normal(x), 0);
    "Independent(Normal(*x), 1)", "r(2, 3), positive(3)", Independent::new(normal(x), 1);
    "Independent(Laplace(*x), 1)", "r(3), positive(3)", Independent::new(Laplace::new(&x[0], &x[1])?, 1);
    "Independent(Bernoulli(logits=x[0]), 2)", "r(3, 2, 3)", Independent::new(Bernoulli::from_logits(&x[0])?, 2);
    "Independent(Categorical(logits=x[0]), 1)", "r(2, 3, 4)", Independent::new(Categorical::from_logits(&x[0])?, 1);
    "Independent(Dirichlet(*x), 1)", "positive(2, 3, 4)", Independent::new(Dirichlet::new(&x[0])?, 1);
    "TransformedDistribution(Normal(*x), [])", "r(3), positive(3)", TransformedDistribution::new(normal(x), []);
    "TransformedDistribution(Normal(*x), TanhTransform())", "r(2, 3) / 2, unit(3) / 2", TransformedDistribution::new(normal(x), [Transform::tanh()]);
    "TransformedDistribution(Laplace(*x), ExpTransform())", "r(3), unit(3)", TransformedDistribution::new(Laplace::new(&x[0], &x[1])?, [Transform::exp()]);
    "TransformedDistribution(Gamma(*x), AffineTransform(1, -2))", "positive(3) + 1, positive(3)", TransformedDistribution::new(Gamma::new(&x[0], &x[1])?, [affine(1., -2.)]);
    "TransformedDistribution(Uniform(*x), AffineTransform(1, -2))", "unit(3), unit(3) + 1", TransformedDistribution::new(Uniform::new(&x[0], &x[1])?, [affine(1., -2.)]);
    "TransformedDistribution(Normal(*x[:2]), AffineTransform(*x[2:]))", "r(2, 1), unit(), r(3), positive(3)", TransformedDistribution::new(normal(x), [Transform::affine(&x[2], &x[3])?]);
    "TransformedDistribution(Independent(Normal(*x), 1), [TanhTransform(), AffineTransform(1, 3)])", "r(2, 3) / 2, unit(3) / 2", TransformedDistribution::new(Independent::new(normal(x), 1)?, [Transform::tanh(), affine(1., 3.)]);
    "TransformedDistribution(MultivariateNormal(*x), ExpTransform())", "r(3, 4), covariance(4) / 4", TransformedDistribution::new(Mvn::from_covariance(&x[0], &x[1])?, [Transform::exp()]);
    "Independent(TransformedDistribution(Normal(*x), TanhTransform()), 1)", "r(2, 3) / 2, unit(3) / 2", Independent::new(TransformedDistribution::new(normal(x), [Transform::tanh()])?, 1);
};
