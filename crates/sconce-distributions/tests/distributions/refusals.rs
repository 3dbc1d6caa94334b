//! Invalid parameters, values and pairs are errors that say what is wrong.

use sconce_core::{DType, ErrorKind, Result, Tensor};
use sconce_distributions::*;

use crate::{seeded, t};

const NAN: f32 = f32::NAN;
const INF: f32 = f32::INFINITY;

#[track_caller]
fn refused<T: std::fmt::Debug>(result: Result<T>, kind: ErrorKind, words: &str) {
    let error = result.unwrap_err();
    assert!(
        error.kind() == kind && error.message().contains(words),
        "{error:?}"
    );
}

#[track_caller]
fn invalid<T: std::fmt::Debug>(result: Result<T>, words: &str) {
    refused(result, ErrorKind::Value, words);
}

#[test]
fn a_parameter_out_of_range_is_named() {
    let (one, two) = (&t([1.]), &t([2.]));
    for bad in [NAN, INF, -INF] {
        let bad = &t([1., bad]);
        invalid(Normal::new(bad, one), "Normal: `loc`");
        invalid(LogNormal::new(bad, one), "LogNormal: `loc`");
        invalid(Laplace::new(bad, one), "Laplace: `loc`");
        invalid(StudentT::new(one, bad, one), "StudentT: `loc`");
        invalid(Uniform::new(bad, two), "Uniform: `low`");
        invalid(Uniform::new(one, bad), "Uniform: `high`");
        invalid(Transform::affine(bad, one), "`loc`");
        invalid(
            MultivariateNormal::from_covariance(bad, &Tensor::must_eye(2)),
            "`loc`",
        );
    }
    for bad in [NAN, INF, -1., 0.] {
        let bad = &t([1., bad]);
        invalid(Normal::new(one, bad), "Normal: `scale`");
        invalid(LogNormal::new(one, bad), "LogNormal: `scale`");
        invalid(Laplace::new(one, bad), "Laplace: `scale`");
        invalid(StudentT::standard(bad), "StudentT: `df`");
        invalid(StudentT::new(one, one, bad), "StudentT: `scale`");
        invalid(Exponential::new(bad), "Exponential: `rate`");
        invalid(Gamma::new(bad, one), "Gamma: `concentration`");
        invalid(Gamma::new(one, bad), "Gamma: `rate`");
        invalid(Beta::new(bad, one), "Beta: `concentration1`");
        invalid(Beta::new(one, bad), "Beta: `concentration0`");
        invalid(Dirichlet::new(bad), "Dirichlet: `concentration`");
    }
    for bad in [NAN, INF, -1.] {
        let bad = &t([1., bad]);
        invalid(Poisson::new(bad), "Poisson: `rate`");
        invalid(Bernoulli::from_probs(bad), "Bernoulli: `probs`");
        invalid(Categorical::from_probs(bad), "Categorical: `probs`");
    }
    invalid(
        Bernoulli::from_logits(&t([NAN])),
        "`logits` must not be NaN",
    );
    invalid(
        Categorical::from_probs(&t([0., 0.])),
        "`probs` must have a positive",
    );
    for bad in [[0., NAN], [0., INF], [-INF, -INF]] {
        invalid(Categorical::from_logits(&t(bad)), "Categorical: `logits`");
    }
    invalid(Uniform::new(one, one), "`low` must be less than `high`");
    invalid(Transform::affine(one, &t([0.])), "`scale` must not be 0");
    invalid(
        Normal::new(one, &t([-2.])),
        "must be positive and finite, but has -2.0",
    );
}

#[test]
fn one_nan_among_many_is_found() -> Result<()> {
    for dtype in [DType::F16, DType::BF16, DType::F32, DType::F64] {
        for place in [0, 77, 99_999, 100_002] {
            let loc = Tensor::ones_with([100_003], |o| o.dtype(dtype))?;
            loc.select(0, place)?.fill_(NAN)?;
            invalid(
                Normal::new(&loc, &t([1.])),
                "`loc` must be finite, but has NaN",
            );
        }
    }
    Ok(())
}

#[test]
fn a_bad_matrix_is_named() -> Result<()> {
    type Mvn = MultivariateNormal;
    let loc = &t([0., 0.]);
    let skew = &Tensor::new([[2f32, 1.], [0., 2.]])?;
    let indefinite = &Tensor::new([[1f32, 2.], [2., 1.]])?;
    invalid(
        Mvn::from_covariance(loc, skew),
        "`covariance_matrix` must be symmetric",
    );
    invalid(
        Mvn::from_covariance(loc, indefinite),
        "must be positive definite",
    );
    invalid(
        Mvn::from_precision(loc, indefinite),
        "`precision_matrix` must be positive",
    );
    invalid(
        Mvn::from_scale_tril(loc, skew),
        "`scale_tril` must be lower triangular",
    );
    invalid(
        Mvn::from_scale_tril(loc, &skew.t()?.neg()?),
        "a positive diagonal",
    );
    invalid(
        Mvn::from_scale_tril(loc, &Tensor::eye(3)?),
        "end in the shape [2, 2]",
    );
    invalid(Mvn::from_scale_tril(loc, loc), "end in the shape [2, 2]");
    Ok(())
}

