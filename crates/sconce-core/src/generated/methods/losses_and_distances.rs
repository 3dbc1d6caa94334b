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
    ///
    /// ```
    /// let x = Tensor::new([0.9f32, 0.2])?;
    /// let target = Tensor::new([1f32, 0.])?;
    /// let y = x.binary_cross_entropy(&target)?;
    /// let expected = Tensor::new(0.1643f32)?;
    /// assert!(y.allclose_with(&expected, |o| o.atol(1e-4))?);
    /// ```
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
        options: impl FnOnce(BinaryCrossEntropyOptions) -> BinaryCrossEntropyOptions,
    ) -> Result<Tensor> {
        let options = options(BinaryCrossEntropyOptions::default());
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
            BinaryCrossEntropyOutOptions,
        ) -> BinaryCrossEntropyOutOptions,
    ) -> Result<()> {
        let options = options(BinaryCrossEntropyOutOptions::default());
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
    ///
    /// ```
    /// let x = Tensor::new([2f32, -1.])?;
    /// let target = Tensor::new([1f32, 0.])?;
    /// let y = x.binary_cross_entropy_with_logits(&target)?;
    /// let expected = Tensor::new(0.2201f32)?;
    /// assert!(y.allclose_with(&expected, |o| o.atol(1e-4))?);
    /// ```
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
            BinaryCrossEntropyWithLogitsOptions,
        ) -> BinaryCrossEntropyWithLogitsOptions,
    ) -> Result<Tensor> {
        let options = options(BinaryCrossEntropyWithLogitsOptions::default());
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
            BinaryCrossEntropyWithLogitsOutOptions,
        ) -> BinaryCrossEntropyWithLogitsOutOptions,
    ) -> Result<()> {
        let options = options(BinaryCrossEntropyWithLogitsOutOptions::default());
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
    ///
    /// ```
    /// let x = Tensor::new([[0f32, 0.]])?;
    /// let x2 = Tensor::new([[3f32, 4.], [0., 1.]])?;
    /// let y = x.cdist(&x2)?;
    /// assert_eq!(y.to_list::<Vec<Vec<f32>>>()?, [[5., 1.]]);
    /// ```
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
        options: impl FnOnce(CdistOptions) -> CdistOptions,
    ) -> Result<Tensor> {
        let options = options(CdistOptions::default());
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
        options: impl FnOnce(CosineEmbeddingLossOptions) -> CosineEmbeddingLossOptions,
    ) -> Result<Tensor> {
        let options = options(CosineEmbeddingLossOptions::default());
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
    ///
    /// ```
    /// let x = Tensor::new([[1f32, 0.]])?;
    /// let x2 = Tensor::new([[1f32, 1.]])?;
    /// let y = x.cosine_similarity(&x2)?;
    /// let expected = Tensor::new([0.7071f32])?;
    /// assert!(y.allclose_with(&expected, |o| o.atol(1e-4))?);
    /// ```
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
        options: impl FnOnce(CosineSimilarityOptions) -> CosineSimilarityOptions,
    ) -> Result<Tensor> {
        let options = options(CosineSimilarityOptions::default());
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
    ///
    /// ```
    /// let x = Tensor::new([[2f32, 0.], [1., 3.]])?;
    /// let target = Tensor::new([0i64, 1])?;
    /// let y = x.cross_entropy_loss(&target)?;
    /// let expected = Tensor::new(0.1269f32)?;
    /// assert!(y.allclose_with(&expected, |o| o.atol(1e-4))?);
    /// ```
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
        options: impl FnOnce(CrossEntropyLossOptions) -> CrossEntropyLossOptions,
    ) -> Result<Tensor> {
        let options = options(CrossEntropyLossOptions::default());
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
    ///
    /// Other overloads: [`ctc_loss`](Self::ctc_loss).
    #[doc(alias("ctc_loss", "ctc_loss.IntList", "must_ctc_loss_ints"))]
    #[inline]
    pub fn ctc_loss_ints( // other overloads: ctc_loss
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
    pub fn ctc_loss_ints_with( // other overloads: ctc_loss
        &self,
        targets: &Tensor,
        input_lengths: impl IntList,
        target_lengths: impl IntList,
        options: impl FnOnce(CtcLossIntsOptions) -> CtcLossIntsOptions,
    ) -> Result<Tensor> {
        let options = options(CtcLossIntsOptions::default());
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
    ///
    /// Other overloads: [`ctc_loss_ints`](Self::ctc_loss_ints).
    #[doc(alias("ctc_loss.Tensor", "must_ctc_loss"))]
    #[inline]
    pub fn ctc_loss( // other overloads: ctc_loss_ints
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
    pub fn ctc_loss_with( // other overloads: ctc_loss_ints
        &self,
        targets: &Tensor,
        input_lengths: &Tensor,
        target_lengths: &Tensor,
        options: impl FnOnce(CtcLossOptions) -> CtcLossOptions,
    ) -> Result<Tensor> {
        let options = options(CtcLossOptions::default());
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
        options: impl FnOnce(HingeEmbeddingLossOptions) -> HingeEmbeddingLossOptions,
    ) -> Result<Tensor> {
        let options = options(HingeEmbeddingLossOptions::default());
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
        options: impl FnOnce(HuberLossOptions) -> HuberLossOptions,
    ) -> Result<Tensor> {
        let options = options(HuberLossOptions::default());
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
        options: impl FnOnce(HuberLossOutOptions) -> HuberLossOutOptions,
    ) -> Result<()> {
        let options = options(HuberLossOutOptions::default());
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
        options: impl FnOnce(KlDivOptions) -> KlDivOptions,
    ) -> Result<Tensor> {
        let options = options(KlDivOptions::default());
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
    ///
    /// ```
    /// let x = Tensor::new([1f32, 2.])?;
    /// let target = Tensor::new([1f32, 5.])?;
    /// let y = x.l1_loss(&target)?;
    /// assert_eq!(y.item::<f32>()?, 1.5);
    /// ```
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
        options: impl FnOnce(L1LossOptions) -> L1LossOptions,
    ) -> Result<Tensor> {
        let options = options(L1LossOptions::default());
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
        options: impl FnOnce(MarginRankingLossOptions) -> MarginRankingLossOptions,
    ) -> Result<Tensor> {
        let options = options(MarginRankingLossOptions::default());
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
    ///
    /// ```
    /// let x = Tensor::new([1f32, 2.])?;
    /// let target = Tensor::new([1f32, 5.])?;
    /// let y = x.mse_loss(&target)?;
    /// assert_eq!(y.item::<f32>()?, 4.5);
    /// ```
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
        options: impl FnOnce(MseLossOptions) -> MseLossOptions,
    ) -> Result<Tensor> {
        let options = options(MseLossOptions::default());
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
        options: impl FnOnce(MseLossOutOptions) -> MseLossOutOptions,
    ) -> Result<()> {
        let options = options(MseLossOutOptions::default());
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
        options: impl FnOnce(MultiMarginLossOptions) -> MultiMarginLossOptions,
    ) -> Result<Tensor> {
        let options = options(MultiMarginLossOptions::default());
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
        options: impl FnOnce(MultiMarginLossOutOptions) -> MultiMarginLossOutOptions,
    ) -> Result<()> {
        let options = options(MultiMarginLossOutOptions::default());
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
        options: impl FnOnce(MultilabelMarginLossOptions) -> MultilabelMarginLossOptions,
    ) -> Result<Tensor> {
        let options = options(MultilabelMarginLossOptions::default());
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
            MultilabelMarginLossOutOptions,
        ) -> MultilabelMarginLossOutOptions,
    ) -> Result<()> {
        let options = options(MultilabelMarginLossOutOptions::default());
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
    ///
    /// ```
    /// let x = Tensor::new([[-0.5f32, -1.], [-2., -0.25]])?;
    /// let target = Tensor::new([0i64, 1])?;
    /// let y = x.nll_loss(&target)?;
    /// assert_eq!(y.item::<f32>()?, 0.375);
    /// ```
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
        options: impl FnOnce(NllLossOptions) -> NllLossOptions,
    ) -> Result<Tensor> {
        let options = options(NllLossOptions::default());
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
        options: impl FnOnce(NllLossOutOptions) -> NllLossOutOptions,
    ) -> Result<()> {
        let options = options(NllLossOutOptions::default());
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
        options: impl FnOnce(NllLoss2dOptions) -> NllLoss2dOptions,
    ) -> Result<Tensor> {
        let options = options(NllLoss2dOptions::default());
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
        options: impl FnOnce(NllLoss2dOutOptions) -> NllLoss2dOutOptions,
    ) -> Result<()> {
        let options = options(NllLoss2dOutOptions::default());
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
        options: impl FnOnce(NllLossNdOptions) -> NllLossNdOptions,
    ) -> Result<Tensor> {
        let options = options(NllLossNdOptions::default());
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
        options: impl FnOnce(PairwiseDistanceOptions) -> PairwiseDistanceOptions,
    ) -> Result<Tensor> {
        let options = options(PairwiseDistanceOptions::default());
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
        options: impl FnOnce(PdistOptions) -> PdistOptions,
    ) -> Result<Tensor> {
        let options = options(PdistOptions::default());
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
        options: impl FnOnce(SmoothL1LossOptions) -> SmoothL1LossOptions,
    ) -> Result<Tensor> {
        let options = options(SmoothL1LossOptions::default());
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
        options: impl FnOnce(SmoothL1LossOutOptions) -> SmoothL1LossOutOptions,
    ) -> Result<()> {
        let options = options(SmoothL1LossOutOptions::default());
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
        options: impl FnOnce(SoftMarginLossOptions) -> SoftMarginLossOptions,
    ) -> Result<Tensor> {
        let options = options(SoftMarginLossOptions::default());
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
        options: impl FnOnce(SoftMarginLossOutOptions) -> SoftMarginLossOutOptions,
    ) -> Result<()> {
        let options = options(SoftMarginLossOutOptions::default());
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
        options: impl FnOnce(TripletMarginLossOptions) -> TripletMarginLossOptions,
    ) -> Result<Tensor> {
        let options = options(TripletMarginLossOptions::default());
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

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `binary_cross_entropy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binary_cross_entropy(&self, target: &Tensor) -> Tensor {
        must(self.binary_cross_entropy(target))
    }

    /// Like `binary_cross_entropy_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binary_cross_entropy_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(BinaryCrossEntropyOptions) -> BinaryCrossEntropyOptions,
    ) -> Tensor {
        must(self.binary_cross_entropy_with(target, options))
    }

    /// Like `binary_cross_entropy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binary_cross_entropy_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.binary_cross_entropy_out(target, out))
    }

    /// Like `binary_cross_entropy_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binary_cross_entropy_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            BinaryCrossEntropyOutOptions,
        ) -> BinaryCrossEntropyOutOptions,
    ) {
        must(self.binary_cross_entropy_out_with(target, out, options))
    }

    /// Like `binary_cross_entropy_with_logits`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binary_cross_entropy_with_logits(&self, target: &Tensor) -> Tensor {
        must(self.binary_cross_entropy_with_logits(target))
    }

    /// Like `binary_cross_entropy_with_logits_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binary_cross_entropy_with_logits_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            BinaryCrossEntropyWithLogitsOptions,
        ) -> BinaryCrossEntropyWithLogitsOptions,
    ) -> Tensor {
        must(self.binary_cross_entropy_with_logits_with(target, options))
    }

    /// Like `binary_cross_entropy_with_logits_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binary_cross_entropy_with_logits_out(
        &self,
        target: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.binary_cross_entropy_with_logits_out(target, out))
    }

    /// Like `binary_cross_entropy_with_logits_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binary_cross_entropy_with_logits_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            BinaryCrossEntropyWithLogitsOutOptions,
        ) -> BinaryCrossEntropyWithLogitsOutOptions,
    ) {
        must(self.binary_cross_entropy_with_logits_out_with(target, out, options))
    }

    /// Like `cdist`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cdist(&self, x2: &Tensor) -> Tensor {
        must(self.cdist(x2))
    }

    /// Like `cdist_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cdist_with(
        &self,
        x2: &Tensor,
        options: impl FnOnce(CdistOptions) -> CdistOptions,
    ) -> Tensor {
        must(self.cdist_with(x2, options))
    }

    /// Like `cosine_embedding_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cosine_embedding_loss(
        &self,
        input2: &Tensor,
        target: &Tensor,
    ) -> Tensor {
        must(self.cosine_embedding_loss(input2, target))
    }

    /// Like `cosine_embedding_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cosine_embedding_loss_with(
        &self,
        input2: &Tensor,
        target: &Tensor,
        options: impl FnOnce(CosineEmbeddingLossOptions) -> CosineEmbeddingLossOptions,
    ) -> Tensor {
        must(self.cosine_embedding_loss_with(input2, target, options))
    }

    /// Like `cosine_similarity`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cosine_similarity(&self, x2: &Tensor) -> Tensor {
        must(self.cosine_similarity(x2))
    }

    /// Like `cosine_similarity_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cosine_similarity_with(
        &self,
        x2: &Tensor,
        options: impl FnOnce(CosineSimilarityOptions) -> CosineSimilarityOptions,
    ) -> Tensor {
        must(self.cosine_similarity_with(x2, options))
    }

    /// Like `cross_entropy_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cross_entropy_loss(&self, target: &Tensor) -> Tensor {
        must(self.cross_entropy_loss(target))
    }

    /// Like `cross_entropy_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cross_entropy_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(CrossEntropyLossOptions) -> CrossEntropyLossOptions,
    ) -> Tensor {
        must(self.cross_entropy_loss_with(target, options))
    }

    /// Like `ctc_loss_ints`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ctc_loss_ints( // other overloads: ctc_loss
        &self,
        targets: &Tensor,
        input_lengths: impl IntList,
        target_lengths: impl IntList,
    ) -> Tensor {
        must(self.ctc_loss_ints(targets, input_lengths, target_lengths))
    }

    /// Like `ctc_loss_ints_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ctc_loss_ints_with( // other overloads: ctc_loss
        &self,
        targets: &Tensor,
        input_lengths: impl IntList,
        target_lengths: impl IntList,
        options: impl FnOnce(CtcLossIntsOptions) -> CtcLossIntsOptions,
    ) -> Tensor {
        must(self.ctc_loss_ints_with(targets, input_lengths, target_lengths, options))
    }

    /// Like `ctc_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ctc_loss( // other overloads: ctc_loss_ints
        &self,
        targets: &Tensor,
        input_lengths: &Tensor,
        target_lengths: &Tensor,
    ) -> Tensor {
        must(self.ctc_loss(targets, input_lengths, target_lengths))
    }

    /// Like `ctc_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ctc_loss_with( // other overloads: ctc_loss_ints
        &self,
        targets: &Tensor,
        input_lengths: &Tensor,
        target_lengths: &Tensor,
        options: impl FnOnce(CtcLossOptions) -> CtcLossOptions,
    ) -> Tensor {
        must(self.ctc_loss_with(targets, input_lengths, target_lengths, options))
    }

    /// Like `hinge_embedding_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hinge_embedding_loss(&self, target: &Tensor) -> Tensor {
        must(self.hinge_embedding_loss(target))
    }

    /// Like `hinge_embedding_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hinge_embedding_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(HingeEmbeddingLossOptions) -> HingeEmbeddingLossOptions,
    ) -> Tensor {
        must(self.hinge_embedding_loss_with(target, options))
    }

    /// Like `huber_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_huber_loss(&self, target: &Tensor) -> Tensor {
        must(self.huber_loss(target))
    }

    /// Like `huber_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_huber_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(HuberLossOptions) -> HuberLossOptions,
    ) -> Tensor {
        must(self.huber_loss_with(target, options))
    }

    /// Like `huber_loss_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_huber_loss_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.huber_loss_out(target, out))
    }

    /// Like `huber_loss_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_huber_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(HuberLossOutOptions) -> HuberLossOutOptions,
    ) {
        must(self.huber_loss_out_with(target, out, options))
    }

    /// Like `kl_div`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kl_div(&self, target: &Tensor) -> Tensor {
        must(self.kl_div(target))
    }

    /// Like `kl_div_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kl_div_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(KlDivOptions) -> KlDivOptions,
    ) -> Tensor {
        must(self.kl_div_with(target, options))
    }

    /// Like `l1_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_l1_loss(&self, target: &Tensor) -> Tensor {
        must(self.l1_loss(target))
    }

    /// Like `l1_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_l1_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(L1LossOptions) -> L1LossOptions,
    ) -> Tensor {
        must(self.l1_loss_with(target, options))
    }

    /// Like `margin_ranking_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_margin_ranking_loss(&self, input2: &Tensor, target: &Tensor) -> Tensor {
        must(self.margin_ranking_loss(input2, target))
    }

    /// Like `margin_ranking_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_margin_ranking_loss_with(
        &self,
        input2: &Tensor,
        target: &Tensor,
        options: impl FnOnce(MarginRankingLossOptions) -> MarginRankingLossOptions,
    ) -> Tensor {
        must(self.margin_ranking_loss_with(input2, target, options))
    }

    /// Like `mse_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mse_loss(&self, target: &Tensor) -> Tensor {
        must(self.mse_loss(target))
    }

    /// Like `mse_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mse_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(MseLossOptions) -> MseLossOptions,
    ) -> Tensor {
        must(self.mse_loss_with(target, options))
    }

    /// Like `mse_loss_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mse_loss_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.mse_loss_out(target, out))
    }

    /// Like `mse_loss_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mse_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(MseLossOutOptions) -> MseLossOutOptions,
    ) {
        must(self.mse_loss_out_with(target, out, options))
    }

    /// Like `multi_margin_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multi_margin_loss(&self, target: &Tensor) -> Tensor {
        must(self.multi_margin_loss(target))
    }

    /// Like `multi_margin_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multi_margin_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(MultiMarginLossOptions) -> MultiMarginLossOptions,
    ) -> Tensor {
        must(self.multi_margin_loss_with(target, options))
    }

    /// Like `multi_margin_loss_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multi_margin_loss_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.multi_margin_loss_out(target, out))
    }

    /// Like `multi_margin_loss_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multi_margin_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(MultiMarginLossOutOptions) -> MultiMarginLossOutOptions,
    ) {
        must(self.multi_margin_loss_out_with(target, out, options))
    }

    /// Like `multilabel_margin_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multilabel_margin_loss(&self, target: &Tensor) -> Tensor {
        must(self.multilabel_margin_loss(target))
    }

    /// Like `multilabel_margin_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multilabel_margin_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(MultilabelMarginLossOptions) -> MultilabelMarginLossOptions,
    ) -> Tensor {
        must(self.multilabel_margin_loss_with(target, options))
    }

    /// Like `multilabel_margin_loss_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multilabel_margin_loss_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.multilabel_margin_loss_out(target, out))
    }

    /// Like `multilabel_margin_loss_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multilabel_margin_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            MultilabelMarginLossOutOptions,
        ) -> MultilabelMarginLossOutOptions,
    ) {
        must(self.multilabel_margin_loss_out_with(target, out, options))
    }

    /// Like `nll_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss(&self, target: &Tensor) -> Tensor {
        must(self.nll_loss(target))
    }

    /// Like `nll_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(NllLossOptions) -> NllLossOptions,
    ) -> Tensor {
        must(self.nll_loss_with(target, options))
    }

    /// Like `nll_loss_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.nll_loss_out(target, out))
    }

    /// Like `nll_loss_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(NllLossOutOptions) -> NllLossOutOptions,
    ) {
        must(self.nll_loss_out_with(target, out, options))
    }

    /// Like `nll_loss2d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss2d(&self, target: &Tensor) -> Tensor {
        must(self.nll_loss2d(target))
    }

    /// Like `nll_loss2d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss2d_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(NllLoss2dOptions) -> NllLoss2dOptions,
    ) -> Tensor {
        must(self.nll_loss2d_with(target, options))
    }

    /// Like `nll_loss2d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss2d_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.nll_loss2d_out(target, out))
    }

    /// Like `nll_loss2d_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss2d_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(NllLoss2dOutOptions) -> NllLoss2dOutOptions,
    ) {
        must(self.nll_loss2d_out_with(target, out, options))
    }

    /// Like `nll_loss_nd`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss_nd(&self, target: &Tensor) -> Tensor {
        must(self.nll_loss_nd(target))
    }

    /// Like `nll_loss_nd_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss_nd_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(NllLossNdOptions) -> NllLossNdOptions,
    ) -> Tensor {
        must(self.nll_loss_nd_with(target, options))
    }

    /// Like `pairwise_distance`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pairwise_distance(&self, x2: &Tensor) -> Tensor {
        must(self.pairwise_distance(x2))
    }

    /// Like `pairwise_distance_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pairwise_distance_with(
        &self,
        x2: &Tensor,
        options: impl FnOnce(PairwiseDistanceOptions) -> PairwiseDistanceOptions,
    ) -> Tensor {
        must(self.pairwise_distance_with(x2, options))
    }

    /// Like `pdist`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pdist(&self) -> Tensor {
        must(self.pdist())
    }

    /// Like `pdist_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pdist_with(
        &self,
        options: impl FnOnce(PdistOptions) -> PdistOptions,
    ) -> Tensor {
        must(self.pdist_with(options))
    }

    /// Like `poisson_nll_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_poisson_nll_loss(
        &self,
        target: &Tensor,
        log_input: bool,
        full: bool,
        eps: f64,
        reduction: Reduction,
    ) -> Tensor {
        must(self.poisson_nll_loss(target, log_input, full, eps, reduction))
    }

    /// Like `smooth_l1_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_smooth_l1_loss(&self, target: &Tensor) -> Tensor {
        must(self.smooth_l1_loss(target))
    }

    /// Like `smooth_l1_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_smooth_l1_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(SmoothL1LossOptions) -> SmoothL1LossOptions,
    ) -> Tensor {
        must(self.smooth_l1_loss_with(target, options))
    }

    /// Like `smooth_l1_loss_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_smooth_l1_loss_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.smooth_l1_loss_out(target, out))
    }

    /// Like `smooth_l1_loss_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_smooth_l1_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(SmoothL1LossOutOptions) -> SmoothL1LossOutOptions,
    ) {
        must(self.smooth_l1_loss_out_with(target, out, options))
    }

    /// Like `soft_margin_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_soft_margin_loss(&self, target: &Tensor) -> Tensor {
        must(self.soft_margin_loss(target))
    }

    /// Like `soft_margin_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_soft_margin_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(SoftMarginLossOptions) -> SoftMarginLossOptions,
    ) -> Tensor {
        must(self.soft_margin_loss_with(target, options))
    }

    /// Like `soft_margin_loss_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_soft_margin_loss_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.soft_margin_loss_out(target, out))
    }

    /// Like `soft_margin_loss_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_soft_margin_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(SoftMarginLossOutOptions) -> SoftMarginLossOutOptions,
    ) {
        must(self.soft_margin_loss_out_with(target, out, options))
    }

    /// Like `triplet_margin_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triplet_margin_loss(
        &self,
        positive: &Tensor,
        negative: &Tensor,
    ) -> Tensor {
        must(self.triplet_margin_loss(positive, negative))
    }

    /// Like `triplet_margin_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_triplet_margin_loss_with(
        &self,
        positive: &Tensor,
        negative: &Tensor,
        options: impl FnOnce(TripletMarginLossOptions) -> TripletMarginLossOptions,
    ) -> Tensor {
        must(self.triplet_margin_loss_with(positive, negative, options))
    }
}

