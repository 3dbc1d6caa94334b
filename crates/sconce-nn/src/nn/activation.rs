//! Functions that are applied element by element, or along one dimension.

use sconce_core::{GeluApproximation, Result, Tensor};

use super::declare::{check_at_least, check_not_negative};
use super::{Forward, Module, Parameter, Training};

without_options! {
    /// Sets negative elements to zero.
    ReLU: |x| x.relu();
    /// Keeps each element between 0 and 6.
    ReLU6: |x| x.hardtanh_with(|c| c.min_val(0.).max_val(6.));
    /// An [`ELU`] that is scaled to keep a mean of 0 and a variance of 1.
    SELU: |x| x.selu();
    /// `x * tanh(softplus(x))`
    Mish: |x| x.mish();
    /// `x / 6 + 0.5`, kept between 0 and 1.
    Hardsigmoid: |x| x.hardsigmoid();
    /// `x * hardsigmoid(x)`
    Hardswish: |x| x.hardswish();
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

stateless! {
    /// Replaces each negative element by `alpha * (exp(x) - 1)`.
    pub struct ELU(ELUOptions) {
        /// The default is 1.
        alpha: f64 = 1.,
    }
}

stateless! {
    /// Replaces each negative element by `alpha * (exp(x / alpha) - 1)`, which is smooth at zero.
    pub struct CELU(CELUOptions) {
        /// The default is 1.
        alpha: f64 = 1.,
    }
    check |o| { ensure!(o.alpha.abs() > 0., "`alpha` must not be {}", o.alpha); }
}

stateless! {
    /// Keeps each element within a range.
    pub struct Hardtanh(HardtanhOptions) {
        /// The default is -1.
        min_val: f64 = -1.,
        /// The default is 1.
        max_val: f64 = 1.,
    }
    check |o| { ensure!(o.min_val < o.max_val, "`min_val` must be below `max_val`, but they are {} and {}", o.min_val, o.max_val); }
}

stateless! {
    /// Splits its input in two, and multiplies the first half by the sigmoid of the second.
    pub struct GLU(GLUOptions) {
        /// The dimension that is split. The default is -1.
        dim: i64 = -1,
    }
}

forward! {
    ELU: |o, x| x.elu_with(|c| c.alpha(o.alpha));
    CELU: |o, x| x.celu_with(|c| c.alpha(o.alpha));
    Hardtanh: |o, x| x.hardtanh_with(|c| c.min_val(o.min_val).max_val(o.max_val));
    GLU: |o, x| x.glu(o.dim);
    LeakyReLU: |o, x| x.leaky_relu_with(|c| c.negative_slope(o.negative_slope));
    GELU: |o, x| x.gelu_with(|c| c.approximate(o.approximate));
    Softplus: |o, x| x.softplus_with(|c| c.beta(o.beta).threshold(o.threshold));
    Hardshrink: |o, x| x.hardshrink_with(|c| c.lambd(o.lambd));
    Softshrink: |o, x| x.softshrink_with(|c| c.lambd(o.lambd));
}

with_arguments! {
    /// Turns the scores along `dim` into probabilities.
    Softmax(dim: i64): |x| x.softmax(dim);
    /// Like [`Softmax`], with the lowest score the most probable.
    Softmin(dim: i64): |x| x.neg()?.softmax(dim);
    /// The logarithm of [`Softmax`], computed without overflow.
    LogSoftmax(dim: i64): |x| x.log_softmax(dim);
    /// Replaces each element that is not above `threshold` by `value`.
    Threshold(threshold: f64, value: f64): |x| x.threshold(threshold, value);
}

options! {
    /// The options of [`RReLU`].
    pub struct RReLUOptions {
        /// The least slope. The default is 1/8.
        lower: f64 = 1. / 8.,
        /// The greatest slope. The default is 1/3.
        upper: f64 = 1. / 3.,
    }
}

/// A [`LeakyReLU`] whose slopes are random while training, and their mean otherwise.
#[derive(Clone, Debug, Module)]
pub struct RReLU {
    lower: f64,
    upper: f64,
    training: Training,
}

impl RReLU {
    plain_new!();

    /// Like [`new`](Self::new), with a closure that sets the options.
    pub fn new_with(options: impl FnOnce(RReLUOptions) -> RReLUOptions) -> Result<Self> {
        let RReLUOptions { lower, upper } = options(RReLUOptions::default());
        ensure!(
            lower <= upper,
            "`lower` must not be above `upper`, but they are {lower} and {upper}"
        );
        Ok(Self {
            lower,
            upper,
            training: Training::default(),
        })
    }
}

impl Forward for RReLU {
    #[inline]
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        x.rrelu_with(|c| {
            c.lower(self.lower)
                .upper(self.upper)
                .training(self.training.get())
        })
    }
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
    #[inline]
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        x.prelu(&self.weight)
    }
}
