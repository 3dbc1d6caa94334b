//! Mistakes and corner cases in the use of optimizers, schedulers and the scaler.

use sconce_core::{DType, Result, Tensor};
use sconce_io::Value;
use sconce_nn::optim::lr_scheduler::*;
use sconce_nn::optim::*;

use crate::support::{assert_close, assert_fails};

/// Ones, with a gradient of twos.
fn param(len: i64) -> Tensor {
    let param = Tensor::must_ones([len]).must_with_grad();
    param.must_square().must_sum().must_backward();
    param
}

#[test]
fn invalid_settings_are_errors_at_construction() -> Result<()> {
    let w = [param(2)];
    assert_fails(SGD::new_with(&w, |o| o.lr(-1.)), "`lr`");
    assert_fails(SGD::new_with(&w, |o| o.lr(f64::NAN)), "`lr`");
    assert_fails(SGD::new_with(&w, |o| o.nesterov(true)), "`nesterov`");
    assert_fails(Adam::new_with(&w, |o| o.betas((0.9, 1.))), "`betas`");
    assert_fails(
        AdamW::new_with(&w, |o| o.weight_decay(-1.)),
        "`weight_decay`",
    );
    assert_fails(Adamax::new_with(&w, |o| o.eps(-1.)), "`eps`");
    assert_fails(Adadelta::new_with(&w, |o| o.rho(2.)), "`rho`");
    assert_fails(Adagrad::new_with(&w, |o| o.lr_decay(-1.)), "`lr_decay`");
    assert_fails(ASGD::new_with(&w, |o| o.lambd(-1.)), "`lambd`");
    assert_fails(RMSprop::new_with(&w, |o| o.alpha(2.)), "`alpha`");
    assert_fails(Rprop::new_with(&w, |o| o.etas((1.2, 0.5))), "`etas`");
    assert_fails(SGD::new(&w[..0]), "no parameters");
    assert_fails(SGD::new([&w[0], &w[0]]), "twice");
    assert_fails(SGD::new([w[0].exp()?]), "result of an operator");
    assert_fails(
        GradScaler::new_with(|o| o.growth_factor(1.)),
        "`growth_factor`",
    );
    assert_fails(GradScaler::new_with(|o| o.init_scale(0.)), "scale");

    let mut sgd = SGD::new(&w)?;
    assert_fails(sgd.add_param_group(&w, |o| o), "twice");
    assert_fails(sgd.set_options(1, |o| o), "no parameter group 1");
    assert_fails(sgd.set_lr(-1.), "`lr`");
    assert_fails(StepLR::new(&mut sgd, 0), "`step_size`");
    assert_fails(ExponentialLR::new(&mut sgd, -1.), "`gamma`");
    assert_fails(CosineAnnealingLR::new(&mut sgd, 0), "`t_max`");
    assert_fails(
        LinearLR::new_with(&mut sgd, |o| o.start_factor(0.)),
        "`start_factor`",
    );
    assert_fails(LambdaLR::new(&mut sgd, |_| f64::NAN), "NaN");
    assert_close(
        &sgd.state_dict()?,
        &SGD::new(&w)?.state_dict()?,
        "after the errors",
    );

    let saved = StepLR::new(&mut sgd, 1)?.state_dict();
    sgd.add_param_group([param(1)], |o| o)?;
    let mut decay = StepLR::new(&mut sgd, 1)?;
    assert_fails(
        decay.step(&mut SGD::new(&w)?),
        "made for 2 parameter groups",
    );
    assert_fails(decay.load_state_dict(&saved), "1 parameter groups, not 2");
    Ok(())
}

#[test]
fn a_state_that_does_not_fit_changes_nothing() -> Result<()> {
    let stepped =
        |mut optimizer: Box<dyn Optimizer>| optimizer.step().and_then(|()| optimizer.state_dict());
    let mut adam = Adam::new([param(2), param(3)])?;
    adam.step()?;
    let before = adam.state_dict()?.clone();
    for (state, words) in [
        (
            stepped(Box::new(Adam::new_with([param(2), param(4)], |o| {
                o.lr(9.)
            })?))?,
            "shape [4], not [3]",
        ),
        (
            stepped(Box::new(Adam::new([param(2)])?))?,
            "1 parameters, not 2",
        ),
        (
            stepped(Box::new(SGD::new([param(2), param(3)])?))?,
            "`betas`",
        ),
        (
            stepped(Box::new(Adamax::new([param(2), param(3)])?))?,
            "`exp_avg_sq`",
        ),
        (
            Value::dict([("optimizer", before.clone())]),
            "`param_groups` is not among [\"optimizer\"]",
        ),
        (Value::None, "found None"),
    ] {
        assert_fails(adam.load_state_dict(&state), words);
        assert_close(&adam.state_dict()?, &before, words);
    }
    Ok(())
}

