//! Normalisation that needs no statistics of other samples.

use sconce_core::args::IntList;
use sconce_core::{Result, Shape, Tensor};

use super::declare::{Factory, check_at_least, check_not_negative, to_shape};
use super::{Forward, Module, Parameter};

/// A scale of ones and a shift of zeros, as far as they are wanted.
#[inline]
pub(super) fn affine(
    factory: Factory,
    shape: &[i64],
    wanted: bool,
    bias: bool,
) -> Result<(Option<Parameter>, Option<Parameter>)> {
    let filled = |wanted: bool, value| {
        wanted
            .then(|| Parameter::new(factory.full(shape, value)?))
            .transpose()
    };
    Ok((filled(wanted, 1.)?, filled(wanted && bias, 0.)?))
}

fn normalized(shape: impl IntList<1>) -> Result<Shape> {
    let shape = to_shape(shape);
    ensure!(
        !shape.is_empty() && shape.iter().all(|size| *size >= 0),
        "`normalized_shape` cannot be {shape}"
    );
    Ok(shape)
}

tensor_options! {
    /// The options of [`GroupNorm`].
    pub struct GroupNormOptions {
        /// What is added to the variance. The default is 1e-5.
        eps: f64 = 1e-5,
        /// Whether it learns a scale and a shift for each channel, which is the default.
        affine: bool = true,
        /// Whether the shift is among what it learns, which is the default.
        bias: bool = true,
    }
}

/// Normalises each sample of `[batch, channels, ..]` over groups of its channels.
#[derive(Clone, Debug, Module)]
pub struct GroupNorm {
    /// The scale: `[num_channels]`.
    pub weight: Option<Parameter>,
    /// The shift: `[num_channels]`.
    pub bias: Option<Parameter>,
    num_groups: i64,
    eps: f64,
}

impl GroupNorm {
    plain_new!(num_groups: i64, num_channels: i64);

    /// Like [`new`](Self::new), with a closure that sets the options.
    pub fn new_with(
        num_groups: i64,
        num_channels: i64,
        options: impl FnOnce(GroupNormOptions) -> GroupNormOptions,
    ) -> Result<Self> {
        let o = options(GroupNormOptions::default());
        check_at_least("num_groups", num_groups, 1)?;
        check_at_least("num_channels", num_channels, 0)?;
        check_not_negative("eps", o.eps)?;
        ensure!(
            num_channels % num_groups == 0,
            "`num_channels` is {num_channels}, which is not divisible by {num_groups} groups"
        );
        let (weight, bias) = affine(o.factory(), &[num_channels], o.affine, o.bias)?;
        Ok(Self {
            weight,
            bias,
            num_groups,
            eps: o.eps,
        })
    }
}

impl Forward for GroupNorm {
    #[inline]
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        x.group_norm_with(
            self.num_groups,
            self.weight.as_deref(),
            self.bias.as_deref(),
            |o| o.eps(self.eps),
        )
    }
}

tensor_options! {
    /// The options of [`LayerNorm`].
    pub struct LayerNormOptions {
        /// What is added to the variance. The default is 1e-5.
        eps: f64 = 1e-5,
        /// Whether it learns a scale and a shift for each element, which is the default.
        elementwise_affine: bool = true,
        /// Whether the shift is among what it learns, which is the default.
        bias: bool = true,
    }
}

/// Normalises over the last dimensions, which must have `normalized_shape`.
#[derive(Clone, Debug, Module)]
pub struct LayerNorm {
    /// The scale, of `normalized_shape`.
    pub weight: Option<Parameter>,
    /// The shift, of `normalized_shape`.
    pub bias: Option<Parameter>,
    shape: Shape,
    eps: f64,
}

impl LayerNorm {
    plain_new!(normalized_shape: impl IntList<1>);

    /// Like [`new`](Self::new), with a closure that sets the options.
    pub fn new_with(
        normalized_shape: impl IntList<1>,
        options: impl FnOnce(LayerNormOptions) -> LayerNormOptions,
    ) -> Result<Self> {
        let (shape, o) = (
            normalized(normalized_shape)?,
            options(LayerNormOptions::default()),
        );
        check_not_negative("eps", o.eps)?;
        let (weight, bias) = affine(o.factory(), &shape, o.elementwise_affine, o.bias)?;
        Ok(Self {
            weight,
            bias,
            shape,
            eps: o.eps,
        })
    }
}

