//! Distributions inside each other, in a training loop, in function transforms and in traces.

use sconce_core::{DType, ErrorKind, Result, Tensor, manual_seed, no_grad};
use sconce_distributions::*;
use sconce_export::export::Program;

use crate::{seeded, t};

fn affine(loc: f32, scale: f32) -> Transform {
    Transform::affine(&t([loc]), &t([scale])).unwrap()
}

#[test]
fn a_changed_parameter_is_followed_or_an_error() -> Result<()> {
    type Make = fn(&Tensor) -> Result<Box<dyn Distribution>>;
    let normal: Make = |it| Ok(Box::new(Normal::new(it, &it.ones_like()?)?));
    let copying: [(DType, Make); 5] = [
        (DType::BF16, normal),
        (DType::F32, |it| {
            Ok(Box::new(Normal::new(it, &Tensor::new([1f64])?)?))
        }),
        (DType::F32, |it| {
            Ok(Box::new(Independent::new(
                Categorical::from_logits(it)?,
                1,
            )?))
        }),
        (DType::F32, |it| {
            Ok(Box::new(MultivariateNormal::from_covariance(&t([0.]), it)?))
        }),
        (DType::F16, |it| {
            let (base, map) = (Normal::new(&t([0.]), &t([1.]))?, Transform::affine(it, it)?);
            Ok(Box::new(TransformedDistribution::new(base, [map])?))
        }),
    ];
    let after_step = |dtype, make: Make| -> Result<_> {
        let mut parameter = Tensor::ones([1, 1])?.to(dtype)?.with_grad()?;
        let distribution = make(&parameter)?;
        distribution.log_prob(&t([0.]))?;
        no_grad(|| parameter.add_scalar_(1).map(drop))?;
        Ok(distribution)
    };
    assert_eq!(after_step(DType::F32, normal)?.mean()?.item::<f32>()?, 2.);
    for (dtype, make) in copying {
        let it = after_step(dtype, make)?;
        let results = [
            it.sample(),
            it.log_prob(&t([0.])),
            it.entropy(),
            it.mean(),
            it.stddev(),
            kl_divergence(&it, &it),
        ];
        for result in results {
            assert!(
                result.unwrap_err().message().contains("make a new one"),
                "{it:?}"
            );
        }
    }
    Ok(())
}

#[test]
fn a_sample_has_its_exact_log_prob_in_any_nesting() -> Result<()> {
    let _generator = seeded();
    let normal = Normal::new(&t([30.]), &t([1.]))?;
    let squashed = TransformedDistribution::new(&normal, [Transform::tanh()])?;
    let nested: [Box<dyn Distribution>; 2] = [
        Box::new(TransformedDistribution::new(&squashed, [affine(0., 2.)])?),
        Box::new(TransformedDistribution::new(
            Independent::new(&squashed, 1)?,
            [affine(0., 2.)],
        )?),
    ];
    for distribution in nested {
        manual_seed(0)?;
        let (sample, log_prob) = Independent::new(distribution, 0)?.rsample_with_log_prob()?;
        // PyTorch's, with `cache_size=1`.
        assert!((log_prob.item::<f32>()? - 58.896).abs() < 1e-3 && sample.item::<f32>()? == 2.);
    }
    Ok(())
}

#[test]
fn a_sample_that_is_rounded_to_a_bound_keeps_a_finite_log_prob() -> Result<()> {
    let _generator = seeded();
    let (concentration, one) = (t([0.1]).with_grad()?, t([1.]));
    let bases: [Box<dyn Distribution>; 2] = [
        Box::new(Beta::new(&concentration, &concentration)?),
        Box::new(Gamma::new(&concentration, &one)?),
    ];
    for base in bases {
        let moved = TransformedDistribution::new(base, [affine(-1., 2.)])?;
        let sample = moved.sample_shaped(&[1000])?;
        assert!(sample.eq_scalar(-1)?.any()?.item::<bool>()?);
        let total = moved.log_prob(&sample)?.sum()?;
        total.backward()?;
        assert!(
            (total + concentration.grad().unwrap())
                .item::<f32>()?
                .is_finite()
        );
    }
    Ok(())
}

#[test]
fn a_half_precision_sample_stays_within_its_bounds() -> Result<()> {
    let _generator = seeded();
    let zero = t([0.]).to(DType::BF16)?.with_grad()?;
    let uniform = Uniform::new(&zero, &Tensor::new(1i64)?)?;
    let scaled = TransformedDistribution::new(uniform, [affine(0.1, 0.2)])?;
    let sample = scaled.rsample_shaped(&[5000])?;
    assert_eq!(sample.dtype(), DType::BF16);
    scaled.log_prob(&sample.to(DType::F32)?)?;
    sample.to(DType::F32)?.mean()?.backward()?;
    assert!((zero.grad().unwrap().item::<f32>()? - 0.1).abs() < 0.01);
    Ok(())
}

#[test]
fn a_divergence_needs_affine_maps_that_cannot_differ() -> Result<()> {
    let (p, q) = (
        Normal::new(&t([0.]), &t([1.]))?,
        Normal::new(&t([1.]), &t([1.]))?,
    );
    let between = |a, b| {
        kl_divergence(
            &TransformedDistribution::new(&p, [a])?,
            &TransformedDistribution::new(&q, [b])?,
        )
    };
    let learned = Transform::affine(&t([5.]).with_grad()?, &t([1.]))?;
    assert_eq!(
        between(learned.clone(), learned.clone())?.item::<f32>()?,
        0.5
    );
    assert_eq!(
        between(learned, affine(5., 1.)).unwrap_err().kind(),
        ErrorKind::NotImplemented
    );

    let traced = |x: &[Tensor]| {
        Ok(vec![between(
            Transform::affine(&x[0], &t([1.]))?,
            affine(5., 1.),
        )?])
    };
    let error = Program::trace(&sconce_nn::nn::Sequential::new(), [t([1.])], traced).unwrap_err();
    assert!(error.to_string().contains("affine"), "{error}");
    Ok(())
}

#[test]
fn a_beta_sample_has_a_gradient_in_transforms_and_traces() -> Result<()> {
    let _generator = seeded();
    let mean = |alpha: &Tensor| {
        Beta::new(alpha, &t([3.]))?
            .rsample_shaped(&[20_000])?
            .mean()
    };
    let forward = |x: &[Tensor]| Ok(vec![mean(&x[0])?]);
    let program = Program::trace(&sconce_nn::nn::Sequential::new(), [t([2.])], forward)?;
    let alpha = t([2.]).with_grad()?;
    program.run([&alpha])?[0].backward()?;
    for gradient in [sconce_func::grad(&t([2.]), mean)?, alpha.grad().unwrap()] {
        // The mean is a / (a + b), whose derivative is b / (a + b)².
        assert!(
            (gradient.item::<f32>()? - 3. / 25.).abs() < 0.005,
            "{gradient}"
        );
    }
    Ok(())
}
