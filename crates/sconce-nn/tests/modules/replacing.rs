//! A tensor that takes the place of a parameter's is trained, or the error names `assign`.

use std::mem;

use sconce::nn::{self, Forward, Module};
use sconce::optim::{LBFGS, Optimizer};
use sconce_core::{Result, Tensor, no_grad};

use crate::{Tied, assert_refused, floats, sgd, step, train};

fn layer() -> Result<nn::Linear> {
    nn::Linear::new(2, 1)
}

fn fives() -> Tensor {
    Tensor::must_full([1, 2], 5f32)
}

/// Each makes the weight another tensor of fives, which requires a gradient.
const LEARNING: [fn(&mut nn::Linear) -> Result<()>; 5] = [
    |layer| fives().with_grad().map(|new| *layer.weight = new),
    |layer| (fives().with_grad()).map(|mut new| mem::swap(&mut *layer.weight, &mut new)),
    |layer| nn::Parameter::new(fives()).map(|new| layer.weight = new),
    |layer| nn::Parameter::new(fives()).map(|new| drop(mem::replace(&mut layer.weight, new))),
    |layer| {
        *layer = self::layer()?;
        layer.weight.assign(&fives())
    },
];

/// The same with one that would get no gradient.
const STRAY: [fn(&mut nn::Linear) -> Result<()>; 4] = [
    |layer| Tensor::full([1, 2], 5f32).map(|new| *layer.weight = new),
    |layer| (fives().with_grad()?.mul_scalar(1)).map(|new| *layer.weight = new),
    |layer| {
        *layer.weight = self::layer()?.state_dict()["weight"].shallow_clone();
        no_grad(|| layer.weight.fill_(5).map(drop))
    },
    |layer| {
        *layer.weight = fives();
        *layer = layer.try_clone()?;
        Ok(())
    },
];

#[test]
fn an_optimizer_from_before_refuses_to_step() -> Result<()> {
    for replace in LEARNING.iter().chain(&STRAY) {
        for has_stepped in [false, true] {
            let mut layer = layer()?;
            let mut optimizer = sgd(layer.parameters())?;
            let mut lbfgs = LBFGS::new(layer.parameters())?;
            if has_stepped {
                step(&layer, &mut optimizer)?;
            }
            replace(&mut layer)?;
            assert_refused(step(&layer, &mut optimizer), &["`assign`"]);
            let loss = || layer.forward(&Tensor::ones([2])?)?.square();
            assert_refused(lbfgs.step_with(loss), &["`assign`"]);
            assert_eq!(floats(&layer.weight), [5., 5.]);
        }
    }
    Ok(())
}

#[test]
fn an_optimizer_from_afterwards_trains_it_or_refuses_it() -> Result<()> {
    for replace in LEARNING {
        let mut layer = layer()?;
        replace(&mut layer)?;
        train(&layer)?;
        assert_eq!(floats(&layer.weight), [4., 4.]);
    }
    for replace in STRAY {
        let mut layer = layer()?;
        replace(&mut layer)?;
        assert_refused(train(&layer), &["parameter 0", "`assign`"]);
    }
    Ok(())
}

#[test]
fn freezing_or_unfreezing_settles_it() -> Result<()> {
    let mut layer = layer()?;
    *layer.weight = fives();
    layer.unfreeze()?;
    train(&layer)?;
    assert_eq!(floats(&layer.weight), [4., 4.]);

    for is_frozen_first in [false, true] {
        let mut chain = nn::Sequential::new()
            .append(self::layer()?)
            .append(nn::PReLU::new()?);
        let mut earlier = sgd(chain.parameters())?;
        let first = chain[0].downcast_mut::<nn::Linear>().unwrap();
        if is_frozen_first {
            first.freeze()?;
            *first.weight = fives();
        } else {
            *first.weight = fives();
            first.freeze()?;
        }
        step(&chain, &mut earlier)?;
        train(&chain)?;
        assert_eq!(floats(&chain.parameters()[0]), [5., 5.]);
    }
    Ok(())
}

#[test]
fn assign_keeps_the_optimizer() -> Result<()> {
    let mut layer = layer()?;
    let mut optimizer = sgd(layer.parameters())?;
    layer.weight.assign(&fives())?;
    step(&layer, &mut optimizer)?;
    assert_eq!(floats(&layer.weight), [4., 4.]);
    Ok(())
}