/// The options of [`Tensor::binary_cross_entropy_with`].
#[must_use]
#[non_exhaustive]
pub struct BinaryCrossEntropyOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
}

impl Default for BinaryCrossEntropyOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weight: None,
            reduction: Reduction::Mean,
        }
    }
}

impl BinaryCrossEntropyOptions {
    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::binary_cross_entropy_out_with`].
#[must_use]
#[non_exhaustive]
pub struct BinaryCrossEntropyOutOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
}

impl Default for BinaryCrossEntropyOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weight: None,
            reduction: Reduction::Mean,
        }
    }
}

impl BinaryCrossEntropyOutOptions {
    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::binary_cross_entropy_with_logits_with`].
#[must_use]
#[non_exhaustive]
pub struct BinaryCrossEntropyWithLogitsOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) pos_weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
}

impl Default for BinaryCrossEntropyWithLogitsOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weight: None,
            pos_weight: None,
            reduction: Reduction::Mean,
        }
    }
}

impl BinaryCrossEntropyWithLogitsOptions {
    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `pos_weight`, which is `None` by default.
    #[inline]
    pub fn pos_weight(mut self, pos_weight: impl OptionalRef<Tensor>) -> Self {
        self.pos_weight = pos_weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::binary_cross_entropy_with_logits_out_with`].
#[must_use]
#[non_exhaustive]
pub struct BinaryCrossEntropyWithLogitsOutOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) pos_weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
}

impl Default for BinaryCrossEntropyWithLogitsOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weight: None,
            pos_weight: None,
            reduction: Reduction::Mean,
        }
    }
}

impl BinaryCrossEntropyWithLogitsOutOptions {
    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `pos_weight`, which is `None` by default.
    #[inline]
    pub fn pos_weight(mut self, pos_weight: impl OptionalRef<Tensor>) -> Self {
        self.pos_weight = pos_weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::cdist_with`].
#[must_use]
#[non_exhaustive]
pub struct CdistOptions {
    pub(crate) p: f64,
    pub(crate) compute_mode: Option<i64>,
}

impl Default for CdistOptions {
    #[inline]
    fn default() -> Self {
        Self { p: 2.0, compute_mode: None }
    }
}

impl CdistOptions {
    /// Sets `p`, which is `2` by default.
    #[inline]
    pub fn p(mut self, p: f64) -> Self {
        self.p = p;
        self
    }

