//! Finding, converting, copying and sharing a module's tensors.

use std::sync::Arc;

use sconce::nn::{self, Forward, Module};
use sconce_core::{DType, Device, MemoryFormat, Result, Tensor, no_grad};

use crate::{Tied, same_memory};

#[derive(Module)]
struct Pair<M>(M, #[module(rename = "second.inner")] M);

#[derive(Module)]
struct Tree {
    value: nn::Parameter,
    next: Option<Box<Tree>>,
}

#[derive(Module)]
struct Everything {
    layers: Vec<nn::PReLU>,
    scale: nn::Parameter,
    absent: Option<nn::Linear>,
    both: (nn::ReLU, nn::PReLU),
    r#type: Pair<nn::PReLU>,
    boxed: Box<dyn Module>,
    tree: Tree,
    #[module(rename = "mean")]
    running: nn::Buffer,
    mask: nn::Buffer,
    sizes: Vec<i64>,
    training: nn::Training,
    #[module(skip)]
    _cache: Tensor,
}

#[test]
fn keys_are_pytorchs_own_parameters_then_buffers_then_children() -> Result<()> {
    let (slope, one) = (nn::PReLU::new, || Tensor::ones([1]));
    let leaf = Tree {
        value: nn::Parameter::new(one()?)?,
        next: None,
    };
    let mut module = Everything {
        layers: vec![slope()?, slope()?],
        scale: nn::Parameter::new(one()?)?,
        absent: None,
        both: (nn::ReLU::new()?, slope()?),
        r#type: Pair(slope()?, slope()?),
        boxed: Box::new(slope()?),
        tree: Tree {
            value: nn::Parameter::new(one()?)?,
            next: Some(Box::new(leaf)),
        },
        running: nn::Buffer::new(one()?),
        mask: nn::Buffer::non_persistent(one()?),
        sizes: vec![1, 2],
        training: nn::Training::default(),
        _cache: one()?,
    };
    let keys = "scale mean layers.0.weight layers.1.weight both.1.weight type.0.weight \
                type.second.inner.weight boxed.weight tree.value tree.next.value";
    assert_eq!(
        module.state_dict().keys().collect::<Vec<_>>(),
        keys.split(' ').collect::<Vec<_>>()
    );
    assert!(
        module
            .state_dict()
            .values()
            .all(|tensor| !tensor.requires_grad())
    );
    assert!(
        module
            .named_buffers()
            .iter()
            .map(|(name, _)| name)
            .eq(["mean", "mask"])
    );
    assert_eq!(module.num_parameters(), 9);
    assert!(module.training.get());
    module.eval();
    assert!(!module.training.get());
    Ok(())
}

#[test]
fn tied_weights_count_once_and_stay_tied() -> Result<()> {
    let mut model = Tied::new()?;
    let names: Vec<String> = model
        .named_parameters()
        .into_iter()
        .map(|(name, _)| name)
        .collect();
    assert_eq!(
        names,
        ["embedding.weight", "norm.weight", "norm.bias", "head.bias"]
    );
    assert!(model.state_dict().contains_key("head.weight"));
    model.to(DType::F64)?;
    let mut copy = model.try_clone()?;
    copy.load_state_dict(&Tied::new()?.state_dict())?;
    for model in [&model, &copy] {
        assert!(same_memory(&model.head.weight, &model.embedding.weight));
        assert_eq!(
            (model.num_parameters(), model.head.weight.dtype()),
            (26, DType::F64)
        );
    }
    Ok(())
}

#[test]
fn a_clone_has_its_own_leaves() -> Result<()> {
    let mut model = Tied::new()?;
    model.norm.freeze()?;
    let tied = model.try_clone()?;
    model.head.weight = model.head.weight.clone();
    for copy in [model.clone(), tied] {
        copy.forward(&Tensor::arange(4)?)?.sum()?.backward()?;
        assert!(copy.head.weight.is_leaf()? && copy.head.weight.grad().is_some());
        assert!(
            copy.head.weight.equal(&model.head.weight)?
                && !same_memory(&copy.head.weight, &model.head.weight)
        );
        assert!(
            copy.norm
                .parameters()
                .iter()
                .all(|frozen| !frozen.requires_grad())
        );
    }
    assert!(
        model
            .parameters()
            .iter()
            .all(|parameter| parameter.grad().is_none())
    );
    assert_eq!(
        model.state_dict()["norm.num_batches_tracked"].item::<i64>()?,
        0
    );
    Ok(())
}

#[test]
fn converting_keeps_handles_and_gradients_and_spares_integers() -> Result<()> {
    let mut model = (nn::Conv2d::new(2, 3, 2)?, nn::BatchNorm2d::new(3)?);
    let handles = model.parameters();
    model
        .0
        .forward(&Tensor::ones([1, 2, 2, 2])?)?
        .sum()?
        .backward()?;
    model.to((DType::BF16, MemoryFormat::ChannelsLast))?;
    assert!(
        handles
            .iter()
            .all(|handle| handle.dtype() == DType::BF16 && handle.requires_grad())
    );
    assert!(handles[0].is_contiguous_in(MemoryFormat::ChannelsLast) && !handles[0].is_contiguous());
    assert_eq!(handles[0].grad().unwrap().dtype(), DType::BF16);
    assert!(
        model
            .buffers()
            .iter()
            .map(Tensor::dtype)
            .eq([DType::BF16, DType::BF16, DType::I64])
    );

    assert!(
        model
            .to(DType::I32)
            .unwrap_err()
            .message()
            .contains("int32")
    );
    assert!(model.to(Device::Meta).is_err() && model.to((Device::Cuda(99), DType::F64)).is_err());
    assert_eq!(
        (handles[0].dtype(), handles[0].device()),
        (DType::BF16, Device::Cpu)
    );
    model.to(DType::F32)?;
    model
        .0
        .forward(&Tensor::ones([1, 2, 2, 2])?)?
        .sum()?
        .backward()?;
    assert_eq!(handles[1].grad().unwrap().to_vec::<f32>()?, [2.; 3]);
    model.zero_grad()?;
    assert!(handles[0].grad().is_none());
    Ok(())
}

#[test]
fn the_summary_shows_the_tree() -> Result<()> {
    let mut model = nn::Sequential::new()
        .append(nn::Conv2d::new(1, 4, 3)?)
        .append_named("act", nn::ReLU::new()?);
    model.freeze()?;
    let model = (model, nn::Linear::new_with(4, 2, |o| o.bias(false))?);
    let lines = [
        "list",
        "  0: Sequential",
        "    0: Conv2d, weight [4, 1, 3, 3] frozen, bias [4] frozen",
        "    act: ReLU",
        "  1: Linear, weight [2, 4]",
        "48 parameters, 8 trainable",
    ];
    assert_eq!(model.summary().to_string(), lines.join("\n"));
    Ok(())
}

#[test]
fn threads_share_a_model_in_both_modes() -> Result<()> {
    let (mut model, x) = (Arc::new(Tied::new()?), Tensor::arange(5)?);
    for batches in [8 * 20 + 1, 8 * 20 + 1] {
        let expected = model.forward(&x)?;
        std::thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| {
                    assert!(
                        (0..20)
                            .all(|_| no_grad(|| model.forward(&x)).unwrap().must_equal(&expected))
                    )
                });
            }
        });
        assert_eq!(
            model.state_dict()["norm.num_batches_tracked"].item::<i64>()?,
            batches
        );
        model.eval();
    }
    Ok(())
}
