//! A running average of a model's weights.

use sconce_core::lineage;
use sconce_core::modes::outside_inference_mode;
use sconce_core::writes::Update;
use sconce_core::{DType, Result, Tensor};

use super::list::List;
use super::rule::check_fraction;
use crate::nn::{Buffer, Forward, Module};

options! {
    /// The options of [`AveragedModel`].
    pub struct AveragedModelOptions {
        /// Makes the average an exponential one, of which each update keeps this much, such as 0.999.
        /// By default all updates count equally.
        decay: Option<f64> = None => |decay: f64| Some(decay),
        /// Averages floating-point buffers too, such as a batch norm's. By default they are copied.
        use_buffers: bool = false,
    }
}

/// A copy of a model whose weights are the average of that model's over time. It often generalises better.
///
/// ```
/// # use sconce_nn::{nn, optim};
/// let model = nn::Linear::new(4, 2)?;
/// let mut ema = optim::AveragedModel::new_with(&model, |o| o.decay(0.999))?;
/// // After each step of the optimizer:
/// ema.update_parameters(&model)?;
/// # Ok::<(), sconce_core::Error>(())
/// ```
#[derive(Clone, Debug, Module)]
#[doc(alias("EMA", "swa_utils", "get_ema_multi_avg_fn"))]
pub struct AveragedModel<M> {
    n_averaged: Buffer,
    /// The copy. That of a model in half precision is in float32, since small updates would be rounded away.
    pub module: M,
    decay: Option<f64>,
    use_buffers: bool,
}

impl<M: Module + Clone> AveragedModel<M> {
    /// Makes one in which all updates count equally. The first replaces the weights that it starts with.
    pub fn new(model: &M) -> Result<Self> {
        Self::new_with(model, |o| o)
    }

    /// [`new`](Self::new) with options.
    pub fn new_with(
        model: &M,
        options: impl FnOnce(AveragedModelOptions) -> AveragedModelOptions,
    ) -> Result<Self> {
        let AveragedModelOptions { decay, use_buffers } = options(AveragedModelOptions::default());
        decay.map_or(Ok(()), |decay| check_fraction("decay", decay))?;
        outside_inference_mode(|| {
            let mut module = model.try_clone()?;
            module.freeze()?;
            if module
                .parameters()
                .iter()
                .any(|it| matches!(it.dtype(), DType::F16 | DType::BF16))
            {
                module.to(DType::F32)?;
            }
            Ok(Self {
                n_averaged: Buffer::new(Tensor::new(0i64)?),
                module,
                decay,
                use_buffers,
            })
        })
    }

    /// Takes the present weights of `model` into the average.
    pub fn update_parameters(&mut self, model: &M) -> Result<()> {
        let tensors = |module: &M| {
            let buffers = module
                .named_buffers()
                .into_iter()
                .map(|it| (self.use_buffers, it));
            Vec::from_iter(
                module
                    .named_parameters()
                    .into_iter()
                    .map(|it| (true, it))
                    .chain(buffers),
            )
        };
        let (own, given) = (tensors(&self.module), tensors(model));
        ensure!(
            own.len() == given.len(),
            "the model has {} tensors, but its average has {}",
            given.len(),
            own.len()
        );
        for ((_, (key, mean)), (_, (name, tensor))) in own.iter().zip(&given) {
            ensure!(
                (key, mean.shape()) == (name, tensor.shape()),
                "the model has `{name}`, {tensor:?}, where its average has `{key}`, {mean:?}"
            );
        }
        let count = self.n_averaged.item::<i64>()?;
        let weight = 1. - self.decay.unwrap_or(count as f64 / (count as f64 + 1.));
        let means = own.iter().map(|(_, (_, mean))| mean);
        let _update = Update::new(means.chain([&*self.n_averaged]));
        outside_inference_mode(|| {
            let (mut averaged, mut copied) = (Vec::new(), Vec::new());
            for ((is_averaged, (_, mean)), (_, (_, tensor))) in own.into_iter().zip(given) {
                lineage::note_update(&mean);
                let is_float = mean.dtype().is_floating_point() || mean.dtype().is_complex();
                match is_averaged && count > 0 && is_float {
                    true => averaged.push([mean, tensor]),
                    false => copied.push([mean, tensor]),
                }
            }
            for [mut means, tensors] in List::batches(averaged) {
                let like_means = (means.0[0].device(), means.0[0].dtype());
                let tensors = Result::from_iter(tensors.0.iter().map(|it| it.to(like_means)))?;
                means.lerp_(&List(tensors), weight)?;
            }
            for [mut means, tensors] in List::batches(copied) {
                means.copy_(&tensors)?;
            }
            self.n_averaged.add_scalar_(1).map(drop)
        })
    }
}

impl<M: Forward> Forward for AveragedModel<M> {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        self.module.forward(x)
    }
}
