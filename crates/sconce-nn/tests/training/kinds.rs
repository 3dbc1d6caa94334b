//! No optimizer or scheduler goes on from the state of another kind.

use sconce_core::{Result, Tensor, Value};
use sconce_nn::optim::lr_scheduler::*;
use sconce_nn::optim::*;

use crate::support::assert_fails;

fn weight() -> [Tensor; 1] {
    [Tensor::must_ones([2, 2]).must_with_grad()]
}

fn sgd() -> SGD {
    SGD::new_with(weight(), |o| o.lr(1.)).unwrap()
}

#[test]
fn each_optimizer_takes_only_its_own_state() -> Result<()> {
    macro_rules! all {
        ($($name:ident)+) => { [$((stringify!($name), Box::new($name::new(weight())?) as Box<dyn Optimizer>)),+] };
    }
    let mut all = all!(SGD Adam Adamax NAdam RAdam SparseAdam Adadelta Adagrad Adafactor ASGD RMSprop Rprop Muon LBFGS);
    let states = all.each_ref().map(|it| (it.0, it.1.state_dict().unwrap()));
    for (own, optimizer) in &mut all {
        for (other, state) in &states {
            let loads = optimizer.load_state_dict(state).is_ok();
            assert_eq!(loads, own == other, "{other} into {own}");
        }
    }
    Ok(())
}

#[test]
fn adamw_refuses_a_weight_decay_that_is_not_decoupled() -> Result<()> {
    let decay = |optimizer: &dyn Optimizer| {
        let group = &optimizer.state_dict().unwrap()["param_groups"][0];
        let is_decoupled = group["decoupled_weight_decay"].as_bool().unwrap();
        (group["weight_decay"].as_float().unwrap(), is_decoupled)
    };
    let coupled = Adam::new_with(weight(), |o| o.weight_decay(0.5))?.state_dict()?;
    let mut adamw = AdamW::new(weight())?;
    assert_fails(adamw.load_state_dict(&coupled), "the state of Adam");
    assert_eq!(decay(&adamw), (0.01, true));

    // Older releases of PyTorch saved no such key for either.
    let mut group = coupled["param_groups"][0].as_dict().unwrap().to_vec();
    group.retain(|(key, _)| key.as_str() != Some("decoupled_weight_decay"));
    let groups = Value::list([Value::Dict(group)]);
    let state = coupled["state"].clone();
    adamw.load_state_dict(&Value::dict([("state", state), ("param_groups", groups)]))?;
    assert_eq!(decay(&adamw), (0.5, true));

    // This is also the state of an `Adam` with that option, and the rule comes with it.
    let mut adam = Adam::new(weight())?;
    adam.load_state_dict(&adamw.state_dict()?)?;
    assert_eq!(decay(&adam), (0.5, true));
    adam.load_state_dict(&coupled)?;
    assert_eq!(decay(&adam), (0.5, false));

    adamw.set_options(0, |o| o.decoupled_weight_decay(false))?;
    adamw.load_state_dict(&adamw.state_dict()?)?;
    assert_eq!(decay(&adamw), (0.5, false));
    Ok(())
}

type Scheduler = Box<dyn LRScheduler + Send + Sync>;

fn halving(optimizer: &mut dyn Optimizer) -> Result<ExponentialLR> {
    ExponentialLR::new(optimizer, 0.5)
}

const SCHEDULERS: [fn(&mut SGD) -> Result<Scheduler>; 14] = [
    |o| Ok(Box::new(StepLR::new(o, 3)?)),
    |o| Ok(Box::new(MultiStepLR::new(o, [3])?)),
    |o| Ok(Box::new(halving(o)?)),
    |o| Ok(Box::new(ConstantLR::new(o)?)),
    |o| Ok(Box::new(LinearLR::new(o)?)),
    |o| Ok(Box::new(PolynomialLR::new(o)?)),
    |o| Ok(Box::new(CosineAnnealingLR::new(o, 3)?)),
    |o| Ok(Box::new(CosineAnnealingWarmRestarts::new(o, 3)?)),
    |o| Ok(Box::new(LambdaLR::new(o, |_| 0.9)?)),
    |o| Ok(Box::new(MultiplicativeLR::new(o, |_| 0.9)?)),
    |o| Ok(Box::new(SequentialLR::new(o, halving)?.then(5, halving)?)),
    |o| {
        let first = SequentialLR::new(o, halving)?;
        Ok(Box::new(first.then(5, |o| StepLR::new(o, 3))?))
    },
    |o| {
        let parts: Vec<Scheduler> = vec![Box::new(halving(o)?), Box::new(halving(o)?)];
        Ok(Box::new(ChainedScheduler::new(o, parts)?))
    },
    |o| Ok(Box::new(OneCycleLR::new(o, 2., 10)?)),
];

fn after(epochs: usize, make: impl Fn(&mut SGD) -> Result<Scheduler>) -> Result<Value> {
    let mut sgd = sgd();
    let mut scheduler = make(&mut sgd)?;
    (0..epochs).try_for_each(|_| scheduler.step(&mut sgd))?;
    Ok(scheduler.state_dict())
}

#[test]
fn each_scheduler_takes_only_its_own_state() -> Result<()> {
    for (other, make) in SCHEDULERS.iter().enumerate() {
        let state = after(2, make)?;
        for (own, make) in SCHEDULERS.iter().enumerate() {
            let loads = make(&mut sgd())?.load_state_dict(&state).is_ok();
            assert_eq!(loads, own == other, "{other} into {own}");
        }
    }
    Ok(())
}

#[test]
fn a_rate_tells_the_schedulers_of_closures_apart() -> Result<()> {
    let (lambda, product) = (SCHEDULERS[8], SCHEDULERS[9]);
    assert_fails(
        lambda(&mut sgd())?.load_state_dict(&after(3, product)?),
        "the state of MultiplicativeLR",
    );
    assert_fails(
        product(&mut sgd())?.load_state_dict(&after(3, lambda)?),
        "the state of LambdaLR",
    );

    // A run may go on with another closure.
    let mut sgd = sgd();
    let mut changed = LambdaLR::new(&mut sgd, |epoch| 1. / (1 + epoch) as f64)?;
    changed.load_state_dict(&after(3, lambda)?)?;
    changed.step(&mut sgd)?;
    assert_eq!(changed.last_lr(), [0.2]);
    Ok(())
}
