//! Two convolutions, and a linear layer on the strongest answer of each channel.

use sconce::nn;
use sconce::prelude::*;

pub const CLASSES: i64 = 4;

#[derive(Module)]
pub struct Net {
    features: nn::Sequential,
    dropout: nn::Dropout,
    head: nn::Linear,
}

impl Net {
    pub fn new() -> Result<Self> {
        let features = nn::Sequential::new()
            .append(nn::Conv2d::new_with(1, 16, 3, |o| {
                o.padding(1).bias(false)
            })?)
            .append(nn::BatchNorm2d::new(16)?)
            .append(nn::ReLU::new()?)
            .append(nn::MaxPool2d::new(2)?)
            .append(nn::Conv2d::new_with(16, 32, 3, |o| o.padding(1))?)
            .append(nn::ReLU::new()?);
        let dropout = nn::Dropout::new_with(|o| o.p(0.1))?;
        Ok(Self {
            features,
            dropout,
            head: nn::Linear::new(32, CLASSES)?,
        })
    }
}

impl Forward for Net {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        let strongest = self.features.forward(x)?.flatten(2, -1)?.amax(2)?;
        self.head.forward(&self.dropout.forward(&strongest)?)
    }
}
