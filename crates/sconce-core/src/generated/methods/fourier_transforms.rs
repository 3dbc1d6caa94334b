// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Fourier transforms
///
/// Discrete and short-time transforms, and their windows.
///
/// [`bartlett_window`](#method.bartlett_window)
/// [`bartlett_window_periodic`](#method.bartlett_window_periodic)
/// [`blackman_window`](#method.blackman_window)
/// [`blackman_window_periodic`](#method.blackman_window_periodic)
/// [`fft_fft`](#method.fft_fft)
/// [`fft_fft2`](#method.fft_fft2)
/// [`fft_fftfreq`](#method.fft_fftfreq)
/// [`fft_fftn`](#method.fft_fftn)
/// [`fft_fftshift`](#method.fft_fftshift)
/// [`fft_hfft`](#method.fft_hfft)
/// [`fft_hfft2`](#method.fft_hfft2)
/// [`fft_hfftn`](#method.fft_hfftn)
/// [`fft_ifft`](#method.fft_ifft)
/// [`fft_ifft2`](#method.fft_ifft2)
/// [`fft_ifftn`](#method.fft_ifftn)
/// [`fft_ifftshift`](#method.fft_ifftshift)
/// [`fft_ihfft`](#method.fft_ihfft)
/// [`fft_ihfft2`](#method.fft_ihfft2)
/// [`fft_ihfftn`](#method.fft_ihfftn)
/// [`fft_irfft`](#method.fft_irfft)
/// [`fft_irfft2`](#method.fft_irfft2)
/// [`fft_irfftn`](#method.fft_irfftn)
/// [`fft_rfft`](#method.fft_rfft)
/// [`fft_rfft2`](#method.fft_rfft2)
/// [`fft_rfftfreq`](#method.fft_rfftfreq)
/// [`fft_rfftn`](#method.fft_rfftn)
/// [`hamming_window`](#method.hamming_window)
/// [`hamming_window_periodic`](#method.hamming_window_periodic)
/// [`hamming_window_periodic_alpha`](#method.hamming_window_periodic_alpha)
/// [`hamming_window_periodic_alpha_beta`](#method.hamming_window_periodic_alpha_beta)
/// [`hann_window`](#method.hann_window)
/// [`hann_window_periodic`](#method.hann_window_periodic)
/// [`istft`](#method.istft)
/// [`kaiser_window`](#method.kaiser_window)
/// [`kaiser_window_beta`](#method.kaiser_window_beta)
/// [`kaiser_window_periodic`](#method.kaiser_window_periodic)
/// [`stft`](#method.stft)
impl Tensor {
    /// Makes a periodic triangular (Bartlett) window of `window_length` points, as suits `stft`.
    ///
    /// `bartlett_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`bartlett_window_with`](Self::bartlett_window_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`bartlett_window_periodic`](Self::bartlett_window_periodic).
    #[doc(alias("must_bartlett_window"))]
    #[inline]
    pub fn bartlett_window(window_length: i64) -> Result<Tensor> { // other overloads: bartlett_window_periodic
        Self::bartlett_window_with(window_length, identity)
    }

