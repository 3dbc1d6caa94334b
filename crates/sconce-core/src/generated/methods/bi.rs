// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Computes `self^T @ weight[k] @ input2 + bias[k]` for each output feature `k`, with `weight` of shape `[out_features, in1_features, in2_features]`.
    ///
    /// `bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> Tensor`, in every release.
    /// [`bilinear_with`](Self::bilinear_with) overrides `bias=None`.
    #[inline]
    pub fn bilinear(&self, input2: &Tensor, weight: &Tensor) -> Result<Tensor> {
        self.bilinear_with(input2, weight, identity)
    }

    /// Like [`bilinear`](Self::bilinear), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bilinear(&self, input2: &Tensor, weight: &Tensor) -> Tensor {
        must(self.bilinear(input2, weight))
    }

    /// Like [`bilinear`](Self::bilinear), but takes a closure that sets its options.
    #[inline]
    pub fn bilinear_with(
        &self,
        input2: &Tensor,
        weight: &Tensor,
        options: impl FnOnce(options::BilinearOptions) -> options::BilinearOptions,
    ) -> Result<Tensor> {
        let options = options(options::BilinearOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bilinear,
                (self.raw(), input2.raw(), weight.raw(), options.bias.raw()),
            )
        }
    }

    /// Like [`bilinear_with`](Self::bilinear_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bilinear_with(
        &self,
        input2: &Tensor,
        weight: &Tensor,
        options: impl FnOnce(options::BilinearOptions) -> options::BilinearOptions,
    ) -> Tensor {
        must(self.bilinear_with(input2, weight, options))
    }

    /// Measures the cross entropy of probabilities in `[0, 1]` against a float `target` of the same shape. Logarithms are floored at -100, so the loss stays finite.
    ///
    /// `binary_cross_entropy(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor`, in every release.
    /// [`binary_cross_entropy_with`](Self::binary_cross_entropy_with) overrides `weight=None`, `reduction=Mean`.
    #[inline]
    pub fn binary_cross_entropy(&self, target: &Tensor) -> Result<Tensor> {
        self.binary_cross_entropy_with(target, identity)
    }

    /// Like [`binary_cross_entropy`](Self::binary_cross_entropy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binary_cross_entropy(&self, target: &Tensor) -> Tensor {
        must(self.binary_cross_entropy(target))
    }

    /// Like [`binary_cross_entropy`](Self::binary_cross_entropy), but takes a closure that sets its options.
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

    /// Like [`binary_cross_entropy_with`](Self::binary_cross_entropy_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binary_cross_entropy_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::BinaryCrossEntropyOptions,
        ) -> options::BinaryCrossEntropyOptions,
    ) -> Tensor {
        must(self.binary_cross_entropy_with(target, options))
    }

    /// Measures the cross entropy of probabilities in `[0, 1]` against a float `target` of the same shape. Logarithms are floored at -100, so the loss stays finite. Writes to `out`.
    ///
    /// `binary_cross_entropy.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`binary_cross_entropy_out_with`](Self::binary_cross_entropy_out_with) overrides `weight=None`, `reduction=Mean`.
    #[doc(alias = "binary_cross_entropy")]
    #[doc(alias = "binary_cross_entropy.out")]
    #[inline]
    pub fn binary_cross_entropy_out(
        &self,
        target: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.binary_cross_entropy_out_with(target, out, identity)
    }

    /// Like [`binary_cross_entropy_out`](Self::binary_cross_entropy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binary_cross_entropy_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.binary_cross_entropy_out(target, out))
    }

    /// Like [`binary_cross_entropy_out`](Self::binary_cross_entropy_out), but takes a closure that sets its options.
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

    /// Like [`binary_cross_entropy_out_with`](Self::binary_cross_entropy_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binary_cross_entropy_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::BinaryCrossEntropyOutOptions,
        ) -> options::BinaryCrossEntropyOutOptions,
    ) {
        must(self.binary_cross_entropy_out_with(target, out, options))
    }

    /// Measures the binary cross entropy of raw logits against a float `target`, more stably than after a `sigmoid`. `pos_weight` scales the term of the positive class.
    ///
    /// `binary_cross_entropy_with_logits(Tensor self, Tensor target, Tensor? weight=None, Tensor? pos_weight=None, int reduction=Mean) -> Tensor`, in every release.
    /// [`binary_cross_entropy_with_logits_with`](Self::binary_cross_entropy_with_logits_with) overrides `weight=None`, `pos_weight=None`, `reduction=Mean`.
    #[inline]
    pub fn binary_cross_entropy_with_logits(&self, target: &Tensor) -> Result<Tensor> {
        self.binary_cross_entropy_with_logits_with(target, identity)
    }

    /// Like [`binary_cross_entropy_with_logits`](Self::binary_cross_entropy_with_logits), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binary_cross_entropy_with_logits(&self, target: &Tensor) -> Tensor {
        must(self.binary_cross_entropy_with_logits(target))
    }

    /// Like [`binary_cross_entropy_with_logits`](Self::binary_cross_entropy_with_logits), but takes a closure that sets its options.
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

    /// Like [`binary_cross_entropy_with_logits_with`](Self::binary_cross_entropy_with_logits_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binary_cross_entropy_with_logits_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::BinaryCrossEntropyWithLogitsOptions,
        ) -> options::BinaryCrossEntropyWithLogitsOptions,
    ) -> Tensor {
        must(self.binary_cross_entropy_with_logits_with(target, options))
    }

    /// Measures the binary cross entropy of raw logits against a float `target`, more stably than after a `sigmoid`. `pos_weight` scales the term of the positive class. Writes to `out`.
    ///
    /// `binary_cross_entropy_with_logits.out(Tensor self, Tensor target, Tensor? weight=None, Tensor? pos_weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`binary_cross_entropy_with_logits_out_with`](Self::binary_cross_entropy_with_logits_out_with) overrides `weight=None`, `pos_weight=None`, `reduction=Mean`.
    #[doc(alias = "binary_cross_entropy_with_logits")]
    #[doc(alias = "binary_cross_entropy_with_logits.out")]
    #[inline]
    pub fn binary_cross_entropy_with_logits_out(
        &self,
        target: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.binary_cross_entropy_with_logits_out_with(target, out, identity)
    }

    /// Like [`binary_cross_entropy_with_logits_out`](Self::binary_cross_entropy_with_logits_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binary_cross_entropy_with_logits_out(
        &self,
        target: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.binary_cross_entropy_with_logits_out(target, out))
    }

    /// Like [`binary_cross_entropy_with_logits_out`](Self::binary_cross_entropy_with_logits_out), but takes a closure that sets its options.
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

    /// Like [`binary_cross_entropy_with_logits_out_with`](Self::binary_cross_entropy_with_logits_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binary_cross_entropy_with_logits_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::BinaryCrossEntropyWithLogitsOutOptions,
        ) -> options::BinaryCrossEntropyWithLogitsOutOptions,
    ) {
        must(self.binary_cross_entropy_with_logits_out_with(target, out, options))
    }

    /// Counts how often each value occurs in a 1-D tensor of non-negative integers, or sums their `weights`. The result has `max + 1` entries, and at least `minlength`.
    ///
    /// `bincount(Tensor self, Tensor? weights=None, SymInt minlength=0) -> Tensor`, in every release.
    /// [`bincount_with`](Self::bincount_with) overrides `weights=None`, `minlength=0`.
    #[inline]
    pub fn bincount(&self) -> Result<Tensor> {
        self.bincount_with(identity)
    }

    /// Like [`bincount`](Self::bincount), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bincount(&self) -> Tensor {
        must(self.bincount())
    }

    /// Like [`bincount`](Self::bincount), but takes a closure that sets its options.
    #[inline]
    pub fn bincount_with(
        &self,
        options: impl FnOnce(options::BincountOptions) -> options::BincountOptions,
    ) -> Result<Tensor> {
        let options = options(options::BincountOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::bincount, (self.raw(), options.weights.raw(), options.minlength))
        }
    }

    /// Like [`bincount_with`](Self::bincount_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bincount_with(
        &self,
        options: impl FnOnce(options::BincountOptions) -> options::BincountOptions,
    ) -> Tensor {
        must(self.bincount_with(options))
    }

    /// Counts how often each value occurs in a 1-D tensor of non-negative integers, or sums their `weights`. The result has `max + 1` entries, and at least `minlength`. Writes to `out`.
    ///
    /// `bincount.out(Tensor self, Tensor? weights=None, SymInt minlength=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`bincount_out_with`](Self::bincount_out_with) overrides `weights=None`, `minlength=0`.
    #[doc(alias = "bincount")]
    #[doc(alias = "bincount.out")]
    #[inline]
    pub fn bincount_out(&self, out: &mut Tensor) -> Result<()> {
        self.bincount_out_with(out, identity)
    }

    /// Like [`bincount_out`](Self::bincount_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bincount_out(&self, out: &mut Tensor) {
        must(self.bincount_out(out))
    }

    /// Like [`bincount_out`](Self::bincount_out), but takes a closure that sets its options.
    #[inline]
    pub fn bincount_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::BincountOutOptions) -> options::BincountOutOptions,
    ) -> Result<()> {
        let options = options(options::BincountOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bincount_out,
                (self.raw(), options.weights.raw(), options.minlength, out.raw_mut()),
            )
        }
    }

    /// Like [`bincount_out_with`](Self::bincount_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bincount_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::BincountOutOptions) -> options::BincountOutOptions,
    ) {
        must(self.bincount_out_with(out, options))
    }

    /// Draws a number of successes for each element, with that element as the count of trials and `prob` as their probability. Both are float tensors.
    ///
    /// `binomial(Tensor count, Tensor prob, Generator? generator=None) -> Tensor`, in every release.
    /// [`binomial_with`](Self::binomial_with) overrides `generator=None`.
    #[inline]
    pub fn binomial(&self, prob: &Tensor) -> Result<Tensor> {
        self.binomial_with(prob, identity)
    }

    /// Like [`binomial`](Self::binomial), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binomial(&self, prob: &Tensor) -> Tensor {
        must(self.binomial(prob))
    }

    /// Like [`binomial`](Self::binomial), but takes a closure that sets its options.
    #[inline]
    pub fn binomial_with(
        &self,
        prob: &Tensor,
        options: impl FnOnce(options::BinomialOptions) -> options::BinomialOptions,
    ) -> Result<Tensor> {
        let options = options(options::BinomialOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::binomial, (self.raw(), prob.raw(), options.generator.raw()))
        }
    }

    /// Like [`binomial_with`](Self::binomial_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binomial_with(
        &self,
        prob: &Tensor,
        options: impl FnOnce(options::BinomialOptions) -> options::BinomialOptions,
    ) -> Tensor {
        must(self.binomial_with(prob, options))
    }

    /// Draws a number of successes for each element, with that element as the count of trials and `prob` as their probability. Both are float tensors. Writes to `out`.
    ///
    /// `binomial.out(Tensor count, Tensor prob, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`binomial_out_with`](Self::binomial_out_with) overrides `generator=None`.
    #[doc(alias = "binomial")]
    #[doc(alias = "binomial.out")]
    #[inline]
    pub fn binomial_out(&self, prob: &Tensor, out: &mut Tensor) -> Result<()> {
        self.binomial_out_with(prob, out, identity)
    }

    /// Like [`binomial_out`](Self::binomial_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binomial_out(&self, prob: &Tensor, out: &mut Tensor) {
        must(self.binomial_out(prob, out))
    }

    /// Like [`binomial_out`](Self::binomial_out), but takes a closure that sets its options.
    #[inline]
    pub fn binomial_out_with(
        &self,
        prob: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::BinomialOutOptions) -> options::BinomialOutOptions,
    ) -> Result<()> {
        let options = options(options::BinomialOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::binomial_out,
                (self.raw(), prob.raw(), options.generator.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`binomial_out_with`](Self::binomial_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binomial_out_with(
        &self,
        prob: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::BinomialOutOptions) -> options::BinomialOutOptions,
    ) {
        must(self.binomial_out_with(prob, out, options))
    }

    /// Takes the bitwise AND of each integer or bool element with `other`.
    ///
    /// `bitwise_and.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "bitwise_and")]
    #[doc(alias = "bitwise_and.Scalar")]
    #[inline]
    pub fn bitwise_and_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bitwise_and_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`bitwise_and_scalar`](Self::bitwise_and_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_and_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.bitwise_and_scalar(other))
    }

    /// Takes the bitwise AND of a number with each integer or bool element of `other`.
    ///
    /// `bitwise_and.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "bitwise_and")]
    #[doc(alias = "bitwise_and.Scalar_Tensor")]
    #[inline]
    pub fn scalar_bitwise_and(
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::bitwise_and_Scalar_Tensor, (input.into().raw(), other.raw()))
        }
    }

    /// Like [`scalar_bitwise_and`](Self::scalar_bitwise_and), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_and(input: impl Into<Scalar>, other: &Tensor) -> Tensor {
        must(Self::scalar_bitwise_and(input, other))
    }

    /// Takes the bitwise AND of each integer or bool element with `other`.
    ///
    /// `bitwise_and.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "bitwise_and.Tensor")]
    #[inline]
    pub fn bitwise_and(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bitwise_and_Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`bitwise_and`](Self::bitwise_and), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_and(&self, other: &Tensor) -> Tensor {
        must(self.bitwise_and(other))
    }

    /// Takes the bitwise AND of each integer or bool element with `other`. In place.
    ///
    /// `bitwise_and_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "bitwise_and_")]
    #[doc(alias = "bitwise_and_.Scalar")]
    #[inline]
    pub fn bitwise_and_scalar_(
        &mut self,
        other: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::bitwise_and__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Like [`bitwise_and_scalar_`](Self::bitwise_and_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_and_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.bitwise_and_scalar_(other))
    }

    /// Takes the bitwise AND of each integer or bool element with `other`. In place.
    ///
    /// `bitwise_and_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "bitwise_and_.Tensor")]
    #[inline]
    pub fn bitwise_and_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::bitwise_and__Tensor, (self.raw_mut(), other.raw()))
        }?;
        Ok(self)
    }

    /// Like [`bitwise_and_`](Self::bitwise_and_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_and_(&mut self, other: &Tensor) -> &mut Self {
        must(self.bitwise_and_(other))
    }

    /// Takes the bitwise AND of a number with each integer or bool element of `other`. Writes to `out`.
    ///
    /// `bitwise_and.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "bitwise_and")]
    #[doc(alias = "bitwise_and.Scalar_Tensor_out")]
    #[inline]
    pub fn scalar_bitwise_and_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_and_Scalar_Tensor_out,
                (input.into().raw(), other.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`scalar_bitwise_and_out`](Self::scalar_bitwise_and_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_and_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_bitwise_and_out(input, other, out))
    }

    /// Takes the bitwise AND of each integer or bool element with `other`. Writes to `out`.
    ///
    /// `bitwise_and.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "bitwise_and")]
    #[doc(alias = "bitwise_and.Scalar_out")]
    #[inline]
    pub fn bitwise_and_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_and_Scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`bitwise_and_scalar_out`](Self::bitwise_and_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_and_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.bitwise_and_scalar_out(other, out))
    }

    /// Takes the bitwise AND of each integer or bool element with `other`. Writes to `out`.
    ///
    /// `bitwise_and.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "bitwise_and")]
    #[doc(alias = "bitwise_and.Tensor_out")]
    #[inline]
    pub fn bitwise_and_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::bitwise_and_Tensor_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Like [`bitwise_and_out`](Self::bitwise_and_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_and_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.bitwise_and_out(other, out))
    }

    /// Shifts an integer left by each bit count in `other`.
    ///
    /// `bitwise_left_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "bitwise_left_shift")]
    #[doc(alias = "bitwise_left_shift.Scalar_Tensor")]
    #[inline]
    pub fn scalar_bitwise_left_shift(
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_left_shift_Scalar_Tensor,
                (input.into().raw(), other.raw()),
            )
        }
    }

    /// Like [`scalar_bitwise_left_shift`](Self::scalar_bitwise_left_shift), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_left_shift(
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Tensor {
        must(Self::scalar_bitwise_left_shift(input, other))
    }

    /// Shifts each integer element left by `other` bits.
    ///
    /// `bitwise_left_shift.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "bitwise_left_shift.Tensor")]
    #[inline]
    pub fn bitwise_left_shift(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bitwise_left_shift_Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`bitwise_left_shift`](Self::bitwise_left_shift), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_left_shift(&self, other: &Tensor) -> Tensor {
        must(self.bitwise_left_shift(other))
    }

    /// Shifts each integer element left by `other` bits.
    ///
    /// `bitwise_left_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "bitwise_left_shift")]
    #[doc(alias = "bitwise_left_shift.Tensor_Scalar")]
    #[inline]
    pub fn bitwise_left_shift_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_left_shift_Tensor_Scalar,
                (self.raw(), other.into().raw()),
            )
        }
    }

    /// Like [`bitwise_left_shift_scalar`](Self::bitwise_left_shift_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_left_shift_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.bitwise_left_shift_scalar(other))
    }

    /// Shifts each integer element left by `other` bits. In place.
    ///
    /// `bitwise_left_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "bitwise_left_shift_.Tensor")]
    #[inline]
    pub fn bitwise_left_shift_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::bitwise_left_shift__Tensor, (self.raw_mut(), other.raw()))
        }?;
        Ok(self)
    }

    /// Like [`bitwise_left_shift_`](Self::bitwise_left_shift_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_left_shift_(&mut self, other: &Tensor) -> &mut Self {
        must(self.bitwise_left_shift_(other))
    }

    /// Shifts each integer element left by `other` bits. In place.
    ///
    /// `bitwise_left_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "bitwise_left_shift_")]
    #[doc(alias = "bitwise_left_shift_.Tensor_Scalar")]
    #[inline]
    pub fn bitwise_left_shift_scalar_(
        &mut self,
        other: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::bitwise_left_shift__Tensor_Scalar,
                (self.raw_mut(), other.into().raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`bitwise_left_shift_scalar_`](Self::bitwise_left_shift_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_left_shift_scalar_(
        &mut self,
        other: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.bitwise_left_shift_scalar_(other))
    }

    /// Shifts an integer left by each bit count in `other`. Writes to `out`.
    ///
    /// `bitwise_left_shift.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "bitwise_left_shift")]
    #[doc(alias = "bitwise_left_shift.Scalar_Tensor_out")]
    #[inline]
    pub fn scalar_bitwise_left_shift_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_left_shift_Scalar_Tensor_out,
                (input.into().raw(), other.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`scalar_bitwise_left_shift_out`](Self::scalar_bitwise_left_shift_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_left_shift_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_bitwise_left_shift_out(input, other, out))
    }

    /// Shifts each integer element left by `other` bits. Writes to `out`.
    ///
    /// `bitwise_left_shift.Tensor_Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "bitwise_left_shift")]
    #[doc(alias = "bitwise_left_shift.Tensor_Scalar_out")]
    #[inline]
    pub fn bitwise_left_shift_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_left_shift_Tensor_Scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`bitwise_left_shift_scalar_out`](Self::bitwise_left_shift_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_left_shift_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.bitwise_left_shift_scalar_out(other, out))
    }

    /// Shifts each integer element left by `other` bits. Writes to `out`.
    ///
    /// `bitwise_left_shift.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "bitwise_left_shift")]
    #[doc(alias = "bitwise_left_shift.Tensor_out")]
    #[inline]
    pub fn bitwise_left_shift_out(
        &self,
        other: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_left_shift_Tensor_out,
                (self.raw(), other.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`bitwise_left_shift_out`](Self::bitwise_left_shift_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_left_shift_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.bitwise_left_shift_out(other, out))
    }

    /// Flips every bit of each integer element, or negates each bool.
    ///
    /// `bitwise_not(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn bitwise_not(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bitwise_not, (self.raw(),)) }
    }

    /// Like [`bitwise_not`](Self::bitwise_not), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_not(&self) -> Tensor {
        must(self.bitwise_not())
    }

    /// Flips every bit of each integer element, or negates each bool. In place.
    ///
    /// `bitwise_not_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn bitwise_not_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::bitwise_not_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`bitwise_not_`](Self::bitwise_not_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_not_(&mut self) -> &mut Self {
        must(self.bitwise_not_())
    }

    /// Flips every bit of each integer element, or negates each bool. Writes to `out`.
    ///
    /// `bitwise_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "bitwise_not")]
    #[doc(alias = "bitwise_not.out")]
    #[inline]
    pub fn bitwise_not_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bitwise_not_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`bitwise_not_out`](Self::bitwise_not_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_not_out(&self, out: &mut Tensor) {
        must(self.bitwise_not_out(out))
    }

    /// Takes the bitwise OR of each integer or bool element with `other`.
    ///
    /// `bitwise_or.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "bitwise_or")]
    #[doc(alias = "bitwise_or.Scalar")]
    #[inline]
    pub fn bitwise_or_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bitwise_or_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`bitwise_or_scalar`](Self::bitwise_or_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_or_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.bitwise_or_scalar(other))
    }

    /// Takes the bitwise OR of a number with each integer or bool element of `other`.
    ///
    /// `bitwise_or.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "bitwise_or")]
    #[doc(alias = "bitwise_or.Scalar_Tensor")]
    #[inline]
    pub fn scalar_bitwise_or(
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::bitwise_or_Scalar_Tensor, (input.into().raw(), other.raw()))
        }
    }

    /// Like [`scalar_bitwise_or`](Self::scalar_bitwise_or), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_or(input: impl Into<Scalar>, other: &Tensor) -> Tensor {
        must(Self::scalar_bitwise_or(input, other))
    }

    /// Takes the bitwise OR of each integer or bool element with `other`.
    ///
    /// `bitwise_or.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "bitwise_or.Tensor")]
    #[inline]
    pub fn bitwise_or(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bitwise_or_Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`bitwise_or`](Self::bitwise_or), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_or(&self, other: &Tensor) -> Tensor {
        must(self.bitwise_or(other))
    }

    /// Takes the bitwise OR of each integer or bool element with `other`. In place.
    ///
    /// `bitwise_or_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "bitwise_or_")]
    #[doc(alias = "bitwise_or_.Scalar")]
    #[inline]
    pub fn bitwise_or_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::bitwise_or__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Like [`bitwise_or_scalar_`](Self::bitwise_or_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_or_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.bitwise_or_scalar_(other))
    }

    /// Takes the bitwise OR of each integer or bool element with `other`. In place.
    ///
    /// `bitwise_or_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "bitwise_or_.Tensor")]
    #[inline]
    pub fn bitwise_or_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::bitwise_or__Tensor, (self.raw_mut(), other.raw()))
        }?;
        Ok(self)
    }

    /// Like [`bitwise_or_`](Self::bitwise_or_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_or_(&mut self, other: &Tensor) -> &mut Self {
        must(self.bitwise_or_(other))
    }

    /// Takes the bitwise OR of a number with each integer or bool element of `other`. Writes to `out`.
    ///
    /// `bitwise_or.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "bitwise_or")]
    #[doc(alias = "bitwise_or.Scalar_Tensor_out")]
    #[inline]
    pub fn scalar_bitwise_or_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_or_Scalar_Tensor_out,
                (input.into().raw(), other.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`scalar_bitwise_or_out`](Self::scalar_bitwise_or_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_or_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_bitwise_or_out(input, other, out))
    }

    /// Takes the bitwise OR of each integer or bool element with `other`. Writes to `out`.
    ///
    /// `bitwise_or.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "bitwise_or")]
    #[doc(alias = "bitwise_or.Scalar_out")]
    #[inline]
    pub fn bitwise_or_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_or_Scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`bitwise_or_scalar_out`](Self::bitwise_or_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_or_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.bitwise_or_scalar_out(other, out))
    }

    /// Takes the bitwise OR of each integer or bool element with `other`. Writes to `out`.
    ///
    /// `bitwise_or.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "bitwise_or")]
    #[doc(alias = "bitwise_or.Tensor_out")]
    #[inline]
    pub fn bitwise_or_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::bitwise_or_Tensor_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Like [`bitwise_or_out`](Self::bitwise_or_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_or_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.bitwise_or_out(other, out))
    }

    /// Shifts an integer right by each bit count in `other`. Signed values keep their sign.
    ///
    /// `bitwise_right_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "bitwise_right_shift")]
    #[doc(alias = "bitwise_right_shift.Scalar_Tensor")]
    #[inline]
    pub fn scalar_bitwise_right_shift(
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_right_shift_Scalar_Tensor,
                (input.into().raw(), other.raw()),
            )
        }
    }

    /// Like [`scalar_bitwise_right_shift`](Self::scalar_bitwise_right_shift), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_right_shift(
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Tensor {
        must(Self::scalar_bitwise_right_shift(input, other))
    }

    /// Shifts each integer element right by `other` bits. Signed values keep their sign.
    ///
    /// `bitwise_right_shift.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "bitwise_right_shift.Tensor")]
    #[inline]
    pub fn bitwise_right_shift(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bitwise_right_shift_Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`bitwise_right_shift`](Self::bitwise_right_shift), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_right_shift(&self, other: &Tensor) -> Tensor {
        must(self.bitwise_right_shift(other))
    }

    /// Shifts each integer element right by `other` bits. Signed values keep their sign.
    ///
    /// `bitwise_right_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "bitwise_right_shift")]
    #[doc(alias = "bitwise_right_shift.Tensor_Scalar")]
    #[inline]
    pub fn bitwise_right_shift_scalar(
        &self,
        other: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_right_shift_Tensor_Scalar,
                (self.raw(), other.into().raw()),
            )
        }
    }

    /// Like [`bitwise_right_shift_scalar`](Self::bitwise_right_shift_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_right_shift_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.bitwise_right_shift_scalar(other))
    }

    /// Shifts each integer element right by `other` bits. Signed values keep their sign. In place.
    ///
    /// `bitwise_right_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "bitwise_right_shift_.Tensor")]
    #[inline]
    pub fn bitwise_right_shift_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::bitwise_right_shift__Tensor, (self.raw_mut(), other.raw()))
        }?;
        Ok(self)
    }

    /// Like [`bitwise_right_shift_`](Self::bitwise_right_shift_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_right_shift_(&mut self, other: &Tensor) -> &mut Self {
        must(self.bitwise_right_shift_(other))
    }

    /// Shifts each integer element right by `other` bits. Signed values keep their sign. In place.
    ///
    /// `bitwise_right_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "bitwise_right_shift_")]
    #[doc(alias = "bitwise_right_shift_.Tensor_Scalar")]
    #[inline]
    pub fn bitwise_right_shift_scalar_(
        &mut self,
        other: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::bitwise_right_shift__Tensor_Scalar,
                (self.raw_mut(), other.into().raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`bitwise_right_shift_scalar_`](Self::bitwise_right_shift_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_right_shift_scalar_(
        &mut self,
        other: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.bitwise_right_shift_scalar_(other))
    }

    /// Shifts an integer right by each bit count in `other`. Signed values keep their sign. Writes to `out`.
    ///
    /// `bitwise_right_shift.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "bitwise_right_shift")]
    #[doc(alias = "bitwise_right_shift.Scalar_Tensor_out")]
    #[inline]
    pub fn scalar_bitwise_right_shift_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_right_shift_Scalar_Tensor_out,
                (input.into().raw(), other.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`scalar_bitwise_right_shift_out`](Self::scalar_bitwise_right_shift_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_right_shift_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_bitwise_right_shift_out(input, other, out))
    }

    /// Shifts each integer element right by `other` bits. Signed values keep their sign. Writes to `out`.
    ///
    /// `bitwise_right_shift.Tensor_Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "bitwise_right_shift")]
    #[doc(alias = "bitwise_right_shift.Tensor_Scalar_out")]
    #[inline]
    pub fn bitwise_right_shift_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_right_shift_Tensor_Scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`bitwise_right_shift_scalar_out`](Self::bitwise_right_shift_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_right_shift_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.bitwise_right_shift_scalar_out(other, out))
    }

    /// Shifts each integer element right by `other` bits. Signed values keep their sign. Writes to `out`.
    ///
    /// `bitwise_right_shift.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "bitwise_right_shift")]
    #[doc(alias = "bitwise_right_shift.Tensor_out")]
    #[inline]
    pub fn bitwise_right_shift_out(
        &self,
        other: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_right_shift_Tensor_out,
                (self.raw(), other.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`bitwise_right_shift_out`](Self::bitwise_right_shift_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_right_shift_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.bitwise_right_shift_out(other, out))
    }

    /// Takes the bitwise XOR of each integer or bool element with `other`.
    ///
    /// `bitwise_xor.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "bitwise_xor")]
    #[doc(alias = "bitwise_xor.Scalar")]
    #[inline]
    pub fn bitwise_xor_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bitwise_xor_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`bitwise_xor_scalar`](Self::bitwise_xor_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_xor_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.bitwise_xor_scalar(other))
    }

    /// Takes the bitwise XOR of a number with each integer or bool element of `other`.
    ///
    /// `bitwise_xor.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "bitwise_xor")]
    #[doc(alias = "bitwise_xor.Scalar_Tensor")]
    #[inline]
    pub fn scalar_bitwise_xor(
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::bitwise_xor_Scalar_Tensor, (input.into().raw(), other.raw()))
        }
    }

    /// Like [`scalar_bitwise_xor`](Self::scalar_bitwise_xor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_xor(input: impl Into<Scalar>, other: &Tensor) -> Tensor {
        must(Self::scalar_bitwise_xor(input, other))
    }

    /// Takes the bitwise XOR of each integer or bool element with `other`.
    ///
    /// `bitwise_xor.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "bitwise_xor.Tensor")]
    #[inline]
    pub fn bitwise_xor(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bitwise_xor_Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`bitwise_xor`](Self::bitwise_xor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_xor(&self, other: &Tensor) -> Tensor {
        must(self.bitwise_xor(other))
    }

    /// Takes the bitwise XOR of each integer or bool element with `other`. In place.
    ///
    /// `bitwise_xor_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "bitwise_xor_")]
    #[doc(alias = "bitwise_xor_.Scalar")]
    #[inline]
    pub fn bitwise_xor_scalar_(
        &mut self,
        other: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::bitwise_xor__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Like [`bitwise_xor_scalar_`](Self::bitwise_xor_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_xor_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.bitwise_xor_scalar_(other))
    }

    /// Takes the bitwise XOR of each integer or bool element with `other`. In place.
    ///
    /// `bitwise_xor_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "bitwise_xor_.Tensor")]
    #[inline]
    pub fn bitwise_xor_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::bitwise_xor__Tensor, (self.raw_mut(), other.raw()))
        }?;
        Ok(self)
    }

    /// Like [`bitwise_xor_`](Self::bitwise_xor_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_xor_(&mut self, other: &Tensor) -> &mut Self {
        must(self.bitwise_xor_(other))
    }

    /// Takes the bitwise XOR of a number with each integer or bool element of `other`. Writes to `out`.
    ///
    /// `bitwise_xor.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "bitwise_xor")]
    #[doc(alias = "bitwise_xor.Scalar_Tensor_out")]
    #[inline]
    pub fn scalar_bitwise_xor_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_xor_Scalar_Tensor_out,
                (input.into().raw(), other.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`scalar_bitwise_xor_out`](Self::scalar_bitwise_xor_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_xor_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_bitwise_xor_out(input, other, out))
    }

    /// Takes the bitwise XOR of each integer or bool element with `other`. Writes to `out`.
    ///
    /// `bitwise_xor.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "bitwise_xor")]
    #[doc(alias = "bitwise_xor.Scalar_out")]
    #[inline]
    pub fn bitwise_xor_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_xor_Scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`bitwise_xor_scalar_out`](Self::bitwise_xor_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_xor_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.bitwise_xor_scalar_out(other, out))
    }

    /// Takes the bitwise XOR of each integer or bool element with `other`. Writes to `out`.
    ///
    /// `bitwise_xor.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "bitwise_xor")]
    #[doc(alias = "bitwise_xor.Tensor_out")]
    #[inline]
    pub fn bitwise_xor_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::bitwise_xor_Tensor_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Like [`bitwise_xor_out`](Self::bitwise_xor_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_xor_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.bitwise_xor_out(other, out))
    }

    /// Makes a periodic Blackman window of `window_length` points, as suits `stft`.
    ///
    /// `blackman_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`blackman_window_with`](Self::blackman_window_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[inline]
    pub fn blackman_window(window_length: i64) -> Result<Tensor> {
        Self::blackman_window_with(window_length, identity)
    }

    /// Like [`blackman_window`](Self::blackman_window), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_blackman_window(window_length: i64) -> Tensor {
        must(Self::blackman_window(window_length))
    }

    /// Like [`blackman_window`](Self::blackman_window), but takes a closure that sets its options.
    #[inline]
    pub fn blackman_window_with(
        window_length: i64,
        options: impl FnOnce(
            options::BlackmanWindowOptions,
        ) -> options::BlackmanWindowOptions,
    ) -> Result<Tensor> {
        let options = options(options::BlackmanWindowOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::blackman_window,
                (
                    window_length,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`blackman_window_with`](Self::blackman_window_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_blackman_window_with(
        window_length: i64,
        options: impl FnOnce(
            options::BlackmanWindowOptions,
        ) -> options::BlackmanWindowOptions,
    ) -> Tensor {
        must(Self::blackman_window_with(window_length, options))
    }

    /// Makes a Blackman window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer.
    ///
    /// `blackman_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`blackman_window_periodic_with`](Self::blackman_window_periodic_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias = "blackman_window")]
    #[doc(alias = "blackman_window.periodic")]
    #[inline]
    pub fn blackman_window_periodic(
        window_length: i64,
        periodic: bool,
    ) -> Result<Tensor> {
        Self::blackman_window_periodic_with(window_length, periodic, identity)
    }

    /// Like [`blackman_window_periodic`](Self::blackman_window_periodic), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_blackman_window_periodic(window_length: i64, periodic: bool) -> Tensor {
        must(Self::blackman_window_periodic(window_length, periodic))
    }

    /// Like [`blackman_window_periodic`](Self::blackman_window_periodic), but takes a closure that sets its options.
    #[inline]
    pub fn blackman_window_periodic_with(
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(
            options::BlackmanWindowPeriodicOptions,
        ) -> options::BlackmanWindowPeriodicOptions,
    ) -> Result<Tensor> {
        let options = options(options::BlackmanWindowPeriodicOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::blackman_window_periodic,
                (
                    window_length,
                    periodic,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`blackman_window_periodic_with`](Self::blackman_window_periodic_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_blackman_window_periodic_with(
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(
            options::BlackmanWindowPeriodicOptions,
        ) -> options::BlackmanWindowPeriodicOptions,
    ) -> Tensor {
        must(Self::blackman_window_periodic_with(window_length, periodic, options))
    }

    /// Makes a periodic Blackman window of `window_length` points, as suits `stft`. Writes to `out`.
    ///
    /// `blackman_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "blackman_window")]
    #[doc(alias = "blackman_window.out")]
    #[inline]
    pub fn blackman_window_out(window_length: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::blackman_window_out, (window_length, out.raw_mut())) }
    }

    /// Like [`blackman_window_out`](Self::blackman_window_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_blackman_window_out(window_length: i64, out: &mut Tensor) {
        must(Self::blackman_window_out(window_length, out))
    }

    /// Makes a Blackman window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer. Writes to `out`.
    ///
    /// `blackman_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "blackman_window")]
    #[doc(alias = "blackman_window.periodic_out")]
    #[inline]
    pub fn blackman_window_periodic_out(
        window_length: i64,
        periodic: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::blackman_window_periodic_out,
                (window_length, periodic, out.raw_mut()),
            )
        }
    }

    /// Like [`blackman_window_periodic_out`](Self::blackman_window_periodic_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_blackman_window_periodic_out(
        window_length: i64,
        periodic: bool,
        out: &mut Tensor,
    ) {
        must(Self::blackman_window_periodic_out(window_length, periodic, out))
    }

    /// Places `tensors`, each of at most two dimensions, along the diagonal of a matrix that is zero elsewhere.
    ///
    /// `block_diag(Tensor[] tensors) -> Tensor`, in every release.
    #[inline]
    pub fn block_diag(tensors: impl TensorList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::block_diag, (tensors.tensors().raw(),)) }
    }

    /// Like [`block_diag`](Self::block_diag), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_block_diag(tensors: impl TensorList) -> Tensor {
        must(Self::block_diag(tensors))
    }

    /// Places `tensors`, each of at most two dimensions, along the diagonal of a matrix that is zero elsewhere. Writes to `out`.
    ///
    /// `block_diag.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "block_diag")]
    #[doc(alias = "block_diag.out")]
    #[inline]
    pub fn block_diag_out(tensors: impl TensorList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::block_diag_out, (tensors.tensors().raw(), out.raw_mut())) }
    }

    /// Like [`block_diag_out`](Self::block_diag_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_block_diag_out(tensors: impl TensorList, out: &mut Tensor) {
        must(Self::block_diag_out(tensors, out))
    }

    /// Multiplies a `[b, n, m]` batch of matrices by the `[b, m, p]` batch `mat2`, without broadcasting.
    ///
    /// `bmm(Tensor self, Tensor mat2) -> Tensor`, in every release.
    #[inline]
    pub fn bmm(&self, mat2: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bmm, (self.raw(), mat2.raw())) }
    }

    /// Like [`bmm`](Self::bmm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bmm(&self, mat2: &Tensor) -> Tensor {
        must(self.bmm(mat2))
    }

    /// Multiplies by the batch of matrices `mat2`, giving `out_dtype`, such as float32 from half-precision inputs. It has no CPU kernel.
    ///
    /// `bmm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor`, in every release.
    #[doc(alias = "bmm")]
    #[doc(alias = "bmm.dtype")]
    #[inline]
    pub fn bmm_dtype(&self, mat2: &Tensor, out_dtype: DType) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bmm_dtype, (self.raw(), mat2.raw(), out_dtype.raw())) }
    }

    /// Like [`bmm_dtype`](Self::bmm_dtype), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bmm_dtype(&self, mat2: &Tensor, out_dtype: DType) -> Tensor {
        must(self.bmm_dtype(mat2, out_dtype))
    }

    /// Multiplies by the batch of matrices `mat2`, giving `out_dtype`, such as float32 from half-precision inputs. It has no CPU kernel. Writes to `out`.
    ///
    /// `bmm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "bmm")]
    #[doc(alias = "bmm.dtype_out")]
    #[inline]
    pub fn bmm_dtype_out(
        &self,
        mat2: &Tensor,
        out_dtype: DType,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bmm_dtype_out,
                (self.raw(), mat2.raw(), out_dtype.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`bmm_dtype_out`](Self::bmm_dtype_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bmm_dtype_out(&self, mat2: &Tensor, out_dtype: DType, out: &mut Tensor) {
        must(self.bmm_dtype_out(mat2, out_dtype, out))
    }

    /// Multiplies a `[b, n, m]` batch of matrices by the `[b, m, p]` batch `mat2`, without broadcasting. Writes to `out`.
    ///
    /// `bmm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "bmm")]
    #[doc(alias = "bmm.out")]
    #[inline]
    pub fn bmm_out(&self, mat2: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bmm_out, (self.raw(), mat2.raw(), out.raw_mut())) }
    }

    /// Like [`bmm_out`](Self::bmm_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bmm_out(&self, mat2: &Tensor, out: &mut Tensor) {
        must(self.bmm_out(mat2, out))
    }

    /// Views each of `tensors` broadcast to their common shape. Repeated elements share memory.
    ///
    /// `broadcast_tensors(Tensor[] tensors) -> Tensor[]`, in every release.
    #[inline]
    pub fn broadcast_tensors(tensors: impl TensorList) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::broadcast_tensors, (tensors.tensors().raw(),)) }
    }

    /// Like [`broadcast_tensors`](Self::broadcast_tensors), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_broadcast_tensors(tensors: impl TensorList) -> Vec<Tensor> {
        must(Self::broadcast_tensors(tensors))
    }

    /// Views the tensor broadcast to `size`. Same as `expand`.
    ///
    /// `broadcast_to(Tensor(a) self, SymInt[] size) -> Tensor(a)`, in every release.
    #[inline]
    pub fn broadcast_to(&self, size: impl IntList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::broadcast_to, (self.raw(), size.ints().raw())) }
    }

    /// Like [`broadcast_to`](Self::broadcast_to), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_broadcast_to(&self, size: impl IntList) -> Tensor {
        must(self.broadcast_to(size))
    }

    /// Finds where a number would be inserted in the ascending 1-D `boundaries`. It goes before equal boundaries, or after them with `right`.
    ///
    /// `bucketize.Scalar(Scalar self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor`, in every release.
    /// [`scalar_bucketize_with`](Self::scalar_bucketize_with) overrides `out_int32=False`, `right=False`.
    #[doc(alias = "bucketize")]
    #[doc(alias = "bucketize.Scalar")]
    #[inline]
    pub fn scalar_bucketize(
        input: impl Into<Scalar>,
        boundaries: &Tensor,
    ) -> Result<Tensor> {
        Self::scalar_bucketize_with(input, boundaries, identity)
    }

    /// Like [`scalar_bucketize`](Self::scalar_bucketize), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bucketize(
        input: impl Into<Scalar>,
        boundaries: &Tensor,
    ) -> Tensor {
        must(Self::scalar_bucketize(input, boundaries))
    }

    /// Like [`scalar_bucketize`](Self::scalar_bucketize), but takes a closure that sets its options.
    #[inline]
    pub fn scalar_bucketize_with(
        input: impl Into<Scalar>,
        boundaries: &Tensor,
        options: impl FnOnce(
            options::ScalarBucketizeOptions,
        ) -> options::ScalarBucketizeOptions,
    ) -> Result<Tensor> {
        let options = options(options::ScalarBucketizeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bucketize_Scalar,
                (input.into().raw(), boundaries.raw(), options.out_int32, options.right),
            )
        }
    }

    /// Like [`scalar_bucketize_with`](Self::scalar_bucketize_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bucketize_with(
        input: impl Into<Scalar>,
        boundaries: &Tensor,
        options: impl FnOnce(
            options::ScalarBucketizeOptions,
        ) -> options::ScalarBucketizeOptions,
    ) -> Tensor {
        must(Self::scalar_bucketize_with(input, boundaries, options))
    }

    /// Finds where each element would be inserted in the ascending 1-D `boundaries`. It goes before equal boundaries, or after them with `right`.
    ///
    /// `bucketize.Tensor(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor`, in every release.
    /// [`bucketize_with`](Self::bucketize_with) overrides `out_int32=False`, `right=False`.
    #[doc(alias = "bucketize.Tensor")]
    #[inline]
    pub fn bucketize(&self, boundaries: &Tensor) -> Result<Tensor> {
        self.bucketize_with(boundaries, identity)
    }

    /// Like [`bucketize`](Self::bucketize), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bucketize(&self, boundaries: &Tensor) -> Tensor {
        must(self.bucketize(boundaries))
    }

    /// Like [`bucketize`](Self::bucketize), but takes a closure that sets its options.
    #[inline]
    pub fn bucketize_with(
        &self,
        boundaries: &Tensor,
        options: impl FnOnce(options::BucketizeOptions) -> options::BucketizeOptions,
    ) -> Result<Tensor> {
        let options = options(options::BucketizeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bucketize_Tensor,
                (self.raw(), boundaries.raw(), options.out_int32, options.right),
            )
        }
    }

    /// Like [`bucketize_with`](Self::bucketize_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bucketize_with(
        &self,
        boundaries: &Tensor,
        options: impl FnOnce(options::BucketizeOptions) -> options::BucketizeOptions,
    ) -> Tensor {
        must(self.bucketize_with(boundaries, options))
    }

    /// Finds where a number would be inserted in the ascending 1-D `boundaries`. It goes before equal boundaries, or after them with `right`. Writes to `out`.
    ///
    /// `bucketize.Scalar_out(Scalar self, Tensor boundaries, *, bool out_int32=False, bool right=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`scalar_bucketize_out_with`](Self::scalar_bucketize_out_with) overrides `out_int32=False`, `right=False`.
    #[doc(alias = "bucketize")]
    #[doc(alias = "bucketize.Scalar_out")]
    #[inline]
    pub fn scalar_bucketize_out(
        input: impl Into<Scalar>,
        boundaries: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        Self::scalar_bucketize_out_with(input, boundaries, out, identity)
    }

    /// Like [`scalar_bucketize_out`](Self::scalar_bucketize_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bucketize_out(
        input: impl Into<Scalar>,
        boundaries: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_bucketize_out(input, boundaries, out))
    }

    /// Like [`scalar_bucketize_out`](Self::scalar_bucketize_out), but takes a closure that sets its options.
    #[inline]
    pub fn scalar_bucketize_out_with(
        input: impl Into<Scalar>,
        boundaries: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ScalarBucketizeOutOptions,
        ) -> options::ScalarBucketizeOutOptions,
    ) -> Result<()> {
        let options = options(options::ScalarBucketizeOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bucketize_Scalar_out,
                (
                    input.into().raw(),
                    boundaries.raw(),
                    options.out_int32,
                    options.right,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`scalar_bucketize_out_with`](Self::scalar_bucketize_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bucketize_out_with(
        input: impl Into<Scalar>,
        boundaries: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ScalarBucketizeOutOptions,
        ) -> options::ScalarBucketizeOutOptions,
    ) {
        must(Self::scalar_bucketize_out_with(input, boundaries, out, options))
    }

    /// Finds where each element would be inserted in the ascending 1-D `boundaries`. It goes before equal boundaries, or after them with `right`. Writes to `out`.
    ///
    /// `bucketize.Tensor_out(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`bucketize_out_with`](Self::bucketize_out_with) overrides `out_int32=False`, `right=False`.
    #[doc(alias = "bucketize")]
    #[doc(alias = "bucketize.Tensor_out")]
    #[inline]
    pub fn bucketize_out(&self, boundaries: &Tensor, out: &mut Tensor) -> Result<()> {
        self.bucketize_out_with(boundaries, out, identity)
    }

    /// Like [`bucketize_out`](Self::bucketize_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bucketize_out(&self, boundaries: &Tensor, out: &mut Tensor) {
        must(self.bucketize_out(boundaries, out))
    }

    /// Like [`bucketize_out`](Self::bucketize_out), but takes a closure that sets its options.
    #[inline]
    pub fn bucketize_out_with(
        &self,
        boundaries: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::BucketizeOutOptions,
        ) -> options::BucketizeOutOptions,
    ) -> Result<()> {
        let options = options(options::BucketizeOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bucketize_Tensor_out,
                (
                    self.raw(),
                    boundaries.raw(),
                    options.out_int32,
                    options.right,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`bucketize_out_with`](Self::bucketize_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bucketize_out_with(
        &self,
        boundaries: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::BucketizeOutOptions,
        ) -> options::BucketizeOutOptions,
    ) {
        must(self.bucketize_out_with(boundaries, out, options))
    }
}
