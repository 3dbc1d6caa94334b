//! A model that is built under `skip_init` ends up with weights that someone chose.

use sconce::nn::utils::skip_init;
use sconce::nn::{self, Forward, Module};
use sconce_core::{DType, DlPackAbi, Result, Tensor, no_grad};

use crate::{assert_refused, floats};

type Model = (nn::Linear, nn::Linear, nn::Embedding);

fn model() -> Result<Model> {
    let table = nn::Embedding::new_with(2, 64, |o| o.padding_idx(0))?;
    Ok((nn::Linear::new(64, 64)?, nn::Linear::new(64, 4)?, table))
}

fn load_first(model: &mut Model) -> Result<nn::LoadReport> {
    let state = (nn::Linear::new(64, 64)?,).state_dict();
    model.load_state_dict_with(&state, |o| o.strict(false))
}

#[test]
fn what_a_load_lacks_is_initialised() -> Result<()> {
    let variants: [fn(Model) -> Result<Model>; 3] = [
        Ok,
        |model| model.try_clone(),
        |mut model| {
            model
                .to(DType::F64)
                .and_then(|()| model.to(DType::F32))
                .map(|()| model)
        },
    ];
    for variant in variants {
        let mut model = variant(skip_init(model)?)?;
        assert_eq!(floats(&model.1.weight), [0.; 256]);
        assert_eq!(
            load_first(&mut model)?.missing_keys,
            ["1.weight", "1.bias", "2.weight"]
        );
        // Uniform within one over the root of the fan-in.
        let head = floats(&model.1.weight);
        assert!(head.iter().all(|it| it.abs() <= 0.125) && head.iter().any(|it| it.abs() > 0.1));
        let table = floats(&model.2.weight);
        assert!(table[..64] == [0.; 64] && table[64..].iter().any(|it| it.abs() > 0.5));

        load_first(&mut model)?;
        assert_eq!(floats(&model.1.weight), head);
    }
    Ok(())
}

#[test]
fn values_that_were_given_stay() -> Result<()> {
    let mut model = skip_init(model)?;
    nn::init::zeros_(&mut model.1.weight)?;
    no_grad(|| model.2.weight.fill_(2).map(drop))?;
    load_first(&mut model)?;
    assert_eq!(floats(&model.1.weight), [0.; 256]);
    assert_eq!(floats(&model.2.weight), [2.; 128]);
    Ok(())
}

#[test]
fn scaling_what_was_never_drawn_is_an_error() -> Result<()> {
    let mut model = skip_init(model)?;
    no_grad(|| model.1.weight.mul_scalar_(0.5).map(drop))?;
    assert_refused(load_first(&mut model), &["`1.weight`", "`nn::init`"]);
    Ok(())
}

#[test]
fn the_state_and_the_models_that_loaded_it_are_independent() -> Result<()> {
    let mut source = nn::Linear::new_with(64, 64, |o| o.bias(false))?;
    nn::init::ones_(&mut source.weight)?;
    let state = source.state_dict();
    let loaded = || {
        let mut model = skip_init(|| nn::Linear::new_with(64, 64, |o| o.bias(false)))?;
        model.load_state_dict(&state).map(|()| model)
    };
    let (mut first, second, third) = (loaded()?, loaded()?, loaded()?);
    nn::init::constant_(&mut first.weight, 2.)?;
    Tensor::from_dlpack(third.weight.detach()?.to_dlpack(DlPackAbi::Versioned)?)?.fill_(4)?;
    assert_eq!(floats(&state["weight"]), [1.; 4096]);
    nn::init::constant_(&mut source.weight, 3.)?;
    for (model, value) in [(first, 2.), (second, 1.), (source, 3.), (third, 4.)] {
        assert_eq!(
            floats(&model.forward(&Tensor::ones([64])?)?),
            [64. * value; 64]
        );
    }
    Ok(())
}
