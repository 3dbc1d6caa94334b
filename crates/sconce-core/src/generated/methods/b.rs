// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Computes `beta * self + alpha * (batch1 @ batch2)` for 3-D batches of matrices, keeping the batch dimension.
    ///
    /// `baddbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`, in every release.
    /// [`baddbmm_with`](Self::baddbmm_with) overrides `beta=1`, `alpha=1`.
    #[inline]
    pub fn baddbmm(&self, batch1: &Tensor, batch2: &Tensor) -> Result<Tensor> {
        self.baddbmm_with(batch1, batch2, identity)
    }

    /// Like [`baddbmm`](Self::baddbmm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm(&self, batch1: &Tensor, batch2: &Tensor) -> Tensor {
        must(self.baddbmm(batch1, batch2))
    }

    /// Like [`baddbmm`](Self::baddbmm), but takes a closure that sets its options.
    #[inline]
    pub fn baddbmm_with(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        options: impl FnOnce(options::BaddbmmOptions) -> options::BaddbmmOptions,
    ) -> Result<Tensor> {
        let options = options(options::BaddbmmOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::baddbmm,
                (
                    self.raw(),
                    batch1.raw(),
                    batch2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                ),
            )
        }
    }

    /// Like [`baddbmm_with`](Self::baddbmm_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_with(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        options: impl FnOnce(options::BaddbmmOptions) -> options::BaddbmmOptions,
    ) -> Tensor {
        must(self.baddbmm_with(batch1, batch2, options))
    }

    /// Computes `beta * self + alpha * (batch1 @ batch2)` as `out_dtype`, such as float32 from half-precision inputs. It has no CPU kernel.
    ///
    /// `baddbmm.dtype(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1) -> Tensor`, in every release.
    /// [`baddbmm_dtype_with`](Self::baddbmm_dtype_with) overrides `beta=1`, `alpha=1`.
    #[doc(alias = "baddbmm")]
    #[doc(alias = "baddbmm.dtype")]
    #[inline]
    pub fn baddbmm_dtype(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out_dtype: DType,
    ) -> Result<Tensor> {
        self.baddbmm_dtype_with(batch1, batch2, out_dtype, identity)
    }

    /// Like [`baddbmm_dtype`](Self::baddbmm_dtype), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_dtype(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out_dtype: DType,
    ) -> Tensor {
        must(self.baddbmm_dtype(batch1, batch2, out_dtype))
    }

    /// Like [`baddbmm_dtype`](Self::baddbmm_dtype), but takes a closure that sets its options.
    #[inline]
    pub fn baddbmm_dtype_with(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out_dtype: DType,
        options: impl FnOnce(
            options::BaddbmmDtypeOptions,
        ) -> options::BaddbmmDtypeOptions,
    ) -> Result<Tensor> {
        let options = options(options::BaddbmmDtypeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::baddbmm_dtype,
                (
                    self.raw(),
                    batch1.raw(),
                    batch2.raw(),
                    out_dtype.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                ),
            )
        }
    }

    /// Like [`baddbmm_dtype_with`](Self::baddbmm_dtype_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_dtype_with(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out_dtype: DType,
        options: impl FnOnce(
            options::BaddbmmDtypeOptions,
        ) -> options::BaddbmmDtypeOptions,
    ) -> Tensor {
        must(self.baddbmm_dtype_with(batch1, batch2, out_dtype, options))
    }

    /// Computes `beta * self + alpha * (batch1 @ batch2)` for 3-D batches of matrices, keeping the batch dimension. In place.
    ///
    /// `baddbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`baddbmm_with_`](Self::baddbmm_with_) overrides `beta=1`, `alpha=1`.
    #[inline]
    pub fn baddbmm_(&mut self, batch1: &Tensor, batch2: &Tensor) -> Result<&mut Self> {
        self.baddbmm_with_(batch1, batch2, identity)
    }

    /// Like [`baddbmm_`](Self::baddbmm_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_(&mut self, batch1: &Tensor, batch2: &Tensor) -> &mut Self {
        must(self.baddbmm_(batch1, batch2))
    }

    /// Like [`baddbmm_`](Self::baddbmm_), but takes a closure that sets its options.
    #[inline]
    pub fn baddbmm_with_(
        &mut self,
        batch1: &Tensor,
        batch2: &Tensor,
        options: impl FnOnce(
            options::BaddbmmInPlaceOptions,
        ) -> options::BaddbmmInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::BaddbmmInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::baddbmm_,
                (
                    self.raw_mut(),
                    batch1.raw(),
                    batch2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                ),
            )
        }?;
        Ok(self)
    }

    /// Like [`baddbmm_with_`](Self::baddbmm_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_with_(
        &mut self,
        batch1: &Tensor,
        batch2: &Tensor,
        options: impl FnOnce(
            options::BaddbmmInPlaceOptions,
        ) -> options::BaddbmmInPlaceOptions,
    ) -> &mut Self {
        must(self.baddbmm_with_(batch1, batch2, options))
    }

    /// Computes `beta * self + alpha * (batch1 @ batch2)` as `out_dtype`, such as float32 from half-precision inputs. It has no CPU kernel. Writes to `out`.
    ///
    /// `baddbmm.dtype_out(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`baddbmm_dtype_out_with`](Self::baddbmm_dtype_out_with) overrides `beta=1`, `alpha=1`.
    #[doc(alias = "baddbmm")]
    #[doc(alias = "baddbmm.dtype_out")]
    #[inline]
    pub fn baddbmm_dtype_out(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out_dtype: DType,
        out: &mut Tensor,
    ) -> Result<()> {
        self.baddbmm_dtype_out_with(batch1, batch2, out_dtype, out, identity)
    }

    /// Like [`baddbmm_dtype_out`](Self::baddbmm_dtype_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_dtype_out(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out_dtype: DType,
        out: &mut Tensor,
    ) {
        must(self.baddbmm_dtype_out(batch1, batch2, out_dtype, out))
    }

    /// Like [`baddbmm_dtype_out`](Self::baddbmm_dtype_out), but takes a closure that sets its options.
    #[inline]
    pub fn baddbmm_dtype_out_with(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out_dtype: DType,
        out: &mut Tensor,
        options: impl FnOnce(
            options::BaddbmmDtypeOutOptions,
        ) -> options::BaddbmmDtypeOutOptions,
    ) -> Result<()> {
        let options = options(options::BaddbmmDtypeOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::baddbmm_dtype_out,
                (
                    self.raw(),
                    batch1.raw(),
                    batch2.raw(),
                    out_dtype.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`baddbmm_dtype_out_with`](Self::baddbmm_dtype_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_dtype_out_with(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out_dtype: DType,
        out: &mut Tensor,
        options: impl FnOnce(
            options::BaddbmmDtypeOutOptions,
        ) -> options::BaddbmmDtypeOutOptions,
    ) {
        must(self.baddbmm_dtype_out_with(batch1, batch2, out_dtype, out, options))
    }

    /// Computes `beta * self + alpha * (batch1 @ batch2)` for 3-D batches of matrices, keeping the batch dimension. Writes to `out`.
    ///
    /// `baddbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`baddbmm_out_with`](Self::baddbmm_out_with) overrides `beta=1`, `alpha=1`.
    #[doc(alias = "baddbmm")]
    #[doc(alias = "baddbmm.out")]
    #[inline]
    pub fn baddbmm_out(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.baddbmm_out_with(batch1, batch2, out, identity)
    }

    /// Like [`baddbmm_out`](Self::baddbmm_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_out(&self, batch1: &Tensor, batch2: &Tensor, out: &mut Tensor) {
        must(self.baddbmm_out(batch1, batch2, out))
    }

    /// Like [`baddbmm_out`](Self::baddbmm_out), but takes a closure that sets its options.
    #[inline]
    pub fn baddbmm_out_with(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::BaddbmmOutOptions) -> options::BaddbmmOutOptions,
    ) -> Result<()> {
        let options = options(options::BaddbmmOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::baddbmm_out,
                (
                    self.raw(),
                    batch1.raw(),
                    batch2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`baddbmm_out_with`](Self::baddbmm_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_out_with(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::BaddbmmOutOptions) -> options::BaddbmmOutOptions,
    ) {
        must(self.baddbmm_out_with(batch1, batch2, out, options))
    }

    /// Makes a periodic triangular (Bartlett) window of `window_length` points, as suits `stft`.
    ///
    /// `bartlett_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`bartlett_window_with`](Self::bartlett_window_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[inline]
    pub fn bartlett_window(window_length: i64) -> Result<Tensor> {
        Self::bartlett_window_with(window_length, identity)
    }

    /// Like [`bartlett_window`](Self::bartlett_window), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bartlett_window(window_length: i64) -> Tensor {
        must(Self::bartlett_window(window_length))
    }

    /// Like [`bartlett_window`](Self::bartlett_window), but takes a closure that sets its options.
    #[inline]
    pub fn bartlett_window_with(
        window_length: i64,
        options: impl FnOnce(
            options::BartlettWindowOptions,
        ) -> options::BartlettWindowOptions,
    ) -> Result<Tensor> {
        let options = options(options::BartlettWindowOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bartlett_window,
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

    /// Like [`bartlett_window_with`](Self::bartlett_window_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bartlett_window_with(
        window_length: i64,
        options: impl FnOnce(
            options::BartlettWindowOptions,
        ) -> options::BartlettWindowOptions,
    ) -> Tensor {
        must(Self::bartlett_window_with(window_length, options))
    }

    /// Makes a triangular (Bartlett) window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer.
    ///
    /// `bartlett_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`bartlett_window_periodic_with`](Self::bartlett_window_periodic_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias = "bartlett_window")]
    #[doc(alias = "bartlett_window.periodic")]
    #[inline]
    pub fn bartlett_window_periodic(
        window_length: i64,
        periodic: bool,
    ) -> Result<Tensor> {
        Self::bartlett_window_periodic_with(window_length, periodic, identity)
    }

    /// Like [`bartlett_window_periodic`](Self::bartlett_window_periodic), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bartlett_window_periodic(window_length: i64, periodic: bool) -> Tensor {
        must(Self::bartlett_window_periodic(window_length, periodic))
    }

    /// Like [`bartlett_window_periodic`](Self::bartlett_window_periodic), but takes a closure that sets its options.
    #[inline]
    pub fn bartlett_window_periodic_with(
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(
            options::BartlettWindowPeriodicOptions,
        ) -> options::BartlettWindowPeriodicOptions,
    ) -> Result<Tensor> {
        let options = options(options::BartlettWindowPeriodicOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bartlett_window_periodic,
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

    /// Like [`bartlett_window_periodic_with`](Self::bartlett_window_periodic_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bartlett_window_periodic_with(
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(
            options::BartlettWindowPeriodicOptions,
        ) -> options::BartlettWindowPeriodicOptions,
    ) -> Tensor {
        must(Self::bartlett_window_periodic_with(window_length, periodic, options))
    }

    /// Makes a periodic triangular (Bartlett) window of `window_length` points, as suits `stft`. Writes to `out`.
    ///
    /// `bartlett_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "bartlett_window")]
    #[doc(alias = "bartlett_window.out")]
    #[inline]
    pub fn bartlett_window_out(window_length: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bartlett_window_out, (window_length, out.raw_mut())) }
    }

    /// Like [`bartlett_window_out`](Self::bartlett_window_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bartlett_window_out(window_length: i64, out: &mut Tensor) {
        must(Self::bartlett_window_out(window_length, out))
    }

    /// Makes a triangular (Bartlett) window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer. Writes to `out`.
    ///
    /// `bartlett_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "bartlett_window")]
    #[doc(alias = "bartlett_window.periodic_out")]
    #[inline]
    pub fn bartlett_window_periodic_out(
        window_length: i64,
        periodic: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bartlett_window_periodic_out,
                (window_length, periodic, out.raw_mut()),
            )
        }
    }

    /// Like [`bartlett_window_periodic_out`](Self::bartlett_window_periodic_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bartlett_window_periodic_out(
        window_length: i64,
        periodic: bool,
        out: &mut Tensor,
    ) {
        must(Self::bartlett_window_periodic_out(window_length, periodic, out))
    }

    /// Normalizes each channel of an `[N, C, ..]` tensor, then applies `weight` and `bias`. With `training` it uses the batch's statistics and moves `running_mean` and `running_var` towards them in place by the fraction `momentum`; otherwise it uses those two.
    ///
    /// `batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps, bool cudnn_enabled) -> Tensor`, in every release.
    #[inline]
    pub fn batch_norm(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        running_mean: impl OptionalTensorMut,
        running_var: impl OptionalTensorMut,
        training: bool,
        momentum: f64,
        eps: f64,
        cudnn_enabled: bool,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::batch_norm,
                (
                    self.raw(),
                    weight.optional().raw(),
                    bias.optional().raw(),
                    running_mean.raw_optional(),
                    running_var.raw_optional(),
                    training,
                    momentum,
                    eps,
                    cudnn_enabled,
                ),
            )
        }
    }

    /// Like [`batch_norm`](Self::batch_norm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_batch_norm(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        running_mean: impl OptionalTensorMut,
        running_var: impl OptionalTensorMut,
        training: bool,
        momentum: f64,
        eps: f64,
        cudnn_enabled: bool,
    ) -> Tensor {
        must(
            self
                .batch_norm(
                    weight,
                    bias,
                    running_mean,
                    running_var,
                    training,
                    momentum,
                    eps,
                    cudnn_enabled,
                ),
        )
    }

    /// Draws 1 with the probability that each element gives, and 0 otherwise, in the tensor's dtype.
    ///
    /// `bernoulli(Tensor self, *, Generator? generator=None) -> Tensor`, in every release.
    /// [`bernoulli_with`](Self::bernoulli_with) overrides `generator=None`.
    #[inline]
    pub fn bernoulli(&self) -> Result<Tensor> {
        self.bernoulli_with(identity)
    }

    /// Like [`bernoulli`](Self::bernoulli), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli(&self) -> Tensor {
        must(self.bernoulli())
    }

    /// Like [`bernoulli`](Self::bernoulli), but takes a closure that sets its options.
    #[inline]
    pub fn bernoulli_with(
        &self,
        options: impl FnOnce(options::BernoulliOptions) -> options::BernoulliOptions,
    ) -> Result<Tensor> {
        let options = options(options::BernoulliOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bernoulli, (self.raw(), options.generator.raw())) }
    }

    /// Like [`bernoulli_with`](Self::bernoulli_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_with(
        &self,
        options: impl FnOnce(options::BernoulliOptions) -> options::BernoulliOptions,
    ) -> Tensor {
        must(self.bernoulli_with(options))
    }

    /// Draws 1 with probability `p` and 0 otherwise, in the shape and dtype of the tensor, whose values are ignored.
    ///
    /// `bernoulli.p(Tensor self, float p, *, Generator? generator=None) -> Tensor`, in every release.
    /// [`bernoulli_p_with`](Self::bernoulli_p_with) overrides `generator=None`.
    #[doc(alias = "bernoulli")]
    #[doc(alias = "bernoulli.p")]
    #[inline]
    pub fn bernoulli_p(&self, p: f64) -> Result<Tensor> {
        self.bernoulli_p_with(p, identity)
    }

    /// Like [`bernoulli_p`](Self::bernoulli_p), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_p(&self, p: f64) -> Tensor {
        must(self.bernoulli_p(p))
    }

    /// Like [`bernoulli_p`](Self::bernoulli_p), but takes a closure that sets its options.
    #[inline]
    pub fn bernoulli_p_with(
        &self,
        p: f64,
        options: impl FnOnce(options::BernoulliPOptions) -> options::BernoulliPOptions,
    ) -> Result<Tensor> {
        let options = options(options::BernoulliPOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bernoulli_p, (self.raw(), p, options.generator.raw())) }
    }

    /// Like [`bernoulli_p_with`](Self::bernoulli_p_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_p_with(
        &self,
        p: f64,
        options: impl FnOnce(options::BernoulliPOptions) -> options::BernoulliPOptions,
    ) -> Tensor {
        must(self.bernoulli_p_with(p, options))
    }

    /// Sets each element to 1 with the matching probability in `p`, and to 0 otherwise. In place.
    ///
    /// `bernoulli_.Tensor(Tensor(a!) self, Tensor p, *, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`bernoulli_tensor_with_`](Self::bernoulli_tensor_with_) overrides `generator=None`.
    #[doc(alias = "bernoulli_")]
    #[doc(alias = "bernoulli_.Tensor")]
    #[inline]
    pub fn bernoulli_tensor_(&mut self, p: &Tensor) -> Result<&mut Self> {
        self.bernoulli_tensor_with_(p, identity)
    }

    /// Like [`bernoulli_tensor_`](Self::bernoulli_tensor_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_tensor_(&mut self, p: &Tensor) -> &mut Self {
        must(self.bernoulli_tensor_(p))
    }

    /// Like [`bernoulli_tensor_`](Self::bernoulli_tensor_), but takes a closure that sets its options.
    #[inline]
    pub fn bernoulli_tensor_with_(
        &mut self,
        p: &Tensor,
        options: impl FnOnce(
            options::BernoulliTensorInPlaceOptions,
        ) -> options::BernoulliTensorInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::BernoulliTensorInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::bernoulli__Tensor,
                (self.raw_mut(), p.raw(), options.generator.raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`bernoulli_tensor_with_`](Self::bernoulli_tensor_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_tensor_with_(
        &mut self,
        p: &Tensor,
        options: impl FnOnce(
            options::BernoulliTensorInPlaceOptions,
        ) -> options::BernoulliTensorInPlaceOptions,
    ) -> &mut Self {
        must(self.bernoulli_tensor_with_(p, options))
    }

    /// Sets each element to 1 with probability `p`, and to 0 otherwise. In place.
    ///
    /// `bernoulli_.float(Tensor(a!) self, float p=0.5, *, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`bernoulli_with_`](Self::bernoulli_with_) overrides `generator=None`.
    #[doc(alias = "bernoulli_.float")]
    #[inline]
    pub fn bernoulli_(&mut self, p: f64) -> Result<&mut Self> {
        self.bernoulli_with_(p, identity)
    }

    /// Like [`bernoulli_`](Self::bernoulli_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_(&mut self, p: f64) -> &mut Self {
        must(self.bernoulli_(p))
    }

    /// Like [`bernoulli_`](Self::bernoulli_), but takes a closure that sets its options.
    #[inline]
    pub fn bernoulli_with_(
        &mut self,
        p: f64,
        options: impl FnOnce(
            options::BernoulliInPlaceOptions,
        ) -> options::BernoulliInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::BernoulliInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::bernoulli__float, (self.raw_mut(), p, options.generator.raw()))
        }?;
        Ok(self)
    }

    /// Like [`bernoulli_with_`](Self::bernoulli_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_with_(
        &mut self,
        p: f64,
        options: impl FnOnce(
            options::BernoulliInPlaceOptions,
        ) -> options::BernoulliInPlaceOptions,
    ) -> &mut Self {
        must(self.bernoulli_with_(p, options))
    }

    /// Draws 1 with probability `p` and 0 otherwise, in the shape and dtype of the tensor, whose values are ignored. Writes to `out`.
    ///
    /// `bernoulli.float_out(Tensor self, float p=0.5, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`bernoulli_p_out_with`](Self::bernoulli_p_out_with) overrides `generator=None`.
    #[doc(alias = "bernoulli")]
    #[doc(alias = "bernoulli.float_out")]
    #[inline]
    pub fn bernoulli_p_out(&self, p: f64, out: &mut Tensor) -> Result<()> {
        self.bernoulli_p_out_with(p, out, identity)
    }

    /// Like [`bernoulli_p_out`](Self::bernoulli_p_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_p_out(&self, p: f64, out: &mut Tensor) {
        must(self.bernoulli_p_out(p, out))
    }

    /// Like [`bernoulli_p_out`](Self::bernoulli_p_out), but takes a closure that sets its options.
    #[inline]
    pub fn bernoulli_p_out_with(
        &self,
        p: f64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::BernoulliPOutOptions,
        ) -> options::BernoulliPOutOptions,
    ) -> Result<()> {
        let options = options(options::BernoulliPOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bernoulli_float_out,
                (self.raw(), p, options.generator.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`bernoulli_p_out_with`](Self::bernoulli_p_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_p_out_with(
        &self,
        p: f64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::BernoulliPOutOptions,
        ) -> options::BernoulliPOutOptions,
    ) {
        must(self.bernoulli_p_out_with(p, out, options))
    }

    /// Draws 1 with the probability that each element gives, and 0 otherwise, in the tensor's dtype. Writes to `out`.
    ///
    /// `bernoulli.out(Tensor self, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`bernoulli_out_with`](Self::bernoulli_out_with) overrides `generator=None`.
    #[doc(alias = "bernoulli")]
    #[doc(alias = "bernoulli.out")]
    #[inline]
    pub fn bernoulli_out(&self, out: &mut Tensor) -> Result<()> {
        self.bernoulli_out_with(out, identity)
    }

    /// Like [`bernoulli_out`](Self::bernoulli_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_out(&self, out: &mut Tensor) {
        must(self.bernoulli_out(out))
    }

    /// Like [`bernoulli_out`](Self::bernoulli_out), but takes a closure that sets its options.
    #[inline]
    pub fn bernoulli_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::BernoulliOutOptions,
        ) -> options::BernoulliOutOptions,
    ) -> Result<()> {
        let options = options(options::BernoulliOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bernoulli_out,
                (self.raw(), options.generator.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`bernoulli_out_with`](Self::bernoulli_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::BernoulliOutOptions,
        ) -> options::BernoulliOutOptions,
    ) {
        must(self.bernoulli_out_with(out, options))
    }
}
