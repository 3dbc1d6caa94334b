// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Losses and distances
///
/// How far one tensor is from another.
///
/// [`binary_cross_entropy`](#method.binary_cross_entropy)
/// [`binary_cross_entropy_with_logits`](#method.binary_cross_entropy_with_logits)
/// [`cdist`](#method.cdist)
/// [`cosine_embedding_loss`](#method.cosine_embedding_loss)
/// [`cosine_similarity`](#method.cosine_similarity)
/// [`cross_entropy_loss`](#method.cross_entropy_loss)
/// [`ctc_loss_ints`](#method.ctc_loss_ints)
/// [`ctc_loss`](#method.ctc_loss)
/// [`hinge_embedding_loss`](#method.hinge_embedding_loss)
/// [`huber_loss`](#method.huber_loss)
/// [`kl_div`](#method.kl_div)
/// [`l1_loss`](#method.l1_loss)
/// [`margin_ranking_loss`](#method.margin_ranking_loss)
/// [`mse_loss`](#method.mse_loss)
/// [`multi_margin_loss`](#method.multi_margin_loss)
/// [`multilabel_margin_loss`](#method.multilabel_margin_loss)
/// [`nll_loss`](#method.nll_loss)
/// [`nll_loss2d`](#method.nll_loss2d)
/// [`nll_loss_nd`](#method.nll_loss_nd)
/// [`pairwise_distance`](#method.pairwise_distance)
/// [`pdist`](#method.pdist)
/// [`poisson_nll_loss`](#method.poisson_nll_loss)
/// [`smooth_l1_loss`](#method.smooth_l1_loss)
/// [`soft_margin_loss`](#method.soft_margin_loss)
/// [`triplet_margin_loss`](#method.triplet_margin_loss)
impl Tensor {
    /// Measures the cross entropy of probabilities in `[0, 1]` against a float `target` of the same shape. Logarithms are floored at -100, so the loss stays finite.
    ///
    /// `binary_cross_entropy(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor`, in every release.
    /// [`binary_cross_entropy_with`](Self::binary_cross_entropy_with) overrides `weight=None`, `reduction=Mean`.
    #[doc(alias("must_binary_cross_entropy"))]
    #[inline]
    pub fn binary_cross_entropy(&self, target: &Tensor) -> Result<Tensor> {
        self.binary_cross_entropy_with(target, identity)
    }

