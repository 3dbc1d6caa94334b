// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Makes a periodic Hamming window of `window_length` points, as suits `stft`.
    ///
    /// `hamming_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`hamming_window_with`](Self::hamming_window_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[inline]
    pub fn hamming_window(window_length: i64) -> Result<Tensor> {
        Self::hamming_window_with(window_length, identity)
    }

    /// Like [`hamming_window`](Self::hamming_window), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window(window_length: i64) -> Tensor {
        must(Self::hamming_window(window_length))
    }

    /// Like [`hamming_window`](Self::hamming_window), but takes a closure that sets its options.
    #[inline]
    pub fn hamming_window_with(
        window_length: i64,
        options: impl FnOnce(
            options::HammingWindowOptions,
        ) -> options::HammingWindowOptions,
    ) -> Result<Tensor> {
        let options = options(options::HammingWindowOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hamming_window,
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

    /// Like [`hamming_window_with`](Self::hamming_window_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_with(
        window_length: i64,
        options: impl FnOnce(
            options::HammingWindowOptions,
        ) -> options::HammingWindowOptions,
    ) -> Tensor {
        must(Self::hamming_window_with(window_length, options))
    }

    /// Makes a Hamming window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer.
    ///
    /// `hamming_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`hamming_window_periodic_with`](Self::hamming_window_periodic_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias = "hamming_window")]
    #[doc(alias = "hamming_window.periodic")]
    #[inline]
    pub fn hamming_window_periodic(
        window_length: i64,
        periodic: bool,
    ) -> Result<Tensor> {
        Self::hamming_window_periodic_with(window_length, periodic, identity)
    }

    /// Like [`hamming_window_periodic`](Self::hamming_window_periodic), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic(window_length: i64, periodic: bool) -> Tensor {
        must(Self::hamming_window_periodic(window_length, periodic))
    }

    /// Like [`hamming_window_periodic`](Self::hamming_window_periodic), but takes a closure that sets its options.
    #[inline]
    pub fn hamming_window_periodic_with(
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(
            options::HammingWindowPeriodicOptions,
        ) -> options::HammingWindowPeriodicOptions,
    ) -> Result<Tensor> {
        let options = options(options::HammingWindowPeriodicOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hamming_window_periodic,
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

    /// Like [`hamming_window_periodic_with`](Self::hamming_window_periodic_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic_with(
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(
            options::HammingWindowPeriodicOptions,
        ) -> options::HammingWindowPeriodicOptions,
    ) -> Tensor {
        must(Self::hamming_window_periodic_with(window_length, periodic, options))
    }

    /// Makes a window of `window_length` points shaped `alpha - 0.46 * cos(t)` over one turn of `t`. With `periodic`, the turn's end point is left out.
    ///
    /// `hamming_window.periodic_alpha(int window_length, bool periodic, float alpha, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`hamming_window_periodic_alpha_with`](Self::hamming_window_periodic_alpha_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias = "hamming_window")]
    #[doc(alias = "hamming_window.periodic_alpha")]
    #[inline]
    pub fn hamming_window_periodic_alpha(
        window_length: i64,
        periodic: bool,
        alpha: f64,
    ) -> Result<Tensor> {
        Self::hamming_window_periodic_alpha_with(
            window_length,
            periodic,
            alpha,
            identity,
        )
    }

    /// Like [`hamming_window_periodic_alpha`](Self::hamming_window_periodic_alpha), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic_alpha(
        window_length: i64,
        periodic: bool,
        alpha: f64,
    ) -> Tensor {
        must(Self::hamming_window_periodic_alpha(window_length, periodic, alpha))
    }

    /// Like [`hamming_window_periodic_alpha`](Self::hamming_window_periodic_alpha), but takes a closure that sets its options.
    #[inline]
    pub fn hamming_window_periodic_alpha_with(
        window_length: i64,
        periodic: bool,
        alpha: f64,
        options: impl FnOnce(
            options::HammingWindowPeriodicAlphaOptions,
        ) -> options::HammingWindowPeriodicAlphaOptions,
    ) -> Result<Tensor> {
        let options = options(options::HammingWindowPeriodicAlphaOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hamming_window_periodic_alpha,
                (
                    window_length,
                    periodic,
                    alpha,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`hamming_window_periodic_alpha_with`](Self::hamming_window_periodic_alpha_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic_alpha_with(
        window_length: i64,
        periodic: bool,
        alpha: f64,
        options: impl FnOnce(
            options::HammingWindowPeriodicAlphaOptions,
        ) -> options::HammingWindowPeriodicAlphaOptions,
    ) -> Tensor {
        must(
            Self::hamming_window_periodic_alpha_with(
                window_length,
                periodic,
                alpha,
                options,
            ),
        )
    }

    /// Makes a window of `window_length` points shaped `alpha - beta * cos(t)` over one turn of `t`. With `periodic`, the turn's end point is left out.
    ///
    /// `hamming_window.periodic_alpha_beta(int window_length, bool periodic, float alpha, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`hamming_window_periodic_alpha_beta_with`](Self::hamming_window_periodic_alpha_beta_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias = "hamming_window")]
    #[doc(alias = "hamming_window.periodic_alpha_beta")]
    #[inline]
    pub fn hamming_window_periodic_alpha_beta(
        window_length: i64,
        periodic: bool,
        alpha: f64,
        beta: f64,
    ) -> Result<Tensor> {
        Self::hamming_window_periodic_alpha_beta_with(
            window_length,
            periodic,
            alpha,
            beta,
            identity,
        )
    }

    /// Like [`hamming_window_periodic_alpha_beta`](Self::hamming_window_periodic_alpha_beta), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic_alpha_beta(
        window_length: i64,
        periodic: bool,
        alpha: f64,
        beta: f64,
    ) -> Tensor {
        must(
            Self::hamming_window_periodic_alpha_beta(
                window_length,
                periodic,
                alpha,
                beta,
            ),
        )
    }

    /// Like [`hamming_window_periodic_alpha_beta`](Self::hamming_window_periodic_alpha_beta), but takes a closure that sets its options.
    #[inline]
    pub fn hamming_window_periodic_alpha_beta_with(
        window_length: i64,
        periodic: bool,
        alpha: f64,
        beta: f64,
        options: impl FnOnce(
            options::HammingWindowPeriodicAlphaBetaOptions,
        ) -> options::HammingWindowPeriodicAlphaBetaOptions,
    ) -> Result<Tensor> {
        let options = options(options::HammingWindowPeriodicAlphaBetaOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hamming_window_periodic_alpha_beta,
                (
                    window_length,
                    periodic,
                    alpha,
                    beta,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`hamming_window_periodic_alpha_beta_with`](Self::hamming_window_periodic_alpha_beta_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic_alpha_beta_with(
        window_length: i64,
        periodic: bool,
        alpha: f64,
        beta: f64,
        options: impl FnOnce(
            options::HammingWindowPeriodicAlphaBetaOptions,
        ) -> options::HammingWindowPeriodicAlphaBetaOptions,
    ) -> Tensor {
        must(
            Self::hamming_window_periodic_alpha_beta_with(
                window_length,
                periodic,
                alpha,
                beta,
                options,
            ),
        )
    }

    /// Makes a periodic Hamming window of `window_length` points, as suits `stft`. Writes to `out`.
    ///
    /// `hamming_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "hamming_window")]
    #[doc(alias = "hamming_window.out")]
    #[inline]
    pub fn hamming_window_out(window_length: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hamming_window_out, (window_length, out.raw_mut())) }
    }

    /// Like [`hamming_window_out`](Self::hamming_window_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_out(window_length: i64, out: &mut Tensor) {
        must(Self::hamming_window_out(window_length, out))
    }

    /// Makes a window of `window_length` points shaped `alpha - beta * cos(t)` over one turn of `t`. With `periodic`, the turn's end point is left out. Writes to `out`.
    ///
    /// `hamming_window.periodic_alpha_beta_out(int window_length, bool periodic, float alpha, float beta, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "hamming_window")]
    #[doc(alias = "hamming_window.periodic_alpha_beta_out")]
    #[inline]
    pub fn hamming_window_periodic_alpha_beta_out(
        window_length: i64,
        periodic: bool,
        alpha: f64,
        beta: f64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hamming_window_periodic_alpha_beta_out,
                (window_length, periodic, alpha, beta, out.raw_mut()),
            )
        }
    }

    /// Like [`hamming_window_periodic_alpha_beta_out`](Self::hamming_window_periodic_alpha_beta_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic_alpha_beta_out(
        window_length: i64,
        periodic: bool,
        alpha: f64,
        beta: f64,
        out: &mut Tensor,
    ) {
        must(
            Self::hamming_window_periodic_alpha_beta_out(
                window_length,
                periodic,
                alpha,
                beta,
                out,
            ),
        )
    }

    /// Makes a window of `window_length` points shaped `alpha - 0.46 * cos(t)` over one turn of `t`. With `periodic`, the turn's end point is left out. Writes to `out`.
    ///
    /// `hamming_window.periodic_alpha_out(int window_length, bool periodic, float alpha, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "hamming_window")]
    #[doc(alias = "hamming_window.periodic_alpha_out")]
    #[inline]
    pub fn hamming_window_periodic_alpha_out(
        window_length: i64,
        periodic: bool,
        alpha: f64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hamming_window_periodic_alpha_out,
                (window_length, periodic, alpha, out.raw_mut()),
            )
        }
    }

    /// Like [`hamming_window_periodic_alpha_out`](Self::hamming_window_periodic_alpha_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic_alpha_out(
        window_length: i64,
        periodic: bool,
        alpha: f64,
        out: &mut Tensor,
    ) {
        must(
            Self::hamming_window_periodic_alpha_out(window_length, periodic, alpha, out),
        )
    }

    /// Makes a Hamming window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer. Writes to `out`.
    ///
    /// `hamming_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "hamming_window")]
    #[doc(alias = "hamming_window.periodic_out")]
    #[inline]
    pub fn hamming_window_periodic_out(
        window_length: i64,
        periodic: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hamming_window_periodic_out,
                (window_length, periodic, out.raw_mut()),
            )
        }
    }

    /// Like [`hamming_window_periodic_out`](Self::hamming_window_periodic_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic_out(
        window_length: i64,
        periodic: bool,
        out: &mut Tensor,
    ) {
        must(Self::hamming_window_periodic_out(window_length, periodic, out))
    }

    /// Makes a periodic Hann window of `window_length` points, as suits `stft`.
    ///
    /// `hann_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`hann_window_with`](Self::hann_window_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[inline]
    pub fn hann_window(window_length: i64) -> Result<Tensor> {
        Self::hann_window_with(window_length, identity)
    }

    /// Like [`hann_window`](Self::hann_window), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hann_window(window_length: i64) -> Tensor {
        must(Self::hann_window(window_length))
    }

    /// Like [`hann_window`](Self::hann_window), but takes a closure that sets its options.
    #[inline]
    pub fn hann_window_with(
        window_length: i64,
        options: impl FnOnce(options::HannWindowOptions) -> options::HannWindowOptions,
    ) -> Result<Tensor> {
        let options = options(options::HannWindowOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hann_window,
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

    /// Like [`hann_window_with`](Self::hann_window_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hann_window_with(
        window_length: i64,
        options: impl FnOnce(options::HannWindowOptions) -> options::HannWindowOptions,
    ) -> Tensor {
        must(Self::hann_window_with(window_length, options))
    }

    /// Makes a Hann window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer.
    ///
    /// `hann_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`hann_window_periodic_with`](Self::hann_window_periodic_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias = "hann_window")]
    #[doc(alias = "hann_window.periodic")]
    #[inline]
    pub fn hann_window_periodic(window_length: i64, periodic: bool) -> Result<Tensor> {
        Self::hann_window_periodic_with(window_length, periodic, identity)
    }

    /// Like [`hann_window_periodic`](Self::hann_window_periodic), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hann_window_periodic(window_length: i64, periodic: bool) -> Tensor {
        must(Self::hann_window_periodic(window_length, periodic))
    }

    /// Like [`hann_window_periodic`](Self::hann_window_periodic), but takes a closure that sets its options.
    #[inline]
    pub fn hann_window_periodic_with(
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(
            options::HannWindowPeriodicOptions,
        ) -> options::HannWindowPeriodicOptions,
    ) -> Result<Tensor> {
        let options = options(options::HannWindowPeriodicOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hann_window_periodic,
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

    /// Like [`hann_window_periodic_with`](Self::hann_window_periodic_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hann_window_periodic_with(
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(
            options::HannWindowPeriodicOptions,
        ) -> options::HannWindowPeriodicOptions,
    ) -> Tensor {
        must(Self::hann_window_periodic_with(window_length, periodic, options))
    }

    /// Makes a periodic Hann window of `window_length` points, as suits `stft`. Writes to `out`.
    ///
    /// `hann_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "hann_window")]
    #[doc(alias = "hann_window.out")]
    #[inline]
    pub fn hann_window_out(window_length: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hann_window_out, (window_length, out.raw_mut())) }
    }

    /// Like [`hann_window_out`](Self::hann_window_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hann_window_out(window_length: i64, out: &mut Tensor) {
        must(Self::hann_window_out(window_length, out))
    }

    /// Makes a Hann window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer. Writes to `out`.
    ///
    /// `hann_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "hann_window")]
    #[doc(alias = "hann_window.periodic_out")]
    #[inline]
    pub fn hann_window_periodic_out(
        window_length: i64,
        periodic: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hann_window_periodic_out,
                (window_length, periodic, out.raw_mut()),
            )
        }
    }

    /// Like [`hann_window_periodic_out`](Self::hann_window_periodic_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hann_window_periodic_out(
        window_length: i64,
        periodic: bool,
        out: &mut Tensor,
    ) {
        must(Self::hann_window_periodic_out(window_length, periodic, out))
    }

    /// Zeroes each element whose magnitude is at most `lambd`, leaving the rest.
    ///
    /// `hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor`, in every release.
    /// [`hardshrink_with`](Self::hardshrink_with) overrides `lambd=0.5`.
    #[inline]
    pub fn hardshrink(&self) -> Result<Tensor> {
        self.hardshrink_with(identity)
    }

    /// Like [`hardshrink`](Self::hardshrink), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardshrink(&self) -> Tensor {
        must(self.hardshrink())
    }

    /// Like [`hardshrink`](Self::hardshrink), but takes a closure that sets its options.
    #[inline]
    pub fn hardshrink_with(
        &self,
        options: impl FnOnce(options::HardshrinkOptions) -> options::HardshrinkOptions,
    ) -> Result<Tensor> {
        let options = options(options::HardshrinkOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hardshrink, (self.raw(), options.lambd.raw())) }
    }

    /// Like [`hardshrink_with`](Self::hardshrink_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardshrink_with(
        &self,
        options: impl FnOnce(options::HardshrinkOptions) -> options::HardshrinkOptions,
    ) -> Tensor {
        must(self.hardshrink_with(options))
    }

    /// Zeroes each element whose magnitude is at most `lambd`, leaving the rest. Writes to `out`.
    ///
    /// `hardshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`hardshrink_out_with`](Self::hardshrink_out_with) overrides `lambd=0.5`.
    #[doc(alias = "hardshrink")]
    #[doc(alias = "hardshrink.out")]
    #[inline]
    pub fn hardshrink_out(&self, out: &mut Tensor) -> Result<()> {
        self.hardshrink_out_with(out, identity)
    }

    /// Like [`hardshrink_out`](Self::hardshrink_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardshrink_out(&self, out: &mut Tensor) {
        must(self.hardshrink_out(out))
    }

    /// Like [`hardshrink_out`](Self::hardshrink_out), but takes a closure that sets its options.
    #[inline]
    pub fn hardshrink_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::HardshrinkOutOptions,
        ) -> options::HardshrinkOutOptions,
    ) -> Result<()> {
        let options = options(options::HardshrinkOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::hardshrink_out, (self.raw(), options.lambd.raw(), out.raw_mut()))
        }
    }

    /// Like [`hardshrink_out_with`](Self::hardshrink_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardshrink_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::HardshrinkOutOptions,
        ) -> options::HardshrinkOutOptions,
    ) {
        must(self.hardshrink_out_with(out, options))
    }

    /// Takes `x / 6 + 1 / 2` of each element, limited to `[0, 1]`.
    ///
    /// `hardsigmoid(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn hardsigmoid(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hardsigmoid, (self.raw(),)) }
    }

    /// Like [`hardsigmoid`](Self::hardsigmoid), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardsigmoid(&self) -> Tensor {
        must(self.hardsigmoid())
    }

    /// Takes `x / 6 + 1 / 2` of each element, limited to `[0, 1]`. In place.
    ///
    /// `hardsigmoid_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn hardsigmoid_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::hardsigmoid_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`hardsigmoid_`](Self::hardsigmoid_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardsigmoid_(&mut self) -> &mut Self {
        must(self.hardsigmoid_())
    }

    /// Takes `x / 6 + 1 / 2` of each element, limited to `[0, 1]`. Writes to `out`.
    ///
    /// `hardsigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "hardsigmoid")]
    #[doc(alias = "hardsigmoid.out")]
    #[inline]
    pub fn hardsigmoid_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hardsigmoid_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`hardsigmoid_out`](Self::hardsigmoid_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardsigmoid_out(&self, out: &mut Tensor) {
        must(self.hardsigmoid_out(out))
    }

    /// Takes `x * hardsigmoid(x)` of each element.
    ///
    /// `hardswish(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn hardswish(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hardswish, (self.raw(),)) }
    }

    /// Like [`hardswish`](Self::hardswish), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardswish(&self) -> Tensor {
        must(self.hardswish())
    }

    /// Takes `x * hardsigmoid(x)` of each element. In place.
    ///
    /// `hardswish_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn hardswish_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::hardswish_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`hardswish_`](Self::hardswish_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardswish_(&mut self) -> &mut Self {
        must(self.hardswish_())
    }

    /// Takes `x * hardsigmoid(x)` of each element. Writes to `out`.
    ///
    /// `hardswish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "hardswish")]
    #[doc(alias = "hardswish.out")]
    #[inline]
    pub fn hardswish_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hardswish_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`hardswish_out`](Self::hardswish_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardswish_out(&self, out: &mut Tensor) {
        must(self.hardswish_out(out))
    }

    /// Limits each element to the range from `min_val` to `max_val`.
    ///
    /// `hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor`, in every release.
    /// [`hardtanh_with`](Self::hardtanh_with) overrides `min_val=-1`, `max_val=1`.
    #[inline]
    pub fn hardtanh(&self) -> Result<Tensor> {
        self.hardtanh_with(identity)
    }

    /// Like [`hardtanh`](Self::hardtanh), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardtanh(&self) -> Tensor {
        must(self.hardtanh())
    }

    /// Like [`hardtanh`](Self::hardtanh), but takes a closure that sets its options.
    #[inline]
    pub fn hardtanh_with(
        &self,
        options: impl FnOnce(options::HardtanhOptions) -> options::HardtanhOptions,
    ) -> Result<Tensor> {
        let options = options(options::HardtanhOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hardtanh,
                (self.raw(), options.min_val.raw(), options.max_val.raw()),
            )
        }
    }

    /// Like [`hardtanh_with`](Self::hardtanh_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardtanh_with(
        &self,
        options: impl FnOnce(options::HardtanhOptions) -> options::HardtanhOptions,
    ) -> Tensor {
        must(self.hardtanh_with(options))
    }

    /// Limits each element to the range from `min_val` to `max_val`. In place.
    ///
    /// `hardtanh_(Tensor(a!) self, Scalar min_val=-1, Scalar max_val=1) -> Tensor(a!)`, in every release.
    /// [`hardtanh_with_`](Self::hardtanh_with_) overrides `min_val=-1`, `max_val=1`.
    #[inline]
    pub fn hardtanh_(&mut self) -> Result<&mut Self> {
        self.hardtanh_with_(identity)
    }

    /// Like [`hardtanh_`](Self::hardtanh_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardtanh_(&mut self) -> &mut Self {
        must(self.hardtanh_())
    }

    /// Like [`hardtanh_`](Self::hardtanh_), but takes a closure that sets its options.
    #[inline]
    pub fn hardtanh_with_(
        &mut self,
        options: impl FnOnce(
            options::HardtanhInPlaceOptions,
        ) -> options::HardtanhInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::HardtanhInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::hardtanh_,
                (self.raw_mut(), options.min_val.raw(), options.max_val.raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`hardtanh_with_`](Self::hardtanh_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardtanh_with_(
        &mut self,
        options: impl FnOnce(
            options::HardtanhInPlaceOptions,
        ) -> options::HardtanhInPlaceOptions,
    ) -> &mut Self {
        must(self.hardtanh_with_(options))
    }

    /// Limits each element to the range from `min_val` to `max_val`. Writes to `out`.
    ///
    /// `hardtanh.out(Tensor self, Scalar min_val=-1, Scalar max_val=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`hardtanh_out_with`](Self::hardtanh_out_with) overrides `min_val=-1`, `max_val=1`.
    #[doc(alias = "hardtanh")]
    #[doc(alias = "hardtanh.out")]
    #[inline]
    pub fn hardtanh_out(&self, out: &mut Tensor) -> Result<()> {
        self.hardtanh_out_with(out, identity)
    }

    /// Like [`hardtanh_out`](Self::hardtanh_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardtanh_out(&self, out: &mut Tensor) {
        must(self.hardtanh_out(out))
    }

    /// Like [`hardtanh_out`](Self::hardtanh_out), but takes a closure that sets its options.
    #[inline]
    pub fn hardtanh_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::HardtanhOutOptions) -> options::HardtanhOutOptions,
    ) -> Result<()> {
        let options = options(options::HardtanhOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hardtanh_out,
                (self.raw(), options.min_val.raw(), options.max_val.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`hardtanh_out_with`](Self::hardtanh_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardtanh_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::HardtanhOutOptions) -> options::HardtanhOutOptions,
    ) {
        must(self.hardtanh_out_with(out, options))
    }

    /// Hashes the elements over the dimensions `dim`, or over all by default, to uint64. `mode` 0 combines their bits by XOR, so their order has no effect.
    ///
    /// `hash_tensor(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0) -> Tensor`, in every release.
    /// [`hash_tensor_with`](Self::hash_tensor_with) overrides `dim=[]`, `keepdim=False`, `mode=0`.
    #[inline]
    pub fn hash_tensor(&self) -> Result<Tensor> {
        self.hash_tensor_with(identity)
    }

    /// Like [`hash_tensor`](Self::hash_tensor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hash_tensor(&self) -> Tensor {
        must(self.hash_tensor())
    }

    /// Like [`hash_tensor`](Self::hash_tensor), but takes a closure that sets its options.
    #[inline]
    pub fn hash_tensor_with(
        &self,
        options: impl FnOnce(options::HashTensorOptions) -> options::HashTensorOptions,
    ) -> Result<Tensor> {
        let options = options(options::HashTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hash_tensor,
                (self.raw(), options.dim.raw(), options.keepdim, options.mode),
            )
        }
    }

    /// Like [`hash_tensor_with`](Self::hash_tensor_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hash_tensor_with(
        &self,
        options: impl FnOnce(options::HashTensorOptions) -> options::HashTensorOptions,
    ) -> Tensor {
        must(self.hash_tensor_with(options))
    }

    /// Hashes the elements over the dimensions `dim`, or over all by default, to uint64. `mode` 0 combines their bits by XOR, so their order has no effect. Writes to `out`.
    ///
    /// `hash_tensor.out(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`hash_tensor_out_with`](Self::hash_tensor_out_with) overrides `dim=[]`, `keepdim=False`, `mode=0`.
    #[doc(alias = "hash_tensor")]
    #[doc(alias = "hash_tensor.out")]
    #[inline]
    pub fn hash_tensor_out(&self, out: &mut Tensor) -> Result<()> {
        self.hash_tensor_out_with(out, identity)
    }

    /// Like [`hash_tensor_out`](Self::hash_tensor_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hash_tensor_out(&self, out: &mut Tensor) {
        must(self.hash_tensor_out(out))
    }

    /// Like [`hash_tensor_out`](Self::hash_tensor_out), but takes a closure that sets its options.
    #[inline]
    pub fn hash_tensor_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::HashTensorOutOptions,
        ) -> options::HashTensorOutOptions,
    ) -> Result<()> {
        let options = options(options::HashTensorOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hash_tensor_out,
                (
                    self.raw(),
                    options.dim.raw(),
                    options.keepdim,
                    options.mode,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`hash_tensor_out_with`](Self::hash_tensor_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hash_tensor_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::HashTensorOutOptions,
        ) -> options::HashTensorOutOptions,
    ) {
        must(self.hash_tensor_out_with(out, options))
    }

    /// Maps negative elements to 0, positive ones to 1, and zeros to the matching element of `values`.
    ///
    /// `heaviside(Tensor self, Tensor values) -> Tensor`, in every release.
    #[inline]
    pub fn heaviside(&self, values: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::heaviside, (self.raw(), values.raw())) }
    }

    /// Like [`heaviside`](Self::heaviside), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_heaviside(&self, values: &Tensor) -> Tensor {
        must(self.heaviside(values))
    }

    /// Maps negative elements to 0, positive ones to 1, and zeros to the matching element of `values`. In place.
    ///
    /// `heaviside_(Tensor(a!) self, Tensor values) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn heaviside_(&mut self, values: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::heaviside_, (self.raw_mut(), values.raw())) }?;
        Ok(self)
    }

    /// Like [`heaviside_`](Self::heaviside_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_heaviside_(&mut self, values: &Tensor) -> &mut Self {
        must(self.heaviside_(values))
    }

    /// Maps negative elements to 0, positive ones to 1, and zeros to the matching element of `values`. Writes to `out`.
    ///
    /// `heaviside.out(Tensor self, Tensor values, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "heaviside")]
    #[doc(alias = "heaviside.out")]
    #[inline]
    pub fn heaviside_out(&self, values: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::heaviside_out, (self.raw(), values.raw(), out.raw_mut())) }
    }

    /// Like [`heaviside_out`](Self::heaviside_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_heaviside_out(&self, values: &Tensor, out: &mut Tensor) {
        must(self.heaviside_out(values, out))
    }

    /// Scores each element as `x` where `target` is 1, and as `max(0, margin - x)` where it is -1.
    ///
    /// `hinge_embedding_loss(Tensor self, Tensor target, float margin=1.0, int reduction=Mean) -> Tensor`, in every release.
    /// [`hinge_embedding_loss_with`](Self::hinge_embedding_loss_with) overrides `margin=1.0`, `reduction=Mean`.
    #[inline]
    pub fn hinge_embedding_loss(&self, target: &Tensor) -> Result<Tensor> {
        self.hinge_embedding_loss_with(target, identity)
    }

    /// Like [`hinge_embedding_loss`](Self::hinge_embedding_loss), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hinge_embedding_loss(&self, target: &Tensor) -> Tensor {
        must(self.hinge_embedding_loss(target))
    }

    /// Like [`hinge_embedding_loss`](Self::hinge_embedding_loss), but takes a closure that sets its options.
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

    /// Like [`hinge_embedding_loss_with`](Self::hinge_embedding_loss_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hinge_embedding_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::HingeEmbeddingLossOptions,
        ) -> options::HingeEmbeddingLossOptions,
    ) -> Tensor {
        must(self.hinge_embedding_loss_with(target, options))
    }

    /// Counts the elements in `bins` equal bins from `min` to `max`, ignoring those outside. If both bounds are 0, the data's own range is used.
    ///
    /// `histc(Tensor self, int bins=100, Scalar min=0, Scalar max=0) -> Tensor`, in every release.
    /// [`histc_with`](Self::histc_with) overrides `bins=100`, `min=0`, `max=0`.
    #[inline]
    pub fn histc(&self) -> Result<Tensor> {
        self.histc_with(identity)
    }

    /// Like [`histc`](Self::histc), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histc(&self) -> Tensor {
        must(self.histc())
    }

    /// Like [`histc`](Self::histc), but takes a closure that sets its options.
    #[inline]
    pub fn histc_with(
        &self,
        options: impl FnOnce(options::HistcOptions) -> options::HistcOptions,
    ) -> Result<Tensor> {
        let options = options(options::HistcOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::histc,
                (self.raw(), options.bins, options.min.raw(), options.max.raw()),
            )
        }
    }

    /// Like [`histc_with`](Self::histc_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histc_with(
        &self,
        options: impl FnOnce(options::HistcOptions) -> options::HistcOptions,
    ) -> Tensor {
        must(self.histc_with(options))
    }

    /// Counts the elements in `bins` equal bins from `min` to `max`, ignoring those outside. If both bounds are 0, the data's own range is used. Writes to `out`.
    ///
    /// `histc.out(Tensor self, int bins=100, Scalar min=0, Scalar max=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`histc_out_with`](Self::histc_out_with) overrides `bins=100`, `min=0`, `max=0`.
    #[doc(alias = "histc")]
    #[doc(alias = "histc.out")]
    #[inline]
    pub fn histc_out(&self, out: &mut Tensor) -> Result<()> {
        self.histc_out_with(out, identity)
    }

    /// Like [`histc_out`](Self::histc_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histc_out(&self, out: &mut Tensor) {
        must(self.histc_out(out))
    }

    /// Like [`histc_out`](Self::histc_out), but takes a closure that sets its options.
    #[inline]
    pub fn histc_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::HistcOutOptions) -> options::HistcOutOptions,
    ) -> Result<()> {
        let options = options(options::HistcOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::histc_out,
                (
                    self.raw(),
                    options.bins,
                    options.min.raw(),
                    options.max.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`histc_out_with`](Self::histc_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histc_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::HistcOutOptions) -> options::HistcOutOptions,
    ) {
        must(self.histc_out_with(out, options))
    }

    /// Counts the elements in `bins` equal bins over `range`, by default the data's own, giving the counts and the `bins + 1` edges. With `density` the counts are scaled to integrate to 1.
    ///
    /// `histogram.bin_ct(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)`, in every release.
    /// [`histogram_with`](Self::histogram_with) overrides `bins=100`, `range=None`, `weight=None`, `density=False`.
    #[doc(alias = "histogram.bin_ct")]
    #[inline]
    pub fn histogram(&self) -> Result<(Tensor, Tensor)> {
        self.histogram_with(identity)
    }

    /// Like [`histogram`](Self::histogram), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogram(&self) -> (Tensor, Tensor) {
        must(self.histogram())
    }

    /// Like [`histogram`](Self::histogram), but takes a closure that sets its options.
    #[inline]
    pub fn histogram_with(
        &self,
        options: impl FnOnce(options::HistogramOptions) -> options::HistogramOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::HistogramOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::histogram_bin_ct,
                (
                    self.raw(),
                    options.bins,
                    options.range.raw(),
                    options.weight.raw(),
                    options.density,
                ),
            )
        }
    }

    /// Like [`histogram_with`](Self::histogram_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogram_with(
        &self,
        options: impl FnOnce(options::HistogramOptions) -> options::HistogramOptions,
    ) -> (Tensor, Tensor) {
        must(self.histogram_with(options))
    }

    /// Counts the elements between the increasing edges `bins`, giving the counts and the edges. Only the last bin includes its right edge.
    ///
    /// `histogram.bins_tensor(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)`, in every release.
    /// [`histogram_edges_with`](Self::histogram_edges_with) overrides `weight=None`, `density=False`.
    #[doc(alias = "histogram")]
    #[doc(alias = "histogram.bins_tensor")]
    #[inline]
    pub fn histogram_edges(&self, bins: &Tensor) -> Result<(Tensor, Tensor)> {
        self.histogram_edges_with(bins, identity)
    }

    /// Like [`histogram_edges`](Self::histogram_edges), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogram_edges(&self, bins: &Tensor) -> (Tensor, Tensor) {
        must(self.histogram_edges(bins))
    }

    /// Like [`histogram_edges`](Self::histogram_edges), but takes a closure that sets its options.
    #[inline]
    pub fn histogram_edges_with(
        &self,
        bins: &Tensor,
        options: impl FnOnce(
            options::HistogramEdgesOptions,
        ) -> options::HistogramEdgesOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::HistogramEdgesOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::histogram_bins_tensor,
                (self.raw(), bins.raw(), options.weight.raw(), options.density),
            )
        }
    }

    /// Like [`histogram_edges_with`](Self::histogram_edges_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogram_edges_with(
        &self,
        bins: &Tensor,
        options: impl FnOnce(
            options::HistogramEdgesOptions,
        ) -> options::HistogramEdgesOptions,
    ) -> (Tensor, Tensor) {
        must(self.histogram_edges_with(bins, options))
    }

    /// Counts the elements in `bins` equal bins over `range`, by default the data's own, giving the counts and the `bins + 1` edges. With `density` the counts are scaled to integrate to 1. Writes to `hist`, `bin_edges`.
    ///
    /// `histogram.bin_ct_out(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist, Tensor(b!) bin_edges)`, in every release.
    /// [`histogram_out_with`](Self::histogram_out_with) overrides `bins=100`, `range=None`, `weight=None`, `density=False`.
    #[doc(alias = "histogram")]
    #[doc(alias = "histogram.bin_ct_out")]
    #[inline]
    pub fn histogram_out(
        &self,
        hist: &mut Tensor,
        bin_edges: &mut Tensor,
    ) -> Result<()> {
        self.histogram_out_with(hist, bin_edges, identity)
    }

    /// Like [`histogram_out`](Self::histogram_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogram_out(&self, hist: &mut Tensor, bin_edges: &mut Tensor) {
        must(self.histogram_out(hist, bin_edges))
    }

    /// Like [`histogram_out`](Self::histogram_out), but takes a closure that sets its options.
    #[inline]
    pub fn histogram_out_with(
        &self,
        hist: &mut Tensor,
        bin_edges: &mut Tensor,
        options: impl FnOnce(
            options::HistogramOutOptions,
        ) -> options::HistogramOutOptions,
    ) -> Result<()> {
        let options = options(options::HistogramOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::histogram_bin_ct_out,
                (
                    self.raw(),
                    options.bins,
                    options.range.raw(),
                    options.weight.raw(),
                    options.density,
                    hist.raw_mut(),
                    bin_edges.raw_mut(),
                ),
            )
        }
    }

    /// Like [`histogram_out_with`](Self::histogram_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogram_out_with(
        &self,
        hist: &mut Tensor,
        bin_edges: &mut Tensor,
        options: impl FnOnce(
            options::HistogramOutOptions,
        ) -> options::HistogramOutOptions,
    ) {
        must(self.histogram_out_with(hist, bin_edges, options))
    }

    /// Counts the elements between the increasing edges `bins`, giving the counts and the edges. Only the last bin includes its right edge. Writes to `hist`, `bin_edges`.
    ///
    /// `histogram.bins_tensor_out(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist, Tensor(b!) bin_edges)`, in every release.
    /// [`histogram_edges_out_with`](Self::histogram_edges_out_with) overrides `weight=None`, `density=False`.
    #[doc(alias = "histogram")]
    #[doc(alias = "histogram.bins_tensor_out")]
    #[inline]
    pub fn histogram_edges_out(
        &self,
        bins: &Tensor,
        hist: &mut Tensor,
        bin_edges: &mut Tensor,
    ) -> Result<()> {
        self.histogram_edges_out_with(bins, hist, bin_edges, identity)
    }

    /// Like [`histogram_edges_out`](Self::histogram_edges_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogram_edges_out(
        &self,
        bins: &Tensor,
        hist: &mut Tensor,
        bin_edges: &mut Tensor,
    ) {
        must(self.histogram_edges_out(bins, hist, bin_edges))
    }

    /// Like [`histogram_edges_out`](Self::histogram_edges_out), but takes a closure that sets its options.
    #[inline]
    pub fn histogram_edges_out_with(
        &self,
        bins: &Tensor,
        hist: &mut Tensor,
        bin_edges: &mut Tensor,
        options: impl FnOnce(
            options::HistogramEdgesOutOptions,
        ) -> options::HistogramEdgesOutOptions,
    ) -> Result<()> {
        let options = options(options::HistogramEdgesOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::histogram_bins_tensor_out,
                (
                    self.raw(),
                    bins.raw(),
                    options.weight.raw(),
                    options.density,
                    hist.raw_mut(),
                    bin_edges.raw_mut(),
                ),
            )
        }
    }

    /// Like [`histogram_edges_out_with`](Self::histogram_edges_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogram_edges_out_with(
        &self,
        bins: &Tensor,
        hist: &mut Tensor,
        bin_edges: &mut Tensor,
        options: impl FnOnce(
            options::HistogramEdgesOutOptions,
        ) -> options::HistogramEdgesOutOptions,
    ) {
        must(self.histogram_edges_out_with(bins, hist, bin_edges, options))
    }

    /// Counts points of shape `[.., D]` on a grid with `bins[i]` equal bins along axis `i`, giving the counts and each axis's edges. `range` lists a low and a high bound for each axis in turn.
    ///
    /// `histogramdd(Tensor self, int[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)`, in every release.
    /// [`histogramdd_with`](Self::histogramdd_with) overrides `range=None`, `weight=None`, `density=False`.
    #[inline]
    pub fn histogramdd(&self, bins: impl IntList) -> Result<(Tensor, Vec<Tensor>)> {
        self.histogramdd_with(bins, identity)
    }

    /// Like [`histogramdd`](Self::histogramdd), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogramdd(&self, bins: impl IntList) -> (Tensor, Vec<Tensor>) {
        must(self.histogramdd(bins))
    }

    /// Like [`histogramdd`](Self::histogramdd), but takes a closure that sets its options.
    #[inline]
    pub fn histogramdd_with(
        &self,
        bins: impl IntList,
        options: impl FnOnce(options::HistogramddOptions) -> options::HistogramddOptions,
    ) -> Result<(Tensor, Vec<Tensor>)> {
        let options = options(options::HistogramddOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::histogramdd,
                (
                    self.raw(),
                    bins.ints().raw(),
                    options.range.raw(),
                    options.weight.raw(),
                    options.density,
                ),
            )
        }
    }

    /// Like [`histogramdd_with`](Self::histogramdd_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogramdd_with(
        &self,
        bins: impl IntList,
        options: impl FnOnce(options::HistogramddOptions) -> options::HistogramddOptions,
    ) -> (Tensor, Vec<Tensor>) {
        must(self.histogramdd_with(bins, options))
    }

    /// Counts points of shape `[.., D]` on a grid whose edges along axis `i` are `bins[i]`, giving the counts and the edges.
    ///
    /// `histogramdd.TensorList_bins(Tensor self, Tensor[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)`, in every release.
    /// [`histogramdd_edges_with`](Self::histogramdd_edges_with) overrides `range=None`, `weight=None`, `density=False`.
    #[doc(alias = "histogramdd")]
    #[doc(alias = "histogramdd.TensorList_bins")]
    #[inline]
    pub fn histogramdd_edges(
        &self,
        bins: impl TensorList,
    ) -> Result<(Tensor, Vec<Tensor>)> {
        self.histogramdd_edges_with(bins, identity)
    }

    /// Like [`histogramdd_edges`](Self::histogramdd_edges), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogramdd_edges(
        &self,
        bins: impl TensorList,
    ) -> (Tensor, Vec<Tensor>) {
        must(self.histogramdd_edges(bins))
    }

    /// Like [`histogramdd_edges`](Self::histogramdd_edges), but takes a closure that sets its options.
    #[inline]
    pub fn histogramdd_edges_with(
        &self,
        bins: impl TensorList,
        options: impl FnOnce(
            options::HistogramddEdgesOptions,
        ) -> options::HistogramddEdgesOptions,
    ) -> Result<(Tensor, Vec<Tensor>)> {
        let options = options(options::HistogramddEdgesOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::histogramdd_TensorList_bins,
                (
                    self.raw(),
                    bins.tensors().raw(),
                    options.range.raw(),
                    options.weight.raw(),
                    options.density,
                ),
            )
        }
    }

    /// Like [`histogramdd_edges_with`](Self::histogramdd_edges_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogramdd_edges_with(
        &self,
        bins: impl TensorList,
        options: impl FnOnce(
            options::HistogramddEdgesOptions,
        ) -> options::HistogramddEdgesOptions,
    ) -> (Tensor, Vec<Tensor>) {
        must(self.histogramdd_edges_with(bins, options))
    }

    /// Counts points of shape `[.., D]` on a grid with `bins` equal bins along every axis, giving the counts and each axis's edges. `range` lists a low and a high bound for each axis in turn.
    ///
    /// `histogramdd.int_bins(Tensor self, int bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)`, in every release.
    /// [`histogramdd_uniform_with`](Self::histogramdd_uniform_with) overrides `range=None`, `weight=None`, `density=False`.
    #[doc(alias = "histogramdd")]
    #[doc(alias = "histogramdd.int_bins")]
    #[inline]
    pub fn histogramdd_uniform(&self, bins: i64) -> Result<(Tensor, Vec<Tensor>)> {
        self.histogramdd_uniform_with(bins, identity)
    }

    /// Like [`histogramdd_uniform`](Self::histogramdd_uniform), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogramdd_uniform(&self, bins: i64) -> (Tensor, Vec<Tensor>) {
        must(self.histogramdd_uniform(bins))
    }

    /// Like [`histogramdd_uniform`](Self::histogramdd_uniform), but takes a closure that sets its options.
    #[inline]
    pub fn histogramdd_uniform_with(
        &self,
        bins: i64,
        options: impl FnOnce(
            options::HistogramddUniformOptions,
        ) -> options::HistogramddUniformOptions,
    ) -> Result<(Tensor, Vec<Tensor>)> {
        let options = options(options::HistogramddUniformOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::histogramdd_int_bins,
                (
                    self.raw(),
                    bins,
                    options.range.raw(),
                    options.weight.raw(),
                    options.density,
                ),
            )
        }
    }

    /// Like [`histogramdd_uniform_with`](Self::histogramdd_uniform_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogramdd_uniform_with(
        &self,
        bins: i64,
        options: impl FnOnce(
            options::HistogramddUniformOptions,
        ) -> options::HistogramddUniformOptions,
    ) -> (Tensor, Vec<Tensor>) {
        must(self.histogramdd_uniform_with(bins, options))
    }

    /// Cuts the tensor into views before each of `indices` along dimension 1, or 0 if it is 1-D.
    ///
    /// `hsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`, in every release.
    #[doc(alias = "hsplit")]
    #[doc(alias = "hsplit.array")]
    #[inline]
    pub fn hsplit_indices(&self, indices: impl IntList) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hsplit_array, (self.raw(), indices.ints().raw())) }
    }

    /// Like [`hsplit_indices`](Self::hsplit_indices), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hsplit_indices(&self, indices: impl IntList) -> Vec<Tensor> {
        must(self.hsplit_indices(indices))
    }

    /// Splits the tensor into `sections` equal views along dimension 1, or 0 if it is 1-D. The size must divide evenly.
    ///
    /// `hsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`, in every release.
    #[doc(alias = "hsplit.int")]
    #[inline]
    pub fn hsplit(&self, sections: i64) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hsplit_int, (self.raw(), sections)) }
    }

    /// Like [`hsplit`](Self::hsplit), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hsplit(&self, sections: i64) -> Vec<Tensor> {
        must(self.hsplit(sections))
    }

    /// Multiplies a sparse COO matrix by the dense `mat2`, giving a COO matrix with one sparse and one dense dimension.
    ///
    /// `hspmm(Tensor mat1, Tensor mat2) -> Tensor`, in every release.
    #[inline]
    pub fn hspmm(&self, mat2: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hspmm, (self.raw(), mat2.raw())) }
    }

    /// Like [`hspmm`](Self::hspmm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hspmm(&self, mat2: &Tensor) -> Tensor {
        must(self.hspmm(mat2))
    }

    /// Multiplies a sparse COO matrix by the dense `mat2`, giving a COO matrix with one sparse and one dense dimension. Writes to `out`.
    ///
    /// `hspmm.out(Tensor mat1, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "hspmm")]
    #[doc(alias = "hspmm.out")]
    #[inline]
    pub fn hspmm_out(&self, mat2: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hspmm_out, (self.raw(), mat2.raw(), out.raw_mut())) }
    }

    /// Like [`hspmm_out`](Self::hspmm_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hspmm_out(&self, mat2: &Tensor, out: &mut Tensor) {
        must(self.hspmm_out(mat2, out))
    }

    /// Joins `tensors` along dimension 1, or end to end if they are 1-D.
    ///
    /// `hstack(Tensor[] tensors) -> Tensor`, in every release.
    #[inline]
    pub fn hstack(tensors: impl TensorList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hstack, (tensors.tensors().raw(),)) }
    }

    /// Like [`hstack`](Self::hstack), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hstack(tensors: impl TensorList) -> Tensor {
        must(Self::hstack(tensors))
    }

    /// Joins `tensors` along dimension 1, or end to end if they are 1-D. Writes to `out`.
    ///
    /// `hstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "hstack")]
    #[doc(alias = "hstack.out")]
    #[inline]
    pub fn hstack_out(tensors: impl TensorList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hstack_out, (tensors.tensors().raw(), out.raw_mut())) }
    }

    /// Like [`hstack_out`](Self::hstack_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hstack_out(tensors: impl TensorList, out: &mut Tensor) {
        must(Self::hstack_out(tensors, out))
    }

    /// Measures each difference `d` from `target` as `d^2 / 2` where `abs(d) < delta`, and as `delta * (abs(d) - delta / 2)` elsewhere.
    ///
    /// `huber_loss(Tensor self, Tensor target, int reduction=Mean, float delta=1.0) -> Tensor`, in every release.
    /// [`huber_loss_with`](Self::huber_loss_with) overrides `reduction=Mean`, `delta=1.0`.
    #[inline]
    pub fn huber_loss(&self, target: &Tensor) -> Result<Tensor> {
        self.huber_loss_with(target, identity)
    }

    /// Like [`huber_loss`](Self::huber_loss), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_huber_loss(&self, target: &Tensor) -> Tensor {
        must(self.huber_loss(target))
    }

    /// Like [`huber_loss`](Self::huber_loss), but takes a closure that sets its options.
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

    /// Like [`huber_loss_with`](Self::huber_loss_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_huber_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::HuberLossOptions) -> options::HuberLossOptions,
    ) -> Tensor {
        must(self.huber_loss_with(target, options))
    }

    /// Measures each difference `d` from `target` as `d^2 / 2` where `abs(d) < delta`, and as `delta * (abs(d) - delta / 2)` elsewhere. Writes to `out`.
    ///
    /// `huber_loss.out(Tensor self, Tensor target, int reduction=Mean, float delta=1.0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`huber_loss_out_with`](Self::huber_loss_out_with) overrides `reduction=Mean`, `delta=1.0`.
    #[doc(alias = "huber_loss")]
    #[doc(alias = "huber_loss.out")]
    #[inline]
    pub fn huber_loss_out(&self, target: &Tensor, out: &mut Tensor) -> Result<()> {
        self.huber_loss_out_with(target, out, identity)
    }

    /// Like [`huber_loss_out`](Self::huber_loss_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_huber_loss_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.huber_loss_out(target, out))
    }

    /// Like [`huber_loss_out`](Self::huber_loss_out), but takes a closure that sets its options.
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

    /// Like [`huber_loss_out_with`](Self::huber_loss_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_huber_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::HuberLossOutOptions,
        ) -> options::HuberLossOutOptions,
    ) {
        must(self.huber_loss_out_with(target, out, options))
    }

    /// Computes `sqrt(self^2 + other^2)` element by element.
    ///
    /// `hypot(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn hypot(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hypot, (self.raw(), other.raw())) }
    }

    /// Like [`hypot`](Self::hypot), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hypot(&self, other: &Tensor) -> Tensor {
        must(self.hypot(other))
    }

    /// Computes `sqrt(self^2 + other^2)` element by element. In place.
    ///
    /// `hypot_(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn hypot_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::hypot_, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`hypot_`](Self::hypot_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hypot_(&mut self, other: &Tensor) -> &mut Self {
        must(self.hypot_(other))
    }

    /// Computes `sqrt(self^2 + other^2)` element by element. Writes to `out`.
    ///
    /// `hypot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "hypot")]
    #[doc(alias = "hypot.out")]
    #[inline]
    pub fn hypot_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hypot_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`hypot_out`](Self::hypot_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hypot_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.hypot_out(other, out))
    }
}
