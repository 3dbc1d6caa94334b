//! Low-rank adapters.

use sconce_core::{Result, Tensor};

use super::{Parametrization, Parametrized};
use crate::nn::declare::{Factory, check_at_least, check_probability};
use crate::nn::linear::weight_and_bias;
use crate::nn::{Fields, Forward, Linear, Module, Parameter, Training};

options! {
    /// The options of [`LoRA`].
    pub struct LoRAOptions {
        /// The adapter is scaled by `alpha / rank`. The default is the rank. It is not in the state dict.
        alpha: Option<f64> = None => |alpha: f64| Some(alpha),
        /// The chance of dropping an input of the adapter in training. The default is 0.
        dropout: f64 = 0.,
    }
}

/// A frozen [`Linear`] layer with a low-rank adapter that learns: its weight is `W + B @ A * alpha / rank`.
///
/// `A` is `[rank, in_features]`, and starts as a linear layer's weight does. `B` is `[out_features, rank]`, and
/// starts as zeros. `forward` applies the two in turn, so it never makes a tensor or a gradient of the size of `W`.
///
/// For float32 adapters on a narrower layer, wrap it in float32 and then call `inner_mut().to(dtype)`.
///
/// The keys are `parametrizations.weight.original` for `W`, and `parametrizations.weight.0.lora_A` and `lora_B`.
/// A load also takes `weight` for `W`, so a checkpoint without adapters loads with `strict(false)`.
///
/// ```
/// # use sconce_nn::nn::{self, Module};
/// let adapted = nn::LoRA::new_with(nn::Linear::new(64, 32)?, 4, |o| o.alpha(8.))?;
/// let learned = adapted.parameters().into_iter().filter(|it| it.requires_grad());
/// assert!(learned.map(|it| it.shape()).eq([[4, 64], [32, 4]]));
/// assert!(adapted.merged()?.weight.equal(&adapted.inner().weight)?);
/// # Ok::<(), sconce_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct LoRA(Parametrized<Linear, Adapter>);

impl LoRA {
    /// Adds an adapter of this rank to `layer`, and freezes the layer's weight and bias.
    #[inline]
    pub fn new(layer: Linear, rank: i64) -> Result<Self> {
        Self::new_with(layer, rank, |options| options)
    }

    /// Like [`new`](Self::new), with a closure that sets the options.
    pub fn new_with(
        layer: Linear,
        rank: i64,
        options: impl FnOnce(LoRAOptions) -> LoRAOptions,
    ) -> Result<Self> {
        let o = options(LoRAOptions::default());
        let make = |weight: &Tensor, _| Adapter::new(weight, rank, &o);
        let mut adapted = Parametrized::new(layer, "weight".into(), make)?;
        adapted.layer.freeze()?;
        // An optimizer would still apply a gradient from before.
        adapted.layer.zero_grad()?;
        Ok(Self(adapted))
    }
}

wrapper!(LoRA, Linear);

impl Forward for LoRA {
    #[inline]
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        let (y, adapter) = (self.0.layer.forward(x)?, &self.0.parametrization);
        let low = x
            .to_dtype(adapter.a.dtype())?
            .dropout(adapter.dropout, adapter.training.get())?
            .linear(&adapter.a, None)?;
        let change = low.mul_scalar(adapter.scale)?.linear(&adapter.b, None)?;
        y.add(&change)?.to_dtype(y.dtype())
    }
}

#[derive(Clone, Debug, Module)]
struct Adapter {
    #[module(rename = "lora_A")]
    a: Parameter,
    #[module(rename = "lora_B")]
    b: Parameter,
    scale: f64,
    dropout: f64,
    training: Training,
}

impl Adapter {
    #[inline]
    fn new(weight: &Tensor, rank: i64, o: &LoRAOptions) -> Result<Self> {
        check_at_least("rank", rank, 1)?;
        check_probability("dropout", o.dropout)?;
        let alpha = o.alpha.unwrap_or(rank as f64);
        ensure!(alpha.is_finite(), "`alpha` must be finite, but is {alpha}");
        let factory = Factory {
            device: weight.device(),
            dtype: weight.dtype(),
        };
        Ok(Self {
            a: weight_and_bias(factory, [rank, weight.size(1)?], None)?.0,
            b: Parameter::new(factory.full([weight.size(0)?, rank], 0.)?)?,
            scale: alpha / rank as f64,
            dropout: o.dropout,
            training: Training::default(),
        })
    }
}

impl Parametrization for Adapter {
    const SPELLINGS: &[(&str, &str)] = &[("original", "")];

    #[inline]
    fn list<'a>(&'a self, original: &'a Parameter, fields: &mut Fields<'a>) {
        fields.add("original", original);
        fields.add("0", self);
    }

    #[inline]
    fn weight(&self, original: &Tensor) -> Result<Tensor> {
        (original.to_dtype(self.a.dtype())?)
            .addmm_with(&self.b, &self.a, |o| o.alpha(self.scale))?
            .to_dtype(original.dtype())
    }
}