    /// Like [`bartlett_window`](Self::bartlett_window), but takes a closure that sets its options.
    #[doc(alias("must_bartlett_window_with"))]
    #[inline]
    pub fn bartlett_window_with( // other overloads: bartlett_window_periodic
        window_length: i64,
        options: impl FnOnce(BartlettWindowOptions) -> BartlettWindowOptions,
    ) -> Result<Tensor> {
        let options = options(BartlettWindowOptions::default());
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

    /// Makes a triangular (Bartlett) window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer.
    ///
    /// `bartlett_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`bartlett_window_periodic_with`](Self::bartlett_window_periodic_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`bartlett_window`](Self::bartlett_window).
    #[doc(
        alias(
            "bartlett_window",
            "bartlett_window.periodic",
            "must_bartlett_window_periodic"
        )
    )]
    #[inline]
    pub fn bartlett_window_periodic( // other overloads: bartlett_window
        window_length: i64,
        periodic: bool,
    ) -> Result<Tensor> {
        Self::bartlett_window_periodic_with(window_length, periodic, identity)
    }

    /// Like [`bartlett_window_periodic`](Self::bartlett_window_periodic), but takes a closure that sets its options.
    #[doc(alias("must_bartlett_window_periodic_with"))]
    #[inline]
    pub fn bartlett_window_periodic_with( // other overloads: bartlett_window
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(
            BartlettWindowPeriodicOptions,
        ) -> BartlettWindowPeriodicOptions,
    ) -> Result<Tensor> {
        let options = options(BartlettWindowPeriodicOptions::default());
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

    /// Makes a periodic triangular (Bartlett) window of `window_length` points, as suits `stft`. Writes to `out`.
    ///
    /// `bartlett_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("bartlett_window", "bartlett_window.out", "must_bartlett_window_out"))]
    #[inline]
    pub fn bartlett_window_out(window_length: i64, out: &mut Tensor) -> Result<()> { // other overloads: bartlett_window_periodic_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bartlett_window_out, (window_length, out.raw_mut())) }
    }

    /// Makes a triangular (Bartlett) window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer. Writes to `out`.
    ///
    /// `bartlett_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "bartlett_window",
            "bartlett_window.periodic_out",
            "must_bartlett_window_periodic_out"
        )
    )]
    #[inline]
    pub fn bartlett_window_periodic_out( // other overloads: bartlett_window_out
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

    /// Makes a periodic Blackman window of `window_length` points, as suits `stft`.
    ///
    /// `blackman_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`blackman_window_with`](Self::blackman_window_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`blackman_window_periodic`](Self::blackman_window_periodic).
    #[doc(alias("must_blackman_window"))]
    #[inline]
    pub fn blackman_window(window_length: i64) -> Result<Tensor> { // other overloads: blackman_window_periodic
        Self::blackman_window_with(window_length, identity)
    }

    /// Like [`blackman_window`](Self::blackman_window), but takes a closure that sets its options.
    #[doc(alias("must_blackman_window_with"))]
    #[inline]
    pub fn blackman_window_with( // other overloads: blackman_window_periodic
        window_length: i64,
        options: impl FnOnce(BlackmanWindowOptions) -> BlackmanWindowOptions,
    ) -> Result<Tensor> {
        let options = options(BlackmanWindowOptions::default());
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

    /// Makes a Blackman window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer.
    ///
    /// `blackman_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`blackman_window_periodic_with`](Self::blackman_window_periodic_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`blackman_window`](Self::blackman_window).
    #[doc(
        alias(
            "blackman_window",
            "blackman_window.periodic",
            "must_blackman_window_periodic"
        )
    )]
    #[inline]
    pub fn blackman_window_periodic( // other overloads: blackman_window
        window_length: i64,
        periodic: bool,
    ) -> Result<Tensor> {
        Self::blackman_window_periodic_with(window_length, periodic, identity)
    }

    /// Like [`blackman_window_periodic`](Self::blackman_window_periodic), but takes a closure that sets its options.
    #[doc(alias("must_blackman_window_periodic_with"))]
    #[inline]
    pub fn blackman_window_periodic_with( // other overloads: blackman_window
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(
            BlackmanWindowPeriodicOptions,
        ) -> BlackmanWindowPeriodicOptions,
    ) -> Result<Tensor> {
        let options = options(BlackmanWindowPeriodicOptions::default());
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

    /// Makes a periodic Blackman window of `window_length` points, as suits `stft`. Writes to `out`.
    ///
    /// `blackman_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("blackman_window", "blackman_window.out", "must_blackman_window_out"))]
    #[inline]
    pub fn blackman_window_out(window_length: i64, out: &mut Tensor) -> Result<()> { // other overloads: blackman_window_periodic_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::blackman_window_out, (window_length, out.raw_mut())) }
    }

    /// Makes a Blackman window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer. Writes to `out`.
    ///
    /// `blackman_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "blackman_window",
            "blackman_window.periodic_out",
            "must_blackman_window_periodic_out"
        )
    )]
    #[inline]
    pub fn blackman_window_periodic_out( // other overloads: blackman_window_out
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

    /// Takes the discrete Fourier transform along `dim`, first cutting or zero-padding to length `n`. `norm` is `Backward` (the default, unscaled), `Forward` (`1 / n`) or `Ortho` (`1 / sqrt(n)`).
    ///
    /// `fft_fft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`, in every release.
    /// [`fft_fft_with`](Self::fft_fft_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias("must_fft_fft"))]
    #[inline]
    pub fn fft_fft(&self) -> Result<Tensor> {
        self.fft_fft_with(identity)
    }

    /// Like [`fft_fft`](Self::fft_fft), but takes a closure that sets its options.
    #[doc(alias("must_fft_fft_with"))]
    #[inline]
    pub fn fft_fft_with(
        &self,
        options: impl FnOnce(FftFftOptions) -> FftFftOptions,
    ) -> Result<Tensor> {
        let options = options(FftFftOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_fft,
                (self.raw(), options.n.raw(), options.dim, options.norm.raw()),
            )
        }
    }

    /// Takes the discrete Fourier transform along `dim`, first cutting or zero-padding to length `n`. `norm` is `Backward` (the default, unscaled), `Forward` (`1 / n`) or `Ortho` (`1 / sqrt(n)`). Writes to `out`.
    ///
    /// `fft_fft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_fft_out_with`](Self::fft_fft_out_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias("fft_fft", "fft_fft.out", "must_fft_fft_out"))]
    #[inline]
    pub fn fft_fft_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_fft_out_with(out, identity)
    }

    /// Like [`fft_fft_out`](Self::fft_fft_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_fft_out_with"))]
    #[inline]
    pub fn fft_fft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftFftOutOptions) -> FftFftOutOptions,
    ) -> Result<()> {
        let options = options(FftFftOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_fft_out,
                (
                    self.raw(),
                    options.n.raw(),
                    options.dim,
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Takes the discrete Fourier transform over the dimensions `dim`, by default the last two, first cutting or zero-padding to the sizes `s`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    ///
    /// `fft_fft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`, in every release.
    /// [`fft_fft2_with`](Self::fft_fft2_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias("must_fft_fft2"))]
    #[inline]
    pub fn fft_fft2(&self) -> Result<Tensor> {
        self.fft_fft2_with(identity)
    }

    /// Like [`fft_fft2`](Self::fft_fft2), but takes a closure that sets its options.
    #[doc(alias("must_fft_fft2_with"))]
    #[inline]
    pub fn fft_fft2_with(
        &self,
        options: impl FnOnce(FftFft2Options) -> FftFft2Options,
    ) -> Result<Tensor> {
        let options = options(FftFft2Options::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_fft2,
                (self.raw(), options.s.raw(), options.dim.raw(), options.norm.raw()),
            )
        }
    }

    /// Takes the discrete Fourier transform over the dimensions `dim`, by default the last two, first cutting or zero-padding to the sizes `s`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_fft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_fft2_out_with`](Self::fft_fft2_out_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias("fft_fft2", "fft_fft2.out", "must_fft_fft2_out"))]
    #[inline]
    pub fn fft_fft2_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_fft2_out_with(out, identity)
    }

    /// Like [`fft_fft2_out`](Self::fft_fft2_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_fft2_out_with"))]
    #[inline]
    pub fn fft_fft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftFft2OutOptions) -> FftFft2OutOptions,
    ) -> Result<()> {
        let options = options(FftFft2OutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_fft2_out,
                (
                    self.raw(),
                    options.s.raw(),
                    options.dim.raw(),
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Lists the frequency of each bin of `fft_fft` for `n` samples taken `d` apart: zero, the positive ones, then the negative ones.
    ///
    /// `fft_fftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`fft_fftfreq_with`](Self::fft_fftfreq_with) overrides `d=1.0`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("must_fft_fftfreq"))]
    #[inline]
    pub fn fft_fftfreq(n: i64) -> Result<Tensor> {
        Self::fft_fftfreq_with(n, identity)
    }

    /// Like [`fft_fftfreq`](Self::fft_fftfreq), but takes a closure that sets its options.
    #[doc(alias("must_fft_fftfreq_with"))]
    #[inline]
    pub fn fft_fftfreq_with(
        n: i64,
        options: impl FnOnce(FftFftfreqOptions) -> FftFftfreqOptions,
    ) -> Result<Tensor> {
        let options = options(FftFftfreqOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_fftfreq,
                (
                    n,
                    options.d,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Lists the frequency of each bin of `fft_fft` for `n` samples taken `d` apart: zero, the positive ones, then the negative ones. Writes to `out`.
    ///
    /// `fft_fftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_fftfreq_out_with`](Self::fft_fftfreq_out_with) overrides `d=1.0`.
    #[doc(alias("fft_fftfreq", "fft_fftfreq.out", "must_fft_fftfreq_out"))]
    #[inline]
    pub fn fft_fftfreq_out(n: i64, out: &mut Tensor) -> Result<()> {
        Self::fft_fftfreq_out_with(n, out, identity)
    }

    /// Like [`fft_fftfreq_out`](Self::fft_fftfreq_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_fftfreq_out_with"))]
    #[inline]
    pub fn fft_fftfreq_out_with(
        n: i64,
        out: &mut Tensor,
        options: impl FnOnce(FftFftfreqOutOptions) -> FftFftfreqOutOptions,
    ) -> Result<()> {
        let options = options(FftFftfreqOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fft_fftfreq_out, (n, options.d, out.raw_mut())) }
    }

    /// Takes the discrete Fourier transform over the dimensions `dim`, by default the last ones that `s` covers, or all, first cutting or zero-padding to the sizes `s`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    ///
    /// `fft_fftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`, in every release.
    /// [`fft_fftn_with`](Self::fft_fftn_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias("must_fft_fftn"))]
    #[inline]
    pub fn fft_fftn(&self) -> Result<Tensor> {
        self.fft_fftn_with(identity)
    }

    /// Like [`fft_fftn`](Self::fft_fftn), but takes a closure that sets its options.
    #[doc(alias("must_fft_fftn_with"))]
    #[inline]
    pub fn fft_fftn_with(
        &self,
        options: impl FnOnce(FftFftnOptions) -> FftFftnOptions,
    ) -> Result<Tensor> {
        let options = options(FftFftnOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_fftn,
                (self.raw(), options.s.raw(), options.dim.raw(), options.norm.raw()),
            )
        }
    }

    /// Takes the discrete Fourier transform over the dimensions `dim`, by default the last ones that `s` covers, or all, first cutting or zero-padding to the sizes `s`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_fftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_fftn_out_with`](Self::fft_fftn_out_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias("fft_fftn", "fft_fftn.out", "must_fft_fftn_out"))]
    #[inline]
    pub fn fft_fftn_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_fftn_out_with(out, identity)
    }

    /// Like [`fft_fftn_out`](Self::fft_fftn_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_fftn_out_with"))]
    #[inline]
    pub fn fft_fftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftFftnOutOptions) -> FftFftnOutOptions,
    ) -> Result<()> {
        let options = options(FftFftnOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_fftn_out,
                (
                    self.raw(),
                    options.s.raw(),
                    options.dim.raw(),
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Rolls a spectrum so that frequency zero sits in the middle of the dimensions `dim`, by default all of them, batch ones included.
    ///
    /// `fft_fftshift(Tensor self, int[1]? dim=None) -> Tensor`, in every release.
    /// [`fft_fftshift_with`](Self::fft_fftshift_with) overrides `dim=None`.
    #[doc(alias("must_fft_fftshift"))]
    #[inline]
    pub fn fft_fftshift(&self) -> Result<Tensor> {
        self.fft_fftshift_with(identity)
    }

    /// Like [`fft_fftshift`](Self::fft_fftshift), but takes a closure that sets its options.
    #[doc(alias("must_fft_fftshift_with"))]
    #[inline]
    pub fn fft_fftshift_with(
        &self,
        options: impl FnOnce(FftFftshiftOptions) -> FftFftshiftOptions,
    ) -> Result<Tensor> {
        let options = options(FftFftshiftOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fft_fftshift, (self.raw(), options.dim.raw())) }
    }

    /// Takes the Fourier transform along `dim` of a Hermitian signal given by its first half, giving `n` real values, by default `2 * (size - 1)`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    ///
    /// `fft_hfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`, in every release.
    /// [`fft_hfft_with`](Self::fft_hfft_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias("must_fft_hfft"))]
    #[inline]
    pub fn fft_hfft(&self) -> Result<Tensor> {
        self.fft_hfft_with(identity)
    }

    /// Like [`fft_hfft`](Self::fft_hfft), but takes a closure that sets its options.
    #[doc(alias("must_fft_hfft_with"))]
    #[inline]
    pub fn fft_hfft_with(
        &self,
        options: impl FnOnce(FftHfftOptions) -> FftHfftOptions,
    ) -> Result<Tensor> {
        let options = options(FftHfftOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_hfft,
                (self.raw(), options.n.raw(), options.dim, options.norm.raw()),
            )
        }
    }

    /// Takes the Fourier transform along `dim` of a Hermitian signal given by its first half, giving `n` real values, by default `2 * (size - 1)`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_hfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_hfft_out_with`](Self::fft_hfft_out_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias("fft_hfft", "fft_hfft.out", "must_fft_hfft_out"))]
    #[inline]
    pub fn fft_hfft_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_hfft_out_with(out, identity)
    }

    /// Like [`fft_hfft_out`](Self::fft_hfft_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_hfft_out_with"))]
    #[inline]
    pub fn fft_hfft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftHfftOutOptions) -> FftHfftOutOptions,
    ) -> Result<()> {
        let options = options(FftHfftOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_hfft_out,
                (
                    self.raw(),
                    options.n.raw(),
                    options.dim,
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Takes the Fourier transform of a Hermitian signal, halved in the last of the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    ///
    /// `fft_hfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`, in every release.
    /// [`fft_hfft2_with`](Self::fft_hfft2_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias("must_fft_hfft2"))]
    #[inline]
    pub fn fft_hfft2(&self) -> Result<Tensor> {
        self.fft_hfft2_with(identity)
    }

    /// Like [`fft_hfft2`](Self::fft_hfft2), but takes a closure that sets its options.
    #[doc(alias("must_fft_hfft2_with"))]
    #[inline]
    pub fn fft_hfft2_with(
        &self,
        options: impl FnOnce(FftHfft2Options) -> FftHfft2Options,
    ) -> Result<Tensor> {
        let options = options(FftHfft2Options::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_hfft2,
                (self.raw(), options.s.raw(), options.dim.raw(), options.norm.raw()),
            )
        }
    }

    /// Takes the Fourier transform of a Hermitian signal, halved in the last of the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_hfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_hfft2_out_with`](Self::fft_hfft2_out_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias("fft_hfft2", "fft_hfft2.out", "must_fft_hfft2_out"))]
    #[inline]
    pub fn fft_hfft2_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_hfft2_out_with(out, identity)
    }

    /// Like [`fft_hfft2_out`](Self::fft_hfft2_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_hfft2_out_with"))]
    #[inline]
    pub fn fft_hfft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftHfft2OutOptions) -> FftHfft2OutOptions,
    ) -> Result<()> {
        let options = options(FftHfft2OutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_hfft2_out,
                (
                    self.raw(),
                    options.s.raw(),
                    options.dim.raw(),
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Takes the Fourier transform of a Hermitian signal, halved in the last of the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    ///
    /// `fft_hfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`, in every release.
    /// [`fft_hfftn_with`](Self::fft_hfftn_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias("must_fft_hfftn"))]
    #[inline]
    pub fn fft_hfftn(&self) -> Result<Tensor> {
        self.fft_hfftn_with(identity)
    }

    /// Like [`fft_hfftn`](Self::fft_hfftn), but takes a closure that sets its options.
    #[doc(alias("must_fft_hfftn_with"))]
    #[inline]
    pub fn fft_hfftn_with(
        &self,
        options: impl FnOnce(FftHfftnOptions) -> FftHfftnOptions,
    ) -> Result<Tensor> {
        let options = options(FftHfftnOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_hfftn,
                (self.raw(), options.s.raw(), options.dim.raw(), options.norm.raw()),
            )
        }
    }

    /// Takes the Fourier transform of a Hermitian signal, halved in the last of the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_hfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_hfftn_out_with`](Self::fft_hfftn_out_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias("fft_hfftn", "fft_hfftn.out", "must_fft_hfftn_out"))]
    #[inline]
    pub fn fft_hfftn_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_hfftn_out_with(out, identity)
    }

    /// Like [`fft_hfftn_out`](Self::fft_hfftn_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_hfftn_out_with"))]
    #[inline]
    pub fn fft_hfftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftHfftnOutOptions) -> FftHfftnOutOptions,
    ) -> Result<()> {
        let options = options(FftHfftnOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_hfftn_out,
                (
                    self.raw(),
                    options.s.raw(),
                    options.dim.raw(),
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Takes the inverse discrete Fourier transform along `dim`, first cutting or zero-padding to length `n`. `norm` is `Backward` (the default, `1 / n`), `Forward` (unscaled) or `Ortho` (`1 / sqrt(n)`).
    ///
    /// `fft_ifft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`, in every release.
    /// [`fft_ifft_with`](Self::fft_ifft_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias("must_fft_ifft"))]
    #[inline]
    pub fn fft_ifft(&self) -> Result<Tensor> {
        self.fft_ifft_with(identity)
    }

    /// Like [`fft_ifft`](Self::fft_ifft), but takes a closure that sets its options.
    #[doc(alias("must_fft_ifft_with"))]
    #[inline]
    pub fn fft_ifft_with(
        &self,
        options: impl FnOnce(FftIfftOptions) -> FftIfftOptions,
    ) -> Result<Tensor> {
        let options = options(FftIfftOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_ifft,
                (self.raw(), options.n.raw(), options.dim, options.norm.raw()),
            )
        }
    }

    /// Takes the inverse discrete Fourier transform along `dim`, first cutting or zero-padding to length `n`. `norm` is `Backward` (the default, `1 / n`), `Forward` (unscaled) or `Ortho` (`1 / sqrt(n)`). Writes to `out`.
    ///
    /// `fft_ifft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_ifft_out_with`](Self::fft_ifft_out_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias("fft_ifft", "fft_ifft.out", "must_fft_ifft_out"))]
    #[inline]
    pub fn fft_ifft_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_ifft_out_with(out, identity)
    }

    /// Like [`fft_ifft_out`](Self::fft_ifft_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_ifft_out_with"))]
    #[inline]
    pub fn fft_ifft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftIfftOutOptions) -> FftIfftOutOptions,
    ) -> Result<()> {
        let options = options(FftIfftOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_ifft_out,
                (
                    self.raw(),
                    options.n.raw(),
                    options.dim,
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Takes the inverse discrete Fourier transform over the dimensions `dim`, by default the last two, first cutting or zero-padding to the sizes `s`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    ///
    /// `fft_ifft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`, in every release.
    /// [`fft_ifft2_with`](Self::fft_ifft2_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias("must_fft_ifft2"))]
    #[inline]
    pub fn fft_ifft2(&self) -> Result<Tensor> {
        self.fft_ifft2_with(identity)
    }

    /// Like [`fft_ifft2`](Self::fft_ifft2), but takes a closure that sets its options.
    #[doc(alias("must_fft_ifft2_with"))]
    #[inline]
    pub fn fft_ifft2_with(
        &self,
        options: impl FnOnce(FftIfft2Options) -> FftIfft2Options,
    ) -> Result<Tensor> {
        let options = options(FftIfft2Options::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_ifft2,
                (self.raw(), options.s.raw(), options.dim.raw(), options.norm.raw()),
            )
        }
    }

    /// Takes the inverse discrete Fourier transform over the dimensions `dim`, by default the last two, first cutting or zero-padding to the sizes `s`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_ifft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_ifft2_out_with`](Self::fft_ifft2_out_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias("fft_ifft2", "fft_ifft2.out", "must_fft_ifft2_out"))]
    #[inline]
    pub fn fft_ifft2_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_ifft2_out_with(out, identity)
    }

    /// Like [`fft_ifft2_out`](Self::fft_ifft2_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_ifft2_out_with"))]
    #[inline]
    pub fn fft_ifft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftIfft2OutOptions) -> FftIfft2OutOptions,
    ) -> Result<()> {
        let options = options(FftIfft2OutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_ifft2_out,
                (
                    self.raw(),
                    options.s.raw(),
                    options.dim.raw(),
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Takes the inverse discrete Fourier transform over the dimensions `dim`, by default the last ones that `s` covers, or all, first cutting or zero-padding to the sizes `s`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    ///
    /// `fft_ifftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`, in every release.
    /// [`fft_ifftn_with`](Self::fft_ifftn_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias("must_fft_ifftn"))]
    #[inline]
    pub fn fft_ifftn(&self) -> Result<Tensor> {
        self.fft_ifftn_with(identity)
    }

    /// Like [`fft_ifftn`](Self::fft_ifftn), but takes a closure that sets its options.
    #[doc(alias("must_fft_ifftn_with"))]
    #[inline]
    pub fn fft_ifftn_with(
        &self,
        options: impl FnOnce(FftIfftnOptions) -> FftIfftnOptions,
    ) -> Result<Tensor> {
        let options = options(FftIfftnOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_ifftn,
                (self.raw(), options.s.raw(), options.dim.raw(), options.norm.raw()),
            )
        }
    }

    /// Takes the inverse discrete Fourier transform over the dimensions `dim`, by default the last ones that `s` covers, or all, first cutting or zero-padding to the sizes `s`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_ifftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_ifftn_out_with`](Self::fft_ifftn_out_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias("fft_ifftn", "fft_ifftn.out", "must_fft_ifftn_out"))]
    #[inline]
    pub fn fft_ifftn_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_ifftn_out_with(out, identity)
    }

    /// Like [`fft_ifftn_out`](Self::fft_ifftn_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_ifftn_out_with"))]
    #[inline]
    pub fn fft_ifftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftIfftnOutOptions) -> FftIfftnOutOptions,
    ) -> Result<()> {
        let options = options(FftIfftnOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_ifftn_out,
                (
                    self.raw(),
                    options.s.raw(),
                    options.dim.raw(),
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Undoes `fft_fftshift` over the dimensions `dim`, by default all, moving frequency zero back to the front.
    ///
    /// `fft_ifftshift(Tensor self, int[1]? dim=None) -> Tensor`, in every release.
    /// [`fft_ifftshift_with`](Self::fft_ifftshift_with) overrides `dim=None`.
    #[doc(alias("must_fft_ifftshift"))]
    #[inline]
    pub fn fft_ifftshift(&self) -> Result<Tensor> {
        self.fft_ifftshift_with(identity)
    }

    /// Like [`fft_ifftshift`](Self::fft_ifftshift), but takes a closure that sets its options.
    #[doc(alias("must_fft_ifftshift_with"))]
    #[inline]
    pub fn fft_ifftshift_with(
        &self,
        options: impl FnOnce(FftIfftshiftOptions) -> FftIfftshiftOptions,
    ) -> Result<Tensor> {
        let options = options(FftIfftshiftOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fft_ifftshift, (self.raw(), options.dim.raw())) }
    }

    /// Inverts `fft_hfft` along `dim`, turning `n` real values into the first `n / 2 + 1` of a Hermitian signal. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    ///
    /// `fft_ihfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`, in every release.
    /// [`fft_ihfft_with`](Self::fft_ihfft_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias("must_fft_ihfft"))]
    #[inline]
    pub fn fft_ihfft(&self) -> Result<Tensor> {
        self.fft_ihfft_with(identity)
    }

    /// Like [`fft_ihfft`](Self::fft_ihfft), but takes a closure that sets its options.
    #[doc(alias("must_fft_ihfft_with"))]
    #[inline]
    pub fn fft_ihfft_with(
        &self,
        options: impl FnOnce(FftIhfftOptions) -> FftIhfftOptions,
    ) -> Result<Tensor> {
        let options = options(FftIhfftOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_ihfft,
                (self.raw(), options.n.raw(), options.dim, options.norm.raw()),
            )
        }
    }

    /// Inverts `fft_hfft` along `dim`, turning `n` real values into the first `n / 2 + 1` of a Hermitian signal. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_ihfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_ihfft_out_with`](Self::fft_ihfft_out_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias("fft_ihfft", "fft_ihfft.out", "must_fft_ihfft_out"))]
    #[inline]
    pub fn fft_ihfft_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_ihfft_out_with(out, identity)
    }

    /// Like [`fft_ihfft_out`](Self::fft_ihfft_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_ihfft_out_with"))]
    #[inline]
    pub fn fft_ihfft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftIhfftOutOptions) -> FftIhfftOutOptions,
    ) -> Result<()> {
        let options = options(FftIhfftOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_ihfft_out,
                (
                    self.raw(),
                    options.n.raw(),
                    options.dim,
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Inverts `fft_hfft2` for real input over the dimensions `dim`, by default the last two, keeping `size / 2 + 1` entries of the final one. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    ///
    /// `fft_ihfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`, in every release.
    /// [`fft_ihfft2_with`](Self::fft_ihfft2_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias("must_fft_ihfft2"))]
    #[inline]
    pub fn fft_ihfft2(&self) -> Result<Tensor> {
        self.fft_ihfft2_with(identity)
    }

    /// Like [`fft_ihfft2`](Self::fft_ihfft2), but takes a closure that sets its options.
    #[doc(alias("must_fft_ihfft2_with"))]
    #[inline]
    pub fn fft_ihfft2_with(
        &self,
        options: impl FnOnce(FftIhfft2Options) -> FftIhfft2Options,
    ) -> Result<Tensor> {
        let options = options(FftIhfft2Options::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_ihfft2,
                (self.raw(), options.s.raw(), options.dim.raw(), options.norm.raw()),
            )
        }
    }

    /// Inverts `fft_hfft2` for real input over the dimensions `dim`, by default the last two, keeping `size / 2 + 1` entries of the final one. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_ihfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_ihfft2_out_with`](Self::fft_ihfft2_out_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias("fft_ihfft2", "fft_ihfft2.out", "must_fft_ihfft2_out"))]
    #[inline]
    pub fn fft_ihfft2_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_ihfft2_out_with(out, identity)
    }

    /// Like [`fft_ihfft2_out`](Self::fft_ihfft2_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_ihfft2_out_with"))]
    #[inline]
    pub fn fft_ihfft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftIhfft2OutOptions) -> FftIhfft2OutOptions,
    ) -> Result<()> {
        let options = options(FftIhfft2OutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_ihfft2_out,
                (
                    self.raw(),
                    options.s.raw(),
                    options.dim.raw(),
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Inverts `fft_hfftn` for real input over the dimensions `dim`, by default the last ones that `s` covers, or all, keeping `size / 2 + 1` entries of the final one. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    ///
    /// `fft_ihfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`, in every release.
    /// [`fft_ihfftn_with`](Self::fft_ihfftn_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias("must_fft_ihfftn"))]
    #[inline]
    pub fn fft_ihfftn(&self) -> Result<Tensor> {
        self.fft_ihfftn_with(identity)
    }

    /// Like [`fft_ihfftn`](Self::fft_ihfftn), but takes a closure that sets its options.
    #[doc(alias("must_fft_ihfftn_with"))]
    #[inline]
    pub fn fft_ihfftn_with(
        &self,
        options: impl FnOnce(FftIhfftnOptions) -> FftIhfftnOptions,
    ) -> Result<Tensor> {
        let options = options(FftIhfftnOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_ihfftn,
                (self.raw(), options.s.raw(), options.dim.raw(), options.norm.raw()),
            )
        }
    }

    /// Inverts `fft_hfftn` for real input over the dimensions `dim`, by default the last ones that `s` covers, or all, keeping `size / 2 + 1` entries of the final one. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_ihfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_ihfftn_out_with`](Self::fft_ihfftn_out_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias("fft_ihfftn", "fft_ihfftn.out", "must_fft_ihfftn_out"))]
    #[inline]
    pub fn fft_ihfftn_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_ihfftn_out_with(out, identity)
    }

    /// Like [`fft_ihfftn_out`](Self::fft_ihfftn_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_ihfftn_out_with"))]
    #[inline]
    pub fn fft_ihfftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftIhfftnOutOptions) -> FftIhfftnOutOptions,
    ) -> Result<()> {
        let options = options(FftIhfftnOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_ihfftn_out,
                (
                    self.raw(),
                    options.s.raw(),
                    options.dim.raw(),
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Inverts `fft_rfft` along `dim`, giving `n` real samples; `n` defaults to `2 * (size - 1)`, so pass it to get an odd length back. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    ///
    /// `fft_irfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`, in every release.
    /// [`fft_irfft_with`](Self::fft_irfft_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias("must_fft_irfft"))]
    #[inline]
    pub fn fft_irfft(&self) -> Result<Tensor> {
        self.fft_irfft_with(identity)
    }

    /// Like [`fft_irfft`](Self::fft_irfft), but takes a closure that sets its options.
    #[doc(alias("must_fft_irfft_with"))]
    #[inline]
    pub fn fft_irfft_with(
        &self,
        options: impl FnOnce(FftIrfftOptions) -> FftIrfftOptions,
    ) -> Result<Tensor> {
        let options = options(FftIrfftOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_irfft,
                (self.raw(), options.n.raw(), options.dim, options.norm.raw()),
            )
        }
    }

    /// Inverts `fft_rfft` along `dim`, giving `n` real samples; `n` defaults to `2 * (size - 1)`, so pass it to get an odd length back. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_irfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_irfft_out_with`](Self::fft_irfft_out_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias("fft_irfft", "fft_irfft.out", "must_fft_irfft_out"))]
    #[inline]
    pub fn fft_irfft_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_irfft_out_with(out, identity)
    }

    /// Like [`fft_irfft_out`](Self::fft_irfft_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_irfft_out_with"))]
    #[inline]
    pub fn fft_irfft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftIrfftOutOptions) -> FftIrfftOutOptions,
    ) -> Result<()> {
        let options = options(FftIrfftOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_irfft_out,
                (
                    self.raw(),
                    options.n.raw(),
                    options.dim,
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Inverts `fft_rfft2` over the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    ///
    /// `fft_irfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`, in every release.
    /// [`fft_irfft2_with`](Self::fft_irfft2_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias("must_fft_irfft2"))]
    #[inline]
    pub fn fft_irfft2(&self) -> Result<Tensor> {
        self.fft_irfft2_with(identity)
    }

    /// Like [`fft_irfft2`](Self::fft_irfft2), but takes a closure that sets its options.
    #[doc(alias("must_fft_irfft2_with"))]
    #[inline]
    pub fn fft_irfft2_with(
        &self,
        options: impl FnOnce(FftIrfft2Options) -> FftIrfft2Options,
    ) -> Result<Tensor> {
        let options = options(FftIrfft2Options::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_irfft2,
                (self.raw(), options.s.raw(), options.dim.raw(), options.norm.raw()),
            )
        }
    }

    /// Inverts `fft_rfft2` over the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_irfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_irfft2_out_with`](Self::fft_irfft2_out_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias("fft_irfft2", "fft_irfft2.out", "must_fft_irfft2_out"))]
    #[inline]
    pub fn fft_irfft2_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_irfft2_out_with(out, identity)
    }

    /// Like [`fft_irfft2_out`](Self::fft_irfft2_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_irfft2_out_with"))]
    #[inline]
    pub fn fft_irfft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftIrfft2OutOptions) -> FftIrfft2OutOptions,
    ) -> Result<()> {
        let options = options(FftIrfft2OutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_irfft2_out,
                (
                    self.raw(),
                    options.s.raw(),
                    options.dim.raw(),
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Inverts `fft_rfftn` over the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    ///
    /// `fft_irfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`, in every release.
    /// [`fft_irfftn_with`](Self::fft_irfftn_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias("must_fft_irfftn"))]
    #[inline]
    pub fn fft_irfftn(&self) -> Result<Tensor> {
        self.fft_irfftn_with(identity)
    }

    /// Like [`fft_irfftn`](Self::fft_irfftn), but takes a closure that sets its options.
    #[doc(alias("must_fft_irfftn_with"))]
    #[inline]
    pub fn fft_irfftn_with(
        &self,
        options: impl FnOnce(FftIrfftnOptions) -> FftIrfftnOptions,
    ) -> Result<Tensor> {
        let options = options(FftIrfftnOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_irfftn,
                (self.raw(), options.s.raw(), options.dim.raw(), options.norm.raw()),
            )
        }
    }

    /// Inverts `fft_rfftn` over the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_irfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_irfftn_out_with`](Self::fft_irfftn_out_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias("fft_irfftn", "fft_irfftn.out", "must_fft_irfftn_out"))]
    #[inline]
    pub fn fft_irfftn_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_irfftn_out_with(out, identity)
    }

    /// Like [`fft_irfftn_out`](Self::fft_irfftn_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_irfftn_out_with"))]
    #[inline]
    pub fn fft_irfftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftIrfftnOutOptions) -> FftIrfftnOutOptions,
    ) -> Result<()> {
        let options = options(FftIrfftnOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_irfftn_out,
                (
                    self.raw(),
                    options.s.raw(),
                    options.dim.raw(),
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Takes the Fourier transform of `n` real samples along `dim`, keeping the `n / 2 + 1` non-negative frequencies. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    ///
    /// `fft_rfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`, in every release.
    /// [`fft_rfft_with`](Self::fft_rfft_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias("must_fft_rfft"))]
    #[inline]
    pub fn fft_rfft(&self) -> Result<Tensor> {
        self.fft_rfft_with(identity)
    }

    /// Like [`fft_rfft`](Self::fft_rfft), but takes a closure that sets its options.
    #[doc(alias("must_fft_rfft_with"))]
    #[inline]
    pub fn fft_rfft_with(
        &self,
        options: impl FnOnce(FftRfftOptions) -> FftRfftOptions,
    ) -> Result<Tensor> {
        let options = options(FftRfftOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_rfft,
                (self.raw(), options.n.raw(), options.dim, options.norm.raw()),
            )
        }
    }

    /// Takes the Fourier transform of `n` real samples along `dim`, keeping the `n / 2 + 1` non-negative frequencies. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_rfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_rfft_out_with`](Self::fft_rfft_out_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias("fft_rfft", "fft_rfft.out", "must_fft_rfft_out"))]
    #[inline]
    pub fn fft_rfft_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_rfft_out_with(out, identity)
    }

    /// Like [`fft_rfft_out`](Self::fft_rfft_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_rfft_out_with"))]
    #[inline]
    pub fn fft_rfft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftRfftOutOptions) -> FftRfftOutOptions,
    ) -> Result<()> {
        let options = options(FftRfftOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_rfft_out,
                (
                    self.raw(),
                    options.n.raw(),
                    options.dim,
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Takes the Fourier transform of real input over the dimensions `dim`, by default the last two, keeping only the `size / 2 + 1` non-negative frequencies of the final one. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    ///
    /// `fft_rfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`, in every release.
    /// [`fft_rfft2_with`](Self::fft_rfft2_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias("must_fft_rfft2"))]
    #[inline]
    pub fn fft_rfft2(&self) -> Result<Tensor> {
        self.fft_rfft2_with(identity)
    }

    /// Like [`fft_rfft2`](Self::fft_rfft2), but takes a closure that sets its options.
    #[doc(alias("must_fft_rfft2_with"))]
    #[inline]
    pub fn fft_rfft2_with(
        &self,
        options: impl FnOnce(FftRfft2Options) -> FftRfft2Options,
    ) -> Result<Tensor> {
        let options = options(FftRfft2Options::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_rfft2,
                (self.raw(), options.s.raw(), options.dim.raw(), options.norm.raw()),
            )
        }
    }

    /// Takes the Fourier transform of real input over the dimensions `dim`, by default the last two, keeping only the `size / 2 + 1` non-negative frequencies of the final one. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_rfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_rfft2_out_with`](Self::fft_rfft2_out_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias("fft_rfft2", "fft_rfft2.out", "must_fft_rfft2_out"))]
    #[inline]
    pub fn fft_rfft2_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_rfft2_out_with(out, identity)
    }

    /// Like [`fft_rfft2_out`](Self::fft_rfft2_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_rfft2_out_with"))]
    #[inline]
    pub fn fft_rfft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftRfft2OutOptions) -> FftRfft2OutOptions,
    ) -> Result<()> {
        let options = options(FftRfft2OutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_rfft2_out,
                (
                    self.raw(),
                    options.s.raw(),
                    options.dim.raw(),
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Lists the `n / 2 + 1` frequencies of the bins of `fft_rfft` for `n` samples taken `d` apart.
    ///
    /// `fft_rfftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`fft_rfftfreq_with`](Self::fft_rfftfreq_with) overrides `d=1.0`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("must_fft_rfftfreq"))]
    #[inline]
    pub fn fft_rfftfreq(n: i64) -> Result<Tensor> {
        Self::fft_rfftfreq_with(n, identity)
    }

    /// Like [`fft_rfftfreq`](Self::fft_rfftfreq), but takes a closure that sets its options.
    #[doc(alias("must_fft_rfftfreq_with"))]
    #[inline]
    pub fn fft_rfftfreq_with(
        n: i64,
        options: impl FnOnce(FftRfftfreqOptions) -> FftRfftfreqOptions,
    ) -> Result<Tensor> {
        let options = options(FftRfftfreqOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_rfftfreq,
                (
                    n,
                    options.d,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Lists the `n / 2 + 1` frequencies of the bins of `fft_rfft` for `n` samples taken `d` apart. Writes to `out`.
    ///
    /// `fft_rfftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_rfftfreq_out_with`](Self::fft_rfftfreq_out_with) overrides `d=1.0`.
    #[doc(alias("fft_rfftfreq", "fft_rfftfreq.out", "must_fft_rfftfreq_out"))]
    #[inline]
    pub fn fft_rfftfreq_out(n: i64, out: &mut Tensor) -> Result<()> {
        Self::fft_rfftfreq_out_with(n, out, identity)
    }

    /// Like [`fft_rfftfreq_out`](Self::fft_rfftfreq_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_rfftfreq_out_with"))]
    #[inline]
    pub fn fft_rfftfreq_out_with(
        n: i64,
        out: &mut Tensor,
        options: impl FnOnce(FftRfftfreqOutOptions) -> FftRfftfreqOutOptions,
    ) -> Result<()> {
        let options = options(FftRfftfreqOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fft_rfftfreq_out, (n, options.d, out.raw_mut())) }
    }

    /// Takes the Fourier transform of real input over the dimensions `dim`, by default the last ones that `s` covers, or all, keeping only the `size / 2 + 1` non-negative frequencies of the final one. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    ///
    /// `fft_rfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`, in every release.
    /// [`fft_rfftn_with`](Self::fft_rfftn_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias("must_fft_rfftn"))]
    #[inline]
    pub fn fft_rfftn(&self) -> Result<Tensor> {
        self.fft_rfftn_with(identity)
    }

    /// Like [`fft_rfftn`](Self::fft_rfftn), but takes a closure that sets its options.
    #[doc(alias("must_fft_rfftn_with"))]
    #[inline]
    pub fn fft_rfftn_with(
        &self,
        options: impl FnOnce(FftRfftnOptions) -> FftRfftnOptions,
    ) -> Result<Tensor> {
        let options = options(FftRfftnOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_rfftn,
                (self.raw(), options.s.raw(), options.dim.raw(), options.norm.raw()),
            )
        }
    }

    /// Takes the Fourier transform of real input over the dimensions `dim`, by default the last ones that `s` covers, or all, keeping only the `size / 2 + 1` non-negative frequencies of the final one. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_rfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_rfftn_out_with`](Self::fft_rfftn_out_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias("fft_rfftn", "fft_rfftn.out", "must_fft_rfftn_out"))]
    #[inline]
    pub fn fft_rfftn_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_rfftn_out_with(out, identity)
    }

    /// Like [`fft_rfftn_out`](Self::fft_rfftn_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_rfftn_out_with"))]
    #[inline]
    pub fn fft_rfftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftRfftnOutOptions) -> FftRfftnOutOptions,
    ) -> Result<()> {
        let options = options(FftRfftnOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_rfftn_out,
                (
                    self.raw(),
                    options.s.raw(),
                    options.dim.raw(),
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Makes a periodic Hamming window of `window_length` points, as suits `stft`.
    ///
    /// `hamming_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`hamming_window_with`](Self::hamming_window_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`hamming_window_periodic`](Self::hamming_window_periodic), [`hamming_window_periodic_alpha`](Self::hamming_window_periodic_alpha), [`hamming_window_periodic_alpha_beta`](Self::hamming_window_periodic_alpha_beta).
    #[doc(alias("must_hamming_window"))]
    #[inline]
    pub fn hamming_window(window_length: i64) -> Result<Tensor> { // other overloads: hamming_window_periodic, hamming_window_periodic_alpha, hamming_window_periodic_alpha_beta
        Self::hamming_window_with(window_length, identity)
    }

    /// Like [`hamming_window`](Self::hamming_window), but takes a closure that sets its options.
    #[doc(alias("must_hamming_window_with"))]
    #[inline]
    pub fn hamming_window_with( // other overloads: hamming_window_periodic, hamming_window_periodic_alpha, hamming_window_periodic_alpha_beta
        window_length: i64,
        options: impl FnOnce(HammingWindowOptions) -> HammingWindowOptions,
    ) -> Result<Tensor> {
        let options = options(HammingWindowOptions::default());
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

    /// Makes a Hamming window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer.
    ///
    /// `hamming_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`hamming_window_periodic_with`](Self::hamming_window_periodic_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`hamming_window`](Self::hamming_window), [`hamming_window_periodic_alpha`](Self::hamming_window_periodic_alpha), [`hamming_window_periodic_alpha_beta`](Self::hamming_window_periodic_alpha_beta).
    #[doc(
        alias(
            "hamming_window",
            "hamming_window.periodic",
            "must_hamming_window_periodic"
        )
    )]
    #[inline]
    pub fn hamming_window_periodic( // other overloads: hamming_window, hamming_window_periodic_alpha, hamming_window_periodic_alpha_beta
        window_length: i64,
        periodic: bool,
    ) -> Result<Tensor> {
        Self::hamming_window_periodic_with(window_length, periodic, identity)
    }

    /// Like [`hamming_window_periodic`](Self::hamming_window_periodic), but takes a closure that sets its options.
    #[doc(alias("must_hamming_window_periodic_with"))]
    #[inline]
    pub fn hamming_window_periodic_with( // other overloads: hamming_window, hamming_window_periodic_alpha, hamming_window_periodic_alpha_beta
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(
            HammingWindowPeriodicOptions,
        ) -> HammingWindowPeriodicOptions,
    ) -> Result<Tensor> {
        let options = options(HammingWindowPeriodicOptions::default());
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

    /// Makes a window of `window_length` points shaped `alpha - 0.46 * cos(t)` over one turn of `t`. With `periodic`, the turn's end point is left out.
    ///
    /// `hamming_window.periodic_alpha(int window_length, bool periodic, float alpha, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`hamming_window_periodic_alpha_with`](Self::hamming_window_periodic_alpha_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`hamming_window`](Self::hamming_window), [`hamming_window_periodic`](Self::hamming_window_periodic), [`hamming_window_periodic_alpha_beta`](Self::hamming_window_periodic_alpha_beta).
    #[doc(
        alias(
            "hamming_window",
            "hamming_window.periodic_alpha",
            "must_hamming_window_periodic_alpha"
        )
    )]
    #[inline]
    pub fn hamming_window_periodic_alpha( // other overloads: hamming_window, hamming_window_periodic, hamming_window_periodic_alpha_beta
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

    /// Like [`hamming_window_periodic_alpha`](Self::hamming_window_periodic_alpha), but takes a closure that sets its options.
    #[doc(alias("must_hamming_window_periodic_alpha_with"))]
    #[inline]
    pub fn hamming_window_periodic_alpha_with( // other overloads: hamming_window, hamming_window_periodic, hamming_window_periodic_alpha_beta
        window_length: i64,
        periodic: bool,
        alpha: f64,
        options: impl FnOnce(
            HammingWindowPeriodicAlphaOptions,
        ) -> HammingWindowPeriodicAlphaOptions,
    ) -> Result<Tensor> {
        let options = options(HammingWindowPeriodicAlphaOptions::default());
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

    /// Makes a window of `window_length` points shaped `alpha - beta * cos(t)` over one turn of `t`. With `periodic`, the turn's end point is left out.
    ///
    /// `hamming_window.periodic_alpha_beta(int window_length, bool periodic, float alpha, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`hamming_window_periodic_alpha_beta_with`](Self::hamming_window_periodic_alpha_beta_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`hamming_window`](Self::hamming_window), [`hamming_window_periodic`](Self::hamming_window_periodic), [`hamming_window_periodic_alpha`](Self::hamming_window_periodic_alpha).
    #[doc(
        alias(
            "hamming_window",
            "hamming_window.periodic_alpha_beta",
            "must_hamming_window_periodic_alpha_beta"
        )
    )]
    #[inline]
    pub fn hamming_window_periodic_alpha_beta( // other overloads: hamming_window, hamming_window_periodic, hamming_window_periodic_alpha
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

    /// Like [`hamming_window_periodic_alpha_beta`](Self::hamming_window_periodic_alpha_beta), but takes a closure that sets its options.
    #[doc(alias("must_hamming_window_periodic_alpha_beta_with"))]
    #[inline]
    pub fn hamming_window_periodic_alpha_beta_with( // other overloads: hamming_window, hamming_window_periodic, hamming_window_periodic_alpha
        window_length: i64,
        periodic: bool,
        alpha: f64,
        beta: f64,
        options: impl FnOnce(
            HammingWindowPeriodicAlphaBetaOptions,
        ) -> HammingWindowPeriodicAlphaBetaOptions,
    ) -> Result<Tensor> {
        let options = options(HammingWindowPeriodicAlphaBetaOptions::default());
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

    /// Makes a periodic Hamming window of `window_length` points, as suits `stft`. Writes to `out`.
    ///
    /// `hamming_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("hamming_window", "hamming_window.out", "must_hamming_window_out"))]
    #[inline]
    pub fn hamming_window_out(window_length: i64, out: &mut Tensor) -> Result<()> { // other overloads: hamming_window_periodic_alpha_beta_out, hamming_window_periodic_alpha_out, hamming_window_periodic_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hamming_window_out, (window_length, out.raw_mut())) }
    }

    /// Makes a window of `window_length` points shaped `alpha - beta * cos(t)` over one turn of `t`. With `periodic`, the turn's end point is left out. Writes to `out`.
    ///
    /// `hamming_window.periodic_alpha_beta_out(int window_length, bool periodic, float alpha, float beta, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "hamming_window",
            "hamming_window.periodic_alpha_beta_out",
            "must_hamming_window_periodic_alpha_beta_out"
        )
    )]
    #[inline]
    pub fn hamming_window_periodic_alpha_beta_out( // other overloads: hamming_window_out, hamming_window_periodic_alpha_out, hamming_window_periodic_out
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

    /// Makes a window of `window_length` points shaped `alpha - 0.46 * cos(t)` over one turn of `t`. With `periodic`, the turn's end point is left out. Writes to `out`.
    ///
    /// `hamming_window.periodic_alpha_out(int window_length, bool periodic, float alpha, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "hamming_window",
            "hamming_window.periodic_alpha_out",
            "must_hamming_window_periodic_alpha_out"
        )
    )]
    #[inline]
    pub fn hamming_window_periodic_alpha_out( // other overloads: hamming_window_out, hamming_window_periodic_alpha_beta_out, hamming_window_periodic_out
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

    /// Makes a Hamming window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer. Writes to `out`.
    ///
    /// `hamming_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "hamming_window",
            "hamming_window.periodic_out",
            "must_hamming_window_periodic_out"
        )
    )]
    #[inline]
    pub fn hamming_window_periodic_out( // other overloads: hamming_window_out, hamming_window_periodic_alpha_beta_out, hamming_window_periodic_alpha_out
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

    /// Makes a periodic Hann window of `window_length` points, as suits `stft`.
    ///
    /// `hann_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`hann_window_with`](Self::hann_window_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`hann_window_periodic`](Self::hann_window_periodic).
    #[doc(alias("must_hann_window"))]
    #[inline]
    pub fn hann_window(window_length: i64) -> Result<Tensor> { // other overloads: hann_window_periodic
        Self::hann_window_with(window_length, identity)
    }

    /// Like [`hann_window`](Self::hann_window), but takes a closure that sets its options.
    #[doc(alias("must_hann_window_with"))]
    #[inline]
    pub fn hann_window_with( // other overloads: hann_window_periodic
        window_length: i64,
        options: impl FnOnce(HannWindowOptions) -> HannWindowOptions,
    ) -> Result<Tensor> {
        let options = options(HannWindowOptions::default());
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

    /// Makes a Hann window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer.
    ///
    /// `hann_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`hann_window_periodic_with`](Self::hann_window_periodic_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`hann_window`](Self::hann_window).
    #[doc(alias("hann_window", "hann_window.periodic", "must_hann_window_periodic"))]
    #[inline]
    pub fn hann_window_periodic(window_length: i64, periodic: bool) -> Result<Tensor> { // other overloads: hann_window
        Self::hann_window_periodic_with(window_length, periodic, identity)
    }

    /// Like [`hann_window_periodic`](Self::hann_window_periodic), but takes a closure that sets its options.
    #[doc(alias("must_hann_window_periodic_with"))]
    #[inline]
    pub fn hann_window_periodic_with( // other overloads: hann_window
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(HannWindowPeriodicOptions) -> HannWindowPeriodicOptions,
    ) -> Result<Tensor> {
        let options = options(HannWindowPeriodicOptions::default());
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

    /// Makes a periodic Hann window of `window_length` points, as suits `stft`. Writes to `out`.
    ///
    /// `hann_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("hann_window", "hann_window.out", "must_hann_window_out"))]
    #[inline]
    pub fn hann_window_out(window_length: i64, out: &mut Tensor) -> Result<()> { // other overloads: hann_window_periodic_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hann_window_out, (window_length, out.raw_mut())) }
    }

    /// Makes a Hann window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer. Writes to `out`.
    ///
    /// `hann_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("hann_window", "hann_window.periodic_out", "must_hann_window_periodic_out")
    )]
    #[inline]
    pub fn hann_window_periodic_out( // other overloads: hann_window_out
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

    /// Rebuilds a signal from a complex `[.., frequencies, frames]` tensor by overlap-add, given the settings that `stft` used. `length` cuts or zero-pads it to that many samples.
    ///
    /// `istft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, bool normalized=False, bool? onesided=None, int? length=None, bool return_complex=False) -> Tensor`, in every release.
    /// [`istft_with`](Self::istft_with) overrides `hop_length=None`, `win_length=None`, `window=None`, `center=True`, `normalized=False`, `onesided=None`, `length=None`, `return_complex=False`.
    #[doc(alias("must_istft"))]
    #[inline]
    pub fn istft(&self, n_fft: i64) -> Result<Tensor> {
        self.istft_with(n_fft, identity)
    }

    /// Like [`istft`](Self::istft), but takes a closure that sets its options.
    #[doc(alias("must_istft_with"))]
    #[inline]
    pub fn istft_with(
        &self,
        n_fft: i64,
        options: impl FnOnce(IstftOptions) -> IstftOptions,
    ) -> Result<Tensor> {
        let options = options(IstftOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::istft,
                (
                    self.raw(),
                    n_fft,
                    options.hop_length.raw(),
                    options.win_length.raw(),
                    options.window.raw(),
                    options.center,
                    options.normalized,
                    options.onesided.raw(),
                    options.length.raw(),
                    options.return_complex,
                ),
            )
        }
    }

    /// Makes a periodic Kaiser window of `window_length` points with a beta of 12, as suits `stft`.
    ///
    /// `kaiser_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`kaiser_window_with`](Self::kaiser_window_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`kaiser_window_beta`](Self::kaiser_window_beta), [`kaiser_window_periodic`](Self::kaiser_window_periodic).
    #[doc(alias("must_kaiser_window"))]
    #[inline]
    pub fn kaiser_window(window_length: i64) -> Result<Tensor> { // other overloads: kaiser_window_beta, kaiser_window_periodic
        Self::kaiser_window_with(window_length, identity)
    }

    /// Like [`kaiser_window`](Self::kaiser_window), but takes a closure that sets its options.
    #[doc(alias("must_kaiser_window_with"))]
    #[inline]
    pub fn kaiser_window_with( // other overloads: kaiser_window_beta, kaiser_window_periodic
        window_length: i64,
        options: impl FnOnce(KaiserWindowOptions) -> KaiserWindowOptions,
    ) -> Result<Tensor> {
        let options = options(KaiserWindowOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::kaiser_window,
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

    /// Makes a Kaiser window of `window_length` points, narrower for a larger `beta`. It is symmetric unless `periodic` is set.
    ///
    /// `kaiser_window.beta(int window_length, bool periodic, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`kaiser_window_beta_with`](Self::kaiser_window_beta_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`kaiser_window`](Self::kaiser_window), [`kaiser_window_periodic`](Self::kaiser_window_periodic).
    #[doc(alias("kaiser_window", "kaiser_window.beta", "must_kaiser_window_beta"))]
    #[inline]
    pub fn kaiser_window_beta( // other overloads: kaiser_window, kaiser_window_periodic
        window_length: i64,
        periodic: bool,
        beta: f64,
    ) -> Result<Tensor> {
        Self::kaiser_window_beta_with(window_length, periodic, beta, identity)
    }

    /// Like [`kaiser_window_beta`](Self::kaiser_window_beta), but takes a closure that sets its options.
    #[doc(alias("must_kaiser_window_beta_with"))]
    #[inline]
    pub fn kaiser_window_beta_with( // other overloads: kaiser_window, kaiser_window_periodic
        window_length: i64,
        periodic: bool,
        beta: f64,
        options: impl FnOnce(KaiserWindowBetaOptions) -> KaiserWindowBetaOptions,
    ) -> Result<Tensor> {
        let options = options(KaiserWindowBetaOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::kaiser_window_beta,
                (
                    window_length,
                    periodic,
                    beta,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Makes a Kaiser window of `window_length` points with a beta of 12. It is symmetric unless `periodic` is set, which drops the last point of a window one longer.
    ///
    /// `kaiser_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`kaiser_window_periodic_with`](Self::kaiser_window_periodic_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`kaiser_window`](Self::kaiser_window), [`kaiser_window_beta`](Self::kaiser_window_beta).
    #[doc(
        alias("kaiser_window", "kaiser_window.periodic", "must_kaiser_window_periodic")
    )]
    #[inline]
    pub fn kaiser_window_periodic(window_length: i64, periodic: bool) -> Result<Tensor> { // other overloads: kaiser_window, kaiser_window_beta
        Self::kaiser_window_periodic_with(window_length, periodic, identity)
    }

    /// Like [`kaiser_window_periodic`](Self::kaiser_window_periodic), but takes a closure that sets its options.
    #[doc(alias("must_kaiser_window_periodic_with"))]
    #[inline]
    pub fn kaiser_window_periodic_with( // other overloads: kaiser_window, kaiser_window_beta
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(KaiserWindowPeriodicOptions) -> KaiserWindowPeriodicOptions,
    ) -> Result<Tensor> {
        let options = options(KaiserWindowPeriodicOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::kaiser_window_periodic,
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

    /// Makes a Kaiser window of `window_length` points, narrower for a larger `beta`. It is symmetric unless `periodic` is set. Writes to `out`.
    ///
    /// `kaiser_window.beta_out(int window_length, bool periodic, float beta, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("kaiser_window", "kaiser_window.beta_out", "must_kaiser_window_beta_out")
    )]
    #[inline]
    pub fn kaiser_window_beta_out( // other overloads: kaiser_window_out, kaiser_window_periodic_out
        window_length: i64,
        periodic: bool,
        beta: f64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::kaiser_window_beta_out,
                (window_length, periodic, beta, out.raw_mut()),
            )
        }
    }

    /// Makes a periodic Kaiser window of `window_length` points with a beta of 12, as suits `stft`. Writes to `out`.
    ///
    /// `kaiser_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("kaiser_window", "kaiser_window.out", "must_kaiser_window_out"))]
    #[inline]
    pub fn kaiser_window_out(window_length: i64, out: &mut Tensor) -> Result<()> { // other overloads: kaiser_window_beta_out, kaiser_window_periodic_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::kaiser_window_out, (window_length, out.raw_mut())) }
    }

    /// Makes a Kaiser window of `window_length` points with a beta of 12. It is symmetric unless `periodic` is set, which drops the last point of a window one longer. Writes to `out`.
    ///
    /// `kaiser_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "kaiser_window",
            "kaiser_window.periodic_out",
            "must_kaiser_window_periodic_out"
        )
    )]
    #[inline]
    pub fn kaiser_window_periodic_out( // other overloads: kaiser_window_beta_out, kaiser_window_out
        window_length: i64,
        periodic: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::kaiser_window_periodic_out,
                (window_length, periodic, out.raw_mut()),
            )
        }
    }

    /// Takes Fourier transforms of frames `hop_length` apart (by default `n_fft / 4`), giving `[.., frequencies, frames]`; real input needs `return_complex` to be set. The default `window` is rectangular, and `center` pads both ends by `n_fft / 2` using `pad_mode`.
    ///
    /// `stft.center(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, str pad_mode="reflect", bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor`, in every release.
    /// [`stft_with`](Self::stft_with) overrides `hop_length=None`, `win_length=None`, `window=None`, `center=True`, `pad_mode="reflect"`, `normalized=False`, `onesided=None`, `return_complex=None`, `align_to_window=None`.
    #[doc(alias("stft.center", "must_stft"))]
    #[inline]
    pub fn stft(&self, n_fft: i64) -> Result<Tensor> {
        self.stft_with(n_fft, identity)
    }

    /// Like [`stft`](Self::stft), but takes a closure that sets its options.
    #[doc(alias("must_stft_with"))]
    #[inline]
    pub fn stft_with(
        &self,
        n_fft: i64,
        options: impl FnOnce(StftOptions) -> StftOptions,
    ) -> Result<Tensor> {
        let options = options(StftOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::stft_center,
                (
                    self.raw(),
                    n_fft,
                    options.hop_length.raw(),
                    options.win_length.raw(),
                    options.window.raw(),
                    options.center,
                    options.pad_mode.raw(),
                    options.normalized,
                    options.onesided.raw(),
                    options.return_complex.raw(),
                    options.align_to_window.raw(),
                ),
            )
        }
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `bartlett_window`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bartlett_window(window_length: i64) -> Tensor { // other overloads: bartlett_window_periodic
        must(Self::bartlett_window(window_length))
    }

    /// Like `bartlett_window_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bartlett_window_with( // other overloads: bartlett_window_periodic
        window_length: i64,
        options: impl FnOnce(BartlettWindowOptions) -> BartlettWindowOptions,
    ) -> Tensor {
        must(Self::bartlett_window_with(window_length, options))
    }

    /// Like `bartlett_window_periodic`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bartlett_window_periodic(window_length: i64, periodic: bool) -> Tensor { // other overloads: bartlett_window
        must(Self::bartlett_window_periodic(window_length, periodic))
    }

    /// Like `bartlett_window_periodic_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bartlett_window_periodic_with( // other overloads: bartlett_window
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(
            BartlettWindowPeriodicOptions,
        ) -> BartlettWindowPeriodicOptions,
    ) -> Tensor {
        must(Self::bartlett_window_periodic_with(window_length, periodic, options))
    }

    /// Like `bartlett_window_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bartlett_window_out(window_length: i64, out: &mut Tensor) { // other overloads: bartlett_window_periodic_out
        must(Self::bartlett_window_out(window_length, out))
    }

    /// Like `bartlett_window_periodic_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bartlett_window_periodic_out( // other overloads: bartlett_window_out
        window_length: i64,
        periodic: bool,
        out: &mut Tensor,
    ) {
        must(Self::bartlett_window_periodic_out(window_length, periodic, out))
    }

    /// Like `blackman_window`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_blackman_window(window_length: i64) -> Tensor { // other overloads: blackman_window_periodic
        must(Self::blackman_window(window_length))
    }

    /// Like `blackman_window_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_blackman_window_with( // other overloads: blackman_window_periodic
        window_length: i64,
        options: impl FnOnce(BlackmanWindowOptions) -> BlackmanWindowOptions,
    ) -> Tensor {
        must(Self::blackman_window_with(window_length, options))
    }

    /// Like `blackman_window_periodic`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_blackman_window_periodic(window_length: i64, periodic: bool) -> Tensor { // other overloads: blackman_window
        must(Self::blackman_window_periodic(window_length, periodic))
    }

    /// Like `blackman_window_periodic_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_blackman_window_periodic_with( // other overloads: blackman_window
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(
            BlackmanWindowPeriodicOptions,
        ) -> BlackmanWindowPeriodicOptions,
    ) -> Tensor {
        must(Self::blackman_window_periodic_with(window_length, periodic, options))
    }

    /// Like `blackman_window_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_blackman_window_out(window_length: i64, out: &mut Tensor) { // other overloads: blackman_window_periodic_out
        must(Self::blackman_window_out(window_length, out))
    }

    /// Like `blackman_window_periodic_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_blackman_window_periodic_out( // other overloads: blackman_window_out
        window_length: i64,
        periodic: bool,
        out: &mut Tensor,
    ) {
        must(Self::blackman_window_periodic_out(window_length, periodic, out))
    }

    /// Like `fft_fft`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fft(&self) -> Tensor {
        must(self.fft_fft())
    }

    /// Like `fft_fft_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fft_with(
        &self,
        options: impl FnOnce(FftFftOptions) -> FftFftOptions,
    ) -> Tensor {
        must(self.fft_fft_with(options))
    }

    /// Like `fft_fft_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fft_out(&self, out: &mut Tensor) {
        must(self.fft_fft_out(out))
    }

    /// Like `fft_fft_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftFftOutOptions) -> FftFftOutOptions,
    ) {
        must(self.fft_fft_out_with(out, options))
    }

    /// Like `fft_fft2`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fft2(&self) -> Tensor {
        must(self.fft_fft2())
    }

    /// Like `fft_fft2_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fft2_with(
        &self,
        options: impl FnOnce(FftFft2Options) -> FftFft2Options,
    ) -> Tensor {
        must(self.fft_fft2_with(options))
    }

    /// Like `fft_fft2_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fft2_out(&self, out: &mut Tensor) {
        must(self.fft_fft2_out(out))
    }

    /// Like `fft_fft2_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftFft2OutOptions) -> FftFft2OutOptions,
    ) {
        must(self.fft_fft2_out_with(out, options))
    }

    /// Like `fft_fftfreq`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftfreq(n: i64) -> Tensor {
        must(Self::fft_fftfreq(n))
    }

    /// Like `fft_fftfreq_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftfreq_with(
        n: i64,
        options: impl FnOnce(FftFftfreqOptions) -> FftFftfreqOptions,
    ) -> Tensor {
        must(Self::fft_fftfreq_with(n, options))
    }

    /// Like `fft_fftfreq_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftfreq_out(n: i64, out: &mut Tensor) {
        must(Self::fft_fftfreq_out(n, out))
    }

    /// Like `fft_fftfreq_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftfreq_out_with(
        n: i64,
        out: &mut Tensor,
        options: impl FnOnce(FftFftfreqOutOptions) -> FftFftfreqOutOptions,
    ) {
        must(Self::fft_fftfreq_out_with(n, out, options))
    }

    /// Like `fft_fftn`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftn(&self) -> Tensor {
        must(self.fft_fftn())
    }

    /// Like `fft_fftn_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftn_with(
        &self,
        options: impl FnOnce(FftFftnOptions) -> FftFftnOptions,
    ) -> Tensor {
        must(self.fft_fftn_with(options))
    }

    /// Like `fft_fftn_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftn_out(&self, out: &mut Tensor) {
        must(self.fft_fftn_out(out))
    }

    /// Like `fft_fftn_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftFftnOutOptions) -> FftFftnOutOptions,
    ) {
        must(self.fft_fftn_out_with(out, options))
    }

    /// Like `fft_fftshift`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftshift(&self) -> Tensor {
        must(self.fft_fftshift())
    }

    /// Like `fft_fftshift_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftshift_with(
        &self,
        options: impl FnOnce(FftFftshiftOptions) -> FftFftshiftOptions,
    ) -> Tensor {
        must(self.fft_fftshift_with(options))
    }

    /// Like `fft_hfft`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfft(&self) -> Tensor {
        must(self.fft_hfft())
    }

    /// Like `fft_hfft_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfft_with(
        &self,
        options: impl FnOnce(FftHfftOptions) -> FftHfftOptions,
    ) -> Tensor {
        must(self.fft_hfft_with(options))
    }

    /// Like `fft_hfft_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfft_out(&self, out: &mut Tensor) {
        must(self.fft_hfft_out(out))
    }

    /// Like `fft_hfft_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftHfftOutOptions) -> FftHfftOutOptions,
    ) {
        must(self.fft_hfft_out_with(out, options))
    }

    /// Like `fft_hfft2`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfft2(&self) -> Tensor {
        must(self.fft_hfft2())
    }

    /// Like `fft_hfft2_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfft2_with(
        &self,
        options: impl FnOnce(FftHfft2Options) -> FftHfft2Options,
    ) -> Tensor {
        must(self.fft_hfft2_with(options))
    }

    /// Like `fft_hfft2_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfft2_out(&self, out: &mut Tensor) {
        must(self.fft_hfft2_out(out))
    }

    /// Like `fft_hfft2_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftHfft2OutOptions) -> FftHfft2OutOptions,
    ) {
        must(self.fft_hfft2_out_with(out, options))
    }

    /// Like `fft_hfftn`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfftn(&self) -> Tensor {
        must(self.fft_hfftn())
    }

    /// Like `fft_hfftn_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfftn_with(
        &self,
        options: impl FnOnce(FftHfftnOptions) -> FftHfftnOptions,
    ) -> Tensor {
        must(self.fft_hfftn_with(options))
    }

    /// Like `fft_hfftn_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfftn_out(&self, out: &mut Tensor) {
        must(self.fft_hfftn_out(out))
    }

    /// Like `fft_hfftn_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftHfftnOutOptions) -> FftHfftnOutOptions,
    ) {
        must(self.fft_hfftn_out_with(out, options))
    }

    /// Like `fft_ifft`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifft(&self) -> Tensor {
        must(self.fft_ifft())
    }

    /// Like `fft_ifft_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifft_with(
        &self,
        options: impl FnOnce(FftIfftOptions) -> FftIfftOptions,
    ) -> Tensor {
        must(self.fft_ifft_with(options))
    }

    /// Like `fft_ifft_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifft_out(&self, out: &mut Tensor) {
        must(self.fft_ifft_out(out))
    }

    /// Like `fft_ifft_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftIfftOutOptions) -> FftIfftOutOptions,
    ) {
        must(self.fft_ifft_out_with(out, options))
    }

    /// Like `fft_ifft2`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifft2(&self) -> Tensor {
        must(self.fft_ifft2())
    }

    /// Like `fft_ifft2_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifft2_with(
        &self,
        options: impl FnOnce(FftIfft2Options) -> FftIfft2Options,
    ) -> Tensor {
        must(self.fft_ifft2_with(options))
    }

    /// Like `fft_ifft2_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifft2_out(&self, out: &mut Tensor) {
        must(self.fft_ifft2_out(out))
    }

    /// Like `fft_ifft2_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftIfft2OutOptions) -> FftIfft2OutOptions,
    ) {
        must(self.fft_ifft2_out_with(out, options))
    }

    /// Like `fft_ifftn`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifftn(&self) -> Tensor {
        must(self.fft_ifftn())
    }

    /// Like `fft_ifftn_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifftn_with(
        &self,
        options: impl FnOnce(FftIfftnOptions) -> FftIfftnOptions,
    ) -> Tensor {
        must(self.fft_ifftn_with(options))
    }

    /// Like `fft_ifftn_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifftn_out(&self, out: &mut Tensor) {
        must(self.fft_ifftn_out(out))
    }

    /// Like `fft_ifftn_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftIfftnOutOptions) -> FftIfftnOutOptions,
    ) {
        must(self.fft_ifftn_out_with(out, options))
    }

    /// Like `fft_ifftshift`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifftshift(&self) -> Tensor {
        must(self.fft_ifftshift())
    }

    /// Like `fft_ifftshift_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifftshift_with(
        &self,
        options: impl FnOnce(FftIfftshiftOptions) -> FftIfftshiftOptions,
    ) -> Tensor {
        must(self.fft_ifftshift_with(options))
    }

    /// Like `fft_ihfft`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfft(&self) -> Tensor {
        must(self.fft_ihfft())
    }

    /// Like `fft_ihfft_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfft_with(
        &self,
        options: impl FnOnce(FftIhfftOptions) -> FftIhfftOptions,
    ) -> Tensor {
        must(self.fft_ihfft_with(options))
    }

    /// Like `fft_ihfft_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfft_out(&self, out: &mut Tensor) {
        must(self.fft_ihfft_out(out))
    }

    /// Like `fft_ihfft_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftIhfftOutOptions) -> FftIhfftOutOptions,
    ) {
        must(self.fft_ihfft_out_with(out, options))
    }

    /// Like `fft_ihfft2`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfft2(&self) -> Tensor {
        must(self.fft_ihfft2())
    }

    /// Like `fft_ihfft2_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfft2_with(
        &self,
        options: impl FnOnce(FftIhfft2Options) -> FftIhfft2Options,
    ) -> Tensor {
        must(self.fft_ihfft2_with(options))
    }

    /// Like `fft_ihfft2_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfft2_out(&self, out: &mut Tensor) {
        must(self.fft_ihfft2_out(out))
    }

    /// Like `fft_ihfft2_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftIhfft2OutOptions) -> FftIhfft2OutOptions,
    ) {
        must(self.fft_ihfft2_out_with(out, options))
    }

    /// Like `fft_ihfftn`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfftn(&self) -> Tensor {
        must(self.fft_ihfftn())
    }

    /// Like `fft_ihfftn_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfftn_with(
        &self,
        options: impl FnOnce(FftIhfftnOptions) -> FftIhfftnOptions,
    ) -> Tensor {
        must(self.fft_ihfftn_with(options))
    }

    /// Like `fft_ihfftn_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfftn_out(&self, out: &mut Tensor) {
        must(self.fft_ihfftn_out(out))
    }

    /// Like `fft_ihfftn_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftIhfftnOutOptions) -> FftIhfftnOutOptions,
    ) {
        must(self.fft_ihfftn_out_with(out, options))
    }

    /// Like `fft_irfft`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfft(&self) -> Tensor {
        must(self.fft_irfft())
    }

    /// Like `fft_irfft_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfft_with(
        &self,
        options: impl FnOnce(FftIrfftOptions) -> FftIrfftOptions,
    ) -> Tensor {
        must(self.fft_irfft_with(options))
    }

    /// Like `fft_irfft_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfft_out(&self, out: &mut Tensor) {
        must(self.fft_irfft_out(out))
    }

    /// Like `fft_irfft_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftIrfftOutOptions) -> FftIrfftOutOptions,
    ) {
        must(self.fft_irfft_out_with(out, options))
    }

    /// Like `fft_irfft2`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfft2(&self) -> Tensor {
        must(self.fft_irfft2())
    }

    /// Like `fft_irfft2_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfft2_with(
        &self,
        options: impl FnOnce(FftIrfft2Options) -> FftIrfft2Options,
    ) -> Tensor {
        must(self.fft_irfft2_with(options))
    }

    /// Like `fft_irfft2_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfft2_out(&self, out: &mut Tensor) {
        must(self.fft_irfft2_out(out))
    }

    /// Like `fft_irfft2_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftIrfft2OutOptions) -> FftIrfft2OutOptions,
    ) {
        must(self.fft_irfft2_out_with(out, options))
    }

    /// Like `fft_irfftn`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfftn(&self) -> Tensor {
        must(self.fft_irfftn())
    }

    /// Like `fft_irfftn_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfftn_with(
        &self,
        options: impl FnOnce(FftIrfftnOptions) -> FftIrfftnOptions,
    ) -> Tensor {
        must(self.fft_irfftn_with(options))
    }

    /// Like `fft_irfftn_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfftn_out(&self, out: &mut Tensor) {
        must(self.fft_irfftn_out(out))
    }

    /// Like `fft_irfftn_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftIrfftnOutOptions) -> FftIrfftnOutOptions,
    ) {
        must(self.fft_irfftn_out_with(out, options))
    }

    /// Like `fft_rfft`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfft(&self) -> Tensor {
        must(self.fft_rfft())
    }

    /// Like `fft_rfft_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfft_with(
        &self,
        options: impl FnOnce(FftRfftOptions) -> FftRfftOptions,
    ) -> Tensor {
        must(self.fft_rfft_with(options))
    }

    /// Like `fft_rfft_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfft_out(&self, out: &mut Tensor) {
        must(self.fft_rfft_out(out))
    }

    /// Like `fft_rfft_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftRfftOutOptions) -> FftRfftOutOptions,
    ) {
        must(self.fft_rfft_out_with(out, options))
    }

    /// Like `fft_rfft2`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfft2(&self) -> Tensor {
        must(self.fft_rfft2())
    }

    /// Like `fft_rfft2_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfft2_with(
        &self,
        options: impl FnOnce(FftRfft2Options) -> FftRfft2Options,
    ) -> Tensor {
        must(self.fft_rfft2_with(options))
    }

    /// Like `fft_rfft2_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfft2_out(&self, out: &mut Tensor) {
        must(self.fft_rfft2_out(out))
    }

    /// Like `fft_rfft2_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftRfft2OutOptions) -> FftRfft2OutOptions,
    ) {
        must(self.fft_rfft2_out_with(out, options))
    }

    /// Like `fft_rfftfreq`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfftfreq(n: i64) -> Tensor {
        must(Self::fft_rfftfreq(n))
    }

    /// Like `fft_rfftfreq_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfftfreq_with(
        n: i64,
        options: impl FnOnce(FftRfftfreqOptions) -> FftRfftfreqOptions,
    ) -> Tensor {
        must(Self::fft_rfftfreq_with(n, options))
    }

    /// Like `fft_rfftfreq_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfftfreq_out(n: i64, out: &mut Tensor) {
        must(Self::fft_rfftfreq_out(n, out))
    }

    /// Like `fft_rfftfreq_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfftfreq_out_with(
        n: i64,
        out: &mut Tensor,
        options: impl FnOnce(FftRfftfreqOutOptions) -> FftRfftfreqOutOptions,
    ) {
        must(Self::fft_rfftfreq_out_with(n, out, options))
    }

    /// Like `fft_rfftn`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfftn(&self) -> Tensor {
        must(self.fft_rfftn())
    }

    /// Like `fft_rfftn_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfftn_with(
        &self,
        options: impl FnOnce(FftRfftnOptions) -> FftRfftnOptions,
    ) -> Tensor {
        must(self.fft_rfftn_with(options))
    }

    /// Like `fft_rfftn_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfftn_out(&self, out: &mut Tensor) {
        must(self.fft_rfftn_out(out))
    }

    /// Like `fft_rfftn_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(FftRfftnOutOptions) -> FftRfftnOutOptions,
    ) {
        must(self.fft_rfftn_out_with(out, options))
    }

    /// Like `hamming_window`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window(window_length: i64) -> Tensor { // other overloads: hamming_window_periodic, hamming_window_periodic_alpha, hamming_window_periodic_alpha_beta
        must(Self::hamming_window(window_length))
    }

    /// Like `hamming_window_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_with( // other overloads: hamming_window_periodic, hamming_window_periodic_alpha, hamming_window_periodic_alpha_beta
        window_length: i64,
        options: impl FnOnce(HammingWindowOptions) -> HammingWindowOptions,
    ) -> Tensor {
        must(Self::hamming_window_with(window_length, options))
    }

    /// Like `hamming_window_periodic`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic(window_length: i64, periodic: bool) -> Tensor { // other overloads: hamming_window, hamming_window_periodic_alpha, hamming_window_periodic_alpha_beta
        must(Self::hamming_window_periodic(window_length, periodic))
    }

    /// Like `hamming_window_periodic_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic_with( // other overloads: hamming_window, hamming_window_periodic_alpha, hamming_window_periodic_alpha_beta
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(
            HammingWindowPeriodicOptions,
        ) -> HammingWindowPeriodicOptions,
    ) -> Tensor {
        must(Self::hamming_window_periodic_with(window_length, periodic, options))
    }

    /// Like `hamming_window_periodic_alpha`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic_alpha( // other overloads: hamming_window, hamming_window_periodic, hamming_window_periodic_alpha_beta
        window_length: i64,
        periodic: bool,
        alpha: f64,
    ) -> Tensor {
        must(Self::hamming_window_periodic_alpha(window_length, periodic, alpha))
    }

    /// Like `hamming_window_periodic_alpha_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic_alpha_with( // other overloads: hamming_window, hamming_window_periodic, hamming_window_periodic_alpha_beta
        window_length: i64,
        periodic: bool,
        alpha: f64,
        options: impl FnOnce(
            HammingWindowPeriodicAlphaOptions,
        ) -> HammingWindowPeriodicAlphaOptions,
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

    /// Like `hamming_window_periodic_alpha_beta`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic_alpha_beta( // other overloads: hamming_window, hamming_window_periodic, hamming_window_periodic_alpha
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

    /// Like `hamming_window_periodic_alpha_beta_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic_alpha_beta_with( // other overloads: hamming_window, hamming_window_periodic, hamming_window_periodic_alpha
        window_length: i64,
        periodic: bool,
        alpha: f64,
        beta: f64,
        options: impl FnOnce(
            HammingWindowPeriodicAlphaBetaOptions,
        ) -> HammingWindowPeriodicAlphaBetaOptions,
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

    /// Like `hamming_window_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_out(window_length: i64, out: &mut Tensor) { // other overloads: hamming_window_periodic_alpha_beta_out, hamming_window_periodic_alpha_out, hamming_window_periodic_out
        must(Self::hamming_window_out(window_length, out))
    }

    /// Like `hamming_window_periodic_alpha_beta_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic_alpha_beta_out( // other overloads: hamming_window_out, hamming_window_periodic_alpha_out, hamming_window_periodic_out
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

    /// Like `hamming_window_periodic_alpha_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic_alpha_out( // other overloads: hamming_window_out, hamming_window_periodic_alpha_beta_out, hamming_window_periodic_out
        window_length: i64,
        periodic: bool,
        alpha: f64,
        out: &mut Tensor,
    ) {
        must(
            Self::hamming_window_periodic_alpha_out(window_length, periodic, alpha, out),
        )
    }

    /// Like `hamming_window_periodic_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic_out( // other overloads: hamming_window_out, hamming_window_periodic_alpha_beta_out, hamming_window_periodic_alpha_out
        window_length: i64,
        periodic: bool,
        out: &mut Tensor,
    ) {
        must(Self::hamming_window_periodic_out(window_length, periodic, out))
    }

    /// Like `hann_window`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hann_window(window_length: i64) -> Tensor { // other overloads: hann_window_periodic
        must(Self::hann_window(window_length))
    }

    /// Like `hann_window_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hann_window_with( // other overloads: hann_window_periodic
        window_length: i64,
        options: impl FnOnce(HannWindowOptions) -> HannWindowOptions,
    ) -> Tensor {
        must(Self::hann_window_with(window_length, options))
    }

    /// Like `hann_window_periodic`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hann_window_periodic(window_length: i64, periodic: bool) -> Tensor { // other overloads: hann_window
        must(Self::hann_window_periodic(window_length, periodic))
    }

    /// Like `hann_window_periodic_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hann_window_periodic_with( // other overloads: hann_window
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(HannWindowPeriodicOptions) -> HannWindowPeriodicOptions,
    ) -> Tensor {
        must(Self::hann_window_periodic_with(window_length, periodic, options))
    }

    /// Like `hann_window_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hann_window_out(window_length: i64, out: &mut Tensor) { // other overloads: hann_window_periodic_out
        must(Self::hann_window_out(window_length, out))
    }

    /// Like `hann_window_periodic_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hann_window_periodic_out( // other overloads: hann_window_out
        window_length: i64,
        periodic: bool,
        out: &mut Tensor,
    ) {
        must(Self::hann_window_periodic_out(window_length, periodic, out))
    }

    /// Like `istft`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_istft(&self, n_fft: i64) -> Tensor {
        must(self.istft(n_fft))
    }

    /// Like `istft_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_istft_with(
        &self,
        n_fft: i64,
        options: impl FnOnce(IstftOptions) -> IstftOptions,
    ) -> Tensor {
        must(self.istft_with(n_fft, options))
    }

    /// Like `kaiser_window`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window(window_length: i64) -> Tensor { // other overloads: kaiser_window_beta, kaiser_window_periodic
        must(Self::kaiser_window(window_length))
    }

    /// Like `kaiser_window_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window_with( // other overloads: kaiser_window_beta, kaiser_window_periodic
        window_length: i64,
        options: impl FnOnce(KaiserWindowOptions) -> KaiserWindowOptions,
    ) -> Tensor {
        must(Self::kaiser_window_with(window_length, options))
    }

    /// Like `kaiser_window_beta`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window_beta( // other overloads: kaiser_window, kaiser_window_periodic
        window_length: i64,
        periodic: bool,
        beta: f64,
    ) -> Tensor {
        must(Self::kaiser_window_beta(window_length, periodic, beta))
    }

    /// Like `kaiser_window_beta_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window_beta_with( // other overloads: kaiser_window, kaiser_window_periodic
        window_length: i64,
        periodic: bool,
        beta: f64,
        options: impl FnOnce(KaiserWindowBetaOptions) -> KaiserWindowBetaOptions,
    ) -> Tensor {
        must(Self::kaiser_window_beta_with(window_length, periodic, beta, options))
    }

    /// Like `kaiser_window_periodic`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window_periodic(window_length: i64, periodic: bool) -> Tensor { // other overloads: kaiser_window, kaiser_window_beta
        must(Self::kaiser_window_periodic(window_length, periodic))
    }

    /// Like `kaiser_window_periodic_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window_periodic_with( // other overloads: kaiser_window, kaiser_window_beta
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(KaiserWindowPeriodicOptions) -> KaiserWindowPeriodicOptions,
    ) -> Tensor {
        must(Self::kaiser_window_periodic_with(window_length, periodic, options))
    }

    /// Like `kaiser_window_beta_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window_beta_out( // other overloads: kaiser_window_out, kaiser_window_periodic_out
        window_length: i64,
        periodic: bool,
        beta: f64,
        out: &mut Tensor,
    ) {
        must(Self::kaiser_window_beta_out(window_length, periodic, beta, out))
    }

    /// Like `kaiser_window_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window_out(window_length: i64, out: &mut Tensor) { // other overloads: kaiser_window_beta_out, kaiser_window_periodic_out
        must(Self::kaiser_window_out(window_length, out))
    }

    /// Like `kaiser_window_periodic_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window_periodic_out( // other overloads: kaiser_window_beta_out, kaiser_window_out
        window_length: i64,
        periodic: bool,
        out: &mut Tensor,
    ) {
        must(Self::kaiser_window_periodic_out(window_length, periodic, out))
    }

    /// Like `stft`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_stft(&self, n_fft: i64) -> Tensor {
        must(self.stft(n_fft))
    }

    /// Like `stft_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_stft_with(
        &self,
        n_fft: i64,
        options: impl FnOnce(StftOptions) -> StftOptions,
    ) -> Tensor {
        must(self.stft_with(n_fft, options))
    }
}