    /// Sets `compute_mode`, which is `None` by default.
    #[inline]
    pub fn compute_mode(mut self, compute_mode: impl Into<Option<i64>>) -> Self {
        self.compute_mode = compute_mode.into();
        self
    }
}

/// The options of [`Tensor::cosine_embedding_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct CosineEmbeddingLossOptions {
    pub(crate) margin: f64,
    pub(crate) reduction: Reduction,
}

impl Default for CosineEmbeddingLossOptions {
    #[inline]
    fn default() -> Self {
        Self {
            margin: 0.0,
            reduction: Reduction::Mean,
        }
    }
}

impl CosineEmbeddingLossOptions {
    /// Sets `margin`, which is `0.0` by default.
    #[inline]
    pub fn margin(mut self, margin: f64) -> Self {
        self.margin = margin;
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::cosine_similarity_with`].
#[must_use]
#[non_exhaustive]
pub struct CosineSimilarityOptions {
    pub(crate) dim: i64,
    pub(crate) eps: f64,
}

impl Default for CosineSimilarityOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: 1, eps: 1e-8 }
    }
}

impl CosineSimilarityOptions {
    /// Sets `dim`, which is `1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `eps`, which is `1e-08` by default.
    #[inline]
    pub fn eps(mut self, eps: f64) -> Self {
        self.eps = eps;
        self
    }
}

/// The options of [`Tensor::cross_entropy_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct CrossEntropyLossOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
    pub(crate) ignore_index: i64,
    pub(crate) label_smoothing: f64,
}

