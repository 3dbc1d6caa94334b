//! Layers whose weight is computed.

use sconce_core::{Result, Tensor};
use sconce_nn::nn::*;

use crate::harness::Cases;

/// A user's layer, with a child that writes to itself.
#[derive(Clone, Module)]
struct Scaled {
    kernel: Parameter,
    norm: BatchNorm1d,
}

impl Forward for Scaled {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        self.norm.forward(&x.matmul(&self.kernel)?)
    }
}

fn scaled() -> Result<Scaled> {
    Ok(Scaled {
        kernel: Parameter::new(Tensor::randn([4, 3])?)?,
        norm: BatchNorm1d::new(3)?,
    })
}

/// An adapter whose second matrix is no longer zeros.
fn trained(layer: Linear) -> Result<LoRA> {
    let adapted = LoRA::new_with(layer, 2, |o| o.alpha(3.))?;
    init::normal_(&mut adapted.parameters().pop().unwrap(), 0., 1.)?;
    Ok(adapted)
}

fn unbiased() -> Result<Linear> {
    Linear::new_with(4, 3, |o| o.bias(false))
}

pub fn add(cases: &mut Cases) {
    cases! { own cases;
        "weight_norm(nn.Conv1d(2, 4, 3))", "r(2, 2, 5)", WeightNorm::new(Conv1d::new(2, 4, 3)?);
        "weight_norm(nn.Conv1d(8, 8, 4, padding=2, groups=2), dim=2)", "r(2, 8, 5)",
            WeightNorm::new_with(Conv1d::new_with(8, 8, 4, |o| o.padding(2).groups(2))?, |o| o.dim(2));
        "weight_norm(nn.ConvTranspose2d(2, 3, 2), dim=-3)", "r(2, 2, 3, 3)", WeightNorm::new_with(ConvTranspose2d::new(2, 3, 2)?, |o| o.dim(-3));
        "weight_norm(nn.Linear(4, 3), dim=None)", "r(2, 4)", WeightNorm::new_with(Linear::new(4, 3)?, |o| o.dim(None));
        "weight_norm(nn.Linear(4, 3).requires_grad_(False))", "r(2, 4)", Linear::new(4, 3).and_then(|mut it| it.freeze().and_then(|()| WeightNorm::new(it)));
        "weight_norm(Scaled(), 'kernel', 1)", "r(5, 4)", WeightNorm::new_with(scaled()?, |o| o.name("kernel").dim(1));
        "weight_norm(weight_norm(nn.GRU(3, 4), 'weight_hh_l0'), 'weight_ih_l0')", "r(5, 2, 3)",
            WeightNorm::new_with(WeightNorm::new_with(GRU::new(3, 4)?, |o| o.name("weight_hh_l0"))?, |o| o.name("weight_ih_l0")),
            "m(x[0])", |m, x| m.with_layer(|inner| inner.with_layer(|gru| gru.forward(&x[0])));
        "merged(weight_norm(nn.Linear(4, 3, False)))", "r(2, 4)", WeightNorm::new(unbiased()?)?.merged();

        "spectral_norm(nn.Linear(20, 30))", "r(2, 20)", SpectralNorm::new(Linear::new(20, 30)?);
        "spectral_norm(nn.Conv2d(8, 24, 2))", "r(2, 8, 3, 3), r(2, 8, 3, 3)", SpectralNorm::new(Conv2d::new(8, 24, 2)?),
            "m(x[0]), m(x[1])", |m, x| Ok((m.forward(&x[0])?, m.forward(&x[1])?));
        "spectral_norm(nn.ConvTranspose1d(2, 3, 3, 2))", "r(2, 2, 4)", SpectralNorm::new(ConvTranspose1d::new_with(2, 3, 3, |o| o.stride(2))?),
            "m(x[0], [10])", |m, x| m.with_layer(|layer| layer.forward_sized(&x[0], [2 * x[0].size(2)? + 2]));
        "spectral_norm(nn.Conv1d(20, 10, 3), n_power_iterations=3, eps=0.9, dim=-2)", "r(2, 20, 5)",
            SpectralNorm::new_with(Conv1d::new(20, 10, 3)?, |o| o.n_power_iterations(3).eps(0.9).dim(-2));
        "spectral_norm(nn.Embedding(5, 3))", "tensor([1, 4, 1])", SpectralNorm::new(Embedding::new(5, 3)?);
        "spectral_norm(nn.LayerNorm(4))", "r(2, 4)", SpectralNorm::new(LayerNorm::new(4)?);
        "spectral_norm(Scaled(), 'kernel')", "r(5, 4)", SpectralNorm::new_with(scaled()?, |o| o.name("kernel"));
        "nn.Sequential(spectral_norm(nn.Linear(4, 3)), weight_norm(nn.Linear(3, 2)))", "r(2, 4)",
            Ok(Sequential::new().append(SpectralNorm::new(Linear::new(4, 3)?)?).append(WeightNorm::new(Linear::new(3, 2)?)?));
        "merged(spectral_norm(nn.Linear(4, 3, False)))", "r(2, 4)", SpectralNorm::new(unbiased()?)?.merged();

        "lora(nn.Linear(4, 3), 2, 2)", "r(2, 4)", LoRA::new(Linear::new(4, 3)?, 2);
        "lora(nn.Linear(4, 3), 2, 3, True)", "r(2, 5, 4)", trained(Linear::new(4, 3)?);
        "lora(nn.Linear(4, 3), 2, 2)", "r(6, 4)", LoRA::new_with(Linear::new(4, 3)?, 2, |o| o.dropout(0.5)),
            "F.linear(x[0], (p := m.parametrizations.weight).original, m.bias) + F.dropout(x[0], 0.5, m.training) @ p[0].lora_A.T @ p[0].lora_B.T",
            |m, x| m.forward(&x[0]);
        "merged(lora(nn.Linear(4, 3, False), 2, 3, True))", "r(2, 4)", trained(unbiased()?)?.merged();
    }
}