/// The options of [`Tensor::bartlett_window_with`].
#[must_use]
#[non_exhaustive]
pub struct BartlettWindowOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for BartlettWindowOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl BartlettWindowOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::bartlett_window_periodic_with`].
#[must_use]
#[non_exhaustive]
pub struct BartlettWindowPeriodicOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for BartlettWindowPeriodicOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl BartlettWindowPeriodicOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::blackman_window_with`].
#[must_use]
#[non_exhaustive]
pub struct BlackmanWindowOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for BlackmanWindowOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl BlackmanWindowOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::blackman_window_periodic_with`].
#[must_use]
#[non_exhaustive]
pub struct BlackmanWindowPeriodicOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for BlackmanWindowPeriodicOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl BlackmanWindowPeriodicOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::fft_fft_with`].
#[must_use]
#[non_exhaustive]
pub struct FftFftOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftFftOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: None,
        }
    }
}

impl FftFftOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_fft_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftFftOutOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftFftOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: None,
        }
    }
}

impl FftFftOutOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_fft2_with`].
#[must_use]
#[non_exhaustive]
pub struct FftFft2Options {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Shape,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftFft2Options {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: Shape::from([-2, -1]),
            norm: None,
        }
    }
}

impl FftFft2Options {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_fft2_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftFft2OutOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Shape,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftFft2OutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: Shape::from([-2, -1]),
            norm: None,
        }
    }
}

impl FftFft2OutOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_fftfreq_with`].
#[must_use]
#[non_exhaustive]
pub struct FftFftfreqOptions {
    pub(crate) d: f64,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for FftFftfreqOptions {
    #[inline]
    fn default() -> Self {
        Self {
            d: 1.0,
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl FftFftfreqOptions {
    /// Sets `d`, which is `1.0` by default.
    #[inline]
    pub fn d(mut self, d: f64) -> Self {
        self.d = d;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::fft_fftfreq_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftFftfreqOutOptions {
    pub(crate) d: f64,
}

impl Default for FftFftfreqOutOptions {
    #[inline]
    fn default() -> Self {
        Self { d: 1.0 }
    }
}

impl FftFftfreqOutOptions {
    /// Sets `d`, which is `1.0` by default.
    #[inline]
    pub fn d(mut self, d: f64) -> Self {
        self.d = d;
        self
    }
}

/// The options of [`Tensor::fft_fftn_with`].
#[must_use]
#[non_exhaustive]
pub struct FftFftnOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Option<Shape>,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftFftnOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: None,
            norm: None,
        }
    }
}

impl FftFftnOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_fftn_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftFftnOutOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Option<Shape>,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftFftnOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: None,
            norm: None,
        }
    }
}

