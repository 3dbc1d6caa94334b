//! Losses that hold the last layer of a classifier.

use sconce_core::args::{IntList, OptionalRef};
use sconce_core::{Reduction, Result, Shape, Tensor};

use super::declare::{check_at_least, check_probability, hold, times, to_shape};
use super::{Buffer, Forward, Linear, Module};

tensor_options! {
    /// The options of [`LinearCrossEntropyLoss`].
    pub struct LinearCrossEntropyLossOptions {
        /// The shape of a sample's target. By default that is a single class.
        out_features: Shape = Shape::default() => |shape: impl IntList| to_shape(shape),
        /// Whether the layer has a bias. Off by default.
        bias: bool = false,
        /// How the losses of the elements are combined. The default is their mean.
        reduction: Reduction = Reduction::Mean,
        /// A factor for each class.
        weight: Option<Buffer> = None => |weight: impl OptionalRef<Tensor>| hold(weight),
        /// A target that does not count. The default is -100.
        ignore_index: i64 = -100,
        /// How much of each target is spread over all classes. The default is 0.
        label_smoothing: f64 = 0.,
    }
}

/// A [`Linear`] layer and a [`CrossEntropyLoss`](super::CrossEntropyLoss). It computes all the scores
/// at once, as PyTorch's does without `options`.
#[derive(Clone, Debug, Module)]
pub struct LinearCrossEntropyLoss {
    weight: Option<Buffer>,
    /// It gives the scores.
    pub linear: Linear,
    /// Those of one sample.
    scores: Shape,
    reduction: Reduction,
    ignore_index: i64,
    label_smoothing: f64,
}

impl LinearCrossEntropyLoss {
    plain_new!(in_features: i64, num_classes: i64);

    /// Like [`new`](Self::new), with a closure that sets the options.
    pub fn new_with(
        in_features: i64,
        num_classes: i64,
        options: impl FnOnce(LinearCrossEntropyLossOptions) -> LinearCrossEntropyLossOptions,
    ) -> Result<Self> {
        let o = options(LinearCrossEntropyLossOptions::default());
        check_at_least("num_classes", num_classes, 1)?;
        o.out_features
            .iter()
            .try_for_each(|&size| check_at_least("out_features", size, 1))?;
        check_probability("label_smoothing", o.label_smoothing)?;
        ensure!(
            o.weight.iter().all(|it| it.shape() == [num_classes]),
            "`weight` must have the shape [{num_classes}]"
        );
        let scores: Shape = [num_classes]
            .into_iter()
            .chain(o.out_features.clone())
            .collect();
        let outputs = scores.iter().copied().fold(1, times);
        let (device, dtype) = (o.factory().device, o.factory().dtype);
        let linear = Linear::new_with(in_features, outputs, |c| {
            c.bias(o.bias).device(device).dtype(dtype)
        })?;
        let LinearCrossEntropyLossOptions {
            weight,
            reduction,
            ignore_index,
            label_smoothing,
            ..
        } = o;
        Ok(Self {
            weight,
            linear,
            scores,
            reduction,
            ignore_index,
            label_smoothing,
        })
    }

    /// Computes it for `[batch, in_features]`, against class indices or probabilities.
    #[inline]
    pub fn forward(&self, input: &Tensor, target: &Tensor) -> Result<Tensor> {
        ensure!(
            input.dim() == 2 || (input.dim(), self.scores.len()) == (1, 1),
            "the input must be [batch, in_features], but the shape is {}",
            input.shape()
        );
        self.linear
            .forward(input)?
            .unflatten(-1, &self.scores)?
            .cross_entropy_loss_with(target, |c| {
                let c = c.weight(self.weight.as_deref()).reduction(self.reduction);
                c.ignore_index(self.ignore_index)
                    .label_smoothing(self.label_smoothing)
            })
    }
}

tensor_options! {
    /// The options of [`AdaptiveLogSoftmaxWithLoss`].
    pub struct AdaptiveLogSoftmaxWithLossOptions {
        /// How many times fewer features each cluster has than the one before. The default is 4.
        div_value: f64 = 4.,
        /// Whether the head has a bias. Off by default.
        head_bias: bool = false,
    }
}

/// A quick softmax over very many classes, which must be numbered from the most frequent.
///
/// The classes from each cutoff to the next form a cluster, which is scored only when it is needed.
#[derive(Clone, Debug, Module)]
pub struct AdaptiveLogSoftmaxWithLoss {
    /// Scores the classes below the first cutoff, and then each cluster.
    pub head: Linear,
    /// Two layers for each cluster, which score its classes.
    pub tail: Vec<[Linear; 2]>,
    /// They end with the number of classes.
    cutoffs: Vec<i64>,
}

impl AdaptiveLogSoftmaxWithLoss {
    plain_new!(in_features: i64, n_classes: i64, cutoffs: impl IntList);

