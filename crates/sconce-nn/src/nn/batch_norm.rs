//! Normalisation of each channel, with running statistics for evaluation.

use sconce_core::lineage;
use sconce_core::{DType, Result, Tensor, is_rerunning};

use super::declare::{Factory, check_at_least, check_not_negative};
use super::norm::affine;
use super::parameter::{Persistence, WriteLock};
use super::{Buffer, Forward, Module, Parameter, Training};

members!(BatchNorm("num_features" = "16"):
    BatchNorm1d = 1, BatchNorm2d = 2, BatchNorm3d = 3);
members!(InstanceNorm("num_features" = "16"):
    InstanceNorm1d = 1, InstanceNorm2d = 2, InstanceNorm3d = 3);

macro_rules! channel_norms {
    ($(
        $(#[$doc:meta])+
        $name:ident($options:ident), by_default: $on:literal, $default:literal;
    )+) => {$(
        tensor_options! {
            #[doc = concat!("The options of [`", stringify!($name), "`].")]
            pub struct $options {
                /// What is added to the variance. The default is 1e-5.
                eps: f64 = 1e-5,
                /// The weight of each batch in the running statistics. The default is 0.1. With
                /// `None`, a batch norm weights all batches equally, and an instance norm none.
                momentum: Option<f64> = Some(0.1)
                    => |momentum: impl Into<Option<f64>>| momentum.into(),
                #[doc = concat!("Whether it learns a scale and a shift. ", $default)]
                affine: bool = $on,
                /// Whether the shift is among what it learns, which is the default.
                bias: bool = true,
                #[doc = concat!(
                    "Whether it keeps running statistics, and evaluates with them. ", $default
                )]
                track_running_stats: bool = $on,
            }
        }

        $(#[$doc])+
        #[derive(Clone, Debug, Module)]
        pub struct $name<const N: usize> {
            /// The scale: `[num_features]`.
            pub weight: Option<Parameter>,
            /// The shift: `[num_features]`.
            pub bias: Option<Parameter>,
            /// `[num_features]`
            pub running_mean: Option<Buffer>,
            /// `[num_features]`
            pub running_var: Option<Buffer>,
            /// How many batches the running statistics have seen.
            pub num_batches_tracked: Option<Buffer>,
            eps: f64,
            momentum: Option<f64>,
            training: Training,
            lock: WriteLock,
        }

        impl<const N: usize> $name<N> {
            plain_new!(num_features: i64);

            /// Like [`new`](Self::new), with a closure that sets the options.
            pub fn new_with(
                num_features: i64,
                options: impl FnOnce($options) -> $options,
            ) -> Result<Self> {
                const { assert!(N >= 1 && N <= 3, "a layer has 1, 2 or 3 spatial dimensions") };
                let o = options($options::default());
                check_at_least("num_features", num_features, 0)?;
                check_not_negative("eps", o.eps)?;
                check_not_negative("momentum", o.momentum.unwrap_or_default())?;
                let (weight, bias) = affine(o.factory(), &[num_features], o.affine, o.bias)?;
                let statistics =
                    o.track_running_stats.then(|| statistics(o.factory(), num_features));
                let [running_mean, running_var, num_batches_tracked] =
                    statistics.transpose()?.map_or([None, None, None], |buffers| buffers.map(Some));
                Ok(Self {
                    weight,
                    bias,
                    running_mean,
                    running_var,
                    num_batches_tracked,
                    eps: o.eps,
                    momentum: o.momentum,
                    training: Training::default(),
                    lock: WriteLock::default(),
                })
            }

            /// Handles through which the running mean and variance can be written.
            fn running(&self) -> Result<[Option<Tensor>; 2]> {
                // A checkpoint's second run must not count the batch again.
                let handle = |it: &Tensor| if is_rerunning() { it.try_clone() } else { Ok(it.shallow_clone()) };
                let [mean, variance] = [&self.running_mean, &self.running_var].map(|it| it.as_deref().map(handle));
                Ok([mean.transpose()?, variance.transpose()?])
            }
        }
    )+};
}

channel_norms! {
    /// Normalises each channel of `[batch, channels, ..]` over the batch and the spatial
    /// dimensions.
    BatchNorm(BatchNormOptions), by_default: true, "On by default.";
    /// Normalises each channel of `[batch, channels, ..]`, or of the same with no batch, over the
    /// spatial dimensions of each sample.
    InstanceNorm(InstanceNormOptions), by_default: false, "Off by default.";
}

#[inline]
fn statistics(factory: Factory, channels: i64) -> Result<[Buffer; 3]> {
    let count = Factory {
        dtype: DType::I64,
        ..factory
    }
    .full([], 0.)?;
    Ok([
        Buffer::new(factory.full([channels], 0.)?),
        Buffer::new(factory.full([channels], 1.)?),
        Buffer::with_persistence(count, Persistence::OptionalOnLoad),
    ])
}

impl<const N: usize> Forward for BatchNorm<N> {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        let (shape, training) = (x.shape(), self.training.get());
        let fits = shape.len() == N + 2 || (N, shape.len()) == (1, 2);
        ensure!(
            fits,
            "BatchNorm{N}d needs {} dimensions, but the shape is {shape}",
            N + 2
        );
        let [mut mean, mut variance] = self.running()?;
        let uses_batch = training || mean.is_none();
        let has_spread = x.numel() != shape[1] || shape[1] == 0;
        ensure!(
            !uses_batch || has_spread,
            "a batch norm needs over one value for each channel, but the shape is {shape}"
        );

        let _writing = training.then(|| self.lock.hold());
        let mut count = self
            .num_batches_tracked
            .as_deref()
            .filter(|_| training && !is_rerunning())
            .map(Tensor::shallow_clone);
        let momentum = match (self.momentum, &count) {
            (None, Some(count)) => 1. / (count.item::<i64>()? as f64 + 1.),
            (momentum, _) => momentum.unwrap_or_default(),
        };
        let (weight, bias) = (self.weight.as_deref(), self.bias.as_deref());
        let y = x.batch_norm(
            weight,
            bias,
            &mut mean,
            &mut variance,
            uses_batch,
            momentum,
            self.eps,
            true,
        )?;
        if let Some(count) = &mut count {
            count.add_scalar_(1)?;
            lineage::note_update(count);
        }
        Ok(y)
    }
}

impl<const N: usize> Forward for InstanceNorm<N> {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        let (shape, training) = (x.shape(), self.training.get());
        if shape.len() == N + 1 {
            return self.forward(&x.unsqueeze(0)?)?.squeeze_dim(0);
        }
        ensure!(
            shape.len() == N + 2,
            "InstanceNorm{N}d needs {} or {} dimensions, but the shape is {shape}",
            N + 1,
            N + 2
        );
        let [mut mean, mut variance] = self.running()?;
        let uses_input = training || mean.is_none();
        ensure!(
            !uses_input || shape[2..] != [1; N],
            "an instance norm needs over one spatial element, but the shape is {shape}"
        );

        // libtorch writes the statistics back even when it only evaluates with them.
        let _writing = mean.is_some().then(|| self.lock.hold());
        let (weight, bias, momentum) = (
            self.weight.as_deref(),
            self.bias.as_deref(),
            self.momentum.unwrap_or_default(),
        );
        x.instance_norm(
            weight,
            bias,
            &mut mean,
            &mut variance,
            uses_input,
            momentum,
            self.eps,
            true,
        )
    }
}
