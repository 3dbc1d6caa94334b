//! The activations that a layer can end with.

use sconce_core::{Result, Scalar, Tensor};
use sconce_simd::Unary;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activation {
    Relu,
    Gelu { is_tanh: bool },
    Silu,
    Hardswish,
    Hardsigmoid,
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
            Some(Self::Hardsigmoid) => ("hardsigmoid", vec![], ""),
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

    pub fn unary(self) -> Unary {
        match self {
            Self::Relu => Unary::Relu,
            Self::Gelu { is_tanh: false } => Unary::Gelu,
            Self::Gelu { is_tanh: true } => Unary::GeluTanh,
            Self::Silu => Unary::Silu,
            Self::Hardswish => Unary::Hardswish,
            Self::Hardsigmoid => Unary::Hardsigmoid,
            Self::Sigmoid => Unary::Sigmoid,
            Self::Tanh => Unary::Tanh,
            Self::Clamp(min, max) => Unary::Clamp(min as f32, max as f32),
            Self::LeakyRelu(slope) => Unary::LeakyRelu(slope as f32),
        }
    }

    /// What no result is larger than, if no argument is larger than `bound`.
    pub fn bound(self, bound: f64) -> f64 {
        match self {
            Self::Clamp(min, max) => min.abs().max(max.abs()),
            Self::LeakyRelu(slope) => bound * slope.abs().max(1.),
            Self::Hardsigmoid | Self::Sigmoid | Self::Tanh => 1.,
            Self::Relu | Self::Gelu { .. } | Self::Silu | Self::Hardswish => bound,
        }
    }

    /// With the plain operator, in place.
    pub fn apply(activation: Option<Self>, mut x: Tensor) -> Result<Tensor> {
        match activation {
            None => Ok(&mut x),
            Some(Self::Relu) => x.relu_(),
            Some(Self::Gelu { is_tanh: false }) => x.gelu_(),
            Some(Self::Gelu { is_tanh: true }) => {
                x.gelu_with_(|o| o.approximate(sconce_core::GeluApproximation::Tanh))
            }
            Some(Self::Silu) => x.silu_(),
            Some(Self::Hardswish) => x.hardswish_(),
            Some(Self::Hardsigmoid) => x.hardsigmoid_(),
            Some(Self::Sigmoid) => x.sigmoid_(),
            Some(Self::Tanh) => x.tanh_(),
            Some(Self::Clamp(min, max)) => x.clamp_(min, max),
            Some(Self::LeakyRelu(slope)) => x.leaky_relu_with_(|o| o.negative_slope(slope)),
        }?;
        Ok(x)
    }
}