impl FftFftnOutOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_fftshift_with`].
#[must_use]
#[non_exhaustive]
pub struct FftFftshiftOptions {
    pub(crate) dim: Option<Shape>,
}

impl Default for FftFftshiftOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None }
    }
}

impl FftFftshiftOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }
}

/// The options of [`Tensor::fft_hfft_with`].
#[must_use]
#[non_exhaustive]
pub struct FftHfftOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftHfftOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: None,
        }
    }
}

impl FftHfftOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_hfft_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftHfftOutOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftHfftOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: None,
        }
    }
}

impl FftHfftOutOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_hfft2_with`].
#[must_use]
#[non_exhaustive]
pub struct FftHfft2Options {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Shape,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftHfft2Options {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: Shape::from([-2, -1]),
            norm: None,
        }
    }
}

impl FftHfft2Options {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_hfft2_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftHfft2OutOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Shape,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftHfft2OutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: Shape::from([-2, -1]),
            norm: None,
        }
    }
}

impl FftHfft2OutOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_hfftn_with`].
#[must_use]
#[non_exhaustive]
pub struct FftHfftnOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Option<Shape>,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftHfftnOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: None,
            norm: None,
        }
    }
}

impl FftHfftnOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_hfftn_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftHfftnOutOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Option<Shape>,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftHfftnOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: None,
            norm: None,
        }
    }
}

impl FftHfftnOutOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_ifft_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIfftOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIfftOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: None,
        }
    }
}

impl FftIfftOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_ifft_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIfftOutOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIfftOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: None,
        }
    }
}

impl FftIfftOutOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_ifft2_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIfft2Options {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Shape,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIfft2Options {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: Shape::from([-2, -1]),
            norm: None,
        }
    }
}

impl FftIfft2Options {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_ifft2_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIfft2OutOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Shape,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIfft2OutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: Shape::from([-2, -1]),
            norm: None,
        }
    }
}

impl FftIfft2OutOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_ifftn_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIfftnOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Option<Shape>,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIfftnOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: None,
            norm: None,
        }
    }
}

impl FftIfftnOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_ifftn_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIfftnOutOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Option<Shape>,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIfftnOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: None,
            norm: None,
        }
    }
}

impl FftIfftnOutOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_ifftshift_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIfftshiftOptions {
    pub(crate) dim: Option<Shape>,
}

impl Default for FftIfftshiftOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None }
    }
}

impl FftIfftshiftOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }
}

/// The options of [`Tensor::fft_ihfft_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIhfftOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIhfftOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: None,
        }
    }
}