    /// Like [`binary_cross_entropy`](Self::binary_cross_entropy), but takes a closure that sets its options.
    #[doc(alias("must_binary_cross_entropy_with"))]
    #[inline]
    pub fn binary_cross_entropy_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::BinaryCrossEntropyOptions,
        ) -> options::BinaryCrossEntropyOptions,
    ) -> Result<Tensor> {
        let options = options(options::BinaryCrossEntropyOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::binary_cross_entropy,
                (self.raw(), target.raw(), options.weight.raw(), options.reduction.raw()),
            )
        }
    }

    /// Measures the cross entropy of probabilities in `[0, 1]` against a float `target` of the same shape. Logarithms are floored at -100, so the loss stays finite. Writes to `out`.
    ///
    /// `binary_cross_entropy.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`binary_cross_entropy_out_with`](Self::binary_cross_entropy_out_with) overrides `weight=None`, `reduction=Mean`.
    #[doc(
        alias(
            "binary_cross_entropy",
            "binary_cross_entropy.out",
            "must_binary_cross_entropy_out"
        )
    )]
    #[inline]
    pub fn binary_cross_entropy_out(
        &self,
        target: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.binary_cross_entropy_out_with(target, out, identity)
    }

    /// Like [`binary_cross_entropy_out`](Self::binary_cross_entropy_out), but takes a closure that sets its options.
    #[doc(alias("must_binary_cross_entropy_out_with"))]
    #[inline]
    pub fn binary_cross_entropy_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::BinaryCrossEntropyOutOptions,
        ) -> options::BinaryCrossEntropyOutOptions,
    ) -> Result<()> {
        let options = options(options::BinaryCrossEntropyOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::binary_cross_entropy_out,
                (
                    self.raw(),
                    target.raw(),
                    options.weight.raw(),
                    options.reduction.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Measures the binary cross entropy of raw logits against a float `target`, more stably than after a `sigmoid`. `pos_weight` scales the term of the positive class.
    ///
    /// `binary_cross_entropy_with_logits(Tensor self, Tensor target, Tensor? weight=None, Tensor? pos_weight=None, int reduction=Mean) -> Tensor`, in every release.
    /// [`binary_cross_entropy_with_logits_with`](Self::binary_cross_entropy_with_logits_with) overrides `weight=None`, `pos_weight=None`, `reduction=Mean`.
    #[doc(alias("must_binary_cross_entropy_with_logits"))]
    #[inline]
    pub fn binary_cross_entropy_with_logits(&self, target: &Tensor) -> Result<Tensor> {
        self.binary_cross_entropy_with_logits_with(target, identity)
    }

    /// Like [`binary_cross_entropy_with_logits`](Self::binary_cross_entropy_with_logits), but takes a closure that sets its options.
    #[doc(alias("must_binary_cross_entropy_with_logits_with"))]
    #[inline]
    pub fn binary_cross_entropy_with_logits_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::BinaryCrossEntropyWithLogitsOptions,
        ) -> options::BinaryCrossEntropyWithLogitsOptions,
    ) -> Result<Tensor> {
        let options = options(options::BinaryCrossEntropyWithLogitsOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::binary_cross_entropy_with_logits,
                (
                    self.raw(),
                    target.raw(),
                    options.weight.raw(),
                    options.pos_weight.raw(),
                    options.reduction.raw(),
                ),
            )
        }
    }

    /// Measures the binary cross entropy of raw logits against a float `target`, more stably than after a `sigmoid`. `pos_weight` scales the term of the positive class. Writes to `out`.
    ///
    /// `binary_cross_entropy_with_logits.out(Tensor self, Tensor target, Tensor? weight=None, Tensor? pos_weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`binary_cross_entropy_with_logits_out_with`](Self::binary_cross_entropy_with_logits_out_with) overrides `weight=None`, `pos_weight=None`, `reduction=Mean`.
    #[doc(
        alias(
            "binary_cross_entropy_with_logits",
            "binary_cross_entropy_with_logits.out",
            "must_binary_cross_entropy_with_logits_out"
        )
    )]
    #[inline]
    pub fn binary_cross_entropy_with_logits_out(
        &self,
        target: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.binary_cross_entropy_with_logits_out_with(target, out, identity)
    }

    /// Like [`binary_cross_entropy_with_logits_out`](Self::binary_cross_entropy_with_logits_out), but takes a closure that sets its options.
    #[doc(alias("must_binary_cross_entropy_with_logits_out_with"))]
    #[inline]
    pub fn binary_cross_entropy_with_logits_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::BinaryCrossEntropyWithLogitsOutOptions,
        ) -> options::BinaryCrossEntropyWithLogitsOutOptions,
    ) -> Result<()> {
        let options = options(
            options::BinaryCrossEntropyWithLogitsOutOptions::default(),
        );
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::binary_cross_entropy_with_logits_out,
                (
                    self.raw(),
                    target.raw(),
                    options.weight.raw(),
                    options.pos_weight.raw(),
                    options.reduction.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Measures the `p`-norm distance from each row of the `[.., P, M]` tensor to each row of `x2`, `[.., R, M]`, giving `[.., P, R]`. For `p` of 2, a `compute_mode` of 1 forces and 2 forbids the faster, less exact matrix product.
    ///
    /// `cdist(Tensor x1, Tensor x2, float p=2, int? compute_mode=None) -> Tensor`, in every release.
    /// [`cdist_with`](Self::cdist_with) overrides `p=2`, `compute_mode=None`.
    #[doc(alias("must_cdist"))]
    #[inline]
    pub fn cdist(&self, x2: &Tensor) -> Result<Tensor> {
        self.cdist_with(x2, identity)
    }

    /// Like [`cdist`](Self::cdist), but takes a closure that sets its options.
    #[doc(alias("must_cdist_with"))]
    #[inline]
    pub fn cdist_with(
        &self,
        x2: &Tensor,
        options: impl FnOnce(options::CdistOptions) -> options::CdistOptions,
    ) -> Result<Tensor> {
        let options = options(options::CdistOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::cdist,
                (self.raw(), x2.raw(), options.p, options.compute_mode.raw()),
            )
        }
    }

    /// Scores the cosine `c` between each row and that of `input2` as `1 - c` where `target` is 1, and as `max(0, c - margin)` where it is -1.
    ///
    /// `cosine_embedding_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor`, in every release.
    /// [`cosine_embedding_loss_with`](Self::cosine_embedding_loss_with) overrides `margin=0.0`, `reduction=Mean`.
    #[doc(alias("must_cosine_embedding_loss"))]
    #[inline]
    pub fn cosine_embedding_loss(
        &self,
        input2: &Tensor,
        target: &Tensor,
    ) -> Result<Tensor> {
        self.cosine_embedding_loss_with(input2, target, identity)
    }

    /// Like [`cosine_embedding_loss`](Self::cosine_embedding_loss), but takes a closure that sets its options.
    #[doc(alias("must_cosine_embedding_loss_with"))]
    #[inline]
    pub fn cosine_embedding_loss_with(
        &self,
        input2: &Tensor,
        target: &Tensor,
        options: impl FnOnce(
            options::CosineEmbeddingLossOptions,
        ) -> options::CosineEmbeddingLossOptions,
    ) -> Result<Tensor> {
        let options = options(options::CosineEmbeddingLossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::cosine_embedding_loss,
                (
                    self.raw(),
                    input2.raw(),
                    target.raw(),
                    options.margin,
                    options.reduction.raw(),
                ),
            )
        }
    }

    /// Takes the cosine of the angle between the tensor and `x2` along `dim`, which is removed. Norms below `eps` count as `eps`.
    ///
    /// `cosine_similarity(Tensor x1, Tensor x2, int dim=1, float eps=1e-08) -> Tensor`, in every release.
    /// [`cosine_similarity_with`](Self::cosine_similarity_with) overrides `dim=1`, `eps=1e-08`.
    #[doc(alias("must_cosine_similarity"))]
    #[inline]
    pub fn cosine_similarity(&self, x2: &Tensor) -> Result<Tensor> {
        self.cosine_similarity_with(x2, identity)
    }

    /// Like [`cosine_similarity`](Self::cosine_similarity), but takes a closure that sets its options.
    #[doc(alias("must_cosine_similarity_with"))]
    #[inline]
    pub fn cosine_similarity_with(
        &self,
        x2: &Tensor,
        options: impl FnOnce(
            options::CosineSimilarityOptions,
        ) -> options::CosineSimilarityOptions,
    ) -> Result<Tensor> {
        let options = options(options::CosineSimilarityOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::cosine_similarity,
                (self.raw(), x2.raw(), options.dim, options.eps),
            )
        }
    }

    /// Measures the cross entropy of raw logits, `[C]` or `[N, C, ..]`, against `target`: int64 class indices without the `C` dimension, or probabilities of the same shape. Indices equal to `ignore_index` do not count, and `weight` scales each class.
    ///
    /// `cross_entropy_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, float label_smoothing=0.0) -> Tensor`, in every release.
    /// [`cross_entropy_loss_with`](Self::cross_entropy_loss_with) overrides `weight=None`, `reduction=Mean`, `ignore_index=-100`, `label_smoothing=0.0`.
    #[doc(alias("must_cross_entropy_loss"))]
    #[inline]
    pub fn cross_entropy_loss(&self, target: &Tensor) -> Result<Tensor> {
        self.cross_entropy_loss_with(target, identity)
    }

    /// Like [`cross_entropy_loss`](Self::cross_entropy_loss), but takes a closure that sets its options.
    #[doc(alias("must_cross_entropy_loss_with"))]
    #[inline]
    pub fn cross_entropy_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::CrossEntropyLossOptions,
        ) -> options::CrossEntropyLossOptions,
    ) -> Result<Tensor> {
        let options = options(options::CrossEntropyLossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::cross_entropy_loss,
                (
                    self.raw(),
                    target.raw(),
                    options.weight.raw(),
                    options.reduction.raw(),
                    options.ignore_index,
                    options.label_smoothing,
                ),
            )
        }
    }

    /// Measures the connectionist temporal classification loss of `[T, N, C]` log-probabilities against `targets`, padded to `[N, S]` or concatenated. The mean first divides each loss by its target length, and `zero_infinity` zeroes infinite losses.
    ///
    /// `ctc_loss.IntList(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor`, in every release.
    /// [`ctc_loss_ints_with`](Self::ctc_loss_ints_with) overrides `blank=0`, `reduction=Mean`, `zero_infinity=False`.
    #[doc(alias("ctc_loss", "ctc_loss.IntList", "must_ctc_loss_ints"))]
    #[inline]
    pub fn ctc_loss_ints(
        &self,
        targets: &Tensor,
        input_lengths: impl IntList,
        target_lengths: impl IntList,
    ) -> Result<Tensor> {
        self.ctc_loss_ints_with(targets, input_lengths, target_lengths, identity)
    }

    /// Like [`ctc_loss_ints`](Self::ctc_loss_ints), but takes a closure that sets its options.
    #[doc(alias("must_ctc_loss_ints_with"))]
    #[inline]
    pub fn ctc_loss_ints_with(
        &self,
        targets: &Tensor,
        input_lengths: impl IntList,
        target_lengths: impl IntList,
        options: impl FnOnce(options::CtcLossIntsOptions) -> options::CtcLossIntsOptions,
    ) -> Result<Tensor> {
        let options = options(options::CtcLossIntsOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::ctc_loss_IntList,
                (
                    self.raw(),
                    targets.raw(),
                    input_lengths.ints().raw(),
                    target_lengths.ints().raw(),
                    options.blank,
                    options.reduction.raw(),
                    options.zero_infinity,
                ),
            )
        }
    }

    /// Measures the connectionist temporal classification loss of `[T, N, C]` log-probabilities against `targets`, padded to `[N, S]` or concatenated. The mean first divides each loss by its target length, and `zero_infinity` zeroes infinite losses.
    ///
    /// `ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor`, in every release.
    /// [`ctc_loss_with`](Self::ctc_loss_with) overrides `blank=0`, `reduction=Mean`, `zero_infinity=False`.
    #[doc(alias("ctc_loss.Tensor", "must_ctc_loss"))]
    #[inline]
    pub fn ctc_loss(
        &self,
        targets: &Tensor,
        input_lengths: &Tensor,
        target_lengths: &Tensor,
    ) -> Result<Tensor> {
        self.ctc_loss_with(targets, input_lengths, target_lengths, identity)
    }

    /// Like [`ctc_loss`](Self::ctc_loss), but takes a closure that sets its options.
    #[doc(alias("must_ctc_loss_with"))]
    #[inline]
    pub fn ctc_loss_with(
        &self,
        targets: &Tensor,
        input_lengths: &Tensor,
        target_lengths: &Tensor,
        options: impl FnOnce(options::CtcLossOptions) -> options::CtcLossOptions,
    ) -> Result<Tensor> {
        let options = options(options::CtcLossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::ctc_loss_Tensor,
                (
                    self.raw(),
                    targets.raw(),
                    input_lengths.raw(),
                    target_lengths.raw(),
                    options.blank,
                    options.reduction.raw(),
                    options.zero_infinity,
                ),
            )
        }
    }

    /// Scores each element as `x` where `target` is 1, and as `max(0, margin - x)` where it is -1.
    ///
    /// `hinge_embedding_loss(Tensor self, Tensor target, float margin=1.0, int reduction=Mean) -> Tensor`, in every release.
    /// [`hinge_embedding_loss_with`](Self::hinge_embedding_loss_with) overrides `margin=1.0`, `reduction=Mean`.
    #[doc(alias("must_hinge_embedding_loss"))]
    #[inline]
    pub fn hinge_embedding_loss(&self, target: &Tensor) -> Result<Tensor> {
        self.hinge_embedding_loss_with(target, identity)
    }

    /// Like [`hinge_embedding_loss`](Self::hinge_embedding_loss), but takes a closure that sets its options.
    #[doc(alias("must_hinge_embedding_loss_with"))]
    #[inline]
    pub fn hinge_embedding_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::HingeEmbeddingLossOptions,
        ) -> options::HingeEmbeddingLossOptions,
    ) -> Result<Tensor> {
        let options = options(options::HingeEmbeddingLossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hinge_embedding_loss,
                (self.raw(), target.raw(), options.margin, options.reduction.raw()),
            )
        }
    }

    /// Measures each difference `d` from `target` as `d^2 / 2` where `abs(d) < delta`, and as `delta * (abs(d) - delta / 2)` elsewhere.
    ///
    /// `huber_loss(Tensor self, Tensor target, int reduction=Mean, float delta=1.0) -> Tensor`, in every release.
    /// [`huber_loss_with`](Self::huber_loss_with) overrides `reduction=Mean`, `delta=1.0`.
    #[doc(alias("must_huber_loss"))]
    #[inline]
    pub fn huber_loss(&self, target: &Tensor) -> Result<Tensor> {
        self.huber_loss_with(target, identity)
    }

    /// Like [`huber_loss`](Self::huber_loss), but takes a closure that sets its options.
    #[doc(alias("must_huber_loss_with"))]
    #[inline]
    pub fn huber_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::HuberLossOptions) -> options::HuberLossOptions,
    ) -> Result<Tensor> {
        let options = options(options::HuberLossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::huber_loss,
                (self.raw(), target.raw(), options.reduction.raw(), options.delta),
            )
        }
    }

    /// Measures each difference `d` from `target` as `d^2 / 2` where `abs(d) < delta`, and as `delta * (abs(d) - delta / 2)` elsewhere. Writes to `out`.
    ///
    /// `huber_loss.out(Tensor self, Tensor target, int reduction=Mean, float delta=1.0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`huber_loss_out_with`](Self::huber_loss_out_with) overrides `reduction=Mean`, `delta=1.0`.
    #[doc(alias("huber_loss", "huber_loss.out", "must_huber_loss_out"))]
    #[inline]
    pub fn huber_loss_out(&self, target: &Tensor, out: &mut Tensor) -> Result<()> {
        self.huber_loss_out_with(target, out, identity)
    }

    /// Like [`huber_loss_out`](Self::huber_loss_out), but takes a closure that sets its options.
    #[doc(alias("must_huber_loss_out_with"))]
    #[inline]
    pub fn huber_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::HuberLossOutOptions,
        ) -> options::HuberLossOutOptions,
    ) -> Result<()> {
        let options = options(options::HuberLossOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::huber_loss_out,
                (
                    self.raw(),
                    target.raw(),
                    options.reduction.raw(),
                    options.delta,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Computes `target * (log(target) - self)` for a tensor of log-probabilities; with `log_target`, `target` is given as logarithms too. The mean is over all elements, so for the true divergence sum and divide by the batch size.
    ///
    /// `kl_div(Tensor self, Tensor target, int reduction=Mean, *, bool log_target=False) -> Tensor`, in every release.
    /// [`kl_div_with`](Self::kl_div_with) overrides `reduction=Mean`, `log_target=False`.
    #[doc(alias("must_kl_div"))]
    #[inline]
    pub fn kl_div(&self, target: &Tensor) -> Result<Tensor> {
        self.kl_div_with(target, identity)
    }

    /// Like [`kl_div`](Self::kl_div), but takes a closure that sets its options.
    #[doc(alias("must_kl_div_with"))]
    #[inline]
    pub fn kl_div_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::KlDivOptions) -> options::KlDivOptions,
    ) -> Result<Tensor> {
        let options = options(options::KlDivOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::kl_div,
                (self.raw(), target.raw(), options.reduction.raw(), options.log_target),
            )
        }
    }

    /// Measures the absolute difference from `target`, averaged over all elements by default.
    ///
    /// `l1_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`, in every release.
    /// [`l1_loss_with`](Self::l1_loss_with) overrides `reduction=Mean`.
    #[doc(alias("must_l1_loss"))]
    #[inline]
    pub fn l1_loss(&self, target: &Tensor) -> Result<Tensor> {
        self.l1_loss_with(target, identity)
    }

    /// Like [`l1_loss`](Self::l1_loss), but takes a closure that sets its options.
    #[doc(alias("must_l1_loss_with"))]
    #[inline]
    pub fn l1_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::L1LossOptions) -> options::L1LossOptions,
    ) -> Result<Tensor> {
        let options = options(options::L1LossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::l1_loss, (self.raw(), target.raw(), options.reduction.raw()))
        }
    }

    /// Computes `max(0, margin - target * (self - input2))`, where `target` is 1 if `self` should be the larger and -1 otherwise.
    ///
    /// `margin_ranking_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor`, in every release.
    /// [`margin_ranking_loss_with`](Self::margin_ranking_loss_with) overrides `margin=0.0`, `reduction=Mean`.
    #[doc(alias("must_margin_ranking_loss"))]
    #[inline]
    pub fn margin_ranking_loss(
        &self,
        input2: &Tensor,
        target: &Tensor,
    ) -> Result<Tensor> {
        self.margin_ranking_loss_with(input2, target, identity)
    }

    /// Like [`margin_ranking_loss`](Self::margin_ranking_loss), but takes a closure that sets its options.
    #[doc(alias("must_margin_ranking_loss_with"))]
    #[inline]
    pub fn margin_ranking_loss_with(
        &self,
        input2: &Tensor,
        target: &Tensor,
        options: impl FnOnce(
            options::MarginRankingLossOptions,
        ) -> options::MarginRankingLossOptions,
    ) -> Result<Tensor> {
        let options = options(options::MarginRankingLossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::margin_ranking_loss,
                (
                    self.raw(),
                    input2.raw(),
                    target.raw(),
                    options.margin,
                    options.reduction.raw(),
                ),
            )
        }
    }

    /// Measures the squared difference from `target`, averaged over all elements by default.
    ///
    /// `mse_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`, in every release.
    /// [`mse_loss_with`](Self::mse_loss_with) overrides `reduction=Mean`.
    #[doc(alias("must_mse_loss"))]
    #[inline]
    pub fn mse_loss(&self, target: &Tensor) -> Result<Tensor> {
        self.mse_loss_with(target, identity)
    }

    /// Like [`mse_loss`](Self::mse_loss), but takes a closure that sets its options.
    #[doc(alias("must_mse_loss_with"))]
    #[inline]
    pub fn mse_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::MseLossOptions) -> options::MseLossOptions,
    ) -> Result<Tensor> {
        let options = options(options::MseLossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::mse_loss, (self.raw(), target.raw(), options.reduction.raw()))
        }
    }

    /// Measures the squared difference from `target`, averaged over all elements by default. Writes to `out`.
    ///
    /// `mse_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`mse_loss_out_with`](Self::mse_loss_out_with) overrides `reduction=Mean`.
    #[doc(alias("mse_loss", "mse_loss.out", "must_mse_loss_out"))]
    #[inline]
    pub fn mse_loss_out(&self, target: &Tensor, out: &mut Tensor) -> Result<()> {
        self.mse_loss_out_with(target, out, identity)
    }

    /// Like [`mse_loss_out`](Self::mse_loss_out), but takes a closure that sets its options.
    #[doc(alias("must_mse_loss_out_with"))]
    #[inline]
    pub fn mse_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::MseLossOutOptions) -> options::MseLossOutOptions,
    ) -> Result<()> {
        let options = options(options::MseLossOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::mse_loss_out,
                (self.raw(), target.raw(), options.reduction.raw(), out.raw_mut()),
            )
        }
    }

    /// Sums `max(0, margin - x[target] + x[i])^p` over the wrong classes `i` of each row of scores and divides by the number of classes. `p` is 1 or 2.
    ///
    /// `multi_margin_loss(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor? weight=None, int reduction=Mean) -> Tensor`, in every release.
    /// [`multi_margin_loss_with`](Self::multi_margin_loss_with) overrides `p=1`, `margin=1`, `weight=None`, `reduction=Mean`.
    #[doc(alias("must_multi_margin_loss"))]
    #[inline]
    pub fn multi_margin_loss(&self, target: &Tensor) -> Result<Tensor> {
        self.multi_margin_loss_with(target, identity)
    }

    /// Like [`multi_margin_loss`](Self::multi_margin_loss), but takes a closure that sets its options.
    #[doc(alias("must_multi_margin_loss_with"))]
    #[inline]
    pub fn multi_margin_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::MultiMarginLossOptions,
        ) -> options::MultiMarginLossOptions,
    ) -> Result<Tensor> {
        let options = options(options::MultiMarginLossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::multi_margin_loss,
                (
                    self.raw(),
                    target.raw(),
                    options.p.raw(),
                    options.margin.raw(),
                    options.weight.raw(),
                    options.reduction.raw(),
                ),
            )
        }
    }

    /// Sums `max(0, margin - x[target] + x[i])^p` over the wrong classes `i` of each row of scores and divides by the number of classes. `p` is 1 or 2. Writes to `out`.
    ///
    /// `multi_margin_loss.out(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`multi_margin_loss_out_with`](Self::multi_margin_loss_out_with) overrides `p=1`, `margin=1`, `weight=None`, `reduction=Mean`.
    #[doc(
        alias("multi_margin_loss", "multi_margin_loss.out", "must_multi_margin_loss_out")
    )]
    #[inline]
    pub fn multi_margin_loss_out(
        &self,
        target: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.multi_margin_loss_out_with(target, out, identity)
    }

    /// Like [`multi_margin_loss_out`](Self::multi_margin_loss_out), but takes a closure that sets its options.
    #[doc(alias("must_multi_margin_loss_out_with"))]
    #[inline]
    pub fn multi_margin_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::MultiMarginLossOutOptions,
        ) -> options::MultiMarginLossOutOptions,
    ) -> Result<()> {
        let options = options(options::MultiMarginLossOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::multi_margin_loss_out,
                (
                    self.raw(),
                    target.raw(),
                    options.p.raw(),
                    options.margin.raw(),
                    options.weight.raw(),
                    options.reduction.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Sums `max(0, 1 - x[j] + x[i])` over each row's right classes `j` and wrong classes `i` and divides by the number of classes. Each row of `target` lists the right classes, ended by -1.
    ///
    /// `multilabel_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`, in every release.
    /// [`multilabel_margin_loss_with`](Self::multilabel_margin_loss_with) overrides `reduction=Mean`.
    #[doc(alias("must_multilabel_margin_loss"))]
    #[inline]
    pub fn multilabel_margin_loss(&self, target: &Tensor) -> Result<Tensor> {
        self.multilabel_margin_loss_with(target, identity)
    }

    /// Like [`multilabel_margin_loss`](Self::multilabel_margin_loss), but takes a closure that sets its options.
    #[doc(alias("must_multilabel_margin_loss_with"))]
    #[inline]
    pub fn multilabel_margin_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::MultilabelMarginLossOptions,
        ) -> options::MultilabelMarginLossOptions,
    ) -> Result<Tensor> {
        let options = options(options::MultilabelMarginLossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::multilabel_margin_loss,
                (self.raw(), target.raw(), options.reduction.raw()),
            )
        }
    }

    /// Sums `max(0, 1 - x[j] + x[i])` over each row's right classes `j` and wrong classes `i` and divides by the number of classes. Each row of `target` lists the right classes, ended by -1. Writes to `out`.
    ///
    /// `multilabel_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`multilabel_margin_loss_out_with`](Self::multilabel_margin_loss_out_with) overrides `reduction=Mean`.
    #[doc(
        alias(
            "multilabel_margin_loss",
            "multilabel_margin_loss.out",
            "must_multilabel_margin_loss_out"
        )
    )]
    #[inline]
    pub fn multilabel_margin_loss_out(
        &self,
        target: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.multilabel_margin_loss_out_with(target, out, identity)
    }

    /// Like [`multilabel_margin_loss_out`](Self::multilabel_margin_loss_out), but takes a closure that sets its options.
    #[doc(alias("must_multilabel_margin_loss_out_with"))]
    #[inline]
    pub fn multilabel_margin_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::MultilabelMarginLossOutOptions,
        ) -> options::MultilabelMarginLossOutOptions,
    ) -> Result<()> {
        let options = options(options::MultilabelMarginLossOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::multilabel_margin_loss_out,
                (self.raw(), target.raw(), options.reduction.raw(), out.raw_mut()),
            )
        }
    }

    /// Negates the log-probability of each class in `target`, for a `[C]` or `[N, C]` tensor of log-probabilities. The mean is weighted by the class `weight` and skips targets equal to `ignore_index`.
    ///
    /// `nll_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor`, in every release.
    /// [`nll_loss_with`](Self::nll_loss_with) overrides `weight=None`, `reduction=Mean`, `ignore_index=-100`.
    #[doc(alias("must_nll_loss"))]
    #[inline]
    pub fn nll_loss(&self, target: &Tensor) -> Result<Tensor> {
        self.nll_loss_with(target, identity)
    }

    /// Like [`nll_loss`](Self::nll_loss), but takes a closure that sets its options.
    #[doc(alias("must_nll_loss_with"))]
    #[inline]
    pub fn nll_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::NllLossOptions) -> options::NllLossOptions,
    ) -> Result<Tensor> {
        let options = options(options::NllLossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nll_loss,
                (
                    self.raw(),
                    target.raw(),
                    options.weight.raw(),
                    options.reduction.raw(),
                    options.ignore_index,
                ),
            )
        }
    }

    /// Negates the log-probability of each class in `target`, for a `[C]` or `[N, C]` tensor of log-probabilities. The mean is weighted by the class `weight` and skips targets equal to `ignore_index`. Writes to `out`.
    ///
    /// `nll_loss.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`nll_loss_out_with`](Self::nll_loss_out_with) overrides `weight=None`, `reduction=Mean`, `ignore_index=-100`.
    #[doc(alias("nll_loss", "nll_loss.out", "must_nll_loss_out"))]
    #[inline]
    pub fn nll_loss_out(&self, target: &Tensor, out: &mut Tensor) -> Result<()> {
        self.nll_loss_out_with(target, out, identity)
    }

    /// Like [`nll_loss_out`](Self::nll_loss_out), but takes a closure that sets its options.
    #[doc(alias("must_nll_loss_out_with"))]
    #[inline]
    pub fn nll_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::NllLossOutOptions) -> options::NllLossOutOptions,
    ) -> Result<()> {
        let options = options(options::NllLossOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nll_loss_out,
                (
                    self.raw(),
                    target.raw(),
                    options.weight.raw(),
                    options.reduction.raw(),
                    options.ignore_index,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Negates the log-probability of each class in `target`, `[N, H, W]`, for an `[N, C, H, W]` tensor of log-probabilities. The mean is weighted by the class `weight` and skips targets equal to `ignore_index`.
    ///
    /// `nll_loss2d(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor`, in every release.
    /// [`nll_loss2d_with`](Self::nll_loss2d_with) overrides `weight=None`, `reduction=Mean`, `ignore_index=-100`.
    #[doc(alias("must_nll_loss2d"))]
    #[inline]
    pub fn nll_loss2d(&self, target: &Tensor) -> Result<Tensor> {
        self.nll_loss2d_with(target, identity)
    }

    /// Like [`nll_loss2d`](Self::nll_loss2d), but takes a closure that sets its options.
    #[doc(alias("must_nll_loss2d_with"))]
    #[inline]
    pub fn nll_loss2d_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::NllLoss2dOptions) -> options::NllLoss2dOptions,
    ) -> Result<Tensor> {
        let options = options(options::NllLoss2dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nll_loss2d,
                (
                    self.raw(),
                    target.raw(),
                    options.weight.raw(),
                    options.reduction.raw(),
                    options.ignore_index,
                ),
            )
        }
    }

    /// Negates the log-probability of each class in `target`, `[N, H, W]`, for an `[N, C, H, W]` tensor of log-probabilities. The mean is weighted by the class `weight` and skips targets equal to `ignore_index`. Writes to `out`.
    ///
    /// `nll_loss2d.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`nll_loss2d_out_with`](Self::nll_loss2d_out_with) overrides `weight=None`, `reduction=Mean`, `ignore_index=-100`.
    #[doc(alias("nll_loss2d", "nll_loss2d.out", "must_nll_loss2d_out"))]
    #[inline]
    pub fn nll_loss2d_out(&self, target: &Tensor, out: &mut Tensor) -> Result<()> {
        self.nll_loss2d_out_with(target, out, identity)
    }

    /// Like [`nll_loss2d_out`](Self::nll_loss2d_out), but takes a closure that sets its options.
    #[doc(alias("must_nll_loss2d_out_with"))]
    #[inline]
    pub fn nll_loss2d_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NllLoss2dOutOptions,
        ) -> options::NllLoss2dOutOptions,
    ) -> Result<()> {
        let options = options(options::NllLoss2dOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nll_loss2d_out,
                (
                    self.raw(),
                    target.raw(),
                    options.weight.raw(),
                    options.reduction.raw(),
                    options.ignore_index,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Negates the log-probability of each class in `target`, for a `[C]` or `[N, C, ..]` tensor of log-probabilities. The mean is weighted by the class `weight` and skips targets equal to `ignore_index`.
    ///
    /// `nll_loss_nd(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor`, in every release.
    /// [`nll_loss_nd_with`](Self::nll_loss_nd_with) overrides `weight=None`, `reduction=Mean`, `ignore_index=-100`.
    #[doc(alias("must_nll_loss_nd"))]
    #[inline]
    pub fn nll_loss_nd(&self, target: &Tensor) -> Result<Tensor> {
        self.nll_loss_nd_with(target, identity)
    }

    /// Like [`nll_loss_nd`](Self::nll_loss_nd), but takes a closure that sets its options.
    #[doc(alias("must_nll_loss_nd_with"))]
    #[inline]
    pub fn nll_loss_nd_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::NllLossNdOptions) -> options::NllLossNdOptions,
    ) -> Result<Tensor> {
        let options = options(options::NllLossNdOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nll_loss_nd,
                (
                    self.raw(),
                    target.raw(),
                    options.weight.raw(),
                    options.reduction.raw(),
                    options.ignore_index,
                ),
            )
        }
    }

    /// Takes the `p`-norm of `self - x2 + eps` over the last dimension.
    ///
    /// `pairwise_distance(Tensor x1, Tensor x2, float p=2, float eps=1e-06, bool keepdim=False) -> Tensor`, in every release.
    /// [`pairwise_distance_with`](Self::pairwise_distance_with) overrides `p=2`, `eps=1e-06`, `keepdim=False`.
    #[doc(alias("must_pairwise_distance"))]
    #[inline]
    pub fn pairwise_distance(&self, x2: &Tensor) -> Result<Tensor> {
        self.pairwise_distance_with(x2, identity)
    }

    /// Like [`pairwise_distance`](Self::pairwise_distance), but takes a closure that sets its options.
    #[doc(alias("must_pairwise_distance_with"))]
    #[inline]
    pub fn pairwise_distance_with(
        &self,
        x2: &Tensor,
        options: impl FnOnce(
            options::PairwiseDistanceOptions,
        ) -> options::PairwiseDistanceOptions,
    ) -> Result<Tensor> {
        let options = options(options::PairwiseDistanceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::pairwise_distance,
                (self.raw(), x2.raw(), options.p, options.eps, options.keepdim),
            )
        }
    }

    /// Measures the `p`-norm distance between every two of a matrix's `N` rows, giving the `N * (N - 1) / 2` values above the diagonal, row by row.
    ///
    /// `pdist(Tensor self, float p=2) -> Tensor`, in every release.
    /// [`pdist_with`](Self::pdist_with) overrides `p=2`.
    #[doc(alias("must_pdist"))]
    #[inline]
    pub fn pdist(&self) -> Result<Tensor> {
        self.pdist_with(identity)
    }

    /// Like [`pdist`](Self::pdist), but takes a closure that sets its options.
    #[doc(alias("must_pdist_with"))]
    #[inline]
    pub fn pdist_with(
        &self,
        options: impl FnOnce(options::PdistOptions) -> options::PdistOptions,
    ) -> Result<Tensor> {
        let options = options(options::PdistOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::pdist, (self.raw(), options.p)) }
    }

    /// Computes `exp(self) - target * self` with `log_input`, and `self - target * log(self + eps)` without. `full` adds Stirling's estimate of `log(target!)`.
    ///
    /// `poisson_nll_loss(Tensor input, Tensor target, bool log_input, bool full, float eps, int reduction) -> Tensor`, in every release.
    #[doc(alias("must_poisson_nll_loss"))]
    #[inline]
    pub fn poisson_nll_loss(
        &self,
        target: &Tensor,
        log_input: bool,
        full: bool,
        eps: f64,
        reduction: Reduction,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::poisson_nll_loss,
                (self.raw(), target.raw(), log_input, full, eps, reduction.raw()),
            )
        }
    }

    /// Measures each difference `d` from `target` as `d^2 / (2 * beta)` where `abs(d) < beta`, and as `abs(d) - beta / 2` elsewhere.
    ///
    /// `smooth_l1_loss(Tensor self, Tensor target, int reduction=Mean, float beta=1.0) -> Tensor`, in every release.
    /// [`smooth_l1_loss_with`](Self::smooth_l1_loss_with) overrides `reduction=Mean`, `beta=1.0`.
    #[doc(alias("must_smooth_l1_loss"))]
    #[inline]
    pub fn smooth_l1_loss(&self, target: &Tensor) -> Result<Tensor> {
        self.smooth_l1_loss_with(target, identity)
    }

    /// Like [`smooth_l1_loss`](Self::smooth_l1_loss), but takes a closure that sets its options.
    #[doc(alias("must_smooth_l1_loss_with"))]
    #[inline]
    pub fn smooth_l1_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::SmoothL1LossOptions,
        ) -> options::SmoothL1LossOptions,
    ) -> Result<Tensor> {
        let options = options(options::SmoothL1LossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::smooth_l1_loss,
                (self.raw(), target.raw(), options.reduction.raw(), options.beta),
            )
        }
    }

    /// Measures each difference `d` from `target` as `d^2 / (2 * beta)` where `abs(d) < beta`, and as `abs(d) - beta / 2` elsewhere. Writes to `out`.
    ///
    /// `smooth_l1_loss.out(Tensor self, Tensor target, int reduction=Mean, float beta=1.0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`smooth_l1_loss_out_with`](Self::smooth_l1_loss_out_with) overrides `reduction=Mean`, `beta=1.0`.
    #[doc(alias("smooth_l1_loss", "smooth_l1_loss.out", "must_smooth_l1_loss_out"))]
    #[inline]
    pub fn smooth_l1_loss_out(&self, target: &Tensor, out: &mut Tensor) -> Result<()> {
        self.smooth_l1_loss_out_with(target, out, identity)
    }

    /// Like [`smooth_l1_loss_out`](Self::smooth_l1_loss_out), but takes a closure that sets its options.
    #[doc(alias("must_smooth_l1_loss_out_with"))]
    #[inline]
    pub fn smooth_l1_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SmoothL1LossOutOptions,
        ) -> options::SmoothL1LossOutOptions,
    ) -> Result<()> {
        let options = options(options::SmoothL1LossOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::smooth_l1_loss_out,
                (
                    self.raw(),
                    target.raw(),
                    options.reduction.raw(),
                    options.beta,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Computes `log(1 + exp(-target * self))` for targets of 1 or -1.
    ///
    /// `soft_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`, in every release.
    /// [`soft_margin_loss_with`](Self::soft_margin_loss_with) overrides `reduction=Mean`.
    #[doc(alias("must_soft_margin_loss"))]
    #[inline]
    pub fn soft_margin_loss(&self, target: &Tensor) -> Result<Tensor> {
        self.soft_margin_loss_with(target, identity)
    }

    /// Like [`soft_margin_loss`](Self::soft_margin_loss), but takes a closure that sets its options.
    #[doc(alias("must_soft_margin_loss_with"))]
    #[inline]
    pub fn soft_margin_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::SoftMarginLossOptions,
        ) -> options::SoftMarginLossOptions,
    ) -> Result<Tensor> {
        let options = options(options::SoftMarginLossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::soft_margin_loss,
                (self.raw(), target.raw(), options.reduction.raw()),
            )
        }
    }

    /// Computes `log(1 + exp(-target * self))` for targets of 1 or -1. Writes to `out`.
    ///
    /// `soft_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`soft_margin_loss_out_with`](Self::soft_margin_loss_out_with) overrides `reduction=Mean`.
    #[doc(
        alias("soft_margin_loss", "soft_margin_loss.out", "must_soft_margin_loss_out")
    )]
    #[inline]
    pub fn soft_margin_loss_out(&self, target: &Tensor, out: &mut Tensor) -> Result<()> {
        self.soft_margin_loss_out_with(target, out, identity)
    }

    /// Like [`soft_margin_loss_out`](Self::soft_margin_loss_out), but takes a closure that sets its options.
    #[doc(alias("must_soft_margin_loss_out_with"))]
    #[inline]
    pub fn soft_margin_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SoftMarginLossOutOptions,
        ) -> options::SoftMarginLossOutOptions,
    ) -> Result<()> {
        let options = options(options::SoftMarginLossOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::soft_margin_loss_out,
                (self.raw(), target.raw(), options.reduction.raw(), out.raw_mut()),
            )
        }
    }

    /// Computes `max(0, d(self, positive) - d(self, negative) + margin)` with the `p`-norm distance `d`. With `swap`, `d(positive, negative)` replaces the second distance where it is smaller.
    ///
    /// `triplet_margin_loss(Tensor anchor, Tensor positive, Tensor negative, float margin=1.0, float p=2, float eps=1e-06, bool swap=False, int reduction=Mean) -> Tensor`, in every release.
    /// [`triplet_margin_loss_with`](Self::triplet_margin_loss_with) overrides `margin=1.0`, `p=2`, `eps=1e-06`, `swap=False`, `reduction=Mean`.
    #[doc(alias("must_triplet_margin_loss"))]
    #[inline]
    pub fn triplet_margin_loss(
        &self,
        positive: &Tensor,
        negative: &Tensor,
    ) -> Result<Tensor> {
        self.triplet_margin_loss_with(positive, negative, identity)
    }

    /// Like [`triplet_margin_loss`](Self::triplet_margin_loss), but takes a closure that sets its options.
    #[doc(alias("must_triplet_margin_loss_with"))]
    #[inline]
    pub fn triplet_margin_loss_with(
        &self,
        positive: &Tensor,
        negative: &Tensor,
        options: impl FnOnce(
            options::TripletMarginLossOptions,
        ) -> options::TripletMarginLossOptions,
    ) -> Result<Tensor> {
        let options = options(options::TripletMarginLossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::triplet_margin_loss,
                (
                    self.raw(),
                    positive.raw(),
                    negative.raw(),
                    options.margin,
                    options.p,
                    options.eps,
                    options.swap,
                    options.reduction.raw(),
                ),
            )
        }
    }
}
