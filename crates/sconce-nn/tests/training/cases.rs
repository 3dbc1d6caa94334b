//! The optimizers and schedulers that `oracle.py` has under the same names.

use sconce_core::{Result, Tensor};
use sconce_nn::optim::lr_scheduler::*;
use sconce_nn::optim::*;

pub fn optimizer(
    name: &str,
    params: &[Tensor],
    foreach: Option<bool>,
) -> Result<Box<dyn Optimizer>> {
    macro_rules! make {
        ($kind:ident $(. $option:ident($value:expr))*) => {{
            let mut optimizer = $kind::new_with(&params[..2], |o| {
                foreach.into_iter().fold(o $(.$option($value))*, |o, foreach| o.foreach(foreach))
            })?;
            optimizer.add_param_group(&params[2..], |o| o.lr(0.004))?;
            Box::new(optimizer)
        }};
    }
    macro_rules! tuned {
        ($kind:ident $($rest:tt)*) => { make!($kind.lr(0.03).weight_decay(0.1).maximize(true) $($rest)*) };
    }
    Ok(match name {
        "sgd" | "scaler sparse" => make!(SGD),
        "sgd tuned" => tuned!(SGD.lr(0.003).momentum(0.8).dampening(0.2)),
        "sgd nesterov" | "sgd sparse nesterov" => make!(SGD.lr(0.01).momentum(0.9).nesterov(true)),
        "adam" | "scaler" => make!(Adam),
        "adam tuned" => tuned!(Adam.betas((0.8, 0.9)).eps(1e-3).amsgrad(true)),
        "adamw" => make!(AdamW),
        "adamw tuned" => tuned!(AdamW.betas((0.4, 0.9)).eps(1e-3).amsgrad(true)),
        "adamax" => make!(Adamax),
        "adamax tuned" => tuned!(Adamax.betas((0.8, 0.9)).eps(1e-3)),
        "adadelta" => make!(Adadelta),
        "adadelta tuned" => tuned!(Adadelta.rho(0.7).eps(1e-3)),
        "adagrad" => make!(Adagrad),
        "adagrad tuned" => tuned!(
            Adagrad
                .lr_decay(0.05)
                .initial_accumulator_value(0.5)
                .eps(1e-3)
        ),
        "adagrad sparse" => make!(Adagrad.lr(0.1).lr_decay(0.05)),
        "asgd" => make!(ASGD),
        "asgd tuned" => tuned!(ASGD.lambd(0.1).alpha(0.5).t0(10.)),
        "rmsprop" => make!(RMSprop),
        "rmsprop centered" => make!(RMSprop.centered(true)),
        "rmsprop tuned" => tuned!(RMSprop.alpha(0.8).eps(1e-3).momentum(0.5).centered(true)),
        "rprop" => make!(Rprop),
        "rprop tuned" => make!(
            Rprop
                .lr(0.03)
                .etas((0.3, 1.5))
                .step_sizes((0.02, 0.1))
                .maximize(true)
        ),
        _ => make!(SGD.lr(0.01).momentum(0.5)),
    })
}

pub fn schedulers(name: &str, o: &mut dyn Optimizer) -> Result<Vec<Box<dyn LRScheduler>>> {
    let only: Box<dyn LRScheduler> = match name {
        "lambda" => Box::new(LambdaLR::new(o, |epoch| 1. / (2 + epoch) as f64)?),
        "lambda groups" => Box::new(LambdaLR::per_group(o, |group, epoch| {
            (1 + group) as f64 / (1 + epoch) as f64
        })?),
        "multiplicative" => Box::new(MultiplicativeLR::new(o, |epoch| {
            1. - 1. / (9 + epoch) as f64
        })?),
        "step" => Box::new(StepLR::new(o, 20)?),
        "step tuned" => Box::new(StepLR::new_with(o, 7, |o| o.gamma(0.5))?),
        "multistep" => Box::new(MultiStepLR::new(o, [10, 30])?),
        "multistep tuned" => Box::new(MultiStepLR::new_with(o, [40, 0, 9, 40], |o| o.gamma(0.5))?),
        "exponential" => Box::new(ExponentialLR::new(o, 0.9)?),
        "cosine" => Box::new(CosineAnnealingLR::new(o, 50)?),
        "cosine tuned" => Box::new(CosineAnnealingLR::new_with(o, 11, |o| o.eta_min(1e-4))?),
        "linear" => Box::new(LinearLR::new(o)?),
        "linear tuned" => Box::new(LinearLR::new_with(o, |o| {
            o.start_factor(0.9).end_factor(0.).total_iters(40)
        })?),
        "chained" => {
            return Ok(vec![
                Box::new(LinearLR::new(o)?),
                Box::new(CosineAnnealingLR::new(o, 60)?),
            ]);
        }
        _ => return Ok(Vec::new()),
    };
    Ok(vec![only])
}