impl FftIhfftOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_ihfft_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIhfftOutOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIhfftOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: None,
        }
    }
}

impl FftIhfftOutOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_ihfft2_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIhfft2Options {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Shape,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIhfft2Options {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: Shape::from([-2, -1]),
            norm: None,
        }
    }
}

impl FftIhfft2Options {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_ihfft2_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIhfft2OutOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Shape,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIhfft2OutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: Shape::from([-2, -1]),
            norm: None,
        }
    }
}

impl FftIhfft2OutOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_ihfftn_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIhfftnOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Option<Shape>,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIhfftnOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: None,
            norm: None,
        }
    }
}

impl FftIhfftnOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_ihfftn_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIhfftnOutOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Option<Shape>,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIhfftnOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: None,
            norm: None,
        }
    }
}

impl FftIhfftnOutOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_irfft_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIrfftOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIrfftOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: None,
        }
    }
}

impl FftIrfftOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_irfft_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIrfftOutOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIrfftOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: None,
        }
    }
}

impl FftIrfftOutOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_irfft2_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIrfft2Options {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Shape,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIrfft2Options {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: Shape::from([-2, -1]),
            norm: None,
        }
    }
}

impl FftIrfft2Options {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_irfft2_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIrfft2OutOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Shape,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIrfft2OutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: Shape::from([-2, -1]),
            norm: None,
        }
    }
}

