//! Saturation, masks, half precision and other inputs at the edge of what is valid.

use sconce_core::{DType, Device, Result, Tensor, autocast, manual_seed};
use sconce_distributions::*;

use crate::{seeded, t};

const INF: f32 = f32::INFINITY;

fn is_finite(tensor: &Tensor) -> bool {
    tensor.must_isfinite().must_all().must_item()
}

/// Whether a result and its gradient are finite.
fn is_trainable(y: &Tensor, x: &Tensor) -> Result<bool> {
    y.sum()?.backward()?;
    Ok(is_finite(y) && is_finite(&x.grad().unwrap()))
}

#[test]
fn a_saturated_sample_has_a_log_prob() -> Result<()> {
    let _generator = seeded();
    for dtype in [DType::F16, DType::BF16, DType::F32, DType::F64] {
        let loc = Tensor::linspace(-30, 30, 101)?
            .to_dtype(dtype)?
            .with_grad()?;
        let normal = || Normal::new(&loc, &loc.ones_like()?);
        let squashed = TransformedDistribution::new(normal()?, [Transform::tanh()])?;
        let sample = squashed.rsample()?;
        assert!(sample.eq_scalar(1)?.any()?.item::<bool>()?);
        assert!(is_trainable(&squashed.log_prob(&sample)?, &loc)?);

        // Rounding takes the inverse of this map past 1.
        let (shift, scale) = (Tensor::randn([101])?, Tensor::randn([101])?);
        let transforms = [Transform::tanh(), Transform::affine(&shift, &scale)?];
        let scaled = TransformedDistribution::new(normal()?, transforms)?;
        let log_prob = scaled.log_prob(&scaled.rsample()?)?;
        assert!(is_finite(&log_prob), "{dtype}");
        // This close to a bound, the gradient of the sample itself is too large for float16.
        assert!(
            dtype == DType::F16 || is_trainable(&log_prob, &loc)?,
            "{dtype}"
        );
        assert!(is_trainable(&scaled.rsample_with_log_prob()?.1, &loc)?);
    }
    Ok(())
}

#[test]
fn a_sample_with_its_log_prob_is_exact_where_tanh_saturates() -> Result<()> {
    let _generator = seeded();
    let loc = t([-20., 0., 20.]).with_grad()?;
    let squashed = TransformedDistribution::new(Normal::new(&loc, &t([1.]))?, [Transform::tanh()])?;
    let (sample, log_prob) = squashed.rsample_with_log_prob()?;
    log_prob.sum()?.backward()?;

    // The slope of tanh is 1 / cosh², whose logarithm has the derivative -2 tanh.
    manual_seed(0)?;
    let x = squashed.base_dist().sample()?;
    let expected = squashed.base_dist().log_prob(&x)? + x.cosh()?.log()? * 2;
    assert!(sample.equal(&x.tanh()?)? && log_prob.allclose(&expected)?);
    assert!(loc.grad().unwrap().allclose(&(sample * 2))?);
    Ok(())
}

#[test]
fn masked_logits_are_like_absent_categories() -> Result<()> {
    let results = |logits: &Tensor, other: Tensor| -> Result<(Tensor, Tensor)> {
        let (p, q) = (
            Categorical::from_logits(logits)?,
            Categorical::from_logits(&other)?,
        );
        let parts = [
            p.entropy()?,
            kl_divergence(&p, &q)?,
            p.log_prob(&Tensor::new(1i64)?)?,
        ];
        let parts = Tensor::stack(parts, 0)?;
        (&parts * 100).sum()?.backward()?;
        Ok((parts, logits.grad().unwrap()))
    };
    let (masked, grad) = results(&t([1., 2., -INF]).with_grad()?, t([3., 1., -INF]))?;
    let (plain, plain_grad) = results(&t([1., 2.]).with_grad()?, t([3., 1.]))?;
    assert!(masked.allclose(&plain)?);
    assert!(grad.allclose(&Tensor::cat([plain_grad, t([0.])], 0)?)?);
    Ok(())
}

