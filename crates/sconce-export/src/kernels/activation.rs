//! The activations that a layer can end with.

use sconce_core::{Result, Scalar, Tensor};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activation {
    Relu,
    Gelu { is_tanh: bool },
    Silu,
    Hardswish,
    Sigmoid,
    Tanh,
    Clamp(f64, f64),
    LeakyRelu(f64),
}

/// An activation as oneDNN's kernels take it.
pub struct Fused {
    pub name: &'static str,
    pub numbers: Vec<Option<Scalar>>,
    pub algorithm: &'static str,
}

impl Activation {
    pub fn fused(activation: Option<Self>) -> Fused {
        let (name, numbers, algorithm) = match activation {
            None => ("none", vec![], ""),
            Some(Self::Relu) => ("relu", vec![], ""),
            Some(Self::Gelu { is_tanh }) => ("gelu", vec![], if is_tanh { "tanh" } else { "none" }),
            Some(Self::Silu) => ("swish", vec![], ""),
            Some(Self::Hardswish) => ("hardswish", vec![], ""),
            Some(Self::Sigmoid) => ("sigmoid", vec![], ""),
            Some(Self::Tanh) => ("tanh", vec![], ""),
            Some(Self::Clamp(min, max)) => ("hardtanh", vec![min, max], ""),
            Some(Self::LeakyRelu(slope)) => ("leaky_relu", vec![slope], ""),
        };
        Fused {
            name,
            numbers: numbers.into_iter().map(|it| Some(it.into())).collect(),
            algorithm,
        }
    }

    /// Whether oneDNN's kernel gives a number for NaN.
    pub fn hides_nan(self) -> bool {
        matches!(
            self,
            Self::Relu | Self::Sigmoid | Self::Tanh | Self::Clamp(..)
        )
    }

    /// With the plain operator.
    pub fn apply(activation: Option<Self>, x: Tensor) -> Result<Tensor> {
        match activation {
            None => Ok(x),
            Some(Self::Relu) => x.relu(),
            Some(Self::Gelu { is_tanh: false }) => x.gelu(),
            Some(Self::Gelu { is_tanh: true }) => {
                x.gelu_with(|o| o.approximate(sconce_core::GeluApproximation::Tanh))
            }
            Some(Self::Silu) => x.silu(),
            Some(Self::Hardswish) => x.hardswish(),
            Some(Self::Sigmoid) => x.sigmoid(),
            Some(Self::Tanh) => x.tanh(),
            Some(Self::Clamp(min, max)) => x.clamp(min, max),
            Some(Self::LeakyRelu(slope)) => x.leaky_relu_with(|o| o.negative_slope(slope)),
        }
    }
}