#[test]
fn a_replacement_that_something_trains_is_fine() -> Result<()> {
    let mut layer = layer()?;
    let mut optimizer = sgd(layer.parameters())?;
    *layer.weight = fives().with_grad()?;
    optimizer.add_param_group([&*layer.weight], |o| o)?;
    step(&layer, &mut optimizer)?;
    assert_eq!(floats(&layer.weight), [4., 4.]);

    // Other weights stand in for an evaluation, between the backward pass and the step.
    let mut average = fives().with_grad()?;
    mem::swap(&mut *layer.weight, &mut average);
    layer.forward(&Tensor::ones([2])?)?;
    mem::swap(&mut *layer.weight, &mut average);
    optimizer.step()?;
    assert_eq!(floats(&layer.weight), [3., 3.]);

    // The new tensor is computed from the old one.
    let raw = layer.weight.shallow_clone();
    *layer.weight = raw.mul_scalar(2)?;
    step(&layer, &mut optimizer)?;
    assert_eq!(floats(&raw), [1., 1.]);
    Ok(())
}

#[test]
fn an_unused_layer_may_be_swapped_out_and_back() -> Result<()> {
    let (mut pair, mut average) = ((layer()?, layer()?), fives());
    pair.0.weight.assign(&fives())?;
    let mut optimizer = sgd(pair.parameters())?;
    for _ in 0..2 {
        mem::swap(&mut *pair.1.weight, &mut average);
    }
    step(&pair.0, &mut optimizer)?;
    assert_eq!(floats(&pair.0.weight), [4., 4.]);
    Ok(())
}

#[test]
fn swapped_weights_need_one_optimizer() -> Result<()> {
    let swaps: [fn(&mut nn::Parameter, &mut nn::Parameter); 2] =
        [mem::swap, |a, b| mem::swap(&mut **a, &mut **b)];
    for swap in swaps {
        let mut pair = (layer()?, layer()?);
        pair.1.weight.assign(&fives())?;
        let mut first = sgd(pair.0.parameters())?;
        let mut kept = (layer()?, layer()?);
        kept.1.weight.assign(&fives())?;
        let mut both = sgd(kept.parameters())?;

        swap(&mut pair.0.weight, &mut pair.1.weight);
        assert_refused(step(&pair.0, &mut first), &["`assign`"]);
        swap(&mut kept.0.weight, &mut kept.1.weight);
        step(&kept.0, &mut both)?;
        assert_eq!(floats(&kept.0.weight), [4., 4.]);
    }
    Ok(())
}

#[test]
fn a_layer_may_be_removed_but_not_exchanged() -> Result<()> {
    let chain = || layer().map(|it| nn::Sequential::new().append(it));
    let mut layers = vec![chain()?, chain()?, chain()?];
    let mut optimizer = sgd(layers.parameters())?;
    step(&layers[0], &mut optimizer)?;
    drop(layers.remove(0));
    step(&layers[0], &mut optimizer)?;
    layers[0] = chain()?;
    assert_refused(step(&layers[0], &mut optimizer), &["`assign`"]);
    Ok(())
}

#[test]
fn an_older_or_a_trained_layer_is_noticed_in_its_place_too() -> Result<()> {
    let chain = || layer().map(|it| nn::Sequential::new().append(it));
    for was_trained in [false, true] {
        let (mut model, best) = (chain()?, chain()?);
        if was_trained {
            train(&best)?;
        }
        let mut optimizer = sgd(model.parameters())?;
        step(&model, &mut optimizer)?;
        model = best;
        assert_refused(step(&model, &mut optimizer), &["`assign`", "`freeze`"]);
    }
    Ok(())
}

#[test]
fn assign_mends_a_replacement_without_a_gradient() -> Result<()> {
    let mut layer = layer()?;
    *layer.weight = Tensor::zeros([1, 2])?;
    layer.weight.assign(&fives())?;
    train(&layer)?;
    assert_eq!(floats(&layer.weight), [4., 4.]);
    Ok(())
}

#[test]
fn a_weight_that_skip_init_has_left_is_not_trained_from_zero() -> Result<()> {
    let mut pair = nn::utils::skip_init(|| Result::<_>::Ok((layer()?, layer()?)))?;
    let mut optimizer = sgd(pair.parameters())?;
    pair.0.load_state_dict(&layer()?.state_dict())?;
    step(&pair.0, &mut optimizer)?;
    assert_refused(step(&pair.1, &mut optimizer), &["`skip_init`"]);
    pair.load_state_dict_with(&Default::default(), |o| o.strict(false))?;
    step(&pair.1, &mut optimizer)
}

#[test]
fn one_end_of_a_tie_is_not_left_behind() -> Result<()> {
    let unties: [fn(&mut Tied) -> Result<()>; 2] = [
        |model| (Tensor::ones([5, 3])?.with_grad()).map(|new| *model.head.weight = new),
        |model| {
            model
                .head
                .try_clone()
                .map(|it| model.head.weight = it.weight)
        },
    ];
    for untie in unties {
        let mut model = Tied::new()?;
        let mut optimizer = sgd(model.parameters())?;
        untie(&mut model)?;
        model.forward(&Tensor::arange(4)?)?.sum()?.backward()?;
        assert_refused(optimizer.step(), &["parameter 0", "`assign`"]);
    }
    Ok(())
}
