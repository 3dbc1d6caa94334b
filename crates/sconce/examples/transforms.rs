//! Function transforms, activation checkpointing and L-BFGS.

use sconce::prelude::*;
use sconce::{autograd, func, nn, optim};

#[derive(Clone, Module)]
struct Net {
    #[module(rename = "0")]
    hidden: nn::Linear,
    #[module(rename = "2")]
    head: nn::Linear,
}

impl Net {
    fn new() -> Result<Self> {
        Ok(Self {
            hidden: nn::Linear::new(64, 256)?,
            head: nn::Linear::new(256, 4)?,
        })
    }
}

impl Forward for Net {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        self.head.forward(&self.hidden.forward(x)?.relu()?)
    }
}

fn transforms() -> Result<()> {
    let x = Tensor::new([1f32, 2.])?;
    let cubes = |x: &Tensor| x.pow_scalar(3);
    assert_eq!(func::jacrev(&x, cubes)?.to_vec::<f32>()?, [3., 0., 0., 12.]);
    assert_eq!(
        func::hessian(&x, |x| cubes(x)?.sum())?.to_vec::<f32>()?,
        [6., 0., 0., 12.]
    );
    let (_values, slopes) = func::jvp([&x], [&x.ones_like()?], |x| Ok(vec![cubes(&x[0])?]))?;
    assert_eq!(slopes[0].to_vec::<f32>()?, [3., 12.]);

    // One gradient for each sample, with no loop.
    let (net, samples) = (Net::new()?, Tensor::randn([32, 64])?);
    let gradients = func::vmap([&samples], |sample| {
        func::grad(net.parameters(), |parameters| {
            func::with_parameters(&net, parameters)?
                .forward(&sample[0])?
                .sum()
        })
    })?;
    assert_eq!(gradients[0].shape(), [32, 256, 64]);
    Ok(())
}

fn training() -> Result<()> {
    let (net, x, y) = (
        Net::new()?,
        Tensor::randn([32, 64])?,
        Tensor::randn([32, 4])?,
    );
    autograd::checkpoint_scope(|scope| {
        scope
            .checkpoint([&x], net.parameters(), |x| net.forward(&x[0]))?
            .mse_loss(&y)?
            .backward()
    })?;
    assert!(net.hidden.weight.grad().is_some());

    // `step_with` clears the gradients and runs backward on the loss, as often as the method needs.
    let mut lbfgs = optim::LBFGS::new(net.parameters())?;
    let first = lbfgs.step_with(|| net.forward(&x)?.mse_loss(&y))?;
    assert!(net.forward(&x)?.mse_loss(&y)?.item::<f32>()? < first.item::<f32>()? / 2.);
    Ok(())
}

fn main() -> Result<()> {
    transforms()?;
    training()
}