impl FftIrfft2OutOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_irfftn_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIrfftnOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Option<Shape>,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIrfftnOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: None,
            norm: None,
        }
    }
}

impl FftIrfftnOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_irfftn_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftIrfftnOutOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Option<Shape>,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftIrfftnOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: None,
            norm: None,
        }
    }
}

impl FftIrfftnOutOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_rfft_with`].
#[must_use]
#[non_exhaustive]
pub struct FftRfftOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftRfftOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: None,
        }
    }
}

impl FftRfftOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_rfft_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftRfftOutOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftRfftOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: None,
        }
    }
}

impl FftRfftOutOptions {
    /// Sets `n`, which is `None` by default.
    #[inline]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_rfft2_with`].
#[must_use]
#[non_exhaustive]
pub struct FftRfft2Options {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Shape,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftRfft2Options {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: Shape::from([-2, -1]),
            norm: None,
        }
    }
}

impl FftRfft2Options {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_rfft2_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftRfft2OutOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Shape,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftRfft2OutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: Shape::from([-2, -1]),
            norm: None,
        }
    }
}

impl FftRfft2OutOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `[-2,-1]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_rfftfreq_with`].
#[must_use]
#[non_exhaustive]
pub struct FftRfftfreqOptions {
    pub(crate) d: f64,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for FftRfftfreqOptions {
    #[inline]
    fn default() -> Self {
        Self {
            d: 1.0,
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl FftRfftfreqOptions {
    /// Sets `d`, which is `1.0` by default.
    #[inline]
    pub fn d(mut self, d: f64) -> Self {
        self.d = d;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::fft_rfftfreq_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftRfftfreqOutOptions {
    pub(crate) d: f64,
}

impl Default for FftRfftfreqOutOptions {
    #[inline]
    fn default() -> Self {
        Self { d: 1.0 }
    }
}

impl FftRfftfreqOutOptions {
    /// Sets `d`, which is `1.0` by default.
    #[inline]
    pub fn d(mut self, d: f64) -> Self {
        self.d = d;
        self
    }
}

/// The options of [`Tensor::fft_rfftn_with`].
#[must_use]
#[non_exhaustive]
pub struct FftRfftnOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Option<Shape>,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftRfftnOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: None,
            norm: None,
        }
    }
}

impl FftRfftnOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::fft_rfftn_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FftRfftnOutOptions {
    pub(crate) s: Option<Shape>,
    pub(crate) dim: Option<Shape>,
    pub(crate) norm: Option<FftNorm>,
}

impl Default for FftRfftnOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            s: None,
            dim: None,
            norm: None,
        }
    }
}