#[test]
fn infinite_logits_are_certain() -> Result<()> {
    let logits = t([-INF, INF]).with_grad()?;
    let (p, certain) = (Bernoulli::from_logits(&logits)?, t([0., 1.]));
    for zero in [p.log_prob(&certain)?, p.entropy()?, kl_divergence(&p, &p)?] {
        assert_eq!(zero.to_vec::<f32>()?, [0., 0.]);
        assert!(is_trainable(&zero, &logits)?);
    }
    assert_eq!(p.log_prob(&t([1., 0.]))?.to_vec::<f32>()?, [-INF, -INF]);
    Ok(())
}

#[test]
fn a_probability_that_underflows_is_not_impossible() -> Result<()> {
    // Half of the mass of `p` has the log probability -200 under `q`.
    let expected = t([100. - 2f32.ln()]);
    let (p, q) = (
        Bernoulli::from_logits(&t([0.]))?,
        Bernoulli::from_logits(&t([200.]))?,
    );
    assert!(kl_divergence(&p, &q)?.allclose(&expected)?);
    let (p, q) = (
        Categorical::from_logits(&t([0., 0.]))?,
        Categorical::from_logits(&t([0., 200.]))?,
    );
    assert!(kl_divergence(&p, &q)?.allclose(&expected)?);
    Ok(())
}

#[test]
fn the_ends_of_a_support_have_finite_gradients() -> Result<()> {
    let rate = t([0.]).with_grad()?;
    let poisson = Poisson::new(&rate)?;
    assert!(is_trainable(&poisson.log_prob(&t([0.]))?, &rate)?);
    assert_eq!(
        kl_divergence(&poisson, &Poisson::new(&t([2.]))?)?.item::<f32>()?,
        2.
    );
    let (one, ends) = (t([1.]), t([0., 1.]).with_grad()?);
    assert!(is_trainable(
        &Beta::new(&one, &one)?.log_prob(&ends)?,
        &ends
    )?);
    assert_eq!(
        Uniform::new(&t([0.]), &one)?
            .log_prob(&ends)?
            .to_vec::<f32>()?,
        [0., 0.]
    );
    Ok(())
}

#[test]
fn half_precision_computes_in_float32() -> Result<()> {
    let _generator = seeded();
    type Build = fn(&Tensor) -> Result<Box<dyn Distribution>>;
    let builds: [Build; 13] = [
        |x| Ok(Box::new(Normal::new(x, x)?)),
        |x| Ok(Box::new(LogNormal::new(&x.neg()?, &x.clamp_max(3)?)?)),
        |x| Ok(Box::new(Laplace::new(x, x)?)),
        |x| Ok(Box::new(StudentT::new(&x.clamp_min(8)?, x, x)?)),
        |x| Ok(Box::new(Uniform::new(x, &x.mul_scalar(2)?)?)),
        |x| Ok(Box::new(Exponential::new(&x.clamp_min(1)?)?)),
        |x| Ok(Box::new(Gamma::new(x, &x.clamp_min(1)?)?)),
        |x| Ok(Box::new(Beta::new(x, x)?)),
        |x| Ok(Box::new(Dirichlet::new(x)?)),
        |x| Ok(Box::new(Poisson::new(x)?)),
        |x| Ok(Box::new(Bernoulli::from_logits(x)?)),
        |x| Ok(Box::new(Categorical::from_probs(x)?)),
        |x| {
            Ok(Box::new(MultivariateNormal::from_covariance(
                x,
                &x.diag_embed()?,
            )?))
        },
    ];
    for dtype in [DType::F16, DType::BF16] {
        // The squares of the first and the last are 0 and infinity in float16.
        let x = t([2f32.powi(-14), 0.125, 1., 512.]).to_dtype(dtype)?;
        for build in builds {
            let (half, full) = (build(&x)?, build(&x.to_dtype(DType::F32)?)?);
            let sample = half.sample_shaped(&[500])?;
            assert!([dtype, DType::I64].contains(&sample.dtype()), "{half:?}");
            let log_prob = half.log_prob(&sample)?;
            assert!(
                is_finite(&log_prob) && log_prob.dtype() == DType::F32,
                "{half:?}"
            );
            assert!(log_prob.equal(&full.log_prob(&sample)?)?, "{half:?}");
        }
    }
    Ok(())
}

