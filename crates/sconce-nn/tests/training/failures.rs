//! A step that fails has changed nothing, or says that it has.

use sconce_core::{DType, Result, Tensor, inference_mode};
use sconce_nn::optim::lr_scheduler::{LRScheduler, LambdaLR};
use sconce_nn::optim::{Adam, GradScaler, Optimizer, SGD};

use crate::support::assert_fails;

/// Ones, with `grad` as the gradient.
fn param(grad: f32) -> Result<Tensor> {
    let mut param = Tensor::ones([2])?.with_grad()?;
    param.set_grad(&Tensor::full([2], grad)?)?;
    Ok(param)
}

fn value(param: &Tensor) -> f32 {
    param.must_detach().must_select(0, 0).must_item()
}

#[test]
fn a_step_that_is_refused_can_be_made_again() -> Result<()> {
    type Spoil = fn() -> Result<Tensor>;
    let spoilers: [(Spoil, &str); 3] = [
        (|| Tensor::ones([1])?.expand([2]), "is expanded"),
        (|| Tensor::ones([3]), "now has the shape [3]"),
        (|| Tensor::ones([2])?.to(DType::F64), "but its gradient is"),
    ];
    for (spoil, words) in spoilers {
        let (first, mut second) = (param(1.)?, param(1.)?);
        let mut sgd = SGD::new_with([&first], |o| o.lr(1.).momentum(0.5).dampening(0.5))?;
        sgd.add_param_group([&second], |o| o)?;
        second.set_data(&spoil()?)?;
        assert_fails(sgd.step(), words);
        assert_eq!(value(&first), 1.);
        second.set_data(&Tensor::ones([2])?)?;
        sgd.step()?;
        // A first step is not dampened.
        assert_eq!((value(&first), value(&second)), (0., 0.));
    }
    Ok(())
}

#[test]
fn after_a_failure_while_writing_the_next_step_is_an_error() -> Result<()> {
    let (first, second) = (param(1.)?, param(1.)?);
    let mut sgd = SGD::new_with([&first], |o| o.lr(1.).foreach(false))?;
    sgd.add_param_group([&second], |o| o)?;
    let saved = sgd.state_dict()?;
    // No float32 holds this rate, which only the kernel finds out.
    sgd.param_groups_mut()[1].set_lr(1e300)?;
    assert_fails(sgd.step(), "overflow");
    sgd.set_lr(1.)?;
    assert_fails(sgd.step(), "load a checkpoint");
    assert_eq!((value(&first), value(&second)), (0., 1.));
    sgd.load_state_dict(&saved)?;
    sgd.step()
}

#[test]
fn a_step_in_inference_mode_spoils_no_later_one() -> Result<()> {
    let weight = param(1.)?;
    let mut adam = Adam::new_with([&weight], |o| o.lr(0.25).eps(0.).foreach(false))?;
    inference_mode(|| adam.step())?;
    adam.step()?;
    assert!((value(&weight) - 0.5).abs() < 1e-6);
    Ok(())
}

#[test]
fn groups_that_have_changed_places_are_refused() -> Result<()> {
    let mut sgd = SGD::new([param(1.)?])?;
    sgd.add_param_group([param(2.)?], |o| o)?;
    sgd.param_groups_mut().swap(0, 1);
    assert_fails(sgd.step(), "group 0 was replaced");
    Ok(())
}

#[test]
fn a_scaler_divides_each_gradient_once() -> Result<()> {
    let scaler = || GradScaler::new_with(|o| o.init_scale(4.));

    // The optimizer fails, and the step is made again: with the same gradients, or with new ones.
    for is_renewed in [false, true] {
        let (first, mut second, mut scaler) = (param(4.)?, param(4.)?, scaler()?);
        let mut sgd = SGD::new_with([&first, &second], |o| o.lr(1.))?;
        second.set_data(&Tensor::ones([3])?)?;
        assert_fails(scaler.step(&mut sgd), "shape");
        second.set_data(&Tensor::ones([2])?)?;
        if is_renewed {
            second.set_grad(&Tensor::full([2], 4f32)?)?;
        }
        assert!(scaler.step(&mut sgd)?);
        assert_eq!((value(&first), value(&second)), (0., 0.));
    }

    // Two optimizers have a parameter in common, and one of them grows after it is unscaled.
    let ([a, b, c], mut scaler) = ([param(4.)?, param(4.)?, param(4.)?], scaler()?);
    let mut left = SGD::new_with([&a], |o| o.lr(1.))?;
    let mut right = SGD::new_with([&b, &a], |o| o.lr(1.))?;
    scaler.unscale(&left)?;
    left.add_param_group([&c], |o| o)?;
    assert!(scaler.step(&mut left)? && scaler.step(&mut right)?);
    assert_eq!([&a, &b, &c].map(value), [-1., 0., 0.]);
    Ok(())
}

#[test]
fn a_scale_never_reaches_zero() -> Result<()> {
    let (mut sgd, mut scaler) = (SGD::new([param(f32::NAN)?])?, GradScaler::new()?);
    for _ in 0..200 {
        assert!(!scaler.step(&mut sgd)?);
        scaler.update()?;
    }
    assert_eq!(scaler.current_scale(), f64::from(f32::MIN_POSITIVE));
    Ok(())
}

#[test]
fn a_schedulers_step_that_fails_sets_no_rate() -> Result<()> {
    let mut sgd = SGD::new_with([param(1.)?], |o| o.lr(1.))?;
    sgd.add_param_group([param(1.)?], |o| o)?;
    let mut schedule = LambdaLR::per_group(&mut sgd, |group, epoch| {
        1. - (epoch * (2 * group + 1)) as f64 / 2.
    })?;
    assert_fails(schedule.step(&mut sgd), "group 1");
    assert_eq!((schedule.last_epoch(), sgd.param_groups()[0].lr()), (0, 1.));
    Ok(())
}
