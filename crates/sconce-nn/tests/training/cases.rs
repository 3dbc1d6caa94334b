//! The optimizers and schedulers that `oracle.py` has under the same names.

use sconce_core::{Result, Tensor, Value};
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
    macro_rules! without_foreach {
        ($kind:ident $(. $option:ident($value:expr))*) => {{
            let mut optimizer = $kind::new_with(&params[..2], |o| o $(.$option($value))*)?;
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
        "adam" | "scaler" | "one cycle adam" => make!(Adam),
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
        "nadam" => make!(NAdam),
        "nadam tuned" => tuned!(NAdam.betas((0.8, 0.9)).eps(1e-3).momentum_decay(0.1)),
        "nadam decoupled" => tuned!(NAdam.decoupled_weight_decay(true)),
        "radam" => make!(RAdam),
        "radam tuned" => tuned!(RAdam.betas((0.8, 0.9)).eps(1e-3)),
        "radam decoupled" => tuned!(RAdam.decoupled_weight_decay(true)),
        "sparse adam" => without_foreach!(SparseAdam),
        "sparse adam tuned" => {
            without_foreach!(SparseAdam.betas((0.8, 0.9)).eps(1e-3).maximize(true))
        }
        "adafactor" => without_foreach!(Adafactor),
        "adafactor tuned" => without_foreach!(
            Adafactor
                .lr(0.03)
                .weight_decay(0.1)
                .maximize(true)
                .beta2_decay(-0.5)
                .eps((Some(0.5), 2.))
                .d(1.1)
        ),
        "muon" => without_foreach!(Muon),
        "muon tuned" => without_foreach!(
            Muon.lr(0.03)
                .weight_decay(0.3)
                .momentum(0.5)
                .nesterov(false)
                .ns_steps(3)
                .ns_coefficients((3., -4., 2.))
                .adjust_lr_fn(MuonScaling::MatchRmsAdamw)
        ),
        "muon spectral" => without_foreach!(Muon.adjust_lr_fn(MuonScaling::SpectralUnclamped)),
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
        "constant" => Box::new(ConstantLR::new(o)?),
        "constant tuned" => Box::new(ConstantLR::new_with(o, |o| o.factor(0.7).total_iters(30))?),
        "polynomial" => Box::new(PolynomialLR::new(o)?),
        "polynomial tuned" => {
            Box::new(PolynomialLR::new_with(o, |o| o.total_iters(40).power(2.5))?)
        }
        "restarts" => Box::new(CosineAnnealingWarmRestarts::new(o, 7)?),
        "restarts tuned" => Box::new(CosineAnnealingWarmRestarts::new_with(o, 3, |o| {
            o.t_mult(2).eta_min(1e-4)
        })?),
        "one cycle" => Box::new(OneCycleLR::new(o, 0.02, 51)?),
        "one cycle adam" => Box::new(OneCycleLR::new_with(o, [0.02, 0.01], 60, |o| {
            let o = o
                .pct_start(0.2)
                .anneal_strategy(Anneal::Linear)
                .three_phase(true);
            o.div_factor(5.)
                .final_div_factor(9.)
                .base_momentum(0.5)
                .max_momentum(0.7)
        })?),
        "one cycle plain" => Box::new(OneCycleLR::new_with(o, 0.02, 51, |o| {
            o.cycle_momentum(false)
        })?),
        "cyclic" => Box::new(CyclicLR::new(o, 0.001, 0.02)?),
        "cyclic halving" => Box::new(CyclicLR::new_with(o, [0.001, 0.002], 0.02, |o| {
            o.step_size_up(4)
                .step_size_down(7)
                .mode(CyclicMode::Triangular2)
                .base_momentum(0.3)
        })?),
        "cyclic range" => Box::new(CyclicLR::new_with(o, 0.001, 0.02, |o| {
            o.step_size_up(4)
                .mode(CyclicMode::ExpRange)
                .gamma(0.9)
                .cycle_momentum(false)
        })?),
        "cyclic closure" => Box::new(CyclicLR::new_with(o, 0.001, 0.02, |o| {
            o.step_size_up(4).scale_fn(|n| 1. / n as f64)
        })?),
        "swa" => Box::new(SWALR::new(o, 0.002)?),
        "swa tuned" => Box::new(SWALR::new_with(o, [0.02, 0.001], |o| {
            o.anneal_epochs(40).anneal_strategy(Anneal::Linear)
        })?),
        "chain" => {
            let (warm, decay) = (LinearLR::new(o)?, ExponentialLR::new(o, 0.9)?);
            Box::new(ChainedScheduler::new(
                o,
                vec![Box::new(warm), Box::new(decay)],
            )?)
        }
        "sequential" => Box::new(
            SequentialLR::new(o, LinearLR::new)?.then(5, |o| CosineAnnealingLR::new(o, 45))?,
        ),
        "sequential late" => Box::new(
            SequentialLR::new(o, |o| ExponentialLR::new(o, 0.9))?
                .then(20, |o| StepLR::new(o, 4))?
                .then(30, |o| CosineAnnealingWarmRestarts::new(o, 6))?,
        ),
        "plateau" => Box::new(Plateau(ReduceLROnPlateau::new(o)?)),
        "plateau tuned" => Box::new(Plateau(ReduceLROnPlateau::new_with(o, |o| {
            let o = o
                .mode(PlateauMode::Max)
                .factor(0.5)
                .patience(2)
                .threshold(0.3);
            o.threshold_mode(ThresholdMode::Abs)
                .cooldown(2)
                .min_lr(5e-4)
                .eps(1e-4)
        })?)),
        _ => return Ok(Vec::new()),
    };
    Ok(vec![only])
}

/// With a metric that follows from the epoch.
struct Plateau(ReduceLROnPlateau);

impl LRScheduler for Plateau {
    fn step(&mut self, optimizer: &mut dyn Optimizer) -> Result<()> {
        self.0
            .step(optimizer, 2. + (self.last_epoch() as f64 / 3.).sin())
    }

    fn last_lr(&self) -> &[f64] {
        self.0.last_lr()
    }

    fn last_epoch(&self) -> usize {
        self.0.last_epoch()
    }

    fn state_dict(&self) -> Value {
        self.0.state_dict()
    }

    fn load_state_dict(&mut self, state: &Value) -> Result<()> {
        self.0.load_state_dict(state)
    }
}
