//! State reaches its own owner, in whatever order things are made and loaded.

use sconce_core::{DType, Result, Tensor};
use sconce_io::Value;
use sconce_nn::nn::{Fields, Module, Parameter};
use sconce_nn::optim::lr_scheduler::*;
use sconce_nn::optim::{Optimizer, SGD};

use crate::support::assert_fails;

/// Parameters of one shape, whose gradients are 1, 2 and so on.
struct Named(Vec<(&'static str, Parameter)>);

impl Named {
    fn new(names: &[&'static str]) -> Result<Self> {
        let one = |(name, grad): (&&'static str, i32)| {
            let mut parameter = Parameter::new(Tensor::zeros([1])?)?;
            parameter.set_grad(&Tensor::new([grad as f32])?)?;
            Ok((*name, parameter))
        };
        names
            .iter()
            .zip(1..)
            .map(one)
            .collect::<Result<_>>()
            .map(Self)
    }

    fn sgd(&self) -> Result<SGD> {
        SGD::new_with(self.parameters(), |o| o.lr(1.).momentum(0.5))
    }
}

impl Module for Named {
    fn fields<'a>(&'a self, fields: &mut Fields<'a>) {
        self.0.iter().for_each(|(name, it)| fields.add(name, it));
    }
}

/// The momenta of an optimizer for `own`, once it has loaded those of one for `saved`.
fn momenta(saved: &[&'static str], own: &[&'static str]) -> Result<Vec<f32>> {
    let mut first = Named::new(saved)?.sgd()?;
    first.step()?;
    let mut second = Named::new(own)?.sgd()?;
    second.load_state_dict(&first.state_dict()?)?;
    let state = second.state_dict()?;
    let states = state["state"].as_dict().unwrap().iter();
    states
        .map(|(_, it)| it["momentum_buffer"].as_tensor().unwrap().item())
        .collect()
}

#[test]
fn parameters_are_matched_by_name() -> Result<()> {
    assert_eq!(momenta(&["q", "k"], &["k", "q"])?, [2., 1.]);
    assert_eq!(momenta(&["module.q", "module.k"], &["k", "q"])?, [2., 1.]);
    assert_eq!(momenta(&["a.q", "b.k"], &["q", "k"])?, [1., 2.]);
    assert_eq!(momenta(&["query", "key"], &["q", "k"])?, [1., 2.]);
    assert_fails(
        momenta(&["a.q", "b.k"], &["k", "q"]),
        "parameter 0 is `a.q`",
    );
    assert_fails(
        momenta(&["q", "k", "v"], &["k", "q", "value"]),
        "`param_names`",
    );
    Ok(())
}

#[test]
fn an_optimizers_own_state_is_no_snapshot() -> Result<()> {
    let model = Named::new(&["w"])?;
    let mut sgd = model.sgd()?;
    sgd.step()?;
    let state = sgd.state_dict()?;
    let snapshot = state.clone();
    sgd.step()?;
    assert_fails(sgd.load_state_dict(&state), "`clone`");
    sgd.load_state_dict(&snapshot)?;
    sgd.load_state_dict(&sgd.state_dict()?)
}

#[test]
fn a_state_that_the_dtype_cannot_hold_is_refused() -> Result<()> {
    let mut model = Named::new(&["w"])?;
    model.0[0].1.set_grad(&Tensor::new([1e5f32])?)?;
    let mut sgd = model.sgd()?;
    sgd.step()?;
    let mut half = Named::new(&["w"])?;
    half.to(DType::F16)?;
    assert_fails(
        half.sgd()?.load_state_dict(&sgd.state_dict()?),
        "inf in float16",
    );
    Ok(())
}

type Make = fn(&mut SGD) -> Result<Box<dyn LRScheduler>>;

const SCHEDULERS: [Make; 7] = [
    |sgd| Ok(Box::new(LinearLR::new(sgd)?)),
    |sgd| {
        Ok(Box::new(LambdaLR::new(sgd, |epoch| {
            1. / (epoch + 2) as f64
        })?))
    },
    |sgd| Ok(Box::new(MultiplicativeLR::new(sgd, |_| 0.9)?)),
    |sgd| Ok(Box::new(StepLR::new(sgd, 2)?)),
    |sgd| Ok(Box::new(MultiStepLR::new(sgd, [0, 4])?)),
    |sgd| Ok(Box::new(ExponentialLR::new(sgd, 0.5)?)),
    |sgd| Ok(Box::new(CosineAnnealingLR::new(sgd, 6)?)),
];

/// The last group's rate now, and after each of so many epochs.
fn rates(
    sgd: &mut SGD,
    schedulers: &mut [Box<dyn LRScheduler>],
    epochs: usize,
) -> Result<Vec<f64>> {
    let mut rates = vec![sgd.param_groups().last().unwrap().lr()];
    for _ in 0..epochs {
        schedulers.iter_mut().try_for_each(|it| it.step(sgd))?;
        rates.push(sgd.param_groups().last().unwrap().lr());
    }
    Ok(rates)
}

fn fresh(lr: f64) -> Result<SGD> {
    SGD::new_with([Tensor::zeros([1])?], |o| o.lr(lr))
}

/// Each scheduler alone, and a warm-up beside a decay.
fn combinations() -> impl Iterator<Item = Vec<Make>> {
    (SCHEDULERS.into_iter().map(|it| vec![it])).chain([vec![SCHEDULERS[0], SCHEDULERS[5]]])
}

fn attach(makers: &[Make], sgd: &mut SGD) -> Result<Vec<Box<dyn LRScheduler>>> {
    makers.iter().map(|make| make(sgd)).collect()
}

#[test]
fn a_run_resumes_alike_in_every_order() -> Result<()> {
    for makers in combinations() {
        let mut sgd = fresh(1.)?;
        let mut schedulers = attach(&makers, &mut sgd)?;
        rates(&mut sgd, &mut schedulers, 3)?;
        let saved = sgd.state_dict()?;
        let own: Vec<Value> = schedulers.iter().map(|it| it.state_dict()).collect();
        let expected = rates(&mut sgd, &mut schedulers, 4)?;

        // Make the schedulers, load the optimizer, load the schedulers.
        for order in ["mos", "mso", "oms", "ms"] {
            let (mut sgd, mut schedulers) = (fresh(1.)?, Vec::new());
            for step in order.chars() {
                match step {
                    'm' => schedulers = attach(&makers, &mut sgd)?,
                    'o' => sgd.load_state_dict(&saved)?,
                    _ => (schedulers.iter_mut().zip(&own))
                        .try_for_each(|(it, own)| it.load_state_dict(own))?,
                }
            }
            assert_eq!(rates(&mut sgd, &mut schedulers, 4)?, expected, "{order}");
        }
    }
    Ok(())
}

#[test]
fn a_later_group_has_the_rates_that_it_would_have_had_from_the_start() -> Result<()> {
    for makers in combinations() {
        let mut alone = fresh(0.25)?;
        let mut schedulers = attach(&makers, &mut alone)?;
        let expected = rates(&mut alone, &mut schedulers, 7)?;

        let mut sgd = fresh(1.)?;
        let mut schedulers = attach(&makers, &mut sgd)?;
        rates(&mut sgd, &mut schedulers, 3)?;
        sgd.add_param_group([Tensor::zeros([1])?], |o| o.lr(0.25))?;
        let saved = schedulers[0].state_dict();
        assert_eq!(
            saved["base_lrs"].as_slice().unwrap()[1].as_float(),
            Some(0.25)
        );
        for (found, expected) in rates(&mut sgd, &mut schedulers, 4)?
            .iter()
            .zip(&expected[3..])
        {
            assert!(
                (found - expected).abs() < 1e-15,
                "{found} is not {expected}"
            );
        }
    }
    Ok(())
}

#[test]
fn the_state_of_another_kind_is_refused() -> Result<()> {
    use sconce_nn::optim::{Adam, NAdam, RAdam, SparseAdam};

    let model = Named::new(&["a"])?;
    let mut sgd = SGD::new(model.parameters())?;
    let mut schedulers: [Box<dyn LRScheduler>; 5] = [
        Box::new(StepLR::new(&mut sgd, 3)?),
        Box::new(MultiStepLR::new(&mut sgd, [3])?),
        Box::new(ExponentialLR::new(&mut sgd, 0.9)?),
        Box::new(LambdaLR::new(&mut sgd, |_| 1.)?),
        Box::new(CosineAnnealingLR::new(&mut sgd, 3)?),
    ];
    let states = schedulers.each_ref().map(|it| it.state_dict());
    for (own, scheduler) in schedulers.iter_mut().enumerate() {
        for (other, state) in states.iter().enumerate() {
            assert_eq!(
                scheduler.load_state_dict(state).is_ok(),
                own == other,
                "{other} into {own}"
            );
        }
    }
    assert_fails(
        schedulers[2].load_state_dict(&states[0]),
        "the state of StepLR",
    );

    let mut optimizers: [Box<dyn Optimizer>; 4] = [
        Box::new(Adam::new(model.parameters())?),
        Box::new(NAdam::new(model.parameters())?),
        Box::new(RAdam::new(model.parameters())?),
        Box::new(SparseAdam::new(model.parameters())?),
    ];
    let states = optimizers.each_ref().map(|it| it.state_dict().unwrap());
    for (own, optimizer) in optimizers.iter_mut().enumerate() {
        for (other, state) in states.iter().enumerate() {
            assert_eq!(
                optimizer.load_state_dict(state).is_ok(),
                own == other,
                "{other} into {own}"
            );
        }
    }
    Ok(())
}

#[test]
fn listing_a_childs_parameters_renames_none_in_lbfgs() -> Result<()> {
    let model = (Named::new(&["weight"])?,);
    let optimizer = sconce_nn::optim::LBFGS::new(model.parameters())?;
    model.0.parameters();
    assert_eq!(
        optimizer.state_dict()?["param_groups"][0]["param_names"][0].as_str(),
        Some("0.weight")
    );
    Ok(())
}
