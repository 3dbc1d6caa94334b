// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Pads by the (before, after) pairs in `pad`, last dimension first, as in `[left, right, top, bottom]`. `mode` is `constant` (with `value`, by default 0), `reflect`, `replicate` or `circular`.
    ///
    /// `pad(Tensor self, SymInt[] pad, str mode="constant", float? value=None) -> Tensor`, in every release.
    /// [`pad_with`](Self::pad_with) overrides `mode="constant"`, `value=None`.
    #[inline]
    pub fn pad(&self, pad: impl IntList) -> Result<Tensor> {
        self.pad_with(pad, identity)
    }

    /// Like [`pad`](Self::pad), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pad(&self, pad: impl IntList) -> Tensor {
        must(self.pad(pad))
    }

    /// Like [`pad`](Self::pad), but takes a closure that sets its options.
    #[inline]
    pub fn pad_with(
        &self,
        pad: impl IntList,
        options: impl FnOnce(options::PadOptions) -> options::PadOptions,
    ) -> Result<Tensor> {
        let options = options(options::PadOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::pad,
                (self.raw(), pad.ints().raw(), options.mode.raw(), options.value.raw()),
            )
        }
    }

    /// Like [`pad_with`](Self::pad_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pad_with(
        &self,
        pad: impl IntList,
        options: impl FnOnce(options::PadOptions) -> options::PadOptions,
    ) -> Tensor {
        must(self.pad_with(pad, options))
    }

    /// Stacks `sequences` of different lengths into `[longest, batch, ..]`, or `[batch, longest, ..]` with `batch_first`. `padding_value` fills the gap on `padding_side`, `right` or `left`.
    ///
    /// `pad_sequence(Tensor[] sequences, bool batch_first=False, float padding_value=0.0, str padding_side="right") -> Tensor`, in every release.
    /// [`pad_sequence_with`](Self::pad_sequence_with) overrides `batch_first=False`, `padding_value=0.0`, `padding_side="right"`.
    #[inline]
    pub fn pad_sequence(sequences: impl TensorList) -> Result<Tensor> {
        Self::pad_sequence_with(sequences, identity)
    }

    /// Like [`pad_sequence`](Self::pad_sequence), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pad_sequence(sequences: impl TensorList) -> Tensor {
        must(Self::pad_sequence(sequences))
    }

    /// Like [`pad_sequence`](Self::pad_sequence), but takes a closure that sets its options.
    #[inline]
    pub fn pad_sequence_with(
        sequences: impl TensorList,
        options: impl FnOnce(options::PadSequenceOptions) -> options::PadSequenceOptions,
    ) -> Result<Tensor> {
        let options = options(options::PadSequenceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::pad_sequence,
                (
                    sequences.tensors().raw(),
                    options.batch_first,
                    options.padding_value,
                    options.padding_side.raw(),
                ),
            )
        }
    }

    /// Like [`pad_sequence_with`](Self::pad_sequence_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pad_sequence_with(
        sequences: impl TensorList,
        options: impl FnOnce(options::PadSequenceOptions) -> options::PadSequenceOptions,
    ) -> Tensor {
        must(Self::pad_sequence_with(sequences, options))
    }

    /// Takes the `p`-norm of `self - x2 + eps` over the last dimension.
    ///
    /// `pairwise_distance(Tensor x1, Tensor x2, float p=2, float eps=1e-06, bool keepdim=False) -> Tensor`, in every release.
    /// [`pairwise_distance_with`](Self::pairwise_distance_with) overrides `p=2`, `eps=1e-06`, `keepdim=False`.
    #[inline]
    pub fn pairwise_distance(&self, x2: &Tensor) -> Result<Tensor> {
        self.pairwise_distance_with(x2, identity)
    }

    /// Like [`pairwise_distance`](Self::pairwise_distance), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pairwise_distance(&self, x2: &Tensor) -> Tensor {
        must(self.pairwise_distance(x2))
    }

    /// Like [`pairwise_distance`](Self::pairwise_distance), but takes a closure that sets its options.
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

    /// Like [`pairwise_distance_with`](Self::pairwise_distance_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pairwise_distance_with(
        &self,
        x2: &Tensor,
        options: impl FnOnce(
            options::PairwiseDistanceOptions,
        ) -> options::PairwiseDistanceOptions,
    ) -> Tensor {
        must(self.pairwise_distance_with(x2, options))
    }

    /// Measures the `p`-norm distance between every two of a matrix's `N` rows, giving the `N * (N - 1) / 2` values above the diagonal, row by row.
    ///
    /// `pdist(Tensor self, float p=2) -> Tensor`, in every release.
    /// [`pdist_with`](Self::pdist_with) overrides `p=2`.
    #[inline]
    pub fn pdist(&self) -> Result<Tensor> {
        self.pdist_with(identity)
    }

    /// Like [`pdist`](Self::pdist), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pdist(&self) -> Tensor {
        must(self.pdist())
    }

    /// Like [`pdist`](Self::pdist), but takes a closure that sets its options.
    #[inline]
    pub fn pdist_with(
        &self,
        options: impl FnOnce(options::PdistOptions) -> options::PdistOptions,
    ) -> Result<Tensor> {
        let options = options(options::PdistOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::pdist, (self.raw(), options.p)) }
    }

    /// Like [`pdist_with`](Self::pdist_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pdist_with(
        &self,
        options: impl FnOnce(options::PdistOptions) -> options::PdistOptions,
    ) -> Tensor {
        must(self.pdist_with(options))
    }

    /// Views the tensor with its dimensions reordered: dimension `i` of the result is dimension `dims[i]` of the tensor.
    ///
    /// `permute(Tensor(a) self, int[] dims) -> Tensor(a)`, in every release.
    #[inline]
    pub fn permute(&self, dims: impl IntList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::permute, (self.raw(), dims.ints().raw())) }
    }

    /// Like [`permute`](Self::permute), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_permute(&self, dims: impl IntList) -> Tensor {
        must(self.permute(dims))
    }

    /// Copies what `permute` would view, so that the result shares no memory with the tensor.
    ///
    /// `permute_copy(Tensor self, int[] dims) -> Tensor`, in every release.
    #[inline]
    pub fn permute_copy(&self, dims: impl IntList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::permute_copy, (self.raw(), dims.ints().raw())) }
    }

    /// Like [`permute_copy`](Self::permute_copy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_permute_copy(&self, dims: impl IntList) -> Tensor {
        must(self.permute_copy(dims))
    }

    /// Copies what `permute` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `permute_copy.out(Tensor self, int[] dims, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "permute_copy")]
    #[doc(alias = "permute_copy.out")]
    #[inline]
    pub fn permute_copy_out(&self, dims: impl IntList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::permute_copy_out, (self.raw(), dims.ints().raw(), out.raw_mut()))
        }
    }

    /// Like [`permute_copy_out`](Self::permute_copy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_permute_copy_out(&self, dims: impl IntList, out: &mut Tensor) {
        must(self.permute_copy_out(dims, out))
    }

    /// Copies a CPU tensor to page-locked memory for faster transfers, which needs an accelerator. A tensor already pinned comes back as it is.
    ///
    /// `pin_memory(Tensor(a) self, Device? device=None) -> Tensor(a)`, in every release.
    /// [`pin_memory_with`](Self::pin_memory_with) overrides `device=None`.
    #[inline]
    pub fn pin_memory(&self) -> Result<Tensor> {
        self.pin_memory_with(identity)
    }

    /// Like [`pin_memory`](Self::pin_memory), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pin_memory(&self) -> Tensor {
        must(self.pin_memory())
    }

    /// Like [`pin_memory`](Self::pin_memory), but takes a closure that sets its options.
    #[inline]
    pub fn pin_memory_with(
        &self,
        options: impl FnOnce(options::PinMemoryOptions) -> options::PinMemoryOptions,
    ) -> Result<Tensor> {
        let options = options(options::PinMemoryOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::pin_memory, (self.raw(), options.device.raw())) }
    }

    /// Like [`pin_memory_with`](Self::pin_memory_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pin_memory_with(
        &self,
        options: impl FnOnce(options::PinMemoryOptions) -> options::PinMemoryOptions,
    ) -> Tensor {
        must(self.pin_memory_with(options))
    }

    /// Computes the pseudoinverse of each matrix. Same as `linalg_pinv` with the relative cutoff `rcond`.
    ///
    /// `pinverse(Tensor self, float rcond=1e-15) -> Tensor`, in every release.
    /// [`pinverse_with`](Self::pinverse_with) overrides `rcond=1e-15`.
    #[inline]
    pub fn pinverse(&self) -> Result<Tensor> {
        self.pinverse_with(identity)
    }

    /// Like [`pinverse`](Self::pinverse), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pinverse(&self) -> Tensor {
        must(self.pinverse())
    }

    /// Like [`pinverse`](Self::pinverse), but takes a closure that sets its options.
    #[inline]
    pub fn pinverse_with(
        &self,
        options: impl FnOnce(options::PinverseOptions) -> options::PinverseOptions,
    ) -> Result<Tensor> {
        let options = options(options::PinverseOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::pinverse, (self.raw(), options.rcond)) }
    }

    /// Like [`pinverse_with`](Self::pinverse_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pinverse_with(
        &self,
        options: impl FnOnce(options::PinverseOptions) -> options::PinverseOptions,
    ) -> Tensor {
        must(self.pinverse_with(options))
    }

    /// Moves channels into space, turning `[.., C * r * r, H, W]` into `[.., C, H * r, W * r]`, where `r` is `upscale_factor`.
    ///
    /// `pixel_shuffle(Tensor self, int upscale_factor) -> Tensor`, in every release.
    #[inline]
    pub fn pixel_shuffle(&self, upscale_factor: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::pixel_shuffle, (self.raw(), upscale_factor)) }
    }

    /// Like [`pixel_shuffle`](Self::pixel_shuffle), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pixel_shuffle(&self, upscale_factor: i64) -> Tensor {
        must(self.pixel_shuffle(upscale_factor))
    }

    /// Moves channels into space, turning `[.., C * r * r, H, W]` into `[.., C, H * r, W * r]`, where `r` is `upscale_factor`. Writes to `out`.
    ///
    /// `pixel_shuffle.out(Tensor self, int upscale_factor, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "pixel_shuffle")]
    #[doc(alias = "pixel_shuffle.out")]
    #[inline]
    pub fn pixel_shuffle_out(
        &self,
        upscale_factor: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::pixel_shuffle_out, (self.raw(), upscale_factor, out.raw_mut()))
        }
    }

    /// Like [`pixel_shuffle_out`](Self::pixel_shuffle_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pixel_shuffle_out(&self, upscale_factor: i64, out: &mut Tensor) {
        must(self.pixel_shuffle_out(upscale_factor, out))
    }

    /// Moves space into channels, turning `[.., C, H * r, W * r]` into `[.., C * r * r, H, W]`, where `r` is `downscale_factor`.
    ///
    /// `pixel_unshuffle(Tensor self, int downscale_factor) -> Tensor`, in every release.
    #[inline]
    pub fn pixel_unshuffle(&self, downscale_factor: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::pixel_unshuffle, (self.raw(), downscale_factor)) }
    }

    /// Like [`pixel_unshuffle`](Self::pixel_unshuffle), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pixel_unshuffle(&self, downscale_factor: i64) -> Tensor {
        must(self.pixel_unshuffle(downscale_factor))
    }

    /// Moves space into channels, turning `[.., C, H * r, W * r]` into `[.., C * r * r, H, W]`, where `r` is `downscale_factor`. Writes to `out`.
    ///
    /// `pixel_unshuffle.out(Tensor self, int downscale_factor, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "pixel_unshuffle")]
    #[doc(alias = "pixel_unshuffle.out")]
    #[inline]
    pub fn pixel_unshuffle_out(
        &self,
        downscale_factor: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::pixel_unshuffle_out,
                (self.raw(), downscale_factor, out.raw_mut()),
            )
        }
    }

    /// Like [`pixel_unshuffle_out`](Self::pixel_unshuffle_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pixel_unshuffle_out(&self, downscale_factor: i64, out: &mut Tensor) {
        must(self.pixel_unshuffle_out(downscale_factor, out))
    }

    /// Draws a Poisson count for each element, with that element as its rate, in the tensor's float dtype.
    ///
    /// `poisson(Tensor self, Generator? generator=None) -> Tensor`, in every release.
    /// [`poisson_with`](Self::poisson_with) overrides `generator=None`.
    #[inline]
    pub fn poisson(&self) -> Result<Tensor> {
        self.poisson_with(identity)
    }

    /// Like [`poisson`](Self::poisson), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_poisson(&self) -> Tensor {
        must(self.poisson())
    }

    /// Like [`poisson`](Self::poisson), but takes a closure that sets its options.
    #[inline]
    pub fn poisson_with(
        &self,
        options: impl FnOnce(options::PoissonOptions) -> options::PoissonOptions,
    ) -> Result<Tensor> {
        let options = options(options::PoissonOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::poisson, (self.raw(), options.generator.raw())) }
    }

    /// Like [`poisson_with`](Self::poisson_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_poisson_with(
        &self,
        options: impl FnOnce(options::PoissonOptions) -> options::PoissonOptions,
    ) -> Tensor {
        must(self.poisson_with(options))
    }

    /// Draws a Poisson count for each element, with that element as its rate, in the tensor's float dtype. Writes to `out`.
    ///
    /// `poisson.out(Tensor self, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`poisson_out_with`](Self::poisson_out_with) overrides `generator=None`.
    #[doc(alias = "poisson")]
    #[doc(alias = "poisson.out")]
    #[inline]
    pub fn poisson_out(&self, out: &mut Tensor) -> Result<()> {
        self.poisson_out_with(out, identity)
    }

    /// Like [`poisson_out`](Self::poisson_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_poisson_out(&self, out: &mut Tensor) {
        must(self.poisson_out(out))
    }

    /// Like [`poisson_out`](Self::poisson_out), but takes a closure that sets its options.
    #[inline]
    pub fn poisson_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::PoissonOutOptions) -> options::PoissonOutOptions,
    ) -> Result<()> {
        let options = options(options::PoissonOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::poisson_out, (self.raw(), options.generator.raw(), out.raw_mut()))
        }
    }

    /// Like [`poisson_out_with`](Self::poisson_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_poisson_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::PoissonOutOptions) -> options::PoissonOutOptions,
    ) {
        must(self.poisson_out_with(out, options))
    }

    /// Computes `exp(self) - target * self` with `log_input`, and `self - target * log(self + eps)` without. `full` adds Stirling's estimate of `log(target!)`.
    ///
    /// `poisson_nll_loss(Tensor input, Tensor target, bool log_input, bool full, float eps, int reduction) -> Tensor`, in every release.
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

    /// Like [`poisson_nll_loss`](Self::poisson_nll_loss), but panics on an error.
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

    /// Builds complex numbers from the tensor as magnitudes and `angle` as phases in radians.
    ///
    /// `polar(Tensor abs, Tensor angle) -> Tensor`, in every release.
    #[inline]
    pub fn polar(&self, angle: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::polar, (self.raw(), angle.raw())) }
    }

    /// Like [`polar`](Self::polar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_polar(&self, angle: &Tensor) -> Tensor {
        must(self.polar(angle))
    }

    /// Builds complex numbers from the tensor as magnitudes and `angle` as phases in radians. Writes to `out`.
    ///
    /// `polar.out(Tensor abs, Tensor angle, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "polar")]
    #[doc(alias = "polar.out")]
    #[inline]
    pub fn polar_out(&self, angle: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::polar_out, (self.raw(), angle.raw(), out.raw_mut())) }
    }

    /// Like [`polar_out`](Self::polar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_polar_out(&self, angle: &Tensor, out: &mut Tensor) {
        must(self.polar_out(angle, out))
    }

    /// Takes the derivative of order `n` of the digamma function at each element; `n` must not be negative.
    ///
    /// `polygamma(int n, Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn polygamma(n: i64, input: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::polygamma, (n, input.raw())) }
    }

    /// Like [`polygamma`](Self::polygamma), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_polygamma(n: i64, input: &Tensor) -> Tensor {
        must(Self::polygamma(n, input))
    }

    /// Takes the derivative of order `n` of the digamma function at each element; `n` must not be negative. In place.
    ///
    /// `polygamma_(Tensor(a!) self, int n) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn polygamma_(&mut self, n: i64) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::polygamma_, (self.raw_mut(), n)) }?;
        Ok(self)
    }

    /// Like [`polygamma_`](Self::polygamma_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_polygamma_(&mut self, n: i64) -> &mut Self {
        must(self.polygamma_(n))
    }

    /// Takes the derivative of order `n` of the digamma function at each element; `n` must not be negative. Writes to `out`.
    ///
    /// `polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "polygamma")]
    #[doc(alias = "polygamma.out")]
    #[inline]
    pub fn polygamma_out(n: i64, input: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::polygamma_out, (n, input.raw(), out.raw_mut())) }
    }

    /// Like [`polygamma_out`](Self::polygamma_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_polygamma_out(n: i64, input: &Tensor, out: &mut Tensor) {
        must(Self::polygamma_out(n, input, out))
    }

    /// Gives back the same tensor, as a unary plus would. It refuses bool tensors.
    ///
    /// `positive(Tensor(a) self) -> Tensor(a)`, in every release.
    #[inline]
    pub fn positive(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::positive, (self.raw(),)) }
    }

    /// Like [`positive`](Self::positive), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_positive(&self) -> Tensor {
        must(self.positive())
    }

    /// Raises a number to the power of each element of `exponent`.
    ///
    /// `pow.Scalar(Scalar self, Tensor exponent) -> Tensor`, in every release.
    #[doc(alias = "pow")]
    #[doc(alias = "pow.Scalar")]
    #[inline]
    pub fn scalar_pow(input: impl Into<Scalar>, exponent: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::pow_Scalar, (input.into().raw(), exponent.raw())) }
    }

    /// Like [`scalar_pow`](Self::scalar_pow), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_pow(input: impl Into<Scalar>, exponent: &Tensor) -> Tensor {
        must(Self::scalar_pow(input, exponent))
    }

    /// Raises each element to the power `exponent`. An integer tensor refuses a negative integer exponent.
    ///
    /// `pow.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor`, in every release.
    #[doc(alias = "pow")]
    #[doc(alias = "pow.Tensor_Scalar")]
    #[inline]
    pub fn pow_scalar(&self, exponent: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::pow_Tensor_Scalar, (self.raw(), exponent.into().raw())) }
    }

    /// Like [`pow_scalar`](Self::pow_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pow_scalar(&self, exponent: impl Into<Scalar>) -> Tensor {
        must(self.pow_scalar(exponent))
    }

    /// Raises each element to the power of the matching element of `exponent`.
    ///
    /// `pow.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor`, in every release.
    #[doc(alias = "pow.Tensor_Tensor")]
    #[inline]
    pub fn pow(&self, exponent: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::pow_Tensor_Tensor, (self.raw(), exponent.raw())) }
    }

    /// Like [`pow`](Self::pow), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pow(&self, exponent: &Tensor) -> Tensor {
        must(self.pow(exponent))
    }

    /// Raises each element to the power `exponent`. An integer tensor refuses a negative integer exponent. In place.
    ///
    /// `pow_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)`, in every release.
    #[doc(alias = "pow_")]
    #[doc(alias = "pow_.Scalar")]
    #[inline]
    pub fn pow_scalar_(&mut self, exponent: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::pow__Scalar, (self.raw_mut(), exponent.into().raw()))
        }?;
        Ok(self)
    }

    /// Like [`pow_scalar_`](Self::pow_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pow_scalar_(&mut self, exponent: impl Into<Scalar>) -> &mut Self {
        must(self.pow_scalar_(exponent))
    }

    /// Raises each element to the power of the matching element of `exponent`. In place.
    ///
    /// `pow_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!)`, in every release.
    #[doc(alias = "pow_.Tensor")]
    #[inline]
    pub fn pow_(&mut self, exponent: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::pow__Tensor, (self.raw_mut(), exponent.raw())) }?;
        Ok(self)
    }

    /// Like [`pow_`](Self::pow_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pow_(&mut self, exponent: &Tensor) -> &mut Self {
        must(self.pow_(exponent))
    }

    /// Raises a number to the power of each element of `exponent`. Writes to `out`.
    ///
    /// `pow.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "pow")]
    #[doc(alias = "pow.Scalar_out")]
    #[inline]
    pub fn scalar_pow_out(
        input: impl Into<Scalar>,
        exponent: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::pow_Scalar_out,
                (input.into().raw(), exponent.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`scalar_pow_out`](Self::scalar_pow_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_pow_out(
        input: impl Into<Scalar>,
        exponent: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_pow_out(input, exponent, out))
    }

    /// Raises each element to the power `exponent`. An integer tensor refuses a negative integer exponent. Writes to `out`.
    ///
    /// `pow.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "pow")]
    #[doc(alias = "pow.Tensor_Scalar_out")]
    #[inline]
    pub fn pow_scalar_out(
        &self,
        exponent: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::pow_Tensor_Scalar_out,
                (self.raw(), exponent.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`pow_scalar_out`](Self::pow_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pow_scalar_out(&self, exponent: impl Into<Scalar>, out: &mut Tensor) {
        must(self.pow_scalar_out(exponent, out))
    }

    /// Raises each element to the power of the matching element of `exponent`. Writes to `out`.
    ///
    /// `pow.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "pow")]
    #[doc(alias = "pow.Tensor_Tensor_out")]
    #[inline]
    pub fn pow_out(&self, exponent: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::pow_Tensor_Tensor_out,
                (self.raw(), exponent.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`pow_out`](Self::pow_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pow_out(&self, exponent: &Tensor, out: &mut Tensor) {
        must(self.pow_out(exponent, out))
    }

    /// Multiplies each negative element by a slope from `weight`, which holds one value, or one for each channel in dimension 1.
    ///
    /// `prelu(Tensor self, Tensor weight) -> Tensor`, in every release.
    #[inline]
    pub fn prelu(&self, weight: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::prelu, (self.raw(), weight.raw())) }
    }

    /// Like [`prelu`](Self::prelu), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prelu(&self, weight: &Tensor) -> Tensor {
        must(self.prelu(weight))
    }

    /// Multiplies all elements into a zero-dimensional tensor. Integers and bools give int64 unless `dtype` is given.
    ///
    /// `prod(Tensor self, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`prod_with`](Self::prod_with) overrides `dtype=None`.
    #[inline]
    pub fn prod(&self) -> Result<Tensor> {
        self.prod_with(identity)
    }

    /// Like [`prod`](Self::prod), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prod(&self) -> Tensor {
        must(self.prod())
    }

    /// Like [`prod`](Self::prod), but takes a closure that sets its options.
    #[inline]
    pub fn prod_with(
        &self,
        options: impl FnOnce(options::ProdOptions) -> options::ProdOptions,
    ) -> Result<Tensor> {
        let options = options(options::ProdOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::prod, (self.raw(), options.dtype.raw())) }
    }

    /// Like [`prod_with`](Self::prod_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prod_with(
        &self,
        options: impl FnOnce(options::ProdOptions) -> options::ProdOptions,
    ) -> Tensor {
        must(self.prod_with(options))
    }

    /// Multiplies the elements along `dim`. Integers and bools give int64 unless `dtype` is given.
    ///
    /// `prod.dim_int(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`prod_dim_with`](Self::prod_dim_with) overrides `keepdim=False`, `dtype=None`.
    #[doc(alias = "prod")]
    #[doc(alias = "prod.dim_int")]
    #[inline]
    pub fn prod_dim(&self, dim: i64) -> Result<Tensor> {
        self.prod_dim_with(dim, identity)
    }

    /// Like [`prod_dim`](Self::prod_dim), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prod_dim(&self, dim: i64) -> Tensor {
        must(self.prod_dim(dim))
    }

    /// Like [`prod_dim`](Self::prod_dim), but takes a closure that sets its options.
    #[inline]
    pub fn prod_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::ProdDimOptions) -> options::ProdDimOptions,
    ) -> Result<Tensor> {
        let options = options(options::ProdDimOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::prod_dim_int,
                (self.raw(), dim, options.keepdim, options.dtype.raw()),
            )
        }
    }

    /// Like [`prod_dim_with`](Self::prod_dim_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prod_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::ProdDimOptions) -> options::ProdDimOptions,
    ) -> Tensor {
        must(self.prod_dim_with(dim, options))
    }

    /// Multiplies the elements along `dim`. Integers and bools give int64 unless `dtype` is given. Writes to `out`.
    ///
    /// `prod.int_out(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`prod_dim_out_with`](Self::prod_dim_out_with) overrides `keepdim=False`, `dtype=None`.
    #[doc(alias = "prod")]
    #[doc(alias = "prod.int_out")]
    #[inline]
    pub fn prod_dim_out(&self, dim: i64, out: &mut Tensor) -> Result<()> {
        self.prod_dim_out_with(dim, out, identity)
    }

    /// Like [`prod_dim_out`](Self::prod_dim_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prod_dim_out(&self, dim: i64, out: &mut Tensor) {
        must(self.prod_dim_out(dim, out))
    }

    /// Like [`prod_dim_out`](Self::prod_dim_out), but takes a closure that sets its options.
    #[inline]
    pub fn prod_dim_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(options::ProdDimOutOptions) -> options::ProdDimOutOptions,
    ) -> Result<()> {
        let options = options(options::ProdDimOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::prod_int_out,
                (self.raw(), dim, options.keepdim, options.dtype.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`prod_dim_out_with`](Self::prod_dim_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prod_dim_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(options::ProdDimOutOptions) -> options::ProdDimOutOptions,
    ) {
        must(self.prod_dim_out_with(dim, out, options))
    }

    /// Multiplies all elements into a zero-dimensional tensor. Integers and bools give int64 unless `dtype` is given. Writes to `out`.
    ///
    /// `prod.out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`prod_out_with`](Self::prod_out_with) overrides `dtype=None`.
    #[doc(alias = "prod")]
    #[doc(alias = "prod.out")]
    #[inline]
    pub fn prod_out(&self, out: &mut Tensor) -> Result<()> {
        self.prod_out_with(out, identity)
    }

    /// Like [`prod_out`](Self::prod_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prod_out(&self, out: &mut Tensor) {
        must(self.prod_out(out))
    }

    /// Like [`prod_out`](Self::prod_out), but takes a closure that sets its options.
    #[inline]
    pub fn prod_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::ProdOutOptions) -> options::ProdOutOptions,
    ) -> Result<()> {
        let options = options(options::ProdOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::prod_out, (self.raw(), options.dtype.raw(), out.raw_mut())) }
    }

    /// Like [`prod_out_with`](Self::prod_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prod_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::ProdOutOptions) -> options::ProdOutOptions,
    ) {
        must(self.prod_out_with(out, options))
    }

    /// Finds the common dtype to which `type1` and `type2` promote.
    ///
    /// `promote_types(ScalarType type1, ScalarType type2) -> ScalarType`, in every release.
    #[inline]
    pub fn promote_types(type1: DType, type2: DType) -> Result<DType> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::promote_types, (type1.raw(), type2.raw())) }
    }

    /// Like [`promote_types`](Self::promote_types), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_promote_types(type1: DType, type2: DType) -> DType {
        must(Self::promote_types(type1, type2))
    }

    /// Writes `source` at the row-major positions `index` of the flattened tensor, keeping its shape. With `accumulate` it adds instead.
    ///
    /// `put(Tensor self, Tensor index, Tensor source, bool accumulate=False) -> Tensor`, in every release.
    /// [`put_with`](Self::put_with) overrides `accumulate=False`.
    #[inline]
    pub fn put(&self, index: &Tensor, source: &Tensor) -> Result<Tensor> {
        self.put_with(index, source, identity)
    }

    /// Like [`put`](Self::put), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_put(&self, index: &Tensor, source: &Tensor) -> Tensor {
        must(self.put(index, source))
    }

    /// Like [`put`](Self::put), but takes a closure that sets its options.
    #[inline]
    pub fn put_with(
        &self,
        index: &Tensor,
        source: &Tensor,
        options: impl FnOnce(options::PutOptions) -> options::PutOptions,
    ) -> Result<Tensor> {
        let options = options(options::PutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::put, (self.raw(), index.raw(), source.raw(), options.accumulate))
        }
    }

    /// Like [`put_with`](Self::put_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_put_with(
        &self,
        index: &Tensor,
        source: &Tensor,
        options: impl FnOnce(options::PutOptions) -> options::PutOptions,
    ) -> Tensor {
        must(self.put_with(index, source, options))
    }

    /// Writes `source` at the row-major positions `index` of the flattened tensor, keeping its shape. With `accumulate` it adds instead. In place.
    ///
    /// `put_(Tensor(a!) self, Tensor index, Tensor source, bool accumulate=False) -> Tensor(a!)`, in every release.
    /// [`put_with_`](Self::put_with_) overrides `accumulate=False`.
    #[inline]
    pub fn put_(&mut self, index: &Tensor, source: &Tensor) -> Result<&mut Self> {
        self.put_with_(index, source, identity)
    }

    /// Like [`put_`](Self::put_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_put_(&mut self, index: &Tensor, source: &Tensor) -> &mut Self {
        must(self.put_(index, source))
    }

    /// Like [`put_`](Self::put_), but takes a closure that sets its options.
    #[inline]
    pub fn put_with_(
        &mut self,
        index: &Tensor,
        source: &Tensor,
        options: impl FnOnce(options::PutInPlaceOptions) -> options::PutInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::PutInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::put_,
                (self.raw_mut(), index.raw(), source.raw(), options.accumulate),
            )
        }?;
        Ok(self)
    }

    /// Like [`put_with_`](Self::put_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_put_with_(
        &mut self,
        index: &Tensor,
        source: &Tensor,
        options: impl FnOnce(options::PutInPlaceOptions) -> options::PutInPlaceOptions,
    ) -> &mut Self {
        must(self.put_with_(index, source, options))
    }

    /// Writes `source` at the row-major positions `index` of the flattened tensor, keeping its shape. With `accumulate` it adds instead. Writes to `out`.
    ///
    /// `put.out(Tensor self, Tensor index, Tensor source, bool accumulate=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`put_out_with`](Self::put_out_with) overrides `accumulate=False`.
    #[doc(alias = "put")]
    #[doc(alias = "put.out")]
    #[inline]
    pub fn put_out(
        &self,
        index: &Tensor,
        source: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.put_out_with(index, source, out, identity)
    }

    /// Like [`put_out`](Self::put_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_put_out(&self, index: &Tensor, source: &Tensor, out: &mut Tensor) {
        must(self.put_out(index, source, out))
    }

    /// Like [`put_out`](Self::put_out), but takes a closure that sets its options.
    #[inline]
    pub fn put_out_with(
        &self,
        index: &Tensor,
        source: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::PutOutOptions) -> options::PutOutOptions,
    ) -> Result<()> {
        let options = options(options::PutOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::put_out,
                (
                    self.raw(),
                    index.raw(),
                    source.raw(),
                    options.accumulate,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`put_out_with`](Self::put_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_put_out_with(
        &self,
        index: &Tensor,
        source: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::PutOutOptions) -> options::PutOutOptions,
    ) {
        must(self.put_out_with(index, source, out, options))
    }

    /// Gives the channel dimension of a tensor that is quantized per channel.
    ///
    /// `q_per_channel_axis(Tensor self) -> int`, in every release.
    #[inline]
    pub fn q_per_channel_axis(&self) -> Result<i64> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::q_per_channel_axis, (self.raw(),)) }
    }

    /// Like [`q_per_channel_axis`](Self::q_per_channel_axis), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_q_per_channel_axis(&self) -> i64 {
        must(self.q_per_channel_axis())
    }

    /// Gives the scales of a tensor that is quantized per channel, one for each channel.
    ///
    /// `q_per_channel_scales(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn q_per_channel_scales(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::q_per_channel_scales, (self.raw(),)) }
    }

    /// Like [`q_per_channel_scales`](Self::q_per_channel_scales), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_q_per_channel_scales(&self) -> Tensor {
        must(self.q_per_channel_scales())
    }

    /// Gives the scales of a tensor that is quantized per channel, one for each channel. Writes to `out`.
    ///
    /// `q_per_channel_scales.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "q_per_channel_scales")]
    #[doc(alias = "q_per_channel_scales.out")]
    #[inline]
    pub fn q_per_channel_scales_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::q_per_channel_scales_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`q_per_channel_scales_out`](Self::q_per_channel_scales_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_q_per_channel_scales_out(&self, out: &mut Tensor) {
        must(self.q_per_channel_scales_out(out))
    }

    /// Gives the zero points of a tensor that is quantized per channel, one for each channel.
    ///
    /// `q_per_channel_zero_points(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn q_per_channel_zero_points(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::q_per_channel_zero_points, (self.raw(),)) }
    }

    /// Like [`q_per_channel_zero_points`](Self::q_per_channel_zero_points), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_q_per_channel_zero_points(&self) -> Tensor {
        must(self.q_per_channel_zero_points())
    }

    /// Gives the zero points of a tensor that is quantized per channel, one for each channel. Writes to `out`.
    ///
    /// `q_per_channel_zero_points.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "q_per_channel_zero_points")]
    #[doc(alias = "q_per_channel_zero_points.out")]
    #[inline]
    pub fn q_per_channel_zero_points_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::q_per_channel_zero_points_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`q_per_channel_zero_points_out`](Self::q_per_channel_zero_points_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_q_per_channel_zero_points_out(&self, out: &mut Tensor) {
        must(self.q_per_channel_zero_points_out(out))
    }

    /// Gives the scale of a tensor that is quantized per tensor.
    ///
    /// `q_scale(Tensor self) -> float`, in every release.
    #[inline]
    pub fn q_scale(&self) -> Result<f64> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::q_scale, (self.raw(),)) }
    }

    /// Like [`q_scale`](Self::q_scale), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_q_scale(&self) -> f64 {
        must(self.q_scale())
    }

    /// Gives the stored integer that stands for zero in a tensor that is quantized per tensor.
    ///
    /// `q_zero_point(Tensor self) -> int`, in every release.
    #[inline]
    pub fn q_zero_point(&self) -> Result<i64> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::q_zero_point, (self.raw(),)) }
    }

    /// Like [`q_zero_point`](Self::q_zero_point), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_q_zero_point(&self) -> i64 {
        must(self.q_zero_point())
    }

    /// Factors each matrix into `(Q, R)`, reduced unless `some` is false. Removed in libtorch 2.14; `linalg_qr` replaces it.
    ///
    /// `qr(Tensor self, bool some=True) -> (Tensor Q, Tensor R)`, up to libtorch 2.13.
    /// [`qr_with`](Self::qr_with) overrides `some=True`.
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    pub fn qr(&self) -> Result<(Tensor, Tensor)> {
        self.qr_with(identity)
    }

    /// Like [`qr`](Self::qr), but panics on an error.
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    #[track_caller]
    pub fn must_qr(&self) -> (Tensor, Tensor) {
        must(self.qr())
    }

    /// Like [`qr`](Self::qr), but takes a closure that sets its options.
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    pub fn qr_with(
        &self,
        options: impl FnOnce(options::QrOptions) -> options::QrOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::QrOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::qr, (self.raw(), options.some)) }
    }

    /// Like [`qr_with`](Self::qr_with), but panics on an error.
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    #[track_caller]
    pub fn must_qr_with(
        &self,
        options: impl FnOnce(options::QrOptions) -> options::QrOptions,
    ) -> (Tensor, Tensor) {
        must(self.qr_with(options))
    }

    /// Factors each matrix into `(Q, R)`, reduced unless `some` is false. Removed in libtorch 2.14; `linalg_qr` replaces it. Writes to `q`, `r`.
    ///
    /// `qr.Q(Tensor self, bool some=True, *, Tensor(a!) Q, Tensor(b!) R) -> (Tensor(a!) Q, Tensor(b!) R)`, up to libtorch 2.13.
    /// [`qr_out_with`](Self::qr_out_with) overrides `some=True`.
    #[doc(alias = "qr")]
    #[doc(alias = "qr.Q")]
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    pub fn qr_out(&self, q: &mut Tensor, r: &mut Tensor) -> Result<()> {
        self.qr_out_with(q, r, identity)
    }

    /// Like [`qr_out`](Self::qr_out), but panics on an error.
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    #[track_caller]
    pub fn must_qr_out(&self, q: &mut Tensor, r: &mut Tensor) {
        must(self.qr_out(q, r))
    }

    /// Like [`qr_out`](Self::qr_out), but takes a closure that sets its options.
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    pub fn qr_out_with(
        &self,
        q: &mut Tensor,
        r: &mut Tensor,
        options: impl FnOnce(options::QrOutOptions) -> options::QrOutOptions,
    ) -> Result<()> {
        let options = options(options::QrOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::qr_Q, (self.raw(), options.some, q.raw_mut(), r.raw_mut())) }
    }

    /// Like [`qr_out_with`](Self::qr_out_with), but panics on an error.
    #[deprecated = "libtorch 2.14 removed this operator"]
    #[inline]
    #[track_caller]
    pub fn must_qr_out_with(
        &self,
        q: &mut Tensor,
        r: &mut Tensor,
        options: impl FnOnce(options::QrOutOptions) -> options::QrOutOptions,
    ) {
        must(self.qr_out_with(q, r, options))
    }

    /// Tells how a quantized tensor is quantized, such as per tensor or per channel.
    ///
    /// `qscheme(Tensor self) -> QScheme`, in every release.
    #[inline]
    pub fn qscheme(&self) -> Result<QScheme> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::qscheme, (self.raw(),)) }
    }

    /// Like [`qscheme`](Self::qscheme), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_qscheme(&self) -> QScheme {
        must(self.qscheme())
    }

    /// Computes the quantiles `q`, each in `[0, 1]`, along `dim` or over all elements; a 1-D `q` adds a leading dimension. `interpolation` is `linear`, `lower`, `higher`, `nearest` or `midpoint`.
    ///
    /// `quantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor`, in every release.
    /// [`quantile_with`](Self::quantile_with) overrides `dim=None`, `keepdim=False`, `interpolation='linear'`.
    #[inline]
    pub fn quantile(&self, q: &Tensor) -> Result<Tensor> {
        self.quantile_with(q, identity)
    }

    /// Like [`quantile`](Self::quantile), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantile(&self, q: &Tensor) -> Tensor {
        must(self.quantile(q))
    }

    /// Like [`quantile`](Self::quantile), but takes a closure that sets its options.
    #[inline]
    pub fn quantile_with(
        &self,
        q: &Tensor,
        options: impl FnOnce(options::QuantileOptions) -> options::QuantileOptions,
    ) -> Result<Tensor> {
        let options = options(options::QuantileOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantile,
                (
                    self.raw(),
                    q.raw(),
                    options.dim.raw(),
                    options.keepdim,
                    options.interpolation.raw(),
                ),
            )
        }
    }

    /// Like [`quantile_with`](Self::quantile_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantile_with(
        &self,
        q: &Tensor,
        options: impl FnOnce(options::QuantileOptions) -> options::QuantileOptions,
    ) -> Tensor {
        must(self.quantile_with(q, options))
    }

    /// Computes the quantile `q`, in `[0, 1]`, along `dim` or over all elements. `interpolation` is `linear`, `lower`, `higher`, `nearest` or `midpoint`.
    ///
    /// `quantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor`, in every release.
    /// [`quantile_scalar_with`](Self::quantile_scalar_with) overrides `dim=None`, `keepdim=False`, `interpolation='linear'`.
    #[doc(alias = "quantile")]
    #[doc(alias = "quantile.scalar")]
    #[inline]
    pub fn quantile_scalar(&self, q: f64) -> Result<Tensor> {
        self.quantile_scalar_with(q, identity)
    }

    /// Like [`quantile_scalar`](Self::quantile_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantile_scalar(&self, q: f64) -> Tensor {
        must(self.quantile_scalar(q))
    }

    /// Like [`quantile_scalar`](Self::quantile_scalar), but takes a closure that sets its options.
    #[inline]
    pub fn quantile_scalar_with(
        &self,
        q: f64,
        options: impl FnOnce(
            options::QuantileScalarOptions,
        ) -> options::QuantileScalarOptions,
    ) -> Result<Tensor> {
        let options = options(options::QuantileScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantile_scalar,
                (
                    self.raw(),
                    q,
                    options.dim.raw(),
                    options.keepdim,
                    options.interpolation.raw(),
                ),
            )
        }
    }

    /// Like [`quantile_scalar_with`](Self::quantile_scalar_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantile_scalar_with(
        &self,
        q: f64,
        options: impl FnOnce(
            options::QuantileScalarOptions,
        ) -> options::QuantileScalarOptions,
    ) -> Tensor {
        must(self.quantile_scalar_with(q, options))
    }

    /// Computes the quantiles `q`, each in `[0, 1]`, along `dim` or over all elements; a 1-D `q` adds a leading dimension. `interpolation` is `linear`, `lower`, `higher`, `nearest` or `midpoint`. Writes to `out`.
    ///
    /// `quantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`quantile_out_with`](Self::quantile_out_with) overrides `dim=None`, `keepdim=False`, `interpolation='linear'`.
    #[doc(alias = "quantile")]
    #[doc(alias = "quantile.out")]
    #[inline]
    pub fn quantile_out(&self, q: &Tensor, out: &mut Tensor) -> Result<()> {
        self.quantile_out_with(q, out, identity)
    }

    /// Like [`quantile_out`](Self::quantile_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantile_out(&self, q: &Tensor, out: &mut Tensor) {
        must(self.quantile_out(q, out))
    }

    /// Like [`quantile_out`](Self::quantile_out), but takes a closure that sets its options.
    #[inline]
    pub fn quantile_out_with(
        &self,
        q: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::QuantileOutOptions) -> options::QuantileOutOptions,
    ) -> Result<()> {
        let options = options(options::QuantileOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantile_out,
                (
                    self.raw(),
                    q.raw(),
                    options.dim.raw(),
                    options.keepdim,
                    options.interpolation.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`quantile_out_with`](Self::quantile_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantile_out_with(
        &self,
        q: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::QuantileOutOptions) -> options::QuantileOutOptions,
    ) {
        must(self.quantile_out_with(q, out, options))
    }

    /// Computes the quantile `q`, in `[0, 1]`, along `dim` or over all elements. `interpolation` is `linear`, `lower`, `higher`, `nearest` or `midpoint`. Writes to `out`.
    ///
    /// `quantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`quantile_scalar_out_with`](Self::quantile_scalar_out_with) overrides `dim=None`, `keepdim=False`, `interpolation='linear'`.
    #[doc(alias = "quantile")]
    #[doc(alias = "quantile.scalar_out")]
    #[inline]
    pub fn quantile_scalar_out(&self, q: f64, out: &mut Tensor) -> Result<()> {
        self.quantile_scalar_out_with(q, out, identity)
    }

    /// Like [`quantile_scalar_out`](Self::quantile_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantile_scalar_out(&self, q: f64, out: &mut Tensor) {
        must(self.quantile_scalar_out(q, out))
    }

    /// Like [`quantile_scalar_out`](Self::quantile_scalar_out), but takes a closure that sets its options.
    #[inline]
    pub fn quantile_scalar_out_with(
        &self,
        q: f64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::QuantileScalarOutOptions,
        ) -> options::QuantileScalarOutOptions,
    ) -> Result<()> {
        let options = options(options::QuantileScalarOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantile_scalar_out,
                (
                    self.raw(),
                    q,
                    options.dim.raw(),
                    options.keepdim,
                    options.interpolation.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`quantile_scalar_out_with`](Self::quantile_scalar_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantile_scalar_out_with(
        &self,
        q: f64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::QuantileScalarOutOptions,
        ) -> options::QuantileScalarOutOptions,
    ) {
        must(self.quantile_scalar_out_with(q, out, options))
    }

    /// Quantizes a float32 tensor to the quantized `dtype` with one entry of `scales` and `zero_points` for each index along `axis`.
    ///
    /// `quantize_per_channel(Tensor self, Tensor scales, Tensor zero_points, int axis, ScalarType dtype) -> Tensor`, in every release.
    #[inline]
    pub fn quantize_per_channel(
        &self,
        scales: &Tensor,
        zero_points: &Tensor,
        axis: i64,
        dtype: DType,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantize_per_channel,
                (self.raw(), scales.raw(), zero_points.raw(), axis, dtype.raw()),
            )
        }
    }

    /// Like [`quantize_per_channel`](Self::quantize_per_channel), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantize_per_channel(
        &self,
        scales: &Tensor,
        zero_points: &Tensor,
        axis: i64,
        dtype: DType,
    ) -> Tensor {
        must(self.quantize_per_channel(scales, zero_points, axis, dtype))
    }

    /// Quantizes a float32 tensor to the quantized `dtype` with one entry of `scales` and `zero_points` for each index along `axis`. Writes to `out`.
    ///
    /// `quantize_per_channel.out(Tensor self, Tensor scales, Tensor zero_points, int axis, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "quantize_per_channel")]
    #[doc(alias = "quantize_per_channel.out")]
    #[inline]
    pub fn quantize_per_channel_out(
        &self,
        scales: &Tensor,
        zero_points: &Tensor,
        axis: i64,
        dtype: DType,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantize_per_channel_out,
                (
                    self.raw(),
                    scales.raw(),
                    zero_points.raw(),
                    axis,
                    dtype.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`quantize_per_channel_out`](Self::quantize_per_channel_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantize_per_channel_out(
        &self,
        scales: &Tensor,
        zero_points: &Tensor,
        axis: i64,
        dtype: DType,
        out: &mut Tensor,
    ) {
        must(self.quantize_per_channel_out(scales, zero_points, axis, dtype, out))
    }

    /// Quantizes a float32 tensor to the quantized `dtype`, storing `round(x / scale) + zero_point` clamped to its range.
    ///
    /// `quantize_per_tensor(Tensor self, float scale, int zero_point, ScalarType dtype) -> Tensor`, in every release.
    #[inline]
    pub fn quantize_per_tensor(
        &self,
        scale: f64,
        zero_point: i64,
        dtype: DType,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::quantize_per_tensor, (self.raw(), scale, zero_point, dtype.raw()))
        }
    }

    /// Like [`quantize_per_tensor`](Self::quantize_per_tensor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantize_per_tensor(
        &self,
        scale: f64,
        zero_point: i64,
        dtype: DType,
    ) -> Tensor {
        must(self.quantize_per_tensor(scale, zero_point, dtype))
    }

    /// Quantizes a float32 tensor to the quantized `dtype`, storing `round(x / scale) + zero_point` clamped to its range.
    ///
    /// `quantize_per_tensor.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, ScalarType dtype) -> Tensor`, in every release.
    #[doc(alias = "quantize_per_tensor")]
    #[doc(alias = "quantize_per_tensor.tensor_qparams")]
    #[inline]
    pub fn quantize_per_tensor_qparams(
        &self,
        scale: &Tensor,
        zero_point: &Tensor,
        dtype: DType,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantize_per_tensor_tensor_qparams,
                (self.raw(), scale.raw(), zero_point.raw(), dtype.raw()),
            )
        }
    }

    /// Like [`quantize_per_tensor_qparams`](Self::quantize_per_tensor_qparams), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantize_per_tensor_qparams(
        &self,
        scale: &Tensor,
        zero_point: &Tensor,
        dtype: DType,
    ) -> Tensor {
        must(self.quantize_per_tensor_qparams(scale, zero_point, dtype))
    }

    /// Quantizes each of `tensors` to the quantized `dtype` with its own entry of `scales` and `zero_points`.
    ///
    /// `quantize_per_tensor.tensors(Tensor[] tensors, Tensor scales, Tensor zero_points, ScalarType dtype) -> Tensor[]`, in every release.
    #[doc(alias = "quantize_per_tensor")]
    #[doc(alias = "quantize_per_tensor.tensors")]
    #[inline]
    pub fn quantize_per_tensor_list(
        tensors: impl TensorList,
        scales: &Tensor,
        zero_points: &Tensor,
        dtype: DType,
    ) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantize_per_tensor_tensors,
                (tensors.tensors().raw(), scales.raw(), zero_points.raw(), dtype.raw()),
            )
        }
    }

    /// Like [`quantize_per_tensor_list`](Self::quantize_per_tensor_list), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantize_per_tensor_list(
        tensors: impl TensorList,
        scales: &Tensor,
        zero_points: &Tensor,
        dtype: DType,
    ) -> Vec<Tensor> {
        must(Self::quantize_per_tensor_list(tensors, scales, zero_points, dtype))
    }

    /// Quantizes a float32 tensor to the quantized `dtype`, storing `round(x / scale) + zero_point` clamped to its range. Writes to `out`.
    ///
    /// `quantize_per_tensor.out(Tensor self, float scale, int zero_point, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "quantize_per_tensor")]
    #[doc(alias = "quantize_per_tensor.out")]
    #[inline]
    pub fn quantize_per_tensor_out(
        &self,
        scale: f64,
        zero_point: i64,
        dtype: DType,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantize_per_tensor_out,
                (self.raw(), scale, zero_point, dtype.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`quantize_per_tensor_out`](Self::quantize_per_tensor_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantize_per_tensor_out(
        &self,
        scale: f64,
        zero_point: i64,
        dtype: DType,
        out: &mut Tensor,
    ) {
        must(self.quantize_per_tensor_out(scale, zero_point, dtype, out))
    }

    /// Quantizes a float32 tensor to the quantized `dtype`, storing `round(x / scale) + zero_point` clamped to its range. Writes to `out`.
    ///
    /// `quantize_per_tensor.tensor_qparams_out(Tensor self, Tensor scale, Tensor zero_point, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "quantize_per_tensor")]
    #[doc(alias = "quantize_per_tensor.tensor_qparams_out")]
    #[inline]
    pub fn quantize_per_tensor_qparams_out(
        &self,
        scale: &Tensor,
        zero_point: &Tensor,
        dtype: DType,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantize_per_tensor_tensor_qparams_out,
                (self.raw(), scale.raw(), zero_point.raw(), dtype.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`quantize_per_tensor_qparams_out`](Self::quantize_per_tensor_qparams_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantize_per_tensor_qparams_out(
        &self,
        scale: &Tensor,
        zero_point: &Tensor,
        dtype: DType,
        out: &mut Tensor,
    ) {
        must(self.quantize_per_tensor_qparams_out(scale, zero_point, dtype, out))
    }

    /// Quantizes each of `tensors` to the quantized `dtype` with its own entry of `scales` and `zero_points`. Writes to `out`.
    ///
    /// `quantize_per_tensor.tensors_out(Tensor[] tensors, Tensor scales, Tensor zero_points, ScalarType dtype, *, Tensor(a!)[] out) -> ()`, in every release.
    #[doc(alias = "quantize_per_tensor")]
    #[doc(alias = "quantize_per_tensor.tensors_out")]
    #[inline]
    pub fn quantize_per_tensor_list_out(
        tensors: impl TensorList,
        scales: &Tensor,
        zero_points: &Tensor,
        dtype: DType,
        out: &mut [Tensor],
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantize_per_tensor_tensors_out,
                (
                    tensors.tensors().raw(),
                    scales.raw(),
                    zero_points.raw(),
                    dtype.raw(),
                    raw_tensors_mut(out),
                ),
            )
        }
    }

    /// Like [`quantize_per_tensor_list_out`](Self::quantize_per_tensor_list_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantize_per_tensor_list_out(
        tensors: impl TensorList,
        scales: &Tensor,
        zero_points: &Tensor,
        dtype: DType,
        out: &mut [Tensor],
    ) {
        must(
            Self::quantize_per_tensor_list_out(tensors, scales, zero_points, dtype, out),
        )
    }

    /// Quantizes to `dtype` with a scale and zero point chosen from the tensor's own range. `reduce_range` leaves one bit unused.
    ///
    /// `quantize_per_tensor_dynamic(Tensor self, ScalarType dtype, bool reduce_range) -> Tensor`, in every release.
    #[inline]
    pub fn quantize_per_tensor_dynamic(
        &self,
        dtype: DType,
        reduce_range: bool,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantize_per_tensor_dynamic,
                (self.raw(), dtype.raw(), reduce_range),
            )
        }
    }

    /// Like [`quantize_per_tensor_dynamic`](Self::quantize_per_tensor_dynamic), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantize_per_tensor_dynamic(
        &self,
        dtype: DType,
        reduce_range: bool,
    ) -> Tensor {
        must(self.quantize_per_tensor_dynamic(dtype, reduce_range))
    }

    /// Quantizes to `dtype` with a scale and zero point chosen from the tensor's own range. `reduce_range` leaves one bit unused. Writes to `out`.
    ///
    /// `quantize_per_tensor_dynamic.out(Tensor self, ScalarType dtype, bool reduce_range, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "quantize_per_tensor_dynamic")]
    #[doc(alias = "quantize_per_tensor_dynamic.out")]
    #[inline]
    pub fn quantize_per_tensor_dynamic_out(
        &self,
        dtype: DType,
        reduce_range: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantize_per_tensor_dynamic_out,
                (self.raw(), dtype.raw(), reduce_range, out.raw_mut()),
            )
        }
    }

    /// Like [`quantize_per_tensor_dynamic_out`](Self::quantize_per_tensor_dynamic_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantize_per_tensor_dynamic_out(
        &self,
        dtype: DType,
        reduce_range: bool,
        out: &mut Tensor,
    ) {
        must(self.quantize_per_tensor_dynamic_out(dtype, reduce_range, out))
    }

    /// Normalizes each channel of a quantized tensor with the given `mean` and `var`, quantizing the result with `output_scale` and `output_zero_point`.
    ///
    /// `quantized_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor var, float eps, float output_scale, int output_zero_point) -> Tensor`, in every release.
    #[inline]
    pub fn quantized_batch_norm(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        mean: &Tensor,
        var: &Tensor,
        eps: f64,
        output_scale: f64,
        output_zero_point: i64,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantized_batch_norm,
                (
                    self.raw(),
                    weight.optional().raw(),
                    bias.optional().raw(),
                    mean.raw(),
                    var.raw(),
                    eps,
                    output_scale,
                    output_zero_point,
                ),
            )
        }
    }

    /// Like [`quantized_batch_norm`](Self::quantized_batch_norm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_batch_norm(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        mean: &Tensor,
        var: &Tensor,
        eps: f64,
        output_scale: f64,
        output_zero_point: i64,
    ) -> Tensor {
        must(
            self
                .quantized_batch_norm(
                    weight,
                    bias,
                    mean,
                    var,
                    eps,
                    output_scale,
                    output_zero_point,
                ),
        )
    }

    /// Normalizes each channel of a quantized tensor with the given `mean` and `var`, quantizing the result with `output_scale` and `output_zero_point`. Writes to `out`.
    ///
    /// `quantized_batch_norm.out(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor var, float eps, float output_scale, int output_zero_point, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "quantized_batch_norm")]
    #[doc(alias = "quantized_batch_norm.out")]
    #[inline]
    pub fn quantized_batch_norm_out(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        mean: &Tensor,
        var: &Tensor,
        eps: f64,
        output_scale: f64,
        output_zero_point: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantized_batch_norm_out,
                (
                    self.raw(),
                    weight.optional().raw(),
                    bias.optional().raw(),
                    mean.raw(),
                    var.raw(),
                    eps,
                    output_scale,
                    output_zero_point,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`quantized_batch_norm_out`](Self::quantized_batch_norm_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_batch_norm_out(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        mean: &Tensor,
        var: &Tensor,
        eps: f64,
        output_scale: f64,
        output_zero_point: i64,
        out: &mut Tensor,
    ) {
        must(
            self
                .quantized_batch_norm_out(
                    weight,
                    bias,
                    mean,
                    var,
                    eps,
                    output_scale,
                    output_zero_point,
                    out,
                ),
        )
    }

    /// Applies `max_pool1d` to a quantized tensor, keeping its scale and zero point.
    ///
    /// `quantized_max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor`, in every release.
    /// [`quantized_max_pool1d_with`](Self::quantized_max_pool1d_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[inline]
    pub fn quantized_max_pool1d(&self, kernel_size: impl IntList<1>) -> Result<Tensor> {
        self.quantized_max_pool1d_with(kernel_size, identity)
    }

    /// Like [`quantized_max_pool1d`](Self::quantized_max_pool1d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_max_pool1d(&self, kernel_size: impl IntList<1>) -> Tensor {
        must(self.quantized_max_pool1d(kernel_size))
    }

    /// Like [`quantized_max_pool1d`](Self::quantized_max_pool1d), but takes a closure that sets its options.
    #[inline]
    pub fn quantized_max_pool1d_with(
        &self,
        kernel_size: impl IntList<1>,
        options: impl FnOnce(
            options::QuantizedMaxPool1dOptions,
        ) -> options::QuantizedMaxPool1dOptions,
    ) -> Result<Tensor> {
        let options = options(options::QuantizedMaxPool1dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantized_max_pool1d,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                ),
            )
        }
    }

    /// Like [`quantized_max_pool1d_with`](Self::quantized_max_pool1d_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_max_pool1d_with(
        &self,
        kernel_size: impl IntList<1>,
        options: impl FnOnce(
            options::QuantizedMaxPool1dOptions,
        ) -> options::QuantizedMaxPool1dOptions,
    ) -> Tensor {
        must(self.quantized_max_pool1d_with(kernel_size, options))
    }

    /// Applies `max_pool1d` to a quantized tensor, keeping its scale and zero point. Writes to `out`.
    ///
    /// `quantized_max_pool1d.out(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`quantized_max_pool1d_out_with`](Self::quantized_max_pool1d_out_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[doc(alias = "quantized_max_pool1d")]
    #[doc(alias = "quantized_max_pool1d.out")]
    #[inline]
    pub fn quantized_max_pool1d_out(
        &self,
        kernel_size: impl IntList<1>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.quantized_max_pool1d_out_with(kernel_size, out, identity)
    }

    /// Like [`quantized_max_pool1d_out`](Self::quantized_max_pool1d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_max_pool1d_out(
        &self,
        kernel_size: impl IntList<1>,
        out: &mut Tensor,
    ) {
        must(self.quantized_max_pool1d_out(kernel_size, out))
    }

    /// Like [`quantized_max_pool1d_out`](Self::quantized_max_pool1d_out), but takes a closure that sets its options.
    #[inline]
    pub fn quantized_max_pool1d_out_with(
        &self,
        kernel_size: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::QuantizedMaxPool1dOutOptions,
        ) -> options::QuantizedMaxPool1dOutOptions,
    ) -> Result<()> {
        let options = options(options::QuantizedMaxPool1dOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantized_max_pool1d_out,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`quantized_max_pool1d_out_with`](Self::quantized_max_pool1d_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_max_pool1d_out_with(
        &self,
        kernel_size: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::QuantizedMaxPool1dOutOptions,
        ) -> options::QuantizedMaxPool1dOutOptions,
    ) {
        must(self.quantized_max_pool1d_out_with(kernel_size, out, options))
    }

    /// Applies `max_pool2d` to a quantized tensor, keeping its scale and zero point.
    ///
    /// `quantized_max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor`, in every release.
    /// [`quantized_max_pool2d_with`](Self::quantized_max_pool2d_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[inline]
    pub fn quantized_max_pool2d(&self, kernel_size: impl IntList<2>) -> Result<Tensor> {
        self.quantized_max_pool2d_with(kernel_size, identity)
    }

    /// Like [`quantized_max_pool2d`](Self::quantized_max_pool2d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_max_pool2d(&self, kernel_size: impl IntList<2>) -> Tensor {
        must(self.quantized_max_pool2d(kernel_size))
    }

    /// Like [`quantized_max_pool2d`](Self::quantized_max_pool2d), but takes a closure that sets its options.
    #[inline]
    pub fn quantized_max_pool2d_with(
        &self,
        kernel_size: impl IntList<2>,
        options: impl FnOnce(
            options::QuantizedMaxPool2dOptions,
        ) -> options::QuantizedMaxPool2dOptions,
    ) -> Result<Tensor> {
        let options = options(options::QuantizedMaxPool2dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantized_max_pool2d,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                ),
            )
        }
    }

    /// Like [`quantized_max_pool2d_with`](Self::quantized_max_pool2d_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_max_pool2d_with(
        &self,
        kernel_size: impl IntList<2>,
        options: impl FnOnce(
            options::QuantizedMaxPool2dOptions,
        ) -> options::QuantizedMaxPool2dOptions,
    ) -> Tensor {
        must(self.quantized_max_pool2d_with(kernel_size, options))
    }

    /// Applies `max_pool2d` to a quantized tensor, keeping its scale and zero point. Writes to `out`.
    ///
    /// `quantized_max_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`quantized_max_pool2d_out_with`](Self::quantized_max_pool2d_out_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[doc(alias = "quantized_max_pool2d")]
    #[doc(alias = "quantized_max_pool2d.out")]
    #[inline]
    pub fn quantized_max_pool2d_out(
        &self,
        kernel_size: impl IntList<2>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.quantized_max_pool2d_out_with(kernel_size, out, identity)
    }

    /// Like [`quantized_max_pool2d_out`](Self::quantized_max_pool2d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_max_pool2d_out(
        &self,
        kernel_size: impl IntList<2>,
        out: &mut Tensor,
    ) {
        must(self.quantized_max_pool2d_out(kernel_size, out))
    }

    /// Like [`quantized_max_pool2d_out`](Self::quantized_max_pool2d_out), but takes a closure that sets its options.
    #[inline]
    pub fn quantized_max_pool2d_out_with(
        &self,
        kernel_size: impl IntList<2>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::QuantizedMaxPool2dOutOptions,
        ) -> options::QuantizedMaxPool2dOutOptions,
    ) -> Result<()> {
        let options = options(options::QuantizedMaxPool2dOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantized_max_pool2d_out,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`quantized_max_pool2d_out_with`](Self::quantized_max_pool2d_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_max_pool2d_out_with(
        &self,
        kernel_size: impl IntList<2>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::QuantizedMaxPool2dOutOptions,
        ) -> options::QuantizedMaxPool2dOutOptions,
    ) {
        must(self.quantized_max_pool2d_out_with(kernel_size, out, options))
    }

    /// Applies `max_pool3d` to a quantized tensor, keeping its scale and zero point.
    ///
    /// `quantized_max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor`, in every release.
    /// [`quantized_max_pool3d_with`](Self::quantized_max_pool3d_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[inline]
    pub fn quantized_max_pool3d(&self, kernel_size: impl IntList<3>) -> Result<Tensor> {
        self.quantized_max_pool3d_with(kernel_size, identity)
    }

    /// Like [`quantized_max_pool3d`](Self::quantized_max_pool3d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_max_pool3d(&self, kernel_size: impl IntList<3>) -> Tensor {
        must(self.quantized_max_pool3d(kernel_size))
    }

    /// Like [`quantized_max_pool3d`](Self::quantized_max_pool3d), but takes a closure that sets its options.
    #[inline]
    pub fn quantized_max_pool3d_with(
        &self,
        kernel_size: impl IntList<3>,
        options: impl FnOnce(
            options::QuantizedMaxPool3dOptions,
        ) -> options::QuantizedMaxPool3dOptions,
    ) -> Result<Tensor> {
        let options = options(options::QuantizedMaxPool3dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantized_max_pool3d,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                ),
            )
        }
    }

    /// Like [`quantized_max_pool3d_with`](Self::quantized_max_pool3d_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_max_pool3d_with(
        &self,
        kernel_size: impl IntList<3>,
        options: impl FnOnce(
            options::QuantizedMaxPool3dOptions,
        ) -> options::QuantizedMaxPool3dOptions,
    ) -> Tensor {
        must(self.quantized_max_pool3d_with(kernel_size, options))
    }

    /// Applies `max_pool3d` to a quantized tensor, keeping its scale and zero point. Writes to `out`.
    ///
    /// `quantized_max_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`quantized_max_pool3d_out_with`](Self::quantized_max_pool3d_out_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[doc(alias = "quantized_max_pool3d")]
    #[doc(alias = "quantized_max_pool3d.out")]
    #[inline]
    pub fn quantized_max_pool3d_out(
        &self,
        kernel_size: impl IntList<3>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.quantized_max_pool3d_out_with(kernel_size, out, identity)
    }

    /// Like [`quantized_max_pool3d_out`](Self::quantized_max_pool3d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_max_pool3d_out(
        &self,
        kernel_size: impl IntList<3>,
        out: &mut Tensor,
    ) {
        must(self.quantized_max_pool3d_out(kernel_size, out))
    }

    /// Like [`quantized_max_pool3d_out`](Self::quantized_max_pool3d_out), but takes a closure that sets its options.
    #[inline]
    pub fn quantized_max_pool3d_out_with(
        &self,
        kernel_size: impl IntList<3>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::QuantizedMaxPool3dOutOptions,
        ) -> options::QuantizedMaxPool3dOutOptions,
    ) -> Result<()> {
        let options = options(options::QuantizedMaxPool3dOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantized_max_pool3d_out,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`quantized_max_pool3d_out_with`](Self::quantized_max_pool3d_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantized_max_pool3d_out_with(
        &self,
        kernel_size: impl IntList<3>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::QuantizedMaxPool3dOutOptions,
        ) -> options::QuantizedMaxPool3dOutOptions,
    ) {
        must(self.quantized_max_pool3d_out_with(kernel_size, out, options))
    }
}