#[test]
fn the_forms_of_a_covariance_agree_even_under_autocast() -> Result<()> {
    let _generator = seeded();
    let (loc, covariance) = (
        Tensor::zeros([3, 2])?,
        Tensor::new([[2.01f32, 0.3], [0.3, 1.]])?,
    );
    let d = MultivariateNormal::from_covariance(&loc, &covariance)?;
    let (again, sample) = autocast(Device::Cpu, DType::BF16, || {
        Ok((d.covariance_matrix()?, d.sample()?))
    })?;
    assert_eq!([again.shape(), d.scale_tril()?.shape()], [[3, 2, 2]; 2]);
    assert!(
        again.allclose(&covariance)? && d.precision_matrix()?.allclose(&covariance.inverse()?)?
    );
    manual_seed(0)?;
    assert!(sample.equal(&d.sample()?)?);
    Ok(())
}

#[test]
fn numbers_and_integers_take_the_dtype_of_a_batch() -> Result<()> {
    let _generator = seeded();
    for scale in [Tensor::new(2f64)?, Tensor::new([2i64])?] {
        let normal = Normal::new(&t([0., 1.]), &scale)?;
        assert_eq!(normal.variance()?.to_vec::<f32>()?, [4., 4.]);
        assert_eq!(normal.sample()?.dtype(), DType::F32);
    }
    let coin = Bernoulli::from_probs(&t([0.25]))?;
    assert!(
        coin.log_prob(&Tensor::new([true, false])?)?
            .equal(&coin.log_prob(&t([1., 0.]))?)?
    );
    Ok(())
}

#[test]
fn no_samples_and_no_distributions_are_valid() -> Result<()> {
    let _generator = seeded();
    for (rows, count) in [(0, 2), (2, 0)] {
        let x = Tensor::ones([rows, 3])?;
        let all: [&dyn Distribution; 4] = [
            &Independent::new(Gamma::new(&x, &x)?, 1)?,
            &Dirichlet::new(&x)?,
            &Categorical::from_logits(&x)?,
            &MultivariateNormal::from_covariance(&x, &Tensor::eye(3)?)?,
        ];
        for d in all {
            assert_eq!(
                d.log_prob(&d.sample_shaped(&[count])?)?.shape(),
                [count, rows]
            );
        }
    }
    Ok(())
}

#[test]
fn what_rounding_does_to_valid_input_is_accepted() -> Result<()> {
    let _generator = seeded();
    let topics = Tensor::randn([200, 10_000])?.mul_scalar(3)?.softmax(-1)?;
    assert!(is_finite(
        &Dirichlet::new(&Tensor::ones([10_000])?)?.log_prob(&topics)?
    ));
    let root = Tensor::randn([20, 40])?.mul_scalar(0.01)?;
    let precision = root.matmul(&root.t()?)?.linalg_inv()?;
    assert!(is_finite(
        &MultivariateNormal::from_precision(&t([0.]), &precision)?.entropy()?
    ));
    Ok(())
}

#[test]
fn a_spread_or_a_divergence_survives_underflow_and_overflow() -> Result<()> {
    let logits = t([INF, -INF, 0., 20., -300.]).with_grad()?;
    assert!(is_trainable(
        &Bernoulli::from_logits(&logits)?.stddev()?,
        &logits
    )?);
    assert!(is_finite(&Laplace::new(&t([0.]), &t([1e20]))?.stddev()?));
    let [rare, masked] = [-200., -INF].map(|it| Categorical::from_logits(&t([0., it])).unwrap());
    assert_eq!(kl_divergence(&rare, &masked)?.item::<f32>()?, INF);
    Ok(())
}
