//! Losses, and the two distances. Each loss has the option `reduction`, whose default is the mean.

use std::fmt;
use std::sync::Arc;

use sconce_core::args::OptionalRef;
use sconce_core::{Reduction, Result, Shape, Tensor};

use super::Buffer;
use super::declare::{check_at_least, check_not_negative, check_probability, hold};

/// Declares a layer of options, with a `forward` of several tensors.
macro_rules! measure {
    (
        $(#[$doc:meta])+
        $name:ident($options:ident) { $($fields:tt)* }
        $(buffers($($buffer:ident),+))?
        $(check |$checked:ident| $check:block)?
        forward |$o:ident, $($input:ident),+| $body:expr
    ) => {
        stateless! {
            $(#[$doc])+
            pub struct $name($options) { $($fields)* }
            $(buffers($($buffer),+))?
            $(check |$checked| $check)?
        }

        impl $name {
            /// Computes it.
            #[inline]
            pub fn forward(&self, $($input: &Tensor),+) -> Result<Tensor> {
                let $o = &self.options;
                $body
            }
        }
    };
}

/// Like `measure!`, with the option `reduction`.
macro_rules! loss {
    ($(#[$doc:meta])+ $name:ident($options:ident) { $($fields:tt)* } $($rest:tt)+) => {
        measure! {
            $(#[$doc])+
            $name($options) {
                /// How the losses of the elements are combined. The default is their mean.
                reduction: Reduction = Reduction::Mean,
                $($fields)*
            }
            $($rest)+
        }
    };
}

loss! {
    /// The absolute difference.
    L1Loss(L1LossOptions) {}
    forward |o, input, target| input.l1_loss_with(target, |c| c.reduction(o.reduction))
}

loss! {
    /// The squared difference.
    MSELoss(MSELossOptions) {}
    forward |o, input, target| input.mse_loss_with(target, |c| c.reduction(o.reduction))
}

loss! {
    /// The absolute difference, rounded off into a parabola near zero.
    SmoothL1Loss(SmoothL1LossOptions) {
        /// How far the parabola reaches. The default is 1.
        beta: f64 = 1.,
    }
    check |o| { check_not_negative("beta", o.beta)? }
    forward |o, input, target| {
        input.smooth_l1_loss_with(target, |c| c.reduction(o.reduction).beta(o.beta))
    }
}

loss! {
    /// Half the squared difference near zero, continued in straight lines.
    HuberLoss(HuberLossOptions) {
        /// Where the lines start. The default is 1.
        delta: f64 = 1.,
    }
    check |o| { ensure!(o.delta > 0., "`delta` must be positive, but is {}", o.delta); }
    forward |o, input, target| {
        input.huber_loss_with(target, |c| c.reduction(o.reduction).delta(o.delta))
    }
}

loss! {
    /// The cross-entropy of scores `[batch, classes, ..]` against class indices or probabilities.
    CrossEntropyLoss(CrossEntropyLossOptions) {
        /// A factor for each class.
        weight: Option<Buffer> = None => |weight: impl OptionalRef<Tensor>| hold(weight),
        /// A target that does not count. The default is -100.
        ignore_index: i64 = -100,
        /// How much of each target is spread over all classes. The default is 0.
        label_smoothing: f64 = 0.,
    }
    buffers(weight)
    check |o| { check_probability("label_smoothing", o.label_smoothing)? }
    forward |o, input, target| input.cross_entropy_loss_with(target, |c| {
        let c = c.weight(o.weight.as_deref()).reduction(o.reduction);
        c.ignore_index(o.ignore_index).label_smoothing(o.label_smoothing)
    })
}

loss! {
    /// Minus the log-probability, in `[batch, classes, ..]`, of each target class.
    NLLLoss(NLLLossOptions) {
        /// A factor for each class.
        weight: Option<Buffer> = None => |weight: impl OptionalRef<Tensor>| hold(weight),
        /// A target that does not count. The default is -100.
        ignore_index: i64 = -100,
    }
    buffers(weight)
    forward |o, input, target| input.nll_loss_nd_with(target, |c| {
        c.weight(o.weight.as_deref()).reduction(o.reduction).ignore_index(o.ignore_index)
    })
}

loss! {
    /// Minus the log-likelihood of counts under Poisson distributions.
    PoissonNLLLoss(PoissonNLLLossOptions) {
        /// Whether the input is the logarithm of the rate, which is the default.
        log_input: bool = true,
        /// Whether to add Stirling's estimate of the term that depends only on the target. Off by
        /// default.
        full: bool = false,
        /// What is added to a rate before its logarithm is taken. The default is 1e-8.
        eps: f64 = 1e-8,
    }
    forward |o, input, target| {
        input.poisson_nll_loss(target, o.log_input, o.full, o.eps, o.reduction)
    }
}

loss! {
    /// The Kullback-Leibler divergence of log-probabilities from target probabilities.
    KLDivLoss(KLDivLossOptions) {
        /// Whether the sum is divided by the size of the batch instead, as PyTorch's
        /// `reduction="batchmean"`, which gives the true divergence. Off by default.
        batchmean: bool = false,
        /// Whether the target is logarithmic too. Off by default.
        log_target: bool = false,
    }
    check |o| {
        ensure!(!o.batchmean || o.reduction == Reduction::Mean, "`batchmean` is a reduction");
    }
    forward |o, input, target| {
        let reduction = if o.batchmean { Reduction::Sum } else { o.reduction };
        let loss = input.kl_div_with(target, |c| c.reduction(reduction).log_target(o.log_target))?;
        if o.batchmean && input.dim() > 0 { loss.div_scalar(input.size(0)?) } else { Ok(loss) }
    }
}

loss! {
    /// The binary cross-entropy of probabilities against targets of the same shape.
    BCELoss(BCELossOptions) {
        /// A factor for each element, broadcast to the target.
        weight: Option<Buffer> = None => |weight: impl OptionalRef<Tensor>| hold(weight),
    }
    buffers(weight)
    forward |o, input, target| {
        check_same_shape(input, target)?;
        input.binary_cross_entropy_with(target, |c| {
            c.weight(o.weight.as_deref()).reduction(o.reduction)
        })
    }
}

loss! {
    /// Like [`BCELoss`] after a sigmoid, computed without overflow.
    BCEWithLogitsLoss(BCEWithLogitsLossOptions) {
        /// A factor for each element, broadcast to the target.
        weight: Option<Buffer> = None => |weight: impl OptionalRef<Tensor>| hold(weight),
        /// A further factor for the positive examples of each class.
        pos_weight: Option<Buffer> = None => |weight: impl OptionalRef<Tensor>| hold(weight),
    }
    buffers(weight, pos_weight)
    forward |o, input, target| {
        check_same_shape(input, target)?;
        input.binary_cross_entropy_with_logits_with(target, |c| {
            c.weight(o.weight.as_deref()).pos_weight(o.pos_weight.as_deref()).reduction(o.reduction)
        })
    }
}

#[inline]
fn check_same_shape(input: &Tensor, target: &Tensor) -> Result<()> {
    let (input, target) = (input.shape(), target.shape());
    ensure!(
        input == target,
        "the input has the shape {input}, but the target has {target}"
    );
    Ok(())
}

loss! {
    /// Minus the log-probability of each target sequence, over all its alignments with
    /// log-probabilities `[steps, batch, classes]`.
    CTCLoss(CTCLossOptions) {
        /// The class that stands for no label. The default is 0.
        blank: i64 = 0,
        /// Whether an impossible target counts as zero. Off by default.
        zero_infinity: bool = false,
    }
    check |o| { check_at_least("blank", o.blank, 0)? }
    forward |o, log_probs, targets, input_lengths, target_lengths| {
        log_probs.ctc_loss_with(targets, input_lengths, target_lengths, |c| {
            c.blank(o.blank).reduction(o.reduction).zero_infinity(o.zero_infinity)
        })
    }
}

loss! {
    /// Pulls two vectors' directions together where the target is 1, and apart where it is -1.
    CosineEmbeddingLoss(CosineEmbeddingLossOptions) {
        /// The cosine below which two are far enough apart. The default is 0.
        margin: f64 = 0.,
    }
    forward |o, input1, input2, target| {
        input1.cosine_embedding_loss_with(input2, target, |c| {
            c.margin(o.margin).reduction(o.reduction)
        })
    }
}

loss! {
    /// A distance where the target is 1, and its shortfall from a margin where that is -1.
    HingeEmbeddingLoss(HingeEmbeddingLossOptions) {
        /// The default is 1.
        margin: f64 = 1.,
    }
    forward |o, input, target| {
        input.hinge_embedding_loss_with(target, |c| c.margin(o.margin).reduction(o.reduction))
    }
}

loss! {
    /// Has the first input exceed the second where the target is 1, and the reverse where it is -1.
    MarginRankingLoss(MarginRankingLossOptions) {
        /// By how much. The default is 0.
        margin: f64 = 0.,
    }
    forward |o, input1, input2, target| {
        input1.margin_ranking_loss_with(input2, target, |c| {
            c.margin(o.margin).reduction(o.reduction)
        })
    }
}

loss! {
    /// Has the target class's score, in `[batch, classes]`, exceed each other's by a margin.
    MultiMarginLoss(MultiMarginLossOptions) {
        /// The power of each shortfall: 1, the default, or 2.
        p: i64 = 1,
        /// The default is 1.
        margin: f64 = 1.,
        /// A factor for each class.
        weight: Option<Buffer> = None => |weight: impl OptionalRef<Tensor>| hold(weight),
    }
    buffers(weight)
    check |o| { ensure!(matches!(o.p, 1 | 2), "`p` must be 1 or 2, but is {}", o.p); }
    forward |o, input, target| input.multi_margin_loss_with(target, |c| {
        c.p(o.p).margin(o.margin).weight(o.weight.as_deref()).reduction(o.reduction)
    })
}

loss! {
    /// Like [`MultiMarginLoss`] for several classes, which each row of the target lists up to a -1.
    MultiLabelMarginLoss(MultiLabelMarginLossOptions) {}
    forward |o, input, target| {
        input.multilabel_margin_loss_with(target, |c| c.reduction(o.reduction))
    }
}

loss! {
    /// The logistic loss of scores against targets of 1 and -1.
    SoftMarginLoss(SoftMarginLossOptions) {}
    forward |o, input, target| input.soft_margin_loss_with(target, |c| c.reduction(o.reduction))
}

loss! {
    /// The logistic loss of `[batch, classes]` against targets of 1 and 0, averaged over the
    /// classes.
    MultiLabelSoftMarginLoss(MultiLabelSoftMarginLossOptions) {
        /// A factor for each class.
        weight: Option<Buffer> = None => |weight: impl OptionalRef<Tensor>| hold(weight),
    }
    buffers(weight)
    forward |o, input, target| {
        let (present, absent) = (input.log_sigmoid()?, input.neg()?.log_sigmoid()?);
        let likelihood = present.mul(target)?.add(&absent.mul(&target.rsub_scalar(1)?)?)?;
        let weighted =
            o.weight.iter().try_fold(likelihood, |likelihood, weight| likelihood.mul(weight))?;
        ensure!(
            weighted.numel() <= input.numel(),
            "an input of shape {} would be broadcast to the shape {}; give it that shape, or the \
             target and the weight its own",
            input.shape(),
            weighted.shape()
        );
        reduce(weighted.mean_dim(-1)?.neg()?, o.reduction)
    }
}

#[inline]
fn reduce(losses: Tensor, reduction: Reduction) -> Result<Tensor> {
    match reduction {
        Reduction::Mean => losses.mean(),
        Reduction::Sum => losses.sum(),
        _ => Ok(losses),
    }
}

loss! {
    /// Minus the log-likelihood of targets under normal distributions, whose means are the input.
    ///
    /// `var` has the input's shape, or that with one size of 1, or that without its last dimension.
    GaussianNLLLoss(GaussianNLLLossOptions) {
        /// Whether to add the constant term. Off by default.
        full: bool = false,
        /// The least variance that is used. The default is 1e-6.
        eps: f64 = 1e-6,
    }
    check |o| { check_not_negative("eps", o.eps)? }
    forward |o, input, target, var| {
        let (shape, given) = (input.shape(), var.shape());
        let var = match shape.split_last() {
            Some((_, rows)) if given == *rows => var.unsqueeze(-1)?,
            _ => var.shallow_clone(),
        };
        let shared: Vec<_> = shape.iter().zip(var.shape()).filter(|(a, b)| *a != b).map(|it| it.1).collect();
        ensure!(
            var.dim() == input.dim() && matches!(shared[..], [] | [1]),
            "a `var` of shape {given} does not fit an input of shape {shape}"
        );
        let values = var.detach()?;
        ensure!(!values.lt_scalar(0)?.any()?.item()?, "`var` must not be negative");
        // The gradient passes the bound unchanged.
        let var = var.sub(&values)?.add(&values.clamp_min(o.eps)?)?;
        let squares = input.mse_loss_with(target, |c| c.reduction(Reduction::None))?;
        let constant = if o.full { std::f64::consts::TAU.ln() } else { 0. };
        reduce(squares.div(&var)?.add(&var.log()?)?.add_scalar(constant)?.div_scalar(2)?, o.reduction)
    }
}

#[derive(Clone)]
pub(crate) struct Distance(Arc<DistanceFunction>);

type DistanceFunction = dyn Fn(&Tensor, &Tensor) -> Result<Tensor> + Send + Sync;

impl fmt::Debug for Distance {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Distance").finish_non_exhaustive()
    }
}

loss! {
    /// Like [`TripletMarginLoss`], with a distance of your own.
    TripletMarginWithDistanceLoss(TripletMarginWithDistanceLossOptions) {
        /// Gives the distance of each pair. The default is the Euclidean one along the last dimension.
        /// A backward pass fails at a parameter that only this function reaches, since nothing could train it.
        distance_function: Distance = Distance(Arc::new(Tensor::pairwise_distance))
            => |function: impl Fn(&Tensor, &Tensor) -> Result<Tensor> + Send + Sync + 'static| Distance(Arc::new(function)),
        /// The default is 1.
        margin: f64 = 1.,
        /// Whether the positive stands in for the anchor if it is nearer to the negative. Off by
        /// default.
        swap: bool = false,
    }
    check |o| { ensure!(o.margin > 0., "`margin` must be positive, but is {}", o.margin); }
    forward |o, anchor, positive, negative| {
        let shapes = [anchor, positive, negative].map(Tensor::shape);
        let fits = |other: &Shape| {
            other.len() == shapes[0].len() && other.iter().zip(&shapes[0]).all(|(&size, own)| *own != 1 || size == 1)
        };
        ensure!(shapes.iter().all(fits), "the anchor, the positive and the negative do not fit each other: {shapes:?}");
        let distance = |a, b| super::captured::run_opaque(|| o.distance_function.0(a, b));
        let (near, mut far) = (distance(anchor, positive)?, distance(anchor, negative)?);
        if o.swap {
            far = far.minimum(&distance(positive, negative)?)?;
        }
        reduce(near.add_scalar(o.margin)?.sub(&far)?.clamp_min(0)?, o.reduction)
    }
}

loss! {
    /// Has each anchor lie nearer to its positive than to its negative, by a margin.
    TripletMarginLoss(TripletMarginLossOptions) {
        /// The default is 1.
        margin: f64 = 1.,
        /// The order of the distance's norm. The default is 2.
        p: f64 = 2.,
        /// What is added to each difference. The default is 1e-6.
        eps: f64 = 1e-6,
        /// Whether the positive stands in for the anchor if it is nearer to the negative. Off by
        /// default.
        swap: bool = false,
    }
    check |o| { ensure!(o.margin > 0., "`margin` must be positive, but is {}", o.margin); }
    forward |o, anchor, positive, negative| {
        anchor.triplet_margin_loss_with(positive, negative, |c| {
            c.margin(o.margin).p(o.p).eps(o.eps).swap(o.swap).reduction(o.reduction)
        })
    }
}

measure! {
    /// The cosine of the angle between pairs of vectors.
    CosineSimilarity(CosineSimilarityOptions) {
        /// The dimension along which the vectors lie. The default is 1.
        dim: i64 = 1,
        /// The least length that is divided by. The default is 1e-8.
        eps: f64 = 1e-8,
    }
    forward |o, x1, x2| x1.cosine_similarity_with(x2, |c| c.dim(o.dim).eps(o.eps))
}

measure! {
    /// The distance between pairs of vectors along the last dimension.
    PairwiseDistance(PairwiseDistanceOptions) {
        /// The order of the norm. The default is 2.
        p: f64 = 2.,
        /// What is added to each difference. The default is 1e-6.
        eps: f64 = 1e-6,
        /// Whether the last dimension stays, with size 1. Off by default.
        keepdim: bool = false,
    }
    forward |o, x1, x2| x1.pairwise_distance_with(x2, |c| c.p(o.p).eps(o.eps).keepdim(o.keepdim))
}