impl Default for CrossEntropyLossOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weight: None,
            reduction: Reduction::Mean,
            ignore_index: -100,
            label_smoothing: 0.0,
        }
    }
}

impl CrossEntropyLossOptions {
    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }

    /// Sets `ignore_index`, which is `-100` by default.
    #[inline]
    pub fn ignore_index(mut self, ignore_index: i64) -> Self {
        self.ignore_index = ignore_index;
        self
    }

    /// Sets `label_smoothing`, which is `0.0` by default.
    #[inline]
    pub fn label_smoothing(mut self, label_smoothing: f64) -> Self {
        self.label_smoothing = label_smoothing;
        self
    }
}

/// The options of [`Tensor::ctc_loss_ints_with`].
#[must_use]
#[non_exhaustive]
pub struct CtcLossIntsOptions {
    pub(crate) blank: i64,
    pub(crate) reduction: Reduction,
    pub(crate) zero_infinity: bool,
}

impl Default for CtcLossIntsOptions {
    #[inline]
    fn default() -> Self {
        Self {
            blank: 0,
            reduction: Reduction::Mean,
            zero_infinity: false,
        }
    }
}

impl CtcLossIntsOptions {
    /// Sets `blank`, which is `0` by default.
    #[inline]
    pub fn blank(mut self, blank: i64) -> Self {
        self.blank = blank;
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }

