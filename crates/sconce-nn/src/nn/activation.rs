//! Functions that are applied element by element, or along one dimension.

use sconce_core::{GeluApproximation, Result, Tensor};

use super::declare::{check_at_least, check_not_negative};
use super::{Forward, Module, Parameter};

without_options! {
    /// Sets negative elements to zero.
    ReLU: |x| x.relu();
    /// `x * sigmoid(x)`
    SiLU: |x| x.silu();
    /// `1 / (1 + exp(-x))`
    Sigmoid: |x| x.sigmoid();
    /// The logarithm of the sigmoid, computed without overflow.
    LogSigmoid: |x| x.log_sigmoid();
    /// The hyperbolic tangent.
    Tanh: |x| x.tanh();
    /// `x / (1 + |x|)`
    Softsign: |x| x.div(&x.abs()?.add_scalar(1)?);
    /// `x - tanh(x)`
    Tanhshrink: |x| x.sub(&x.tanh()?);
    /// The softmax over the channels of `[batch, channels, height, width]`, or the same with no
    /// batch.
    Softmax2d: |x| {
        ensure!(
            matches!(x.dim(), 3 | 4),
            "Softmax2d needs 3 or 4 dimensions, but the shape is {}", x.shape()
        );
        x.softmax(-3)
    };
}

stateless! {
    /// Scales negative elements down.
    pub struct LeakyReLU(LeakyReLUOptions) {
        /// What they are multiplied by. The default is 0.01.
        negative_slope: f64 = 0.01,
    }
}

stateless! {
    /// Weights each element by the standard normal distribution function of itself.
    pub struct GELU(GELUOptions) {
        /// By default it is exact.
        approximate: GeluApproximation = GeluApproximation::None,
    }
}

stateless! {
    /// A smooth ReLU: `log(1 + exp(beta * x)) / beta`.
    pub struct Softplus(SoftplusOptions) {
        /// The sharpness of the bend. The default is 1.
        beta: f64 = 1.,
        /// Above this value of `beta * x`, the result is `x`. The default is 20.
        threshold: f64 = 20.,
    }
}

stateless! {
    /// Sets the elements that are near zero to zero.
    pub struct Hardshrink(HardshrinkOptions) {
        /// How near. The default is 0.5.
        lambd: f64 = 0.5,
    }
}

stateless! {
    /// Moves each element towards zero, and stops there.
    pub struct Softshrink(SoftshrinkOptions) {
        /// How far. The default is 0.5.
        lambd: f64 = 0.5,
    }
    check |o| { check_not_negative("lambd", o.lambd)? }
}

forward! {
    LeakyReLU: |o, x| x.leaky_relu_with(|c| c.negative_slope(o.negative_slope));
    GELU: |o, x| x.gelu_with(|c| c.approximate(o.approximate));
    Softplus: |o, x| x.softplus_with(|c| c.beta(o.beta).threshold(o.threshold));
    Hardshrink: |o, x| x.hardshrink_with(|c| c.lambd(o.lambd));
    Softshrink: |o, x| x.softshrink_with(|c| c.lambd(o.lambd));
}

macro_rules! along_a_dimension {
    ($($(#[$doc:meta])+ $name:ident: |$x:ident, $dim:ident| $body:expr;)+) => {$(
        $(#[$doc])+
        #[derive(Clone, Debug, Module)]
        pub struct $name {
            dim: i64,
        }

        impl $name {
            /// Makes one that works along `dim`.
            pub fn new(dim: i64) -> Result<Self> {
                Ok(Self { dim })
            }
        }

        impl Forward for $name {
            fn forward(&self, $x: &Tensor) -> Result<Tensor> {
                let $dim = self.dim;
                $body
            }
        }
    )+};
}

along_a_dimension! {
    /// Turns scores into probabilities.
    Softmax: |x, dim| x.softmax(dim);
    /// Like [`Softmax`], with the lowest score the most probable.
    Softmin: |x, dim| x.neg()?.softmax(dim);
    /// The logarithm of [`Softmax`], computed without overflow.
    LogSoftmax: |x, dim| x.log_softmax(dim);
}

tensor_options! {
    /// The options of [`PReLU`].
    pub struct PReLUOptions {
        /// 1, the default, for one slope; or the number of channels, for one each.
        num_parameters: i64 = 1,
        /// What the slopes start as. The default is 0.25.
        init: f64 = 0.25,
    }
}

/// A [`LeakyReLU`] that learns its slope.
#[derive(Clone, Debug, Module)]
#[non_exhaustive]
pub struct PReLU {
    /// `[num_parameters]`
    pub weight: Parameter,
}

impl PReLU {
    plain_new!();

    /// Like [`new`](Self::new), with a closure that sets the options.
    pub fn new_with(options: impl FnOnce(PReLUOptions) -> PReLUOptions) -> Result<Self> {
        let o = options(PReLUOptions::default());
        check_at_least("num_parameters", o.num_parameters, 1)?;
        let weight = Parameter::new(o.factory().full([o.num_parameters], o.init)?)?;
        Ok(Self { weight })
    }
}

impl Forward for PReLU {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        x.prelu(&self.weight)
    }
}