    /// Like [`new`](Self::new), with a closure that sets the options.
    pub fn new_with(
        in_features: i64,
        n_classes: i64,
        cutoffs: impl IntList,
        options: impl FnOnce(AdaptiveLogSoftmaxWithLossOptions) -> AdaptiveLogSoftmaxWithLossOptions,
    ) -> Result<Self> {
        let (o, given) = (
            options(AdaptiveLogSoftmaxWithLossOptions::default()),
            to_shape(cutoffs),
        );
        let cutoffs = [&given[..], &[n_classes]].concat();
        ensure!(
            !given.is_empty() && cutoffs[0] > 0 && cutoffs.is_sorted_by(|a, b| a < b),
            "`cutoffs` must ascend from above 0 to below {n_classes}, but are {given}"
        );
        ensure!(
            o.div_value > 0.,
            "`div_value` must be positive, but is {}",
            o.div_value
        );
        let (device, dtype) = (o.factory().device, o.factory().dtype);
        let linear = |inputs, outputs, bias| {
            Linear::new_with(inputs, outputs, |c| {
                c.bias(bias).device(device).dtype(dtype)
            })
        };
        let head = linear(
            in_features,
            cutoffs[0].saturating_add(given.len() as i64),
            o.head_bias,
        )?;
        let tail = (1..).zip(cutoffs.windows(2)).map(|(number, range)| {
            let features = (in_features as f64 / o.div_value.powi(number)) as i64;
            ensure!(
                features > 0,
                "cluster {number} would have no features; lower `div_value`, or give fewer cutoffs"
            );
            Ok([
                linear(in_features, features, false)?,
                linear(features, range[1] - range[0], false)?,
            ])
        });
        Ok(Self {
            head,
            tail: tail.collect::<Result<_>>()?,
            cutoffs,
        })
    }

    /// The log-probability of each target, and minus their mean, which is the loss.
    ///
    /// The input is `[batch, in_features]` and the target `[batch]`, or both have no batch.
    #[inline]
    pub fn forward(&self, input: &Tensor, target: &Tensor) -> Result<(Tensor, Tensor)> {
        let (shape, wanted) = (input.shape(), target.shape());
        ensure!(
            wanted.len() < 2 && shape.split_last().is_some_and(|it| wanted == *it.1),
            "an input of shape {shape} does not fit a target of shape {wanted}"
        );
        let (input, target) = (input.atleast_2d()?, target.atleast_1d()?);
        let within =
            |low: i64, high: i64| target.ge_scalar(low)?.logical_and(&target.lt_scalar(high)?);
        let classes = self.cutoffs[self.cutoffs.len() - 1];
        ensure!(
            within(0, classes)?.all()?.item()?,
            "each target must be at least 0 and below {classes}"
        );

        let pick = |scores: Tensor, columns: Tensor| {
            scores.gather(1, &columns.unsqueeze(1)?)?.squeeze_dim(1)
        };
        let (mut columns, mut output) = (target.shallow_clone(), input.new_zeros(target.shape())?);
        for ((column, layers), range) in (self.cutoffs[0]..)
            .zip(&self.tail)
            .zip(self.cutoffs.windows(2))
        {
            let rows = within(range[0], range[1])?.nonzero()?.squeeze_dim(1)?;
            if rows.numel() > 0 {
                let scores = cluster(layers, &input.index_select(0, &rows)?)?;
                let picked = pick(scores, target.index_select(0, &rows)?.sub_scalar(range[0])?)?;
                output = output.index_copy(0, &rows, &picked.to(output.dtype())?)?;
                columns = columns.index_fill(0, &rows, column)?;
            }
        }
        let output = output
            .add(&pick(self.head.forward(&input)?.log_softmax(1)?, columns)?)?
            .reshape(wanted)?;
        let loss = output.mean()?.neg()?;
        Ok((output, loss))
    }

    /// The log-probabilities of all the classes.
    #[inline]
    pub fn log_prob(&self, input: &Tensor) -> Result<Tensor> {
        let head = self.head.forward(input)?.log_softmax(-1)?;
        let mut parts = vec![head.narrow(-1, 0, self.cutoffs[0])?];
        for (column, layers) in (self.cutoffs[0]..).zip(&self.tail) {
            parts.push(cluster(layers, input)?.add(&head.narrow(-1, column, 1)?)?);
        }
        Tensor::cat(parts, -1)
    }

    /// The likeliest class for each row of `[batch, in_features]`.
    #[inline]
    pub fn predict(&self, input: &Tensor) -> Result<Tensor> {
        // No class is likelier than its cluster, so the head settles most rows.
        let best = self.head.forward(input)?.argmax(1)?;
        let rows = best.ge_scalar(self.cutoffs[0])?.nonzero()?.squeeze_dim(1)?;
        best.index_copy(
            0,
            &rows,
            &self.log_prob(&input.index_select(0, &rows)?)?.argmax(1)?,
        )
    }
}

#[inline]
fn cluster([first, second]: &[Linear; 2], x: &Tensor) -> Result<Tensor> {
    second.forward(&first.forward(x)?)?.log_softmax(-1)
}