    /// Sets `zero_infinity`, which is `False` by default.
    #[inline]
    pub fn zero_infinity(mut self, zero_infinity: bool) -> Self {
        self.zero_infinity = zero_infinity;
        self
    }
}

/// The options of [`Tensor::ctc_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct CtcLossOptions {
    pub(crate) blank: i64,
    pub(crate) reduction: Reduction,
    pub(crate) zero_infinity: bool,
}

impl Default for CtcLossOptions {
    #[inline]
    fn default() -> Self {
        Self {
            blank: 0,
            reduction: Reduction::Mean,
            zero_infinity: false,
        }
    }
}

impl CtcLossOptions {
    /// Sets `blank`, which is `0` by default.
    #[inline]
    pub fn blank(mut self, blank: i64) -> Self {
        self.blank = blank;
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }

    /// Sets `zero_infinity`, which is `False` by default.
    #[inline]
    pub fn zero_infinity(mut self, zero_infinity: bool) -> Self {
        self.zero_infinity = zero_infinity;
        self
    }
}

/// The options of [`Tensor::hinge_embedding_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct HingeEmbeddingLossOptions {
    pub(crate) margin: f64,
    pub(crate) reduction: Reduction,
}

impl Default for HingeEmbeddingLossOptions {
    #[inline]
    fn default() -> Self {
        Self {
            margin: 1.0,
            reduction: Reduction::Mean,
        }
    }
}

