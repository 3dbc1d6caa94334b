//! A copy does not pass for the original, nor the reverse.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use sconce::nn::utils::{clip_grad_norm_, clip_grad_value_};
use sconce::nn::{self, Forward, Module};
use sconce::optim::{Adam, Optimizer, SGD};
use sconce_core::{Result, Tensor, no_grad};
use sconce_io::StateDict;

use crate::{Tied, assert_refused, floats};

fn with_gradients() -> Result<nn::Linear> {
    let linear = nn::Linear::new(3, 1)?;
    linear.forward(&Tensor::ones([3])?)?.sum()?.backward()?;
    Ok(linear)
}

#[test]
fn copies_of_parameters_are_not_clipped() -> Result<()> {
    let (a, b) = (with_gradients()?, with_gradients()?);
    let joined = || [a.parameters(), b.parameters()].concat();
    let words = ["a copy of `weight`", "`extend`"];
    assert_refused(clip_grad_norm_(joined(), 1.), &words);
    assert_refused(clip_grad_norm_(no_grad(joined), 1.), &words);
    assert_refused(clip_grad_value_(joined(), 1.), &words);

    // Four elements, each 1. A parameter that is listed twice counts once.
    let twice: Vec<_> = a.parameters().into_iter().chain(a.parameters()).collect();
    assert_eq!(clip_grad_norm_(twice, 1.)?.item::<f32>()?, 2.);
    assert!((floats(&a.weight.grad().unwrap())[0] - 0.5).abs() < 1e-5);
    Ok(())
}

#[test]
fn copies_of_parameters_are_not_optimized() -> Result<()> {
    let mut model = nn::Linear::new(3, 1)?;
    let words = ["a copy of `weight`", "`parameters()`"];
    assert_refused(SGD::new(model.parameters().clone()), &words);
    model.freeze()?;
    assert_refused(SGD::new(model.parameters().clone()), &words);
    assert_refused(SGD::new(model.parameters().clone().clone()), &words);
    let entries: Vec<_> = model.state_dict().into_iter().map(|(_, it)| it).collect();
    assert_refused(SGD::new(entries), &["state dict"]);
    let mut adam = Adam::new(model.parameters())?;
    assert_refused(
        adam.add_param_group(model.parameters().to_vec(), |o| o),
        &words,
    );

    // Whoever turns on a copy's gradient means to train the copy.
    let own = (*model.weight).clone().with_grad()?;
    assert_eq!(SGD::new([own])?.param_groups()[0].params().len(), 1);
    Ok(())
}

fn assert_panics<T>(work: impl FnOnce() -> T) {
    let Err(panic) = catch_unwind(AssertUnwindSafe(work)) else {
        panic!("the copy was untied")
    };
    assert!(
        panic
            .downcast_ref::<String>()
            .unwrap()
            .contains("`try_clone`")
    );
}

#[test]
fn clone_unties_nothing() -> Result<()> {
    let mut model = Tied::new()?;
    assert_panics(|| model.clone());
    assert_panics(|| vec![model.head.weight.tied(), model.head.weight.tied()].clone());
    assert_eq!(model.try_clone()?.num_parameters(), model.num_parameters());

    // One place alone may be copied any number of times, which is how it is untied.
    let heads = [model.head.clone(), model.head.clone()];
    assert_eq!(heads.num_parameters(), 40);
    model.head.weight = model.head.weight.clone();
    assert_eq!(model.clone().num_parameters(), 15 + 6 + 20);
    Ok(())
}

#[test]
fn a_chain_keeps_its_ties() -> Result<()> {
    let (table, mut head) = (
        nn::Embedding::new(5, 3)?,
        nn::Linear::new_with(3, 5, |o| o.bias(false))?,
    );
    head.weight = table.weight.tied();
    let outside = table.weight.tied();
    let chain = nn::Sequential::new()
        .append(table)
        .append(nn::Sequential::new().append(head));
    assert_eq!(chain.clone().num_parameters(), 15);
    let both = (chain, outside);
    assert_panics(|| both.clone());
    assert_eq!(both.try_clone()?.num_parameters(), 15);
    Ok(())
}

#[test]
fn try_clone_shares_nothing() -> Result<()> {
    let model = (nn::Linear::new(1, 1)?, Arc::new(nn::Linear::new(1, 1)?));
    assert_refused(model.try_clone(), &["`1.weight`", "`Arc`"]);
    Ok(())
}

#[test]
fn a_state_dict_that_has_followed_the_module_is_no_snapshot() -> Result<()> {
    let changes: [fn(&mut nn::Linear) -> Result<()>; 5] = [
        |model| SGD::new(model.parameters())?.step(),
        |model| Adam::new_with(model.parameters(), |o| o.foreach(true))?.step(),
        |model| {
            let grad = model.weight.grad().unwrap();
            no_grad(|| model.weight.sub_(&grad).map(drop))
        },
        |model| nn::init::zeros_(&mut model.weight),
        |model| model.load_state_dict(&nn::Linear::new(3, 1)?.state_dict()),
    ];
    for change in changes {
        let mut model = with_gradients()?;
        let (best, first) = (model.state_dict(), floats(&model.weight));
        let snapshot = best.clone();
        change(&mut model)?;
        assert_refused(model.load_state_dict(&best), &["`weight`", "clone()"]);
        let passed_on = StateDict::try_from(sconce_io::Value::from(&best))?;
        assert_refused(model.load_state_dict(&passed_on), &["clone()"]);
        // For another module it is simply the current weights.
        nn::Linear::new(3, 1)?.load_state_dict(&best)?;
        model.load_state_dict(&snapshot)?;
        assert_eq!(floats(&model.weight), first);
    }
    let mut norm = nn::BatchNorm1d::new(1)?;
    let before = norm.state_dict();
    norm.forward(&Tensor::new([[1f32], [5.]])?)?;
    assert_refused(norm.load_state_dict(&before), &["clone()"]);
    Ok(())
}

#[test]
fn a_state_dict_may_be_edited_and_loaded_back() -> Result<()> {
    let mut model = with_gradients()?;
    SGD::new(model.parameters())?.step()?;
    let mut state = model.state_dict();
    state["weight"].shallow_clone().fill_(2)?;
    state.insert("bias", Tensor::new([3f32])?);
    model.load_state_dict(&state)?;
    assert_eq!(floats(&model.forward(&Tensor::ones([3])?)?), [9.]);
    Ok(())
}

#[test]
fn no_layer_of_a_chain_is_lost_to_a_name() -> Result<()> {
    let layer = || nn::Linear::new_with(1, 1, |o| o.bias(false));
    let chain = nn::Sequential::new()
        .append_named("1", layer()?)
        .append(layer()?)
        .append_named("fc", layer()?)
        .append_named("fc", layer()?)
        .append_named("a.0", layer()?)
        .append_named("a", nn::Sequential::new().append(layer()?));
    let keys = [
        "1.weight",
        "1_1.weight",
        "fc.weight",
        "fc_1.weight",
        "a.0.weight",
        "a.0.weight_1",
    ];
    assert_eq!(Vec::from_iter(chain.state_dict().keys()), keys);
    assert_eq!(chain.len(), 6);
    Ok(())
}
