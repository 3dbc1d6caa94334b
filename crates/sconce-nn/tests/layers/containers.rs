//! The outputs of a chain's layers, and a user's layer that updates a buffer.

use sconce_core::{Result, Tensor};
use sconce_nn::nn::*;

use crate::harness::Cases;

#[derive(Module)]
struct Codebook {
    codes: Buffer,
    training: Training,
}

impl Forward for Codebook {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        let squares = x.detach()?.unsqueeze(1)?.sub(&self.codes)?.square()?;
        let nearest = squares.sum_dim([2])?.argmin(1)?;
        let y = x.mul(&self.codes.index_select(0, &nearest)?)?;
        if self.training.get() {
            self.codes.update(|codes| {
                let gaps = x.sub(&codes.index_select(0, &nearest)?)?;
                codes.index_add_with(0, &nearest, &gaps, |o| o.alpha(0.1))
            })?;
        }
        Ok(y)
    }
}

pub fn add(cases: &mut Cases) {
    cases! { own cases;
        "nn.Sequential(nn.Linear(3, 4), nn.Tanh(), nn.Linear(4, 2))", "r(5, 3)",
            Ok(Sequential::new().append(Linear::new(3, 4)?).append(Tanh::new()?).append(Linear::new(4, 2)?)),
            "[m[:1](x[0]), m[:2](x[0]), m(x[0])]", |m, x| m.forward_all(&x[0]);
        "Codebook()", "r(6, 4)", Ok(Codebook { codes: Buffer::new(Tensor::randn([3, 4])?), training: Training::default() }),
            "m(x[0]), m(x[0])", |m, x| Ok((m.forward(&x[0])?, m.forward(&x[0])?));
    }
}