impl HingeEmbeddingLossOptions {
    /// Sets `margin`, which is `1.0` by default.
    #[inline]
    pub fn margin(mut self, margin: f64) -> Self {
        self.margin = margin;
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::huber_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct HuberLossOptions {
    pub(crate) reduction: Reduction,
    pub(crate) delta: f64,
}

impl Default for HuberLossOptions {
    #[inline]
    fn default() -> Self {
        Self {
            reduction: Reduction::Mean,
            delta: 1.0,
        }
    }
}

impl HuberLossOptions {
    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }

    /// Sets `delta`, which is `1.0` by default.
    #[inline]
    pub fn delta(mut self, delta: f64) -> Self {
        self.delta = delta;
        self
    }
}

/// The options of [`Tensor::huber_loss_out_with`].
#[must_use]
#[non_exhaustive]
pub struct HuberLossOutOptions {
    pub(crate) reduction: Reduction,
    pub(crate) delta: f64,
}

impl Default for HuberLossOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            reduction: Reduction::Mean,
            delta: 1.0,
        }
    }
}

impl HuberLossOutOptions {
    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }

    /// Sets `delta`, which is `1.0` by default.
    #[inline]
    pub fn delta(mut self, delta: f64) -> Self {
        self.delta = delta;
        self
    }
}

/// The options of [`Tensor::kl_div_with`].
#[must_use]
#[non_exhaustive]
pub struct KlDivOptions {
    pub(crate) reduction: Reduction,
    pub(crate) log_target: bool,
}