impl FftRfftnOutOptions {
    /// Sets `s`, which is `None` by default.
    #[inline]
    pub fn s(mut self, s: impl OptionalIntList<1>) -> Self {
        self.s = s.optional_ints().map(to_shape);
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `norm`, which is `None` by default.
    #[inline]
    pub fn norm(mut self, norm: impl Into<Option<FftNorm>>) -> Self {
        self.norm = norm.into();
        self
    }
}

/// The options of [`Tensor::hamming_window_with`].
#[must_use]
#[non_exhaustive]
pub struct HammingWindowOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for HammingWindowOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl HammingWindowOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::hamming_window_periodic_with`].
#[must_use]
#[non_exhaustive]
pub struct HammingWindowPeriodicOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for HammingWindowPeriodicOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl HammingWindowPeriodicOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::hamming_window_periodic_alpha_with`].
#[must_use]
#[non_exhaustive]
pub struct HammingWindowPeriodicAlphaOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for HammingWindowPeriodicAlphaOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl HammingWindowPeriodicAlphaOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::hamming_window_periodic_alpha_beta_with`].
#[must_use]
#[non_exhaustive]
pub struct HammingWindowPeriodicAlphaBetaOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for HammingWindowPeriodicAlphaBetaOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl HammingWindowPeriodicAlphaBetaOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::hann_window_with`].
#[must_use]
#[non_exhaustive]
pub struct HannWindowOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for HannWindowOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl HannWindowOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::hann_window_periodic_with`].
#[must_use]
#[non_exhaustive]
pub struct HannWindowPeriodicOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for HannWindowPeriodicOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl HannWindowPeriodicOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::istft_with`].
#[must_use]
#[non_exhaustive]
pub struct IstftOptions {
    pub(crate) hop_length: Option<i64>,
    pub(crate) win_length: Option<i64>,
    pub(crate) window: Option<Tensor>,
    pub(crate) center: bool,
    pub(crate) normalized: bool,
    pub(crate) onesided: Option<bool>,
    pub(crate) length: Option<i64>,
    pub(crate) return_complex: bool,
}

