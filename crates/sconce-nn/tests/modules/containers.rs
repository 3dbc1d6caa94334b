//! Maps and enums as fields, the layers of a `Sequential`, and parameters in arithmetic.

use std::collections::HashMap;
use std::sync::Arc;

use sconce::nn::{self, Forward, Module};
use sconce_core::{Result, Shape, Tensor};
use sconce_io::StateDict;

use crate::{assert_refused, floats};

#[derive(Module)]
enum Head {
    Dense(nn::Linear),
    Gated {
        gate: nn::Parameter,
        #[module(rename = "out")]
        last: nn::PReLU,
    },
    Scaled(nn::Parameter),
    Plain,
}

#[derive(Module)]
struct Tasks {
    heads: HashMap<&'static str, Head>,
    scales: nn::ParameterDict,
}

#[test]
fn maps_and_enums_have_pytorchs_keys() -> Result<()> {
    let one = || nn::Parameter::new(Tensor::ones([1])?);
    let heads = [
        ("d", Head::Plain),
        ("c", Head::Scaled(one()?)),
        (
            "b",
            Head::Gated {
                gate: one()?,
                last: nn::PReLU::new()?,
            },
        ),
        ("a", Head::Dense(nn::Linear::new(1, 1)?)),
    ];
    let tasks = Tasks {
        heads: heads.into(),
        scales: [("x".into(), one()?)].into(),
    };
    let keys = [
        "heads.a.weight",
        "heads.a.bias",
        "heads.b.gate",
        "heads.b.out.weight",
        "heads.c.0",
        "scales.x",
    ];
    assert_eq!(Vec::from_iter(tasks.state_dict().keys()), keys);
    Ok(())
}

#[test]
fn a_chain_gives_its_layers() -> Result<()> {
    let mut chain = nn::Sequential::new()
        .append(nn::Linear::new(2, 3)?)
        .append(nn::ReLU::new()?)
        .append(nn::PReLU::new()?);
    assert_eq!(
        Vec::from_iter(chain.iter().map(|it| it.num_parameters())),
        [9, 0, 1]
    );
    chain[0].freeze()?;
    assert_eq!(
        Vec::from_iter(chain.parameters().iter().map(Tensor::requires_grad)),
        [false, false, true]
    );
    assert_eq!(
        chain[0]
            .downcast_ref::<nn::Linear>()
            .unwrap()
            .weight
            .shape(),
        [3, 2]
    );
    assert!(chain[1].downcast_mut::<nn::Linear>().is_none() && chain.get(3).is_none());
    Ok(())
}

#[test]
fn a_parameter_stands_in_arithmetic() -> Result<()> {
    let (x, layer) = (
        Tensor::full(Shape::of(["ab".len()]), 8f32)?,
        nn::PReLU::new()?,
    );
    let y = &x * &layer.weight
        + -&layer.weight / &layer.weight
        + &layer.weight * 4
        + 1. / &layer.weight;
    assert_eq!(y.to_vec::<f32>()?, [6., 6.]);
    Ok(())
}

#[test]
fn invalid_settings_of_layers_are_refused() {
    let errors = [
        nn::CELU::new_with(|o| o.alpha(0.)).err(),
        nn::Hardtanh::new_with(|o| o.min_val(2.)).err(),
        nn::RReLU::new_with(|o| o.lower(0.9)).err(),
        nn::PixelShuffle::new(0).err(),
        nn::Unflatten::new(0, [-1, -1]).err(),
        nn::FractionalMaxPool2d::with_ratio(2, [0.5, 1.5]).err(),
        nn::GRUCell::new(3, 0).err(),
        nn::AdaptiveLogSoftmaxWithLoss::new(16, 9, [5, 2]).err(),
        nn::AdaptiveLogSoftmaxWithLoss::new(2, 9, [2]).err(),
        nn::LinearCrossEntropyLoss::new(2, 0).err(),
    ];
    let causes = [
        "alpha",
        "min_val",
        "lower",
        "upscale_factor",
        "sizes",
        "output_ratio",
        "hidden_size",
        "cutoffs",
        "div_value",
        "num_classes",
    ];
    for (error, cause) in errors.into_iter().zip(causes) {
        assert!(error.unwrap().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn a_child_is_a_view_of_its_field() -> Result<()> {
    let normed = nn::WeightNorm::new(nn::Linear::new(2, 2)?)?;
    let model = (vec![normed], 3, nn::Dropout::new()?);
    let mut children = model.named_children();
    assert!(children.iter().map(|it| &it.0).eq(["0", "2"]));
    assert_eq!(
        children[0].1.summary().to_string(),
        model.0.summary().to_string()
    );

    let old = StateDict::from_iter([("0.weight_v", Tensor::ones([2, 2])?)]);
    children[0]
        .1
        .load_state_dict_with(&old, |o| o.strict(false))?;
    assert_eq!(floats(&model.0[0].inner().weight), [1.; 4]);
    children[1].1.eval();
    assert_eq!(floats(&model.2.forward(&Tensor::ones([4])?)?), [1.; 4]);

    let shared = Arc::new(model);
    let _other_handle = Arc::clone(&shared);
    let mut child = shared.named_children().remove(0).1;
    assert_refused(child.load_state_dict(&old), &["`Arc`"]);
    Ok(())
}