#[test]
fn adamw_stays_decoupled_after_loading_adams_state() -> Result<()> {
    let mut adamw = AdamW::new([param(1)])?;
    adamw.load_state_dict(&Adam::new([param(1)])?.state_dict()?)?;
    let group = &adamw.state_dict()?["param_groups"][0];
    assert_eq!(group["weight_decay"].as_float(), Some(0.));
    assert_eq!(group["decoupled_weight_decay"].as_bool(), Some(true));
    Ok(())
}

#[test]
fn a_step_that_cannot_finish_does_not_start() -> Result<()> {
    let (dense, table) = (param(2), Tensor::ones([3, 2])?.with_grad()?);
    table
        .embedding_with(&Tensor::new([1i64])?, |o| o.sparse(true))?
        .sum()?
        .backward()?;
    assert_fails(
        Adam::new([&dense, &table])?.step(),
        "parameter 1 of group 0 has a sparse",
    );
    assert_eq!(dense.to_vec::<f32>()?, [1., 1.]);

    let mut grown = param(2);
    let mut adam = Adam::new([&grown])?;
    adam.step()?;
    grown.set_data(&Tensor::ones([999])?)?;
    assert_fails(adam.step(), "now has the shape [999]");
    Ok(())
}

#[test]
fn a_graph_from_before_a_fused_step_is_refused() -> Result<()> {
    let w = param(2);
    let stale = w.square()?.sum()?;
    Adam::new([&w])?.step()?;
    assert_fails(stale.backward(), "modified by an inplace operation");
    Ok(())
}

#[test]
fn state_follows_a_parameter_to_another_dtype() -> Result<()> {
    let mut w = param(1);
    let mut sgd = SGD::new_with([&w], |o| o.lr(0.25).momentum(0.5))?;
    sgd.step()?;
    sgd.zero_grad()?;
    w.set_data(&w.detach()?.to(DType::F64)?)?;
    w.sum()?.backward()?;
    sgd.set_options(0, |o| o.momentum(1.))?;
    sgd.step()?;
    assert_eq!(w.item::<f64>()?, 1. - 0.25 * 2. - 0.25 * (2. + 1.));
    Ok(())
}

#[test]
fn a_gradient_with_other_strides_is_read_in_logical_order() -> Result<()> {
    let mut w = Tensor::zeros([2, 2])?.with_grad()?;
    w.set_grad(&Tensor::new([[1f32, 2.], [3., 4.]])?.t()?)?;
    SGD::new_with([&w], |o| o.lr(1.).fused(true))?.step()?;
    assert_eq!(w.to_vec::<f32>()?, [-1., -3., -2., -4.]);
    Ok(())
}

#[test]
fn the_scaler_unscales_once_and_judges_each_optimizer_alone() -> Result<()> {
    let (good, bad) = (
        Tensor::ones([1])?.with_grad()?,
        Tensor::ones([1])?.with_grad()?,
    );
    let (mut first, mut second) = (SGD::new_with([&good], |o| o.lr(0.25))?, SGD::new([&bad])?);
    let mut scaler = GradScaler::new()?;
    assert_fails(scaler.update(), "needs a `step`");
    scaler
        .scale(&(&good + &bad * f64::NAN).sum()?)?
        .backward()?;
    scaler.unscale(&first)?;
    assert_eq!(good.grad().unwrap().item::<f32>()?, 1.);
    assert_fails(scaler.unscale(&first), "already unscaled");
    assert!(scaler.step(&mut first)? && !scaler.step(&mut second)?);
    assert_fails(scaler.step(&mut first), "already stepped");
    scaler.update()?;
    assert_eq!((good.item::<f32>()?, bad.item::<f32>()?), (0.75, 1.));
    assert_eq!(scaler.current_scale(), 32768.);
    Ok(())
}