impl Default for IstftOptions {
    #[inline]
    fn default() -> Self {
        Self {
            hop_length: None,
            win_length: None,
            window: None,
            center: true,
            normalized: false,
            onesided: None,
            length: None,
            return_complex: false,
        }
    }
}

impl IstftOptions {
    /// Sets `hop_length`, which is `None` by default.
    #[inline]
    pub fn hop_length(mut self, hop_length: impl Into<Option<i64>>) -> Self {
        self.hop_length = hop_length.into();
        self
    }

    /// Sets `win_length`, which is `None` by default.
    #[inline]
    pub fn win_length(mut self, win_length: impl Into<Option<i64>>) -> Self {
        self.win_length = win_length.into();
        self
    }

    /// Sets `window`, which is `None` by default.
    #[inline]
    pub fn window(mut self, window: impl OptionalRef<Tensor>) -> Self {
        self.window = window.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `center`, which is `True` by default.
    #[inline]
    pub fn center(mut self, center: bool) -> Self {
        self.center = center;
        self
    }

    /// Sets `normalized`, which is `False` by default.
    #[inline]
    pub fn normalized(mut self, normalized: bool) -> Self {
        self.normalized = normalized;
        self
    }

    /// Sets `onesided`, which is `None` by default.
    #[inline]
    pub fn onesided(mut self, onesided: impl Into<Option<bool>>) -> Self {
        self.onesided = onesided.into();
        self
    }

    /// Sets `length`, which is `None` by default.
    #[inline]
    pub fn length(mut self, length: impl Into<Option<i64>>) -> Self {
        self.length = length.into();
        self
    }

    /// Sets `return_complex`, which is `False` by default.
    #[inline]
    pub fn return_complex(mut self, return_complex: bool) -> Self {
        self.return_complex = return_complex;
        self
    }
}

/// The options of [`Tensor::kaiser_window_with`].
#[must_use]
#[non_exhaustive]
pub struct KaiserWindowOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for KaiserWindowOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl KaiserWindowOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::kaiser_window_beta_with`].
#[must_use]
#[non_exhaustive]
pub struct KaiserWindowBetaOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for KaiserWindowBetaOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl KaiserWindowBetaOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::kaiser_window_periodic_with`].
#[must_use]
#[non_exhaustive]
pub struct KaiserWindowPeriodicOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for KaiserWindowPeriodicOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl KaiserWindowPeriodicOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::stft_with`].
#[must_use]
#[non_exhaustive]
pub struct StftOptions {
    pub(crate) hop_length: Option<i64>,
    pub(crate) win_length: Option<i64>,
    pub(crate) window: Option<Tensor>,
    pub(crate) center: bool,
    pub(crate) pad_mode: PadMode,
    pub(crate) normalized: bool,
    pub(crate) onesided: Option<bool>,
    pub(crate) return_complex: Option<bool>,
    pub(crate) align_to_window: Option<bool>,
}

impl Default for StftOptions {
    #[inline]
    fn default() -> Self {
        Self {
            hop_length: None,
            win_length: None,
            window: None,
            center: true,
            pad_mode: PadMode::Reflect,
            normalized: false,
            onesided: None,
            return_complex: None,
            align_to_window: None,
        }
    }
}

impl StftOptions {
    /// Sets `hop_length`, which is `None` by default.
    #[inline]
    pub fn hop_length(mut self, hop_length: impl Into<Option<i64>>) -> Self {
        self.hop_length = hop_length.into();
        self
    }

    /// Sets `win_length`, which is `None` by default.
    #[inline]
    pub fn win_length(mut self, win_length: impl Into<Option<i64>>) -> Self {
        self.win_length = win_length.into();
        self
    }

    /// Sets `window`, which is `None` by default.
    #[inline]
    pub fn window(mut self, window: impl OptionalRef<Tensor>) -> Self {
        self.window = window.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `center`, which is `True` by default.
    #[inline]
    pub fn center(mut self, center: bool) -> Self {
        self.center = center;
        self
    }

    /// Sets `pad_mode`, which is `"reflect"` by default.
    #[inline]
    pub fn pad_mode(mut self, pad_mode: PadMode) -> Self {
        self.pad_mode = pad_mode;
        self
    }

    /// Sets `normalized`, which is `False` by default.
    #[inline]
    pub fn normalized(mut self, normalized: bool) -> Self {
        self.normalized = normalized;
        self
    }

    /// Sets `onesided`, which is `None` by default.
    #[inline]
    pub fn onesided(mut self, onesided: impl Into<Option<bool>>) -> Self {
        self.onesided = onesided.into();
        self
    }

    /// Sets `return_complex`, which is `None` by default.
    #[inline]
    pub fn return_complex(mut self, return_complex: impl Into<Option<bool>>) -> Self {
        self.return_complex = return_complex.into();
        self
    }

    /// Sets `align_to_window`, which is `None` by default.
    #[inline]
    pub fn align_to_window(mut self, align_to_window: impl Into<Option<bool>>) -> Self {
        self.align_to_window = align_to_window.into();
        self
    }
}