impl Default for KlDivOptions {
    #[inline]
    fn default() -> Self {
        Self {
            reduction: Reduction::Mean,
            log_target: false,
        }
    }
}

impl KlDivOptions {
    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }

    /// Sets `log_target`, which is `False` by default.
    #[inline]
    pub fn log_target(mut self, log_target: bool) -> Self {
        self.log_target = log_target;
        self
    }
}

/// The options of [`Tensor::l1_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct L1LossOptions {
    pub(crate) reduction: Reduction,
}

impl Default for L1LossOptions {
    #[inline]
    fn default() -> Self {
        Self { reduction: Reduction::Mean }
    }
}

impl L1LossOptions {
    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::margin_ranking_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct MarginRankingLossOptions {
    pub(crate) margin: f64,
    pub(crate) reduction: Reduction,
}

impl Default for MarginRankingLossOptions {
    #[inline]
    fn default() -> Self {
        Self {
            margin: 0.0,
            reduction: Reduction::Mean,
        }
    }
}

impl MarginRankingLossOptions {
    /// Sets `margin`, which is `0.0` by default.
    #[inline]
    pub fn margin(mut self, margin: f64) -> Self {
        self.margin = margin;
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::mse_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct MseLossOptions {
    pub(crate) reduction: Reduction,
}

impl Default for MseLossOptions {
    #[inline]
    fn default() -> Self {
        Self { reduction: Reduction::Mean }
    }
}

impl MseLossOptions {
    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::mse_loss_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MseLossOutOptions {
    pub(crate) reduction: Reduction,
}

impl Default for MseLossOutOptions {
    #[inline]
    fn default() -> Self {
        Self { reduction: Reduction::Mean }
    }
}

impl MseLossOutOptions {
    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::multi_margin_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct MultiMarginLossOptions {
    pub(crate) p: Scalar,
    pub(crate) margin: Scalar,
    pub(crate) weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
}

impl Default for MultiMarginLossOptions {
    #[inline]
    fn default() -> Self {
        Self {
            p: Scalar::Int(1),
            margin: Scalar::Int(1),
            weight: None,
            reduction: Reduction::Mean,
        }
    }
}

impl MultiMarginLossOptions {
    /// Sets `p`, which is `1` by default.
    #[inline]
    pub fn p(mut self, p: impl Into<Scalar>) -> Self {
        self.p = p.into();
        self
    }

    /// Sets `margin`, which is `1` by default.
    #[inline]
    pub fn margin(mut self, margin: impl Into<Scalar>) -> Self {
        self.margin = margin.into();
        self
    }

    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::multi_margin_loss_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MultiMarginLossOutOptions {
    pub(crate) p: Scalar,
    pub(crate) margin: Scalar,
    pub(crate) weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
}

impl Default for MultiMarginLossOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            p: Scalar::Int(1),
            margin: Scalar::Int(1),
            weight: None,
            reduction: Reduction::Mean,
        }
    }
}

impl MultiMarginLossOutOptions {
    /// Sets `p`, which is `1` by default.
    #[inline]
    pub fn p(mut self, p: impl Into<Scalar>) -> Self {
        self.p = p.into();
        self
    }

    /// Sets `margin`, which is `1` by default.
    #[inline]
    pub fn margin(mut self, margin: impl Into<Scalar>) -> Self {
        self.margin = margin.into();
        self
    }

    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::multilabel_margin_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct MultilabelMarginLossOptions {
    pub(crate) reduction: Reduction,
}

impl Default for MultilabelMarginLossOptions {
    #[inline]
    fn default() -> Self {
        Self { reduction: Reduction::Mean }
    }
}

impl MultilabelMarginLossOptions {
    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::multilabel_margin_loss_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MultilabelMarginLossOutOptions {
    pub(crate) reduction: Reduction,
}

impl Default for MultilabelMarginLossOutOptions {
    #[inline]
    fn default() -> Self {
        Self { reduction: Reduction::Mean }
    }
}

impl MultilabelMarginLossOutOptions {
    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::nll_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct NllLossOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
    pub(crate) ignore_index: i64,
}

impl Default for NllLossOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weight: None,
            reduction: Reduction::Mean,
            ignore_index: -100,
        }
    }
}

impl NllLossOptions {
    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }

    /// Sets `ignore_index`, which is `-100` by default.
    #[inline]
    pub fn ignore_index(mut self, ignore_index: i64) -> Self {
        self.ignore_index = ignore_index;
        self
    }
}

/// The options of [`Tensor::nll_loss_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NllLossOutOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
    pub(crate) ignore_index: i64,
}

impl Default for NllLossOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weight: None,
            reduction: Reduction::Mean,
            ignore_index: -100,
        }
    }
}

impl NllLossOutOptions {
    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }

    /// Sets `ignore_index`, which is `-100` by default.
    #[inline]
    pub fn ignore_index(mut self, ignore_index: i64) -> Self {
        self.ignore_index = ignore_index;
        self
    }
}

/// The options of [`Tensor::nll_loss2d_with`].
#[must_use]
#[non_exhaustive]
pub struct NllLoss2dOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
    pub(crate) ignore_index: i64,
}

impl Default for NllLoss2dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weight: None,
            reduction: Reduction::Mean,
            ignore_index: -100,
        }
    }
}