impl Forward for LayerNorm {
    #[inline]
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        x.layer_norm_with(
            &self.shape,
            self.weight.as_deref(),
            self.bias.as_deref(),
            |o| o.eps(self.eps),
        )
    }
}

tensor_options! {
    /// The options of [`RMSNorm`].
    pub struct RMSNormOptions {
        /// What is added to the mean square. The default is the precision of the input's dtype.
        eps: Option<f64> = None => |eps: f64| Some(eps),
        /// Whether it learns a scale for each element, which is the default.
        elementwise_affine: bool = true,
    }
}

/// Divides by the root mean square of the last dimensions, which must have `normalized_shape`.
#[derive(Clone, Debug, Module)]
pub struct RMSNorm {
    /// The scale, of `normalized_shape`.
    pub weight: Option<Parameter>,
    shape: Shape,
    eps: Option<f64>,
}

impl RMSNorm {
    plain_new!(normalized_shape: impl IntList<1>);

    /// Like [`new`](Self::new), with a closure that sets the options.
    pub fn new_with(
        normalized_shape: impl IntList<1>,
        options: impl FnOnce(RMSNormOptions) -> RMSNormOptions,
    ) -> Result<Self> {
        let (shape, o) = (
            normalized(normalized_shape)?,
            options(RMSNormOptions::default()),
        );
        check_not_negative("eps", o.eps.unwrap_or_default())?;
        let (weight, _) = affine(o.factory(), &shape, o.elementwise_affine, false)?;
        Ok(Self {
            weight,
            shape,
            eps: o.eps,
        })
    }
}

impl Forward for RMSNorm {
    #[inline]
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        x.rms_norm_with(&self.shape, self.weight.as_deref(), |o| o.eps(self.eps))
    }
}

options! {
    /// The options of [`LocalResponseNorm`].
    pub struct LocalResponseNormOptions {
        /// The factor of the mean square. The default is 1e-4.
        alpha: f64 = 1e-4,
        /// The exponent. The default is 0.75.
        beta: f64 = 0.75,
        /// The constant. The default is 1.
        k: f64 = 1.,
    }
}

/// Divides `[batch, channels, ..]` by `(k + alpha * m) ^ beta`, where `m` is the mean square over
/// `size` neighbouring channels.
#[derive(Clone, Debug, Module)]
pub struct LocalResponseNorm {
    size: i64,
    #[module(skip)]
    options: LocalResponseNormOptions,
}

impl LocalResponseNorm {
    plain_new!(size: i64);

    /// Like [`new`](Self::new), with a closure that sets the options.
    pub fn new_with(
        size: i64,
        options: impl FnOnce(LocalResponseNormOptions) -> LocalResponseNormOptions,
    ) -> Result<Self> {
        check_at_least("size", size, 1)?;
        Ok(Self {
            size,
            options: options(LocalResponseNormOptions::default()),
        })
    }
}

impl Forward for LocalResponseNorm {
    #[inline]
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        let (o, size, shape) = (&self.options, self.size, x.shape());
        ensure!(
            shape.len() >= 3,
            "LocalResponseNorm needs at least 3 dimensions, but the shape is {shape}"
        );
        if x.numel() == 0 {
            return Ok(x.shallow_clone());
        }
        // With the channels as an image's rows, their neighbourhoods are a pool's windows.
        let squares = x.square()?.reshape([shape[0], 1, shape[1], -1])?.pad([
            0,
            0,
            size / 2,
            (size - 1) / 2,
        ])?;
        let mean = squares
            .avg_pool2d_with([size, 1], |c| c.stride(1))?
            .reshape(&shape)?;
        x.div(
            &mean
                .mul_scalar(o.alpha)?
                .add_scalar(o.k)?
                .pow_scalar(o.beta)?,
        )
    }
}
