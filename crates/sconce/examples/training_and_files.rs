//! A model as a plain struct: trained, saved and loaded.

use sconce::prelude::*;
use sconce::{StateDict, nn, optim};

#[derive(Module)]
struct Net {
    conv: nn::Conv2d,
    head: nn::Linear,
}

impl Forward for Net {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        self.head
            .forward(&self.conv.forward(x)?.relu()?.flatten(1, -1)?)
    }
}

fn training_and_files() -> Result<()> {
    sconce::manual_seed(0)?;
    let mut net = Net {
        conv: nn::Conv2d::new_with(1, 4, 3, |o| o.padding(1))?,
        head: nn::Linear::new(4 * 8 * 8, 10)?,
    };
    let mut adam = optim::AdamW::new_with(net.parameters(), |o| o.lr(1e-2))?;
    let (images, labels) = (Tensor::randn([16, 1, 8, 8])?, Tensor::randint(10, [16])?);
    for _ in 0..20 {
        adam.zero_grad()?;
        net.forward(&images)?
            .cross_entropy_loss(&labels)?
            .backward()?;
        adam.step()?;
    }

    // Keys are PyTorch's: conv.weight, conv.bias, head.weight, head.bias.
    let path = std::env::temp_dir().join("net.pt");
    net.state_dict().save(&path)?;
    let weights = StateDict::load(&path)?;
    assert_eq!(weights["head.weight"].shape(), [10, 256]);
    assert_eq!(weights.iter().count(), 4);
    net.load_state_dict(&weights)?;
    net.eval();
    Ok(())
}

fn main() -> Result<()> {
    training_and_files()?;
    println!("training_and_files: ok");
    Ok(())
}