impl NllLoss2dOptions {
    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }

    /// Sets `ignore_index`, which is `-100` by default.
    #[inline]
    pub fn ignore_index(mut self, ignore_index: i64) -> Self {
        self.ignore_index = ignore_index;
        self
    }
}

/// The options of [`Tensor::nll_loss2d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NllLoss2dOutOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
    pub(crate) ignore_index: i64,
}

impl Default for NllLoss2dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weight: None,
            reduction: Reduction::Mean,
            ignore_index: -100,
        }
    }
}

impl NllLoss2dOutOptions {
    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }

    /// Sets `ignore_index`, which is `-100` by default.
    #[inline]
    pub fn ignore_index(mut self, ignore_index: i64) -> Self {
        self.ignore_index = ignore_index;
        self
    }
}

/// The options of [`Tensor::nll_loss_nd_with`].
#[must_use]
#[non_exhaustive]
pub struct NllLossNdOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
    pub(crate) ignore_index: i64,
}

impl Default for NllLossNdOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weight: None,
            reduction: Reduction::Mean,
            ignore_index: -100,
        }
    }
}

impl NllLossNdOptions {
    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }

    /// Sets `ignore_index`, which is `-100` by default.
    #[inline]
    pub fn ignore_index(mut self, ignore_index: i64) -> Self {
        self.ignore_index = ignore_index;
        self
    }
}

/// The options of [`Tensor::pairwise_distance_with`].
#[must_use]
#[non_exhaustive]
pub struct PairwiseDistanceOptions {
    pub(crate) p: f64,
    pub(crate) eps: f64,
    pub(crate) keepdim: bool,
}

impl Default for PairwiseDistanceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            p: 2.0,
            eps: 1e-6,
            keepdim: false,
        }
    }
}

impl PairwiseDistanceOptions {
    /// Sets `p`, which is `2` by default.
    #[inline]
    pub fn p(mut self, p: f64) -> Self {
        self.p = p;
        self
    }

    /// Sets `eps`, which is `1e-06` by default.
    #[inline]
    pub fn eps(mut self, eps: f64) -> Self {
        self.eps = eps;
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::pdist_with`].
#[must_use]
#[non_exhaustive]
pub struct PdistOptions {
    pub(crate) p: f64,
}

impl Default for PdistOptions {
    #[inline]
    fn default() -> Self {
        Self { p: 2.0 }
    }
}

impl PdistOptions {
    /// Sets `p`, which is `2` by default.
    #[inline]
    pub fn p(mut self, p: f64) -> Self {
        self.p = p;
        self
    }
}

/// The options of [`Tensor::smooth_l1_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct SmoothL1LossOptions {
    pub(crate) reduction: Reduction,
    pub(crate) beta: f64,
}

impl Default for SmoothL1LossOptions {
    #[inline]
    fn default() -> Self {
        Self {
            reduction: Reduction::Mean,
            beta: 1.0,
        }
    }
}

impl SmoothL1LossOptions {
    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }

    /// Sets `beta`, which is `1.0` by default.
    #[inline]
    pub fn beta(mut self, beta: f64) -> Self {
        self.beta = beta;
        self
    }
}

/// The options of [`Tensor::smooth_l1_loss_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SmoothL1LossOutOptions {
    pub(crate) reduction: Reduction,
    pub(crate) beta: f64,
}

impl Default for SmoothL1LossOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            reduction: Reduction::Mean,
            beta: 1.0,
        }
    }
}

impl SmoothL1LossOutOptions {
    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }

    /// Sets `beta`, which is `1.0` by default.
    #[inline]
    pub fn beta(mut self, beta: f64) -> Self {
        self.beta = beta;
        self
    }
}

/// The options of [`Tensor::soft_margin_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct SoftMarginLossOptions {
    pub(crate) reduction: Reduction,
}

impl Default for SoftMarginLossOptions {
    #[inline]
    fn default() -> Self {
        Self { reduction: Reduction::Mean }
    }
}

impl SoftMarginLossOptions {
    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::soft_margin_loss_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SoftMarginLossOutOptions {
    pub(crate) reduction: Reduction,
}

impl Default for SoftMarginLossOutOptions {
    #[inline]
    fn default() -> Self {
        Self { reduction: Reduction::Mean }
    }
}

impl SoftMarginLossOutOptions {
    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::triplet_margin_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct TripletMarginLossOptions {
    pub(crate) margin: f64,
    pub(crate) p: f64,
    pub(crate) eps: f64,
    pub(crate) swap: bool,
    pub(crate) reduction: Reduction,
}

impl Default for TripletMarginLossOptions {
    #[inline]
    fn default() -> Self {
        Self {
            margin: 1.0,
            p: 2.0,
            eps: 1e-6,
            swap: false,
            reduction: Reduction::Mean,
        }
    }
}

impl TripletMarginLossOptions {
    /// Sets `margin`, which is `1.0` by default.
    #[inline]
    pub fn margin(mut self, margin: f64) -> Self {
        self.margin = margin;
        self
    }

    /// Sets `p`, which is `2` by default.
    #[inline]
    pub fn p(mut self, p: f64) -> Self {
        self.p = p;
        self
    }

    /// Sets `eps`, which is `1e-06` by default.
    #[inline]
    pub fn eps(mut self, eps: f64) -> Self {
        self.eps = eps;
        self
    }

    /// Sets `swap`, which is `False` by default.
    #[inline]
    pub fn swap(mut self, swap: bool) -> Self {
        self.swap = swap;
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}
