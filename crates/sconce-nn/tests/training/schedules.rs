//! What the trajectories do not show of the schedulers, and the settings that are refused.

use sconce_core::{DType, Result, Tensor};
use sconce_nn::optim::lr_scheduler::*;
use sconce_nn::optim::*;

use crate::support::assert_fails;

fn weights(shape: &[i64]) -> [Tensor; 1] {
    [Tensor::must_ones(shape).must_with_grad()]
}

fn sgd() -> Result<SGD> {
    SGD::new_with(weights(&[1]), |o| o.lr(1.))
}

#[test]
fn a_later_stage_starts_from_the_initial_rate() -> Result<()> {
    let (mut one, mut other) = (sgd()?, sgd()?);
    let mut staged = SequentialLR::new(&mut one, |o| ExponentialLR::new(o, 0.5))?
        .then(3, |o| CosineAnnealingLR::new(o, 5))?;
    let mut decay = ExponentialLR::new(&mut other, 0.5)?;
    for epoch in 0..3 {
        if epoch == 1 {
            one.add_param_group(weights(&[1]), |o| o.lr(8.))?;
            assert_eq!(one.param_groups()[1].lr(), 4.);
        }
        staged.step(&mut one)?;
        decay.step(&mut other)?;
    }
    assert_eq!(staged.last_lr(), [1., 8.]);
    assert_eq!(CosineAnnealingLR::new(&mut other, 5)?.last_lr(), [0.125]);

    assert_fails(
        staged.load_state_dict(&decay.state_dict()),
        "does not fit SequentialLR",
    );
    assert_fails(staged.then(9, |o| StepLR::new(o, 0)), "`step_size`");
    assert_fails(
        SequentialLR::new(&mut one, LinearLR::new)?.then(0, LinearLR::new),
        "milestone",
    );
    Ok(())
}

#[test]
fn a_cycle_resumes_in_either_order_and_ends_at_its_last_rate() -> Result<()> {
    let make = |o: &mut SGD| OneCycleLR::new_with(o, 1., 10, |o| o.anneal_strategy(Anneal::Linear));
    let now = |o: &SGD| (o.param_groups()[0].lr(), o.param_groups()[0].momentum());
    let mut first = sgd()?;
    let mut cycle = make(&mut first)?;
    (0..2).try_for_each(|_| cycle.step(&mut first))?;
    assert_eq!(now(&first), (1., Some(0.85)));

    let mut second = sgd()?;
    second.load_state_dict(&first.state_dict()?)?;
    make(&mut second)?.load_state_dict(&cycle.state_dict())?;
    assert_eq!(now(&second), now(&first));

    assert_fails(
        first.add_param_group(weights(&[1]), |o| o),
        "before making the scheduler",
    );
    (2..10).try_for_each(|_| cycle.step(&mut first))?;
    assert_eq!(now(&first), (1. / 25. / 1e4, Some(0.95)));
    assert_fails(cycle.step(&mut first), "10 steps");
    Ok(())
}

#[test]
fn a_negative_metric_that_stays_is_a_plateau() -> Result<()> {
    let mut sgd = sgd()?;
    let mut plateau = ReduceLROnPlateau::new_with(&mut sgd, |o| o.patience(1))?;
    (0..3).try_for_each(|_| plateau.step(&mut sgd, -5.))?;
    assert_eq!(plateau.last_lr(), [0.1]);
    Ok(())
}

#[test]
fn invalid_settings_are_refused_at_once() -> Result<()> {
    let o = &mut sgd()?;
    assert_fails(OneCycleLR::new(o, [1., 2.], 9), "2 values");
    assert_fails(OneCycleLR::new(o, 1., 0), "`total_steps`");
    assert_fails(
        OneCycleLR::new_with(o, 1., 9, |o| o.pct_start(30.)),
        "`pct_start`",
    );
    assert_fails(
        OneCycleLR::new(&mut Adagrad::new(weights(&[1]))?, 1., 9),
        "`cycle_momentum`",
    );
    assert_fails(CyclicLR::new(o, -1., 1.), "`base_lr`");
    assert_fails(
        CyclicLR::new_with(o, 0., 1., |o| o.step_size_up(0)),
        "`step_size_up`",
    );
    assert_fails(ConstantLR::new_with(o, |o| o.factor(0.)), "`factor`");
    assert_fails(
        PolynomialLR::new_with(o, |o| o.total_iters(0)),
        "`total_iters`",
    );
    assert_fails(CosineAnnealingWarmRestarts::new(o, 0), "`t_0`");
    assert_fails(ReduceLROnPlateau::new_with(o, |o| o.factor(1.)), "`factor`");
    assert_eq!(o.param_groups()[0].lr(), 1.);

    assert_fails(Muon::new(weights(&[3])), "only matrices");
    assert_fails(
        Adafactor::new([Tensor::ones([1])?.to(DType::ComplexF32)?]),
        "complex",
    );
    assert_fails(
        NAdam::new_with(weights(&[1]), |o| o.momentum_decay(-1.)),
        "`momentum_decay`",
    );
    assert_fails(
        RAdam::new_with(weights(&[1]), |o| o.betas((1., 0.))),
        "`betas`",
    );
    assert_fails(
        LBFGS::new_with(weights(&[1]), |o| o.history_size(0)),
        "`history_size`",
    );
    let [dense] = weights(&[1]);
    dense.sum()?.backward()?;
    assert_fails(SparseAdam::new([&dense])?.step(), "dense gradient");
    Ok(())
}
