//! A layer that only a closure reaches is not silently left out of training.

use std::sync::Arc;

use sconce::nn::{self, Forward, Module};
use sconce_core::{DType, Result, Tensor, autograd};

use crate::{assert_refused, floats, sgd, step, train};

/// It adds up its two inputs, twice.
fn inner() -> Result<nn::Linear> {
    let mut layer = nn::Linear::new_with(2, 2, |o| o.bias(false))?;
    nn::init::ones_(&mut layer.weight)?;
    Ok(layer)
}

fn chain() -> Result<nn::Sequential> {
    Ok(nn::Sequential::new().append(inner()?))
}

fn residual(inner: impl Forward + Clone + Send + Sync + 'static) -> Result<nn::Sequential> {
    Ok(chain()?.append_fn(move |x| inner.forward(x)?.add(x)))
}

#[test]
fn training_fails_and_running_does_not() -> Result<()> {
    let mut loaded = inner()?;
    loaded.load_state_dict(&inner()?.state_dict())?;
    loaded.to(DType::F32)?;
    assert_eq!(loaded.parameters().len(), 1);
    let (bare, second) = (Tensor::ones([2, 2])?.with_grad()?, inner()?);
    let shared = Arc::new(inner()?);
    let hidden = [
        residual(inner()?)?,
        residual(loaded)?,
        residual(chain()?)?,
        residual(Arc::new(inner()?))?,
        residual(Arc::new(chain()?))?,
        residual(inner()?)?.try_clone()?,
        nn::Sequential::new().append(residual(inner()?)?),
        chain()?.append_fn(move |x| bare.mv(x)?.add(x)),
        chain()?.append_with(nn::ReLU::new()?, move |_, x| second.forward(x)?.add(x)),
        chain()?.append_with(nn::ReLU::new()?, move |_, x| shared.forward(x)?.add(x)),
    ];
    for model in hidden {
        let x = Tensor::ones([2])?.with_grad()?;
        let y = model.forward(&x)?;
        assert_eq!(floats(&y), [6., 6.]);
        assert_eq!(floats(&autograd::grad([y.sum()?], [&x])?[0]), [6., 6.]);
        assert_refused(train(&model), &["[2, 2]", "append_with`"]);
        assert_eq!(floats(&model.parameters()[0]), [1.; 4]);
    }

    let only = inner()?;
    let model = nn::Sequential::new().append_fn(move |x| only.forward(x));
    assert_refused(train(&model), &["`append_with`"]);
    Ok(())
}

#[test]
fn a_transform_may_run_it() -> Result<()> {
    let model = residual(inner()?)?;
    let rows = sconce_func::vmap([Tensor::ones([3, 2])?], |x| Ok(vec![model.forward(&x[0])?]))?;
    assert_eq!(floats(&rows[0].sum()?), [36.]);
    assert_refused(train(&model), &["append_with`"]);
    Ok(())
}

#[test]
fn a_frozen_or_a_listed_layer_is_fine() -> Result<()> {
    let mut frozen = inner()?;
    frozen.freeze()?;
    let add = |inner: &Arc<nn::Linear>, x: &Tensor| inner.forward(x)?.add(x);
    for model in [
        residual(frozen)?,
        chain()?.append_with(inner()?, |inner, x| inner.forward(x)?.add(x)),
        chain()?.append_with(Arc::new(inner()?), add),
    ] {
        model.forward(&Tensor::ones([2])?)?.sum()?.backward()?;
        train(&model)?;
        assert_eq!(floats(&model.parameters()[0]), [-2.; 4]);
    }
    Ok(())
}

#[test]
fn a_layer_that_something_else_has_is_fine() -> Result<()> {
    let layer = inner()?;
    let handles = layer.parameters();
    let model = residual(layer)?;
    train(&model)?;
    assert_eq!(floats(&handles[0].grad().unwrap()), [2.; 4]);
    drop(handles);
    assert_refused(train(&model), &["append_with`"]);

    let layer = inner()?;
    let tie = layer.weight.tied();
    train(&residual(layer)?)?;
    assert_eq!(floats(&tie.grad().unwrap()), [2.; 4]);

    let shared = Arc::new(inner()?);
    train(&residual(Arc::clone(&shared))?)?;
    step(
        &residual(Arc::clone(&shared))?,
        &mut sgd(shared.parameters())?,
    )?;
    assert_eq!(floats(&shared.weight), [-1.; 4]);
    Ok(())
}

#[test]
fn a_learned_distance_is_not_hidden_in_its_loss() -> Result<()> {
    let backward = |metric: Box<dyn Forward + Send + Sync>| {
        let distance = move |a: &Tensor, b: &Tensor| metric.forward(a)?.pairwise_distance(b);
        let loss = nn::TripletMarginWithDistanceLoss::new_with(|o| o.distance_function(distance))?;
        let x = Tensor::ones([1, 2])?;
        loss.forward(&x, &x, &x)?.backward()
    };
    assert_refused(backward(Box::new(inner()?)), &["a field of the model"]);
    let shared = Arc::new(inner()?);
    backward(Box::new(Arc::clone(&shared)))?;
    assert!(shared.weight.grad().is_some());
    Ok(())
}

#[test]
fn a_copy_does_not_run_with_a_handle_that_it_has_untied() -> Result<()> {
    let (layer, x) = (inner()?, Tensor::ones([2])?);
    let (handle, tied) = (layer.weight.shallow_clone(), layer.weight.tied());
    let plain = nn::Sequential::new().append_fn(move |x| x.matmul(&handle));
    let whole = nn::Sequential::new()
        .append(layer)
        .append_fn(move |x| x.matmul(&tied));
    assert_eq!(floats(&plain.forward(&x)?), [2., 2.]);
    assert_refused(plain.try_clone()?.forward(&x), &["`weight.tied()`"]);
    assert_eq!(floats(&whole.try_clone()?.forward(&x)?), [4., 4.]);
    Ok(())
}

#[test]
fn nor_with_a_view_or_a_shared_tie_that_leads_to_the_original() -> Result<()> {
    let (layer, x) = (inner()?, Tensor::ones([2])?);
    let view = layer.weight.t()?;
    let chain = (nn::Sequential::new().append(layer)).append_fn(move |x| x.matmul(&view));
    assert_eq!(floats(&chain.forward(&x)?), [4., 4.]);
    assert_refused(chain.try_clone()?.forward(&x), &["a view of a parameter"]);

    let layer = inner()?;
    let tie = Arc::new(layer.weight.tied());
    let chain = (nn::Sequential::new().append(layer)).append_fn(move |x| x.matmul(&tie));
    assert_eq!(floats(&chain.forward(&x)?), [4., 4.]);
    for copy in [
        chain.try_clone()?,
        chain.clone(),
        chain.try_clone()?.try_clone()?,
    ] {
        assert_refused(copy.forward(&x), &["through an `Arc`"]);
    }
    // A layer that is only shared stays so.
    let shared = Arc::new(inner()?);
    let chain = (nn::Sequential::new().append(inner()?)).append_fn(move |x| shared.forward(x));
    assert_eq!(floats(&chain.try_clone()?.forward(&x)?), [4., 4.]);
    Ok(())
}
