//! ResNet-18, with the state-dict keys of `timm` and `torchvision`.

use sconce::nn;
use sconce::prelude::*;

fn conv(inputs: i64, outputs: i64, size: i64, stride: i64) -> Result<nn::Conv2d> {
    nn::Conv2d::new_with(inputs, outputs, size, |o| {
        o.stride(stride).padding(size / 2).bias(false)
    })
}

#[derive(Module)]
struct Block {
    conv1: nn::Conv2d,
    bn1: nn::BatchNorm2d,
    conv2: nn::Conv2d,
    bn2: nn::BatchNorm2d,
    downsample: Option<(nn::Conv2d, nn::BatchNorm2d)>,
}

impl Block {
    /// A block that adds channels also halves the picture.
    fn new(inputs: i64, outputs: i64) -> Result<Self> {
        let (stride, downsample) = if inputs == outputs {
            (1, None)
        } else {
            (
                2,
                Some((conv(inputs, outputs, 1, 2)?, nn::BatchNorm2d::new(outputs)?)),
            )
        };
        Ok(Self {
            conv1: conv(inputs, outputs, 3, stride)?,
            bn1: nn::BatchNorm2d::new(outputs)?,
            conv2: conv(outputs, outputs, 3, 1)?,
            bn2: nn::BatchNorm2d::new(outputs)?,
            downsample,
        })
    }
}

impl Forward for Block {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        let mut y = self.bn1.forward(&self.conv1.forward(x)?)?.relu()?;
        y = self.bn2.forward(&self.conv2.forward(&y)?)?;
        match &self.downsample {
            Some((conv, norm)) => y.add(&norm.forward(&conv.forward(x)?)?)?.relu(),
            None => y.add(x)?.relu(),
        }
    }
}

#[derive(Module)]
pub struct ResNet18 {
    conv1: nn::Conv2d,
    bn1: nn::BatchNorm2d,
    maxpool: nn::MaxPool2d,
    layer1: [Block; 2],
    layer2: [Block; 2],
    layer3: [Block; 2],
    layer4: [Block; 2],
    pub fc: nn::Linear,
}

impl ResNet18 {
    pub fn new(classes: i64) -> Result<Self> {
        let layer = |inputs, outputs| -> Result<_> {
            Ok([Block::new(inputs, outputs)?, Block::new(outputs, outputs)?])
        };
        Ok(Self {
            conv1: conv(3, 64, 7, 2)?,
            bn1: nn::BatchNorm2d::new(64)?,
            maxpool: nn::MaxPool2d::new_with(3, |o| o.stride(2).padding(1))?,
            layer1: layer(64, 64)?,
            layer2: layer(64, 128)?,
            layer3: layer(128, 256)?,
            layer4: layer(256, 512)?,
            fc: nn::Linear::new(512, classes)?,
        })
    }
}

impl Forward for ResNet18 {
    fn forward(&self, images: &Tensor) -> Result<Tensor> {
        // Assigning to `x` frees the last activation. A new `let`, or one long expression, would not.
        let mut x = self.bn1.forward(&self.conv1.forward(images)?)?;
        x = x.relu()?;
        x = self.maxpool.forward(&x)?;
        for block in [&self.layer1, &self.layer2, &self.layer3, &self.layer4]
            .into_iter()
            .flatten()
        {
            x = block.forward(&x)?;
        }
        self.fc.forward(&x.mean_dim([2, 3])?)
    }
}
