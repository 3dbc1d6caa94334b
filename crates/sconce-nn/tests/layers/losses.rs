//! The losses and distances.

use sconce_core::Reduction::{None as Each, Sum};
use sconce_core::Tensor;
use sconce_nn::nn::*;

use crate::harness::Cases;

/// Each line gives two cases: with the defaults, and with PyTorch's arguments against our options.
macro_rules! losses {
    ($cases:ident; $($name:ident, $inputs:literal, [$($index:literal),+], $arguments:literal, $options:expr;)+) => {$(
        let call = |m: &$name, x: &[Tensor]| m.forward($(&x[$index]),+);
        $cases.add([concat!("nn.", stringify!($name), "()"), $inputs, "m(*x)"], $name::new, call);
        let python = concat!("nn.", stringify!($name), "(", $arguments, ")");
        $cases.add([python, $inputs, "m(*x)"], || $name::new_with($options), call);
    )+};
}

fn ramp() -> Tensor {
    Tensor::must_from_slice(&[1f32, 2., 3.])
}

pub fn add(cases: &mut Cases) {
    losses! { cases;
        L1Loss, "r(3, 4), r(3, 4)", [0, 1], "reduction='sum'", |o| o.reduction(Sum);
        MSELoss, "r(3, 4), r(3, 4)", [0, 1], "reduction='none'", |o| o.reduction(Each);
        SmoothL1Loss, "r(3, 4), r(3, 4)", [0, 1], "reduction='sum', beta=0.4", |o| o.reduction(Sum).beta(0.4);
        HuberLoss, "r(3, 4), r(3, 4)", [0, 1], "'none', 0.4", |o| o.reduction(Each).delta(0.4);
        CrossEntropyLoss, "r(6, 3, 2), randint(3, (6, 2))", [0, 1], "arange(1.0, 4), ignore_index=1, reduction='sum', label_smoothing=0.2", |o| o.weight(&ramp()).ignore_index(1).reduction(Sum).label_smoothing(0.2);
        CrossEntropyLoss, "r(6, 3), rand(6, 3).softmax(1)", [0, 1], "reduction='none'", |o| o.reduction(Each);
        NLLLoss, "log_probs(8, 3), randint(3, (8,))", [0, 1], "arange(1.0, 4), ignore_index=1, reduction='none'", |o| o.weight(&ramp()).ignore_index(1).reduction(Each);
        PoissonNLLLoss, "probs(3, 4), randint(5, (3, 4)).float()", [0, 1], "False, True, eps=0.1, reduction='sum'", |o| o.log_input(false).full(true).eps(0.1).reduction(Sum);
        KLDivLoss, "log_probs(3, 4), rand(3, 4)", [0, 1], "reduction='batchmean'", |o| o.batchmean(true);
        KLDivLoss, "log_probs(3, 4), rand(3, 4)", [0, 1], "reduction='none', log_target=True", |o| o.reduction(Each).log_target(true);
        BCELoss, "probs(4, 3), bits(4, 3)", [0, 1], "arange(1.0, 4), reduction='sum'", |o| o.weight(&ramp()).reduction(Sum);
        BCEWithLogitsLoss, "r(4, 3), bits(4, 3)", [0, 1], "arange(1.0, 4), reduction='none', pos_weight=arange(1.0, 4).exp()", |o| o.weight(&ramp()).reduction(Each).pos_weight(&ramp().must_exp());
        CTCLoss, "log_probs(6, 2, 5), tensor([[1, 2, 2], [3, 1, 1]]), tensor([6, 5]), tensor([3, 2])", [0, 1, 2, 3], "4, 'none', True", |o| o.blank(4).reduction(Each).zero_infinity(true);
        CosineEmbeddingLoss, "r(9, 3), r(9, 3), signs(9)", [0, 1, 2], "-0.3, reduction='sum'", |o| o.margin(-0.3).reduction(Sum);
        HingeEmbeddingLoss, "r(9), signs(9)", [0, 1], "0.3, reduction='none'", |o| o.margin(0.3).reduction(Each);
        MarginRankingLoss, "r(9), r(9), signs(9)", [0, 1, 2], "0.7, reduction='sum'", |o| o.margin(0.7).reduction(Sum);
        MultiMarginLoss, "r(5, 3), randint(3, (5,))", [0, 1], "2, 0.5, arange(1.0, 4), reduction='none'", |o| o.p(2).margin(0.5).weight(&ramp()).reduction(Each);
        MultiLabelMarginLoss, "r(2, 4), tensor([[3, 0, -1, 1], [1, -1, 0, 0]])", [0, 1], "reduction='sum'", |o| o.reduction(Sum);
        SoftMarginLoss, "r(3, 4), signs(3, 4)", [0, 1], "reduction='none'", |o| o.reduction(Each);
        MultiLabelSoftMarginLoss, "r(4, 3), bits(4, 3)", [0, 1], "arange(1.0, 4), reduction='none'", |o| o.weight(&ramp()).reduction(Each);
        MultiLabelSoftMarginLoss, "r(4, 3), bits(4, 3)", [0, 1], "reduction='sum'", |o| o.reduction(Sum);
        TripletMarginLoss, "r(9, 3), r(9, 3), r(9, 3)", [0, 1, 2], "0.5, 1, 0.1, True, reduction='sum'", |o| o.margin(0.5).p(1.).eps(0.1).swap(true).reduction(Sum);
        CosineSimilarity, "r(3, 4), r(3, 4)", [0, 1], "0, 1.5", |o| o.dim(0).eps(1.5);
        PairwiseDistance, "r(3, 4), r(3, 4)", [0, 1], "1, 0.1, True", |o| o.p(1.).eps(0.1).keepdim(true);

        GaussianNLLLoss, "r(3, 4), r(3, 4), probs(3, 4)", [0, 1, 2], "full=True, eps=0.4, reduction='none'", |o| o.full(true).eps(0.4).reduction(Each);
        GaussianNLLLoss, "r(3, 4), r(3, 4), probs(3)", [0, 1, 2], "reduction='sum'", |o| o.reduction(Sum);
        TripletMarginWithDistanceLoss, "r(9, 3), r(9, 3), r(9, 3)", [0, 1, 2], "distance_function=F.cosine_similarity, margin=0.5, swap=True, reduction='none'", |o| o.distance_function(Tensor::cosine_similarity).margin(0.5).swap(true).reduction(Each);
    }
    cases! { cases;
        "LinearCrossEntropyLoss(4, 3)", "r(6, 4), randint(3, (6,))", LinearCrossEntropyLoss::new(4, 3), "m(*x)", |m, x| m.forward(&x[0], &x[1]);
        "LinearCrossEntropyLoss(4, 3, out_features=(2,), bias=True, reduction='none', weight=arange(1.0, 4), ignore_index=1, label_smoothing=0.2)", "r(6, 4), randint(3, (6, 2))",
            LinearCrossEntropyLoss::new_with(4, 3, |o| o.out_features([2]).bias(true).reduction(Each).weight(&ramp()).ignore_index(1).label_smoothing(0.2)),
            "m(*x)", |m, x| m.forward(&x[0], &x[1]);
        "AdaptiveLogSoftmaxWithLoss(16, 9, [2, 5])", "r(12, 16), randint(9, (12,))", AdaptiveLogSoftmaxWithLoss::new(16, 9, [2, 5]), "m(*x)", |m, x| m.forward(&x[0], &x[1]);
        "AdaptiveLogSoftmaxWithLoss(8, 9, [2, 5], 2.0, True)", "r(8), tensor(6)", AdaptiveLogSoftmaxWithLoss::new_with(8, 9, [2, 5], |o| o.div_value(2.).head_bias(true)), "m(*x)", |m, x| m.forward(&x[0], &x[1]);
        "AdaptiveLogSoftmaxWithLoss(16, 9, [2, 5])", "leaf(randn(12, 16) * 4)", AdaptiveLogSoftmaxWithLoss::new(16, 9, [2, 5]), "m.log_prob(x[0]), m.predict(x[0])", |m, x| Ok((m.log_prob(&x[0])?, m.predict(&x[0])?));
    }
}
