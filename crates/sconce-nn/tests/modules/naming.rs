//! Listing a model or its children changes no name and no tie.

use std::panic::{AssertUnwindSafe, catch_unwind};

use sconce::nn::{self, Module};
use sconce::optim::Optimizer;
use sconce_core::{Result, Tensor};

use crate::sgd;

#[derive(Clone, Module)]
struct Net {
    weight: nn::Parameter,
    body: Vec<nn::Linear>,
    head: (nn::Linear,),
}

impl Net {
    fn new() -> Result<Self> {
        let layer = || nn::Linear::new_with(2, 2, |o| o.bias(false));
        let (weight, mut head) = (layer()?.weight, nn::Linear::new(2, 2)?);
        head.weight = weight.tied();
        Ok(Self {
            weight,
            body: vec![layer()?, layer()?],
            head: (head,),
        })
    }
}

const ALL: &str = "weight body.0.weight body.1.weight head.0.bias";

const LISTINGS: [fn(&Net); 6] = [
    |net| drop(net.state_dict()),
    |net| drop(net.body.named_parameters()),
    |net| drop(net.body[1].state_dict()),
    |net| drop(net.head.summary()),
    |net| drop(net.head.0.parameters()),
    |net| drop(net.try_clone()),
];

fn names(parameters: Vec<Tensor>) -> Result<String> {
    let state = sgd(parameters)?.state_dict()?;
    let names = state["param_groups"][0]["param_names"].as_slice().unwrap();
    Ok(Vec::from_iter(names.iter().filter_map(|it| it.as_str())).join(" "))
}

fn without(mut parameters: Vec<Tensor>, index: usize) -> Vec<Tensor> {
    parameters.remove(index);
    parameters
}

#[test]
fn an_optimizer_has_the_keys_of_the_module_that_it_was_given() -> Result<()> {
    for before in LISTINGS {
        for after in LISTINGS {
            let net = Net::new()?;
            before(&net);
            let (body, all, some) = (net.body.parameters(), net.parameters(), net.parameters());
            after(&net);
            assert_eq!(names(all)?, ALL);
            assert_eq!(names(body)?, "0.weight 1.weight");
            assert_eq!(names(without(some, 1))?, "weight body.1.weight head.0.bias");
            assert!(catch_unwind(AssertUnwindSafe(|| net.clone())).is_err());
            assert_eq!(names(net.try_clone()?.parameters())?, ALL);
        }
    }
    Ok(())
}

#[test]
fn other_threads_rename_nothing() -> Result<()> {
    let net = &Net::new()?;
    std::thread::scope(|scope| {
        for list in LISTINGS {
            scope.spawn(move || (0..200).for_each(|_| list(net)));
        }
        (0..200).try_for_each(|_| names(net.parameters()).map(|names| assert_eq!(names, ALL)))
    })
}

#[test]
fn a_layer_that_moves_gets_its_new_key() -> Result<()> {
    let mut net = Net::new()?;
    net.state_dict();
    net.body.swap(0, 1);
    assert_eq!(names(net.parameters())?, ALL);
    net.body.remove(0);
    let some = without(net.parameters(), 0);
    assert_eq!(names(some)?, "body.0.weight head.0.bias");
    Ok(())
}

#[test]
fn a_tie_by_handles_is_a_tie() -> Result<()> {
    let count = Tensor::zeros([1])?;
    let buffers = [count.shallow_clone(), count].map(nn::Buffer::new);
    let mut layers = [nn::Linear::new(2, 2)?, nn::Linear::new(2, 2)?];
    *layers[1].weight = layers[0].weight.shallow_clone();
    assert!(catch_unwind(AssertUnwindSafe(|| buffers.clone())).is_err());
    assert!(catch_unwind(AssertUnwindSafe(|| layers.clone())).is_err());
    assert_eq!(buffers.try_clone()?.buffers().len(), 1);
    assert_eq!(layers.try_clone()?.num_parameters(), 8);
    Ok(())
}

#[test]
fn groups_of_like_layers_get_the_keys_of_their_parent() -> Result<()> {
    let pair = (nn::PReLU::new()?, nn::PReLU::new()?);
    assert_eq!(pair.parameters().len(), 2);
    let mut optimizer = sgd(pair.0.parameters())?;
    optimizer.add_param_group(pair.1.parameters(), |o| o)?;
    let state = optimizer.state_dict()?;
    let name = |group: usize| state["param_groups"][group]["param_names"][0].as_str();
    assert_eq!([name(0), name(1)], [Some("0.weight"), Some("1.weight")]);
    Ok(())
}