#[test]
fn shapes_and_dtypes_must_fit() -> Result<()> {
    let _generator = seeded();
    let (two, three) = (&t([0.5; 2]), &t([0.5; 3]));
    invalid(Normal::new(two, three), "`scale` must broadcast");
    invalid(Dirichlet::new(&Tensor::new(1f32)?), "a last dimension");
    invalid(Categorical::from_logits(&t([])), "a last dimension");
    invalid(
        Independent::new(Normal::new(two, two)?, 2),
        "`reinterpreted_batch_ndims`",
    );
    invalid(
        Normal::new(two, two)?.log_prob(three),
        "`value` must broadcast",
    );
    invalid(
        Dirichlet::new(three)?.log_prob(two),
        "end in the event shape [3]",
    );
    let vectors = || Independent::new(Normal::new(two, two)?, 1);
    invalid(vectors()?.log_prob(&t([1.])), "end in the event shape [2]");
    let wider = Transform::affine(three, three)?;
    invalid(
        TransformedDistribution::new(vectors()?, [wider]),
        "keep the event shape",
    );
    let complex = &two.to_dtype(DType::ComplexF32)?;
    refused(
        Normal::new(complex, two),
        ErrorKind::Type,
        "`loc` must be real",
    );
    refused(
        Normal::new(two, two)?.log_prob(complex),
        ErrorKind::Type,
        "`value`",
    );
    for shape in [&[-1][..], &[i64::MAX, 4], &[1 << 32, 1 << 32]] {
        assert!(Normal::new(two, two)?.sample_shaped(shape).is_err());
        assert!(Categorical::from_probs(two)?.sample_shaped(shape).is_err());
    }
    invalid(Poisson::new(&t([1e30]))?.sample(), "`rate` must be at most");
    Ok(())
}

#[test]
fn a_value_outside_the_support_is_refused() -> Result<()> {
    let (one, half) = (&t([1.]), &t([0.5, 0.5]));
    let squashed = TransformedDistribution::new(Normal::new(one, one)?, [Transform::tanh()])?;
    let shifted =
        TransformedDistribution::new(Exponential::new(one)?, [Transform::affine(one, one)?])?;
    let cases: [(&dyn Distribution, &[f32]); 14] = [
        (&Normal::new(one, one)?, &[]),
        (&Laplace::new(one, one)?, &[]),
        (&StudentT::standard(one)?, &[]),
        (&LogNormal::new(one, one)?, &[0., -1.]),
        (&Uniform::new(one, &t([2.]))?, &[0.9, 2.1]),
        (&Exponential::new(one)?, &[-0.1]),
        (&Gamma::new(one, one)?, &[-0.1]),
        (&Beta::new(one, one)?, &[-0.1, 1.1]),
        (&Dirichlet::new(half)?, &[-0.5, 0.4, 0.6]),
        (&Poisson::new(one)?, &[-1., 0.5, INF]),
        (&Bernoulli::from_logits(one)?, &[-1., 1e-30, 0.5, 2., INF]),
        (&Categorical::from_probs(half)?, &[-1., 0.5, 2.]),
        (&squashed, &[-1.01, 1.01]),
        (&shifted, &[0.99]),
    ];
    for (distribution, values) in cases {
        for &value in values.iter().chain(&[NAN]) {
            invalid(distribution.log_prob(&t([value; 2])), "`value` must");
        }
    }
    invalid(
        Categorical::from_probs(half)?.log_prob(&Tensor::new(2i64)?),
        "index of a category",
    );
    Ok(())
}

#[test]
fn what_has_no_formula_says_so() -> Result<()> {
    let (one, kind) = (&t([1.]), ErrorKind::NotImplemented);
    let (normal, poisson) = (Normal::new(one, one)?, Poisson::new(one)?);
    refused(
        kl_divergence(&normal, &poisson),
        kind,
        "of Normal and Poisson",
    );
    refused(poisson.rsample(), kind, "Poisson has no `rsample`");
    refused(
        poisson.entropy(),
        kind,
        "Poisson has no formula for its entropy",
    );
    let squashed = TransformedDistribution::new(normal, [Transform::tanh()])?;
    refused(
        kl_divergence(&LogNormal::new(one, one)?, &squashed),
        kind,
        "other transforms",
    );
    let (few, many) = (
        Categorical::from_probs(one)?,
        Categorical::from_probs(&t([1.; 3]))?,
    );
    invalid(kl_divergence(&few, &many), "the same length 1, but has 3");
    Ok(())
}

#[test]
fn checks_work_under_function_transforms() -> Result<()> {
    let log_prob = |scale: &Tensor| Normal::new(&t([0.]), scale)?.log_prob(&t([1.]));
    let mapped = |scales| sconce_func::vmap([&t(scales)], |it| Ok(vec![log_prob(&it[0])?.sum()?]));
    assert!(mapped([1., 2.])?[0].allclose(&log_prob(&t([1., 2.]))?)?);
    invalid(mapped([1., -2.]), "`scale` must be positive");
    let gradient = sconce_func::grad([&t([NAN])], |it| log_prob(&it[0])?.sum());
    invalid(gradient, "`scale` must be positive");
    Ok(())
}

#[test]
fn what_has_no_answer_says_why() -> Result<()> {
    let (zero, one) = (&t([0.]), &t([1.]));
    invalid(
        TransformedDistribution::new(Bernoulli::from_logits(zero)?, [Transform::exp()]),
        "continuous",
    );
    invalid(Gamma::new(one, one)?.log_prob(&t([INF])), "finite");
    invalid(Uniform::new(&t([-3e38]), &t([3e38])), "finite amount");
    invalid(
        Uniform::new(zero, one)?.log_prob(&t([0.5, 1.5])),
        "has 1.5 where they are 0 and 1",
    );
    invalid(
        Normal::new(zero, one)?.sample_shaped(&[-1]),
        "`shape` must have no negative size",
    );
    Ok(())
}
