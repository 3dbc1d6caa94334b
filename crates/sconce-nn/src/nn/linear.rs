//! Affine maps.

use sconce_core::args::IntList;
use sconce_core::{Result, Tensor};

use super::declare::{Factory, check_at_least};
use super::init::{self, FanMode, Nonlinearity};
use super::{Forward, Module, Parameter};

without_options! {
    /// Returns its input. It holds a place where a layer may be left out.
    Identity: |x| Ok(x.shallow_clone());
}

tensor_options! {
    /// The options of [`Linear`] and [`Bilinear`].
    pub struct LinearOptions {
        /// Whether it adds a learned bias, which is the default.
        bias: bool = true,
    }
}

/// Maps `[.., in_features]` to `[.., out_features]`, as `x @ weight.T + bias`.
#[derive(Clone, Debug, Module)]
#[non_exhaustive]
pub struct Linear {
    /// `[out_features, in_features]`
    pub weight: Parameter,
    /// `[out_features]`
    pub bias: Option<Parameter>,
}

impl Linear {
    plain_new!(in_features: i64, out_features: i64);

    /// Like [`new`](Self::new), with a closure that sets the options.
    pub fn new_with(
        in_features: i64,
        out_features: i64,
        options: impl FnOnce(LinearOptions) -> LinearOptions,
    ) -> Result<Self> {
        check_at_least("in_features", in_features, 0)?;
        check_at_least("out_features", out_features, 0)?;
        let options = options(LinearOptions::default());
        let bias = options.bias.then_some(out_features);
        let (weight, bias) = weight_and_bias(options.factory(), [out_features, in_features], bias)?;
        Ok(Self { weight, bias })
    }
}

impl Forward for Linear {
    #[inline]
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        x.linear(&self.weight, self.bias.as_deref())
    }
}

/// A weight and, if it has a size, a bias, as linear and convolution layers start.
pub(super) fn weight_and_bias(
    factory: Factory,
    shape: impl IntList,
    bias: Option<i64>,
) -> Result<(Parameter, Option<Parameter>)> {
    let mut weight = factory.empty(shape)?;
    init::kaiming_uniform_(
        &mut weight,
        FanMode::FanIn,
        Nonlinearity::LeakyRelu(5f64.sqrt()),
    )?;
    let (fan_in, _) = init::fans(&weight)?;
    let bias = bias.map(|size| Parameter::new(factory.uniform([size], fan_in)?));
    Ok((Parameter::new(weight)?, bias.transpose()?))
}

/// Maps `[.., in1_features]` and `[.., in2_features]` to `[.., out_features]`, with one bilinear
/// form for each output.
#[derive(Clone, Debug, Module)]
#[non_exhaustive]
pub struct Bilinear {
    /// `[out_features, in1_features, in2_features]`
    pub weight: Parameter,
    /// `[out_features]`
    pub bias: Option<Parameter>,
}

impl Bilinear {
    plain_new!(in1_features: i64, in2_features: i64, out_features: i64);

    /// Like [`new`](Self::new), with a closure that sets the options.
    pub fn new_with(
        in1_features: i64,
        in2_features: i64,
        out_features: i64,
        options: impl FnOnce(LinearOptions) -> LinearOptions,
    ) -> Result<Self> {
        check_at_least("in1_features", in1_features, 1)?;
        check_at_least("in2_features", in2_features, 0)?;
        check_at_least("out_features", out_features, 0)?;
        let options = options(LinearOptions::default());
        let draw = |shape: &[i64]| Parameter::new(options.factory().uniform(shape, in1_features)?);
        Ok(Self {
            weight: draw(&[out_features, in1_features, in2_features])?,
            bias: options.bias.then(|| draw(&[out_features])).transpose()?,
        })
    }

    /// Applies the layer.
    #[inline]
    pub fn forward(&self, x1: &Tensor, x2: &Tensor) -> Result<Tensor> {
        x1.bilinear_with(x2, &self.weight, |o| o.bias(self.bias.as_deref()))
    }
}
